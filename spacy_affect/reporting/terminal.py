"""Explanations, arcs and aspect tables as plain text. Control characters in the input are escaped."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ..lexicon.entry import EMOTIONS
from ..tables.table import Cell
from ..terminal import escape_control_characters, format_table
from .explanation_layout import MIN_DIGITS, count_contribution_digits, is_shown_by_sentence
from .explanation_types import DerivationDict, ExplanationDict, MatchDict, NodeDict, ScoresDict, SentenceDict

INDENT = "    "
MAX_INDENT = 30  # levels of a derivation
BAR_WIDTH = 10  # characters on each side of zero
MAX_TITLE_LENGTH = 40


def format_signed(number: float, digits: int = 2) -> str:
    """Format `number` with its sign, unless it rounds to zero."""
    return f"{number:+.{digits}f}" if round(number, digits) else f"{0:.{digits}f}"


def format_emotions(emotions: dict[str, float]) -> str:
    """Format the non-zero `emotions` in descending order."""
    descending = sorted(emotions.items(), key=lambda item: -item[1])
    return ", ".join(f"{name} {score:.2f}" for name, score in descending if round(score, 2))


def format_explanation(explanation: ExplanationDict) -> str:
    """Format `explanation` with a block for each match and each derivation, by sentence if the text is long."""
    matches, digits = explanation["evidence"], count_contribution_digits(explanation)
    if is_shown_by_sentence(explanation):
        lines = [f"{len(explanation['sentences']):,} sentences: {_format_scores(explanation)}"]
        for number, sentence in enumerate(explanation["sentences"], 1):
            lines += ["", *_format_sentence(explanation, sentence, number, digits)]
    else:
        lines = [explanation["text"], _format_scores(explanation)]
        for match in matches:
            lines += ["", *_format_match(match, digits)]
    if not matches:
        lines += ["", describe_missing_evidence(explanation)]
    elif len(matches) > 1:
        lines += ["", _format_line(explanation["valence"], f"the sum of the {len(matches):,} contributions", digits)]
    for derivation in [] if is_shown_by_sentence(explanation) else explanation["derivations"]:
        lines += ["", *_format_derivation(derivation)]
    return "\n".join(map(escape_control_characters, lines))


def describe_missing_evidence(explanation: ExplanationDict) -> str:
    """Return the reason why `explanation` has no matches."""
    if explanation["language_mismatch"]:
        return (
            f"The text is not scored, as its language is not {explanation['language']}. "
            "To score it anyway, set check_language=False (--no-check-language)."
        )
    return "No word of the text has a value in the lexicon."


def _format_scores(scores: ScoresDict) -> str:
    summary = f"{scores['label']}, valence {format_signed(scores['valence'], MIN_DIGITS)}"
    return "; ".join(filter(None, (summary, format_emotions(scores["emotions"]))))


def _format_line(number: float, description: str, digits: int = MIN_DIGITS) -> str:
    """Align `number` on its decimal point."""
    return f"  {format_signed(number, digits):>{digits + 4}}  {description}"


def _format_sentence(explanation: ExplanationDict, sentence: SentenceDict, number: int, digits: int) -> Iterator[str]:
    yield f"[{number}] {sentence['text']}"
    if sentence["evidence_indices"]:
        yield f"{INDENT}{_format_scores(sentence)}; contribution {format_signed(sentence['contribution'], digits)}"
    for index in sentence["evidence_indices"]:
        yield from (INDENT + line for line in _format_match(explanation["evidence"][index], digits))
    for index in sentence["derivation_indices"]:
        yield from (INDENT + line for line in _format_derivation(explanation["derivations"][index]))


def _format_match(match: MatchDict, digits: int) -> Iterator[str]:
    target_text = f', about "{match["target"]["text"]}"' if match["target"] else ""
    labels = ", ".join(filter(None, (format_emotions(match["emotions"]), *match["categories"])))
    yield f'"{match["text"]}"{target_text}' + (f" [{labels}]" if labels else "")
    source = f" ({match['source']})" if match["source"] else ""
    yield _format_line(match["prior"], f'prior of "{match["term"]}"{source}')
    for step in match["steps"]:
        cue = f'"{step["cue"]["text"]}"' if step["cue"] else "a cue outside this text"
        rule = f", rule {step['rule']}" if step["rule"] else ""
        yield _format_line(step["effect"], f"{cue}: {step['name']}{rule}, {step['scope']} scope")
    weight = "" if round(match["weight"], 2) == 1 else f", weight {match['weight']:.2f}"
    yield _format_line(match["value"], f"value{weight}")
    yield _format_line(match["contribution"], "contribution", digits)


def _format_derivation(derivation: DerivationDict) -> list[str]:
    return [f"CCG: {derivation['logical_form']}", *_format_tree(derivation["nodes"])]


def _format_tree(nodes: Sequence[NodeDict]) -> list[str]:
    """Format `nodes` in reverse, since a vertical line continues only if the parent has a later child."""
    lines = []
    open_depths: set[int] = set()  # the depths at which a sibling is still to come
    for node in reversed(nodes):
        depth = node["depth"]
        indent = "".join("│ " if level in open_depths else "  " for level in range(1, min(depth, MAX_INDENT)))
        branch = "" if not depth else "├ " if depth in open_depths else "└ "
        open_depths = {level for level in open_depths if level < depth} | {depth}
        detail = f'"{node["word"]}"' if node["word"] else node["rule"] or "?"
        lines.append(_format_line(node["valence"], f"{indent}{branch}{node['category']}  {detail}"))
    return lines[::-1]


def format_arc(rows: Sequence[Mapping[str, Cell]]) -> str:
    """Return a table of the rows of `compute_arc`, with a bar for each valence."""
    max_valence = max((abs(row["valence"] or 0) for row in rows), default=0) or 1
    cells = []
    for row in rows:
        valence = row["valence"] or 0
        length = round(valence / max_valence * BAR_WIDTH)
        bar = ("█" * -length).rjust(BAR_WIDTH, "·") + "│" + ("█" * length).ljust(BAR_WIDTH, "·")
        emotion = max(EMOTIONS, key=lambda name: row[name] or 0)
        number = None if row["valence"] is None else format_signed(valence)
        title = (row["title"] or "")[:MAX_TITLE_LENGTH]
        cells.append([row["number"], f"{row['position']:.0%}", number, bar, emotion if row[emotion] else None, title])
    return format_table(["number", "position", "valence", "", "top emotion", "title"], cells)


def format_aspects(rows: Sequence[Mapping[str, Any]], max_rows: int) -> str:
    """Return a table of the first `max_rows` aspects, each with an example of its more frequent polarity."""
    columns, cells = ["aspect", "mentions", "praise", "complaints"], []
    for row in rows[:max_rows]:
        examples = row["praise_examples" if row["praise"] > row["complaints"] else "complaint_examples"]
        cells.append([row["aspect"], *(f"{row[name]:,}" for name in columns[1:]), examples[0] if examples else ""])
    table = format_table([*columns, "example"], cells)
    return table + (f"\n... and {len(rows) - max_rows:,} more, which --output includes." * (len(rows) > max_rows))
