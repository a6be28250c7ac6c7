(* Generated from the C++ formulas by lib/coq_export. Do not edit. *)
From Coq Require Import ZArith.
From Tailbound Require Import Formula.Syntax.
Local Open Scope list_scope.

(* 0:n 1:threshold *)
Definition p_values_tail :=
  (Select (LessEqual (Var 1) (Var 0)) (Int 1) (Min (Int 1) (Exp (Neg (Mul (Var 0) (Mul (Add (Int 1) (Pos (Div (Pos (Sub (Var 1) (Var 0))) (Var 0)))) (HBelow (Div (Pos (Div (Pos (Sub (Var 1) (Var 0))) (Var 0))) (Add (Int 1) (Pos (Div (Pos (Sub (Var 1) (Var 0))) (Var 0)))))))))))).
Definition p_values_tail_formula := {|
  domain :=
    (LessEqual (Int 1) (Var 0)) :: nil;
  branches :=
    p_values_tail :: nil |}.
