from django.urls import path

from tournament.participation.views import reaching, terms

urlpatterns = [
    path("participation/", terms.participation, name="participation"),
    path("participation/questions/", terms.edit_question, name="add-question"),
    path("participation/questions/<number:key>/", terms.edit_question, name="edit-question"),
    path(
        "participation/questions/<number:key>/retire/",
        terms.retire_question,
        name="retire-question",
    ),
    path("participation/mail-links/", reaching.mail_links, name="mail-links"),
    path("players/<number:number>/link/", reaching.player_link, name="player-link"),
    path("players/<number:number>/link/replace/", reaching.replace_link, name="replace-link"),
    path("games/<number:sheet>/message/", reaching.message_table, name="message-table"),
]
