(** Every reading of every family, proved once.

    - [readings_from_parts]: if a family is sound, its parts are correct, and its generated trees are built
      from those parts as below, then its six readings are certified.
    - [rate_from_parts]: so is the rate, for a family that has one.
    - [rate_family_certified], [bound_family_certified]: the two together, as a family's proof uses them.
    - The tactic [same_trees] checks "built as below", by computation. *)
From Tailbound.Readings Require Export Sides.

Definition capped (logarithm : bool) (e : term) (vanish : predicate) (bound : term) : term :=
  let top := if logarithm then Int 0 else Int 1 in
  Select (LessEqual e (Int 0)) top
    (Select vanish (if logarithm then Neg Infinity else Int 0) (Min top bound)).

Section Trees.
Context (two : bool) (k : nat) (all : parts).

Definition tail_tree (of_sum logarithm : bool) (s : side) (m : nat) : term :=
  let n := Var k in
  let e := if of_sum then Div (Pos (Var (1 + k))) n else Pos (Var (1 + k)) in
  let sides := sides_bound_tree two k all s n e in
  capped logarithm (Var (1 + k)) (sides_vanish k all s e)
    (if takes_logarithm all
     then let t := plus_log_events m (Var (3 + k)) sides in if logarithm then t else Exp t
     else let t := times_events m (Var (3 + k)) sides in if logarithm then Log t else t).

Definition risk_tree (r : risk) (m : nat) : term :=
  (if takes_logarithm all then log_inverse_tree else share_tree) r m (Var (1 + k)) (Var (3 + k)).

Definition radius_reading_tree (of_sum : bool) (r : risk) (s : side) (m : nat) : term :=
  worst_side all s (fun p => radius_tree k p of_sum (Var k) (side_risk_tree two all s (risk_tree r m))).

Definition size_reading_tree (r : risk) (s : side) (m : nat) : term :=
  Max (Int 1) (worst_side all s (fun p => size_tree k p (Var k) (side_risk_tree two all s (risk_tree r m)))).
End Trees.

Definition rate_tree (k : nat) (p : side_parts) (rate : term) : term :=
  Select (LessEqual (Var k) (Int 0)) (Int 0)
    (Select (vanishes_tree k p (Var k)) Infinity (instantiate k [Var k] rate)).

(** On these arguments f evaluates the tree t, and its validation includes the condition c. *)
Definition built (f : formula) (args : list argument) (c : predicate) (t : term) : Prop :=
  tree_for f args = t /\ In c (domain f).

Ltac same_trees :=
  repeat split; intros;
  repeat match goal with
         | s : side |- _ => destruct s | d : direction |- _ => destruct d | r : risk |- _ => destruct r
         end;
  lazymatch goal with
  | |- In _ _ => cbv; tauto
  | |- context [Events ?m] => destruct m as [|[|m]]; reflexivity
  | |- context [risk_words _ ?m] => destruct m as [|[|m]]; reflexivity
  | _ => reflexivity
  end.

Lemma capped_tail args x e c b t :
  computes args x (Finite e) -> (0 < e -> decides args c (b = 0)) ->
  (0 < e -> b <> 0 -> computes args t (Finite b)) ->
  computes args (capped false x c t) (Finite (when (e <= 0) 1 (Rmin 1 b))).
Proof.
  intros X D T. apply (computes_select _ _ (e <= 0)); [combine | intros; now rewrite when_true|].
  intros He. rewrite when_false by easy. apply Rnot_le_lt in He. apply (computes_select _ _ _ _ _ _ (D He)).
  - intros ->. now rewrite Rmin_right by lra.
  - intros ?%T; [combine | easy].
Qed.

Lemma capped_log_tail args x e c b t :
  computes args x (Finite e) -> (0 < e -> 0 <= b /\ decides args c (b = 0)) ->
  (0 < e -> 0 < b -> computes args t (Finite (ln b))) ->
  computes args (capped true x c t) (ext_ln (when (e <= 0) 1 (Rmin 1 b))).
Proof.
  intros X D T. unfold ext_ln. apply (computes_select _ _ (e <= 0)); [combine | |]; intros He.
  - now rewrite (when_true (e <= 0)), when_true, ln_1 by lra.
  - rewrite (when_false (e <= 0)) by easy. apply Rnot_le_lt in He. destruct (D He) as [N Z].
    apply (computes_select _ _ _ _ _ _ Z); [intros ->; now rewrite Rmin_right, when_false by lra|].
    intros ?. specialize (T He ltac:(lra)). rewrite when_true by (apply Rmin_pos; lra). combine.
    rewrite <- ln_1.
    destruct (Rle_or_lt 1 b); [rewrite !Rmin_left | rewrite !Rmin_right]; try apply ln_le; lra.
Qed.

Lemma at_most_weaken F of_sum n s m large p q :
  at_most F of_sum n s m large p -> p <= q -> at_most F of_sum n s m large q.
Proof. intros H L P X mu M. exact (Rle_trans _ _ _ (H P X mu M) L). Qed.

Lemma exp_of_ext_ln x : x <= real (ext_exp (ext_ln x)).
Proof. unfold ext_ln. case_when; simpl; [rewrite exp_ln|]; lra. Qed.

Lemma validated f ps own c : admits f (ps ++ own) -> In c (domain f) ->
  forall Q, decides (ps ++ own) c Q -> Q.
Proof. intros A I Q D. now apply (D O 0), (admits_condition f). Qed.

Ltac scalar_words :=
  intros [|[|[|[|[|j]]]]]; try reflexivity; now match goal with r : risk |- _ => destruct r end.

Section Readings.
Context (F : inequality) (ps : list argument) (all : parts) (is_sound : sound F).
Context (correct : parts_correct F ps all).
Let k := length ps.
Let counted := LessEqual (Int 1) (Var k).

Definition tail_built (of_sum logarithm : bool) (f : formula) : Prop :=
  forall n e s m, built f (ps ++ [Count n; Scalar e; side_word s; Events m]) counted
                    (tail_tree (two_sided F) k all of_sum logarithm s m).

Definition radius_built (of_sum : bool) (f : formula) : Prop :=
  forall n r s m, built f (ps ++ Count n :: risk_words r m ++ [side_word s]) counted
                    (radius_reading_tree (two_sided F) k all of_sum r s m).

Definition size_built (f : formula) : Prop :=
  forall e r s m, built f (ps ++ Scalar e :: risk_words r m ++ [side_word s]) (Less (Int 0) (Var k))
                    (size_reading_tree (two_sided F) k all r s m).

Lemma count_validated f n own : admits f (ps ++ Count n :: own) -> In counted (domain f) -> (0 < n)%nat.
Proof.
  intros A I. apply count_positive, (validated _ _ _ _ A I).
  pose proof (own_variable ps (Count n :: own) 0) as N.
  revert N. unfold counted. change (0 + length ps)%nat with k. generalize (Var k). intros. combine.
Qed.

Lemma tail_computes of_sum logarithm n e s m :
  (0 < n)%nat -> (0 < m)%nat ->
  computes (ps ++ [Count n; Scalar e; side_word s; Events m])
    (tail_tree (two_sided F) k all of_sum logarithm s m)
    ((if logarithm then ext_ln else Finite) (textbook_tail F of_sum n e s m)).
Proof.
  intros Hn Hm. set (own := [Count n; Scalar e; side_word s; Events m]). unfold tail_tree, textbook_tail.
  generalize (own_variable ps own 0) (own_variable ps own 1) (own_variable ps own 3).
  change (0 + length ps)%nat with k. fold k. generalize (Var k) (Var (1 + k)) (Var (3 + k)). simpl.
  intros x y z X Y Z. set (eps := if of_sum then Div (Pos y) x else Pos y). set (b := B_on F s n _).
  assert (M : 0 < INR m) by sign.
  assert (K : 0 < e -> 0 <= INR m * b /\ decides (ps ++ own) (sides_vanish k all s eps) (INR m * b = 0) /\
            (0 < INR m * b -> 0 < b /\ computes (ps ++ own) (sides_bound_tree (two_sided F) k all s x eps)
                                         (Finite (bound_as (takes_logarithm all) b)))).
  { intros He. destruct (sides_bound F ps all correct own ltac:(scalar_words) s x eps n (per_term of_sum n e))
      as (N & D & C); auto using per_term_positive; [unfold eps; destruct of_sum; simpl; combine|].
    fold b in N, D, C. split; [sign|]. split; [apply (decides_iff _ _ _ _ D); split; nra|].
    intros. split; [|apply C]; nra. }
  destruct logarithm; [apply capped_log_tail | apply capped_tail]; try easy; try (intros ?%K; tauto);
    intros (N & _ & C)%K Pos; (destruct C as [Hb C]; [lra|]); destruct (takes_logarithm all); simpl in C.
  1, 3: apply (plus_log_events_computes _ m z Hm Z) in C; rewrite <- ln_mult, Rmult_comm in C by easy.
  3, 4: apply (times_events_computes _ m z Hm Z) in C.
  all: try exact C; combine. apply exp_ln. sign.
Qed.

Lemma tail_from_parts of_sum f : tail_built of_sum false f -> tail_certified F ps of_sum f.
Proof.
  intros Built n e s m Hm A. destruct (Built n e s m) as [-> Hn%(count_validated _ _ _ A)].
  apply certify_real; [now apply (tail_computes of_sum false) | now apply tail_promise].
Qed.

Lemma log_tail_from_parts f : tail_built false true f -> log_tail_certified F ps f.
Proof.
  intros Built n e s m Hm A. destruct (Built n e s m) as [-> Hn%(count_validated _ _ _ A)].
  apply (certify _ _ _ _ _ (tail_computes false true n e s m Hn Hm)); [easy|].
  eapply at_most_weaken; [now apply tail_promise | apply exp_of_ext_ln].
Qed.

Lemma risk_computes first r m s :
  valid_risk r m ->
  computes (ps ++ first :: risk_words r m ++ [side_word s]) (risk_tree k all r m)
    (Finite (risk_as (takes_logarithm all) (share r m))).
Proof.
  intros []. set (own := first :: _). pose proof (own_variable ps own 1). pose proof (own_variable ps own 3).
  unfold risk_tree.
  destruct (takes_logarithm all); [now apply log_inverse_computes | now apply share_computes].
Qed.

Lemma radius_from_parts of_sum f : radius_built of_sum f -> radius_certified F ps of_sum f.
Proof.
  intros Built n r s m V A. destruct (Built n r s m) as [-> Hn%(count_validated _ _ _ A)].
  set (own := Count n :: _). pose proof (own_variable ps own 0 : computes _ (Var k) (Finite (INR n))) as X.
  destruct (sides_radius F ps all correct own ltac:(scalar_words) s _ _ (share_range r m V)
              (risk_computes _ r m s V) of_sum (Var k) n X Hn) as (v & T & C).
  apply (certify _ _ _ _ v T C). now apply radius_promise.
Qed.

Lemma size_from_parts f : size_built f -> sample_size_certified F ps f.
Proof.
  intros Built e r s m V A. destruct (Built e r s m) as [-> I].
  set (own := Scalar e :: _) in *. pose proof (own_variable ps own 0 : computes _ (Var k) (Finite e)) as X.
  assert (He : 0 < e) by (apply (validated _ _ _ _ A I); revert X; generalize (Var k); intros; combine).
  destruct (sides_size F ps all correct own ltac:(scalar_words) s _ _ (share_range r m V)
              (risk_computes _ r m s V) (Var k) e X He) as (v & T & Iff).
  assert (Least : forall n, Rmax 1 v <= INR n <-> (0 < n)%nat /\ suffices F s (share r m) n e).
  { intros n. pose proof (Rmax_l 1 v). pose proof (Rmax_r 1 v). split.
    - intros L. assert (Hn : (0 < n)%nat) by (apply count_positive; lra). split; [|apply Iff]; easy || lra.
    - intros [Hn S]. apply Rmax_lub; [now apply count_at_least_one | now apply Iff]. }
  apply (certify _ _ _ _ (Finite (Rmax 1 v)));
    [unfold size_reading_tree; fold k in T; combine | exact Least|].
  intros n []%Least. apply size_promise; easy || apply V.
Qed.

Definition all_built (tail log_tail sum_tail radius sum_radius size : formula) : Prop :=
  tail_built false false tail /\ tail_built false true log_tail /\ tail_built true false sum_tail /\
  radius_built false radius /\ radius_built true sum_radius /\ size_built size.

Theorem readings_from_parts tail log_tail sum_tail radius sum_radius size :
  all_built tail log_tail sum_tail radius sum_radius size ->
  readings_certified F ps tail log_tail sum_tail radius sum_radius size.
Proof.
  unfold all_built, readings_certified.
  intuition auto using tail_from_parts, log_tail_from_parts, radius_from_parts, size_from_parts.
Qed.
End Readings.

Theorem rate_from_parts F I ps (p : direction -> side_parts) (rate inverse : direction -> term) f :
  sound F -> (forall d, guards_correct F d ps (p d) /\ rate_correct F I d ps (rate d) (inverse d)) ->
  (forall e d, tree_for f (ps ++ [Scalar e; direction_word d]) = rate_tree (length ps) (p d) (rate d)) ->
  rate_certified F ps I f.
Proof.
  intros S Correct Built e d _. rewrite Built. destruct (Correct d) as [G [E Rate _]].
  set (own := [Scalar e; _]). assert (Own : no_lists own) by scalar_words. unfold rate_tree.
  generalize (own_variable ps own 0). simpl. generalize (Var (length ps)). intros x X.
  eapply certify; [|reflexivity|].
  - apply (computes_select _ _ (e <= 0)); [combine | intros; now rewrite when_true|]. intros He.
    rewrite when_false by easy. apply Rnot_le_lt in He.
    apply (computes_select _ _ _ _ _ _ (vanishes_decides F d ps _ G own Own x e X He)); intros V.
    + now rewrite when_true.
    + rewrite when_false by easy. apply (instantiate_computes ps own [x] [e]); auto.
      apply Rate; unfold vanishes in V; tauto.
  - intros n Hn. eapply at_most_weaken; [now apply tail_promise|]. unfold textbook_tail.
    replace (B_on F (side_of d) n _) with (B F d n e) by now destruct d. unfold B. rewrite E.
    take_branches; [rewrite Rmult_0_r, Ropp_0, exp_0; lra | ..];
      apply (Rle_trans _ _ _ (Rmin_r _ _)); rewrite ?Ropp_mult_distr_l; simpl; lra.
Qed.

Definition rate_readings_certified F ps I tail log_tail sum_tail radius sum_radius size rate : Prop :=
  readings_certified F ps tail log_tail sum_tail radius sum_radius size /\ rate_certified F ps I rate.

Section ByRate.
Context (F : inequality) (I : direction -> R -> R) (ps : list argument) (constant : predicate).
Context (impossible : direction -> option predicate) (rate inverse : direction -> term) (alike : bool).

Let side d := Build_side_parts constant (impossible d) (ByRate (rate d) (inverse d)).
Let all := if alike then Symmetric (side above) else Asymmetric (side above) (side below).

Theorem rate_family_certified tail log_tail sum_tail radius sum_radius size f :
  sound F -> (forall d, guards_correct F d ps (side d)) ->
  (forall d, rate_correct F I d ps (rate d) (inverse d)) ->
  (forall d, always_finite (inverse d) = true) /\ two_sided F = false /\
  (if alike then B F below = B F above else True) /\
  (forall e d, tree_for f (ps ++ [Scalar e; direction_word d]) = rate_tree (length ps) (side d) (rate d)) /\
  all_built F ps all tail log_tail sum_tail radius sum_radius size ->
  rate_readings_certified F ps I tail log_tail sum_tail radius sum_radius size f.
Proof.
  intros S G C (Fin & Two & Same & Rate & Built).
  split; [|apply (rate_from_parts F I ps side rate inverse); auto].
  apply (readings_from_parts F ps all); try easy.
  pose proof (fun d => by_rate_correct F I d ps _ _ _ _ (G d) (C d) (Fin d)).
  unfold all. destruct alike; simpl; rewrite Two; repeat apply conj; easy || apply H.
Qed.
End ByRate.

Theorem bound_family_certified F ps c impossible log bound radius_part size_part :
  let p := Build_side_parts c impossible (ByBound log bound radius_part size_part) in
  forall tail log_tail sum_tail radius sum_radius size,
  sound F -> guards_correct F above ps p -> bound_correct F above ps log bound radius_part size_part ->
  B F below = B F above /\ (two_sided F && log)%bool = false /\
  all_built F ps (Symmetric p) tail log_tail sum_tail radius sum_radius size ->
  readings_certified F ps tail log_tail sum_tail radius sum_radius size.
Proof.
  intros p ? ? ? ? ? ? S G C (Same & Two & Built). apply (readings_from_parts F ps (Symmetric p)); try easy.
  split; [now apply by_bound_correct | easy].
Qed.

Definition directed {A} (up down : A) (d : direction) : A := match d with above => up | below => down end.

(** Exposes the fields of the family in the goal. *)
Ltac open_family :=
  match goal with
  | |- context [zero_scale ?F] => let fields := eval hnf in F in change F with fields
  end;
  cbn [zero_scale unreachable expression risk_as bound_as].

(** For a family whose sides are alike and have no impossible deviation. The goals left are: it is sound;
    the test for a zero scale; the rate is right and positive; its inverse is right. *)
Ltac by_symmetric_rate c rate inverse :=
  apply (rate_family_certified _ _ _ c (fun _ => None) (fun _ => rate) (fun _ => inverse) true);
  [ | intros d; split; [simpl | now intros ? _ _ []]
  | intros d; split; [reflexivity | open_family ..] | same_trees ].

(** The same for one that states its bound, or its logarithm, with a radius and a size. *)
Ltac by_symmetric_bound c log bound radius size :=
  apply (bound_family_certified _ _ c None log bound radius size);
  [ | split; [simpl | now intros ? _ _ []] | split; open_family | same_trees ].
