"""The OpenAPI description as a page, with a link to each route's real reply."""

import re
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.html import escape, format_html
from django.utils.safestring import mark_safe
from django.views.decorators.http import require_safe

from fourtop.api.v1 import api
from tournament.models import Event

Schema = dict[str, Any]


class Line(NamedTuple):
    """A route or a field."""

    name: str
    kind: str
    meaning: str
    link: str = ""


@require_safe
def docs(request: HttpRequest) -> HttpResponse:
    schema = api.get_openapi_schema()
    events = dict(Event.objects.order_by("-starts_on", "id").values_list("slug", "name"))
    asked = request.GET.get("event", "")
    slug = asked if asked in events else next(iter(events), "")
    named = schema["components"]["schemas"]
    shapes = {
        name: [
            Line(key, _kind(field, named), _meaning(field))
            for key, field in shape["properties"].items()
        ]
        for name, shape in named.items()
        if "properties" in shape
    }
    routes = [_route(path, each["get"], named, slug) for path, each in schema["paths"].items()]
    context = {"info": schema["info"], "routes": routes, "shapes": shapes}
    return render(request, "api/docs.html", context | {"events": events, "slug": slug})


def _route(path: str, operation: Schema, named: Schema, slug: str) -> Line:
    reply = operation["responses"][200]["content"]["application/json"]["schema"]
    link = path.format(slug=slug) if slug or not operation["parameters"] else ""
    return Line(path, _kind(reply, named), _meaning(operation), link)


def _kind(schema: Schema, named: Schema) -> str:
    """As HTML."""
    match schema:
        case {"$ref": reference}:
            name = reference.rpartition("/")[2]
            if "properties" not in named[name]:
                return _kind(named[name], named)
            return format_html('<a href="#{0}">{0}</a>', name)
        case {"anyOf": choices}:
            return mark_safe(" or ".join(_kind(choice, named) for choice in choices))
        case {"enum": values}:
            return _prose(", ".join(f"`{value}`" for value in values))
        case {"items": item}:
            return format_html("list of {}", _kind(item, named))
    return escape(schema.get("format", schema["type"]))


def _meaning(schema: Schema) -> str:
    return _prose(schema.get("description", ""))


def _prose(markdown: str) -> str:
    return mark_safe(re.sub("`(.+?)`", r"<code>\1</code>", escape(markdown)))
