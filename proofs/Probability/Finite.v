(** Finite probability spaces and their products.

    - [finite_law T]: finitely many points of T, with weights that are non-negative and sum to 1.
    - [finite_space L]: it is a [space], in which every function f has the mean [expect L f].
    - [product_law L n]: the law of n independent draws, the i-th from L i.
    - [expect_coordinate], [expect_product], [product_independent]: its marginals, and their independence. *)
From Coq Require Import List.
From Tailbound.Probability Require Export Independence.
Import ListNotations.

Fixpoint weighted_sum {T} (atoms : list (R * T)) (f : T -> R) : R :=
  match atoms with [] => 0 | (p, t) :: rest => p * f t + weighted_sum rest f end.

Record finite_law (T : Type) := {
  atoms : list (R * T);
  weights_nonneg : Forall (fun a => 0 <= fst a) atoms;
  weights_total : weighted_sum atoms (fun _ => 1) = 1 }.
Arguments atoms {T}.

Definition expect {T} (L : finite_law T) : (T -> R) -> R := weighted_sum (atoms L).

Definition all_functions (T : Type) : sigma_algebra T.
Proof. now exists (fun _ => True). Defined.

Section Expect.
Context {T : Type} (L : finite_law T).

Lemma expect_ext f g : (forall t, f t = g t) -> expect L f = expect L g.
Proof. now intros <-%functional_extensionality. Qed.

Lemma expect_plus f g : expect L (fun t => f t + g t) = expect L f + expect L g.
Proof. unfold expect. induction (atoms L) as [|[p t]]; simpl; lra. Qed.

Lemma expect_scale c f : expect L (fun t => c * f t) = c * expect L f.
Proof. unfold expect. induction (atoms L) as [|[p t] l IH]; simpl; [|rewrite IH]; ring. Qed.

Lemma expect_const c : expect L (fun _ => c) = c.
Proof. rewrite <- (Rmult_1_r c), expect_scale. f_equal. apply weights_total. Qed.

Lemma expect_le f g : (forall t, f t <= g t) -> expect L f <= expect L g.
Proof.
  intros H. unfold expect. induction (weights_nonneg T L) as [|[p t]]; simpl in *; [|specialize (H t)]; nra.
Qed.

Lemma expect_limit (f : nat -> T -> R) g :
  (forall t, Un_cv (fun n => f n t) (g t)) -> Un_cv (fun n => expect L (f n)) (expect L g).
Proof.
  intros H. unfold expect. induction (atoms L) as [|[p t]]; simpl; [apply constant_limit|].
  apply CV_plus; [apply CV_mult|]; auto using constant_limit.
Qed.

Definition finite_space : space.
Proof.
  refine {| outcome := T; measurable := all_functions T; has_mean f m := expect L f = m |}.
  - easy.
  - apply expect_const.
  - intros f g a b <- <-. apply expect_plus.
  - intros c f a <-. apply expect_scale.
  - intros f g a b <- <-. apply expect_le.
  - eauto.
  - eauto.
  - intros f m g l <-%functional_extensionality _ H. now apply UL_sequence, expect_limit.
Defined.

Lemma finite_Pr A : Pr finite_space A = expect L (fun t => indicator (A t)).
Proof. now apply Pr_indicator. Qed.
End Expect.

Definition point_law {T} (t : T) : finite_law T.
Proof. exists [(1, t)]; [repeat apply Forall_cons || apply Forall_nil|]; simpl; lra. Defined.

Lemma expect_point {T} (t : T) f : expect (point_law t) f = f t.
Proof. unfold expect. simpl. ring. Qed.

Section Bind.
Context {T U : Type} (L : finite_law T) (K : T -> finite_law U).

Let joint := flat_map (fun a => map (fun b => (fst a * fst b, snd b)) (atoms (K (snd a)))) (atoms L).

Lemma joint_sum f : weighted_sum joint f = expect L (fun t => expect (K t) f).
Proof.
  unfold joint, expect. induction (atoms L) as [|[p t] l IH]; simpl; [easy|]. rewrite <- IH.
  induction (atoms (K t)) as [|[q u] k IHk]; simpl; [|rewrite IHk]; ring.
Qed.

(** Draw t from L, and then the result from K t. *)
Definition bind_law : finite_law U.
Proof.
  exists joint.
  - apply Forall_flat_map. eapply Forall_impl; [|apply weights_nonneg]. intros a Ha.
    apply Forall_map. eapply Forall_impl; [|apply weights_nonneg]. intros b. now apply Rmult_le_pos.
  - rewrite joint_sum, (expect_ext L _ (fun _ => 1)); intros; apply expect_const.
Defined.

Lemma expect_bind f : expect bind_law f = expect L (fun t => expect (K t) f).
Proof. apply joint_sum. Qed.
End Bind.

Section Product.
Context {T : Type} (unused : T) (L : nat -> finite_law T).

(** An outcome is a sequence; its entries from n on are [unused]. *)
Fixpoint product_law (n : nat) : finite_law (nat -> T) :=
  match n with
  | O => point_law (fun _ => unused)
  | S k => bind_law (product_law k) (fun x => bind_law (L k) (fun t => point_law (update x k t)))
  end.

Lemma expect_last n f :
  expect (product_law (S n)) f = expect (product_law n) (fun x => expect (L n) (fun t => f (update x n t))).
Proof.
  cbn [product_law]. rewrite expect_bind. apply expect_ext. intros x. rewrite expect_bind.
  apply expect_ext. intros. apply expect_point.
Qed.

Definition depends_on_first (k : nat) (f : (nat -> T) -> R) : Prop :=
  forall x y, (forall i, (i < k)%nat -> x i = y i) -> f x = f y.

Lemma expect_fresh n k f g :
  (k < n)%nat -> depends_on_first k f ->
  expect (product_law n) (fun x => f x * g (x k)) = expect (product_law k) f * expect (L k) g.
Proof.
  intros H D. assert (U : forall x j t, (k <= j)%nat -> f (update x j t) = f x).
  { intros. apply D. intros. apply update_other. lia. }
  induction H as [|n H IH]; rewrite expect_last.
  - rewrite Rmult_comm, <- expect_scale. apply expect_ext. intros x.
    rewrite Rmult_comm, <- expect_scale. apply expect_ext. intros t. now rewrite U, update_same.
  - rewrite <- IH. apply expect_ext. intros x. rewrite <- (expect_const (L n) (f x * _)).
    apply expect_ext. intros t. now rewrite U, update_other by lia.
Qed.

Theorem expect_coordinate n k g : (k < n)%nat -> expect (product_law n) (fun x => g (x k)) = expect (L k) g.
Proof.
  intros H. rewrite <- (Rmult_1_l (expect (L k) g)), <- (expect_const (product_law k) 1).
  rewrite <- (expect_fresh n) by easy. apply expect_ext. intros. ring.
Qed.

Theorem expect_product n g :
  expect (product_law n) (fun x => product n (fun i => g i (x i))) = product n (fun i => expect (L i) (g i)).
Proof.
  induction n; cbn [product]; [apply expect_const|]. rewrite expect_fresh, IHn; auto.
  intros x y E. apply product_ext. intros. now rewrite E.
Qed.

Theorem product_independent n (h : nat -> T -> R) :
  independent (finite_space (product_law n)) n (fun i x => h i (x i)).
Proof.
  intros g m _ M. simpl. rewrite (expect_product n (fun i t => g i (h i t))). apply product_ext.
  intros i Hi. rewrite <- (M i Hi). symmetry. now apply (expect_coordinate n i (fun t => g i (h i t))).
Qed.
End Product.
