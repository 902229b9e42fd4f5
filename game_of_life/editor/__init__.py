"""A board that can be edited, jump and go back, and the one table of commands that act on it."""
