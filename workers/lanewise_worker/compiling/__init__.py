"""What all steps that start a compiler share: its workspace, its flags and its diagnostics."""
