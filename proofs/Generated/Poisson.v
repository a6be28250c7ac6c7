(* Generated from the C++ formulas by lib/coq_export. Do not edit. *)
From Coq Require Import ZArith.
From Tailbound Require Import Formula.Syntax.
Local Open Scope list_scope.

(* 0:mean *)
Definition poisson_constant :=
  (LessEqual (Var 0) (Int 0)).

(* 0:mean 1:epsilon *)
Definition poisson_above_rate_part :=
  (Mul (Var 0) (HAbove (Div (Var 1) (Var 0)))).

(* 0:mean 1:level *)
Definition poisson_above_deviation :=
  (Mul (Var 0) (Root (HAbove Unknown) (Div (Var 1) (Var 0)) Infinity)).

(* 0:mean 1:epsilon *)
Definition poisson_below_impossible :=
  (Less (Var 0) (Var 1)).
Definition poisson_below_rate_part :=
  (Mul (Var 0) (HBelow (Div (Var 1) (Var 0)))).

(* 0:mean 1:level *)
Definition poisson_below_deviation :=
  (Min (Var 0) (Mul (Var 0) (Root (HBelow Unknown) (Div (Var 1) (Var 0)) (Int 1)))).
Definition poisson_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) :: nil;
  branches := nil |}.

(* 0:mean 1:n 2:epsilon 3:side 4:events *)
Definition poisson_log_tail_upper :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (LessEqual (Var 0) (Int 0)) (Neg Infinity) (Min (Int 0) (Neg (Mul (Var 1) (Mul (Var 0) (HAbove (Div (Pos (Var 2)) (Var 0))))))))).
Definition poisson_log_tail_upper_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (LessEqual (Var 0) (Int 0)) (Neg Infinity) (Min (Int 0) (Add (Neg (Mul (Var 1) (Mul (Var 0) (HAbove (Div (Pos (Var 2)) (Var 0)))))) (Pos (Log (Var 4))))))).
Definition poisson_log_tail_lower :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (Either (LessEqual (Var 0) (Int 0)) (Less (Var 0) (Pos (Var 2)))) (Neg Infinity) (Min (Int 0) (Neg (Mul (Var 1) (Mul (Var 0) (HBelow (Div (Pos (Var 2)) (Var 0))))))))).
Definition poisson_log_tail_lower_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (Either (LessEqual (Var 0) (Int 0)) (Less (Var 0) (Pos (Var 2)))) (Neg Infinity) (Min (Int 0) (Add (Neg (Mul (Var 1) (Mul (Var 0) (HBelow (Div (Pos (Var 2)) (Var 0)))))) (Pos (Log (Var 4))))))).
Definition poisson_log_tail_both :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (Both (LessEqual (Var 0) (Int 0)) (Either (LessEqual (Var 0) (Int 0)) (Less (Var 0) (Pos (Var 2))))) (Neg Infinity) (Min (Int 0) (Select (LessEqual (Var 0) (Int 0)) (Neg (Mul (Var 1) (Mul (Var 0) (HBelow (Div (Pos (Var 2)) (Var 0)))))) (Select (Either (LessEqual (Var 0) (Int 0)) (Less (Var 0) (Pos (Var 2)))) (Neg (Mul (Var 1) (Mul (Var 0) (HAbove (Div (Pos (Var 2)) (Var 0)))))) (Add (Max (Neg (Mul (Var 1) (Mul (Var 0) (HAbove (Div (Pos (Var 2)) (Var 0)))))) (Neg (Mul (Var 1) (Mul (Var 0) (HBelow (Div (Pos (Var 2)) (Var 0))))))) (Log1p (Exp (Neg (Abs (Sub (Neg (Mul (Var 1) (Mul (Var 0) (HAbove (Div (Pos (Var 2)) (Var 0)))))) (Neg (Mul (Var 1) (Mul (Var 0) (HBelow (Div (Pos (Var 2)) (Var 0))))))))))))))))).
Definition poisson_log_tail_both_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (Both (LessEqual (Var 0) (Int 0)) (Either (LessEqual (Var 0) (Int 0)) (Less (Var 0) (Pos (Var 2))))) (Neg Infinity) (Min (Int 0) (Add (Select (LessEqual (Var 0) (Int 0)) (Neg (Mul (Var 1) (Mul (Var 0) (HBelow (Div (Pos (Var 2)) (Var 0)))))) (Select (Either (LessEqual (Var 0) (Int 0)) (Less (Var 0) (Pos (Var 2)))) (Neg (Mul (Var 1) (Mul (Var 0) (HAbove (Div (Pos (Var 2)) (Var 0)))))) (Add (Max (Neg (Mul (Var 1) (Mul (Var 0) (HAbove (Div (Pos (Var 2)) (Var 0)))))) (Neg (Mul (Var 1) (Mul (Var 0) (HBelow (Div (Pos (Var 2)) (Var 0))))))) (Log1p (Exp (Neg (Abs (Sub (Neg (Mul (Var 1) (Mul (Var 0) (HAbove (Div (Pos (Var 2)) (Var 0)))))) (Neg (Mul (Var 1) (Mul (Var 0) (HBelow (Div (Pos (Var 2)) (Var 0)))))))))))))) (Pos (Log (Var 4))))))).
Definition poisson_log_tail_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 1) (Var 1)) :: nil;
  branches :=
    poisson_log_tail_upper ::
    poisson_log_tail_upper_events ::
    poisson_log_tail_lower ::
    poisson_log_tail_lower_events ::
    poisson_log_tail_both ::
    poisson_log_tail_both_events :: nil |}.

(* 0:mean 1:n 2:delta 3:is_logarithm 4:events 5:side *)
Definition poisson_radius_upper :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Pos (Neg (Log (Var 2)))) (Int 0))) (Int 0) (Mul (Var 0) (Root (HAbove Unknown) (Div (Mul (Pos (Neg (Log (Var 2)))) (Div (Int 1) (Var 1))) (Var 0)) Infinity))).
Definition poisson_radius_upper_events :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) (Int 0))) (Int 0) (Mul (Var 0) (Root (HAbove Unknown) (Div (Mul (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) (Div (Int 1) (Var 1))) (Var 0)) Infinity))).
Definition poisson_radius_lower :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Pos (Neg (Log (Var 2)))) (Int 0))) (Int 0) (Min (Var 0) (Mul (Var 0) (Root (HBelow Unknown) (Div (Mul (Pos (Neg (Log (Var 2)))) (Div (Int 1) (Var 1))) (Var 0)) (Int 1))))).
Definition poisson_radius_lower_events :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) (Int 0))) (Int 0) (Min (Var 0) (Mul (Var 0) (Root (HBelow Unknown) (Div (Mul (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) (Div (Int 1) (Var 1))) (Var 0)) (Int 1))))).
Definition poisson_radius_both :=
  (Max (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Pos (Neg (Log (Var 2)))) Ln2) (Int 0))) (Int 0) (Mul (Var 0) (Root (HAbove Unknown) (Div (Mul (Add (Pos (Neg (Log (Var 2)))) Ln2) (Div (Int 1) (Var 1))) (Var 0)) Infinity))) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Pos (Neg (Log (Var 2)))) Ln2) (Int 0))) (Int 0) (Min (Var 0) (Mul (Var 0) (Root (HBelow Unknown) (Div (Mul (Add (Pos (Neg (Log (Var 2)))) Ln2) (Div (Int 1) (Var 1))) (Var 0)) (Int 1)))))).
Definition poisson_radius_both_events :=
  (Max (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) (Int 0))) (Int 0) (Mul (Var 0) (Root (HAbove Unknown) (Div (Mul (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) (Div (Int 1) (Var 1))) (Var 0)) Infinity))) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) (Int 0))) (Int 0) (Min (Var 0) (Mul (Var 0) (Root (HBelow Unknown) (Div (Mul (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) (Div (Int 1) (Var 1))) (Var 0)) (Int 1)))))).
Definition poisson_radius_log_upper :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Pos (Neg (Var 2))) (Int 0))) (Int 0) (Mul (Var 0) (Root (HAbove Unknown) (Div (Mul (Pos (Neg (Var 2))) (Div (Int 1) (Var 1))) (Var 0)) Infinity))).
Definition poisson_radius_log_upper_events :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) (Int 0))) (Int 0) (Mul (Var 0) (Root (HAbove Unknown) (Div (Mul (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) (Div (Int 1) (Var 1))) (Var 0)) Infinity))).
Definition poisson_radius_log_lower :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Pos (Neg (Var 2))) (Int 0))) (Int 0) (Min (Var 0) (Mul (Var 0) (Root (HBelow Unknown) (Div (Mul (Pos (Neg (Var 2))) (Div (Int 1) (Var 1))) (Var 0)) (Int 1))))).
Definition poisson_radius_log_lower_events :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) (Int 0))) (Int 0) (Min (Var 0) (Mul (Var 0) (Root (HBelow Unknown) (Div (Mul (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) (Div (Int 1) (Var 1))) (Var 0)) (Int 1))))).
Definition poisson_radius_log_both :=
  (Max (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Pos (Neg (Var 2))) Ln2) (Int 0))) (Int 0) (Mul (Var 0) (Root (HAbove Unknown) (Div (Mul (Add (Pos (Neg (Var 2))) Ln2) (Div (Int 1) (Var 1))) (Var 0)) Infinity))) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Pos (Neg (Var 2))) Ln2) (Int 0))) (Int 0) (Min (Var 0) (Mul (Var 0) (Root (HBelow Unknown) (Div (Mul (Add (Pos (Neg (Var 2))) Ln2) (Div (Int 1) (Var 1))) (Var 0)) (Int 1)))))).
Definition poisson_radius_log_both_events :=
  (Max (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) (Int 0))) (Int 0) (Mul (Var 0) (Root (HAbove Unknown) (Div (Mul (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) (Div (Int 1) (Var 1))) (Var 0)) Infinity))) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) (Int 0))) (Int 0) (Min (Var 0) (Mul (Var 0) (Root (HBelow Unknown) (Div (Mul (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) (Div (Int 1) (Var 1))) (Var 0)) (Int 1)))))).
Definition poisson_radius_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 1) (Var 1)) :: nil;
  branches :=
    poisson_radius_upper ::
    poisson_radius_upper_events ::
    poisson_radius_lower ::
    poisson_radius_lower_events ::
    poisson_radius_both ::
    poisson_radius_both_events ::
    poisson_radius_log_upper ::
    poisson_radius_log_upper_events ::
    poisson_radius_log_lower ::
    poisson_radius_log_lower_events ::
    poisson_radius_log_both ::
    poisson_radius_log_both_events :: nil |}.

(* 0:mean 1:epsilon 2:side *)
Definition poisson_rate_upper :=
  (Select (LessEqual (Var 1) (Int 0)) (Int 0) (Select (LessEqual (Var 0) (Int 0)) Infinity (Mul (Var 0) (HAbove (Div (Var 1) (Var 0)))))).
Definition poisson_rate_lower :=
  (Select (LessEqual (Var 1) (Int 0)) (Int 0) (Select (Either (LessEqual (Var 0) (Int 0)) (Less (Var 0) (Var 1))) Infinity (Mul (Var 0) (HBelow (Div (Var 1) (Var 0)))))).
Definition poisson_rate_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 0) (Var 1)) :: nil;
  branches :=
    poisson_rate_upper ::
    poisson_rate_lower :: nil |}.

(* 0:mean 1:epsilon 2:delta 3:is_logarithm 4:events 5:side *)
Definition poisson_sample_size_upper :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Pos (Neg (Log (Var 2)))) (Mul (Var 0) (HAbove (Div (Var 1) (Var 0))))))).
Definition poisson_sample_size_upper_events :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) (Mul (Var 0) (HAbove (Div (Var 1) (Var 0))))))).
Definition poisson_sample_size_lower :=
  (Max (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (Less (Var 0) (Var 1))) (Int 0) (Div (Pos (Neg (Log (Var 2)))) (Mul (Var 0) (HBelow (Div (Var 1) (Var 0))))))).
Definition poisson_sample_size_lower_events :=
  (Max (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (Less (Var 0) (Var 1))) (Int 0) (Div (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) (Mul (Var 0) (HBelow (Div (Var 1) (Var 0))))))).
Definition poisson_sample_size_both :=
  (Max (Int 1) (Max (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Add (Pos (Neg (Log (Var 2)))) Ln2) (Mul (Var 0) (HAbove (Div (Var 1) (Var 0)))))) (Select (Either (LessEqual (Var 0) (Int 0)) (Less (Var 0) (Var 1))) (Int 0) (Div (Add (Pos (Neg (Log (Var 2)))) Ln2) (Mul (Var 0) (HBelow (Div (Var 1) (Var 0)))))))).
Definition poisson_sample_size_both_events :=
  (Max (Int 1) (Max (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) (Mul (Var 0) (HAbove (Div (Var 1) (Var 0)))))) (Select (Either (LessEqual (Var 0) (Int 0)) (Less (Var 0) (Var 1))) (Int 0) (Div (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) (Mul (Var 0) (HBelow (Div (Var 1) (Var 0)))))))).
Definition poisson_sample_size_log_upper :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Pos (Neg (Var 2))) (Mul (Var 0) (HAbove (Div (Var 1) (Var 0))))))).
Definition poisson_sample_size_log_upper_events :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) (Mul (Var 0) (HAbove (Div (Var 1) (Var 0))))))).
Definition poisson_sample_size_log_lower :=
  (Max (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (Less (Var 0) (Var 1))) (Int 0) (Div (Pos (Neg (Var 2))) (Mul (Var 0) (HBelow (Div (Var 1) (Var 0))))))).
Definition poisson_sample_size_log_lower_events :=
  (Max (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (Less (Var 0) (Var 1))) (Int 0) (Div (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) (Mul (Var 0) (HBelow (Div (Var 1) (Var 0))))))).
Definition poisson_sample_size_log_both :=
  (Max (Int 1) (Max (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Add (Pos (Neg (Var 2))) Ln2) (Mul (Var 0) (HAbove (Div (Var 1) (Var 0)))))) (Select (Either (LessEqual (Var 0) (Int 0)) (Less (Var 0) (Var 1))) (Int 0) (Div (Add (Pos (Neg (Var 2))) Ln2) (Mul (Var 0) (HBelow (Div (Var 1) (Var 0)))))))).
Definition poisson_sample_size_log_both_events :=
  (Max (Int 1) (Max (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Div (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) (Mul (Var 0) (HAbove (Div (Var 1) (Var 0)))))) (Select (Either (LessEqual (Var 0) (Int 0)) (Less (Var 0) (Var 1))) (Int 0) (Div (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) (Mul (Var 0) (HBelow (Div (Var 1) (Var 0)))))))).
Definition poisson_sample_size_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (Less (Int 0) (Var 1)) :: nil;
  branches :=
    poisson_sample_size_upper ::
    poisson_sample_size_upper_events ::
    poisson_sample_size_lower ::
    poisson_sample_size_lower_events ::
    poisson_sample_size_both ::
    poisson_sample_size_both_events ::
    poisson_sample_size_log_upper ::
    poisson_sample_size_log_upper_events ::
    poisson_sample_size_log_lower ::
    poisson_sample_size_log_lower_events ::
    poisson_sample_size_log_both ::
    poisson_sample_size_log_both_events :: nil |}.

(* 0:mean 1:n 2:delta 3:is_logarithm 4:events 5:side *)
Definition poisson_sum_radius_upper :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Pos (Neg (Log (Var 2)))) (Int 0))) (Int 0) (Mul (Var 1) (Mul (Var 0) (Root (HAbove Unknown) (Div (Mul (Pos (Neg (Log (Var 2)))) (Div (Int 1) (Var 1))) (Var 0)) Infinity)))).
Definition poisson_sum_radius_upper_events :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) (Int 0))) (Int 0) (Mul (Var 1) (Mul (Var 0) (Root (HAbove Unknown) (Div (Mul (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) (Div (Int 1) (Var 1))) (Var 0)) Infinity)))).
Definition poisson_sum_radius_lower :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Pos (Neg (Log (Var 2)))) (Int 0))) (Int 0) (Mul (Var 1) (Min (Var 0) (Mul (Var 0) (Root (HBelow Unknown) (Div (Mul (Pos (Neg (Log (Var 2)))) (Div (Int 1) (Var 1))) (Var 0)) (Int 1)))))).
Definition poisson_sum_radius_lower_events :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) (Int 0))) (Int 0) (Mul (Var 1) (Min (Var 0) (Mul (Var 0) (Root (HBelow Unknown) (Div (Mul (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) (Div (Int 1) (Var 1))) (Var 0)) (Int 1)))))).
Definition poisson_sum_radius_both :=
  (Max (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Pos (Neg (Log (Var 2)))) Ln2) (Int 0))) (Int 0) (Mul (Var 1) (Mul (Var 0) (Root (HAbove Unknown) (Div (Mul (Add (Pos (Neg (Log (Var 2)))) Ln2) (Div (Int 1) (Var 1))) (Var 0)) Infinity)))) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Pos (Neg (Log (Var 2)))) Ln2) (Int 0))) (Int 0) (Mul (Var 1) (Min (Var 0) (Mul (Var 0) (Root (HBelow Unknown) (Div (Mul (Add (Pos (Neg (Log (Var 2)))) Ln2) (Div (Int 1) (Var 1))) (Var 0)) (Int 1))))))).
Definition poisson_sum_radius_both_events :=
  (Max (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) (Int 0))) (Int 0) (Mul (Var 1) (Mul (Var 0) (Root (HAbove Unknown) (Div (Mul (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) (Div (Int 1) (Var 1))) (Var 0)) Infinity)))) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) (Int 0))) (Int 0) (Mul (Var 1) (Min (Var 0) (Mul (Var 0) (Root (HBelow Unknown) (Div (Mul (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) (Div (Int 1) (Var 1))) (Var 0)) (Int 1))))))).
Definition poisson_sum_radius_log_upper :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Pos (Neg (Var 2))) (Int 0))) (Int 0) (Mul (Var 1) (Mul (Var 0) (Root (HAbove Unknown) (Div (Mul (Pos (Neg (Var 2))) (Div (Int 1) (Var 1))) (Var 0)) Infinity)))).
Definition poisson_sum_radius_log_upper_events :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) (Int 0))) (Int 0) (Mul (Var 1) (Mul (Var 0) (Root (HAbove Unknown) (Div (Mul (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) (Div (Int 1) (Var 1))) (Var 0)) Infinity)))).
Definition poisson_sum_radius_log_lower :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Pos (Neg (Var 2))) (Int 0))) (Int 0) (Mul (Var 1) (Min (Var 0) (Mul (Var 0) (Root (HBelow Unknown) (Div (Mul (Pos (Neg (Var 2))) (Div (Int 1) (Var 1))) (Var 0)) (Int 1)))))).
Definition poisson_sum_radius_log_lower_events :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) (Int 0))) (Int 0) (Mul (Var 1) (Min (Var 0) (Mul (Var 0) (Root (HBelow Unknown) (Div (Mul (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) (Div (Int 1) (Var 1))) (Var 0)) (Int 1)))))).
Definition poisson_sum_radius_log_both :=
  (Max (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Pos (Neg (Var 2))) Ln2) (Int 0))) (Int 0) (Mul (Var 1) (Mul (Var 0) (Root (HAbove Unknown) (Div (Mul (Add (Pos (Neg (Var 2))) Ln2) (Div (Int 1) (Var 1))) (Var 0)) Infinity)))) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Pos (Neg (Var 2))) Ln2) (Int 0))) (Int 0) (Mul (Var 1) (Min (Var 0) (Mul (Var 0) (Root (HBelow Unknown) (Div (Mul (Add (Pos (Neg (Var 2))) Ln2) (Div (Int 1) (Var 1))) (Var 0)) (Int 1))))))).
Definition poisson_sum_radius_log_both_events :=
  (Max (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) (Int 0))) (Int 0) (Mul (Var 1) (Mul (Var 0) (Root (HAbove Unknown) (Div (Mul (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) (Div (Int 1) (Var 1))) (Var 0)) Infinity)))) (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) (Int 0))) (Int 0) (Mul (Var 1) (Min (Var 0) (Mul (Var 0) (Root (HBelow Unknown) (Div (Mul (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) (Div (Int 1) (Var 1))) (Var 0)) (Int 1))))))).
Definition poisson_sum_radius_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 1) (Var 1)) :: nil;
  branches :=
    poisson_sum_radius_upper ::
    poisson_sum_radius_upper_events ::
    poisson_sum_radius_lower ::
    poisson_sum_radius_lower_events ::
    poisson_sum_radius_both ::
    poisson_sum_radius_both_events ::
    poisson_sum_radius_log_upper ::
    poisson_sum_radius_log_upper_events ::
    poisson_sum_radius_log_lower ::
    poisson_sum_radius_log_lower_events ::
    poisson_sum_radius_log_both ::
    poisson_sum_radius_log_both_events :: nil |}.

(* 0:mean 1:n 2:epsilon 3:side 4:events *)
Definition poisson_sum_tail_upper :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Neg (Mul (Var 1) (Mul (Var 0) (HAbove (Div (Div (Pos (Var 2)) (Var 1)) (Var 0)))))))))).
Definition poisson_sum_tail_upper_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 1) (Mul (Var 0) (HAbove (Div (Div (Pos (Var 2)) (Var 1)) (Var 0)))))) (Pos (Log (Var 4)))))))).
Definition poisson_sum_tail_lower :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (Less (Var 0) (Div (Pos (Var 2)) (Var 1)))) (Int 0) (Min (Int 1) (Exp (Neg (Mul (Var 1) (Mul (Var 0) (HBelow (Div (Div (Pos (Var 2)) (Var 1)) (Var 0)))))))))).
Definition poisson_sum_tail_lower_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (Less (Var 0) (Div (Pos (Var 2)) (Var 1)))) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 1) (Mul (Var 0) (HBelow (Div (Div (Pos (Var 2)) (Var 1)) (Var 0)))))) (Pos (Log (Var 4)))))))).
Definition poisson_sum_tail_both :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (Both (LessEqual (Var 0) (Int 0)) (Either (LessEqual (Var 0) (Int 0)) (Less (Var 0) (Div (Pos (Var 2)) (Var 1))))) (Int 0) (Min (Int 1) (Exp (Select (LessEqual (Var 0) (Int 0)) (Neg (Mul (Var 1) (Mul (Var 0) (HBelow (Div (Div (Pos (Var 2)) (Var 1)) (Var 0)))))) (Select (Either (LessEqual (Var 0) (Int 0)) (Less (Var 0) (Div (Pos (Var 2)) (Var 1)))) (Neg (Mul (Var 1) (Mul (Var 0) (HAbove (Div (Div (Pos (Var 2)) (Var 1)) (Var 0)))))) (Add (Max (Neg (Mul (Var 1) (Mul (Var 0) (HAbove (Div (Div (Pos (Var 2)) (Var 1)) (Var 0)))))) (Neg (Mul (Var 1) (Mul (Var 0) (HBelow (Div (Div (Pos (Var 2)) (Var 1)) (Var 0))))))) (Log1p (Exp (Neg (Abs (Sub (Neg (Mul (Var 1) (Mul (Var 0) (HAbove (Div (Div (Pos (Var 2)) (Var 1)) (Var 0)))))) (Neg (Mul (Var 1) (Mul (Var 0) (HBelow (Div (Div (Pos (Var 2)) (Var 1)) (Var 0)))))))))))))))))).
Definition poisson_sum_tail_both_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (Both (LessEqual (Var 0) (Int 0)) (Either (LessEqual (Var 0) (Int 0)) (Less (Var 0) (Div (Pos (Var 2)) (Var 1))))) (Int 0) (Min (Int 1) (Exp (Add (Select (LessEqual (Var 0) (Int 0)) (Neg (Mul (Var 1) (Mul (Var 0) (HBelow (Div (Div (Pos (Var 2)) (Var 1)) (Var 0)))))) (Select (Either (LessEqual (Var 0) (Int 0)) (Less (Var 0) (Div (Pos (Var 2)) (Var 1)))) (Neg (Mul (Var 1) (Mul (Var 0) (HAbove (Div (Div (Pos (Var 2)) (Var 1)) (Var 0)))))) (Add (Max (Neg (Mul (Var 1) (Mul (Var 0) (HAbove (Div (Div (Pos (Var 2)) (Var 1)) (Var 0)))))) (Neg (Mul (Var 1) (Mul (Var 0) (HBelow (Div (Div (Pos (Var 2)) (Var 1)) (Var 0))))))) (Log1p (Exp (Neg (Abs (Sub (Neg (Mul (Var 1) (Mul (Var 0) (HAbove (Div (Div (Pos (Var 2)) (Var 1)) (Var 0)))))) (Neg (Mul (Var 1) (Mul (Var 0) (HBelow (Div (Div (Pos (Var 2)) (Var 1)) (Var 0)))))))))))))) (Pos (Log (Var 4)))))))).
Definition poisson_sum_tail_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 1) (Var 1)) :: nil;
  branches :=
    poisson_sum_tail_upper ::
    poisson_sum_tail_upper_events ::
    poisson_sum_tail_lower ::
    poisson_sum_tail_lower_events ::
    poisson_sum_tail_both ::
    poisson_sum_tail_both_events :: nil |}.

(* 0:mean 1:n 2:epsilon 3:side 4:events *)
Definition poisson_tail_upper :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Neg (Mul (Var 1) (Mul (Var 0) (HAbove (Div (Pos (Var 2)) (Var 0)))))))))).
Definition poisson_tail_upper_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 1) (Mul (Var 0) (HAbove (Div (Pos (Var 2)) (Var 0)))))) (Pos (Log (Var 4)))))))).
Definition poisson_tail_lower :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (Less (Var 0) (Pos (Var 2)))) (Int 0) (Min (Int 1) (Exp (Neg (Mul (Var 1) (Mul (Var 0) (HBelow (Div (Pos (Var 2)) (Var 0)))))))))).
Definition poisson_tail_lower_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (Either (LessEqual (Var 0) (Int 0)) (Less (Var 0) (Pos (Var 2)))) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 1) (Mul (Var 0) (HBelow (Div (Pos (Var 2)) (Var 0)))))) (Pos (Log (Var 4)))))))).
Definition poisson_tail_both :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (Both (LessEqual (Var 0) (Int 0)) (Either (LessEqual (Var 0) (Int 0)) (Less (Var 0) (Pos (Var 2))))) (Int 0) (Min (Int 1) (Exp (Select (LessEqual (Var 0) (Int 0)) (Neg (Mul (Var 1) (Mul (Var 0) (HBelow (Div (Pos (Var 2)) (Var 0)))))) (Select (Either (LessEqual (Var 0) (Int 0)) (Less (Var 0) (Pos (Var 2)))) (Neg (Mul (Var 1) (Mul (Var 0) (HAbove (Div (Pos (Var 2)) (Var 0)))))) (Add (Max (Neg (Mul (Var 1) (Mul (Var 0) (HAbove (Div (Pos (Var 2)) (Var 0)))))) (Neg (Mul (Var 1) (Mul (Var 0) (HBelow (Div (Pos (Var 2)) (Var 0))))))) (Log1p (Exp (Neg (Abs (Sub (Neg (Mul (Var 1) (Mul (Var 0) (HAbove (Div (Pos (Var 2)) (Var 0)))))) (Neg (Mul (Var 1) (Mul (Var 0) (HBelow (Div (Pos (Var 2)) (Var 0)))))))))))))))))).
Definition poisson_tail_both_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (Both (LessEqual (Var 0) (Int 0)) (Either (LessEqual (Var 0) (Int 0)) (Less (Var 0) (Pos (Var 2))))) (Int 0) (Min (Int 1) (Exp (Add (Select (LessEqual (Var 0) (Int 0)) (Neg (Mul (Var 1) (Mul (Var 0) (HBelow (Div (Pos (Var 2)) (Var 0)))))) (Select (Either (LessEqual (Var 0) (Int 0)) (Less (Var 0) (Pos (Var 2)))) (Neg (Mul (Var 1) (Mul (Var 0) (HAbove (Div (Pos (Var 2)) (Var 0)))))) (Add (Max (Neg (Mul (Var 1) (Mul (Var 0) (HAbove (Div (Pos (Var 2)) (Var 0)))))) (Neg (Mul (Var 1) (Mul (Var 0) (HBelow (Div (Pos (Var 2)) (Var 0))))))) (Log1p (Exp (Neg (Abs (Sub (Neg (Mul (Var 1) (Mul (Var 0) (HAbove (Div (Pos (Var 2)) (Var 0)))))) (Neg (Mul (Var 1) (Mul (Var 0) (HBelow (Div (Pos (Var 2)) (Var 0)))))))))))))) (Pos (Log (Var 4)))))))).
Definition poisson_tail_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 1) (Var 1)) :: nil;
  branches :=
    poisson_tail_upper ::
    poisson_tail_upper_events ::
    poisson_tail_lower ::
    poisson_tail_lower_events ::
    poisson_tail_both ::
    poisson_tail_both_events :: nil |}.
