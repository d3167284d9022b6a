"""Fits the cue classes' factors and the dilution together with the entries, and writes the factors to the cue file."""

import re

import numpy as np
import typer

from spacy_affect import Lexicon, load_pipeline
from spacy_affect.components.aggregator import EmotionAggregator
from spacy_affect.engine.model import CueClass
from spacy_affect.induction.match_table import build_match_table
from spacy_affect.lang import get_language_directory
from spacy_affect.pipelines import get_annotator, get_component

from .default_lexicon.corpora import read_fit_corpora
from .default_lexicon.entries import read_prior_entries
from .default_lexicon.valences import fit_default_valences, join_targets

MIN_USE_COUNT = 300
# The corpora's labels are noisy, and would leave one plain sentence with the wrong label. So a factor's size stays in
# the range where a hypothetical word is neutral, a reversed word is polar, and a degree word keeps its direction.
IRREALIS_RULES = {"block", "suppose", "follow", "invert", "ask", "quote", "doubt_existence", "courtesy", "insist"}
IRREALIS_RANGE = 0.02, 0.22
REVERSAL_RANGES = {"positive": (0.65, 1.2), "negative": (0.6, 1.2)}
NEGATED_NEGATIVE_RANGE = 0.25, 0.7  # "not bad" is only mildly positive
WEAKENING_RANGE, STRENGTHENING_RANGE = (0.1, 0.85), (1.1, 1.6)
CHANGE_RANGE = 0.75, 1.2
CONCESSION_RANGE = 0.1, 0.32


def get_size_range(cue_class: CueClass, sign: str, factor: float) -> tuple[float, float]:
    """Return the allowed range of the absolute value of `factor`."""
    if cue_class.rule in IRREALIS_RULES:
        return IRREALIS_RANGE if 0 < factor <= IRREALIS_RANGE[1] else (abs(factor), abs(factor))
    if factor < 0:
        is_negated_negative = cue_class.rule.startswith("negate") and sign == "negative"
        if cue_class.rule == "change":
            return min(CHANGE_RANGE[0], abs(factor)), CHANGE_RANGE[1]
        low, high = NEGATED_NEGATIVE_RANGE if is_negated_negative else REVERSAL_RANGES[sign]
        return min(low, abs(factor)), high
    if factor < 1:
        return CONCESSION_RANGE if cue_class.rule in ("weigh", "supersede") else WEAKENING_RANGE
    return STRENGTHENING_RANGE


def main(language: str = "en", write: bool = typer.Option(False, help="Update the cue file.")) -> None:
    corpora, entries = read_fit_corpora(language), read_prior_entries(language)
    nlp = load_pipeline(lexicon=Lexicon(), language=language)
    settings, cue_set = get_component(nlp, EmotionAggregator).settings, get_annotator(nlp).cue_set
    table = build_match_table(nlp, [text for corpus in corpora for text in corpus.texts], entries)
    classes = {cue_class.name: cue_class for cue_class in cue_set.classes}
    factors = np.array([getattr(classes[name], f"{sign}_factor") for name, sign in table.factor_keys])
    ranges = [
        get_size_range(classes[name], sign, factor)
        for (name, sign), factor in zip(table.factor_keys, factors, strict=True)
    ]
    is_frequent = table.factor_counts.sum(axis=0) >= MIN_USE_COUNT
    low, high = np.log(np.array(ranges).T / abs(factors)) * is_frequent
    fitted = fit_default_valences(
        language, entries, table, join_targets(corpora), settings.neutral, settings.dilution, (low, high)
    )
    source = cue_set.source
    for (name, sign), old, new in zip(table.factor_keys, factors, factors * np.exp(fitted.factor_logs), strict=True):
        print(f"{name:<22}{sign:<10}{old:6.2f} -> {new:5.2f}")
        source = re.sub(rf"(\[{name}\]\n(?:\w.*\n)*?{sign} = )\S+", rf"\g<1>{round(new, 2)}", source)
    print(f"dilution {settings.dilution:.4f} -> {fitted.dilution:.4f}")
    if write:
        (get_language_directory(language) / "cues" / "default.toml").write_text(source, encoding="utf-8")


if __name__ == "__main__":
    typer.run(main)
