(** Azuma's inequality, for martingale steps that each lie in a predictable interval of a fixed width.

    - [azuma_subgaussian]: their sum is subgaussian with constant sqrt(sum of width^2)/2.
    - [azuma]: so P(sum >= e) <= exp(-2 e^2 / sum of width^2). *)
From Tailbound.Probability Require Export Ville Hoeffding.

Definition in_predictable_interval {T} (F : sigma_algebra T) (X : T -> R) (width : R) : Prop :=
  exists low, F low /\ forall w, low w <= X w <= low w + width.

Section Azuma.
Context {P : space} (F : nat -> sigma_algebra P) (filtered : filtration P F).

Lemma conditional_hoeffding_lemma i X width l :
  martingale_difference P F i X -> in_predictable_interval (F i) X width ->
  fair_step P (F i) (fun w => l * X w - l ^ 2 * width ^ 2 / 8).
Proof.
  intros [A C] (low & K & B). destruct (exp_below_line l width) as [k Hk]. set (c := _ / 8) in *.
  apply (fair_step_by_line F filtered i _ _ (fun w => k * exp (l * low w) * exp (- c)) _ C).
  - measurable.
  - apply (filtration_measurable P F filtered (S i)). measurable.
  - intros w. specialize (Hk _ _ (B w)). unfold Rminus. rewrite exp_plus.
    assert (exp c * exp (- c) = 1) by now rewrite <- exp_plus, Rplus_opp_r, exp_0.
    pose proof (exp_pos (- c)). nra.
Qed.

Context (n : nat) (X : nat -> P -> R) (width : nat -> R).
Context (steps : forall i, (i < n)%nat -> martingale_difference P F i (X i)).
Context (bounded : forall i, (i < n)%nat -> in_predictable_interval (F i) (X i) (width i)).

Theorem azuma_subgaussian :
  subgaussian P (fun w => sum n (fun i => X i w)) (sqrt (sum n (fun i => width i ^ 2)) / 2).
Proof.
  apply subgaussian_of_widths. split.
  { apply (filtration_measurable P F filtered n), sum_adapted; [easy | apply steps]. }
  intros l. rewrite pow2_sqrt by (apply sum_nonneg; intros; apply pow2_ge_0).
  replace (l ^ 2 * _ / 2) with (l ^ 2 / 2 * sum n (fun i => (width i / 2) ^ 2)) by lra.
  rewrite <- sum_scale, (sum_ext n _ (fun i => l ^ 2 * width i ^ 2 / 8)) by (intros; lra).
  set (c := sum n (fun i => _ / 8)). eapply mean_le_ext.
  - apply (mean_le_scale (exp c)); [apply exp_nonneg|].
    apply (fair_sum_mgf F filtered n (fun i w => l * X i w - l ^ 2 * width i ^ 2 / 8)); intros i Hi.
    + destruct (steps i Hi). measurable.
    + auto using conditional_hoeffding_lemma.
  - intros w. cbv beta. rewrite <- exp_plus, sum_minus, sum_scale. f_equal. unfold c. ring.
  - lra.
Qed.

Theorem azuma e :
  let W := sum n (fun i => width i ^ 2) in
  0 < W -> 0 <= e -> Pr P (fun w => e <= sum n (fun i => X i w)) <= exp (- (2 * e ^ 2 / W)).
Proof. apply tail_of_widths, azuma_subgaussian. Qed.
End Azuma.
