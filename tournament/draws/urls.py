from django.urls import path

from tournament.draws import closing, views

urlpatterns = [
    path("qualifying/close/", closing.close, name="close"),
    path("qualifying/reopen/", closing.reopen, name="reopen"),
    path("qualifying/unused/", closing.mark_unused, name="mark-unused"),
    path("rounds/", views.rounds, name="rounds"),
    path("rounds/reseat/", views.reseat, name="reseat"),
    path("rounds/redraw/<number:replaced>/", views.redraw, name="redraw"),
    path("rounds/<number:number>/draw/", views.draw, name="draw"),
    path("rounds/<number:number>/publish-draw/", views.publish_draw, name="publish-draw"),
    path("rounds/<number:number>/publish-results/", views.publish_results, name="publish-results"),
    path("rounds/<number:number>/hide/", views.hide, name="hide"),
]
