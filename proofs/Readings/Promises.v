(** From a sound family to the promise of each reading: sides, union bounds and sums, once for all.

    - [tail_promise], [size_promise], [radius_promise].
    - [oriented_independent] and its neighbours carry a family's hypotheses to the [oriented] terms. *)
From Tailbound.Readings Require Export Family.

Lemma Pr_both_sides {P : space} (Z : P -> R) e :
  Pr P (fun w => e <= Rabs (Z w)) <= Pr P (fun w => e <= Z w) + Pr P (fun w => e <= - Z w).
Proof. apply (Pr_subset _ _ _ _ (Pr_or P _ _)). intros w. split_Rabs; lra. Qed.

Lemma equal_union_bound {P : space} m (A : nat -> P -> Prop) p :
  (forall j, (j < m)%nat -> Pr P (A j) <= p) -> Pr P (fun w => exists j, (j < m)%nat /\ A j w) <= INR m * p.
Proof. rewrite <- sum_const. apply union_bound. Qed.

Lemma member_deviation {T} (G : sigma_algebra T) s Z : G Z -> G (fun w => deviation s (Z w)).
Proof. destruct s; simpl; measurable. Qed.

Section Oriented.
Context {P : space} (d : direction) (X : nat -> P -> R) (mu : nat -> R).

Lemma oriented_mean n w : sample_mean n (oriented d X mu) w = orientation d * error false n X mu w.
Proof. unfold error, sample_mean, oriented. rewrite sum_scale. apply Rmult_assoc. Qed.

Lemma oriented_common_mean n p w :
  (0 < n)%nat -> (forall i, (i < n)%nat -> mu i = p) ->
  sample_mean n (oriented d X mu) w = orientation d * (sample_mean n X w - p).
Proof.
  intros Hn Mu. rewrite oriented_mean. f_equal. unfold error, sample_mean at 1.
  rewrite (sum_ext n _ (fun i => X i w - p)), sample_mean_centred by (easy || now intros i ->%Mu). field.
  sign.
Qed.

Lemma oriented_independent n : independent P n X -> independent P n (oriented d X mu).
Proof.
  intros I. apply (independent_map n X I (fun i x => orientation d * (x - mu i))).
  intros i _. generalize (orientation d) (mu i). intros. reg.
Qed.

Lemma oriented_centred i : has_mean P (X i) (mu i) -> has_mean P (oriented d X mu i) 0.
Proof. intros M. rewrite <- (Rmult_0_r (orientation d)). now apply mean_scale, mean_centred. Qed.

Lemma oriented_variance i v :
  mean_le P (fun w => (X i w - mu i) ^ 2) v -> mean_le P (fun w => oriented d X mu i w ^ 2) v.
Proof. intros V. apply (mean_le_ext _ _ _ _ V); [intros; destruct d; unfold oriented; simpl; ring | lra]. Qed.
End Oriented.

Lemma le_B F d n e p :
  (zero_scale F \/ unreachable F d e -> p = 0) ->
  (~ zero_scale F -> ~ unreachable F d e -> p <= expression F d n e) -> p <= B F d n e.
Proof. intros Z H. unfold B, vanishes. case_when; [right|]; tauto. Qed.

Section Promises.
Context (F : inequality) (is_sound : sound F).

Lemma sound_on_sides s (P : space) n X mu e :
  (0 < n)%nat -> 0 < e -> meets F s P n X mu ->
  Pr P (fun w => e <= deviation s (error false n X mu w)) <= B_on F s n e.
Proof.
  intros Hn He [M H]. pose proof (fun d A => is_sound d P n X mu e Hn He M (H d A)) as S.
  assert (One : forall d, asks s d ->
            Pr P (fun w => e <= deviation (side_of d) (error false n X mu w)) <= B F d n e).
  { intros d A. apply (Pr_subset _ _ _ _ (S d A)). intros w. rewrite oriented_mean.
    destruct d, (two_sided F); cbn [deviation side_of orientation]; try split_Rabs; lra. }
  destruct s; [apply (One above I) | apply (One below I) |]. unfold B_on. destruct (two_sided F).
  - apply (Pr_subset _ _ _ _ (S above I)). intros w. now rewrite oriented_mean, Rmult_1_l.
  - apply (Rle_trans _ _ _ (Pr_both_sides _ e)), Rplus_le_compat; [apply (One above I) | apply (One below I)].
Qed.

Lemma per_term_positive of_sum n e : (0 < n)%nat -> 0 < e -> 0 < per_term of_sum n e.
Proof. intros. destruct of_sum; simpl; sign. Qed.

Lemma sound_for_sums of_sum s (P : space) n X mu e :
  (0 < n)%nat -> 0 < e -> meets F s P n X mu ->
  Pr P (fun w => e <= deviation s (error of_sum n X mu w)) <= B_on F s n (per_term of_sum n e).
Proof.
  intros Hn He M.
  apply (Pr_subset _ _ _ _ (sound_on_sides s P n X mu _ Hn (per_term_positive _ n e Hn He) M)).
  destruct of_sum; [|easy]. intros w. unfold error, sample_mean, per_term.
  assert (0 < / INR n) by (apply Rinv_0_lt_compat; sign). destruct s; simpl; try split_Rabs; nra.
Qed.

Theorem tail_promise of_sum n e s m :
  (0 < n)%nat -> at_most F of_sum n s m (Rle e) (textbook_tail F of_sum n e s m).
Proof.
  intros Hn P X mu M. unfold textbook_tail. case_when; [|apply Rmin_glb]; try apply Pr_le_1.
  apply equal_union_bound. intros j Hj. apply sound_for_sums; auto. lra.
Qed.

Lemma suffices_on_sides s delta n e : suffices F s delta n e -> B_on F s n e <= delta.
Proof.
  intros S. pose proof (S above) as A. pose proof (S below) as L.
  destruct s; simpl in *; auto. destruct (two_sided F); lra.
Qed.

Lemma shared_union_bound {P : space} r m (A : nat -> P -> Prop) :
  (0 < m)%nat -> (forall j, (j < m)%nat -> Pr P (A j) <= share r m) ->
  Pr P (fun w => exists j, (j < m)%nat /\ A j w) <= delta_of r.
Proof. intros Hm H%equal_union_bound. apply (Rle_trans _ _ _ H). right. unfold share. field. sign. Qed.

Theorem size_promise n e r s m :
  (0 < n)%nat -> (0 < m)%nat -> 0 < e -> suffices F s (share r m) n e ->
  at_most F false n s m (Rle e) (delta_of r).
Proof.
  intros Hn Hm He S%suffices_on_sides P X mu M. apply shared_union_bound; [easy|]. intros j Hj.
  eapply Rle_trans; [apply sound_on_sides|]; eauto.
Qed.

Theorem radius_promise of_sum n r s m v :
  (0 < n)%nat -> valid_risk r m -> crossover (fun e => suffices F s (share r m) n (per_term of_sum n e)) v ->
  at_most F of_sum n s m (fun x => ext_lt v (Finite x)) (delta_of r).
Proof.
  intros Hn V [N C] P X mu M. apply shared_union_bound; [apply V|]. intros j Hj%M.
  destruct v as [x| |]; simpl in N; [| |easy].
  - apply Pr_above.
    + destruct Hj. apply member_deviation. unfold error, sample_mean. destruct of_sum; measurable.
    + intros e He. eapply Rle_trans; [apply sound_for_sums; easy || lra|].
      apply suffices_on_sides, C; simpl; lra.
  - rewrite Pr_never by easy. left. now apply share_range.
Qed.
End Promises.
