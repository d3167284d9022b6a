"""Write the tables that the induction workflows learn from, without any text of a tune or test set."""

from pathlib import Path

import typer
from export_corpus import write_csv

from spacy_affect.evaluation.corpora import drop_held_out, read_corpus
from spacy_affect.lexicon.entry import EMOTIONS


def main(output_directory: Path) -> None:
    """Write imdb.csv (ratings from 1 to 10) and goemotions.csv (a vote per emotion) to `output_directory`."""
    reviews, comments = (drop_held_out(read_corpus(name)) for name in ("imdb", "goemotions_train"))
    write_csv(
        output_directory / "imdb.csv",
        ["text", "rating"],
        ((item.text, round(item.valence * 4.5 + 5.5)) for item in reviews),
    )
    votes = ((item.text, *item.emotions, float(not any(item.emotions))) for item in comments)
    write_csv(output_directory / "goemotions.csv", ["text", *EMOTIONS, "neutral"], votes)


if __name__ == "__main__":
    typer.run(main)
