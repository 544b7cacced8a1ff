from django.urls import path

from tournament.registration import check_in, views
from tournament.registration.sign_up import sign_up

urlpatterns = [
    path("sign-up/", sign_up, name="sign-up"),
    path("desk/", views.desk, name="desk"),
    path("desk/first-names/", views.first_names, name="first-names"),
    path("players/<number:number>/", views.player, name="player"),
    path("players/<number:number>/withdraw/", views.withdraw, name="withdraw"),
    path("players/<number:number>/chair/", views.take_chair, name="take-chair"),
    path("players/reinstate/", views.reinstate, name="reinstate"),
    path("players/<number:number>/warn/", views.warn, name="warn"),
    path("players/<number:number>/exclude/", views.exclude, name="exclude"),
    path("players/<number:number>/lift/<number:sanction>/", views.lift, name="lift"),
    path("players/<number:number>/merge/", views.merge, name="merge"),
    path("check-in/", check_in.check_in_list, name="check-in"),
    path("check-in/<number:number>/", check_in.check_in, name="check-in-player"),
    path("check-in/withdraw/", check_in.withdraw_missing, name="withdraw-missing"),
]
