"""Run a student's code apart from the rest, and within limits. Nothing here knows of Life."""
