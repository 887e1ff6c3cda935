(* The instructions that Jasmin defines through unbounded integers, restated on words. *)
require import AllCore IntDiv List.
from Jasmin require import JUtils JWord.
from Jasmin require JModel_x86.
require import LanewiseWords LanewiseLanes LanewiseLoops.

(* VPBROADCAST repeats over `iota_`, which does not compute. *)
lemma computing_iota i n : iota_ i n = iotared i n by rewrite iotaredE.

(* High halves of products: VPMULH, VPMULHU, MULH, MULHU, SMMUL. *)
lemma mulhi16 x y : W16.mulhi x y = Lanes2u16.zero_extend x * Lanes2u16.zero_extend y \bits16 1.
proof. by rewrite /Lanes2u16.zero_extend W32.of_intM W2u16.of_int_bits16_div. qed.
lemma mulhi32 x y : W32.mulhi x y = Lanes2u32.zero_extend x * Lanes2u32.zero_extend y \bits32 1.
proof. by rewrite /Lanes2u32.zero_extend W64.of_intM W2u32.of_int_bits32_div. qed.
lemma mulhs16 x y : W16.wmulhs x y = Lanes2u16.sign_extend x * Lanes2u16.sign_extend y \bits16 1.
proof. by rewrite /Lanes2u16.sign_extend W32.of_intM W2u16.of_int_bits16_div. qed.
lemma mulhs32 x y : W32.wmulhs x y = Lanes2u32.sign_extend x * Lanes2u32.sign_extend y \bits32 1.
proof. by rewrite /Lanes2u32.sign_extend W64.of_intM W2u32.of_int_bits32_div. qed.

(* Whole products of 16-bit numbers: VPMULHRS, SMULxy, SMLAxy, VPMADDWD. *)
op [opaque] product (x y : W16.t) = Lanes2u16.sign_extend x * Lanes2u16.sign_extend y.

lemma one_product (x y : W16.t) : W32.of_int (to_sint x * to_sint y) = product x y.
proof. by rewrite /product /Lanes2u16.sign_extend W32.of_intM. qed.

op pair_sum (x y : int -> W16.t) i = product (x (2 * i)) (y (2 * i)) + product (x (2 * i + 1)) (y (2 * i + 1)).

lemma pair_sums128 x y :
  JModel_x86.VPMADDWD_128 x y = pack4 (map (pair_sum (W8u16.(\bits16) x) (W8u16.(\bits16) y)) (iotared 0 4)).
proof.
rewrite /JModel_x86.VPMADDWD_128 /= !JModel_x86.hadd_cons2 JModel_x86.hadd_nil /pair_sum /=.
by rewrite !W32.of_intD !one_product.
qed.

lemma pair_sums256 x y :
  JModel_x86.VPMADDWD_256 x y = pack8 (map (pair_sum (W16u16.(\bits16) x) (W16u16.(\bits16) y)) (iotared 0 8)).
proof.
rewrite /JModel_x86.VPMADDWD_256 /= !JModel_x86.hadd_cons2 JModel_x86.hadd_nil /pair_sum /=.
by rewrite !W32.of_intD !one_product.
qed.

lemma accumulated_product (x y : W16.t) (sum : W32.t) :
  W32.of_int (to_sint x * to_sint y + to_sint sum) = product x y + sum.
proof.
rewrite W32.of_intD one_product; congr.
by rewrite W32.to_uint_eq W32.of_uintK W32.to_sintE /W32.smod; have /= := W32.to_uint_cmp sum; smt().
qed.

(* Shuffles choose by an integer. With a choice on each bit of the selector, the selector need not be a literal. *)
op choose ['a] (selector : int -> bool) (item : int -> 'a) (i : int) =
  let pair = fun j => if selector 0 then item (j + 1) else item j in
  let four = fun j => if selector 1 then pair (j + 2) else pair j in
  if selector 2 then four (i + 4) else four i.

op chosen_byte (w : W128.t) (m : W8.t) =
  let among = choose (W8."_.[_]" m) (W16u8.(\bits8) w) in
  if m.[7] then W8.zero else if m.[3] then among 8 else among 0.

op shuffled_bytes (w m : W128.t) = W16u8.map (chosen_byte w) m.

lemma byte_shuffle128 w m : JModel_x86.VPSHUFB_128 w m = shuffled_bytes w m.
proof.
rewrite /JModel_x86.VPSHUFB_128 /shuffled_bytes; congr; apply fun_ext => byte.
rewrite /JModel_x86.VPSHUFB_128_B /chosen_byte /choose; beta zeta; rewrite !W8.get_to_uint.
have /= := W8.to_uint_cmp byte; move: (to_uint byte) => n inside.
by move: n inside; apply each; cbv.
qed.

lemma byte_shuffle256 w m : JModel_x86.VPSHUFB_256 w m = W2u128.map2 shuffled_bytes w m.
proof. by rewrite /JModel_x86.VPSHUFB_256 /= !byte_shuffle128. qed.

lemma word_shuffle m w :
  JModel_x86.VPERMD m w = W8u32.map (fun (i : W32.t) => choose (W32."_.[_]" i) (W8u32.(\bits32) w) 0) m.
proof.
rewrite /JModel_x86.VPERMD; congr; apply fun_ext => i.
rewrite /JModel_x86.permd /choose; beta zeta; rewrite !W32.get_to_uint /=.
by move: (to_uint i) => n; smt().
qed.
