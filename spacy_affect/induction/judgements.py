"""Manual evaluation of collocations: samples to judge, agreement with the judgements, and opposing neighbourhoods."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from math import isnan, nan
from pathlib import Path
from typing import NamedTuple

lazy from sklearn.metrics import cohen_kappa_score

from ..errors import AffectError, require_extra
from ..lexicon.lexicon import Lexicon
from ..tables import Row, atomic_output, read_table
from ..tables.writing import write_delimited
from .collocations import Neighbourhood
from .entries import POLARITY_SIGNS
from .seeds import NEUTRAL
from .validation import validate_settings

TERM_COLUMN, JUDGEMENT_COLUMN = "collocation", "judgement"
CONTEXT_COLUMNS = ("text_number", "before", "sentence", "after")  # fields of Neighbourhood
DEFAULT_SAMPLE_SIZE = 100

_LABELS_BY_SIGN = {sign: label for label, sign in POLARITY_SIGNS.items()}
_SIGNS_BY_ALIAS = POLARITY_SIGNS | {"pos": 1, "+": 1, "+1": 1, "1": 1, "neg": -1, "-": -1, "-1": -1, "neu": 0, "0": 0}


class JudgedCollocation(NamedTuple):
    """A collocation with two labels, each "positive", "negative" or "neutral"."""

    term: str
    orientation: str
    judgement: str


class Agreement(NamedTuple):
    """The agreement between a person's judgements and a lexicon's orientations."""

    judged_count: int
    blank_count: int
    neutral_count: int  # rows judged neutral
    agreed_count: int
    kappa: float  # Cohen's, over the judged rows; NaN if only one label occurs
    disagreements: list[JudgedCollocation]

    def __str__(self) -> str:
        polar_count = self.judged_count - self.neutral_count
        lines = [
            f"Judged: {self.judged_count:,}, of which neutral: {self.neutral_count:,}. Blank: {self.blank_count:,}.",
            f"Agreement: {self.agreed_count / self.judged_count:.1%}"
            + (
                f", or {self.agreed_count / polar_count:.1%} of those judged positive or negative"
                if polar_count
                else ""
            )
            + ("." if isnan(self.kappa) else f". Cohen's kappa: {self.kappa:.2f}."),
            *(f"{item.term}: {item.orientation}, but judged {item.judgement}" for item in self.disagreements),
        ]
        return "\n".join(lines)


def write_samples(neighbourhoods: Iterable[Neighbourhood], path: str | Path, size: int = DEFAULT_SAMPLE_SIZE) -> int:
    """Write `size` random collocations to `path`, each in one random context. Return the row count.

    The rows omit the orientations. An existing file is never overwritten, since it may contain judgements.
    """
    validate_settings(size=size)
    check_samples_path(path)
    rng = random.Random(0)
    occurrence_counts: Counter[str] = Counter()
    reservoir: dict[str, Neighbourhood] = {}
    for neighbourhood in neighbourhoods:
        occurrence_counts[neighbourhood.term] += 1
        if rng.randrange(occurrence_counts[neighbourhood.term]) == 0:
            reservoir[neighbourhood.term] = neighbourhood
    terms = rng.sample(sorted(reservoir), min(size, len(reservoir)))
    rows = ([term, "", *_get_context_cells(reservoir[term])] for term in terms)
    return _write_rows(path, (TERM_COLUMN, JUDGEMENT_COLUMN, *CONTEXT_COLUMNS), rows)


def check_samples_path(path: str | Path) -> None:
    """Raise an AffectError if `path` exists."""
    if Path(path).exists():
        raise AffectError(f"{path} exists and may contain judgements. Remove it, or specify another path.")


def write_disagreements(neighbourhoods: Iterable[Neighbourhood], path: str | Path) -> int:
    """Write the neighbourhoods whose polarity opposes their collocation's to `path`. Return the row count."""
    rows = (
        [item.term, _LABELS_BY_SIGN[item.orientation], _LABELS_BY_SIGN[item.polarity], *_get_context_cells(item)]
        for item in neighbourhoods
        if item.polarity == -item.orientation
    )
    return _write_rows(path, (TERM_COLUMN, "orientation", "neighbourhood", *CONTEXT_COLUMNS), rows)


def agreement(
    judgements: str | Path, lexicon: Lexicon, *, encoding: str | None = None, skip_rows: int | None = None
) -> Agreement:
    """Compare the sample file `judgements`, labelled positive, negative or neutral, with `lexicon`.

    encoding, skip_rows: the file's text encoding, and the number of rows to skip before its header.
    """
    require_extra("learn", "sklearn")
    table = read_table(judgements, required=[TERM_COLUMN, JUDGEMENT_COLUMN], encoding=encoding, skip_rows=skip_rows)
    rows = [row for row in table if row.get_text(TERM_COLUMN).strip()]
    judged = [_parse_judgement(row, lexicon) for row in rows if row.get_text(JUDGEMENT_COLUMN).strip()]
    if not judged:
        raise AffectError(
            f"{judgements} has no judgements. Write positive, negative or neutral in the column {JUDGEMENT_COLUMN!r}."
        )
    predicted, expected = [item.orientation for item in judged], [item.judgement for item in judged]
    disagreements = [item for item in judged if item.orientation != item.judgement]
    return Agreement(
        judged_count=len(judged),
        blank_count=len(rows) - len(judged),
        neutral_count=expected.count(NEUTRAL),
        agreed_count=len(judged) - len(disagreements),
        kappa=cohen_kappa_score(predicted, expected) if len({*predicted, *expected}) > 1 else nan,
        disagreements=disagreements,
    )


def _parse_judgement(row: Row, lexicon: Lexicon) -> JudgedCollocation:
    term, judgement = row.get_text(TERM_COLUMN).strip(), row.get_text(JUDGEMENT_COLUMN).strip()
    if term not in lexicon:
        raise AffectError(f"{row.location}: {term!r} is not in the lexicon. Use the lexicon of the same run.")
    alias = judgement.lower().removesuffix(".0").replace("\N{MINUS SIGN}", "-")
    if alias not in _SIGNS_BY_ALIAS:
        raise AffectError(f"{row.location}: the judgement {judgement[:40]!r} is not positive, negative or neutral.")
    valence = lexicon[term].valence
    orientation = _LABELS_BY_SIGN[(valence > 0) - (valence < 0)]
    return JudgedCollocation(term, orientation, _LABELS_BY_SIGN[_SIGNS_BY_ALIAS[alias]])


def _get_context_cells(neighbourhood: Neighbourhood) -> list[object]:
    return [getattr(neighbourhood, column) for column in CONTEXT_COLUMNS]


def _write_rows(path: str | Path, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> int:
    row_count = 0

    def generate_batches() -> Iterator[list[Sequence[object]]]:
        nonlocal row_count
        for row in rows:
            row_count += 1
            yield [row]

    with atomic_output(path) as temporary_path, temporary_path.open("w", encoding="utf-8-sig", newline="") as file:
        separator = "\t" if Path(path).suffix.lower() == ".tsv" else ","
        write_delimited(file, columns, generate_batches(), separator, guard_formulas=True)
    return row_count
