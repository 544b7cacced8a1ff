"""Buying land, building and placing entrances (rules 4 to 9 and 11 to 13)."""

from games.hotel import money, offers
from games.hotel.box import FACES, Site
from games.hotel.state import State, Task
from games.hotel.timing import answered, check_calm
from games.match.engine import Action
from games.match.errors import illegal
from games.match.fields import one_of, whole
from games.match.seats import BANK, check_seat

# What a granted permit multiplies the list price by.
TIMES = {"green": 1, "free": 0, "double": 2}


def buy(state: State, action: Action) -> None:
    site = state.box.site(action.get("site"))
    seat = answered(state, action, "land").seat
    owner, price = state.owner[site.number], offers.land_price(state, site)
    beside = state.box.squares[state.players[seat].square].sites
    if site.number not in beside and not state.waived:
        en, fr = "{name} is not beside this square.", "{name} ne borde pas cette case."
        raise illegal(4, en, fr, name=site.name)
    if owner == seat:
        en, fr = "{seat} already owns {name}.", "{seat} possède déjà {name}."
        raise illegal(4, en, fr, seat=seat, name=site.name)
    if state.level[site.number]:
        raise illegal(
            4,
            "{name} has a building, so it cannot be taken from its owner.",
            "{name} a un bâtiment : on ne peut plus le racheter à son propriétaire.",
            name=site.name,
        )
    money.check_funds(state, seat, price, site)
    state.tasks.pop()
    money.charge(state, "land" if owner == BANK else "buy_back", seat, site, price, owner)


def _builder(state: State, action: Action, kind: str, rule: int) -> tuple[int, Site]:
    site = state.box.site(action.get("site"))
    if site.number in state.fresh and not state.level[site.number]:
        raise illegal(
            5,
            "{name} has just been bought: it can be built on from the next turn.",
            "{name} vient d’être acheté : on n’y construit qu’à partir du tour suivant.",
            name=site.name,
        )
    seat = answered(state, action, kind).seat
    money.check_owner(state, seat, site, rule)
    return seat, site


def declare(state: State, action: Action) -> None:
    count = whole(action.get("buildings"), "buildings", 1, 99)
    seat, site = _builder(state, action, "permit", 6)
    room = max(0, site.buildings - state.level[site.number])
    if count > room:
        raise illegal(
            6,
            "Buildings left to put up at {name}: {room}. A leisure base needs no permit.",
            "Bâtiments restant à construire sur {name} : {room}. La base de loisirs se passe "
            "de permis.",
            name=site.name,
            room=room,
        )
    cost, cash = offers.works_cost(state, site, count), state.players[seat].cash
    if count > 1 and cost > cash and not state.waived:
        raise illegal(
            6,
            "Several buildings take the cash for all: that is {cost}, and they have {cash}.",
            "Pour plusieurs, on doit pouvoir tout payer : il faut {cost}, et ce joueur a {cash}.",
            cost=cost,
            cash=cash,
        )
    state.tasks[-1] = Task("permit_die", seat, site.number, count)
    state.events.append(("declares", seat, site.number, count, cost))


def roll_permit(state: State, action: Action) -> None:
    face = one_of(action.get("face"), "face", FACES)
    task = answered(state, action, "permit_die")
    site = state.box.sites[task.site]
    state.tasks.pop()
    state.events.append((f"permit_{face}",))
    if face == "free":
        money.build(state, site, task.number)
    elif face != "red":
        cost = TIMES[face] * offers.works_cost(state, site, task.number)
        money.charge(state, "works", task.seat, site, cost, number=task.number)


def build_free(state: State, action: Action) -> None:
    seat, site = _builder(state, action, "free_building", 8)
    _check_no_base(state, site, 8)
    state.tasks.pop()
    state.events.append(("builds_free", seat, site.number))
    money.build(state, site, 1)


def _check_no_base(state: State, site: Site, rule: int) -> None:
    if state.level[site.number] > site.buildings:
        en, fr = "{name} has all its buildings and its base.", "{name} a ses bâtiments et sa base."
        raise illegal(rule, en, fr, name=site.name)


def _dealer(state: State, action: Action, rule: int) -> tuple[int, Site]:
    """A site and its owner, for a purchase that answers no square."""
    site = state.box.site(action.get("site"))
    seat = state.owner[site.number]
    if seat == BANK:
        raise illegal(rule, "Nobody owns {name}.", "Personne ne possède {name}.", name=site.name)
    check_seat(state, action, seat, rule)
    check_calm(state)
    return seat, site


def base_is_timely(state: State, seat: int, site: Site) -> bool:
    """In the owner's turn, from before their roll until the next player's, once it is finished."""
    if seat == state.current and not state.in_turn:
        return True
    return seat == state.mover and site.number not in state.fresh


def buy_base(state: State, action: Action) -> None:
    seat, site = _dealer(state, action, 9)
    _check_no_base(state, site, 9)
    if state.level[site.number] < site.buildings:
        raise illegal(
            9,
            "{name} needs all its buildings before a leisure base.",
            "{name} doit avoir tous ses bâtiments avant une base de loisirs.",
            name=site.name,
        )
    if not base_is_timely(state, seat, site) and not state.waived:
        raise illegal(
            9,
            "A leisure base is bought in one’s own turn, after the turn that finished the hotel.",
            "Une base de loisirs s’achète à son propre tour, après celui où l’hôtel a été achevé.",
        )
    price = site.stages[-1].cost
    money.check_funds(state, seat, price, site)
    money.charge(state, "base", seat, site, price, number=1)


def buy_entrance(state: State, action: Action) -> None:
    seat, site = _dealer(state, action, 11)
    check_built(site, state.level[site.number], 11)
    if (seat != state.mover or site.number not in state.tower) and not state.waived:
        raise illegal(
            11,
            "Crossing the tower line allows one entrance for each site built by then, until "
            "the next player rolls. None is due for {name}.",
            "Passer la ligne de la tour donne droit à une entrée par terrain déjà bâti, jusqu’au "
            "jet du joueur suivant. Aucune n’est due pour {name}.",
            name=site.name,
        )
    square = _entrance_square(state, action, site)
    money.check_funds(state, seat, site.entrance, site)
    state.tower = tuple(number for number in state.tower if number != site.number)
    money.charge(state, "entrance", seat, site, site.entrance, number=square)


def place_free_entrance(state: State, action: Action) -> None:
    site = state.box.site(action.get("site"))
    seat = answered(state, action, "free_entrance").seat
    money.check_owner(state, seat, site, 13)
    check_built(site, state.level[site.number], 13)
    square = _entrance_square(state, action, site)
    state.tasks.pop()
    state.events.append(("enters_free", seat))
    money.open_entrance(state, site, square)


def check_built(site: Site, level: int, rule: int) -> None:
    if not level:
        raise illegal(
            rule,
            "{name} has no building, so it has no entrance.",
            "{name} n’a pas de bâtiment, et donc pas d’entrée.",
            name=site.name,
        )


def _entrance_square(state: State, action: Action, site: Site) -> int:
    square = state.box.square(action.get("square"))
    check_entrance(state, site, square)
    return square


def check_entrance(state: State, site: Site, square: int) -> None:
    check_built(site, state.level[site.number], 12)
    if site.number not in state.box.squares[square].sites:
        en, fr = "Square {n} is not beside {name}.", "La case {n} ne borde pas {name}."
    elif square not in site.edges:
        en = "Square {n} has a hatched edge on the side of {name}."
        fr = "La case {n} a un bord hachuré du côté de {name}."
    elif square in state.entrances:
        en = "Square {n} already has an entrance: there is one for both its sides."
        fr = "La case {n} a déjà une entrée : il n’y en a qu’une pour ses deux côtés."
    elif len(state.entrances) >= state.box.entrances:
        en, fr = "All {stock} entrances are in use.", "Les {stock} entrées sont toutes posées."
        raise illegal(1, en, fr, stock=state.box.entrances)
    else:
        return
    raise illegal(12, en, fr, n=square, name=site.name)
