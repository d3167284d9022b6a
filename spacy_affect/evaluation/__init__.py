"""Corpus readers, benchmarks, and the systems that they compare."""
