(* jasmin2ec's byte arrays (`--array-model=barray`) as circuits.
   Clone `ByteArray` for each size, and its `Words` for each width that is read or written. *)
require import AllCore IntDiv List BitEncoding QFABV.
from Jasmin require import JUtils JWord.
require import LanewiseBits LanewiseWords.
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
end JasminBytes.

abstract theory ByteArray.
  op length : int.
  axiom not_empty : 0 < length.
  clone import JasminBytes as Bytes with op size <- length.

  (* To `circuit` an array is one row of bits, of which a word is a slice. *)
  op bit (x : Bytes.t) i = x.[i %/ 8].[i %% 8].
  op to_bits x = mkseq (bit x) (8 * length).
  op of_bits bits = Bytes.init (fun i => W8.init (fun j => nth false bits (8 * i + j))).
  op unsigned x = bs2int (to_bits x).
  op signed x = unsigned x - b2i (nth false (to_bits x) (8 * length - 1)) * 2 ^ (8 * length).
  op of_number n = of_bits (int2bs (8 * length) n).

  lemma of_bitsK bits : size bits = 8 * length => to_bits (of_bits bits) = bits.
  proof.
  move=> fits; apply (eq_from_nth false); rewrite size_mkseq; first smt(not_empty).
  by move=> i inside; rewrite nth_mkseq 1:/# /bit Bytes.initE ifT 1:/# /= W8.initiE /#.
  qed.

  bind bitstring to_bits of_bits unsigned signed of_number Bytes.t (8 * length).
  realize gt0_size by smt(not_empty).
  realize size_tolist by move=> x; rewrite size_mkseq; smt(not_empty).
  realize tolistP.
  proof.
  move=> x; apply Bytes.tP => i inside; rewrite Bytes.initE inside /=.
  by apply W8.wordP => j low; rewrite W8.initiE //= nth_mkseq /bit /#.
  qed.
  realize oflistP by exact of_bitsK.
  realize touintP by done.
  realize tosintP by move=> x; right; rewrite /msb /signed /unsigned /b2i /#.
  realize ofintP by done.

  op [opaque] spliced (x : Bytes.t) offset count (part : int -> bool) =
    of_bits (mkseq (fun i => if offset <= i < offset + count then part (i - offset) else bit x i) (8 * length)).

  lemma spliced_bit x offset count part i j : 0 <= i < length => 0 <= j < 8 =>
    (spliced x offset count part).[i].[j]
    = if offset <= 8 * i + j < offset + count then part (8 * i + j - offset) else x.[i].[j].
  proof. by move=> inside low; rewrite /spliced Bytes.initE inside /= W8.initiE //= nth_mkseq /bit /#. qed.

  (* A word that reaches past the end is written a byte at a time. *)
  op [opaque] put_byte (x : Bytes.t) offset (w : W8.t) = spliced x offset 8 (fun j => w.[j]).
  bind op [Bytes.t & W8.t] put_byte "insert".
  realize le_size by smt(not_empty).
  realize bvinsertP.
  proof.
  move=> x offset w _ _ /=; rewrite /put_byte /spliced of_bitsK; first by rewrite size_mkseq; smt(not_empty).
  by rewrite W8.w2bitsE; apply spliced_bits.
  qed.

  op write (x : Bytes.t) i (bytes : int -> W8.t) count =
    foldl (fun y k => put_byte y (8 * (i + k)) (bytes k)) x (iotared 0 count).

  lemma written x i bytes count j : 0 <= j < length =>
    (write x i bytes count).[j] = if i <= j < i + count then bytes (j - i) else x.[j].
  proof.
  move=> inside; have -> : (i <= j < i + count) = (j - i \in iotared 0 count) by rewrite iotaredE mem_iota /#.
  rewrite /write; elim: (iotared 0 count) x => //= k ks others x; rewrite others.
  case: (j - i \in ks) => //= _; apply W8.wordP => b low; rewrite /put_byte spliced_bit //= /#.
  qed.

  (* This array as a part of a longer row of bits. *)
  op [opaque] window (whole : int -> bool) offset = of_bits (mkseq (fun j => whole (offset + j)) (8 * length)).

  lemma window_bits whole n offset : 0 <= offset => offset + 8 * length <= n =>
    take (8 * length) (drop offset (mkseq whole n)) = to_bits (window whole offset).
  proof. by move=> *; rewrite /window of_bitsK ?size_mkseq; [| apply slice_bits]; smt(not_empty). qed.

  lemma window_bit whole offset i j : 0 <= i < length => 0 <= j < 8 => (window whole offset).[i].[j] = whole (offset + 8 * i + j).
  proof. by move=> inside low; rewrite /window Bytes.initE inside /= W8.initiE //= nth_mkseq /#. qed.

  (* Tiles of `span` bytes: where one starts; that one, moved to the front; and everything but that one. *)
  op start span q = span * (q %% (length %/ span)).
  op at span q i = start span q + i.
  op [opaque smt_opaque] view span q (x : Bytes.t) = Bytes.init (fun i => if i < span then x.[at span q i] else W8.zero).
  op [opaque smt_opaque] rest span q (x : Bytes.t) =
    Bytes.init (fun i => if start span q <= i < start span q + span then W8.zero else x.[i]).

  lemma start_inside span q : 0 < span <= length => 0 <= start span q <= length - span.
  proof.
  move=> [positive fits]; have some : 0 < length %/ span by rewrite ltzE lez_divRL.
  have low := modz_ge0 q (length %/ span) _; first smt().
  have := ltz_pmod q _ some; rewrite ltzE lez_divRL // /start; move: (q %% _) low => m low.
  by have := StdOrder.IntOrder.mulr_ge0 span m; smt().
  qed.

  lemma start_of span q : 0 <= q < length %/ span => start span q = span * q.
  proof. by move=> inside; rewrite /start pmod_small. qed.

  lemma apart span p q x : 0 < span => 0 <= p < length %/ span => 0 <= q < length %/ span => p <> q =>
    view span p (rest span q x) = view span p x.
  proof.
  move=> positive one other differ; apply Bytes.tP => i inside.
  rewrite /view /rest /at !Bytes.initE inside /= !Bytes.initE /= !start_of //; clear one other.
  have := StdOrder.IntOrder.ler_wpmul2l span _ (p + 1) q; first smt().
  have := StdOrder.IntOrder.ler_wpmul2l span _ (q + 1) p; smt(Bytes.get_out).
  qed.

  lemma view_byte span q x i : 0 <= q < length %/ span /\ 0 <= i < span /\ span <= length => (view span q x).[i] = x.[span * q + i].
  proof. by move=> [tile inside]; rewrite /view Bytes.initE /at start_of /#. qed.

  lemma equal_tiles span tiles x y : 0 < span => length = tiles * span =>
    (forall q, 0 <= q < tiles => forall i, 0 <= i < span => (view span q x).[i] = (view span q y).[i]) => x = y.
  proof.
  move=> positive whole same; apply Bytes.tP => i inside.
  have tile : 0 <= i %/ span < tiles by rewrite divz_ge0 // ltz_divLR /#.
  have low : 0 <= i %% span < span by rewrite modz_ge0 1:/# ltz_pmod.
  have early : i %% span < length by have := lez_floor i span; have := divz_eq i span; have := StdOrder.IntOrder.mulr_ge0 (i %/ span) span; smt().
  have := same _ tile _ low; rewrite /view !Bytes.initE /= /at start_of; first by rewrite whole mulzK /#.
  by rewrite (mulzC span) -divz_eq; move: (i %% span) low early => /#.
  qed.

  abstract theory Words.
    op width : int.
    clone JasminWord as W with op size <- width.
    clone BoundWord as Bound with op width <- width, theory W <- W proof *.
    import W.

    op byte : W.t -> int -> W8.t.
    op get : Bytes.t -> int -> W.t.
    op set : Bytes.t -> int -> W.t -> Bytes.t.
    op listed : W.t list -> Bytes.t.
    axiom fits : width %% 8 = 0 /\ width <= 8 * length.
    axiom byte_bit w k j : 0 <= k < width %/ 8 => 0 <= j < 8 => (byte w k).[j] = w.[k * 8 + j].
    axiom get_byte x i k : 0 <= k < width %/ 8 => byte (get x i) k = x.[i + k].
    axiom set_byte x i w k : 0 <= k < length =>
      (set x i w).[k] = if i <= k < i + width %/ 8 then byte w (k - i) else x.[k].
    axiom listed_byte ws k : 0 <= k < length => k < List.size ws * (width %/ 8) =>
      (listed ws).[k] = byte (nth (W.of_int 0) ws (k %/ (width %/ 8))) (k %% (width %/ 8)).

    op [opaque] slice (x : Bytes.t) offset = W.init (fun j => bit x (offset + j)).
    bind op [Bytes.t & W.t] slice "extract".
    realize le_size by smt(fits).
    realize bvextractP.
    proof.
    move=> x offset low high; rewrite W.w2bitsE; apply slice_bits => //; first smt(W.gt0_size).
    by move=> j inside; rewrite /slice /= W.initiE.
    qed.

    op [opaque] put (x : Bytes.t) offset (w : W.t) = spliced x offset width (fun j => w.[j]).
    bind op [Bytes.t & W.t] put "insert".
    realize le_size by smt(fits).
    realize bvinsertP.
    proof.
    move=> x offset w _ _ /=; rewrite /put /spliced of_bitsK; first by rewrite size_mkseq; smt(not_empty).
    by rewrite W.w2bitsE; apply spliced_bits.
    qed.

    lemma get_slice x i : get x i = slice x (8 * i).
    proof.
    apply W.wordP => j inside; have [whole _] := fits; rewrite /slice W.initiE //= /bit.
    by rewrite {1}(divz_eq j 8) -byte_bit 1,2:/# get_byte /#.
    qed.

    lemma set_put x i w : set x i w = put x (8 * i) w.
    proof.
    apply Bytes.tP => k inside; apply W8.wordP => j low; rewrite /put spliced_bit // set_byte //=.
    by have := byte_bit w (k - i) j; have := fits; smt().
    qed.

    op filled (ws : W.t list) i =
      with ws = [] => of_number 0
      with ws = w :: rest => put (filled rest (i + 1)) (8 * (i * (width %/ 8))) w.

    lemma table ws : List.size ws * (width %/ 8) = length => listed ws = filled ws 0.
    proof.
    move=> whole; apply Bytes.tP => k inside; rewrite listed_byte // 1:/#.
    have positive : 0 < width %/ 8 by smt(fits W.gt0_size).
    suff : forall i, i <= k %/ (width %/ 8) < i + List.size ws =>
      byte (nth (W.of_int 0) ws (k %/ (width %/ 8) - i)) (k %% (width %/ 8)) = (filled ws i).[k].
    + by move=> /(_ 0) /=; apply; rewrite divz_ge0 //= ltz_divLR /#.
    clear whole; elim: ws => [/# | w rest others i among] /=; rewrite -set_put set_byte //.
    have -> : (i * (width %/ 8) <= k < i * (width %/ 8) + width %/ 8) = (k %/ (width %/ 8) = i).
    + have -> : i * (width %/ 8) + width %/ 8 = (i + 1) * (width %/ 8) by ring.
      by rewrite -lez_divRL // -ltz_divLR //; move: (k %/ _) => q; clear; smt().
    rewrite Ring.IntID.subr_eq0; case: (k %/ (width %/ 8) = i) => [<- | other]; first by rewrite modzE.
    by rewrite -others; [move: (k %/ _) among other; clear => /# | congr; congr; ring].
    qed.

    (* An access at an index that the inputs decide is a choice among all accesses. *)
    abstract theory Lookup.
      op scale, index_width : int.
      clone JasminWord as Index with op size <- index_width.
      axiom reaches : 0 < scale /\ length %% scale = 0 /\ length < 2 ^ index_width.

      op load x i = get x (scale * Index.to_uint i).
      op store x i w = set x (scale * Index.to_uint i) w.

      lemma is_index i k : k \in iotared 0 (length %/ scale) => (i = Index.of_int k) = (Index.to_uint i = k).
      proof.
      have [positive [whole small]] := reaches; rewrite iotaredE mem_iota /= => inside.
      rewrite eq_iff; split => [-> | <-]; last by rewrite Index.to_uintK.
      by rewrite Index.of_uintK pmod_small //; have := leq_div length scale; smt(not_empty).
      qed.

      lemma reached i : (Index.to_uint i \in iotared 0 (length %/ scale)) = (scale * Index.to_uint i < length).
      proof.
      have [positive [whole _]] := reaches; have [natural _] := Index.to_uint_cmp i.
      by rewrite iotaredE mem_iota natural /= ltz_divRL // mulzC.
      qed.

      (* Of all the steps, only that of the index does anything. *)
      lemma one_step ['a] i (step : int -> 'a -> 'a) (before after : 'a) :
        (forall k y, k \in iotared 0 (length %/ scale) => Index.to_uint i <> k => step k y = y) =>
        (Index.to_uint i \in iotared 0 (length %/ scale) => step (Index.to_uint i) before = after) =>
        iteri (length %/ scale) step before = if scale * Index.to_uint i < length then after else before.
      proof.
      have [natural _] := Index.to_uint_cmp i; have some : 0 <= length %/ scale by rewrite divz_ge0; smt(reaches not_empty).
      rewrite -reached iotaredE; move: (length %/ scale) some => count some others own.
      suff : forall n, 0 <= n => n <= count => iteri n step before = if Index.to_uint i < n then after else before.
      + by move=> ->; smt(mem_iota).
      elim=> [| n counted earlier fit]; first by rewrite iteri0 // /#.
      by rewrite iteriS // earlier; smt(mem_iota).
      qed.

      lemma loaded x i : load x i
        = iteri (length %/ scale) (fun k y => if i = Index.of_int k then slice x (8 * (scale * k)) else y) (W.of_int 0).
      proof.
      rewrite (one_step i _ _ (load x i)) /=; first by move=> k y inside other; rewrite is_index // other.
      + by move=> _; rewrite Index.to_uintK /load get_slice.
      rewrite /load get_slice; case: (scale * Index.to_uint i < length) => // beyond.
      apply W.wordP => j inside; rewrite /slice W.initiE //= /bit Bytes.get_out; first by move: (scale * _) beyond => /#.
      by rewrite W8.zerowE W.of_intwE /W.int_bit.
      qed.

      (* The store at place `k`, if that is the index. Only its own bits have a choice, which keeps the circuit small. *)
      op maybe_store (i : Index.t) w k x =
        if scale * k + width %/ 8 <= length
        then put x (8 * (scale * k)) (if i = Index.of_int k then w else slice x (8 * (scale * k)))
        else if i = Index.of_int k then write x (scale * k) (byte w) (length - scale * k) else x.

      lemma stored_at i w k x : k \in iotared 0 (length %/ scale) =>
        maybe_store i w k x = if Index.to_uint i = k then store x i w else x.
      proof.
      move=> inside; rewrite /maybe_store /store is_index // -set_put -get_slice.
      case: (Index.to_uint i = k) => [-> | _]; move: (scale * k) => start; case: (start + width %/ 8 <= length) => // ?.
      + by apply Bytes.tP => j ?; rewrite written // set_byte // /#.
      by apply Bytes.tP => j ?; rewrite set_byte //; smt(get_byte).
      qed.

      lemma stored x i w : store x i w = iteri (length %/ scale) (fun k y => maybe_store i w k y) x.
      proof.
      rewrite (one_step i _ _ (store x i w)) /=; first by move=> k y inside other; rewrite stored_at // other.
      + by move=> inside; rewrite stored_at.
      case: (scale * Index.to_uint i < length) => // beyond.
      by apply Bytes.tP => j ?; rewrite /store set_byte //; move: (scale * _) beyond => /#.
      qed.

      abstract theory Rules.
        hint simplify loaded, stored.
      end Rules.
    end Lookup.

    (* `circuit` applies the rules below at once to what these unfold to, before it tries Jasmin's definitions. *)
    op load x i = get x i.
    op store x i w = set x i w.

    lemma view_load span q x i : 0 <= i => i + width %/ 8 <= span => span <= length =>
      load (view span q x) i = load x (at span q i).
    proof.
    move=> *; apply W.wordP => j inside; rewrite /load !get_slice /slice !W.initiE //= /bit /view Bytes.initE /=.
    by rewrite /at; move: (start span q) => s; have := fits; smt().
    qed.

    lemma view_store span q x i w : 0 <= i => i + width %/ 8 <= span => span <= length =>
      store (view span q x) i w = view span q (store x (at span q i) w).
    proof.
    move=> *; have [? ?] := fits; have ? := W.gt0_size; have := start_inside span q _; first smt().
    move=> ?; apply Bytes.tP => k inside; rewrite /store set_byte // /view !Bytes.initE inside /= /at.
    by case: (k < span) => ?; [rewrite set_byte |]; smt().
    qed.

    lemma rest_store span q x i w : 0 <= i => i + width %/ 8 <= span => rest span q (store x (at span q i) w) = rest span q x.
    proof.
    move=> *; apply Bytes.tP => k inside; rewrite /rest !Bytes.initE inside /= /store set_byte // /at.
    by move: (start span q) => /#.
    qed.

    hint simplify in tiles : view_load, view_store, rest_store.

    lemma view_get span q x i : 0 <= q < length %/ span => 0 <= i => i + width %/ 8 <= span => span <= length =>
      get (view span q x) i = get x (span * q + i).
    proof. by move=> tile low high fit; have := view_load span q x i low high fit; rewrite /load /at start_of. qed.

    abstract theory Rules.
      hint simplify get_slice, set_put, table.
    end Rules.
  end Words.
end ByteArray.
