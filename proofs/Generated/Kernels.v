(* Generated from the C++ number types by lib/coq_export. Do not edit. *)
From Tailbound Require Export Numerics.Doubles.
#[local] Open Scope double_scope.

Definition exp_error :=
  lit 1 (-49).

Definition log_error :=
  lit 1 (-49).

Definition h_error :=
  lit 1 (-47).

Definition exp_polynomial x :=
  let t1 := x * x in
  fma (fma (fma (fma (fma (lit 6525141001983197 (-71)) t1 (lit 7320105278245259 (-65))) t1 (lit
    4803839624213915 (-59))) t1 (lit 1501199875785187 (-53))) t1 (lit 1 0)) x (fma (fma (fma (fma (fma (lit
    2595103616547621 (-73)) t1 (lit 915029793501559 (-65))) t1 (lit 6405119297787719 (-62))) t1 (lit
    6004799503373121 (-57))) t1 (lit 9007199254740689 (-54))) t1 (lit 1 0)).

Definition atanh_polynomial x :=
  let t1 := x * x in
  fma (fma (fma (lit 5523733324763073 (-55)) t1 (lit 2001598825696181 (-53))) t1 (lit 7205759403774521
    (-54))) x (fma (fma (fma (lit 5267387830684041 (-55)) t1 (lit 6551079235781745 (-55))) t1 (lit
    5146971012647029 (-54))) t1 (lit 750599937895083 (-50))).

Definition kernel_exp x :=
  let t1 := (fma x (lit 3248660424278399 (-51)) (lit 3 51)) - (lit 3 51) in
  Scaled (exp_polynomial (fma t1 (lit (-7525737178955839) (-108)) (fma t1 (lit (-6243314768165359) (-53))
    x))) t1.

Definition reduced_log k f :=
  let t1 := f / ((lit 1 1) + f) in
  let t2 := t1 * t1 in
  let t3 := (t1 * t2) * (atanh_polynomial t2) in
  Logarithm t1 t3 ((fma k (lit 6243314768165359 (-53)) (t1 + t1)) + t3).

Definition kernel_log x :=
  let t1 := split_exponent x in
  log_value (reduced_log (fst t1) ((snd t1) - (lit 1 0))).

Definition kernel_entropy x :=
  let t1 := (lit 1 0) + x in
  let t2 := split_exponent t1 in
  let t3 := fst t2 in
  let t4 := same t3 zero in
  let t5 := reduced_log t3 (blend t4 x ((snd t2) - (lit 1 0))) in
  let t6 := log_value t5 in
  Entropy (blend t4 (fma t1 (log_tail t5) (x * (log_s t5))) (fma t1 t6 (- x))) t6.

Definition kernel_log_excess x :=
  let t1 := split_exponent ((lit 1 0) + x) in
  let t2 := fst t1 in
  let t3 := same t2 zero in
  let t4 := reduced_log t2 (blend t3 x ((snd t1) - (lit 1 0))) in
  blend t3 (fma x (log_s t4) (- (log_tail t4))) (x - (log_value t4)).
