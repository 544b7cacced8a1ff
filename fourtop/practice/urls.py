from django.urls import path

from fourtop.practice import views

urlpatterns = [
    path("", views.matches, name="practice"),
    path("guided/", views.guided, name="practice-guided"),
    path("new/<slug:game>/", views.new, name="practice-new"),
    path("<number:number>/", views.console, name="practice-console"),
    path("<number:number>/watch/", views.watch, name="practice-watch"),
    path("<number:number>/review/", views.review, name="practice-review"),
    path("<number:number>/file/", views.download, name="practice-file"),
    path("<number:number>/delete/", views.delete, name="practice-delete"),
]
