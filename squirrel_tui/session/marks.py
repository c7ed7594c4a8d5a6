"""The boards on which the player has had help, and on which day."""

from collections.abc import Iterable, Mapping

from squirrel_tui.session.session import Assist, Session
from squirrel_tui.support import clock


def setting_for(board: str) -> str:
    """The name of the setting that holds the latest day on which a board was marked."""
    return f"seen {board}"


class Marks:
    """Another copy of the game may add to them at any time, so the later day always counts."""

    def __init__(self) -> None:
        self._days: dict[str, str] = {}  # by the name of the setting, as YYYY-MM-DD

    def merge(self, settings: Mapping[str, str]) -> None:
        for name, day in settings.items():
            self._days[name] = max(day, self._days.get(name, ""))

    def add(self, boards: Iterable[str]) -> dict[str, str]:
        """Returns the settings that should be stored."""
        settings = {setting_for(board): clock.today().isoformat() for board in boards}
        self.merge(settings)
        return settings

    def apply_to(self, session: Session) -> None:
        """Help on the day of a game makes it assisted. After any help, it is no first try."""
        latest = max(self._days.get(setting_for(board), "") for board in session.board_ids)
        if latest:
            session.is_first_try = False
        if latest >= session.opened_on.isoformat() and not session.assists:
            session.assists.add(Assist.REVIEW)
