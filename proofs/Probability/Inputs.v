(** The textbook's definition of independence implies the factorisation that the theorems assume.

    - [independent_inputs P n G X]: X 0, ..., X (n-1) take values in any measurable space (T, G), and the
      probability that each lies in its own measurable set is the product of the probabilities.
    - [inputs_factorise_bounded]: then the means of bounded measurable functions factorise.
    - [inputs_independent]: so any measurable real functions of them are [independent].
    - [borel_independent]: in particular, real variables that are independent on Borel sets. *)
From Tailbound.Probability Require Export MonotoneClass Independence.

Record independent_inputs {T} (P : space) (n : nat) (G : sigma_algebra T) (X : nat -> P -> T) : Prop := {
  inputs_measurable i h : (i < n)%nat -> G h -> measurable P (fun w => h (X i w));
  inputs_factorise (A : nat -> T -> Prop) :
    (forall i, (i < n)%nat -> G (fun t => indicator (A i t))) ->
    Pr P (fun w => forall i, (i < n)%nat -> A i (X i w)) = product n (fun i => Pr P (fun w => A i (X i w))) }.

Lemma indicator_forall n (A : nat -> Prop) :
  indicator (forall i, (i < n)%nat -> A i) = product n (fun i => indicator (A i)).
Proof.
  induction n; simpl; [case_indicator; [easy | firstorder lia]|]. rewrite <- IHn.
  assert ((forall i, (i < S n)%nat -> A i) <-> (forall i, (i < n)%nat -> A i) /\ A n).
  { split; [auto|]. intros [H ?] i Hi. destruct (Nat.eq_dec i n) as [->|]; [easy | apply H; lia]. }
  case_indicator; lra || tauto.
Qed.

Lemma product_without n f k : (k < n)%nat -> product n f = product n (update f k 1) * f k.
Proof.
  intros H. rewrite <- (product_single n f k H), <- product_mult. apply product_ext.
  intros i _. unfold update. destruct (i =? k); ring.
Qed.

Lemma product_abs n f : Rabs (product n f) = product n (fun i => Rabs (f i)).
Proof. induction n; simpl; [apply Rabs_R1 | now rewrite Rabs_mult, IHn]. Qed.

Lemma product_limit n (u : nat -> nat -> R) l :
  (forall i, (i < n)%nat -> Un_cv (fun k => u k i) (l i)) -> Un_cv (fun k => product n (u k)) (product n l).
Proof. induction n; simpl; intros H; [apply constant_limit | apply CV_mult; auto]. Qed.

Section Inputs.
Context {T} {P : space} (n : nat) (G : sigma_algebra T) (X : nat -> P -> T).
Context (inputs : independent_inputs P n G X).
Implicit Types h : nat -> T -> R.

Let all_tame h := forall i, (i < n)%nat -> tame G (h i).
Let joint h w := product n (fun i => h i (X i w)).
Let factorises h := mean P (joint h) = product n (fun i => mean P (fun w => h i (X i w))).

Lemma tame_input i f : (i < n)%nat -> tame G f -> tame (measurable P) (fun w => f (X i w)).
Proof. intros Hi []. split; [now apply inputs | now apply bounded_compose]. Qed.

Lemma tame_joint h : all_tame h -> tame (measurable P) (joint h).
Proof. intros H. apply tame_product. auto using tame_input. Qed.

Lemma indicators_factorise h :
  all_tame h -> (forall i t, (i < n)%nat -> h i t = indicator (1 <= h i t)) -> factorises h.
Proof.
  intros H E. unfold factorises.
  assert (K : forall A f, tame (measurable P) f -> (forall w, f w = indicator (A w)) -> Pr P A = mean P f).
  { intros A f Hf%tame_has_mean Ef. now apply Pr_indicator, (mean_ext _ _ _ _ Hf). }
  rewrite <- (K (fun w => forall i, (i < n)%nat -> 1 <= h i (X i w))); [|now apply tame_joint|].
  - rewrite (inputs_factorise _ _ _ _ inputs (fun i t => 1 <= h i t)) by (intros i []%H; measurable).
    apply product_ext. auto using tame_input.
  - intros w. rewrite indicator_forall. apply product_ext. auto.
Qed.

Lemma all_tame_update h k f : all_tame h -> tame G f -> all_tame (update h k f).
Proof. intros H Hf i Hi. unfold update. destruct (i =? k); auto. Qed.

(** As a condition on factor k alone, factorisation is the agreement of two linear maps. *)
Lemma factor_closed h k :
  (k < n)%nat -> all_tame h -> factorises (update h k (fun _ => 1)) ->
  closed_class (fun f => tame G f /\ factorises (update h k f)).
Proof.
  intros Hk H One. set (rest := update h k (fun _ => 1)) in *.
  set (r := product n (fun i => mean P (fun w => rest i (X i w)))).
  assert (M : forall f, G f -> measurable P (fun w => f (X k w))) by (intros; now apply inputs).
  apply (closed_equivalent
    (fun f => tame G f /\ mean P (fun w => joint rest w * f (X k w)) = mean P (fun w => r * f (X k w)))).
  - apply agreement_closed.
    + apply weighted_mean_linear; [apply tame_joint, all_tame_update, tame_closed|]; easy.
    + apply weighted_mean_linear; [apply tame_closed | easy].
    + rewrite (mean_eq _ _ (mean_const P _)), Rmult_1_r. unfold r. rewrite <- One.
      apply mean_congruent. intros. ring.
  - intros f. enough (tame G f -> factorises (update h k f) <->
      mean P (fun w => joint rest w * f (X k w)) = mean P (fun w => r * f (X k w))) by tauto.
    intros Hf%(tame_input k f Hk)%tame_has_mean. rewrite (mean_eq _ _ (mean_scale P r _ _ Hf)).
    unfold factorises. rewrite (product_without n _ k Hk), update_same.
    rewrite (mean_congruent _ (fun w => joint rest w * f (X k w))).
    + replace (product n (update _ k 1)) with r; [easy|]. apply product_ext. intros i _.
      unfold rest, update. destruct (i =? k); [apply mean_eq, mean_const | easy].
    + intros w. unfold joint. rewrite (product_without n _ k Hk), update_same. f_equal.
      apply product_ext. intros i _. unfold rest, update. now destruct (i =? k).
Qed.

(** Indicators give way to bounded functions one factor at a time. *)
Theorem inputs_factorise_bounded h : all_tame h -> factorises h.
Proof.
  enough (K : forall k h, (k <= n)%nat -> all_tame h ->
            (forall i t, (k <= i < n)%nat -> h i t = indicator (1 <= h i t)) -> factorises h).
  { intros H. apply (K n); easy || lia. }
  clear h. induction k; intros h Hk H E; [apply indicators_factorise; auto with arith|].
  assert (Sets : forall f, tame G f -> (forall t, f t = indicator (1 <= f t)) -> factorises (update h k f)).
  { intros f Hf Ef. apply IHk; [lia | now apply all_tame_update|]. intros i t Hi.
    unfold update. destruct (Nat.eqb_spec i k); [easy | apply E; lia]. }
  replace h with (update h k (h k))
    by (extensionality i; unfold update; now destruct (Nat.eqb_spec i k) as [->|]).
  destruct (H k Hk) as [Gk Bk].
  apply (closed_staircase (fun f => tame G f /\ factorises (update h k f)) (fun x => x) (h k)); [|reg|easy|].
  - apply factor_closed, Sets; try easy; [apply tame_closed | intros; case_indicator; lra].
  - intros c.
    assert (tame G (fun t => indicator (c <= h k t))) by (split; [measurable | apply bounded_indicator]).
    split; [easy|]. apply Sets; [easy|]. intros t.
    destruct (indicator_cases (c <= h k t)) as [[_ ->]|[_ ->]]; case_indicator; lra.
Qed.

Lemma joint_has_mean h :
  all_tame h -> has_mean P (joint h) (product n (fun i => mean P (fun w => h i (X i w)))).
Proof. intros H. rewrite <- (inputs_factorise_bounded h H). now apply tame_has_mean, tame_joint. Qed.

Lemma joint_integrable h m :
  (forall i, (i < n)%nat -> G (h i)) ->
  (forall i, (i < n)%nat -> has_mean P (fun w => Rabs (h i (X i w))) (m i)) ->
  mean_le P (joint (fun i t => Rabs (h i t))) (product n m).
Proof.
  intros Gh M. apply (mean_le_limit (fun k => joint (fun i t => Rabs (clamp k (h i t))))).
  - intros k. assert (H : all_tame (fun i t => Rabs (clamp k (h i t)))).
    { intros i Hi. destruct (tame_clamp G k _ (Gh i Hi)).
      split; [measurable | now apply (bounded_continuous Rabs _ Rcontinuity_abs)]. }
    eexists. split; [apply (joint_has_mean _ H)|]. apply product_le. intros i Hi.
    pose proof (tame_has_mean _ (tame_input i _ Hi (H i Hi))) as Hm. split.
    + apply (mean_at_least _ _ _ Hm). intros. apply Rabs_pos.
    + apply (mean_monotone P _ _ _ _ Hm (M i Hi)). intros. rewrite clamp_abs. apply Rmin_r.
  - intros k w. split; [apply product_nonneg | apply product_le]; intros; [|split]; try apply Rabs_pos.
    rewrite !clamp_abs, S_INR. apply Rle_min_compat_r. lra.
  - intros w. apply product_limit. intros. apply cv_cvabs, clamp_limit.
Qed.

Theorem inputs_independent h :
  (forall i, (i < n)%nat -> G (h i)) -> independent P n (fun i w => h i (X i w)).
Proof.
  intros Gh g m C M. set (f i t := g i (h i t)).
  assert (Gf : forall i, (i < n)%nat -> G (f i)) by (intros; apply member_continuous; auto).
  assert (Cut : forall k x, Rabs (clamp k x) <= Rabs x) by (intros; rewrite clamp_abs; apply Rmin_r).
  destruct (finite_choice n (fun i a => has_mean P (fun w => Rabs (f i (X i w))) a)) as [a A].
  { intros i Hi. apply (mean_absolute P _ _ (M i Hi)). }
  assert (Each : forall i, (i < n)%nat -> Un_cv (fun k => mean P (fun w => clamp k (f i (X i w)))) (m i)).
  { intros i Hi. rewrite <- (mean_eq _ _ (M i Hi)).
    apply (dominated_convergence (fun k w => clamp k (f i (X i w))) _ _ (fun w => Rabs (f i (X i w))) (a i)).
    - intros k. apply tame_has_mean, (tame_input i (fun t => clamp k (f i t))), tame_clamp; auto.
    - auto.
    - auto.
    - intros. apply clamp_limit. }
  destruct (joint_integrable f a Gf A) as (b & B & _).
  destruct (dominated_convergence (fun k => joint (fun i t => clamp k (f i t)))
              (fun k => product n (fun i => mean P (fun w => clamp k (f i (X i w))))) (joint f)
              (joint (fun i t => Rabs (f i t))) b) as [Mean Limit].
  - intros k. apply (joint_has_mean (fun i t => clamp k (f i t))). intros i Hi. apply tame_clamp. auto.
  - easy.
  - intros k w. unfold joint. rewrite product_abs. apply product_le. auto using Rabs_pos.
  - intros w. apply product_limit. intros. apply clamp_limit.
  - now rewrite <- (UL_sequence _ _ _ Limit (product_limit n _ m Each)).
Qed.
End Inputs.

Definition borel : sigma_algebra R := generated (fun f => f = fun x => x).

Corollary borel_independent {P : space} n X : independent_inputs P n borel X -> independent P n X.
Proof. intros I. apply (inputs_independent n borel X I (fun _ x => x)). intros. now apply generated_base. Qed.
