(* Generated from the C++ formulas by lib/coq_export. Do not edit. *)
From Coq Require Import ZArith.
From Tailbound Require Import Formula.Syntax.
Local Open Scope list_scope.

(* 0:variance *)
Definition chebyshev_constant :=
  (LessEqual (Var 0) (Int 0)).

(* 0:variance 1:n 2:epsilon *)
Definition chebyshev_bound :=
  (Div (Var 0) (Mul (Var 1) (Square (Var 2)))).

(* 0:variance 1:n 2:delta *)
Definition chebyshev_radius_part :=
  (Sqrt (Div (Var 0) (Mul (Var 1) (Var 2)))).

(* 0:variance 1:epsilon 2:delta *)
Definition chebyshev_size :=
  (Div (Var 0) (Mul (Var 2) (Square (Var 1)))).
Definition chebyshev_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) :: nil;
  branches := nil |}.

(* 0:variance 1:n 2:epsilon 3:side 4:events *)
Definition chebyshev_log_tail_upper :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (LessEqual (Var 0) (Int 0)) (Neg Infinity) (Min (Int 0) (Log (Div (Var 0) (Mul (Var 1) (Square (Pos (Var 2))))))))).
Definition chebyshev_log_tail_upper_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (LessEqual (Var 0) (Int 0)) (Neg Infinity) (Min (Int 0) (Log (Mul (Var 4) (Div (Var 0) (Mul (Var 1) (Square (Pos (Var 2)))))))))).
Definition chebyshev_log_tail_lower :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (LessEqual (Var 0) (Int 0)) (Neg Infinity) (Min (Int 0) (Log (Div (Var 0) (Mul (Var 1) (Square (Pos (Var 2))))))))).
Definition chebyshev_log_tail_lower_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (LessEqual (Var 0) (Int 0)) (Neg Infinity) (Min (Int 0) (Log (Mul (Var 4) (Div (Var 0) (Mul (Var 1) (Square (Pos (Var 2)))))))))).
Definition chebyshev_log_tail_both :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (LessEqual (Var 0) (Int 0)) (Neg Infinity) (Min (Int 0) (Log (Div (Var 0) (Mul (Var 1) (Square (Pos (Var 2))))))))).
Definition chebyshev_log_tail_both_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (LessEqual (Var 0) (Int 0)) (Neg Infinity) (Min (Int 0) (Log (Mul (Var 4) (Div (Var 0) (Mul (Var 1) (Square (Pos (Var 2)))))))))).
Definition chebyshev_log_tail_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 1) (Var 1)) :: nil;
  branches :=
    chebyshev_log_tail_upper ::
    chebyshev_log_tail_upper_events ::
    chebyshev_log_tail_lower ::
    chebyshev_log_tail_lower_events ::
    chebyshev_log_tail_both ::
    chebyshev_log_tail_both_events :: nil |}.

(* 0:variance 1:n 2:delta 3:is_logarithm 4:events 5:side *)
Definition chebyshev_radius_upper :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Sqrt (Div (Var 0) (Mul (Var 1) (Pos (Var 2)))))).
Definition chebyshev_radius_upper_events :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Sqrt (Div (Var 0) (Mul (Var 1) (Div (Pos (Var 2)) (Var 4)))))).
Definition chebyshev_radius_lower :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Sqrt (Div (Var 0) (Mul (Var 1) (Pos (Var 2)))))).
Definition chebyshev_radius_lower_events :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Sqrt (Div (Var 0) (Mul (Var 1) (Div (Pos (Var 2)) (Var 4)))))).
Definition chebyshev_radius_both :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Sqrt (Div (Var 0) (Mul (Var 1) (Pos (Var 2)))))).
Definition chebyshev_radius_both_events :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Sqrt (Div (Var 0) (Mul (Var 1) (Div (Pos (Var 2)) (Var 4)))))).
Definition chebyshev_radius_log_upper :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Sqrt (Div (Var 0) (Mul (Var 1) (Exp (Var 2)))))).
Definition chebyshev_radius_log_upper_events :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Sqrt (Div (Var 0) (Mul (Var 1) (Div (Exp (Var 2)) (Var 4)))))).
Definition chebyshev_radius_log_lower :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Sqrt (Div (Var 0) (Mul (Var 1) (Exp (Var 2)))))).
Definition chebyshev_radius_log_lower_events :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Sqrt (Div (Var 0) (Mul (Var 1) (Div (Exp (Var 2)) (Var 4)))))).
Definition chebyshev_radius_log_both :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Sqrt (Div (Var 0) (Mul (Var 1) (Exp (Var 2)))))).
Definition chebyshev_radius_log_both_events :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Sqrt (Div (Var 0) (Mul (Var 1) (Div (Exp (Var 2)) (Var 4)))))).
Definition chebyshev_radius_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 1) (Var 1)) :: nil;
  branches :=
    chebyshev_radius_upper ::
    chebyshev_radius_upper_events ::
    chebyshev_radius_lower ::
    chebyshev_radius_lower_events ::
    chebyshev_radius_both ::
    chebyshev_radius_both_events ::
    chebyshev_radius_log_upper ::
    chebyshev_radius_log_upper_events ::
    chebyshev_radius_log_lower ::
    chebyshev_radius_log_lower_events ::
    chebyshev_radius_log_both ::
    chebyshev_radius_log_both_events :: nil |}.

(* 0:variance 1:epsilon 2:delta 3:is_logarithm 4:events 5:side *)
Definition chebyshev_sample_size_upper :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Var 0) (Mul (Pos (Var 2)) (Square (Var 1)))))).
Definition chebyshev_sample_size_upper_events :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Var 0) (Mul (Div (Pos (Var 2)) (Var 4)) (Square (Var 1)))))).
Definition chebyshev_sample_size_lower :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Var 0) (Mul (Pos (Var 2)) (Square (Var 1)))))).
Definition chebyshev_sample_size_lower_events :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Var 0) (Mul (Div (Pos (Var 2)) (Var 4)) (Square (Var 1)))))).
Definition chebyshev_sample_size_both :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Var 0) (Mul (Pos (Var 2)) (Square (Var 1)))))).
Definition chebyshev_sample_size_both_events :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Var 0) (Mul (Div (Pos (Var 2)) (Var 4)) (Square (Var 1)))))).
Definition chebyshev_sample_size_log_upper :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Var 0) (Mul (Exp (Var 2)) (Square (Var 1)))))).
Definition chebyshev_sample_size_log_upper_events :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Var 0) (Mul (Div (Exp (Var 2)) (Var 4)) (Square (Var 1)))))).
Definition chebyshev_sample_size_log_lower :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Var 0) (Mul (Exp (Var 2)) (Square (Var 1)))))).
Definition chebyshev_sample_size_log_lower_events :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Var 0) (Mul (Div (Exp (Var 2)) (Var 4)) (Square (Var 1)))))).
Definition chebyshev_sample_size_log_both :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Var 0) (Mul (Exp (Var 2)) (Square (Var 1)))))).
Definition chebyshev_sample_size_log_both_events :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Var 0) (Mul (Div (Exp (Var 2)) (Var 4)) (Square (Var 1)))))).
Definition chebyshev_sample_size_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (Less (Int 0) (Var 1)) :: nil;
  branches :=
    chebyshev_sample_size_upper ::
    chebyshev_sample_size_upper_events ::
    chebyshev_sample_size_lower ::
    chebyshev_sample_size_lower_events ::
    chebyshev_sample_size_both ::
    chebyshev_sample_size_both_events ::
    chebyshev_sample_size_log_upper ::
    chebyshev_sample_size_log_upper_events ::
    chebyshev_sample_size_log_lower ::
    chebyshev_sample_size_log_lower_events ::
    chebyshev_sample_size_log_both ::
    chebyshev_sample_size_log_both_events :: nil |}.

(* 0:variance 1:n 2:delta 3:is_logarithm 4:events 5:side *)
Definition chebyshev_sum_radius_upper :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Select (Less (Sqrt (Div (Var 0) (Mul (Var 1) (Pos (Var 2))))) Infinity) (Mul (Var 1) (Sqrt (Div (Var 0) (Mul (Var 1) (Pos (Var 2)))))) Infinity)).
Definition chebyshev_sum_radius_upper_events :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Select (Less (Sqrt (Div (Var 0) (Mul (Var 1) (Div (Pos (Var 2)) (Var 4))))) Infinity) (Mul (Var 1) (Sqrt (Div (Var 0) (Mul (Var 1) (Div (Pos (Var 2)) (Var 4)))))) Infinity)).
Definition chebyshev_sum_radius_lower :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Select (Less (Sqrt (Div (Var 0) (Mul (Var 1) (Pos (Var 2))))) Infinity) (Mul (Var 1) (Sqrt (Div (Var 0) (Mul (Var 1) (Pos (Var 2)))))) Infinity)).
Definition chebyshev_sum_radius_lower_events :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Select (Less (Sqrt (Div (Var 0) (Mul (Var 1) (Div (Pos (Var 2)) (Var 4))))) Infinity) (Mul (Var 1) (Sqrt (Div (Var 0) (Mul (Var 1) (Div (Pos (Var 2)) (Var 4)))))) Infinity)).
Definition chebyshev_sum_radius_both :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Select (Less (Sqrt (Div (Var 0) (Mul (Var 1) (Pos (Var 2))))) Infinity) (Mul (Var 1) (Sqrt (Div (Var 0) (Mul (Var 1) (Pos (Var 2)))))) Infinity)).
Definition chebyshev_sum_radius_both_events :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Select (Less (Sqrt (Div (Var 0) (Mul (Var 1) (Div (Pos (Var 2)) (Var 4))))) Infinity) (Mul (Var 1) (Sqrt (Div (Var 0) (Mul (Var 1) (Div (Pos (Var 2)) (Var 4)))))) Infinity)).
Definition chebyshev_sum_radius_log_upper :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Select (Less (Sqrt (Div (Var 0) (Mul (Var 1) (Exp (Var 2))))) Infinity) (Mul (Var 1) (Sqrt (Div (Var 0) (Mul (Var 1) (Exp (Var 2)))))) Infinity)).
Definition chebyshev_sum_radius_log_upper_events :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Select (Less (Sqrt (Div (Var 0) (Mul (Var 1) (Div (Exp (Var 2)) (Var 4))))) Infinity) (Mul (Var 1) (Sqrt (Div (Var 0) (Mul (Var 1) (Div (Exp (Var 2)) (Var 4)))))) Infinity)).
Definition chebyshev_sum_radius_log_lower :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Select (Less (Sqrt (Div (Var 0) (Mul (Var 1) (Exp (Var 2))))) Infinity) (Mul (Var 1) (Sqrt (Div (Var 0) (Mul (Var 1) (Exp (Var 2)))))) Infinity)).
Definition chebyshev_sum_radius_log_lower_events :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Select (Less (Sqrt (Div (Var 0) (Mul (Var 1) (Div (Exp (Var 2)) (Var 4))))) Infinity) (Mul (Var 1) (Sqrt (Div (Var 0) (Mul (Var 1) (Div (Exp (Var 2)) (Var 4)))))) Infinity)).
Definition chebyshev_sum_radius_log_both :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Select (Less (Sqrt (Div (Var 0) (Mul (Var 1) (Exp (Var 2))))) Infinity) (Mul (Var 1) (Sqrt (Div (Var 0) (Mul (Var 1) (Exp (Var 2)))))) Infinity)).
Definition chebyshev_sum_radius_log_both_events :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Select (Less (Sqrt (Div (Var 0) (Mul (Var 1) (Div (Exp (Var 2)) (Var 4))))) Infinity) (Mul (Var 1) (Sqrt (Div (Var 0) (Mul (Var 1) (Div (Exp (Var 2)) (Var 4)))))) Infinity)).
Definition chebyshev_sum_radius_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 1) (Var 1)) :: nil;
  branches :=
    chebyshev_sum_radius_upper ::
    chebyshev_sum_radius_upper_events ::
    chebyshev_sum_radius_lower ::
    chebyshev_sum_radius_lower_events ::
    chebyshev_sum_radius_both ::
    chebyshev_sum_radius_both_events ::
    chebyshev_sum_radius_log_upper ::
    chebyshev_sum_radius_log_upper_events ::
    chebyshev_sum_radius_log_lower ::
    chebyshev_sum_radius_log_lower_events ::
    chebyshev_sum_radius_log_both ::
    chebyshev_sum_radius_log_both_events :: nil |}.

(* 0:variance 1:n 2:epsilon 3:side 4:events *)
Definition chebyshev_sum_tail_upper :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Div (Var 0) (Mul (Var 1) (Square (Div (Pos (Var 2)) (Var 1)))))))).
Definition chebyshev_sum_tail_upper_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Mul (Var 4) (Div (Var 0) (Mul (Var 1) (Square (Div (Pos (Var 2)) (Var 1))))))))).
Definition chebyshev_sum_tail_lower :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Div (Var 0) (Mul (Var 1) (Square (Div (Pos (Var 2)) (Var 1)))))))).
Definition chebyshev_sum_tail_lower_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Mul (Var 4) (Div (Var 0) (Mul (Var 1) (Square (Div (Pos (Var 2)) (Var 1))))))))).
Definition chebyshev_sum_tail_both :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Div (Var 0) (Mul (Var 1) (Square (Div (Pos (Var 2)) (Var 1)))))))).
Definition chebyshev_sum_tail_both_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Mul (Var 4) (Div (Var 0) (Mul (Var 1) (Square (Div (Pos (Var 2)) (Var 1))))))))).
Definition chebyshev_sum_tail_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 1) (Var 1)) :: nil;
  branches :=
    chebyshev_sum_tail_upper ::
    chebyshev_sum_tail_upper_events ::
    chebyshev_sum_tail_lower ::
    chebyshev_sum_tail_lower_events ::
    chebyshev_sum_tail_both ::
    chebyshev_sum_tail_both_events :: nil |}.

(* 0:variance 1:n 2:epsilon 3:side 4:events *)
Definition chebyshev_tail_upper :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Div (Var 0) (Mul (Var 1) (Square (Pos (Var 2)))))))).
Definition chebyshev_tail_upper_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Mul (Var 4) (Div (Var 0) (Mul (Var 1) (Square (Pos (Var 2))))))))).
Definition chebyshev_tail_lower :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Div (Var 0) (Mul (Var 1) (Square (Pos (Var 2)))))))).
Definition chebyshev_tail_lower_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Mul (Var 4) (Div (Var 0) (Mul (Var 1) (Square (Pos (Var 2))))))))).
Definition chebyshev_tail_both :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Div (Var 0) (Mul (Var 1) (Square (Pos (Var 2)))))))).
Definition chebyshev_tail_both_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Mul (Var 4) (Div (Var 0) (Mul (Var 1) (Square (Pos (Var 2))))))))).
Definition chebyshev_tail_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 1) (Var 1)) :: nil;
  branches :=
    chebyshev_tail_upper ::
    chebyshev_tail_upper_events ::
    chebyshev_tail_lower ::
    chebyshev_tail_lower_events ::
    chebyshev_tail_both ::
    chebyshev_tail_both_events :: nil |}.

(* 0:variance 1:n *)
Definition sample_mean_variance :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Var 0) (Var 1))).
Definition sample_mean_variance_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 1) (Var 1)) :: nil;
  branches :=
    sample_mean_variance :: nil |}.
