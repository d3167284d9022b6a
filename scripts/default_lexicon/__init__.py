"""Builds the default lexicon: python -m scripts.default_lexicon"""
