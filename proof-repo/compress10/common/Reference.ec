require import AllCore IntDiv CoreMap List Distr.

from Jasmin require import JModel_x86.

import SLH64.

require import Array768 Array960 BArray960 BArray1536.

module M = {
  proc compress10 (r:BArray960.t, a:BArray1536.t) : BArray960.t = {
    var r_0:BArray960.t;
    var a_0:BArray1536.t;
    var packed:W64.t;
    var x:W64.t;
    var x_0:W64.t;
    var x_1:W64.t;
    var x_2:W64.t;
    var x_3:W64.t;
    var field_0:W64.t;
    var field_1:W64.t;
    var packed_0:W64.t;
    var x_4:W64.t;
    var x_5:W64.t;
    var x_6:W64.t;
    var x_7:W64.t;
    var x_8:W64.t;
    var field_2:W64.t;
    var field_3:W64.t;
    var packed_1:W64.t;
    var x_9:W64.t;
    var x_10:W64.t;
    var x_11:W64.t;
    var x_12:W64.t;
    var x_13:W64.t;
    var field_4:W64.t;
    var field_5:W64.t;
    var packed_2:W64.t;
    var x_14:W64.t;
    var x_15:W64.t;
    var x_16:W64.t;
    var x_17:W64.t;
    var x_18:W64.t;
    var field_6:W64.t;
    var field_7:W64.t;
    var packed_3:W64.t;
    var packed_4:W64.t;
    var packed_5:W64.t;
    var packed_6:W64.t;
    var packed_7:W64.t;
    var read:W64.t;
    var written:W64.t;
    var r_1:BArray960.t;
    a_0 <- witness;
    r_0 <- witness;
    r_1 <- witness;
    r_0 <- r;
    a_0 <- a;
    read <- (W64.of_int 0);
    written <- (W64.of_int 0);
    while ((read \ult (W64.of_int 768))) {
      packed <- (W64.of_int 0);
      x <- (zeroextu64 (BArray1536.get16 a_0 (W64.to_uint read)));
      x_0 <- (x `<<` (W8.of_int 10));
      x_1 <- (x_0 + (W64.of_int 1664));
      x_2 <- (x_1 * (W64.of_int 10321340));
      x_3 <- (x_2 `>>` (W8.of_int 35));
      field_0 <- (x_3 `&` (W64.of_int 1023));
      field_1 <- (field_0 `<<` (W8.of_int 0));
      packed_0 <- (packed `|` field_1);
      x_4 <-
      (zeroextu64
      (BArray1536.get16 a_0 (W64.to_uint (read + (W64.of_int 1)))));
      x_5 <- (x_4 `<<` (W8.of_int 10));
      x_6 <- (x_5 + (W64.of_int 1664));
      x_7 <- (x_6 * (W64.of_int 10321340));
      x_8 <- (x_7 `>>` (W8.of_int 35));
      field_2 <- (x_8 `&` (W64.of_int 1023));
      field_3 <- (field_2 `<<` (W8.of_int 10));
      packed_1 <- (packed_0 `|` field_3);
      x_9 <-
      (zeroextu64
      (BArray1536.get16 a_0 (W64.to_uint (read + (W64.of_int 2)))));
      x_10 <- (x_9 `<<` (W8.of_int 10));
      x_11 <- (x_10 + (W64.of_int 1664));
      x_12 <- (x_11 * (W64.of_int 10321340));
      x_13 <- (x_12 `>>` (W8.of_int 35));
      field_4 <- (x_13 `&` (W64.of_int 1023));
      field_5 <- (field_4 `<<` (W8.of_int 20));
      packed_2 <- (packed_1 `|` field_5);
      x_14 <-
      (zeroextu64
      (BArray1536.get16 a_0 (W64.to_uint (read + (W64.of_int 3)))));
      x_15 <- (x_14 `<<` (W8.of_int 10));
      x_16 <- (x_15 + (W64.of_int 1664));
      x_17 <- (x_16 * (W64.of_int 10321340));
      x_18 <- (x_17 `>>` (W8.of_int 35));
      field_6 <- (x_18 `&` (W64.of_int 1023));
      field_7 <- (field_6 `<<` (W8.of_int 30));
      packed_3 <- (packed_2 `|` field_7);
      r_0 <-
      (BArray960.set8 r_0 (W64.to_uint written) (truncateu8 packed_3));
      packed_4 <- (packed_3 `>>` (W8.of_int 8));
      r_0 <-
      (BArray960.set8 r_0 (W64.to_uint (written + (W64.of_int 1)))
      (truncateu8 packed_4));
      packed_5 <- (packed_4 `>>` (W8.of_int 8));
      r_0 <-
      (BArray960.set8 r_0 (W64.to_uint (written + (W64.of_int 2)))
      (truncateu8 packed_5));
      packed_6 <- (packed_5 `>>` (W8.of_int 8));
      r_0 <-
      (BArray960.set8 r_0 (W64.to_uint (written + (W64.of_int 3)))
      (truncateu8 packed_6));
      packed_7 <- (packed_6 `>>` (W8.of_int 8));
      r_0 <-
      (BArray960.set8 r_0 (W64.to_uint (written + (W64.of_int 4)))
      (truncateu8 packed_7));
      read <- (read + (W64.of_int 4));
      written <- (written + (W64.of_int 5));
    }
    r_1 <- r_0;
    return r_1;
  }
}.
