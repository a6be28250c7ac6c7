(** The algebraic operations of number/fast.hpp enclose their values.

    - [well_formed X]: no end is NaN, and the flags are true of the ends. Every operation keeps that, even on
      operands outside its domain, which [select] relies on.
    - [encloses X v]; [contains X x] for a real x.
    - For each operation, [fast_add_well_formed] and [fast_add_sound], and so on. *)
From Tailbound.Numerics Require Export Outward.

Record well_formed (X : fast) : Prop := {
  lo_proper : proper (lo X);
  hi_proper : proper (hi X);
  signs_clear : nonnegative X = true -> unsigned (lo X) /\ unsigned (hi X);
  ends_same : point X = true -> lo X = hi X }.

Definition encloses (X : fast) (v : extended) : Prop := well_formed X /\ lower (lo X) v /\ upper (hi X) v.
Notation contains X x := (encloses X (Finite x)).

(** What a comparison's two masks say of the truth. *)
Definition judges (c : verdict) (P : Prop) : Prop := (certain c = true -> P) /\ (P -> possible c = true).
Definition coherent (c : verdict) : Prop := decided c = true -> certain c = possible c.

Ltac fields := cbv zeta; cbn [lo hi nonnegative point certain possible decided] in *.

(** Takes the operands apart, and follows each value of the flags that the goal tests. *)
Ltac open_operands :=
  repeat match goal with
         | H : encloses _ _ |- _ => destruct H as (? & ? & ?)
         | H : well_formed ?X |- _ => is_var X; destruct X, H
         end; fields;
  repeat match goal with |- context [if ?flag then _ else _] => is_var flag; destruct flag end; fields;
  repeat match goal with
         | H : true = true -> _ /\ _ |- _ => destruct (H eq_refl); clear H
         | H : true = true -> _ = _ |- _ => specialize (H eq_refl); subst
         | H : false = true -> _ |- _ => clear H
         end.

Ltac formed := split; fields; [shape | shape | discriminate || (split; shape) | discriminate || reflexivity].

Lemma contains_eq X x y : contains X x -> x = y -> contains X y.
Proof. intros H <-. exact H. Qed.

Lemma flagged_nonneg X x : contains X x -> nonnegative X = true -> 0 <= x.
Proof. intros (W & L & _) [U _]%(signs_clear _ W). destruct (lower_unsigned _ _ L U) as (r & _ & ?). lra. Qed.

Section Shapes.
Context (a b : fast) (A : well_formed a) (B : well_formed b).

Lemma fast_add_well_formed : well_formed (fast_add a b).
Proof. unfold fast_add. open_operands; formed. Qed.
Lemma fast_sub_well_formed : well_formed (fast_sub a b).
Proof. unfold fast_sub. formed. Qed.
Lemma fast_mul_well_formed : well_formed (fast_mul a b).
Proof. unfold fast_mul. open_operands; formed. Qed.
Lemma fast_div_well_formed : well_formed (fast_div a b).
Proof. unfold fast_div. open_operands; formed. Qed.
Lemma fast_min_well_formed : well_formed (fast_min a b).
Proof. unfold fast_min. open_operands; formed. Qed.
Lemma fast_max_well_formed : well_formed (fast_max a b).
Proof. unfold fast_max. open_operands; formed. Qed.
Lemma fast_select_well_formed others c : well_formed (fast_select others c a b).
Proof. unfold fast_select. destruct c. open_operands; formed. Qed.
Lemma fast_less_coherent : coherent (fast_less a b).
Proof. unfold fast_less, coherent. open_operands; discriminate || reflexivity. Qed.
Lemma fast_less_equal_coherent : coherent (fast_less_equal a b).
Proof. unfold fast_less_equal, coherent. open_operands; discriminate || reflexivity. Qed.
End Shapes.

Lemma fast_neg_well_formed a : well_formed a -> well_formed (fast_neg a).
Proof. intros. unfold fast_neg. open_operands; formed. Qed.
Lemma fast_abs_well_formed a : well_formed a -> well_formed (fast_abs a).
Proof. intros. unfold fast_abs. open_operands; formed. Qed.
Lemma fast_pos_well_formed a : well_formed a -> well_formed (fast_pos a).
Proof. intros. unfold fast_pos. open_operands; formed. Qed.
Lemma fast_square_well_formed a : well_formed a -> well_formed (fast_square a).
Proof. intros. unfold fast_square. open_operands; formed. Qed.
Lemma fast_sqrt_well_formed a : well_formed a -> well_formed (fast_sqrt a).
Proof. intros. unfold fast_sqrt. open_operands; formed. Qed.

Theorem fast_neg_sound a v : encloses a v -> encloses (fast_neg a) (ext_opp v).
Proof.
  intros A. split; [apply fast_neg_well_formed, A|]. unfold fast_neg. open_operands; split; order.
Qed.

(** Its operand may be infinite, as the limit of a root is. *)
Theorem fast_pos_sound a v : encloses a v -> encloses (fast_pos a) (ext_max (Finite 0) v).
Proof.
  intros A. split; [apply fast_pos_well_formed, A|]. unfold fast_pos. open_operands; [|split; order].
  assert (ext_le (Finite 0) (ext lo)) by (apply unsigned_ext; assumption). split; order.
Qed.

Theorem fast_abs_sound a x : contains a x -> contains (fast_abs a) (Rabs x).
Proof.
  intros A. pose proof (flagged_nonneg a x A) as P. split; [apply fast_abs_well_formed, A|].
  replace (Rabs x) with (Rmax x (- x)) by (unfold Rmax; case Rle_dec; split_Rabs; lra).
  unfold fast_abs. open_operands; try specialize (P eq_refl); split; order.
Qed.

Lemma ext_min_monotone a b c d : ext_le a b -> ext_le c d -> ext_le (ext_min a c) (ext_min b d).
Proof. intros. by_cases. Qed.

Lemma ext_max_monotone a b c d : ext_le a b -> ext_le c d -> ext_le (ext_max a c) (ext_max b d).
Proof. intros. by_cases. Qed.

Lemma ext_max_comm a b : ext_max a b = ext_max b a.
Proof. by_cases. Qed.

Theorem fast_min_sound a b v w : encloses a v -> encloses b w -> encloses (fast_min a b) (ext_min v w).
Proof.
  intros (A & [] & []) (B & [] & []). split; [exact (fast_min_well_formed a b A B)|]. unfold fast_min.
  open_operands; (split; (split; [shape | push_ext; apply ext_min_monotone; assumption])).
Qed.

Theorem fast_max_sound a b v w : encloses a v -> encloses b w -> encloses (fast_max a b) (ext_max v w).
Proof.
  intros (A & [] & []) (B & [] & []). split; [exact (fast_max_well_formed a b A B)|]. unfold fast_max.
  open_operands; [rewrite (ext_max_comm v w) | ..];
    (split; (split; [shape | push_ext; apply ext_max_monotone; assumption])).
Qed.

Lemma less_judges a b v w : encloses a v -> encloses b w ->
  (less (hi a) (lo b) = true -> ext_lt v w) /\ (ext_lt v w -> less (lo a) (hi b) = true).
Proof.
  intros (_ & [La ?] & [Ha ?]) (_ & [Lb ?] & [Hb ?]).
  split; [destruct (less_spec _ _ Ha Lb) | destruct (less_spec _ _ La Hb)]; try (discriminate || reflexivity);
    intros; [|exfalso]; by_cases.
Qed.

Lemma less_equal_judges a b v w : encloses a v -> encloses b w ->
  (less_equal (hi a) (lo b) = true -> ext_le v w) /\ (ext_le v w -> less_equal (lo a) (hi b) = true).
Proof.
  intros (_ & [La ?] & [Ha ?]) (_ & [Lb ?] & [Hb ?]).
  split; [destruct (less_equal_spec _ _ Ha Lb) | destruct (less_equal_spec _ _ La Hb)];
    try (discriminate || reflexivity); intros; [|exfalso]; by_cases.
Qed.

Theorem fast_less_sound a b v w : encloses a v -> encloses b w -> judges (fast_less a b) (ext_lt v w).
Proof. intros A B. unfold fast_less. destruct (point a), (point b); exact (less_judges a b v w A B). Qed.

Theorem fast_less_equal_sound a b v w :
  encloses a v -> encloses b w -> judges (fast_less_equal a b) (ext_le v w).
Proof.
  intros A B. unfold fast_less_equal. destruct (point a), (point b); exact (less_equal_judges a b v w A B).
Qed.

(** The branch that is not taken need only be well formed. *)
Theorem fast_select_sound others c P a b v :
  coherent c -> judges c P -> well_formed a -> well_formed b -> P /\ encloses a v \/ ~ P /\ encloses b v ->
  encloses (fast_select others c a b) v.
Proof.
  intros C [Yes No] A B H. split; [exact (fast_select_well_formed a b A B others c)|].
  pose proof (lo_proper a A). pose proof (hi_proper a A). pose proof (lo_proper b B).
  pose proof (hi_proper b B).
  assert (Hull : lower (lesser_of (lo a) (lo b)) v /\ upper (greater_of (hi a) (hi b)) v).
  { clear C Yes No. destruct H as [(_ & _ & L & U)|(_ & _ & L & U)]; (split; [clear U | clear L]; order). }
  unfold fast_select, coherent, encloses in *. destruct c as [[] [] []]; fields;
    try discriminate (C eq_refl); destruct (nonnegative a), (nonnegative b); cbn [lo hi blend];
    try exact Hull; clear Hull C; intuition discriminate.
Qed.

Theorem fast_sub_sound a b x y : contains a x -> contains b y -> contains (fast_sub a b) (x - y).
Proof.
  intros (_ & La & Ua) (_ & Lb & Ub). split; [apply fast_sub_well_formed|]. unfold fast_sub. fields.
  split; [apply sum_below_sound | apply sum_above_sound]; intros [F G]%finite_subtract.
  - destruct (lower_finite _ _ La F) as (p & P & ?), (upper_finite _ _ Ub G) as (q & Q & ?).
    exists (p - q). split; [exact (subtract_rounded _ _ _ _ P Q) | lra].
  - destruct (upper_finite _ _ Ua F) as (p & P & ?), (lower_finite _ _ Lb G) as (q & Q & ?).
    exists (p - q). split; [exact (subtract_rounded _ _ _ _ P Q) | lra].
Qed.

Lemma signed_sum a b x y :
  contains a x -> contains b y ->
  lower (sum_below (lo a + lo b)) (Finite (x + y)) /\ upper (sum_above (hi a + hi b)) (Finite (x + y)).
Proof.
  intros (_ & La & Ua) (_ & Lb & Ub).
  split; [apply sum_below_sound | apply sum_above_sound]; intros [F G]%finite_add.
  - destruct (lower_finite _ _ La F) as (p & P & ?), (lower_finite _ _ Lb G) as (q & Q & ?).
    exists (p + q). split; [exact (add_rounded _ _ _ _ P Q) | lra].
  - destruct (upper_finite _ _ Ua F) as (p & P & ?), (upper_finite _ _ Ub G) as (q & Q & ?).
    exists (p + q). split; [exact (add_rounded _ _ _ _ P Q) | lra].
Qed.

Lemma flagged_ends a x :
  contains a x -> nonnegative a = true ->
  exists l, is (lo a) l /\ 0 <= l <= x /\ unsigned (lo a) /\ unsigned (hi a) /\ upper (hi a) (Finite x).
Proof.
  intros (W & L & U) [Sl Sh]%(signs_clear _ W). destruct (lower_unsigned _ _ L Sl) as (l & ? & ?). exists l.
  tauto.
Qed.

Theorem fast_add_sound a b x y : contains a x -> contains b y -> contains (fast_add a b) (x + y).
Proof.
  intros A B. split; [apply fast_add_well_formed; [apply A | apply B]|]. unfold fast_add.
  destruct (nonnegative a) eqn:Na, (nonnegative b) eqn:Nb; fields; try exact (signed_sum a b x y A B).
  destruct (flagged_ends a x A Na) as (l & L & ? & ? & ? & Ua),
    (flagged_ends b y B Nb) as (m & M & ? & ? & ? & Ub).
  split; [apply (just_below_sound _ _ _ (rounds_add _ _ _ _ L M)); lra|].
  apply just_above_sound; [shape|]. intros [F G]%finite_add.
  destruct (upper_finite _ _ Ua F) as (p & P & ?), (upper_finite _ _ Ub G) as (q & Q & ?).
  exists (p + q). split; [exact (rounds_add _ _ _ _ P Q) | lra].
Qed.

Section Nonnegative.
Context (a b : fast) (x y : R) (A : contains a x) (B : contains b y).
Context (Na : nonnegative a = true) (Nb : nonnegative b = true).

Lemma product_sound : contains (fast_mul a b) (x * y).
Proof.
  split; [apply fast_mul_well_formed; [apply A | apply B]|]. unfold fast_mul. rewrite Na, Nb. fields.
  destruct (flagged_ends a x A Na) as (l & L & ? & ? & ? & Ua),
    (flagged_ends b y B Nb) as (m & M & ? & ? & ? & Ub).
  split; [apply (just_below_sound _ _ _ (rounds_multiply _ _ _ _ L M)); nra|].
  apply just_above_sound; [shape|]. intros [F G]%finite_multiply.
  destruct (upper_finite _ _ Ua F) as (p & P & ?), (upper_finite _ _ Ub G) as (q & Q & ?).
  exists (p * q). split; [exact (rounds_multiply _ _ _ _ P Q) | nra].
Qed.

Lemma quotient_monotone p q r s : 0 <= p <= r -> 0 < s <= q -> 0 <= p / q <= r / s.
Proof.
  intros. assert (0 < / q <= / s) by (split; [apply Rinv_0_lt_compat | apply Rinv_le]; lra). unfold Rdiv. nra.
Qed.

Lemma quotient_sound : y <> 0 -> contains (fast_div a b) (x / y).
Proof.
  split; [apply fast_div_well_formed; [apply A | apply B]|]. unfold fast_div. rewrite Na, Nb. fields.
  destruct (flagged_ends a x A Na) as (l & L & ? & ? & ? & Ua),
    (flagged_ends b y B Nb) as (m & M & ? & ? & S & Ub).
  split.
  - destruct (proper_cases _ (proj1 Ub)) as [->|[E|[q Q]]]; [|rewrite E in S; discriminate|].
    + apply (just_below_sound _ 0); [|pose proof (quotient_monotone x y x y); lra].
      apply rounds_within. rewrite rnd_0. destruct L as [F _], (lo a); try discriminate F; split; reflexivity.
    + assert (y <= q) by (clear Ua; order).
      apply (just_below_sound _ _ _ (rounds_divide _ _ _ _ L Q ltac:(lra))), quotient_monotone; lra.
  - apply just_above_sound; [shape|]. intros [F G]%(finite_divide _ _ _ M).
    destruct (upper_finite _ _ Ua F) as (p & P & ?).
    exists (p / m). split; [exact (rounds_divide _ _ _ _ P M G) | apply quotient_monotone; lra].
Qed.
End Nonnegative.

(** [fast_pos] on an interval that is not flagged. The signed cases below are built from it. *)
Definition clipped (a : fast) : fast := Fast (greater_of (lo a) zero) (greater_of (hi a) zero) true false.
Definition unflagged (a : fast) : fast := Fast (lo a) (hi a) false false.

Lemma clipped_well_formed a : well_formed (clipped a).
Proof. unfold clipped. formed. Qed.

Lemma unflagged_sound a v : encloses a v -> encloses (unflagged a) v.
Proof. intros ([] & E). split; [unfold unflagged; formed | exact E]. Qed.

Lemma clipped_sound a x : contains a x -> contains (clipped a) (Rmax 0 x).
Proof. intros A%unflagged_sound%fast_pos_sound. exact A. Qed.

Lemma by_parts x y :
  x * y = Rmax (Rmax 0 x * Rmax 0 y) (Rmax 0 (- x) * Rmax 0 (- y)) -
          Rmax (Rmax 0 x * Rmax 0 (- y)) (Rmax 0 (- x) * Rmax 0 y).
Proof.
  assert (Parts : forall z, 0 <= z /\ Rmax 0 z = z /\ Rmax 0 (- z) = 0 \/ z <= 0 /\ Rmax 0 z = 0 /\
    Rmax 0 (- z) = - z)
    by (intros; do 2 apply Rmax_case_strong; lra).
  destruct (Parts x) as [(? & -> & ->)|(? & -> & ->)], (Parts y) as [(? & -> & ->)|(? & -> & ->)];
    do 2 apply Rmax_case_strong; nra.
Qed.

Theorem fast_mul_sound a b x y : contains a x -> contains b y -> contains (fast_mul a b) (x * y).
Proof.
  intros A B.
  destruct (nonnegative a && nonnegative b) eqn:N;
    [apply andb_prop in N as []; apply product_sound; assumption|].
  pose proof (fast_neg_sound _ _ (unflagged_sound _ _ A)) as A'.
  pose proof (fast_neg_sound _ _ (unflagged_sound _ _ B)) as B'.
  apply clipped_sound in A, B, A', B'. rewrite by_parts.
  pose proof (fast_sub_sound _ _ _ _
    (fast_max_sound _ _ _ _ (product_sound _ _ _ _ A B eq_refl eq_refl)
      (product_sound _ _ _ _ A' B' eq_refl eq_refl))
    (fast_max_sound _ _ _ _ (product_sound _ _ _ _ A B' eq_refl eq_refl)
      (product_sound _ _ _ _ A' B eq_refl eq_refl))) as S.
  unfold fast_mul. destruct (nonnegative a), (nonnegative b); try discriminate N; exact S.
Qed.

Lemma point_sound a x : is a x -> contains (Fast a a false true) x.
Proof. intros A. split; [formed | split; fields; order]. Qed.

Theorem fast_div_sound a b x y : contains a x -> contains b y -> y <> 0 -> contains (fast_div a b) (x / y).
Proof.
  intros A B Y.
  destruct (nonnegative a && nonnegative b) eqn:N;
    [apply andb_prop in N as []; apply quotient_sound; assumption|].
  apply unflagged_sound in A, B. pose proof (point_sound _ _ is_zero) as Z.
  pose proof (fast_neg_sound _ _ A) as A'.
  set (numerator := fast_select false (fast_less (unflagged b) (Fast zero zero false true))
    (fast_neg (unflagged a)) (unflagged a)).
  assert (exists n, contains numerator n /\ x / y = n / Rabs y) as (n & M & ->).
  { exists (if Rlt_dec y 0 then - x else x). split; [|case Rlt_dec; split_Rabs; try lra; field; lra].
    apply (fast_select_sound _ _ (y < 0));
      [discriminate | exact (fast_less_sound _ _ _ _ B Z) | apply A' | apply A|].
    case Rlt_dec; tauto. }
  apply fast_abs_sound in B. apply Rabs_no_R0 in Y.
  pose proof (fast_sub_sound _ _ _ _ (quotient_sound _ _ _ _ (clipped_sound _ _ M) B eq_refl eq_refl Y)
    (quotient_sound _ _ _ _ (clipped_sound _ _ (fast_neg_sound _ _ M)) B eq_refl eq_refl Y)) as S.
  apply (contains_eq _ _ (n / Rabs y)) in S;
    [|rewrite <- Rdiv_minus_distr; f_equal; do 2 apply Rmax_case_strong; lra].
  unfold fast_div. destruct (nonnegative a), (nonnegative b); try discriminate N; exact S.
Qed.

Theorem fast_square_sound a x : contains a x -> contains (fast_square a) (x ^ 2).
Proof.
  intros A%fast_abs_sound. pose proof (fast_mul_sound _ _ _ _ A A) as S. rewrite <- pow2_abs.
  apply (contains_eq _ _ (Rabs x ^ 2)) in S; [|ring]. unfold fast_square, fast_abs in *.
  destruct (nonnegative a), (point a); exact S.
Qed.

Lemma root_of_flagged a x : contains a x -> nonnegative a = true -> contains (fast_sqrt a) (sqrt x).
Proof.
  intros A N. split; [apply fast_sqrt_well_formed, A|]. unfold fast_sqrt. rewrite N. fields.
  destruct (flagged_ends a x A N) as (l & L & [P ?] & ? & ? & U). split.
  - apply (just_below_sound _ (sqrt l)); [apply rounds_within, is_square_root; assumption|].
    split; [apply sqrt_pos | apply sqrt_le_1_alt; assumption].
  - apply just_above_sound; [shape|]. intros (p & Q & ?)%finite_square_root%(upper_finite _ _ U).
    exists (sqrt p). split; [apply rounds_within, is_square_root | apply sqrt_le_1_alt]; assumption || lra.
Qed.

Theorem fast_sqrt_sound a x : contains a x -> 0 <= x -> contains (fast_sqrt a) (sqrt x).
Proof.
  intros A P. destruct (nonnegative a) eqn:N; [exact (root_of_flagged a x A N)|].
  apply clipped_sound, root_of_flagged in A; [|reflexivity]. rewrite Rmax_right in A by exact P.
  unfold fast_sqrt. rewrite N. exact A.
Qed.

Notation fast_two := (Fast (lit 1 1) (lit 1 1) true true).

Lemma fast_two_sound : contains fast_two 2.
Proof.
  destruct (point_sound _ _ (is_power 1 ltac:(lia))) as [[] E]. split; [|exact E]. now split.
Qed.

Lemma twice_is_product a : fast_twice a = fast_mul fast_two a.
Proof. now destruct a as [? ? [] []]. Qed.

Lemma twice_less_is_difference a b : fast_twice_less a b = fast_sub (fast_twice a) (fast_min a b).
Proof. now destruct a as [? ? [] []], b as [? ? [] []]. Qed.

Lemma fast_twice_well_formed a : well_formed a -> well_formed (fast_twice a).
Proof. rewrite twice_is_product. apply fast_mul_well_formed, fast_two_sound. Qed.

Theorem fast_twice_sound a x : contains a x -> contains (fast_twice a) (2 * x).
Proof. rewrite twice_is_product. apply fast_mul_sound, fast_two_sound. Qed.

Lemma fast_twice_less_well_formed a b : well_formed (fast_twice_less a b).
Proof. rewrite twice_less_is_difference. apply fast_sub_well_formed. Qed.

Theorem fast_twice_less_sound a b x w (least := ext_min (Finite x) w) :
  contains a x -> encloses b w -> finite least -> contains (fast_twice_less a b) (2 * x - real least).
Proof.
  intros A B F. rewrite twice_less_is_difference. apply (fast_sub_sound _ _ _ _ (fast_twice_sound _ _ A)).
  destruct w; try contradiction; exact (fast_min_sound _ _ _ _ A B).
Qed.
