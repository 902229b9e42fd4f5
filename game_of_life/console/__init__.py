"""Everything that a person sees: the command line, the explorer, the live view and pictures."""

__all__: list[str] = []
