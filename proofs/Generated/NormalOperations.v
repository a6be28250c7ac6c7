(* Generated from the C++ number types by lib/coq_export. Do not edit. *)
From Tailbound Require Export Generated.FastOperations.
#[local] Open Scope double_scope.

Definition normal_tail_error :=
  lit 1 (-47).

Definition normal_polynomial x :=
  let t1 := x * x in
  fma (fma (fma (fma (fma (fma (fma (fma (fma (fma (fma (lit (-260745964878315) (-81)) t1 (lit
    5031552380290629 (-82))) t1 (lit (-547647783011403) (-76))) t1 (lit 5011045260206305 (-76))) t1 (lit
    (-7514845804181109) (-73))) t1 (lit 5874856934374273 (-69))) t1 (lit (-8041288342834055) (-66))) t1 (lit
    5521805481863307 (-63))) t1 (lit 3984418246759609 (-58))) t1 (lit 4518488984169665 (-56))) t1 (lit
    4794586227319213 (-55))) x (fma (fma (fma (fma (fma (fma (fma (fma (fma (fma (lit 2392385215341077
    (-81)) t1 (lit (-3452569093317991) (-78))) t1 (lit 198161671794115 (-71))) t1 (lit (-5208403541587259)
    (-73))) t1 (lit 7874376296273069 (-71))) t1 (lit (-7009579287613755) (-69))) t1 (lit (-5887240654868891)
    (-65))) t1 (lit 4795015954773383 (-60))) t1 (lit 2378194110642731 (-56))) t1 (lit 7138106200055489
    (-56))) t1 (lit 5542620051568571 (-55))).

Definition normal_depth x :=
  let t1 := (lit 5 0) / (x + (lit 5 0)) in
  fma (x * (lit 1 (-1))) x (- (kernel_log (t1 * (normal_polynomial (fma t1 (lit 1 1) (lit (-1) 0)))))).

Definition fast_log_normal_tail a :=
  let t1 := lesser_of (hi a) (lit 1 500) in
  let t2 := (lit 5 0) / (t1 + (lit 5 0)) in
  let t3 := fma (t1 * (lit 1 (-1))) t1 (- (kernel_log (t2 * (normal_polynomial (fma t2 (lit 1 1) (lit (-1)
    0)))))) in
  let t4 := fma t3 (lit 1 (-47)) (lit 1 (-47)) in
  let t5 := greater_of (hi a) zero in
  let t6 := lesser_of t5 (lit 1 500) in
  let t7 := (lit 5 0) / (t6 + (lit 5 0)) in
  let t8 := fma (t6 * (lit 1 (-1))) t6 (- (kernel_log (t7 * (normal_polynomial (fma t7 (lit 1 1) (lit (-1)
    0)))))) in
  let t9 := fma t8 (lit 1 (-47)) (lit 1 (-47)) in
  if (nonnegative a) then (Fast (blend (less_equal (hi a) (lit 1 500)) (- (t3 + t4)) minus_infinite)
    (lesser_of ((fma (fma t1 (lit 17 (-4)) (lit 17 (-4))) (greater_of (t1 - (lo a)) zero) t4) - t3) zero)
    false false) else (Fast (blend (less_equal t5 (lit 1 500)) (- (t8 + t9)) minus_infinite) (lesser_of
    ((fma (fma t6 (lit 17 (-4)) (lit 17 (-4))) (greater_of (t6 - (greater_of (lo a) zero)) zero) t9) - t8)
    zero) false false).

Definition centred_log_normal_tail a :=
  let t1 := lesser_of (hi (ends a)) (lit 1 500) in
  let t2 := (lit 5 0) / (t1 + (lit 5 0)) in
  let t3 := fma (t1 * (lit 1 (-1))) t1 (- (kernel_log (t2 * (normal_polynomial (fma t2 (lit 1 1) (lit (-1)
    0)))))) in
  let t4 := fma t3 (lit 1 (-47)) (lit 1 (-47)) in
  let t5 := blend (less_equal (hi (ends a)) (lit 1 500)) (- (t3 + t4)) minus_infinite in
  let t6 := greater_of (hi (ends a)) zero in
  let t7 := lesser_of t6 (lit 1 500) in
  let t8 := (lit 5 0) / (t7 + (lit 5 0)) in
  let t9 := fma (t7 * (lit 1 (-1))) t7 (- (kernel_log (t8 * (normal_polynomial (fma t8 (lit 1 1) (lit (-1)
    0)))))) in
  let t10 := fma t9 (lit 1 (-47)) (lit 1 (-47)) in
  let t11 := blend (less_equal t6 (lit 1 500)) (- (t9 + t10)) minus_infinite in
  if (nonnegative (ends a)) then (Centred (Fast t5 (lesser_of ((fma (fma t1 (lit 17 (-4)) (lit 17 (-4)))
    (greater_of (t1 - (lo (ends a))) zero) t4) - t3) zero) false false) t5 (0)%Z (16777216)%Z) else (Centred
    (Fast t11 (lesser_of ((fma (fma t7 (lit 17 (-4)) (lit 17 (-4))) (greater_of (t7 - (greater_of (lo (ends
    a)) zero)) zero) t10) - t9) zero) false false) t11 (0)%Z (16777216)%Z).
