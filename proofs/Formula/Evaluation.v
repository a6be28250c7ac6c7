(** Tools for proving [computes] and [decides].

    - The tactic [evaluate] turns such a goal about a concrete tree into goals about real numbers.
    - [instantiate k xs t]: t, with the terms xs for its variables from k on; [instantiate_computes]. *)
From Tailbound.Formula Require Export Semantics.

Ltac simplify_extended :=
  cbn [real finite ext_le ext_lt ext_opp ext_min ext_max ext_exp ext_scale fst snd] in *.

Ltac unfold_semantics :=
  cbv [value holds defined settled word scalar_of list_of app] in *; simplify_extended.

Lemma positive_part_eq x : 0 <= x -> Rmax 0 x = x.
Proof. apply Rmax_right. Qed.

Lemma quotient_nonneg a b : 0 <= a -> 0 <= b -> 0 <= a / b.
Proof. intros Ha [Hb| <-]; [now apply Rle_mult_inv_pos | unfold Rdiv; rewrite Rinv_0; lra]. Qed.

Lemma quotient_le_1 a b : 0 < b -> a <= b -> a / b <= 1.
Proof. intros. assert (b * (a / b) = a) by (field; lra). nra. Qed.

Lemma quotient_lt a b c : 0 < c -> a < b -> a / c < b / c.
Proof. intros. now apply Rmult_lt_compat_r; [apply Rinv_0_lt_compat|]. Qed.

(** Proves 0 < x, 0 <= x or x <> 0 by following the shape of x. *)
Ltac sign :=
  first
    [ assumption | lra
    | lazymatch goal with
      | |- 0 < _ * _ => apply Rmult_lt_0_compat; sign
      | |- 0 < _ / _ => apply Rdiv_lt_0_compat; sign
      | |- 0 < _ ^ _ => apply pow_lt; sign
      | |- 0 < _ + _ => (apply Rplus_lt_le_0_compat; sign) || (apply Rplus_le_lt_0_compat; sign)
      | |- 0 < exp _ => apply exp_pos
      | |- 0 < sqrt _ => apply sqrt_lt_R0; sign
      | |- 0 < PI => apply PI_RGT_0
      | |- 0 < ln 2 => pose proof ln_lt_2; lra
      | |- 0 < INR _ => apply lt_0_INR; lia
      | |- 0 <= _ * _ => apply Rmult_le_pos; sign
      | |- 0 <= _ / _ => apply quotient_nonneg; sign
      | |- 0 <= _ ^ 2 => apply pow2_ge_0
      | |- 0 <= _ + _ => apply Rplus_le_le_0_compat; sign
      | |- 0 <= sqrt _ => apply sqrt_pos
      | |- 0 <= Rabs _ => apply Rabs_pos
      | |- 0 <= Rmax 0 _ => apply Rmax_l
      | |- 0 <= INR _ => apply pos_INR
      | |- 0 <= sum _ _ => apply sum_nonneg; intros; sign
      | |- 0 <= _ => apply Rlt_le; sign
      | |- _ <> 0 => apply Rgt_not_eq; unfold Rgt; sign
      end
    | solve [auto] ].

Ltac drop_positive_parts :=
  repeat match goal with |- context [Rmax 0 ?x] => rewrite (positive_part_eq x) by sign end.

(** Splits on each condition, and closes the cases that the hypotheses rule out. *)
Ltac take_branches :=
  repeat (drop_positive_parts;
          match goal with
          | |- context [when ?P _ _] =>
              lazymatch P with
              | context [when _ _ _] => fail
              | _ => let H := fresh in
                     destruct (classic P) as [H|H];
                     [rewrite !(when_true P) by exact H | rewrite !(when_false P) by exact H]
              end
          end; simplify_extended; try (exfalso; lra)); drop_positive_parts.

Ltac close_goals :=
  repeat match goal with |- _ /\ _ => split | |- inside _ _ -> _ => intros [] | |- forall _, _ => intro end;
  simplify_extended; drop_positive_parts;
  try exact I; try reflexivity; try sign; try match goal with |- Finite _ = Finite _ => f_equal end.

Ltac evaluate :=
  lazymatch goal with
  | |- computes ?args ?t ?v => let tree := eval cbv in t in change (computes args tree v)
  | |- decides ?args ?c ?Q => let tree := eval cbv in c in change (decides args tree Q)
  end;
  let i := fresh in let u := fresh in
  intros i u; unfold_semantics; clear i u; take_branches; close_goals.

(** The same for a tree with unknown parts, whose values are given by [computes] hypotheses. *)
Ltac combine :=
  let i := fresh in let u := fresh in
  intros i u; cbn [value holds defined settled];
  repeat match goal with
         | H : computes ?args ?t _ |- context [value ?args ?t i u] => rewrite (proj2 (H i u))
         end;
  simplify_extended; drop_positive_parts; close_goals;
  try match goal with H : computes ?args ?t _ |- defined ?args ?t _ _ => apply H end.

Lemma computes_select args c Q a b v :
  decides args c Q -> (Q -> computes args a v) -> (~ Q -> computes args b v) ->
  computes args (Select c a b) v.
Proof.
  intros D A B i u. destruct (D i u) as [S E]. cbn [defined value]. destruct (classic Q) as [H|H].
  - rewrite !when_true by tauto. destruct (A H i u). tauto.
  - rewrite !when_false by tauto. destruct (B H i u). tauto.
Qed.

Lemma decides_iff args c Q Q' : decides args c Q -> (Q <-> Q') -> decides args c Q'.
Proof. intros D E i u. specialize (D i u). tauto. Qed.

Lemma decides_either args a b A B :
  decides args a A -> (~ A -> decides args b B) -> decides args (Either a b) (A \/ B).
Proof.
  intros Da Db i u. specialize (Da i u). cbn [settled holds].
  destruct (classic A) as [H|H]; [|specialize (Db H i u)]; tauto.
Qed.

Lemma decides_both args a b A B : decides args a A -> decides args b B -> decides args (Both a b) (A /\ B).
Proof. intros Da Db i u. specialize (Da i u). specialize (Db i u). cbn [settled holds]. tauto. Qed.

Section Substitution.
Context (sigma : nat -> term).

Fixpoint substitute (t : term) : term :=
  match t with
  | Var j => sigma j
  | Int _ | Element _ | Unknown | Infinity | Ln2 | Pi => t
  | Add a b => Add (substitute a) (substitute b)
  | Sub a b => Sub (substitute a) (substitute b)
  | Mul a b => Mul (substitute a) (substitute b)
  | Div a b => Div (substitute a) (substitute b)
  | Neg a => Neg (substitute a)
  | Abs a => Abs (substitute a)
  | Pos a => Pos (substitute a)
  | Min a b => Min (substitute a) (substitute b)
  | Max a b => Max (substitute a) (substitute b)
  | Square a => Square (substitute a)
  | Sqrt a => Sqrt (substitute a)
  | Exp a => Exp (substitute a)
  | Log a => Log (substitute a)
  | Log1p a => Log1p (substitute a)
  | Expm1 a => Expm1 (substitute a)
  | LogNormalTail a => LogNormalTail (substitute a)
  | HAbove a => HAbove (substitute a)
  | HBelow a => HBelow (substitute a)
  | Select c a b => Select (substitute_in c) (substitute a) (substitute b)
  | Sum j a => Sum j (substitute a)
  | Largest j a => Largest j (substitute a)
  | Root curve level limit => Root (substitute curve) (substitute level) (substitute limit)
  end
with substitute_in (c : predicate) : predicate :=
  match c with
  | Less a b => Less (substitute a) (substitute b)
  | LessEqual a b => LessEqual (substitute a) (substitute b)
  | Both a b => Both (substitute_in a) (substitute_in b)
  | Either a b => Either (substitute_in a) (substitute_in b)
  | Opposite a => Opposite (substitute_in a)
  | All j a => All j (substitute_in a)
  end.

Context (outer inner : list argument).
Context (scalars : forall j, computes outer (sigma j) (Finite (scalar_of (word inner j)))).
Context (lists : forall j, list_of (word outer j) = list_of (word inner j)).

Lemma substitute_value :
  (forall t, value outer (substitute t) = value inner t) /\
  (forall c, holds outer (substitute_in c) = holds inner c).
Proof.
  apply tree_induction; intros; extensionality i; extensionality u; try apply scalars;
    simpl; rewrite ?lists, ?H, ?H0, ?H1; reflexivity.
Qed.

Lemma substitute_defined :
  (forall t i u, defined inner t i u -> defined outer (substitute t) i u) /\
  (forall c i u, settled inner c i u -> settled outer (substitute_in c) i u).
Proof.
  destruct substitute_value as [V C].
  apply tree_induction; intros; try apply scalars; cbn [substitute substitute_in defined settled] in *;
    rewrite ?lists, ?V, ?C; clear V C scalars lists; try solve [intuition auto].
  1: destruct (classic (holds inner c i u)); [rewrite when_true in * | rewrite when_false in *]; intuition.
  1, 2: intros k Hk%H0; intuition.
  destruct H2 as (? & ? & Curve & ?). repeat apply conj; intuition auto; try apply H; now apply Curve.
Qed.

Lemma substitute_computes t v : computes inner t v -> computes outer (substitute t) v.
Proof. intros H i u. rewrite (proj1 substitute_value). split; [apply substitute_defined|]; apply H. Qed.

Lemma substitute_decides c Q : decides inner c Q -> decides outer (substitute_in c) Q.
Proof. intros H i u. rewrite (proj2 substitute_value). split; [apply substitute_defined|]; apply H. Qed.
End Substitution.

Fixpoint set_word (args : list argument) (k : nat) (x : R) {struct k} : list argument :=
  match k with O => Scalar x :: tl args | S j => word args O :: set_word (tl args) j x end.

Lemma word_set args k x j : word (set_word args k x) j = if j =? k then Scalar x else word args j.
Proof. revert args j. induction k; intros [|] [|]; simpl; rewrite ?IHk; easy. Qed.

(** A part of a tree whose value is known may be treated as an argument. *)
Lemma computes_with_part args k part x template t v :
  t = substitute (fun j => if j =? k then part else Var j) template ->
  list_of (word args k) = list_of (Scalar x) -> computes args part (Finite x) ->
  computes (set_word args k x) template v -> computes args t v.
Proof.
  intros -> NoList Part. apply substitute_computes; intros j; rewrite word_set;
    now destruct (Nat.eqb_spec j k) as [->|].
Qed.

Definition from (k : nat) (xs : list term) (j : nat) : term :=
  if j <? k then Var j else nth (j - k) xs (Int 0).
Definition instantiate (k : nat) (xs : list term) : term -> term := substitute (from k xs).
Definition instantiate_in (k : nat) (xs : list term) : predicate -> predicate := substitute_in (from k xs).

Definition no_lists (args : list argument) : Prop := forall j, list_of (word args j) = list_of (Scalar 0).

Lemma word_app ps own j : word (ps ++ own) j = if j <? length ps then word ps j else word own (j - length ps).
Proof. revert j. induction ps; intros [|j]; try easy. apply IHps. Qed.

Lemma own_variable ps own j : computes (ps ++ own) (Var (j + length ps)) (Finite (scalar_of (word own j))).
Proof.
  intros i u. split; [easy|]. cbn [value]. rewrite word_app, Nat.add_sub.
  destruct (Nat.ltb_spec (j + length ps) (length ps)); [lia | easy].
Qed.

Section Instantiation.
Context (ps own : list argument) (xs : list term) (vs : list R) (scalar_own : no_lists own).
Context (values : Forall2 (fun x v => computes (ps ++ own) x (Finite v)) xs vs).

Lemma from_scalars j :
  computes (ps ++ own) (from (length ps) xs j) (Finite (scalar_of (word (ps ++ map Scalar vs) j))).
Proof.
  unfold from. rewrite word_app. destruct (j <? length ps) eqn:E.
  - intros i u. cbn [value defined]. now rewrite word_app, E.
  - generalize (j - length ps)%nat. induction values; intros [|k]; simpl; easy || auto.
Qed.

Lemma from_lists j : list_of (word (ps ++ own) j) = list_of (word (ps ++ map Scalar vs) j).
Proof.
  rewrite !word_app. destruct (j <? length ps); [easy|]. rewrite scalar_own.
  generalize (j - length ps)%nat. clear. induction vs as [|? ? IH]; intros [|k]; easy || apply IH.
Qed.

Lemma instantiate_computes t v :
  computes (ps ++ map Scalar vs) t v -> computes (ps ++ own) (instantiate (length ps) xs t) v.
Proof. apply (substitute_computes _ _ _ from_scalars from_lists). Qed.

Lemma instantiate_decides c Q :
  decides (ps ++ map Scalar vs) c Q -> decides (ps ++ own) (instantiate_in (length ps) xs c) Q.
Proof. apply (substitute_decides _ _ _ from_scalars from_lists). Qed.
End Instantiation.
