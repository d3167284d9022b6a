"""Run the papers' systems as presets, and print their tables with the published values and the default pipeline's."""

from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path

import numpy as np
import spacy
import typer
from printing import print_tables
from spacy.language import Language
from spacy.tokens import Doc

from spacy_affect import EMOTIONS, Lexicon, add_pipes, metrics, read_lexicon, write_lexicon
from spacy_affect.components.scorer import read_predictions
from spacy_affect.engine.model import Stage
from spacy_affect.engine.rules.registry import list_rule_keys
from spacy_affect.evaluation.corpora import DOWNLOADS, read_corpus
from spacy_affect.evaluation.results import Result
from spacy_affect.induction import expand_concepts
from spacy_affect.induction.seeds import read_seeds
from spacy_affect.lexicon.merging import merge_lexicons
from spacy_affect.metrics import BootstrapScores
from spacy_affect.tables import read_table
from spacy_affect.terminal import format_table

MODEL = "en_core_web_sm"
WORDNET_AFFECT, SOCAL = DOWNLOADS / "lexicons/wordnet_affect_lists", DOWNLOADS / "lexicons/socal"
HEADLINE_CONCEPTS = Path("assets/headline_concepts.tsv")
PUBLISHED_TABLES_PATH = Path(__file__).with_name("papers_published.tsv")
SOCAL_PUBLISHED_ACCURACY = "about 80"
MEASURES = ("accuracy", "precision", "recall", "F1")
# Smith and Lee report an emotion when any of its words occurs.
EMOTION_METRICS = (metrics.score_emotions, metrics.score_emotion_accuracy)
ANY_MATCH_METRICS = tuple(partial(metric, thresholds=[0.0] * len(EMOTIONS)) for metric in EMOTION_METRICS)

NO_BLOCKING = {"irrealis_blocker": {"skip": list(list_rule_keys(Stage.BLOCKER))}}
NO_SHIFTERS = {"valence_shifter": {"skip": list(list_rule_keys(Stage.SHIFTER))}, **NO_BLOCKING}
NO_GATE = {"emotion_aggregator": {"gate_emotions": False}}

app = typer.Typer(help=__doc__)


class AnnotatedCorpus:
    """A corpus that `model` annotates once, so that any number of systems can score it."""

    def __init__(self, corpus: str, model: Language) -> None:
        items = read_corpus(corpus)
        self.gold = metrics.build_affect_array((item.valence, item.emotions) for item in items)
        self.texts = [item.text for item in items]
        self.docs = list(model.pipe(self.texts, batch_size=32))

    def score_system(
        self,
        scoring_metrics: Sequence[metrics.Metric],
        texts: Iterable[str | Doc],
        preset: str,
        lexicon: Lexicon | None,
        **config: dict[str, object],
    ) -> BootstrapScores:
        """Score `texts`, which are `self.texts` or `self.docs`, with `preset` and the settings in `config`."""
        nlp = add_pipes(spacy.blank("en"), preset, lexicon, config=config)
        return metrics.bootstrap_metrics(scoring_metrics, self.gold, read_predictions(nlp.pipe(texts)))


def format_percent(values: np.ndarray) -> str:
    """Format bootstrap `values` as a percentage with its 95% interval."""
    return str(Result("", "", "", values))


def build_extended_lexicon(*concept_files: str | Path) -> Lexicon:
    """Return WordNet-Affect, extended with the WordNet expansion of the seeds in `concept_files`."""
    seeds: dict[str, list[str]] = {}
    for file in concept_files:
        for emotion, words in read_seeds(file, shared_emotions=True).items():
            seeds.setdefault(emotion, []).extend(words)
    return merge_lexicons([read_lexicon(WORDNET_AFFECT, "wordnet_affect"), expand_concepts(seeds, progress=False)])


@app.command("lexicon")
def write_extended_lexicon(output: Path) -> None:
    """Write the lexicon of Smith and Lee's full system."""
    write_lexicon(build_extended_lexicon("smith_lee", HEADLINE_CONCEPTS), output)


def format_emotion_table(title: str, systems: dict[str, BootstrapScores], published: str = "") -> str:
    """Return a row for each emotion. A cell lists the value in the `published` table, then each system's."""
    published_rows = {
        row["emotion"]: row for row in read_table(PUBLISHED_TABLES_PATH, comments=True) if row["table"] == published
    }
    rows = []
    for emotion, key in (*zip(EMOTIONS, EMOTIONS, strict=True), ("mean", "emotion")):
        rows.append([emotion])
        for measure in MEASURES:
            values = [published_rows[emotion].get_number(measure)] if published_rows else []
            values += [100 * scores[f"{key} {measure}"][0] for scores in systems.values()]
            rows[-1].append(" / ".join(f"{value:.1f}" for value in values))
    names = " / ".join(["published", *systems] if published_rows else systems)
    return f"{title}: {names}\n\n{format_table(['emotion', *MEASURES], rows)}"


@app.command("smith-lee")
def run_smith_lee(
    lexicon: Path, corpus: str = "semeval2007_test", model: str = MODEL, output: Path | None = None
) -> None:
    """Reproduce Smith and Lee's Tables 3 and 5, and run the ablations that the paper omits."""
    annotated_corpus = AnnotatedCorpus(corpus, spacy.load(model))
    base_lexicon, extended_lexicon = read_lexicon(WORDNET_AFFECT, "wordnet_affect"), read_lexicon(lexicon)
    score_variant = partial(annotated_corpus.score_system, ANY_MATCH_METRICS, annotated_corpus.docs, "smith_lee")
    full_scores, baseline_scores = (
        score_variant(extended_lexicon),
        score_variant(base_lexicon, **NO_SHIFTERS, **NO_GATE),
    )
    unshifted_scores, unextended_scores = (
        score_variant(extended_lexicon, **NO_SHIFTERS, **NO_GATE),
        score_variant(base_lexicon),
    )
    default_scores = annotated_corpus.score_system(EMOTION_METRICS, annotated_corpus.texts, "default", None)
    variant_scores = {
        "Table 3: extension and shifters": full_scores,
        "extension without shifters": unshifted_scores,
        "shifters without extension": unextended_scores,
        "Table 5: neither": baseline_scores,
        "Table 3 with the gate as its only rule": score_variant(extended_lexicon, **NO_SHIFTERS),
        "Table 3 with clause windows for CCG": annotated_corpus.score_system(
            ANY_MATCH_METRICS, annotated_corpus.texts, "smith_lee", extended_lexicon
        ),
        "Table 3 with only the published concepts": score_variant(build_extended_lexicon("smith_lee")),
        "the preset on our default lexicon": score_variant(None),
        "our default": default_scores,
    }
    f1_measure = "emotion F1"
    mean_rows = [
        [name, format_percent(scores[f1_measure]), format_percent(scores[f1_measure] - full_scores[f1_measure])]
        for name, scores in variant_scores.items()
    ]
    tables = [
        format_emotion_table("Table 3", {"preset": full_scores, "our default": default_scores}, "3"),
        format_emotion_table("Table 5", {"preset": baseline_scores}, "5"),
        format_emotion_table(
            "Left out",
            {"extension without shifters": unshifted_scores, "shifters without extension": unextended_scores},
        ),
        format_table([corpus, "mean F1", "against Table 3's run"], mean_rows),
    ]
    print_tables(*tables, output=output)


@app.command("socal")
def run_socal(corpus: str = "sfu", model: str = MODEL, output: Path | None = None) -> None:
    """Score SO-CAL with its own dictionaries, without each feature, and with the original program's settings."""
    annotated_corpus = AnnotatedCorpus(corpus, spacy.load(model, exclude=["parser", "ner"]))
    dictionaries = read_lexicon(SOCAL, "socal")
    skipped_rules = add_pipes(spacy.blank("en"), "socal", dictionaries).get_pipe("valence_shifter").skip
    words = [entry for entry in dictionaries if entry.degree is not None or " " not in entry.term]
    adjectives = [entry for entry in dictionaries if entry.pos in ("ADJ", "")]
    score_variant = partial(
        annotated_corpus.score_system, [metrics.score_sign], annotated_corpus.docs, "socal", lexicon=dictionaries
    )
    clause_reach, zero_negation = {"reach": "clause"}, {"negation": "shift_or_zero"}
    variant_scores = {
        "the preset": score_variant(),
        "without nouns, verbs and adverbs": score_variant(lexicon=Lexicon(adjectives, scale=dictionaries.scale)),
        "without multiwords": score_variant(lexicon=Lexicon(words, scale=dictionaries.scale)),
        "without intensifiers": score_variant(valence_shifter={"skip": [*skipped_rules, "multiply"]}),
        "without negation": score_variant(valence_shifter={"skip": [*skipped_rules, "negate"]}),
        "without irrealis blocking": score_variant(**NO_BLOCKING),
        "without negative weighting": score_variant(emotion_aggregator={"negative_weight": 1.0}),
        "without repetition weighting": score_variant(emotion_aggregator={"repetition": 0.0}),
        "without a tagger": annotated_corpus.score_system(
            [metrics.score_sign], annotated_corpus.texts, "socal", dictionaries
        ),
        "switch negation": score_variant(valence_shifter={"negation": "switch"}),
        "the program's clause blocking": score_variant(irrealis_blocker=clause_reach),
        "the program's zero for negated negatives": score_variant(valence_shifter=zero_negation),
        "both, and the program's other weights": score_variant(
            valence_shifter={**zero_negation, "skip": []}, irrealis_blocker=clause_reach
        ),
        "the preset on our default lexicon": score_variant(lexicon=None),
        "our default": annotated_corpus.score_system([metrics.score_sign], annotated_corpus.texts, "default", None),
    }
    accuracies = {name: scores["sign accuracy"] for name, scores in variant_scores.items()}
    rows = [
        [name, format_percent(values), format_percent(values - accuracies["the preset"])]
        for name, values in accuracies.items()
    ]
    header = [corpus, "accuracy", "against the preset"]
    print_tables(format_table(header, [["published", SOCAL_PUBLISHED_ACCURACY, ""], *rows]), output=output)


if __name__ == "__main__":
    app()
