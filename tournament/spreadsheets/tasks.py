"""An export as background work."""

from django.utils.translation import get_language

from tournament.jobs.orders import Order, Outcome
from tournament.spreadsheets.exports import export

_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def export_file(order: Order) -> Outcome:
    what, format_ = order.arguments["what"], order.arguments["format"]
    data = export(order.event, what, format_, get_language())
    name = f"{order.event.slug}-{what}.{format_}"
    return Outcome(name=name, content_type=_TYPES[format_], data=data)
