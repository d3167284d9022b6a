"""Builds the table that identifies languages, from the word frequencies of wordfreq.

After a line of credit and a line of language codes, the table has hash buckets, each after a form feed. A bucket has
lines of a key and its weights, such as "und<TAB>de9 sv2".
A key is a word, "-" and a suffix, or "+" and a letter. A weight is `WEIGHT_PER_DECADE` times the
base-10 logarithm of the key's frequency in that language, relative to a floor. Languages at the floor are omitted.
"""

import gzip
import re
from collections import Counter
from math import log10

import spacy
import wordfreq
from spacy.symbols import ORTH

from spacy_affect.lang.normalization import strip_accents
from spacy_affect.lang.word_weights import (
    BUCKET_COUNT,
    BUCKET_SEPARATOR,
    MIN_STEM_LENGTH,
    SUFFIX_LENGTH,
    TABLE_PATH,
    compute_bucket_index,
)

CREDIT = "# Derived from wordfreq (Robyn Speer, 2022). Licence: CC BY-SA 4.0."
# How many of each language's most frequent words are listed. Languages in other scripts need no words.
WORD_COUNTS = {
    "en": 20_000,
    **dict.fromkeys(["de", "es", "fr"], 12_000),
    **dict.fromkeys(["it", "nl", "pt"], 5000),
    **dict.fromkeys(["ca", "cs", "da", "fi", "fil", "hu", "id", "nb", "pl", "ro", "sv", "tr"], 2000),
    **dict.fromkeys(["is", "lt", "lv", "sh", "sk", "sl", "vi"], 1000),
}
WEIGHT_PER_DECADE = 3
MAX_WORD_WEIGHT = 9
MAX_SUFFIX_WEIGHT = 4
MAX_LETTER_WEIGHT = 5
MIN_WORD_FREQUENCY = 4e-7  # assumed for a word that a language's list lacks; the lists end at 1e-6
MIN_PART_FREQUENCY = 5e-5  # of a suffix or letter, among a language's rarer words
COMMON_WORD_COUNT = 2000  # these are no sample of the words that the table lacks
UNACCENTED_RATIO = 0.15  # how often a word is typed without its accents

type Frequencies = dict[str, float]

_LATIN_WORD = re.compile(r"[a-zß-öø-ɏḀ-ỿ']+")


def read_frequencies(language: str) -> Frequencies:
    """Return the frequencies of the words of `language`, the highest first, with their unaccented spellings."""
    frequencies: Counter[str] = Counter()
    for word, frequency in wordfreq.get_frequency_dict(language, "small").items():
        if _LATIN_WORD.fullmatch(word):
            frequencies[word] += frequency
            if (unaccented := strip_accents(word)) != word:
                frequencies[unaccented] += frequency * UNACCENTED_RATIO
    if language == "en":  # its tokenizer splits contractions: "won't" gives "wo" and "n't"
        for word, pieces in spacy.blank(language).tokenizer.rules.items():
            if len(pieces) > 1 and word in frequencies:
                frequencies.update({piece[ORTH]: frequencies[word] for piece in pieces})
    return dict(frequencies.most_common())


def compute_part_frequencies(frequencies: Frequencies) -> Frequencies:
    """Return the ratio of the rarer words that have each suffix, and each letter outside ASCII."""
    words = list(frequencies)[COMMON_WORD_COUNT:]
    counts = Counter("-" + word[-SUFFIX_LENGTH:] for word in words if len(word) >= SUFFIX_LENGTH + MIN_STEM_LENGTH)
    counts.update("+" + letter for word in words for letter in set(word) if not letter.isascii())
    return {key: count / len(words) for key, count in counts.items()}


def format_line(key: str, frequencies: dict[str, Frequencies], min_frequency: float, max_weight: int) -> str:
    """Return the line of `key`. Its most likely language gets at most `max_weight`."""
    weights = {
        language: WEIGHT_PER_DECADE * log10(values[key] / min_frequency)
        for language, values in frequencies.items()
        if key in values
    }
    excess = max(max(weights.values()) - max_weight, 0)
    rounded = {language: round(weight - excess) for language, weight in weights.items()}
    return key + "\t" + " ".join(f"{language}{weight}" for language, weight in rounded.items() if weight > 0)


def main() -> None:
    """Write the table to `TABLE_PATH`."""
    words = {language: read_frequencies(language) for language in WORD_COUNTS}
    parts = {language: compute_part_frequencies(values) for language, values in words.items()}
    listed_words = {word for language, count in WORD_COUNTS.items() for word in list(words[language])[:count]}
    listed_parts = {key for values in parts.values() for key, ratio in values.items() if ratio > 5 * MIN_PART_FREQUENCY}
    lines = [format_line(word, words, MIN_WORD_FREQUENCY, MAX_WORD_WEIGHT) for word in listed_words]
    for key in listed_parts:
        lines.append(
            format_line(key, parts, MIN_PART_FREQUENCY, MAX_LETTER_WEIGHT if key[0] == "+" else MAX_SUFFIX_WEIGHT)
        )
    buckets = ["\n"] * BUCKET_COUNT
    for line in sorted(lines):
        buckets[compute_bucket_index(line.partition("\t")[0])] += line + "\n"
    text = BUCKET_SEPARATOR.join([f"{CREDIT}\n{' '.join(WORD_COUNTS)}\n", *buckets])
    TABLE_PATH.write_bytes(gzip.compress(text.encode(), mtime=0))
    print(f"Wrote {len(lines):,} keys to {TABLE_PATH}.")


if __name__ == "__main__":
    main()
