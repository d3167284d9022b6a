"""The one exception that bad input raises, and the message for a missing extra."""

from importlib import import_module


class AffectError(ValueError):
    """Input, data or settings that cannot be used. The message names the cause."""


def require_extra(extra: str, *modules: str) -> None:
    """Call before the first use of a `lazy` import, so that a missing module gives the install command of `extra`."""
    for module in modules:
        try:
            import_module(module)
        except ImportError as error:
            raise AffectError(
                f"This needs {module}, from the '{extra}' extra. In a clone, run: pip install '.[{extra}]'"
            ) from error
