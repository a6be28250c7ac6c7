(* Generated from the C++ formulas by lib/coq_export. Do not edit. *)
From Coq Require Import ZArith.
From Tailbound Require Import Formula.Syntax.
Local Open Scope list_scope.

(* 0:gaps 1:exploration 2:horizon 3:sigma *)
Definition etc_regret_requirement :=
  (Both (Opposite (All 0 (Less (Int 0) (Element 0)))) (LessEqual (Mul (Var 1) (Sum 0 (Int 1))) (Var 2))).
Definition etc_regret :=
  (Add (Mul (Var 1) (Sum 0 (Element 0))) (Mul (Pos (Sub (Var 2) (Mul (Var 1) (Sum 0 (Int 1))))) (Sum 0 (Mul (Element 0) (Exp (Neg (Mul (Mul (Var 1) (Div (Square (Div (Int 1) (Var 3))) (Int 4))) (Square (Element 0))))))))).
Definition etc_regret_formula := {|
  domain :=
    (All 0 (LessEqual (Int 0) (Element 0))) ::
    (LessEqual (Int 1) (Var 1)) ::
    (LessEqual (Int 1) (Var 2)) ::
    (Less (Int 0) (Var 3)) ::
    etc_regret_requirement :: nil;
  branches :=
    etc_regret :: nil |}.
