"""Ordinary Python works in a piece, and right code is never blamed."""

import pytest

from squirrel_tui import Almond, HungrySquirrelGame, Maze, Piece, solve


def game_of(picture, *kinds, **options):
    return HungrySquirrelGame(Maze.from_text(picture, pieces=kinds), **options)


class Door(Piece):
    symbol = "D"


class Locked(Door):
    def can_enter(self, squirrel):
        return False


@pytest.mark.parametrize("kinds", [(Door, Locked), (Locked, Door)])
def test_a_subclass_with_its_parents_symbol_plays_in_its_place(kinds):
    game = game_of("*@DA*", *kinds)
    assert type(game.maze[1, 3]) is Locked
    assert solve(game).winnable is False


def test_a_nut_is_a_piece():
    assert isinstance(Almond(Maze()), Piece)
