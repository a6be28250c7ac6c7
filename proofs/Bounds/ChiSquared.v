(** Squares of standard normal variables: [chi_squared_certified]. *)
From Tailbound Require Import Generated.ChiSquared.
From Tailbound Require Export Probability.Normal Bounds.Exponential.

Definition chi_squared_rate (d : direction) (e : R) : R := excess d e / 2.

Definition chi_squared_family : inequality :=
  rate_family
    (fun _ P n X _ => independent P n X /\
       forall i, (i < n)%nat -> exists Z, standard_normal P Z /\ forall w, X i w = Z w ^ 2)
    False (past_zero 1) chi_squared_rate.

Lemma chi_squared_sound : sound chi_squared_family.
Proof.
  intros d P n X mu e Hn He M [I H]. destruct (gamma_sound (/ 2) 2 d n X mu e) as [Z B]; try easy; try lra.
  - intros i l (Z & N & ->%functional_extensionality)%H Hl. rewrite Rpower_Ropp, Rpower_sqrt by lra.
    now apply squared_normal_mgf.
  - rewrite Rinv_l, Rcomplements.Rdiv_1, (Rmult_comm (/ 2)) in * by lra. apply le_B; simpl; tauto.
Qed.

Theorem chi_squared_certified :
  admits chi_squared_formula [] ->
  rate_readings_certified chi_squared_family [] chi_squared_rate
    chi_squared_tail_formula chi_squared_log_tail_formula chi_squared_sum_tail_formula
    chi_squared_radius_formula chi_squared_sum_radius_formula chi_squared_sample_size_formula
    chi_squared_rate_formula.
Proof.
  intros _.
  apply (rate_family_certified _ _ _ chi_squared_constant (directed None (Some chi_squared_below_impossible))
           (directed chi_squared_above_rate_part chi_squared_below_rate_part)
           (directed chi_squared_above_deviation chi_squared_below_deviation) false); [| | |same_trees].
  - apply chi_squared_sound.
  - intros d. split; [|intros e; destruct d]; simpl; intros; [evaluate; lra | easy | evaluate; lra].
  - intros d. split; [easy | |]; simpl; unfold chi_squared_rate.
    + intros e _ U He. rewrite <- (excess_curve_eq d e He U) at 1. split; [destruct d; simpl in *; evaluate|].
      pose proof (excess_positive d e 1 Rlt_0_1 He U) as L. rewrite Rcomplements.Rdiv_1 in L. lra.
    + intros level _ Hl. exists (Finite (excess_root d (2 * level))). split.
      * pose proof (excess_rises d). pose proof (excess_bounded d (2 * level)). destruct d; evaluate.
      * apply (crossover_iff _ _ _ (excess_crossover d (2 * level))). intros.
        split; intros []; auto; right; lra.
Qed.
