(** From a bound on the tail to a bound on a mean, layer by layer.

    - [truncated_mean_le]: E min(Y, b) <= G b, if P(Y >= y) <= G' y.
    - [exponential_tail_mgf]: if P(Z >= z) <= c exp(-z), then E exp(l Z) <= 1 + c l / (1 - l). *)
From Coquelicot Require Import Coquelicot.
From Tailbound.Probability Require Import Calculus Chernoff.

(** Halving an interval halves such a bound on the growth of D. *)
Lemma decreasing_by_halving (D T : R -> R) a b :
  a <= b -> (forall s t, a <= s -> s <= t -> t <= b -> D t - D s <= (t - s) * (T s - T t)) -> D b <= D a.
Proof.
  intros L H.
  assert (K : forall k s t, a <= s -> s <= t -> t <= b -> 2 ^ k * (D t - D s) <= (t - s) * (T s - T t)).
  { induction k; intros s t ? ? ?; simpl; [rewrite Rmult_1_l; auto|].
    pose proof (IHk s ((s + t) / 2)). pose proof (IHk ((s + t) / 2) t). lra. }
  apply Rnot_lt_le. intros N.
  destruct (Pow_x_infinity 2 ltac:(split_Rabs; lra) ((b - a) * (T a - T b) / (D b - D a) + 1)) as [k Hk].
  specialize (Hk k (le_n k)). rewrite Rabs_pos_eq in Hk by (apply pow_le; lra).
  specialize (K k a b (Rle_refl a) L (Rle_refl b)). apply Rle_div_r in K; lra.
Qed.

Section Layers.
Context {P : space} (Y : P -> R) (a : R) (M : measurable P Y) (floor : forall w, a <= Y w).

Lemma truncated_mean b : {m | has_mean P (fun w => Rmin (Y w) b) m}.
Proof.
  apply mean_value, (mean_bounded _ (Rmin a b) b); [measurable|].
  intros w. split; [apply Rle_min_compat_r, floor | apply Rmin_r].
Qed.

Theorem truncated_mean_le (G T : R -> R) b :
  a <= b -> (forall y, a <= y -> is_derive G y (T y)) -> (forall s t, a <= s <= t -> T t <= T s) ->
  (forall y, a <= y -> Pr P (fun w => y < Y w) <= T y) -> mean_le P (fun w => Rmin (Y w) b) (a + G b - G a).
Proof.
  intros L D dec tail. set (H s := proj1_sig (truncated_mean s)).
  assert (E : forall s, has_mean P (fun w => Rmin (Y w) s) (H s)) by exact (fun s => proj2_sig _).
  exists (H b). split; [easy|]. assert (H a <= a) by (apply (mean_at_most _ _ _ (E a)); intros; apply Rmin_r).
  enough (H b - G b <= H a - G a) by lra. apply (decreasing_by_halving (fun s => H s - G s) T a b L).
  intros s t Hs Hst _. destruct (mean_value_theorem G T s t Hst) as (c & Hc & EG); [intros; apply D; lra|].
  pose proof (dec c t ltac:(lra)). specialize (tail s Hs).
  enough (H t - H s <= (t - s) * Pr P (fun w => s < Y w)) by nra.
  eapply mean_monotone; [apply mean_minus; apply E | apply mean_scale, mean_indicator; measurable|].
  intros w. simpl. unfold Rmin. case_indicator; repeat destruct Rle_dec; lra.
Qed.

Lemma mean_le_by_truncation c :
  0 <= a -> (forall b, a <= b -> mean_le P (fun w => Rmin (Y w) b) c) -> mean_le P Y c.
Proof.
  intros Ha H. apply (mean_le_limit (fun n w => Rmin (Y w) (a + INR n))).
  - intros n. apply H. pose proof (pos_INR n). lra.
  - intros n w. pose proof (pos_INR n). specialize (floor w). rewrite S_INR.
    split; [apply Rmin_glb | apply Rle_min_compat_l]; lra.
  - intros w. apply eventually_constant. destruct (eventually_above (Y w)) as [N HN].
    exists N. intros n ?%HN. apply Rmin_left. lra.
Qed.
End Layers.

Theorem exponential_tail_mgf {P : space} Z c l :
  measurable P Z -> (forall w, 0 <= Z w) -> 0 <= c -> 0 < l < 1 ->
  (forall z, 0 <= z -> Pr P (fun w => z < Z w) <= c * exp (- z)) ->
  mean_le P (fun w => exp (l * Z w)) (1 + c * l / (1 - l)).
Proof.
  intros M N Hc Hl tail. assert (0 < / l) by (apply Rinv_0_lt_compat; lra).
  assert (floor : forall w, 1 <= exp (l * Z w)).
  { intros w. rewrite <- exp_0. apply exp_le. specialize (N w). nra. }
  apply (mean_le_by_truncation _ 1 floor); [lra|]. intros b Hb. eapply mean_le_ext; [|reflexivity|].
  - apply (truncated_mean_le (fun w => exp (l * Z w)) 1 ltac:(measurable) floor
             (fun y => - (c * l / (1 - l)) * (y * exp (- (ln y / l))))
             (fun y => c * exp (- (ln y / l))) b Hb).
    + intros y Hy. auto_derive; [lra | unfold Rdiv; field; lra].
    + intros s t Hs. apply Rmult_le_compat_l, exp_le; [easy|]. pose proof (ln_le s t). nra.
    + intros y Hy. pose proof (ln_le 1 y) as L. rewrite ln_1 in L. eapply Pr_subset; [apply tail; nra|].
      intros w Hw%ln_increasing; [|lra]. rewrite ln_exp in Hw. apply Rlt_div_l; lra.
  - cbv beta. rewrite ln_1. replace (- (0 / l)) with 0 by lra. rewrite exp_0.
    assert (0 <= c * l / (1 - l)) by (apply Rdiv_le_0_compat; nra).
    assert (0 <= b * exp (- (ln b / l))) by (apply Rmult_le_pos, exp_nonneg; lra). nra.
Qed.
