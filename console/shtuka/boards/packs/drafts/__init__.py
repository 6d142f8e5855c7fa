"""Packs that are being made or edited on the owner's page."""
