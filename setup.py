"""Compiles the engine with mypyc. Without a C compiler, and in an editable install, the same files run interpreted."""

import os
import sys
from pathlib import Path

from mypyc.build import mypycify
from setuptools import setup

COMPILED_MODULES = ("engine/**/*.py", "lang/*.py", "lexicon/terms.py", "opinions/core/*.py")

extensions = []
if os.environ.get("SPACY_AFFECT_COMPILE") != "0" and {"bdist_wheel", "build_ext"} & set(sys.argv):
    paths = [path for pattern in COMPILED_MODULES for path in sorted(Path("spacy_affect").glob(pattern))]
    sources = [path.as_posix() for path in paths if path.name != "__init__.py"]
    options = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports", "--no-site-packages"]
    extensions = mypycify([*options, *sources], opt_level="2", debug_level="0", group_name="spacy_affect_engine")
    for extension in extensions:
        extension.optional = True

setup(ext_modules=extensions)
