"""Drawings. The console, the phones' server and the pages each keep a copy, off the engine."""
