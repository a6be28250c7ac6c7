(** The interval forms of h in number/elementary.hpp enclose their values.

    - [h_towards_zero_sound]: one run of the kernel bounds h above, and its tangent bounds h below.
    - [fast_h_above_sound], [fast_h_below_sound], and that both results are well formed. *)
From Interval Require Import Tactic.
From Tailbound.Numerics Require Export FastLog.

Lemma h_size x : -1 + u <= x <= two 1000 -> 0 <= bennett_h x <= two 1010.
Proof.
  intros X. split; [apply h_nonneg; linear|].
  pose proof (abs_product (1 + x) _ (1 + two 1000) _ ltac:(linear) (ln1p_size x X)).
  unfold bennett_h. linear.
Qed.

(** The padded drop along the tangent covers the true one, and half the smallest normal besides. *)
Lemma drop_covers x d l (L := Rabs (ln (1 + x))) :
  -1 < x -> 0 <= d <= Rabs x -> Rabs (l - ln (1 + x)) <= 8 * u * L + 8 * eta -> L <= 700 ->
  L * d * (1 + 2 * u) + two (-1023) <= rnd (Rabs l * rnd (d * (17 * two (-4))) + 1 * two (-1022)).
Proof.
  intros X D E%(Rle_trans _ _ _ (Rabs_triang_inv2 _ _)) B. fold L in E. assert (P : 0 <= L) by apply Rabs_pos.
  assert (Q : 0 <= L * d) by nra. assert (Long : d <= 1 + 2 * (L * d)).
  { destruct (Rle_or_lt d 1); [lra|]. assert (G : 1 <= x) by (revert D; clear E; split_Rabs; lra).
    assert (0.5 <= L) by (unfold L; clear - G; interval). nra. }
  clearbody L. pose proof (rnd_error (d * (17 * two (-4))) (1.07 * d) ltac:(linear)) as W.
  pose proof (rnd_nonneg (d * (17 * two (-4))) ltac:(linear)) as N. set (w := rnd (d * _)) in *. clearbody w.
  pose proof eta_range. assert (Product : 1.05 * (L * d) - 1000 * eta <= Rabs l * w).
  { assert (0.999 * L - 8 * eta <= Rabs l) by linear.
    assert (1.06 * d - eta <= w <= 3 + 4 * (L * d)) by linear.
    assert (eta * w <= eta * (3 + 4 * (L * d))) by (apply Rmult_le_compat_l; lra).
    assert (eta * (L * d) <= 0.0001 * (L * d)) by (apply Rmult_le_compat_r; linear).
    assert (L * eta <= 700 * eta) by (apply Rmult_le_compat_r; lra).
    assert (L * (1.06 * d - eta) <= L * w) by (apply Rmult_le_compat_l; lra).
    assert ((0.999 * L - 8 * eta) * w <= Rabs l * w) by (apply Rmult_le_compat_r; lra). lra. }
  pose proof (Rmult_le_pos _ _ (Rabs_pos l) N). set (t := Rabs l * w + _).
  pose proof (rnd_error t t ltac:(unfold t; linear)). unfold t in *. linear.
Qed.

Theorem h_towards_zero_sound a len x d (result := h_towards_zero a len) :
  is a x -> -1 + u <= x <= two 1000 -> is len d -> 0 <= d <= Rabs x ->
  exists l h, is (lo result) l /\ is (hi result) h /\ unsigned (lo result) /\ unsigned (hi result) /\
  bennett_h x <= h /\
              forall v, -1 <= v -> Rabs (v - x) <= d * (1 + 2 * u) -> l <= bennett_h v.
Proof.
  intros A X Len D. destruct (kernel_entropy_error a x A ltac:(linear)) as (h & l & Ih & Il & Eh & El).
  rewrite h_error_value in Eh. rewrite log_error_value in El. pose proof (h_size x X) as Size.
  pose proof (ln1p_size x X) as Slope.
  pose proof (drop_covers x d l ltac:(linear) D ltac:(lra) Slope) as Drop. cbv zeta in Drop.
  unfold result, h_towards_zero. fields. clear result. set (e := kernel_entropy a) in *. clearbody e.
  assert (Sh : sized (entropy_h e) h 1011) by (split; [exact Ih | linear]).
  assert (Sl : sized (entropy_log1p e) l 10) by (split; [exact Il | linear]).
  assert (Sd : sized len d 1000) by (split; [exact Len | assert (Rabs x <= two 1000) by linear; linear]).
  set (high := fma _ (lit 140737488355329 _) _). set (low := fma _ (lit 140737488355327 _) _).
  eassert (High : is high _) by (unfold high; mirror). eassert (Low : is low _) by (unfold low; mirror).
  clearbody high low. set (drop := rnd (Rabs l * _ + _)) in *. clearbody drop. clear El.
  lazymatch type of High with is _ (rnd ?t) => pose proof (rnd_error t t ltac:(linear)) end.
  do 2 eexists. split; [exact (is_greater_of _ _ _ _ Low is_zero)|]. split; [exact High|]. split; [shape|].
  split; [apply (positive_unsigned _ _ High); linear|]. split; [linear|]. intros v V Near.
  pose proof (h_nonneg v V) as P. apply Rmax_lub; [|exact P]. set (t := h * _ + - drop).
  destruct (Rle_or_lt t 0);
    [apply Rle_trans with (2 := P), rnd_at_most; [apply generic_format_0 | assumption]|].
  pose proof (h_tangent x v ltac:(linear) V). pose proof (abs_product (ln (1 + x)) _ _ _ (Rle_refl _) Near).
  pose proof (Rmult_le_pos _ _ (Rabs_pos (ln (1 + x))) (proj1 D)).
  pose proof (rnd_error t t ltac:(linear)). unfold t in *. linear.
Qed.

(** The common step of both forms: the point below the cap c, and its distance from the lower end. *)
Lemma towards_zero_operands a c y (t := lesser_of (hi a) c) :
  well_formed a -> nonnegative a = true -> is c y -> 0 <= y ->
  exists x d, is t x /\ is (greater_of (t - lo a) zero) d /\ 0 <= d <= x /\ x <= y /\
              Finite x = ext_min (ext (hi a)) (Finite y) /\
              forall v, lower (lo a) (Finite v) -> Rabs (Rmin v x - x) <= d * (1 + 2 * u).
Proof.
  intros [Pl Ph S _] [Ul Uh%(unsigned_ext _ Ph)]%S C Y. set (x := real (ext_min (ext (hi a)) (Finite y))).
  assert (T : is t x) by (apply is_ext; unfold t, x; clear t x S; order).
  assert (X : 0 <= x <= y /\ Finite x = ext_min (ext (hi a)) (Finite y))
    by (unfold x; clear - Uh Y; split; by_cases).
  clearbody x t. destruct (gap_spec t x _ T Pl) as [[_ N]|(d & D & P & Short & Covers)]; [tauto|].
  exists x, d. do 5 (split; [tauto|]). intros v ?%Covers. apply Rmin_case_strong; intros; linear.
Qed.

Lemma flagged_h_above a :
  well_formed a -> nonnegative a = true ->
  well_formed (fast_h_above a) /\ forall v, contains a v -> contains (fast_h_above a) (bennett_h v).
Proof.
  intros W N. pose proof is_greatest_argument as C.
  destruct (towards_zero_operands a _ _ W N C (bpow_ge_0 _ _)) as (x & d & T & D & Bd & Bx & Top & Covers).
  destruct (h_towards_zero_sound _ _ x d T ltac:(linear) D) as (l & h & L & H & Ul & Uh & Above & Below);
    [rewrite Rabs_pos_eq; lra|].
  assert (F : well_formed (fast_h_above a)) by (unfold fast_h_above; rewrite N; formed).
  split; [exact F|]. intros v A. split; [exact F|]. pose proof (flagged_nonneg a v A N).
  destruct A as (_ & Lv & Ph & Uv).
  unfold fast_h_above. rewrite N. fields. assert (0 <= Rmin v x <= v) by (apply Rmin_case_strong; lra). split.
  - apply (is_lower _ _ _ L), Rle_trans with (bennett_h (Rmin v x));
      [apply Below, Covers, Lv | apply h_rises]; lra.
  - destruct (less_equal_spec _ _ Ph (is_proper _ _ C)) as [G|_]; [|apply upper_infinite].
    rewrite (ext_is _ _ C) in G.
    apply (is_upper _ _ _ H), Rle_trans with (2 := Above), h_rises. split; [lra|]. clear - G Top Uv. by_cases.
Qed.

Notation almost_one := (lit 9007199254740991 (-53)).

Lemma is_almost_one : is almost_one (1 - u).
Proof. apply (is_eq _ _ _ (is_lit 9007199254740991 (-53) eq_refl)). linear. Qed.

Lemma h_at_minus_one : bennett_h (- (1)) = 1.
Proof. unfold bennett_h. ring. Qed.

(** The kernel stops one step short of -1. Running it there shows that its padding reaches h(-1) = 1. *)
Lemma padding_reaches_one len : less_equal (lit 1 0) (hi (h_towards_zero (- almost_one) len)) = true.
Proof. unfold h_towards_zero. fields. vm_compute. reflexivity. Qed.

Lemma flagged_h_below a :
  well_formed a -> nonnegative a = true ->
  well_formed (fast_h_below a) /\ forall v, contains a v ->
  contains (fast_h_below a) (bennett_h (- Rmin 1 v)).
Proof.
  intros W N. pose proof is_almost_one as C.
  destruct (towards_zero_operands a _ _ W N C ltac:(linear)) as (x & d & T & D & Bd & Bx & Top & Covers).
  destruct (h_towards_zero_sound _ _ (- x) d (is_negate _ _ T) ltac:(linear) D) as
    (l & h & L & H & Ul & Uh & Above & Below);
    [rewrite Rabs_Ropp, Rabs_pos_eq; lra|].
  assert (F : well_formed (fast_h_below a)) by (unfold fast_h_below; rewrite N; formed).
  split; [exact F|]. intros v A. split; [exact F|]. pose proof (flagged_nonneg a v A N).
  destruct A as (_ & Lv%Covers & Ph & Uv).
  unfold fast_h_below. rewrite N. fields.
  assert (0 <= Rmin v x <= Rmin 1 v /\ Rmin 1 v <= 1 /\ Rmin 1 v <= v)
    by (do 2 apply Rmin_case_strong; intros; linear). split.
  - apply (is_lower _ _ _ L), Rle_trans with (bennett_h (- Rmin v x));
      [apply Below; linear | apply h_falls; lra].
  - apply (is_upper _ _ _ H).
    destruct (Rle_or_lt v x) as [|Beyond]; [apply Rle_trans with (2 := Above), h_falls; linear|].
    assert (E : x = 1 - u) by (clear - Beyond Top Uv; by_cases). rewrite E in T.
    rewrite (is_injective _ _ _ T C ltac:(linear)) in H.
    apply Rle_trans with (bennett_h (- (1))); [apply h_falls; lra|].
    rewrite h_at_minus_one. generalize (padding_reaches_one (greater_of (almost_one - lo a) zero)).
    rewrite (less_equal_is _ _ _ _ is_one H). case Rle_bool_spec; [trivial | discriminate].
Qed.

(** Both forms begin with [fast_pos]. *)
Lemma after_positive_part (operation : fast -> fast) (f : R -> R) a :
  (nonnegative a = false -> operation a = operation (clipped a)) ->
  (forall b, well_formed b -> nonnegative b = true ->
             well_formed (operation b) /\ forall v, contains b v -> contains (operation b) (f v)) ->
  well_formed a -> well_formed (operation a) /\ forall v, contains a v ->
  contains (operation a) (f (Rmax 0 v)).
Proof.
  intros E H W. destruct (nonnegative a) eqn:N.
  - destruct (H a W N) as [F S]. split; [exact F|]. intros v A.
    rewrite (Rmax_right _ _ (flagged_nonneg a v A N)). auto.
  - rewrite (E eq_refl). destruct (H _ (clipped_well_formed a) eq_refl) as [F S]. auto using clipped_sound.
Qed.

Theorem fast_h_above_sound a :
  well_formed a ->
  well_formed (fast_h_above a) /\ forall v, contains a v -> contains (fast_h_above a) (bennett_h (Rmax 0 v)).
Proof.
  apply (after_positive_part fast_h_above), flagged_h_above. unfold fast_h_above. intros ->. reflexivity.
Qed.

Theorem fast_h_below_sound a :
  well_formed a ->
  well_formed (fast_h_below a) /\ forall v, contains a v ->
  contains (fast_h_below a) (bennett_h (- Rmin 1 (Rmax 0 v))).
Proof.
  apply (after_positive_part fast_h_below (fun v => bennett_h (- Rmin 1 v))), flagged_h_below.
  unfold fast_h_below. intros ->. reflexivity.
Qed.
