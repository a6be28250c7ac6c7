(** The two polynomials of number/kernels.hpp, as doubles evaluate them.

    - [exp_polynomial_error], [atanh_polynomial_error]. Gappa bounds the roundings, and Interval the distance
      from the function. Neither proof repeats a coefficient: both read them from the generated code. *)
From Gappa Require Import Gappa_tactic.
From Interval Require Import Tactic.
From Tailbound.Numerics Require Export Arithmetic Functions.
From Tailbound.Generated Require Export Kernels.

#[global] Strategy 800 [exp_polynomial atanh_polynomial].
#[global] Strategy 700 [reduced_log].
#[global] Strategy 600 [kernel_exp kernel_log kernel_entropy].

(** The term t without its roundings, at X in place of x. *)
Ltac unrounded t x X :=
  lazymatch t with
  | x => X
  | rnd ?a => unrounded a x X
  | ?a + ?b => let a := unrounded a x X in let b := unrounded b x X in constr:(a + b)
  | ?a * ?b => let a := unrounded a x X in let b := unrounded b x X in constr:(a * b)
  | _ => t
  end.

Lemma exp_polynomial_error r x X :
  is r x -> Rabs X <= 0.3467 -> Rabs (x - X) <= u ->
  exists p, is (exp_polynomial r) p /\ Rabs (p - exp X) <= 10 * u * exp X.
Proof.
  intros R B E. assert (S : sized r x 0) by (split; [exact R | linear]).
  eexists. split; [unfold exp_polynomial; mirror|]. clear R S.
  lazymatch goal with |- Rabs (?p - _) <= _ => let P := unrounded p x X in
    assert (Roundings : Rabs (p - P) <= 4 * two (-53));
    [|assert (Distance : Rabs ((P - exp X) / exp X) <= 4 * u); [|revert Roundings Distance; generalize p, P]]
  end.
  - assert (Rabs X <= 89 * two (-8)) by linear. assert (Rabs (x - X) <= 1 * two (-53)) by linear. clear B E.
    gappa.
  - clear E Roundings. apply Rabs_le_inv in B. interval with (i_bisect X, i_taylor X, i_degree 12, i_prec 75).
  - intros p P ? D. assert (0.7 <= exp X) by interval.
    apply (abs_product _ (exp X) _ (exp X)) in D; [|linear].
    replace ((P - exp X) / exp X * exp X) with (P - exp X) in D by (field; lra). linear.
Qed.

Lemma atanh_polynomial_error z x X :
  is z x -> 0 <= X <= 0.0295 -> Rabs (x - X) <= u ->
  exists p, is (atanh_polynomial z) p /\ Rabs (p - atanh_series X) <= 6 * u.
Proof.
  intros R B E. assert (S : sized z x 0) by (split; [exact R | linear]).
  eexists. split; [unfold atanh_polynomial; mirror|]. clear R S.
  lazymatch goal with |- Rabs (?p - _) <= _ => let P := unrounded p x X in
    assert (Roundings : Rabs (p - P) <= 2 * two (-53));
    [|assert (Distance : Rabs (P - atanh_series X) <= 4 * u); [|revert Roundings Distance; generalize p, P]]
  end.
  - assert (Rabs X <= 1 * two (-5)) by linear. assert (Rabs (x - X) <= 1 * two (-53)) by linear. clear B E.
    gappa.
  - clear E Roundings. unfold atanh_series. interval with (i_bisect X, i_taylor X, i_degree 11, i_prec 75).
  - intros. linear.
Qed.
