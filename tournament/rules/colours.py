"""Shades of an event's accent colour that keep the contrast of the colours they replace."""

from colorsys import hls_to_rgb, rgb_to_hls

# Fourtop's own, from `static/css/fourtop.css`.
BRAND, FELT = "#0f6b57", "#0c3f35"


def _channels(colour: str) -> list[float]:
    return [value / 255 for value in bytes.fromhex(colour[1:])]


def luminance(colour: str) -> float:
    """As WCAG 2 defines it. The contrast of two colours depends on this alone."""
    linear = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in _channels(colour)
    )
    return float(sum(w * c for w, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True)))


def as_light_as(model: str, accent: str) -> str:
    """The accent's hue, with the model's luminance."""
    hue, _lightness, saturation = rgb_to_hls(*_channels(accent))
    low, high, shade = 0.0, 1.0, accent
    for _ in range(12):
        middle = (low + high) / 2
        shade = "#" + bytes(round(255 * c) for c in hls_to_rgb(hue, middle, saturation)).hex()
        low, high = (middle, high) if luminance(shade) < luminance(model) else (low, middle)
    return shade


def no_lighter_than(model: str, accent: str) -> str:
    """An accent that is dark enough stays exactly as it was chosen."""
    return min(accent, as_light_as(model, accent), key=luminance)
