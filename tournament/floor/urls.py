from django.urls import path

from tournament.floor import views

urlpatterns = [
    path("floor/", views.floor, name="floor"),
    path("floor/pairs/", views.pairs, name="pairs"),
    path("floor/clocks/<slug:move>/", views.all_clocks, name="all-clocks"),
    path("floor/<number:table>/seat-next/", views.seat_next, name="seat-next"),
    path("floor/<number:table>/seat/", views.seat_by_hand, name="seat-by-hand"),
    path("queue/", views.enqueue, name="enqueue"),
    path("queue/<number:number>/leave/", views.dequeue, name="dequeue"),
    path("games/<number:sheet>/", views.table, name="table"),
    path("games/<number:sheet>/clock/<slug:move>/", views.clock, name="clock"),
    path("games/<number:sheet>/end-call/", views.end_call, name="end-call"),
    path("games/<number:sheet>/cancel/", views.cancel, name="cancel-game"),
    path("games/<number:sheet>/free/", views.free_table, name="free-table"),
    path("games/<number:sheet>/absent/<number:number>/", views.mark_absent, name="mark-absent"),
    path(
        "games/<number:sheet>/bankrupt/<number:number>/",
        views.note_bankruptcy,
        name="note-bankruptcy",
    ),
]
