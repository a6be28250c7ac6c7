(** The probability of an event.

    [Pr P A] is the outer probability: the least mean of a non-negative function that is at least 1 on A.
    So an upper bound on it needs no proof that A is measurable.

    - [Pr_indicator]: on a measurable event it is the mean of the indicator.
    - [Pr_le_mean], [markov]: Markov's inequality.
    - [Pr_or], [union_bound]: the union bound.
    - [Pr_increasing_union]: continuity from below. *)
From Tailbound.Probability Require Export Space.

Section Events.
Context (P : space).
Implicit Types A B : P -> Prop.

Definition covers A (m : R) : Prop :=
  exists f, has_mean P f m /\ (forall w, 0 <= f w) /\ (forall w, A w -> 1 <= f w).

Lemma covers_nonneg A m : covers A m -> 0 <= m.
Proof. intros (f & H & N & _). now apply (mean_at_least f). Qed.

Lemma covers_one A : covers A 1.
Proof. exists (fun _ => 1). split; [apply mean_const | split; intros; lra]. Qed.

Lemma least_cover A :
  {p | (forall m, covers A m -> p <= m) /\ (forall q, (forall m, covers A m -> q <= m) -> q <= p)}.
Proof.
  destruct (completeness (fun q => forall m, covers A m -> q <= m)) as [p [Hu Hl]].
  - exists 1. intros q H. apply H, covers_one.
  - exists 0. apply covers_nonneg.
  - exists p. split; [|exact Hu]. intros m Hm. apply Hl. intros q H. auto.
Qed.

Definition Pr A : R := proj1_sig (least_cover A).

Lemma Pr_le_cover A m : covers A m -> Pr A <= m.
Proof. apply (proj2_sig (least_cover A)). Qed.

Lemma Pr_greatest A q : (forall m, covers A m -> q <= m) -> q <= Pr A.
Proof. apply (proj2_sig (least_cover A)). Qed.

Lemma Pr_nonneg A : 0 <= Pr A.
Proof. apply Pr_greatest, covers_nonneg. Qed.

Lemma Pr_le_1 A : Pr A <= 1.
Proof. apply Pr_le_cover, covers_one. Qed.

Lemma Pr_monotone A B : (forall w, A w -> B w) -> Pr A <= Pr B.
Proof. intros H. apply Pr_greatest. intros m (f & ? & ? & ?). apply Pr_le_cover. exists f. auto. Qed.

Lemma Pr_subset A B p : Pr B <= p -> (forall w, A w -> B w) -> Pr A <= p.
Proof. intros ? ?%Pr_monotone. lra. Qed.

Lemma Pr_ext A B : (forall w, A w <-> B w) -> Pr A = Pr B.
Proof. intros H. apply Rle_antisym; apply Pr_monotone, H. Qed.

Lemma Pr_le_mean A f b t :
  mean_le P f b -> 0 < t -> (forall w, 0 <= f w) -> (forall w, A w -> t <= f w) -> Pr A <= b / t.
Proof.
  intros (m & Hm & L) Ht N H. pose proof (Rinv_0_lt_compat t Ht). assert (t * / t = 1) by (field; lra).
  apply Rle_trans with (m / t); [|nra]. apply Pr_le_cover. exists (fun w => f w / t).
  split; [now apply mean_div|]. split; [intros w; specialize (N w) | intros w Hw%H]; nra.
Qed.

Theorem markov X m t : mean_le P X m -> (forall w, 0 <= X w) -> 0 < t -> Pr (fun w => t <= X w) <= m / t.
Proof. intros. now apply (Pr_le_mean _ X). Qed.

Lemma Pr_indicator A p : has_mean P (fun w => indicator (A w)) p -> Pr A = p.
Proof.
  intros H. apply Rle_antisym.
  - apply Pr_le_cover. eexists. split; [exact H|]. split; intros; case_indicator; easy || lra.
  - apply Pr_greatest. intros m (f & Hf & ? & ?). apply (mean_monotone P _ _ _ _ H Hf).
    intros w. case_indicator; auto.
Qed.

Lemma mean_indicator A :
  measurable P (fun w => indicator (A w)) -> has_mean P (fun w => indicator (A w)) (Pr A).
Proof.
  intros H. destruct (mean_bounded _ 0 1 H) as [p Hp]; [intros; apply indicator_range|].
  now rewrite (Pr_indicator A p).
Qed.

Lemma Pr_never A : (forall w, ~ A w) -> Pr A = 0.
Proof.
  intros H. apply Pr_indicator, (mean_ext _ _ _ _ (mean_const P 0)); [|easy].
  intros w. specialize (H w). now case_indicator.
Qed.

Lemma Pr_always A : (forall w, A w) -> Pr A = 1.
Proof.
  intros H. apply Pr_indicator, (mean_ext _ _ _ _ (mean_const P 1)); [|easy].
  intros w. specialize (H w). now case_indicator.
Qed.

Lemma Pr_or A B : Pr (fun w => A w \/ B w) <= Pr A + Pr B.
Proof.
  set (p := Pr (fun w => A w \/ B w)).
  enough (p - Pr B <= Pr A) by lra. apply Pr_greatest. intros a (f & Hf & Nf & Cf).
  enough (p - a <= Pr B) by lra. apply Pr_greatest. intros b (g & Hg & Ng & Cg).
  enough (p <= a + b) by lra. apply Pr_le_cover. exists (fun w => f w + g w).
  split; [now apply mean_plus|].
  split; intros w; specialize (Nf w); specialize (Ng w); [|intros [?%Cf|?%Cg]]; lra.
Qed.

Theorem union_bound n (A : nat -> P -> Prop) p :
  (forall i, (i < n)%nat -> Pr (A i) <= p i) -> Pr (fun w => exists i, (i < n)%nat /\ A i w) <= sum n p.
Proof.
  induction n; simpl; intros H.
  - right. apply Pr_never. intros w (i & ? & _). lia.
  - eapply Pr_subset.
    + eapply Rle_trans; [apply Pr_or | apply Rplus_le_compat; [apply IHn | apply H]; auto].
    + intros w (i & Hi & Ha). destruct (Nat.eq_dec i n) as [->|]; [now right|].
      left. exists i. split; [lia | easy].
Qed.

Theorem Pr_increasing_union (A : nat -> P -> Prop) p :
  (forall n, measurable P (fun w => indicator (A n w))) -> (forall n w, A n w -> A (S n) w) ->
  (forall n, Pr (A n) <= p) -> Pr (fun w => exists n, A n w) <= p.
Proof.
  intros M G H.
  enough (mean_le P (fun w => indicator (exists n, A n w)) p) as (m & ->%Pr_indicator & ?) by easy.
  apply (mean_le_limit (fun n w => indicator (A n w))).
  - intros n. exists (Pr (A n)). auto using mean_indicator.
  - intros n w. specialize (G n w). case_indicator; lra || tauto.
  - intros w. apply eventually_constant.
    destruct (indicator_cases (exists n, A n w)) as [[[N HN] ->]|[No ->]].
    + exists N. intros n Hn. assert (A n w) by (induction Hn; auto). now case_indicator.
    + exists O. intros n _. case_indicator; [destruct No; eauto | easy].
Qed.

(** A bound on P(X >= e) for every e > r is a bound on P(X > r): what a radius promises. *)
Lemma Pr_above X r p :
  measurable P X -> (forall e, r < e -> Pr (fun w => e <= X w) <= p) -> Pr (fun w => r < X w) <= p.
Proof.
  intros M H. apply (Pr_subset _ (fun w => exists n, r + / INR (S n) <= X w)).
  - apply (Pr_increasing_union (fun n w => r + / INR (S n) <= X w)).
    + intros n. measurable.
    + intros n w. enough (/ INR (S (S n)) <= / INR (S n)) by lra.
      apply Rinv_le_contravar; [apply lt_0_INR | apply le_INR]; lia.
    + intros n. apply H. enough (0 < / INR (S n)) by lra. apply Rinv_0_lt_compat, lt_0_INR. lia.
  - intros w Hw. destruct (archimed_cor1 (X w - r)) as ([|n] & ? & ?); [lra | lia | exists n; lra].
Qed.
End Events.
