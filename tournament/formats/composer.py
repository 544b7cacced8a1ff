"""The format page's forms together, and the format that they make."""

from dataclasses import replace
from typing import Any

from games.match.errors import Malformed
from games.text import Text
from scoring.sheet_formats import ANY_GAME, PLAIN_SHEET, SHEET_SETTINGS, check_sheet, free_key
from tournament.formats.editing import Settings, as_edited, as_stored
from tournament.formats.forms import SettingsForm, figure_forms, stage_forms
from tournament.rules.format_checks import BadFormat, check_format
from tournament.rules.format_files import WholeFormat
from tournament.rules.formats import Format
from tournament.rules.stages import stage_label
from tournament.words import say

NO_FIGURE = Text("A sheet needs at least one figure.")


class Composer:
    """`chosen` is None if something is wrong, and `faults` then says what."""

    def __init__(self, data: Any, now: WholeFormat) -> None:
        self.faults: list[str] = []
        self.sheet_form, self.figure_forms = None, []
        if now.game == ANY_GAME:
            sheet, rules = now.sheet or check_sheet(PLAIN_SHEET), now.title.sheet
            # A game with no banker is not told of one.
            asked = (s for s in SHEET_SETTINGS if s.key != "banker" or rules.has_banker)
            self.sheet_form = SettingsForm(data, "sheet", asked, sheet, rules)
            self.figure_forms = figure_forms(data, sheet["figures"], rules)
            if data is not None:
                now = self._with_sheet(now, self.sheet_form)
        self.stage_forms = stage_forms(data, as_edited(now.stages), now.title.sheet)
        if data is not None:
            now = self._with_stages(now)
        self.chosen = None if self.faults else now

    def _is_valid(self, form: SettingsForm, label: object) -> bool:
        for name, errors in form.errors.items():
            self.faults.append(f"{label} · {form.fields[name].label} · {errors[0]}")
        return not form.errors

    def _with_sheet(self, now: WholeFormat, form: SettingsForm) -> WholeFormat:
        included = [figure for figure in self.figure_forms if figure.included]
        valid = [self._is_valid(figure, say(figure.label)) for figure in included]
        if not included:
            self.faults.append(say(NO_FIGURE))
        if not (self._is_valid(form, say(Text("Score sheet"))) and included and all(valid)):
            return now
        figures: list[Settings] = [figure.chosen() for figure in included]
        for figure in (figure for figure in figures if not figure["key"]):
            taken = [other["key"] for other in (*figures, *now.sheet.get("figures", ()))]
            figure["key"] = free_key(figure["name"]["en"], taken)
        try:
            sheet = check_sheet(form.chosen() | {"figures": figures})
        except Malformed as fault:
            *where, key = fault.field.split(".")
            faulty = included[int(where[-1])] if where[-1].isdecimal() else form
            key = key if key in faulty.fields else "name"
            self.faults.append(say(Malformed(str(faulty.fields[key].label), fault.why).reason))
            faulty.add_error(key, self.faults[-1])
            return now
        is_plain = not now.sheet and sheet == check_sheet(PLAIN_SHEET)
        return now if is_plain else replace(now, sheet=sheet)

    def _with_stages(self, now: WholeFormat) -> WholeFormat:
        included = [form for form in self.stage_forms if form.included]
        valid = [self._is_valid(form, say(form.label)) for form in included]
        if not all(valid):
            return now
        stages = as_stored({form.key: form.chosen() for form in included})
        try:
            check_format(Format.from_json(stages), now.title)
        except BadFormat as refusal:
            self.refuse(refusal)
        return replace(now, stages=stages)

    def refuse(self, refusal: BadFormat) -> None:
        where = [say(stage_label(refusal.stage_key))] if refusal.stage_key else []
        for form in self.stage_forms:
            if form.key == refusal.stage_key and form.included and refusal.setting in form.fields:
                form.add_error(refusal.setting, say(refusal.reason))
                where.append(str(form.fields[refusal.setting].label))
        self.faults.append(" · ".join([*where, say(refusal.reason)]))
        self.chosen = None
