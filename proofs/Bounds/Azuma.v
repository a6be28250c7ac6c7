(** Azuma's inequality: [azuma_tail_certified]. *)
From Tailbound Require Import Generated.Azuma.
From Tailbound Require Export Probability.Azuma Readings.Widths.

Definition increments_tail (n : nat) (width : nat -> R) (e : R) (s : side) : R :=
  when (e <= 0) 1 (Rmin 1 (widths_bound (sum n (fun i => width i ^ 2)) s e)).

Lemma increments_tail_computes n width e s :
  let args := [Values n width; Scalar e; side_word s] in
  (forall i, (i < n)%nat -> 0 <= width i) ->
  computes args (tree_for azuma_tail_formula args) (Finite (increments_tail n width e s)).
Proof.
  intros args N. unfold args.
  eapply (widths_tail_computes _ (fun s => [Values n width; Scalar e; side_word s]));
    [intros []; cbv; reflexivity | sign | evaluate | intros; evaluate | evaluate].
Qed.

Lemma increments_tail_valid {P : space} Z n width e s :
  subgaussian P Z (sqrt (sum n (fun i => width i ^ 2)) / 2) ->
  Pr P (fun w => e <= deviation s (Z w)) <= increments_tail n width e s.
Proof.
  intros S. unfold increments_tail. case_when; [|apply Rmin_glb]; try apply Pr_le_1.
  apply widths_bound_valid; sign.
Qed.

Theorem azuma_tail_certified n width e s :
  certified_real azuma_tail_formula [Values n width; Scalar e; side_word s] (increments_tail n width e s)
    (fun p => forall (P : space) F X,
       filtration P F -> (forall i, (i < n)%nat -> martingale_difference P F i (X i)) ->
       (forall i, (i < n)%nat -> in_predictable_interval (F i) (X i) (width i)) ->
       Pr P (fun w => e <= deviation s (sum n (fun i => X i w))) <= p).
Proof.
  certify_formula; [now apply increments_tail_computes|].
  intros P F X ? ? ?. now apply increments_tail_valid, (azuma_subgaussian F).
Qed.
