"""Turn a Step into a Result. This part does not know how the step was found, or how it runs."""
