(** The Poisson law: [poisson_certified]. *)
From Tailbound Require Import Generated.Poisson.
From Tailbound Require Export Probability.Poisson Readings.LogMgf Bounds.Bennett.

Definition poisson_rate (m : R) (d : direction) (e : R) : R := m * bennett_h (orientation d * (e / m)).

Definition poisson_family (m : R) : inequality :=
  rate_family
    (fun _ P n X _ => independent P n X /\
       forall i, (i < n)%nat -> exists K, poisson P K m /\ forall w, X i w = INR (K w))
    (m = 0) (fun d e => directed False (m < e) d) (poisson_rate m).

Lemma poisson_sound m : 0 <= m -> sound (poisson_family m).
Proof.
  intros Hm d P n X mu e Hn He M [I H].
  destruct (log_mgf_sound _ _ m d n X mu e (poisson_flat m) Hn He I M) as [Z B].
  { intros i l (K & ? & ->%functional_extensionality)%H _. now apply poisson_log_mgf. }
  apply le_B; simpl.
  - intros U. apply Z. intros rate. destruct d; simpl in *.
    + replace m with 0 by lra. apply poisson_constant_reaches. lra.
    + replace (-1 * e) with (- e) by ring. apply poisson_floor. lra.
  - intros N U. apply B. replace (orientation d * e) with (m * (orientation d * (e / m))) by now field.
    apply poisson_reaches; [lra|]. assert (0 < e / m) by sign. pose proof (quotient_le_1 e m).
    destruct d; simpl in *; lra.
Qed.

Definition h_below_curve (x : R) : R := bennett_h (- Rmin 1 (Rmax 0 x)).

Lemma h_below_curve_eq x : 0 < x <= 1 -> h_below_curve x = bennett_h (- x).
Proof. intros. unfold h_below_curve. now rewrite Rmax_right, Rmin_right by lra. Qed.

Lemma h_below_rises : rises h_below_curve (Finite 1).
Proof. intros x y [] [] L. simpl in *. rewrite !h_below_curve_eq by lra. apply bennett_h_decreasing; lra. Qed.

Lemma h_below_crossover level :
  crossover (fun x => 1 < x \/ level <= bennett_h (- x)) (Finite (root h_below_curve level (Finite 1))).
Proof.
  apply (crossover_of_limited_root _ (fun x => bennett_h (- x)) _ _ h_below_rises); intros;
    [apply h_below_curve_eq | left; apply bennett_h_decreasing]; lra.
Qed.

Theorem poisson_certified m :
  admits poisson_formula [Scalar m] ->
  rate_readings_certified (poisson_family m) [Scalar m] (poisson_rate m)
    poisson_tail_formula poisson_log_tail_formula poisson_sum_tail_formula
    poisson_radius_formula poisson_sum_radius_formula poisson_sample_size_formula poisson_rate_formula.
Proof.
  read_domain.
  apply (rate_family_certified _ _ _ poisson_constant (directed None (Some poisson_below_impossible))
           (directed poisson_above_rate_part poisson_below_rate_part)
           (directed poisson_above_deviation poisson_below_deviation) false); [| | |same_trees].
  - now apply poisson_sound.
  - intros d. split; [|intros e; destruct d]; simpl; intros; [evaluate; lra | easy | evaluate; lra].
  - assert (Minus : forall x, -1 * x = - x) by (intros; ring).
    intros d. split; [easy | |]; simpl; unfold poisson_rate.
    + intros e Z U He. assert (0 < e / m) by sign. destruct d; simpl in *; rewrite ?Rmult_1_l, ?Minus;
        (split; [evaluate; now drop_clamps | apply Rmult_lt_0_compat; [lra|]]);
          [now apply bennett_h_positive|].
      rewrite <- bennett_h_0, <- Ropp_0. apply bennett_h_decreasing, quotient_le_1; lra.
    + intros level Z Hl. assert (Hm : 0 < m) by lra. destruct d; simpl; eexists; split.
      2: { apply (crossover_iff _ _ _ (crossover_scale _ m _ Hm
                    (crossover_of_unlimited_root _ _ h_curve_rises (h_curve_bounded (level / m))))).
           intros. cbv beta. drop_positive_parts. rewrite Rmult_1_l, div_le_iff by easy. tauto. }
      3: { apply (crossover_iff _ _ _ (crossover_scale _ m _ Hm (h_below_crossover (level / m)))).
           intros e _. rewrite Minus, div_le_iff, <- Rcomplements.Rlt_div_r, Rmult_1_l by easy. tauto. }
      * evaluate; [apply h_curve_rises | apply h_curve_bounded].
      * evaluate; [apply h_below_rises | apply sublevel_bounded | apply Rmin_right].
        pose proof (root_le_limit h_below_curve (level / m) 1 Rle_0_1). unfold h_below_curve in *. nra.
Qed.
