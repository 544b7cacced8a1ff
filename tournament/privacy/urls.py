from django.urls import path

from tournament.privacy import views

urlpatterns = [
    path("privacy/", views.privacy, name="privacy"),
    path("privacy/erase-contacts/", views.erase_contacts, name="erase-contacts"),
    path("players/<number:number>/anonymise/", views.anonymise, name="anonymise"),
]
