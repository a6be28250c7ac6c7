(* Generated from the C++ formulas by lib/coq_export. Do not edit. *)
From Coq Require Import ZArith.
From Tailbound Require Import Formula.Syntax.
Local Open Scope list_scope.

(* 0:mean *)
Definition exponential_constant :=
  (Less (Int 1) (Int 0)).

(* 0:mean 1:epsilon *)
Definition exponential_above_rate_part :=
  (Mul (Add (Int 1) (Pos (Div (Var 1) (Var 0)))) (HBelow (Div (Pos (Div (Var 1) (Var 0))) (Add (Int 1) (Pos (Div (Var 1) (Var 0))))))).

(* 0:mean 1:level *)
Definition exponential_above_deviation :=
  (Mul (Var 0) (Root (Mul (Add (Int 1) (Pos Unknown)) (HBelow (Div (Pos Unknown) (Add (Int 1) (Pos Unknown))))) (Var 1) Infinity)).

(* 0:mean 1:epsilon *)
Definition exponential_below_impossible :=
  (LessEqual (Var 0) (Var 1)).
Definition exponential_below_rate_part :=
  (Mul (Div (Pos (Sub (Var 0) (Var 1))) (Var 0)) (HAbove (Div (Var 1) (Pos (Sub (Var 0) (Var 1)))))).

(* 0:mean 1:level *)
Definition exponential_below_deviation :=
  (Mul (Var 0) (Root (Mul (Div (Pos (Sub (Int 1) Unknown)) (Int 1)) (HAbove (Div Unknown (Pos (Sub (Int 1) Unknown))))) (Var 1) (Int 1))).
Definition exponential_formula := {|
  domain :=
    (Less (Int 0) (Var 0)) :: nil;
  branches := nil |}.

(* 0:mean 1:n 2:epsilon 3:side 4:events *)
Definition exponential_log_tail_upper :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (Less (Int 1) (Int 0)) (Neg Infinity) (Min (Int 0) (Neg (Mul (Var 1) (Mul (Add (Int 1) (Pos (Div (Pos (Var 2)) (Var 0)))) (HBelow (Div (Pos (Div (Pos (Var 2)) (Var 0))) (Add (Int 1) (Pos (Div (Pos (Var 2)) (Var 0)))))))))))).
Definition exponential_log_tail_upper_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (Less (Int 1) (Int 0)) (Neg Infinity) (Min (Int 0) (Add (Neg (Mul (Var 1) (Mul (Add (Int 1) (Pos (Div (Pos (Var 2)) (Var 0)))) (HBelow (Div (Pos (Div (Pos (Var 2)) (Var 0))) (Add (Int 1) (Pos (Div (Pos (Var 2)) (Var 0))))))))) (Pos (Log (Var 4))))))).
Definition exponential_log_tail_lower :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Var 0) (Pos (Var 2)))) (Neg Infinity) (Min (Int 0) (Neg (Mul (Var 1) (Mul (Div (Pos (Sub (Var 0) (Pos (Var 2)))) (Var 0)) (HAbove (Div (Pos (Var 2)) (Pos (Sub (Var 0) (Pos (Var 2)))))))))))).
Definition exponential_log_tail_lower_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Var 0) (Pos (Var 2)))) (Neg Infinity) (Min (Int 0) (Add (Neg (Mul (Var 1) (Mul (Div (Pos (Sub (Var 0) (Pos (Var 2)))) (Var 0)) (HAbove (Div (Pos (Var 2)) (Pos (Sub (Var 0) (Pos (Var 2))))))))) (Pos (Log (Var 4))))))).
Definition exponential_log_tail_both :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (Both (Less (Int 1) (Int 0)) (Either (Less (Int 1) (Int 0)) (LessEqual (Var 0) (Pos (Var 2))))) (Neg Infinity) (Min (Int 0) (Select (Less (Int 1) (Int 0)) (Neg (Mul (Var 1) (Mul (Div (Pos (Sub (Var 0) (Pos (Var 2)))) (Var 0)) (HAbove (Div (Pos (Var 2)) (Pos (Sub (Var 0) (Pos (Var 2))))))))) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Var 0) (Pos (Var 2)))) (Neg (Mul (Var 1) (Mul (Add (Int 1) (Pos (Div (Pos (Var 2)) (Var 0)))) (HBelow (Div (Pos (Div (Pos (Var 2)) (Var 0))) (Add (Int 1) (Pos (Div (Pos (Var 2)) (Var 0))))))))) (Add (Max (Neg (Mul (Var 1) (Mul (Add (Int 1) (Pos (Div (Pos (Var 2)) (Var 0)))) (HBelow (Div (Pos (Div (Pos (Var 2)) (Var 0))) (Add (Int 1) (Pos (Div (Pos (Var 2)) (Var 0))))))))) (Neg (Mul (Var 1) (Mul (Div (Pos (Sub (Var 0) (Pos (Var 2)))) (Var 0)) (HAbove (Div (Pos (Var 2)) (Pos (Sub (Var 0) (Pos (Var 2)))))))))) (Log1p (Exp (Neg (Abs (Sub (Neg (Mul (Var 1) (Mul (Add (Int 1) (Pos (Div (Pos (Var 2)) (Var 0)))) (HBelow (Div (Pos (Div (Pos (Var 2)) (Var 0))) (Add (Int 1) (Pos (Div (Pos (Var 2)) (Var 0))))))))) (Neg (Mul (Var 1) (Mul (Div (Pos (Sub (Var 0) (Pos (Var 2)))) (Var 0)) (HAbove (Div (Pos (Var 2)) (Pos (Sub (Var 0) (Pos (Var 2)))))))))))))))))))).
Definition exponential_log_tail_both_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (Both (Less (Int 1) (Int 0)) (Either (Less (Int 1) (Int 0)) (LessEqual (Var 0) (Pos (Var 2))))) (Neg Infinity) (Min (Int 0) (Add (Select (Less (Int 1) (Int 0)) (Neg (Mul (Var 1) (Mul (Div (Pos (Sub (Var 0) (Pos (Var 2)))) (Var 0)) (HAbove (Div (Pos (Var 2)) (Pos (Sub (Var 0) (Pos (Var 2))))))))) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Var 0) (Pos (Var 2)))) (Neg (Mul (Var 1) (Mul (Add (Int 1) (Pos (Div (Pos (Var 2)) (Var 0)))) (HBelow (Div (Pos (Div (Pos (Var 2)) (Var 0))) (Add (Int 1) (Pos (Div (Pos (Var 2)) (Var 0))))))))) (Add (Max (Neg (Mul (Var 1) (Mul (Add (Int 1) (Pos (Div (Pos (Var 2)) (Var 0)))) (HBelow (Div (Pos (Div (Pos (Var 2)) (Var 0))) (Add (Int 1) (Pos (Div (Pos (Var 2)) (Var 0))))))))) (Neg (Mul (Var 1) (Mul (Div (Pos (Sub (Var 0) (Pos (Var 2)))) (Var 0)) (HAbove (Div (Pos (Var 2)) (Pos (Sub (Var 0) (Pos (Var 2)))))))))) (Log1p (Exp (Neg (Abs (Sub (Neg (Mul (Var 1) (Mul (Add (Int 1) (Pos (Div (Pos (Var 2)) (Var 0)))) (HBelow (Div (Pos (Div (Pos (Var 2)) (Var 0))) (Add (Int 1) (Pos (Div (Pos (Var 2)) (Var 0))))))))) (Neg (Mul (Var 1) (Mul (Div (Pos (Sub (Var 0) (Pos (Var 2)))) (Var 0)) (HAbove (Div (Pos (Var 2)) (Pos (Sub (Var 0) (Pos (Var 2))))))))))))))))) (Pos (Log (Var 4))))))).
Definition exponential_log_tail_formula := {|
  domain :=
    (Less (Int 0) (Var 0)) ::
    (LessEqual (Int 1) (Var 1)) :: nil;
  branches :=
    exponential_log_tail_upper ::
    exponential_log_tail_upper_events ::
    exponential_log_tail_lower ::
    exponential_log_tail_lower_events ::
    exponential_log_tail_both ::
    exponential_log_tail_both_events :: nil |}.

(* 0:mean 1:n 2:delta 3:is_logarithm 4:events 5:side *)
Definition exponential_radius_upper :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Pos (Neg (Log (Var 2)))) (Int 0))) (Int 0) (Mul (Var 0) (Root (Mul (Add (Int 1) (Pos Unknown)) (HBelow (Div (Pos Unknown) (Add (Int 1) (Pos Unknown))))) (Mul (Pos (Neg (Log (Var 2)))) (Div (Int 1) (Var 1))) Infinity))).
Definition exponential_radius_upper_events :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) (Int 0))) (Int 0) (Mul (Var 0) (Root (Mul (Add (Int 1) (Pos Unknown)) (HBelow (Div (Pos Unknown) (Add (Int 1) (Pos Unknown))))) (Mul (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) (Div (Int 1) (Var 1))) Infinity))).
Definition exponential_radius_lower :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Pos (Neg (Log (Var 2)))) (Int 0))) (Int 0) (Mul (Var 0) (Root (Mul (Div (Pos (Sub (Int 1) Unknown)) (Int 1)) (HAbove (Div Unknown (Pos (Sub (Int 1) Unknown))))) (Mul (Pos (Neg (Log (Var 2)))) (Div (Int 1) (Var 1))) (Int 1)))).
Definition exponential_radius_lower_events :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) (Int 0))) (Int 0) (Mul (Var 0) (Root (Mul (Div (Pos (Sub (Int 1) Unknown)) (Int 1)) (HAbove (Div Unknown (Pos (Sub (Int 1) Unknown))))) (Mul (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) (Div (Int 1) (Var 1))) (Int 1)))).
Definition exponential_radius_both :=
  (Max (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Pos (Neg (Log (Var 2)))) Ln2) (Int 0))) (Int 0) (Mul (Var 0) (Root (Mul (Add (Int 1) (Pos Unknown)) (HBelow (Div (Pos Unknown) (Add (Int 1) (Pos Unknown))))) (Mul (Add (Pos (Neg (Log (Var 2)))) Ln2) (Div (Int 1) (Var 1))) Infinity))) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Pos (Neg (Log (Var 2)))) Ln2) (Int 0))) (Int 0) (Mul (Var 0) (Root (Mul (Div (Pos (Sub (Int 1) Unknown)) (Int 1)) (HAbove (Div Unknown (Pos (Sub (Int 1) Unknown))))) (Mul (Add (Pos (Neg (Log (Var 2)))) Ln2) (Div (Int 1) (Var 1))) (Int 1))))).
Definition exponential_radius_both_events :=
  (Max (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) (Int 0))) (Int 0) (Mul (Var 0) (Root (Mul (Add (Int 1) (Pos Unknown)) (HBelow (Div (Pos Unknown) (Add (Int 1) (Pos Unknown))))) (Mul (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) (Div (Int 1) (Var 1))) Infinity))) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) (Int 0))) (Int 0) (Mul (Var 0) (Root (Mul (Div (Pos (Sub (Int 1) Unknown)) (Int 1)) (HAbove (Div Unknown (Pos (Sub (Int 1) Unknown))))) (Mul (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) (Div (Int 1) (Var 1))) (Int 1))))).
Definition exponential_radius_log_upper :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Pos (Neg (Var 2))) (Int 0))) (Int 0) (Mul (Var 0) (Root (Mul (Add (Int 1) (Pos Unknown)) (HBelow (Div (Pos Unknown) (Add (Int 1) (Pos Unknown))))) (Mul (Pos (Neg (Var 2))) (Div (Int 1) (Var 1))) Infinity))).
Definition exponential_radius_log_upper_events :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) (Int 0))) (Int 0) (Mul (Var 0) (Root (Mul (Add (Int 1) (Pos Unknown)) (HBelow (Div (Pos Unknown) (Add (Int 1) (Pos Unknown))))) (Mul (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) (Div (Int 1) (Var 1))) Infinity))).
Definition exponential_radius_log_lower :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Pos (Neg (Var 2))) (Int 0))) (Int 0) (Mul (Var 0) (Root (Mul (Div (Pos (Sub (Int 1) Unknown)) (Int 1)) (HAbove (Div Unknown (Pos (Sub (Int 1) Unknown))))) (Mul (Pos (Neg (Var 2))) (Div (Int 1) (Var 1))) (Int 1)))).
Definition exponential_radius_log_lower_events :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) (Int 0))) (Int 0) (Mul (Var 0) (Root (Mul (Div (Pos (Sub (Int 1) Unknown)) (Int 1)) (HAbove (Div Unknown (Pos (Sub (Int 1) Unknown))))) (Mul (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) (Div (Int 1) (Var 1))) (Int 1)))).
Definition exponential_radius_log_both :=
  (Max (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Pos (Neg (Var 2))) Ln2) (Int 0))) (Int 0) (Mul (Var 0) (Root (Mul (Add (Int 1) (Pos Unknown)) (HBelow (Div (Pos Unknown) (Add (Int 1) (Pos Unknown))))) (Mul (Add (Pos (Neg (Var 2))) Ln2) (Div (Int 1) (Var 1))) Infinity))) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Pos (Neg (Var 2))) Ln2) (Int 0))) (Int 0) (Mul (Var 0) (Root (Mul (Div (Pos (Sub (Int 1) Unknown)) (Int 1)) (HAbove (Div Unknown (Pos (Sub (Int 1) Unknown))))) (Mul (Add (Pos (Neg (Var 2))) Ln2) (Div (Int 1) (Var 1))) (Int 1))))).
Definition exponential_radius_log_both_events :=
  (Max (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) (Int 0))) (Int 0) (Mul (Var 0) (Root (Mul (Add (Int 1) (Pos Unknown)) (HBelow (Div (Pos Unknown) (Add (Int 1) (Pos Unknown))))) (Mul (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) (Div (Int 1) (Var 1))) Infinity))) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) (Int 0))) (Int 0) (Mul (Var 0) (Root (Mul (Div (Pos (Sub (Int 1) Unknown)) (Int 1)) (HAbove (Div Unknown (Pos (Sub (Int 1) Unknown))))) (Mul (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) (Div (Int 1) (Var 1))) (Int 1))))).
Definition exponential_radius_formula := {|
  domain :=
    (Less (Int 0) (Var 0)) ::
    (LessEqual (Int 1) (Var 1)) :: nil;
  branches :=
    exponential_radius_upper ::
    exponential_radius_upper_events ::
    exponential_radius_lower ::
    exponential_radius_lower_events ::
    exponential_radius_both ::
    exponential_radius_both_events ::
    exponential_radius_log_upper ::
    exponential_radius_log_upper_events ::
    exponential_radius_log_lower ::
    exponential_radius_log_lower_events ::
    exponential_radius_log_both ::
    exponential_radius_log_both_events :: nil |}.

(* 0:mean 1:epsilon 2:side *)
Definition exponential_rate_upper :=
  (Select (LessEqual (Var 1) (Int 0)) (Int 0) (Select (Less (Int 1) (Int 0)) Infinity (Mul (Add (Int 1) (Pos (Div (Var 1) (Var 0)))) (HBelow (Div (Pos (Div (Var 1) (Var 0))) (Add (Int 1) (Pos (Div (Var 1) (Var 0))))))))).
Definition exponential_rate_lower :=
  (Select (LessEqual (Var 1) (Int 0)) (Int 0) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Var 0) (Var 1))) Infinity (Mul (Div (Pos (Sub (Var 0) (Var 1))) (Var 0)) (HAbove (Div (Var 1) (Pos (Sub (Var 0) (Var 1)))))))).
Definition exponential_rate_formula := {|
  domain :=
    (Less (Int 0) (Var 0)) ::
    (LessEqual (Int 0) (Var 1)) :: nil;
  branches :=
    exponential_rate_upper ::
    exponential_rate_lower :: nil |}.

(* 0:mean 1:epsilon 2:delta 3:is_logarithm 4:events 5:side *)
Definition exponential_sample_size_upper :=
  (Max (Int 1) (Select (Less (Int 1) (Int 0)) (Int 0) (Div (Pos (Neg (Log (Var 2)))) (Mul (Add (Int 1) (Pos (Div (Var 1) (Var 0)))) (HBelow (Div (Pos (Div (Var 1) (Var 0))) (Add (Int 1) (Pos (Div (Var 1) (Var 0)))))))))).
Definition exponential_sample_size_upper_events :=
  (Max (Int 1) (Select (Less (Int 1) (Int 0)) (Int 0) (Div (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) (Mul (Add (Int 1) (Pos (Div (Var 1) (Var 0)))) (HBelow (Div (Pos (Div (Var 1) (Var 0))) (Add (Int 1) (Pos (Div (Var 1) (Var 0)))))))))).
Definition exponential_sample_size_lower :=
  (Max (Int 1) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Var 0) (Var 1))) (Int 0) (Div (Pos (Neg (Log (Var 2)))) (Mul (Div (Pos (Sub (Var 0) (Var 1))) (Var 0)) (HAbove (Div (Var 1) (Pos (Sub (Var 0) (Var 1))))))))).
Definition exponential_sample_size_lower_events :=
  (Max (Int 1) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Var 0) (Var 1))) (Int 0) (Div (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) (Mul (Div (Pos (Sub (Var 0) (Var 1))) (Var 0)) (HAbove (Div (Var 1) (Pos (Sub (Var 0) (Var 1))))))))).
Definition exponential_sample_size_both :=
  (Max (Int 1) (Max (Select (Less (Int 1) (Int 0)) (Int 0) (Div (Add (Pos (Neg (Log (Var 2)))) Ln2) (Mul (Add (Int 1) (Pos (Div (Var 1) (Var 0)))) (HBelow (Div (Pos (Div (Var 1) (Var 0))) (Add (Int 1) (Pos (Div (Var 1) (Var 0))))))))) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Var 0) (Var 1))) (Int 0) (Div (Add (Pos (Neg (Log (Var 2)))) Ln2) (Mul (Div (Pos (Sub (Var 0) (Var 1))) (Var 0)) (HAbove (Div (Var 1) (Pos (Sub (Var 0) (Var 1)))))))))).
Definition exponential_sample_size_both_events :=
  (Max (Int 1) (Max (Select (Less (Int 1) (Int 0)) (Int 0) (Div (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) (Mul (Add (Int 1) (Pos (Div (Var 1) (Var 0)))) (HBelow (Div (Pos (Div (Var 1) (Var 0))) (Add (Int 1) (Pos (Div (Var 1) (Var 0))))))))) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Var 0) (Var 1))) (Int 0) (Div (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) (Mul (Div (Pos (Sub (Var 0) (Var 1))) (Var 0)) (HAbove (Div (Var 1) (Pos (Sub (Var 0) (Var 1)))))))))).
Definition exponential_sample_size_log_upper :=
  (Max (Int 1) (Select (Less (Int 1) (Int 0)) (Int 0) (Div (Pos (Neg (Var 2))) (Mul (Add (Int 1) (Pos (Div (Var 1) (Var 0)))) (HBelow (Div (Pos (Div (Var 1) (Var 0))) (Add (Int 1) (Pos (Div (Var 1) (Var 0)))))))))).
Definition exponential_sample_size_log_upper_events :=
  (Max (Int 1) (Select (Less (Int 1) (Int 0)) (Int 0) (Div (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) (Mul (Add (Int 1) (Pos (Div (Var 1) (Var 0)))) (HBelow (Div (Pos (Div (Var 1) (Var 0))) (Add (Int 1) (Pos (Div (Var 1) (Var 0)))))))))).
Definition exponential_sample_size_log_lower :=
  (Max (Int 1) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Var 0) (Var 1))) (Int 0) (Div (Pos (Neg (Var 2))) (Mul (Div (Pos (Sub (Var 0) (Var 1))) (Var 0)) (HAbove (Div (Var 1) (Pos (Sub (Var 0) (Var 1))))))))).
Definition exponential_sample_size_log_lower_events :=
  (Max (Int 1) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Var 0) (Var 1))) (Int 0) (Div (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) (Mul (Div (Pos (Sub (Var 0) (Var 1))) (Var 0)) (HAbove (Div (Var 1) (Pos (Sub (Var 0) (Var 1))))))))).
Definition exponential_sample_size_log_both :=
  (Max (Int 1) (Max (Select (Less (Int 1) (Int 0)) (Int 0) (Div (Add (Pos (Neg (Var 2))) Ln2) (Mul (Add (Int 1) (Pos (Div (Var 1) (Var 0)))) (HBelow (Div (Pos (Div (Var 1) (Var 0))) (Add (Int 1) (Pos (Div (Var 1) (Var 0))))))))) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Var 0) (Var 1))) (Int 0) (Div (Add (Pos (Neg (Var 2))) Ln2) (Mul (Div (Pos (Sub (Var 0) (Var 1))) (Var 0)) (HAbove (Div (Var 1) (Pos (Sub (Var 0) (Var 1)))))))))).
Definition exponential_sample_size_log_both_events :=
  (Max (Int 1) (Max (Select (Less (Int 1) (Int 0)) (Int 0) (Div (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) (Mul (Add (Int 1) (Pos (Div (Var 1) (Var 0)))) (HBelow (Div (Pos (Div (Var 1) (Var 0))) (Add (Int 1) (Pos (Div (Var 1) (Var 0))))))))) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Var 0) (Var 1))) (Int 0) (Div (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) (Mul (Div (Pos (Sub (Var 0) (Var 1))) (Var 0)) (HAbove (Div (Var 1) (Pos (Sub (Var 0) (Var 1)))))))))).
Definition exponential_sample_size_formula := {|
  domain :=
    (Less (Int 0) (Var 0)) ::
    (Less (Int 0) (Var 1)) :: nil;
  branches :=
    exponential_sample_size_upper ::
    exponential_sample_size_upper_events ::
    exponential_sample_size_lower ::
    exponential_sample_size_lower_events ::
    exponential_sample_size_both ::
    exponential_sample_size_both_events ::
    exponential_sample_size_log_upper ::
    exponential_sample_size_log_upper_events ::
    exponential_sample_size_log_lower ::
    exponential_sample_size_log_lower_events ::
    exponential_sample_size_log_both ::
    exponential_sample_size_log_both_events :: nil |}.

(* 0:mean 1:n 2:delta 3:is_logarithm 4:events 5:side *)
Definition exponential_sum_radius_upper :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Pos (Neg (Log (Var 2)))) (Int 0))) (Int 0) (Mul (Var 1) (Mul (Var 0) (Root (Mul (Add (Int 1) (Pos Unknown)) (HBelow (Div (Pos Unknown) (Add (Int 1) (Pos Unknown))))) (Mul (Pos (Neg (Log (Var 2)))) (Div (Int 1) (Var 1))) Infinity)))).
Definition exponential_sum_radius_upper_events :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) (Int 0))) (Int 0) (Mul (Var 1) (Mul (Var 0) (Root (Mul (Add (Int 1) (Pos Unknown)) (HBelow (Div (Pos Unknown) (Add (Int 1) (Pos Unknown))))) (Mul (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) (Div (Int 1) (Var 1))) Infinity)))).
Definition exponential_sum_radius_lower :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Pos (Neg (Log (Var 2)))) (Int 0))) (Int 0) (Mul (Var 1) (Mul (Var 0) (Root (Mul (Div (Pos (Sub (Int 1) Unknown)) (Int 1)) (HAbove (Div Unknown (Pos (Sub (Int 1) Unknown))))) (Mul (Pos (Neg (Log (Var 2)))) (Div (Int 1) (Var 1))) (Int 1))))).
Definition exponential_sum_radius_lower_events :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) (Int 0))) (Int 0) (Mul (Var 1) (Mul (Var 0) (Root (Mul (Div (Pos (Sub (Int 1) Unknown)) (Int 1)) (HAbove (Div Unknown (Pos (Sub (Int 1) Unknown))))) (Mul (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) (Div (Int 1) (Var 1))) (Int 1))))).
Definition exponential_sum_radius_both :=
  (Max (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Pos (Neg (Log (Var 2)))) Ln2) (Int 0))) (Int 0) (Mul (Var 1) (Mul (Var 0) (Root (Mul (Add (Int 1) (Pos Unknown)) (HBelow (Div (Pos Unknown) (Add (Int 1) (Pos Unknown))))) (Mul (Add (Pos (Neg (Log (Var 2)))) Ln2) (Div (Int 1) (Var 1))) Infinity)))) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Pos (Neg (Log (Var 2)))) Ln2) (Int 0))) (Int 0) (Mul (Var 1) (Mul (Var 0) (Root (Mul (Div (Pos (Sub (Int 1) Unknown)) (Int 1)) (HAbove (Div Unknown (Pos (Sub (Int 1) Unknown))))) (Mul (Add (Pos (Neg (Log (Var 2)))) Ln2) (Div (Int 1) (Var 1))) (Int 1)))))).
Definition exponential_sum_radius_both_events :=
  (Max (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) (Int 0))) (Int 0) (Mul (Var 1) (Mul (Var 0) (Root (Mul (Add (Int 1) (Pos Unknown)) (HBelow (Div (Pos Unknown) (Add (Int 1) (Pos Unknown))))) (Mul (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) (Div (Int 1) (Var 1))) Infinity)))) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) (Int 0))) (Int 0) (Mul (Var 1) (Mul (Var 0) (Root (Mul (Div (Pos (Sub (Int 1) Unknown)) (Int 1)) (HAbove (Div Unknown (Pos (Sub (Int 1) Unknown))))) (Mul (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) (Div (Int 1) (Var 1))) (Int 1)))))).
Definition exponential_sum_radius_log_upper :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Pos (Neg (Var 2))) (Int 0))) (Int 0) (Mul (Var 1) (Mul (Var 0) (Root (Mul (Add (Int 1) (Pos Unknown)) (HBelow (Div (Pos Unknown) (Add (Int 1) (Pos Unknown))))) (Mul (Pos (Neg (Var 2))) (Div (Int 1) (Var 1))) Infinity)))).
Definition exponential_sum_radius_log_upper_events :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) (Int 0))) (Int 0) (Mul (Var 1) (Mul (Var 0) (Root (Mul (Add (Int 1) (Pos Unknown)) (HBelow (Div (Pos Unknown) (Add (Int 1) (Pos Unknown))))) (Mul (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) (Div (Int 1) (Var 1))) Infinity)))).
Definition exponential_sum_radius_log_lower :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Pos (Neg (Var 2))) (Int 0))) (Int 0) (Mul (Var 1) (Mul (Var 0) (Root (Mul (Div (Pos (Sub (Int 1) Unknown)) (Int 1)) (HAbove (Div Unknown (Pos (Sub (Int 1) Unknown))))) (Mul (Pos (Neg (Var 2))) (Div (Int 1) (Var 1))) (Int 1))))).
Definition exponential_sum_radius_log_lower_events :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) (Int 0))) (Int 0) (Mul (Var 1) (Mul (Var 0) (Root (Mul (Div (Pos (Sub (Int 1) Unknown)) (Int 1)) (HAbove (Div Unknown (Pos (Sub (Int 1) Unknown))))) (Mul (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) (Div (Int 1) (Var 1))) (Int 1))))).
Definition exponential_sum_radius_log_both :=
  (Max (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Pos (Neg (Var 2))) Ln2) (Int 0))) (Int 0) (Mul (Var 1) (Mul (Var 0) (Root (Mul (Add (Int 1) (Pos Unknown)) (HBelow (Div (Pos Unknown) (Add (Int 1) (Pos Unknown))))) (Mul (Add (Pos (Neg (Var 2))) Ln2) (Div (Int 1) (Var 1))) Infinity)))) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Pos (Neg (Var 2))) Ln2) (Int 0))) (Int 0) (Mul (Var 1) (Mul (Var 0) (Root (Mul (Div (Pos (Sub (Int 1) Unknown)) (Int 1)) (HAbove (Div Unknown (Pos (Sub (Int 1) Unknown))))) (Mul (Add (Pos (Neg (Var 2))) Ln2) (Div (Int 1) (Var 1))) (Int 1)))))).
Definition exponential_sum_radius_log_both_events :=
  (Max (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) (Int 0))) (Int 0) (Mul (Var 1) (Mul (Var 0) (Root (Mul (Add (Int 1) (Pos Unknown)) (HBelow (Div (Pos Unknown) (Add (Int 1) (Pos Unknown))))) (Mul (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) (Div (Int 1) (Var 1))) Infinity)))) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) (Int 0))) (Int 0) (Mul (Var 1) (Mul (Var 0) (Root (Mul (Div (Pos (Sub (Int 1) Unknown)) (Int 1)) (HAbove (Div Unknown (Pos (Sub (Int 1) Unknown))))) (Mul (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) (Div (Int 1) (Var 1))) (Int 1)))))).
Definition exponential_sum_radius_formula := {|
  domain :=
    (Less (Int 0) (Var 0)) ::
    (LessEqual (Int 1) (Var 1)) :: nil;
  branches :=
    exponential_sum_radius_upper ::
    exponential_sum_radius_upper_events ::
    exponential_sum_radius_lower ::
    exponential_sum_radius_lower_events ::
    exponential_sum_radius_both ::
    exponential_sum_radius_both_events ::
    exponential_sum_radius_log_upper ::
    exponential_sum_radius_log_upper_events ::
    exponential_sum_radius_log_lower ::
    exponential_sum_radius_log_lower_events ::
    exponential_sum_radius_log_both ::
    exponential_sum_radius_log_both_events :: nil |}.

(* 0:mean 1:n 2:epsilon 3:side 4:events *)
Definition exponential_sum_tail_upper :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (Less (Int 1) (Int 0)) (Int 0) (Min (Int 1) (Exp (Neg (Mul (Var 1) (Mul (Add (Int 1) (Pos (Div (Div (Pos (Var 2)) (Var 1)) (Var 0)))) (HBelow (Div (Pos (Div (Div (Pos (Var 2)) (Var 1)) (Var 0))) (Add (Int 1) (Pos (Div (Div (Pos (Var 2)) (Var 1)) (Var 0))))))))))))).
Definition exponential_sum_tail_upper_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (Less (Int 1) (Int 0)) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 1) (Mul (Add (Int 1) (Pos (Div (Div (Pos (Var 2)) (Var 1)) (Var 0)))) (HBelow (Div (Pos (Div (Div (Pos (Var 2)) (Var 1)) (Var 0))) (Add (Int 1) (Pos (Div (Div (Pos (Var 2)) (Var 1)) (Var 0))))))))) (Pos (Log (Var 4)))))))).
Definition exponential_sum_tail_lower :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Var 0) (Div (Pos (Var 2)) (Var 1)))) (Int 0) (Min (Int 1) (Exp (Neg (Mul (Var 1) (Mul (Div (Pos (Sub (Var 0) (Div (Pos (Var 2)) (Var 1)))) (Var 0)) (HAbove (Div (Div (Pos (Var 2)) (Var 1)) (Pos (Sub (Var 0) (Div (Pos (Var 2)) (Var 1))))))))))))).
Definition exponential_sum_tail_lower_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Var 0) (Div (Pos (Var 2)) (Var 1)))) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 1) (Mul (Div (Pos (Sub (Var 0) (Div (Pos (Var 2)) (Var 1)))) (Var 0)) (HAbove (Div (Div (Pos (Var 2)) (Var 1)) (Pos (Sub (Var 0) (Div (Pos (Var 2)) (Var 1))))))))) (Pos (Log (Var 4)))))))).
Definition exponential_sum_tail_both :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (Both (Less (Int 1) (Int 0)) (Either (Less (Int 1) (Int 0)) (LessEqual (Var 0) (Div (Pos (Var 2)) (Var 1))))) (Int 0) (Min (Int 1) (Exp (Select (Less (Int 1) (Int 0)) (Neg (Mul (Var 1) (Mul (Div (Pos (Sub (Var 0) (Div (Pos (Var 2)) (Var 1)))) (Var 0)) (HAbove (Div (Div (Pos (Var 2)) (Var 1)) (Pos (Sub (Var 0) (Div (Pos (Var 2)) (Var 1))))))))) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Var 0) (Div (Pos (Var 2)) (Var 1)))) (Neg (Mul (Var 1) (Mul (Add (Int 1) (Pos (Div (Div (Pos (Var 2)) (Var 1)) (Var 0)))) (HBelow (Div (Pos (Div (Div (Pos (Var 2)) (Var 1)) (Var 0))) (Add (Int 1) (Pos (Div (Div (Pos (Var 2)) (Var 1)) (Var 0))))))))) (Add (Max (Neg (Mul (Var 1) (Mul (Add (Int 1) (Pos (Div (Div (Pos (Var 2)) (Var 1)) (Var 0)))) (HBelow (Div (Pos (Div (Div (Pos (Var 2)) (Var 1)) (Var 0))) (Add (Int 1) (Pos (Div (Div (Pos (Var 2)) (Var 1)) (Var 0))))))))) (Neg (Mul (Var 1) (Mul (Div (Pos (Sub (Var 0) (Div (Pos (Var 2)) (Var 1)))) (Var 0)) (HAbove (Div (Div (Pos (Var 2)) (Var 1)) (Pos (Sub (Var 0) (Div (Pos (Var 2)) (Var 1)))))))))) (Log1p (Exp (Neg (Abs (Sub (Neg (Mul (Var 1) (Mul (Add (Int 1) (Pos (Div (Div (Pos (Var 2)) (Var 1)) (Var 0)))) (HBelow (Div (Pos (Div (Div (Pos (Var 2)) (Var 1)) (Var 0))) (Add (Int 1) (Pos (Div (Div (Pos (Var 2)) (Var 1)) (Var 0))))))))) (Neg (Mul (Var 1) (Mul (Div (Pos (Sub (Var 0) (Div (Pos (Var 2)) (Var 1)))) (Var 0)) (HAbove (Div (Div (Pos (Var 2)) (Var 1)) (Pos (Sub (Var 0) (Div (Pos (Var 2)) (Var 1))))))))))))))))))))).
Definition exponential_sum_tail_both_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (Both (Less (Int 1) (Int 0)) (Either (Less (Int 1) (Int 0)) (LessEqual (Var 0) (Div (Pos (Var 2)) (Var 1))))) (Int 0) (Min (Int 1) (Exp (Add (Select (Less (Int 1) (Int 0)) (Neg (Mul (Var 1) (Mul (Div (Pos (Sub (Var 0) (Div (Pos (Var 2)) (Var 1)))) (Var 0)) (HAbove (Div (Div (Pos (Var 2)) (Var 1)) (Pos (Sub (Var 0) (Div (Pos (Var 2)) (Var 1))))))))) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Var 0) (Div (Pos (Var 2)) (Var 1)))) (Neg (Mul (Var 1) (Mul (Add (Int 1) (Pos (Div (Div (Pos (Var 2)) (Var 1)) (Var 0)))) (HBelow (Div (Pos (Div (Div (Pos (Var 2)) (Var 1)) (Var 0))) (Add (Int 1) (Pos (Div (Div (Pos (Var 2)) (Var 1)) (Var 0))))))))) (Add (Max (Neg (Mul (Var 1) (Mul (Add (Int 1) (Pos (Div (Div (Pos (Var 2)) (Var 1)) (Var 0)))) (HBelow (Div (Pos (Div (Div (Pos (Var 2)) (Var 1)) (Var 0))) (Add (Int 1) (Pos (Div (Div (Pos (Var 2)) (Var 1)) (Var 0))))))))) (Neg (Mul (Var 1) (Mul (Div (Pos (Sub (Var 0) (Div (Pos (Var 2)) (Var 1)))) (Var 0)) (HAbove (Div (Div (Pos (Var 2)) (Var 1)) (Pos (Sub (Var 0) (Div (Pos (Var 2)) (Var 1)))))))))) (Log1p (Exp (Neg (Abs (Sub (Neg (Mul (Var 1) (Mul (Add (Int 1) (Pos (Div (Div (Pos (Var 2)) (Var 1)) (Var 0)))) (HBelow (Div (Pos (Div (Div (Pos (Var 2)) (Var 1)) (Var 0))) (Add (Int 1) (Pos (Div (Div (Pos (Var 2)) (Var 1)) (Var 0))))))))) (Neg (Mul (Var 1) (Mul (Div (Pos (Sub (Var 0) (Div (Pos (Var 2)) (Var 1)))) (Var 0)) (HAbove (Div (Div (Pos (Var 2)) (Var 1)) (Pos (Sub (Var 0) (Div (Pos (Var 2)) (Var 1))))))))))))))))) (Pos (Log (Var 4)))))))).
Definition exponential_sum_tail_formula := {|
  domain :=
    (Less (Int 0) (Var 0)) ::
    (LessEqual (Int 1) (Var 1)) :: nil;
  branches :=
    exponential_sum_tail_upper ::
    exponential_sum_tail_upper_events ::
    exponential_sum_tail_lower ::
    exponential_sum_tail_lower_events ::
    exponential_sum_tail_both ::
    exponential_sum_tail_both_events :: nil |}.

(* 0:mean 1:n 2:epsilon 3:side 4:events *)
Definition exponential_tail_upper :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (Less (Int 1) (Int 0)) (Int 0) (Min (Int 1) (Exp (Neg (Mul (Var 1) (Mul (Add (Int 1) (Pos (Div (Pos (Var 2)) (Var 0)))) (HBelow (Div (Pos (Div (Pos (Var 2)) (Var 0))) (Add (Int 1) (Pos (Div (Pos (Var 2)) (Var 0))))))))))))).
Definition exponential_tail_upper_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (Less (Int 1) (Int 0)) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 1) (Mul (Add (Int 1) (Pos (Div (Pos (Var 2)) (Var 0)))) (HBelow (Div (Pos (Div (Pos (Var 2)) (Var 0))) (Add (Int 1) (Pos (Div (Pos (Var 2)) (Var 0))))))))) (Pos (Log (Var 4)))))))).
Definition exponential_tail_lower :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Var 0) (Pos (Var 2)))) (Int 0) (Min (Int 1) (Exp (Neg (Mul (Var 1) (Mul (Div (Pos (Sub (Var 0) (Pos (Var 2)))) (Var 0)) (HAbove (Div (Pos (Var 2)) (Pos (Sub (Var 0) (Pos (Var 2))))))))))))).
Definition exponential_tail_lower_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Var 0) (Pos (Var 2)))) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 1) (Mul (Div (Pos (Sub (Var 0) (Pos (Var 2)))) (Var 0)) (HAbove (Div (Pos (Var 2)) (Pos (Sub (Var 0) (Pos (Var 2))))))))) (Pos (Log (Var 4)))))))).
Definition exponential_tail_both :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (Both (Less (Int 1) (Int 0)) (Either (Less (Int 1) (Int 0)) (LessEqual (Var 0) (Pos (Var 2))))) (Int 0) (Min (Int 1) (Exp (Select (Less (Int 1) (Int 0)) (Neg (Mul (Var 1) (Mul (Div (Pos (Sub (Var 0) (Pos (Var 2)))) (Var 0)) (HAbove (Div (Pos (Var 2)) (Pos (Sub (Var 0) (Pos (Var 2))))))))) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Var 0) (Pos (Var 2)))) (Neg (Mul (Var 1) (Mul (Add (Int 1) (Pos (Div (Pos (Var 2)) (Var 0)))) (HBelow (Div (Pos (Div (Pos (Var 2)) (Var 0))) (Add (Int 1) (Pos (Div (Pos (Var 2)) (Var 0))))))))) (Add (Max (Neg (Mul (Var 1) (Mul (Add (Int 1) (Pos (Div (Pos (Var 2)) (Var 0)))) (HBelow (Div (Pos (Div (Pos (Var 2)) (Var 0))) (Add (Int 1) (Pos (Div (Pos (Var 2)) (Var 0))))))))) (Neg (Mul (Var 1) (Mul (Div (Pos (Sub (Var 0) (Pos (Var 2)))) (Var 0)) (HAbove (Div (Pos (Var 2)) (Pos (Sub (Var 0) (Pos (Var 2)))))))))) (Log1p (Exp (Neg (Abs (Sub (Neg (Mul (Var 1) (Mul (Add (Int 1) (Pos (Div (Pos (Var 2)) (Var 0)))) (HBelow (Div (Pos (Div (Pos (Var 2)) (Var 0))) (Add (Int 1) (Pos (Div (Pos (Var 2)) (Var 0))))))))) (Neg (Mul (Var 1) (Mul (Div (Pos (Sub (Var 0) (Pos (Var 2)))) (Var 0)) (HAbove (Div (Pos (Var 2)) (Pos (Sub (Var 0) (Pos (Var 2))))))))))))))))))))).
Definition exponential_tail_both_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (Both (Less (Int 1) (Int 0)) (Either (Less (Int 1) (Int 0)) (LessEqual (Var 0) (Pos (Var 2))))) (Int 0) (Min (Int 1) (Exp (Add (Select (Less (Int 1) (Int 0)) (Neg (Mul (Var 1) (Mul (Div (Pos (Sub (Var 0) (Pos (Var 2)))) (Var 0)) (HAbove (Div (Pos (Var 2)) (Pos (Sub (Var 0) (Pos (Var 2))))))))) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Var 0) (Pos (Var 2)))) (Neg (Mul (Var 1) (Mul (Add (Int 1) (Pos (Div (Pos (Var 2)) (Var 0)))) (HBelow (Div (Pos (Div (Pos (Var 2)) (Var 0))) (Add (Int 1) (Pos (Div (Pos (Var 2)) (Var 0))))))))) (Add (Max (Neg (Mul (Var 1) (Mul (Add (Int 1) (Pos (Div (Pos (Var 2)) (Var 0)))) (HBelow (Div (Pos (Div (Pos (Var 2)) (Var 0))) (Add (Int 1) (Pos (Div (Pos (Var 2)) (Var 0))))))))) (Neg (Mul (Var 1) (Mul (Div (Pos (Sub (Var 0) (Pos (Var 2)))) (Var 0)) (HAbove (Div (Pos (Var 2)) (Pos (Sub (Var 0) (Pos (Var 2)))))))))) (Log1p (Exp (Neg (Abs (Sub (Neg (Mul (Var 1) (Mul (Add (Int 1) (Pos (Div (Pos (Var 2)) (Var 0)))) (HBelow (Div (Pos (Div (Pos (Var 2)) (Var 0))) (Add (Int 1) (Pos (Div (Pos (Var 2)) (Var 0))))))))) (Neg (Mul (Var 1) (Mul (Div (Pos (Sub (Var 0) (Pos (Var 2)))) (Var 0)) (HAbove (Div (Pos (Var 2)) (Pos (Sub (Var 0) (Pos (Var 2))))))))))))))))) (Pos (Log (Var 4)))))))).
Definition exponential_tail_formula := {|
  domain :=
    (Less (Int 0) (Var 0)) ::
    (LessEqual (Int 1) (Var 1)) :: nil;
  branches :=
    exponential_tail_upper ::
    exponential_tail_upper_events ::
    exponential_tail_lower ::
    exponential_tail_lower_events ::
    exponential_tail_both ::
    exponential_tail_both_events :: nil |}.
