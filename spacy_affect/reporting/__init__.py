"""Explanations, aspect tables, the HTML report and plots."""
