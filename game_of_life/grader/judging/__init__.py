"""Stage 4: try a step on every board, and give the verdict and the marks."""
