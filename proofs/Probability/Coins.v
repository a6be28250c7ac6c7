(** No kind of hypothesis is vacuous: n tosses of a fair coin meet them all, for every n.

    - [tosses_independent], [tosses_independent_inputs], [all_heads]: the tosses are independent and random.
    - [toss_subgaussian]: a toss is subgaussian with constant 1, and with no smaller one.
    - [winnings_martingale], [winnings_variance], [winnings_interval]: a gambler who doubles the stake when
      behind meets the hypotheses of Azuma and Freedman; [winnings_dependent]: with steps that are dependent.
    - [capital_supermartingale]: betting everything on each toss meets Ville's, and attains its bound.
    - [any_head_differences]: a function that is no sum meets McDiarmid's. *)
From Coq Require Import List.
From Tailbound.Probability Require Export Finite Azuma McDiarmid.
Import ListNotations.

Definition coin : finite_law bool.
Proof.
  exists [(/ 2, true); (/ 2, false)]; [repeat apply Forall_cons || apply Forall_nil|]; simpl; lra.
Defined.

Lemma expect_coin f : expect coin f = (f true + f false) / 2.
Proof. unfold expect. simpl. lra. Qed.

Definition coins_law : nat -> finite_law (nat -> bool) := product_law true (fun _ => coin).
Definition coins (n : nat) : space := finite_space (coins_law n).
Definition face (b : bool) : R := if b then 1 else -1.
Definition toss (i : nat) (x : nat -> bool) : R := face (x i).

Lemma toss_range i x : -1 <= toss i x <= 1.
Proof. unfold toss, face. destruct (x i); lra. Qed.

Lemma toss_square i x : toss i x ^ 2 = 1.
Proof. unfold toss, face. destruct (x i); lra. Qed.

Example tosses_independent n : independent (coins n) n toss.
Proof. apply (product_independent true _ n (fun _ => face)). Qed.

Example tosses_independent_inputs n : independent_inputs (coins n) n (all_functions bool) (fun i x => x i).
Proof.
  split; [easy|]. intros A _. unfold coins, coins_law. rewrite finite_Pr.
  rewrite (expect_ext _ _ _ (fun x => indicator_forall n (fun i => A i (x i)))).
  rewrite (expect_product true _ n (fun i t => indicator (A i t))). apply product_ext. intros i Hi.
  rewrite finite_Pr. symmetry. now apply (expect_coordinate true _ n i (fun t => indicator (A i t))).
Qed.

Example all_heads n : Pr (coins n) (fun x => forall i, (i < n)%nat -> x i = true) = (/ 2) ^ n.
Proof.
  rewrite (inputs_factorise _ _ _ _ (tosses_independent_inputs n) (fun _ b => b = true)) by easy.
  rewrite (product_ext _ _ (fun _ => / 2)); [induction n; simpl; lra|]. intros i Hi.
  unfold coins, coins_law.
  rewrite finite_Pr, (expect_coordinate true _ n i (fun b => indicator (b = true))) by easy.
  rewrite expect_coin. case_indicator; easy || lra.
Qed.

Lemma toss_centred n i : (i < n)%nat -> has_mean (coins n) (toss i) 0.
Proof. intros. simpl. unfold coins_law, toss. rewrite expect_coordinate, expect_coin by easy. simpl. lra. Qed.

Example toss_subgaussian n i s : (i < n)%nat -> subgaussian (coins n) (toss i) s <-> 1 <= s ^ 2.
Proof.
  intros Hi. split.
  - intros (v & V & L)%subgaussian_variance. eapply Rle_trans; [|exact L].
    apply (mean_at_least _ _ _ V). intros. rewrite toss_square. lra.
  - intros. apply (subgaussian_ext _ _ _ _ (hoeffding_lemma _ _ _ _ (toss_centred n i Hi) (toss_range i)));
      intros; lra.
Qed.

(** What is known after t tosses. *)
Definition past (t : nat) : sigma_algebra (nat -> bool).
Proof.
  exists (depends_on_first t); unfold depends_on_first; intros; try now f_equal; auto.
  apply (UL_sequence (fun n => f n x)); [easy|]. apply (Un_cv_ext (fun n => f n y)); [|easy].
  intros. symmetry. auto.
Defined.

Lemma past_filtration n : filtration (coins n) past.
Proof. split; [easy|]. intros t f D x y E. auto. Qed.

Lemma toss_known i t : (i < t)%nat -> past t (toss i).
Proof. intros Hi x y E. unfold toss. now rewrite E. Qed.

(** The conditional mean of a known quantity plus a known bet on the next toss. *)
Lemma bet_conditional_mean n i X Y stake :
  past i Y -> past i stake -> ((n <= i)%nat -> forall x, stake x = 0) ->
  (forall x, X x = Y x + stake x * toss i x) -> has_conditional_mean (coins n) (past i) X Y.
Proof.
  intros KY KS Over E. split; [easy | now eexists|]. intros H _ KH _. simpl.
  rewrite (expect_ext _ _ (fun x => H x * stake x * face (x i))) by (intros; rewrite E; unfold toss; ring).
  destruct (le_lt_dec n i).
  - rewrite (expect_ext _ _ (fun _ => 0)); [apply expect_const | intros; rewrite Over by easy; ring].
  - unfold coins_law. rewrite (expect_fresh true _ n i (fun x => H x * stake x) face), expect_coin;
      [simpl; lra | easy | now apply (member_mult (past i))].
Qed.

Section Gambler.
Context (n : nat).

Definition stake (i : nat) (x : nat -> bool) : R :=
  if i <? n then 1 + indicator (sum i (fun j => toss j x) < 0) else 0.
Definition winnings (i : nat) (x : nat -> bool) : R := stake i x * toss i x.

Lemma stake_known i : past i (stake i).
Proof. unfold stake. destruct (i <? n); measurable. now apply toss_known. Qed.

Example winnings_martingale i : martingale_difference (coins n) past i (winnings i).
Proof.
  split.
  - apply member_mult; [apply (past_filtration n), stake_known | apply toss_known; lia].
  - apply (bet_conditional_mean n i _ _ (stake i)); [measurable | apply stake_known | |].
    + intros L%Nat.ltb_ge x. unfold stake. now rewrite L.
    + intros. unfold winnings. ring.
Qed.

Example winnings_variance i :
  has_conditional_mean (coins n) (past i) (fun x => winnings i x ^ 2) (fun x => stake i x ^ 2).
Proof.
  apply (bet_conditional_mean n i _ _ (fun _ => 0)); [apply member_pow, stake_known | measurable | easy|].
  intros. unfold winnings. rewrite Rpow_mult_distr, toss_square. ring.
Qed.

Lemma winnings_range i x : -2 <= winnings i x <= 2.
Proof. pose proof (toss_range i x). unfold winnings, stake. destruct (i <? n); case_indicator; lra. Qed.

Example winnings_interval i : in_predictable_interval (past i) (winnings i) 4.
Proof. exists (fun _ => -2). split; [measurable|]. intros x. pose proof (winnings_range i x). lra. Qed.

Definition capital (t : nat) (x : nat -> bool) : R := product (Nat.min t n) (fun i => 1 + toss i x).

Example capital_supermartingale : supermartingale (coins n) past capital.
Proof.
  assert (K : forall t, past t (capital t)) by (intros; unfold capital; measurable; apply toss_known; lia).
  apply (supermartingale_of_conditional_means (P := coins n) past (past_filtration n)); [easy | |].
  - intros t x. apply product_nonneg. intros i _. pose proof (toss_range i x). lra.
  - intros t. exists (capital t). split; [|intros; lra]. destruct (le_lt_dec n t).
    + apply (bet_conditional_mean n t _ _ (fun _ => 0)); [easy | measurable | easy|].
      intros. unfold capital. rewrite !Nat.min_r by lia. ring.
    + apply (bet_conditional_mean n t _ _ (capital t)); [easy | easy | lia|].
      intros. unfold capital. rewrite !Nat.min_l by lia. simpl. ring.
Qed.

Example ville_attained : Pr (coins n) (fun x => exists t, 2 ^ n <= capital t x) = 1 / 2 ^ n.
Proof.
  apply Rle_antisym.
  - apply (ville (P := coins n) past (past_filtration n));
      [apply capital_supermartingale | | apply pow_lt; lra].
    apply mean_le_exact, (mean_const (coins n) 1).
  - unfold Rdiv. rewrite Rmult_1_l, <- pow_inv, <- all_heads. apply Pr_monotone. intros x Heads. exists n.
    unfold capital. rewrite Nat.min_id, (product_ext _ _ (fun _ => 2)).
    + clear Heads x. induction n as [|k]; simpl; lra.
    + intros i Hi. unfold toss. rewrite Heads by easy. simpl. lra.
Qed.
End Gambler.

Example winnings_dependent : ~ independent (coins 2) 2 (winnings 2).
Proof.
  intros I. pose (g i x := if i =? 0 then x else x * x).
  assert (C : forall i, (i < 2)%nat -> continuity (g i)) by (intros i _; unfold g; destruct (i =? 0); reg).
  generalize (I g _ C (fun i _ => eq_refl)). cbv - [Rplus Rmult Rinv Rlt IZR indicator].
  case_indicator; lra.
Qed.

Example any_head_differences n :
  let f x := 1 - product n (fun i => indicator (x i = false)) in
  first_inputs (all_functions bool) n f /\ bounded_differences n f (fun _ => 1).
Proof.
  split.
  - measurable. now apply (first_inputs_entry _ n i (fun b => indicator (b = false))).
  - intros i x y _ _. cbv beta. rewrite <- !indicator_forall. case_indicator; lra.
Qed.
