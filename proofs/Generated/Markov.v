(* Generated from the C++ formulas by lib/coq_export. Do not edit. *)
From Coq Require Import ZArith.
From Tailbound Require Import Formula.Syntax.
Local Open Scope list_scope.

(* 0:mean 1:threshold *)
Definition markov_tail :=
  (Select (LessEqual (Var 1) (Int 0)) (Int 1) (Min (Int 1) (Div (Var 0) (Pos (Var 1))))).
Definition markov_tail_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) :: nil;
  branches :=
    markov_tail :: nil |}.
