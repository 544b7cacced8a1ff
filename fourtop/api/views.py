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


class DocsRow(NamedTuple):
    """A row of the page: a route or a field."""

    name: str
    type: str
    description: str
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
            DocsRow(key, _type(field, named), _description(field))
            for key, field in shape["properties"].items()
        ]
        for name, shape in named.items()
        if "properties" in shape
    }
    routes = [_route(path, each["get"], named, slug) for path, each in schema["paths"].items()]
    context = {"info": schema["info"], "routes": routes, "shapes": shapes}
    return render(request, "api/docs.html", context | {"events": events, "slug": slug})


def _route(path: str, operation: Schema, named: Schema, slug: str) -> DocsRow:
    reply = operation["responses"][200]["content"]["application/json"]["schema"]
    link = path.format(slug=slug) if slug or not operation["parameters"] else ""
    return DocsRow(path, _type(reply, named), _description(operation), link)


def _type(schema: Schema, named: Schema) -> str:
    """As HTML."""
    match schema:
        case {"$ref": reference}:
            name = reference.rpartition("/")[2]
            if "properties" not in named[name]:
                return _type(named[name], named)
            return format_html('<a href="#{0}">{0}</a>', name)
        case {"anyOf": choices}:
            return mark_safe(" or ".join(_type(choice, named) for choice in choices))
        case {"enum": values}:
            return _code_spans(", ".join(f"`{value}`" for value in values))
        case {"items": item}:
            return format_html("list of {}", _type(item, named))
    return escape(schema.get("format", schema["type"]))


def _description(schema: Schema) -> str:
    return _code_spans(schema.get("description", ""))


def _code_spans(markdown: str) -> str:
    return mark_safe(re.sub("`(.+?)`", r"<code>\1</code>", escape(markdown)))
