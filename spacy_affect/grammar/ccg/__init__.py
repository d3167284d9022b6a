"""Combinatory Categorial Grammar: validated derivations, from a dependency parse or from CCGbank AUTO."""

from .auto import format_auto, parse_auto, read_auto, write_auto
from .build import build_derivation
from .categories import Category, parse_category
from .derivation import Derivation
from .logic import format_logical_form

__all__ = [
    "Category",
    "Derivation",
    "build_derivation",
    "format_auto",
    "format_logical_form",
    "parse_auto",
    "parse_category",
    "read_auto",
    "write_auto",
]
