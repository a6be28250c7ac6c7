(* Generated from the C++ formulas by lib/coq_export. Do not edit. *)
From Coq Require Import ZArith.
From Tailbound Require Import Formula.Syntax.
Local Open Scope list_scope.

(* 0:mean 1:budget *)
Definition kl_exponential_lower_limit :=
  (Select (LessEqual (Var 1) (Int 0)) (Var 0) (Div (Var 0) (Add (Int 1) (Root (Mul (Add (Int 1) (Pos Unknown)) (HBelow (Div (Pos Unknown) (Add (Int 1) (Pos Unknown))))) (Var 1) Infinity)))).
Definition kl_exponential_lower_limit_formula := {|
  domain :=
    (Less (Int 0) (Var 0)) ::
    (LessEqual (Int 0) (Var 1)) :: nil;
  branches :=
    kl_exponential_lower_limit :: nil |}.

(* 0:mean 1:budget *)
Definition kl_exponential_upper_limit :=
  (Select (LessEqual (Var 1) (Int 0)) (Var 0) (Mul (Var 0) (Exp (Add (Var 1) (Root (Mul (Div (Pos (Sub (Int 1) Unknown)) (Int 1)) (HAbove (Div Unknown (Pos (Sub (Int 1) Unknown))))) (Var 1) (Int 1)))))).
Definition kl_exponential_upper_limit_formula := {|
  domain :=
    (Less (Int 0) (Var 0)) ::
    (LessEqual (Int 0) (Var 1)) :: nil;
  branches :=
    kl_exponential_upper_limit :: nil |}.

(* 0:mean 1:budget *)
Definition kl_poisson_lower_limit :=
  (Select (Either (LessEqual (Var 0) (Int 0)) (LessEqual (Var 1) (Int 0))) (Var 0) (Mul (Var 0) (Exp (Neg (Add (Div (Var 1) (Var 0)) (Root (Mul (Div (Pos (Sub (Int 1) Unknown)) (Int 1)) (HAbove (Div Unknown (Pos (Sub (Int 1) Unknown))))) (Div (Var 1) (Var 0)) (Int 1))))))).
Definition kl_poisson_lower_limit_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 0) (Var 1)) :: nil;
  branches :=
    kl_poisson_lower_limit :: nil |}.

(* 0:mean 1:budget *)
Definition kl_poisson_upper_limit :=
  (Select (LessEqual (Var 0) (Int 0)) (Var 1) (Select (LessEqual (Var 1) (Int 0)) (Var 0) (Mul (Var 0) (Add (Int 1) (Root (Mul (Add (Int 1) (Pos Unknown)) (HBelow (Div (Pos Unknown) (Add (Int 1) (Pos Unknown))))) (Div (Var 1) (Var 0)) Infinity))))).
Definition kl_poisson_upper_limit_formula := {|
  domain :=
    (LessEqual (Int 0) (Var 0)) ::
    (LessEqual (Int 0) (Var 1)) :: nil;
  branches :=
    kl_poisson_upper_limit :: nil |}.
