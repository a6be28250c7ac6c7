(* Generated from the C++ formulas by lib/coq_export. Do not edit. *)
From Coq Require Import ZArith.
From Tailbound Require Import Formula.Syntax.
Local Open Scope list_scope.

(* 0:variance 1:scale *)
Definition subgamma_constant :=
  (LessEqual (Var 0) (Int 0)).

(* 0:variance 1:scale 2:epsilon *)
Definition subgamma_rate_part :=
  (Div (Square (Var 2)) (Add (Add (Var 0) (Mul (Var 1) (Var 2))) (Sqrt (Mul (Var 0) (Add (Var 0) (Mul (Int 2) (Mul (Var 1) (Var 2)))))))).

(* 0:variance 1:scale 2:level *)
Definition subgamma_deviation :=
  (Add (Sqrt (Mul (Mul (Int 2) (Var 0)) (Var 2))) (Mul (Var 1) (Var 2))).
Definition subgamma_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 0) (Var 1)) :: nil;
  branches := nil |}.

(* 0:variance 1:scale 2:n 3:epsilon 4:side 5:events *)
Definition subgamma_log_tail_upper :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 0) (Select (LessEqual (Var 0) (Int 0)) (Neg Infinity) (Min (Int 0) (Neg (Mul (Var 2) (Div (Square (Pos (Var 3))) (Add (Add (Var 0) (Mul (Var 1) (Pos (Var 3)))) (Sqrt (Mul (Var 0) (Add (Var 0) (Mul (Int 2) (Mul (Var 1) (Pos (Var 3)))))))))))))).
Definition subgamma_log_tail_upper_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 0) (Select (LessEqual (Var 0) (Int 0)) (Neg Infinity) (Min (Int 0) (Add (Neg (Mul (Var 2) (Div (Square (Pos (Var 3))) (Add (Add (Var 0) (Mul (Var 1) (Pos (Var 3)))) (Sqrt (Mul (Var 0) (Add (Var 0) (Mul (Int 2) (Mul (Var 1) (Pos (Var 3))))))))))) (Pos (Log (Var 5))))))).
Definition subgamma_log_tail_lower :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 0) (Select (LessEqual (Var 0) (Int 0)) (Neg Infinity) (Min (Int 0) (Neg (Mul (Var 2) (Div (Square (Pos (Var 3))) (Add (Add (Var 0) (Mul (Var 1) (Pos (Var 3)))) (Sqrt (Mul (Var 0) (Add (Var 0) (Mul (Int 2) (Mul (Var 1) (Pos (Var 3)))))))))))))).
Definition subgamma_log_tail_lower_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 0) (Select (LessEqual (Var 0) (Int 0)) (Neg Infinity) (Min (Int 0) (Add (Neg (Mul (Var 2) (Div (Square (Pos (Var 3))) (Add (Add (Var 0) (Mul (Var 1) (Pos (Var 3)))) (Sqrt (Mul (Var 0) (Add (Var 0) (Mul (Int 2) (Mul (Var 1) (Pos (Var 3))))))))))) (Pos (Log (Var 5))))))).
Definition subgamma_log_tail_both :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 0) (Select (LessEqual (Var 0) (Int 0)) (Neg Infinity) (Min (Int 0) (Add (Neg (Mul (Var 2) (Div (Square (Pos (Var 3))) (Add (Add (Var 0) (Mul (Var 1) (Pos (Var 3)))) (Sqrt (Mul (Var 0) (Add (Var 0) (Mul (Int 2) (Mul (Var 1) (Pos (Var 3))))))))))) Ln2)))).
Definition subgamma_log_tail_both_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 0) (Select (LessEqual (Var 0) (Int 0)) (Neg Infinity) (Min (Int 0) (Add (Add (Neg (Mul (Var 2) (Div (Square (Pos (Var 3))) (Add (Add (Var 0) (Mul (Var 1) (Pos (Var 3)))) (Sqrt (Mul (Var 0) (Add (Var 0) (Mul (Int 2) (Mul (Var 1) (Pos (Var 3))))))))))) Ln2) (Pos (Log (Var 5))))))).
Definition subgamma_log_tail_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 0) (Var 1)) ::
    (LessEqual (Int 1) (Var 2)) :: nil;
  branches :=
    subgamma_log_tail_upper ::
    subgamma_log_tail_upper_events ::
    subgamma_log_tail_lower ::
    subgamma_log_tail_lower_events ::
    subgamma_log_tail_both ::
    subgamma_log_tail_both_events :: nil |}.

(* 0:variance 1:scale 2:n 3:delta 4:is_logarithm 5:events 6:side *)
Definition subgamma_radius_upper :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Pos (Neg (Log (Var 3)))) (Int 0))) (Int 0) (Add (Sqrt (Mul (Mul (Int 2) (Var 0)) (Mul (Pos (Neg (Log (Var 3)))) (Div (Int 1) (Var 2))))) (Mul (Var 1) (Mul (Pos (Neg (Log (Var 3)))) (Div (Int 1) (Var 2)))))).
Definition subgamma_radius_upper_events :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Int 0))) (Int 0) (Add (Sqrt (Mul (Mul (Int 2) (Var 0)) (Mul (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2))))) (Mul (Var 1) (Mul (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2)))))).
Definition subgamma_radius_lower :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Pos (Neg (Log (Var 3)))) (Int 0))) (Int 0) (Add (Sqrt (Mul (Mul (Int 2) (Var 0)) (Mul (Pos (Neg (Log (Var 3)))) (Div (Int 1) (Var 2))))) (Mul (Var 1) (Mul (Pos (Neg (Log (Var 3)))) (Div (Int 1) (Var 2)))))).
Definition subgamma_radius_lower_events :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Int 0))) (Int 0) (Add (Sqrt (Mul (Mul (Int 2) (Var 0)) (Mul (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2))))) (Mul (Var 1) (Mul (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2)))))).
Definition subgamma_radius_both :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Pos (Neg (Log (Var 3)))) Ln2) (Int 0))) (Int 0) (Add (Sqrt (Mul (Mul (Int 2) (Var 0)) (Mul (Add (Pos (Neg (Log (Var 3)))) Ln2) (Div (Int 1) (Var 2))))) (Mul (Var 1) (Mul (Add (Pos (Neg (Log (Var 3)))) Ln2) (Div (Int 1) (Var 2)))))).
Definition subgamma_radius_both_events :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) Ln2) (Int 0))) (Int 0) (Add (Sqrt (Mul (Mul (Int 2) (Var 0)) (Mul (Add (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) Ln2) (Div (Int 1) (Var 2))))) (Mul (Var 1) (Mul (Add (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) Ln2) (Div (Int 1) (Var 2)))))).
Definition subgamma_radius_log_upper :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Pos (Neg (Var 3))) (Int 0))) (Int 0) (Add (Sqrt (Mul (Mul (Int 2) (Var 0)) (Mul (Pos (Neg (Var 3))) (Div (Int 1) (Var 2))))) (Mul (Var 1) (Mul (Pos (Neg (Var 3))) (Div (Int 1) (Var 2)))))).
Definition subgamma_radius_log_upper_events :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Int 0))) (Int 0) (Add (Sqrt (Mul (Mul (Int 2) (Var 0)) (Mul (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2))))) (Mul (Var 1) (Mul (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2)))))).
Definition subgamma_radius_log_lower :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Pos (Neg (Var 3))) (Int 0))) (Int 0) (Add (Sqrt (Mul (Mul (Int 2) (Var 0)) (Mul (Pos (Neg (Var 3))) (Div (Int 1) (Var 2))))) (Mul (Var 1) (Mul (Pos (Neg (Var 3))) (Div (Int 1) (Var 2)))))).
Definition subgamma_radius_log_lower_events :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Int 0))) (Int 0) (Add (Sqrt (Mul (Mul (Int 2) (Var 0)) (Mul (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2))))) (Mul (Var 1) (Mul (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2)))))).
Definition subgamma_radius_log_both :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Pos (Neg (Var 3))) Ln2) (Int 0))) (Int 0) (Add (Sqrt (Mul (Mul (Int 2) (Var 0)) (Mul (Add (Pos (Neg (Var 3))) Ln2) (Div (Int 1) (Var 2))))) (Mul (Var 1) (Mul (Add (Pos (Neg (Var 3))) Ln2) (Div (Int 1) (Var 2)))))).
Definition subgamma_radius_log_both_events :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) Ln2) (Int 0))) (Int 0) (Add (Sqrt (Mul (Mul (Int 2) (Var 0)) (Mul (Add (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) Ln2) (Div (Int 1) (Var 2))))) (Mul (Var 1) (Mul (Add (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) Ln2) (Div (Int 1) (Var 2)))))).
Definition subgamma_radius_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 0) (Var 1)) ::
    (LessEqual (Int 1) (Var 2)) :: nil;
  branches :=
    subgamma_radius_upper ::
    subgamma_radius_upper_events ::
    subgamma_radius_lower ::
    subgamma_radius_lower_events ::
    subgamma_radius_both ::
    subgamma_radius_both_events ::
    subgamma_radius_log_upper ::
    subgamma_radius_log_upper_events ::
    subgamma_radius_log_lower ::
    subgamma_radius_log_lower_events ::
    subgamma_radius_log_both ::
    subgamma_radius_log_both_events :: nil |}.

(* 0:variance 1:scale 2:epsilon 3:side *)
Definition subgamma_rate_upper :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (LessEqual (Var 0) (Int 0)) Infinity (Div (Square (Var 2)) (Add (Add (Var 0) (Mul (Var 1) (Var 2))) (Sqrt (Mul (Var 0) (Add (Var 0) (Mul (Int 2) (Mul (Var 1) (Var 2)))))))))).
Definition subgamma_rate_lower :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (LessEqual (Var 0) (Int 0)) Infinity (Div (Square (Var 2)) (Add (Add (Var 0) (Mul (Var 1) (Var 2))) (Sqrt (Mul (Var 0) (Add (Var 0) (Mul (Int 2) (Mul (Var 1) (Var 2)))))))))).
Definition subgamma_rate_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 0) (Var 1)) ::
    (LessEqual (Int 0) (Var 2)) :: nil;
  branches :=
    subgamma_rate_upper ::
    subgamma_rate_lower :: nil |}.

(* 0:variance 1:scale 2:epsilon 3:delta 4:is_logarithm 5:events 6:side *)
Definition subgamma_sample_size_upper :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Pos (Neg (Log (Var 3)))) (Div (Square (Var 2)) (Add (Add (Var 0) (Mul (Var 1) (Var 2))) (Sqrt (Mul (Var 0) (Add (Var 0) (Mul (Int 2) (Mul (Var 1) (Var 2))))))))))).
Definition subgamma_sample_size_upper_events :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Div (Square (Var 2)) (Add (Add (Var 0) (Mul (Var 1) (Var 2))) (Sqrt (Mul (Var 0) (Add (Var 0) (Mul (Int 2) (Mul (Var 1) (Var 2))))))))))).
Definition subgamma_sample_size_lower :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Pos (Neg (Log (Var 3)))) (Div (Square (Var 2)) (Add (Add (Var 0) (Mul (Var 1) (Var 2))) (Sqrt (Mul (Var 0) (Add (Var 0) (Mul (Int 2) (Mul (Var 1) (Var 2))))))))))).
Definition subgamma_sample_size_lower_events :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Div (Square (Var 2)) (Add (Add (Var 0) (Mul (Var 1) (Var 2))) (Sqrt (Mul (Var 0) (Add (Var 0) (Mul (Int 2) (Mul (Var 1) (Var 2))))))))))).
Definition subgamma_sample_size_both :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Add (Pos (Neg (Log (Var 3)))) Ln2) (Div (Square (Var 2)) (Add (Add (Var 0) (Mul (Var 1) (Var 2))) (Sqrt (Mul (Var 0) (Add (Var 0) (Mul (Int 2) (Mul (Var 1) (Var 2))))))))))).
Definition subgamma_sample_size_both_events :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Add (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) Ln2) (Div (Square (Var 2)) (Add (Add (Var 0) (Mul (Var 1) (Var 2))) (Sqrt (Mul (Var 0) (Add (Var 0) (Mul (Int 2) (Mul (Var 1) (Var 2))))))))))).
Definition subgamma_sample_size_log_upper :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Pos (Neg (Var 3))) (Div (Square (Var 2)) (Add (Add (Var 0) (Mul (Var 1) (Var 2))) (Sqrt (Mul (Var 0) (Add (Var 0) (Mul (Int 2) (Mul (Var 1) (Var 2))))))))))).
Definition subgamma_sample_size_log_upper_events :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Div (Square (Var 2)) (Add (Add (Var 0) (Mul (Var 1) (Var 2))) (Sqrt (Mul (Var 0) (Add (Var 0) (Mul (Int 2) (Mul (Var 1) (Var 2))))))))))).
Definition subgamma_sample_size_log_lower :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Pos (Neg (Var 3))) (Div (Square (Var 2)) (Add (Add (Var 0) (Mul (Var 1) (Var 2))) (Sqrt (Mul (Var 0) (Add (Var 0) (Mul (Int 2) (Mul (Var 1) (Var 2))))))))))).
Definition subgamma_sample_size_log_lower_events :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Div (Square (Var 2)) (Add (Add (Var 0) (Mul (Var 1) (Var 2))) (Sqrt (Mul (Var 0) (Add (Var 0) (Mul (Int 2) (Mul (Var 1) (Var 2))))))))))).
Definition subgamma_sample_size_log_both :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Add (Pos (Neg (Var 3))) Ln2) (Div (Square (Var 2)) (Add (Add (Var 0) (Mul (Var 1) (Var 2))) (Sqrt (Mul (Var 0) (Add (Var 0) (Mul (Int 2) (Mul (Var 1) (Var 2))))))))))).
Definition subgamma_sample_size_log_both_events :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Add (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) Ln2) (Div (Square (Var 2)) (Add (Add (Var 0) (Mul (Var 1) (Var 2))) (Sqrt (Mul (Var 0) (Add (Var 0) (Mul (Int 2) (Mul (Var 1) (Var 2))))))))))).
Definition subgamma_sample_size_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 0) (Var 1)) ::
    (Less (Int 0) (Var 2)) :: nil;
  branches :=
    subgamma_sample_size_upper ::
    subgamma_sample_size_upper_events ::
    subgamma_sample_size_lower ::
    subgamma_sample_size_lower_events ::
    subgamma_sample_size_both ::
    subgamma_sample_size_both_events ::
    subgamma_sample_size_log_upper ::
    subgamma_sample_size_log_upper_events ::
    subgamma_sample_size_log_lower ::
    subgamma_sample_size_log_lower_events ::
    subgamma_sample_size_log_both ::
    subgamma_sample_size_log_both_events :: nil |}.

(* 0:variance 1:scale 2:n 3:delta 4:is_logarithm 5:events 6:side *)
Definition subgamma_sum_radius_upper :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Pos (Neg (Log (Var 3)))) (Int 0))) (Int 0) (Mul (Var 2) (Add (Sqrt (Mul (Mul (Int 2) (Var 0)) (Mul (Pos (Neg (Log (Var 3)))) (Div (Int 1) (Var 2))))) (Mul (Var 1) (Mul (Pos (Neg (Log (Var 3)))) (Div (Int 1) (Var 2))))))).
Definition subgamma_sum_radius_upper_events :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Int 0))) (Int 0) (Mul (Var 2) (Add (Sqrt (Mul (Mul (Int 2) (Var 0)) (Mul (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2))))) (Mul (Var 1) (Mul (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2))))))).
Definition subgamma_sum_radius_lower :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Pos (Neg (Log (Var 3)))) (Int 0))) (Int 0) (Mul (Var 2) (Add (Sqrt (Mul (Mul (Int 2) (Var 0)) (Mul (Pos (Neg (Log (Var 3)))) (Div (Int 1) (Var 2))))) (Mul (Var 1) (Mul (Pos (Neg (Log (Var 3)))) (Div (Int 1) (Var 2))))))).
Definition subgamma_sum_radius_lower_events :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Int 0))) (Int 0) (Mul (Var 2) (Add (Sqrt (Mul (Mul (Int 2) (Var 0)) (Mul (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2))))) (Mul (Var 1) (Mul (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2))))))).
Definition subgamma_sum_radius_both :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Pos (Neg (Log (Var 3)))) Ln2) (Int 0))) (Int 0) (Mul (Var 2) (Add (Sqrt (Mul (Mul (Int 2) (Var 0)) (Mul (Add (Pos (Neg (Log (Var 3)))) Ln2) (Div (Int 1) (Var 2))))) (Mul (Var 1) (Mul (Add (Pos (Neg (Log (Var 3)))) Ln2) (Div (Int 1) (Var 2))))))).
Definition subgamma_sum_radius_both_events :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) Ln2) (Int 0))) (Int 0) (Mul (Var 2) (Add (Sqrt (Mul (Mul (Int 2) (Var 0)) (Mul (Add (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) Ln2) (Div (Int 1) (Var 2))))) (Mul (Var 1) (Mul (Add (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) Ln2) (Div (Int 1) (Var 2))))))).
Definition subgamma_sum_radius_log_upper :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Pos (Neg (Var 3))) (Int 0))) (Int 0) (Mul (Var 2) (Add (Sqrt (Mul (Mul (Int 2) (Var 0)) (Mul (Pos (Neg (Var 3))) (Div (Int 1) (Var 2))))) (Mul (Var 1) (Mul (Pos (Neg (Var 3))) (Div (Int 1) (Var 2))))))).
Definition subgamma_sum_radius_log_upper_events :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Int 0))) (Int 0) (Mul (Var 2) (Add (Sqrt (Mul (Mul (Int 2) (Var 0)) (Mul (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2))))) (Mul (Var 1) (Mul (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2))))))).
Definition subgamma_sum_radius_log_lower :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Pos (Neg (Var 3))) (Int 0))) (Int 0) (Mul (Var 2) (Add (Sqrt (Mul (Mul (Int 2) (Var 0)) (Mul (Pos (Neg (Var 3))) (Div (Int 1) (Var 2))))) (Mul (Var 1) (Mul (Pos (Neg (Var 3))) (Div (Int 1) (Var 2))))))).
Definition subgamma_sum_radius_log_lower_events :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Int 0))) (Int 0) (Mul (Var 2) (Add (Sqrt (Mul (Mul (Int 2) (Var 0)) (Mul (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2))))) (Mul (Var 1) (Mul (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2))))))).
Definition subgamma_sum_radius_log_both :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Pos (Neg (Var 3))) Ln2) (Int 0))) (Int 0) (Mul (Var 2) (Add (Sqrt (Mul (Mul (Int 2) (Var 0)) (Mul (Add (Pos (Neg (Var 3))) Ln2) (Div (Int 1) (Var 2))))) (Mul (Var 1) (Mul (Add (Pos (Neg (Var 3))) Ln2) (Div (Int 1) (Var 2))))))).
Definition subgamma_sum_radius_log_both_events :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) Ln2) (Int 0))) (Int 0) (Mul (Var 2) (Add (Sqrt (Mul (Mul (Int 2) (Var 0)) (Mul (Add (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) Ln2) (Div (Int 1) (Var 2))))) (Mul (Var 1) (Mul (Add (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) Ln2) (Div (Int 1) (Var 2))))))).
Definition subgamma_sum_radius_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 0) (Var 1)) ::
    (LessEqual (Int 1) (Var 2)) :: nil;
  branches :=
    subgamma_sum_radius_upper ::
    subgamma_sum_radius_upper_events ::
    subgamma_sum_radius_lower ::
    subgamma_sum_radius_lower_events ::
    subgamma_sum_radius_both ::
    subgamma_sum_radius_both_events ::
    subgamma_sum_radius_log_upper ::
    subgamma_sum_radius_log_upper_events ::
    subgamma_sum_radius_log_lower ::
    subgamma_sum_radius_log_lower_events ::
    subgamma_sum_radius_log_both ::
    subgamma_sum_radius_log_both_events :: nil |}.

(* 0:variance 1:scale 2:n 3:epsilon 4:side 5:events *)
Definition subgamma_sum_tail_upper :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Neg (Mul (Var 2) (Div (Square (Div (Pos (Var 3)) (Var 2))) (Add (Add (Var 0) (Mul (Var 1) (Div (Pos (Var 3)) (Var 2)))) (Sqrt (Mul (Var 0) (Add (Var 0) (Mul (Int 2) (Mul (Var 1) (Div (Pos (Var 3)) (Var 2))))))))))))))).
Definition subgamma_sum_tail_upper_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 2) (Div (Square (Div (Pos (Var 3)) (Var 2))) (Add (Add (Var 0) (Mul (Var 1) (Div (Pos (Var 3)) (Var 2)))) (Sqrt (Mul (Var 0) (Add (Var 0) (Mul (Int 2) (Mul (Var 1) (Div (Pos (Var 3)) (Var 2))))))))))) (Pos (Log (Var 5)))))))).
Definition subgamma_sum_tail_lower :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Neg (Mul (Var 2) (Div (Square (Div (Pos (Var 3)) (Var 2))) (Add (Add (Var 0) (Mul (Var 1) (Div (Pos (Var 3)) (Var 2)))) (Sqrt (Mul (Var 0) (Add (Var 0) (Mul (Int 2) (Mul (Var 1) (Div (Pos (Var 3)) (Var 2))))))))))))))).
Definition subgamma_sum_tail_lower_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 2) (Div (Square (Div (Pos (Var 3)) (Var 2))) (Add (Add (Var 0) (Mul (Var 1) (Div (Pos (Var 3)) (Var 2)))) (Sqrt (Mul (Var 0) (Add (Var 0) (Mul (Int 2) (Mul (Var 1) (Div (Pos (Var 3)) (Var 2))))))))))) (Pos (Log (Var 5)))))))).
Definition subgamma_sum_tail_both :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 2) (Div (Square (Div (Pos (Var 3)) (Var 2))) (Add (Add (Var 0) (Mul (Var 1) (Div (Pos (Var 3)) (Var 2)))) (Sqrt (Mul (Var 0) (Add (Var 0) (Mul (Int 2) (Mul (Var 1) (Div (Pos (Var 3)) (Var 2))))))))))) Ln2))))).
Definition subgamma_sum_tail_both_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Add (Add (Neg (Mul (Var 2) (Div (Square (Div (Pos (Var 3)) (Var 2))) (Add (Add (Var 0) (Mul (Var 1) (Div (Pos (Var 3)) (Var 2)))) (Sqrt (Mul (Var 0) (Add (Var 0) (Mul (Int 2) (Mul (Var 1) (Div (Pos (Var 3)) (Var 2))))))))))) Ln2) (Pos (Log (Var 5)))))))).
Definition subgamma_sum_tail_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 0) (Var 1)) ::
    (LessEqual (Int 1) (Var 2)) :: nil;
  branches :=
    subgamma_sum_tail_upper ::
    subgamma_sum_tail_upper_events ::
    subgamma_sum_tail_lower ::
    subgamma_sum_tail_lower_events ::
    subgamma_sum_tail_both ::
    subgamma_sum_tail_both_events :: nil |}.

(* 0:variance 1:scale 2:n 3:epsilon 4:side 5:events *)
Definition subgamma_tail_upper :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Neg (Mul (Var 2) (Div (Square (Pos (Var 3))) (Add (Add (Var 0) (Mul (Var 1) (Pos (Var 3)))) (Sqrt (Mul (Var 0) (Add (Var 0) (Mul (Int 2) (Mul (Var 1) (Pos (Var 3))))))))))))))).
Definition subgamma_tail_upper_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 2) (Div (Square (Pos (Var 3))) (Add (Add (Var 0) (Mul (Var 1) (Pos (Var 3)))) (Sqrt (Mul (Var 0) (Add (Var 0) (Mul (Int 2) (Mul (Var 1) (Pos (Var 3))))))))))) (Pos (Log (Var 5)))))))).
Definition subgamma_tail_lower :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Neg (Mul (Var 2) (Div (Square (Pos (Var 3))) (Add (Add (Var 0) (Mul (Var 1) (Pos (Var 3)))) (Sqrt (Mul (Var 0) (Add (Var 0) (Mul (Int 2) (Mul (Var 1) (Pos (Var 3))))))))))))))).
Definition subgamma_tail_lower_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 2) (Div (Square (Pos (Var 3))) (Add (Add (Var 0) (Mul (Var 1) (Pos (Var 3)))) (Sqrt (Mul (Var 0) (Add (Var 0) (Mul (Int 2) (Mul (Var 1) (Pos (Var 3))))))))))) (Pos (Log (Var 5)))))))).
Definition subgamma_tail_both :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 2) (Div (Square (Pos (Var 3))) (Add (Add (Var 0) (Mul (Var 1) (Pos (Var 3)))) (Sqrt (Mul (Var 0) (Add (Var 0) (Mul (Int 2) (Mul (Var 1) (Pos (Var 3))))))))))) Ln2))))).
Definition subgamma_tail_both_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Add (Add (Neg (Mul (Var 2) (Div (Square (Pos (Var 3))) (Add (Add (Var 0) (Mul (Var 1) (Pos (Var 3)))) (Sqrt (Mul (Var 0) (Add (Var 0) (Mul (Int 2) (Mul (Var 1) (Pos (Var 3))))))))))) Ln2) (Pos (Log (Var 5)))))))).
Definition subgamma_tail_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 0) (Var 1)) ::
    (LessEqual (Int 1) (Var 2)) :: nil;
  branches :=
    subgamma_tail_upper ::
    subgamma_tail_upper_events ::
    subgamma_tail_lower ::
    subgamma_tail_lower_events ::
    subgamma_tail_both ::
    subgamma_tail_both_events :: nil |}.
