(** The model of the machine: what each primitive of number/lanes.hpp and scalar.hpp does to one lane.

    Doubles are Flocq's IEEE 754 binary64 numbers, with signed zeros, subnormals, infinities and NaN, rounded
    to nearest even. Generated/Kernels.v and the generated operations are written over these
    definitions. This file has no theorem: it is the part of the layer that has to be read and believed. *)
From Coq Require Export ZArith Bool.
From Flocq Require Import Core BinarySingleNaN.
#[local] Open Scope Z_scope.

#[global] Instance precision_positive : Prec_gt_0 53 := eq_refl.
#[global] Instance precision_small : Prec_lt_emax 53 1024 := eq_refl.

Definition binary64 := binary_float 53 1024.

(** m 2^e, rounded. *)
Definition lit (m e : Z) : binary64 := binary_normalize 53 1024 _ _ mode_NE m e false.
Definition zero : binary64 := B754_zero false.
Definition not_a_number : binary64 := B754_nan.
Definition infinite : binary64 := B754_infinity false.
Definition minus_infinite : binary64 := B754_infinity true.

Definition add : binary64 -> binary64 -> binary64 := Bplus mode_NE.
Definition subtract : binary64 -> binary64 -> binary64 := Bminus mode_NE.
Definition multiply : binary64 -> binary64 -> binary64 := Bmult mode_NE.
Definition divide : binary64 -> binary64 -> binary64 := Bdiv mode_NE.
Definition negate : binary64 -> binary64 := Bopp.
Definition absolute : binary64 -> binary64 := Babs.
Definition square_root : binary64 -> binary64 := Bsqrt mode_NE.
Definition ceiling : binary64 -> binary64 := Bnearbyint mode_UP.
Definition flooring : binary64 -> binary64 := Bnearbyint mode_DN.
Definition fma : binary64 -> binary64 -> binary64 -> binary64 := Bfma mode_NE.

Definition less : binary64 -> binary64 -> bool := Bltb.
Definition less_equal : binary64 -> binary64 -> bool := Bleb.
Definition same : binary64 -> binary64 -> bool := Beqb.
Definition blend (mask : bool) (a b : binary64) : binary64 := if mask then a else b.
Definition greater_of (a b : binary64) : binary64 := blend (less b a) a b.
Definition lesser_of (a b : binary64) : binary64 := blend (less a b) a b.

(** What a bit trick returns outside its domain. The definition is sealed, so no proof can use its value. *)
Definition unspecified : nat -> binary64 -> binary64 -> binary64.
Proof. exact (fun _ x _ => x). Qed.

Definition successor (x : binary64) : binary64 :=
  if is_finite x && negb (Bsign x) then Bsucc x else unspecified 0 x x.
Definition predecessor (x : binary64) : binary64 :=
  if less zero x then Bpred x else match x with B754_zero false => not_a_number | _ => unspecified 1 x x end.

(** k and m with y = 2^k m and m in [c, 2c), where c is sqrt(1/2) rounded. Infinity counts as 2^1024. *)
Definition split_exponent (y : binary64) : binary64 * binary64 :=
  let outside := (unspecified 2 y y, unspecified 3 y y) in
  match y with
  | B754_finite false m e _ =>
      let shift := if Zpos m <? 0x16A09E667F3BCD then 52 else 53 in
      if Zpos m <? 2 ^ 52 then outside else (lit (e + shift) 0, lit (Zpos m) (- shift))
  | B754_infinity false => (lit 1024 0, lit 1 0)
  | _ => outside
  end.

Definition scale (x k : binary64) : binary64 :=
  let moderate := less_equal (lit 1 (-400)) (absolute x) && less_equal (absolute x) (lit 1 400) in
  if same (lit (Btrunc k) 0) k && (Z.abs (Btrunc k) <=? 1200) && (same x zero || moderate)
  then Bldexp mode_NE x (Btrunc k) else unspecified 4 x k.

Declare Scope double_scope.
Delimit Scope double_scope with D.
Bind Scope double_scope with binary64.
Infix "+" := add : double_scope.
Infix "-" := subtract : double_scope.
Infix "*" := multiply : double_scope.
Infix "/" := divide : double_scope.
Notation "- x" := (negate x) : double_scope.

(** The structs of number/kernels.hpp, fast.hpp and centred.hpp. *)
Record scaled := Scaled { mantissa : binary64; exponent : binary64 }.
Record logarithm := Logarithm { log_s : binary64; log_tail : binary64; log_value : binary64 }.
Record entropy := Entropy { entropy_h : binary64; entropy_log1p : binary64 }.
Record fast := Fast { lo : binary64; hi : binary64; nonnegative : bool; point : bool }.
Record verdict := Verdict { certain : bool; possible : bool; decided : bool }.
Record centred := Centred { ends : fast; centre : binary64; roundings : Z; reach : Z }.

(** Only a hint for the checker's speed: unfold the primitives last. *)
#[global] Strategy 1000
  [lit add subtract multiply divide negate absolute square_root fma less less_equal same].
#[global] Strategy 900 [successor predecessor split_exponent scale greater_of lesser_of].
