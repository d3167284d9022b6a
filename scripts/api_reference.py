"""Writes docs/api.md from the signatures and docstrings of the public names."""

import ast
import inspect
import re
from annotationlib import Format
from pathlib import Path
from textwrap import dedent
from types import FunctionType, ModuleType

import spacy_affect
import spacy_affect.induction

OUTPUT_PATH = Path(__file__).parents[1] / "docs" / "api.md"
MAX_LINE_LENGTH = 120
HEADER = """# API reference

`scripts/api_reference.py` generates this page from the docstrings.
[Components](components.md) lists the extensions and settings."""

_PARAMETER = re.compile(r"^(\w+(?:, \w+)*): ", re.MULTILINE)
_LIST_END = re.compile(r"^(- .*(?:\n .*)*)\n(?=\w)", re.MULTILINE)


def format_docstring(value: object) -> str:
    """Return the docstring of `value` as Markdown, with each "parameter: description" line as a list item."""
    text = _PARAMETER.sub(r"- `\1`: ", inspect.getdoc(value) or "")
    return _LIST_END.sub(r"\1\n\n", text)


def format_signature(name: str, function: FunctionType) -> str:
    """Return the signature of `function`, with its annotations as written and its defaults evaluated."""
    signature = inspect.signature(function, annotation_format=Format.STRING)
    parameters = [parameter for key, parameter in signature.parameters.items() if key not in ("self", "cls")]
    signature = signature.replace(parameters=parameters)
    if function.__name__ == "__init__":
        signature = signature.replace(return_annotation=signature.empty)
    return name + signature.format(max_width=MAX_LINE_LENGTH - len(name), quote_annotation_strings=False)


def list_fields(class_: type) -> list[str]:
    """Return the source line of each public field of `class_`, with its comment."""
    source = dedent(inspect.getsource(class_))
    fields = [node for node in ast.parse(source).body[0].body if isinstance(node, ast.AnnAssign)]
    lines = [source.splitlines()[field.lineno - 1].strip() for field in fields]
    return [line for line in lines if not line.startswith("_")]


def list_member_items(class_: type) -> list[str]:
    """Return a list item for each public method and property that `class_` defines and documents."""
    items = []
    for name, member in vars(class_).items():
        function = inspect.unwrap(member) if isinstance(member, classmethod | staticmethod) else member
        if not name.startswith("_") and isinstance(function, FunctionType | property) and function.__doc__:
            title = name if isinstance(function, property) else format_signature(name, function)
            items.append(" ".join(f"- `{title}`: {inspect.getdoc(function)}".split()))
    return items


def format_section(name: str, value: object) -> str:
    """Return the section for the function, class or constant `value`."""
    if isinstance(value, FunctionType):
        code, paragraphs = [format_signature(name, value)], [format_docstring(value)]
    elif isinstance(value, type):
        code, paragraphs = list_fields(value), [format_docstring(value), "\n".join(list_member_items(value))]
        if not code and isinstance(value.__init__, FunctionType):
            code = [format_signature(name, value.__init__)]
    else:
        code, paragraphs = [f"{name} = {value!r}"], []
    block = "\n".join(["```text", *code, "```"]) if code else ""
    return "\n\n".join(filter(None, [f"### `{name}`", block, *paragraphs]))


def format_module(module: ModuleType) -> str:
    """Return an index of the names in `module.__all__`, and a section for each."""
    index = ", ".join(f"[`{name}`](#{name.lower()})" for name in module.__all__)
    sections = [format_section(name, getattr(module, name)) for name in module.__all__]
    return "\n\n".join([f"## `{module.__name__}`", format_docstring(module), index, *sections])


def build_reference() -> str:
    """Return the whole page."""
    return "\n\n".join([HEADER, format_module(spacy_affect), format_module(spacy_affect.induction)]) + "\n"


if __name__ == "__main__":
    OUTPUT_PATH.write_text(build_reference(), encoding="utf-8")
