import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_affect import AffectError
from spacy_affect.scoring.segmentation import split_chapters, split_turns, split_windows


def list_parts(text, segments):
    return [(segment.title, text[segment.start : segment.end].strip()) for segment in segments]


@given(st.integers(0, 60), st.integers(1, 20), st.integers(1, 20))
def test_split_windows_covers_every_word_with_full_windows(word_count, first, second):
    words, (step, window) = [f"w{index}" for index in range(word_count)], sorted((first, second))
    text = " \n".join(words)
    windows = [part.split() for _, part in list_parts(text, split_windows(text, window, step))]
    assert {word for part in windows for word in part} == set(words)
    assert all(len(part) == min(window, word_count) for part in windows)
    assert [part[0] for part in windows[:-1]] == words[::step][: len(windows[:-1])]


@pytest.mark.parametrize("window, step", [(0, None), (2.5, None), (10, -1), (10, 11), (1000, 9)])
def test_split_windows_rejects_invalid_sizes(window, step):
    with pytest.raises(AffectError, match="must be"):
        split_windows("a b c", window, step)


@pytest.mark.parametrize(
    "language, headings",
    [
        ("en", ["CHAPTER I.", "Chapter 2 The Storm", "Chapter Twenty-One: Home", "Act the Third", "Epilogue"]),
        ("en", ["# Morning", "## Noon"]),
        ("en", ["I", "II. The Storm", "3."]),
        ("de", ["Erstes Kapitel", "2. Kapitel", "Kapitel 3"]),
        ("es", ["Capítulo primero. Que trata del viaje", "CAPÍTULO II"]),
        ("fr", ["Chapitre premier", "Deuxième partie"]),
        ("xx", ["Chapter 1", "Kapitel 2"]),
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\n\n"])
def test_split_chapters_finds_headings(language, headings, newline):
    body = "It rained."
    separator = newline * 2 if headings[0] == "I" else newline
    text = "".join(f"{heading}{newline}{body}{separator}" for heading in headings)
    assert list_parts(text, split_chapters(text, language)) == [(heading, body) for heading in headings]


def test_split_chapters_skips_prose_contents_and_title():
    body = "We read the\nchapter 3\naloud.\n\nPart one of the plan failed.\n\nBook me a room.\n\n1. Eggs"
    text = f"A Tale\n\nChapter 1\n\nChapter 2\n\nChapter 1\n\n{body}\n\nChapter 2\n\nThe end."
    assert list_parts(text, split_chapters(text, "en")) == [("Chapter 1", body), ("Chapter 2", "The end.")]


def test_split_chapters_keeps_long_untitled_start():
    text = "It rained. " * 200 + "\n\nEpilogue\n\nIt stopped."
    assert [segment.title for segment in split_chapters(text, "en")] == [None, "Epilogue"]


def test_split_chapters_uses_custom_heading():
    text = "Day 1\nRain\nDay 2\nSun"
    assert list_parts(text, split_chapters(text, "en", r"Day \d")) == [("Day 1", "Rain"), ("Day 2", "Sun")]
    with pytest.raises(AffectError, match="No chapter heading"):
        split_chapters(text, "en")
    with pytest.raises(AffectError, match="not a valid regular expression"):
        split_chapters(text, "en", "(")


@pytest.mark.parametrize("label", ["{}:", "[10:02] {}:", "1/8/27, 10:02 PM - {}:", "{} (00:12):"])
def test_split_turns_reads_speaker_labels(label):
    text = f"{label.format('Dr. Ann Lee')} See\nhttps://example.com at 10:30\n{label.format('Bo')} Yes: now"
    expected = [("Dr. Ann Lee", "See\nhttps://example.com at 10:30"), ("Bo", "Yes: now")]
    assert list_parts(text, split_turns(text)) == expected


def test_split_turns_uses_lines_without_labels():
    text = "Hello\n\nNote: it broke\r\nSorry"
    assert list_parts(text, split_turns(text)) == [(None, "Hello"), (None, "Note: it broke"), (None, "Sorry")]
