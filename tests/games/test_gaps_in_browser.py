"""Each console, by touch: a match through a wifi gap is logged as the same match without one."""

import json

import pytest
from playwright.sync_api import expect

from games.match import Match, write_match
from games.match.chance import SeededChance

GAME = "monopoly"
REST_MS = 400
UNDO = {"do": "undo", "steps": 1}
HOTEL = {
    "players": [{"seat": 1, "cash": 100}],
    "sites": [
        {"site": 3, "owner": 2, "buildings": 3, "entrances": [2, 3, 4, 5, 6]},
        {"site": 8, "owner": 1},
    ],
}
# A starting position, a seed for the bots, and answers that the match must then hold.
MATCHES = {
    "monopoly": ({"players": [{"seat": 4, "cash": 10}]}, 126, {"card", "auction", "bankrupt"}),
    "hotel": (HOTEL, 103, {"auction", "permit", "permit_die", "nights", "free_entrance"}),
    "gamer": (None, 85, {"pick", "order", "target", "auction", "die"}),
    "here-and-now": (None, 146, {"card", "play", "fly", "swap", "target"}),
}


@pytest.fixture(scope="module", autouse=True)
def _clock(logged_in):
    """So that the buttons' rest can be skipped rather than waited for."""
    logged_in.clock.install()


def script_of(game):
    """Twenty-two of the bots' actions. Every seventh is undone, then entered again."""
    position, seed, _ = MATCHES[game]
    match = Match(game, position=position)
    bots = match.engine.bots(SeededChance(seed))
    while match.steps < 22:
        # The console goes from an offer straight to its auction.
        if (action := bots(match.state))["do"] == "decline":
            trial = match.copy()
            trial.play(action)
            action = bots(trial.state)
        match.play(action)
        if match.steps % 7 == 0:
            match.undo()
            match.play(action)
    return match


class Scribe:
    """Taps twice on whatever finishes an action. `match` follows, to say what the table did."""

    def __init__(self, page, match):
        self.page, self.match, self.gap = page, match, False
        self.screen = page.get_by_role("dialog")
        page.goto("/practice/")
        file = {"name": "m.json", "mimeType": "application/json", "buffer": write_match(match)}
        page.set_input_files("[name=file]", file)
        page.get_by_role("button", name="Check and open").click()
        self.saved()
        self.extras = json.loads(page.text_content("#fixed"))["extras"]

    def saved(self):
        self.page.wait_for_selector(f"[data-status=saved][data-count='{self.match.count}']")

    def log(self):
        return json.loads(self.page.request.get(f"{self.page.url}file/").body())["actions"]

    def tap(self, what, *, last=False):
        if isinstance(what, str):
            what = self.page.locator("button:visible", has_text=what).last
        self.page.clock.fast_forward(REST_MS)
        what.dblclick() if last else what.click()

    def pad(self, *keys, row=0):
        for count, key in enumerate(keys, 1):
            pad = self.page.locator("#prompt .pad").nth(row)
            self.tap(pad.locator(f"[data-key='{key}']"), last=count == len(keys))

    def form(self, opener, *steps):
        """A step is a button to pick, a list's label and option, or a box's label and number."""
        self.tap(opener)
        self.page.clock.fast_forward(REST_MS)
        for step in steps:
            if isinstance(step, str):
                self.screen.get_by_label(step).first.check()
            elif isinstance(step[1], int):
                self.screen.get_by_label(step[0]).fill(str(step[1]))
            else:
                lists = self.screen.locator(f"label:has(> span:text-is('{step[0]}')) select")
                lists.select_option(label=step[1])
        self.tap(self.screen.get_by_role("button", name="Record"), last=True)

    def label(self, action):
        return next(
            c.label.en for c in self.match.prompt().choices if action.items() <= c.action.items()
        )

    def auction(self, action, *lot):
        winner, price = action["winner"], action.get("price")
        if self.gap:
            bid = (f"Seat {winner}", ("Price", price)) if winner else ("No bid",)
            self.form("Auction…", *lot, *bid)
        else:
            self.page.keyboard.type(f"a{winner}{price}\n" if winner else "a0")

    def enter(self, action):
        self.press(action)
        if not self.gap:
            self.saved()

    def cut_the_wifi(self, action):
        self.page.context.set_offline(True)
        self.press(action)
        expect(self.page.locator("#prompt")).to_contain_text("NOT SENT")
        self.gap = True

    def press(self, action):
        if action == UNDO:
            self.tap(self.page.locator("#tools button").first, last=True)
        else:
            getattr(self, self.match.engine.key.replace("-", "_"))(action, action["do"])
        self.match.play(action)

    def offered(self, action):
        self.tap(self.page.locator("#prompt button", has_text=self.label(action)).first, last=True)

    def monopoly(self, action, do):
        if do == "roll":
            self.pad(*action["dice"])
        elif do == "auction":
            self.auction(action)
        elif do == "card":
            deck = self.extras["decks"][self.match.prompt().details["deck"]]
            card = deck["cards"][action["card"]]
            if self.gap:
                self.form("Card…", deck["name"], ("Card", card))
            else:
                self.tap(card, last=True)
        else:
            self.tap({"buy": "Buy", "bankrupt": "Bankrupt"}[do], last=True)

    def hotel(self, action, do):
        site = ("Site", self.extras["sites"][action.get("site", 1) - 1]["name"])
        if do in ("roll", "nights"):
            self.pad(action["die"])
        elif do == "pass":
            self.tap("Pass", last=True)
        elif do == "permit_die":
            self.tap(self.page.locator(f"[data-face={action['face']}]"), last=True)
        elif do == "auction":
            self.auction(action, site)
        elif self.gap:
            what = {
                "buy": "Buy a site",
                "permit": "Ask for a permit",
                "base": "Buy a leisure base",
                "free_building": "Free construction",
                "free_entrance": "Free entrance",
            }
            more = [("Square", action["square"])] if "square" in action else []
            more += [("Buildings", f"{action['buildings']} buildings")] if do == "permit" else []
            self.form("Buy or build…", ("What", what[do]), site, *more)
        elif do == "base":
            self.tap("Leisure base of", last=True)
        elif do == "free_entrance":
            self.tap(self.page.get_by_title(self.label(action)), last=True)
        else:
            self.offered(action)

    def gamer(self, action, do):
        def name(key):
            return self.extras["characters"][key]["name"]

        if do == "roll":
            faces = [face["face"] for face in self.extras["faces"]]
            self.tap(self.page.locator(f"#prompt [data-key='{action['number']}']").first)
            self.pad(faces.index(action["power"]) + 1, row=int(self.gap))
        elif do == "die":
            self.pad(action["number"])
        elif do == "auction":
            self.auction(action)
        elif do == "buy":
            self.tap("Buy", last=True)
        elif not self.gap:
            self.offered(action)
        elif do == "order":
            self.tap({"move": "Move first", "power": "Power-up first"}[action["first"]], last=True)
        elif do == "target":
            self.form("Target…", name(action["character"]))
        else:
            self.tap("Other answers…")
            who = ("Character 1", name(action["characters"][0]))
            self.form("Choose the characters…", f"Seat {self.match.prompt().seat}", who)

    def here_and_now(self, action, do):
        if do == "roll":
            self.pad(*(0 if die == "swap" else die for die in action["dice"]))
        elif do in ("buy", "move"):
            self.tap("Buy, move" if self.gap else do.title(), last=True)
        elif do == "play":
            card = self.extras["cards"]["here_and_now"][action["card"]]
            self.form("Secret card", f"Seat {action['seat']}", ("Card", card))
        elif do == "fly":
            square = self.match.view()["squares"][action["square"]]
            where = ("Destination", f"{square['name']} ({square['square']})")
            self.form("Flight…" if self.gap else "Fly…", where)
        elif do == "card" and self.gap:
            self.form("Chance…", ("Card", self.extras["cards"]["chance"][action["card"]]))
        elif do == "card":
            self.offered(action)
        elif self.gap:
            opener = {"swap": "Swap with…", "target": "A card’s target…"}[do]
            self.form(opener, f"Seat {action.get('with') or action['target']}")
        else:
            seat = action.get("with") or action["target"]
            self.tap(self.page.locator("#prompt button", has_text=f"Seat {seat}"), last=True)


@pytest.fixture(autouse=True)
def _online(page):
    yield
    page.context.set_offline(False)


@pytest.mark.parametrize("game", MATCHES)
def test_a_gap_with_undos_and_double_taps_gives_the_same_log(page, game):
    played = script_of(game)
    first, *rest = played.actions
    assert MATCHES[game][2] <= {action["do"] for action in rest}
    assert len(rest) > 20 and rest.count(UNDO) == 3

    online = Scribe(page, Match(**played.setup))
    for action in played.actions:
        online.enter(action)
    log = online.log()
    assert [action["do"] for action in log] == [action["do"] for action in played.actions]
    assert Match(**played.setup, actions=log).view()["players"] == played.view()["players"]

    offline = Scribe(page, Match(**played.setup))
    offline.cut_the_wifi(first)
    for action in rest:
        offline.enter(action)
    assert page.locator(".presses kbd").count() >= played.count
    page.context.set_offline(False)
    offline.saved()
    assert offline.log() == log


def roll(*dice):
    return {"do": "roll", "dice": list(dice)}


def test_a_card_left_out_stops_the_queue_there_and_loses_nothing(page):
    scribe = Scribe(page, Match("monopoly"))
    scribe.cut_the_wifi(roll(3, 4))
    expect(page.locator(".presses kbd")).to_have_text(["3", "4"])
    page.keyboard.type("23\n")
    scribe.tap("Bankrupt")
    page.context.set_offline(False)
    expect(page.locator(".held kbd")).to_have_text(["2", "3", "↵", "Bankrupt"])
    scribe.saved()
    scribe.tap("Collect")
    page.wait_for_selector("[data-status=saved][data-count='2']")
    scribe.tap("Send them")
    # What the rules refuse stays listed too, with the reason.
    expect(page.locator("#trouble")).to_contain_text("(rule 31)")
    expect(page.locator(".held kbd")).to_have_text(["Bankrupt"])
    assert [action["do"] for action in scribe.log()] == ["roll", "card", "roll", "buy"]


def test_a_second_undo_in_a_gap_is_refused_when_it_is_pressed(page):
    scribe = Scribe(page, Match("monopoly", actions=[roll(4, 6)] * 3))
    scribe.cut_the_wifi(UNDO)
    page.keyboard.type("uu")
    expect(page.locator("#trouble")).to_contain_text("an Undo is already waiting")
    expect(page.locator(".presses kbd")).to_have_text(["Undo"])
    page.context.set_offline(False)
    scribe.saved()
    assert scribe.log()[3:] == [UNDO]


def test_a_tap_repeated_while_the_server_is_slow_does_not_answer_the_next_question(page):
    scribe = Scribe(page, Match("monopoly", actions=[roll(2, 3)]))
    waiting = []
    page.route("**/practice/*/", lambda route: waiting.append(route), times=1)
    box = page.get_by_role("button", name="Buy for").bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.click(*spot)
    page.clock.fast_forward(2 * REST_MS)
    page.mouse.click(*spot)
    expect(page.locator("#trouble")).to_contain_text("was not entered")
    waiting[0].continue_()
    scribe.match.play({"do": "buy"})
    scribe.saved()
    expect(page.locator("#prompt .slots .die")).to_have_count(0)
    expect(page.locator("#prompt")).to_contain_text("First die")


def test_another_device_is_not_mentioned_once_this_one_has_taken_over(page):
    scribe = Scribe(page, Match("monopoly"))
    laptop = {"X-Device": "laptop", "X-CSRFToken": page.input_value("[name=csrfmiddlewaretoken]")}
    page.request.post(page.url, data={"take_over": True}, headers=laptop)
    page.keyboard.type("46")
    expect(page.locator("main")).to_contain_text("Another device")
    scribe.tap("Take over here")
    expect(page.locator("main")).not_to_contain_text("Another device")


def test_a_secret_card_is_never_chosen_for_the_scribe(page):
    scribe = Scribe(page, Match("here-and-now"))
    page.keyboard.type("h")
    scribe.tap("Record")
    expect(scribe.screen.locator("select:invalid")).to_have_count(1)
    assert scribe.log() == []


def test_the_last_rent_can_be_unclaimed_after_the_end(page):
    last_round = [roll(2, 3), {"do": "buy"}, {"do": "call_time"}, roll(1, 4)]
    scribe = Scribe(page, Match("monopoly", seats=2, actions=last_round[:3]))
    scribe.enter(last_round[3])
    page.keyboard.type("n")
    expect(page.locator("#players strong")).to_have_text(["1,300", "1,500"])
