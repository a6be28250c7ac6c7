(** The Berry-Esseen bound. The theorem itself is cited, not proved: it is a hypothesis of what follows.

    - [berry_esseen_theorem P]: the cited statement, with Shevtsova's constant 0.4748.
    - [berry_esseen_tail]: from it, the bound on the tail of a mean. *)
From Tailbound.Probability Require Export Chernoff NormalTail.

(** Independent terms with one law, of mean 0, variance sigma^2 and third absolute moment at most rho. *)
Record third_moment_sample (P : space) (n : nat) (Y : nat -> P -> R) (sigma rho : R) : Prop := {
  third_independent : independent P n Y;
  third_identical i j g m : (i < n)%nat -> (j < n)%nat -> continuity g ->
    has_mean P (fun w => g (Y i w)) m -> has_mean P (fun w => g (Y j w)) m;
  third_centred i : (i < n)%nat -> has_mean P (Y i) 0;
  third_variance i : (i < n)%nat -> has_mean P (fun w => Y i w ^ 2) (sigma ^ 2);
  third_moment i : (i < n)%nat -> mean_le P (fun w => Rabs (Y i w) ^ 3) rho }.

Definition berry_esseen_error (n sigma rho : R) : R := 0.4748 * rho / (sigma ^ 3 * sqrt n).

Definition berry_esseen_theorem (P : space) : Prop :=
  forall n Y sigma rho x, (0 < n)%nat -> 0 < sigma -> third_moment_sample P n Y sigma rho ->
    Rabs (Pr P (fun w => sum n (fun i => Y i w) / (sigma * sqrt (INR n)) <= x) - (1 - normal_tail x))
    <= berry_esseen_error (INR n) sigma rho.

Lemma third_moment_sample_opp {P} n Y sigma rho :
  third_moment_sample P n Y sigma rho -> third_moment_sample P n (fun i w => - Y i w) sigma rho.
Proof.
  intros [I same centred variance third]. split.
  - apply (independent_map n Y I (fun _ x => - x)). intros. reg.
  - intros i j g m Hi Hj C. apply (same i j (fun x => g (- x)) m Hi Hj). reg.
  - intros i Hi. rewrite <- Ropp_0. auto using mean_opp.
  - intros i Hi. apply (mean_ext _ _ _ _ (variance i Hi)); intros; ring.
  - intros i Hi. apply (mean_le_ext _ _ _ _ (third i Hi)); intros; [now rewrite Rabs_Ropp | lra].
Qed.

Theorem berry_esseen_tail {P} n Y sigma rho e :
  berry_esseen_theorem P -> (0 < n)%nat -> 0 < sigma -> third_moment_sample P n Y sigma rho ->
  Pr P (fun w => e <= sample_mean n Y w)
  <= normal_tail (e * sqrt (INR n) / sigma) + berry_esseen_error (INR n) sigma rho.
Proof.
  intros cited Hn Hs H%third_moment_sample_opp. pose proof (lt_0_INR n Hn) as N. pose proof (sqrt_lt_R0 _ N).
  specialize (cited n _ sigma rho (- (e * sqrt (INR n) / sigma)) Hn Hs H). rewrite normal_tail_opp in cited.
  eapply Pr_subset; [apply (Rle_trans _ _ _ (Rle_abs _)) in cited|].
  - apply (Rplus_le_reg_r (- normal_tail (e * sqrt (INR n) / sigma))).
    eapply Rle_trans; [|eapply Rle_trans; [exact cited | lra]]. apply Rplus_le_compat; [apply Rle_refl | lra].
  - intros w L%sample_mean_ge; [|easy]. cbv beta. rewrite sum_opp. apply Rcomplements.Rle_div_l; [nra|].
    rewrite <- (sqrt_sqrt (INR n)) in L by lra. field_simplify; lra.
Qed.
