import json

import pytest

from boards.packs.pack_files import run_pack
from boards.packs.spreadsheets import HEADER, POLISH, RUSSIAN, WESTERN, as_csv
from shtuka.boards.builtin.source import BuiltinBoards
from shtuka.boards.packs.reading import read_tasks
from shtuka.boards.packs.source import tidy
from shtuka.cli.main import main

CONVERTED = [
    *("2-Jan", "Mar-01", "02.янв", "1-Mar-26", "1/2/2026", "02.01.2026", "2026-01-02 00:00:00"),
    *("1.00E+05", "1,23E+11", "1e-07", "12:30:00", "7:00:00 AM", "50.00%", "TRUE", "ЛОЖЬ", "#####"),
]
FORMULAS = ["#NULL!", "#SPILL!", "#ДЕЛ/0!", "#¿NOMBRE?", "Err:502", '="007"', "=B2", "=SUM(A1:A3)"]
LOST = ["?aba skacze", "ka?u?? w domu", "a ??? on a mat", "?? cat", "iPhone ?????", "К?т"]
GARBLED = [
    "a café".encode().decode("cp1252"),
    "voilà tout".encode().decode("latin-1"),
    "a crab’s hat".encode().decode("cp1252"),
    "a café".encode().decode("mac-roman"),
    "żaba w kałuży".encode().decode("cp1250"),
    "кот в шляпе".encode().decode("cp1251"),
    *("кот".encode().decode(page) for page in ("cp1251", "cp866", "koi8-r", "mac-roman")),
    "кот в шляпе".encode().decode("latin-1"),
    "кот в шляпе".encode("cp1251").decode("cp1252"),
    "a cat 😀".encode().decode("cp1252"),
    *("Tom &amp; Jerry", "&#1082;ot", "a_x0416_b", r"caf\u00e9"),
]
ORDINARY = [
    *("1984", "007", "1-2", "3/4", "24/7", "12:30", "50%", "3.14", "1E5", "MAR1", "May 9", "True"),
    *("Who? Me?", "What???", "Quoi ?", "Mais quoi ???", "¿Qué?", "Что?Где?Когда?", "他是谁?是我"),
    *("#1 fan", "#selfie", "=)", "= a cat", "R&D; Q&A", "watch?v=1", "A party on 02.01.2026"),
    *("SÃO JOÃO", "Âge d’or", "hääyö", "Það er þýðing", "créée à l’été", "Größe", "ЁЖ В РОЩЕ"),
    *("Її ґудзик", "γάτα", "חתול", "قطة", "con mèo đẹp", "20 °C ± 2", "«Ёлка» — №5…", "👩‍🚀 ½"),
    *(row[2] for row in (*WESTERN, *RUSSIAN, *POLISH)),
]


def reading_of(folder, *rows):
    (folder / "tasks.csv").write_bytes(as_csv([HEADER, *rows]).encode())
    return read_tasks(folder / "tasks.csv", "utf-8")


@pytest.mark.parametrize(
    ("text", "cause"),
    [(text, "a date, number or other value") for text in CONVERTED]
    + [(text, "a formula") for text in FORMULAS]
    + [(text, "lost letters") for text in LOST]
    + [(text, "garbled") for text in GARBLED],
)
@pytest.mark.parametrize("in_board", [False, True])
def test_altered_text_gets_a_remark_with_its_row(tmp_path, text, cause, in_board):
    row = (text, "A2", "a dog") if in_board else (1, "A2", text)
    (remark,) = map(str, reading_of(tmp_path, (1, "A1", "a cat"), row).remarks)
    assert "tasks.csv, row 3: " in remark and cause in remark


@pytest.mark.parametrize("row", [("???", "A1", "a"), ("\ufffd", "A1", "a"), (1, "A1", "a", "????")])
def test_a_board_or_method_that_lost_its_letters_gets_a_remark(tmp_path, row):
    (remark,) = map(str, reading_of(tmp_path, row).remarks)
    assert "row 2: " in remark and "lost letters" in remark


def test_ordinary_text_is_kept_with_no_remark(tmp_path):
    source = BuiltinBoards()
    fragments = [each for board in source.boards() for each in source.fragments(board.key)]
    built_in = {text for each in fragments for text in each.descriptions.values()}
    reading = reading_of(tmp_path, *((1, "A1", text) for text in [*ORDINARY, *built_in]))
    assert reading.remarks == ()
    assert [entry.description for entry in reading.entries[: len(ORDINARY)]] == ORDINARY


def test_excels_escape_for_a_line_break_is_read_as_a_space(tmp_path):
    reading = reading_of(tmp_path, (1, "A1_x000D_", "a fat_x000D_\ncat"))
    assert (reading.entries[0].description, reading.remarks) == ("a fat cat", ())


def test_every_altered_row_is_named_on_standard_error_beside_the_json(tmp_path, capsys):
    reading_of(tmp_path, *((1, "A1", text) for text in CONVERTED), *[(1, "A1", "a cat")] * 30)
    assert run_pack(tmp_path, "check", tmp_path / "tasks.csv", "--json") == 0
    out, err = capsys.readouterr()
    assert [task["description"] for task in json.loads(out)] == [*CONVERTED, "a cat"]
    assert all(f"row {row}: “{text}”" in err for row, text in enumerate(CONVERTED, 2))
    assert err.count("It repeats") == 10 and err.endswith("There are more rows like these.\n")


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("cp1250", "žlutý kůň běží přes řeku|kočka spí v košíku|děvče tančí na střeše"),
        ("cp1252", "el niño come piña|un pingüino en el balcón|¿dónde está el ratón?"),
        ("cp1253", "μια γάτα κοιμάται στο καλάθι|ένας σκύλος με καπέλο|το παιδί χορεύει"),
        ("cp1254", "şapkalı bir köpek|ağaçta uyuyan kedi|çocuk ışığı açıyor"),
        ("cp1255", "חתול ישן בתוך הסל|כלב עם כובע גדול|ילדה רוקדת על הגג"),
        ("cp1256", "قطة نائمة في السلة|كلب يلبس قبعة كبيرة|طفلة ترقص على السطح"),
        ("cp1257", "katė miega krepšyje|šuo su didelė skrybėle|vaikų žąsis ant ąžuolo"),
        ("cp932", "かごの中で眠っている猫|大きな帽子をかぶった犬|屋根の上で踊る女の子"),
        ("gbk", "一只猫在篮子里睡觉|戴着大帽子的小狗|女孩在屋顶上跳舞"),
        ("cp949", "바구니에서 자는 고양이|큰 모자를 쓴 강아지|지붕 위에서 춤추는 소녀"),
        ("cp950", "一隻貓在籃子裡睡覺|戴著大帽子的小狗|女孩在屋頂上跳舞"),
        ("cp874", "แมวนอนในตะกร้า|สุนัขสวมหมวกใบใหญ่|เด็กหญิงเต้นรำบนหลังคา"),
        ("iso8859-2", "żaba skacze przez kałużę|wąż gra na trąbce|ślimak pije herbatę"),
        ("iso8859-5", "кот спит в корзине|собака в большой шляпе|девочка танцует на крыше"),
        ("koi8-u", "кіт спить у кошику|їжак у великому капелюсі|дівчинка танцює на ґанку"),
    ],
    ids=lambda value: value if value.isascii() else "",
)
def test_a_common_code_page_is_detected_and_named(tmp_path, encoding, words):
    rows = [(1, "A1", text) for text in words.split("|")]
    (tmp_path / "tasks.csv").write_bytes(as_csv([HEADER, *rows]).encode(encoding))
    reading = read_tasks(tmp_path / "tasks.csv")
    assert [entry.description for entry in reading.entries] == words.split("|")
    (remark,) = map(str, reading.remarks)
    assert "--encoding" in remark


def test_letters_that_cannot_be_drawn_are_named_with_their_row(tmp_path, capsys):
    file = tmp_path / "tasks.csv"
    file.write_text("board,cell,description\n1,A1,גמל 🐫\n1,B2,a cat: Կատու\n", encoding="utf-8")
    assert main(["pack", "check", str(file)]) == 0
    (remark,) = [line for line in capsys.readouterr().err.splitlines() if "cannot draw" in line]
    assert "3" in remark
    assert "Կ ա տ ո ւ" in remark


@pytest.mark.parametrize(
    "text", ["می\u200cروم", "👩\u200d🚀", "🏴\U000e0067\U000e0062\U000e0073\U000e007f"]
)
def test_joiners_that_spell_a_word_or_an_emoji_are_kept(text):
    assert tidy(f"\u200b{text} a\u200db") == f"{text} ab"
