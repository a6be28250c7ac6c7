(** The expectation interface: all that the theorems use of a probability space.

    - [space]: outcomes, their measurable functions, and [has_mean P f m], "f is integrable with mean m".
      Measure.v shows that every measure of mass 1 is one, and Finite.v that every finite law is.
    - [mean_le P f b]: f is integrable and its mean is at most b.
    - [mean_le_dominated], [mean_le_limit]: the two ways to show that a function is integrable. *)
From Tailbound.Probability Require Export Sigma.

Record space := {
  outcome :> Type;
  measurable : sigma_algebra outcome;
  has_mean : (outcome -> R) -> R -> Prop;
  mean_measurable f a : has_mean f a -> measurable f;
  mean_const c : has_mean (fun _ => c) c;
  mean_plus f g a b : has_mean f a -> has_mean g b -> has_mean (fun w => f w + g w) (a + b);
  mean_scale c f a : has_mean f a -> has_mean (fun w => c * f w) (c * a);
  mean_monotone f g a b : has_mean f a -> has_mean g b -> (forall w, f w <= g w) -> a <= b;
  mean_absolute f a : has_mean f a -> exists b, has_mean (fun w => Rabs (f w)) b;
  mean_dominated f g b :
    measurable f -> has_mean g b -> (forall w, Rabs (f w) <= g w) -> exists a, has_mean f a;
  mean_monotone_limit (f : nat -> outcome -> R) m g l :
    (forall n, has_mean (f n) (m n)) -> (forall n w, 0 <= f n w <= f (S n) w) ->
    (forall w, Un_cv (fun n => f n w) (g w)) -> Un_cv m l -> has_mean g l }.

#[export] Hint Resolve mean_measurable : measurable.

Definition mean_le (P : space) (f : P -> R) (b : R) : Prop := exists m, has_mean P f m /\ m <= b.

Lemma limit_le u l b : Un_cv u l -> (forall n, u n <= b) -> l <= b.
Proof. intros Hu H. apply (Rle_cv_lim H Hu), constant_limit. Qed.

Section Laws.
Context {P : space}.
Implicit Types f g : P -> R.

Lemma mean_ext f g a b : has_mean P f a -> (forall w, f w = g w) -> a = b -> has_mean P g b.
Proof. now intros H <-%functional_extensionality <-. Qed.

Lemma mean_unique f a b : has_mean P f a -> has_mean P f b -> a = b.
Proof. intros. apply Rle_antisym; apply (mean_monotone P f f); auto with real. Qed.

Lemma mean_opp f a : has_mean P f a -> has_mean P (fun w => - f w) (- a).
Proof. intros H. apply (mean_ext _ _ _ _ (mean_scale P (-1) f a H)); intros; ring. Qed.

Lemma mean_minus f g a b : has_mean P f a -> has_mean P g b -> has_mean P (fun w => f w - g w) (a - b).
Proof. intros. now apply mean_plus, mean_opp. Qed.

Lemma mean_div f a c : has_mean P f a -> has_mean P (fun w => f w / c) (a / c).
Proof. intros H. apply (mean_ext _ _ _ _ (mean_scale P (/ c) f a H)); intros; apply Rmult_comm. Qed.

Lemma mean_affine c d f a : has_mean P f a -> has_mean P (fun w => c + d * f w) (c + d * a).
Proof. intros. now apply mean_plus, mean_scale; [apply mean_const|]. Qed.

Lemma mean_centred f a : has_mean P f a -> has_mean P (fun w => f w - a) 0.
Proof. intros H. rewrite <- (Rminus_diag_eq a a) by easy. apply mean_minus, mean_const; easy. Qed.

Lemma mean_sum n (f : nat -> P -> R) m :
  (forall i, (i < n)%nat -> has_mean P (f i) (m i)) ->
  has_mean P (fun w => sum n (fun i => f i w)) (sum n m).
Proof. induction n; simpl; intros H; [apply mean_const | apply mean_plus; auto]. Qed.

Lemma mean_at_least f a c : has_mean P f a -> (forall w, c <= f w) -> c <= a.
Proof. apply mean_monotone, mean_const. Qed.

Lemma mean_at_most f a c : has_mean P f a -> (forall w, f w <= c) -> a <= c.
Proof. intros H. apply (mean_monotone P f _ a c H), mean_const. Qed.

Lemma mean_bounded f a b : measurable P f -> (forall w, a <= f w <= b) -> exists m, has_mean P f m.
Proof.
  intros Hf H. apply (mean_dominated P f _ _ Hf (mean_const P (Rabs a + Rabs b))).
  intros w. specialize (H w). split_Rabs; lra.
Qed.

Lemma mean_le_exact f a : has_mean P f a -> mean_le P f a.
Proof. exists a. auto with real. Qed.

Lemma mean_le_measurable f b : mean_le P f b -> measurable P f.
Proof. intros (m & H & _). measurable. Qed.

Lemma mean_le_ext f g a b : mean_le P f a -> (forall w, f w = g w) -> a <= b -> mean_le P g b.
Proof. intros (m & H & L) <-%functional_extensionality ?. exists m. split; [easy | lra]. Qed.

Lemma mean_le_plus f g a b : mean_le P f a -> mean_le P g b -> mean_le P (fun w => f w + g w) (a + b).
Proof. intros (x & ? & ?) (y & ? & ?). exists (x + y). split; [now apply mean_plus | lra]. Qed.

Lemma mean_le_scale c f a : 0 <= c -> mean_le P f a -> mean_le P (fun w => c * f w) (c * a).
Proof. intros Hc (x & ? & ?). exists (c * x). split; [now apply mean_scale | nra]. Qed.

Lemma mean_le_sum n (f : nat -> P -> R) m :
  (forall i, (i < n)%nat -> mean_le P (f i) (m i)) -> mean_le P (fun w => sum n (fun i => f i w)) (sum n m).
Proof. induction n; simpl; intros H; [apply mean_le_exact, mean_const | apply mean_le_plus; auto]. Qed.

Lemma mean_le_nonneg f b : mean_le P f b -> (forall w, 0 <= f w) -> 0 <= b.
Proof. intros (m & H & L) N. pose proof (mean_at_least f m 0 H N). lra. Qed.

Lemma mean_le_dominated f g b :
  mean_le P g b -> measurable P f -> (forall w, 0 <= f w <= g w) -> mean_le P f b.
Proof.
  intros (m & Hg & L) Hf H. destruct (mean_dominated P f g m Hf Hg) as [a Ha].
  - intros w. rewrite Rabs_pos_eq; apply H.
  - exists a. split; [easy|]. apply Rle_trans with m; [|easy]. apply (mean_monotone P f g); auto. apply H.
Qed.

(** The mean as a number, found as a least upper bound. *)
Lemma mean_value f : (exists m, has_mean P f m) -> {m | has_mean P f m}.
Proof.
  intros E. destruct (completeness (has_mean P f)) as [m [Hu Hl]]; [|easy|exists m]; destruct E as [a Ha].
  - exists a. intros x Hx. right. now apply (mean_unique f).
  - replace m with a; [easy|]. apply Rle_antisym; [auto|]. apply Hl.
    intros x Hx. right. now apply (mean_unique f).
Qed.

Lemma mean_le_limit (f : nat -> P -> R) g b :
  (forall n, mean_le P (f n) b) -> (forall n w, 0 <= f n w <= f (S n) w) ->
  (forall w, Un_cv (fun n => f n w) (g w)) -> mean_le P g b.
Proof.
  intros H G L. assert (M : forall n, {m | has_mean P (f n) m}).
  { intros n. apply mean_value. destruct (H n) as (m & ? & _). eauto. }
  set (m n := proj1_sig (M n)).
  assert (Hm : forall n, has_mean P (f n) (m n)) by exact (fun n => proj2_sig _).
  assert (B : forall n, m n <= b).
  { intros n. destruct (H n) as (x & Hx & ?). now rewrite (mean_unique _ _ _ (Hm n) Hx). }
  destruct (growing_cv m) as [l Hl].
  - intros n. apply (mean_monotone P _ _ _ _ (Hm n) (Hm (S n))), G.
  - exists b. now intros x [n ->].
  - exists l. split; [now apply (mean_monotone_limit P f m) | now apply (limit_le m)].
Qed.
End Laws.

#[export] Hint Resolve mean_le_measurable : measurable.
