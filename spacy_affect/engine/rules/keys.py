"""The rule keys that code outside the registry refers to."""

from typing import Final

MUTE: Final = "mute"
MULTIPLY: Final = "multiply"
GRADE: Final = "grade"
NEGATE: Final = "negate"
NEGATE_EARLIER: Final = "negate_earlier"
EMPHASISE: Final = "emphasise"
TOPIC: Final = "topic"
COMPARE_FIGURES: Final = "compare_figures"
INSIST: Final = "insist"
