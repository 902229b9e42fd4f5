"""The parts that a person uses in a terminal: the command line, the explorer and the live view."""
