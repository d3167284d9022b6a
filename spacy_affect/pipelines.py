"""Ready pipelines: the four components, configured by a preset."""

from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path

import spacy
from spacy.language import Language
from spacy.util import load_config
from thinc.api import Config

from .components.aggregator import EmotionAggregator
from .components.annotator import LexiconAnnotator, is_bundled_lexicon
from .components.rule_pipe import COMPONENT_NAMES
from .errors import AffectError
from .lang import AUTO_LANGUAGE, DEFAULT_LANGUAGE, UNKNOWN_LANGUAGE, register_language
from .lexicon.entry import Entry
from .lexicon.formats import read_lexicon
from .lexicon.lexicon import Changes, Lexicon, default_lexicon
from .opinions.aspects import AspectTerms
from .tokenizer import FACTORY_NAME, guard_tokenizer

PRESET_DIRECTORY = Path(__file__).parent / "data" / "presets"
DEFAULT_PRESET = "default"

type LexiconSource = Lexicon | str | PathLike[str] | None
type LanguageSource = str | PathLike[str]
type ComponentSettings = Mapping[str, Mapping[str, object]]


def add_pipes(
    nlp: Language,
    preset: str = DEFAULT_PRESET,
    lexicon: LexiconSource = None,
    *,
    entries: Changes | LexiconSource = None,
    aspects: AspectTerms | None = None,
    config: ComponentSettings | None = None,
) -> Language:
    """Add the four components to `nlp`, guard its tokenizer and return it.

    preset: "default", "socal" or "smith_lee".
    lexicon: a `Lexicon` or a table's path, to use instead of the default one.
    entries: terms to add, override or remove: a dict, a `Lexicon` or a table's path.
    aspects: what the texts are about: terms, or terms by name.
    config: each component's settings by its name. They override the preset's.
    """
    preset_config, config = _read_preset(preset), config or {}
    if unknown := config.keys() - COMPONENT_NAMES:
        raise AffectError(f"config names the unknown component {min(unknown)!r}. Use {', '.join(COMPONENT_NAMES)}.")
    if present := set(COMPONENT_NAMES) & set(nlp.component_names):
        raise AffectError(f"The pipeline has {min(present)} already. Remove it, or start from another pipeline.")
    settings = {name: {**preset_config["components"].get(name, {}), **config.get(name, {})} for name in COMPONENT_NAMES}
    # Users' text bypasses the config, whose syntax would change it.
    config_entries = settings["lexicon_annotator"].pop("entries", None)
    aspects = settings["emotion_aggregator"].pop("aspects", aspects)
    language = nlp.lang or UNKNOWN_LANGUAGE
    base, changes = _read_if_path(lexicon), _read_if_path(entries)
    if preset_lexicon := preset_config.get("lexicon"):
        base, changes = _widen_scale(base, preset_lexicon["scale"]), _widen_scale(changes, preset_lexicon["scale"])
        if base is None:
            base = _rescale_default_lexicon(language, **preset_lexicon)
    try:
        for name in COMPONENT_NAMES:
            nlp.add_pipe(name, config=settings[name])
        _initialize_components(nlp, base, [changes, config_entries], aspects, is_users_lexicon=lexicon is not None)
    except Exception:
        for name in set(COMPONENT_NAMES) & set(nlp.component_names):
            nlp.remove_pipe(name)
        raise
    guard_tokenizer(nlp)
    return nlp


def load_pipeline(
    model: str | None = None,
    preset: str = DEFAULT_PRESET,
    lexicon: LexiconSource = None,
    *,
    language: LanguageSource | None = None,
    entries: Changes | LexiconSource = None,
    aspects: AspectTerms | None = None,
    config: ComponentSettings | None = None,
) -> Language:
    """Return a pipeline that scores. The other arguments are those of `add_pipes`.

    model: a spaCy pipeline's name or directory. The components are added if it lacks them.
    language: the code of the blank pipeline that is used without `model`, or the path of a language pack.
        The default is "en".
    """
    if language == AUTO_LANGUAGE:
        raise AffectError('A pipeline has one language. Give language="auto" to a function such as score_texts().')
    code = None if language is None else resolve_language(language)
    nlp = _create_blank_pipeline(code or DEFAULT_LANGUAGE) if model is None else load_model(model)
    if model is not None and code not in (None, nlp.lang):
        raise AffectError(f"The language of {model} is {nlp.lang!r}, not {code!r}. Give only the model.")
    if "lexicon_annotator" not in nlp.pipe_factories.values():
        return add_pipes(nlp, preset, lexicon, entries=entries, aspects=aspects, config=config)
    if preset != DEFAULT_PRESET or config:
        setting = "config" if config else f"the preset {preset!r}"
        raise AffectError(f"{model} has its own affect components, so {setting} cannot apply.")
    _initialize_components(
        nlp, _read_if_path(lexicon), [_read_if_path(entries)], aspects, is_users_lexicon=lexicon is not None
    )
    return nlp


def resolve_language(language: LanguageSource) -> str:
    """Return `language` if it is a code. If it is a path, register that language pack and return its code."""
    if not isinstance(language, str | PathLike):
        raise AffectError(f"language must be a code such as 'de', or the path of a language pack, not {language!r}.")
    return language if isinstance(language, str) and Path(language).name == language else register_language(language)


def load_model(name: str) -> Language:
    """Return a named or saved spaCy pipeline, with its tokenizer guarded."""
    try:
        nlp = spacy.load(name)
    except (OSError, ImportError) as error:
        raise AffectError(f"Cannot load the spaCy pipeline {name!r}: {error}") from error
    guard_tokenizer(nlp)
    return nlp


def get_component[Component](nlp: Language, component_type: type[Component]) -> Component:
    """Return the first component of `nlp` that has `component_type`."""
    for _, pipe in nlp.components:
        if isinstance(pipe, component_type):
            return pipe
    raise AffectError("The pipeline lacks the affect components. Add them with spacy_affect.add_pipes(nlp).")


def get_annotator(nlp: Language) -> LexiconAnnotator:
    """Return the `lexicon_annotator` of `nlp`, whatever its name."""
    return get_component(nlp, LexiconAnnotator)


def _create_blank_pipeline(language: str) -> Language:
    try:
        return spacy.blank(language, config={"nlp": {"tokenizer": {"@tokenizers": FACTORY_NAME}}})
    except ImportError as error:
        raise AffectError(f"spaCy has no language with the code {language!r}.") from error


def _initialize_components(
    nlp: Language,
    lexicon: Lexicon | None,
    changes: list[Changes | Lexicon | None],
    aspects: AspectTerms | None,
    *,
    is_users_lexicon: bool,
) -> None:
    annotator = get_annotator(nlp)
    is_bundled = annotator.has_bundled_lexicon
    if is_users_lexicon:
        is_bundled = is_bundled_lexicon(lexicon, annotator.language)
    for change in filter(None, changes):
        lexicon = (annotator.lexicon if lexicon is None else lexicon).updated(change, annotator.language)
    if lexicon is not None:
        annotator.set_lexicon(lexicon, is_bundled=is_bundled)
    annotator.initialize()
    if aspects:
        get_component(nlp, EmotionAggregator).set_aspects(aspects)


def _read_preset(name: str) -> Config:
    names = sorted(path.stem for path in PRESET_DIRECTORY.glob("*.cfg"))
    if name not in names:
        raise AffectError(f"Unknown preset {name!r}. The presets are {', '.join(names)}.")
    return load_config(PRESET_DIRECTORY / f"{name}.cfg")


def _read_if_path[Source](source: Source | str | PathLike[str]) -> Source | Lexicon:
    return read_lexicon(source) if isinstance(source, str | PathLike) else source


def _widen_scale[Source](source: Source, scale: float) -> Source | Lexicon:
    """A table whose values reach only 3 may be on a preset's `scale` of 5, although it does not declare that."""
    if isinstance(source, Lexicon) and 1 < source.scale < scale:
        return Lexicon(source, scale=scale, name=source.name)
    return source


def _rescale_default_lexicon(
    language: str, scale: float, min_valence: float = 0.0, min_emotion: float = 0.0
) -> Lexicon:
    """Return the default lexicon on `scale`, with the values below `min_valence` and `min_emotion` set to 0."""

    def clear_weak_values(entry: Entry) -> Entry:
        emotions = tuple(strength if strength >= min_emotion else 0.0 for strength in entry.emotions)
        valence = entry.valence if abs(entry.valence) >= min_valence else 0.0
        return entry._replace(valence=valence, emotions=emotions if any(emotions) else ())

    lexicon = default_lexicon(language)
    return Lexicon(map(clear_weak_values, lexicon.rescaled(scale)), scale=scale, name=lexicon.name)


def find_foreign_languages(nlp: Language, texts: Iterable[str]) -> list[str]:
    """Return the language code of each of `texts` that the language check of `nlp` excludes, and "" for the others."""
    annotator = get_annotator(nlp)
    return [annotator.match(doc).foreign_language if len(doc) else "" for doc in map(nlp.make_doc, texts)]
