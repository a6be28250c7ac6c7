(** The operations of number/centred.hpp enclose their values.

    - [surrounds X v]: the ends of X enclose v, and if X has a centre, its counts are true of that.
    - [around_sound]: the ends that are rebuilt from a centre and its count of roundings.
    - [centred_add_sound], and so on. Nothing is claimed of an operation outside its domain. *)
From Tailbound.Numerics Require Export FastEntropy Drift.
From Tailbound.Generated Require Export CentredOperations.

Definition centred_on (c : binary64) (n e : Z) (flag : bool) (v : R) : Prop :=
  exists x, is c x /\ reaches e x /\ drifts n x v /\ (flag = true -> unsigned c).

Record surrounds (X : centred) (v : extended) : Prop := {
  ends_enclose : encloses (ends X) v;
  counts_nonneg : (0 <= roundings X /\ 0 <= reach X)%Z;
  centre_true : (reach X <= 1022)%Z ->
                finite v /\ centred_on (centre X) (roundings X) (reach X) (nonnegative (ends X)) (real v) }.

Lemma centred_on_weaken c n e flag v m f mark :
  centred_on c n e flag v -> (n <= m /\ e <= f)%Z -> (mark = true -> flag = true) -> centred_on c m f mark v.
Proof. intros (x & X & R & D & U) [] ?. exists x. eauto 8 using reaches_weaken, drifts_weaken. Qed.

Lemma ends_only X c v : encloses X v -> surrounds (Centred X c 0 16777216) v.
Proof. split; cbn [roundings reach]; [assumption | lia ..]. Qed.

Lemma with_centre X c n e v :
  contains X v -> (0 <= n /\ 0 <= e)%Z -> ((e <= 1022)%Z -> centred_on c n e (nonnegative X) v) ->
  surrounds (Centred X c n e) (Finite v).
Proof. intros ? ? H. split; [assumption .. | split; [exact I | auto]]. Qed.

Lemma spread_exact n (spread := (lit (Z.quot n 2 + 2) 0 * lit 1 (-52))%D) :
  (0 <= n <= 2 ^ 20)%Z ->
  exists s, is spread s /\ is (lit 1 0 - spread) (1 - s) /\ is (lit 1 0 + spread) (1 + s) /\
  (IZR n + 3) * u <= s <= 0.001.
Proof.
  intros N.
  assert (K : (n + 3 <= 2 * (Z.quot n 2 + 2) <= 2097152)%Z) by (Z.to_euclidean_division_equations; lia).
  unfold spread. clear spread. revert K. generalize (Z.quot n 2 + 2)%Z. intros k K.
  exists (IZR k * two (-52)).
  assert (B : (IZR n + 3) * u <= IZR k * two (-52) <= 0.001 /\ 0 <= IZR n).
  { destruct K as [L%IZR_le U%IZR_le], N as [?%IZR_le _]. rewrite plus_IZR, mult_IZR in *. linear. }
  assert (Exact : forall z r m, rounds z r -> r = IZR m * two (-52) -> (Z.abs m < 2 ^ 53)%Z -> -2 <= r <= 2 ->
    is z r).
  { intros z r m R E M ?.
    apply (rounds_exactly _ _ R); [rewrite E; apply format_scaled; lia | apply Rabs_lt; linear]. }
  assert (S : is (lit k 0 * lit 1 (-52)) (IZR k * two (-52))).
  { apply (Exact _ _ k);
      [apply rounds_multiply; [apply is_integer | apply is_power] | reflexivity | | linear]; lia. }
  split; [exact S|]. split; [|split; [|apply B]].
  - apply (Exact _ _ (4503599627370496 - k)%Z (rounds_subtract _ _ _ _ is_one S)); rewrite ?minus_IZR;
      lia || linear.
  - apply (Exact _ _ (4503599627370496 + k)%Z (rounds_add _ _ _ _ is_one S)); rewrite ?plus_IZR;
      lia || linear.
Qed.

Lemma spread_covers l h x v n s :
  rounds l (x - Rabs x * s) -> rounds h (x + Rabs x * s) -> reaches 1000 x -> drifts n x v ->
  (0 <= n <= 2 ^ 20)%Z -> (IZR n + 3) * u <= s <= 0.001 -> lower l (Finite v) /\ upper h (Finite v).
Proof.
  intros L H R D N S. apply (drifts_spread _ _ _ N) in D. destruct N as [?%IZR_le _].
  pose proof (abs_range x) as X.
  assert (Rabs x * ((IZR n + 3) * u) <= Rabs x * s <= Rabs x * 0.001)
    by (split; apply Rmult_le_compat_l; lra).
  assert (0 <= Rabs x * IZR n) by (apply Rmult_le_pos; lra). destruct R as [->|[_ R]].
  - rewrite Rabs_R0 in *. replace (0 - 0 * s) with 0 in L by ring. replace (0 + 0 * s) with 0 in H by ring.
    apply rounds_is in L, H; [|linear ..]. rewrite rnd_0 in *.
    split; [apply (is_lower _ _ _ L) | apply (is_upper _ _ _ H)]; linear.
  - cbn [Z.opp] in R. apply rounds_is in L, H; [|linear ..].
    pose proof (rnd_error (x - Rabs x * s) (1.001 * Rabs x) ltac:(linear)).
    pose proof (rnd_error (x + Rabs x * s) (1.001 * Rabs x) ltac:(linear)).
    split; [apply (is_lower _ _ _ L) | apply (is_upper _ _ _ H)]; linear.
Qed.

Lemma rounds_eq x r s : rounds x r -> r = s -> rounds x s.
Proof. intros R <-. exact R. Qed.

Theorem around_sound c n e flag v :
  centred_on c n e flag v -> (0 <= n <= 2 ^ 20 /\ 0 <= e <= 1000)%Z ->
  surrounds (around c n e flag) (Finite v).
Proof.
  intros C [N E]. destruct (spread_exact n N) as (s & S & Less & More & B).
  pose proof C as (x & X & R & D & U).
  apply reaches_weaken with (f := 1000%Z) in R; [|lia]. pose proof (IZR_le _ _ (proj1 N)).
  unfold around. cbv zeta. set (spread := (lit _ 0 * _)%D) in *. clearbody spread.
  destruct flag; (apply with_centre; [|lia | intros _; exact C]).
  - specialize (U eq_refl). pose proof (Rabs_pos_eq _ (unsigned_nonneg _ _ X U)) as P.
    destruct (spread_covers (c * (lit 1 0 - spread)) (c * (lit 1 0 + spread)) x v n s) as [L H'];
      try assumption.
    1, 2: eapply rounds_eq; [apply rounds_multiply; eassumption | rewrite P; ring].
    pose proof (positive_unsigned _ _ Less ltac:(lra)). pose proof (positive_unsigned _ _ More ltac:(linear)).
    split; [destruct L, H'; formed | split; assumption].
  - pose proof (is_absolute _ _ X). pose proof (is_negate _ _ S).
    destruct (spread_covers (fma (absolute c) (- spread) c) (fma (absolute c) spread c) x v n s) as [L H'];
      try assumption.
    1, 2: eapply rounds_eq; [apply rounds_fma; eassumption | ring].
    split; [destruct L, H'; formed | split; assumption].
Qed.

Lemma centre_rounded z x n e flag v :
  rounds z x -> reaches e x -> (0 <= e <= 1000)%Z -> drifts n x v -> (flag = true -> unsigned z) ->
  centred_on z (1 + n) e flag v.
Proof.
  intros Z R E D U. destruct (reaches_rnd e x R E) as [R' D']. exists (rnd x).
  split; [|eauto using drifts_trans]. apply (rounds_is _ _ Z).
  destruct (reaches_normal e x R (proj2 E)) as [->|[]]; linear.
Qed.

Section Centres.
Context (a b : binary64) (n m e f : Z) (p q : bool) (v w : R).
Context (A : centred_on a n e p v) (B : centred_on b m f q w) (E : (0 <= e)%Z) (F : (0 <= f)%Z).

Lemma centre_add : p = true -> q = true -> (Z.max e f < 1000)%Z ->
  centred_on (a + b) (1 + Z.max n m) (Z.max e f + 1) true (v + w).
Proof.
  destruct A as (x & X & Rx & Dx & Ux), B as (y & Y & Ry & Dy & Uy). intros P%Ux Q%Uy L.
  pose proof (unsigned_nonneg _ _ X P). pose proof (unsigned_nonneg _ _ Y Q).
  apply (centre_rounded _ _ _ _ _ _ (rounds_add _ _ _ _ X Y));
    [apply reaches_sum | lia | apply drifts_sum | shape];
    try assumption; (eapply reaches_weaken || eapply drifts_weaken); eassumption || lia.
Qed.

Lemma centre_max :
  p = true -> q = true -> centred_on (greater_of b a) (Z.max n m) (Z.max e f) true (Rmax v w).
Proof.
  destruct A as (x & X & Rx & Dx & Ux), B as (y & Y & Ry & Dy & Uy). intros P%Ux Q%Uy.
  pose proof (unsigned_nonneg _ _ X P). pose proof (unsigned_nonneg _ _ Y Q).
  exists (Rmax y x). split; [exact (is_greater_of _ _ _ _ Y X)|].
  split; [apply Rmax_case | split; [apply drifts_max | intros _; unfold greater_of; now destruct less]];
    try assumption; (eapply reaches_weaken || eapply drifts_weaken); eassumption || lia.
Qed.

Lemma centre_twice_less : p = true -> q = true -> (Z.max n m <= 2 ^ 20 /\ e < 1000)%Z ->
  centred_on (absolute (fma a (lit 1 1) (- lesser_of a b))) (1 + 4 * Z.max n m) (e + 1) true
    (2 * v - Rmin v w).
Proof.
  destruct A as (x & X & Rx & Dx & Ux), B as (y & Y & _ & Dy & Uy). intros P%Ux Q%Uy [N L].
  pose proof (unsigned_nonneg _ _ X P). pose proof (unsigned_nonneg _ _ Y Q).
  assert (M : 0 <= Rmin x y <= x) by (apply Rmin_case_strong; lra).
  destruct (centre_rounded (fma a (lit 1 1) (- lesser_of a b)) (2 * x - Rmin x y) (4 * Z.max n m) (e + 1) false
    (2 * v - Rmin v w)) as (z & Z & R & D & _); [| | lia | | discriminate |].
  - eapply rounds_eq; [apply (rounds_fma _ _ _ _ X (is_power 1 ltac:(lia))), is_negate, is_lesser_of; eassumption|].
    change (two 1) with 2. ring.
  - apply (reaches_up_to_twice _ _ _ Rx). rewrite !Rabs_pos_eq; lra.
  - apply drifts_twice_less; try assumption; eapply drifts_weaken; eassumption || lia.
  - exists z. split; [|split; [exact R | split; [exact D | shape]]].
    apply (is_eq _ _ _ (is_absolute _ _ Z)), Rabs_pos_eq.
    pose proof (drifts_sign _ _ _ D). pose proof (drifts_sign _ _ _ Dx). pose proof (Rmin_l v w). lra.
Qed.

Lemma centre_sub :
  (n = 0 /\ m = 0 /\ Z.max e f + 53 <= 1000)%Z -> centred_on (a - b) 1 (Z.max e f + 53) false (v - w).
Proof.
  destruct A as (x & X & Rx & Dx & _), B as (y & Y & Ry & Dy & _). intros (N & M & L). rewrite N in Dx.
  rewrite M in Dy.
  rewrite (not_drifted _ _ Dx), (not_drifted _ _ Dy).
  apply (centre_rounded _ _ 0 _ _ _ (rounds_subtract _ _ _ _ X Y));
    [| lia | apply drifts_exactly | discriminate].
  apply (reaches_difference _ _ _ (is_format _ _ X) (is_format _ _ Y)); eapply reaches_weaken;
    eassumption || lia.
Qed.

Lemma centre_mul : (e + f <= 1000)%Z -> centred_on (a * b) (1 + (n + m)) (e + f) (p && q) (v * w).
Proof.
  destruct A as (x & X & Rx & Dx & Ux), B as (y & Y & Ry & Dy & Uy). intros L.
  apply (centre_rounded _ _ _ _ _ _ (rounds_multiply _ _ _ _ X Y)); auto using reaches_product,
    drifts_product with zarith.
  intros [P%Ux Q%Uy]%andb_prop. shape.
Qed.

Lemma centre_div : w <> 0 -> (e + f <= 1000)%Z -> centred_on (a / b) (1 + (n + m)) (e + f) (p && q) (v / w).
Proof.
  destruct A as (x & X & Rx & Dx & Ux), B as (y & Y & Ry & Dy & Uy). intros W L.
  pose proof (drifts_sign _ _ _ Dy).
  apply (centre_rounded _ _ _ _ _ _ (rounds_divide _ _ _ _ X Y ltac:(lra))); [| lia | |].
  - exact (reaches_product _ _ _ _ Rx (reaches_inverse _ _ Ry)).
  - exact (drifts_product _ _ _ _ _ _ Dx (drifts_inverse _ _ _ Dy)).
  - intros [P%Ux Q%Uy]%andb_prop. shape.
Qed.
End Centres.

Section Centre.
Context (a : binary64) (n e : Z) (p : bool) (v : R) (A : centred_on a n e p v).

Lemma centre_neg : centred_on (- a) n e false (- v).
Proof.
  destruct A as (x & X & R & D & _). exists (- x). split; [exact (is_negate _ _ X)|].
  split; [apply (reaches_same_size _ _ _ R); right; apply Rabs_Ropp | split;
    [exact (drifts_opp _ _ _ D) | discriminate]].
Qed.

Lemma centre_twice : (0 <= e < 1000)%Z -> centred_on (a + a) n (e + 1) p (2 * v).
Proof.
  destruct A as (x & X & R & (t & T & ->) & U). intros E.
  apply (reaches_up_to_twice _ _ (x + x)) in R; [|split_Rabs; lra]. exists (x + x).
  split; [|split; [exact R | split; [exists t; split; [exact T | ring] | intros P%U; shape]]].
  apply (rounds_exactly _ _ (rounds_add _ _ _ _ X X) (format_twice _ (is_format _ _ X))).
  destruct (reaches_normal _ _ R ltac:(lia)) as [->|[]]; [rewrite Rabs_R0|]; linear.
Qed.

Lemma centre_abs : centred_on (absolute a) n e true (Rabs v).
Proof.
  destruct A as (x & X & R & D & _). exists (Rabs x). split; [exact (is_absolute _ _ X)|].
  split; [apply (reaches_same_size _ _ _ R); right; apply Rabs_Rabsolu | split;
    [exact (drifts_abs _ _ _ D) | shape]].
Qed.

Lemma centre_pos : centred_on (if p then a else greater_of a zero) n e true (Rmax 0 v).
Proof.
  destruct A as (x & X & R & D & U). destruct p.
  - pose proof (unsigned_nonneg _ _ X (U eq_refl)). pose proof (drifts_sign _ _ _ D).
    rewrite Rmax_right by lra. exact A.
  - exists (Rmax x 0). split; [exact (is_greater_of _ _ _ _ X is_zero)|].
    split; [apply (reaches_same_size _ _ _ R), Rmax_case; auto | split;
      [exact (drifts_positive_part _ _ _ D) | shape]].
Qed.

Lemma centre_sqrt :
  p = true -> (0 <= e <= 1000)%Z -> centred_on (square_root a) (1 + n) (Z.quot e 2 + 1) true (sqrt v).
Proof.
  destruct A as (x & X & R & D & U). intros P%U E. pose proof (unsigned_nonneg _ _ X P) as N.
  apply (centre_rounded _ _ _ _ _ _ (rounds_within _ _ (is_square_root _ _ X N)));
    [apply reaches_sqrt; tauto | Z.to_euclidean_division_equations;
      lia | exact (drifts_sqrt _ _ _ N D) | shape].
Qed.

Lemma centre_log : 0 < v -> (n = 0 /\ e <= 1022)%Z -> centred_on (kernel_log a) 16 54 false (ln v).
Proof.
  destruct A as (x & X & R & D & _). intros V [N E]. rewrite N in D. apply not_drifted in D. rewrite D in *.
  destruct (reaches_weaken _ _ _ R E) as [|[_ B]]; [lra|]. rewrite Rabs_pos_eq in B by lra. cbn [Z.opp] in B.
  destruct (kernel_log_error a x X (proj1 B)) as (l & L & Error). rewrite log_error_value in Error.
  pose proof (Rabs_pos (ln x)). exists l. split; [exact L|].
  split; [|split; [apply drifts_by_error; [lia | linear] | discriminate]].
  destruct (ln_size x (is_format _ _ X) ltac:(linear)) as [->|];
    [left; rewrite ln_1, Rabs_R0 in Error; linear | right].
  apply (Rle_trans _ _ _ (Rabs_triang_inv2 _ _)) in Error. split; [lia | cbn [Z.opp]; linear].
Qed.
End Centre.

Lemma entropy_of_zero a (result := kernel_entropy a) :
  is a 0 -> is (entropy_h result) 0 /\ unsigned (entropy_h result) /\ is (entropy_log1p result) 0.
Proof.
  unfold result. clear result.
  intros [F Z].
  destruct a as [s| | |s]; try discriminate F; [|apply eq_0_F2R in Z; destruct s; discriminate Z].
  split; [|split]; try apply is_zero_by_computing; destruct s; vm_compute; reflexivity.
Qed.

Lemma centre_log1p a n e v :
  centred_on a n e true v -> (0 <= e <= 918)%Z ->
  centred_on (absolute (entropy_log1p (kernel_entropy a))) (16 + 1 * n) (e + 2) true (ln (1 + v)).
Proof.
  intros (x & X & R & D & U) E. pose proof (unsigned_nonneg _ _ X (U eq_refl)) as P.
  apply (drifts_ln1p _ _ _ P) in D. destruct R as [->|[_ B]].
  { destruct (entropy_of_zero a X) as (_ & _ & Z%is_absolute). rewrite Rabs_R0 in Z.
    rewrite Rplus_0_r, ln_1 in D. exists 0. split; [exact Z|]. split; [now left|].
    split; [apply (drifts_weaken _ _ _ _ D); lia | shape]. }
  rewrite Rabs_pos_eq in B by exact P. pose proof (bpow_le radix2 (-918) (- e) ltac:(lia)).
  pose proof (bpow_le radix2 e 918 ltac:(lia)). pose proof (bpow_le radix2 (- e) 0 ltac:(lia)) as One.
  destruct (kernel_entropy_error a x X ltac:(linear)) as (_ & l & _ & L%is_absolute & _ & Error).
  assert (Size : two (- e) / 2 <= ln (1 + x) <= two e).
  { pose proof (ln_below_line (1 + x)). pose proof (bpow_gt_0 radix2 (- e)). change (two 0) with 1 in One.
    pose proof (ln1p_above (two (- e))). pose proof (ln_monotone (1 + two (- e)) (1 + x)).
    clear Error. split; nra. }
  rewrite log_error_value, (Rabs_pos_eq (ln _)) in Error by linear. assert (0 < l) by linear.
  rewrite Rabs_pos_eq in L by lra. exists l. split; [exact L|]. split; [right; split; [lia|] | split; [|shape]].
  - replace (- (e + 2))%Z with (- e + -2)%Z by lia. rewrite !bpow_plus, Rabs_pos_eq by lra. linear.
  - apply drifts_trans with (2 := D), drifts_by_error; [lia|]. rewrite (Rabs_pos_eq (ln _)); linear.
Qed.

(** y is what a kernel makes of f, whose size is that of the square of its argument. *)
Lemma near_a_square y f n e v :
  (0 <= e <= 459)%Z -> 0.3 * (two (- e) * two (- e)) <= f <= two e * two e ->
  Rabs (y - f) <= 60 * u * f + 8 * eta -> drifts n f v ->
  0 < y /\ reaches (2 * e + 2) y /\ drifts (64 + n) y v.
Proof.
  intros E Size Error D. pose proof (bpow_le radix2 (-459) (- e) ltac:(lia)).
  assert (two (-459) * two (-459) <= two (- e) * two (- e)) by (apply Rmult_le_compat; auto using bpow_ge_0).
  assert (0 < y) by linear. split; [assumption|]. split; [right; split; [lia|]|].
  - replace (- (2 * e + 2))%Z with (- e + - e + -2)%Z by lia. replace (2 * e + 2)%Z with (e + e + 2)%Z by lia.
    rewrite !bpow_plus, Rabs_pos_eq by lra. linear.
  - apply drifts_trans with (2 := D), drifts_by_error; [lia|]. rewrite (Rabs_pos_eq f); linear.
Qed.

Lemma centre_entropy a x n e v :
  is a x -> -1 + u <= x -> x = 0 \/ 0.99 * two (- e) <= Rabs x <= two e -> (0 <= e <= 459)%Z ->
  drifts n (bennett_h x) v ->
  centred_on (entropy_h (kernel_entropy a)) (64 + n) (2 * e + 2) true v.
Proof.
  intros A X [->|B] E D.
  { destruct (entropy_of_zero a A) as (? & ? & _). rewrite h_at_0 in D. exists 0. split; [assumption|]. split; [now left|].
    split; [apply (drifts_weaken _ _ _ _ D); lia | trivial]. }
  pose proof (bpow_le radix2 (-459) (- e) ltac:(lia)) as Least.
  pose proof (bpow_le radix2 e 459 ltac:(lia)) as Most.
  pose proof (bpow_le radix2 (- e) 0 ltac:(lia)) as One. pose proof (abs_range x).
  destruct (kernel_entropy_error a x A ltac:(linear)) as (h & _ & Ih & _ & Error & _).
  rewrite h_error_value in Error.
  assert (Size : 0.3 * (two (- e) * two (- e)) <= bennett_h x <= two e * two e).
  { pose proof (bpow_gt_0 radix2 (- e)). pose proof (h_below_square x ltac:(linear)) as U.
    pose proof (h_above_square x) as L.
    rewrite <- pow2_abs in U, L. change (two 0) with 1 in One. assert (-1 <= x) by linear.
    clear Error Least Most X. split; [|nra].
    destruct (Rle_or_lt x 1); [specialize (L ltac:(lra)); nra|]. pose proof (h_above_square 1).
    pose proof (h_rises 1 x). nra. }
  destruct (near_a_square h _ _ _ _ E Size ltac:(linear) D) as (P & ? & ?).
  exists h. auto using (positive_unsigned _ _ Ih P).
Qed.

Lemma centre_h_above a n e v :
  centred_on a n e true v -> (0 <= e <= 459)%Z ->
  centred_on (entropy_h (kernel_entropy a)) (64 + 2 * n) (2 * e + 2) true (bennett_h v).
Proof.
  intros (x & X & R & D & U) E. pose proof (unsigned_nonneg _ _ X (U eq_refl)) as P.
  pose proof (bpow_gt_0 radix2 (- e)).
  apply (centre_entropy a x _ _ _ X);
    [linear | destruct R as [|[]]; lra | exact E | exact (drifts_h_above _ _ _ P D)].
Qed.

Lemma centre_h_below a n e v :
  centred_on a n e true v -> (0 <= e <= 459)%Z ->
  centred_on (entropy_h (kernel_entropy (- lesser_of a almost_one))) (64 + (40 * n + 40)) (2 * e + 2) true
    (bennett_h (- Rmin 1 v)).
Proof.
  intros (x & X & R & D & U) E. pose proof (unsigned_nonneg _ _ X (U eq_refl)) as P.
  pose proof (bpow_gt_0 radix2 (- e)).
  pose proof (bpow_le radix2 (- e) 0 ltac:(lia)). unfold reaches in R. rewrite Rabs_pos_eq in R by exact P.
  apply (centre_entropy _ _ _ _ _ (is_negate _ _ (is_lesser_of _ _ _ _ X is_almost_one)));
    [| rewrite Rabs_Ropp | exact E | exact (drifts_h_below _ _ _ P D)];
    apply Rmin_case_strong; intros; rewrite ?Rabs_pos_eq by linear; destruct R as [|[]]; linear.
Qed.
