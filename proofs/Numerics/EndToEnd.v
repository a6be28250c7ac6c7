(** From the probability space to the returned double.

    - [returned_encloses]: for every proved function, the two doubles that the fast path can return lie on
      either side of the exact value.
    - [tail_returned], [radius_returned]: for every proved family, the promise holds of that double.
    - [hoeffding_tail_returned], [bennett_tail_returned], [bernoulli_tail_returned]: the probability is at
      most the double returned. [hoeffding_in_full] spells the first out.
    - [hoeffding_example]: a call that meets every premise, with its result. *)
From Tailbound.Numerics Require Export Trees.
From Tailbound.Generated Require Import Hoeffding Bennett Bernoulli.
From Tailbound.Bounds Require Import Hoeffding Bennett Bernoulli.

Theorem returned_encloses f args textbook promise X :
  certified f args textbook promise -> admits f args -> computed args (tree_for f args) X ->
  Ends.lower (returned_down X) (result f args) /\ Ends.upper (returned_up X) (result f args).
Proof.
  intros C [D _ _]%C R. pose proof (tree_enclosed _ _ _ R D) as E.
  exact (conj (returned_down_sound _ _ E) (returned_up_sound _ _ E)).
Qed.

(** On these arguments the fast path can return a finite double, whose value is p. *)
Definition returns_double (f : formula) (args : list argument) (p : R) : Prop :=
  exists X, computed args (tree_for f args) X /\ is (returned_up X) p.

Lemma result_at_most f args textbook promise p :
  certified f args textbook promise -> admits f args -> returns_double f args p ->
  ext_le (result f args) (Finite p).
Proof. intros C A (X & R & <-%ext_is). apply (returned_encloses _ _ _ _ _ C A R). Qed.

Theorem tail_returned F ps of_sum f n e s m p (args := ps ++ [Count n; Scalar e; side_word s; Events m]) :
  tail_certified F ps of_sum f -> (0 < m)%nat -> admits f args -> returns_double f args p ->
  at_most F of_sum n s m (Rle e) p.
Proof.
  intros C M A R. specialize (C n e s m M). apply (result_at_most _ _ _ _ _ C A) in R.
  destruct (C A) as [_ T V].
  unfold result in R. rewrite <- T in R, V. exact (at_most_weaken _ _ _ _ _ _ _ _ V R).
Qed.

Theorem radius_returned F ps of_sum f n r s m radius
  (args := ps ++ Count n :: risk_words r m ++ [side_word s]) :
  radius_certified F ps of_sum f -> valid_risk r m -> admits f args -> returns_double f args radius ->
  at_most F of_sum n s m (Rlt radius) (delta_of r).
Proof.
  intros C M A R. specialize (C n r s m M). apply (result_at_most _ _ _ _ _ C A) in R.
  destruct (C A) as [_ _ V].
  intros P X mu Terms. apply (Pr_subset _ _ _ _ (V P X mu Terms)). intros w (j & J & Large). exists j.
  split; [exact J|].
  unfold result in R. destruct (value _ _ _ _); cbn [ext_le ext_lt] in *; lra.
Qed.

Section Tails.
Context (n m : nat) (e p : R) (s : side) (N : (0 < n)%nat) (M : (0 < m)%nat).
Let call := [Count n; Scalar e; side_word s; Events m].

Ltac validated :=
  pose proof (le_INR 1 n N : 1 <= INR n); unfold admits, call;
  lazymatch goal with
  | |- context [domain ?f] => let d := eval cbv in (domain f) in change (domain f) with d
  end;
  cbv [fold_right]; unfold_semantics; repeat split; lra.

Ltac from_family C := apply tail_returned; [refine (proj1 (proj1 (C _))); validated | exact M | validated].

Theorem hoeffding_tail_returned low high :
  low <= high -> returns_double hoeffding_tail_formula ([Scalar low; Scalar high] ++ call) p ->
  at_most (hoeffding_family low high) false n s m (Rle e) p.
Proof. intros L. from_family (hoeffding_certified low high). Qed.

Theorem bennett_tail_returned v b :
  0 <= v -> 0 <= b -> returns_double bennett_tail_formula ([Scalar v; Scalar b] ++ call) p ->
  at_most (bennett_family v b) false n s m (Rle e) p.
Proof. intros V B. from_family (bennett_certified v b). Qed.

Theorem bernoulli_tail_returned q :
  0 <= q <= 1 -> returns_double bernoulli_tail_formula ([Scalar q] ++ call) p ->
  at_most (bernoulli_family q) false n s m (Rle e) p.
Proof. intros Q. from_family (bernoulli_certified q). Qed.
End Tails.

Corollary hoeffding_in_full (P : space) n X mu low high e p :
  (0 < n)%nat -> low <= high -> independent P n X -> (forall i, (i < n)%nat -> has_mean P (X i) (mu i)) ->
  (forall i w, (i < n)%nat -> low <= X i w <= high) ->
  returns_double hoeffding_tail_formula [Scalar low; Scalar high; Count n; Scalar e; side_word both;
    Events 1] p ->
  Pr P (fun w => e <= Rabs (sample_mean n (fun i w => X i w - mu i) w)) <= p.
Proof.
  intros N L I Means Range R.
  eapply Pr_subset;
    [apply (hoeffding_tail_returned n 1 e p both N (le_n 1) low high L R P (fun _ => X) (fun _ => mu))|].
  - intros. split; [exact Means | split; assumption].
  - intros w Large. exists O. split; [lia | exact Large].
Qed.

(** hoeffding(Range{0, 1}).tail(Samples{1000}, Epsilon{0.0625}, Side::upper),
  whose exact value is 4.04645e-4. *)
Example hoeffding_example :
  exists p, 0 <= p <= 27156 * two (-26) /\
    returns_double hoeffding_tail_formula
      [Scalar (B2R zero); Scalar (B2R (lit 1 0)); Count 1000; Scalar (B2R (lit 1 (-4))); side_word upper;
        Events 1] p.
Proof.
  set (args := [_; _; _; _; _; _]).
  set (input j := nth j [centred_read_real zero; centred_read_real (lit 1 0);
    centred_read_count (of_count 1000)] (centred_read_real (lit 1 (-4)))).
  set (run := evaluation centred_arithmetic [] input (fun _ => input) zero hoeffding_tail_upper 0
    (fast_magnitude zero)).
  assert (Finite_result : is (returned_up (ends run)) (B2R (returned_up (ends run))))
    by (apply finite_is; vm_compute; reflexivity).
  exists (B2R (returned_up (ends run))). split.
  - assert (less_equal zero (returned_up (ends run)) = true /\
      less_equal (returned_up (ends run)) (lit 27156 (-26)) = true) as B
      by (split; vm_compute; reflexivity).
    rewrite (less_equal_is _ _ _ _ is_zero Finite_result),
      (less_equal_is _ _ _ _ Finite_result (is_lit 27156 (-26) eq_refl)) in B.
    revert B. generalize (B2R (returned_up (ends run))). clear. intros p []. revert H H0.
    do 2 case Rle_bool_spec; auto; discriminate.
  - exists (ends run). split; [apply by_centred | exact Finite_result]. clear Finite_result.
    replace run with
      (evaluation centred_arithmetic args input (fun _ => input) zero hoeffding_tail_upper 0
        (fast_magnitude zero))
      by (cbv [run evaluation test hoeffding_tail_upper]; reflexivity).
    apply evaluation_runs.
    cbv [runnable runnable_test hoeffding_tail_upper word args input nth reads centred_arithmetic].
    repeat apply conj; lazymatch goal with
                       | |- centred_reads (Scalar _) _ => apply (centred_scalar centred_accepts_real);
                         [now left | vm_compute; reflexivity]
                       | |- centred_reads _ _ => apply centred_count; reflexivity
                       | _ => reflexivity
                       end.
Qed.
