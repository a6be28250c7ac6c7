(* Generated from the C++ formulas by lib/coq_export. Do not edit. *)
From Coq Require Import ZArith.
From Tailbound Require Import Formula.Syntax.
Local Open Scope list_scope.

(* 0:variance 1:max_deviation *)
Definition bernstein_constant :=
  (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))).

(* 0:variance 1:max_deviation 2:epsilon *)
Definition bernstein_rate_part :=
  (Div (Mul (Int 3) (Square (Var 2))) (Add (Mul (Int 6) (Var 0)) (Mul (Mul (Int 2) (Var 1)) (Var 2)))).

(* 0:variance 1:max_deviation 2:level *)
Definition bernstein_deviation :=
  (Add (Div (Mul (Var 1) (Var 2)) (Int 3)) (Sqrt (Add (Square (Div (Mul (Var 1) (Var 2)) (Int 3))) (Mul (Mul (Int 2) (Var 0)) (Var 2))))).
Definition bernstein_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 0) (Var 1)) :: nil;
  branches := nil |}.

(* 0:variance 1:max_deviation 2:n 3:epsilon 4:side 5:events *)
Definition bernstein_log_tail_upper :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 0) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Neg Infinity) (Min (Int 0) (Neg (Mul (Var 2) (Div (Mul (Int 3) (Square (Pos (Var 3)))) (Add (Mul (Int 6) (Var 0)) (Mul (Mul (Int 2) (Var 1)) (Pos (Var 3)))))))))).
Definition bernstein_log_tail_upper_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 0) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Neg Infinity) (Min (Int 0) (Add (Neg (Mul (Var 2) (Div (Mul (Int 3) (Square (Pos (Var 3)))) (Add (Mul (Int 6) (Var 0)) (Mul (Mul (Int 2) (Var 1)) (Pos (Var 3))))))) (Pos (Log (Var 5))))))).
Definition bernstein_log_tail_lower :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 0) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Neg Infinity) (Min (Int 0) (Neg (Mul (Var 2) (Div (Mul (Int 3) (Square (Pos (Var 3)))) (Add (Mul (Int 6) (Var 0)) (Mul (Mul (Int 2) (Var 1)) (Pos (Var 3)))))))))).
Definition bernstein_log_tail_lower_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 0) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Neg Infinity) (Min (Int 0) (Add (Neg (Mul (Var 2) (Div (Mul (Int 3) (Square (Pos (Var 3)))) (Add (Mul (Int 6) (Var 0)) (Mul (Mul (Int 2) (Var 1)) (Pos (Var 3))))))) (Pos (Log (Var 5))))))).
Definition bernstein_log_tail_both :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 0) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Neg Infinity) (Min (Int 0) (Add (Neg (Mul (Var 2) (Div (Mul (Int 3) (Square (Pos (Var 3)))) (Add (Mul (Int 6) (Var 0)) (Mul (Mul (Int 2) (Var 1)) (Pos (Var 3))))))) Ln2)))).
Definition bernstein_log_tail_both_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 0) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Neg Infinity) (Min (Int 0) (Add (Add (Neg (Mul (Var 2) (Div (Mul (Int 3) (Square (Pos (Var 3)))) (Add (Mul (Int 6) (Var 0)) (Mul (Mul (Int 2) (Var 1)) (Pos (Var 3))))))) Ln2) (Pos (Log (Var 5))))))).
Definition bernstein_log_tail_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 0) (Var 1)) ::
    (LessEqual (Int 1) (Var 2)) :: nil;
  branches :=
    bernstein_log_tail_upper ::
    bernstein_log_tail_upper_events ::
    bernstein_log_tail_lower ::
    bernstein_log_tail_lower_events ::
    bernstein_log_tail_both ::
    bernstein_log_tail_both_events :: nil |}.

(* 0:variance 1:max_deviation 2:n 3:delta 4:is_logarithm 5:events 6:side *)
Definition bernstein_radius_upper :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (LessEqual (Pos (Neg (Log (Var 3)))) (Int 0))) (Int 0) (Add (Div (Mul (Var 1) (Mul (Pos (Neg (Log (Var 3)))) (Div (Int 1) (Var 2)))) (Int 3)) (Sqrt (Add (Square (Div (Mul (Var 1) (Mul (Pos (Neg (Log (Var 3)))) (Div (Int 1) (Var 2)))) (Int 3))) (Mul (Mul (Int 2) (Var 0)) (Mul (Pos (Neg (Log (Var 3)))) (Div (Int 1) (Var 2)))))))).
Definition bernstein_radius_upper_events :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (LessEqual (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Int 0))) (Int 0) (Add (Div (Mul (Var 1) (Mul (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2)))) (Int 3)) (Sqrt (Add (Square (Div (Mul (Var 1) (Mul (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2)))) (Int 3))) (Mul (Mul (Int 2) (Var 0)) (Mul (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2)))))))).
Definition bernstein_radius_lower :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (LessEqual (Pos (Neg (Log (Var 3)))) (Int 0))) (Int 0) (Add (Div (Mul (Var 1) (Mul (Pos (Neg (Log (Var 3)))) (Div (Int 1) (Var 2)))) (Int 3)) (Sqrt (Add (Square (Div (Mul (Var 1) (Mul (Pos (Neg (Log (Var 3)))) (Div (Int 1) (Var 2)))) (Int 3))) (Mul (Mul (Int 2) (Var 0)) (Mul (Pos (Neg (Log (Var 3)))) (Div (Int 1) (Var 2)))))))).
Definition bernstein_radius_lower_events :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (LessEqual (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Int 0))) (Int 0) (Add (Div (Mul (Var 1) (Mul (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2)))) (Int 3)) (Sqrt (Add (Square (Div (Mul (Var 1) (Mul (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2)))) (Int 3))) (Mul (Mul (Int 2) (Var 0)) (Mul (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2)))))))).
Definition bernstein_radius_both :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (LessEqual (Add (Pos (Neg (Log (Var 3)))) Ln2) (Int 0))) (Int 0) (Add (Div (Mul (Var 1) (Mul (Add (Pos (Neg (Log (Var 3)))) Ln2) (Div (Int 1) (Var 2)))) (Int 3)) (Sqrt (Add (Square (Div (Mul (Var 1) (Mul (Add (Pos (Neg (Log (Var 3)))) Ln2) (Div (Int 1) (Var 2)))) (Int 3))) (Mul (Mul (Int 2) (Var 0)) (Mul (Add (Pos (Neg (Log (Var 3)))) Ln2) (Div (Int 1) (Var 2)))))))).
Definition bernstein_radius_both_events :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (LessEqual (Add (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) Ln2) (Int 0))) (Int 0) (Add (Div (Mul (Var 1) (Mul (Add (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) Ln2) (Div (Int 1) (Var 2)))) (Int 3)) (Sqrt (Add (Square (Div (Mul (Var 1) (Mul (Add (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) Ln2) (Div (Int 1) (Var 2)))) (Int 3))) (Mul (Mul (Int 2) (Var 0)) (Mul (Add (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) Ln2) (Div (Int 1) (Var 2)))))))).
Definition bernstein_radius_log_upper :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (LessEqual (Pos (Neg (Var 3))) (Int 0))) (Int 0) (Add (Div (Mul (Var 1) (Mul (Pos (Neg (Var 3))) (Div (Int 1) (Var 2)))) (Int 3)) (Sqrt (Add (Square (Div (Mul (Var 1) (Mul (Pos (Neg (Var 3))) (Div (Int 1) (Var 2)))) (Int 3))) (Mul (Mul (Int 2) (Var 0)) (Mul (Pos (Neg (Var 3))) (Div (Int 1) (Var 2)))))))).
Definition bernstein_radius_log_upper_events :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (LessEqual (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Int 0))) (Int 0) (Add (Div (Mul (Var 1) (Mul (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2)))) (Int 3)) (Sqrt (Add (Square (Div (Mul (Var 1) (Mul (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2)))) (Int 3))) (Mul (Mul (Int 2) (Var 0)) (Mul (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2)))))))).
Definition bernstein_radius_log_lower :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (LessEqual (Pos (Neg (Var 3))) (Int 0))) (Int 0) (Add (Div (Mul (Var 1) (Mul (Pos (Neg (Var 3))) (Div (Int 1) (Var 2)))) (Int 3)) (Sqrt (Add (Square (Div (Mul (Var 1) (Mul (Pos (Neg (Var 3))) (Div (Int 1) (Var 2)))) (Int 3))) (Mul (Mul (Int 2) (Var 0)) (Mul (Pos (Neg (Var 3))) (Div (Int 1) (Var 2)))))))).
Definition bernstein_radius_log_lower_events :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (LessEqual (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Int 0))) (Int 0) (Add (Div (Mul (Var 1) (Mul (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2)))) (Int 3)) (Sqrt (Add (Square (Div (Mul (Var 1) (Mul (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2)))) (Int 3))) (Mul (Mul (Int 2) (Var 0)) (Mul (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2)))))))).
Definition bernstein_radius_log_both :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (LessEqual (Add (Pos (Neg (Var 3))) Ln2) (Int 0))) (Int 0) (Add (Div (Mul (Var 1) (Mul (Add (Pos (Neg (Var 3))) Ln2) (Div (Int 1) (Var 2)))) (Int 3)) (Sqrt (Add (Square (Div (Mul (Var 1) (Mul (Add (Pos (Neg (Var 3))) Ln2) (Div (Int 1) (Var 2)))) (Int 3))) (Mul (Mul (Int 2) (Var 0)) (Mul (Add (Pos (Neg (Var 3))) Ln2) (Div (Int 1) (Var 2)))))))).
Definition bernstein_radius_log_both_events :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (LessEqual (Add (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) Ln2) (Int 0))) (Int 0) (Add (Div (Mul (Var 1) (Mul (Add (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) Ln2) (Div (Int 1) (Var 2)))) (Int 3)) (Sqrt (Add (Square (Div (Mul (Var 1) (Mul (Add (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) Ln2) (Div (Int 1) (Var 2)))) (Int 3))) (Mul (Mul (Int 2) (Var 0)) (Mul (Add (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) Ln2) (Div (Int 1) (Var 2)))))))).
Definition bernstein_radius_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 0) (Var 1)) ::
    (LessEqual (Int 1) (Var 2)) :: nil;
  branches :=
    bernstein_radius_upper ::
    bernstein_radius_upper_events ::
    bernstein_radius_lower ::
    bernstein_radius_lower_events ::
    bernstein_radius_both ::
    bernstein_radius_both_events ::
    bernstein_radius_log_upper ::
    bernstein_radius_log_upper_events ::
    bernstein_radius_log_lower ::
    bernstein_radius_log_lower_events ::
    bernstein_radius_log_both ::
    bernstein_radius_log_both_events :: nil |}.

(* 0:variance 1:max_deviation 2:epsilon 3:side *)
Definition bernstein_rate_upper :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) Infinity (Div (Mul (Int 3) (Square (Var 2))) (Add (Mul (Int 6) (Var 0)) (Mul (Mul (Int 2) (Var 1)) (Var 2)))))).
Definition bernstein_rate_lower :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) Infinity (Div (Mul (Int 3) (Square (Var 2))) (Add (Mul (Int 6) (Var 0)) (Mul (Mul (Int 2) (Var 1)) (Var 2)))))).
Definition bernstein_rate_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 0) (Var 1)) ::
    (LessEqual (Int 0) (Var 2)) :: nil;
  branches :=
    bernstein_rate_upper ::
    bernstein_rate_lower :: nil |}.

(* 0:variance 1:max_deviation 2:epsilon 3:delta 4:is_logarithm 5:events 6:side *)
Definition bernstein_sample_size_upper :=
  (Max (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Int 0) (Div (Pos (Neg (Log (Var 3)))) (Div (Mul (Int 3) (Square (Var 2))) (Add (Mul (Int 6) (Var 0)) (Mul (Mul (Int 2) (Var 1)) (Var 2))))))).
Definition bernstein_sample_size_upper_events :=
  (Max (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Int 0) (Div (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Div (Mul (Int 3) (Square (Var 2))) (Add (Mul (Int 6) (Var 0)) (Mul (Mul (Int 2) (Var 1)) (Var 2))))))).
Definition bernstein_sample_size_lower :=
  (Max (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Int 0) (Div (Pos (Neg (Log (Var 3)))) (Div (Mul (Int 3) (Square (Var 2))) (Add (Mul (Int 6) (Var 0)) (Mul (Mul (Int 2) (Var 1)) (Var 2))))))).
Definition bernstein_sample_size_lower_events :=
  (Max (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Int 0) (Div (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Div (Mul (Int 3) (Square (Var 2))) (Add (Mul (Int 6) (Var 0)) (Mul (Mul (Int 2) (Var 1)) (Var 2))))))).
Definition bernstein_sample_size_both :=
  (Max (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Int 0) (Div (Add (Pos (Neg (Log (Var 3)))) Ln2) (Div (Mul (Int 3) (Square (Var 2))) (Add (Mul (Int 6) (Var 0)) (Mul (Mul (Int 2) (Var 1)) (Var 2))))))).
Definition bernstein_sample_size_both_events :=
  (Max (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Int 0) (Div (Add (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) Ln2) (Div (Mul (Int 3) (Square (Var 2))) (Add (Mul (Int 6) (Var 0)) (Mul (Mul (Int 2) (Var 1)) (Var 2))))))).
Definition bernstein_sample_size_log_upper :=
  (Max (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Int 0) (Div (Pos (Neg (Var 3))) (Div (Mul (Int 3) (Square (Var 2))) (Add (Mul (Int 6) (Var 0)) (Mul (Mul (Int 2) (Var 1)) (Var 2))))))).
Definition bernstein_sample_size_log_upper_events :=
  (Max (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Int 0) (Div (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Div (Mul (Int 3) (Square (Var 2))) (Add (Mul (Int 6) (Var 0)) (Mul (Mul (Int 2) (Var 1)) (Var 2))))))).
Definition bernstein_sample_size_log_lower :=
  (Max (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Int 0) (Div (Pos (Neg (Var 3))) (Div (Mul (Int 3) (Square (Var 2))) (Add (Mul (Int 6) (Var 0)) (Mul (Mul (Int 2) (Var 1)) (Var 2))))))).
Definition bernstein_sample_size_log_lower_events :=
  (Max (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Int 0) (Div (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Div (Mul (Int 3) (Square (Var 2))) (Add (Mul (Int 6) (Var 0)) (Mul (Mul (Int 2) (Var 1)) (Var 2))))))).
Definition bernstein_sample_size_log_both :=
  (Max (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Int 0) (Div (Add (Pos (Neg (Var 3))) Ln2) (Div (Mul (Int 3) (Square (Var 2))) (Add (Mul (Int 6) (Var 0)) (Mul (Mul (Int 2) (Var 1)) (Var 2))))))).
Definition bernstein_sample_size_log_both_events :=
  (Max (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Int 0) (Div (Add (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) Ln2) (Div (Mul (Int 3) (Square (Var 2))) (Add (Mul (Int 6) (Var 0)) (Mul (Mul (Int 2) (Var 1)) (Var 2))))))).
Definition bernstein_sample_size_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 0) (Var 1)) ::
    (Less (Int 0) (Var 2)) :: nil;
  branches :=
    bernstein_sample_size_upper ::
    bernstein_sample_size_upper_events ::
    bernstein_sample_size_lower ::
    bernstein_sample_size_lower_events ::
    bernstein_sample_size_both ::
    bernstein_sample_size_both_events ::
    bernstein_sample_size_log_upper ::
    bernstein_sample_size_log_upper_events ::
    bernstein_sample_size_log_lower ::
    bernstein_sample_size_log_lower_events ::
    bernstein_sample_size_log_both ::
    bernstein_sample_size_log_both_events :: nil |}.

(* 0:variance 1:max_deviation 2:n 3:delta 4:is_logarithm 5:events 6:side *)
Definition bernstein_sum_radius_upper :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (LessEqual (Pos (Neg (Log (Var 3)))) (Int 0))) (Int 0) (Mul (Var 2) (Add (Div (Mul (Var 1) (Mul (Pos (Neg (Log (Var 3)))) (Div (Int 1) (Var 2)))) (Int 3)) (Sqrt (Add (Square (Div (Mul (Var 1) (Mul (Pos (Neg (Log (Var 3)))) (Div (Int 1) (Var 2)))) (Int 3))) (Mul (Mul (Int 2) (Var 0)) (Mul (Pos (Neg (Log (Var 3)))) (Div (Int 1) (Var 2))))))))).
Definition bernstein_sum_radius_upper_events :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (LessEqual (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Int 0))) (Int 0) (Mul (Var 2) (Add (Div (Mul (Var 1) (Mul (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2)))) (Int 3)) (Sqrt (Add (Square (Div (Mul (Var 1) (Mul (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2)))) (Int 3))) (Mul (Mul (Int 2) (Var 0)) (Mul (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2))))))))).
Definition bernstein_sum_radius_lower :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (LessEqual (Pos (Neg (Log (Var 3)))) (Int 0))) (Int 0) (Mul (Var 2) (Add (Div (Mul (Var 1) (Mul (Pos (Neg (Log (Var 3)))) (Div (Int 1) (Var 2)))) (Int 3)) (Sqrt (Add (Square (Div (Mul (Var 1) (Mul (Pos (Neg (Log (Var 3)))) (Div (Int 1) (Var 2)))) (Int 3))) (Mul (Mul (Int 2) (Var 0)) (Mul (Pos (Neg (Log (Var 3)))) (Div (Int 1) (Var 2))))))))).
Definition bernstein_sum_radius_lower_events :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (LessEqual (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Int 0))) (Int 0) (Mul (Var 2) (Add (Div (Mul (Var 1) (Mul (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2)))) (Int 3)) (Sqrt (Add (Square (Div (Mul (Var 1) (Mul (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2)))) (Int 3))) (Mul (Mul (Int 2) (Var 0)) (Mul (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2))))))))).
Definition bernstein_sum_radius_both :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (LessEqual (Add (Pos (Neg (Log (Var 3)))) Ln2) (Int 0))) (Int 0) (Mul (Var 2) (Add (Div (Mul (Var 1) (Mul (Add (Pos (Neg (Log (Var 3)))) Ln2) (Div (Int 1) (Var 2)))) (Int 3)) (Sqrt (Add (Square (Div (Mul (Var 1) (Mul (Add (Pos (Neg (Log (Var 3)))) Ln2) (Div (Int 1) (Var 2)))) (Int 3))) (Mul (Mul (Int 2) (Var 0)) (Mul (Add (Pos (Neg (Log (Var 3)))) Ln2) (Div (Int 1) (Var 2))))))))).
Definition bernstein_sum_radius_both_events :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (LessEqual (Add (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) Ln2) (Int 0))) (Int 0) (Mul (Var 2) (Add (Div (Mul (Var 1) (Mul (Add (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) Ln2) (Div (Int 1) (Var 2)))) (Int 3)) (Sqrt (Add (Square (Div (Mul (Var 1) (Mul (Add (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) Ln2) (Div (Int 1) (Var 2)))) (Int 3))) (Mul (Mul (Int 2) (Var 0)) (Mul (Add (Add (Pos (Neg (Log (Var 3)))) (Pos (Log (Var 5)))) Ln2) (Div (Int 1) (Var 2))))))))).
Definition bernstein_sum_radius_log_upper :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (LessEqual (Pos (Neg (Var 3))) (Int 0))) (Int 0) (Mul (Var 2) (Add (Div (Mul (Var 1) (Mul (Pos (Neg (Var 3))) (Div (Int 1) (Var 2)))) (Int 3)) (Sqrt (Add (Square (Div (Mul (Var 1) (Mul (Pos (Neg (Var 3))) (Div (Int 1) (Var 2)))) (Int 3))) (Mul (Mul (Int 2) (Var 0)) (Mul (Pos (Neg (Var 3))) (Div (Int 1) (Var 2))))))))).
Definition bernstein_sum_radius_log_upper_events :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (LessEqual (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Int 0))) (Int 0) (Mul (Var 2) (Add (Div (Mul (Var 1) (Mul (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2)))) (Int 3)) (Sqrt (Add (Square (Div (Mul (Var 1) (Mul (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2)))) (Int 3))) (Mul (Mul (Int 2) (Var 0)) (Mul (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2))))))))).
Definition bernstein_sum_radius_log_lower :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (LessEqual (Pos (Neg (Var 3))) (Int 0))) (Int 0) (Mul (Var 2) (Add (Div (Mul (Var 1) (Mul (Pos (Neg (Var 3))) (Div (Int 1) (Var 2)))) (Int 3)) (Sqrt (Add (Square (Div (Mul (Var 1) (Mul (Pos (Neg (Var 3))) (Div (Int 1) (Var 2)))) (Int 3))) (Mul (Mul (Int 2) (Var 0)) (Mul (Pos (Neg (Var 3))) (Div (Int 1) (Var 2))))))))).
Definition bernstein_sum_radius_log_lower_events :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (LessEqual (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Int 0))) (Int 0) (Mul (Var 2) (Add (Div (Mul (Var 1) (Mul (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2)))) (Int 3)) (Sqrt (Add (Square (Div (Mul (Var 1) (Mul (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2)))) (Int 3))) (Mul (Mul (Int 2) (Var 0)) (Mul (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) (Div (Int 1) (Var 2))))))))).
Definition bernstein_sum_radius_log_both :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (LessEqual (Add (Pos (Neg (Var 3))) Ln2) (Int 0))) (Int 0) (Mul (Var 2) (Add (Div (Mul (Var 1) (Mul (Add (Pos (Neg (Var 3))) Ln2) (Div (Int 1) (Var 2)))) (Int 3)) (Sqrt (Add (Square (Div (Mul (Var 1) (Mul (Add (Pos (Neg (Var 3))) Ln2) (Div (Int 1) (Var 2)))) (Int 3))) (Mul (Mul (Int 2) (Var 0)) (Mul (Add (Pos (Neg (Var 3))) Ln2) (Div (Int 1) (Var 2))))))))).
Definition bernstein_sum_radius_log_both_events :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (LessEqual (Add (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) Ln2) (Int 0))) (Int 0) (Mul (Var 2) (Add (Div (Mul (Var 1) (Mul (Add (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) Ln2) (Div (Int 1) (Var 2)))) (Int 3)) (Sqrt (Add (Square (Div (Mul (Var 1) (Mul (Add (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) Ln2) (Div (Int 1) (Var 2)))) (Int 3))) (Mul (Mul (Int 2) (Var 0)) (Mul (Add (Add (Pos (Neg (Var 3))) (Pos (Log (Var 5)))) Ln2) (Div (Int 1) (Var 2))))))))).
Definition bernstein_sum_radius_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 0) (Var 1)) ::
    (LessEqual (Int 1) (Var 2)) :: nil;
  branches :=
    bernstein_sum_radius_upper ::
    bernstein_sum_radius_upper_events ::
    bernstein_sum_radius_lower ::
    bernstein_sum_radius_lower_events ::
    bernstein_sum_radius_both ::
    bernstein_sum_radius_both_events ::
    bernstein_sum_radius_log_upper ::
    bernstein_sum_radius_log_upper_events ::
    bernstein_sum_radius_log_lower ::
    bernstein_sum_radius_log_lower_events ::
    bernstein_sum_radius_log_both ::
    bernstein_sum_radius_log_both_events :: nil |}.

(* 0:variance 1:max_deviation 2:n 3:epsilon 4:side 5:events *)
Definition bernstein_sum_tail_upper :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Int 0) (Min (Int 1) (Exp (Neg (Mul (Var 2) (Div (Mul (Int 3) (Square (Div (Pos (Var 3)) (Var 2)))) (Add (Mul (Int 6) (Var 0)) (Mul (Mul (Int 2) (Var 1)) (Div (Pos (Var 3)) (Var 2))))))))))).
Definition bernstein_sum_tail_upper_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 2) (Div (Mul (Int 3) (Square (Div (Pos (Var 3)) (Var 2)))) (Add (Mul (Int 6) (Var 0)) (Mul (Mul (Int 2) (Var 1)) (Div (Pos (Var 3)) (Var 2))))))) (Pos (Log (Var 5)))))))).
Definition bernstein_sum_tail_lower :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Int 0) (Min (Int 1) (Exp (Neg (Mul (Var 2) (Div (Mul (Int 3) (Square (Div (Pos (Var 3)) (Var 2)))) (Add (Mul (Int 6) (Var 0)) (Mul (Mul (Int 2) (Var 1)) (Div (Pos (Var 3)) (Var 2))))))))))).
Definition bernstein_sum_tail_lower_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 2) (Div (Mul (Int 3) (Square (Div (Pos (Var 3)) (Var 2)))) (Add (Mul (Int 6) (Var 0)) (Mul (Mul (Int 2) (Var 1)) (Div (Pos (Var 3)) (Var 2))))))) (Pos (Log (Var 5)))))))).
Definition bernstein_sum_tail_both :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 2) (Div (Mul (Int 3) (Square (Div (Pos (Var 3)) (Var 2)))) (Add (Mul (Int 6) (Var 0)) (Mul (Mul (Int 2) (Var 1)) (Div (Pos (Var 3)) (Var 2))))))) Ln2))))).
Definition bernstein_sum_tail_both_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Int 0) (Min (Int 1) (Exp (Add (Add (Neg (Mul (Var 2) (Div (Mul (Int 3) (Square (Div (Pos (Var 3)) (Var 2)))) (Add (Mul (Int 6) (Var 0)) (Mul (Mul (Int 2) (Var 1)) (Div (Pos (Var 3)) (Var 2))))))) Ln2) (Pos (Log (Var 5)))))))).
Definition bernstein_sum_tail_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 0) (Var 1)) ::
    (LessEqual (Int 1) (Var 2)) :: nil;
  branches :=
    bernstein_sum_tail_upper ::
    bernstein_sum_tail_upper_events ::
    bernstein_sum_tail_lower ::
    bernstein_sum_tail_lower_events ::
    bernstein_sum_tail_both ::
    bernstein_sum_tail_both_events :: nil |}.

(* 0:variance 1:max_deviation 2:n 3:epsilon 4:side 5:events *)
Definition bernstein_tail_upper :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Int 0) (Min (Int 1) (Exp (Neg (Mul (Var 2) (Div (Mul (Int 3) (Square (Pos (Var 3)))) (Add (Mul (Int 6) (Var 0)) (Mul (Mul (Int 2) (Var 1)) (Pos (Var 3))))))))))).
Definition bernstein_tail_upper_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 2) (Div (Mul (Int 3) (Square (Pos (Var 3)))) (Add (Mul (Int 6) (Var 0)) (Mul (Mul (Int 2) (Var 1)) (Pos (Var 3))))))) (Pos (Log (Var 5)))))))).
Definition bernstein_tail_lower :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Int 0) (Min (Int 1) (Exp (Neg (Mul (Var 2) (Div (Mul (Int 3) (Square (Pos (Var 3)))) (Add (Mul (Int 6) (Var 0)) (Mul (Mul (Int 2) (Var 1)) (Pos (Var 3))))))))))).
Definition bernstein_tail_lower_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 2) (Div (Mul (Int 3) (Square (Pos (Var 3)))) (Add (Mul (Int 6) (Var 0)) (Mul (Mul (Int 2) (Var 1)) (Pos (Var 3))))))) (Pos (Log (Var 5)))))))).
Definition bernstein_tail_both :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 2) (Div (Mul (Int 3) (Square (Pos (Var 3)))) (Add (Mul (Int 6) (Var 0)) (Mul (Mul (Int 2) (Var 1)) (Pos (Var 3))))))) Ln2))))).
Definition bernstein_tail_both_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Int 0) (Min (Int 1) (Exp (Add (Add (Neg (Mul (Var 2) (Div (Mul (Int 3) (Square (Pos (Var 3)))) (Add (Mul (Int 6) (Var 0)) (Mul (Mul (Int 2) (Var 1)) (Pos (Var 3))))))) Ln2) (Pos (Log (Var 5)))))))).
Definition bernstein_tail_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 0) (Var 1)) ::
    (LessEqual (Int 1) (Var 2)) :: nil;
  branches :=
    bernstein_tail_upper ::
    bernstein_tail_upper_events ::
    bernstein_tail_lower ::
    bernstein_tail_lower_events ::
    bernstein_tail_both ::
    bernstein_tail_both_events :: nil |}.

(* 0:variance 1:max_deviation 2:delta 3:is_logarithm 4:events *)
Definition bernstein_textbook_radius :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Int 0) (Add (Sqrt (Mul (Mul (Int 2) (Var 0)) (Pos (Neg (Log (Var 2)))))) (Div (Mul (Mul (Int 2) (Var 1)) (Pos (Neg (Log (Var 2))))) (Int 3)))).
Definition bernstein_textbook_radius_events :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Int 0) (Add (Sqrt (Mul (Mul (Int 2) (Var 0)) (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))))) (Div (Mul (Mul (Int 2) (Var 1)) (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4))))) (Int 3)))).
Definition bernstein_textbook_radius_log :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Int 0) (Add (Sqrt (Mul (Mul (Int 2) (Var 0)) (Pos (Neg (Var 2))))) (Div (Mul (Mul (Int 2) (Var 1)) (Pos (Neg (Var 2)))) (Int 3)))).
Definition bernstein_textbook_radius_log_events :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Int 0) (Add (Sqrt (Mul (Mul (Int 2) (Var 0)) (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))))) (Div (Mul (Mul (Int 2) (Var 1)) (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4))))) (Int 3)))).
Definition bernstein_textbook_radius_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 0) (Var 1)) :: nil;
  branches :=
    bernstein_textbook_radius ::
    bernstein_textbook_radius_events ::
    bernstein_textbook_radius_log ::
    bernstein_textbook_radius_log_events :: nil |}.
