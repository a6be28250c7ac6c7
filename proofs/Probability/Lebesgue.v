(** Lebesgue measure on (0, 1] is a [space] with a uniform variable: [uniform_exists]. *)
From Tailbound.Probability Require Import Sigma Space Events Measure.
From mathcomp Require Import all_ssreflect ssralg ssrnum interval.
From mathcomp.classical Require Import boolp classical_sets set_interval.
From mathcomp.analysis Require Import Rstruct reals ereal measure lebesgue_measure.
Import Order.TTheory GRing.Theory.

Section UnitInterval.
#[local] Open Scope classical_set_scope.
#[local] Open Scope ring_scope.

Let line := [the measurableType _ of salgebraType (@ocitv reals)].
Let unit_measurable : measure.measurable (`]0, 1]%classic : set line) := @measurable_itv reals `]0, 1].
Let mu := [the {measure set line -> \bar reals} of mrestr (@lebesgue_measure reals) unit_measurable].

Lemma initial_length (A : set line) (x : reals) :
  0 <= x -> A `&` `]0, 1]%classic = `]0, x]%classic -> mu A = x%:E.
Proof.
move=> x0 E; rewrite /= /mrestr E lebesgue_measure_itv hlength_itv /= lte_fin -EFinB subr0.
by case: (ltgtP 0 x) x0 => // <-.
Qed.

Lemma unit_total : mu setT = 1%E.
Proof. by apply: initial_length; [exact: Num.Theory.ler01 | rewrite setTI]. Qed.

Lemma identity_uniform (x : reals) : 0 <= x -> x <= 1 ->
  Pr (measure_space mu unit_total) (fun w : line => Rle w x) = x.
Proof.
move=> x0 x1; have -> : (fun w : line => Rle w x) = `]-oo, x]%classic.
  by apply/funext => w; apply/propext; rewrite /= in_itv /=; split => /RleP.
apply: EFin_inj; rewrite -measure_Pr; last exact: (@measurable_itv reals).
apply: initial_length => //; apply/seteqP; split => w; rewrite /= !in_itv /=.
- by case=> -> /andP [->].
- by case/andP => -> wx; rewrite (le_trans wx x1).
Qed.
End UnitInterval.

Theorem uniform_exists :
  exists (P : space) U, Space.measurable P U /\ forall x, 0 <= x <= 1 -> Pr P (fun w => U w <= x) = x.
Proof.
exists (measure_space _ unit_total), id; split; first exact: measurable_fun_id.
by move=> x [/RleP x0 /RleP x1]; exact: identity_uniform.
Qed.
