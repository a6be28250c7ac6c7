(** Freedman's inequality, for a martingale S with steps X whose conditional variances V sum to <S>.

    - [freedman]: if steps never exceed b, P(S t >= e and <S> t <= v for some t) <= exp(-Bennett's rate).
      [freedman_zero_scale]: the case v = 0 or b = 0.
    - [freedman_linear]: if eta X <= 1, P(S t >= eta <S> t + L / eta for some t) <= exp(-L). *)
From Tailbound.Probability Require Export Ville Bennett.

Section Freedman.
Context {P : space} (F : nat -> sigma_algebra P) (X V : nat -> P -> R) (filtered : filtration P F).
Context (steps : forall i, martingale_difference P F i (X i)).
Context (variances : forall i, has_conditional_mean P (F i) (fun w => X i w ^ 2) (V i)).

Let total (Y : nat -> P -> R) t w := sum t (fun i => Y i w).

Lemma crossing_by_parabola l k c :
  (forall i w, exp (l * X i w) <= 1 + l * X i w + k * X i w ^ 2) ->
  Pr P (fun w => exists t, c <= l * total X t w - k * total V t w) <= exp (- c).
Proof.
  intros B. assert (A : forall i, F (S i) (fun w => l * X i w - k * V i w)).
  { intros i. destruct (steps i). measurable. apply filtered, variances. }
  eapply Pr_subset; [apply (fair_sum_crossing F filtered _ c A)|].
  - intros i. pose proof (conditional_linear _ _ _ _ _ l k (proj2 (steps i)) (variances i)) as C.
    apply (fair_step_by_line F filtered i _ _ (fun w => exp (- (k * V i w))) _ C).
    + measurable. apply variances.
    + apply (filtration_measurable P F filtered (S i)), A.
    + intros w. specialize (B i w). unfold Rminus at 1. rewrite exp_plus.
      pose proof (exp_tangent (- (k * V i w)) 0) as T. rewrite exp_0 in T.
      pose proof (exp_pos (- (k * V i w))). nra.
  - intros w [t H]. exists t. now rewrite sum_minus, !sum_scale.
Qed.

Lemma freedman_at l v b e :
  (forall i w, X i w <= b) -> 0 <= l -> 0 < b ->
  Pr P (fun w => exists t, e <= total X t w /\ total V t w <= v)
  <= exp (- (l * e - exp_remainder (l * b) / b ^ 2 * v)).
Proof.
  intros B Hl Hb. eapply Pr_subset.
  - apply (crossing_by_parabola l (exp_remainder (l * b) / b ^ 2)). intros. now apply exp_below_parabola.
  - intros w (t & ? & ?). exists t. pose proof (remainder_factor_nonneg l b Hb) as N.
    revert N. generalize (exp_remainder (l * b) / b ^ 2). intros. nra.
Qed.

Theorem freedman v b e :
  (forall i w, X i w <= b) -> 0 < v -> 0 < b -> 0 <= e ->
  Pr P (fun w => exists t, e <= total X t w /\ total V t w <= v) <= exp (- bennett_rate v b e).
Proof. intros. destruct (bennett_optimum v b e) as (l & ? & ->); try easy. now apply freedman_at. Qed.

Theorem freedman_zero_scale v b e :
  (forall i w, X i w <= b) -> v = 0 \/ b = 0 -> 0 < e ->
  Pr P (fun w => exists t, e <= total X t w /\ total V t w <= v) = 0.
Proof.
  intros B Z He. destruct (Rle_or_lt b 0).
  - apply Pr_never. intros w (t & L & _). unfold total in L.
    enough (sum t (fun i => X i w) <= sum t (fun _ => 0)) by (rewrite sum_const in *; lra).
    apply sum_le. intros i _. specialize (B i w). lra.
  - replace v with 0 by lra. apply (Pr_null_by_rates _ e He). intros l Hl.
    eapply Rle_trans; [apply (freedman_at l 0 b e B) | apply exp_le]; lra.
Qed.

Theorem freedman_linear eta L :
  0 < eta -> (forall i w, eta * X i w <= 1) ->
  Pr P (fun w => exists t, eta * total V t w + L / eta <= total X t w) <= exp (- L).
Proof.
  intros He B. eapply Pr_subset; [apply (crossing_by_parabola eta (eta ^ 2))|].
  - intros i w. pose proof (exp_below_parabola 1 _ 1 Rle_0_1 Rlt_0_1 (B i w)) as E.
    unfold exp_remainder in E. rewrite !Rmult_1_l in E.
    pose proof exp_le_3. pose proof (pow2_ge_0 (eta * X i w)). nra.
  - intros w [t H]. exists t. assert (eta * (L / eta) = L) by (field; lra). nra.
Qed.
End Freedman.
