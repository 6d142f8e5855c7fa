"""Fresh boards of the built-in worlds, each named by a number."""
