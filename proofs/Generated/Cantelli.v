(* Generated from the C++ formulas by lib/coq_export. Do not edit. *)
From Coq Require Import ZArith.
From Tailbound Require Import Formula.Syntax.
Local Open Scope list_scope.

(* 0:variance *)
Definition cantelli_constant :=
  (LessEqual (Var 0) (Int 0)).

(* 0:variance 1:n 2:epsilon *)
Definition cantelli_bound :=
  (Div (Var 0) (Add (Var 0) (Mul (Var 1) (Square (Var 2))))).

(* 0:variance 1:n 2:delta *)
Definition cantelli_radius_part :=
  (Sqrt (Div (Mul (Var 0) (Pos (Sub (Int 1) (Var 2)))) (Mul (Var 1) (Var 2)))).

(* 0:variance 1:epsilon 2:delta *)
Definition cantelli_size :=
  (Div (Mul (Var 0) (Pos (Sub (Int 1) (Var 2)))) (Mul (Var 2) (Square (Var 1)))).
Definition cantelli_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) :: nil;
  branches := nil |}.

(* 0:variance 1:n 2:epsilon 3:side 4:events *)
Definition cantelli_log_tail_upper :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (LessEqual (Var 0) (Int 0)) (Neg Infinity) (Min (Int 0) (Log (Div (Var 0) (Add (Var 0) (Mul (Var 1) (Square (Pos (Var 2)))))))))).
Definition cantelli_log_tail_upper_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (LessEqual (Var 0) (Int 0)) (Neg Infinity) (Min (Int 0) (Log (Mul (Var 4) (Div (Var 0) (Add (Var 0) (Mul (Var 1) (Square (Pos (Var 2))))))))))).
Definition cantelli_log_tail_lower :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (LessEqual (Var 0) (Int 0)) (Neg Infinity) (Min (Int 0) (Log (Div (Var 0) (Add (Var 0) (Mul (Var 1) (Square (Pos (Var 2)))))))))).
Definition cantelli_log_tail_lower_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (LessEqual (Var 0) (Int 0)) (Neg Infinity) (Min (Int 0) (Log (Mul (Var 4) (Div (Var 0) (Add (Var 0) (Mul (Var 1) (Square (Pos (Var 2))))))))))).
Definition cantelli_log_tail_both :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (LessEqual (Var 0) (Int 0)) (Neg Infinity) (Min (Int 0) (Log (Mul (Int 2) (Div (Var 0) (Add (Var 0) (Mul (Var 1) (Square (Pos (Var 2))))))))))).
Definition cantelli_log_tail_both_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (LessEqual (Var 0) (Int 0)) (Neg Infinity) (Min (Int 0) (Log (Mul (Var 4) (Mul (Int 2) (Div (Var 0) (Add (Var 0) (Mul (Var 1) (Square (Pos (Var 2)))))))))))).
Definition cantelli_log_tail_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 1) (Var 1)) :: nil;
  branches :=
    cantelli_log_tail_upper ::
    cantelli_log_tail_upper_events ::
    cantelli_log_tail_lower ::
    cantelli_log_tail_lower_events ::
    cantelli_log_tail_both ::
    cantelli_log_tail_both_events :: nil |}.

(* 0:variance 1:n 2:delta 3:is_logarithm 4:events 5:side *)
Definition cantelli_radius_upper :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Sqrt (Div (Mul (Var 0) (Pos (Sub (Int 1) (Pos (Var 2))))) (Mul (Var 1) (Pos (Var 2)))))).
Definition cantelli_radius_upper_events :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Sqrt (Div (Mul (Var 0) (Pos (Sub (Int 1) (Div (Pos (Var 2)) (Var 4))))) (Mul (Var 1) (Div (Pos (Var 2)) (Var 4)))))).
Definition cantelli_radius_lower :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Sqrt (Div (Mul (Var 0) (Pos (Sub (Int 1) (Pos (Var 2))))) (Mul (Var 1) (Pos (Var 2)))))).
Definition cantelli_radius_lower_events :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Sqrt (Div (Mul (Var 0) (Pos (Sub (Int 1) (Div (Pos (Var 2)) (Var 4))))) (Mul (Var 1) (Div (Pos (Var 2)) (Var 4)))))).
Definition cantelli_radius_both :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Sqrt (Div (Mul (Var 0) (Pos (Sub (Int 1) (Div (Pos (Var 2)) (Int 2))))) (Mul (Var 1) (Div (Pos (Var 2)) (Int 2)))))).
Definition cantelli_radius_both_events :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Sqrt (Div (Mul (Var 0) (Pos (Sub (Int 1) (Div (Div (Pos (Var 2)) (Var 4)) (Int 2))))) (Mul (Var 1) (Div (Div (Pos (Var 2)) (Var 4)) (Int 2)))))).
Definition cantelli_radius_log_upper :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Sqrt (Div (Mul (Var 0) (Pos (Sub (Int 1) (Exp (Var 2))))) (Mul (Var 1) (Exp (Var 2)))))).
Definition cantelli_radius_log_upper_events :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Sqrt (Div (Mul (Var 0) (Pos (Sub (Int 1) (Div (Exp (Var 2)) (Var 4))))) (Mul (Var 1) (Div (Exp (Var 2)) (Var 4)))))).
Definition cantelli_radius_log_lower :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Sqrt (Div (Mul (Var 0) (Pos (Sub (Int 1) (Exp (Var 2))))) (Mul (Var 1) (Exp (Var 2)))))).
Definition cantelli_radius_log_lower_events :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Sqrt (Div (Mul (Var 0) (Pos (Sub (Int 1) (Div (Exp (Var 2)) (Var 4))))) (Mul (Var 1) (Div (Exp (Var 2)) (Var 4)))))).
Definition cantelli_radius_log_both :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Sqrt (Div (Mul (Var 0) (Pos (Sub (Int 1) (Div (Exp (Var 2)) (Int 2))))) (Mul (Var 1) (Div (Exp (Var 2)) (Int 2)))))).
Definition cantelli_radius_log_both_events :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Sqrt (Div (Mul (Var 0) (Pos (Sub (Int 1) (Div (Div (Exp (Var 2)) (Var 4)) (Int 2))))) (Mul (Var 1) (Div (Div (Exp (Var 2)) (Var 4)) (Int 2)))))).
Definition cantelli_radius_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 1) (Var 1)) :: nil;
  branches :=
    cantelli_radius_upper ::
    cantelli_radius_upper_events ::
    cantelli_radius_lower ::
    cantelli_radius_lower_events ::
    cantelli_radius_both ::
    cantelli_radius_both_events ::
    cantelli_radius_log_upper ::
    cantelli_radius_log_upper_events ::
    cantelli_radius_log_lower ::
    cantelli_radius_log_lower_events ::
    cantelli_radius_log_both ::
    cantelli_radius_log_both_events :: nil |}.

(* 0:variance 1:epsilon 2:delta 3:is_logarithm 4:events 5:side *)
Definition cantelli_sample_size_upper :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Mul (Var 0) (Pos (Sub (Int 1) (Pos (Var 2))))) (Mul (Pos (Var 2)) (Square (Var 1)))))).
Definition cantelli_sample_size_upper_events :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Mul (Var 0) (Pos (Sub (Int 1) (Div (Pos (Var 2)) (Var 4))))) (Mul (Div (Pos (Var 2)) (Var 4)) (Square (Var 1)))))).
Definition cantelli_sample_size_lower :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Mul (Var 0) (Pos (Sub (Int 1) (Pos (Var 2))))) (Mul (Pos (Var 2)) (Square (Var 1)))))).
Definition cantelli_sample_size_lower_events :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Mul (Var 0) (Pos (Sub (Int 1) (Div (Pos (Var 2)) (Var 4))))) (Mul (Div (Pos (Var 2)) (Var 4)) (Square (Var 1)))))).
Definition cantelli_sample_size_both :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Mul (Var 0) (Pos (Sub (Int 1) (Div (Pos (Var 2)) (Int 2))))) (Mul (Div (Pos (Var 2)) (Int 2)) (Square (Var 1)))))).
Definition cantelli_sample_size_both_events :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Mul (Var 0) (Pos (Sub (Int 1) (Div (Div (Pos (Var 2)) (Var 4)) (Int 2))))) (Mul (Div (Div (Pos (Var 2)) (Var 4)) (Int 2)) (Square (Var 1)))))).
Definition cantelli_sample_size_log_upper :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Mul (Var 0) (Pos (Sub (Int 1) (Exp (Var 2))))) (Mul (Exp (Var 2)) (Square (Var 1)))))).
Definition cantelli_sample_size_log_upper_events :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Mul (Var 0) (Pos (Sub (Int 1) (Div (Exp (Var 2)) (Var 4))))) (Mul (Div (Exp (Var 2)) (Var 4)) (Square (Var 1)))))).
Definition cantelli_sample_size_log_lower :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Mul (Var 0) (Pos (Sub (Int 1) (Exp (Var 2))))) (Mul (Exp (Var 2)) (Square (Var 1)))))).
Definition cantelli_sample_size_log_lower_events :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Mul (Var 0) (Pos (Sub (Int 1) (Div (Exp (Var 2)) (Var 4))))) (Mul (Div (Exp (Var 2)) (Var 4)) (Square (Var 1)))))).
Definition cantelli_sample_size_log_both :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Mul (Var 0) (Pos (Sub (Int 1) (Div (Exp (Var 2)) (Int 2))))) (Mul (Div (Exp (Var 2)) (Int 2)) (Square (Var 1)))))).
Definition cantelli_sample_size_log_both_events :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Mul (Var 0) (Pos (Sub (Int 1) (Div (Div (Exp (Var 2)) (Var 4)) (Int 2))))) (Mul (Div (Div (Exp (Var 2)) (Var 4)) (Int 2)) (Square (Var 1)))))).
Definition cantelli_sample_size_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (Less (Int 0) (Var 1)) :: nil;
  branches :=
    cantelli_sample_size_upper ::
    cantelli_sample_size_upper_events ::
    cantelli_sample_size_lower ::
    cantelli_sample_size_lower_events ::
    cantelli_sample_size_both ::
    cantelli_sample_size_both_events ::
    cantelli_sample_size_log_upper ::
    cantelli_sample_size_log_upper_events ::
    cantelli_sample_size_log_lower ::
    cantelli_sample_size_log_lower_events ::
    cantelli_sample_size_log_both ::
    cantelli_sample_size_log_both_events :: nil |}.

(* 0:variance 1:n 2:delta 3:is_logarithm 4:events 5:side *)
Definition cantelli_sum_radius_upper :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Select (Less (Sqrt (Div (Mul (Var 0) (Pos (Sub (Int 1) (Pos (Var 2))))) (Mul (Var 1) (Pos (Var 2))))) Infinity) (Mul (Var 1) (Sqrt (Div (Mul (Var 0) (Pos (Sub (Int 1) (Pos (Var 2))))) (Mul (Var 1) (Pos (Var 2)))))) Infinity)).
Definition cantelli_sum_radius_upper_events :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Select (Less (Sqrt (Div (Mul (Var 0) (Pos (Sub (Int 1) (Div (Pos (Var 2)) (Var 4))))) (Mul (Var 1) (Div (Pos (Var 2)) (Var 4))))) Infinity) (Mul (Var 1) (Sqrt (Div (Mul (Var 0) (Pos (Sub (Int 1) (Div (Pos (Var 2)) (Var 4))))) (Mul (Var 1) (Div (Pos (Var 2)) (Var 4)))))) Infinity)).
Definition cantelli_sum_radius_lower :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Select (Less (Sqrt (Div (Mul (Var 0) (Pos (Sub (Int 1) (Pos (Var 2))))) (Mul (Var 1) (Pos (Var 2))))) Infinity) (Mul (Var 1) (Sqrt (Div (Mul (Var 0) (Pos (Sub (Int 1) (Pos (Var 2))))) (Mul (Var 1) (Pos (Var 2)))))) Infinity)).
Definition cantelli_sum_radius_lower_events :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Select (Less (Sqrt (Div (Mul (Var 0) (Pos (Sub (Int 1) (Div (Pos (Var 2)) (Var 4))))) (Mul (Var 1) (Div (Pos (Var 2)) (Var 4))))) Infinity) (Mul (Var 1) (Sqrt (Div (Mul (Var 0) (Pos (Sub (Int 1) (Div (Pos (Var 2)) (Var 4))))) (Mul (Var 1) (Div (Pos (Var 2)) (Var 4)))))) Infinity)).
Definition cantelli_sum_radius_both :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Select (Less (Sqrt (Div (Mul (Var 0) (Pos (Sub (Int 1) (Div (Pos (Var 2)) (Int 2))))) (Mul (Var 1) (Div (Pos (Var 2)) (Int 2))))) Infinity) (Mul (Var 1) (Sqrt (Div (Mul (Var 0) (Pos (Sub (Int 1) (Div (Pos (Var 2)) (Int 2))))) (Mul (Var 1) (Div (Pos (Var 2)) (Int 2)))))) Infinity)).
Definition cantelli_sum_radius_both_events :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Select (Less (Sqrt (Div (Mul (Var 0) (Pos (Sub (Int 1) (Div (Div (Pos (Var 2)) (Var 4)) (Int 2))))) (Mul (Var 1) (Div (Div (Pos (Var 2)) (Var 4)) (Int 2))))) Infinity) (Mul (Var 1) (Sqrt (Div (Mul (Var 0) (Pos (Sub (Int 1) (Div (Div (Pos (Var 2)) (Var 4)) (Int 2))))) (Mul (Var 1) (Div (Div (Pos (Var 2)) (Var 4)) (Int 2)))))) Infinity)).
Definition cantelli_sum_radius_log_upper :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Select (Less (Sqrt (Div (Mul (Var 0) (Pos (Sub (Int 1) (Exp (Var 2))))) (Mul (Var 1) (Exp (Var 2))))) Infinity) (Mul (Var 1) (Sqrt (Div (Mul (Var 0) (Pos (Sub (Int 1) (Exp (Var 2))))) (Mul (Var 1) (Exp (Var 2)))))) Infinity)).
Definition cantelli_sum_radius_log_upper_events :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Select (Less (Sqrt (Div (Mul (Var 0) (Pos (Sub (Int 1) (Div (Exp (Var 2)) (Var 4))))) (Mul (Var 1) (Div (Exp (Var 2)) (Var 4))))) Infinity) (Mul (Var 1) (Sqrt (Div (Mul (Var 0) (Pos (Sub (Int 1) (Div (Exp (Var 2)) (Var 4))))) (Mul (Var 1) (Div (Exp (Var 2)) (Var 4)))))) Infinity)).
Definition cantelli_sum_radius_log_lower :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Select (Less (Sqrt (Div (Mul (Var 0) (Pos (Sub (Int 1) (Exp (Var 2))))) (Mul (Var 1) (Exp (Var 2))))) Infinity) (Mul (Var 1) (Sqrt (Div (Mul (Var 0) (Pos (Sub (Int 1) (Exp (Var 2))))) (Mul (Var 1) (Exp (Var 2)))))) Infinity)).
Definition cantelli_sum_radius_log_lower_events :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Select (Less (Sqrt (Div (Mul (Var 0) (Pos (Sub (Int 1) (Div (Exp (Var 2)) (Var 4))))) (Mul (Var 1) (Div (Exp (Var 2)) (Var 4))))) Infinity) (Mul (Var 1) (Sqrt (Div (Mul (Var 0) (Pos (Sub (Int 1) (Div (Exp (Var 2)) (Var 4))))) (Mul (Var 1) (Div (Exp (Var 2)) (Var 4)))))) Infinity)).
Definition cantelli_sum_radius_log_both :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Select (Less (Sqrt (Div (Mul (Var 0) (Pos (Sub (Int 1) (Div (Exp (Var 2)) (Int 2))))) (Mul (Var 1) (Div (Exp (Var 2)) (Int 2))))) Infinity) (Mul (Var 1) (Sqrt (Div (Mul (Var 0) (Pos (Sub (Int 1) (Div (Exp (Var 2)) (Int 2))))) (Mul (Var 1) (Div (Exp (Var 2)) (Int 2)))))) Infinity)).
Definition cantelli_sum_radius_log_both_events :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Select (Less (Sqrt (Div (Mul (Var 0) (Pos (Sub (Int 1) (Div (Div (Exp (Var 2)) (Var 4)) (Int 2))))) (Mul (Var 1) (Div (Div (Exp (Var 2)) (Var 4)) (Int 2))))) Infinity) (Mul (Var 1) (Sqrt (Div (Mul (Var 0) (Pos (Sub (Int 1) (Div (Div (Exp (Var 2)) (Var 4)) (Int 2))))) (Mul (Var 1) (Div (Div (Exp (Var 2)) (Var 4)) (Int 2)))))) Infinity)).
Definition cantelli_sum_radius_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 1) (Var 1)) :: nil;
  branches :=
    cantelli_sum_radius_upper ::
    cantelli_sum_radius_upper_events ::
    cantelli_sum_radius_lower ::
    cantelli_sum_radius_lower_events ::
    cantelli_sum_radius_both ::
    cantelli_sum_radius_both_events ::
    cantelli_sum_radius_log_upper ::
    cantelli_sum_radius_log_upper_events ::
    cantelli_sum_radius_log_lower ::
    cantelli_sum_radius_log_lower_events ::
    cantelli_sum_radius_log_both ::
    cantelli_sum_radius_log_both_events :: nil |}.

(* 0:variance 1:n 2:epsilon 3:side 4:events *)
Definition cantelli_sum_tail_upper :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Div (Var 0) (Add (Var 0) (Mul (Var 1) (Square (Div (Pos (Var 2)) (Var 1))))))))).
Definition cantelli_sum_tail_upper_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Mul (Var 4) (Div (Var 0) (Add (Var 0) (Mul (Var 1) (Square (Div (Pos (Var 2)) (Var 1)))))))))).
Definition cantelli_sum_tail_lower :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Div (Var 0) (Add (Var 0) (Mul (Var 1) (Square (Div (Pos (Var 2)) (Var 1))))))))).
Definition cantelli_sum_tail_lower_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Mul (Var 4) (Div (Var 0) (Add (Var 0) (Mul (Var 1) (Square (Div (Pos (Var 2)) (Var 1)))))))))).
Definition cantelli_sum_tail_both :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Mul (Int 2) (Div (Var 0) (Add (Var 0) (Mul (Var 1) (Square (Div (Pos (Var 2)) (Var 1)))))))))).
Definition cantelli_sum_tail_both_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Mul (Var 4) (Mul (Int 2) (Div (Var 0) (Add (Var 0) (Mul (Var 1) (Square (Div (Pos (Var 2)) (Var 1))))))))))).
Definition cantelli_sum_tail_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 1) (Var 1)) :: nil;
  branches :=
    cantelli_sum_tail_upper ::
    cantelli_sum_tail_upper_events ::
    cantelli_sum_tail_lower ::
    cantelli_sum_tail_lower_events ::
    cantelli_sum_tail_both ::
    cantelli_sum_tail_both_events :: nil |}.

(* 0:variance 1:n 2:epsilon 3:side 4:events *)
Definition cantelli_tail_upper :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Div (Var 0) (Add (Var 0) (Mul (Var 1) (Square (Pos (Var 2))))))))).
Definition cantelli_tail_upper_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Mul (Var 4) (Div (Var 0) (Add (Var 0) (Mul (Var 1) (Square (Pos (Var 2)))))))))).
Definition cantelli_tail_lower :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Div (Var 0) (Add (Var 0) (Mul (Var 1) (Square (Pos (Var 2))))))))).
Definition cantelli_tail_lower_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Mul (Var 4) (Div (Var 0) (Add (Var 0) (Mul (Var 1) (Square (Pos (Var 2)))))))))).
Definition cantelli_tail_both :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Mul (Int 2) (Div (Var 0) (Add (Var 0) (Mul (Var 1) (Square (Pos (Var 2)))))))))).
Definition cantelli_tail_both_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Mul (Var 4) (Mul (Int 2) (Div (Var 0) (Add (Var 0) (Mul (Var 1) (Square (Pos (Var 2))))))))))).
Definition cantelli_tail_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 1) (Var 1)) :: nil;
  branches :=
    cantelli_tail_upper ::
    cantelli_tail_upper_events ::
    cantelli_tail_lower ::
    cantelli_tail_lower_events ::
    cantelli_tail_both ::
    cantelli_tail_both_events :: nil |}.
