"""Converts tokens to normalized words, and looks each up once."""

import re
from typing import Final, Protocol, final

from ..lang.language_data import LanguageData
from ..lang.normalization import list_unstretched_forms
from ..lang.word_classes import CONTENT, SENTENCE_END, WORD
from .hash_table import HashTable, hash_text, hash_token_id
from .hashtags import segment_hashtag
from .markup import may_contain_markup
from .model import EntryValues
from .phrase_trie import PhraseTrie, Term, TrieKey
from .rules.keys import TOPIC
from .separable_verbs import join_separable_verbs, reclassify_nouns
from .tokens import BOUNDARY, TokenForm, TokenSequence, Word, WordSequence

CACHE_SIZE: Final = 100_000
MAX_CACHED_LENGTH: Final = 60
PRELOADED_FORM_COUNT: Final = 12_000

_NO_WORDS: Final[list[Word]] = []
# By length, the token indices that short texts share if each token is one word. They are never mutated.
_IDENTITY_INDICES: Final = [list(range(length)) for length in range(100)]
_HANDLE_OR_URL: Final = re.compile(r"@\w+|https?://[\w./-]+")


class StringLookup(Protocol):
    def __getitem__(self, token_id: int, /) -> str: ...


@final
class WordAnalyzer:
    """Analyzes token texts, with caches of at most `CACHE_SIZE` items. It is thread-safe."""

    def __init__(self, trie: PhraseTrie, language: LanguageData) -> None:
        self._trie = trie
        self._language = language
        self._forms_by_text = HashTable()
        self._forms_by_id = HashTable()
        self.preloaded_forms: list[TokenForm] = []

    def preload(self) -> None:
        """Analyze the language's common forms now, which is several times faster than one at a time while scoring."""
        texts = self._language.read_common_forms()[:PRELOADED_FORM_COUNT]
        self.preloaded_forms = [self.get_form(text) for text in texts]

    def get_form(self, text: str) -> TokenForm:
        """Return the analysis of a token's `text`."""
        key = hash_text(text)
        cached = self._forms_by_text.find(key)
        if isinstance(cached, TokenForm):
            return cached
        form = self._analyze_token(key, text)
        if form.length <= MAX_CACHED_LENGTH:
            self._forms_by_text.add_bounded(form, CACHE_SIZE)
        return form

    def build_tokens(
        self, token_ids: list[int], offsets: list[int], start_flags: list[int], strings: StringLookup
    ) -> TokenSequence:
        """Return the tokens of a Doc. A start flag of 1 begins a sentence. `strings` resolves an uncached ID."""
        tokens = TokenSequence([self._get_form_by_id(token_id, strings) for token_id in token_ids], offsets)
        starts = [index for index, flag in enumerate(start_flags) if flag == 1 and index]
        tokens.sentence_starts = set(starts) if starts else None
        return tokens

    def _get_form_by_id(self, token_id: int, strings: StringLookup) -> TokenForm:
        key = hash_token_id(token_id)
        cached = self._forms_by_id.find(key)
        if isinstance(cached, TokenForm):
            return cached
        text = strings[token_id]
        cached = self._forms_by_text.find(hash_text(text))
        form = cached.copy_with_key(key) if isinstance(cached, TokenForm) else self._analyze_token(key, text)
        if form.length <= MAX_CACHED_LENGTH:
            self._forms_by_id.add_bounded(form, CACHE_SIZE)
        return form

    def apply_lemmas(self, forms: list[TokenForm], lemmas: list[str]) -> None:
        """Replace each of `forms` that is no term, but whose lemma is an entry that inflects."""
        for index, form in enumerate(forms):
            word, lemma = form.word, lemmas[index]
            if word is None or word.is_term or word.word_class not in CONTENT or lemma in ("", form.text.lower()):
                continue
            base = self.get_form(lemma).word
            if base is not None and base.entries and all(values.entry.inflect for values in base.entries):
                word = self._analyze_word(word.form, form.text, base.form)
                forms[index] = TokenForm(form.key, form.text, word, _NO_WORDS, form.may_be_markup)

    def expand_tokens(self, tokens: TokenSequence) -> WordSequence:
        """Return the words of `tokens`, with a boundary at each sentence start that follows no closing mark."""
        words = [BOUNDARY if form.word is None else form.word for form in tokens.forms]
        if (
            tokens.sentence_starts is None
            and len(words) < len(_IDENTITY_INDICES)
            and not any(word is BOUNDARY for word in words)
        ):
            token_indices = _IDENTITY_INDICES[len(words)]
        else:
            words, token_indices = [], []
            self._append_words(tokens, words, token_indices)
        if self._language.capitalizes_nouns:
            reclassify_nouns(words)
        if self._language.separable_particles:
            join_separable_verbs(words, self._language.separable_particles, self)
        return WordSequence(tokens, words, token_indices)

    def _append_words(self, tokens: TokenSequence, words: list[Word], token_indices: list[int]) -> None:
        forms, sentence_starts = tokens.forms, tokens.sentence_starts
        index = 0
        while index < len(forms):
            form = forms[index]
            is_start = sentence_starts is not None and index in sentence_starts
            if is_start and words and words[-1].word_class not in SENTENCE_END:
                words.append(BOUNDARY)
                token_indices.append(index)
            if form.word is not None:
                words.append(form.word)
                token_indices.append(index)
            elif not _is_joining_hyphen(tokens, index):
                if form.text == "#" and index + 1 < len(forms) and not tokens.has_trailing_space(index):
                    index += 1
                    form = self.get_form("#" + forms[index].text) if forms[index].text[0].isalnum() else forms[index]
                for word in form.words:
                    words.append(word)
                    token_indices.append(index)
            index += 1

    def remove_clitics(self, text: str) -> str:
        """Return `text` without the language's clitics, such as "l'"."""
        return self._language.clitic_pattern.sub("", text.replace("’", "'"))

    def find_particle_verb(self, particle: str, verb: str) -> Word | None:
        """Return the analysis of the infinitive that `particle` forms with the finite `verb`, or None."""
        for base in [*reversed(self._language.list_bases(verb)), verb]:
            if self._trie.find_key(particle + base) is not None or self._language.is_listed(particle + base):
                return self.get_form(particle + base).word
        return None

    def _analyze_token(self, key: int, text: str) -> TokenForm:
        if text.isalpha() and text.isascii():
            form = text if text.islower() else text.lower()
            if form not in self._language.expansions:
                return TokenForm(
                    key, text, self._analyze_word(self._language.restore_accents(form), text, ""), _NO_WORDS, False
                )
        may_be_markup = may_contain_markup(text)
        if text.isspace():
            words = [BOUNDARY] if text.count("\n") > 1 else _NO_WORDS
        elif text == "#":
            words = _NO_WORDS
        elif text[0] == "#" and self._trie.find_key(text.lower()) is not None:
            words = [self._analyze_word(text.lower(), text.lower(), "")]
        elif text[0] == "#" and text[1].isalnum():
            words = self._analyze_hashtag(text[1:])
        elif self._is_handle_or_url(text):
            return TokenForm(key, text, Word(text.lower(), WORD), _NO_WORDS, may_be_markup)
        else:
            words = self._analyze_pieces(text)
            if len(words) == 1 and words[0].form != "-":
                return TokenForm(key, text, words[0], _NO_WORDS, may_be_markup)
        return TokenForm(key, text, None, words, may_be_markup)

    def _is_handle_or_url(self, text: str) -> bool:
        """Return whether `text` is one that no term can match."""
        return (
            text.startswith(("@", "http"))
            and not self._trie.may_match_wildcard(text.lower())
            and _HANDLE_OR_URL.fullmatch(text) is not None
            and self._trie.find_key(text.lower()) is None
        )

    def _analyze_pieces(self, text: str) -> list[Word]:
        return [
            self._analyze_word(form, piece, "")
            for piece in self._language.split_pieces(text)
            for form in self._language.expand_form(piece.lower())
        ]

    def _analyze_hashtag(self, tag: str) -> list[Word]:
        """A hashtag of several words is a sentence of its own."""
        form = tag.lower()
        pieces = [tag] if self._list_keys(form, self._trie.find_key(form)) else segment_hashtag(tag, self._language)
        words: list[Word] = []
        for piece in pieces:
            words.extend(self.get_form(piece.lower()).words)
        return [BOUNDARY, *words, BOUNDARY] if len(pieces) > 1 else words

    def _analyze_word(self, form: str, written: str, lemma: str) -> Word:
        exact_key = self._trie.find_key(form)
        keys = self._list_keys(form, exact_key)
        is_stretched = False
        if not keys:
            for candidate in list_unstretched_forms(form):
                exact_key = self._trie.find_key(candidate)
                keys = self._list_keys(candidate, exact_key)
                if keys:
                    form, is_stretched = candidate, True
                    break
        standard_form = self._language.normalize_spelling(form)
        if standard_form != form:
            keys.extend(self._list_keys(standard_form, self._trie.find_key(standard_form)))
        if lemma and (lemma_key := self._trie.find_key(lemma)) is not None:
            keys.append(lemma_key)
        word = Word(form, self._language.get_word_class(form))
        if written != form:
            word.is_capitalized = written[0].isupper()
            word.is_emphatic = is_stretched or (written.isupper() and len(written.rstrip("'")) > 1)
        if keys:
            self._add_terms(word, keys, exact_key)
        if self._language.derives_words and not (word.entries or word.cue_classes):
            self._add_derived_entries(word)
        word.is_term = bool(word.entries) or bool(word.cue_classes)
        if word.entries and not (word.is_capitalized or word.is_emphatic or word.cue_classes):
            first = word.entries[0]
            if all(values.is_neutral for values in word.entries):
                word.is_term = False
            elif len(word.entries) == 1 and not (first.pos or first.topic):
                word.fixed_entry = first
        return word

    def _add_derived_entries(self, word: Word) -> None:
        """Give `word` the entries of its stem without an intensive affix, or those of its part if it is a compound."""
        for stem in self._language.list_unintensified_forms(word.form):
            word.entries = self._find_entries(stem)
            if word.entries:
                word.is_emphatic = True
                return
        part = self._language.find_compound_part(word.form)
        if part:
            word.entries = self._find_entries(part)

    def _find_entries(self, form: str) -> list[EntryValues]:
        word, exact_key = Word(form, WORD), self._trie.find_key(form)
        self._add_terms(word, self._list_keys(form, exact_key), exact_key)
        return word.entries

    def _list_keys(self, form: str, exact_key: TrieKey | None) -> list[TrieKey]:
        """Return the trie keys that `form` matches: its own, its base's and wildcards."""
        keys = [] if exact_key is None else [exact_key]
        for base in self._language.list_bases(form):
            key = self._trie.find_key(base)
            if key is not None:
                keys.append(key)
                if not self._language.has_certain_bases(form):
                    break
        if self._trie.may_match_wildcard(form):
            keys.extend(self._trie.list_wildcard_keys(form))
        return keys

    def _add_terms(self, word: Word, keys: list[TrieKey], exact_key: TrieKey | None) -> None:
        word.exact_key = exact_key
        word.set_keys(keys)
        for key in keys:
            if key.terms is not None:
                self._add_key_terms(word, key.terms, key is exact_key or key.is_wildcard)

    def _add_key_terms(self, word: Word, terms: list[Term], is_exact: bool) -> None:
        """Give `word` the cues among `terms`, and their entries if an earlier key had none."""
        entries: list[EntryValues] = []
        for term in terms:
            if is_exact or term.inflects:
                values = term.get_values()
                if values is not None:
                    entries.append(values)
                elif term.cue_class is not None and term.cue_class.rule == TOPIC:
                    word.topic = term.cue_class.name
                elif term.cue_class is not None and term.cue_class not in word.cue_classes:
                    word.cue_classes = [*word.cue_classes, term.cue_class]
        if not word.entries:
            word.entries = entries
        elif all(values.topic for values in word.entries):  # outside those topics, the base form's entry applies
            word.entries = word.entries + entries


def _is_joining_hyphen(tokens: TokenSequence, index: int) -> bool:
    forms = tokens.forms
    words = forms[index].other_words
    return (
        len(words) == 1
        and words[0].form == "-"
        and 0 < index < len(forms) - 1
        and not (tokens.has_trailing_space(index - 1) or tokens.has_trailing_space(index))
        and forms[index - 1].text[-1].isalnum()
        and forms[index + 1].text[0].isalnum()
    )
