"""Xtract (Smadja 1993): word pairs that recur at a fixed distance, and the phrases and templates around them."""

from .extraction import PARSING_MODEL, XtractSettings, xtract
from .matching import Collocation, CollocationMatcher

__all__ = ["PARSING_MODEL", "Collocation", "CollocationMatcher", "XtractSettings", "xtract"]
