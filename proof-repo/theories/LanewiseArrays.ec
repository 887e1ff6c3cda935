(* jasmin2ec's byte arrays (`--array-model=barray`) as circuits, and cut into tiles. Clone `ByteArray` for each size. *)
require import AllCore IntDiv List BitEncoding QFABV.
from Jasmin require import JUtils JWord.
require import LanewiseBits LanewiseWords LanewiseLanes LanewiseLoops.
import BS2Int.

(* The part of a `BArrayN` that we rest on. A clone puts the real one in its place. *)
abstract theory JasminBytes.
  type t.
  op size : int.
  op "_.[_]" : t -> int -> W8.t.
  op "_.[_<-_]" : t -> int -> W8.t -> t.
  op init : (int -> W8.t) -> t.

  axiom initE f i : (init f).[i] = if 0 <= i < size then f i else W8.zero.
  axiom get_out (x : t) i : !(0 <= i < size) => x.[i] = W8.zero.
  axiom tP (x y : t) : x = y <=> forall i, 0 <= i < size => x.[i] = y.[i].
  axiom get_set_if (x : t) i j byte : x.[i <- byte].[j] = if 0 <= i < size /\ j = i then byte else x.[j].

  op get16d : t -> int -> W16.t.
  op set16d : t -> int -> W16.t -> t.
  axiom get16d_byte x i k : 0 <= k < 2 => get16d x i \bits8 k = x.[i + k].
  axiom get8_set16dE x i w j : (set16d x i w).[j] = if i <= j < i + 2 /\ 0 <= j < size then w \bits8 (j - i) else x.[j].

  op get32d : t -> int -> W32.t.
  op set32d : t -> int -> W32.t -> t.
  axiom get32d_byte x i k : 0 <= k < 4 => get32d x i \bits8 k = x.[i + k].
  axiom get8_set32dE x i w j : (set32d x i w).[j] = if i <= j < i + 4 /\ 0 <= j < size then w \bits8 (j - i) else x.[j].

  op get64d : t -> int -> W64.t.
  op set64d : t -> int -> W64.t -> t.
  axiom get64d_byte x i k : 0 <= k < 8 => get64d x i \bits8 k = x.[i + k].
  axiom get8_set64dE x i w j : (set64d x i w).[j] = if i <= j < i + 8 /\ 0 <= j < size then w \bits8 (j - i) else x.[j].

  op get128d : t -> int -> W128.t.
  op set128d : t -> int -> W128.t -> t.
  axiom get128d_byte x i k : 0 <= k < 16 => get128d x i \bits8 k = x.[i + k].
  axiom get8_set128dE x i w j : (set128d x i w).[j] = if i <= j < i + 16 /\ 0 <= j < size then w \bits8 (j - i) else x.[j].

  op get256d : t -> int -> W256.t.
  op set256d : t -> int -> W256.t -> t.
  axiom get256d_byte x i k : 0 <= k < 32 => get256d x i \bits8 k = x.[i + k].
  axiom get8_set256dE x i w j : (set256d x i w).[j] = if i <= j < i + 32 /\ 0 <= j < size then w \bits8 (j - i) else x.[j].
end JasminBytes.

abstract theory ByteArray.
  (* In bytes: the whole array, and one tile. *)
  op length, span : int.
  axiom span_inside : 0 < span <= length.
  clone import JasminBytes as Bytes with op size <- length.

  (* To `circuit` an array is one row of bits, from which it reads bytes and into which it writes them. *)
  op bit (x : Bytes.t) i = x.[i %/ 8].[i %% 8].
  op to_bits x = mkseq (bit x) (8 * length).
  op of_bits bits = Bytes.init (fun i => W8.init (fun j => nth false bits (8 * i + j))).
  op unsigned x = bs2int (to_bits x).
  op signed x = unsigned x - b2i (nth false (to_bits x) (8 * length - 1)) * 2 ^ (8 * length).
  op of_number n = of_bits (int2bs (8 * length) n).

  lemma of_bitsK bits : size bits = 8 * length => to_bits (of_bits bits) = bits.
  proof.
  move=> fits; apply (eq_from_nth false); rewrite size_mkseq; first smt(span_inside).
  by move=> i inside; rewrite nth_mkseq 1:/# /bit Bytes.initE ifT 1:/# /= W8.initiE /#.
  qed.

  bind bitstring to_bits of_bits unsigned signed of_number Bytes.t (8 * length).
  realize gt0_size by smt(span_inside).
  realize size_tolist by move=> x; rewrite size_mkseq; smt(span_inside).
  realize tolistP.
  proof.
  move=> x; apply Bytes.tP => i inside; rewrite Bytes.initE inside /=.
  by apply W8.wordP => j low; rewrite W8.initiE //= nth_mkseq /bit /#.
  qed.
  realize oflistP by exact of_bitsK.
  realize touintP by done.
  realize tosintP by move=> x; right; rewrite /msb /signed /unsigned /b2i /#.
  realize ofintP by done.

  bind op [Bytes.t & W8.t] Bytes."_.[_]" "aextract".
  realize dvd_size by smt().
  realize bvaextractP by move=> x i inside; rewrite W8.w2bitsE; apply slice_bits; rewrite /bit /#.

  op [opaque] put (x : Bytes.t) offset (byte : W8.t) =
    of_bits (mkseq (fun i => if offset <= i < offset + 8 then byte.[i - offset] else bit x i) (8 * length)).
  bind op [Bytes.t & W8.t] put "insert".
  realize le_size by smt(span_inside).
  realize bvinsertP.
  proof.
  move=> x offset byte _ _ /=; rewrite /put of_bitsK; first by rewrite size_mkseq; smt(span_inside).
  by rewrite W8.w2bitsE; apply spliced_bits.
  qed.

  lemma put_byte (x : Bytes.t) i byte : 0 <= i < length => x.[i <- byte] = put x (8 * i) byte.
  proof.
  move=> inside; apply Bytes.tP => j low; rewrite Bytes.get_set_if /put Bytes.initE low /=.
  by apply W8.wordP => k small; rewrite W8.initiE //= nth_mkseq /bit /#.
  qed.

  op write (x : Bytes.t) i (bytes : int -> W8.t) count =
    foldr (fun k (y : Bytes.t) => y.[i + k <- bytes k]) x (iotared 0 count).

  lemma written x i bytes count j :
    (write x i bytes count).[j] = if i <= j < i + count /\ 0 <= j < length then bytes (j - i) else x.[j].
  proof.
  have -> : (i <= j < i + count) = (j - i \in iotared 0 count) by rewrite iotaredE mem_iota /#.
  by rewrite /write; elim (iotared 0 count) => //= k ks others; rewrite Bytes.get_set_if others /#.
  qed.

  (* Tile `q`, moved to the front; and everything but that tile. *)
  op [opaque] view q (x : Bytes.t) = Bytes.init (fun i => if i < span then x.[span * q + i] else W8.zero).
  op [opaque] rest q (x : Bytes.t) = Bytes.init (fun i => if span * q <= i < span * q + span then W8.zero else x.[i]).

  lemma apart p q x : p <> q => view p (rest q x) = view p x.
  proof.
  move=> other; apply Bytes.tP => i inside; rewrite /view /rest !Bytes.initE inside /= !Bytes.initE /=.
  have := StdOrder.IntOrder.ler_wpmul2l span _ (p + 1) q; first smt(span_inside).
  have := StdOrder.IntOrder.ler_wpmul2l span _ (q + 1) p; smt(span_inside Bytes.get_out).
  qed.

  lemma view_get8 q x i : 0 <= i < span => (view q x).[i] = x.[span * q + i].
  proof. by rewrite /view Bytes.initE; smt(span_inside). qed.

  lemma equal_tiles tiles x y : length = span * tiles =>
    (forall q, 0 <= q < tiles => all (fun i => (view q x).[i] = (view q y).[i]) (iotared 0 span)) => x = y.
  proof.
  move=> whole same; apply Bytes.tP => i inside; have [positive _] := span_inside.
  have := same (i %/ span) _; first by rewrite divz_ge0 // ltz_divLR /#.
  by rewrite all_below => /(_ (i %% span) _) /=; [smt() | rewrite !view_get8 /#].
  qed.

  lemma view_write q x i bytes count : 0 <= i => i + count <= span => 0 <= span * q <= length - span =>
    write (view q x) i bytes count = view q (write x (span * q + i) bytes count).
  proof. by move=> *; apply Bytes.tP => j inside; rewrite written /view !Bytes.initE /= written /#. qed.

  lemma rest_write q x i bytes count :
    span * q <= i => i + count <= span * q + span => rest q (write x i bytes count) = rest q x.
  proof. by move=> *; apply Bytes.tP => j inside; rewrite /rest !Bytes.initE /= written /#. qed.

  lemma store8 (x : Bytes.t) i w : x.[i <- w] = write x i (fun _ => w) 1 by done.
  lemma view_set8 q x i w : 0 <= i => i + 1 <= span => 0 <= span * q <= length - span =>
    (view q x).[i <- w] = view q x.[span * q + i <- w].
  proof. by rewrite !store8; exact view_write. qed.
  lemma rest_set8 q (x : Bytes.t) i w : span * q <= i => i + 1 <= span * q + span => rest q x.[i <- w] = rest q x.
  proof. by rewrite store8; exact rest_write. qed.
  hint simplify in loops : view_get8, view_set8, rest_set8.

  lemma load16 x i : get16d x i = pack2_t (W2u8.Pack.init (fun k => x.[i + k])).
  proof. by apply W2u8.wordP => k inside; rewrite get16d_byte // pack2bE // W2u8.Pack.initiE. qed.
  lemma store16 x i w : set16d x i w = write x i (W2u8.(\bits8) w) 2.
  proof. by apply Bytes.tP => j _; rewrite written get8_set16dE. qed.
  lemma view_get16 q x i : 0 <= i => i + 2 <= span => get16d (view q x) i = get16d x (span * q + i).
  proof. by move=> *; apply W2u8.wordP => k inside; rewrite !get16d_byte // view_get8 /#. qed.
  lemma view_set16 q x i w : 0 <= i => i + 2 <= span => 0 <= span * q <= length - span =>
    set16d (view q x) i w = view q (set16d x (span * q + i) w).
  proof. by rewrite !store16; exact view_write. qed.
  lemma rest_set16 q x i w : span * q <= i => i + 2 <= span * q + span => rest q (set16d x i w) = rest q x.
  proof. by rewrite store16; exact rest_write. qed.
  hint simplify in loops : view_get16, view_set16, rest_set16.

  lemma load32 x i : get32d x i = pack4_t (W4u8.Pack.init (fun k => x.[i + k])).
  proof. by apply W4u8.wordP => k inside; rewrite get32d_byte // pack4bE // W4u8.Pack.initiE. qed.
  lemma store32 x i w : set32d x i w = write x i (W4u8.(\bits8) w) 4.
  proof. by apply Bytes.tP => j _; rewrite written get8_set32dE. qed.
  lemma view_get32 q x i : 0 <= i => i + 4 <= span => get32d (view q x) i = get32d x (span * q + i).
  proof. by move=> *; apply W4u8.wordP => k inside; rewrite !get32d_byte // view_get8 /#. qed.
  lemma view_set32 q x i w : 0 <= i => i + 4 <= span => 0 <= span * q <= length - span =>
    set32d (view q x) i w = view q (set32d x (span * q + i) w).
  proof. by rewrite !store32; exact view_write. qed.
  lemma rest_set32 q x i w : span * q <= i => i + 4 <= span * q + span => rest q (set32d x i w) = rest q x.
  proof. by rewrite store32; exact rest_write. qed.
  hint simplify in loops : view_get32, view_set32, rest_set32.

  lemma load64 x i : get64d x i = pack8_t (W8u8.Pack.init (fun k => x.[i + k])).
  proof. by apply W8u8.wordP => k inside; rewrite get64d_byte // pack8bE // W8u8.Pack.initiE. qed.
  lemma store64 x i w : set64d x i w = write x i (W8u8.(\bits8) w) 8.
  proof. by apply Bytes.tP => j _; rewrite written get8_set64dE. qed.
  lemma view_get64 q x i : 0 <= i => i + 8 <= span => get64d (view q x) i = get64d x (span * q + i).
  proof. by move=> *; apply W8u8.wordP => k inside; rewrite !get64d_byte // view_get8 /#. qed.
  lemma view_set64 q x i w : 0 <= i => i + 8 <= span => 0 <= span * q <= length - span =>
    set64d (view q x) i w = view q (set64d x (span * q + i) w).
  proof. by rewrite !store64; exact view_write. qed.
  lemma rest_set64 q x i w : span * q <= i => i + 8 <= span * q + span => rest q (set64d x i w) = rest q x.
  proof. by rewrite store64; exact rest_write. qed.
  hint simplify in loops : view_get64, view_set64, rest_set64.

  lemma load128 x i : get128d x i = pack16_t (W16u8.Pack.init (fun k => x.[i + k])).
  proof. by apply W16u8.wordP => k inside; rewrite get128d_byte // pack16bE // W16u8.Pack.initiE. qed.
  lemma store128 x i w : set128d x i w = write x i (W16u8.(\bits8) w) 16.
  proof. by apply Bytes.tP => j _; rewrite written get8_set128dE. qed.
  lemma view_get128 q x i : 0 <= i => i + 16 <= span => get128d (view q x) i = get128d x (span * q + i).
  proof. by move=> *; apply W16u8.wordP => k inside; rewrite !get128d_byte // view_get8 /#. qed.
  lemma view_set128 q x i w : 0 <= i => i + 16 <= span => 0 <= span * q <= length - span =>
    set128d (view q x) i w = view q (set128d x (span * q + i) w).
  proof. by rewrite !store128; exact view_write. qed.
  lemma rest_set128 q x i w : span * q <= i => i + 16 <= span * q + span => rest q (set128d x i w) = rest q x.
  proof. by rewrite store128; exact rest_write. qed.
  hint simplify in loops : view_get128, view_set128, rest_set128.

  lemma load256 x i : get256d x i = pack32_t (W32u8.Pack.init (fun k => x.[i + k])).
  proof. by apply W32u8.wordP => k inside; rewrite get256d_byte // pack32bE // W32u8.Pack.initiE. qed.
  lemma store256 x i w : set256d x i w = write x i (W32u8.(\bits8) w) 32.
  proof. by apply Bytes.tP => j _; rewrite written get8_set256dE. qed.
  lemma view_get256 q x i : 0 <= i => i + 32 <= span => get256d (view q x) i = get256d x (span * q + i).
  proof. by move=> *; apply W32u8.wordP => k inside; rewrite !get256d_byte // view_get8 /#. qed.
  lemma view_set256 q x i w : 0 <= i => i + 32 <= span => 0 <= span * q <= length - span =>
    set256d (view q x) i w = view q (set256d x (span * q + i) w).
  proof. by rewrite !store256; exact view_write. qed.
  lemma rest_set256 q x i w : span * q <= i => i + 32 <= span * q + span => rest q (set256d x i w) = rest q x.
  proof. by rewrite store256; exact rest_write. qed.
  hint simplify in loops : view_get256, view_set256, rest_set256.

  abstract theory Rules.
    hint simplify put_byte, load16, load32, load64, load128, load256, store16, store32, store64, store128, store256.
  end Rules.
end ByteArray.
