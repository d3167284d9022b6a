"""Corpus fixtures: the real file layouts, with sentences written for these tests."""

import json

import pytest

from spacy_affect.evaluation.corpora import CORPORA

TREES = "(4 (2 A) (4 (3 good) (2 film)))\n(0 (2 -LRB-) (1 (1 bad) (2 cast\\/crew)))\n"
HEADLINES = {
    ".xml": '<corpus>\n<instance id="1">Good news for R&D</instance>\n'
    '<instance id="2">Bad storm scares town</instance>\n</corpus>\n',
    ".valence.gold": "1 60\n2 -80\n",
    ".emotions.gold": "1 0 0 0 70 0 10\n2 0 0 90 0 50 0\n",
}
COMMENTS = '"So ""good"" to hear"\t0,4\ta\nThat scares me, bad idea\t1\tb\nIt is a bus\t3\tc\nOh, good\t0,2\td\n'
SENTENCES = "".join(
    json.dumps({"sentence": text, "gold_label": label}) + "\n"
    for text, label in [("Good soup.", "positive"), ("Cold soup.", "negative")]
)
STORIES = 'id,text,anger,fear,joy,sadness,surprise\n1,"Dark, so dark.",0,3,0,0,0\n2,We won.,0,0,3,0,0\n'
TRIPLETS = "The track pad is very good####[([1, 2], [4, 5], 'POS')]\n"
ASPECT_TERMS = (
    "<sentences><sentence><text>The rice was dry</text><aspectTerms>"
    '<aspectTerm from="4" to="8" polarity="negative"/></aspectTerms></sentence></sentences>'
)
FILES = {
    "sst/train.txt": "(3 (3 Good) (2 acting))\n(4 (2 a) (4 (3 GOOD) (2 film!)))\n",
    "sst/dev.txt": TREES,
    "sst/test.txt": TREES,
    "semeval_tweets/a.tsv": '1\tpositive\t"@ann Good day\\u002c ""mate"" http://t.co/x"\t\n'
    "2\tneutral\tTea &amp; toast\n",
    "semeval_tweets/b.tsv": "2\tneutral\tTea &amp; toast\n",
    **{
        f"tweeteval/{split}_{name}.txt": text
        for split in ("val", "test")
        for name, text in [("text", "@user Good day, mate \nBad day \nA day \n"), ("labels", "2\n0\n1\n")]
    },
    **{CORPORA[name].path: SENTENCES for name in ("dynasent_r1", "dynasent_r2", "dynasent_r2_test")},
    "imdb/aclImdb/train/neg/0_1.txt": "Dull.<br />Long.",
    "imdb/aclImdb/train/pos/0_10.txt": "Superb.",
    **{
        f"semeval2007/affectivetext_{split}{suffix}": text
        for split in ("trial", "test")
        for suffix, text in HEADLINES.items()
    },
    **{f"goemotions/{split}.tsv": COMMENTS for split in ("train", "dev", "test")},
    "goemotions/emotions.txt": "relief\nnervousness\ncuriosity\nneutral\ngratitude",
    "goemotions/ekman_mapping.json": json.dumps(
        {"anger": [], "disgust": [], "sadness": []}
        | {"fear": ["nervousness"], "joy": ["relief", "gratitude"], "surprise": ["curiosity"]}
    ),
    "goemotions/sentiment_mapping.json": json.dumps(
        {"positive": ["relief", "gratitude"], "negative": ["nervousness"], "ambiguous": ["curiosity"]}
    ),
    "brighter/train.csv": STORIES,
    "brighter/dev.csv": STORIES,
    CORPORA["goodnews"].path: "headline\tdominant_emotion\tother_emotions\nDam fails\tnegative_surprise\tfear\n",
    CORPORA["amazon"].path: "1_1\t2.0\tGood lens.\r\n1_2\t-0.8\tBad strap.\r\n2_1\t0.4\tA lens.\r\n",
    "tackstrom/finegrained.txt": "books_neg_2\nbooks\t2\nneg\tBad plot.\nnr\tI read it.\n\n"
    "dvds_pos_1\ndvds\t1\npos\tGood disc.\n",
    "sfu/SFU_Review_Corpus_Raw/CARS/no1.txt": "It isn’t good. A bad car.",
    "sfu/SFU_Review_Corpus_Raw/CARS/yes1.txt": "A good car.",
    "airline_tweets/Tweets.csv": "airline_sentiment,negativereason,airline,text,tweet_created\n"
    "negative,Late Flight,Acme,@acme Bad delay,2/24/2015 11:35\npositive,,Acme,Good crew,2/24/2015 11:40\n"
    "neutral,,Acme,Good morning from gate 4,2/25/2015 9:00\nneutral,,Acme,Which gate?,2/25/2015 9:05\n",
    "tweet_extraction/original_train.csv": "text,sentiment\n I can`t wait,positive\n,neutral\n",
    "financial_tweets/sent_train.csv": "text,label\n" + "Shares open,2\n" * 9543 + "Other data set,1\n",
    "financial_tweets/sent_valid.csv": "text,label\nBad quarter,0\nGood quarter,1\nResults due,2\n",
    CORPORA["senti4sd_train"].path: 't1;positive;"Good fix; thanks"\n',
    CORPORA["senti4sd_test"].path: "t2;negative;Bad API\nt3;positive;Good API\n",
    "emobank/emobank.csv": "id,V,text\na,4.0,A warm welcome\nb,1.0,Bad storm scares town\n",
    "emobank/meta.tsv": "id\tcategory\na\tblog\nb\tSemEval\n",
    "google_play/reviews.csv": "review,star\nCrashes,1\n ,5\nUsable,3\nHandy,4\n",
    CORPORA["amazon_electronics"].path: 'rating,review,summary\n5,"Clear.\nLoud.",Five Stars\n2,Hums.,Star Wars hum\n'
    "4,Fine.,Worth 4 stars\n",
    "emoevent/dev.tsv": "tweet\temotion\nWhat a goal\tjoy\nKick-off at nine\tothers\n",
    "xed/en-annotated.tsv": '"Get ""out"""\t1, 3\r\n"Cut off\r\na\tb\t1\t2\tc\t5\r\nYou came\t5, 7\r\n',
    "xed/neu_en.txt": "9\tIt is noon\t\t\t\n\t\t\t\t\n",
    "muchocine/es/reviews_0/xml/7.xml": '<review title="A & B" rank="4" maxRank="5">\n<body>Qué bien</body>\n</review>',
    "muchocine/es/reviews_0/xml/8.xml": '<review title="C" rank="1" maxRank="5">\n<body> </body>\n</review>',
    CORPORA["allocine"].path: '{"review": "Trop long", "polarity": 0}\n',
    CORPORA["mobasa_dev"].path: "<Documents><Document><relevance>true</relevance><sentiment>negative</sentiment>"
    '<Opinions><Opinion polarity="negative" from="6" to="11"/></Opinions><text>Alter Lift</text></Document>'
    "<Document><relevance>false</relevance><sentiment>neutral</sentiment><text>Mittag</text></Document></Documents>",
    **{
        f"umsab/{language}/{split}_{name}.txt": text
        for language in ("de", "es", "fr")
        for split in ("val", "test")
        for name, text in [("text", "gut\nschlecht\nTisch\n"), ("labels", "2\n0\n1\n")]
    },
    **{f"brighter/{language}/{split}.csv": STORIES for language in ("de", "es") for split in ("dev", "test")},
    **{f"aste_{domain}/{split}.txt": TRIPLETS for domain in ("14lap", "14res") for split in ("dev", "test")},
    "aste_14lap/train.txt": TRIPLETS + "Loud fan####[([1], [0], 'NEG')]\n",
    "dmaste/home_train.txt": "Works very well indeed####[([-1], [0, 2], 'POS')]####Kitchen\n",
    **{f"mams/{split}.xml": ASPECT_TERMS for split in ("val", "test")},
    "newsmtsc/devtest_rw.jsonl": json.dumps(
        {"sentence_normalized": "Voters trust Lee.", "targets": [{"from": 13, "to": 16, "polarity": 6.0}]}
    ),
    "sentfin/SEntFiN.csv": "Title,Decisions\n"
    "\"Bellamy's cuts Bell, Ace Holdings\",\"{'Bellamy's': 'neutral', 'Bell': 'negative', "
    "'Ace neutralings': 'negative', 'Absent': 'neutral'}\"\nZed gains,{'Zed': 'positive'}\n",
}


@pytest.fixture(scope="session")
def downloads(tmp_path_factory):
    """A downloads directory that contains FILES."""
    root = tmp_path_factory.mktemp("downloads")
    for name, text in FILES.items():
        path = root / "corpora" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode("cp1252"))
    return root
