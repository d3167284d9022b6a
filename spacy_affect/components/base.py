"""What the four components share."""

import copyreg
from abc import abstractmethod
from collections.abc import Iterable, Iterator
from configparser import Error as ConfigParserError
from contextlib import contextmanager
from pathlib import Path
from typing import ClassVar, Self

import srsly
from confection import ConfigValidationError
from spacy.language import Language
from spacy.pipeline import Pipe
from thinc.api import Config

from ..errors import AffectError


class AffectPipe(Pipe):
    """A component whose engine objects are cached properties. They are rebuilt after pickling."""

    engine_attributes: ClassVar[tuple[str, ...]] = ()

    def reset_engine(self) -> None:
        """Discard the engine objects, after a change to what they are built from."""
        for name in self.engine_attributes:
            self.__dict__.pop(name, None)

    def __reduce__(self) -> tuple:
        state = {name: value for name, value in self.__dict__.items() if name not in self.engine_attributes}
        return copyreg.__newobj__, (type(self),), state  # type: ignore[attr-defined]

    def __setstate__(self, state: dict[str, object]) -> None:
        self.__dict__.update(state)


class StatefulPipe(AffectPipe):
    """A component that saves its data, the setting `text_setting` included, in the file `file_name`.

    That setting holds users' text, which the INI syntax of a config cannot always represent. Such a value is
    removed from the pipeline's config. spaCy stores the config after the factory returns and then assigns `name`,
    so that assignment is the first opportunity.
    """

    file_name: ClassVar[str]
    text_setting: ClassVar[str]

    _pending_pipeline: Language | None = None

    def protect_config(self, nlp: Language, value: object) -> None:
        """Call from the factory, with the `value` of `text_setting`."""
        if value and not _round_trips_in_config(value):
            self._pending_pipeline = nlp

    @property
    def name(self) -> str:
        return self._name

    @name.setter
    def name(self, name: str) -> None:
        self._name = name
        if (nlp := self.__dict__.pop("_pending_pipeline", None)) and name in nlp.component_names:
            nlp.get_pipe_config(name)[self.text_setting] = None

    @contextmanager
    def open_stored_data(self, data: bytes, max_version: int) -> Iterator[dict]:
        """Yield the dict in `data`. Errors in it, also those raised in the block, become an `AffectError`."""
        try:
            stored = srsly.msgpack_loads(data)
            if stored["version"] > max_version:
                raise AffectError(f"This saved {self.name} has a newer format. Upgrade spacy-affect.")
            yield stored
        except AffectError:
            raise
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise AffectError(f"This saved {self.name} is damaged: {error!r}") from error

    @abstractmethod
    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes: ...

    @abstractmethod
    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> Self: ...

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        Path(path).mkdir(parents=True, exist_ok=True)
        Path(path, self.file_name).write_bytes(self.to_bytes())

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> Self:
        return self.from_bytes(Path(path, self.file_name).read_bytes())


def _round_trips_in_config(value: object) -> bool:
    if "$" in repr(value):  # spaCy loads a config without interpolation, which leaves the escape "$$"
        return False
    section = {"section": {"setting": value}}
    try:
        return Config().from_str(Config(section).to_str(interpolate=False)) == section
    except ConfigParserError, ConfigValidationError, ValueError, TypeError:
        return False
