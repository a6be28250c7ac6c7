(** The rate of a law that takes the values x j, for j < k, in proportion to weights.

    - [average]: a mean under that law. [finite_psi]: its centred log-MGF.
    - [has_finite_law P X]: X has the law. [finite_log_mgf]: then [finite_psi] is its log-MGF.
    - [is_highest h]: h is the highest value that has weight, and [top_mass h] is its probability.
    - [finite_top_reaches], [finite_top_greatest]: the rate at that value is -ln [top_mass].
    - [finite_beyond]: past that value the rate is infinite. *)
From Tailbound.Probability Require Export Rates.

Definition weighting (k : nat) (weight : nat -> R) : Prop :=
  (forall j, (j < k)%nat -> 0 <= weight j) /\ exists j, (j < k)%nat /\ 0 < weight j.

Section Law.
Context (k : nat) (weight : nat -> R).

Definition average (f : nat -> R) : R := sum k (fun j => weight j * f j) / sum k weight.

Definition finite_psi (x : nat -> R) (l : R) : R := ln (average (fun j => exp (l * (x j - average x)))).

Definition has_finite_law (P : space) (X : P -> R) (x : nat -> R) : Prop :=
  forall g, continuity g -> has_mean P (fun w => g (X w)) (average (fun j => g (x j))).

Definition is_highest (x : nat -> R) (h : R) : Prop :=
  (exists j, (j < k)%nat /\ 0 < weight j /\ x j = h) /\ forall j, (j < k)%nat -> 0 < weight j -> x j <= h.

Definition top_mass (x : nat -> R) (h : R) : R := average (fun j => indicator (h <= x j)).

Hypothesis weights : weighting k weight.

Lemma total_positive : 0 < sum k weight.
Proof. destruct weights as (N & j & Hj & ?). pose proof (sum_ge_term k weight j N Hj). lra. Qed.

Lemma average_le f g : (forall j, (j < k)%nat -> 0 < weight j -> f j <= g j) -> average f <= average g.
Proof.
  intros H. apply Rmult_le_compat_r; [left; apply Rinv_0_lt_compat, total_positive|].
  apply sum_le. intros j Hj. destruct (proj1 weights j Hj) as [W| <-]; [specialize (H j Hj W)|]; nra.
Qed.

Lemma average_ext f g : (forall j, (j < k)%nat -> 0 < weight j -> f j = g j) -> average f = average g.
Proof. intros H. apply Rle_antisym; apply average_le; intros; rewrite H; easy || lra. Qed.

Lemma average_linear a b c f g : average (fun j => a + b * f j + c * g j) = a + b * average f + c * average g.
Proof.
  unfold average. pose proof total_positive.
  rewrite (sum_ext k _ (fun j => a * weight j + b * (weight j * f j) + c * (weight j * g j)))
    by (intros; ring).
  rewrite !sum_plus, !sum_scale. field. lra.
Qed.

Lemma average_affine a b f g :
  (forall j, (j < k)%nat -> 0 < weight j -> g j = a + b * f j) -> average g = a + b * average f.
Proof.
  intros H. rewrite (average_ext g (fun j => a + b * f j + 0 * f j)), average_linear; [ring|].
  intros. rewrite H by easy. ring.
Qed.

Lemma finite_mgf_ge_1 x l : 1 <= average (fun j => exp (l * (x j - average x))).
Proof.
  apply Rle_trans with (average (fun j => 1 + l * (x j - average x))).
  - rewrite (average_affine (1 - l * average x) l x); intros; lra.
  - apply average_le. intros. apply exp_ineq1_le.
Qed.

Lemma exp_finite_psi x l : exp (finite_psi x l) = average (fun j => exp (l * (x j - average x))).
Proof. apply exp_ln. pose proof (finite_mgf_ge_1 x l). lra. Qed.

Theorem finite_log_mgf {P : space} X x mu s l :
  has_finite_law P X x -> has_mean P X mu ->
  log_mgf_le P (fun w => s * (X w - mu)) l (finite_psi (fun j => s * x j) l).
Proof.
  intros law M. rewrite (mean_unique _ _ _ M (law (fun y => y) ltac:(reg))). unfold log_mgf_le.
  rewrite exp_finite_psi, (average_affine 0 s x (fun j => s * x j)) by (intros; ring).
  change (fun j => x j) with x. generalize (average x). intros m.
  apply mean_le_exact, (mean_ext _ _ _ _ (law (fun y => exp (l * (s * (y - m)))) ltac:(reg))); [easy|].
  apply average_ext. intros. f_equal. ring.
Qed.

Section Top.
Context (x : nat -> R) (h : R) (highest : is_highest x h).
Let top := h - average x.
Let decay l := average (fun j => exp (- (l * (h - x j)))).

Lemma top_mass_range : 0 < top_mass x h <= 1.
Proof.
  split.
  - destruct highest as [(j & Hj & W & E) _]. apply Rdiv_lt_0_compat, total_positive.
    eapply Rlt_le_trans; [|apply (sum_ge_term k _ j); [|easy]]; [simpl; case_indicator; lra|].
    intros i Hi. apply Rmult_le_pos; [now apply weights | apply indicator_range].
  - apply Rle_trans with (average (fun _ => 1)); [apply average_le; intros; apply indicator_range|].
    rewrite (average_affine 1 0 x); intros; lra.
Qed.

Lemma top_nonneg : 0 <= top.
Proof.
  pose proof (average_le x (fun _ => h) (proj2 highest)) as L.
  rewrite (average_affine h 0 x (fun _ => h)) in L by (intros; ring). unfold top. lra.
Qed.

Lemma top_mass_le_decay l : top_mass x h <= decay l.
Proof.
  apply average_le. intros j Hj W. pose proof (proj2 highest j Hj W). case_indicator; [|apply exp_nonneg].
  replace (h - x j) with 0 by lra. rewrite Rmult_0_r, Ropp_0, exp_0. lra.
Qed.

Lemma finite_psi_from_top l : finite_psi x l = l * top + ln (decay l).
Proof.
  pose proof top_mass_range. pose proof (top_mass_le_decay l).
  rewrite <- (ln_exp (l * top)), <- ln_mult by (apply exp_pos || lra). unfold finite_psi. f_equal.
  rewrite <- (Rplus_0_l (_ * _)). apply average_affine. intros. rewrite <- exp_plus, Rplus_0_l.
  f_equal. unfold top. ring.
Qed.

Theorem finite_top_greatest l e : 0 <= l -> e <= top -> l * e - finite_psi x l <= - ln (top_mass x h).
Proof.
  intros. rewrite finite_psi_from_top.
  pose proof (Rcomplements.ln_le _ _ (proj1 top_mass_range) (top_mass_le_decay l)). nra.
Qed.

(** Each value below the highest adds at most 1 / (l * its depth). *)
Lemma decay_approaches m : top_mass x h < m -> exists l, 0 < l /\ decay l <= m.
Proof.
  intros Hm. set (f j := indicator (x j < h) / (h - x j)). pose proof (Rabs_pos (average f)).
  set (t := (m - top_mass x h) / (Rabs (average f) + 1)).
  assert (Ht : 0 < t) by (apply Rdiv_lt_0_compat; lra).
  exists (/ t). split; [now apply Rinv_0_lt_compat|].
  apply Rle_trans with (average (fun j => 0 + 1 * indicator (h <= x j) + t * f j)).
  - apply average_le. intros j Hj W. pose proof (proj2 highest j Hj W). unfold f. case_indicator; try lra.
    + replace (h - x j) with 0 by lra. rewrite Rmult_0_r, Ropp_0, exp_0. lra.
    + replace (_ + _) with (/ (/ t * (h - x j))) by (field; lra). rewrite exp_Ropp.
      pose proof (exp_ineq1_le (/ t * (h - x j))). pose proof (Rinv_0_lt_compat t Ht).
      apply Rinv_le_contravar; nra.
  - rewrite average_linear. fold (top_mass x h). pose proof (Rle_abs (average f)).
    assert (t * (Rabs (average f) + 1) = m - top_mass x h) by (unfold t; field; lra). nra.
Qed.

Theorem finite_top_reaches e : top <= e -> reaches (Rle 0) (finite_psi x) e (- ln (top_mass x h)).
Proof.
  intros He r Hr. pose proof top_mass_range. pose proof top_nonneg.
  destruct (decay_approaches (exp (- r))) as (l & Hl & L).
  { rewrite <- (exp_ln (top_mass x h)) by easy. apply exp_increasing. lra. }
  exists l. pose proof (top_mass_le_decay l). apply Rcomplements.ln_le in L; [|lra]. rewrite ln_exp in L.
  rewrite finite_psi_from_top. repeat split; nra.
Qed.

Theorem finite_beyond e rate : top < e -> reaches (Rle 0) (finite_psi x) e rate.
Proof.
  intros He. set (l := Rabs rate / (e - top)). assert (l * (e - top) = Rabs rate) by (unfold l; field; lra).
  pose proof (Rabs_pos rate). pose proof (Rle_abs rate). assert (0 <= l) by nra. pose proof top_nonneg.
  apply (reaches_at _ _ _ _ l); [easy | nra|]. enough (finite_psi x l <= l * top) by lra.
  apply Rnot_lt_le. intros L%exp_increasing. rewrite exp_finite_psi in L. apply (Rlt_not_le _ _ L).
  apply Rle_trans with (average (fun _ => exp (l * top))).
  - apply average_le. intros j Hj W. pose proof (proj2 highest j Hj W). apply exp_le. unfold top. nra.
  - rewrite (average_affine (exp (l * top)) 0 x); intros; lra.
Qed.
End Top.
End Law.
