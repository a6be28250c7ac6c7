(** The four ways in which number/fast.hpp rounds outward, on every double that can reach them.

    - [just_below_sound], [just_above_sound]: one step, for a non-negative result.
    - [sum_below_sound], [sum_above_sound]: one fused multiply-add, for a sum of either sign.
    Each covers underflow, overflow, and the NaN of 0 * inf, 0 / 0 or inf - inf. *)
From Tailbound.Numerics Require Export Ends.
From Tailbound.Generated Require Export FastOperations.

#[global] Strategy 500 [just_below just_above sum_below sum_above h_towards_zero].

Notation next := (succ radix2 (FLT_exp (-1074) 53)).
Notation previous := (pred radix2 (FLT_exp (-1074) 53)).

Lemma below_by_rounding p r : format p -> p < rnd r -> p <= r.
Proof. intros F L. apply Rnot_lt_le. intros G%Rlt_le%(rnd_at_most _ _ F). lra. Qed.

Lemma above_by_rounding p r : format p -> rnd r < p -> r <= p.
Proof. intros F L. apply Rnot_lt_le. intros G%Rlt_le%(rnd_at_least _ _ F). lra. Qed.

Lemma predecessor_spec x r : is x r -> 0 < r -> is (predecessor x) (previous r) /\ unsigned (predecessor x).
Proof.
  intros X P. unfold predecessor. rewrite (less_is _ _ _ _ is_zero X), Rlt_bool_true by exact P.
  pose proof (pred_ge_0 radix2 _ r P (is_format _ _ X)). pose proof (positive_unsigned _ _ X P) as U.
  destruct X as [F <-]. generalize (Bpred_correct 53 1024 _ _ x F).
  rewrite Rlt_bool_true, U, (is_finite_strict_B2R 53 1024 x); [| lra |].
  - intros (V & G & S). exact (conj (conj G V) S).
  - apply Rlt_le_trans with 0; [linear | assumption].
Qed.

Lemma successor_spec x r :
  is x r -> unsigned x -> successor x = infinite \/ is (successor x) (next r) /\ r < next r.
Proof.
  intros [F <-] U. unfold successor. rewrite F, U. generalize (Bsucc_correct 53 1024 _ _ x F). case Rlt_bool.
  - intros (V & G & _). right. split; [exact (conj G V)|].
    destruct (Req_dec (B2R x) 0) as [->|N]; [|exact (succ_gt_id _ _ _ N)].
    rewrite succ_0, ulp_FLT_0; [apply bpow_gt_0 | reflexivity].
  - intros E. left. exact (B2SF_inj _ _ _ infinite E).
Qed.

Lemma just_below_spec x :
  exists p, is (just_below x) p /\ unsigned (just_below x) /\ forall r, is x r -> p < r \/ p = 0.
Proof.
  destruct (is_finite x) eqn:F.
  - pose proof (is_greater_of _ _ _ _ (finite_is x F) (is_power (-1074) ltac:(lia))) as G.
    apply predecessor_spec in G as [G U]; [|apply Rlt_le_trans with (2 := Rmax_r _ _), bpow_gt_0].
    eexists. split; [exact G|]. split; [exact U|]. intros r [_ ->]. apply Rmax_case_strong; intros L.
    + left. apply pred_lt_id. linear.
    + right. rewrite <- (ulp_FLT_0 radix2 (-1074) 53). apply pred_ulp_0; auto with typeclass_instances.
  - exists (B2R (just_below x)). split; [apply finite_is | split; [|intros r [? _]; congruence]];
      destruct x as [|[]| |]; try discriminate; vm_compute; reflexivity.
Qed.

Lemma just_above_spec x :
  unsigned x -> just_above x = infinite \/ exists r p, is x r /\ is (just_above x) p /\ 0 <= r < p.
Proof.
  intros U. unfold just_above, lesser_of. destruct (less x _) eqn:L; cbn [blend].
  - destruct (proper_cases x (proj1 (less_proper _ _ L))) as [->|[->|[r X]]];
      [discriminate L | discriminate U|].
    pose proof (unsigned_nonneg _ _ X U).
    destruct (successor_spec x r X U) as [|[]]; [left | right; exists r, (next r)]; auto.
  - left. apply B2SF_inj. vm_compute. reflexivity.
Qed.

Lemma proper_just_below x : proper (just_below x).
Proof. destruct (just_below_spec x) as (p & P & _). shape. Qed.

Lemma unsigned_just_below x : unsigned (just_below x).
Proof. destruct (just_below_spec x) as (p & _ & U & _). exact U. Qed.

Lemma proper_just_above x : unsigned x -> proper (just_above x).
Proof. intros [->|(r & p & _ & P & _)]%just_above_spec; shape. Qed.

Lemma unsigned_just_above x : unsigned x -> unsigned (just_above x).
Proof. intros [->|(r & p & _ & P & L)]%just_above_spec; [shape | apply (positive_unsigned _ _ P); lra]. Qed.

Lemma proper_sum_below x : proper (sum_below x).
Proof. unfold sum_below. shape. Qed.

Lemma proper_sum_above x : proper (sum_above x).
Proof. unfold sum_above. shape. Qed.

#[global] Hint Resolve proper_just_below unsigned_just_below proper_just_above unsigned_just_above : ends.
#[global] Hint Resolve proper_sum_below proper_sum_above : ends.

Theorem just_below_sound x r v : rounds x r -> 0 <= r <= v -> lower (just_below x) (Finite v).
Proof.
  intros R [P L]. destruct (just_below_spec x) as (p & X & _ & S). apply (is_lower _ _ _ X).
  pose proof (below_by_rounding p r (is_format _ _ X)). pose proof (is_range _ _ X).
  pose proof (rnd_nonneg r P).
  destruct R as [R%S|? _|? _]; clear S; linear.
Qed.

Theorem just_above_sound x v :
  unsigned x -> (is_finite x = true -> exists r, rounds x r /\ v <= r) -> upper (just_above x) (Finite v).
Proof.
  intros [->|(y & p & Y & P & L)]%just_above_spec H; [apply upper_infinite|].
  destruct (H (proj1 Y)) as (r & R & V). apply (is_upper _ _ _ P).
  rewrite (is_unique _ _ _ Y (rounds_finite _ _ R (proj1 Y))) in L.
  pose proof (above_by_rounding p r (is_format _ _ P)). lra.
Qed.

Lemma sum_step p q (x := rnd (p + q)) : format p -> format q -> p + q <= rnd (Rabs x * two (-52) + x).
Proof.
  intros P Q. pose proof (Rabs_pos x). destruct (Rle_or_lt (Rabs (p + q)) (two (-1021))) as [S|N].
  - rewrite <- (small_sum_exact p q P Q S) at 1. apply rnd_at_least; [apply format_rnd | fold x; linear].
  - apply Rle_trans with (next x); [apply succ_round_ge_id; auto with typeclass_instances|].
    apply rnd_at_least; [apply generic_format_succ, format_rnd; auto with typeclass_instances|].
    apply Rle_trans with (1 := succ_le_plus_ulp radix2 _ x). rewrite Rplus_comm. apply Rplus_le_compat_r.
    apply (ulp_FLT_le radix2 (-1074) 53), (rnd_size_at_least _ (-1022)); [lia | linear].
Qed.

Definition rounded_sum (x : binary64) (r : R) : Prop :=
  exists p q, format p /\ format q /\ r = p + q /\ rounds x r.

Theorem sum_above_sound x v :
  (is_finite x = true -> exists r, rounded_sum x r /\ v <= r) -> upper (sum_above x) (Finite v).
Proof.
  destruct (is_finite x) eqn:F.
  2:{ intros _. replace (sum_above x) with infinite; [apply upper_infinite|].
      destruct x as [|[]| |]; try discriminate; vm_compute; reflexivity. }
  intros (r & (p & q & P & Q & -> & X%rounds_finite) & V); trivial.
  pose proof (sum_step p q P Q) as S. pose proof (is_range _ _ X). pose proof (Rabs_pos (rnd (p + q))).
  pose proof
    (rnd_at_least _ (Rabs (rnd (p + q)) * two (-52) + rnd (p + q)) (format_rnd (p + q)) ltac:(linear)).
  unfold sum_above.
  destruct (rounds_fma _ _ _ _ (is_absolute _ _ X) (is_power (-52) ltac:(lia)) _ _ X) as [Y|_ ->|L _];
    [order | order | exfalso; linear].
Qed.

Theorem sum_below_sound x v :
  (is_finite x = true -> exists r, rounded_sum x r /\ r <= v) -> lower (sum_below x) (Finite v).
Proof.
  destruct (is_finite x) eqn:F.
  2:{ intros _. replace (sum_below x) with minus_infinite; [apply lower_infinite|].
      destruct x as [|[]| |]; try discriminate; vm_compute; reflexivity. }
  intros (r & (p & q & P & Q & -> & X%rounds_finite) & V); trivial.
  pose proof (sum_step _ _ (generic_format_opp _ _ _ P) (generic_format_opp _ _ _ Q)) as S. cbv zeta in S.
  rewrite <- Ropp_plus_distr, round_NE_opp, Rabs_Ropp in S. set (y := rnd (p + q)) in *.
  pose proof (rounds_fma _ _ _ _ (is_absolute _ _ X) (is_lit (-1) (-52) eq_refl) _ _ X) as R.
  set (z := Rabs y * (_ * _) + y) in *. replace (Rabs y * _ + - y) with (- z) in S by (unfold z; ring).
  rewrite round_NE_opp in S. pose proof (is_range _ _ X). pose proof (Rabs_pos y).
  pose proof (rnd_at_most z y (format_rnd _) ltac:(unfold z; linear)). unfold sum_below.
  destruct R as [Y|L _|_ ->]; [order | exfalso; linear | order].
Qed.

Lemma add_rounded a b x y : is a x -> is b y -> rounded_sum (a + b) (x + y).
Proof. intros A B. exists x, y. eauto 7 using is_format, rounds_add. Qed.

Lemma subtract_rounded a b x y : is a x -> is b y -> rounded_sum (a - b) (x - y).
Proof.
  intros A B. exists x, (- y).
  exact (conj (is_format _ _ A)
    (conj (is_format _ _ (is_negate _ _ B)) (conj eq_refl (rounds_subtract _ _ _ _ A B)))).
Qed.

Lemma finite_add a b : is_finite (a + b)%D = true -> is_finite a = true /\ is_finite b = true.
Proof. destruct a as [|[]| |], b as [|[]| |]; try discriminate; split; reflexivity. Qed.

Lemma finite_subtract a b : is_finite (a - b)%D = true -> is_finite a = true /\ is_finite b = true.
Proof. destruct a as [|[]| |], b as [|[]| |]; try discriminate; split; reflexivity. Qed.

Lemma finite_multiply a b : is_finite (a * b)%D = true -> is_finite a = true /\ is_finite b = true.
Proof. destruct a, b; try discriminate; split; reflexivity. Qed.

Lemma finite_divide a b y : is b y -> is_finite (a / b)%D = true -> is_finite a = true /\ y <> 0.
Proof.
  intros [F <-].
  destruct a, b as [| | |[]]; try discriminate; (split; [reflexivity | intros Z%eq_0_F2R; discriminate]).
Qed.

Lemma finite_square_root a : is_finite (square_root a) = true -> is_finite a = true.
Proof. destruct a as [|[]| |]; discriminate || reflexivity. Qed.
