(** McDiarmid's inequality: [mcdiarmid_tail_certified]. Its trees are Azuma's. *)
From Tailbound Require Import Generated.Mcdiarmid Probability.McDiarmid Bounds.Azuma.

Theorem mcdiarmid_tail_certified n width e s :
  certified_real mcdiarmid_tail_formula [Values n width; Scalar e; side_word s] (increments_tail n width e s)
    (fun p => forall (P : space) T (G : sigma_algebra T) X f mu,
       independent_inputs P n G X -> first_inputs G n f -> bounded_differences n f width ->
       has_mean P (fun w => f (fun i => X i w)) mu ->
       Pr P (fun w => e <= deviation s (f (fun i => X i w) - mu)) <= p).
Proof.
  certify_formula; [now apply (increments_tail_computes n width e s)|].
  intros P T G X f mu ? ? ? ?. now apply increments_tail_valid, (mcdiarmid_subgaussian n G).
Qed.
