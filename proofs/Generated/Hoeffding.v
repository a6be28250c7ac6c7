(* Generated from the C++ formulas by lib/coq_export. Do not edit. *)
From Coq Require Import ZArith.
From Tailbound Require Import Formula.Syntax.
Local Open Scope list_scope.

(* 0:low 1:high *)
Definition hoeffding_requirement :=
  (LessEqual (Var 0) (Var 1)).
Definition hoeffding_constant :=
  (LessEqual (Var 1) (Var 0)).

(* 0:low 1:high 2:epsilon *)
Definition hoeffding_rate_part :=
  (Mul (Int 2) (Square (Div (Var 2) (Pos (Sub (Var 1) (Var 0)))))).

(* 0:low 1:high 2:level *)
Definition hoeffding_deviation :=
  (Mul (Pos (Sub (Var 1) (Var 0))) (Sqrt (Div (Var 2) (Int 2)))).
Definition hoeffding_formula := {|
  domain :=
    hoeffding_requirement :: nil;
  branches := nil |}.

(* 0:low 1:high 2:n 3:epsilon 4:side 5:events *)
Definition hoeffding_log_tail_upper :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 0) (Select (LessEqual (Var 1) (Var 0)) (Neg Infinity) (Min (Int 0) (Neg (Mul (Var 2) (Mul (Int 2) (Square (Div (Pos (Var 3)) (Pos (Sub (Var 1) (Var 0))))))))))).
Definition hoeffding_log_tail_upper_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 0) (Select (LessEqual (Var 1) (Var 0)) (Neg Infinity) (Min (Int 0) (Add (Neg (Mul (Var 2) (Mul (Int 2) (Square (Div (Pos (Var 3)) (Pos (Sub (Var 1) (Var 0)))))))) (Pos (Log (Var 5))))))).
Definition hoeffding_log_tail_lower :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 0) (Select (LessEqual (Var 1) (Var 0)) (Neg Infinity) (Min (Int 0) (Neg (Mul (Var 2) (Mul (Int 2) (Square (Div (Pos (Var 3)) (Pos (Sub (Var 1) (Var 0))))))))))).
Definition hoeffding_log_tail_lower_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 0) (Select (LessEqual (Var 1) (Var 0)) (Neg Infinity) (Min (Int 0) (Add (Neg (Mul (Var 2) (Mul (Int 2) (Square (Div (Pos (Var 3)) (Pos (Sub (Var 1) (Var 0)))))))) (Pos (Log (Var 5))))))).
Definition hoeffding_log_tail_both :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 0) (Select (LessEqual (Var 1) (Var 0)) (Neg Infinity) (Min (Int 0) (Add (Neg (Mul (Var 2) (Mul (Int 2) (Square (Div (Pos (Var 3)) (Pos (Sub (Var 1) (Var 0)))))))) Ln2)))).
Definition hoeffding_log_tail_both_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 0) (Select (LessEqual (Var 1) (Var 0)) (Neg Infinity) (Min (Int 0) (Add (Add (Neg (Mul (Var 2) (Mul (Int 2) (Square (Div (Pos (Var 3)) (Pos (Sub (Var 1) (Var 0)))))))) Ln2) (Pos (Log (Var 5))))))).
Definition hoeffding_log_tail_formula := {|
  domain :=
    (LessEqual (Int 1) (Var 2)) :: nil;
  branches :=
    hoeffding_log_tail_upper ::
    hoeffding_log_tail_upper_events ::
    hoeffding_log_tail_lower ::
    hoeffding_log_tail_lower_events ::
    hoeffding_log_tail_both ::
    hoeffding_log_tail_both_events :: nil |}.

(* 0:low 1:high 2:n 3:delta 4:is_logarithm 5:events 6:side *)
Definition hoeffding_radius_upper :=
  (Select (Either (LessEqual (Var 1) (Var 0)) (LessEqual (Pos (Neg (Log (Var 3)))) (Int 0))) (Int 0) (Mul (Pos (Sub (Var 1) (Var 0))) (Sqrt (Div (Mul (Pos (Neg (Log (Var 3)))) (Div (Int 1) (Var 2))) (Int 2))))).
Definition hoeffding_radius_upper_events :=
  (Select (Either (LessEqual (Var 1) (Var 0)) (LessEqual (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Int 0))) (Int 0) (Mul (Pos (Sub (Var 1) (Var 0))) (Sqrt (Div (Mul (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2))) (Int 2))))).
Definition hoeffding_radius_lower :=
  (Select (Either (LessEqual (Var 1) (Var 0)) (LessEqual (Pos (Neg (Log (Var 3)))) (Int 0))) (Int 0) (Mul (Pos (Sub (Var 1) (Var 0))) (Sqrt (Div (Mul (Pos (Neg (Log (Var 3)))) (Div (Int 1) (Var 2))) (Int 2))))).
Definition hoeffding_radius_lower_events :=
  (Select (Either (LessEqual (Var 1) (Var 0)) (LessEqual (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Int 0))) (Int 0) (Mul (Pos (Sub (Var 1) (Var 0))) (Sqrt (Div (Mul (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2))) (Int 2))))).
Definition hoeffding_radius_both :=
  (Select (Either (LessEqual (Var 1) (Var 0)) (LessEqual (Add (Pos (Neg (Log (Var 3)))) Ln2) (Int 0))) (Int 0) (Mul (Pos (Sub (Var 1) (Var 0))) (Sqrt (Div (Mul (Add (Pos (Neg (Log (Var 3)))) Ln2) (Div (Int 1) (Var 2))) (Int 2))))).
Definition hoeffding_radius_both_events :=
  (Select (Either (LessEqual (Var 1) (Var 0)) (LessEqual (Add (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) Ln2) (Int 0))) (Int 0) (Mul (Pos (Sub (Var 1) (Var 0))) (Sqrt (Div (Mul (Add (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) Ln2) (Div (Int 1) (Var 2))) (Int 2))))).
Definition hoeffding_radius_log_upper :=
  (Select (Either (LessEqual (Var 1) (Var 0)) (LessEqual (Pos (Neg (Var 3))) (Int 0))) (Int 0) (Mul (Pos (Sub (Var 1) (Var 0))) (Sqrt (Div (Mul (Pos (Neg (Var 3))) (Div (Int 1) (Var 2))) (Int 2))))).
Definition hoeffding_radius_log_upper_events :=
  (Select (Either (LessEqual (Var 1) (Var 0)) (LessEqual (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Int 0))) (Int 0) (Mul (Pos (Sub (Var 1) (Var 0))) (Sqrt (Div (Mul (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2))) (Int 2))))).
Definition hoeffding_radius_log_lower :=
  (Select (Either (LessEqual (Var 1) (Var 0)) (LessEqual (Pos (Neg (Var 3))) (Int 0))) (Int 0) (Mul (Pos (Sub (Var 1) (Var 0))) (Sqrt (Div (Mul (Pos (Neg (Var 3))) (Div (Int 1) (Var 2))) (Int 2))))).
Definition hoeffding_radius_log_lower_events :=
  (Select (Either (LessEqual (Var 1) (Var 0)) (LessEqual (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Int 0))) (Int 0) (Mul (Pos (Sub (Var 1) (Var 0))) (Sqrt (Div (Mul (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2))) (Int 2))))).
Definition hoeffding_radius_log_both :=
  (Select (Either (LessEqual (Var 1) (Var 0)) (LessEqual (Add (Pos (Neg (Var 3))) Ln2) (Int 0))) (Int 0) (Mul (Pos (Sub (Var 1) (Var 0))) (Sqrt (Div (Mul (Add (Pos (Neg (Var 3))) Ln2) (Div (Int 1) (Var 2))) (Int 2))))).
Definition hoeffding_radius_log_both_events :=
  (Select (Either (LessEqual (Var 1) (Var 0)) (LessEqual (Add (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) Ln2) (Int 0))) (Int 0) (Mul (Pos (Sub (Var 1) (Var 0))) (Sqrt (Div (Mul (Add (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) Ln2) (Div (Int 1) (Var 2))) (Int 2))))).
Definition hoeffding_radius_formula := {|
  domain :=
    (LessEqual (Int 1) (Var 2)) :: nil;
  branches :=
    hoeffding_radius_upper ::
    hoeffding_radius_upper_events ::
    hoeffding_radius_lower ::
    hoeffding_radius_lower_events ::
    hoeffding_radius_both ::
    hoeffding_radius_both_events ::
    hoeffding_radius_log_upper ::
    hoeffding_radius_log_upper_events ::
    hoeffding_radius_log_lower ::
    hoeffding_radius_log_lower_events ::
    hoeffding_radius_log_both ::
    hoeffding_radius_log_both_events :: nil |}.

(* 0:low 1:high 2:epsilon 3:side *)
Definition hoeffding_rate_upper :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (LessEqual (Var 1) (Var 0)) Infinity (Mul (Int 2) (Square (Div (Var 2) (Pos (Sub (Var 1) (Var 0)))))))).
Definition hoeffding_rate_lower :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (LessEqual (Var 1) (Var 0)) Infinity (Mul (Int 2) (Square (Div (Var 2) (Pos (Sub (Var 1) (Var 0)))))))).
Definition hoeffding_rate_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 2)) :: nil;
  branches :=
    hoeffding_rate_upper ::
    hoeffding_rate_lower :: nil |}.

(* 0:low 1:high 2:epsilon 3:delta 4:is_logarithm 5:events 6:side *)
Definition hoeffding_sample_size_upper :=
  (Max (Int 1) (Select (LessEqual (Var 1) (Var 0)) (Int 0) (Div (Pos (Neg (Log (Var 3)))) (Mul (Int 2) (Square (Div (Var 2) (Pos (Sub (Var 1) (Var 0))))))))).
Definition hoeffding_sample_size_upper_events :=
  (Max (Int 1) (Select (LessEqual (Var 1) (Var 0)) (Int 0) (Div (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Mul (Int 2) (Square (Div (Var 2) (Pos (Sub (Var 1) (Var 0))))))))).
Definition hoeffding_sample_size_lower :=
  (Max (Int 1) (Select (LessEqual (Var 1) (Var 0)) (Int 0) (Div (Pos (Neg (Log (Var 3)))) (Mul (Int 2) (Square (Div (Var 2) (Pos (Sub (Var 1) (Var 0))))))))).
Definition hoeffding_sample_size_lower_events :=
  (Max (Int 1) (Select (LessEqual (Var 1) (Var 0)) (Int 0) (Div (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Mul (Int 2) (Square (Div (Var 2) (Pos (Sub (Var 1) (Var 0))))))))).
Definition hoeffding_sample_size_both :=
  (Max (Int 1) (Select (LessEqual (Var 1) (Var 0)) (Int 0) (Div (Add (Pos (Neg (Log (Var 3)))) Ln2) (Mul (Int 2) (Square (Div (Var 2) (Pos (Sub (Var 1) (Var 0))))))))).
Definition hoeffding_sample_size_both_events :=
  (Max (Int 1) (Select (LessEqual (Var 1) (Var 0)) (Int 0) (Div (Add (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) Ln2) (Mul (Int 2) (Square (Div (Var 2) (Pos (Sub (Var 1) (Var 0))))))))).
Definition hoeffding_sample_size_log_upper :=
  (Max (Int 1) (Select (LessEqual (Var 1) (Var 0)) (Int 0) (Div (Pos (Neg (Var 3))) (Mul (Int 2) (Square (Div (Var 2) (Pos (Sub (Var 1) (Var 0))))))))).
Definition hoeffding_sample_size_log_upper_events :=
  (Max (Int 1) (Select (LessEqual (Var 1) (Var 0)) (Int 0) (Div (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Mul (Int 2) (Square (Div (Var 2) (Pos (Sub (Var 1) (Var 0))))))))).
Definition hoeffding_sample_size_log_lower :=
  (Max (Int 1) (Select (LessEqual (Var 1) (Var 0)) (Int 0) (Div (Pos (Neg (Var 3))) (Mul (Int 2) (Square (Div (Var 2) (Pos (Sub (Var 1) (Var 0))))))))).
Definition hoeffding_sample_size_log_lower_events :=
  (Max (Int 1) (Select (LessEqual (Var 1) (Var 0)) (Int 0) (Div (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Mul (Int 2) (Square (Div (Var 2) (Pos (Sub (Var 1) (Var 0))))))))).
Definition hoeffding_sample_size_log_both :=
  (Max (Int 1) (Select (LessEqual (Var 1) (Var 0)) (Int 0) (Div (Add (Pos (Neg (Var 3))) Ln2) (Mul (Int 2) (Square (Div (Var 2) (Pos (Sub (Var 1) (Var 0))))))))).
Definition hoeffding_sample_size_log_both_events :=
  (Max (Int 1) (Select (LessEqual (Var 1) (Var 0)) (Int 0) (Div (Add (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) Ln2) (Mul (Int 2) (Square (Div (Var 2) (Pos (Sub (Var 1) (Var 0))))))))).
Definition hoeffding_sample_size_formula := {|
  domain :=
    (Less (Int 0) (Var 2)) :: nil;
  branches :=
    hoeffding_sample_size_upper ::
    hoeffding_sample_size_upper_events ::
    hoeffding_sample_size_lower ::
    hoeffding_sample_size_lower_events ::
    hoeffding_sample_size_both ::
    hoeffding_sample_size_both_events ::
    hoeffding_sample_size_log_upper ::
    hoeffding_sample_size_log_upper_events ::
    hoeffding_sample_size_log_lower ::
    hoeffding_sample_size_log_lower_events ::
    hoeffding_sample_size_log_both ::
    hoeffding_sample_size_log_both_events :: nil |}.

(* 0:low 1:high 2:n 3:delta 4:is_logarithm 5:events 6:side *)
Definition hoeffding_sum_radius_upper :=
  (Select (Either (LessEqual (Var 1) (Var 0)) (LessEqual (Pos (Neg (Log (Var 3)))) (Int 0))) (Int 0) (Mul (Var 2) (Mul (Pos (Sub (Var 1) (Var 0))) (Sqrt (Div (Mul (Pos (Neg (Log (Var 3)))) (Div (Int 1) (Var 2))) (Int 2)))))).
Definition hoeffding_sum_radius_upper_events :=
  (Select (Either (LessEqual (Var 1) (Var 0)) (LessEqual (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Int 0))) (Int 0) (Mul (Var 2) (Mul (Pos (Sub (Var 1) (Var 0))) (Sqrt (Div (Mul (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2))) (Int 2)))))).
Definition hoeffding_sum_radius_lower :=
  (Select (Either (LessEqual (Var 1) (Var 0)) (LessEqual (Pos (Neg (Log (Var 3)))) (Int 0))) (Int 0) (Mul (Var 2) (Mul (Pos (Sub (Var 1) (Var 0))) (Sqrt (Div (Mul (Pos (Neg (Log (Var 3)))) (Div (Int 1) (Var 2))) (Int 2)))))).
Definition hoeffding_sum_radius_lower_events :=
  (Select (Either (LessEqual (Var 1) (Var 0)) (LessEqual (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Int 0))) (Int 0) (Mul (Var 2) (Mul (Pos (Sub (Var 1) (Var 0))) (Sqrt (Div (Mul (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2))) (Int 2)))))).
Definition hoeffding_sum_radius_both :=
  (Select (Either (LessEqual (Var 1) (Var 0)) (LessEqual (Add (Pos (Neg (Log (Var 3)))) Ln2) (Int 0))) (Int 0) (Mul (Var 2) (Mul (Pos (Sub (Var 1) (Var 0))) (Sqrt (Div (Mul (Add (Pos (Neg (Log (Var 3)))) Ln2) (Div (Int 1) (Var 2))) (Int 2)))))).
Definition hoeffding_sum_radius_both_events :=
  (Select (Either (LessEqual (Var 1) (Var 0)) (LessEqual (Add (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) Ln2) (Int 0))) (Int 0) (Mul (Var 2) (Mul (Pos (Sub (Var 1) (Var 0))) (Sqrt (Div (Mul (Add (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) Ln2) (Div (Int 1) (Var 2))) (Int 2)))))).
Definition hoeffding_sum_radius_log_upper :=
  (Select (Either (LessEqual (Var 1) (Var 0)) (LessEqual (Pos (Neg (Var 3))) (Int 0))) (Int 0) (Mul (Var 2) (Mul (Pos (Sub (Var 1) (Var 0))) (Sqrt (Div (Mul (Pos (Neg (Var 3))) (Div (Int 1) (Var 2))) (Int 2)))))).
Definition hoeffding_sum_radius_log_upper_events :=
  (Select (Either (LessEqual (Var 1) (Var 0)) (LessEqual (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Int 0))) (Int 0) (Mul (Var 2) (Mul (Pos (Sub (Var 1) (Var 0))) (Sqrt (Div (Mul (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2))) (Int 2)))))).
Definition hoeffding_sum_radius_log_lower :=
  (Select (Either (LessEqual (Var 1) (Var 0)) (LessEqual (Pos (Neg (Var 3))) (Int 0))) (Int 0) (Mul (Var 2) (Mul (Pos (Sub (Var 1) (Var 0))) (Sqrt (Div (Mul (Pos (Neg (Var 3))) (Div (Int 1) (Var 2))) (Int 2)))))).
Definition hoeffding_sum_radius_log_lower_events :=
  (Select (Either (LessEqual (Var 1) (Var 0)) (LessEqual (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Int 0))) (Int 0) (Mul (Var 2) (Mul (Pos (Sub (Var 1) (Var 0))) (Sqrt (Div (Mul (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2))) (Int 2)))))).
Definition hoeffding_sum_radius_log_both :=
  (Select (Either (LessEqual (Var 1) (Var 0)) (LessEqual (Add (Pos (Neg (Var 3))) Ln2) (Int 0))) (Int 0) (Mul (Var 2) (Mul (Pos (Sub (Var 1) (Var 0))) (Sqrt (Div (Mul (Add (Pos (Neg (Var 3))) Ln2) (Div (Int 1) (Var 2))) (Int 2)))))).
Definition hoeffding_sum_radius_log_both_events :=
  (Select (Either (LessEqual (Var 1) (Var 0)) (LessEqual (Add (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) Ln2) (Int 0))) (Int 0) (Mul (Var 2) (Mul (Pos (Sub (Var 1) (Var 0))) (Sqrt (Div (Mul (Add (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) Ln2) (Div (Int 1) (Var 2))) (Int 2)))))).
Definition hoeffding_sum_radius_formula := {|
  domain :=
    (LessEqual (Int 1) (Var 2)) :: nil;
  branches :=
    hoeffding_sum_radius_upper ::
    hoeffding_sum_radius_upper_events ::
    hoeffding_sum_radius_lower ::
    hoeffding_sum_radius_lower_events ::
    hoeffding_sum_radius_both ::
    hoeffding_sum_radius_both_events ::
    hoeffding_sum_radius_log_upper ::
    hoeffding_sum_radius_log_upper_events ::
    hoeffding_sum_radius_log_lower ::
    hoeffding_sum_radius_log_lower_events ::
    hoeffding_sum_radius_log_both ::
    hoeffding_sum_radius_log_both_events :: nil |}.

(* 0:low 1:high 2:n 3:epsilon 4:side 5:events *)
Definition hoeffding_sum_tail_upper :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (LessEqual (Var 1) (Var 0)) (Int 0) (Min (Int 1) (Exp (Neg (Mul (Var 2) (Mul (Int 2) (Square (Div (Div (Pos (Var 3)) (Var 2)) (Pos (Sub (Var 1) (Var 0)))))))))))).
Definition hoeffding_sum_tail_upper_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (LessEqual (Var 1) (Var 0)) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 2) (Mul (Int 2) (Square (Div (Div (Pos (Var 3)) (Var 2)) (Pos (Sub (Var 1) (Var 0)))))))) (Pos (Log (Var 5)))))))).
Definition hoeffding_sum_tail_lower :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (LessEqual (Var 1) (Var 0)) (Int 0) (Min (Int 1) (Exp (Neg (Mul (Var 2) (Mul (Int 2) (Square (Div (Div (Pos (Var 3)) (Var 2)) (Pos (Sub (Var 1) (Var 0)))))))))))).
Definition hoeffding_sum_tail_lower_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (LessEqual (Var 1) (Var 0)) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 2) (Mul (Int 2) (Square (Div (Div (Pos (Var 3)) (Var 2)) (Pos (Sub (Var 1) (Var 0)))))))) (Pos (Log (Var 5)))))))).
Definition hoeffding_sum_tail_both :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (LessEqual (Var 1) (Var 0)) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 2) (Mul (Int 2) (Square (Div (Div (Pos (Var 3)) (Var 2)) (Pos (Sub (Var 1) (Var 0)))))))) Ln2))))).
Definition hoeffding_sum_tail_both_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (LessEqual (Var 1) (Var 0)) (Int 0) (Min (Int 1) (Exp (Add (Add (Neg (Mul (Var 2) (Mul (Int 2) (Square (Div (Div (Pos (Var 3)) (Var 2)) (Pos (Sub (Var 1) (Var 0)))))))) Ln2) (Pos (Log (Var 5)))))))).
Definition hoeffding_sum_tail_formula := {|
  domain :=
    (LessEqual (Int 1) (Var 2)) :: nil;
  branches :=
    hoeffding_sum_tail_upper ::
    hoeffding_sum_tail_upper_events ::
    hoeffding_sum_tail_lower ::
    hoeffding_sum_tail_lower_events ::
    hoeffding_sum_tail_both ::
    hoeffding_sum_tail_both_events :: nil |}.

(* 0:low 1:high 2:n 3:epsilon 4:side 5:events *)
Definition hoeffding_tail_upper :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (LessEqual (Var 1) (Var 0)) (Int 0) (Min (Int 1) (Exp (Neg (Mul (Var 2) (Mul (Int 2) (Square (Div (Pos (Var 3)) (Pos (Sub (Var 1) (Var 0)))))))))))).
Definition hoeffding_tail_upper_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (LessEqual (Var 1) (Var 0)) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 2) (Mul (Int 2) (Square (Div (Pos (Var 3)) (Pos (Sub (Var 1) (Var 0)))))))) (Pos (Log (Var 5)))))))).
Definition hoeffding_tail_lower :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (LessEqual (Var 1) (Var 0)) (Int 0) (Min (Int 1) (Exp (Neg (Mul (Var 2) (Mul (Int 2) (Square (Div (Pos (Var 3)) (Pos (Sub (Var 1) (Var 0)))))))))))).
Definition hoeffding_tail_lower_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (LessEqual (Var 1) (Var 0)) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 2) (Mul (Int 2) (Square (Div (Pos (Var 3)) (Pos (Sub (Var 1) (Var 0)))))))) (Pos (Log (Var 5)))))))).
Definition hoeffding_tail_both :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (LessEqual (Var 1) (Var 0)) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 2) (Mul (Int 2) (Square (Div (Pos (Var 3)) (Pos (Sub (Var 1) (Var 0)))))))) Ln2))))).
Definition hoeffding_tail_both_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (LessEqual (Var 1) (Var 0)) (Int 0) (Min (Int 1) (Exp (Add (Add (Neg (Mul (Var 2) (Mul (Int 2) (Square (Div (Pos (Var 3)) (Pos (Sub (Var 1) (Var 0)))))))) Ln2) (Pos (Log (Var 5)))))))).
Definition hoeffding_tail_formula := {|
  domain :=
    (LessEqual (Int 1) (Var 2)) :: nil;
  branches :=
    hoeffding_tail_upper ::
    hoeffding_tail_upper_events ::
    hoeffding_tail_lower ::
    hoeffding_tail_lower_events ::
    hoeffding_tail_both ::
    hoeffding_tail_both_events :: nil |}.

(* 0:lows 1:highs 2:delta 3:is_logarithm 4:events 5:side *)
Definition hoeffding_unequal_radius_requirement :=
  (All 0 (LessEqual (Element 0) (Element 1))).
Definition hoeffding_unequal_radius_upper :=
  (Mul (Sqrt (Div (Mul (Sum 0 (Square (Pos (Sub (Element 1) (Element 0))))) (Pos (Neg (Log (Var 2))))) (Int 2))) (Div (Int 1) (Sum 0 (Int 1)))).
Definition hoeffding_unequal_radius_upper_events :=
  (Mul (Sqrt (Div (Mul (Sum 0 (Square (Pos (Sub (Element 1) (Element 0))))) (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4))))) (Int 2))) (Div (Int 1) (Sum 0 (Int 1)))).
Definition hoeffding_unequal_radius_lower :=
  (Mul (Sqrt (Div (Mul (Sum 0 (Square (Pos (Sub (Element 1) (Element 0))))) (Pos (Neg (Log (Var 2))))) (Int 2))) (Div (Int 1) (Sum 0 (Int 1)))).
Definition hoeffding_unequal_radius_lower_events :=
  (Mul (Sqrt (Div (Mul (Sum 0 (Square (Pos (Sub (Element 1) (Element 0))))) (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4))))) (Int 2))) (Div (Int 1) (Sum 0 (Int 1)))).
Definition hoeffding_unequal_radius_both :=
  (Mul (Sqrt (Div (Mul (Sum 0 (Square (Pos (Sub (Element 1) (Element 0))))) (Add (Pos (Neg (Log (Var 2)))) Ln2)) (Int 2))) (Div (Int 1) (Sum 0 (Int 1)))).
Definition hoeffding_unequal_radius_both_events :=
  (Mul (Sqrt (Div (Mul (Sum 0 (Square (Pos (Sub (Element 1) (Element 0))))) (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2)) (Int 2))) (Div (Int 1) (Sum 0 (Int 1)))).
Definition hoeffding_unequal_radius_log_upper :=
  (Mul (Sqrt (Div (Mul (Sum 0 (Square (Pos (Sub (Element 1) (Element 0))))) (Pos (Neg (Var 2)))) (Int 2))) (Div (Int 1) (Sum 0 (Int 1)))).
Definition hoeffding_unequal_radius_log_upper_events :=
  (Mul (Sqrt (Div (Mul (Sum 0 (Square (Pos (Sub (Element 1) (Element 0))))) (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4))))) (Int 2))) (Div (Int 1) (Sum 0 (Int 1)))).
Definition hoeffding_unequal_radius_log_lower :=
  (Mul (Sqrt (Div (Mul (Sum 0 (Square (Pos (Sub (Element 1) (Element 0))))) (Pos (Neg (Var 2)))) (Int 2))) (Div (Int 1) (Sum 0 (Int 1)))).
Definition hoeffding_unequal_radius_log_lower_events :=
  (Mul (Sqrt (Div (Mul (Sum 0 (Square (Pos (Sub (Element 1) (Element 0))))) (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4))))) (Int 2))) (Div (Int 1) (Sum 0 (Int 1)))).
Definition hoeffding_unequal_radius_log_both :=
  (Mul (Sqrt (Div (Mul (Sum 0 (Square (Pos (Sub (Element 1) (Element 0))))) (Add (Pos (Neg (Var 2))) Ln2)) (Int 2))) (Div (Int 1) (Sum 0 (Int 1)))).
Definition hoeffding_unequal_radius_log_both_events :=
  (Mul (Sqrt (Div (Mul (Sum 0 (Square (Pos (Sub (Element 1) (Element 0))))) (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2)) (Int 2))) (Div (Int 1) (Sum 0 (Int 1)))).
Definition hoeffding_unequal_radius_formula := {|
  domain :=
    hoeffding_unequal_radius_requirement :: nil;
  branches :=
    hoeffding_unequal_radius_upper ::
    hoeffding_unequal_radius_upper_events ::
    hoeffding_unequal_radius_lower ::
    hoeffding_unequal_radius_lower_events ::
    hoeffding_unequal_radius_both ::
    hoeffding_unequal_radius_both_events ::
    hoeffding_unequal_radius_log_upper ::
    hoeffding_unequal_radius_log_upper_events ::
    hoeffding_unequal_radius_log_lower ::
    hoeffding_unequal_radius_log_lower_events ::
    hoeffding_unequal_radius_log_both ::
    hoeffding_unequal_radius_log_both_events :: nil |}.

(* 0:lows 1:highs 2:epsilon 3:side *)
Definition hoeffding_unequal_tail_requirement :=
  (All 0 (LessEqual (Element 0) (Element 1))).
Definition hoeffding_unequal_tail_upper :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Sum 0 (Square (Pos (Sub (Element 1) (Element 0))))) (Int 0)) (Int 0) (Min (Int 1) (Exp (Neg (Div (Mul (Int 2) (Square (Mul (Sum 0 (Int 1)) (Pos (Var 2))))) (Sum 0 (Square (Pos (Sub (Element 1) (Element 0))))))))))).
Definition hoeffding_unequal_tail_lower :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Sum 0 (Square (Pos (Sub (Element 1) (Element 0))))) (Int 0)) (Int 0) (Min (Int 1) (Exp (Neg (Div (Mul (Int 2) (Square (Mul (Sum 0 (Int 1)) (Pos (Var 2))))) (Sum 0 (Square (Pos (Sub (Element 1) (Element 0))))))))))).
Definition hoeffding_unequal_tail_both :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Sum 0 (Square (Pos (Sub (Element 1) (Element 0))))) (Int 0)) (Int 0) (Min (Int 1) (Exp (Add (Neg (Div (Mul (Int 2) (Square (Mul (Sum 0 (Int 1)) (Pos (Var 2))))) (Sum 0 (Square (Pos (Sub (Element 1) (Element 0))))))) Ln2))))).
Definition hoeffding_unequal_tail_formula := {|
  domain :=
    hoeffding_unequal_tail_requirement :: nil;
  branches :=
    hoeffding_unequal_tail_upper ::
    hoeffding_unequal_tail_lower ::
    hoeffding_unequal_tail_both :: nil |}.

(* 0:low 1:high *)
Definition subgaussian_of_range_requirement :=
  (LessEqual (Var 0) (Var 1)).
Definition subgaussian_of_range :=
  (Select (LessEqual (Var 1) (Var 0)) (Int 0) (Div (Pos (Sub (Var 1) (Var 0))) (Int 2))).
Definition subgaussian_of_range_formula := {|
  domain :=
    subgaussian_of_range_requirement :: nil;
  branches :=
    subgaussian_of_range :: nil |}.
