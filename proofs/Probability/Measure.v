(** Every measure of mass 1, in the sense of mathcomp-analysis, is a [space].

    - [measure_space mu total]: its [has_mean f m] says that f is Lebesgue integrable with integral m, and
      its measurable functions are mathcomp's.
    - [measure_Pr]: on a measurable set, [Pr] is the measure. So each theorem about [Pr] is one about mu. *)
From Tailbound.Probability Require Import Sigma Space Events.
From mathcomp Require Import all_ssreflect ssralg ssrnum.
From mathcomp.classical Require Import boolp classical_sets functions.
From mathcomp.analysis Require Import Rstruct reals ereal topology normedtype sequences numfun.
From mathcomp.analysis Require Import measure lebesgue_measure lebesgue_integral.
Import Order.TTheory GRing.Theory Num.Theory numFieldNormedType.Exports.
#[local] Open Scope classical_set_scope.
#[local] Open Scope ring_scope.

Section Integral.
Context {d} {T : measurableType d} {K : realType} (mu : {measure set T -> \bar K}).
Implicit Types f g : T -> K.

Definition has_integral f (m : K) : Prop :=
  mu.-integrable setT (EFin \o f) /\ (\int[mu]_x (f x)%:E = m%:E)%E.

Lemma integrable_has_integral f : mu.-integrable setT (EFin \o f) -> exists m, has_integral f m.
Proof.
move=> int; exists (fine (\int[mu]_x (f x)%:E)); split => //; rewrite fineK // integralE fin_numB.
apply/andP; split; (rewrite ge0_fin_numE; last exact: integral_ge0).
- exact: (integral_funepos_lt_pinfty measurableT int).
- exact: (integral_funeneg_lt_pinfty measurableT int).
Qed.

Lemma has_integral_measurable f m : has_integral f m -> measurable_fun setT f.
Proof. by case=> -[/EFin_measurable_fun]. Qed.

Lemma has_integral_nonneg f m :
  measurable_fun setT f -> (forall x, 0 <= f x) -> (\int[mu]_x (f x)%:E = m%:E)%E -> has_integral f m.
Proof.
move=> mf f0 E; split => //; split; first exact/EFin_measurable_fun.
by under eq_integral do rewrite /= ger0_norm //; rewrite E ltey.
Qed.

Lemma has_integral_plus f g a b : has_integral f a -> has_integral g b -> has_integral (f \+ g) (a + b).
Proof.
move=> [If Ef] [Ig Eg]; split; first exact: (integrableD measurableT If Ig).
by rewrite EFinD -Ef -Eg -(integralD measurableT If Ig).
Qed.

Lemma has_integral_scale c f a : has_integral f a -> has_integral (fun x => c * f x) (c * a).
Proof.
move=> [If Ef]; split; first exact: (integrablerM measurableT c If).
by rewrite EFinM -Ef -(integralM measurableT If).
Qed.

Lemma has_integral_const c : mu setT = 1%E -> has_integral (fun=> c) c.
Proof.
move=> total; rewrite -[c]mulr1; apply/has_integral_scale/has_integral_nonneg => //.
- exact: measurable_fun_cst.
- by move=> _; exact: ler01.
- by rewrite (integral_cst mu measurableT 1%E) total mul1e.
Qed.

Lemma has_integral_le f g a b : has_integral f a -> has_integral g b -> (forall x, f x <= g x) -> a <= b.
Proof.
move=> /(has_integral_scale (-1)) Hf /has_integral_plus /(_ Hf) [_ E] le.
rewrite -subr_ge0 -mulN1r -lee_fin -E; apply: integral_ge0 => x _.
by rewrite lee_fin /= mulN1r subr_ge0.
Qed.

Lemma has_integral_dominated f g b :
  measurable_fun setT f -> has_integral g b -> (forall x, `|f x| <= `|g x|) -> exists a, has_integral f a.
Proof.
move=> mf [Ig _] le; apply/integrable_has_integral/(le_integrable measurableT _ _ Ig).
- exact/EFin_measurable_fun.
- by move=> x _; rewrite lee_fin.
Qed.

Lemma has_integral_abs f a : has_integral f a -> exists b, has_integral (fun x => `|f x|) b.
Proof. by move=> [If _]; apply/integrable_has_integral; exact: (integrable_abse measurableT If). Qed.

Lemma has_integral_limit (f : nat -> T -> K) m g l :
  (forall n, has_integral (f n) (m n)) -> (forall n x, 0 <= f n x) -> (forall n x, f n x <= f n.+1 x) ->
  (forall x, f ^~ x --> g x) -> m --> l -> has_integral g l.
Proof.
move=> H f0 up fg ml; have mf n := has_integral_measurable _ _ (H n).
have limE (u : nat -> K) (y : K) : u --> y -> lim (EFin \o u) = y%:E.
  by move=> uy; rewrite EFin_lim ?(cvg_lim _ uy) //; apply/cvg_ex; exists y.
apply: has_integral_nonneg; first exact: (measurable_fun_cvg mf).
  move=> x; apply: (closed_cvg _ (@closed_ge _ 0) _ _ (fg x)).
  by exists 0%N => // n _; exact: f0.
under eq_integral do rewrite -(limE _ _ (fg _)).
rewrite (@monotone_convergence _ _ _ mu _ measurableT (fun n x => (f n x)%:E)).
- by rewrite -(limE _ _ ml); congr (lim _); apply/funext => n; case: (H n).
- by move=> n; apply/EFin_measurable_fun.
- by move=> n x _; rewrite lee_fin.
- by move=> x _; apply/nondecreasing_seqP => n; rewrite lee_fin.
Qed.

Lemma has_integral_indicator A p : measurable A -> mu A = p%:E -> has_integral (\1_A) p.
Proof.
move=> mA E; apply: has_integral_nonneg => //; first exact: measurable_fun_indic.
by rewrite integral_indic // setIT.
Qed.

Lemma cvg_of_epsilon (u : nat -> K) l :
  (forall e, 0 < e -> exists N, forall n, (N <= n)%N -> `|u n - l| < e) -> u --> l.
Proof. by move=> H; apply/cvgrPdistC_lt => e /H [N HN]; exists N. Qed.

Lemma measurable_of_epsilon (phi : K -> K) f :
  (forall x e, 0 < e -> exists2 r, 0 < r & forall y, `|x - y| < r -> `|phi x - phi y| < e) ->
  measurable_fun setT f -> measurable_fun setT (phi \o f).
Proof.
move=> C mf; suff /continuous_measurable_fun mphi : continuous phi by exact: (measurable_fun_comp mphi mf).
move=> x.
by move=> A /nbhs_ballP [e /(C x) [r r0 H] sub]; apply/nbhs_ballP; exists r => // y /H /sub.
Qed.
End Integral.

Notation reals := [realType of R].

Lemma Un_cv_epsilon (u : nat -> reals) (l : reals) :
  Un_cv u l -> forall e, 0 < e -> exists N, forall n, (N <= n)%N -> `|u n - l| < e.
Proof. by move=> H e /RltP /H [N HN]; exists N => n /ssrnat.leP /HN /RltP. Qed.

Lemma continuity_epsilon (phi : reals -> reals) :
  continuity phi -> forall x e, 0 < e -> exists2 r, 0 < r & forall y, `|x - y| < r -> `|phi x - phi y| < e.
Proof.
move=> C x e e0; move/RltP: (e0) => /(C x) [r [/RltP r0 H]]; exists r => // y.
have [->|/eqP xy] := eqVneq x y; first by rewrite !subrr normr0.
by rewrite distrC (distrC (phi x)) => /RltP near; apply/RltP/H.
Qed.

Section Instance.
Context {d} {T : measurableType d} (mu : {measure set T -> \bar reals}) (total : mu setT = 1%E).

Definition measure_algebra : Sigma.sigma_algebra T.
Proof.
exists (fun f : T -> reals => measurable_fun setT f).
- by move=> c; exact: measurable_fun_cst.
- by move=> f g; exact: (@measurable_funD _ _ reals).
- by move=> phi f /continuity_epsilon; exact: (@measurable_of_epsilon _ _ reals).
- move=> f g mf H; apply: (@measurable_fun_cvg _ _ reals _ f) => // x _.
  exact/cvg_of_epsilon/Un_cv_epsilon.
Defined.

Definition measure_space : space.
Proof.
apply: (@Build_space T measure_algebra (has_integral mu)).
- exact: has_integral_measurable.
- by move=> c; exact: has_integral_const.
- exact: has_integral_plus.
- exact: has_integral_scale.
- by move=> f g a b Hf Hg le; apply/RleP/(has_integral_le mu _ _ _ _ Hf Hg) => x; apply/RleP.
- exact: has_integral_abs.
- move=> f g b mf Hg le; apply: (has_integral_dominated mu _ _ _ mf Hg) => x.
  by apply: le_trans (ler_norm _); apply/RleP/le.
- move=> f m g l H up fg ml; apply: (has_integral_limit mu f m _ _ H).
  + by move=> n x; apply/RleP; case: (up n x).
  + by move=> n x; apply/RleP; case: (up n x).
  + by move=> x; exact/cvg_of_epsilon/Un_cv_epsilon.
  + exact/cvg_of_epsilon/Un_cv_epsilon.
Defined.

Theorem measure_Pr (A : set T) : measurable A -> mu A = (Pr measure_space A : reals)%:E.
Proof.
move=> mA; have fin : mu A \is a fin_num.
  by rewrite ge0_fin_numE // (@le_lt_trans _ _ (mu setT)) ?le_measure ?inE // total ltey.
rewrite (@Pr_indicator measure_space A (fine (mu A))) ?fineK //.
have -> : (fun w => indicator (A w)) = (\1_A : T -> reals).
  apply/funext => w; rewrite indicE.
  by case: (indicator_cases (A w)) => -[Aw ->]; [rewrite mem_set | rewrite memNset].
by apply: has_integral_indicator; rewrite ?fineK.
Qed.
End Instance.
