(** The subgamma family: [subgamma_certified]. *)
From Tailbound Require Import Generated.Subgamma.
From Tailbound Require Export Probability.Rates Readings.Readings.

Definition subgamma_family (v c : R) : inequality :=
  rate_family
    (fun d P n X mu => independent P n X /\
       forall i l, (i < n)%nat -> 0 < l /\ c * l < 1 ->
       log_mgf_le P (oriented d X mu i) l (subgamma_psi v c l))
    (v = 0) nothing (fun _ => subgamma_rate v c).

Lemma subgamma_sound v c : 0 <= v -> 0 <= c -> sound (subgamma_family v c).
Proof.
  intros Hv Hc d P n X mu e Hn He M [I%(oriented_independent d X mu) H]. apply le_B; simpl.
  - intros [->|[]]. destruct (small_multiplier c Hc) as [l Hl].
    apply (flat_log_mgf_null n _ Hn I l); try easy.
    intros i Hi. split; [auto using oriented_centred|].
    apply (log_mgf_ext _ _ _ _ _ _ (H i l Hi Hl)); [easy | unfold subgamma_psi; lra].
  - intros. apply (upper_rate_tail n _ Hn I _ _ e _ He H), subgamma_reaches; lra.
Qed.

Lemma subgamma_rate_inverse v c level :
  0 < v -> 0 <= c -> 0 <= level -> subgamma_rate v c (sqrt (2 * v * level) + c * level) = level.
Proof.
  intros Hv Hc Hl. pose proof (sqrt_pos (2 * v * level)).
  pose proof (pow2_sqrt (2 * v * level) ltac:(nra)) as E.
  set (s := sqrt _) in *. replace level with (s ^ 2 / (2 * v)) by (rewrite E; field; lra).
  unfold subgamma_rate.
  replace (v ^ 2 + _) with ((v + c * s) ^ 2) by (field; lra). assert (0 <= c * s) by sign.
  rewrite sqrt_pow2 by lra. field. nra.
Qed.

Lemma subgamma_rate_increasing v c x y :
  0 < v -> 0 <= c -> 0 <= x < y -> subgamma_rate v c x < subgamma_rate v c y.
Proof.
  intros Hv Hc [Hx L]. unfold subgamma_rate. assert (0 <= c * x /\ 0 <= c * y) as [] by (split; sign).
  pose proof (sqrt_pos (v ^ 2 + 2 * v * c * x)). pose proof (sqrt_pos (v ^ 2 + 2 * v * c * y)).
  pose proof (pow2_sqrt (v ^ 2 + 2 * v * c * x) ltac:(sign)) as A.
  pose proof (pow2_sqrt (v ^ 2 + 2 * v * c * y) ltac:(sign)) as B.
  set (a := sqrt (_ + _ * x)) in *. set (b := sqrt (_ + _ * y)) in *.
  assert (S : x * b <= y * a).
  { apply Rsqr_incr_0_var; [|sign]. rewrite !Rsqr_pow2, !Rpow_mult_distr, A, B.
    assert (0 <= (y - x) * (v ^ 2 * (x + y) + 2 * v * c * x * y)) by sign. lra. }
  apply (Rmult_lt_reg_r ((v + c * x + a) * (v + c * y + b))); [sign|]. field_simplify; try lra.
  assert (0 < (y - x) * (v * (x + y) + c * x * y)) by sign.
  assert (x * (x * b) <= y * (y * a)) by (apply Rmult_le_compat; sign). lra.
Qed.

Theorem subgamma_certified v c :
  admits subgamma_formula [Scalar v; Scalar c] ->
  rate_readings_certified (subgamma_family v c) [Scalar v; Scalar c] (fun _ => subgamma_rate v c)
    subgamma_tail_formula subgamma_log_tail_formula subgamma_sum_tail_formula
    subgamma_radius_formula subgamma_sum_radius_formula subgamma_sample_size_formula subgamma_rate_formula.
Proof.
  read_domain. by_symmetric_rate subgamma_constant subgamma_rate_part subgamma_deviation.
  - now apply subgamma_sound.
  - evaluate; lra.
  - intros. assert (0 < v) by lra. unfold subgamma_rate. split; [evaluate; do 3 f_equal; ring | sign].
  - intros. exists (Finite (sqrt (2 * v * level) + c * level)). split; [evaluate|].
    apply crossover_of_inverse;
      [sign | apply subgamma_rate_inverse | intros; apply subgamma_rate_increasing | easy]; lra.
Qed.
