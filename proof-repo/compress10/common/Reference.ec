require import AllCore IntDiv CoreMap List Distr.

from Jasmin require import JModel_x86.

import SLH64.

require import Array768 Array960 BArray960 BArray1536.

module M = {
  proc compress (x:W64.t) : W64.t = {
    
    x <- (x `<<` (W8.of_int 10));
    x <- (x + (W64.of_int 1664));
    x <- (x * (W64.of_int 10321340));
    x <- (x `>>` (W8.of_int 35));
    x <- (x `&` (W64.of_int 1023));
    return x;
  }
  proc compress10 (r:BArray960.t, a:BArray1536.t) : BArray960.t = {
    var read:W64.t;
    var written:W64.t;
    var packed:W64.t;
    var k:int;
    var field_0:W64.t;
    read <- (W64.of_int 0);
    written <- (W64.of_int 0);
    while ((read \ult (W64.of_int 768))) {
      packed <- (W64.of_int 0);
      k <- 0;
      while ((k < 4)) {
        field_0 <-
        (zeroextu64
        (BArray1536.get16 a (W64.to_uint (read + (W64.of_int k)))));
        field_0 <@ compress (field_0);
        field_0 <- (field_0 `<<` (W8.of_int (10 * k)));
        packed <- (packed `|` field_0);
        k <- (k + 1);
      }
      k <- 0;
      while ((k < 5)) {
        r <-
        (BArray960.set8 r (W64.to_uint (written + (W64.of_int k)))
        (truncateu8 packed));
        packed <- (packed `>>` (W8.of_int 8));
        k <- (k + 1);
      }
      read <- (read + (W64.of_int 4));
      written <- (written + (W64.of_int 5));
    }
    return r;
  }
}.
