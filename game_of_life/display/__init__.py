"""How things look, in a terminal or as SVG. All is drawn from plain rows: no board is known."""
