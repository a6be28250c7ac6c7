(** The subexponential family: [subexponential_certified]. *)
From Tailbound Require Import Generated.Subexponential.
From Tailbound Require Export Probability.Rates Readings.Readings.

Definition subexponential_family (nu alpha : R) : inequality :=
  rate_family
    (fun _ P n X mu => independent P n X /\
       forall i l, (i < n)%nat -> alpha * Rabs l < 1 ->
       log_mgf_le P (fun w => X i w - mu i) l (nu ^ 2 * l ^ 2 / 2))
    (nu = 0) nothing (fun _ => subexponential_rate nu alpha).

Lemma subexponential_sound nu alpha : 0 <= nu -> 0 <= alpha -> sound (subexponential_family nu alpha).
Proof.
  intros Hv Ha d P n X mu e Hn He M [I%(oriented_independent d X mu) both].
  assert (H : forall i l, (i < n)%nat -> 0 < l /\ alpha * l < 1 ->
                log_mgf_le P (oriented d X mu i) l (nu ^ 2 * l ^ 2 / 2)).
  { intros i l Hi Hl. unfold oriented.
    eapply log_mgf_ext; [apply (both i (orientation d * l) Hi)|..]; destruct d; simpl; intros; split_Rabs;
      lra. }
  apply le_B; simpl.
  - intros [->|[]]. destruct (small_multiplier alpha Ha) as [l Hl].
    apply (flat_log_mgf_null n _ Hn I l); try easy. intros i Hi. split; [auto using oriented_centred|].
    apply (log_mgf_ext _ _ _ _ _ _ (H i l Hi Hl)); [easy | lra].
  - intros. apply (upper_rate_tail n _ Hn I _ _ e _ He H), subexponential_reaches; lra.
Qed.

Section Rate.
Context (nu alpha : R) (Hn : 0 < nu) (Ha : 0 <= alpha).

Lemma subexponential_pieces e (I := subexponential_rate nu alpha e) :
  alpha * e <= nu ^ 2 /\ I = e ^ 2 / (2 * nu ^ 2) \/
  0 < alpha /\ nu ^ 2 < alpha * e /\ I = (2 * alpha * e - nu ^ 2) / (2 * alpha ^ 2).
Proof.
  unfold I, subexponential_rate. destruct Rle_dec; [now left | right].
  assert (0 < alpha) by (destruct Ha as [| <-]; nra). repeat split; [lra.. | field; lra].
Qed.

Lemma subexponential_increasing x y :
  0 <= x < y -> subexponential_rate nu alpha x < subexponential_rate nu alpha y.
Proof.
  intros H. destruct (subexponential_pieces x) as [[? ->]|(? & ? & ->)],
    (subexponential_pieces y) as [[? ->]|(? & ? & ->)]; try (apply quotient_lt; nra); [|nra].
  apply Rle_lt_trans with (nu ^ 2 / (2 * alpha ^ 2)); [|apply quotient_lt; nra].
  replace (x ^ 2 / _) with ((alpha * x) ^ 2 / nu ^ 2 / (2 * alpha ^ 2)) by (field; lra).
  apply Rmult_le_compat_r; [left; apply Rinv_0_lt_compat; sign|]. apply div_le_iff; [sign|].
  assert (0 <= alpha * x) by sign. nra.
Qed.

Definition subexponential_inverse (level : R) : R :=
  when (2 * level * alpha ^ 2 <= nu ^ 2) (nu * sqrt (2 * level)) (alpha * level + nu ^ 2 / (2 * alpha)).

Lemma subexponential_at_inverse level :
  0 < level ->
  0 <= subexponential_inverse level /\ subexponential_rate nu alpha (subexponential_inverse level) = level.
Proof.
  intros Hl. unfold subexponential_inverse, subexponential_rate. case_when; (split; [sign|]).
  - pose proof (pow2_sqrt (2 * level) ltac:(lra)) as E. destruct Rle_dec as [|[]].
    + rewrite Rpow_mult_distr, E. field. lra.
    + enough (alpha * sqrt (2 * level) <= nu) by nra. apply Rsqr_incr_0_var; [|lra].
      rewrite !Rsqr_pow2, Rpow_mult_distr, E. lra.
  - assert (0 < alpha) by (destruct Ha as [| <-]; nra). destruct Rle_dec as [L|]; [|field; lra].
    field_simplify in L; lra.
Qed.
End Rate.

Theorem subexponential_certified nu alpha :
  admits subexponential_formula [Scalar nu; Scalar alpha] ->
  rate_readings_certified (subexponential_family nu alpha) [Scalar nu; Scalar alpha]
    (fun _ => subexponential_rate nu alpha)
    subexponential_tail_formula subexponential_log_tail_formula subexponential_sum_tail_formula
    subexponential_radius_formula subexponential_sum_radius_formula subexponential_sample_size_formula
    subexponential_rate_formula.
Proof.
  read_domain. by_symmetric_rate subexponential_constant subexponential_rate_part subexponential_deviation.
  - now apply subexponential_sound.
  - evaluate; lra.
  - intros e ? _ ?. assert (0 < nu ^ 2) by sign.
    assert (0 < Rmax (nu ^ 2) (alpha * e)) by (apply Rmax_case_strong; lra).
    assert (L : nu ^ 2 * (e / Rmax (nu ^ 2) (alpha * e)) <= e).
    { unfold Rdiv. rewrite <- Rmult_assoc. apply div_le_iff; [easy|]. apply Rmax_case_strong; nra. }
    destruct (subexponential_pieces nu alpha ltac:(easy) e) as [[? ->]|(? & ? & ->)];
      (split; [evaluate; rewrite (Rmin_right _ _ L), positive_part_eq by lra | apply Rdiv_lt_0_compat; nra]);
      [rewrite Rmax_left by lra | rewrite Rmax_right by lra]; field; lra.
  - intros level ? Hl. assert (Hn : 0 < nu) by lra. exists (Finite (subexponential_inverse nu alpha level)).
    split.
    + unfold subexponential_inverse. evaluate. nra.
    + apply crossover_of_inverse; try (now apply subexponential_at_inverse);
        [now apply subexponential_increasing | easy].
Qed.
