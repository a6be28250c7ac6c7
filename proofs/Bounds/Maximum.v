(** The largest of m subgaussian variables: [maximum_expected_certified], [maximum_tail_certified] and
    [maximum_radius_certified]. *)
From Tailbound Require Import Generated.Maximum Probability.Maximum Readings.Readings.

(** What is claimed of the maximum of any m such variables, dependent or not. *)
Definition of_maximum (sigma : R) (m : nat) (claim : forall P : space, (P -> R) -> Prop) : Prop :=
  forall (P : space) X,
    (forall i, (i < m)%nat -> subgaussian P (X i) sigma) -> claim P (fun w => maximum m (fun i => X i w)).

Theorem maximum_expected_certified sigma m :
  certified_real maximum_expected_formula [Scalar sigma; Count m] (sigma * sqrt (2 * ln (INR m)))
    (fun b => of_maximum sigma m (fun P top => mean_le P top b)).
Proof.
  certify_formula; assert (Hm : (0 < m)%nat) by (now apply count_positive).
  - pose proof (ln_count_nonneg m Hm). evaluate.
    assert (sigma = 0 \/ INR m = 1) as [-> | ->] by lra; rewrite ?ln_1, ?Rmult_0_r, ?sqrt_0; ring.
  - intros P X S. now apply maximum_expected.
Qed.

Theorem maximum_tail_certified sigma m e :
  certified_real maximum_tail_formula [Scalar sigma; Count m; Scalar e]
    (when (e <= 0) 1 (when (sigma = 0) 0 (Rmin 1 (INR m * exp (- (e ^ 2 / (2 * sigma ^ 2)))))))
    (fun p => of_maximum sigma m (fun P top => Pr P (fun w => e <= top w) <= p)).
Proof.
  certify_formula; assert (Hm : (0 < m)%nat) by (now apply count_positive).
  - evaluate. rewrite Rmult_assoc, <- exp_plus. do 3 f_equal. field. lra.
  - intros P X S. case_when; try apply Rmin_glb; try apply Pr_le_1;
      [apply (maximum_zero_tail m X sigma) | apply Probability.Maximum.maximum_tail]; easy || lra.
Qed.

Theorem maximum_radius_certified sigma m r events :
  valid_risk r events ->
  certified_real maximum_radius_formula ([Scalar sigma; Count m] ++ risk_words r events)
    (sigma * sqrt (2 * ln (INR m / share r events)))
    (fun radius => of_maximum sigma m (fun P top => Pr P (fun w => radius < top w) <= share r events)).
Proof.
  intros V. pose proof (share_range r events V) as D. pose proof (log_inverse_nonneg _ D).
  certify_formula; assert (Hm : (0 < m)%nat) by (now apply count_positive); pose proof (ln_count_nonneg m Hm);
    replace (ln (INR m / _)) with (- ln (share r events) + ln (INR m))
      by (unfold Rdiv; rewrite ln_mult, ln_Rinv; try apply Rinv_0_lt_compat; lra).
  - with_log_inverse V 2%nat. evaluate. replace sigma with 0; lra.
  - intros P X S. apply Pr_above; [now apply (maximum_measurable m X sigma)|]. intros e He.
    set (level := _ + _) in He. assert (0 <= sigma * sqrt (2 * level)) by (unfold level; sign).
    destruct (Req_dec sigma 0); (eapply Rle_trans;
      [first [apply (maximum_zero_tail m X sigma); easy || lra
             | apply (Probability.Maximum.maximum_tail m X sigma); easy || lra]|]); [lra|].
    rewrite <- (exp_ln (INR m)), <- exp_plus, <- (exp_ln (share r events)) by lra. apply exp_le.
    enough (level <= e ^ 2 / (2 * sigma ^ 2)) by (unfold level in *; lra).
    apply Rcomplements.Rle_div_r; [nra|].
    assert (L : (sigma * sqrt (2 * level)) ^ 2 <= e ^ 2) by nra.
    rewrite Rpow_mult_distr, pow2_sqrt in L by (unfold level; lra). lra.
Qed.
