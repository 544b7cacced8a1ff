from django.urls import path

from tournament.matches import views

urlpatterns = [
    path("games/<number:sheet>/console/", views.console, name="console"),
    path("games/<number:sheet>/console/again/", views.start_again, name="match-again"),
    path("games/<number:sheet>/console/players/", views.accept_lineup, name="match-lineup"),
    path("games/<number:sheet>/console/file/", views.download, name="match-file"),
    path("games/<number:sheet>/console/review/", views.review, name="match-review"),
    path("games/<number:sheet>/console/report.pdf", views.report, name="match-report"),
    path("games/<number:sheet>/watch/", views.watch, name="watch"),
    path("aids/", views.aids, name="aids"),
    path("aids/<slug:name>/", views.aid, name="aid"),
]
