from spacy_affect.terminal import escape_control_characters, format_table


def test_format_table_aligns_text_left_and_numbers_right():
    assert format_table(["name", "count"], [["好", 1], ["staff", "1,200"], ["x", None]]).splitlines() == [
        "| name  | count |",
        "|-------|-------|",
        "| 好    |     1 |",
        "| staff | 1,200 |",
        "| x     |       |",
    ]


def test_format_table_does_not_interpret_or_truncate_cells():
    table = format_table(["[red]a"], [["[/b] :smile: a|b \x1b[2J\nc"], ["word " * 500]])
    assert "[red]a" in table
    assert r"[/b] :smile: a\|b \x1b[2J c" in table
    assert table.count("word") == 500
    assert len(table.splitlines()) == 4


def test_escape_control_characters_keeps_printable_text():
    assert escape_control_characters("é\x1b\u202e\r\n😀") == r"é\x1b\u202e 😀"
