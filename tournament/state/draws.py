"""A stored draw as the staff may see it, and as the public may."""

from tournament.models import Draw
from tournament.rules.sealing import is_private, public_part, seal
from tournament.rules.seating import Quality
from tournament.rules.values import DrawRecord


def record_of(draw: Draw, *, public: bool) -> DrawRecord:
    private = is_private(draw.constraints)
    record = DrawRecord(
        seed=draw.seed,
        algorithm=draw.algorithm,
        drawn_at=draw.drawn_at,
        cause=draw.cause,
        reason=draw.reason,
        entrants=draw.entrants,
        constraints=draw.constraints,
        seal=seal(draw.constraints, draw.salt) if private else "",
        salt=draw.salt if private else "",
        tables=draw.tables,
        changes=draw.changes,
        quality=draw.quality and Quality(**draw.quality),
    )
    if not public:
        return record
    return record._replace(
        reason="",
        constraints=public_part(draw.constraints) if private else draw.constraints,
        salt="",
        changes=[{k: v for k, v in made.items() if k != "reason"} for made in draw.changes],
        quality=None,
    )
