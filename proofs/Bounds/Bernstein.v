(** Bernstein's inequality: [bernstein_certified], [bernstein_textbook_radius_certified]. *)
From Tailbound Require Import Generated.Bernstein.
From Tailbound Require Export Bounds.Bennett.

Definition bernstein_family (v b : R) : inequality :=
  rate_family (variance_and_deviation v b) (v = 0 \/ b = 0) nothing (fun _ => bernstein_rate v b).

Lemma bernstein_sound v b : 0 <= v -> 0 <= b -> sound (bernstein_family v b).
Proof.
  intros Hv Hb d P n X mu e Hn He M H.
  apply (Rle_trans _ _ _ (bennett_sound v b Hv Hb d P n X mu e Hn He M H)).
  unfold B, vanishes. simpl. unfold nothing. take_branches; [lra|]. apply exp_le.
  pose proof (pos_INR n). pose proof (bernstein_le_bennett v b e). nra.
Qed.

Lemma bernstein_crossover v b d level :
  0 < v -> 0 < b -> 0 < level ->
  crossover (fun e => nothing d e \/ level <= bernstein_rate v b e)
    (Finite (b * level / 3 + sqrt ((b * level / 3) ^ 2 + 2 * v * level))).
Proof.
  intros Hv Hb Hl. set (s := sqrt _). assert (0 <= s) by apply sqrt_pos. assert (0 < b * level) by sign.
  assert (s ^ 2 = (b * level / 3) ^ 2 + 2 * v * level) by (apply pow2_sqrt; sign).
  assert (b * level / 3 < s) by nra. split; simpl; [lra|]. intros e He. unfold nothing, bernstein_rate.
  assert (D : 0 < 2 * v + 2 * b * e / 3) by sign.
  assert (E : (e ^ 2 / (2 * v + 2 * b * e / 3) - level) * (2 * v + 2 * b * e / 3)
              = (e - (b * level / 3 + s)) * (e + (s - b * level / 3))).
  { transitivity (e ^ 2 - level * (2 * v + 2 * b * e / 3)); [field|]; lra. }
  revert D E. generalize (e ^ 2 / (2 * v + 2 * b * e / 3)) (2 * v + 2 * b * e / 3). intros I c D E.
  split; [right | intros ? [[]|]]; nra.
Qed.

Theorem bernstein_certified v b :
  admits bernstein_formula [Scalar v; Scalar b] ->
  rate_readings_certified (bernstein_family v b) [Scalar v; Scalar b] (fun _ => bernstein_rate v b)
    bernstein_tail_formula bernstein_log_tail_formula bernstein_sum_tail_formula bernstein_radius_formula
    bernstein_sum_radius_formula bernstein_sample_size_formula bernstein_rate_formula.
Proof.
  read_domain. by_symmetric_rate bernstein_constant bernstein_rate_part bernstein_deviation.
  - now apply bernstein_sound.
  - evaluate; lra.
  - intros. unfold bernstein_rate. assert (0 < b * e) by sign. split; [evaluate; field; lra | sign].
  - intros. eexists. split; [|apply bernstein_crossover; lra]. evaluate.
Qed.

Theorem bernstein_textbook_radius_certified v b r m :
  valid_risk r m ->
  certified_real bernstein_textbook_radius_formula (Scalar v :: Scalar b :: risk_words r m)
    (let L := - ln (share r m) in when (v = 0 \/ b = 0) 0 (sqrt (2 * v * L) + 2 * b * L / 3))
    (fun radius => forall (P : space) n X mu variances,
       independent P n X -> (forall i, (i < n)%nat -> has_mean P (X i) (mu i)) ->
       (forall i, (i < n)%nat -> mean_le P (fun w => (X i w - mu i) ^ 2) (variances i)) ->
       sum n variances <= v ->
       (forall i w, (i < n)%nat -> X i w - mu i <= b) ->
       Pr P (fun w => radius < error true n X mu w) <= share r m).
Proof.
  intros V. cbv zeta. certify_formula; [with_log_inverse V 2%nat; evaluate|].
  intros P n X mu vs I M Var Total Dev. pose proof (share_range r m V) as D.
  assert (J : independent P n (fun i w => X i w - mu i)).
  { apply (independent_map n X I (fun i x => x - mu i)). intros i _. generalize (mu i). intros. reg. }
  assert (C : forall i, (i < n)%nat -> has_mean P (fun w => X i w - mu i) 0) by auto using mean_centred.
  unfold error. case_when.
  - apply Pr_above; [measurable|]. intros e He. rewrite (bennett_sum_zero_scale n _ vs b J C Var Dev); lra.
  - apply Rle_trans with (exp (- - ln (share r m))); [|rewrite Ropp_involutive, exp_ln; lra].
    apply (bernstein_textbook_radius n _ vs b J C Var Dev); auto using log_inverse_nonneg.
Qed.
