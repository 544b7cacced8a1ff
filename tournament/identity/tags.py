"""What the public pages show of an event's identity: `{% load identity %}`."""

from functools import lru_cache

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from tournament.address import site_address
from tournament.rules import identity
from tournament.rules.colours import BRAND, FELT, as_light_as, no_lighter_than

register = template.Library()
register.filter("ranks", identity.ranks_of)
register.filter("prize_for", identity.prize_for)

# The colours of the style sheets that an accent replaces, by variable.
LIGHT = {
    "felt": FELT,
    "brand": BRAND,
    "brand-fill": BRAND,
    "pico-primary-hover-background": "#0b5746",
    "pico-primary-hover-border": "#0b5746",
}
DARK = {"felt": "#0a2e27", "brand": "#63d0b4", "brand-fill": "#147a64"}
PROJECTOR = {
    "page": "#07231e",
    "paper": "#10392f",
    "line": "#24564a",
    "plain-wash": "#24564a",
    "brand-fill": "#1b5a4b",
}


@register.filter
@lru_cache(maxsize=64)
def accent_style(accent: str) -> SafeString:
    light = "".join(f"--{name}:{no_lighter_than(own, accent)};" for name, own in LIGHT.items())
    dark, projector = (
        "".join(f"--{name}:{as_light_as(own, accent)};" for name, own in colours.items())
        for colours in (DARK, PROJECTOR)
    )
    return format_html(
        "<style>html:root:root{{{}}}@media (prefers-color-scheme:dark){{html:root:root{{{}}}}}"
        "html:root:root:root:has(.screen){{{}}}</style>",
        light,
        dark,
        projector,
    )


@register.filter
def organisers(event_identity: identity.Identity) -> list[identity.Logo]:
    return identity.logos_of(event_identity, sponsors=False)


@register.filter
def sponsors(event_identity: identity.Identity) -> list[identity.Logo]:
    return identity.logos_of(event_identity, sponsors=True)


@register.simple_tag(takes_context=True)
def site(context: template.RequestContext) -> str:
    return site_address(context["request"])
