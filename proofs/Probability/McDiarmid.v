(** McDiarmid's inequality, for a measurable function f of n independent inputs of any type.

    - [bounded_differences n f width]: changing input i alone moves f by at most width i.
    - [mcdiarmid_subgaussian]: then f is integrable, and subgaussian about its mean with constant
      sqrt(sum of width^2)/2.
    - [mcdiarmid]: so P(f - E f >= e) <= exp(-2 e^2 / sum of width^2). *)
From Tailbound.Probability Require Export Fubini Hoeffding.

Definition bounded_differences {T} (n : nat) (f : (nat -> T) -> R) (width : nat -> R) : Prop :=
  forall i x y, (i < n)%nat -> (forall j, j <> i -> x j = y j) -> f x - f y <= width i.

Lemma total_difference {T} n (f : (nat -> T) -> R) width x y :
  bounded_differences n f width -> (forall j, (n <= j)%nat -> x j = y j) -> f x - f y <= sum n width.
Proof.
  revert x. induction n; intros x D E; simpl.
  - replace x with y by (extensionality j; symmetry; apply E; lia). lra.
  - enough (f x - f (update x n (y n)) <= width n /\ f (update x n (y n)) - f y <= sum n width) by lra. split.
    + apply D; [lia|]. intros. now rewrite update_other.
    + apply IHn; [intros i ? ? ?; apply D; lia|]. intros j Hj. unfold update.
      destruct (Nat.eqb_spec j n) as [->|]; [easy | apply E; lia].
Qed.

Lemma inhabited_space (P : space) : inhabited P.
Proof.
  apply NNPP. intros Empty. enough (1 <= 0) by lra.
  apply (mean_at_least _ _ _ (mean_const P 0)). intros w. now destruct Empty.
Qed.

Lemma range_of_oscillation {U} (f : U -> R) c :
  inhabited U -> (forall u v, f u - f v <= c) -> exists a, forall u, a <= f u <= a + c.
Proof.
  intros [v] D.
  destruct (completeness (fun r => exists u, r = f u)) as [b [Upper Least]]; [|now exists (f v), v|].
  - exists (f v + c). intros r [u ->]. specialize (D u v). lra.
  - exists (b - c). intros u. enough (f u <= b <= f u + c) by lra. split; [eauto|].
    apply Least. intros r [t ->]. specialize (D t u). lra.
Qed.

Section McDiarmid.
Context {T} {P : space} (n : nat) (G : sigma_algebra T) (X : nat -> P -> T) (width : nat -> R).
Context (inputs : independent_inputs P n G X).

Let E (f : (nat -> T) -> R) := mean P (fun w => f (fun i => X i w)).

Lemma tame_exp k l f : tame (first_inputs G k) f -> tame (first_inputs G k) (fun x => exp (l * f x)).
Proof. intros []. split; [measurable | apply (bounded_continuous (fun r => exp (l * r))); [reg | easy]]. Qed.

Lemma average_differences k f :
  (k < n)%nat -> tame (first_inputs G (S k)) f -> bounded_differences (S k) f width ->
  bounded_differences k (average X k f) width.
Proof.
  intros Hk Hf D i x y Hi Same. pose proof (fun z => average_correct n G X inputs k Hk z f Hf) as A.
  apply (mean_at_most _ _ _ (mean_minus _ _ _ _ (A x) (A y))). intros w. apply D; [lia|].
  intros j Hj. unfold update. destruct (j =? k); auto.
Qed.

(** Hoeffding's lemma for the last input, with the others held fixed. *)
Lemma average_mgf k f l x :
  (k < n)%nat -> tame (first_inputs G (S k)) f -> bounded_differences (S k) f width ->
  average X k (fun y => exp (l * f y)) x <= exp (l ^ 2 * (width k / 2) ^ 2 / 2) * exp (l * average X k f x).
Proof.
  intros Hk Hf D. pose proof (average_correct n G X inputs k Hk x) as A.
  destruct (range_of_oscillation (fun w => f (update x k (X k w))) (width k) (inhabited_space P)) as [a B].
  { intros u v. apply D; [lia|]. intros. now rewrite !update_other. }
  destruct (proj2 (hoeffding_lemma _ _ _ _ (A f Hf) B) l) as (m & M & L).
  replace (a + width k - a) with (width k) in L by ring.
  apply Rle_trans with (exp (l * average X k f x) * m); [|pose proof (exp_pos (l * average X k f x)); nra].
  apply (mean_monotone P _ _ _ _ (A _ (tame_exp _ l f Hf)) (mean_scale P _ _ _ M)).
  intros w. rewrite <- exp_plus. apply exp_le. lra.
Qed.

Lemma mcdiarmid_mgf k l f :
  (k <= n)%nat -> tame (first_inputs G k) f -> bounded_differences k f width ->
  E (fun x => exp (l * f x)) <= exp (l * E f + l ^ 2 * sum k (fun i => (width i / 2) ^ 2) / 2).
Proof.
  revert f. induction k; intros f Hk Hf D; cbn [sum]; unfold E in *.
  - destruct (inhabited_space P) as [v].
    replace f with (fun _ : nat -> T => f (fun i => X i v))
      by (extensionality x; apply (first_inputs_only G O); [apply Hf | lia]).
    rewrite !(mean_eq _ _ (mean_const P _)). apply exp_le. lra.
  - pose proof (tame_exp _ l f Hf) as He. pose proof (average_tame n G X inputs k Hk) as A.
    pose proof (fun g => of_inputs_has_mean n G X inputs k g ltac:(lia)) as M.
    rewrite (fubini n G X inputs k Hk f Hf), (fubini n G X inputs k Hk _ He).
    eapply Rle_trans; [|eapply Rle_trans].
    + eapply (mean_monotone P _ _ _ _ (M _ (A _ He)) (mean_scale P _ _ _ (M _ (tame_exp _ l _ (A _ Hf))))).
      intros w. now apply average_mgf.
    + apply Rmult_le_compat_l, IHk; auto using exp_nonneg, average_differences with arith.
    + rewrite <- exp_plus. apply exp_le. lra.
Qed.

Context (f : (nat -> T) -> R) (measurable_f : first_inputs G n f).
Context (differences : bounded_differences n f width).

Lemma differences_tame : tame (first_inputs G n) f.
Proof.
  split; [easy|]. destruct (inhabited_space P) as [v]. set (y i := X i v).
  exists (Rabs (f y) + sum n width). intros x. set (z i := if i <? n then x i else y i).
  rewrite (first_inputs_only G n f x z) by (easy || (intros i Hi%Nat.ltb_lt; unfold z; now rewrite Hi)).
  assert (Same : forall j, (n <= j)%nat -> z j = y j) by (intros j Hj%Nat.ltb_ge; unfold z; now rewrite Hj).
  pose proof (total_difference n f width z y differences Same).
  pose proof (total_difference n f width y z differences (fun j Hj => eq_sym (Same j Hj))). split_Rabs; lra.
Qed.

Theorem mcdiarmid_integrable : exists mu, has_mean P (fun w => f (fun i => X i w)) mu.
Proof. eexists. now apply (of_inputs_has_mean n G X inputs n), differences_tame. Qed.

Theorem mcdiarmid_subgaussian mu :
  has_mean P (fun w => f (fun i => X i w)) mu ->
  subgaussian P (fun w => f (fun i => X i w) - mu) (sqrt (sum n (fun i => width i ^ 2)) / 2).
Proof.
  intros M. apply subgaussian_of_widths. split; [measurable|]. intros l.
  rewrite pow2_sqrt by (apply sum_nonneg; intros; apply pow2_ge_0). eapply mean_le_ext.
  - apply (mean_le_scale (exp (- l * mu))); [apply exp_nonneg|]. eexists. split.
    + apply (of_inputs_has_mean n G X inputs n _ (le_n n) (tame_exp n l f differences_tame)).
    + apply (mcdiarmid_mgf n l f (le_n n) differences_tame differences).
  - intros w. cbv beta. rewrite <- exp_plus. f_equal. ring.
  - unfold E. rewrite (mean_eq _ _ M), <- exp_plus. apply exp_le. lra.
Qed.

Theorem mcdiarmid mu e :
  let W := sum n (fun i => width i ^ 2) in
  has_mean P (fun w => f (fun i => X i w)) mu -> 0 < W -> 0 <= e ->
  Pr P (fun w => e <= f (fun i => X i w) - mu) <= exp (- (2 * e ^ 2 / W)).
Proof. intros W M. now apply tail_of_widths, mcdiarmid_subgaussian. Qed.
End McDiarmid.
