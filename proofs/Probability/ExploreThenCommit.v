(** Explore-then-commit plays each of k arms m times in turn, then one with the best total.

    - [etc_run]: the rewards of the exploration, and the arm that is chosen from them.
    - [etc_wrong_choice]: an arm with gap g is chosen with probability at most exp(-m g^2 / (4 sigma^2)).
    - [etc_regret]: the expected sum of the gaps of the n arms played is at most [etc_bound]. *)
From Tailbound.Probability Require Export Subgaussian.
From Tailbound.Probability Require Import SumOrder.

Definition etc_bound (k m n : nat) (gap : nat -> R) (sigma : R) : R :=
  INR m * sum k gap
  + (INR n - INR m * INR k) * sum k (fun a => gap a * exp (- INR m * gap a ^ 2 / (4 * sigma ^ 2))).

Definition etc_arm (k m chosen t : nat) : nat := if lt_dec t (m * k) then t mod k else chosen.

Definition etc_total {T} (k m : nat) (reward : nat -> T -> R) (a : nat) (w : T) : R :=
  sum m (fun s => reward (s * k + a)%nat w).

(** Arm a has the mean [top - gap a]. Ties may be broken in any way. *)
Record etc_run (P : space) (k m : nat) (gap : nat -> R) (sigma top : R)
    (reward : nat -> P -> R) (chosen : P -> nat) : Prop := {
  etc_independent : independent P (m * k) reward;
  etc_noise t : (t < m * k)%nat -> subgaussian P (fun w => reward t w - (top - gap (t mod k))) sigma;
  etc_measurable a : measurable P (fun w => indicator (chosen w = a));
  etc_range w : (chosen w < k)%nat;
  etc_greedy a w : (a < k)%nat -> etc_total k m reward a w <= etc_total k m reward (chosen w) w }.

Lemma sum_round_robin m k (f : nat -> nat -> R) :
  sum (m * k) (fun t => f t (t mod k)) = sum m (fun s => sum k (fun a => f (s * k + a)%nat a)).
Proof.
  rewrite sum_blocks. apply sum_ext. intros s _. apply sum_ext. intros a Ha.
  f_equal. rewrite Nat.add_comm, Nat.mod_add, Nat.mod_small; lia.
Qed.

Section Run.
Context {P : space} k m gap sigma top reward chosen (run : etc_run P k m gap sigma top reward chosen).
Context (best : nat) (best_range : (best < k)%nat) (best_gap : gap best = 0).
Context (explores : (0 < m)%nat) (noisy : 0 < sigma).

Lemma etc_difference a : (a < k)%nat -> a <> best ->
  subgaussian P (fun w => etc_total k m reward a w - etc_total k m reward best w + INR m * gap a)
    (sqrt (2 * INR m) * sigma).
Proof.
  intros Ha N. set (c b := indicator (a = b) - indicator (best = b)). eapply subgaussian_ext.
  - apply (subgaussian_independent_sum (m * k)
             (fun t w => c (t mod k) * (reward t w - (top - gap (t mod k))))).
    + apply (independent_map _ _ (etc_independent _ _ _ _ _ _ _ _ run)
               (fun t x => c (t mod k) * (x - (top - gap (t mod k))))).
      intros t _. generalize (c (t mod k)), (top - gap (t mod k)). intros. reg.
    + intros t Ht. now apply subgaussian_scale, run.
  - intros w. cbv beta. rewrite (sum_round_robin m k (fun t b => c b * (reward t w - (top - gap b)))).
    unfold etc_total. rewrite <- sum_const, <- sum_minus, <- sum_plus. apply sum_ext. intros s _. unfold c.
    rewrite (sum_ext _ _ _ (fun b _ => Rmult_minus_distr_r _ _ _)), sum_minus, !sum_single by easy. lra.
  - pose proof (pos_INR m). rewrite Rpow_mult_distr, !pow2_sqrt
      by (lra || apply sum_nonneg; intros; apply pow2_ge_0).
    rewrite (sum_round_robin m k (fun _ b => (Rabs (c b) * sigma) ^ 2)), sum_const.
    rewrite (sum_ext _ _ (fun b => indicator (a = b) * sigma ^ 2 + indicator (best = b) * sigma ^ 2)).
    + rewrite sum_plus, !(sum_single k _ (fun _ => sigma ^ 2)) by easy. lra.
    + intros b _. rewrite Rpow_mult_distr, pow2_abs. unfold c. case_indicator; lia || ring.
Qed.

Theorem etc_wrong_choice a : (a < k)%nat -> 0 < gap a ->
  Pr P (fun w => chosen w = a) <= exp (- INR m * gap a ^ 2 / (4 * sigma ^ 2)).
Proof.
  intros Ha G. pose proof (lt_0_INR m explores). pose proof (sqrt_lt_R0 (2 * INR m) ltac:(lra)).
  assert (N : a <> best) by (intros ->; lra). eapply Pr_subset; [eapply Rle_trans|].
  - apply (subgaussian_tail _ _ (INR m * gap a) (etc_difference a Ha N)); nra.
  - apply exp_le. rewrite (Rpow_mult_distr (sqrt _)), pow2_sqrt by lra. right. field. lra.
  - intros w <-. pose proof (etc_greedy _ _ _ _ _ _ _ _ run best w best_range). cbv beta. lra.
Qed.

Lemma etc_gaps_played n c : (m * k <= n)%nat ->
  sum n (fun t => gap (etc_arm k m c t)) = INR m * sum k gap + (INR n - INR m * INR k) * gap c.
Proof.
  intros L. rewrite <- mult_INR, <- minus_INR, <- !sum_const by easy.
  rewrite <- (sum_round_robin m k (fun _ => gap) : _ = sum m (fun _ => sum k gap)).
  replace n with (m * k + (n - m * k))%nat at 1 by lia. rewrite sum_split.
  f_equal; apply sum_ext; intros; unfold etc_arm; destruct lt_dec; easy || lia.
Qed.

Theorem etc_regret n : (m * k <= n)%nat -> (forall a, (a < k)%nat -> 0 <= gap a) ->
  mean_le P (fun w => sum n (fun t => gap (etc_arm k m (chosen w) t))) (etc_bound k m n gap sigma).
Proof.
  intros L G. eapply mean_le_ext; [|intros w; symmetry; now apply etc_gaps_played | apply Rle_refl].
  apply mean_le_plus; [apply mean_le_exact, mean_const|].
  apply mean_le_scale; [apply le_INR in L; rewrite mult_INR in L; lra|].
  eapply mean_le_ext; [|intros w; apply (sum_single k), run | apply Rle_refl].
  apply mean_le_sum. intros a Ha. exists (gap a * Pr P (fun w => chosen w = a)). split.
  - eapply mean_ext; [apply mean_scale, mean_indicator, run | intros; apply Rmult_comm | easy].
  - destruct (G a Ha) as [? | <-]; [|lra]. apply Rmult_le_compat_l; [lra | now apply etc_wrong_choice].
Qed.
End Run.
