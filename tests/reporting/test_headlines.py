"""The report's opening sentences, on tables with a known change."""

import pytest

POSITIVE, RUDE, LEAK = "A superb room.", "The staff were rude.", "The roof leaks."
JANUARY, FEBRUARY, MARCH = "2024-01-05", "2024-02-25", "2024-03-02"


@pytest.fixture
def read_headlines(run_command, write_table, read_section):
    def read(*cells, options=()):
        """Each of `cells` is a date, a shop and the number of rows with each text."""
        rows = [
            (text, day, shop) for day, shop, counts in cells for text, count in counts.items() for _ in range(count)
        ]
        source = write_table(("text", "day", "shop"), *rows)
        page = run_command("report", source, "--date", "day", "--group", "shop", "-o", "-", *options)
        return read_section(page, "headlines")

    return read


def test_headlines_name_change_and_its_theme(read_headlines):
    headlines = read_headlines(
        (JANUARY, "North", {POSITIVE: 80, RUDE: 15, LEAK: 5}), (FEBRUARY, "North", {POSITIVE: 50, RUDE: 15, LEAK: 35})
    )
    assert "Of 200 texts, 35% are negative and 65% positive." in headlines
    assert "rose from 20% of 100 in Jan 2024 to 50% of 100 in Feb 2024" in headlines
    assert "driven by more complaints about “roof leaks” (from 5% to 35%)." in headlines
    assert "% of the texts repeat an earlier one" in headlines


@pytest.mark.parametrize(
    ("before", "after", "reason"),
    [
        ({POSITIVE: 80, RUDE: 20}, {POSITIVE: 74, RUDE: 26}, "could be chance"),
        ({POSITIVE: 99, RUDE: 1}, {RUDE: 2}, "too few texts to tell"),
    ],
)
def test_headlines_claim_no_unsupported_change(read_headlines, before, after, reason):
    headlines = read_headlines((JANUARY, "North", before), (FEBRUARY, "North", after))
    assert "No clear change" in headlines
    assert reason in headlines
    assert "Behind it" not in headlines


def test_headlines_attribute_change_to_mix_of_groups(read_headlines):
    headlines = read_headlines(
        (JANUARY, "North", {POSITIVE: 90, RUDE: 10}),
        (JANUARY, "South", {POSITIVE: 4, LEAK: 16}),
        (FEBRUARY, "North", {POSITIVE: 18, RUDE: 2}),
        (FEBRUARY, "South", {POSITIVE: 20, LEAK: 80}),
    )
    assert "mix of “shop” groups explains it: “South” went from 17% to 83% of the texts." in headlines
    assert "driven by" not in headlines
    assert "“South” stands out: 80% of its 120 texts are negative, against 10% elsewhere." in headlines
    assert "The largest gap is in “roof leaks” (80% against 0%)." in headlines


def test_headlines_do_not_blame_mix_for_change_within_groups(read_headlines):
    counts_by_day = {JANUARY: {POSITIVE: 20, RUDE: 30}, FEBRUARY: {POSITIVE: 45, RUDE: 5}}
    headlines = read_headlines(*((day, shop, counts) for day, counts in counts_by_day.items() for shop in "AB"))
    assert "fell from 60%" in headlines
    assert "fewer complaints about “rude staff”" in headlines
    assert "No “shop” group differs clearly" in headlines


def test_headlines_skip_small_last_period(read_headlines):
    cells = [(JANUARY, "A", {POSITIVE: 40}), (FEBRUARY, "A", {RUDE: 40}), (MARCH, "A", {POSITIVE: 2})]
    headlines = read_headlines(*cells)
    assert "to 100% of 40 in Feb 2024" in headlines
    assert "too few texts in Mar 2024 to compare" in headlines
    assert "in the week of 19 Feb 2024" in read_headlines(*cells, options=["--period", "week"])
