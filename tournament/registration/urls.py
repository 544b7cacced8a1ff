from django.urls import path

from tournament.registration.views import check_in, desk, returning
from tournament.registration.views.sign_up import sign_up

urlpatterns = [
    path("sign-up/", sign_up, name="sign-up"),
    path("desk/", desk.desk, name="desk"),
    path("desk/first-names/", desk.first_names, name="first-names"),
    path("players/<number:number>/", desk.player, name="player"),
    path("players/<number:number>/withdraw/", desk.withdraw, name="withdraw"),
    path("players/<number:number>/chair/", desk.take_chair, name="take-chair"),
    path("players/<number:number>/answers/", desk.answers, name="answers"),
    path("players/<number:number>/paid/", desk.mark_paid, name="mark-paid"),
    path("players/returning/", returning.register_returning, name="register-returning"),
    path("players/reinstate/", desk.reinstate, name="reinstate"),
    path("players/<number:number>/warn/", desk.warn, name="warn"),
    path("players/<number:number>/penalty/", desk.penalise, name="penalise"),
    path("players/<number:number>/exclude/", desk.exclude, name="exclude"),
    path("players/<number:number>/lift/<number:sanction>/", desk.lift, name="lift"),
    path("players/<number:number>/merge/", desk.merge, name="merge"),
    path("check-in/", check_in.check_in_list, name="check-in"),
    path("check-in/<number:number>/", check_in.check_in, name="check-in-player"),
    path("check-in/withdraw/", check_in.withdraw_missing, name="withdraw-missing"),
]
