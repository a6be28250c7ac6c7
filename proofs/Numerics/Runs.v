(** What it means to run a formula's tree on a number type of the fast path.

    - [arithmetic]: the operations of such a type.
    - [runs A args t i U X]: the C++ may compute X for t. It is a relation because several things are left
      open: the guess of a root, the grouping of a fold, the other lanes of a vector, and any [either].
    - [evaluation_runs]: every [runnable] tree has a run, which [evaluation] computes. *)
From Tailbound.Formula Require Export Semantics.
From Tailbound.Generated Require Export FastOperations.

Inductive constant := OpInfinity | OpLn2 | OpPi.
Inductive unary := OpNeg | OpAbs | OpPos | OpSquare | OpSqrt | OpExp | OpLog | OpLog1p | OpHAbove | OpHBelow
  | OpLogNormalTail | OpExpm1 | OpTwice | OpLogExcess.
Inductive binary := OpAdd | OpSub | OpMul | OpDiv | OpMin | OpMax | OpTwiceLess.
Inductive comparison := OpLess | OpLessEqual.

Definition constant_node (op : constant) : term :=
  match op with OpInfinity => Infinity | OpLn2 => Ln2 | OpPi => Pi end.
Definition unary_node (op : unary) : term -> term :=
  match op with
  | OpNeg => Neg | OpAbs => Abs | OpPos => Pos | OpSquare => Square | OpSqrt => Sqrt
  | OpExp => Exp | OpLog => Log | OpLog1p => Log1p | OpHAbove => HAbove | OpHBelow => HBelow
  | OpLogNormalTail => LogNormalTail | OpExpm1 => Expm1 | OpTwice => Mul (Int 2)
  | OpLogExcess => fun a => Mul (Add (Int 1) (Pos a)) (HBelow (Div (Pos a) (Add (Int 1) (Pos a))))
  end.
Definition binary_node (op : binary) : term -> term -> term :=
  match op with
  | OpAdd => Add | OpSub => Sub | OpMul => Mul | OpDiv => Div | OpMin => Min | OpMax => Max
  | OpTwiceLess => fun a b => Sub (Mul (Int 2) a) (Min a b)
  end.
Definition comparison_node (op : comparison) : term -> term -> predicate :=
  match op with OpLess => Less | OpLessEqual => LessEqual end.

Record arithmetic := {
  number :> Type;
  ends_of : number -> fast;
  of_ends : fast -> number;
  reads : argument -> number -> Prop;
  of_int : Z -> number;
  of_constant : constant -> number;
  apply_unary : unary -> number -> number;
  apply_binary : binary -> number -> number -> number;
  compare : comparison -> number -> number -> verdict;
  select : bool -> verdict -> number -> number -> number;
  either : bool -> number -> number -> number }.

(** The terms from [first] up to [last], joined in order, in any grouping. *)
Inductive folded {T} (join : T -> T -> T) (terms : nat -> T) : nat -> nat -> T -> Prop :=
| folded_one k : folded join terms k (S k) (terms k)
| folded_join first middle last X Y :
    folded join terms first middle X -> folded join terms middle last Y ->
    folded join terms first last (join X Y).

Definition is_int (z : Z) : bool := (Z.abs z <=? 2 ^ 31)%Z.

Section Runs.
Context (A : arithmetic) (args : list argument).
Let size (j : nat) : nat := fst (list_of (word args j)).

(** i is the position in the lists, and U the interval that stands for the [Unknown]. *)
Inductive runs : term -> nat -> fast -> A -> Prop :=
| runs_int z i U : is_int z = true -> runs (Int z) i U (of_int A z)
| runs_var j i U X : reads A (word args j) X -> runs (Var j) i U X
| runs_element j i U X : reads A (Scalar (snd (list_of (word args j)) i)) X -> runs (Element j) i U X
| runs_unknown i U : runs Unknown i U (of_ends A U)
| runs_constant op i U : runs (constant_node op) i U (of_constant A op)
| runs_unary op a i U X : runs a i U X -> runs (unary_node op a) i U (apply_unary A op X)
| runs_binary op a b i U X Y : runs a i U X -> runs b i U Y ->
  runs (binary_node op a b) i U (apply_binary A op X Y)
| runs_select others c a b i U C X Y :
    tests c i U C -> runs a i U X -> runs b i U Y -> runs (Select c a b) i U (select A others C X Y)
| runs_sum j a i U terms X :
    (forall k, (k < size j)%nat -> runs a k U (terms k)) ->
    folded (apply_binary A OpAdd) terms 0 (size j) X ->
    runs (Sum j a) i U X
| runs_largest j a i U terms X :
    (forall k, (k < size j)%nat -> runs a k U (terms k)) ->
    folded (apply_binary A OpMax) terms 0 (size j) X ->
    runs (Largest j a) i U X
| runs_root c level limit i U curve guess L M :
    (forall V, runs c i V (curve V)) -> runs level i U L -> runs limit i U M ->
    runs (Root c level limit) i U
      (of_ends A (fast_root (fun V => ends_of A (curve V)) guess (ends_of A L) (ends_of A M)))
| runs_either (first : bool) t i U X Y : runs t i U (if first then X else Y) ->
  runs t i U (either A first X Y)
| runs_on_ends t i U X : runs t i U X -> runs t i U (of_ends A (ends_of A X))
with tests : predicate -> nat -> fast -> verdict -> Prop :=
| tests_comparison op a b i U X Y : runs a i U X -> runs b i U Y ->
  tests (comparison_node op a b) i U (compare A op X Y)
| tests_both a b i U C D : tests a i U C -> tests b i U D -> tests (Both a b) i U (verdict_both C D)
| tests_either a b i U C D : tests a i U C -> tests b i U D -> tests (Either a b) i U (verdict_either C D)
| tests_opposite a i U C : tests a i U C -> tests (Opposite a) i U (verdict_opposite C)
| tests_all j a i U terms C :
    (forall k, (k < size j)%nat -> tests a k U (terms k)) -> folded verdict_both terms 0 (size j) C ->
    tests (All j a) i U C.

Scheme runs_mutual := Minimality for runs Sort Prop with tests_mutual := Minimality for tests Sort Prop.
Combined Scheme run_induction from runs_mutual, tests_mutual.

(** A whole formula has no [Unknown] of its own. *)
Definition returns (t : term) (X : A) : Prop := runs t 0 (fast_magnitude zero) X.

Context (input : nat -> A) (element : nat -> nat -> A) (guess : binary64).

Fixpoint fold_up {T} (join : T -> T -> T) (terms : nat -> T) (n : nat) : T :=
  match n with O | S O => terms O | S k => join (fold_up join terms k) (terms k) end.

Fixpoint evaluation (t : term) (i : nat) (U : fast) {struct t} : A :=
  let one op a := apply_unary A op (evaluation a i U) in
  let two op a b := apply_binary A op (evaluation a i U) (evaluation b i U) in
  let fold op j a := fold_up (apply_binary A op) (fun k => evaluation a k U) (size j) in
  match t with
  | Int z => of_int A z | Var j => input j | Element j => element j i
  | Unknown => of_ends A U
  | Infinity => of_constant A OpInfinity | Ln2 => of_constant A OpLn2 | Pi => of_constant A OpPi
  | Neg a => one OpNeg a | Abs a => one OpAbs a | Pos a => one OpPos a | Square a => one OpSquare a
  | Sqrt a => one OpSqrt a | Exp a => one OpExp a | Log a => one OpLog a | Log1p a => one OpLog1p a
  | HAbove a => one OpHAbove a | HBelow a => one OpHBelow a | LogNormalTail a => one OpLogNormalTail a
  | Expm1 a => one OpExpm1 a
  | Add a b => two OpAdd a b | Sub a b => two OpSub a b | Mul a b => two OpMul a b
  | Div a b => two OpDiv a b | Min a b => two OpMin a b | Max a b => two OpMax a b
  | Select c a b => select A false (test c i U) (evaluation a i U) (evaluation b i U)
  | Sum j a => fold OpAdd j a | Largest j a => fold OpMax j a
  | Root c level limit =>
      of_ends A (fast_root (fun V => ends_of A (evaluation c i V)) guess (ends_of A (evaluation level i U))
        (ends_of A (evaluation limit i U)))
  end
with test (c : predicate) (i : nat) (U : fast) {struct c} : verdict :=
  match c with
  | Less a b => compare A OpLess (evaluation a i U) (evaluation b i U)
  | LessEqual a b => compare A OpLessEqual (evaluation a i U) (evaluation b i U)
  | Both a b => verdict_both (test a i U) (test b i U)
  | Either a b => verdict_either (test a i U) (test b i U)
  | Opposite a => verdict_opposite (test a i U)
  | All j a => fold_up verdict_both (fun k => test a k U) (size j)
  end.

(** The words that the tree reads are given, its integers are ints, and its lists are not empty. *)
Fixpoint runnable (t : term) : Prop :=
  match t with
  | Int z => is_int z = true
  | Var j => reads A (word args j) (input j)
  | Element j => forall i, reads A (Scalar (snd (list_of (word args j)) i)) (element j i)
  | Unknown | Infinity | Ln2 | Pi => True
  | Neg a | Abs a | Pos a | Square a | Sqrt a | Exp a | Log a | Log1p a | HAbove a | HBelow a
  | LogNormalTail a | Expm1 a => runnable a
  | Add a b | Sub a b | Mul a b | Div a b | Min a b | Max a b => runnable a /\ runnable b
  | Select c a b => runnable_test c /\ runnable a /\ runnable b
  | Sum j a | Largest j a => (0 < size j)%nat /\ runnable a
  | Root c level limit => runnable c /\ runnable level /\ runnable limit
  end
with runnable_test (c : predicate) : Prop :=
  match c with
  | Less a b | LessEqual a b => runnable a /\ runnable b
  | Both a b | Either a b => runnable_test a /\ runnable_test b
  | Opposite a => runnable_test a
  | All j a => (0 < size j)%nat /\ runnable_test a
  end.

Lemma fold_up_folded {T} (join : T -> T -> T) terms n :
  (0 < n)%nat -> folded join terms 0 n (fold_up join terms n).
Proof.
  induction n as [|[|n] IH]; intros; [lia | exact (folded_one _ _ O)|].
  apply (folded_join join terms _ (S n) _ (fold_up join terms (S n))); [apply IH; lia | constructor].
Qed.

Theorem evaluation_runs :
  (forall t i U, runnable t -> runs t i U (evaluation t i U)) /\
  (forall c i U, runnable_test c -> tests c i U (test c i U)).
Proof.
  apply tree_induction; cbn [runnable runnable_test evaluation test]; intros;
    repeat match goal with H : _ /\ _ |- _ => destruct H end; try contradiction;
    lazymatch goal with
    | |- runs _ _ _ (of_constant A ?op) => apply (runs_constant op)
    | |- runs _ _ _ (apply_unary A ?op _) => apply (runs_unary op)
    | |- runs _ _ _ (apply_binary A ?op _ _) => apply (runs_binary op)
    | |- tests _ _ _ (compare A ?op _ _) => apply (tests_comparison op)
    | |- runs (Root ?c _ _) ?i _ _ => apply (runs_root c _ _ i _ (evaluation c i))
    | |- context [fold_up] => econstructor; [|apply fold_up_folded; assumption]; cbv beta
    | _ => constructor
    end; auto.
Qed.
End Runs.
