"""The results of finished games, added up, and the ways in which they are told."""

import time
from collections import Counter
from collections.abc import Mapping, Sequence
from math import ceil
from typing import NamedTuple

from squirrel_tui.board.library.packs import Pack
from squirrel_tui.engine.par import MAX_STARS, star_row
from squirrel_tui.session.dailies import DAILY_KINDS
from squirrel_tui.session.progress import Progress
from squirrel_tui.session.setups import CAMPAIGN, PACK_OF, WITHOUT_PAR, Mode
from squirrel_tui.support.text import counted

_LONGEST_BAR = 20


class Tally(NamedTuple):
    """The finished games of one mode. Bests are taken over wins."""

    mode: str
    assisted: bool
    plays: int
    wins: int
    best_moves: int | None
    best_score: int | None
    at_par: int


class Best(NamedTuple):
    """The best win of one level, or of one day's puzzle."""

    label: str
    assisted: bool
    moves: int
    par: int | None
    stars: int

    def __str__(self) -> str:
        par = "" if self.par is None else f", par {self.par}"
        aid = " (assisted)" if self.assisted else ""
        return f"{star_row(self.stars)} {counted(self.moves, 'move')}{par}{aid}"


class Records(NamedTuple):
    """All of the results, added up."""

    modes: Sequence[Tally] = ()
    bests: Mapping[Mode, Sequence[Best]] = {}  # of the built-in packs and the dailies
    progress: Progress = Progress()

    def of(self, mode: Mode) -> Sequence[Best]:
        return self.bests.get(mode, ())

    def to_data(self) -> dict[str, list[dict[str, object]]]:
        data = {"modes": [_without("at_par", tally) for tally in self.modes]}
        data |= {"levels": [], "dailies": []}  # the other lists are left out while they are empty
        for mode, pack in PACK_OF.items():
            for best in self.of(mode):
                row = {"level": int(best.label), **_without("label", best)}
                data.setdefault(pack.name, []).append(row)
        for mode, kind in DAILY_KINDS.items():
            for best in self.of(mode):
                row = {"date": best.label, **_without("label", best)}
                data.setdefault(kind.records_key, []).append(row)
        return data


def _without(unwanted: str, row: Tally | Best) -> dict[str, object]:
    return {name: value for name, value in row._asdict().items() if name != unwanted}


def record_tables(records: Records) -> list[str]:
    """The records as lines of text."""
    if not records.modes:
        return ["No finished games yet."]
    progress = records.progress
    solved = len([level for level in CAMPAIGN if progress.stars_on(level)])
    campaign = f"Campaign {progress.campaign}, {solved} of {len(CAMPAIGN)} boards"
    packs = [_stars_earned(pack, records.of(mode)) for mode, pack in PACK_OF.items()]
    return [*_days(progress), "", campaign, *packs, "", *_ledger(records)]


def _days(progress: Progress) -> list[str]:
    """The days won, the streaks, and a bar for each number of stars."""
    days = progress.days_won()
    streaks = f"Streak {progress.streak:,}   Best streak {progress.best_streak:,}"
    lines = [f"Days won {len(days):,}   {streaks}"]
    spread = Counter(map(progress.stars_of_day, days))
    for stars in range(MAX_STARS, 0, -1) if days else ():
        length = ceil(_LONGEST_BAR * spread[stars] / max(spread.values()))
        lines.append(f"{star_row(stars)} {spread[stars]:>4,} {'█' * length}".rstrip())
    return lines


def _ledger(records: Records) -> list[str]:
    lines = [f"{'Mode':<23}{'Plays':>6}{'Wins':>7}{'At par':>8}{'Top score':>11}"]
    for tally in sorted(records.modes, key=lambda it: it.assisted):
        name = _name_of(tally.mode)
        if tally.assisted:
            name += " (assisted)"
        share = "-" if tally.mode in WITHOUT_PAR else f"{tally.at_par / tally.plays:.0%}"
        score = "-" if tally.best_score is None else f"{tally.best_score:,}"
        lines.append(f"{name:<23}{tally.plays:>6,}{tally.wins:>7,}{share:>8}{score:>11}")
    for mode in (*PACK_OF, *DAILY_KINDS):
        if records.of(mode):
            lines.append("")
            lines += [f"{_name_of(mode)} {best.label:>2}  {best}" for best in records.of(mode)]
    return lines


def _name_of(mode: str) -> str:
    return mode.replace("_", " ").capitalize()


def _stars_earned(pack: Pack, bests: Sequence[Best]) -> str:
    alone = sum(best.stars for best in bests if not best.assisted)
    with_help = sum({it.label: it.stars for it in sorted(bests, key=lambda it: it.stars)}.values())
    line = f"{pack.name.capitalize():<8} ★ {alone} of {MAX_STARS * len(pack.files())}"
    return f"{line}, and {with_help - alone} more with help" if with_help > alone else line


def local_time(seconds: float) -> str:
    try:
        return time.strftime("%Y-%m-%d %H:%M", time.localtime(seconds))
    except (OverflowError, OSError, ValueError):
        return "?"
