from django.urls import path

from tournament.boxes import views

urlpatterns = [
    path("settings/game/", views.game_settings, name="game-settings"),
    path("boxes/", views.boxes, name="boxes"),
    path("boxes/copy/", views.copy, name="box-copy"),
    path("boxes/default/", views.make_default, name="box-default"),
    path("boxes/shipped/<slug:name>/", views.shipped, name="shipped-box"),
    path("boxes/shipped/<slug:name>/file/", views.shipped_file, name="shipped-box-file"),
    path("boxes/<number:number>/", views.edit, name="box"),
    path("boxes/<number:number>/check/", views.check, name="box-check"),
    path("boxes/<number:number>/discard/", views.discard, name="box-discard"),
    path("boxes/<number:number>/delete/", views.delete, name="box-delete"),
    path("boxes/<number:number>/file/", views.download, name="box-file"),
]
