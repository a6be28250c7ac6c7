(** Hoeffding's inequality, about the trees of lib/src/bounds/hoeffding.hpp.

    - [hoeffding_certified]: every reading, for terms with one range.
    - [subgaussian_of_range_certified]: Hoeffding's lemma.
    - [hoeffding_unequal_tail_certified], [hoeffding_unequal_radius_certified]: for terms with their own. *)
From Tailbound Require Import Generated.Hoeffding.
From Tailbound Require Export Probability.Hoeffding Bounds.Subgaussian Readings.Widths.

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

Theorem subgaussian_of_range_certified low high :
  certified_real subgaussian_of_range_formula [Scalar low; Scalar high] ((high - low) / 2)
    (fun s => forall (P : space) X mu,
       has_mean P X mu -> (forall w, low <= X w <= high) -> subgaussian P (fun w => X w - mu) s).
Proof. certify_formula; [evaluate; lra|]. intros P X mu. apply hoeffding_lemma. Qed.

Section Unequal.
Context (n : nat) (lows highs : nat -> R).
Let W := sum n (fun i => (highs i - lows i) ^ 2).

Definition in_ranges (P : space) (X : nat -> P -> R) (mu : nat -> R) : Prop :=
  independent P n X /\ (forall i, (i < n)%nat -> has_mean P (X i) (mu i)) /\
  (forall i w, (i < n)%nat -> lows i <= X i w <= highs i).

Lemma unequal_squares :
  (forall i, (i < n)%nat -> lows i <= highs i) -> sum n (fun i => Rmax 0 (highs i - lows i) ^ 2) = W.
Proof. intros L. apply sum_ext. intros i ?%L. now drop_positive_parts. Qed.

Lemma unequal_tail P X mu s e :
  (0 < n)%nat -> in_ranges P X mu -> 0 < e ->
  Pr P (fun w => e <= deviation s (error false n X mu w)) <= widths_bound W s (INR n * e).
Proof.
  intros Hn (I & M & Range) He. eapply Pr_subset.
  - apply (widths_bound_valid _ W s _ (hoeffding_sum n X mu lows highs I M Range)); unfold W; sign.
  - intros w. apply deviation_of_sum, Hn.
Qed.

Theorem hoeffding_unequal_tail_certified e s :
  (0 < n)%nat ->
  certified_real hoeffding_unequal_tail_formula [Values n lows; Values n highs; Scalar e; side_word s]
    (when (e <= 0) 1 (Rmin 1 (widths_bound (sum n (fun i => (highs i - lows i) ^ 2)) s (INR n * e))))
    (fun p => forall P X mu, in_ranges P X mu ->
      Pr P (fun w => e <= deviation s (error false n X mu w)) <= p).
Proof.
  intros Hn. certify_formula.
  - eapply (widths_tail_computes _ (fun s => [Values n lows; Values n highs; Scalar e; side_word s]));
      [intros []; cbv; reflexivity | sign | evaluate | |].
    + intros. evaluate. rewrite sum_const. ring.
    + evaluate. now apply unequal_squares.
  - intros P X mu Terms. case_when; [|apply Rmin_glb]; try apply Pr_le_1. apply unequal_tail; easy || lra.
Qed.

Theorem hoeffding_unequal_radius_certified r m s :
  (0 < n)%nat -> valid_risk r m ->
  certified_real hoeffding_unequal_radius_formula
    (Values n lows :: Values n highs :: risk_words r m ++ [side_word s])
    (sqrt (sum n (fun i => (highs i - lows i) ^ 2) * ln (sides s / share r m) / 2) / INR n)
    (fun radius => forall P X mu,
       in_ranges P X mu -> Pr P (fun w => radius < deviation s (error false n X mu w)) <= share r m).
Proof.
  intros Hn V. pose proof (share_range r m V) as D. pose proof (log_inverse_nonneg _ D). fold W.
  assert (0 <= W) by (unfold W; sign). certify_formula.
  - rewrite ln_sides by lra. destruct s; with_log_inverse V 2%nat; evaluate;
      rewrite ?unequal_squares, ?sum_const, ?Rmult_1_r by easy;
      sign || (unfold Rdiv; ring).
  - intros P X mu Terms. apply Pr_above.
    + destruct Terms as (_ & ? & _). apply member_deviation. unfold error, sample_mean. measurable.
    + intros e He. assert (0 < e) by (eapply Rle_lt_trans, He; sign).
      eapply Rle_trans; [now apply unequal_tail | apply widths_bound_beyond; try easy].
      apply div_le_iff; sign.
Qed.
End Unequal.
