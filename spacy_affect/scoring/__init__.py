"""Scoring many texts: a list in Python, or a table on its way from one file to another."""

from .texts import score_texts

__all__ = ["score_texts"]
