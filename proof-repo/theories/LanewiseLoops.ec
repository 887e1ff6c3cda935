(* Loops that treat their arrays tile by tile. What such a loop does to any tile, it does to the first,
   so `circuit` has to look at only one. *)
require import AllCore IntDiv List.
from Jasmin require import JUtils JWord.
require import LanewiseBits.

lemma all_below n (holds : int -> bool) : all holds (iotared 0 n) = forall k, 0 <= k < n => holds k.
proof. by rewrite iotaredE allP; smt(mem_iota). qed.

(* Lets `cbv` try every iteration. *)
lemma each n (holds : int -> bool) : all holds (iotared 0 n) => forall k, 0 <= k < n => holds k.
proof. by rewrite all_below. qed.

(* What `cbv hint +loops` needs, beyond Jasmin's own rules, to work out counters, guards and indices. *)
abstract theory Counter.
  op width : int.
  clone import JasminWord as W with op size <- width.

  lemma number n : !(0 <= n < 2 ^ width) => W.to_uint (W.of_int n) = n %% 2 ^ width by rewrite W.of_uintK.
  lemma signed_number n : W.to_sint (W.of_int n) = W.smod (n %% 2 ^ width) by rewrite W.to_sintE W.of_uintK.
  lemma signed_value n : W.smod n = if 2 ^ (width - 1) <= n then n - 2 ^ width else n by done.
  lemma equal m n : (W.of_int m = W.of_int n) = (m %% 2 ^ width = n %% 2 ^ width).
  proof. by rewrite -!W.of_uintK; smt(W.to_uintK). qed.
  lemma less m n : (W.of_int m \slt W.of_int n) = (W.to_sint (W.of_int m) < W.to_sint (W.of_int n)) by exact W.sltE.
  lemma at_most m n : (W.of_int m \sle W.of_int n) = (W.to_sint (W.of_int m) <= W.to_sint (W.of_int n)) by exact W.sleE.

  hint simplify in loops : number, signed_number, signed_value, equal, less, at_most.
end Counter.

clone Counter as Counter8 with op width <- 8, theory W <- W8 proof *.
clone Counter as Counter16 with op width <- 16, theory W <- W16 proof *.
clone Counter as Counter32 with op width <- 32, theory W <- W32 proof *.
clone Counter as Counter64 with op width <- 64, theory W <- W64 proof *.

lemma left32 m n : 0 <= n < 32 => W32.of_int m `<<` W8.of_int n = W32.of_int (m * 2 ^ n).
proof. by move=> small; rewrite W32.shl_shlw // W32.shlMP /#. qed.
lemma right32 m n : 0 <= n < 32 => W32.of_int m `>>` W8.of_int n = W32.of_int (m %% 2 ^ 32 %/ 2 ^ n).
proof. by move=> small; rewrite W32.shr_shrw // W32.shrDP /#. qed.
lemma left64 m n : 0 <= n < 64 => W64.of_int m `<<` W8.of_int n = W64.of_int (m * 2 ^ n).
proof. by move=> small; rewrite W64.shl_shlw // W64.shlMP /#. qed.
lemma right64 m n : 0 <= n < 64 => W64.of_int m `>>` W8.of_int n = W64.of_int (m %% 2 ^ 64 %/ 2 ^ n).
proof. by move=> small; rewrite W64.shr_shrw // W64.shrDP /#. qed.
lemma widened n : W2u32.zeroextu64 (W32.of_int n) = W64.of_int (W32.to_uint (W32.of_int n)) by done.
lemma cleared8 : W8.ALU.set0_8_ = (false, false, false, false, false, W8.zero) by done.
lemma cleared16 : W16.ALU.set0_16_ = (false, false, false, false, false, W16.zero) by done.
lemma cleared32 : W32.ALU.set0_32_ = (false, false, false, false, false, W32.zero) by done.
lemma cleared64 : W64.ALU.set0_64_ = (false, false, false, false, false, W64.zero) by done.

hint simplify in loops : left32, right32, left64, right64, widened, cleared8, cleared16, cleared32, cleared64, iteri0.

(* `step` is a loop's body; each run of `rounds` iterations belongs to one of `tiles` tiles.
   `view q` moves tile `q` to the front and `rest q` blanks it. `viewed q` is the body on a view. *)
lemma tiled_loop ['s] (view rest step : int -> 's -> 's) (viewed : int -> int -> 's -> 's) rounds tiles q s :
  0 < rounds => 0 <= q < tiles =>
  (forall p r s, p <> r => view p (rest r s) = view p s) =>
  (forall s k, 0 <= k < rounds * tiles =>
     viewed (k %/ rounds) (k %% rounds) (view (k %/ rounds) s) = view (k %/ rounds) (step k s) /\
     rest (k %/ rounds) (step k s) = rest (k %/ rounds) s) =>
  iteri rounds (viewed q) (view q s) = view q (iteri (rounds * tiles) step s).
proof.
move=> positive inside apart confined.
suff: forall n, 0 <= n => n <= rounds * tiles =>
  view q (iteri n step s) = iteri (min rounds (n - q * rounds)) (viewed q) (view q s).
+ move=> -> //; first by apply StdOrder.IntOrder.mulr_ge0 => /#.
  by congr; have := StdOrder.IntOrder.ler_wpmul2l rounds _ (q + 1) tiles; smt().
elim=> [|n low before high]; first by move=> _; rewrite !iteri0 /#.
have [moved kept] := confined (iteri n step s) n _; first smt().
have remainder : 0 <= n %% rounds < rounds by rewrite modz_ge0 1:/# ltz_pmod.
rewrite iteriS //; case: (n %/ rounds = q) => [same | other].
+ rewrite -{1}same -moved same before 1:/#.
  have done_here : n - q * rounds = n %% rounds by rewrite modzE same.
  have -> : n + 1 - q * rounds = n %% rounds + 1 by rewrite -done_here; ring.
  rewrite done_here; move: (n %% rounds) remainder => r [r_low r_high].
  by rewrite !lez_minr 1:ltzW // 1:-ltzE // iteriS.
rewrite -(apart q (n %/ rounds)) 1:/# kept apart 1:/# before 1:/#.
case: (n %/ rounds < q) => [early | late].
+ by move: early; rewrite ltz_divLR // => early; rewrite !iteri0 //; move: early; clear; smt().
have : q + 1 <= n %/ rounds by move: other late; clear; smt().
by rewrite lez_divRL // => past; congr; move: past; clear; smt().
qed.

(* `circuit` proves each class of lanes once, but only for a program. This turns its result into one about `f`. *)
abstract theory Evaluation.
  type input, output.
  op f : input -> output.

  module M = {
    proc run(x : input) : output = {
      var y;
      y <- f x;
      return y;
    }
  }.

  lemma by_running (pre : input -> bool) (post : output -> bool) &m given :
    hoare [M.run : pre x ==> post res] => pre given => post (f given).
  proof.
  move=> correct allowed; apply/negbNE/negP => wrong.
  have : Pr[M.run(given) @ &m : !post res] = 1%r by byphoare (_ : x = given ==> _) => //; proc; auto.
  have -> // : Pr[M.run(given) @ &m : !post res] = 0%r.
  by byphoare (_ : pre x ==> _) => //; hoare; conseq correct.
  qed.
end Evaluation.
