from django.urls import path

from tournament.ceremonies import views

urlpatterns = [
    path("control/ceremonies/finalists/", views.finalists, name="present-finalists"),
    path("control/ceremonies/prizes/", views.prizes, name="present-prizes"),
]
