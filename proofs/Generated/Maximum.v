(* Generated from the C++ formulas by lib/coq_export. Do not edit. *)
From Coq Require Import ZArith.
From Tailbound Require Import Formula.Syntax.
Local Open Scope list_scope.

(* 0:sigma 1:count *)
Definition maximum_expected :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 1))) (Int 0) (Mul (Var 0) (Sqrt (Mul (Int 2) (Pos (Log (Var 1))))))).
Definition maximum_expected_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 1) (Var 1)) :: nil;
  branches :=
    maximum_expected :: nil |}.

(* 0:sigma 1:count 2:delta 3:is_logarithm 4:events *)
Definition maximum_radius :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Mul (Var 0) (Sqrt (Mul (Int 2) (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 1)))))))).
Definition maximum_radius_events :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Mul (Var 0) (Sqrt (Mul (Int 2) (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) (Pos (Log (Var 1)))))))).
Definition maximum_radius_log :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Mul (Var 0) (Sqrt (Mul (Int 2) (Add (Pos (Neg (Var 2))) (Pos (Log (Var 1)))))))).
Definition maximum_radius_log_events :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Mul (Var 0) (Sqrt (Mul (Int 2) (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) (Pos (Log (Var 1)))))))).
Definition maximum_radius_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 1) (Var 1)) :: nil;
  branches :=
    maximum_radius ::
    maximum_radius_events ::
    maximum_radius_log ::
    maximum_radius_log_events :: nil |}.

(* 0:sigma 1:count 2:epsilon *)
Definition maximum_tail :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Mul (Mul (Var 1) (Exp (Div (Neg (Div (Square (Div (Pos (Var 2)) (Var 0))) (Int 2))) (Int 2)))) (Exp (Div (Neg (Div (Square (Div (Pos (Var 2)) (Var 0))) (Int 2))) (Int 2))))))).
Definition maximum_tail_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 1) (Var 1)) :: nil;
  branches :=
    maximum_tail :: nil |}.
