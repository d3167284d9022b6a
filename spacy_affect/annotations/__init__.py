"""The analysis that a Doc stores, and its scores."""
