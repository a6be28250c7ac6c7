(** Markov's inequality: [markov_tail_certified]. *)
From Tailbound Require Import Generated.Markov Probability.Events Readings.Readings.

Theorem markov_tail_certified m t :
  certified_real markov_tail_formula [Scalar m; Scalar t] (when (t <= 0) 1 (Rmin 1 (m / t)))
    (fun p => forall (P : space) X, mean_le P X m -> (forall w, 0 <= X w) -> Pr P (fun w => t <= X w) <= p).
Proof.
  certify_formula; [evaluate|]. intros P X M N.
  case_when; [|apply Rmin_glb]; try apply Pr_le_1. apply markov; easy || lra.
Qed.
