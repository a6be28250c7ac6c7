(** The sum of the logarithms of p-values: [p_values_tail_certified]. *)
From Tailbound Require Import Generated.PValues Probability.PValues Bounds.Exponential.

Theorem p_values_tail_certified n t :
  certified_real p_values_tail_formula [Count n; Scalar t]
    (when (t <= INR n) 1 ((t / INR n) ^ n * exp (INR n - t)))
    (fun b => forall (P : space) X, independent P n X -> (forall i, (i < n)%nat -> p_value P (X i)) ->
       Pr P (fun w => log_sum_reaches n (fun i => X i w) t) <= b).
Proof.
  certify_formula.
  - evaluate. drop_positive_parts. rewrite excess_above_eq, Rmin_right; try (lra || sign).
    + unfold excess. simpl. replace (1 + _) with (t / INR n) by (field; lra).
      rewrite <- Rpower_pow by sign. unfold Rpower. rewrite <- exp_plus. f_equal. field. lra.
    + pose proof (excess_positive above (t - INR n) (INR n) ltac:(lra) ltac:(lra) ltac:(easy)).
      rewrite <- exp_0. apply exp_le. nra.
  - intros P X I Each. case_when; [apply Pr_le_1 | apply p_values_tail; auto using count_positive; lra].
Qed.
