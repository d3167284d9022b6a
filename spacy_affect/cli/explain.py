"""`spacy-affect explain`: the evidence for one text's score."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from ..errors import AffectError
from ..files import STANDARD_INPUT
from ..lang import AUTO_LANGUAGE, DEFAULT_LANGUAGE
from ..tables import open_text, validate_output_path
from . import options, reporting
from .aspect_terms import AspectsEncodingOption, AspectsOption, get_aspect_paths, load_aspects
lazy from ..reporting.explanation import explain

SUFFIXES = {".txt": "text", ".json": "json", ".html": "html", ".htm": "html"}


def run_command(
    words: Annotated[
        list[str] | None, typer.Argument(metavar="[TEXT]", help="The text. Without it, or with -, standard input.")
    ] = None,
    json: Annotated[bool, typer.Option("--json", help="Write JSON.")] = False,
    html: Annotated[bool, typer.Option("--html", help="Write a self-contained HTML page.")] = False,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="A .txt, .json or .html file. Without it, print.")
    ] = None,
    aspects: AspectsOption = None,
    aspects_encoding: AspectsEncodingOption = None,
    language: options.LanguageOption = AUTO_LANGUAGE,
    default_language: options.DefaultLanguageOption = DEFAULT_LANGUAGE,
    check_language: options.CheckLanguageOption = True,
    model: options.ModelOption = None,
    preset: options.PresetOption = "default",
    lexicon: options.LexiconOption = None,
    format: options.FormatOption = "table",
    scale: options.ScaleOption = None,
    lexicon_encoding: options.LexiconEncodingOption = None,
    encoding: options.EncodingOption = None,
) -> None:
    """Show each match, cue and rule behind a text's score. With a parser as --model, draw its derivation too."""
    if format in SUFFIXES.values():
        raise AffectError("--format describes a lexicon. For another output format, give --json or --html.")
    output = options.get_output_path(output)
    output_formats = {"json" * json, "html" * html, reporting.get_output_format(output, SUFFIXES)} - {"", None}
    if len(output_formats) > 1:
        raise AffectError("--json, --html and the suffix of --output ask for different formats. Choose one.")
    is_piped = words in (None, [], [STANDARD_INPUT])
    if is_piped and not words and sys.stdin.isatty():
        raise AffectError('Give a text to explain, such as: spacy-affect explain "The room was not very clean."')
    inputs = [*options.get_lexicon_paths(lexicon), *get_aspect_paths(aspects), *[STANDARD_INPUT] * is_piped]
    validate_output_path(output, inputs)
    nlp = options.build_pipeline(
        model,
        preset,
        lexicon,
        format,
        scale,
        lexicon_encoding,
        language=language,
        default_language=default_language,
        check_language=check_language,
    )
    text = " ".join(words or ())
    if is_piped:
        with open_text(STANDARD_INPUT, encoding) as file:
            text = file.read(nlp.max_length + 1)
        text = text if len(text) > nlp.max_length else text.rstrip("\r\n")
    explanation = explain(text, nlp, aspects=load_aspects(aspects, nlp, aspects_encoding))
    content = (
        explanation.to_json()
        if "json" in output_formats
        else explanation.to_html()
        if "html" in output_formats
        else str(explanation)
    )
    reporting.write_output(content + "\n", output)
