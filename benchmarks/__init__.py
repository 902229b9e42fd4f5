"""Time the package beside its peers: `python -m benchmarks`. See docs/performance.md."""
