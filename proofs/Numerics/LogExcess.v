(** x - ln(1 + x), for x >= 0.

    - [log_excess_form]: the product that the trees and Fast compute equals it.
    - [drifts_log_excess]: it at most doubles a relative error.
    - [kernel_log_excess_error]: the kernel gives it to within 15/16 of [h_error]. *)
From Coquelicot Require Import Rcomplements Hierarchy Derive AutoDerive.
From Interval Require Import Tactic.
From Tailbound.Numerics Require Export Entropy Drift.

Definition log_excess (x : R) : R := x - ln (1 + x).

Lemma log_excess_form x :
  0 <= x -> (1 + x) * bennett_h (- Rmin 1 (Rmax 0 (x / (1 + x)))) = log_excess x.
Proof.
  intros P. assert (0 <= x / (1 + x) <= 1) by (split; [apply Rle_div_r | apply Rle_div_l]; lra).
  rewrite Rmax_right, Rmin_right by lra. unfold bennett_h, log_excess.
  replace (1 + - _) with (/ (1 + x)) by (field; lra). rewrite ln_Rinv by lra. field. lra.
Qed.

Lemma log_excess_at_0 : log_excess 0 = 0.
Proof. unfold log_excess. rewrite Rplus_0_r, ln_1. ring. Qed.

Lemma log_excess_above x : 0 <= x -> x ^ 2 <= 2 * (1 + x) * log_excess x.
Proof.
  intros P. enough (0 ^ 2 / 2 - bennett_h 0 <= x ^ 2 / 2 - bennett_h x) as E.
  { rewrite h_at_0 in E. unfold bennett_h, log_excess in *. lra. }
  apply (increasing_by_derivative (fun t => t ^ 2 / 2 - bennett_h t) log_excess); [exact P| |]; intros t T;
    unfold bennett_h, log_excess; [auto_derive; [|field] | pose proof (ln_below_line (1 + t))]; lra.
Qed.

Lemma log_excess_positive x : 0 < x -> 0 < log_excess x.
Proof. intros P. pose proof (log_excess_above x). nra. Qed.

Lemma log_excess_rises a b : 0 <= a <= b -> log_excess a <= log_excess b.
Proof.
  intros B. pose proof (ln_below_line ((1 + b) / (1 + a)) ltac:(apply Rdiv_lt_0_compat; lra)) as L.
  rewrite ln_div in L by lra. assert ((1 + b) / (1 + a) <= 1 + b - a) by (apply Rle_div_l; nra).
  unfold log_excess. lra.
Qed.

Lemma drifts_log_excess n c v : 0 <= c -> drifts n c v -> drifts (2 * n) (log_excess c) (log_excess v).
Proof.
  intros C. apply (drifts_through log_excess 2 (Rmax c v)); auto using log_excess_at_0, Rmax_l, Rmax_r with zarith.
  - intros a b B _. split.
    + apply -> Rminus_le_0. apply ln_le; [apply log_excess_positive | apply log_excess_rises]; lra.
    + apply (ln_growth log_excess (fun x => x / (1 + x)) 2 a b B). intros x X.
      split; [unfold log_excess; auto_derive; [|field]; lra|]. split; [apply log_excess_positive; lra|].
      replace (x * _) with (x ^ 2 / (1 + x)) by (field; lra). pose proof (log_excess_above x).
      apply Rle_div_l; lra.
  - intros. apply log_excess_positive. lra.
Qed.

Lemma log_excess_near_zero x s t q (S := x / (2 + x)) :
  0 <= x <= 0.4143 -> ln (1 + x) = 2 * S + S ^ 3 * q -> 0.65 <= q <= 0.69 ->
  Rabs (s - S) <= 2.01 * u * Rabs S + eta -> Rabs (t - S ^ 3 * q) <= S ^ 2 * (3 * u) ->
  Rabs (rnd (x * s + - t) - log_excess x) <= 12 * u * log_excess x + 4 * eta.
Proof.
  intros X Ln Q Es Et. pose proof (quotient_range x ltac:(lra)) as B. fold S in B.
  assert (H : log_excess x = x * S - S ^ 3 * q) by (unfold log_excess; rewrite Ln; unfold S; field; lra).
  assert (E : x = (2 + x) * S) by (unfold S; field; lra). clearbody S. clear Ln.
  pose proof (pow2_ge_0 S) as P.
  assert (First : 2 * S ^ 2 <= x * S <= 2.42 * S ^ 2)
    by (replace (x * S) with ((2 + x) * S ^ 2) by nra; nra).
  assert (Second : Rabs (S ^ 3 * q) <= S ^ 2 * 0.12).
  { replace (S ^ 3 * q) with (S ^ 2 * (S * q)) by ring. apply abs_product; [linear | interval]. }
  assert (E1 : Rabs (x * (s - S)) <= 4.9 * u * S ^ 2 + eta).
  { apply Rle_trans with (1 := abs_product x _ _ _ (Rle_refl _) Es).
    assert (Rabs x * Rabs S <= 2.42 * S ^ 2) by (rewrite <- Rabs_mult; linear).
    assert (Rabs x * eta <= 1 * eta) by (apply Rmult_le_compat_r; linear). linear. }
  clear Es E B. pose proof (rnd_error (x * s + - t) (2.55 * S ^ 2 + eta) ltac:(linear)). linear.
Qed.

Lemma log_excess_far x l :
  0.414 <= x -> Rabs (l - ln (1 + x)) <= 8 * u * Rabs (ln (1 + x)) ->
  Rabs (rnd (x - l) - log_excess x) <= 60 * u * log_excess x + eta.
Proof.
  intros X. pose proof (proj1 (ln1p_sign x ltac:(lra)) ltac:(lra)) as P. rewrite (Rabs_pos_eq (ln _) P).
  assert (C : x <= 6.9 * log_excess x) by (pose proof (log_excess_above x); nra).
  unfold log_excess in *. intros E. pose proof (rnd_error (x - l) (1.001 * (x - ln (1 + x))) ltac:(linear)).
  linear.
Qed.

Theorem kernel_log_excess_error a x :
  is a x -> 0 <= x <= two 1000 ->
  exists y, is (kernel_log_excess a) y /\ Rabs (y - log_excess x) <= 60 * u * log_excess x + 4 * eta.
Proof.
  intros A X. assert (0 <= log_excess x) by (rewrite <- log_excess_at_0; apply log_excess_rises; lra).
  assert (Sa : sized a x 1000) by (split; [exact A | linear]).
  pose proof (ln1p_reduced a x A ltac:(linear)) as Cases. unfold kernel_log_excess. cbv zeta in *.
  set (k := fst _) in *. destruct Cases as [(-> & _ & F)|(-> & Far & l & Sl & El)]; cbn [blend].
  - destruct (reduced_log_parts k a x A F) as (s & t & q & Is & It & Ln & Q & Es & Et).
    pose proof (log_excess_near_zero x s t q ltac:(lra) Ln Q Es Et).
    destruct (parts_sized _ _ x s t q F Is It Q Es Et) as [Ss St].
    clear Es Et Ln. set (r := reduced_log k a) in *. clearbody r. eexists. split; [mirror | linear].
  - pose proof (log_excess_far x l ltac:(lra) El). clear Far El. set (v := log_value _) in *. clearbody v.
    eexists. split; [mirror | linear].
Qed.
