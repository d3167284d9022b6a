import pytest

from spacy_affect.errors import AffectError
from spacy_affect.evaluation.benchmarks import BENCHMARKS, LABEL_SUITE, evaluate
from spacy_affect.evaluation.corpora import CORPORA
from spacy_affect.evaluation.systems import System
from spacy_affect.metrics import build_affect_array


def predict_positive(texts):
    affect = build_affect_array((1.0, None) for _ in texts)
    affect["confidence"] = 1.0
    return affect


ALWAYS_POSITIVE = System("positive", predict_positive, has_emotions=False)


def test_label_suite_averages_macro_f1_and_calibration_error(downloads):
    values = {
        result.measure: result.value for result in evaluate([ALWAYS_POSITIVE], ["labels"], root=downloads, resamples=0)
    }
    # Two corpora have one text of each of three classes, and three corpora have one text of each of two.
    expected_f1 = [1 / 6, 1 / 3, 1 / 3, 1 / 6, 1 / 3]
    assert [values[corpus] for corpus in LABEL_SUITE] == pytest.approx(expected_f1)
    assert values["mean"] == pytest.approx(sum(expected_f1) / 5)
    assert values["mean calibration error"] == pytest.approx((2 * 2 / 3 + 3 / 2) / 5)


def test_evaluate_rejects_benchmark_without_system_in_its_language(downloads):
    with pytest.raises(AffectError, match="umsab-fr requires a pipeline for the language 'fr'"):
        evaluate([ALWAYS_POSITIVE], ["umsab-fr"], root=downloads)


@pytest.mark.parametrize(("benchmark", "role"), [("labels", "test"), ("labels-tune", "tune"), ("tune", "tune")])
def test_suite_contains_one_role(benchmark, role):
    assert {CORPORA[name].role for name in BENCHMARKS[benchmark].corpora} == {role}
