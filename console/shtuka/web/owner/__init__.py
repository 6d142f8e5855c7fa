"""The owner's page: its access, its plumbing, and its sections."""
