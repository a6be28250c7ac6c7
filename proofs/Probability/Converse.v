(** Gaussian tails make a centred variable subgaussian.

    - [subgaussian_of_tails]: if P(|X| >= t) <= 2 exp(-t^2 / (2 K^2)), then X is (sqrt 5 K)-subgaussian.
    - [subgaussian_of_null_tails]: the same at K = 0. *)
From Coquelicot Require Import Coquelicot.
From Tailbound.Probability Require Import Layers.
From Tailbound.Probability Require Export Subgaussian.

Lemma exp_ge_quartic x : 0 <= x -> 1 + x + x ^ 2 / 2 + x ^ 3 / 6 + x ^ 4 / 24 <= exp x.
Proof. intros H. pose proof (exp_ge_taylor x 4 H) as T. simpl in T. lra. Qed.

(** Compare exp with its tangent at -1/3; what is left is a positive quartic. *)
Lemma exp_le_gaussian_curvature y : exp y <= (5 / 4 + 25 * y ^ 2 / 24) * exp (5 * y ^ 2 / 12).
Proof.
  assert (C : exp (1 / 3) <= 7 / 5).
  { enough (exp (1 / 3) ^ 1 * (5 / 7) <= 1) by lra.
    assert (E : exp (1 / 3) * exp (- (1 / 3)) = 1) by (rewrite <- exp_plus, Rplus_opp_r; apply exp_0).
    enough (5 / 7 <= exp (- (1 / 3))) by (pose proof (exp_pos (1 / 3)); nra).
    replace (- (1 / 3)) with (INR 32 * (- 1 / 96)) by (simpl; lra).
    rewrite <- (ln_exp (- 1 / 96)), <- ln_pow, exp_ln by (try apply pow_lt; apply exp_pos).
    apply Rle_trans with ((1 + - 1 / 96) ^ 32); [lra|]. apply pow_incr. split; [lra | apply exp_ineq1_le]. }
  set (q := 4 / 3 - y + 5 * y ^ 2 / 12).
  assert (T : exp y * q <= 7 / 5 * exp (5 * y ^ 2 / 12)).
  { pose proof (exp_tangent y (1 / 3 + 5 * y ^ 2 / 12)) as T. rewrite exp_plus in T.
    pose proof (exp_pos (5 * y ^ 2 / 12)). unfold q. nra. }
  assert (Q : 7 / 5 <= (5 / 4 + 25 * y ^ 2 / 24) * q).
  { pose proof (pow2_ge_0 (y ^ 2 - 6 * y / 5 + 1 / 3)).
    pose proof (pow2_ge_0 (y - 2 / 5)). pose proof (pow2_ge_0 (y - 1 / 2)). unfold q. lra. }
  pose proof (exp_pos y). pose proof (pow2_ge_0 y). nra.
Qed.

Lemma exp_le_gaussian y : exp y <= y - 1 / 2 + 3 / 2 * exp (5 * y ^ 2 / 12).
Proof.
  apply Rminus_le_0.
  apply (nonneg_by_second_derivative (fun t => t - 1 / 2 + 3 / 2 * exp (5 * t ^ 2 / 12) - exp t)
           (fun t => 1 + 5 / 4 * t * exp (5 * t ^ 2 / 12) - exp t)
           (fun t => (5 / 4 + 25 * t ^ 2 / 24) * exp (5 * t ^ 2 / 12) - exp t) (- Rabs y) (Rabs y));
    try (split_Rabs; lra).
  1, 2: intros t _; auto_derive; [easy | unfold Rdiv; simpl; field].
  2, 3: replace (_ / 12) with 0 by lra; rewrite exp_0; lra.
  intros t _. pose proof (exp_le_gaussian_curvature t). lra.
Qed.

Section Converse.
Context {P : space} (X : P -> R) (centred : has_mean P X 0).

Section UnitScale.
Hypothesis tails : forall t, 0 < t -> Pr P (fun w => t <= Rabs (X w)) <= 2 * exp (- (t ^ 2 / 2)).

Lemma square_mgf l : 0 < l < 1 -> mean_le P (fun w => exp (l * (X w ^ 2 / 2))) (1 + 2 * l / (1 - l)).
Proof.
  intros Hl. apply exponential_tail_mgf; [measurable | intros; nra | lra | easy|]. intros z [Hz| <-].
  - apply (Pr_subset _ _ (fun w => sqrt (2 * z) <= Rabs (X w))).
    + eapply Rle_trans; [apply tails, sqrt_lt_R0; lra|]. rewrite pow2_sqrt by lra. right. do 3 f_equal. lra.
    + intros w Hw. rewrite <- sqrt_Rsqr_abs. apply sqrt_le_1_alt. unfold Rsqr. lra.
  - rewrite Ropp_0, exp_0. eapply Rle_trans; [apply Pr_le_1 | lra].
Qed.

Lemma log_mgf_large l : 19 / 25 <= l ^ 2 -> log_mgf_le P X l (5 * l ^ 2 / 2).
Proof.
  intros Hl. apply (mean_le_dominated _ (fun w => exp (l ^ 2) * exp (1 / 2 * (X w ^ 2 / 2)))); [|measurable|].
  - eapply mean_le_ext; [apply mean_le_scale, (square_mgf (1 / 2)); [apply exp_nonneg | lra] | easy|].
    replace (5 * l ^ 2 / 2) with (l ^ 2 + 3 / 2 * l ^ 2) by lra. rewrite exp_plus.
    apply Rmult_le_compat_l; [apply exp_nonneg|]. pose proof (exp_ge_quartic (57 / 50)).
    pose proof (exp_le (57 / 50) (3 / 2 * l ^ 2)). lra.
  - intros w. split; [apply exp_nonneg|]. rewrite <- exp_plus. apply exp_le.
    pose proof (pow2_ge_0 (l - X w / 2)). lra.
Qed.

Lemma log_mgf_small l : 0 < l ^ 2 <= 19 / 25 -> log_mgf_le P X l (5 * l ^ 2 / 2).
Proof.
  intros Hl. set (s := 5 * l ^ 2 / 2). assert (Hs : 0 < s <= 19 / 10) by (unfold s; lra).
  apply (mean_le_dominated _ (fun w => - 1 / 2 + l * X w + 3 / 2 * exp (s / 3 * (X w ^ 2 / 2))));
    [|measurable|].
  - eapply mean_le_ext; [|reflexivity|].
    + apply mean_le_plus; [apply mean_le_exact, mean_affine, centred | apply mean_le_scale, square_mgf; lra].
    + clearbody s. eapply Rle_trans; [|apply exp_ge_quartic; lra].
      enough (s / (1 - s / 3) <= s + s ^ 2 / 2 + s ^ 3 / 6 + s ^ 4 / 24) by lra. apply Rle_div_l; [lra|].
      assert (s ^ 2 <= 361 / 100) by nra. assert (0 <= 12 - s ^ 2 - s ^ 3) by nra. nra.
  - intros w. split; [apply exp_nonneg|]. pose proof (exp_le_gaussian (l * X w)).
    replace (s / 3 * _) with (5 * (l * X w) ^ 2 / 12) by (unfold s; lra). lra.
Qed.

Lemma subgaussian_of_unit_tails : subgaussian P X (sqrt 5).
Proof.
  split; [measurable|]. intros l. rewrite pow2_sqrt, (Rmult_comm _ 5) by lra.
  destruct (Req_dec l 0) as [->|]; [apply log_mgf_zero; lra|].
  destruct (Rle_or_lt (19 / 25) (l ^ 2)); [now apply log_mgf_large | apply log_mgf_small; nra].
Qed.
End UnitScale.
End Converse.

Theorem subgaussian_of_tails {P : space} X K :
  has_mean P X 0 -> 0 < K ->
  (forall t, 0 < t -> Pr P (fun w => t <= Rabs (X w)) <= 2 * exp (- (t ^ 2 / (2 * K ^ 2)))) ->
  subgaussian P X (sqrt 5 * K).
Proof.
  intros C HK tails. eapply subgaussian_ext.
  - apply (subgaussian_scale K), (subgaussian_of_unit_tails (fun w => X w / K)).
    + apply (mean_ext _ _ _ _ (mean_div _ _ K C)); [easy | lra].
    + intros t Ht. replace (t ^ 2 / 2) with ((t * K) ^ 2 / (2 * K ^ 2)) by (field; lra).
      eapply Pr_subset; [apply tails; nra|]. intros w. rewrite Rabs_div, (Rabs_pos_eq K) by lra.
      now apply Rle_div_r.
  - intros w. simpl. field. lra.
  - rewrite Rabs_pos_eq; lra.
Qed.

Theorem subgaussian_of_null_tails {P : space} X :
  has_mean P X 0 -> (forall t, 0 < t -> Pr P (fun w => t <= Rabs (X w)) <= 0) -> subgaussian P X 0.
Proof.
  intros C tails. apply subgaussian_by_approach; [lra|]. intros s Hs. pose proof (sqrt_lt_R0 5 ltac:(lra)).
  replace s with (sqrt 5 * (s / sqrt 5)) by (field; lra).
  apply subgaussian_of_tails; [easy | now apply Rdiv_lt_0_compat|].
  intros t Ht%tails. apply (Rle_trans _ _ _ Ht), Rmult_le_pos, exp_nonneg. lra.
Qed.
