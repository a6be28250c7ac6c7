(** The sum of the conditional means of terms that share a budget: [conditional_means_tail_certified]. *)
From Tailbound Require Import Generated.ConditionalMeans Probability.ConditionalMeans Readings.Readings.

Theorem conditional_means_tail_certified n t :
  certified_real conditional_means_tail_formula [Count n; Scalar t]
    (when (t <= 1) 1 (when (INR n <= t) 0 (((INR n - t) / (INR n - 1)) ^ (n - 1))))
    (fun b => forall (P : space) F X Y,
       shared_budget P F n X Y -> Pr P (fun w => t <= sum n (fun i => Y i w)) <= b).
Proof.
  certify_formula.
  - destruct (classic (1 < t < INR n)) as [T|]; [|evaluate]. assert (0 < (t - 1) / (INR n - t)) by sign.
    assert (L : 0 < ln (1 + (t - 1) / (INR n - t))) by (rewrite <- ln_1; apply ln_increasing; lra).
    evaluate.
    rewrite Rmin_right by (apply (Rle_trans _ (exp 0)); [apply exp_le; nra | right; apply exp_0]).
    rewrite <- Rpower_pow, minus_INR by (now apply count_positive || sign). unfold Rpower. f_equal.
    replace (1 + _) with (/ ((INR n - t) / (INR n - 1))) by (field; lra). rewrite ln_Rinv by sign. simpl.
    ring.
  - intros P F X Y S. case_when;
      [apply Pr_le_1 | right; apply (conditional_means_null F n X) | apply (conditional_means_tail F n X)];
      easy || lra.
Qed.
