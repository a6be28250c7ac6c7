(* Generated from the C++ formulas by lib/coq_export. Do not edit. *)
From Coq Require Import ZArith.
From Tailbound Require Import Formula.Syntax.
Local Open Scope list_scope.

(* 0:mean 1:threshold *)
Definition markov_tail :=
  (Select (LessEqual (Var 1) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Div (Var 0) (Pos (Var 1)))))).
Definition markov_tail_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) :: nil;
  branches :=
    markov_tail :: nil |}.

(* 0:mean 1:delta 2:is_logarithm 3:events *)
Definition markov_threshold :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Var 0) (Pos (Var 1)))).
Definition markov_threshold_events :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Var 0) (Div (Pos (Var 1)) (Var 3)))).
Definition markov_threshold_log :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Var 0) (Exp (Var 1)))).
Definition markov_threshold_log_events :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Var 0) (Div (Exp (Var 1)) (Var 3)))).
Definition markov_threshold_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) :: nil;
  branches :=
    markov_threshold ::
    markov_threshold_events ::
    markov_threshold_log ::
    markov_threshold_log_events :: nil |}.

(* 0:order 1:moment 2:epsilon *)
Definition moment_tail :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 1) (Int 0)) (Int 0) (Min (Int 1) (Mul (Mul (Var 1) (Exp (Div (Neg (Mul (Var 0) (Log (Var 2)))) (Int 2)))) (Exp (Div (Neg (Mul (Var 0) (Log (Var 2)))) (Int 2))))))).
Definition moment_tail_formula := {|
  domain :=
    (Less (Int 0) (Var 0)) ::
    (LessEqual (Int 0) (Var 1)) :: nil;
  branches :=
    moment_tail :: nil |}.
