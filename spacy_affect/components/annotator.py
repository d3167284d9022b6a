"""The `lexicon_annotator` component."""

import copyreg
import weakref
from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Self

import srsly
from spacy.attrs import IDX, ORTH, SENT_START
from spacy.language import Language
from spacy.tokens import Doc, Token

from ..annotations.storage import write_analysis
from ..engine.cues import CueSet
from ..engine.identification import LanguageIdentifier
from ..engine.matcher import Matcher
from ..engine.model import Analysis
from ..engine.rules.keys import EMPHASISE
from ..engine.tokens import TokenSequence
from ..errors import AffectError
from ..lang import (
    DEFAULT_LANGUAGE,
    PACK_LEXICON_FILE,
    UNKNOWN_LANGUAGE,
    get_language_data,
    get_language_directory,
    get_pack_directory,
    get_word_weights,
    list_bundled_languages,
    register_language,
)
from ..lexicon.entry import Entry
from ..lexicon.formats import read_lexicon
from ..lexicon.lexicon import Changes, Lexicon, default_lexicon
from ..lexicon.senses import collapse_senses
from ..tables import open_text
from .base import StatefulPipe

type SenseChooser = Callable[[Token, Sequence[Entry]], Entry]

FORMAT_VERSION = 1
DEFAULT_CUES = "default"
NAME_ENTITY_LABELS = frozenset(["PERSON", "PER", "ORG", "GPE", "LOC", "FAC", "PRODUCT", "WORK_OF_ART"])

_COLUMNS: list[int | str] = [int(ORTH), int(IDX), int(SENT_START)]  # `to_array` is slower with enum members

# A compiled class has no default pickling.
copyreg.pickle(CueSet, lambda cue_set: (CueSet, (cue_set.source,)))


class DocAnnotations:
    """The engine's `TokenAnnotations` for a Doc."""

    __slots__ = ("doc", "senses")

    def __init__(self, doc: Doc, senses: SenseChooser | None) -> None:
        self.doc = doc
        self.senses = senses

    def get_pos(self, index: int) -> str:
        return self.doc[index].pos_

    def is_in_name_entity(self, index: int) -> bool:
        return self.doc[index].ent_type_ in NAME_ENTITY_LABELS

    def choose_sense(self, index: int, entries: Sequence[Entry]) -> Entry:
        return self.senses(self.doc[index], entries) if self.senses else entries[-1]


class LexiconAnnotator(StatefulPipe):
    """Finds the lexicon's entries, and the cues that the shifter and blocker apply. It replaces earlier results."""

    engine_attributes = ("matcher",)
    file_name = "annotator.msgpack"
    text_setting = "entries"

    def __init__(
        self,
        language: str = DEFAULT_LANGUAGE,
        name: str = "lexicon_annotator",
        *,
        entries: Changes | None = None,
        cues: str | None = None,
        senses: SenseChooser | None = None,
        skip_names: bool = True,
        check_language: bool = True,
    ) -> None:
        names = list_cue_names(language)
        if cues is not None and cues not in names:
            raise AffectError(
                f"cues must be one of {names}, the bundled cue files of the language {language!r}, not {cues!r}. "
                "Give your own file to initialize()."
            )
        Lexicon(scale=1e9).updated(entries or {})  # validates all that does not depend on the scale
        self.name = name
        self.language = language
        self.senses = senses
        self._entries = entries
        self._cue_name = cues or DEFAULT_CUES
        self._skip_names = skip_names
        self._check_language = check_language
        self._pack_directory = str(get_pack_directory(language) or "")
        self.has_bundled_lexicon = language in list_bundled_languages()  # also after changes to its entries

    def __setstate__(self, state: dict[str, object]) -> None:
        super().__setstate__(state)
        self._restore_pack(self._pack_directory)

    def __call__(self, doc: Doc) -> Doc:
        if len(doc):
            write_analysis(doc, self.match(doc))
        return doc

    def match(self, doc: Doc) -> Analysis:
        """Return the analysis of a non-empty `doc`, without modifying it."""
        first_token = doc[0]
        token_ids, offsets, start_flags = doc.to_array(_COLUMNS).T.tolist()
        analysis = self.matcher.match(self._build_tokens(doc, first_token, token_ids, offsets, start_flags))
        analysis.token_ids = token_ids
        analysis.get_source = weakref.ref(doc)
        analysis.may_have_parse = bool(doc.user_data or first_token.dep)
        return analysis

    def read_tokens(self, doc: Doc) -> TokenSequence:
        """Return the engine's tokens of a non-empty `doc`."""
        return self._build_tokens(doc, doc[0], *doc.to_array(_COLUMNS).T.tolist())

    def _build_tokens(
        self, doc: Doc, first_token: Token, token_ids: list[int], offsets: list[int], start_flags: list[int]
    ) -> TokenSequence:
        analyzer = self.matcher.word_analyzer
        tokens = analyzer.build_tokens(token_ids, offsets, start_flags, doc.vocab.strings)
        tokens.annotations = DocAnnotations(doc, self.senses)
        if first_token.lemma:
            analyzer.apply_lemmas(tokens.forms, [token.lemma_ for token in doc])
        return tokens

    @cached_property
    def lexicon(self) -> Lexicon:
        """The lexicon in use. The default one is read when it is first needed."""
        path = Path(self._pack_directory, PACK_LEXICON_FILE)
        has_table = self._pack_directory and path.exists()
        return self._apply_entries(read_lexicon(path) if has_table else default_lexicon(self.language))

    @cached_property
    def cue_set(self) -> CueSet:
        """The cues in use."""
        has_cues = self._cue_name in list_cue_names(self.language)
        return read_bundled_cues(self.language, self._cue_name) if has_cues else CueSet()

    @cached_property
    def matcher(self) -> Matcher:
        """The engine's index of the lexicon and the cues."""
        entries = list(self.lexicon)
        if not self.senses and any(entry.sense and not entry.topic for entry in entries):
            entries = collapse_senses(entries)
        terms, emphasis_classes = self.cue_set.combine_terms(entries), self.cue_set.get_classes(EMPHASISE)
        language_data = get_language_data(self.language)
        matcher = Matcher(terms, emphasis_classes, language_data, self.lexicon.scale, self._skip_names)
        if self._check_language and self.has_bundled_lexicon:
            matcher.identifier = LanguageIdentifier(get_word_weights(), self.language, list(list_bundled_languages()))
        return matcher

    def initialize(
        self,
        get_examples: Callable[[], Iterable[object]] | None = None,
        *,
        nlp: Language | None = None,
        lexicon: object = None,
        cues: str | None = None,
    ) -> None:
        """Set the `lexicon`, and the cues from the path `cues`. An omitted argument changes nothing."""
        if lexicon is not None:
            self.set_lexicon(lexicon, is_bundled=is_bundled_lexicon(lexicon, self.language))
        if cues is not None:
            with open_text(cues) as file:
                self.cue_set = CueSet(file.read())
        self._rebuild_matcher()

    def set_lexicon(self, lexicon: object, *, is_bundled: bool) -> None:
        """Use `lexicon` with the `entries` setting. `is_bundled` is whether it derives from the bundled lexicon."""
        if not isinstance(lexicon, Lexicon):
            raise AffectError(f"lexicon must be a Lexicon, such as read_lexicon() returns, not {lexicon!r}.")
        self.lexicon = self._apply_entries(lexicon)
        self.has_bundled_lexicon = is_bundled
        self.reset_engine()

    def disable_language_check(self) -> None:
        """Give evidence to every text. Unlike the setting `check_language`, this is not saved with the pipeline."""
        self._check_language = False
        self.matcher.identifier = None

    def update_lexicon(self, changes: Changes | Lexicon) -> None:
        """Add, override or remove terms, as `Lexicon.updated` does."""
        self.lexicon = self.lexicon.updated(changes, self.language)
        self._rebuild_matcher()

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        stored = {"version": FORMAT_VERSION, "lexicon": self.lexicon.to_bytes(), "cues": self.cue_set.source}
        origin = {"is_bundled": self.has_bundled_lexicon, "pack_directory": self._pack_directory}
        return srsly.msgpack_dumps({**stored, **origin, "entries": self._entries})

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        with self.open_stored_data(data, FORMAT_VERSION) as stored:
            self._restore_pack(stored.get("pack_directory", ""))
            lexicon, cue_set = Lexicon.from_bytes(stored["lexicon"]), CueSet(stored["cues"])
            # The saved entries are in the lexicon already. Others come from a config override on loading.
            self.lexicon = lexicon if stored["entries"] == self._entries else self._apply_entries(lexicon)
        self.cue_set = cue_set
        self.has_bundled_lexicon = stored.get("is_bundled", False) and self.language in list_bundled_languages()
        self._rebuild_matcher()
        return self

    def _restore_pack(self, directory: str) -> None:
        """Register the language pack that a saved or pickled annotator used, unless its language has one already."""
        if directory and not get_pack_directory(self.language):
            if not Path(directory).is_dir():
                raise AffectError(
                    f"This pipeline needs the language pack {directory}, which does not exist on this machine. "
                    "Copy it there, or first call spacy_affect.register_language() with its new location."
                )
            register_language(directory)
        self._pack_directory = str(get_pack_directory(self.language) or "")

    def _apply_entries(self, lexicon: Lexicon) -> Lexicon:
        return lexicon.updated(self._entries, self.language) if self._entries else lexicon

    def _rebuild_matcher(self) -> None:
        self.reset_engine()
        self.matcher  # noqa: B018 - built now, so that errors are raised now


def is_bundled_lexicon(lexicon: object, language: str) -> bool:
    """Return whether `lexicon` equals the bundled lexicon of `language`."""
    return language in list_bundled_languages() and lexicon == default_lexicon(language)


def list_cue_names(language: str) -> list[str]:
    """Return the names of the bundled cue files of `language`."""
    return sorted(path.stem for path in get_language_directory(language).glob("cues/*.toml"))


@cache
def read_bundled_cues(language: str, name: str = DEFAULT_CUES) -> CueSet:
    """Return the bundled cue file `name` of `language`."""
    return CueSet((get_language_directory(language) / "cues" / f"{name}.toml").read_text(encoding="utf-8"))


@Language.factory("lexicon_annotator", assigns=["token._.affect_record"])
def make_annotator(
    nlp: Language,
    name: str,
    entries: dict | None = None,
    cues: str | None = None,
    senses: Callable | None = None,
    skip_names: bool = True,
    check_language: bool = True,
) -> LexiconAnnotator:
    """Create a `lexicon_annotator`.

    entries: terms to add, override or remove, as for `Lexicon.updated`.
    cues: the name of a bundled cue file.
    senses: a function that chooses among a term's senses for a token.
    skip_names: ignore words that are part of a name, such as "Best" in "at Best Buy".
    check_language: with a bundled lexicon, give no evidence to a text in another language.
    """
    language = nlp.lang or UNKNOWN_LANGUAGE
    annotator = LexiconAnnotator(
        language, name, entries=entries, cues=cues, senses=senses, skip_names=skip_names, check_language=check_language
    )
    annotator.protect_config(nlp, entries)
    return annotator
