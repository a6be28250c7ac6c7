(** Non-negative supermartingales, and Ville's inequality.

    - [supermartingale P F M]: M is adapted, and no known weight makes its mean grow.
      [supermartingale_of_conditional_means]: the usual definition implies this one.
    - [ville]: P(M t >= c for some t) <= E(M 0) / c, over all times at once.
    - [fair_step P F Z]: E[exp Z | F] <= 1. [fair_step_by_line] is how to prove it.
    - [fair_sum_mgf], [fair_sum_crossing]: for a sum S of such steps, E exp(S n) <= 1 and
      P(S t >= c for some t) <= exp(-c). *)
From Tailbound.Probability Require Export Conditional Chernoff.

Record supermartingale (P : space) (F : nat -> sigma_algebra P) (M : nat -> P -> R) : Prop := {
  supermartingale_adapted t : F t (M t);
  supermartingale_nonneg t w : 0 <= M t w;
  supermartingale_step t H b :
    F t H -> (forall w, 0 <= H w) ->
    mean_le P (fun w => H w * M t w) b -> mean_le P (fun w => H w * M (S t) w) b }.

Definition fair_step (P : space) (F : sigma_algebra P) (Z : P -> R) : Prop :=
  forall H b, F H -> (forall w, 0 <= H w) -> mean_le P H b -> mean_le P (fun w => H w * exp (Z w)) b.

Lemma exists_below_succ (A : nat -> Prop) t :
  (exists s, (s < S t)%nat /\ A s) <-> (exists s, (s < t)%nat /\ A s) \/ A t.
Proof.
  split; [intros (s & ? & ?) | intros [(s & ? & ?)|?]]; eauto.
  destruct (Nat.eq_dec s t) as [->|]; [auto | left; exists s; split; [lia | easy]].
Qed.

Lemma member_exists {T} (F : sigma_algebra T) (A : nat -> T -> Prop) t :
  (forall s, (s < t)%nat -> F (fun w => indicator (A s w))) ->
  F (fun w => indicator (exists s, (s < t)%nat /\ A s w)).
Proof.
  induction t; intros H.
  - apply (member_ext F (fun _ => 0)); [measurable|]. intros w. case_indicator; [firstorder lia | easy].
  - eapply member_ext; [apply member_max; [apply IHt | apply (H t)]; auto|]. intros w.
    pose proof (exists_below_succ (fun s => A s w) t). cbv beta in *.
    case_indicator; try tauto; unfold Rmax; destruct Rle_dec; lra.
Qed.

Section Ville.
Context {P : space} (F : nat -> sigma_algebra P) (filtered : filtration P F).

Let known t f : F t f -> measurable P f := filtration_measurable P F filtered t f.

Theorem supermartingale_of_conditional_means M :
  (forall t, F t (M t)) -> (forall t w, 0 <= M t w) ->
  (forall t, exists Y, has_conditional_mean P (F t) (M (S t)) Y /\ forall w, Y w <= M t w) ->
  supermartingale P F M.
Proof.
  intros A N C. split; try easy. intros t H b FH NH B. destruct (C t) as (Y & HY & L).
  apply (conditional_affine_bound (F t) _ _ H _ _ _ (known t) HY FH B).
  - intros. now apply Rmult_le_pos.
  - measurable.
  - intros w. specialize (N (S t) w). specialize (L w). specialize (NH w). nra.
Qed.

Section Crossing.
Context (M : nat -> P -> R) (m c : R) (super : supermartingale P F M).
Context (start : mean_le P (M O) m) (level : 0 < c).

Let crossed t w := exists s, (s < t)%nat /\ c <= M s w.

Lemma crossed_known t u : (t <= S u)%nat -> F u (fun w => indicator (crossed t w)).
Proof.
  intros. apply (member_exists _ (fun s w => c <= M s w)). intros s Hs. measurable.
  apply (filtration_later s); [easy | lia | apply super].
Qed.

(** The process stopped at its first crossing is a supermartingale too. *)
Lemma stopped_mean t :
  mean_le P (fun w => (1 - indicator (crossed t w)) * M t w) (m - c * Pr P (crossed t)).
Proof.
  destruct super as [A N step]. induction t.
  - rewrite Pr_never by (intros w (? & ? & _); lia). apply (mean_le_ext _ _ _ _ start); [|lra].
    intros w. unfold crossed. case_indicator; [firstorder lia | ring].
  - pose proof (crossed_known (S t) t (le_n _)) as K. pose proof (crossed_known t t ltac:(lia)) as K0.
    apply step; [measurable | intros; case_indicator; lra |].
    pose proof (mean_minus _ _ _ _ (mean_indicator P _ (known _ _ K0))
                  (mean_indicator P _ (known _ _ K))) as D.
    eapply mean_le_dominated.
    + eapply mean_le_ext; [apply (mean_le_plus _ _ _ _ IHt (mean_le_exact _ _ (mean_scale P c _ _ D)))|..].
      * reflexivity.
      * lra.
    + apply (known t). measurable.
    + intros w. specialize (N t w). cbv beta.
      assert (crossed (S t) w <-> crossed t w \/ c <= M t w)
        by apply (exists_below_succ (fun s => c <= M s w)).
      case_indicator; try lra; try tauto. assert (c <= M t w) by tauto. lra.
Qed.

Theorem ville : Pr P (fun w => exists t, c <= M t w) <= m / c.
Proof.
  apply (Pr_subset _ _ (fun w => exists t, crossed t w)); [|intros w [t ?]; exists (S t), t; auto].
  apply Pr_increasing_union.
  - intros t. apply (known t), crossed_known. lia.
  - intros t w (s & ? & ?). exists s. auto.
  - intros t. enough (0 <= m - c * Pr P (crossed t)) by
      (apply (Rmult_le_reg_l c); [easy | replace (c * (m / c)) with m by (field; lra); lra]).
    apply (mean_le_nonneg _ _ (stopped_mean t)). intros w.
    apply Rmult_le_pos; [case_indicator; lra | apply super].
Qed.
End Crossing.

Lemma fair_step_by_line t X Y B Z :
  has_conditional_mean P (F t) X Y -> F t B -> measurable P Z ->
  (forall w, exp (Z w) <= 1 + B w * (X w - Y w)) -> fair_step P (F t) Z.
Proof.
  intros C FB MZ L H b FH NH HB.
  apply (conditional_affine_bound (F t) X Y (fun w => H w * B w) H _ _ (known t) C); measurable.
  intros w. specialize (L w). specialize (NH w). pose proof (exp_pos (Z w)). nra.
Qed.

Lemma sum_adapted t Z : (forall i, (i < t)%nat -> F (S i) (Z i)) -> F t (fun w => sum t (fun i => Z i w)).
Proof. intros A. apply member_sum. intros i Hi. apply (filtration_later (S i)); auto. Qed.

Theorem fair_sum_mgf n Z :
  (forall i, (i < n)%nat -> F (S i) (Z i)) -> (forall i, (i < n)%nat -> fair_step P (F i) (Z i)) ->
  mean_le P (fun w => exp (sum n (fun i => Z i w))) 1.
Proof.
  induction n; simpl; intros A H; [rewrite exp_0; apply mean_le_exact, mean_const|].
  eapply mean_le_ext; [|intros; symmetry; apply exp_plus | apply Rle_refl].
  apply H; auto using exp_nonneg. apply member_exp, sum_adapted. auto.
Qed.

Lemma fair_sum_supermartingale Z :
  (forall i, F (S i) (Z i)) -> (forall i, fair_step P (F i) (Z i)) ->
  supermartingale P F (fun t w => exp (sum t (fun i => Z i w))).
Proof.
  intros A fair. assert (K : forall t, F t (fun w => sum t (fun i => Z i w))) by auto using sum_adapted.
  split; [intros; now apply member_exp | intros; apply exp_nonneg|]. intros t H b FH NH B.
  eapply mean_le_ext; [refine (fair t _ b _ _ B) | intros; simpl; rewrite exp_plus; ring | lra].
  - now apply member_mult, member_exp.
  - intros. now apply Rmult_le_pos, exp_nonneg.
Qed.

Theorem fair_sum_crossing Z c :
  (forall i, F (S i) (Z i)) -> (forall i, fair_step P (F i) (Z i)) ->
  Pr P (fun w => exists t, c <= sum t (fun i => Z i w)) <= exp (- c).
Proof.
  intros A fair. replace (exp (- c)) with (exp 0 / exp c) by (rewrite exp_0, exp_Ropp; lra).
  eapply Pr_subset.
  - apply (ville _ _ _ (fair_sum_supermartingale Z A fair)), exp_pos.
    apply mean_le_exact, (mean_const P (exp 0)).
  - intros w [t ?]. exists t. now apply exp_le.
Qed.
End Ville.
