(** Evaluating any formula tree on double intervals encloses its real value.

    - [fast_arithmetic], [centred_arithmetic]: the generated operations of the two types.
    - [fast_laws], [centred_laws].
    - [tree_enclosed]: the main theorem, for either type.
    - [returned_up_sound], [returned_down_sound]: the double that the caller gets is on the safe side. *)
From Tailbound.Numerics Require Export Enclosure Sources CentredLogExcess FastNormalTail FastExpm1.

Definition fast_arithmetic : arithmetic := {|
  ends_of X := X; of_ends X := X; reads := fast_reads; of_int := fast_int;
  of_constant op := match op with OpInfinity => fast_infinity | OpLn2 => fast_ln2 | OpPi => fast_pi end;
  apply_unary op :=
    match op with
    | OpNeg => fast_neg | OpAbs => fast_abs | OpPos => fast_pos | OpSquare => fast_square | OpSqrt =>
      fast_sqrt
    | OpExp => fast_exp | OpLog => fast_log | OpLog1p => fast_log1p | OpHAbove => fast_h_above | OpHBelow =>
      fast_h_below | OpLogNormalTail => fast_log_normal_tail
    | OpExpm1 => fast_expm1 | OpTwice => fast_twice | OpLogExcess => fast_log_excess
    end;
  apply_binary op :=
    match op with
    | OpAdd => fast_add | OpSub => fast_sub | OpMul => fast_mul | OpDiv => fast_div | OpMin => fast_min
      | OpMax => fast_max | OpTwiceLess => fast_twice_less
    end;
  compare op := match op with OpLess => fast_less | OpLessEqual => fast_less_equal end;
  select := fast_select; either := fast_either |}.

Definition centred_arithmetic : arithmetic := {|
  ends_of := ends; of_ends := centred_of_ends; reads := centred_reads; of_int := centred_int;
  of_constant op := match op with OpInfinity => centred_infinity | OpLn2 => centred_ln2 | OpPi =>
    centred_pi end;
  apply_unary op :=
    match op with
    | OpNeg => centred_neg | OpAbs => centred_abs | OpPos => centred_pos | OpSquare => centred_square
    | OpSqrt => centred_sqrt | OpExp => centred_exp | OpLog => centred_log | OpLog1p => centred_log1p
    | OpHAbove => centred_h_above | OpHBelow => centred_h_below
    | OpLogNormalTail => centred_log_normal_tail | OpTwice => centred_twice | OpLogExcess => centred_log_excess
    (* Centred has no expm1, so no formula runs this case. *)
    | OpExpm1 => fun X => centred_of_ends (fast_expm1 (ends X))
    end;
  apply_binary op :=
    match op with
    | OpAdd => centred_add | OpSub => centred_sub | OpMul => centred_mul | OpDiv => centred_div
    | OpMin => centred_min | OpMax => centred_max | OpTwiceLess => centred_twice_less
    end;
  compare op := match op with OpLess => centred_less | OpLessEqual => centred_less_equal end;
  select := centred_select; either := centred_either |}.

Lemma fast_either_chooses first X Y : fast_either first X Y = if first then X else Y.
Proof. destruct X as [? ? [] []], Y as [? ? [] []], first; reflexivity. Qed.

(** Names the operands' values, and keeps only the cases in which the operation is defined. *)
Ltac on_values :=
  cbn [unary_node binary_node defined value] in *;
  repeat match goal with H : _ /\ _ |- _ => destruct H end;
  repeat match goal with H : finite (value ?a ?t ?i ?y) |- _ =>
    destruct (value a t i y); try contradiction; clear H end; cbn [real] in *.

Ltac of_the_type :=
  cbn [fast_arithmetic centred_arithmetic number ends_of of_ends reads of_int of_constant apply_unary
    apply_binary compare select either].

Theorem fast_laws : laws fast_arithmetic True encloses.
Proof.
  split; of_the_type; trivial.
  - exact fast_reads_sound.
  - exact fast_int_sound.
  - intros [] **; [exact fast_infinity_sound | exact fast_ln2_sound | exact fast_pi_sound].
  - intros op X W _. specialize (W I).
    destruct op; [apply fast_neg_well_formed | apply fast_abs_well_formed | apply fast_pos_well_formed
      | apply fast_square_well_formed
      | apply fast_sqrt_well_formed | apply fast_exp_well_formed | apply fast_log_well_formed
        | apply fast_log1p_well_formed
      | apply fast_h_above_sound | apply fast_h_below_sound | apply fast_log_normal_tail_sound
      | apply fast_expm1_sound | apply fast_twice_well_formed | apply fast_log_excess_well_formed]; exact W.
  - intros op args a i y X D E. pose proof (proj1 E) as W. destruct op; on_values;
      [apply fast_neg_sound | apply fast_abs_sound | apply (fast_pos_sound _ (Finite _))
        | apply fast_square_sound | apply fast_sqrt_sound
      | apply fast_exp_sound | apply fast_log_sound | apply fast_log1p_sound | apply (fast_h_above_sound _ W)
        | apply (fast_h_below_sound _ W)
      | apply (fast_log_normal_tail_sound _ W) | apply (fast_expm1_sound _ W) | apply fast_twice_sound
      | apply fast_log_excess_sound]; assumption.
  - intros op X Y V W _.
    destruct op; [apply fast_add_well_formed | apply fast_sub_well_formed | apply fast_mul_well_formed
      | apply fast_div_well_formed | apply fast_min_well_formed | apply fast_max_well_formed
      | apply fast_twice_less_well_formed]; auto.
  - intros op args a b i y X Y D E F. destruct op; on_values;
      [apply fast_add_sound | apply fast_sub_sound | apply fast_mul_sound | apply fast_div_sound
        | apply fast_min_sound | apply fast_max_sound | apply fast_twice_less_sound]; assumption.
  - intros [] **; [apply fast_less_coherent | apply fast_less_equal_coherent]; auto.
  - intros []; [exact fast_less_sound | exact fast_less_equal_sound].
  - intros. apply fast_select_well_formed; auto.
  - intros others C P **. apply (fast_select_sound _ _ P); auto.
  - intros first X Y. rewrite fast_either_chooses. trivial.
  - intros first X Y. rewrite fast_either_chooses. trivial.
Qed.

Theorem centred_laws : laws centred_arithmetic False surrounds.
Proof.
  split; of_the_type; try contradiction.
  - exact ends_enclose.
  - exact centred_of_ends_sound.
  - exact centred_reads_sound.
  - exact centred_int_sound.
  - intros [] **;
      [exact (ends_only _ _ _ fast_infinity_sound) | exact centred_ln2_sound | exact centred_pi_sound].
  - intros op args a i y X D E. destruct op; on_values;
      [apply centred_neg_sound | apply centred_abs_sound | apply centred_pos_sound
        | apply centred_square_sound | apply centred_sqrt_sound
      | apply centred_exp_sound | apply centred_log_sound | apply centred_log1p_sound
        | apply centred_h_above_sound | apply centred_h_below_sound | apply centred_log_normal_tail_sound
      | apply centred_of_ends_sound, (fast_expm1_sound _ (proj1 (ends_enclose _ _ E))), ends_enclose
      | apply centred_twice_sound | apply centred_log_excess_sound]; assumption.
  - intros op args a b i y X Y D E F. destruct op; on_values;
      [apply centred_add_sound | apply centred_sub_sound | apply centred_mul_sound | apply centred_div_sound
        | apply centred_min_sound | apply centred_max_sound | apply centred_twice_less_sound]; assumption.
  - intros [] **; [apply centred_less_coherent | apply centred_less_equal_coherent].
  - intros []; [exact centred_less_sound | exact centred_less_equal_sound].
  - intros others C P X Y v K J _ _. exact (centred_select_sound others C P X Y v K J).
  - exact centred_either_sound.
Qed.

(** The interval that the fast path computes for the tree t, on Centred numbers or on Fast ones. *)
Inductive computed (args : list argument) (t : term) : fast -> Prop :=
| by_centred X : returns centred_arithmetic args t X -> computed args t (ends X)
| by_fast X : returns fast_arithmetic args t X -> computed args t X.

Theorem tree_enclosed args t X : computed args t X -> defined args t 0 0 -> encloses X (value args t 0 0).
Proof.
  intros [Y R|Y R];
    [exact (returns_sound _ _ _ centred_laws _ _ _ R) | exact (returns_sound _ _ _ fast_laws _ _ _ R)].
Qed.

(** Adding 0 only turns -0 into 0. *)
Lemma plus_zero x : proper x -> proper (x + zero) /\ ext (x + zero) = ext x.
Proof. destruct x as [[]|[]| |]; try discriminate; split; reflexivity. Qed.

Theorem returned_up_sound X v : encloses X v -> upper (returned_up X) v.
Proof.
  intros (_ & _ & U). unfold returned_up. destruct (nonnegative X); [exact U|].
  destruct (plus_zero _ (proj1 U)) as [P E]. split; [exact P | rewrite E; apply U].
Qed.

Theorem returned_down_sound X v : encloses X v -> lower (returned_down X) v.
Proof.
  intros (_ & L & _). unfold returned_down. destruct (nonnegative X); [exact L|].
  destruct (plus_zero _ (proj1 L)) as [P E]. split; [exact P | rewrite E; apply L].
Qed.
