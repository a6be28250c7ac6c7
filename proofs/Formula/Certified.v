(** What it means for a function of the catalogue to be proved.

    - [admits f args]: the library's validation accepts the arguments.
    - [tree_for f args]: the tree that the library evaluates on them, and [result f args] its exact value.
    - [certified f args textbook promise]: on every such call that tree is defined, its value is the
      textbook's, and the promise about probabilities holds of that value.
    - [certified_real]: the same when the textbook gives a real number outright. *)
From Tailbound.Formula Require Export Evaluation.

Definition admits (f : formula) (args : list argument) : Prop :=
  fold_right (fun c rest => holds args c O 0 /\ rest) True (domain f).

(** The choices are the digits of the index, and the last digit tells one event from several. *)
Definition branch_index (args : list argument) : nat :=
  let chosen := fold_left (fun k a => match a with Choice i among => k * among + i | _ => k end)%nat args O in
  fold_left (fun k a => match a with Events m => k * 2 + (if m =? 1 then 0 else 1) | _ => k end)%nat
    args chosen.

Definition tree_for (f : formula) (args : list argument) : term :=
  nth (branch_index args) (branches f) (Log (Int 0)).

Definition result (f : formula) (args : list argument) : extended := value args (tree_for f args) O 0.

Record certificate (t : term) (args : list argument) (textbook promise : extended -> Prop) : Prop := {
  is_defined : defined args t O 0;
  is_textbook : textbook (value args t O 0);
  is_valid : promise (value args t O 0) }.

Definition certified (f : formula) (args : list argument) (textbook promise : extended -> Prop) : Prop :=
  admits f args -> certificate (tree_for f args) args textbook promise.

Definition certified_real (f : formula) (args : list argument) (textbook : R) (promise : R -> Prop) : Prop :=
  certified f args (eq (Finite textbook)) (fun v => promise (real v)).

Lemma certify t args (textbook promise : extended -> Prop) v :
  computes args t v -> textbook v -> promise v -> certificate t args textbook promise.
Proof. intros C. destruct (C O 0) as [? <-]. now split. Qed.

Lemma certify_real t args x (promise : R -> Prop) :
  computes args t (Finite x) -> promise x -> certificate t args (eq (Finite x)) (fun v => promise (real v)).
Proof. intros. now apply (certify _ _ _ _ (Finite x)). Qed.

Lemma result_computes f args v : computes args (tree_for f args) v -> result f args = v.
Proof. intros C. apply C. Qed.

Lemma admits_condition f args c : admits f args -> In c (domain f) -> holds args c O 0.
Proof. unfold admits. induction (domain f); simpl; [easy | intros [] [<-|]; auto]. Qed.

(** Introduces the hypothesis [admits f args], as facts about real numbers. *)
Ltac read_domain :=
  let D := fresh in
  intros D; unfold admits in D;
  match type of D with
  | context [domain ?f] => let d := eval cbv in (domain f) in change (domain f) with d in D
  end;
  cbv [fold_right] in D; unfold_semantics; decompose [and] D; clear D.

(** Leaves two goals of [certified_real]: the tree computes the textbook's value; the promise holds of it. *)
Ltac certify_formula := read_domain; eapply certify; [|reflexivity | cbn [real]].

Lemma count_positive n : 1 <= INR n -> (0 < n)%nat.
Proof. destruct n; [simpl; lra | lia]. Qed.
