(** Averaging out one of several independent inputs.

    - [first_inputs G k]: the product sigma-algebra of the first k entries of a sequence.
    - [average X k g]: g, with its entry k replaced by a fresh draw of X k and averaged over that draw.
    - [fubini]: for a bounded g of the first k + 1 inputs, that average is measurable in the first k, and has
      the same mean. *)
From Tailbound.Probability Require Export Inputs.

(** The functions g for which g after phi is measurable. *)
Definition image_algebra {U T} (F : sigma_algebra U) (phi : U -> T) : sigma_algebra T.
Proof.
  exists (fun g => F (fun u => g (phi u))); intros; [measurable.. | now apply member_continuous |].
  now apply (member_limit _ F (fun n u => f n (phi u))).
Defined.

Section Product.
Context {T} (G : sigma_algebra T).

Definition first_inputs (k : nat) : sigma_algebra (nat -> T) :=
  generated (fun g => exists i h, (i < k)%nat /\ G h /\ g = fun x => h (x i)).

Lemma first_inputs_entry k i h : (i < k)%nat -> G h -> first_inputs k (fun x => h (x i)).
Proof. intros. apply generated_base. eauto. Qed.

Lemma first_inputs_compose {U} (F : sigma_algebra U) (phi : U -> nat -> T) k g :
  first_inputs k g -> (forall i h, (i < k)%nat -> G h -> F (fun u => h (phi u i))) -> F (fun u => g (phi u)).
Proof. intros M H. apply (M (image_algebra F phi)). intros ? (i & h & ? & ? & ->). now apply H. Qed.

Lemma first_inputs_only k g x y : first_inputs k g -> (forall i, (i < k)%nat -> x i = y i) -> g x = g y.
Proof.
  intros M E. unshelve refine (M {| member f := f x = f y |} _); simpl; try congruence.
  - intros f h H L. apply (UL_sequence _ _ _ (L x)), (Un_cv_ext _ _ (fun n => eq_sym (H n))), L.
  - intros ? (i & h & ? & ? & ->). now rewrite E.
Qed.

Definition monomial (k : nat) (g : (nat -> T) -> R) : Prop :=
  exists h, (forall i, tame G (h i)) /\ g = fun x => product k (fun i => h i (x i)).

Lemma monomial_tame k g : monomial k g -> tame (first_inputs k) g.
Proof.
  intros (h & H & ->). apply tame_product. intros i Hi. destruct (H i).
  split; [now apply first_inputs_entry | now apply (bounded_compose (h i))].
Qed.

Lemma monomials_suffice k V g :
  closed_class V -> (forall f, monomial k f -> V f) -> tame (first_inputs k) g -> V g.
Proof.
  intros closed Base [M B]. apply (monotone_class (monomial k)); try easy.
  - apply monomial_tame.
  - intros ? ? (a & A & ->) (b & Hb & ->). exists (fun i t => a i t * b i t). split; [auto using tame_mult|].
    extensionality x. now rewrite product_mult.
  - apply (generated_least _ _ _ M). intros ? (i & h & Hi & Gh & ->).
    apply (member_limit _ _ (fun n x => clamp n (h (x i)))); [|intros; apply clamp_limit].
    intros n. apply generated_base. exists (fun j t => if j =? i then clamp n (h t) else 1). split.
    + intros j. destruct (j =? i); [now apply tame_clamp | apply tame_closed].
    + extensionality x. now rewrite (product_single k (fun j => clamp n (h (x j)))).
Qed.
End Product.

Definition average {T} {P : space} (X : nat -> P -> T) (k : nat) (g : (nat -> T) -> R) (x : nat -> T) : R :=
  mean P (fun w => g (update x k (X k w))).

Section Fubini.
Context {T} {P : space} (n : nat) (G : sigma_algebra T) (X : nat -> P -> T).
Context (inputs : independent_inputs P n G X).

Lemma of_inputs_measurable k g :
  (k <= n)%nat -> first_inputs G k g -> measurable P (fun w => g (fun i => X i w)).
Proof. intros Hk M. apply (first_inputs_compose G _ _ k g M). intros. apply inputs; [lia | easy]. Qed.

Lemma of_inputs_has_mean k g :
  (k <= n)%nat -> tame (first_inputs G k) g ->
  has_mean P (fun w => g (fun i => X i w)) (mean P (fun w => g (fun i => X i w))).
Proof.
  intros Hk []. apply bounded_has_mean; [now apply (of_inputs_measurable k) | now apply bounded_compose].
Qed.

Lemma monomial_mean k h :
  (k <= n)%nat -> (forall i, tame G (h i)) ->
  has_mean P (fun w => product k (fun i => h i (X i w))) (product k (fun i => mean P (fun w => h i (X i w)))).
Proof.
  intros Hk H. set (padded i t := if i <? k then h i t else 1).
  assert (E : forall f, product n (fun i => if i <? k then f i else 1) = product k f).
  { clear - Hk. intros f. induction Hk as [|m Hm IH]; simpl.
    - apply product_ext. now intros i ->%Nat.ltb_lt.
    - rewrite IH. destruct (Nat.ltb_spec m k); [lia | ring]. }
  eapply mean_ext; [apply (joint_has_mean n G X inputs padded) | intros; apply E | rewrite <- E].
  - intros i _. unfold padded. destruct (i <? k); [apply H | apply tame_closed].
  - apply product_ext. intros i _. unfold padded. destruct (i <? k); [easy | apply mean_eq, mean_const].
Qed.

Context (k : nat) (drawn : (k < n)%nat).
Let joint := first_inputs G (S k).

Lemma section_measurable x g : joint g -> measurable P (fun w => g (update x k (X k w))).
Proof.
  intros M. apply (first_inputs_compose G _ _ _ g M). intros i h _ Gh.
  unfold update. destruct (i =? k); [now apply inputs | measurable].
Qed.

Lemma average_correct x g : tame joint g -> has_mean P (fun w => g (update x k (X k w))) (average X k g x).
Proof. intros []. apply bounded_has_mean; [now apply section_measurable | now apply bounded_compose]. Qed.

Lemma average_bound g c x : joint g -> (forall y, Rabs (g y) <= c) -> Rabs (average X k g x) <= c.
Proof.
  intros M B. eapply mean_abs_le; [apply (average_correct x g) | apply mean_const | intros; apply B].
  split; [easy | now exists c].
Qed.

Lemma average_linear x : bounded_linear joint (fun g => average X k g x).
Proof. apply (mean_linear joint (fun w => update x k (X k w))), section_measurable. Qed.

Lemma average_monomial h x :
  (forall i, tame G (h i)) ->
  average X k (fun y => product (S k) (fun i => h i (y i))) x
  = product k (fun i => h i (x i)) * mean P (fun w => h k (X k w)).
Proof.
  intros H. eapply mean_eq, mean_ext; [| |reflexivity].
  - apply mean_scale, tame_has_mean, (tame_input n G X inputs k (h k)); auto.
  - intros w. simpl. rewrite update_same. f_equal. apply product_ext. intros. now rewrite update_other by lia.
Qed.

Lemma average_tame g : tame joint g -> tame (first_inputs G k) (average X k g).
Proof.
  intros Hg.
  apply (monomials_suffice G (S k) (fun g => tame joint g /\ tame (first_inputs G k) (average X k g)));
    [| |easy]; clear g Hg.
  - destruct (tame_closed joint) as [J0 J1 J2 J3], (tame_closed (first_inputs G k)) as [K0 K1 K2 K3]. split.
    + intros c. split; [easy|]. apply (class_ext _ _ _ (K0 c)). intros. symmetry. apply mean_eq, mean_const.
    + intros f g [? Hf] [? Hg]. split; [auto|]. apply (class_ext _ _ _ (K1 _ _ Hf Hg)).
      intros x. symmetry. now apply (average_linear x).
    + intros c f [? Hf]. split; [auto|]. apply (class_ext _ _ _ (K2 c _ Hf)).
      intros x. symmetry. now apply (average_linear x).
    + intros f g c H B L. assert (forall j, tame joint (f j)) by apply H. split; [eauto|].
      apply (K3 (fun j => average X k (f j)) _ c);
        [apply H | intros; apply average_bound; [apply H | easy] |].
      intros x. now apply (linear_limit _ _ (average_linear x) f g c).
  - intros g M. split; [now apply monomial_tame|]. destruct M as (h & H & ->).
    eapply class_ext; [|intros; symmetry; now apply average_monomial].
    apply tame_mult; [apply monomial_tame; now exists h | apply tame_closed].
Qed.

Lemma iterated_linear : bounded_linear joint (fun g => mean P (fun w => average X k g (fun i => X i w))).
Proof.
  destruct (mean_linear (first_inputs G k) (fun w i => X i w)) as [Plus Scale Limit].
  { intros f. apply of_inputs_measurable. lia. }
  split.
  - intros f g Hf Hg. rewrite <- Plus by now apply average_tame.
    apply mean_congruent. intros w. now apply (average_linear (fun i => X i w)).
  - intros c f Hf. rewrite <- Scale by now apply average_tame.
    apply mean_congruent. intros w. now apply (average_linear (fun i => X i w)).
  - intros f g c H B L. apply (Limit (fun j => average X k (f j)) _ c); [auto using average_tame | |].
    + intros. apply average_bound; [apply H | easy].
    + intros x. now apply (linear_limit _ _ (average_linear x) f g c).
Qed.

Theorem fubini g :
  tame joint g -> mean P (fun w => g (fun i => X i w)) = mean P (fun w => average X k g (fun i => X i w)).
Proof.
  intros Hg. apply (monomials_suffice G (S k) (fun g => tame joint g /\
    mean P (fun w => g (fun i => X i w)) = mean P (fun w => average X k g (fun i => X i w)))); [| |easy].
  - apply agreement_closed; [|apply iterated_linear|].
    + apply (mean_linear joint (fun w i => X i w)). intros f. now apply of_inputs_measurable.
    + apply mean_congruent. intros. symmetry. apply mean_eq, mean_const.
  - intros f M. split; [now apply monomial_tame|]. destruct M as (h & H & ->).
    rewrite (mean_eq _ _ (monomial_mean (S k) h drawn H)). symmetry. eapply mean_eq, mean_ext.
    + apply (mean_scale P (mean P (fun w => h k (X k w)))), (monomial_mean k h); [lia | easy].
    + intros w. rewrite average_monomial by easy. apply Rmult_comm.
    + apply Rmult_comm.
Qed.
End Fubini.
