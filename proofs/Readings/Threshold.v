(** A condition that holds from a point on, that point included. A sample size needs this much.

    - [threshold_of_root]: the [root] of a continuous rising curve is such a point.
    - [threshold_crossover]: it is a least radius too.
    - [crossover_of_open_root]: a least radius from a root whose limit cannot be reached. *)
From Tailbound.Readings Require Export Crossover.

Definition threshold (A : R -> Prop) (r : R) : Prop := 0 <= r /\ forall x, 0 < x -> r <= x <-> A x.

Lemma threshold_crossover A r : threshold A r -> crossover A (Finite r).
Proof. intros [N H]. split; [easy|]. intros e He. rewrite <- H by easy. simpl. lra. Qed.

Lemma threshold_iff (A A' : R -> Prop) r :
  threshold A r -> (forall x, 0 < x -> A x <-> A' x) -> threshold A' r.
Proof. intros [N H] E. split; [easy|]. intros x Hx. now rewrite H, E. Qed.

Lemma threshold_of_root curve level :
  rises curve PlusInfinity -> bound (sublevel curve level PlusInfinity) ->
  (forall x, 0 < x -> continuity_pt curve x) ->
  threshold (fun x => level <= curve x) (root curve level PlusInfinity).
Proof.
  intros Up Bd C. split; [now apply root_nonneg|]. intros x Hx. split; intros L; apply Rnot_lt_le; intros N.
  - destruct (C x Hx (level - curve x)) as (r & Hr & H); [lra|].
    pose proof (root_after _ _ _ Bd (x + r / 2) ltac:(split; [lra | easy]) ltac:(lra)).
    specialize (H (x + r / 2)). unfold D_x, no_cond in H. simpl in H. unfold R_dist in H. split_Rabs; lra.
  - destruct (root_before _ _ _ Bd x Up); lra.
Qed.

Lemma crossover_of_open_root curve level limit :
  rises curve (Finite limit) ->
  crossover (fun e => limit <= e \/ level <= curve e) (Finite (root curve level (Finite limit))).
Proof.
  intros Up. pose proof (sublevel_bounded curve level limit) as Bd. split; [now apply root_nonneg|].
  intros e He. pose proof (root_after _ _ _ Bd e). pose proof (root_before _ _ _ Bd e Up).
  unfold inside in *. simpl in *. lra.
Qed.
