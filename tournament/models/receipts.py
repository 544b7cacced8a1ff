"""What a form that creates something has already done."""

from django.db import models


class Receipt(models.Model):
    # A hash of the form as it was sent, random token included.
    key = models.CharField(max_length=64, primary_key=True)
    # Numbers and addresses, never names.
    outcome = models.JSONField(null=True)
    at = models.DateTimeField(db_index=True)
