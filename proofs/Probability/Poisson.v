(** The Poisson law.

    - [poisson P K m]: the count K takes the value k with probability [poisson_mass m k].
    - [poisson_log_mgf]: the log-MGF of K - m is m (exp l - 1 - l). *)
From Tailbound.Probability Require Export Rates.
From Tailbound.Probability Require Import SumOrder.

Definition poisson_mass (m : R) (k : nat) : R := exp (- m) * (/ INR (fact k) * m ^ k).

Definition poisson (P : space) (K : P -> nat) (m : R) : Prop :=
  forall k, has_mean P (fun w => indicator (K w = k)) (poisson_mass m k).

Lemma poisson_series m z :
  Un_cv (fun n => sum (S n) (fun k => z ^ k * poisson_mass m k)) (exp (- m) * exp (z * m)).
Proof.
  eapply Un_cv_ext; [|apply CV_mult; [apply constant_limit | apply E1_cvg]]. unfold E1.
  induction n; [unfold poisson_mass; simpl; ring|]. cbn [sum sum_f_R0] in *. rewrite <- IHn, Rpow_mult_distr.
  unfold poisson_mass. ring.
Qed.

Lemma poisson_generating {P} K m z :
  poisson P K m -> 0 <= z -> has_mean P (fun w => z ^ K w) (exp (- m) * exp (z * m)).
Proof.
  intros H Hz. refine (mean_monotone_limit P (fun n w => sum (S n) (fun k => indicator (K w = k) * z ^ k))
                         _ _ _ _ _ _ (poisson_series m z)).
  - intros n. apply mean_sum. intros k _.
    apply (mean_ext _ _ _ _ (mean_scale P (z ^ k) _ _ (H k))); intros; ring.
  - intros n w. assert (N : forall k, 0 <= indicator (K w = k) * z ^ k).
    { intros k. apply Rmult_le_pos; [apply indicator_range | now apply pow_le]. }
    split; [now apply sum_nonneg|]. specialize (N (S n)). cbn [sum]. lra.
  - intros w. apply eventually_constant. exists (K w). intros n Hn. apply sum_single. lia.
Qed.

Theorem poisson_log_mgf {P} K m l :
  poisson P K m -> log_mgf_le P (fun w => INR (K w) - m) l (poisson_psi m l).
Proof.
  intros H. eapply mean_le_exact, mean_ext.
  - apply (mean_scale P (exp (- l * m))), (poisson_generating K m (exp l) H), exp_nonneg.
  - intros w. cbv beta. rewrite <- Rpower_pow by apply exp_pos. unfold Rpower. rewrite ln_exp, <- exp_plus.
    f_equal. ring.
  - rewrite <- !exp_plus. f_equal. unfold poisson_psi, exp_remainder. ring.
Qed.
