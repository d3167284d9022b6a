"""Measures what must not change a label, and what confidence is worth, on corpora that were not fitted to."""

import textwrap
from collections.abc import Callable
from statistics import fmean

from spacy_affect import load_pipeline, score_texts
from spacy_affect.evaluation.corpora import read_corpus
from spacy_affect.metrics import CLASS_VALENCES
from spacy_affect.terminal import format_table

SHARES_KEPT = (1.0, 0.75, 0.5, 0.25)
TEXT_COUNT = 3000


def mark_middle_word(template: str) -> Callable[[str], str]:
    def transform(text: str) -> str:
        words = text.split(" ")
        index = len(words) // 2
        return " ".join([*words[:index], template.format(words[index]), *words[index + 1 :]])

    return transform


TRANSFORMS: dict[str, Callable[[str], str]] = {
    "`<strong>` around the text": "<strong>{}</strong>".format,
    "`<em>` around a word": mark_middle_word("<em>{}</em>"),
    "`**` around a word": mark_middle_word("**{}**"),
    "a Markdown link on a word": mark_middle_word("[{}](https://example.com/great-deals)"),
    "hard wrap at 60 columns, as an email quote": lambda text: textwrap.indent(textwrap.fill(text, 60), "> "),
    "a line break in place of each period": lambda text: text.replace(". ", "\n"),
    "`<br>` in place of each period": lambda text: text.replace(". ", "<br>"),
}


def main() -> None:
    nlp = load_pipeline()
    sentences = [item.text for item in read_corpus("amazon")[: 2 * TEXT_COUNT]]
    texts = [f"{first} {second}" for first, second in zip(sentences[::2], sentences[1::2], strict=False)]
    labels = [row["label"] for row in score_texts(texts, nlp)]
    rows = []
    for name, transform in TRANSFORMS.items():
        changed = (
            row["label"] != label for row, label in zip(score_texts(map(transform, texts), nlp), labels, strict=True)
        )
        rows.append([name, f"{fmean(changed):.1%}"])
    print(format_table(["change to a pair of review sentences", "labels changed"], rows), end="\n\n")

    items = read_corpus("airline_tweets_test")
    results = zip(score_texts([item.text for item in items], nlp), items, strict=True)
    ranked = sorted(
        ((row["confidence"], CLASS_VALENCES[row["label"]] == item.valence) for row, item in results if row["label"]),
        key=lambda pair: -pair[0],
    )
    kept = [ranked[: round(share * len(ranked))] for share in SHARES_KEPT]
    rows = [
        [f"{share:.0%}", f"{pairs[-1][0]:.2f}", f"{fmean(is_right for _, is_right in pairs):.1%}"]
        for share, pairs in zip(SHARES_KEPT, kept, strict=True)
    ]
    print(format_table(["airline tweets kept", "minimum confidence", "accuracy"], rows))


if __name__ == "__main__":
    main()
