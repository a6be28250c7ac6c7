(** From Gaussian tails to a subgaussian constant: [subgaussian_of_tails_certified]. *)
From Tailbound Require Import Generated.Subgaussian Probability.Converse Formula.Certified.

Theorem subgaussian_of_tails_certified K :
  certified_real subgaussian_of_tails_formula [Scalar K] (sqrt 5 * K)
    (fun sigma => forall (P : space) X, has_mean P X 0 ->
       (forall t, 0 < t ->
          Pr P (fun w => t <= Rabs (X w)) <= when (K = 0) 0 (2 * exp (- (t ^ 2 / (2 * K ^ 2))))) ->
       subgaussian P X sigma).
Proof.
  certify_formula; [evaluate; replace K with 0; lra|]. intros P X M tails. destruct (Req_dec K 0) as [Z|N].
  - rewrite Z, Rmult_0_r. apply subgaussian_of_null_tails; [easy|]. intros t Ht%tails.
    now rewrite when_true in Ht.
  - apply subgaussian_of_tails; [easy | lra|]. intros t Ht%tails. now rewrite when_false in Ht.
Qed.
