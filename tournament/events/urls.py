from django.urls import path

from tournament.events import staff_views, views

urlpatterns = [
    path("enter/", views.enter, name="enter"),
    path("control/", views.control, name="control"),
    path("settings/", views.settings, name="settings"),
    path("settings/game/", views.game_settings, name="game-settings"),
    path("settings/copy/", views.copy, name="copy"),
    path("settings/sign-up/", views.switch_sign_up, name="switch-sign-up"),
    path("staff/", staff_views.staff_list, name="staff"),
    path("staff/<number:post>/role/", staff_views.set_role, name="set-role"),
    path("staff/<number:post>/password/", staff_views.set_password, name="set-password"),
    path("staff/logins/<number:login>/", staff_views.rename_login, name="rename-login"),
    path("staff/logins/<number:login>/delete/", staff_views.delete_login, name="delete-login"),
    path("log/", views.audit_log, name="audit"),
]
