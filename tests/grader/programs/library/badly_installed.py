"""A library that fails as it loads, as one does that was built for another Python."""

raise ValueError("it was built for another version")
