"""The guard that keeps a spreadsheet from evaluating a CSV cell as a formula."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

# "=" always starts a formula, and a sign does unless a number follows. "@" needs a call or a link to a program.
_FORMULA = re.compile(r"\s*(?:=|[-+](?![\d.,]+(?:[eE][-+]?\d+)?%?\s*\Z).*\w|@.*(?:\w\(|\|))", re.DOTALL)
# A spreadsheet that splits at another separator ignores our quotes, so a cell can also start after one of these.
_BOUNDARY = r"(?<=[;\t\r\n])"
_EMBEDDED = r"""(?=[ "']*+=|'*+[-+@][^;\t\r\n]*?(?:\w\(|\|)|(?<![\r\n])'*+[-+](?![\d.,]++(?:[;\s]|\Z))\w)"""
_CANDIDATE = re.compile(r"""[;\t\r\n](?:["']|[^\S\t\r\n])*+[-+=@]""")


def escape_formulas(texts: Sequence[str]) -> list[str]:
    """Insert an apostrophe before each formula in `texts`. One search over all of them finds the few candidates."""
    escaped = list(texts)
    offsets = [match.end() - 1 for match in _CANDIDATE.finditer("\n" + "\n".join(texts))]
    ends = list(accumulate([len(text) + 1 for text in texts])) if offsets else []
    for index in {bisect_right(ends, offset) for offset in offsets}:
        prefix = "'" if _FORMULA.match(texts[index]) else ""
        escaped[index] = prefix + re.sub(_BOUNDARY + _EMBEDDED, "'", texts[index])
    return escaped


def unescape_embedded_formulas(text: str) -> str:
    """Remove the apostrophes that `escape_formulas` inserts after the start of a text."""
    return re.sub(f"{_BOUNDARY}{_EMBEDDED}'", "", text) if "'" in text else text
