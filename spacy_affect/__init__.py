"""Fast, explainable sentiment and emotion for spaCy."""

from . import components as _registers_the_factories_and_extensions  # noqa: F401
from .errors import AffectError
from .extensions.derivations import Constituent, attach_auto
from .extensions.evidence import Evidence, Step
from .extensions.opinions import Opinion
from .lang import register_language
from .lexicon.comparison import disagreements
from .lexicon.entry import EMOTIONS, Entry
from .lexicon.formats import read_lexicon, write_lexicon
from .lexicon.lexicon import Lexicon, default_lexicon
from .lexicon.merging import merge_lexicons
from .pipelines import add_pipes, load_pipeline

# spaCy imports this package for every pipeline, so these are imported on first use.
lazy from .induction.fitting import fit
lazy from .reporting.arc_plot import plot_arc
lazy from .reporting.aspects import aspect_table
lazy from .reporting.explanation import explain
lazy from .scoring import score_texts
lazy from .scoring.arcs import compute_arc
lazy from .scoring.dataframes import score_dataframe
lazy from .themes.discovery import find_themes

__all__ = [
    "EMOTIONS",
    "AffectError",
    "Constituent",
    "Entry",
    "Evidence",
    "Lexicon",
    "Opinion",
    "Step",
    "add_pipes",
    "aspect_table",
    "attach_auto",
    "compute_arc",
    "default_lexicon",
    "disagreements",
    "explain",
    "find_themes",
    "fit",
    "load_pipeline",
    "merge_lexicons",
    "plot_arc",
    "read_lexicon",
    "register_language",
    "score_dataframe",
    "score_texts",
    "write_lexicon",
]
