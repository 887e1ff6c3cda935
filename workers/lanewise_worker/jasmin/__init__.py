"""What the steps that run Jasmin's tools share."""
