(* Wide words as rows of lanes, and conversions between widths. *)
require import AllCore Bool IntDiv List BitEncoding QFABV.
from Jasmin require import JUtils.
require import LanewiseBits LanewiseWords.

(* A word `Wide.t` that holds `count` lanes of type `Lane.t`. Jasmin names the operators anew for each pair. *)
abstract theory Lanes.
  op narrow, wide : int.
  clone JasminWord as Lane with op size <- narrow.
  clone JasminWord as Wide with op size <- wide.
  clone BoundWord as BoundLane with op width <- narrow, theory W <- Lane proof *.
  clone BoundWord as BoundWide with op width <- wide, theory W <- Wide proof *.
  import Lane Wide.

  type row.
  op count : int.
  op item : row -> int -> Lane.t.
  op pack : row -> Wide.t.
  op lane : Wide.t -> int -> Lane.t.

  axiom sizes : 0 < count /\ wide = count * narrow.
  axiom lane_bit w i j : 0 <= j < narrow => (lane w i).[j] = w.[i * narrow + j].
  axiom pack_bit r i : 0 <= i < wide => (pack r).[i] = (item r (i %/ narrow)).[i %% narrow].

  lemma narrower : narrow <= wide by smt(sizes Lane.gt0_size).
  lemma smaller : 2 ^ narrow <= 2 ^ wide.
  proof. by apply StdOrder.IntOrder.ler_weexpn2l; smt(narrower Lane.gt0_size). qed.

  bind op [Wide.t & Lane.t] lane "aextract".
  realize dvd_size by have [_ ->] := sizes; exact/dvdz_mull/dvdzz.
  realize bvaextractP.
  proof.
  move=> w i; have [_ total] := sizes; have positive := Lane.gt0_size.
  rewrite {1}total mulzK 1:/# Wide.w2bitsE Lane.w2bitsE => inside.
  apply slice_bits => [|||j /= low]; [smt() | smt() | | exact lane_bit].
  by have := StdOrder.IntOrder.ler_wpmul2r narrow _ (i + 1) count; smt().
  qed.

  op [opaque] put (w : Wide.t) offset (x : Lane.t) =
    Wide.init (fun i => if offset <= i < offset + narrow then x.[i - offset] else w.[i]).
  bind op [Wide.t & Lane.t] put "insert".
  realize le_size by exact narrower.
  realize bvinsertP.
  proof.
  move=> w offset x _ _ /=; rewrite !Wide.w2bitsE Lane.w2bitsE.
  by apply spliced_bits => i inside; rewrite /put /= Wide.initiE.
  qed.

  lemma pack_by_lanes r :
    pack r = foldr (fun i w => put w (i * narrow) (item r i)) (Wide.of_int 0) (iotared 0 count).
  proof.
  apply Wide.wordP => i inside; rewrite pack_bit //; have positive := Lane.gt0_size.
  have : i %/ narrow \in iotared 0 count by rewrite iotaredE mem_iota divz_ge0 //= ltz_divLR //; smt(sizes).
  elim (iotared 0 count) => //= n rest found; rewrite {1}/put Wide.initiE //=.
  have -> : (n * narrow <= i < n * narrow + narrow) = (i %/ narrow = n).
  + have -> : n * narrow + narrow = (n + 1) * narrow by ring.
    by rewrite -lez_divRL // -ltz_divLR //; move: (i %/ narrow) => m; clear found; smt().
  by case: (i %/ narrow = n) => [<- _ | _ /found //]; rewrite -modzE.
  qed.

  op [opaque] zero_extend (x : Lane.t) = Wide.of_int (Lane.to_uint x).
  bind op [Lane.t & Wide.t] zero_extend "zextend".
  realize le_size by exact narrower.
  realize bvzextendP by move=> x; rewrite /zero_extend Wide.of_uintK pmod_small //; smt(Lane.to_uint_cmp smaller).

  op [opaque] sign_extend (x : Lane.t) = Wide.of_int (Lane.to_sint x).
  bind op [Lane.t & Wide.t] sign_extend "sextend".
  realize le_size by exact narrower.
  realize bvsextendP.
  proof.
  move=> x; rewrite /sign_extend Wide.to_sintK_small //.
  by have := Lane.to_sint_cmp x; have := smaller; rewrite BoundLane.modulus_halves BoundWide.modulus_halves /#.
  qed.

  lemma zero_extension (x : Lane.t) : Wide.of_int (Lane.to_uint x) = zero_extend x by rewrite /zero_extend.
  lemma sign_extension (x : Lane.t) : Wide.of_int (Lane.to_sint x) = sign_extend x by rewrite /sign_extend.
  lemma truncation (w : Wide.t) : Lane.of_int (Wide.to_uint w) = lane w 0.
  proof.
  apply Lane.wordP => i inside; rewrite lane_bit //= Lane.of_intwE Wide.get_to_uint /int_bit.
  rewrite modz_pow2_div 1:/# (modz_dvd_pow 1 (narrow - i) _ 2) 1:/#; smt(narrower).
  qed.

  abstract theory Rules.
    hint simplify zero_extension, sign_extension, truncation.
    hint simplify pack_by_lanes @2.
  end Rules.
end Lanes.

from Jasmin require import JWord.

clone Lanes as Lanes2u8 with op narrow <- 8, op wide <- 16, op count <- 2, theory Lane <- W8, theory Wide <- W16,
  type row <- W2u8.Pack.pack_t, op item <- W2u8.Pack."_.[_]", op pack <- W2u8.pack2_t, op lane <- W2u8.(\bits8)
  proof sizes by done, lane_bit by exact W2u8.bits8iE, pack_bit by exact W2u8.pack2wE, *.

clone Lanes as Lanes4u8 with op narrow <- 8, op wide <- 32, op count <- 4, theory Lane <- W8, theory Wide <- W32,
  type row <- W4u8.Pack.pack_t, op item <- W4u8.Pack."_.[_]", op pack <- W4u8.pack4_t, op lane <- W4u8.(\bits8)
  proof sizes by done, lane_bit by exact W4u8.bits8iE, pack_bit by exact W4u8.pack4wE, *.

clone Lanes as Lanes2u16 with op narrow <- 16, op wide <- 32, op count <- 2, theory Lane <- W16, theory Wide <- W32,
  type row <- W2u16.Pack.pack_t, op item <- W2u16.Pack."_.[_]", op pack <- W2u16.pack2_t, op lane <- W2u16.(\bits16)
  proof sizes by done, lane_bit by exact W2u16.bits16iE, pack_bit by exact W2u16.pack2wE, *.

clone Lanes as Lanes8u8 with op narrow <- 8, op wide <- 64, op count <- 8, theory Lane <- W8, theory Wide <- W64,
  type row <- W8u8.Pack.pack_t, op item <- W8u8.Pack."_.[_]", op pack <- W8u8.pack8_t, op lane <- W8u8.(\bits8)
  proof sizes by done, lane_bit by exact W8u8.bits8iE, pack_bit by exact W8u8.pack8wE, *.

clone Lanes as Lanes4u16 with op narrow <- 16, op wide <- 64, op count <- 4, theory Lane <- W16, theory Wide <- W64,
  type row <- W4u16.Pack.pack_t, op item <- W4u16.Pack."_.[_]", op pack <- W4u16.pack4_t, op lane <- W4u16.(\bits16)
  proof sizes by done, lane_bit by exact W4u16.bits16iE, pack_bit by exact W4u16.pack4wE, *.

clone Lanes as Lanes2u32 with op narrow <- 32, op wide <- 64, op count <- 2, theory Lane <- W32, theory Wide <- W64,
  type row <- W2u32.Pack.pack_t, op item <- W2u32.Pack."_.[_]", op pack <- W2u32.pack2_t, op lane <- W2u32.(\bits32)
  proof sizes by done, lane_bit by exact W2u32.bits32iE, pack_bit by exact W2u32.pack2wE, *.

clone Lanes as Lanes16u8 with op narrow <- 8, op wide <- 128, op count <- 16, theory Lane <- W8, theory Wide <- W128,
  type row <- W16u8.Pack.pack_t, op item <- W16u8.Pack."_.[_]", op pack <- W16u8.pack16_t, op lane <- W16u8.(\bits8)
  proof sizes by done, lane_bit by exact W16u8.bits8iE, pack_bit by exact W16u8.pack16wE, *.

clone Lanes as Lanes8u16 with op narrow <- 16, op wide <- 128, op count <- 8, theory Lane <- W16, theory Wide <- W128,
  type row <- W8u16.Pack.pack_t, op item <- W8u16.Pack."_.[_]", op pack <- W8u16.pack8_t, op lane <- W8u16.(\bits16)
  proof sizes by done, lane_bit by exact W8u16.bits16iE, pack_bit by exact W8u16.pack8wE, *.

clone Lanes as Lanes4u32 with op narrow <- 32, op wide <- 128, op count <- 4, theory Lane <- W32, theory Wide <- W128,
  type row <- W4u32.Pack.pack_t, op item <- W4u32.Pack."_.[_]", op pack <- W4u32.pack4_t, op lane <- W4u32.(\bits32)
  proof sizes by done, lane_bit by exact W4u32.bits32iE, pack_bit by exact W4u32.pack4wE, *.

clone Lanes as Lanes2u64 with op narrow <- 64, op wide <- 128, op count <- 2, theory Lane <- W64, theory Wide <- W128,
  type row <- W2u64.Pack.pack_t, op item <- W2u64.Pack."_.[_]", op pack <- W2u64.pack2_t, op lane <- W2u64.(\bits64)
  proof sizes by done, lane_bit by exact W2u64.bits64iE, pack_bit by exact W2u64.pack2wE, *.

clone Lanes as Lanes32u8 with op narrow <- 8, op wide <- 256, op count <- 32, theory Lane <- W8, theory Wide <- W256,
  type row <- W32u8.Pack.pack_t, op item <- W32u8.Pack."_.[_]", op pack <- W32u8.pack32_t, op lane <- W32u8.(\bits8)
  proof sizes by done, lane_bit by exact W32u8.bits8iE, pack_bit by exact W32u8.pack32wE, *.

clone Lanes as Lanes16u16 with op narrow <- 16, op wide <- 256, op count <- 16, theory Lane <- W16, theory Wide <- W256,
  type row <- W16u16.Pack.pack_t, op item <- W16u16.Pack."_.[_]", op pack <- W16u16.pack16_t, op lane <- W16u16.(\bits16)
  proof sizes by done, lane_bit by exact W16u16.bits16iE, pack_bit by exact W16u16.pack16wE, *.

clone Lanes as Lanes8u32 with op narrow <- 32, op wide <- 256, op count <- 8, theory Lane <- W32, theory Wide <- W256,
  type row <- W8u32.Pack.pack_t, op item <- W8u32.Pack."_.[_]", op pack <- W8u32.pack8_t, op lane <- W8u32.(\bits32)
  proof sizes by done, lane_bit by exact W8u32.bits32iE, pack_bit by exact W8u32.pack8wE, *.

clone Lanes as Lanes4u64 with op narrow <- 64, op wide <- 256, op count <- 4, theory Lane <- W64, theory Wide <- W256,
  type row <- W4u64.Pack.pack_t, op item <- W4u64.Pack."_.[_]", op pack <- W4u64.pack4_t, op lane <- W4u64.(\bits64)
  proof sizes by done, lane_bit by exact W4u64.bits64iE, pack_bit by exact W4u64.pack4wE, *.

clone Lanes as Lanes2u128 with op narrow <- 128, op wide <- 256, op count <- 2, theory Lane <- W128, theory Wide <- W256,
  type row <- W2u128.Pack.pack_t, op item <- W2u128.Pack."_.[_]", op pack <- W2u128.pack2_t, op lane <- W2u128.(\bits128)
  proof sizes by done, lane_bit by exact W2u128.bits128iE, pack_bit by exact W2u128.pack2wE, *.

(* `(2u128)[high, low]`, as jasmin2ec writes it. *)
op [opaque] joined_halves (low high : W128.t) = W256.of_int (W128.to_uint low %% 2 ^ 128 + 2 ^ 128 * W128.to_uint high).

lemma both_halves low high : joined_halves low high = W2u128.pack2 [low; high].
proof.
have /= ? := W128.to_uint_cmp low; have /= ? := W128.to_uint_cmp high; rewrite /joined_halves.
apply W2u128.wordP => i inside; rewrite W2u128.of_int_bits128_div //.
have [->|->] /= : i = 0 \/ i = 1 by smt().
+ by rewrite W128.to_uint_eq W128.of_uintK /= /#.
by rewrite W128.to_uint_eq W128.of_uintK /= /#.
qed.
