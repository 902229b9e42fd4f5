"""What a run adds up to: how often cells were born, which objects are left, and how it ends."""
