(** Markov's inequality, its threshold, and the bound from a moment: [markov_tail_certified],
    [markov_threshold_certified], [moment_tail_certified]. *)
From Tailbound Require Import Generated.Markov Probability.Moments Readings.Readings.

Theorem markov_tail_certified m t :
  certified_real markov_tail_formula [Scalar m; Scalar t] (when (t <= 0) 1 (Rmin 1 (m / t)))
    (fun p => forall (P : space) X, mean_le P X m -> (forall w, 0 <= X w) -> Pr P (fun w => t <= X w) <= p).
Proof.
  certify_formula; [evaluate; rewrite Rmin_right; replace m with 0; lra|]. intros P X M N.
  case_when; [|apply Rmin_glb]; try apply Pr_le_1. apply markov; easy || lra.
Qed.

Theorem markov_threshold_certified mean r m :
  valid_risk r m ->
  certified_real markov_threshold_formula (Scalar mean :: risk_words r m) (mean / share r m)
    (fun t => forall (P : space) X,
       mean_le P X mean -> (forall w, 0 <= X w) -> Pr P (fun w => t < X w) <= share r m).
Proof.
  intros V. certify_formula; [with_share V 1%nat; evaluate; replace mean with 0; lra|].
  intros P X M N. destruct (share_range r m V) as [D _]. assert (0 <= mean / share r m) by sign.
  apply Pr_above; [measurable|]. intros t Ht. eapply Rle_trans; [apply (markov P X mean); easy || lra|].
  apply div_le_iff; [lra|]. rewrite Rmult_comm. apply div_le_iff; lra.
Qed.

Theorem moment_tail_certified k M e :
  certified_real moment_tail_formula [Scalar k; Scalar M; Scalar e]
    (when (e <= 0) 1 (Rmin 1 (M / Rpower e k)))
    (fun p => forall (P : space) X mu,
       mean_le P (fun w => abs_power (X w - mu) k) M -> Pr P (fun w => e <= Rabs (X w - mu)) <= p).
Proof.
  certify_formula.
  - unfold Rpower. evaluate; [rewrite Rmin_right; replace M with 0; lra|].
    unfold Rdiv. rewrite Rmult_assoc, <- exp_Ropp, <- exp_plus. do 3 f_equal. field.
  - intros P X mu Moment. case_when; [|apply Rmin_glb]; try apply Pr_le_1. apply moment_bound; easy || lra.
Qed.
