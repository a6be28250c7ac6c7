(** The binomial law, and the coverage of the Clopper-Pearson limits.

    - [binomial_law]: the number of heads among n independent coins has the law [binomial_mass].
    - [clopper_pearson_upper_coverage]: a limit that is at least every p with P(X <= k) >= delta
      misses with probability at most delta.
    - [clopper_pearson_lower_coverage]: the same for a limit at most every p with P(X >= k) >= delta. *)
From Tailbound.Probability Require Export Independence.
From Tailbound.Probability Require Import Coverage SumOrder.

Definition binomial_mass (n : nat) (p : R) (j : nat) : R := Binomial.C n j * p ^ j * (1 - p) ^ (n - j).
Definition binomial_at_most n p k : R := sum (S n) (fun j => indicator (j <= k)%nat * binomial_mass n p j).
Definition binomial_at_least n p k : R := sum (S n) (fun j => indicator (k <= j)%nat * binomial_mass n p j).

Fixpoint heads (n : nat) (toss : nat -> bool) : nat :=
  match n with O => O | S k => heads k toss + Nat.b2n (toss k) end.

Lemma heads_le n toss : (heads n toss <= n)%nat.
Proof. induction n; simpl; [|destruct (toss n); simpl]; lia. Qed.

Lemma heads_sum n toss : INR (heads n toss) = sum n (fun i => INR (Nat.b2n (toss i))).
Proof. induction n; simpl; [|rewrite plus_INR]; lra. Qed.

Lemma heads_power n toss z : product n (fun i => 1 + (z - 1) * INR (Nat.b2n (toss i))) = z ^ heads n toss.
Proof. induction n; simpl; [easy|]. rewrite IHn, pow_add. destruct (toss n); simpl; ring. Qed.

Lemma binomial_generating n p z :
  sum (S n) (fun j => z ^ j * binomial_mass n p j) = product n (fun _ => 1 + (z - 1) * p).
Proof.
  assert (S : forall f k, sum_f_R0 f k = sum (S k) f) by (induction k; simpl in *; lra).
  assert (Q : forall x k, product k (fun _ => x) = x ^ k) by (induction k; simpl; [|rewrite IHk]; ring).
  replace (1 + (z - 1) * p) with (z * p + (1 - p)) by ring. rewrite Q, binomial, S.
  apply sum_ext. intros. unfold binomial_mass. rewrite Rpow_mult_distr. ring.
Qed.

(** Comparing the values at 2 z and at z removes the top coefficient. *)
Lemma polynomial_zero n : forall c,
  (forall z, sum n (fun j => z ^ j * c j) = 0) -> forall j, (j < n)%nat -> c j = 0.
Proof.
  induction n; intros c H; [lia|]. simpl in H.
  assert (low : forall j, (j < n)%nat -> c j = 0).
  { intros j Hj. pose proof (Rlt_pow 2 j n ltac:(lra) Hj). enough ((2 ^ j - 2 ^ n) * c j = 0) by nra.
    apply (IHn (fun j => (2 ^ j - 2 ^ n) * c j)); [|easy]. intros z.
    rewrite (sum_ext _ _ (fun j => (2 * z) ^ j * c j - 2 ^ n * (z ^ j * c j)))
      by (intros; rewrite Rpow_mult_distr; ring).
    rewrite sum_minus, sum_scale. pose proof (H (2 * z)) as E. rewrite Rpow_mult_distr in E.
    specialize (H z). nra. }
  intros j [L| ->]%le_S_n%Nat.lt_eq_cases; [auto|]. specialize (H 1). rewrite sum_zero, pow1 in H; [lra|].
  intros i ->%low. ring.
Qed.

Section Coins.
Context {P : space} (n : nat) (toss : nat -> P -> bool) (p : R).
Let X i w := INR (Nat.b2n (toss i w)).
Let K w := heads n (fun i => toss i w).
Context (indep : independent P n X) (mean : forall i, (i < n)%nat -> has_mean P (X i) p).

Lemma heads_measurable : measurable P (fun w => INR (K w)).
Proof.
  apply (member_ext _ (fun w => sum n (fun i => X i w))); [measurable|]. intros. symmetry. apply heads_sum.
Qed.

Lemma mean_of_heads f :
  has_mean P (fun w => f (K w)) (sum (S n) (fun j => f j * Pr P (fun w => K w = j))).
Proof.
  apply (mean_ext (fun w => sum (S n) (fun j => f j * indicator (K w = j))) _ _ _) with (3 := eq_refl).
  - apply mean_sum. intros j _. apply mean_scale, mean_indicator. pose proof heads_measurable.
    apply (member_ext _ (fun w => indicator (INR (K w) <= INR j) - indicator (INR (K w) < INR j)));
      [measurable|].
    intros w. pose proof (not_INR (K w) j). case_indicator; subst; intuition lra.
  - intros w. rewrite <- (sum_single (S n) (K w) f) by apply le_n_S, heads_le. apply sum_ext. intros. ring.
Qed.

Theorem binomial_law j : (j <= n)%nat -> Pr P (fun w => K w = j) = binomial_mass n p j.
Proof.
  intros Hj. apply Rminus_diag_uniq.
  apply (polynomial_zero (S n) (fun j => Pr P (fun w => K w = j) - binomial_mass n p j)); [|lia]. intros z.
  rewrite (sum_ext _ _ _ (fun i _ => Rmult_minus_distr_l _ _ _)), sum_minus, binomial_generating.
  apply Rminus_diag_eq, (mean_unique _ _ _ (mean_of_heads (pow z))). eapply mean_ext; [| |reflexivity].
  - apply (indep (fun _ x => 1 + (z - 1) * x)); intros; [reg | apply mean_affine; auto].
  - intros w. apply heads_power.
Qed.

Lemma binomial_event (A : nat -> Prop) :
  Pr P (fun w => A (K w)) = sum (S n) (fun j => indicator (A j) * binomial_mass n p j).
Proof.
  rewrite (Pr_indicator _ _ _ (mean_of_heads (fun j => indicator (A j)))).
  apply sum_ext. intros. rewrite binomial_law; [easy | lia].
Qed.

Theorem clopper_pearson_upper_coverage (limit : nat -> R) delta :
  0 <= delta -> (forall k, (k <= n)%nat -> delta <= binomial_at_most n p k -> p <= limit k) ->
  Pr P (fun w => limit (K w) < p) <= delta.
Proof.
  intros D H. apply (Pr_far_below _ _ (INR n) _ heads_measurable D); [intros; apply le_INR, heads_le|].
  intros v miss. apply (Pr_subset _ _ (fun w => K w <= K v)%nat); [|intros w; apply INR_le].
  rewrite (binomial_event (fun j => j <= K v)%nat). specialize (H (K v) (heads_le _ _)).
  unfold binomial_at_most in H. lra.
Qed.

Theorem clopper_pearson_lower_coverage (limit : nat -> R) delta :
  0 <= delta -> (forall k, (k <= n)%nat -> delta <= binomial_at_least n p k -> limit k <= p) ->
  Pr P (fun w => p < limit (K w)) <= delta.
Proof.
  intros D H. apply (Pr_far_above _ _ 0 _ heads_measurable D); [intros; apply pos_INR|].
  intros v miss. apply (Pr_subset _ _ (fun w => K v <= K w)%nat); [|intros w; apply INR_le].
  rewrite (binomial_event (fun j => K v <= j)%nat). specialize (H (K v) (heads_le _ _)).
  unfold binomial_at_least in H. lra.
Qed.
End Coins.
