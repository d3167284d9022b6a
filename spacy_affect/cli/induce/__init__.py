"""`spacy-affect induce METHOD`."""

import typer

from . import collocations, cooccurrence, corpus, graph, ratings, wordnet

app = typer.Typer(
    help="Learn a lexicon from WordNet, unlabelled text or ratings.", no_args_is_help=True, rich_markup_mode=None
)
app.command("concepts")(wordnet.run_concepts)
app.command("propagate")(wordnet.run_propagate)
app.command("scores")(wordnet.run_scores)
app.command("sentiwordnet")(wordnet.run_sentiwordnet)
app.command("graph")(graph.run_graph)
app.command("labels")(graph.run_labels)
app.command("orientation")(cooccurrence.run_orientation)
app.command("pmi")(cooccurrence.run_pmi)
app.command("collocations")(collocations.run_collocations)
app.command("judgements")(collocations.run_judgements)
app.command("tokenize")(corpus.run_tokenize)
app.command("ratings")(ratings.run_ratings)
app.command("reactions")(ratings.run_reactions)
