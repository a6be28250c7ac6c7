(** The interval exp of number/elementary.hpp encloses its value, through underflow and overflow.

    - [fast_exp_well_formed], [fast_exp_sound].
    - [clamp_spec] and [gap_spec], which the other elementary functions use too. *)
From Interval Require Import Tactic.
From Tailbound.Numerics Require Export Exp Fast.

Lemma clamp_spec x a b l h :
  proper x -> is a l -> is b h -> l <= h ->
  exists r, is (lesser_of (greater_of x a) b) r /\ l <= r <= h /\
            (forall v, upper x (Finite v) -> v <= r \/ r = h /\ ext_lt (Finite h) (ext x)) /\
            (forall v, lower x (Finite v) -> r <= v \/ ext_lt (ext x) (Finite l)).
Proof.
  intros X A B L. exists (real (ext_min (ext_max (ext x) (Finite l)) (Finite h))).
  split; [apply is_ext; order|]. split; [by_cases|]. split; intros v [_ V]; by_cases.
Qed.

(** How far the lower end l lies below the point a, as the code computes it. *)
Lemma gap_spec a x l (gap := greater_of (a - l) zero) :
  is a x -> proper l ->
  gap = infinite /\ ~ (unsigned l /\ 0 <= x) \/
  exists d, is gap d /\ 0 <= d /\ (unsigned l /\ 0 <= x -> d <= x) /\
            forall v, lower l (Finite v) -> x - v <= d * (1 + 2 * u).
Proof.
  intros A [->|[->|[y L]]]%proper_cases; unfold gap; clear gap.
  - right. exists 0. split; [destruct A as [F _], a; try discriminate F; exact is_zero|].
    split; [lra|]. split; [tauto | intros v [_ []]].
  - left. split; [destruct A as [F _], a; try discriminate F; reflexivity | intros [[=] _]].
  - assert (Small : unsigned l /\ 0 <= x -> rnd (x - y) <= x).
    { intros [?%(unsigned_nonneg _ _ L) _]. apply rnd_at_most; [exact (is_format _ _ A) | lra]. }
    pose proof (rnd_sum x (- y) (is_format _ _ A) (is_format _ _ (is_negate _ _ L))) as E. fold (x - y) in E.
    assert (Covers : forall v, lower l (Finite v) -> x - v <= Rmax (rnd (x - y)) 0 * (1 + 2 * u)).
    { intros v V. assert (y <= v) by (clear E Small; order). pose proof (Rmax_l (rnd (x - y)) 0).
      pose proof (Rmax_r (rnd (x - y)) 0).
      destruct (Rle_or_lt 0 (x - y)); [rewrite (Rabs_pos_eq (x - y)) in E by lra|]; linear. }
    assert (Finite_gap : is (greater_of (a - l) zero) (Rmax (rnd (x - y)) 0) -> exists d,
      is (greater_of (a - l) zero) d /\ 0 <= d /\
              (unsigned l /\ 0 <= x -> d <= x) /\ forall v, lower l (Finite v) -> x - v <= d * (1 + 2 * u)).
    { eexists. split; [eassumption|]. split; [apply Rmax_r|].
      split; [intros; apply Rmax_lub; tauto | exact Covers]. }
    clear E Covers. destruct (rounds_subtract _ _ _ _ A L) as [D|Big E|Big E].
    + right. exact (Finite_gap (is_greater_of _ _ _ _ D is_zero)).
    + left. rewrite E. split; [reflexivity|]. intros ?%Small. pose proof (is_range _ _ A). linear.
    + right. apply Finite_gap. rewrite E, Rmax_right by linear. exact is_zero.
Qed.

Lemma shrink_spec a x l (shrink := greater_of (lit 562949953421311 (-49) - greater_of (a - l) zero) zero) :
  is a x -> proper l ->
  exists s, is shrink s /\
    (s = 0 \/ u <= s <= 1 /\ forall v, lower l (Finite v) -> s * (1 + 12 * u) <= 1 + (v - x)).
Proof.
  intros A L. unfold shrink. pose proof (is_lit 562949953421311 (-49) eq_refl) as C.
  destruct (gap_spec a x l A L) as [[-> _]|(d & D & P & _ & Covers)].
  { exists 0. split; [apply is_zero_by_computing; vm_compute; reflexivity | now left]. }
  set (c := _ * two (-49)) in C. assert (Value : c = 1 - 16 * u) by (unfold c; linear). clearbody c.
  eexists. split; [apply (is_positive_part _ _ (rounds_subtract _ _ _ _ C D)); linear|].
  destruct (Rle_or_lt c d); [left; apply Rmax_right, rnd_at_most; [apply generic_format_0 | lra] | right].
  assert (Least : u <= rnd (c - d)).
  { apply rnd_at_least; [apply format_two; lia|]. destruct (Rle_or_lt d (/ 2)); [linear|].
    rewrite <- (Rabs_pos_eq (c - d)) by lra.
    apply (format_apart c d (-1) (is_format _ _ C) (is_format _ _ D)); rewrite ?Rabs_pos_eq; linear. }
  pose proof (rnd_error (c - d) (c - d) ltac:(linear)). rewrite Rmax_left by linear.
  split; [linear|]. intros v ?%Covers. linear.
Qed.

Lemma scaled_product m s k x y n :
  is m x -> is s y -> is k (IZR n) -> (Z.abs n <= 1200)%Z -> / 2 <= x <= 2 -> y = 0 \/ u <= y <= 2 ->
  exists p, rounds (scale (m * s) k) (p * two n) /\ (unsigned s -> unsigned (scale (m * s) k)) /\
            Rabs (p - x * y) <= u * (x * y).
Proof.
  intros M S K N X Y. exists (rnd (x * y)).
  assert (B : x * y = 0 \/ two (-54) <= Rabs (x * y) <= two 2 /\ 0 <= x * y).
  { destruct Y as [->|]; [left; ring | right; rewrite Rabs_pos_eq; numerals; nra]. }
  assert (P : is (m * s) (rnd (x * y))).
  { apply (rounds_is _ _ (rounds_multiply _ _ _ _ M S)). destruct B as [->|[[] _]]; linear. }
  assert (D : rnd (x * y) = 0 \/ two (-400) <= Rabs (rnd (x * y)) <= two 400).
  { destruct B as [->|[[] _]]; [left; apply rnd_0 | right].
    split; [apply rnd_size_at_least | apply rnd_size_at_most]; lia || linear. }
  split; [exact (rounds_scale _ _ _ _ P K N D)|]. split.
  - intros U. rewrite (scale_in_domain _ _ _ _ P K N D).
    apply unsigned_ldexp, unsigned_multiply; [apply (positive_unsigned _ _ M); lra | exact U].
  - destruct B as [->|[[] G]]; [rewrite rnd_0; linear|]. rewrite <- (Rabs_pos_eq _ G) at 3. apply rnd_normal.
    linear.
Qed.

Section Ends.
Context (a : binary64) (x : R) (A : is a x) (X : -760 <= x <= 720).
Let m := mantissa (kernel_exp a).
Let k := exponent (kernel_exp a).

Lemma exp_lower_end l v :
  lower l (Finite v) ->
  lower (just_below (scale (m * greater_of (lit 562949953421311 (-49) - greater_of (a - l) zero) zero) k))
    (Finite (exp v)).
Proof.
  intros L. destruct (kernel_exp_error a x A ltac:(linear)) as (y & n & M & K & N & Y & E).
  rewrite exp_error_value in E.
  destruct (shrink_spec a x l A (proj1 L)) as (s & S & Range).
  destruct (scaled_product _ _ _ _ _ _ M S K N Y ltac:(lra)) as (p & R & _ & P).
  apply (just_below_sound _ _ _ R). pose proof (bpow_gt_0 radix2 n) as T. revert E T. generalize (two n).
  intros t E T.
  clear R M K S. clear m k. pose proof (exp_pos v). destruct Range as [->|[B Covers]].
  { replace p with 0 by linear. lra. }
  specialize (Covers v L). pose proof (exp_ineq1_le (v - x)). pose proof (exp_pos x).
  replace (exp v) with (exp x * exp (v - x)) by (rewrite <- exp_plus; f_equal; ring).
  apply Rabs_le_inv in P, E. assert (0 <= y * s) by (numerals; nra). split; [numerals; nra|].
  apply Rle_trans with ((1 + u) * s * (y * t)); [numerals; nra|].
  apply Rle_trans with (exp x * (s * (1 + 12 * u))); [numerals; nra | apply Rmult_le_compat_l; lra].
Qed.

Lemma exp_upper_end (z := scale (m * lit 562949953421313 (-49)) k) :
  unsigned z /\ forall v, v <= x \/ x = 720 -> upper (just_above z) (Finite (exp v)).
Proof.
  destruct (kernel_exp_error a x A ltac:(linear)) as (y & n & M & K & N & Y & E).
  rewrite exp_error_value in E.
  pose proof (is_lit 562949953421313 (-49) eq_refl) as C.
  destruct (scaled_product _ _ _ _ _ _ M C K N Y ltac:(linear)) as (p & R & U & P).
  specialize (U (positive_unsigned _ _ C ltac:(linear))). fold m k z in R, U. clearbody z. clear M K C.
  clear m k.
  split; [exact U|]. intros v V. apply (just_above_sound _ _ U). intros F. exists (p * two n).
  split; [exact R|].
  assert (Above : exp x <= p * two n).
  { clear R. revert E. generalize (two n), (bpow_gt_0 radix2 n), (exp_pos x). intros t T ? E.
    apply Rabs_le_inv in P, E.
    apply Rle_trans with ((1 + 14 * u) * y * t); [linear | apply Rmult_le_compat_r; linear]. }
  clear E P. destruct V as [?%exp_monotone|V]; [lra | exfalso]. rewrite V in Above.
  pose proof (is_range _ _ (rounds_finite _ _ R F)).
  assert (two 1024 <= exp 720) by interval with (i_prec 40).
  pose proof (rnd_at_least (two 1024) (p * two n) (format_two 1024 ltac:(lia)) ltac:(lra)). clear R.
  revert dependent p. generalize (two n). intros. linear.
Qed.
End Ends.

Lemma exp_argument h (t := lesser_of (greater_of h (lit (-95) 3)) (lit 45 4)) :
  proper h -> exists x, is t x /\ -760 <= x <= 720 /\ forall v, upper h (Finite v) -> v <= x \/ x = 720.
Proof.
  intros H.
  destruct (clamp_spec h _ _ _ _ H (is_lit (-95) 3 eq_refl) (is_lit 45 4 eq_refl)) as (x & T & X & U & _);
    [linear|].
  exists x. split; [exact T|]. split; [linear|]. intros v [|[]]%U; linear.
Qed.

Lemma fast_exp_well_formed a : well_formed a -> well_formed (fast_exp a).
Proof.
  intros (x & T & X & _)%hi_proper%exp_argument. destruct (exp_upper_end _ x T X) as [U _]. unfold fast_exp.
  formed.
Qed.

Theorem fast_exp_sound a v : contains a v -> contains (fast_exp a) (exp v).
Proof.
  intros (W & L & U). split; [exact (fast_exp_well_formed a W)|].
  destruct (exp_argument _ (proj1 U)) as (x & T & X & V).
  split; [exact (exp_lower_end _ x T X _ v L) | exact (proj2 (exp_upper_end _ x T X) v (V v U))].
Qed.
