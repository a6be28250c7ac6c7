(** The inequality of Bretagnolle and Huber, for two laws on finitely many outcomes:
    [bretagnolle_huber_error_sum_certified]. *)
From Tailbound Require Import Generated.BretagnolleHuber Probability.Divergence Formula.Certified.

Theorem bretagnolle_huber_error_sum_certified D :
  certified_real bretagnolle_huber_error_sum_formula [Scalar D] (exp (- D) / 2)
    (fun b => forall k p q A,
       comparable k p q -> divergence k p q <= D -> b <= mass k p A + mass k q (fun i => ~ A i)).
Proof.
  certify_formula; [evaluate|]. intros k p q A C L. pose proof (bretagnolle_huber k p q C A).
  pose proof (exp_le (- D) (- divergence k p q)). lra.
Qed.
