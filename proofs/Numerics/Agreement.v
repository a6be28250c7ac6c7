(** The model and the compiled code give the same bits on sample operands.

    - [fast_agrees], [centred_agrees]. They are tests of Doubles.v and of the printer, not proofs of them.
      The samples hold signed zeros, subnormals, infinities, overflow, and both sides of each kernel's seams.
      *)
From Tailbound.Generated Require Import Observations.

Definition fast_bits (X : fast) := (B2SF (lo X), B2SF (hi X), nonnegative X, point X).
Definition centred_bits (X : centred) := (fast_bits (ends X), B2SF (centre X), roundings X, reach X).

Definition agree {T B} (bits : T -> B) (rows : list (T * T)) : Prop :=
  map (fun row => bits (fst row)) rows = map (fun row => bits (snd row)) rows.

Theorem fast_agrees : agree fast_bits fast_observations.
Proof. vm_compute. reflexivity. Qed.

Theorem centred_agrees : agree centred_bits centred_observations.
Proof. vm_compute. reflexivity. Qed.
