(** Cantelli's inequality: [cantelli_certified]. *)
From Tailbound Require Import Generated.Cantelli Bounds.Chebyshev.

Definition cantelli_family (v : R) : inequality :=
  {| hypotheses := uncorrelated_terms v; two_sided := false; zero_scale := v = 0; unreachable := nothing;
     expression _ n e := v / (v + INR n * e ^ 2) |}.

Lemma cantelli_sound v : sound (cantelli_family v).
Proof.
  intros d P n X mu e Hn He M [U V]. eapply Rle_trans.
  - apply (cantelli_mean n _ v); auto using oriented_uncorrelated, oriented_variance, oriented_centred.
  - unfold B, vanishes. simpl. unfold nothing. case_when; [replace v with 0|]; lra.
Qed.

Theorem cantelli_certified v :
  admits cantelli_formula [Scalar v] ->
  readings_certified (cantelli_family v) [Scalar v]
    cantelli_tail_formula cantelli_log_tail_formula cantelli_sum_tail_formula cantelli_radius_formula
    cantelli_sum_radius_formula cantelli_sample_size_formula.
Proof.
  read_domain. by_symmetric_bound cantelli_constant false cantelli_bound cantelli_radius_part cantelli_size.
  - apply cantelli_sound.
  - evaluate; lra.
  - intros. split; [sign | evaluate].
  - intros. exists (Finite (sqrt (v * (1 - delta) / (INR n * delta)))). split; [evaluate|].
    apply crossover_of_square; [sign|]. intros e He. unfold nothing. rewrite !div_le_iff by sign. lra.
  - intros. exists (v * (1 - delta) / (delta * e ^ 2)). split; [evaluate|].
    intros n Hn. rewrite !div_le_iff by sign. lra.
Qed.
