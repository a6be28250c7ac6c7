(** A finite law. The search for the best lambda is not a tree, and needs no proof: any lambda certifies.
    These theorems are about the trees on which its result rests.

    - [finite_parts_computed]: each is defined, and has the textbook's value.
    - [finite_parts_valid]: those values bound the probability of a deviation.
    - [finite_constant_decided]: the test for a law with one point. *)
From Tailbound Require Import Generated.Finite.
From Tailbound Require Export Probability.FiniteRate Readings.Readings.

Lemma largest_spec k f : (0 < k)%nat ->
  (exists j, (j < k)%nat /\ f j = largest k f) /\ forall j, (j < k)%nat -> f j <= largest k f.
Proof.
  induction 1 as [|k Hk [(j & Hj & E) L]];
    [split; [now exists O; split; [lia|] | intros [|]; simpl; lra || lia]|].
  replace (largest (S k) f) with (Rmax (largest k f) (f k)) by (destruct k; easy). split.
  - apply Rmax_case; eauto.
  - intros i [Hi%L| ->]%le_S_n%Nat.lt_eq_cases; [apply (Rle_trans _ _ _ Hi), Rmax_l | apply Rmax_r].
Qed.

(** * The trees of lib/src/bounds/finite.hpp, by their parts *)

Section Trees.
Context (d : direction).
Definition oriented_tree : term := directed (Element 0) (Neg (Element 0)) d.
Definition highest_tree : term :=
  Largest 0 (Select (Less (Int 0) (Element 1)) oriented_tree (Neg (Largest 0 (Neg oriented_tree)))).
Definition depth_tree : term := Pos (Sub highest_tree oriented_tree).
Definition average_tree (t : term) : term := Div (Sum 0 (Mul (Element 1) t)) (Sum 1 (Element 1)).
Definition weight_tree (c : predicate) : term := Sum 0 (Select c (Element 1) (Int 0)).
Definition top_tree : term := average_tree depth_tree.
Definition top_rate_tree : term :=
  Pos (Log1p (Div (weight_tree (Less oriented_tree highest_tree))
                  (weight_tree (LessEqual highest_tree oriented_tree)))).
Definition near_tree : term :=
  let y := Mul (Var 2) (Sub top_tree depth_tree) in Log1p (average_tree (Sub (Expm1 y) y)).
Definition far_tree :
  term := Add (Mul (Var 2) top_tree) (Log (average_tree (Exp (Neg (Mul (Var 2) depth_tree))))).
End Trees.

(** The value of t at each position of the lists. *)
Definition yields (args : list argument) (t : term) (f : nat -> R) : Prop :=
  forall i u, defined args t i u /\ value args t i u = Finite (f i).

(** [combine], with such parts too. *)
Ltac combine_each :=
  let i := fresh "i" in let u := fresh in
  intros i u; cbn [value holds defined settled word list_of scalar_of fst snd];
  repeat match goal with
         | H : computes ?args ?t _ |- context [value ?args ?t i u] => rewrite (proj2 (H i u))
         | H : yields ?args ?t _ |- context [value ?args ?t i u] => rewrite (proj2 (H i u))
         end;
  simplify_extended; take_branches; close_goals;
  try match goal with H : _ ?args ?t _ |- defined ?args ?t _ _ => apply H end.

Section Parts.
Context (k : nat) (values weight : nat -> R) (weights : weighting k weight) (rest : list argument).
Let args := Values k values :: Values k weight :: rest.

Lemma fold_computes t f :
  yields args t f ->
  computes args (Sum 0 t) (Finite (sum k f)) /\ computes args (Largest 0 t) (Finite (largest k f)).
Proof.
  intros Y. split; intros i u; cbn [defined value]; (split; [intros j _; now destruct (Y j u) as [? ->]|]);
    do 2 f_equal; extensionality j; now rewrite (proj2 (Y j u)).
Qed.

Lemma average_computes t f : yields args t f -> computes args (average_tree t) (Finite (average k weight f)).
Proof.
  intros Y. pose proof (total_positive k weight weights).
  destruct (fold_computes (Mul (Element 1) t) (fun j => weight j * f j)) as [S _]; [combine_each|].
  assert (T : computes args (Sum 1 (Element 1)) (Finite (sum k weight))) by easy.
  unfold average_tree. revert S T. generalize (Sum 0 (Mul (Element 1) t)), (Sum 1 (Element 1)). intros.
  combine.
Qed.

Context (d : direction).
Let x j := orientation d * values j.

Lemma oriented_yields : yields args (oriented_tree d) x.
Proof. intros i u. unfold x. destruct d; simpl; (split; [easy | f_equal; ring]). Qed.

Lemma highest_computes : exists h, is_highest k weight x h /\ computes args (highest_tree d) (Finite h).
Proof.
  pose proof oriented_yields as O. unfold highest_tree. set (o := oriented_tree d) in *. clearbody o.
  destruct (fold_computes (Neg o) (fun j => - x j)) as [_ L]; [combine_each|].
  set (low := Largest 0 (Neg o)) in *. clearbody low. set (m := largest k _) in L.
  set (f j := when (0 < weight j) (x j) (- m)). exists (largest k f).
  split; [|apply fold_computes; unfold f; combine_each].
  destruct weights as (_ & j & Hj & W). destruct (largest_spec k f) as [(i & Hi & E) U]; [lia|].
  assert (B : forall i, (i < k)%nat -> 0 < weight i -> x i <= largest k f).
  { intros a Ha%U Wa. unfold f at 1 in Ha. now rewrite when_true in Ha. }
  split; [|easy]. revert E. unfold f at 1. case_when; intros E; [eauto|]. exists j. repeat split; try easy.
  pose proof (proj2 (largest_spec k (fun j => - x j) ltac:(lia)) j Hj) as M. specialize (B j Hj W).
  fold m in M. simpl in M. lra.
Qed.

Context (h : R) (highest : is_highest k weight x h) (H : computes args (highest_tree d) (Finite h)).
Let depth j := Rmax 0 (h - x j).
Let top := h - average k weight x.

Lemma depth_eq j : (j < k)%nat -> 0 < weight j -> depth j = h - x j.
Proof. intros Hj W. pose proof (proj2 highest j Hj W). apply Rmax_right. lra. Qed.

Lemma depth_yields : yields args (depth_tree d) depth.
Proof.
  pose proof oriented_yields as O. unfold depth_tree. revert O H.
  generalize (oriented_tree d), (highest_tree d).
  intros. combine_each.
Qed.

Lemma top_computes : computes args (top_tree d) (Finite top).
Proof.
  replace top with (average k weight depth); [apply average_computes, depth_yields|].
  rewrite (average_affine k weight weights h (-1) x); [unfold top | intros; rewrite depth_eq by easy]; ring.
Qed.

Lemma top_rate_computes : computes args (top_rate_tree d) (Finite (- ln (top_mass k weight x h))).
Proof.
  pose proof oriented_yields as O. pose proof (top_mass_range k weight weights x h highest) as M.
  pose proof (total_positive k weight weights) as T. unfold top_rate_tree, weight_tree.
  revert O H. generalize (oriented_tree d), (highest_tree d). intros o t O Ht.
  destruct (fold_computes (Select (Less o t) (Element 1) (Int 0))
              (fun j => weight j - weight j * indicator (h <= x j))) as [A _];
    [combine_each; simpl; case_indicator; lra|].
  destruct (fold_computes (Select (LessEqual t o) (Element 1) (Int 0))
              (fun j => weight j * indicator (h <= x j))) as [B _];
    [combine_each; simpl; case_indicator; lra|].
  rewrite sum_minus in A. set (m := top_mass _ _ _ _) in *.
  replace (sum k (fun j => _ * _)) with (m * sum k weight) in A, B
    by (unfold m, top_mass, average; field; lra).
  set (a := Sum 0 _) in A |- *. set (b := Sum 0 _) in B |- *. clearbody a b m.
  assert (E : 1 + (sum k weight - m * sum k weight) / (m * sum k weight) = / m) by (field; lra).
  pose proof (Rinv_0_lt_compat m). pose proof (log_inverse_nonneg m M). combine.
  rewrite E, ln_Rinv by easy. now drop_positive_parts.
Qed.

Context (l : R) (lambda : computes args (Var 2) (Finite l)).

Lemma near_computes : computes args (near_tree d) (Finite (finite_psi k weight x l)).
Proof.
  pose proof top_computes as T. pose proof depth_yields as D. unfold near_tree.
  revert T D lambda. generalize (top_tree d), (depth_tree d), (Var 2). intros t e v T D L.
  pose proof (average_computes (Sub (Expm1 (Mul v (Sub t e))) (Mul v (Sub t e)))
                (fun j => exp (l * (top - depth j)) - 1 - l * (top - depth j)) ltac:(combine_each)) as A.
  rewrite (average_ext k weight weights _
             (fun j => (l * average k weight x - 1) + 1 * exp (l * (x j - average k weight x)) + - l * x j)),
    average_linear in A; [|easy|].
  - set (a := average_tree _) in *. clearbody a. pose proof (finite_mgf_ge_1 k weight weights x l).
    change (fun j => x j) with x in A. combine. unfold finite_psi. f_equal. ring.
  - intros j Hj W. rewrite depth_eq by easy.
    replace (top - _) with (x j - average k weight x) by (unfold top; ring).
    ring.
Qed.

Lemma far_computes : computes args (far_tree d) (Finite (finite_psi k weight x l)).
Proof.
  pose proof top_computes as T. pose proof depth_yields as D. unfold far_tree.
  revert T D lambda. generalize (top_tree d), (depth_tree d), (Var 2). intros t e v T D L.
  pose proof (average_computes (Exp (Neg (Mul v e))) (fun j => exp (- (l * depth j)))
                ltac:(combine_each)) as A.
  rewrite (average_ext k weight weights _ (fun j => exp (- (l * (h - x j))))) in A
    by (intros; now rewrite depth_eq).
  set (a := average_tree _) in *. clearbody a. rewrite (finite_psi_from_top k weight weights x h highest).
  pose proof (top_mass_range k weight weights x h highest).
  pose proof (top_mass_le_decay k weight weights x h highest l). combine.
Qed.
End Parts.

(** * The theorems *)

Lemma finite_admits k values weight :
  admits finite_formula [Values k values; Values k weight] -> weighting k weight.
Proof.
  read_domain. split; [easy|]. apply NNPP. intros No.
  enough (forall j, (j < k)%nat -> weight j <= 0) by easy. intros j Hj. apply Rnot_lt_le. eauto.
Qed.

Theorem finite_parts_computed k values weight d :
  admits finite_formula [Values k values; Values k weight] ->
  let law := [Values k values; Values k weight] in
  let x j := orientation d * values j in
  exists h, is_highest k weight x h /\
    computes law (directed finite_above_top finite_below_top d) (Finite (h - average k weight x)) /\
    computes law (directed finite_above_top_rate finite_below_top_rate d)
      (Finite (- ln (top_mass k weight x h))) /\
    (forall t l e,
       In t (directed [finite_above_near_rate; finite_above_far_rate]
                      [finite_below_near_rate; finite_below_far_rate] d) ->
       computes (law ++ [Scalar l; Scalar e]) t (Finite (l * e - finite_psi k weight x l))) /\
    (forall t l level, 0 < l -> 0 <= level ->
       In t (directed [finite_above_near_deviation; finite_above_far_deviation]
                      [finite_below_near_deviation; finite_below_far_deviation] d) ->
       computes (law ++ [Scalar l; Scalar level]) t (Finite ((level + finite_psi k weight x l) / l))).
Proof.
  intros W%finite_admits law x. destruct (highest_computes k values weight W [] d) as (h & Hh & H).
  exists h. split; [easy|]. split; [|split].
  { destruct d; exact (top_computes k values weight W [] _ h Hh H). }
  { destruct d; exact (top_rate_computes k values weight W [] _ h Hh H). }
  assert (Psi : forall l y t, In t [near_tree d; far_tree d] ->
                  computes (law ++ [Scalar l; Scalar y]) t (Finite (finite_psi k weight x l))).
  { intros l y t T. destruct (highest_computes k values weight W [Scalar l; Scalar y] d) as (g & Hg & G).
    destruct T as [<-|[<-|[]]];
      [now apply (near_computes k values weight W _ d g)
      | now apply (far_computes k values weight W _ d g)]. }
  split.
  - intros t l e T.
    replace (directed _ _ d) with (map (Sub (Mul (Var 2) (Var 3))) [near_tree d; far_tree d]) in T
      by (destruct d; reflexivity).
    apply in_map_iff in T as (p & <- & ?%(Psi l e)). combine.
  - intros t l level Hl Hv T.
    replace (directed _ _ d)
      with (map (fun p => Neg (Neg (Div (Pos (Add (Var 3) p)) (Var 2)))) [near_tree d; far_tree d]) in T
      by (destruct d; reflexivity).
    apply in_map_iff in T as (p & <- & ?%(Psi l level)).
    assert (0 <= finite_psi k weight x l) by (rewrite <- ln_1; apply ln_le, finite_mgf_ge_1; easy || lra).
    combine; simpl; drop_positive_parts; lra.
Qed.

Theorem finite_parts_valid k values weight d h (P : space) n X mu :
  let x j := orientation d * values j in
  let tail e := Pr P (fun w => e <= sample_mean n (oriented d X mu) w) in
  weighting k weight -> is_highest k weight x h -> (0 < n)%nat -> independent P n X ->
  (forall i, (i < n)%nat -> has_mean P (X i) (mu i) /\ has_finite_law k weight P (X i) values) ->
  (forall e, h - average k weight x < e -> tail e = 0) /\
  (forall e, 0 < e -> h - average k weight x <= e ->
     tail e <= exp (- INR n * - ln (top_mass k weight x h))) /\
  (forall l e, 0 <= l -> tail e <= exp (- INR n * (l * e - finite_psi k weight x l))) /\
  (forall l level, 0 < l -> tail ((level + finite_psi k weight x l) / l) <= exp (- INR n * level)).
Proof.
  intros x tail W Hh Hn I%(oriented_independent d X mu) law.
  assert (B : forall i l, (i < n)%nat -> 0 <= l ->
                log_mgf_le P (oriented d X mu i) l (finite_psi k weight x l)).
  { intros i l [? ?]%law _. now apply finite_log_mgf. }
  pose proof (top_nonneg k weight W x h Hh). repeat split.
  - intros e He. apply (Pr_null_by_rates _ _ (lt_0_INR n Hn)). intros r _.
    apply (upper_rate_tail n _ Hn I _ _ e r ltac:(lra) B). now apply (finite_beyond k weight W x h).
  - intros e He L. now apply (upper_rate_tail n _ Hn I _ _ e _ He B), finite_top_reaches.
  - intros l e Hl. apply (cramer_chernoff n _ l (finite_psi k weight x l)); auto with real.
  - intros l level Hl. apply (cramer_chernoff n _ l (finite_psi k weight x l)); auto with real. right. field.
    lra.
Qed.

Theorem finite_constant_decided k values weight :
  admits finite_formula [Values k values; Values k weight] ->
  decides [Values k values; Values k weight] finite_constant
    (forall i j, (i < k)%nat -> (j < k)%nat -> 0 < weight i -> 0 < weight j -> values i = values j).
Proof.
  intros W%finite_admits.
  change finite_constant with (LessEqual (highest_tree above) (Neg (highest_tree below))).
  destruct (highest_computes k values weight W [] above) as (a & [(p & Hp & Wp & Ep) La] & A).
  destruct (highest_computes k values weight W [] below) as (b & [(q & Hq & Wq & Eq) Lb] & B).
  simpl in Ep, Eq, La, Lb. revert A B. generalize (highest_tree above), (highest_tree below). intros s t A B.
  apply (decides_iff _ _ (a <= - b)); [combine|]. split.
  - intros L i j Hi Hj Wi Wj. pose proof (La i Hi Wi). pose proof (La j Hj Wj).
    pose proof (Lb i Hi Wi). pose proof (Lb j Hj Wj). lra.
  - intros E. specialize (E p q Hp Hq Wp Wq). lra.
Qed.
