(** The bookkeeping of number/centred.hpp, on real numbers.

    - [drifts n c v]: v is c exp t, with |t| at most n [step]s. One rounding is one step.
    - [reaches e c]: c is 0 or has a magnitude in [2^-e, 2^e]. Only 0 has a reach of 0.
    - How each operation changes the two. *)
From Interval Require Import Tactic.
From Tailbound.Numerics Require Export Rounding Functions.

Definition step : R := u * (1 + two (-40)).
Definition drifts (n : Z) (c v : R) : Prop := exists t, Rabs t <= IZR n * step /\ v = c * exp t.
Definition reaches (e : Z) (c : R) : Prop := c = 0 \/ (0 < e)%Z /\ two (- e) <= Rabs c <= two e.

Ltac steps := unfold step in *; rewrite ?plus_IZR, ?mult_IZR; linear.

Lemma drifts_exactly c : drifts 0 c c.
Proof. exists 0. rewrite exp_0. split; steps. Qed.

Lemma drifts_weaken n m c v : drifts n c v -> (n <= m)%Z -> drifts m c v.
Proof. intros (t & T & V) ?%IZR_le. exists t. split; [steps | exact V]. Qed.

Lemma drifts_trans n m a b c : drifts n a b -> drifts m b c -> drifts (n + m) a c.
Proof. intros (s & S & ->) (t & T & ->). exists (s + t). rewrite exp_plus. split; steps. Qed.

Lemma not_drifted c v : drifts 0 c v -> v = c.
Proof. intros (t & T & ->). replace t with 0 by steps. rewrite exp_0. ring. Qed.

Lemma drifts_sign n c v : drifts n c v -> c < 0 /\ v < 0 \/ c = 0 /\ v = 0 \/ 0 < c /\ 0 < v.
Proof. intros (t & _ & ->). pose proof (exp_pos t). destruct (Rtotal_order c 0) as [|[|]]; nra. Qed.

Lemma drifts_by_logarithms n c v : 0 < c -> drifts n c v <-> 0 < v /\ Rabs (ln v - ln c) <= IZR n * step.
Proof.
  intros C. split.
  - intros (t & T & ->). pose proof (exp_pos t). rewrite ln_mult, ln_exp by assumption. split; [nra | steps].
  - intros [V T]. exists (ln v - ln c). split; [exact T|]. unfold Rminus.
    rewrite exp_plus, exp_Ropp, !exp_ln by assumption.
    field. lra.
Qed.

Lemma drifts_by_error n c v : (0 <= n <= 1000)%Z -> Rabs (c - v) <= IZR n * u * Rabs v -> drifts n c v.
Proof.
  intros [N%IZR_le M%IZR_le] (d & D & ->)%as_factor; [|linear]. assert (P : 0 < 1 + d) by linear.
  exists (- ln (1 + d)). rewrite exp_Ropp, exp_ln by exact P. split; [|field; lra].
  pose proof (ln_below_line _ P). pose proof (ln_below_line _ (Rinv_0_lt_compat _ P)) as L.
  rewrite ln_Rinv in L by exact P.
  assert (Rabs (/ (1 + d) - 1) <= IZR n * u * (1 + two (-40))); [|steps].
  replace (/ (1 + d) - 1) with (d * - / (1 + d)) by (field; lra). apply (abs_product _ _ _ _ D).
  assert (B : Rabs d <= two (-43)) by linear. clear - B. interval.
Qed.

Lemma drifts_opp n c v : drifts n c v -> drifts n (- c) (- v).
Proof. intros (t & T & ->). exists t. split; [exact T | ring]. Qed.

Lemma drifts_abs n c v : drifts n c v -> drifts n (Rabs c) (Rabs v).
Proof.
  intros (t & T & ->). exists t. rewrite Rabs_mult, (Rabs_pos_eq (exp t)) by (left; apply exp_pos). auto.
Qed.

Lemma drifts_positive_part n c v : drifts n c v -> drifts n (Rmax c 0) (Rmax 0 v).
Proof.
  intros (t & T & ->). exists t. split; [exact T|]. pose proof (exp_pos t). do 2 apply Rmax_case_strong; nra.
Qed.

Lemma drifts_product n m c d v w : drifts n c v -> drifts m d w -> drifts (n + m) (c * d) (v * w).
Proof. intros (s & S & ->) (t & T & ->). exists (s + t). rewrite exp_plus. split; steps. Qed.

Lemma drifts_inverse n c v : drifts n c v -> drifts n (/ c) (/ v).
Proof. intros (t & T & ->). exists (- t). rewrite Rabs_Ropp, exp_Ropp, Rinv_mult. auto. Qed.

Lemma drifts_sqrt n c v : 0 <= c -> drifts n c v -> drifts n (sqrt c) (sqrt v).
Proof.
  intros C (t & T & ->). exists (t / 2). split; [steps|]. rewrite sqrt_mult_alt by exact C. f_equal.
  apply sqrt_lem_1; try (left; apply exp_pos). rewrite <- exp_plus. f_equal. field.
Qed.

Lemma drifts_by_factors n c v (b := IZR n * step) :
  0 <= c -> drifts n c v <-> 0 <= b /\ c * exp (- b) <= v <= c * exp b.
Proof.
  intros C. split.
  - intros (t & T & ->). fold b in T. pose proof (Rabs_pos t).
    apply Rabs_le_inv in T as T'. destruct T' as [?%exp_monotone ?%exp_monotone]. repeat split; nra.
  - intros (B & L & U). destruct C as [C| <-]; [|exists 0; rewrite Rabs_R0; split; [exact B | lra]].
    pose proof (exp_pos (- b)). assert (0 < c * exp (- b)) by nra. assert (0 < v) by lra.
    apply drifts_by_logarithms; [exact C|]. split; [assumption|]. apply ln_monotone in L, U; try assumption.
    rewrite ln_mult, ln_exp in L, U by (apply exp_pos || lra). apply Rabs_le. fold b. lra.
Qed.

Section TwoMagnitudes.
Context (n : Z) (c d v w : R) (C : 0 <= c) (D : 0 <= d) (V : drifts n c v) (W : drifts n d w).

Lemma drifts_sum : drifts n (c + d) (v + w).
Proof. apply drifts_by_factors in V, W; try assumption. apply drifts_by_factors; lra. Qed.

Lemma drifts_max : drifts n (Rmax d c) (Rmax v w).
Proof.
  apply drifts_by_factors in V, W; try assumption. apply drifts_by_factors; [now apply Rmax_case|].
  pose proof (exp_pos (IZR n * step)). pose proof (exp_pos (- (IZR n * step))).
  do 2 apply Rmax_case_strong; repeat split; nra.
Qed.

Lemma drifts_twice_less : (n <= 2 ^ 20)%Z -> drifts (4 * n) (2 * c - Rmin c d) (2 * v - Rmin v w).
Proof.
  intros N%IZR_le. change (2 ^ 20)%Z with 1048576%Z in N.
  apply drifts_by_factors in V as [B Vs], W as [_ Ws]; try assumption.
  assert (M : 0 <= Rmin c d <= c) by (apply Rmin_case_strong; lra). apply drifts_by_factors; [lra|].
  assert (Small : IZR n * step <= 0.01) by steps.
  replace (IZR (4 * n) * step) with (IZR n * step + IZR n * step + IZR n * step + IZR n * step)
    by (rewrite mult_IZR; ring).
  revert B Small Vs Ws. generalize (IZR n * step). intros b B Small. rewrite !exp_Ropp, !exp_plus.
  assert (Y : 1 <= exp b <= 1.1) by (split; [rewrite <- exp_0; now apply exp_monotone | interval]).
  revert Y. generalize (exp b). intros y Y Vs Ws.
  assert (Z : 0 < / y <= 1) by (split; [interval | rewrite <- Rinv_1; apply Rinv_le; lra]).
  assert (Least : Rmin c d * / y <= Rmin v w <= Rmin c d * y) by (do 2 apply Rmin_case_strong; split; nra).
  assert (Up : 2 * y - / y <= y * y * y * y).
  { replace (y * y * y * y) with ((y - 1) * ((y ^ 4 + y ^ 3 + y ^ 2 - y - 1) / y) + (2 * y - / y))
      by (field; lra).
    enough (0 <= (y - 1) * ((y ^ 4 + y ^ 3 + y ^ 2 - y - 1) / y)) by lra.
    apply Rmult_le_pos; [lra | interval]. }
  assert (Down : / (y * y * y * y) <= 2 * / y - y).
  { replace (2 * / y - y) with ((y - 1) * ((1 + y + y ^ 2 - y ^ 3 - y ^ 4) / y ^ 4) + / (y * y * y * y))
      by (field; lra).
    enough (0 <= (y - 1) * ((1 + y + y ^ 2 - y ^ 3 - y ^ 4) / y ^ 4)) by lra.
    apply Rmult_le_pos; [lra | interval]. }
  revert M Least Up Down. generalize (Rmin c d), (y * y * y * y). intros. repeat split; nra.
Qed.
End TwoMagnitudes.

(** Through a function whose logarithm rises at most k times as fast as that of its argument. *)
Lemma drifts_through (f : R -> R) k top n c v :
  (forall a b, 0 < a <= b -> b <= top -> 0 <= ln (f b) - ln (f a) <= IZR k * (ln b - ln a)) ->
  (forall a, 0 < a <= top -> 0 < f a) -> f 0 = 0 -> (0 <= k)%Z -> 0 <= c <= top -> v <= top ->
  drifts n c v -> drifts (k * n) (f c) (f v).
Proof.
  intros Growth Positive Zero K%IZR_le C V D. destruct (drifts_sign _ _ _ D) as [|[[-> ->]|[P Q]]]; [lra | |].
  - destruct D as (t & T & _). exists 0. rewrite Zero, Rabs_R0, mult_IZR. pose proof (Rabs_pos t). split; nra.
  - apply drifts_by_logarithms in D as [_ D%Rabs_le_inv]; [|exact P].
    apply drifts_by_logarithms; [apply Positive; lra|].
    split; [apply Positive; lra|]. rewrite mult_IZR. pose proof (Growth c v). pose proof (Growth v c).
    apply Rabs_le. destruct (Rle_or_lt c v); nra.
Qed.

Lemma drifts_h_above n c v : 0 <= c -> drifts n c v -> drifts (2 * n) (bennett_h c) (bennett_h v).
Proof.
  intros C.
  apply (drifts_through bennett_h 2 (Rmax c v)); auto using h_above_growth, h_at_0, Rmax_l,
    Rmax_r with zarith.
  intros. apply h_positive; lra.
Qed.

Lemma drifts_ln1p n c v : 0 <= c -> drifts n c v -> drifts (1 * n) (ln (1 + c)) (ln (1 + v)).
Proof.
  intros C.
  apply (drifts_through (fun x => ln (1 + x)) 1 (Rmax c v)); auto using ln1p_growth, Rmax_l, Rmax_r with zarith.
  - intros a ?. pose proof (ln1p_above a). nra.
  - rewrite Rplus_0_r. exact ln_1.
Qed.

Lemma drifts_capped n c v top : 0 <= c -> 0 < top -> drifts n c v -> drifts n (Rmin c top) (Rmin v top).
Proof.
  intros C T D.
  destruct (drifts_sign _ _ _ D) as [|[[-> ->]|[P Q]]]; [lra | rewrite Rmin_left by lra; exact D|].
  apply drifts_by_logarithms in D as [_ D]; [|exact P]. apply drifts_by_logarithms; [apply Rmin_case; lra|].
  do 2 apply Rmin_case_strong; intros ?%ln_monotone ?%ln_monotone; try lra; split; steps.
Qed.

Lemma drifts_h_below n c v :
  0 <= c -> drifts n c v -> drifts (40 * n + 40) (bennett_h (- Rmin c (1 - u))) (bennett_h (- Rmin 1 v)).
Proof.
  intros C D. apply drifts_trans with (bennett_h (- Rmin v (1 - u))).
  - apply (drifts_through (fun x => bennett_h (- x)) 40 (1 - u));
      [| | | lia | | apply Rmin_r | apply drifts_capped; assumption || linear].
    + intros. apply h_below_growth; linear.
    + intros. apply h_positive; linear.
    + rewrite Ropp_0. exact h_at_0.
    + apply Rmin_case_strong; intros; linear.
  - apply Rmin_case_strong; intros V.
    { rewrite Rmin_right by linear. apply (drifts_weaken _ _ _ _ (drifts_exactly _)). lia. }
    assert (B : 1 - u <= Rmin 1 v <= 1) by (apply Rmin_case_strong; intros; linear).
    pose proof (h_falls (- (1 - u)) (- Rmin 1 v) ltac:(lra) ltac:(linear)).
    pose proof (h_falls (- Rmin 1 v) (- (1)) ltac:(lra) ltac:(linear)) as Top.
    replace (bennett_h (- (1))) with 1 in Top by (unfold bennett_h; ring).
    assert (1 - 39 * u <= bennett_h (- (1 - u))) by (unfold bennett_h; interval with (i_prec 100)).
    apply drifts_by_error; [lia|]. rewrite (Rabs_pos_eq (bennett_h _)); linear.
Qed.

Lemma drifts_spread n c v :
  (0 <= n <= 2 ^ 20)%Z -> drifts n c v -> Rabs (v - c) <= Rabs c * ((IZR n + / 2) * u).
Proof.
  change (2 ^ 20)%Z with 1048576%Z. intros [N%IZR_le M%IZR_le] (t & T & ->).
  replace (c * exp t - c) with (c * (exp t - 1)) by ring. apply abs_product; [lra|].
  assert (B : Rabs t <= two (-32)) by steps.
  assert (Rabs (exp t - 1 - t) <= two (-60))
    by (clear - B; apply Rabs_le_inv in B; interval with (i_taylor t, i_prec 80)). steps.
Qed.

Lemma reaches_weaken e f c : reaches e c -> (e <= f)%Z -> reaches f c.
Proof.
  intros [|[]] L; [now left | right]. split; [lia|]. pose proof (bpow_le radix2 e f L).
  pose proof (bpow_le radix2 (- f) (- e) ltac:(lia)). lra.
Qed.

Lemma reaches_normal e c : reaches e c -> (e <= 1000)%Z -> c = 0 \/ two (-1000) <= Rabs c <= two 1000.
Proof. intros R L. destruct (reaches_weaken e 1000 c R L) as [|[]]; auto. Qed.

Lemma reaches_rnd e c : reaches e c -> (0 <= e <= 1000)%Z -> reaches e (rnd c) /\ drifts 1 (rnd c) c.
Proof.
  intros R E. split.
  - destruct R as [->|(P & ? & ?)]; [left; apply rnd_0 | right]. split; [exact P|].
    split; [apply rnd_size_at_least | apply rnd_size_at_most]; lia || assumption.
  - apply drifts_by_error; [lia|]. rewrite Rmult_1_l.
    destruct (reaches_normal e c R (proj2 E)) as [->|[]]; [rewrite rnd_0, Rabs_R0 | apply rnd_normal]; linear.
Qed.

Lemma reaches_same_size e c d : reaches e c -> d = 0 \/ Rabs d = Rabs c -> reaches e d.
Proof.
  intros R [| E]; [now left|]. destruct R as [->|]; [left; revert E; split_Rabs; lra | right; now rewrite E].
Qed.

Lemma reaches_product e f c d : reaches e c -> reaches f d -> reaches (e + f) (c * d).
Proof.
  intros [->|[? C]] [->|[? D]]; try (left; ring). right. split; [lia|].
  rewrite Z.opp_add_distr, !bpow_plus, Rabs_mult.
  pose proof (bpow_gt_0 radix2 (- e)). pose proof (bpow_gt_0 radix2 (- f)). split; apply Rmult_le_compat; lra.
Qed.

Lemma reaches_inverse e c : reaches e c -> reaches e (/ c).
Proof.
  intros [->|(P & L & U)]; [left; apply Rinv_0 | right]. split; [exact P|].
  pose proof (bpow_gt_0 radix2 (- e)). rewrite Rabs_inv.
  split; [rewrite bpow_opp | rewrite <- (Z.opp_involutive e), bpow_opp]; apply Rinv_le; lra.
Qed.

Lemma reaches_sum e c d : 0 <= c -> 0 <= d -> reaches e c -> reaches e d -> reaches (e + 1) (c + d).
Proof.
  unfold reaches. intros C D. rewrite !Rabs_pos_eq, bpow_plus by lra.
  pose proof (bpow_le radix2 (- (e + 1)) (- e) ltac:(lia)).
  change (two 1) with 2. intros [|[]] [|[]]; [left; lra | right; split; [lia | lra] ..].
Qed.

Lemma reaches_up_to_twice e c d : reaches e c -> Rabs c <= Rabs d <= 2 * Rabs c -> reaches (e + 1) d.
Proof.
  intros [->|[]] D; [left; rewrite Rabs_R0 in D; split_Rabs; lra | right]. split; [lia|].
  pose proof (bpow_le radix2 (- (e + 1)) (- e) ltac:(lia)). rewrite bpow_plus. change (two 1) with 2. lra.
Qed.

Lemma reaches_difference e c d :
  format c -> format d -> reaches e c -> reaches e d -> reaches (e + 53) (c - d).
Proof.
  intros Fc Fd C D. destruct (Req_dec c 0) as [->|].
  { apply reaches_weaken with e; [apply (reaches_same_size _ _ _ D); right; split_Rabs; lra | lia]. }
  destruct (Req_dec d 0) as [->|]; [rewrite Rminus_0_r; apply (reaches_weaken _ _ _ C); lia|].
  destruct (Req_dec c d) as [|N]; [left; lra | right].
  destruct C as [|(? & Lc & Uc)], D as [|(_ & Ld & Ud)]; try contradiction. split; [lia | split].
  - apply Rle_trans with (2 := format_apart c d _ Fc Fd Lc Ld N), bpow_le. lia.
  - rewrite bpow_plus. linear.
Qed.

Lemma reaches_sqrt e c : 0 <= c -> (0 <= e)%Z -> reaches e c -> reaches (Z.quot e 2 + 1) (sqrt c).
Proof.
  intros C E R. assert (L : (e <= 2 * (Z.quot e 2 + 1))%Z) by (Z.to_euclidean_division_equations; lia).
  destruct (reaches_weaken _ _ _ R L) as [->|[? B]]; [left; apply sqrt_0 | right]. split; [lia|].
  rewrite Rabs_pos_eq in * by (assumption || apply sqrt_pos). rewrite <- Z.mul_opp_r in B.
  rewrite <- (sqrt_bpow radix2 (- _)), <- (sqrt_bpow radix2 (_ + 1)). split; apply sqrt_le_1_alt, B.
Qed.
