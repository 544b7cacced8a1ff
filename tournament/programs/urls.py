from django.urls import path

from tournament.programs import views

urlpatterns = [
    path("staff/tokens/", views.token_list, name="tokens"),
    path("staff/tokens/<number:token>/revoke/", views.revoke, name="revoke-token"),
]
