(** The reals with two infinities, as the results of formulas; and definition by cases on a proposition. *)
From Tailbound.Probability Require Export Sigma.

Definition when {A} (P : Prop) (a b : A) : A := if ClassicalDedekindReals.sig_not_dec P then a else b.

Lemma when_cases {A} (P : Prop) (a b : A) : P /\ when P a b = a \/ ~ P /\ when P a b = b.
Proof. unfold when. destruct ClassicalDedekindReals.sig_not_dec; tauto. Qed.

Lemma when_true {A} (P : Prop) (a b : A) : P -> when P a b = a.
Proof. destruct (when_cases P a b); tauto. Qed.

Lemma when_false {A} (P : Prop) (a b : A) : ~ P -> when P a b = b.
Proof. destruct (when_cases P a b); tauto. Qed.

(** Splits the goal on each [when] in it, inner conditions first. *)
Ltac case_when :=
  repeat match goal with
         | |- context [when ?P ?a ?b] =>
             lazymatch P with
             | context [when _ _ _] => fail
             | _ => destruct (when_cases P a b) as [[? ->]|[? ->]]
             end
         end.

Inductive extended := Finite (x : R) | PlusInfinity | MinusInfinity.

Definition real (v : extended) : R := match v with Finite x => x | _ => 0 end.
Definition finite (v : extended) : Prop := match v with Finite _ => True | _ => False end.

Definition ext_le (a b : extended) : Prop :=
  match a, b with
  | Finite x, Finite y => x <= y
  | MinusInfinity, _ | _, PlusInfinity => True
  | _, _ => False
  end.

Definition ext_lt (a b : extended) : Prop :=
  match a, b with
  | Finite x, Finite y => x < y
  | PlusInfinity, _ | _, MinusInfinity => False
  | _, _ => True
  end.

Definition ext_opp (v : extended) : extended :=
  match v with Finite x => Finite (- x) | PlusInfinity => MinusInfinity | MinusInfinity => PlusInfinity end.

Definition ext_min (a b : extended) : extended :=
  match a, b with
  | Finite x, Finite y => Finite (Rmin x y)
  | PlusInfinity, v | v, PlusInfinity => v
  | _, _ => MinusInfinity
  end.

Definition ext_max (a b : extended) : extended :=
  match a, b with
  | Finite x, Finite y => Finite (Rmax x y)
  | MinusInfinity, v | v, MinusInfinity => v
  | _, _ => PlusInfinity
  end.

Definition ext_ln (x : R) : extended := when (0 < x) (Finite (ln x)) MinusInfinity.

Definition ext_exp (v : extended) : extended :=
  match v with Finite x => Finite (exp x) | PlusInfinity => PlusInfinity | MinusInfinity => Finite 0 end.

(** For c > 0. *)
Definition ext_scale (c : R) (v : extended) : extended :=
  match v with Finite x => Finite (c * x) | _ => v end.
