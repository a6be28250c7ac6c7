(** Normal variables.

    - [standard_normal P Z]: P(Z >= u) = [normal_tail u]. [normal P X sigma]: X is sigma times such a Z.
    - [normal_mgf], [squared_normal_mgf]: the MGFs of X and of Z^2.
    - [normal_mean_tail]: the mean of n independent ones has the tail [normal_tail] (e sqrt n / sigma).
    - [normal_mean_mills]: so Mills's bound holds for it. *)
From Coquelicot Require Import Coquelicot.
From Tailbound.Probability Require Export Subgaussian NormalTail.
From Tailbound.Probability Require Import Density SameMgf.

Definition standard_normal (P : space) (Z : P -> R) : Prop :=
  measurable P Z /\ forall u, Pr P (fun w => u <= Z w) = normal_tail u.

Definition normal (P : space) (X : P -> R) (sigma : R) : Prop :=
  exists Z, standard_normal P Z /\ forall w, X w = sigma * Z w.

Lemma normal_tail_vanishes a b : 0 < a -> Un_cv (fun n => normal_tail (a * INR n + b)) 0.
Proof.
  intros Ha e [u H]%normal_tail_small. destruct (eventually_above ((u - b) / a)) as [N HN].
  exists N. intros n Hn%HN%Rle_div_l; [|easy]. pose proof (normal_tail_range (a * INR n + b)).
  specialize (H (a * INR n + b)). unfold R_dist. split_Rabs; lra.
Qed.

Section Normal.
Context {P : space}.

(** Where g turns the density into c times another normal density, its mean is c. *)
Lemma normal_change_of_density Z (g : R -> R) a b c :
  standard_normal P Z -> continuity g -> (forall x, 0 <= g x) -> 0 < a ->
  (forall x, g x * normal_density x = c * a * normal_density (a * x + b)) -> has_mean P (fun w => g (Z w)) c.
Proof.
  intros [M tail] C N Ha E.
  apply (mean_by_density Z _ _ g (fun x => - c * normal_tail (a * x + b)) M tail normal_tail_derivative C).
  - intros x. rewrite E. normal_derive. ring.
  - easy.
  - apply (Un_cv_ext (fun n => c * (1 - normal_tail (a * INR n + b) - normal_tail (a * INR n + - b)))).
    + intros n. replace (a * - INR n + b) with (- (a * INR n + - b)) by ring. rewrite normal_tail_opp. ring.
    + replace c with (c * (1 - 0 - 0)) at 1 by ring. apply CV_mult, CV_minus; [|apply CV_minus|];
        auto using constant_limit, normal_tail_vanishes.
Qed.

Lemma standard_normal_mgf Z l : standard_normal P Z -> has_mean P (fun w => exp (l * Z w)) (exp (l ^ 2 / 2)).
Proof.
  intros H. apply (normal_change_of_density Z (fun x => exp (l * x)) 1 (- l));
    [easy | reg | intros; apply exp_nonneg | lra |].
  intros x. unfold normal_density, Rdiv. rewrite Rmult_1_r, <- !Rmult_assoc, <- !exp_plus. do 2 f_equal. lra.
Qed.

Theorem squared_normal_mgf Z l :
  standard_normal P Z -> 2 * l < 1 -> has_mean P (fun w => exp (l * Z w ^ 2)) (/ sqrt (1 - 2 * l)).
Proof.
  intros H L. pose proof (sqrt_lt_R0 (1 - 2 * l) ltac:(lra)).
  apply (normal_change_of_density Z (fun x => exp (l * x ^ 2)) (sqrt (1 - 2 * l)) 0);
    [easy | reg | intros; apply exp_nonneg | easy |].
  intros x. rewrite Rinv_l, Rmult_1_l, Rplus_0_r by lra. unfold normal_density, Rdiv.
  rewrite <- Rmult_assoc, <- exp_plus, Rpow_mult_distr, pow2_sqrt by lra. do 2 f_equal. lra.
Qed.

Theorem normal_mgf X s l : normal P X s -> has_mean P (fun w => exp (l * X w)) (exp (l ^ 2 * s ^ 2 / 2)).
Proof.
  intros (Z & H & E).
  apply (mean_ext _ _ _ _ (standard_normal_mgf Z (l * s) H)); intros; rewrite ?E; f_equal; lra.
Qed.

Lemma normal_subgaussian X s : normal P X s -> subgaussian P X s.
Proof.
  intros H. split; [|intros l; now apply mean_le_exact, normal_mgf].
  destruct H as (Z & [M _] & ->%functional_extensionality). measurable.
Qed.

Lemma standard_normal_by_mgf Z X :
  standard_normal P Z -> measurable P X ->
  (forall l, has_mean P (fun w => exp (l * X w)) (exp (l ^ 2 / 2))) ->
  standard_normal P X.
Proof.
  intros H M E. split; [easy|]. intros u. rewrite <- (proj2 H). apply same_mgf_same_tail.
  intros l. eexists. split; [apply E | now apply standard_normal_mgf].
Qed.

Lemma normal_opp X s : normal P X s -> normal P (fun w => - X w) s.
Proof.
  intros (Z & H & E). exists (fun w => - Z w). split; [|intros; rewrite E; ring].
  apply (standard_normal_by_mgf Z _ H); [apply member_opp, H|]. intros l.
  apply (mean_ext _ _ _ _ (standard_normal_mgf Z (- l) H)); intros; f_equal; lra.
Qed.

Section Mean.
Context (n : nat) (Y : nat -> P -> R) (s : R) (some : (0 < n)%nat) (indep : independent P n Y).
Context (each : forall i, (i < n)%nat -> normal P (Y i) s) (spread : 0 < s).

Theorem normal_mean_standard : standard_normal P (fun w => sample_mean n Y w * sqrt (INR n) / s).
Proof.
  destruct (each O some) as (Z & H & _). pose proof (lt_0_INR n some) as N. pose proof (sqrt_lt_R0 _ N).
  apply (standard_normal_by_mgf Z _ H).
  { unfold sample_mean. measurable. eapply normal_subgaussian; auto. }
  intros l. set (k := l * sqrt (INR n) / (s * INR n)). eapply mean_ext.
  - apply (indep (fun _ x => exp (k * x))); intros; [reg | apply (normal_mgf _ s); auto].
  - intros w. cbv beta. rewrite <- exp_sum, sum_scale. f_equal. unfold sample_mean, k. field. lra.
  - rewrite <- exp_sum, sum_const. f_equal. unfold k, Rdiv. rewrite !Rpow_mult_distr, pow2_sqrt by lra.
    field. lra.
Qed.

Theorem normal_mean_tail e : Pr P (fun w => e <= sample_mean n Y w) = normal_tail (e * sqrt (INR n) / s).
Proof.
  rewrite <- (proj2 normal_mean_standard). apply Pr_ext. intros w.
  pose proof (Rdiv_lt_0_compat _ s (sqrt_lt_R0 _ (lt_0_INR n some)) spread). split; nra.
Qed.

Corollary normal_mean_mills e :
  0 < e -> Pr P (fun w => e <= sample_mean n Y w) <= mills (e * sqrt (INR n) / s).
Proof.
  intros He. rewrite normal_mean_tail.
  apply mills_bound, Rdiv_lt_0_compat, spread. now apply Rmult_lt_0_compat, sqrt_lt_R0, lt_0_INR.
Qed.
End Mean.
End Normal.
