"""Themes: the problems and praise that recur in a collection of texts.

`mentions` extracts subjects and predicates from each text, `index` stores them, `grouping` groups them into themes
and `naming` names each group. `vocabulary` reads a language's optional synonym groups.
"""
