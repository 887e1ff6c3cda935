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
  proc compress (x:W256.t, q_0:W256.t, half_q:W256.t, reciprocal:W256.t,
                 field_0:W256.t) : W256.t = {
    var estimate:W256.t;
    var product:W256.t;
    estimate <- (VPMULHU_16u16 x reciprocal);
    product <- (VPMULL_16u16 estimate q_0);
    x <- (VPSLL_16u16 x (W128.of_int 10));
    x <- (VPSUB_16u16 x product);
    x <- (VPCMPGT_16u16 x half_q);
    x <- (VPSUB_16u16 estimate x);
    x <- (x `&` field_0);
    return x;
  }
  proc pack (x:W256.t, weights:W256.t, lift:W256.t, gather:W256.t) : W256.t = {
    
    x <- (VPMADDWD_256 x weights);
    x <- (VPSLLV_8u32 x lift);
    x <- (VPSRL_4u64 x (W128.of_int 12));
    x <- (VPSHUFB_256 x gather);
    return x;
  }
  proc compress10 (r:BArray960.t, a:BArray1536.t) : BArray960.t = {
    var q_0:W256.t;
    var half_q:W256.t;
    var reciprocal:W256.t;
    var field_0:W256.t;
    var weights:W256.t;
    var lift:W256.t;
    var gather:W256.t;
    var read:W64.t;
    var written:W64.t;
    var x:W256.t;
    var half:W128.t;
    var tail:W32.t;
    q_0 <- (VPBROADCAST_16u16 q);
    half_q <- (VPBROADCAST_16u16 hALF_Q);
    reciprocal <- (VPBROADCAST_16u16 rECIPROCAL);
    field_0 <- (VPBROADCAST_16u16 fIELD);
    weights <- (VPBROADCAST_8u32 wEIGHTS);
    lift <- (VPBROADCAST_4u64 lIFT);
    gather <- (VPBROADCAST_2u128 (BArray16.get128 gATHER 0));
    read <- (W64.of_int 0);
    written <- (W64.of_int 0);
    while ((read \ult (W64.of_int (2 * 768)))) {
      x <- (BArray1536.get256d a (W64.to_uint read));
      x <@ compress (x, q_0, half_q, reciprocal, field_0);
      x <@ pack (x, weights, lift, gather);
      half <- (truncateu128 x);
      r <- (BArray960.set128d r (W64.to_uint written) half);
      half <- (VEXTRACTI128 x (W8.of_int 1));
      r <-
      (BArray960.set64d r (W64.to_uint (written + (W64.of_int 10)))
      (VMOVLPD half));
      tail <- (VPEXTR_32 half (W8.of_int 2));
      r <-
      (BArray960.set16d r (W64.to_uint (written + (W64.of_int 18)))
      (truncateu16 tail));
      read <- (read + (W64.of_int 32));
      written <- (written + (W64.of_int 20));
    }
    return r;
  }
}.
