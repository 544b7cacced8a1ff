from django.urls import path

from tournament.spreadsheets import views

urlpatterns = [
    path("files/", views.files, name="files"),
    path("files/export/", views.download, name="export"),
    path("import/players/", views.import_players, name="import-players"),
    path("import/results/", views.import_results, name="import-results"),
]
