"""The site's routes."""

from django.urls import include, path

from fourtop.site import views
from tournament.travel.views import import_event

urlpatterns = [
    path("", views.home, name="home"),
    path("healthz", views.healthz, name="healthz"),
    path("language/<slug:code>/", views.language, name="language"),
    path("new-event/", views.new_event, name="new-event"),
    path("import-event/", import_event, name="import-event"),
    # Before the others, which use its `number` converter.
    path("e/<slug:slug>/", include("tournament.urls")),
    path("p/<str:token>/", include("tournament.personal.urls")),
    path("e/<slug:slug>/", include("fourtop.accounts.event_urls")),
    path("e/<slug:slug>/", include("fourtop.network.urls")),
    path("e/<slug:slug>/control/laptop/", views.laptop_panel, name="laptop-panel"),
    path("", include("tournament.seasons.urls")),
    path("", include("fourtop.accounts.urls")),
    path("api/v1/", include("fourtop.api.urls")),
    path("practice/", include("fourtop.practice.urls")),
    path("backups/", include("fourtop.backups.urls")),
]
