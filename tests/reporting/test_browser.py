"""The pages as headless Chromium lays them out."""

import json
import re
from html import escape, unescape

import pytest

import spacy_affect
from spacy_affect import Entry, Lexicon, explain
from spacy_affect.cli import build_app

MARKUP = "</title></style>\"'><b id=injected>{{7*7}}</b><script>document.title='ran'</script>"
VIEWS = [
    (page, scheme, width) for page in ("report", "explanation") for scheme, width in (("light", 1100), ("dark", 375))
]
MEASURE_SCRIPT = """<script>onload = () => document.body.textContent = JSON.stringify(Array.from(frames, view => {
  const page = view.document, all = selector => [...page.querySelectorAll(selector)];
  const style = element => view.getComputedStyle(element);
  const layers = element => element ? [...layers(element.parentElement), style(element).backgroundColor] : [];
  return {
    injected: all("#injected, script").length, text: page.body.textContent,
    overflow: page.documentElement.scrollWidth - view.innerWidth,
    textLayers: all("body :not(title)").filter(e => [...e.childNodes].some(n => n.data?.trim()))
      .map(e => [...layers(e), e instanceof view.SVGElement ? style(e).fill : style(e).color]),
    bars: all("#valence rect").map(e => [e.getAttribute("class"), style(e).fill, e.getBoundingClientRect().height]),
    nodes: all(".node").filter(e => e.checkVisibility()).map(e => e.getBoundingClientRect().toJSON()),
  };
}))</script>"""


@pytest.fixture(scope="module")
def views(tmp_path_factory, parsing_nlp, chromium):
    """Each page in a frame, without its content policy, so that only escaping protects it."""
    directory = tmp_path_factory.mktemp("pages")
    lexicon = Lexicon([Entry(term, value, (), (MARKUP,), MARKUP) for term, value in (("good", 1.0), ("rude", -1.0))])
    spacy_affect.write_lexicon(lexicon, directory / "lexicon.tsv")
    texts = [f"{MARKUP} rude staff", f"Very good staff {MARKUP}", "w" * 500 + " not good", "A table."]
    texts += texts[:2]  # themes and duplicates
    rows = [{"text": text, MARKUP: MARKUP, f"day{MARKUP}": f"2024-03-0{n}"} for n, text in enumerate(texts, 1)]
    (directory / "rows.jsonl").write_text("\n".join(map(json.dumps, rows)))
    (directory / "aspects.jsonl").write_text(json.dumps({"aspect": MARKUP, "theme": MARKUP, "term": "staff"}))
    options = {
        "group": MARKUP,
        "date": f"day{MARKUP}",
        "title": MARKUP,
        "themes": directory / "aspects.jsonl",
        "aspects": directory / "aspects.jsonl",
    }
    options |= {"lexicon": directory / "lexicon.tsv", "output": directory / "report.html"}
    args = ["report", str(directory / "rows.jsonl"), *(f"--{name}={value}" for name, value in options.items())]
    build_app()(args, standalone_mode=False)
    pages = {
        "report": (directory / "report.html").read_text(encoding="utf-8"),
        "explanation": explain(f"The room was not very clean {MARKUP}", parsing_nlp).to_html(),
    }
    frames = [
        f'<iframe style="color-scheme:{scheme};width:{width}px" '
        f'srcdoc="{escape(re.sub("<meta http-equiv[^>]*>", "", pages[page]))}"></iframe>'
        for page, scheme, width in VIEWS
    ]
    (directory / "frames.html").write_text(f'<meta charset="utf-8">{MEASURE_SCRIPT}{"".join(frames)}', encoding="utf-8")
    measured = re.search("<body>(.*)</body>", chromium(directory / "frames.html", "--dump-dom"), re.DOTALL)[1]
    return dict(zip(VIEWS, json.loads(unescape(measured)), strict=True))


def blend_colors(colors):
    """The red, green and blue, from 0 to 1, of CSS colors laid one over another."""
    result = [1.0, 1.0, 1.0]
    for color in colors:
        *channels, alpha = [*map(float, re.findall(r"[\d.]+", color)), 1.0][:4]
        scale = 255 if color.startswith("rgb") else 1
        result = [alpha * new / scale + (1 - alpha) * old for new, old in zip(channels, result, strict=True)]
    return result


def compute_luminance(colors):
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in blend_colors(colors)]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("view", VIEWS, ids=str)
def test_page_escapes_input_and_fits_viewport(views, view):
    assert views[view]["injected"] == 0
    assert MARKUP in views[view]["text"]
    assert views[view]["overflow"] <= 0


@pytest.mark.parametrize("view", VIEWS, ids=str)
def test_page_text_meets_wcag_contrast(views, view):
    assert len(views[view]["textLayers"]) > 30
    for layers in views[view]["textLayers"]:
        foreground, background = compute_luminance(layers) + 0.05, compute_luminance(layers[:-1]) + 0.05
        assert (foreground / background if view[1] == "dark" else background / foreground) >= 4.5, layers


def test_histogram_colors_differ_in_blue_channel(views):
    bars = {kind: (blend_colors([fill]), height) for kind, fill, height in views[VIEWS[0]]["bars"]}
    (positive, _), (negative, _) = bars["positive"], bars["negative"]
    assert positive[2] - negative[2] > 0.5  # they differ in blue, which red-green color blindness spares
    assert all(height > 10 for _, height in bars.values())


def test_derivation_nodes_do_not_overlap(views):
    boxes = views[VIEWS[2]]["nodes"]
    assert len(boxes) > 12
    for i, a in enumerate(boxes):
        for b in boxes[:i]:
            assert (
                a["right"] <= b["left"] or b["right"] <= a["left"] or a["bottom"] <= b["top"] or b["bottom"] <= a["top"]
            )
