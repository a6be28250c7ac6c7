(** Confidence limits for a mean in [0, 1], from the Bernoulli divergence.

    - [kl_within x u d]: kl(x, u) is finite and at most d.
    - [kl_upper_coverage]: a limit that is at least every such u misses with probability at most exp(-n d).
    - [kl_lower_coverage]: the same for a limit that is at most every such u.
    - [kl_outside_above], [kl_outside_below]: one value of kl certifies such a limit. *)
From Coquelicot Require Import Coquelicot.
From Tailbound.Probability Require Export Bernoulli.
From Tailbound.Probability Require Import Coverage.

Definition kl_within (x u d : R) : Prop := u = x \/ 0 < u < 1 /\ kl x u <= d.

Lemma kl_split x u : 0 <= x <= 1 -> 0 < u < 1 ->
  kl x u = x * ln x + (1 - x) * ln (1 - x) - x * ln u - (1 - x) * ln (1 - u).
Proof.
  assert (K : forall a b, 0 <= a -> 0 < b -> a * ln (a / b) = a * ln a - a * ln b).
  { intros a b [Ha| <-] Hb; [rewrite ln_quotient by easy|]; ring. }
  intros. unfold kl. rewrite !K; lra.
Qed.

Lemma kl_increasing x u v : 0 <= x <= u -> 0 < u -> u < v < 1 -> kl x u < kl x v.
Proof.
  assert (K : forall a b, 0 < a -> 0 < b -> a <> b -> b * (ln a - ln b) < a - b).
  { intros a b Ha Hb N. assert (ln a <> ln b) by (intros ?%ln_inv; lra).
    pose proof (exp_ineq1 (ln a - ln b) ltac:(lra)) as T. rewrite <- ln_quotient in T at 2 by easy.
    rewrite exp_ln in T by now apply Rdiv_lt_0_compat. apply Rlt_div_r in T; lra. }
  intros. rewrite !kl_split by lra. pose proof (K v u ltac:(lra) ltac:(lra) ltac:(lra)).
  pose proof (K (1 - v) (1 - u) ltac:(lra) ltac:(lra) ltac:(lra)).
  pose proof (ln_increasing u v ltac:(lra) ltac:(lra)).
  pose proof (ln_increasing (1 - v) (1 - u) ltac:(lra) ltac:(lra)). nra.
Qed.

Theorem kl_outside_above x limit d u :
  0 <= x <= limit -> 0 < limit -> d <= kl x limit -> kl_within x u d -> u <= limit.
Proof.
  intros Hx H0 Hd [->|[Hu L]]; [easy|]. apply Rnot_lt_le. intros ?. pose proof (kl_increasing x limit u). lra.
Qed.

Theorem kl_outside_below x limit d u :
  limit <= x <= 1 -> limit < 1 -> d <= kl x limit -> kl_within x u d -> limit <= u.
Proof.
  intros Hx H1 Hd W. enough (1 - u <= 1 - limit) by lra.
  apply (kl_outside_above (1 - x) _ d); unfold kl_within in *; rewrite ?kl_mirror; lra.
Qed.

Section Coverage.
Context {P : space} (n : nat) (X : nat -> P -> R) (p : R) (some : (0 < n)%nat).
Context (indep : independent P n X) (mean : forall i, (i < n)%nat -> has_mean P (X i) p).
Context (bounded : forall i w, (i < n)%nat -> 0 <= X i w <= 1).

Lemma unit_sample_mean :
  measurable P (sample_mean n X) /\ (forall w, 0 <= sample_mean n X w <= 1) /\ 0 <= p <= 1.
Proof.
  pose proof (lt_0_INR n some). unfold sample_mean. split; [measurable|]. split.
  - intros w. split; [apply Rdiv_le_0_compat, H; apply sum_nonneg; intros; now apply bounded|].
    apply Rle_div_l; [easy|]. rewrite Rmult_comm, <- sum_const. apply sum_le. intros. now apply bounded.
  - split; [apply (mean_at_least (X O)) | apply (mean_at_most (X O))]; auto; intros; now apply bounded.
Qed.

Theorem kl_upper_coverage (limit : R -> R) d :
  (forall x u, 0 <= x <= 1 -> kl_within x u d -> u <= limit x) ->
  Pr P (fun w => limit (sample_mean n X w) < p) <= exp (- INR n * d).
Proof.
  intros H. destruct unit_sample_mean as (M & B & Hp). pose proof (pos_INR n).
  apply (Pr_far_below _ _ 1 _ M (exp_nonneg _)); [apply B|]. intros v miss. specialize (B v).
  pose proof (H _ _ B (or_introl eq_refl)). specialize (H _ p B). unfold kl_within in H.
  destruct (Req_dec p 1); [rewrite (bernoulli_lower_impossible n X p); auto using exp_nonneg; lra|].
  eapply Rle_trans; [apply (bernoulli_lower n X p); easy || lra|].
  assert (d <= kl (sample_mean n X v) p) by lra. apply exp_le. nra.
Qed.

Theorem kl_lower_coverage (limit : R -> R) d :
  (forall x u, 0 <= x <= 1 -> kl_within x u d -> limit x <= u) ->
  Pr P (fun w => p < limit (sample_mean n X w)) <= exp (- INR n * d).
Proof.
  intros H. destruct unit_sample_mean as (M & B & Hp). pose proof (pos_INR n).
  apply (Pr_far_above _ _ 0 _ M (exp_nonneg _)); [apply B|]. intros v miss. specialize (B v).
  pose proof (H _ _ B (or_introl eq_refl)). specialize (H _ p B). unfold kl_within in H.
  destruct (Req_dec p 0); [rewrite (bernoulli_upper_impossible n X p); auto using exp_nonneg; lra|].
  eapply Rle_trans; [apply (bernoulli_upper n X p); easy || lra|].
  assert (d <= kl (sample_mean n X v) p) by lra. apply exp_le. nra.
Qed.
End Coverage.
