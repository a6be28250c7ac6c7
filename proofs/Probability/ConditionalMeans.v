(** The sum of the conditional means of terms that share a budget of 1.

    With X i >= 0, sum of X i <= 1 and Y i = E[X i | past]:
    - [conditional_means_tail]: P(sum of Y i >= t) <= ((n - t) / (n - 1))^(n - 1), for 1 < t < n.
    - [conditional_means_null]: that probability is 0 for t >= n, if t > 1.

    The proof follows a potential of the budget b that is left and of s = t - 1 - (the sum of Y so far).
    It is affine in b, and in the mean grows by at most the factor exp(l - 1) / l a step. *)
From Tailbound.Probability Require Export Conditional Chernoff Calculus.

Definition potential (l b s : R) : R := b * exp (- l * Rmax s 0) + Rmax (- s) 0.
Definition growth (l : R) : R := exp (l - 1) / l.

Lemma growth_tangent l a : 1 <= l -> 1 - a <= growth l * exp (- l * a).
Proof.
  intros Hl. apply (Rmult_le_reg_l l); [lra|].
  replace (l * (_ * _)) with (exp (l - 1) * exp (- l * a)) by (unfold growth; field; lra).
  rewrite <- exp_plus. pose proof (exp_ineq1_le (l - 1 + - l * a)). lra.
Qed.

Lemma growth_ge_1 l : 1 <= l -> 1 <= growth l.
Proof. intros H%(growth_tangent l 0). rewrite Rmult_0_r, exp_0 in H. lra. Qed.

Lemma potential_nonneg l b s : 0 <= b -> 0 <= potential l b s.
Proof. intros. unfold potential. pose proof (exp_pos (- l * Rmax s 0)). pose proof (Rmax_r (- s) 0). nra. Qed.

Lemma potential_above l b s : 0 <= s -> potential l b s = b * exp (- l * s).
Proof. intros. unfold potential. rewrite Rmax_left, Rmax_right; lra. Qed.

Lemma potential_below l b s : s <= 0 -> potential l b s = b - s.
Proof. intros. unfold potential. rewrite Rmax_right, Rmax_left, Rmult_0_r, exp_0; lra. Qed.

Lemma potential_step l b s a :
  1 <= l -> 0 <= b <= 1 -> 0 <= a -> potential l (b - a) (s - a) <= growth l * potential l b s.
Proof.
  intros Hl Hb Ha. pose proof (growth_ge_1 l Hl). destruct (Rle_or_lt s 0); [|destruct (Rle_or_lt s a)].
  - rewrite !potential_below by lra. nra.
  - rewrite potential_below, potential_above by lra. pose proof (growth_tangent l s Hl). nra.
  - rewrite !potential_above by lra. replace (- l * s) with (- l * a + - l * (s - a)) by ring.
    rewrite exp_plus, <- !Rmult_assoc. apply Rmult_le_compat_r; [apply exp_nonneg|].
    pose proof (growth_tangent l a Hl). nra.
Qed.

(** A conditional mean keeps a known bound on its term, outside a null event. *)
Lemma conditional_mean_le {P : space} F X Y B :
  coarser F (measurable P) -> has_conditional_mean P F X Y -> F B -> (forall w, X w <= B w) ->
  Pr P (fun w => 0 < Y w - B w) <= 0.
Proof.
  intros sub C FB bound. pose proof (conditional_known _ _ _ _ C) as FY.
  apply Pr_above; [apply sub; measurable|]. intros c Hc.
  replace 0 with (0 / c) by lra. apply (Pr_le_mean _ _ (fun w => Rmax (Y w - B w) 0)); try easy.
  - apply (conditional_affine_bound F X Y (fun w => - indicator (B w < Y w)) (fun _ => 0)); try easy.
    + measurable.
    + apply mean_le_exact, mean_const.
    + intros. lra.
    + apply sub. measurable.
    + intros w. specialize (bound w). unfold Rmax. destruct Rle_dec; case_indicator; lra.
  - intros. apply Rmax_r.
  - intros w H. apply (Rle_trans _ _ _ H), Rmax_l.
Qed.

Record shared_budget (P : space) (F : nat -> sigma_algebra P) (n : nat) (X Y : nat -> P -> R) : Prop := {
  budget_filtration : filtration P F;
  budget_adapted i : (i < n)%nat -> F (S i) (X i);
  budget_means i : (i < n)%nat -> has_conditional_mean P (F i) (X i) (Y i);
  budget_nonneg i w : (i < n)%nat -> 0 <= X i w;
  budget_total w : sum n (fun i => X i w) <= 1 }.

Section Budget.
Context {P : space} F n X Y (B : shared_budget P F n X Y) (t : R).
Let left_over k w := 1 - sum k (fun i => X i w).
Let missing k w := t - 1 - sum k (fun i => Rmax (Y i w) 0).

Lemma left_over_range k w : (k <= n)%nat -> 0 <= left_over k w <= 1.
Proof.
  intros Hk. destruct B as [_ _ _ N total]. specialize (total w). unfold left_over.
  assert (0 <= sum k (fun i => X i w)) by (apply sum_nonneg; intros; apply N; lia).
  enough (sum k (fun i => X i w) <= sum n (fun i => X i w)) by lra. clear - Hk N.
  induction Hk; simpl; [lra|]. assert (0 <= X m w) by auto. specialize (IHHk ltac:(auto)). lra.
Qed.

Lemma budget_known k : (k <= n)%nat -> F k (left_over k) /\ F k (missing k).
Proof.
  intros Hk. destruct B as [filt adapted means _ _]. unfold left_over, missing. split; measurable.
  - apply (filtration_later (S i)), adapted; easy || lia.
  - apply (filtration_later i), (conditional_known _ _ _ _ (means i ltac:(lia))); easy || lia.
Qed.

Lemma potential_mean l k : 1 <= l -> (k <= n)%nat ->
  mean_le P (fun w => potential l (left_over k w) (missing k w)) (growth l ^ k * potential l 1 (t - 1)).
Proof.
  intros Hl. pose proof (growth_ge_1 l Hl) as G. pose proof (budget_filtration _ _ _ _ _ B) as [sub _].
  induction k; intros Hk.
  { apply (mean_le_ext _ _ _ _ (mean_le_exact _ _ (mean_const P (potential l 1 (t - 1))))); [|lra].
    intros. unfold left_over, missing. simpl. f_equal; ring. }
  pose proof (budget_means _ _ _ _ _ B k Hk) as C. pose proof (conditional_known _ _ _ _ C).
  destruct (budget_known k) as [? ?], (budget_known (S k)) as [? ?]; try lia.
  simpl pow. rewrite Rmult_assoc.
  apply (conditional_affine_bound (F k) (X k) (Y k)
           (fun w => - indicator (0 <= Y k w) * exp (- l * Rmax (missing k w - Y k w) 0))
           (fun w => growth l * potential l (left_over k w) (missing k w))); try easy.
  - measurable.
  - apply mean_le_scale, IHk; [lra | lia].
  - intros w. apply Rmult_le_pos, potential_nonneg, left_over_range; [lra | lia].
  - apply (sub (S k)). unfold potential. measurable.
  - intros w. split; [now apply potential_nonneg, left_over_range|].
    replace (left_over (S k) w) with (left_over k w - X k w) by (unfold left_over; simpl; ring).
    replace (missing (S k) w) with (missing k w - Rmax (Y k w) 0) by (unfold missing; simpl; ring).
    pose proof (potential_step l _ (missing k w) _ Hl (left_over_range k w ltac:(lia))
                  (Rmax_r (Y k w) 0)) as L.
    revert L. case_indicator; [rewrite Rmax_left | rewrite Rmax_right]; unfold potential; try lra.
    pose proof (budget_nonneg _ _ _ _ _ B k w Hk). pose proof (exp_pos (- l * Rmax (missing k w - 0) 0)). nra.
Qed.

Lemma conditional_means_chernoff m l : n = S m -> 1 <= l -> 1 <= t ->
  Pr P (fun w => t <= sum n (fun i => Y i w)) <= exp (INR m * (l - 1 - ln l) - l * (t - 1)).
Proof.
  intros E Hl Ht. pose proof (budget_filtration _ _ _ _ _ B) as [sub _].
  apply (Pr_subset _ _
           (fun w => 1 <= potential l (left_over m w) (missing m w) \/ 0 < Y m w - left_over m w)).
  - eapply Rle_trans; [apply Pr_or|]. rewrite <- Rplus_0_r. apply Rplus_le_compat.
    + eapply Rle_trans; [apply markov; [apply potential_mean | |]; try lra; try lia|].
      { intros w. apply potential_nonneg, left_over_range. lia. }
      rewrite potential_above by lra. replace (growth l) with (exp (l - 1 + - ln l))
        by (rewrite exp_plus, exp_Ropp, exp_ln by lra; easy).
      rewrite <- Rpower_pow by apply exp_pos. unfold Rpower.
      rewrite ln_exp, Rmult_1_l, <- exp_plus, Rcomplements.Rdiv_1. apply exp_le. lra.
    + apply (conditional_mean_le (F m) (X m)); [easy | apply B; lia | apply budget_known; lia|].
      intros w. pose proof (left_over_range (S m) w ltac:(lia)) as L. unfold left_over in *. simpl in L. lra.
  - rewrite E. simpl. intros w H. destruct (Rlt_or_le 0 (Y m w - left_over m w)); [now right | left].
    pose proof (left_over_range m w ltac:(lia)).
    pose proof (sum_le m _ _ (fun i _ => Rmax_l (Y i w) 0)). rewrite potential_below; unfold missing; lra.
Qed.

Theorem conditional_means_tail : 1 < t < INR n ->
  Pr P (fun w => t <= sum n (fun i => Y i w)) <= ((INR n - t) / (INR n - 1)) ^ (n - 1).
Proof.
  intros Ht. assert (E : n = S (n - 1)) by (enough (0 < n)%nat by lia; apply INR_lt; simpl; lra).
  eapply Rle_trans; [apply (conditional_means_chernoff _ (/ ((INR n - t) / (INR n - 1))) E); [|lra]|].
  - rewrite Rinv_div. apply Rcomplements.Rle_div_r; lra.
  - rewrite <- Rpower_pow, ln_Rinv by (apply Rdiv_lt_0_compat; lra). apply exp_le.
    rewrite minus_INR by lia. simpl. right. field. lra.
Qed.

Theorem conditional_means_null : 1 < t -> INR n <= t -> Pr P (fun w => t <= sum n (fun i => Y i w)) = 0.
Proof.
  intros H1 Hn. destruct (Nat.eq_dec n 0) as [E|N]; [rewrite E; apply Pr_never; simpl; intros; lra|].
  assert (E : n = S (n - 1)) by lia. rewrite E, S_INR in Hn. pose proof (pos_INR (n - 1)).
  apply (Pr_null_by_rates _ (t - 1)); [lra|]. intros r Hr. pose proof (exp_ineq1_le r).
  eapply Rle_trans; [apply (conditional_means_chernoff _ (exp r) E); lra|]. rewrite ln_exp. apply exp_le. nra.
Qed.
End Budget.
