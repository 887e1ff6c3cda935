require import AllCore IntDiv CoreMap List Distr.

from Jasmin require import JModel_m4.

import SLH32.

require import Array4 Array768 Array960 BArray16 BArray960 BArray1536.

module M = {
  proc load (value:int) : W32.t = {
    var word:W32.t;
    word <- (W32.of_int (value %% 65536));
    word <- (MOVT word (W16.of_int (value %/ 65536)));
    return word;
  }
  proc compress10 (r:BArray960.t, a:BArray1536.t) : BArray960.t = {
    var scale:W32.t;
    var bias:W32.t;
    var read:W32.t;
    var written:W32.t;
    var pair:W32.t;
    var x:W32.t;
    var k:int;
    var field_0:BArray16.t;
    field_0 <- witness;
    scale <@ load (1290167);
    bias <@ load (2097781);
    read <- (W32.of_int 0);
    written <- (W32.of_int 0);
    while ((read \ult (W32.of_int (2 * 768)))) {
      k <- 0;
      while ((k < 2)) {
        pair <- (BArray1536.get32d a (W32.to_uint read));
        read <- (read + (W32.of_int 4));
        x <- (UXTH pair (W8.of_int 0));
        x <- (MLA x scale bias);
        field_0 <- (BArray16.set32 field_0 (2 * k) (x `>>` (W8.of_int 22)));
        x <- (pair `>>` (W8.of_int 16));
        x <- (MLA x scale bias);
        field_0 <-
        (BArray16.set32 field_0 ((2 * k) + 1) (x `>>` (W8.of_int 22)));
        k <- (k + 1);
      }
      x <-
      ((BArray16.get32 field_0 0) `|`
      ((BArray16.get32 field_0 1) `<<` (W8.of_int 10)));
      x <- (x `|` ((BArray16.get32 field_0 2) `<<` (W8.of_int 20)));
      x <- (x `|` ((BArray16.get32 field_0 3) `<<` (W8.of_int 30)));
      r <- (BArray960.set32d r (W32.to_uint written) x);
      written <- (written + (W32.of_int 4));
      x <- ((BArray16.get32 field_0 3) `>>` (W8.of_int 2));
      r <- (BArray960.set8 r (W32.to_uint written) (truncateu8 x));
      written <- (written + (W32.of_int 1));
    }
    return r;
  }
}.
