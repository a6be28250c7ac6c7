(* Generated from the C++ formulas by lib/coq_export. Do not edit. *)
From Coq Require Import ZArith.
From Tailbound Require Import Formula.Syntax.
Local Open Scope list_scope.

(* 0:divergence *)
Definition bretagnolle_huber_error_sum :=
  (Div (Exp (Neg (Var 0))) (Int 2)).
Definition bretagnolle_huber_error_sum_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) :: nil;
  branches :=
    bretagnolle_huber_error_sum :: nil |}.
