"""Makes a fresh board of a world from its plan and a number."""
