"""Count the lines that the package in the directory `sys.argv[1]` executes on each repeated text. JSON in and out."""

import json
import sys

lazy import spacy_affect
lazy from spacy_affect.engine import IS_COMPILED


def score_both_paths(nlp, text):
    doc = nlp(text)
    tokens = [(token._.affect_valence, token._.affect_negated) for token in doc]
    return doc._.affect_evidence, tokens, spacy_affect.score_texts([text], nlp, by="sentence")


def count_lines(nlp, text):
    line_count = 0

    def record_line(code, _):
        nonlocal line_count
        if not code.co_filename.startswith(sys.argv[1]):
            return sys.monitoring.DISABLE
        line_count += 1
        return None

    score_both_paths(nlp, text)  # fills the caches
    sys.monitoring.register_callback(sys.monitoring.PROFILER_ID, sys.monitoring.events.LINE, record_line)
    sys.monitoring.set_events(sys.monitoring.PROFILER_ID, sys.monitoring.events.LINE)
    score_both_paths(nlp, text)
    sys.monitoring.set_events(sys.monitoring.PROFILER_ID, sys.monitoring.events.NO_EVENTS)
    return line_count


def main():
    sys.path.insert(0, sys.argv[1])
    assert not IS_COMPILED
    sys.monitoring.use_tool_id(sys.monitoring.PROFILER_ID, "count_lines")
    arguments, nlp = json.load(sys.stdin), spacy_affect.load_pipeline()
    line_counts = {
        unit: [count_lines(nlp, unit * count + " good") for count in arguments["repeat_counts"]]
        for unit in arguments["units"]
    }
    json.dump(line_counts, sys.stdout)


if __name__ == "__main__":
    main()
