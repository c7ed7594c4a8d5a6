"""Things to tell the player, kept until a front end has a good moment to say them."""

from collections import deque
from collections.abc import Callable


class Notices:
    """A queue that any thread may add to."""

    def __init__(self) -> None:
        self.on_arrival: Callable[[], object] = lambda: None  # called on the teller's thread
        self._untold: deque[str] = deque()

    def tell(self, notice: str) -> None:
        self._untold.append(notice)
        self.on_arrival()

    def take(self) -> list[str]:
        return [self._untold.popleft() for _ in range(len(self._untold))]
