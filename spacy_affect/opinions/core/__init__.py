"""The part of opinion mining that imports nothing from spaCy. mypyc compiles it."""
