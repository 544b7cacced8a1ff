from django.urls import path

from tournament.public import views

urlpatterns = [
    path("", views.home, name="public"),
    path("standings/", views.standings, name="standings"),
    path("standings/teams/", views.team_standings, name="team-standings"),
    path("standings/category/<slug:code>/", views.category_standings, name="category-standings"),
    path("ranking/", views.ranking, name="ranking"),
    path("bracket/", views.bracket, name="bracket"),
    path("draws/", views.draws, name="draws"),
    path("draws/<number:number>.json", views.draw_record, name="draw-record"),
    path("draws/lots.json", views.lots_record, name="lots-record"),
    path("find/", views.find, name="find"),
    path("player/<number:number>/", views.player, name="public-player"),
    path(
        "player/<number:number>/brief/",
        views.player,
        {"template": "public/followed.html"},
        name="followed-player",
    ),
    path("screen/", views.screen, name="screen"),
    path("control/draws/<number:number>.json", views.staff_draw_record, name="staff-draw-record"),
    path("control/standings/", views.staff_standings, name="staff-standings"),
]
