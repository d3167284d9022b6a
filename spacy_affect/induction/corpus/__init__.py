"""Sharded corpora, and the induction methods that count in unlabelled text."""
