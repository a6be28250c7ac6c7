(** Mills's bound: [mills_certified], and its ratio to Chebyshev's: [gaussian_chebyshev_ratio_certified]. *)
From Tailbound Require Import Generated.Mills.
From Tailbound Require Export Bounds.Gaussian.

Definition mills_curve (u : R) : R := u ^ 2 / 2 + ln (u * sqrt (2 * PI)).

Lemma mills_as_exp u : 0 < u -> mills u = exp (- mills_curve u).
Proof.
  intros. unfold mills, mills_curve. rewrite Ropp_plus_distr, exp_plus, (exp_Ropp (ln _)), exp_ln by sign.
  unfold Rdiv. do 2 f_equal. ring.
Qed.

Lemma mills_curve_rises : rises mills_curve PlusInfinity.
Proof.
  intros x y [] [] L. pose proof sqrt_two_pi_pos. apply Rplus_lt_compat; [|apply ln_increasing]; nra.
Qed.

Lemma mills_curve_bounded level : bound (sublevel mills_curve level PlusInfinity).
Proof.
  pose proof sqrt_two_pi_pos. set (u := exp level / sqrt (2 * PI)).
  apply (sublevel_bounded_by _ _ _ u mills_curve_rises); [split; [unfold u; sign | easy]|].
  unfold mills_curve. replace (u * _) with (exp level) by (unfold u; field; lra). rewrite ln_exp. nra.
Qed.

Lemma mills_threshold delta :
  0 < delta -> threshold (fun u => mills u <= delta) (root mills_curve (- ln delta) PlusInfinity).
Proof.
  intros Hd. eapply threshold_iff; [apply (threshold_of_root _ _ mills_curve_rises (mills_curve_bounded _))|].
  - intros u Hu. apply continuity_pt_plus; [reg|].
    apply (continuity_pt_comp (fun x => x * sqrt (2 * PI)) ln), ln_continuous; [|sign].
    generalize (sqrt (2 * PI)). intros. reg.
  - intros u Hu. now rewrite mills_as_exp, exp_le_iff.
Qed.

Theorem mills_certified sigma :
  admits mills_formula [Scalar sigma] ->
  readings_certified (normal_family mills sigma) [Scalar sigma]
    mills_tail_formula mills_log_tail_formula mills_sum_tail_formula
    mills_radius_formula mills_sum_radius_formula mills_sample_size_formula.
Proof.
  read_domain. pose proof mills_curve_rises. pose proof mills_curve_bounded as Bd.
  by_symmetric_bound mills_constant true mills_log_bound mills_radius_part mills_size.
  - now apply normal_sound, mills_bound.
  - evaluate; lra.
  - intros. rewrite mills_as_exp, ln_exp by sign. split; [sign | evaluate; now rewrite score_reordered].
  - intros n delta Z Hn Hd. eexists. split.
    2: apply (normal_radius _ _ sigma (mills_threshold delta (proj1 Hd))); easy || lra.
    evaluate; apply Bd.
  - intros e delta Z _ He Hd. eexists. split.
    2: intros n Hn; apply (normal_size _ _ sigma (mills_threshold delta (proj1 Hd))); easy || lra.
    evaluate; apply Bd.
Qed.

(** Chebyshev's bound at u standard errors is 1 / u^2. *)
Theorem gaussian_chebyshev_ratio_certified u :
  certified_real gaussian_chebyshev_ratio_formula [Scalar u] (chebyshev_ratio u)
    (fun ratio => ratio <= chebyshev_ratio 1 /\
       (0 < u -> normal_tail u <= mills u /\ mills u = ratio * (1 / u ^ 2))).
Proof.
  certify_formula; [unfold chebyshev_ratio; evaluate|].
  { rewrite (Rmult_assoc _ (exp _)), <- exp_plus. replace (_ / 2 + _) with (- u ^ 2 / 2) by lra. field.
    pose proof sqrt_two_pi_pos. lra. }
  split; [apply chebyshev_ratio_largest|]. intros Hu. split; [now apply mills_bound|].
  rewrite chebyshev_ratio_is_ratio by easy. field. lra.
Qed.
