"""The matches of scored texts as arrays, from which their scores can be recomputed for other weights."""

from array import array
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from spacy.language import Language
lazy from scipy import sparse

from ..annotations.scores import read_scores
from ..engine.aggregation import UNDILUTED_WORDS, Scores, compute_emotion_damping
from ..engine.model import LexiconMatch, StepKind, WeightField
from ..lexicon.entry import EMOTIONS, Entry
from ..lexicon.lexicon import Lexicon
from ..pipelines import get_annotator
from ..scoring.scorer import Scorer, split_into_text_chunks

FIELDS = tuple(WeightField)
PROBE_VALENCE = 1e-6  # replaces a valence of 0, so that the rules show their factors on it

type FactorKey = tuple[str, str]  # a cue class, and "positive" or "negative"


@dataclass(frozen=True)
class MatchTable:
    """A row for each match, in the order of the texts. It is exact while no weight changes its sign."""

    text_indices: np.ndarray
    weight_indices: np.ndarray  # into `get_weights(entries)`
    coefficients: np.ndarray  # the product of the rules' and the aggregator's factors on that weight
    factor_counts: sparse.csr_array  # how often each of `factor_keys` is in that product
    factor_keys: list[FactorKey]
    excess_words: np.ndarray  # for each text, the words that dilute it
    emotion_matrix: sparse.csr_array  # times `get_strengths(entries)`, gives each text's emotions


def get_weights(entries: Sequence[Entry]) -> np.ndarray:
    """Return every entry's valence, then every `negated`, then every `rising`."""
    return np.array([getattr(entry, field.value) or 0.0 for field in FIELDS for entry in entries], float)


def get_strengths(entries: Sequence[Entry]) -> np.ndarray:
    """Return a row of emotion strengths for each entry."""
    return np.array([entry.emotions or (0.0,) * len(EMOTIONS) for entry in entries], float).reshape(-1, len(EMOTIONS))


def replace_values(entries: Sequence[Entry], weights: np.ndarray, strengths: np.ndarray) -> list[Entry]:
    """Return `entries` with the values that `get_weights` and `get_strengths` would read back."""
    rows = zip(entries, weights.reshape(len(FIELDS), -1).T.tolist(), strengths.tolist(), strict=True)
    return [
        entry._replace(
            valence=valence + 0.0,
            negated=entry.negated and negated + 0.0,
            rising=entry.rising and rising + 0.0,
            emotions=tuple(emotions) if any(emotions) else (),
        )
        for entry, (valence, negated, rising), emotions in rows
    ]


def generate_scores(nlp: Language, texts: Sequence[str]) -> Iterator[Scores]:
    """Yield the scores of each text, without Docs if `nlp` allows."""
    scorer = Scorer(nlp)
    for chunk in split_into_text_chunks(texts, len):
        if scorer.text_engine:
            yield from map(scorer.text_engine.score, scorer.prepare_texts(chunk))
        else:
            with scorer.open_docs(chunk) as docs:
                yield from map(read_scores, docs)


def build_match_table(
    nlp: Language, texts: Sequence[str], entries: Sequence[Entry], probed: Container[int] = ()
) -> MatchTable:
    """Score `texts` with `entries`, which become the lexicon of `nlp`. Those with an index in `probed` always match."""
    indexed = (
        entry._replace(source=str(index), valence=entry.valence or PROBE_VALENCE * (index in probed))
        for index, entry in enumerate(entries)
    )
    get_annotator(nlp).initialize(lexicon=Lexicon(indexed))
    text_indices, entry_indices, field_indices, word_counts = array("q"), array("q"), array("q"), array("q")
    coefficients, emotion_factors, factor_rows, factor_columns = array("d"), array("d"), array("q"), array("q")
    factor_keys: dict[FactorKey, int] = {}
    for text_index, scores in enumerate(generate_scores(nlp, texts)):
        word_counts.append(scores.word_count)
        factors = [match.compute_emotion_factor() for match in scores.matches]
        peaks = [
            match.entry.peak_emotion * max(factor, 0) for match, factor in zip(scores.matches, factors, strict=True)
        ]
        window = scores.settings.emotion_window
        # A text without emotions is undamped, as it would be if one of its entries gained one.
        damping = compute_emotion_damping(sum(peaks) or 1.0, max(peaks, default=0) or 1.0, scores.word_count, window)
        for match, value, factor in zip(scores.matches, scores.values, factors, strict=True):
            field = match.get_weight_field()
            weight = getattr(match.entry, field.value)
            for key in _list_factor_keys(match) if match.steps else ():
                factor_rows.append(len(coefficients))
                factor_columns.append(factor_keys.setdefault(key, len(factor_keys)))
            text_indices.append(text_index)
            entry_indices.append(int(match.entry.entry.source))
            field_indices.append(FIELDS.index(field))
            coefficients.append(value / weight if weight else 0.0)
            emotion_factors.append(factor * damping)
    factor_shape = len(coefficients), len(factor_keys)
    return MatchTable(
        text_indices=np.array(text_indices),
        weight_indices=np.array(entry_indices) + len(entries) * np.array(field_indices),
        coefficients=np.array(coefficients),
        factor_counts=sparse.csr_array((np.ones(len(factor_rows)), (factor_rows, factor_columns)), factor_shape),
        factor_keys=list(factor_keys),
        excess_words=(np.array(word_counts) - UNDILUTED_WORDS).clip(0),
        emotion_matrix=sparse.csr_array((emotion_factors, (text_indices, entry_indices)), (len(texts), len(entries))),
    )


def _list_factor_keys(match: LexiconMatch) -> Iterator[FactorKey]:
    """Yield the cue factors by which the steps of `match` multiplied its value."""
    value = match.entry.valence
    for step in match.steps:
        cue_class = step.cue_match.cue_class
        if step.kind is StepKind.REVERSE and step.weight_field is WeightField.RISING and step is match.steps[0]:
            value = match.entry.rising
        factor = cue_class.get_factor(value)
        if factor and value and step.value == value * factor:
            yield cue_class.name, "negative" if value < 0 else "positive"
        value = step.value
