(** The largest of m subgaussian variables, dependent or not.

    - [maximum_tail]: P(max >= e) <= m exp(-e^2 / (2 sigma^2)).
    - [maximum_zero_tail]: at sigma = 0 that probability is 0.
    - [maximum_expected]: E max <= sigma sqrt(2 ln m). *)
From Tailbound.Probability Require Export Subgaussian.

(** The largest of f 0, ..., f (m-1), for m >= 1. *)
Fixpoint maximum (m : nat) (f : nat -> R) : R :=
  match m with O => f O | S k => Rmax (maximum k f) (f k) end.

Lemma maximum_ge m f i : (i < m)%nat -> f i <= maximum m f.
Proof.
  induction 1; simpl; [apply Rmax_r|]. apply (Rle_trans _ _ _ IHle), Rmax_l.
Qed.

Lemma maximum_attained m f : (0 < m)%nat -> exists i, (i < m)%nat /\ maximum m f = f i.
Proof.
  induction 1 as [|m _ (i & Hi & E)]; simpl; apply Rmax_case; eauto.
Qed.

Lemma member_maximum {T} (F : sigma_algebra T) m (X : nat -> T -> R) :
  (0 < m)%nat -> (forall i, (i < m)%nat -> F (X i)) -> F (fun w => maximum m (fun i => X i w)).
Proof. induction 1; intros; simpl; apply member_max; auto. Qed.

Lemma jensen_exp {P : space} X m l psi : has_mean P X m -> log_mgf_le P X l psi -> l * m <= psi.
Proof.
  intros Hm (k & Hk & L). apply Rnot_lt_le. intros ?%exp_increasing.
  enough (exp (l * m) + exp (l * m) * l * 0 <= k) by lra.
  apply (mean_monotone P _ _ _ _ (mean_affine _ _ _ _ (mean_centred _ _ Hm)) Hk).
  intros w. pose proof (exp_tangent (l * m) (l * X w)). lra.
Qed.

(** The least value of a / l + b l over l > 0, when a or b may be 0. *)
Lemma le_by_balance x a b :
  0 <= a -> 0 <= b -> (forall l, 0 < l -> l * x <= a ^ 2 / 2 + l ^ 2 * b ^ 2 / 2) -> x <= b * a.
Proof.
  intros Ha Hb H. apply Rnot_lt_le. intros L. assert (0 < x) by nra. destruct Hb as [Hb| <-].
  - specialize (H (x / b ^ 2) ltac:(apply Rdiv_lt_0_compat; nra)).
    apply (Rmult_le_compat_l (2 * b ^ 2)) in H; [|nra]. field_simplify in H; try lra.
    assert (0 <= b * a) by nra. nra.
  - specialize (H ((a ^ 2 + 1) / x) ltac:(apply Rdiv_lt_0_compat; nra)).
    replace (_ / x * x) with (a ^ 2 + 1) in H by (field; lra). nra.
Qed.

Section Maximum.
Context {P : space} (m : nat) (X : nat -> P -> R) (s : R).
Hypothesis (some : (0 < m)%nat) (each : forall i, (i < m)%nat -> subgaussian P (X i) s).
Let top w := maximum m (fun i => X i w).

Lemma maximum_measurable : measurable P top.
Proof. apply member_maximum, each. easy. Qed.

Lemma maximum_union e p :
  (forall i, (i < m)%nat -> Pr P (fun w => e <= X i w) <= p) -> Pr P (fun w => e <= top w) <= INR m * p.
Proof.
  intros H. rewrite <- sum_const. apply (Pr_subset _ _ _ _ (union_bound P m _ _ H)). intros w.
  unfold top. destruct (maximum_attained m (fun i => X i w) some) as (i & ? & ->). eauto.
Qed.

Theorem maximum_tail e :
  0 < s -> 0 <= e -> Pr P (fun w => e <= top w) <= INR m * exp (- (e ^ 2 / (2 * s ^ 2))).
Proof. intros. apply maximum_union. auto using subgaussian_tail. Qed.

Theorem maximum_zero_tail e : s = 0 -> 0 < e -> Pr P (fun w => e <= top w) <= 0.
Proof.
  intros Z He. rewrite <- (Rmult_0_r (INR m)). apply maximum_union. intros i Hi.
  right. apply subgaussian_zero_tail; [rewrite <- Z|]; auto.
Qed.

Lemma maximum_log_mgf l : log_mgf_le P top l (ln (INR m) + l ^ 2 * s ^ 2 / 2).
Proof.
  pose proof maximum_measurable. unfold log_mgf_le.
  rewrite exp_plus, exp_ln, <- sum_const by now apply lt_0_INR.
  apply (mean_le_dominated _ (fun w => sum m (fun i => exp (l * X i w)))); [|measurable|].
  - apply mean_le_sum. intros i Hi. now apply each.
  - intros w. split; [apply exp_nonneg|]. unfold top.
    destruct (maximum_attained m (fun i => X i w) some) as (i & ? & ->).
    apply (sum_ge_term m (fun i => exp (l * X i w))); auto using exp_nonneg.
Qed.

Lemma maximum_integrable : exists x, has_mean P top x.
Proof.
  destruct (mean_le_plus _ _ _ _ (maximum_log_mgf 1) (maximum_log_mgf (- 1))) as (b & Hb & _).
  apply (mean_dominated P _ _ _ maximum_measurable Hb). intros w.
  pose proof (exp_ineq1_le (1 * top w)). pose proof (exp_ineq1_le (-1 * top w)).
  pose proof (exp_pos (1 * top w)). pose proof (exp_pos (-1 * top w)). split_Rabs; lra.
Qed.

Theorem maximum_expected : 0 <= s -> mean_le P top (s * sqrt (2 * ln (INR m))).
Proof.
  intros Hs. destruct maximum_integrable as [x Hx]. exists x. split; [easy|].
  assert (0 <= ln (INR m)).
  { rewrite <- ln_1. apply Rcomplements.ln_le; [lra | now apply (le_INR 1)]. }
  apply le_by_balance; [apply sqrt_pos | easy|]. intros l _. rewrite pow2_sqrt by lra.
  pose proof (jensen_exp _ _ _ _ Hx (maximum_log_mgf l)). lra.
Qed.
End Maximum.
