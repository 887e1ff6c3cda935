(* An array of one byte, with nothing left open. It shows that the axioms of `LanewiseArrays` can hold. *)
require import AllCore.
from Jasmin require import JWord.
from Jasmin require JByte_array.
require LanewiseArrays.

clone JByte_array.ByteArray as BArray1 with
  op size <= 1,
  type t <= W8.t,
  op "_.[_]" <= fun (byte : W8.t) (i : int) => if i = 0 then byte else W8.zero,
  op init <= fun (f : int -> W8.t) => f 0
  proof * by smt().

clone LanewiseArrays.ByteArray as Bytes1 with op length <- 1, theory Bytes <- BArray1 proof * by done.

clone Bytes1.Words as Words1_8 with op width <- 8, theory W <- W8,
  op byte <- fun (w : W8.t) (_ : int) => w, op get <- BArray1."_.[_]", op set <- BArray1."_.[_<-_]", op listed <- BArray1.of_list
  proof fits by done, byte_bit by (move=> w k j /= /#), get_byte by (move=> x i k /= /#), set_byte by smt(BArray1.get_set_if),
  listed_byte by (move=> ws k inside _; rewrite BArray1.get_of_list), *.

clone Words1_8.Lookup as Lookup1 with op scale <- 1, op index_width <- 8, theory Index <- W8 proof * by done.
