"""Lets whatever else stores free text take part in an erasure."""

from django.dispatch import Signal

# Sent under the event's lock, before any player is changed, with:
#   event     the Event
#   players   ids of the player and their merged duplicates; empty when only contacts go
#   games     ids of the games that they have a seat in, whose reasons all go
#   mentions  a function of a text: true if it holds a name or contact that is being erased
# A receiver replaces such reasons with `tournament.privacy.wiping.ERASED`, and deletes any
# stored file that may hold them. An exception undoes the whole erasure.
# It is sent for each kept backup too, which then stands in for the database.
erasing = Signal()

# Sent once an erasure is committed, with its `event`, the time `at` which it is logged, and the
# `names` that went, by player number.
erased = Signal()
