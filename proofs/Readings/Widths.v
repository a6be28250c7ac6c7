(** The bound exp(-2 x^2 / W) on a sum whose terms have squared widths that add up to W.

    Hoeffding's inequality for unequal ranges, Azuma's and McDiarmid's share it.

    - [widths_bound W s x]: the bound on the sides s. [widths_bound_valid]: it bounds the probability.
    - [widths_tail_computes]: the tree of hoeffding_sum_tail computes it. *)
From Tailbound Require Export Probability.Hoeffding Readings.Readings.

Definition sides (s : side) : R := match s with both => 2 | _ => 1 end.

Definition widths_bound (W : R) (s : side) (x : R) : R := when (W = 0) 0 (sides s * exp (- (2 * x ^ 2 / W))).

Lemma sides_positive s : 0 < sides s.
Proof. destruct s; simpl; lra. Qed.

Lemma ln_sides s delta :
  0 < delta -> ln (sides s / delta) = match s with both => - ln delta + ln 2 | _ => - ln delta end.
Proof.
  intros. unfold Rdiv. rewrite ln_mult, ln_Rinv by auto using sides_positive, Rinv_0_lt_compat.
  destruct s; simpl; rewrite ?ln_1; ring.
Qed.

Lemma deviation_of_sum {T} s n (X : nat -> T -> R) mu w e :
  (0 < n)%nat -> e <= deviation s (error false n X mu w) -> INR n * e <= deviation s (error true n X mu w).
Proof.
  intros Hn%lt_0_INR. replace (error true n X mu w) with (INR n * error false n X mu w).
  - destruct s; cbn [deviation]; try split_Rabs; nra.
  - unfold error, sample_mean. field. lra.
Qed.

Theorem widths_bound_valid {P : space} Z W s x :
  subgaussian P Z (sqrt W / 2) -> 0 <= W -> 0 < x ->
  Pr P (fun w => x <= deviation s (Z w)) <= widths_bound W s x.
Proof.
  intros S HW Hx.
  assert (One : forall Y, subgaussian P Y (sqrt W / 2) -> Pr P (fun w => x <= Y w) <= widths_bound W upper x).
  { intros Y SY. unfold widths_bound.
    case_when; [right | rewrite Rmult_1_l; apply tail_of_widths; easy || lra].
    apply subgaussian_zero_tail; [|easy]. apply (subgaussian_ext _ _ _ _ SY); [easy|]. subst. rewrite sqrt_0.
    lra. }
  assert (Opposite : subgaussian P (fun w => - Z w) (sqrt W / 2)).
  { apply (subgaussian_ext _ _ _ _ (subgaussian_scale (-1) _ _ S)); intros; try split_Rabs; lra. }
  apply One in S, Opposite. destruct s; try easy. apply (Rle_trans _ _ _ (Pr_both_sides Z x)).
  revert S Opposite. unfold widths_bound. case_when; simpl; lra.
Qed.

Lemma widths_bound_beyond W s delta x :
  0 <= W -> 0 < delta <= 1 -> sqrt (W * ln (sides s / delta) / 2) <= x -> widths_bound W s x <= delta.
Proof.
  intros HW D Beyond. pose proof (sides_positive s). unfold widths_bound. case_when; [lra|].
  assert (0 <= ln (sides s / delta)) as N
    by (rewrite ln_sides by lra; apply log_inverse_nonneg in D; destruct s; sign).
  replace delta with (sides s * exp (- ln (sides s / delta)))
    by (rewrite exp_Ropp, exp_ln by sign; field; lra).
  apply Rmult_le_compat_l, exp_le, Ropp_le_contravar; [lra|]. set (L := ln _) in *.
  assert (W * (2 * x ^ 2 / W) = 2 * x ^ 2) by (field; lra).
  pose proof (sqrt_pos (W * L / 2)). assert (sqrt (W * L / 2) ^ 2 = W * L / 2) by (apply pow2_sqrt; sign).
  apply (Rmult_le_reg_l W); nra.
Qed.

Lemma widths_tail_computes f (call : side -> list argument) s epsilon gap squares e x W :
  (forall s, let one := Neg (Div (Mul (Int 2) (Square gap)) squares) in
     tree_for f (call s) = capped false epsilon (LessEqual squares (Int 0))
       (Exp match s with both => Add one Ln2 | _ => one end)) ->
  0 <= W -> computes (call s) epsilon (Finite e) -> (0 < e -> computes (call s) gap (Finite x)) ->
  computes (call s) squares (Finite W) ->
  computes (call s) (tree_for f (call s)) (Finite (when (e <= 0) 1 (Rmin 1 (widths_bound W s x)))).
Proof.
  intros Tree. rewrite Tree. generalize (call s). intros args HW E X Squares.
  assert (Zero : decides args (LessEqual squares (Int 0)) (W = 0)).
  { intros i y. destruct (Squares i y) as [D V]. cbn [settled holds defined value]. rewrite V. cbn. intuition lra. }
  assert (0 < sides s * exp (- (2 * x ^ 2 / W))) by (destruct s; cbn [sides]; sign).
  apply capped_tail; [easy | |]; intros Hx%X; unfold widths_bound.
  - apply (decides_iff _ _ _ _ Zero). case_when; lra.
  - case_when; [easy|]. intros _. destruct s; cbn [sides]; combine; rewrite ?exp_plus, ?exp_ln; lra.
Qed.
