(* Generated from the C++ formulas by lib/coq_export. Do not edit. *)
From Coq Require Import ZArith.
From Tailbound Require Import Formula.Syntax.
Local Open Scope list_scope.

(* 0:divergence *)
Definition pinsker_total_variation :=
  (Min (Int 1) (Sqrt (Div (Var 0) (Int 2)))).
Definition pinsker_total_variation_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) :: nil;
  branches :=
    pinsker_total_variation :: nil |}.
