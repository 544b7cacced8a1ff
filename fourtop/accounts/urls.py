from django.contrib.auth.views import LogoutView
from django.urls import path

from fourtop.accounts import joining_views, views

urlpatterns = [
    path("setup/<slug:token>/", views.first_organiser, name="first-organiser"),
    path("login/", views.Login.as_view(), name="login"),
    path("logout/", LogoutView.as_view(), name="logout"),
    path("password/", views.change_password, name="change-password"),
    path("join/<number:link>/<slug:token>/", joining_views.join, name="join"),
]
