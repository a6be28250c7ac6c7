(** The subgaussian family, and the calculus of its constants: [subgaussian_certified],
    [subgaussian_scale_certified], [subgaussian_independent_sum_certified],
    [subgaussian_dependent_sum_certified]. *)
From Tailbound Require Import Generated.Subgaussian.
From Tailbound Require Export Probability.Subgaussian Readings.Readings.

Definition subgaussian_rate (sigma : R) (d : direction) (e : R) : R := e ^ 2 / (2 * sigma ^ 2).

Definition subgaussian_family (sigma : R) : inequality :=
  rate_family
    (fun _ P n X mu =>
       independent P n X /\ forall i, (i < n)%nat -> subgaussian P (fun w => X i w - mu i) sigma)
    (sigma = 0) nothing (subgaussian_rate sigma).

Lemma subgaussian_sound sigma : 0 <= sigma -> sound (subgaussian_family sigma).
Proof.
  intros Hs d P n X mu e Hn He _ [I%(oriented_independent d X mu) S].
  assert (forall i, (i < n)%nat -> subgaussian P (oriented d X mu i) sigma).
  { intros i Hi. apply (subgaussian_ext _ _ _ _ (subgaussian_scale (orientation d) _ _ (S i Hi))); [easy|].
    destruct d; simpl; split_Rabs; lra. }
  apply le_B; simpl.
  - intros [->|[]]. now apply subgaussian_zero_mean_tail.
  - intros. apply subgaussian_mean_tail; easy || lra.
Qed.

Lemma subgaussian_crossover sigma d level :
  0 < sigma -> 0 < level ->
  crossover (fun e => nothing d e \/ level <= subgaussian_rate sigma d e) (Finite (sigma * sqrt (2 * level))).
Proof.
  intros. unfold subgaussian_rate. apply crossover_of_inverse; [sign | | |easy].
  - rewrite Rpow_mult_distr, pow2_sqrt by lra. field. lra.
  - intros. apply quotient_lt; nra.
Qed.

Theorem subgaussian_certified sigma :
  admits subgaussian_formula [Scalar sigma] ->
  rate_readings_certified (subgaussian_family sigma) [Scalar sigma] (subgaussian_rate sigma)
    subgaussian_tail_formula subgaussian_log_tail_formula subgaussian_sum_tail_formula
    subgaussian_radius_formula subgaussian_sum_radius_formula subgaussian_sample_size_formula
    subgaussian_rate_formula.
Proof.
  read_domain. by_symmetric_rate subgaussian_constant subgaussian_rate_part subgaussian_deviation.
  - now apply subgaussian_sound.
  - evaluate; lra.
  - intros. unfold subgaussian_rate. split; [evaluate; field | sign]; lra.
  - intros. eexists. split; [|apply subgaussian_crossover; lra]. evaluate.
Qed.

Theorem subgaussian_scale_certified sigma c :
  certified_real subgaussian_scale_formula [Scalar sigma; Scalar c] (Rabs c * sigma)
    (fun s => forall (P : space) X, subgaussian P X sigma -> subgaussian P (fun w => c * X w) s).
Proof.
  certify_formula; [pose proof (Rabs_pos c); evaluate; nra|]. intros P X. apply subgaussian_scale.
Qed.

Theorem subgaussian_independent_sum_certified n sigma :
  certified_real subgaussian_independent_sum_formula [Values n sigma] (sqrt (sum n (fun i => sigma i ^ 2)))
    (fun s => forall (P : space) X,
       independent P n X -> (forall i, (i < n)%nat -> subgaussian P (X i) (sigma i)) ->
       subgaussian P (fun w => sum n (fun i => X i w)) s).
Proof. certify_formula; [evaluate|]. intros P X. apply subgaussian_independent_sum. Qed.

Theorem subgaussian_dependent_sum_certified n sigma :
  certified_real subgaussian_dependent_sum_formula [Values n sigma] (sum n sigma)
    (fun s => forall (P : space) X,
       (forall i, (i < n)%nat -> subgaussian P (X i) (sigma i)) ->
       subgaussian P (fun w => sum n (fun i => X i w)) s).
Proof.
  certify_formula; [evaluate | intros P X; now apply subgaussian_dependent_sum].
  rewrite (sum_ext n sigma (fun _ => 0)), sum_const; [ring | auto using Rle_antisym].
Qed.
