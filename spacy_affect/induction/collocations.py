"""The orientation of collocations, from the sentences around their occurrences (Baron & Hirst)."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, Unpack

import numpy as np

from ..errors import AffectError
from ..lexicon.comparison import get_strongest_valences
from ..lexicon.entry import Entry
from ..lexicon.lexicon import Lexicon
from .corpus.cooccurrence import yu_hatzivassiloglou
from .corpus.counting import Corpus, ensure_corpus
from .corpus.polarity import build_seed_entries
from .corpus.shards import compute_prefix_sums
from .entries import build_sorted_lexicon
from .seeds import SeedSource, read_polar_seeds
from .validation import validate_settings
from .xtract import PARSING_MODEL, Collocation, CollocationMatcher, XtractSettings, xtract


class Neighbourhood(NamedTuple):
    """One occurrence of an oriented collocation, in context."""

    term: str
    orientation: int  # of the collocation: 1 or -1
    polarity: int  # of this neighbourhood: 1, -1, or 0 for a tie
    text_number: int  # from 1
    before: str
    sentence: str
    after: str


class OrientationSettings(XtractSettings, total=False):
    """The keyword arguments of `Orientations`."""

    sentences: int
    threshold: float
    min_count: int
    collocations: Sequence[Collocation] | None
    progress: bool


class _Votes(NamedTuple):
    """Arrays with an element per occurrence in a shard. Sentence indices are relative to the shard."""

    collocation_indices: np.ndarray
    polarities: np.ndarray
    sentence_indices: np.ndarray
    neighbourhood_starts: np.ndarray
    neighbourhood_ends: np.ndarray


class Orientations:
    """Collocations, with a vote from the neighbourhood of each occurrence.

    seeds: these, and the words that `yu_hatzivassiloglou` induces from them, determine a sentence's polarity.
    sentences: n, the number of sentences on each side of an occurrence's sentence in its neighbourhood.
    threshold: x, the minimum proportion of the polar neighbourhoods that agree.
    min_count: the minimum number of polar neighbourhoods.
    collocations: the result of `xtract` on the same corpus. By default `xtract` runs with `xtract_settings`.
    """

    def __init__(
        self,
        texts: Iterable[str] | Corpus,
        seeds: SeedSource = "default",
        *,
        sentences: int = 10,
        threshold: float = 0.7,
        min_count: int = 10,
        collocations: Sequence[Collocation] | None = None,
        progress: bool = True,
        **xtract_settings: Unpack[XtractSettings],
    ) -> None:
        validate_settings(sentences=sentences, threshold=threshold, min_count=min_count)
        self._seeds, self._threshold, self._min_count = read_polar_seeds(seeds), threshold, min_count
        corpus = self._corpus = ensure_corpus(texts, progress, PARSING_MODEL)
        valences = _compute_balanced_valences(corpus, yu_hatzivassiloglou(corpus, self._seeds, min_count=min_count))
        self.collocations = xtract(corpus, **xtract_settings) if collocations is None else collocations
        matcher = CollocationMatcher(self.collocations)
        self._compute_votes = partial(_compute_votes, matcher=matcher, valences=valences, radius=sentences)
        count_shard = partial(_count_votes, compute_votes=self._compute_votes, collocation_count=len(self.collocations))
        self.positive_votes, self.negative_votes = corpus.sum_counts(count_shard, "Scoring neighbourhoods")

    def compute_valences(self, threshold: float | None = None) -> np.ndarray:
        """Return (positive - negative) / (positive + negative) votes per collocation, or 0 if it is not oriented."""
        threshold = self._threshold if threshold is None else threshold
        validate_settings(threshold=threshold)
        vote_counts = self.positive_votes + self.negative_votes
        majority_shares = np.maximum(self.positive_votes, self.negative_votes) / vote_counts.clip(1)
        is_oriented = (vote_counts >= self._min_count) & (majority_shares >= threshold)
        return is_oriented * (self.positive_votes - self.negative_votes) / vote_counts.clip(1)

    def lexicon(self, threshold: float | None = None) -> Lexicon:
        """Return the seeds and the oriented collocations, whose attributes are the relation and the vote counts."""
        entries = []
        for index, valence in enumerate(self.compute_valences(threshold).tolist()):
            if valence:
                collocation = self.collocations[index]
                attributes = (
                    ("relation", collocation.relation),
                    ("positive_votes", float(self.positive_votes[index])),
                    ("negative_votes", float(self.negative_votes[index])),
                )
                entries.append(
                    Entry(collocation.term, round(valence, 4), source="xtract", inflect=False, attributes=attributes)
                )
        if not entries:
            raise AffectError(
                f"None of the {len(self.collocations):,} collocations has an orientation. "
                "Add texts, or decrease threshold or min_count."
            )
        return build_sorted_lexicon([*entries, *build_seed_entries(self._seeds)], "collocations")

    def neighbourhoods(self) -> Iterator[Neighbourhood]:
        """Yield every occurrence of every oriented collocation, in corpus order."""
        orientations = np.sign(self.compute_valences()).astype(int)
        votes_by_shard = self._corpus.map_shards(self._compute_votes, "Extracting neighbourhoods")
        for shard, votes in zip(self._corpus, votes_by_shard, strict=True):
            sentences = _detokenize_sentences(shard, self._corpus.strings)
            text_indices = shard["text_index"][_find_sentence_starts(shard)]
            for index in np.flatnonzero(orientations[votes.collocation_indices]).tolist():
                collocation_index, sentence_index = votes.collocation_indices[index], votes.sentence_indices[index]
                yield Neighbourhood(
                    term=self.collocations[collocation_index].term,
                    orientation=int(orientations[collocation_index]),
                    polarity=int(votes.polarities[index]),
                    text_number=int(text_indices[sentence_index]) + 1,
                    before=" ".join(sentences[votes.neighbourhood_starts[index] : sentence_index]),
                    sentence=sentences[sentence_index],
                    after=" ".join(sentences[sentence_index + 1 : votes.neighbourhood_ends[index]]),
                )


def baron_hirst(
    texts: Iterable[str] | Corpus, seeds: SeedSource = "default", **settings: Unpack[OrientationSettings]
) -> Lexicon:
    """Induce the collocations that occur in positive or negative contexts. `settings` are those of `Orientations`."""
    return Orientations(texts, seeds, **settings).lexicon()


def _compute_balanced_valences(corpus: Corpus, lexicon: Lexicon) -> np.ndarray:
    """Return valences by word id. Scale the negative ones so that the corpus sums to 0, which unbiases the votes."""
    valence_by_term = get_strongest_valences(lexicon)
    valences = np.array([valence_by_term.get(string, 0.0) for string in corpus.strings])
    totals = valences * corpus.frequencies
    return np.where(valences < 0, valences * totals[totals > 0].sum() / -totals[totals < 0].sum(), valences)


def _compute_votes(shard: np.ndarray, matcher: CollocationMatcher, valences: np.ndarray, radius: int) -> _Votes:
    """Give each occurrence the majority polarity of the sentences within `radius` in its text.

    A sentence's polarity is the sign of the sum of its `valences`, excluding the collocation's literal words.
    """
    matches = matcher.find_matches(shard)
    token_sentences = shard["sentence_index"] - shard["sentence_index"][0]
    scores, sentences = np.bincount(token_sentences, valences[shard["word_id"]]), token_sentences[matches.starts]
    texts = shard["text_index"][_find_sentence_starts(shard)]
    starts = np.maximum(sentences - radius, np.searchsorted(texts, texts[sentences]))
    ends = np.minimum(sentences + radius + 1, np.searchsorted(texts, texts[sentences], "right"))
    literal_ids = matcher.word_ids[matches.pair_indices]
    residual_scores = scores[sentences] - (valences[literal_ids] * (literal_ids >= 0)).sum(1)
    signs = _compute_signs(scores)
    sums = compute_prefix_sums(signs)
    polarities = np.sign(sums[ends] - sums[starts] - signs[sentences] + _compute_signs(residual_scores))
    return _Votes(matches.pair_indices, polarities, sentences, starts, ends)


def _compute_signs(scores: np.ndarray) -> np.ndarray:
    return np.sign(scores.round(9)).astype(int)


def _count_votes(
    shard: np.ndarray, compute_votes: Callable[[np.ndarray], _Votes], collocation_count: int
) -> np.ndarray:
    """Return the positive and the negative vote counts per collocation."""
    votes = compute_votes(shard)
    indices_by_sign = (votes.collocation_indices[votes.polarities == sign] for sign in (1, -1))
    return np.array([np.bincount(indices, minlength=collocation_count) for indices in indices_by_sign])


def _find_sentence_starts(shard: np.ndarray) -> np.ndarray:
    return np.unique(shard["sentence_index"], return_index=True)[1]


def _detokenize_sentences(shard: np.ndarray, strings: list[str]) -> list[str]:
    tokens = [strings[orth_id] + " " * has_space for orth_id, has_space in shard[["orth_id", "has_space"]].tolist()]
    starts = _find_sentence_starts(shard)
    return ["".join(tokens[start:end]).strip() for start, end in zip(starts, [*starts[1:], len(shard)], strict=True)]
