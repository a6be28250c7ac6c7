(** Subgaussian variables: E exp(l X) <= exp(l^2 sigma^2 / 2) for every l.

    - [subgaussian_tail], [subgaussian_mean_tail]: the tail of one, and of a mean of independent ones.
    - [subgaussian_centred], [subgaussian_variance]: the mean is 0 and the variance at most sigma^2.
    - [subgaussian_scale], [subgaussian_independent_sum], [subgaussian_dependent_sum]: the calculus.
    - [subgaussian_zero_tail], [subgaussian_zero_mean_tail]: at sigma = 0 no deviation occurs. *)
From Tailbound.Probability Require Export Chernoff Calculus.

Definition subgaussian (P : space) (X : P -> R) (sigma : R) : Prop :=
  measurable P X /\ forall l, log_mgf_le P X l (l ^ 2 * sigma ^ 2 / 2).

Lemma le_by_small_slack a b c : 0 <= c -> (forall l, 0 < l <= 1 -> a <= b + c * l) -> a <= b.
Proof.
  intros Hc H. apply Rnot_lt_le. intros L. set (l := (a - b) / (c + (a - b))).
  assert (E : l * (c + (a - b)) = a - b) by (unfold l; field; lra).
  assert (0 < l) by nra. specialize (H l ltac:(nra)). nra.
Qed.

Section Subgaussian.
Context {P : space}.
Implicit Types X : P -> R.

Lemma subgaussian_ext X Y s t :
  subgaussian P X s -> (forall w, X w = Y w) -> s ^ 2 <= t ^ 2 -> subgaussian P Y t.
Proof.
  intros [M H] <-%functional_extensionality L. split; [easy|].
  intros l. apply (log_mgf_ext _ _ _ _ _ _ (H l)); [easy | nra].
Qed.

Theorem subgaussian_tail X s e :
  subgaussian P X s -> 0 < s -> 0 <= e -> Pr P (fun w => e <= X w) <= exp (- (e ^ 2 / (2 * s ^ 2))).
Proof.
  intros [_ H] Hs He. eapply Rle_trans; [apply (chernoff _ _ _ _ (H (e / s ^ 2)))|].
  - apply Rle_mult_inv_pos; nra.
  - apply exp_le. right. field. lra.
Qed.

Theorem subgaussian_zero_tail X e : subgaussian P X 0 -> 0 < e -> Pr P (fun w => e <= X w) = 0.
Proof.
  intros [_ H] He. apply (Pr_null_by_rates _ e He). intros r Hr.
  eapply Rle_trans; [apply (chernoff _ _ _ _ (H r)) | apply exp_le]; lra.
Qed.

Theorem subgaussian_scale c X s : subgaussian P X s -> subgaussian P (fun w => c * X w) (Rabs c * s).
Proof.
  intros [M H]. split; [measurable|]. intros l. apply (log_mgf_ext _ _ _ _ _ _ (H (l * c))); [intros; ring|].
  split_Rabs; lra.
Qed.

Theorem subgaussian_independent_sum n (X : nat -> P -> R) s :
  independent P n X -> (forall i, (i < n)%nat -> subgaussian P (X i) (s i)) ->
  subgaussian P (fun w => sum n (fun i => X i w)) (sqrt (sum n (fun i => s i ^ 2))).
Proof.
  intros I H. split; [apply member_sum, H|]. intros l. eapply log_mgf_ext; [|reflexivity|].
  - apply (log_mgf_sum n X l (fun i => l ^ 2 * s i ^ 2 / 2) I). intros i Hi. apply (H i Hi).
  - rewrite pow2_sqrt by (apply sum_nonneg; intros; apply pow2_ge_0).
    rewrite (sum_ext _ _ (fun i => l ^ 2 / 2 * s i ^ 2)), sum_scale; intros; lra.
Qed.

Lemma subgaussian_mean n (Y : nat -> P -> R) s :
  (0 < n)%nat -> independent P n Y -> (forall i, (i < n)%nat -> subgaussian P (Y i) s) ->
  subgaussian P (sample_mean n Y) (s / sqrt (INR n)).
Proof.
  intros Hn%lt_0_INR I H. eapply subgaussian_ext.
  - apply (subgaussian_scale (/ INR n)), (subgaussian_independent_sum n Y _ I H).
  - intros. apply Rmult_comm.
  - unfold Rdiv. rewrite sum_const, !Rpow_mult_distr, pow2_abs, !pow_inv, !pow2_sqrt by nra.
    right. field. lra.
Qed.

Theorem subgaussian_mean_tail n (Y : nat -> P -> R) s e :
  (0 < n)%nat -> independent P n Y -> (forall i, (i < n)%nat -> subgaussian P (Y i) s) -> 0 < s -> 0 <= e ->
  Pr P (fun w => e <= sample_mean n Y w) <= exp (- INR n * (e ^ 2 / (2 * s ^ 2))).
Proof.
  intros Hn I H Hs He. eapply (cramer_chernoff n Y (e / s ^ 2)); try easy.
  - apply Rle_mult_inv_pos; nra.
  - intros i Hi. apply (H i Hi).
  - right. field. lra.
Qed.

Theorem subgaussian_zero_mean_tail n (Y : nat -> P -> R) e :
  (0 < n)%nat -> independent P n Y -> (forall i, (i < n)%nat -> subgaussian P (Y i) 0) -> 0 < e ->
  Pr P (fun w => e <= sample_mean n Y w) = 0.
Proof.
  intros Hn I H. apply subgaussian_zero_tail.
  apply (subgaussian_ext _ _ _ _ (subgaussian_mean n Y 0 Hn I H)); [easy | lra].
Qed.

(** Convexity of exp, with weights in proportion to the constants. *)
Lemma log_mgf_mixture X Y t l a b psi :
  measurable P X -> measurable P Y -> 0 <= t <= 1 -> (1 - t) * a = l -> t * b = l ->
  log_mgf_le P X a psi -> log_mgf_le P Y b psi -> log_mgf_le P (fun w => X w + Y w) l psi.
Proof.
  intros MX MY Ht Ea Eb HX HY.
  apply (mean_le_dominated _ (fun w => (1 - t) * exp (a * X w) + t * exp (b * Y w))).
  - replace (exp psi) with ((1 - t) * exp psi + t * exp psi) by ring.
    apply mean_le_plus; apply mean_le_scale; easy || lra.
  - measurable.
  - intros w. split; [apply exp_nonneg|]. eapply Rle_trans; [|now apply exp_convex].
    rewrite <- !Rmult_assoc, Ea, Eb. apply exp_le. lra.
Qed.

Lemma subgaussian_by_approach X s :
  0 <= s -> (forall t, s < t -> subgaussian P X t) -> subgaussian P X s.
Proof.
  intros Hs H. destruct (H (s + 1)) as [M E]; [lra|]. split; [easy|]. intros l.
  destruct (Req_dec l 0) as [->|Hl]; [apply log_mgf_zero; lra|].
  destruct (E l) as (m & Hm & _). exists m. split; [easy|].
  replace (l ^ 2 * s ^ 2 / 2) with (- (l ^ 2 / 2) * - s ^ 2) by lra. apply le_exp_by_approach; [nra|].
  intros r Hr. destruct (H (sqrt (- r))) as [_ B].
  - rewrite <- (sqrt_pow2 s Hs). apply sqrt_lt_1_alt. nra.
  - destruct (B l) as (k & Hk & L). rewrite (mean_unique _ _ _ Hm Hk). rewrite pow2_sqrt in L by nra.
    apply (Rle_trans _ _ _ L), exp_le. lra.
Qed.

Lemma subgaussian_plus X Y s t :
  0 <= s -> 0 <= t -> subgaussian P X s -> subgaussian P Y t -> subgaussian P (fun w => X w + Y w) (s + t).
Proof.
  intros Hs Ht HX HY. apply subgaussian_by_approach; [lra|]. intros u Hu.
  set (a := (u + s - t) / 2). assert (s < a /\ t < u - a) as [La Lb] by (unfold a; lra). clearbody a.
  destruct (subgaussian_ext X X s a HX) as [MX BX]; [easy | nra |].
  destruct (subgaussian_ext Y Y t (u - a) HY) as [MY BY]; [easy | nra |].
  split; [measurable|]. intros l.
  assert ((u - a) / u * u = u - a) by (field; lra).
  apply (log_mgf_mixture X Y ((u - a) / u) l (l * u / a) (l * u / (u - a))); try easy; try (field; lra).
  - nra.
  - eapply log_mgf_ext; [apply BX | reflexivity | right; field; lra].
  - eapply log_mgf_ext; [apply BY | reflexivity | right; field; lra].
Qed.

Theorem subgaussian_dependent_sum n (X : nat -> P -> R) s :
  (forall i, (i < n)%nat -> 0 <= s i) -> (forall i, (i < n)%nat -> subgaussian P (X i) (s i)) ->
  subgaussian P (fun w => sum n (fun i => X i w)) (sum n s).
Proof.
  induction n; cbn [sum]; intros N H; [|apply subgaussian_plus; auto using sum_nonneg].
  split; [measurable|]. intros l. apply (log_mgf_ext (fun _ => 0) _ 0 _ 0); intros; try lra.
  apply log_mgf_zero. lra.
Qed.

Lemma subgaussian_cosh X s l :
  subgaussian P X s -> mean_le P (fun w => exp (l * X w) + exp (- l * X w)) (2 * exp (l ^ 2 * s ^ 2 / 2)).
Proof.
  intros [_ H]. eapply mean_le_ext; [apply (mean_le_plus _ _ _ _ (H l) (H (- l))) | easy|].
  replace ((- l) ^ 2) with (l ^ 2) by ring. lra.
Qed.

Theorem subgaussian_centred X s : subgaussian P X s -> has_mean P X 0.
Proof.
  intros H. destruct (subgaussian_cosh X s 1 H) as (c & Hc & _). destruct H as [M H].
  destruct (mean_dominated P X _ c M Hc) as [m Hm].
  { intros w. pose proof (cosh_ge_parabola (1 * X w)) as C. rewrite Ropp_mult_distr_l in C. split_Rabs; nra. }
  assert (J : forall l, l * m <= l ^ 2 * s ^ 2 / 2).
  { intros l. destruct (H l) as (k & Hk & L). apply Rnot_lt_le. intros ?%exp_increasing.
    enough (exp (l * m) + exp (l * m) * l * 0 <= k) by lra.
    apply (mean_monotone P _ _ _ _ (mean_affine _ _ _ _ (mean_centred _ _ Hm)) Hk).
    intros w. pose proof (exp_tangent (l * m) (l * X w)). lra. }
  replace 0 with m; [easy|]. enough (Rabs m <= 0) by (split_Rabs; lra).
  apply (le_by_small_slack _ _ (s ^ 2)); [nra|]. intros l Hl.
  apply (Rmult_le_reg_l l); [lra|]. pose proof (J l). pose proof (J (- l)).
  pose proof (pow2_ge_0 (l * s)). split_Rabs; lra.
Qed.

Theorem subgaussian_variance X s : subgaussian P X s -> mean_le P (fun w => X w ^ 2) (s ^ 2).
Proof.
  intros H. assert (M : measurable P X) by apply H.
  assert (C : forall l w, 2 + l ^ 2 * X w ^ 2 <= exp (l * X w) + exp (- l * X w)).
  { intros l w. rewrite <- Ropp_mult_distr_l. pose proof (cosh_ge_parabola (l * X w)). lra. }
  destruct (mean_le_dominated (fun w => X w ^ 2) _ _ (subgaussian_cosh X s 1 H)) as (v & Hv & _).
  { measurable. } { intros w. specialize (C 1 w). nra. }
  exists v. split; [easy|]. assert (0 <= v) by (apply (mean_at_least _ _ _ Hv); intros; nra).
  apply (le_by_small_slack _ _ (v * s ^ 2)); [nra|]. intros l Hl.
  destruct (subgaussian_cosh X s l H) as (c & Hc & L).
  pose proof (mean_monotone P _ _ _ _ (mean_affine 2 (l ^ 2) _ _ Hv) Hc (C l)) as B.
  set (x := l ^ 2 * s ^ 2 / 2) in L. pose proof (exp_tangent x 0) as T. rewrite exp_0 in T.
  assert (0 <= v * s ^ 2) by nra.
  assert (l ^ 2 * (v * s ^ 2) <= l * (v * s ^ 2)) by (apply Rmult_le_compat_r; nra).
  enough (v * (1 - x) <= s ^ 2) by (unfold x in *; nra).
  destruct (Rle_or_lt 1 x); [nra|]. apply (Rmult_le_reg_l (l ^ 2)); [nra|].
  assert ((2 + l ^ 2 * v) * (1 - x) <= 2) by nra. unfold x in *. lra.
Qed.
End Subgaussian.
