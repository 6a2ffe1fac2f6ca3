from typing import Annotated

from fastapi import APIRouter, Query

from tripdesk_booking.office import AtOffice
from tripdesk_booking.search.results import search_offers
from tripdesk_shared.contracts.booking import (
    CarSearch,
    ExcursionSearch,
    FlightSearch,
    HotelSearch,
    OfferPage,
)
from tripdesk_shared.identity import Member

router = APIRouter(prefix="/api/offers", tags=["offers"])


@router.get("/flights")
def flights(
    office: AtOffice, caller: Member, search: Annotated[FlightSearch, Query()]
) -> OfferPage:
    """One direction, by departure. For a return trip, search twice and quote both together."""
    return search_offers(office, caller, search)


@router.get("/hotels")
def hotels(office: AtOffice, caller: Member, search: Annotated[HotelSearch, Query()]) -> OfferPage:
    """Rooms that are free on every night, cheapest first."""
    return search_offers(office, caller, search)


@router.get("/cars")
def cars(office: AtOffice, caller: Member, search: Annotated[CarSearch, Query()]) -> OfferPage:
    """Cars that are free for the whole rental, cheapest first."""
    return search_offers(office, caller, search)


@router.get("/excursions")
def excursions(
    office: AtOffice, caller: Member, search: Annotated[ExcursionSearch, Query()]
) -> OfferPage:
    """Excursions by start, or by how well they match `interest`."""
    return search_offers(office, caller, search)
