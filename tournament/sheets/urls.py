from django.urls import path

from tournament.sheets.views import actions, entry, pile

urlpatterns = [
    path("sheets/", actions.sheet_list, name="sheets"),
    path("sheets/pile/", pile.pile, name="pile"),
    path("sheets/new/", actions.record_game, name="record-game"),
    path("sheets/<number:number>/", entry.sheet, name="sheet"),
    path("sheets/<number:number>/dispute/", actions.dispute, name="dispute"),
    path("sheets/<number:number>/void/", actions.void, name="void"),
    path("sheets/<number:sheet>/seats/<number:number>/", actions.change_seat, name="change-seat"),
]
