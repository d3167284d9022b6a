from io import BytesIO

import pytest

from spacy_affect import EMOTIONS, AffectError, compute_arc, plot_arc


def test_plot_arc_draws_rates_of_long_windows(nlp):
    rows = compute_arc("A superb day. " * 100 + "A rude reply. " * 100, nlp, window=100)
    for axes, name in zip(plot_arc(rows).axes, ["valence_rate", *EMOTIONS], strict=True):
        assert axes.lines[0].get_xydata().tolist() == [[row["position"], row[name]] for row in rows]


def test_plot_arc_draws_line_for_each_speaker_with_literal_label(nlp):
    speakers = [r"$\unknown$", "_Bo"]
    rows = compute_arc(["Rude.", "Good.", "Superb.", ""], nlp, speakers=speakers * 2)
    figure = plot_arc(rows, title=speakers[0])
    figure.savefig(BytesIO())
    axes = figure.axes[0]
    assert [label.get_text() for label in axes.get_legend().get_texts()] == speakers
    assert axes.lines[0].get_xydata().tolist() == [[1, rows[0]["valence"]], [3, rows[2]["valence"]]]


def test_plot_arc_rejects_empty_arc():
    with pytest.raises(AffectError, match="no scored segment"):
        plot_arc([])
