(* Generated from the C++ formulas by lib/coq_export. Do not edit. *)
From Coq Require Import ZArith.
From Tailbound Require Import Formula.Syntax.
Local Open Scope list_scope.

(* 0:n 1:threshold *)
Definition conditional_means_tail :=
  (Select (LessEqual (Var 1) (Int 1)) (Int 1) (Select (LessEqual (Var 0) (Var 1)) (Int 0) (Min (Int 1) (Exp (Neg (Mul (Pos (Sub (Var 0) (Int 1))) (Log1p (Div (Pos (Sub (Var 1) (Int 1))) (Pos (Sub (Var 0) (Var 1))))))))))).
Definition conditional_means_tail_formula := {|
  domain :=
    (LessEqual (Int 1) (Var 0)) :: nil;
  branches :=
    conditional_means_tail :: nil |}.
