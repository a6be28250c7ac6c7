(** The Bernoulli divergence, and the limits that invert it.

    - [kl_upper_limit_certified], [kl_lower_limit_certified]: each is the extreme u with kl(x, u) <= d. As a
      function of the sample mean, it misses the true mean with probability at most exp(-n d).
    - [kl_bernoulli_certified]: both ends enclose one tree, which is kl(p, q), and never negative. *)
From Coquelicot Require Import Hierarchy Continuity Derive AutoDerive.
From Tailbound Require Import Generated.Kl Probability.KlLimits Formula.Divergence Readings.Readings.

Definition is_glb (A : R -> Prop) (b : R) : Prop :=
  (forall u, A u -> b <= u) /\ forall c, (forall u, A u -> c <= u) -> c <= b.

(** For n independent terms in [0, 1] with mean p, [misses (sample mean) p] has probability <= exp(-n d). *)
Definition covers_mean (d : R) (misses : R -> R -> Prop) : Prop :=
  forall (P : space) n X p,
    (0 < n)%nat -> independent P n X -> (forall i, (i < n)%nat -> has_mean P (X i) p) ->
    (forall i w, (i < n)%nat -> 0 <= X i w <= 1) ->
    Pr P (fun w => misses (sample_mean n X w) p) <= exp (- INR n * d).

Lemma kl_as_gap_above x g : 0 <= x -> 0 < g < 1 - x -> kl_of_gap g (1 - x - g) (x + g) = kl x (x + g).
Proof.
  intros. rewrite <- kl_mirror. replace (1 - x - g) with (1 - (x + g)) by ring. apply kl_of_gap_eq; lra.
Qed.

Lemma kl_positive x u : 0 <= x <= 1 -> 0 < u < 1 -> u <> x -> 0 < kl x u.
Proof.
  intros. destruct (Rle_or_lt x u); [rewrite <- kl_mirror|].
  - rewrite <- (kl_of_gap_eq (u - x) _ u) by lra. apply kl_of_gap_positive; lra.
  - rewrite <- (kl_of_gap_eq (x - u) _ (1 - u)) by lra. apply kl_of_gap_positive; lra.
Qed.

Lemma kl_within_zero x u d : 0 <= x <= 1 -> d <= 0 -> kl_within x u d -> u = x.
Proof. intros Hx Hd [|[]]; [easy|]. pose proof (kl_positive x u). lra. Qed.

Lemma upper_root_is_lub x d curve :
  0 <= x <= 1 -> (forall g, inside (Finite (1 - x)) g -> curve g = kl x (x + g)) ->
  rises curve (Finite (1 - x)) /\ is_lub (fun u => kl_within x u d) (x + root curve d (Finite (1 - x))).
Proof.
  intros Hx E. pose proof (sublevel_bounded curve d (1 - x)) as Bd. split.
  { intros a b Ia Ib L. rewrite !E by easy. destruct Ia, Ib. simpl in *. apply kl_increasing; lra. }
  destruct (root_is_lub _ _ _ Bd) as [Upper Least]. pose proof (root_nonneg _ _ _ Bd). split.
  - intros u [->|[Hu K]]; [lra|]. destruct (Rle_or_lt u x); [lra|].
    enough (u - x <= root curve d (Finite (1 - x))) by lra.
    assert (I : inside (Finite (1 - x)) (u - x)) by (split; simpl; lra).
    apply Upper. right. split; [easy|]. rewrite E by easy. now replace (x + (u - x)) with u by ring.
  - intros b Hb. enough (root curve d (Finite (1 - x)) <= b - x) by lra. apply Least. intros g G.
    enough (x + g <= b) by lra. apply Hb. destruct G as [->|[I K]]; [left; ring | right].
    rewrite E in K by easy. destruct I. simpl in *. lra.
Qed.

Lemma lower_root_is_glb x d curve :
  0 < x <= 1 -> (forall u, inside (Finite x) u -> curve u = - kl x u) ->
  rises curve (Finite x) /\ is_glb (fun u => kl_within x u d) (root curve (- d) (Finite x)).
Proof.
  intros Hx E. pose proof (sublevel_bounded curve (- d) x) as Bd. assert (Up : rises curve (Finite x)).
  { intros a b Ia Ib L. rewrite !E, <- !(kl_mirror x) by easy. destruct Ia, Ib. simpl in *.
    apply Ropp_lt_contravar, kl_increasing; lra. }
  pose proof (root_nonneg _ _ _ Bd). split; [easy|]. split.
  - intros u [->|[Hu K]]; [apply root_le_limit; lra|]. apply Rnot_lt_le. intros L.
    destruct (root_before _ _ _ Bd u Up) as [I C]; [lra|]. rewrite E in C by easy. lra.
  - intros c Hc. apply Rnot_lt_le. intros L. assert (c <= x) by (apply Hc; now left).
    set (u := (root curve (- d) (Finite x) + c) / 2).
    assert (I : inside (Finite x) u) by (split; simpl; unfold u; lra).
    pose proof (root_after _ _ _ Bd u I) as C. rewrite E in C by easy.
    enough (c <= u) by (unfold u in *; lra). apply Hc. right. unfold u in *. lra.
Qed.

Lemma kl_by_logarithm x u (rest := (1 - u) * bennett_h (- ((x - u) / (1 - u)))) :
  0 < u < x -> x <= 1 -> kl x u = x * ln (x / u) - (x - u) + rest /\ 0 <= rest <= x - u.
Proof.
  intros U X. split.
  { rewrite <- (kl_of_gap_eq (x - u) u (1 - u)) by lra. unfold kl_of_gap. fold rest. unfold bennett_h at 1.
    replace (1 + (x - u) / u) with (x / u) by (field; lra). field. lra. }
  unfold rest. set (t := (x - u) / (1 - u)). assert (T : 0 < t <= 1) by (split; [unfold t; sign | apply quotient_le_1; lra]).
  replace (x - u) with ((1 - u) * t) by (unfold t; field; lra).
  pose proof (bennett_h_decreasing 0 t ltac:(lra) ltac:(lra)) as P. rewrite Ropp_0, bennett_h_0 in P.
  enough (bennett_h (- t) <= t) by nra. unfold bennett_h. destruct (Req_dec t 1) as [->|]; [lra|].
  pose proof (ln_increasing (1 + - t) 1) as L. rewrite ln_1 in L. nra.
Qed.

(** With a large budget the lower limit is tiny, and meets the budget exactly. *)
Lemma far_limit x d v (top := x / 1073741824 ^ 2) :
  0 < x <= 1 -> 64 * x <= d -> is_glb (fun u => kl_within x u d) v -> 0 < v <= top /\ kl x v = d.
Proof.
  intros X D [Below Greatest]. set (bottom := x / exp (d / x + 1)).
  assert (Top : 0 < top < x) by (unfold top; lra). pose proof (exp_pos (d / x + 1)).
  assert (Ratio : 64 <= d / x /\ x * (d / x) = d) by (split; [apply (Rcomplements.Rle_div_r 64) | field]; lra).
  assert (Logs : ln (x / top) < 64 /\ ln (x / bottom) = d / x + 1).
  { split.
    { replace (x / top) with (2 ^ 60) by (unfold top; field; lra). rewrite Rpower.ln_pow, INR_IZR_INZ by lra.
      pose proof (exp_ineq1_le (ln 2)) as L. rewrite exp_ln in L by lra. simpl Z.of_nat. lra. }
    rewrite <- (ln_exp (d / x + 1)). f_equal. unfold bottom. field. lra. }
  assert (Bottom : 0 < bottom) by (unfold bottom; sign).
  assert (Order : bottom < top) by (apply ln_lt_inv; rewrite !ln_quotient in Logs; lra).
  destruct (kl_by_logarithm x top), (kl_by_logarithm x bottom); try lra.
  destruct (Ranalysis5.IVT_interv
    (fun u => d - (x * ln x + (1 - x) * ln (1 - x) - x * ln u - (1 - x) * ln (1 - u))) bottom top)
    as (u & U & E); try (rewrite <- kl_split by lra; nra); [|exact Order|].
  { intros a A. apply continuity_pt_filterlim.
    match goal with |- filterlim ?f _ _ => apply (ex_derive_continuous f) end.
    auto_derive. repeat split; lra. }
  rewrite <- kl_split in E by lra. enough (v = u) by (subst; lra). apply Rle_antisym.
  - apply Below. right. lra.
  - apply Greatest. intros w. apply kl_outside_below; lra.
Qed.

Lemma upper_limit_computes x d :
  0 <= x <= 1 ->
  exists v, computes [Scalar x; Scalar d] kl_upper_limit (Finite v) /\ is_lub (fun u => kl_within x u d) v.
Proof.
  intros Hx. destruct (Rle_or_lt d 0).
  { exists x. split; [evaluate|]. split; [intros u ?%kl_within_zero; lra | intros b Hb; apply Hb; now left]. }
  pose (curve g := let p := Rmax 0 (1 - x - g) in
          p * bennett_h (Rmax 0 (g / p)) + (x + g) * bennett_h (- Rmin 1 (Rmax 0 (g / (x + g))))).
  destruct (upper_root_is_lub x d curve Hx) as [Up Lub].
  { intros g []. simpl in *. unfold curve. cbv zeta. drop_clamps. apply kl_as_gap_above; lra. }
  eexists. split; [|exact Lub]. pose proof (root_le_limit curve d (1 - x)). evaluate.
  - apply sublevel_bounded.
  - apply Rmin_right. fold curve. lra.
Qed.

Lemma lower_limit_computes x d :
  0 <= x <= 1 ->
  exists v, computes [Scalar x; Scalar d] kl_lower_limit (Finite v) /\ is_glb (fun u => kl_within x u d) v.
Proof.
  intros Hx. assert ((d <= 0 \/ x <= 0) \/ 0 < d /\ 0 < x) as [Z|[]] by lra.
  { exists x. split; [evaluate|]. split; [|intros b Hb; apply Hb; now left].
    intros u W. destruct Z; [apply kl_within_zero in W | destruct W]; lra. }
  pose (curve u := let g := Rmax 0 (x - u) in let q := Rmax 0 (1 - u) in
          - (u * bennett_h (Rmax 0 (g / u)) + q * bennett_h (- Rmin 1 (Rmax 0 (g / q))))).
  destruct (lower_root_is_glb x d curve) as [Up Glb]; [lra | |].
  { intros u []. simpl in *. unfold curve. cbv zeta. drop_clamps. f_equal. apply kl_of_gap_eq; lra. }
  eexists. split; [|exact Glb]. pose proof (sublevel_bounded curve (- d) x).
  destruct (Rlt_or_le d (64 * x)) as [|Far]; [evaluate|].
  destruct (far_limit x d _ ltac:(lra) Far Glb) as [U E]. evaluate; fold curve; set (u := root _ _ _) in *;
    rewrite ?(Rmin_left u) by lra; drop_clamps; try lra.
  destruct (kl_by_logarithm x u) as [K ?]; try lra. drop_positive_parts.
  replace (- (_ / x)) with (- ln (x / u)) by (rewrite <- E, K; field; lra).
  rewrite exp_Ropp, exp_ln by sign. field. lra.
Qed.

Theorem kl_upper_limit_certified x d :
  certified kl_upper_limit_formula [Scalar x; Scalar d]
    (fun v => finite v /\ is_lub (fun u => kl_within x u d) (real v))
    (fun _ => covers_mean d (fun mean p => real (result kl_upper_limit_formula [Scalar mean; Scalar d]) < p)).
Proof.
  read_domain. destruct (upper_limit_computes x d) as (v & C & Lub); [easy|].
  apply (certify _ _ _ _ _ C); [easy|]. intros P n X p Hn I M Range.
  apply (kl_upper_coverage n X p Hn I M Range
    (fun y => real (result kl_upper_limit_formula [Scalar y; Scalar d]))).
  intros y u (l & L & Bound)%(upper_limit_computes y d).
  rewrite (result_computes kl_upper_limit_formula _ _ L). apply Bound.
Qed.

Theorem kl_lower_limit_certified x d :
  certified kl_lower_limit_formula [Scalar x; Scalar d]
    (fun v => finite v /\ is_glb (fun u => kl_within x u d) (real v))
    (fun _ => covers_mean d (fun mean p => p < real (result kl_lower_limit_formula [Scalar mean; Scalar d]))).
Proof.
  read_domain. destruct (lower_limit_computes x d) as (v & C & Glb); [easy|].
  apply (certify _ _ _ _ _ C); [easy|]. intros P n X p Hn I M Range.
  apply (kl_lower_coverage n X p Hn I M Range
    (fun y => real (result kl_lower_limit_formula [Scalar y; Scalar d]))).
  intros y u (l & L & Bound)%(lower_limit_computes y d).
  rewrite (result_computes kl_lower_limit_formula _ _ L). apply Bound.
Qed.

Definition extended_kl (p q : R) : extended :=
  when (p = q) (Finite 0) (when (q = 0 \/ q = 1) PlusInfinity (Finite (kl p q))).

Lemma by_logarithms p q :
  0 < q < p -> p <= 1 -> p * (ln p - ln q) - (p - q) + (1 - q) * bennett_h (- ((p - q) / (1 - q))) = kl p q.
Proof.
  intros. rewrite <- (kl_of_gap_eq (p - q) q (1 - q) p) by lra. unfold kl_of_gap. f_equal. unfold bennett_h.
  replace (1 + _) with (p / q) by (field; lra). rewrite ln_quotient by lra. field. lra.
Qed.

Lemma kl_bernoulli_computes p q :
  0 <= p <= 1 -> 0 <= q <= 1 -> computes [Scalar p; Scalar q] kl_bernoulli_low (extended_kl p q).
Proof.
  intros Hp Hq. unfold extended_kl. destruct (Rle_or_lt q p); evaluate.
  - rewrite <- (by_logarithms p q) by lra. pose proof (ln_le q p). pose proof (kl_positive p q).
    drop_positive_parts. drop_clamps. rewrite Rmax_right; [easy|]. rewrite by_logarithms; lra.
  - rewrite Rabs_pos_eq by lra. drop_clamps. apply kl_of_gap_eq; lra.
  - rewrite Rabs_left, <- kl_mirror by lra. drop_clamps. apply kl_of_gap_eq; lra.
Qed.

Theorem kl_bernoulli_certified p q :
  certified kl_bernoulli_low_formula [Scalar p; Scalar q] (eq (extended_kl p q)) (ext_le (Finite 0)) /\
  certified kl_bernoulli_high_formula [Scalar p; Scalar q] (eq (extended_kl p q)) (ext_le (Finite 0)).
Proof.
  split; read_domain; (apply (certify _ _ _ _ (extended_kl p q)); [now apply kl_bernoulli_computes | easy|]);
    pose proof (kl_positive p q); unfold extended_kl; case_when; simpl; lra.
Qed.
