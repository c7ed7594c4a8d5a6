"""The moves of a route that plainly matter, and what each is for.

A *landmark* is a stage that ends with such a move: a cashew is eaten, a log is pushed, a fox opens
a gate. A piece's part is read off what happens next. A log is "to hold the fox" if a fox is later
stuck against it, and a mover "opens the gate" if the squirrel goes through while it is on a plate.
"""

from squirrel_tui.squirrel.advice.chases.stage import Idea, Stage
from squirrel_tui.squirrel.advice.chases.trace import Trace
from squirrel_tui.squirrel.entities import Fox, Nut
from squirrel_tui.squirrel.garden import Gate


def first_landmark(trace: Trace, begin: int, meal: int) -> Stage | None:
    """If there is one before the next meal. A fox's answer to that meal may be one too."""
    for move in range(begin + 1, meal + 1):
        stage = _cashew_eaten(trace, begin, move)
        if stage is None and move < meal:
            stage = _mover_put_to_use(trace, begin, move) or _piece_entered(trace, begin, move)
        if stage is not None:
            return stage
    return None


def is_more_than_a_step(trace: Trace, move: int) -> bool:
    """Whether the squirrel pushes a log, takes a burrow, or opens a gate for itself."""
    entered = trace[move].entered
    if isinstance(entered, Gate):
        return trace[move - 1].is_on_a_plate
    return entered is not None and entered.ends_a_walk


def stuck_stage(trace: Trace, begin: int, end: int, fox: int) -> Stage:
    """Its idea is named for what holds the fox."""
    state = trace[end].movers[fox]
    if any(isinstance(piece, Fox) for piece in state.in_its_way):
        return Stage(Idea.JAM, begin, end, state.cell, fox)
    for gate in trace[end].shut_gates:
        # It must be stuck beside the gate, or else have come through only a moment ago.
        is_beside_it = state.cell.direction_to(gate.position) is not None
        since = begin if is_beside_it else max(begin, end - 2)
        if any(gate in frame.movers[fox].passed for frame in trace[since + 1 : end + 1]):
            return Stage(Idea.SHUT_OUT, begin, end, state.cell, fox, gate)
    for piece in state.in_its_way:
        if not isinstance(piece, Nut):
            return Stage(Idea.TRAP, begin, end, state.cell, fox, piece)
    nuts = trace.fences(trace.rest_of(fox, end), [fox])
    if nuts:
        return Stage(Idea.SHIELD, begin, end, state.cell, fox, nuts[0])
    return Stage(Idea.PARK, begin, end, state.cell, fox)


def placing_stage(trace: Trace, begin: int, end: int, mover: int) -> Stage:
    """Its idea is named for what the mover does where it has come to rest."""
    if _opens_a_gate(trace, mover, end):
        idea = Idea.PRESS
    elif mover in trace.foxes:
        idea = Idea.LURE
    elif _holds_a_fox(trace, mover, end):
        idea = Idea.BLOCK
    else:
        idea = Idea.PUSH
    return Stage(idea, begin, end, trace[end].movers[mover].cell, mover)


def _cashew_eaten(trace: Trace, begin: int, move: int) -> Stage | None:
    frame = trace[move]
    if frame.eaten is not None and not frame.is_a_meal:
        return Stage(Idea.TOLL, begin, move, frame.squirrel, piece=frame.eaten)
    for fox in trace.foxes:
        state = frame.movers[fox]
        if state.is_gone and not trace[move - 1].movers[fox].is_gone:
            return Stage(Idea.POISON, begin, move, state.cell, fox)
    return None


def _mover_put_to_use(trace: Trace, begin: int, move: int) -> Stage | None:
    for mover, state in enumerate(trace[move].movers):
        if state.is_stuck:
            stage = stuck_stage(trace, begin, move, mover)
            if stage.idea is Idea.SHUT_OUT:
                return stage
        if state.is_gone or not trace.has_moved(mover, move):
            continue
        stage = placing_stage(trace, begin, move, mover)
        is_pushed_on = trace[move + 1].entered is trace.movers[mover]
        if stage.idea is not Idea.LURE and not is_pushed_on:
            return stage
    return None


def _piece_entered(trace: Trace, begin: int, move: int) -> Stage | None:
    frame = trace[move]
    piece = frame.entered
    if piece is None or piece in trace.movers or not is_more_than_a_step(trace, move):
        return None
    idea = Idea.PASS if frame.squirrel == piece.position else Idea.JUMP
    return Stage(idea, begin, move, piece.position, piece=piece, squirrel=frame.squirrel)


def _opens_a_gate(trace: Trace, mover: int, move: int) -> bool:
    if not trace[move].movers[mover].is_on_a_plate:
        return False
    for moment in trace.rest_of(mover, move):
        if isinstance(trace[moment + 1].entered, Gate) and not trace[moment].is_on_a_plate:
            return True
    return False


def _holds_a_fox(trace: Trace, mover: int, move: int) -> bool:
    for moment in trace.rest_of(mover, move):
        for fox in trace.foxes:
            if trace.movers[mover] in trace[moment].movers[fox].in_its_way:
                return True
    return False
