"""Turn a Step into a Result, without knowing how the step was found or how it runs."""
