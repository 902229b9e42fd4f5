"""For the classroom: the Swift (`torus`) and Haskell (`functional`) assignments, and a checker."""

__all__: list[str] = []
