from spacy_affect.evaluation.systems import System, build_rival_system, memoize_system


def test_build_rival_system_caches_by_texts(tmp_path):
    rival = build_rival_system("vader", tmp_path)
    assert rival.predict(["good"])["valence"] > 0
    [cache_path] = tmp_path.iterdir()
    cache_path.write_text("[-0.5]")
    assert rival.predict(["good"])["valence"] == -0.5
    assert rival.predict(["great"])["valence"] > 0


def test_memoize_system_predicts_equal_texts_once():
    calls = []
    system = memoize_system(System("recorder", calls.append))
    for texts in (["a"], ["a"], ["b"]):
        system.predict(texts)
    assert calls == [("a",), ("b",)]
