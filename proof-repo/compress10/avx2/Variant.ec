require import AllCore IntDiv CoreMap List Distr.

from Jasmin require import JModel_x86.

import SLH64.

require import
Array16 Array768 Array960 WArray16 BArray16 BArray960 BArray1536.

abbrev gATHER =
(BArray16.of_list8
[(W8.of_int 0); (W8.of_int 1); (W8.of_int 2); (W8.of_int 3); (W8.of_int 4);
(W8.of_int 8); (W8.of_int 9); (W8.of_int 10); (W8.of_int 11); (W8.of_int 12);
(W8.of_int (-128)); (W8.of_int (-128)); (W8.of_int (-128));
(W8.of_int (-128)); (W8.of_int (-128)); (W8.of_int (-128))]).

abbrev lIFT = (W64.of_int 12).

abbrev wEIGHTS = (W32.of_int 67108865).

abbrev fIELD = (W16.of_int 1023).

abbrev rECIPROCAL = (W16.of_int 20158).

abbrev hALF_Q = (W16.of_int 1664).

abbrev q = (W16.of_int 3329).

module M = {
  proc compress10 (r:BArray960.t, a:BArray1536.t) : BArray960.t = {
    var r_0:BArray960.t;
    var a_0:BArray1536.t;
    var x:W256.t;
    var q_0:W256.t;
    var half_q:W256.t;
    var reciprocal:W256.t;
    var field_0:W256.t;
    var estimate:W256.t;
    var product:W256.t;
    var x_0:W256.t;
    var x_1:W256.t;
    var x_2:W256.t;
    var x_3:W256.t;
    var x_4:W256.t;
    var weights:W256.t;
    var lift:W256.t;
    var gather:W256.t;
    var x_5:W256.t;
    var x_6:W256.t;
    var x_7:W256.t;
    var x_8:W256.t;
    var half:W128.t;
    var half_0:W128.t;
    var tail:W32.t;
    var read:W64.t;
    var written:W64.t;
    var r_1:BArray960.t;
    a_0 <- witness;
    r_0 <- witness;
    r_1 <- witness;
    r_0 <- r;
    a_0 <- a;
    q_0 <- (VPBROADCAST_16u16 q);
    half_q <- (VPBROADCAST_16u16 hALF_Q);
    reciprocal <- (VPBROADCAST_16u16 rECIPROCAL);
    field_0 <- (VPBROADCAST_16u16 fIELD);
    weights <- (VPBROADCAST_8u32 wEIGHTS);
    lift <- (VPBROADCAST_4u64 lIFT);
    gather <- (VPBROADCAST_2u128 (BArray16.get128 gATHER 0));
    read <- (W64.of_int 0);
    written <- (W64.of_int 0);
    while ((read \ult (W64.of_int 1536))) {
      x <- (BArray1536.get256d a_0 (W64.to_uint read));
      estimate <- (VPMULHU_16u16 x reciprocal);
      product <- (VPMULL_16u16 estimate q_0);
      x_0 <- (VPSLL_16u16 x (W128.of_int 10));
      x_1 <- (VPSUB_16u16 x_0 product);
      x_2 <- (VPCMPGT_16u16 x_1 half_q);
      x_3 <- (VPSUB_16u16 estimate x_2);
      x_4 <- (x_3 `&` field_0);
      x_5 <- (VPMADDWD_256 x_4 weights);
      x_6 <- (VPSLLV_8u32 x_5 lift);
      x_7 <- (VPSRL_4u64 x_6 (W128.of_int 12));
      x_8 <- (VPSHUFB_256 x_7 gather);
      half <- (truncateu128 x_8);
      r_0 <- (BArray960.set128d r_0 (W64.to_uint written) half);
      half_0 <- (VEXTRACTI128 x_8 (W8.of_int 1));
      r_0 <-
      (BArray960.set64d r_0 (W64.to_uint (written + (W64.of_int 10)))
      (VMOVLPD half_0));
      tail <- (VPEXTR_32 half_0 (W8.of_int 2));
      r_0 <-
      (BArray960.set16d r_0 (W64.to_uint (written + (W64.of_int 18)))
      (truncateu16 tail));
      read <- (read + (W64.of_int 32));
      written <- (written + (W64.of_int 20));
    }
    r_1 <- r_0;
    return r_1;
  }
}.
