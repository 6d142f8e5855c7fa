"""Packs, and drafts of them: two sections, which share their jobs."""
