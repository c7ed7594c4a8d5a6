from squirrel_tui import Movable, bot_view

MAZE = "*@ *****\n********\n*H  A H*"
COLUMNS = [[2, 7], [3, 7], [4, 6], [4, 6], [3, 7], [2, 7], [2, 6]]  # at first, and after each move


def test_each_walks_to_and_fro(work, after):
    for moves, columns in enumerate(COLUMNS):
        game = after("rlrlrl"[:moves], MAZE, work.Hedgehog)
        found = [hedgehog.column for hedgehog in game.maze.find(work.Hedgehog)]
        assert found == columns, f"Expected hedgehogs in the columns {columns}, but found {found}."


def test_it_and_the_squirrel_are_in_each_others_way(work, after):
    game = after("l", "*H @A*", work.Hedgehog)
    assert game.maze.display() == "*H@ A*", "Expected the hedgehog to turn round, and not to step."
    assert bot_view(game).legal_moves == ["r"], "Expected the hedgehog to bar the squirrel's way."


def test_it_is_movable(work, after):
    (hedgehog,) = after("", "*A@ H *", work.Hedgehog).maze.find(work.Hedgehog)
    assert isinstance(hedgehog, Movable), "Expected Hedgehog to be a subclass of Movable."
    hedgehog.move("l")
    assert hedgehog.column == 4, "Expected move('l') to take the hedgehog to column 4."
