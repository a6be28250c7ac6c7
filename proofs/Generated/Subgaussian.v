(* Generated from the C++ formulas by lib/coq_export. Do not edit. *)
From Coq Require Import ZArith.
From Tailbound Require Import Formula.Syntax.
Local Open Scope list_scope.

(* 0:sigma *)
Definition subgaussian_constant :=
  (LessEqual (Var 0) (Int 0)).

(* 0:sigma 1:epsilon *)
Definition subgaussian_rate_part :=
  (Div (Square (Div (Var 1) (Var 0))) (Int 2)).

(* 0:sigma 1:level *)
Definition subgaussian_deviation :=
  (Mul (Var 0) (Sqrt (Mul (Int 2) (Var 1)))).
Definition subgaussian_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) :: nil;
  branches := nil |}.

(* 0:sigmas *)
Definition subgaussian_dependent_sum :=
  (Select (All 0 (LessEqual (Element 0) (Int 0))) (Int 0) (Sum 0 (Element 0))).
Definition subgaussian_dependent_sum_formula := {|
  domain :=
    (All 0 (LessEqual (Int 0) (Element 0))) :: nil;
  branches :=
    subgaussian_dependent_sum :: nil |}.

(* 0:sigmas *)
Definition subgaussian_independent_sum :=
  (Sqrt (Sum 0 (Square (Element 0)))).
Definition subgaussian_independent_sum_formula := {|
  domain :=
    (All 0 (LessEqual (Int 0) (Element 0))) :: nil;
  branches :=
    subgaussian_independent_sum :: nil |}.

(* 0:sigma 1:n 2:epsilon 3:side 4:events *)
Definition subgaussian_log_tail_upper :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (LessEqual (Var 0) (Int 0)) (Neg Infinity) (Min (Int 0) (Neg (Mul (Var 1) (Div (Square (Div (Pos (Var 2)) (Var 0))) (Int 2))))))).
Definition subgaussian_log_tail_upper_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (LessEqual (Var 0) (Int 0)) (Neg Infinity) (Min (Int 0) (Add (Neg (Mul (Var 1) (Div (Square (Div (Pos (Var 2)) (Var 0))) (Int 2)))) (Pos (Log (Var 4))))))).
Definition subgaussian_log_tail_lower :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (LessEqual (Var 0) (Int 0)) (Neg Infinity) (Min (Int 0) (Neg (Mul (Var 1) (Div (Square (Div (Pos (Var 2)) (Var 0))) (Int 2))))))).
Definition subgaussian_log_tail_lower_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (LessEqual (Var 0) (Int 0)) (Neg Infinity) (Min (Int 0) (Add (Neg (Mul (Var 1) (Div (Square (Div (Pos (Var 2)) (Var 0))) (Int 2)))) (Pos (Log (Var 4))))))).
Definition subgaussian_log_tail_both :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (LessEqual (Var 0) (Int 0)) (Neg Infinity) (Min (Int 0) (Add (Neg (Mul (Var 1) (Div (Square (Div (Pos (Var 2)) (Var 0))) (Int 2)))) Ln2)))).
Definition subgaussian_log_tail_both_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (LessEqual (Var 0) (Int 0)) (Neg Infinity) (Min (Int 0) (Add (Add (Neg (Mul (Var 1) (Div (Square (Div (Pos (Var 2)) (Var 0))) (Int 2)))) Ln2) (Pos (Log (Var 4))))))).
Definition subgaussian_log_tail_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 1) (Var 1)) :: nil;
  branches :=
    subgaussian_log_tail_upper ::
    subgaussian_log_tail_upper_events ::
    subgaussian_log_tail_lower ::
    subgaussian_log_tail_lower_events ::
    subgaussian_log_tail_both ::
    subgaussian_log_tail_both_events :: nil |}.

(* 0:scale *)
Definition subgaussian_of_tails :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Mul (Sqrt (Int 5)) (Var 0))).
Definition subgaussian_of_tails_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) :: nil;
  branches :=
    subgaussian_of_tails :: nil |}.

(* 0:sigma 1:n 2:delta 3:is_logarithm 4:events 5:side *)
Definition subgaussian_radius_upper :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Pos (Neg (Log (Var 2)))) (Int 0))) (Int 0) (Mul (Var 0) (Sqrt (Mul (Int 2) (Mul (Pos (Neg (Log (Var 2)))) (Div (Int 1) (Var 1))))))).
Definition subgaussian_radius_upper_events :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) (Int 0))) (Int 0) (Mul (Var 0) (Sqrt (Mul (Int 2) (Mul (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) (Div (Int 1) (Var 1))))))).
Definition subgaussian_radius_lower :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Pos (Neg (Log (Var 2)))) (Int 0))) (Int 0) (Mul (Var 0) (Sqrt (Mul (Int 2) (Mul (Pos (Neg (Log (Var 2)))) (Div (Int 1) (Var 1))))))).
Definition subgaussian_radius_lower_events :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) (Int 0))) (Int 0) (Mul (Var 0) (Sqrt (Mul (Int 2) (Mul (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) (Div (Int 1) (Var 1))))))).
Definition subgaussian_radius_both :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Pos (Neg (Log (Var 2)))) Ln2) (Int 0))) (Int 0) (Mul (Var 0) (Sqrt (Mul (Int 2) (Mul (Add (Pos (Neg (Log (Var 2)))) Ln2) (Div (Int 1) (Var 1))))))).
Definition subgaussian_radius_both_events :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) (Int 0))) (Int 0) (Mul (Var 0) (Sqrt (Mul (Int 2) (Mul (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) (Div (Int 1) (Var 1))))))).
Definition subgaussian_radius_log_upper :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Pos (Neg (Var 2))) (Int 0))) (Int 0) (Mul (Var 0) (Sqrt (Mul (Int 2) (Mul (Pos (Neg (Var 2))) (Div (Int 1) (Var 1))))))).
Definition subgaussian_radius_log_upper_events :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) (Int 0))) (Int 0) (Mul (Var 0) (Sqrt (Mul (Int 2) (Mul (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) (Div (Int 1) (Var 1))))))).
Definition subgaussian_radius_log_lower :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Pos (Neg (Var 2))) (Int 0))) (Int 0) (Mul (Var 0) (Sqrt (Mul (Int 2) (Mul (Pos (Neg (Var 2))) (Div (Int 1) (Var 1))))))).
Definition subgaussian_radius_log_lower_events :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) (Int 0))) (Int 0) (Mul (Var 0) (Sqrt (Mul (Int 2) (Mul (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) (Div (Int 1) (Var 1))))))).
Definition subgaussian_radius_log_both :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Pos (Neg (Var 2))) Ln2) (Int 0))) (Int 0) (Mul (Var 0) (Sqrt (Mul (Int 2) (Mul (Add (Pos (Neg (Var 2))) Ln2) (Div (Int 1) (Var 1))))))).
Definition subgaussian_radius_log_both_events :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) (Int 0))) (Int 0) (Mul (Var 0) (Sqrt (Mul (Int 2) (Mul (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) (Div (Int 1) (Var 1))))))).
Definition subgaussian_radius_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 1) (Var 1)) :: nil;
  branches :=
    subgaussian_radius_upper ::
    subgaussian_radius_upper_events ::
    subgaussian_radius_lower ::
    subgaussian_radius_lower_events ::
    subgaussian_radius_both ::
    subgaussian_radius_both_events ::
    subgaussian_radius_log_upper ::
    subgaussian_radius_log_upper_events ::
    subgaussian_radius_log_lower ::
    subgaussian_radius_log_lower_events ::
    subgaussian_radius_log_both ::
    subgaussian_radius_log_both_events :: nil |}.

(* 0:sigma 1:epsilon 2:side *)
Definition subgaussian_rate_upper :=
  (Select (LessEqual (Var 1) (Int 0)) (Int 0) (Select (LessEqual (Var 0) (Int 0)) Infinity (Div (Square (Div (Var 1) (Var 0))) (Int 2)))).
Definition subgaussian_rate_lower :=
  (Select (LessEqual (Var 1) (Int 0)) (Int 0) (Select (LessEqual (Var 0) (Int 0)) Infinity (Div (Square (Div (Var 1) (Var 0))) (Int 2)))).
Definition subgaussian_rate_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 0) (Var 1)) :: nil;
  branches :=
    subgaussian_rate_upper ::
    subgaussian_rate_lower :: nil |}.

(* 0:sigma 1:epsilon 2:delta 3:is_logarithm 4:events 5:side *)
Definition subgaussian_sample_size_upper :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Pos (Neg (Log (Var 2)))) (Div (Square (Div (Var 1) (Var 0))) (Int 2))))).
Definition subgaussian_sample_size_upper_events :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) (Div (Square (Div (Var 1) (Var 0))) (Int 2))))).
Definition subgaussian_sample_size_lower :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Pos (Neg (Log (Var 2)))) (Div (Square (Div (Var 1) (Var 0))) (Int 2))))).
Definition subgaussian_sample_size_lower_events :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) (Div (Square (Div (Var 1) (Var 0))) (Int 2))))).
Definition subgaussian_sample_size_both :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Add (Pos (Neg (Log (Var 2)))) Ln2) (Div (Square (Div (Var 1) (Var 0))) (Int 2))))).
Definition subgaussian_sample_size_both_events :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) (Div (Square (Div (Var 1) (Var 0))) (Int 2))))).
Definition subgaussian_sample_size_log_upper :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Pos (Neg (Var 2))) (Div (Square (Div (Var 1) (Var 0))) (Int 2))))).
Definition subgaussian_sample_size_log_upper_events :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) (Div (Square (Div (Var 1) (Var 0))) (Int 2))))).
Definition subgaussian_sample_size_log_lower :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Pos (Neg (Var 2))) (Div (Square (Div (Var 1) (Var 0))) (Int 2))))).
Definition subgaussian_sample_size_log_lower_events :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) (Div (Square (Div (Var 1) (Var 0))) (Int 2))))).
Definition subgaussian_sample_size_log_both :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Add (Pos (Neg (Var 2))) Ln2) (Div (Square (Div (Var 1) (Var 0))) (Int 2))))).
Definition subgaussian_sample_size_log_both_events :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) (Div (Square (Div (Var 1) (Var 0))) (Int 2))))).
Definition subgaussian_sample_size_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (Less (Int 0) (Var 1)) :: nil;
  branches :=
    subgaussian_sample_size_upper ::
    subgaussian_sample_size_upper_events ::
    subgaussian_sample_size_lower ::
    subgaussian_sample_size_lower_events ::
    subgaussian_sample_size_both ::
    subgaussian_sample_size_both_events ::
    subgaussian_sample_size_log_upper ::
    subgaussian_sample_size_log_upper_events ::
    subgaussian_sample_size_log_lower ::
    subgaussian_sample_size_log_lower_events ::
    subgaussian_sample_size_log_both ::
    subgaussian_sample_size_log_both_events :: nil |}.

(* 0:sigma 1:factor *)
Definition subgaussian_scale :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Abs (Var 1)) (Int 0))) (Int 0) (Mul (Abs (Var 1)) (Var 0))).
Definition subgaussian_scale_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) :: nil;
  branches :=
    subgaussian_scale :: nil |}.

(* 0:sigma 1:n 2:delta 3:is_logarithm 4:events 5:side *)
Definition subgaussian_sum_radius_upper :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Pos (Neg (Log (Var 2)))) (Int 0))) (Int 0) (Mul (Var 1) (Mul (Var 0) (Sqrt (Mul (Int 2) (Mul (Pos (Neg (Log (Var 2)))) (Div (Int 1) (Var 1)))))))).
Definition subgaussian_sum_radius_upper_events :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) (Int 0))) (Int 0) (Mul (Var 1) (Mul (Var 0) (Sqrt (Mul (Int 2) (Mul (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) (Div (Int 1) (Var 1)))))))).
Definition subgaussian_sum_radius_lower :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Pos (Neg (Log (Var 2)))) (Int 0))) (Int 0) (Mul (Var 1) (Mul (Var 0) (Sqrt (Mul (Int 2) (Mul (Pos (Neg (Log (Var 2)))) (Div (Int 1) (Var 1)))))))).
Definition subgaussian_sum_radius_lower_events :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) (Int 0))) (Int 0) (Mul (Var 1) (Mul (Var 0) (Sqrt (Mul (Int 2) (Mul (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) (Div (Int 1) (Var 1)))))))).
Definition subgaussian_sum_radius_both :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Pos (Neg (Log (Var 2)))) Ln2) (Int 0))) (Int 0) (Mul (Var 1) (Mul (Var 0) (Sqrt (Mul (Int 2) (Mul (Add (Pos (Neg (Log (Var 2)))) Ln2) (Div (Int 1) (Var 1)))))))).
Definition subgaussian_sum_radius_both_events :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) (Int 0))) (Int 0) (Mul (Var 1) (Mul (Var 0) (Sqrt (Mul (Int 2) (Mul (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) (Div (Int 1) (Var 1)))))))).
Definition subgaussian_sum_radius_log_upper :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Pos (Neg (Var 2))) (Int 0))) (Int 0) (Mul (Var 1) (Mul (Var 0) (Sqrt (Mul (Int 2) (Mul (Pos (Neg (Var 2))) (Div (Int 1) (Var 1)))))))).
Definition subgaussian_sum_radius_log_upper_events :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) (Int 0))) (Int 0) (Mul (Var 1) (Mul (Var 0) (Sqrt (Mul (Int 2) (Mul (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) (Div (Int 1) (Var 1)))))))).
Definition subgaussian_sum_radius_log_lower :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Pos (Neg (Var 2))) (Int 0))) (Int 0) (Mul (Var 1) (Mul (Var 0) (Sqrt (Mul (Int 2) (Mul (Pos (Neg (Var 2))) (Div (Int 1) (Var 1)))))))).
Definition subgaussian_sum_radius_log_lower_events :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) (Int 0))) (Int 0) (Mul (Var 1) (Mul (Var 0) (Sqrt (Mul (Int 2) (Mul (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) (Div (Int 1) (Var 1)))))))).
Definition subgaussian_sum_radius_log_both :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Pos (Neg (Var 2))) Ln2) (Int 0))) (Int 0) (Mul (Var 1) (Mul (Var 0) (Sqrt (Mul (Int 2) (Mul (Add (Pos (Neg (Var 2))) Ln2) (Div (Int 1) (Var 1)))))))).
Definition subgaussian_sum_radius_log_both_events :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) (Int 0))) (Int 0) (Mul (Var 1) (Mul (Var 0) (Sqrt (Mul (Int 2) (Mul (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) (Div (Int 1) (Var 1)))))))).
Definition subgaussian_sum_radius_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 1) (Var 1)) :: nil;
  branches :=
    subgaussian_sum_radius_upper ::
    subgaussian_sum_radius_upper_events ::
    subgaussian_sum_radius_lower ::
    subgaussian_sum_radius_lower_events ::
    subgaussian_sum_radius_both ::
    subgaussian_sum_radius_both_events ::
    subgaussian_sum_radius_log_upper ::
    subgaussian_sum_radius_log_upper_events ::
    subgaussian_sum_radius_log_lower ::
    subgaussian_sum_radius_log_lower_events ::
    subgaussian_sum_radius_log_both ::
    subgaussian_sum_radius_log_both_events :: nil |}.

(* 0:sigma 1:n 2:epsilon 3:side 4:events *)
Definition subgaussian_sum_tail_upper :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Neg (Mul (Var 1) (Div (Square (Div (Div (Pos (Var 2)) (Var 1)) (Var 0))) (Int 2)))))))).
Definition subgaussian_sum_tail_upper_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 1) (Div (Square (Div (Div (Pos (Var 2)) (Var 1)) (Var 0))) (Int 2)))) (Pos (Log (Var 4)))))))).
Definition subgaussian_sum_tail_lower :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Neg (Mul (Var 1) (Div (Square (Div (Div (Pos (Var 2)) (Var 1)) (Var 0))) (Int 2)))))))).
Definition subgaussian_sum_tail_lower_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 1) (Div (Square (Div (Div (Pos (Var 2)) (Var 1)) (Var 0))) (Int 2)))) (Pos (Log (Var 4)))))))).
Definition subgaussian_sum_tail_both :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 1) (Div (Square (Div (Div (Pos (Var 2)) (Var 1)) (Var 0))) (Int 2)))) Ln2))))).
Definition subgaussian_sum_tail_both_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Add (Add (Neg (Mul (Var 1) (Div (Square (Div (Div (Pos (Var 2)) (Var 1)) (Var 0))) (Int 2)))) Ln2) (Pos (Log (Var 4)))))))).
Definition subgaussian_sum_tail_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 1) (Var 1)) :: nil;
  branches :=
    subgaussian_sum_tail_upper ::
    subgaussian_sum_tail_upper_events ::
    subgaussian_sum_tail_lower ::
    subgaussian_sum_tail_lower_events ::
    subgaussian_sum_tail_both ::
    subgaussian_sum_tail_both_events :: nil |}.

(* 0:sigma 1:n 2:epsilon 3:side 4:events *)
Definition subgaussian_tail_upper :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Neg (Mul (Var 1) (Div (Square (Div (Pos (Var 2)) (Var 0))) (Int 2)))))))).
Definition subgaussian_tail_upper_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 1) (Div (Square (Div (Pos (Var 2)) (Var 0))) (Int 2)))) (Pos (Log (Var 4)))))))).
Definition subgaussian_tail_lower :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Neg (Mul (Var 1) (Div (Square (Div (Pos (Var 2)) (Var 0))) (Int 2)))))))).
Definition subgaussian_tail_lower_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 1) (Div (Square (Div (Pos (Var 2)) (Var 0))) (Int 2)))) (Pos (Log (Var 4)))))))).
Definition subgaussian_tail_both :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 1) (Div (Square (Div (Pos (Var 2)) (Var 0))) (Int 2)))) Ln2))))).
Definition subgaussian_tail_both_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Add (Add (Neg (Mul (Var 1) (Div (Square (Div (Pos (Var 2)) (Var 0))) (Int 2)))) Ln2) (Pos (Log (Var 4)))))))).
Definition subgaussian_tail_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 1) (Var 1)) :: nil;
  branches :=
    subgaussian_tail_upper ::
    subgaussian_tail_upper_events ::
    subgaussian_tail_lower ::
    subgaussian_tail_lower_events ::
    subgaussian_tail_both ::
    subgaussian_tail_both_events :: nil |}.
