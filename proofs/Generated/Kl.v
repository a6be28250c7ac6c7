(* Generated from the C++ formulas by lib/coq_export. Do not edit. *)
From Coq Require Import ZArith.
From Tailbound Require Import Formula.Syntax.
Local Open Scope list_scope.

(* 0:p 1:q *)
Definition kl_bernoulli_low :=
  (Select (Both (LessEqual (Var 0) (Var 1)) (LessEqual (Var 1) (Var 0))) (Int 0) (Select (LessEqual (Select (LessEqual (Var 1) (Var 0)) (Var 1) (Pos (Sub (Int 1) (Var 1)))) (Int 0)) Infinity (Select (Less (Mul (Int 1073741824) (Var 1)) (Var 0)) (Pos (Add (Sub (Mul (Var 0) (Pos (Sub (Log (Var 0)) (Log (Var 1))))) (Pos (Sub (Var 0) (Var 1)))) (Mul (Pos (Sub (Int 1) (Var 1))) (HBelow (Div (Pos (Sub (Var 0) (Var 1))) (Pos (Sub (Int 1) (Var 1)))))))) (Add (Mul (Select (LessEqual (Var 1) (Var 0)) (Var 1) (Pos (Sub (Int 1) (Var 1)))) (HAbove (Div (Abs (Sub (Var 0) (Var 1))) (Select (LessEqual (Var 1) (Var 0)) (Var 1) (Pos (Sub (Int 1) (Var 1))))))) (Mul (Select (LessEqual (Var 1) (Var 0)) (Pos (Sub (Int 1) (Var 1))) (Var 1)) (HBelow (Div (Abs (Sub (Var 0) (Var 1))) (Select (LessEqual (Var 1) (Var 0)) (Pos (Sub (Int 1) (Var 1))) (Var 1))))))))).
Definition kl_bernoulli_high :=
  (Select (Both (LessEqual (Var 0) (Var 1)) (LessEqual (Var 1) (Var 0))) (Int 0) (Select (LessEqual (Select (LessEqual (Var 1) (Var 0)) (Var 1) (Pos (Sub (Int 1) (Var 1)))) (Int 0)) Infinity (Select (Less (Mul (Int 1073741824) (Var 1)) (Var 0)) (Pos (Add (Sub (Mul (Var 0) (Pos (Sub (Log (Var 0)) (Log (Var 1))))) (Pos (Sub (Var 0) (Var 1)))) (Mul (Pos (Sub (Int 1) (Var 1))) (HBelow (Div (Pos (Sub (Var 0) (Var 1))) (Pos (Sub (Int 1) (Var 1)))))))) (Add (Mul (Select (LessEqual (Var 1) (Var 0)) (Var 1) (Pos (Sub (Int 1) (Var 1)))) (HAbove (Div (Abs (Sub (Var 0) (Var 1))) (Select (LessEqual (Var 1) (Var 0)) (Var 1) (Pos (Sub (Int 1) (Var 1))))))) (Mul (Select (LessEqual (Var 1) (Var 0)) (Pos (Sub (Int 1) (Var 1))) (Var 1)) (HBelow (Div (Abs (Sub (Var 0) (Var 1))) (Select (LessEqual (Var 1) (Var 0)) (Pos (Sub (Int 1) (Var 1))) (Var 1))))))))).
Definition kl_bernoulli_low_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Var 0) (Int 1)) ::
    (LessEqual (Int 0) (Var 1)) ::
    (LessEqual (Var 1) (Int 1)) :: nil;
  branches :=
    kl_bernoulli_low :: nil |}.
Definition kl_bernoulli_high_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Var 0) (Int 1)) ::
    (LessEqual (Int 0) (Var 1)) ::
    (LessEqual (Var 1) (Int 1)) :: nil;
  branches :=
    kl_bernoulli_high :: nil |}.

(* 0:mean 1:budget *)
Definition kl_lower_limit :=
  (Select (Either (LessEqual (Var 1) (Int 0)) (LessEqual (Var 0) (Int 0))) (Var 0) (Select (LessEqual (Mul (Int 64) (Var 0)) (Var 1)) (Mul (Var 0) (Exp (Neg (Div (Pos (Add (Var 1) (Sub (Pos (Sub (Var 0) (Min (Root (Neg (Add (Mul Unknown (HAbove (Div (Pos (Sub (Var 0) Unknown)) Unknown))) (Mul (Pos (Sub (Int 1) Unknown)) (HBelow (Div (Pos (Sub (Var 0) Unknown)) (Pos (Sub (Int 1) Unknown))))))) (Neg (Var 1)) (Var 0)) (Div (Var 0) (Square (Int 1073741824)))))) (Mul (Pos (Sub (Int 1) (Min (Root (Neg (Add (Mul Unknown (HAbove (Div (Pos (Sub (Var 0) Unknown)) Unknown))) (Mul (Pos (Sub (Int 1) Unknown)) (HBelow (Div (Pos (Sub (Var 0) Unknown)) (Pos (Sub (Int 1) Unknown))))))) (Neg (Var 1)) (Var 0)) (Div (Var 0) (Square (Int 1073741824)))))) (HBelow (Div (Pos (Sub (Var 0) (Min (Root (Neg (Add (Mul Unknown (HAbove (Div (Pos (Sub (Var 0) Unknown)) Unknown))) (Mul (Pos (Sub (Int 1) Unknown)) (HBelow (Div (Pos (Sub (Var 0) Unknown)) (Pos (Sub (Int 1) Unknown))))))) (Neg (Var 1)) (Var 0)) (Div (Var 0) (Square (Int 1073741824)))))) (Pos (Sub (Int 1) (Min (Root (Neg (Add (Mul Unknown (HAbove (Div (Pos (Sub (Var 0) Unknown)) Unknown))) (Mul (Pos (Sub (Int 1) Unknown)) (HBelow (Div (Pos (Sub (Var 0) Unknown)) (Pos (Sub (Int 1) Unknown))))))) (Neg (Var 1)) (Var 0)) (Div (Var 0) (Square (Int 1073741824)))))))))))) (Var 0))))) (Root (Neg (Add (Mul Unknown (HAbove (Div (Pos (Sub (Var 0) Unknown)) Unknown))) (Mul (Pos (Sub (Int 1) Unknown)) (HBelow (Div (Pos (Sub (Var 0) Unknown)) (Pos (Sub (Int 1) Unknown))))))) (Neg (Var 1)) (Var 0)))).
Definition kl_lower_limit_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Var 0) (Int 1)) ::
    (LessEqual (Int 0) (Var 1)) :: nil;
  branches :=
    kl_lower_limit :: nil |}.

(* 0:mean 1:budget *)
Definition kl_upper_limit :=
  (Select (LessEqual (Var 1) (Int 0)) (Var 0) (Min (Int 1) (Add (Var 0) (Root (Add (Mul (Pos (Sub (Pos (Sub (Int 1) (Var 0))) Unknown)) (HAbove (Div Unknown (Pos (Sub (Pos (Sub (Int 1) (Var 0))) Unknown))))) (Mul (Add (Var 0) Unknown) (HBelow (Div Unknown (Add (Var 0) Unknown))))) (Var 1) (Pos (Sub (Int 1) (Var 0))))))).
Definition kl_upper_limit_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Var 0) (Int 1)) ::
    (LessEqual (Int 0) (Var 1)) :: nil;
  branches :=
    kl_upper_limit :: nil |}.
