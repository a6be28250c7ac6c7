(** A polynomial that gives the normal tail Q to 53 bits on all of [0, infinity). No doubles appear here.

    exp (x^2 / 2) Q(x) solves x A - A' = 1 / sqrt (2 pi), and a bounded A that nearly does so is near it.

    - [near_by_residual]: that principle.
    - [reference_error]: it holds of [reference], which has more terms than the kernel's polynomial. The
      kernel's own residual is too large for the principle, so the kernel is compared with this one.
    - [log_normal_tail_slope]: ln Q falls no faster than x + 1. *)
From Coq Require Import Reals Lra List.
From Coquelicot Require Import Coquelicot.
From Interval Require Import Tactic.
From Tailbound.Probability Require Export NormalTail.
From Tailbound.Numerics Require Export Functions.
Import ListNotations.
#[local] Open Scope R_scope.

Lemma nonneg_by_decay (f df : R -> R) x :
  0 <= x -> (forall t, x <= t -> is_derive f t (df t) /\ df t <= 0 /\ -2 * exp (- t ^ 2 / 2) <= f t) ->
  0 <= f x.
Proof.
  intros X D. apply Rnot_lt_le. intros N. set (t := x + 4 / - f x).
  assert (T : 0 < 4 / - f x) by (apply Rdiv_lt_0_compat; lra).
  assert (Falls : - f x <= - f t).
  { apply (increasing_by_derivative (fun s => - f s) (fun s => - df s)); [unfold t; lra | |];
      intros s [(? & ? & _)%D _];
      [now apply (is_derive_opp f) | lra]. }
  destruct (D t ltac:(unfold t; lra)) as (_ & _ & Small). pose proof (exp_ineq1_le (t ^ 2 / 2)).
  assert (E : exp (- t ^ 2 / 2) * exp (t ^ 2 / 2) = 1) by (rewrite <- exp_plus, <- exp_0; f_equal; field).
  assert (4 / - f x * - f x = 4) by (field; lra). assert (Far : 4 / - f x <= exp (t ^ 2 / 2)).
  { pose proof (pow2_ge_0 (t - 1)). unfold t in *. lra. }
  clearbody t. revert dependent T. generalize dependent (4 / - f x). intros. nra.
Qed.

Ltac tail_derivative :=
  match goal with |- context [Derive (fun s => normal_tail s) ?t] =>
    replace (Derive (fun s => normal_tail s) t) with (- normal_density t)
      by (symmetry; apply is_derive_unique, normal_tail_derivative)
  end.

Lemma tail_derivable t : ex_derive normal_tail t.
Proof. eexists. apply normal_tail_derivative. Qed.

Theorem near_by_residual (A dA : R -> R) e x :
  0 <= e <= 1 -> 0 <= x ->
  (forall t, 0 <= t -> is_derive A t (dA t) /\ Rabs (A t) <= 1 /\
    Rabs ((t * A t - dA t) * sqrt (2 * PI) - 1) <= e) ->
  Rabs (A x * exp (- x ^ 2 / 2) - normal_tail x) <= e * normal_tail x.
Proof.
  intros E X D. pose proof sqrt_two_pi_pos.
  enough (S : forall s, s = 1 \/ s = -1 ->
    0 <= s * (A x * exp (- x ^ 2 / 2) - normal_tail x) + e * normal_tail x).
  { pose proof (S 1). pose proof (S (-1)). apply Rabs_le. lra. }
  intros s S.
  apply (nonneg_by_decay (fun t => s * (A t * exp (- t ^ 2 / 2) - normal_tail t) + e * normal_tail t)
    (fun t => - (s * ((t * A t - dA t) * sqrt (2 * PI) - 1) + e) * normal_density t) x X).
  intros t T. destruct (D t ltac:(lra)) as (DA & Size%Rabs_le_between & Residual%Rabs_le_between).
  split; [|split].
  - auto_derive; [repeat split; apply tail_derivable || now exists (dA t)|]. tail_derivative.
    replace (Derive _ t) with (dA t) by (symmetry; now apply is_derive_unique). unfold normal_density.
    replace (- (t * (t * 1)) * / 2) with (- t ^ 2 / 2) by field. field. lra.
  - pose proof (normal_density_pos t). destruct S as [-> | ->]; nra.
  - pose proof (normal_tail_le_exp t ltac:(lra)). pose proof (normal_tail_range t).
    destruct S as [-> | ->]; nra.
Qed.

Fixpoint horner (cs : list R) (y : R) : R := match cs with [] => 0 | c :: rest => c + y * horner rest y end.
Fixpoint slope (cs : list R) (y : R) : R :=
  match cs with [] => 0 | _ :: rest => horner rest y + y * slope rest y end.

Lemma horner_derivative cs y : is_derive (horner cs) y (slope cs y).
Proof.
  induction cs as [|c rest IH]; cbn [horner slope]; auto_derive; try easy; [now exists (slope rest y)|].
  replace (Derive _ y) with (slope rest y) by (symmetry; now apply is_derive_unique). ring.
Qed.

Definition grain : R := / 2 ^ 66.

(** Chebyshev interpolation at 26 points, in the variable of the kernel. Nothing rests on how it was found. *)
Definition reference : list R :=
  map (fun c => c * grain)
    [11351285865612440154; 9819312593549747874; 7309420748855374384; 4626932719790012466;
     2435270769356150397; 1020011071159395759; 306881020195813435; 44174444028956417; -11774473968889416;
     -8041289754020489; -876232105897863; 734363832951319; 246177043964186; -58729825816604;
     -40887802810672; 4932674897364; 6438729466913; -584583391996; -1038550871038; 117525717775;
     165825019423; -28250105392; -22619319062; 5414151628; 1838031763; -551865490].

Lemma reference_range y : -1 <= y <= 1 -> 0.0795 <= horner reference y <= 0.51.
Proof. intros. cbv [horner reference map grain]. interval with (i_bisect y, i_autodiff y). Qed.

Definition residual (cs : list R) (y : R) : R :=
  let t := (y + 1) / 2 in (5 - 5 * t) * horner cs y + t * t / 5 * (horner cs y + 2 * t * slope cs y).

(** Expanding first does the cancellation exactly, which leaves Interval little to do. *)
Lemma reference_residual y : -1 <= y <= 1 -> Rabs (residual reference y * sqrt (2 * PI) - 1) <= / 2 ^ 53.
Proof.
  intros Y. assert (Flat : Rabs (residual reference y - residual reference 0) <= 3e-17).
  { cbv [residual horner slope reference map]. set (change := _ - _).
    eassert (E : change = _) by (unfold change; field_simplify; reflexivity).
    rewrite E. clear E change. unfold grain. interval with (i_bisect y, i_taylor y). }
  assert (Centre : Rabs (residual reference 0 * sqrt (2 * PI) - 1) <= 3e-17).
  { cbv [residual horner slope reference map grain]. rewrite !Rmult_0_l. interval with (i_prec 80). }
  assert (0 <= sqrt (2 * PI) <= 2.51) by (split; interval). apply Rabs_le_between in Flat, Centre.
  apply Rabs_le. nra.
Qed.

Lemma ratio_range x : 0 <= x -> 0 < 5 / (x + 5) <= 1.
Proof. intros. split; [apply Rdiv_lt_0_compat | apply Rle_div_l]; lra. Qed.

Theorem reference_error x (t := 5 / (x + 5)) :
  0 <= x ->
  Rabs (t * horner reference (2 * t - 1) * exp (- x ^ 2 / 2) - normal_tail x) <= / 2 ^ 53 * normal_tail x.
Proof.
  intros X. unfold t. clear t. generalize reference_range, reference_residual. generalize reference.
  intros cs Range Residual.
  apply (near_by_residual (fun x => let t := 5 / (x + 5) in t * horner cs (2 * t - 1))
    (fun x => let t := 5 / (x + 5) in
      - (t * t / 5) * (horner cs (2 * t - 1) + 2 * t * slope cs (2 * t - 1)))); [lra | exact X|].
  intros s S. pose proof (ratio_range s S) as T. cbv zeta in *. set (y := 2 * (5 / (s + 5)) - 1).
  assert (Y : -1 <= y <= 1) by (unfold y; lra). split; [|split].
  - auto_derive; [repeat split; try lra; eexists; apply horner_derivative|].
    change (2 * (5 * / (s + 5)) + - (1)) with y.
    replace (Derive _ y) with (slope cs y) by (symmetry; apply is_derive_unique, horner_derivative). field.
    lra.
  - specialize (Range y Y). apply Rabs_le. nra.
  - apply Rle_trans with (2 := Residual y Y). right. do 3 f_equal. unfold residual.
    generalize (horner cs y), (slope cs y). intros. unfold y. field. lra.
Qed.

Lemma density_below_tail x : 0 <= x -> normal_density x <= (x + 1) * normal_tail x.
Proof.
  intros X. pose proof sqrt_two_pi_pos. rewrite Rmult_comm. apply -> Rle_div_l; [|lra]. apply <- Rminus_le_0.
  apply (nonneg_by_decay (fun t => normal_tail t - normal_density t / (t + 1))
    (fun t => - (t * normal_density t / (t + 1) ^ 2)) x X).
  intros t T. pose proof (normal_density_pos t). split; [|split].
  - unfold normal_density at 1. auto_derive; [repeat split; apply tail_derivable || lra|]. tail_derivative.
    unfold normal_density.
    replace (- (t * (t * 1)) * / 2) with (- t ^ 2 / 2) by field. field. lra.
  - enough (0 <= t * normal_density t / (t + 1) ^ 2) by lra. apply Rdiv_le_0_compat; nra.
  - pose proof (normal_tail_range t). pose proof (exp_pos (- t ^ 2 / 2)).
    assert (1 <= sqrt (2 * PI)) by interval.
    enough (normal_density t / (t + 1) <= exp (- t ^ 2 / 2)) by lra. apply Rle_div_l; [lra|].
    apply Rle_div_l; [lra|].
    rewrite Rmult_assoc. rewrite <- (Rmult_1_r (exp _)) at 1. apply Rmult_le_compat_l; nra.
Qed.

Theorem log_normal_tail_slope v a :
  0 <= v <= a -> ln (normal_tail v) <= ln (normal_tail a) + (a + 1) * (a - v).
Proof.
  intros V. enough (ln (normal_tail v) + (a + 1) * v <= ln (normal_tail a) + (a + 1) * a) by lra.
  apply (increasing_by_derivative (fun t => ln (normal_tail t) + (a + 1) * t)
    (fun t => a + 1 - normal_density t / normal_tail t));
    [lra | |]; intros t T; pose proof (normal_tail_range t).
  - auto_derive; [repeat split; apply tail_derivable || lra|]. tail_derivative. field. lra.
  - pose proof (density_below_tail t ltac:(lra)). apply -> Rminus_le_0. apply Rle_div_l; nra.
Qed.
