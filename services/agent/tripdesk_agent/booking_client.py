"""The booking service, always under the traveller's own token."""

from urllib.parse import quote

from pydantic import BaseModel

from tripdesk_shared.client import ServiceClient
from tripdesk_shared.contracts.booking import (
    Committed,
    Kind,
    OfferPage,
    Quote,
    QuoteRequest,
    Search,
)
from tripdesk_shared.contracts.cases import Case, CaseSearch, Category, Team
from tripdesk_shared.contracts.common import Page
from tripdesk_shared.contracts.trips import FlightStatus, NoticesSeen, ProposalRequest, TripContext
from tripdesk_shared.identity import Caller


def _query(search: BaseModel) -> dict[str, object]:
    return search.model_dump(mode="json", exclude_defaults=True)


class BookingClient(ServiceClient):
    async def context(self, caller: Caller) -> TripContext:
        return await self.call("GET", "/api/trips/context", TripContext, token=caller.token)

    async def mark_seen(self, caller: Caller, ids: list[str]) -> None:
        await self.send("POST", "/api/notices/seen", token=caller.token, body=NoticesSeen(ids=ids))

    async def offers(self, caller: Caller, kind: Kind, search: Search) -> OfferPage:
        path = f"/api/offers/{kind}s"
        return await self.call("GET", path, OfferPage, token=caller.token, query=_query(search))

    async def quote(self, caller: Caller, request: QuoteRequest | ProposalRequest) -> Quote:
        path = "/api/quotes" if isinstance(request, QuoteRequest) else "/api/trips/proposals"
        return await self.call("POST", path, Quote, token=caller.token, body=request)

    async def find_quote(self, caller: Caller, quote_id: str) -> Quote:
        return await self.call("GET", f"/api/quotes/{quote_id}", Quote, token=caller.token)

    async def commit(self, caller: Caller, quote_id: str) -> Committed:
        return await self.call(
            "POST", f"/api/quotes/{quote_id}/commit", Committed, token=caller.token
        )

    async def flight_status(self, caller: Caller, flight_no: str, day: str | None) -> FlightStatus:
        path = f"/api/flights/{quote(flight_no, safe='')}"
        return await self.call("GET", path, FlightStatus, token=caller.token, query={"date": day})

    async def team(self, caller: Caller, category: Category) -> Team:
        query = {"category": category}
        return await self.call("GET", "/api/cases/team", Team, token=caller.token, query=query)

    async def cases(self, caller: Caller, search: CaseSearch) -> list[Case]:
        page = await self.call(
            "GET", "/api/cases", Page[Case], token=caller.token, query=_query(search)
        )
        return page.items

    async def case(self, caller: Caller, case_id: str) -> Case:
        path = f"/api/cases/{quote(case_id, safe='')}"
        return await self.call("GET", path, Case, token=caller.token)
