"""The evidence for a text's score, for a terminal, JSON, HTML, Jupyter or displaCy."""

import json
from bisect import bisect_right
from functools import cached_property
from html import escape
from itertools import pairwise

from spacy.language import Language
from spacy.tokens import Doc, Span, Token

from ..annotations.scores import get_token_range, read_scores
from ..engine.aggregation import Scores, score_range
from ..engine.sentences import find_sentence_starts
from ..errors import AffectError
from ..extensions.derivations import Constituent
from ..extensions.evidence import Evidence, Step, read_evidence
from ..lang import AUTO_LANGUAGE, DEFAULT_LANGUAGE
from ..opinions.aspects import Aspects, AspectTerms
from ..scoring.routing import localize_aspects
from ..scoring.single_docs import score_as_doc
from .explanation_layout import count_contribution_digits, is_shown_by_sentence
from .explanation_types import (
    DerivationDict,
    ExplanationDict,
    MatchDict,
    NodeDict,
    ScoresDict,
    SentenceDict,
    SpanDict,
    StepDict,
)
from .markup import render_template
from .terminal import describe_missing_evidence, format_explanation

FORMAT_VERSION = 1
MAX_DRAWN_TOKENS = 100  # a longer sentence keeps its logical form, but its nodes are not scored or drawn


class Explanation:
    """A score with its matches, their steps and contributions, its sentences and any CCG derivations."""

    def __init__(self, span: Span, aspects: Aspects | None = None) -> None:
        self.span = span
        self.evidence = read_evidence(span, aspects)

    @cached_property
    def derivations(self) -> list[Constituent]:
        """The root of each sentence's derivation or, for part of a Doc, the node that covers it."""
        span = self.span
        if len(span) == len(span.doc):
            return span.doc._.affect_derivations
        return [root] if (root := span._.affect_derivation) else []

    @cached_property
    def sentences(self) -> list[Span]:
        """The sentences that are not blank, clipped to the span. They are the Doc's own, if it has any."""
        span, doc = self.span, self.span.doc
        if doc.has_annotation("SENT_START"):
            starts = [token.i for token in span if token.is_sent_start]
        else:
            analysis = read_scores(span).analysis
            starts = find_sentence_starts(analysis, doc.text)
        boundaries = [span.start, *(start for start in starts if span.start < start < span.end), span.end]
        return [doc[start:end] for start, end in pairwise(boundaries) if doc[start:end].text.strip()]

    def to_dict(self) -> ExplanationDict:
        """Return plain values. `start` and `end` are character offsets into `text`."""
        scores = read_scores(self.span)
        return {
            "version": FORMAT_VERSION,
            "text": self.span.text,
            "language": self.span.doc.lang_,
            "language_mismatch": bool(scores.analysis.foreign_language),
            **_encode_scores(scores),
            "evidence": [self._encode_evidence(item) for item in self.evidence],
            "derivations": [self._encode_derivation(root) for root in self.derivations],
            "sentences": self._encode_sentences(scores),
        }

    def to_json(self) -> str:
        """Return `to_dict()` as indented JSON."""
        return json.dumps(self.to_dict(), indent=2)

    def to_html(self, *, page: bool = True) -> str:
        """Return a self-contained page or, with `page=False`, a fragment to embed."""
        explanation = self.to_dict()
        return render_template(
            "explanation_page.html" if page else "explanation_fragment.html",
            explanation=explanation,
            by_sentence=is_shown_by_sentence(explanation),
            digits=count_contribution_digits(explanation),
            empty_message=describe_missing_evidence(explanation),
        )

    def add_spans(self, key: str = "sc") -> Doc:
        """Store the matches, cues and targets in `doc.spans[key]`, for `displacy.render(doc, style="span")`."""
        labelled_ranges: set[tuple[int, int, str]] = set()
        for item in self.evidence:
            labelled_spans = [(item.span, f"{item.contribution:+.2f}"), (item.target, "target")]
            for span, label in (*labelled_spans, *((step.cue, step.name) for step in item.steps)):
                if span is not None:
                    labelled_ranges.add((span.start, span.end, escape(label)))  # displaCy does not escape labels
        doc = self.span.doc
        doc.spans[key] = [Span(doc, start, end, label) for start, end, label in sorted(labelled_ranges)]
        return doc

    def __repr__(self) -> str:
        return format_explanation(self.to_dict())

    def _repr_html_(self) -> str:
        return self.to_html(page=False)

    def _encode_span(self, span: Span) -> SpanDict:
        origin = self.span.start_char
        return {"text": span.text, "start": span.start_char - origin, "end": span.end_char - origin}

    def _encode_evidence(self, item: Evidence) -> MatchDict:
        return {
            **self._encode_span(item.span),
            "term": item.term,
            "source": item.source,
            "prior": item.prior,
            "steps": [self._encode_step(step) for step in item.steps],
            "value": item.value,
            "weight": item.weight,
            "contribution": item.contribution,
            "emotions": item.emotions,
            "aspect": item.aspect,
            "categories": list(item.categories),
            "target": None if (target := item.target) is None else self._encode_span(target),
        }

    def _encode_step(self, step: Step) -> StepDict:
        cue = None if step.cue is None else self._encode_span(step.cue)
        return {"name": step.name, "cue": cue, "effect": step.effect, "scope": step.scope, "rule": step.rule}

    def _encode_derivation(self, root: Constituent) -> DerivationDict:
        depths = {root.derivation: 0}
        nodes: list[NodeDict] = []
        for node in root.walk() if len(root.span) <= MAX_DRAWN_TOKENS else ():
            depth = depths[node.derivation]
            depths.update(dict.fromkeys(node.derivation.children, depth + 1))
            word = None if node.derivation.children else node.span.text
            category = str(node.category)
            nodes.append(NodeDict(depth=depth, category=category, rule=node.rule, word=word, valence=node.valence))
        return {**self._encode_span(root.span), "logical_form": root.logical_form, "nodes": nodes}

    def _encode_sentences(self, scores: Scores) -> list[SentenceDict]:
        """Each match and derivation belongs to the sentence in which it starts, so contributions count once."""
        sentences: list[SentenceDict] = [
            {
                **self._encode_span(_strip_span(sentence)),
                **_encode_scores(score_range(scores.analysis, scores.settings, sentence.start, sentence.end)),
                "contribution": 0.0,
                "evidence_indices": [],
                "derivation_indices": [],
            }
            for sentence in self.sentences
        ]
        boundaries = [sentence.start for sentence in self.sentences[1:]]
        for index, item in enumerate(self.evidence if sentences else []):
            sentence = sentences[bisect_right(boundaries, item.span.start)]
            sentence["evidence_indices"].append(index)
            sentence["contribution"] += item.contribution
        for index, root in enumerate(self.derivations if sentences else []):
            sentences[bisect_right(boundaries, root.span.start)]["derivation_indices"].append(index)
        return sentences


def _encode_scores(scores: Scores) -> ScoresDict:
    return {"valence": scores.valence, "label": scores.label, "emotion": scores.emotion, "emotions": scores.emotions}


def _strip_span(span: Span) -> Span:
    indices = [token.i for token in span if not token.text.isspace()]
    return span.doc[indices[0] : indices[-1] + 1]


def explain(
    text: str | Doc | Span | Token,
    nlp: Language | None = None,
    *,
    aspects: AspectTerms | Aspects | None = None,
    language: str = AUTO_LANGUAGE,
    default_language: str = DEFAULT_LANGUAGE,
    check_language: bool = True,
) -> Explanation:
    """Explain a text, or a Doc, Span or Token that has been scored. Print the result, or show it in Jupyter.

    nlp: the pipeline that scores a string. The default is thread-safe, and its memory is bounded.
    aspects: the terms among which to look for targets, instead of the pipeline's.
    language, default_language, check_language: as in `score_texts`. They apply only to a string.
    """
    if isinstance(text, str):
        text = score_as_doc(
            text, nlp, language=language, default_language=default_language, check_language=check_language
        )
    if not isinstance(text, Doc | Span | Token):
        raise AffectError(f"Give one text, Doc, Span or Token to explain, not a {type(text).__name__}.")
    start, end = get_token_range(text)
    aspect_list = aspects if isinstance(aspects, Aspects | None) else Aspects(aspects, text.doc.lang_)
    return Explanation(text.doc[start:end], localize_aspects(aspect_list, text.doc.lang_))
