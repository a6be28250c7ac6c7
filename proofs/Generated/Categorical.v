(* Generated from the C++ formulas by lib/coq_export. Do not edit. *)
From Coq Require Import ZArith.
From Tailbound Require Import Formula.Syntax.
Local Open Scope list_scope.

(* 0:categories 1:n 2:delta 3:is_logarithm 4:events *)
Definition categorical_radius :=
  (Sqrt (Div (Mul (Int 2) (Add (Pos (Neg (Log (Var 2)))) (Mul (Var 0) Ln2))) (Var 1))).
Definition categorical_radius_events :=
  (Sqrt (Div (Mul (Int 2) (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) (Mul (Var 0) Ln2))) (Var 1))).
Definition categorical_radius_log :=
  (Sqrt (Div (Mul (Int 2) (Add (Pos (Neg (Var 2))) (Mul (Var 0) Ln2))) (Var 1))).
Definition categorical_radius_log_events :=
  (Sqrt (Div (Mul (Int 2) (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) (Mul (Var 0) Ln2))) (Var 1))).
Definition categorical_radius_formula := {|
  domain :=
    (LessEqual (Int 1) (Var 0)) ::
    (LessEqual (Int 1) (Var 1)) :: nil;
  branches :=
    categorical_radius ::
    categorical_radius_events ::
    categorical_radius_log ::
    categorical_radius_log_events :: nil |}.

(* 0:categories 1:epsilon 2:delta 3:is_logarithm 4:events *)
Definition categorical_sample_size :=
  (Max (Int 1) (Div (Mul (Int 2) (Add (Pos (Neg (Log (Var 2)))) (Mul (Var 0) Ln2))) (Square (Var 1)))).
Definition categorical_sample_size_events :=
  (Max (Int 1) (Div (Mul (Int 2) (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) (Mul (Var 0) Ln2))) (Square (Var 1)))).
Definition categorical_sample_size_log :=
  (Max (Int 1) (Div (Mul (Int 2) (Add (Pos (Neg (Var 2))) (Mul (Var 0) Ln2))) (Square (Var 1)))).
Definition categorical_sample_size_log_events :=
  (Max (Int 1) (Div (Mul (Int 2) (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) (Mul (Var 0) Ln2))) (Square (Var 1)))).
Definition categorical_sample_size_formula := {|
  domain :=
    (LessEqual (Int 1) (Var 0)) ::
    (Less (Int 0) (Var 1)) :: nil;
  branches :=
    categorical_sample_size ::
    categorical_sample_size_events ::
    categorical_sample_size_log ::
    categorical_sample_size_log_events :: nil |}.

(* 0:categories 1:n 2:epsilon *)
Definition categorical_tail :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Min (Int 1) (Exp (Sub (Mul (Var 0) Ln2) (Div (Mul (Var 1) (Square (Var 2))) (Int 2)))))).
Definition categorical_tail_formula := {|
  domain :=
    (LessEqual (Int 1) (Var 0)) ::
    (LessEqual (Int 1) (Var 1)) :: nil;
  branches :=
    categorical_tail :: nil |}.
