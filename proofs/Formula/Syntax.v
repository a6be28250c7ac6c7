(** The trees that the C++ formula templates print. Each constructor is one operation of a number type. *)
From Coq Require Import ZArith.

Inductive term : Type :=
| Int (value : Z)
| Var (index : nat)
| Element (list : nat)
| Unknown
| Infinity
| Ln2
| Pi
| Add (a b : term)
| Sub (a b : term)
| Mul (a b : term)
| Div (a b : term)
| Neg (x : term)
| Abs (x : term)
| Pos (x : term)
| Min (a b : term)
| Max (a b : term)
| Square (x : term)
| Sqrt (x : term)
| Exp (x : term)
| Log (x : term)
| Log1p (x : term)
| Expm1 (x : term)
| LogNormalTail (x : term)
| HAbove (x : term)
| HBelow (x : term)
| Select (c : predicate) (if_true if_false : term)
| Sum (list : nat) (body : term)
| Largest (list : nat) (body : term)
| Root (curve level limit : term)
with predicate : Type :=
| Less (a b : term)
| LessEqual (a b : term)
| Both (a b : predicate)
| Either (a b : predicate)
| Opposite (a : predicate)
| All (list : nat) (body : predicate).

(** A function of the catalogue: what its validation demands of real, count and list parameters, and its tree
    for each combination of choices. *)
Record formula := { domain : list predicate; branches : list term }.
