"""Measures each rule: the change in macro F1 on the tune corpora when it is switched off."""

from pathlib import Path

import numpy as np
import typer
from printing import print_tables

from spacy_affect import load_pipeline, metrics, score_texts
from spacy_affect.engine.rules.registry import RULES
from spacy_affect.evaluation.benchmarks import LABEL_TUNE_SUITE
from spacy_affect.evaluation.corpora import read_corpus
from spacy_affect.pipelines import ComponentSettings
from spacy_affect.terminal import format_table

# The tune suite has no finance or adversarial text, so two fit corpora stand in.
CORPORA = (*LABEL_TUNE_SUITE, "financial_tweets_train", "dynasent_r2_train")


def build_skip_config(*rules: str) -> ComponentSettings:
    return {component: {"skip": list(rules)} for component in ("valence_shifter", "irrealis_blocker")}


CONFIGS = {
    **{f"`{key}`": build_skip_config(key) for key, rule in RULES.items() if rule.function},
    "all rules": build_skip_config(*RULES),
    **{f"`{name}`": {"emotion_aggregator": {name: value}} for name, value in (("repetition", 0.0), ("dilution", 0.0))},
}


def main(output: Path | None = typer.Option(None, help="Also write the table to this file.")) -> None:
    corpora = [
        [item for item in read_corpus(name) if item.valence is not None and item.text.strip()] for name in CORPORA
    ]

    def compute_macro_f1(config: ComponentSettings) -> np.ndarray:
        nlp, scores = load_pipeline(config=config), []
        neutral = nlp.get_pipe("emotion_aggregator").settings.neutral
        for items in corpora:
            rows = score_texts([item.text for item in items], nlp)
            gold = metrics.build_affect_array((item.valence, None) for item in items)
            predicted = metrics.build_affect_array(((row["valence"] or 0.0, None) for row in rows), neutral)
            scores.append(100 * metrics.score_labels(gold, predicted)["macro F1"])
        return np.array(scores)

    baseline, rows = compute_macro_f1({}), []
    for name, config in CONFIGS.items():
        changes = compute_macro_f1(config) - baseline
        rows.append([name, *(f"{change:+.1f}" for change in changes), f"{changes.mean():+.2f}"])
    print_tables(format_table(["without", *CORPORA, "mean"], rows), output=output)


if __name__ == "__main__":
    typer.run(main)
