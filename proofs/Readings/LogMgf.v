(** Families that name a law by a bound psi on the log-MGF of X - m.

    - [centre_by_log_mgf]: if psi is flat at 0, the mean is m.
    - [log_mgf_sound]: a rate that psi [reaches] bounds the probability of the deviation. *)
From Coquelicot Require Import Coquelicot.
From Tailbound Require Import Probability.Maximum.
From Tailbound Require Export Probability.Rates Readings.Promises.

Definition flat_at_zero (allowed : R -> Prop) (psi : R -> R) : Prop :=
  psi 0 = 0 /\ is_derive psi 0 0 /\ exists r, 0 < r /\ forall l, - r < l < r -> allowed l.

Lemma gamma_flat k m : 0 < m -> flat_at_zero (fun l => m * l < 1) (gamma_psi k m).
Proof.
  intros Hm. unfold gamma_psi. split; [|split].
  - rewrite Rmult_0_r, Rminus_0_r, ln_1. ring.
  - auto_derive; [lra | field].
  - exists (/ m). split; [now apply Rinv_0_lt_compat|]. intros. assert (m * / m = 1) by (field; lra). nra.
Qed.

Lemma poisson_flat m : flat_at_zero (fun _ => True) (poisson_psi m).
Proof.
  unfold poisson_psi, exp_remainder. split; [|split; [auto_derive; [easy|] | exists 1; split; [lra | easy]]];
    rewrite exp_0; ring.
Qed.

Lemma centre_by_log_mgf {P : space} X mu m allowed psi :
  has_mean P X mu -> flat_at_zero allowed psi ->
  (forall l, allowed l -> log_mgf_le P (fun w => X w - m) l (psi l)) -> mu = m.
Proof.
  intros M (Z & D & r & Hr & A) H.
  assert (G : derivable_pt_lim (fun l => psi l - (mu - m) * l) 0 (0 - (mu - m))).
  { apply is_derive_Reals, (is_derive_minus psi); [easy|]. auto_derive; [easy | ring]. }
  enough (0 - (mu - m) = 0) by lra. apply (deriv_minimum _ (- r) r 0 (exist _ _ G)); try lra.
  intros l ? ?.
  pose proof (jensen_exp _ _ l _ (mean_minus _ _ _ _ M (mean_const P m)) (H l (A l ltac:(lra)))). lra.
Qed.

Theorem log_mgf_sound allowed psi m {P : space} d n X mu e :
  flat_at_zero allowed psi -> (0 < n)%nat -> 0 < e -> independent P n X ->
  (forall i, (i < n)%nat -> has_mean P (X i) (mu i)) ->
  (forall i l, (i < n)%nat -> allowed l -> log_mgf_le P (fun w => X i w - m) l (psi l)) ->
  let p := Pr P (fun w => e <= sample_mean n (oriented d X mu) w) in
  ((forall rate, reaches allowed psi (orientation d * e) rate) -> p = 0) /\
  (forall rate, reaches allowed psi (orientation d * e) rate -> p <= exp (- INR n * rate)).
Proof.
  intros flat Hn He I M H. assert (S : orientation d = 1 \/ orientation d = -1) by (destruct d; auto).
  assert (J : independent P n (fun i w => X i w - mu i)).
  { apply (independent_map n X I (fun i x => x - mu i)). intros i _. generalize (mu i). intros. reg. }
  split; [apply (rate_null n _ Hn J) | apply (rate_tail n _ Hn J)]; try easy; intros i l Hi;
    rewrite (centre_by_log_mgf (X i) (mu i) m allowed psi); auto.
Qed.
