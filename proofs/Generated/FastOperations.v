(* Generated from the C++ number types by lib/coq_export. Do not edit. *)
From Tailbound Require Export Generated.Kernels.
#[local] Open Scope double_scope.

Definition just_below x :=
  predecessor (greater_of x (lit 1 (-1074))).

Definition just_above x :=
  successor (lesser_of x (lit 9007199254740991 971)).

Definition sum_below x :=
  greater_of (fma (absolute x) (lit (-1) (-52)) x) minus_infinite.

Definition sum_above x :=
  lesser_of (fma (absolute x) (lit 1 (-52)) x) infinite.

Definition h_towards_zero x length :=
  let t1 := kernel_entropy x in
  let t2 := entropy_h t1 in
  Fast (greater_of (fma t2 (lit 140737488355327 (-47)) (- (fma (absolute (entropy_log1p t1)) (length * (lit
    17 (-4))) (lit 1 (-1022))))) zero) (fma t2 (lit 140737488355329 (-47)) (lit 1 (-1022))) true false.

Definition verdict_both a b :=
  let t1 := (certain a) && (certain b) in
  let t2 := (possible a) && (possible b) in
  let t3 := Verdict t1 t2 false in
  if (decided a) then (if (decided b) then (Verdict t1 t2 true) else t3) else t3.

Definition verdict_either a b :=
  let t1 := (certain a) || (certain b) in
  let t2 := (possible a) || (possible b) in
  let t3 := Verdict t1 t2 false in
  if (decided a) then (if (decided b) then (Verdict t1 t2 true) else t3) else t3.

Definition verdict_opposite a :=
  let t1 := negb (possible a) in
  let t2 := negb (certain a) in
  if (decided a) then (Verdict t1 t2 true) else (Verdict t1 t2 false).

Definition fast_infinity :=
  Fast infinite infinite true true.

Definition fast_ln2 :=
  Fast (lit 6243314768165359 (-53)) (lit 390207173010335 (-49)) true false.

Definition fast_pi :=
  Fast (lit 884279719003555 (-48)) (lit 7074237752028441 (-51)) true false.

Definition fast_add a b :=
  let t1 := (lo a) + (lo b) in
  let t2 := (hi a) + (hi b) in
  let t3 := Fast (sum_below t1) (sum_above t2) false false in
  if (nonnegative a) then (if (nonnegative b) then (Fast (just_below t1) (just_above t2) true false) else
    t3) else t3.

Definition fast_sub a b :=
  Fast (sum_below ((lo a) - (hi b))) (sum_above ((hi a) - (lo b))) false false.

Definition fast_mul a b :=
  let t1 := greater_of (- (hi a)) zero in
  let t2 := greater_of (- (hi b)) zero in
  let t3 := greater_of (lo a) zero in
  let t4 := greater_of (lo b) zero in
  let t5 := greater_of (- (lo a)) zero in
  let t6 := greater_of (hi b) zero in
  let t7 := greater_of (hi a) zero in
  let t8 := greater_of (- (lo b)) zero in
  let t9 := Fast (sum_below ((greater_of (just_below (t1 * t2)) (just_below (t3 * t4))) - (greater_of
    (just_above (t5 * t6)) (just_above (t7 * t8))))) (sum_above ((greater_of (just_above (t5 * t8))
    (just_above (t7 * t6))) - (greater_of (just_below (t1 * t4)) (just_below (t3 * t2))))) false false in
  if (nonnegative a) then (if (nonnegative b) then (Fast (just_below ((lo a) * (lo b))) (just_above ((hi a)
    * (hi b))) true false) else t9) else t9.

Definition fast_div a b :=
  let t1 := less (hi b) zero in
  let t2 := - (hi a) in
  let t3 := less (lo b) zero in
  let t4 := blend t1 t2 (blend t3 (lesser_of t2 (lo a)) (lo a)) in
  let t5 := greater_of (absolute (lo b)) (absolute (hi b)) in
  let t6 := greater_of (greater_of (lo b) (- (hi b))) zero in
  let t7 := - (lo a) in
  let t8 := blend t1 t7 (blend t3 (greater_of t7 (hi a)) (hi a)) in
  let t9 := Fast (sum_below ((just_below ((greater_of t4 zero) / t5)) - (just_above ((greater_of (- t4)
    zero) / t6)))) (sum_above ((just_above ((greater_of t8 zero) / t6)) - (just_below ((greater_of (- t8)
    zero) / t5)))) false false in
  if (nonnegative a) then (if (nonnegative b) then (Fast (just_below ((lo a) / (hi b))) (just_above ((hi a)
    / (lo b))) true false) else t9) else t9.

Definition fast_twice_less a b :=
  let t1 := lesser_of (hi a) (hi b) in
  let t2 := lesser_of (lo a) (lo b) in
  let t3 := greater_of (- (lit 1 1)) zero in
  let t4 := greater_of (- (hi a)) zero in
  let t5 := greater_of (lit 1 1) zero in
  let t6 := greater_of (lo a) zero in
  let t7 := greater_of (hi a) zero in
  let t8 := greater_of (- (lo a)) zero in
  if (nonnegative a) then (Fast (sum_below ((just_below ((lit 1 1) * (lo a))) - t1)) (sum_above ((just_above
    ((lit 1 1) * (hi a))) - t2)) false false) else (Fast (sum_below ((sum_below ((greater_of (just_below (t3
    * t4)) (just_below (t5 * t6))) - (greater_of (just_above (t3 * t7)) (just_above (t5 * t8))))) - t1))
    (sum_above ((sum_above ((greater_of (just_above (t3 * t8)) (just_above (t5 * t7))) - (greater_of
    (just_below (t3 * t6)) (just_below (t5 * t4))))) - t2)) false false).

Definition fast_min a b :=
  let t1 := lesser_of (lo a) (lo b) in
  let t2 := lesser_of (hi a) (hi b) in
  let t3 := Fast t1 t2 false false in
  if (nonnegative a) then (if (nonnegative b) then (Fast t1 t2 true false) else t3) else t3.

Definition fast_max a b :=
  let t1 := greater_of (lo a) (lo b) in
  let t2 := greater_of (hi a) (hi b) in
  if (nonnegative a) then (Fast (greater_of (lo b) (lo a)) (greater_of (hi b) (hi a)) true false) else (if
    (nonnegative b) then (Fast t1 t2 true false) else (Fast t1 t2 false false)).

Definition fast_less a b :=
  let t1 := less (hi a) (lo b) in
  let t2 := less (lo a) (hi b) in
  let t3 := Verdict t1 t2 false in
  if (point a) then (if (point b) then (Verdict t1 t2 true) else t3) else t3.

Definition fast_less_equal a b :=
  let t1 := less_equal (hi a) (lo b) in
  let t2 := less_equal (lo a) (hi b) in
  let t3 := Verdict t1 t2 false in
  if (point a) then (if (point b) then (Verdict t1 t2 true) else t3) else t3.

Definition fast_neg a :=
  let t1 := - (hi a) in
  let t2 := - (lo a) in
  if (point a) then (Fast t1 t2 false true) else (Fast t1 t2 false false).

Definition fast_abs a :=
  let t1 := absolute (lo a) in
  if (nonnegative a) then (if (point a) then (Fast (lo a) (hi a) true true) else (Fast (lo a) (hi a) true
    false)) else (if (point a) then (Fast t1 t1 true true) else (Fast (greater_of (greater_of (lo a) (- (hi
    a))) zero) (greater_of t1 (absolute (hi a))) true false)).

Definition fast_pos a :=
  if (nonnegative a) then (Fast (lo a) (hi a) true false) else (Fast (greater_of (lo a) zero) (greater_of
    (hi a) zero) true false).

Definition fast_square a :=
  let t1 := absolute (lo a) in
  let t2 := t1 * t1 in
  let t3 := greater_of (greater_of (lo a) (- (hi a))) zero in
  let t4 := greater_of t1 (absolute (hi a)) in
  if (nonnegative a) then (Fast (just_below ((lo a) * (lo a))) (just_above ((hi a) * (hi a))) true false)
    else (if (point a) then (Fast (just_below t2) (just_above t2) true false) else (Fast (just_below (t3 *
    t3)) (just_above (t4 * t4)) true false)).

Definition fast_twice a :=
  let t1 := greater_of (- (lit 1 1)) zero in
  let t2 := greater_of (- (hi a)) zero in
  let t3 := greater_of (lit 1 1) zero in
  let t4 := greater_of (lo a) zero in
  let t5 := greater_of (hi a) zero in
  let t6 := greater_of (- (lo a)) zero in
  if (nonnegative a) then (Fast (just_below ((lit 1 1) * (lo a))) (just_above ((lit 1 1) * (hi a))) true
    false) else (Fast (sum_below ((greater_of (just_below (t1 * t2)) (just_below (t3 * t4))) - (greater_of
    (just_above (t1 * t5)) (just_above (t3 * t6))))) (sum_above ((greater_of (just_above (t1 * t6))
    (just_above (t3 * t5))) - (greater_of (just_below (t1 * t4)) (just_below (t3 * t2))))) false false).

Definition fast_sqrt a :=
  if (nonnegative a) then (Fast (just_below (square_root (lo a))) (just_above (square_root (hi a))) true
    false) else (Fast (just_below (square_root (greater_of (lo a) zero))) (just_above (square_root
    (greater_of (hi a) zero))) true false).

Definition fast_exp a :=
  let t1 := lesser_of (greater_of (hi a) (lit (-95) 3)) (lit 45 4) in
  let t2 := kernel_exp t1 in
  let t3 := mantissa t2 in
  let t4 := exponent t2 in
  Fast (just_below (scale (t3 * (greater_of ((lit 562949953421311 (-49)) - (greater_of (t1 - (lo a)) zero))
    zero)) t4)) (just_above (scale (t3 * (lit 562949953421313 (-49))) t4)) true false.

Definition fast_log a :=
  let t1 := less_equal (lit 1 (-1022)) (lo a) in
  let t2 := kernel_log (greater_of (hi a) (lit 1 (-1022))) in
  let t3 := absolute t2 in
  let t4 := blend (less (hi a) infinite) (fma t3 (lit 1 (-49)) t2) infinite in
  let t5 := kernel_log (lo a) in
  if (point a) then (Fast (blend t1 (fma t3 (lit (-1) (-49)) t2) minus_infinite) t4 false false) else (Fast
    (blend t1 (fma (absolute t5) (lit (-1) (-49)) t5) minus_infinite) t4 false false).

Definition fast_log1p a :=
  let t1 := less_equal (lit (-9007199254740991) (-53)) (lo a) in
  let t2 := entropy_log1p (kernel_entropy (lesser_of (greater_of (hi a) (lit (-9007199254740991) (-53)))
    (lit 1 1000))) in
  let t3 := absolute t2 in
  let t4 := blend t1 ((fma t3 (lit (-1) (-49)) t2) - (lit 1 (-1022))) minus_infinite in
  let t5 := blend (less_equal (hi a) (lit 1 1000)) ((fma t3 (lit 1 (-49)) t2) + (lit 1 (-1022))) infinite in
  let t6 := greater_of t5 zero in
  let t7 := entropy_log1p (kernel_entropy (lesser_of (greater_of (lo a) (lit (-9007199254740991) (-53)))
    (lit 1 1000))) in
  let t8 := blend t1 ((fma (absolute t7) (lit (-1) (-49)) t7) - (lit 1 (-1022))) minus_infinite in
  if (nonnegative a) then (if (point a) then (Fast (greater_of t4 zero) t6 true false) else (Fast
    (greater_of t8 zero) t6 true false)) else (if (point a) then (Fast t4 t5 false false) else (Fast t8 t5
    false false)).

Definition fast_log_excess a :=
  let t1 := just_below ((lit 1 0) + (lo a)) in
  let t2 := lesser_of (just_above ((hi a) / t1)) (lit 9007199254740991 (-53)) in
  let t3 := just_above ((lit 1 0) + (hi a)) in
  let t4 := h_towards_zero (- t2) (greater_of (t2 - (just_below ((lo a) / t3))) zero) in
  let t5 := greater_of (lo a) zero in
  let t6 := just_below ((lit 1 0) + t5) in
  let t7 := greater_of (hi a) zero in
  let t8 := lesser_of (just_above (t7 / t6)) (lit 9007199254740991 (-53)) in
  let t9 := just_above ((lit 1 0) + t7) in
  let t10 := h_towards_zero (- t8) (greater_of (t8 - (just_below (t5 / t9))) zero) in
  if (nonnegative a) then (Fast (just_below (t1 * (lo t4))) (just_above (t3 * (hi t4))) true false) else
    (Fast (just_below (t6 * (lo t10))) (just_above (t9 * (hi t10))) true false).

Definition fast_h_above a :=
  let t1 := lesser_of (hi a) (lit 1 1000) in
  let t2 := h_towards_zero t1 (greater_of (t1 - (lo a)) zero) in
  let t3 := greater_of (hi a) zero in
  let t4 := lesser_of t3 (lit 1 1000) in
  let t5 := h_towards_zero t4 (greater_of (t4 - (greater_of (lo a) zero)) zero) in
  if (nonnegative a) then (Fast (lo t2) (blend (less_equal (hi a) (lit 1 1000)) (hi t2) infinite) true
    false) else (Fast (lo t5) (blend (less_equal t3 (lit 1 1000)) (hi t5) infinite) true false).

Definition fast_h_below a :=
  let t1 := lesser_of (hi a) (lit 9007199254740991 (-53)) in
  let t2 := h_towards_zero (- t1) (greater_of (t1 - (lo a)) zero) in
  let t3 := lesser_of (greater_of (hi a) zero) (lit 9007199254740991 (-53)) in
  let t4 := h_towards_zero (- t3) (greater_of (t3 - (greater_of (lo a) zero)) zero) in
  if (nonnegative a) then (Fast (lo t2) (hi t2) true false) else (Fast (lo t4) (hi t4) true false).

Definition fast_select (other_lanes : bool) c a b :=
  let t1 := blend (certain c) (lo a) (lo b) in
  let t2 := blend (certain c) (hi a) (hi b) in
  let t3 := blend (certain c) (lo a) (blend (possible c) (lesser_of (lo a) (lo b)) (lo b)) in
  let t4 := blend (certain c) (hi a) (blend (possible c) (greater_of (hi a) (hi b)) (hi b)) in
  let t5 := if (decided c) then (Fast t1 t2 false false) else (Fast t3 t4 false false) in
  if (nonnegative a) then (if (nonnegative b) then (if (decided c) then (Fast t1 t2 true false) else (Fast
    t3 t4 true false)) else t5) else t5.

Definition fast_either (first : bool) a b :=
  let t1 := Fast (lo a) (hi a) true true in
  let t2 := Fast (lo b) (hi b) true true in
  let t3 := Fast (lo b) (hi b) true false in
  let t4 := Fast (lo b) (hi b) false true in
  let t5 := Fast (lo b) (hi b) false false in
  let t6 := Fast (lo a) (hi a) true false in
  let t7 := Fast (lo a) (hi a) false true in
  let t8 := Fast (lo a) (hi a) false false in
  if (nonnegative a) then (if (point a) then (if (nonnegative b) then (if (point b) then (if first then t1
    else t2) else (if first then t1 else t3)) else (if (point b) then (if first then t1 else t4) else (if
    first then t1 else t5))) else (if (nonnegative b) then (if (point b) then (if first then t6 else t2)
    else (if first then t6 else t3)) else (if (point b) then (if first then t6 else t4) else (if first then
    t6 else t5)))) else (if (point a) then (if (nonnegative b) then (if (point b) then (if first then t7
    else t2) else (if first then t7 else t3)) else (if (point b) then (if first then t7 else t4) else (if
    first then t7 else t5))) else (if (nonnegative b) then (if (point b) then (if first then t8 else t2)
    else (if first then t8 else t3)) else (if (point b) then (if first then t8 else t4) else (if first then
    t8 else t5)))).

Definition fast_magnitude x :=
  let t1 := absolute x in
  Fast t1 t1 true true.

Definition fast_root (curve : fast -> fast) guess level limit :=
  let t1 := greater_of guess zero in
  let t2 := lesser_of t1 (lesser_of (lo limit) (lit 1 1023)) in
  let t3 := t2 * (lit 549755813887 (-39)) in
  let t4 := absolute t3 in
  let t5 := t2 * (lit 549755813889 (-39)) in
  let t6 := absolute t5 in
  let t7 := greater_of (lo limit) zero in
  let t8 := lesser_of t1 (lesser_of t7 (lit 1 1023)) in
  let t9 := t8 * (lit 549755813887 (-39)) in
  let t10 := absolute t9 in
  let t11 := t8 * (lit 549755813889 (-39)) in
  let t12 := absolute t11 in
  if (nonnegative limit) then (Fast (blend ((less_equal (hi (curve (Fast t4 t4 true true))) (lo level)) &&
    (less t3 (lo limit))) t3 zero) (lesser_of (blend ((less_equal (hi level) (lo (curve (Fast t6 t6 true
    true)))) && (less zero t5)) t5 infinite) (hi limit)) true false) else (Fast (blend ((less_equal (hi
    (curve (Fast t10 t10 true true))) (lo level)) && (less t9 t7)) t9 zero) (lesser_of (blend ((less_equal
    (hi level) (lo (curve (Fast t12 t12 true true)))) && (less zero t11)) t11 infinite) (greater_of (hi
    limit) zero)) true false).

Definition fast_read_real x :=
  Fast x x false true.

Definition fast_accepts_real x :=
  less (absolute x) infinite.

Definition fast_read_nonnegative x :=
  let t1 := absolute x in
  Fast t1 t1 true true.

Definition fast_accepts_nonnegative x :=
  (less_equal zero x) && (less x infinite).

Definition fast_read_probability x :=
  let t1 := absolute x in
  Fast t1 t1 true true.

Definition fast_accepts_probability x :=
  (less_equal zero x) && (less_equal x (lit 1 0)).

Definition fast_read_delta x :=
  let t1 := absolute x in
  Fast t1 t1 true true.

Definition fast_accepts_delta x :=
  (less zero x) && (less_equal x (lit 1 0)).

Definition fast_read_log_delta x :=
  Fast x x false true.

Definition fast_accepts_log_delta x :=
  (less minus_infinite x) && (less_equal x zero).

Definition fast_read_count x :=
  let t1 := less x (lit 1 53) in
  Fast (blend t1 x (predecessor x)) (blend t1 x (successor x)) true false.

Definition fast_accepts_count x :=
  less_equal zero x.

Definition returned_up a :=
  if (nonnegative a) then (hi a) else ((hi a) + zero).

Definition returned_down a :=
  if (nonnegative a) then (lo a) else ((lo a) + zero).
