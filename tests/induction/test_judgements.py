import pytest

from spacy_affect import AffectError, Entry, Lexicon
from spacy_affect.induction.judgements import agreement

JUDGED_LEXICON = Lexicon([Entry("a b", 1.0), Entry("c d", -0.5)])


def test_agreement_accepts_label_aliases(tmp_path):
    path = tmp_path / "judged.csv"
    path.write_text("My notes\n\nCollocation;Judgement\na b;Positive \na b;+\nc d;neg\nc d;1\na b;0\nc d;\n;\n")
    result = agreement(path, JUDGED_LEXICON)
    assert (result.judged_count, result.blank_count, result.neutral_count, result.agreed_count) == (5, 1, 1, 3)
    assert result.kappa == pytest.approx((3 / 5 - 11 / 25) / (1 - 11 / 25))
    assert "60.0%, or 75.0%" in str(result) and "c d: negative, but judged positive" in str(result)


@pytest.mark.parametrize(
    "row, message", [("a b,", "no judgements"), ("a b,maybe", "line 2.*'maybe'"), ("x y,pos", "not in the lexicon")]
)
def test_agreement_rejects_invalid_judgements(tmp_path, row, message):
    (tmp_path / "judged.csv").write_text(f"collocation,judgement\n{row}\n")
    with pytest.raises(AffectError, match=message):
        agreement(tmp_path / "judged.csv", JUDGED_LEXICON)


def test_agreement_omits_kappa_for_single_label(tmp_path):
    (tmp_path / "judged.csv").write_text("collocation,judgement\na b,positive\n")
    report = str(agreement(tmp_path / "judged.csv", JUDGED_LEXICON))
    assert "Agreement: 100.0%" in report and "kappa" not in report
