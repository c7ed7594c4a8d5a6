"""The app knows neither of the real games, so a toy one plays through the same panel."""

from squirrel_tui import Phase, Position, SquirrelError
from squirrel_tui.engine.commands import Step
from squirrel_tui.engine.events import Ended, Event, Moved
from squirrel_tui.engine.game import Game
from squirrel_tui.engine.view import GameView, Stat, Tile
from squirrel_tui.ui.widgets.base import GameChanged
from tests.support.games import session_of
from tests.support.pilot import playing


class Hop(Game, GameView):
    """A frog hops right along a log."""

    name, rows, columns = "Hop", 1, 4
    moves = score = 0
    __init__ = object.__init__  # it is its own view
    view = property(lambda self: self)
    player = property(lambda self: Position(1, self.moves + 1))
    phase = property(lambda self: Phase.WON if self.moves == 3 else Phase.PLAYING)
    closing = property(lambda self: [Ended("Home!", won=True)] if self.moves == 3 else [])

    def tile(self, cell):
        return Tile("F" if cell == self.player else "=")

    def stats(self, par):
        return [Stat("Hops", str(self.moves))]

    def interpret(self, command):
        if command != Step("r"):
            raise SquirrelError("Frogs go right.")
        return "r"

    def apply(self, action):
        origin, self.moves = self.player, self.moves + 1
        return [Moved(f"Hop {self.moves}.", (origin, self.player)), *self.closing]

    def take_back(self):
        self.moves -= 1

    def restarted(self):
        return Hop()


async def test_a_toy_game_is_played_undone_retried_and_won():
    async with playing(session_of(Hop())) as player:
        await player.press("right", "right", "z", "left")
        assert player.maze == ["=F=="]
        assert (player.scoreboard, player.log) == ("Hops 1", "Hop 1.")
        await player.wait_for("q Quit")
        assert "Frogs go right." in player.status and "Hint" not in player.footer
        await player.press("e", "t", "r", "r", "r")
        assert "Home!" in player.status and "Review" not in player.text


async def test_the_log_shows_what_its_message_carries():
    async with playing(session_of(Hop())) as player:
        player.panel.event_log.post_message(GameChanged([Event("Squirrel ate a hat")]))
        await player.settle()
        assert player.log == "Squirrel ate a hat"
