from Jasmin require import JArray.

clone export PolyArray as Array768  with op size <- 768.
