"""The app under a finger: taps, swipes and buttons become the clicks and keys that it knows."""

from dataclasses import dataclass

from textual import events
from textual.geometry import Offset

from squirrel_tui.ui.app import SquirrelApp
from squirrel_tui.ui.controls import STOP_BUTTON, TouchButton
from squirrel_tui.ui.plumbing.steady_app import Input
from squirrel_tui.ui.screens.page import Page

_LEFT_BUTTON = 1


class Touch(events.InputEvent):
    """It waits its turn among the keys and clicks."""

    is_second = False  # of a double tap


@dataclass
class Tap(Touch):
    """On a character of the screen."""

    spot: Offset
    is_second: bool


@dataclass
class Press(Touch):
    """On one of the page's buttons."""

    key: str
    is_second: bool


@dataclass
class Swipe(Touch):
    """From a character of the screen: up, down, left or right."""

    spot: Offset
    direction: str


class TouchApp(SquirrelApp, inherit_bindings=False):
    """The web page shows `buttons`, and calls `tap`, `press` and `swipe`. It has no way to quit."""

    _scene_tapped: object = None  # what was in view at the tap before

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

    def swipe(self, x: int, y: int, direction: str) -> None:
        self.post_message(Swipe(Offset(x, y), direction))

    async def _deliver(self, event: Input) -> None:
        if not isinstance(event, Touch):
            await super()._deliver(event)
            return
        if event.is_second and self._page.scene != self._scene_tapped:
            return  # the first tap brought this screen, so the player has not seen it yet
        self._scene_tapped = self._page.scene
        self._page.finish_motion()
        for meant in self._meaning_of(event):
            await super()._deliver(meant)

    def _meaning_of(self, touch: Touch) -> list[events.InputEvent]:
        match touch:
            case Tap((x, y)):
                edges = (events.MouseDown, events.MouseUp)
                return [edge(None, x, y, 0, 0, _LEFT_BUTTON, False, False, False) for edge in edges]
            case Press(key) if any(it.key == key and it.is_enabled for it in self.buttons):
                return [events.Key(key, None)]
            case Swipe(spot, direction) if self._page.steps_by_a_swipe_from(spot):
                return [events.Key(direction, None)]
        return []
