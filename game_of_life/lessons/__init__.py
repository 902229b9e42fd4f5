"""Simple code for the classroom: the rule, the Swift and Haskell assignments, and a checker."""

__all__: list[str] = []
