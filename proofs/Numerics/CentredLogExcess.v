(** The operation log_excess on both number types: [fast_log_excess_sound], [centred_log_excess_sound]. *)
From Tailbound.Numerics Require Export CentredPaths LogExcess.

(** The value of its tree. *)
Definition as_product (x : R) (p := Rmax 0 x) : R := (1 + p) * bennett_h (- Rmin 1 (Rmax 0 (p / (1 + p)))).

Notation fast_one := (Fast (lit 1 0) (lit 1 0) true true).

Lemma fast_one_sound : contains fast_one 1.
Proof. destruct (point_sound _ _ (is_power 0 ltac:(lia))) as [[] E]. split; [|exact E]. now split. Qed.

Lemma log_excess_is_product a (sum := fast_add fast_one (fast_pos a)) :
  fast_log_excess a = fast_mul sum (fast_h_below (fast_div (fast_pos a) sum)).
Proof. now destruct a as [? ? [] []]. Qed.

Lemma fast_log_excess_well_formed a : well_formed a -> well_formed (fast_log_excess a).
Proof.
  intros W%fast_pos_well_formed. pose proof (fast_add_well_formed _ _ (proj1 fast_one_sound) W).
  rewrite log_excess_is_product. now apply fast_mul_well_formed, fast_h_below_sound, fast_div_well_formed.
Qed.

Theorem fast_log_excess_sound a x : contains a x -> contains (fast_log_excess a) (as_product x).
Proof.
  intros P%fast_pos_sound. pose proof (fast_add_sound _ _ _ _ fast_one_sound P) as S.
  pose proof (fast_div_sound _ _ _ _ P S ltac:(pose proof (Rmax_l 0 x); lra)) as Q.
  rewrite log_excess_is_product. exact (fast_mul_sound _ _ _ _ S (proj2 (fast_h_below_sound _ (proj1 Q)) _ Q)).
Qed.

Lemma log_excess_of_zero a : is a 0 -> is (absolute (kernel_log_excess a)) 0.
Proof.
  intros [F Z]. destruct a as [s| | |s]; try discriminate F; [|apply eq_0_F2R in Z; destruct s; discriminate Z].
  apply is_zero_by_computing; destruct s; vm_compute; reflexivity.
Qed.

Lemma centre_log_excess a n e v :
  centred_on a n e true v -> (0 <= e <= 459)%Z ->
  centred_on (absolute (kernel_log_excess a)) (64 + 2 * n) (2 * e + 2) true (log_excess v).
Proof.
  intros (x & X & R & D & U) E. pose proof (unsigned_nonneg _ _ X (U eq_refl)) as P.
  apply (drifts_log_excess _ _ _ P) in D. destruct R as [->|[? B]].
  { rewrite log_excess_at_0 in D. exists 0. split; [now apply log_excess_of_zero|]. split; [now left|].
    split; [apply (drifts_weaken _ _ _ _ D); lia | shape]. }
  rewrite Rabs_pos_eq in B by exact P. pose proof (bpow_le radix2 (-459) (- e) ltac:(lia)) as Least.
  pose proof (bpow_le radix2 e 459 ltac:(lia)) as Most. pose proof (bpow_gt_0 radix2 (- e)).
  pose proof (bpow_le radix2 (- e) (-1) ltac:(lia)) as Half. pose proof (bpow_le radix2 0 e ltac:(lia)) as Large.
  destruct (kernel_log_excess_error a x X ltac:(linear)) as (y & Y%is_absolute & Error).
  assert (Size : 0.3 * (two (- e) * two (- e)) <= log_excess x <= two e * two e).
  { change (two 0) with 1 in Large. change (two (-1)) with (/ 2) in Half. clear Error Least Most. split.
    - eapply Rle_trans; [|apply (log_excess_rises (two (- e))); lra].
      pose proof (log_excess_above (two (- e))). pose proof (log_excess_positive (two (- e))). nra.
    - pose proof (ln1p_sign x). unfold log_excess. nra. }
  destruct (near_a_square y _ _ _ _ E Size ltac:(linear) D) as (? & ? & ?). rewrite Rabs_pos_eq in Y by lra.
  exists y. split; [exact Y|]. split; [assumption|]. split; [assumption | shape].
Qed.

Theorem centred_log_excess_sound a x :
  surrounds a (Finite x) -> surrounds (centred_log_excess a) (Finite (as_product x)).
Proof.
  intros A. pose proof (fast_log_excess_sound _ _ (ends_enclose _ _ A)) as F.
  unfold as_product in *. rewrite log_excess_form in * by apply Rmax_l.
  unfold centred_log_excess. take_apart. each_path; finish F ltac:(of_positive_part; eapply centre_log_excess).
Qed.
