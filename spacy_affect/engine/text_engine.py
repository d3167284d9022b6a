"""The four stages on strings, without a Doc."""

from typing import final

from .aggregation import Scores, aggregate, score_text
from .matcher import Matcher
from .model import AggregationSettings
from .rules.registry import RuleRunner
from .string_tokenizer import NewShapes, StringTokenizer
from .tokens import TokenSequence


@final
class TextEngine:
    """Scores strings exactly as the pipeline whose stages it holds scores Docs. It is thread-safe."""

    def __init__(
        self,
        tokenizer: StringTokenizer,
        matcher: Matcher,
        runners: list[RuleRunner],
        settings: AggregationSettings,
        negative_weight: float,
    ) -> None:
        self.tokenizer = tokenizer
        self._matcher = matcher
        self._runners = runners
        self._settings = settings
        self._negative_weight = negative_weight

    def score(self, text: str) -> Scores:
        return self.score_tokens(self.tokenizer.tokenize(text))

    def score_rows(self, texts: list[str], language: str, columns: list[str] | None) -> list[object]:
        """Return the row of each text: a dict of `columns`, or without them a list that holds a list of values.

        A text that is empty or in another language gets None.
        """
        new_shapes: NewShapes = {}
        results: list[object] = []
        deferred_indices: list[int] = []
        for text in texts:
            tokens = self.tokenizer.tokenize_cached(text, new_shapes)
            if tokens is None:
                deferred_indices.append(len(results))
            results.append(None if tokens is None else self._build_row(tokens, language, columns))
        if deferred_indices:
            self.tokenizer.learn_shapes(new_shapes)
        for index in deferred_indices:
            results[index] = self._build_row(self.tokenizer.tokenize(texts[index]), language, columns)
        return results

    def score_tokens(self, tokens: TokenSequence) -> Scores:
        analysis = self._matcher.match(tokens)
        for runner in self._runners:
            runner.run(analysis)
        aggregate(analysis, self._settings, self._negative_weight)
        return score_text(analysis, self._settings)

    def _build_row(self, tokens: TokenSequence, language: str, columns: list[str] | None) -> object:
        scores = self.score_tokens(tokens)
        if scores.analysis.foreign_language or not tokens.forms:
            return None
        row = scores.to_row()
        row.append(language)
        return [row] if columns is None else dict(zip(columns, row))  # noqa: B905 - a keyword slows zip down
