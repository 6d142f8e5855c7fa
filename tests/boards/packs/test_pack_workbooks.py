from datetime import date, time

import pytest

from boards.packs.spreadsheets import (
    BOOK,
    HEADER,
    RUSSIAN,
    SHEET,
    WESTERN,
    Failed,
    repacked,
    workbook,
)
from shtuka.boards.packs.reading import read_tasks
from shtuka.errors import UserError

every_kind = pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])
CAT = ("1", "A1", "a cat", "blitz")


@pytest.fixture
def read(tmp_path):
    def read(content):
        """The tasks, and the remarks without the file's name."""
        (file := tmp_path / "book").write_bytes(content)
        reading = read_tasks(file)
        tasks = [(e.board, str(e.cell), e.description, e.method) for e in reading.entries]
        return tasks, [str(remark).removeprefix(str(file))[2:] for remark in reading.remarks]

    return read


@every_kind
def test_every_kind_gives_the_same_tasks_wherever_the_table_starts(read, kind):
    rows = [(), (), *((None, None, *row) for row in [HEADER, *WESTERN, *WESTERN[:1]])]
    assert read(workbook(kind, a=rows)) == (WESTERN, ["row 7: It repeats row 4, and is left out."])
    assert read(workbook(kind, a=[HEADER, *((1, *row[1:]) for row in RUSSIAN)])) == (RUSSIAN, [])


@every_kind
def test_tabs_and_line_breaks_part_words(read, kind):
    assert read(workbook(kind, a=[HEADER, (1, "A1", "a\tfat\ncat")]))[0][0][2] == "a fat cat"


@every_kind
@pytest.mark.parametrize("column", range(4))
def test_a_merged_cell_counts_in_each_of_its_rows(read, kind, column):
    second = ["2", "B2", "a dog", "drawing"]
    rows = [HEADER, CAT, [*second[:column], None, *second[column + 1 :]], ("1", "C3", "an owl")]
    second[column] = CAT[column]
    tasks, _remarks = read(workbook(kind, [(1, 2, column, column)], a=rows))
    assert tasks == [CAT, tuple(second), ("1", "C3", "an owl", None)]


@every_kind
def test_merges_that_are_only_layout_add_nothing(read, kind):
    rows = [
        ("Tasks",),
        (*HEADER, "made"),
        (None, None, None, None, "by"),
        (*CAT, "Ann"),
        (None, None, None, None, "Bob"),
        (2, "B2", "a wide dog"),
        (None, "C3", "an owl"),
    ]
    tall = [(top, top + 1, column, column) for top in (1, 3) for column in range(4)]
    tasks, remarks = read(workbook(kind, [(0, 0, 0, 4), *tall, (5, 5, 2, 3)], a=rows))
    assert tasks == [CAT, ("2", "B2", "a wide dog", None), ("2", "C3", "an owl", None)]
    assert remarks == []


@every_kind
def test_a_tab_that_is_left_out_is_named(read, kind):
    content = workbook(kind, a=[HEADER, CAT], Attic=WESTERN, empty=[], hidden=[HEADER, *WESTERN])
    tasks, (attic, hidden) = read(content)
    assert tasks == [CAT]
    assert "“Attic” has no header" in attic and "“hidden” is hidden" in hidden


@every_kind
def test_each_value_that_is_not_text_gets_a_remark(read, kind):
    values = [date(2026, 1, 2), time(12, 30), True, 0.5, 7, 100000, 1.23e20]
    rows = [(1, "A1", value) for value in values]
    rows += [(board, "A1", "a cat") for board in (date(2026, 3, 1), 1.1, 100000)]
    tasks, remarks = read(workbook(kind, a=[HEADER, *rows, (12, "A1", "1984")]))
    assert [task[2] for task in tasks[3:6]] == ["0.5", "7", "100000"]
    assert [remark.split(":")[0] for remark in remarks] == [f"row {n}" for n in range(2, 12)]


@every_kind
def test_a_cell_that_became_a_number_is_explained(read, kind):
    with pytest.raises(UserError, match=r"row 2: “100000” is not a cell.*\n.*format the cell as"):
        read(workbook(kind, a=[HEADER, (1, 100000, "a cat")]))


@every_kind
def test_a_failed_formula_is_never_taken_for_an_empty_cell(read, kind):
    rows = [HEADER, CAT, (Failed("#REF!"), "A2", "a dog"), (1, "A3", "an owl", Failed("#N/A"))]
    _tasks, (board, method) = read(workbook(kind, a=rows))
    assert board.startswith("row 3: “#REF!”") and method.startswith("row 4: “#N/A”")
    with pytest.raises(UserError, match=r"row 3: The description is a failed formula, #NAME\?"):
        read(workbook(kind, a=[HEADER, CAT, (1, "A2", Failed("#NAME?"))]))


@pytest.mark.parametrize("kind", ["xlsx", "ods"])
def test_a_formula_with_no_saved_result_gets_a_remark(read, kind):
    rows = [HEADER, CAT, (1, "A2", "a dog", "=D2"), (None, None, "=C2")]
    tasks, (method, description) = read(workbook(kind, a=rows))
    assert tasks == [CAT, ("1", "A2", "a dog", None)]
    assert method.startswith("row 3: The “method” column has a formula with no saved result")
    assert description.startswith("row 4: The “description” column")


def test_a_formula_gives_its_saved_result_even_an_empty_one(read):
    cells = (
        b'<row r="5"><c r="A5"><f>0+1</f><v>1</v></c><c r="B5" t="str"><f>X1</f><v>A2</v></c>'
        b'<c r="C5" t="str"><f>X2</f><v>a_x000D_\ndog</v></c><c r="D5" t="str"><f>X3</f><v/></c>'
        b"</row></sheetData>"
    )
    content = repacked(BOOK, SHEET, lambda xml: xml.replace(b"</sheetData>", cells))
    assert read(content) == ([*WESTERN, ("1", "A2", "a dog", None)], [])


def with_a_stray_cell(column):
    row = f'<row r="1048576"><c r="{column}1048576" t="str"><v> </v></c></row></sheetData>'
    return repacked(BOOK, SHEET, lambda xml: xml.replace(b"</sheetData>", row.encode()))


@pytest.mark.parametrize("column", ["A", "XFD"])
def test_a_stray_cell_in_the_last_row_does_no_harm(read, column):
    assert read(with_a_stray_cell(column)) == (WESTERN, [])


def changed_ods(old, new):
    content = workbook("ods", a=[HEADER, CAT])
    return repacked(content, "content.xml", lambda xml: xml.replace(old, new))


def test_an_ods_file_gives_a_number_as_it_was_shown(read):
    content = workbook("ods", a=[HEADER, (1, "A1", 0.5)])
    shown = repacked(content, "content.xml", lambda xml: xml.replace(b">0.5<", b">50%<"))
    assert read(shown)[0] == [("1", "A1", "50%", None)]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: with_a_stray_cell("BL"), "not enough memory"),
        (
            lambda: changed_ods(
                b"<table:table-row>", b'<table:table-row table:number-rows-repeated="9000">'
            ),
            "too many rows",
        ),
        (lambda: changed_ods(b"a cat", b" " * 10**7), "limit of 10 MB"),
        (lambda: changed_ods(b"</table:table>", b""), "damaged"),
        (lambda: workbook("xls", a=[HEADER, *[(1, "A1", "x" * 30_000)] * 400]), "limit of 10 MB"),
        (lambda: workbook("xls", a=[HEADER, CAT])[:1500], "damaged"),
    ],
)
def test_a_huge_or_damaged_workbook_is_refused_with_its_cause(read, content, cause):
    with pytest.raises(UserError, match=f"book: .*{cause}"):
        read(content())
