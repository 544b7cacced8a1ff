from django.urls import path

from tournament.identity import views

urlpatterns = [
    path("settings/look/", views.identity, name="identity"),
    path("settings/logos/", views.logos, name="logos"),
    path("settings/logos/<slug:digest>/remove/", views.remove_logo, name="remove-logo"),
    path("logos/<slug:digest>.png", views.logo, name="logo"),
]
