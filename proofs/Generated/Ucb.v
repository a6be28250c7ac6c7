(* Generated from the C++ formulas by lib/coq_export. Do not edit. *)
From Coq Require Import ZArith.
From Tailbound Require Import Formula.Syntax.
Local Open Scope list_scope.

(* 0:mean 1:pulls 2:sigma 3:delta 4:is_logarithm 5:events *)
Definition ucb_index :=
  (Select (LessEqual (Var 1) (Int 0)) Infinity (Add (Var 0) (Mul (Var 2) (Sqrt (Div (Mul (Int 2) (Pos (Neg (Log (Var 3))))) (Var 1)))))).
Definition ucb_index_events :=
  (Select (LessEqual (Var 1) (Int 0)) Infinity (Add (Var 0) (Mul (Var 2) (Sqrt (Div (Mul (Int 2) (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5))))) (Var 1)))))).
Definition ucb_index_log :=
  (Select (LessEqual (Var 1) (Int 0)) Infinity (Add (Var 0) (Mul (Var 2) (Sqrt (Div (Mul (Int 2) (Pos (Neg (Var 3)))) (Var 1)))))).
Definition ucb_index_log_events :=
  (Select (LessEqual (Var 1) (Int 0)) Infinity (Add (Var 0) (Mul (Var 2) (Sqrt (Div (Mul (Int 2) (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5))))) (Var 1)))))).
Definition ucb_index_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 1)) ::
    (LessEqual (Int 0) (Var 2)) :: nil;
  branches :=
    ucb_index ::
    ucb_index_events ::
    ucb_index_log ::
    ucb_index_log_events :: nil |}.

(* 0:gaps 1:horizon 2:sigma *)
Definition ucb_regret_requirement :=
  (Opposite (All 0 (Less (Int 0) (Element 0)))).
Definition ucb_regret :=
  (Add (Mul (Int 3) (Sum 0 (Element 0))) (Mul (Mul (Mul (Int 16) (Pos (Log (Var 1)))) (Mul (Sum 0 (Select (LessEqual (Element 0) (Int 0)) (Int 0) (Div (Int 1) (Element 0)))) (Var 2))) (Var 2))).
Definition ucb_regret_formula := {|
  domain :=
    (All 0 (LessEqual (Int 0) (Element 0))) ::
    (LessEqual (Int 1) (Var 1)) ::
    (LessEqual (Int 0) (Var 2)) ::
    ucb_regret_requirement :: nil;
  branches :=
    ucb_regret :: nil |}.

(* 0:gaps 1:horizon 2:sigma *)
Definition ucb_worst_case_regret_requirement :=
  (Opposite (All 0 (Less (Int 0) (Element 0)))).
Definition ucb_worst_case_regret :=
  (Add (Mul (Mul (Int 8) (Var 2)) (Sqrt (Mul (Mul (Var 1) (Sum 0 (Int 1))) (Pos (Log (Var 1)))))) (Mul (Int 3) (Sum 0 (Element 0)))).
Definition ucb_worst_case_regret_formula := {|
  domain :=
    (All 0 (LessEqual (Int 0) (Element 0))) ::
    (LessEqual (Int 1) (Var 1)) ::
    (LessEqual (Int 0) (Var 2)) ::
    ucb_worst_case_regret_requirement :: nil;
  branches :=
    ucb_worst_case_regret :: nil |}.
