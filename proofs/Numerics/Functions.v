(** The facts about ln and h that the kernels and the intervals rest on. No doubles appear here.

    - [ln_by_atanh]: ln ((1 + s) / (1 - s)) is 2 s + s^3 [atanh_series] (s^2), up to a tiny remainder.
    - [h_tangent], [h_rises], [h_falls]: h is convex, with its minimum at 0.
    - [h_cancellation]: away from 0, (1 + x) ln (1 + x) is at most 6.5 h(x).
    - [h_above_growth], [h_below_growth]: how a relative change of x changes h(x) and h(-x). *)
From Coq Require Import Reals Lra.
From Coquelicot Require Import Coquelicot.
From Interval Require Import Tactic.
From Tailbound.Probability Require Export Calculus.
#[local] Open Scope R_scope.

Definition atanh_series (z : R) : R :=
  2/3 + z * (2/5 + z * (2/7 + z * (2/9 + z * (2/11 + z * (2/13 + z * (2/15 + z * (2/17 + z * (2/19 +
  z * (2/21 + z * (2/23 + z * (2/25))))))))))).

Lemma atanh_remainder s :
  Rabs s <= 0.1717 ->
  Rabs (ln ((1 + s) / (1 - s)) - 2 * s - s ^ 3 * atanh_series (s ^ 2)) <= 1e-18 * s ^ 2 * Rabs s.
Proof.
  intros S. set (f := fun t => ln ((1 + t) / (1 - t)) - 2 * t - t ^ 3 * atanh_series (t ^ 2)).
  assert (Z : f 0 = 0) by (unfold f; replace ((1 + 0) / (1 - 0)) with 1 by field; rewrite ln_1; ring).
  change (Rabs (f s) <= 1e-18 * s ^ 2 * Rabs s). replace (f s) with (f s - f 0) by lra.
  replace (Rabs s) with (Rabs (s - 0)) by (f_equal; ring).
  apply (bounded_variation f (fun t => 2 * t ^ 24 / (1 - t ^ 2) * t ^ 2)). intros t. rewrite !Rminus_0_r.
  intros T.
  assert (B : -0.1717 <= t <= 0.1717) by (revert S T; split_Rabs; lra). split.
  - unfold f, atanh_series. auto_derive; [repeat split; [lra | interval] | field; repeat split; nra].
  - rewrite Rabs_mult, (Rabs_pos_eq (t ^ 2)) by apply pow2_ge_0.
    apply Rmult_le_compat; [apply Rabs_pos | apply pow2_ge_0 | interval | revert T; split_Rabs; nra].
Qed.

Theorem ln_by_atanh s :
  Rabs s <= 0.1717 ->
  exists q, ln ((1 + s) / (1 - s)) = 2 * s + s ^ 3 * q /\ Rabs (q - atanh_series (s ^ 2)) <= 1e-18.
Proof.
  intros S%atanh_remainder. destruct (Req_dec s 0) as [->|N].
  - exists (atanh_series (0 ^ 2)). replace ((1 + 0) / (1 - 0)) with 1 by field. rewrite ln_1. split_Rabs; lra.
  - exists ((ln ((1 + s) / (1 - s)) - 2 * s) / s ^ 3). split; [now field|].
    apply (Rmult_le_reg_r (Rabs (s ^ 3))); [now apply Rabs_pos_lt, pow_nonzero|]. rewrite <- Rabs_mult.
    replace (1e-18 * Rabs (s ^ 3)) with (1e-18 * s ^ 2 * Rabs s) by (rewrite <- RPow_abs, <- pow2_abs; ring).
    eapply Rle_trans; [right; apply (f_equal Rabs) | exact S]. now field.
Qed.

Lemma ln_below_line x : 0 < x -> ln x <= x - 1.
Proof. intros P. pose proof (exp_ineq1_le (ln x)). rewrite exp_ln in *; lra. Qed.

Lemma ln_monotone x y : 0 < x -> x <= y -> ln x <= ln y.
Proof. apply ln_le. Qed.

Lemma exp_monotone x y : x <= y -> exp x <= exp y.
Proof. intros [?%exp_increasing| ->]; lra. Qed.

Lemma ln1p_sign x : -1 < x -> (0 <= x -> 0 <= ln (1 + x)) /\ (x <= 0 -> ln (1 + x) <= 0).
Proof. intros. split; intros; rewrite <- ln_1; apply ln_le; lra. Qed.

Theorem h_tangent a x : -1 < a -> -1 <= x -> bennett_h a + ln (1 + a) * (x - a) <= bennett_h x.
Proof.
  intros A [X| <-]; unfold bennett_h; [|lra].
  assert (L : ln ((1 + a) / (1 + x)) <= (1 + a) / (1 + x) - 1)
    by (apply ln_below_line, Rdiv_lt_0_compat; lra).
  rewrite ln_div in L by lra. apply (Rmult_le_compat_l (1 + x)) in L; [|lra].
  replace ((1 + x) * ((1 + a) / (1 + x) - 1)) with (a - x) in L by (field; lra). lra.
Qed.

Lemma h_at_0 : bennett_h 0 = 0.
Proof. unfold bennett_h. rewrite Rplus_0_r, ln_1. ring. Qed.

Lemma h_nonneg x : -1 <= x -> 0 <= bennett_h x.
Proof. intros X. pose proof (h_tangent 0 x) as T. rewrite h_at_0, Rplus_0_r, ln_1 in T. lra. Qed.

Lemma h_rises a x : 0 <= a <= x -> bennett_h a <= bennett_h x.
Proof. intros. pose proof (h_tangent a x). pose proof (ln1p_sign a). nra. Qed.

Lemma h_falls a x : -1 <= x <= a -> a <= 0 -> bennett_h a <= bennett_h x.
Proof.
  intros. destruct (Req_dec a x) as [->|]; [lra|]. pose proof (h_tangent a x). pose proof (ln1p_sign a). nra.
Qed.

Lemma h_below_square x : -1 < x -> bennett_h x <= x ^ 2.
Proof. intros. pose proof (ln_below_line (1 + x)). unfold bennett_h. nra. Qed.

Lemma h_above_square x : -1 <= x <= 1 -> 5 / 16 * x ^ 2 <= bennett_h x.
Proof.
  intros X. destruct (Rle_or_lt 0 x) as [P|N].
  - apply Rle_trans with (2 := bennett_h_ge x P). apply -> Rle_div_r; [|lra].
    generalize (x ^ 2), (pow2_ge_0 x). intros. nra.
  - pose proof (h_tangent (x / 2) x). pose proof (h_tangent (x / 4) (x / 2)). pose proof (h_nonneg (x / 4)).
    pose proof (ln_below_line (1 + x / 2)). pose proof (ln_below_line (1 + x / 4)). nra.
Qed.

Theorem h_cancellation x :
  -1 + / 2 ^ 53 <= x <= -0.2928 \/ 0.414 <= x -> Rabs ((1 + x) * ln (1 + x)) <= 6.5 * bennett_h x.
Proof.
  unfold bennett_h. replace x with (1 + x - 1) at 8 by ring. intros X.
  assert (Y : / 2 ^ 53 <= 1 + x <= 0.7072 \/ 1.414 <= 1 + x <= 4 \/ 4 <= 1 + x) by lra.
  revert Y. generalize (1 + x). clear. intros y [Y|[Y|Y]].
  1, 2: apply Rminus_le; interval with (i_bisect y, i_depth 20).
  assert (1.3 <= ln y) by interval. rewrite Rabs_pos_eq; nra.
Qed.

Lemma ln_growth (f df : R -> R) K a b :
  0 < a <= b -> (forall x, a <= x <= b -> is_derive f x (df x) /\ 0 < f x /\ x * df x <= K * f x) ->
  ln (f b) - ln (f a) <= K * (ln b - ln a).
Proof.
  intros [A B] D. enough (K * ln a - ln (f a) <= K * ln b - ln (f b)) by lra.
  apply (increasing_by_derivative (fun x => K * ln x - ln (f x)) (fun x => (K * f x - x * df x) / (x * f x)));
    [easy| |];
    intros x X; destruct (D x X) as (F & P & G).
  - auto_derive; [repeat split; [lra | now exists (df x) | easy]|].
    replace (Derive _ x) with (df x) by (symmetry; now apply is_derive_unique). field. lra.
  - apply Rdiv_le_0_compat; nra.
Qed.

Lemma h_positive x : -1 <= x -> x <> 0 -> 0 < bennett_h x.
Proof.
  intros. pose proof (h_above_square x). pose proof (h_above_square 1). pose proof (h_rises 1 x).
  destruct (Rle_or_lt x 1); nra.
Qed.

Theorem h_above_growth a b : 0 < a <= b -> 0 <= ln (bennett_h b) - ln (bennett_h a) <= 2 * (ln b - ln a).
Proof.
  intros B. split; [apply -> Rminus_le_0; apply ln_le; [apply h_positive | apply h_rises]; lra|].
  apply (ln_growth bennett_h (fun x => ln (1 + x)) 2 a b B). intros x X.
  split; [unfold bennett_h; auto_derive; [|field]; lra|]. split; [apply h_positive; lra|].
  enough ((2 + 0) * ln (1 + 0) - 2 * 0 <= (2 + x) * ln (1 + x) - 2 * x) as E.
  { rewrite !Rplus_0_r, ln_1 in E. unfold bennett_h. lra. }
  apply (increasing_by_derivative (fun t => (2 + t) * ln (1 + t) - 2 * t) (fun t => bennett_h t / (1 + t)));
    [lra| |].
  - intros t T. unfold bennett_h. auto_derive; [|field]; lra.
  - intros t T. apply Rdiv_le_0_compat; [apply h_nonneg|]; lra.
Qed.

Lemma ln1p_above x : 0 <= x -> x <= (1 + x) * ln (1 + x).
Proof. intros. pose proof (h_nonneg x ltac:(lra)). unfold bennett_h in *. lra. Qed.

Theorem ln1p_growth a b : 0 < a <= b -> 0 <= ln (ln (1 + b)) - ln (ln (1 + a)) <= 1 * (ln b - ln a).
Proof.
  intros B. assert (P : forall x, 0 < x -> 0 < ln (1 + x)) by (intros x ?; pose proof (ln1p_above x); nra).
  split; [apply -> Rminus_le_0; apply ln_le; [apply P | apply ln_monotone]; lra|].
  apply (ln_growth (fun x => ln (1 + x)) (fun x => / (1 + x)) 1 a b B). intros x X.
  split; [auto_derive; [|field]; lra|]. split; [apply P; lra|].
  apply Rle_div_l; [|pose proof (ln1p_above x)]; lra.
Qed.

Theorem h_below_growth a b :
  0 < a <= b -> b <= 1 - / 2 ^ 53 -> 0 <= ln (bennett_h (- b)) - ln (bennett_h (- a)) <= 40 * (ln b - ln a).
Proof.
  intros B Top. split; [apply -> Rminus_le_0; apply ln_le; [apply h_positive | apply h_falls]; lra|].
  apply (ln_growth (fun x => bennett_h (- x)) (fun x => - ln (1 + - x)) 40 a b B). intros x X.
  split; [unfold bennett_h; auto_derive; [|field]; lra|]. split; [apply h_positive; lra|].
  destruct (Rle_or_lt x (1 / 2)).
  - pose proof (h_above_square (- x)). pose proof (h_nonneg (- x)). assert (- ln (1 + - x) <= 2 * x); [|nra].
    unfold bennett_h in *. nra.
  - assert (Y : / 2 ^ 53 <= 1 + - x <= 1 / 2) by lra. unfold bennett_h. set (y := 1 + - x) in *.
    enough (0 <= ln y * (1 + 39 * y) + 40 * (1 - y)) by (unfold y in *; lra).
    clearbody y. clear - Y. interval with (i_bisect y, i_depth 20).
Qed.
