"""An event's routes, under `/e/SLUG/`. Each job keeps its own."""

from django.urls import include, path, register_converter

from tournament.web.converters import NumberConverter

register_converter(NumberConverter, "number")

JOBS = (
    "public",
    "events",
    "formats",
    "registration",
    "floor",
    "sheets",
    "draws",
    "spreadsheets",
    "privacy",
    "printing",
    "publishing",
    "matches",
    "jobs",
    "boxes",
    "identity",
    "timetable",
    "ceremonies",
    "participation",
    "travel",
    "programs",
)

urlpatterns = [path("", include(f"tournament.{job}.urls")) for job in JOBS]
