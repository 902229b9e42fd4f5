"""All that differs between Linux, macOS and Windows. No other package asks which it is on."""
