(* Generated from the C++ formulas by lib/coq_export. Do not edit. *)
From Coq Require Import ZArith.
From Tailbound Require Import Formula.Syntax.
Local Open Scope list_scope.

(* 0:sigma *)
Definition mills_constant :=
  (LessEqual (Var 0) (Int 0)).

(* 0:sigma 1:n 2:epsilon *)
Definition mills_log_bound :=
  (Neg (Add (Div (Square (Mul (Div (Var 2) (Var 0)) (Sqrt (Var 1)))) (Int 2)) (Log (Mul (Mul (Div (Var 2) (Var 0)) (Sqrt (Var 1))) (Sqrt (Mul (Int 2) Pi)))))).

(* 0:sigma 1:n 2:log_inverse_delta *)
Definition mills_radius_part :=
  (Mul (Div (Var 0) (Sqrt (Var 1))) (Root (Add (Div (Square Unknown) (Int 2)) (Log (Mul Unknown (Sqrt (Mul (Int 2) Pi))))) (Var 2) Infinity)).

(* 0:sigma 1:epsilon 2:log_inverse_delta *)
Definition mills_size :=
  (Square (Mul (Div (Var 0) (Var 1)) (Root (Add (Div (Square Unknown) (Int 2)) (Log (Mul Unknown (Sqrt (Mul (Int 2) Pi))))) (Var 2) Infinity))).
Definition mills_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) :: nil;
  branches := nil |}.

(* 0:u *)
Definition gaussian_chebyshev_ratio :=
  (Mul (Mul (Mul (Var 0) (Div (Int 1) (Sqrt (Mul (Int 2) Pi)))) (Exp (Div (Neg (Div (Square (Var 0)) (Int 2))) (Int 2)))) (Exp (Div (Neg (Div (Square (Var 0)) (Int 2))) (Int 2)))).
Definition gaussian_chebyshev_ratio_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) :: nil;
  branches :=
    gaussian_chebyshev_ratio :: nil |}.

(* 0:sigma 1:n 2:epsilon 3:side 4:events *)
Definition mills_log_tail_upper :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (LessEqual (Var 0) (Int 0)) (Neg Infinity) (Min (Int 0) (Neg (Add (Div (Square (Mul (Div (Pos (Var 2)) (Var 0)) (Sqrt (Var 1)))) (Int 2)) (Log (Mul (Mul (Div (Pos (Var 2)) (Var 0)) (Sqrt (Var 1))) (Sqrt (Mul (Int 2) Pi))))))))).
Definition mills_log_tail_upper_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (LessEqual (Var 0) (Int 0)) (Neg Infinity) (Min (Int 0) (Add (Neg (Add (Div (Square (Mul (Div (Pos (Var 2)) (Var 0)) (Sqrt (Var 1)))) (Int 2)) (Log (Mul (Mul (Div (Pos (Var 2)) (Var 0)) (Sqrt (Var 1))) (Sqrt (Mul (Int 2) Pi)))))) (Pos (Log (Var 4))))))).
Definition mills_log_tail_lower :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (LessEqual (Var 0) (Int 0)) (Neg Infinity) (Min (Int 0) (Neg (Add (Div (Square (Mul (Div (Pos (Var 2)) (Var 0)) (Sqrt (Var 1)))) (Int 2)) (Log (Mul (Mul (Div (Pos (Var 2)) (Var 0)) (Sqrt (Var 1))) (Sqrt (Mul (Int 2) Pi))))))))).
Definition mills_log_tail_lower_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (LessEqual (Var 0) (Int 0)) (Neg Infinity) (Min (Int 0) (Add (Neg (Add (Div (Square (Mul (Div (Pos (Var 2)) (Var 0)) (Sqrt (Var 1)))) (Int 2)) (Log (Mul (Mul (Div (Pos (Var 2)) (Var 0)) (Sqrt (Var 1))) (Sqrt (Mul (Int 2) Pi)))))) (Pos (Log (Var 4))))))).
Definition mills_log_tail_both :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (LessEqual (Var 0) (Int 0)) (Neg Infinity) (Min (Int 0) (Add (Neg (Add (Div (Square (Mul (Div (Pos (Var 2)) (Var 0)) (Sqrt (Var 1)))) (Int 2)) (Log (Mul (Mul (Div (Pos (Var 2)) (Var 0)) (Sqrt (Var 1))) (Sqrt (Mul (Int 2) Pi)))))) Ln2)))).
Definition mills_log_tail_both_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 0) (Select (LessEqual (Var 0) (Int 0)) (Neg Infinity) (Min (Int 0) (Add (Add (Neg (Add (Div (Square (Mul (Div (Pos (Var 2)) (Var 0)) (Sqrt (Var 1)))) (Int 2)) (Log (Mul (Mul (Div (Pos (Var 2)) (Var 0)) (Sqrt (Var 1))) (Sqrt (Mul (Int 2) Pi)))))) Ln2) (Pos (Log (Var 4))))))).
Definition mills_log_tail_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 1) (Var 1)) :: nil;
  branches :=
    mills_log_tail_upper ::
    mills_log_tail_upper_events ::
    mills_log_tail_lower ::
    mills_log_tail_lower_events ::
    mills_log_tail_both ::
    mills_log_tail_both_events :: nil |}.

(* 0:sigma 1:n 2:delta 3:is_logarithm 4:events 5:side *)
Definition mills_radius_upper :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Mul (Div (Var 0) (Sqrt (Var 1))) (Root (Add (Div (Square Unknown) (Int 2)) (Log (Mul Unknown (Sqrt (Mul (Int 2) Pi))))) (Pos (Neg (Log (Var 2)))) Infinity))).
Definition mills_radius_upper_events :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Mul (Div (Var 0) (Sqrt (Var 1))) (Root (Add (Div (Square Unknown) (Int 2)) (Log (Mul Unknown (Sqrt (Mul (Int 2) Pi))))) (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Infinity))).
Definition mills_radius_lower :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Mul (Div (Var 0) (Sqrt (Var 1))) (Root (Add (Div (Square Unknown) (Int 2)) (Log (Mul Unknown (Sqrt (Mul (Int 2) Pi))))) (Pos (Neg (Log (Var 2)))) Infinity))).
Definition mills_radius_lower_events :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Mul (Div (Var 0) (Sqrt (Var 1))) (Root (Add (Div (Square Unknown) (Int 2)) (Log (Mul Unknown (Sqrt (Mul (Int 2) Pi))))) (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Infinity))).
Definition mills_radius_both :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Mul (Div (Var 0) (Sqrt (Var 1))) (Root (Add (Div (Square Unknown) (Int 2)) (Log (Mul Unknown (Sqrt (Mul (Int 2) Pi))))) (Add (Pos (Neg (Log (Var 2)))) Ln2) Infinity))).
Definition mills_radius_both_events :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Mul (Div (Var 0) (Sqrt (Var 1))) (Root (Add (Div (Square Unknown) (Int 2)) (Log (Mul Unknown (Sqrt (Mul (Int 2) Pi))))) (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) Infinity))).
Definition mills_radius_log_upper :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Mul (Div (Var 0) (Sqrt (Var 1))) (Root (Add (Div (Square Unknown) (Int 2)) (Log (Mul Unknown (Sqrt (Mul (Int 2) Pi))))) (Pos (Neg (Var 2))) Infinity))).
Definition mills_radius_log_upper_events :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Mul (Div (Var 0) (Sqrt (Var 1))) (Root (Add (Div (Square Unknown) (Int 2)) (Log (Mul Unknown (Sqrt (Mul (Int 2) Pi))))) (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Infinity))).
Definition mills_radius_log_lower :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Mul (Div (Var 0) (Sqrt (Var 1))) (Root (Add (Div (Square Unknown) (Int 2)) (Log (Mul Unknown (Sqrt (Mul (Int 2) Pi))))) (Pos (Neg (Var 2))) Infinity))).
Definition mills_radius_log_lower_events :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Mul (Div (Var 0) (Sqrt (Var 1))) (Root (Add (Div (Square Unknown) (Int 2)) (Log (Mul Unknown (Sqrt (Mul (Int 2) Pi))))) (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Infinity))).
Definition mills_radius_log_both :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Mul (Div (Var 0) (Sqrt (Var 1))) (Root (Add (Div (Square Unknown) (Int 2)) (Log (Mul Unknown (Sqrt (Mul (Int 2) Pi))))) (Add (Pos (Neg (Var 2))) Ln2) Infinity))).
Definition mills_radius_log_both_events :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Mul (Div (Var 0) (Sqrt (Var 1))) (Root (Add (Div (Square Unknown) (Int 2)) (Log (Mul Unknown (Sqrt (Mul (Int 2) Pi))))) (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) Infinity))).
Definition mills_radius_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 1) (Var 1)) :: nil;
  branches :=
    mills_radius_upper ::
    mills_radius_upper_events ::
    mills_radius_lower ::
    mills_radius_lower_events ::
    mills_radius_both ::
    mills_radius_both_events ::
    mills_radius_log_upper ::
    mills_radius_log_upper_events ::
    mills_radius_log_lower ::
    mills_radius_log_lower_events ::
    mills_radius_log_both ::
    mills_radius_log_both_events :: nil |}.

(* 0:sigma 1:epsilon 2:delta 3:is_logarithm 4:events 5:side *)
Definition mills_sample_size_upper :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Square (Mul (Div (Var 0) (Var 1)) (Root (Add (Div (Square Unknown) (Int 2)) (Log (Mul Unknown (Sqrt (Mul (Int 2) Pi))))) (Pos (Neg (Log (Var 2)))) Infinity))))).
Definition mills_sample_size_upper_events :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Square (Mul (Div (Var 0) (Var 1)) (Root (Add (Div (Square Unknown) (Int 2)) (Log (Mul Unknown (Sqrt (Mul (Int 2) Pi))))) (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Infinity))))).
Definition mills_sample_size_lower :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Square (Mul (Div (Var 0) (Var 1)) (Root (Add (Div (Square Unknown) (Int 2)) (Log (Mul Unknown (Sqrt (Mul (Int 2) Pi))))) (Pos (Neg (Log (Var 2)))) Infinity))))).
Definition mills_sample_size_lower_events :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Square (Mul (Div (Var 0) (Var 1)) (Root (Add (Div (Square Unknown) (Int 2)) (Log (Mul Unknown (Sqrt (Mul (Int 2) Pi))))) (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Infinity))))).
Definition mills_sample_size_both :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Square (Mul (Div (Var 0) (Var 1)) (Root (Add (Div (Square Unknown) (Int 2)) (Log (Mul Unknown (Sqrt (Mul (Int 2) Pi))))) (Add (Pos (Neg (Log (Var 2)))) Ln2) Infinity))))).
Definition mills_sample_size_both_events :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Square (Mul (Div (Var 0) (Var 1)) (Root (Add (Div (Square Unknown) (Int 2)) (Log (Mul Unknown (Sqrt (Mul (Int 2) Pi))))) (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) Infinity))))).
Definition mills_sample_size_log_upper :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Square (Mul (Div (Var 0) (Var 1)) (Root (Add (Div (Square Unknown) (Int 2)) (Log (Mul Unknown (Sqrt (Mul (Int 2) Pi))))) (Pos (Neg (Var 2))) Infinity))))).
Definition mills_sample_size_log_upper_events :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Square (Mul (Div (Var 0) (Var 1)) (Root (Add (Div (Square Unknown) (Int 2)) (Log (Mul Unknown (Sqrt (Mul (Int 2) Pi))))) (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Infinity))))).
Definition mills_sample_size_log_lower :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Square (Mul (Div (Var 0) (Var 1)) (Root (Add (Div (Square Unknown) (Int 2)) (Log (Mul Unknown (Sqrt (Mul (Int 2) Pi))))) (Pos (Neg (Var 2))) Infinity))))).
Definition mills_sample_size_log_lower_events :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Square (Mul (Div (Var 0) (Var 1)) (Root (Add (Div (Square Unknown) (Int 2)) (Log (Mul Unknown (Sqrt (Mul (Int 2) Pi))))) (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Infinity))))).
Definition mills_sample_size_log_both :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Square (Mul (Div (Var 0) (Var 1)) (Root (Add (Div (Square Unknown) (Int 2)) (Log (Mul Unknown (Sqrt (Mul (Int 2) Pi))))) (Add (Pos (Neg (Var 2))) Ln2) Infinity))))).
Definition mills_sample_size_log_both_events :=
  (Max (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Square (Mul (Div (Var 0) (Var 1)) (Root (Add (Div (Square Unknown) (Int 2)) (Log (Mul Unknown (Sqrt (Mul (Int 2) Pi))))) (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) Infinity))))).
Definition mills_sample_size_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (Less (Int 0) (Var 1)) :: nil;
  branches :=
    mills_sample_size_upper ::
    mills_sample_size_upper_events ::
    mills_sample_size_lower ::
    mills_sample_size_lower_events ::
    mills_sample_size_both ::
    mills_sample_size_both_events ::
    mills_sample_size_log_upper ::
    mills_sample_size_log_upper_events ::
    mills_sample_size_log_lower ::
    mills_sample_size_log_lower_events ::
    mills_sample_size_log_both ::
    mills_sample_size_log_both_events :: nil |}.

(* 0:sigma 1:n 2:delta 3:is_logarithm 4:events 5:side *)
Definition mills_sum_radius_upper :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Select (Less (Mul (Div (Var 0) (Sqrt (Var 1))) (Root (Add (Div (Square Unknown) (Int 2)) (Log (Mul Unknown (Sqrt (Mul (Int 2) Pi))))) (Pos (Neg (Log (Var 2)))) Infinity)) Infinity) (Mul (Var 1) (Mul (Div (Var 0) (Sqrt (Var 1))) (Root (Add (Div (Square Unknown) (Int 2)) (Log (Mul Unknown (Sqrt (Mul (Int 2) Pi))))) (Pos (Neg (Log (Var 2)))) Infinity))) Infinity)).
Definition mills_sum_radius_upper_events :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Select (Less (Mul (Div (Var 0) (Sqrt (Var 1))) (Root (Add (Div (Square Unknown) (Int 2)) (Log (Mul Unknown (Sqrt (Mul (Int 2) Pi))))) (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Infinity)) Infinity) (Mul (Var 1) (Mul (Div (Var 0) (Sqrt (Var 1))) (Root (Add (Div (Square Unknown) (Int 2)) (Log (Mul Unknown (Sqrt (Mul (Int 2) Pi))))) (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Infinity))) Infinity)).
Definition mills_sum_radius_lower :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Select (Less (Mul (Div (Var 0) (Sqrt (Var 1))) (Root (Add (Div (Square Unknown) (Int 2)) (Log (Mul Unknown (Sqrt (Mul (Int 2) Pi))))) (Pos (Neg (Log (Var 2)))) Infinity)) Infinity) (Mul (Var 1) (Mul (Div (Var 0) (Sqrt (Var 1))) (Root (Add (Div (Square Unknown) (Int 2)) (Log (Mul Unknown (Sqrt (Mul (Int 2) Pi))))) (Pos (Neg (Log (Var 2)))) Infinity))) Infinity)).
Definition mills_sum_radius_lower_events :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Select (Less (Mul (Div (Var 0) (Sqrt (Var 1))) (Root (Add (Div (Square Unknown) (Int 2)) (Log (Mul Unknown (Sqrt (Mul (Int 2) Pi))))) (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Infinity)) Infinity) (Mul (Var 1) (Mul (Div (Var 0) (Sqrt (Var 1))) (Root (Add (Div (Square Unknown) (Int 2)) (Log (Mul Unknown (Sqrt (Mul (Int 2) Pi))))) (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Infinity))) Infinity)).
Definition mills_sum_radius_both :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Select (Less (Mul (Div (Var 0) (Sqrt (Var 1))) (Root (Add (Div (Square Unknown) (Int 2)) (Log (Mul Unknown (Sqrt (Mul (Int 2) Pi))))) (Add (Pos (Neg (Log (Var 2)))) Ln2) Infinity)) Infinity) (Mul (Var 1) (Mul (Div (Var 0) (Sqrt (Var 1))) (Root (Add (Div (Square Unknown) (Int 2)) (Log (Mul Unknown (Sqrt (Mul (Int 2) Pi))))) (Add (Pos (Neg (Log (Var 2)))) Ln2) Infinity))) Infinity)).
Definition mills_sum_radius_both_events :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Select (Less (Mul (Div (Var 0) (Sqrt (Var 1))) (Root (Add (Div (Square Unknown) (Int 2)) (Log (Mul Unknown (Sqrt (Mul (Int 2) Pi))))) (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) Infinity)) Infinity) (Mul (Var 1) (Mul (Div (Var 0) (Sqrt (Var 1))) (Root (Add (Div (Square Unknown) (Int 2)) (Log (Mul Unknown (Sqrt (Mul (Int 2) Pi))))) (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) Ln2) Infinity))) Infinity)).
Definition mills_sum_radius_log_upper :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Select (Less (Mul (Div (Var 0) (Sqrt (Var 1))) (Root (Add (Div (Square Unknown) (Int 2)) (Log (Mul Unknown (Sqrt (Mul (Int 2) Pi))))) (Pos (Neg (Var 2))) Infinity)) Infinity) (Mul (Var 1) (Mul (Div (Var 0) (Sqrt (Var 1))) (Root (Add (Div (Square Unknown) (Int 2)) (Log (Mul Unknown (Sqrt (Mul (Int 2) Pi))))) (Pos (Neg (Var 2))) Infinity))) Infinity)).
Definition mills_sum_radius_log_upper_events :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Select (Less (Mul (Div (Var 0) (Sqrt (Var 1))) (Root (Add (Div (Square Unknown) (Int 2)) (Log (Mul Unknown (Sqrt (Mul (Int 2) Pi))))) (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Infinity)) Infinity) (Mul (Var 1) (Mul (Div (Var 0) (Sqrt (Var 1))) (Root (Add (Div (Square Unknown) (Int 2)) (Log (Mul Unknown (Sqrt (Mul (Int 2) Pi))))) (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Infinity))) Infinity)).
Definition mills_sum_radius_log_lower :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Select (Less (Mul (Div (Var 0) (Sqrt (Var 1))) (Root (Add (Div (Square Unknown) (Int 2)) (Log (Mul Unknown (Sqrt (Mul (Int 2) Pi))))) (Pos (Neg (Var 2))) Infinity)) Infinity) (Mul (Var 1) (Mul (Div (Var 0) (Sqrt (Var 1))) (Root (Add (Div (Square Unknown) (Int 2)) (Log (Mul Unknown (Sqrt (Mul (Int 2) Pi))))) (Pos (Neg (Var 2))) Infinity))) Infinity)).
Definition mills_sum_radius_log_lower_events :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Select (Less (Mul (Div (Var 0) (Sqrt (Var 1))) (Root (Add (Div (Square Unknown) (Int 2)) (Log (Mul Unknown (Sqrt (Mul (Int 2) Pi))))) (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Infinity)) Infinity) (Mul (Var 1) (Mul (Div (Var 0) (Sqrt (Var 1))) (Root (Add (Div (Square Unknown) (Int 2)) (Log (Mul Unknown (Sqrt (Mul (Int 2) Pi))))) (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Infinity))) Infinity)).
Definition mills_sum_radius_log_both :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Select (Less (Mul (Div (Var 0) (Sqrt (Var 1))) (Root (Add (Div (Square Unknown) (Int 2)) (Log (Mul Unknown (Sqrt (Mul (Int 2) Pi))))) (Add (Pos (Neg (Var 2))) Ln2) Infinity)) Infinity) (Mul (Var 1) (Mul (Div (Var 0) (Sqrt (Var 1))) (Root (Add (Div (Square Unknown) (Int 2)) (Log (Mul Unknown (Sqrt (Mul (Int 2) Pi))))) (Add (Pos (Neg (Var 2))) Ln2) Infinity))) Infinity)).
Definition mills_sum_radius_log_both_events :=
  (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Select (Less (Mul (Div (Var 0) (Sqrt (Var 1))) (Root (Add (Div (Square Unknown) (Int 2)) (Log (Mul Unknown (Sqrt (Mul (Int 2) Pi))))) (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) Infinity)) Infinity) (Mul (Var 1) (Mul (Div (Var 0) (Sqrt (Var 1))) (Root (Add (Div (Square Unknown) (Int 2)) (Log (Mul Unknown (Sqrt (Mul (Int 2) Pi))))) (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) Ln2) Infinity))) Infinity)).
Definition mills_sum_radius_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 1) (Var 1)) :: nil;
  branches :=
    mills_sum_radius_upper ::
    mills_sum_radius_upper_events ::
    mills_sum_radius_lower ::
    mills_sum_radius_lower_events ::
    mills_sum_radius_both ::
    mills_sum_radius_both_events ::
    mills_sum_radius_log_upper ::
    mills_sum_radius_log_upper_events ::
    mills_sum_radius_log_lower ::
    mills_sum_radius_log_lower_events ::
    mills_sum_radius_log_both ::
    mills_sum_radius_log_both_events :: nil |}.

(* 0:sigma 1:n 2:epsilon 3:side 4:events *)
Definition mills_sum_tail_upper :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Neg (Add (Div (Square (Mul (Div (Div (Pos (Var 2)) (Var 1)) (Var 0)) (Sqrt (Var 1)))) (Int 2)) (Log (Mul (Mul (Div (Div (Pos (Var 2)) (Var 1)) (Var 0)) (Sqrt (Var 1))) (Sqrt (Mul (Int 2) Pi)))))))))).
Definition mills_sum_tail_upper_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Add (Neg (Add (Div (Square (Mul (Div (Div (Pos (Var 2)) (Var 1)) (Var 0)) (Sqrt (Var 1)))) (Int 2)) (Log (Mul (Mul (Div (Div (Pos (Var 2)) (Var 1)) (Var 0)) (Sqrt (Var 1))) (Sqrt (Mul (Int 2) Pi)))))) (Pos (Log (Var 4)))))))).
Definition mills_sum_tail_lower :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Neg (Add (Div (Square (Mul (Div (Div (Pos (Var 2)) (Var 1)) (Var 0)) (Sqrt (Var 1)))) (Int 2)) (Log (Mul (Mul (Div (Div (Pos (Var 2)) (Var 1)) (Var 0)) (Sqrt (Var 1))) (Sqrt (Mul (Int 2) Pi)))))))))).
Definition mills_sum_tail_lower_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Add (Neg (Add (Div (Square (Mul (Div (Div (Pos (Var 2)) (Var 1)) (Var 0)) (Sqrt (Var 1)))) (Int 2)) (Log (Mul (Mul (Div (Div (Pos (Var 2)) (Var 1)) (Var 0)) (Sqrt (Var 1))) (Sqrt (Mul (Int 2) Pi)))))) (Pos (Log (Var 4)))))))).
Definition mills_sum_tail_both :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Add (Neg (Add (Div (Square (Mul (Div (Div (Pos (Var 2)) (Var 1)) (Var 0)) (Sqrt (Var 1)))) (Int 2)) (Log (Mul (Mul (Div (Div (Pos (Var 2)) (Var 1)) (Var 0)) (Sqrt (Var 1))) (Sqrt (Mul (Int 2) Pi)))))) Ln2))))).
Definition mills_sum_tail_both_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Add (Add (Neg (Add (Div (Square (Mul (Div (Div (Pos (Var 2)) (Var 1)) (Var 0)) (Sqrt (Var 1)))) (Int 2)) (Log (Mul (Mul (Div (Div (Pos (Var 2)) (Var 1)) (Var 0)) (Sqrt (Var 1))) (Sqrt (Mul (Int 2) Pi)))))) Ln2) (Pos (Log (Var 4)))))))).
Definition mills_sum_tail_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 1) (Var 1)) :: nil;
  branches :=
    mills_sum_tail_upper ::
    mills_sum_tail_upper_events ::
    mills_sum_tail_lower ::
    mills_sum_tail_lower_events ::
    mills_sum_tail_both ::
    mills_sum_tail_both_events :: nil |}.

(* 0:sigma 1:n 2:epsilon 3:side 4:events *)
Definition mills_tail_upper :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Neg (Add (Div (Square (Mul (Div (Pos (Var 2)) (Var 0)) (Sqrt (Var 1)))) (Int 2)) (Log (Mul (Mul (Div (Pos (Var 2)) (Var 0)) (Sqrt (Var 1))) (Sqrt (Mul (Int 2) Pi)))))))))).
Definition mills_tail_upper_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Add (Neg (Add (Div (Square (Mul (Div (Pos (Var 2)) (Var 0)) (Sqrt (Var 1)))) (Int 2)) (Log (Mul (Mul (Div (Pos (Var 2)) (Var 0)) (Sqrt (Var 1))) (Sqrt (Mul (Int 2) Pi)))))) (Pos (Log (Var 4)))))))).
Definition mills_tail_lower :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Neg (Add (Div (Square (Mul (Div (Pos (Var 2)) (Var 0)) (Sqrt (Var 1)))) (Int 2)) (Log (Mul (Mul (Div (Pos (Var 2)) (Var 0)) (Sqrt (Var 1))) (Sqrt (Mul (Int 2) Pi)))))))))).
Definition mills_tail_lower_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Add (Neg (Add (Div (Square (Mul (Div (Pos (Var 2)) (Var 0)) (Sqrt (Var 1)))) (Int 2)) (Log (Mul (Mul (Div (Pos (Var 2)) (Var 0)) (Sqrt (Var 1))) (Sqrt (Mul (Int 2) Pi)))))) (Pos (Log (Var 4)))))))).
Definition mills_tail_both :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Add (Neg (Add (Div (Square (Mul (Div (Pos (Var 2)) (Var 0)) (Sqrt (Var 1)))) (Int 2)) (Log (Mul (Mul (Div (Pos (Var 2)) (Var 0)) (Sqrt (Var 1))) (Sqrt (Mul (Int 2) Pi)))))) Ln2))))).
Definition mills_tail_both_events :=
  (Select (LessEqual (Var 2) (Int 0)) (Int 1) (Select (LessEqual (Var 0) (Int 0)) (Int 0) (Min (Int 1) (Exp (Add (Add (Neg (Add (Div (Square (Mul (Div (Pos (Var 2)) (Var 0)) (Sqrt (Var 1)))) (Int 2)) (Log (Mul (Mul (Div (Pos (Var 2)) (Var 0)) (Sqrt (Var 1))) (Sqrt (Mul (Int 2) Pi)))))) Ln2) (Pos (Log (Var 4)))))))).
Definition mills_tail_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 1) (Var 1)) :: nil;
  branches :=
    mills_tail_upper ::
    mills_tail_upper_events ::
    mills_tail_lower ::
    mills_tail_lower_events ::
    mills_tail_both ::
    mills_tail_both_events :: nil |}.
