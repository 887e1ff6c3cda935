from Jasmin require import JWord_array.

clone export WArray as WArray16  with op size <- 16.
