"""The OpenAPI description as a page, with a link to each route's real reply."""

import re
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.html import escape, format_html
from django.utils.safestring import mark_safe
from django.views.decorators.http import require_safe

from fourtop.api.base import api
from tournament.models import Event, Season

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
    slugs = {"events": slug, "seasons": Season.objects.values_list("slug", flat=True).last() or ""}
    routes = [
        _route(method, path, operation, named, slugs[path.split("/")[3]])
        for path, operations in schema["paths"].items()
        for method, operation in operations.items()
    ]
    context = {"info": schema["info"], "routes": routes, "shapes": shapes}
    return render(request, "api/docs.html", context | {"events": events, "slug": slug})


def _route(method: str, path: str, operation: Schema, named: Schema, slug: str) -> DocsRow:
    reply = operation["responses"][200]["content"]["application/json"]["schema"]
    description = _description(operation)
    if body := operation.get("requestBody"):
        sent = _type(body["content"]["application/json"]["schema"], named)
        description = format_html("{} Send: {}.", description, sent)
    may_try = method == "get" and (slug or not operation["parameters"])
    link = path.format(slug=slug) if may_try else ""
    return DocsRow(f"{method.upper()} {path}", _type(reply, named), description, link)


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
