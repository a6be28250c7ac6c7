(** Rearranging finite sums: [sum_swap], [sum_single], [sum_split], [sum_blocks]. *)
From Tailbound.Probability Require Export Sigma.

Lemma sum_swap n m (f : nat -> nat -> R) :
  sum n (fun i => sum m (fun j => f i j)) = sum m (fun j => sum n (fun i => f i j)).
Proof. induction n; simpl; [rewrite sum_const; ring | now rewrite sum_plus, IHn]. Qed.

Lemma sum_zero n f : (forall i, (i < n)%nat -> f i = 0) -> sum n f = 0.
Proof. intros ->%sum_ext. rewrite sum_const. ring. Qed.

Lemma sum_single n k f : (k < n)%nat -> sum n (fun i => indicator (k = i) * f i) = f k.
Proof.
  induction 1; simpl; [rewrite sum_zero; intros | rewrite IHle]; case_indicator; lia || ring.
Qed.

Lemma sum_split n m f : sum (n + m) f = sum n f + sum m (fun j => f (n + j)%nat).
Proof. induction m; [rewrite Nat.add_0_r | rewrite Nat.add_succ_r]; simpl; lra. Qed.

Lemma sum_blocks m k f : sum (m * k) f = sum m (fun s => sum k (fun a => f (s * k + a)%nat)).
Proof. induction m; [easy|]. simpl. now rewrite Nat.add_comm, sum_split, IHm. Qed.
