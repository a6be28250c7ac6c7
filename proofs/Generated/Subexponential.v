(* Generated from the C++ formulas by lib/coq_export. Do not edit. *)
From Coq Require Import ZArith.
From Tailbound Require Import Formula.Syntax.
Local Open Scope list_scope.

(* 0:nu 1:alpha *)
Definition subexponential_constant :=
  (LessEqual (Var 0) (Int 0)).

(* 0:nu 1:alpha 2:epsilon *)
Definition subexponential_rate_part :=
  (Mul (Div (Div (Var 2) (Max (Square (Var 0)) (Mul (Var 1) (Var 2)))) (Int 2)) (Pos (Sub (Mul (Int 2) (Var 2)) (Min (Var 2) (Mul (Square (Var 0)) (Div (Var 2) (Max (Square (Var 0)) (Mul (Var 1) (Var 2))))))))).

(* 0:nu 1:alpha 2:level *)
Definition subexponential_deviation :=
  (Select (LessEqual (Mul (Mul (Int 2) (Var 2)) (Square (Var 1))) (Square (Var 0))) (Mul (Var 0) (Sqrt (Mul (Int 2) (Var 2)))) (Add (Mul (Var 1) (Var 2)) (Div (Square (Var 0)) (Mul (Int 2) (Var 1))))).
Definition subexponential_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 0) (Var 1)) :: nil;
  branches := nil |}.

(* 0:nu 1:alpha 2:n 3:epsilon 4:side 5:events *)
Definition subexponential_log_tail_upper :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 0) (Select (LessEqual (Var 0) (Int 0)) (Neg Infinity) (Min (Int 0) (Neg (Mul (Var 2) (Mul (Div (Div (Pos (Var 3)) (Max (Square (Var 0)) (Mul (Var 1) (Pos (Var 3))))) (Int 2)) (Pos (Sub (Mul (Int 2) (Pos (Var 3))) (Min (Pos (Var 3)) (Mul (Square (Var 0)) (Div (Pos (Var 3)) (Max (Square (Var 0)) (Mul (Var 1) (Pos (Var 3))))))))))))))).
Definition subexponential_log_tail_upper_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 0) (Select (LessEqual (Var 0) (Int 0)) (Neg Infinity) (Min (Int 0) (Add (Neg (Mul (Var 2) (Mul (Div (Div (Pos (Var 3)) (Max (Square (Var 0)) (Mul (Var 1) (Pos (Var 3))))) (Int 2)) (Pos (Sub (Mul (Int 2) (Pos (Var 3))) (Min (Pos (Var 3)) (Mul (Square (Var 0)) (Div (Pos (Var 3)) (Max (Square (Var 0)) (Mul (Var 1) (Pos (Var 3)))))))))))) (Pos (Log (Var 5))))))).
Definition subexponential_log_tail_lower :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 0) (Select (LessEqual (Var 0) (Int 0)) (Neg Infinity) (Min (Int 0) (Neg (Mul (Var 2) (Mul (Div (Div (Pos (Var 3)) (Max (Square (Var 0)) (Mul (Var 1) (Pos (Var 3))))) (Int 2)) (Pos (Sub (Mul (Int 2) (Pos (Var 3))) (Min (Pos (Var 3)) (Mul (Square (Var 0)) (Div (Pos (Var 3)) (Max (Square (Var 0)) (Mul (Var 1) (Pos (Var 3))))))))))))))).
Definition subexponential_log_tail_lower_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 0) (Select (LessEqual (Var 0) (Int 0)) (Neg Infinity) (Min (Int 0) (Add (Neg (Mul (Var 2) (Mul (Div (Div (Pos (Var 3)) (Max (Square (Var 0)) (Mul (Var 1) (Pos (Var 3))))) (Int 2)) (Pos (Sub (Mul (Int 2) (Pos (Var 3))) (Min (Pos (Var 3)) (Mul (Square (Var 0)) (Div (Pos (Var 3)) (Max (Square (Var 0)) (Mul (Var 1) (Pos (Var 3)))))))))))) (Pos (Log (Var 5))))))).
Definition subexponential_log_tail_both :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 0) (Select (LessEqual (Var 0) (Int 0)) (Neg Infinity) (Min (Int 0) (Add (Neg (Mul (Var 2) (Mul (Div (Div (Pos (Var 3)) (Max (Square (Var 0)) (Mul (Var 1) (Pos (Var 3))))) (Int 2)) (Pos (Sub (Mul (Int 2) (Pos (Var 3))) (Min (Pos (Var 3)) (Mul (Square (Var 0)) (Div (Pos (Var 3)) (Max (Square (Var 0)) (Mul (Var 1) (Pos (Var 3)))))))))))) Ln2)))).
Definition subexponential_log_tail_both_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 0) (Select (LessEqual (Var 0) (Int 0)) (Neg Infinity) (Min (Int 0) (Add (Add (Neg (Mul (Var 2) (Mul (Div (Div (Pos (Var 3)) (Max (Square (Var 0)) (Mul (Var 1) (Pos (Var 3))))) (Int 2)) (Pos (Sub (Mul (Int 2) (Pos (Var 3))) (Min (Pos (Var 3)) (Mul (Square (Var 0)) (Div (Pos (Var 3)) (Max (Square (Var 0)) (Mul (Var 1) (Pos (Var 3)))))))))))) Ln2) (Pos (Log (Var 5))))))).
Definition subexponential_log_tail_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 0) (Var 1)) ::
    (LessEqual (Int 1) (Var 2)) :: nil;
  branches :=
    subexponential_log_tail_upper ::
    subexponential_log_tail_upper_events ::
    subexponential_log_tail_lower ::
    subexponential_log_tail_lower_events ::
    subexponential_log_tail_both ::
    subexponential_log_tail_both_events :: nil |}.

(* 0:nu 1:alpha 2:n 3:delta 4:is_logarithm 5:events 6:side *)
Definition subexponential_radius_upper :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Pos (Neg (Log (Var 3)))) (Int 0))) (Int 0) (Select (LessEqual (Mul (Mul (Int 2) (Mul (Pos (Neg (Log (Var 3)))) (Div (Int 1) (Var 2)))) (Square (Var 1))) (Square (Var 0))) (Mul (Var 0) (Sqrt (Mul (Int 2) (Mul (Pos (Neg (Log (Var 3)))) (Div (Int 1) (Var 2)))))) (Add (Mul (Var 1) (Mul (Pos (Neg (Log (Var 3)))) (Div (Int 1) (Var 2)))) (Div (Square (Var 0)) (Mul (Int 2) (Var 1)))))).
Definition subexponential_radius_upper_events :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Int 0))) (Int 0) (Select (LessEqual (Mul (Mul (Int 2) (Mul (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2)))) (Square (Var 1))) (Square (Var 0))) (Mul (Var 0) (Sqrt (Mul (Int 2) (Mul (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2)))))) (Add (Mul (Var 1) (Mul (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2)))) (Div (Square (Var 0)) (Mul (Int 2) (Var 1)))))).
Definition subexponential_radius_lower :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Pos (Neg (Log (Var 3)))) (Int 0))) (Int 0) (Select (LessEqual (Mul (Mul (Int 2) (Mul (Pos (Neg (Log (Var 3)))) (Div (Int 1) (Var 2)))) (Square (Var 1))) (Square (Var 0))) (Mul (Var 0) (Sqrt (Mul (Int 2) (Mul (Pos (Neg (Log (Var 3)))) (Div (Int 1) (Var 2)))))) (Add (Mul (Var 1) (Mul (Pos (Neg (Log (Var 3)))) (Div (Int 1) (Var 2)))) (Div (Square (Var 0)) (Mul (Int 2) (Var 1)))))).
Definition subexponential_radius_lower_events :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Int 0))) (Int 0) (Select (LessEqual (Mul (Mul (Int 2) (Mul (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2)))) (Square (Var 1))) (Square (Var 0))) (Mul (Var 0) (Sqrt (Mul (Int 2) (Mul (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2)))))) (Add (Mul (Var 1) (Mul (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2)))) (Div (Square (Var 0)) (Mul (Int 2) (Var 1)))))).
Definition subexponential_radius_both :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Pos (Neg (Log (Var 3)))) Ln2) (Int 0))) (Int 0) (Select (LessEqual (Mul (Mul (Int 2) (Mul (Add (Pos (Neg (Log (Var 3)))) Ln2) (Div (Int 1) (Var 2)))) (Square (Var 1))) (Square (Var 0))) (Mul (Var 0) (Sqrt (Mul (Int 2) (Mul (Add (Pos (Neg (Log (Var 3)))) Ln2) (Div (Int 1) (Var 2)))))) (Add (Mul (Var 1) (Mul (Add (Pos (Neg (Log (Var 3)))) Ln2) (Div (Int 1) (Var 2)))) (Div (Square (Var 0)) (Mul (Int 2) (Var 1)))))).
Definition subexponential_radius_both_events :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) Ln2) (Int 0))) (Int 0) (Select (LessEqual (Mul (Mul (Int 2) (Mul (Add (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) Ln2) (Div (Int 1) (Var 2)))) (Square (Var 1))) (Square (Var 0))) (Mul (Var 0) (Sqrt (Mul (Int 2) (Mul (Add (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) Ln2) (Div (Int 1) (Var 2)))))) (Add (Mul (Var 1) (Mul (Add (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) Ln2) (Div (Int 1) (Var 2)))) (Div (Square (Var 0)) (Mul (Int 2) (Var 1)))))).
Definition subexponential_radius_log_upper :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Pos (Neg (Var 3))) (Int 0))) (Int 0) (Select (LessEqual (Mul (Mul (Int 2) (Mul (Pos (Neg (Var 3))) (Div (Int 1) (Var 2)))) (Square (Var 1))) (Square (Var 0))) (Mul (Var 0) (Sqrt (Mul (Int 2) (Mul (Pos (Neg (Var 3))) (Div (Int 1) (Var 2)))))) (Add (Mul (Var 1) (Mul (Pos (Neg (Var 3))) (Div (Int 1) (Var 2)))) (Div (Square (Var 0)) (Mul (Int 2) (Var 1)))))).
Definition subexponential_radius_log_upper_events :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Int 0))) (Int 0) (Select (LessEqual (Mul (Mul (Int 2) (Mul (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2)))) (Square (Var 1))) (Square (Var 0))) (Mul (Var 0) (Sqrt (Mul (Int 2) (Mul (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2)))))) (Add (Mul (Var 1) (Mul (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2)))) (Div (Square (Var 0)) (Mul (Int 2) (Var 1)))))).
Definition subexponential_radius_log_lower :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Pos (Neg (Var 3))) (Int 0))) (Int 0) (Select (LessEqual (Mul (Mul (Int 2) (Mul (Pos (Neg (Var 3))) (Div (Int 1) (Var 2)))) (Square (Var 1))) (Square (Var 0))) (Mul (Var 0) (Sqrt (Mul (Int 2) (Mul (Pos (Neg (Var 3))) (Div (Int 1) (Var 2)))))) (Add (Mul (Var 1) (Mul (Pos (Neg (Var 3))) (Div (Int 1) (Var 2)))) (Div (Square (Var 0)) (Mul (Int 2) (Var 1)))))).
Definition subexponential_radius_log_lower_events :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Int 0))) (Int 0) (Select (LessEqual (Mul (Mul (Int 2) (Mul (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2)))) (Square (Var 1))) (Square (Var 0))) (Mul (Var 0) (Sqrt (Mul (Int 2) (Mul (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2)))))) (Add (Mul (Var 1) (Mul (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2)))) (Div (Square (Var 0)) (Mul (Int 2) (Var 1)))))).
Definition subexponential_radius_log_both :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Pos (Neg (Var 3))) Ln2) (Int 0))) (Int 0) (Select (LessEqual (Mul (Mul (Int 2) (Mul (Add (Pos (Neg (Var 3))) Ln2) (Div (Int 1) (Var 2)))) (Square (Var 1))) (Square (Var 0))) (Mul (Var 0) (Sqrt (Mul (Int 2) (Mul (Add (Pos (Neg (Var 3))) Ln2) (Div (Int 1) (Var 2)))))) (Add (Mul (Var 1) (Mul (Add (Pos (Neg (Var 3))) Ln2) (Div (Int 1) (Var 2)))) (Div (Square (Var 0)) (Mul (Int 2) (Var 1)))))).
Definition subexponential_radius_log_both_events :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) Ln2) (Int 0))) (Int 0) (Select (LessEqual (Mul (Mul (Int 2) (Mul (Add (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) Ln2) (Div (Int 1) (Var 2)))) (Square (Var 1))) (Square (Var 0))) (Mul (Var 0) (Sqrt (Mul (Int 2) (Mul (Add (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) Ln2) (Div (Int 1) (Var 2)))))) (Add (Mul (Var 1) (Mul (Add (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) Ln2) (Div (Int 1) (Var 2)))) (Div (Square (Var 0)) (Mul (Int 2) (Var 1)))))).
Definition subexponential_radius_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 0) (Var 1)) ::
    (LessEqual (Int 1) (Var 2)) :: nil;
  branches :=
    subexponential_radius_upper ::
    subexponential_radius_upper_events ::
    subexponential_radius_lower ::
    subexponential_radius_lower_events ::
    subexponential_radius_both ::
    subexponential_radius_both_events ::
    subexponential_radius_log_upper ::
    subexponential_radius_log_upper_events ::
    subexponential_radius_log_lower ::
    subexponential_radius_log_lower_events ::
    subexponential_radius_log_both ::
    subexponential_radius_log_both_events :: nil |}.

(* 0:nu 1:alpha 2:epsilon 3:side *)
Definition subexponential_rate_upper :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (LessEqual (Var 0) (Int 0)) Infinity (Mul (Div (Div (Var 2) (Max (Square (Var 0)) (Mul (Var 1) (Var 2)))) (Int 2)) (Pos (Sub (Mul (Int 2) (Var 2)) (Min (Var 2) (Mul (Square (Var 0)) (Div (Var 2) (Max (Square (Var 0)) (Mul (Var 1) (Var 2))))))))))).
Definition subexponential_rate_lower :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (LessEqual (Var 0) (Int 0)) Infinity (Mul (Div (Div (Var 2) (Max (Square (Var 0)) (Mul (Var 1) (Var 2)))) (Int 2)) (Pos (Sub (Mul (Int 2) (Var 2)) (Min (Var 2) (Mul (Square (Var 0)) (Div (Var 2) (Max (Square (Var 0)) (Mul (Var 1) (Var 2))))))))))).
Definition subexponential_rate_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 0) (Var 1)) ::
    (LessEqual (Int 0) (Var 2)) :: nil;
  branches :=
    subexponential_rate_upper ::
    subexponential_rate_lower :: nil |}.

(* 0:nu 1:alpha 2:epsilon 3:delta 4:is_logarithm 5:events 6:side *)
Definition subexponential_sample_size_upper :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Pos (Neg (Log (Var 3)))) (Mul (Div (Div (Var 2) (Max (Square (Var 0)) (Mul (Var 1) (Var 2)))) (Int 2)) (Pos (Sub (Mul (Int 2) (Var 2)) (Min (Var 2) (Mul (Square (Var 0)) (Div (Var 2) (Max (Square (Var 0)) (Mul (Var 1) (Var 2)))))))))))).
Definition subexponential_sample_size_upper_events :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Mul (Div (Div (Var 2) (Max (Square (Var 0)) (Mul (Var 1) (Var 2)))) (Int 2)) (Pos (Sub (Mul (Int 2) (Var 2)) (Min (Var 2) (Mul (Square (Var 0)) (Div (Var 2) (Max (Square (Var 0)) (Mul (Var 1) (Var 2)))))))))))).
Definition subexponential_sample_size_lower :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Pos (Neg (Log (Var 3)))) (Mul (Div (Div (Var 2) (Max (Square (Var 0)) (Mul (Var 1) (Var 2)))) (Int 2)) (Pos (Sub (Mul (Int 2) (Var 2)) (Min (Var 2) (Mul (Square (Var 0)) (Div (Var 2) (Max (Square (Var 0)) (Mul (Var 1) (Var 2)))))))))))).
Definition subexponential_sample_size_lower_events :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Mul (Div (Div (Var 2) (Max (Square (Var 0)) (Mul (Var 1) (Var 2)))) (Int 2)) (Pos (Sub (Mul (Int 2) (Var 2)) (Min (Var 2) (Mul (Square (Var 0)) (Div (Var 2) (Max (Square (Var 0)) (Mul (Var 1) (Var 2)))))))))))).
Definition subexponential_sample_size_both :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Add (Pos (Neg (Log (Var 3)))) Ln2) (Mul (Div (Div (Var 2) (Max (Square (Var 0)) (Mul (Var 1) (Var 2)))) (Int 2)) (Pos (Sub (Mul (Int 2) (Var 2)) (Min (Var 2) (Mul (Square (Var 0)) (Div (Var 2) (Max (Square (Var 0)) (Mul (Var 1) (Var 2)))))))))))).
Definition subexponential_sample_size_both_events :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Add (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) Ln2) (Mul (Div (Div (Var 2) (Max (Square (Var 0)) (Mul (Var 1) (Var 2)))) (Int 2)) (Pos (Sub (Mul (Int 2) (Var 2)) (Min (Var 2) (Mul (Square (Var 0)) (Div (Var 2) (Max (Square (Var 0)) (Mul (Var 1) (Var 2)))))))))))).
Definition subexponential_sample_size_log_upper :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Pos (Neg (Var 3))) (Mul (Div (Div (Var 2) (Max (Square (Var 0)) (Mul (Var 1) (Var 2)))) (Int 2)) (Pos (Sub (Mul (Int 2) (Var 2)) (Min (Var 2) (Mul (Square (Var 0)) (Div (Var 2) (Max (Square (Var 0)) (Mul (Var 1) (Var 2)))))))))))).
Definition subexponential_sample_size_log_upper_events :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Mul (Div (Div (Var 2) (Max (Square (Var 0)) (Mul (Var 1) (Var 2)))) (Int 2)) (Pos (Sub (Mul (Int 2) (Var 2)) (Min (Var 2) (Mul (Square (Var 0)) (Div (Var 2) (Max (Square (Var 0)) (Mul (Var 1) (Var 2)))))))))))).
Definition subexponential_sample_size_log_lower :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Pos (Neg (Var 3))) (Mul (Div (Div (Var 2) (Max (Square (Var 0)) (Mul (Var 1) (Var 2)))) (Int 2)) (Pos (Sub (Mul (Int 2) (Var 2)) (Min (Var 2) (Mul (Square (Var 0)) (Div (Var 2) (Max (Square (Var 0)) (Mul (Var 1) (Var 2)))))))))))).
Definition subexponential_sample_size_log_lower_events :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Mul (Div (Div (Var 2) (Max (Square (Var 0)) (Mul (Var 1) (Var 2)))) (Int 2)) (Pos (Sub (Mul (Int 2) (Var 2)) (Min (Var 2) (Mul (Square (Var 0)) (Div (Var 2) (Max (Square (Var 0)) (Mul (Var 1) (Var 2)))))))))))).
Definition subexponential_sample_size_log_both :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Add (Pos (Neg (Var 3))) Ln2) (Mul (Div (Div (Var 2) (Max (Square (Var 0)) (Mul (Var 1) (Var 2)))) (Int 2)) (Pos (Sub (Mul (Int 2) (Var 2)) (Min (Var 2) (Mul (Square (Var 0)) (Div (Var 2) (Max (Square (Var 0)) (Mul (Var 1) (Var 2)))))))))))).
Definition subexponential_sample_size_log_both_events :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Add (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) Ln2) (Mul (Div (Div (Var 2) (Max (Square (Var 0)) (Mul (Var 1) (Var 2)))) (Int 2)) (Pos (Sub (Mul (Int 2) (Var 2)) (Min (Var 2) (Mul (Square (Var 0)) (Div (Var 2) (Max (Square (Var 0)) (Mul (Var 1) (Var 2)))))))))))).
Definition subexponential_sample_size_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 0) (Var 1)) ::
    (Less (Int 0) (Var 2)) :: nil;
  branches :=
    subexponential_sample_size_upper ::
    subexponential_sample_size_upper_events ::
    subexponential_sample_size_lower ::
    subexponential_sample_size_lower_events ::
    subexponential_sample_size_both ::
    subexponential_sample_size_both_events ::
    subexponential_sample_size_log_upper ::
    subexponential_sample_size_log_upper_events ::
    subexponential_sample_size_log_lower ::
    subexponential_sample_size_log_lower_events ::
    subexponential_sample_size_log_both ::
    subexponential_sample_size_log_both_events :: nil |}.

(* 0:nu 1:alpha 2:n 3:delta 4:is_logarithm 5:events 6:side *)
Definition subexponential_sum_radius_upper :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Pos (Neg (Log (Var 3)))) (Int 0))) (Int 0) (Mul (Var 2) (Select (LessEqual (Mul (Mul (Int 2) (Mul (Pos (Neg (Log (Var 3)))) (Div (Int 1) (Var 2)))) (Square (Var 1))) (Square (Var 0))) (Mul (Var 0) (Sqrt (Mul (Int 2) (Mul (Pos (Neg (Log (Var 3)))) (Div (Int 1) (Var 2)))))) (Add (Mul (Var 1) (Mul (Pos (Neg (Log (Var 3)))) (Div (Int 1) (Var 2)))) (Div (Square (Var 0)) (Mul (Int 2) (Var 1))))))).
Definition subexponential_sum_radius_upper_events :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Int 0))) (Int 0) (Mul (Var 2) (Select (LessEqual (Mul (Mul (Int 2) (Mul (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2)))) (Square (Var 1))) (Square (Var 0))) (Mul (Var 0) (Sqrt (Mul (Int 2) (Mul (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2)))))) (Add (Mul (Var 1) (Mul (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2)))) (Div (Square (Var 0)) (Mul (Int 2) (Var 1))))))).
Definition subexponential_sum_radius_lower :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Pos (Neg (Log (Var 3)))) (Int 0))) (Int 0) (Mul (Var 2) (Select (LessEqual (Mul (Mul (Int 2) (Mul (Pos (Neg (Log (Var 3)))) (Div (Int 1) (Var 2)))) (Square (Var 1))) (Square (Var 0))) (Mul (Var 0) (Sqrt (Mul (Int 2) (Mul (Pos (Neg (Log (Var 3)))) (Div (Int 1) (Var 2)))))) (Add (Mul (Var 1) (Mul (Pos (Neg (Log (Var 3)))) (Div (Int 1) (Var 2)))) (Div (Square (Var 0)) (Mul (Int 2) (Var 1))))))).
Definition subexponential_sum_radius_lower_events :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Int 0))) (Int 0) (Mul (Var 2) (Select (LessEqual (Mul (Mul (Int 2) (Mul (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2)))) (Square (Var 1))) (Square (Var 0))) (Mul (Var 0) (Sqrt (Mul (Int 2) (Mul (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2)))))) (Add (Mul (Var 1) (Mul (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2)))) (Div (Square (Var 0)) (Mul (Int 2) (Var 1))))))).
Definition subexponential_sum_radius_both :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Pos (Neg (Log (Var 3)))) Ln2) (Int 0))) (Int 0) (Mul (Var 2) (Select (LessEqual (Mul (Mul (Int 2) (Mul (Add (Pos (Neg (Log (Var 3)))) Ln2) (Div (Int 1) (Var 2)))) (Square (Var 1))) (Square (Var 0))) (Mul (Var 0) (Sqrt (Mul (Int 2) (Mul (Add (Pos (Neg (Log (Var 3)))) Ln2) (Div (Int 1) (Var 2)))))) (Add (Mul (Var 1) (Mul (Add (Pos (Neg (Log (Var 3)))) Ln2) (Div (Int 1) (Var 2)))) (Div (Square (Var 0)) (Mul (Int 2) (Var 1))))))).
Definition subexponential_sum_radius_both_events :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) Ln2) (Int 0))) (Int 0) (Mul (Var 2) (Select (LessEqual (Mul (Mul (Int 2) (Mul (Add (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) Ln2) (Div (Int 1) (Var 2)))) (Square (Var 1))) (Square (Var 0))) (Mul (Var 0) (Sqrt (Mul (Int 2) (Mul (Add (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) Ln2) (Div (Int 1) (Var 2)))))) (Add (Mul (Var 1) (Mul (Add (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) Ln2) (Div (Int 1) (Var 2)))) (Div (Square (Var 0)) (Mul (Int 2) (Var 1))))))).
Definition subexponential_sum_radius_log_upper :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Pos (Neg (Var 3))) (Int 0))) (Int 0) (Mul (Var 2) (Select (LessEqual (Mul (Mul (Int 2) (Mul (Pos (Neg (Var 3))) (Div (Int 1) (Var 2)))) (Square (Var 1))) (Square (Var 0))) (Mul (Var 0) (Sqrt (Mul (Int 2) (Mul (Pos (Neg (Var 3))) (Div (Int 1) (Var 2)))))) (Add (Mul (Var 1) (Mul (Pos (Neg (Var 3))) (Div (Int 1) (Var 2)))) (Div (Square (Var 0)) (Mul (Int 2) (Var 1))))))).
Definition subexponential_sum_radius_log_upper_events :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Int 0))) (Int 0) (Mul (Var 2) (Select (LessEqual (Mul (Mul (Int 2) (Mul (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2)))) (Square (Var 1))) (Square (Var 0))) (Mul (Var 0) (Sqrt (Mul (Int 2) (Mul (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2)))))) (Add (Mul (Var 1) (Mul (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2)))) (Div (Square (Var 0)) (Mul (Int 2) (Var 1))))))).
Definition subexponential_sum_radius_log_lower :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Pos (Neg (Var 3))) (Int 0))) (Int 0) (Mul (Var 2) (Select (LessEqual (Mul (Mul (Int 2) (Mul (Pos (Neg (Var 3))) (Div (Int 1) (Var 2)))) (Square (Var 1))) (Square (Var 0))) (Mul (Var 0) (Sqrt (Mul (Int 2) (Mul (Pos (Neg (Var 3))) (Div (Int 1) (Var 2)))))) (Add (Mul (Var 1) (Mul (Pos (Neg (Var 3))) (Div (Int 1) (Var 2)))) (Div (Square (Var 0)) (Mul (Int 2) (Var 1))))))).
Definition subexponential_sum_radius_log_lower_events :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Int 0))) (Int 0) (Mul (Var 2) (Select (LessEqual (Mul (Mul (Int 2) (Mul (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2)))) (Square (Var 1))) (Square (Var 0))) (Mul (Var 0) (Sqrt (Mul (Int 2) (Mul (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2)))))) (Add (Mul (Var 1) (Mul (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2)))) (Div (Square (Var 0)) (Mul (Int 2) (Var 1))))))).
Definition subexponential_sum_radius_log_both :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Pos (Neg (Var 3))) Ln2) (Int 0))) (Int 0) (Mul (Var 2) (Select (LessEqual (Mul (Mul (Int 2) (Mul (Add (Pos (Neg (Var 3))) Ln2) (Div (Int 1) (Var 2)))) (Square (Var 1))) (Square (Var 0))) (Mul (Var 0) (Sqrt (Mul (Int 2) (Mul (Add (Pos (Neg (Var 3))) Ln2) (Div (Int 1) (Var 2)))))) (Add (Mul (Var 1) (Mul (Add (Pos (Neg (Var 3))) Ln2) (Div (Int 1) (Var 2)))) (Div (Square (Var 0)) (Mul (Int 2) (Var 1))))))).
Definition subexponential_sum_radius_log_both_events :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) Ln2) (Int 0))) (Int 0) (Mul (Var 2) (Select (LessEqual (Mul (Mul (Int 2) (Mul (Add (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) Ln2) (Div (Int 1) (Var 2)))) (Square (Var 1))) (Square (Var 0))) (Mul (Var 0) (Sqrt (Mul (Int 2) (Mul (Add (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) Ln2) (Div (Int 1) (Var 2)))))) (Add (Mul (Var 1) (Mul (Add (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) Ln2) (Div (Int 1) (Var 2)))) (Div (Square (Var 0)) (Mul (Int 2) (Var 1))))))).
Definition subexponential_sum_radius_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 0) (Var 1)) ::
    (LessEqual (Int 1) (Var 2)) :: nil;
  branches :=
    subexponential_sum_radius_upper ::
    subexponential_sum_radius_upper_events ::
    subexponential_sum_radius_lower ::
    subexponential_sum_radius_lower_events ::
    subexponential_sum_radius_both ::
    subexponential_sum_radius_both_events ::
    subexponential_sum_radius_log_upper ::
    subexponential_sum_radius_log_upper_events ::
    subexponential_sum_radius_log_lower ::
    subexponential_sum_radius_log_lower_events ::
    subexponential_sum_radius_log_both ::
    subexponential_sum_radius_log_both_events :: nil |}.

(* 0:nu 1:alpha 2:n 3:epsilon 4:side 5:events *)
Definition subexponential_sum_tail_upper :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Neg (Mul (Var 2) (Mul (Div (Div (Div (Pos (Var 3)) (Var 2)) (Max (Square (Var 0)) (Mul (Var 1) (Div (Pos (Var 3)) (Var 2))))) (Int 2)) (Pos (Sub (Mul (Int 2) (Div (Pos (Var 3)) (Var 2))) (Min (Div (Pos (Var 3)) (Var 2)) (Mul (Square (Var 0)) (Div (Div (Pos (Var 3)) (Var 2)) (Max (Square (Var 0)) (Mul (Var 1) (Div (Pos (Var 3)) (Var 2)))))))))))))))).
Definition subexponential_sum_tail_upper_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 2) (Mul (Div (Div (Div (Pos (Var 3)) (Var 2)) (Max (Square (Var 0)) (Mul (Var 1) (Div (Pos (Var 3)) (Var 2))))) (Int 2)) (Pos (Sub (Mul (Int 2) (Div (Pos (Var 3)) (Var 2))) (Min (Div (Pos (Var 3)) (Var 2)) (Mul (Square (Var 0)) (Div (Div (Pos (Var 3)) (Var 2)) (Max (Square (Var 0)) (Mul (Var 1) (Div (Pos (Var 3)) (Var 2)))))))))))) (Pos (Log (Var 5)))))))).
Definition subexponential_sum_tail_lower :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Neg (Mul (Var 2) (Mul (Div (Div (Div (Pos (Var 3)) (Var 2)) (Max (Square (Var 0)) (Mul (Var 1) (Div (Pos (Var 3)) (Var 2))))) (Int 2)) (Pos (Sub (Mul (Int 2) (Div (Pos (Var 3)) (Var 2))) (Min (Div (Pos (Var 3)) (Var 2)) (Mul (Square (Var 0)) (Div (Div (Pos (Var 3)) (Var 2)) (Max (Square (Var 0)) (Mul (Var 1) (Div (Pos (Var 3)) (Var 2)))))))))))))))).
Definition subexponential_sum_tail_lower_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 2) (Mul (Div (Div (Div (Pos (Var 3)) (Var 2)) (Max (Square (Var 0)) (Mul (Var 1) (Div (Pos (Var 3)) (Var 2))))) (Int 2)) (Pos (Sub (Mul (Int 2) (Div (Pos (Var 3)) (Var 2))) (Min (Div (Pos (Var 3)) (Var 2)) (Mul (Square (Var 0)) (Div (Div (Pos (Var 3)) (Var 2)) (Max (Square (Var 0)) (Mul (Var 1) (Div (Pos (Var 3)) (Var 2)))))))))))) (Pos (Log (Var 5)))))))).
Definition subexponential_sum_tail_both :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 2) (Mul (Div (Div (Div (Pos (Var 3)) (Var 2)) (Max (Square (Var 0)) (Mul (Var 1) (Div (Pos (Var 3)) (Var 2))))) (Int 2)) (Pos (Sub (Mul (Int 2) (Div (Pos (Var 3)) (Var 2))) (Min (Div (Pos (Var 3)) (Var 2)) (Mul (Square (Var 0)) (Div (Div (Pos (Var 3)) (Var 2)) (Max (Square (Var 0)) (Mul (Var 1) (Div (Pos (Var 3)) (Var 2)))))))))))) Ln2))))).
Definition subexponential_sum_tail_both_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Add (Add (Neg (Mul (Var 2) (Mul (Div (Div (Div (Pos (Var 3)) (Var 2)) (Max (Square (Var 0)) (Mul (Var 1) (Div (Pos (Var 3)) (Var 2))))) (Int 2)) (Pos (Sub (Mul (Int 2) (Div (Pos (Var 3)) (Var 2))) (Min (Div (Pos (Var 3)) (Var 2)) (Mul (Square (Var 0)) (Div (Div (Pos (Var 3)) (Var 2)) (Max (Square (Var 0)) (Mul (Var 1) (Div (Pos (Var 3)) (Var 2)))))))))))) Ln2) (Pos (Log (Var 5)))))))).
Definition subexponential_sum_tail_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 0) (Var 1)) ::
    (LessEqual (Int 1) (Var 2)) :: nil;
  branches :=
    subexponential_sum_tail_upper ::
    subexponential_sum_tail_upper_events ::
    subexponential_sum_tail_lower ::
    subexponential_sum_tail_lower_events ::
    subexponential_sum_tail_both ::
    subexponential_sum_tail_both_events :: nil |}.

(* 0:nu 1:alpha 2:n 3:epsilon 4:side 5:events *)
Definition subexponential_tail_upper :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Neg (Mul (Var 2) (Mul (Div (Div (Pos (Var 3)) (Max (Square (Var 0)) (Mul (Var 1) (Pos (Var 3))))) (Int 2)) (Pos (Sub (Mul (Int 2) (Pos (Var 3))) (Min (Pos (Var 3)) (Mul (Square (Var 0)) (Div (Pos (Var 3)) (Max (Square (Var 0)) (Mul (Var 1) (Pos (Var 3)))))))))))))))).
Definition subexponential_tail_upper_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 2) (Mul (Div (Div (Pos (Var 3)) (Max (Square (Var 0)) (Mul (Var 1) (Pos (Var 3))))) (Int 2)) (Pos (Sub (Mul (Int 2) (Pos (Var 3))) (Min (Pos (Var 3)) (Mul (Square (Var 0)) (Div (Pos (Var 3)) (Max (Square (Var 0)) (Mul (Var 1) (Pos (Var 3)))))))))))) (Pos (Log (Var 5)))))))).
Definition subexponential_tail_lower :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Neg (Mul (Var 2) (Mul (Div (Div (Pos (Var 3)) (Max (Square (Var 0)) (Mul (Var 1) (Pos (Var 3))))) (Int 2)) (Pos (Sub (Mul (Int 2) (Pos (Var 3))) (Min (Pos (Var 3)) (Mul (Square (Var 0)) (Div (Pos (Var 3)) (Max (Square (Var 0)) (Mul (Var 1) (Pos (Var 3)))))))))))))))).
Definition subexponential_tail_lower_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 2) (Mul (Div (Div (Pos (Var 3)) (Max (Square (Var 0)) (Mul (Var 1) (Pos (Var 3))))) (Int 2)) (Pos (Sub (Mul (Int 2) (Pos (Var 3))) (Min (Pos (Var 3)) (Mul (Square (Var 0)) (Div (Pos (Var 3)) (Max (Square (Var 0)) (Mul (Var 1) (Pos (Var 3)))))))))))) (Pos (Log (Var 5)))))))).
Definition subexponential_tail_both :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 2) (Mul (Div (Div (Pos (Var 3)) (Max (Square (Var 0)) (Mul (Var 1) (Pos (Var 3))))) (Int 2)) (Pos (Sub (Mul (Int 2) (Pos (Var 3))) (Min (Pos (Var 3)) (Mul (Square (Var 0)) (Div (Pos (Var 3)) (Max (Square (Var 0)) (Mul (Var 1) (Pos (Var 3)))))))))))) Ln2))))).
Definition subexponential_tail_both_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Add (Add (Neg (Mul (Var 2) (Mul (Div (Div (Pos (Var 3)) (Max (Square (Var 0)) (Mul (Var 1) (Pos (Var 3))))) (Int 2)) (Pos (Sub (Mul (Int 2) (Pos (Var 3))) (Min (Pos (Var 3)) (Mul (Square (Var 0)) (Div (Pos (Var 3)) (Max (Square (Var 0)) (Mul (Var 1) (Pos (Var 3)))))))))))) Ln2) (Pos (Log (Var 5)))))))).
Definition subexponential_tail_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 0) (Var 1)) ::
    (LessEqual (Int 1) (Var 2)) :: nil;
  branches :=
    subexponential_tail_upper ::
    subexponential_tail_upper_events ::
    subexponential_tail_lower ::
    subexponential_tail_lower_events ::
    subexponential_tail_both ::
    subexponential_tail_both_events :: nil |}.
