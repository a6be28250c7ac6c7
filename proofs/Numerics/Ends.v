(** Doubles as the ends of intervals: infinities, NaN and the sign bit.

    - [ext x]: the extended real that a double other than NaN stands for.
    - [lower x v], [upper x v]: x is not NaN, and lies on that side of v.
    - [unsigned x]: the sign bit is clear, or x is NaN. [successor] needs that, as -0 would step down.
    - The tactic [order] decides facts about comparisons, [greater_of] and [lesser_of]. *)
From Tailbound.Numerics Require Export Arithmetic.
From Tailbound.Formula Require Export Extended.

Definition ext (x : binary64) : extended :=
  match x with
  | B754_infinity false => PlusInfinity
  | B754_infinity true => MinusInfinity
  | _ => Finite (B2R x)
  end.

Definition proper (x : binary64) : Prop := is_nan x = false.
Definition unsigned (x : binary64) : Prop := Bsign x = false.
Definition lower (x : binary64) (v : extended) : Prop := proper x /\ ext_le (ext x) v.
Definition upper (x : binary64) (v : extended) : Prop := proper x /\ ext_le v (ext x).

Lemma is_ext x r : is x r <-> proper x /\ ext x = Finite r.
Proof.
  unfold is, proper. destruct x as [|[]| |]; cbn [ext is_finite is_nan]; split; intros []; split; congruence.
Qed.

Lemma is_proper x r : is x r -> proper x.
Proof. intros H. apply (is_ext x r), H. Qed.

Lemma ext_is x r : is x r -> ext x = Finite r.
Proof. intros H. apply (is_ext x r), H. Qed.

Lemma proper_cases x : proper x -> x = infinite \/ x = minus_infinite \/ exists r, is x r.
Proof. destruct x as [|[]| |]; try discriminate; auto; do 2 right; eexists; split; reflexivity. Qed.

Lemma finite_is x : is_finite x = true -> is x (B2R x).
Proof. now split. Qed.

Lemma less_proper a b : less a b = true -> proper a /\ proper b.
Proof. destruct a, b; try discriminate; split; reflexivity. Qed.

Lemma less_equal_proper a b : less_equal a b = true -> proper a /\ proper b.
Proof. destruct a, b; try discriminate; split; reflexivity. Qed.

Lemma less_spec a b :
  proper a -> proper b -> BoolSpec (ext_lt (ext a) (ext b)) (ext_le (ext b) (ext a)) (less a b).
Proof.
  intros [->|[->|[x A]]]%proper_cases [->|[->|[y B]]]%proper_cases; rewrite ?(ext_is _ _ A), ?(ext_is _ _ B).
  9: rewrite (less_is _ _ _ _ A B); case Rlt_bool_spec; constructor; assumption.
  all: try destruct A as [A _], a; try destruct B as [B _], b; try discriminate; constructor; exact I.
Qed.

Lemma less_equal_spec a b :
  proper a -> proper b -> BoolSpec (ext_le (ext a) (ext b)) (ext_lt (ext b) (ext a)) (less_equal a b).
Proof.
  intros [->|[->|[x A]]]%proper_cases [->|[->|[y B]]]%proper_cases; rewrite ?(ext_is _ _ A), ?(ext_is _ _ B).
  9: rewrite (less_equal_is _ _ _ _ A B); case Rle_bool_spec; constructor; assumption.
  all: try destruct A as [A _], a; try destruct B as [B _], b; try discriminate; constructor; exact I.
Qed.

Ltac simplify_order := cbn [ext_le ext_lt ext_min ext_max ext_opp real finite] in *.

(** Splits every extended real into its three cases. *)
Ltac by_cases :=
  repeat match goal with
         | |- context [ext ?x] => let e := fresh in set (e := ext x) in *; clearbody e
         | _ : context [ext ?x] |- _ => let e := fresh in set (e := ext x) in *; clearbody e
         end;
  simplify_order;
  repeat match goal with v : extended |- _ => destruct v; simplify_order; try contradiction; try exact I end;
  try discriminate;
  repeat match goal with H : Finite _ = Finite _ |- _ => apply (f_equal real) in H; cbn [real] in H end;
  try reflexivity; try apply (f_equal Finite); unfold Rmin, Rmax in *;
  repeat match goal with
         | |- context [Rle_dec ?a ?b] => destruct (Rle_dec a b)
         | _ : context [Rle_dec ?a ?b] |- _ => destruct (Rle_dec a b)
         end; lra.

Lemma ext_le_trans a b c : ext_le a b -> ext_le b c -> ext_le a c.
Proof. intros. by_cases. Qed.

Lemma ext_greater_of a b : proper a -> proper b -> ext (greater_of a b) = ext_max (ext a) (ext b).
Proof. intros A B. unfold greater_of. destruct (less_spec b a B A); cbn [blend]; by_cases. Qed.

Lemma ext_lesser_of a b : proper a -> proper b -> ext (lesser_of a b) = ext_min (ext a) (ext b).
Proof. intros A B. unfold lesser_of. destruct (less_spec a b A B); cbn [blend]; by_cases. Qed.

Lemma ext_negate a : ext (- a) = ext_opp (ext a).
Proof.
  pose proof (B2R_Bopp 53 1024 a) as E. destruct a as [|[]| |]; try reflexivity; exact (f_equal Finite E).
Qed.

Lemma ext_absolute a : ext (absolute a) = ext_max (ext a) (ext_opp (ext a)).
Proof.
  assert (E : B2R (absolute a) = Rmax (B2R a) (- B2R a)).
  { unfold absolute. rewrite B2R_Babs. unfold Rmax. case Rle_dec; split_Rabs; lra. }
  destruct a as [|[]| |]; try reflexivity; exact (f_equal Finite E).
Qed.

Lemma proper_greater_of a b : proper b -> proper (greater_of a b).
Proof. unfold greater_of. destruct (less b a) eqn:E; [apply less_proper in E|]; tauto. Qed.

Lemma proper_lesser_of a b : proper b -> proper (lesser_of a b).
Proof. unfold lesser_of. destruct (less a b) eqn:E; [apply less_proper in E|]; tauto. Qed.

Lemma proper_negate a : proper a -> proper (- a).
Proof. now destruct a. Qed.

Lemma proper_absolute a : proper a -> proper (absolute a).
Proof. now destruct a. Qed.

Lemma blend_cases (P : binary64 -> Prop) c a b : P a -> P b -> P (blend c a b).
Proof. now destruct c. Qed.

Definition proper_zero : proper zero := eq_refl.
Definition proper_infinite : proper infinite := eq_refl.
Definition proper_minus_infinite : proper minus_infinite := eq_refl.
Definition unsigned_zero : unsigned zero := eq_refl.
Definition unsigned_infinite : unsigned infinite := eq_refl.

Lemma unsigned_nonneg x r : is x r -> unsigned x -> 0 <= r.
Proof. intros S%is_sign U. now rewrite U in S. Qed.

Lemma unsigned_ext x : proper x -> unsigned x -> ext_le (Finite 0) (ext x).
Proof.
  intros [->|[->|[r X]]]%proper_cases U; [exact I | discriminate|].
  rewrite (ext_is _ _ X). exact (unsigned_nonneg _ _ X U).
Qed.

Lemma positive_unsigned x r : is x r -> 0 < r -> unsigned x.
Proof. intros S%is_sign P. unfold unsigned. destruct (Bsign x); [lra | reflexivity]. Qed.

Lemma unsigned_greater_of a b : unsigned b -> unsigned (greater_of a b).
Proof.
  unfold greater_of, unsigned. destruct (less b a) eqn:E; [|trivial].
  destruct a as [[]|[]| |[]], b as [[]|[]| |[]]; try reflexivity; discriminate.
Qed.

Lemma unsigned_lesser_of a b : unsigned a -> unsigned b -> unsigned (lesser_of a b).
Proof. apply blend_cases. Qed.

Lemma unsigned_absolute a : unsigned (absolute a).
Proof. now destruct a. Qed.

Lemma unsigned_overflow (x : binary64) : B2SF x = binary_overflow 53 1024 mode_NE false -> unsigned x.
Proof. intros E. now rewrite (B2SF_inj _ _ x infinite E). Qed.

Lemma unsigned_unless_nan x : (proper x -> unsigned x) -> unsigned x.
Proof. destruct x; intros H; reflexivity || apply H; reflexivity. Qed.

Lemma unsigned_add a b : unsigned a -> unsigned b -> unsigned (a + b).
Proof.
  intros A B. destruct (is_finite a && is_finite b) eqn:F.
  2:{ destruct a as [[]|[]| |[]], b as [[]|[]| |[]]; discriminate || reflexivity. }
  apply andb_prop in F as [Fa Fb]. generalize (Bplus_correct 53 1024 _ _ mode_NE a b Fa Fb). rewrite A, B.
  pose proof (unsigned_nonneg _ _ (finite_is _ Fa) A). pose proof (unsigned_nonneg _ _ (finite_is _ Fb) B).
  case Rlt_bool;
    [case Rcompare_spec; intros ? (_ & _ & S); lra || exact S | intros [E _]; exact (unsigned_overflow _ E)].
Qed.

Lemma unsigned_multiply a b : unsigned a -> unsigned b -> unsigned (a * b).
Proof.
  intros A B. generalize (Bmult_correct 53 1024 _ _ mode_NE a b). rewrite A, B.
  case Rlt_bool; [intros (_ & _ & S); exact (unsigned_unless_nan _ S) | apply unsigned_overflow].
Qed.

Lemma unsigned_divide a b : unsigned a -> unsigned b -> unsigned (a / b).
Proof.
  intros A B. destruct (Req_dec (B2R b) 0) as [Z|N].
  - destruct b as [[]|[]| |]; try discriminate; [.. | apply eq_0_F2R in Z; destruct s; discriminate];
      destruct a as [[]|[]| |[]]; discriminate || reflexivity.
  - generalize (Bdiv_correct 53 1024 _ _ mode_NE a b N). rewrite A, B.
    case Rlt_bool; [intros (_ & _ & S); exact (unsigned_unless_nan _ S) | apply unsigned_overflow].
Qed.

Lemma unsigned_square_root a : unsigned a -> unsigned (square_root a).
Proof. intros A. apply unsigned_unless_nan. unfold unsigned. rewrite <- A. apply Bsqrt_correct. Qed.

Lemma unsigned_ldexp (a : binary64) n : unsigned a -> unsigned (Bldexp mode_NE a n).
Proof.
  intros A. generalize (Bldexp_correct 53 1024 _ _ mode_NE a n). rewrite A.
  case Rlt_bool; [intros (_ & _ & S); exact S | apply unsigned_overflow].
Qed.

Create HintDb ends discriminated.
#[global] Hint Constants Opaque : ends.
#[global] Hint Resolve proper_greater_of proper_lesser_of proper_negate proper_absolute : ends.
#[global] Hint Resolve unsigned_greater_of unsigned_lesser_of unsigned_absolute : ends.
#[global] Hint Resolve unsigned_add unsigned_multiply unsigned_divide unsigned_square_root : ends.
#[global] Hint Resolve proper_zero proper_infinite proper_minus_infinite unsigned_zero unsigned_infinite :
  ends.
#[global] Hint Extern 0 (proper ?x) => match goal with H : is x _ |- _ => exact (is_proper _ _ H) end : ends.
#[global] Hint Extern 1 (proper (blend _ _ _)) => apply (blend_cases proper) : ends.
#[global] Hint Extern 1 (unsigned (blend _ _ _)) => apply (blend_cases unsigned) : ends.

Ltac shape := solve [auto 8 with ends].

Ltac push_ext :=
  repeat match goal with
         | |- context [ext (greater_of ?a ?b)] => rewrite (ext_greater_of a b) by shape
         | |- context [ext (lesser_of ?a ?b)] => rewrite (ext_lesser_of a b) by shape
         | |- context [ext (- ?a)] => rewrite (ext_negate a)
         | |- context [ext (absolute ?a)] => rewrite (ext_absolute a)
         end;
  repeat match goal with H : is ?x _ |- _ => progress rewrite (ext_is x _ H) in * end;
  change (ext zero) with (Finite 0) in *; change (ext infinite) with PlusInfinity in *;
  change (ext minus_infinite) with MinusInfinity in *.

Ltac order :=
  repeat match goal with H : lower _ _ |- _ => destruct H | H : upper _ _ |- _ => destruct H end;
  try (split; [shape|]); push_ext; by_cases.

Lemma lower_weaken x v w : lower x (Finite v) -> v <= w -> lower x (Finite w).
Proof. intros. order. Qed.

Lemma is_lower x r v : is x r -> r <= v -> lower x (Finite v).
Proof. intros. order. Qed.

Lemma is_upper x r v : is x r -> v <= r -> upper x (Finite v).
Proof. intros. order. Qed.

Lemma lower_infinite v : lower minus_infinite v.
Proof. order. Qed.

Lemma upper_infinite v : upper infinite v.
Proof. order. Qed.

Lemma lower_finite x v : lower x (Finite v) -> is_finite x = true -> exists r, is x r /\ r <= v.
Proof. intros L F%finite_is. exists (B2R x). split; [exact F | order]. Qed.

Lemma upper_finite x v : upper x (Finite v) -> is_finite x = true -> exists r, is x r /\ v <= r.
Proof. intros L F%finite_is. exists (B2R x). split; [exact F | order]. Qed.

Lemma lower_unsigned x v : lower x (Finite v) -> unsigned x -> exists r, is x r /\ 0 <= r <= v.
Proof.
  intros L U. destruct (proper_cases x (proj1 L)) as [->|[->|[r X]]]; [order | discriminate|].
  exists r. pose proof (unsigned_nonneg _ _ X U). split; [exact X | split; order].
Qed.

Lemma rounds_proper x r : rounds x r -> proper x.
Proof. intros [X|_ ->|_ ->]; shape. Qed.

Lemma rounds_finite x r : rounds x r -> is_finite x = true -> is x (rnd r).
Proof. intros [X|_ ->|_ ->]; [trivial | discriminate ..]. Qed.

(** Clamping at 0 also absorbs an overflow downwards. *)
Lemma is_positive_part x r : rounds x r -> r <= two 1023 -> is (greater_of x zero) (Rmax (rnd r) 0).
Proof.
  intros [X|L _|L ->] B%rnd_at_most; try (apply format_two; lia);
    [exact (is_greater_of _ _ _ _ X is_zero) | |].
  - exfalso. linear.
  - rewrite Rmax_right by linear. exact is_zero.
Qed.
