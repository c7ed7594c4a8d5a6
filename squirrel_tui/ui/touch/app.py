"""The app under a finger: taps, swipes and buttons become the clicks and keys that it knows."""

from dataclasses import dataclass

from textual import events
from textual.geometry import Offset

from squirrel_tui.ui.app import SquirrelApp
from squirrel_tui.ui.plumbing.steady_app import Input
from squirrel_tui.ui.screens.page import Page
from squirrel_tui.ui.touch.buttons import STOP, Button, buttons_of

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

    name: str
    is_second: bool


@dataclass
class Swipe(Touch):
    """One finger has gone up, down, left or right, and has been lifted."""

    direction: str


@dataclass
class Drag(Touch):
    """One finger has gone a little further, from the character on which it came down."""

    spot: Offset
    direction: str
    now_at: Offset
    is_first: bool


@dataclass
class LookAround(Touch):
    """Two fingers have gone a little further."""

    direction: str


class TouchApp(SquirrelApp, inherit_bindings=False):
    """The web page shows `buttons`, and reports each touch. It has no way to quit."""

    _scene_touched: object = None  # what was in view at the tap before

    @property
    def buttons(self) -> list[Button]:
        return [STOP] if self.stop_waiting else buttons_of(self._page)

    @property
    def depth(self) -> int:
        """How many times Back would have something to close."""
        return sum(page.depth for page in self.screen_stack if isinstance(page, Page))

    @property
    def _scene(self) -> object:
        """Changes whenever the player would say that another screen has appeared."""
        lists_open = 0 if self._page is self.play_screen else self._page.depth
        return self._page, lists_open, self.session.id, self.session.view.phase.is_over

    def tap(self, x: int, y: int, is_second: bool = False) -> None:
        self.post_message(Tap(Offset(x, y), is_second))

    def press(self, name: str, is_second: bool = False) -> None:
        if not self.stop_waiting:
            self.post_message(Press(name, is_second))
        elif name == STOP.name and not is_second:  # this one must not wait its turn
            self.post_message(events.Key(STOP.key, None))

    def swipe(self, direction: str) -> None:
        self.post_message(Swipe(direction))

    def drag(self, x: int, y: int, direction: str, to_x: int, to_y: int, is_first: bool) -> None:
        self.post_message(Drag(Offset(x, y), direction, Offset(to_x, to_y), is_first))

    def look_around(self, direction: str) -> None:
        self.post_message(LookAround(direction))

    async def _deliver(self, event: Input) -> None:
        if not isinstance(event, Touch):
            await super()._deliver(event)
            return
        is_new_scene = self._scene != self._scene_touched
        if isinstance(event, Tap) and event.is_second and is_new_scene:
            return  # the first tap brought this screen, so the player has not seen it yet
        self._scene_touched = self._scene
        self._page.finish_motion()
        for meant in self._meaning_of(event):
            await super()._deliver(meant)

    def _meaning_of(self, touch: Touch) -> list[events.InputEvent]:
        page = self._page
        is_steering = page is self.play_screen and not self.session.view.phase.is_over
        match touch:
            case Tap(spot):
                edges = (events.MouseDown, events.MouseUp)
                return [_mouse_event(edge, spot, _LEFT_BUTTON) for edge in edges]
            case Press(name, is_second):
                for button in self.buttons:
                    is_heard = button.is_enabled and not (is_second and button.counts_once)
                    if button.name == name and is_heard:
                        return [events.Key(button.key, None)]
            case Swipe(direction) if is_steering:
                return [events.Key(direction, None)]
            case Drag(spot, _, now_at, is_first) if page.is_drawn_on:
                press = [_mouse_event(events.MouseDown, spot, _LEFT_BUTTON)] if is_first else []
                return [*press, _mouse_event(events.MouseMove, now_at, _LEFT_BUTTON)]
            case Drag(spot, direction) if not is_steering:
                return [_mouse_event(_WHEEL[direction], spot, _NO_BUTTON)]
            case LookAround(direction) if page.panel is not None:
                return [_mouse_event(_WHEEL[direction], page.panel.maze.region.offset, _NO_BUTTON)]
        return []


def _mouse_event(kind: type[events.MouseEvent], spot: Offset, button: int) -> events.MouseEvent:
    return kind(None, spot.x, spot.y, 0, 0, button, shift=False, meta=False, ctrl=False)
