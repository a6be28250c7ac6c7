(* Generated from the C++ formulas by lib/coq_export. Do not edit. *)
From Coq Require Import ZArith.
From Tailbound Require Import Formula.Syntax.
Local Open Scope list_scope.

(* 0:variance 1:rho 2:delta 3:is_logarithm 4:events 5:side *)
Definition normal_mixture_radius_upper :=
  (Select (Less (Mul (Square (Int 1073741824)) (Pos (Var 2))) (Int 1)) (Sqrt (Mul (Mul (Int 2) (Add (Var 0) (Var 1))) (Pos (Add (Add (Pos (Neg (Log (Var 2)))) (Div (Log1p (Div (Var 0) (Var 1))) (Int 2))) (Log (Add (Div (Int 1) (Int 2)) (Exp (Neg (Add (Pos (Neg (Log (Var 2)))) (Div (Log1p (Div (Var 0) (Var 1))) (Int 2))))))))))) (Sqrt (Mul (Mul (Int 2) (Add (Var 0) (Var 1))) (Log1p (Div (Div (Sqrt (Add (Int 1) (Div (Var 0) (Var 1)))) (Int 2)) (Pos (Var 2))))))).
Definition normal_mixture_radius_upper_events :=
  (Select (Less (Mul (Square (Int 1073741824)) (Div (Pos (Var 2)) (Var 4))) (Int 1)) (Sqrt (Mul (Mul (Int 2) (Add (Var 0) (Var 1))) (Pos (Add (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) (Div (Log1p (Div (Var 0) (Var 1))) (Int 2))) (Log (Add (Div (Int 1) (Int 2)) (Exp (Neg (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) (Div (Log1p (Div (Var 0) (Var 1))) (Int 2))))))))))) (Sqrt (Mul (Mul (Int 2) (Add (Var 0) (Var 1))) (Log1p (Div (Div (Sqrt (Add (Int 1) (Div (Var 0) (Var 1)))) (Int 2)) (Div (Pos (Var 2)) (Var 4))))))).
Definition normal_mixture_radius_lower :=
  (Select (Less (Mul (Square (Int 1073741824)) (Pos (Var 2))) (Int 1)) (Sqrt (Mul (Mul (Int 2) (Add (Var 0) (Var 1))) (Pos (Add (Add (Pos (Neg (Log (Var 2)))) (Div (Log1p (Div (Var 0) (Var 1))) (Int 2))) (Log (Add (Div (Int 1) (Int 2)) (Exp (Neg (Add (Pos (Neg (Log (Var 2)))) (Div (Log1p (Div (Var 0) (Var 1))) (Int 2))))))))))) (Sqrt (Mul (Mul (Int 2) (Add (Var 0) (Var 1))) (Log1p (Div (Div (Sqrt (Add (Int 1) (Div (Var 0) (Var 1)))) (Int 2)) (Pos (Var 2))))))).
Definition normal_mixture_radius_lower_events :=
  (Select (Less (Mul (Square (Int 1073741824)) (Div (Pos (Var 2)) (Var 4))) (Int 1)) (Sqrt (Mul (Mul (Int 2) (Add (Var 0) (Var 1))) (Pos (Add (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) (Div (Log1p (Div (Var 0) (Var 1))) (Int 2))) (Log (Add (Div (Int 1) (Int 2)) (Exp (Neg (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) (Div (Log1p (Div (Var 0) (Var 1))) (Int 2))))))))))) (Sqrt (Mul (Mul (Int 2) (Add (Var 0) (Var 1))) (Log1p (Div (Div (Sqrt (Add (Int 1) (Div (Var 0) (Var 1)))) (Int 2)) (Div (Pos (Var 2)) (Var 4))))))).
Definition normal_mixture_radius_both :=
  (Sqrt (Mul (Mul (Int 2) (Add (Var 0) (Var 1))) (Add (Pos (Neg (Log (Var 2)))) (Div (Log1p (Div (Var 0) (Var 1))) (Int 2))))).
Definition normal_mixture_radius_both_events :=
  (Sqrt (Mul (Mul (Int 2) (Add (Var 0) (Var 1))) (Add (Add (Pos (Neg (Log (Var 2)))) (Pos (Log (Var 4)))) (Div (Log1p (Div (Var 0) (Var 1))) (Int 2))))).
Definition normal_mixture_radius_log_upper :=
  (Select (Less (Mul (Square (Int 1073741824)) (Exp (Var 2))) (Int 1)) (Sqrt (Mul (Mul (Int 2) (Add (Var 0) (Var 1))) (Pos (Add (Add (Pos (Neg (Var 2))) (Div (Log1p (Div (Var 0) (Var 1))) (Int 2))) (Log (Add (Div (Int 1) (Int 2)) (Exp (Neg (Add (Pos (Neg (Var 2))) (Div (Log1p (Div (Var 0) (Var 1))) (Int 2))))))))))) (Sqrt (Mul (Mul (Int 2) (Add (Var 0) (Var 1))) (Log1p (Div (Div (Sqrt (Add (Int 1) (Div (Var 0) (Var 1)))) (Int 2)) (Exp (Var 2))))))).
Definition normal_mixture_radius_log_upper_events :=
  (Select (Less (Mul (Square (Int 1073741824)) (Div (Exp (Var 2)) (Var 4))) (Int 1)) (Sqrt (Mul (Mul (Int 2) (Add (Var 0) (Var 1))) (Pos (Add (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) (Div (Log1p (Div (Var 0) (Var 1))) (Int 2))) (Log (Add (Div (Int 1) (Int 2)) (Exp (Neg (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) (Div (Log1p (Div (Var 0) (Var 1))) (Int 2))))))))))) (Sqrt (Mul (Mul (Int 2) (Add (Var 0) (Var 1))) (Log1p (Div (Div (Sqrt (Add (Int 1) (Div (Var 0) (Var 1)))) (Int 2)) (Div (Exp (Var 2)) (Var 4))))))).
Definition normal_mixture_radius_log_lower :=
  (Select (Less (Mul (Square (Int 1073741824)) (Exp (Var 2))) (Int 1)) (Sqrt (Mul (Mul (Int 2) (Add (Var 0) (Var 1))) (Pos (Add (Add (Pos (Neg (Var 2))) (Div (Log1p (Div (Var 0) (Var 1))) (Int 2))) (Log (Add (Div (Int 1) (Int 2)) (Exp (Neg (Add (Pos (Neg (Var 2))) (Div (Log1p (Div (Var 0) (Var 1))) (Int 2))))))))))) (Sqrt (Mul (Mul (Int 2) (Add (Var 0) (Var 1))) (Log1p (Div (Div (Sqrt (Add (Int 1) (Div (Var 0) (Var 1)))) (Int 2)) (Exp (Var 2))))))).
Definition normal_mixture_radius_log_lower_events :=
  (Select (Less (Mul (Square (Int 1073741824)) (Div (Exp (Var 2)) (Var 4))) (Int 1)) (Sqrt (Mul (Mul (Int 2) (Add (Var 0) (Var 1))) (Pos (Add (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) (Div (Log1p (Div (Var 0) (Var 1))) (Int 2))) (Log (Add (Div (Int 1) (Int 2)) (Exp (Neg (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) (Div (Log1p (Div (Var 0) (Var 1))) (Int 2))))))))))) (Sqrt (Mul (Mul (Int 2) (Add (Var 0) (Var 1))) (Log1p (Div (Div (Sqrt (Add (Int 1) (Div (Var 0) (Var 1)))) (Int 2)) (Div (Exp (Var 2)) (Var 4))))))).
Definition normal_mixture_radius_log_both :=
  (Sqrt (Mul (Mul (Int 2) (Add (Var 0) (Var 1))) (Add (Pos (Neg (Var 2))) (Div (Log1p (Div (Var 0) (Var 1))) (Int 2))))).
Definition normal_mixture_radius_log_both_events :=
  (Sqrt (Mul (Mul (Int 2) (Add (Var 0) (Var 1))) (Add (Add (Pos (Neg (Var 2))) (Pos (Log (Var 4)))) (Div (Log1p (Div (Var 0) (Var 1))) (Int 2))))).
Definition normal_mixture_radius_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (Less (Int 0) (Var 1)) :: nil;
  branches :=
    normal_mixture_radius_upper ::
    normal_mixture_radius_upper_events ::
    normal_mixture_radius_lower ::
    normal_mixture_radius_lower_events ::
    normal_mixture_radius_both ::
    normal_mixture_radius_both_events ::
    normal_mixture_radius_log_upper ::
    normal_mixture_radius_log_upper_events ::
    normal_mixture_radius_log_lower ::
    normal_mixture_radius_log_lower_events ::
    normal_mixture_radius_log_both ::
    normal_mixture_radius_log_both_events :: nil |}.
