(** The upper tail of the standard normal law, as a real function.

    - [normal_tail u]: 1/2 less the integral of the density from 0 to u.
    - [normal_tail_is_integral]: that is the integral of the density from u to infinity.
    - [normal_tail_range], [normal_tail_opp], [normal_tail_decreasing]: it is the tail of a symmetric law.
    - [mills_bound]: it is at most the density over u.
    - [chebyshev_ratio_is_ratio], [chebyshev_ratio_largest]: Mills's bound against Chebyshev's. *)
From Coq Require Import Reals Lra.
From Coquelicot Require Import Coquelicot.
From Tailbound.Probability Require Import Calculus Chernoff.

Definition normal_density (x : R) : R := exp (- x ^ 2 / 2) / sqrt (2 * PI).
Definition normal_tail (u : R) : R := 1 / 2 - RInt normal_density 0 u.
Definition mills (u : R) : R := exp (- u ^ 2 / 2) / (u * sqrt (2 * PI)).
Definition chebyshev_ratio (u : R) : R := u * exp (- u ^ 2 / 2) / sqrt (2 * PI).

Lemma sqrt_two_pi_pos : 0 < sqrt (2 * PI).
Proof. apply sqrt_lt_R0, Rgt_2PI_0. Qed.

Lemma normal_density_pos x : 0 < normal_density x.
Proof. apply Rdiv_lt_0_compat; [apply exp_pos | apply sqrt_two_pi_pos]. Qed.

Lemma normal_density_opp x : normal_density (- x) = normal_density x.
Proof. unfold normal_density. do 2 f_equal. lra. Qed.

Lemma normal_density_derivative x : is_derive normal_density x (- x * normal_density x).
Proof.
  unfold normal_density. auto_derive; [easy|]. pose proof sqrt_two_pi_pos. unfold Rdiv. simpl. field. lra.
Qed.

Lemma normal_density_continuous x : continuous normal_density x.
Proof. apply (ex_derive_continuous normal_density). eexists. apply normal_density_derivative. Qed.

Lemma normal_tail_derivative x : is_derive normal_tail x (- normal_density x).
Proof.
  unfold normal_tail. auto_derive; [|ring]. repeat split.
  - apply (ex_RInt_continuous normal_density). intros. apply normal_density_continuous.
  - apply filter_forall. intros. apply continuity_pt_filterlim, normal_density_continuous.
Qed.

(** [auto_derive], for functions built from [normal_tail] and [normal_density]. *)
Ltac normal_derive :=
  auto_derive;
  repeat lazymatch goal with
  | |- _ /\ _ => split
  | |- True => exact I
  | |- ex_derive (fun x => normal_tail x) _ => eexists; apply normal_tail_derivative
  | |- ex_derive (fun x => normal_density x) _ => eexists; apply normal_density_derivative
  | |- context [Derive (fun x => normal_tail x) ?y] =>
      rewrite (is_derive_unique (fun x : R => normal_tail x) y _ (normal_tail_derivative y))
  | |- context [Derive (fun x => normal_density x) ?y] =>
      rewrite (is_derive_unique (fun x : R => normal_density x) y _ (normal_density_derivative y))
  end.

Lemma constant_by_derivative (f : R -> R) x : (forall t, is_derive f t 0) -> f x = f 0.
Proof.
  intros D. destruct (Rle_or_lt 0 x).
  - destruct (mean_value_theorem f (fun _ => 0) 0 x) as (_ & _ & ?); auto. lra.
  - destruct (mean_value_theorem f (fun _ => 0) x 0) as (_ & _ & ?); auto; lra.
Qed.

Lemma normal_tail_0 : normal_tail 0 = 1 / 2.
Proof. unfold normal_tail. rewrite RInt_point. apply Rminus_0_r. Qed.

Lemma normal_tail_opp x : normal_tail (- x) = 1 - normal_tail x.
Proof.
  enough (normal_tail (- x) + normal_tail x = normal_tail (- 0) + normal_tail 0) as E
    by (rewrite Ropp_0, normal_tail_0 in E; lra).
  apply (constant_by_derivative (fun t => normal_tail (- t) + normal_tail t)). intros t.
  normal_derive. rewrite normal_density_opp. ring.
Qed.

Lemma normal_tail_strictly_decreasing x y : x < y -> normal_tail y < normal_tail x.
Proof.
  intros L. destruct (mean_value_theorem normal_tail (fun t => - normal_density t) x y) as (c & _ & E).
  - lra.
  - intros. apply normal_tail_derivative.
  - pose proof (normal_density_pos c). nra.
Qed.

Lemma normal_tail_decreasing x y : x <= y -> normal_tail y <= normal_tail x.
Proof. intros [?%normal_tail_strictly_decreasing| ->]; lra. Qed.

(** * The density has mass 1

    pi T (1 - T), for T = [normal_tail x], is an integral over [0, 1] that plainly vanishes as x grows. *)

Definition wedge (x t : R) : R := exp (- x ^ 2 * (1 + t ^ 2) / 2) / (1 + t ^ 2).

Lemma wedge_continuous x t : continuous (wedge x) t.
Proof. apply (ex_derive_continuous (wedge x)). unfold wedge. auto_derive. nra. Qed.

Lemma wedge_integrable x : ex_RInt (wedge x) 0 1.
Proof. apply (ex_RInt_continuous (wedge x)). intros. apply wedge_continuous. Qed.

Lemma wedge_derivative x t :
  is_derive (fun u => wedge u t) x (2 * PI * normal_density x * (- x * normal_density (x * t))).
Proof.
  unfold wedge, normal_density. auto_derive; [easy|]. pose proof sqrt_two_pi_pos.
  replace (exp _) with (exp (- x ^ 2 / 2 + - (x * t) ^ 2 / 2)) by (f_equal; lra).
  rewrite exp_plus. rewrite <- (sqrt_sqrt (2 * PI)) at 1 by (left; apply Rgt_2PI_0). field. nra.
Qed.

Lemma wedge_integral_derivative x :
  is_derive (fun u => RInt (wedge u) 0 1) x (2 * PI * normal_density x * (normal_tail x - 1 / 2)).
Proof.
  assert (C : forall y, continuity_pt normal_density y).
  { intros. apply continuity_pt_filterlim, normal_density_continuous. }
  evar_last; [apply (is_derive_RInt_param wedge)|].
  - apply filter_forall. intros. eexists. apply wedge_derivative.
  - intros t _. eapply continuity_2d_pt_ext; [intros; symmetry; apply is_derive_unique, wedge_derivative|].
    repeat first [ apply (continuity_1d_2d_pt_comp normal_density); [apply C|]
                 | apply continuity_2d_pt_const | apply continuity_2d_pt_mult | apply continuity_2d_pt_opp
                 | apply continuity_2d_pt_id1 | apply continuity_2d_pt_id2 ].
  - apply filter_forall, wedge_integrable.
  - apply is_RInt_unique. eapply is_RInt_ext; [intros; symmetry; apply is_derive_unique, wedge_derivative|].
    evar_last; [apply (is_RInt_derive (fun t => 2 * PI * normal_density x * normal_tail (x * t)))|].
    + intros t _. normal_derive. ring.
    + intros t _. apply (ex_derive_continuous (V := R_NormedModule)). normal_derive.
    + rewrite Rmult_0_r, Rmult_1_r, normal_tail_0. unfold minus, plus, opp. simpl. ring.
Qed.

Lemma wedge_integral_0 : is_RInt (wedge 0) 0 1 (PI / 4).
Proof.
  evar_last; [apply (is_RInt_derive atan)|].
  - intros t _. evar_last; [apply is_derive_atan|]. unfold wedge, Rsqr.
    replace (_ / 2) with 0 by lra. rewrite exp_0. field. nra.
  - intros. apply wedge_continuous.
  - rewrite atan_0, atan_1. apply Rminus_0_r.
Qed.

Lemma normal_tail_wedge x : PI * (normal_tail x * (1 - normal_tail x)) = RInt (wedge x) 0 1.
Proof.
  set (W u := RInt (wedge u) 0 1). set (f u := PI * (normal_tail u * (1 - normal_tail u)) - W u).
  enough (f x = f 0) as E.
  { unfold f, W in E. rewrite normal_tail_0, (is_RInt_unique _ _ _ _ wedge_integral_0) in E. lra. }
  apply constant_by_derivative. intros t. unfold f. evar_last.
  - apply (is_derive_minus _ W); [|apply wedge_integral_derivative]. normal_derive. reflexivity.
  - unfold minus, plus, opp. simpl. field.
Qed.

Lemma normal_tail_range x : 0 < normal_tail x < 1.
Proof.
  pose proof PI_RGT_0. enough (0 < normal_tail x * (1 - normal_tail x)) by nra.
  apply (Rmult_lt_reg_l PI); [easy|]. rewrite normal_tail_wedge, Rmult_0_r.
  apply RInt_gt_0; [lra | | intros; apply wedge_continuous].
  intros t _. apply Rdiv_lt_0_compat; [apply exp_pos | nra].
Qed.

Lemma normal_tail_le_exp x : 0 <= x -> normal_tail x <= exp (- x ^ 2 / 2) / 2.
Proof.
  intros H%normal_tail_decreasing. rewrite normal_tail_0 in H. pose proof (normal_tail_range x).
  enough (normal_tail x * (1 - normal_tail x) <= exp (- x ^ 2 / 2) / 4) by nra.
  apply (Rmult_le_reg_l PI); [apply PI_RGT_0|]. rewrite normal_tail_wedge.
  replace (PI * _) with (exp (- x ^ 2 / 2) * (PI / 4)) by field.
  apply (is_RInt_le _ _ 0 1 _ _ Rle_0_1 (RInt_correct _ _ _ (wedge_integrable x))
           (is_RInt_scal _ _ _ (exp (- x ^ 2 / 2)) _ wedge_integral_0)).
  intros t _. unfold wedge, scal. simpl scal. cbn -[pow]. unfold mult. cbn -[pow].
  unfold Rdiv. rewrite <- Rmult_assoc, <- exp_plus.
  apply Rmult_le_compat_r; [left; apply Rinv_0_lt_compat | apply exp_le]; nra.
Qed.

Lemma normal_tail_small e : 0 < e -> exists u, forall x, u <= x -> normal_tail x < e.
Proof.
  intros He. exists (2 + Rabs (ln e)). intros x Hx. pose proof (Rabs_pos (ln e)).
  pose proof (normal_tail_le_exp x ltac:(lra)). enough (exp (- x ^ 2 / 2) <= e) by lra.
  rewrite <- (exp_ln e He). apply exp_le. split_Rabs; nra.
Qed.

Lemma normal_tail_limit : is_lim normal_tail p_infty 0.
Proof.
  apply is_lim_spec. intros e. destruct (normal_tail_small e (cond_pos e)) as [u H]. exists u.
  intros x ?%Rlt_le%H. pose proof (normal_tail_range x). split_Rabs; lra.
Qed.

Theorem normal_tail_is_integral u :
  is_RInt_gen normal_density (at_point u) (Rbar_locally p_infty) (normal_tail u).
Proof.
  intros Q [e HQ]. destruct (normal_tail_small e (cond_pos e)) as [v Hv].
  apply (Filter_prod _ _ _ (fun a => a = u) (fun b => v < b)); [easy | now exists v|].
  intros a b -> Hb%Rlt_le%Hv. exists (- normal_tail b - - normal_tail u). split.
  - apply (is_RInt_derive (fun t => - normal_tail t)); intros; [|apply normal_density_continuous].
    normal_derive. ring.
  - apply HQ. change (Rabs (- normal_tail b - - normal_tail u - normal_tail u) < e).
    pose proof (normal_tail_range b). split_Rabs; lra.
Qed.

(** * Mills's bound *)

Lemma mills_density u : 0 < u -> mills u = normal_density u / u.
Proof. intros. pose proof sqrt_two_pi_pos. unfold mills, normal_density. field. lra. Qed.

Theorem mills_bound u : 0 < u -> normal_tail u <= mills u.
Proof.
  intros Hu. rewrite mills_density by easy. apply le_epsilon. intros e He.
  destruct (normal_tail_small e He) as [v Hv]. specialize (Hv _ (Rmax_r u v)).
  pose proof (Rdiv_lt_0_compat _ _ (normal_density_pos (Rmax u v)) Hu).
  set (f x := normal_tail x - normal_density x / u). enough (f u <= f (Rmax u v)) by (unfold f in *; lra).
  apply (increasing_by_derivative f (fun x => (x - u) * (normal_density x / u))); [apply Rmax_l|..].
  - intros x _. unfold f. normal_derive. field. lra.
  - intros x Hx. pose proof (Rdiv_lt_0_compat _ _ (normal_density_pos x) Hu). nra.
Qed.

(** Chebyshev's bound at u standard deviations is 1 / u^2. *)
Theorem chebyshev_ratio_is_ratio u : 0 < u -> chebyshev_ratio u = mills u / (1 / u ^ 2).
Proof. intros. pose proof sqrt_two_pi_pos. unfold mills, chebyshev_ratio. field. lra. Qed.

Theorem chebyshev_ratio_largest u : chebyshev_ratio u <= chebyshev_ratio 1.
Proof.
  apply Rmult_le_compat_r; [left; apply Rinv_0_lt_compat, sqrt_two_pi_pos|].
  pose proof (exp_tangent (- u ^ 2 / 2) (- 1 ^ 2 / 2)). pose proof (exp_pos (- u ^ 2 / 2)).
  pose proof (pow2_ge_0 (u - 1)). nra.
Qed.
