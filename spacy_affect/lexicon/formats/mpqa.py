"""The MPQA subjectivity lexicon: a line of `key=value` fields for each clue."""

from pathlib import Path

from ..entry import Entry
from ..lexicon import Lexicon
from .lines import build_line_error, find_file, open_lines, parse_part_of_speech

_STRENGTHS = {"strongsubj": 1.0, "weaksubj": 0.5}
_SIGNS = {"positive": 1, "negative": -1, "neutral": 0, "both": 0}
_SIGNS |= {"weakpos": 1, "strongpos": 1, "weakneg": -1, "strongneg": -1}


def read_mpqa(path: Path, encoding: str | None = None) -> Lexicon:
    """Of repeated clues the last is kept, and it matches inflections if any of them does."""
    entries: dict[tuple[str, str, str], Entry] = {}
    with open_lines(find_file(path, "*.tff"), encoding) as lines:
        for entry in (_parse_entry(line) for line in lines if not line.startswith("#")):
            entry.check(1)
            earlier = entries.get(entry.key, entry)
            entries[entry.key] = entry._replace(inflect=entry.inflect or earlier.inflect)
    return Lexicon(entries.values(), name="mpqa")


def _parse_entry(line: str) -> Entry:
    fields = dict(field.split("=", 1) for field in line.split() if "=" in field)
    strength, polarity = fields.get("type", ""), fields.get("priorpolarity", "")
    if strength not in _STRENGTHS or polarity not in _SIGNS or "word1" not in fields:
        raise build_line_error(line, "type=strongsubj or weaksubj, word1= and a known priorpolarity=")
    return Entry(
        fields["word1"],
        _SIGNS[polarity] * _STRENGTHS[strength],
        categories=(strength,),
        source="mpqa",
        pos=parse_part_of_speech(fields.get("pos1", "")),
        inflect=fields.get("stemmed1") in ("y", "1"),
        attributes=(("polarity", polarity),),
    )
