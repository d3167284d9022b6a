"""Grammars that decide scope."""
