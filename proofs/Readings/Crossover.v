(** Ways to show that a value is a least radius: that a condition starts to hold there.

    - [crossover_of_inverse], [crossover_of_square]: from a closed form.
    - [crossover_of_unlimited_root], [crossover_of_limited_root]: from a [root].
    - [crossover_max], [crossover_scale]: for two sides, and for a sum. *)
From Tailbound.Readings Require Export Family.

Lemma crossover_iff (A A' : R -> Prop) v :
  crossover A v -> (forall e, 0 < e -> A e <-> A' e) -> crossover A' v.
Proof. intros [N C] E. split; [easy|]. intros e He. specialize (C e He). specialize (E e He). tauto. Qed.

Lemma crossover_zero (A : R -> Prop) : (forall e, 0 < e -> A e) -> crossover A (Finite 0).
Proof. intros H. split; simpl; [lra|]. intros e He. split; [auto | lra]. Qed.

(** The usual way to an inverse: the rate rises, and takes the level at r. *)
Lemma crossover_of_inverse (U : R -> Prop) (I : R -> R) level r :
  0 <= r -> I r = level -> (forall x y, 0 <= x < y -> I x < I y) -> (forall e, ~ U e) ->
  crossover (fun e => U e \/ level <= I e) (Finite r).
Proof.
  intros Hr <- Up No. split; [easy|]. intros e He. simpl. split; intros L.
  - right. left. apply Up. lra.
  - intros [?%No|]; [easy|]. specialize (Up e r). lra.
Qed.

Lemma crossover_max A A' v v' :
  crossover A v -> crossover A' v' -> crossover (fun e => A e /\ A' e) (ext_max v v').
Proof.
  intros [N C] [N' C']. split; [destruct v, v'; simpl in *; try easy; unfold Rmax; now destruct Rle_dec|].
  intros e He. specialize (C e He). specialize (C' e He).
  destruct v as [x| |], v' as [y| |]; simpl in *; try tauto.
  assert (Rmax x y < e -> x < e /\ y < e) by apply Rmax_Rlt.
  assert (e < Rmax x y -> e < x \/ e < y) by (unfold Rmax; destruct Rle_dec; lra). tauto.
Qed.

Lemma crossover_scale A c v : 0 < c -> crossover A v -> crossover (fun e => A (e / c)) (ext_scale c v).
Proof.
  intros Hc [N C]. split; [destruct v; simpl in *; nra|]. intros e He.
  destruct (C (e / c)) as [After Before]; [sign|].
  assert (c * (e / c) = e) by (field; lra).
  split; intros L; [apply After | apply Before]; destruct v; simpl in *; nra.
Qed.

Lemma crossover_of_square (A : R -> Prop) c :
  0 <= c -> (forall e, 0 < e -> A e <-> c <= e ^ 2) -> crossover A (Finite (sqrt c)).
Proof.
  intros Hc E. pose proof (sqrt_pos c). pose proof (pow2_sqrt c Hc). split; [easy|].
  intros e He. rewrite E by easy. simpl in *. split; nra.
Qed.

Lemma crossover_of_unlimited_root curve level :
  rises curve PlusInfinity -> bound (sublevel curve level PlusInfinity) ->
  crossover (fun e => level <= curve e) (Finite (root curve level PlusInfinity)).
Proof.
  intros Up Bd. split; [now apply root_nonneg|]. intros e He. split; intros L.
  - left. now apply (root_after _ _ _ Bd).
  - now apply Rlt_not_le, (root_before _ _ _ Bd).
Qed.

(** The curve agrees with the rate I before the limit; the limit itself can be reached, and no more. *)
Lemma crossover_of_limited_root curve (I : R -> R) level limit :
  rises curve (Finite limit) -> (forall x, 0 < x < limit -> curve x = I x) ->
  (forall x, 0 < x < limit -> I x <= I limit) ->
  crossover (fun e => limit < e \/ level <= I e) (Finite (root curve level (Finite limit))).
Proof.
  intros Up E Top. pose proof (sublevel_bounded curve level limit) as Bd. pose proof (root_nonneg _ _ _ Bd).
  pose proof (root_after _ _ _ Bd) as After. pose proof (root_before _ _ _ Bd) as Before.
  unfold inside in *. simpl in *. set (r := root _ _ _) in *. split; [easy|]. intros e He. simpl.
  split; intros L.
  - specialize (After e) as A. specialize (After ((r + e) / 2)). specialize (Top ((r + e) / 2)).
    pose proof (E e). pose proof (E ((r + e) / 2)). destruct (Req_dec e limit) as [->|]; lra.
  - specialize (Before e Up). specialize (E e). lra.
Qed.
