"""Fits the ranking of targets, and their boundaries."""

from typing import NamedTuple

import numpy

from spacy_affect.evaluation.corpora.items import CharacterSpan
from spacy_affect.opinions.core.expressions import Expression
from spacy_affect.opinions.core.phrases import MAX_PHRASE_TOKENS
from spacy_affect.opinions.core.structure import TokenRange
from spacy_affect.opinions.core.tree import NO_TOKEN
from spacy_affect.opinions.docs import build_doc_opinions

from .examples import TEMPLATES, Example
from .optimization import FeatureMatrix, Vector, Weights, minimize_objective, select_weights
from .tags import fit_logistic

SIGNS = {"negative": -1, "neutral": 0, "positive": 1}
L1_PENALTY = 0.7
L2_PENALTY = 2.0
MIN_TEMPLATE_VALUE = 0.15  # a weaker match in a template is not taken to express its opinion


class GoldTarget(NamedTuple):
    """A gold opinion with token ranges. A target's head is its last token."""

    target: TokenRange | None
    sign: int
    expression: TokenRange | None


def list_gold_targets(example: Example) -> list[GoldTarget]:
    """Return the opinions of `example` with token ranges."""

    def find_tokens(characters: CharacterSpan | None) -> TokenRange | None:
        span = characters and example.doc.char_span(*characters, alignment_mode="expand")
        return TokenRange(span.start, span.end, span.end - 1) if span else None

    return [
        GoldTarget(find_tokens(opinion.target), SIGNS[opinion.label], find_tokens(opinion.expression))
        for opinion in example.opinions
    ]


def list_correct_heads(example: Example, expression: Expression, gold: list[GoldTarget]) -> list[set[int]]:
    """Return a set of heads for each target that `expression` should have. Any one head of a set is correct."""
    agreeing = [opinion for opinion in gold if opinion.sign * expression.value > 0]
    heads = {opinion.target.head for opinion in agreeing if opinion.target}
    if example.corpus == TEMPLATES:
        return [heads] if heads and abs(expression.value) >= MIN_TEMPLATE_VALUE else [heads | {NO_TOKEN}]
    linked = {
        opinion.target.head if opinion.target else NO_TOKEN
        for opinion in agreeing
        if opinion.expression and opinion.expression.overlaps(expression.tokens)
    }
    return [{head} for head in sorted(linked)] or [heads | {NO_TOKEN}]


def fit_targets(examples: list[Example], corpus_weights: dict[str, float]) -> Weights:
    """Return the weights of a softmax over each match's candidates."""
    matrix, group_starts, group_weights, is_correct = FeatureMatrix(), [], [], []
    for example in examples:
        opinions, gold = build_doc_opinions(example.doc), list_gold_targets(example)
        ranker = opinions.ranker
        for expression in opinions.expressions:
            if not expression.value:
                continue
            expression.build_frames(opinions.structure, opinions.speakers)
            candidates = ranker.list_candidates(expression)
            head_sets = list_correct_heads(example, expression, gold)
            for heads in head_sets:
                if len(candidates) > 1 and any(candidate.index in heads for candidate in candidates):
                    group_starts.append(len(matrix))
                    group_weights.append(corpus_weights[example.corpus] / len(head_sets) ** 0.5)
                    for candidate in candidates:
                        matrix.record_row(ranker.features, ranker.score_candidate, expression, candidate)
                        is_correct.append(candidate.index in heads)
    rows, features = matrix.build(min_count=4)
    starts, mask, importance = numpy.array(group_starts), numpy.array(is_correct), numpy.array(group_weights)
    groups = numpy.repeat(numpy.arange(len(starts)), numpy.diff(starts, append=len(matrix)))

    def compute_loss(weights: Vector) -> tuple[float, Vector]:
        odds = numpy.exp(rows @ weights)
        totals, correct_totals = numpy.add.reduceat(odds, starts), numpy.add.reduceat(odds * mask, starts)
        errors = odds / totals[groups] - odds * mask / correct_totals[groups]
        return importance @ numpy.log(totals / correct_totals), rows.T @ (errors * importance[groups])

    return select_weights(features, minimize_objective(compute_loss, len(features), L1_PENALTY, L2_PENALTY))


def fit_boundaries(examples: list[Example]) -> Weights:
    """Return the weights that decide whether a target extends over the next word to its left or right."""
    matrix, labels = FeatureMatrix(), []
    for example in examples:
        opinions = build_doc_opinions(example.doc)
        phrases, lexemes = opinions.phrases, opinions.structure.lexemes
        targets = {(gold.target.start, gold.target.head) for gold in list_gold_targets(example) if gold.target}
        for start, head in sorted(targets):
            for index in range(max(start, head - 2), min(head + 1, len(example.doc) - 1)):
                if example.doc[index].is_alpha and lexemes[index + 1].is_content:
                    matrix.record_row(phrases.features, phrases.score_next_word, index)
                    labels.append(index < head)
            index = phrases.skip_hyphen(head - 1) if head and head - start < MAX_PHRASE_TOKENS else NO_TOKEN
            while index >= max(start - 1, 0):
                matrix.record_row(phrases.features, phrases.score_word, index, head)
                labels.append(index >= start)
                index = phrases.skip_hyphen(index - 1) if index else NO_TOKEN
    return fit_logistic(matrix, labels, l1_penalty=1.0)
