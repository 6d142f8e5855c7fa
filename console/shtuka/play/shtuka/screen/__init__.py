"""The pages of a game of Shtuka."""

from shtuka.play.shtuka import views
from shtuka.play.shtuka.screen.blitz import draw_blitz
from shtuka.play.shtuka.screen.card import draw_card
from shtuka.play.shtuka.screen.figures import FIGURES
from shtuka.play.shtuka.screen.number import draw_number
from shtuka.play.shtuka.screen.prelude import (
    draw_briefing,
    draw_look,
    draw_look_away,
    draw_ready,
    draw_turn_round,
)
from shtuka.play.shtuka.screen.race import draw_explain, draw_grab
from shtuka.play.shtuka.screen.result import draw_result
from shtuka.play.shtuka.screen.sheet_check import draw_sheet_check
from shtuka.play.shtuka.screen.teaching import draw_introduction
from shtuka.play.shtuka.teaching.views import IntroductionPage
from shtuka.screen.painters import Painters

PAINTERS = Painters(
    {
        views.NumberPage: draw_number,
        views.SheetCheckPage: draw_sheet_check,
        views.BriefingPage: draw_briefing,
        IntroductionPage: draw_introduction,
        views.LookPage: draw_look,
        views.ReadyPage: draw_ready,
        views.LookAwayPage: draw_look_away,
        views.TurnRoundPage: draw_turn_round,
        views.CardPage: draw_card,
        views.ExplainPage: draw_explain,
        views.BlitzPage: draw_blitz,
        views.GrabPage: draw_grab,
        views.ResultPage: draw_result,
    },
    FIGURES,
)
