"""Finds the themes of many texts."""

import warnings
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import tee
from typing import TypedDict

from spacy.language import Language

from ..errors import AffectError
from ..lang import AUTO_LANGUAGE, DEFAULT_LANGUAGE
from ..parallel import open_runner
from ..scoring.arguments import check_texts, resolve_pipeline
from ..scoring.scorer import ScoredText, Scorer, split_into_text_chunks
from ..tables import format_cell
from .grouping import MentionGrouper
from .index import MentionIndex, open_mention_index
from .mentions import Mention, MentionExtractor
from .naming import GroupDescriber
from .vocabulary import ThemeTerms, normalize_custom_themes

LABELS_BY_SIGN = {-1: "negative", 1: "positive"}


class Theme(TypedDict):
    """A problem or merit that recurs. `rows` holds indices into the texts, and `terms` its most frequent wordings."""

    theme: str
    label: str
    rows: list[int]
    terms: list[str]
    examples: list[str]


@dataclass(frozen=True)
class ThemeSettings:
    """The limits of `find_themes`."""

    max_themes: int = 20
    min_count: int = 2
    examples: int = 3

    def __post_init__(self) -> None:
        for name, minimum in (("max_themes", 0), ("min_count", 1), ("examples", 0)):
            value = getattr(self, name)
            if type(value) is not int or value < minimum:
                raise AffectError(f"{name} must be an integer of at least {minimum}, not {value!r}.")


@dataclass(frozen=True)
class MentionScorer(Scorer):
    """A scorer that also extracts mentions. `custom_themes` holds a user's terms by name."""

    custom_themes: dict[str, list[str]] = field(default_factory=dict)

    @cached_property
    def _extractors(self) -> dict[str, MentionExtractor]:
        return {}

    def extract_mentions(self, text: str, result: ScoredText) -> list[Mention]:
        """Return the mentions in a `text` that has been scored."""
        if result.language not in self._extractors:
            self._extractors[result.language] = MentionExtractor(result.language, self.custom_themes)
        return self._extractors[result.language].extract_mentions(text, result.tokens, result.scores)

    def analyze_mentions(self, texts: Sequence[str]) -> list[list[Mention] | None]:
        """Return the mentions in each of `texts`, or None for one in a language that is not scored."""
        mentions: list[list[Mention] | None] = []
        for text, result in zip(self.prepare_texts(texts), self.analyze_texts(texts), strict=True):
            if result is None:
                mentions.append([])
            else:
                mentions.append(
                    None if result.scores.analysis.foreign_language else self.extract_mentions(text, result)
                )
        return mentions


def build_themes(index: MentionIndex, settings: ThemeSettings) -> list[Theme]:
    """Return the themes of the rows in `index`, the largest first. Groups that get the same name are merged."""
    table = index.build_table()
    grouper = MentionGrouper(table, settings.min_count)
    describer = GroupDescriber(index, table, grouper)
    themes: dict[tuple[str, str], Theme] = {}
    for sign, label in LABELS_BY_SIGN.items():
        for group in grouper.find_groups(sign, settings.max_themes):
            name, rows = describer.build_name(group), group.rows.tolist()
            if theme := themes.get((name, label)):
                theme["rows"] = sorted({*theme["rows"], *rows})
            else:
                terms, examples = describer.list_terms(group), describer.select_examples(group, settings.examples)
                themes[name, label] = Theme(theme=name, label=label, rows=rows, terms=terms, examples=examples)
    return sorted(themes.values(), key=lambda theme: -len(theme["rows"]))


def find_themes(
    texts: Iterable[object],
    nlp: Language | None = None,
    *,
    themes: ThemeTerms | None = None,
    max_themes: int = ThemeSettings.max_themes,
    min_count: int = ThemeSettings.min_count,
    examples: int = ThemeSettings.examples,
    language: str = AUTO_LANGUAGE,
    default_language: str = DEFAULT_LANGUAGE,
    check_language: bool = True,
    n_process: int = 1,
) -> list[Theme]:
    """Return the problems and praise that recur in `texts`, the largest first.

    Each is a dict with `theme` (its name), `label` ("negative" or "positive"), `rows` (indices into `texts`), `terms`
    and `examples`. A text can be in several themes. None, NaN and blank texts are in none.

    nlp: a pipeline with the affect components, instead of the default one.
    themes: your own themes, as terms or as lists of terms by name. The limits below do not apply to them.
    max_themes: the maximum number of discovered themes with each label. 0 gives only your own.
    min_count: the minimum number of texts in a discovered theme.
    examples: the maximum number of examples of each theme.
    language, default_language, check_language: as in `score_texts`. Unscored texts are counted in a warning.
    n_process: the number of local processes.
    """
    check_texts(texts)
    settings = ThemeSettings(max_themes, min_count, examples)
    nlp = resolve_pipeline(nlp, language=language, default_language=default_language, check_language=check_language)
    scorer = MentionScorer(nlp, custom_themes=normalize_custom_themes(themes))
    chunks, requests = tee(split_into_text_chunks(map(format_cell, texts), len))
    mismatch_count = 0
    with open_runner(n_process) as run, open_mention_index() as index:
        for results, chunk in zip(run(scorer.analyze_mentions, requests), chunks, strict=True):
            mismatch_count += results.count(None)
            for text, mentions in zip(chunk, results, strict=True):
                if message := scorer.get_length_error(text):
                    warnings.warn(f"Text {index.row_count}: {message}", stacklevel=2)
                index.add_row(text, mentions or ())
        if mismatch_count:
            warnings.warn(scorer.format_mismatch_message(mismatch_count), stacklevel=2)
        return build_themes(index, settings)
