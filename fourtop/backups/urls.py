from django.urls import path

from fourtop.backups.views import restoring, shelf

urlpatterns = [
    path("", shelf.backups, name="backups"),
    path("now/", shelf.back_up_now, name="back-up-now"),
    path("download/", shelf.download, name="download-backup"),
    path("download/<str:name>", shelf.download, name="download-backup"),
    path("jobs/<number:job>/", shelf.job_page, name="backup-job"),
    path("jobs/<number:job>/file/", shelf.job_file, name="backup-job-file"),
    path("restore/", restoring.restore, name="restore"),
    path("restore/<str:name>", restoring.restore, name="restore"),
    path("delete/<str:name>", shelf.delete, name="delete-backup"),
    path("restored/", restoring.restored, name="restored"),
]
