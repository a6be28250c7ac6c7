(** The interval log and log1p of number/elementary.hpp enclose their values.

    - [fast_log_well_formed], [fast_log_sound], [fast_log1p_well_formed], [fast_log1p_sound]. *)
From Tailbound.Numerics Require Export Entropy FastExp.

Notation pad_down z := (fma (absolute z) (lit (-1) (-49)) z).
Notation pad_up z := (fma (absolute z) (lit 1 (-49)) z).
Notation smallest_normal := (lit 1 (-1022)).
Notation least_argument := (lit (-9007199254740991) (-53)).
Notation greatest_argument := (lit 1 1000).

Lemma is_smallest_normal : is smallest_normal (two (-1022)).
Proof. apply is_power. lia. Qed.

Lemma is_greatest_argument : is greatest_argument (two 1000).
Proof. apply is_power. lia. Qed.

Lemma is_least_argument : is least_argument (-1 + u).
Proof. apply (is_eq _ _ _ (is_lit (-9007199254740991) (-53) eq_refl)). linear. Qed.

Lemma padding z v L e :
  is z v -> Rabs L <= 710 -> 0 <= e <= 8 * eta -> Rabs (v - L) <= 8 * u * Rabs L + e ->
  (L = 0 -> e = 0 -> v = 0) /\
  exists l h, is (pad_down z) l /\ is (pad_up z) h /\ (v = 0 -> l = 0 /\ h = 0) /\
              -1.1 * Rabs L - 10 * eta <= l <= L - 6 * u * Rabs L + 10 * eta /\
              L + 6 * u * Rabs L - 10 * eta <= h <= 1.1 * Rabs L + 10 * eta.
Proof.
  intros Z B Small E. split; [intros -> ->; rewrite Rabs_R0 in E; linear|].
  pose proof (abs_range L). pose proof (abs_range v).
  assert (Rabs (Rabs v - Rabs L) <= 8 * u * Rabs L + e) by exact (Rle_trans _ _ _ (Rabs_triang_inv2 _ _) E).
  assert (S : sized z v 10) by (split; [exact Z | linear]).
  do 2 eexists. split; [mirror|]. split; [mirror|].
  split; [intros ->; rewrite Rabs_R0, !Rmult_0_l, Rplus_0_l, rnd_0; auto|].
  split; lazymatch goal with |- _ <= round _ _ _ ?t <= _ =>
    pose proof (rnd_error t (1.01 * Rabs L + 9 * eta) ltac:(linear)) end; linear.
Qed.

Lemma log_padded a y :
  is a y -> two (-1022) <= y ->
  exists l h, is (pad_down (kernel_log a)) l /\ is (pad_up (kernel_log a)) h /\ l <= ln y <= h.
Proof.
  intros A Y. destruct (kernel_log_error a y A Y) as (v & V & E). rewrite log_error_value in E.
  pose proof (is_range _ _ A). pose proof (Rabs_pos (ln y)).
  pose proof (ln_size y (is_format _ _ A) ltac:(linear)) as Size.
  assert (B : Rabs (ln y) <= 710) by (destruct Size as [->|[]]; [rewrite ln_1, Rabs_R0|]; lra).
  destruct (padding _ v (ln y) 0 V B ltac:(linear) ltac:(linear)) as (Zero & l & h & L & U & Same & Bounds).
  exists l, h. split; [exact L|]. split; [exact U|].
  destruct Size as [->|]; [rewrite ln_1 in *; lra | clear Zero Same; linear].
Qed.

(** The kernel runs at z, which is l itself, or for a point the clamped upper end. *)
Lemma log_lower_end l z
  (result := blend (less_equal smallest_normal l) (pad_down (kernel_log z)) minus_infinite) :
  proper l -> z = l \/ z = greater_of l smallest_normal ->
  proper result /\ forall v, lower l (Finite v) -> lower result (Finite (ln v)).
Proof.
  intros P Z. unfold result. clear result. pose proof is_smallest_normal as S.
  destruct (less_equal_spec _ l (is_proper _ _ S) P) as [G|_]; cbn [blend];
    [|split; [shape | intros; apply lower_infinite]].
  rewrite (ext_is _ _ S) in G. destruct (proper_cases l P) as [->|[->|[y L]]]; [|destruct G|].
  - split; [destruct Z as [-> | ->]; vm_compute; reflexivity | intros v [_ []]].
  - rewrite (ext_is _ _ L) in G. change (two (-1022) <= y) in G.
    assert (Y : is z y) by (destruct Z as [-> | ->];
      [exact L | rewrite <- (Rmax_left _ _ G); exact (is_greater_of _ _ _ _ L S)]).
    destruct (log_padded z y Y G) as (p & _ & Down & _ & B & _). split; [shape|]. intros v [_ V].
    rewrite (ext_is _ _ L) in V.
    apply (is_lower _ _ _ Down), (Rle_trans _ _ _ B), ln_monotone; [linear | exact V].
Qed.

Lemma log_upper_end h
  (result := blend (less h infinite) (pad_up (kernel_log (greater_of h smallest_normal))) infinite) :
  proper h -> proper result /\ forall v, 0 < v -> upper h (Finite v) -> upper result (Finite (ln v)).
Proof.
  intros P. unfold result. clear result. pose proof is_smallest_normal as S.
  destruct (less_spec h infinite P eq_refl) as [G|_]; cbn [blend];
    [|split; [shape | intros; apply upper_infinite]].
  set (y := real (ext_max (ext h) (Finite (two (-1022))))).
  assert (Y : is (greater_of h smallest_normal) y) by (apply is_ext; unfold y; clear y; order).
  destruct (log_padded _ y Y) as (_ & p & _ & Up & _ & B); [unfold y; clear - G; push_ext; by_cases|].
  split; [shape|].
  intros v V [_ U]. apply (is_upper _ _ _ Up), Rle_trans with (2 := B), (ln_monotone _ _ V).
  unfold y. clear - U G. push_ext. by_cases.
Qed.

Lemma fast_log_ends a :
  well_formed a -> exists z, (z = lo a \/ z = greater_of (lo a) smallest_normal) /\
  fast_log a = Fast (blend (less_equal smallest_normal (lo a)) (pad_down (kernel_log z)) minus_infinite)
                    (blend (less (hi a) infinite)
                      (pad_up (kernel_log (greater_of (hi a) smallest_normal))) infinite) false false.
Proof. intros. unfold fast_log. open_operands; eexists; (split; [|reflexivity]); auto. Qed.

Lemma fast_log_well_formed a : well_formed a -> well_formed (fast_log a).
Proof.
  intros W. destruct (fast_log_ends a W) as (z & Z & ->).
  split; fields; [exact (proj1 (log_lower_end _ z (lo_proper a W) Z))
    | exact (proj1 (log_upper_end _ (hi_proper a W))) | intros [=] ..].
Qed.

Theorem fast_log_sound a v : contains a v -> 0 < v -> contains (fast_log a) (ln v).
Proof.
  intros (W & L & U) V. split; [exact (fast_log_well_formed a W)|].
  destruct (fast_log_ends a W) as (z & Z & ->).
  fields. exact (conj (proj2 (log_lower_end _ z (proj1 L) Z) v L) (proj2 (log_upper_end _ (proj1 U)) v V U)).
Qed.

Lemma log1p_padded a x (z := entropy_log1p (kernel_entropy a)) :
  is a x -> -1 + u <= x <= two 1000 ->
  exists l h, is (pad_down z - smallest_normal) l /\ is (pad_up z + smallest_normal) h /\
  l <= ln (1 + x) <= h.
Proof.
  intros A X. destruct (kernel_entropy_error a x A ltac:(linear)) as (_ & v & _ & V & _ & E).
  rewrite log_error_value in E.
  apply ln1p_size in X. fold z in V. clearbody z. set (L := ln (1 + x)) in *. pose proof (abs_range L).
  destruct (padding z v L (8 * eta) V ltac:(lra) ltac:(linear) ltac:(lra)) as
    (_ & l & h & Down & Up & _ & Bl & Bh).
  assert (sized (pad_down z) l 10 /\ sized (pad_up z) h 10) as [] by (split; (split; [assumption | linear])).
  do 2 eexists. split; [mirror|]. split; [mirror|].
  pose proof (rnd_error (l - 1 * two (-1022)) (1.1 * Rabs L + two (-1021)) ltac:(linear)).
  pose proof (rnd_error (h + 1 * two (-1022)) (1.1 * Rabs L + two (-1021)) ltac:(linear)). linear.
Qed.

Notation log1p_at x :=
  (entropy_log1p (kernel_entropy (lesser_of (greater_of x least_argument) greatest_argument))).

Definition signed_log1p (a : fast) : fast :=
  Fast (blend (less_equal least_argument (lo a))
    (pad_down (log1p_at (lo a)) - smallest_normal) minus_infinite)
       (blend (less_equal (hi a) greatest_argument) (pad_up (log1p_at (hi a)) + smallest_normal) infinite)
         false false.

Lemma fast_log1p_ends a :
  well_formed a -> fast_log1p a = if nonnegative a then clipped (signed_log1p a) else signed_log1p a.
Proof. intros. unfold fast_log1p, clipped, signed_log1p. open_operands; reflexivity. Qed.

Lemma signed_log1p_sound a :
  well_formed a -> well_formed (signed_log1p a) /\ forall v, contains a v -> -1 < v ->
  contains (signed_log1p a) (ln (1 + v)).
Proof.
  intros [Pl Ph _ _]. pose proof is_least_argument as Least. pose proof is_greatest_argument as Greatest.
  destruct (clamp_spec _ _ _ _ _ Pl Least Greatest ltac:(linear)) as (x & X & Bx & _ & Below).
  destruct (clamp_spec _ _ _ _ _ Ph Least Greatest ltac:(linear)) as (y & Y & By & Above & _).
  destruct (log1p_padded _ x X Bx) as (l & _ & L & _ & El & _),
    (log1p_padded _ y Y By) as (_ & h & _ & H & _ & Eh).
  assert (W : well_formed (signed_log1p a)) by (unfold signed_log1p; formed).
  split; [exact W|]. intros v (_ & Lv%Below & Uv%Above) V. split; [exact W|]. unfold signed_log1p. fields.
  split.
  - destruct (less_equal_spec _ _ (is_proper _ _ Least) Pl) as [G|_]; [|apply lower_infinite].
    rewrite (ext_is _ _ Least) in G.
    apply (is_lower _ _ _ L), (Rle_trans _ _ _ El), ln_monotone; [linear|]. clear - G Lv.
    destruct Lv; by_cases.
  - destruct (less_equal_spec _ _ Ph (is_proper _ _ Greatest)) as [G|_]; [|apply upper_infinite].
    rewrite (ext_is _ _ Greatest) in G.
    apply (is_upper _ _ _ H), Rle_trans with (2 := Eh), ln_monotone; [lra|]. clear - G Uv.
    destruct Uv as [|[]]; by_cases.
Qed.

Lemma fast_log1p_well_formed a : well_formed a -> well_formed (fast_log1p a).
Proof.
  intros W. rewrite (fast_log1p_ends a W).
  destruct (nonnegative a); [exact (clipped_well_formed _) | exact (proj1 (signed_log1p_sound a W))].
Qed.

Theorem fast_log1p_sound a v : contains a v -> -1 < v -> contains (fast_log1p a) (ln (1 + v)).
Proof.
  intros A V. rewrite (fast_log1p_ends a (proj1 A)).
  pose proof (proj2 (signed_log1p_sound a (proj1 A)) v A V) as S.
  pose proof (flagged_nonneg a v A) as N. destruct (nonnegative a); [|exact S].
  apply (contains_eq _ _ _ (clipped_sound _ _ S)), Rmax_right, (ln1p_sign v V), N, eq_refl.
Qed.
