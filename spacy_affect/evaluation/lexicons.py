"""Comparing lexicons by size, corpus coverage and polarity disagreements."""

from collections.abc import Iterable, Mapping, Sequence

from ..lexicon.comparison import Disagreement, disagreements, get_strongest_valences
from ..lexicon.lexicon import Lexicon
from ..pipelines import load_pipeline
from ..terminal import escape_control_characters, format_table


def count_entries(lexicon: Lexicon) -> dict[str, int]:
    """Count the entries, terms, polar terms, emotion terms and categories of `lexicon`."""
    valences = get_strongest_valences(lexicon).values()
    return {
        "entries": len(lexicon),
        "terms": len({entry.key[0] for entry in lexicon}),
        "positive": sum(valence > 0 for valence in valences),
        "negative": sum(valence < 0 for valence in valences),
        "emotional": len({entry.key[0] for entry in lexicon if any(entry.emotions)}),
        "categories": len({category for entry in lexicon for category in entry.categories}),
    }


def compute_coverage(lexicon: Lexicon, texts: Iterable[str], model: str | None = None) -> dict[str, float]:
    """Return the fractions of non-blank `texts` and of their tokens that have evidence from `lexicon`."""
    text_count = covered_text_count = token_count = covered_token_count = 0
    for doc in load_pipeline(model, lexicon=lexicon).pipe(text for text in texts if text.strip()):
        covered_indices = {token.i for evidence in doc._.affect_evidence for token in evidence.span}
        text_count += 1
        covered_text_count += bool(covered_indices)
        token_count += len(doc)
        covered_token_count += len(covered_indices)
    return {
        "texts covered": covered_text_count / max(text_count, 1),
        "tokens covered": covered_token_count / max(token_count, 1),
    }


class Comparison:
    """The statistics of named lexicons, and the disagreements of each pair. Coverage requires `texts`."""

    def __init__(
        self, lexicons: Mapping[str, Lexicon], texts: Sequence[str] | None = None, model: str | None = None
    ) -> None:
        self.statistics: dict[str, dict[str, float]] = {
            name: {**count_entries(lexicon), **({} if texts is None else compute_coverage(lexicon, texts, model))}
            for name, lexicon in lexicons.items()
        }
        self.disagreements = disagreements(lexicons)

    def to_dict(self) -> dict[str, object]:
        """Return the comparison as JSON-serializable values."""
        return {"lexicons": self.statistics, "disagreements": [pair._asdict() for pair in self.disagreements]}

    def format(self, max_term_count: int = 20) -> str:
        """Return Markdown tables, then up to `max_term_count` disputed terms for each pair of lexicons."""
        rows = [
            [name, *(f"{value:.1%}" if isinstance(value, float) else f"{value:,}" for value in statistics.values())]
            for name, statistics in self.statistics.items()
        ]
        sections = [format_table(["lexicon", *next(iter(self.statistics.values()), ())], rows)]
        if self.disagreements:
            names = list(self.statistics)
            cells = {(pair.first, pair.second): str(pair) for pair in self.disagreements}
            rows = [[first, *(cells.get((first, second), "") for second in names[1:])] for first in names[:-1]]
            sections.append(format_table(["opposite / polar in both", *names[1:]], rows))
        if max_term_count:
            sections += [_format_disputed_terms(pair, max_term_count) for pair in self.disagreements if pair.disputed]
        return "\n\n".join(sections)


def _format_disputed_terms(pair: Disagreement, max_count: int) -> str:
    terms = [f"{term} ({first:+.2f}, {second:+.2f})" for term, (first, second) in pair.disputed.items()][:max_count]
    omitted_count = len(pair.disputed) - len(terms)
    suffix = f" and {omitted_count:,} more" if omitted_count else ""
    return escape_control_characters(f"{pair.first} against {pair.second}: {', '.join(terms)}{suffix}")
