from pathlib import Path

import typer

from spacy_affect import Entry, Lexicon, load_pipeline
from spacy_affect.components.aggregator import EmotionAggregator
from spacy_affect.files import atomic_output
from spacy_affect.induction.match_table import build_match_table, replace_values
from spacy_affect.lang import LEXICON_FILE, get_language_data
from spacy_affect.lang.label_weights import LABEL_WEIGHTS_FILE
from spacy_affect.pipelines import get_component

from .corpora import read_fit_corpora
from .emotions import fit_emotions
from .entries import read_prior_entries
from .fairness import protect_terms
from .probabilities import fit_label_weights
from .valences import fit_default_valences, join_targets


def main(
    language: str = typer.Option("en", help="The language's code."),
    output_directory: Path | None = typer.Option(None, help="Where to write. Without it, the language's directory."),
    leave_out: list[str] = typer.Option([], help="A corpus not to fit to, so that it can test the design."),
) -> None:
    """Build a language's lexicon and label weights."""
    corpora, entries = read_fit_corpora(language, leave_out), read_prior_entries(language)
    nlp = load_pipeline(lexicon=Lexicon(), language=language)
    settings = get_component(nlp, EmotionAggregator).settings
    table = build_match_table(nlp, [text for corpus in corpora for text in corpus.texts], entries)
    targets = join_targets(corpora)
    weights = fit_default_valences(language, entries, table, targets, settings.neutral, settings.dilution).weights
    strengths = fit_emotions(entries, table.emotion_matrix, corpora, language)

    pairs = zip(replace_values(entries, weights, strengths), entries, strict=True)
    fitted = Lexicon((_mark_fitted(new, old) for new, old in pairs if _is_needed(new, old, language)), name="default")
    lexicon = protect_terms(fitted, language)
    label_weights = fit_label_weights(load_pipeline(lexicon=lexicon, language=language), corpora)
    directory = output_directory or get_language_data(language).directory
    for name, data in (LEXICON_FILE, lexicon.to_bytes()), (LABEL_WEIGHTS_FILE, label_weights.encode()):
        with atomic_output(directory / name) as temporary_path:
            temporary_path.write_bytes(data)
    print(f"Wrote {len(lexicon):,} entries to {directory / LEXICON_FILE}.")


def _mark_fitted(new: Entry, old: Entry) -> Entry:
    return new if new == old else new._replace(source=f"{old.source}+fitted")


def _is_needed(new: Entry, old: Entry, language: str) -> bool:
    """An empty entry stays if it was labelled as empty, or if it may hide another entry."""
    may_hide = not new.term.isalpha() or get_language_data(language).list_bases(new.term) or new.pos or new.sense
    return bool(new.has_values or may_hide or not old.has_values)


if __name__ == "__main__":
    typer.run(main)
