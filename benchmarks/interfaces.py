"""Time extension reads, `explain` and pipeline setup, on short Docs and on one long one."""

import time
from collections.abc import Callable, Iterable
from operator import attrgetter
from tempfile import TemporaryDirectory

import spacy
from spacy.pipeline import Sentencizer

from spacy_affect import add_pipes, explain, load_pipeline
from spacy_affect.evaluation.corpora import read_corpus
from spacy_affect.terminal import format_table

EXTENSION_NAMES = "valence", "emotions", "evidence"
PRESETS = "default", "socal", "smith_lee"


def measure_seconds_per_item[Item](
    function: Callable[[Item], object], make_items: Callable[[], Iterable[Item]]
) -> float:
    """Return the minimum, over three runs, of the CPU seconds that `function` takes per item."""
    durations = []
    for _ in range(3):
        items, start = list(make_items()), time.process_time()
        for item in items:
            function(item)
        durations.append((time.process_time() - start) / len(items))
    return min(durations)


def benchmark_reads() -> str:
    nlp, sentencizer = load_pipeline(), Sentencizer()
    texts = [item.text for item in read_corpus("tackstrom") if item.text.strip()]
    short_docs, long_doc = (
        [nlp(sentencizer(nlp.make_doc(text))) for text in texts],
        nlp(sentencizer(nlp.make_doc(" ".join(texts)))),
    )
    targets: dict[str, Callable[[], Iterable[object]]] = {
        "a Doc of one sentence": lambda: short_docs,
        "a sentence of such a Doc": lambda: (sentence for doc in short_docs for sentence in doc.sents),
        f"a sentence of a Doc of {len(long_doc):,} tokens": lambda: long_doc.sents,
        "a token of a short Doc": lambda: (token for doc in short_docs for token in doc),
        "a token of the long Doc": lambda: long_doc,
    }
    getters = [attrgetter(f"_.affect_{name}") for name in EXTENSION_NAMES]
    rows = [
        [name, *(f"{1e6 * measure_seconds_per_item(getter, make):.0f}" for getter in getters)]
        for name, make in targets.items()
    ]
    explain_seconds = measure_seconds_per_item(lambda text: str(explain(text, nlp)), lambda: texts)
    table = format_table(["CPU microseconds to read", *EXTENSION_NAMES], rows)
    return f"{table}\n\nExplaining a sentence: {1e6 * explain_seconds:.0f} microseconds."


def benchmark_setup() -> str:
    def measure_add_pipes(preset: str) -> float:
        return measure_seconds_per_item(lambda nlp: add_pipes(nlp, preset), lambda: [spacy.blank("en")])

    nlp = load_pipeline()
    times = {f"add_pipes, preset {preset}": measure_add_pipes(preset) for preset in PRESETS}
    with TemporaryDirectory() as directory:
        nlp.to_disk(directory)
        times["spacy.load of a saved pipeline"] = measure_seconds_per_item(spacy.load, lambda: [directory])
    times["update_lexicon"] = measure_seconds_per_item(
        nlp.get_pipe("lexicon_annotator").update_lexicon, lambda: [{"meh": -0.2}]
    )
    return format_table(["call", "CPU seconds"], [[name, f"{seconds:.2f}"] for name, seconds in times.items()])


if __name__ == "__main__":
    print(benchmark_reads(), benchmark_setup(), sep="\n\n")
