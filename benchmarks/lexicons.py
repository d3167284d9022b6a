"""Compare the public lexicons: their sizes and speed, Potts's disagreement table, and their ranking under our rules."""

from collections.abc import Callable
from functools import partial
from importlib.resources import files
from itertools import cycle, islice, product
from pathlib import Path
from statistics import fmean
from string import ascii_lowercase
from time import process_time
from typing import NamedTuple

import spacy
import typer
from printing import print_tables
from spacy.tokens import Doc
lazy import nltk

from spacy_affect.errors import AffectError, require_extra
from spacy_affect.evaluation.benchmarks import POLARITY_SUITE, evaluate
from spacy_affect.evaluation.corpora import DOWNLOADS, read_corpus
from spacy_affect.evaluation.lexicons import count_entries
from spacy_affect.evaluation.systems import build_pipeline_system
from spacy_affect.lexicon.comparison import disagreements
from spacy_affect.lexicon.entry import Entry
from spacy_affect.lexicon.formats import read_lexicon
from spacy_affect.lexicon.lexicon import Lexicon, default_lexicon
from spacy_affect.pipelines import load_pipeline
from spacy_affect.terminal import format_table

# From Potts's Sentiment Symposium Tutorial (2011), "Sentiment lexicons".
POTTS_DISAGREEMENTS = {
    ("MPQA", "Liu"): "33/5402 (0.6%)",
    ("MPQA", "Inquirer"): "49/2867 (2%)",
    ("MPQA", "SentiWordNet"): "1127/4214 (27%)",
    ("Liu", "Inquirer"): "32/2411 (1%)",
    ("Liu", "SentiWordNet"): "1004/3994 (25%)",
    ("Inquirer", "SentiWordNet"): "520/2306 (23%)",
}
DIFFERENCES = """\
Counts are words of opposite polarity / words that both lexicons call polar, each in its strongest sense.
Three choices that Potts does not describe explain most of the difference. The last column makes them his likely way:
- Liu has three words in both lists ("envious"...). We call them neutral; there they are positive.
- Of two equally strong MPQA clues for a word, we take the first; there the last stands.
- We look at every SentiWordNet sense, and so find more polar words. There only the file's last sense of each word
  and part of speech is kept, and then the least objective of those.
His LIWC column is left out, because LIWC is not public."""

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


class LexiconSource(NamedTuple):
    """The location and format of a public lexicon."""

    location: str | Callable[[], Path]  # a path under the downloads, or a function that finds one
    format: str


def find_package_file(package: str, path: str) -> Path:
    """Return the file at `path` in `package`, from the `rivals` extra."""
    require_extra("rivals", package)
    return Path(str(files(package)), path)


def find_sentiwordnet() -> Path:
    """Return the directory of NLTK's SentiWordNet."""
    require_extra("learn", "nltk")
    try:
        return Path(str(nltk.data.find("corpora/sentiwordnet")))
    except LookupError as error:
        raise AffectError("Install SentiWordNet with: python -m nltk.downloader sentiwordnet") from error


LEXICON_SOURCES = {
    "MPQA": LexiconSource("mpqa", "mpqa"),
    "Liu": LexiconSource("bing_liu", "liu"),
    "Inquirer": LexiconSource("general_inquirer/inquirerbasic.xls", "inquirer"),
    "SentiWordNet": LexiconSource(find_sentiwordnet, "sentiwordnet"),
    "SO-CAL": LexiconSource("socal", "socal"),
    "VADER": LexiconSource(partial(find_package_file, "vaderSentiment", "vader_lexicon.txt"), "vader"),
    "AFINN": LexiconSource(partial(find_package_file, "afinn", "data/AFINN-en-165.txt"), "afinn"),
    "Treebank phrases": LexiconSource("../corpora/sst/train.txt", "treebank"),
    "WordNet-Affect lists": LexiconSource("wordnet_affect_lists", "wordnet_affect"),
    "WordNet-Affect XML": LexiconSource("wordnet_affect", "wordnet_affect"),
    "Moral Foundations": LexiconSource("liwc_format", "liwc"),
}


def locate_lexicon(name: str) -> Path:
    """Return the path of the lexicon `name`."""
    location = LEXICON_SOURCES[name].location
    return location() if callable(location) else DOWNLOADS / "lexicons" / location


def read_public_lexicon(name: str) -> Lexicon:
    """Read the lexicon `name`."""
    return read_lexicon(locate_lexicon(name), LEXICON_SOURCES[name].format)


def keep_last_senses(lexicon: Lexicon) -> Lexicon:
    """Keep, per word, the least objective of the last senses of its parts of speech."""
    last = Lexicon(entry._replace(sense="") for entry in lexicon)
    words = (last.lookup(term) for term in dict.fromkeys(entry.term for entry in last))
    return Lexicon(min(entries, key=lambda entry: dict(entry.attributes)["objective"]) for entries in words)


def measure_cpu_seconds[Result](function: Callable[..., Result], *arguments: object) -> tuple[Result, float]:
    """Return the result of `function(*arguments)`, and its CPU time."""
    start = process_time()
    return function(*arguments), process_time() - start


def pad_lexicon(lexicon: Lexicon) -> Lexicon:
    """Return `lexicon` plus 200,000 entries that match nothing: words, and phrases that start with its own terms."""
    first_terms = cycle(entry.term for entry in lexicon)
    words = ("zq" + "".join(letters) for letters in islice(product(ascii_lowercase, repeat=4), 100_000))
    padding = (Entry(term, 1) for word in words for term in (word, f"{next(first_terms)} {word}"))
    return Lexicon([*lexicon, *padding], scale=lexicon.scale)


def measure_lexicon(reader: Callable[[], Lexicon], docs: list[Doc]) -> list[str]:
    """Format the sizes and times of a lexicon. Scoring runs alternate with AFINN's, since only ratios are stable."""
    lexicon, read_seconds = measure_cpu_seconds(reader)
    nlp, index_seconds = measure_cpu_seconds(load_pipeline, None, "default", lexicon)
    pipelines = load_pipeline(lexicon=read_public_lexicon("AFINN")), nlp
    runs = [[measure_cpu_seconds(list, pipeline.pipe(docs))[1] for pipeline in pipelines] for _ in range(5)]
    baseline_seconds, scoring_seconds = map(min, zip(*runs, strict=True))
    mean_match_count = fmean(len(doc._.affect_evidence) for doc in docs)
    counts = count_entries(lexicon)
    seconds = f"{read_seconds:.2f}", f"{index_seconds:.2f}"
    return [
        f"{counts['entries']:,}",
        f"{counts['terms']:,}",
        *seconds,
        f"{mean_match_count:.1f}",
        f"{scoring_seconds / baseline_seconds:.1f}",
    ]


@app.command("sizes")
def measure_sizes(output: Path) -> None:
    """Count each lexicon's entries, and time reading it, indexing it, and scoring tokenised SST sentences."""
    docs = list(spacy.blank("en").pipe(item.text for item in read_corpus("sst_dev")))
    readers = {
        name: partial(read_lexicon, locate_lexicon(name), source.format) for name, source in LEXICON_SOURCES.items()
    }
    readers["AFINN + 200,000"] = partial(pad_lexicon, read_public_lexicon("AFINN"))
    rows = [[name, *measure_lexicon(reader, docs)] for name, reader in readers.items()]
    header = ["lexicon", "entries", "terms", "read, s", "index, s", "matches per sentence", "scoring time / AFINN's"]
    print_tables(format_table(header, rows), output=output)


@app.command("potts")
def compare_with_potts(output: Path) -> None:
    """Compare the measured disagreement table with Potts's."""
    lexicons = {
        name: read_public_lexicon(name) for name in dict.fromkeys(name for pair in POTTS_DISAGREEMENTS for name in pair)
    }
    potts_variants = lexicons | {
        "MPQA": Lexicon(reversed(list(lexicons["MPQA"]))),
        "Liu": Lexicon(entry._replace(valence=entry.valence or 1.0) for entry in lexicons["Liu"]),
        "SentiWordNet": keep_last_senses(lexicons["SentiWordNet"]),
    }
    rows = [
        [
            f"{result.first}, {result.second}",
            POTTS_DISAGREEMENTS[result.first, result.second],
            str(result),
            str(variant_result),
        ]
        for result, variant_result in zip(disagreements(lexicons), disagreements(potts_variants), strict=True)
    ]
    print_tables(format_table(["pair", "Potts", "ours", "ours, his choices"], rows), DIFFERENCES, output=output)


@app.command("rank")
def rank_lexicons(output: Path) -> None:
    """Rank the lexicons by mean sign accuracy on the polarity suite, with the default rules on blank English."""
    scored = []
    for name in ["default", *LEXICON_SOURCES]:
        lexicon = default_lexicon() if name == "default" else read_public_lexicon(name)
        *corpora, mean = evaluate([build_pipeline_system(load_pipeline(lexicon=lexicon), name)], ["polarity"])
        scored.append((mean.value, [name, str(mean), *(f"{100 * result.value:.1f}" for result in corpora)]))
    rows = [row for _, row in sorted(scored, reverse=True)]
    print_tables(format_table(["lexicon", "mean (95% interval)", *POLARITY_SUITE], rows), output=output)


if __name__ == "__main__":
    app()
