(** Each operation of number/centred.hpp keeps [surrounds], on every path through its code.

    A path either works on the ends, and a theorem about Fast applies, or on the centre, and a lemma of
    Centred.v does. The theorems are [centred_add_sound] and so on. *)
From Tailbound.Numerics Require Export Centred.

Ltac parts := cbv zeta in *; cbn [ends centre roundings reach lo hi nonnegative point real finite] in *.

Ltac take_apart :=
  repeat match goal with H : surrounds ?X _ |- _ => is_var X; destruct X as [[? ? ? ?] ? ? ?],
    H as [? [] ?] end; parts.

Ltac each_path :=
  repeat match goal with
         | |- context [if ?test then _ else _] =>
             tryif is_var test then destruct test else (destruct test eqn:?; try discriminate)
         end.

Ltac known_centres :=
  repeat match goal with H : (_ <= 1022)%Z -> _ /\ _ |- _ => destruct H as [_ H]; [lia|] end.

(** F is the enclosure by Fast, and [centre] proves the [centred_on] of the exact counts. *)
Ltac finish F centre :=
  let weaken := known_centres; eapply centred_on_weaken;
    [centre; eassumption || reflexivity || lia | lia | trivial] in
  let by_ends := first [exact F | repeat match goal with flag : bool |- _ => destruct flag end; exact F] in
  lazymatch goal with
  | |- surrounds (Centred _ _ 0 16777216) _ => apply ends_only; by_ends
  | |- surrounds (Centred (Fast ?l _ ?flag _) ?c ?n ?e) (Finite ?v) =>
      lazymatch l with
      | context [Z.quot n 2] => refine (around_sound c n e flag v _ _);
        [weaken | Z.to_euclidean_division_equations; lia]
      | _ => apply with_centre; [by_ends | lia | intro; weaken]
      end
  end.

Ltac of_positive_part :=
  lazymatch goal with H : centred_on _ _ _ _ _ |- _ => apply centre_pos in H; cbv iota in H end.

Theorem centred_of_ends_sound X v : encloses X v -> surrounds (centred_of_ends X) v.
Proof. intros F. destruct X. unfold centred_of_ends. parts. each_path; apply ends_only, F. Qed.

(** So the marks of tightness, which the trees do not show, at most forget the centre. *)
Lemma marks_change_no_value X Y :
  centred_as_log_tail X = centred_of_ends (ends X) /\ centred_known_tight X = centred_of_ends (ends X) /\
  centred_as_tight_as X Y = X.
Proof. repeat split. now destruct X as [[? ? [] []] ? ? ?]. Qed.

Section Binary.
Context (a b : centred) (x y : R) (A : surrounds a (Finite x)) (B : surrounds b (Finite y)).

Theorem centred_add_sound : surrounds (centred_add a b) (Finite (x + y)).
Proof.
  pose proof (fast_add_sound _ _ _ _ (ends_enclose _ _ A) (ends_enclose _ _ B)) as F.
  unfold centred_add. take_apart. each_path; finish F ltac:(eapply centre_add).
Qed.

Theorem centred_sub_sound : surrounds (centred_sub a b) (Finite (x - y)).
Proof.
  pose proof (fast_sub_sound _ _ _ _ (ends_enclose _ _ A) (ends_enclose _ _ B)) as F.
  unfold centred_sub. take_apart. each_path; finish F ltac:(eapply centre_sub).
Qed.

Theorem centred_mul_sound : surrounds (centred_mul a b) (Finite (x * y)).
Proof.
  pose proof (fast_mul_sound _ _ _ _ (ends_enclose _ _ A) (ends_enclose _ _ B)) as F.
  unfold centred_mul. take_apart. each_path; finish F ltac:(eapply centre_mul); discriminate.
Qed.

Theorem centred_div_sound : y <> 0 -> surrounds (centred_div a b) (Finite (x / y)).
Proof.
  intros Y. pose proof (fast_div_sound _ _ _ _ (ends_enclose _ _ A) (ends_enclose _ _ B) Y) as F.
  unfold centred_div. take_apart. each_path; finish F ltac:(eapply centre_div); discriminate.
Qed.
End Binary.

Theorem centred_twice_less_sound a b x w (least := ext_min (Finite x) w) :
  surrounds a (Finite x) -> surrounds b w -> finite least ->
  surrounds (centred_twice_less a b) (Finite (2 * x - real least)).
Proof.
  intros A B L. pose proof (fast_twice_less_sound _ _ _ _ (ends_enclose _ _ A) (ends_enclose _ _ B) L) as F.
  unfold centred_twice_less, least in *. destruct w; try contradiction; cbn [ext_min] in *; take_apart; each_path;
    first [finish F ltac:(eapply centre_twice_less) | exfalso; intuition lia].
Qed.

Section Extended.
Context (a b : centred) (v w : extended) (A : surrounds a v) (B : surrounds b w).

Theorem centred_min_sound : surrounds (centred_min a b) (ext_min v w).
Proof.
  pose proof (fast_min_sound _ _ _ _ (ends_enclose _ _ A) (ends_enclose _ _ B)) as F.
  unfold centred_min. take_apart. each_path; finish F idtac.
Qed.

Theorem centred_max_sound : surrounds (centred_max a b) (ext_max v w).
Proof.
  pose proof (fast_max_sound _ _ _ _ (ends_enclose _ _ A) (ends_enclose _ _ B)) as F.
  unfold centred_max. take_apart. each_path; try (apply ends_only, F);
    (split; parts; [exact F | lia | intros ?]);
    repeat match goal with H : (_ <= 1022)%Z -> _ /\ _ |- _ => destruct H as [? H]; [lia|] end;
    destruct v, w; try contradiction; (split; [exact I|]);
    (eapply centred_on_weaken; [eapply centre_max; eassumption || reflexivity | lia | trivial]).
Qed.

(** The centres compare as the values do if both are exact, or against 0, as a centre has its value's sign. *)
Lemma centres_decide :
  (reach a <= 1000 /\ reach b <= 1000 /\ (reach b = 0 \/ roundings a + roundings b = 0))%Z ->
  let A := Fast (centre a) (centre a) false true in let B := Fast (centre b) (centre b) false true in
  judges (fast_less A B) (ext_lt v w) /\ judges (fast_less_equal A B) (ext_le v w).
Proof.
  intros (? & ? & Case). destruct (centre_true _ _ A) as (Fv & x & X & _ & Dx & _); [lia|].
  destruct (centre_true _ _ B) as (Fw & y & Y & R & Dy & _); [lia|].
  destruct v as [r| |], w as [s| |]; try contradiction. cbn [real] in *.
  assert (Same : (x < y <-> r < s) /\ (x <= y <-> r <= s)).
  { destruct Case.
    - destruct R as [|[]]; [|lia]. apply drifts_sign in Dx, Dy. lra.
    - pose proof (counts_nonneg _ _ A). pose proof (counts_nonneg _ _ B).
      apply drifts_weaken with (m := 0%Z), not_drifted in Dx, Dy; lia || lra. }
  generalize (fast_less_sound _ _ _ _ (point_sound _ _ X) (point_sound _ _ Y)),
    (fast_less_equal_sound _ _ _ _ (point_sound _ _ X) (point_sound _ _ Y)).
  unfold judges. simplify_order. intuition lra.
Qed.

Ltac by_centres_or F :=
  generalize F, centres_decide; unfold centred_less, centred_less_equal, fast_less, fast_less_equal; parts;
  each_path; intros Ends Centres; first [exact Ends | apply Centres; lia].

Theorem centred_less_sound : judges (centred_less a b) (ext_lt v w).
Proof. by_centres_or (fast_less_sound _ _ _ _ (ends_enclose _ _ A) (ends_enclose _ _ B)). Qed.

Theorem centred_less_equal_sound : judges (centred_less_equal a b) (ext_le v w).
Proof. by_centres_or (fast_less_equal_sound _ _ _ _ (ends_enclose _ _ A) (ends_enclose _ _ B)). Qed.
End Extended.

Theorem centred_neg_sound a v : surrounds a v -> surrounds (centred_neg a) (ext_opp v).
Proof.
  intros [F%fast_neg_sound N C]. unfold centred_neg, fast_neg in *. parts.
  destruct (point (ends a)), (_ =? _)%Z; try exact (ends_only _ _ _ F);
    (split; [exact F | exact N | intros [V H]%C]);
    destruct v; try contradiction; exact (conj I (centre_neg _ _ _ _ _ H)).
Qed.

Section Unary.
Context (a : centred) (x : R) (A : surrounds a (Finite x)).
Let E := ends_enclose _ _ A.

Theorem centred_pos_sound : surrounds (centred_pos a) (Finite (Rmax 0 x)).
Proof.
  destruct (nonnegative (ends a)) eqn:N.
  - rewrite (Rmax_right _ _ (flagged_nonneg _ _ E N)). clear E. unfold centred_pos. destruct a as [[] ? ? ?].
    parts.
    subst. each_path; exact A.
  - pose proof (fast_pos_sound _ _ E) as F. clear E. unfold centred_pos. take_apart. subst.
    cbn [ext_max] in F.
    each_path; finish F ltac:(eapply (centre_pos _ _ _ false)).
Qed.

Theorem centred_abs_sound : surrounds (centred_abs a) (Finite (Rabs x)).
Proof.
  destruct (nonnegative (ends a)) eqn:N.
  - rewrite (Rabs_pos_eq _ (flagged_nonneg _ _ E N)). clear E. unfold centred_abs. destruct a as [[] ? ? ?].
    parts.
    subst. each_path; exact A.
  - pose proof (fast_abs_sound _ _ E) as F. clear E. unfold centred_abs. take_apart. subst.
    each_path; finish F ltac:(eapply centre_abs).
Qed.

Theorem centred_sqrt_sound : 0 <= x -> surrounds (centred_sqrt a) (Finite (sqrt x)).
Proof.
  intros P. pose proof (fast_sqrt_sound _ _ E P) as F. clear E. rewrite <- (Rmax_right 0 x P) in F |- *.
  unfold centred_sqrt. take_apart. each_path; finish F ltac:(of_positive_part; eapply centre_sqrt).
Qed.

Theorem centred_exp_sound : surrounds (centred_exp a) (Finite (exp x)).
Proof. exact (ends_only _ _ _ (fast_exp_sound _ _ E)). Qed.

Theorem centred_log_sound : 0 < x -> surrounds (centred_log a) (Finite (ln x)).
Proof.
  intros P. pose proof (fast_log_sound _ _ E P) as F. clear E.
  unfold centred_log. take_apart. each_path; finish F ltac:(eapply centre_log).
Qed.

Theorem centred_log1p_sound : -1 < x -> surrounds (centred_log1p a) (Finite (ln (1 + x))).
Proof.
  intros P. pose proof (fast_log1p_sound _ _ E P) as F. clear E.
  unfold centred_log1p. take_apart. each_path; finish F ltac:(eapply centre_log1p).
Qed.

Theorem centred_twice_sound : surrounds (centred_twice a) (Finite (2 * x)).
Proof.
  pose proof (fast_twice_sound _ _ E) as F. clear E.
  unfold centred_twice. take_apart. each_path; finish F ltac:(eapply centre_twice).
Qed.

Theorem centred_h_above_sound : surrounds (centred_h_above a) (Finite (bennett_h (Rmax 0 x))).
Proof.
  pose proof (proj2 (fast_h_above_sound _ (proj1 E)) _ E) as F. clear E.
  unfold centred_h_above. take_apart. each_path; finish F ltac:(of_positive_part; eapply centre_h_above).
Qed.

Theorem centred_h_below_sound : surrounds (centred_h_below a) (Finite (bennett_h (- Rmin 1 (Rmax 0 x)))).
Proof.
  pose proof (proj2 (fast_h_below_sound _ (proj1 E)) _ E) as F. clear E.
  unfold centred_h_below. take_apart. each_path; finish F ltac:(of_positive_part; eapply centre_h_below).
Qed.
End Unary.

Lemma square_is_product a : centred_square a = centred_mul (centred_abs a) (centred_abs a).
Proof.
  destruct a as [[] ? ? ?]. unfold centred_square, centred_abs. parts.
  each_path; unfold centred_mul; parts; each_path; reflexivity.
Qed.

Theorem centred_square_sound a x : surrounds a (Finite x) -> surrounds (centred_square a) (Finite (x ^ 2)).
Proof.
  intros A%centred_abs_sound. rewrite square_is_product, <- pow2_abs.
  replace (Rabs x ^ 2) with (Rabs x * Rabs x) by ring.
  exact (centred_mul_sound _ _ _ _ A A).
Qed.

Lemma reflagged X flag v :
  encloses X v -> (flag = true -> nonnegative X = true) -> encloses (Fast (lo X) (hi X) flag false) v.
Proof. intros ([] & E) N. split; [split; fields; auto; discriminate | exact E]. Qed.

Lemma everything X flag v :
  encloses X v -> (flag = true -> nonnegative X = true) ->
  encloses (Fast (if flag then zero else minus_infinite) infinite flag false) v.
Proof.
  intros (W & L & _) N. split; [destruct flag; formed|]. split; [|apply upper_infinite].
  destruct flag; [|apply lower_infinite].
  pose proof (unsigned_ext _ (proj1 L) (proj1 (signs_clear _ W (N eq_refl)))). fields. order.
Qed.

Lemma centred_less_coherent a b : coherent (centred_less a b).
Proof. unfold centred_less, coherent. cbv zeta. each_path; discriminate || reflexivity. Qed.

Lemma centred_less_equal_coherent a b : coherent (centred_less_equal a b).
Proof. unfold centred_less_equal, coherent. cbv zeta. each_path; discriminate || reflexivity. Qed.

(** The branch that is not taken may be anything, NaN included. *)
Theorem centred_select_sound others c P a b v :
  coherent c -> judges c P -> P /\ surrounds a v \/ ~ P /\ surrounds b v ->
  surrounds (centred_select others c a b) v.
Proof.
  intros Coherent [Yes No] H. set (flag := nonnegative (ends a) && nonnegative (ends b)).
  assert (F : encloses (if possible c then if certain c then Fast (lo (ends a)) (hi (ends a)) flag false
                        else Fast (if flag then zero else minus_infinite) infinite flag false
                        else Fast (lo (ends b)) (hi (ends b)) flag false) v /\ (certain c = true ->
                        possible c = true)).
  { split; [|tauto].
    destruct H as [[H [E _ _]]|[H [E _ _]]], (possible c), (certain c); try (exfalso; intuition discriminate);
      (apply (reflagged _ _ _ E) || apply (everything _ _ _ E)); intros []%andb_prop; assumption. }
  assert (Taken : decided c = true -> surrounds (if certain c then a else b) v).
  { intros Same%Coherent. rewrite <- Same in No. destruct (certain c); intuition discriminate. }
  destruct F as [F Implies]. clear H Yes No Coherent. unfold centred_select, flag in *. clear flag.
  destruct c as [yes maybe is_decided], a as [[? ? p ?] ? ? ?], b as [[? ? q ?] ? ? ?].
  cbn [certain possible decided] in *. parts.
  destruct is_decided; [destruct (Taken eq_refl) as [_ N C]|]; clear Taken;
    destruct p, q, maybe, yes, others; try discriminate (Implies eq_refl); try (apply ends_only, F);
    cbn [andb orb blend] in *; parts; each_path;
    (split; parts; [exact F | lia | intros ?]); (destruct C as [V C]; [lia|]); (split; [exact V|]);
    (apply (centred_on_weaken _ _ _ _ _ _ _ _ C); [lia | trivial]).
Qed.

(** The operand that is not chosen only weakens the counts. *)
Theorem centred_either_sound (first : bool) a b v :
  surrounds (if first then a else b) v -> surrounds (centred_either first a b) v.
Proof.
  intros [E N C]. set (flag := nonnegative (ends a) && nonnegative (ends b)).
  assert (Flag : flag = true -> nonnegative (ends (if first then a else b)) = true)
    by (intros []%andb_prop; now destruct first).
  pose proof (reflagged _ flag v E Flag) as F. unfold centred_either, flag in *. clear flag E.
  destruct a as [[? ? p ?] ? ? ?], b as [[? ? q ?] ? ? ?], first; parts; destruct p, q; cbn [andb] in *;
    each_path;
    try (apply ends_only, F); (destruct C as [V C]; [lia|]); destruct v; try contradiction;
      finish F ltac:(exact C).
Qed.
