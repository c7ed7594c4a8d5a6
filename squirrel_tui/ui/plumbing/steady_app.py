"""An app that takes its input strictly in order, however fast it comes."""

from contextlib import suppress

from textual import events
from textual.app import App
from textual.errors import NoWidget
from textual.widget import Widget

from squirrel_tui.ui.plumbing.background import caught_up

MIN_WIDTH, MIN_HEIGHT = 60, 20
_ALWAYS_HEARD = ("q", "Q", "ctrl+c", "ctrl+q", "ctrl+z")


class SteadyApp(App[None]):
    """Each widget has its own queue, so without this a key could overtake the click before it."""

    def on_mount(self) -> None:
        # After ctrl+z and fg the terminal is blank, but Textual takes it to be as it was left.
        self.app_resume_signal.subscribe(self, lambda _: self.refresh(layout=True))

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, events.InputEvent) or event.is_forwarded:
            await super().on_event(event)
            return
        too_small = self.size.width < MIN_WIDTH or self.size.height < MIN_HEIGHT
        if too_small and not (isinstance(event, events.Key) and event.key in _ALWAYS_HEARD):
            return
        if not self.screen.is_mounted:
            await caught_up(self.screen)
        receiver = self._receiver_of(event)
        await super().on_event(event)
        if receiver is not None:
            await caught_up(*(node for node in receiver.ancestors_with_self if node is not self))

    def _receiver_of(self, event: events.InputEvent) -> Widget | None:
        if isinstance(event, events.MouseDown | events.MouseUp):
            with suppress(NoWidget):
                return self.get_widget_at(event.x, event.y)[0]
        return self.focused if isinstance(event, events.Key) else None
