"""POST /mcp. The SDK takes a second and 25 MB to load, so it waits for its first caller."""

import asyncio
import importlib

from fastapi import APIRouter, Response
from starlette.types import Receive, Scope, Send

from tripdesk_booking.office import AtOffice, Office
from tripdesk_shared.identity import Caller, Member

router = APIRouter(include_in_schema=False)


class McpExchange(Response):
    """Hands the request, whose body is still unread, to the SDK to answer."""

    def __init__(self, office: Office, caller: Caller) -> None:
        super().__init__()
        self._office, self._caller = office, caller

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        server = await asyncio.to_thread(importlib.import_module, "tripdesk_booking.mcp_server")
        await server.serve(self._office, self._caller, scope, receive, send)


@router.post("/mcp")
async def mcp(office: AtOffice, caller: Member) -> Response:
    return McpExchange(office, caller)
