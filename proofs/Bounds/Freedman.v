(** Freedman's inequality and its linear form: [freedman_tail_certified],
  [freedman_linear_radius_certified]. *)
From Tailbound Require Import Generated.Freedman Probability.Freedman Formula.Divergence Readings.Readings.

(** X are the steps of a martingale, and V their conditional variances. *)
Definition steps_with_variances (P : space) (X V : nat -> P -> R) : Prop :=
  exists F, filtration P F /\ (forall i, martingale_difference P F i (X i)) /\
            (forall i, has_conditional_mean P (F i) (fun w => X i w ^ 2) (V i)).

Theorem freedman_tail_certified v b e :
  certified_real freedman_tail_formula [Scalar v; Scalar b; Scalar e]
    (when (e <= 0) 1 (when (v = 0 \/ b = 0) 0 (exp (- bennett_rate v b e))))
    (fun p => forall P X V,
       steps_with_variances P X V -> (forall i w, X i w <= b) ->
       Pr P (fun w => exists t, e <= sum t (fun i => X i w) /\ sum t (fun i => V i w) <= v) <= p).
Proof.
  certify_formula.
  - evaluate. apply Rmin_right. rewrite <- exp_0. apply exp_le.
    enough (0 < bennett_rate v b e) by (unfold bennett_rate in *; lra).
    apply Rmult_lt_0_compat, bennett_h_positive; sign.
  - intros P X V (F & ? & ? & ?) Dev. take_branches; [apply Pr_le_1 | right |].
    + apply (freedman_zero_scale F X V) with (b := b); easy || lra.
    + apply (freedman F X V); easy || lra.
Qed.

(** The promise is about the realised variance, which takes the place of v at each time. *)
Theorem freedman_linear_radius_certified eta v r m :
  valid_risk r m ->
  certified_real freedman_linear_radius_formula (Scalar eta :: Scalar v :: risk_words r m)
    (eta * v + - ln (share r m) / eta)
    (fun radius => forall P X V,
       steps_with_variances P X V -> (forall i w, eta * X i w <= 1) ->
       Pr P (fun w => exists t, radius + eta * (sum t (fun i => V i w) - v) <= sum t (fun i => X i w))
       <= share r m).
Proof.
  intros Valid. certify_formula; [with_log_inverse Valid 2%nat; evaluate|].
  intros P X V (F & ? & ? & ?) Dev. eapply Pr_subset; [eapply Rle_trans|].
  - now apply (freedman_linear F X V) with (eta := eta) (L := - ln (share r m)).
  - rewrite Ropp_involutive, exp_ln by now apply share_range. lra.
  - intros w [t Ht]. exists t. lra.
Qed.
