(** The constant c(A, theta) of a linear bandit, and the certificate that bounds it from below.

    Action b < k is a vector [action b] of d coordinates with gap [gap b] >= 0. An allocation alpha >= 0 has
    the design matrix H = sum of alpha b * b b'. The constant is the infimum of [cost] over the allocations
    that are [feasible]: a' H^-1 a <= gap^2 / 2 for each suboptimal a.

    - [dual_bound]: vectors z a orthogonal to the best action bound the cost of each feasible allocation. *)
From Tailbound.Probability Require Export SumOrder.

Definition dot (d : nat) (x y : nat -> R) : R := sum d (fun j => x j * y j).

Section Allocation.
Context (d k : nat) (action : nat -> nat -> R) (gap : nat -> R).

(** H x *)
Definition design (alpha x : nat -> R) (j : nat) : R :=
  sum k (fun b => alpha b * dot d (action b) x * action b j).

Definition cost (alpha : nat -> R) : R := sum k (fun b => alpha b * gap b).

(** x stands for H^-1 a, so H may be singular. *)
Definition feasible (alpha : nat -> R) : Prop :=
  (forall b, (b < k)%nat -> 0 <= alpha b) /\
  forall a, (a < k)%nat -> 0 < gap a ->
    exists x, (forall j, (j < d)%nat -> design alpha x j = action a j) /\ dot d (action a) x <= gap a ^ 2 / 2.

Definition suboptimal_sum (f : nat -> R) : R := sum k (fun a => indicator (0 < gap a) * f a).

Lemma design_form alpha x a y :
  (forall j, (j < d)%nat -> design alpha x j = a j) ->
  dot d a y = sum k (fun b => alpha b * dot d (action b) x * dot d (action b) y).
Proof.
  intros E.
  rewrite (sum_ext k _ (fun b => sum d (fun j => y j * (alpha b * dot d (action b) x * action b j)))).
  - rewrite sum_swap. apply sum_ext. intros j Hj. rewrite sum_scale, <- E by easy. apply Rmult_comm.
  - intros b _. unfold dot at 2. rewrite <- sum_scale. apply sum_ext. intros. ring.
Qed.

(** Cauchy-Schwarz for the form H. *)
Lemma feasible_direction alpha a y :
  feasible alpha -> (a < k)%nat -> 0 < gap a ->
  2 * dot d (action a) y ^ 2 / gap a ^ 2 <= sum k (fun b => alpha b * dot d (action b) y ^ 2).
Proof.
  intros [N H] Ha G. destruct (H a Ha G) as (x & E & L). set (t := 2 * dot d (action a) y / gap a ^ 2).
  assert (Q : sum k (fun b => 2 * t * (alpha b * dot d (action b) x * dot d (action b) y)
                              - t ^ 2 * (alpha b * dot d (action b) x * dot d (action b) x))
              <= sum k (fun b => alpha b * dot d (action b) y ^ 2)).
  { apply sum_le. intros b ?%N. pose proof (pow2_ge_0 (dot d (action b) y - t * dot d (action b) x)). nra. }
  rewrite sum_minus, !sum_scale, <- !(design_form _ _ _ _ E) in Q. eapply Rle_trans; [|exact Q].
  replace (_ / gap a ^ 2) with (2 * t * dot d (action a) y - t ^ 2 * (gap a ^ 2 / 2))
    by (unfold t; field; lra).
  pose proof (pow2_ge_0 t). nra.
Qed.

Theorem dual_bound alpha (z : nat -> nat -> R) M :
  feasible alpha -> (forall b, (b < k)%nat -> 0 <= gap b) -> 0 < M ->
  (forall a b, (a < k)%nat -> (b < k)%nat -> 0 < gap a -> gap b = 0 -> dot d (action b) (z a) = 0) ->
  (forall b, (b < k)%nat -> 0 < gap b -> suboptimal_sum (fun a => dot d (action b) (z a) ^ 2 / gap b) <= M) ->
  suboptimal_sum (fun a => 2 * dot d (action a) (z a) ^ 2 / gap a ^ 2) / M <= cost alpha.
Proof.
  intros feas G HM orthogonal largest. apply (Rmult_le_reg_l M); [easy|].
  rewrite (Rmult_comm M (_ / M)). unfold Rdiv at 1. rewrite Rmult_assoc, Rinv_l, Rmult_1_r by lra.
  apply Rle_trans
    with (sum k (fun a => sum k (fun b => indicator (0 < gap a) * (alpha b * dot d (action b) (z a) ^ 2)))).
  - apply sum_le. intros a Ha. rewrite sum_scale. case_indicator; [|lra].
    rewrite !Rmult_1_l. now apply feasible_direction.
  - unfold cost. rewrite sum_swap, <- sum_scale. apply sum_le. intros b Hb. pose proof (proj1 feas b Hb).
    destruct (G b Hb) as [Gb|Z].
    + apply Rle_trans with (alpha b * gap b * suboptimal_sum (fun a => dot d (action b) (z a) ^ 2 / gap b)).
      * unfold suboptimal_sum. rewrite <- sum_scale. apply sum_le. intros. right. field. lra.
      * rewrite (Rmult_comm M). apply Rmult_le_compat_l; [nra | auto].
    + rewrite sum_zero, <- Z; [lra|].
      intros a Ha. case_indicator; [rewrite orthogonal by auto|]; ring.
Qed.
End Allocation.
