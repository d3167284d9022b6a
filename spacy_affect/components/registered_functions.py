"""Functions that a spaCy config can name, for the annotator's lexicon and senses."""

from spacy import registry

from ..errors import AffectError
from ..lexicon.domains import WordNetSenses
from ..lexicon.formats import read_lexicon
from ..lexicon.lexicon import Lexicon


@registry.misc("spacy_affect.read_lexicon.v1")
def make_lexicon(
    path: str | list[str] | None, format: str = "table", scale: float | str | list[float] | None = None
) -> Lexicon | None:
    """Read the lexicon for `[initialize.components.lexicon_annotator.lexicon]`. Return None if `path` is None."""
    if path is None:
        if format != "table" or scale is not None:
            raise AffectError("The lexicon's format or scale is set, but its path is null. Set path.")
        return None
    return read_lexicon(path, format, scale=scale)


@registry.misc("spacy_affect.wordnet_senses.v1")
def make_wordnet_senses(domain: str | list[str] | None = None, first_sense: bool = False) -> WordNetSenses:
    """Create the sense chooser for `[components.lexicon_annotator.senses]`."""
    return WordNetSenses(domain, first_sense)
