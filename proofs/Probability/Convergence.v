(** Dominated convergence, derived from the monotone convergence of the interface.

    - [mean P f]: the mean as a number, for an integrable f; [mean_correct].
    - [dominated_convergence], [bounded_convergence].
    - [clamp]: cutting off at a level, which tends to the identity. *)
From Tailbound.Probability Require Export Events.

Definition mean (P : space) (f : P -> R) : R :=
  match ClassicalDedekindReals.sig_not_dec (exists m, has_mean P f m) with
  | left integrable => proj1_sig (mean_value f (NNPP _ integrable))
  | right _ => 0
  end.

Definition bounded {T} (f : T -> R) : Prop := exists c, forall w, Rabs (f w) <= c.

Definition clamp (n : nat) (x : R) : R := Rmax (- INR n) (Rmin (INR n) x).

Lemma clamp_abs n x : Rabs (clamp n x) = Rmin (INR n) (Rabs x).
Proof. pose proof (pos_INR n). unfold clamp, Rmax, Rmin. repeat destruct Rle_dec; split_Rabs; lra. Qed.

Lemma clamp_le n x : Rabs (clamp n x) <= INR n.
Proof. rewrite clamp_abs. apply Rmin_l. Qed.

Lemma clamp_limit x : Un_cv (fun n => clamp n x) x.
Proof.
  apply eventually_constant. destruct (eventually_above (Rabs x)) as [N H]. exists N. intros n Hn%H.
  unfold clamp. rewrite Rmin_right, Rmax_right; split_Rabs; lra.
Qed.

Lemma member_clamp {T} (F : sigma_algebra T) n f : F f -> F (fun w => clamp n (f w)).
Proof. unfold clamp. intros. measurable. Qed.

Lemma limit_abs_le u l c : Un_cv u l -> (forall n, Rabs (u n) <= c) -> Rabs l <= c.
Proof. intros H%cv_cvabs. now apply limit_le. Qed.

Section Bounded.
Context {T : Type}.
Implicit Types f g : T -> R.

Lemma bounded_const c : bounded (fun _ : T => c).
Proof. exists (Rabs c). intros. lra. Qed.

Lemma bounded_indicator (A : T -> Prop) : bounded (fun w => indicator (A w)).
Proof. exists 1. intros. case_indicator; split_Rabs; lra. Qed.

Lemma bounded_plus f g : bounded f -> bounded g -> bounded (fun w => f w + g w).
Proof. intros [a A] [b B]. exists (a + b). intros w. specialize (A w). specialize (B w). split_Rabs; lra. Qed.

Lemma bounded_mult f g : bounded f -> bounded g -> bounded (fun w => f w * g w).
Proof.
  intros [a A] [b B]. exists (a * b). intros w. rewrite Rabs_mult. apply Rmult_le_compat; auto using Rabs_pos.
Qed.

Lemma bounded_product n (f : nat -> T -> R) :
  (forall i, (i < n)%nat -> bounded (f i)) -> bounded (fun w => product n (fun i => f i w)).
Proof. induction n; simpl; intros H; [apply bounded_const | apply bounded_mult; auto]. Qed.

Lemma bounded_continuous phi f : continuity phi -> bounded f -> bounded (fun w => phi (f w)).
Proof.
  intros C [c B]. destruct (continuity_ab_maj (fun x => Rabs (phi x)) (- Rabs c) (Rabs c)) as (x & H & _).
  - split_Rabs; lra.
  - intros x _. apply (continuity_comp phi Rabs C Rcontinuity_abs).
  - exists (Rabs (phi x)). intros w. apply H. specialize (B w). clear H. split_Rabs; lra.
Qed.

Lemma bounded_compose {U} f (h : U -> T) : bounded f -> bounded (fun u => f (h u)).
Proof. intros [c B]. now exists c. Qed.
End Bounded.

Fixpoint running_max (u : nat -> R) (k : nat) : R :=
  match k with O => u O | S j => Rmax (running_max u j) (u k) end.

(** The supremum of a bounded sequence of measurable functions is measurable. *)
Lemma supremum_exists {T} (F : sigma_algebra T) (d : nat -> T -> R) :
  (forall k, F (d k)) -> (forall w, exists c, forall k, d k w <= c) ->
  {s | F s /\ (forall k w, d k w <= s w) /\ (forall w c, (forall k, d k w <= c) -> s w <= c)}.
Proof.
  intros M B. set (r w := running_max (fun k => d k w)).
  assert (U : forall w c, (forall k, d k w <= c) -> forall k, r w k <= c).
  { intros w c H. induction k; [apply H | now apply Rmax_lub]. }
  assert (G : forall w, Un_growing (r w)) by (intros w k; apply Rmax_l).
  assert (L : forall w, {l | Un_cv (r w) l}).
  { intros w. apply growing_cv; [easy|]. destruct (B w) as [c H]. exists c. intros x [k ->]. auto. }
  exists (fun w => proj1_sig (L w)). split; [|split].
  - apply (member_limit _ F (fun k w => r w k)); [|intros w; apply (proj2_sig (L w))].
    intros k. induction k; simpl; [apply M | now apply member_max].
  - intros k w. eapply Rle_trans; [|apply (growing_ineq _ _ (G w) (proj2_sig (L w)) k)].
    destruct k; [apply Rle_refl | apply Rmax_r].
  - intros w c H. apply (limit_le _ _ _ (proj2_sig (L w))). auto.
Qed.

Section Convergence.
Context {P : space}.
Implicit Types g h : P -> R.

Lemma mean_eq g m : has_mean P g m -> mean P g = m.
Proof.
  intros H. unfold mean. destruct ClassicalDedekindReals.sig_not_dec as [|[]]; [|eauto].
  destruct mean_value. now apply (mean_unique g).
Qed.

Lemma mean_correct g : (exists m, has_mean P g m) -> has_mean P g (mean P g).
Proof. intros [m H]. now rewrite (mean_eq g m). Qed.

Lemma bounded_has_mean g : measurable P g -> bounded g -> has_mean P g (mean P g).
Proof. intros M [c B]. apply mean_correct, (mean_dominated P g _ c M (mean_const P c) B). Qed.

Lemma mean_abs_le g h a b : has_mean P g a -> has_mean P h b -> (forall w, Rabs (g w) <= h w) -> Rabs a <= b.
Proof.
  intros Hg Hh B. enough (a <= b /\ - a <= b) by (split_Rabs; lra).
  split; [apply (mean_monotone P _ _ _ _ Hg Hh) | apply (mean_monotone P _ _ _ _ (mean_opp _ _ Hg) Hh)];
    intros w; specialize (B w); split_Rabs; lra.
Qed.

Lemma mean_decreasing_to_zero (s : nat -> P -> R) m :
  (forall n, has_mean P (s n) (m n)) -> (forall n w, 0 <= s (S n) w <= s n w) ->
  (forall w, Un_cv (fun n => s n w) 0) -> Un_cv m 0.
Proof.
  intros M D L. destruct (decreasing_cv m) as [l Hl].
  - intros n. apply (mean_monotone P _ _ _ _ (M (S n)) (M n)), D.
  - exists 0. intros x [n ->]. unfold opp_seq. enough (0 <= m n) by lra.
    apply (mean_at_least _ _ _ (M n)). intros w. specialize (D n w). lra.
  - replace 0 with l; [easy|]. enough (m O - l = m O - 0) by lra.
    apply (mean_unique (fun w => s O w - 0)); [|apply mean_minus, mean_const; easy].
    apply (mean_monotone_limit P (fun n w => s O w - s n w) (fun n => m O - m n)).
    + intros. now apply mean_minus.
    + intros n w. split; [induction n; [|specialize (D n w)] | specialize (D n w)]; lra.
    + intros w. apply CV_minus; auto using constant_limit.
    + apply CV_minus; auto using constant_limit.
Qed.

Theorem dominated_convergence (f : nat -> P -> R) m g h b :
  (forall n, has_mean P (f n) (m n)) -> has_mean P h b -> (forall n w, Rabs (f n w) <= h w) ->
  (forall w, Un_cv (fun n => f n w) (g w)) -> has_mean P g (mean P g) /\ Un_cv m (mean P g).
Proof.
  intros M Hh B L.
  assert (Bg : forall w, Rabs (g w) <= h w) by (intros w; now apply (limit_abs_le _ _ _ (L w))).
  assert (Mg : measurable P g) by (apply (member_limit _ _ f); measurable).
  pose proof (mean_correct g (mean_dominated P g h b Mg Hh Bg)) as Hg. split; [easy|].
  assert (D : forall n w, Rabs (f n w - g w) <= 2 * h w).
  { intros n w. specialize (B n w). specialize (Bg w). split_Rabs; lra. }
  assert (Md : forall n, measurable P (fun w => Rabs (f n w - g w))) by (intros; measurable).
  assert (Bd : forall n w, exists c, forall k, Rabs (f (n + k)%nat w - g w) <= c) by eauto.
  pose (sup n := supremum_exists _ _ (fun k => Md (n + k)%nat) (Bd n)).
  set (s n := proj1_sig (sup n)). pose proof (fun n => proj2_sig (sup n)) as Spec. fold s in Spec.
  assert (Above : forall n w, Rabs (f n w - g w) <= s n w).
  { intros n w. rewrite <- (Nat.add_0_r n) at 1. apply (Spec n). }
  assert (N : forall n w, 0 <= s n w) by (intros; eapply Rle_trans, Above; apply Rabs_pos).
  assert (Hs : forall n, has_mean P (s n) (mean P (s n))).
  { intros n. apply mean_correct, (mean_dominated P _ _ _ (proj1 (Spec n)) (mean_scale P 2 _ _ Hh)).
    intros w. rewrite Rabs_pos_eq by apply N. now apply (Spec n). }
  intros e He. destruct (mean_decreasing_to_zero s _ Hs) with (eps := e) as [K HK]; [| |easy|].
  - intros n w. split; [easy|]. apply (Spec (S n)). intros k. rewrite Nat.add_succ_comm. apply (Spec n).
  - intros w d Hd. destruct (L w (d / 2)) as [K HK]; [lra|]. exists K. intros n Hn.
    unfold R_dist. rewrite Rminus_0_r, Rabs_pos_eq by easy. enough (s n w <= d / 2) by lra.
    apply (Spec n). intros k. left. apply HK. lia.
  - exists K. intros n Hn%HK. unfold R_dist in *.
    pose proof (mean_abs_le _ _ _ _ (mean_minus _ _ _ _ (M n) Hg) (Hs n) (Above n)). split_Rabs; lra.
Qed.

Corollary bounded_convergence (f : nat -> P -> R) g c :
  (forall n, measurable P (f n)) -> (forall n w, Rabs (f n w) <= c) ->
  (forall w, Un_cv (fun n => f n w) (g w)) -> Un_cv (fun n => mean P (f n)) (mean P g).
Proof.
  intros M B L. apply (dominated_convergence f _ g (fun _ => c) c); auto using mean_const.
  intros n. apply bounded_has_mean; [easy | now exists c].
Qed.
End Convergence.
