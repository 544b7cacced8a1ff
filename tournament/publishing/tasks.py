"""The static site as background work."""

import io

from tournament.jobs.orders import Order, Outcome
from tournament.publishing.output import write_zip


def zip_site(order: Order) -> Outcome:
    file = io.BytesIO()
    write_zip(order.event, file)
    name = f"{order.event.slug}-site.zip"
    return Outcome(name=name, content_type="application/zip", data=file.getvalue())
