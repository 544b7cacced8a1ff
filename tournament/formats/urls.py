from django.urls import path

from tournament.formats import views

urlpatterns = [
    path("settings/format/", views.format_page, name="format"),
    path("settings/format.json", views.format_file, name="format-file"),
]
