"""The draft in hand and the others, and the ways from a game to a draft and back."""

from collections.abc import Callable
from typing import Protocol

from squirrel_tui.board.kinds import FILE_PIECES
from squirrel_tui.session.links import link_to_a_sketch
from squirrel_tui.session.making.draft import Draft
from squirrel_tui.session.making.made import Made, sketch_of
from squirrel_tui.session.making.sketch import Kinds
from squirrel_tui.session.session import Session
from squirrel_tui.squirrel.game import HungrySquirrelGame
from squirrel_tui.support.errors import Refused

NO_LINK = "A board with pieces of your own has no link. Save it as a file."


class Shelf(Protocol):
    """What a workshop needs of a store. Only reading may be slow."""

    def keep(self, draft: Draft) -> None: ...
    def drafts(self, kinds: Kinds) -> list[Draft]: ...


class Workshop:
    """Each method that gives a draft takes it in hand. No draft is ever thrown away."""

    def __init__(self, shelf: Shelf, first: Draft | None = None) -> None:
        self._shelf = shelf
        self._kinds = first.kinds if first else FILE_PIECES
        self._drafts = [first] if first else []  # the one in hand is the first

    @property
    def draft(self) -> Draft:
        return self._drafts[0]

    @property
    def has_other_drafts(self) -> bool:
        return len(self._drafts) > 1

    def latest(self) -> Draft:
        self._fetch()
        return self._drafts[0] if self._drafts else self._take_up(Draft(kinds=self._kinds))

    def blank(self) -> Draft:
        self._fetch()
        return self._take_up(Draft(kinds=self._kinds))

    def earlier(self) -> Draft:
        self._drafts.append(self._drafts.pop(0))
        return self.draft

    def remix_of(self, session: Session) -> Draft:
        sketch = sketch_of(session.game)
        if sketch is None or not isinstance(session.game, HungrySquirrelGame):
            raise Refused("This board is not one that the editor can hold.")
        self._fetch()
        return self._take_up(Draft(sketch, session.game.maze.kinds))

    def back_from(self, session: Session) -> Draft:
        """The draft that a game was a trial of."""
        made = session.setup
        assert isinstance(made, Made)
        self._fetch()
        alike = [draft for draft in self._drafts if draft.sketch.inside == made.sketch.inside]
        return self._take_up(alike[0] if alike else Draft(made.sketch, made.kinds))

    def note_a_win(self, session: Session) -> None:
        """Only a trial of the player's own board counts."""
        made = session.setup
        if isinstance(made, Made) and made.is_own:
            draft = self.back_from(session)
            draft.note_a_win(made.sketch, session.view.moves)
            self._shelf.keep(draft)

    def trial(self) -> Made:
        return Made(self.draft.sketch, is_own=True, kinds=self.draft.kinds)

    def share_line(self, with_link: Callable[[str, str], str]) -> str:
        """Raises Refused."""
        draft = self.draft
        if draft.has_own_pieces:
            raise Refused(NO_LINK)
        if not draft.makers_moves:
            raise Refused("Win your board first, and then you can share it.")
        challenge = self.trial().challenge(draft.makers_moves)
        return with_link(challenge, link_to_a_sketch(draft.sketch, draft.makers_moves))

    def _take_up(self, draft: Draft) -> Draft:
        others = [other for other in self._drafts if other is not draft and not other.is_blank]
        self._drafts = [draft, *others]
        return draft

    def _fetch(self) -> None:
        """Another window, or a backup, may have brought more."""
        known = {draft.id for draft in self._drafts}
        self._drafts += [it for it in self._shelf.drafts(self._kinds) if it.id not in known]
