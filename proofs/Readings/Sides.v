(** Putting the sides of a family together, as lib/src/readings/readings.hpp does.

    - [parts]: one side that serves both directions, or two. [parts_correct]: each is correct.
    - [sides_bound], [sides_radius], [sides_size]: the trees for the sides asked for compute the sum of the
      bounds, the larger radius and the larger size. *)
From Tailbound.Readings Require Export Parts.

Inductive parts := Symmetric (p : side_parts) | Asymmetric (p q : side_parts).

Definition takes_logarithm (all : parts) : bool :=
  match all with Symmetric p | Asymmetric p _ => logarithmic p end.

Definition parts_correct (F : inequality) (ps : list argument) (all : parts) : Prop :=
  match all with
  | Symmetric p =>
      side_correct ps p (B F above) /\ B F below = B F above /\ (two_sided F && logarithmic p)%bool = false
  | Asymmetric p q =>
      side_correct ps p (B F above) /\ side_correct ps q (B F below) /\
      logarithmic p = true /\ logarithmic q = true /\ two_sided F = false
  end.

Definition log_of_sum (a b : term) : term := Add (Max a b) (Log1p (Exp (Neg (Abs (Sub a b))))).

Section Trees.
Context (two : bool) (k : nat) (all : parts) (s : side).

Definition sides_vanish (e : term) : predicate :=
  match all, s with
  | Symmetric p, _ | Asymmetric p _, upper | Asymmetric _ p, lower => vanishes_tree k p e
  | Asymmetric p q, both => Both (vanishes_tree k p e) (vanishes_tree k q e)
  end.

Definition sides_bound_tree (n e : term) : term :=
  match all, s with
  | Symmetric p, both =>
      let one := bound_tree k p n e in
      if logarithmic p then Add one Ln2 else if two then one else Mul (Int 2) one
  | Symmetric p, _ | Asymmetric p _, upper | Asymmetric _ p, lower => bound_tree k p n e
  | Asymmetric p q, both =>
      let a := bound_tree k p n e in
      let b := bound_tree k q n e in
      Select (vanishes_tree k p e) b (Select (vanishes_tree k q e) a (log_of_sum a b))
  end.

Definition side_risk_tree (risk : term) : term :=
  match s with
  | both => if takes_logarithm all then Add risk Ln2 else if two then risk else Div risk (Int 2)
  | _ => risk
  end.

Definition worst_side (read : side_parts -> term) : term :=
  match all, s with
  | Symmetric p, _ | Asymmetric p _, upper | Asymmetric _ p, lower => read p
  | Asymmetric p q, both => Max (read p) (read q)
  end.
End Trees.

Lemma log_of_sum_computes args x y a b :
  computes args x (Finite (ln a)) -> computes args y (Finite (ln b)) -> 0 < a -> 0 < b ->
  computes args (log_of_sum x y) (Finite (ln (a + b))).
Proof.
  intros X Y A B. pose proof (exp_pos (- Rabs (ln a - ln b))). unfold log_of_sum. combine.
  apply exp_inv. rewrite exp_plus, !exp_ln, Rmult_plus_distr_l, <- exp_plus by lra.
  rewrite <- (exp_ln a A), <- (exp_ln b B), !ln_exp. unfold Rmax. destruct Rle_dec.
  - replace (ln b + _) with (ln a) by (split_Rabs; lra). ring.
  - replace (ln a + _) with (ln b) by (split_Rabs; lra). ring.
Qed.

Lemma suffices_cases F s delta n e :
  suffices F s delta n e <->
  let enough d := B F d n e <= side_share F s delta in
  match s with upper => enough above | lower => enough below | both => enough above /\ enough below end.
Proof. unfold suffices. destruct s; split; intros H; try split; try (now apply H); now intros []. Qed.

Section Sides.
Context (F : inequality) (ps : list argument) (all : parts) (correct : parts_correct F ps all).
Context (own : list argument) (scalars : no_lists own) (s : side).
Let args := ps ++ own.
Let k := length ps.

Theorem sides_bound x y n e :
  computes args x (Finite (INR n)) -> computes args y (Finite e) -> (0 < n)%nat -> 0 < e ->
  0 <= B_on F s n e /\ decides args (sides_vanish k all s y) (B_on F s n e = 0) /\
  (0 < B_on F s n e ->
   computes args (sides_bound_tree (two_sided F) k all s x y)
     (Finite (bound_as (takes_logarithm all) (B_on F s n e)))).
Proof.
  intros X Y Hn He. pose proof (fun p b C => side_bound ps p b C own x y n e scalars X Y Hn He) as One.
  fold args k in One. unfold B_on. destruct all as [p|p q]; simpl in correct.
  - destruct correct as (C%One & -> & Two). destruct s; try exact C. simpl.
    destruct (two_sided F); simpl in Two; [now rewrite Two in *|]. destruct C as (N & D & C).
    split; [lra|]. split; [apply (decides_iff _ _ _ _ D); lra|]. intros Pos. specialize (C ltac:(lra)).
    destruct (logarithmic p); simpl in *; combine; [rewrite <- ln_mult by lra; f_equal|]; ring.
  - destruct correct as (Cp%One & Cq%One & Lp & Lq & ->). simpl. rewrite Lp, Lq in *.
    destruct s; try easy. destruct Cp as (Np & Dp & Cp), Cq as (Nq & Dq & Cq). simpl in *.
    split; [lra|]. split; [apply (decides_iff _ _ _ _ (decides_both _ _ _ _ _ Dp Dq)); lra|]. intros Pos.
    apply (computes_select _ _ _ _ _ _ Dp); [intros Z; rewrite Z, Rplus_0_l; apply Cq; lra|]. intros ?.
    apply (computes_select _ _ _ _ _ _ Dq); [intros Z; rewrite Z, Rplus_0_r; apply Cp; lra|]. intros ?.
    apply log_of_sum_computes; [apply Cp | apply Cq | |]; lra.
Qed.

Context (y : term) (delta : R) (range : 0 < delta <= 1).
Context (risk : computes args y (Finite (risk_as (takes_logarithm all) delta))).
Let shared := side_risk_tree (two_sided F) all s y.

Lemma side_share_range : 0 < side_share F s delta <= 1.
Proof. destruct s; simpl; try easy. destruct (two_sided F); lra. Qed.

Lemma side_risk_computes :
  computes args shared (Finite (risk_as (takes_logarithm all) (side_share F s delta))).
Proof.
  assert (Two : (two_sided F && takes_logarithm all)%bool = false).
  { destruct all; simpl in *; [easy | now destruct correct as (_ & _ & _ & _ & ->)]. }
  unfold shared. destruct s; try easy. simpl.
  destruct (two_sided F), (takes_logarithm all); try easy; simpl in *; combine.
  unfold Rdiv. rewrite ln_mult, ln_Rinv; lra.
Qed.

Theorem sides_radius of_sum x n :
  computes args x (Finite (INR n)) -> (0 < n)%nat ->
  exists v, computes args (worst_side all s (fun p => radius_tree k p of_sum x shared)) v /\
            crossover (fun e => suffices F s delta n (per_term of_sum n e)) v.
Proof.
  intros X Hn. pose proof side_risk_computes as Y. pose proof side_share_range as Range.
  pose proof (fun p b C Y => side_radius ps p b C own of_sum x shared n _ scalars X Y Hn Range) as One.
  pose proof (suffices_cases F s delta n) as Cases. clearbody shared.
  destruct all as [p|p q]; simpl in correct, Y.
  - destruct correct as (C & Same & _). destruct (One p _ C Y) as (v & V & Cross). exists v. split; [easy|].
    apply (crossover_iff _ _ _ Cross). intros e _. rewrite Cases.
    destruct s; cbv beta zeta; rewrite ?Same; tauto.
  - destruct correct as (Cp & Cq & Lp & Lq & _). destruct (One p _ Cp Y) as (v & V & Cv).
    destruct (One q _ Cq) as (w & W & Cw); [now rewrite Lq, <- Lp|].
    pose proof (crossover_max _ _ _ _ Cv Cw) as Cm. fold args k in V, W.
    destruct s; [exists v | exists w | exists (ext_max v w)]; (split; [try easy; cbn [worst_side]; combine|]);
      (eapply crossover_iff; [eassumption | intros; now rewrite Cases]).
Qed.

Theorem sides_size x e :
  computes args x (Finite e) -> 0 < e ->
  exists v, computes args (worst_side all s (fun p => size_tree k p x shared)) (Finite v) /\
            forall n, (0 < n)%nat -> v <= INR n <-> suffices F s delta n e.
Proof.
  intros X He. pose proof side_risk_computes as Y. pose proof side_share_range as Range.
  pose proof (fun p b C Y => side_size ps p b C own x shared e _ scalars X Y He Range) as One.
  pose proof (suffices_cases F s delta) as Cases. clearbody shared.
  destruct all as [p|p q]; simpl in correct, Y.
  - destruct correct as (C & Same & _). destruct (One p _ C Y) as (v & V & Iff). exists v. split; [easy|].
    intros n Hn%Iff. rewrite Cases. destruct s; cbv beta zeta; rewrite ?Same; tauto.
  - destruct correct as (Cp & Cq & Lp & Lq & _). destruct (One p _ Cp Y) as (v & V & Iv).
    destruct (One q _ Cq) as (w & W & Iw); [now rewrite Lq, <- Lp|]. fold args k in V, W.
    destruct s; [exists v | exists w | exists (Rmax v w)]; (split; [try easy; cbn [worst_side]; combine|]);
      intros n Hn; rewrite Cases; cbv beta zeta; rewrite <- ?Iv, <- ?Iw by easy; try easy.
    unfold Rmax. destruct Rle_dec; lra.
Qed.
End Sides.
