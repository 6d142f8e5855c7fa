"""The console's side of the owner's page: who may use it, and what it asks the console."""
