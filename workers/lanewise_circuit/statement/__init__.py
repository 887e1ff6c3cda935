"""What the engine is asked and what a verdict says, as plain data. The plan and the report use these same types."""
