(** The distance of an empirical law on m categories from the true one.

    - [l1_error]: the sum over the categories of |frequency - probability|.
    - [bretagnolle_huber_carol]: P(l1_error >= e) <= 2^m exp(-n e^2 / 2). *)
From Tailbound.Probability Require Export Hoeffding.
From Tailbound.Probability Require Import Ramps SumOrder.

Definition l1_error {T} (m n : nat) (K : nat -> T -> nat) (p : nat -> R) (w : T) : R :=
  sum m (fun j => Rabs (sample_mean n (fun i w => indicator (K i w = j)) w - p j)).

(** Draw i falls in category K i < m, and in category j with probability p j. *)
Record categorical_sample (P : space) (m n : nat) (K : nat -> P -> nat) (p : nat -> R) : Prop := {
  categorical_independent : independent P n (fun i w => INR (K i w));
  categorical_range i w : (i < n)%nat -> (K i w < m)%nat;
  categorical_law i j : (i < n)%nat -> (j < m)%nat -> has_mean P (fun w => indicator (K i w = j)) (p j) }.

(** A union bound over the 2^m choices of signs. *)
Lemma union_over_signs {P : space} m (D : nat -> P -> R) q : forall e : P -> R,
  (forall s, (forall j, -1 <= s j <= 1) -> Pr P (fun w => e w <= sum m (fun j => s j * D j w)) <= q) ->
  Pr P (fun w => e w <= sum m (fun j => Rabs (D j w))) <= 2 ^ m * q.
Proof.
  induction m; intros e H; simpl; [rewrite Rmult_1_l; apply (H (fun _ => 0)); intros; lra|].
  assert (K : forall c, -1 <= c <= 1 ->
                Pr P (fun w => e w - c * D m w <= sum m (fun j => Rabs (D j w))) <= 2 ^ m * q).
  { intros c Hc. apply IHm. intros s Hs.
    eapply Pr_subset; [apply (H (fun j => if Nat.eq_dec j m then c else s j))|].
    - intros j. now destruct Nat.eq_dec.
    - intros w L. simpl.
      rewrite (sum_ext _ _ (fun j => s j * D j w)); intros; destruct Nat.eq_dec; lra || lia. }
  replace (2 * 2 ^ m * q) with (2 ^ m * q + 2 ^ m * q) by ring. eapply Pr_subset.
  - eapply Rle_trans; [apply Pr_or | apply Rplus_le_compat; [apply (K 1) | apply (K (-1))]; lra].
  - intros w. simpl. generalize (sum m (fun j => Rabs (D j w))). intros. split_Rabs; lra.
Qed.

Theorem bretagnolle_huber_carol {P : space} m n K p e :
  (0 < n)%nat -> categorical_sample P m n K p -> 0 <= e ->
  Pr P (fun w => e <= l1_error m n K p w) <= 2 ^ m * exp (- INR n * e ^ 2 / 2).
Proof.
  intros Hn [I range law] He. apply (union_over_signs m _ _ (fun _ => e)). intros s Hs.
  destruct (interpolation m s) as (g & C & G).
  assert (E : forall i w, (i < n)%nat -> g (INR (K i w)) = sum m (fun j => s j * indicator (K i w = j))).
  { intros i w Hi. rewrite G, <- (sum_single m (K i w) s) by auto. apply sum_ext. intros. ring. }
  replace (- INR n * e ^ 2 / 2) with (- INR n * (2 * e ^ 2 / (1 - -1) ^ 2)) by field. eapply Pr_subset.
  - apply (hoeffding n (fun i w => g (INR (K i w))) (sum m (fun j => s j * p j))); try easy; try lra.
    + now apply (independent_map n _ I (fun _ => g)).
    + intros i Hi. eapply mean_ext; [|intros; symmetry; now apply E | reflexivity].
      apply mean_sum. auto using mean_scale.
    + intros i w Hi. rewrite G; auto.
  - intros w L. apply (Rle_trans _ _ _ L). right. unfold sample_mean, Rdiv.
    rewrite (sum_ext n _ _ (fun i => E i w)), sum_swap, Rmult_comm, <- sum_scale, <- sum_minus.
    apply sum_ext. intros. rewrite sum_scale. ring.
Qed.
