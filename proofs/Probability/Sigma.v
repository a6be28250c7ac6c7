(** A sigma-algebra, given by its measurable real functions.

    - [sigma_algebra T]: a set of functions with the constants, closed under sums, continuous maps and
      pointwise limits. Those are exactly the sets of measurable functions of the usual sigma-algebras.
    - [indicator P]: 1 if P holds, else 0.
    - The tactic [measurable] proves membership by following the shape of the function. *)
From Coq Require Export FunctionalExtensionality Classical.
From Tailbound.Probability Require Export Sums.

Record sigma_algebra (T : Type) := {
  member :> (T -> R) -> Prop;
  member_const c : member (fun _ => c);
  member_plus f g : member f -> member g -> member (fun w => f w + g w);
  member_continuous phi f : continuity phi -> member f -> member (fun w => phi (f w));
  member_limit (f : nat -> T -> R) g :
    (forall n, member (f n)) -> (forall w, Un_cv (fun n => f n w) (g w)) -> member g }.
Arguments member {T}.

Definition indicator (P : Prop) : R := if ClassicalDedekindReals.sig_not_dec P then 1 else 0.

Lemma indicator_cases P : P /\ indicator P = 1 \/ ~ P /\ indicator P = 0.
Proof. unfold indicator. destruct ClassicalDedekindReals.sig_not_dec; tauto. Qed.

(** Replaces each indicator in the goal by 1 or 0, with the matching hypothesis. *)
Ltac case_indicator :=
  repeat match goal with |- context [indicator ?P] => destruct (indicator_cases P) as [[? ->]|[? ->]] end.

Lemma indicator_range P : 0 <= indicator P <= 1.
Proof. case_indicator; lra. Qed.

Lemma eventually_constant u l : (exists N, forall n, (N <= n)%nat -> u n = l) -> Un_cv u l.
Proof. intros [N H] e He. exists N. intros n Hn. now rewrite H, R_dist_eq. Qed.

Lemma constant_limit c : Un_cv (fun _ => c) c.
Proof. apply eventually_constant. now exists O. Qed.

Lemma eventually_above x : exists N, forall n, (N <= n)%nat -> x <= INR n.
Proof.
  exists (Z.to_nat (up x)). intros n Hn. rewrite INR_IZR_INZ.
  apply Rle_trans with (IZR (up x)); [left; apply archimed | apply IZR_le; lia].
Qed.

(** A step is the limit of ever steeper ramps. *)
Lemma ramp_limit x y : Un_cv (fun n => Rmax 0 (Rmin 1 (1 - INR n * (x - y)))) (indicator (x <= y)).
Proof.
  apply eventually_constant. destruct (eventually_above (/ (x - y))) as [N HN].
  exists N. intros n Hn%HN. pose proof (pos_INR n). case_indicator.
  - rewrite Rmin_left, Rmax_right; nra.
  - assert ((x - y) * / (x - y) = 1) by (field; lra). rewrite Rmin_right, Rmax_left; nra.
Qed.

Section Closure.
Context {T : Type} (F : sigma_algebra T).
Implicit Types f g : T -> R.

Lemma member_ext f g : F f -> (forall w, f w = g w) -> F g.
Proof. now intros H <-%functional_extensionality. Qed.

Lemma member_opp f : F f -> F (fun w => - f w).
Proof. apply (member_continuous _ F (fun x => - x)). reg. Qed.

Lemma member_minus f g : F f -> F g -> F (fun w => f w - g w).
Proof. intros. now apply member_plus, member_opp. Qed.

Lemma member_mult f g : F f -> F g -> F (fun w => f w * g w).
Proof.
  intros Hf Hg. assert (Q : forall h, F h -> F (fun w => h w * h w * / 4)).
  { intros h. apply (member_continuous _ F (fun x => x * x * / 4)). reg. }
  eapply member_ext.
  - apply member_minus; apply Q; [apply (member_plus _ F f g) | apply (member_minus f g)]; easy.
  - intros w. simpl. field.
Qed.

Lemma member_div f c : F f -> F (fun w => f w / c).
Proof. intros. now apply member_mult, member_const. Qed.

Lemma member_pow f k : F f -> F (fun w => f w ^ k).
Proof. intros. induction k; simpl; [apply member_const | now apply member_mult]. Qed.

Lemma member_exp f : F f -> F (fun w => exp (f w)).
Proof. apply member_continuous, derivable_continuous, derivable_exp. Qed.

Lemma member_abs f : F f -> F (fun w => Rabs (f w)).
Proof. apply member_continuous, Rcontinuity_abs. Qed.

Lemma member_max f g : F f -> F g -> F (fun w => Rmax (f w) (g w)).
Proof.
  intros. apply (member_ext (fun w => (f w + g w + Rabs (f w - g w)) / 2)).
  - now apply member_div, member_plus, member_abs, member_minus; [apply member_plus|..].
  - intros w. unfold Rmax, Rabs. destruct Rle_dec, Rcase_abs; lra.
Qed.

Lemma member_min f g : F f -> F g -> F (fun w => Rmin (f w) (g w)).
Proof.
  intros. apply (member_ext (fun w => f w + g w - Rmax (f w) (g w))).
  - now apply member_minus; [apply member_plus | apply member_max].
  - intros w. unfold Rmax, Rmin. destruct Rle_dec; lra.
Qed.

Lemma member_sum n (f : nat -> T -> R) :
  (forall i, (i < n)%nat -> F (f i)) -> F (fun w => sum n (fun i => f i w)).
Proof. induction n; simpl; intros H; [apply member_const | apply member_plus; auto]. Qed.

Lemma member_product n (f : nat -> T -> R) :
  (forall i, (i < n)%nat -> F (f i)) -> F (fun w => product n (fun i => f i w)).
Proof. induction n; simpl; intros H; [apply member_const | apply member_mult; auto]. Qed.

Lemma member_le f g : F f -> F g -> F (fun w => indicator (f w <= g w)).
Proof.
  intros Hf Hg. apply (member_limit _ F (fun n w => Rmax 0 (Rmin 1 (1 - INR n * (f w - g w))))).
  - intros n. apply member_max, member_min, member_minus, member_mult, member_minus;
      auto using member_const.
  - intros w. apply ramp_limit.
Qed.

Lemma member_lt f g : F f -> F g -> F (fun w => indicator (f w < g w)).
Proof.
  intros. apply (member_ext (fun w => 1 - indicator (g w <= f w))).
  - now apply member_minus, member_le; [apply member_const|..].
  - intros w. case_indicator; lra.
Qed.
End Closure.

Ltac measurable :=
  repeat first
    [ assumption | apply member_const | simple apply member_plus | simple apply member_minus
    | simple apply member_opp | simple apply member_mult | simple apply member_div
    | simple apply member_pow | simple apply member_exp | simple apply member_abs
    | simple apply member_max | simple apply member_min | simple apply member_le | simple apply member_lt
    | simple apply member_sum; intros ? ? | simple apply member_product; intros ? ? ];
  eauto with measurable.
Create HintDb measurable.
