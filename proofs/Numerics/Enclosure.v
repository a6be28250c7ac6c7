(** Running a tree encloses its exact value, on any number type whose single operations do.

    - [laws A strict represents]: what is asked of each operation.
    - [runs_sound], [returns_sound]: the induction over runs, for all trees at once. *)
From Tailbound.Numerics Require Export Runs FastRoot.

(** A type is [strict] if its [select] looks at the branch that is not taken, which may be undefined. All its
    values must then be well formed. *)
Record laws (A : arithmetic) (strict : Prop) (represents : A -> extended -> Prop) : Prop := {
  formed (X : A) := strict -> well_formed (ends_of A X);
  ends_law X v : represents X v -> encloses (ends_of A X) v;
  of_ends_law X v : encloses X v -> represents (of_ends A X) v;
  of_ends_formed X : (strict -> well_formed X) -> formed (of_ends A X);
  reads_law a X : reads A a X -> represents X (Finite (scalar_of a));
  int_law z : is_int z = true -> represents (of_int A z) (Finite (IZR z));
  constant_law op args i y : represents (of_constant A op) (value args (constant_node op) i y);
  unary_formed op X : formed X -> formed (apply_unary A op X);
  unary_law op args a i y X :
    defined args (unary_node op a) i y -> represents X (value args a i y) ->
    represents (apply_unary A op X) (value args (unary_node op a) i y);
  binary_formed op X Y : formed X -> formed Y -> formed (apply_binary A op X Y);
  binary_law op args a b i y X Y :
    defined args (binary_node op a b) i y -> represents X (value args a i y) ->
    represents Y (value args b i y) ->
    represents (apply_binary A op X Y) (value args (binary_node op a b) i y);
  compare_coherent op X Y : formed X -> formed Y -> coherent (compare A op X Y);
  compare_law op X Y v w :
    represents X v -> represents Y w -> judges (compare A op X Y) (if op then ext_lt v w else ext_le v w);
  select_formed others C X Y : formed X -> formed Y -> formed (select A others C X Y);
  select_law others C P X Y v :
    coherent C -> judges C P -> formed X -> formed Y -> P /\ represents X v \/ ~ P /\
    represents Y v ->
    represents (select A others C X Y) v;
  either_formed (first : bool) X Y : formed (if first then X else Y) -> formed (either A first X Y);
  either_law (first : bool) X Y v : represents (if first then X else Y) v ->
  represents (either A first X Y) v }.

Ltac by_masks :=
  unfold judges, coherent, verdict_both, verdict_either, verdict_opposite;
  repeat match goal with C : verdict |- _ => destruct C as [[] [] []] end; cbn; intuition discriminate.

Lemma both_coherent C D : coherent C -> coherent D -> coherent (verdict_both C D).
Proof. by_masks. Qed.
Lemma either_coherent C D : coherent C -> coherent D -> coherent (verdict_either C D).
Proof. by_masks. Qed.
Lemma opposite_coherent C : coherent C -> coherent (verdict_opposite C).
Proof. by_masks. Qed.

Lemma both_judges C D (P Q : Prop) : judges C P -> (P -> judges D Q) -> judges (verdict_both C D) (P /\ Q).
Proof. by_masks. Qed.
Lemma either_judges C D (P Q : Prop) :
  judges C P -> (~ P -> judges D Q) -> judges (verdict_either C D) (P \/ Q).
Proof. destruct (classic P); by_masks. Qed.
Lemma opposite_judges C (P : Prop) : judges C P -> judges (verdict_opposite C) (~ P).
Proof. by_masks. Qed.

Lemma folded_order {T} join (terms : nat -> T) first last X :
  folded join terms first last X -> (first < last)%nat.
Proof. induction 1; lia. Qed.

(** Induction over a fold of the terms below n. *)
Lemma folded_keeps {T} (I : nat -> nat -> T -> Prop) join terms n X :
  folded join terms 0 n X -> (forall k, (k < n)%nat -> I k (S k) (terms k)) ->
  (forall a b c X Y, (a < b < c)%nat -> I a b X -> I b c Y -> I a c (join X Y)) -> I O n X.
Proof.
  intros F One Join. enough (forall m, folded join terms 0 m X -> (m <= n)%nat -> I O m X) by auto. clear F.
  induction 1 as [|a b c X Y F ? G]; intros; [apply One; lia|].
  apply folded_order in F, G. apply (Join a b c); auto with zarith.
Qed.

Lemma largest_spec n f v :
  (exists k, (k < n)%nat /\ f k = v) -> (forall k, (k < n)%nat -> f k <= v) -> largest n f = v.
Proof.
  intros (k & K & <-) Bound.
  assert (H : forall m, (exists j, (j <= m)%nat /\ largest (S m) f = f j) /\ forall j, (j <= m)%nat ->
    f j <= largest (S m) f).
  { induction m as [|m [(j & J & E) IH]]; [split; [now exists O | intros j ->%Nat.le_0_r; now right]|].
    change (largest (S (S m)) f) with (Rmax (largest (S m) f) (f (S m))). split.
    - apply Rmax_case; [exists j | exists (S m)]; auto.
    - intros l [L%IH| ->]%Nat.le_succ_r; [exact (Rle_trans _ _ _ L (Rmax_l _ _)) | apply Rmax_r]. }
  destruct n as [|n]; [lia|]. destruct (H n) as [(j & J & E) Above].
  apply Rle_antisym; [rewrite E; apply Bound | apply Above]; lia.
Qed.

Lemma as_real (v : extended) : finite v -> v = Finite (real v).
Proof. now destruct v. Qed.

Section Sound.
Context (A : arithmetic) (strict : Prop) (represents : A -> extended -> Prop).
Context (Laws : laws A strict represents).
Let in_shape (X : A) : Prop := strict -> well_formed (ends_of A X).

Lemma join_law op X Y x y :
  op = OpAdd \/ op = OpMax -> represents X (Finite x) -> represents Y (Finite y) ->
  represents (apply_binary A op X Y) (Finite (match op with OpAdd => x + y | _ => Rmax x y end)).
Proof.
  intros Op. pose proof (binary_law _ _ _ Laws op [Scalar x; Scalar y] (Var 0) (Var 1) 0 0 X Y) as H.
  destruct Op as [-> | ->]; apply H; repeat split.
Qed.

Lemma sum_sound terms f n X :
  folded (apply_binary A OpAdd) terms 0 n X ->
  (forall k, (k < n)%nat -> represents (terms k) (Finite (f k))) ->
  represents X (Finite (sum n f)).
Proof.
  intros F Terms. replace (sum n f) with (sum n f - sum 0 f) by (cbn; ring).
  apply (folded_keeps (fun a b X => represents X (Finite (sum b f - sum a f))) _ _ _ _ F).
  - intros k K. replace (_ - _) with (f k) by (cbn; ring). auto.
  - intros a b c Y Z _ HY HZ. replace (sum c f - _) with (sum b f - sum a f + (sum c f - sum b f)) by ring.
    apply (join_law OpAdd); auto.
Qed.

Lemma largest_sound terms f n X :
  folded (apply_binary A OpMax) terms 0 n X ->
  (forall k, (k < n)%nat -> represents (terms k) (Finite (f k))) ->
  represents X (Finite (largest n f)).
Proof.
  intros F Terms.
  destruct (folded_keeps (fun a b X => exists j, (a <= j < b)%nat /\ represents X (Finite (f j)) /\ forall k,
    (a <= k < b)%nat -> f k <= f j) _ _ _ _ F)
    as (j & J & R & Bound).
  - intros k K. exists k. split; [lia|]. split; [auto|]. intros l L. replace l with k by lia. lra.
  - intros a b c Y Z Order (j & J & HY & Bj) (k & K & HZ & Bk).
    generalize (join_law OpMax _ _ _ _ (or_intror eq_refl) HY HZ).
    apply Rmax_case_strong; intros L R; [exists j | exists k]; (split; [lia|]); (split; [exact R|]);
      intros l ?;
      (destruct (Nat.lt_ge_cases l b); [specialize (Bj l ltac:(lia)) | specialize (Bk l ltac:(lia))]); lra.
  - rewrite (largest_spec n f (f j));
      [exact R | exists j; split; [lia | reflexivity] | intros; apply Bound; lia].
Qed.

Lemma all_sound terms (P : nat -> Prop) n C :
  folded verdict_both terms 0 n C -> (forall k, (k < n)%nat -> judges (terms k) (P k)) ->
  judges C (forall k, (k < n)%nat -> P k).
Proof.
  intros F Terms.
  assert (Same : forall D (Q R : Prop), judges D Q -> (Q <-> R) -> judges D R) by (unfold judges; tauto).
  apply Same with (forall k, (0 <= k < n)%nat -> P k); [|split; auto with zarith].
  apply (folded_keeps (fun a b C => judges C (forall k, (a <= k < b)%nat -> P k)) _ _ _ _ F).
  - intros k K. apply (Same _ _ _ (Terms k K)).
    split; [intros ? l ?; now replace l with k by lia | auto with zarith].
  - intros a b c D E Order HD HE. apply (Same _ _ _ (both_judges _ _ _ _ HD (fun _ => HE))).
    split; [intros [] k ?; destruct (Nat.lt_ge_cases k b) | split]; auto with zarith.
Qed.

Context (args : list argument).

Theorem runs_formed :
  (forall t i U X, runs A args t i U X -> well_formed U -> in_shape X) /\
  (forall c i U C, tests A args c i U C -> well_formed U -> coherent C).
Proof.
  assert (Known : forall X v, represents X v -> in_shape X)
    by (intros X v [W _]%(ends_law _ _ _ Laws) _; exact W).
  assert (Fold : forall op terms n X, folded (apply_binary A op) terms 0 n X ->
    (forall k, (k < n)%nat -> in_shape (terms k)) -> in_shape X).
  { intros op terms n X F Terms. apply (folded_keeps (fun _ _ => in_shape) _ _ _ _ F Terms).
    intros _ _ _ Y Z _. apply Laws. }
  apply run_induction.
  - intros z _ U Z _. exact (Known _ _ (int_law _ _ _ Laws z Z)).
  - intros j _ U X R _. exact (Known _ _ (reads_law _ _ _ Laws _ _ R)).
  - intros j i U X R _. exact (Known _ _ (reads_law _ _ _ Laws _ _ R)).
  - intros _ U W. exact (of_ends_formed _ _ _ Laws U (fun _ => W)).
  - intros op _ U _. exact (Known _ _ (constant_law _ _ _ Laws op args O 0)).
  - intros op a i U X _ IH W. exact (unary_formed _ _ _ Laws op X (IH W)).
  - intros op a b i U X Y _ Ha _ Hb W. exact (binary_formed _ _ _ Laws op X Y (Ha W) (Hb W)).
  - intros others c a b i U C X Y _ _ _ Ha _ Hb W.
    exact (select_formed _ _ _ Laws others C X Y (Ha W) (Hb W)).
  - intros j a _ U terms X _ IH F W. apply (Fold _ _ _ _ F). auto.
  - intros j a _ U terms X _ IH F W. apply (Fold _ _ _ _ F). auto.
  - intros c level limit i U curve guess L M _ _ _ _ _ Hm W.
    exact (of_ends_formed _ _ _ Laws _ (fun S => fast_root_well_formed _ _ _ _ (Hm W S))).
  - intros first t i U X Y _ IH W. exact (either_formed _ _ _ Laws first X Y (IH W)).
  - intros t i U X _ IH W. exact (of_ends_formed _ _ _ Laws _ (IH W)).
  - intros op a b i U X Y _ Ha _ Hb W. exact (compare_coherent _ _ _ Laws op X Y (Ha W) (Hb W)).
  - auto using both_coherent.
  - auto using either_coherent.
  - auto using opposite_coherent.
  - intros j a _ U terms C _ IH F W.
    apply (folded_keeps (fun _ _ => coherent) _ _ _ _ F); auto using both_coherent.
Qed.

Lemma unary_operand op a i y : defined args (unary_node op a) i y -> defined args a i y.
Proof. destruct op; cbn [unary_node defined]; tauto. Qed.

Lemma binary_operands op a b i y :
  defined args (binary_node op a b) i y -> defined args a i y /\ defined args b i y.
Proof. destruct op; cbn [binary_node defined]; tauto. Qed.

Theorem runs_sound :
  (forall t i U X, runs A args t i U X -> forall y, contains U y -> defined args t i y ->
    represents X (value args t i y)) /\
  (forall c i U C, tests A args c i U C -> forall y, contains U y -> settled args c i y ->
    judges C (holds args c i y)).
Proof.
  destruct runs_formed as [Formed Coherent]. apply run_induction.
  - intros. now apply Laws.
  - intros j i U X R%(reads_law _ _ _ Laws) y _ _. exact R.
  - intros j i U X R%(reads_law _ _ _ Laws) y _ _. exact R.
  - intros i U y Y _. exact (of_ends_law _ _ _ Laws _ _ Y).
  - intros. apply Laws.
  - intros op a i U X _ IH y Y D.
    exact (unary_law _ _ _ Laws _ _ _ _ _ _ D (IH y Y (unary_operand _ _ _ _ D))).
  - intros op a b i U X Z _ Ha _ Hb y Y D. destruct (binary_operands _ _ _ _ _ D).
    apply (binary_law _ _ _ Laws); auto.
  - intros others c a b i U C X Z Rc Hc Ra Ha Rb Hb y Y [S D]. pose proof (proj1 Y) as W.
    apply (select_law _ _ _ Laws _ _ _ _ _ _ (Coherent _ _ _ _ Rc W) (Hc y Y S) (Formed _ _ _ _ Ra W)
      (Formed _ _ _ _ Rb W)).
    cbn [value]. revert D.
    destruct (classic (holds args c i y)); [rewrite !when_true | rewrite !when_false]; auto.
  - intros j a i U terms X _ IH F y Y D. cbn [value defined] in *. apply (sum_sound _ _ _ _ F). intros k K.
    destruct (D k K) as [? <-%as_real]. auto.
  - intros j a i U terms X _ IH F y Y D. cbn [value defined] in *. apply (largest_sound _ _ _ _ F).
    intros k K. destruct (D k K) as [? <-%as_real]. auto.
  - intros c level limit i U curve guess L M _ Hc _ Hl _ Hm y Y. cbn [value defined].
    intros ([Dl Fl%as_real] & Dm & Dc & Up & Bounded).
    apply (of_ends_law _ _ _ Laws), fast_root_sound; try assumption;
      [rewrite <- Fl | intros V x X [? <-%as_real]%Dc |];
      apply (ends_law _ _ _ Laws); auto.
  - intros. apply (either_law _ _ _ Laws). auto.
  - intros. apply (of_ends_law _ _ _ Laws), (ends_law _ _ _ Laws). auto.
  - intros op a b i U X Z _ Ha _ Hb y Y D.
    destruct op, D; [apply (compare_law _ _ _ Laws OpLess) | apply (compare_law _ _ _ Laws OpLessEqual)];
      auto.
  - intros a b i U C D _ Ha _ Hb y Y []. apply both_judges; auto.
  - intros a b i U C D _ Ha _ Hb y Y []. apply either_judges; auto.
  - intros a i U C _ Ha y Y S. apply opposite_judges. auto.
  - intros j a i U terms C _ IH F y Y S. apply (all_sound _ _ _ _ F). auto.
Qed.

Corollary returns_sound t X : returns A args t X -> defined args t 0 0 ->
  encloses (ends_of A X) (value args t 0 0).
Proof.
  intros R D. apply (ends_law _ _ _ Laws), (proj1 runs_sound _ _ _ _ R), D.
  exact (contains_eq _ _ _ (magnitude_sound _ _ is_zero) Rabs_R0).
Qed.
End Sound.
