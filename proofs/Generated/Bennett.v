(* Generated from the C++ formulas by lib/coq_export. Do not edit. *)
From Coq Require Import ZArith.
From Tailbound Require Import Formula.Syntax.
Local Open Scope list_scope.

(* 0:variance 1:max_deviation *)
Definition bennett_constant :=
  (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))).

(* 0:variance 1:max_deviation 2:epsilon *)
Definition bennett_rate_part :=
  (Mul (Div (Var 0) (Square (Var 1))) (HAbove (Div (Mul (Var 1) (Var 2)) (Var 0)))).

(* 0:variance 1:max_deviation 2:level *)
Definition bennett_deviation :=
  (Mul (Div (Var 0) (Var 1)) (Root (HAbove Unknown) (Div (Mul (Var 2) (Square (Var 1))) (Var 0)) Infinity)).
Definition bennett_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 0) (Var 1)) :: nil;
  branches := nil |}.

(* 0:variance 1:max_deviation 2:n 3:epsilon 4:side 5:events *)
Definition bennett_log_tail_upper :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 0) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Neg Infinity) (Min (Int 0) (Neg (Mul (Var 2) (Mul (Div (Var 0) (Square (Var 1))) (HAbove (Div (Mul (Var 1) (Pos (Var 3))) (Var 0))))))))).
Definition bennett_log_tail_upper_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 0) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Neg Infinity) (Min (Int 0) (Add (Neg (Mul (Var 2) (Mul (Div (Var 0) (Square (Var 1))) (HAbove (Div (Mul (Var 1) (Pos (Var 3))) (Var 0)))))) (Pos (Log (Var 5))))))).
Definition bennett_log_tail_lower :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 0) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Neg Infinity) (Min (Int 0) (Neg (Mul (Var 2) (Mul (Div (Var 0) (Square (Var 1))) (HAbove (Div (Mul (Var 1) (Pos (Var 3))) (Var 0))))))))).
Definition bennett_log_tail_lower_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 0) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Neg Infinity) (Min (Int 0) (Add (Neg (Mul (Var 2) (Mul (Div (Var 0) (Square (Var 1))) (HAbove (Div (Mul (Var 1) (Pos (Var 3))) (Var 0)))))) (Pos (Log (Var 5))))))).
Definition bennett_log_tail_both :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 0) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Neg Infinity) (Min (Int 0) (Add (Neg (Mul (Var 2) (Mul (Div (Var 0) (Square (Var 1))) (HAbove (Div (Mul (Var 1) (Pos (Var 3))) (Var 0)))))) Ln2)))).
Definition bennett_log_tail_both_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 0) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Neg Infinity) (Min (Int 0) (Add (Add (Neg (Mul (Var 2) (Mul (Div (Var 0) (Square (Var 1))) (HAbove (Div (Mul (Var 1) (Pos (Var 3))) (Var 0)))))) Ln2) (Pos (Log (Var 5))))))).
Definition bennett_log_tail_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 0) (Var 1)) ::
    (LessEqual (Int 1) (Var 2)) :: nil;
  branches :=
    bennett_log_tail_upper ::
    bennett_log_tail_upper_events ::
    bennett_log_tail_lower ::
    bennett_log_tail_lower_events ::
    bennett_log_tail_both ::
    bennett_log_tail_both_events :: nil |}.

(* 0:variance 1:max_deviation 2:n 3:delta 4:is_logarithm 5:events 6:side *)
Definition bennett_radius_upper :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (LessEqual (Pos (Neg (Log (Var 3)))) (Int 0))) (Int 0) (Mul (Div (Var 0) (Var 1)) (Root (HAbove Unknown) (Div (Mul (Mul (Pos (Neg (Log (Var 3)))) (Div (Int 1) (Var 2))) (Square (Var 1))) (Var 0)) Infinity))).
Definition bennett_radius_upper_events :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (LessEqual (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Int 0))) (Int 0) (Mul (Div (Var 0) (Var 1)) (Root (HAbove Unknown) (Div (Mul (Mul (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2))) (Square (Var 1))) (Var 0)) Infinity))).
Definition bennett_radius_lower :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (LessEqual (Pos (Neg (Log (Var 3)))) (Int 0))) (Int 0) (Mul (Div (Var 0) (Var 1)) (Root (HAbove Unknown) (Div (Mul (Mul (Pos (Neg (Log (Var 3)))) (Div (Int 1) (Var 2))) (Square (Var 1))) (Var 0)) Infinity))).
Definition bennett_radius_lower_events :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (LessEqual (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Int 0))) (Int 0) (Mul (Div (Var 0) (Var 1)) (Root (HAbove Unknown) (Div (Mul (Mul (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2))) (Square (Var 1))) (Var 0)) Infinity))).
Definition bennett_radius_both :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (LessEqual (Add (Pos (Neg (Log (Var 3)))) Ln2) (Int 0))) (Int 0) (Mul (Div (Var 0) (Var 1)) (Root (HAbove Unknown) (Div (Mul (Mul (Add (Pos (Neg (Log (Var 3)))) Ln2) (Div (Int 1) (Var 2))) (Square (Var 1))) (Var 0)) Infinity))).
Definition bennett_radius_both_events :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (LessEqual (Add (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) Ln2) (Int 0))) (Int 0) (Mul (Div (Var 0) (Var 1)) (Root (HAbove Unknown) (Div (Mul (Mul (Add (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) Ln2) (Div (Int 1) (Var 2))) (Square (Var 1))) (Var 0)) Infinity))).
Definition bennett_radius_log_upper :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (LessEqual (Pos (Neg (Var 3))) (Int 0))) (Int 0) (Mul (Div (Var 0) (Var 1)) (Root (HAbove Unknown) (Div (Mul (Mul (Pos (Neg (Var 3))) (Div (Int 1) (Var 2))) (Square (Var 1))) (Var 0)) Infinity))).
Definition bennett_radius_log_upper_events :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (LessEqual (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Int 0))) (Int 0) (Mul (Div (Var 0) (Var 1)) (Root (HAbove Unknown) (Div (Mul (Mul (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2))) (Square (Var 1))) (Var 0)) Infinity))).
Definition bennett_radius_log_lower :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (LessEqual (Pos (Neg (Var 3))) (Int 0))) (Int 0) (Mul (Div (Var 0) (Var 1)) (Root (HAbove Unknown) (Div (Mul (Mul (Pos (Neg (Var 3))) (Div (Int 1) (Var 2))) (Square (Var 1))) (Var 0)) Infinity))).
Definition bennett_radius_log_lower_events :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (LessEqual (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Int 0))) (Int 0) (Mul (Div (Var 0) (Var 1)) (Root (HAbove Unknown) (Div (Mul (Mul (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2))) (Square (Var 1))) (Var 0)) Infinity))).
Definition bennett_radius_log_both :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (LessEqual (Add (Pos (Neg (Var 3))) Ln2) (Int 0))) (Int 0) (Mul (Div (Var 0) (Var 1)) (Root (HAbove Unknown) (Div (Mul (Mul (Add (Pos (Neg (Var 3))) Ln2) (Div (Int 1) (Var 2))) (Square (Var 1))) (Var 0)) Infinity))).
Definition bennett_radius_log_both_events :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (LessEqual (Add (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) Ln2) (Int 0))) (Int 0) (Mul (Div (Var 0) (Var 1)) (Root (HAbove Unknown) (Div (Mul (Mul (Add (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) Ln2) (Div (Int 1) (Var 2))) (Square (Var 1))) (Var 0)) Infinity))).
Definition bennett_radius_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 0) (Var 1)) ::
    (LessEqual (Int 1) (Var 2)) :: nil;
  branches :=
    bennett_radius_upper ::
    bennett_radius_upper_events ::
    bennett_radius_lower ::
    bennett_radius_lower_events ::
    bennett_radius_both ::
    bennett_radius_both_events ::
    bennett_radius_log_upper ::
    bennett_radius_log_upper_events ::
    bennett_radius_log_lower ::
    bennett_radius_log_lower_events ::
    bennett_radius_log_both ::
    bennett_radius_log_both_events :: nil |}.

(* 0:variance 1:max_deviation 2:epsilon 3:side *)
Definition bennett_rate_upper :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) Infinity (Mul (Div (Var 0) (Square (Var 1))) (HAbove (Div (Mul (Var 1) (Var 2)) (Var 0)))))).
Definition bennett_rate_lower :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) Infinity (Mul (Div (Var 0) (Square (Var 1))) (HAbove (Div (Mul (Var 1) (Var 2)) (Var 0)))))).
Definition bennett_rate_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 0) (Var 1)) ::
    (LessEqual (Int 0) (Var 2)) :: nil;
  branches :=
    bennett_rate_upper ::
    bennett_rate_lower :: nil |}.

(* 0:variance 1:max_deviation 2:epsilon 3:delta 4:is_logarithm 5:events 6:side *)
Definition bennett_sample_size_upper :=
  (Max (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Int 0) (Div (Pos (Neg (Log (Var 3)))) (Mul (Div (Var 0) (Square (Var 1))) (HAbove (Div (Mul (Var 1) (Var 2)) (Var 0))))))).
Definition bennett_sample_size_upper_events :=
  (Max (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Int 0) (Div (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Mul (Div (Var 0) (Square (Var 1))) (HAbove (Div (Mul (Var 1) (Var 2)) (Var 0))))))).
Definition bennett_sample_size_lower :=
  (Max (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Int 0) (Div (Pos (Neg (Log (Var 3)))) (Mul (Div (Var 0) (Square (Var 1))) (HAbove (Div (Mul (Var 1) (Var 2)) (Var 0))))))).
Definition bennett_sample_size_lower_events :=
  (Max (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Int 0) (Div (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Mul (Div (Var 0) (Square (Var 1))) (HAbove (Div (Mul (Var 1) (Var 2)) (Var 0))))))).
Definition bennett_sample_size_both :=
  (Max (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Int 0) (Div (Add (Pos (Neg (Log (Var 3)))) Ln2) (Mul (Div (Var 0) (Square (Var 1))) (HAbove (Div (Mul (Var 1) (Var 2)) (Var 0))))))).
Definition bennett_sample_size_both_events :=
  (Max (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Int 0) (Div (Add (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) Ln2) (Mul (Div (Var 0) (Square (Var 1))) (HAbove (Div (Mul (Var 1) (Var 2)) (Var 0))))))).
Definition bennett_sample_size_log_upper :=
  (Max (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Int 0) (Div (Pos (Neg (Var 3))) (Mul (Div (Var 0) (Square (Var 1))) (HAbove (Div (Mul (Var 1) (Var 2)) (Var 0))))))).
Definition bennett_sample_size_log_upper_events :=
  (Max (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Int 0) (Div (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Mul (Div (Var 0) (Square (Var 1))) (HAbove (Div (Mul (Var 1) (Var 2)) (Var 0))))))).
Definition bennett_sample_size_log_lower :=
  (Max (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Int 0) (Div (Pos (Neg (Var 3))) (Mul (Div (Var 0) (Square (Var 1))) (HAbove (Div (Mul (Var 1) (Var 2)) (Var 0))))))).
Definition bennett_sample_size_log_lower_events :=
  (Max (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Int 0) (Div (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Mul (Div (Var 0) (Square (Var 1))) (HAbove (Div (Mul (Var 1) (Var 2)) (Var 0))))))).
Definition bennett_sample_size_log_both :=
  (Max (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Int 0) (Div (Add (Pos (Neg (Var 3))) Ln2) (Mul (Div (Var 0) (Square (Var 1))) (HAbove (Div (Mul (Var 1) (Var 2)) (Var 0))))))).
Definition bennett_sample_size_log_both_events :=
  (Max (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Int 0) (Div (Add (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) Ln2) (Mul (Div (Var 0) (Square (Var 1))) (HAbove (Div (Mul (Var 1) (Var 2)) (Var 0))))))).
Definition bennett_sample_size_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 0) (Var 1)) ::
    (Less (Int 0) (Var 2)) :: nil;
  branches :=
    bennett_sample_size_upper ::
    bennett_sample_size_upper_events ::
    bennett_sample_size_lower ::
    bennett_sample_size_lower_events ::
    bennett_sample_size_both ::
    bennett_sample_size_both_events ::
    bennett_sample_size_log_upper ::
    bennett_sample_size_log_upper_events ::
    bennett_sample_size_log_lower ::
    bennett_sample_size_log_lower_events ::
    bennett_sample_size_log_both ::
    bennett_sample_size_log_both_events :: nil |}.

(* 0:variance 1:max_deviation 2:n 3:delta 4:is_logarithm 5:events 6:side *)
Definition bennett_sum_radius_upper :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (LessEqual (Pos (Neg (Log (Var 3)))) (Int 0))) (Int 0) (Mul (Var 2) (Mul (Div (Var 0) (Var 1)) (Root (HAbove Unknown) (Div (Mul (Mul (Pos (Neg (Log (Var 3)))) (Div (Int 1) (Var 2))) (Square (Var 1))) (Var 0)) Infinity)))).
Definition bennett_sum_radius_upper_events :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (LessEqual (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Int 0))) (Int 0) (Mul (Var 2) (Mul (Div (Var 0) (Var 1)) (Root (HAbove Unknown) (Div (Mul (Mul (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2))) (Square (Var 1))) (Var 0)) Infinity)))).
Definition bennett_sum_radius_lower :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (LessEqual (Pos (Neg (Log (Var 3)))) (Int 0))) (Int 0) (Mul (Var 2) (Mul (Div (Var 0) (Var 1)) (Root (HAbove Unknown) (Div (Mul (Mul (Pos (Neg (Log (Var 3)))) (Div (Int 1) (Var 2))) (Square (Var 1))) (Var 0)) Infinity)))).
Definition bennett_sum_radius_lower_events :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (LessEqual (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Int 0))) (Int 0) (Mul (Var 2) (Mul (Div (Var 0) (Var 1)) (Root (HAbove Unknown) (Div (Mul (Mul (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2))) (Square (Var 1))) (Var 0)) Infinity)))).
Definition bennett_sum_radius_both :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (LessEqual (Add (Pos (Neg (Log (Var 3)))) Ln2) (Int 0))) (Int 0) (Mul (Var 2) (Mul (Div (Var 0) (Var 1)) (Root (HAbove Unknown) (Div (Mul (Mul (Add (Pos (Neg (Log (Var 3)))) Ln2) (Div (Int 1) (Var 2))) (Square (Var 1))) (Var 0)) Infinity)))).
Definition bennett_sum_radius_both_events :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (LessEqual (Add (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) Ln2) (Int 0))) (Int 0) (Mul (Var 2) (Mul (Div (Var 0) (Var 1)) (Root (HAbove Unknown) (Div (Mul (Mul (Add (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) Ln2) (Div (Int 1) (Var 2))) (Square (Var 1))) (Var 0)) Infinity)))).
Definition bennett_sum_radius_log_upper :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (LessEqual (Pos (Neg (Var 3))) (Int 0))) (Int 0) (Mul (Var 2) (Mul (Div (Var 0) (Var 1)) (Root (HAbove Unknown) (Div (Mul (Mul (Pos (Neg (Var 3))) (Div (Int 1) (Var 2))) (Square (Var 1))) (Var 0)) Infinity)))).
Definition bennett_sum_radius_log_upper_events :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (LessEqual (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Int 0))) (Int 0) (Mul (Var 2) (Mul (Div (Var 0) (Var 1)) (Root (HAbove Unknown) (Div (Mul (Mul (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2))) (Square (Var 1))) (Var 0)) Infinity)))).
Definition bennett_sum_radius_log_lower :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (LessEqual (Pos (Neg (Var 3))) (Int 0))) (Int 0) (Mul (Var 2) (Mul (Div (Var 0) (Var 1)) (Root (HAbove Unknown) (Div (Mul (Mul (Pos (Neg (Var 3))) (Div (Int 1) (Var 2))) (Square (Var 1))) (Var 0)) Infinity)))).
Definition bennett_sum_radius_log_lower_events :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (LessEqual (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Int 0))) (Int 0) (Mul (Var 2) (Mul (Div (Var 0) (Var 1)) (Root (HAbove Unknown) (Div (Mul (Mul (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2))) (Square (Var 1))) (Var 0)) Infinity)))).
Definition bennett_sum_radius_log_both :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (LessEqual (Add (Pos (Neg (Var 3))) Ln2) (Int 0))) (Int 0) (Mul (Var 2) (Mul (Div (Var 0) (Var 1)) (Root (HAbove Unknown) (Div (Mul (Mul (Add (Pos (Neg (Var 3))) Ln2) (Div (Int 1) (Var 2))) (Square (Var 1))) (Var 0)) Infinity)))).
Definition bennett_sum_radius_log_both_events :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (LessEqual (Add (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) Ln2) (Int 0))) (Int 0) (Mul (Var 2) (Mul (Div (Var 0) (Var 1)) (Root (HAbove Unknown) (Div (Mul (Mul (Add (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) Ln2) (Div (Int 1) (Var 2))) (Square (Var 1))) (Var 0)) Infinity)))).
Definition bennett_sum_radius_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 0) (Var 1)) ::
    (LessEqual (Int 1) (Var 2)) :: nil;
  branches :=
    bennett_sum_radius_upper ::
    bennett_sum_radius_upper_events ::
    bennett_sum_radius_lower ::
    bennett_sum_radius_lower_events ::
    bennett_sum_radius_both ::
    bennett_sum_radius_both_events ::
    bennett_sum_radius_log_upper ::
    bennett_sum_radius_log_upper_events ::
    bennett_sum_radius_log_lower ::
    bennett_sum_radius_log_lower_events ::
    bennett_sum_radius_log_both ::
    bennett_sum_radius_log_both_events :: nil |}.

(* 0:variance 1:max_deviation 2:n 3:epsilon 4:side 5:events *)
Definition bennett_sum_tail_upper :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Int 0) (Min (Int 1) (Exp (Neg (Mul (Var 2) (Mul (Div (Var 0) (Square (Var 1))) (HAbove (Div (Mul (Var 1) (Div (Pos (Var 3)) (Var 2))) (Var 0)))))))))).
Definition bennett_sum_tail_upper_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 2) (Mul (Div (Var 0) (Square (Var 1))) (HAbove (Div (Mul (Var 1) (Div (Pos (Var 3)) (Var 2))) (Var 0)))))) (Pos (Log (Var 5)))))))).
Definition bennett_sum_tail_lower :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Int 0) (Min (Int 1) (Exp (Neg (Mul (Var 2) (Mul (Div (Var 0) (Square (Var 1))) (HAbove (Div (Mul (Var 1) (Div (Pos (Var 3)) (Var 2))) (Var 0)))))))))).
Definition bennett_sum_tail_lower_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 2) (Mul (Div (Var 0) (Square (Var 1))) (HAbove (Div (Mul (Var 1) (Div (Pos (Var 3)) (Var 2))) (Var 0)))))) (Pos (Log (Var 5)))))))).
Definition bennett_sum_tail_both :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 2) (Mul (Div (Var 0) (Square (Var 1))) (HAbove (Div (Mul (Var 1) (Div (Pos (Var 3)) (Var 2))) (Var 0)))))) Ln2))))).
Definition bennett_sum_tail_both_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Int 0) (Min (Int 1) (Exp (Add (Add (Neg (Mul (Var 2) (Mul (Div (Var 0) (Square (Var 1))) (HAbove (Div (Mul (Var 1) (Div (Pos (Var 3)) (Var 2))) (Var 0)))))) Ln2) (Pos (Log (Var 5)))))))).
Definition bennett_sum_tail_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 0) (Var 1)) ::
    (LessEqual (Int 1) (Var 2)) :: nil;
  branches :=
    bennett_sum_tail_upper ::
    bennett_sum_tail_upper_events ::
    bennett_sum_tail_lower ::
    bennett_sum_tail_lower_events ::
    bennett_sum_tail_both ::
    bennett_sum_tail_both_events :: nil |}.

(* 0:variance 1:max_deviation 2:n 3:epsilon 4:side 5:events *)
Definition bennett_tail_upper :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Int 0) (Min (Int 1) (Exp (Neg (Mul (Var 2) (Mul (Div (Var 0) (Square (Var 1))) (HAbove (Div (Mul (Var 1) (Pos (Var 3))) (Var 0)))))))))).
Definition bennett_tail_upper_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 2) (Mul (Div (Var 0) (Square (Var 1))) (HAbove (Div (Mul (Var 1) (Pos (Var 3))) (Var 0)))))) (Pos (Log (Var 5)))))))).
Definition bennett_tail_lower :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Int 0) (Min (Int 1) (Exp (Neg (Mul (Var 2) (Mul (Div (Var 0) (Square (Var 1))) (HAbove (Div (Mul (Var 1) (Pos (Var 3))) (Var 0)))))))))).
Definition bennett_tail_lower_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 2) (Mul (Div (Var 0) (Square (Var 1))) (HAbove (Div (Mul (Var 1) (Pos (Var 3))) (Var 0)))))) (Pos (Log (Var 5)))))))).
Definition bennett_tail_both :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 2) (Mul (Div (Var 0) (Square (Var 1))) (HAbove (Div (Mul (Var 1) (Pos (Var 3))) (Var 0)))))) Ln2))))).
Definition bennett_tail_both_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Int 0) (Min (Int 1) (Exp (Add (Add (Neg (Mul (Var 2) (Mul (Div (Var 0) (Square (Var 1))) (HAbove (Div (Mul (Var 1) (Pos (Var 3))) (Var 0)))))) Ln2) (Pos (Log (Var 5)))))))).
Definition bennett_tail_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 0) (Var 1)) ::
    (LessEqual (Int 1) (Var 2)) :: nil;
  branches :=
    bennett_tail_upper ::
    bennett_tail_upper_events ::
    bennett_tail_lower ::
    bennett_tail_lower_events ::
    bennett_tail_both ::
    bennett_tail_both_events :: nil |}.
