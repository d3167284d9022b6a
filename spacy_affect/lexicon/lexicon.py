"""`Lexicon`, which the readers and induction methods return and the annotator takes."""

import gzip
import json
import zlib
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property
from math import isfinite
from typing import Any, Self

from ..errors import AffectError
from ..lang import DEFAULT_LANGUAGE, LEXICON_FILE, get_language_data, get_language_directory
from .entry import EMOTIONS, Entry, build_emotion_strengths

FORMAT_VERSION = 1
MAX_INFLECTION_DISTANCE = 0.25  # of the scale

# A term's valence, its fields by name, or None to remove it.
Changes = Mapping[str, float | Mapping[str, Any] | None]


class Lexicon:
    """An immutable set of entries, with valences from `-scale` to `scale`.

    Of two entries with the same term, part of speech and sense, the later is kept.
    """

    def __init__(self, entries: Iterable[Entry] = (), *, scale: float = 1.0, name: str = "") -> None:
        if not (isinstance(scale, int | float) and isfinite(scale) and scale > 0):
            raise AffectError(f"A lexicon's scale must be a positive number, not {scale!r}.")
        self.scale = float(scale)
        self.name = name
        self._entries = _deduplicate_entries(entry.check(scale) for entry in entries)

    def __len__(self) -> int:
        return len(self._entries)

    def __iter__(self) -> Iterator[Entry]:
        return iter(self._entries)

    def __contains__(self, term: str) -> bool:
        return _normalize_term(term) in self._by_term

    def __getitem__(self, term: str) -> Entry:
        """The term's general entry, or else its first."""
        return min(self._by_term[_normalize_term(term)], key=lambda entry: (bool(entry.topic), bool(entry.pos)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Lexicon) and (self.scale, self._by_key) == (other.scale, other._by_key)

    def __repr__(self) -> str:
        return f"<Lexicon {self.name!r}: {len(self):,} entries from -{self.scale:g} to {self.scale:g}>"

    def lookup(self, term: str) -> list[Entry]:
        """Return all entries of `term`: one for each part of speech and sense."""
        return list(self._by_term.get(_normalize_term(term), ()))

    @cached_property
    def _by_key(self) -> dict[tuple[str, str, str], Entry]:
        return {entry.key: entry for entry in self._entries}

    @cached_property
    def _by_term(self) -> dict[str, list[Entry]]:
        groups: dict[str, list[Entry]] = {}
        for (term, _, _), entry in self._by_key.items():
            groups.setdefault(term, []).append(entry)
        return groups

    def rescaled(self, scale: float) -> Lexicon:
        """Return the same entries with valences from `-scale` to `scale`."""
        if scale == self.scale:
            return self

        def rescale_value(value: float | None) -> float | None:
            return value and value / self.scale * scale

        entries = (
            entry._replace(
                valence=entry.valence / self.scale * scale,
                negated=rescale_value(entry.negated),
                rising=rescale_value(entry.rising),
            )
            for entry in self
        )
        return self._from_valid_entries(entries, scale, self.name)

    def updated(self, changes: Changes | Lexicon, language: str = DEFAULT_LANGUAGE) -> Lexicon:
        """Return a copy with terms added, overridden or removed: `{"sick": 0.7, "meh": {"sadness": 0.2}, "ok": None}`.

        A change replaces all the term's entries or, if it names a part of speech, just that one. An inflected
        form with an entry of its own follows the change if its valence was close to the term's: "loved" and "love".
        `language` is the code of the language whose inflections apply.
        """
        if isinstance(changes, Lexicon):
            new_entries = changes
        elif isinstance(changes, Mapping):
            new_entries = Lexicon((_build_entry(term, fields) for term, fields in changes.items()), scale=self.scale)
        else:
            raise AffectError(f"Changes must be a Lexicon or a dict from terms to values, not {changes!r}.")
        old_valences = {
            entry.key[0]: self[entry.term].valence for entry in new_entries if entry.term in self and not entry.pos
        }
        prefixes, list_bases = {term[:2] for term in old_valences}, get_language_data(language).list_bases

        def is_overridden_inflection(term: str, valence: float) -> bool:
            base = next((base for base in list_bases(term) if base in self), None) if term[:2] in prefixes else None
            return (
                base in old_valences
                and old_valences[base] * valence > 0
                and abs(old_valences[base] - valence) <= MAX_INFLECTION_DISTANCE * self.scale
            )

        kept = [
            entry for (term, _, _), entry in self._by_key.items() if not is_overridden_inflection(term, entry.valence)
        ]
        return self._from_valid_entries(kept, self.scale, self.name).overlaid(new_entries)

    def overlaid(self, other: Lexicon) -> Lexicon:
        """Return a copy in which the entries of `other` replace those with the same terms."""
        replaced = {key[:2] for key in other._by_key}
        kept = (
            entry for (term, pos, _), entry in self._by_key.items() if replaced.isdisjoint([(term, ""), (term, pos)])
        )
        return self._from_valid_entries([*kept, *other.rescaled(self.scale)], self.scale, self.name)

    @classmethod
    def _from_valid_entries(cls, entries: Iterable[Entry], scale: float, name: str) -> Self:
        """Build a lexicon of `entries` that are valid and have distinct keys."""
        lexicon = cls(scale=scale, name=name)
        lexicon._entries = list(entries)
        return lexicon

    def to_bytes(self) -> bytes:
        """Serialize as gzip-compressed JSON."""
        data = {"version": FORMAT_VERSION, "name": self.name, "scale": self.scale, "entries": list(self)}
        return gzip.compress(json.dumps(data, default=float).encode(), compresslevel=6, mtime=0)

    @classmethod
    def from_bytes(cls, data: bytes, *, check: bool = True) -> Self:
        """Load what `to_bytes` returned. With `check`, validate each entry."""
        try:
            stored = json.loads(gzip.decompress(data))
            if stored["version"] > FORMAT_VERSION:
                raise AffectError(f"This lexicon has the newer format {stored['version']}. Upgrade spacy-affect.")
            entries = (
                Entry._make((term, valence, (*emotions,), (*categories,), *rest, (*map(tuple, attributes),)))
                for term, valence, emotions, categories, *rest, attributes in stored["entries"]
            )
            scale, name = stored["scale"], stored["name"]
            return cls(entries, scale=scale, name=name) if check else cls._from_valid_entries(entries, scale, name)
        except AffectError:
            raise
        except (OSError, EOFError, zlib.error, ValueError, KeyError, TypeError, RecursionError) as error:
            raise AffectError(f"This stored lexicon is damaged: {error}") from error


def default_lexicon(language: str = DEFAULT_LANGUAGE) -> Lexicon:
    """Return the bundled lexicon of the language with the code `language`."""
    return _read_bundled_lexicon(language)


@cache
def _read_bundled_lexicon(language: str) -> Lexicon:
    path = get_language_directory(language) / LEXICON_FILE
    if not path.exists():
        raise AffectError(
            f"There is no bundled lexicon for the language {language!r}. "
            'Use spacy.blank("en"), or give a lexicon in your language: add_pipes(nlp, lexicon=...).'
        )
    return Lexicon.from_bytes(path.read_bytes(), check=False)


def _deduplicate_entries(entries: Iterable[Entry]) -> list[Entry]:
    return list({entry.key: entry for entry in entries}.values())


def _normalize_term(term: str) -> str:
    return Entry(term).key[0]


def _build_entry(term: str, change: float | Mapping[str, Any] | None) -> Entry:
    """Build the entry for `change`. None gives an empty entry, so that `term` does not match as an inflection."""
    if not isinstance(change, Mapping):
        return Entry(term, 0.0 if change is None else change, source="user")
    allowed = {"valence", "negated", "rising", "pos", "degree", "inflect", "source", "categories", *EMOTIONS}
    if unknown := change.keys() - allowed:
        raise AffectError(f"{term!r} has the unknown field {min(unknown)!r}. Use {', '.join(sorted(allowed))}.")
    fields = {"source": "user", **change}
    emotions = build_emotion_strengths(**{name: fields.pop(name) for name in EMOTIONS if name in fields})
    categories = fields.pop("categories", ())
    categories = (categories,) if isinstance(categories, str) else tuple(map(str, categories))
    pos = str(fields.pop("pos", "")).upper()
    return Entry(term, emotions=emotions, categories=categories, pos=pos, **fields)
