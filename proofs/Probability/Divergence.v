(** Two laws p and q on the outcomes i < k, and their Kullback-Leibler divergence.

    - [divergence k p q]: the sum of p ln(p / q). It is finite when q i = 0 forces p i = 0: [comparable].
    - [donsker_varadhan]: E_p f - ln E_q exp f <= divergence.
    - [pinsker]: |p(A) - q(A)| <= sqrt(divergence / 2).
    - [bretagnolle_huber]: exp(-divergence) / 2 <= p(A) + q(not A). *)
From Tailbound.Probability Require Export Chernoff Calculus.

Record comparable (k : nat) (p q : nat -> R) : Prop := {
  comparable_first i : (i < k)%nat -> 0 <= p i;
  comparable_second i : (i < k)%nat -> 0 <= q i;
  comparable_first_total : sum k p = 1;
  comparable_second_total : sum k q = 1;
  comparable_support i : (i < k)%nat -> q i = 0 -> p i = 0 }.

Definition divergence (k : nat) (p q : nat -> R) : R := sum k (fun i => p i * ln (p i / q i)).
Definition mass (k : nat) (p : nat -> R) (A : nat -> Prop) : R := sum k (fun i => indicator (A i) * p i).

Lemma mass_complement k p A : sum k p = 1 -> mass k p (fun i => ~ A i) = 1 - mass k p A.
Proof. intros <-. unfold mass. rewrite <- sum_minus. apply sum_ext. intros. case_indicator; lra || tauto. Qed.

Lemma mass_range k p A : (forall i, (i < k)%nat -> 0 <= p i) -> sum k p = 1 -> 0 <= mass k p A <= 1.
Proof. intros N <-. split; [apply sum_nonneg | apply sum_le]; intros i ?%N; case_indicator; lra. Qed.

Section Divergence.
Context k p q (C : comparable k p q).
Let D := divergence k p q.

Lemma likelihood_ratio i : (i < k)%nat -> p i = 0 \/ 0 < p i /\ q i = p i * exp (- ln (p i / q i)).
Proof.
  intros Hi. destruct C as [Np Nq _ _ support]. destruct (Np i Hi), (Nq i Hi); auto. right.
  rewrite exp_Ropp, exp_ln by now apply Rdiv_lt_0_compat. split; [easy | field; lra].
Qed.

Theorem donsker_varadhan f psi :
  sum k (fun i => q i * exp (f i)) <= exp psi -> sum k (fun i => f i * p i) - psi <= D.
Proof.
  intros H. pose proof (exp_pos psi).
  enough (L : sum k (fun i => exp psi * ((1 - psi) * p i + f i * p i - p i * ln (p i / q i)))
              <= sum k (fun i => q i * exp (f i))).
  { rewrite sum_scale, sum_minus, sum_plus, sum_scale, (comparable_first_total _ _ _ C) in L.
    unfold D, divergence. nra. }
  apply sum_le. intros i Hi. destruct (likelihood_ratio i Hi) as [->|[Hp E]].
  - pose proof (comparable_second _ _ _ C i Hi). pose proof (exp_pos (f i)). nra.
  - set (r := ln _) in *. rewrite E, Rmult_assoc, <- exp_plus. pose proof (exp_tangent psi (- r + f i)). nra.
Qed.

Lemma divergence_ge_event A l : l * (mass k p A - mass k q A) <= D + l ^ 2 / 8.
Proof.
  enough (sum k (fun i => l * indicator (A i) * p i) - (mass k q A * l + l ^ 2 / 8) <= D) as L.
  { rewrite (sum_ext _ _ (fun i => l * (indicator (A i) * p i))), sum_scale in L by (intros; ring).
    unfold mass in *. lra. }
  apply donsker_varadhan. eapply Rle_trans; [|apply bernoulli_mgf_le].
  rewrite (sum_ext _ _ (fun i => q i + (exp l - 1) * (indicator (A i) * q i))).
  - rewrite sum_plus, sum_scale, (comparable_second_total _ _ _ C). unfold mass. lra.
  - intros. case_indicator; rewrite ?Rmult_1_r, ?Rmult_0_r, ?exp_0; ring.
Qed.

Theorem divergence_nonneg : 0 <= D.
Proof. pose proof (divergence_ge_event (fun _ => True) 0). lra. Qed.

Theorem pinsker A : Rabs (mass k p A - mass k q A) <= sqrt (D / 2).
Proof.
  rewrite <- sqrt_Rsqr_abs. apply sqrt_le_1_alt. unfold Rsqr.
  pose proof (divergence_ge_event A (4 * (mass k p A - mass k q A))). lra.
Qed.

(** With c = exp(-D / 2) and y = sqrt(q / p): both p and q are at least c sqrt(p q) - c^2 (p + q) / 4. *)
Theorem bretagnolle_huber A : exp (- D) / 2 <= mass k p A + mass k q (fun i => ~ A i).
Proof.
  set (c := exp (- D / 2)). assert (Hc : 0 < c) by apply exp_pos.
  replace (exp (- D)) with (c * c) by (unfold c; rewrite <- exp_plus; f_equal; lra).
  enough (L : sum k (fun i => c * c / 4 * ((3 + 2 * D) * p i - 2 * (p i * ln (p i / q i)) - q i))
              <= sum k (fun i => indicator (A i) * p i + indicator (~ A i) * q i)).
  { rewrite sum_scale, !sum_minus, !sum_scale, sum_plus in L. fold (divergence k p q) D in L.
    rewrite (comparable_first_total _ _ _ C), (comparable_second_total _ _ _ C) in L. unfold mass. lra. }
  apply sum_le. intros i Hi. destruct (likelihood_ratio i Hi) as [->|[Hp E]].
  - pose proof (comparable_second _ _ _ C i Hi). case_indicator; nra.
  - set (r := ln _) in *. pose proof (exp_tangent (- D / 2) (- r / 2)) as T. fold c in T.
    replace (exp (- r)) with (exp (- r / 2) * exp (- r / 2)) in E by (rewrite <- exp_plus; f_equal; lra).
    set (y := exp (- r / 2)) in *. rewrite E.
    apply Rle_trans with (p i * (c * y - c * c * (1 + y * y) / 4)).
    + apply (Rmult_le_compat_l (p i * c)) in T; nra.
    + pose proof (pow2_ge_0 (1 - c * y / 2)). pose proof (pow2_ge_0 (y - c / 2)).
      assert (c * y - c * c * (1 + y * y) / 4 <= 1 /\ c * y - c * c * (1 + y * y) / 4 <= y * y) as [] by nra.
      case_indicator; try tauto; nra.
Qed.
End Divergence.
