"""Decides whether a pipeline can score strings without Docs, and assembles the engine that does."""

import re
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from spacy.language import Language
from spacy.vocab import Vocab

from ..components.aggregator import EmotionAggregator
from ..components.annotator import LexiconAnnotator
from ..components.rule_pipe import RulePipe
from ..engine.matcher import Matcher
from ..engine.string_tokenizer import StringTokenizer
from ..engine.text_engine import TextEngine
from ..tokenizer import PATTERN_NAMES, GuardedTokenizer, copy_tokenizer, get_pattern_source, list_default_patterns

MAX_PRIVATE_WORDS = 20_000

_RUN = re.compile(r"[0-9a-zß-öø-ÿ]+")


class ChunkSplitter:
    """A private copy of a tokenizer. It is replaced when its vocabulary is large, so memory stays bounded."""

    def __init__(self, tokenizer: GuardedTokenizer) -> None:
        self._tokenizer = copy_tokenizer(tokenizer, Vocab())
        self._tokenizer.max_cache_size = 0  # it sees each chunk once

    def __call__(self, chunk: str) -> list[str]:
        if len(self._tokenizer.vocab) > MAX_PRIVATE_WORDS:
            self._tokenizer = copy_tokenizer(self._tokenizer, Vocab())
        return [token.text for token in self._tokenizer(chunk)]


@dataclass(frozen=True)
class CachedTokenizer:
    """A pipeline's string tokenizer, or None if it can have none, with the `state` that it was built from."""

    state: list[object]
    tokenizer: StringTokenizer | None


_cached_tokenizers: WeakKeyDictionary[Language, CachedTokenizer] = WeakKeyDictionary()


def build_text_engine(nlp: Language) -> TextEngine | None:
    """Return an engine that gives the scores of `nlp`, or None if `nlp` has another component or custom patterns."""
    match [pipe for _, pipe in nlp.pipeline]:
        case [LexiconAnnotator(senses=None) as annotator, *others, EmotionAggregator() as aggregator]:
            runners = [pipe.runner for pipe in others if isinstance(pipe, RulePipe)]
            stages = [runner.stage.value for runner in runners]
            is_standard = len(runners) == len(others) and stages in (
                [],
                ["shifter"],
                ["blocker"],
                ["shifter", "blocker"],
            )
            if is_standard and (tokenizer := _get_string_tokenizer(nlp, annotator.matcher)):
                return TextEngine(
                    tokenizer, annotator.matcher, runners, aggregator.settings, aggregator.negative_weight
                )
    return None


def _get_string_tokenizer(nlp: Language, matcher: Matcher) -> StringTokenizer | None:
    tokenizer = nlp.tokenizer
    if type(tokenizer) is not GuardedTokenizer:
        return None
    searches = [getattr(tokenizer, name) for name in PATTERN_NAMES]
    cached = _cached_tokenizers.get(nlp)
    if cached is None or cached.state != [matcher, tokenizer.rules, *searches]:
        state = [matcher, dict(tokenizer.rules), *searches]
        cached = _cached_tokenizers[nlp] = CachedTokenizer(state, _build_string_tokenizer(nlp, tokenizer, matcher))
    return cached.tokenizer


def _build_string_tokenizer(nlp: Language, tokenizer: GuardedTokenizer, matcher: Matcher) -> StringTokenizer | None:
    patterns = list_default_patterns(nlp)
    for name, default in patterns.items():
        search = getattr(tokenizer, name)
        if get_pattern_source(search) != default or (search is None) != (default is None):
            return None
    multi_chunk_rules = [text for text in tokenizer.rules if len(text.split()) > 1]
    # `token_match`, where a language has it, lists hyphenated and elided words, so those chunks get no shape.
    opaque_marks = "-–—~'’" if patterns.pop("token_match") else ""
    literal_runs: dict[str, str] = {}
    for text in map(str.lower, tokenizer.rules):
        mark = _RUN.sub("", text)[:1]
        for run in _RUN.findall(text):
            marks = literal_runs.setdefault(run, mark)
            literal_runs[run] = marks + mark * (mark not in marks) if marks and mark else ""
    literal_runs |= dict.fromkeys(_RUN.findall(" ".join(filter(None, patterns.values())).lower()), "")
    return StringTokenizer(
        ChunkSplitter(tokenizer), literal_runs, opaque_marks, multi_chunk_rules, matcher.word_analyzer
    )
