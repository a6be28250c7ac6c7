(** A limit misses only when the statistic lands so far out that its tail is at most delta.

    - [Pr_far_above], [Pr_far_below]: the outcomes where it does have probability at most delta. *)
From Tailbound.Probability Require Export Events.

Lemma Pr_far_above {P : space} X (A : P -> Prop) floor delta :
  measurable P X -> 0 <= delta -> (forall w, floor <= X w) ->
  (forall v, A v -> Pr P (fun w => X v <= X w) <= delta) -> Pr P A <= delta.
Proof.
  intros M D B H. destruct (classic (exists v, A v)) as [[v Av]|]; [|rewrite Pr_never; eauto].
  destruct (completeness (fun x => forall w, A w -> x <= X w)) as [r [upper least]].
  - exists (X v). intros x Hx. auto.
  - exists floor. auto.
  - assert (L : forall w, A w -> r <= X w) by (intros w Aw; apply least; intros x Hx; auto).
    destruct (classic (exists u, A u /\ X u = r)) as [(u & Au & <-)|N].
    + now apply (Pr_subset _ _ _ _ (H u Au)).
    + apply (Pr_subset _ _ (fun w => r < X w)); [|intros w Aw; destruct (L w Aw); [easy | destruct N; eauto]].
      apply Pr_above; [easy|]. intros e He. apply NNPP. intros C. apply (Rlt_not_le _ _ He), upper.
      intros u Au. apply Rnot_lt_le. intros ?. apply C, (Pr_subset _ _ _ _ (H u Au)). intros. lra.
Qed.

Lemma Pr_far_below {P : space} X (A : P -> Prop) ceiling delta :
  measurable P X -> 0 <= delta -> (forall w, X w <= ceiling) ->
  (forall v, A v -> Pr P (fun w => X w <= X v) <= delta) -> Pr P A <= delta.
Proof.
  intros M D B H. apply (Pr_far_above (fun w => - X w) A (- ceiling)); auto with real; [measurable|].
  intros v Av. apply (Pr_subset _ _ _ _ (H v Av)). intros. lra.
Qed.
