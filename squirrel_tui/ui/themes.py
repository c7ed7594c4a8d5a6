"""The themes, from art.toml. Each Tone has a variable, which the stylesheet uses."""

from textual.color import Color
from textual.content import Content
from textual.theme import Theme

from squirrel_tui.engine.view import Tone
from squirrel_tui.ui.art.canvas import art


def _theme(name: str, tones: dict[str, str]) -> Theme:
    floor, panel, text, accent = (tones[it] for it in ("floor", "panel", "normal", "player"))
    footer = ("footer", "footer-item", "footer-key", "footer-description")
    variables = {f"tone-{tone}": colour for tone, colour in tones.items()} | {
        **{f"{part}-background": panel for part in (*footer, "scrollbar")},
        "footer-key-foreground": accent,
        "footer-description-foreground": text,
        "scrollbar": tones["quiet"],
        "scrollbar-corner-color": panel,
        "input-cursor-foreground": text,
        "input-cursor-background": floor,
        "input-cursor-text-style": "reverse",
        "ansi-background": floor,
        "ansi-foreground": text,
    }
    is_ansi = floor.startswith("ansi_")
    return Theme(
        name,
        primary=accent,
        warning=tones["rich"],
        error=tones["harm"],
        foreground=text,
        background=floor,
        surface=floor,
        panel=panel,
        dark=is_ansi or Color.parse(floor).brightness < 0.5,
        ansi=is_ansi,
        variables=variables,
    )


THEMES = {name: _theme(name, tones) for name, tones in art()["themes"].items()}
BASIC = THEMES["basic"]


def toned(text: str, tone: Tone = Tone.NORMAL, raised: bool = False) -> Content:
    """Words in the theme's colour for a tone. They are never read as markup."""
    return Content.styled(text, f"$tone-{tone}{' bold reverse' if raised else ''}")
