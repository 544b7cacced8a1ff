"""A player's routes, under `/p/TOKEN/`."""

from django.urls import path

from tournament.personal.views import affairs, page, sheet

urlpatterns = [
    path("", page.own, name="own"),
    path("now/", page.now, name="own-now"),
    path("record/", page.record, name="own-record"),
    path("do/<slug:action>/", page.press, name="own-press"),
    path("sheets/<number:number>/", sheet.sheet, name="own-sheet"),
    path("name/", affairs.name, name="own-name"),
    path("withdraw/", affairs.withdraw, name="own-withdraw"),
    path("data/", affairs.data, name="own-data"),
    path("data.json", affairs.download, name="own-download"),
]
