(* Generated from the C++ number types by lib/coq_export. Do not edit. *)
From Tailbound Require Export Generated.FastOperations.
#[local] Open Scope double_scope.

Definition expm1_error :=
  lit 1 (-48).

Definition excess_polynomial x :=
  let t1 := x * x in
  fma (fma (fma (fma (fma (fma (fma (fma (lit 3563945475987109 (-100)) t1 (lit 7573384136472607 (-93))) t1
    (lit 6212541674450185 (-85))) t1 (lit 1892883791434041 (-76))) t1 (lit 1626697008263629 (-69))) t1 (lit
    3660068268593165 (-64))) t1 (lit 4803839602528529 (-59))) t1 (lit 6004799503160661 (-55))) x (fma (fma
    (fma (fma (fma (fma (fma (fma (lit 6335903068421527 (-105)) t1 (lit 7573384136472607 (-97))) t1 (lit
    7100047627943069 (-89))) t1 (lit 630961263811347 (-78))) t1 (lit 1301357606610903 (-72))) t1 (lit
    3660068268593165 (-67))) t1 (lit 6405119470038039 (-62))) t1 (lit 6004799503160661 (-57))) t1 (lit 1
    (-1))).

Definition kernel_expm1 x :=
  let t1 := kernel_exp (greater_of x (lit (-1) 6)) in
  blend (less_equal (absolute x) (lit 1 0)) (x + ((x * x) * (excess_polynomial x))) ((scale (mantissa t1)
    (exponent t1)) - (lit 1 0)).

Definition fast_expm1 a :=
  let t1 := greater_of (lesser_of (hi a) (lit 175 2)) (lit (-9007199254740991) 971) in
  let t2 := kernel_exp (greater_of t1 (lit (-1) 6)) in
  let t3 := blend (less_equal (absolute t1) (lit 1 0)) (t1 + ((t1 * t1) * (excess_polynomial t1))) ((scale
    (mantissa t2) (exponent t2)) - (lit 1 0)) in
  let t4 := fma (absolute t3) (lit 1 (-48)) (lit 1 (-1022)) in
  let t5 := greater_of (t3 - (fma (greater_of (t3 + (lit 1 0)) (lit 1 0)) ((greater_of (t1 - (lo a)) zero) *
    (lit 17 (-4))) t4)) (lit (-1) 0) in
  let t6 := blend (less_equal (hi a) (lit 175 2)) (t3 + t4) infinite in
  if (nonnegative a) then (Fast (greater_of t5 zero) (greater_of t6 zero) true false) else (Fast t5 t6 false
    false).
