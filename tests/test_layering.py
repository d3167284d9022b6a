"""Imports are acyclic and follow the layers, and the compiled modules are fully typed and free of spaCy."""

import ast
import re
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]

# Each imports only from those before it. docs/architecture.md says what each is for.
LAYERS = [
    "errors",
    "terminal",
    "parallel",
    "files",
    "tables",
    "lang",
    "lexicon",
    "metrics",
    "engine",
    "grammar",
    "annotations",
    "opinions",
    "extensions",
    "tokenizer",
    "components",
    "pipelines",
    "scoring",
    "themes",
    "evaluation",
    "induction",
    "reporting",
    "cli",
    "__main__",
]
PATHS_BY_MODULE = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in (ROOT / "spacy_affect").rglob("*.py")
}


def iter_imports(module):
    """Yield each (source module, name) that `module` imports from this package."""
    package = ".".join(PATHS_BY_MODULE[module].parent.relative_to(ROOT).parts)
    for node in ast.walk(ast.parse(PATHS_BY_MODULE[module].read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), package)
            for name in (alias.name for alias in node.names if source in PATHS_BY_MODULE):
                yield (f"{source}.{name}" if f"{source}.{name}" in PATHS_BY_MODULE else source), name


def get_layer_index(module):
    """Return the index in `LAYERS`. The package's `__init__` exports the public names, so it is last."""
    return LAYERS.index(module.split(".")[1]) if "." in module else len(LAYERS)


def test_no_module_imports_from_later_layer():
    assert not [
        (module, source)
        for module in PATHS_BY_MODULE
        for source, _ in iter_imports(module)
        if get_layer_index(source) > get_layer_index(module)
    ]


def test_import_graph_is_acyclic():
    graph = {module: {source for source, _ in iter_imports(module)} for module in PATHS_BY_MODULE}
    assert set(TopologicalSorter(graph).static_order()) == PATHS_BY_MODULE.keys()


def test_no_module_imports_private_name():
    assert not [
        (module, name) for module in PATHS_BY_MODULE for _, name in iter_imports(module) if name.startswith("_")
    ]


def list_compiled_modules():
    """Return the modules that match `COMPILED_MODULES` in setup.py."""
    [line] = re.findall(r"^COMPILED_MODULES = (\(.*?\))", (ROOT / "setup.py").read_text(), re.MULTILINE | re.DOTALL)
    paths = {path for pattern in ast.literal_eval(line) for path in (ROOT / "spacy_affect").glob(pattern)}
    return sorted(module for module, path in PATHS_BY_MODULE.items() if path in paths)


@pytest.mark.parametrize("module", list_compiled_modules())
def test_compiled_module_uses_neither_spacy_nor_any(module):
    nodes = list(ast.walk(ast.parse(PATHS_BY_MODULE[module].read_text(encoding="utf-8"))))
    names = {node.name for node in nodes if isinstance(node, ast.alias)}
    names |= {node.module for node in nodes if isinstance(node, ast.ImportFrom) and node.module and not node.level}
    names |= {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    assert not {name.partition(".")[0] for name in names} & {"spacy", "thinc", "Any"}


def test_engine_imports_no_spacy_transitively(run_python):
    """The package's `__init__` registers the factories, so it is replaced by an empty package."""
    code = f"""
import importlib, sys, types
package = sys.modules["spacy_affect"] = types.ModuleType("spacy_affect")
package.__path__ = [{str(ROOT / "spacy_affect")!r}]
for module in {list_compiled_modules()}:
    importlib.import_module(module)
print("spacy_affect.engine.matcher" in sys.modules, "spacy" in sys.modules)
"""
    assert run_python(code) == "True False"


def test_scoring_imports_no_optional_library(run_python):
    code = """
import sys, spacy_affect, spacy_affect.cli
spacy_affect.score_texts(["good"], lexicon=spacy_affect.Lexicon())
print(*{"dask", "matplotlib", "nltk", "openpyxl", "pandas", "pyarrow", "scipy", "sklearn"} & set(sys.modules))
"""
    assert run_python(code) == ""
