(** A family of bounds for a mean, as the textbook states it, and what each reading of it must satisfy.

    - [inequality]: the hypotheses on the terms, and the bound B(n, epsilon) in each direction.
    - [sound F]: B bounds the probability of that deviation.
    - [tail_certified], [log_tail_certified], [radius_certified], [sample_size_certified], [rate_certified]:
      the statement proved of each reading, and [readings_certified] of the six that every family has. *)
From Tailbound.Readings Require Export Risk.

Inductive direction := above | below.
Inductive side := upper | lower | both.

Definition asks (s : side) (d : direction) : Prop :=
  match s, d with upper, below | lower, above => False | _, _ => True end.
Definition side_word (s : side) : argument := Choice (match s with upper => 0 | lower => 1 | both => 2 end) 3.
Definition direction_word (d : direction) : argument := Choice (match d with above => 0 | below => 1 end) 2.
Definition side_of (d : direction) : side := match d with above => upper | below => lower end.

Definition deviation (s : side) (x : R) : R := match s with upper => x | lower => - x | both => Rabs x end.
Definition orientation (d : direction) : R := match d with above => 1 | below => -1 end.

(** The terms, centred and turned so that the deviation in question is upward. *)
Definition oriented {T} (d : direction) (X : nat -> T -> R) (mu : nat -> R) (i : nat) (w : T) : R :=
  orientation d * (X i w - mu i).

(** How far the sum, or the mean, lies from its expectation. *)
Definition error {T} (of_sum : bool) (n : nat) (X : nat -> T -> R) (mu : nat -> R) (w : T) : R :=
  if of_sum then sum n (fun i => X i w - mu i) else sample_mean n (fun i w => X i w - mu i) w.

Record inequality := {
  hypotheses : direction -> forall P : space, nat -> (nat -> P -> R) -> (nat -> R) -> Prop;
  two_sided : bool;
  zero_scale : Prop;
  unreachable : direction -> R -> Prop;
  expression : direction -> nat -> R -> R }.

Definition rate_family hypotheses zero_scale unreachable (rate : direction -> R -> R) : inequality :=
  Build_inequality hypotheses false zero_scale unreachable (fun d n e => exp (- INR n * rate d e)).

Definition nothing (d : direction) (e : R) : Prop := False.

Section Family.
Context (F : inequality).

Definition vanishes (d : direction) (e : R) : Prop := zero_scale F \/ unreachable F d e.
Definition B (d : direction) (n : nat) (e : R) : R := when (vanishes d e) 0 (expression F d n e).

Definition sound : Prop :=
  forall d (P : space) n X mu e,
    (0 < n)%nat -> 0 < e -> (forall i, (i < n)%nat -> has_mean P (X i) (mu i)) -> hypotheses F d P n X mu ->
    Pr P (fun w => e <= deviation (if two_sided F then both else upper) (sample_mean n (oriented d X mu) w))
    <= B d n e.

Definition meets (s : side) (P : space) (n : nat) (X : nat -> P -> R) (mu : nat -> R) : Prop :=
  (forall i, (i < n)%nat -> has_mean P (X i) (mu i)) /\ forall d, asks s d -> hypotheses F d P n X mu.

(** Of m samples on one space, however they depend on each other, some has a [large] deviation with
    probability at most p. *)
Definition at_most (of_sum : bool) (n : nat) (s : side) (m : nat) (large : R -> Prop) (p : R) : Prop :=
  forall (P : space) X mu,
    (forall j, (j < m)%nat -> meets s P n (X j) (mu j)) ->
    Pr P (fun w => exists j, (j < m)%nat /\ large (deviation s (error of_sum n (X j) (mu j) w))) <= p.

Definition B_on (s : side) (n : nat) (e : R) : R :=
  match s with
  | upper => B above n e
  | lower => B below n e
  | both => if two_sided F then B above n e else B above n e + B below n e
  end.

Definition per_term (of_sum : bool) (n : nat) (e : R) : R := if of_sum then e / INR n else e.

Definition textbook_tail (of_sum : bool) (n : nat) (e : R) (s : side) (m : nat) : R :=
  when (e <= 0) 1 (Rmin 1 (INR m * B_on s n (per_term of_sum n e))).

Definition side_share (s : side) (delta : R) : R :=
  match s with both => if two_sided F then delta else delta / 2 | _ => delta end.

Definition suffices (s : side) (delta : R) (n : nat) (e : R) : Prop :=
  forall d, asks s d -> B d n e <= side_share s delta.

(** [enough] holds beyond v and nowhere before it: so v is the least radius. *)
Definition crossover (enough : R -> Prop) (v : extended) : Prop :=
  ext_le (Finite 0) v /\
  forall e, 0 < e -> (ext_lt v (Finite e) -> enough e) /\ (ext_lt (Finite e) v -> ~ enough e).

Context (ps : list argument).

Definition tail_certified (of_sum : bool) (f : formula) : Prop :=
  forall n e s m, (0 < m)%nat ->
    certified_real f (ps ++ [Count n; Scalar e; side_word s; Events m])
      (textbook_tail of_sum n e s m) (at_most of_sum n s m (Rle e)).

Definition log_tail_certified (f : formula) : Prop :=
  forall n e s m, (0 < m)%nat ->
    certified f (ps ++ [Count n; Scalar e; side_word s; Events m])
      (eq (ext_ln (textbook_tail false n e s m))) (fun v => at_most false n s m (Rle e) (real (ext_exp v))).

Definition radius_certified (of_sum : bool) (f : formula) : Prop :=
  forall n r s m, valid_risk r m ->
    certified f (ps ++ Count n :: risk_words r m ++ [side_word s])
      (crossover (fun e => suffices s (share r m) n (per_term of_sum n e)))
      (fun v => at_most of_sum n s m (fun x => ext_lt v (Finite x)) (delta_of r)).

(** The library returns the least integer at or above the tree's value. *)
Definition sample_size_certified (f : formula) : Prop :=
  forall e r s m, valid_risk r m ->
    certified f (ps ++ Scalar e :: risk_words r m ++ [side_word s])
      (fun v => forall n, ext_le v (Finite (INR n)) <-> (0 < n)%nat /\ suffices s (share r m) n e)
      (fun v => forall n, ext_le v (Finite (INR n)) -> at_most false n s m (Rle e) (delta_of r)).

Definition rate_certified (rate : direction -> R -> R) (f : formula) : Prop :=
  forall e d,
    certified f (ps ++ [Scalar e; direction_word d])
      (eq (when (e <= 0) (Finite 0) (when (vanishes d e) PlusInfinity (Finite (rate d e)))))
      (fun v => forall n, (0 < n)%nat ->
         at_most false n (side_of d) 1 (Rle e) (real (ext_exp (ext_opp (ext_scale (INR n) v))))).

Definition readings_certified (tail log_tail sum_tail radius sum_radius sample_size : formula) : Prop :=
  tail_certified false tail /\ log_tail_certified log_tail /\ tail_certified true sum_tail /\
  radius_certified false radius /\ radius_certified true sum_radius /\ sample_size_certified sample_size.
End Family.
