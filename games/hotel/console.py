"""What Hotel's pages ask of the server: the deeds, and the referee's aids."""

from games.hotel import aids
from games.hotel.box import FACES, KINDS, SITES, read_box
from games.match.engine import Json
from games.match.fields import check_integer, check_list, check_object

MOST_PLAYERS = 4


def extras(box: Json, settings: Json) -> Json:
    read = read_box(box)
    return {
        "sites": [
            {"site": site.number, "name": site.name, "most_buildings": site.buildings}
            for site in read.sites.values()
        ],
        "salary": read.salary,
        "kinds": KINDS,
        "faces": FACES,
        "caveat": None if read.provenance.checked else read.provenance.caveat,
    }


def _property(value: object) -> aids.Property:
    given = check_object(value, "property", aids.Property._fields)
    check_integer(given.get("site"), "site", 1, SITES)
    return aids.Property(**given)


def _holding(value: object) -> aids.Holding:
    given = check_object(value, "holding", ("cash", "properties"))
    properties = check_list(given.get("properties", []), "properties", 0, SITES)
    return aids.Holding(given.get("cash", 0), [_property(item) for item in properties])


def net_worth(question: Json, box: Json, settings: Json) -> Json:
    """Of `holding`, which is checked against those of the `others` at the table."""
    others = check_list(question.get("others", []), "others", 0, MOST_PLAYERS - 1)
    holdings = map(_holding, (question.get("holding"), *others))
    return aids.net_worths(list(holdings), box=read_box(box))[0]._asdict()


def bill(question: Json, box: Json, settings: Json) -> Json:
    nights = check_integer(question.get("nights"), "nights", 1, 6)
    return aids.bill(_property(question.get("property")), nights, box=read_box(box))._asdict()


AIDS = {"net-worth": net_worth, "bill": bill}
