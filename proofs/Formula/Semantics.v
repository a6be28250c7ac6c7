(** What a formula's tree means.

    - [argument]: one word of a call. [Var j] reads word j, and [Element j] the list there.
    - [value args t i u]: the exact value of t, at position i of the lists and with u for the [Unknown].
      [holds] is the same for a predicate.
    - [defined args t i u]: every operation on the branches taken is applied within its domain. Coq's own
      functions are total (x / 0 = 0), so [value] means something only then. [settled] is for a predicate.
    - [computes args t v], [decides args c Q]: both together, for a whole formula. *)
From Coq Require Export List.
From Tailbound.Formula Require Export Syntax Root.
From Tailbound.Probability Require Export Calculus NormalTail.
Export ListNotations.

Inductive argument :=
| Scalar (x : R)
| Count (n : nat)
| Values (length : nat) (element : nat -> R)
| Choice (index among : nat)
| Events (m : nat).

Fixpoint word (args : list argument) (j : nat) : argument :=
  match args, j with [], _ => Scalar 0 | a :: _, O => a | _ :: rest, S k => word rest k end.

Definition scalar_of (a : argument) : R :=
  match a with Scalar x => x | Count n | Choice n _ | Events n => INR n | Values _ _ => 0 end.
Definition list_of (a : argument) : nat * (nat -> R) :=
  match a with Values n f => (n, f) | _ => (O, fun _ => 0) end.

Fixpoint largest (n : nat) (f : nat -> R) : R :=
  match n with O | S O => f O | S k => Rmax (largest k f) (f k) end.

Fixpoint value (args : list argument) (t : term) (i : nat) (u : R) {struct t} : extended :=
  match t with
  | Int z => Finite (IZR z)
  | Var j => Finite (scalar_of (word args j))
  | Element j => Finite (snd (list_of (word args j)) i)
  | Unknown => Finite u
  | Infinity => PlusInfinity
  | Ln2 => Finite (ln 2)
  | Pi => Finite PI
  | Add a b => Finite (real (value args a i u) + real (value args b i u))
  | Sub a b => Finite (real (value args a i u) - real (value args b i u))
  | Mul a b => Finite (real (value args a i u) * real (value args b i u))
  | Div a b => Finite (real (value args a i u) / real (value args b i u))
  | Neg a => ext_opp (value args a i u)
  | Abs a => Finite (Rabs (real (value args a i u)))
  | Pos a => Finite (Rmax 0 (real (value args a i u)))
  | Min a b => ext_min (value args a i u) (value args b i u)
  | Max a b => ext_max (value args a i u) (value args b i u)
  | Square a => Finite (real (value args a i u) ^ 2)
  | Sqrt a => Finite (sqrt (real (value args a i u)))
  | Exp a => Finite (exp (real (value args a i u)))
  | Log a => Finite (ln (real (value args a i u)))
  | Log1p a => Finite (ln (1 + real (value args a i u)))
  | Expm1 a => Finite (exp (real (value args a i u)) - 1)
  | LogNormalTail a => Finite (ln (normal_tail (Rmax 0 (real (value args a i u)))))
  | HAbove a => Finite (bennett_h (Rmax 0 (real (value args a i u))))
  | HBelow a => Finite (bennett_h (- Rmin 1 (Rmax 0 (real (value args a i u)))))
  | Select c a b => when (holds args c i u) (value args a i u) (value args b i u)
  | Sum j a => Finite (sum (fst (list_of (word args j))) (fun k => real (value args a k u)))
  | Largest j a => Finite (largest (fst (list_of (word args j))) (fun k => real (value args a k u)))
  | Root curve level limit =>
      Finite (root (fun x => real (value args curve i x)) (real (value args level i u))
        (value args limit i u))
  end
with holds (args : list argument) (c : predicate) (i : nat) (u : R) {struct c} : Prop :=
  match c with
  | Less a b => ext_lt (value args a i u) (value args b i u)
  | LessEqual a b => ext_le (value args a i u) (value args b i u)
  | Both a b => holds args a i u /\ holds args b i u
  | Either a b => holds args a i u \/ holds args b i u
  | Opposite a => ~ holds args a i u
  | All j a => forall k, (k < fst (list_of (word args j)))%nat -> holds args a k u
  end.

Fixpoint defined (args : list argument) (t : term) (i : nat) (u : R) {struct t} : Prop :=
  let number a i u := defined args a i u /\ finite (value args a i u) in
  match t with
  | Int _ | Var _ | Element _ | Unknown | Infinity | Ln2 | Pi => True
  | Add a b | Sub a b | Mul a b => number a i u /\ number b i u
  | Div a b => number a i u /\ number b i u /\ real (value args b i u) <> 0
  | Neg a => defined args a i u
  | Min a b | Max a b => defined args a i u /\ defined args b i u
  | Abs a | Pos a | Square a | Exp a | Expm1 a | LogNormalTail a | HAbove a | HBelow a => number a i u
  | Sqrt a => number a i u /\ 0 <= real (value args a i u)
  | Log a => number a i u /\ 0 < real (value args a i u)
  | Log1p a => number a i u /\ -1 < real (value args a i u)
  | Select c a b => settled args c i u /\ when (holds args c i u) (defined args a i u) (defined args b i u)
  | Sum j a | Largest j a => forall k, (k < fst (list_of (word args j)))%nat -> number a k u
  | Root curve level limit =>
      let f x := real (value args curve i x) in
      let top := value args limit i u in
      number level i u /\ defined args limit i u /\ (forall x, inside top x -> number curve i x) /\
      rises f top /\ bound (sublevel f (real (value args level i u)) top)
  end
with settled (args : list argument) (c : predicate) (i : nat) (u : R) {struct c} : Prop :=
  match c with
  | Less a b | LessEqual a b => defined args a i u /\ defined args b i u
  | Both a b => settled args a i u /\ (holds args a i u -> settled args b i u)
  | Either a b => settled args a i u /\ (~ holds args a i u -> settled args b i u)
  | Opposite a => settled args a i u
  | All j a => forall k, (k < fst (list_of (word args j)))%nat -> settled args a k u
  end.

Definition computes (args : list argument) (t : term) (v : extended) : Prop :=
  forall i u, defined args t i u /\ value args t i u = v.

Definition decides (args : list argument) (c : predicate) (Q : Prop) : Prop :=
  forall i u, settled args c i u /\ (holds args c i u <-> Q).

Scheme term_mutual := Induction for term Sort Prop
  with predicate_mutual := Induction for predicate Sort Prop.
Combined Scheme tree_induction from term_mutual, predicate_mutual.
