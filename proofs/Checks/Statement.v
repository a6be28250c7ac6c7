(** The check that a theorem has the statement expected for a function. audit.py applies it to each.

    [expect_statement theorem family concludes] succeeds if one of the theorem's conclusions passes the tactic
    [concludes], and it assumes nothing but that the call is valid. *)
From Tailbound Require Export Readings.Readings.

Ltac take_premise family :=
  lazymatch goal with
  | |- admits family _ -> _ => intro
  | |- valid_risk ?r ?m -> _ => is_var r; is_var m; intro
  | |- (0 < ?n)%nat -> _ => is_var n; intro
  | |- forall _ : ?A, _ =>
      lazymatch A with
      | R => intro | nat => intro | nat -> R => intro | side => intro | risk => intro
      | _ => fail "it assumes" A
      end
  end.

Ltac some_conjunct concludes statement :=
  lazymatch statement with
  | ?A /\ ?B => first [some_conjunct concludes A | some_conjunct concludes B]
  | _ => concludes statement
  end.

Ltac inspect family concludes :=
  lazymatch goal with
  | |- forall _, _ => take_premise family; inspect family concludes
  | _ => cbv beta zeta delta [rate_readings_certified readings_certified certified_real];
         lazymatch goal with |- ?statement => some_conjunct concludes statement end
  end.

Ltac expect_statement theorem family concludes :=
  let statement := type of theorem in
  assert statement; [inspect family concludes|].
