(* Generated from the C++ formulas by lib/coq_export. Do not edit. *)
From Coq Require Import ZArith.
From Tailbound Require Import Formula.Syntax.
Local Open Scope list_scope.

(* 0:dimension 1:horizon *)
Definition linear_hypercube :=
  (Div (Mul (Mul (Exp (Int (-2))) (Var 0)) (Sqrt (Var 1))) (Int 8)).
Definition linear_hypercube_formula := {|
  domain :=
    (LessEqual (Int 1) (Var 0)) ::
    (LessEqual (Int 1) (Var 1)) :: nil;
  branches :=
    linear_hypercube :: nil |}.

(* 0:arms 1:horizon 2:regret *)
Definition linear_misspecified_requirement :=
  (Both (LessEqual (Mul (Int 2) (Pos (Sub (Var 0) (Int 1)))) (Var 2)) (LessEqual (Var 2) (Div (Mul (Mul (Var 1) (Pos (Sub (Var 0) (Int 1)))) (Exp (Int (-2)))) (Mul (Int 8) (Var 2))))).
Definition linear_misspecified :=
  (Div (Mul (Mul (Var 1) (Pos (Sub (Var 0) (Int 1)))) (Exp (Int (-2)))) (Mul (Int 8) (Var 2))).
Definition linear_misspecified_formula := {|
  domain :=
    (LessEqual (Int 2) (Var 0)) ::
    (LessEqual (Int 1) (Var 1)) ::
    (Less (Int 0) (Var 2)) ::
    linear_misspecified_requirement :: nil;
  branches :=
    linear_misspecified :: nil |}.

(* 0:dimension 1:horizon *)
Definition linear_unit_ball_requirement :=
  (LessEqual (Var 0) (Mul (Int 2) (Var 1))).
Definition linear_unit_ball :=
  (Div (Mul (Var 0) (Sqrt (Div (Var 1) (Int 3)))) (Int 16)).
Definition linear_unit_ball_formula := {|
  domain :=
    (LessEqual (Int 1) (Var 0)) ::
    (LessEqual (Int 1) (Var 1)) ::
    linear_unit_ball_requirement :: nil;
  branches :=
    linear_unit_ball :: nil |}.
