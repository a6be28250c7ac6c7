(** The Berry-Esseen bound: [berry_esseen_certified]. The cited theorem is among the family's hypotheses. *)
From Tailbound Require Import Generated.BerryEsseen Probability.Ramps.
From Tailbound Require Export Probability.BerryEsseen Bounds.Gaussian.

Definition berry_esseen_family (sigma rho : R) : inequality :=
  {| hypotheses _ P n X mu :=
       berry_esseen_theorem P /\ third_moment_sample P n (fun i w => X i w - mu i) sigma rho;
     two_sided := false; zero_scale := False; unreachable := nothing;
     expression _ n e := normal_tail (e * sqrt (INR n) / sigma) + berry_esseen_error (INR n) sigma rho |}.

Lemma berry_esseen_sound sigma rho : 0 < sigma -> sound (berry_esseen_family sigma rho).
Proof.
  intros Hs d P n X mu e Hn He _ [cited H]. apply le_B; simpl; [now intros [|]|]. intros _ _.
  apply berry_esseen_tail; try easy. destruct d; [|apply third_moment_sample_opp in H];
    refine (eq_ind _ (fun Y => third_moment_sample P n Y sigma rho) H _ _);
    extensionality i; extensionality w; unfold oriented; simpl; ring.
Qed.

Section Size.
Context (a c : R) (Ha : 0 < a) (Hc : 0 < c).

(** Minus the bound, as a function of a real n. *)
Definition size_curve (n : R) : R := - (exp (ln (normal_tail (Rmax 0 (a * sqrt n)))) + c / sqrt n).

Lemma size_curve_eq : size_curve = fun n => - (normal_tail (a * sqrt n) + c / sqrt n).
Proof.
  extensionality n. unfold size_curve. drop_positive_parts. now rewrite exp_ln by apply normal_tail_range.
Qed.

Lemma size_curve_rises : rises size_curve PlusInfinity.
Proof.
  intros x y [] [] L. rewrite size_curve_eq. pose proof (sqrt_lt_1_alt x y ltac:(lra)).
  apply Ropp_lt_contravar, Rplus_lt_compat; [apply normal_tail_strictly_decreasing; nra|].
  apply Rmult_lt_compat_l, Rinv_lt_contravar; sign.
Qed.

Lemma size_curve_bounded delta : 0 < delta -> bound (sublevel size_curve (- delta) PlusInfinity).
Proof.
  intros Hd. destruct (normal_tail_small (delta / 2)) as [u H]; [lra|].
  set (s := Rmax (2 * c / delta) (u / a)).
  assert (0 < 2 * c / delta) by sign. assert (L : 2 * c / delta <= s) by apply Rmax_l.
  apply (sublevel_bounded_by _ _ _ (s ^ 2) size_curve_rises); [split; [sign | easy]|].
  rewrite size_curve_eq, sqrt_pow2 by lra. specialize (H (a * s) (proj1 (div_le_iff u a s Ha) (Rmax_r _ _))).
  enough (c / s <= delta / 2) by lra. apply div_le_iff; [lra|]. apply div_le_iff in L; lra.
Qed.

Lemma size_threshold delta : 0 < delta ->
  threshold (fun n => normal_tail (a * sqrt n) + c / sqrt n <= delta)
    (root size_curve (- delta) PlusInfinity).
Proof.
  intros Hd.
  eapply threshold_iff; [apply (threshold_of_root _ _ size_curve_rises (size_curve_bounded _ Hd))|];
    intros n Hn; rewrite size_curve_eq; [|lra].
  apply continuity_pt_opp, continuity_pt_plus; [|reg; sign].
  apply (continuity_pt_comp (fun x => a * sqrt x)), normal_tail_continuous. reg. lra.
Qed.
End Size.

Theorem berry_esseen_certified sigma rho :
  admits berry_esseen_formula [Scalar sigma; Scalar rho] ->
  readings_certified (berry_esseen_family sigma rho) [Scalar sigma; Scalar rho]
    berry_esseen_tail_formula berry_esseen_log_tail_formula berry_esseen_sum_tail_formula
    berry_esseen_radius_formula berry_esseen_sum_radius_formula berry_esseen_sample_size_formula.
Proof.
  read_domain. set (c := 4748 * rho / (10000 * sigma * sigma ^ 2)). assert (Hc : 0 < c) by (unfold c; sign).
  assert (E : forall n, (0 < n)%nat -> berry_esseen_error (INR n) sigma rho = c / sqrt (INR n)).
  { intros. unfold berry_esseen_error, c. replace 0.4748 with (4748 / 10000) by lra. field. split; sign. }
  assert (U : forall e n, e * sqrt n / sigma = e / sigma * sqrt n) by (intros; lra).
  by_symmetric_bound berry_esseen_constant false berry_esseen_bound berry_esseen_radius_part
    berry_esseen_size.
  - now apply berry_esseen_sound.
  - evaluate; lra.
  - intros n e _ _ Hn He. rewrite E, U by easy. pose proof (normal_tail_range (e / sigma * sqrt (INR n))).
    split; [sign|]. evaluate. now rewrite exp_ln.
  - intros n delta _ Hn Hd. rewrite E by easy. destruct (Rle_or_lt (delta - c / sqrt (INR n)) 0) as [L|L].
    + exists PlusInfinity. split; [unfold c in L; evaluate|]. split; [easy|]. intros e _. split; [easy|].
      pose proof (normal_tail_range (e * sqrt (INR n) / sigma)). unfold nothing. lra.
    + eexists. split.
      2: { eapply crossover_iff;
             [now apply (normal_radius _ _ sigma (normal_inverse_threshold _ L)) with (d := above) (n := n)|].
           intros. unfold nothing. lra. }
      unfold normal_inverse, c in *. evaluate; [apply normal_curve_rises | apply normal_curve_bounded].
  - intros e delta _ _ He [Hd _]. assert (Ha : 0 < e / sigma) by sign. eexists. split.
    2: { intros n Hn. rewrite E, U by easy. apply (size_threshold _ c Ha Hc delta Hd). sign. }
    evaluate; [now apply size_curve_rises | now apply size_curve_bounded].
Qed.
