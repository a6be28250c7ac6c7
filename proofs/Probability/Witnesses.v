(** Each specialised hypothesis is met by something, mostly by fair coins. NamedLaws.v has the other laws.

    - [coins_binomial], [coins_categorical], [coins_third_moment], [coins_finite_law]: samples of any size.
    - [first_head_budget]: terms with a shared budget, whose conditional means can add up to n / 2.
    - [coins_etc_run]: explore-then-commit on two arms with any gap.
    - [biased_comparable], [orthogonal_feasible]: two laws with a finite divergence; a feasible allocation. *)
From Tailbound.Probability Require Import Coins Allocation BerryEsseen Categorical ClopperPearson.
From Tailbound.Probability Require Import ConditionalMeans Divergence ExploreThenCommit FiniteRate.

Lemma coin_function_mean n i f :
  (i < n)%nat -> has_mean (coins n) (fun x => f (x i)) ((f true + f false) / 2).
Proof. intros. simpl. unfold coins_law. now rewrite expect_coordinate, expect_coin. Qed.

Lemma bits_independent n : independent (coins n) n (fun i x => INR (Nat.b2n (x i))).
Proof. apply (product_independent true _ n (fun _ b => INR (Nat.b2n b))). Qed.

Example coins_binomial n j :
  (j <= n)%nat -> Pr (coins n) (fun x => heads n x = j) = binomial_mass n (1 / 2) j.
Proof.
  apply (binomial_law (P := coins n) n (fun i x => x i) _ (bits_independent n)). intros i Hi.
  apply (mean_ext _ _ _ _ (coin_function_mean n i (fun b => INR (Nat.b2n b)) Hi)); [easy | simpl; lra].
Qed.

Example coins_categorical n : categorical_sample (coins n) 2 n (fun i x => Nat.b2n (x i)) (fun _ => 1 / 2).
Proof.
  split; [apply bits_independent | intros i x _; destruct (x i); simpl; lia|]. intros i j Hi Hj.
  apply (mean_ext _ _ _ _ (coin_function_mean n i (fun b => indicator (Nat.b2n b = j)) Hi)); [easy|].
  simpl. case_indicator; lra || lia.
Qed.

Example coins_third_moment n : third_moment_sample (coins n) n toss 1 1.
Proof.
  split; [apply tosses_independent | | apply toss_centred | |].
  - intros i j g m Hi Hj _ M. rewrite (mean_unique _ _ _ M (coin_function_mean n i (fun b => g (face b)) Hi)).
    now apply (coin_function_mean n j (fun b => g (face b))).
  - intros i _. apply (mean_ext _ _ _ _ (mean_const _ 1)); intros; rewrite ?toss_square; lra.
  - intros i _. apply mean_le_exact, (mean_ext _ _ _ _ (mean_const _ 1)); [intros x | easy].
    unfold toss, face. destruct (x i); split_Rabs; lra.
Qed.

Example coins_finite_law n i :
  (i < n)%nat -> has_finite_law 2 (fun _ => 1) (coins n) (toss i) (fun j => face (j =? 0)).
Proof.
  intros Hi g _. apply (mean_ext _ _ _ _ (coin_function_mean n i (fun b => g (face b)) Hi)); [easy|].
  unfold average. simpl. field.
Qed.

Definition no_head_yet (i : nat) (x : nat -> bool) : R := product i (fun j => (1 - toss j x) / 2).

Example first_head_budget n :
  shared_budget (coins n) past n (fun i x => no_head_yet i x * (1 + toss i x) / 2)
      (fun i x => no_head_yet i x / 2).
Proof.
  assert (K : forall i t, (i <= t)%nat -> past t (no_head_yet i)).
  { intros. unfold no_head_yet. measurable. apply toss_known. lia. }
  assert (N : forall i x, 0 <= no_head_yet i x).
  { intros. apply product_nonneg. intros j _. pose proof (toss_range j x). lra. }
  split; [apply past_filtration|..].
  - intros i _. pose proof (toss_known i (S i) (le_n _)). pose proof (K i (S i) ltac:(lia)). measurable.
  - intros i Hi. pose proof (K i i (le_n i)).
    apply (bet_conditional_mean n i _ _ (fun x => no_head_yet i x / 2)); [measurable.. | lia | intros; lra].
  - intros i x _. pose proof (N i x). pose proof (toss_range i x). nra.
  - intros x. specialize (N n x).
    enough (forall m, sum m (fun i => no_head_yet i x * (1 + toss i x) / 2) = 1 - no_head_yet m x) as ->
      by lra.
    induction m; unfold no_head_yet in *; simpl; lra.
Qed.

Example coins_etc_run m g :
  let gap a := INR a * g in
  let reward t x := toss t x - gap (t mod 2) in
  exists chosen, etc_run (coins (m * 2)) 2 m gap 1 0 reward chosen.
Proof.
  intros gap reward.
  exists (fun x => if Rle_dec (etc_total 2 m reward 1 x) (etc_total 2 m reward 0 x) then 0 else 1)%nat. split.
  - apply (product_independent true _ _ (fun t b => face b - gap (t mod 2))).
  - intros t Ht.
    apply (subgaussian_ext (P := coins _) (toss t) _ 1); [apply toss_subgaussian; easy || lra | | lra].
    intros. unfold reward. ring.
  - easy.
  - intros. destruct Rle_dec; lia.
  - change (outcome _) with (nat -> bool). intros [|[|]] x ?; destruct Rle_dec; lra || lia.
Qed.

Example biased_comparable p :
  0 <= p <= 1 -> comparable 2 (fun i => if i =? 0 then p else 1 - p) (fun _ => 1 / 2).
Proof. intros. split; simpl; try intros [|] ?; simpl; lra. Qed.

(** Two orthogonal actions, of which the second has gap 1. *)
Example orthogonal_feasible : feasible 2 2 (fun b j => if b =? j then 1 else 0) INR (fun _ => 2).
Proof.
  split; [intros; lra|]. intros [|[|]] ? G; [simpl in G; lra | | lia]. exists (fun j => INR j / 2).
  split; [intros [|[|]] ?; try lia|]; unfold design, dot; simpl; lra.
Qed.
