(** The inequality of Bretagnolle, Huber and Carol: [categorical_tail_certified],
    [categorical_radius_certified] and [categorical_sample_size_certified]. *)
From Tailbound Require Import Generated.Categorical Probability.Categorical Readings.Readings.

Definition categorical_bound (m n : nat) (e : R) : R := 2 ^ m * exp (- INR n * e ^ 2 / 2).

(** The error of n draws is [large] with probability at most b. *)
Definition l1_at_most (m n : nat) (large : R -> Prop) (b : R) : Prop :=
  forall (P : space) K p, categorical_sample P m n K p -> Pr P (fun w => large (l1_error m n K p w)) <= b.

Lemma categorical_bound_as_exp m n e : categorical_bound m n e = exp (INR m * ln 2 - INR n * e ^ 2 / 2).
Proof.
  unfold categorical_bound. rewrite <- Rpower_pow by lra. unfold Rpower. rewrite <- exp_plus. f_equal. lra.
Qed.

Lemma categorical_bound_le m n e delta :
  0 < delta -> categorical_bound m n e <= delta <-> 2 * (- ln delta + INR m * ln 2) <= INR n * e ^ 2.
Proof. intros. rewrite categorical_bound_as_exp, <- Ropp_minus_distr, exp_le_iff by easy. lra. Qed.

Lemma categorical_promise m n e b :
  (0 < n)%nat -> 0 <= e -> categorical_bound m n e <= b -> l1_at_most m n (Rle e) b.
Proof. intros Hn He L P K p S. now apply (Rle_trans _ _ _ (bretagnolle_huber_carol m n K p e Hn S He)). Qed.

Theorem categorical_tail_certified m n e :
  certified_real categorical_tail_formula [Count m; Count n; Scalar e]
    (when (e <= 0) 1 (Rmin 1 (categorical_bound m n e))) (l1_at_most m n (Rle e)).
Proof.
  certify_formula; [rewrite categorical_bound_as_exp; evaluate|]. intros P K p S.
  case_when; try apply Rmin_glb; try apply Pr_le_1.
  apply categorical_promise with (e := e); auto using count_positive; lra.
Qed.

Theorem categorical_radius_certified m n r events :
  valid_risk r events ->
  certified_real categorical_radius_formula ([Count m; Count n] ++ risk_words r events)
    (sqrt (2 * (- ln (share r events) + INR m * ln 2) / INR n))
    (fun radius => l1_at_most m n (Rlt radius) (share r events)).
Proof.
  intros V. certify_formula; [with_log_inverse V 2%nat; evaluate|].
  pose proof (share_range r events V) as D. pose proof (log_inverse_nonneg _ D). intros P K p S.
  eapply Pr_subset; [|intros w; apply Rlt_le]. apply categorical_promise; auto using count_positive, sqrt_pos.
  apply categorical_bound_le; [easy|]. rewrite pow2_sqrt by sign. right. field. lra.
Qed.

(** The library returns the least integer at or above the tree's value. *)
Theorem categorical_sample_size_certified m e r events :
  valid_risk r events ->
  certified categorical_sample_size_formula ([Count m; Scalar e] ++ risk_words r events)
    (fun v => forall n,
       ext_le v (Finite (INR n)) <-> (0 < n)%nat /\ categorical_bound m n e <= share r events)
    (fun v => forall n, ext_le v (Finite (INR n)) -> l1_at_most m n (Rle e) (share r events)).
Proof.
  intros V. read_domain. set (s := Rmax 1 (2 * (- ln (share r events) + INR m * ln 2) / e ^ 2)).
  assert (E : forall n, s <= INR n <-> (0 < n)%nat /\ categorical_bound m n e <= share r events).
  { intros n.
    rewrite categorical_bound_le, (Rmult_comm (INR n)), <- div_le_iff by (now apply share_range || sign).
    split; [intros L | intros [?%count_at_least_one ?]; now apply Rmax_lub].
    split; [apply count_positive|]; refine (Rle_trans _ _ _ _ L); [apply Rmax_l | apply Rmax_r]. }
  apply (certify _ _ _ _ (Finite s)); [unfold s; with_log_inverse V 2%nat; evaluate | exact E|].
  intros n [Hn L]%E. apply categorical_promise; easy || lra.
Qed.
