from django.contrib.auth.views import LogoutView
from django.urls import path

from fourtop.accounts.views import joining, logins

urlpatterns = [
    path("setup/<slug:token>/", logins.first_organiser, name="first-organiser"),
    path("login/", logins.Login.as_view(), name="login"),
    path("logout/", LogoutView.as_view(), name="logout"),
    path("password/", logins.change_password, name="change-password"),
    path("join/<number:link>/<slug:token>/", joining.join, name="join"),
]
