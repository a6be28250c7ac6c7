(* Generated from the C++ formulas by lib/coq_export. Do not edit. *)
From Coq Require Import ZArith.
From Tailbound Require Import Formula.Syntax.
Local Open Scope list_scope.

(* 0:eta 1:variance 2:delta 3:is_logarithm 4:events *)
Definition freedman_linear_radius :=
  (Add (Mul (Var 0) (Var 1)) (Div (Pos (Neg (Log (Var 2)))) (Var 0))).
Definition freedman_linear_radius_events :=
  (Add (Mul (Var 0) (Var 1)) (Div (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) (Var 0))).
Definition freedman_linear_radius_log :=
  (Add (Mul (Var 0) (Var 1)) (Div (Pos (Neg (Var 2))) (Var 0))).
Definition freedman_linear_radius_log_events :=
  (Add (Mul (Var 0) (Var 1)) (Div (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) (Var 0))).
Definition freedman_linear_radius_formula := {|
  domain :=
    (Less (Int 0) (Var 0)) ::
    (LessEqual (Int 0) (Var 1)) :: nil;
  branches :=
    freedman_linear_radius ::
    freedman_linear_radius_events ::
    freedman_linear_radius_log ::
    freedman_linear_radius_log_events :: nil |}.

(* 0:variance 1:max_deviation 2:epsilon *)
Definition freedman_tail :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Int 0) (Min (Int 1) (Exp (Neg (Mul (Div (Var 0) (Square (Var 1))) (HAbove (Div (Mul (Var 1) (Pos (Var 2))) (Var 0))))))))).
Definition freedman_tail_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 0) (Var 1)) :: nil;
  branches :=
    freedman_tail :: nil |}.
