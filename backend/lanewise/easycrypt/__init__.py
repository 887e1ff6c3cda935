"""What can be known of EasyCrypt files without running them: commands, requirements, settings and assumptions."""
