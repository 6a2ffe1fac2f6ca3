"""A search from start to finish, for both the REST routes and the MCP tools."""

from tripdesk_booking.bookings import store
from tripdesk_booking.inventory import describe
from tripdesk_booking.inventory.records import Choice
from tripdesk_booking.inventory.reference import Place
from tripdesk_booking.inventory.shelf import Shelf
from tripdesk_booking.inventory.stock import held_by
from tripdesk_booking.office import Office
from tripdesk_booking.paging import page_of
from tripdesk_booking.search import alternatives, finding
from tripdesk_booking.search.alternatives import Explained, Instead
from tripdesk_booking.search.ranking import ranked
from tripdesk_booking.search.reading import KINDS, AnySearch, city_names, read_search
from tripdesk_booking.words import refusal, say
from tripdesk_shared.contracts.booking import OfferPage
from tripdesk_shared.identity import Caller

MOST_ALTERNATIVES = 10


def search_offers(office: Office, caller: Caller, search: AnySearch) -> OfferPage:
    with office.read() as shelf:
        like, own = _models(shelf, caller, search)
        names = city_names(search, like or (own.choice if own else None))
        places = [place for name in names.values() if (place := shelf.reference.place(name))]
        if len(places) < len(names):
            return _empty(shelf, search, _unknown_city(shelf, search, names))
        wanted = read_search(shelf, search, places, like, own)
        matched = finding.matching(shelf, wanted)
        found = ranked(matched, wanted)
        if not found:
            later = None if wanted.dated else alternatives.on_nearest_day(shelf, wanted)
            if later is None:
                return _empty(shelf, search, alternatives.explain(shelf, wanted, matched))
            found = later.found
    shown, following = page_of(found, search.limit, search.cursor)
    items = [describe.offer(shelf, priced) for priced in shown]
    return OfferPage(items=items, next=following, total=len(found))


def _models(
    shelf: Shelf, caller: Caller, search: AnySearch
) -> tuple[Choice | None, store.Held | None]:
    like = own = None
    if search.like and not (like := shelf.resolve([search.like]).get(search.like)):
        raise refusal("unknown_offer", 404)
    if search.for_booking:
        own = store.one(shelf, caller.passenger_id, search.for_booking)
        shelf.freed = held_by(shelf.connection, [own.id])
    if any(model and model.kind != KINDS[type(search)] for model in (like, own and own.choice)):
        raise refusal("different_kind", 422)
    return like, own


def _unknown_city(shelf: Shelf, search: AnySearch, names: dict[str, str]) -> Explained:
    reference = shelf.reference
    field, name = next(pair for pair in names.items() if not reference.place(pair[1]))
    point = None
    if search.near_lat is not None and search.near_lon is not None:
        point = search.near_lat, search.near_lon
    guess = next(iter(reference.nearest(point)), None) if point else reference.spelled_like(name)
    known = [reference.place(words) for words in {**names, field: guess or ""}.values()]
    places: list[Place] = [place for place in known if place]
    instead = None
    if guess and len(places) == len(names):
        wanted = read_search(shelf, search, places, None, None)
        if point:
            instead = alternatives.in_nearest_city(shelf, wanted, point, field)
        elif found := finding.offers(shelf, wanted):
            instead = Instead("city", say("instead.spelling", city=reference.name(guess)), found)
    return alternatives.because("unknown_city", instead, city=name)


def _empty(shelf: Shelf, search: AnySearch, explained: Explained) -> OfferPage:
    why, found = explained
    nearest = found[: min(search.limit, MOST_ALTERNATIVES)]
    return OfferPage(items=[], why=why, alternatives=[describe.offer(shelf, p) for p in nearest])
