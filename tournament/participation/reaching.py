"""Players' links, and messages to their own pages."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from games.text import Refusal
from tournament.changes import Change, Right
from tournament.models import Mail, Message, Player
from tournament.models.players import new_link
from tournament.play.telling import post_mail

MAX_UNREAD = 10


def replace_link(change: Change, player: Player) -> None:
    change.require(Right.REACH_PLAYERS, player)
    player.link, player.link_replaced_at = new_link(), change.now
    player.save(update_fields=["link", "link_replaced_at"])
    post_mail(Player.objects.among([player]), Mail.Kind.LINK)
    change.log("link_replaced", player=player.number, touched=())


def mail_links(change: Change) -> int:
    """To those who have had none yet, so pressing again reaches only the newcomers."""
    change.require(Right.SET_UP)
    mailed = Mail.objects.filter(kind=Mail.Kind.LINK).exclude(state=Mail.State.FAILED)
    players = change.event.players.available().exclude(pk__in=mailed.values("player"))
    if count := post_mail(players, Mail.Kind.LINK):
        change.log("links_mailed", count=count, touched=())
    return count


def send_message(change: Change, players: Sequence[Player], text: str) -> None:
    change.require(Right.REACH_PLAYERS)
    for player in players:
        if player.messages.count() >= MAX_UNREAD:
            message = _("%(player)s has not read the last %(limit)s messages. Go and find them.")
            raise Refusal(message % {"player": player, "limit": MAX_UNREAD}, "too_many_messages")
        player.messages.create(text=text, sent_at=change.now)
    change.log("message_sent", players=[player.number for player in players], touched=())


def mark_read(change: Change, player: Player, last: int) -> None:
    """Up to the message `last`, so that one which arrived meanwhile stays."""
    change.require(Right.OWN_AFFAIRS, player)
    if Message.objects.filter(player=player, pk__lte=last).delete()[0]:
        change.log("message_read", player=player.number, touched=())
