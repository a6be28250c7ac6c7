(** The Chernoff bound for terms in [0, 1]: [bernoulli_certified]. Each side has its own rate. *)
From Tailbound Require Import Generated.Bernoulli.
From Tailbound Require Export Formula.Divergence Readings.Readings.

Definition bernoulli_rate (p : R) (d : direction) (e : R) : R := kl (p + orientation d * e) p.

(** The distance from p to the end of [0, 1]. *)
Definition room (p : R) (d : direction) : R := match d with above => 1 - p | below => p end.

Definition bernoulli_family (p : R) : inequality :=
  rate_family
    (fun _ P n X mu => independent P n X /\ (forall i, (i < n)%nat -> mu i = p) /\
                       forall i w, (i < n)%nat -> 0 <= X i w <= 1)
    (p = 0 \/ p = 1) (fun d e => room p d < e) (bernoulli_rate p).

Lemma bernoulli_sound p : 0 <= p <= 1 -> sound (bernoulli_family p).
Proof.
  intros Hp d P n X mu e Hn He M (I & Mu & Range).
  assert (Mp : forall i, (i < n)%nat -> has_mean P (X i) p) by (intros i Hi; rewrite <- (Mu i Hi); auto).
  rewrite (Pr_ext P _ (fun w => match d with above => p + 1 * e <= sample_mean n X w
                                           | below => sample_mean n X w <= p + -1 * e end)).
  - destruct d; apply le_B; simpl; unfold bernoulli_rate; simpl; intros.
    + apply (bernoulli_upper_impossible n X p); easy || lra.
    + apply bernoulli_upper; easy || lra.
    + apply (bernoulli_lower_impossible n X p); easy || lra.
    + apply bernoulli_lower; easy || lra.
  - intros w. simpl. rewrite (oriented_common_mean d X mu n p w Hn Mu). destruct d; simpl; lra.
Qed.

Lemma bernoulli_rate_of_gap p d e :
  0 < p < 1 -> bernoulli_rate p d e = kl_of_gap e (1 - room p d) (room p d).
Proof.
  intros. unfold bernoulli_rate. destruct d; simpl; [|rewrite <- kl_mirror].
  - replace (1 - (1 - p)) with p by ring. symmetry. apply kl_of_gap_eq; lra.
  - symmetry. apply kl_of_gap_eq; lra.
Qed.

Section Gap.
Context (p q : R) (Hp : 0 < p).

Definition gap_curve (x : R) : R :=
  p * bennett_h (Rmax 0 (x / p)) + q * bennett_h (- Rmin 1 (Rmax 0 (x / q))).

Lemma gap_curve_eq x : 0 < x <= q -> gap_curve x = kl_of_gap x p q.
Proof. intros. unfold gap_curve. now drop_clamps. Qed.

Lemma gap_curve_rises : rises gap_curve (Finite q).
Proof. intros x y [] [] L. simpl in *. rewrite !gap_curve_eq by lra. apply kl_of_gap_increasing; lra. Qed.

Lemma gap_crossover level :
  crossover (fun e => q < e \/ level <= kl_of_gap e p q) (Finite (root gap_curve level (Finite q))).
Proof.
  apply crossover_of_limited_root; [apply gap_curve_rises | intros; apply gap_curve_eq; lra|].
  intros. left. apply kl_of_gap_increasing; lra.
Qed.
End Gap.

Theorem bernoulli_certified p :
  admits bernoulli_formula [Scalar p] ->
  rate_readings_certified (bernoulli_family p) [Scalar p] (bernoulli_rate p)
    bernoulli_tail_formula bernoulli_log_tail_formula bernoulli_sum_tail_formula bernoulli_radius_formula
    bernoulli_sum_radius_formula bernoulli_sample_size_formula bernoulli_rate_formula.
Proof.
  read_domain.
  apply (rate_family_certified _ _ _ bernoulli_constant
           (directed (Some bernoulli_above_impossible) (Some bernoulli_below_impossible))
           (directed bernoulli_above_rate_part bernoulli_below_rate_part)
           (directed bernoulli_above_deviation bernoulli_below_deviation) false); [| | |same_trees].
  - now apply bernoulli_sound.
  - intros d. split; [|intros e; destruct d]; simpl; intros; evaluate; lra.
  - intros d. assert (Mirror : 1 - (1 - p) = p) by ring. split; [easy | |]; simpl.
    + intros e Z U He. rewrite bernoulli_rate_of_gap by lra.
      destruct d; simpl in *; rewrite ?Mirror;
        (split; [evaluate; now drop_clamps | apply kl_of_gap_positive; lra]).
    + intros level Z Hl. eexists. split.
      2: { eapply crossover_iff; [apply (gap_crossover (1 - room p d) (room p d)); destruct d; simpl; lra|].
           intros. now rewrite bernoulli_rate_of_gap by lra. }
      destruct d; simpl; rewrite ?Mirror; evaluate; (apply gap_curve_rises; lra) || apply sublevel_bounded.
Qed.
