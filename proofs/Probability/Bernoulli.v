(** The Chernoff bound for independent terms in [0, 1] with mean p.

    - [kl a b]: the Bernoulli divergence, for 0 < b < 1. The products make 0 ln 0 = 0.
    - [bernoulli_log_mgf]: no such term has a larger MGF than a coin.
    - [bernoulli_upper], [bernoulli_lower]: the two tails, the ends a = 1 and a = 0 included.
    - [bernoulli_upper_impossible]: beyond 1, or when p = 0, no deviation occurs. *)
From Tailbound.Probability Require Export Chernoff Calculus.

Definition kl (a b : R) : R := a * ln (a / b) + (1 - a) * ln ((1 - a) / (1 - b)).

Lemma kl_mirror a b : kl (1 - a) (1 - b) = kl a b.
Proof. unfold kl. replace (1 - (1 - a)) with a by ring. replace (1 - (1 - b)) with b by ring. ring. Qed.

Lemma ln_quotient a b : 0 < a -> 0 < b -> ln (a / b) = ln a - ln b.
Proof. intros. unfold Rdiv. rewrite ln_mult, ln_Rinv; auto using Rinv_0_lt_compat. Qed.

Lemma ln_nonneg x : 1 <= x -> 0 <= ln x.
Proof. rewrite <- ln_1. intros [H| <-]; [left; apply ln_increasing|]; lra. Qed.

(** kl(a, p) is the supremum over l >= 0 of l a - ln E exp(l X), for a coin X. At a = 1 it is not attained. *)
Lemma kl_as_supremum a p r :
  0 < p < 1 -> p <= a <= 1 -> r < kl a p -> exists l, 0 <= l /\ r <= l * a - ln (1 - p + p * exp l).
Proof.
  intros Hp [Ha [L| ->]] Hr.
  - set (t := a / p / ((1 - a) / (1 - p))).
    assert (0 < a / p /\ 0 < (1 - a) / (1 - p)) as [] by (split; apply Rdiv_lt_0_compat; lra).
    assert (t * (p * (1 - a)) = a * (1 - p)) by (unfold t; field; lra).
    assert (1 <= t) by (apply (Rmult_le_reg_r (p * (1 - a))); nra).
    exists (ln t). split; [now apply ln_nonneg|]. rewrite exp_ln by lra.
    replace (1 - p + p * t) with (/ ((1 - a) / (1 - p))) by (unfold t; field; lra).
    unfold t, kl in *. rewrite ln_Rinv, (ln_quotient (a / p)) by easy. lra.
  - unfold kl in Hr. rewrite ln_quotient, ln_1 in Hr by lra.
    assert (G : p < exp (- r)) by (rewrite <- (exp_ln p) by lra; apply exp_increasing; lra).
    set (l := / (exp (- r) - p)). assert (Hl : 0 < l) by (apply Rinv_0_lt_compat; lra).
    assert (l * (exp (- r) - p) = 1) by (unfold l; field; lra).
    exists l. split; [lra|]. enough (ln (1 - p + p * exp l) < l + - r) by lra.
    apply exp_lt_inv. rewrite exp_ln, exp_plus by (apply bernoulli_mgf_pos; lra).
    pose proof (exp_ineq1_le l). nra.
Qed.

Theorem bernoulli_log_mgf {P : space} X p l :
  has_mean P X p -> (forall w, 0 <= X w <= 1) -> log_mgf_le P X l (ln (1 - p + p * exp l)).
Proof.
  intros M B. unfold log_mgf_le.
  rewrite exp_ln by (apply bernoulli_mgf_pos; split; [apply (mean_at_least X) | apply (mean_at_most X)];
                     easy || apply B).
  apply (mean_le_dominated _ (fun w => 1 + (exp l - 1) * X w)); [|measurable|].
  - eexists. split; [apply mean_affine, M | lra].
  - intros w. split; [apply exp_nonneg|]. pose proof (exp_convex (X w) 0 l (B w)) as C.
    rewrite exp_0, Rmult_0_r, Rplus_0_l, Rmult_comm in C. lra.
Qed.

Section Upper.
Context {P : space} (n : nat) (X : nat -> P -> R) (p : R) (some : (0 < n)%nat).
Context (indep : independent P n X) (mean : forall i, (i < n)%nat -> has_mean P (X i) p).
Context (bounded : forall i w, (i < n)%nat -> 0 <= X i w <= 1).

Theorem bernoulli_upper a :
  0 < p < 1 -> p <= a <= 1 -> Pr P (fun w => a <= sample_mean n X w) <= exp (- INR n * kl a p).
Proof.
  intros Hp Ha. apply cramer_chernoff_supremum; try easy.
  intros r (l & ? & ?)%kl_as_supremum; try easy.
  exists l, (ln (1 - p + p * exp l)). auto 6 using bernoulli_log_mgf.
Qed.

Theorem bernoulli_upper_impossible a :
  1 < a \/ p = 0 /\ 0 < a -> Pr P (fun w => a <= sample_mean n X w) = 0.
Proof.
  pose proof (lt_0_INR n some). intros [L|[Z L]].
  - apply Pr_never. intros w Hw%sample_mean_ge; [|easy].
    assert (B : sum n (fun i => X i w) <= sum n (fun _ => 1)) by (apply sum_le; intros; now apply bounded).
    rewrite sum_const in B. nra.
  - apply (Pr_null_by_rates _ (INR n * a)); [nra|]. intros l Hl.
    replace (- (INR n * a) * l) with (- INR n * (l * a)) by ring.
    apply (cramer_chernoff n X l (ln (1 - p + p * exp l))); auto using bernoulli_log_mgf with real.
    replace (1 - p + p * exp l) with 1 by (rewrite Z; ring). rewrite ln_1. lra.
Qed.
End Upper.

Section Lower.
Context {P : space} (n : nat) (X : nat -> P -> R) (p : R) (some : (0 < n)%nat).
Context (indep : independent P n X) (mean : forall i, (i < n)%nat -> has_mean P (X i) p).
Context (bounded : forall i w, (i < n)%nat -> 0 <= X i w <= 1).

Let mirror i w := 1 - X i w.

Lemma mirror_hypotheses :
  independent P n mirror /\ (forall i, (i < n)%nat -> has_mean P (mirror i) (1 - p)) /\
  (forall i w, (i < n)%nat -> 0 <= mirror i w <= 1).
Proof.
  split; [|split].
  - apply (independent_map n X indep (fun _ x => 1 - x)). intros. reg.
  - intros. apply mean_minus; auto using mean_const.
  - intros i w Hi. specialize (bounded i w Hi). unfold mirror. lra.
Qed.

Lemma mirror_event a :
  Pr P (fun w => sample_mean n X w <= a) = Pr P (fun w => 1 - a <= sample_mean n mirror w).
Proof.
  apply Pr_ext. intros w. replace (sample_mean n mirror w) with (1 - sample_mean n X w); [lra|].
  pose proof (lt_0_INR n some). unfold sample_mean, mirror. rewrite sum_minus, sum_const. field. lra.
Qed.

Theorem bernoulli_lower a :
  0 < p < 1 -> 0 <= a <= p -> Pr P (fun w => sample_mean n X w <= a) <= exp (- INR n * kl a p).
Proof.
  intros. rewrite mirror_event, <- kl_mirror. destruct mirror_hypotheses as (? & ? & ?).
  apply bernoulli_upper; easy || lra.
Qed.

Theorem bernoulli_lower_impossible a : a < 0 \/ p = 1 /\ a < 1 -> Pr P (fun w => sample_mean n X w <= a) = 0.
Proof.
  intros. rewrite mirror_event. destruct mirror_hypotheses as (? & ? & ?).
  apply (bernoulli_upper_impossible n mirror (1 - p)); easy || lra.
Qed.
End Lower.
