(** What the primitives do to finite doubles, in terms of real numbers.

    - [is x r]: the double x is finite, with value r.
    - [rounds x r]: x is r correctly rounded, which on overflow is an infinity.
    - [rounds_add], ..., [rounds_scale], and [split_exponent_spec].
    - [sized], and the tactic [mirror], which finds the real value of a term that cannot overflow. *)
From Flocq Require Export BinarySingleNaN.
From Tailbound.Numerics Require Export Rounding.

Definition is (x : binary64) (r : R) : Prop := is_finite x = true /\ B2R x = r.

Inductive rounds (x : binary64) (r : R) : Prop :=
| rounds_within : is x (rnd r) -> rounds x r
| rounds_above : two 1024 <= rnd r -> x = infinite -> rounds x r
| rounds_below : rnd r <= - two 1024 -> x = minus_infinite -> rounds x r.

Lemma is_format x r : is x r -> format r.
Proof. intros [_ <-]. apply (generic_format_B2R 53 1024). Qed.

Lemma is_range x r : is x r -> Rabs r <= two 1024 - two 971.
Proof. intros [_ <-]. now apply (abs_B2R_le_emax_minus_prec 53 1024). Qed.

Lemma is_eq x r s : is x r -> r = s -> is x s.
Proof. now intros ? <-. Qed.

Lemma is_unique x r s : is x r -> is x s -> r = s.
Proof. now intros [_ <-] [_ <-]. Qed.

Lemma is_zero : is zero 0.
Proof. easy. Qed.

Lemma is_zero_by_computing x : same x zero = true -> is x 0.
Proof. destruct x as [| []| |[]]; try discriminate. now split. Qed.

Lemma is_injective x y r : is x r -> is y r -> r <> 0 -> x = y.
Proof. intros [_ X] [_ Y] N. apply B2R_inj; try apply is_finite_strict_B2R; congruence. Qed.

Lemma is_sign x r : is x r -> if Bsign x then r <= 0 else 0 <= r.
Proof.
  intros [F <-].
  destruct x as [[]| | |[]]; try easy; simpl; try lra; [now apply F2R_le_0 | now apply F2R_ge_0].
Qed.

Lemma rounds_is x r : rounds x r -> Rabs r <= two 1023 -> is x (rnd r).
Proof. intros [] B%rnd_size_at_most; try easy; exfalso; linear. Qed.

Lemma rounds_exactly x r : rounds x r -> format r -> Rabs r < two 1024 -> is x r.
Proof. intros [] F%rnd_exact B; rewrite F in *; [easy | |]; split_Rabs; lra. Qed.

(** The shape that all of Flocq's theorems have. *)
Lemma rounds_by_flocq (x : binary64) r (s : bool) (P Q : Prop) :
  (if Rlt_bool (Rabs (rnd r)) (two 1024) then P else Q) ->
  (P -> is x (rnd r)) -> (Q -> B2SF x = SpecFloat.S754_infinity s /\ if s then r <= 0 else 0 <= r) ->
  rounds x r.
Proof.
  case Rlt_bool_spec; intros B H Within Beyond; [now apply rounds_within, Within|].
  destruct (Beyond H) as [E S]. apply (B2SF_inj _ _ x (B754_infinity s)) in E.
  destruct s; apply rnd_le in S; rewrite rnd_0 in S; [apply rounds_below | apply rounds_above];
    try easy; split_Rabs; lra.
Qed.

Lemma rounds_lit m e : rounds (lit m e) (IZR m * two e).
Proof.
  eapply rounds_by_flocq;
    [exact (binary_normalize_correct 53 1024 _ _ mode_NE m e false) | now intros (?&?&?)|].
  intros E. split; [exact E|]. unfold F2R. simpl. case Rlt_bool_spec; lra.
Qed.

Lemma is_lit m e :
  (Z.abs m <? 2 ^ 53)%Z && (-1074 <=? e)%Z && (Z.log2 (Z.abs m) + e <? 1024)%Z = true ->
  is (lit m e) (IZR m * two e).
Proof.
  rewrite !andb_true_iff, !Z.ltb_lt, Z.leb_le. intros [[M E] L].
  apply rounds_exactly; [apply rounds_lit | now apply format_scaled|].
  apply (F2R_lt_bpow radix2 (Float radix2 m e)). cbn [Fnum Fexp]. pose proof (Z.log2_nonneg (Z.abs m)).
  destruct (Z.eq_dec m 0) as [->|]; [apply Z.pow_pos_nonneg; [easy | lia] | apply Z.log2_lt_pow2; lia].
Qed.

Lemma is_integer n : (Z.abs n <= 2 ^ 53)%Z -> is (lit n 0) (IZR n).
Proof.
  intros B. pose proof (rounds_lit n 0) as R. rewrite Rmult_1_r in R. apply (rounds_exactly _ _ R).
  - destruct (Z.eq_dec (Z.abs n) (2 ^ 53)) as [E|]; [|apply format_integer; lia].
    apply generic_format_abs_inv. rewrite <- abs_IZR, E. now apply (format_two 53).
  - rewrite <- abs_IZR. apply IZR_lt. now apply (Z.le_lt_trans _ _ _ B).
Qed.

Lemma is_power e : (-1074 <= e < 1024)%Z -> is (lit 1 e) (two e).
Proof. intros. rewrite <- (Rmult_1_l (two e)). apply is_lit. simpl Z.log2. lia. Qed.

Lemma is_one : is (lit 1 0) 1.
Proof. now apply is_integer. Qed.

Lemma is_negate a x : is a x -> is (- a) (- x).
Proof. intros [F <-]. split; [now rewrite <- F; apply is_finite_Bopp | apply B2R_Bopp]. Qed.

Lemma is_absolute a x : is a x -> is (absolute a) (Rabs x).
Proof. intros [F <-]. split; [now rewrite <- F; apply is_finite_Babs | apply B2R_Babs]. Qed.

Section Operations.
Context (a b : binary64) (x y : R) (A : is a x) (B : is b y).

Lemma rounds_add : rounds (a + b) (x + y).
Proof.
  pose proof (is_sign _ _ A). pose proof (is_sign _ _ B). destruct A as [Fa <-], B as [Fb <-].
  eapply rounds_by_flocq; [exact (Bplus_correct 53 1024 _ _ mode_NE a b Fa Fb) | now intros (?&?&?)|].
  intros [E S]. split; [exact E|]. rewrite S in *. destruct (Bsign b); lra.
Qed.

Lemma rounds_subtract : rounds (a - b) (x - y).
Proof.
  pose proof (is_sign _ _ A). pose proof (is_sign _ _ B). destruct A as [Fa <-], B as [Fb <-].
  eapply rounds_by_flocq; [exact (Bminus_correct 53 1024 _ _ mode_NE a b Fa Fb) | now intros (?&?&?)|].
  intros [E S]. split; [exact E|]. rewrite S in *. destruct (Bsign b); simpl in *; lra.
Qed.

Lemma rounds_multiply : rounds (a * b) (x * y).
Proof.
  pose proof (is_sign _ _ A). pose proof (is_sign _ _ B). destruct A as [Fa <-], B as [Fb <-].
  eapply rounds_by_flocq;
    [exact (Bmult_correct 53 1024 _ _ mode_NE a b) | rewrite Fa, Fb; now intros (?&?&?)|].
  intros E. split; [exact E|]. destruct (Bsign a), (Bsign b); simpl; nra.
Qed.

Lemma rounds_divide : y <> 0 -> rounds (a / b) (x / y).
Proof.
  pose proof (is_sign _ _ A). pose proof (is_sign _ _ B). destruct A as [Fa <-], B as [Fb <-]. intros N.
  eapply rounds_by_flocq; [exact (Bdiv_correct 53 1024 _ _ mode_NE a b N) | rewrite Fa; now intros (?&?&?)|].
  intros E. split; [exact E|]. pose proof (Rinv_0_lt_compat (B2R b)). pose proof (Rinv_lt_0_compat (B2R b)).
  unfold Rdiv. destruct (Bsign a), (Bsign b); simpl; nra.
Qed.

Lemma rounds_fma c z : is c z -> rounds (fma a b c) (x * y + z).
Proof.
  destruct A as [Fa <-], B as [Fb <-]. intros [Fc <-].
  eapply rounds_by_flocq; [exact (Bfma_correct 53 1024 _ _ mode_NE a b c Fa Fb Fc) | now intros (?&?&?)|].
  intros E. split; [exact E|]. case Rlt_bool_spec; lra.
Qed.

Lemma less_is : less a b = Rlt_bool x y.
Proof. destruct A as [Fa <-], B as [Fb <-]. now apply Bltb_correct. Qed.

Lemma less_equal_is : less_equal a b = Rle_bool x y.
Proof. destruct A as [Fa <-], B as [Fb <-]. now apply Bleb_correct. Qed.

Lemma same_is : same a b = Req_bool x y.
Proof. destruct A as [Fa <-], B as [Fb <-]. now apply Beqb_correct. Qed.

Lemma is_square_root : 0 <= x -> is (square_root a) (rnd (sqrt x)).
Proof.
  destruct A as [Fa <-]. intros P. destruct (Bsqrt_correct 53 1024 _ _ mode_NE a) as (V & F & _).
  split; [unfold square_root; rewrite F | exact V]. destruct a as [| | |[]]; try easy.
  now apply Rle_not_lt in P; elim P; apply F2R_lt_0.
Qed.
End Operations.

Lemma is_greater_of a b x y : is a x -> is b y -> is (greater_of a b) (Rmax x y).
Proof.
  intros A B. unfold greater_of. rewrite (less_is _ _ _ _ B A).
  case Rlt_bool_spec; intros; [rewrite Rmax_left | rewrite Rmax_right]; easy || lra.
Qed.

Lemma is_lesser_of a b x y : is a x -> is b y -> is (lesser_of a b) (Rmin x y).
Proof.
  intros A B. unfold lesser_of. rewrite (less_is _ _ _ _ A B).
  case Rlt_bool_spec; intros; [rewrite Rmin_left | rewrite Rmin_right]; easy || lra.
Qed.

Lemma scale_in_domain a k x n :
  is a x -> is k (IZR n) -> (Z.abs n <= 1200)%Z -> x = 0 \/ two (-400) <= Rabs x <= two 400 ->
  scale a k = Bldexp mode_NE a n.
Proof.
  intros A K N D. unfold scale. replace (Btrunc k) with n.
  2:{ apply eq_IZR. rewrite Btrunc_correct, (proj2 K), round_FIX_IZR, Ztrunc_IZR; easy. }
  pose proof (is_absolute _ _ A) as M.
  rewrite (same_is _ _ _ _ (is_integer n ltac:(lia)) K), Req_bool_true, (proj2 (Z.leb_le _ _) N) by easy.
  rewrite (same_is _ _ _ _ A is_zero), (less_equal_is _ _ _ _ (is_power (-400) ltac:(easy)) M).
  rewrite (less_equal_is _ _ _ _ M (is_power 400 ltac:(easy))).
  destruct D; [now rewrite Req_bool_true | now rewrite !Rle_bool_true, orb_true_r].
Qed.

Lemma rounds_scale a k x n :
  is a x -> is k (IZR n) -> (Z.abs n <= 1200)%Z -> x = 0 \/ two (-400) <= Rabs x <= two 400 ->
  rounds (scale a k) (x * two n).
Proof.
  intros A K N D. rewrite (scale_in_domain a k x n) by easy. pose proof (is_sign _ _ A).
  destruct A as [Fa <-].
  eapply rounds_by_flocq; [exact (Bldexp_correct 53 1024 _ _ mode_NE a n) | rewrite Fa; now intros (?&?&?)|].
  intros E. split; [exact E|]. pose proof (bpow_ge_0 radix2 n). destruct (Bsign a); nra.
Qed.

Lemma normal_fields m e :
  SpecFloat.bounded 53 1024 m e = true -> two (-1022) <= IZR (Zpos m) * two e ->
  (2 ^ 52 <= Zpos m < 2 ^ 53 /\ -1074 <= e <= 971)%Z.
Proof.
  intros [C%Zeq_bool_eq E%Z.leb_le]%andb_prop N. rewrite Zpos_digits2_pos in C.
  unfold SpecFloat.fexp, SpecFloat.emin in C. pose proof (Zdigits_correct radix2 (Zpos m)) as D.
  set (d := Zdigits radix2 (Zpos m)) in *. change (2 ^ (d - 1) <= Zpos m < 2 ^ d)%Z in D.
  assert (2 ^ d <= 2 ^ 53)%Z by (apply Z.pow_le_mono_r; lia).
  assert (d = 53 \/ e = -1074)%Z as [F| ->] by lia; [rewrite F in *; lia|].
  assert (4503599627370496 <= Zpos m)%Z by (apply le_IZR; linear). lia.
Qed.

Lemma split_normal m e B :
  (2 ^ 52 <= Zpos m < 2 ^ 53)%Z ->
  exists shift, split_exponent (B754_finite false m e B) = (lit (e + shift) 0, lit (Zpos m) (- shift)) /\
                (52 <= shift <= 53)%Z /\ 0.7071 <= IZR (Zpos m) * two (- shift) <= 1.41422.
Proof.
  unfold split_exponent. generalize (Zpos m). intros z Z. rewrite (proj2 (Z.ltb_ge z (2 ^ 52))) by lia.
  assert (4503599627370496 <= z < 9007199254740992)%Z as [?%IZR_le ?%IZR_lt] by lia.
  case Z.ltb_spec; [intros ?%IZR_lt; exists 52%Z | intros ?%IZR_le; exists 53%Z];
    (split; [reflexivity | split; [lia | cbn [Z.opp]; linear]]).
Qed.

Theorem split_exponent_spec y Y :
  is y Y -> two (-1022) <= Y ->
  exists n m, is (fst (split_exponent y)) (IZR n) /\ is (snd (split_exponent y)) m /\
              Y = two n * m /\ 0.7071 <= m <= 1.41422 /\ (Z.abs n <= 1024)%Z.
Proof.
  intros A N. pose proof (is_sign _ _ A) as S. destruct A as [F V].
  destruct y as [| | |[] m e B]; try discriminate; [cbn in V | cbn [Bsign] in S |]; try (exfalso; linear).
  change (IZR (Zpos m) * two e = Y) in V. subst Y. clear F S.
  destruct (normal_fields m e B N) as [M E]. destruct (split_normal m e B M) as (shift & -> & S & Range).
  revert M Range. generalize (Zpos m). clear N B. intros z M Range.
  exists (e + shift)%Z, (IZR z * two (- shift)).
  assert (Z.log2 (Z.abs z) < 53)%Z by (apply Z.log2_lt_pow2; lia). cbn [fst snd].
  split; [apply is_integer; lia|]. split; [apply is_lit; lia|]. split; [|split; [exact Range | lia]].
  rewrite bpow_plus, bpow_opp. field. apply Rgt_not_eq, bpow_gt_0.
Qed.

Definition sized (x : binary64) (r : R) (e : Z) : Prop := is x r /\ Rabs r <= two e.

Lemma sized_rounds x r e :
  rounds x r -> Rabs r <= two e -> (-1074 <=? e)%Z && (e <=? 1023)%Z = true -> sized x (rnd r) e.
Proof.
  intros R B E. split; [apply rounds_is; [easy|] | apply rnd_size_at_most; [lia | easy]].
  apply (Rle_trans _ _ _ B), bpow_le. lia.
Qed.

Lemma size_of_sum x y m n : Rabs x <= two m -> Rabs y <= two n -> Rabs (x + y) <= two (Z.max m n + 1).
Proof.
  intros. pose proof (bpow_le radix2 _ _ (Z.le_max_l m n)). pose proof (bpow_le radix2 _ _ (Z.le_max_r m n)).
  rewrite bpow_plus. linear.
Qed.

Lemma size_of_product x y m n : Rabs x <= two m -> Rabs y <= two n -> Rabs (x * y) <= two (m + n).
Proof. rewrite bpow_plus. apply abs_product. Qed.

Lemma sized_lit m e : is (lit m e) (IZR m * two e) -> sized (lit m e) (IZR m * two e) (Zdigits radix2 m + e).
Proof.
  split; [easy|]. apply size_of_product; [|rewrite Rabs_pos_eq; auto using bpow_ge_0, Rle_refl].
  rewrite <- abs_IZR, <- IZR_Zpower by apply Zdigits_ge_0. apply IZR_le, Z.lt_le_incl, Zdigits_correct.
Qed.

Lemma sized_negate a x m : sized a x m -> sized (- a) (- x) m.
Proof. intros []. split; [now apply is_negate | now rewrite Rabs_Ropp]. Qed.

Lemma sized_absolute a x m : sized a x m -> sized (absolute a) (Rabs x) m.
Proof. intros []. split; [now apply is_absolute | now rewrite Rabs_Rabsolu]. Qed.

Section Sized.
Context (a b c : binary64) (x y z : R) (l m n : Z) (A : sized a x l) (B : sized b y m) (C : sized c z n).
Let fits (e : Z) : Prop := (-1074 <=? e)%Z && (e <=? 1023)%Z = true.

Lemma sized_add : fits (Z.max l m + 1) -> sized (a + b) (rnd (x + y)) (Z.max l m + 1).
Proof. destruct A, B. apply sized_rounds; [now apply rounds_add | now apply size_of_sum]. Qed.

Lemma sized_subtract : fits (Z.max l m + 1) -> sized (a - b) (rnd (x - y)) (Z.max l m + 1).
Proof.
  destruct A, B. apply sized_rounds; [now apply rounds_subtract | apply size_of_sum; now rewrite ?Rabs_Ropp].
Qed.

Lemma sized_multiply : fits (l + m) -> sized (a * b) (rnd (x * y)) (l + m).
Proof. destruct A, B. apply sized_rounds; [now apply rounds_multiply | now apply size_of_product]. Qed.

Lemma sized_fma : fits (Z.max (l + m) n + 1) -> sized (fma a b c) (rnd (x * y + z)) (Z.max (l + m) n + 1).
Proof.
  destruct A, B, C.
  apply sized_rounds; [now apply rounds_fma | apply size_of_sum; auto using size_of_product].
Qed.
End Sized.

Lemma sized_is x r e : sized x r e -> is x r.
Proof. now intros []. Qed.

Ltac find_size :=
  lazymatch goal with
  | H : sized ?x _ _ |- sized ?x _ _ => exact H
  | |- sized (lit _ _) _ _ => apply sized_lit, is_lit; reflexivity
  | |- sized (- _) _ _ => apply sized_negate; find_size
  | |- sized (absolute _) _ _ => apply sized_absolute; find_size
  | |- sized (_ + _) _ _ => apply sized_add; [find_size | find_size | reflexivity]
  | |- sized (_ - _) _ _ => apply sized_subtract; [find_size | find_size | reflexivity]
  | |- sized (_ * _) _ _ => apply sized_multiply; [find_size | find_size | reflexivity]
  | |- sized (fma _ _ _) _ _ => apply sized_fma; [find_size | find_size | find_size | reflexivity]
  end.

(** Proves [is x ?r], and so finds r, from hypotheses that the leaves of x are [sized]. *)
Ltac mirror := eapply sized_is; find_size.
