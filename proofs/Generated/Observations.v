(* Generated from the C++ number types by lib/coq_export. Do not edit. *)
From Tailbound Require Export Numerics.Sources.
#[local] Open Scope double_scope.

Definition fast_0 :=
  Fast zero zero true true.

Definition fast_1 :=
  Fast (negate zero) (negate zero) false true.

Definition fast_2 :=
  Fast (lit 1 (-1074)) (lit 1 (-1074)) true true.

Definition fast_3 :=
  Fast (lit 3602879701896397 (-55)) (lit 3602879701896397 (-55)) true true.

Definition fast_4 :=
  Fast (lit (-1481) (-1)) (lit (-1481) (-1)) false true.

Definition fast_5 :=
  Fast (lit 1592262918131443 (-51)) (lit 6369051672525773 (-53)) true false.

Definition fast_6 :=
  Fast (lit 3730781931313719 (-53)) (lit 3731682651239193 (-53)) true false.

Definition fast_7 :=
  Fast (lit 9007199254740991 (-53)) (lit 1 0) true false.

Definition fast_8 :=
  Fast (lit (-5404319552844595) (-54)) (lit 5 (-1)) false false.

Definition fast_9 :=
  Fast (lit 3121293608930509 (-42)) (lit 3121733413581619 (-42)) true false.

Definition fast_10 :=
  Fast (lit 1 (-1022)) (lit 1681218273811815 946) true false.

Definition fast_11 :=
  Fast (lit (-9007199254740991) 971) (lit (-20240225330731) (-1074)) false false.

Definition fast_12 :=
  Fast (lit 9007199254740991 971) infinite true false.

Definition fast_13 :=
  Fast minus_infinite infinite false false.

Definition fast_14 :=
  Fast infinite infinite true true.

Definition fast_observations :=
  (fast_neg fast_0, Fast (negate zero) (negate zero) false true) ::
  (fast_abs fast_0, Fast zero zero true true) ::
  (fast_pos fast_0, Fast zero zero true false) ::
  (fast_square fast_0, Fast zero (lit 1 (-1074)) true false) ::
  (fast_twice fast_0, Fast zero (lit 1 (-1074)) true false) ::
  (fast_sqrt fast_0, Fast zero (lit 1 (-1074)) true false) ::
  (fast_exp fast_0, Fast (lit 9007199254740975 (-53)) (lit 4503599627370505 (-52)) true false) ::
  (fast_log fast_0, Fast minus_infinite (lit (-6231120794008775) (-43)) false false) ::
  (fast_log1p fast_0, Fast zero (lit 1 (-1022)) true false) ::
  (fast_log_excess fast_0, Fast zero (lit 2251799813685249 (-1073)) true false) ::
  (fast_h_above fast_0, Fast zero (lit 1 (-1022)) true false) ::
  (fast_h_below fast_0, Fast zero (lit 1 (-1022)) true false) ::
  (fast_add fast_0 fast_0, Fast zero (lit 1 (-1074)) true false) ::
  (fast_sub fast_0 fast_0, Fast zero zero false false) ::
  (fast_mul fast_0 fast_0, Fast zero (lit 1 (-1074)) true false) ::
  (fast_div fast_0 fast_0, Fast zero infinite true false) ::
  (fast_twice_less fast_0 fast_0, Fast zero (lit 1 (-1074)) false false) ::
  (fast_min fast_0 fast_0, Fast zero zero true false) ::
  (fast_max fast_0 fast_0, Fast zero zero true false) ::
  (fast_add fast_0 fast_3, Fast (lit 7205759403792793 (-56)) (lit 7205759403792795 (-56)) true false) ::
  (fast_sub fast_0 fast_3, Fast (lit (-1801439850948199) (-54)) (lit (-900719925474099) (-53)) false false) ::
  (fast_mul fast_0 fast_3, Fast zero (lit 1 (-1074)) true false) ::
  (fast_div fast_0 fast_3, Fast zero (lit 1 (-1074)) true false) ::
  (fast_twice_less fast_0 fast_3, Fast zero (lit 1 (-1074)) false false) ::
  (fast_min fast_0 fast_3, Fast zero zero true false) ::
  (fast_max fast_0 fast_3, Fast (lit 3602879701896397 (-55)) (lit 3602879701896397 (-55)) true false) ::
  (fast_neg fast_1, Fast zero zero false true) ::
  (fast_abs fast_1, Fast zero zero true true) ::
  (fast_pos fast_1, Fast zero zero true false) ::
  (fast_square fast_1, Fast zero (lit 1 (-1074)) true false) ::
  (fast_twice fast_1, Fast (lit (-1) (-1074)) (lit 1 (-1074)) false false) ::
  (fast_sqrt fast_1, Fast zero (lit 1 (-1074)) true false) ::
  (fast_exp fast_1, Fast (lit 9007199254740975 (-53)) (lit 4503599627370505 (-52)) true false) ::
  (fast_log fast_1, Fast minus_infinite (lit (-6231120794008775) (-43)) false false) ::
  (fast_log1p fast_1, Fast (lit (-1) (-1022)) (lit 1 (-1022)) false false) ::
  (fast_log_excess fast_1, Fast zero (lit 2251799813685249 (-1073)) true false) ::
  (fast_h_above fast_1, Fast zero (lit 1 (-1022)) true false) ::
  (fast_h_below fast_1, Fast zero (lit 1 (-1022)) true false) ::
  (fast_add fast_1 fast_1, Fast (negate zero) zero false false) ::
  (fast_sub fast_1 fast_1, Fast zero zero false false) ::
  (fast_mul fast_1 fast_1, Fast (lit (-1) (-1074)) (lit 1 (-1074)) false false) ::
  (fast_div fast_1 fast_1, Fast minus_infinite infinite false false) ::
  (fast_twice_less fast_1 fast_1, Fast (lit (-1) (-1074)) (lit 1 (-1074)) false false) ::
  (fast_min fast_1 fast_1, Fast (negate zero) (negate zero) false false) ::
  (fast_max fast_1 fast_1, Fast (negate zero) (negate zero) false false) ::
  (fast_add fast_1 fast_4, Fast (lit (-6513506882945025) (-43)) (lit (-6513506882945023) (-43)) false false) ::
  (fast_sub fast_1 fast_4, Fast (lit 6513506882945023 (-43)) (lit 6513506882945025 (-43)) false false) ::
  (fast_mul fast_1 fast_4, Fast (lit (-1) (-1074)) (lit 1 (-1074)) false false) ::
  (fast_div fast_1 fast_4, Fast (lit (-1) (-1074)) (lit 1 (-1074)) false false) ::
  (fast_twice_less fast_1 fast_4, Fast (lit 6513506882945023 (-43)) (lit 6513506882945025 (-43)) false false) ::
  (fast_min fast_1 fast_4, Fast (lit (-1481) (-1)) (lit (-1481) (-1)) false false) ::
  (fast_max fast_1 fast_4, Fast (negate zero) (negate zero) false false) ::
  (fast_neg fast_2, Fast (lit (-1) (-1074)) (lit (-1) (-1074)) false true) ::
  (fast_abs fast_2, Fast (lit 1 (-1074)) (lit 1 (-1074)) true true) ::
  (fast_pos fast_2, Fast (lit 1 (-1074)) (lit 1 (-1074)) true false) ::
  (fast_square fast_2, Fast zero (lit 1 (-1074)) true false) ::
  (fast_twice fast_2, Fast (lit 1 (-1074)) (lit 3 (-1074)) true false) ::
  (fast_sqrt fast_2, Fast (lit 9007199254740991 (-590)) (lit 4503599627370497 (-589)) true false) ::
  (fast_exp fast_2, Fast (lit 9007199254740975 (-53)) (lit 4503599627370505 (-52)) true false) ::
  (fast_log fast_2, Fast minus_infinite (lit (-6231120794008775) (-43)) false false) ::
  (fast_log1p fast_2, Fast zero (lit 1 (-1022)) true false) ::
  (fast_log_excess fast_2, Fast zero (lit 2251799813685249 (-1073)) true false) ::
  (fast_h_above fast_2, Fast zero (lit 1 (-1022)) true false) ::
  (fast_h_below fast_2, Fast zero (lit 1 (-1022)) true false) ::
  (fast_add fast_2 fast_2, Fast (lit 1 (-1074)) (lit 3 (-1074)) true false) ::
  (fast_sub fast_2 fast_2, Fast zero zero false false) ::
  (fast_mul fast_2 fast_2, Fast zero (lit 1 (-1074)) true false) ::
  (fast_div fast_2 fast_2, Fast (lit 9007199254740991 (-53)) (lit 4503599627370497 (-52)) true false) ::
  (fast_twice_less fast_2 fast_2, Fast zero (lit 1 (-1073)) false false) ::
  (fast_min fast_2 fast_2, Fast (lit 1 (-1074)) (lit 1 (-1074)) true false) ::
  (fast_max fast_2 fast_2, Fast (lit 1 (-1074)) (lit 1 (-1074)) true false) ::
  (fast_add fast_2 fast_5, Fast (lit 6369051672525771 (-53)) (lit 3184525836262887 (-52)) true false) ::
  (fast_sub fast_2 fast_5, Fast (lit (-3184525836262887) (-52)) (lit (-6369051672525771) (-53)) false false) ::
  (fast_mul fast_2 fast_5, Fast zero (lit 1 (-1073)) true false) ::
  (fast_div fast_2 fast_5, Fast zero (lit 1 (-1073)) true false) ::
  (fast_twice_less fast_2 fast_5, Fast zero (lit 1 (-1073)) false false) ::
  (fast_min fast_2 fast_5, Fast (lit 1 (-1074)) (lit 1 (-1074)) true false) ::
  (fast_max fast_2 fast_5, Fast (lit 1592262918131443 (-51)) (lit 6369051672525773 (-53)) true false) ::
  (fast_neg fast_3, Fast (lit (-3602879701896397) (-55)) (lit (-3602879701896397) (-55)) false true) ::
  (fast_abs fast_3, Fast (lit 3602879701896397 (-55)) (lit 3602879701896397 (-55)) true true) ::
  (fast_pos fast_3, Fast (lit 3602879701896397 (-55)) (lit 3602879701896397 (-55)) true false) ::
  (fast_square fast_3, Fast (lit 5764607523034235 (-59)) (lit 5764607523034237 (-59)) true false) ::
  (fast_twice fast_3, Fast (lit 7205759403792793 (-55)) (lit 7205759403792795 (-55)) true false) ::
  (fast_sqrt fast_3, Fast (lit 2848326498395271 (-53)) (lit 356040812299409 (-50)) true false) ::
  (fast_exp fast_3, Fast (lit 622155916853273 (-49)) (lit 1244311833706551 (-50)) true false) ::
  (fast_log fast_3, Fast (lit (-2592480341699215) (-50)) (lit (-1296240170849603) (-49)) false false) ::
  (fast_log1p fast_3, Fast (lit 3433911122010973 (-55)) (lit 3433911122010985 (-55)) true false) ::
  (fast_log_excess fast_3, Fast (lit 2703497278166657 (-59)) (lit 1351748639083351 (-58)) true false) ::
  (fast_h_above fast_3, Fast (lit 2790760517050867 (-59)) (lit 2790760517050907 (-59)) true false) ::
  (fast_h_below fast_3, Fast (lit 5966986646147733 (-60)) (lit 5966986646147817 (-60)) true false) ::
  (fast_add fast_3 fast_3, Fast (lit 7205759403792793 (-55)) (lit 7205759403792795 (-55)) true false) ::
  (fast_sub fast_3 fast_3, Fast zero zero false false) ::
  (fast_mul fast_3 fast_3, Fast (lit 5764607523034235 (-59)) (lit 5764607523034237 (-59)) true false) ::
  (fast_div fast_3 fast_3, Fast (lit 9007199254740991 (-53)) (lit 4503599627370497 (-52)) true false) ::
  (fast_twice_less fast_3 fast_3, Fast (lit 3602879701896395 (-55)) (lit 3602879701896399 (-55)) false false) ::
  (fast_min fast_3 fast_3, Fast (lit 3602879701896397 (-55)) (lit 3602879701896397 (-55)) true false) ::
  (fast_max fast_3 fast_3, Fast (lit 3602879701896397 (-55)) (lit 3602879701896397 (-55)) true false) ::
  (fast_add fast_3 fast_6, Fast (lit 4631501856787817 (-53)) (lit 4632402576713293 (-53)) true false) ::
  (fast_sub fast_3 fast_6, Fast (lit (-5661925451530189) (-54)) (lit (-5660124011679239) (-54)) false false) ::
  (fast_mul fast_3 fast_6, Fast (lit 2984625545050975 (-56)) (lit 2985346120991355 (-56)) true false) ::
  (fast_div fast_3 fast_6, Fast (lit 8696306304360117 (-55)) (lit 2174601461791645 (-53)) true false) ::
  (fast_twice_less fast_3 fast_6, Fast (lit 3602879701896395 (-55)) (lit 3602879701896399 (-55)) false false) ::
  (fast_min fast_3 fast_6, Fast (lit 3602879701896397 (-55)) (lit 3602879701896397 (-55)) true false) ::
  (fast_max fast_3 fast_6, Fast (lit 3730781931313719 (-53)) (lit 3731682651239193 (-53)) true false) ::
  (fast_neg fast_4, Fast (lit 1481 (-1)) (lit 1481 (-1)) false true) ::
  (fast_abs fast_4, Fast (lit 1481 (-1)) (lit 1481 (-1)) true true) ::
  (fast_pos fast_4, Fast zero zero true false) ::
  (fast_square fast_4, Fast (lit 4710206881660927 (-33)) (lit 4710206881660929 (-33)) true false) ::
  (fast_twice fast_4, Fast (lit (-3256753441472513) (-41)) (lit (-3256753441472511) (-41)) false false) ::
  (fast_sqrt fast_4, Fast zero (lit 1 (-1074)) true false) ::
  (fast_exp fast_4, Fast (lit 25 (-1073)) (lit 13 (-1072)) true false) ::
  (fast_log fast_4, Fast minus_infinite (lit (-6231120794008775) (-43)) false false) ::
  (fast_log1p fast_4, Fast minus_infinite (lit (-5170245042386929) (-47)) false false) ::
  (fast_log_excess fast_4, Fast zero (lit 2251799813685249 (-1073)) true false) ::
  (fast_h_above fast_4, Fast zero (lit 1 (-1022)) true false) ::
  (fast_h_below fast_4, Fast zero (lit 1 (-1022)) true false) ::
  (fast_add fast_4 fast_4, Fast (lit (-6513506882945025) (-42)) (lit (-6513506882945023) (-42)) false false) ::
  (fast_sub fast_4 fast_4, Fast zero zero false false) ::
  (fast_mul fast_4 fast_4, Fast (lit 2355103440830463 (-32)) (lit 2355103440830465 (-32)) false false) ::
  (fast_div fast_4 fast_4, Fast (lit 9007199254740989 (-53)) (lit 2251799813685249 (-51)) false false) ::
  (fast_twice_less fast_4 fast_4, Fast (lit (-6513506882945029) (-43)) (lit (-6513506882945019) (-43)) false false) ::
  (fast_min fast_4 fast_4, Fast (lit (-1481) (-1)) (lit (-1481) (-1)) false false) ::
  (fast_max fast_4 fast_4, Fast (lit (-1481) (-1)) (lit (-1481) (-1)) false false) ::
  (fast_add fast_4 fast_7, Fast (lit (-6504710789922817) (-43)) (lit (-6504710789922815) (-43)) false false) ::
  (fast_sub fast_4 fast_7, Fast (lit (-6522302975967233) (-43)) (lit (-6522302975967231) (-43)) false false) ::
  (fast_mul fast_4 fast_7, Fast (lit (-3256753441472513) (-42)) (lit (-6513506882945021) (-43)) false false) ::
  (fast_div fast_4 fast_7, Fast (lit (-6513506882945027) (-43)) (lit (-3256753441472511) (-42)) false false) ::
  (fast_twice_less fast_4 fast_7, Fast (lit (-6513506882945029) (-43)) (lit (-6513506882945019) (-43)) false false) ::
  (fast_min fast_4 fast_7, Fast (lit (-1481) (-1)) (lit (-1481) (-1)) false false) ::
  (fast_max fast_4 fast_7, Fast (lit 9007199254740991 (-53)) (lit 1 0) true false) ::
  (fast_neg fast_5, Fast (lit (-6369051672525773) (-53)) (lit (-1592262918131443) (-51)) false false) ::
  (fast_abs fast_5, Fast (lit 1592262918131443 (-51)) (lit 6369051672525773 (-53)) true false) ::
  (fast_pos fast_5, Fast (lit 1592262918131443 (-51)) (lit 6369051672525773 (-53)) true false) ::
  (fast_square fast_5, Fast (lit 9007199254740989 (-54)) (lit 2251799813685249 (-52)) true false) ::
  (fast_twice fast_5, Fast (lit 6369051672525771 (-52)) (lit 3184525836262887 (-51)) true false) ::
  (fast_sqrt fast_5, Fast (lit 1893530391196907 (-51)) (lit 7574121564787631 (-53)) true false) ::
  (fast_exp fast_5, Fast (lit 4566908937806029 (-51)) (lit 142715904306439 (-46)) true false) ::
  (fast_log fast_5, Fast (lit (-1560828692041343) (-52)) (lit (-6243314768165347) (-54)) false false) ::
  (fast_log1p fast_5, Fast (lit 2408525066034067 (-52)) (lit 602131266508519 (-50)) true false) ::
  (fast_log_excess fast_5, Fast (lit 6208006161830467 (-55)) (lit 6208006161830569 (-55)) true false) ::
  (fast_h_above fast_5, Fast (lit 7416669092973177 (-55)) (lit 7416669092973285 (-55)) true false) ::
  (fast_h_below fast_5, Fast (lit 6259091591290059 (-54)) (lit 3129545795645075 (-53)) true false) ::
  (fast_add fast_5 fast_5, Fast (lit 6369051672525771 (-52)) (lit 3184525836262887 (-51)) true false) ::
  (fast_sub fast_5 fast_5, Fast (lit (-4503599627370497) (-105)) (lit 4503599627370497 (-105)) false false) ::
  (fast_mul fast_5 fast_5, Fast (lit 9007199254740989 (-54)) (lit 2251799813685249 (-52)) true false) ::
  (fast_div fast_5 fast_5, Fast (lit 4503599627370495 (-52)) (lit 2251799813685249 (-51)) true false) ::
  (fast_twice_less fast_5 fast_5, Fast (lit 796131459065721 (-50)) (lit 6369051672525777 (-53)) false false) ::
  (fast_min fast_5 fast_5, Fast (lit 1592262918131443 (-51)) (lit 6369051672525773 (-53)) true false) ::
  (fast_max fast_5 fast_5, Fast (lit 1592262918131443 (-51)) (lit 6369051672525773 (-53)) true false) ::
  (fast_add fast_5 fast_8, Fast (lit 7333783792206947 (-54)) (lit 7221762452344565 (-51)) false false) ::
  (fast_sub fast_5 fast_8, Fast (lit (-2018618308040839) (-50)) (lit 1133901431118509 (-50)) false false) ::
  (fast_mul fast_5 fast_8, Fast (lit (-3821431003515465) (-54)) (lit 7961314590657219 (-52)) false false) ::
  (fast_div fast_5 fast_8, Fast minus_infinite infinite false false) ::
  (fast_twice_less fast_5 fast_8, Fast (lit 796131459065721 (-50)) (lit 7720131560736925 (-52)) false false) ::
  (fast_min fast_5 fast_8, Fast (lit (-5404319552844595) (-54)) (lit 6369051672525773 (-53)) false false) ::
  (fast_max fast_5 fast_8, Fast (lit 1592262918131443 (-51)) (lit 5 (-1)) true false) ::
  (fast_neg fast_6, Fast (lit (-3731682651239193) (-53)) (lit (-3730781931313719) (-53)) false false) ::
  (fast_abs fast_6, Fast (lit 3730781931313719 (-53)) (lit 3731682651239193 (-53)) true false) ::
  (fast_pos fast_6, Fast (lit 3730781931313719 (-53)) (lit 3731682651239193 (-53)) true false) ::
  (fast_square fast_6, Fast (lit 6181159503800569 (-55)) (lit 773018061204199 (-52)) true false) ::
  (fast_twice fast_6, Fast (lit 7461563862627437 (-53)) (lit 7463365302478387 (-53)) true false) ::
  (fast_sqrt fast_6, Fast (lit 5796886770614903 (-53)) (lit 5797586497429043 (-53)) true false) ::
  (fast_exp fast_6, Fast (lit 1703666388914867 (-50)) (lit 6815347090368531 (-52)) true false) ::
  (fast_log fast_6, Fast (lit (-3969501219443017) (-52)) (lit (-992103512486023) (-50)) false false) ::
  (fast_log1p fast_6, Fast (lit 6243142008426871 (-54)) (lit 1561103946485669 (-52)) true false) ::
  (fast_log_excess fast_6, Fast (lit 2436376818838701 (-55)) (lit 4876529835562657 (-56)) true false) ::
  (fast_h_above fast_6, Fast (lit 2734896948806117 (-55)) (lit 5472447774321337 (-56)) true false) ::
  (fast_h_below fast_6, Fast (lit 3636183730400803 (-55)) (lit 3638231541610485 (-55)) true false) ::
  (fast_add fast_6 fast_6, Fast (lit 7461563862627437 (-53)) (lit 7463365302478387 (-53)) true false) ::
  (fast_sub fast_6 fast_6, Fast (lit (-3689348814741505) (-65)) (lit 3689348814741505 (-65)) false false) ::
  (fast_mul fast_6 fast_6, Fast (lit 6181159503800569 (-55)) (lit 773018061204199 (-52)) true false) ::
  (fast_div fast_6 fast_6, Fast (lit 9005025178164901 (-53)) (lit 4504686928101393 (-52)) true false) ::
  (fast_twice_less fast_6 fast_6, Fast (lit 3729881211388243 (-53)) (lit 3732583371164669 (-53)) false false) ::
  (fast_min fast_6 fast_6, Fast (lit 3730781931313719 (-53)) (lit 3731682651239193 (-53)) true false) ::
  (fast_max fast_6 fast_6, Fast (lit 3730781931313719 (-53)) (lit 3731682651239193 (-53)) true false) ::
  (fast_add fast_6 fast_9, Fast (lit 195194704987213 (-38)) (lit 1561777762125585 (-41)) true false) ::
  (fast_sub fast_6 fast_9, Fast (lit (-194994483919795) (-38)) (lit (-1559735749130479) (-41)) false false) ::
  (fast_mul fast_6 fast_9, Fast (lit 2585679625638033 (-43)) (lit 1293334153246865 (-42)) true false) ::
  (fast_div fast_6 fast_9, Fast (lit 5382249503614043 (-63)) (lit 1346076875746419 (-61)) true false) ::
  (fast_twice_less fast_6 fast_9, Fast (lit 3729881211388243 (-53)) (lit 3732583371164669 (-53)) false false) ::
  (fast_min fast_6 fast_9, Fast (lit 3730781931313719 (-53)) (lit 3731682651239193 (-53)) true false) ::
  (fast_max fast_6 fast_9, Fast (lit 3121293608930509 (-42)) (lit 3121733413581619 (-42)) true false) ::
  (fast_neg fast_7, Fast (lit (-1) 0) (lit (-9007199254740991) (-53)) false false) ::
  (fast_abs fast_7, Fast (lit 9007199254740991 (-53)) (lit 1 0) true false) ::
  (fast_pos fast_7, Fast (lit 9007199254740991 (-53)) (lit 1 0) true false) ::
  (fast_square fast_7, Fast (lit 9007199254740989 (-53)) (lit 4503599627370497 (-52)) true false) ::
  (fast_twice fast_7, Fast (lit 4503599627370495 (-51)) (lit 4503599627370497 (-51)) true false) ::
  (fast_sqrt fast_7, Fast (lit 4503599627370495 (-52)) (lit 4503599627370497 (-52)) true false) ::
  (fast_exp fast_7, Fast (lit 1530256628717015 (-49)) (lit 6121026514868085 (-51)) true false) ::
  (fast_log fast_7, Fast (lit (-562949953421313) (-102)) zero false false) ::
  (fast_log1p fast_7, Fast (lit 1560828692041337 (-51)) (lit 3121657384082685 (-52)) true false) ::
  (fast_log_excess fast_7, Fast (lit 5527768973151219 (-54)) (lit 5527768973151313 (-54)) true false) ::
  (fast_h_above fast_7, Fast (lit 6958860563179401 (-54)) (lit 6958860563179501 (-54)) true false) ::
  (fast_h_below fast_7, Fast (lit 4503599627370445 (-52)) (lit 4503599627370509 (-52)) true false) ::
  (fast_add fast_7 fast_7, Fast (lit 4503599627370495 (-51)) (lit 4503599627370497 (-51)) true false) ::
  (fast_sub fast_7 fast_7, Fast (lit (-4503599627370497) (-105)) (lit 4503599627370497 (-105)) false false) ::
  (fast_mul fast_7 fast_7, Fast (lit 9007199254740989 (-53)) (lit 4503599627370497 (-52)) true false) ::
  (fast_div fast_7 fast_7, Fast (lit 4503599627370495 (-52)) (lit 2251799813685249 (-51)) true false) ::
  (fast_twice_less fast_7 fast_7, Fast (lit 4503599627370493 (-52)) (lit 4503599627370499 (-52)) false false) ::
  (fast_min fast_7 fast_7, Fast (lit 9007199254740991 (-53)) (lit 1 0) true false) ::
  (fast_max fast_7 fast_7, Fast (lit 9007199254740991 (-53)) (lit 1 0) true false) ::
  (fast_add fast_7 fast_10, Fast (lit 4503599627370495 (-52)) (lit 6724873095247261 944) true false) ::
  (fast_sub fast_7 fast_10, Fast (lit (-6724873095247261) 944) (lit 4503599627370497 (-52)) false false) ::
  (fast_mul fast_7 fast_10, Fast (lit 4503599627370495 (-1074)) (lit 6724873095247261 944) true false) ::
  (fast_div fast_7 fast_10, Fast (lit 6032057205060439 (-1049)) (lit 4503599627370497 970) true false) ::
  (fast_twice_less fast_7 fast_10, Fast (lit 4503599627370493 (-52)) (lit 2251799813685249 (-50)) false false) ::
  (fast_min fast_7 fast_10, Fast (lit 1 (-1022)) (lit 1 0) true false) ::
  (fast_max fast_7 fast_10, Fast (lit 9007199254740991 (-53)) (lit 1681218273811815 946) true false) ::
  (fast_neg fast_8, Fast (lit (-5) (-1)) (lit 5404319552844595 (-54)) false false) ::
  (fast_abs fast_8, Fast zero (lit 5 (-1)) true false) ::
  (fast_pos fast_8, Fast zero (lit 5 (-1)) true false) ::
  (fast_square fast_8, Fast zero (lit 7036874417766401 (-50)) true false) ::
  (fast_twice fast_8, Fast (lit (-5404319552844597) (-53)) (lit 2814749767106561 (-49)) false false) ::
  (fast_sqrt fast_8, Fast zero (lit 1780204061497045 (-50)) true false) ::
  (fast_exp fast_8, Fast zero (lit 3429067203866725 (-48)) true false) ::
  (fast_log fast_8, Fast minus_infinite (lit 4126606598631491 (-52)) false false) ::
  (fast_log1p fast_8, Fast (lit (-6425284578459483) (-54)) (lit 2820971419049653 (-51)) false false) ::
  (fast_log_excess fast_8, Fast zero (lit 7881299347898393 (-51)) true false) ::
  (fast_h_above fast_8, Fast zero (lit 2121950216230339 (-50)) true false) ::
  (fast_h_below fast_8, Fast zero (lit 4503599627370509 (-52)) true false) ::
  (fast_add fast_8 fast_8, Fast (lit (-1351079888211149) (-51)) (lit 5629499534213121 (-50)) false false) ::
  (fast_sub fast_8 fast_8, Fast (lit (-6305039478318695) (-51)) (lit 6305039478318695 (-51)) false false) ::
  (fast_mul fast_8 fast_8, Fast (lit (-6755399441055747) (-53)) (lit 7036874417766403 (-50)) false false) ::
  (fast_div fast_8 fast_8, Fast minus_infinite infinite false false) ::
  (fast_twice_less fast_8 fast_8, Fast (lit (-6980579422424271) (-51)) (lit 2983634753132955 (-49)) false false) ::
  (fast_min fast_8 fast_8, Fast (lit (-5404319552844595) (-54)) (lit 5 (-1)) false false) ::
  (fast_max fast_8 fast_8, Fast (lit (-5404319552844595) (-54)) (lit 5 (-1)) false false) ::
  (fast_add fast_8 fast_11, Fast minus_infinite (lit 5629499534213121 (-51)) false false) ::
  (fast_sub fast_8 fast_11, Fast (lit (-1351079888211149) (-52)) infinite false false) ::
  (fast_mul fast_8 fast_11, Fast minus_infinite (lit 1351079888211149 972) false false) ::
  (fast_div fast_8 fast_11, Fast minus_infinite infinite false false) ::
  (fast_twice_less fast_8 fast_11, Fast (lit (-2702159776422299) (-52)) infinite false false) ::
  (fast_min fast_8 fast_11, Fast (lit (-9007199254740991) 971) (lit (-20240225330731) (-1074)) false false) ::
  (fast_max fast_8 fast_11, Fast (lit (-5404319552844595) (-54)) (lit 5 (-1)) false false) ::
  (fast_neg fast_9, Fast (lit (-3121733413581619) (-42)) (lit (-3121293608930509) (-42)) false false) ::
  (fast_abs fast_9, Fast (lit 3121293608930509 (-42)) (lit 3121733413581619 (-42)) true false) ::
  (fast_pos fast_9, Fast (lit 3121293608930509 (-42)) (lit 3121733413581619 (-42)) true false) ::
  (fast_square fast_9, Fast (lit 8653054977570243 (-34)) (lit 8655493660000911 (-34)) true false) ::
  (fast_twice fast_9, Fast (lit 6242587217861017 (-42)) (lit 6243466827163239 (-42)) true false) ::
  (fast_sqrt fast_9, Fast (lit 1874637080483403 (-46)) (lit 14646633971347 (-39)) true false) ::
  (fast_exp fast_9, Fast (lit 4123917599220417 972) infinite true false) ::
  (fast_log fast_9, Fast (lit 3695677692634891 (-49)) (lit 7391514018578537 (-50)) false false) ::
  (fast_log1p fast_9, Fast (lit 3696470356738567 (-49)) (lit 7393099123594459 (-50)) true false) ::
  (fast_log_excess fast_9, Fast (lit 6178190403818731 (-43)) (lit 3095761095931703 (-42)) true false) ::
  (fast_h_above fast_9, Fast (lit 4350649986711059 (-40)) (lit 4351417092943427 (-40)) true false) ::
  (fast_h_below fast_9, Fast (lit 4503599627370445 (-52)) (lit 4503599627370509 (-52)) true false) ::
  (fast_add fast_9 fast_9, Fast (lit 6242587217861017 (-42)) (lit 6243466827163239 (-42)) true false) ::
  (fast_sub fast_9 fast_9, Fast (lit (-3602879701893121) (-55)) (lit 3602879701893121 (-55)) false false) ::
  (fast_mul fast_9 fast_9, Fast (lit 8653054977570243 (-34)) (lit 8655493660000911 (-34)) true false) ::
  (fast_div fast_9 fast_9, Fast (lit 4502965138834659 (-52)) (lit 1126058551327173 (-50)) true false) ::
  (fast_twice_less fast_9 fast_9, Fast (lit 6241707608558795 (-43)) (lit 6244346436465461 (-43)) false false) ::
  (fast_min fast_9 fast_9, Fast (lit 3121293608930509 (-42)) (lit 3121733413581619 (-42)) true false) ::
  (fast_max fast_9 fast_9, Fast (lit 3121293608930509 (-42)) (lit 3121733413581619 (-42)) true false) ::
  (fast_add fast_9 fast_12, Fast (lit 4503599627370495 972) infinite true false) ::
  (fast_sub fast_9 fast_12, Fast minus_infinite (lit (-9007199254740989) 971) false false) ::
  (fast_mul fast_9 fast_12, Fast (lit 9007199254740991 971) infinite true false) ::
  (fast_div fast_9 fast_12, Fast zero (lit 780433353395405 (-1064)) true false) ::
  (fast_twice_less fast_9 fast_12, Fast (lit 6241707608558795 (-43)) (lit 6244346436465461 (-43)) false false) ::
  (fast_min fast_9 fast_12, Fast (lit 3121293608930509 (-42)) (lit 3121733413581619 (-42)) true false) ::
  (fast_max fast_9 fast_12, Fast (lit 9007199254740991 971) infinite true false) ::
  (fast_neg fast_10, Fast (lit (-1681218273811815) 946) (lit (-1) (-1022)) false false) ::
  (fast_abs fast_10, Fast (lit 1 (-1022)) (lit 1681218273811815 946) true false) ::
  (fast_pos fast_10, Fast (lit 1 (-1022)) (lit 1681218273811815 946) true false) ::
  (fast_square fast_10, Fast zero infinite true false) ::
  (fast_twice fast_10, Fast (lit 9007199254740991 (-1074)) (lit 6724873095247261 945) true false) ::
  (fast_sqrt fast_10, Fast (lit 9007199254740991 (-564)) (lit 343955256707435 450) true false) ::
  (fast_exp fast_10, Fast zero infinite true false) ::
  (fast_log fast_10, Fast (lit (-6231120794008797) (-43)) (lit 94939465638399 (-37)) false false) ::
  (fast_log1p fast_10, Fast zero (lit 94939465638399 (-37)) true false) ::
  (fast_log_excess fast_10, Fast zero (lit 6724873095247281 944) true false) ::
  (fast_h_above fast_10, Fast zero (lit 4529934462229205 954) true false) ::
  (fast_h_below fast_10, Fast zero (lit 4503599627370509 (-52)) true false) ::
  (fast_add fast_10 fast_10, Fast (lit 9007199254740991 (-1074)) (lit 6724873095247261 945) true false) ::
  (fast_sub fast_10 fast_10, Fast (lit (-6724873095247261) 944) (lit 6724873095247261 944) false false) ::
  (fast_mul fast_10 fast_10, Fast zero infinite true false) ::
  (fast_div fast_10 fast_10, Fast zero infinite true false) ::
  (fast_twice_less fast_10 fast_10, Fast (lit (-6724873095247261) 944) (lit 3362436547623631 946) false false) ::
  (fast_min fast_10 fast_10, Fast (lit 1 (-1022)) (lit 1681218273811815 946) true false) ::
  (fast_max fast_10 fast_10, Fast (lit 1 (-1022)) (lit 1681218273811815 946) true false) ::
  (fast_add fast_10 fast_13, Fast minus_infinite infinite false false) ::
  (fast_sub fast_10 fast_13, Fast minus_infinite infinite false false) ::
  (fast_mul fast_10 fast_13, Fast minus_infinite infinite false false) ::
  (fast_div fast_10 fast_13, Fast minus_infinite infinite false false) ::
  (fast_twice_less fast_10 fast_13, Fast (lit (-6724873095247261) 944) infinite false false) ::
  (fast_min fast_10 fast_13, Fast minus_infinite (lit 1681218273811815 946) false false) ::
  (fast_max fast_10 fast_13, Fast (lit 1 (-1022)) infinite true false) ::
  (fast_neg fast_11, Fast (lit 20240225330731 (-1074)) (lit 9007199254740991 971) false false) ::
  (fast_abs fast_11, Fast (lit 20240225330731 (-1074)) (lit 9007199254740991 971) true false) ::
  (fast_pos fast_11, Fast zero zero true false) ::
  (fast_square fast_11, Fast zero infinite true false) ::
  (fast_twice fast_11, Fast minus_infinite (lit (-10120112665365) (-1072)) false false) ::
  (fast_sqrt fast_11, Fast zero (lit 1 (-1074)) true false) ::
  (fast_exp fast_11, Fast zero (lit 4503599627370505 (-52)) true false) ::
  (fast_log fast_11, Fast minus_infinite (lit (-6231120794008775) (-43)) false false) ::
  (fast_log1p fast_11, Fast minus_infinite (lit 1120839850509941 (-1072)) false false) ::
  (fast_log_excess fast_11, Fast zero (lit 2251799813685249 (-1073)) true false) ::
  (fast_h_above fast_11, Fast zero (lit 1 (-1022)) true false) ::
  (fast_h_below fast_11, Fast zero (lit 1 (-1022)) true false) ::
  (fast_add fast_11 fast_11, Fast minus_infinite (lit (-20240225330731) (-1073)) false false) ::
  (fast_sub fast_11 fast_11, Fast minus_infinite infinite false false) ::
  (fast_mul fast_11 fast_11, Fast (lit (-1) (-1074)) infinite false false) ::
  (fast_div fast_11 fast_11, Fast (lit (-1) (-1074)) infinite false false) ::
  (fast_twice_less fast_11 fast_11, Fast minus_infinite infinite false false) ::
  (fast_min fast_11 fast_11, Fast (lit (-9007199254740991) 971) (lit (-20240225330731) (-1074)) false false) ::
  (fast_max fast_11 fast_11, Fast (lit (-9007199254740991) 971) (lit (-20240225330731) (-1074)) false false) ::
  (fast_add fast_11 fast_14, Fast minus_infinite infinite false false) ::
  (fast_sub fast_11 fast_14, Fast minus_infinite infinite false false) ::
  (fast_mul fast_11 fast_14, Fast minus_infinite infinite false false) ::
  (fast_div fast_11 fast_14, Fast (lit (-1) (-1074)) (lit 1 (-1074)) false false) ::
  (fast_twice_less fast_11 fast_14, Fast minus_infinite infinite false false) ::
  (fast_min fast_11 fast_14, Fast (lit (-9007199254740991) 971) (lit (-20240225330731) (-1074)) false false) ::
  (fast_max fast_11 fast_14, Fast infinite infinite true false) ::
  (fast_neg fast_12, Fast minus_infinite (lit (-9007199254740991) 971) false false) ::
  (fast_abs fast_12, Fast (lit 9007199254740991 971) infinite true false) ::
  (fast_pos fast_12, Fast (lit 9007199254740991 971) infinite true false) ::
  (fast_square fast_12, Fast (lit 9007199254740991 971) infinite true false) ::
  (fast_twice fast_12, Fast (lit 9007199254740991 971) infinite true false) ::
  (fast_sqrt fast_12, Fast (lit 4503599627370495 460) infinite true false) ::
  (fast_exp fast_12, Fast (lit 9007199254740991 971) infinite true false) ::
  (fast_log fast_12, Fast (lit 1560828692041337 (-41)) infinite false false) ::
  (fast_log1p fast_12, Fast (lit 762123384785809 (-40)) infinite true false) ::
  (fast_log_excess fast_12, Fast zero infinite true false) ::
  (fast_h_above fast_12, Fast (lit 761023873158029 960) infinite true false) ::
  (fast_h_below fast_12, Fast (lit 4503599627370445 (-52)) (lit 4503599627370509 (-52)) true false) ::
  (fast_add fast_12 fast_12, Fast (lit 9007199254740991 971) infinite true false) ::
  (fast_sub fast_12 fast_12, Fast minus_infinite infinite false false) ::
  (fast_mul fast_12 fast_12, Fast (lit 9007199254740991 971) infinite true false) ::
  (fast_div fast_12 fast_12, Fast zero infinite true false) ::
  (fast_twice_less fast_12 fast_12, Fast minus_infinite infinite false false) ::
  (fast_min fast_12 fast_12, Fast (lit 9007199254740991 971) infinite true false) ::
  (fast_max fast_12 fast_12, Fast (lit 9007199254740991 971) infinite true false) ::
  (fast_add fast_12 fast_0, Fast (lit 4503599627370495 972) infinite true false) ::
  (fast_sub fast_12 fast_0, Fast (lit 9007199254740989 971) infinite false false) ::
  (fast_mul fast_12 fast_0, Fast zero infinite true false) ::
  (fast_div fast_12 fast_0, Fast (lit 9007199254740991 971) infinite true false) ::
  (fast_twice_less fast_12 fast_0, Fast (lit 9007199254740989 971) infinite false false) ::
  (fast_min fast_12 fast_0, Fast zero zero true false) ::
  (fast_max fast_12 fast_0, Fast (lit 9007199254740991 971) infinite true false) ::
  (fast_neg fast_13, Fast minus_infinite infinite false false) ::
  (fast_abs fast_13, Fast zero infinite true false) ::
  (fast_pos fast_13, Fast zero infinite true false) ::
  (fast_square fast_13, Fast zero infinite true false) ::
  (fast_twice fast_13, Fast minus_infinite infinite false false) ::
  (fast_sqrt fast_13, Fast zero infinite true false) ::
  (fast_exp fast_13, Fast zero infinite true false) ::
  (fast_log fast_13, Fast minus_infinite infinite false false) ::
  (fast_log1p fast_13, Fast minus_infinite infinite false false) ::
  (fast_log_excess fast_13, Fast zero infinite true false) ::
  (fast_h_above fast_13, Fast zero infinite true false) ::
  (fast_h_below fast_13, Fast zero (lit 4503599627370509 (-52)) true false) ::
  (fast_add fast_13 fast_13, Fast minus_infinite infinite false false) ::
  (fast_sub fast_13 fast_13, Fast minus_infinite infinite false false) ::
  (fast_mul fast_13 fast_13, Fast minus_infinite infinite false false) ::
  (fast_div fast_13 fast_13, Fast minus_infinite infinite false false) ::
  (fast_twice_less fast_13 fast_13, Fast minus_infinite infinite false false) ::
  (fast_min fast_13 fast_13, Fast minus_infinite infinite false false) ::
  (fast_max fast_13 fast_13, Fast minus_infinite infinite false false) ::
  (fast_add fast_13 fast_1, Fast minus_infinite infinite false false) ::
  (fast_sub fast_13 fast_1, Fast minus_infinite infinite false false) ::
  (fast_mul fast_13 fast_1, Fast minus_infinite infinite false false) ::
  (fast_div fast_13 fast_1, Fast minus_infinite infinite false false) ::
  (fast_twice_less fast_13 fast_1, Fast minus_infinite infinite false false) ::
  (fast_min fast_13 fast_1, Fast minus_infinite (negate zero) false false) ::
  (fast_max fast_13 fast_1, Fast (negate zero) infinite false false) ::
  (fast_neg fast_14, Fast minus_infinite minus_infinite false true) ::
  (fast_abs fast_14, Fast infinite infinite true true) ::
  (fast_pos fast_14, Fast infinite infinite true false) ::
  (fast_square fast_14, Fast (lit 9007199254740991 971) infinite true false) ::
  (fast_twice fast_14, Fast (lit 9007199254740991 971) infinite true false) ::
  (fast_sqrt fast_14, Fast (lit 9007199254740991 971) infinite true false) ::
  (fast_exp fast_14, Fast (lit 9007199254740991 971) infinite true false) ::
  (fast_log fast_14, Fast (lit 1560828692041337 (-41)) infinite false false) ::
  (fast_log1p fast_14, Fast (lit 762123384785809 (-40)) infinite true false) ::
  (fast_log_excess fast_14, Fast zero infinite true false) ::
  (fast_h_above fast_14, Fast (lit 761023873158029 960) infinite true false) ::
  (fast_h_below fast_14, Fast (lit 4503599627370445 (-52)) (lit 4503599627370509 (-52)) true false) ::
  (fast_add fast_14 fast_14, Fast (lit 9007199254740991 971) infinite true false) ::
  (fast_sub fast_14 fast_14, Fast minus_infinite infinite false false) ::
  (fast_mul fast_14 fast_14, Fast (lit 9007199254740991 971) infinite true false) ::
  (fast_div fast_14 fast_14, Fast zero infinite true false) ::
  (fast_twice_less fast_14 fast_14, Fast minus_infinite infinite false false) ::
  (fast_min fast_14 fast_14, Fast infinite infinite true false) ::
  (fast_max fast_14 fast_14, Fast infinite infinite true false) ::
  (fast_add fast_14 fast_2, Fast (lit 9007199254740991 971) infinite true false) ::
  (fast_sub fast_14 fast_2, Fast minus_infinite infinite false false) ::
  (fast_mul fast_14 fast_2, Fast (lit 9007199254740991 971) infinite true false) ::
  (fast_div fast_14 fast_2, Fast (lit 9007199254740991 971) infinite true false) ::
  (fast_twice_less fast_14 fast_2, Fast (lit 9007199254740989 971) infinite false false) ::
  (fast_min fast_14 fast_2, Fast (lit 1 (-1074)) (lit 1 (-1074)) true false) ::
  (fast_max fast_14 fast_2, Fast infinite infinite true false) ::
  (fast_int (-2147483648), Fast (lit (-1) 31) (lit (-1) 31) false true) ::
  (fast_int (-17), Fast (lit (-17) 0) (lit (-17) 0) false true) ::
  (fast_int (-16), Fast (lit (-1) 4) (lit (-1) 4) false true) ::
  (fast_int (-1), Fast (lit (-1) 0) (lit (-1) 0) false true) ::
  (fast_int (0), Fast zero zero true true) ::
  (fast_int (1), Fast (lit 1 0) (lit 1 0) true true) ::
  (fast_int (16), Fast (lit 1 4) (lit 1 4) true true) ::
  (fast_int (17), Fast (lit 17 0) (lit 17 0) true true) ::
  (fast_int (2147483647), Fast (lit 2147483647 0) (lit 2147483647 0) true true) ::
  (fast_events 1, Fast (lit 1 0) (lit 1 0) true false) ::
  (fast_events 1000, Fast (lit 125 3) (lit 125 3) true false) ::
  (fast_events 9223372036854775807, Fast (lit 9007199254740991 10) (lit 4503599627370497 11) true false) ::
  nil.

Definition centred_0 :=
  Centred (Fast (lit 3602879701896397 (-55)) (lit 3602879701896397 (-55)) true true) (lit 3602879701896397
    (-55)) (0)%Z (80)%Z.

Definition centred_1 :=
  Centred (Fast (lit 5 (-1)) (lit 5 (-1)) false true) (lit 5 (-1)) (0)%Z (80)%Z.

Definition centred_2 :=
  Centred (Fast (lit 1661534994731143 (-117)) (lit 3323069989462293 (-118)) true false) (lit
    6646139978924579 (-119)) (7)%Z (160)%Z.

Definition centred_3 :=
  Centred (Fast (lit (-1688849860263937) (-51)) (lit (-1688849860263935) (-51)) false false) (lit (-3) (-2))
    (2)%Z (53)%Z.

Definition centred_4 :=
  Centred (Fast (lit 2941796710330667 613) (lit 2941796710330671 613) true false) (lit 2941796710330669 613)
    (3)%Z (700)%Z.

Definition centred_5 :=
  Centred (Fast (lit 6369051672525773 (-53)) (lit 6369051672525773 (-53)) true true) (lit 6369051672525773
    (-53)) (0)%Z (80)%Z.

Definition centred_6 :=
  Centred (Fast (lit (-5404319552844595) (-54)) (lit 5 (-1)) false false) (lit (-5404319552844595) (-54))
    (0)%Z (16777216)%Z.

Definition centred_7 :=
  Centred (Fast (lit (-1481) (-1)) (lit (-1481) (-1)) false true) (lit (-1481) (-1)) (0)%Z (16777216)%Z.

Definition centred_8 :=
  Centred (Fast (lit 3121293608930509 (-42)) (lit 3121733413581619 (-42)) true false) (lit 3121293608930509
    (-42)) (0)%Z (16777216)%Z.

Definition centred_9 :=
  Centred (Fast zero zero true false) zero (1)%Z (53)%Z.

Definition centred_observations :=
  (centred_neg centred_0, Centred (Fast (lit (-3602879701896397) (-55)) (lit (-3602879701896397) (-55)) false true) (lit (-3602879701896397) (-55)) (0)%Z (80)%Z) ::
  (centred_abs centred_0, Centred (Fast (lit 3602879701896397 (-55)) (lit 3602879701896397 (-55)) true true) (lit 3602879701896397 (-55)) (0)%Z (80)%Z) ::
  (centred_pos centred_0, Centred (Fast (lit 3602879701896397 (-55)) (lit 3602879701896397 (-55)) true true) (lit 3602879701896397 (-55)) (0)%Z (80)%Z) ::
  (centred_square centred_0, Centred (Fast (lit 5764607523034233 (-59)) (lit 5764607523034239 (-59)) true false) (lit 1441151880758559 (-57)) (1)%Z (160)%Z) ::
  (centred_twice centred_0, Centred (Fast (lit 7205759403792791 (-55)) (lit 7205759403792797 (-55)) true false) (lit 3602879701896397 (-54)) (0)%Z (81)%Z) ::
  (centred_sqrt centred_0, Centred (Fast (lit 1424163249197635 (-52)) (lit 2848326498395273 (-53)) true false) (lit 5696652996790543 (-54)) (1)%Z (41)%Z) ::
  (centred_exp centred_0, Centred (Fast (lit 622155916853273 (-49)) (lit 1244311833706551 (-50)) true false) (lit 622155916853273 (-49)) (0)%Z (16777216)%Z) ::
  (centred_log centred_0, Centred (Fast (lit (-5184960683398433) (-51)) (lit (-5184960683398409) (-51)) false false) (lit (-5184960683398421) (-51)) (17)%Z (54)%Z) ::
  (centred_log1p centred_0, Centred (Fast (lit 6867822244021943 (-56)) (lit 6867822244021973 (-56)) true false) (lit 3433911122010979 (-55)) (17)%Z (82)%Z) ::
  (centred_log_excess centred_0, Centred (Fast (lit 5406994556333319 (-60)) (lit 5406994556333401 (-60)) true false) (lit 337937159770835 (-56)) (65)%Z (162)%Z) ::
  (centred_h_above centred_0, Centred (Fast (lit 1395380258525433 (-58)) (lit 697690129262727 (-57)) true false) (lit 2790760517050887 (-59)) (65)%Z (162)%Z) ::
  (centred_h_below centred_0, Centred (Fast (lit 5966986646147703 (-60)) (lit 5966986646147847 (-60)) true false) (lit 5966986646147775 (-60)) (105)%Z (162)%Z) ::
  (centred_add centred_0 centred_0, Centred (Fast (lit 7205759403792791 (-55)) (lit 7205759403792797 (-55)) true false) (lit 3602879701896397 (-54)) (1)%Z (81)%Z) ::
  (centred_sub centred_0 centred_0, Centred (Fast zero zero false false) zero (1)%Z (133)%Z) ::
  (centred_mul centred_0 centred_0, Centred (Fast (lit 5764607523034233 (-59)) (lit 5764607523034239 (-59)) true false) (lit 1441151880758559 (-57)) (1)%Z (160)%Z) ::
  (centred_div centred_0 centred_0, Centred (Fast (lit 2251799813685247 (-51)) (lit 2251799813685249 (-51)) true false) (lit 1 0) (1)%Z (160)%Z) ::
  (centred_twice_less centred_0 centred_0, Centred (Fast (lit 7205759403792791 (-56)) (lit 7205759403792797 (-56)) true false) (lit 3602879701896397 (-55)) (1)%Z (81)%Z) ::
  (centred_min centred_0 centred_0, Centred (Fast (lit 3602879701896397 (-55)) (lit 3602879701896397 (-55)) true false) (lit 3602879701896397 (-55)) (0)%Z (16777216)%Z) ::
  (centred_max centred_0 centred_0, Centred (Fast (lit 3602879701896397 (-55)) (lit 3602879701896397 (-55)) true false) (lit 3602879701896397 (-55)) (0)%Z (80)%Z) ::
  (centred_add centred_0 centred_3, Centred (Fast (lit (-2927339757790825) (-52)) (lit (-731834939447705) (-50)) false false) (lit (-2927339757790825) (-52)) (0)%Z (16777216)%Z) ::
  (centred_sub centred_0 centred_3, Centred (Fast (lit 7656119366529837 (-53)) (lit 7656119366529849 (-53)) false false) (lit 7656119366529837 (-53)) (0)%Z (16777216)%Z) ::
  (centred_mul centred_0 centred_3, Centred (Fast (lit (-675539944105575) (-53)) (lit (-337769972052787) (-52)) false false) (lit (-1351079888211149) (-54)) (3)%Z (133)%Z) ::
  (centred_div centred_0 centred_3, Centred (Fast (lit (-1200959900632133) (-53)) (lit (-2401919801264263) (-54)) false false) (lit (-4803839602528529) (-55)) (3)%Z (133)%Z) ::
  (centred_twice_less centred_0 centred_3, Centred (Fast (lit 267401227875123 (-48)) (lit 8556839292003949 (-53)) false false) (lit 267401227875123 (-48)) (0)%Z (16777216)%Z) ::
  (centred_min centred_0 centred_3, Centred (Fast (lit (-1688849860263937) (-51)) (lit (-1688849860263935) (-51)) false false) (lit (-1688849860263937) (-51)) (0)%Z (16777216)%Z) ::
  (centred_max centred_0 centred_3, Centred (Fast (lit 3602879701896397 (-55)) (lit 3602879701896397 (-55)) true false) (lit 3602879701896397 (-55)) (0)%Z (16777216)%Z) ::
  (centred_neg centred_1, Centred (Fast (lit (-5) (-1)) (lit (-5) (-1)) false true) (lit (-5) (-1)) (0)%Z (80)%Z) ::
  (centred_abs centred_1, Centred (Fast (lit 5 (-1)) (lit 5 (-1)) true true) (lit 5 (-1)) (0)%Z (80)%Z) ::
  (centred_pos centred_1, Centred (Fast (lit 5 (-1)) (lit 5 (-1)) true false) (lit 5 (-1)) (0)%Z (80)%Z) ::
  (centred_square centred_1, Centred (Fast (lit 7036874417766397 (-50)) (lit 7036874417766403 (-50)) true false) (lit 25 (-2)) (1)%Z (160)%Z) ::
  (centred_twice centred_1, Centred (Fast (lit 2814749767106559 (-49)) (lit 2814749767106561 (-49)) false false) (lit 5 0) (0)%Z (81)%Z) ::
  (centred_sqrt centred_1, Centred (Fast (lit 445051015374261 (-48)) (lit 3560408122994091 (-51)) true false) (lit 7120816245988179 (-52)) (1)%Z (41)%Z) ::
  (centred_exp centred_1, Centred (Fast (lit 428633400483339 (-45)) (lit 3429067203866725 (-48)) true false) (lit 428633400483339 (-45)) (0)%Z (16777216)%Z) ::
  (centred_log centred_1, Centred (Fast (lit 8253213197262949 (-53)) (lit 8253213197262985 (-53)) false false) (lit 8253213197262967 (-53)) (17)%Z (54)%Z) ::
  (centred_log1p centred_1, Centred (Fast (lit 2820971419049643 (-51)) (lit 2820971419049653 (-51)) false false) (lit 2820971419049643 (-51)) (0)%Z (16777216)%Z) ::
  (centred_log_excess centred_1, Centred (Fast (lit 2808528115163451 (-51)) (lit 2808528115163493 (-51)) true false) (lit 175533007197717 (-47)) (65)%Z (162)%Z) ::
  (centred_h_above centred_1, Centred (Fast (lit 530487554057577 (-48)) (lit 530487554057585 (-48)) true false) (lit 530487554057581 (-48)) (65)%Z (162)%Z) ::
  (centred_h_below centred_1, Centred (Fast (lit 4503599627370423 (-52)) (lit 4503599627370531 (-52)) true false) (lit 4503599627370477 (-52)) (105)%Z (162)%Z) ::
  (centred_add centred_1 centred_1, Centred (Fast (lit 5629499534213119 (-50)) (lit 5629499534213121 (-50)) false false) (lit 5629499534213119 (-50)) (0)%Z (16777216)%Z) ::
  (centred_sub centred_1 centred_1, Centred (Fast zero zero false false) zero (1)%Z (133)%Z) ::
  (centred_mul centred_1 centred_1, Centred (Fast (lit 7036874417766397 (-50)) (lit 7036874417766403 (-50)) false false) (lit 25 (-2)) (1)%Z (160)%Z) ::
  (centred_div centred_1 centred_1, Centred (Fast (lit 2251799813685247 (-51)) (lit 2251799813685249 (-51)) false false) (lit 1 0) (1)%Z (160)%Z) ::
  (centred_twice_less centred_1 centred_1, Centred (Fast (lit 5629499534213115 (-51)) (lit 5629499534213125 (-51)) false false) (lit 5629499534213115 (-51)) (0)%Z (16777216)%Z) ::
  (centred_min centred_1 centred_1, Centred (Fast (lit 5 (-1)) (lit 5 (-1)) false false) (lit 5 (-1)) (0)%Z (16777216)%Z) ::
  (centred_max centred_1 centred_1, Centred (Fast (lit 5 (-1)) (lit 5 (-1)) false false) (lit 5 (-1)) (0)%Z (16777216)%Z) ::
  (centred_add centred_1 centred_4, Centred (Fast (lit 5883593420661333 612) (lit 5883593420661343 612) false false) (lit 5883593420661333 612) (0)%Z (16777216)%Z) ::
  (centred_sub centred_1 centred_4, Centred (Fast (lit (-5883593420661343) 612) (lit (-5883593420661333) 612) false false) (lit (-5883593420661343) 612) (0)%Z (16777216)%Z) ::
  (centred_mul centred_1 centred_4, Centred (Fast (lit 7354491775826665 613) (lit 7354491775826679 613) false false) (lit 459655735989167 617) (4)%Z (780)%Z) ::
  (centred_div centred_1 centred_4, Centred (Fast (lit 8618206661096847 (-716)) (lit 8618206661096863 (-716)) false false) (lit 8618206661096855 (-716)) (4)%Z (780)%Z) ::
  (centred_twice_less centred_1 centred_4, Centred (Fast (lit 5629499534213115 (-51)) (lit 5629499534213125 (-51)) false false) (lit 5629499534213115 (-51)) (0)%Z (16777216)%Z) ::
  (centred_min centred_1 centred_4, Centred (Fast (lit 5 (-1)) (lit 5 (-1)) false false) (lit 5 (-1)) (0)%Z (16777216)%Z) ::
  (centred_max centred_1 centred_4, Centred (Fast (lit 2941796710330667 613) (lit 2941796710330671 613) true false) (lit 2941796710330667 613) (0)%Z (16777216)%Z) ::
  (centred_neg centred_2, Centred (Fast (lit (-3323069989462293) (-118)) (lit (-1661534994731143) (-117)) false false) (lit (-6646139978924579) (-119)) (7)%Z (160)%Z) ::
  (centred_abs centred_2, Centred (Fast (lit 1661534994731143 (-117)) (lit 3323069989462293 (-118)) true false) (lit 6646139978924579 (-119)) (7)%Z (160)%Z) ::
  (centred_pos centred_2, Centred (Fast (lit 1661534994731143 (-117)) (lit 3323069989462293 (-118)) true false) (lit 6646139978924579 (-119)) (7)%Z (160)%Z) ::
  (centred_square centred_2, Centred (Fast (lit 2451992865385417 (-184)) (lit 2451992865385427 (-184)) true false) (lit 1225996432692711 (-183)) (15)%Z (320)%Z) ::
  (centred_twice centred_2, Centred (Fast (lit 1661534994731143 (-116)) (lit 3323069989462293 (-117)) true false) (lit 6646139978924579 (-118)) (7)%Z (161)%Z) ::
  (centred_sqrt centred_2, Centred (Fast (lit 7737125245533617 (-86)) (lit 7737125245533637 (-86)) true false) (lit 7737125245533627 (-86)) (8)%Z (81)%Z) ::
  (centred_exp centred_2, Centred (Fast (lit 9007199254740975 (-53)) (lit 4503599627370505 (-52)) true false) (lit 9007199254740975 (-53)) (0)%Z (16777216)%Z) ::
  (centred_log centred_2, Centred (Fast (lit (-3240600427124019) (-46)) (lit (-3240600427124007) (-46)) false false) (lit (-3240600427124019) (-46)) (0)%Z (16777216)%Z) ::
  (centred_log1p centred_2, Centred (Fast (lit 3323069989462279 (-118)) (lit 830767497365575 (-116)) true false) (lit 6646139978924579 (-119)) (24)%Z (162)%Z) ::
  (centred_log_excess centred_2, Centred (Fast (lit 4903985730770799 (-186)) (lit 4903985730770889 (-186)) true false) (lit 1225996432692711 (-184)) (79)%Z (322)%Z) ::
  (centred_h_above centred_2, Centred (Fast (lit 4903985730770799 (-186)) (lit 4903985730770889 (-186)) true false) (lit 1225996432692711 (-184)) (79)%Z (322)%Z) ::
  (centred_h_below centred_2, Centred (Fast (lit 4903985730770633 (-186)) (lit 4903985730771055 (-186)) true false) (lit 1225996432692711 (-184)) (385)%Z (322)%Z) ::
  (centred_add centred_2 centred_2, Centred (Fast (lit 3323069989462285 (-117)) (lit 1661534994731147 (-116)) true false) (lit 6646139978924579 (-118)) (8)%Z (161)%Z) ::
  (centred_sub centred_2 centred_2, Centred (Fast (lit (-3940649673949185) (-167)) (lit 3940649673949185 (-167)) false false) (lit (-3940649673949185) (-167)) (0)%Z (16777216)%Z) ::
  (centred_mul centred_2 centred_2, Centred (Fast (lit 2451992865385417 (-184)) (lit 2451992865385427 (-184)) true false) (lit 1225996432692711 (-183)) (15)%Z (320)%Z) ::
  (centred_div centred_2 centred_2, Centred (Fast (lit 4503599627370487 (-52)) (lit 4503599627370505 (-52)) true false) (lit 1 0) (15)%Z (320)%Z) ::
  (centred_twice_less centred_2 centred_2, Centred (Fast (lit 6646139978924555 (-119)) (lit 6646139978924603 (-119)) true false) (lit 6646139978924579 (-119)) (29)%Z (161)%Z) ::
  (centred_min centred_2 centred_2, Centred (Fast (lit 1661534994731143 (-117)) (lit 3323069989462293 (-118)) true false) (lit 1661534994731143 (-117)) (0)%Z (16777216)%Z) ::
  (centred_max centred_2 centred_2, Centred (Fast (lit 1661534994731143 (-117)) (lit 3323069989462293 (-118)) true false) (lit 6646139978924579 (-119)) (7)%Z (160)%Z) ::
  (centred_add centred_2 centred_5, Centred (Fast (lit 6369051672525765 (-53)) (lit 6369051672525781 (-53)) true false) (lit 6369051672525773 (-53)) (8)%Z (161)%Z) ::
  (centred_sub centred_2 centred_5, Centred (Fast (lit (-3184525836262887) (-52)) (lit (-1592262918131443) (-51)) false false) (lit (-3184525836262887) (-52)) (0)%Z (16777216)%Z) ::
  (centred_mul centred_2 centred_5, Centred (Fast (lit 2349765323906291 (-118)) (lit 2349765323906297 (-118)) true false) (lit 1174882661953147 (-117)) (8)%Z (240)%Z) ::
  (centred_div centred_2 centred_5, Centred (Fast (lit 2349765323906291 (-117)) (lit 2349765323906297 (-117)) true false) (lit 1174882661953147 (-116)) (8)%Z (240)%Z) ::
  (centred_twice_less centred_2 centred_5, Centred (Fast (lit 6646139978924555 (-119)) (lit 6646139978924603 (-119)) true false) (lit 6646139978924579 (-119)) (29)%Z (161)%Z) ::
  (centred_min centred_2 centred_5, Centred (Fast (lit 1661534994731143 (-117)) (lit 3323069989462293 (-118)) true false) (lit 1661534994731143 (-117)) (0)%Z (16777216)%Z) ::
  (centred_max centred_2 centred_5, Centred (Fast (lit 6369051672525773 (-53)) (lit 6369051672525773 (-53)) true false) (lit 6369051672525773 (-53)) (7)%Z (160)%Z) ::
  (centred_neg centred_3, Centred (Fast (lit 1688849860263935 (-51)) (lit 1688849860263937 (-51)) false false) (lit 3 (-2)) (2)%Z (53)%Z) ::
  (centred_abs centred_3, Centred (Fast (lit 1688849860263935 (-51)) (lit 1688849860263937 (-51)) true false) (lit 3 (-2)) (2)%Z (53)%Z) ::
  (centred_pos centred_3, Centred (Fast zero zero true false) zero (2)%Z (53)%Z) ::
  (centred_square centred_3, Centred (Fast (lit 1266637395197951 (-51)) (lit 1266637395197953 (-51)) true false) (lit 9 (-4)) (5)%Z (106)%Z) ::
  (centred_twice centred_3, Centred (Fast (lit (-1688849860263937) (-50)) (lit (-1688849860263935) (-50)) false false) (lit (-3) (-1)) (2)%Z (54)%Z) ::
  (centred_sqrt centred_3, Centred (Fast zero zero true false) zero (3)%Z (27)%Z) ::
  (centred_exp centred_3, Centred (Fast (lit 4254699661813429 (-53)) (lit 4254699661813449 (-53)) true false) (lit 4254699661813429 (-53)) (0)%Z (16777216)%Z) ::
  (centred_log centred_3, Centred (Fast minus_infinite (lit (-6231120794008775) (-43)) false false) minus_infinite (0)%Z (16777216)%Z) ::
  (centred_log1p centred_3, Centred (Fast (lit (-3121657384082689) (-51)) (lit (-1560828692041335) (-50)) false false) (lit (-3121657384082689) (-51)) (0)%Z (16777216)%Z) ::
  (centred_log_excess centred_3, Centred (Fast zero zero true false) zero (69)%Z (108)%Z) ::
  (centred_h_above centred_3, Centred (Fast zero zero true false) zero (69)%Z (108)%Z) ::
  (centred_h_below centred_3, Centred (Fast zero zero true false) zero (185)%Z (108)%Z) ::
  (centred_add centred_3 centred_3, Centred (Fast (lit (-3377699720527875) (-51)) (lit (-6755399441055739) (-52)) false false) (lit (-3377699720527875) (-51)) (0)%Z (16777216)%Z) ::
  (centred_sub centred_3 centred_3, Centred (Fast (lit (-4503599627370497) (-102)) (lit 4503599627370497 (-102)) false false) (lit (-4503599627370497) (-102)) (0)%Z (16777216)%Z) ::
  (centred_mul centred_3 centred_3, Centred (Fast (lit 1266637395197951 (-51)) (lit 1266637395197953 (-51)) false false) (lit 9 (-4)) (5)%Z (106)%Z) ::
  (centred_div centred_3 centred_3, Centred (Fast (lit 1125899906842623 (-50)) (lit 1125899906842625 (-50)) false false) (lit 1 0) (5)%Z (106)%Z) ::
  (centred_twice_less centred_3 centred_3, Centred (Fast (lit (-1688849860263941) (-51)) (lit (-6755399441055727) (-53)) false false) (lit (-1688849860263941) (-51)) (0)%Z (16777216)%Z) ::
  (centred_min centred_3 centred_3, Centred (Fast (lit (-1688849860263937) (-51)) (lit (-1688849860263935) (-51)) false false) (lit (-1688849860263937) (-51)) (0)%Z (16777216)%Z) ::
  (centred_max centred_3 centred_3, Centred (Fast (lit (-1688849860263937) (-51)) (lit (-1688849860263935) (-51)) false false) (lit (-1688849860263937) (-51)) (0)%Z (16777216)%Z) ::
  (centred_add centred_3 centred_6, Centred (Fast (lit (-295548725546189) (-48)) (lit 1970324836974593 (-50)) false false) (lit (-295548725546189) (-48)) (0)%Z (16777216)%Z) ::
  (centred_sub centred_3 centred_6, Centred (Fast (lit (-7318349394477059) (-51)) (lit (-8106479329266883) (-54)) false false) (lit (-7318349394477059) (-51)) (0)%Z (16777216)%Z) ::
  (centred_mul centred_3 centred_6, Centred (Fast (lit (-1055531162664961) (-49)) (lit 2026619832316725 (-53)) false false) (lit (-1055531162664961) (-49)) (0)%Z (16777216)%Z) ::
  (centred_div centred_3 centred_6, Centred (Fast minus_infinite infinite false false) minus_infinite (0)%Z (16777216)%Z) ::
  (centred_twice_less centred_3 centred_6, Centred (Fast (lit (-1688849860263941) (-51)) (lit (-6755399441055727) (-53)) false false) (lit (-1688849860263941) (-51)) (0)%Z (16777216)%Z) ::
  (centred_min centred_3 centred_6, Centred (Fast (lit (-1688849860263937) (-51)) (lit (-1688849860263935) (-51)) false false) (lit (-1688849860263937) (-51)) (0)%Z (16777216)%Z) ::
  (centred_max centred_3 centred_6, Centred (Fast (lit (-5404319552844595) (-54)) (lit 5 (-1)) false false) (lit (-5404319552844595) (-54)) (0)%Z (16777216)%Z) ::
  (centred_neg centred_4, Centred (Fast (lit (-2941796710330671) 613) (lit (-2941796710330667) 613) false false) (lit (-2941796710330669) 613) (3)%Z (700)%Z) ::
  (centred_abs centred_4, Centred (Fast (lit 2941796710330667 613) (lit 2941796710330671 613) true false) (lit 2941796710330669 613) (3)%Z (700)%Z) ::
  (centred_pos centred_4, Centred (Fast (lit 2941796710330667 613) (lit 2941796710330671 613) true false) (lit 2941796710330669 613) (3)%Z (700)%Z) ::
  (centred_square centred_4, Centred (Fast (lit 9007199254740991 971) infinite true false) (lit 9007199254740991 971) (0)%Z (16777216)%Z) ::
  (centred_twice centred_4, Centred (Fast (lit 2941796710330667 614) (lit 2941796710330671 614) true false) (lit 2941796710330669 614) (3)%Z (701)%Z) ::
  (centred_sqrt centred_4, Centred (Fast (lit 643444698683503 283) (lit 2573778794734017 281) true false) (lit 5147557589468029 280) (4)%Z (351)%Z) ::
  (centred_exp centred_4, Centred (Fast (lit 9007199254740991 971) infinite true false) (lit 9007199254740991 971) (0)%Z (16777216)%Z) ::
  (centred_log centred_4, Centred (Fast (lit 2025375266952505 (-42)) (lit 31646488546133 (-36)) false false) (lit 2025375266952505 (-42)) (0)%Z (16777216)%Z) ::
  (centred_log1p centred_4, Centred (Fast (lit 2025375266952503 (-42)) (lit 1012687633476257 (-41)) true false) (lit 4050750533905017 (-43)) (20)%Z (702)%Z) ::
  (centred_log_excess centred_4, Centred (Fast (lit 5883593420660909 612) (lit 5883593420661361 612) true false) (lit 5883593420660909 612) (0)%Z (16777216)%Z) ::
  (centred_h_above centred_4, Centred (Fast (lit 5280490834589543 621) (lit 2640245417294813 622) true false) (lit 5280490834589543 621) (0)%Z (16777216)%Z) ::
  (centred_h_below centred_4, Centred (Fast (lit 4503599627370445 (-52)) (lit 4503599627370509 (-52)) true false) (lit 4503599627370445 (-52)) (0)%Z (16777216)%Z) ::
  (centred_add centred_4 centred_4, Centred (Fast (lit 5883593420661333 613) (lit 5883593420661343 613) true false) (lit 2941796710330669 614) (4)%Z (701)%Z) ::
  (centred_sub centred_4 centred_4, Centred (Fast (lit (-4503599627370497) 563) (lit 4503599627370497 563) false false) (lit (-4503599627370497) 563) (0)%Z (16777216)%Z) ::
  (centred_mul centred_4 centred_4, Centred (Fast (lit 9007199254740991 971) infinite true false) (lit 9007199254740991 971) (0)%Z (16777216)%Z) ::
  (centred_div centred_4 centred_4, Centred (Fast (lit 9007199254740979 (-53)) (lit 4503599627370503 (-52)) true false) (lit 9007199254740979 (-53)) (0)%Z (16777216)%Z) ::
  (centred_twice_less centred_4 centred_4, Centred (Fast (lit 367724588791333 616) (lit 1470898355165337 614) true false) (lit 2941796710330669 613) (13)%Z (701)%Z) ::
  (centred_min centred_4 centred_4, Centred (Fast (lit 2941796710330667 613) (lit 2941796710330671 613) true false) (lit 2941796710330667 613) (0)%Z (16777216)%Z) ::
  (centred_max centred_4 centred_4, Centred (Fast (lit 2941796710330667 613) (lit 2941796710330671 613) true false) (lit 2941796710330669 613) (3)%Z (700)%Z) ::
  (centred_add centred_4 centred_7, Centred (Fast (lit 5883593420661333 612) (lit 5883593420661343 612) false false) (lit 5883593420661333 612) (0)%Z (16777216)%Z) ::
  (centred_sub centred_4 centred_7, Centred (Fast (lit 5883593420661333 612) (lit 5883593420661343 612) false false) (lit 5883593420661333 612) (0)%Z (16777216)%Z) ::
  (centred_mul centred_4 centred_7, Centred (Fast (lit (-8509376812499463) 621) (lit (-4254688406249723) 622) false false) (lit (-8509376812499463) 621) (0)%Z (16777216)%Z) ::
  (centred_div centred_4 centred_7, Centred (Fast (lit (-254253868279761) 607) (lit (-8136123784952335) 602) false false) (lit (-254253868279761) 607) (0)%Z (16777216)%Z) ::
  (centred_twice_less centred_4 centred_7, Centred (Fast (lit 1470898355165333 615) (lit 183862294395667 618) false false) (lit 1470898355165333 615) (0)%Z (16777216)%Z) ::
  (centred_min centred_4 centred_7, Centred (Fast (lit (-1481) (-1)) (lit (-1481) (-1)) false false) (lit (-1481) (-1)) (0)%Z (16777216)%Z) ::
  (centred_max centred_4 centred_7, Centred (Fast (lit 2941796710330667 613) (lit 2941796710330671 613) true false) (lit 2941796710330667 613) (0)%Z (16777216)%Z) ::
  (centred_neg centred_5, Centred (Fast (lit (-6369051672525773) (-53)) (lit (-6369051672525773) (-53)) false true) (lit (-6369051672525773) (-53)) (0)%Z (80)%Z) ::
  (centred_abs centred_5, Centred (Fast (lit 6369051672525773 (-53)) (lit 6369051672525773 (-53)) true true) (lit 6369051672525773 (-53)) (0)%Z (80)%Z) ::
  (centred_pos centred_5, Centred (Fast (lit 6369051672525773 (-53)) (lit 6369051672525773 (-53)) true true) (lit 6369051672525773 (-53)) (0)%Z (80)%Z) ::
  (centred_square centred_5, Centred (Fast (lit 4503599627370495 (-53)) (lit 4503599627370499 (-53)) true false) (lit 4503599627370497 (-53)) (1)%Z (160)%Z) ::
  (centred_twice centred_5, Centred (Fast (lit 3184525836262885 (-51)) (lit 398065729532861 (-48)) true false) (lit 6369051672525773 (-52)) (0)%Z (81)%Z) ::
  (centred_sqrt centred_5, Centred (Fast (lit 7574121564787627 (-53)) (lit 7574121564787633 (-53)) true false) (lit 3787060782393815 (-52)) (1)%Z (41)%Z) ::
  (centred_exp centred_5, Centred (Fast (lit 2283454468903015 (-50)) (lit 142715904306439 (-46)) true false) (lit 2283454468903015 (-50)) (0)%Z (16777216)%Z) ::
  (centred_log centred_5, Centred (Fast (lit (-1560828692041343) (-52)) (lit (-195103586505167) (-49)) false false) (lit (-3121657384082679) (-53)) (17)%Z (54)%Z) ::
  (centred_log1p centred_5, Centred (Fast (lit 1204262533017033 (-51)) (lit 2408525066034077 (-52)) true false) (lit 4817050132068143 (-53)) (17)%Z (82)%Z) ::
  (centred_log_excess centred_5, Centred (Fast (lit 6208006161830473 (-55)) (lit 6208006161830567 (-55)) true false) (lit 776000770228815 (-52)) (65)%Z (162)%Z) ::
  (centred_h_above centred_5, Centred (Fast (lit 927083636621647 (-52)) (lit 927083636621661 (-52)) true false) (lit 463541818310827 (-51)) (65)%Z (162)%Z) ::
  (centred_h_below centred_5, Centred (Fast (lit 6259091591290031 (-54)) (lit 6259091591290181 (-54)) true false) (lit 3129545795645053 (-53)) (105)%Z (162)%Z) ::
  (centred_add centred_5 centred_5, Centred (Fast (lit 3184525836262885 (-51)) (lit 398065729532861 (-48)) true false) (lit 6369051672525773 (-52)) (1)%Z (81)%Z) ::
  (centred_sub centred_5 centred_5, Centred (Fast zero zero false false) zero (1)%Z (133)%Z) ::
  (centred_mul centred_5 centred_5, Centred (Fast (lit 4503599627370495 (-53)) (lit 4503599627370499 (-53)) true false) (lit 4503599627370497 (-53)) (1)%Z (160)%Z) ::
  (centred_div centred_5 centred_5, Centred (Fast (lit 2251799813685247 (-51)) (lit 2251799813685249 (-51)) true false) (lit 1 0) (1)%Z (160)%Z) ::
  (centred_twice_less centred_5 centred_5, Centred (Fast (lit 3184525836262885 (-52)) (lit 398065729532861 (-49)) true false) (lit 6369051672525773 (-53)) (1)%Z (81)%Z) ::
  (centred_min centred_5 centred_5, Centred (Fast (lit 6369051672525773 (-53)) (lit 6369051672525773 (-53)) true false) (lit 6369051672525773 (-53)) (0)%Z (16777216)%Z) ::
  (centred_max centred_5 centred_5, Centred (Fast (lit 6369051672525773 (-53)) (lit 6369051672525773 (-53)) true false) (lit 6369051672525773 (-53)) (0)%Z (80)%Z) ::
  (centred_add centred_5 centred_8, Centred (Fast (lit 781100874360621 (-40)) (lit 3124843302093595 (-42)) true false) (lit 781100874360621 (-40)) (0)%Z (16777216)%Z) ::
  (centred_sub centred_5 centred_8, Centred (Fast (lit (-779655881267411) (-40)) (lit (-3118183720418533) (-42)) false false) (lit (-779655881267411) (-40)) (0)%Z (16777216)%Z) ::
  (centred_mul centred_5 centred_8, Centred (Fast (lit 4414175753897989 (-43)) (lit 8829595463200769 (-44)) true false) (lit 4414175753897989 (-43)) (0)%Z (16777216)%Z) ::
  (centred_div centred_5 centred_8, Centred (Fast (lit 1148546934465059 (-60)) (lit 287177192505037 (-58)) true false) (lit 1148546934465059 (-60)) (0)%Z (16777216)%Z) ::
  (centred_twice_less centred_5 centred_8, Centred (Fast (lit 3184525836262885 (-52)) (lit 398065729532861 (-49)) false false) (lit 3184525836262885 (-52)) (0)%Z (16777216)%Z) ::
  (centred_min centred_5 centred_8, Centred (Fast (lit 6369051672525773 (-53)) (lit 6369051672525773 (-53)) true false) (lit 6369051672525773 (-53)) (0)%Z (16777216)%Z) ::
  (centred_max centred_5 centred_8, Centred (Fast (lit 3121293608930509 (-42)) (lit 3121733413581619 (-42)) true false) (lit 3121293608930509 (-42)) (0)%Z (16777216)%Z) ::
  (centred_neg centred_6, Centred (Fast (lit (-5) (-1)) (lit 5404319552844595 (-54)) false false) (lit (-5) (-1)) (0)%Z (16777216)%Z) ::
  (centred_abs centred_6, Centred (Fast zero (lit 5 (-1)) true false) (lit 5404319552844595 (-54)) (0)%Z (16777216)%Z) ::
  (centred_pos centred_6, Centred (Fast zero (lit 5 (-1)) true false) zero (0)%Z (16777216)%Z) ::
  (centred_square centred_6, Centred (Fast zero (lit 7036874417766401 (-50)) true false) zero (0)%Z (16777216)%Z) ::
  (centred_twice centred_6, Centred (Fast (lit (-5404319552844597) (-53)) (lit 2814749767106561 (-49)) false false) (lit (-5404319552844597) (-53)) (0)%Z (16777216)%Z) ::
  (centred_sqrt centred_6, Centred (Fast zero (lit 1780204061497045 (-50)) true false) zero (0)%Z (16777216)%Z) ::
  (centred_exp centred_6, Centred (Fast zero (lit 3429067203866725 (-48)) true false) zero (0)%Z (16777216)%Z) ::
  (centred_log centred_6, Centred (Fast minus_infinite (lit 4126606598631491 (-52)) false false) minus_infinite (0)%Z (16777216)%Z) ::
  (centred_log1p centred_6, Centred (Fast (lit (-6425284578459483) (-54)) (lit 2820971419049653 (-51)) false false) (lit (-6425284578459483) (-54)) (0)%Z (16777216)%Z) ::
  (centred_log_excess centred_6, Centred (Fast zero (lit 7881299347898393 (-51)) true false) zero (0)%Z (16777216)%Z) ::
  (centred_h_above centred_6, Centred (Fast zero (lit 2121950216230339 (-50)) true false) zero (0)%Z (16777216)%Z) ::
  (centred_h_below centred_6, Centred (Fast zero (lit 4503599627370509 (-52)) true false) zero (0)%Z (16777216)%Z) ::
  (centred_add centred_6 centred_6, Centred (Fast (lit (-1351079888211149) (-51)) (lit 5629499534213121 (-50)) false false) (lit (-1351079888211149) (-51)) (0)%Z (16777216)%Z) ::
  (centred_sub centred_6 centred_6, Centred (Fast (lit (-6305039478318695) (-51)) (lit 6305039478318695 (-51)) false false) (lit (-6305039478318695) (-51)) (0)%Z (16777216)%Z) ::
  (centred_mul centred_6 centred_6, Centred (Fast (lit (-6755399441055747) (-53)) (lit 7036874417766403 (-50)) false false) (lit (-6755399441055747) (-53)) (0)%Z (16777216)%Z) ::
  (centred_div centred_6 centred_6, Centred (Fast minus_infinite infinite false false) minus_infinite (0)%Z (16777216)%Z) ::
  (centred_twice_less centred_6 centred_6, Centred (Fast (lit (-6980579422424271) (-51)) (lit 2983634753132955 (-49)) false false) (lit (-6980579422424271) (-51)) (0)%Z (16777216)%Z) ::
  (centred_min centred_6 centred_6, Centred (Fast (lit (-5404319552844595) (-54)) (lit 5 (-1)) false false) (lit (-5404319552844595) (-54)) (0)%Z (16777216)%Z) ::
  (centred_max centred_6 centred_6, Centred (Fast (lit (-5404319552844595) (-54)) (lit 5 (-1)) false false) (lit (-5404319552844595) (-54)) (0)%Z (16777216)%Z) ::
  (centred_add centred_6 centred_9, Centred (Fast (lit (-1351079888211149) (-52)) (lit 5629499534213121 (-51)) false false) (lit (-1351079888211149) (-52)) (0)%Z (16777216)%Z) ::
  (centred_sub centred_6 centred_9, Centred (Fast (lit (-1351079888211149) (-52)) (lit 5629499534213121 (-51)) false false) (lit (-1351079888211149) (-52)) (0)%Z (16777216)%Z) ::
  (centred_mul centred_6 centred_9, Centred (Fast (lit (-1) (-1074)) (lit 1 (-1074)) false false) (lit (-1) (-1074)) (0)%Z (16777216)%Z) ::
  (centred_div centred_6 centred_9, Centred (Fast minus_infinite infinite false false) minus_infinite (0)%Z (16777216)%Z) ::
  (centred_twice_less centred_6 centred_9, Centred (Fast (lit (-2702159776422299) (-52)) (lit 2983634753132955 (-49)) false false) (lit (-2702159776422299) (-52)) (0)%Z (16777216)%Z) ::
  (centred_min centred_6 centred_9, Centred (Fast (lit (-5404319552844595) (-54)) zero false false) (lit (-5404319552844595) (-54)) (0)%Z (16777216)%Z) ::
  (centred_max centred_6 centred_9, Centred (Fast zero (lit 5 (-1)) true false) zero (0)%Z (16777216)%Z) ::
  (centred_neg centred_7, Centred (Fast (lit 1481 (-1)) (lit 1481 (-1)) false true) (lit 1481 (-1)) (0)%Z (16777216)%Z) ::
  (centred_abs centred_7, Centred (Fast (lit 1481 (-1)) (lit 1481 (-1)) true true) (lit 1481 (-1)) (0)%Z (16777216)%Z) ::
  (centred_pos centred_7, Centred (Fast zero zero true false) zero (0)%Z (16777216)%Z) ::
  (centred_square centred_7, Centred (Fast (lit 4710206881660927 (-33)) (lit 4710206881660929 (-33)) true false) (lit 4710206881660927 (-33)) (0)%Z (16777216)%Z) ::
  (centred_twice centred_7, Centred (Fast (lit (-3256753441472513) (-41)) (lit (-3256753441472511) (-41)) false false) (lit (-3256753441472513) (-41)) (0)%Z (16777216)%Z) ::
  (centred_sqrt centred_7, Centred (Fast zero (lit 1 (-1074)) true false) zero (0)%Z (16777216)%Z) ::
  (centred_exp centred_7, Centred (Fast (lit 25 (-1073)) (lit 13 (-1072)) true false) (lit 25 (-1073)) (0)%Z (16777216)%Z) ::
  (centred_log centred_7, Centred (Fast minus_infinite (lit (-6231120794008775) (-43)) false false) minus_infinite (0)%Z (16777216)%Z) ::
  (centred_log1p centred_7, Centred (Fast minus_infinite (lit (-5170245042386929) (-47)) false false) minus_infinite (0)%Z (16777216)%Z) ::
  (centred_log_excess centred_7, Centred (Fast zero (lit 2251799813685249 (-1073)) true false) zero (0)%Z (16777216)%Z) ::
  (centred_h_above centred_7, Centred (Fast zero (lit 1 (-1022)) true false) zero (0)%Z (16777216)%Z) ::
  (centred_h_below centred_7, Centred (Fast zero (lit 1 (-1022)) true false) zero (0)%Z (16777216)%Z) ::
  (centred_add centred_7 centred_7, Centred (Fast (lit (-6513506882945025) (-42)) (lit (-6513506882945023) (-42)) false false) (lit (-6513506882945025) (-42)) (0)%Z (16777216)%Z) ::
  (centred_sub centred_7 centred_7, Centred (Fast zero zero false false) zero (0)%Z (16777216)%Z) ::
  (centred_mul centred_7 centred_7, Centred (Fast (lit 2355103440830463 (-32)) (lit 2355103440830465 (-32)) false false) (lit 2355103440830463 (-32)) (0)%Z (16777216)%Z) ::
  (centred_div centred_7 centred_7, Centred (Fast (lit 9007199254740989 (-53)) (lit 2251799813685249 (-51)) false false) (lit 9007199254740989 (-53)) (0)%Z (16777216)%Z) ::
  (centred_twice_less centred_7 centred_7, Centred (Fast (lit (-6513506882945029) (-43)) (lit (-6513506882945019) (-43)) false false) (lit (-6513506882945029) (-43)) (0)%Z (16777216)%Z) ::
  (centred_min centred_7 centred_7, Centred (Fast (lit (-1481) (-1)) (lit (-1481) (-1)) false false) (lit (-1481) (-1)) (0)%Z (16777216)%Z) ::
  (centred_max centred_7 centred_7, Centred (Fast (lit (-1481) (-1)) (lit (-1481) (-1)) false false) (lit (-1481) (-1)) (0)%Z (16777216)%Z) ::
  (centred_add centred_7 centred_0, Centred (Fast (lit (-1628156818410701) (-41)) (lit (-3256313636821401) (-42)) false false) (lit (-1628156818410701) (-41)) (0)%Z (16777216)%Z) ::
  (centred_sub centred_7 centred_0, Centred (Fast (lit (-3257193246123623) (-42)) (lit (-1628596623061811) (-41)) false false) (lit (-3257193246123623) (-42)) (0)%Z (16777216)%Z) ::
  (centred_mul centred_7 centred_0, Centred (Fast (lit (-5210805506356021) (-46)) (lit (-5210805506356017) (-46)) false false) (lit (-5210805506356021) (-46)) (0)%Z (16777216)%Z) ::
  (centred_div centred_7 centred_0, Centred (Fast (lit (-8141883603681283) (-40)) (lit (-8141883603681277) (-40)) false false) (lit (-8141883603681283) (-40)) (0)%Z (16777216)%Z) ::
  (centred_twice_less centred_7 centred_0, Centred (Fast (lit (-6513506882945029) (-43)) (lit (-6513506882945019) (-43)) false false) (lit (-6513506882945029) (-43)) (0)%Z (16777216)%Z) ::
  (centred_min centred_7 centred_0, Centred (Fast (lit (-1481) (-1)) (lit (-1481) (-1)) false false) (lit (-1481) (-1)) (0)%Z (16777216)%Z) ::
  (centred_max centred_7 centred_0, Centred (Fast (lit 3602879701896397 (-55)) (lit 3602879701896397 (-55)) true false) (lit 3602879701896397 (-55)) (0)%Z (16777216)%Z) ::
  (centred_neg centred_8, Centred (Fast (lit (-3121733413581619) (-42)) (lit (-3121293608930509) (-42)) false false) (lit (-3121733413581619) (-42)) (0)%Z (16777216)%Z) ::
  (centred_abs centred_8, Centred (Fast (lit 3121293608930509 (-42)) (lit 3121733413581619 (-42)) true false) (lit 3121293608930509 (-42)) (0)%Z (16777216)%Z) ::
  (centred_pos centred_8, Centred (Fast (lit 3121293608930509 (-42)) (lit 3121733413581619 (-42)) true false) (lit 3121293608930509 (-42)) (0)%Z (16777216)%Z) ::
  (centred_square centred_8, Centred (Fast (lit 8653054977570243 (-34)) (lit 8655493660000911 (-34)) true false) (lit 8653054977570243 (-34)) (0)%Z (16777216)%Z) ::
  (centred_twice centred_8, Centred (Fast (lit 6242587217861017 (-42)) (lit 6243466827163239 (-42)) true false) (lit 6242587217861017 (-42)) (0)%Z (16777216)%Z) ::
  (centred_sqrt centred_8, Centred (Fast (lit 1874637080483403 (-46)) (lit 14646633971347 (-39)) true false) (lit 1874637080483403 (-46)) (0)%Z (16777216)%Z) ::
  (centred_exp centred_8, Centred (Fast (lit 4123917599220417 972) infinite true false) (lit 4123917599220417 972) (0)%Z (16777216)%Z) ::
  (centred_log centred_8, Centred (Fast (lit 3695677692634891 (-49)) (lit 7391514018578537 (-50)) false false) (lit 3695677692634891 (-49)) (0)%Z (16777216)%Z) ::
  (centred_log1p centred_8, Centred (Fast (lit 3696470356738567 (-49)) (lit 7393099123594459 (-50)) true false) (lit 3696470356738567 (-49)) (0)%Z (16777216)%Z) ::
  (centred_log_excess centred_8, Centred (Fast (lit 6178190403818731 (-43)) (lit 3095761095931703 (-42)) true false) (lit 6178190403818731 (-43)) (0)%Z (16777216)%Z) ::
  (centred_h_above centred_8, Centred (Fast (lit 4350649986711059 (-40)) (lit 4351417092943427 (-40)) true false) (lit 4350649986711059 (-40)) (0)%Z (16777216)%Z) ::
  (centred_h_below centred_8, Centred (Fast (lit 4503599627370445 (-52)) (lit 4503599627370509 (-52)) true false) (lit 4503599627370445 (-52)) (0)%Z (16777216)%Z) ::
  (centred_add centred_8 centred_8, Centred (Fast (lit 6242587217861017 (-42)) (lit 6243466827163239 (-42)) true false) (lit 6242587217861017 (-42)) (0)%Z (16777216)%Z) ::
  (centred_sub centred_8 centred_8, Centred (Fast (lit (-3602879701893121) (-55)) (lit 3602879701893121 (-55)) false false) (lit (-3602879701893121) (-55)) (0)%Z (16777216)%Z) ::
  (centred_mul centred_8 centred_8, Centred (Fast (lit 8653054977570243 (-34)) (lit 8655493660000911 (-34)) true false) (lit 8653054977570243 (-34)) (0)%Z (16777216)%Z) ::
  (centred_div centred_8 centred_8, Centred (Fast (lit 4502965138834659 (-52)) (lit 1126058551327173 (-50)) true false) (lit 4502965138834659 (-52)) (0)%Z (16777216)%Z) ::
  (centred_twice_less centred_8 centred_8, Centred (Fast (lit 6241707608558795 (-43)) (lit 6244346436465461 (-43)) false false) (lit 6241707608558795 (-43)) (0)%Z (16777216)%Z) ::
  (centred_min centred_8 centred_8, Centred (Fast (lit 3121293608930509 (-42)) (lit 3121733413581619 (-42)) true false) (lit 3121293608930509 (-42)) (0)%Z (16777216)%Z) ::
  (centred_max centred_8 centred_8, Centred (Fast (lit 3121293608930509 (-42)) (lit 3121733413581619 (-42)) true false) (lit 3121293608930509 (-42)) (0)%Z (16777216)%Z) ::
  (centred_add centred_8 centred_1, Centred (Fast (lit 6264577450416537 (-43)) (lit 6265457059718759 (-43)) false false) (lit 6264577450416537 (-43)) (0)%Z (16777216)%Z) ::
  (centred_sub centred_8 centred_1, Centred (Fast (lit 6220596985305497 (-43)) (lit 6221476594607719 (-43)) false false) (lit 6220596985305497 (-43)) (0)%Z (16777216)%Z) ::
  (centred_mul centred_8 centred_1, Centred (Fast (lit 7803234022326269 (-42)) (lit 7804333533954051 (-42)) false false) (lit 7803234022326269 (-42)) (0)%Z (16777216)%Z) ::
  (centred_div centred_8 centred_1, Centred (Fast (lit 1248517443572203 (-42)) (lit 156086670679081 (-39)) false false) (lit 1248517443572203 (-42)) (0)%Z (16777216)%Z) ::
  (centred_twice_less centred_8 centred_1, Centred (Fast (lit 778949012697907 (-39)) (lit 779058963860685 (-39)) false false) (lit 778949012697907 (-39)) (0)%Z (16777216)%Z) ::
  (centred_min centred_8 centred_1, Centred (Fast (lit 5 (-1)) (lit 5 (-1)) false false) (lit 5 (-1)) (0)%Z (16777216)%Z) ::
  (centred_max centred_8 centred_1, Centred (Fast (lit 3121293608930509 (-42)) (lit 3121733413581619 (-42)) true false) (lit 3121293608930509 (-42)) (0)%Z (16777216)%Z) ::
  (centred_neg centred_9, Centred (Fast (negate zero) (negate zero) false false) (negate zero) (1)%Z (53)%Z) ::
  (centred_abs centred_9, Centred (Fast zero zero true false) zero (1)%Z (53)%Z) ::
  (centred_pos centred_9, Centred (Fast zero zero true false) zero (1)%Z (53)%Z) ::
  (centred_square centred_9, Centred (Fast zero zero true false) zero (3)%Z (106)%Z) ::
  (centred_twice centred_9, Centred (Fast zero zero true false) zero (1)%Z (54)%Z) ::
  (centred_sqrt centred_9, Centred (Fast zero zero true false) zero (2)%Z (27)%Z) ::
  (centred_exp centred_9, Centred (Fast (lit 9007199254740975 (-53)) (lit 4503599627370505 (-52)) true false) (lit 9007199254740975 (-53)) (0)%Z (16777216)%Z) ::
  (centred_log centred_9, Centred (Fast minus_infinite (lit (-6231120794008775) (-43)) false false) minus_infinite (0)%Z (16777216)%Z) ::
  (centred_log1p centred_9, Centred (Fast zero zero true false) zero (18)%Z (55)%Z) ::
  (centred_log_excess centred_9, Centred (Fast zero zero true false) zero (67)%Z (108)%Z) ::
  (centred_h_above centred_9, Centred (Fast zero zero true false) zero (67)%Z (108)%Z) ::
  (centred_h_below centred_9, Centred (Fast zero zero true false) zero (145)%Z (108)%Z) ::
  (centred_add centred_9 centred_9, Centred (Fast zero zero true false) zero (2)%Z (54)%Z) ::
  (centred_sub centred_9 centred_9, Centred (Fast zero zero false false) zero (0)%Z (16777216)%Z) ::
  (centred_mul centred_9 centred_9, Centred (Fast zero zero true false) zero (3)%Z (106)%Z) ::
  (centred_div centred_9 centred_9, Centred (Fast not_a_number not_a_number true false) not_a_number (3)%Z (106)%Z) ::
  (centred_twice_less centred_9 centred_9, Centred (Fast zero zero true false) zero (5)%Z (54)%Z) ::
  (centred_min centred_9 centred_9, Centred (Fast zero zero true false) zero (0)%Z (16777216)%Z) ::
  (centred_max centred_9 centred_9, Centred (Fast zero zero true false) zero (1)%Z (53)%Z) ::
  (centred_add centred_9 centred_2, Centred (Fast (lit 3323069989462285 (-118)) (lit 1661534994731147 (-117)) true false) (lit 6646139978924579 (-119)) (8)%Z (161)%Z) ::
  (centred_sub centred_9 centred_2, Centred (Fast (lit (-6646139978924587) (-119)) (lit (-6646139978924571) (-119)) false false) (lit (-6646139978924587) (-119)) (0)%Z (16777216)%Z) ::
  (centred_mul centred_9 centred_2, Centred (Fast zero zero true false) zero (9)%Z (213)%Z) ::
  (centred_div centred_9 centred_2, Centred (Fast zero zero true false) zero (9)%Z (213)%Z) ::
  (centred_twice_less centred_9 centred_2, Centred (Fast zero zero true false) zero (29)%Z (161)%Z) ::
  (centred_min centred_9 centred_2, Centred (Fast zero zero true false) zero (0)%Z (16777216)%Z) ::
  (centred_max centred_9 centred_2, Centred (Fast (lit 1661534994731143 (-117)) (lit 3323069989462293 (-118)) true false) (lit 6646139978924579 (-119)) (7)%Z (160)%Z) ::
  (centred_int (-2147483648), Centred (Fast (lit (-1) 31) (lit (-1) 31) false true) (lit (-1) 31) (0)%Z (31)%Z) ::
  (centred_int (-17), Centred (Fast (lit (-17) 0) (lit (-17) 0) false true) (lit (-17) 0) (0)%Z (31)%Z) ::
  (centred_int (-16), Centred (Fast (lit (-1) 4) (lit (-1) 4) false true) (lit (-1) 4) (0)%Z (4)%Z) ::
  (centred_int (-1), Centred (Fast (lit (-1) 0) (lit (-1) 0) false true) (lit (-1) 0) (0)%Z (4)%Z) ::
  (centred_int (0), Centred (Fast zero zero true true) zero (0)%Z (0)%Z) ::
  (centred_int (1), Centred (Fast (lit 1 0) (lit 1 0) true true) (lit 1 0) (0)%Z (4)%Z) ::
  (centred_int (16), Centred (Fast (lit 1 4) (lit 1 4) true true) (lit 1 4) (0)%Z (4)%Z) ::
  (centred_int (17), Centred (Fast (lit 17 0) (lit 17 0) true true) (lit 17 0) (0)%Z (31)%Z) ::
  (centred_int (2147483647), Centred (Fast (lit 2147483647 0) (lit 2147483647 0) true true) (lit 2147483647 0) (0)%Z (31)%Z) ::
  (centred_events 1, Centred (Fast (lit 1 0) (lit 1 0) true true) (lit 1 0) (0)%Z (53)%Z) ::
  (centred_events 1000, Centred (Fast (lit 125 3) (lit 125 3) true true) (lit 125 3) (0)%Z (53)%Z) ::
  (centred_events 9007199254740992, Centred (Fast (lit 1 53) (lit 1 53) true true) (lit 1 53) (0)%Z (53)%Z) ::
  nil.
