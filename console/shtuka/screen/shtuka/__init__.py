"""The pages of a game of Shtuka."""

from shtuka.screen.pages import Painters
from shtuka.screen.shtuka.card import draw_card, draw_result
from shtuka.screen.shtuka.lobby import draw_lobby
from shtuka.screen.shtuka.podium import draw_podium
from shtuka.screen.shtuka.prelude import (
    draw_briefing,
    draw_look,
    draw_look_away,
    draw_ready,
    draw_turn_round,
)
from shtuka.screen.shtuka.race import draw_blitz, draw_explain, draw_grab
from shtuka.screen.shtuka.track import draw_pawns
from shtuka.table.shtuka import views

PAINTERS: Painters = {
    views.LobbyPage: draw_lobby,
    views.BriefingPage: draw_briefing,
    views.LookPage: draw_look,
    views.ReadyPage: draw_ready,
    views.LookAwayPage: draw_look_away,
    views.TurnRoundPage: draw_turn_round,
    views.CardPage: draw_card,
    views.ExplainPage: draw_explain,
    views.BlitzPage: draw_blitz,
    views.GrabPage: draw_grab,
    views.ResultPage: draw_result,
    views.PawnsPage: draw_pawns,
    views.PodiumPage: draw_podium,
}
