(** The logarithm of the normal tail, in special/normal_tail.hpp.

    - [kernel_normal_tail_error]: on [0, 2^500] the kernel gives D = -ln Q to within 3/4 of
      [normal_tail_error] times 1 + D.
    - [fast_log_normal_tail_sound], [centred_log_normal_tail_sound]: the intervals enclose ln Q. *)
From Gappa Require Import Gappa_tactic.
From Interval Require Import Tactic.
From Tailbound.Numerics Require Export MillsRatio Centred.
From Tailbound.Generated Require Export NormalOperations.

#[global] Strategy 800 [normal_polynomial].
#[global] Strategy 550 [normal_depth].

Lemma normal_tail_error_value : B2R normal_tail_error = 64 * u.
Proof. unfold normal_tail_error. rewrite (proj2 (is_power (-47) ltac:(lia))). linear. Qed.

Definition least_unit : R := two (-90).

Lemma whole_units m e : (-90 <=? e)%Z = true -> IZR m * two e = IZR (m * 2 ^ (e + 90)) * least_unit.
Proof.
  intros. unfold least_unit. rewrite mult_IZR, (IZR_Zpower radix2), Rmult_assoc, <- bpow_plus by lia.
  do 2 f_equal. lia.
Qed.

(** With whole coefficients, [ring_simplify] does the cancellation between two polynomials exactly. *)
Ltac in_units :=
  match goal with |- context [IZR ?m * two ?e] =>
    let n := eval vm_compute in (m * 2 ^ (e + 90))%Z in
    rewrite (whole_units m e eq_refl : _ = IZR n * least_unit)
  end.

Lemma normal_polynomial_error a x X :
  is a x -> -1 <= X <= 1 -> Rabs (x - X) <= 6 * u ->
  exists p, is (normal_polynomial a) p /\ Rabs (p - horner reference X) <= 9 * u.
Proof.
  intros R B E. assert (S : sized a x 1) by (split; [exact R | linear]).
  eexists. split; [unfold normal_polynomial; mirror|]. clear R S.
  lazymatch goal with |- Rabs (?p - _) <= _ => let P := unrounded p x X in
    assert (Roundings : Rabs (p - P) <= 15 * two (-54));
    [|assert (Distance : Rabs (P - horner reference X) <= 1.5 * u);
      [|revert Roundings Distance; generalize p, P]]
  end.
  - gappa.
  - clear E Roundings. cbv [horner reference List.map].
    replace grain with (1 * two (-66)) by (unfold grain; linear).
    repeat in_units. set (distance := _ - _).
    eassert (E : distance = _) by (unfold distance; ring_simplify; reflexivity).
    rewrite E. clear E distance. unfold least_unit. interval with (i_bisect X, i_taylor X).
  - intros. linear.
Qed.

(** The scaled tail exp (x^2 / 2) Q(x), as the kernel computes it. *)
Lemma scaled_tail a x (t := (lit 5 0 / (a + lit 5 0))%D) (T := 5 / (x + 5))
  (W := horner reference (2 * T - 1)) :
  is a x -> 0 <= x <= two 500 ->
  exists s d, is (t * normal_polynomial (fma t (lit 1 1) (lit (-1) 0))) s /\ two (-510) <= s /\
              s = T * W * (1 + d) /\ Rabs d <= 9.01 * u / W + 3.1 * u.
Proof.
  intros A X. pose proof (ratio_range x (proj1 X)) as Bt.
  assert (Least : two (-500) <= T) by (unfold T; interval).
  fold T in Bt. pose proof (reference_range (2 * T - 1) ltac:(lra)) as Bw. fold W in Bw.
  pose proof (is_integer 5 ltac:(lia)) as Five.
  destruct (sum_factor x 5 (is_format _ _ A) (is_format _ _ Five)) as (d1 & D1 & E1).
  pose proof (rounds_is _ _ (rounds_add _ _ _ _ A Five) ltac:(linear)) as Sum. rewrite E1 in Sum.
  pose proof (rounds_divide _ _ _ _ Five Sum ltac:(apply Rgt_not_eq; interval)) as It. fold t in It.
  replace (5 / (_ * _)) with (T / (1 + d1)) in It by (unfold T; field; split; linear). clear Sum E1 X.
  assert (Range : two (-500) <= T <= 1) by lra. unfold W in *. clearbody T t. clear W Bt Least.
  destruct (as_factor u (rnd (T / (1 + d1))) (T / (1 + d1))) as (d2 & D2 & E2);
    [linear | apply rnd_normal; interval|].
  apply rounds_is in It; [|interval]. rewrite E2 in It. clear E2.
  assert (exists e, Rabs e <= 2.01 * u /\ T / (1 + d1) * (1 + d2) = T * (1 + e)) as (e & E & Same).
  { exists ((d2 - d1) / (1 + d1)). split; [interval | field; linear]. }
  rewrite Same in It. clear Same D1 D2. pose proof (abs_product T _ 1 _ ltac:(linear) E).
  assert (St : sized t (T * (1 + e)) 1) by (split; [exact It | linear]).
  eassert (Y : is (fma t (lit 1 1) (lit (-1) 0)) _) by mirror.
  lazymatch type of Y with is _ (rnd ?z) => pose proof (rnd_error z 1.01 ltac:(linear)) end.
  destruct (normal_polynomial_error _ _ (2 * T - 1) Y ltac:(linear) ltac:(linear)) as (p & P & Ep). clear Y.
  set (W := horner _ _) in *. clearbody W. assert (Bp : 0.079 <= p <= 0.52) by linear.
  assert (Normal : two (-505) <= T * (1 + e) * p <= 1) by (split; interval).
  destruct (as_factor u (rnd (T * (1 + e) * p)) (T * (1 + e) * p)) as (d3 & D3 & E3);
    [linear | apply rnd_normal; rewrite Rabs_pos_eq; linear|].
  exists (rnd (T * (1 + e) * p)), ((1 + e) * (1 + d3) * (p - W) / W + ((1 + e) * (1 + d3) - 1)).
  split; [apply (rounds_is _ _ (rounds_multiply _ _ _ _ It P)); linear|]. rewrite E3. split; [interval|].
  split; [field; lra|].
  apply Rle_trans with (1 := Rabs_triang _ _), Rplus_le_compat; [|interval with (i_prec 80)].
  apply abs_product;
    [revert Ep; generalize (p - W); intros; interval | rewrite Rabs_pos_eq; [lra | interval]].
Qed.

Lemma ln1p_near d b : Rabs d <= b -> b <= 0.0001 -> 0 < 1 + d /\ Rabs (ln (1 + d)) <= 1.001 * b.
Proof.
  intros D%Rabs_le_inv B. assert (P : 0 < 1 + d) by lra. split; [exact P|]. pose proof (ln_below_line _ P).
  pose proof (h_nonneg d ltac:(lra)) as L. unfold bennett_h in L. apply Rabs_le. split; [|lra].
  apply (Rmult_le_reg_l _ _ _ P). nra.
Qed.

(** Where the polynomial is small, so that its relative error is large, the depth is large too. *)
Lemma log_of_scaled x T W d (D := - ln (normal_tail x)) :
  0 < T <= 1 -> 0.0795 <= W <= 0.51 -> Rabs d <= 9.01 * u / W + 3.1 * u ->
  Rabs (T * W * exp (- x ^ 2 / 2) - normal_tail x) <= u * normal_tail x ->
  Rabs (x ^ 2 / 2 - ln (T * W * (1 + d)) - D) <= 36 * u * (1 + D) /\ 0.6 <= D - x ^ 2 / 2.
Proof.
  intros Bt Bw Small Near. pose proof (normal_tail_range x) as Q.
  rewrite <- (Rabs_pos_eq (normal_tail x)) in Near at 2 by lra.
  apply as_factor in Near as (e & E & Same); [|linear]. destruct (ln1p_near _ _ E ltac:(linear)) as [Pe Le].
  destruct (ln1p_near _ _ Small ltac:(interval)) as [Pd Ld]. apply (f_equal ln) in Same. unfold D.
  clear D Small E.
  rewrite !ln_mult in * by (apply exp_pos || nra). rewrite ln_exp in Same.
  pose proof (ln_below_line T (proj1 Bt)).
  pose proof (pow2_ge_0 x). assert (ln W <= -0.67) by interval.
  assert (0 <= 3.6 * (1 - ln W) - / W) by interval with (i_bisect W, i_autodiff W). unfold Rdiv in *.
  split; linear.
Qed.

Theorem kernel_normal_tail_error a x (D := - ln (normal_tail x)) :
  is a x -> 0 <= x <= two 500 ->
  exists d, is (normal_depth a) d /\ 0.6 <= D <= two 1000 /\
  Rabs (d - D) <= 3 / 4 * B2R normal_tail_error * (1 + D).
Proof.
  intros A X. rewrite normal_tail_error_value.
  destruct (scaled_tail a x A X) as (s & e & S & Least & Same & E).
  pose proof (ratio_range x (proj1 X)) as Bt. pose proof (reference_error x (proj1 X)) as Near.
  cbv zeta in Near.
  replace (/ 2 ^ 53) with u in Near by linear.
  destruct (log_of_scaled x _ _ e Bt (reference_range (2 * (5 / (x + 5)) - 1) ltac:(lra)) E Near) as
    [Total Positive].
  rewrite <- Same in Total. fold D in Total, Positive. clearbody D. clear Same E Near Bt.
  destruct (kernel_log_error _ s S ltac:(linear)) as (l & L & El). rewrite log_error_value in El.
  assert (Square : 0 <= x ^ 2 <= two 1000)
    by (split; [apply pow2_ge_0 | change 1000%Z with (500 + 500)%Z; rewrite bpow_plus; nra]).
  assert (Size : -400 <= ln s) by (clear - Least; interval). assert (Rabs (ln s) <= 1.01 * D) by linear.
  assert (Rabs (ln s) <= 710) by (pose proof (is_range _ _ S);
    destruct (ln_size s (is_format _ _ S) ltac:(linear)) as [->|]; [rewrite ln_1|]; linear).
  unfold normal_depth. cbv zeta. set (z := kernel_log _) in *. clearbody z. clear S.
  assert (sized a x 500 /\ sized z l 10) as [Sa Sz] by (split; (split; [assumption | linear])).
  eexists. split; [mirror|]. split; [linear|].
  pose proof (abs_product _ x _ x (rnd_error (x * (1 * two (-1))) (x / 2) ltac:(linear)) ltac:(linear)).
  assert (eta * x <= two (-1075) * two 500) by (apply Rmult_le_compat; linear).
  lazymatch goal with |- Rabs (round _ _ _ ?z - _) <= _ =>
    pose proof (rnd_error z (1.01 * D) ltac:(linear)) end. linear.
Qed.

Lemma flagged_log_normal_tail a :
  well_formed a -> nonnegative a = true ->
  well_formed (fast_log_normal_tail a) /\ forall v, contains a v ->
  contains (fast_log_normal_tail a) (ln (normal_tail v)).
Proof.
  intros W N. pose proof (is_power 500 ltac:(lia)) as C.
  destruct (towards_zero_operands a _ _ W N C (bpow_ge_0 _ _)) as (x & g & T & G & Bg & Bx & Top & Covers).
  destruct (kernel_normal_tail_error _ x T ltac:(lra)) as (d & Id & Bd & Error).
  rewrite normal_tail_error_value in Error.
  unfold fast_log_normal_tail. rewrite N. cbv zeta. set (t := lesser_of (hi a) _) in *.
  set (gap := greater_of _ zero) in *.
  change (fma (t * _) t _) with (normal_depth t). set (depth := normal_depth t) in *. clearbody depth gap t.
  assert (sized t x 500 /\ sized gap g 500 /\ sized depth d 1001) as (St & Sg & Sd)
    by (split; [|split]; (split; [assumption | linear])).
  set (low := (- _)%D). set (high := (_ - depth)%D).
  eassert (Low : is low _) by (unfold low; mirror). eassert (High : is high _) by (unfold high; mirror).
  clearbody low high.
  set (error := rnd (d * _ + _)) in *. set (w := rnd (x * _ + _)) in *. set (D := - ln (normal_tail x)) in *.
  assert (Be : 63 * u * (1 + D) <= error <= 65 * u * (1 + D)).
  { unfold error.
    lazymatch goal with |- _ <= round _ _ _ ?z <= _ => pose proof (rnd_error z z ltac:(linear)) end. linear. }
  assert (Bw : 1.06 * (x + 1) <= w).
  { unfold w. lazymatch goal with |- _ <= rnd ?z => pose proof (rnd_error z z ltac:(linear)) end. linear. }
  clearbody error w.
  assert (F :
    well_formed (Fast (blend (less_equal (hi a) (lit 1 500)) low minus_infinite)
      (lesser_of high zero) false false)) by formed.
  split; [exact F|]. intros v A. split; [exact F|]. pose proof (flagged_nonneg a v A N).
  destruct A as (_ & Lv%Covers & Ph & Uv).
  pose proof (normal_tail_range v) as Qv. fields. split.
  - destruct (less_equal_spec _ _ Ph (is_proper _ _ C)) as [Within|_]; [|apply lower_infinite].
    rewrite (ext_is _ _ C) in Within.
    assert (V : v <= x) by (clear - Within Top Uv; by_cases).
    apply normal_tail_decreasing, ln_monotone in V; [|apply normal_tail_range].
    apply (is_lower _ _ _ Low). pose proof (rnd_error (d + error) (d + error) ltac:(linear)). unfold D in *.
    linear.
  - apply (is_upper _ _ _ (is_lesser_of _ _ _ _ High is_zero)), Rmin_glb;
      [|pose proof (ln_below_line _ (proj1 Qv)); lra].
    assert (M : 0 <= Rmin v x <= x) by (apply Rmin_case_strong; lra).
    pose proof (log_normal_tail_slope _ _ M).
    pose proof (ln_monotone _ _ (proj1 Qv) (normal_tail_decreasing _ _ (Rmin_l v x))).
    pose proof (abs_product (x + 1) _ (x + 1) _ ltac:(linear) Lv).
    assert (0 <= 1.06 * (x + 1) * g <= w * g) by nra.
    pose proof (rnd_error (w * g + error) (w * g + error) ltac:(linear)).
    pose proof (rnd_error (rnd (w * g + error) - d) (1.01 * (w * g + D)) ltac:(linear)). unfold D in *.
    linear.
Qed.

Theorem fast_log_normal_tail_sound a :
  well_formed a ->
  well_formed (fast_log_normal_tail a) /\ forall v, contains a v ->
  contains (fast_log_normal_tail a) (ln (normal_tail (Rmax 0 v))).
Proof.
  apply (after_positive_part fast_log_normal_tail (fun v => ln (normal_tail v))), flagged_log_normal_tail.
  unfold fast_log_normal_tail. intros ->. reflexivity.
Qed.

Theorem centred_log_normal_tail_sound a v :
  surrounds a (Finite v) -> surrounds (centred_log_normal_tail a) (Finite (ln (normal_tail (Rmax 0 v)))).
Proof.
  intros [E _ _]. generalize (proj2 (fast_log_normal_tail_sound _ (proj1 E)) v E).
  unfold centred_log_normal_tail, fast_log_normal_tail. destruct (nonnegative (ends a)); apply ends_only.
Qed.
