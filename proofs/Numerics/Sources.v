(** How constants and the words of a call become numbers, in engine/fast_source.hpp and fast_admission.hpp.

    - [fast_reads], [centred_reads]: the ways in which each type reads a word that it accepts.
    - [fast_reads_sound], [centred_reads_sound], and the same for integers, ln 2 and pi. *)
From Interval Require Import Tactic.
From Tailbound.Numerics Require Export Runs FastRoot Centred.

Definition of_count (n : nat) : binary64 := lit (Z.of_nat n) 0.

Definition fast_int (z : Z) : fast := Fast (lit z 0) (lit z 0) (0 <=? z)%Z true.
Definition centred_int (z : Z) : centred :=
  Centred (fast_int z) (lit z 0) 0 (if (z =? 0)%Z then 0 else if (Z.abs z <=? 16)%Z then 4 else 31).
Definition fast_events (z : Z) : fast := fast_read_count (lit z 0).
Definition centred_events (z : Z) : centred := Centred (Fast (lit z 0) (lit z 0) true true) (lit z 0) 0 53.

Definition fast_readers : list ((binary64 -> bool) * (binary64 -> fast)) :=
  [(fast_accepts_real, fast_read_real); (fast_accepts_nonnegative, fast_read_nonnegative);
   (fast_accepts_probability, fast_read_probability); (fast_accepts_delta, fast_read_delta);
   (fast_accepts_log_delta, fast_read_log_delta)].

Definition centred_readers : list ((binary64 -> bool) * (binary64 -> centred)) :=
  [(centred_accepts_real, centred_read_real); (centred_accepts_nonnegative, centred_read_nonnegative);
   (centred_accepts_probability, centred_read_probability); (centred_accepts_delta, centred_read_delta);
   (centred_accepts_log_delta, centred_read_log_delta)].

Inductive fast_reads : argument -> fast -> Prop :=
| fast_scalar accepts read x : In (accepts, read) fast_readers -> accepts x = true ->
  fast_reads (Scalar (B2R x)) (read x)
| fast_count n : (Z.of_nat n < 2 ^ 63)%Z -> fast_reads (Count n) (fast_read_count (of_count n))
| fast_any_events n : (Z.of_nat n < 2 ^ 63)%Z -> fast_reads (Events n) (fast_events (Z.of_nat n)).

Inductive centred_reads : argument -> centred -> Prop :=
| centred_scalar accepts read x : In (accepts, read) centred_readers -> accepts x = true ->
  centred_reads (Scalar (B2R x)) (read x)
| centred_count n : (Z.of_nat n < 2 ^ 63)%Z -> centred_reads (Count n) (centred_read_count (of_count n))
| centred_exact_count n : (Z.of_nat n < 2 ^ 63)%Z -> centred_accepts_exact_count (of_count n) = true ->
  centred_reads (Count n) (centred_read_exact_count (of_count n))
| centred_few_events n : (Z.of_nat n <= 2 ^ 53)%Z -> centred_reads (Events n) (centred_events (Z.of_nat n)).

Lemma unsigned_integer z : (0 <= z)%Z -> unsigned (lit z 0).
Proof.
  intros P. generalize (binary_normalize_correct 53 1024 _ _ mode_NE z 0 false). cbv zeta.
  pose proof (F2R_ge_0 radix2 (Float radix2 z 0) P). rewrite (Rlt_bool_false _ 0) by assumption.
  case Rlt_bool; [case Rcompare_spec; intros ? (_ & _ & S); lra || exact S | apply unsigned_overflow].
Qed.

Lemma integer_sound z flag :
  (Z.abs z <= 2 ^ 53)%Z -> (flag = true -> 0 <= z)%Z -> contains (Fast (lit z 0) (lit z 0) flag true) (IZR z).
Proof.
  intros B P. destruct (point_sound _ _ (is_integer z B)) as [[] E]. split; [|exact E].
  split; try assumption. intros U%P%unsigned_integer. exact (conj U U).
Qed.

Lemma integer_reaches z e : (z = 0 \/ 0 < e)%Z -> (Z.abs z <= 2 ^ e)%Z -> reaches e (IZR z).
Proof.
  intros E B. destruct (Z.eq_dec z 0) as [->|]; [now left | right]. split; [lia|].
  rewrite <- abs_IZR, <- (IZR_Zpower radix2 e) by lia.
  split; [apply Rle_trans with (two 0); [apply bpow_le | apply IZR_le]; lia | exact (IZR_le _ _ B)].
Qed.

Lemma exact_centre X c x e :
  contains X x -> lo X = c -> is c x -> (0 <= e)%Z -> reaches e x -> surrounds (Centred X c 0 e) (Finite x).
Proof.
  intros E <- C P R. apply with_centre; [exact E | lia|]. intros _. exists x.
  split; [exact C|]. split; [exact R|]. split; [apply drifts_exactly | apply E].
Qed.

Lemma fast_int_sound z : is_int z = true -> contains (fast_int z) (IZR z).
Proof. unfold is_int. intros. apply integer_sound; lia. Qed.

Lemma centred_int_sound z : is_int z = true -> surrounds (centred_int z) (Finite (IZR z)).
Proof.
  intros Z. pose proof (fast_int_sound z Z) as E. unfold is_int in Z.
  apply (exact_centre _ _ _ _ E eq_refl); [apply is_integer | | apply integer_reaches];
    try (case Z.eqb_spec; [|case Z.leb_spec]); lia.
Qed.

Lemma count_rounded n :
  (Z.of_nat n < 2 ^ 63)%Z -> rounds (of_count n) (INR n) /\ reaches 63 (INR n) /\ unsigned (of_count n).
Proof.
  intros N. rewrite INR_IZR_INZ. split; [apply (rounds_eq _ _ _ (rounds_lit _ _)), Rmult_1_r|].
  split; [apply integer_reaches | apply unsigned_integer]; lia.
Qed.

Lemma small_count n : (Z.of_nat n < 2 ^ 63)%Z -> less (of_count n) (lit 1 53) = true -> (Z.of_nat n <= 2 ^ 53)%Z.
Proof.
  intros (R & Size & _)%count_rounded.
  rewrite (less_is _ _ _ _ (rounds_is _ _ R ltac:(destruct Size as [->|[_ []]]; linear)) (is_power 53 ltac:(lia))).
  case Rlt_bool_spec; [intros B _ | discriminate].
  apply (above_by_rounding _ _ (format_two 53 ltac:(lia))) in B. rewrite INR_IZR_INZ in B.
  exact (le_IZR _ (2 ^ 53) B).
Qed.

Lemma fast_count_sound n : (Z.of_nat n < 2 ^ 63)%Z -> contains (fast_read_count (of_count n)) (INR n).
Proof.
  intros (R & Size & U)%count_rounded.
  pose proof (rounds_is _ _ R ltac:(destruct Size as [->|[_ []]]; linear)) as X.
  unfold fast_read_count. cbv zeta. rewrite (less_is _ _ _ _ X (is_power 53 ltac:(lia))).
  case Rlt_bool_spec; intros B; cbn [blend].
  - apply (above_by_rounding _ _ (format_two 53 ltac:(lia))) in B. rewrite INR_IZR_INZ in *.
    apply (le_IZR _ (2 ^ 53)) in B.
    destruct (integer_sound (Z.of_nat n) true) as [_ E]; [lia .. | split; [formed | exact E]].
  - destruct (predecessor_spec _ _ X ltac:(linear)) as [P ?].
    assert (L : lower (predecessor (of_count n)) (Finite (INR n)))
      by (apply (is_lower _ _ _ P), pred_round_le_id; auto with typeclass_instances).
    assert (upper (successor (of_count n)) (Finite (INR n)) /\ unsigned (successor (of_count n))) as [H' ?].
    { destruct (successor_spec _ _ X U) as [->|[S ?]]; [split; [apply upper_infinite | shape]|].
      split; [apply (is_upper _ _ _ S), succ_round_ge_id;
        auto with typeclass_instances | apply (positive_unsigned _ _ S); linear]. }
    split; [destruct L, H'; formed | split; assumption].
Qed.

Lemma not_tiny a x :
  is a x -> less (predecessor (absolute a)) (lit 1 (-80)) = false -> x = 0 \/ two (-80) <= Rabs x.
Proof.
  intros A%is_absolute. destruct (Req_dec x 0) as [|N%Rabs_pos_lt]; [now left|].
  rewrite (less_is _ _ _ _ (proj1 (predecessor_spec _ _ A N)) (is_power (-80) ltac:(lia))).
  case Rlt_bool_spec; [discriminate | right]. eapply Rle_trans; [eassumption | apply pred_le_id].
Qed.

(** Turns the comparisons that a source makes into facts about real numbers. *)
Ltac real_constant c :=
  lazymatch c with
  | zero => constr:(is_zero)
  | lit ?m ?e => constr:(is_lit m e eq_refl)
  | absolute ?x => let X := real_constant x in constr:(is_absolute _ _ X)
  | _ => lazymatch goal with X : is c _ |- _ => X end
  end.

Ltac accepted x :=
  cbv beta zeta delta
    [fast_accepts_real fast_accepts_nonnegative fast_accepts_probability fast_accepts_delta
      fast_accepts_log_delta
    centred_accepts_real centred_accepts_nonnegative centred_accepts_probability centred_accepts_delta
      centred_accepts_log_delta];
  destruct (is_finite x) eqn:F;
    [apply finite_is in F | destruct x as [|[]| |]; try discriminate F; vm_compute; discriminate];
  try (destruct (less (predecessor _) _) eqn:Tiny; [rewrite !andb_false_r | apply (not_tiny _ _ F) in Tiny]);
  repeat match goal with
         | |- context [less ?a ?b] => let A := real_constant a in let B := real_constant b in
         rewrite (less_is _ _ _ _ A B); case Rlt_bool_spec; intro
         | |- context [less_equal ?a ?b] => let A := real_constant a in let B := real_constant b in
         rewrite (less_equal_is _ _ _ _ A B); case Rle_bool_spec; intro
         end; cbn [andb orb negb]; try discriminate; intros _.

Lemma nonnegative_magnitude a x : is a x -> 0 <= x -> contains (fast_magnitude a) x /\ is (absolute a) x.
Proof.
  intros A P. rewrite <- (Rabs_pos_eq x P). exact (conj (magnitude_sound _ _ A) (is_absolute _ _ A)).
Qed.

Theorem fast_reads_sound a X : fast_reads a X -> contains X (scalar_of a).
Proof.
  intros [accepts read x In Accepted|n N|n N]; [|exact (fast_count_sound n N) ..]. cbn [scalar_of].
  revert Accepted.
  repeat destruct In as [[= <- <-]|In]; try contradiction; accepted x;
    first [exact (point_sound _ _ F) | apply (nonnegative_magnitude _ _ F); linear].
Qed.

Lemma whole_centre n :
  (Z.of_nat n <= 2 ^ 53)%Z -> surrounds (centred_events (Z.of_nat n)) (Finite (INR n)).
Proof.
  intros N. rewrite INR_IZR_INZ.
  apply exact_centre; [apply integer_sound | reflexivity | apply is_integer | | apply integer_reaches]; lia.
Qed.

Theorem centred_reads_sound a X : centred_reads a X -> surrounds X (Finite (scalar_of a)).
Proof.
  intros [accepts read x In Accepted|n (R & Size & U)%count_rounded|n N [_ Small%(small_count n N)]%andb_prop|n N];
    cbn [scalar_of].
  - revert Accepted.
    assert (Reach : forall e, (0 < e)%Z -> B2R x = 0 \/ two (- e) <= Rabs (B2R x) <= two e ->
      reaches e (B2R x)) by (unfold reaches; tauto).
    repeat destruct In as [[= <- <-]|In]; try contradiction; accepted x;
      first [ apply (exact_centre _ _ _ _ (point_sound _ _ F) eq_refl F)
            | destruct (nonnegative_magnitude _ _ F ltac:(linear)) as [M A];
              apply (exact_centre _ _ _ _ M eq_refl A) ];
      try lia; (apply Reach; [lia|]); clear Reach; cbn [Z.opp]; numerals; split_Rabs; lra.
  - refine (around_sound (of_count n) 1 63 true _ _ _); [|lia].
    apply (centre_rounded _ _ 0 _ _ _ R Size); [lia | apply drifts_exactly | trivial].
  - now apply whole_centre.
  - now apply whole_centre.
Qed.

Lemma between_literals m e n f x :
  is (lit m e) (IZR m * two e) -> is (lit n f) (IZR n * two f) -> 0 < IZR m * two e <= x ->
  x <= IZR n * two f ->
  contains (Fast (lit m e) (lit n f) true false) x.
Proof.
  intros L H [P ?] ?. pose proof (positive_unsigned _ _ L P). pose proof (positive_unsigned _ _ H ltac:(lra)).
  split; [formed | split; [apply (is_lower _ _ _ L) | apply (is_upper _ _ _ H)]; assumption].
Qed.

Ltac literal_ends := apply between_literals;
  [apply is_lit; reflexivity .. | split; interval with (i_prec 80) | interval with (i_prec 80)].

Lemma fast_ln2_sound : contains fast_ln2 (ln 2).
Proof. literal_ends. Qed.

Lemma fast_pi_sound : contains fast_pi PI.
Proof. literal_ends. Qed.

Lemma fast_infinity_sound : encloses fast_infinity PlusInfinity.
Proof. repeat split. Qed.

Lemma literal_centre m e r x :
  (0 < r)%Z -> is (lit m e) (IZR m * two e) -> two (- r) <= IZR m * two e <= two r ->
  Rabs (IZR m * two e - x) <= 1 * u * Rabs x ->
  centred_on (lit m e) 1 r true x.
Proof.
  intros P L B E. pose proof (bpow_gt_0 radix2 (- r)). eexists. split; [exact L|].
  split; [right; split; [exact P | rewrite Rabs_pos_eq; lra]|].
  split; [apply drifts_by_error; [lia | exact E] | intros _; apply (positive_unsigned _ _ L); lra].
Qed.

Ltac literal_centres F :=
  apply with_centre; [exact F | lia | intros _];
  apply literal_centre;
    [lia | apply is_lit; reflexivity | cbn [Z.opp]; linear | apply Rminus_le; interval with (i_prec 80)].

Lemma centred_ln2_sound : surrounds centred_ln2 (Finite (ln 2)).
Proof. literal_centres fast_ln2_sound. Qed.

Lemma centred_pi_sound : surrounds centred_pi (Finite PI).
Proof. literal_centres fast_pi_sound. Qed.
