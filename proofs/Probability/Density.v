(** Means under a law with a density.

    - [mean_by_density]: if X has the density f, and G' = g f for a continuous g >= 0, then E g(X) is the
      growth of G over the whole line. *)
From Coquelicot Require Import Coquelicot.
From Tailbound.Probability Require Import Calculus Convergence.

Lemma derivative_zero_by_comparison (K T : R -> R) x :
  ex_derive T x ->
  (forall e, 0 < e -> locally x (fun t => Rabs (K t - K x) <= e * Rabs (T t - T x))) -> is_derive K x 0.
Proof.
  intros [d D%is_derive_Reals] H. apply is_derive_Reals. intros e He. pose proof (Rabs_pos d).
  destruct (D 1 Rlt_0_1) as [r Hr], (H (e / (Rabs d + 1))) as [s Hs]; [apply Rdiv_lt_0_compat; lra|].
  exists (mkposreal _ (Rmin_stable_in_posreal r s)). intros h N [L1 L2]%Rmin_Rgt_l.
  specialize (Hr h N L1). apply Rle_lt_trans with (e / (Rabs d + 1) * Rabs ((T (x + h) - T x) / h)).
  - rewrite Rminus_0_r, !Rabs_div by easy. unfold Rdiv at 3. rewrite <- Rmult_assoc.
    apply Rmult_le_compat_r; [now left; apply Rinv_0_lt_compat, Rabs_pos_lt|].
    apply Hs. change (Rabs (x + h - x) < s). now replace (x + h - x) with h by ring.
  - replace e with (e / (Rabs d + 1) * (Rabs d + 1)) at 2 by (field; lra).
    apply Rmult_lt_compat_l; [apply Rdiv_lt_0_compat | split_Rabs]; lra.
Qed.

Section Density.
Context {P : space} (X : P -> R) (T f g G : R -> R) (M : measurable P X).
Context (tail : forall x, Pr P (fun w => x <= X w) = T x) (density : forall x, is_derive T x (- f x)).
Context (C : continuity g) (primitive : forall x, is_derive G x (g x * f x)).

Let window s t w := indicator (s <= X w) - indicator (t <= X w).
Let K t := mean P (fun w => g (X w) * window 0 t w).

Lemma window_mean s t : has_mean P (window s t) (T s - T t).
Proof. rewrite <- !tail. apply mean_minus; apply mean_indicator; measurable. Qed.

Lemma weighted_window_mean s t : has_mean P (fun w => g (X w) * window s t w) (K t - K s).
Proof.
  assert (H : forall u, has_mean P (fun w => g (X w) * window 0 u w) (K u)).
  { intros u. pose proof (member_continuous _ _ g X C M).
    apply bounded_has_mean; [unfold window; measurable|].
    destruct (continuity_ab_maj (fun x => Rabs (g x)) (- Rabs u) (Rabs u)) as (c & B & _);
      [split_Rabs; lra | intros; reg |].
    exists (Rabs (g c)). intros w. specialize (B (X w)). unfold window. case_indicator; split_Rabs; lra. }
  apply (mean_ext _ _ _ _ (mean_minus _ _ _ _ (H t) (H s))); [intros; unfold window; ring | easy].
Qed.

Lemma window_increment s t c e : s <= t -> (forall y, s <= y <= t -> Rabs (g y - c) <= e) ->
  Rabs (K t + c * T t - (K s + c * T s)) <= e * Rabs (T t - T s).
Proof.
  intros L B. assert (0 <= e) by (specialize (B s); split_Rabs; lra).
  apply Rle_trans with (e * (T s - T t)); [|apply Rmult_le_compat_l; split_Rabs; lra].
  replace (_ - _) with (K t - K s - c * (T s - T t)) by ring. eapply mean_abs_le.
  - apply mean_minus; [apply weighted_window_mean | apply mean_scale, window_mean].
  - apply mean_scale, window_mean.
  - intros w. specialize (B (X w)). unfold window. case_indicator; split_Rabs; lra.
Qed.

Lemma window_derivative x : is_derive K x (g x * f x).
Proof.
  apply (is_derive_ext (fun t => K t + g x * T t - g x * T t)); [intros; simpl; ring|].
  replace (g x * f x) with (0 - g x * - f x) by ring.
  apply (is_derive_minus (fun t => K t + g x * T t)); [|now apply is_derive_scal].
  apply (derivative_zero_by_comparison _ T); [eexists; apply density|]. intros e He.
  destruct (proj1 (continuity_pt_locally g x) (C x) (mkposreal e He)) as [r Hr]. exists r.
  intros t Ht. change (Rabs (t - x) < r) in Ht.
  destruct (Rle_or_lt x t); [|rewrite Rabs_minus_sym, (Rabs_minus_sym (T t))];
    apply window_increment; try lra; intros y Hy; left; apply Hr; change (Rabs (y - x) < r); split_Rabs; lra.
Qed.

Theorem mean_by_density l :
  (forall x, 0 <= g x) -> Un_cv (fun n => G (INR n) - G (- INR n)) l -> has_mean P (fun w => g (X w)) l.
Proof.
  intros N L. refine (mean_monotone_limit P (fun n w => g (X w) * window (- INR n) (INR n) w) _ _ _ _ _ _ L).
  - intros n. apply (mean_ext _ _ _ _ (weighted_window_mean (- INR n) (INR n))); [easy|].
    destruct (mean_value_theorem (fun t => K t - G t) (fun t => g t * f t - g t * f t) (- INR n) (INR n))
      as (c & _ & E); [pose proof (pos_INR n); lra | | lra].
    intros x _. apply (is_derive_minus K G); auto using window_derivative.
  - intros n w. specialize (N (X w)). pose proof (pos_INR n). rewrite S_INR. unfold window.
    case_indicator; lra.
  - intros w. apply eventually_constant. destruct (eventually_above (Rabs (X w) + 1)) as [k Hk].
    exists k. intros n ?%Hk. unfold window. case_indicator; split_Rabs; lra.
Qed.
End Density.
