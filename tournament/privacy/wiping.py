"""What an erasure overwrites, with no lock, role or log. It runs on kept backups too."""

from collections import defaultdict
from collections.abc import Collection

from django.contrib.auth import get_user_model
from django.db.models import Q, QuerySet

from scoring.models import SheetVersion
from tournament.changes.actors import StaffMember
from tournament.events.audit import players_in
from tournament.models import AuditEntry, Draw, Event, Game, Message, Player, Sanction
from tournament.privacy.mentions import Mentions
from tournament.privacy.signals import erasing
from tournament.rules.groupings import label_key
from tournament.rules.names import fold

# Not empty, so that the record still shows that a reason was given.
ERASED = "[…]"

_PERSONAL = (
    "name",
    "first_name",
    "alias",
    "email",
    "phone",
    "group",
    "member",
    "pair_names",
    "guardian",
)
# From this length, a name is recognised inside a longer word, as in "Les Duponts".
_STEM = 4


def contacts(event: Event, players: QuerySet[Player]) -> None:
    """Erases these players' contacts, guardians and answers, and reasons that quote a contact."""
    known = [contact for pair in players.values_list("email", "phone") for contact in pair]
    _wipe_reasons(event, Mentions(contacts=known), {})
    players.update(email="", phone="", guardian="", answers={})


def registrations(player_id: int) -> QuerySet[Player]:
    """One person's registrations: the one that was kept, and its merged duplicates."""
    kept = Player.objects.values_list("merged_into", flat=True).get(pk=player_id) or player_id
    return Player.objects.filter(Q(pk=kept) | Q(merged_into=kept))


def person(event: Event, player_id: int) -> None:
    """Anonymises a player. Their number, lot, seats and sanctions stay, so no rank moves."""
    theirs = registrations(player_id)
    numbers = dict(theirs.values_list("pk", "number"))
    rows = theirs.values_list("name", "alias", "pair_names", "guardian", "user__name")
    names = [name for row in rows for name in row if name]
    their_contacts = [contact for pair in theirs.values_list("email", "phone") for contact in pair]
    _wipe_reasons(
        event, Mentions(names=names, numbers=numbers.values(), contacts=their_contacts), numbers
    )
    theirs.update(
        **dict.fromkeys(_PERSONAL, ""), minor=False, unnamed=False, user=None, anonymised=True
    )
    theirs.update(answers={}, erasure_asked_at=None)
    for field in ("group", "team"):
        _rename_groups(event, field, names)
    _wipe_officials(event, Mentions(names=names))


def _wipe_officials(event: Event, mentions: Mentions) -> None:
    """An imported event names its officials in words, and one of them may have played too."""
    log = AuditEntry.objects.filter(event=event)
    versions = SheetVersion.objects.filter(sheet__in=event.games.values("sheet"))
    for rows, role in ((log, "actor"), (versions, "submitter"), (versions, "confirmer")):
        signed, field = rows.filter(**{f"{role}_kind": StaffMember.kind}), f"{role}_label"
        named = filter(mentions, set(signed.values_list(field, flat=True)) - {""})
        signed.filter(**{f"{field}__in": list(named)}).update(**{field: ERASED})
    for pk, details in list(log.filter(details__has_key="user").values_list("pk", "details")):
        if isinstance(details["user"], str) and mentions(details["user"]):
            log.filter(pk=pk).update(details=details | {"user": ERASED})


def nameless_login(user_id: int) -> str:
    return f"anonymous-{user_id}"


def login(user_id: int) -> None:
    name = nameless_login(user_id)
    get_user_model().objects.filter(pk=user_id).update(username=name, name=name)


def _rename_groups(event: Event, field: str, names: list[str]) -> None:
    """Relabels a family, club or team named after them with its first member's number."""
    players, mentions = Player.objects.filter(event=event), Mentions(names=names)
    stems = {word for name in names for word in fold(name).split() if len(word) >= _STEM}
    members = defaultdict(list)
    for number, group in players.exclude(**{field: ""}).values_list("number", field):
        members[label_key(group)].append(number)
    for group, numbers in members.items():
        if mentions(group) or any(stem in fold(group) for stem in stems):
            label = f"{ERASED} {min(numbers)}"
            # That member may have left an earlier group, which still bears their number.
            while label in members:
                label += "+"
            players.filter(number__in=numbers).update(**{field: label})


def _wipe_reasons(event: Event, mentions: Mentions, numbers: dict[int, int]) -> None:
    """Erases each reason that mentions them, is about them, or is about one of their games."""
    ids, log = set(numbers), AuditEntry.objects.filter(event=event)
    entries = list(log.exclude(reason="").only("action", "details", "reason"))
    # Also the sheets whose seat they held before it was given to somebody else.
    replaced = log.filter(action="seat_changed", details__former__in=list(numbers.values()))
    former = (
        [details["sheet"] for details in replaced.values_list("details", flat=True)] if ids else []
    )
    games = Game.objects.filter(event=event)
    their_games = games.filter(Q(seats__player__in=ids) | Q(sheet_number__in=former))
    sheet_ids, sheet_numbers, game_ids = (
        set(their_games.values_list(column, flat=True))
        for column in ("sheet", "sheet_number", "pk")
    )
    erasing.send(Player, event=event, players=ids, games=game_ids, mentions=mentions)

    event.announcements = [text for text in event.announcements if not mentions(text)]
    event.save(update_fields=["announcements"])
    for pk, player, text in list(
        Message.objects.filter(player__event=event).values_list("pk", "player", "text")
    ):
        if player in ids or mentions(text):
            Message.objects.filter(pk=pk).delete()
    sanctions = Sanction.objects.filter(player__event=event).exclude(reason="")
    for pk, player, reason in list(sanctions.values_list("pk", "player", "reason")):
        if player in ids or mentions(reason):
            Sanction.objects.filter(pk=pk).update(reason=ERASED)
    versions = SheetVersion.objects.filter(sheet__in=games.values("sheet"))
    for pk, sheet, reason in list(versions.exclude(reason="").values_list("pk", "sheet", "reason")):
        if sheet in sheet_ids or mentions(reason):
            SheetVersion.objects.filter(pk=pk).update(reason=ERASED)
    reseatings = _wipe_from_draws(event, mentions, set(numbers.values()))
    for entry in entries:
        if (
            players_in(entry).intersection(numbers.values())
            or entry.details.get("sheet") in sheet_numbers
            or (entry.action == "seated_by_hand" and entry.reason in reseatings)
            or mentions(entry.reason)
        ):
            log.filter(pk=entry.pk).update(reason=ERASED)


def _wipe_from_draws(event: Event, mentions: Mentions, numbers: Collection[int]) -> set[str]:
    """Returns the reasons of the changes that it erased, which the audit log repeats."""
    erased = set()
    for draw in Draw.objects.filter(Q(round__event=event) | Q(taken_back_in=event)).only(
        "reason", "changes"
    ):
        if draw.reason and mentions(draw.reason):
            draw.reason = ERASED
        for change in draw.changes:
            moved = {number for table in change["tables"] for number in table["players"]}
            if change.get("reason") and (moved.intersection(numbers) or mentions(change["reason"])):
                erased.add(change["reason"])
                change["reason"] = ERASED
        draw.save(update_fields=["reason", "changes"])
    return erased
