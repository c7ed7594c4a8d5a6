"""Hints and reviews that give the idea of a chase, and only ideas that are true."""

from collections import Counter
from random import Random

import pytest

from squirrel_tui import Fox, HungrySquirrelGame, Maze, Phase, PoisonousCashew, level, solve
from squirrel_tui.board.packs import CHASES
from squirrel_tui.search.budget import never
from squirrel_tui.squirrel.advice.film import film_of
from squirrel_tui.squirrel.advice.stages import Idea, Stages
from tests.support import setups
from tests.support.games import squirrel_game, squirrel_session, steer
from tests.support.pilot import playing


def chase(number, moves=""):
    return steer(setups.level(number, CHASES), moves)


@pytest.mark.parametrize(
    ("number", "moves", "idea", "cell"),
    [
        (4, "", "Get the fox stuck here.", "4,5"),
        (4, "dd", "Get the fox stuck here.", "4,5"),
        (4, "ddrrr", "The way is clear now. Run for this almond.", "2,8"),
        (5, "", "Leave the peanut for now, to hold a fox back. Go for this almond first.", "5,2"),
        (18, "", "Once this peanut is gone, its cell will hold a fox.", "5,5"),
        (18, "ulu", "Draw the fox out from behind the almond, and get it stuck here.", "6,3"),
        (20, "drdduuluurlrdddduul", "Run for this peanut, but choose your way with care.", "4,3"),
        (8, "", "Lead the fox onto this cashew.", "4,3"),
        (15, "", "Make one fox block the other: get fox 2 stuck here.", "2,3"),
        (16, "", "Lure the fox out from behind the peanut, until it stands here.", "6,7"),
        (9, "", "Lure the fox until it stands here.", "2,5"),
        (7, "ullulld", "Take a longer way to this peanut.", "5,4"),
        (6, "lullddr", "Eat this cashew yourself: it is worth the price.", "3,5"),
    ],
)
def test_the_second_hint_gives_the_idea_and_no_move(number, moves, idea, cell):
    hint = chase(number, moves).coach().hint(1)
    assert (hint.text, str(hint.overlay.focus), hint.overlay.strokes) == (idea, cell, ())
    assert cell in hint.in_words


@pytest.mark.parametrize("number", range(1, 33))
def test_third_hints_win_at_par_and_none_gives_away_over_half(number):
    session = chase(number)
    session.find_par()
    par = session.par.target
    while not session.view.phase.is_over:
        (stroke,) = session.coach().hint(2).overlay.strokes
        to_go = par - session.view.moves
        assert 2 * len(stroke.route) <= (to_go if to_go >= 10 else par) or par < 10
        assert max(Counter(stroke.cells).values()) <= 2
        steer(session, stroke.route)
    assert (session.view.phase, session.view.moves) == (Phase.WON, par)


def random_chases(count):
    """Boards that can be won, and on which a win is not over at once."""
    chance = Random(29)
    while count:
        cells = [*"@FAP", *chance.choice(["", "F", "C", "FC"]), *"*" * chance.randint(7, 11)]
        cells += "." * (35 - len(cells))
        chance.shuffle(cells)
        picture = "\n".join("*" + "".join(cells[at : at + 7]) + "*" for at in range(0, 35, 7))
        route = solve(squirrel_game(picture)).route
        if route and len(route) >= 6:
            count -= 1
            yield picture, route


def positions_along(game, route):
    """The game and the cells of its foxes, before each move and after the last."""
    positions = []
    for moves in range(len(route) + 1):
        then = game.restarted()
        for way in route[:moves]:
            then.move(way)
        positions.append((then, [fox.position for fox in then.maze.find(Fox)]))
    return positions


def neighbours_towards(cell, squirrel):
    across = (squirrel.column > cell.column) - (squirrel.column < cell.column)
    down = (squirrel.row > cell.row) - (squirrel.row < cell.row)
    return {(cell.row, cell.column + across), (cell.row + down, cell.column)} - {cell}


def steps_between(maze, start, goal):
    ring, seen, steps = {start}, {start}, 0
    while goal not in ring:
        ring = {cell.step(way) for cell in ring for way in "udlr"} - seen
        ring = {cell for cell in ring if not maze.is_wall(*cell)}
        ring -= {cashew.position for cashew in maze.find(PoisonousCashew)}
        seen |= ring
        steps += 1
    return steps


def check_the_promise(positions, moves, stage):
    """Against the real game, with no help from the code that cuts the stages."""
    cell = stage.cell
    now, _ = positions[moves]
    before, foxes_before = positions[stage.end - 1]
    then, foxes = positions[stage.end]
    later = positions[stage.end : -1]
    if stage.idea in (Idea.PARK, Idea.SHIELD, Idea.JAM, Idea.LURE):
        assert cell in foxes
    if stage.idea in (Idea.PARK, Idea.SHIELD):
        assert then.view.tile(cell).pose == "stuck" and cell in later[1][1]
    if stage.idea is Idea.SHIELD:
        nut = stage.nut.position
        assert then.maze[nut].name == stage.nut.name and cell.direction_to(nut)
        assert any(nut in neighbours_towards(cell, it.squirrel.position) for it, _ in later)
    if stage.idea is Idea.JAM:
        assert neighbours_towards(cell, then.squirrel.position) & set(foxes)
    if stage.idea in (Idea.POISON, Idea.TOLL):
        assert before.maze[cell].symbol == "C"
    if stage.idea is Idea.POISON:
        assert len(foxes) < len(foxes_before) and then.squirrel.position != cell
    if stage.idea in (Idea.TOLL, Idea.DEN, Idea.DETOUR, Idea.DASH):
        assert then.squirrel.position == cell and now.maze[cell].name == stage.nut.name
    if stage.idea is Idea.DEN:
        assert sum(cell in foxes for _, foxes in later) >= 3
    if stage.idea in (Idea.DETOUR, Idea.DASH):
        is_direct = stage.end - moves == steps_between(now.maze, now.squirrel.position, cell)
        assert is_direct == (stage.idea is Idea.DASH)
    if stage.fence:
        assert then.maze[stage.fence.position].name == stage.fence.name


def test_what_a_hint_promises_happens_on_its_route():
    games = [level(number, "chases") for number in range(1, 33)]
    boards = [(game, solve(game).route) for game in games]
    boards += [(squirrel_game(picture), route) for picture, route in random_chases(60)]
    seen = Counter()
    for game, route in boards:
        stages = Stages(film_of(game.maze, route, never), game.board.grid)
        positions = positions_along(game, route)
        for moves in range(len(route)):
            stage = stages.after(moves)
            assert stage.begin <= moves < stage.end
            check_the_promise(positions, moves, stage)
            seen[stage.idea] += 1
    assert set(seen) == set(Idea)


def test_off_the_best_route_a_hint_still_leads_to_a_win():
    session = chase(14, "udu")
    assert "out of reach" in session.coach().hint(0).text
    while not session.view.phase.is_over:
        steer(session, session.coach().hint(2).overlay.strokes[0].route)
    assert session.view.phase is Phase.WON


def test_a_programs_own_hunter_gets_the_next_step():
    class Lame(Fox):
        STEPS = 1

    game = HungrySquirrelGame(Maze.from_text("*A..@...F*", pieces=[Lame]))
    assert game.coach().hint(1).text == "Hint: next, go left."
    assert game.coach().commentary() == []


async def test_the_first_hint_before_a_move_is_free_and_an_idea_stays_in_view():
    async with playing(chase(14)) as player:
        await player.press("i")
        assert "counts as help" in player.status and "assisted" not in player.rows[0]
        await player.press("i")
        assert "Get fox 1 stuck here" in player.status and "assisted" in player.rows[0]
        await player.press(*"uudd")
        assert "Get fox 1 stuck here" in player.status and "(f1?)" in player.board_text
        await player.press("l")
        assert "Get fox" not in player.status
        await player.press("i", "i")
        await player.press("d", "i")
        assert "beside it, here. Go down 1. Enter walks it." in player.status
    async with playing(chase(14, "u")) as player:
        await player.press("i")
        assert "assisted" in player.rows[0]


async def test_an_idea_in_view_is_kept_true():
    async with playing(chase(13)) as player:
        await player.press("i", "i")
        assert "Lead fox 1 onto" in player.status
        await player.press("r", "u")
        assert "Lead fox 2 onto" in player.status  # the badges have changed places
    async with playing(chase(5, "dll")) as player:
        await player.press("i", "i")
        assert "this almond" in player.status
        await player.press("r")
        assert "this almond" not in player.status


def test_a_board_with_a_nut_of_your_own_gets_the_next_step():
    class Radish(PoisonousCashew):
        symbol = "R"
        NUTRITION_POINTS = 5

    game = HungrySquirrelGame(Maze.from_text("*@     RF*", pieces=[Radish]))
    assert game.coach().hint(1).text == "Hint: next, go right."


async def test_an_idea_gives_way_to_the_news_that_the_game_is_lost():
    async with playing(chase(4)) as player:
        await player.press("i", "i")
        await player.press("u", "d")
        assert "can no longer be won" in player.status and "(f" not in player.board_text


@pytest.mark.parametrize("keys", ["u", "ud", "uddz", "uzx", "dzud"])
async def test_the_bad_news_is_there_however_the_player_got_there(keys):
    async with playing(chase(4)) as player:
        await player.press(*keys)
        assert "This game can no longer be won." in player.status


def test_plain_mode_tells_the_bad_news_once_on_the_move_that_lost(cli):
    out = cli("level", 4, "--pack", "chases", "--brief", typed=["u", "d", "d", "undo"])[1]
    told = ["can no longer be won" in answer for answer in out.split("Enter command:")]
    assert told == [False, True, False, False, False, False]


def test_plain_mode_names_the_cell_that_the_app_marks(cli):
    out = cli("level", 14, "--pack", "chases", "--brief", typed=["hint"] * 3)[1]
    assert "Get fox 1 stuck at 2,6.\n" in out
    assert "Get fox 1 stuck at 2,6. Go up 2, down 2, left 1.\n" in out


def test_the_review_says_what_was_lost_and_shows_the_fox_on_both_ways():
    mistake, better = [it for it in chase(14, "lll").coach().review().pages if it.move]
    assert mistake.text == "Move 1 lost the game. It missed the chance to get fox 1 stuck here."
    assert better.text == "Get fox 1 stuck here. From this position, a win takes 16 moves in all."
    assert {str(at): it.pose for at, it in mistake.overlay.ghosts.items()} == {"4,4": "catching"}
    assert {str(at): it.badge for at, it in better.overlay.ghosts.items()} == {
        "2,6": "1",
        "4,3": "2",
    }


def test_one_nut_has_no_order_to_review():
    lost = steer(squirrel_session("*A@.....F*"), "rr")
    assert [it.title for it in lost.coach().review().pages if not it.move] == []
    review = chase(1, "rrrrrr").coach().review()
    assert [it.text for it in review.pages] == ["6 moves, par 6. Not a move wasted."]


async def test_the_best_route_is_slow_tells_each_idea_and_can_be_stepped():
    async with playing(chase(14, "lll")) as player:
        await player.press("b")
        assert "Playing, 1 a second" in player.status
        await player.press("home")
        assert "Get fox 1 stuck here. Turn 0 of 16" in player.status
        assert "1&3" in player.board_text
        await player.press(*["right"] * 5)
        assert "Get fox 2 stuck beside it" in player.status and "Turn 5 of 16" in player.status
