"""The scoring engine: tokens in, an `Analysis` out. It imports nothing from spaCy, and mypyc compiles it."""

from . import model

IS_COMPILED = not model.__file__.endswith(".py")
