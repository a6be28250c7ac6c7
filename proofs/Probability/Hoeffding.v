(** Hoeffding's lemma and inequality.

    - [hoeffding_lemma]: a variable in [a, b], centred, is subgaussian with constant (b - a)/2.
    - [hoeffding_sum]: so a sum of independent ones is, with constant sqrt(sum of (b - a)^2)/2.
    - [hoeffding_unequal], [hoeffding]: the tail of their mean. *)
From Tailbound.Probability Require Export Subgaussian.

Section Hoeffding.
Context {P : space}.

Theorem hoeffding_lemma X mu a b :
  has_mean P X mu -> (forall w, a <= X w <= b) -> subgaussian P (fun w => X w - mu) ((b - a) / 2).
Proof.
  intros M B. split; [measurable|]. intros l. destruct (exp_below_line l (b - a)) as [k Hk].
  eapply mean_le_dominated; [|measurable|].
  - eapply mean_le_ext; [|reflexivity|].
    + apply mean_le_exact, (mean_affine (exp (l ^ 2 * (b - a) ^ 2 / 8)) (k * exp (l * (a - mu)))).
      apply (mean_centred _ _ M).
    + rewrite Rmult_0_r, Rplus_0_r. apply exp_le. lra.
  - intros w. split; [apply exp_nonneg | apply Hk]. specialize (B w). lra.
Qed.

Lemma subgaussian_of_widths X n width :
  subgaussian P X (sqrt (sum n (fun i => (width i / 2) ^ 2))) ->
  subgaussian P X (sqrt (sum n (fun i => width i ^ 2)) / 2).
Proof.
  intros H. apply (subgaussian_ext _ _ _ _ H); [easy|]. unfold Rdiv at 2.
  rewrite Rpow_mult_distr, !pow2_sqrt by (apply sum_nonneg; intros; apply pow2_ge_0).
  rewrite Rmult_comm, <- sum_scale. apply sum_le. intros. lra.
Qed.

Lemma tail_of_widths X W e :
  subgaussian P X (sqrt W / 2) -> 0 < W -> 0 <= e -> Pr P (fun w => e <= X w) <= exp (- (2 * e ^ 2 / W)).
Proof.
  intros H HW He. pose proof (sqrt_lt_R0 W HW).
  eapply Rle_trans; [apply (subgaussian_tail _ _ _ H); lra|]. apply exp_le.
  rewrite <- (pow2_sqrt W) at 2 by lra. right. field. lra.
Qed.

Theorem hoeffding_sum n X mu a b :
  independent P n X -> (forall i, (i < n)%nat -> has_mean P (X i) (mu i)) ->
  (forall i w, (i < n)%nat -> a i <= X i w <= b i) ->
  subgaussian P (fun w => sum n (fun i => X i w - mu i)) (sqrt (sum n (fun i => (b i - a i) ^ 2)) / 2).
Proof.
  intros I M B. apply subgaussian_of_widths, subgaussian_independent_sum.
  - apply (independent_map n X I (fun i x => x - mu i)). intros i _. generalize (mu i). intros. reg.
  - intros. apply hoeffding_lemma; auto.
Qed.

Theorem hoeffding_unequal n X mu a b e :
  let W := sum n (fun i => (b i - a i) ^ 2) in
  (0 < n)%nat -> independent P n X -> (forall i, (i < n)%nat -> has_mean P (X i) (mu i)) ->
  (forall i w, (i < n)%nat -> a i <= X i w <= b i) -> 0 < W -> 0 <= e ->
  Pr P (fun w => e <= sample_mean n (fun i w => X i w - mu i) w) <= exp (- (2 * (INR n * e) ^ 2 / W)).
Proof.
  intros W Hn I M B HW He. eapply Pr_subset; [|intros w; now apply sample_mean_ge].
  apply tail_of_widths; [now apply hoeffding_sum | easy | apply Rmult_le_pos; [apply pos_INR | easy]].
Qed.

Theorem hoeffding n X mu a b e :
  (0 < n)%nat -> independent P n X -> (forall i, (i < n)%nat -> has_mean P (X i) mu) ->
  (forall i w, (i < n)%nat -> a <= X i w <= b) -> a < b -> 0 <= e ->
  Pr P (fun w => e <= sample_mean n X w - mu) <= exp (- INR n * (2 * e ^ 2 / (b - a) ^ 2)).
Proof.
  intros Hn I M B L He. pose proof (lt_0_INR n Hn). eapply Pr_subset; [eapply Rle_trans|].
  - apply (hoeffding_unequal n X (fun _ => mu) (fun _ => a) (fun _ => b) e); try easy.
    rewrite sum_const. apply Rmult_lt_0_compat; nra.
  - rewrite sum_const. apply exp_le. right. field. lra.
  - intros w Hw. cbv beta. unfold sample_mean. rewrite sample_mean_centred by easy.
    apply (Rle_trans _ _ _ Hw). right. field. lra.
Qed.
End Hoeffding.
