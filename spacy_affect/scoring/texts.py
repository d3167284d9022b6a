"""Scores a list or a column of texts."""

import warnings
from collections.abc import Iterable, Iterator
from itertools import chain

from spacy.language import Language

from ..lang import AUTO_LANGUAGE, DEFAULT_LANGUAGE
from ..parallel import open_runner
from ..pipelines import DEFAULT_PRESET, LanguageSource, LexiconSource
from ..tables import format_cell
from .arguments import check_texts, resolve_pipeline
from .scorer import Scorer, count_mismatches, split_into_text_chunks


def score_texts(
    texts: Iterable[object],
    nlp: Language | None = None,
    *,
    by: str = "document",
    preset: str = DEFAULT_PRESET,
    lexicon: LexiconSource = None,
    language: LanguageSource = AUTO_LANGUAGE,
    default_language: str = DEFAULT_LANGUAGE,
    check_language: bool = True,
    n_process: int = 1,
    scheduler: str | None = None,
) -> list[dict[str, object]]:
    """Return a dict for each text, in order: its valence, label, emotion, six emotion scores, confidence and language.

    None, NaN and blank texts get None for every score. So does, with a warning, a text over `nlp.max_length` or
    in a language that is not scored.

    nlp: a pipeline with the affect components, instead of the one that `preset` and `lexicon` describe.
    by: "sentence" gives a dict for each sentence, with `row` (its text's index), `sentence_number` and `sentence`.
        "evidence", "opinion" and "mention" give a dict for each of those, with `row` and character offsets.
    language: a code, the path of a language pack, or "auto" for each text's own language. With `nlp`, `preset` or
        `lexicon`, "auto" means the pipeline's one language.
    default_language: with "auto", the language of a text that is ambiguous.
    check_language: False scores every text in one language, whichever it is written in.
    n_process: the number of local processes.
    scheduler: the address of a Dask scheduler.
    """
    check_texts(texts)
    nlp = resolve_pipeline(
        nlp, preset, lexicon, language=language, default_language=default_language, check_language=check_language
    )
    scorer = Scorer(nlp, by)
    columns = list(scorer.types)

    def generate_chunks() -> Iterator[list[str]]:
        start = 0
        for chunk in split_into_text_chunks((text if type(text) is str else format_cell(text) for text in texts), len):
            if scorer.get_length_error(max(chunk, key=len)):
                for index, text in enumerate(chunk, start):
                    if message := scorer.get_length_error(text):
                        warnings.warn(f"Text {index}: {message}", stacklevel=1)
            start += len(chunk)
            yield chunk

    rows: list[dict[str, object]] = []
    mismatch_count = 0
    with open_runner(n_process, scheduler) as run:
        if by == "document":
            for chunk in run(scorer.score_documents, generate_chunks()):
                rows += chunk.rows
                mismatch_count += chunk.mismatch_count
        else:
            for index, results in enumerate(chain.from_iterable(run(scorer.score_rows, generate_chunks()))):
                rows += [{"row": index, **dict(zip(columns, row, strict=True))} for row in results]
                mismatch_count += count_mismatches([results])
    if mismatch_count:
        warnings.warn(scorer.format_mismatch_message(mismatch_count), stacklevel=2)
    return rows
