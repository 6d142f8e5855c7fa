import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boards.packs.pack_files import spreadsheet
from boards.packs.spreadsheets import (
    BOOK,
    HEADER,
    POLISH,
    RUSSIAN,
    SHEET,
    WESTERN,
    as_csv,
    as_xlsx,
    repacked,
)
from shtuka.boards.packs import limits
from shtuka.boards.packs.reading import read_tasks
from shtuka.boards.packs.source import tidy
from shtuka.errors import UserError
from shtuka.user_text import guard_formula, unguard_formula


def tasks_in(file, encoding=None):
    entries = read_tasks(file, encoding).entries
    return [(entry.board, str(entry.cell), entry.description, entry.method) for entry in entries]


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    file = tmp_path_factory.mktemp("reading") / "saved.csv"

    def read(content, encoding=None):
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return tasks_in(file, encoding)

    return read


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    ("rows", "encoding"),
    [(WESTERN, name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252")]
    + [(RUSSIAN, name) for name in ("utf-16-le", "cp1251", "cp866", "koi8-r", "mac-cyrillic")]
    + [(POLISH, "cp1250")],
)
def test_every_way_of_saving_gives_the_same_tasks(read, rows, encoding, ending, delimiter):
    assert read(as_csv([HEADER, *rows], delimiter, ending).encode(encoding)) == rows


@pytest.mark.parametrize(
    ("description", "encoding"),
    [
        ("кот", "cp1251"),
        ("Größe", "cp1252"),
        ("a 3×4 rug for 5 €", "cp1252"),
        ("a crab’s hat", "cp1252"),
    ],
)
def test_one_short_row_can_tell_its_code_page(read, description, encoding):
    row = ("1", "A1", description, None)
    assert read(as_csv([HEADER, row]).encode(encoding)) == [row]


@pytest.mark.parametrize(
    ("description", "encoding"),
    [
        ("ёж", "cp1251"),
        ("bus №5", "cp1251"),
        ("КОТ В ШЛЯПЕ", "cp1251"),
        ("pie à la mode", "cp1252"),
    ],
)
def test_an_ambiguous_row_is_shown_as_read_and_its_encoding_can_be_named(
    tmp_path, description, encoding
):
    file = tmp_path / "short.csv"
    file.write_bytes(as_csv([HEADER, (1, "A1", description)]).encode(encoding))
    guessed = read_tasks(file)
    (remark,) = map(str, guessed.remarks)
    assert f"“1,A1,{guessed.entries[0].description}”" in remark and "--encoding" in remark
    assert tasks_in(file, encoding)[0][2] == description


@pytest.mark.parametrize(
    ("rows", "encoding"),
    [(POLISH, "utf-8"), (POLISH, "utf-8-sig"), (POLISH, "utf-16"), (POLISH[:1], "cp1250")],
)
@pytest.mark.parametrize("named", [False, True])
def test_unicode_and_ascii_need_no_remark(tmp_path, rows, encoding, named):
    file = tmp_path / "tasks.csv"
    file.write_bytes(as_csv([HEADER, *rows]).encode(encoding))
    assert read_tasks(file, encoding if named else None).remarks == ()


def test_a_mistake_in_a_code_page_comes_with_the_remark(read):
    content = as_csv([("поле", "клетка", "описание"), (1, "A1", "кот")]).encode("cp1251")
    with pytest.raises(UserError, match=r"No header.*\n.*read as cp1252: “ïîëå,.*--encoding"):
        read(content, "cp1252")


def test_damaged_utf8_is_remarked_on_and_its_row_is_found_once_it_is_named(tmp_path):
    file = tmp_path / "tasks.csv"
    file.write_bytes(as_csv([HEADER, *WESTERN]).encode() + b"1,A1,a \xff cat")
    assert "--encoding" in str(read_tasks(file).remarks[0])
    with pytest.raises(UserError, match="Row 5 is not utf-8"):
        read_tasks(file, "utf-8")


def test_letters_far_down_a_long_file_count(read):
    rows = [("1", "A1", f"task {number} " + "long " * 20 + "one", None) for number in range(3000)]
    assert read(as_csv([HEADER, *rows, *RUSSIAN[1:]]).encode())[-1][2] == RUSSIAN[1][2]


def test_a_named_encoding_must_exist_and_fit(read):
    content = as_csv([HEADER, (1, "A1", "ёж")]).encode("cp1251")
    assert read(content, "windows-1251")[0][2] == "ёж"
    for name in ("hex", "idna", "klingon", "a\0"):
        with pytest.raises(UserError, match=r"not an encoding|not idna text"):
            read(content, name)
    with pytest.raises(UserError, match="Row 3 is not windows-1251 text"):
        read(content + b"\x98", "windows-1251")


def test_a_messy_sheet_gives_the_same_tasks(read):
    messy = (
        'sep=;\nOur "party, board 1;;;\n\n;;;\n'
        "; № ; СПОСОБ ;Описание ; Клетка;  Поле ;Кто\n"
        ';1; Рисунок ; "A ""café"", à la crème; très bien" ; 7b ; 1.0 ;Ann\n;;;;\n'
        ";2;-;A\u00a0 pin\u0303ata\u200b;d 10;Board 01\n"
        ";3;Да / Нет;A crab’s hat;а-1;Attic\n;4;;;;Attic\n"
    )
    assert read(messy) == [*WESTERN[:2], ("Attic", "А1", "A crab’s hat", "yes-no")]


def test_a_workbook_gives_the_same_tasks(read):
    first = [("Our tasks",), (), HEADER, (1, *WESTERN[0][1:]), (), (None, *WESTERN[1][1:])]
    content = as_xlsx(a=first, notes=[("Buy milk",)], b=[HEADER, WESTERN[2]], hidden=first[:4])
    assert read(content) == WESTERN


def test_a_workbook_names_the_sheet_and_row(read):
    with pytest.raises(UserError, match="sheet “b”, row 3: “77” is not a cell"):
        read(as_xlsx(b=[HEADER, (), (1, 77, "A cat")]))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("b7|B 7|7B|7 b|B-7|B07|Ｂ７", "B7 B7 B7 B7 B7 B7 B7"),
        ("А1|с2|D3", "A1 C2 D3"),
        ("A1|b2|ж3", "А1 В2 Ж3"),
        ("А1|В2|E3", "А1 В2 Е3"),
    ],
)
def test_cells_are_cleaned_into_their_boards_alphabet(tmp_path, typed, meant):
    rows = [f"1,{cell},task {number}" for number, cell in enumerate(typed.split("|"))]
    assert [task[1] for task in tasks_in(spreadsheet(tmp_path, *rows))] == meant.split()


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("1,B77,a cat", "rows run from 1 to at most 30"),
        ("1,B0,a cat", "rows run from 1"),
        ("1,B7 or C7,a cat", "not a cell"),
        ("1,,a cat", "cell is missing"),
        ("1,B7,", "description is missing"),
        ("1,B7,a cat, asleep", "“asleep” is not a method. Leave it empty"),
        ("1,B7,a cat,Drwaing", "Did you mean “drawing”?"),
        ("1,B7,a cat,рисунак", "Did you mean “рисунок”?"),
        ("1,B7,a cat,blitz,drawing", "more columns than the header"),
        ('1,B7,"a cat', "never closed"),
        ("1;B7;a cat", "cell is missing"),
        (",B7,a cat", "board is missing"),
        ("1,Ж7,a cat", r"Ж7 and D1 \(row 2\) are in different alphabets"),
        ("1,B7,#NAME?", "failed formula"),
        ("1,B7,??? ? ?????", "lost its letters"),
        ("1,B7," + "x" * 201, "limit of 200"),
        ("1,B7," + "x" * 200_000, "limit of 200"),
        ("x" * 41 + ",B7,a cat", "limit of 40"),
    ],
    ids=lambda value: value[:20],
)
def test_a_doubtful_row_is_named_with_its_cause(tmp_path, row, cause):
    file = spreadsheet(tmp_path, '1,D1,"two\nlines"', "", row, "2,A1,a dog", "2,A2,an owl")
    with pytest.raises(UserError, match=rf"tasks\.csv, row 4: .*{cause}"):
        read_tasks(file)


def test_text_may_open_with_a_quotation(read):
    content = 'board\tcell\tdescription\n1\tA1\t"Hello" says a 12" crab\n1\tA2\tAn owl'
    with pytest.raises(UserError, match="never closed"):
        read(content)
    assert read(content.replace('12"', "big"))[0][2] == '"Hello" says a big crab'


def test_repeats_are_remarked_on(tmp_path):
    reading = read_tasks(spreadsheet(tmp_path, "1,A1,cat", "1,a1,Cat", "1,A1,dog", "1,B1,dog"))
    assert len(reading.entries) == 3
    assert "row 3: It repeats row 2" in str(reading.remarks[0])
    assert "row 5: The same words describe A1" in str(reading.remarks[1])


def test_a_workbook_that_misstates_its_size_is_read_whole(read):
    assert read(repacked(BOOK, SHEET, lambda xml: xml.replace(b"A1:D4", b"A1:A1"))) == WESTERN


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: b"", "No header"),
        (lambda: as_csv([HEADER]), "no tasks"),
        (lambda: "cell,description\nA1,cat", "no “board” column"),
        (lambda: "board,cell,cell,description", "more than one “cell”"),
        (lambda: b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not look like text"),
        (lambda: b"\xd0\xcf\x11\xe0 an old workbook", "not an .xlsx"),
        (lambda: BOOK[:-50], "damaged"),
        (lambda: repacked(BOOK, SHEET, lambda x: b'<!DOCTYPE a [<!ENTITY b "c">]>' + x), "damaged"),
        (lambda: repacked(BOOK, SHEET, lambda xml: xml + b" " * 10**7), "limit of 10 MB"),
        (lambda: repacked(BOOK, SHEET, lambda x: x.replace(b'r="4"', b'r="99999999"')), "damaged"),
        (lambda: as_csv([HEADER]) + "# a comment\n" * 20_000, "too many rows"),
        (lambda: b" " * (limits.MAX_FILE_BYTES + 1), "limit of 5 MB"),
        (lambda: as_csv([HEADER, *((1, "A1", n) for n in range(5001))]), "limit of 5000 tasks"),
        (lambda: as_csv([HEADER, *((n, "A1", n) for n in range(51))]), "limit of 50 boards"),
    ],
)
def test_a_file_that_cannot_be_used_is_named_with_its_cause(read, content, cause):
    with pytest.raises(UserError, match=rf"saved\.csv: .*{cause}"):
        read(content())


@given(st.text("'=+-@＝ a"))
def test_a_guard_can_be_taken_off_again(text):
    assert not guard_formula(text).lstrip().startswith(tuple("=+-@＝"))
    assert unguard_formula(guard_formula(text)) == text


DESCRIPTIONS = st.one_of(st.text(max_size=30), st.text("\"',;\t\n=-@ aя", max_size=12))


@settings(deadline=None)
@given(
    st.lists(DESCRIPTIONS.filter(lambda text: tidy(text) and not {*"?#\ufffd"} & {*text})),
    st.sampled_from(",;\t"),
    st.sampled_from(["utf-8", "utf-16"]),
)
def test_any_text_reads_back(read, texts, delimiter, encoding):
    texts = ["=1+1", "'=1", "'tis", *map(tidy, texts[:25])]
    rows = [("1", f"A{row}", guard_formula(text)) for row, text in enumerate(texts, 1)]
    content = as_csv([HEADER[:3], *rows], delimiter).encode(encoding)
    assert [task[2] for task in read(content)] == texts
