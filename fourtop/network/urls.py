from django.urls import path

from fourtop.network import views

# Under an event's address.
urlpatterns = [
    path("network/", views.network, name="network"),
]
