"""How pages and forms are rendered."""

from typing import Any

from django.forms.renderers import TemplatesSetting
from django.http import HttpRequest
from django.template.backends.django import DjangoTemplates, Template
from django.template.context import make_context
from django.utils.safestring import SafeString


class Templates(DjangoTemplates):
    """Django's own leaves a page's values in a cycle, so outdated states pile up in memory."""

    def get_template(self, template_name: str) -> Template:
        found: Any = super().get_template(template_name)
        return _ContextClearingTemplate(found.template, self)


class _ContextClearingTemplate(Template):
    def render(self, context: Any = None, request: HttpRequest | None = None) -> SafeString:
        values = make_context(context, request)
        try:
            return self.template.render(values)
        finally:
            values.dicts.clear()


class Renderer(TemplatesSetting):
    """One look for every form."""

    form_template_name = "parts/form.html"
    field_template_name = "parts/field.html"
