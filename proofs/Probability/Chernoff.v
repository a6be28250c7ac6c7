(** The Cramer-Chernoff method. The terms Y are centred by the caller.

    - [log_mgf_le P X l psi]: ln E exp(l X) <= psi.
    - [chernoff]: then P(X >= e) <= exp(-(l e - psi)), if l >= 0.
    - [log_mgf_sum]: these bounds add over independent terms.
    - [cramer_chernoff]: P(mean >= e) <= exp(-n (l e - psi)).
    - [cramer_chernoff_supremum]: the same for any rate up to the supremum over l, attained or not. *)
From Tailbound.Probability Require Export Independence.

Lemma exp_le x y : x <= y -> exp x <= exp y.
Proof. intros [H| ->]; [left; now apply exp_increasing | lra]. Qed.

Lemma exp_nonneg x : 0 <= exp x.
Proof. left. apply exp_pos. Qed.

Lemma le_exp_by_approach p c rate :
  0 < c -> (forall r, r < rate -> p <= exp (- c * r)) -> p <= exp (- c * rate).
Proof.
  intros Hc H. apply Rnot_lt_le. intros L. pose proof (exp_pos (- c * rate)).
  assert (Hp : 0 < p) by lra. rewrite <- (exp_ln p Hp) in L, H. apply exp_lt_inv in L.
  set (r := (rate - ln p / c) / 2). assert (E : 2 * c * r = c * rate - ln p) by (unfold r; field; lra).
  assert (Hr : r < rate) by (apply (Rmult_lt_reg_l c); lra).
  apply (Rle_not_lt _ _ (H r Hr)), exp_increasing. lra.
Qed.

Definition log_mgf_le (P : space) (X : P -> R) (l psi : R) : Prop :=
  mean_le P (fun w => exp (l * X w)) (exp psi).

Section Chernoff.
Context {P : space}.

Lemma log_mgf_ext X Y l k psi phi :
  log_mgf_le P X l psi -> (forall w, l * X w = k * Y w) -> psi <= phi -> log_mgf_le P Y k phi.
Proof. intros H E L. apply (mean_le_ext _ _ _ _ H); [intros; now rewrite E | now apply exp_le]. Qed.

Lemma log_mgf_zero X psi : 0 <= psi -> log_mgf_le P X 0 psi.
Proof.
  intros L. apply (mean_le_ext _ _ _ _ (mean_le_exact _ _ (mean_const P (exp 0)))); [|now apply exp_le].
  intros. now rewrite Rmult_0_l.
Qed.

Theorem chernoff X l psi e :
  log_mgf_le P X l psi -> 0 <= l -> Pr P (fun w => e <= X w) <= exp (- (l * e - psi)).
Proof.
  intros H Hl. rewrite Ropp_minus_distr. unfold Rminus. rewrite exp_plus, exp_Ropp.
  apply (Pr_le_mean _ _ _ _ _ H); [apply exp_pos | intros; apply exp_nonneg | intros; apply exp_le; nra].
Qed.

Theorem log_mgf_sum n X l psi :
  independent P n X -> (forall i, (i < n)%nat -> log_mgf_le P (X i) l (psi i)) ->
  log_mgf_le P (fun w => sum n (fun i => X i w)) l (sum n psi).
Proof.
  intros I H. eapply mean_le_ext.
  - apply (independent_product_le n X I (fun _ x => exp (l * x))); [intros; reg | | exact H].
    intros. apply exp_nonneg.
  - intros w. simpl. now rewrite <- sum_scale, exp_sum.
  - rewrite exp_sum. lra.
Qed.

Lemma sample_mean_ge n (Y : nat -> P -> R) e w :
  (0 < n)%nat -> e <= sample_mean n Y w -> INR n * e <= sum n (fun i => Y i w).
Proof.
  intros Hn%lt_0_INR H. replace (sum _ _) with (INR n * sample_mean n Y w); [nra|].
  unfold sample_mean. field. lra.
Qed.

Theorem cramer_chernoff n Y l psi e rate :
  (0 < n)%nat -> independent P n Y -> 0 <= l -> (forall i, (i < n)%nat -> log_mgf_le P (Y i) l psi) ->
  rate <= l * e - psi -> Pr P (fun w => e <= sample_mean n Y w) <= exp (- INR n * rate).
Proof.
  intros Hn I Hl H Hr. eapply Pr_subset; [|intros w; exact (sample_mean_ge n Y e w Hn)].
  eapply Rle_trans; [exact (chernoff _ _ _ _ (log_mgf_sum n Y l _ I H) Hl)|].
  apply exp_le. rewrite sum_const. pose proof (pos_INR n). nra.
Qed.

Theorem cramer_chernoff_supremum n Y e rate :
  (0 < n)%nat -> independent P n Y ->
  (forall r, r < rate ->
     exists l psi, 0 <= l /\ (forall i, (i < n)%nat -> log_mgf_le P (Y i) l psi) /\ r <= l * e - psi) ->
  Pr P (fun w => e <= sample_mean n Y w) <= exp (- INR n * rate).
Proof.
  intros Hn I H. apply le_exp_by_approach; [now apply lt_0_INR|].
  intros r (l & psi & ? & ? & ?)%H. now apply (cramer_chernoff n Y l psi).
Qed.

(** An infinite rate means an event of probability 0. *)
Lemma Pr_null_by_rates A c : 0 < c -> (forall r, 0 < r -> Pr P A <= exp (- c * r)) -> Pr P A = 0.
Proof.
  intros Hc H. destruct (Pr_nonneg P A) as [L|]; [exfalso | easy].
  pose proof (Rabs_pos (ln (Pr P A))). set (r := (1 + Rabs (ln (Pr P A))) / c).
  assert (E : c * r = 1 + Rabs (ln (Pr P A))) by (unfold r; field; lra).
  apply (Rle_not_lt _ _ (H r ltac:(nra))). rewrite <- (exp_ln _ L). apply exp_increasing. split_Rabs; lra.
Qed.
End Chernoff.
