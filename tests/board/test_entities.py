from random import Random

import pytest

import squirrel_tui
from squirrel_tui import (
    Almond,
    Entity,
    Maze,
    Movable,
    Nut,
    Peanut,
    PoisonousCashew,
    Squirrel,
    SquirrelError,
    Wall,
)


def test_the_public_names_are_exactly_these():
    assert set(squirrel_tui.__all__) == {
        *(
            "Entity",
            "Fox",
            "Log",
            "Gate",
            "Plate",
            "Burrow",
            "Piece",
            "Movable",
            "Wall",
            "Squirrel",
            "Nut",
            "Almond",
            "Peanut",
            "PoisonousCashew",
        ),
        *("Maze", "HungrySquirrelGame", "OdysseyGame", "Event", "Phase", "Position"),
        *("SquirrelError", "play", "solve", "Hazard", "level", "puzzle", "bot_view", "run_bot"),
    }


@pytest.mark.parametrize("abstract", [Entity, Nut])
def test_abstract_classes_cannot_be_made(abstract):
    with pytest.raises(TypeError, match="abstract"):
        abstract(Maze())


def test_the_hierarchy_and_its_constants():
    assert issubclass(Squirrel, Entity) and issubclass(Squirrel, Movable)
    assert not issubclass(Nut, Movable)
    assert (Maze.MAX_MAZE_ROW, Maze.MAX_MAZE_COLUMN, Nut.TOTAL_NUTS) == (20, 50, 5)
    nuts = [kind(Maze()) for kind in (Almond, Peanut, PoisonousCashew)]
    assert [(nut.symbol, nut.name, nut.nutrition_points) for nut in nuts] == [
        ("A", "Almond", 5),
        ("P", "Peanut", 10),
        ("C", "Poisonous Cashew", -15),
    ]


def test_put_returns_what_it_replaced_and_frees_the_old_cell():
    maze = Maze(1, 3)
    almond, squirrel = Almond(maze), Squirrel(maze)
    assert almond.put(1, 3) is None
    squirrel.create([(1, 3), (1, 1)])
    assert (squirrel.row, squirrel.column) == (1, 1)
    assert squirrel.put(1, 1) is None
    assert squirrel.put(1, 3) is almond
    assert maze[1, 3] is squirrel and maze.available(1, 1)


@pytest.mark.parametrize("cell", [(1, 1), (0, 2), (1, 4), (-1, -1)])
def test_put_refuses_a_wall_or_the_outside(cell):
    maze = Maze.from_text("* *")
    squirrel = Squirrel(maze)
    squirrel.put(1, 2)
    with pytest.raises(SquirrelError, match="not available"):
        squirrel.put(*cell)
    assert maze.display() == "*@*"


def test_a_file_gives_real_entities():
    maze = Maze.from_text("*@A*")
    squirrel = maze[1, 2]
    assert isinstance(squirrel.move("r"), Almond) and squirrel.points_collected == 5


def test_walls_are_entities_too():
    maze = Maze.from_text("*  *")
    wall = maze[1, 1]
    assert isinstance(wall, Wall) and (wall.symbol, wall.row, wall.column) == ("*", 1, 1)
    Wall(maze).create([(1, 1), (1, 2)])
    assert str(maze) == maze.display() == "** *"


def test_a_nut_falls_on_any_free_cell_and_on_no_other():
    cells = [(1, column) for column in range(1, 6)]
    landed = set()
    for seed in range(40):
        nut = Peanut(Maze.from_text("* A *"), Random(seed))
        nut.create(cells)
        landed.add(nut.position)
    assert landed == {(1, 2), (1, 4)}
    with pytest.raises(SquirrelError):
        Peanut(Maze.from_text("*A*")).create(cells)


def test_state_belongs_to_instances():
    maze = Maze(1, 3)
    Peanut(maze).put(1, 2)
    fed, hungry = Squirrel(maze), Squirrel(maze)
    fed.put(1, 1)
    assert isinstance(fed.move("R"), Peanut)
    assert (fed.points_collected, fed.total_nuts_eaten) == (10, 1)
    assert (hungry.points_collected, hungry.total_nuts_eaten) == (0, 0)


@pytest.mark.parametrize(
    "nonsense",
    [
        lambda: Maze(-1, 5),
        lambda: Maze(2.5, 5),
        lambda: Maze("3", 5),
        lambda: squirrel_tui.HungrySquirrelGame(Maze(), nuts=2.5),
        lambda: squirrel_tui.HungrySquirrelGame(Maze(), cashews=float("nan")),
        lambda: squirrel_tui.HungrySquirrelGame(Maze(), start=(1.5, 2)),
        lambda: squirrel_tui.OdysseyGame(health=50.5),
        lambda: squirrel_tui.OdysseyGame(3.5, 3),
        lambda: squirrel_tui.OdysseyGame(scouts=0.5),
        lambda: squirrel_tui.OdysseyGame().make_move(None),
    ],
)
def test_nonsense_is_refused(nonsense):
    with pytest.raises(SquirrelError):
        nonsense()
