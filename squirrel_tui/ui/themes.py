"""The colours. Each Tone has a variable here, which the stylesheet uses."""

from textual.content import Content
from textual.theme import Theme

from squirrel_tui.engine.view import Tone


def _theme(
    name: str, *, floor: str, panel: str, text: str, dark: bool = True, **tones: str
) -> Theme:
    accent, ansi = tones["player"], floor.startswith("ansi_")
    variables = {f"tone-{tone}": colour for tone, colour in tones.items()} | {
        "tone-plain": text,
        "footer-background": panel,
        "footer-item-background": panel,
        "footer-key-background": panel,
        "footer-description-background": panel,
        "footer-key-foreground": accent,
        "footer-description-foreground": text,
        "scrollbar": tones["quiet"],
        "scrollbar-background": panel,
        "scrollbar-corner-color": panel,
        "input-cursor-foreground": text,
        "input-cursor-background": floor,
        "input-cursor-text-style": "reverse",
        "ansi-background": floor,
        "ansi-foreground": text,
    }
    return Theme(
        name,
        primary=accent,
        warning=tones["rich"],
        error=tones["harm"],
        success=tones["good"],
        foreground=text,
        background=floor,
        surface=floor,
        panel=panel,
        dark=dark,
        ansi=ansi,
        variables=variables,
    )


DARK = _theme(
    "woodland",
    floor="#151a13",
    panel="#232b20",
    text="#e9e4d0",
    quiet="#a5b096",
    player="#ff9a4d",
    good="#b9e28c",
    rich="#ffd84d",
    harm="#ff8fa8",
    guide="#7fd6f2",
    hedge="#4a7d44",
    wall="#5d9455",
)
LIGHT = _theme(
    "meadow",
    dark=False,
    floor="#fffbe0",
    panel="#eeeeee",
    text="#262626",
    quiet="#585858",
    player="#9a2f00",
    good="#1c6414",
    rich="#6b5a00",
    harm="#a8105a",
    guide="#005c8a",
    hedge="#5a8c52",
    wall="#74a869",
)
# For 16 colours and NO_COLOR, where rounding the shades above would muddle them.
BASIC = _theme(
    "basic",
    floor="ansi_black",
    panel="ansi_black",
    text="ansi_bright_white",
    quiet="ansi_white",
    player="ansi_bright_white",
    good="ansi_bright_cyan",  # green would sink into the walls
    rich="ansi_bright_yellow",
    harm="ansi_bright_red",
    guide="ansi_bright_cyan",
    hedge="ansi_green",
    wall="ansi_black",
)

THEMES = {theme.name: theme for theme in (DARK, LIGHT, BASIC)}


def toned(text: str, tone: Tone = Tone.PLAIN, raised: bool = False) -> Content:
    """Words in the theme's colour for a tone. They are never read as markup."""
    return Content.styled(text, f"$tone-{tone}{' bold reverse' if raised else ''}")
