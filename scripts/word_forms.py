"""Writes a language's most frequent word forms, in order, from wordfreq (Speer 2022, CC BY-SA 4.0)."""

import typer
from wordfreq import top_n_list

from spacy_affect.lang import get_language_data, get_language_directory
from spacy_affect.lang.language_data import WORD_FORMS_FILE

FORM_COUNT = 40_000


def main(language: str = "en") -> None:
    is_listed = get_language_data(language).is_listed
    candidates = top_n_list(language, 2 * FORM_COUNT)
    forms = [form for form in candidates if form.isalpha() and (form.isascii() or is_listed(form))][:FORM_COUNT]
    (get_language_directory(language) / WORD_FORMS_FILE).write_text("\n".join(forms) + "\n", encoding="utf-8")


if __name__ == "__main__":
    typer.run(main)
