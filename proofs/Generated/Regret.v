(* Generated from the C++ formulas by lib/coq_export. Do not edit. *)
From Coq Require Import ZArith.
From Tailbound Require Import Formula.Syntax.
Local Open Scope list_scope.

(* 0:means 1:pulls *)
Definition regret_of_pulls_low :=
  (Sum 0 (Mul (Pos (Sub (Largest 0 (Element 0)) (Element 0))) (Element 1))).
Definition regret_of_pulls_high :=
  (Sum 0 (Mul (Pos (Sub (Largest 0 (Element 0)) (Element 0))) (Element 1))).
Definition regret_of_pulls_low_formula := {|
  domain :=
    (All 1 (LessEqual (Int 0) (Element 1))) :: nil;
  branches :=
    regret_of_pulls_low :: nil |}.
Definition regret_of_pulls_high_formula := {|
  domain :=
    (All 1 (LessEqual (Int 0) (Element 1))) :: nil;
  branches :=
    regret_of_pulls_high :: nil |}.
