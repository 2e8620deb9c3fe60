"""Rules that several services apply, as pure functions."""
