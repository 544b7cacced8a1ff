"""A backup under a name that its user chose."""

from pathlib import Path

from fourtop.backups import archive, sites
from fourtop.runtime import outputs, sqlite
from fourtop.runtime.files import cause
from games.text import Refusal


def write(target: Path) -> None:
    """Replaces only an earlier backup of this site."""
    try:
        real, live = target.resolve(), sqlite.live_file()
        if live and real.exists() and real.samefile(live):
            raise Refusal(
                f"{target} is the database in use. Choose another name.", "database_in_use"
            )
        outputs.check(target, outputs.SQLITE)
        made = archive.snapshot()
        if real.exists() and real.stat().st_size:
            _check_same_site(target, made.site)
    except (*archive.FAILURES, RuntimeError) as error:
        raise Refusal(f"Cannot back up to {target}: {cause(error)}.", "backup_failed") from error
    outputs.write(target, made.data)


def _check_same_site(target: Path, ours: sites.Site) -> None:
    theirs = sites.site_of(target.resolve())
    if theirs is None:
        raise Refusal(
            f"{target} is a database, or a damaged backup, so it is not replaced. "
            "Choose another name.",
            "other_kind_of_file",
        )
    if ours.follows(theirs):
        return
    if ours.is_empty:
        raise Refusal(
            f"This site holds no event and no login, so the backup {target} is not replaced. "
            "Did you mean to restore it?",
            "site_empty",
        )
    raise Refusal(
        f"{target} is the backup of another site, so it is not replaced. Choose another name.",
        "other_sites_backup",
    )
