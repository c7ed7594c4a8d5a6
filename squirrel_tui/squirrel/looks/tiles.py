"""From what a piece says of its looks to a tile, and to a line of the legend."""

from collections.abc import Iterable
from functools import partial

from squirrel_tui.board.entity import Entity, Piece, name_of
from squirrel_tui.engine.view import CATCHING, FALLEN, LegendEntry, Tile, Tone
from squirrel_tui.guard import guarded, is_ours
from squirrel_tui.support.text import printable

STUCK = "?"


def tile_of(piece: Entity) -> Tile:
    tile = Tile(str(piece.letter), art=_picture_of(piece), pose=state_of(piece))
    if piece.is_dangerous:
        return tile._replace(tone=Tone.HARM, raised=True, is_harmful=True)
    is_scenery = not isinstance(piece, Piece) and not piece.has_behaviour
    if is_scenery:
        return tile._replace(tone=Tone.QUIET)
    is_flat = bool(piece.is_flat)
    return tile._replace(tone=Tone(piece.tile_tone), raised=not is_flat, is_flat=is_flat)


def state_of(piece: Entity) -> str:
    """Such as "open". Most pieces have none."""
    return printable(str(piece.state_text))


def stuck(tile: Tile) -> Tile:
    """A piece that cannot step. In letters it is a small one."""
    return tile._replace(label=tile.label.lower(), pose="stuck", sign=STUCK)


def beaten(tile: Tile) -> Tile:
    """A hunter, once the squirrel has won."""
    return tile._replace(label=tile.label.lower(), pose="beaten", raised=False)


def catching(tile: Tile) -> Tile:
    """A piece that stands on the squirrel, which it has caught."""
    return tile._replace(label="!", tone=Tone.HARM, pose=CATCHING, is_harmful=True, badge="")


def fallen(tile: Tile) -> Tile:
    """What is left where a piece stepped out of the maze."""
    return Tile("†", Tone.QUIET, art=tile.art, pose=FALLEN, is_floor=True)


def legend_of(pieces: Iterable[Entity]) -> list[LegendEntry]:
    """A line for each kind: the harmless ones first, and of the others, those that act last."""
    one_of_each = {(type(piece), piece.symbol): piece for piece in pieces}.values()
    entries = {id(piece): legend_entry(piece) for piece in one_of_each}

    def order(piece: Entity) -> tuple[bool, bool, str]:
        entry = entries[id(piece)]
        is_harmful = entry.tile.is_harmful
        return is_harmful, is_harmful and piece.has_behaviour, entry.name

    return [entries[id(piece)] for piece in sorted(one_of_each, key=order)]


def legend_entry(piece: Entity) -> LegendEntry:
    """This is the first time that a piece is asked how it looks, so a mistake shows here."""
    tile = guarded(type(piece), "art", partial(tile_of, piece))
    text = guarded(type(piece), "legend_text", lambda: str(piece.legend_text))
    return LegendEntry(tile, name_of(piece), printable(text))


def _picture_of(piece: Entity) -> str:
    """The name of one of our pictures, or the rows of the piece's own."""
    if _would_pass_for_its_parent(piece):
        return ""
    if isinstance(piece.art, str):
        return piece.art
    if isinstance(piece.art, list | tuple):
        return "\n".join(row for row in piece.art if isinstance(row, str))
    return ""


def _would_pass_for_its_parent(piece: Entity) -> bool:
    """A subclass of ours with a symbol of its own is drawn as that, and not as its parent."""
    if "art" in vars(piece):
        return False
    giver = next(kind for kind in type(piece).__mro__ if "art" in vars(kind))
    return is_ours(giver) and getattr(giver, "symbol", None) != piece.symbol
