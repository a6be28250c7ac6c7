(** Finite sums and products over the indices i < n, and the sample mean. *)
From Coq Require Export Reals Lra Lia.
#[global] Open Scope R_scope.

Fixpoint sum (n : nat) (f : nat -> R) : R := match n with O => 0 | S k => sum k f + f k end.
Fixpoint product (n : nat) (f : nat -> R) : R := match n with O => 1 | S k => product k f * f k end.

Definition sample_mean {T} (n : nat) (X : nat -> T -> R) (w : T) : R := sum n (fun i => X i w) / INR n.

Definition update {T} (x : nat -> T) (k : nat) (t : T) (i : nat) : T := if i =? k then t else x i.

Lemma update_same {T} (x : nat -> T) k t : update x k t k = t.
Proof. unfold update. now rewrite Nat.eqb_refl. Qed.

Lemma update_other {T} (x : nat -> T) k t i : i <> k -> update x k t i = x i.
Proof. unfold update. now intros ->%Nat.eqb_neq. Qed.

Lemma sum_le n f g : (forall i, (i < n)%nat -> f i <= g i) -> sum n f <= sum n g.
Proof. induction n; simpl; intros H; [lra | apply Rplus_le_compat; auto]. Qed.

Lemma sum_ext n f g : (forall i, (i < n)%nat -> f i = g i) -> sum n f = sum n g.
Proof. induction n; simpl; intros H; [|rewrite IHn, H]; auto. Qed.

Lemma sum_const n c : sum n (fun _ => c) = INR n * c.
Proof. induction n; [simpl | rewrite S_INR; simpl]; lra. Qed.

Lemma sum_plus n f g : sum n (fun i => f i + g i) = sum n f + sum n g.
Proof. induction n; simpl; lra. Qed.

Lemma sum_minus n f g : sum n (fun i => f i - g i) = sum n f - sum n g.
Proof. induction n; simpl; lra. Qed.

Lemma sum_opp n f : sum n (fun i => - f i) = - sum n f.
Proof. induction n; simpl; lra. Qed.

Lemma sum_scale n c f : sum n (fun i => c * f i) = c * sum n f.
Proof. induction n; simpl; [|rewrite IHn]; ring. Qed.

Lemma sum_nonneg n f : (forall i, (i < n)%nat -> 0 <= f i) -> 0 <= sum n f.
Proof. intros H. apply sum_le in H. rewrite sum_const in H. lra. Qed.

Lemma sum_ge_term n f k : (forall i, (i < n)%nat -> 0 <= f i) -> (k < n)%nat -> f k <= sum n f.
Proof.
  induction n; simpl; intros H Hk; [lia|].
  assert (0 <= f n) by auto. assert (0 <= sum n f) by (apply sum_nonneg; auto).
  destruct (Nat.eq_dec k n) as [->|]; [lra|].
  enough (f k <= sum n f) by lra. apply IHn; [auto | lia].
Qed.

Lemma product_ext n f g : (forall i, (i < n)%nat -> f i = g i) -> product n f = product n g.
Proof. induction n; simpl; intros H; [|rewrite IHn, H]; auto. Qed.

Lemma product_one n : product n (fun _ => 1) = 1.
Proof. induction n; simpl; lra. Qed.

Lemma product_mult n f g : product n (fun i => f i * g i) = product n f * product n g.
Proof. induction n; simpl; [|rewrite IHn]; ring. Qed.

Lemma product_single n f k : (k < n)%nat -> product n (fun i => if i =? k then f i else 1) = f k.
Proof.
  induction n; simpl; intros H; [lia|]. destruct (Nat.eqb_spec n k) as [->|]; [|rewrite IHn by lia; ring].
  rewrite (product_ext _ _ (fun _ => 1)), product_one; [ring|].
  intros i Hi. destruct (Nat.eqb_spec i k); [lia | easy].
Qed.

Lemma product_nonneg n f : (forall i, (i < n)%nat -> 0 <= f i) -> 0 <= product n f.
Proof. induction n; simpl; intros H; [lra | apply Rmult_le_pos; auto]. Qed.

Lemma product_le n f g : (forall i, (i < n)%nat -> 0 <= f i <= g i) -> product n f <= product n g.
Proof.
  induction n; simpl; intros H; [lra|].
  apply Rmult_le_compat; [apply product_nonneg; intros | | auto |]; apply H; lia.
Qed.

Lemma exp_sum n f : exp (sum n f) = product n (fun i => exp (f i)).
Proof. induction n; simpl; [apply exp_0 | now rewrite exp_plus, IHn]. Qed.

(** Finitely many witnesses can be gathered into a function, with no choice principle. *)
Lemma finite_choice n (P : nat -> R -> Prop) :
  (forall i, (i < n)%nat -> exists x, P i x) -> exists f, forall i, (i < n)%nat -> P i (f i).
Proof.
  induction n; intros H; [exists (fun _ => 0); lia|].
  destruct IHn as [f Hf]; [auto|]. destruct (H n) as [x Hx]; [lia|].
  exists (fun i => if Nat.eq_dec i n then x else f i). intros i Hi.
  destruct Nat.eq_dec as [->|]; [easy | apply Hf; lia].
Qed.

Lemma sample_mean_centred {T} n (X : nat -> T -> R) mu w :
  (0 < n)%nat -> sum n (fun i => X i w - mu) = INR n * (sample_mean n X w - mu).
Proof. intros H%lt_0_INR. unfold sample_mean. rewrite sum_minus, sum_const. field. lra. Qed.
