"""Everything that a person types at: the command line, the explorer and the live view."""
