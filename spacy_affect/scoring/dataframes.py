"""Scores a column of a pandas, Polars or PyArrow data frame, through Narwhals."""

from collections.abc import Sequence

import narwhals
from narwhals.exceptions import DuplicateError
from narwhals.typing import IntoDataFrameT
from spacy.language import Language

from ..errors import AffectError
from ..lang import AUTO_LANGUAGE, DEFAULT_LANGUAGE
from ..pipelines import DEFAULT_PRESET, LexiconSource
from ..tables import Table, format_cell
from .arguments import resolve_pipeline
from .rows import make_unique_name
from .scorer import Scorer
from .texts import score_texts

_DTYPES = {"float64": narwhals.Float64(), "int64": narwhals.Int64(), "string": narwhals.String()}


def score_dataframe(
    frame: IntoDataFrameT,
    text_column: str = "text",
    *,
    nlp: Language | None = None,
    by: str = "document",
    preset: str = DEFAULT_PRESET,
    lexicon: LexiconSource = None,
    language: str = AUTO_LANGUAGE,
    default_language: str = DEFAULT_LANGUAGE,
    check_language: bool = True,
    n_process: int = 1,
    scheduler: str | None = None,
) -> IntoDataFrameT:
    """Return a new frame of the same type, with the columns and index of `frame`, followed by the score columns.

    A score column whose name `frame` has, in any case, gets the prefix "affect_". Its type never depends on the data.

    by: a unit other than "document" repeats a row for each result, and adds its position in `frame` as `row`.
    The other arguments are those of `score_texts`.
    """
    source = _wrap_frame(frame)
    input_names = list(map(str, source.columns))
    texts = source.get_column(_find_text_column(source, text_column)).to_list()
    nlp = resolve_pipeline(
        nlp, preset, lexicon, language=language, default_language=default_language, check_language=check_language
    )
    rows = score_texts(texts, nlp, by=by, n_process=n_process, scheduler=scheduler)
    types = Scorer(nlp, by).types
    if by != "document":
        types = {"row": "int64", **types}
        source = source[_build_series(source, "row", [row["row"] for row in rows], "int64")]
    columns = (
        _build_series(source, make_unique_name(name, input_names), [row[name] for row in rows], arrow_type)
        for name, arrow_type in types.items()
    )
    return source.with_columns(*columns).to_native()


def _wrap_frame(frame: IntoDataFrameT) -> narwhals.DataFrame[IntoDataFrameT]:
    try:
        return narwhals.from_native(frame, eager_only=True)
    except DuplicateError as error:
        raise AffectError(f"The frame has duplicate column names. {error}") from error
    except TypeError as error:
        raise AffectError(
            f"frame must be a pandas or Polars DataFrame or a PyArrow Table, not a {type(frame).__name__}. "
            "Collect a lazy frame first. For a list or a column, use score_texts()."
        ) from error


def _find_text_column(frame: narwhals.DataFrame[IntoDataFrameT], name: str) -> str:
    """Return the column called `name`, in any case or spacing. In pandas, a column's name need not be a string."""
    if name in frame.columns:
        return name
    table = Table("The frame", [column for column in frame.columns if isinstance(column, str)])
    if (column := table.find_column(str(name))) is None:
        raise AffectError(f"The frame has no column {name!r}. Set text_column to one of {frame.columns[:100]}.")
    return column


def _build_series(
    frame: narwhals.DataFrame[IntoDataFrameT], name: str, values: Sequence[object], arrow_type: str
) -> narwhals.Series:
    """Return `values` as a column for `frame`. None becomes the backend's missing value."""
    if arrow_type == "string":
        values = [None if value is None else format_cell(value) for value in values]
    if arrow_type == "int64" and frame.implementation.is_pandas_like():  # NumPy's int64 has no missing value
        series = narwhals.get_native_namespace(frame).Series(values, name=name, dtype="Int64")
        return narwhals.from_native(series, series_only=True)
    return narwhals.new_series(name, values, _DTYPES[arrow_type], backend=frame.implementation)
