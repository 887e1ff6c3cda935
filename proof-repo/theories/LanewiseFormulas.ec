(* Formulas on integers, computed on words that are wide enough for `circuit` to take their place. *)
require import AllCore IntDiv List StdOrder.
from Jasmin require import JUtils JWord.
import IntOrder.

(* Field `i` of `bits` bits, in bytes that are packed from the low bit. A statement about packed fields uses it. *)
op field (byte : int -> W8.t) (bits i : int) =
  W64.init (fun j => if j < bits then (byte ((bits * i + j) %/ 8)).[(bits * i + j) %% 8] else false).

lemma field_range byte bits i high : 0 <= bits <= 64 /\ high = 2 ^ bits - 1 => 0 <= W64.to_uint (field byte bits i) <= high.
proof.
move=> [fits ->]; have -> : field byte bits i = field byte bits i `&` W64.of_int (2 ^ bits - 1).
+ apply W64.wordP => j inside; have := W64.masklsbE bits j; rewrite (_ : max 0 bits = bits) 1:/# => mask.
  by rewrite W64.andwE mask /field W64.initiE // /#.
by rewrite W64.to_uint_and_mod 1:/#; smt(expr_gt0).
qed.

lemma moved_field (tile whole : int -> W8.t) bits count span q i : 0 < bits => bits * count = 8 * span =>
  0 <= i < count => (forall k, 0 <= k < span => tile k = whole (span * q + k)) =>
  field tile bits i = field whole bits (count * q + i).
proof.
move=> positive filled inside moved; apply W64.wordP => j low; rewrite /field !W64.initiE //=; case: (j < bits) => // own.
have -> : bits * (count * q + i) + j = span * q * 8 + (bits * i + j) by rewrite mulzDr -mulzA filled; ring.
rewrite divzMDl // modzMDl moved //.
by have := ler_wpmul2l bits _ (i + 1) count; have := mulr_ge0 bits i; smt().
qed.

lemma range_u8 w : 0 <= W8.to_uint w <= 255 by have /= /# := W8.to_uint_cmp w.
lemma range_i8 w : -128 <= W8.to_sint w <= 127 by have /= /# := W8.to_sint_cmp w.
lemma range_u16 w : 0 <= W16.to_uint w <= 65535 by have /= /# := W16.to_uint_cmp w.
lemma range_i16 w : -32768 <= W16.to_sint w <= 32767 by have /= /# := W16.to_sint_cmp w.
lemma range_u32 w : 0 <= W32.to_uint w <= 4294967295 by have /= /# := W32.to_uint_cmp w.
lemma range_i32 w : -2147483648 <= W32.to_sint w <= 2147483647 by have /= /# := W32.to_sint_cmp w.
lemma range_u64 w : 0 <= W64.to_uint w <= 18446744073709551615 by have /= /# := W64.to_uint_cmp w.
lemma range_i64 w : -9223372036854775808 <= W64.to_sint w <= 9223372036854775807 by have /= /# := W64.to_sint_cmp w.

(* `w` holds `n`, which lies from `low` to `high`. *)
op [opaque] held (w : W128.t) (n low high : int) = w = W128.of_int n /\ low <= n <= high.

lemma given low high n : low <= n <= high => held (W128.of_int n) n low high by rewrite /held.

lemma added low high v m a b w n c d : held v m a b => held w n c d =>
  low <= a + c /\ b + d <= high => held (v + w) (m + n) low high.
proof. by rewrite /held => -[-> ?] [-> ?] ?; rewrite W128.of_intD /#. qed.

lemma subtracted low high v m a b w n c d : held v m a b => held w n c d =>
  low <= a - d /\ b - c <= high => held (v - w) (m - n) low high.
proof. by rewrite /held => -[-> ?] [-> ?] ?; rewrite W128.of_intS /#. qed.

lemma scaled (low high k a b m : int) : a <= m <= b => low <= k * a <= high => low <= k * b <= high => low <= k * m <= high.
proof.
move=> inside; case: (0 <= k) => sign.
+ by have := ler_wpmul2l k sign a m; have := ler_wpmul2l k sign m b; smt().
by have := ler_wpmul2l (-k) _ a m; have := ler_wpmul2l (-k) _ m b; smt().
qed.

lemma multiplied low high v m a b w n c d : held v m a b => held w n c d =>
  all (fun corner => low <= corner <= high) [a * c; a * d; b * c; b * d] => held (v * w) (m * n) low high.
proof.
rewrite /held => -[-> one] [-> other] /= [ac [ad [bc bd]]].
by rewrite mulzC; apply (scaled _ _ _ a b) => //; rewrite mulzC; apply (scaled _ _ _ c d).
qed.

(* `circuit` adds one row for each bit of the left factor that may be set, so a constant belongs there. *)
lemma multiplied_by low high v m a b w n c d : held v m a b => held w n c d =>
  all (fun corner => low <= corner <= high) [c * a; c * b; d * a; d * b] => held (w * v) (m * n) low high.
proof. by move=> one other; rewrite (mulzC m); exact (multiplied _ _ _ _ _ _ _ _ _ _ other one). qed.

(* Division by a constant is a multiplication and a shift. `lift` divisors make the dividend positive. *)
op quotient (divisor lift factor shift : int) (w : W128.t) =
  (W128.of_int factor * (w + W128.of_int (lift * divisor)) `>>>` shift) - W128.of_int lift.

op divides (divisor lift factor shift low high : int) =
  0 < divisor /\ 0 <= shift /\ 0 <= factor /\ 0 <= low + lift * divisor /\ (high + lift * divisor) * factor < 2 ^ 128 /\
  2 ^ shift <= factor * divisor /\ (factor * divisor - 2 ^ shift) * (high + lift * divisor) < 2 ^ shift.

lemma reciprocal (d f p n : int) : 0 < d => 0 < p => 0 <= n => p <= f * d => (f * d - p) * n < p => n * f %/ p = n %/ d.
proof.
move=> divisor power natural above close.
move: (n %/ d) (n %% d) (divz_eq n d) (modz_ge0 n d) (ltz_pmod n d) => q r whole ? ?.
apply eqz_leq; rewrite -ltzS lez_divRL // ltz_divLR //.
have ? := mulr_ge0 (f * d - p) n; have ? := mulr_ge0 r p; have ? := ler_wpmul2r p _ (r + 1) d; first smt().
have split_up : n * f * d = q * p * d + r * p + (f * d - p) * n by rewrite whole; ring.
have next : (q + 1) * p * d = q * p * d + d * p by ring.
rewrite -(ltr_pmul2r d) // -(ler_pmul2r d) // split_up next.
by move: (q * p * d) => x; smt().
qed.

lemma quotient_word divisor lift factor shift w n a b : held w n a b => divides divisor lift factor shift a b =>
  quotient divisor lift factor shift w = W128.of_int (n %/ divisor).
proof.
rewrite /held /divides /quotient => -[-> inside] [#] positive natural some above fits rounded close.
rewrite -W128.of_intD W128.of_intM (mulzC factor) W128.shrDP // pmod_small.
+ split => [|_]; first by apply mulr_ge0 => /#.
  by apply (ler_lt_trans _ _ _ _ fits); apply ler_wpmul2r => /#.
rewrite (reciprocal divisor) ?expr_gt0 //; first smt().
+ by have := ler_wpmul2l (factor * divisor - 2 ^ shift) _ (n + lift * divisor) (b + lift * divisor); smt().
by rewrite -W128.of_intS divzMDr /#.
qed.

lemma divided low high divisor lift factor shift w n a b : held w n a b =>
  divides divisor lift factor shift a b /\ low <= a %/ divisor /\ b %/ divisor <= high =>
  held (quotient divisor lift factor shift w) (n %/ divisor) low high.
proof.
move=> known [fit bounds]; rewrite (quotient_word _ _ _ _ _ _ _ _ known fit); apply given.
by move: known fit; rewrite /held /divides => -[_ ?] [? _]; have := leq_div2r divisor a n; have := leq_div2r divisor n b; smt().
qed.

op remainder (divisor lift factor shift : int) (w : W128.t) = w - W128.of_int divisor * quotient divisor lift factor shift w.

lemma reduced low high divisor lift factor shift w n a b : held w n a b =>
  divides divisor lift factor shift a b /\ low <= 0 /\ divisor - 1 <= high =>
  held (remainder divisor lift factor shift w) (n %% divisor) low high.
proof.
move=> known [fit bounds]; rewrite /remainder (quotient_word _ _ _ _ _ _ _ _ known fit).
move: known fit; rewrite {1}/held /divides => -[-> _] [? _]; rewrite W128.of_intM mulzC -W128.of_intS -modzE; apply given.
by have := modz_ge0 n divisor; have := ltz_pmod n divisor; smt().
qed.

op small (bounds : int list) = all (fun n => - 2 ^ 127 <= n < 2 ^ 127) bounds.

lemma signed_value w n a b : held w n a b => small [a; b] => W128.to_sint w = n.
proof. by rewrite /held /small => -[-> ?] /= ?; rewrite W128.to_sintK_small /#. qed.

lemma same v m a b w n c d : held v m a b => held w n c d => small [a; b; c; d] => (v = w) = (m = n).
proof.
move=> one other fit; have := signed_value _ _ _ _ one; have := signed_value _ _ _ _ other.
by move: one other fit; rewrite /held /small /= /#.
qed.

op is_less (v w : W128.t) = if v \slt w then W128.of_int 1 else W128.of_int 0.
op is_equal (v w : W128.t) = if v = w then W128.of_int 1 else W128.of_int 0.
op unless_zero (test v w : W128.t) = if test = W128.of_int 0 then w else v.

lemma ordered low high v m a b w n c d : held v m a b => held w n c d =>
  small [a; b; c; d] /\ low <= 0 /\ 1 <= high => held (is_less v w) (b2i (m < n)) low high.
proof.
move=> one other [fit bounds]; rewrite /is_less W128.sltE (signed_value _ _ _ _ one) 2:(signed_value _ _ _ _ other).
+ by move: fit; rewrite /small /= /#.
+ by move: fit; rewrite /small /= /#.
by rewrite /held /b2i /#.
qed.

lemma matched low high v m a b w n c d : held v m a b => held w n c d =>
  small [a; b; c; d] /\ low <= 0 /\ 1 <= high => held (is_equal v w) (b2i (m = n)) low high.
proof. by move=> one other [fit bounds]; rewrite /is_equal (same _ _ _ _ _ _ _ _ one other fit) /held /b2i /#. qed.

lemma chosen low high test t e f v m a b w n c d : held test t e f => held v m a b => held w n c d =>
  small [e; f; 0; 0] /\ low <= min a c /\ max b d <= high =>
  held (unless_zero test v w) (if t = 0 then n else m) low high.
proof.
move=> tested one other [fit bounds]; rewrite /unless_zero (same _ _ _ _ _ _ _ _ tested (given 0 0 0 _) fit) //.
by move: one other; rewrite /held /#.
qed.
