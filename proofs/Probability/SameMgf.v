(** A moment generating function that is finite everywhere determines the law.

    - [same_mgf X Y]: E exp(l X) and E exp(l Y) exist and are equal, for every l.
    - [same_mgf_same_tail]: then P(X >= u) = P(Y >= u).

    The functions g with E g(X) = E g(Y) are closed under sums and dominated limits. From the exponentials
    come the powers, the cosines, the polynomials in a sine, its sign, and last the steps. *)
From Coquelicot Require Import Coquelicot.
From Tailbound.Probability Require Import Calculus Chernoff Convergence.

Definition agree {P Q : space} (X : P -> R) (Y : Q -> R) (g : R -> R) : Prop :=
  exists m, has_mean P (fun w => g (X w)) m /\ has_mean Q (fun w => g (Y w)) m.

Definition same_mgf {P Q : space} (X : P -> R) (Y : Q -> R) : Prop :=
  forall l, agree X Y (fun x => exp (l * x)).

Lemma exp_difference_quotient x : Un_cv (fun n => (exp (/ INR (S n) * x) - 1) * INR (S n)) x.
Proof.
  assert (D : is_derive (fun h => exp (h * x)) 0 x)
    by (auto_derive; [|rewrite Rmult_0_l, exp_0]; easy || ring).
  apply is_derive_Reals in D. intros e [r H]%D. destruct (eventually_above (/ r)) as [N HN].
  exists N. intros n Hn%HN. pose proof (pos_INR n). pose proof (cond_pos r).
  assert (0 < / INR (S n)) by (rewrite S_INR; apply Rinv_0_lt_compat; lra).
  specialize (H (/ INR (S n))). unfold Rdiv in H. rewrite Rplus_0_l, Rmult_0_l, exp_0, Rinv_inv in H.
  apply H; [lra|]. rewrite Rabs_pos_eq, <- (Rinv_inv r), S_INR by lra. pose proof (Rinv_0_lt_compat r).
  apply Rinv_lt_contravar; nra.
Qed.

Lemma abs_le_exp x : Rabs x <= exp (Rabs x).
Proof. pose proof (exp_ineq1_le (Rabs x)). lra. Qed.

Lemma exp_difference_bound x k : 1 <= k -> Rabs ((exp (/ k * x) - 1) * k) <= exp (Rabs x).
Proof.
  intros Hk. assert (/ k * k = 1) by (field; lra). pose proof (exp_convex (/ k) 0 x ltac:(nra)) as U.
  rewrite Rmult_0_r, Rplus_0_l, exp_0 in U. pose proof (exp_ineq1_le (/ k * x)) as L.
  apply (Rmult_le_compat_r k) in U, L; try lra. pose proof (exp_le _ _ (Rle_abs x)).
  pose proof (abs_le_exp x).
  field_simplify in U; field_simplify in L; try lra. apply Rabs_le. pose proof (Rabs_maj2 x). lra.
Qed.

Lemma cosine_series_bound x n : Rabs (A1 x n) <= exp (Rabs x).
Proof.
  eapply Rle_trans; [|apply (exp_ge_taylor _ (2 * n)), Rabs_pos]. induction n.
  - unfold A1. simpl. split_Rabs; lra.
  - unfold A1. rewrite tech5. fold (A1 x n). replace (2 * S n)%nat with (S (S (2 * n))) by lia.
    rewrite !tech5. eapply Rle_trans; [apply Rabs_triang|].
    pose proof (Rdiv_le_0_compat _ _ (pow_le _ (S (2 * n)) (Rabs_pos x)) (INR_fact_lt_0 (S (2 * n)))).
    rewrite Rabs_mult, Rabs_div, pow_1_abs, <- RPow_abs, (Rabs_pos_eq (INR _))
      by auto using INR_fact_neq_0, pos_INR.
    lra.
Qed.

(** Iterating this cubic drives each z in [-1, 1] to its sign. *)
Fixpoint sharpen (n : nat) (z : R) : R :=
  match n with O => z | S k => let y := sharpen k z in (3 * y - y ^ 3) / 2 end.

Lemma sharpen_opp n z : sharpen n (- z) = - sharpen n z.
Proof. induction n; simpl; [|rewrite IHn]; lra. Qed.

Lemma sharpen_range n z : 0 <= z <= 1 -> z <= sharpen n z <= 1 /\ 1 - sharpen n z <= (1 - z / 2) ^ n.
Proof.
  intros Hz. induction n as [|n [B L]]; simpl; [lra|]. set (y := sharpen n z) in *.
  assert (0 <= y * (1 - y) * (1 + y)) by (apply Rmult_le_pos; nra).
  assert (0 <= (1 - y) ^ 2 * (2 + y)) by (apply Rmult_le_pos; nra).
  assert (0 <= (1 - y) * (y + y ^ 2 - z)) by (apply Rmult_le_pos; nra). nra.
Qed.

Lemma sharpen_limit z : -1 <= z <= 1 -> Un_cv (fun n => sharpen n z) (sign z).
Proof.
  assert (K : forall y, 0 < y <= 1 -> Un_cv (fun n => sharpen n y) 1).
  { intros y Hy e He. destruct (pow_lt_1_zero (1 - y / 2) ltac:(split_Rabs; lra) e He) as [N HN].
    exists N. intros n ?%HN. pose proof (sharpen_range n y). unfold R_dist. split_Rabs; lra. }
  intros Hz. destruct (Rtotal_order z 0) as [L|[->|L]].
  - rewrite sign_eq_m1 by easy. apply (Un_cv_ext (fun n => - sharpen n (- z))).
    + intros. rewrite sharpen_opp. ring.
    + apply (CV_opp _ 1), K. lra.
  - rewrite sign_0. apply eventually_constant. exists O. intros n _. pose proof (sharpen_opp n 0) as E.
    rewrite Ropp_0 in E. lra.
  - rewrite sign_eq_1 by easy. apply K. lra.
Qed.

Lemma sign_range x : Rabs (sign x) <= 1.
Proof. unfold sign. destruct total_order_T as [[]|]; split_Rabs; lra. Qed.

Lemma sign_slow_sine x : Un_cv (fun n => sign (sin (/ INR (S n) * x))) (sign x).
Proof.
  apply eventually_constant. destruct (eventually_above (Rabs x)) as [N HN]. exists N. intros n Hn%HN.
  rewrite S_INR. pose proof (pos_INR n). pose proof PI2_1.
  assert (E : / (INR n + 1) * (INR n + 1) = 1) by (field; lra).
  set (t := / _) in *. assert (0 < t) by nra. destruct (Rtotal_order x 0) as [L|[->|L]].
  - rewrite Rabs_left in Hn by easy. rewrite !sign_eq_m1; [easy..|]. apply sin_lt_0_var; nra.
  - now rewrite Rmult_0_r, sin_0.
  - rewrite Rabs_pos_eq in Hn by lra. rewrite !sign_eq_1; [easy..|]. apply sin_gt_0; nra.
Qed.

Section Agreement.
Context {P Q : space} (X : P -> R) (Y : Q -> R).

Lemma agree_combine a b f g h :
  agree X Y f -> agree X Y g -> (forall x, a * f x + b * g x = h x) -> agree X Y h.
Proof.
  intros (m & ? & ?) (k & ? & ?) <-%functional_extensionality. exists (a * m + b * k).
  split; apply mean_plus; now apply mean_scale.
Qed.

Lemma agree_ext f h : agree X Y f -> (forall x, f x = h x) -> agree X Y h.
Proof. now intros H <-%functional_extensionality. Qed.

Lemma agree_const c : agree X Y (fun _ => c).
Proof. exists c. split; apply mean_const. Qed.

Lemma agree_limit (f : nat -> R -> R) g h :
  (forall n, agree X Y (f n)) -> agree X Y h -> (forall n x, Rabs (f n x) <= h x) ->
  (forall x, Un_cv (fun n => f n x) (g x)) -> agree X Y g.
Proof.
  intros A (b & HX & HY) B L. set (m n := mean P (fun w => f n (X w))).
  assert (H : forall n, has_mean P (fun w => f n (X w)) (m n) /\ has_mean Q (fun w => f n (Y w)) (m n)).
  { intros n. destruct (A n) as (k & Hk & ?). unfold m. now rewrite (mean_eq _ _ Hk). }
  destruct (dominated_convergence _ m (fun w => g (X w)) _ b (fun n => proj1 (H n)) HX) as [? LX]; auto.
  destruct (dominated_convergence _ m (fun w => g (Y w)) _ b (fun n => proj2 (H n)) HY) as [? LY]; auto.
  eexists. split; [eassumption | now rewrite (UL_sequence _ _ _ LX LY)].
Qed.

Lemma agree_bounded_limit (f : nat -> R -> R) g :
  (forall n, agree X Y (f n)) -> (forall n x, Rabs (f n x) <= 1) ->
  (forall x, Un_cv (fun n => f n x) (g x)) -> agree X Y g.
Proof. intros A. apply (agree_limit f g _ A (agree_const 1)). Qed.

Hypothesis same : same_mgf X Y.

Lemma agree_exponential_limit (f : nat -> R -> R) g c :
  (forall n, agree X Y (f n)) -> (forall n x, Rabs (f n x) <= exp (c * Rabs x)) ->
  (forall x, Un_cv (fun n => f n x) (g x)) -> agree X Y g.
Proof.
  intros A B. apply (agree_limit f g (fun x => exp (c * x) + exp (c * - x)) A).
  - apply (agree_combine 1 1 _ _ _ (same c) (same (- c))). intros. rewrite !Rmult_1_l. do 2 f_equal. ring.
  - intros n x. apply (Rle_trans _ _ _ (B n x)). pose proof (exp_pos (c * x)). pose proof (exp_pos (c * - x)).
    unfold Rabs. destruct Rcase_abs; lra.
Qed.

Lemma agree_power k : forall l, agree X Y (fun x => x ^ k * exp (l * x)).
Proof.
  induction k; intros l; [apply (agree_ext _ _ (same l)); intros; ring|].
  apply (agree_exponential_limit (fun n x => (exp (/ INR (S n) * x) - 1) * INR (S n) * x ^ k * exp (l * x))
           _ (1 + INR k + Rabs l)).
  - intros n. apply (agree_combine (INR (S n)) (- INR (S n)) _ _ _ (IHk (l + / INR (S n))) (IHk l)).
    intros x. rewrite Rmult_plus_distr_r, exp_plus. ring.
  - intros n x. rewrite !Rmult_plus_distr_r, !exp_plus, Rmult_1_l, 2 Rabs_mult.
    apply Rmult_le_compat; [apply Rmult_le_pos| |apply Rmult_le_compat|]; try apply Rabs_pos.
    + apply exp_difference_bound, (le_INR 1). lia.
    + rewrite <- RPow_abs.
      eapply Rle_trans; [apply pow_incr; split; [apply Rabs_pos | apply abs_le_exp]|].
      rewrite <- Rpower_pow by apply exp_pos. unfold Rpower. rewrite ln_exp. lra.
    + rewrite Rabs_pos_eq, <- Rabs_mult by apply exp_nonneg. apply exp_le, Rle_abs.
  - intros x. simpl pow. repeat apply constant_limit || apply exp_difference_quotient || apply CV_mult.
Qed.

Lemma agree_cosine t : agree X Y (fun x => cos (t * x)).
Proof.
  apply (agree_exponential_limit (fun n x => A1 (t * x) n) _ (Rabs t)); [| |intros; apply A1_cvg].
  - induction n; [apply (agree_ext _ _ (agree_const 1)); intros; unfold A1; simpl; lra|].
    apply (agree_combine 1 ((-1) ^ S n / INR (fact (2 * S n)) * t ^ (2 * S n)) _ _ _ IHn
             (agree_power (2 * S n) 0)).
    intros x. unfold A1. rewrite tech5, Rpow_mult_distr, Rmult_0_l, exp_0. ring.
  - intros. rewrite <- Rabs_mult. apply cosine_series_bound.
Qed.
End Agreement.

Section Steps.
Context {P Q : space} (X : P -> R) (Y : Q -> R) (same : same_mgf X Y).

Lemma agree_wave t c : agree X Y (fun x => cos (t * x + c)).
Proof.
  destruct (Req_dec t 0) as [->|N];
    [apply (agree_ext _ _ _ _ (agree_const X Y (cos c))); intros; f_equal; ring|].
  apply (agree_ext _ _ (fun x => cos (t * (x + c / t)))); [|intros; f_equal; now field].
  apply (agree_cosine (fun w => X w + c / t) (fun w => Y w + c / t)). intros l.
  apply (agree_combine X Y (exp (l * (c / t))) 0 _ _ (fun x => exp (l * (x + c / t))) (same l) (same l)).
  intros. rewrite Rmult_plus_distr_l, exp_plus. ring.
Qed.

Let modulates g := forall t c, agree X Y (fun x => cos (t * x + c) * g x).

Lemma modulates_sharpen s d n :
  forall g, modulates g -> modulates (fun x => sharpen n (sin (s * x + d)) * g x).
Proof.
  induction n; intros g H t c.
  - apply (agree_combine _ _ (1 / 2) (- 1 / 2) _ _ _
             (H (t - s) (c - d + PI / 2)) (H (t + s) (c + d + PI / 2))).
    intros x. replace (_ + (c - d + _)) with (t * x + c - (s * x + d) + PI / 2) by ring.
    replace (_ + (c + d + _)) with (t * x + c + (s * x + d) + PI / 2) by ring.
    simpl. generalize (t * x + c), (s * x + d). intros a b.
    rewrite !(cos_plus _ (PI / 2)), cos_PI2, sin_PI2, sin_plus, sin_minus. lra.
  - apply (agree_combine _ _ (3 / 2) (- 1 / 2) _ _ _ (IHn _ H t c) (IHn _ (IHn _ (IHn _ H)) t c)).
    intros. simpl. lra.
Qed.

Lemma agree_square_wave s d : agree X Y (fun x => sign (sin (s * x + d))).
Proof.
  apply (agree_bounded_limit _ _ (fun n x => sharpen n (sin (s * x + d)))).
  - intros n. eapply agree_ext; [apply (modulates_sharpen s d n (fun _ => 1)) with (t := 0) (c := 0)|].
    + intros t c. apply (agree_ext _ _ _ _ (agree_wave t c)). intros. ring.
    + intros. simpl. rewrite Rmult_0_l, Rplus_0_l, cos_0. ring.
  - intros n x. generalize (sin (s * x + d)), (SIN_bound (s * x + d)). intros z Hz.
    pose proof (sharpen_range n z). pose proof (sharpen_range n (- z)) as N. rewrite sharpen_opp in N.
    split_Rabs; lra.
  - intros. apply sharpen_limit, SIN_bound.
Qed.

Lemma agree_sign u : agree X Y (fun x => sign (x - u)).
Proof.
  apply (agree_bounded_limit _ _ (fun n x => sign (sin (/ INR (S n) * (x - u)))));
    auto using sign_range, sign_slow_sine.
  intros n. apply (agree_ext _ _ _ _ (agree_square_wave (/ INR (S n)) (- u / INR (S n)))).
  intros. do 2 f_equal. lra.
Qed.

Theorem same_mgf_same_tail u : Pr P (fun w => u <= X w) = Pr Q (fun w => u <= Y w).
Proof.
  enough (agree X Y (fun x => indicator (u <= x))) as (m & ->%Pr_indicator & ->%Pr_indicator) by easy.
  apply (agree_bounded_limit _ _ (fun n x => (1 + sign (x - (u - / (INR n + 1)))) / 2)).
  - intros n.
    apply (agree_combine _ _ (1 / 2) (1 / 2) _ _ _ (agree_const X Y 1) (agree_sign (u - / (INR n + 1)))).
    intros. lra.
  - intros n x. pose proof (sign_range (x - (u - / (INR n + 1)))). split_Rabs; lra.
  - intros x. apply eventually_constant. destruct (eventually_above (/ (u - x))) as [N HN].
    exists N. intros n Hn%HN. pose proof (RinvN_pos n). case_indicator; [rewrite sign_eq_1; lra|].
    pose proof (Rinv_0_lt_compat (u - x)). pose proof (Rinv_lt_contravar (/ (u - x)) (INR n + 1)) as L.
    rewrite Rinv_inv in L. rewrite sign_eq_m1; nra.
Qed.
End Steps.
