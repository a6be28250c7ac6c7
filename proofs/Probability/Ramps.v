(** Piecewise linear functions are continuous, so independence applies to them. *)
From Tailbound.Probability Require Export Sigma.

Lemma continuity_max f g : continuity f -> continuity g -> continuity (fun x => Rmax (f x) (g x)).
Proof.
  intros. replace (fun x => Rmax _ _) with (fun x => (f x + g x + Rabs (f x - g x)) / 2); [reg|].
  extensionality x. unfold Rmax. destruct Rle_dec; split_Rabs; lra.
Qed.

Lemma continuity_min f g : continuity f -> continuity g -> continuity (fun x => Rmin (f x) (g x)).
Proof.
  intros. replace (fun x => Rmin _ _) with (fun x => (f x + g x - Rabs (f x - g x)) / 2); [reg|].
  extensionality x. unfold Rmin. destruct Rle_dec; split_Rabs; lra.
Qed.

(** Any sequence, up to index m, is the restriction of a continuous function. *)
Lemma interpolation m (s : nat -> R) : exists g, continuity g /\ forall j, (j < m)%nat -> g (INR j) = s j.
Proof.
  induction m as [|m (g & C & E)]; [exists (fun _ => 0); split; [reg | lia]|].
  exists (fun x => g x + (s m - g (INR m)) * Rmax 0 (x + (1 - INR m))). split.
  - apply continuity_plus, continuity_scal, (continuity_max (fun _ => 0)); [easy | reg|].
    generalize (1 - INR m). intros. reg.
  - intros j [L| ->]%le_S_n%Nat.lt_eq_cases; [|rewrite Rmax_right; lra].
    rewrite (E j L). apply le_INR in L. rewrite S_INR in L. rewrite Rmax_left; lra.
Qed.
