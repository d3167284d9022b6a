"""Write spacy_affect/lang/en/inflections.tsv from WordNet: the exceptions to the suffix rules."""

import re
from typing import NamedTuple

from spacy_affect.lang import get_language_directory
from spacy_affect.lexicon.wordnet import load_wordnet


class Inflection(NamedTuple):
    base: str  # empty if the form is not inflected
    word_class: str


def main() -> None:
    wordnet = load_wordnet()
    lemmas = {pos: {name for name in wordnet.all_lemma_names(pos) if name.isalpha()} for pos in "nvar"}
    words = set().union(*lemmas.values())

    def get_tagged_count(word: str, pos: str) -> int:
        """Return the count of `word` as `pos` in WordNet's tagged corpus, or -1 if it has no such lemma."""
        return sum(lemma.count() for lemma in wordnet.lemmas(word, pos)) if word in lemmas[pos] else -1

    rows: dict[str, Inflection] = {}
    for word in words:  # Words that only look inflected: "earring", "honest", "species", "lovely".
        looks_verbal = word.endswith(("ed", "ing")) and wordnet._morphy(word, "v") in ([], [word])
        looks_plural = word.endswith("s") and not {*wordnet._morphy(word, "n"), *wordnet._morphy(word, "v")} - {word}
        stems = {word[:-1], word[:-2], word[:-3], word[:-4], word[:-3] + "e"} if len(word) > 3 else set()
        if looks_plural and (word.endswith("ss") or word[:-1] not in words):
            continue
        looks_inflected = (looks_verbal or looks_plural or word.endswith("est")) and stems & words
        looks_adverbial = word.endswith("ly") and len(word) > 4
        if looks_inflected or (
            looks_adverbial and max(get_tagged_count(word, pos) for pos in "nva") >= get_tagged_count(word, "r")
        ):
            rows[word] = Inflection("", "word")
    # Comparatives, unless they are other words: "nicer", but not "tender". In sorted order, "cute" overrides "cut".
    for adjective in sorted(lemmas["a"]):
        if (
            len(adjective) > 2
            and len(re.findall("[aeiouy]+", adjective.rstrip("e"))) == 1
            and get_tagged_count(adjective, "a") > 0
        ):
            stem = adjective.removesuffix("e")
            for form, word_class in ((stem + "er", "comparative"), (stem + "est", "word")):
                if form not in words or get_tagged_count(form, "a") >= max(
                    get_tagged_count(form, "n"), get_tagged_count(form, "v"), 0
                ):
                    rows[form] = Inflection(adjective, word_class)
    for pos in "nva":  # WordNet's own exceptions: "went", "mice", "happier", "worst".
        for form, (base, *_) in wordnet._exception_map[pos].items():
            if not (form.isalpha() and base in lemmas[pos]) or form == base:
                continue
            if pos == "a":
                rows[form] = Inflection(base, "word" if form.endswith("st") else "comparative")
            elif (
                get_tagged_count(base, pos) > 0
                and max(get_tagged_count(form, "n"), get_tagged_count(form, "v")) <= get_tagged_count(base, pos) / 5
            ):
                rows[form] = Inflection(base, "verb" if pos == "v" and not form.endswith(("ing", "s")) else "word")
    lines = [f"{form}\t{base}\t{word_class}\n" for form, (base, word_class) in sorted(rows.items())]
    (get_language_directory("en") / "inflections.tsv").write_text(
        "form\tbase\tword_class\n" + "".join(lines), encoding="utf8"
    )
    print(f"Wrote {len(lines):,} forms.")


if __name__ == "__main__":
    main()
