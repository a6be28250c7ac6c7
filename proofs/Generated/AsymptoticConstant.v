(* Generated from the C++ formulas by lib/coq_export. Do not edit. *)
From Coq Require Import ZArith.
From Tailbound Require Import Formula.Syntax.
Local Open Scope list_scope.

(* 0:epsilon 1:gamma 2:width *)
Definition linear_optimism_requirement :=
  (Both (LessEqual (Max (Int 1) (Mul (Int 2) (Square (Var 2)))) (Square (Var 1))) (LessEqual (Mul (Square (Var 1)) (Var 0)) (Int 1))).
Definition linear_optimism :=
  (Add (Mul (Int 4) (Square (Var 2))) (Div (Pos (Sub (Int 2) (Mul (Int 4) (Square (Div (Var 2) (Abs (Var 1))))))) (Var 0))).
Definition linear_optimism_formula := {|
  domain :=
    (Less (Int 0) (Var 0)) ::
    (LessEqual (Int 0) (Var 2)) ::
    linear_optimism_requirement :: nil;
  branches :=
    linear_optimism :: nil |}.
