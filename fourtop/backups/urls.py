from django.urls import path

from fourtop.backups.views import managing, restoring

urlpatterns = [
    path("", managing.backups, name="backups"),
    path("now/", managing.back_up_now, name="back-up-now"),
    path("download/", managing.download, name="download-backup"),
    path("download/<str:name>", managing.download, name="download-backup"),
    path("jobs/<number:job>/", managing.job_page, name="backup-job"),
    path("jobs/<number:job>/file/", managing.job_file, name="backup-job-file"),
    path("restore/", restoring.restore, name="restore"),
    path("restore/<str:name>", restoring.restore, name="restore"),
    path("delete/<str:name>", managing.delete, name="delete-backup"),
    path("restored/", restoring.restored, name="restored"),
]
