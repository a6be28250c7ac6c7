(** Fair signs: [rademacher_certified]. A sign is twice a fair coin, less 1. *)
From Tailbound Require Import Generated.Rademacher.
From Tailbound Require Export Bounds.Bernoulli.

Definition rademacher_rate (d : direction) (e : R) : R := kl ((1 + e) / 2) (1 / 2).

Definition rademacher_family : inequality :=
  rate_family
    (fun _ P n X mu => independent P n X /\
       forall i, (i < n)%nat -> mu i = 0 /\ forall w, X i w = 1 \/ X i w = -1)
    False (fun _ e => 1 < e) rademacher_rate.

Lemma rademacher_sound : sound rademacher_family.
Proof.
  intros d P n X mu e Hn He M [I%(oriented_independent d X mu) H].
  set (Z i w := 1 / 2 + 1 / 2 * oriented d X mu i w).
  assert (independent P n Z) by (apply (independent_map n _ I (fun _ x => 1 / 2 + 1 / 2 * x)); intros; reg).
  assert (forall i, (i < n)%nat -> has_mean P (Z i) (1 / 2)).
  { intros i Hi. eapply mean_ext; [apply mean_affine, (oriented_centred d X mu i); auto | easy | lra]. }
  assert (forall i w, (i < n)%nat -> 0 <= Z i w <= 1).
  { intros i w [? S]%H. specialize (S w). unfold Z, oriented. destruct d; simpl; lra. }
  rewrite (Pr_ext P _ (fun w => (1 + e) / 2 <= sample_mean n Z w)).
  - apply le_B; simpl; intros; [apply (bernoulli_upper_impossible n Z (1 / 2)) | apply bernoulli_upper];
      easy || lra.
  - intros w. simpl. replace (sample_mean n Z w) with ((1 + sample_mean n (oriented d X mu) w) / 2); [lra|].
    unfold sample_mean, Z. rewrite sum_plus, sum_const, sum_scale. field. sign.
Qed.

Lemma rademacher_rate_of_gap d e : rademacher_rate d e = kl_of_gap (e / 2) (1 / 2) (1 / 2).
Proof. symmetry. apply kl_of_gap_eq; lra. Qed.

Theorem rademacher_certified :
  admits rademacher_formula [] ->
  rate_readings_certified rademacher_family [] rademacher_rate
    rademacher_tail_formula rademacher_log_tail_formula rademacher_sum_tail_formula
    rademacher_radius_formula rademacher_sum_radius_formula rademacher_sample_size_formula
    rademacher_rate_formula.
Proof.
  intros _. assert (Half : 0 < 1 / 2) by lra.
  apply (rate_family_certified _ _ _ rademacher_constant (fun _ => Some rademacher_impossible)
           (fun _ => rademacher_rate_part) (fun _ => rademacher_deviation) true); [| | |same_trees].
  - apply rademacher_sound.
  - intros d. split; simpl; intros; evaluate; lra.
  - intros d. split; [easy | |]; simpl.
    + intros e _ U He. rewrite rademacher_rate_of_gap. split; [evaluate | apply kl_of_gap_positive; lra].
      unfold kl_of_gap. replace (e / 2 / (1 / 2)) with e by field. rewrite Rmin_right; lra.
    + intros level _ Hl. eexists. split.
      2: { apply (crossover_iff _ _ _ (crossover_scale _ 2 _ Rlt_0_2 (gap_crossover _ (1 / 2) Half level))).
           intros. rewrite rademacher_rate_of_gap. lra. }
      evaluate; [now apply gap_curve_rises | apply sublevel_bounded | apply Rmin_right].
      pose proof (root_le_limit (gap_curve (1 / 2) (1 / 2)) level (1 / 2)). unfold gap_curve in *. lra.
Qed.
