(** The rates of laws that are known by their log-MGF psi.

    - [reaches allowed psi x rate]: rate <= the supremum of l x - psi l over the allowed l with the sign of x.
      A deviation x above 0 is one upward; one below 0, downward.
    - [rate_tail]: such a rate bounds the tail of a mean. [rate_null]: if every rate does, the tail is 0.
    - [subgamma_reaches], [subexponential_reaches]: the rates of these two classes.
    - [gamma_reaches], [gamma_floor]: those of the exponential law (shape 1) and of chi-squared (shape 1/2).
    - [poisson_reaches], [poisson_floor]: that of the Poisson law.
    - [flat_log_mgf_null]: a centred term whose log-MGF is at most 0 somewhere does not deviate. *)
From Tailbound.Probability Require Export Chernoff Calculus.

Definition reaches (allowed : R -> Prop) (psi : R -> R) (x rate : R) : Prop :=
  forall r, r < rate -> exists l, allowed l /\ 0 <= l * x /\ r <= l * x - psi l.

Lemma reaches_at (allowed : R -> Prop) psi x rate l :
  allowed l -> 0 <= l * x -> rate <= l * x - psi l -> reaches allowed psi x rate.
Proof. intros ? ? ? r ?. exists l. repeat split; easy || lra. Qed.

Section Tail.
Context {P : space} (n : nat) (Y : nat -> P -> R) (some : (0 < n)%nat) (indep : independent P n Y).

Section Signed.
Context (allowed : R -> Prop) (psi : R -> R) (s e : R) (sign : s = 1 \/ s = -1) (away : 0 < e).
Hypothesis bound : forall i l, (i < n)%nat -> allowed l -> log_mgf_le P (Y i) l (psi l).

Theorem rate_tail rate :
  reaches allowed psi (s * e) rate ->
  Pr P (fun w => e <= sample_mean n (fun i w => s * Y i w) w) <= exp (- INR n * rate).
Proof.
  intros H. apply cramer_chernoff_supremum; [easy | |].
  - apply (independent_map n Y indep (fun _ x => s * x)). intros. reg.
  - intros r (l & A & ? & ?)%H. exists (l * s), (psi l). repeat split; [nra | | lra]. intros i Hi.
    apply (log_mgf_ext _ _ _ _ _ _ (bound i l Hi A)); [intros; destruct sign as [-> | ->]|]; lra.
Qed.

Theorem rate_null :
  (forall rate, reaches allowed psi (s * e) rate) ->
  Pr P (fun w => e <= sample_mean n (fun i w => s * Y i w) w) = 0.
Proof. intros H. apply (Pr_null_by_rates _ _ (lt_0_INR n some)). auto using rate_tail. Qed.
End Signed.

Corollary upper_rate_tail (allowed : R -> Prop) psi e rate :
  0 < e -> (forall i l, (i < n)%nat -> allowed l -> log_mgf_le P (Y i) l (psi l)) ->
  reaches allowed psi e rate -> Pr P (fun w => e <= sample_mean n Y w) <= exp (- INR n * rate).
Proof.
  intros He B H. apply cramer_chernoff_supremum; try easy. intros r (l & ? & ? & ?)%H.
  exists l, (psi l). repeat split; auto. nra.
Qed.

(** exp(l S) - 1 - l S is never negative, and has mean at most 0. *)
Theorem flat_log_mgf_null l e :
  0 < l -> 0 < e -> (forall i, (i < n)%nat -> has_mean P (Y i) 0 /\ log_mgf_le P (Y i) l 0) ->
  Pr P (fun w => e <= sample_mean n Y w) = 0.
Proof.
  intros Hl He H. pose proof (lt_0_INR n some). apply Rle_antisym; [|apply Pr_nonneg].
  set (c := l * (INR n * e)). assert (0 < c) by (apply Rmult_lt_0_compat; nra).
  replace 0 with (0 / (exp c - 1 - c)) by lra.
  apply (Pr_le_mean _ _ (fun w => exp (l * sum n (fun i => Y i w)) + (-1 + - l * sum n (fun i => Y i w)))).
  - eapply mean_le_ext; [apply mean_le_plus | reflexivity |].
    + apply (log_mgf_sum n Y l (fun _ => 0) indep), H.
    + apply mean_le_exact, mean_affine, (mean_sum n Y (fun _ => 0)), H.
    + rewrite sum_const, Rmult_0_r, exp_0. lra.
  - pose proof (exp_ineq1 c). lra.
  - intros w. pose proof (exp_ineq1_le (l * sum n (fun i => Y i w))). lra.
  - intros w L%sample_mean_ge; [|easy]. apply (Rmult_le_compat_l l) in L; [fold c in L | lra].
    pose proof (exp_tangent c (l * sum n (fun i => Y i w))). pose proof (exp_ineq1_le c). nra.
Qed.
End Tail.

Lemma small_multiplier c : 0 <= c -> exists l, 0 < l /\ c * l < 1.
Proof. intros. exists (/ (c + 1)). assert ((c + 1) * / (c + 1) = 1) by (field; lra). split; nra. Qed.

(** * Subgamma *)

Definition subgamma_psi (v c l : R) : R := v * l ^ 2 / (2 * (1 - c * l)).
Definition subgamma_rate (v c e : R) : R := e ^ 2 / (v + c * e + sqrt (v ^ 2 + 2 * v * c * e)).

Theorem subgamma_reaches v c e : 0 < v -> 0 <= c -> 0 < e ->
  reaches (fun l => 0 < l /\ c * l < 1) (subgamma_psi v c) e (subgamma_rate v c e).
Proof.
  intros Hv Hc He. unfold subgamma_rate, subgamma_psi. assert (0 <= v * c * e) by (apply Rmult_le_pos; nra).
  pose proof (pow2_sqrt (v ^ 2 + 2 * v * c * e) ltac:(nra)) as S.
  pose proof (sqrt_pos (v ^ 2 + 2 * v * c * e)).
  set (r := sqrt _) in *. assert (v <= r) by nra.
  assert (E : c = (r ^ 2 - v ^ 2) / (2 * v * e)) by (rewrite S; field; lra).
  set (l := 2 * e * v / (r * (r + v))). assert (0 < l) by (apply Rdiv_lt_0_compat; nra).
  assert (K : 1 - c * l = v / r) by (rewrite E; unfold l; field; lra).
  pose proof (Rdiv_lt_0_compat v r). apply (reaches_at _ _ _ _ l); [lra | nra|].
  rewrite K, E. right. unfold l. field. nra.
Qed.

(** * Subexponential *)

Definition subexponential_rate (nu alpha e : R) : R :=
  if Rle_dec (alpha * e) (nu ^ 2) then e ^ 2 / (2 * nu ^ 2) else e / alpha - nu ^ 2 / (2 * alpha ^ 2).

(** The best l may be 1 / alpha, which is not allowed, so each l is approached from below. *)
Theorem subexponential_reaches nu alpha e : 0 < nu -> 0 <= alpha -> 0 < e ->
  reaches (fun l => 0 < l /\ alpha * l < 1) (fun l => nu ^ 2 * l ^ 2 / 2) e (subexponential_rate nu alpha e).
Proof.
  intros Hn Ha He. assert (N : 0 < nu ^ 2) by nra.
  assert (exists k, 0 < k /\ alpha * k <= 1 /\ subexponential_rate nu alpha e = k * e - nu ^ 2 * k ^ 2 / 2)
    as (k & Hk & L & ->).
  { unfold subexponential_rate. destruct Rle_dec.
    - exists (e / nu ^ 2). assert (e / nu ^ 2 * nu ^ 2 = e) by (field; lra).
      repeat split; [nra | nra | field; lra].
    - exists (/ alpha). assert (0 < alpha) by nra.
      repeat split; [now apply Rinv_0_lt_compat | right | ]; field; lra. }
  intros r Hr. set (h := Rmin (k / 2) ((k * e - nu ^ 2 * k ^ 2 / 2 - r) / e)).
  assert (0 < h) by (apply Rmin_pos, Rdiv_lt_0_compat; lra). assert (h <= k / 2) by apply Rmin_l.
  assert (h * e <= k * e - nu ^ 2 * k ^ 2 / 2 - r) by (apply Rcomplements.Rle_div_r, Rmin_r; easy).
  assert ((k - h) ^ 2 <= k ^ 2) by nra. exists (k - h). repeat split; nra.
Qed.

(** * Gamma laws, of shape k and scale m, centred *)

Definition gamma_psi (k m l : R) : R := - k * (ln (1 - m * l) + m * l).

Theorem gamma_reaches k m x : 0 < k -> 0 < m -> -1 < x ->
  reaches (fun l => m * l < 1) (gamma_psi k m) (k * m * x) (k * (x - ln (1 + x))).
Proof.
  intros Hk Hm Hx. pose proof (Rinv_0_lt_compat (1 + x) ltac:(lra)).
  assert (E : 1 - m * (x / (m * (1 + x))) = / (1 + x)) by (field; lra).
  apply (reaches_at _ _ _ _ (x / (m * (1 + x)))); [lra | |].
  - replace (_ * _) with (k * / (1 + x) * x ^ 2) by (field; lra). apply Rmult_le_pos; nra.
  - unfold gamma_psi. rewrite E, ln_Rinv by lra. right. field. lra.
Qed.

Theorem gamma_floor k m x rate : 0 < k -> 0 < m -> x <= -1 ->
  reaches (fun l => m * l < 1) (gamma_psi k m) (k * m * x) rate.
Proof.
  intros Hk Hm Hx. set (t := Rabs rate / k). assert (T : k * t = Rabs rate) by (unfold t; field; lra).
  pose proof (Rabs_pos rate). pose proof (Rle_abs rate). pose proof (exp_ineq1_le t). assert (0 <= t) by nra.
  assert (E : m * ((1 - exp t) / m) = 1 - exp t) by (field; lra).
  assert (0 <= k * (exp t - 1)) by nra.
  apply (reaches_at _ _ _ _ ((1 - exp t) / m)); [lra | |];
    replace (_ / m * _) with (k * (exp t - 1) * - x) by (field; lra); [nra|].
  unfold gamma_psi. rewrite E. replace (1 - (1 - exp t)) with (exp t) by ring. rewrite ln_exp. nra.
Qed.

(** * The Poisson law of mean m, centred *)

Definition poisson_psi (m l : R) : R := m * exp_remainder l.

(** At x = -1, where h is 1, the supremum is not attained. *)
Theorem poisson_reaches m x : 0 < m -> -1 <= x ->
  reaches (fun _ => True) (poisson_psi m) (m * x) (m * bennett_h x).
Proof.
  intros Hm [Hx| <-]; unfold poisson_psi, exp_remainder, bennett_h.
  - pose proof (exp_ln (1 + x) ltac:(lra)) as E. apply (reaches_at _ _ _ _ (ln (1 + x))); [easy | | nra].
    enough (0 <= ln (1 + x) * x) by nra. pose proof (exp_le 0 (ln (1 + x))).
    pose proof (exp_le (ln (1 + x)) 0).
    rewrite exp_0 in *. destruct (Rle_or_lt 0 (ln (1 + x))); nra.
  - intros r Hr. assert (G : 0 < 1 - r / m) by (enough (r / m < 1) by lra; apply Rcomplements.Rlt_div_l; lra).
    exists (Rmin 0 (ln (1 - r / m))). pose proof (Rmin_l 0 (ln (1 - r / m))).
    pose proof (exp_le _ _ (Rmin_r 0 (ln (1 - r / m)))) as L. rewrite exp_ln in L by easy.
    assert (r / m * m = r) by (field; lra). repeat split; nra.
Qed.

Lemma poisson_constant_reaches x rate : x <> 0 -> reaches (fun _ => True) (poisson_psi 0) x rate.
Proof.
  intros N. assert (Rabs rate / x * x = Rabs rate) by now field.
  apply (reaches_at _ _ _ _ (Rabs rate / x)); unfold poisson_psi; [easy | split_Rabs; lra..].
Qed.

Theorem poisson_floor m e rate : 0 <= m < e -> reaches (fun _ => True) (poisson_psi m) (- e) rate.
Proof.
  intros H. set (t := Rabs rate / (e - m)). assert (t * (e - m) = Rabs rate) by (unfold t; field; lra).
  pose proof (Rabs_pos rate). pose proof (Rle_abs rate). assert (0 <= t) by nra.
  pose proof (exp_le (- t) 0 ltac:(lra)) as L. rewrite exp_0 in L.
  apply (reaches_at _ _ _ _ (- t)); unfold poisson_psi, exp_remainder; [easy | nra..].
Qed.
