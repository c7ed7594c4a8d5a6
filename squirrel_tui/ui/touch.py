"""The app under a finger: taps, swipes and buttons become the clicks and keys that it knows."""

from dataclasses import dataclass

from textual import events
from textual.geometry import Offset

from squirrel_tui.ui.app import SquirrelApp
from squirrel_tui.ui.controls import STOP_BUTTON, TouchButton
from squirrel_tui.ui.plumbing.steady_app import Input
from squirrel_tui.ui.screens.page import Page

_LEFT_BUTTON = 1
_NO_BUTTON = 0
_WHEEL = {  # what is shown follows the finger
    "down": events.MouseScrollUp,
    "up": events.MouseScrollDown,
    "right": events.MouseScrollLeft,
    "left": events.MouseScrollRight,
}


class Touch(events.InputEvent):
    """It waits its turn among the keys and clicks."""


@dataclass
class Tap(Touch):
    """On a character of the screen."""

    spot: Offset
    is_second: bool  # of a double tap


@dataclass
class Press(Touch):
    """On one of the page's buttons."""

    key: str
    is_second: bool


@dataclass
class Swipe(Touch):
    """One finger has gone up, down, left or right, and has been lifted."""

    direction: str


@dataclass
class Drag(Touch):
    """One finger has gone a little further. It began on a character of the screen."""

    spot: Offset
    direction: str


@dataclass
class LookAround(Touch):
    """Two fingers have gone a little further."""

    direction: str


class TouchApp(SquirrelApp, inherit_bindings=False):
    """The web page shows `buttons`, and reports each touch. It has no way to quit."""

    _scene_touched: object = None  # what was in view at the tap before

    @property
    def buttons(self) -> list[TouchButton]:
        return [STOP_BUTTON] if self.stop_waiting else self._page.buttons()

    @property
    def depth(self) -> int:
        """How many times Back would have something to close."""
        return sum(page.depth for page in self.screen_stack if isinstance(page, Page))

    def tap(self, x: int, y: int, is_second: bool = False) -> None:
        self.post_message(Tap(Offset(x, y), is_second))

    def press(self, key: str, is_second: bool = False) -> None:
        if not self.stop_waiting:
            self.post_message(Press(key, is_second))
        elif key == STOP_BUTTON.key and not is_second:  # this one must not wait its turn
            self.post_message(events.Key(key, None))

    def swipe(self, direction: str) -> None:
        self.post_message(Swipe(direction))

    def drag(self, x: int, y: int, direction: str) -> None:
        self.post_message(Drag(Offset(x, y), direction))

    def look_around(self, direction: str) -> None:
        self.post_message(LookAround(direction))

    async def _deliver(self, event: Input) -> None:
        if not isinstance(event, Touch):
            await super()._deliver(event)
            return
        is_new_scene = self._page.scene != self._scene_touched
        if isinstance(event, Tap) and event.is_second and is_new_scene:
            return  # the first tap brought this screen, so the player has not seen it yet
        self._scene_touched = self._page.scene
        self._page.finish_motion()
        for meant in self._meaning_of(event):
            await super()._deliver(meant)

    def _meaning_of(self, touch: Touch) -> list[events.InputEvent]:
        page = self._page
        match touch:
            case Tap(spot):
                edges = (events.MouseDown, events.MouseUp)
                return [_mouse_event(edge, spot, _LEFT_BUTTON) for edge in edges]
            case Press(key) if any(button.answers(key, touch.is_second) for button in self.buttons):
                return [events.Key(key, None)]
            case Swipe(direction) if page.steps_by_a_swipe:
                return [events.Key(direction, None)]
            case Drag(spot, direction) if not page.steps_by_a_swipe:
                return [_mouse_event(_WHEEL[direction], spot, _NO_BUTTON)]
            case LookAround(direction) if page.panel is not None:
                return [_mouse_event(_WHEEL[direction], page.panel.maze.region.offset, _NO_BUTTON)]
        return []


def _mouse_event(kind: type[events.MouseEvent], spot: Offset, button: int) -> events.MouseEvent:
    return kind(None, spot.x, spot.y, 0, 0, button, shift=False, meta=False, ctrl=False)
