(** The least subgaussian constant Q(p) of a coin with mean p (Kearns and Saul).

    - [kearns_saul_variance p] is Q(p)^2, and [kearns_saul_constant p] is Q(p).
    - [kearns_saul]: a variable in [0, 1] with mean p, centred, is Q(p)-subgaussian.
    - [kearns_saul_optimal]: for a coin, no smaller constant will do.
    - [kearns_saul_range], [kearns_saul_mirror]: p (1 - p) <= Q(p)^2 <= 1/4, and Q(1 - p) = Q(p).
    - [kearns_saul_one_sided]: p (1 - p) serves for the upper tail when p >= 1/2. *)
From Coquelicot Require Import Coquelicot.
From Tailbound.Probability Require Export Subgaussian Bernoulli.

Definition kearns_saul_variance (p : R) : R :=
  if Req_EM_T p (1 / 2) then 1 / 4
  else if Req_EM_T (p * (1 - p)) 0 then 0
  else (1 - 2 * p) / (2 * ln ((1 - p) / p)).

Definition kearns_saul_constant (p : R) : R := sqrt (kearns_saul_variance p).

Definition coin_log_mgf (p l : R) : R := ln (1 - p + p * exp l) - p * l.

(** * The function ln(2 cosh(x / 2)) lies below each even parabola that touches it *)

Definition log_cosh (x : R) : R := ln (1 + exp x) - x / 2.
Definition log_cosh_slope (x : R) : R := 1 / 2 - 1 / (1 + exp x).

Lemma log_cosh_opp x : log_cosh (- x) = log_cosh x.
Proof.
  unfold log_cosh. pose proof (exp_pos x). rewrite exp_Ropp.
  replace (1 + / exp x) with ((1 + exp x) / exp x) by (field; lra). rewrite ln_quotient, ln_exp; lra.
Qed.

Lemma log_cosh_slope_0 : log_cosh_slope 0 = 0.
Proof. unfold log_cosh_slope. rewrite exp_0. lra. Qed.

Lemma log_cosh_slope_increasing x y : x <= y -> log_cosh_slope x <= log_cosh_slope y.
Proof.
  intros L%exp_le. pose proof (exp_pos x). unfold log_cosh_slope.
  enough (/ (1 + exp y) <= / (1 + exp x)) by lra. apply Rinv_le_contravar; lra.
Qed.

Lemma log_cosh_slope_chord x y : 0 <= x <= y ->
  exists c, log_cosh_slope x <= c <= log_cosh_slope y /\ 0 <= c /\
            log_cosh_slope y - log_cosh_slope x = (1 / 4 - c ^ 2) * (y - x).
Proof.
  intros [Hx L].
  destruct (mean_value_theorem log_cosh_slope (fun t => 1 / 4 - log_cosh_slope t ^ 2) x y L) as (c & [] & E).
  - intros t _. pose proof (exp_pos t). unfold log_cosh_slope. auto_derive; [lra | field; lra].
  - exists (log_cosh_slope c). rewrite <- log_cosh_slope_0.
    repeat split; try apply log_cosh_slope_increasing; lra.
Qed.

Lemma log_cosh_slope_ratio x y : 0 <= x <= y -> x * log_cosh_slope y <= y * log_cosh_slope x.
Proof.
  intros H. destruct (log_cosh_slope_chord 0 x) as (a & ? & ? & Ea); [lra|].
  destruct (log_cosh_slope_chord x y H) as (b & ? & ? & Eb). rewrite log_cosh_slope_0 in Ea.
  assert (0 <= x * (y - x) * (b ^ 2 - a ^ 2)) by (apply Rmult_le_pos; nra). nra.
Qed.

Lemma log_cosh_below_parabola a v x :
  0 < a -> v * a = log_cosh_slope a -> log_cosh x - v * x ^ 2 / 2 <= log_cosh a - v * a ^ 2 / 2.
Proof.
  intros Ha Hv. set (f t := log_cosh t - v * t ^ 2 / 2). change (f x <= f a).
  assert (D : forall t, is_derive f t (log_cosh_slope t - v * t)).
  { intros t. pose proof (exp_pos t). unfold f, log_cosh, log_cosh_slope. auto_derive; [lra | field; lra]. }
  assert (K : forall y, 0 <= y -> f y <= f a).
  { intros y Hy. destruct (Rle_or_lt y a) as [L|L%Rlt_le];
      destruct (mean_value_theorem f _ _ _ L (fun t _ => D t)) as (c & Hc & E).
    - pose proof (log_cosh_slope_ratio c a ltac:(lra)). assert (v * c <= log_cosh_slope c) by nra. nra.
    - pose proof (log_cosh_slope_ratio a c ltac:(lra)). assert (log_cosh_slope c <= v * c) by nra. nra. }
  destruct (Rle_or_lt 0 x); [auto|]. specialize (K (- x)). unfold f in *. rewrite log_cosh_opp in K. lra.
Qed.

Lemma bennett_h_le x : 0 <= x -> bennett_h x <= x ^ 2 / 2.
Proof.
  intros Hx. apply Rminus_le_0. unfold bennett_h.
  apply (nonneg_by_second_derivative (fun t => t ^ 2 / 2 - ((1 + t) * ln (1 + t) - t))
           (fun t => t - ln (1 + t)) (fun t => t / (1 + t)) 0 x); try lra.
  1, 2: intros t Ht; auto_derive; [lra | field; lra].
  2, 3: rewrite Rplus_0_r, ln_1; field.
  intros t Ht. apply Rdiv_le_0_compat; lra.
Qed.

(** * The log-MGF of a coin *)

Lemma coin_log_mgf_mirror p l : 0 <= p <= 1 -> coin_log_mgf (1 - p) (- l) = coin_log_mgf p l.
Proof.
  intros Hp. unfold coin_log_mgf. pose proof (exp_pos l). pose proof (bernoulli_mgf_pos p l Hp).
  replace (1 - (1 - p) + _) with ((1 - p + p * exp l) / exp l) by (rewrite exp_Ropp; field; lra).
  rewrite ln_quotient, ln_exp; lra.
Qed.

Theorem kearns_saul_mirror p : 0 <= p <= 1 -> kearns_saul_variance (1 - p) = kearns_saul_variance p.
Proof.
  intros Hp. unfold kearns_saul_variance. replace (1 - (1 - p)) with p by ring.
  repeat destruct Req_EM_T; try lra. assert (0 < p < 1) by nra. rewrite !ln_quotient by lra.
  assert (ln p <> ln (1 - p)) by (intros ?%ln_inv; lra). field. lra.
Qed.

Section RareCoin.
Context (p : R) (rare : 0 < p < 1 / 2).
Let odds := ln ((1 - p) / p).

Lemma odds_facts :
  0 < odds /\ log_cosh_slope odds = 1 / 2 - p /\ kearns_saul_variance p * odds = 1 / 2 - p.
Proof.
  assert (0 < odds) by (unfold odds; rewrite ln_quotient by lra; pose proof (ln_increasing p (1 - p)); lra).
  repeat split; [easy|..].
  - unfold log_cosh_slope, odds. rewrite exp_ln by (apply Rdiv_lt_0_compat; lra). field. lra.
  - unfold kearns_saul_variance. fold odds. repeat destruct Req_EM_T; [lra | nra | field; lra].
Qed.

(** How far the log-MGF is from its bound, as the distance of [log_cosh] from the parabola. *)
Lemma coin_log_mgf_excess l (v := kearns_saul_variance p) :
  coin_log_mgf p l - l ^ 2 * v / 2
  = log_cosh (l - odds) - v * (l - odds) ^ 2 / 2 - (log_cosh odds - v * odds ^ 2 / 2).
Proof.
  destruct odds_facts as (_ & _ & E). fold v in E. pose proof (bernoulli_mgf_pos p l ltac:(lra)).
  assert (X : exp (- odds) = p / (1 - p)).
  { unfold odds. rewrite exp_Ropp, exp_ln by (apply Rdiv_lt_0_compat; lra). field. lra. }
  rewrite <- (log_cosh_opp odds). unfold log_cosh, coin_log_mgf. change (l - odds) with (l + - odds).
  rewrite exp_plus, X. replace (1 + exp l * _) with ((1 - p + p * exp l) / (1 - p)) by (field; lra).
  replace (1 + p / (1 - p)) with (/ (1 - p)) by (field; lra). rewrite ln_quotient, ln_Rinv by lra. nra.
Qed.

Lemma rare_coin_bound l : coin_log_mgf p l <= l ^ 2 * kearns_saul_variance p / 2.
Proof.
  destruct odds_facts as (H & S & E). rewrite <- S in E.
  pose proof (log_cosh_below_parabola odds _ (l - odds) H E). pose proof (coin_log_mgf_excess l). simpl in *.
  lra.
Qed.

Lemma rare_coin_tight : exists l, l <> 0 /\ coin_log_mgf p l = l ^ 2 * kearns_saul_variance p / 2.
Proof.
  exists (2 * odds). destruct odds_facts as [H _]. pose proof (coin_log_mgf_excess (2 * odds)) as E.
  replace (2 * odds - odds) with odds in E by ring. simpl in *. lra.
Qed.

Lemma rare_coin_range : p * (1 - p) <= kearns_saul_variance p <= 1 / 4.
Proof.
  destruct odds_facts as (H & S & E). destruct (log_cosh_slope_chord 0 odds) as (c & ? & ? & Ec); [lra|].
  rewrite log_cosh_slope_0, S in *. replace (kearns_saul_variance p) with (1 / 4 - c ^ 2); nra.
Qed.
End RareCoin.

Lemma kearns_saul_fair : kearns_saul_variance (1 / 2) = 1 / 4.
Proof. unfold kearns_saul_variance. now destruct Req_EM_T. Qed.

Lemma kearns_saul_certain p : p * (1 - p) = 0 -> kearns_saul_variance p = 0.
Proof. intros. unfold kearns_saul_variance. repeat destruct Req_EM_T; nra. Qed.

Theorem kearns_saul_range p : 0 <= p <= 1 -> p * (1 - p) <= kearns_saul_variance p <= 1 / 4.
Proof.
  intros Hp. destruct (Req_dec (p * (1 - p)) 0); [rewrite kearns_saul_certain; lra|].
  destruct (Rtotal_order p (1 / 2)) as [L|[->|L]].
  - apply rare_coin_range. nra.
  - rewrite kearns_saul_fair. lra.
  - rewrite <- kearns_saul_mirror by easy. pose proof (rare_coin_range (1 - p) ltac:(nra)). lra.
Qed.

Lemma kearns_saul_square p : 0 <= p <= 1 -> kearns_saul_constant p ^ 2 = kearns_saul_variance p.
Proof. intros Hp. apply pow2_sqrt. pose proof (kearns_saul_range p Hp). nra. Qed.

Lemma coin_log_mgf_le p l : 0 <= p <= 1 -> coin_log_mgf p l <= l ^ 2 * kearns_saul_variance p / 2.
Proof.
  intros Hp. destruct (Req_dec (p * (1 - p)) 0) as [Z|].
  { rewrite kearns_saul_certain by easy. unfold coin_log_mgf.
    replace (1 - p + p * exp l) with (exp (p * l)); [rewrite ln_exp; lra|].
    assert (p = 0 \/ p = 1) as [-> | ->] by nra; rewrite ?Rmult_0_l, ?Rmult_1_l, ?exp_0; ring. }
  destruct (Rtotal_order p (1 / 2)) as [L|[->|L]].
  - apply rare_coin_bound. nra.
  - rewrite kearns_saul_fair. pose proof (bernoulli_log_mgf_le _ l Hp). unfold coin_log_mgf. lra.
  - rewrite <- kearns_saul_mirror, <- coin_log_mgf_mirror by easy.
    pose proof (rare_coin_bound (1 - p) ltac:(nra) (- l)). lra.
Qed.

(** Tilting upward moves the mean q further from 1/2, so the curvature q (1 - q) falls. *)
Lemma coin_log_mgf_one_sided p l : 1 / 2 <= p <= 1 -> 0 <= l -> coin_log_mgf p l <= l ^ 2 * (p * (1 - p)) / 2.
Proof.
  intros Hp Hl. set (q x := p * exp x / (1 - p + p * exp x)). apply Rminus_le_0.
  assert (D : forall x, 0 < 1 - p + p * exp x) by (intros; apply bernoulli_mgf_pos; lra).
  apply (nonneg_by_second_derivative (fun x => x ^ 2 * (p * (1 - p)) / 2 - coin_log_mgf p x)
           (fun x => x * (p * (1 - p)) + p - q x) (fun x => (q x - p) * (q x + p - 1)) 0 l); try lra.
  1, 2: intros x _; specialize (D x); unfold q, coin_log_mgf; auto_derive; [lra | field; lra].
  - intros x Hx. enough (p <= q x) by nra. apply Rle_div_r; [apply D|].
    pose proof (exp_ineq1_le x). assert (0 <= p * (1 - p)) by nra. nra.
  - unfold coin_log_mgf. rewrite exp_0. replace (1 - p + p * 1) with 1 by ring. rewrite ln_1. lra.
  - unfold q. rewrite exp_0. field. lra.
Qed.

Section Variables.
Context {P : space} (X : P -> R) (p : R) (mean : has_mean P X p).

Section Bounded.
Hypothesis bounded : forall w, 0 <= X w <= 1.

Lemma unit_mean_range : 0 <= p <= 1.
Proof. split; [apply (mean_at_least X) | apply (mean_at_most X)]; easy || apply bounded. Qed.

Lemma centred_coin_log_mgf l psi : coin_log_mgf p l <= psi -> log_mgf_le P (fun w => X w - p) l psi.
Proof.
  intros L. eapply mean_le_ext.
  - apply (mean_le_scale (exp (- p * l))), (bernoulli_log_mgf X p l mean bounded). apply exp_nonneg.
  - intros w. simpl. rewrite <- exp_plus. f_equal. ring.
  - rewrite <- exp_plus. apply exp_le. unfold coin_log_mgf in L. lra.
Qed.

Theorem kearns_saul : subgaussian P (fun w => X w - p) (kearns_saul_constant p).
Proof.
  split; [measurable|]. intros l. apply centred_coin_log_mgf.
  rewrite kearns_saul_square; auto using coin_log_mgf_le, unit_mean_range.
Qed.

Theorem kearns_saul_one_sided l :
  1 / 2 <= p /\ 0 <= l \/ p <= 1 / 2 /\ l <= 0 ->
  log_mgf_le P (fun w => X w - p) l (l ^ 2 * (p * (1 - p)) / 2).
Proof.
  intros H. pose proof unit_mean_range. apply centred_coin_log_mgf.
  destruct H; [apply coin_log_mgf_one_sided; lra|]. rewrite <- coin_log_mgf_mirror by easy.
  pose proof (coin_log_mgf_one_sided (1 - p) (- l)). lra.
Qed.
End Bounded.

Hypothesis coin : forall w, X w = 0 \/ X w = 1.

Lemma coin_mean (f : R -> R) b : mean_le P (fun w => f (X w)) b -> f 0 + (f 1 - f 0) * p <= b.
Proof.
  intros (m & Hm & L). apply Rle_trans with m; [|easy].
  apply (mean_monotone P _ _ _ _ (mean_affine _ _ _ _ mean) Hm). intros w.
  destruct (coin w) as [-> | ->]; lra.
Qed.

Theorem kearns_saul_optimal s : subgaussian P (fun w => X w - p) s -> kearns_saul_variance p <= s ^ 2.
Proof.
  intros H. assert (Hp : 0 <= p <= 1) by (apply unit_mean_range; intros w; destruct (coin w); lra).
  assert (B : forall l, coin_log_mgf p l <= l ^ 2 * s ^ 2 / 2).
  { intros l. rewrite <- ln_exp. unfold coin_log_mgf. rewrite <- (ln_exp (p * l)), <- ln_quotient;
      auto using exp_pos, bernoulli_mgf_pos.
    apply ln_le; [auto using Rdiv_lt_0_compat, exp_pos, bernoulli_mgf_pos|].
    eapply Rle_trans; [|exact (coin_mean (fun x => exp (l * (x - p))) _ (proj2 H l))]. simpl.
    replace (l * (1 - p)) with (l + - (p * l)) by ring. replace (l * (0 - p)) with (- (p * l)) by ring.
    rewrite exp_plus, exp_Ropp. lra. }
  destruct (Req_dec (p * (1 - p)) 0); [rewrite kearns_saul_certain; nra|].
  destruct (Rtotal_order p (1 / 2)) as [L|[E|L]].
  - destruct (rare_coin_tight p) as (l & ? & E); [nra|]. specialize (B l). assert (0 < l ^ 2) by nra. nra.
  - pose proof (coin_mean (fun x => (x - p) ^ 2) _ (subgaussian_variance _ _ H)) as V.
    rewrite E, kearns_saul_fair in *. lra.
  - destruct (rare_coin_tight (1 - p)) as (l & ? & E); [nra|]. specialize (B (- l)).
    rewrite <- coin_log_mgf_mirror, Ropp_involutive, E, kearns_saul_mirror in B by easy.
    assert (0 < l ^ 2) by nra. nra.
Qed.
End Variables.
