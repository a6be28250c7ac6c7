(** Filtrations and conditional means.

    - [filtration P F]: F t is what is known after t steps.
    - [has_conditional_mean P F X Y]: Y is a version of E[X | F].
    - [conditional_affine_bound]: to bound a mean, X may be replaced by Y under any known factor. *)
From Tailbound.Probability Require Export Events.

Definition coarser {T} (F G : sigma_algebra T) : Prop := forall f, F f -> G f.

Record filtration (P : space) (F : nat -> sigma_algebra P) : Prop := {
  filtration_measurable t : coarser (F t) (measurable P);
  filtration_step t : coarser (F t) (F (S t)) }.

Lemma filtration_later {P F} s t f : filtration P F -> (s <= t)%nat -> F s f -> F t f.
Proof. intros [_ step] H. induction H; [easy | intros; apply step; auto]. Qed.

Record has_conditional_mean (P : space) (F : sigma_algebra P) (X Y : P -> R) : Prop := {
  conditional_known : F Y;
  conditional_integrable : exists m, has_mean P X m;
  conditional_orthogonal H c :
    F H -> (forall w, Rabs (H w) <= c) -> has_mean P (fun w => H w * (X w - Y w)) 0 }.

(** The factor H need not be bounded: cut it off at each level, and pass to the limit. *)
Lemma conditional_affine_bound {P : space} F X Y H K G b :
  coarser F (measurable P) -> has_conditional_mean P F X Y -> F H ->
  mean_le P K b -> (forall w, 0 <= K w) ->
  measurable P G -> (forall w, 0 <= G w <= K w + H w * (X w - Y w)) -> mean_le P G b.
Proof.
  intros sub C FH HK NK MG bound. pose proof (sub H FH).
  set (cut n w := indicator (Rabs (H w) <= INR n)).
  apply (mean_le_limit (fun n w => cut n w * G w)); unfold cut.
  - intros n. apply (mean_le_dominated _ (fun w => K w + cut n w * H w * (X w - Y w))); unfold cut.
    + rewrite <- (Rplus_0_r b). apply mean_le_plus, mean_le_exact; [easy|].
      apply (conditional_orthogonal _ _ _ _ C _ (INR n)); [measurable|].
      intros w. pose proof (pos_INR n). case_indicator; split_Rabs; lra.
    + measurable.
    + intros w. specialize (bound w). specialize (NK w). case_indicator; lra.
  - intros n w. specialize (bound w). rewrite S_INR. case_indicator; lra.
  - intros w. apply eventually_constant. destruct (eventually_above (Rabs (H w))) as [N HN].
    exists N. intros n Hn%HN. case_indicator; lra.
Qed.

Lemma conditional_linear {P : space} F X Y U V a b :
  has_conditional_mean P F X Y -> has_conditional_mean P F U V ->
  has_conditional_mean P F (fun w => a * X w + b * U w) (fun w => a * Y w + b * V w).
Proof.
  intros [KY [x Hx] OX] [KV [u Hu] OU]. split; [measurable | |].
  - eexists. apply mean_plus; apply mean_scale; eassumption.
  - intros H c FH B. eapply mean_ext.
    + apply mean_plus; [apply (mean_scale P a), (OX H c) | apply (mean_scale P b), (OU H c)]; easy.
    + intros. simpl. ring.
    + ring.
Qed.

(** X is step i of a martingale: known after the step, and of mean 0 given the past. *)
Definition martingale_difference (P : space) (F : nat -> sigma_algebra P) (i : nat) (X : P -> R) : Prop :=
  F (S i) X /\ has_conditional_mean P (F i) X (fun _ => 0).
