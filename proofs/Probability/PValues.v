(** The sum of the logarithms of independent p-values.

    - [p_value P X]: P(X <= x) <= x for every x >= 0.
    - [p_values_tail]: P(sum of ln(1 / X i) >= t) <= (t / n)^n exp(n - t), for t >= n. *)
From Tailbound.Probability Require Import Layers Ramps.
From Tailbound.Probability Require Export Chernoff.

Definition p_value (P : space) (X : P -> R) : Prop :=
  measurable P X /\ forall x, 0 <= x -> Pr P (fun w => X w <= x) <= x.

(** A value of 0 makes the sum infinite. *)
Definition log_sum_reaches (n : nat) (x : nat -> R) (t : R) : Prop :=
  (exists i, (i < n)%nat /\ x i <= 0) \/ t <= sum n (fun i => ln (1 / x i)).

(** ln(1 / x) cut to [0, t], which is continuous at 0 too. *)
Definition surprise (t x : R) : R := - ln (Rmax (exp (- t)) (Rmin x 1)).

Lemma surprise_continuous t : continuity (surprise t).
Proof.
  intros x. apply continuity_pt_opp, (continuity_pt_comp (fun x => Rmax _ (Rmin x 1)) ln).
  - apply (continuity_max (fun _ => _)), (continuity_min (fun x => x) (fun _ => 1)); reg.
  - apply derivable_continuous_pt. eexists. apply derivable_pt_lim_ln.
    apply (Rlt_le_trans _ _ _ (exp_pos (- t))), Rmax_l.
Qed.

Lemma surprise_cases t x : 0 <= t ->
  surprise t x = t /\ x <= exp (- t) \/ 0 < x /\ surprise t x = Rmax 0 (- ln x).
Proof.
  intros Ht. pose proof (exp_pos (- t)). pose proof (exp_le (- t) 0) as U. rewrite exp_0 in U.
  unfold surprise. destruct (Rle_or_lt x (exp (- t))); [left | right; split; [lra|]].
  - rewrite Rmin_left, Rmax_left, ln_exp; lra.
  - destruct (Rlt_or_le 1 x) as [L|L].
    + pose proof (ln_increasing 1 x) as B. rewrite Rmin_right, Rmax_right, Rmax_left; rewrite ?ln_1 in *; lra.
    + pose proof (Rcomplements.ln_le x 1) as B. rewrite Rmin_left, !Rmax_right; rewrite ?ln_1 in *; lra.
Qed.

Lemma surprise_nonneg t x : 0 <= t -> 0 <= surprise t x.
Proof. intros Ht. destruct (surprise_cases t x Ht) as [[-> _]|[_ ->]]; [easy | apply Rmax_l]. Qed.

Lemma surprise_above t x z : 0 <= t -> 0 <= z -> z < surprise t x -> x <= exp (- z).
Proof.
  intros Ht Hz. destruct (surprise_cases t x Ht) as [[-> L]|[Hx ->]]; intros H.
  - apply (Rle_trans _ _ _ L), exp_le. lra.
  - rewrite <- (exp_ln x Hx). apply exp_le. revert H. apply Rmax_case; lra.
Qed.

Lemma surprise_sum n x t : 0 <= t -> log_sum_reaches n x t -> t <= sum n (fun i => surprise t (x i)).
Proof.
  intros Ht H. apply Rnot_lt_le. intros L.
  assert (B : forall i, (i < n)%nat -> 0 < x i /\ - ln (x i) <= surprise t (x i)).
  { intros i Hi. pose proof (sum_ge_term n _ i (fun j _ => surprise_nonneg t (x j) Ht) Hi) as G.
    destruct (surprise_cases t (x i) Ht) as [[? _]|[? ->]]; [simpl in G; lra | auto using Rmax_r]. }
  destruct H as [(i & ?%B & ?)|H]; [lra|]. apply (Rlt_not_le _ _ L), (Rle_trans _ _ _ H), sum_le.
  intros i [? ?]%B. unfold Rdiv. now rewrite Rmult_1_l, ln_Rinv.
Qed.

Lemma surprise_log_mgf {P : space} X t l :
  p_value P X -> 0 <= t -> 0 < l < 1 -> log_mgf_le P (fun w => surprise t (X w)) l (- ln (1 - l)).
Proof.
  intros [M H] Ht Hl. eapply mean_le_ext; [|reflexivity|].
  - apply (exponential_tail_mgf _ 1 l); auto using member_continuous, surprise_continuous, surprise_nonneg.
    + lra.
    + intros z Hz. rewrite Rmult_1_l. apply (Pr_subset _ _ _ _ (H _ (exp_nonneg _))).
      intros w. now apply surprise_above.
  - rewrite exp_Ropp, exp_ln by lra. right. field. lra.
Qed.

Theorem p_values_tail {P : space} n X t :
  (0 < n)%nat -> independent P n X -> (forall i, (i < n)%nat -> p_value P (X i)) -> INR n <= t ->
  Pr P (fun w => log_sum_reaches n (fun i => X i w) t) <= (t / INR n) ^ n * exp (INR n - t).
Proof.
  intros Hn%lt_0_INR I H [L| <-].
  2: { replace (INR n / INR n) with 1 by (field; lra). rewrite pow1, Rminus_diag_eq, exp_0, Rmult_1_l by easy.
       apply Pr_le_1. }
  assert (E : INR n / t * t = INR n) by (field; lra). assert (Hl : 0 < 1 - INR n / t < 1) by nra.
  eapply Pr_subset; [|intros w; apply surprise_sum; lra].
  eapply Rle_trans; [apply (chernoff _ (1 - INR n / t)); [apply log_mgf_sum | lra]|].
  - apply (independent_map n X I (fun _ => surprise t)). auto using surprise_continuous.
  - intros i Hi. apply surprise_log_mgf; [auto | lra | easy].
  - rewrite <- Rpower_pow, sum_const by (apply Rdiv_lt_0_compat; lra). unfold Rpower. rewrite <- exp_plus.
    replace (1 - (1 - _)) with (/ (t / INR n)) by (field; lra).
    rewrite ln_Rinv by (apply Rdiv_lt_0_compat; lra). apply exp_le. lra.
Qed.
