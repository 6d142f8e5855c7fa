from functools import cache

import pytest

from engine.phones.buzzing import phone_views
from play.buzzer.buzzer_evening import buzzer_views
from screen.screens import unreadable
from shtuka.translations import use_language

views = cache(buzzer_views)


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("size", [(800, 480), (480, 800), (1024, 600), (1920, 1080)])
def test_all_text_fits_and_can_be_read(size, language):
    samples = views(language)
    use_language(language)
    assert unreadable(samples, size) == {}


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("size", [(800, 480), (480, 800)])
def test_the_pages_about_phones_fit(size, language):
    assert unreadable(phone_views(language), size) == {}
