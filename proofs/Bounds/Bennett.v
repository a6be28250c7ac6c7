(** Bennett's inequality: [bennett_certified]. Its radius inverts h by a [Root]. *)
From Tailbound Require Import Generated.Bennett.
From Tailbound Require Export Formula.Divergence Probability.Bennett Readings.Readings.

Definition variance_and_deviation (v b : R) d (P : space) n (X : nat -> P -> R) (mu : nat -> R) : Prop :=
  independent P n X /\ (forall i, (i < n)%nat -> mean_le P (fun w => (X i w - mu i) ^ 2) v) /\
  (forall i w, (i < n)%nat -> oriented d X mu i w <= b).

Definition bennett_family (v b : R) : inequality :=
  rate_family (variance_and_deviation v b) (v = 0 \/ b = 0) nothing (fun _ => bennett_rate v b).

Lemma bennett_sound v b : 0 <= v -> 0 <= b -> sound (bennett_family v b).
Proof.
  intros Hv Hb d P n X mu e Hn He M (I & V & D). apply le_B; simpl.
  - intros [Z|[]].
    apply (bennett_zero_scale n _ v b); auto using oriented_independent, oriented_centred, oriented_variance.
  - intros. apply bennett; auto using oriented_independent, oriented_centred, oriented_variance; lra.
Qed.

Lemma h_curve_rises : rises (fun x => bennett_h (Rmax 0 x)) PlusInfinity.
Proof. intros x y [] [] L. drop_positive_parts. apply bennett_h_increasing. lra. Qed.

Lemma h_curve_bounded level : bound (sublevel (fun x => bennett_h (Rmax 0 x)) level PlusInfinity).
Proof.
  destruct (bennett_h_unbounded level) as (x & ? & ?).
  apply (sublevel_bounded_by _ _ _ x h_curve_rises); [easy | now drop_positive_parts].
Qed.

Lemma bennett_crossover v b d level :
  0 < v -> 0 < b ->
  crossover (fun e => nothing d e \/ level <= bennett_rate v b e)
    (Finite (v / b * root (fun x => bennett_h (Rmax 0 x)) (level * b ^ 2 / v) PlusInfinity)).
Proof.
  intros Hv Hb.
  pose proof (crossover_of_unlimited_root _ _ h_curve_rises (h_curve_bounded (level * b ^ 2 / v))) as C.
  apply (crossover_scale _ (v / b)) in C; [|sign]. apply (crossover_iff _ _ _ C).
  intros e He. cbv beta. drop_positive_parts. unfold nothing, bennett_rate.
  replace (e / (v / b)) with (b * e / v) by (field; lra).
  replace (level * b ^ 2 / v) with (level / (v / b ^ 2)) by (field; lra). rewrite div_le_iff by sign. tauto.
Qed.

Theorem bennett_certified v b :
  admits bennett_formula [Scalar v; Scalar b] ->
  rate_readings_certified (bennett_family v b) [Scalar v; Scalar b] (fun _ => bennett_rate v b)
    bennett_tail_formula bennett_log_tail_formula bennett_sum_tail_formula bennett_radius_formula
    bennett_sum_radius_formula bennett_sample_size_formula bennett_rate_formula.
Proof.
  read_domain. by_symmetric_rate bennett_constant bennett_rate_part bennett_deviation.
  - now apply bennett_sound.
  - evaluate; lra.
  - intros. split; [evaluate | apply Rmult_lt_0_compat, bennett_h_positive; sign].
  - intros. eexists. split; [|apply bennett_crossover; lra].
    evaluate; [apply h_curve_rises | apply h_curve_bounded].
Qed.
