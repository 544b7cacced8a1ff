"""Reads pages and fills in the score sheet as a browser without scripts would."""

import html
import re


def text(response):
    """What a reader sees, on one line."""
    markup = re.sub(r"(?s)<(head|script|datalist)\b.*?</\1>", " ", response.content.decode())
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", markup)).split())


def sheet_fields(rows, based_on=0, **more):
    """`rows` maps a player's number to a net worth, a status, or a dict of fields."""
    fields = {"based_on": based_on, **more}
    for number, row in rows.items():
        if not isinstance(row, dict):
            is_status = row in ("bankrupt", "left", "excluded", "absent")
            row = {"status": row} if is_status else {"net_worth": row}
        fields |= {
            f"p{number}-{key}": value for key, value in ({"status": "survivor"} | row).items()
        }
    return fields


def send_sheet(client, hall, sheet, rows, step="confirm", **more):
    fields = sheet_fields(rows, step=step, **more)
    return client.post(hall.url("sheet", sheet), fields, follow=True)


def format_fields(client, hall, page=None, **changes):
    """What the format page sends if nothing is touched."""
    composer = (page or client.get(hall.url("format"))).context["composer"]
    parts = [*composer.figure_forms, *composer.stage_forms]
    forms = filter(None, [composer.sheet_form, *parts])
    fields = {field.html_name: field.value() for form in forms for field in form}
    fields = {
        name: value for name, value in fields.items() if value is not None and value is not False
    }
    for switch in ("figures", "stages"):
        fields[switch] = [part.key for part in parts if part.included and part.switch == switch]
    return fields | {"turnout": 42} | changes
