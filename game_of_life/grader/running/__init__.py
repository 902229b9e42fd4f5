"""Run a student's code in its own process, with limits. This part knows nothing about Life."""
