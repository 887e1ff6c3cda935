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

clone LanewiseArrays.ByteArray as Bytes1 with op length <- 1, op span <- 1, theory Bytes <- BArray1 proof * by done.
