(** Inequalities between elementary functions, on which the exponential bounds rest.

    - [increasing_by_derivative], [nonneg_by_second_derivative]: how they are proved.
    - [exp_convex]: exp lies below its chords.
    - [bernoulli_mgf_le], [exp_below_line]: the analytic core of Hoeffding's lemma.
    - [exp_below_parabola]: the analytic core of Bennett's and Freedman's inequalities.
    - [bennett_h], [bennett_h_ge]: h, and the bound on it that gives Bernstein's inequality. *)
From Coq Require Import Reals Lra.
From Coquelicot Require Import Coquelicot.
#[local] Open Scope R_scope.

Lemma mean_value_theorem (f df : R -> R) a b :
  a <= b -> (forall x, a <= x <= b -> is_derive f x (df x)) ->
  exists c, a <= c <= b /\ f b - f a = df c * (b - a).
Proof.
  intros [L| ->] D; [|exists b; lra].
  destruct (MVT_cor2 f df a b L) as (c & ? & ?); [intros; now apply is_derive_Reals, D | exists c; lra].
Qed.

Lemma increasing_by_derivative (f df : R -> R) a b :
  a <= b -> (forall x, a <= x <= b -> is_derive f x (df x)) -> (forall x, a <= x <= b -> 0 <= df x) ->
  f a <= f b.
Proof. intros L D N. destruct (mean_value_theorem f df a b L D) as (c & ?%N & ?). nra. Qed.

(** A convex function that touches the axis at 0 stays above it. *)
Lemma nonneg_by_second_derivative (f df ddf : R -> R) a b :
  (forall x, a <= x <= b -> is_derive f x (df x)) -> (forall x, a <= x <= b -> is_derive df x (ddf x)) ->
  (forall x, a <= x <= b -> 0 <= ddf x) -> f 0 = 0 -> df 0 = 0 -> a <= 0 <= b ->
  forall x, a <= x <= b -> 0 <= f x.
Proof.
  intros D DD N F0 D0 Z x Hx.
  assert (M : forall s t, a <= s -> s <= t -> t <= b -> df s <= df t).
  { intros. apply (increasing_by_derivative df ddf); [easy | intros; apply DD | intros; apply N]; lra. }
  destruct (Rle_or_lt 0 x).
  - destruct (mean_value_theorem f df 0 x) as (c & ? & ?); [easy | intros; apply D; lra|].
    assert (df 0 <= df c) by (apply M; lra). nra.
  - destruct (mean_value_theorem f df x 0) as (c & ? & ?); [lra | intros; apply D; lra|].
    assert (df c <= df 0) by (apply M; lra). nra.
Qed.

Lemma exp_tangent a x : exp a * (1 + (x - a)) <= exp x.
Proof.
  replace x with (a + (x - a)) at 2 by ring. rewrite exp_plus.
  apply Rmult_le_compat_l; [left; apply exp_pos | apply exp_ineq1_le].
Qed.

Lemma exp_convex t x y : 0 <= t <= 1 -> exp ((1 - t) * x + t * y) <= (1 - t) * exp x + t * exp y.
Proof.
  intros Ht. set (a := (1 - t) * x + t * y). pose proof (exp_tangent a x). pose proof (exp_tangent a y).
  replace (exp a) with ((1 - t) * (exp a * (1 + (x - a))) + t * (exp a * (1 + (y - a))))
    by (generalize (exp a); intros; unfold a; ring).
  apply Rplus_le_compat; apply Rmult_le_compat_l; lra.
Qed.

Lemma cosh_ge_parabola x : 2 + x ^ 2 <= exp x + exp (- x).
Proof.
  apply Rminus_le_0.
  apply (nonneg_by_second_derivative (fun t => exp t + exp (- t) - (2 + t ^ 2))
           (fun t => exp t - exp (- t) - 2 * t) (fun t => exp t + exp (- t) - 2) (- Rabs x) (Rabs x));
    try (split_Rabs; lra).
  1, 2: intros t _; auto_derive; [easy | ring].
  2, 3: rewrite Ropp_0, exp_0; ring.
  intros t _. pose proof (exp_ineq1_le t). pose proof (exp_ineq1_le (- t)). lra.
Qed.

Lemma bernoulli_mgf_pos p u : 0 <= p <= 1 -> 0 < 1 - p + p * exp u.
Proof. intros. pose proof (exp_pos u). destruct (Req_dec p 0); nra. Qed.

(** The second derivative of the log-MGF is q (1 - q) for the tilted mean q, so at most 1/4. *)
Lemma bernoulli_log_mgf_le p u : 0 <= p <= 1 -> ln (1 - p + p * exp u) <= p * u + u ^ 2 / 8.
Proof.
  intros Hp. set (q x := p * exp x / (1 - p + p * exp x)). apply Rminus_le_0.
  apply (nonneg_by_second_derivative (fun x => p * x + x ^ 2 / 8 - ln (1 - p + p * exp x))
           (fun x => p + x / 4 - q x) (fun x => (q x - 1 / 2) ^ 2) (- Rabs u) (Rabs u));
    try (split_Rabs; lra); unfold q.
  1, 2: intros x _; pose proof (bernoulli_mgf_pos p x Hp); auto_derive; [lra | field; lra].
  - intros. apply pow2_ge_0.
  - rewrite exp_0. replace (1 - p + p * 1) with 1 by ring. rewrite ln_1. lra.
  - rewrite exp_0. field. lra.
Qed.

(** Outside [0, 1] the chord lies below exp, so the bound holds for every p. *)
Lemma bernoulli_mgf_le p u : 1 - p + p * exp u <= exp (p * u + u ^ 2 / 8).
Proof.
  assert (M : forall x y, x <= y -> exp x <= exp y).
  { intros x y [H| ->]; [left; now apply exp_increasing | lra]. }
  destruct (Rle_or_lt 0 p), (Rle_or_lt p 1); try lra.
  - rewrite <- (exp_ln (1 - p + _)) by now apply bernoulli_mgf_pos. now apply M, bernoulli_log_mgf_le.
  - apply Rle_trans with (exp (p * u)); [|apply M; nra].
    pose proof (exp_tangent u (p * u)). pose proof (exp_tangent u 0) as T. rewrite exp_0 in T. nra.
  - apply Rle_trans with (exp (p * u)); [|apply M; nra].
    pose proof (exp_ineq1_le (p * u)). pose proof (exp_ineq1_le u). nra.
Qed.

(** One line bounds exp on any interval of a given width; its slope depends only on where that starts. *)
Lemma exp_below_line l width :
  exists k, forall a x, a <= x <= a + width ->
    exp (l * x) <= exp (l ^ 2 * width ^ 2 / 8) + k * exp (l * a) * x.
Proof.
  destruct (Rle_or_lt width 0) as [Z|W].
  { exists l. intros a x Hx. replace a with x by lra. pose proof (exp_tangent (l * x) 0) as T.
    rewrite exp_0 in T. pose proof (exp_ineq1_le (l ^ 2 * width ^ 2 / 8)). nra. }
  exists ((exp (l * width) - 1) / width). intros a x Hx. set (t := (x - a) / width).
  assert (t * width = x - a) by (unfold t; field; lra).
  replace (l * x) with ((1 - t) * (l * a) + t * (l * a + l * width)) by (unfold t; field; lra).
  eapply Rle_trans; [apply exp_convex; nra|].
  replace (l ^ 2 * width ^ 2 / 8) with (l * a + (- a / width * (l * width) + (l * width) ^ 2 / 8))
    by (field; lra).
  rewrite !(exp_plus (l * a)). eapply Rle_trans; cycle 1.
  - apply Rplus_le_compat_r, Rmult_le_compat_l, bernoulli_mgf_le. left. apply exp_pos.
  - right. unfold t. field. lra.
Qed.

Definition exp_remainder (x : R) : R := exp x - 1 - x.

Lemma exp_remainder_nonneg x : 0 <= exp_remainder x.
Proof. unfold exp_remainder. pose proof (exp_ineq1_le x). lra. Qed.

(** (exp x - 1 - x) / x^2 increases with x. *)
Lemma exp_below_parabola l x b :
  0 <= l -> 0 < b -> x <= b -> exp (l * x) <= 1 + l * x + exp_remainder (l * b) / b ^ 2 * x ^ 2.
Proof.
  intros Hl Hb Hx. apply Rminus_le_0. unfold exp_remainder.
  apply (nonneg_by_second_derivative
           (fun t => 1 + t * x + (exp (t * b) - 1 - t * b) / b ^ 2 * x ^ 2 - exp (t * x))
           (fun t => x + (exp (t * b) - 1) / b * x ^ 2 - x * exp (t * x))
           (fun t => x ^ 2 * (exp (t * b) - exp (t * x))) 0 l); try lra.
  1, 2: intros t _; auto_derive; [easy | field; lra].
  2, 3: rewrite !Rmult_0_l, exp_0; field; lra.
  intros t Ht. apply Rmult_le_pos; [apply pow2_ge_0|].
  assert (t * x <= t * b) as [?%exp_increasing| ->] by nra; lra.
Qed.

Definition bennett_h (x : R) : R := (1 + x) * ln (1 + x) - x.

Lemma bennett_h_ge x : 0 <= x -> x ^ 2 / (2 + 2 * x / 3) <= bennett_h x.
Proof.
  intros Hx. apply Rminus_le_0. unfold bennett_h.
  apply (nonneg_by_second_derivative (fun t => (1 + t) * ln (1 + t) - t - t ^ 2 / (2 + 2 * t / 3))
           (fun t => ln (1 + t) - 3 * t * (t + 6) / (2 * (t + 3) ^ 2))
           (fun t => t ^ 2 * (t + 9) / ((1 + t) * (t + 3) ^ 3)) 0 x); try lra.
  1, 2: intros t Ht; auto_derive; [repeat split; nra | field; lra].
  2, 3: rewrite Rplus_0_r, ln_1; field.
  intros t Ht. apply Rdiv_le_0_compat; [nra|]. apply Rmult_lt_0_compat, pow_lt; lra.
Qed.
