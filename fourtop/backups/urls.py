from django.urls import path

from fourtop.backups import restore_views, views

urlpatterns = [
    path("", views.backups, name="backups"),
    path("now/", views.back_up_now, name="back-up-now"),
    path("download/", views.download, name="download-backup"),
    path("download/<str:name>", views.download, name="download-backup"),
    path("jobs/<number:job>/", views.job_page, name="backup-job"),
    path("jobs/<number:job>/file/", views.job_file, name="backup-job-file"),
    path("restore/", restore_views.restore, name="restore"),
    path("restore/<str:name>", restore_views.restore, name="restore"),
    path("delete/<str:name>", views.delete, name="delete-backup"),
    path("restored/", restore_views.restored, name="restored"),
]
