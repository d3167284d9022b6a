"""Each format on a small file of our own, with the quirks of the real ones."""

import random
from pathlib import Path

import pytest
import srsly
from spacy.util import load_config, load_model_from_config

from spacy_affect.cli import main
from spacy_affect.errors import AffectError
from spacy_affect.lexicon.entry import build_emotion_strengths
from spacy_affect.lexicon.formats import FORMATS, read_lexicon, write_lexicon
from spacy_affect.pipelines import load_pipeline

CONFIG = Path(__file__).parents[3] / "configs" / "blank.cfg"
SAMPLES = {
    "table": {"words.csv": "term,valence,joy,pos,scale\nsuperb,4,1,adj,5\nawful,-4,,,5\n"},
    "liu": {
        "positive-words.txt": ";;;\n; A comment\n\na+\nsuperb\nwry\n",
        "negative-words.txt": "; A comment\r\nawful\r\nblasé\r\ndr*t\r\nwry\r\n".encode("latin-1"),
    },
    "mpqa": {
        "clues.tff": "type=strongsubj len=1 word1=superb pos1=adj stemmed1=n priorpolarity=positive\n"
        "type=weaksubj len=1 len=1 word1=sag pos1=verb stemmed1=1 m priorpolarity=weakneg polarity=negative\n"
        "type=weaksubj len=1 word1=sag pos1=verb stemmed1=n priorpolarity=negative\n"
        "type=strongsubj len=1 word1=awful pos1=anypos stemmed1=n priorpolarity=negative\n"
        "type=strongsubj len=1 word1=wryly pos1=adverb stemmed1=n priorpolarity=both\n"
    },
    "sentiwordnet": {
        "SentiWordNet_3.0.0.txt": "# POS\tID\tPosScore\tNegScore\tSynsetTerms\tGloss\n"
        'a\t00000001\t0.75\t0\tsuperb#1 first_rate#2\tvery good; "a # sign\n'
        "a\t00000002\t0.125\t0.625\tawful#1\tbad\n"
        "a\t00000003\t0\t0\tawful#2\tlarge\n\t\t\t\t#\t\n"
    },
    "inquirer": {
        "inquirer.csv": "\ufeffEntry,Source,Positiv,Negativ,Econ@,SklTot,Othrtags,Defined\r,,2,1,1,1,,\r"
        "SUPERB,H4,Positiv,,,SklTOT,Modif,|\rAWFUL,H4,,Negativ,,,Modif,|\rFALSE,H4,,Negativ,,,Modif,|\r"
        "TIP#10,Lvd,,,,,SUPV,| 9% verb: tilt\rTIP#_10,H4,Positiv,,Econ@,,Noun,| 91% noun: a gift\r"
        "VERB,H4,,,Econ@,,,\rVerb,Lvd,,,,SklTOT,,\r"
    },
    "liwc": {
        "words.dic": "%\r01   posemo\r2\tnegemo (Negative Emotions)\r\t3\tanger\r4\tcare.vice\r5\tService\r%\r"
        "superb\t\t1\r\rawful*   02 3\rlash out\t4\rlash out\t3\rkind\t<of>2/1\r(to) wait\t5\r(:\t1\r"
    },
    "socal": {
        "adj_dictionary1.11.txt": "superb\t3\r\nawful \t-4\r\npassé\t-.5\r\nsuperb\t5".encode("latin-1"),
        "verb_dictionary1.11.txt": "(#send#)_#NP?#_packing\t-2\n(#sit)_[INT]?_[well|right]_with_PRP$_boss 1\n"
        "would_[not]?_(bother)\t-1\n(cheer)_$NP?#_on\t2\n",
        "int_dictionary1.11.txt": "mighty\t0.5\na_smidge\t\t-1.5\n",
    },
    "wordnet_affect": {
        "joy.txt": "\nsuperb high_spirits\n",
        "fear.txt": "a#00000001 awful\n",
        "surprise.txt": "superb\n",
    },
    "nrc": {
        "NRC-emotion.txt": "A lexicon, version 1, 2011\nTerms of use: none\n\nsuperb\tjoy\t1\nsuperb\tpositive\t1\n"
        "superb\ttrust\t1\nawful\tnegative\t1\nnull\tanger\t0\ntrue\tpositive\t1\ntrue\tnegative\t1\n"
    },
    "afinn": {"AFINN-1.txt": "superb\t5\nawful\t-2\nawful\t-3\nno fun at 5\t-3\n://\t0"},
    "vader": {"vader_lexicon.txt": "superb\t3.1\t0.5\t[3, 3]\r\nawful\t-2.0\t1\t[-1, -3]\r\n;-]\t1.0\t0\t[1]"},
    "treebank": {
        "train.txt": "(1 (4 Superb) (0 (2 -LRB-) (0 awful)))\n(3 (3 superb) (2 1\\/2))\n",
        "test.txt": "(0 unseen)",
    },
}


@pytest.fixture
def read(tmp_path):
    def read(format, files=None):
        for name, content in (files or SAMPLES[format]).items():
            (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_lexicon(tmp_path, format)

    return read


def get_valences(lexicon):
    return {entry.term: entry.valence for entry in lexicon}


@pytest.mark.parametrize("format", FORMATS)
def test_write_lexicon_round_trips_every_format(read, format, tmp_path):
    lexicon = read(format)
    write_lexicon(lexicon, tmp_path / "copy.tsv")
    assert read_lexicon(tmp_path / "copy.tsv") == lexicon


@pytest.mark.parametrize("format", FORMATS)
def test_every_format_loads_from_python_config_and_cli(read, format, tmp_path, tmp_path_factory):
    texts, labels = ["It is superb.", "It is awful.", "It is lovely."], ["positive", "negative", "neutral"]
    in_python = load_pipeline(lexicon=read(format))
    config = load_config(CONFIG, overrides={"lexicon.path": str(tmp_path), "lexicon.format": format})
    from_config = load_model_from_config(config, auto_fill=True)
    from_config.initialize()
    for nlp in (in_python, from_config):
        assert [doc._.affect_label for doc in nlp.pipe(texts)] == labels

    source, output = (tmp_path_factory.getbasetemp() / name for name in ("texts.txt", f"{format}.jsonl"))
    source.write_text("\n".join(texts))
    with pytest.raises(SystemExit, match="^0$"):
        main(["score", str(source), "--lexicon", f"{format}:{tmp_path}", "--output", str(output)])
    assert [row["label"] for row in srsly.read_jsonl(output)] == labels


def test_read_liu_assigns_sign_by_file(read, tmp_path):
    lexicon = read("liu")
    assert get_valences(lexicon) == {"a+": 1, "superb": 1, "wry": 0, "awful": -1, "blasé": -1, "dr*t": -1}
    assert read_lexicon([tmp_path / name for name in SAMPLES["liu"]], "liu") == lexicon


def test_read_mpqa_keeps_strength_and_stemming(read):
    assert [(e.term, e.valence, e.pos, e.inflect, e.categories) for e in read("mpqa")] == [
        ("superb", 1, "ADJ", False, ("strongsubj",)),
        ("sag", -0.5, "VERB", True, ("weaksubj",)),
        ("awful", -1, "", False, ("strongsubj",)),
        ("wryly", 0, "ADV", False, ("strongsubj",)),
    ]


def test_read_sentiwordnet_keeps_senses_and_scores(read):
    lexicon = read("sentiwordnet")
    assert [(e.sense, e.valence) for e in lexicon.lookup("awful")] == [("1", -0.5), ("2", 0)]
    scores = {"synset": "00000001-a", "positive": 0.75, "negative": 0, "objective": 0.25}
    assert dict(lexicon["first rate"].attributes) == scores


def test_read_inquirer_keeps_categories_and_frequencies(read):
    lexicon = read("inquirer")
    assert (len(lexicon), lexicon["false"].valence) == (7, -1)
    assert lexicon["superb"].categories == ("Positiv", "SklTot")
    assert [e.categories for e in lexicon.lookup("verb")] == [("Econ@",), ("SklTot",)]
    assert [(e.pos, dict(e.attributes)["frequency"]) for e in lexicon.lookup("tip")] == [("VERB", 9), ("NOUN", 91)]


def test_read_liwc_maps_categories(read):
    lexicon = read("liwc")
    assert {e.term: (e.valence, *e.categories) for e in lexicon} == {
        "superb": (1, "posemo"),
        "awful*": (-1, "negemo", "anger"),
        "lash out": (-1, "care.vice", "anger"),
        "kind": (1, "posemo"),
        "to wait": (0, "Service"),
        "(:": (1, "posemo"),
    }
    assert lexicon["awful*"].emotions == build_emotion_strengths(anger=1)


def test_affect_categories_counts_liwc_categories(read):
    doc = load_pipeline(lexicon=read("liwc"))("They lash out at the awfulness.")
    assert doc._.affect_categories == {"care.vice": 1, "anger": 2, "negemo": 1}
    assert doc[3:]._.affect_categories == {"anger": 1, "negemo": 1}


def test_read_socal_translates_patterns(read):
    lexicon = read("socal")
    assert {e.term: e.degree or e.valence for e in lexicon} == {
        "superb": 5,
        "awful": -4,
        "passé": -0.5,
        "send [...] packing": -2,
        "sit well|right with [my] boss": 1,
        "would not bother": -1,
        "would bother": -1,
        "cheer [...] on": 2,
        "mighty": 1.5,
        "a smidge": -0.5,
    }


def test_read_socal_phrases_and_intensifiers_match_text(read):
    nlp = load_pipeline(lexicon=read("socal"))
    assert [item.prior for item in nlp("They sent the cook packing.")._.affect_evidence] == [-2]
    assert [item.value for item in nlp("It is mighty passé.")._.affect_evidence] == [-0.75]


def test_read_wordnet_affect_reads_lists(read):
    lexicon = read("wordnet_affect")
    assert get_valences(lexicon) == {"superb": 1, "high spirits": 1, "awful": -1}
    assert (lexicon["superb"].emotions, lexicon["awful"].pos) == (build_emotion_strengths(joy=1, surprise=1), "ADJ")


def build_affect_xml(wordnet, name, shift=0):
    noun, adjective, other = (
        wordnet.synset(synset).offset() + shift for synset in ("wrath.n.01", "angry.a.01", "awe.n.01")
    )
    parents = "anger:negative-emotion wrath:anger surprise:emotion astonishment:surprise surprise:astonishment"
    categories = "".join('<categ name="{}" isa="{}"/>'.format(*pair.split(":")) for pair in parents.split())
    return {
        "a-hierarchy.xml": f"<categ-list>{categories}</categ-list>",
        name: f'<syn-list><adj-syn id="a#{adjective:08}" noun-id ="n#{noun:08}" caus-stat=""/>'
        f'<noun-syn id="n#{noun:08}" categ="wrath"/><noun-syn id="n#{other:08}" categ="astonishment"/></syn-list>',
    }


def test_read_wordnet_affect_follows_hierarchy(read, wordnet):
    lexicon = read("wordnet_affect", build_affect_xml(wordnet, "a-synsets-30.xml"))
    angry = lexicon["angry"]
    assert (angry.valence, angry.emotions, angry.pos, angry.sense) == (-1, build_emotion_strengths(anger=1), "ADJ", "1")
    assert angry.categories == ("wrath", "anger", "negative-emotion")
    assert lexicon["awe"].emotions == build_emotion_strengths(surprise=1)


def test_read_wordnet_affect_requires_wordnet_30_ids(read, wordnet, tmp_path):
    with pytest.raises(AffectError, match="a-synsets-30.xml"):
        read("wordnet_affect", build_affect_xml(wordnet, "a-synsets.xml", shift=3))
    renumbered = read("wordnet_affect", build_affect_xml(wordnet, "a-synsets-30.xml"))
    with pytest.warns(UserWarning, match="instead"):
        assert read_lexicon(tmp_path / "a-synsets.xml", "wordnet_affect") == renumbered


def test_read_nrc_reads_emolex(read):
    lexicon = read("nrc")
    assert get_valences(lexicon) == {"superb": 1, "awful": -1, "null": 0, "true": 0}
    assert lexicon["superb"][2:4] == (build_emotion_strengths(joy=1), ("joy", "trust", "positive"))


@pytest.mark.parametrize(
    "content",
    [
        "null\t0.25\t0.4\t0.1\nsunny day\t1.000\t0.5\t0.5\n",
        "Word;Valence;Arousal;Dominance\nnull;0,25;0,4;0,1\nsunny day;1;0,5;0,5\n",
        "term\tvalence\tarousal\tdominance\nnull\t-0.5\t0.4\t0.1\nsunny day\t1\t0\t0\n",
    ],
)
def test_read_nrc_centers_vad(read, content):
    lexicon = read("nrc", {"NRC-VAD.txt": content})
    assert get_valences(lexicon) == {"null": -0.5, "sunny day": 1}
    assert dict(lexicon["null"].attributes) == {"arousal": 0.4, "dominance": 0.1}


@pytest.mark.parametrize(
    "content",
    [
        "irate\tanger\t0.9",
        "term\tscore\tAffectDimension\nirate\t0.9\tanger",
        "irate--cross, mad\tanger\t0.9",
        "English Word\tanger\tjoy\tFrench\nirate\t0.9\t0\tfurieux",
    ],
)
def test_read_nrc_accepts_other_layouts(read, content):
    assert read("nrc", {"nrc.txt": content})["irate"].emotions == build_emotion_strengths(anger=0.9)


def test_read_afinn_and_vader_keep_valences(read):
    assert get_valences(read("afinn")) == {"superb": 5, "awful": -3, "no fun at 5": -3, "://": 0}
    assert get_valences(read("vader")) == {"superb": 3.1, "awful": -2, ";-]": 1}


def test_read_treebank_averages_training_phrases(read):
    assert get_valences(read("treebank")) == {
        **{"superb": 1.5, "(": 0, "awful": -2, "1/2": 0},
        **{"( awful": -2, "superb ( awful": -1, "superb 1/2": 1},
    }


@pytest.mark.parametrize(
    "format, line",
    [
        ("table", "dull,low,,,5"),
        ("table", "dull,-6,,,5"),
        ("liu", "dull\t-1"),
        ("mpqa", "type=weaksubj word1=dull priorpolarity=sideways"),
        ("mpqa", "type=weaksubj word1=dull pos1=thing priorpolarity=negative"),
        ("sentiwordnet", "a\t4\t0.9\t0.9\tdull#1\tgloss"),
        ("sentiwordnet", "a\t4\t0\t0\tdull\tgloss"),
        ("inquirer", "DULL#x,H4,,,,,,"),
        ("liwc", "dull\t9"),
        ("liwc", "dull"),
        ("socal", "dull\t-9"),
        ("wordnet_affect", "n#12"),
        ("nrc", "dull\tboredom\t1"),
        ("nrc", "dull\tjoy\t2"),
        ("afinn", "dull"),
        ("vader", "dull\t-7\t0\t[]"),
        ("treebank", "(2 (2 dull)"),
        ("treebank", "(7 dull)"),
    ],
)
def test_read_lexicon_names_malformed_line(read, format, line):
    name, content = next(iter(SAMPLES[format].items()))
    lines = [*(content if isinstance(content, bytes) else content.encode()).splitlines(), line.encode()]
    with pytest.raises(AffectError, match=f"{name}, line {len(lines)}: "):
        read(format, SAMPLES[format] | {name: b"\n".join(lines)})


@pytest.mark.parametrize("format", FORMATS)
def test_read_lexicon_rejects_missing_and_empty_input(format, tmp_path):
    (tmp_path / "empty").touch()
    for path in (tmp_path / "missing", tmp_path / "empty", tmp_path):
        with pytest.raises(AffectError, match=tmp_path.name):
            read_lexicon(path, format)


CORRUPT_BYTES = [
    *(bytes([byte]) for byte in b'\t\n\r ,;"#%*|_()[]<>=\0\xff-.9'),
    b"nan",
    b"1e999",
    "²".encode(),
    b"9" * 5000,
]


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("format", [*FORMATS, "xml"])
def test_read_lexicon_raises_only_affect_error_on_corrupt_files(read, format, request):
    files = (
        build_affect_xml(request.getfixturevalue("wordnet"), "a-synsets-30.xml") if format == "xml" else SAMPLES[format]
    )
    generator, error_count = random.Random(0), 0
    for _ in range(150):
        name = generator.choice(list(files))
        data = bytearray(files[name] if isinstance(files[name], bytes) else files[name].encode())
        for _ in range(generator.randint(1, 3)):
            offset = generator.randrange(len(data) + 1)
            data[offset : offset + generator.choice([0, 1, 8])] = generator.choice([b"", *CORRUPT_BYTES])
        try:
            read("wordnet_affect" if format == "xml" else format, files | {name: bytes(data)})
        except AffectError:
            error_count += 1
    assert 0 < error_count < 150
