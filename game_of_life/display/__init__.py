"""How things look in a terminal and in SVG. This package draws plain rows, and uses no `Board`."""
