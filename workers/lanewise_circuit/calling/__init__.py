"""From a case to the machine and back: symbolic inputs, the state on entry, and the outputs on return."""
