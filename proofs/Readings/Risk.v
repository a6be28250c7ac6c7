(** The failure probability of a call, and its division among events.

    - [risk]: delta, as it was given. [risk_words r m]: its three words in a call with m events.
    - [share r m] = delta / m, which [share_tree] computes; [log_inverse_tree] computes -ln of that.
    - The tactics [with_share] and [with_log_inverse] reduce a single formula's four trees to one. *)
From Tailbound.Formula Require Export Certified.
From Tailbound.Probability Require Export Chernoff.

Inductive risk := Delta (delta : R) | LogDelta (log_delta : R).

Definition delta_of (r : risk) : R := match r with Delta d => d | LogDelta l => exp l end.
Definition valid_risk (r : risk) (m : nat) : Prop := 0 < delta_of r <= 1 /\ (0 < m)%nat.
Definition share (r : risk) (m : nat) : R := delta_of r / INR m.

Definition given (r : risk) : argument := match r with Delta x | LogDelta x => Scalar x end.
Definition form (r : risk) : argument := Choice (match r with Delta _ => 0 | LogDelta _ => 1 end) 2.
Definition risk_words (r : risk) (m : nat) : list argument := [given r; form r; Events m].

Definition plus_log_events (m : nat) (events t : term) : term :=
  if m =? 1 then t else Add t (Pos (Log events)).
Definition times_events (m : nat) (events t : term) : term := if m =? 1 then t else Mul events t.

Definition share_tree (r : risk) (m : nat) (delta events : term) : term :=
  let whole := match r with Delta _ => Pos delta | LogDelta _ => Exp delta end in
  if m =? 1 then whole else Div whole events.

Definition log_inverse_tree (r : risk) (m : nat) (delta events : term) : term :=
  plus_log_events m events (Pos (Neg (match r with Delta _ => Log delta | LogDelta _ => delta end))).

Lemma ln_le x y : 0 < x -> x <= y -> ln x <= ln y.
Proof. intros Hx [L| ->]; [left; now apply ln_increasing | lra]. Qed.

Lemma log_inverse_nonneg d : 0 < d <= 1 -> 0 <= - ln d.
Proof. intros [H L%ln_le]; [rewrite ln_1 in L; lra | easy]. Qed.

Lemma count_at_least_one m : (0 < m)%nat -> 1 <= INR m.
Proof. apply (le_INR 1). Qed.

Lemma ln_count_nonneg m : (0 < m)%nat -> 0 <= ln (INR m).
Proof. intros H%count_at_least_one. rewrite <- ln_1. apply ln_le; lra. Qed.

Lemma share_range r m : valid_risk r m -> 0 < share r m <= 1.
Proof.
  intros [D M%count_at_least_one]. unfold share. split; [sign|].
  apply (Rmult_le_reg_r (INR m)); [lra|]. replace (_ / _ * _) with (delta_of r) by (field; lra). lra.
Qed.

Section Events.
Context (args : list argument) (m : nat) (events : term) (some : (0 < m)%nat).
Context (count : computes args events (Finite (INR m))).

Lemma plus_log_events_computes t x :
  computes args t (Finite x) -> computes args (plus_log_events m events t) (Finite (x + ln (INR m))).
Proof.
  intros H. pose proof (ln_count_nonneg m some). unfold plus_log_events.
  destruct (Nat.eqb_spec m 1) as [->|]; [simpl; now rewrite ln_1, Rplus_0_r | combine].
Qed.

Lemma times_events_computes t x :
  computes args t (Finite x) -> computes args (times_events m events t) (Finite (INR m * x)).
Proof.
  intros H. unfold times_events.
  destruct (Nat.eqb_spec m 1) as [->|]; [simpl; now rewrite Rmult_1_l | combine].
Qed.

Context (r : risk) (delta : term) (range : 0 < delta_of r <= 1).
Context (word : computes args delta (Finite (scalar_of (given r)))).

Lemma share_computes : computes args (share_tree r m delta events) (Finite (share r m)).
Proof.
  unfold share_tree, share. destruct (Nat.eqb_spec m 1) as [->|], r; simpl in *; combine; field.
Qed.

Lemma log_inverse_computes : computes args (log_inverse_tree r m delta events) (Finite (- ln (share r m))).
Proof.
  replace (- ln (share r m)) with (- ln (delta_of r) + ln (INR m))
    by (unfold share, Rdiv; rewrite ln_mult, ln_Rinv; try apply Rinv_0_lt_compat; sign).
  apply plus_log_events_computes. pose proof (log_inverse_nonneg _ range) as N.
  destruct r; simpl in *; rewrite ?ln_exp in *; combine.
Qed.
End Events.

(** The goal is that a formula's tree computes a value; V is [valid_risk r m], and the risk is at word k.
    What is left has one tree, in which that word is the number x that [part] computes. *)
Ltac with_risk_part V k part x part_computes :=
  lazymatch type of V with valid_risk ?r ?m =>
  lazymatch goal with |- computes ?args (tree_for ?f _) _ =>
  lazymatch eval pattern r, m in args with ?call _ _ =>
    let tree := eval cbv in (tree_for f (call (Delta 1) 1%nat)) in
    let plain := eval cbv in (part (Delta 1) 1%nat (Var k) (Var (2 + k))) in
    lazymatch eval pattern plain in tree with ?template _ =>
      apply (computes_with_part args k (part r m (Var k) (Var (2 + k))) (x (share r m)) (template (Var k)));
      [ destruct r, m as [|[|m]]; reflexivity | now destruct r
      | apply part_computes; easy || apply V
      | pose proof (share_range r m V); pose proof (log_inverse_nonneg _ (share_range r m V));
        cbv [set_word risk_words app tl word] ]
  end end end end.

Ltac with_share V k := with_risk_part V k share_tree (fun delta : R => delta) share_computes.
Ltac with_log_inverse V k :=
  with_risk_part V k log_inverse_tree (fun delta => - ln delta) log_inverse_computes.
