(** What the [Root] of a rising curve is.

    - [root curve level limit]: the supremum of 0 and the x in (0, limit) with curve x <= level.
    - [root_before], [root_after]: the curve is below the level before its root, and above it after. *)
From Tailbound.Formula Require Export Extended.

Definition inside (limit : extended) (x : R) : Prop := 0 < x /\ ext_lt (Finite x) limit.

Definition rises (curve : R -> R) (limit : extended) : Prop :=
  forall x y, inside limit x -> inside limit y -> x < y -> curve x < curve y.

Section Root.
Context (curve : R -> R) (level : R) (limit : extended).

Definition sublevel (x : R) : Prop := x = 0 \/ inside limit x /\ curve x <= level.

Definition root : R :=
  match ClassicalDedekindReals.sig_not_dec (bound sublevel) with
  | left b => proj1_sig (completeness sublevel (NNPP _ b) (ex_intro _ 0 (or_introl eq_refl)))
  | right _ => 0
  end.

Context (bounded : bound sublevel).

Lemma root_is_lub : is_lub sublevel root.
Proof. unfold root. destruct ClassicalDedekindReals.sig_not_dec; [apply proj2_sig | easy]. Qed.

Lemma root_nonneg : 0 <= root.
Proof. apply root_is_lub. now left. Qed.

Lemma root_after x : inside limit x -> root < x -> level < curve x.
Proof. intros I L. apply Rnot_le_lt. intros C. apply (Rlt_not_le _ _ L), root_is_lub. now right. Qed.

Lemma root_before x : rises curve limit -> 0 < x < root -> inside limit x /\ curve x < level.
Proof.
  intros Up [Pos L]. apply NNPP. intros No. apply (Rlt_not_le _ _ L), root_is_lub.
  intros y [->|[I C]]; [lra|]. apply Rnot_lt_le. intros Lt. apply No.
  assert (J : inside limit x) by (unfold inside in *; destruct limit; simpl in *; lra).
  split; [easy|]. specialize (Up x y J I Lt). lra.
Qed.
End Root.

Lemma sublevel_bounded curve level limit : bound (sublevel curve level (Finite limit)).
Proof. exists (Rabs limit). intros x [->|[[_ L] _]]; simpl in *; split_Rabs; lra. Qed.

Lemma root_le_limit curve level limit : 0 <= limit -> root curve level (Finite limit) <= limit.
Proof. intros. apply root_is_lub; [apply sublevel_bounded|]. intros x [->|[[_ L] _]]; simpl in *; lra. Qed.

Lemma sublevel_bounded_by curve level limit x :
  rises curve limit -> inside limit x -> level <= curve x -> bound (sublevel curve level limit).
Proof.
  intros Up I L. exists x. intros y [->|[J C]]; [left; apply I|].
  apply Rnot_lt_le. intros ?%Up; easy || lra.
Qed.
