"""Fits the parser-free tagger to the tags that the model gives."""

from collections import Counter, defaultdict
from pathlib import Path

import numpy
from scipy.special import expit

from spacy_affect.lang import get_language_data
from spacy_affect.opinions.core.lexemes import SUFFIX_LENGTH
from spacy_affect.opinions.core.tagging import TagGuesser
from spacy_affect.opinions.core.weights import WeightTable
from spacy_affect.opinions.docs import build_doc_opinions

from .examples import Example
from .optimization import FeatureMatrix, Vector, Weights, minimize_objective, select_weights

OPEN_TAGS = ("NOUN", "VERB", "ADJ", "ADV", "ADP", "DET", "PRON", "INTJ", "SCONJ")
MIN_WORD_COUNT = 2
MIN_SUFFIX_COUNT = 10
MIN_SECOND_TAG_RATIO = 0.04
MIN_CAPITALIZED_COUNT = 5  # of a word that is mostly a name, the uses in lower case that make it a common word


def write_word_tags(path: Path, examples: list[Example]) -> None:
    """Write the one or two most frequent tags of each word, and those of the rare words with each suffix."""
    language = get_language_data("en")
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    name_counts: Counter[str] = Counter()
    for example in examples:
        for token in example.doc:
            if token.pos_ == "PROPN" and not token.is_lower:
                name_counts[token.lower_] += 1
            elif token.is_alpha and token.is_lower and (token.pos_ in OPEN_TAGS or token.pos_ == "PROPN"):
                counts[token.text][token.pos_.replace("PROPN", "NOUN")] += 1
    for word, tags in list(counts.items()):
        if tags.total() <= MIN_WORD_COUNT and len(word) > SUFFIX_LENGTH + 1:
            counts["-" + word[-SUFFIX_LENGTH:]].update(tags)
    lines = ["word\ttags"]
    for word, tags in sorted(counts.items()):
        min_count = MIN_SUFFIX_COUNT if word[0] == "-" else MIN_WORD_COUNT
        is_name = name_counts[word] > tags.total() and tags.total() < MIN_CAPITALIZED_COUNT
        if tags.total() >= min_count and not is_name and language.split_words(word.lstrip("-")) == [word.lstrip("-")]:
            frequent = [tag for tag, count in tags.most_common(2) if count >= MIN_SECOND_TAG_RATIO * tags.total()]
            lines.append(f"{word}\t{' '.join(frequent)}")
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")


def fit_tags(examples: list[Example]) -> Weights:
    """Return the weights that choose between a word's two tags."""
    matrix, labels = FeatureMatrix(), []
    for example in examples:
        structure = build_doc_opinions(example.doc).structure
        guesser = TagGuesser(structure, WeightTable(None, "unparsed"))
        guesser.tags = structure.trees[0].tags
        for index, (lexeme, tag) in enumerate(zip(structure.lexemes, structure.trees[-1].tags, strict=True)):
            if lexeme.second_tag and tag in (lexeme.tag, lexeme.second_tag):
                matrix.record_row(guesser.features, guesser.score_second_tag, index)
                labels.append(tag == lexeme.second_tag)
    return fit_logistic(matrix, labels, l1_penalty=3.0)


def fit_logistic(matrix: FeatureMatrix, labels: list[bool], l1_penalty: float) -> Weights:
    """Return the weights of a logistic regression of `labels` on `matrix`."""
    rows, features = matrix.build(min_count=3)
    expected = numpy.array(labels, dtype=float)

    def compute_loss(weights: Vector) -> tuple[float, Vector]:
        scores = rows @ weights
        return numpy.sum(numpy.logaddexp(0, scores) - expected * scores), rows.T @ (expit(scores) - expected)

    return select_weights(features, minimize_objective(compute_loss, len(features), l1_penalty, l2_penalty=1.0))
