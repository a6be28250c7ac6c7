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

Theorem centred_of_ends_sound X v : encloses X v -> surrounds (centred_of_ends X) v.
Proof. intros F. destruct X. unfold centred_of_ends. parts. each_path; apply ends_only, F. Qed.

(** So marking a tail, which the trees do not show, only forgets the centre. *)
Lemma as_log_tail_forgets X : centred_as_log_tail X = centred_of_ends (ends X).
Proof. reflexivity. Qed.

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
  unfold centred_max. take_apart. each_path; finish F idtac.
Qed.

Theorem centred_less_sound : judges (centred_less a b) (ext_lt v w).
Proof. exact (fast_less_sound _ _ _ _ (ends_enclose _ _ A) (ends_enclose _ _ B)). Qed.

(** Against 0 the centre alone decides, as it has the sign of the value. *)
Lemma by_sign : (reach b = 0 /\ reach a <= 1000)%Z ->
  judges (fast_less_equal (Fast (centre a) (centre a) false true) (ends b)) (ext_le v w).
Proof.
  intros []. destruct (centre_true _ _ A) as (Fv & x & X & _ & Sx%drifts_sign & _); [lia|].
  destruct (centre_true _ _ B) as (Fw & y & _ & [|[]] & Sy%drifts_sign & _); [lia | | lia].
  generalize (fast_less_equal_sound _ _ _ _ (point_sound _ _ X) (ends_enclose _ _ B)).
  destruct v, w; try contradiction. simplify_order. intros [Yes No].
  split; [intros ?%Yes | intros; apply No]; lra.
Qed.

Theorem centred_less_equal_sound : judges (centred_less_equal a b) (ext_le v w).
Proof.
  pose proof (fast_less_equal_sound _ _ _ _ (ends_enclose _ _ A) (ends_enclose _ _ B)) as F.
  pose proof by_sign as S.
  unfold centred_less_equal, fast_less_equal in *. parts. revert F S.
  each_path; intros F S; first [exact F | apply S; lia].
Qed.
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

Ltac of_positive_part :=
  lazymatch goal with H : centred_on _ _ _ _ x |- _ => apply centre_pos in H; cbv iota in H end.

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
  unfold centred_log1p. take_apart. each_path; finish F idtac.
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

(** The branch that is not taken may be anything, NaN included. *)
Theorem centred_select_sound others c P a b v :
  judges c P -> P /\ surrounds a v \/ ~ P /\ surrounds b v -> surrounds (centred_select others c a b) v.
Proof.
  intros [Yes No] H. set (flag := nonnegative (ends a) && nonnegative (ends b)).
  assert (F : encloses (if possible c then if certain c then Fast (lo (ends a)) (hi (ends a)) flag false
                        else Fast (if flag then zero else minus_infinite) infinite flag false
                        else Fast (lo (ends b)) (hi (ends b)) flag false) v /\ (certain c = true ->
                        possible c = true)).
  { split; [|tauto].
    destruct H as [[H [E _ _]]|[H [E _ _]]], (possible c), (certain c); try (exfalso; intuition discriminate);
      (apply (reflagged _ _ _ E) || apply (everything _ _ _ E)); intros []%andb_prop; assumption. }
  destruct F as [F Implies]. clear H Yes No. unfold centred_select, flag in *. clear flag.
  destruct (nonnegative (ends a)), (nonnegative (ends b)), (possible c), (certain c), others;
    try discriminate (Implies eq_refl); apply ends_only, F.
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
