(* Generated from the C++ formulas by lib/coq_export. Do not edit. *)
From Coq Require Import ZArith.
From Tailbound Require Import Formula.Syntax.
Local Open Scope list_scope.

(* 0:sigma *)
Definition gaussian_constant :=
  (LessEqual (Var 0) (Int 0)).

(* 0:sigma 1:n 2:epsilon *)
Definition gaussian_log_bound :=
  (Neg (Neg (LogNormalTail (Mul (Div (Var 2) (Var 0)) (Sqrt (Var 1)))))).

(* 0:sigma 1:n 2:log_inverse_delta *)
Definition gaussian_radius_part :=
  (Mul (Div (Var 0) (Sqrt (Var 1))) (Select (LessEqual (Var 2) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Var 2) Infinity))).

(* 0:sigma 1:epsilon 2:log_inverse_delta *)
Definition gaussian_size :=
  (Square (Mul (Div (Var 0) (Var 1)) (Select (LessEqual (Var 2) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Var 2) Infinity)))).
Definition gaussian_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) :: nil;
  branches := nil |}.

(* 0:sigma 1:n 2:epsilon 3:side 4:events *)
Definition gaussian_log_tail_upper :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (LessEqual (Var 0) (Int 0)) (Neg Infinity) (Min (Int 0) (Neg (Neg (LogNormalTail (Mul (Div (Pos (Var 2)) (Var 0)) (Sqrt (Var 1))))))))).
Definition gaussian_log_tail_upper_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (LessEqual (Var 0) (Int 0)) (Neg Infinity) (Min (Int 0) (Add (Neg (Neg (LogNormalTail (Mul (Div (Pos (Var 2)) (Var 0)) (Sqrt (Var 1)))))) (Pos (Log (Var 4))))))).
Definition gaussian_log_tail_lower :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (LessEqual (Var 0) (Int 0)) (Neg Infinity) (Min (Int 0) (Neg (Neg (LogNormalTail (Mul (Div (Pos (Var 2)) (Var 0)) (Sqrt (Var 1))))))))).
Definition gaussian_log_tail_lower_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (LessEqual (Var 0) (Int 0)) (Neg Infinity) (Min (Int 0) (Add (Neg (Neg (LogNormalTail (Mul (Div (Pos (Var 2)) (Var 0)) (Sqrt (Var 1)))))) (Pos (Log (Var 4))))))).
Definition gaussian_log_tail_both :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (LessEqual (Var 0) (Int 0)) (Neg Infinity) (Min (Int 0) (Add (Neg (Neg (LogNormalTail (Mul (Div (Pos (Var 2)) (Var 0)) (Sqrt (Var 1)))))) Ln2)))).
Definition gaussian_log_tail_both_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (LessEqual (Var 0) (Int 0)) (Neg Infinity) (Min (Int 0) (Add (Add (Neg (Neg (LogNormalTail (Mul (Div (Pos (Var 2)) (Var 0)) (Sqrt (Var 1)))))) Ln2) (Pos (Log (Var 4))))))).
Definition gaussian_log_tail_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 1) (Var 1)) :: nil;
  branches :=
    gaussian_log_tail_upper ::
    gaussian_log_tail_upper_events ::
    gaussian_log_tail_lower ::
    gaussian_log_tail_lower_events ::
    gaussian_log_tail_both ::
    gaussian_log_tail_both_events :: nil |}.

(* 0:sigma 1:n 2:delta 3:is_logarithm 4:events 5:side *)
Definition gaussian_radius_upper :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Mul (Div (Var 0) (Sqrt (Var 1))) (Select (LessEqual (Pos (Neg (Log (Var 2)))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Pos (Neg (Log (Var 2)))) Infinity)))).
Definition gaussian_radius_upper_events :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Mul (Div (Var 0) (Sqrt (Var 1))) (Select (LessEqual (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Infinity)))).
Definition gaussian_radius_lower :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Mul (Div (Var 0) (Sqrt (Var 1))) (Select (LessEqual (Pos (Neg (Log (Var 2)))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Pos (Neg (Log (Var 2)))) Infinity)))).
Definition gaussian_radius_lower_events :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Mul (Div (Var 0) (Sqrt (Var 1))) (Select (LessEqual (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Infinity)))).
Definition gaussian_radius_both :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Mul (Div (Var 0) (Sqrt (Var 1))) (Select (LessEqual (Add (Pos (Neg (Log (Var 2)))) Ln2) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Add (Pos (Neg (Log (Var 2)))) Ln2) Infinity)))).
Definition gaussian_radius_both_events :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Mul (Div (Var 0) (Sqrt (Var 1))) (Select (LessEqual (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) Infinity)))).
Definition gaussian_radius_log_upper :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Mul (Div (Var 0) (Sqrt (Var 1))) (Select (LessEqual (Pos (Neg (Var 2))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Pos (Neg (Var 2))) Infinity)))).
Definition gaussian_radius_log_upper_events :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Mul (Div (Var 0) (Sqrt (Var 1))) (Select (LessEqual (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Infinity)))).
Definition gaussian_radius_log_lower :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Mul (Div (Var 0) (Sqrt (Var 1))) (Select (LessEqual (Pos (Neg (Var 2))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Pos (Neg (Var 2))) Infinity)))).
Definition gaussian_radius_log_lower_events :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Mul (Div (Var 0) (Sqrt (Var 1))) (Select (LessEqual (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Infinity)))).
Definition gaussian_radius_log_both :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Mul (Div (Var 0) (Sqrt (Var 1))) (Select (LessEqual (Add (Pos (Neg (Var 2))) Ln2) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Add (Pos (Neg (Var 2))) Ln2) Infinity)))).
Definition gaussian_radius_log_both_events :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Mul (Div (Var 0) (Sqrt (Var 1))) (Select (LessEqual (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) Infinity)))).
Definition gaussian_radius_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 1) (Var 1)) :: nil;
  branches :=
    gaussian_radius_upper ::
    gaussian_radius_upper_events ::
    gaussian_radius_lower ::
    gaussian_radius_lower_events ::
    gaussian_radius_both ::
    gaussian_radius_both_events ::
    gaussian_radius_log_upper ::
    gaussian_radius_log_upper_events ::
    gaussian_radius_log_lower ::
    gaussian_radius_log_lower_events ::
    gaussian_radius_log_both ::
    gaussian_radius_log_both_events :: nil |}.

(* 0:sigma 1:epsilon 2:delta 3:is_logarithm 4:events 5:side *)
Definition gaussian_sample_size_upper :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Square (Mul (Div (Var 0) (Var 1)) (Select (LessEqual (Pos (Neg (Log (Var 2)))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Pos (Neg (Log (Var 2)))) Infinity)))))).
Definition gaussian_sample_size_upper_events :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Square (Mul (Div (Var 0) (Var 1)) (Select (LessEqual (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Infinity)))))).
Definition gaussian_sample_size_lower :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Square (Mul (Div (Var 0) (Var 1)) (Select (LessEqual (Pos (Neg (Log (Var 2)))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Pos (Neg (Log (Var 2)))) Infinity)))))).
Definition gaussian_sample_size_lower_events :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Square (Mul (Div (Var 0) (Var 1)) (Select (LessEqual (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Infinity)))))).
Definition gaussian_sample_size_both :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Square (Mul (Div (Var 0) (Var 1)) (Select (LessEqual (Add (Pos (Neg (Log (Var 2)))) Ln2) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Add (Pos (Neg (Log (Var 2)))) Ln2) Infinity)))))).
Definition gaussian_sample_size_both_events :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Square (Mul (Div (Var 0) (Var 1)) (Select (LessEqual (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) Infinity)))))).
Definition gaussian_sample_size_log_upper :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Square (Mul (Div (Var 0) (Var 1)) (Select (LessEqual (Pos (Neg (Var 2))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Pos (Neg (Var 2))) Infinity)))))).
Definition gaussian_sample_size_log_upper_events :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Square (Mul (Div (Var 0) (Var 1)) (Select (LessEqual (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Infinity)))))).
Definition gaussian_sample_size_log_lower :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Square (Mul (Div (Var 0) (Var 1)) (Select (LessEqual (Pos (Neg (Var 2))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Pos (Neg (Var 2))) Infinity)))))).
Definition gaussian_sample_size_log_lower_events :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Square (Mul (Div (Var 0) (Var 1)) (Select (LessEqual (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Infinity)))))).
Definition gaussian_sample_size_log_both :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Square (Mul (Div (Var 0) (Var 1)) (Select (LessEqual (Add (Pos (Neg (Var 2))) Ln2) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Add (Pos (Neg (Var 2))) Ln2) Infinity)))))).
Definition gaussian_sample_size_log_both_events :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Square (Mul (Div (Var 0) (Var 1)) (Select (LessEqual (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) Infinity)))))).
Definition gaussian_sample_size_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (Less (Int 0) (Var 1)) :: nil;
  branches :=
    gaussian_sample_size_upper ::
    gaussian_sample_size_upper_events ::
    gaussian_sample_size_lower ::
    gaussian_sample_size_lower_events ::
    gaussian_sample_size_both ::
    gaussian_sample_size_both_events ::
    gaussian_sample_size_log_upper ::
    gaussian_sample_size_log_upper_events ::
    gaussian_sample_size_log_lower ::
    gaussian_sample_size_log_lower_events ::
    gaussian_sample_size_log_both ::
    gaussian_sample_size_log_both_events :: nil |}.

(* 0:sigma 1:n 2:delta 3:is_logarithm 4:events 5:side *)
Definition gaussian_sum_radius_upper :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Select (Less (Mul (Div (Var 0) (Sqrt (Var 1))) (Select (LessEqual (Pos (Neg (Log (Var 2)))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Pos (Neg (Log (Var 2)))) Infinity))) Infinity) (Mul (Var 1) (Mul (Div (Var 0) (Sqrt (Var 1))) (Select (LessEqual (Pos (Neg (Log (Var 2)))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Pos (Neg (Log (Var 2)))) Infinity)))) Infinity)).
Definition gaussian_sum_radius_upper_events :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Select (Less (Mul (Div (Var 0) (Sqrt (Var 1))) (Select (LessEqual (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Infinity))) Infinity) (Mul (Var 1) (Mul (Div (Var 0) (Sqrt (Var 1))) (Select (LessEqual (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Infinity)))) Infinity)).
Definition gaussian_sum_radius_lower :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Select (Less (Mul (Div (Var 0) (Sqrt (Var 1))) (Select (LessEqual (Pos (Neg (Log (Var 2)))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Pos (Neg (Log (Var 2)))) Infinity))) Infinity) (Mul (Var 1) (Mul (Div (Var 0) (Sqrt (Var 1))) (Select (LessEqual (Pos (Neg (Log (Var 2)))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Pos (Neg (Log (Var 2)))) Infinity)))) Infinity)).
Definition gaussian_sum_radius_lower_events :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Select (Less (Mul (Div (Var 0) (Sqrt (Var 1))) (Select (LessEqual (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Infinity))) Infinity) (Mul (Var 1) (Mul (Div (Var 0) (Sqrt (Var 1))) (Select (LessEqual (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Infinity)))) Infinity)).
Definition gaussian_sum_radius_both :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Select (Less (Mul (Div (Var 0) (Sqrt (Var 1))) (Select (LessEqual (Add (Pos (Neg (Log (Var 2)))) Ln2) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Add (Pos (Neg (Log (Var 2)))) Ln2) Infinity))) Infinity) (Mul (Var 1) (Mul (Div (Var 0) (Sqrt (Var 1))) (Select (LessEqual (Add (Pos (Neg (Log (Var 2)))) Ln2) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Add (Pos (Neg (Log (Var 2)))) Ln2) Infinity)))) Infinity)).
Definition gaussian_sum_radius_both_events :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Select (Less (Mul (Div (Var 0) (Sqrt (Var 1))) (Select (LessEqual (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) Infinity))) Infinity) (Mul (Var 1) (Mul (Div (Var 0) (Sqrt (Var 1))) (Select (LessEqual (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) Infinity)))) Infinity)).
Definition gaussian_sum_radius_log_upper :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Select (Less (Mul (Div (Var 0) (Sqrt (Var 1))) (Select (LessEqual (Pos (Neg (Var 2))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Pos (Neg (Var 2))) Infinity))) Infinity) (Mul (Var 1) (Mul (Div (Var 0) (Sqrt (Var 1))) (Select (LessEqual (Pos (Neg (Var 2))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Pos (Neg (Var 2))) Infinity)))) Infinity)).
Definition gaussian_sum_radius_log_upper_events :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Select (Less (Mul (Div (Var 0) (Sqrt (Var 1))) (Select (LessEqual (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Infinity))) Infinity) (Mul (Var 1) (Mul (Div (Var 0) (Sqrt (Var 1))) (Select (LessEqual (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Infinity)))) Infinity)).
Definition gaussian_sum_radius_log_lower :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Select (Less (Mul (Div (Var 0) (Sqrt (Var 1))) (Select (LessEqual (Pos (Neg (Var 2))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Pos (Neg (Var 2))) Infinity))) Infinity) (Mul (Var 1) (Mul (Div (Var 0) (Sqrt (Var 1))) (Select (LessEqual (Pos (Neg (Var 2))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Pos (Neg (Var 2))) Infinity)))) Infinity)).
Definition gaussian_sum_radius_log_lower_events :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Select (Less (Mul (Div (Var 0) (Sqrt (Var 1))) (Select (LessEqual (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Infinity))) Infinity) (Mul (Var 1) (Mul (Div (Var 0) (Sqrt (Var 1))) (Select (LessEqual (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Infinity)))) Infinity)).
Definition gaussian_sum_radius_log_both :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Select (Less (Mul (Div (Var 0) (Sqrt (Var 1))) (Select (LessEqual (Add (Pos (Neg (Var 2))) Ln2) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Add (Pos (Neg (Var 2))) Ln2) Infinity))) Infinity) (Mul (Var 1) (Mul (Div (Var 0) (Sqrt (Var 1))) (Select (LessEqual (Add (Pos (Neg (Var 2))) Ln2) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Add (Pos (Neg (Var 2))) Ln2) Infinity)))) Infinity)).
Definition gaussian_sum_radius_log_both_events :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Select (Less (Mul (Div (Var 0) (Sqrt (Var 1))) (Select (LessEqual (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) Infinity))) Infinity) (Mul (Var 1) (Mul (Div (Var 0) (Sqrt (Var 1))) (Select (LessEqual (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) Infinity)))) Infinity)).
Definition gaussian_sum_radius_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 1) (Var 1)) :: nil;
  branches :=
    gaussian_sum_radius_upper ::
    gaussian_sum_radius_upper_events ::
    gaussian_sum_radius_lower ::
    gaussian_sum_radius_lower_events ::
    gaussian_sum_radius_both ::
    gaussian_sum_radius_both_events ::
    gaussian_sum_radius_log_upper ::
    gaussian_sum_radius_log_upper_events ::
    gaussian_sum_radius_log_lower ::
    gaussian_sum_radius_log_lower_events ::
    gaussian_sum_radius_log_both ::
    gaussian_sum_radius_log_both_events :: nil |}.

(* 0:sigma 1:n 2:epsilon 3:side 4:events *)
Definition gaussian_sum_tail_upper :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Neg (Neg (LogNormalTail (Mul (Div (Div (Pos (Var 2)) (Var 1)) (Var 0)) (Sqrt (Var 1)))))))))).
Definition gaussian_sum_tail_upper_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Add (Neg (Neg (LogNormalTail (Mul (Div (Div (Pos (Var 2)) (Var 1)) (Var 0)) (Sqrt (Var 1)))))) (Pos (Log (Var 4)))))))).
Definition gaussian_sum_tail_lower :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Neg (Neg (LogNormalTail (Mul (Div (Div (Pos (Var 2)) (Var 1)) (Var 0)) (Sqrt (Var 1)))))))))).
Definition gaussian_sum_tail_lower_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Add (Neg (Neg (LogNormalTail (Mul (Div (Div (Pos (Var 2)) (Var 1)) (Var 0)) (Sqrt (Var 1)))))) (Pos (Log (Var 4)))))))).
Definition gaussian_sum_tail_both :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Add (Neg (Neg (LogNormalTail (Mul (Div (Div (Pos (Var 2)) (Var 1)) (Var 0)) (Sqrt (Var 1)))))) Ln2))))).
Definition gaussian_sum_tail_both_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Add (Add (Neg (Neg (LogNormalTail (Mul (Div (Div (Pos (Var 2)) (Var 1)) (Var 0)) (Sqrt (Var 1)))))) Ln2) (Pos (Log (Var 4)))))))).
Definition gaussian_sum_tail_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 1) (Var 1)) :: nil;
  branches :=
    gaussian_sum_tail_upper ::
    gaussian_sum_tail_upper_events ::
    gaussian_sum_tail_lower ::
    gaussian_sum_tail_lower_events ::
    gaussian_sum_tail_both ::
    gaussian_sum_tail_both_events :: nil |}.

(* 0:sigma 1:n 2:epsilon 3:side 4:events *)
Definition gaussian_tail_upper :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Neg (Neg (LogNormalTail (Mul (Div (Pos (Var 2)) (Var 0)) (Sqrt (Var 1)))))))))).
Definition gaussian_tail_upper_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Add (Neg (Neg (LogNormalTail (Mul (Div (Pos (Var 2)) (Var 0)) (Sqrt (Var 1)))))) (Pos (Log (Var 4)))))))).
Definition gaussian_tail_lower :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Neg (Neg (LogNormalTail (Mul (Div (Pos (Var 2)) (Var 0)) (Sqrt (Var 1)))))))))).
Definition gaussian_tail_lower_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Add (Neg (Neg (LogNormalTail (Mul (Div (Pos (Var 2)) (Var 0)) (Sqrt (Var 1)))))) (Pos (Log (Var 4)))))))).
Definition gaussian_tail_both :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Add (Neg (Neg (LogNormalTail (Mul (Div (Pos (Var 2)) (Var 0)) (Sqrt (Var 1)))))) Ln2))))).
Definition gaussian_tail_both_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Add (Add (Neg (Neg (LogNormalTail (Mul (Div (Pos (Var 2)) (Var 0)) (Sqrt (Var 1)))))) Ln2) (Pos (Log (Var 4)))))))).
Definition gaussian_tail_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 1) (Var 1)) :: nil;
  branches :=
    gaussian_tail_upper ::
    gaussian_tail_upper_events ::
    gaussian_tail_lower ::
    gaussian_tail_lower_events ::
    gaussian_tail_both ::
    gaussian_tail_both_events :: nil |}.
