(* Generated from the C++ formulas by lib/coq_export. Do not edit. *)
From Coq Require Import ZArith.
From Tailbound Require Import Formula.Syntax.
Local Open Scope list_scope.
Definition rademacher_constant :=
  (Less (Int 1) (Int 0)).

(* 0:epsilon *)
Definition rademacher_impossible :=
  (Less (Int 1) (Var 0)).
Definition rademacher_rate_part :=
  (Div (Add (HAbove (Var 0)) (HBelow (Var 0))) (Int 2)).

(* 0:level *)
Definition rademacher_deviation :=
  (Min (Int 1) (Mul (Int 2) (Root (Add (Mul (Div (Int 1) (Int 2)) (HAbove (Div Unknown (Div (Int 1) (Int 2))))) (Mul (Div (Int 1) (Int 2)) (HBelow (Div Unknown (Div (Int 1) (Int 2)))))) (Var 0) (Div (Int 1) (Int 2))))).
Definition rademacher_formula := {|
  domain := nil;
  branches := nil |}.

(* 0:n 1:epsilon 2:side 3:events *)
Definition rademacher_log_tail_upper :=
  (Select (LessEqual (Var 1) (Int 0)) (Int 0) (Select (Either (Less (Int 1) (Int 0)) (Less (Int 1) (Pos (Var 1)))) (Neg Infinity) (Min (Int 0) (Neg (Mul (Var 0) (Div (Add (HAbove (Pos (Var 1))) (HBelow (Pos (Var 1)))) (Int 2))))))).
Definition rademacher_log_tail_upper_events :=
  (Select (LessEqual (Var 1) (Int 0)) (Int 0) (Select (Either (Less (Int 1) (Int 0)) (Less (Int 1) (Pos (Var 1)))) (Neg Infinity) (Min (Int 0) (Add (Neg (Mul (Var 0) (Div (Add (HAbove (Pos (Var 1))) (HBelow (Pos (Var 1)))) (Int 2)))) (Pos (Log (Var 3))))))).
Definition rademacher_log_tail_lower :=
  (Select (LessEqual (Var 1) (Int 0)) (Int 0) (Select (Either (Less (Int 1) (Int 0)) (Less (Int 1) (Pos (Var 1)))) (Neg Infinity) (Min (Int 0) (Neg (Mul (Var 0) (Div (Add (HAbove (Pos (Var 1))) (HBelow (Pos (Var 1)))) (Int 2))))))).
Definition rademacher_log_tail_lower_events :=
  (Select (LessEqual (Var 1) (Int 0)) (Int 0) (Select (Either (Less (Int 1) (Int 0)) (Less (Int 1) (Pos (Var 1)))) (Neg Infinity) (Min (Int 0) (Add (Neg (Mul (Var 0) (Div (Add (HAbove (Pos (Var 1))) (HBelow (Pos (Var 1)))) (Int 2)))) (Pos (Log (Var 3))))))).
Definition rademacher_log_tail_both :=
  (Select (LessEqual (Var 1) (Int 0)) (Int 0) (Select (Either (Less (Int 1) (Int 0)) (Less (Int 1) (Pos (Var 1)))) (Neg Infinity) (Min (Int 0) (Add (Neg (Mul (Var 0) (Div (Add (HAbove (Pos (Var 1))) (HBelow (Pos (Var 1)))) (Int 2)))) Ln2)))).
Definition rademacher_log_tail_both_events :=
  (Select (LessEqual (Var 1) (Int 0)) (Int 0) (Select (Either (Less (Int 1) (Int 0)) (Less (Int 1) (Pos (Var 1)))) (Neg Infinity) (Min (Int 0) (Add (Add (Neg (Mul (Var 0) (Div (Add (HAbove (Pos (Var 1))) (HBelow (Pos (Var 1)))) (Int 2)))) Ln2) (Pos (Log (Var 3))))))).
Definition rademacher_log_tail_formula := {|
  domain :=
    (LessEqual (Int 1) (Var 0)) :: nil;
  branches :=
    rademacher_log_tail_upper ::
    rademacher_log_tail_upper_events ::
    rademacher_log_tail_lower ::
    rademacher_log_tail_lower_events ::
    rademacher_log_tail_both ::
    rademacher_log_tail_both_events :: nil |}.

(* 0:n 1:delta 2:is_logarithm 3:events 4:side *)
Definition rademacher_radius_upper :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Pos (Neg (Log (Var 1)))) (Int 0))) (Int 0) (Min (Int 1) (Mul (Int 2) (Root (Add (Mul (Div (Int 1) (Int 2)) (HAbove (Div Unknown (Div (Int 1) (Int 2))))) (Mul (Div (Int 1) (Int 2)) (HBelow (Div Unknown (Div (Int 1) (Int 2)))))) (Mul (Pos (Neg (Log (Var 1)))) (Div (Int 1) (Var 0))) (Div (Int 1) (Int 2)))))).
Definition rademacher_radius_upper_events :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Pos (Neg (Log (Var 1)))) (Pos (Log (Var 3)))) (Int 0))) (Int 0) (Min (Int 1) (Mul (Int 2) (Root (Add (Mul (Div (Int 1) (Int 2)) (HAbove (Div Unknown (Div (Int 1) (Int 2))))) (Mul (Div (Int 1) (Int 2)) (HBelow (Div Unknown (Div (Int 1) (Int 2)))))) (Mul (Add (Pos (Neg (Log (Var 1)))) (Pos (Log (Var 3)))) (Div (Int 1) (Var 0))) (Div (Int 1) (Int 2)))))).
Definition rademacher_radius_lower :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Pos (Neg (Log (Var 1)))) (Int 0))) (Int 0) (Min (Int 1) (Mul (Int 2) (Root (Add (Mul (Div (Int 1) (Int 2)) (HAbove (Div Unknown (Div (Int 1) (Int 2))))) (Mul (Div (Int 1) (Int 2)) (HBelow (Div Unknown (Div (Int 1) (Int 2)))))) (Mul (Pos (Neg (Log (Var 1)))) (Div (Int 1) (Var 0))) (Div (Int 1) (Int 2)))))).
Definition rademacher_radius_lower_events :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Pos (Neg (Log (Var 1)))) (Pos (Log (Var 3)))) (Int 0))) (Int 0) (Min (Int 1) (Mul (Int 2) (Root (Add (Mul (Div (Int 1) (Int 2)) (HAbove (Div Unknown (Div (Int 1) (Int 2))))) (Mul (Div (Int 1) (Int 2)) (HBelow (Div Unknown (Div (Int 1) (Int 2)))))) (Mul (Add (Pos (Neg (Log (Var 1)))) (Pos (Log (Var 3)))) (Div (Int 1) (Var 0))) (Div (Int 1) (Int 2)))))).
Definition rademacher_radius_both :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Pos (Neg (Log (Var 1)))) Ln2) (Int 0))) (Int 0) (Min (Int 1) (Mul (Int 2) (Root (Add (Mul (Div (Int 1) (Int 2)) (HAbove (Div Unknown (Div (Int 1) (Int 2))))) (Mul (Div (Int 1) (Int 2)) (HBelow (Div Unknown (Div (Int 1) (Int 2)))))) (Mul (Add (Pos (Neg (Log (Var 1)))) Ln2) (Div (Int 1) (Var 0))) (Div (Int 1) (Int 2)))))).
Definition rademacher_radius_both_events :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Add (Pos (Neg (Log (Var 1)))) (Pos (Log (Var 3)))) Ln2) (Int 0))) (Int 0) (Min (Int 1) (Mul (Int 2) (Root (Add (Mul (Div (Int 1) (Int 2)) (HAbove (Div Unknown (Div (Int 1) (Int 2))))) (Mul (Div (Int 1) (Int 2)) (HBelow (Div Unknown (Div (Int 1) (Int 2)))))) (Mul (Add (Add (Pos (Neg (Log (Var 1)))) (Pos (Log (Var 3)))) Ln2) (Div (Int 1) (Var 0))) (Div (Int 1) (Int 2)))))).
Definition rademacher_radius_log_upper :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Pos (Neg (Var 1))) (Int 0))) (Int 0) (Min (Int 1) (Mul (Int 2) (Root (Add (Mul (Div (Int 1) (Int 2)) (HAbove (Div Unknown (Div (Int 1) (Int 2))))) (Mul (Div (Int 1) (Int 2)) (HBelow (Div Unknown (Div (Int 1) (Int 2)))))) (Mul (Pos (Neg (Var 1))) (Div (Int 1) (Var 0))) (Div (Int 1) (Int 2)))))).
Definition rademacher_radius_log_upper_events :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Pos (Neg (Var 1))) (Pos (Log (Var 3)))) (Int 0))) (Int 0) (Min (Int 1) (Mul (Int 2) (Root (Add (Mul (Div (Int 1) (Int 2)) (HAbove (Div Unknown (Div (Int 1) (Int 2))))) (Mul (Div (Int 1) (Int 2)) (HBelow (Div Unknown (Div (Int 1) (Int 2)))))) (Mul (Add (Pos (Neg (Var 1))) (Pos (Log (Var 3)))) (Div (Int 1) (Var 0))) (Div (Int 1) (Int 2)))))).
Definition rademacher_radius_log_lower :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Pos (Neg (Var 1))) (Int 0))) (Int 0) (Min (Int 1) (Mul (Int 2) (Root (Add (Mul (Div (Int 1) (Int 2)) (HAbove (Div Unknown (Div (Int 1) (Int 2))))) (Mul (Div (Int 1) (Int 2)) (HBelow (Div Unknown (Div (Int 1) (Int 2)))))) (Mul (Pos (Neg (Var 1))) (Div (Int 1) (Var 0))) (Div (Int 1) (Int 2)))))).
Definition rademacher_radius_log_lower_events :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Pos (Neg (Var 1))) (Pos (Log (Var 3)))) (Int 0))) (Int 0) (Min (Int 1) (Mul (Int 2) (Root (Add (Mul (Div (Int 1) (Int 2)) (HAbove (Div Unknown (Div (Int 1) (Int 2))))) (Mul (Div (Int 1) (Int 2)) (HBelow (Div Unknown (Div (Int 1) (Int 2)))))) (Mul (Add (Pos (Neg (Var 1))) (Pos (Log (Var 3)))) (Div (Int 1) (Var 0))) (Div (Int 1) (Int 2)))))).
Definition rademacher_radius_log_both :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Pos (Neg (Var 1))) Ln2) (Int 0))) (Int 0) (Min (Int 1) (Mul (Int 2) (Root (Add (Mul (Div (Int 1) (Int 2)) (HAbove (Div Unknown (Div (Int 1) (Int 2))))) (Mul (Div (Int 1) (Int 2)) (HBelow (Div Unknown (Div (Int 1) (Int 2)))))) (Mul (Add (Pos (Neg (Var 1))) Ln2) (Div (Int 1) (Var 0))) (Div (Int 1) (Int 2)))))).
Definition rademacher_radius_log_both_events :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Add (Pos (Neg (Var 1))) (Pos (Log (Var 3)))) Ln2) (Int 0))) (Int 0) (Min (Int 1) (Mul (Int 2) (Root (Add (Mul (Div (Int 1) (Int 2)) (HAbove (Div Unknown (Div (Int 1) (Int 2))))) (Mul (Div (Int 1) (Int 2)) (HBelow (Div Unknown (Div (Int 1) (Int 2)))))) (Mul (Add (Add (Pos (Neg (Var 1))) (Pos (Log (Var 3)))) Ln2) (Div (Int 1) (Var 0))) (Div (Int 1) (Int 2)))))).
Definition rademacher_radius_formula := {|
  domain :=
    (LessEqual (Int 1) (Var 0)) :: nil;
  branches :=
    rademacher_radius_upper ::
    rademacher_radius_upper_events ::
    rademacher_radius_lower ::
    rademacher_radius_lower_events ::
    rademacher_radius_both ::
    rademacher_radius_both_events ::
    rademacher_radius_log_upper ::
    rademacher_radius_log_upper_events ::
    rademacher_radius_log_lower ::
    rademacher_radius_log_lower_events ::
    rademacher_radius_log_both ::
    rademacher_radius_log_both_events :: nil |}.

(* 0:epsilon 1:side *)
Definition rademacher_rate_upper :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Select (Either (Less (Int 1) (Int 0)) (Less (Int 1) (Var 0))) Infinity (Div (Add (HAbove (Var 0)) (HBelow (Var 0))) (Int 2)))).
Definition rademacher_rate_lower :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Select (Either (Less (Int 1) (Int 0)) (Less (Int 1) (Var 0))) Infinity (Div (Add (HAbove (Var 0)) (HBelow (Var 0))) (Int 2)))).
Definition rademacher_rate_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) :: nil;
  branches :=
    rademacher_rate_upper ::
    rademacher_rate_lower :: nil |}.

(* 0:epsilon 1:delta 2:is_logarithm 3:events 4:side *)
Definition rademacher_sample_size_upper :=
  (Max (Int 1) (Select (Either (Less (Int 1) (Int 0)) (Less (Int 1) (Var 0))) (Int 0) (Div (Pos (Neg (Log (Var 1)))) (Div (Add (HAbove (Var 0)) (HBelow (Var 0))) (Int 2))))).
Definition rademacher_sample_size_upper_events :=
  (Max (Int 1) (Select (Either (Less (Int 1) (Int 0)) (Less (Int 1) (Var 0))) (Int 0) (Div (Add (Pos (Neg (Log (Var 1)))) (Pos (Log (Var 3)))) (Div (Add (HAbove (Var 0)) (HBelow (Var 0))) (Int 2))))).
Definition rademacher_sample_size_lower :=
  (Max (Int 1) (Select (Either (Less (Int 1) (Int 0)) (Less (Int 1) (Var 0))) (Int 0) (Div (Pos (Neg (Log (Var 1)))) (Div (Add (HAbove (Var 0)) (HBelow (Var 0))) (Int 2))))).
Definition rademacher_sample_size_lower_events :=
  (Max (Int 1) (Select (Either (Less (Int 1) (Int 0)) (Less (Int 1) (Var 0))) (Int 0) (Div (Add (Pos (Neg (Log (Var 1)))) (Pos (Log (Var 3)))) (Div (Add (HAbove (Var 0)) (HBelow (Var 0))) (Int 2))))).
Definition rademacher_sample_size_both :=
  (Max (Int 1) (Select (Either (Less (Int 1) (Int 0)) (Less (Int 1) (Var 0))) (Int 0) (Div (Add (Pos (Neg (Log (Var 1)))) Ln2) (Div (Add (HAbove (Var 0)) (HBelow (Var 0))) (Int 2))))).
Definition rademacher_sample_size_both_events :=
  (Max (Int 1) (Select (Either (Less (Int 1) (Int 0)) (Less (Int 1) (Var 0))) (Int 0) (Div (Add (Add (Pos (Neg (Log (Var 1)))) (Pos (Log (Var 3)))) Ln2) (Div (Add (HAbove (Var 0)) (HBelow (Var 0))) (Int 2))))).
Definition rademacher_sample_size_log_upper :=
  (Max (Int 1) (Select (Either (Less (Int 1) (Int 0)) (Less (Int 1) (Var 0))) (Int 0) (Div (Pos (Neg (Var 1))) (Div (Add (HAbove (Var 0)) (HBelow (Var 0))) (Int 2))))).
Definition rademacher_sample_size_log_upper_events :=
  (Max (Int 1) (Select (Either (Less (Int 1) (Int 0)) (Less (Int 1) (Var 0))) (Int 0) (Div (Add (Pos (Neg (Var 1))) (Pos (Log (Var 3)))) (Div (Add (HAbove (Var 0)) (HBelow (Var 0))) (Int 2))))).
Definition rademacher_sample_size_log_lower :=
  (Max (Int 1) (Select (Either (Less (Int 1) (Int 0)) (Less (Int 1) (Var 0))) (Int 0) (Div (Pos (Neg (Var 1))) (Div (Add (HAbove (Var 0)) (HBelow (Var 0))) (Int 2))))).
Definition rademacher_sample_size_log_lower_events :=
  (Max (Int 1) (Select (Either (Less (Int 1) (Int 0)) (Less (Int 1) (Var 0))) (Int 0) (Div (Add (Pos (Neg (Var 1))) (Pos (Log (Var 3)))) (Div (Add (HAbove (Var 0)) (HBelow (Var 0))) (Int 2))))).
Definition rademacher_sample_size_log_both :=
  (Max (Int 1) (Select (Either (Less (Int 1) (Int 0)) (Less (Int 1) (Var 0))) (Int 0) (Div (Add (Pos (Neg (Var 1))) Ln2) (Div (Add (HAbove (Var 0)) (HBelow (Var 0))) (Int 2))))).
Definition rademacher_sample_size_log_both_events :=
  (Max (Int 1) (Select (Either (Less (Int 1) (Int 0)) (Less (Int 1) (Var 0))) (Int 0) (Div (Add (Add (Pos (Neg (Var 1))) (Pos (Log (Var 3)))) Ln2) (Div (Add (HAbove (Var 0)) (HBelow (Var 0))) (Int 2))))).
Definition rademacher_sample_size_formula := {|
  domain :=
    (Less (Int 0) (Var 0)) :: nil;
  branches :=
    rademacher_sample_size_upper ::
    rademacher_sample_size_upper_events ::
    rademacher_sample_size_lower ::
    rademacher_sample_size_lower_events ::
    rademacher_sample_size_both ::
    rademacher_sample_size_both_events ::
    rademacher_sample_size_log_upper ::
    rademacher_sample_size_log_upper_events ::
    rademacher_sample_size_log_lower ::
    rademacher_sample_size_log_lower_events ::
    rademacher_sample_size_log_both ::
    rademacher_sample_size_log_both_events :: nil |}.

(* 0:n 1:delta 2:is_logarithm 3:events 4:side *)
Definition rademacher_sum_radius_upper :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Pos (Neg (Log (Var 1)))) (Int 0))) (Int 0) (Mul (Var 0) (Min (Int 1) (Mul (Int 2) (Root (Add (Mul (Div (Int 1) (Int 2)) (HAbove (Div Unknown (Div (Int 1) (Int 2))))) (Mul (Div (Int 1) (Int 2)) (HBelow (Div Unknown (Div (Int 1) (Int 2)))))) (Mul (Pos (Neg (Log (Var 1)))) (Div (Int 1) (Var 0))) (Div (Int 1) (Int 2))))))).
Definition rademacher_sum_radius_upper_events :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Pos (Neg (Log (Var 1)))) (Pos (Log (Var 3)))) (Int 0))) (Int 0) (Mul (Var 0) (Min (Int 1) (Mul (Int 2) (Root (Add (Mul (Div (Int 1) (Int 2)) (HAbove (Div Unknown (Div (Int 1) (Int 2))))) (Mul (Div (Int 1) (Int 2)) (HBelow (Div Unknown (Div (Int 1) (Int 2)))))) (Mul (Add (Pos (Neg (Log (Var 1)))) (Pos (Log (Var 3)))) (Div (Int 1) (Var 0))) (Div (Int 1) (Int 2))))))).
Definition rademacher_sum_radius_lower :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Pos (Neg (Log (Var 1)))) (Int 0))) (Int 0) (Mul (Var 0) (Min (Int 1) (Mul (Int 2) (Root (Add (Mul (Div (Int 1) (Int 2)) (HAbove (Div Unknown (Div (Int 1) (Int 2))))) (Mul (Div (Int 1) (Int 2)) (HBelow (Div Unknown (Div (Int 1) (Int 2)))))) (Mul (Pos (Neg (Log (Var 1)))) (Div (Int 1) (Var 0))) (Div (Int 1) (Int 2))))))).
Definition rademacher_sum_radius_lower_events :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Pos (Neg (Log (Var 1)))) (Pos (Log (Var 3)))) (Int 0))) (Int 0) (Mul (Var 0) (Min (Int 1) (Mul (Int 2) (Root (Add (Mul (Div (Int 1) (Int 2)) (HAbove (Div Unknown (Div (Int 1) (Int 2))))) (Mul (Div (Int 1) (Int 2)) (HBelow (Div Unknown (Div (Int 1) (Int 2)))))) (Mul (Add (Pos (Neg (Log (Var 1)))) (Pos (Log (Var 3)))) (Div (Int 1) (Var 0))) (Div (Int 1) (Int 2))))))).
Definition rademacher_sum_radius_both :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Pos (Neg (Log (Var 1)))) Ln2) (Int 0))) (Int 0) (Mul (Var 0) (Min (Int 1) (Mul (Int 2) (Root (Add (Mul (Div (Int 1) (Int 2)) (HAbove (Div Unknown (Div (Int 1) (Int 2))))) (Mul (Div (Int 1) (Int 2)) (HBelow (Div Unknown (Div (Int 1) (Int 2)))))) (Mul (Add (Pos (Neg (Log (Var 1)))) Ln2) (Div (Int 1) (Var 0))) (Div (Int 1) (Int 2))))))).
Definition rademacher_sum_radius_both_events :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Add (Pos (Neg (Log (Var 1)))) (Pos (Log (Var 3)))) Ln2) (Int 0))) (Int 0) (Mul (Var 0) (Min (Int 1) (Mul (Int 2) (Root (Add (Mul (Div (Int 1) (Int 2)) (HAbove (Div Unknown (Div (Int 1) (Int 2))))) (Mul (Div (Int 1) (Int 2)) (HBelow (Div Unknown (Div (Int 1) (Int 2)))))) (Mul (Add (Add (Pos (Neg (Log (Var 1)))) (Pos (Log (Var 3)))) Ln2) (Div (Int 1) (Var 0))) (Div (Int 1) (Int 2))))))).
Definition rademacher_sum_radius_log_upper :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Pos (Neg (Var 1))) (Int 0))) (Int 0) (Mul (Var 0) (Min (Int 1) (Mul (Int 2) (Root (Add (Mul (Div (Int 1) (Int 2)) (HAbove (Div Unknown (Div (Int 1) (Int 2))))) (Mul (Div (Int 1) (Int 2)) (HBelow (Div Unknown (Div (Int 1) (Int 2)))))) (Mul (Pos (Neg (Var 1))) (Div (Int 1) (Var 0))) (Div (Int 1) (Int 2))))))).
Definition rademacher_sum_radius_log_upper_events :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Pos (Neg (Var 1))) (Pos (Log (Var 3)))) (Int 0))) (Int 0) (Mul (Var 0) (Min (Int 1) (Mul (Int 2) (Root (Add (Mul (Div (Int 1) (Int 2)) (HAbove (Div Unknown (Div (Int 1) (Int 2))))) (Mul (Div (Int 1) (Int 2)) (HBelow (Div Unknown (Div (Int 1) (Int 2)))))) (Mul (Add (Pos (Neg (Var 1))) (Pos (Log (Var 3)))) (Div (Int 1) (Var 0))) (Div (Int 1) (Int 2))))))).
Definition rademacher_sum_radius_log_lower :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Pos (Neg (Var 1))) (Int 0))) (Int 0) (Mul (Var 0) (Min (Int 1) (Mul (Int 2) (Root (Add (Mul (Div (Int 1) (Int 2)) (HAbove (Div Unknown (Div (Int 1) (Int 2))))) (Mul (Div (Int 1) (Int 2)) (HBelow (Div Unknown (Div (Int 1) (Int 2)))))) (Mul (Pos (Neg (Var 1))) (Div (Int 1) (Var 0))) (Div (Int 1) (Int 2))))))).
Definition rademacher_sum_radius_log_lower_events :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Pos (Neg (Var 1))) (Pos (Log (Var 3)))) (Int 0))) (Int 0) (Mul (Var 0) (Min (Int 1) (Mul (Int 2) (Root (Add (Mul (Div (Int 1) (Int 2)) (HAbove (Div Unknown (Div (Int 1) (Int 2))))) (Mul (Div (Int 1) (Int 2)) (HBelow (Div Unknown (Div (Int 1) (Int 2)))))) (Mul (Add (Pos (Neg (Var 1))) (Pos (Log (Var 3)))) (Div (Int 1) (Var 0))) (Div (Int 1) (Int 2))))))).
Definition rademacher_sum_radius_log_both :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Pos (Neg (Var 1))) Ln2) (Int 0))) (Int 0) (Mul (Var 0) (Min (Int 1) (Mul (Int 2) (Root (Add (Mul (Div (Int 1) (Int 2)) (HAbove (Div Unknown (Div (Int 1) (Int 2))))) (Mul (Div (Int 1) (Int 2)) (HBelow (Div Unknown (Div (Int 1) (Int 2)))))) (Mul (Add (Pos (Neg (Var 1))) Ln2) (Div (Int 1) (Var 0))) (Div (Int 1) (Int 2))))))).
Definition rademacher_sum_radius_log_both_events :=
  (Select (Either (Less (Int 1) (Int 0)) (LessEqual (Add (Add (Pos (Neg (Var 1))) (Pos (Log (Var 3)))) Ln2) (Int 0))) (Int 0) (Mul (Var 0) (Min (Int 1) (Mul (Int 2) (Root (Add (Mul (Div (Int 1) (Int 2)) (HAbove (Div Unknown (Div (Int 1) (Int 2))))) (Mul (Div (Int 1) (Int 2)) (HBelow (Div Unknown (Div (Int 1) (Int 2)))))) (Mul (Add (Add (Pos (Neg (Var 1))) (Pos (Log (Var 3)))) Ln2) (Div (Int 1) (Var 0))) (Div (Int 1) (Int 2))))))).
Definition rademacher_sum_radius_formula := {|
  domain :=
    (LessEqual (Int 1) (Var 0)) :: nil;
  branches :=
    rademacher_sum_radius_upper ::
    rademacher_sum_radius_upper_events ::
    rademacher_sum_radius_lower ::
    rademacher_sum_radius_lower_events ::
    rademacher_sum_radius_both ::
    rademacher_sum_radius_both_events ::
    rademacher_sum_radius_log_upper ::
    rademacher_sum_radius_log_upper_events ::
    rademacher_sum_radius_log_lower ::
    rademacher_sum_radius_log_lower_events ::
    rademacher_sum_radius_log_both ::
    rademacher_sum_radius_log_both_events :: nil |}.

(* 0:n 1:epsilon 2:side 3:events *)
Definition rademacher_sum_tail_upper :=
  (Select (LessEqual (Var 1) (Int 0)) (Int 1) (Select (Either (Less (Int 1) (Int 0)) (Less (Int 1) (Div (Pos (Var 1)) (Var 0)))) (Int 0) (Min (Int 1) (Exp (Neg (Mul (Var 0) (Div (Add (HAbove (Div (Pos (Var 1)) (Var 0))) (HBelow (Div (Pos (Var 1)) (Var 0)))) (Int 2)))))))).
Definition rademacher_sum_tail_upper_events :=
  (Select (LessEqual (Var 1) (Int 0)) (Int 1) (Select (Either (Less (Int 1) (Int 0)) (Less (Int 1) (Div (Pos (Var 1)) (Var 0)))) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 0) (Div (Add (HAbove (Div (Pos (Var 1)) (Var 0))) (HBelow (Div (Pos (Var 1)) (Var 0)))) (Int 2)))) (Pos (Log (Var 3)))))))).
Definition rademacher_sum_tail_lower :=
  (Select (LessEqual (Var 1) (Int 0)) (Int 1) (Select (Either (Less (Int 1) (Int 0)) (Less (Int 1) (Div (Pos (Var 1)) (Var 0)))) (Int 0) (Min (Int 1) (Exp (Neg (Mul (Var 0) (Div (Add (HAbove (Div (Pos (Var 1)) (Var 0))) (HBelow (Div (Pos (Var 1)) (Var 0)))) (Int 2)))))))).
Definition rademacher_sum_tail_lower_events :=
  (Select (LessEqual (Var 1) (Int 0)) (Int 1) (Select (Either (Less (Int 1) (Int 0)) (Less (Int 1) (Div (Pos (Var 1)) (Var 0)))) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 0) (Div (Add (HAbove (Div (Pos (Var 1)) (Var 0))) (HBelow (Div (Pos (Var 1)) (Var 0)))) (Int 2)))) (Pos (Log (Var 3)))))))).
Definition rademacher_sum_tail_both :=
  (Select (LessEqual (Var 1) (Int 0)) (Int 1) (Select (Either (Less (Int 1) (Int 0)) (Less (Int 1) (Div (Pos (Var 1)) (Var 0)))) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 0) (Div (Add (HAbove (Div (Pos (Var 1)) (Var 0))) (HBelow (Div (Pos (Var 1)) (Var 0)))) (Int 2)))) Ln2))))).
Definition rademacher_sum_tail_both_events :=
  (Select (LessEqual (Var 1) (Int 0)) (Int 1) (Select (Either (Less (Int 1) (Int 0)) (Less (Int 1) (Div (Pos (Var 1)) (Var 0)))) (Int 0) (Min (Int 1) (Exp (Add (Add (Neg (Mul (Var 0) (Div (Add (HAbove (Div (Pos (Var 1)) (Var 0))) (HBelow (Div (Pos (Var 1)) (Var 0)))) (Int 2)))) Ln2) (Pos (Log (Var 3)))))))).
Definition rademacher_sum_tail_formula := {|
  domain :=
    (LessEqual (Int 1) (Var 0)) :: nil;
  branches :=
    rademacher_sum_tail_upper ::
    rademacher_sum_tail_upper_events ::
    rademacher_sum_tail_lower ::
    rademacher_sum_tail_lower_events ::
    rademacher_sum_tail_both ::
    rademacher_sum_tail_both_events :: nil |}.

(* 0:n 1:epsilon 2:side 3:events *)
Definition rademacher_tail_upper :=
  (Select (LessEqual (Var 1) (Int 0)) (Int 1) (Select (Either (Less (Int 1) (Int 0)) (Less (Int 1) (Pos (Var 1)))) (Int 0) (Min (Int 1) (Exp (Neg (Mul (Var 0) (Div (Add (HAbove (Pos (Var 1))) (HBelow (Pos (Var 1)))) (Int 2)))))))).
Definition rademacher_tail_upper_events :=
  (Select (LessEqual (Var 1) (Int 0)) (Int 1) (Select (Either (Less (Int 1) (Int 0)) (Less (Int 1) (Pos (Var 1)))) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 0) (Div (Add (HAbove (Pos (Var 1))) (HBelow (Pos (Var 1)))) (Int 2)))) (Pos (Log (Var 3)))))))).
Definition rademacher_tail_lower :=
  (Select (LessEqual (Var 1) (Int 0)) (Int 1) (Select (Either (Less (Int 1) (Int 0)) (Less (Int 1) (Pos (Var 1)))) (Int 0) (Min (Int 1) (Exp (Neg (Mul (Var 0) (Div (Add (HAbove (Pos (Var 1))) (HBelow (Pos (Var 1)))) (Int 2)))))))).
Definition rademacher_tail_lower_events :=
  (Select (LessEqual (Var 1) (Int 0)) (Int 1) (Select (Either (Less (Int 1) (Int 0)) (Less (Int 1) (Pos (Var 1)))) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 0) (Div (Add (HAbove (Pos (Var 1))) (HBelow (Pos (Var 1)))) (Int 2)))) (Pos (Log (Var 3)))))))).
Definition rademacher_tail_both :=
  (Select (LessEqual (Var 1) (Int 0)) (Int 1) (Select (Either (Less (Int 1) (Int 0)) (Less (Int 1) (Pos (Var 1)))) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 0) (Div (Add (HAbove (Pos (Var 1))) (HBelow (Pos (Var 1)))) (Int 2)))) Ln2))))).
Definition rademacher_tail_both_events :=
  (Select (LessEqual (Var 1) (Int 0)) (Int 1) (Select (Either (Less (Int 1) (Int 0)) (Less (Int 1) (Pos (Var 1)))) (Int 0) (Min (Int 1) (Exp (Add (Add (Neg (Mul (Var 0) (Div (Add (HAbove (Pos (Var 1))) (HBelow (Pos (Var 1)))) (Int 2)))) Ln2) (Pos (Log (Var 3)))))))).
Definition rademacher_tail_formula := {|
  domain :=
    (LessEqual (Int 1) (Var 0)) :: nil;
  branches :=
    rademacher_tail_upper ::
    rademacher_tail_upper_events ::
    rademacher_tail_lower ::
    rademacher_tail_lower_events ::
    rademacher_tail_both ::
    rademacher_tail_both_events :: nil |}.
