(** The error of kernel::exp.

    - [kernel_exp_error]: for |x| <= 800, mantissa 2^exponent is exp x to within 5/8 of [exp_error]. *)
From Interval Require Import Tactic.
From Tailbound.Numerics Require Export Polynomials.

Lemma exp_error_value : B2R exp_error = 16 * u.
Proof. unfold exp_error. rewrite (proj2 (is_power (-49) ltac:(easy))). linear. Qed.

(** Between 2^52 and 2^53 the doubles are the integers. *)
Lemma rounder_rounds t :
  Rabs t <= 2000 -> exists n, rnd (rnd (t + 3 * two 51) - 3 * two 51) = IZR n /\ Rabs (IZR n - t) <= / 2.
Proof.
  intros T. set (c := 6755399441055744%Z). replace (3 * two 51) with (IZR c) by (unfold c; linear).
  assert (E : rnd (t + IZR c) = IZR (ZnearestE (t + IZR c))).
  { rewrite <- round_FIX_IZR. unfold round, scaled_mantissa, cexp.
    rewrite (mag_unique_pos radix2 _ 53); [reflexivity | change (53 - 1)%Z with 52%Z; unfold c; linear]. }
  pose proof (Znearest_half (fun x => negb (Z.even x)) (t + IZR c)) as H. set (m := ZnearestE _) in *.
  exists (m - c)%Z. rewrite E, <- minus_IZR. split; [|rewrite minus_IZR; linear].
  apply rnd_exact, format_integer, lt_IZR. rewrite abs_IZR, minus_IZR.
  change (2 ^ 53)%Z with 9007199254740992%Z.
  apply Rabs_lt. linear.
Qed.

Lemma exp_reduction x k log2_e high low :
  Rabs x <= 800 -> Rabs (k - x * log2_e) <= / 2 -> Rabs (log2_e * ln 2 - 1) <= u ->
  Rabs (high + ln 2) <= u -> Rabs (high + low + ln 2) <= two (-70) ->
  Rabs k <= 1200 /\ Rabs (x - k * ln 2) <= 0.3467 /\
  Rabs (rnd (k * low + rnd (k * high + x)) - (x - k * ln 2)) <= u.
Proof.
  intros X K E High Low. assert (L : 0.6931 <= ln 2 <= 0.6932) by (split; interval).
  assert (R : Rabs (x - k * ln 2) <= 0.34665).
  { pose proof (abs_product _ (ln 2) _ 0.6932 K ltac:(linear)). pose proof (abs_product _ _ _ _ X E). linear.
    }
  assert (B : Rabs k <= 1200) by (apply Rabs_le; apply Rabs_le_inv in R, X; nra).
  pose proof (abs_product _ _ _ _ B High). pose proof (abs_product _ _ _ _ B Low).
  pose proof (rnd_error (k * high + x) 0.35 ltac:(linear)).
  pose proof (rnd_error (k * low + rnd (k * high + x)) 0.35 ltac:(linear)). repeat split; linear.
Qed.

Theorem kernel_exp_error a x :
  is a x -> Rabs x <= 800 ->
  exists m n, is (mantissa (kernel_exp a)) m /\ is (exponent (kernel_exp a)) (IZR n) /\ (Z.abs n <= 1200)%Z /\
              / 2 <= m <= 2 /\ Rabs (m * two n - exp x) <= 5 / 8 * B2R exp_error * exp x.
Proof.
  intros A X. assert (S : sized a x 10) by (split; [exact A | linear]).
  unfold kernel_exp. cbn [mantissa exponent]. set (k := (_ - _)%D). set (r := fma k _ _).
  eassert (K : is k _) by (unfold k; mirror).
  lazymatch type of K with context [rnd (?t + _)] =>
    destruct (rounder_rounds t ltac:(linear)) as (n & E & N) end.
  rewrite E in K. assert (Sk : sized k (IZR n) 11) by (split; [exact K | clear E; linear]).
  eassert (R : is r _) by (unfold r; mirror). clearbody k r. clear E.
  lazymatch type of R with is _ (round _ _ _ (_ * ?low + round _ _ _ (_ * ?high + _))) =>
    destruct (exp_reduction _ (IZR n) _ high low X N) as (B & Small & Close); [interval with (i_prec 90) .. |]
  end.
  destruct (exp_polynomial_error r _ _ R Small Close) as (p & P & Error). clear R Close N.
  exists p, n. do 2 (split; [assumption|]). split; [apply le_IZR; now rewrite abs_IZR|].
  assert (0.7 <= exp (x - IZR n * ln 2) <= 1.5)
    by (revert Small; generalize (x - IZR n * ln 2); intros; split; interval).
  split; [linear|]. rewrite exp_error_value.
  replace (exp x) with (exp (x - IZR n * ln 2) * two n)
    by (rewrite bpow_exp, <- exp_plus; simpl IZR; f_equal; ring).
  apply (abs_product _ (two n) _ (two n)) in Error; [|rewrite Rabs_pos_eq; auto using bpow_ge_0, Rle_refl].
  revert Error. generalize (two n). intros. linear.
Qed.
