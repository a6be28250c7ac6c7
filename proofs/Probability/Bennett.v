(** Bennett's and Bernstein's inequalities, for centred terms with variance at most v that never exceed b.

    - [bennett_log_mgf]: the bound on the log-MGF.
    - [bennett], [bernstein]: the tail of the mean. [bennett_zero_scale]: the case v = 0 or b = 0.
    - [bernstein_le_bennett]: Bennett's rate is the larger.
    - [bernstein_textbook_radius]: the sum exceeds sqrt(2 v L) + 2 b L / 3 with probability <= exp(-L). *)
From Tailbound.Probability Require Export Chernoff Calculus.

Definition bennett_rate (v b e : R) : R := v / b ^ 2 * bennett_h (b * e / v).
Definition bernstein_rate (v b e : R) : R := e ^ 2 / (2 * v + 2 * b * e / 3).

Lemma bennett_optimum v b e :
  0 < v -> 0 < b -> 0 <= e ->
  exists l, 0 <= l /\ bennett_rate v b e = l * e - exp_remainder (l * b) / b ^ 2 * v.
Proof.
  intros Hv Hb He. assert (0 <= b * e / v) by (apply Rle_mult_inv_pos; nra).
  exists (ln (1 + b * e / v) / b). split.
  - apply Rle_mult_inv_pos; [|easy]. apply Rnot_lt_le. intros L%exp_increasing.
    rewrite exp_ln, exp_0 in L; lra.
  - replace (_ / b * b) with (ln (1 + b * e / v)) by (field; lra).
    unfold bennett_rate, bennett_h, exp_remainder. rewrite exp_ln by lra. field. lra.
Qed.

Lemma bernstein_le_bennett v b e : 0 < v -> 0 < b -> 0 <= e -> bernstein_rate v b e <= bennett_rate v b e.
Proof.
  intros Hv Hb He. eapply Rle_trans; [|apply Rmult_le_compat_l, bennett_h_ge; apply Rle_mult_inv_pos; nra].
  unfold bernstein_rate. right. field. repeat split; nra.
Qed.

Lemma bernstein_rate_beyond_textbook v b L e :
  0 < v -> 0 <= b -> 0 <= L -> sqrt (2 * v * L) + 2 * b * L / 3 <= e -> L <= bernstein_rate v b e.
Proof.
  intros Hv Hb HL He. pose proof (sqrt_pos (2 * v * L)). pose proof (sqrt_sqrt (2 * v * L) ltac:(nra)).
  assert (0 <= b * L) by nra. assert (0 <= b * e) by (apply Rmult_le_pos; lra).
  unfold bernstein_rate. apply (Rmult_le_reg_r (2 * v + 2 * b * e / 3)); [lra|].
  replace (e ^ 2 / _ * _) with (e ^ 2) by (field; lra).
  enough (sqrt (2 * v * L) * sqrt (2 * v * L) <= e * (e - 2 * b * L / 3)) by lra.
  apply Rmult_le_compat; lra.
Qed.

Lemma remainder_factor_nonneg l b : 0 < b -> 0 <= exp_remainder (l * b) / b ^ 2.
Proof. intros. apply Rle_mult_inv_pos; [apply exp_remainder_nonneg | nra]. Qed.

Theorem bennett_log_mgf {P : space} X v b l :
  has_mean P X 0 -> mean_le P (fun w => X w ^ 2) v -> (forall w, X w <= b) -> 0 < b -> 0 <= l ->
  log_mgf_le P X l (exp_remainder (l * b) / b ^ 2 * v).
Proof.
  intros M V B Hb Hl. eapply mean_le_dominated; [|measurable|].
  - eapply mean_le_ext; [|reflexivity|].
    + apply mean_le_plus; [apply mean_le_exact, (mean_affine 1 l _ _ M)|].
      apply (mean_le_scale _ _ _ (remainder_factor_nonneg l b Hb) V).
    + eapply Rle_trans; [|apply exp_ineq1_le]. lra.
  - intros w. split; [apply exp_nonneg | now apply exp_below_parabola].
Qed.

Section Sum.
Context {P : space} (n : nat) (Y : nat -> P -> R) (v : nat -> R) (b : R).
Context (indep : independent P n Y) (centred : forall i, (i < n)%nat -> has_mean P (Y i) 0).
Context (variance : forall i, (i < n)%nat -> mean_le P (fun w => Y i w ^ 2) (v i)).
Context (bounded : forall i w, (i < n)%nat -> Y i w <= b).

Lemma bennett_sum_at l c V e :
  0 <= l -> 0 < c -> b <= c -> sum n v <= V ->
  Pr P (fun w => e <= sum n (fun i => Y i w)) <= exp (- (l * e - exp_remainder (l * c) / c ^ 2 * V)).
Proof.
  intros Hl Hc Hb HV. apply chernoff; [|easy]. eapply log_mgf_ext; [|reflexivity|].
  - apply (log_mgf_sum n Y l (fun i => exp_remainder (l * c) / c ^ 2 * v i) indep).
    intros i Hi. apply bennett_log_mgf; auto. intros w. specialize (bounded i w Hi). lra.
  - rewrite sum_scale. now apply Rmult_le_compat_l; [apply remainder_factor_nonneg|].
Qed.

Theorem bennett_sum V e :
  sum n v <= V -> 0 < V -> 0 < b -> 0 <= e ->
  Pr P (fun w => e <= sum n (fun i => Y i w)) <= exp (- bennett_rate V b e).
Proof. intros. destruct (bennett_optimum V b e) as (l & ? & ->); try easy. apply bennett_sum_at; lra. Qed.

Theorem bennett_sum_zero_scale e :
  sum n v <= 0 \/ b <= 0 -> 0 < e -> Pr P (fun w => e <= sum n (fun i => Y i w)) = 0.
Proof.
  intros Z He. destruct (Rle_or_lt b 0).
  - apply Pr_never. intros w. enough (sum n (fun i => Y i w) <= sum n (fun _ => 0)) by
      (rewrite sum_const in *; lra).
    apply sum_le. intros i Hi. specialize (bounded i w Hi). lra.
  - apply (Pr_null_by_rates _ e He). intros l Hl.
    eapply Rle_trans; [apply (bennett_sum_at l b 0) | apply exp_le]; lra.
Qed.

Theorem bernstein_textbook_radius V L :
  sum n v <= V -> 0 <= V -> 0 <= b -> 0 <= L ->
  Pr P (fun w => sqrt (2 * V * L) + 2 * b * L / 3 < sum n (fun i => Y i w)) <= exp (- L).
Proof.
  intros HV V0 Hb HL. apply Pr_above; [measurable|]. intros e He.
  assert (0 < e) by (pose proof (sqrt_pos (2 * V * L)); nra).
  assert ((V <= 0 \/ b <= 0) \/ 0 < V /\ 0 < b) as [|[]] by lra.
  - rewrite bennett_sum_zero_scale by lra. apply exp_nonneg.
  - eapply Rle_trans; [apply (bennett_sum V); lra|]. apply exp_le, Ropp_le_contravar.
    eapply Rle_trans; [apply (bernstein_rate_beyond_textbook V b L e) | apply bernstein_le_bennett]; lra.
Qed.
End Sum.

Section Mean.
Context {P : space} (n : nat) (Y : nat -> P -> R) (v b : R) (some : (0 < n)%nat).
Context (indep : independent P n Y) (centred : forall i, (i < n)%nat -> has_mean P (Y i) 0).
Context (variance : forall i, (i < n)%nat -> mean_le P (fun w => Y i w ^ 2) v).
Context (bounded : forall i w, (i < n)%nat -> Y i w <= b).

Theorem bennett e :
  0 < v -> 0 < b -> 0 <= e -> Pr P (fun w => e <= sample_mean n Y w) <= exp (- INR n * bennett_rate v b e).
Proof.
  intros Hv Hb He. destruct (bennett_optimum v b e) as (l & ? & ->); try easy.
  eapply (cramer_chernoff n Y l); [..|apply Rle_refl]; auto using bennett_log_mgf.
Qed.

Theorem bernstein e :
  0 < v -> 0 < b -> 0 <= e -> Pr P (fun w => e <= sample_mean n Y w) <= exp (- INR n * bernstein_rate v b e).
Proof.
  intros Hv Hb He. apply (Rle_trans _ _ _ (bennett e Hv Hb He)), exp_le.
  pose proof (pos_INR n). pose proof (bernstein_le_bennett v b e Hv Hb He). nra.
Qed.

Theorem bennett_zero_scale e : v = 0 \/ b = 0 -> 0 < e -> Pr P (fun w => e <= sample_mean n Y w) = 0.
Proof.
  intros Z He. apply Rle_antisym; [|apply Pr_nonneg].
  eapply Pr_subset; [right | intros w; now apply sample_mean_ge]. pose proof (lt_0_INR n some).
  apply (bennett_sum_zero_scale n Y (fun _ => v) b); try easy; [|nra].
  rewrite sum_const. destruct Z as [-> | ->]; lra.
Qed.
End Mean.
