from asyncio import to_thread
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
async def flights(
    office: AtOffice, caller: Member, search: Annotated[FlightSearch, Query()]
) -> OfferPage:
    """One direction, by departure. For a return trip, search twice and quote both together."""
    return await to_thread(search_offers, office, caller, search)


@router.get("/hotels")
async def hotels(
    office: AtOffice, caller: Member, search: Annotated[HotelSearch, Query()]
) -> OfferPage:
    """Rooms that are free on every night, cheapest first."""
    return await to_thread(search_offers, office, caller, search)


@router.get("/cars")
async def cars(
    office: AtOffice, caller: Member, search: Annotated[CarSearch, Query()]
) -> OfferPage:
    """Cars that are free for the whole rental, cheapest first."""
    return await to_thread(search_offers, office, caller, search)


@router.get("/excursions")
async def excursions(
    office: AtOffice, caller: Member, search: Annotated[ExcursionSearch, Query()]
) -> OfferPage:
    """Excursions by start, or by how well they match `interest`."""
    return await to_thread(search_offers, office, caller, search)
