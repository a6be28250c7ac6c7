(* Generated from the C++ formulas by lib/coq_export. Do not edit. *)
From Coq Require Import ZArith.
From Tailbound Require Import Formula.Syntax.
Local Open Scope list_scope.
Definition chi_squared_constant :=
  (Less (Int 1) (Int 0)).

(* 0:epsilon *)
Definition chi_squared_above_rate_part :=
  (Div (Mul (Add (Int 1) (Pos (Var 0))) (HBelow (Div (Pos (Var 0)) (Add (Int 1) (Pos (Var 0)))))) (Int 2)).

(* 0:level *)
Definition chi_squared_above_deviation :=
  (Root (Mul (Add (Int 1) (Pos Unknown)) (HBelow (Div (Pos Unknown) (Add (Int 1) (Pos Unknown))))) (Mul (Int 2) (Var 0)) Infinity).

(* 0:epsilon *)
Definition chi_squared_below_impossible :=
  (LessEqual (Int 1) (Var 0)).
Definition chi_squared_below_rate_part :=
  (Div (Mul (Div (Pos (Sub (Int 1) (Var 0))) (Int 1)) (HAbove (Div (Var 0) (Pos (Sub (Int 1) (Var 0)))))) (Int 2)).

(* 0:level *)
Definition chi_squared_below_deviation :=
  (Root (Mul (Div (Pos (Sub (Int 1) Unknown)) (Int 1)) (HAbove (Div Unknown (Pos (Sub (Int 1) Unknown))))) (Mul (Int 2) (Var 0)) (Int 1)).
Definition chi_squared_formula := {|
  domain := nil;
  branches := nil |}.

(* 0:n 1:epsilon 2:side 3:events *)
Definition chi_squared_log_tail_upper :=
  (Select (LessEqual (Var 1) (Int 0)) (Int 0) (Select (Less (Int 1) (Int 0)) (Neg Infinity) (Min (Int 0) (Neg (Mul (Var 0) (Div (Mul (Add (Int 1) (Pos (Pos (Var 1)))) (HBelow (Div (Pos (Pos (Var 1))) (Add (Int 1) (Pos (Pos (Var 1))))))) (Int 2))))))).
Definition chi_squared_log_tail_upper_events :=
  (Select (LessEqual (Var 1) (Int 0)) (Int 0) (Select (Less (Int 1) (Int 0)) (Neg Infinity) (Min (Int 0) (Add (Neg (Mul (Var 0) (Div (Mul (Add (Int 1) (Pos (Pos (Var 1)))) (HBelow (Div (Pos (Pos (Var 1))) (Add (Int 1) (Pos (Pos (Var 1))))))) (Int 2)))) (Pos (Log (Var 3))))))).
Definition chi_squared_log_tail_lower :=
  (Select (LessEqual (Var 1) (Int 0)) (Int 0) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Int 1) (Pos (Var 1)))) (Neg Infinity) (Min (Int 0) (Neg (Mul (Var 0) (Div (Mul (Div (Pos (Sub (Int 1) (Pos (Var 1)))) (Int 1)) (HAbove (Div (Pos (Var 1)) (Pos (Sub (Int 1) (Pos (Var 1))))))) (Int 2))))))).
Definition chi_squared_log_tail_lower_events :=
  (Select (LessEqual (Var 1) (Int 0)) (Int 0) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Int 1) (Pos (Var 1)))) (Neg Infinity) (Min (Int 0) (Add (Neg (Mul (Var 0) (Div (Mul (Div (Pos (Sub (Int 1) (Pos (Var 1)))) (Int 1)) (HAbove (Div (Pos (Var 1)) (Pos (Sub (Int 1) (Pos (Var 1))))))) (Int 2)))) (Pos (Log (Var 3))))))).
Definition chi_squared_log_tail_both :=
  (Select (LessEqual (Var 1) (Int 0)) (Int 0) (Select (Both (Less (Int 1) (Int 0)) (Either (Less (Int 1) (Int 0)) (LessEqual (Int 1) (Pos (Var 1))))) (Neg Infinity) (Min (Int 0) (Select (Less (Int 1) (Int 0)) (Neg (Mul (Var 0) (Div (Mul (Div (Pos (Sub (Int 1) (Pos (Var 1)))) (Int 1)) (HAbove (Div (Pos (Var 1)) (Pos (Sub (Int 1) (Pos (Var 1))))))) (Int 2)))) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Int 1) (Pos (Var 1)))) (Neg (Mul (Var 0) (Div (Mul (Add (Int 1) (Pos (Pos (Var 1)))) (HBelow (Div (Pos (Pos (Var 1))) (Add (Int 1) (Pos (Pos (Var 1))))))) (Int 2)))) (Add (Max (Neg (Mul (Var 0) (Div (Mul (Add (Int 1) (Pos (Pos (Var 1)))) (HBelow (Div (Pos (Pos (Var 1))) (Add (Int 1) (Pos (Pos (Var 1))))))) (Int 2)))) (Neg (Mul (Var 0) (Div (Mul (Div (Pos (Sub (Int 1) (Pos (Var 1)))) (Int 1)) (HAbove (Div (Pos (Var 1)) (Pos (Sub (Int 1) (Pos (Var 1))))))) (Int 2))))) (Log1p (Exp (Neg (Abs (Sub (Neg (Mul (Var 0) (Div (Mul (Add (Int 1) (Pos (Pos (Var 1)))) (HBelow (Div (Pos (Pos (Var 1))) (Add (Int 1) (Pos (Pos (Var 1))))))) (Int 2)))) (Neg (Mul (Var 0) (Div (Mul (Div (Pos (Sub (Int 1) (Pos (Var 1)))) (Int 1)) (HAbove (Div (Pos (Var 1)) (Pos (Sub (Int 1) (Pos (Var 1))))))) (Int 2))))))))))))))).
Definition chi_squared_log_tail_both_events :=
  (Select (LessEqual (Var 1) (Int 0)) (Int 0) (Select (Both (Less (Int 1) (Int 0)) (Either (Less (Int 1) (Int 0)) (LessEqual (Int 1) (Pos (Var 1))))) (Neg Infinity) (Min (Int 0) (Add (Select (Less (Int 1) (Int 0)) (Neg (Mul (Var 0) (Div (Mul (Div (Pos (Sub (Int 1) (Pos (Var 1)))) (Int 1)) (HAbove (Div (Pos (Var 1)) (Pos (Sub (Int 1) (Pos (Var 1))))))) (Int 2)))) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Int 1) (Pos (Var 1)))) (Neg (Mul (Var 0) (Div (Mul (Add (Int 1) (Pos (Pos (Var 1)))) (HBelow (Div (Pos (Pos (Var 1))) (Add (Int 1) (Pos (Pos (Var 1))))))) (Int 2)))) (Add (Max (Neg (Mul (Var 0) (Div (Mul (Add (Int 1) (Pos (Pos (Var 1)))) (HBelow (Div (Pos (Pos (Var 1))) (Add (Int 1) (Pos (Pos (Var 1))))))) (Int 2)))) (Neg (Mul (Var 0) (Div (Mul (Div (Pos (Sub (Int 1) (Pos (Var 1)))) (Int 1)) (HAbove (Div (Pos (Var 1)) (Pos (Sub (Int 1) (Pos (Var 1))))))) (Int 2))))) (Log1p (Exp (Neg (Abs (Sub (Neg (Mul (Var 0) (Div (Mul (Add (Int 1) (Pos (Pos (Var 1)))) (HBelow (Div (Pos (Pos (Var 1))) (Add (Int 1) (Pos (Pos (Var 1))))))) (Int 2)))) (Neg (Mul (Var 0) (Div (Mul (Div (Pos (Sub (Int 1) (Pos (Var 1)))) (Int 1)) (HAbove (Div (Pos (Var 1)) (Pos (Sub (Int 1) (Pos (Var 1))))))) (Int 2)))))))))))) (Pos (Log (Var 3))))))).
Definition chi_squared_log_tail_formula := {|
  domain :=
    (LessEqual (Int 1) (Var 0)) :: nil;
  branches :=
    chi_squared_log_tail_upper ::
    chi_squared_log_tail_upper_events ::
    chi_squared_log_tail_lower ::
    chi_squared_log_tail_lower_events ::
    chi_squared_log_tail_both ::
    chi_squared_log_tail_both_events :: nil |}.

(* 0:n 1:delta 2:is_logarithm 3:events 4:side *)
Definition chi_squared_radius_upper :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Pos (Neg (Log (Var 1)))) (Int 0))) (Int 0) (Root (Mul (Add (Int 1) (Pos Unknown)) (HBelow (Div (Pos Unknown) (Add (Int 1) (Pos Unknown))))) (Mul (Int 2) (Mul (Pos (Neg (Log (Var 1)))) (Div (Int 1) (Var 0)))) Infinity)).
Definition chi_squared_radius_upper_events :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Pos (Neg (Log (Var 1)))) (Pos (Log (Var 3)))) (Int 0))) (Int 0) (Root (Mul (Add (Int 1) (Pos Unknown)) (HBelow (Div (Pos Unknown) (Add (Int 1) (Pos Unknown))))) (Mul (Int 2) (Mul (Add (Pos (Neg (Log (Var 1)))) (Pos (Log (Var 3)))) (Div (Int 1) (Var 0)))) Infinity)).
Definition chi_squared_radius_lower :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Pos (Neg (Log (Var 1)))) (Int 0))) (Int 0) (Root (Mul (Div (Pos (Sub (Int 1) Unknown)) (Int 1)) (HAbove (Div Unknown (Pos (Sub (Int 1) Unknown))))) (Mul (Int 2) (Mul (Pos (Neg (Log (Var 1)))) (Div (Int 1) (Var 0)))) (Int 1))).
Definition chi_squared_radius_lower_events :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Pos (Neg (Log (Var 1)))) (Pos (Log (Var 3)))) (Int 0))) (Int 0) (Root (Mul (Div (Pos (Sub (Int 1) Unknown)) (Int 1)) (HAbove (Div Unknown (Pos (Sub (Int 1) Unknown))))) (Mul (Int 2) (Mul (Add (Pos (Neg (Log (Var 1)))) (Pos (Log (Var 3)))) (Div (Int 1) (Var 0)))) (Int 1))).
Definition chi_squared_radius_both :=
  (Max (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Pos (Neg (Log (Var 1)))) Ln2) (Int 0))) (Int 0) (Root (Mul (Add (Int 1) (Pos Unknown)) (HBelow (Div (Pos Unknown) (Add (Int 1) (Pos Unknown))))) (Mul (Int 2) (Mul (Add (Pos (Neg (Log (Var 1)))) Ln2) (Div (Int 1) (Var 0)))) Infinity)) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Pos (Neg (Log (Var 1)))) Ln2) (Int 0))) (Int 0) (Root (Mul (Div (Pos (Sub (Int 1) Unknown)) (Int 1)) (HAbove (Div Unknown (Pos (Sub (Int 1) Unknown))))) (Mul (Int 2) (Mul (Add (Pos (Neg (Log (Var 1)))) Ln2) (Div (Int 1) (Var 0)))) (Int 1)))).
Definition chi_squared_radius_both_events :=
  (Max (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Add (Pos (Neg (Log (Var 1)))) (Pos (Log (Var 3)))) Ln2) (Int 0))) (Int 0) (Root (Mul (Add (Int 1) (Pos Unknown)) (HBelow (Div (Pos Unknown) (Add (Int 1) (Pos Unknown))))) (Mul (Int 2) (Mul (Add (Add (Pos (Neg (Log (Var 1)))) (Pos (Log (Var 3)))) Ln2) (Div (Int 1) (Var 0)))) Infinity)) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Add (Pos (Neg (Log (Var 1)))) (Pos (Log (Var 3)))) Ln2) (Int 0))) (Int 0) (Root (Mul (Div (Pos (Sub (Int 1) Unknown)) (Int 1)) (HAbove (Div Unknown (Pos (Sub (Int 1) Unknown))))) (Mul (Int 2) (Mul (Add (Add (Pos (Neg (Log (Var 1)))) (Pos (Log (Var 3)))) Ln2) (Div (Int 1) (Var 0)))) (Int 1)))).
Definition chi_squared_radius_log_upper :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Pos (Neg (Var 1))) (Int 0))) (Int 0) (Root (Mul (Add (Int 1) (Pos Unknown)) (HBelow (Div (Pos Unknown) (Add (Int 1) (Pos Unknown))))) (Mul (Int 2) (Mul (Pos (Neg (Var 1))) (Div (Int 1) (Var 0)))) Infinity)).
Definition chi_squared_radius_log_upper_events :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Pos (Neg (Var 1))) (Pos (Log (Var 3)))) (Int 0))) (Int 0) (Root (Mul (Add (Int 1) (Pos Unknown)) (HBelow (Div (Pos Unknown) (Add (Int 1) (Pos Unknown))))) (Mul (Int 2) (Mul (Add (Pos (Neg (Var 1))) (Pos (Log (Var 3)))) (Div (Int 1) (Var 0)))) Infinity)).
Definition chi_squared_radius_log_lower :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Pos (Neg (Var 1))) (Int 0))) (Int 0) (Root (Mul (Div (Pos (Sub (Int 1) Unknown)) (Int 1)) (HAbove (Div Unknown (Pos (Sub (Int 1) Unknown))))) (Mul (Int 2) (Mul (Pos (Neg (Var 1))) (Div (Int 1) (Var 0)))) (Int 1))).
Definition chi_squared_radius_log_lower_events :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Pos (Neg (Var 1))) (Pos (Log (Var 3)))) (Int 0))) (Int 0) (Root (Mul (Div (Pos (Sub (Int 1) Unknown)) (Int 1)) (HAbove (Div Unknown (Pos (Sub (Int 1) Unknown))))) (Mul (Int 2) (Mul (Add (Pos (Neg (Var 1))) (Pos (Log (Var 3)))) (Div (Int 1) (Var 0)))) (Int 1))).
Definition chi_squared_radius_log_both :=
  (Max (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Pos (Neg (Var 1))) Ln2) (Int 0))) (Int 0) (Root (Mul (Add (Int 1) (Pos Unknown)) (HBelow (Div (Pos Unknown) (Add (Int 1) (Pos Unknown))))) (Mul (Int 2) (Mul (Add (Pos (Neg (Var 1))) Ln2) (Div (Int 1) (Var 0)))) Infinity)) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Pos (Neg (Var 1))) Ln2) (Int 0))) (Int 0) (Root (Mul (Div (Pos (Sub (Int 1) Unknown)) (Int 1)) (HAbove (Div Unknown (Pos (Sub (Int 1) Unknown))))) (Mul (Int 2) (Mul (Add (Pos (Neg (Var 1))) Ln2) (Div (Int 1) (Var 0)))) (Int 1)))).
Definition chi_squared_radius_log_both_events :=
  (Max (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Add (Pos (Neg (Var 1))) (Pos (Log (Var 3)))) Ln2) (Int 0))) (Int 0) (Root (Mul (Add (Int 1) (Pos Unknown)) (HBelow (Div (Pos Unknown) (Add (Int 1) (Pos Unknown))))) (Mul (Int 2) (Mul (Add (Add (Pos (Neg (Var 1))) (Pos (Log (Var 3)))) Ln2) (Div (Int 1) (Var 0)))) Infinity)) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Add (Pos (Neg (Var 1))) (Pos (Log (Var 3)))) Ln2) (Int 0))) (Int 0) (Root (Mul (Div (Pos (Sub (Int 1) Unknown)) (Int 1)) (HAbove (Div Unknown (Pos (Sub (Int 1) Unknown))))) (Mul (Int 2) (Mul (Add (Add (Pos (Neg (Var 1))) (Pos (Log (Var 3)))) Ln2) (Div (Int 1) (Var 0)))) (Int 1)))).
Definition chi_squared_radius_formula := {|
  domain :=
    (LessEqual (Int 1) (Var 0)) :: nil;
  branches :=
    chi_squared_radius_upper ::
    chi_squared_radius_upper_events ::
    chi_squared_radius_lower ::
    chi_squared_radius_lower_events ::
    chi_squared_radius_both ::
    chi_squared_radius_both_events ::
    chi_squared_radius_log_upper ::
    chi_squared_radius_log_upper_events ::
    chi_squared_radius_log_lower ::
    chi_squared_radius_log_lower_events ::
    chi_squared_radius_log_both ::
    chi_squared_radius_log_both_events :: nil |}.

(* 0:epsilon 1:side *)
Definition chi_squared_rate_upper :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Select (Less (Int 1) (Int 0)) Infinity (Div (Mul (Add (Int 1) (Pos (Var 0))) (HBelow (Div (Pos (Var 0)) (Add (Int 1) (Pos (Var 0)))))) (Int 2)))).
Definition chi_squared_rate_lower :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Int 1) (Var 0))) Infinity (Div (Mul (Div (Pos (Sub (Int 1) (Var 0))) (Int 1)) (HAbove (Div (Var 0) (Pos (Sub (Int 1) (Var 0)))))) (Int 2)))).
Definition chi_squared_rate_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) :: nil;
  branches :=
    chi_squared_rate_upper ::
    chi_squared_rate_lower :: nil |}.

(* 0:epsilon 1:delta 2:is_logarithm 3:events 4:side *)
Definition chi_squared_sample_size_upper :=
  (Max (Int 1) (Select (Less (Int 1) (Int 0)) (Int 0) (Div (Pos (Neg (Log (Var 1)))) (Div (Mul (Add (Int 1) (Pos (Var 0))) (HBelow (Div (Pos (Var 0)) (Add (Int 1) (Pos (Var 0)))))) (Int 2))))).
Definition chi_squared_sample_size_upper_events :=
  (Max (Int 1) (Select (Less (Int 1) (Int 0)) (Int 0) (Div (Add (Pos (Neg (Log (Var 1)))) (Pos (Log (Var 3)))) (Div (Mul (Add (Int 1) (Pos (Var 0))) (HBelow (Div (Pos (Var 0)) (Add (Int 1) (Pos (Var 0)))))) (Int 2))))).
Definition chi_squared_sample_size_lower :=
  (Max (Int 1) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Int 1) (Var 0))) (Int 0) (Div (Pos (Neg (Log (Var 1)))) (Div (Mul (Div (Pos (Sub (Int 1) (Var 0))) (Int 1)) (HAbove (Div (Var 0) (Pos (Sub (Int 1) (Var 0)))))) (Int 2))))).
Definition chi_squared_sample_size_lower_events :=
  (Max (Int 1) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Int 1) (Var 0))) (Int 0) (Div (Add (Pos (Neg (Log (Var 1)))) (Pos (Log (Var 3)))) (Div (Mul (Div (Pos (Sub (Int 1) (Var 0))) (Int 1)) (HAbove (Div (Var 0) (Pos (Sub (Int 1) (Var 0)))))) (Int 2))))).
Definition chi_squared_sample_size_both :=
  (Max (Int 1) (Max (Select (Less (Int 1) (Int 0)) (Int 0) (Div (Add (Pos (Neg (Log (Var 1)))) Ln2) (Div (Mul (Add (Int 1) (Pos (Var 0))) (HBelow (Div (Pos (Var 0)) (Add (Int 1) (Pos (Var 0)))))) (Int 2)))) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Int 1) (Var 0))) (Int 0) (Div (Add (Pos (Neg (Log (Var 1)))) Ln2) (Div (Mul (Div (Pos (Sub (Int 1) (Var 0))) (Int 1)) (HAbove (Div (Var 0) (Pos (Sub (Int 1) (Var 0)))))) (Int 2)))))).
Definition chi_squared_sample_size_both_events :=
  (Max (Int 1) (Max (Select (Less (Int 1) (Int 0)) (Int 0) (Div (Add (Add (Pos (Neg (Log (Var 1)))) (Pos (Log (Var 3)))) Ln2) (Div (Mul (Add (Int 1) (Pos (Var 0))) (HBelow (Div (Pos (Var 0)) (Add (Int 1) (Pos (Var 0)))))) (Int 2)))) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Int 1) (Var 0))) (Int 0) (Div (Add (Add (Pos (Neg (Log (Var 1)))) (Pos (Log (Var 3)))) Ln2) (Div (Mul (Div (Pos (Sub (Int 1) (Var 0))) (Int 1)) (HAbove (Div (Var 0) (Pos (Sub (Int 1) (Var 0)))))) (Int 2)))))).
Definition chi_squared_sample_size_log_upper :=
  (Max (Int 1) (Select (Less (Int 1) (Int 0)) (Int 0) (Div (Pos (Neg (Var 1))) (Div (Mul (Add (Int 1) (Pos (Var 0))) (HBelow (Div (Pos (Var 0)) (Add (Int 1) (Pos (Var 0)))))) (Int 2))))).
Definition chi_squared_sample_size_log_upper_events :=
  (Max (Int 1) (Select (Less (Int 1) (Int 0)) (Int 0) (Div (Add (Pos (Neg (Var 1))) (Pos (Log (Var 3)))) (Div (Mul (Add (Int 1) (Pos (Var 0))) (HBelow (Div (Pos (Var 0)) (Add (Int 1) (Pos (Var 0)))))) (Int 2))))).
Definition chi_squared_sample_size_log_lower :=
  (Max (Int 1) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Int 1) (Var 0))) (Int 0) (Div (Pos (Neg (Var 1))) (Div (Mul (Div (Pos (Sub (Int 1) (Var 0))) (Int 1)) (HAbove (Div (Var 0) (Pos (Sub (Int 1) (Var 0)))))) (Int 2))))).
Definition chi_squared_sample_size_log_lower_events :=
  (Max (Int 1) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Int 1) (Var 0))) (Int 0) (Div (Add (Pos (Neg (Var 1))) (Pos (Log (Var 3)))) (Div (Mul (Div (Pos (Sub (Int 1) (Var 0))) (Int 1)) (HAbove (Div (Var 0) (Pos (Sub (Int 1) (Var 0)))))) (Int 2))))).
Definition chi_squared_sample_size_log_both :=
  (Max (Int 1) (Max (Select (Less (Int 1) (Int 0)) (Int 0) (Div (Add (Pos (Neg (Var 1))) Ln2) (Div (Mul (Add (Int 1) (Pos (Var 0))) (HBelow (Div (Pos (Var 0)) (Add (Int 1) (Pos (Var 0)))))) (Int 2)))) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Int 1) (Var 0))) (Int 0) (Div (Add (Pos (Neg (Var 1))) Ln2) (Div (Mul (Div (Pos (Sub (Int 1) (Var 0))) (Int 1)) (HAbove (Div (Var 0) (Pos (Sub (Int 1) (Var 0)))))) (Int 2)))))).
Definition chi_squared_sample_size_log_both_events :=
  (Max (Int 1) (Max (Select (Less (Int 1) (Int 0)) (Int 0) (Div (Add (Add (Pos (Neg (Var 1))) (Pos (Log (Var 3)))) Ln2) (Div (Mul (Add (Int 1) (Pos (Var 0))) (HBelow (Div (Pos (Var 0)) (Add (Int 1) (Pos (Var 0)))))) (Int 2)))) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Int 1) (Var 0))) (Int 0) (Div (Add (Add (Pos (Neg (Var 1))) (Pos (Log (Var 3)))) Ln2) (Div (Mul (Div (Pos (Sub (Int 1) (Var 0))) (Int 1)) (HAbove (Div (Var 0) (Pos (Sub (Int 1) (Var 0)))))) (Int 2)))))).
Definition chi_squared_sample_size_formula := {|
  domain :=
    (Less (Int 0) (Var 0)) :: nil;
  branches :=
    chi_squared_sample_size_upper ::
    chi_squared_sample_size_upper_events ::
    chi_squared_sample_size_lower ::
    chi_squared_sample_size_lower_events ::
    chi_squared_sample_size_both ::
    chi_squared_sample_size_both_events ::
    chi_squared_sample_size_log_upper ::
    chi_squared_sample_size_log_upper_events ::
    chi_squared_sample_size_log_lower ::
    chi_squared_sample_size_log_lower_events ::
    chi_squared_sample_size_log_both ::
    chi_squared_sample_size_log_both_events :: nil |}.

(* 0:n 1:delta 2:is_logarithm 3:events 4:side *)
Definition chi_squared_sum_radius_upper :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Pos (Neg (Log (Var 1)))) (Int 0))) (Int 0) (Mul (Var 0) (Root (Mul (Add (Int 1) (Pos Unknown)) (HBelow (Div (Pos Unknown) (Add (Int 1) (Pos Unknown))))) (Mul (Int 2) (Mul (Pos (Neg (Log (Var 1)))) (Div (Int 1) (Var 0)))) Infinity))).
Definition chi_squared_sum_radius_upper_events :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Pos (Neg (Log (Var 1)))) (Pos (Log (Var 3)))) (Int 0))) (Int 0) (Mul (Var 0) (Root (Mul (Add (Int 1) (Pos Unknown)) (HBelow (Div (Pos Unknown) (Add (Int 1) (Pos Unknown))))) (Mul (Int 2) (Mul (Add (Pos (Neg (Log (Var 1)))) (Pos (Log (Var 3)))) (Div (Int 1) (Var 0)))) Infinity))).
Definition chi_squared_sum_radius_lower :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Pos (Neg (Log (Var 1)))) (Int 0))) (Int 0) (Mul (Var 0) (Root (Mul (Div (Pos (Sub (Int 1) Unknown)) (Int 1)) (HAbove (Div Unknown (Pos (Sub (Int 1) Unknown))))) (Mul (Int 2) (Mul (Pos (Neg (Log (Var 1)))) (Div (Int 1) (Var 0)))) (Int 1)))).
Definition chi_squared_sum_radius_lower_events :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Pos (Neg (Log (Var 1)))) (Pos (Log (Var 3)))) (Int 0))) (Int 0) (Mul (Var 0) (Root (Mul (Div (Pos (Sub (Int 1) Unknown)) (Int 1)) (HAbove (Div Unknown (Pos (Sub (Int 1) Unknown))))) (Mul (Int 2) (Mul (Add (Pos (Neg (Log (Var 1)))) (Pos (Log (Var 3)))) (Div (Int 1) (Var 0)))) (Int 1)))).
Definition chi_squared_sum_radius_both :=
  (Max (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Pos (Neg (Log (Var 1)))) Ln2) (Int 0))) (Int 0) (Mul (Var 0) (Root (Mul (Add (Int 1) (Pos Unknown)) (HBelow (Div (Pos Unknown) (Add (Int 1) (Pos Unknown))))) (Mul (Int 2) (Mul (Add (Pos (Neg (Log (Var 1)))) Ln2) (Div (Int 1) (Var 0)))) Infinity))) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Pos (Neg (Log (Var 1)))) Ln2) (Int 0))) (Int 0) (Mul (Var 0) (Root (Mul (Div (Pos (Sub (Int 1) Unknown)) (Int 1)) (HAbove (Div Unknown (Pos (Sub (Int 1) Unknown))))) (Mul (Int 2) (Mul (Add (Pos (Neg (Log (Var 1)))) Ln2) (Div (Int 1) (Var 0)))) (Int 1))))).
Definition chi_squared_sum_radius_both_events :=
  (Max (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Add (Pos (Neg (Log (Var 1)))) (Pos (Log (Var 3)))) Ln2) (Int 0))) (Int 0) (Mul (Var 0) (Root (Mul (Add (Int 1) (Pos Unknown)) (HBelow (Div (Pos Unknown) (Add (Int 1) (Pos Unknown))))) (Mul (Int 2) (Mul (Add (Add (Pos (Neg (Log (Var 1)))) (Pos (Log (Var 3)))) Ln2) (Div (Int 1) (Var 0)))) Infinity))) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Add (Pos (Neg (Log (Var 1)))) (Pos (Log (Var 3)))) Ln2) (Int 0))) (Int 0) (Mul (Var 0) (Root (Mul (Div (Pos (Sub (Int 1) Unknown)) (Int 1)) (HAbove (Div Unknown (Pos (Sub (Int 1) Unknown))))) (Mul (Int 2) (Mul (Add (Add (Pos (Neg (Log (Var 1)))) (Pos (Log (Var 3)))) Ln2) (Div (Int 1) (Var 0)))) (Int 1))))).
Definition chi_squared_sum_radius_log_upper :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Pos (Neg (Var 1))) (Int 0))) (Int 0) (Mul (Var 0) (Root (Mul (Add (Int 1) (Pos Unknown)) (HBelow (Div (Pos Unknown) (Add (Int 1) (Pos Unknown))))) (Mul (Int 2) (Mul (Pos (Neg (Var 1))) (Div (Int 1) (Var 0)))) Infinity))).
Definition chi_squared_sum_radius_log_upper_events :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Pos (Neg (Var 1))) (Pos (Log (Var 3)))) (Int 0))) (Int 0) (Mul (Var 0) (Root (Mul (Add (Int 1) (Pos Unknown)) (HBelow (Div (Pos Unknown) (Add (Int 1) (Pos Unknown))))) (Mul (Int 2) (Mul (Add (Pos (Neg (Var 1))) (Pos (Log (Var 3)))) (Div (Int 1) (Var 0)))) Infinity))).
Definition chi_squared_sum_radius_log_lower :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Pos (Neg (Var 1))) (Int 0))) (Int 0) (Mul (Var 0) (Root (Mul (Div (Pos (Sub (Int 1) Unknown)) (Int 1)) (HAbove (Div Unknown (Pos (Sub (Int 1) Unknown))))) (Mul (Int 2) (Mul (Pos (Neg (Var 1))) (Div (Int 1) (Var 0)))) (Int 1)))).
Definition chi_squared_sum_radius_log_lower_events :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Pos (Neg (Var 1))) (Pos (Log (Var 3)))) (Int 0))) (Int 0) (Mul (Var 0) (Root (Mul (Div (Pos (Sub (Int 1) Unknown)) (Int 1)) (HAbove (Div Unknown (Pos (Sub (Int 1) Unknown))))) (Mul (Int 2) (Mul (Add (Pos (Neg (Var 1))) (Pos (Log (Var 3)))) (Div (Int 1) (Var 0)))) (Int 1)))).
Definition chi_squared_sum_radius_log_both :=
  (Max (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Pos (Neg (Var 1))) Ln2) (Int 0))) (Int 0) (Mul (Var 0) (Root (Mul (Add (Int 1) (Pos Unknown)) (HBelow (Div (Pos Unknown) (Add (Int 1) (Pos Unknown))))) (Mul (Int 2) (Mul (Add (Pos (Neg (Var 1))) Ln2) (Div (Int 1) (Var 0)))) Infinity))) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Pos (Neg (Var 1))) Ln2) (Int 0))) (Int 0) (Mul (Var 0) (Root (Mul (Div (Pos (Sub (Int 1) Unknown)) (Int 1)) (HAbove (Div Unknown (Pos (Sub (Int 1) Unknown))))) (Mul (Int 2) (Mul (Add (Pos (Neg (Var 1))) Ln2) (Div (Int 1) (Var 0)))) (Int 1))))).
Definition chi_squared_sum_radius_log_both_events :=
  (Max (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Add (Pos (Neg (Var 1))) (Pos (Log (Var 3)))) Ln2) (Int 0))) (Int 0) (Mul (Var 0) (Root (Mul (Add (Int 1) (Pos Unknown)) (HBelow (Div (Pos Unknown) (Add (Int 1) (Pos Unknown))))) (Mul (Int 2) (Mul (Add (Add (Pos (Neg (Var 1))) (Pos (Log (Var 3)))) Ln2) (Div (Int 1) (Var 0)))) Infinity))) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Add (Pos (Neg (Var 1))) (Pos (Log (Var 3)))) Ln2) (Int 0))) (Int 0) (Mul (Var 0) (Root (Mul (Div (Pos (Sub (Int 1) Unknown)) (Int 1)) (HAbove (Div Unknown (Pos (Sub (Int 1) Unknown))))) (Mul (Int 2) (Mul (Add (Add (Pos (Neg (Var 1))) (Pos (Log (Var 3)))) Ln2) (Div (Int 1) (Var 0)))) (Int 1))))).
Definition chi_squared_sum_radius_formula := {|
  domain :=
    (LessEqual (Int 1) (Var 0)) :: nil;
  branches :=
    chi_squared_sum_radius_upper ::
    chi_squared_sum_radius_upper_events ::
    chi_squared_sum_radius_lower ::
    chi_squared_sum_radius_lower_events ::
    chi_squared_sum_radius_both ::
    chi_squared_sum_radius_both_events ::
    chi_squared_sum_radius_log_upper ::
    chi_squared_sum_radius_log_upper_events ::
    chi_squared_sum_radius_log_lower ::
    chi_squared_sum_radius_log_lower_events ::
    chi_squared_sum_radius_log_both ::
    chi_squared_sum_radius_log_both_events :: nil |}.

(* 0:n 1:epsilon 2:side 3:events *)
Definition chi_squared_sum_tail_upper :=
  (Select (LessEqual (Var 1) (Int 0)) (Int 1) (Select (Less (Int 1) (Int 0)) (Int 0) (Min (Int 1) (Exp (Neg (Mul (Var 0) (Div (Mul (Add (Int 1) (Pos (Div (Pos (Var 1)) (Var 0)))) (HBelow (Div (Pos (Div (Pos (Var 1)) (Var 0))) (Add (Int 1) (Pos (Div (Pos (Var 1)) (Var 0))))))) (Int 2)))))))).
Definition chi_squared_sum_tail_upper_events :=
  (Select (LessEqual (Var 1) (Int 0)) (Int 1) (Select (Less (Int 1) (Int 0)) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 0) (Div (Mul (Add (Int 1) (Pos (Div (Pos (Var 1)) (Var 0)))) (HBelow (Div (Pos (Div (Pos (Var 1)) (Var 0))) (Add (Int 1) (Pos (Div (Pos (Var 1)) (Var 0))))))) (Int 2)))) (Pos (Log (Var 3)))))))).
Definition chi_squared_sum_tail_lower :=
  (Select (LessEqual (Var 1) (Int 0)) (Int 1) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Int 1) (Div (Pos (Var 1)) (Var 0)))) (Int 0) (Min (Int 1) (Exp (Neg (Mul (Var 0) (Div (Mul (Div (Pos (Sub (Int 1) (Div (Pos (Var 1)) (Var 0)))) (Int 1)) (HAbove (Div (Div (Pos (Var 1)) (Var 0)) (Pos (Sub (Int 1) (Div (Pos (Var 1)) (Var 0))))))) (Int 2)))))))).
Definition chi_squared_sum_tail_lower_events :=
  (Select (LessEqual (Var 1) (Int 0)) (Int 1) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Int 1) (Div (Pos (Var 1)) (Var 0)))) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 0) (Div (Mul (Div (Pos (Sub (Int 1) (Div (Pos (Var 1)) (Var 0)))) (Int 1)) (HAbove (Div (Div (Pos (Var 1)) (Var 0)) (Pos (Sub (Int 1) (Div (Pos (Var 1)) (Var 0))))))) (Int 2)))) (Pos (Log (Var 3)))))))).
Definition chi_squared_sum_tail_both :=
  (Select (LessEqual (Var 1) (Int 0)) (Int 1) (Select (Both (Less (Int 1) (Int 0)) (Either (Less (Int 1) (Int 0)) (LessEqual (Int 1) (Div (Pos (Var 1)) (Var 0))))) (Int 0) (Min (Int 1) (Exp (Select (Less (Int 1) (Int 0)) (Neg (Mul (Var 0) (Div (Mul (Div (Pos (Sub (Int 1) (Div (Pos (Var 1)) (Var 0)))) (Int 1)) (HAbove (Div (Div (Pos (Var 1)) (Var 0)) (Pos (Sub (Int 1) (Div (Pos (Var 1)) (Var 0))))))) (Int 2)))) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Int 1) (Div (Pos (Var 1)) (Var 0)))) (Neg (Mul (Var 0) (Div (Mul (Add (Int 1) (Pos (Div (Pos (Var 1)) (Var 0)))) (HBelow (Div (Pos (Div (Pos (Var 1)) (Var 0))) (Add (Int 1) (Pos (Div (Pos (Var 1)) (Var 0))))))) (Int 2)))) (Add (Max (Neg (Mul (Var 0) (Div (Mul (Add (Int 1) (Pos (Div (Pos (Var 1)) (Var 0)))) (HBelow (Div (Pos (Div (Pos (Var 1)) (Var 0))) (Add (Int 1) (Pos (Div (Pos (Var 1)) (Var 0))))))) (Int 2)))) (Neg (Mul (Var 0) (Div (Mul (Div (Pos (Sub (Int 1) (Div (Pos (Var 1)) (Var 0)))) (Int 1)) (HAbove (Div (Div (Pos (Var 1)) (Var 0)) (Pos (Sub (Int 1) (Div (Pos (Var 1)) (Var 0))))))) (Int 2))))) (Log1p (Exp (Neg (Abs (Sub (Neg (Mul (Var 0) (Div (Mul (Add (Int 1) (Pos (Div (Pos (Var 1)) (Var 0)))) (HBelow (Div (Pos (Div (Pos (Var 1)) (Var 0))) (Add (Int 1) (Pos (Div (Pos (Var 1)) (Var 0))))))) (Int 2)))) (Neg (Mul (Var 0) (Div (Mul (Div (Pos (Sub (Int 1) (Div (Pos (Var 1)) (Var 0)))) (Int 1)) (HAbove (Div (Div (Pos (Var 1)) (Var 0)) (Pos (Sub (Int 1) (Div (Pos (Var 1)) (Var 0))))))) (Int 2)))))))))))))))).
Definition chi_squared_sum_tail_both_events :=
  (Select (LessEqual (Var 1) (Int 0)) (Int 1) (Select (Both (Less (Int 1) (Int 0)) (Either (Less (Int 1) (Int 0)) (LessEqual (Int 1) (Div (Pos (Var 1)) (Var 0))))) (Int 0) (Min (Int 1) (Exp (Add (Select (Less (Int 1) (Int 0)) (Neg (Mul (Var 0) (Div (Mul (Div (Pos (Sub (Int 1) (Div (Pos (Var 1)) (Var 0)))) (Int 1)) (HAbove (Div (Div (Pos (Var 1)) (Var 0)) (Pos (Sub (Int 1) (Div (Pos (Var 1)) (Var 0))))))) (Int 2)))) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Int 1) (Div (Pos (Var 1)) (Var 0)))) (Neg (Mul (Var 0) (Div (Mul (Add (Int 1) (Pos (Div (Pos (Var 1)) (Var 0)))) (HBelow (Div (Pos (Div (Pos (Var 1)) (Var 0))) (Add (Int 1) (Pos (Div (Pos (Var 1)) (Var 0))))))) (Int 2)))) (Add (Max (Neg (Mul (Var 0) (Div (Mul (Add (Int 1) (Pos (Div (Pos (Var 1)) (Var 0)))) (HBelow (Div (Pos (Div (Pos (Var 1)) (Var 0))) (Add (Int 1) (Pos (Div (Pos (Var 1)) (Var 0))))))) (Int 2)))) (Neg (Mul (Var 0) (Div (Mul (Div (Pos (Sub (Int 1) (Div (Pos (Var 1)) (Var 0)))) (Int 1)) (HAbove (Div (Div (Pos (Var 1)) (Var 0)) (Pos (Sub (Int 1) (Div (Pos (Var 1)) (Var 0))))))) (Int 2))))) (Log1p (Exp (Neg (Abs (Sub (Neg (Mul (Var 0) (Div (Mul (Add (Int 1) (Pos (Div (Pos (Var 1)) (Var 0)))) (HBelow (Div (Pos (Div (Pos (Var 1)) (Var 0))) (Add (Int 1) (Pos (Div (Pos (Var 1)) (Var 0))))))) (Int 2)))) (Neg (Mul (Var 0) (Div (Mul (Div (Pos (Sub (Int 1) (Div (Pos (Var 1)) (Var 0)))) (Int 1)) (HAbove (Div (Div (Pos (Var 1)) (Var 0)) (Pos (Sub (Int 1) (Div (Pos (Var 1)) (Var 0))))))) (Int 2)))))))))))) (Pos (Log (Var 3)))))))).
Definition chi_squared_sum_tail_formula := {|
  domain :=
    (LessEqual (Int 1) (Var 0)) :: nil;
  branches :=
    chi_squared_sum_tail_upper ::
    chi_squared_sum_tail_upper_events ::
    chi_squared_sum_tail_lower ::
    chi_squared_sum_tail_lower_events ::
    chi_squared_sum_tail_both ::
    chi_squared_sum_tail_both_events :: nil |}.

(* 0:n 1:epsilon 2:side 3:events *)
Definition chi_squared_tail_upper :=
  (Select (LessEqual (Var 1) (Int 0)) (Int 1) (Select (Less (Int 1) (Int 0)) (Int 0) (Min (Int 1) (Exp (Neg (Mul (Var 0) (Div (Mul (Add (Int 1) (Pos (Pos (Var 1)))) (HBelow (Div (Pos (Pos (Var 1))) (Add (Int 1) (Pos (Pos (Var 1))))))) (Int 2)))))))).
Definition chi_squared_tail_upper_events :=
  (Select (LessEqual (Var 1) (Int 0)) (Int 1) (Select (Less (Int 1) (Int 0)) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 0) (Div (Mul (Add (Int 1) (Pos (Pos (Var 1)))) (HBelow (Div (Pos (Pos (Var 1))) (Add (Int 1) (Pos (Pos (Var 1))))))) (Int 2)))) (Pos (Log (Var 3)))))))).
Definition chi_squared_tail_lower :=
  (Select (LessEqual (Var 1) (Int 0)) (Int 1) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Int 1) (Pos (Var 1)))) (Int 0) (Min (Int 1) (Exp (Neg (Mul (Var 0) (Div (Mul (Div (Pos (Sub (Int 1) (Pos (Var 1)))) (Int 1)) (HAbove (Div (Pos (Var 1)) (Pos (Sub (Int 1) (Pos (Var 1))))))) (Int 2)))))))).
Definition chi_squared_tail_lower_events :=
  (Select (LessEqual (Var 1) (Int 0)) (Int 1) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Int 1) (Pos (Var 1)))) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 0) (Div (Mul (Div (Pos (Sub (Int 1) (Pos (Var 1)))) (Int 1)) (HAbove (Div (Pos (Var 1)) (Pos (Sub (Int 1) (Pos (Var 1))))))) (Int 2)))) (Pos (Log (Var 3)))))))).
Definition chi_squared_tail_both :=
  (Select (LessEqual (Var 1) (Int 0)) (Int 1) (Select (Both (Less (Int 1) (Int 0)) (Either (Less (Int 1) (Int 0)) (LessEqual (Int 1) (Pos (Var 1))))) (Int 0) (Min (Int 1) (Exp (Select (Less (Int 1) (Int 0)) (Neg (Mul (Var 0) (Div (Mul (Div (Pos (Sub (Int 1) (Pos (Var 1)))) (Int 1)) (HAbove (Div (Pos (Var 1)) (Pos (Sub (Int 1) (Pos (Var 1))))))) (Int 2)))) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Int 1) (Pos (Var 1)))) (Neg (Mul (Var 0) (Div (Mul (Add (Int 1) (Pos (Pos (Var 1)))) (HBelow (Div (Pos (Pos (Var 1))) (Add (Int 1) (Pos (Pos (Var 1))))))) (Int 2)))) (Add (Max (Neg (Mul (Var 0) (Div (Mul (Add (Int 1) (Pos (Pos (Var 1)))) (HBelow (Div (Pos (Pos (Var 1))) (Add (Int 1) (Pos (Pos (Var 1))))))) (Int 2)))) (Neg (Mul (Var 0) (Div (Mul (Div (Pos (Sub (Int 1) (Pos (Var 1)))) (Int 1)) (HAbove (Div (Pos (Var 1)) (Pos (Sub (Int 1) (Pos (Var 1))))))) (Int 2))))) (Log1p (Exp (Neg (Abs (Sub (Neg (Mul (Var 0) (Div (Mul (Add (Int 1) (Pos (Pos (Var 1)))) (HBelow (Div (Pos (Pos (Var 1))) (Add (Int 1) (Pos (Pos (Var 1))))))) (Int 2)))) (Neg (Mul (Var 0) (Div (Mul (Div (Pos (Sub (Int 1) (Pos (Var 1)))) (Int 1)) (HAbove (Div (Pos (Var 1)) (Pos (Sub (Int 1) (Pos (Var 1))))))) (Int 2)))))))))))))))).
Definition chi_squared_tail_both_events :=
  (Select (LessEqual (Var 1) (Int 0)) (Int 1) (Select (Both (Less (Int 1) (Int 0)) (Either (Less (Int 1) (Int 0)) (LessEqual (Int 1) (Pos (Var 1))))) (Int 0) (Min (Int 1) (Exp (Add (Select (Less (Int 1) (Int 0)) (Neg (Mul (Var 0) (Div (Mul (Div (Pos (Sub (Int 1) (Pos (Var 1)))) (Int 1)) (HAbove (Div (Pos (Var 1)) (Pos (Sub (Int 1) (Pos (Var 1))))))) (Int 2)))) (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Int 1) (Pos (Var 1)))) (Neg (Mul (Var 0) (Div (Mul (Add (Int 1) (Pos (Pos (Var 1)))) (HBelow (Div (Pos (Pos (Var 1))) (Add (Int 1) (Pos (Pos (Var 1))))))) (Int 2)))) (Add (Max (Neg (Mul (Var 0) (Div (Mul (Add (Int 1) (Pos (Pos (Var 1)))) (HBelow (Div (Pos (Pos (Var 1))) (Add (Int 1) (Pos (Pos (Var 1))))))) (Int 2)))) (Neg (Mul (Var 0) (Div (Mul (Div (Pos (Sub (Int 1) (Pos (Var 1)))) (Int 1)) (HAbove (Div (Pos (Var 1)) (Pos (Sub (Int 1) (Pos (Var 1))))))) (Int 2))))) (Log1p (Exp (Neg (Abs (Sub (Neg (Mul (Var 0) (Div (Mul (Add (Int 1) (Pos (Pos (Var 1)))) (HBelow (Div (Pos (Pos (Var 1))) (Add (Int 1) (Pos (Pos (Var 1))))))) (Int 2)))) (Neg (Mul (Var 0) (Div (Mul (Div (Pos (Sub (Int 1) (Pos (Var 1)))) (Int 1)) (HAbove (Div (Pos (Var 1)) (Pos (Sub (Int 1) (Pos (Var 1))))))) (Int 2)))))))))))) (Pos (Log (Var 3)))))))).
Definition chi_squared_tail_formula := {|
  domain :=
    (LessEqual (Int 1) (Var 0)) :: nil;
  branches :=
    chi_squared_tail_upper ::
    chi_squared_tail_upper_events ::
    chi_squared_tail_lower ::
    chi_squared_tail_lower_events ::
    chi_squared_tail_both ::
    chi_squared_tail_both_events :: nil |}.
