(** Chebyshev's inequality, which covers both sides at once, and the variance of the mean behind it:
    [chebyshev_certified], [sample_mean_variance_certified]. *)
From Tailbound Require Import Generated.Chebyshev.
From Tailbound Require Export Probability.Moments Readings.Readings.

Definition uncorrelated_terms v (d : direction) (P : space) n (X : nat -> P -> R) (mu : nat -> R) : Prop :=
  uncorrelated P n (fun i w => X i w - mu i) /\
  forall i, (i < n)%nat -> mean_le P (fun w => (X i w - mu i) ^ 2) v.

Definition chebyshev_family (v : R) : inequality :=
  {| hypotheses := uncorrelated_terms v; two_sided := true; zero_scale := v = 0; unreachable := nothing;
     expression _ n e := v / (INR n * e ^ 2) |}.

Lemma oriented_uncorrelated {P : space} d n X mu :
  uncorrelated P n (fun i w => X i w - mu i) -> uncorrelated P n (oriented d X mu).
Proof.
  intros U i j Hij. apply (mean_ext _ _ _ _ (U i j Hij)); [|easy].
  destruct d; unfold oriented; simpl; intros; ring.
Qed.

Lemma chebyshev_sound v : sound (chebyshev_family v).
Proof.
  intros d P n X mu e Hn He _ [U V]. eapply Rle_trans.
  - apply (chebyshev_mean n _ v); auto using oriented_uncorrelated, oriented_variance.
  - unfold B. case_when; [|apply Rle_refl]. destruct H as [Z|[]]. simpl in Z. rewrite Z. lra.
Qed.

Theorem chebyshev_certified v :
  admits chebyshev_formula [Scalar v] ->
  readings_certified (chebyshev_family v) [Scalar v]
    chebyshev_tail_formula chebyshev_log_tail_formula chebyshev_sum_tail_formula chebyshev_radius_formula
    chebyshev_sum_radius_formula chebyshev_sample_size_formula.
Proof.
  read_domain.
  by_symmetric_bound chebyshev_constant false chebyshev_bound chebyshev_radius_part chebyshev_size.
  - apply chebyshev_sound.
  - evaluate; lra.
  - intros. split; [sign | evaluate].
  - intros. exists (Finite (sqrt (v / (INR n * delta)))). split; [evaluate|].
    apply crossover_of_square; [sign|]. intros e He. unfold nothing. rewrite !div_le_iff by sign. lra.
  - intros. exists (v / (delta * e ^ 2)). split; [evaluate|]. intros n Hn. rewrite !div_le_iff by sign. lra.
Qed.

Theorem sample_mean_variance_certified v n :
  certified_real sample_mean_variance_formula [Scalar v; Count n] (v / INR n)
    (fun b => forall (P : space) X mu,
       uncorrelated_terms v above P n X mu -> mean_le P (fun w => error false n X mu w ^ 2) b).
Proof.
  certify_formula; [evaluate; replace v with 0; lra|]. intros P X mu [].
  now apply variance_of_mean_le; [apply count_positive|..].
Qed.
