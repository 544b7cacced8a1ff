"""The static site as background work."""

from tournament.jobs.orders import Order, Outcome
from tournament.publishing.output import zip_chunks


def zip_site(order: Order) -> Outcome:
    name = f"{order.event.slug}-site.zip"
    return Outcome(name=name, content_type="application/zip", data=zip_chunks(order.event))
