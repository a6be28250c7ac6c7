(** The verification step of solve/root.hpp encloses the root, whatever the guess.

    - [fast_root_well_formed], [fast_root_sound]. *)
From Tailbound.Formula Require Export Root.
From Tailbound.Numerics Require Export Fast.

Lemma magnitude_sound a x : is a x -> contains (fast_magnitude a) (Rabs x).
Proof. intros A. exact (fast_abs_sound _ _ (point_sound _ _ A)). Qed.

Definition clamped (guess top : binary64) : binary64 :=
  lesser_of (greater_of guess zero) (lesser_of top (lit 1 1023)).
Notation probe_below g := (g * lit 549755813887 (-39))%D.
Notation probe_above g := (g * lit 549755813889 (-39))%D.

Lemma probes guess top (g := clamped guess top) :
  proper top -> unsigned top ->
  (exists x, is (probe_below g) x) /\ proper (probe_above g) /\ unsigned (probe_below g) /\
  unsigned (probe_above g).
Proof.
  intros P U. pose proof (is_power 1023 ltac:(lia)) as C.
  pose proof (positive_unsigned _ _ C (bpow_gt_0 _ _)).
  assert (Ug : unsigned g) by (unfold g, clamped; shape).
  assert (L : lower g (Finite (two 1023))).
  { unfold g, clamped. assert (Pg : proper (greater_of guess zero)) by shape. revert Pg.
    generalize (greater_of guess zero).
    clear Ug g. intros. order. }
  clearbody g. destruct (lower_unsigned _ _ L Ug) as (x & G & X).
  pose proof (is_lit 549755813887 (-39) eq_refl) as Less.
  pose proof (is_lit 549755813889 (-39) eq_refl) as More.
  pose proof (positive_unsigned _ _ Less ltac:(linear)).
  pose proof (positive_unsigned _ _ More ltac:(linear)).
  split; [eexists; apply (rounds_is _ _ (rounds_multiply _ _ _ _ G Less)); linear|].
  split; [exact (rounds_proper _ _ (rounds_multiply _ _ _ _ G More)) | split; shape].
Qed.

Lemma fast_root_ends curve guess level limit (top := fast_pos limit) (g := clamped guess (lo top)) :
  fast_root curve guess level limit =
  Fast (blend (less_equal (hi (curve (fast_magnitude (probe_below g)))) (lo level) && less (probe_below g)
    (lo top)) (probe_below g) zero)
       (lesser_of
         (blend (less_equal (hi level) (lo (curve (fast_magnitude (probe_above g)))) && less zero
           (probe_above g)) (probe_above g) infinite) (hi top))
       true false.
Proof. unfold g, top, fast_root, fast_pos. destruct (nonnegative limit); reflexivity. Qed.

Lemma positive_part_ends X (top := fast_pos X) :
  well_formed X -> proper (lo top) /\ proper (hi top) /\ unsigned (lo top) /\ unsigned (hi top).
Proof.
  intros [? ? S _]%fast_pos_well_formed.
  assert (nonnegative top = true) by (unfold top, fast_pos; now destruct (nonnegative X)). tauto.
Qed.

Lemma fast_root_well_formed curve guess level limit :
  well_formed limit -> well_formed (fast_root curve guess level limit).
Proof.
  intros (P & ? & U & ?)%positive_part_ends. destruct (probes guess _ P U) as ([x ?] & ? & ? & ?).
  rewrite fast_root_ends. formed.
Qed.

Section Root.
Context (curve : fast -> fast) (f : R -> R) (L : fast) (level : R) (top : extended).
Context (Level : contains L level) (Up : rises f top) (Bounded : bound (sublevel f level top)).
Context (Curve : forall X x, contains X x -> inside top x -> contains (curve X) (f x)).

Lemma verified_below a x :
  is a x -> inside top x -> less_equal (hi (curve (fast_magnitude a))) (lo L) = true -> x <= root f level top.
Proof.
  intros A%magnitude_sound I V. rewrite Rabs_pos_eq in A by (left; apply I).
  apply (root_is_lub _ _ _ Bounded). right. split; [exact I|].
  exact (proj1 (less_equal_judges _ _ _ _ (Curve _ _ A I) Level) V).
Qed.

Lemma verified_above a x :
  is a x -> 0 < x -> less_equal (hi L) (lo (curve (fast_magnitude a))) = true -> root f level top <= x.
Proof.
  intros A%magnitude_sound P V. rewrite Rabs_pos_eq in A by lra. apply Rnot_lt_le. intros Before.
  destruct (root_before _ _ _ Bounded x Up (conj P Before)) as [I Less].
  pose proof (proj1 (less_equal_judges _ _ _ _ Level (Curve _ _ A I)) V). simplify_order. lra.
Qed.

Lemma root_within_limit : ext_le (Finite (root f level top)) (ext_max (Finite 0) top).
Proof.
  pose proof (proj2 (root_is_lub _ _ _ Bounded)) as Least. revert Least. generalize top. clear.
  intros [t| |] Least; [|exact I|]; apply Least; intros y [->|[[_ ?] _]]; clear Least; by_cases.
Qed.

Theorem fast_root_sound guess limit :
  encloses limit top -> contains (fast_root curve guess L limit) (root f level top).
Proof.
  intros T. split; [apply fast_root_well_formed, T|].
  destruct (positive_part_ends _ (proj1 T)) as (P & _ & U & _).
  apply fast_pos_sound in T as (_ & [_ Low] & [Ph High]).
  destruct (probes guess _ P U) as ([x X] & Pa & Ub & Ua).
  rewrite fast_root_ends. fields. set (g := clamped _ _) in *. pose proof (root_nonneg _ _ _ Bounded) as N.
  split.
  - destruct (_ && _) eqn:V; [apply andb_prop in V as [V W] | exact (is_lower _ _ _ is_zero N)].
    apply (is_lower _ _ _ X).
    destruct (unsigned_nonneg _ _ X Ub) as [Positive| <-]; [|exact N].
    apply (verified_below _ _ X); [|exact V].
    destruct (less_spec _ _ (is_proper _ _ X) P) as [Short|]; [|discriminate W].
    rewrite (ext_is _ _ X) in Short.
    split; [exact Positive|]. revert Short Low Positive. generalize top. clear. intros t **. by_cases.
  - pose proof (ext_le_trans _ _ _ root_within_limit High) as Cap.
    enough (upper
      (blend (less_equal (hi L) (lo (curve (fast_magnitude (probe_above g)))) && less zero (probe_above g))
        (probe_above g) infinite)
                  (Finite (root f level top))) as B.
    { revert B.
      generalize
        (blend (less_equal (hi L) (lo (curve (fast_magnitude (probe_above g)))) && less zero (probe_above g))
          (probe_above g) infinite).
      revert Cap Ph. generalize (root f level top), (hi (fast_pos limit)). clear. intros. order. }
    destruct (_ && _) eqn:V; [apply andb_prop in V as [V W] | apply upper_infinite]. cbn [blend].
    destruct (proper_cases _ Pa) as [->|[E|[y Y]]];
      [apply upper_infinite | rewrite E in Ua; discriminate Ua|].
    rewrite (less_is _ _ _ _ is_zero Y) in W. apply (is_upper _ _ _ Y), (verified_above _ _ Y); [|exact V].
    revert W. case Rlt_bool_spec; [trivial | discriminate].
Qed.
End Root.
