from django.urls import path

from tournament.draws.views import closing, rounds

urlpatterns = [
    path("qualifying/close/", closing.close, name="close"),
    path("qualifying/reopen/", closing.reopen, name="reopen"),
    path("qualifying/unused/", closing.mark_unused, name="mark-unused"),
    path("qualifying/play-off/<number:number>/", closing.play_off, name="play-off"),
    path("rounds/take-back/<number:replaced>/", rounds.take_back, name="take-back"),
    path("rounds/", rounds.rounds, name="rounds"),
    path("rounds/reseat/", rounds.reseat, name="reseat"),
    path("rounds/redraw/<number:replaced>/", rounds.redraw, name="redraw"),
    path("rounds/<number:number>/draw/", rounds.draw, name="draw"),
    path("rounds/<number:number>/publish-draw/", rounds.publish_draw, name="publish-draw"),
    path("rounds/<number:number>/publish-results/", rounds.publish_results, name="publish-results"),
    path("rounds/<number:number>/hide/", rounds.hide, name="hide"),
]
