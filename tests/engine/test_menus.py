from shtuka.engine.input.targets import MenuCursor
from support.evening import YES, Evening


def test_turning_a_menus_sheet_moves_the_cursor_and_chooses_nothing():
    evening = Evening()
    home = evening.page
    settings = [item.label for item in home.menu.items].index("Settings")
    evening.touch(MenuCursor(settings))
    assert (type(evening.page), evening.page.menu.cursor) == (type(home), settings)
    evening.press(YES)
    assert evening.page.title == "Settings"
