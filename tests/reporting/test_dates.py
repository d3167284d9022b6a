from datetime import date, datetime, timedelta

import pytest

from spacy_affect import AffectError
from spacy_affect.reporting.dates import DateColumn, select_period
from spacy_affect.tables import Row

DAY = date(2024, 3, 4)


def read_dates(*cells, order=None):
    column = DateColumn("when", order)
    readings = [column.read(Row({"when": cell}, "file", line)) for line, cell in enumerate(cells, 2)]
    return [reading and column.resolve(reading) for reading in readings]


@pytest.mark.parametrize(
    "cell",
    [
        *("2024-03-04", " 2024/3/4 ", "2024.03.04", "2024-03-04T23:59:00-08:00", "2024-03-04 10:30", "20240304"),
        *("4 March 2024", "March 4th, 2024", "04-Mar-24", "Mon, 04 Mar 2024 10:00:00 GMT", "2024-Mar-04"),
        *("Mon Mar 04 20:19:24 +0000 2024", "45355", "45355.5", 1709553600, "1709553600000", "20240304T103000Z"),
        *(DAY, datetime(2024, 3, 4, 12)),
    ],
)
def test_date_column_parses_unambiguous_date(cell):
    assert read_dates(cell) == [DAY]


@pytest.mark.parametrize(
    "cells",
    [
        ("04/03/2024", "31/03/2024"),
        ("3/4/24 1:05 PM", "3/31/24 2:00 AM"),
        ("4. 3. 2024", "31. 3. 2024"),
        ("Mon 04-03-2024", "Sun 31-03-2024"),
    ],
)
def test_date_column_infers_order_from_later_row(cells):
    assert read_dates(cells[0], "", None, cells[1]) == [DAY, None, None, date(2024, 3, 31)]


def test_date_column_uses_given_order():
    assert (
        read_dates("04/03/24", order="dmy")
        == read_dates("03/04/24", order="mdy")
        == read_dates("24/03/04", order="ymd")
        == [DAY]
    )


def test_date_column_parses_months_and_years():
    assert read_dates("2024-03", "03/2024", "March 2024", "2024") == [date(2024, 3, 1)] * 3 + [date(2024, 1, 1)]


@pytest.mark.parametrize(
    ("cells", "order", "cause"),
    [
        (["01/01/2024", "04/03/2024"], None, "line 3.*04 March 2024 or 03 April 2024.*--date-order dmy or mdy"),
        (["24-03-15"], None, "dmy or ymd"),
        (["31/03/2024", "03/31/2024"], None, "line 3.*another order than '31/03/2024' on line 2"),
        (["31/03/2024"], "mdy", "another order than --date-order mdy"),
        (["2024-03-04"], "ydm", "Unknown date order"),
        *(
            ([cell], None, "line 2, column 'when'.*not a date")
            for cell in ("soon", "4 March", "31/02/2024", "7", "9" * 99)
        ),
        (["10:30 04/03/2024"], None, "not a date"),
    ],
)
def test_date_column_rejects_ambiguous_or_invalid_date(cells, order, cause):
    with pytest.raises(AffectError, match=cause):
        read_dates(*cells, order=order)


@pytest.mark.parametrize(
    ("days", "name", "label"),
    [
        (20, "day", "6 Mar 2024"),
        (200, "week", "4 Mar 2024"),
        (900, "month", "Mar 2024"),
        (3000, "quarter", "Q1 2024"),
        (90_000, "year", "2024"),
    ],
)
def test_period_depends_on_date_range(days, name, label):
    first = date(2024, 3, 6)
    period = select_period([first, first + timedelta(days)])
    assert (period.name, period.label(period.number(first))) == (name, label)


def test_period_is_month_for_monthly_dates():
    assert select_period([date(2024, 3, 1), date(2024, 4, 1)]).name == "month"
