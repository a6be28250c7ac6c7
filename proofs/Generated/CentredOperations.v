(* Generated from the C++ number types by lib/coq_export. Do not edit. *)
From Tailbound Require Export Generated.FastOperations.
#[local] Open Scope double_scope.

Definition centred_of_ends a :=
  if (nonnegative a) then (if (point a) then (Centred (Fast (lo a) (hi a) true true) (lo a) (0)%Z
    (16777216)%Z) else (Centred (Fast (lo a) (hi a) true false) (lo a) (0)%Z (16777216)%Z)) else (if (point
    a) then (Centred (Fast (lo a) (hi a) false true) (lo a) (0)%Z (16777216)%Z) else (Centred (Fast (lo a)
    (hi a) false false) (lo a) (0)%Z (16777216)%Z)).

Definition around x count exponents (unsigned : bool) :=
  let t1 := (lit (Z.add (Z.quot count (2)%Z) (2)%Z) 0) * (lit 1 (-52)) in
  let t2 := absolute x in
  if unsigned then (Centred (Fast (x * ((lit 1 0) - t1)) (x * ((lit 1 0) + t1)) true false) x count
    exponents) else (Centred (Fast (fma t2 (- t1) x) (fma t2 t1 x) false false) x count exponents).

Definition centred_as_log_tail a :=
  if (nonnegative (ends a)) then (if (point (ends a)) then (Centred (Fast (lo (ends a)) (hi (ends a)) true
    true) (lo (ends a)) (0)%Z (16777216)%Z) else (Centred (Fast (lo (ends a)) (hi (ends a)) true false) (lo
    (ends a)) (0)%Z (16777216)%Z)) else (if (point (ends a)) then (Centred (Fast (lo (ends a)) (hi (ends a))
    false true) (lo (ends a)) (0)%Z (16777216)%Z) else (Centred (Fast (lo (ends a)) (hi (ends a)) false
    false) (lo (ends a)) (0)%Z (16777216)%Z)).

Definition centred_known_tight a :=
  if (nonnegative (ends a)) then (if (point (ends a)) then (Centred (Fast (lo (ends a)) (hi (ends a)) true
    true) (lo (ends a)) (0)%Z (16777216)%Z) else (Centred (Fast (lo (ends a)) (hi (ends a)) true false) (lo
    (ends a)) (0)%Z (16777216)%Z)) else (if (point (ends a)) then (Centred (Fast (lo (ends a)) (hi (ends a))
    false true) (lo (ends a)) (0)%Z (16777216)%Z) else (Centred (Fast (lo (ends a)) (hi (ends a)) false
    false) (lo (ends a)) (0)%Z (16777216)%Z)).

Definition centred_as_tight_as (a b : centred) :=
  if (nonnegative (ends a)) then (if (point (ends a)) then (Centred (Fast (lo (ends a)) (hi (ends a)) true
    true) (centre a) (roundings a) (reach a)) else (Centred (Fast (lo (ends a)) (hi (ends a)) true false)
    (centre a) (roundings a) (reach a))) else (if (point (ends a)) then (Centred (Fast (lo (ends a)) (hi
    (ends a)) false true) (centre a) (roundings a) (reach a)) else (Centred (Fast (lo (ends a)) (hi (ends
    a)) false false) (centre a) (roundings a) (reach a))).

Definition centred_infinity :=
  Centred (Fast infinite infinite true true) infinite (0)%Z (16777216)%Z.

Definition centred_ln2 :=
  Centred (Fast (lit 6243314768165359 (-53)) (lit 390207173010335 (-49)) true false) (lit 6243314768165359
    (-53)) (1)%Z (1)%Z.

Definition centred_pi :=
  Centred (Fast (lit 884279719003555 (-48)) (lit 7074237752028441 (-51)) true false) (lit 884279719003555
    (-48)) (1)%Z (2)%Z.

Definition centred_add a b :=
  let t1 := Z.leb (reach b) (reach a) in
  let t2 := Z.add (roundings a) (1)%Z in
  let t3 := Z.leb t2 (1048576)%Z in
  let t4 := Z.add (reach a) (1)%Z in
  let t5 := Z.leb t4 (1000)%Z in
  let t6 := (centre a) + (centre b) in
  let t7 := (lit (Z.add (Z.quot t2 (2)%Z) (2)%Z) 0) * (lit 1 (-52)) in
  let t8 := Fast (t6 * ((lit 1 0) - t7)) (t6 * ((lit 1 0) + t7)) true false in
  let t9 := (lo (ends a)) + (lo (ends b)) in
  let t10 := just_below t9 in
  let t11 := (hi (ends a)) + (hi (ends b)) in
  let t12 := Centred (Fast t10 (just_above t11) true false) t10 (0)%Z (16777216)%Z in
  let t13 := Z.add (reach b) (1)%Z in
  let t14 := Z.leb t13 (1000)%Z in
  let t15 := Z.add (roundings b) (1)%Z in
  let t16 := Z.leb t15 (1048576)%Z in
  let t17 := (lit (Z.add (Z.quot t15 (2)%Z) (2)%Z) 0) * (lit 1 (-52)) in
  let t18 := Fast (t6 * ((lit 1 0) - t17)) (t6 * ((lit 1 0) + t17)) true false in
  let t19 := sum_below t9 in
  let t20 := Centred (Fast t19 (sum_above t11) false false) t19 (0)%Z (16777216)%Z in
  if (nonnegative (ends a)) then (if (nonnegative (ends b)) then (if (Z.leb (roundings b) (roundings a))
    then (if t1 then (if t3 then (if t5 then (Centred t8 t6 t2 t4) else t12) else t12) else (if t3 then (if
    t14 then (Centred t8 t6 t2 t13) else t12) else t12)) else (if t1 then (if t16 then (if t5 then (Centred
    t18 t6 t15 t4) else t12) else t12) else (if t16 then (if t14 then (Centred t18 t6 t15 t13) else t12)
    else t12))) else t20) else t20.

Definition centred_sub a b :=
  let t1 := Z.eqb (roundings a) (0)%Z in
  let t2 := Z.eqb (roundings b) (0)%Z in
  let t3 := Z.add (reach a) (53)%Z in
  let t4 := (centre a) - (centre b) in
  let t5 := absolute t4 in
  let t6 := (lit (Z.add (Z.quot (1)%Z (2)%Z) (2)%Z) 0) * (lit 1 (-52)) in
  let t7 := Fast (fma t5 (- t6) t4) (fma t5 t6 t4) false false in
  let t8 := sum_below ((lo (ends a)) - (hi (ends b))) in
  let t9 := Centred (Fast t8 (sum_above ((hi (ends a)) - (lo (ends b)))) false false) t8 (0)%Z (16777216)%Z
    in
  let t10 := Z.add (reach b) (53)%Z in
  if (Z.leb (reach b) (reach a)) then (if t1 then (if t2 then (if (Z.leb t3 (1000)%Z) then (Centred t7 t4
    (1)%Z t3) else t9) else t9) else t9) else (if t1 then (if t2 then (if (Z.leb t10 (1000)%Z) then (Centred
    t7 t4 (1)%Z t10) else t9) else t9) else t9).

Definition centred_mul a b :=
  let t1 := Z.add (Z.add (roundings a) (roundings b)) (1)%Z in
  let t2 := Z.leb t1 (1048576)%Z in
  let t3 := Z.add (reach a) (reach b) in
  let t4 := Z.leb t3 (1000)%Z in
  let t5 := (centre a) * (centre b) in
  let t6 := (lit (Z.add (Z.quot t1 (2)%Z) (2)%Z) 0) * (lit 1 (-52)) in
  let t7 := just_below ((lo (ends a)) * (lo (ends b))) in
  let t8 := Centred (Fast t7 (just_above ((hi (ends a)) * (hi (ends b)))) true false) t7 (0)%Z (16777216)%Z
    in
  let t9 := absolute t5 in
  let t10 := greater_of (- (hi (ends a))) zero in
  let t11 := greater_of (- (hi (ends b))) zero in
  let t12 := greater_of (lo (ends a)) zero in
  let t13 := greater_of (lo (ends b)) zero in
  let t14 := greater_of (- (lo (ends a))) zero in
  let t15 := greater_of (hi (ends b)) zero in
  let t16 := greater_of (hi (ends a)) zero in
  let t17 := greater_of (- (lo (ends b))) zero in
  let t18 := sum_below ((greater_of (just_below (t10 * t11)) (just_below (t12 * t13))) - (greater_of
    (just_above (t14 * t15)) (just_above (t16 * t17)))) in
  let t19 := Centred (Fast t18 (sum_above ((greater_of (just_above (t14 * t17)) (just_above (t16 * t15))) -
    (greater_of (just_below (t10 * t13)) (just_below (t12 * t11))))) false false) t18 (0)%Z (16777216)%Z in
  let t20 := if t2 then (if t4 then (Centred (Fast (fma t9 (- t6) t5) (fma t9 t6 t5) false false) t5 t1 t3)
    else t19) else t19 in
  if (nonnegative (ends a)) then (if (nonnegative (ends b)) then (if t2 then (if t4 then (Centred (Fast (t5
    * ((lit 1 0) - t6)) (t5 * ((lit 1 0) + t6)) true false) t5 t1 t3) else t8) else t8) else t20) else t20.

Definition centred_div a b :=
  let t1 := Z.add (Z.add (roundings a) (roundings b)) (1)%Z in
  let t2 := Z.leb t1 (1048576)%Z in
  let t3 := Z.add (reach a) (reach b) in
  let t4 := Z.leb t3 (1000)%Z in
  let t5 := (centre a) / (centre b) in
  let t6 := (lit (Z.add (Z.quot t1 (2)%Z) (2)%Z) 0) * (lit 1 (-52)) in
  let t7 := just_below ((lo (ends a)) / (hi (ends b))) in
  let t8 := Centred (Fast t7 (just_above ((hi (ends a)) / (lo (ends b)))) true false) t7 (0)%Z (16777216)%Z
    in
  let t9 := absolute t5 in
  let t10 := less (hi (ends b)) zero in
  let t11 := - (hi (ends a)) in
  let t12 := less (lo (ends b)) zero in
  let t13 := blend t10 t11 (blend t12 (lesser_of t11 (lo (ends a))) (lo (ends a))) in
  let t14 := greater_of (absolute (lo (ends b))) (absolute (hi (ends b))) in
  let t15 := greater_of (greater_of (lo (ends b)) (- (hi (ends b)))) zero in
  let t16 := sum_below ((just_below ((greater_of t13 zero) / t14)) - (just_above ((greater_of (- t13) zero)
    / t15))) in
  let t17 := - (lo (ends a)) in
  let t18 := blend t10 t17 (blend t12 (greater_of t17 (hi (ends a))) (hi (ends a))) in
  let t19 := Centred (Fast t16 (sum_above ((just_above ((greater_of t18 zero) / t15)) - (just_below
    ((greater_of (- t18) zero) / t14)))) false false) t16 (0)%Z (16777216)%Z in
  let t20 := if t2 then (if t4 then (Centred (Fast (fma t9 (- t6) t5) (fma t9 t6 t5) false false) t5 t1 t3)
    else t19) else t19 in
  if (nonnegative (ends a)) then (if (nonnegative (ends b)) then (if t2 then (if t4 then (Centred (Fast (t5
    * ((lit 1 0) - t6)) (t5 * ((lit 1 0) + t6)) true false) t5 t1 t3) else t8) else t8) else t20) else t20.

Definition centred_twice_less a b :=
  let t1 := Z.leb (reach b) (reach a) in
  let t2 := Z.add (Z.mul (4)%Z (roundings a)) (1)%Z in
  let t3 := Z.leb t2 (1048576)%Z in
  let t4 := Z.add (reach a) (1)%Z in
  let t5 := Z.leb t4 (1000)%Z in
  let t6 := absolute (fma (centre a) (lit 1 1) (- (lesser_of (centre a) (centre b)))) in
  let t7 := (lit (Z.add (Z.quot t2 (2)%Z) (2)%Z) 0) * (lit 1 (-52)) in
  let t8 := Fast (t6 * ((lit 1 0) - t7)) (t6 * ((lit 1 0) + t7)) true false in
  let t9 := lesser_of (hi (ends a)) (hi (ends b)) in
  let t10 := sum_below ((just_below ((lit 1 1) * (lo (ends a)))) - t9) in
  let t11 := lesser_of (lo (ends a)) (lo (ends b)) in
  let t12 := Centred (Fast t10 (sum_above ((just_above ((lit 1 1) * (hi (ends a)))) - t11)) false false) t10
    (0)%Z (16777216)%Z in
  let t13 := Z.add (reach b) (1)%Z in
  let t14 := Z.leb t13 (1000)%Z in
  let t15 := Z.add (Z.mul (4)%Z (roundings b)) (1)%Z in
  let t16 := Z.leb t15 (1048576)%Z in
  let t17 := (lit (Z.add (Z.quot t15 (2)%Z) (2)%Z) 0) * (lit 1 (-52)) in
  let t18 := Fast (t6 * ((lit 1 0) - t17)) (t6 * ((lit 1 0) + t17)) true false in
  let t19 := greater_of (- (lit 1 1)) zero in
  let t20 := greater_of (- (hi (ends a))) zero in
  let t21 := greater_of (lit 1 1) zero in
  let t22 := greater_of (lo (ends a)) zero in
  let t23 := greater_of (hi (ends a)) zero in
  let t24 := greater_of (- (lo (ends a))) zero in
  let t25 := sum_below ((sum_below ((greater_of (just_below (t19 * t20)) (just_below (t21 * t22))) -
    (greater_of (just_above (t19 * t23)) (just_above (t21 * t24))))) - t9) in
  if (nonnegative (ends a)) then (if (nonnegative (ends b)) then (if (Z.leb (roundings b) (roundings a))
    then (if t1 then (if t3 then (if t5 then (Centred t8 t6 t2 t4) else t12) else t12) else (if t3 then (if
    t14 then (Centred t8 t6 t2 t13) else t12) else t12)) else (if t1 then (if t16 then (if t5 then (Centred
    t18 t6 t15 t4) else t12) else t12) else (if t16 then (if t14 then (Centred t18 t6 t15 t13) else t12)
    else t12))) else t12) else (Centred (Fast t25 (sum_above ((sum_above ((greater_of (just_above (t19 *
    t24)) (just_above (t21 * t23))) - (greater_of (just_below (t19 * t22)) (just_below (t21 * t20))))) -
    t11)) false false) t25 (0)%Z (16777216)%Z).

Definition centred_min a b :=
  let t1 := lesser_of (lo (ends a)) (lo (ends b)) in
  let t2 := lesser_of (hi (ends a)) (hi (ends b)) in
  let t3 := Centred (Fast t1 t2 false false) t1 (0)%Z (16777216)%Z in
  if (nonnegative (ends a)) then (if (nonnegative (ends b)) then (Centred (Fast t1 t2 true false) t1 (0)%Z
    (16777216)%Z) else t3) else t3.

Definition centred_max a b :=
  let t1 := Z.leb (reach b) (reach a) in
  let t2 := greater_of (lo (ends b)) (lo (ends a)) in
  let t3 := Fast t2 (greater_of (hi (ends b)) (hi (ends a))) true false in
  let t4 := greater_of (centre b) (centre a) in
  let t5 := greater_of (lo (ends a)) (lo (ends b)) in
  let t6 := greater_of (hi (ends a)) (hi (ends b)) in
  if (nonnegative (ends a)) then (if (nonnegative (ends b)) then (if (Z.leb (roundings b) (roundings a))
    then (if t1 then (Centred t3 t4 (roundings a) (reach a)) else (Centred t3 t4 (roundings a) (reach b)))
    else (if t1 then (Centred t3 t4 (roundings b) (reach a)) else (Centred t3 t4 (roundings b) (reach b))))
    else (Centred t3 t2 (0)%Z (16777216)%Z)) else (if (nonnegative (ends b)) then (Centred (Fast t5 t6 true
    false) t5 (0)%Z (16777216)%Z) else (Centred (Fast t5 t6 false false) t5 (0)%Z (16777216)%Z)).

Definition centred_less a b :=
  let t1 := less (centre a) (centre b) in
  let t2 := Verdict t1 t1 true in
  let t3 := Verdict (less (hi (ends a)) (lo (ends b))) (less (lo (ends a)) (hi (ends b))) false in
  let t4 := if (Z.eqb (reach b) (0)%Z) then t2 else (if (Z.eqb (Z.add (roundings a) (roundings b)) (0)%Z)
    then t2 else t3) in
  if (Z.leb (reach b) (reach a)) then (if (Z.leb (reach a) (1000)%Z) then t4 else t3) else (if (Z.leb (reach
    b) (1000)%Z) then t4 else t3).

Definition centred_less_equal a b :=
  let t1 := less_equal (centre a) (centre b) in
  let t2 := Verdict t1 t1 true in
  let t3 := Verdict (less_equal (hi (ends a)) (lo (ends b))) (less_equal (lo (ends a)) (hi (ends b))) false
    in
  let t4 := if (Z.eqb (reach b) (0)%Z) then t2 else (if (Z.eqb (Z.add (roundings a) (roundings b)) (0)%Z)
    then t2 else t3) in
  if (Z.leb (reach b) (reach a)) then (if (Z.leb (reach a) (1000)%Z) then t4 else t3) else (if (Z.leb (reach
    b) (1000)%Z) then t4 else t3).

Definition centred_neg a :=
  let t1 := Z.eqb (reach a) (16777216)%Z in
  let t2 := - (hi (ends a)) in
  let t3 := - (lo (ends a)) in
  let t4 := Fast t2 t3 false true in
  let t5 := - (centre a) in
  let t6 := Fast t2 t3 false false in
  if (point (ends a)) then (if t1 then (Centred t4 t2 (0)%Z (16777216)%Z) else (Centred t4 t5 (roundings a)
    (reach a))) else (if t1 then (Centred t6 t2 (0)%Z (16777216)%Z) else (Centred t6 t5 (roundings a) (reach
    a))).

Definition centred_abs a :=
  let t1 := Z.eqb (roundings a) (0)%Z in
  let t2 := absolute (lo (ends a)) in
  let t3 := absolute (centre a) in
  let t4 := Centred (Fast t2 t2 true true) t3 (roundings a) (reach a) in
  let t5 := Z.leb (roundings a) (1048576)%Z in
  let t6 := Z.leb (reach a) (1000)%Z in
  let t7 := (lit (Z.add (Z.quot (roundings a) (2)%Z) (2)%Z) 0) * (lit 1 (-52)) in
  let t8 := Centred (Fast (t3 * ((lit 1 0) - t7)) (t3 * ((lit 1 0) + t7)) true false) t3 (roundings a)
    (reach a) in
  let t9 := Centred (Fast (greater_of (greater_of (lo (ends a)) (- (hi (ends a)))) zero) (greater_of t2
    (absolute (hi (ends a)))) true false) t3 (roundings a) (reach a) in
  if (nonnegative (ends a)) then (if (point (ends a)) then (Centred (Fast (lo (ends a)) (hi (ends a)) true
    true) (centre a) (roundings a) (reach a)) else (Centred (Fast (lo (ends a)) (hi (ends a)) true false)
    (centre a) (roundings a) (reach a))) else (if (point (ends a)) then (if t1 then t4 else (if t5 then (if
    t6 then t8 else t4) else t4)) else (if t1 then t9 else (if t5 then (if t6 then t8 else t9) else t9))).

Definition centred_pos a :=
  let t1 := greater_of (centre a) zero in
  let t2 := Centred (Fast (greater_of (lo (ends a)) zero) (greater_of (hi (ends a)) zero) true false) t1
    (roundings a) (reach a) in
  let t3 := (lit (Z.add (Z.quot (roundings a) (2)%Z) (2)%Z) 0) * (lit 1 (-52)) in
  if (nonnegative (ends a)) then (if (point (ends a)) then (Centred (Fast (lo (ends a)) (hi (ends a)) true
    true) (centre a) (roundings a) (reach a)) else (Centred (Fast (lo (ends a)) (hi (ends a)) true false)
    (centre a) (roundings a) (reach a))) else (if (Z.eqb (roundings a) (0)%Z) then t2 else (if (Z.leb
    (roundings a) (1048576)%Z) then (if (Z.leb (reach a) (1000)%Z) then (Centred (Fast (t1 * ((lit 1 0) -
    t3)) (t1 * ((lit 1 0) + t3)) true false) t1 (roundings a) (reach a)) else t2) else t2)).

Definition centred_square a :=
  let t1 := Z.add (Z.add (roundings a) (roundings a)) (1)%Z in
  let t2 := Z.leb t1 (1048576)%Z in
  let t3 := Z.add (reach a) (reach a) in
  let t4 := Z.leb t3 (1000)%Z in
  let t5 := (centre a) * (centre a) in
  let t6 := (lit (Z.add (Z.quot t1 (2)%Z) (2)%Z) 0) * (lit 1 (-52)) in
  let t7 := (lit 1 0) - t6 in
  let t8 := (lit 1 0) + t6 in
  let t9 := just_below ((lo (ends a)) * (lo (ends a))) in
  let t10 := Centred (Fast t9 (just_above ((hi (ends a)) * (hi (ends a)))) true false) t9 (0)%Z (16777216)%Z
    in
  let t11 := Z.eqb (roundings a) (0)%Z in
  let t12 := absolute (centre a) in
  let t13 := t12 * t12 in
  let t14 := Centred (Fast (t13 * t7) (t13 * t8) true false) t13 t1 t3 in
  let t15 := absolute (lo (ends a)) in
  let t16 := t15 * t15 in
  let t17 := just_below t16 in
  let t18 := Centred (Fast t17 (just_above t16) true false) t17 (0)%Z (16777216)%Z in
  let t19 := if t2 then (if t4 then t14 else t18) else t18 in
  let t20 := Z.leb (roundings a) (1048576)%Z in
  let t21 := Z.leb (reach a) (1000)%Z in
  let t22 := (lit (Z.add (Z.quot (roundings a) (2)%Z) (2)%Z) 0) * (lit 1 (-52)) in
  let t23 := t12 * ((lit 1 0) - t22) in
  let t24 := just_below (t23 * t23) in
  let t25 := t12 * ((lit 1 0) + t22) in
  let t26 := Centred (Fast t24 (just_above (t25 * t25)) true false) t24 (0)%Z (16777216)%Z in
  let t27 := if t2 then (if t4 then t14 else t26) else t26 in
  let t28 := greater_of (greater_of (lo (ends a)) (- (hi (ends a)))) zero in
  let t29 := just_below (t28 * t28) in
  let t30 := greater_of t15 (absolute (hi (ends a))) in
  let t31 := Centred (Fast t29 (just_above (t30 * t30)) true false) t29 (0)%Z (16777216)%Z in
  let t32 := if t2 then (if t4 then t14 else t31) else t31 in
  if (nonnegative (ends a)) then (if t2 then (if t4 then (Centred (Fast (t5 * t7) (t5 * t8) true false) t5
    t1 t3) else t10) else t10) else (if (point (ends a)) then (if t11 then t19 else (if t20 then (if t21
    then t27 else t19) else t19)) else (if t11 then t32 else (if t20 then (if t21 then t27 else t32) else
    t32))).

Definition centred_twice a :=
  let t1 := Z.leb (roundings a) (1048576)%Z in
  let t2 := Z.add (reach a) (1)%Z in
  let t3 := Z.leb t2 (1000)%Z in
  let t4 := (centre a) + (centre a) in
  let t5 := (lit (Z.add (Z.quot (roundings a) (2)%Z) (2)%Z) 0) * (lit 1 (-52)) in
  let t6 := just_below ((lit 1 1) * (lo (ends a))) in
  let t7 := Centred (Fast t6 (just_above ((lit 1 1) * (hi (ends a)))) true false) t6 (0)%Z (16777216)%Z in
  let t8 := absolute t4 in
  let t9 := greater_of (- (lit 1 1)) zero in
  let t10 := greater_of (- (hi (ends a))) zero in
  let t11 := greater_of (lit 1 1) zero in
  let t12 := greater_of (lo (ends a)) zero in
  let t13 := greater_of (hi (ends a)) zero in
  let t14 := greater_of (- (lo (ends a))) zero in
  let t15 := sum_below ((greater_of (just_below (t9 * t10)) (just_below (t11 * t12))) - (greater_of
    (just_above (t9 * t13)) (just_above (t11 * t14)))) in
  let t16 := Centred (Fast t15 (sum_above ((greater_of (just_above (t9 * t14)) (just_above (t11 * t13))) -
    (greater_of (just_below (t9 * t12)) (just_below (t11 * t10))))) false false) t15 (0)%Z (16777216)%Z in
  if (nonnegative (ends a)) then (if t1 then (if t3 then (Centred (Fast (t4 * ((lit 1 0) - t5)) (t4 * ((lit
    1 0) + t5)) true false) t4 (roundings a) t2) else t7) else t7) else (if t1 then (if t3 then (Centred
    (Fast (fma t8 (- t5) t4) (fma t8 t5 t4) false false) t4 (roundings a) t2) else t16) else t16).

Definition centred_sqrt a :=
  let t1 := Z.add (roundings a) (1)%Z in
  let t2 := Z.leb t1 (1048576)%Z in
  let t3 := Z.leb (reach a) (1000)%Z in
  let t4 := square_root (centre a) in
  let t5 := (lit (Z.add (Z.quot t1 (2)%Z) (2)%Z) 0) * (lit 1 (-52)) in
  let t6 := (lit 1 0) - t5 in
  let t7 := (lit 1 0) + t5 in
  let t8 := Z.add (Z.quot (reach a) (2)%Z) (1)%Z in
  let t9 := just_below (square_root (lo (ends a))) in
  let t10 := Centred (Fast t9 (just_above (square_root (hi (ends a)))) true false) t9 (0)%Z (16777216)%Z in
  let t11 := square_root (greater_of (centre a) zero) in
  let t12 := just_below (square_root (greater_of (lo (ends a)) zero)) in
  let t13 := Centred (Fast t12 (just_above (square_root (greater_of (hi (ends a)) zero))) true false) t12
    (0)%Z (16777216)%Z in
  if (nonnegative (ends a)) then (if t2 then (if t3 then (Centred (Fast (t4 * t6) (t4 * t7) true false) t4
    t1 t8) else t10) else t10) else (if t2 then (if t3 then (Centred (Fast (t11 * t6) (t11 * t7) true false)
    t11 t1 t8) else t13) else t13).

Definition centred_exp a :=
  let t1 := lesser_of (greater_of (hi (ends a)) (lit (-95) 3)) (lit 45 4) in
  let t2 := kernel_exp t1 in
  let t3 := mantissa t2 in
  let t4 := exponent t2 in
  let t5 := just_below (scale (t3 * (greater_of ((lit 562949953421311 (-49)) - (greater_of (t1 - (lo (ends
    a))) zero)) zero)) t4) in
  Centred (Fast t5 (just_above (scale (t3 * (lit 562949953421313 (-49))) t4)) true false) t5 (0)%Z
    (16777216)%Z.

Definition centred_log a :=
  let t1 := Z.eqb (roundings a) (0)%Z in
  let t2 := Z.leb (reach a) (1022)%Z in
  let t3 := kernel_log (centre a) in
  let t4 := absolute t3 in
  let t5 := (lit (Z.add (Z.quot (17)%Z (2)%Z) (2)%Z) 0) * (lit 1 (-52)) in
  let t6 := Centred (Fast (fma t4 (- t5) t3) (fma t4 t5 t3) false false) t3 (17)%Z (54)%Z in
  let t7 := less_equal (lit 1 (-1022)) (lo (ends a)) in
  let t8 := kernel_log (greater_of (hi (ends a)) (lit 1 (-1022))) in
  let t9 := absolute t8 in
  let t10 := blend t7 (fma t9 (lit (-1) (-49)) t8) minus_infinite in
  let t11 := blend (less (hi (ends a)) infinite) (fma t9 (lit 1 (-49)) t8) infinite in
  let t12 := Centred (Fast t10 t11 false false) t10 (0)%Z (16777216)%Z in
  let t13 := kernel_log (lo (ends a)) in
  let t14 := blend t7 (fma (absolute t13) (lit (-1) (-49)) t13) minus_infinite in
  let t15 := Centred (Fast t14 t11 false false) t14 (0)%Z (16777216)%Z in
  if (point (ends a)) then (if t1 then (if t2 then t6 else t12) else t12) else (if t1 then (if t2 then t6
    else t15) else t15).

Definition centred_log1p a :=
  let t1 := Z.add (roundings a) (17)%Z in
  let t2 := Z.leb t1 (1048576)%Z in
  let t3 := Z.add (reach a) (2)%Z in
  let t4 := Z.leb (Z.add t3 (80)%Z) (1000)%Z in
  let t5 := absolute (entropy_log1p (kernel_entropy (centre a))) in
  let t6 := (lit (Z.add (Z.quot t1 (2)%Z) (2)%Z) 0) * (lit 1 (-52)) in
  let t7 := Centred (Fast (t5 * ((lit 1 0) - t6)) (t5 * ((lit 1 0) + t6)) true false) t5 t1 t3 in
  let t8 := less_equal (lit (-9007199254740991) (-53)) (lo (ends a)) in
  let t9 := entropy_log1p (kernel_entropy (lesser_of (greater_of (hi (ends a)) (lit (-9007199254740991)
    (-53))) (lit 1 1000))) in
  let t10 := absolute t9 in
  let t11 := blend t8 ((fma t10 (lit (-1) (-49)) t9) - (lit 1 (-1022))) minus_infinite in
  let t12 := greater_of t11 zero in
  let t13 := blend (less_equal (hi (ends a)) (lit 1 1000)) ((fma t10 (lit 1 (-49)) t9) + (lit 1 (-1022)))
    infinite in
  let t14 := greater_of t13 zero in
  let t15 := Centred (Fast t12 t14 true false) t12 (0)%Z (16777216)%Z in
  let t16 := entropy_log1p (kernel_entropy (lesser_of (greater_of (lo (ends a)) (lit (-9007199254740991)
    (-53))) (lit 1 1000))) in
  let t17 := blend t8 ((fma (absolute t16) (lit (-1) (-49)) t16) - (lit 1 (-1022))) minus_infinite in
  let t18 := greater_of t17 zero in
  let t19 := Centred (Fast t18 t14 true false) t18 (0)%Z (16777216)%Z in
  if (nonnegative (ends a)) then (if (point (ends a)) then (if t2 then (if t4 then t7 else t15) else t15)
    else (if t2 then (if t4 then t7 else t19) else t19)) else (if (point (ends a)) then (Centred (Fast t11
    t13 false false) t11 (0)%Z (16777216)%Z) else (Centred (Fast t17 t13 false false) t17 (0)%Z
    (16777216)%Z)).

Definition centred_log_excess a :=
  let t1 := Z.add (Z.mul (2)%Z (roundings a)) (65)%Z in
  let t2 := Z.leb t1 (1048576)%Z in
  let t3 := Z.add (Z.mul (2)%Z (reach a)) (2)%Z in
  let t4 := Z.leb (Z.add t3 (80)%Z) (1000)%Z in
  let t5 := absolute (kernel_log_excess (centre a)) in
  let t6 := (lit (Z.add (Z.quot t1 (2)%Z) (2)%Z) 0) * (lit 1 (-52)) in
  let t7 := (lit 1 0) - t6 in
  let t8 := (lit 1 0) + t6 in
  let t9 := just_below ((lit 1 0) + (lo (ends a))) in
  let t10 := lesser_of (just_above ((hi (ends a)) / t9)) (lit 9007199254740991 (-53)) in
  let t11 := just_above ((lit 1 0) + (hi (ends a))) in
  let t12 := h_towards_zero (- t10) (greater_of (t10 - (just_below ((lo (ends a)) / t11))) zero) in
  let t13 := just_below (t9 * (lo t12)) in
  let t14 := Centred (Fast t13 (just_above (t11 * (hi t12))) true false) t13 (0)%Z (16777216)%Z in
  let t15 := absolute (kernel_log_excess (greater_of (centre a) zero)) in
  let t16 := greater_of (lo (ends a)) zero in
  let t17 := just_below ((lit 1 0) + t16) in
  let t18 := greater_of (hi (ends a)) zero in
  let t19 := lesser_of (just_above (t18 / t17)) (lit 9007199254740991 (-53)) in
  let t20 := just_above ((lit 1 0) + t18) in
  let t21 := h_towards_zero (- t19) (greater_of (t19 - (just_below (t16 / t20))) zero) in
  let t22 := just_below (t17 * (lo t21)) in
  let t23 := Centred (Fast t22 (just_above (t20 * (hi t21))) true false) t22 (0)%Z (16777216)%Z in
  if (nonnegative (ends a)) then (if t2 then (if t4 then (Centred (Fast (t5 * t7) (t5 * t8) true false) t5
    t1 t3) else t14) else t14) else (if t2 then (if t4 then (Centred (Fast (t15 * t7) (t15 * t8) true false)
    t15 t1 t3) else t23) else t23).

Definition centred_h_above a :=
  let t1 := Z.add (Z.mul (2)%Z (roundings a)) (65)%Z in
  let t2 := Z.leb t1 (1048576)%Z in
  let t3 := Z.add (Z.mul (2)%Z (reach a)) (2)%Z in
  let t4 := Z.leb (Z.add t3 (80)%Z) (1000)%Z in
  let t5 := entropy_h (kernel_entropy (centre a)) in
  let t6 := (lit (Z.add (Z.quot t1 (2)%Z) (2)%Z) 0) * (lit 1 (-52)) in
  let t7 := (lit 1 0) - t6 in
  let t8 := (lit 1 0) + t6 in
  let t9 := lesser_of (hi (ends a)) (lit 1 1000) in
  let t10 := h_towards_zero t9 (greater_of (t9 - (lo (ends a))) zero) in
  let t11 := lo t10 in
  let t12 := Centred (Fast t11 (blend (less_equal (hi (ends a)) (lit 1 1000)) (hi t10) infinite) true false)
    t11 (0)%Z (16777216)%Z in
  let t13 := entropy_h (kernel_entropy (greater_of (centre a) zero)) in
  let t14 := greater_of (hi (ends a)) zero in
  let t15 := lesser_of t14 (lit 1 1000) in
  let t16 := h_towards_zero t15 (greater_of (t15 - (greater_of (lo (ends a)) zero)) zero) in
  let t17 := lo t16 in
  let t18 := Centred (Fast t17 (blend (less_equal t14 (lit 1 1000)) (hi t16) infinite) true false) t17 (0)%Z
    (16777216)%Z in
  if (nonnegative (ends a)) then (if t2 then (if t4 then (Centred (Fast (t5 * t7) (t5 * t8) true false) t5
    t1 t3) else t12) else t12) else (if t2 then (if t4 then (Centred (Fast (t13 * t7) (t13 * t8) true false)
    t13 t1 t3) else t18) else t18).

Definition centred_h_below a :=
  let t1 := Z.add (Z.mul (40)%Z (Z.add (roundings a) (1)%Z)) (65)%Z in
  let t2 := Z.leb t1 (1048576)%Z in
  let t3 := Z.add (Z.mul (2)%Z (reach a)) (2)%Z in
  let t4 := Z.leb (Z.add t3 (80)%Z) (1000)%Z in
  let t5 := entropy_h (kernel_entropy (- (lesser_of (centre a) (lit 9007199254740991 (-53))))) in
  let t6 := (lit (Z.add (Z.quot t1 (2)%Z) (2)%Z) 0) * (lit 1 (-52)) in
  let t7 := (lit 1 0) - t6 in
  let t8 := (lit 1 0) + t6 in
  let t9 := lesser_of (hi (ends a)) (lit 9007199254740991 (-53)) in
  let t10 := h_towards_zero (- t9) (greater_of (t9 - (lo (ends a))) zero) in
  let t11 := lo t10 in
  let t12 := Centred (Fast t11 (hi t10) true false) t11 (0)%Z (16777216)%Z in
  let t13 := entropy_h (kernel_entropy (- (lesser_of (greater_of (centre a) zero) (lit 9007199254740991
    (-53))))) in
  let t14 := lesser_of (greater_of (hi (ends a)) zero) (lit 9007199254740991 (-53)) in
  let t15 := h_towards_zero (- t14) (greater_of (t14 - (greater_of (lo (ends a)) zero)) zero) in
  let t16 := lo t15 in
  let t17 := Centred (Fast t16 (hi t15) true false) t16 (0)%Z (16777216)%Z in
  if (nonnegative (ends a)) then (if t2 then (if t4 then (Centred (Fast (t5 * t7) (t5 * t8) true false) t5
    t1 t3) else t12) else t12) else (if t2 then (if t4 then (Centred (Fast (t13 * t7) (t13 * t8) true false)
    t13 t1 t3) else t17) else t17).

Definition centred_select (other_lanes : bool) c a b :=
  let t1 := (possible c) || other_lanes in
  let t2 := Z.leb (roundings b) (roundings a) in
  let t3 := Z.leb (reach b) (reach a) in
  let t4 := blend (certain c) (lo (ends a)) (blend (possible c) zero (lo (ends b))) in
  let t5 := blend (certain c) (hi (ends a)) (blend (possible c) infinite (hi (ends b))) in
  let t6 := Fast t4 t5 true false in
  let t7 := blend (certain c) (centre a) (centre b) in
  let t8 := Fast (lo (ends b)) (hi (ends b)) true false in
  let t9 := blend (certain c) (lo (ends a)) (blend (possible c) minus_infinite (lo (ends b))) in
  let t10 := Fast t9 t5 false false in
  let t11 := Fast (lo (ends b)) (hi (ends b)) false false in
  let t12 := if (decided c) then (if t1 then (if t2 then (if t3 then (Centred t10 t7 (roundings a) (reach
    a)) else (Centred t10 t7 (roundings a) (reach b))) else (if t3 then (Centred t10 t7 (roundings b) (reach
    a)) else (Centred t10 t7 (roundings b) (reach b)))) else (if t2 then (if t3 then (Centred t11 t7
    (roundings a) (reach a)) else (Centred t11 t7 (roundings a) (reach b))) else (if t3 then (Centred t11 t7
    (roundings b) (reach a)) else (Centred t11 t7 (roundings b) (reach b))))) else (if t1 then (Centred t10
    t9 (0)%Z (16777216)%Z) else (Centred t11 (lo (ends b)) (0)%Z (16777216)%Z)) in
  if (nonnegative (ends a)) then (if (nonnegative (ends b)) then (if (decided c) then (if t1 then (if t2
    then (if t3 then (Centred t6 t7 (roundings a) (reach a)) else (Centred t6 t7 (roundings a) (reach b)))
    else (if t3 then (Centred t6 t7 (roundings b) (reach a)) else (Centred t6 t7 (roundings b) (reach b))))
    else (if t2 then (if t3 then (Centred t8 t7 (roundings a) (reach a)) else (Centred t8 t7 (roundings a)
    (reach b))) else (if t3 then (Centred t8 t7 (roundings b) (reach a)) else (Centred t8 t7 (roundings b)
    (reach b))))) else (if t1 then (Centred t6 t4 (0)%Z (16777216)%Z) else (Centred t8 (lo (ends b)) (0)%Z
    (16777216)%Z))) else t12) else t12.

Definition centred_either (first : bool) a b :=
  let t1 := Z.leb (roundings b) (roundings a) in
  let t2 := Z.leb (reach b) (reach a) in
  let t3 := Z.leb (roundings a) (1048576)%Z in
  let t4 := Z.leb (reach a) (1000)%Z in
  let t5 := (lit (Z.add (Z.quot (roundings a) (2)%Z) (2)%Z) 0) * (lit 1 (-52)) in
  let t6 := (lit 1 0) - t5 in
  let t7 := (lit 1 0) + t5 in
  let t8 := Fast ((centre a) * t6) ((centre a) * t7) true false in
  let t9 := Centred (Fast (lo (ends a)) (hi (ends a)) true false) (lo (ends a)) (0)%Z (16777216)%Z in
  let t10 := Z.leb (reach b) (1000)%Z in
  let t11 := Z.leb (roundings b) (1048576)%Z in
  let t12 := (lit (Z.add (Z.quot (roundings b) (2)%Z) (2)%Z) 0) * (lit 1 (-52)) in
  let t13 := (lit 1 0) - t12 in
  let t14 := (lit 1 0) + t12 in
  let t15 := Fast ((centre a) * t13) ((centre a) * t14) true false in
  let t16 := Fast ((centre b) * t6) ((centre b) * t7) true false in
  let t17 := Centred (Fast (lo (ends b)) (hi (ends b)) true false) (lo (ends b)) (0)%Z (16777216)%Z in
  let t18 := Fast ((centre b) * t13) ((centre b) * t14) true false in
  let t19 := absolute (centre a) in
  let t20 := - t5 in
  let t21 := Fast (fma t19 t20 (centre a)) (fma t19 t5 (centre a)) false false in
  let t22 := Centred (Fast (lo (ends a)) (hi (ends a)) false false) (lo (ends a)) (0)%Z (16777216)%Z in
  let t23 := - t12 in
  let t24 := Fast (fma t19 t23 (centre a)) (fma t19 t12 (centre a)) false false in
  let t25 := absolute (centre b) in
  let t26 := Fast (fma t25 t20 (centre b)) (fma t25 t5 (centre b)) false false in
  let t27 := Centred (Fast (lo (ends b)) (hi (ends b)) false false) (lo (ends b)) (0)%Z (16777216)%Z in
  let t28 := Fast (fma t25 t23 (centre b)) (fma t25 t12 (centre b)) false false in
  let t29 := if first then (if t1 then (if t2 then (if t3 then (if t4 then (Centred t21 (centre a)
    (roundings a) (reach a)) else t22) else t22) else (if t3 then (if t10 then (Centred t21 (centre a)
    (roundings a) (reach b)) else t22) else t22)) else (if t2 then (if t11 then (if t4 then (Centred t24
    (centre a) (roundings b) (reach a)) else t22) else t22) else (if t11 then (if t10 then (Centred t24
    (centre a) (roundings b) (reach b)) else t22) else t22))) else (if t1 then (if t2 then (if t3 then (if
    t4 then (Centred t26 (centre b) (roundings a) (reach a)) else t27) else t27) else (if t3 then (if t10
    then (Centred t26 (centre b) (roundings a) (reach b)) else t27) else t27)) else (if t2 then (if t11 then
    (if t4 then (Centred t28 (centre b) (roundings b) (reach a)) else t27) else t27) else (if t11 then (if
    t10 then (Centred t28 (centre b) (roundings b) (reach b)) else t27) else t27))) in
  if (nonnegative (ends a)) then (if (nonnegative (ends b)) then (if first then (if t1 then (if t2 then (if
    t3 then (if t4 then (Centred t8 (centre a) (roundings a) (reach a)) else t9) else t9) else (if t3 then
    (if t10 then (Centred t8 (centre a) (roundings a) (reach b)) else t9) else t9)) else (if t2 then (if t11
    then (if t4 then (Centred t15 (centre a) (roundings b) (reach a)) else t9) else t9) else (if t11 then
    (if t10 then (Centred t15 (centre a) (roundings b) (reach b)) else t9) else t9))) else (if t1 then (if
    t2 then (if t3 then (if t4 then (Centred t16 (centre b) (roundings a) (reach a)) else t17) else t17)
    else (if t3 then (if t10 then (Centred t16 (centre b) (roundings a) (reach b)) else t17) else t17)) else
    (if t2 then (if t11 then (if t4 then (Centred t18 (centre b) (roundings b) (reach a)) else t17) else
    t17) else (if t11 then (if t10 then (Centred t18 (centre b) (roundings b) (reach b)) else t17) else
    t17)))) else t29) else t29.

Definition centred_read_real x :=
  Centred (Fast x x false true) x (0)%Z (80)%Z.

Definition centred_accepts_real x :=
  let t1 := absolute x in
  let t2 := less t1 (lit 1 80) in
  ((less_equal (lit 1 (-80)) t1) && t2) || (t2 && (negb (less (predecessor t1) (lit 1 (-80))))).

Definition centred_read_nonnegative x :=
  let t1 := absolute x in
  Centred (Fast t1 t1 true true) t1 (0)%Z (80)%Z.

Definition centred_accepts_nonnegative x :=
  let t1 := less x (lit 1 80) in
  ((less_equal (lit 1 (-80)) x) && t1) || (((less_equal zero x) && t1) && (negb (less (predecessor (absolute
    x)) (lit 1 (-80))))).

Definition centred_read_probability x :=
  let t1 := absolute x in
  Centred (Fast t1 t1 true true) t1 (0)%Z (80)%Z.

Definition centred_accepts_probability x :=
  ((less_equal (lit 1 (-80)) x) && (less x (lit 1 0))) || (((less_equal zero x) && (less_equal x (lit 1 0)))
    && (negb (less (predecessor (absolute x)) (lit 1 (-80))))).

Definition centred_read_delta x :=
  let t1 := absolute x in
  Centred (Fast t1 t1 true true) t1 (0)%Z (1022)%Z.

Definition centred_accepts_delta x :=
  (less_equal (lit 1 (-1022)) x) && (less_equal x (lit 1 0)).

Definition centred_read_log_delta x :=
  Centred (Fast x x false true) x (0)%Z (80)%Z.

Definition centred_accepts_log_delta x :=
  ((less (lit (-1) 80) x) && (less_equal x zero)) && (negb (less (predecessor (absolute x)) (lit 1 (-80)))).

Definition centred_read_count x :=
  let t1 := (lit (Z.add (Z.quot (1)%Z (2)%Z) (2)%Z) 0) * (lit 1 (-52)) in
  Centred (Fast (x * ((lit 1 0) - t1)) (x * ((lit 1 0) + t1)) true false) x (1)%Z (63)%Z.

Definition centred_accepts_count x :=
  less_equal zero x.

Definition centred_read_exact_count x :=
  Centred (Fast x x true true) x (0)%Z (53)%Z.

Definition centred_accepts_exact_count x :=
  (less_equal zero x) && (less x (lit 1 53)).
