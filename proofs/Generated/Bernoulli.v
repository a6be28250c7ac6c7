(* Generated from the C++ formulas by lib/coq_export. Do not edit. *)
From Coq Require Import ZArith.
From Tailbound Require Import Formula.Syntax.
Local Open Scope list_scope.

(* 0:p *)
Definition bernoulli_constant :=
  (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))).

(* 0:p 1:epsilon *)
Definition bernoulli_above_impossible :=
  (Less (Pos (Sub (Int 1) (Var 0))) (Var 1)).
Definition bernoulli_above_rate_part :=
  (Add (Mul (Var 0) (HAbove (Div (Var 1) (Var 0)))) (Mul (Pos (Sub (Int 1) (Var 0))) (HBelow (Div (Var 1) (Pos (Sub (Int 1) (Var 0))))))).

(* 0:p 1:level *)
Definition bernoulli_above_deviation :=
  (Root (Add (Mul (Var 0) (HAbove (Div Unknown (Var 0)))) (Mul (Pos (Sub (Int 1) (Var 0))) (HBelow (Div Unknown (Pos (Sub (Int 1) (Var 0))))))) (Var 1) (Pos (Sub (Int 1) (Var 0)))).

(* 0:p 1:epsilon *)
Definition bernoulli_below_impossible :=
  (Less (Var 0) (Var 1)).
Definition bernoulli_below_rate_part :=
  (Add (Mul (Pos (Sub (Int 1) (Var 0))) (HAbove (Div (Var 1) (Pos (Sub (Int 1) (Var 0)))))) (Mul (Var 0) (HBelow (Div (Var 1) (Var 0))))).

(* 0:p 1:level *)
Definition bernoulli_below_deviation :=
  (Root (Add (Mul (Pos (Sub (Int 1) (Var 0))) (HAbove (Div Unknown (Pos (Sub (Int 1) (Var 0)))))) (Mul (Var 0) (HBelow (Div Unknown (Var 0))))) (Var 1) (Var 0)).
Definition bernoulli_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Var 0) (Int 1)) :: nil;
  branches := nil |}.

(* 0:p 1:n 2:epsilon 3:side 4:events *)
Definition bernoulli_log_tail_upper :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Pos (Sub (Int 1) (Var 0))) (Pos (Var 2)))) (Neg Infinity) (Min (Int 0) (Neg (Mul (Var 1) (Add (Mul (Var 0) (HAbove (Div (Pos (Var 2)) (Var 0)))) (Mul (Pos (Sub (Int 1) (Var 0))) (HBelow (Div (Pos (Var 2)) (Pos (Sub (Int 1) (Var 0)))))))))))).
Definition bernoulli_log_tail_upper_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Pos (Sub (Int 1) (Var 0))) (Pos (Var 2)))) (Neg Infinity) (Min (Int 0) (Add (Neg (Mul (Var 1) (Add (Mul (Var 0) (HAbove (Div (Pos (Var 2)) (Var 0)))) (Mul (Pos (Sub (Int 1) (Var 0))) (HBelow (Div (Pos (Var 2)) (Pos (Sub (Int 1) (Var 0))))))))) (Pos (Log (Var 4))))))).
Definition bernoulli_log_tail_lower :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Var 0) (Pos (Var 2)))) (Neg Infinity) (Min (Int 0) (Neg (Mul (Var 1) (Add (Mul (Pos (Sub (Int 1) (Var 0))) (HAbove (Div (Pos (Var 2)) (Pos (Sub (Int 1) (Var 0)))))) (Mul (Var 0) (HBelow (Div (Pos (Var 2)) (Var 0)))))))))).
Definition bernoulli_log_tail_lower_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Var 0) (Pos (Var 2)))) (Neg Infinity) (Min (Int 0) (Add (Neg (Mul (Var 1) (Add (Mul (Pos (Sub (Int 1) (Var 0))) (HAbove (Div (Pos (Var 2)) (Pos (Sub (Int 1) (Var 0)))))) (Mul (Var 0) (HBelow (Div (Pos (Var 2)) (Var 0))))))) (Pos (Log (Var 4))))))).
Definition bernoulli_log_tail_both :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (Both (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Pos (Sub (Int 1) (Var 0))) (Pos (Var 2)))) (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Var 0) (Pos (Var 2))))) (Neg Infinity) (Min (Int 0) (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Pos (Sub (Int 1) (Var 0))) (Pos (Var 2)))) (Neg (Mul (Var 1) (Add (Mul (Pos (Sub (Int 1) (Var 0))) (HAbove (Div (Pos (Var 2)) (Pos (Sub (Int 1) (Var 0)))))) (Mul (Var 0) (HBelow (Div (Pos (Var 2)) (Var 0))))))) (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Var 0) (Pos (Var 2)))) (Neg (Mul (Var 1) (Add (Mul (Var 0) (HAbove (Div (Pos (Var 2)) (Var 0)))) (Mul (Pos (Sub (Int 1) (Var 0))) (HBelow (Div (Pos (Var 2)) (Pos (Sub (Int 1) (Var 0))))))))) (Add (Max (Neg (Mul (Var 1) (Add (Mul (Var 0) (HAbove (Div (Pos (Var 2)) (Var 0)))) (Mul (Pos (Sub (Int 1) (Var 0))) (HBelow (Div (Pos (Var 2)) (Pos (Sub (Int 1) (Var 0))))))))) (Neg (Mul (Var 1) (Add (Mul (Pos (Sub (Int 1) (Var 0))) (HAbove (Div (Pos (Var 2)) (Pos (Sub (Int 1) (Var 0)))))) (Mul (Var 0) (HBelow (Div (Pos (Var 2)) (Var 0)))))))) (Log1p (Exp (Neg (Abs (Sub (Neg (Mul (Var 1) (Add (Mul (Var 0) (HAbove (Div (Pos (Var 2)) (Var 0)))) (Mul (Pos (Sub (Int 1) (Var 0))) (HBelow (Div (Pos (Var 2)) (Pos (Sub (Int 1) (Var 0))))))))) (Neg (Mul (Var 1) (Add (Mul (Pos (Sub (Int 1) (Var 0))) (HAbove (Div (Pos (Var 2)) (Pos (Sub (Int 1) (Var 0)))))) (Mul (Var 0) (HBelow (Div (Pos (Var 2)) (Var 0)))))))))))))))))).
Definition bernoulli_log_tail_both_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (Both (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Pos (Sub (Int 1) (Var 0))) (Pos (Var 2)))) (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Var 0) (Pos (Var 2))))) (Neg Infinity) (Min (Int 0) (Add (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Pos (Sub (Int 1) (Var 0))) (Pos (Var 2)))) (Neg (Mul (Var 1) (Add (Mul (Pos (Sub (Int 1) (Var 0))) (HAbove (Div (Pos (Var 2)) (Pos (Sub (Int 1) (Var 0)))))) (Mul (Var 0) (HBelow (Div (Pos (Var 2)) (Var 0))))))) (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Var 0) (Pos (Var 2)))) (Neg (Mul (Var 1) (Add (Mul (Var 0) (HAbove (Div (Pos (Var 2)) (Var 0)))) (Mul (Pos (Sub (Int 1) (Var 0))) (HBelow (Div (Pos (Var 2)) (Pos (Sub (Int 1) (Var 0))))))))) (Add (Max (Neg (Mul (Var 1) (Add (Mul (Var 0) (HAbove (Div (Pos (Var 2)) (Var 0)))) (Mul (Pos (Sub (Int 1) (Var 0))) (HBelow (Div (Pos (Var 2)) (Pos (Sub (Int 1) (Var 0))))))))) (Neg (Mul (Var 1) (Add (Mul (Pos (Sub (Int 1) (Var 0))) (HAbove (Div (Pos (Var 2)) (Pos (Sub (Int 1) (Var 0)))))) (Mul (Var 0) (HBelow (Div (Pos (Var 2)) (Var 0)))))))) (Log1p (Exp (Neg (Abs (Sub (Neg (Mul (Var 1) (Add (Mul (Var 0) (HAbove (Div (Pos (Var 2)) (Var 0)))) (Mul (Pos (Sub (Int 1) (Var 0))) (HBelow (Div (Pos (Var 2)) (Pos (Sub (Int 1) (Var 0))))))))) (Neg (Mul (Var 1) (Add (Mul (Pos (Sub (Int 1) (Var 0))) (HAbove (Div (Pos (Var 2)) (Pos (Sub (Int 1) (Var 0)))))) (Mul (Var 0) (HBelow (Div (Pos (Var 2)) (Var 0))))))))))))))) (Pos (Log (Var 4))))))).
Definition bernoulli_log_tail_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Var 0) (Int 1)) ::
    (LessEqual (Int 1) (Var 1)) :: nil;
  branches :=
    bernoulli_log_tail_upper ::
    bernoulli_log_tail_upper_events ::
    bernoulli_log_tail_lower ::
    bernoulli_log_tail_lower_events ::
    bernoulli_log_tail_both ::
    bernoulli_log_tail_both_events :: nil |}.

(* 0:p 1:n 2:delta 3:is_logarithm 4:events 5:side *)
Definition bernoulli_radius_upper :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (LessEqual (Pos (Neg (Log (Var 2)))) (Int 0))) (Int 0) (Root (Add (Mul (Var 0) (HAbove (Div Unknown (Var 0)))) (Mul (Pos (Sub (Int 1) (Var 0))) (HBelow (Div Unknown (Pos (Sub (Int 1) (Var 0))))))) (Mul (Pos (Neg (Log (Var 2)))) (Div (Int 1) (Var 1))) (Pos (Sub (Int 1) (Var 0))))).
Definition bernoulli_radius_upper_events :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (LessEqual (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) (Int 0))) (Int 0) (Root (Add (Mul (Var 0) (HAbove (Div Unknown (Var 0)))) (Mul (Pos (Sub (Int 1) (Var 0))) (HBelow (Div Unknown (Pos (Sub (Int 1) (Var 0))))))) (Mul (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) (Div (Int 1) (Var 1))) (Pos (Sub (Int 1) (Var 0))))).
Definition bernoulli_radius_lower :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (LessEqual (Pos (Neg (Log (Var 2)))) (Int 0))) (Int 0) (Root (Add (Mul (Pos (Sub (Int 1) (Var 0))) (HAbove (Div Unknown (Pos (Sub (Int 1) (Var 0)))))) (Mul (Var 0) (HBelow (Div Unknown (Var 0))))) (Mul (Pos (Neg (Log (Var 2)))) (Div (Int 1) (Var 1))) (Var 0))).
Definition bernoulli_radius_lower_events :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (LessEqual (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) (Int 0))) (Int 0) (Root (Add (Mul (Pos (Sub (Int 1) (Var 0))) (HAbove (Div Unknown (Pos (Sub (Int 1) (Var 0)))))) (Mul (Var 0) (HBelow (Div Unknown (Var 0))))) (Mul (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) (Div (Int 1) (Var 1))) (Var 0))).
Definition bernoulli_radius_both :=
  (Max (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (LessEqual (Add (Pos (Neg (Log (Var 2)))) Ln2) (Int 0))) (Int 0) (Root (Add (Mul (Var 0) (HAbove (Div Unknown (Var 0)))) (Mul (Pos (Sub (Int 1) (Var 0))) (HBelow (Div Unknown (Pos (Sub (Int 1) (Var 0))))))) (Mul (Add (Pos (Neg (Log (Var 2)))) Ln2) (Div (Int 1) (Var 1))) (Pos (Sub (Int 1) (Var 0))))) (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (LessEqual (Add (Pos (Neg (Log (Var 2)))) Ln2) (Int 0))) (Int 0) (Root (Add (Mul (Pos (Sub (Int 1) (Var 0))) (HAbove (Div Unknown (Pos (Sub (Int 1) (Var 0)))))) (Mul (Var 0) (HBelow (Div Unknown (Var 0))))) (Mul (Add (Pos (Neg (Log (Var 2)))) Ln2) (Div (Int 1) (Var 1))) (Var 0)))).
Definition bernoulli_radius_both_events :=
  (Max (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (LessEqual (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) (Int 0))) (Int 0) (Root (Add (Mul (Var 0) (HAbove (Div Unknown (Var 0)))) (Mul (Pos (Sub (Int 1) (Var 0))) (HBelow (Div Unknown (Pos (Sub (Int 1) (Var 0))))))) (Mul (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) (Div (Int 1) (Var 1))) (Pos (Sub (Int 1) (Var 0))))) (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (LessEqual (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) (Int 0))) (Int 0) (Root (Add (Mul (Pos (Sub (Int 1) (Var 0))) (HAbove (Div Unknown (Pos (Sub (Int 1) (Var 0)))))) (Mul (Var 0) (HBelow (Div Unknown (Var 0))))) (Mul (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) (Div (Int 1) (Var 1))) (Var 0)))).
Definition bernoulli_radius_log_upper :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (LessEqual (Pos (Neg (Var 2))) (Int 0))) (Int 0) (Root (Add (Mul (Var 0) (HAbove (Div Unknown (Var 0)))) (Mul (Pos (Sub (Int 1) (Var 0))) (HBelow (Div Unknown (Pos (Sub (Int 1) (Var 0))))))) (Mul (Pos (Neg (Var 2))) (Div (Int 1) (Var 1))) (Pos (Sub (Int 1) (Var 0))))).
Definition bernoulli_radius_log_upper_events :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (LessEqual (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) (Int 0))) (Int 0) (Root (Add (Mul (Var 0) (HAbove (Div Unknown (Var 0)))) (Mul (Pos (Sub (Int 1) (Var 0))) (HBelow (Div Unknown (Pos (Sub (Int 1) (Var 0))))))) (Mul (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) (Div (Int 1) (Var 1))) (Pos (Sub (Int 1) (Var 0))))).
Definition bernoulli_radius_log_lower :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (LessEqual (Pos (Neg (Var 2))) (Int 0))) (Int 0) (Root (Add (Mul (Pos (Sub (Int 1) (Var 0))) (HAbove (Div Unknown (Pos (Sub (Int 1) (Var 0)))))) (Mul (Var 0) (HBelow (Div Unknown (Var 0))))) (Mul (Pos (Neg (Var 2))) (Div (Int 1) (Var 1))) (Var 0))).
Definition bernoulli_radius_log_lower_events :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (LessEqual (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) (Int 0))) (Int 0) (Root (Add (Mul (Pos (Sub (Int 1) (Var 0))) (HAbove (Div Unknown (Pos (Sub (Int 1) (Var 0)))))) (Mul (Var 0) (HBelow (Div Unknown (Var 0))))) (Mul (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) (Div (Int 1) (Var 1))) (Var 0))).
Definition bernoulli_radius_log_both :=
  (Max (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (LessEqual (Add (Pos (Neg (Var 2))) Ln2) (Int 0))) (Int 0) (Root (Add (Mul (Var 0) (HAbove (Div Unknown (Var 0)))) (Mul (Pos (Sub (Int 1) (Var 0))) (HBelow (Div Unknown (Pos (Sub (Int 1) (Var 0))))))) (Mul (Add (Pos (Neg (Var 2))) Ln2) (Div (Int 1) (Var 1))) (Pos (Sub (Int 1) (Var 0))))) (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (LessEqual (Add (Pos (Neg (Var 2))) Ln2) (Int 0))) (Int 0) (Root (Add (Mul (Pos (Sub (Int 1) (Var 0))) (HAbove (Div Unknown (Pos (Sub (Int 1) (Var 0)))))) (Mul (Var 0) (HBelow (Div Unknown (Var 0))))) (Mul (Add (Pos (Neg (Var 2))) Ln2) (Div (Int 1) (Var 1))) (Var 0)))).
Definition bernoulli_radius_log_both_events :=
  (Max (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (LessEqual (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) (Int 0))) (Int 0) (Root (Add (Mul (Var 0) (HAbove (Div Unknown (Var 0)))) (Mul (Pos (Sub (Int 1) (Var 0))) (HBelow (Div Unknown (Pos (Sub (Int 1) (Var 0))))))) (Mul (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) (Div (Int 1) (Var 1))) (Pos (Sub (Int 1) (Var 0))))) (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (LessEqual (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) (Int 0))) (Int 0) (Root (Add (Mul (Pos (Sub (Int 1) (Var 0))) (HAbove (Div Unknown (Pos (Sub (Int 1) (Var 0)))))) (Mul (Var 0) (HBelow (Div Unknown (Var 0))))) (Mul (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) (Div (Int 1) (Var 1))) (Var 0)))).
Definition bernoulli_radius_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Var 0) (Int 1)) ::
    (LessEqual (Int 1) (Var 1)) :: nil;
  branches :=
    bernoulli_radius_upper ::
    bernoulli_radius_upper_events ::
    bernoulli_radius_lower ::
    bernoulli_radius_lower_events ::
    bernoulli_radius_both ::
    bernoulli_radius_both_events ::
    bernoulli_radius_log_upper ::
    bernoulli_radius_log_upper_events ::
    bernoulli_radius_log_lower ::
    bernoulli_radius_log_lower_events ::
    bernoulli_radius_log_both ::
    bernoulli_radius_log_both_events :: nil |}.

(* 0:p 1:epsilon 2:side *)
Definition bernoulli_rate_upper :=
  (Select (LessEqual (Var 1) (Int 0)) (Int 0) (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Pos (Sub (Int 1) (Var 0))) (Var 1))) Infinity (Add (Mul (Var 0) (HAbove (Div (Var 1) (Var 0)))) (Mul (Pos (Sub (Int 1) (Var 0))) (HBelow (Div (Var 1) (Pos (Sub (Int 1) (Var 0))))))))).
Definition bernoulli_rate_lower :=
  (Select (LessEqual (Var 1) (Int 0)) (Int 0) (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Var 0) (Var 1))) Infinity (Add (Mul (Pos (Sub (Int 1) (Var 0))) (HAbove (Div (Var 1) (Pos (Sub (Int 1) (Var 0)))))) (Mul (Var 0) (HBelow (Div (Var 1) (Var 0))))))).
Definition bernoulli_rate_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Var 0) (Int 1)) ::
    (LessEqual (Int 0) (Var 1)) :: nil;
  branches :=
    bernoulli_rate_upper ::
    bernoulli_rate_lower :: nil |}.

(* 0:p 1:epsilon 2:delta 3:is_logarithm 4:events 5:side *)
Definition bernoulli_sample_size_upper :=
  (Max (Int 1) (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Pos (Sub (Int 1) (Var 0))) (Var 1))) (Int 0) (Div (Pos (Neg (Log (Var 2)))) (Add (Mul (Var 0) (HAbove (Div (Var 1) (Var 0)))) (Mul (Pos (Sub (Int 1) (Var 0))) (HBelow (Div (Var 1) (Pos (Sub (Int 1) (Var 0)))))))))).
Definition bernoulli_sample_size_upper_events :=
  (Max (Int 1) (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Pos (Sub (Int 1) (Var 0))) (Var 1))) (Int 0) (Div (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) (Add (Mul (Var 0) (HAbove (Div (Var 1) (Var 0)))) (Mul (Pos (Sub (Int 1) (Var 0))) (HBelow (Div (Var 1) (Pos (Sub (Int 1) (Var 0)))))))))).
Definition bernoulli_sample_size_lower :=
  (Max (Int 1) (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Var 0) (Var 1))) (Int 0) (Div (Pos (Neg (Log (Var 2)))) (Add (Mul (Pos (Sub (Int 1) (Var 0))) (HAbove (Div (Var 1) (Pos (Sub (Int 1) (Var 0)))))) (Mul (Var 0) (HBelow (Div (Var 1) (Var 0)))))))).
Definition bernoulli_sample_size_lower_events :=
  (Max (Int 1) (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Var 0) (Var 1))) (Int 0) (Div (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) (Add (Mul (Pos (Sub (Int 1) (Var 0))) (HAbove (Div (Var 1) (Pos (Sub (Int 1) (Var 0)))))) (Mul (Var 0) (HBelow (Div (Var 1) (Var 0)))))))).
Definition bernoulli_sample_size_both :=
  (Max (Int 1) (Max (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Pos (Sub (Int 1) (Var 0))) (Var 1))) (Int 0) (Div (Add (Pos (Neg (Log (Var 2)))) Ln2) (Add (Mul (Var 0) (HAbove (Div (Var 1) (Var 0)))) (Mul (Pos (Sub (Int 1) (Var 0))) (HBelow (Div (Var 1) (Pos (Sub (Int 1) (Var 0))))))))) (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Var 0) (Var 1))) (Int 0) (Div (Add (Pos (Neg (Log (Var 2)))) Ln2) (Add (Mul (Pos (Sub (Int 1) (Var 0))) (HAbove (Div (Var 1) (Pos (Sub (Int 1) (Var 0)))))) (Mul (Var 0) (HBelow (Div (Var 1) (Var 0))))))))).
Definition bernoulli_sample_size_both_events :=
  (Max (Int 1) (Max (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Pos (Sub (Int 1) (Var 0))) (Var 1))) (Int 0) (Div (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) (Add (Mul (Var 0) (HAbove (Div (Var 1) (Var 0)))) (Mul (Pos (Sub (Int 1) (Var 0))) (HBelow (Div (Var 1) (Pos (Sub (Int 1) (Var 0))))))))) (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Var 0) (Var 1))) (Int 0) (Div (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) (Add (Mul (Pos (Sub (Int 1) (Var 0))) (HAbove (Div (Var 1) (Pos (Sub (Int 1) (Var 0)))))) (Mul (Var 0) (HBelow (Div (Var 1) (Var 0))))))))).
Definition bernoulli_sample_size_log_upper :=
  (Max (Int 1) (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Pos (Sub (Int 1) (Var 0))) (Var 1))) (Int 0) (Div (Pos (Neg (Var 2))) (Add (Mul (Var 0) (HAbove (Div (Var 1) (Var 0)))) (Mul (Pos (Sub (Int 1) (Var 0))) (HBelow (Div (Var 1) (Pos (Sub (Int 1) (Var 0)))))))))).
Definition bernoulli_sample_size_log_upper_events :=
  (Max (Int 1) (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Pos (Sub (Int 1) (Var 0))) (Var 1))) (Int 0) (Div (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) (Add (Mul (Var 0) (HAbove (Div (Var 1) (Var 0)))) (Mul (Pos (Sub (Int 1) (Var 0))) (HBelow (Div (Var 1) (Pos (Sub (Int 1) (Var 0)))))))))).
Definition bernoulli_sample_size_log_lower :=
  (Max (Int 1) (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Var 0) (Var 1))) (Int 0) (Div (Pos (Neg (Var 2))) (Add (Mul (Pos (Sub (Int 1) (Var 0))) (HAbove (Div (Var 1) (Pos (Sub (Int 1) (Var 0)))))) (Mul (Var 0) (HBelow (Div (Var 1) (Var 0)))))))).
Definition bernoulli_sample_size_log_lower_events :=
  (Max (Int 1) (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Var 0) (Var 1))) (Int 0) (Div (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) (Add (Mul (Pos (Sub (Int 1) (Var 0))) (HAbove (Div (Var 1) (Pos (Sub (Int 1) (Var 0)))))) (Mul (Var 0) (HBelow (Div (Var 1) (Var 0)))))))).
Definition bernoulli_sample_size_log_both :=
  (Max (Int 1) (Max (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Pos (Sub (Int 1) (Var 0))) (Var 1))) (Int 0) (Div (Add (Pos (Neg (Var 2))) Ln2) (Add (Mul (Var 0) (HAbove (Div (Var 1) (Var 0)))) (Mul (Pos (Sub (Int 1) (Var 0))) (HBelow (Div (Var 1) (Pos (Sub (Int 1) (Var 0))))))))) (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Var 0) (Var 1))) (Int 0) (Div (Add (Pos (Neg (Var 2))) Ln2) (Add (Mul (Pos (Sub (Int 1) (Var 0))) (HAbove (Div (Var 1) (Pos (Sub (Int 1) (Var 0)))))) (Mul (Var 0) (HBelow (Div (Var 1) (Var 0))))))))).
Definition bernoulli_sample_size_log_both_events :=
  (Max (Int 1) (Max (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Pos (Sub (Int 1) (Var 0))) (Var 1))) (Int 0) (Div (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) (Add (Mul (Var 0) (HAbove (Div (Var 1) (Var 0)))) (Mul (Pos (Sub (Int 1) (Var 0))) (HBelow (Div (Var 1) (Pos (Sub (Int 1) (Var 0))))))))) (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Var 0) (Var 1))) (Int 0) (Div (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) (Add (Mul (Pos (Sub (Int 1) (Var 0))) (HAbove (Div (Var 1) (Pos (Sub (Int 1) (Var 0)))))) (Mul (Var 0) (HBelow (Div (Var 1) (Var 0))))))))).
Definition bernoulli_sample_size_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Var 0) (Int 1)) ::
    (Less (Int 0) (Var 1)) :: nil;
  branches :=
    bernoulli_sample_size_upper ::
    bernoulli_sample_size_upper_events ::
    bernoulli_sample_size_lower ::
    bernoulli_sample_size_lower_events ::
    bernoulli_sample_size_both ::
    bernoulli_sample_size_both_events ::
    bernoulli_sample_size_log_upper ::
    bernoulli_sample_size_log_upper_events ::
    bernoulli_sample_size_log_lower ::
    bernoulli_sample_size_log_lower_events ::
    bernoulli_sample_size_log_both ::
    bernoulli_sample_size_log_both_events :: nil |}.

(* 0:p 1:n 2:delta 3:is_logarithm 4:events 5:side *)
Definition bernoulli_sum_radius_upper :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (LessEqual (Pos (Neg (Log (Var 2)))) (Int 0))) (Int 0) (Mul (Var 1) (Root (Add (Mul (Var 0) (HAbove (Div Unknown (Var 0)))) (Mul (Pos (Sub (Int 1) (Var 0))) (HBelow (Div Unknown (Pos (Sub (Int 1) (Var 0))))))) (Mul (Pos (Neg (Log (Var 2)))) (Div (Int 1) (Var 1))) (Pos (Sub (Int 1) (Var 0)))))).
Definition bernoulli_sum_radius_upper_events :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (LessEqual (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) (Int 0))) (Int 0) (Mul (Var 1) (Root (Add (Mul (Var 0) (HAbove (Div Unknown (Var 0)))) (Mul (Pos (Sub (Int 1) (Var 0))) (HBelow (Div Unknown (Pos (Sub (Int 1) (Var 0))))))) (Mul (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) (Div (Int 1) (Var 1))) (Pos (Sub (Int 1) (Var 0)))))).
Definition bernoulli_sum_radius_lower :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (LessEqual (Pos (Neg (Log (Var 2)))) (Int 0))) (Int 0) (Mul (Var 1) (Root (Add (Mul (Pos (Sub (Int 1) (Var 0))) (HAbove (Div Unknown (Pos (Sub (Int 1) (Var 0)))))) (Mul (Var 0) (HBelow (Div Unknown (Var 0))))) (Mul (Pos (Neg (Log (Var 2)))) (Div (Int 1) (Var 1))) (Var 0)))).
Definition bernoulli_sum_radius_lower_events :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (LessEqual (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) (Int 0))) (Int 0) (Mul (Var 1) (Root (Add (Mul (Pos (Sub (Int 1) (Var 0))) (HAbove (Div Unknown (Pos (Sub (Int 1) (Var 0)))))) (Mul (Var 0) (HBelow (Div Unknown (Var 0))))) (Mul (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) (Div (Int 1) (Var 1))) (Var 0)))).
Definition bernoulli_sum_radius_both :=
  (Max (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (LessEqual (Add (Pos (Neg (Log (Var 2)))) Ln2) (Int 0))) (Int 0) (Mul (Var 1) (Root (Add (Mul (Var 0) (HAbove (Div Unknown (Var 0)))) (Mul (Pos (Sub (Int 1) (Var 0))) (HBelow (Div Unknown (Pos (Sub (Int 1) (Var 0))))))) (Mul (Add (Pos (Neg (Log (Var 2)))) Ln2) (Div (Int 1) (Var 1))) (Pos (Sub (Int 1) (Var 0)))))) (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (LessEqual (Add (Pos (Neg (Log (Var 2)))) Ln2) (Int 0))) (Int 0) (Mul (Var 1) (Root (Add (Mul (Pos (Sub (Int 1) (Var 0))) (HAbove (Div Unknown (Pos (Sub (Int 1) (Var 0)))))) (Mul (Var 0) (HBelow (Div Unknown (Var 0))))) (Mul (Add (Pos (Neg (Log (Var 2)))) Ln2) (Div (Int 1) (Var 1))) (Var 0))))).
Definition bernoulli_sum_radius_both_events :=
  (Max (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (LessEqual (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) (Int 0))) (Int 0) (Mul (Var 1) (Root (Add (Mul (Var 0) (HAbove (Div Unknown (Var 0)))) (Mul (Pos (Sub (Int 1) (Var 0))) (HBelow (Div Unknown (Pos (Sub (Int 1) (Var 0))))))) (Mul (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) (Div (Int 1) (Var 1))) (Pos (Sub (Int 1) (Var 0)))))) (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (LessEqual (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) (Int 0))) (Int 0) (Mul (Var 1) (Root (Add (Mul (Pos (Sub (Int 1) (Var 0))) (HAbove (Div Unknown (Pos (Sub (Int 1) (Var 0)))))) (Mul (Var 0) (HBelow (Div Unknown (Var 0))))) (Mul (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) (Div (Int 1) (Var 1))) (Var 0))))).
Definition bernoulli_sum_radius_log_upper :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (LessEqual (Pos (Neg (Var 2))) (Int 0))) (Int 0) (Mul (Var 1) (Root (Add (Mul (Var 0) (HAbove (Div Unknown (Var 0)))) (Mul (Pos (Sub (Int 1) (Var 0))) (HBelow (Div Unknown (Pos (Sub (Int 1) (Var 0))))))) (Mul (Pos (Neg (Var 2))) (Div (Int 1) (Var 1))) (Pos (Sub (Int 1) (Var 0)))))).
Definition bernoulli_sum_radius_log_upper_events :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (LessEqual (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) (Int 0))) (Int 0) (Mul (Var 1) (Root (Add (Mul (Var 0) (HAbove (Div Unknown (Var 0)))) (Mul (Pos (Sub (Int 1) (Var 0))) (HBelow (Div Unknown (Pos (Sub (Int 1) (Var 0))))))) (Mul (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) (Div (Int 1) (Var 1))) (Pos (Sub (Int 1) (Var 0)))))).
Definition bernoulli_sum_radius_log_lower :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (LessEqual (Pos (Neg (Var 2))) (Int 0))) (Int 0) (Mul (Var 1) (Root (Add (Mul (Pos (Sub (Int 1) (Var 0))) (HAbove (Div Unknown (Pos (Sub (Int 1) (Var 0)))))) (Mul (Var 0) (HBelow (Div Unknown (Var 0))))) (Mul (Pos (Neg (Var 2))) (Div (Int 1) (Var 1))) (Var 0)))).
Definition bernoulli_sum_radius_log_lower_events :=
  (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (LessEqual (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) (Int 0))) (Int 0) (Mul (Var 1) (Root (Add (Mul (Pos (Sub (Int 1) (Var 0))) (HAbove (Div Unknown (Pos (Sub (Int 1) (Var 0)))))) (Mul (Var 0) (HBelow (Div Unknown (Var 0))))) (Mul (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) (Div (Int 1) (Var 1))) (Var 0)))).
Definition bernoulli_sum_radius_log_both :=
  (Max (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (LessEqual (Add (Pos (Neg (Var 2))) Ln2) (Int 0))) (Int 0) (Mul (Var 1) (Root (Add (Mul (Var 0) (HAbove (Div Unknown (Var 0)))) (Mul (Pos (Sub (Int 1) (Var 0))) (HBelow (Div Unknown (Pos (Sub (Int 1) (Var 0))))))) (Mul (Add (Pos (Neg (Var 2))) Ln2) (Div (Int 1) (Var 1))) (Pos (Sub (Int 1) (Var 0)))))) (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (LessEqual (Add (Pos (Neg (Var 2))) Ln2) (Int 0))) (Int 0) (Mul (Var 1) (Root (Add (Mul (Pos (Sub (Int 1) (Var 0))) (HAbove (Div Unknown (Pos (Sub (Int 1) (Var 0)))))) (Mul (Var 0) (HBelow (Div Unknown (Var 0))))) (Mul (Add (Pos (Neg (Var 2))) Ln2) (Div (Int 1) (Var 1))) (Var 0))))).
Definition bernoulli_sum_radius_log_both_events :=
  (Max (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (LessEqual (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) (Int 0))) (Int 0) (Mul (Var 1) (Root (Add (Mul (Var 0) (HAbove (Div Unknown (Var 0)))) (Mul (Pos (Sub (Int 1) (Var 0))) (HBelow (Div Unknown (Pos (Sub (Int 1) (Var 0))))))) (Mul (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) (Div (Int 1) (Var 1))) (Pos (Sub (Int 1) (Var 0)))))) (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (LessEqual (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) (Int 0))) (Int 0) (Mul (Var 1) (Root (Add (Mul (Pos (Sub (Int 1) (Var 0))) (HAbove (Div Unknown (Pos (Sub (Int 1) (Var 0)))))) (Mul (Var 0) (HBelow (Div Unknown (Var 0))))) (Mul (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) (Div (Int 1) (Var 1))) (Var 0))))).
Definition bernoulli_sum_radius_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Var 0) (Int 1)) ::
    (LessEqual (Int 1) (Var 1)) :: nil;
  branches :=
    bernoulli_sum_radius_upper ::
    bernoulli_sum_radius_upper_events ::
    bernoulli_sum_radius_lower ::
    bernoulli_sum_radius_lower_events ::
    bernoulli_sum_radius_both ::
    bernoulli_sum_radius_both_events ::
    bernoulli_sum_radius_log_upper ::
    bernoulli_sum_radius_log_upper_events ::
    bernoulli_sum_radius_log_lower ::
    bernoulli_sum_radius_log_lower_events ::
    bernoulli_sum_radius_log_both ::
    bernoulli_sum_radius_log_both_events :: nil |}.

(* 0:p 1:n 2:epsilon 3:side 4:events *)
Definition bernoulli_sum_tail_upper :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Pos (Sub (Int 1) (Var 0))) (Div (Pos (Var 2)) (Var 1)))) (Int 0) (Min (Int 1) (Exp (Neg (Mul (Var 1) (Add (Mul (Var 0) (HAbove (Div (Div (Pos (Var 2)) (Var 1)) (Var 0)))) (Mul (Pos (Sub (Int 1) (Var 0))) (HBelow (Div (Div (Pos (Var 2)) (Var 1)) (Pos (Sub (Int 1) (Var 0))))))))))))).
Definition bernoulli_sum_tail_upper_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Pos (Sub (Int 1) (Var 0))) (Div (Pos (Var 2)) (Var 1)))) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 1) (Add (Mul (Var 0) (HAbove (Div (Div (Pos (Var 2)) (Var 1)) (Var 0)))) (Mul (Pos (Sub (Int 1) (Var 0))) (HBelow (Div (Div (Pos (Var 2)) (Var 1)) (Pos (Sub (Int 1) (Var 0))))))))) (Pos (Log (Var 4)))))))).
Definition bernoulli_sum_tail_lower :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Var 0) (Div (Pos (Var 2)) (Var 1)))) (Int 0) (Min (Int 1) (Exp (Neg (Mul (Var 1) (Add (Mul (Pos (Sub (Int 1) (Var 0))) (HAbove (Div (Div (Pos (Var 2)) (Var 1)) (Pos (Sub (Int 1) (Var 0)))))) (Mul (Var 0) (HBelow (Div (Div (Pos (Var 2)) (Var 1)) (Var 0))))))))))).
Definition bernoulli_sum_tail_lower_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Var 0) (Div (Pos (Var 2)) (Var 1)))) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 1) (Add (Mul (Pos (Sub (Int 1) (Var 0))) (HAbove (Div (Div (Pos (Var 2)) (Var 1)) (Pos (Sub (Int 1) (Var 0)))))) (Mul (Var 0) (HBelow (Div (Div (Pos (Var 2)) (Var 1)) (Var 0))))))) (Pos (Log (Var 4)))))))).
Definition bernoulli_sum_tail_both :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (Both (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Pos (Sub (Int 1) (Var 0))) (Div (Pos (Var 2)) (Var 1)))) (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Var 0) (Div (Pos (Var 2)) (Var 1))))) (Int 0) (Min (Int 1) (Exp (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Pos (Sub (Int 1) (Var 0))) (Div (Pos (Var 2)) (Var 1)))) (Neg (Mul (Var 1) (Add (Mul (Pos (Sub (Int 1) (Var 0))) (HAbove (Div (Div (Pos (Var 2)) (Var 1)) (Pos (Sub (Int 1) (Var 0)))))) (Mul (Var 0) (HBelow (Div (Div (Pos (Var 2)) (Var 1)) (Var 0))))))) (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Var 0) (Div (Pos (Var 2)) (Var 1)))) (Neg (Mul (Var 1) (Add (Mul (Var 0) (HAbove (Div (Div (Pos (Var 2)) (Var 1)) (Var 0)))) (Mul (Pos (Sub (Int 1) (Var 0))) (HBelow (Div (Div (Pos (Var 2)) (Var 1)) (Pos (Sub (Int 1) (Var 0))))))))) (Add (Max (Neg (Mul (Var 1) (Add (Mul (Var 0) (HAbove (Div (Div (Pos (Var 2)) (Var 1)) (Var 0)))) (Mul (Pos (Sub (Int 1) (Var 0))) (HBelow (Div (Div (Pos (Var 2)) (Var 1)) (Pos (Sub (Int 1) (Var 0))))))))) (Neg (Mul (Var 1) (Add (Mul (Pos (Sub (Int 1) (Var 0))) (HAbove (Div (Div (Pos (Var 2)) (Var 1)) (Pos (Sub (Int 1) (Var 0)))))) (Mul (Var 0) (HBelow (Div (Div (Pos (Var 2)) (Var 1)) (Var 0)))))))) (Log1p (Exp (Neg (Abs (Sub (Neg (Mul (Var 1) (Add (Mul (Var 0) (HAbove (Div (Div (Pos (Var 2)) (Var 1)) (Var 0)))) (Mul (Pos (Sub (Int 1) (Var 0))) (HBelow (Div (Div (Pos (Var 2)) (Var 1)) (Pos (Sub (Int 1) (Var 0))))))))) (Neg (Mul (Var 1) (Add (Mul (Pos (Sub (Int 1) (Var 0))) (HAbove (Div (Div (Pos (Var 2)) (Var 1)) (Pos (Sub (Int 1) (Var 0)))))) (Mul (Var 0) (HBelow (Div (Div (Pos (Var 2)) (Var 1)) (Var 0))))))))))))))))))).
Definition bernoulli_sum_tail_both_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (Both (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Pos (Sub (Int 1) (Var 0))) (Div (Pos (Var 2)) (Var 1)))) (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Var 0) (Div (Pos (Var 2)) (Var 1))))) (Int 0) (Min (Int 1) (Exp (Add (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Pos (Sub (Int 1) (Var 0))) (Div (Pos (Var 2)) (Var 1)))) (Neg (Mul (Var 1) (Add (Mul (Pos (Sub (Int 1) (Var 0))) (HAbove (Div (Div (Pos (Var 2)) (Var 1)) (Pos (Sub (Int 1) (Var 0)))))) (Mul (Var 0) (HBelow (Div (Div (Pos (Var 2)) (Var 1)) (Var 0))))))) (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Var 0) (Div (Pos (Var 2)) (Var 1)))) (Neg (Mul (Var 1) (Add (Mul (Var 0) (HAbove (Div (Div (Pos (Var 2)) (Var 1)) (Var 0)))) (Mul (Pos (Sub (Int 1) (Var 0))) (HBelow (Div (Div (Pos (Var 2)) (Var 1)) (Pos (Sub (Int 1) (Var 0))))))))) (Add (Max (Neg (Mul (Var 1) (Add (Mul (Var 0) (HAbove (Div (Div (Pos (Var 2)) (Var 1)) (Var 0)))) (Mul (Pos (Sub (Int 1) (Var 0))) (HBelow (Div (Div (Pos (Var 2)) (Var 1)) (Pos (Sub (Int 1) (Var 0))))))))) (Neg (Mul (Var 1) (Add (Mul (Pos (Sub (Int 1) (Var 0))) (HAbove (Div (Div (Pos (Var 2)) (Var 1)) (Pos (Sub (Int 1) (Var 0)))))) (Mul (Var 0) (HBelow (Div (Div (Pos (Var 2)) (Var 1)) (Var 0)))))))) (Log1p (Exp (Neg (Abs (Sub (Neg (Mul (Var 1) (Add (Mul (Var 0) (HAbove (Div (Div (Pos (Var 2)) (Var 1)) (Var 0)))) (Mul (Pos (Sub (Int 1) (Var 0))) (HBelow (Div (Div (Pos (Var 2)) (Var 1)) (Pos (Sub (Int 1) (Var 0))))))))) (Neg (Mul (Var 1) (Add (Mul (Pos (Sub (Int 1) (Var 0))) (HAbove (Div (Div (Pos (Var 2)) (Var 1)) (Pos (Sub (Int 1) (Var 0)))))) (Mul (Var 0) (HBelow (Div (Div (Pos (Var 2)) (Var 1)) (Var 0))))))))))))))) (Pos (Log (Var 4)))))))).
Definition bernoulli_sum_tail_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Var 0) (Int 1)) ::
    (LessEqual (Int 1) (Var 1)) :: nil;
  branches :=
    bernoulli_sum_tail_upper ::
    bernoulli_sum_tail_upper_events ::
    bernoulli_sum_tail_lower ::
    bernoulli_sum_tail_lower_events ::
    bernoulli_sum_tail_both ::
    bernoulli_sum_tail_both_events :: nil |}.

(* 0:p 1:n 2:epsilon 3:side 4:events *)
Definition bernoulli_tail_upper :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Pos (Sub (Int 1) (Var 0))) (Pos (Var 2)))) (Int 0) (Min (Int 1) (Exp (Neg (Mul (Var 1) (Add (Mul (Var 0) (HAbove (Div (Pos (Var 2)) (Var 0)))) (Mul (Pos (Sub (Int 1) (Var 0))) (HBelow (Div (Pos (Var 2)) (Pos (Sub (Int 1) (Var 0))))))))))))).
Definition bernoulli_tail_upper_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Pos (Sub (Int 1) (Var 0))) (Pos (Var 2)))) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 1) (Add (Mul (Var 0) (HAbove (Div (Pos (Var 2)) (Var 0)))) (Mul (Pos (Sub (Int 1) (Var 0))) (HBelow (Div (Pos (Var 2)) (Pos (Sub (Int 1) (Var 0))))))))) (Pos (Log (Var 4)))))))).
Definition bernoulli_tail_lower :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Var 0) (Pos (Var 2)))) (Int 0) (Min (Int 1) (Exp (Neg (Mul (Var 1) (Add (Mul (Pos (Sub (Int 1) (Var 0))) (HAbove (Div (Pos (Var 2)) (Pos (Sub (Int 1) (Var 0)))))) (Mul (Var 0) (HBelow (Div (Pos (Var 2)) (Var 0))))))))))).
Definition bernoulli_tail_lower_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Var 0) (Pos (Var 2)))) (Int 0) (Min (Int 1) (Exp (Add (Neg (Mul (Var 1) (Add (Mul (Pos (Sub (Int 1) (Var 0))) (HAbove (Div (Pos (Var 2)) (Pos (Sub (Int 1) (Var 0)))))) (Mul (Var 0) (HBelow (Div (Pos (Var 2)) (Var 0))))))) (Pos (Log (Var 4)))))))).
Definition bernoulli_tail_both :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (Both (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Pos (Sub (Int 1) (Var 0))) (Pos (Var 2)))) (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Var 0) (Pos (Var 2))))) (Int 0) (Min (Int 1) (Exp (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Pos (Sub (Int 1) (Var 0))) (Pos (Var 2)))) (Neg (Mul (Var 1) (Add (Mul (Pos (Sub (Int 1) (Var 0))) (HAbove (Div (Pos (Var 2)) (Pos (Sub (Int 1) (Var 0)))))) (Mul (Var 0) (HBelow (Div (Pos (Var 2)) (Var 0))))))) (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Var 0) (Pos (Var 2)))) (Neg (Mul (Var 1) (Add (Mul (Var 0) (HAbove (Div (Pos (Var 2)) (Var 0)))) (Mul (Pos (Sub (Int 1) (Var 0))) (HBelow (Div (Pos (Var 2)) (Pos (Sub (Int 1) (Var 0))))))))) (Add (Max (Neg (Mul (Var 1) (Add (Mul (Var 0) (HAbove (Div (Pos (Var 2)) (Var 0)))) (Mul (Pos (Sub (Int 1) (Var 0))) (HBelow (Div (Pos (Var 2)) (Pos (Sub (Int 1) (Var 0))))))))) (Neg (Mul (Var 1) (Add (Mul (Pos (Sub (Int 1) (Var 0))) (HAbove (Div (Pos (Var 2)) (Pos (Sub (Int 1) (Var 0)))))) (Mul (Var 0) (HBelow (Div (Pos (Var 2)) (Var 0)))))))) (Log1p (Exp (Neg (Abs (Sub (Neg (Mul (Var 1) (Add (Mul (Var 0) (HAbove (Div (Pos (Var 2)) (Var 0)))) (Mul (Pos (Sub (Int 1) (Var 0))) (HBelow (Div (Pos (Var 2)) (Pos (Sub (Int 1) (Var 0))))))))) (Neg (Mul (Var 1) (Add (Mul (Pos (Sub (Int 1) (Var 0))) (HAbove (Div (Pos (Var 2)) (Pos (Sub (Int 1) (Var 0)))))) (Mul (Var 0) (HBelow (Div (Pos (Var 2)) (Var 0))))))))))))))))))).
Definition bernoulli_tail_both_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (Both (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Pos (Sub (Int 1) (Var 0))) (Pos (Var 2)))) (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Var 0) (Pos (Var 2))))) (Int 0) (Min (Int 1) (Exp (Add (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Pos (Sub (Int 1) (Var 0))) (Pos (Var 2)))) (Neg (Mul (Var 1) (Add (Mul (Pos (Sub (Int 1) (Var 0))) (HAbove (Div (Pos (Var 2)) (Pos (Sub (Int 1) (Var 0)))))) (Mul (Var 0) (HBelow (Div (Pos (Var 2)) (Var 0))))))) (Select (Either (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Int 1) (Var 0))) (Less (Var 0) (Pos (Var 2)))) (Neg (Mul (Var 1) (Add (Mul (Var 0) (HAbove (Div (Pos (Var 2)) (Var 0)))) (Mul (Pos (Sub (Int 1) (Var 0))) (HBelow (Div (Pos (Var 2)) (Pos (Sub (Int 1) (Var 0))))))))) (Add (Max (Neg (Mul (Var 1) (Add (Mul (Var 0) (HAbove (Div (Pos (Var 2)) (Var 0)))) (Mul (Pos (Sub (Int 1) (Var 0))) (HBelow (Div (Pos (Var 2)) (Pos (Sub (Int 1) (Var 0))))))))) (Neg (Mul (Var 1) (Add (Mul (Pos (Sub (Int 1) (Var 0))) (HAbove (Div (Pos (Var 2)) (Pos (Sub (Int 1) (Var 0)))))) (Mul (Var 0) (HBelow (Div (Pos (Var 2)) (Var 0)))))))) (Log1p (Exp (Neg (Abs (Sub (Neg (Mul (Var 1) (Add (Mul (Var 0) (HAbove (Div (Pos (Var 2)) (Var 0)))) (Mul (Pos (Sub (Int 1) (Var 0))) (HBelow (Div (Pos (Var 2)) (Pos (Sub (Int 1) (Var 0))))))))) (Neg (Mul (Var 1) (Add (Mul (Pos (Sub (Int 1) (Var 0))) (HAbove (Div (Pos (Var 2)) (Pos (Sub (Int 1) (Var 0)))))) (Mul (Var 0) (HBelow (Div (Pos (Var 2)) (Var 0))))))))))))))) (Pos (Log (Var 4)))))))).
Definition bernoulli_tail_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Var 0) (Int 1)) ::
    (LessEqual (Int 1) (Var 1)) :: nil;
  branches :=
    bernoulli_tail_upper ::
    bernoulli_tail_upper_events ::
    bernoulli_tail_lower ::
    bernoulli_tail_lower_events ::
    bernoulli_tail_both ::
    bernoulli_tail_both_events :: nil |}.
