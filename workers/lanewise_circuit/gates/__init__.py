"""Terms as Boolean gates, for the SAT solver and for AIGER. Only a lane or a lemma is ever bit-blasted."""
