from django.urls import path

from fourtop.accounts.views import joining

# Under an event's address.
urlpatterns = [
    path("staff/<number:post>/link/", joining.join_link, name="join-link"),
    path("staff/<number:post>/link/make/", joining.make_join_link, name="make-join-link"),
    path("staff/<number:post>/link/revoke/", joining.revoke_join_link, name="revoke-join-link"),
]
