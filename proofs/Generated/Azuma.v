(* Generated from the C++ formulas by lib/coq_export. Do not edit. *)
From Coq Require Import ZArith.
From Tailbound Require Import Formula.Syntax.
Local Open Scope list_scope.

(* 0:widths 1:epsilon 2:side *)
Definition azuma_tail_upper :=
  (Select (LessEqual (Var 1) (Int 0)) (Int 1) (Select (LessEqual (Sum 0 (Square (Element 0))) (Int 0)) (Int 0) (Min (Int 1) (Exp (Neg (Div (Mul (Int 2) (Square (Pos (Var 1)))) (Sum 0 (Square (Element 0))))))))).
Definition azuma_tail_lower :=
  (Select (LessEqual (Var 1) (Int 0)) (Int 1) (Select (LessEqual (Sum 0 (Square (Element 0))) (Int 0)) (Int 0) (Min (Int 1) (Exp (Neg (Div (Mul (Int 2) (Square (Pos (Var 1)))) (Sum 0 (Square (Element 0))))))))).
Definition azuma_tail_both :=
  (Select (LessEqual (Var 1) (Int 0)) (Int 1) (Select (LessEqual (Sum 0 (Square (Element 0))) (Int 0)) (Int 0) (Min (Int 1) (Exp (Add (Neg (Div (Mul (Int 2) (Square (Pos (Var 1)))) (Sum 0 (Square (Element 0))))) Ln2))))).
Definition azuma_tail_formula := {|
  domain :=
    (All 0 (LessEqual (Int 0) (Element 0))) :: nil;
  branches :=
    azuma_tail_upper ::
    azuma_tail_lower ::
    azuma_tail_both :: nil |}.
