(** Bounds from moments. The terms Y are centred by the caller; Markov's inequality is in Events.v.

    - [moment_bound], [chebyshev], [cantelli]: for one variable.
    - [variance_of_mean]: v/n, for uncorrelated terms; [variance_of_mean_le] for a bound v.
    - [chebyshev_mean], [cantelli_mean], [weak_law]: for their mean.
    - [independent_uncorrelated]: independent terms qualify. *)
From Tailbound.Probability Require Export Independence.

(** |x|^k for a real k > 0. Coq's [Rpower 0 k] is 1, hence the case. *)
Definition abs_power (x k : R) : R := if Req_EM_T x 0 then 0 else Rpower (Rabs x) k.

Definition uncorrelated (P : space) (n : nat) (Y : nat -> P -> R) : Prop :=
  forall i j, (i < j < n)%nat -> has_mean P (fun w => Y i w * Y j w) 0.

Section Moments.
Context {P : space}.
Implicit Types (X : P -> R) (Y : nat -> P -> R).

Theorem moment_bound X k M e :
  mean_le P (fun w => abs_power (X w) k) M -> 0 < k -> 0 < e ->
  Pr P (fun w => e <= Rabs (X w)) <= M / Rpower e k.
Proof.
  intros H Hk He. apply (Pr_le_mean _ _ _ _ _ H); [apply exp_pos | |];
    intros w; unfold abs_power; destruct Req_EM_T as [Z|].
  - lra.
  - left. apply exp_pos.
  - rewrite Z, Rabs_R0. lra.
  - intros. apply Rle_Rpower_l; lra.
Qed.

Theorem chebyshev X v e :
  mean_le P (fun w => X w ^ 2) v -> 0 < e -> Pr P (fun w => e <= Rabs (X w)) <= v / e ^ 2.
Proof. intros H He. apply (Pr_le_mean _ _ _ _ _ H); intros; try split_Rabs; nra. Qed.

Theorem cantelli X v e :
  has_mean P X 0 -> mean_le P (fun w => X w ^ 2) v -> 0 < e -> Pr P (fun w => e <= X w) <= v / (v + e ^ 2).
Proof.
  intros M V He. assert (Hv : 0 <= v) by (apply (mean_le_nonneg _ _ V); intros; nra).
  set (u := v / e). assert (Hu : 0 <= u) by now apply Rle_mult_inv_pos.
  replace (v / (v + e ^ 2)) with ((v + u ^ 2) / (e + u) ^ 2) by (unfold u; field; repeat split; nra).
  apply (Pr_le_mean _ _ (fun w => (X w + u) ^ 2)); [|nra | intros; apply pow2_ge_0 | intros; nra].
  eapply mean_le_ext.
  - apply (mean_le_plus _ _ _ _ V (mean_le_exact _ _ (mean_affine (u ^ 2) (2 * u) _ _ M))).
  - intros. simpl. ring.
  - lra.
Qed.

Lemma variance_of_sum n Y v :
  uncorrelated P n Y -> (forall i, (i < n)%nat -> has_mean P (fun w => Y i w ^ 2) (v i)) ->
  has_mean P (fun w => sum n (fun i => Y i w) ^ 2) (sum n v).
Proof.
  induction n; intros U V; cbn [sum]; [apply (mean_ext _ _ _ _ (mean_const P 0)); intros; ring|].
  eapply mean_ext.
  - apply mean_plus; [apply mean_plus; [apply IHn | apply (V n)]|].
    + intros i j ?. apply U. lia.
    + auto.
    + lia.
    + apply (mean_scale P 2), (mean_sum n (fun i w => Y i w * Y n w) (fun _ => 0)). intros. apply U. lia.
  - intros w. cbv beta. rewrite (sum_ext n (fun i => Y i w * Y n w) (fun i => Y n w * Y i w)), sum_scale;
      intros; ring.
  - rewrite sum_const. ring.
Qed.

Theorem mean_of_mean n Y mu :
  (0 < n)%nat -> (forall i, (i < n)%nat -> has_mean P (Y i) mu) -> has_mean P (sample_mean n Y) mu.
Proof.
  intros Hn%lt_0_INR H. apply (mean_ext _ _ _ _ (mean_div _ _ (INR n) (mean_sum n Y _ H))); [easy|].
  rewrite sum_const. field. lra.
Qed.

Lemma variance_of_unequal_mean n Y v :
  (0 < n)%nat -> uncorrelated P n Y -> (forall i, (i < n)%nat -> has_mean P (fun w => Y i w ^ 2) (v i)) ->
  has_mean P (fun w => sample_mean n Y w ^ 2) (sum n v / INR n / INR n).
Proof.
  intros Hn%lt_0_INR U V. unfold sample_mean.
  apply (mean_ext _ _ _ _ (mean_div _ _ (INR n ^ 2) (variance_of_sum n Y v U V))); intros; field; lra.
Qed.

Theorem variance_of_mean n Y v :
  (0 < n)%nat -> uncorrelated P n Y -> (forall i, (i < n)%nat -> has_mean P (fun w => Y i w ^ 2) v) ->
  has_mean P (fun w => sample_mean n Y w ^ 2) (v / INR n).
Proof.
  intros Hn U V. apply (mean_ext _ _ _ _ (variance_of_unequal_mean n Y _ Hn U V)); [easy|].
  apply lt_0_INR in Hn. rewrite sum_const. field. lra.
Qed.

Theorem variance_of_mean_le n Y v :
  (0 < n)%nat -> uncorrelated P n Y -> (forall i, (i < n)%nat -> mean_le P (fun w => Y i w ^ 2) v) ->
  mean_le P (fun w => sample_mean n Y w ^ 2) (v / INR n).
Proof.
  intros Hn U [u V]%finite_choice. eexists. split; [apply (variance_of_unequal_mean n Y u Hn U), V|].
  apply lt_0_INR in Hn. pose proof (Rinv_0_lt_compat _ Hn). apply Rmult_le_compat_r; [lra|].
  replace v with (sum n (fun _ => v) / INR n) by (rewrite sum_const; field; lra).
  apply Rmult_le_compat_r; [lra | apply sum_le, V].
Qed.

Theorem chebyshev_mean n Y v e :
  (0 < n)%nat -> uncorrelated P n Y -> (forall i, (i < n)%nat -> mean_le P (fun w => Y i w ^ 2) v) -> 0 < e ->
  Pr P (fun w => e <= Rabs (sample_mean n Y w)) <= v / (INR n * e ^ 2).
Proof.
  intros Hn U V He. apply (Rle_trans _ _ _ (chebyshev _ _ e (variance_of_mean_le n Y v Hn U V) He)).
  apply lt_0_INR in Hn. right. field. lra.
Qed.

Theorem cantelli_mean n Y v e :
  (0 < n)%nat -> uncorrelated P n Y -> (forall i, (i < n)%nat -> has_mean P (Y i) 0) ->
  (forall i, (i < n)%nat -> mean_le P (fun w => Y i w ^ 2) v) -> 0 < e ->
  Pr P (fun w => e <= sample_mean n Y w) <= v / (v + INR n * e ^ 2).
Proof.
  intros Hn U M V He. assert (Hv : 0 <= v) by (apply (mean_le_nonneg _ _ (V O Hn)); intros; nra).
  apply (Rle_trans _ _ _ (cantelli _ _ e (mean_of_mean n Y 0 Hn M) (variance_of_mean_le n Y v Hn U V) He)).
  apply lt_0_INR in Hn. assert (0 < e ^ 2) by nra. right. field. nra.
Qed.

Theorem weak_law Y v e :
  (forall n, uncorrelated P n Y) -> (forall i, mean_le P (fun w => Y i w ^ 2) v) -> 0 < e ->
  Un_cv (fun n => Pr P (fun w => e <= Rabs (sample_mean n Y w))) 0.
Proof.
  intros U V He d Hd. destruct (eventually_above (v / (d * e ^ 2) + 1)) as [N HN]. exists (S N). intros n Hn.
  unfold R_dist. rewrite Rminus_0_r, Rabs_pos_eq by apply Pr_nonneg.
  eapply Rle_lt_trans; [apply (chebyshev_mean n Y v); auto; lia|].
  specialize (HN n ltac:(lia)). assert (0 < INR n) by (apply lt_0_INR; lia).
  replace (v / (INR n * e ^ 2)) with (v / (d * e ^ 2) * (d / INR n)) by (field; lra).
  replace d with (INR n * (d / INR n)) at 3 by (field; lra).
  apply Rmult_lt_compat_r; [now apply Rdiv_lt_0_compat | lra].
Qed.

Theorem independent_uncorrelated n Y :
  independent P n Y -> (forall i, (i < n)%nat -> has_mean P (Y i) 0) -> uncorrelated P n Y.
Proof.
  intros I M i j Hij. set (g k x := (if k =? i then x else 1) * (if k =? j then x else 1)).
  assert (E : forall x, product n (fun k => g k (x k)) = x i * x j).
  { intros x. unfold g. rewrite product_mult, !product_single; easy || lia. }
  eapply mean_ext; [apply (I g (fun k => g k 0)) | intros w; apply E | rewrite (E (fun _ => 0)); ring].
  all: intros k Hk; unfold g; destruct (Nat.eqb_spec k i), (Nat.eqb_spec k j); try lia.
  1-3: reg.
  1, 2: apply (mean_ext _ _ _ _ (M k Hk)); intros; ring.
  apply mean_const.
Qed.
End Moments.
