(** The named laws exist, so that the theorems about them are not vacuous.

    From one uniform variable: [p_value_exists], [standard_normal_exists], [exponential_exists] and
    [poisson_exists]. *)
From Coq Require Import ConstructiveEpsilon.
From Coquelicot Require Import Coquelicot.
From Tailbound.Probability Require Import Normal Density Poisson PValues.
From Tailbound.Probability Require Lebesgue.

Lemma staircase a h z m : 0 < h -> a <= z ->
  let s := a + sum m (fun k => h * indicator (a + INR (S k) * h <= z)) in
  s <= z /\ (s = a + INR m * h \/ z < s + h /\ z < a + INR m * h).
Proof.
  intros Hh Hz. induction m; [simpl; lra|]. cbv zeta in *. cbn [sum].
  destruct (indicator_cases (a + INR (S m) * h <= z)) as [[L ->]|[L ->]]; rewrite S_INR in *; lra.
Qed.

Lemma member_by_levels {T} (F : sigma_algebra T) X : (forall x, F (fun w => indicator (x <= X w))) -> F X.
Proof.
  intros H. apply (member_limit _ F (fun n w =>
    - INR n + sum (2 * n * n) (fun k => / INR n * indicator (- INR n + INR (S k) * / INR n <= X w)))).
  - intros n. apply member_plus, member_sum; intros; auto using member_const, member_mult.
  - intros w e He. destruct (eventually_above (Rabs (X w) + / e + 1)) as [N HN]. exists N. intros n Hn%HN.
    pose proof (Rinv_0_lt_compat e He). pose proof (Rabs_pos (X w)).
    assert (/ INR n < e) by (rewrite <- (Rinv_inv e); apply Rinv_lt_contravar; nra).
    pose proof (staircase (- INR n) (/ INR n) (X w) (2 * n * n) ltac:(apply Rinv_0_lt_compat; lra)) as S.
    replace (INR (2 * n * n) * _) with (2 * INR n) in S by (rewrite !mult_INR; simpl; field; lra).
    cbv zeta in S. unfold R_dist. split_Rabs; lra.
Qed.

Lemma normal_quantile u : 0 < u < 1 -> {z | normal_tail z = u}.
Proof.
  intros Hu. assert (K : forall e, 0 < e -> {n | normal_tail (INR n) < e}).
  { intros e He. apply constructive_indefinite_ground_description_nat; [intros; apply Rlt_dec|].
    destruct (normal_tail_small e He) as [x Hx], (eventually_above x) as [n Hn]. eauto. }
  destruct (K u) as [a Ha], (K (1 - u)) as [b Hb]; try lra.
  destruct (IVT_gen normal_tail (INR a) (- INR b) u) as (z & _ & ?); [| |eauto].
  - intros x. apply derivable_continuous_pt. eexists. apply is_derive_Reals, normal_tail_derivative.
  - rewrite normal_tail_opp, Rmin_left, Rmax_right; lra.
Qed.

Definition uniform (P : space) (U : P -> R) : Prop :=
  measurable P U /\ (forall w, 0 < U w < 1) /\ forall x, 0 <= x <= 1 -> Pr P (fun w => U w <= x) = x.

(** Move the null set on which the variable is outside (0, 1) to 1/2. *)
Lemma open_uniform_exists : exists P U, uniform P U.
Proof.
  destruct Lebesgue.uniform_exists as (P & V & M & law).
  set (inside w := indicator (0 < V w) * indicator (V w < 1)).
  assert (L : forall x, 0 <= x <= 1 -> has_mean P (fun w => indicator (V w <= x)) x).
  { intros x Hx. rewrite <- (law x Hx) at 1. apply mean_indicator. measurable. }
  assert (Z : Pr P (fun w => V w <= 0 \/ 1 <= V w) <= 0).
  { eapply Rle_trans; [apply Pr_or|]. rewrite law, Rplus_0_l by lra.
    apply (le_by_small_slack _ _ 1); [lra|]. intros l Hl. apply Pr_le_cover.
    exists (fun w => 1 - indicator (V w <= 1 - l)). split; [|split; intros; case_indicator; lra].
    apply (mean_ext _ _ _ _ (mean_minus _ _ _ _ (mean_const P 1) (L (1 - l) ltac:(lra)))); intros; lra. }
  exists P, (fun w => 1 / 2 + inside w * (V w - 1 / 2)). unfold inside.
  split; [measurable|]. split; [intros; case_indicator; lra|]. intros x Hx. rewrite <- (law x Hx) at 1.
  assert (K : forall A B : P -> Prop, (forall w, A w -> B w \/ V w <= 0 \/ 1 <= V w) -> Pr P A <= Pr P B).
  { intros A B H%Pr_monotone. pose proof (Pr_or P B (fun w => V w <= 0 \/ 1 <= V w)). lra. }
  apply Rle_antisym; apply K; intros w; case_indicator; lra.
Qed.

Theorem p_value_exists : exists P X, p_value P X /\ Pr P (fun w => X w <= 1 / 2) = 1 / 2.
Proof.
  destruct open_uniform_exists as (P & U & M & _ & law). exists P, U. repeat split; [easy | | apply law; lra].
  intros x Hx. destruct (Rle_or_lt x 1); [rewrite law; lra | eapply Rle_trans; [apply Pr_le_1 | lra]].
Qed.

Theorem standard_normal_exists : exists P Z, standard_normal P Z.
Proof.
  destruct open_uniform_exists as (P & U & M & range & law).
  set (Z w := proj1_sig (normal_quantile _ (range w))).
  assert (E : forall x w, x <= Z w <-> U w <= normal_tail x).
  { intros x w. unfold Z. destruct normal_quantile as [z <-]. simpl.
    pose proof (normal_tail_decreasing x z). pose proof (normal_tail_strictly_decreasing z x). lra. }
  exists P, Z. split.
  - apply member_by_levels. intros x. apply (member_ext _ (fun w => indicator (U w <= normal_tail x)));
      [measurable|].
    intros w. specialize (E x w). case_indicator; tauto.
  - intros x. rewrite (Pr_ext _ _ _ (E x)). apply law. pose proof (normal_tail_range x). lra.
Qed.

(** Minus the logarithm of a uniform variable, which is here the normal tail at a normal variable. *)
Theorem exponential_exists :
  exists P X, measurable P X /\ forall l, l < 1 -> has_mean P (fun w => exp (l * X w)) (/ (1 - l)).
Proof.
  destruct standard_normal_exists as (P & Z & M & tail).
  assert (C : forall f : R -> R, (forall x, ex_derive f x) -> continuity f).
  { intros f D x. now apply derivable_continuous_pt, ex_derive_Reals_0. }
  exists P, (fun w => - ln (normal_tail (Z w))). split.
  { apply (member_continuous _ _ (fun x => - ln (normal_tail x))); [|easy].
    apply C. intros x. normal_derive. apply normal_tail_range. }
  intros l Hl. set (power y := exp ((1 - l) * ln y)).
  apply (mean_by_density Z _ _ (fun x => exp (l * - ln (normal_tail x)))
           (fun x => - power (normal_tail x) / (1 - l)) M tail normal_tail_derivative).
  - apply C. intros x. normal_derive. apply normal_tail_range.
  - intros x. pose proof (normal_tail_range x). unfold power. normal_derive; [easy|].
    replace ((1 - l) * ln _) with (ln (normal_tail x) + l * - ln (normal_tail x)) by ring.
    rewrite exp_plus, exp_ln by easy. field. lra.
  - intros. apply exp_nonneg.
  - assert (V : Un_cv (fun n => normal_tail (INR n)) 0).
    { apply (Un_cv_ext _ _ (fun n => f_equal normal_tail (ltac:(ring) : 1 * INR n + 0 = INR n))).
      apply normal_tail_vanishes. lra. }
    apply (Un_cv_ext (fun n => (power (1 - normal_tail (INR n)) - power (normal_tail (INR n))) * / (1 - l))).
    { intros. rewrite normal_tail_opp. lra. }
    replace (/ (1 - l)) with ((power (1 - 0) - 0) * / (1 - l)) at 1
      by (unfold power; rewrite !Rminus_0_r, ln_1, Rmult_0_r, exp_0; ring).
    apply CV_mult; [apply CV_minus | apply constant_limit].
    + apply (continuity_seq (fun y => power (1 - y))); [|easy].
      apply derivable_continuous_pt, ex_derive_Reals_0. unfold power. auto_derive. lra.
    + intros e He. destruct (V _ (exp_pos (ln e / (1 - l)))) as [N HN]. exists N. intros n Hn%HN.
      pose proof (normal_tail_range (INR n)). unfold R_dist in *. rewrite Rminus_0_r in *.
      rewrite Rabs_pos_eq in * by (apply exp_nonneg || lra). apply ln_increasing in Hn; [|easy].
      rewrite ln_exp in Hn. apply Rlt_div_r in Hn; [|lra]. rewrite <- (exp_ln e He). apply exp_increasing.
      lra.
Qed.

(** The count is the first k at which the distribution function reaches the uniform variable. *)
Theorem poisson_exists m : 0 <= m -> exists P K, poisson P K m.
Proof.
  intros Hm. destruct open_uniform_exists as (P & U & M & range & law). set (F k := sum k (poisson_mass m)).
  assert (N : forall k, 0 <= poisson_mass m k).
  { intros k. apply Rmult_le_pos, Rmult_le_pos, pow_le, Hm;
      [apply exp_nonneg | left; apply Rinv_0_lt_compat, INR_fact_lt_0]. }
  assert (up : Un_growing F) by (intros k; specialize (N k); unfold F; simpl; lra).
  assert (total : Un_cv F 1).
  { apply (CV_shift _ 1). rewrite <- exp_0, <- (Rplus_opp_l m), exp_plus. rewrite <- (Rmult_1_l m) at 2.
    eapply Un_cv_ext; [|apply poisson_series]. intros n. rewrite Nat.add_1_r. apply sum_ext.
    intros. rewrite pow1. ring. }
  assert (K : forall w, {k | F k < U w <= F (S k)}).
  { intros w. apply constructive_indefinite_ground_description_nat.
    - intros k. destruct (Rlt_dec (F k) (U w)), (Rle_dec (U w) (F (S k))); tauto.
    - specialize (range w). destruct (total (1 - U w)) as [n Hn]; [lra|]. specialize (Hn n (le_n n)).
      assert (L : U w <= F n) by (unfold R_dist in Hn; split_Rabs; lra). clear Hn.
      induction n; [unfold F in L; simpl in L; lra|]. destruct (Rlt_or_le (F n) (U w)); eauto. }
  assert (L : forall k, has_mean P (fun w => indicator (U w <= F k)) (F k)).
  { intros k. rewrite <- (law (F k)) at 1; [apply mean_indicator; measurable|].
    split; [now apply sum_nonneg | now apply growing_ineq]. }
  exists P, (fun w => proj1_sig (K w)). intros k.
  apply (mean_ext _ _ _ _ (mean_minus _ _ _ _ (L (S k)) (L k))); [|unfold F; simpl; ring].
  intros w. destruct (K w) as [j Hj]. simpl proj1_sig. pose proof (up k).
  destruct (lt_eq_lt_dec j k) as [[G| ->]|G]; try pose proof (growing_prop F _ _ up G);
    case_indicator; lra || lia.
Qed.
