(** Independence, as the factorisation of means.

    - [independent P n X]: the mean of a product of continuous functions of X 0, ..., X (n-1), one of each,
      is the product of their means.
    - [independent_map]: continuous functions of independent variables are independent.
    - [independent_product_le]: the same factorisation for upper bounds on non-negative factors. *)
From Tailbound.Probability Require Export Events.

Definition independent (P : space) (n : nat) (X : nat -> P -> R) : Prop :=
  forall (g : nat -> R -> R) (m : nat -> R),
    (forall i, (i < n)%nat -> continuity (g i)) ->
    (forall i, (i < n)%nat -> has_mean P (fun w => g i (X i w)) (m i)) ->
    has_mean P (fun w => product n (fun i => g i (X i w))) (product n m).

Section Independence.
Context {P : space} (n : nat) (X : nat -> P -> R) (indep : independent P n X).

Lemma independent_map (h : nat -> R -> R) :
  (forall i, (i < n)%nat -> continuity (h i)) -> independent P n (fun i w => h i (X i w)).
Proof.
  intros C g m Cg. apply (indep (fun i x => g i (h i x))). intros i Hi.
  apply (continuity_comp (h i) (g i)); auto.
Qed.

Lemma independent_product_le (g : nat -> R -> R) b :
  (forall i, (i < n)%nat -> continuity (g i)) -> (forall i w, (i < n)%nat -> 0 <= g i (X i w)) ->
  (forall i, (i < n)%nat -> mean_le P (fun w => g i (X i w)) (b i)) ->
  mean_le P (fun w => product n (fun i => g i (X i w))) (product n b).
Proof.
  intros C N [m Hm]%finite_choice. exists (product n m). split.
  - apply indep; [easy | apply Hm].
  - apply product_le. intros i Hi. destruct (Hm i Hi) as [H L]. split; [apply (mean_at_least _ _ _ H)|]; auto.
Qed.
End Independence.
