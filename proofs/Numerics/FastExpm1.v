(** exp x - 1, in special/expm1.hpp.

    - [kernel_expm1_error]: for every double up to 700 the kernel is within 3/4 of [expm1_error]. Underflow
      adds at most 8 [eta].
    - [fast_expm1_sound]: the interval is well formed, and encloses the value. *)
From Coquelicot Require Import Coquelicot.
From Gappa Require Import Gappa_tactic.
From Interval Require Import Tactic.
From Tailbound.Numerics Require Export FastLog.
From Tailbound.Generated Require Export Expm1Operations.

#[global] Strategy 800 [excess_polynomial].
#[global] Strategy 550 [kernel_expm1].

Lemma expm1_error_value : B2R expm1_error = 32 * u.
Proof. unfold expm1_error. rewrite (proj2 (is_power (-48) ltac:(lia))). linear. Qed.

Lemma by_slope (f : R -> R) x e :
  Rabs x <= 1 -> f 0 = 0 -> (forall t, -1 <= t <= 1 -> exists d, is_derive f t d /\ Rabs d <= e) ->
  Rabs (f x) <= e * Rabs x.
Proof.
  intros X Zero D. generalize (bounded_variation f (Derive f) e 0 x). rewrite Zero, !Rminus_0_r. intros B.
  apply B.
  intros t T. rewrite Rminus_0_r in T. destruct (D t) as (d & F & E); [apply Rabs_le_inv; lra|].
  rewrite (is_derive_unique _ _ _ F). exact (conj F E).
Qed.

Lemma excess_polynomial_error a x :
  is a x -> Rabs x <= 1 ->
  exists p, is (excess_polynomial a) p /\ Rabs p <= 0.75 /\
  Rabs (x + x * x * p - (exp x - 1)) <= 4 * u * Rabs x.
Proof.
  intros A X. assert (S : sized a x 0) by exact (conj A X).
  eexists. split; [unfold excess_polynomial; mirror|]. clear A S.
  lazymatch goal with |- Rabs ?p <= _ /\ _ => let P := unrounded p x x in
    assert (Roundings : Rabs (p - P) <= 2 * two (-53)) by gappa;
      assert (Size : Rabs P <= 0.74) by (clear Roundings; interval);
    assert (Distance : Rabs (x + x * x * P - (exp x - 1)) <= 2 * u * Rabs x);
      [|revert Roundings Size Distance; generalize p, P]
  end.
  - clear Roundings Size.
    lazymatch goal with |- Rabs ?t <= _ => lazymatch eval pattern x in t with ?f _ =>
      apply (by_slope f x _ X) end end.
    + rewrite exp_0, !Rmult_0_l. ring.
    + intros t T. eexists. split; [auto_derive; [trivial | reflexivity]|].
      interval with (i_bisect t, i_taylor t, i_degree 18, i_prec 70).
  - intros p P Roundings Size Distance.
    pose proof (abs_product _ _ _ _ (abs_product x _ _ _ (Rle_refl _) X) Roundings). split; linear.
Qed.

Lemma expm1_near x : Rabs x <= 1 -> Rabs x <= 2 * Rabs (exp x - 1).
Proof.
  pose proof (exp_ineq1_le x). pose proof (exp_ineq1_le (- x)). pose proof (exp_pos x).
  assert (exp x * exp (- x) = 1) by (rewrite <- exp_plus, Rplus_opp_r; apply exp_0). split_Rabs; nra.
Qed.

Lemma expm1_far x : 1 < Rabs x -> exp x <= 1.6 * Rabs (exp x - 1) /\ 0.6 <= Rabs (exp x - 1).
Proof.
  intros X. assert (x <= -1 \/ 1 <= x) as [L|G] by (split_Rabs; lra); clear X;
    [assert (exp x <= 0.37) by interval | assert (2.7 <= exp x) by interval]; split_Rabs; lra.
Qed.

Theorem kernel_expm1_error a x :
  is a x -> x <= 700 ->
  exists v, is (kernel_expm1 a) v /\
  Rabs (v - (exp x - 1)) <= 3 / 4 * B2R expm1_error * Rabs (exp x - 1) + 8 * eta.
Proof.
  intros A X. rewrite expm1_error_value. unfold kernel_expm1. cbv zeta. pose proof (abs_range (exp x - 1)).
  rewrite (less_equal_is _ _ _ _ (is_absolute _ _ A) is_one). case Rle_bool_spec; intros B; cbn [blend].
  - destruct (excess_polynomial_error a x A B) as (p & P & Size & Error). pose proof (expm1_near x B).
    assert (sized a x 0 /\ sized (excess_polynomial a) p 0) as [] by (split; (split; [assumption | linear])).
    eexists. split; [mirror|]. pose proof (abs_product x _ _ _ (Rle_refl _) B) as Square.
    pose proof (abs_product _ _ _ _ (rnd_error _ _ Square) Size).
    pose proof (abs_product _ _ _ _ Square Size). pose proof (Rabs_pos x).
    pose proof (rnd_error (rnd (x * x) * p) (0.76 * Rabs x + eta) ltac:(linear)).
    pose proof (rnd_error (x + rnd (rnd (x * x) * p)) (1.01 * Rabs (exp x - 1) + 3 * eta) ltac:(linear)).
    linear.
  - destruct (expm1_far x B). pose proof (is_greater_of _ _ _ _ A (is_lit (-1) 6 eq_refl)) as Y.
    assert (exp (-1 * two 6) <= 0.01 * u) by interval. pose proof (exp_pos x).
    assert (Clamp : Rabs (Rmax x (-1 * two 6)) <= 700 /\
      exp x <= exp (Rmax x (-1 * two 6)) <= exp x + 0.01 * u).
    { apply Rmax_case_strong; intros L; pose proof (exp_monotone _ _ L); (split; linear). }
    set (y := Rmax _ _) in *. clearbody y. destruct Clamp as [By Close].
    assert (exp y <= two 1011) by (clear - By; interval).
    destruct (kernel_exp_error _ y Y ltac:(lra)) as (m & n & M & K & N & Bm & Error).
    rewrite exp_error_value in Error.
    pose proof (rounds_scale _ _ _ _ M K N ltac:(right; rewrite Rabs_pos_eq; linear)) as Scaled.
    set (z := m * two n) in *. clearbody z. apply rounds_is in Scaled; [|linear]. set (s := scale _ _) in *.
    clearbody s.
    pose proof (rnd_error z (1.001 * exp y) ltac:(linear)).
    assert (sized s (rnd z) 1012) by (split; [exact Scaled | linear]).
    eexists. split; [mirror|].
    pose proof (rnd_error (rnd z - 1 * two 0) (1.01 * Rabs (exp x - 1)) ltac:(linear)). linear.
Qed.

Lemma infinite_drop v s e y z w :
  is v y -> is s z -> 0 < z -> is e w -> (v - fma s infinite e)%D = minus_infinite.
Proof.
  intros [V _] S P [E _]. pose proof (positive_unsigned _ _ S P) as U. destruct S as [S <-].
  destruct s as [| | |[]]; try discriminate; [cbn in P; lra|].
  destruct e; try discriminate E; destruct v; try discriminate V; reflexivity.
Qed.

Section Ends.
Context (a : binary64) (x : R) (A : is a x) (X : x <= 700).
Let value := kernel_expm1 a.
Let error := fma (absolute value) (lit 1 (-48)) smallest_normal.

Lemma padded_value :
  exists v e, sized value v 1012 /\ sized error e 1012 /\
  Rabs (v - (exp x - 1)) <= 24 * u * Rabs (exp x - 1) + 8 * eta /\
              30 * u * Rabs (exp x - 1) + two (-1023) <= e <= Rabs (exp x - 1) + two (-1021).
Proof.
  destruct (kernel_expm1_error a x A X) as (v & V & E). rewrite expm1_error_value in E.
  pose proof (abs_range (exp x - 1)).
  assert (Rabs (exp x - 1) <= two 1011) by (clear - X; interval).
  pose proof (Rle_trans _ _ _ (Rabs_triang_inv2 _ _) E).
  assert (S : sized value v 1012) by (split; [exact V | linear]).
  eassert (Ie : is error _) by (unfold error; mirror).
  pose proof (Rabs_pos v).
  lazymatch type of Ie with is _ (rnd ?t) => pose proof (rnd_error t t ltac:(linear)) end.
  eexists v, _. split; [exact S|]. split; [split; [exact Ie|]|split]; linear.
Qed.

Lemma expm1_upper_end : exists h, is (value + error) h /\ exp x - 1 <= h.
Proof.
  destruct padded_value as (v & e & V & E & Error & Pad). pose proof (abs_range (exp x - 1)). eexists.
  split; [mirror|].
  pose proof (rnd_error (v + e) (2.1 * Rabs (exp x - 1) + two (-1020)) ltac:(linear)). linear.
Qed.

Lemma expm1_lower_end l w :
  lower l (Finite w) ->
  lower (greater_of (value - fma (greater_of (value + lit 1 0) (lit 1 0))
    (greater_of (a - l) zero * lit 17 (-4)) error) (lit (-1) 0))
        (Finite (exp w - 1)).
Proof.
  intros L. destruct padded_value as (v & e & V & E & Error & Pad). pose proof (abs_range (exp x - 1)).
  pose proof (exp_pos x).
  pose proof (is_integer (-1) ltac:(lia)) as Floor. pose proof (exp_pos w).
  assert (Gone : lower (greater_of minus_infinite (lit (-1) 0)) (Finite (exp w - 1)))
    by (apply (is_lower _ _ _ Floor); lra).
  eassert (S : is (value + lit 1 0) _) by mirror. apply (fun S => is_greater_of _ _ _ _ S is_one) in S.
  pose proof (rnd_error (v + 1 * two 0) (1.01 * Rabs (exp x - 1) + 1.01) ltac:(linear)) as Rounded.
  set (s := Rmax _ 1) in S.
  assert (Bs : 0.999 * exp x <= s /\ 1 <= s <= 2 * Rabs (exp x - 1) + 2).
  { unfold s. assert (Rabs (exp x - 1) <= exp x + 1) by linear. apply Rmax_case_strong; intros; linear. }
  clearbody s. clear Rounded. set (slope := greater_of (value + _) _) in *. clearbody slope.
  destruct V as [V _], E as [E _].
  pose proof (infinite_drop _ _ _ _ _ _ V S ltac:(lra) E) as Infinite.
  destruct (gap_spec a x l A (proj1 L)) as [[-> _]|(d & D & P & _ & Covers)].
  { replace (infinite * lit 17 (-4))%D with infinite by (vm_compute; reflexivity). rewrite Infinite.
    exact Gone. }
  specialize (Covers w L). pose proof (rnd_error (d * (17 * two (-4))) (1.07 * d) ltac:(linear)) as Width.
  pose proof (rnd_nonneg (d * (17 * two (-4))) ltac:(linear)) as Pw.
  destruct (rounds_multiply _ _ _ _ D (is_lit 17 (-4) eq_refl)) as [W|_ ->|? _];
    [|rewrite Infinite; exact Gone | exfalso; linear].
  set (width := rnd (d * _)) in *. clearbody width. assert (0 <= s * width) by nra. clear Infinite.
  pose proof (rnd_error (s * width + e) (s * width + e) ltac:(linear)).
  destruct (rounds_fma _ _ _ _ S W _ _ E) as [F|_ ->|? _]; [| |exfalso; linear].
  2:{ replace (value - infinite)%D with minus_infinite; [exact Gone|]. destruct V as [V _]. revert V.
  generalize value. intros [] ?; discriminate || reflexivity. }
  set (drop := rnd (s * width + e)) in *. clearbody drop.
  pose proof (rnd_error (v - drop) (1.01 * Rabs (exp x - 1) + 8 * eta + drop) ltac:(linear)).
  destruct (rounds_subtract _ _ _ _ V F) as [Result|? _|_ ->]; [| |exact Gone].
  2:{ pose proof (is_range _ _ V). pose proof (rnd_at_most (v - drop) v (is_format _ _ V) ltac:(linear)).
  exfalso. linear. }
  apply (is_lower _ _ _ (is_greater_of _ _ _ _ Result Floor)), Rmax_lub; [|lra].
  replace (exp w) with (exp x * exp (w - x)) by (rewrite <- exp_plus; f_equal; ring).
  pose proof (exp_ineq1_le (w - x)).
  assert (exp x * (1 - d * (1 + 2 * u)) <= exp x * exp (w - x)) by (apply Rmult_le_compat_l; lra).
  assert (s * (1.06 * d - eta) <= s * width) by (apply Rmult_le_compat_l; linear).
  assert (0 <= 0.999 * exp x * d <= s * d) by nra.
  assert (s * eta <= (2 * Rabs (exp x - 1) + 2) * two (-1075)) by (apply Rmult_le_compat; linear). linear.
Qed.
End Ends.

Definition expm1_point (h : binary64) : binary64 :=
  greater_of (lesser_of h (lit 175 2)) (lit (-9007199254740991) 971).

Lemma expm1_point_spec h :
  proper h -> exists x, is (expm1_point h) x /\ x <= 700 /\ forall v, upper h (Finite v) ->
  less_equal h (lit 175 2) = true -> v <= x.
Proof.
  intros P. pose proof (is_eq _ _ 700 (is_lit 175 2 eq_refl) ltac:(linear)) as Top.
  pose proof (is_lit (-9007199254740991) 971 eq_refl) as Bottom.
  set (b := _ * two 971) in Bottom. assert (b <= 0) by (unfold b; linear). clearbody b.
  exists (real (ext_max (ext_min (ext h) (Finite 700)) (Finite b))).
  split; [apply is_ext; unfold expm1_point; order|].
  split; [by_cases|]. intros v [_ V].
  destruct (less_equal_spec _ _ P (is_proper _ _ Top)); [intros _; order | discriminate].
Qed.

Definition signed_expm1 (a : fast) : fast :=
  let t := expm1_point (hi a) in
  let error := fma (absolute (kernel_expm1 t)) (lit 1 (-48)) smallest_normal in
  let slope := greater_of (kernel_expm1 t + lit 1 0) (lit 1 0) in
  Fast (greater_of (kernel_expm1 t - fma slope (greater_of (t - lo a) zero * lit 17 (-4)) error) (lit (-1) 0))
       (blend (less_equal (hi a) (lit 175 2)) (kernel_expm1 t + error) infinite) false false.

Lemma fast_expm1_ends a : fast_expm1 a = if nonnegative a then clipped (signed_expm1 a) else signed_expm1 a.
Proof. unfold fast_expm1, clipped, signed_expm1, expm1_point, kernel_expm1. fields. reflexivity. Qed.

Lemma signed_expm1_sound a :
  well_formed a -> well_formed (signed_expm1 a) /\ forall v, contains a v ->
  contains (signed_expm1 a) (exp v - 1).
Proof.
  intros (x & T & X & Above)%hi_proper%expm1_point_spec. destruct (expm1_upper_end _ x T X) as (h & H & B).
  pose proof (is_integer (-1) ltac:(lia)).
  assert (W : well_formed (signed_expm1 a)) by (unfold signed_expm1; cbv zeta; formed).
  split; [exact W|]. intros v (_ & L & U). split; [exact W|]. unfold signed_expm1. fields.
  split; [exact (expm1_lower_end _ x T X _ v L)|].
  destruct (less_equal _ _); [|apply upper_infinite]. apply (is_upper _ _ _ H).
  pose proof (exp_monotone _ _ (Above v U eq_refl)). lra.
Qed.

Theorem fast_expm1_sound a :
  well_formed a -> well_formed (fast_expm1 a) /\ forall v, contains a v ->
  contains (fast_expm1 a) (exp v - 1).
Proof.
  intros [W S]%signed_expm1_sound. rewrite fast_expm1_ends. pose proof (flagged_nonneg a) as N.
  destruct (nonnegative a); [|exact (conj W S)]. split; [exact (clipped_well_formed _)|]. intros v A.
  apply (contains_eq _ _ _ (clipped_sound _ _ (S v A))), Rmax_right. pose proof (N v A eq_refl).
  pose proof (exp_ineq1_le v). lra.
Qed.
