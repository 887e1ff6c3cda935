"""The lane engine: executes machine code symbolically and proves facts about it. It never runs the code."""
