"""Score `affect_negated` against the negation scopes of the SFU Review Corpus (Konstantinova et al. 2012)."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import typer
from printing import print_tables
from spacy.language import Language
from spacy.tokens import Doc

from spacy_affect.evaluation.corpora import DOWNLOADS
from spacy_affect.pipelines import load_pipeline
from spacy_affect.terminal import format_table

CORPUS_DIRECTORY = DOWNLOADS / "corpora/sfu_scopes/data/SFU_Review_Corpus_Negation_Speculation"
SPLITS = {"tune": ("CARS", "HOTELS"), "test": ("BOOKS", "COMPUTERS", "COOKWARE", "MOVIES", "MUSIC", "PHONES")}
MISREAD_APOSTROPHE = "\x92"  # the corpus read Windows-1252 as Latin-1
UNSPACED_PREFIXES = ("n't", "'", ",", ".", ";", ":", "!", "?", ")")


class Sentence(NamedTuple):
    """A tokenised sentence and its gold scope."""

    words: list[str]
    negated: list[bool]

    def to_doc(self, nlp: Language) -> Doc:
        """Return an unannotated Doc with the gold tokens."""
        spaces = [not next_word.lower().startswith(UNSPACED_PREFIXES) for next_word in self.words[1:]]
        return Doc(nlp.vocab, self.words, [*spaces, False])


def read_sentences(domains: Sequence[str]) -> Iterator[Sentence]:
    """Yield the sentences of the reviews in `domains`."""
    for path in sorted(path for domain in domains for path in (CORPUS_DIRECTORY / domain).glob("*.xml")):
        review = ElementTree.parse(path)
        cue_ids = {cue.get("ID") for cue in review.iter("cue") if cue.get("type") == "negation"}
        scopes = [
            scope for scope in review.iter("xcope") if any(ref.get("SRC") in cue_ids for ref in scope.findall("ref"))
        ]
        negated = {word for scope in scopes for word in scope.iter("W")}
        for sentence in review.iter("SENTENCE"):
            if words := [word for word in sentence.iter("W") if word.text]:
                texts = [word.text.replace(MISREAD_APOSTROPHE, "'") for word in words]
                yield Sentence(texts, [word in negated for word in words])


def format_token_scores(sentences: Sequence[Sentence], docs: Sequence[Doc]) -> list[str]:
    """Format precision, recall and F1 over words. Punctuation is excluded, as in the *SEM 2012 shared task."""
    pairs = [
        (gold, token._.affect_negated)
        for sentence, doc in zip(sentences, docs, strict=True)
        for gold, token in zip(sentence.negated, doc, strict=True)
        if not token.is_punct
    ]
    gold_count, predicted_count = map(sum, zip(*pairs, strict=True))
    true_positive_count = pairs.count((True, True))
    precision, recall = true_positive_count / predicted_count, true_positive_count / gold_count
    f1 = 2 * true_positive_count / (gold_count + predicted_count)
    return [f"{value:.3f}" for value in (precision, recall, f1)]


def main(split: str = "test", model: str = "en_core_web_sm", output: Path | None = None) -> None:
    """Score clause windows and CCG scopes on `split`."""
    sentences = list(read_sentences(SPLITS[split]))
    rows = []
    for source, nlp in (("clause windows", load_pipeline()), ("CCG", load_pipeline(model))):
        docs = list(nlp.pipe(sentence.to_doc(nlp) for sentence in sentences))
        scoped = [(sentence, doc) for sentence, doc in zip(sentences, docs, strict=True) if any(sentence.negated)]
        rows.append([source, f"all {len(docs):,}", *format_token_scores(sentences, docs)])
        rows.append(
            [source, f"the {len(scoped):,} with a gold scope", *format_token_scores(*zip(*scoped, strict=True))]
        )
    print_tables(
        format_table(["source of scope", f"{split} sentences", "precision", "recall", "F1"], rows), output=output
    )


if __name__ == "__main__":
    typer.run(main)
