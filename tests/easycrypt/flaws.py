"""Files from which EasyCrypt r2026.07 accepts something false with no axiom, and their sound neighbours."""

_ONE_POINT = "subtype t = {{x : int | x = {}}}. realize inhabited by exists ({}).\n"
_BOTH_VALUES = "lemma F : false by have := {0} 0 witness; have := {0} 1 witness; smt()."
_SPIN = "module M = { proc spin() = { while (true) {} } }.\n"
_IDLE = "op go : bool. module M = { proc idle() = { while (go) {} } }.\n"
_PEANO = "type nat = [O | S of nat].\n"
_ORACLES = """module type O = { proc hit() : unit }.
theory Games.
  theory Types. module type Quiet (X : O) = { proc run() : unit {} }. end Types.
end Games.
theory Loose. module type Quiet (X : O) = { proc run() : unit {X.hit} }. end Loose.
"""
_FLIP = "module M = { proc f(x y : bool) = { y <- x; x <- !x; return (x, y); } }.\n"


def _one_bit(sign):
    """Binds `bool` to one bit, which is its negation if `sign` is `!`."""
    return f"""require import List IntDiv BitEncoding QFABV. import BS2Int.
op bits (b : bool) = [{sign}b]. op unbits (l : bool list) = {sign}nth false l 0.
op number b = b2i ({sign}b). op of_number n = unbits (int2bs 1 n).
bind bitstring bits unbits number number of_number bool 1.
realize gt0_size by done. realize size_tolist by done. realize tolistP by done.
realize oflistP by move=> l /size_eq1 [b ->].
realize touintP by move=> b; rewrite /bits bs2int_cons bs2int_nil.
realize tosintP by done. realize ofintP by done.
"""


def _in_section(declarations, value, use="valP"):
    return f"section. {declarations}\n{_ONE_POINT.format(value, value)} end section.\n{_BOTH_VALUES.format(use)}"


UNSOUND = {
    "a subtype on a constant": _in_section("declare const m, n : int.", "n"),
    "a subtype through an operator": _in_section("declare op n : int. op m = n. op k = m.", "k"),
    "a subtype through an abbreviation": _in_section("declare op n : int. abbrev m = n.", "m"),
    "a subtype through a symbol": _in_section("declare op n : int. op (+++) (a b : int) = a + b + n.", "0+++0"),
    "a subtype through a mixfix": _in_section('declare op n : int. op "_.[_]" (a b : int) = n + a + b.', "0.[0]"),
    "a subtype through a chain": _in_section("declare op n : int. op (&&) (a b : bool) = n.", "(0 < 1 < 2)"),
    "a clone through a chain": f"abstract theory P. op m : int. {_ONE_POINT.format('m', 'm')} end P.\n"
    "section. declare op n : int. op (&&) (a b : bool) = n.\n"
    f"clone P as Q with op m <- (0 < 1 < 2) proof *. end section. {_BOTH_VALUES.format('Q.valP')}",
    "a subtype through a theory": _in_section("declare op n : int. theory I. op m = n. end I. import I.", "m"),
    "a subtype through a predicate": "section. declare op n : int. pred p (x : int) = x = n.\n"
    "subtype t = {x : int | p x}. realize inhabited by exists n. end section.\n" + _BOTH_VALUES.format("valP"),
    "a subtype in an inner section": f"section. declare op n : int. section. {_ONE_POINT.format('n', 'n')}"
    f"end section. end section. {_BOTH_VALUES.format('valP')}",
    "a subtype in an inner theory": f"section. declare op n : int. theory I. {_ONE_POINT.format('n', 'n')}"
    f"end I. end section. {_BOTH_VALUES.format('I.valP')}",
    "a clone of Subtype": "section. declare op n : int.\n"
    "clone Subtype as S with type T <- int, op P <- fun x => x = n proof *. realize inhabited by exists n.\n"
    f"end section. {_BOTH_VALUES.format('S.valP')}",
    "a clone that holds a subtype": f"abstract theory P. op m : int. {_ONE_POINT.format('m', 'm')} end P.\n"
    f"section. declare op n : int. clone P as Q with op m <- n proof *. end section. {_BOTH_VALUES.format('Q.valP')}",
    "a clone of Subtype on a type": "section. declare type c.\n"
    "clone Subtype as S with type T <- c, op P <- predT proof * by done. end section.\n"
    "lemma F : false. proof.\n"
    "have one : forall (a b : S.sT), a = b by move=> a b; apply (S.val_inj<:unit>); smt().\n"
    "have := S.insubdK true _ => //. have := S.insubdK false _ => //.\n"
    "by rewrite (one (S.insubd false) (S.insubd true)) => ->. qed.",
    "a nested recursive call": _PEANO + "op f (n : nat) : int -> int =\n"
    "with n = O => fun x => x with n = S m => fun x => f m (1 + f n x).",
    "a nested call after brackets": _PEANO + "op f (n : nat) (x : int) : int =\n"
    "with n = O => x with n = S m => (f m) (1 + f n x).",
    "a nested infix call": _PEANO + "op (+++) (n : nat) (x : int) : int =\n"
    "with n = O => x with n = S m => m +++ (1 + (n +++ x)).",
    "a loop's variant under the bound 0": _IDLE + "phoare never : [M.idle : true ==> true] = 0%r.\n"
    "proof. proc. by while false 0. qed.",
    "a triple turned into a bound": _IDLE + "hoare never : M.idle : true ==> false.\n"
    "proof. proc. hoare. by while false 0. qed.",
    "a probability turned into a bound": _IDLE + "lemma never &m : Pr[M.idle() @ &m : true] = 0%r.\n"
    "proof. byphoare => //. proc. by while false 0. qed.",
    "a bound that is a premise": _IDLE + "lemma K : phoare [M.idle : true ==> true] = 0%r => true by done.\n"
    "lemma L : true. proof. apply K. proc. by while false 0. qed.",
    "a bound behind a name": _IDLE + "pred never = phoare [M.idle : true ==> true] = 0%r.\n"
    "lemma L : never. proof. rewrite /never. proc. by while false 0. qed.",
    "a negative bound": _SPIN + "op b = -1%r. lemma below : phoare [M.spin : true ==> false] <= b.\n"
    "proof. proc. by while true; auto. qed.",
    "a negative bound in a sequence": "module M = { proc f() = {} }.\n"
    "lemma never : phoare [M.f : true ==> true] <= 0%r. proof. proc. by seq 0 : true 1%r 1%r 1%r (-1%r). qed.",
    "a replaced module type": _ORACLES + "clone Games as G with module type Types.Quiet <- Loose.Quiet proof *.",
    "a module type in a replaced theory": _ORACLES + "clone Games as G with theory Types <- Loose proof *.",
    "an updated submodule": "module P = { var g : int module I = { proc f() = { g <- 1; return g; } } }.\n"
    "module Q = P.I with { proc f [1 + { P.g <- 2; }] }.",
    "a restriction by a functor": "module type T = { proc p() : unit }.\n"
    "module F (X : T) = { proc p() = { X.p(); } }.\n"
    "lemma apart (A <: T) (B <: T {-F(A)}) g : hoare [B.p : glob A = g ==> glob A = g].\n"
    "proof. by proc*; call (_ : true). qed.",
    "a circuit of any function": "lemma L (h : bool -> bool) a b : let g = fun x => h x in g a = g b by circuit.",
    "a circuit that divides by zero": _one_bit("") + 'op d (a b : bool) = a /\\ b. bind op bool d "udiv".\n'
    "realize bvudivP by move=> [] []. lemma L : d true false by circuit.",
    "a circuit of an inverted Boolean": _one_bit("!") + "lemma L : of_number 1 by circuit.",
    "a simplified circuit": _one_bit("") + "module M = { proc f(x y : bool) = { return (x, y); } }.\n"
    "lemma L : hoare [M.f : true ==> res.`1 <> res.`2]. proof. proc. circuit simplify. by auto. qed.",
    "a circuit that exchanges two variables": _one_bit("")
    + "module M = { proc f(x y : bool) = { (x, y) <- (y, x); return (x, y); } }.\n"
    "lemma L : hoare [M.f : true ==> res.`1 = res.`2]. proof. proc. circuit. qed.",
    "every value of an assigned variable": _one_bit("")
    + _FLIP
    + "lemma L : hoare [M.f : true ==> res.`1 = res.`2]. proof. proc. extens [x] : by auto. qed.",
    "a swap past an exception": "exception stop.\n"
    "module M = { var n : int proc fails() : unit = { raise stop; } proc f() = { fails(); n <- 7; } }.\n"
    "lemma L : hoare [M.f : true ==> false | stop => M.n = 7]. proof. proc. swap 1 1. inline *. by auto. qed.",
}

SOUND = {
    "a swap with no exception": "module M = { proc f(x y : int) = { x <- 1; y <- 2; return x; } }.\n"
    "lemma L : hoare [M.f : true ==> res = 1]. proof. proc. swap 1 1. by auto. qed.",
    "a binding that nothing uses": _one_bit(""),
    "a subtype outside a section": "op n = 1. " + _ONE_POINT.format("n", "n"),
    "a subtype before a declaration": f"section. {_ONE_POINT.format(1, 1)} declare op n : int. end section.",
    "a subtype after its section": f"section. declare op n : int. end section. op n = 1. {_ONE_POINT.format('n', 'n')}",
    "a subtype on a type": "section. declare type c. subtype t = {x : c | true}. realize inhabited by done.\n"
    "end section.",
    "a local clone": "abstract theory P. op m : int. end P.\n"
    "section. declare op n : int. local clone P as Q with op m <- n proof *. end section.",
    "recursive calls side by side": "type tree = [Leaf | Node of tree & tree].\n"
    "op depth (t : tree) : int = with t = Leaf => 0 with t = Node l r => 1 + max (depth l) (depth r).\n"
    "op count (t : tree) : int = with t = Leaf => 1 with t = Node l r => count l + count r.",
    "a loop that ends": "module M = { proc f(i : int) = { while (0 < i) { i <- i - 1; } } }.\n"
    "phoare ends : [M.f : true ==> true] = 1%r. proof. proc. while true i; auto => /#. qed.\n"
    "lemma sure &m : Pr[M.f(3) @ &m : true] = 1%r. proof. byphoare => //. proc. while true i; auto => /#. qed.",
    "a loop that never ends": _SPIN + "lemma never : phoare [M.spin : true ==> true] = 0%r.\n"
    "proof. hoare. proc. by while true. qed.",
    "a fair coin": "require import Distr DBool. module M = { proc f() = { var b; b <$ {0,1}; return b; } }.\n"
    "lemma half &m : Pr[M.f() @ &m : res] = 1%r / 2%r.\n"
    "proof. byphoare => //. proc. rnd (pred1 true). skip => />. smt(dbool1E). qed.",
    "an updated module": "theory I. module P = { proc f() = { var x; x <- 1; return x; } }. end I.\n"
    "module Q = I.P with { proc f [1 + { x <- 2; }] }.",
    "a restriction by a module": "module type T = { proc p() : unit }. module G = { var x : int }.\n"
    "lemma apart (A <: T {-G}) : hoare [A.p : G.x = 0 ==> G.x = 0]. proof. by proc*; call (_ : true). qed.",
}

UNSOUND, SOUND = (
    {name: f"require import AllCore. require Subtype.\n{text}\n" for name, text in cases.items()}
    for cases in (UNSOUND, SOUND)
)
