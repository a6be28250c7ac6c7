(** The error of kernel::entropy.

    - [kernel_entropy_error]: for every double in (-1, 2^1000] it gives h to within 15/16 of [h_error], and
      ln (1 + x) to within half of [log_error]. Underflow adds at most 8 [eta] = 2^-1072 to each. *)
From Interval Require Import Tactic.
From Tailbound.Numerics Require Export Log.

Lemma h_error_value : B2R h_error = 64 * u.
Proof. unfold h_error. rewrite (proj2 (is_power (-47) ltac:(easy))). linear. Qed.

Lemma h_near_zero x d s t q (S := x / (2 + x)) :
  -0.293 <= x <= 0.4143 -> Rabs d <= u -> ln (1 + x) = 2 * S + S ^ 3 * q -> 0.65 <= q <= 0.69 ->
  Rabs (s - S) <= 2.01 * u * Rabs S + eta -> Rabs (t - S ^ 3 * q) <= S ^ 2 * (3 * u) ->
  Rabs (rnd ((1 + x) * (1 + d) * t + rnd (x * s)) - bennett_h x) <= 12 * u * bennett_h x + 4 * eta.
Proof.
  intros X D Ln Q Es Et. pose proof (quotient_range x X) as B. fold S in B.
  assert (H : bennett_h x = x * S + (1 + x) * (S ^ 3 * q))
    by (unfold bennett_h; rewrite Ln; unfold S; field; lra).
  assert (E : x = (2 + x) * S) by (unfold S; field; lra). clearbody S. clear Ln.
  pose proof (pow2_ge_0 S) as P.
  assert (First : 1.7 * S ^ 2 <= x * S <= 2.42 * S ^ 2)
    by (replace (x * S) with ((2 + x) * S ^ 2) by nra; nra).
  assert (Second : Rabs ((1 + x) * (S ^ 3 * q)) <= S ^ 2 * 0.17).
  { replace ((1 + x) * _) with (S ^ 2 * ((1 + x) * S * q)) by ring. apply abs_product; [linear | interval]. }
  assert (E1 : Rabs (x * (s - S)) <= 4.9 * u * S ^ 2 + eta).
  { apply Rle_trans with (1 := abs_product x _ _ _ (Rle_refl _) Es).
    assert (Rabs x * Rabs S <= 2.42 * S ^ 2) by (rewrite <- Rabs_mult; linear).
    assert (Rabs x * eta <= 1 * eta) by (apply Rmult_le_compat_r; linear). linear. }
  pose proof (abs_product ((1 + x) * (1 + d)) _ 1.42 _ ltac:(interval) Et).
  pose proof (abs_product _ _ _ _ Second D). clear Es Et E B.
  pose proof (rnd_error (x * s) (2.43 * S ^ 2 + eta) ltac:(linear)).
  pose proof (rnd_error ((1 + x) * (1 + d) * t + rnd (x * s)) (2.61 * S ^ 2 + 3 * eta) ltac:(linear)). linear.
Qed.

Lemma h_far x d v :
  -1 + u <= x <= -0.2928 \/ 0.414 <= x -> Rabs d <= u -> Rabs (v - ln (1 + x)) <= 8 * u * Rabs (ln (1 + x)) ->
  Rabs (rnd ((1 + x) * (1 + d) * v + - x) - bennett_h x) <= 60 * u * bennett_h x + eta.
Proof.
  intros X D (e & E & ->)%as_factor; [|linear]. pose proof (h_cancellation x ltac:(linear)) as C.
  pose proof (abs_product _ ((1 + d) * (1 + e) - 1) _ (9.01 * u) C ltac:(interval with (i_prec 80))).
  unfold bennett_h in *. set (L := ln (1 + x)) in *. clear X.
  pose proof (rnd_error ((1 + x) * (1 + d) * (L * (1 + e)) + - x) (1.001 * ((1 + x) * L - x)) ltac:(linear)).
  linear.
Qed.

Lemma ln1p_far x d v (y := (1 + x) * (1 + d)) :
  -1 < x <= -0.2928 \/ 0.414 <= x -> Rabs d <= u -> Rabs (v - ln y) <= 5 * u * Rabs (ln y) + 5 * eta ->
  Rabs (v - ln (1 + x)) <= 8 * u * Rabs (ln (1 + x)).
Proof.
  intros X D. unfold y. rewrite ln_mult by linear. pose proof (Rabs_triang (ln (1 + x)) (ln (1 + d))).
  assert (Rabs (ln (1 + d)) <= 1.001 * u) by interval with (i_prec 80).
  assert (0.346 <= Rabs (ln (1 + x))); [|clear X; intros; linear].
  destruct X; [pose proof (ln_monotone (1 + x) 0.7072 ltac:(lra) ltac:(lra)) | interval].
  assert (ln 0.7072 <= -0.346) by interval. pose proof (abs_range (ln (1 + x))). lra.
Qed.

Lemma exponent_not_zero n m :
  n <> 0%Z -> 0.7071 <= m <= 1.41422 -> two n * m <= 0.70711 \/ 1.4142 <= two n * m.
Proof.
  intros N M. assert (n <= -1 \/ 1 <= n)%Z as [L%(bpow_le radix2)|L%(bpow_le radix2)] by lia;
    [left | right]; numerals; nra.
Qed.

Lemma above_minus_one x : format x -> -1 < x -> -1 + u <= x.
Proof. intros F%generic_format_opp L. pose proof (apart_from_one _ F ltac:(lra)). split_Rabs; linear. Qed.

Lemma ln1p_size x : -1 + u <= x <= two 1000 -> Rabs (ln (1 + x)) <= 700.
Proof. intros. interval with (i_prec 80). Qed.

(** The two ways in which a kernel reduces 1 + x. *)
Lemma ln1p_reduced a x (parts := split_exponent (lit 1 0 + a)%D) (k := fst parts) :
  is a x -> -1 + u <= x <= two 1000 ->
  same k zero = true /\ is k 0 /\ -0.293 <= x <= 0.4143 \/
  same k zero = false /\ (-1 + u <= x <= -0.2928 \/ 0.414 <= x) /\
  exists l, sized (log_value (reduced_log k (snd parts - lit 1 0)%D)) l 10 /\
            Rabs (l - ln (1 + x)) <= 8 * u * Rabs (ln (1 + x)).
Proof.
  subst k parts. intros A [X Top]. assert (Sa : sized a x 1000) by (split; [exact A | linear]).
  set (y := (lit 1 0 + a)%D).
  eassert (Sy : sized y _ _) by (unfold y; find_size). change (two 0) with 1 in Sy. rewrite Rmult_1_r in Sy.
  destruct (sum_factor 1 x (format_two 0 ltac:(easy)) (is_format _ _ A)) as (d & D & Y).
  pose proof (rnd_sum 1 x (format_two 0 ltac:(easy)) (is_format _ _ A)) as Near.
  rewrite (Rabs_pos_eq (1 + x)) in Near by linear. clearbody y.
  destruct (split_exponent_spec y _ (proj1 Sy) ltac:(linear)) as (n & m & K & M & E & Range & N).
  rewrite (same_is _ _ _ _ K is_zero). clear Sy. case Req_bool_spec.
  - intros ->%eq_IZR. left. split; [reflexivity|]. split; [exact K | clear Y; linear].
  - intros Z. right. split; [reflexivity|].
    destruct (reduced_log_error _ _ n _ K N (is_less_one _ _ M ltac:(lra)) ltac:(lra)) as (l & Il & El).
    rewrite <- ln_of_split, <- E, Y in El by lra.
    assert (Far : -1 + u <= x <= -0.2928 \/ 0.414 <= x).
    { destruct (exponent_not_zero n m ltac:(congruence) Range) as [G|G]; rewrite <- E in G; clear El E Y;
        linear. }
    apply ln1p_far in El; [|clear El E Y; linear | exact D]. split; [exact Far|]. clear Far Y Near E.
    pose proof (ln1p_size x (conj X Top)). exists l. split; [split; [exact Il | linear] | exact El].
Qed.

Lemma parts_sized a b x s t q (S := x / (2 + x)) :
  -0.293 <= x <= 0.4143 -> is a s -> is b t -> 0.65 <= q <= 0.69 ->
  Rabs (s - S) <= 2.01 * u * Rabs S + eta -> Rabs (t - S ^ 3 * q) <= S ^ 2 * (3 * u) -> sized a s 0 /\ sized b t 0.
Proof.
  intros B%quotient_range Is It Q Es Et. fold S in B. clearbody S. split; (split; [assumption|]).
  - pose proof (abs_range S). linear.
  - assert (Rabs (S ^ 3 * q) <= 0.1 /\ S ^ 2 <= 1) as [] by (split; interval). linear.
Qed.

Theorem kernel_entropy_error a x :
  is a x -> -1 < x <= two 1000 ->
  exists h l, is (entropy_h (kernel_entropy a)) h /\ is (entropy_log1p (kernel_entropy a)) l /\
              Rabs (h - bennett_h x) <= 15 / 16 * B2R h_error * bennett_h x + 8 * eta /\
              Rabs (l - ln (1 + x)) <= B2R log_error / 2 * Rabs (ln (1 + x)) + 8 * eta.
Proof.
  intros A [X%(above_minus_one x (is_format _ _ A)) Top]. rewrite h_error_value, log_error_value.
  pose proof (h_nonneg x ltac:(linear)). pose proof (Rabs_pos (ln (1 + x))).
  assert (Sa : sized a x 1000) by (split; [exact A | linear]).
  unfold kernel_entropy. cbn [entropy_h entropy_log1p]. set (y := (lit 1 0 + a)%D).
  eassert (Sy : sized y _ _) by (unfold y; find_size). change (two 0) with 1 in Sy. rewrite Rmult_1_r in Sy.
  destruct (sum_factor 1 x (format_two 0 ltac:(easy)) (is_format _ _ A)) as (d & D & Y). rewrite Y in Sy. clear Y.
  pose proof (ln1p_reduced a x A (conj X Top)) as Cases. cbv zeta in Cases. fold y in Cases. clearbody y.
  set (k := fst _) in *. destruct Cases as [(-> & K & F)|(-> & Far & l & Sl & El)]; cbn [blend].
  - destruct (reduced_log_error k a 0 x K ltac:(lia) A F) as (l & Il & El). rewrite Rmult_0_l, Rplus_0_l in El.
    destruct (reduced_log_parts k a x A F) as (s & t & q & Is & It & Ln & Q & Es & Et).
    pose proof (h_near_zero x d s t q F D Ln Q Es Et) as Eh.
    destruct (parts_sized _ _ x s t q F Is It Q Es Et) as [Ss St].
    clear Es Et Ln. set (r := reduced_log k a) in *. clearbody r.
    eexists _, l. split; [mirror|]. split; [exact Il|]. split; linear.
  - pose proof (h_far x d l Far D El). clear Far. set (v := log_value _) in *. clearbody v.
    eexists _, l. split; [mirror|]. split; [apply Sl|]. split; linear.
Qed.
