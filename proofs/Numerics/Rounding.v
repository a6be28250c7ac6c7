(** Rounding a real number to 53 bits, with gradual underflow and no overflow.

    - [rnd], [format]: the rounding, and the numbers that it leaves alone.
    - [rnd_error], [rnd_normal], [rnd_sum], [rnd_crude]: four bounds on its error.
    - [format_apart]: how close two different doubles can be.
    - The tactic [linear] is [lra] with powers of two and absolute values. *)
From Coq Require Export Reals Lra Lia.
From Flocq Require Export Core.
From Flocq Require Import Relative Plus_error Mult_error.
From Tailbound.Numerics Require Export Doubles.
#[global] Open Scope R_scope.

Notation two := (bpow radix2).
Notation u := (two (-53)).
Notation rnd := (round radix2 (FLT_exp (-1074) 53) ZnearestE).
Notation format := (generic_format radix2 (FLT_exp (-1074) 53)).

(** The largest error of an underflow. *)
Definition eta : R := two (-1075).

Ltac numeral e :=
  lazymatch e with
  | Z0 => change (two e) with 1 in *
  | Zpos ?p => let n := eval vm_compute in (Z.pow_pos 2 p) in change (two e) with (IZR n) in *
  | Zneg ?p => let n := eval vm_compute in (Z.pow_pos 2 p) in change (two e) with (/ IZR n) in *
  end.
Ltac numerals :=
  repeat match goal with |- context [two ?e] => numeral e | _ : context [two ?e] |- _ => numeral e end.

Lemma eta_range : 0 < eta <= two (-1075).
Proof. split; [apply bpow_gt_0 | now right]. Qed.

Lemma abs_range x : - Rabs x <= x <= Rabs x.
Proof. split_Rabs; lra. Qed.

Ltac linear :=
  repeat match goal with H : Rabs _ <= _ |- _ => pose proof (Rabs_le_inv _ _ H); revert H end; intros;
  pose proof eta_range; numerals; first [lra | apply Rabs_le; lra].

Lemma abs_product a b A B : Rabs a <= A -> Rabs b <= B -> Rabs (a * b) <= A * B.
Proof. intros. rewrite Rabs_mult. apply Rmult_le_compat; auto using Rabs_pos. Qed.

Lemma as_factor e a b : 0 <= e -> Rabs (a - b) <= e * Rabs b -> exists d, Rabs d <= e /\ a = b * (1 + d).
Proof.
  intros E H. destruct (Req_dec b 0) as [->|N].
  - exists 0. rewrite Rabs_R0 in *. split; linear.
  - exists ((a - b) / b). split; [|now field]. apply (Rmult_le_reg_r (Rabs b)); [now apply Rabs_pos_lt|].
    rewrite <- Rabs_mult. now replace ((a - b) / b * b) with (a - b) by now field.
Qed.

Lemma rnd_le x y : x <= y -> rnd x <= rnd y.
Proof. apply round_le; auto with typeclass_instances. Qed.

Lemma rnd_exact x : format x -> rnd x = x.
Proof. apply round_generic; auto with typeclass_instances. Qed.

Lemma rnd_0 : rnd 0 = 0.
Proof. apply rnd_exact, generic_format_0. Qed.

Lemma format_rnd x : format (rnd x).
Proof. apply generic_format_round; auto with typeclass_instances. Qed.

Lemma rnd_at_most x y : format y -> x <= y -> rnd x <= y.
Proof. intros F L. rewrite <- (rnd_exact y F). now apply rnd_le. Qed.

Lemma rnd_at_least x y : format x -> x <= y -> x <= rnd y.
Proof. intros F L. rewrite <- (rnd_exact x F). now apply rnd_le. Qed.

Lemma rnd_nonneg x : 0 <= x -> 0 <= rnd x.
Proof. apply rnd_at_least, generic_format_0. Qed.

Lemma format_two e : (-1074 <= e)%Z -> format (two e).
Proof. intros. now apply generic_format_FLT_bpow. Qed.

Lemma format_scaled m e : (Z.abs m < 2 ^ 53)%Z -> (-1074 <= e)%Z -> format (IZR m * two e).
Proof. intros. apply generic_format_FLT. now exists (Float radix2 m e). Qed.

Lemma format_integer m : (Z.abs m < 2 ^ 53)%Z -> format (IZR m).
Proof. intros. rewrite <- (Rmult_1_r (IZR m)). now apply (format_scaled m 0). Qed.

Lemma format_twice x : format x -> format (x + x).
Proof. intros. replace (x + x) with (x * two 1) by linear. now apply mult_bpow_pos_exact_FLT. Qed.

Lemma rnd_size_at_most x e : (-1074 <= e)%Z -> Rabs x <= two e -> Rabs (rnd x) <= two e.
Proof. intros ?%format_two. apply abs_round_le_generic; auto with typeclass_instances. Qed.

Lemma rnd_size_at_least x e : (-1074 <= e)%Z -> two e <= Rabs x -> two e <= Rabs (rnd x).
Proof. intros ?%format_two. apply abs_round_ge_generic; auto with typeclass_instances. Qed.

Lemma rnd_normal x : two (-1022) <= Rabs x -> Rabs (rnd x - x) <= u * Rabs x.
Proof.
  intros H. replace u with (/ 2 * two (-52)) by linear. now apply (relative_error_N_FLT radix2 (-1074) 53).
Qed.

Lemma rnd_error x b : Rabs x <= b -> Rabs (rnd x - x) <= u * b + eta.
Proof.
  intros B. pose proof (Rabs_pos x).
  destruct (Rle_or_lt (two (-1022)) (Rabs x)) as [N%rnd_normal|S]; [linear|].
  eapply Rle_trans; [apply error_le_half_ulp; auto with typeclass_instances|].
  rewrite ulp_FLT_small; [unfold eta; linear | easy | apply (Rlt_trans _ _ _ S), bpow_lt; lia].
Qed.

Lemma rnd_crude x : Rabs (rnd x - x) <= 1 * Rabs x.
Proof.
  rewrite Rmult_1_l, <- (Rabs_Ropp x), <- (Rminus_0_l x).
  apply (round_N_pt radix2 (FLT_exp (-1074) 53)), generic_format_0.
Qed.

Lemma small_sum_exact x y : format x -> format y -> Rabs (x + y) <= two (-1021) -> rnd (x + y) = x + y.
Proof. intros. now apply rnd_exact, FLT_format_plus_small. Qed.

Lemma rnd_sum x y : format x -> format y -> Rabs (rnd (x + y) - (x + y)) <= u * Rabs (x + y).
Proof.
  intros X Y. destruct (Rle_or_lt (two (-1022)) (Rabs (x + y))); [now apply rnd_normal|].
  pose proof (Rabs_pos (x + y)). rewrite small_sum_exact; easy || linear.
Qed.

Lemma sum_factor x y : format x -> format y -> exists d, Rabs d <= u /\ rnd (x + y) = (x + y) * (1 + d).
Proof. intros. apply as_factor; [linear | now apply rnd_sum]. Qed.

Lemma format_multiple x e : format x -> two e <= Rabs x -> exists n, x = IZR n * two (e - 52).
Proof.
  intros F L. assert (G : generic_format radix2 (FIX_exp (e - 52)) x).
  { revert L F. apply generic_inclusion_ge. unfold FIX_exp, FLT_exp. lia. }
  eexists. exact G.
Qed.

Lemma format_apart x y e :
  format x -> format y -> two e <= Rabs x -> two e <= Rabs y -> x <> y -> two (e - 52) <= Rabs (x - y).
Proof.
  intros X Y [n ->]%format_multiple [m ->]%format_multiple N; try easy.
  rewrite <- Rmult_minus_distr_r, <- minus_IZR, Rabs_mult, <- abs_IZR,
    (Rabs_pos_eq (two _)) by apply bpow_ge_0.
  assert (1 <= IZR (Z.abs (n - m))) by (apply IZR_le; assert (n <> m) by congruence; lia).
  pose proof (bpow_ge_0 radix2 (e - 52)). nra.
Qed.

Lemma apart_from_one x : format x -> x <> 1 -> u <= Rabs (x - 1).
Proof.
  intros F N. destruct (Rle_or_lt x (/ 2)); [split_Rabs; linear|].
  apply (format_apart x 1 (-1)); try easy; [now apply (format_two 0) | |]; split_Rabs; linear.
Qed.
