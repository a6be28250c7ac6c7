(** The error of kernel::log.

    - [reduced_log_parts], [reduced_log_error]: the step that it shares with kernel::entropy.
    - [kernel_log_error]: on every positive normal double it is ln to within 3/8 of [log_error]. *)
From Flocq Require Sterbenz.
From Interval Require Import Tactic.
From Tailbound.Numerics Require Export Polynomials.

Lemma log_error_value : B2R log_error = 16 * u.
Proof. unfold log_error. rewrite (proj2 (is_power (-49) ltac:(easy))). linear. Qed.

Lemma quotient_range f : -0.293 <= f <= 0.4143 -> Rabs (f / (2 + f)) <= 0.1717.
Proof. intros. replace (f / (2 + f)) with (1 - 2 / (2 + f)) by (field; lra). interval. Qed.

Lemma quotient_error f (S := f / (2 + f)) (s := rnd (f / rnd (2 + f))) :
  format f -> -0.293 <= f <= 0.4143 -> Rabs (s - S) <= 2.01 * u * Rabs S + eta /\ Rabs (s - S) <= 2 * Rabs S.
Proof.
  intros F B. destruct (sum_factor 2 f (format_two 1 ltac:(easy)) F) as (d & D & E). unfold s. rewrite E.
  set (q := f / (_ * _)). assert (Q : Rabs (q - S) <= Rabs S * (1.001 * u)).
  { replace (q - S) with (S * (- d / (1 + d))) by (unfold q, S; field; split; linear).
    apply abs_product; [lra | interval]. }
  clearbody q S. clear E s. pose proof (abs_range S). assert (M : Rabs q <= 1.001 * Rabs S) by linear.
  pose proof (rnd_error q _ M). pose proof (rnd_crude q). assert (Rabs (rnd q - q) <= 1.001 * Rabs S) by lra.
  split; linear.
Qed.

Lemma power_is_normal S n c :
  two (-100) <= Rabs S -> (n <= 3)%nat -> / 4 <= c -> two (-1022) <= Rabs (S ^ n * c).
Proof.
  intros L N C. rewrite Rabs_mult, <- RPow_abs, (Rabs_pos_eq c) by lra. revert L. generalize (Rabs S).
  intros a L.
  do 4 (destruct n as [|n]; [interval|]). lia.
Qed.

(** The tail is of the third order, so where it underflows even its whole value is negligible. *)
Lemma tail_error S s p q :
  Rabs S <= 0.1717 -> Rabs (s - S) <= 2.01 * u * Rabs S + eta -> Rabs (s - S) <= 2 * Rabs S ->
  0.66 <= p <= 0.68 -> Rabs (p - q) <= 7 * u ->
  Rabs (rnd (rnd (s * rnd (s * s)) * p) - S ^ 3 * q) <= S ^ 2 * (3 * u).
Proof.
  intros B Fine Crude P Q.
  assert (Finish : forall d0 d1 d2 d3,
            Rabs (S * (((1 + d0) ^ 3 * (1 + d1) * (1 + d2) * (1 + d3) - 1) * p + (p - q))) <= 3 * u ->
            Rabs (S * (1 + d0) * (S * (1 + d0) * (S * (1 + d0)) * (1 + d1)) * (1 + d2) * p *
              (1 + d3) - S ^ 3 * q)
            <= S ^ 2 * (3 * u)).
  { intros * H. apply (abs_product (S ^ 2) _ (S ^ 2)) in H; [|rewrite Rabs_pos_eq; nra].
    apply Rle_trans with (2 := H). right. f_equal. ring. }
  destruct (Rle_or_lt (two (-100)) (Rabs S)) as [L|Tiny%Rlt_le].
  - destruct (as_factor (2.02 * u) s S) as (d0 & D0 & ->); [linear | clear Finish; linear|]. clear Fine Crude.
    assert (Step : forall x n c, x = S ^ n * c -> (n <= 3)%nat -> / 4 <= c -> exists d, Rabs d <= u /\
      rnd x = x * (1 + d)).
    { intros x n c -> N C. apply as_factor; [apply bpow_ge_0 | now apply rnd_normal, power_is_normal]. }
    set (s := S * (1 + d0)).
    destruct (Step (s * s) 2%nat ((1 + d0) ^ 2)) as (d1 & D1 & ->); [unfold s; ring | lia | interval|].
    destruct (Step (s * (s * s * (1 + d1))) 3%nat ((1 + d0) ^ 3 * (1 + d1))) as (d2 & D2 & ->);
      [unfold s; ring | lia | interval|].
    destruct (Step (s * (s * s * (1 + d1)) * (1 + d2) * p) 3%nat ((1 + d0) ^ 3 * (1 + d1) * (1 + d2) * p))
      as (d3 & D3 & ->); [unfold s; ring | lia | interval|].
    apply Finish. clear L. revert Q. generalize (p - q). intros. interval with (i_prec 80).
  - destruct (as_factor 2 s S) as (d0 & D0 & ->); [lra | exact Crude|]. clear Fine Crude B.
    assert (Step : forall x, exists d, Rabs d <= 1 /\ rnd x = x * (1 + d))
      by (intros; apply as_factor, rnd_crude; lra).
    set (s := S * (1 + d0)). destruct (Step (s * s)) as (d1 & D1 & ->).
    destruct (Step (s * (s * s * (1 + d1)))) as (d2 & D2 & ->).
    destruct (Step (s * (s * s * (1 + d1)) * (1 + d2) * p)) as (d3 & D3 & ->).
    apply Finish. revert Q. generalize (p - q). intros. interval.
Qed.

Lemma square_error S s : Rabs S <= 0.1717 -> Rabs (s - S) <= u -> Rabs (rnd (s * s) - S ^ 2) <= u.
Proof.
  intros B E. assert (M : Rabs s <= 0.18) by linear. pose proof (rnd_error _ _ (abs_product _ _ _ _ M M)).
  pose proof (abs_product _ (s + S) _ 0.36 E ltac:(linear)). linear.
Qed.

Lemma reduced_log_parts k a f (S := f / (2 + f)) :
  is a f -> -0.293 <= f <= 0.4143 ->
  exists s t q, is (log_s (reduced_log k a)) s /\ is (log_tail (reduced_log k a)) t /\
                ln (1 + f) = 2 * S + S ^ 3 * q /\ 0.65 <= q <= 0.69 /\
                Rabs (s - S) <= 2.01 * u * Rabs S + eta /\ Rabs (t - S ^ 3 * q) <= S ^ 2 * (3 * u).
Proof.
  intros A F. pose proof (quotient_range f F) as B.
  destruct (quotient_error f (is_format _ _ A) F) as [Fine Crude].
  destruct (ln_by_atanh _ B) as (q & Ln & Q). replace ((1 + _) / (1 - _)) with (1 + f) in Ln by (field; lra).
  unfold reduced_log. cbn [log_s log_tail]. set (sd := (a / _)%D).
  assert (Is : is sd (rnd (f / rnd (2 + f)))).
  { pose proof (rnd_at_least 1 (2 + f) (format_two 0 ltac:(easy)) ltac:(lra)).
    apply rounds_is; [apply rounds_divide; [exact A | | lra] | interval].
    apply rounds_is; [apply rounds_add; [now apply (is_power 1) | exact A] | interval]. }
  fold S in B, Fine, Crude, Ln, Q. set (s := rnd (f / _)) in *. clearbody s sd S.
  assert (Ss : sized sd s 0) by (split; [exact Is | linear]). eassert (Z : is (sd * sd) _) by mirror.
  assert (R : 0 <= S ^ 2 <= 0.0295) by (split; [apply pow2_ge_0 | interval]).
  destruct (atanh_polynomial_error _ _ _ Z R) as (p & P & E); [apply square_error; linear|].
  assert (0.666 <= atanh_series (S ^ 2) <= 0.679).
  { revert R. generalize (S ^ 2). intros. unfold atanh_series. split; interval. }
  assert (Sp : sized (atanh_polynomial (sd * sd)) p 0) by (split; [exact P | linear]).
  eexists s, _, q. split; [exact Is|]. split; [mirror|]. split; [exact Ln|]. split; [linear|].
  split; [exact Fine | apply tail_error; assumption || linear].
Qed.

Lemma ln1p_small f : -0.293 <= f <= 0.4143 -> Rabs (ln (1 + f)) <= 0.3468.
Proof. intros. interval. Qed.

Lemma exponent_dominates n l (L := IZR n * ln 2 + l) :
  Rabs l <= 0.3468 -> Rabs l <= 1.002 * Rabs L /\ 0.346 * Rabs (IZR n) <= Rabs L.
Proof.
  intros B. assert (0.69314 <= ln 2) by interval. unfold L.
  destruct (Z.eq_dec n 0) as [->|N]; [split_Rabs; lra|].
  assert (1 <= Rabs (IZR n)) by (rewrite <- abs_IZR; apply IZR_le; lia).
  assert (0.69314 * Rabs (IZR n) <= Rabs (IZR n * ln 2)) by (rewrite Rabs_mult, (Rabs_pos_eq (ln 2)); nra).
  split_Rabs; lra.
Qed.

Theorem reduced_log_error k a n f (L := IZR n * ln 2 + ln (1 + f)) :
  is k (IZR n) -> (Z.abs n <= 1024)%Z -> is a f -> -0.293 <= f <= 0.4143 ->
  exists v, is (log_value (reduced_log k a)) v /\ Rabs (v - L) <= 5 * u * Rabs L + 5 * eta.
Proof.
  intros K N%IZR_le A F. rewrite abs_IZR in N. pose proof (quotient_range f F) as B.
  destruct (reduced_log_parts k a f A F) as (s & t & q & Is & It & Ln & Q & Es & Et).
  destruct (exponent_dominates n _ (ln1p_small f F)) as [Dl Dn]. fold L in Dl, Dn.
  assert (EL : L = IZR n * ln 2 + ln (1 + f)) by reflexivity. clearbody L. set (S := f / _) in *. clearbody S.
  assert (Square : 0 <= S ^ 2 <= 0.1717 * Rabs S) by (rewrite <- pow2_abs; pose proof (Rabs_pos S); nra).
  assert (Cube : Rabs (S ^ 3 * q) <= 0.0205 * Rabs S).
  { replace (S ^ 3 * q) with (S ^ 2 * q * S) by ring. apply abs_product; [interval | lra]. }
  assert (Main : 2 * Rabs S <= Rabs (ln (1 + f))).
  { rewrite Ln. replace (2 * S + _) with ((2 + S ^ 2 * q) * S) by ring. rewrite Rabs_mult.
    apply Rmult_le_compat_r; [apply Rabs_pos | rewrite Rabs_pos_eq; nra]. }
  pose proof (abs_range S). pose proof (abs_range L).
  revert Is It. unfold reduced_log. cbn [log_s log_tail log_value]. set (td := (_ * atanh_polynomial _)%D).
  set (sd := (a / _)%D). clearbody td sd. intros Is It.
  assert (sized k (IZR n) 10 /\ sized sd s 0 /\ sized td t 0) as (Sk & Ss & St)
    by (split; [|split]; (split; [assumption | linear])).
  eexists. split; [mirror|]. rewrite (rnd_exact (s + s)) by (eapply format_twice, is_format, Is).
  set (high := IZR _ * two _).
  assert (High : Rabs (high - ln 2) <= 0.21 * u) by (unfold high; interval with (i_prec 80)).
  clearbody high. apply (abs_product (IZR n) _ _ _ (Rle_refl _)) in High.
  pose proof (rnd_error (IZR n * high + (s + s)) (1.011 * Rabs L + 3 * eta) ltac:(linear)).
  pose proof (rnd_error (rnd (IZR n * high + (s + s)) + t) (1.001 * Rabs L + 4 * eta) ltac:(linear)). linear.
Qed.

Lemma ln_of_split n m : 0 < m -> ln (two n * m) = IZR n * ln 2 + ln (1 + (m - 1)).
Proof. intros. rewrite ln_mult, bpow_exp, ln_exp; [do 2 f_equal; ring | apply bpow_gt_0 | easy]. Qed.

Lemma is_less_one a m : is a m -> / 2 <= m <= 2 -> is (a - lit 1 0) (m - 1).
Proof.
  intros A M. apply rounds_exactly; [exact (rounds_subtract _ _ _ _ A is_one) | | apply Rabs_lt; linear].
  apply Sterbenz.sterbenz; auto with typeclass_instances;
    [exact (is_format _ _ A) | now apply (format_two 0) | lra].
Qed.

Lemma ln_size y : format y -> two (-1022) <= y <= two 1024 -> y = 1 \/ 0.9 * u <= Rabs (ln y) <= 710.
Proof.
  intros F Y. destruct (Req_dec y 1) as [|N%(apart_from_one y F)]; [now left | right].
  split; [|interval with (i_prec 60)].
  assert (y <= 1 - u \/ 1 + u <= y) as [L|G] by (split_Rabs; lra).
  - pose proof (ln_below_line y ltac:(linear)). pose proof (abs_range (ln y)). linear.
  - pose proof (abs_range (ln y)). apply Rle_trans with (ln y); [clear - G; interval with (i_prec 80) | lra].
Qed.

Theorem kernel_log_error a y :
  is a y -> two (-1022) <= y ->
  exists v, is (kernel_log a) v /\ Rabs (v - ln y) <= 3 / 8 * B2R log_error * Rabs (ln y).
Proof.
  intros A Y. rewrite log_error_value. pose proof (is_range _ _ A).
  destruct (ln_size y (is_format _ _ A) ltac:(linear)) as [->|[Size _]].
  - replace a with (lit 1 0).
    + exists 0. rewrite ln_1, Rminus_0_r, Rabs_R0. split; [apply is_zero_by_computing; now vm_compute | lra].
    + exact (is_injective _ _ _ is_one A R1_neq_R0).
  - destruct (split_exponent_spec a y A Y) as (n & m & K & M & E & Range & N).
    destruct (reduced_log_error _ _ n _ K N (is_less_one _ _ M ltac:(lra)) ltac:(lra)) as (v & V & Error).
    rewrite <- ln_of_split, <- E in Error by lra. exists v. split; [exact V | clear E; linear].
Qed.
