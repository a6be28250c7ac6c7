(** The regret of explore-then-commit: [etc_regret_certified]. *)
From Tailbound Require Import Generated.Etc Probability.ExploreThenCommit Formula.Certified.

Theorem etc_regret_certified k gap m n sigma :
  certified_real etc_regret_formula [Values k gap; Count m; Count n; Scalar sigma] (etc_bound k m n gap sigma)
    (fun b => forall (P : space) top reward chosen, etc_run P k m gap sigma top reward chosen ->
       mean_le P (fun w => sum n (fun t => gap (etc_arm k m (chosen w) t))) b).
Proof.
  certify_formula; rewrite sum_const, Rmult_1_r in *.
  - unfold etc_bound. evaluate; rewrite sum_const, Rmult_1_r. drop_positive_parts. do 2 f_equal.
    apply sum_ext. intros. do 2 f_equal. field. lra.
  - intros P top reward chosen run. assert (exists best, (best < k)%nat /\ gap best = 0) as (best & ? & ?).
    { apply NNPP. intros No. assert (Gaps : forall a, (a < k)%nat -> 0 <= gap a) by assumption.
      enough (forall a, (a < k)%nat -> 0 < gap a) by easy. intros a Ha. destruct (Gaps a Ha); [easy|].
      destruct No. eauto. }
    apply (etc_regret k m gap sigma top reward chosen run best); auto using count_positive.
    apply INR_le. now rewrite mult_INR.
Qed.
