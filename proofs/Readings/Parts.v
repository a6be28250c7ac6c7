(** The parts in which a C++ family states one side, and what must be proved of them.

    The trees built here follow lib/src/readings/sides.hpp. A family's proof shows by computation that its
    generated trees are these, so a change there that is not made here fails.

    - [side_correct]: what the readings need of one side.
    - [by_rate_correct]: it follows from the rate and its inverse.
    - [by_bound_correct]: or from the bound (or its logarithm), the radius and the size. *)
From Tailbound.Readings Require Export Crossover Promises.

Inductive statement :=
| ByRate (rate deviation : term)
| ByBound (logarithmic : bool) (bound radius size : term).

Record side_parts := { constant_test : predicate; impossible : option predicate; stated : statement }.

Section Trees.
Context (k : nat) (p : side_parts).

Definition logarithmic : bool := match stated p with ByRate _ _ => true | ByBound b _ _ _ => b end.

Definition constant_tree : predicate := instantiate_in k [] (constant_test p).

Definition vanishes_tree (e : term) : predicate :=
  match impossible p with Some c => Either constant_tree (instantiate_in k [e] c) | None => constant_tree end.

Definition bound_tree (n e : term) : term :=
  match stated p with
  | ByRate rate _ => Neg (Mul n (instantiate k [e] rate))
  | ByBound _ bound _ _ => instantiate k [n; e] bound
  end.

Definition radius_tree (of_sum : bool) (n risk : term) : term :=
  match stated p with
  | ByRate _ inverse =>
      let t := instantiate k [Mul risk (Div (Int 1) n)] inverse in
      Select (Either constant_tree (LessEqual risk (Int 0))) (Int 0) (if of_sum then Mul n t else t)
  | ByBound _ _ radius _ =>
      let t := instantiate k [n; risk] radius in
      Select constant_tree (Int 0) (if of_sum then Select (Less t Infinity) (Mul n t) Infinity else t)
  end.

Definition size_tree (e risk : term) : term :=
  Select (vanishes_tree e) (Int 0)
    match stated p with
    | ByRate rate _ => Div risk (instantiate k [e] rate)
    | ByBound _ _ _ size => instantiate k [e; risk] size
    end.
End Trees.

(** The forms in which a side takes a risk and gives its bound. *)
Definition risk_as (logarithmic : bool) (delta : R) : R := if logarithmic then - ln delta else delta.
Definition bound_as (logarithmic : bool) (b : R) : R := if logarithmic then ln b else b.

Record side_correct (ps : list argument) (p : side_parts) (B : nat -> R -> R) : Prop := {
  side_bound own x y n e :
    no_lists own -> computes (ps ++ own) x (Finite (INR n)) -> computes (ps ++ own) y (Finite e) ->
    (0 < n)%nat -> 0 < e ->
    0 <= B n e /\ decides (ps ++ own) (vanishes_tree (length ps) p y) (B n e = 0) /\
    (0 < B n e ->
      computes (ps ++ own) (bound_tree (length ps) p x y) (Finite (bound_as (logarithmic p) (B n e))));
  side_radius own of_sum x y n delta :
    no_lists own -> computes (ps ++ own) x (Finite (INR n)) ->
    computes (ps ++ own) y (Finite (risk_as (logarithmic p) delta)) -> (0 < n)%nat -> 0 < delta <= 1 ->
    exists v, computes (ps ++ own) (radius_tree (length ps) p of_sum x y) v /\
              crossover (fun e => B n (per_term of_sum n e) <= delta) v;
  side_size own x y e delta :
    no_lists own -> computes (ps ++ own) x (Finite e) ->
    computes (ps ++ own) y (Finite (risk_as (logarithmic p) delta)) -> 0 < e -> 0 < delta <= 1 ->
    exists s, computes (ps ++ own) (size_tree (length ps) p x y) (Finite s) /\
              forall n, (0 < n)%nat -> s <= INR n <-> B n e <= delta }.

Definition guards_correct (F : inequality) (d : direction) (ps : list argument) (p : side_parts) : Prop :=
  decides ps (constant_test p) (zero_scale F) /\
  forall e, ~ zero_scale F -> 0 < e ->
    match impossible p with
    | Some c => decides (ps ++ [Scalar e]) c (unreachable F d e)
    | None => ~ unreachable F d e
    end.

Lemma exp_le_iff x delta : 0 < delta -> exp (- x) <= delta <-> - ln delta <= x.
Proof.
  intros D. split; intros H.
  - apply ln_le in H; [rewrite ln_exp in H; lra | apply exp_pos].
  - rewrite <- (exp_ln delta D). apply exp_le. lra.
Qed.

Lemma div_le_iff a b c : 0 < b -> a / b <= c <-> a <= b * c.
Proof. intros. assert (b * (a / b) = a) by (field; lra). split; nra. Qed.

Fixpoint always_finite (t : term) : bool :=
  match t with
  | Infinity => false
  | Neg a => always_finite a
  | Min a b | Max a b | Select _ a b => always_finite a && always_finite b
  | _ => true
  end.

Lemma always_finite_value args t i u : always_finite t = true -> finite (value args t i u).
Proof.
  induction t; simpl; try easy; try (intros [?%IHt1 ?%IHt2]%andb_prop; case_when;
    now destruct (value args t1 i u), (value args t2 i u)).
  intros ?%IHt. now destruct (value args t i u).
Qed.

Lemma crossover_per_term A (of_sum : bool) n v :
  (0 < n)%nat -> crossover A v ->
  crossover (fun e => A (per_term of_sum n e)) (if of_sum then ext_scale (INR n) v else v).
Proof. destruct of_sum; [intros Hn; apply crossover_scale; sign | easy]. Qed.

Section Guards.
Context (F : inequality) (d : direction) (ps : list argument) (p : side_parts).
Context (guards : guards_correct F d ps p).
Context (own : list argument) (scalars : no_lists own).

Lemma constant_decides : decides (ps ++ own) (constant_tree (length ps) p) (zero_scale F).
Proof. apply (instantiate_decides ps own [] []); auto. simpl. rewrite app_nil_r. apply guards. Qed.

Lemma vanishes_decides y e :
  computes (ps ++ own) y (Finite e) -> 0 < e ->
  decides (ps ++ own) (vanishes_tree (length ps) p y) (vanishes F d e).
Proof.
  intros Y He. pose proof (proj2 guards e) as G. unfold vanishes_tree, vanishes. destruct (impossible p).
  - apply decides_either; [apply constant_decides|]. intros. apply (instantiate_decides ps own [y] [e]); auto.
  - apply (decides_iff _ _ _ _ constant_decides). tauto.
Qed.

Lemma bound_from_expression x y n e :
  computes (ps ++ own) y (Finite e) -> 0 < e ->
  (~ vanishes F d e -> 0 < expression F d n e /\
     computes (ps ++ own) (bound_tree (length ps) p x y)
       (Finite (bound_as (logarithmic p) (expression F d n e)))) ->
  0 <= B F d n e /\ decides (ps ++ own) (vanishes_tree (length ps) p y) (B F d n e = 0) /\
  (0 < B F d n e ->
   computes (ps ++ own) (bound_tree (length ps) p x y) (Finite (bound_as (logarithmic p) (B F d n e)))).
Proof.
  intros Y He H. pose proof (vanishes_decides y e Y He) as D. unfold B. case_when.
  - split; [lra|]. split; [apply (decides_iff _ _ _ _ D); tauto | lra].
  - destruct H; [easy|]. split; [lra|]. split; [apply (decides_iff _ _ _ _ D); split; [tauto | lra] | easy].
Qed.

Lemma size_from_expression x t e delta :
  computes (ps ++ own) x (Finite e) -> 0 < e -> 0 < delta ->
  (~ vanishes F d e -> exists s, computes (ps ++ own) t (Finite s) /\
     forall n, (0 < n)%nat -> s <= INR n <-> expression F d n e <= delta) ->
  exists s, computes (ps ++ own) (Select (vanishes_tree (length ps) p x) (Int 0) t) (Finite s) /\
            forall n, (0 < n)%nat -> s <= INR n <-> B F d n e <= delta.
Proof.
  intros X He Hd H. pose proof (vanishes_decides x e X He) as D. unfold B.
  destruct (classic (vanishes F d e)) as [V|V]; [exists 0 | destruct (H V) as (s & ? & ?); exists s];
    (split; [now apply (computes_select _ _ _ _ _ _ D)|]); intros n Hn.
  - rewrite when_true by easy. split; intros; sign.
  - rewrite when_false by easy. auto.
Qed.
End Guards.

Record rate_correct (F : inequality) (I : direction -> R -> R) (d : direction) (ps : list argument)
    (rate inverse : term) : Prop := {
  rate_expression n e : expression F d n e = exp (- INR n * I d e);
  rate_computes e :
    ~ zero_scale F -> ~ unreachable F d e -> 0 < e ->
    computes (ps ++ [Scalar e]) rate (Finite (I d e)) /\ 0 < I d e;
  inverse_computes level :
    ~ zero_scale F -> 0 < level ->
    exists v, computes (ps ++ [Scalar level]) inverse v /\
              crossover (fun e => unreachable F d e \/ level <= I d e) v }.

Theorem by_rate_correct F I d ps c i rate inverse :
  let p := Build_side_parts c i (ByRate rate inverse) in
  guards_correct F d ps p -> rate_correct F I d ps rate inverse -> always_finite inverse = true ->
  side_correct ps p (B F d).
Proof.
  intros p G [E Rate Inverse] Fin.
  assert (At : forall own y e, no_lists own -> computes (ps ++ own) y (Finite e) -> 0 < e ->
    ~ vanishes F d e ->
            computes (ps ++ own) (instantiate (length ps) [y] rate) (Finite (I d e)) /\ 0 < I d e).
  { unfold vanishes. intros own y e ? ? ? ?. destruct (Rate e); try tauto.
    split; [apply (instantiate_computes ps own [y] [e])|]; auto. }
  assert (Iff : forall n e delta, 0 < delta -> expression F d n e <= delta <-> - ln delta <= INR n * I d e).
  { intros. now rewrite E, <- Ropp_mult_distr_l, exp_le_iff. }
  split.
  - intros own x y n e Own X Y Hn He. apply bound_from_expression; try easy.
    intros [? _]%(At own y e Own Y He). rewrite E. split; [sign|].
    cbn [bound_tree logarithmic stated p bound_as]. rewrite ln_exp. combine. ring.
  - intros own of_sum x y n delta Own X Y Hn Hd. cbn [radius_tree logarithmic stated p risk_as] in *.
    assert (D : decides (ps ++ own) (Either (constant_tree (length ps) p) (LessEqual y (Int 0)))
                  (zero_scale F \/ - ln delta <= 0)).
    { apply decides_either; [now apply (constant_decides F d) | intros _; combine]. }
    destruct (classic (zero_scale F \/ - ln delta <= 0)) as [Z|Z].
    + exists (Finite 0). split; [now apply (computes_select _ _ _ _ _ _ D)|].
      apply crossover_zero. intros e He%(per_term_positive of_sum n e Hn). revert He.
      generalize (per_term of_sum n e). clear e. intros e He. unfold B, vanishes. case_when; [lra|].
      destruct (Rate e) as [_ ?]; try tauto. apply Iff; [easy|]. assert (0 <= INR n * I d e) by sign.
      destruct Z; [tauto | lra].
    + destruct (Inverse (- ln delta / INR n)) as (v & V & C); [tauto | apply Rdiv_lt_0_compat; sign |].
      apply (always_finite_value (ps ++ [Scalar (- ln delta / INR n)]) _ O 0) in Fin.
      rewrite (proj2 (V O 0)) in Fin. exists (if of_sum then ext_scale (INR n) v else v). split.
      * apply (computes_select _ _ _ _ _ _ D); [easy|]. intros _.
        apply (instantiate_computes ps own [Mul y (Div (Int 1) x)] [- ln delta / INR n] Own) in V;
          [|apply Forall2_cons; [combine; unfold Rdiv; ring | easy]].
        destruct of_sum, v; try easy. combine.
      * apply (crossover_per_term (fun e => B F d n e <= delta) _ _ _ Hn), (crossover_iff _ _ _ C).
        intros e He. rewrite div_le_iff, <- Iff by sign.
        unfold B, vanishes. case_when; [split; [lra|]|]; tauto.
  - intros own x y e delta Own X Y He Hd. apply size_from_expression; try easy.
    intros []%(At own x e Own X He). cbn [logarithmic stated p risk_as] in *.
    exists (- ln delta / I d e). split; [combine|]. intros n Hn. now rewrite Iff, div_le_iff, Rmult_comm.
Qed.

Record bound_correct (F : inequality) (d : direction) (ps : list argument) (log : bool)
    (bound radius size : term) : Prop := {
  bound_computes n e :
    ~ zero_scale F -> ~ unreachable F d e -> (0 < n)%nat -> 0 < e ->
    0 < expression F d n e /\
    computes (ps ++ [Scalar (INR n); Scalar e]) bound (Finite (bound_as log (expression F d n e)));
  radius_computes n delta :
    ~ zero_scale F -> (0 < n)%nat -> 0 < delta <= 1 ->
    exists v, computes (ps ++ [Scalar (INR n); Scalar (risk_as log delta)]) radius v /\
              crossover (fun e => unreachable F d e \/ expression F d n e <= delta) v;
  size_computes e delta :
    ~ zero_scale F -> ~ unreachable F d e -> 0 < e -> 0 < delta <= 1 ->
    exists s, computes (ps ++ [Scalar e; Scalar (risk_as log delta)]) size (Finite s) /\
              forall n, (0 < n)%nat -> s <= INR n <-> expression F d n e <= delta }.

Theorem by_bound_correct F d ps c i log bound radius size :
  let p := Build_side_parts c i (ByBound log bound radius size) in
  guards_correct F d ps p -> bound_correct F d ps log bound radius size -> side_correct ps p (B F d).
Proof.
  intros p G [Bound Radius Size]. split.
  - intros own x y n e Own X Y Hn He. apply bound_from_expression; try easy. unfold vanishes. intros V.
    destruct (Bound n e); try tauto. split; [|apply (instantiate_computes ps own [x; y] [INR n; e])]; auto.
  - intros own of_sum x y n delta Own X Y Hn Hd. pose proof (constant_decides F d ps p G own Own) as D.
    destruct (classic (zero_scale F)) as [Z|Z].
    + exists (Finite 0). split; [now apply (computes_select _ _ _ _ _ _ D)|].
      apply crossover_zero. intros e He. unfold B, vanishes. rewrite when_true by tauto. lra.
    + destruct (Radius n delta Z Hn Hd) as (v & V & C).
      exists (if of_sum then ext_scale (INR n) v else v). split.
      * apply (computes_select _ _ _ _ _ _ D); [easy|]. intros _.
        apply (instantiate_computes ps own [x; y] [INR n; risk_as log delta] Own) in V; [|auto].
        destruct of_sum; [|easy]. apply (computes_select _ _ (ext_lt v PlusInfinity)); [combine | |];
          destruct C, v; simpl in *; try easy; intros _; combine.
      * apply (crossover_per_term (fun e => B F d n e <= delta) _ _ _ Hn), (crossover_iff _ _ _ C).
        intros e He. unfold B, vanishes. case_when; [split; [lra|]|]; tauto.
  - intros own x y e delta Own X Y He Hd. apply size_from_expression; try easy. unfold vanishes. intros V.
    destruct (Size e delta) as (s & ? & ?); try tauto. exists s.
    split; [apply (instantiate_computes ps own [x; y] [e; risk_as log delta])|]; auto.
Qed.
