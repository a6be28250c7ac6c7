(** The bound of Kearns and Saul: [kearns_saul_certified], and Q(p): [subgaussian_of_bernoulli_certified]. *)
From Tailbound Require Import Generated.KearnsSaul.
From Tailbound Require Export Probability.KearnsSaul Probability.Rates Formula.Divergence Readings.Readings.

Definition coin_proxy (p : R) (d : direction) : R :=
  when (directed (1 / 2 <= p) (p <= 1 / 2) d) (p * (1 - p)) (kearns_saul_variance p).

Definition kearns_saul_rate (p : R) (d : direction) (e : R) : R := e ^ 2 / (2 * coin_proxy p d).

(** A coin is the worst case, so any terms in [0, 1] will do. *)
Definition kearns_saul_family (p : R) : inequality :=
  rate_family
    (fun _ P n X mu => independent P n X /\ forall i, (i < n)%nat -> mu i = p /\ forall w, 0 <= X i w <= 1)
    (p = 0 \/ p = 1) nothing (kearns_saul_rate p).

Lemma coin_proxy_positive p d : 0 < p < 1 -> 0 < coin_proxy p d.
Proof. intros. pose proof (kearns_saul_range p). unfold coin_proxy. case_when; nra. Qed.

Lemma kearns_saul_sound p : 0 <= p <= 1 -> sound (kearns_saul_family p).
Proof.
  intros Hp d P n X mu e Hn He M [I%(oriented_independent d X mu) H].
  assert (L : forall l i, 0 <= l -> (i < n)%nat ->
                log_mgf_le P (oriented d X mu i) l (l ^ 2 * coin_proxy p d / 2)).
  { intros l i Hl Hi. specialize (M i Hi). unfold oriented. destruct (H i Hi) as [E B]. rewrite E in *.
    apply (log_mgf_ext (fun w => X i w - p) _ (orientation d * l) _
        ((orientation d * l) ^ 2 * coin_proxy p d / 2));
      [|intros; ring | destruct d; simpl; lra].
    unfold coin_proxy. case_when; [|now apply centred_coin_log_mgf, coin_log_mgf_le].
    apply kearns_saul_one_sided; [easy..|]. destruct d; simpl in *; lra. }
  apply le_B; simpl.
  - intros [Z|[]].
    assert (E : coin_proxy p d = 0) by (unfold coin_proxy; rewrite kearns_saul_certain; case_when; nra).
    apply (flat_log_mgf_null n _ Hn I 1 e Rlt_0_1 He). intros i Hi. split; [auto using oriented_centred|].
    apply (log_mgf_ext _ _ _ _ _ _ (L 1 i Rle_0_1 Hi)); [easy | lra].
  - intros Z _. pose proof (coin_proxy_positive p d ltac:(lra)). assert (0 <= e / coin_proxy p d) by sign.
    eapply (cramer_chernoff n _ (e / coin_proxy p d)); eauto. right. unfold kearns_saul_rate. field. lra.
Qed.

(** The form in which the tree computes Q(p)^2. *)
Definition odds_excess (p : R) : R := Rabs (1 - p - p) / Rmin p (1 - p).
Definition excess_slope (x : R) : R := Rmin (2 * bennett_h x / x) x.

Lemma excess_slope_eq x : 0 < x -> 0 < excess_slope x /\ 2 + excess_slope x = 2 * (1 + x) * ln (1 + x) / x.
Proof.
  intros Hx. pose proof (bennett_h_positive x Hx). pose proof (bennett_h_le x ltac:(lra)).
  unfold excess_slope.
  rewrite Rmin_left by (apply div_le_iff; lra). split; [sign | unfold bennett_h; field; lra].
Qed.

Lemma variance_by_odds p : 0 < p < 1 ->
  0 < Rmin p (1 - p) /\
  (odds_excess p <= 0 /\ Rmax p (1 - p) / (2 + 0) = kearns_saul_variance p \/
   0 < odds_excess p /\ 0 < excess_slope (odds_excess p) /\
   Rmax p (1 - p) / (2 + excess_slope (odds_excess p)) = kearns_saul_variance p).
Proof.
  intros Hp. split; [apply Rmin_pos; lra|].
  assert (K : forall q, 0 < q < 1 / 2 -> let x := (1 - 2 * q) / q in
                0 < x /\ 0 < excess_slope x /\ (1 - q) / (2 + excess_slope x) = kearns_saul_variance q).
  { intros q Hq x. assert (Hx : 0 < x) by (unfold x; sign). destruct (excess_slope_eq x Hx) as [? ->].
    repeat split; try easy. destruct (odds_facts q Hq) as (L & _ & E).
    replace (1 + x) with ((1 - q) / q) by (unfold x; field; lra).
    apply (Rmult_eq_reg_r (ln ((1 - q) / q))); [rewrite E; unfold x; field|]; lra. }
  unfold odds_excess. destruct (Rtotal_order p (1 / 2)) as [L|[->|L]].
  - right. rewrite Rmin_left, Rmax_right, Rabs_pos_eq by lra. replace (1 - p - p) with (1 - 2 * p) by ring.
    apply K. lra.
  - left. rewrite kearns_saul_fair, Rmin_left, Rmax_left, Rabs_pos_eq; lra.
  - right. rewrite Rmin_right, Rmax_left, Rabs_left, <- kearns_saul_mirror by lra. specialize (K (1 - p)).
    replace (1 - (1 - p)) with p in K by ring. replace (- _) with (1 - 2 * (1 - p)) by ring. apply K. lra.
Qed.

(** Evaluates a tree that contains Q(p)^2. *)
Ltac evaluate_with_variance p :=
  let E := fresh "E" in
  pose proof (kearns_saul_range p ltac:(lra)); assert (0 < kearns_saul_variance p) by nra;
  destruct (variance_by_odds p ltac:(lra)) as [? [[? E]|(? & ? & E)]];
  unfold odds_excess, excess_slope in *; evaluate; rewrite ?E; try sign.

Theorem kearns_saul_certified p :
  admits kearns_saul_formula [Scalar p] ->
  rate_readings_certified (kearns_saul_family p) [Scalar p] (kearns_saul_rate p)
    kearns_saul_tail_formula kearns_saul_log_tail_formula kearns_saul_sum_tail_formula
    kearns_saul_radius_formula kearns_saul_sum_radius_formula kearns_saul_sample_size_formula
    kearns_saul_rate_formula.
Proof.
  read_domain.
  apply (rate_family_certified _ _ _ Generated.KearnsSaul.kearns_saul_constant (fun _ => None)
           (directed kearns_saul_above_rate_part kearns_saul_below_rate_part)
           (directed kearns_saul_above_deviation kearns_saul_below_deviation) false); [| | |same_trees].
  - now apply kearns_saul_sound.
  - intros d. split; simpl; [evaluate; lra | easy].
  - intros d.
    split; [easy | |]; simpl; intros x Z; pose proof (coin_proxy_positive p d ltac:(lra)) as V; intros.
    + unfold kearns_saul_rate. split; [|sign]. clear V. unfold coin_proxy. destruct d; simpl directed;
        evaluate_with_variance p.
    + exists (Finite (sqrt (2 * coin_proxy p d * x))). split.
      * clear V. unfold coin_proxy. destruct d; simpl directed; evaluate_with_variance p.
      * unfold kearns_saul_rate. apply crossover_of_inverse; [sign | | intros; apply quotient_lt; nra | easy].
        rewrite pow2_sqrt by sign. field. lra.
Qed.

Theorem subgaussian_of_bernoulli_certified p :
  certified_real subgaussian_of_bernoulli_formula [Scalar p] (kearns_saul_constant p)
    (fun sigma => forall (P : space) X,
       has_mean P X p -> (forall w, 0 <= X w <= 1) -> subgaussian P (fun w => X w - p) sigma).
Proof.
  certify_formula; [|intros; now apply kearns_saul]. unfold kearns_saul_constant.
  destruct (classic (p = 0 \/ p = 1)); [|evaluate_with_variance p].
  rewrite kearns_saul_certain, sqrt_0 by nra. evaluate.
Qed.
