"""Times each interface beside its rivals, interleaved in one run.

Every round takes new texts, the same for each tool, so no tool scores a text twice. The first round is not counted.
Before the rounds, each tool scores other texts of the same kind, as in a long run. `--cold` omits that.
"""

import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from statistics import median

import spacy
import spacytextblob.spacytextblob  # noqa: F401 - registers the component
import typer
from spacy.language import Language
from spacy.tokens import Doc
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from spacy_affect import add_pipes, load_pipeline, score_texts
from spacy_affect.engine import IS_COMPILED
from spacy_affect.evaluation.corpora import read_corpus
from spacy_affect.terminal import format_table

CORPORA = {"sentences": "tackstrom", "tweets": "tweeteval_test", "long reviews": "sfu"}
WARM_UP_CORPORA = {"sentences": "dynasent_r1_train", "tweets": "semeval_tweets", "long reviews": "amazon_electronics"}
WARM_UP_TEXT_COUNT = 10_000
ROUND_COUNT = 10
RATIOS = [
    ("score_texts", "VADER"),
    ("components in nlp.pipe", "VADER"),
    ("components in nlp(doc)", "VADER"),
    ("load_pipeline() with tokenizing", "spacytextblob"),
]
SETUP_PROGRAM = """
import time, psutil, spacy
nlp = spacy.blank("en")
start, memory = time.process_time(), psutil.Process().memory_info().rss
for name in "lexicon_annotator", "valence_shifter", "irrealis_blocker", "emotion_aggregator": nlp.add_pipe(name)
nlp("good")._.affect_valence
print(time.process_time() - start, psutil.Process().memory_info().rss - memory)
"""

type Timer = Callable[[Sequence[str]], float]  # returns the CPU seconds for the texts


def build_timer[Input](
    score: Callable[[list[Input]], Iterable[object]], prepare: Callable[[Sequence[str]], Iterable[Input]] = iter
) -> Timer:
    """Return a timer of `score`. The time of `prepare` does not count."""

    def measure_seconds(texts: Sequence[str]) -> float:
        inputs = list(prepare(texts))
        start = time.process_time()
        for _ in score(inputs):
            pass
        return time.process_time() - start

    return measure_seconds


def build_timers() -> dict[str, Timer]:
    """Each timer has its own pipeline, so that none fills another's caches."""

    def pipe_valences(nlp: Language) -> Callable[[list[str | Doc]], Iterable[float]]:
        return lambda inputs: (doc._.affect_valence for doc in nlp.pipe(inputs))

    piped, called, blob = add_pipes(spacy.blank("en")), add_pipes(spacy.blank("en")), spacy.blank("en")
    blob.add_pipe("spacytextblob")
    vader = SentimentIntensityAnalyzer()
    return {
        "score_texts": build_timer(score_texts),
        "components in nlp.pipe": build_timer(pipe_valences(piped), piped.tokenizer.pipe),
        "components in nlp(doc)": build_timer(
            lambda docs: (called(doc)._.affect_valence for doc in docs), called.tokenizer.pipe
        ),
        "load_pipeline() with tokenizing": build_timer(pipe_valences(load_pipeline())),
        "VADER": build_timer(lambda texts: (vader.polarity_scores(text)["compound"] for text in texts)),
        "spacytextblob": build_timer(lambda texts: (doc._.blob.polarity for doc in blob.pipe(texts))),
    }


def main(cold: bool = False) -> None:
    timers = build_timers()
    seconds: dict[str, dict[str, list[float]]] = {name: {kind: [] for kind in CORPORA} for name in timers}
    for kind, corpus in CORPORA.items():
        texts = [item.text for item in read_corpus(corpus) if item.text.strip()]
        warm_up_texts = [] if cold else [item.text for item in read_corpus(WARM_UP_CORPORA[kind])[:WARM_UP_TEXT_COUNT]]
        for timer in timers.values():
            timer(warm_up_texts)
        for index in range(ROUND_COUNT):
            batch = texts[index::ROUND_COUNT]
            for name, timer in timers.items():
                seconds[name][kind].append(timer(batch) / len(batch))

    def compute_ratio(name: str, rival: str, kind: str) -> float:
        return median(b / a for a, b in zip(seconds[name][kind][1:], seconds[rival][kind][1:], strict=True))

    print(f"Engine: {'compiled' if IS_COMPILED else 'interpreted'}\n")
    rows = [[name, *(f"{1e6 * median(row[kind][1:]):,.1f}" for kind in CORPORA)] for name, row in seconds.items()]
    print(format_table(["CPU microseconds a text", *CORPORA], rows), end="\n\n")
    rows = [[f"{a}, against {b}", *(f"{compute_ratio(a, b, kind):.2f}" for kind in CORPORA)] for a, b in RATIOS]
    print(format_table(["times as fast", *CORPORA], rows), end="\n\n")
    runs = [subprocess.check_output([sys.executable, "-P", "-c", SETUP_PROGRAM]).split() for _ in range(3)]
    setup_seconds, setup_bytes = min((float(duration), float(size)) for duration, size in runs)
    print(f"Adding the components and scoring a first text: {setup_seconds:.2f} s and {setup_bytes / 1e6:.0f} MB.")


if __name__ == "__main__":
    typer.run(main)
