"""The four pipeline components. Importing this package registers them with spaCy."""

from . import aggregator, annotator, blocker, registered_functions, shifter

__all__ = ["aggregator", "annotator", "blocker", "registered_functions", "shifter"]
