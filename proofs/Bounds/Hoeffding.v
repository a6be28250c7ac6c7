(** Hoeffding's inequality, about the trees of lib/src/bounds/hoeffding.hpp: [hoeffding_certified]. *)
From Tailbound Require Import Generated.Hoeffding.
From Tailbound Require Export Probability.Hoeffding Bounds.Subgaussian.

Definition hoeffding_rate (low high : R) (d : direction) (e : R) : R := 2 * e ^ 2 / (high - low) ^ 2.

Definition hoeffding_family (low high : R) : inequality :=
  rate_family (fun _ P n X _ => independent P n X /\ forall i w, (i < n)%nat -> low <= X i w <= high)
    (low = high) nothing (hoeffding_rate low high).

Lemma hoeffding_sound low high : low <= high -> sound (hoeffding_family low high).
Proof.
  intros L d P n X mu e Hn He M [I Range]. eapply Rle_trans.
  - apply (subgaussian_sound ((high - low) / 2)); try easy; [lra|].
    split; [easy | intros; apply hoeffding_lemma; auto].
  - unfold B, vanishes, nothing. simpl. unfold nothing. take_branches; [lra|].
    apply exp_le. right. unfold subgaussian_rate, hoeffding_rate. field. lra.
Qed.

Theorem hoeffding_certified low high :
  admits hoeffding_formula [Scalar low; Scalar high] ->
  rate_readings_certified (hoeffding_family low high) [Scalar low; Scalar high] (hoeffding_rate low high)
    hoeffding_tail_formula hoeffding_log_tail_formula hoeffding_sum_tail_formula hoeffding_radius_formula
    hoeffding_sum_radius_formula hoeffding_sample_size_formula hoeffding_rate_formula.
Proof.
  read_domain. by_symmetric_rate hoeffding_constant hoeffding_rate_part hoeffding_deviation.
  - now apply hoeffding_sound.
  - evaluate; lra.
  - intros. unfold hoeffding_rate. split; [evaluate; field | sign]; lra.
  - intros. exists (Finite ((high - low) * sqrt (level / 2))). split; [evaluate|].
    unfold hoeffding_rate. apply crossover_of_inverse; [sign | | |easy].
    + rewrite Rpow_mult_distr, pow2_sqrt by lra. field. lra.
    + intros. apply quotient_lt; [sign | nra].
Qed.
