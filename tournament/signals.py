"""How this layer tells the site above it what is about to happen."""

from django.dispatch import Signal

# Sent with `event`, before a draw or a redraw writes anything. Its lock may be held.
before_draw = Signal()

# Sent before a file replaces an event, under its lock. A refusal stops the import.
before_replacing = Signal()
