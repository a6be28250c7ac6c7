(** The exponential law: [exponential_certified]. The chi-squared law shares its lemmas.

    - [excess d x]: y - ln(1 + y) at y = x upward and y = -x downward.
    - [excess_root d level]: its inverse, as the trees find it; [excess_crossover].
    - [gamma_sound]: the bound for a gamma law of shape k and scale m. *)
From Tailbound Require Import Generated.Exponential.
From Tailbound Require Export Formula.Divergence Readings.LogMgf Readings.Threshold Readings.Readings.

Definition excess (d : direction) (x : R) : R := orientation d * x - ln (1 + orientation d * x).

(** The law is positive, so it cannot fall by its whole mean m. *)
Definition past_zero (m : R) (d : direction) (e : R) : Prop := directed False (m <= e) d.

Lemma excess_above_eq x : 0 <= x -> (1 + x) * bennett_h (- Rmin 1 (x / (1 + x))) = excess above x.
Proof.
  intros. drop_clamps.
  unfold bennett_h, excess. simpl. replace (1 + - _) with (/ (1 + 1 * x)) by (field; lra).
  rewrite ln_Rinv by sign. field. lra.
Qed.

Lemma excess_below_eq e m : 0 <= e < m -> (m - e) / m * bennett_h (e / (m - e)) = excess below (e / m).
Proof.
  intros. unfold bennett_h, excess. simpl. replace (1 + -1 * _) with ((m - e) / m) by (field; lra).
  replace (1 + _) with (/ ((m - e) / m)) by (field; lra). rewrite ln_Rinv by sign. field. lra.
Qed.

Lemma excess_increasing d x y : 0 <= x < y -> ~ past_zero 1 d y -> excess d x < excess d y.
Proof.
  intros H N. unfold excess. set (a := 1 + _ * x). set (b := 1 + _ * y).
  assert (0 < a /\ 0 < b /\ a <> b) as (Ha & Hb & D) by (unfold a, b; destruct d; simpl in *; lra).
  pose proof (exp_ineq1 (ln (b / a))) as T. rewrite exp_ln, ln_quotient in T by sign.
  assert (ln b <> ln a) by (intros ?%ln_inv; lra). assert (b / a * a = b) by (field; lra).
  enough (b / a - 1 <= b - a) by (unfold a, b in *; lra). apply (Rmult_le_reg_r a); [easy|].
  assert (0 <= (b - a) * (a - 1)) by (unfold a, b; destruct d; simpl; nra). lra.
Qed.

Lemma past_zero_scale m d e : 0 < m -> past_zero 1 d (e / m) <-> past_zero m d e.
Proof. intros. assert (e / m * m = e) by (field; lra). destruct d; simpl; [easy | split; nra]. Qed.

Lemma excess_positive d e m : 0 < m -> 0 < e -> ~ past_zero m d e -> 0 < excess d (e / m).
Proof.
  intros. replace 0 with (excess d 0) by (unfold excess; rewrite Rmult_0_r, Rplus_0_r, ln_1; ring).
  apply excess_increasing; [split; sign | now rewrite past_zero_scale].
Qed.

Definition excess_curve (d : direction) (x : R) : R :=
  match d with
  | above => (1 + Rmax 0 x) * bennett_h (- Rmin 1 (Rmax 0 (Rmax 0 x / (1 + Rmax 0 x))))
  | below => Rmax 0 (1 - x) / 1 * bennett_h (Rmax 0 (x / Rmax 0 (1 - x)))
  end.
Definition excess_limit : direction -> extended := directed PlusInfinity (Finite 1).
Definition excess_root (d : direction) (level : R) : R := root (excess_curve d) level (excess_limit d).

Lemma excess_curve_eq d x : 0 < x -> ~ past_zero 1 d x -> excess_curve d x = excess d x.
Proof.
  intros. destruct d; [simpl; drop_positive_parts; apply excess_above_eq; lra|].
  replace (excess below x) with (excess below (x / 1)) by (f_equal; field).
  simpl in *. drop_clamps. apply excess_below_eq. lra.
Qed.

Lemma excess_rises d : rises (excess_curve d) (excess_limit d).
Proof.
  intros x y [] [] L. rewrite !excess_curve_eq; [apply excess_increasing|..]; destruct d; simpl in *; lra.
Qed.

Lemma excess_bounded d level : bound (sublevel (excess_curve d) level (excess_limit d)).
Proof.
  destruct d; [|apply sublevel_bounded]. pose proof (Rabs_pos level). pose proof (Rle_abs level).
  apply (sublevel_bounded_by _ _ _ (2 * (1 + Rabs level) - 1) (excess_rises above)); [split; [lra | easy]|].
  rewrite excess_curve_eq by (easy || lra). unfold excess. simpl.
  replace (1 + 1 * _) with (2 * (1 + Rabs level)) by ring. rewrite ln_mult by lra.
  pose proof (exp_ineq1_le (ln 2)). pose proof (exp_ineq1_le (ln (1 + Rabs level))).
  rewrite exp_ln in * by lra. lra.
Qed.

Lemma excess_crossover d level :
  crossover (fun x => past_zero 1 d x \/ level <= excess d x) (Finite (excess_root d level)).
Proof.
  destruct d; eapply crossover_iff;
    [apply crossover_of_unlimited_root, excess_bounded | | apply crossover_of_open_root |];
    try apply (excess_rises above); try apply (excess_rises below); intros x Hx;
    [pose proof (excess_curve_eq above x Hx) | pose proof (excess_curve_eq below x Hx)]; simpl in *; lra.
Qed.

Lemma gamma_sound k m {P : space} d n X mu e :
  0 < k -> 0 < m -> (0 < n)%nat -> 0 < e -> independent P n X ->
  (forall i, (i < n)%nat -> has_mean P (X i) (mu i)) ->
  (forall i l, (i < n)%nat -> m * l < 1 ->
     has_mean P (fun w => exp (l * X i w)) (Rpower (1 - m * l) (- k))) ->
  let p := Pr P (fun w => e <= sample_mean n (oriented d X mu) w) in
  (past_zero (k * m) d e -> p = 0) /\
  (~ past_zero (k * m) d e -> p <= exp (- INR n * (k * excess d (e / (k * m))))).
Proof.
  intros Hk Hm Hn He I M H.
  destruct (log_mgf_sound _ _ (k * m) d n X mu e (gamma_flat k m Hm) Hn He I M) as [Z B].
  { intros i l Hi Hl.
    apply mean_le_exact, (mean_ext _ _ _ _ (mean_scale P (exp (- l * (k * m))) _ _ (H i l Hi Hl)));
      intros; unfold Rpower, gamma_psi; rewrite <- exp_plus; f_equal; ring. }
  replace (orientation d * e) with (k * m * (orientation d * (e / (k * m)))) in Z, B by (field; lra).
  assert (0 < e / (k * m)) by sign. cbv zeta. rewrite <- past_zero_scale by sign.
  split; intros U; [apply Z; intros; apply gamma_floor | apply B, gamma_reaches]; destruct d; simpl in *; lra.
Qed.

Definition exponential_rate (m : R) (d : direction) (e : R) : R := excess d (e / m).

(** The law is given by its MGF. *)
Definition exponential_family (m : R) : inequality :=
  rate_family
    (fun _ P n X _ => independent P n X /\
       forall i l, (i < n)%nat -> m * l < 1 -> has_mean P (fun w => exp (l * X i w)) (/ (1 - m * l)))
    False (past_zero m) (exponential_rate m).

Lemma exponential_sound m : 0 < m -> sound (exponential_family m).
Proof.
  intros Hm d P n X mu e Hn He M [I H]. destruct (gamma_sound 1 m d n X mu e) as [Z B]; try easy; try lra.
  - intros. rewrite Rpower_Ropp, Rpower_1 by lra. auto.
  - rewrite !Rmult_1_l in *. apply le_B; simpl; tauto.
Qed.

Theorem exponential_certified m :
  admits exponential_formula [Scalar m] ->
  rate_readings_certified (exponential_family m) [Scalar m] (exponential_rate m)
    exponential_tail_formula exponential_log_tail_formula exponential_sum_tail_formula
    exponential_radius_formula exponential_sum_radius_formula exponential_sample_size_formula
    exponential_rate_formula.
Proof.
  read_domain.
  apply (rate_family_certified _ _ _ exponential_constant (directed None (Some exponential_below_impossible))
           (directed exponential_above_rate_part exponential_below_rate_part)
           (directed exponential_above_deviation exponential_below_deviation) false); [| | |same_trees].
  - now apply exponential_sound.
  - intros d. split; [|intros e; destruct d]; simpl; intros; [evaluate; lra | easy | evaluate; lra].
  - intros d. split; [easy | |]; simpl; unfold exponential_rate.
    + intros e _ U He. split; [|now apply excess_positive].
      destruct d; simpl in U; evaluate; [apply excess_above_eq; sign | drop_clamps; apply excess_below_eq; lra].
    + intros level _ Hl. exists (Finite (m * excess_root d level)). split.
      * pose proof (excess_rises d). pose proof (excess_bounded d level). destruct d; evaluate.
      * apply (crossover_iff _ _ _ (crossover_scale _ m _ ltac:(easy) (excess_crossover d level))).
        intros. now rewrite past_zero_scale.
Qed.
