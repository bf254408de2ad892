"""Turns the settings' accent colours into ones that can be read on light and on dark paper."""

from colorsys import hls_to_rgb, rgb_to_hls

from fightbook.rules.model import Rulebook

Colour = tuple[float, float, float]

# A shade beyond the tinted panels of generator/browser/base/colours.css, the worst that accented text stands on.
LIGHT_GROUND = "#e9e9e9"
DARK_GROUND = "#2e3139"


def accent_rules(book: Rulebook) -> str:
    accents = {":root": book.project.accent}
    accents |= {f'[data-system="{system.id}"]': system.accent for system in book.systems.values()}
    return "".join(
        f"{selector}{{--fb-accent-light:{readable(accent, LIGHT_GROUND, 4.5)};"
        f"--fb-accent-dark:{readable(accent, DARK_GROUND, 5.5)}}}\n"
        for selector, accent in accents.items()
    )


def readable(accent: str, ground: str, least_contrast: float) -> str:
    """The same hue, made just light or dark enough to reach that WCAG contrast ratio."""
    hue, lightness, saturation = rgb_to_hls(*_parse(accent))
    ground_luminance = _luminance(ground)
    step = -0.01 if ground_luminance > 0.5 else 0.01
    if step > 0:
        saturation = min(saturation, 0.6)  # A deep colour turns garish if it is only lightened.
    while True:
        low, high = sorted((_luminance(accent), ground_luminance))
        if (high + 0.05) / (low + 0.05) >= least_contrast:
            return accent
        lightness = min(1, max(0, lightness + step))
        accent = "#" + bytes(round(part * 255) for part in hls_to_rgb(hue, lightness, saturation)).hex()


def paler(colour: str, whiteness: float) -> str:
    return "#" + bytes(round(255 * (part + (1 - part) * whiteness)) for part in _parse(colour)).hex()


def _parse(colour: str) -> Colour:
    red, green, blue = bytes.fromhex(colour[1:])
    return red / 255, green / 255, blue / 255


def _luminance(colour: str) -> float:
    red, green, blue = (part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in _parse(colour))
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
