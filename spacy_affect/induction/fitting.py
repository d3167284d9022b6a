"""Learns a lexicon's weights from labelled texts, through the pipeline's own rules."""

import warnings
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from itertools import compress
from math import isfinite, sqrt
from typing import NamedTuple

import numpy as np
from spacy.language import Language
lazy from tqdm import tqdm

from ..components.aggregator import EmotionAggregator
from ..components.shifter import ValenceShifter
from ..errors import AffectError, require_extra
from ..lang import get_language_data
from ..lexicon.entry import EMOTIONS, Entry
from ..lexicon.lexicon import Lexicon
from ..lexicon.senses import collapse_senses
from ..metrics import CLASS_VALENCES
from ..pipelines import LexiconSource, find_foreign_languages, get_annotator, get_component, load_pipeline
from .match_table import build_match_table, get_strengths, get_weights, replace_values
from .new_words import count_words, find_new_words, is_learnable
from .solving import ValenceParameters, build_targets, fit_strengths, fit_valences

ROUND_COUNT = 2  # the rules treat the signs differently, so the texts are scored again once the signs are known
LABEL_NOISE = 0.1
MIN_CHANGE = 0.02
PENALTY_PER_TEXT = 5.0  # about the curvature of one text's loss
MIN_NEW_VALENCE = 0.25  # a new word with a weaker value is correlated with the labels, but evaluates nothing
MAX_TOPIC_VALENCE = 0.2  # a weaker noun is taken for a topic
SOURCE = "fitted"

type Label = float | str | None


class Change(NamedTuple):
    term: str
    prior: float
    valence: float
    texts: int


def fit(
    texts: Iterable[str],
    labels: Iterable[Label] | None = None,
    *,
    emotions: Iterable[Mapping[str, float] | None] | None = None,
    scale: tuple[float, float] = (-1, 1),
    prior: LexiconSource = None,
    model: str | None = None,
    language: str | None = None,
    shrinkage: float = 5.0,
    min_count: int = 5,
    learn_topics: bool = False,
    progress: bool = False,
) -> Lexicon:
    """Adapt a lexicon to labelled texts. Each changed entry gets the attributes `prior` and `texts`.

    labels: "negative", "neutral", "positive", or numbers from `scale[0]` (worst) to `scale[1]` (best).
    emotions: each text's strengths by name, from 0 to 1. An omitted emotion is unknown, not absent.
    prior: the lexicon to start from. Without it, the pipeline's own.
    model: a spaCy pipeline's name or directory. Without it, a blank pipeline of `language`.
    shrinkage: about how many texts it takes to move a weight half way from the prior.
    min_count: the minimum number of texts in which a new word must occur.
    learn_topics: also give valences to nouns and to weakly correlated words, such as "flight" in complaints.
    """
    require_extra("learn", "scipy")
    if not (isfinite(shrinkage) and shrinkage > 0 and min_count >= 1):
        raise AffectError(f"shrinkage must be above 0 and min_count at least 1, not {shrinkage} and {min_count}.")
    texts = [text if isinstance(text, str) else "" for text in texts]
    gold_valences = _parse_valences(len(texts), labels, scale)
    gold_strengths = _parse_strengths(len(texts), emotions)
    if np.isnan(gold_valences).all() and np.isnan(gold_strengths).all():
        raise AffectError("There are no labelled texts to fit.")
    nlp = _load_linear_pipeline(model, prior, language)
    mask = build_language_mask(nlp, texts)
    texts, gold_valences, gold_strengths = list(compress(texts, mask)), gold_valences[mask], gold_strengths[mask]
    annotator, settings = get_annotator(nlp), get_component(nlp, EmotionAggregator).settings
    base, data = annotator.lexicon, get_language_data(annotator.language)
    known, counts = collapse_senses(base.rescaled(1)), count_words(texts, data)
    entries = known + [Entry(word) for word in find_new_words(counts, base, annotator.cue_set, data, min_count)]
    is_new = np.arange(len(entries)) >= len(known)
    is_free = is_new | [entry.has_values and is_learnable(entry.term, data) for entry in entries]
    is_topic = [
        not learn_topics and abs(entry.valence) < MAX_TOPIC_VALENCE and counts.is_topic(entry.term) for entry in entries
    ]

    prior_weights, prior_strengths = get_weights(entries), get_strengths(entries)
    is_movable = np.concatenate([is_free & ~np.array(is_topic, bool), prior_weights[len(entries) :] != 0])
    fitted = entries
    for _ in tqdm(range(ROUND_COUNT), "Fitting", leave=False, disable=not progress or None):
        table = build_match_table(nlp, texts, fitted, set(np.flatnonzero(is_free).tolist()))
        bounds = np.where(is_movable, -1, prior_weights), np.where(is_movable, 1, prior_weights)
        parameters = ValenceParameters(prior_weights, np.zeros(len(table.factor_keys)), settings.dilution)
        penalty = shrinkage * PENALTY_PER_TEXT
        weights = fit_valences(
            table, build_targets(gold_valences), parameters, bounds, penalty, settings.neutral, label_noise=LABEL_NOISE
        ).weights
        if not learn_topics:
            is_weak = (abs(prior_weights) < MAX_TOPIC_VALENCE) & (abs(weights) < MIN_NEW_VALENCE)
            is_movable &= ~is_weak
            weights = np.where(is_weak, prior_weights, weights)
        strengths = prior_strengths.copy()
        for index in np.flatnonzero(~np.isnan(gold_strengths).all(axis=0)):
            column = prior_strengths[:, index]
            loss = partial(_compute_squared_error, gold_strengths[:, index])
            bounds = np.where(is_free, 0, column), np.where(is_free, 1, column)
            strengths[:, index] = fit_strengths(table.emotion_matrix, loss, column, bounds, shrinkage)
        fitted = replace_values(
            entries, _round_changes(weights, prior_weights), _round_changes(strengths, prior_strengths)
        )

    uses = np.unique(np.column_stack([table.weight_indices % max(len(entries), 1), table.text_indices]), axis=0)
    text_counts = np.bincount(uses[:, 0], minlength=len(entries)).tolist()
    result = [
        new if new == old else _mark_fitted(new, old.valence * base.scale, count)
        for new, old, count, is_added in zip(fitted, entries, text_counts, is_new, strict=True)
        if new.has_values or not is_added
    ]
    return Lexicon(result, name=SOURCE).rescaled(base.scale)


def biggest_changes(lexicon: Lexicon, count: int = 20) -> list[Change]:
    """Return the `count` valences that `fit` changed most, with common terms before rare ones."""
    changes = [
        Change(entry.term, float(fields["prior"]), entry.valence, int(fields["texts"]))
        for entry in lexicon
        if {"prior", "texts"} <= (fields := dict(entry.attributes)).keys() and fields["prior"] != entry.valence
    ]
    return sorted(changes, key=lambda change: -abs(change.valence - change.prior) * sqrt(change.texts))[:count]


def _parse_valences(text_count: int, labels: Iterable[Label] | None, scale: tuple[float, float]) -> np.ndarray:
    """Return each label's valence, or NaN if it is unknown."""
    labels = [None] * text_count if labels is None else list(labels)
    if len(labels) != text_count:
        raise AffectError(f"There are {text_count} texts, but {len(labels)} labels.")
    valences = np.array([_parse_valence(label, *scale) for label in labels], float)
    known = valences[~np.isnan(valences)]
    if len(known) and not known.min() < 0 < known.max():
        raise AffectError(
            "Fitting needs both positive and negative texts, or every word would take the one sign. "
            f"Check the labels, and their scale ({scale[0]:g} is the worst and {scale[1]:g} the best)."
        )
    return valences


def _parse_valence(label: Label, worst: float, best: float) -> float:
    if isinstance(label, str):
        if label.strip().lower() not in CLASS_VALENCES:
            raise AffectError(f"The label {label[:40]!r} is not a number or one of {', '.join(CLASS_VALENCES)}.")
        return CLASS_VALENCES[label.strip().lower()]
    if label is None:
        return np.nan
    if worst == best or label < min(worst, best) or label > max(worst, best):
        raise AffectError(f"The label {label:g} is not on the scale {worst:g} to {best:g}. Give scale=(worst, best).")
    return 2 * (label - worst) / (best - worst) - 1


def _parse_strengths(text_count: int, emotions: Iterable[Mapping[str, float] | None] | None) -> np.ndarray:
    """Return a row of emotion strengths for each text, with NaN for those that are unknown."""
    rows = [{}] * text_count if emotions is None else [row or {} for row in emotions]
    if len(rows) != text_count:
        raise AffectError(f"There are {text_count} texts, but {len(rows)} sets of emotions.")
    if unknown := {name for row in rows for name in row} - set(EMOTIONS):
        raise AffectError(f"Unknown emotion {min(unknown)!r}. The emotions are {', '.join(EMOTIONS)}.")
    strengths = np.array([[row.get(name, np.nan) for name in EMOTIONS] for row in rows], float)
    if (strengths < 0).any() or (strengths > 1).any():
        raise AffectError("An emotion's strength must be from 0 to 1.")
    return strengths


def build_language_mask(nlp: Language, texts: Sequence[str]) -> list[bool]:
    """Return whether each of `texts` passes the language check of `nlp`. Warn if some fail, and raise if most do."""
    languages = find_foreign_languages(nlp, texts)
    if foreign_count := sum(map(bool, languages)):
        message = f"{foreign_count:,} of {len(texts):,} texts are not in the lexicon's language, {nlp.lang}."
        if 2 * foreign_count > len(texts):
            raise AffectError(f"{message} Set language (--language), and fit each language separately.")
        warnings.warn(f"{message} They are not fitted.", stacklevel=3)
    return [not language for language in languages]


def _load_linear_pipeline(model: str | None, prior: LexiconSource, language: str | None) -> Language:
    nlp = load_pipeline(model, lexicon=prior, language=language)
    if any(isinstance(pipe, ValenceShifter) and pipe.negation != "switch" for _, pipe in nlp.pipeline):
        raise AffectError(f"{model} negates by shifting, under which scores are not linear in the weights.")
    return nlp


def _compute_squared_error(gold: np.ndarray, scores: np.ndarray) -> tuple[float, np.ndarray]:
    """A gold value of NaN costs nothing, and neither does a score that clipping makes exact."""
    errors = np.where(np.isnan(gold) | (scores.clip(0, 1) == gold), 0.0, scores - gold)
    return errors @ errors / 2, errors


def _round_changes(new: np.ndarray, old: np.ndarray) -> np.ndarray:
    return np.where(abs(new - old) < MIN_CHANGE, old, new.round(2))


def _mark_fitted(entry: Entry, prior: float, text_count: int) -> Entry:
    sources = dict.fromkeys(filter(None, [*entry.source.split("+"), SOURCE]))
    attributes = {**dict(entry.attributes), "prior": round(prior, 6), "texts": float(text_count)}
    return entry._replace(source="+".join(sources), attributes=tuple(attributes.items()))
