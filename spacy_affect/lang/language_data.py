"""Everything that the engine knows of one language, apart from its lexicon and cues."""

import re
import tomllib
from pathlib import Path
from typing import Final, final

from .compounds import CompoundRules
from .normalization import (
    INDIVISIBLE,
    classify_characters,
    compile_piece_pattern,
    normalize_characters,
    strip_accents,
)
from .syntax import SyntaxPatterns
from .word_classes import PREDICATE, VERB, get_class_codes

BUNDLED_DIRECTORY: Final = Path(__file__).parent
WORD_FORMS_FILE: Final = "word_forms.txt"
MIN_BASE_LENGTH: Final = 3
UNLISTED_RANK: Final = 100_000
VERB_GAP: Final = "[adverbs]"


@final
class SuffixRule:
    """A regular inflection: `suffix` replaces one of `base_endings`."""

    def __init__(self, suffix: str, base_endings: list[str], doubles_consonant: bool) -> None:
        self.suffix = suffix
        self.base_endings = base_endings
        self.doubles_consonant = doubles_consonant


@final
class LanguageData:
    """The word lists, inflections and syntax patterns in `directory`. lang/en/language.toml documents each key."""

    def __init__(self, code: str, directory: Path) -> None:
        data = tomllib.loads((directory / "language.toml").read_text(encoding="utf-8"))
        self.code = code
        self.directory = directory
        self.name: str = data.get("name", code)
        self.given_names: set[str] = set(data.get("given_names", "").split())
        self.titles: set[str] = set(data.get("titles", "").split())
        self.identity_terms: set[str] = set(data.get("identity", "").split())
        self.calendar_terms: set[str] = set(data.get("calendar", "").split())
        self.plural_suffix: str = data.get("plural_suffix", "")
        self.has_ccg_grammar: bool = data.get("ccg_grammar", False)
        self.capitalizes_nouns: bool = data.get("capitalized_nouns", False)
        self.has_verb_gaps: bool = data.get("verb_gaps", False)
        self.separable_particles: set[str] = set(data.get("separable_particles", "").split())
        self._compounds = CompoundRules(data["compounds"]) if "compounds" in data else None
        self.expansions: dict[str, list[str]] = {
            form: words.split() for words, forms in data.get("spellings", {}).items() for form in forms.split()
        }
        self.pos_after_class: dict[str, str] = {
            class_code: pos for pos, names in data.get("pos_after", {}).items() for class_code in get_class_codes(names)
        }
        self.syntax = SyntaxPatterns(
            _read_syntax(BUNDLED_DIRECTORY / data.get("syntax_base", code)) | _read_syntax(directory)
        )
        self.clitic_pattern = re.compile(data.get("clitics", ""), re.VERBOSE | re.IGNORECASE)
        self._stop_words: set[str] = set(data.get("stop_words", "").split())
        self._piece_pattern = compile_piece_pattern(data.get("clitics", ""))
        self._ignores_accents: bool = data.get("ignore_accents", False)
        self._variants = _compile_replacements(data.get("variants", {}))
        self._enclitics = re.compile(data["enclitics"]) if "enclitics" in data else None
        self._intensive_affixes = _compile_replacements(data.get("intensive_affixes", {}))
        self.derives_words = self._compounds is not None or bool(self._intensive_affixes)
        self._standard_spellings: dict[str, str] = {}
        for line in _read_rows(directory / "spellings.tsv"):
            standard, forms = line.split("\t")
            for form in forms.split():
                self._standard_spellings[form] = standard
        self._doubling_stem = re.compile(data.get("doubling_stem", ""))
        self._suffix_rules: dict[str, list[SuffixRule]] = {}  # by last letter
        for suffix, endings in data.get("suffixes", {}).items():
            rule = SuffixRule(suffix, endings, suffix in data.get("doubling_suffixes", "").split())
            self._suffix_rules.setdefault(suffix[-1], []).append(rule)
        self._suffix_classes: list[tuple[str, str]] = [
            (suffix, get_class_codes(name))
            for name, suffixes in data.get("suffix_classes", {}).items()
            for suffix in suffixes.split()
        ]
        self._closed_classes: dict[str, str] = {
            form: get_class_codes(name) for name, forms in data.get("classes", {}).items() for form in forms.split()
        }
        self._listed_bases: dict[str, str] = {}  # space-separated
        self._listed_classes: dict[str, str] = {}
        self._read_inflections(directory / "inflections.tsv")
        irregular_bases: dict[str, str] = {}
        for base, forms in data.get("forms", {}).items():
            for form in forms.split():
                irregular_bases[form] = f"{irregular_bases.get(form, '')} {base}"
                self._listed_classes[form] = get_class_codes("word")
        self._listed_bases.update(irregular_bases)
        self._listed_classes.update(self._closed_classes)
        self._form_ranks: dict[str, int] | None = None

    def _read_inflections(self, path: Path) -> None:
        codes: dict[str, str] = {}
        for line in _read_rows(path):
            form, bases, name = line.split("\t")
            if name not in codes:
                codes[name] = get_class_codes(name)
            self._listed_bases[form] = bases
            self._listed_classes[form] = codes[name]

    def read_common_forms(self) -> list[str]:
        """Return the language's most frequent word forms, in order."""
        path = self.directory / WORD_FORMS_FILE
        return path.read_text(encoding="utf-8").split() if path.exists() else []

    def get_form_ranks(self) -> dict[str, int]:
        """Return the frequency rank, from 1, of each common form."""
        if self._form_ranks is None:
            self._form_ranks = {form: index + 1 for index, form in enumerate(self.read_common_forms())}
        return self._form_ranks

    def split_pieces(self, text: str) -> list[str]:
        """Split a token, or a word of a term, into words and single marks. URLs, addresses and handles stay whole."""
        if text.isalpha() and text.isascii():
            return [text]
        text = normalize_characters(text)
        if text.isalpha() or text.isdecimal() or INDIVISIBLE.match(text):
            return [text]
        return [piece for piece in self._piece_pattern.findall(text.replace("`", "'").replace("''", '"')) if piece]

    def expand_form(self, form: str) -> list[str]:
        """Return the full words of a lower-case `form`: "dont" gives "do" and "not", and "tres" gives "très"."""
        return self.expansions.get(form) or [self.restore_accents(form)]

    def split_words(self, text: str) -> list[str]:
        """Return the lower-case full words of `text`, which has no whitespace."""
        return [word for piece in self.split_pieces(text) for word in self.expand_form(piece.lower())]

    def are_normalized(self, forms: list[str]) -> bool:
        """Return True if `split_words` is known to leave each of the lower-case `forms` unchanged."""
        for form in forms:
            if not (form.isalpha() and form.isascii()) or form in self.expansions or form in self._standard_spellings:
                return False
        return True

    def insert_verb_gap(self, words: list[str]) -> list[str]:
        """Return the `words` of a phrase, with a gap for adverbs and negators after a verb that starts it.

        "valoir le détour" then matches "vaut pas le détour".
        """
        if (
            len(words) < 2
            or words[1].startswith("[")
            or self.get_word_class(words[0].split("|")[0] or "|") not in PREDICATE
        ):
            return words
        return [words[0], VERB_GAP, *words[1:]]

    def normalize_spelling(self, form: str) -> str:
        """Return the standard spelling of `form`, such as "color" for "colour"."""
        if self._ignores_accents:
            form = strip_accents(form)
        for pattern, replacement in self._variants:
            if pattern.search(form):
                form = pattern.sub(replacement, form)
        return form

    def list_bases(self, form: str) -> list[str]:
        """Return the words of which `form` may be an inflection, the most likely first."""
        listed = self._listed_bases.get(form)
        if listed is not None:
            return listed.split()
        if self._enclitics is not None:
            host = self._enclitics.sub("", form)
            for verb in host, strip_accents(host):
                verb = self.restore_accents(verb)
                if self._listed_classes.get(verb) == VERB:
                    return self._listed_bases.get(verb, "").split()[-1:] or [verb]
        for rule in self._suffix_rules.get(form[-1:]) or []:
            if form.endswith(rule.suffix):
                stem = form[: -len(rule.suffix)]
                bases = [stem + ending for ending in rule.base_endings]
                if rule.doubles_consonant:
                    if self._doubling_stem.fullmatch(stem):
                        bases.remove(stem)
                    elif stem[-2:-1] == stem[-1:]:
                        bases.append(stem[:-1])
                return [base for base in bases if len(base) >= MIN_BASE_LENGTH]
        return []

    def has_certain_bases(self, form: str) -> bool:
        """Return whether all bases of `form` are its own, rather than alternatives that a suffix suggests."""
        return form in self._listed_bases

    def restore_accents(self, form: str) -> str:
        """Return the word that a lower-case `form` spells without its accents, or else `form`."""
        return self._standard_spellings.get(form, form)

    def is_listed(self, form: str) -> bool:
        """Return whether `form` is in the inflection table or in a closed class."""
        return form in self._listed_classes

    def find_compound_part(self, form: str) -> str:
        """Return the word that carries the sentiment of the compound `form`, or "" if there is none.

        Both parts must be more frequent than `form`, and the most frequent pair wins. (after Koehn & Knight 2003)
        """
        rules = self._compounds
        if rules is None or self._listed_classes.get(form) == VERB or form in self.identity_terms:
            return ""
        max_rank = min([self._get_rank(word) for word in [form, *self._listed_bases.get(form, "").split()]])
        part, lowest_cost = "", UNLISTED_RANK * UNLISTED_RANK
        for index in rules.list_boundaries(form):
            modifier, head = form[:index], self.restore_accents(form[index:])
            if head not in self._listed_classes or self.is_function_word(head):
                continue
            heads = [head, *self.list_bases(head)]
            head_rank = min([self._get_rank(word) for word in heads])
            if head_rank >= max_rank:
                continue
            if modifier in rules.evaluative_modifiers:
                return rules.evaluative_modifiers[modifier]
            for stem in rules.list_stems(modifier):
                rank = self._get_rank(self.restore_accents(stem))
                is_word = rank < rules.get_max_rank(stem, max_rank) and not self.is_function_word(stem)
                if is_word and rank * head_rank < lowest_cost:
                    part, lowest_cost = head if rules.excluded_heads.isdisjoint(heads) else "", rank * head_rank
        return part

    def _get_rank(self, form: str) -> int:
        default = UNLISTED_RANK - 1 if form in self._listed_classes else UNLISTED_RANK
        return self.get_form_ranks().get(form.casefold(), default)

    def list_unintensified_forms(self, form: str) -> list[str]:
        """Return the words that `form` may intensify with an affix: "gut" for "megagut"."""
        return [
            self.restore_accents(pattern.sub(replacement, form))
            for pattern, replacement in self._intensive_affixes
            if pattern.search(form)
        ]

    def is_function_word(self, form: str) -> bool:
        """Return whether `form` is a stop word, a contraction or in a closed class other than verb."""
        return form in self._stop_words or form in self.expansions or self._closed_classes.get(form, VERB) != VERB

    def get_word_class(self, form: str) -> str:
        """Return the class code of a lower-case `form`."""
        listed = self._listed_classes.get(form)
        if listed is not None:
            return listed
        for suffix, code in self._suffix_classes:
            if form.endswith(suffix) and len(form) - len(suffix) >= MIN_BASE_LENGTH:
                return code
        return classify_characters(form)


def _compile_replacements(table: dict[str, str]) -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(pattern), replacement) for pattern, replacement in table.items()]


def _read_rows(path: Path) -> list[str]:
    """Return the lines of an optional table, without its header."""
    return path.read_text(encoding="utf-8").splitlines()[1:] if path.exists() else []


def _read_syntax(directory: Path) -> dict[str, str]:
    path = directory / "syntax.toml"
    return tomllib.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
