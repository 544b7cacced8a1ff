from django.urls import path

from tournament.printing import views

urlpatterns = [
    path("print/", views.kit, name="print-kit"),
    path("print/<slug:document>.pdf", views.pdf, name="print"),
    path("print/fonts/", views.add_font, name="add-font"),
    path("print/fonts/<number:number>/remove/", views.remove_font, name="remove-font"),
    path("images/<slug:name>.png", views.picture, name="picture"),
    path("rules/", views.rules, name="rules"),
]
