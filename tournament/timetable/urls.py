from django.urls import path

from tournament.timetable import views

urlpatterns = [
    path("timetable.ics", views.calendar, name="calendar"),
    path("control/timetable/", views.timetable, name="timetable"),
    path("control/timetable/adopt/", views.adopt, name="adopt-timetable"),
    path("control/timetable/new/", views.edit_slot, name="add-slot"),
    path("control/timetable/<number:number>/", views.edit_slot, name="edit-slot"),
    path("control/timetable/<number:number>/remove/", views.remove_slot, name="remove-slot"),
    path("control/announcements/remove/", views.take_down, name="take-down"),
]
