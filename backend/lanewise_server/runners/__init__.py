"""The runners, and what each can do."""
