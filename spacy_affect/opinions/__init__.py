"""Who thinks what about whom. Opinions are computed when read, so they add nothing to the time of scoring.

Both entry points return a `TextOpinions`:

    tokens = engine.tokenizer.tokenize(text)  # a TextEngine: no Doc is built
    opinions = read_text_opinions(tokens, engine.score_tokens(tokens), "en", aspects)
    opinions = read_doc_opinions(doc, aspects)  # uses the Doc's tags, entities and parse

`aspects` is an optional `Aspects` that replaces the pipeline's list. `opinions.list_opinions()` returns each
`OpinionRecord`, and `opinions.list_mentions()` each `AspectMention`. They are named tuples of plain values, so they
can be pickled, and their offsets count characters: `text[record.target.start : record.target.end]`.

`core/` imports nothing from spaCy and is compiled by mypyc. `docs.py` adapts a Doc to it.
"""

from .aspects import Aspects
from .core.text_opinions import TextOpinions, read_text_opinions
from .records import AspectMention, OpinionRecord, TextRange
lazy from .docs import read_doc_opinions

__all__ = [
    "AspectMention",
    "Aspects",
    "OpinionRecord",
    "TextOpinions",
    "TextRange",
    "read_doc_opinions",
    "read_text_opinions",
]
