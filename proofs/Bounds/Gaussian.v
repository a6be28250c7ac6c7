(** The exact tail of a mean of normal terms: [gaussian_certified].

    - [normal_family tail sigma]: the bound [tail u] at u standard errors. Mills's bound is another.
    - [normal_radius], [normal_size]: its radius and size, from the u at which the tail meets delta.
    - [normal_inverse]: that u for the exact tail, as the trees find it; [normal_inverse_threshold]. *)
From Tailbound Require Import Generated.Gaussian Probability.Ramps.
From Tailbound Require Export Probability.Normal Readings.Threshold Readings.Readings.

Definition normal_family (tail : R -> R) (sigma : R) : inequality :=
  {| hypotheses _ P n X mu :=
       independent P n X /\ forall i, (i < n)%nat -> normal P (fun w => X i w - mu i) sigma;
     two_sided := false; zero_scale := sigma = 0; unreachable := nothing;
     expression _ n e := tail (e * sqrt (INR n) / sigma) |}.

Lemma normal_sound tail sigma :
  0 <= sigma -> (forall u, 0 < u -> normal_tail u <= tail u) -> sound (normal_family tail sigma).
Proof.
  intros Hs L d P n X mu e Hn He _ [I%(oriented_independent d X mu) H].
  assert (N : forall i, (i < n)%nat -> normal P (oriented d X mu i) sigma).
  { intros i Hi%H. destruct d; [|apply normal_opp in Hi]; destruct Hi as (Z & ? & E); exists Z;
      (split; [easy|]); intros w; rewrite <- E; unfold oriented; simpl; ring. }
  apply le_B; simpl.
  - intros [->|[]]. apply subgaussian_zero_mean_tail; auto using normal_subgaussian.
  - intros Z _. rewrite (normal_mean_tail n _ sigma) by (easy || lra). apply L. sign.
Qed.

Section Readings.
Context (enough : R -> Prop) (u sigma : R) (T : threshold enough u) (Hs : 0 < sigma).

Lemma normal_radius d n : (0 < n)%nat ->
  crossover (fun e => nothing d e \/ enough (e * sqrt (INR n) / sigma)) (Finite (sigma / sqrt (INR n) * u)).
Proof.
  intros Hn. assert (0 < sqrt (INR n)) by sign.
  apply (crossover_iff _ _ _
           (crossover_scale _ (sigma / sqrt (INR n)) _ ltac:(sign) (threshold_crossover _ _ T))).
  intros e _. replace (e / _) with (e * sqrt (INR n) / sigma) by (field; lra). unfold nothing. tauto.
Qed.

Lemma normal_size e n :
  (0 < n)%nat -> 0 < e -> (sigma / e * u) ^ 2 <= INR n <-> enough (e * sqrt (INR n) / sigma).
Proof.
  intros Hn He. destruct T as [Hu <-]; [|sign]. rewrite <- (pow2_sqrt (INR n)) at 1 by sign.
  replace (e * _ / _) with (sqrt (INR n) / (sigma / e)) by (field; lra).
  rewrite <- Rcomplements.Rle_div_r, (Rmult_comm u) by (unfold Rgt; sign).
  assert (0 <= sigma / e * u) by sign. pose proof (sqrt_pos (INR n)). split; nra.
Qed.
End Readings.

Definition normal_curve (u : R) : R := - ln (normal_tail (Rmax 0 u)).
Definition normal_inverse (level : R) : R := when (level <= ln 2) 0 (root normal_curve level PlusInfinity).

Lemma normal_curve_rises : rises normal_curve PlusInfinity.
Proof.
  intros x y [] [] L. unfold normal_curve. drop_positive_parts.
  apply Ropp_lt_contravar, ln_increasing, normal_tail_strictly_decreasing, L. apply normal_tail_range.
Qed.

Lemma log_le_iff a b : 0 < a -> 0 < b -> - ln b <= - ln a <-> a <= b.
Proof. intros Ha Hb. now rewrite <- exp_le_iff, Ropp_involutive, exp_ln. Qed.

Lemma normal_curve_bounded level : bound (sublevel normal_curve level PlusInfinity).
Proof.
  destruct (normal_tail_small _ (exp_pos (- level))) as [u H]. specialize (H _ (Rmax_r 1 u)).
  pose proof (Rmax_l 1 u).
  apply (sublevel_bounded_by _ _ _ (Rmax 1 u) normal_curve_rises); [split; [lra | easy]|].
  unfold normal_curve. drop_positive_parts. apply ln_increasing in H; [|apply normal_tail_range].
  rewrite ln_exp in H. lra.
Qed.

Lemma normal_tail_continuous : continuity normal_tail.
Proof.
  intros x. apply derivable_continuous_pt. eexists. apply Derive.is_derive_Reals, normal_tail_derivative.
Qed.

Lemma ln_continuous x : 0 < x -> continuity_pt ln x.
Proof. intros. apply derivable_continuous_pt. eexists. now apply derivable_pt_lim_ln. Qed.

Lemma normal_inverse_threshold delta :
  0 < delta -> threshold (fun u => normal_tail u <= delta) (normal_inverse (- ln delta)).
Proof.
  intros Hd. unfold normal_inverse. case_when.
  - split; [lra|]. intros u Hu. pose proof (normal_tail_decreasing 0 u) as L. rewrite normal_tail_0 in L.
    enough (/ 2 <= delta) by lra. apply log_le_iff; rewrite ?ln_Rinv; lra.
  - eapply threshold_iff; [apply (threshold_of_root _ _ normal_curve_rises (normal_curve_bounded _))|].
    + intros u _. apply continuity_pt_opp, (continuity_pt_comp _ ln), ln_continuous, normal_tail_range.
      apply (continuity_comp (Rmax 0)), normal_tail_continuous.
      apply (continuity_max (fun _ => 0) (fun x => x)); reg.
    + intros u Hu. unfold normal_curve. drop_positive_parts.
      apply log_le_iff; [apply normal_tail_range | easy].
Qed.

Lemma score_reordered e sigma n : e / sigma * sqrt n = e * sqrt n / sigma.
Proof. unfold Rdiv. ring. Qed.

Theorem gaussian_certified sigma :
  admits gaussian_formula [Scalar sigma] ->
  readings_certified (normal_family normal_tail sigma) [Scalar sigma]
    gaussian_tail_formula gaussian_log_tail_formula gaussian_sum_tail_formula
    gaussian_radius_formula gaussian_sum_radius_formula gaussian_sample_size_formula.
Proof.
  read_domain. pose proof normal_curve_rises. pose proof normal_curve_bounded as Bd.
  by_symmetric_bound gaussian_constant true gaussian_log_bound gaussian_radius_part gaussian_size.
  - apply normal_sound; intros; lra.
  - evaluate; lra.
  - intros. split; [apply normal_tail_range | evaluate; rewrite score_reordered; ring].
  - intros n delta Z Hn Hd. eexists. split.
    2: apply (normal_radius _ _ sigma (normal_inverse_threshold delta (proj1 Hd))); easy || lra.
    unfold normal_inverse. evaluate; apply Bd.
  - intros e delta Z _ He Hd. eexists. split.
    2: intros n Hn; apply (normal_size _ _ sigma (normal_inverse_threshold delta (proj1 Hd))); easy || lra.
    unfold normal_inverse. evaluate; apply Bd.
Qed.
