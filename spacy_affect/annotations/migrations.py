"""Opens what earlier releases stored. Lexicons, cue files and the annotator's data are still at version 1."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ..lang.label_weights import read_label_weights
from .serialization import FORMAT_VERSION, StoredAnalysis, StoredCue, StoredMatch, StoredScope, StoredStep

_SETTING_NAMES = ("neutral", "strong", "emotion_threshold", "gate_emotions", "repetition", "ending", "aspects")
_NEGATED_EMOTION_FACTOR = -0.5


class RecordV1(NamedTuple):
    """A Doc's annotations in version 1: a list of these fields. Its nested lists are unpacked by position."""

    version: int
    lexicon_scale: float
    token_ids: Sequence[int]
    token_offsets: Sequence[int]
    token_indices: Sequence[int] | None
    word_classes: str
    matches: Sequence[tuple]
    cues: Sequence[tuple]
    shifter_stage: tuple | None  # values, steps and scopes; empty if no cue applied
    blocker_stage: tuple | None
    weighted_values: Sequence[float] | None
    settings: tuple | None


def migrate_record(fields: Sequence) -> StoredAnalysis:
    """Convert a version 1 record."""
    record = RecordV1(*fields)
    cues = [_migrate_cue(start, end, *cue_class) for start, end, cue_class in record.cues]
    cues_by_key = {(cue["start"], cue["name"]): cue for cue in cues}
    no_stage: tuple = (), [()] * len(record.matches), ()
    _, steps, _ = record.blocker_stage or record.shifter_stage or no_stage
    weighted_values = record.weighted_values or [0.0] * len(record.matches)
    return StoredAnalysis(
        version=FORMAT_VERSION,
        lexicon_scale=record.lexicon_scale,
        token_ids=record.token_ids,
        token_offsets=record.token_offsets,
        token_indices=range(len(record.token_ids)) if record.token_indices is None else record.token_indices,
        word_classes=record.word_classes,
        matches=[
            _migrate_match(match, [_migrate_step(step, cues_by_key) for step in match_steps], weighted_value)
            for match, match_steps, weighted_value in zip(record.matches, steps, weighted_values, strict=True)
        ],
        cues=cues,
        negated_scopes=_migrate_scopes(record.shifter_stage),
        irrealis_scopes=_migrate_scopes(record.blocker_stage),
        settings=dict(zip(_SETTING_NAMES, record.settings, strict=True), **read_label_weights())
        if record.settings
        else None,
    )


def is_version_1_aggregator(directory: Path) -> bool:
    """Return whether a saved aggregator is of version 1, which has its settings in the config and no directory."""
    return not directory.exists()


def _migrate_cue(
    start: int, end: int, name: str, rule: str, side: str, reach: str, positive: float | None, negative: float | None
) -> StoredCue:
    return StoredCue(
        start=start, end=end, name=name, rule=rule, side=side, reach=reach, positive=positive, negative=negative
    )


def _migrate_scopes(stage: tuple | None) -> list[StoredScope] | None:
    if stage is None:
        return None
    _, _, scopes = stage or ((), (), ())
    return [StoredScope(start=start, end=end) for start, end in scopes]


def _migrate_match(match: tuple, steps: list[StoredStep], weighted_value: float) -> StoredMatch:
    start, end, (term, valence, emotions, categories, source, negated, rising), gap_indices = match
    return StoredMatch(
        start=start,
        end=end,
        gap_indices=gap_indices,
        term=term,
        valence=valence,
        emotions=emotions,
        categories=categories,
        source=source,
        negated=negated,
        rising=rising,
        steps=steps,
        weighted_value=weighted_value,
    )


def _migrate_step(step: tuple, cues_by_key: dict[tuple[int, str], StoredCue]) -> StoredStep:
    """Version 1 stored no kind or weight field. Only the contrast and negation kinds affect a stored Doc."""
    name, start, end, value, emotion_factor, scope = step
    cue = cues_by_key.get((start, name)) or _migrate_cue(start, end, name, "", "after", "clause", None, None)
    kind = "contrast" if (cue["rule"], cue["reach"]) == ("weigh", "sentence") else "scale"
    return StoredStep(
        cue={**cue, "end": end},
        kind="negate" if emotion_factor == _NEGATED_EMOTION_FACTOR else kind,
        value=value,
        emotion_factor=emotion_factor,
        scope=scope,
        weight_field="valence",
        is_final=name == "ellipsis",
    )
