(* Generated from the C++ formulas by lib/coq_export. Do not edit. *)
From Coq Require Import ZArith.
From Tailbound Require Import Formula.Syntax.
Local Open Scope list_scope.

(* 0:values 1:weights *)
Definition finite_requirement :=
  (Opposite (All 1 (LessEqual (Element 1) (Int 0)))).
Definition finite_constant :=
  (LessEqual (Largest 0 (Select (Less (Int 0) (Element 1)) (Element 0) (Neg (Largest 0 (Neg (Element 0)))))) (Neg (Largest 0 (Select (Less (Int 0) (Element 1)) (Neg (Element 0)) (Neg (Largest 0 (Neg (Neg (Element 0))))))))).
Definition finite_above_top :=
  (Div (Sum 0 (Mul (Element 1) (Pos (Sub (Largest 0 (Select (Less (Int 0) (Element 1)) (Element 0) (Neg (Largest 0 (Neg (Element 0)))))) (Element 0))))) (Sum 1 (Element 1))).
Definition finite_above_top_rate :=
  (Pos (Log1p (Div (Sum 0 (Select (Less (Element 0) (Largest 0 (Select (Less (Int 0) (Element 1)) (Element 0) (Neg (Largest 0 (Neg (Element 0))))))) (Element 1) (Int 0))) (Sum 0 (Select (LessEqual (Largest 0 (Select (Less (Int 0) (Element 1)) (Element 0) (Neg (Largest 0 (Neg (Element 0)))))) (Element 0)) (Element 1) (Int 0)))))).

(* 0:values 1:weights 2:lambda 3:epsilon *)
Definition finite_above_near_rate :=
  (Sub (Mul (Var 2) (Var 3)) (Log1p (Div (Sum 0 (Mul (Element 1) (Sub (Expm1 (Mul (Var 2) (Sub (Div (Sum 0 (Mul (Element 1) (Pos (Sub (Largest 0 (Select (Less (Int 0) (Element 1)) (Element 0) (Neg (Largest 0 (Neg (Element 0)))))) (Element 0))))) (Sum 1 (Element 1))) (Pos (Sub (Largest 0 (Select (Less (Int 0) (Element 1)) (Element 0) (Neg (Largest 0 (Neg (Element 0)))))) (Element 0)))))) (Mul (Var 2) (Sub (Div (Sum 0 (Mul (Element 1) (Pos (Sub (Largest 0 (Select (Less (Int 0) (Element 1)) (Element 0) (Neg (Largest 0 (Neg (Element 0)))))) (Element 0))))) (Sum 1 (Element 1))) (Pos (Sub (Largest 0 (Select (Less (Int 0) (Element 1)) (Element 0) (Neg (Largest 0 (Neg (Element 0)))))) (Element 0)))))))) (Sum 1 (Element 1))))).

(* 0:values 1:weights 2:lambda 3:level *)
Definition finite_above_near_deviation :=
  (Neg (Neg (Div (Pos (Add (Var 3) (Log1p (Div (Sum 0 (Mul (Element 1) (Sub (Expm1 (Mul (Var 2) (Sub (Div (Sum 0 (Mul (Element 1) (Pos (Sub (Largest 0 (Select (Less (Int 0) (Element 1)) (Element 0) (Neg (Largest 0 (Neg (Element 0)))))) (Element 0))))) (Sum 1 (Element 1))) (Pos (Sub (Largest 0 (Select (Less (Int 0) (Element 1)) (Element 0) (Neg (Largest 0 (Neg (Element 0)))))) (Element 0)))))) (Mul (Var 2) (Sub (Div (Sum 0 (Mul (Element 1) (Pos (Sub (Largest 0 (Select (Less (Int 0) (Element 1)) (Element 0) (Neg (Largest 0 (Neg (Element 0)))))) (Element 0))))) (Sum 1 (Element 1))) (Pos (Sub (Largest 0 (Select (Less (Int 0) (Element 1)) (Element 0) (Neg (Largest 0 (Neg (Element 0)))))) (Element 0)))))))) (Sum 1 (Element 1)))))) (Var 2)))).

(* 0:values 1:weights 2:lambda 3:epsilon *)
Definition finite_above_far_rate :=
  (Sub (Mul (Var 2) (Var 3)) (Add (Mul (Var 2) (Div (Sum 0 (Mul (Element 1) (Pos (Sub (Largest 0 (Select (Less (Int 0) (Element 1)) (Element 0) (Neg (Largest 0 (Neg (Element 0)))))) (Element 0))))) (Sum 1 (Element 1)))) (Log (Div (Sum 0 (Mul (Element 1) (Exp (Neg (Mul (Var 2) (Pos (Sub (Largest 0 (Select (Less (Int 0) (Element 1)) (Element 0) (Neg (Largest 0 (Neg (Element 0)))))) (Element 0)))))))) (Sum 1 (Element 1)))))).

(* 0:values 1:weights 2:lambda 3:level *)
Definition finite_above_far_deviation :=
  (Neg (Neg (Div (Pos (Add (Var 3) (Add (Mul (Var 2) (Div (Sum 0 (Mul (Element 1) (Pos (Sub (Largest 0 (Select (Less (Int 0) (Element 1)) (Element 0) (Neg (Largest 0 (Neg (Element 0)))))) (Element 0))))) (Sum 1 (Element 1)))) (Log (Div (Sum 0 (Mul (Element 1) (Exp (Neg (Mul (Var 2) (Pos (Sub (Largest 0 (Select (Less (Int 0) (Element 1)) (Element 0) (Neg (Largest 0 (Neg (Element 0)))))) (Element 0)))))))) (Sum 1 (Element 1))))))) (Var 2)))).

(* 0:values 1:weights *)
Definition finite_below_top :=
  (Div (Sum 0 (Mul (Element 1) (Pos (Sub (Largest 0 (Select (Less (Int 0) (Element 1)) (Neg (Element 0)) (Neg (Largest 0 (Neg (Neg (Element 0))))))) (Neg (Element 0)))))) (Sum 1 (Element 1))).
Definition finite_below_top_rate :=
  (Pos (Log1p (Div (Sum 0 (Select (Less (Neg (Element 0)) (Largest 0 (Select (Less (Int 0) (Element 1)) (Neg (Element 0)) (Neg (Largest 0 (Neg (Neg (Element 0)))))))) (Element 1) (Int 0))) (Sum 0 (Select (LessEqual (Largest 0 (Select (Less (Int 0) (Element 1)) (Neg (Element 0)) (Neg (Largest 0 (Neg (Neg (Element 0))))))) (Neg (Element 0))) (Element 1) (Int 0)))))).

(* 0:values 1:weights 2:lambda 3:epsilon *)
Definition finite_below_near_rate :=
  (Sub (Mul (Var 2) (Var 3)) (Log1p (Div (Sum 0 (Mul (Element 1) (Sub (Expm1 (Mul (Var 2) (Sub (Div (Sum 0 (Mul (Element 1) (Pos (Sub (Largest 0 (Select (Less (Int 0) (Element 1)) (Neg (Element 0)) (Neg (Largest 0 (Neg (Neg (Element 0))))))) (Neg (Element 0)))))) (Sum 1 (Element 1))) (Pos (Sub (Largest 0 (Select (Less (Int 0) (Element 1)) (Neg (Element 0)) (Neg (Largest 0 (Neg (Neg (Element 0))))))) (Neg (Element 0))))))) (Mul (Var 2) (Sub (Div (Sum 0 (Mul (Element 1) (Pos (Sub (Largest 0 (Select (Less (Int 0) (Element 1)) (Neg (Element 0)) (Neg (Largest 0 (Neg (Neg (Element 0))))))) (Neg (Element 0)))))) (Sum 1 (Element 1))) (Pos (Sub (Largest 0 (Select (Less (Int 0) (Element 1)) (Neg (Element 0)) (Neg (Largest 0 (Neg (Neg (Element 0))))))) (Neg (Element 0))))))))) (Sum 1 (Element 1))))).

(* 0:values 1:weights 2:lambda 3:level *)
Definition finite_below_near_deviation :=
  (Neg (Neg (Div (Pos (Add (Var 3) (Log1p (Div (Sum 0 (Mul (Element 1) (Sub (Expm1 (Mul (Var 2) (Sub (Div (Sum 0 (Mul (Element 1) (Pos (Sub (Largest 0 (Select (Less (Int 0) (Element 1)) (Neg (Element 0)) (Neg (Largest 0 (Neg (Neg (Element 0))))))) (Neg (Element 0)))))) (Sum 1 (Element 1))) (Pos (Sub (Largest 0 (Select (Less (Int 0) (Element 1)) (Neg (Element 0)) (Neg (Largest 0 (Neg (Neg (Element 0))))))) (Neg (Element 0))))))) (Mul (Var 2) (Sub (Div (Sum 0 (Mul (Element 1) (Pos (Sub (Largest 0 (Select (Less (Int 0) (Element 1)) (Neg (Element 0)) (Neg (Largest 0 (Neg (Neg (Element 0))))))) (Neg (Element 0)))))) (Sum 1 (Element 1))) (Pos (Sub (Largest 0 (Select (Less (Int 0) (Element 1)) (Neg (Element 0)) (Neg (Largest 0 (Neg (Neg (Element 0))))))) (Neg (Element 0))))))))) (Sum 1 (Element 1)))))) (Var 2)))).

(* 0:values 1:weights 2:lambda 3:epsilon *)
Definition finite_below_far_rate :=
  (Sub (Mul (Var 2) (Var 3)) (Add (Mul (Var 2) (Div (Sum 0 (Mul (Element 1) (Pos (Sub (Largest 0 (Select (Less (Int 0) (Element 1)) (Neg (Element 0)) (Neg (Largest 0 (Neg (Neg (Element 0))))))) (Neg (Element 0)))))) (Sum 1 (Element 1)))) (Log (Div (Sum 0 (Mul (Element 1) (Exp (Neg (Mul (Var 2) (Pos (Sub (Largest 0 (Select (Less (Int 0) (Element 1)) (Neg (Element 0)) (Neg (Largest 0 (Neg (Neg (Element 0))))))) (Neg (Element 0))))))))) (Sum 1 (Element 1)))))).

(* 0:values 1:weights 2:lambda 3:level *)
Definition finite_below_far_deviation :=
  (Neg (Neg (Div (Pos (Add (Var 3) (Add (Mul (Var 2) (Div (Sum 0 (Mul (Element 1) (Pos (Sub (Largest 0 (Select (Less (Int 0) (Element 1)) (Neg (Element 0)) (Neg (Largest 0 (Neg (Neg (Element 0))))))) (Neg (Element 0)))))) (Sum 1 (Element 1)))) (Log (Div (Sum 0 (Mul (Element 1) (Exp (Neg (Mul (Var 2) (Pos (Sub (Largest 0 (Select (Less (Int 0) (Element 1)) (Neg (Element 0)) (Neg (Largest 0 (Neg (Neg (Element 0))))))) (Neg (Element 0))))))))) (Sum 1 (Element 1))))))) (Var 2)))).
Definition finite_formula := {|
  domain :=
    (All 1 (LessEqual (Int 0) (Element 1))) ::
    finite_requirement :: nil;
  branches := nil |}.
