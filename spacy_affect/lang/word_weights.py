"""The table of common words' weights by language. scripts/word_weights.py builds it and documents its format."""

import gzip
import re
import unicodedata
from typing import Final, final
from zlib import crc32

from .language_data import BUNDLED_DIRECTORY

TABLE_PATH: Final = BUNDLED_DIRECTORY / "xx" / "word_weights.tsv.gz"
OTHER_SCRIPT: Final = "und"  # ISO 639's "undetermined": any language that is not written in Latin letters
BUCKET_COUNT: Final = 1 << 13
BUCKET_SEPARATOR: Final = "\f"
SUFFIX_LENGTH: Final = 3
MIN_STEM_LENGTH: Final = 2
MAX_WORD_LENGTH: Final = 40
SCRIPT_WORD_WEIGHT: Final = 15
SCRIPT_LETTER_WEIGHT: Final = 2  # for scripts without spaces, in which a token is a whole clause

_WORDS: Final = re.compile(r"[^\W\d_]+(?:['.,!?-]+[^\W\d_]+)*'?")
_SEPARATORS: Final = re.compile(r"['.,!?-]+")
_OTHER_SCRIPT_CHARACTER: Final = re.compile(r"[\u0370-\u1cff\u1f00-\u1fff\u3040-\ud7ff]")


@final
class WordWeights:
    """Looks up how strongly a token indicates each of `languages`. A weight of 3 is a likelihood ratio of 10."""

    def __init__(self) -> None:
        header, *self._buckets = gzip.decompress(TABLE_PATH.read_bytes()).split(BUCKET_SEPARATOR.encode())
        self.languages = [*header.decode().splitlines()[-1].split(), OTHER_SCRIPT]
        self._indices = {code: index for index, code in enumerate(self.languages)}

    def find_features(self, token: str) -> str:
        """Return the weights of `token` as space-separated features, each a language code and one digit."""
        form = token.lower()
        if not form.isascii():
            form = unicodedata.normalize("NFKC", form).casefold().replace("i\u0307", "i").replace("’", "'")
            letters = [letter for letter in _OTHER_SCRIPT_CHARACTER.findall(form) if letter.isalpha()]
            if letters:  # an emoticon has one such letter, perhaps twice
                weight = max(SCRIPT_WORD_WEIGHT, SCRIPT_LETTER_WEIGHT * len(letters[:MAX_WORD_LENGTH]))
                return f"{OTHER_SCRIPT}1 " * weight if len(set(letters)) > 1 else ""
        if len(form) > MAX_WORD_LENGTH:
            return ""
        if form.isalpha():
            return self._find_word_features(form)
        features = self._find_line(form)
        if features or not _WORDS.fullmatch(form):
            return features
        return " ".join([self._find_word_features(word) for word in _SEPARATORS.split(form) if len(word) > 1])

    def sum_features(self, features: str) -> list[int]:
        """Return the total weight of `features` for each of `languages`."""
        weights = [0] * len(self.languages)
        for feature in features.split():
            weights[self._indices[feature[:-1]]] += int(feature[-1])
        return weights

    def _find_word_features(self, word: str) -> str:
        """A word that is not listed is judged by its suffix and by its highest letter outside ASCII."""
        features = self._find_line(word)
        if features:
            return features
        if len(word) >= SUFFIX_LENGTH + MIN_STEM_LENGTH:
            features = self._find_line("-" + word[-SUFFIX_LENGTH:])
        if not word.isascii():
            features += " " + self._find_line("+" + max(word))
        return features

    def _find_line(self, key: str) -> str:
        bucket, prefix = self._buckets[compute_bucket_index(key)], f"\n{key}\t".encode("utf-8", "replace")
        start = bucket.find(prefix)
        return "" if start < 0 else bucket[start + len(prefix) : bucket.find(b"\n", start + 1)].decode()


def compute_bucket_index(key: str) -> int:
    """Return the bucket of the table that has the line of `key`. Buckets load several times faster than a dict."""
    return crc32(key.encode("utf-8", "replace")) % BUCKET_COUNT
