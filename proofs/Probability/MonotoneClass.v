(** The monotone class theorem, for functions.

    - [generated C]: the least sigma-algebra that makes the functions in C measurable.
    - [closed_class V]: V is a vector space with the constants, closed under bounded pointwise limits.
    - [closed_staircase]: if it has the level sets of a bounded f, it has f and its continuous functions.
    - [monotone_class]: if it has a class C of bounded functions that is closed under products, it has every
      bounded function in [generated C]. *)
From Tailbound.Probability Require Export Convergence.

Section Classes.
Context {T : Type}.
Implicit Types (f g : T -> R) (C V : (T -> R) -> Prop).

Definition generated C : sigma_algebra T.
Proof.
  exists (fun f => forall F : sigma_algebra T, (forall g, C g -> F g) -> F f).
  - intros. apply member_const.
  - intros. apply member_plus; auto.
  - intros. apply member_continuous; auto.
  - intros f g ? ? F ?. apply (member_limit _ F f); auto.
Defined.

Lemma generated_base C f : C f -> generated C f.
Proof. intros H F. auto. Qed.

Lemma generated_least C (F : sigma_algebra T) f : generated C f -> (forall g, C g -> F g) -> F f.
Proof. auto. Qed.

Record closed_class V : Prop := {
  closed_const c : V (fun _ => c);
  closed_plus f g : V f -> V g -> V (fun w => f w + g w);
  closed_scale c f : V f -> V (fun w => c * f w);
  closed_limit (f : nat -> T -> R) g c :
    (forall n, V (f n)) -> (forall n w, Rabs (f n w) <= c) -> (forall w, Un_cv (fun n => f n w) (g w)) ->
    V g }.

(** The bounded measurable functions are such a class. *)
Definition tame (F : sigma_algebra T) f : Prop := F f /\ bounded f.

Lemma tame_closed F : closed_class (tame F).
Proof.
  split.
  - split; [measurable | apply bounded_const].
  - intros f g [] []. split; [measurable | now apply bounded_plus].
  - intros c f []. split; [measurable | now apply bounded_mult; [apply bounded_const|]].
  - intros f g c M B L. split; [apply (member_limit _ F f); [apply M | easy]|].
    exists c. intros w. now apply (limit_abs_le _ _ _ (L w)).
Qed.

Lemma tame_mult F f g : tame F f -> tame F g -> tame F (fun w => f w * g w).
Proof. intros [] []. split; [measurable | now apply bounded_mult]. Qed.

Lemma tame_product F n (f : nat -> T -> R) :
  (forall i, (i < n)%nat -> tame F (f i)) -> tame F (fun w => product n (fun i => f i w)).
Proof. intros H. split; [apply member_product | apply bounded_product]; apply H. Qed.

Lemma tame_clamp (F : sigma_algebra T) n f : F f -> tame F (fun w => clamp n (f w)).
Proof. intros. split; [now apply member_clamp | exists (INR n); intros; apply clamp_le]. Qed.

Lemma closed_equivalent V W : closed_class V -> (forall f, V f <-> W f) -> closed_class W.
Proof.
  intros [? ? ? limit] E. split; intros *; rewrite <- !E; auto. intros H. apply limit. intros. apply E, H.
Qed.

Lemma class_ext V f g : V f -> (forall w, f w = g w) -> V g.
Proof. now intros H <-%functional_extensionality. Qed.

Lemma closed_of_ceiling V f (psi : Z -> R) :
  closed_class V -> bounded f -> (forall c, V (fun w => indicator (c <= f w))) -> V (fun w => psi (up (f w))).
Proof.
  intros closed [c B] Level. set (a := up (- c - 1)).
  assert (H : forall n, V (fun w => psi (Z.min (a + Z.of_nat n) (Z.max a (up (f w)))))).
  { induction n; [apply (class_ext V _ _ (closed_const V closed (psi a))); intros; f_equal; lia|].
    set (k := (a + Z.of_nat n)%Z) in *. eapply class_ext.
    - exact (closed_plus V closed _ _ IHn (closed_scale V closed (psi (k + 1)%Z - psi k) _ (Level (IZR k)))).
    - intros w. cbv beta. destruct (archimed (f w)). case_indicator.
      + assert (k < up (f w))%Z by (apply lt_IZR; lra).
        replace (Z.min k _) with k by lia. replace (Z.min _ _) with (k + 1)%Z by lia. ring.
      + assert (up (f w) < k + 1)%Z by (apply lt_IZR; rewrite plus_IZR; lra).
        rewrite Rmult_0_r, Rplus_0_r. f_equal. lia. }
  apply (class_ext V _ _ (H (Z.to_nat (up (c + 1) - a)))). intros w. f_equal.
  specialize (B w). destruct (archimed (f w)), (archimed (- c - 1)), (archimed (c + 1)).
  enough (a <= up (f w) <= up (c + 1))%Z by lia. split; apply le_IZR; unfold a; split_Rabs; lra.
Qed.

Definition round_up (n : nat) (x : R) : R := IZR (up (INR (S n) * x)) / INR (S n).

Lemma round_up_error n x : 0 <= round_up n x - x <= / INR (S n).
Proof.
  unfold round_up. assert (K : 0 < INR (S n)) by (apply lt_0_INR; lia). revert K. generalize (INR (S n)).
  intros k K. destruct (archimed (k * x)). pose proof (Rinv_0_lt_compat k K).
  replace (_ / k - x) with ((IZR (up (k * x)) - k * x) * / k) by (field; lra). nra.
Qed.

Lemma round_up_limit x : Un_cv (fun n => round_up n x) x.
Proof.
  intros e He. destruct (archimed_cor1 e He) as (N & ? & ?). exists N. intros n Hn.
  assert (/ INR (S n) <= / INR N) by (apply Rinv_le_contravar; [apply lt_0_INR | apply le_INR]; lia).
  pose proof (round_up_error n x). unfold R_dist. split_Rabs; lra.
Qed.

Theorem closed_staircase V phi f :
  closed_class V -> continuity phi -> bounded f -> (forall c, V (fun w => indicator (c <= f w))) ->
  V (fun w => phi (f w)).
Proof.
  intros closed Cphi B Level.
  destruct (bounded_continuous phi (fun p : nat * T => round_up (fst p) (f (snd p))) Cphi) as [d D].
  { destruct B as [c B]. exists (c + 1). intros [n w]. cbn [fst snd]. specialize (B w).
    assert (/ INR (S n) <= / INR 1) by (apply Rinv_le_contravar; [apply lt_0_INR | apply le_INR]; lia).
    pose proof (round_up_error n (f w)). change (INR 1) with 1 in *. split_Rabs; lra. }
  apply (closed_limit V closed (fun n w => phi (round_up n (f w))) _ d).
  - intros n.
    apply (closed_of_ceiling V (fun w => INR (S n) * f w) (fun z => phi (IZR z / INR (S n))) closed).
    + now apply bounded_mult; [apply bounded_const|].
    + intros c. apply (class_ext V _ _ (Level (c / INR (S n)))). intros w.
      assert (0 < INR (S n)) by (apply lt_0_INR; lia).
      assert (INR (S n) * (c / INR (S n)) = c) by (field; lra).
      case_indicator; nra.
  - intros n w. apply (D (n, w)).
  - intros w. apply continuity_seq; [apply Cphi | apply round_up_limit].
Qed.

(** Polynomials that tend to |x| on [-1, 1]. *)
Fixpoint abs_polynomial (n : nat) (x : R) : R :=
  match n with
  | O => 0
  | S k => let p := abs_polynomial k x in p + / 2 * (x * x + -1 * (p * p))
  end.

Lemma abs_polynomial_error n x :
  Rabs x <= 1 -> 0 <= abs_polynomial n x <= Rabs x /\ Rabs x - abs_polynomial n x <= (1 - Rabs x / 2) ^ n.
Proof.
  intros B. pose proof (Rabs_pos x). induction n; simpl; [lra|].
  replace (x * x) with (Rabs x * Rabs x) by (split_Rabs; ring). repeat split; nra.
Qed.

Lemma abs_polynomial_limit x : Rabs x <= 1 -> Un_cv (fun n => abs_polynomial n x) (Rabs x).
Proof.
  intros B e He. unfold R_dist. destruct (Rabs_pos x) as [Pos|Z].
  - destruct (pow_lt_1_zero (1 - Rabs x / 2)) with (y := e) as [N H]; [split_Rabs; lra | easy |].
    exists N. intros n Hn%H. pose proof (abs_polynomial_error n x B). clear H. split_Rabs; lra.
  - exists O. intros n _. pose proof (abs_polynomial_error n x B). split_Rabs; lra.
Qed.

Section Span.
Context C (C_bounded : forall f, C f -> bounded f).
Context (C_mult : forall f g, C f -> C g -> C (fun w => f w * g w)).

Inductive span : (T -> R) -> Prop :=
| span_base f : C f -> span f
| span_const c : span (fun _ => c)
| span_plus f g : span f -> span g -> span (fun w => f w + g w)
| span_scale c f : span f -> span (fun w => c * f w)
| span_limit (f : nat -> T -> R) g c :
    (forall n, span (f n)) -> (forall n w, Rabs (f n w) <= c) -> (forall w, Un_cv (fun n => f n w) (g w)) ->
    span g.

Lemma span_bounded f : span f -> bounded f.
Proof.
  induction 1 as [| | | |f g c _ _ B L]; auto using bounded_const, bounded_plus, bounded_mult.
  exists c. intros w. now apply (limit_abs_le _ _ _ (L w)).
Qed.

Lemma span_times f g :
  span f -> span g -> (forall h, C h -> span (fun w => h w * g w)) -> span (fun w => f w * g w).
Proof.
  intros Sf Sg Base. induction Sf as [| |f h _ IHf _ IHh|c f _ IH|f h c _ IH B L]; auto using span_scale.
  - apply (class_ext span _ _ (span_plus _ _ IHf IHh)). intros. ring.
  - apply (class_ext span _ _ (span_scale c _ IH)). intros. ring.
  - destruct (span_bounded g Sg) as [d D]. apply (span_limit _ _ (c * d) IH).
    + intros. rewrite Rabs_mult. apply Rmult_le_compat; auto using Rabs_pos.
    + intros. apply CV_mult; auto using constant_limit.
Qed.

Lemma span_mult f g : span f -> span g -> span (fun w => f w * g w).
Proof.
  intros Sf Sg. apply span_times; try easy. intros h Ch.
  apply (class_ext span (fun w => g w * h w)); [|intros; ring]. apply span_times; auto using span_base.
Qed.

Lemma span_abs f : span f -> span (fun w => Rabs (f w)).
Proof.
  intros Sf. destruct (span_bounded f Sf) as [c B]. set (k := Rabs c + 1).
  assert (K : 0 < k) by (unfold k; split_Rabs; lra).
  assert (E : forall w, k * Rabs (/ k * f w) = Rabs (f w)).
  { intros w. rewrite Rabs_mult, Rabs_inv, (Rabs_pos_eq k) by lra. field. lra. }
  assert (U : forall w, Rabs (/ k * f w) <= 1).
  { intros w. apply (Rmult_le_reg_l k); [easy|]. rewrite E. specialize (B w). unfold k. split_Rabs; lra. }
  eapply class_ext; [|exact E]. apply span_scale, (span_limit (fun n w => abs_polynomial n (/ k * f w)) _ 1).
  - intros n. induction n; simpl; [apply span_const|].
    apply span_plus, span_scale, span_plus, span_scale, span_mult; try easy.
    now apply span_mult; apply span_scale.
  - intros n w. pose proof (abs_polynomial_error n _ (U w)). specialize (U w). rewrite Rabs_pos_eq; lra.
  - intros w. now apply abs_polynomial_limit.
Qed.

Lemma span_level f c : span f -> span (fun w => indicator (c <= f w)).
Proof.
  intros Sf. apply (span_limit (fun n w => Rmax 0 (Rmin 1 (1 - INR n * (c - f w)))) _ 1).
  - intros n. assert (A : forall d, span (fun w => Rabs (d + INR n * f w))).
    { intros d. now apply span_abs, span_plus, span_scale; [apply span_const|]. }
    eapply class_ext.
    + apply (span_scale (/ 2)), span_plus; [apply (span_const 1)|].
      apply span_plus; [apply (A (1 - INR n * c)) | apply (span_scale (-1)), (A (- INR n * c))].
    + intros w. unfold Rmax, Rmin. repeat destruct Rle_dec; split_Rabs; lra.
  - intros n w. unfold Rmax, Rmin. repeat destruct Rle_dec; split_Rabs; lra.
  - intros w. apply ramp_limit.
Qed.

Lemma span_continuous phi f : continuity phi -> span f -> span (fun w => phi (f w)).
Proof.
  intros. apply closed_staircase; auto using span_bounded, span_level.
  split; [exact span_const | exact span_plus | exact span_scale | exact span_limit].
Qed.

Lemma clamp_continuous n : continuity (clamp n).
Proof.
  replace (clamp n) with (fun x => (Rabs (x + INR n) - Rabs (x - INR n)) / 2);
    [generalize (INR n); intros; reg|].
  apply functional_extensionality. intros x. pose proof (pos_INR n).
  unfold clamp, Rmax, Rmin. repeat destruct Rle_dec; split_Rabs; lra.
Qed.

Lemma span_of_limit (f : nat -> T -> R) g :
  (forall k n, span (fun w => clamp n (f k w))) -> (forall w, Un_cv (fun k => f k w) (g w)) ->
  forall n, span (fun w => clamp n (g w)).
Proof.
  intros H L n. apply (span_limit (fun k w => clamp n (f k w)) _ (INR n)); auto using clamp_le.
  intros w. apply continuity_seq; [apply clamp_continuous | apply L].
Qed.

Definition span_algebra : sigma_algebra T.
Proof.
  pose proof (fun f H n => span_continuous _ f (clamp_continuous n) H) as Cut.
  exists (fun f => forall n, span (fun w => clamp n (f w))); [| | |exact span_of_limit].
  - intros. apply span_const.
  - intros f g Sf Sg. apply (span_of_limit (fun k w => clamp k (f w) + clamp k (g w))).
    + intros k. now apply Cut, span_plus.
    + intros w. apply CV_plus; apply clamp_limit.
  - intros phi f Cphi Sf. apply (span_of_limit (fun k w => phi (clamp k (f w)))).
    + intros k. now apply Cut, span_continuous.
    + intros w. apply continuity_seq; [apply Cphi | apply clamp_limit].
Defined.

Theorem monotone_class V f : closed_class V -> (forall g, C g -> V g) -> generated C f -> bounded f -> V f.
Proof.
  intros closed Base G [c B]. assert (S : span f).
  { apply (span_limit (fun n w => clamp n (f w)) f c); [| |intros; apply clamp_limit].
    - apply (G span_algebra). intros g Cg n. apply span_continuous; auto using clamp_continuous, span_base.
    - intros n w. rewrite clamp_abs. eapply Rle_trans; [apply Rmin_r | easy]. }
  clear G B. destruct closed. induction S; eauto.
Qed.
End Span.
End Classes.

Section Means.
Context {P : space}.

Lemma tame_has_mean f : tame (measurable P) f -> has_mean P f (mean P f).
Proof. intros []. now apply bounded_has_mean. Qed.

Lemma mean_congruent (f g : P -> R) : (forall w, f w = g w) -> mean P f = mean P g.
Proof. now intros <-%functional_extensionality. Qed.
End Means.

(** [bounded_linear F A]: A is linear on the bounded F-measurable functions, and respects bounded limits.
    The functions on which two such maps agree form a closed class. *)
Record bounded_linear {T} (F : sigma_algebra T) (A : (T -> R) -> R) : Prop := {
  linear_plus f g : tame F f -> tame F g -> A (fun w => f w + g w) = A f + A g;
  linear_scale c f : tame F f -> A (fun w => c * f w) = c * A f;
  linear_limit (f : nat -> T -> R) g c :
    (forall n, tame F (f n)) -> (forall n w, Rabs (f n w) <= c) ->
    (forall w, Un_cv (fun n => f n w) (g w)) -> Un_cv (fun n => A (f n)) (A g) }.

Lemma agreement_closed {T} (F : sigma_algebra T) A B :
  bounded_linear F A -> bounded_linear F B -> A (fun _ => 1) = B (fun _ => 1) ->
  closed_class (fun f => tame F f /\ A f = B f).
Proof.
  intros [A1 A2 A3] [B1 B2 B3] One. destruct (tame_closed F) as [T0 T1 T2 T3]. split.
  - intros c. split; [easy|]. now rewrite <- (Rmult_1_r c), A2, B2, One.
  - intros f g [? Ef] [? Eg]. split; [auto|]. now rewrite A1, B1, Ef, Eg.
  - intros c f [? E]. split; [auto|]. now rewrite A2, B2, E.
  - intros f g c H Bd L. assert (forall n, tame F (f n)) by apply H. split; [eauto|].
    apply (UL_sequence (fun n => A (f n))); [eauto|].
    apply (Un_cv_ext (fun n => B (f n))); [intros; symmetry; apply H | eauto].
Qed.

Lemma weighted_mean_linear {T} {P : space} (F : sigma_algebra T) (W : P -> R) (X : P -> T) :
  tame (measurable P) W -> (forall f, F f -> measurable P (fun w => f (X w))) ->
  bounded_linear F (fun f => mean P (fun w => W w * f (X w))).
Proof.
  intros TW M. assert (Tf : forall f, tame F f -> tame (measurable P) (fun w => W w * f (X w))).
  { intros f []. apply tame_mult; [easy | split; auto using bounded_compose]. }
  split.
  - intros f g Hf%Tf%tame_has_mean Hg%Tf%tame_has_mean.
    apply mean_eq, (mean_ext _ _ _ _ (mean_plus P _ _ _ _ Hf Hg)); intros; ring.
  - intros c f Hf%Tf%tame_has_mean. apply mean_eq, (mean_ext _ _ _ _ (mean_scale P c _ _ Hf)); intros; ring.
  - intros f g c H B L. destruct TW as [_ [d D]].
    apply (bounded_convergence (fun n w => W w * f n (X w)) _ (d * c)).
    + intros n. now apply Tf.
    + intros. rewrite Rabs_mult. apply Rmult_le_compat; auto using Rabs_pos.
    + intros. apply CV_mult; auto using constant_limit.
Qed.

Lemma mean_linear {T} {P : space} (F : sigma_algebra T) (X : P -> T) :
  (forall f, F f -> measurable P (fun w => f (X w))) -> bounded_linear F (fun f => mean P (fun w => f (X w))).
Proof.
  intros M. replace (fun f => mean P _) with (fun f => mean P (fun w => 1 * f (X w))).
  - apply weighted_mean_linear; [apply tame_closed | easy].
  - extensionality f. apply mean_congruent. intros. ring.
Qed.
