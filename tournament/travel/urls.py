from django.urls import path

from tournament.travel import views

urlpatterns = [path("files/event/", views.download, name="export-event")]
