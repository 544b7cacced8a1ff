from django.urls import path

from tournament.events.views import control, staff

urlpatterns = [
    path("enter/", control.enter, name="enter"),
    path("control/", control.control, name="control"),
    path("settings/", control.settings, name="settings"),
    path("settings/copy/", control.copy, name="copy"),
    path("settings/sign-up/", control.switch_sign_up, name="switch-sign-up"),
    path("staff/", staff.staff_list, name="staff"),
    path("staff/<number:post>/role/", staff.set_role, name="set-role"),
    path("staff/<number:post>/password/", staff.set_password, name="set-password"),
    path("staff/logins/<number:login>/", staff.rename_login, name="rename-login"),
    path("staff/logins/<number:login>/delete/", staff.delete_login, name="delete-login"),
    path("log/", control.audit_log, name="audit"),
]
