"""Deletes kept backups when the owner asks, in the data folder and the second folder alike."""

from pathlib import Path

from django.utils.translation import gettext as _

from fourtop.backups import second_folder, sites, storage
from fourtop.runtime.files import cause
from games.text import Refusal


def earlier_than(path: Path) -> list[Path]:
    """Only this site's, since several sites may share a stick."""
    here, site = storage.latest_first(), sites.name_of(path)
    backup = next((each for each in here if each.path == path), None)
    if not backup:
        return []
    copies = [each for each in second_folder.backups() if sites.name_of(each.path) == site]
    return [
        each.path
        for each in (*here, *copies)
        if each.made_at < backup.made_at
        and each.occasion is not storage.Occasion.RESTORE
        # The clock may have been put back.
        and each.path.name != here[0].path.name
    ]


def delete(path: Path, *, earlier: bool) -> int:
    """Returns how many were deleted, counting a backup and its copy as one."""
    paths = {path, *(earlier_than(path) if earlier else ())}
    names = {each.name for each in paths}
    copies = [each.path for each in second_folder.backups() if each.path.name in names]
    # Copies first, so that after a failure the backup is still listed.
    for each in (*copies, *paths):
        try:
            storage.delete(each)
        except OSError as error:
            message = _("Cannot delete %(file)s: %(cause)s.")
            raise Refusal(
                message % {"file": each, "cause": cause(error)}, "delete_failed"
            ) from error
    return len(names)
