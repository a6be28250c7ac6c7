(** Pinsker's inequality, for two laws on finitely many outcomes: [pinsker_total_variation_certified]. *)
From Tailbound Require Import Generated.Pinsker Probability.Divergence Formula.Certified.

Theorem pinsker_total_variation_certified D :
  certified_real pinsker_total_variation_formula [Scalar D] (Rmin 1 (sqrt (D / 2)))
    (fun b => forall k p q A,
       comparable k p q -> divergence k p q <= D -> Rabs (mass k p A - mass k q A) <= b).
Proof.
  certify_formula; [evaluate|]. intros k p q A C L. apply Rmin_glb.
  - destruct C as [Np Nq Tp Tq _]. pose proof (mass_range k p A Np Tp). pose proof (mass_range k q A Nq Tq).
    split_Rabs; lra.
  - apply (Rle_trans _ _ _ (pinsker k p q C A)), sqrt_le_1_alt. lra.
Qed.
