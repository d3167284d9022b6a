"""The role of each dependent in its phrase, and the order of attachment.

This follows CCGbank's conversion (Hockenmaier & Steedman 2007), on the dependency labels and Penn tags
of spaCy's English pipelines.
"""

from operator import attrgetter

from .categories import BACKWARD, FORWARD, NP, PP, Category, N, make_atom, make_functor
from .dependencies import DependencyNode

# A marker is a function word that takes the rest of its phrase: a determiner, auxiliary or subordinator.
# A coordinator heads the conjunct after it.
ARGUMENT, SUBJECT, ADJUNCT, MARKER = "argument", "subject", "adjunct", "marker"
COORDINATOR, CONJUNCT, PUNCTUATION = "coordinator", "conjunct", "punctuation"

# Attachment levels: lower levels attach first, and within a level the right side attaches first.
CORE, SHARED, SPECIFIER, PHRASE, CLAUSE, SENTENCE, SUBORDINATE, OUTERMOST = range(8)

SUBJECTS = frozenset({"nsubj", "nsubjpass", "csubj", "csubjpass", "expl"})
OBJECTS = frozenset({"dobj", "pobj", "attr", "dative"})
COMPLEMENTS = SUBJECTS | OBJECTS | {"acomp", "oprd", "xcomp", "ccomp", "pcomp", "agent"}
AUXILIARIES = frozenset({"aux", "auxpass"})
DETERMINERS = frozenset({"det", "poss"})
ADJUNCTS = frozenset(
    {"acl", "advcl", "advmod", "amod", "appos", "compound", "dep", "intj", "meta", "neg", "nmod", "npadvmod"}
    | {"nummod", "parataxis", "preconj", "predet", "prep", "prt", "quantmod", "relcl"}
)
RELATIONS = COMPLEMENTS | AUXILIARIES | DETERMINERS | ADJUNCTS | {"ROOT", "case", "cc", "conj", "mark", "punct"}

VERB_FORMS = {"VBD": "dcl", "VBP": "dcl", "VBZ": "dcl", "MD": "dcl", "VB": "b", "VBG": "ng", "VBN": "pss"}
NOUN_TAGS = frozenset({"NN", "NNS", "NNP", "NNPS", "CD", "$", "FW", "ADD"})
PRONOUN_TAGS = frozenset({"PRP", "DT", "EX", "WP", "WDT"})
ADJECTIVE_TAGS = frozenset({"JJ", "JJR", "JJS"})
WH_TAGS = frozenset({"WDT", "WP", "WP$", "WRB"})
PUNCTUATION_BY_TAG = {
    tag: make_atom(name)
    for name, tags in {
        ",": (",",),
        ".": (".",),
        ":": (":", "HYPH", "NFP", "SYM"),
        "LRB": ("-LRB-",),
        "RRB": ("-RRB-",),
        "LQU": ("``",),
        "RQU": ("''",),
    }.items()
    for tag in tags
}
_SEPARATORS = (",", ":")
_PREDICATES = {
    form: make_functor(make_atom("S", form), BACKWARD, NP) for form in (*VERB_FORMS.values(), "pt", "to", "adj")
}
ADJECTIVE = _PREDICATES["adj"]


def analyze_phrase(word: DependencyNode) -> None:
    """Set the category of the phrase that `word` heads, and the roles and attachment order of its dependents."""
    word.category = _get_base_category(word)
    word.is_noun = word.category == N
    if word.left or word.right:
        _regroup_right(word)
        _regroup_left(word)
        _assign_right_roles(word)
        _assign_left_roles(word)
        word.attachment_order = sorted(word.right + word.left, key=attrgetter("level"))
    if word.category == N:
        word.category = NP


def _get_base_category(word: DependencyNode) -> Category:
    """Return the category of `word` with its complements, before any marker or subject attaches."""
    tag = word.tag
    if tag in NOUN_TAGS or (word.left and _has_left_dependent(word, DETERMINERS)):
        return N
    if tag in VERB_FORMS:
        is_perfect = tag == "VBN" and _has_left_dependent(word, {"aux"}) and not _has_left_dependent(word, {"auxpass"})
        return _PREDICATES["pt" if is_perfect else VERB_FORMS[tag]]
    if tag in PRONOUN_TAGS:
        return NP
    if tag in ("IN", "TO") and word.right:
        word.is_flexible = True
        return PP
    if word.relation in SUBJECTS or word.relation in OBJECTS:
        return N
    word.is_flexible = tag not in ADJECTIVE_TAGS
    return ADJECTIVE


def _has_left_dependent(word: DependencyNode, relations: frozenset[str] | set[str]) -> bool:
    return any(dependent.relation in relations for dependent in word.left)


def _is_punctuation(word: DependencyNode) -> bool:
    return word.relation == "punct" and word.tag in PUNCTUATION_BY_TAG and word.end - word.start == 1


def _is_clitic(word: DependencyNode) -> bool:
    """Return whether `word` is a negator with no preceding whitespace, such as n't."""
    return word.relation == "neg" and word.start > 0 and not word.token.doc[word.start - 1].whitespace_


def _regroup_right(word: DependencyNode) -> None:
    """Reattach each conjunct to its conjunction or comma, and a non-clitic negator to the next complement."""
    regrouped: list[DependencyNode] = []
    conjunction_index = negator_index = None
    for dependent in word.right:
        relation = dependent.relation
        if relation == "conj":
            if (
                conjunction_index is None
                and regrouped
                and regrouped[-1].tag in _SEPARATORS
                and _is_punctuation(regrouped[-1])
            ):
                conjunction_index = len(regrouped) - 1
            if conjunction_index is not None:
                coordinator = regrouped[conjunction_index]
                dependent.attach_left(coordinator.right + regrouped[conjunction_index + 1 :])
                coordinator.right, coordinator.relation = [], COORDINATOR
                coordinator.attach_right(dependent)
                del regrouped[conjunction_index:]
                dependent = coordinator
            conjunction_index = negator_index = None
        elif relation == "cc":
            conjunction_index, negator_index = len(regrouped), None
        elif relation == "neg" and negator_index is None and not _is_clitic(dependent):
            negator_index = len(regrouped)
        elif negator_index is not None and (
            relation in COMPLEMENTS or relation == "prep" and negator_index == len(regrouped) - 1
        ):
            dependent.attach_left(regrouped[negator_index:])
            del regrouped[negator_index:]
            negator_index = None
        regrouped.append(dependent)
    word.right = regrouped


def _regroup_left(word: DependencyNode) -> None:
    """Reattach a clitic negator, and the inverted subject of a question, to the preceding auxiliary."""
    regrouped: list[DependencyNode] = []
    has_subject = False
    for dependent in reversed(word.left):
        is_subject = dependent.relation in SUBJECTS
        follows_auxiliary = regrouped and regrouped[-1].relation in AUXILIARIES
        if follows_auxiliary and (_is_clitic(dependent) or (is_subject and not has_subject)):
            regrouped[-1].attach_right(dependent)
        else:
            regrouped.append(dependent)
        has_subject |= is_subject
    word.left = regrouped[::-1]


def _assign_right_roles(word: DependencyNode) -> None:
    is_nominal = word.category in (N, NP)
    precedes_complement = False
    previous = None
    for dependent in word.right:
        dependent.role, dependent.level = _get_right_attachment(word, dependent, previous, is_nominal)
        previous = dependent

    # A dependent that precedes a complement attaches before it, and trailing punctuation attaches last.
    is_trailing_punctuation = True
    for dependent in reversed(word.right):
        is_trailing_punctuation = is_trailing_punctuation and dependent.role == PUNCTUATION
        precedes_complement = precedes_complement or dependent.role == ARGUMENT
        if is_trailing_punctuation or precedes_complement:
            dependent.level = OUTERMOST if is_trailing_punctuation else CORE
    level = CORE
    for dependent in word.right:
        level = dependent.level = max(level, dependent.level)


def _get_right_attachment(
    word: DependencyNode, dependent: DependencyNode, previous: DependencyNode | None, is_nominal: bool
) -> tuple[str, int]:
    """Return the role and the minimum level of a right `dependent` of `word`."""
    relation = dependent.relation
    if _is_punctuation(dependent):
        return PUNCTUATION, CORE
    if relation == COORDINATOR:
        return COORDINATOR, _get_conjunct_level(word, dependent.right[0], is_nominal)
    if word.relation == COORDINATOR:
        return CONJUNCT, OUTERMOST
    if relation == "case" and word.relation == "poss":
        dependent.marker_argument, word.is_flexible = NP, True
        return MARKER, SUBORDINATE
    follows_separator = previous is not None and previous.role == PUNCTUATION and previous.tag in _SEPARATORS
    if relation == "parataxis" or (follows_separator and relation == "ccomp"):
        return ADJUNCT, SENTENCE
    if is_nominal:
        return ADJUNCT, PHRASE
    if relation in COMPLEMENTS or (relation == "prep" and previous is None and word.category.slash):
        return ARGUMENT, CORE
    return ADJUNCT, PHRASE if follows_separator else CORE


def _get_conjunct_level(word: DependencyNode, conjunct: DependencyNode, is_nominal: bool) -> int:
    """Return the level at which `conjunct` shares the determiner, auxiliary, subject or subordinator that it lacks."""
    if _has_left_dependent(conjunct, {"mark"}) and _has_left_dependent(word, {"mark"}):
        return OUTERMOST
    if _has_left_dependent(conjunct, SUBJECTS):
        return SENTENCE
    if is_nominal:
        is_shared = (
            conjunct.tag in NOUN_TAGS
            and _has_left_dependent(word, DETERMINERS)
            and not _has_left_dependent(conjunct, DETERMINERS)
        )
    else:
        is_finite = VERB_FORMS.get(conjunct.tag) == "dcl" and conjunct.tag != word.tag
        is_shared = not is_finite and not _has_left_dependent(conjunct, AUXILIARIES | {"neg"})
    return SHARED if is_shared else PHRASE


def _assign_left_roles(word: DependencyNode) -> None:
    """Assign roles and levels to the left dependents, nearest first, and update the category of `word`."""
    category = word.category
    if any(dependent.relation in SUBJECTS for dependent in word.right) and not _has_left_dependent(word, SUBJECTS):
        category = make_atom("S", "q")
    level = CORE
    for index, dependent in enumerate(word.left):
        relation = dependent.relation
        role, min_level, marker_argument = MARKER, SPECIFIER, NP if category == N else category
        if _is_punctuation(dependent):
            role, min_level = PUNCTUATION, CORE
        elif relation in DETERMINERS and category == N and level < SPECIFIER:
            marker_argument, category = N, NP
        elif relation in AUXILIARIES and category.slash:
            category = _PREDICATES[VERB_FORMS.get(dependent.tag, "to" if dependent.tag == "TO" else "dcl")]
            if any(inverted.relation in SUBJECTS for inverted in dependent.right):
                min_level, category = CLAUSE, make_atom("S", "q")
        elif relation == "mark" or _is_wh_phrase(word, dependent):
            min_level, word.is_flexible = SUBORDINATE, True
            category = make_atom("S", "em" if relation == "mark" else "wq" if word.relation == "ROOT" else "qem")
            if relation in OBJECTS and word.tag in VERB_FORMS:
                marker_argument = make_functor(marker_argument, FORWARD, NP)
                for inner in word.left[:index]:
                    inner.gap = NP
        elif relation in SUBJECTS and category.name != "S":
            role, min_level, word.is_flexible = SUBJECT, CLAUSE, False
            category = (category if category.slash else ADJECTIVE).result
        else:
            role, min_level = ADJUNCT, CORE
            if relation == "neg" and not (category == N and _has_left_dependent(word, DETERMINERS)):
                min_level = CLAUSE if category in (N, NP) else SPECIFIER
        level = max(level, min_level)
        dependent.role, dependent.level = role, level
        if role == MARKER:
            dependent.marker_argument = marker_argument
    word.category = category


def _is_wh_phrase(word: DependencyNode, dependent: DependencyNode) -> bool:
    """Return whether `dependent` is a fronted phrase, such as "which" or "how long", in the clause of `word`."""
    return dependent.first_tag in WH_TAGS and dependent.tag not in VERB_FORMS and word.tag in VERB_FORMS
