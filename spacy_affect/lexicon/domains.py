"""Word sense selection with spacy-wordnet's synsets and WordNet domains.

spacy-wordnet's component is not used, because the objects that it stores on tokens cannot be serialised.
"""

from collections.abc import Sequence
from difflib import get_close_matches
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from spacy.tokens import Token
lazy from spacy_wordnet.wordnet_domains import Wordnet, spacy2wordnet_pos, wordnet_domains_path

from ..errors import AffectError, require_extra
from .entry import Entry
from .senses import collapse_entries, get_most_frequent_sense
from .wordnet import get_synset_id, load_wordnet


class Sense(NamedTuple):
    """One WordNet sense of a word."""

    name: str  # such as "bull.n.06"
    synset_id: str  # such as "09878921-n"
    domains: tuple[str, ...]


class _TokenKey(NamedTuple):
    """The Token attributes that spacy-wordnet reads, in a hashable form."""

    text: str
    lemma_: str
    pos: int


@cache
def load_synset_domains() -> dict[str, tuple[str, ...]]:
    """Read spacy-wordnet's domains by synset id. Its own lookup function misses satellite adjectives."""
    require_extra("wordnet", "spacy_wordnet.wordnet_domains")
    domains: dict[str, tuple[str, ...]] = {}
    for raw_id, *names in map(str.split, Path(wordnet_domains_path()).read_text("utf-8").splitlines()):
        synset_id = raw_id.replace("s", "a")
        domains[synset_id] = tuple(dict.fromkeys((*domains.get(synset_id, ()), *names)))
    return domains


def get_token_senses(token: Token) -> tuple[Sense, ...]:
    """Return the senses of `token` by descending frequency, within its part of speech if it is tagged."""
    return _find_senses(_TokenKey(token.lower_, token.lemma_, token.pos))


@lru_cache(maxsize=50_000)
def _find_senses(token: _TokenKey) -> tuple[Sense, ...]:
    domains = load_synset_domains()
    load_wordnet()  # validates the data that spacy-wordnet reads
    if token.pos and not spacy2wordnet_pos(token.pos):  # otherwise the preposition "in" matches "inch"
        return ()
    ids = {synset.name(): get_synset_id(synset) for synset in Wordnet(token, "en").synsets()}
    return tuple(Sense(name, synset_id, domains.get(synset_id, ())) for name, synset_id in ids.items())


class WordNetSenses:
    """Reduces a word's senses to one entry.

    domain: one or more WordNet domains. If any sense is in one of them, the other senses are ignored.
    first_sense: use the most frequent sense instead of the weighted mean.
    """

    def __init__(self, domain: str | Sequence[str] | None = None, first_sense: bool = False) -> None:
        names = [domain] if isinstance(domain, str) else domain or ()
        self.domains = frozenset(name.lower().replace(" ", "_") for name in names)
        self.first_sense = first_sense
        known = {name for names in load_synset_domains().values() for name in names}
        if unknown := self.domains - known:
            suggestions = get_close_matches(min(unknown), known, cutoff=0.4) or sorted(known)
            raise AffectError(f"Unknown WordNet domain {min(unknown)!r}. Try {', '.join(suggestions)}.")

    def __call__(self, token: Token, entries: Sequence[Entry]) -> Entry:
        entries = [_resolve_sense_name(entry, token) for entry in entries]
        entries = [entry for entry in entries if self._is_in_domain(entry)] or entries
        return get_most_frequent_sense(entries) if self.first_sense else collapse_entries(entries)

    def _is_in_domain(self, entry: Entry) -> bool:
        synset_id = str(dict(entry.attributes).get("synset"))
        return not self.domains.isdisjoint(load_synset_domains().get(synset_id, ()))


def _resolve_sense_name(entry: Entry, token: Token) -> Entry:
    """If `entry.sense` is a synset name, replace it with its rank among the senses of `token`. Add the synset id."""
    if "." in entry.sense:
        for rank, sense in enumerate(get_token_senses(token), 1):
            if sense.name == entry.sense:
                return entry._replace(sense=str(rank), attributes=(*entry.attributes, ("synset", sense.synset_id)))
    return entry
