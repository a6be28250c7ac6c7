(** The curves that lib/src/special and lib/src/solve invert: h, and the divergence written with it.

    - [bennett_h_increasing], [bennett_h_decreasing]: h is strictly monotone on each side of 0.
    - [kl_of_gap gap p q] is kl(p + gap, p): [kl_of_gap_eq]. It rises in the gap: [kl_of_gap_increasing].
    - [drop_clamps] removes the clamps from h's arguments where they have no effect. *)
From Tailbound Require Export Probability.Bernoulli Formula.Evaluation.

Lemma bennett_h_0 : bennett_h 0 = 0.
Proof. unfold bennett_h. rewrite Rplus_0_r, ln_1. ring. Qed.

Lemma bennett_h_tangent x y : -1 < x -> -1 <= y -> x <> y -> bennett_h x + (y - x) * ln (1 + x) < bennett_h y.
Proof.
  intros Hx [Hy| <-] N; unfold bennett_h; [|lra]. set (t := ln (1 + x) - ln (1 + y)).
  assert (T : t <> 0) by (intros ?%Rminus_diag_uniq%ln_inv; lra). apply exp_ineq1 in T.
  assert (exp t * (1 + y) = 1 + x); [|unfold t in *; nra].
  unfold t, Rminus. rewrite exp_plus, exp_Ropp, !exp_ln by lra. field. lra.
Qed.

Lemma bennett_h_increasing x y : 0 <= x < y -> bennett_h x < bennett_h y.
Proof. intros. pose proof (bennett_h_tangent x y). pose proof (ln_nonneg (1 + x)). nra. Qed.

Lemma bennett_h_decreasing x y : 0 <= x < y -> y <= 1 -> bennett_h (- x) < bennett_h (- y).
Proof.
  intros. pose proof (bennett_h_tangent (- x) (- y)). pose proof (exp_ineq1_le (ln (1 + - x))) as L.
  rewrite exp_ln in L by lra. nra.
Qed.

Lemma bennett_h_positive x : 0 < x -> 0 < bennett_h x.
Proof. intros. rewrite <- bennett_h_0. apply bennett_h_increasing. lra. Qed.

Lemma bennett_h_unbounded level : exists x, 0 < x /\ level <= bennett_h x.
Proof.
  exists (3 + 2 * Rabs level). pose proof (Rabs_pos level). pose proof (Rle_abs level). split; [lra|].
  eapply Rle_trans; [|apply bennett_h_ge; lra]. set (x := 3 + _).
  assert (x ^ 2 / (2 + 2 * x / 3) * (2 + 2 * x / 3) = x ^ 2) by (unfold x; field; lra). unfold x in *. nra.
Qed.

Definition kl_of_gap (gap p q : R) : R := p * bennett_h (gap / p) + q * bennett_h (- (gap / q)).

Lemma kl_of_gap_eq gap p q a : 0 < p -> 0 < q -> p + q = 1 -> a = p + gap -> kl_of_gap gap p q = kl a p.
Proof.
  intros Hp Hq Sum ->. unfold kl_of_gap, kl, bennett_h. replace q with (1 - p) in * by lra.
  replace (1 + gap / p) with ((p + gap) / p) by (field; lra).
  replace (1 + - (gap / (1 - p))) with ((1 - (p + gap)) / (1 - p)) by (field; lra). field. lra.
Qed.

Lemma kl_of_gap_increasing x y p q : 0 < p -> 0 <= x < y -> y <= q -> kl_of_gap x p q < kl_of_gap y p q.
Proof.
  intros Hp [] Hq. apply Rplus_lt_compat; apply Rmult_lt_compat_l; try lra;
    [apply bennett_h_increasing | apply bennett_h_decreasing, quotient_le_1];
    try split; try apply quotient_lt; sign.
Qed.

Lemma kl_of_gap_positive gap p q : 0 < p -> 0 < gap <= q -> 0 < kl_of_gap gap p q.
Proof.
  intros. eapply Rle_lt_trans; [|apply (kl_of_gap_increasing 0); lra].
  unfold kl_of_gap, Rdiv. rewrite !Rmult_0_l, Ropp_0, bennett_h_0. lra.
Qed.

Ltac drop_clamps :=
  drop_positive_parts;
  repeat match goal with |- context [Rmin 1 ?x] => rewrite (Rmin_right 1 x) by (apply quotient_le_1; lra) end.
