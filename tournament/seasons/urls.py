from django.urls import include, path

from tournament.seasons.views import managing, people, public

_of_a_season = [
    path("", public.standings, name="season"),
    path("category/<slug:code>/", public.standings, name="season-category"),
    path("events/", public.events, name="season-events"),
    path("places/", public.places, name="season-places"),
    path("people/<slug:code>/", public.history, name="season-person"),
    path("manage/", managing.manage, name="season-manage"),
    path("manage/rules/", managing.rules, name="season-rules"),
    path("manage/add/", managing.add_events, name="season-add"),
    path("manage/events/<slug:event>/", managing.event_terms, name="season-terms"),
    path("manage/places/", managing.places, name="season-offers"),
    path("manage/final/", managing.final, name="season-final"),
    path("manage/files/<slug:kind>/", managing.download, name="season-file"),
    path("manage/people/", people.questions, name="season-people"),
    path("manage/people/<slug:reference>/", people.person, name="season-identity"),
]
urlpatterns = [
    path("new-season/", managing.new_season, name="new-season"),
    path("s/<slug:slug>/", include(_of_a_season)),
]
