"""Lexicons: their entries, the syntax of terms, file formats, merging and comparison."""
