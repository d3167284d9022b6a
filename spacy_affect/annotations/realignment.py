"""Rebuilds the analysis of a Doc that was sliced, joined or merged after it was scored."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from spacy.strings import get_string_id
from spacy.tokens import Doc

from ..engine.aggregation import undo_outer_contrasts
from ..engine.model import NO_INDEX, Analysis, CueMatch, LexiconMatch, RuleStep, Scope, StepKind
from ..errors import AffectError

RERUN_HINT = "Run the pipeline on it again: doc = nlp(doc)."


class Part(NamedTuple):
    """An `analysis` whose text starts at the character `offset` of the Doc, which is negative in a slice."""

    offset: int
    analysis: Analysis

    def get_token_range(self, text_length: int) -> range:
        """Return the indices of the analysis's tokens that lie in a Doc of `text_length` characters."""
        offsets = self.analysis.token_offsets
        return range(bisect_left(offsets, -self.offset), bisect_left(offsets, text_length - self.offset))


class OriginalToken(NamedTuple):
    offset: int
    token_id: int


def realign_analysis(doc: Doc, parts: Sequence[Part]) -> Analysis:
    """Join `parts`, which are in order, into one analysis of the current tokens of `doc`."""
    text_length = doc[-1].idx + len(doc[-1])
    parts = [part for part in parts if part.get_token_range(text_length)]
    original_tokens = [
        OriginalToken(part.analysis.token_offsets[index] + part.offset, part.analysis.token_ids[index])
        for part in parts
        for index in part.get_token_range(text_length)
    ]
    new_indices = iter(_map_tokens(doc, original_tokens))
    first = parts[0].analysis
    joined = Analysis(first.lexicon_scale, [token.idx for token in doc], [], "")
    joined.token_ids = [token.orth for token in doc]
    joined.negated_scopes, joined.irrealis_scopes = [], []
    joined.is_shifted = joined.is_blocked = True
    classes = [
        _append_part(joined, part.analysis, {index: next(new_indices) for index in part.get_token_range(text_length)})
        for part in parts
    ]
    joined.word_classes = "".join(classes)
    if all(part.analysis.settings for part in parts):
        joined.settings = first.settings
    if all(part.analysis.foreign_language for part in parts):
        joined.foreign_language = first.foreign_language
    return joined


def _map_tokens(doc: Doc, originals: list[OriginalToken]) -> list[int]:
    """Return the index of the token that now contains each of `originals`, which must spell the Doc exactly."""
    indices: list[int] = []
    for token in doc:
        text, position = token.text, 0
        while position < len(text):
            count = len(indices)
            end = originals[count + 1].offset - token.idx if count + 1 < len(originals) else len(text)
            piece = text[position:end]
            expected = [(token.idx + position, get_string_id(form)) for form in (piece, piece.removesuffix(" "))]
            if count == len(originals) or originals[count] not in expected or end <= position:
                raise AffectError(
                    f"The affect annotations do not fit this Doc at {text[:30]!r}: a token was split, slices were "
                    f"joined, or part of it was never scored. {RERUN_HINT}"
                )
            indices.append(token.i)
            position = end
    if len(indices) < len(originals):
        raise AffectError(f"The affect annotations do not fit this Doc: slices were joined. {RERUN_HINT}")
    return indices


def _append_part(joined: Analysis, part: Analysis, new_indices: dict[int, int]) -> str:
    """Add the words of the tokens in `new_indices`, their matches and a final stop. Return their class codes."""
    first, last = part.find_word_index(min(new_indices)), part.find_word_index(max(new_indices) + 1)
    shift = len(joined.token_indices) - first
    joined.token_indices += [new_indices[index] for index in (*part.token_indices[first:last], max(new_indices))]

    def move_range(item: LexiconMatch | CueMatch | Scope) -> tuple[int, int]:
        overlaps = item.start < last and item.end > first
        return (max(item.start, first) + shift, min(item.end, last) + shift) if overlaps else (NO_INDEX, NO_INDEX)

    def move_cue(cue: CueMatch) -> CueMatch:
        return CueMatch(*move_range(cue), cue.cue_class)

    def move_step(step: RuleStep) -> RuleStep:
        is_undone = step.kind is StepKind.CONTRAST and not first <= step.cue_match.start < last
        kind = StepKind.SCALE if is_undone else step.kind
        cue = move_cue(step.cue_match)
        return RuleStep(cue, kind, step.value, step.emotion_factor, step.scope_source, step.weight_field, step.is_final)

    def move_scopes(scopes: list[Scope]) -> list[Scope]:
        return [Scope(*move_range(scope)) for scope in scopes if scope.start < last and scope.end > first]

    for match in part.matches:
        if match.has_word_in(first, last):
            moved = LexiconMatch(*move_range(match), match.entry, [index + shift for index in match.gap_indices])
            moved.set_steps([move_step(step) for step in match.steps])
            moved.weighted_value = undo_outer_contrasts(match, first, last)
            joined.matches.append(moved)
    joined.cue_matches += map(move_cue, part.get_cue_matches(first, last))
    joined.negated_scopes += move_scopes(part.negated_scopes)
    joined.irrealis_scopes += move_scopes(part.irrealis_scopes)
    return part.word_classes[first:last] + part.word_classes[-1]
