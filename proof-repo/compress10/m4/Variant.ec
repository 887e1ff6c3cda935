require import AllCore IntDiv CoreMap List Distr.

from Jasmin require import JModel_m4.

import SLH32.

require import Array768 Array960 BArray960 BArray1536.

module M = {
  proc compress10 (r:BArray960.t, a:BArray1536.t) : BArray960.t = {
    var r_0:BArray960.t;
    var a_0:BArray1536.t;
    var word:W32.t;
    var scale:W32.t;
    var word_0:W32.t;
    var bias:W32.t;
    var pair:W32.t;
    var read:W32.t;
    var x:W32.t;
    var x_0:W32.t;
    var x_1:W32.t;
    var x_2:W32.t;
    var pair_0:W32.t;
    var read_0:W32.t;
    var x_3:W32.t;
    var x_4:W32.t;
    var x_5:W32.t;
    var x_6:W32.t;
    var x_7:W32.t;
    var x_8:W32.t;
    var x_9:W32.t;
    var written:W32.t;
    var x_10:W32.t;
    var written_0:W32.t;
    var r_1:BArray960.t;
    var field_0:W32.t;
    var field_1:W32.t;
    var field_2:W32.t;
    var field_3:W32.t;
    a_0 <- witness;
    r_0 <- witness;
    r_1 <- witness;
    r_0 <- r;
    a_0 <- a;
    word <- (W32.of_int 44983);
    scale <- (MOVT word (W16.of_int 19));
    word_0 <- (W32.of_int 629);
    bias <- (MOVT word_0 (W16.of_int 32));
    read_0 <- (W32.of_int 0);
    written_0 <- (W32.of_int 0);
    while ((read_0 \ult (W32.of_int 1536))) {
      pair <- (BArray1536.get32d a_0 (W32.to_uint read_0));
      read <- (read_0 + (W32.of_int 4));
      x <- (UXTH pair (W8.of_int 0));
      x_0 <- (MLA x scale bias);
      field_0 <- (x_0 `>>` (W8.of_int 22));
      x_1 <- (pair `>>` (W8.of_int 16));
      x_2 <- (MLA x_1 scale bias);
      field_1 <- (x_2 `>>` (W8.of_int 22));
      pair_0 <- (BArray1536.get32d a_0 (W32.to_uint read));
      read_0 <- (read + (W32.of_int 4));
      x_3 <- (UXTH pair_0 (W8.of_int 0));
      x_4 <- (MLA x_3 scale bias);
      field_2 <- (x_4 `>>` (W8.of_int 22));
      x_5 <- (pair_0 `>>` (W8.of_int 16));
      x_6 <- (MLA x_5 scale bias);
      field_3 <- (x_6 `>>` (W8.of_int 22));
      x_7 <- (field_0 `|` (field_1 `<<` (W8.of_int 10)));
      x_8 <- (x_7 `|` (field_2 `<<` (W8.of_int 20)));
      x_9 <- (x_8 `|` (field_3 `<<` (W8.of_int 30)));
      r_0 <- (BArray960.set32d r_0 (W32.to_uint written_0) x_9);
      written <- (written_0 + (W32.of_int 4));
      x_10 <- (field_3 `>>` (W8.of_int 2));
      r_0 <- (BArray960.set8 r_0 (W32.to_uint written) (truncateu8 x_10));
      written_0 <- (written + (W32.of_int 1));
    }
    r_1 <- r_0;
    return r_1;
  }
}.
