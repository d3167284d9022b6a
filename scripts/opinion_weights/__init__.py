"""Fits the tables in lang/en/ that rank opinion targets and weigh matches toward a Span."""
