"""Parsing a date column, and grouping dates into periods."""

import re
from calendar import month_abbr
from collections.abc import Callable, Collection
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from functools import lru_cache
from typing import NamedTuple

lazy from dateutil.parser import parse

from ..errors import AffectError
from ..tables import Row

ORDERS = ("dmy", "mdy", "ymd")
MAX_PERIODS = 62
MAX_CHARACTERS = 80

Readings = tuple[date | None, ...]  # a cell's date in each of ORDERS, or None where that order is impossible

_THREE_NUMBERS = re.compile(r"(?:[^\W\d]+[.,]? )?(\d{1,4})([^\w:]{1,2})(\d{1,2})[^\w:]{1,2}(\d{1,4})(?![\d:])")
_NUMBER = re.compile(r"(\d+)(?:[.,]\d+|T\d.*)?")
_NO_YEAR = datetime(4, 1, 1)  # the default for missing fields; a leap year
_SPREADSHEET_EPOCH = date(1899, 12, 30)


class DateColumn:
    """Parses cells one by one, and infers from all of them whether 03/04/2024 is in March or April."""

    def __init__(self, name: str, order: str | None = None) -> None:
        if order not in (None, *ORDERS):
            raise AffectError(f"Unknown date order {order!r}. Use {', '.join(ORDERS)}.")
        self.name = name
        self._order = order
        self._order_indices = [i for i, name in enumerate(ORDERS) if order in (None, name)]
        self._reason = f"--date-order {order}"  # what excluded the other orders
        self._ambiguities: dict[tuple[int, int], str] = {}  # the first cell that two orders read differently

    def read(self, row: Row) -> Readings | None:
        """Return None for a blank cell. `resolve` returns the date, once every row has been read."""
        text = " ".join(row.get_text(self.name).split())
        if not text:
            return None
        readings = _parse_readings(text, self._order == "ymd") if len(text) <= MAX_CHARACTERS else (None,)
        if readings[0] and len(set(readings)) == 1:
            return readings
        cell = f"{row.location}, column {self.name!r}: {text[:MAX_CHARACTERS]!r}"
        if not any(readings):
            raise AffectError(f"{cell} is not a date with a year. Write it as 2024-03-31, or leave it blank.")
        order_indices = [i for i in self._order_indices if readings[i]]
        if not order_indices:
            raise AffectError(f"{cell} has its day and month in another order than {self._reason}.")
        if order_indices != self._order_indices:
            self._order_indices, self._reason = order_indices, f"{text!r} on line {row.line}"
        for pair in ((a, b) for a in order_indices for b in order_indices if a < b and readings[a] != readings[b]):
            self._ambiguities.setdefault(
                pair, f"{cell} may be {readings[pair[0]]:%d %B %Y} or {readings[pair[1]]:%d %B %Y}"
            )
        return readings

    def resolve(self, readings: Readings) -> date:
        """Return the date in the inferred order, or raise an error if the order is still ambiguous."""
        for pair, message in self._ambiguities.items():
            if set(pair) <= set(self._order_indices):
                choices = " or ".join(ORDERS[i] for i in self._order_indices)
                raise AffectError(f"{message}, and no other row settles it. Give --date-order {choices}.")
        return readings[self._order_indices[0]]  # type: ignore[return-value]


@lru_cache(maxsize=4096)
def _parse_readings(text: str, year_first: bool) -> Readings:
    if match := _THREE_NUMBERS.match(text):
        first, separator, middle, last = match.groups()
        numbers = (first, middle, last)
        if len(first) > 2:
            return (_parse_numbers(numbers, "ymd"),) * len(ORDERS)
        # A two-digit year is first only on request or before a hyphen, so 31/03/24 is not read as 2031.
        allows_ymd = len(last) <= 2 and (year_first or separator == "-")
        return tuple(_parse_numbers(numbers, order) if order != "ymd" or allows_ymd else None for order in ORDERS)
    if match := _NUMBER.fullmatch(text):
        return (_parse_serial_number(match[1]),) * len(ORDERS)
    day = _parse_date(text, "dmy")
    return (day if day == _parse_date(text, "mdy") else None,) * len(ORDERS)


def _parse_date(text: str, order: str) -> date | None:
    with suppress(ValueError, ArithmeticError):
        moment = parse(text, default=_NO_YEAR, ignoretz=True, dayfirst=order == "dmy", yearfirst=order == "ymd")
        return None if moment.year == _NO_YEAR.year else moment.date()
    return None


@lru_cache(maxsize=4096)
def _parse_numbers(numbers: tuple[str, str, str], order: str) -> date | None:
    """Return None if `order` is impossible, where dateutil would silently use another order."""
    day, fields = _parse_date("/".join(numbers), order), dict(zip(order, map(int, numbers), strict=True))
    return day if day and (day.day, day.month) == (fields["d"], fields["m"]) else None


def _parse_serial_number(digits: str) -> date | None:
    if len(digits) == 5:
        return _SPREADSHEET_EPOCH + timedelta(int(digits))
    if len(digits) in (9, 10, 12, 13):  # Unix time, in seconds or milliseconds
        return datetime.fromtimestamp(int(digits) / (1 if len(digits) <= 10 else 1000), UTC).date()
    return _parse_date(digits, "ymd") if len(digits) in (4, 8) else None


class Period(NamedTuple):
    """A calendar unit for a timeline."""

    name: str
    number: Callable[[date], int]  # consecutive periods have consecutive numbers
    label: Callable[[int], str]


def _format_day(ordinal: int) -> str:
    day = date.fromordinal(ordinal)
    return f"{day.day} {day:%b} {day.year}"


PERIODS = (
    Period("day", date.toordinal, _format_day),
    Period("week", lambda day: (day.toordinal() - 1) // 7, lambda n: _format_day(7 * n + 1)),
    Period("month", lambda day: 12 * day.year + day.month - 1, lambda n: f"{month_abbr[n % 12 + 1]} {n // 12}"),
    Period("quarter", lambda day: 4 * day.year + (day.month - 1) // 3, lambda n: f"Q{n % 4 + 1} {n // 4}"),
    Period("year", lambda day: day.year, str),
)


def select_period(days: Collection[date]) -> Period:
    """Return the shortest period that gives under `MAX_PERIODS` bins, limited by the precision of `days`."""
    monthly = all(day.day == 1 for day in days)
    periods = PERIODS[4 if monthly and all(day.month == 1 for day in days) else 2 if monthly else 0 :]
    return next((p for p in periods if p.number(max(days)) - p.number(min(days)) < MAX_PERIODS), PERIODS[-1])
