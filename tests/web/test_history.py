"""Back and Forward in a real Chromium, held to the rule in history.js."""

from random import Random

import pytest

from tests.support.browser import Tab

pytestmark = pytest.mark.xdist_group("web")  # so that the site is built once

SLOW_SEED = 5  # its chase takes seconds to find
IS_AT = "location.hash == link && navigation.currentEntry.index - first == place"
FORWARD = """() => navigation.canGoForward && new Promise((resolve) => {
    addEventListener("popstate", resolve, { once: true });
    history.forward();
}).then(() => {})"""


class Visitor:
    """The rule for the history, as a model: the links opened, and what is open over this one."""

    BOARDS = {
        "level-1": "Level 1",
        "chase-2": "Chase 2",
        "riddle-3": "Riddle 3",
        "seed-1": "seed 1",
    }

    def __init__(self, tab, first):
        self.tab = tab
        self.links = [first]
        self.place = 0
        self.depth = 0

    @property
    def choices(self):
        choices = ["follow", "be_refused", "close" if self.depth else "open"]
        choices += ["open"] * (self.depth == 1) + ["go_back"] * 2 * bool(self.depth or self.place)
        return choices + ["go_forward"] * 2

    def follow(self, chance):
        link = chance.choice([it for it in self.BOARDS if it != self.links[self.place]])
        self.tab.go_to(link)
        self.place += 1
        self.links[self.place :] = [link]
        self.depth = 0

    def be_refused(self, _):
        self.tab.go_to("chase-99")
        self.tab.page.wait_for_function("() => location.hash != '#chase-99'")
        del self.links[self.place + 1 :]

    def open(self, _):
        self.tab.click_on("Settings") if self.depth else self.tab.type("m")
        self.depth += 1
        del self.links[self.place + 1 :]

    def close(self, _):
        self.tab.page.keyboard.press("Escape")
        self.depth -= 1

    def go_back(self, _):
        self.tab.page.evaluate("history.back()")
        if self.depth:
            self.depth -= 1
        else:
            self.place -= 1

    def go_forward(self, _):
        """Past the last link, it may meet what was closed or refused, and is sent back."""
        self.tab.page.evaluate(FORWARD)
        self.place = min(self.place + 1, len(self.links) - 1)

    def check(self):
        link = self.links[self.place]
        title = (self.BOARDS[link], "Menu", "Settings")[self.depth]
        where = [f"#{link}", self.place + self.depth]
        self.tab.wait_until(f"([link, place]) => {IS_AT}", where)
        self.tab.wait_until(
            "title => terminal.buffer.active.getLine(0).translateToString().includes(title)", title
        )


def test_random_links_menus_backs_and_forwards_keep_to_the_rule(launch, site):
    with launch() as context:
        tab = Tab(context, f"{site}#level-1")
        tab.wait_for("par 14")
        tab.page.evaluate("window.first = navigation.currentEntry.index")
        visitor = Visitor(tab, "level-1")
        chance = Random(36)
        for _ in range(40):
            step = chance.choice(visitor.choices)
            print(step)
            getattr(visitor, step)(chance)
            visitor.check()

        visitor.follow(chance)
        visitor.check()
        tab.go_to("chase-99")
        tab.wait_for("There is no chase 99")
        visitor.check()
        tab.go_to(f"puzzle-chase-{SLOW_SEED}")
        tab.wait_for("Working")
        tab.page.go_back()
        tab.wait_for("Stopped.")
        visitor.check()

        tab.type("m")
        tab.click_on("Classic")
        tab.click_on("Hedges")
        tab.wait_for("Enter the Squirrel position")
        unplaced = tab.rows[0]
        tab.wait_until("() => location.hash == '' && history.state.place == history.state.base")
        tab.go_to("level-3")
        tab.wait_for("Level 3")
        tab.page.go_back()
        tab.wait_for(unplaced)
