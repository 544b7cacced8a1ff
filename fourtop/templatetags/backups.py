"""`{% load backups %}`: for the pages whose views know nothing of the data folder."""

from typing import Any

from django import template

from fourtop.backups import erasing, second_folder
from fourtop.runtime import disk

register = template.Library()
register.simple_tag(disk.status, name="disk_status")


@register.simple_tag
def erasure_status() -> dict[str, Any]:
    second = second_folder.status()
    return {"unreached": erasing.unreached(), "is_stick_out": second and second.is_missing}
