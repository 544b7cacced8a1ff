from django.urls import path

from fourtop.accounts import joining_views as views

# Under an event's address.
urlpatterns = [
    path("staff/<number:post>/link/", views.join_link, name="join-link"),
    path("staff/<number:post>/link/make/", views.make_join_link, name="make-join-link"),
    path("staff/<number:post>/link/revoke/", views.revoke_join_link, name="revoke-join-link"),
]
