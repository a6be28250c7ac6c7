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
| Select (c : condition) (if_true if_false : term)
| Sum (list : nat) (body : term)
| Largest (list : nat) (body : term)
| Root (curve level limit : term)
with condition : Type :=
| Less (a b : term)
| LessEqual (a b : term)
| Both (a b : condition)
| Either (a b : condition)
| Opposite (a : condition)
| All (list : nat) (body : condition).
