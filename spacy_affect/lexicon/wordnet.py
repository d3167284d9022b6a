"""Loading of WordNet 3.0, the version that the lexicons' synset ids refer to."""

import os
from functools import cache

lazy from nltk.corpus import wordnet
lazy from nltk.corpus.reader.wordnet import Lemma as NltkLemma
lazy from nltk.corpus.reader.wordnet import Synset as NltkSynset
lazy from nltk.corpus.reader.wordnet import WordNetCorpusReader

from ..errors import AffectError, require_extra

UNIVERSAL_POS = {"n": "NOUN", "v": "VERB", "a": "ADJ", "s": "ADJ", "r": "ADV"}

type Synset = NltkSynset
type Lemma = NltkLemma

_INSTALL_HINT = "Install Princeton's WordNet 3.0 with: python -m nltk.downloader wordnet"
_PROBE_SYNSET, _PROBE_OFFSET = "love.v.01", 1775164  # the offset differs in other versions and in Debian's build


@cache
def load_wordnet() -> WordNetCorpusReader:
    """Return NLTK's reader of WordNet 3.0, made fork-safe. Raise an AffectError if the data is missing or differs."""
    require_extra("learn", "nltk")
    try:
        offset = wordnet.synset(_PROBE_SYNSET).offset()
    except LookupError as error:
        raise AffectError(f"WordNet's data is not installed. {_INSTALL_HINT}") from error
    except Exception as error:  # NLTK raises many exception types for corrupt data
        raise AffectError(f"WordNet's data cannot be read ({error}). {_INSTALL_HINT}") from error
    if offset != _PROBE_OFFSET:
        raise AffectError(
            f"The WordNet at {wordnet.root} has different synset offsets from the lexicons, "
            f"as other versions and Debian's wordnet-base do. {_INSTALL_HINT}"
        )
    if hasattr(os, "register_at_fork"):  # processes must not share the offsets of open files
        os.register_at_fork(after_in_child=wordnet._data_file_map.clear)
    return wordnet


def get_synset_id(synset: Synset) -> str:
    """Return an id such as "01775164-v". Satellite adjectives get the suffix "a"."""
    return f"{synset.offset():08}-{synset.pos().replace('s', 'a')}"
