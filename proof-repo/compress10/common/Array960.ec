from Jasmin require import JArray.

clone export PolyArray as Array960  with op size <- 960.
