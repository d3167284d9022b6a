"""`induce concepts`, `propagate`, `scores` and `sentiwordnet`."""

from pathlib import Path
from typing import Annotated

import typer

from ...induction.wordnet.committee import classify_glosses
from ...induction.wordnet.concepts import expand_concepts
from ...induction.wordnet.score_propagation import propagate_scores
from ...induction.wordnet.set_propagation import POTTS_RELATIONS, RoundMetrics, assess_rounds, propagate_sets
from ...induction.wordnet.synsets import RELATIONS, WORDNET_POS
from ...terminal import format_table
from ..options import (
    LexiconEncodingOption,
    load_lexicon,
)
from .options import (
    NegativeOption,
    NeutralOption,
    OutputOption,
    PositiveOption,
    QuietOption,
    SeedsOption,
    check_output,
    get_defaults,
    load_seeds,
    save_lexicon,
    split_values,
)

CONCEPT_DEFAULTS = get_defaults(expand_concepts)
SET_DEFAULTS = get_defaults(propagate_sets)
DEFAULT_RELATIONS = ",".join(POTTS_RELATIONS)
SCORE_DEFAULTS = get_defaults(propagate_scores)
COMMITTEE_DEFAULTS = get_defaults(classify_glosses)

LinkCountOption = Annotated[int, typer.Option(help="The maximum number of links from a seed.")]
SensesOption = Annotated[int, typer.Option(help="The number of a seed's senses to use, per part of speech.")]
ShareOption = Annotated[float, typer.Option(help="The minimum proportion of a word's frequency in the reached senses.")]
WeightOption = Annotated[float, typer.Option(help="The proportion of a score that propagates along a link.")]
RelationsOption = Annotated[
    str, typer.Option(metavar="NAMES", help=f"The relations to follow, separated by commas: {', '.join(RELATIONS)}.")
]


def run_concepts(
    output: OutputOption,
    seeds: SeedsOption = None,
    lexicon_encoding: LexiconEncodingOption = None,
    positive: PositiveOption = None,
    negative: NegativeOption = None,
    depth: LinkCountOption = CONCEPT_DEFAULTS["depth"],
    senses: SensesOption = CONCEPT_DEFAULTS["senses"],
    share: ShareOption = CONCEPT_DEFAULTS["share"],
    quiet: QuietOption = False,
) -> None:
    """Expand concept words by similar adjectives and hyponyms (Smith & Lee). Their emotion words are the default."""
    check_output(output, seeds)
    classes = load_seeds(seeds, lexicon_encoding, positive, negative, default=CONCEPT_DEFAULTS["seeds"])
    save_lexicon(expand_concepts(classes, depth=depth, senses=senses, share=share, progress=not quiet), output)


def run_propagate(
    output: OutputOption,
    seeds: SeedsOption = None,
    lexicon_encoding: LexiconEncodingOption = None,
    positive: PositiveOption = None,
    negative: NegativeOption = None,
    neutral: NeutralOption = None,
    rounds: LinkCountOption = SET_DEFAULTS["rounds"],
    relations: RelationsOption = DEFAULT_RELATIONS,
    senses: SensesOption = SET_DEFAULTS["senses"],
    decay: Annotated[float, typer.Option(help="The factor on the strength per round.")] = SET_DEFAULTS["decay"],
    prune: Annotated[bool, typer.Option(help="Remove a synset that is in two classes.")] = True,
    assess: Annotated[
        str | None, typer.Option(metavar="FORMAT:PATH", help="Print each round's agreement with this lexicon.")
    ] = None,
    quiet: QuietOption = False,
) -> None:
    """Expand any number of seed sets through WordNet (Potts)."""
    check_output(output, seeds, assess)
    classes, names = load_seeds(seeds, lexicon_encoding, positive, negative, neutral), split_values(relations)
    if assess:
        reference = load_lexicon(assess, encoding=lexicon_encoding)
        results = assess_rounds(
            reference,
            classes,
            rounds=rounds,
            relations=names,
            senses=senses,
            decay=decay,
            prune=prune,
            progress=not quiet,
        )
        typer.echo(_format_round_metrics(results))
    lexicon = propagate_sets(
        classes, rounds=rounds, relations=names, senses=senses, decay=decay, prune=prune, progress=not quiet
    )
    save_lexicon(lexicon, output)


def run_scores(
    output: OutputOption,
    seeds: SeedsOption = None,
    lexicon_encoding: LexiconEncodingOption = None,
    positive: PositiveOption = None,
    negative: NegativeOption = None,
    neutral: NeutralOption = None,
    rounds: LinkCountOption = SCORE_DEFAULTS["rounds"],
    weight: WeightOption = SCORE_DEFAULTS["weight"],
    relations: RelationsOption = "",
    senses: Annotated[int | None, typer.Option(help="The number of senses to follow per word. Default: all.")] = None,
    quiet: QuietOption = False,
) -> None:
    """Propagate scores through WordNet's synonyms and antonyms (Blair-Goldensohn et al.)."""
    check_output(output, seeds)
    classes, names = load_seeds(seeds, lexicon_encoding, positive, negative, neutral), split_values(relations)
    lexicon = propagate_scores(
        classes, rounds=rounds, weight=weight, relations=names, senses=senses, progress=not quiet
    )
    save_lexicon(lexicon, output)


def run_sentiwordnet(
    output: OutputOption,
    seeds: SeedsOption = None,
    lexicon_encoding: LexiconEncodingOption = None,
    positive: PositiveOption = None,
    negative: NegativeOption = None,
    inquirer: Annotated[
        Path | None, typer.Option(help="The General Inquirer, whose neutral words select the objective examples.")
    ] = None,
    senses: SensesOption = COMMITTEE_DEFAULTS["senses"],
    pos: Annotated[str, typer.Option(metavar="LETTERS", help="The parts of speech to classify.")] = WORDNET_POS,
    quiet: QuietOption = False,
) -> None:
    """Score every WordNet sense by a committee of gloss classifiers (Esuli & Sebastiani)."""
    check_output(output, seeds, inquirer)
    classes = load_seeds(seeds, lexicon_encoding, positive, negative)
    objective = load_lexicon(inquirer, "inquirer", encoding=lexicon_encoding) if inquirer else None
    lexicon = classify_glosses(classes, objective=objective, senses=senses, parts_of_speech=pos, progress=not quiet)
    save_lexicon(lexicon, output)


def _format_round_metrics(results: list[RoundMetrics]) -> str:
    header = ["round", "words", "accuracy", *(f"{name} P / R / F1" for name in ("positive", "negative", "neither"))]
    rows = (
        [
            result.number,
            f"{result.size:,}",
            _format_percentages(result.accuracy),
            *(_format_percentages(*metrics) for metrics in (result.positive, result.negative, result.neither)),
        ]
        for result in results
    )
    return format_table(header, rows)


def _format_percentages(*proportions: float) -> str:
    return " / ".join(f"{100 * proportion:.1f}" for proportion in proportions)
