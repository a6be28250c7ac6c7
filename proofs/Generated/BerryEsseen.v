(* Generated from the C++ formulas by lib/coq_export. Do not edit. *)
From Coq Require Import ZArith.
From Tailbound Require Import Formula.Syntax.
Local Open Scope list_scope.

(* 0:sigma 1:third_moment *)
Definition berry_esseen_requirement :=
  (LessEqual (Mul (Var 0) (Square (Var 0))) (Var 1)).
Definition berry_esseen_constant :=
  (Less (Int 1) (Int 0)).

(* 0:sigma 1:third_moment 2:n 3:epsilon *)
Definition berry_esseen_bound :=
  (Add (Exp (LogNormalTail (Mul (Div (Var 3) (Var 0)) (Sqrt (Var 2))))) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))).

(* 0:sigma 1:third_moment 2:n 3:delta *)
Definition berry_esseen_radius_part :=
  (Select (LessEqual (Sub (Var 3) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))) (Int 0)) Infinity (Mul (Div (Var 0) (Sqrt (Var 2))) (Select (LessEqual (Neg (Log (Sub (Var 3) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Neg (Log (Sub (Var 3) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Infinity)))).

(* 0:sigma 1:third_moment 2:epsilon 3:delta *)
Definition berry_esseen_size :=
  (Root (Neg (Add (Exp (LogNormalTail (Mul (Div (Var 2) (Var 0)) (Sqrt Unknown)))) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt Unknown)))) (Neg (Var 3)) Infinity).
Definition berry_esseen_formula := {|
  domain :=
    (Less (Int 0) (Var 0)) ::
    (Less (Int 0) (Var 1)) ::
    berry_esseen_requirement :: nil;
  branches := nil |}.

(* 0:sigma 1:third_moment 2:n 3:epsilon 4:side 5:events *)
Definition berry_esseen_log_tail_upper :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 0) (Select (Less (Int 1) (Int 0)) (Neg Infinity) (Min (Int 0) (Log (Add (Exp (LogNormalTail (Mul (Div (Pos (Var 3)) (Var 0)) (Sqrt (Var 2))))) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))))).
Definition berry_esseen_log_tail_upper_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 0) (Select (Less (Int 1) (Int 0)) (Neg Infinity) (Min (Int 0) (Log (Mul (Var 5) (Add (Exp (LogNormalTail (Mul (Div (Pos (Var 3)) (Var 0)) (Sqrt (Var 2))))) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2))))))))).
Definition berry_esseen_log_tail_lower :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 0) (Select (Less (Int 1) (Int 0)) (Neg Infinity) (Min (Int 0) (Log (Add (Exp (LogNormalTail (Mul (Div (Pos (Var 3)) (Var 0)) (Sqrt (Var 2))))) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))))).
Definition berry_esseen_log_tail_lower_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 0) (Select (Less (Int 1) (Int 0)) (Neg Infinity) (Min (Int 0) (Log (Mul (Var 5) (Add (Exp (LogNormalTail (Mul (Div (Pos (Var 3)) (Var 0)) (Sqrt (Var 2))))) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2))))))))).
Definition berry_esseen_log_tail_both :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 0) (Select (Less (Int 1) (Int 0)) (Neg Infinity) (Min (Int 0) (Log (Mul (Int 2) (Add (Exp (LogNormalTail (Mul (Div (Pos (Var 3)) (Var 0)) (Sqrt (Var 2))))) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2))))))))).
Definition berry_esseen_log_tail_both_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 0) (Select (Less (Int 1) (Int 0)) (Neg Infinity) (Min (Int 0) (Log (Mul (Var 5) (Mul (Int 2) (Add (Exp (LogNormalTail (Mul (Div (Pos (Var 3)) (Var 0)) (Sqrt (Var 2))))) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))))))).
Definition berry_esseen_log_tail_formula := {|
  domain :=
    (Less (Int 0) (Var 0)) ::
    (Less (Int 0) (Var 1)) ::
    (LessEqual (Int 1) (Var 2)) :: nil;
  branches :=
    berry_esseen_log_tail_upper ::
    berry_esseen_log_tail_upper_events ::
    berry_esseen_log_tail_lower ::
    berry_esseen_log_tail_lower_events ::
    berry_esseen_log_tail_both ::
    berry_esseen_log_tail_both_events :: nil |}.

(* 0:sigma 1:third_moment 2:n 3:delta 4:is_logarithm 5:events 6:side *)
Definition berry_esseen_radius_upper :=
  (Select (Less (Int 1) (Int 0)) (Int 0) (Select (LessEqual (Sub (Pos (Var 3)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))) (Int 0)) Infinity (Mul (Div (Var 0) (Sqrt (Var 2))) (Select (LessEqual (Neg (Log (Sub (Pos (Var 3)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Neg (Log (Sub (Pos (Var 3)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Infinity))))).
Definition berry_esseen_radius_upper_events :=
  (Select (Less (Int 1) (Int 0)) (Int 0) (Select (LessEqual (Sub (Div (Pos (Var 3)) (Var 5)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))) (Int 0)) Infinity (Mul (Div (Var 0) (Sqrt (Var 2))) (Select (LessEqual (Neg (Log (Sub (Div (Pos (Var 3)) (Var 5)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Neg (Log (Sub (Div (Pos (Var 3)) (Var 5)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Infinity))))).
Definition berry_esseen_radius_lower :=
  (Select (Less (Int 1) (Int 0)) (Int 0) (Select (LessEqual (Sub (Pos (Var 3)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))) (Int 0)) Infinity (Mul (Div (Var 0) (Sqrt (Var 2))) (Select (LessEqual (Neg (Log (Sub (Pos (Var 3)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Neg (Log (Sub (Pos (Var 3)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Infinity))))).
Definition berry_esseen_radius_lower_events :=
  (Select (Less (Int 1) (Int 0)) (Int 0) (Select (LessEqual (Sub (Div (Pos (Var 3)) (Var 5)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))) (Int 0)) Infinity (Mul (Div (Var 0) (Sqrt (Var 2))) (Select (LessEqual (Neg (Log (Sub (Div (Pos (Var 3)) (Var 5)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Neg (Log (Sub (Div (Pos (Var 3)) (Var 5)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Infinity))))).
Definition berry_esseen_radius_both :=
  (Select (Less (Int 1) (Int 0)) (Int 0) (Select (LessEqual (Sub (Div (Pos (Var 3)) (Int 2)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))) (Int 0)) Infinity (Mul (Div (Var 0) (Sqrt (Var 2))) (Select (LessEqual (Neg (Log (Sub (Div (Pos (Var 3)) (Int 2)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Neg (Log (Sub (Div (Pos (Var 3)) (Int 2)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Infinity))))).
Definition berry_esseen_radius_both_events :=
  (Select (Less (Int 1) (Int 0)) (Int 0) (Select (LessEqual (Sub (Div (Div (Pos (Var 3)) (Var 5)) (Int 2)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))) (Int 0)) Infinity (Mul (Div (Var 0) (Sqrt (Var 2))) (Select (LessEqual (Neg (Log (Sub (Div (Div (Pos (Var 3)) (Var 5)) (Int 2)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Neg (Log (Sub (Div (Div (Pos (Var 3)) (Var 5)) (Int 2)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Infinity))))).
Definition berry_esseen_radius_log_upper :=
  (Select (Less (Int 1) (Int 0)) (Int 0) (Select (LessEqual (Sub (Exp (Var 3)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))) (Int 0)) Infinity (Mul (Div (Var 0) (Sqrt (Var 2))) (Select (LessEqual (Neg (Log (Sub (Exp (Var 3)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Neg (Log (Sub (Exp (Var 3)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Infinity))))).
Definition berry_esseen_radius_log_upper_events :=
  (Select (Less (Int 1) (Int 0)) (Int 0) (Select (LessEqual (Sub (Div (Exp (Var 3)) (Var 5)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))) (Int 0)) Infinity (Mul (Div (Var 0) (Sqrt (Var 2))) (Select (LessEqual (Neg (Log (Sub (Div (Exp (Var 3)) (Var 5)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Neg (Log (Sub (Div (Exp (Var 3)) (Var 5)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Infinity))))).
Definition berry_esseen_radius_log_lower :=
  (Select (Less (Int 1) (Int 0)) (Int 0) (Select (LessEqual (Sub (Exp (Var 3)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))) (Int 0)) Infinity (Mul (Div (Var 0) (Sqrt (Var 2))) (Select (LessEqual (Neg (Log (Sub (Exp (Var 3)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Neg (Log (Sub (Exp (Var 3)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Infinity))))).
Definition berry_esseen_radius_log_lower_events :=
  (Select (Less (Int 1) (Int 0)) (Int 0) (Select (LessEqual (Sub (Div (Exp (Var 3)) (Var 5)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))) (Int 0)) Infinity (Mul (Div (Var 0) (Sqrt (Var 2))) (Select (LessEqual (Neg (Log (Sub (Div (Exp (Var 3)) (Var 5)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Neg (Log (Sub (Div (Exp (Var 3)) (Var 5)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Infinity))))).
Definition berry_esseen_radius_log_both :=
  (Select (Less (Int 1) (Int 0)) (Int 0) (Select (LessEqual (Sub (Div (Exp (Var 3)) (Int 2)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))) (Int 0)) Infinity (Mul (Div (Var 0) (Sqrt (Var 2))) (Select (LessEqual (Neg (Log (Sub (Div (Exp (Var 3)) (Int 2)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Neg (Log (Sub (Div (Exp (Var 3)) (Int 2)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Infinity))))).
Definition berry_esseen_radius_log_both_events :=
  (Select (Less (Int 1) (Int 0)) (Int 0) (Select (LessEqual (Sub (Div (Div (Exp (Var 3)) (Var 5)) (Int 2)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))) (Int 0)) Infinity (Mul (Div (Var 0) (Sqrt (Var 2))) (Select (LessEqual (Neg (Log (Sub (Div (Div (Exp (Var 3)) (Var 5)) (Int 2)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Neg (Log (Sub (Div (Div (Exp (Var 3)) (Var 5)) (Int 2)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Infinity))))).
Definition berry_esseen_radius_formula := {|
  domain :=
    (Less (Int 0) (Var 0)) ::
    (Less (Int 0) (Var 1)) ::
    (LessEqual (Int 1) (Var 2)) :: nil;
  branches :=
    berry_esseen_radius_upper ::
    berry_esseen_radius_upper_events ::
    berry_esseen_radius_lower ::
    berry_esseen_radius_lower_events ::
    berry_esseen_radius_both ::
    berry_esseen_radius_both_events ::
    berry_esseen_radius_log_upper ::
    berry_esseen_radius_log_upper_events ::
    berry_esseen_radius_log_lower ::
    berry_esseen_radius_log_lower_events ::
    berry_esseen_radius_log_both ::
    berry_esseen_radius_log_both_events :: nil |}.

(* 0:sigma 1:third_moment 2:epsilon 3:delta 4:is_logarithm 5:events 6:side *)
Definition berry_esseen_sample_size_upper :=
  (Max (Int 1) (Select (Less (Int 1) (Int 0)) (Int 0) (Root (Neg (Add (Exp (LogNormalTail (Mul (Div (Var 2) (Var 0)) (Sqrt Unknown)))) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt Unknown)))) (Neg (Pos (Var 3))) Infinity))).
Definition berry_esseen_sample_size_upper_events :=
  (Max (Int 1) (Select (Less (Int 1) (Int 0)) (Int 0) (Root (Neg (Add (Exp (LogNormalTail (Mul (Div (Var 2) (Var 0)) (Sqrt Unknown)))) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt Unknown)))) (Neg (Div (Pos (Var 3)) (Var 5))) Infinity))).
Definition berry_esseen_sample_size_lower :=
  (Max (Int 1) (Select (Less (Int 1) (Int 0)) (Int 0) (Root (Neg (Add (Exp (LogNormalTail (Mul (Div (Var 2) (Var 0)) (Sqrt Unknown)))) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt Unknown)))) (Neg (Pos (Var 3))) Infinity))).
Definition berry_esseen_sample_size_lower_events :=
  (Max (Int 1) (Select (Less (Int 1) (Int 0)) (Int 0) (Root (Neg (Add (Exp (LogNormalTail (Mul (Div (Var 2) (Var 0)) (Sqrt Unknown)))) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt Unknown)))) (Neg (Div (Pos (Var 3)) (Var 5))) Infinity))).
Definition berry_esseen_sample_size_both :=
  (Max (Int 1) (Select (Less (Int 1) (Int 0)) (Int 0) (Root (Neg (Add (Exp (LogNormalTail (Mul (Div (Var 2) (Var 0)) (Sqrt Unknown)))) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt Unknown)))) (Neg (Div (Pos (Var 3)) (Int 2))) Infinity))).
Definition berry_esseen_sample_size_both_events :=
  (Max (Int 1) (Select (Less (Int 1) (Int 0)) (Int 0) (Root (Neg (Add (Exp (LogNormalTail (Mul (Div (Var 2) (Var 0)) (Sqrt Unknown)))) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt Unknown)))) (Neg (Div (Div (Pos (Var 3)) (Var 5)) (Int 2))) Infinity))).
Definition berry_esseen_sample_size_log_upper :=
  (Max (Int 1) (Select (Less (Int 1) (Int 0)) (Int 0) (Root (Neg (Add (Exp (LogNormalTail (Mul (Div (Var 2) (Var 0)) (Sqrt Unknown)))) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt Unknown)))) (Neg (Exp (Var 3))) Infinity))).
Definition berry_esseen_sample_size_log_upper_events :=
  (Max (Int 1) (Select (Less (Int 1) (Int 0)) (Int 0) (Root (Neg (Add (Exp (LogNormalTail (Mul (Div (Var 2) (Var 0)) (Sqrt Unknown)))) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt Unknown)))) (Neg (Div (Exp (Var 3)) (Var 5))) Infinity))).
Definition berry_esseen_sample_size_log_lower :=
  (Max (Int 1) (Select (Less (Int 1) (Int 0)) (Int 0) (Root (Neg (Add (Exp (LogNormalTail (Mul (Div (Var 2) (Var 0)) (Sqrt Unknown)))) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt Unknown)))) (Neg (Exp (Var 3))) Infinity))).
Definition berry_esseen_sample_size_log_lower_events :=
  (Max (Int 1) (Select (Less (Int 1) (Int 0)) (Int 0) (Root (Neg (Add (Exp (LogNormalTail (Mul (Div (Var 2) (Var 0)) (Sqrt Unknown)))) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt Unknown)))) (Neg (Div (Exp (Var 3)) (Var 5))) Infinity))).
Definition berry_esseen_sample_size_log_both :=
  (Max (Int 1) (Select (Less (Int 1) (Int 0)) (Int 0) (Root (Neg (Add (Exp (LogNormalTail (Mul (Div (Var 2) (Var 0)) (Sqrt Unknown)))) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt Unknown)))) (Neg (Div (Exp (Var 3)) (Int 2))) Infinity))).
Definition berry_esseen_sample_size_log_both_events :=
  (Max (Int 1) (Select (Less (Int 1) (Int 0)) (Int 0) (Root (Neg (Add (Exp (LogNormalTail (Mul (Div (Var 2) (Var 0)) (Sqrt Unknown)))) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt Unknown)))) (Neg (Div (Div (Exp (Var 3)) (Var 5)) (Int 2))) Infinity))).
Definition berry_esseen_sample_size_formula := {|
  domain :=
    (Less (Int 0) (Var 0)) ::
    (Less (Int 0) (Var 1)) ::
    (Less (Int 0) (Var 2)) :: nil;
  branches :=
    berry_esseen_sample_size_upper ::
    berry_esseen_sample_size_upper_events ::
    berry_esseen_sample_size_lower ::
    berry_esseen_sample_size_lower_events ::
    berry_esseen_sample_size_both ::
    berry_esseen_sample_size_both_events ::
    berry_esseen_sample_size_log_upper ::
    berry_esseen_sample_size_log_upper_events ::
    berry_esseen_sample_size_log_lower ::
    berry_esseen_sample_size_log_lower_events ::
    berry_esseen_sample_size_log_both ::
    berry_esseen_sample_size_log_both_events :: nil |}.

(* 0:sigma 1:third_moment 2:n 3:delta 4:is_logarithm 5:events 6:side *)
Definition berry_esseen_sum_radius_upper :=
  (Select (Less (Int 1) (Int 0)) (Int 0) (Select (Less (Select (LessEqual (Sub (Pos (Var 3)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))) (Int 0)) Infinity (Mul (Div (Var 0) (Sqrt (Var 2))) (Select (LessEqual (Neg (Log (Sub (Pos (Var 3)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Neg (Log (Sub (Pos (Var 3)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Infinity)))) Infinity) (Mul (Var 2) (Select (LessEqual (Sub (Pos (Var 3)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))) (Int 0)) Infinity (Mul (Div (Var 0) (Sqrt (Var 2))) (Select (LessEqual (Neg (Log (Sub (Pos (Var 3)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Neg (Log (Sub (Pos (Var 3)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Infinity))))) Infinity)).
Definition berry_esseen_sum_radius_upper_events :=
  (Select (Less (Int 1) (Int 0)) (Int 0) (Select (Less (Select (LessEqual (Sub (Div (Pos (Var 3)) (Var 5)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))) (Int 0)) Infinity (Mul (Div (Var 0) (Sqrt (Var 2))) (Select (LessEqual (Neg (Log (Sub (Div (Pos (Var 3)) (Var 5)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Neg (Log (Sub (Div (Pos (Var 3)) (Var 5)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Infinity)))) Infinity) (Mul (Var 2) (Select (LessEqual (Sub (Div (Pos (Var 3)) (Var 5)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))) (Int 0)) Infinity (Mul (Div (Var 0) (Sqrt (Var 2))) (Select (LessEqual (Neg (Log (Sub (Div (Pos (Var 3)) (Var 5)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Neg (Log (Sub (Div (Pos (Var 3)) (Var 5)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Infinity))))) Infinity)).
Definition berry_esseen_sum_radius_lower :=
  (Select (Less (Int 1) (Int 0)) (Int 0) (Select (Less (Select (LessEqual (Sub (Pos (Var 3)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))) (Int 0)) Infinity (Mul (Div (Var 0) (Sqrt (Var 2))) (Select (LessEqual (Neg (Log (Sub (Pos (Var 3)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Neg (Log (Sub (Pos (Var 3)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Infinity)))) Infinity) (Mul (Var 2) (Select (LessEqual (Sub (Pos (Var 3)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))) (Int 0)) Infinity (Mul (Div (Var 0) (Sqrt (Var 2))) (Select (LessEqual (Neg (Log (Sub (Pos (Var 3)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Neg (Log (Sub (Pos (Var 3)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Infinity))))) Infinity)).
Definition berry_esseen_sum_radius_lower_events :=
  (Select (Less (Int 1) (Int 0)) (Int 0) (Select (Less (Select (LessEqual (Sub (Div (Pos (Var 3)) (Var 5)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))) (Int 0)) Infinity (Mul (Div (Var 0) (Sqrt (Var 2))) (Select (LessEqual (Neg (Log (Sub (Div (Pos (Var 3)) (Var 5)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Neg (Log (Sub (Div (Pos (Var 3)) (Var 5)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Infinity)))) Infinity) (Mul (Var 2) (Select (LessEqual (Sub (Div (Pos (Var 3)) (Var 5)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))) (Int 0)) Infinity (Mul (Div (Var 0) (Sqrt (Var 2))) (Select (LessEqual (Neg (Log (Sub (Div (Pos (Var 3)) (Var 5)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Neg (Log (Sub (Div (Pos (Var 3)) (Var 5)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Infinity))))) Infinity)).
Definition berry_esseen_sum_radius_both :=
  (Select (Less (Int 1) (Int 0)) (Int 0) (Select (Less (Select (LessEqual (Sub (Div (Pos (Var 3)) (Int 2)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))) (Int 0)) Infinity (Mul (Div (Var 0) (Sqrt (Var 2))) (Select (LessEqual (Neg (Log (Sub (Div (Pos (Var 3)) (Int 2)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Neg (Log (Sub (Div (Pos (Var 3)) (Int 2)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Infinity)))) Infinity) (Mul (Var 2) (Select (LessEqual (Sub (Div (Pos (Var 3)) (Int 2)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))) (Int 0)) Infinity (Mul (Div (Var 0) (Sqrt (Var 2))) (Select (LessEqual (Neg (Log (Sub (Div (Pos (Var 3)) (Int 2)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Neg (Log (Sub (Div (Pos (Var 3)) (Int 2)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Infinity))))) Infinity)).
Definition berry_esseen_sum_radius_both_events :=
  (Select (Less (Int 1) (Int 0)) (Int 0) (Select (Less (Select (LessEqual (Sub (Div (Div (Pos (Var 3)) (Var 5)) (Int 2)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))) (Int 0)) Infinity (Mul (Div (Var 0) (Sqrt (Var 2))) (Select (LessEqual (Neg (Log (Sub (Div (Div (Pos (Var 3)) (Var 5)) (Int 2)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Neg (Log (Sub (Div (Div (Pos (Var 3)) (Var 5)) (Int 2)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Infinity)))) Infinity) (Mul (Var 2) (Select (LessEqual (Sub (Div (Div (Pos (Var 3)) (Var 5)) (Int 2)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))) (Int 0)) Infinity (Mul (Div (Var 0) (Sqrt (Var 2))) (Select (LessEqual (Neg (Log (Sub (Div (Div (Pos (Var 3)) (Var 5)) (Int 2)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Neg (Log (Sub (Div (Div (Pos (Var 3)) (Var 5)) (Int 2)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Infinity))))) Infinity)).
Definition berry_esseen_sum_radius_log_upper :=
  (Select (Less (Int 1) (Int 0)) (Int 0) (Select (Less (Select (LessEqual (Sub (Exp (Var 3)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))) (Int 0)) Infinity (Mul (Div (Var 0) (Sqrt (Var 2))) (Select (LessEqual (Neg (Log (Sub (Exp (Var 3)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Neg (Log (Sub (Exp (Var 3)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Infinity)))) Infinity) (Mul (Var 2) (Select (LessEqual (Sub (Exp (Var 3)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))) (Int 0)) Infinity (Mul (Div (Var 0) (Sqrt (Var 2))) (Select (LessEqual (Neg (Log (Sub (Exp (Var 3)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Neg (Log (Sub (Exp (Var 3)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Infinity))))) Infinity)).
Definition berry_esseen_sum_radius_log_upper_events :=
  (Select (Less (Int 1) (Int 0)) (Int 0) (Select (Less (Select (LessEqual (Sub (Div (Exp (Var 3)) (Var 5)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))) (Int 0)) Infinity (Mul (Div (Var 0) (Sqrt (Var 2))) (Select (LessEqual (Neg (Log (Sub (Div (Exp (Var 3)) (Var 5)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Neg (Log (Sub (Div (Exp (Var 3)) (Var 5)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Infinity)))) Infinity) (Mul (Var 2) (Select (LessEqual (Sub (Div (Exp (Var 3)) (Var 5)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))) (Int 0)) Infinity (Mul (Div (Var 0) (Sqrt (Var 2))) (Select (LessEqual (Neg (Log (Sub (Div (Exp (Var 3)) (Var 5)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Neg (Log (Sub (Div (Exp (Var 3)) (Var 5)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Infinity))))) Infinity)).
Definition berry_esseen_sum_radius_log_lower :=
  (Select (Less (Int 1) (Int 0)) (Int 0) (Select (Less (Select (LessEqual (Sub (Exp (Var 3)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))) (Int 0)) Infinity (Mul (Div (Var 0) (Sqrt (Var 2))) (Select (LessEqual (Neg (Log (Sub (Exp (Var 3)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Neg (Log (Sub (Exp (Var 3)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Infinity)))) Infinity) (Mul (Var 2) (Select (LessEqual (Sub (Exp (Var 3)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))) (Int 0)) Infinity (Mul (Div (Var 0) (Sqrt (Var 2))) (Select (LessEqual (Neg (Log (Sub (Exp (Var 3)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Neg (Log (Sub (Exp (Var 3)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Infinity))))) Infinity)).
Definition berry_esseen_sum_radius_log_lower_events :=
  (Select (Less (Int 1) (Int 0)) (Int 0) (Select (Less (Select (LessEqual (Sub (Div (Exp (Var 3)) (Var 5)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))) (Int 0)) Infinity (Mul (Div (Var 0) (Sqrt (Var 2))) (Select (LessEqual (Neg (Log (Sub (Div (Exp (Var 3)) (Var 5)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Neg (Log (Sub (Div (Exp (Var 3)) (Var 5)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Infinity)))) Infinity) (Mul (Var 2) (Select (LessEqual (Sub (Div (Exp (Var 3)) (Var 5)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))) (Int 0)) Infinity (Mul (Div (Var 0) (Sqrt (Var 2))) (Select (LessEqual (Neg (Log (Sub (Div (Exp (Var 3)) (Var 5)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Neg (Log (Sub (Div (Exp (Var 3)) (Var 5)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Infinity))))) Infinity)).
Definition berry_esseen_sum_radius_log_both :=
  (Select (Less (Int 1) (Int 0)) (Int 0) (Select (Less (Select (LessEqual (Sub (Div (Exp (Var 3)) (Int 2)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))) (Int 0)) Infinity (Mul (Div (Var 0) (Sqrt (Var 2))) (Select (LessEqual (Neg (Log (Sub (Div (Exp (Var 3)) (Int 2)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Neg (Log (Sub (Div (Exp (Var 3)) (Int 2)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Infinity)))) Infinity) (Mul (Var 2) (Select (LessEqual (Sub (Div (Exp (Var 3)) (Int 2)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))) (Int 0)) Infinity (Mul (Div (Var 0) (Sqrt (Var 2))) (Select (LessEqual (Neg (Log (Sub (Div (Exp (Var 3)) (Int 2)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Neg (Log (Sub (Div (Exp (Var 3)) (Int 2)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Infinity))))) Infinity)).
Definition berry_esseen_sum_radius_log_both_events :=
  (Select (Less (Int 1) (Int 0)) (Int 0) (Select (Less (Select (LessEqual (Sub (Div (Div (Exp (Var 3)) (Var 5)) (Int 2)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))) (Int 0)) Infinity (Mul (Div (Var 0) (Sqrt (Var 2))) (Select (LessEqual (Neg (Log (Sub (Div (Div (Exp (Var 3)) (Var 5)) (Int 2)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Neg (Log (Sub (Div (Div (Exp (Var 3)) (Var 5)) (Int 2)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Infinity)))) Infinity) (Mul (Var 2) (Select (LessEqual (Sub (Div (Div (Exp (Var 3)) (Var 5)) (Int 2)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))) (Int 0)) Infinity (Mul (Div (Var 0) (Sqrt (Var 2))) (Select (LessEqual (Neg (Log (Sub (Div (Div (Exp (Var 3)) (Var 5)) (Int 2)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Ln2) (Int 0) (Root (Neg (LogNormalTail Unknown)) (Neg (Log (Sub (Div (Div (Exp (Var 3)) (Var 5)) (Int 2)) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))) Infinity))))) Infinity)).
Definition berry_esseen_sum_radius_formula := {|
  domain :=
    (Less (Int 0) (Var 0)) ::
    (Less (Int 0) (Var 1)) ::
    (LessEqual (Int 1) (Var 2)) :: nil;
  branches :=
    berry_esseen_sum_radius_upper ::
    berry_esseen_sum_radius_upper_events ::
    berry_esseen_sum_radius_lower ::
    berry_esseen_sum_radius_lower_events ::
    berry_esseen_sum_radius_both ::
    berry_esseen_sum_radius_both_events ::
    berry_esseen_sum_radius_log_upper ::
    berry_esseen_sum_radius_log_upper_events ::
    berry_esseen_sum_radius_log_lower ::
    berry_esseen_sum_radius_log_lower_events ::
    berry_esseen_sum_radius_log_both ::
    berry_esseen_sum_radius_log_both_events :: nil |}.

(* 0:sigma 1:third_moment 2:n 3:epsilon 4:side 5:events *)
Definition berry_esseen_sum_tail_upper :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (Less (Int 1) (Int 0)) (Int 0) (Min (Int 1) (Add (Exp (LogNormalTail (Mul (Div (Div (Pos (Var 3)) (Var 2)) (Var 0)) (Sqrt (Var 2))))) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2))))))).
Definition berry_esseen_sum_tail_upper_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (Less (Int 1) (Int 0)) (Int 0) (Min (Int 1) (Mul (Var 5) (Add (Exp (LogNormalTail (Mul (Div (Div (Pos (Var 3)) (Var 2)) (Var 0)) (Sqrt (Var 2))))) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))))).
Definition berry_esseen_sum_tail_lower :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (Less (Int 1) (Int 0)) (Int 0) (Min (Int 1) (Add (Exp (LogNormalTail (Mul (Div (Div (Pos (Var 3)) (Var 2)) (Var 0)) (Sqrt (Var 2))))) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2))))))).
Definition berry_esseen_sum_tail_lower_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (Less (Int 1) (Int 0)) (Int 0) (Min (Int 1) (Mul (Var 5) (Add (Exp (LogNormalTail (Mul (Div (Div (Pos (Var 3)) (Var 2)) (Var 0)) (Sqrt (Var 2))))) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))))).
Definition berry_esseen_sum_tail_both :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (Less (Int 1) (Int 0)) (Int 0) (Min (Int 1) (Mul (Int 2) (Add (Exp (LogNormalTail (Mul (Div (Div (Pos (Var 3)) (Var 2)) (Var 0)) (Sqrt (Var 2))))) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))))).
Definition berry_esseen_sum_tail_both_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (Less (Int 1) (Int 0)) (Int 0) (Min (Int 1) (Mul (Var 5) (Mul (Int 2) (Add (Exp (LogNormalTail (Mul (Div (Div (Pos (Var 3)) (Var 2)) (Var 0)) (Sqrt (Var 2))))) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2))))))))).
Definition berry_esseen_sum_tail_formula := {|
  domain :=
    (Less (Int 0) (Var 0)) ::
    (Less (Int 0) (Var 1)) ::
    (LessEqual (Int 1) (Var 2)) :: nil;
  branches :=
    berry_esseen_sum_tail_upper ::
    berry_esseen_sum_tail_upper_events ::
    berry_esseen_sum_tail_lower ::
    berry_esseen_sum_tail_lower_events ::
    berry_esseen_sum_tail_both ::
    berry_esseen_sum_tail_both_events :: nil |}.

(* 0:sigma 1:third_moment 2:n 3:epsilon 4:side 5:events *)
Definition berry_esseen_tail_upper :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (Less (Int 1) (Int 0)) (Int 0) (Min (Int 1) (Add (Exp (LogNormalTail (Mul (Div (Pos (Var 3)) (Var 0)) (Sqrt (Var 2))))) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2))))))).
Definition berry_esseen_tail_upper_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (Less (Int 1) (Int 0)) (Int 0) (Min (Int 1) (Mul (Var 5) (Add (Exp (LogNormalTail (Mul (Div (Pos (Var 3)) (Var 0)) (Sqrt (Var 2))))) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))))).
Definition berry_esseen_tail_lower :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (Less (Int 1) (Int 0)) (Int 0) (Min (Int 1) (Add (Exp (LogNormalTail (Mul (Div (Pos (Var 3)) (Var 0)) (Sqrt (Var 2))))) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2))))))).
Definition berry_esseen_tail_lower_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (Less (Int 1) (Int 0)) (Int 0) (Min (Int 1) (Mul (Var 5) (Add (Exp (LogNormalTail (Mul (Div (Pos (Var 3)) (Var 0)) (Sqrt (Var 2))))) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))))).
Definition berry_esseen_tail_both :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (Less (Int 1) (Int 0)) (Int 0) (Min (Int 1) (Mul (Int 2) (Add (Exp (LogNormalTail (Mul (Div (Pos (Var 3)) (Var 0)) (Sqrt (Var 2))))) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2)))))))).
Definition berry_esseen_tail_both_events :=
  (Select (LessEqual (Var 3) (Int 0)) (Int 1) (Select (Less (Int 1) (Int 0)) (Int 0) (Min (Int 1) (Mul (Var 5) (Mul (Int 2) (Add (Exp (LogNormalTail (Mul (Div (Pos (Var 3)) (Var 0)) (Sqrt (Var 2))))) (Div (Div (Mul (Int 4748) (Var 1)) (Mul (Mul (Int 10000) (Var 0)) (Square (Var 0)))) (Sqrt (Var 2))))))))).
Definition berry_esseen_tail_formula := {|
  domain :=
    (Less (Int 0) (Var 0)) ::
    (Less (Int 0) (Var 1)) ::
    (LessEqual (Int 1) (Var 2)) :: nil;
  branches :=
    berry_esseen_tail_upper ::
    berry_esseen_tail_upper_events ::
    berry_esseen_tail_lower ::
    berry_esseen_tail_lower_events ::
    berry_esseen_tail_both ::
    berry_esseen_tail_both_events :: nil |}.
