"""The counts for "bad" and their statistics are those of Potts's sentiment tutorial."""

import numpy as np
import pytest
import spacy
from scipy.optimize import minimize
from scipy.special import log_expit

from spacy_affect import add_pipes, read_lexicon
from spacy_affect.cli import main
from spacy_affect.errors import AffectError
from spacy_affect.induction import (
    Profiles,
    count_profiles,
    expected_rating,
    induce_from_ratings,
    induce_from_reactions,
    logistic_fit,
    read_profiles,
)
from spacy_affect.reporting.plots import plot_ratings, plot_reactions, save_plot

COUNTS = [122232, 40491, 37787, 33070, 39205, 43101, 46696, 42228, 29588, 51778]
TOTALS = [25395214, 11755132, 13995838, 14963866, 20390515, 27420036, 40192077, 48723444, 40277743, 73948447]
STARS = "Word,Tag,Category,Count,Total\n" + "".join(
    f"bad,a,{stars},{count},{total}\n" for stars, (count, total) in enumerate(zip(COUNTS, TOTALS, strict=True), 1)
)
REACTIONS = """Word,Category,Count,Total
bad,hugs,11612,18038374
bad,rock,5711,14066087
bad,teehee,3987,8167037
bad,understand,12577,20466744
bad,wow,5993,12550603
"""
WORDS = {1: "dire", 2: "dire", 3: "plain", 4: "crisp", 5: "crisp"}
REVIEWS = [(f"The screen is not big, and {word}.", stars) for stars, word in WORDS.items() for _ in range(10 * stars)]


@pytest.fixture
def write_table(tmp_path):
    def write_content(content):
        (tmp_path / "table.csv").write_text(content)
        return tmp_path / "table.csv"

    return write_content


def run_induce(*arguments):
    with pytest.raises(SystemExit) as exit_info:
        main(["induce", *map(str, arguments)])
    return exit_info.value.code


def test_rating_statistics_match_potts_table(write_table):
    profiles = read_profiles(write_table(STARS))
    fit = logistic_fit(profiles)
    assert profiles.relative_frequency[0, [0, 1, 9]].round(4).tolist() == [0.0048, 0.0034, 0.0007]
    assert profiles.pr[0, 0] == pytest.approx(0.2392, abs=1e-4)
    statistics = expected_rating(profiles), fit.intercept, fit.slope, fit.t
    assert np.round(statistics, 2).ravel().tolist() == [-1.71, -5.16, -0.22, -27.96]
    assert fit.p[0] < 1e-5


def test_reaction_ratios_match_potts_table(write_table):
    scores = dict(induce_from_reactions(write_table(REACTIONS))["bad"].attributes)
    ratios = [scores[f"oe_{name}"] for name in ("hugs", "rock", "teehee", "understand", "wow")]
    assert ratios == pytest.approx([1.1829030, 0.7462452, 0.8971989, 1.1292250, 0.8775893], abs=2e-4)


@pytest.mark.parametrize("seed", range(5))
def test_logistic_fit_maximises_likelihood(seed):
    rng, levels = np.random.default_rng(seed), np.array([1, 2, 3, 7, 10])
    totals = rng.integers(50, 50_000, (1, 5)).astype(float)
    counts = rng.integers(1, 40, (1, 5)).astype(float)

    def compute_loss(parameters):
        log_odds = parameters[0] + parameters[1] * levels
        return -(counts * log_expit(log_odds) + (totals - counts) * log_expit(-log_odds)).sum()

    fit = logistic_fit(Profiles([("word", "")], levels.tolist(), counts, totals))
    assert [*fit.intercept, *fit.slope] == pytest.approx(
        minimize(compute_loss, [-5, 0], method="Nelder-Mead").x, abs=1e-3
    )


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("score", ["expected", "slope"])
def test_induce_from_ratings_is_finite_for_separable_words(score):
    lexicon = induce_from_ratings([("crisp screen", 1), ("dire screen", 0)] * 30, score=score)
    assert {entry.term: np.sign(entry.valence) for entry in lexicon} == {"crisp": 1, "dire": -1}
    assert np.isfinite([value for entry in lexicon for _, value in entry.attributes]).all()


def test_induce_from_ratings_normalises_level_sizes_and_omits_negators():
    lexicon = induce_from_ratings(REVIEWS)
    assert {entry.term for entry in lexicon} == {"crisp", "dire"}
    nlp = add_pipes(spacy.blank("en"), lexicon=lexicon)
    assert nlp("It is crisp.")._.affect_valence > 0 > nlp("It is not crisp.")._.affect_valence


def test_count_profiles_does_not_depend_on_shards_or_processes(monkeypatch):
    single_shard = count_profiles(REVIEWS)
    assert single_shard.select(["Dire"]).counts.tolist() == [[10, 20, 0, 0, 0]]
    assert single_shard.totals[0].tolist() == [70, 140, 210, 280, 350]
    monkeypatch.setattr("spacy_affect.induction.corpus.shards.CHARACTERS_PER_SHARD", 500)
    assert np.array_equal(count_profiles(REVIEWS, n_process=2).counts, single_shard.counts)


def test_induce_from_reactions_weights_texts_by_votes(write_table):
    path = write_table("text,Joy,Fear,Hugs\n" + "a picnic today,9,,1\na shark today,0,9,1\n" * 10)
    profiles = read_profiles(path, numeric=False, columns=["joy", "fear", "hugs"])
    assert profiles.categories == ["fear", "hugs", "joy"]
    assert profiles.select(["shark"]).counts.tolist() == [[90, 10, 0]]
    nlp = add_pipes(spacy.blank("en"), lexicon=induce_from_reactions(profiles))
    assert [nlp(word)._.affect_emotion for word in ("shark", "picnic", "today")] == ["fear", "joy", None]


def test_read_profiles_accepts_spreadsheet_export(write_table):
    expected = induce_from_ratings(write_table(STARS))
    header, *rows = STARS.replace(",", ";").splitlines()
    assert induce_from_ratings(write_table("\n".join(["IMDB", "", header.upper(), *rows[::-1], ";;;;"]))) == expected


def test_read_profiles_treats_missing_row_as_zero(write_table):
    profiles = read_profiles(write_table(STARS + "superb,a,10,50,73948447\nSuperb,a,10,5,73948447\n")).select(
        ["superb"]
    )
    assert profiles.counts.tolist() == [[0] * 9 + [55]]
    assert profiles.totals.tolist() == [TOTALS]


def test_read_profiles_warns_of_skipped_rows(write_table):
    with pytest.warns(UserWarning, match="pattern syntax, such as 'f\\*'"):
        assert read_profiles(write_table(STARS + "f*,n,1,50,25395214\n")).words == [("bad", "ADJ")]
    with pytest.warns(UserWarning, match="an empty 'rating' column are skipped: 1"):
        assert read_profiles(write_table("text,rating\ndire,1\ncrisp,\n")).words == [("dire", "")]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is empty"),
        ("text,rating\n", "corpus is empty"),
        ("text,rating\n...,1\n!,5\n", "corpus is empty"),
        ("text,rating\ndire,5\ncrisp,5.0\n", "single rating level, 5"),
        ("text,rating\ndire,1\ncrisp,five\n", "line 3, column 'rating': 'five' is not a number"),
        ("text,stars\ndire,1\n", "no column 'rating'"),
        ("text,rating\ndire,1\ncrisp,5\n", "No content word reaches min_count=5"),
        ("text,rating\n" + "screen,1\nscreen,5\n" * 9, "No word reaches min_valence=0.1"),
        ("text,rating\n" + "".join(f"dire,{n}\n" for n in range(200)), "more than 101 distinct ratings"),
        ("Word,Category,Count,Total\n", "no rows of counts"),
        ("Word,Category,Count\nbad,1,5\n", "no column 'Total'"),
        ("Word,Category,Count,Total\nbad,1,50,900\n", "single rating level, 1"),
        (STARS + "bad,a,1,5,9\n", "line 12: duplicate row for the Word 'bad' and the Category 1"),
        (STARS + "dire,a,1,10,9\n", "exceeds the Total"),
        (STARS + "dire,a,1,-1,9\n", "cannot be negative"),
        (STARS + "dire,JJ,1,1,9\n", "unknown Tag 'JJ'"),
    ],
    ids=range(16),
)
def test_ratings_command_rejects_invalid_table_and_writes_nothing(write_table, tmp_path, content, message):
    assert message in run_induce("ratings", write_table(content), "--output", tmp_path / "lexicon.tsv")
    assert not (tmp_path / "lexicon.tsv").exists()


@pytest.mark.parametrize(
    ("method", "pairs", "message"),
    [
        (induce_from_ratings, ["dire"], "Expected pairs"),
        (induce_from_ratings, [("dire", float("nan"))], "must be a number or a string"),
        (induce_from_ratings, [("dire", "low"), ("crisp", "high")], "Ratings must be numbers"),
        (induce_from_reactions, [("dire", "hugs")], "single reaction, 'hugs'"),
        (induce_from_reactions, [("dire", {"hugs": -1})], "must be 0 or more"),
    ],
)
def test_induction_rejects_invalid_pairs(method, pairs, message):
    with pytest.raises(AffectError, match=message):
        method(pairs)


def test_commands_write_statistics_and_plots(write_table, tmp_path):
    output, plot = tmp_path / "lexicon.tsv", tmp_path / "plot.svg"
    assert run_induce("ratings", write_table(STARS), "--output", output, "--plot", plot) == 0
    (entry,) = read_lexicon(output)
    assert (entry.pos, entry.valence) == ("ADJ", pytest.approx(-1.7055 / 4.5, abs=1e-3))
    assert dict(entry.attributes)["t"] == pytest.approx(-27.96, abs=0.005)
    assert "ER -1.71, slope -0.22" in plot.read_text()
    assert run_induce("reactions", write_table(REACTIONS), "--output", output, "--plot", plot, "--words", "bad") == 0
    assert "teehee" in plot.read_text()
    assert "also an input" in run_induce("ratings", write_table(STARS), "--output", tmp_path / "table.csv")


def test_plots_match_profiles_and_are_deterministic(write_table, tmp_path):
    profiles = count_profiles(REVIEWS).select(["dire", "plain", "crisp", "screen", "big"])
    figure = plot_ratings(profiles)
    assert [axes.lines[1].get_ydata().tolist() for axes in figure.axes] == profiles.pr.tolist()
    profiles = read_profiles(write_table(REACTIONS.replace("wow", "$\\wow$")), numeric=False)
    bars = plot_reactions(profiles).axes[0].patches
    assert [1 + bar.get_height() for bar in bars] == pytest.approx(profiles.observed_over_expected[0])
    for name in ("first.svg", "second.svg"):
        save_plot(plot_reactions(profiles), tmp_path / name)
    assert (tmp_path / "first.svg").read_bytes() == (tmp_path / "second.svg").read_bytes()
