"""Write inflections.tsv and spellings.tsv of the given languages, from simplemma's dictionaries.

wordfreq selects the forms: the most frequent ones, and every attested form of a word in the labelled lexicon.
"""

import re
import tomllib
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path

import typer
from simplemma.strategies.dictionaries import DefaultDictionaryFactory
from wordfreq import get_frequency_dict

from spacy_affect.lang import get_language_directory
from spacy_affect.lang.normalization import strip_accents

LEXICON_DIRECTORY = Path("assets/lexicon")
FREQUENT_FORM_COUNT = 50_000
MIN_VERB_FORM_COUNT = 6
MIN_RESPELLING_RATIO = 12  # a dictionary word is respelled only if the accented word is this much more frequent
MIN_HOMOGRAPH_FREQUENCY = 2e-6
MIN_BASE_FREQUENCY_RATIO = 0.3
LIGATURES = str.maketrans({"ß": "ss", "œ": "oe", "æ": "ae"})
INFLECTING_CLASSES = ("be", "auxiliary", "verb")


@dataclass(frozen=True)
class Grammar:
    """What the tables need to know of a language, beyond its language.toml."""

    infinitive: str  # a regular expression for the end of a verb's lemma
    attributive: str  # one for the end of a verb's form that is used only as an adjective
    plural_endings: tuple[str, ...]
    circumfixed_participle: str = "(?!)"  # one whose groups, joined and with "en", are the infinitive
    adjective_endings: tuple[str, ...] = ()  # a word is an adjective if it takes all of these
    transliterations: dict[str, str] = field(default_factory=dict)


GRAMMARS = {
    "de": Grammar(
        infinitive="[elr]n$",
        attributive="(nd|^.*ge.+(t|en))e[mnrs]?$|te[mrs]$",
        plural_endings=("e", "en", "er", "n", "s"),
        circumfixed_participle="(.*?)ge(.{3,}?)(?:e?t|en)",
        adjective_endings=("e", "em"),
        transliterations={"ä": "ae", "ö": "oe", "ü": "ue"},
    ),
    "es": Grammar(infinitive="[aeií]r$", attributive="[ai]d(a|as|os)$", plural_endings=("s", "es")),
    "fr": Grammar(infinitive="(er|ir|re)$", attributive="(ée|ées|és|ante|antes|ants)$", plural_endings=("s", "x")),
}


class TableBuilder:
    """Derives the rows of both tables for the language `code`."""

    def __init__(self, code: str) -> None:
        self.grammar = GRAMMARS[code]
        self.settings = tomllib.loads((get_language_directory(code) / "language.toml").read_text(encoding="utf8"))
        self.frequencies = get_frequency_dict(code)
        self.dictionary = dict(DefaultDictionaryFactory().get_dictionary(code).items())
        self.terms = {
            line.split("\t")[0]
            for path in (LEXICON_DIRECTORY / code).glob("*.tsv")
            for line in path.read_text(encoding="utf8").splitlines()[1:]
        }
        self.lexicon_words = {word for term in self.terms for word in re.findall(r"[^\W\d]+", term)}
        self.labelled_spellings = {word.translate(LIGATURES): word for word in sorted(self.lexicon_words)}
        form_counts = Counter(self.dictionary.values())
        self.known_words = {word.lower() for word in [*self.dictionary, *form_counts]} | self.lexicon_words
        self.verbs = {
            lemma
            for lemma, count in form_counts.items()
            if count >= MIN_VERB_FORM_COUNT
            and lemma.islower()
            and re.search(self.grammar.infinitive, lemma)
            and (lemma + "d" in self.known_words or not self.is_adjective(lemma))
        }
        self.lemma_frequencies: defaultdict[str, float] = defaultdict(float)
        for form, lemma in self.dictionary.items():
            self.lemma_frequencies[lemma] += self.get_frequency(form)
        self.function_words = {
            form
            for name, forms in self.settings["classes"].items()
            if name not in INFLECTING_CLASSES
            for form in forms.split()
        }

    def get_frequency(self, form: str) -> float:
        """Return the relative frequency of `form`."""
        return self.frequencies.get(form.casefold(), 0.0)

    def is_adjective(self, form: str) -> bool:
        """Return whether the dictionary has `form` with each of the endings of an adjective, as their lemma."""
        endings = self.grammar.adjective_endings
        return bool(endings) and all(self.dictionary.get(form.removesuffix("e") + end) == form for end in endings)

    def list_bases(self, form: str) -> list[str]:
        """Return the bases of `form`: nouns and adjectives before verbs, and regular ones before the dictionary's."""
        if form in self.function_words:
            return []
        lemmas = [self.dictionary[key] for key in (form, form.capitalize()) if key in self.dictionary]
        is_noun_only = bool(lemmas) and all(lemma.istitle() for lemma in lemmas)
        bases = [] if is_noun_only else self.list_regular_bases(form)
        if lemmas and not self.verbs.isdisjoint(lemmas) and form not in lemmas:
            # A verb's form has no other verb, and no noun or adjective but a participle, that only its suffix suggests.
            bases = [base for base in bases if base not in self.verbs and self.is_related(base, form, lemmas)]
        bases += [lemma.lower() for lemma in lemmas]
        participle = re.fullmatch(self.grammar.circumfixed_participle, form)
        if participle and not is_noun_only and self.verbs.isdisjoint([form, *bases]):
            bases += self.verbs & {"".join(participle.groups()) + "en"}
        bases += [
            self.dictionary[base]
            for base in bases
            if self.dictionary.get(base) in self.verbs and self.is_participle(base)
        ]
        if not lemmas and (pattern := self.settings.get("enclitics")) and (host := re.sub(pattern, "", form)) != form:
            bases += [
                verb for key in (host, strip_accents(host)) if (verb := self.dictionary.get(key, key)) in self.verbs
            ]
        bases = [
            base for base in dict.fromkeys(bases) if base != form and base.isalpha() and base not in self.function_words
        ]
        bases = [self.labelled_spellings.get(base.translate(LIGATURES), base) for base in bases]
        bases = [base for base in bases if base != form and not (base in self.terms and self.is_homograph(form, base))]
        if self.is_intensive(form):  # the annotator strips the affix itself, and adds emphasis
            bases = [base for base in bases if self.is_intensive(base)]
        return sorted(bases, key=lambda base: base in self.verbs)

    def is_homograph(self, form: str, base: str) -> bool:
        """Return whether `form` is too frequent to be mainly an inflection of `base`: "embargo" of "embargar"."""
        frequency = self.get_frequency(form)
        is_own_form = self.dictionary.get(form) == base
        if (
            frequency < MIN_HOMOGRAPH_FREQUENCY
            or (is_own_form and form.startswith(base))
            or self.grammar.adjective_endings
        ):
            return False
        base_frequency = self.lemma_frequencies[base] - (frequency if is_own_form else 0.0)
        return max(base_frequency, self.get_frequency(base)) < MIN_BASE_FREQUENCY_RATIO * frequency

    def is_intensive(self, form: str) -> bool:
        """Return whether `form` ends in an intensive suffix."""
        return any(pattern.endswith("$") and re.search(pattern, form) for pattern in self.settings["intensive_affixes"])

    def is_participle(self, form: str) -> bool:
        """Return whether an attributive form derives from `form`."""
        return any(re.search(self.grammar.attributive, form + ending) for ending in ("s", "em"))

    def is_related(self, base: str, form: str, lemmas: list[str]) -> bool:
        """Return whether the regular `base` of a verb's `form` is its participle or its singular."""
        return (
            self.dictionary.get(base) in lemmas
            or form.removeprefix(base) in self.grammar.plural_endings
            or bool(re.search(self.grammar.attributive, form))
        )

    def list_regular_bases(self, form: str) -> list[str]:
        """Return the known words that any suffix rule derives from `form`."""
        return [
            base
            for suffix, endings in self.settings["suffixes"].items()
            if form.endswith(suffix)
            for ending in endings
            if len(base := form.removesuffix(suffix) + ending) > 2
            and base in self.known_words
            and (base in self.verbs or not re.search(self.grammar.infinitive, ending) or base in self.lexicon_words)
        ]

    def get_word_class(self, form: str, bases: list[str]) -> str:
        """Return the name of the open class of `form`."""
        if (
            self.is_adjective(form)
            and self.dictionary.get(form + "n") not in self.verbs
            and self.verbs.isdisjoint([form, *bases])
        ):
            return "adjective"
        lemma = self.dictionary.get(form, form)
        if lemma not in self.verbs and form == lemma + "s":
            return "word"
        if (
            any(form.startswith(base) and self.is_adjective(base) and base[-1] != "t" for base in bases)
            and form[-1] != "t"
        ):
            return "word"
        is_verb = form in self.verbs or not self.verbs.isdisjoint(bases)
        return "verb" if is_verb and not re.search(self.grammar.attributive, form) else "word"

    def build_inflections(self) -> dict[str, list[str]]:
        """Return the bases of each selected form."""
        attested = {word for word in self.known_words if word.isalpha() and self.get_frequency(word)}
        folded = {spelling for word in attested for spelling in self.list_plain_spellings(word)}
        unknown = {word for word in self.frequencies if word.isalpha()} - attested - folded
        forms = sorted(attested | unknown, key=lambda form: (-self.get_frequency(form), form))
        rows = {word: self.list_bases(word) for word in self.lexicon_words | self.function_words if word.isalpha()}
        for rank, form in enumerate(forms):
            bases = self.list_bases(form)
            if rank < FREQUENT_FORM_COUNT or (form in attested and not self.lexicon_words.isdisjoint(bases)):
                # A frequent word that the dictionary lacks is mostly a name, which has no base.
                is_regular = form in attested or rank > FREQUENT_FORM_COUNT / 10 or len(form) > 7
                rows.setdefault(form, bases if is_regular else [])
        return rows

    def list_plain_spellings(self, form: str) -> set[str]:
        """Return the ways to type `form` in ASCII."""
        if form.isascii():
            return set()
        form = form.translate(LIGATURES)
        return {strip_accents(form), strip_accents(form.translate(str.maketrans(self.grammar.transliterations)))}

    def build_spellings(self, rows: dict[str, list[str]]) -> dict[str, list[str]]:
        """Return the plain spellings of each form in `rows` that are not words themselves."""

        def is_labelled(form: str) -> bool:
            return not self.lexicon_words.isdisjoint([form, *rows[form]])

        def get_rank(form: str) -> tuple[bool, float, bool, str]:
            # wordfreq counts "ß" as "ss", so the frequencies of "häßlicher" and "hässlicher" are equal.
            is_spelt_like_base = any(form.startswith(base) for base in self.lexicon_words.intersection(rows[form]))
            return is_labelled(form), self.get_frequency(form), is_spelt_like_base, form

        standard_forms: dict[str, str] = {}
        variants: defaultdict[str, list[str]] = defaultdict(list)  # "hässlich" and "häßlich", "cœur" and "coeur"
        for form in sorted(rows, key=get_rank):
            variants[form.translate(LIGATURES)].append(form)
            for plain in self.list_plain_spellings(form) if form in self.known_words else ():
                is_rare = self.get_frequency(form) > MIN_RESPELLING_RATIO * self.get_frequency(plain)
                if plain != form and (plain not in self.known_words or is_rare):
                    standard_forms[plain] = form
        for key, (*others, preferred) in variants.items():
            if preferred != key or is_labelled(preferred):
                standard_forms |= {form: preferred for form in [key, *others] if form != preferred}
        for protected in self.lexicon_words | self.function_words:
            standard_forms.pop(protected, None)
        spellings = defaultdict(list)
        for plain, form in sorted(standard_forms.items()):
            spellings[form].append(plain)
        return spellings


def write_table(path: Path, header: str, rows: list[str]) -> None:
    """Write `header` and the sorted `rows` to `path`."""
    path.write_text("\n".join([header, *sorted(rows), ""]), encoding="utf8")
    print(f"Wrote {len(rows):,} rows to {path}.")


def main(languages: list[str]) -> None:
    """Write both tables for each of `languages`."""
    for code in languages:
        builder, directory = TableBuilder(code), get_language_directory(code)
        inflections = builder.build_inflections()
        spellings = builder.build_spellings(inflections)
        rows = [
            f"{form}\t{' '.join(bases)}\t{builder.get_word_class(form, bases)}" for form, bases in inflections.items()
        ]
        write_table(directory / "inflections.tsv", "form\tbase\tword_class", rows)
        rows = [f"{form}\t{' '.join(plain_forms)}" for form, plain_forms in spellings.items()]
        write_table(directory / "spellings.tsv", "form\tplain_spellings", rows)


if __name__ == "__main__":
    typer.run(main)
