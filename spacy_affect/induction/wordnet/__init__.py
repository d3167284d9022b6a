"""The induction methods that expand seeds through WordNet."""
