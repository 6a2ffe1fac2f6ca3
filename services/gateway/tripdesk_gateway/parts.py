"""The gateway's parts, wired once, and the dependencies through which routes reach them."""

from datetime import timedelta
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from tripdesk_gateway.accounts import Accounts
from tripdesk_gateway.door import Door
from tripdesk_gateway.errands import Courier
from tripdesk_gateway.passwords import Passwords
from tripdesk_gateway.rates import Rates, address_of
from tripdesk_gateway.sessions import Sessions
from tripdesk_gateway.settings import GatewaySettings
from tripdesk_gateway.upstreams import Upstreams
from tripdesk_shared.clock import Clock
from tripdesk_shared.contracts.accounts import User
from tripdesk_shared.database import Database
from tripdesk_shared.errors import Forbidden
from tripdesk_shared.keys import SigningKeys


class Gateway:
    def __init__(self, settings: GatewaySettings, clock: Clock) -> None:
        keys = SigningKeys(settings.keys, "gateway")
        self.settings = settings
        self.clock = clock
        self.database = Database(settings)
        self.passwords = Passwords()
        self.accounts = Accounts(self.database, clock)
        self.sessions = Sessions(self.database, clock, timedelta(days=settings.session_days))
        self.rates = Rates(settings)
        self.door = Door(settings, keys, self.sessions, self.rates)
        self.upstreams = Upstreams(settings, keys)
        self.courier = Courier(self.database, self.upstreams, clock)

    async def aclose(self) -> None:
        await self.upstreams.close()
        await self.rates.close()
        self.passwords.close()
        self.database.close()


def guests_only_plan() -> Forbidden:
    return Forbidden("A guest can only plan trips. Register to do more.", code="account_needed")


async def arrive(connection: HTTPConnection) -> Gateway:
    """Every route of the API starts here, which counts the request against its address."""
    gateway: Gateway = connection.app.state.gateway
    await gateway.rates.take("address", address_of(connection))
    return gateway


Parts = Annotated[Gateway, Depends(arrive)]


async def _member(connection: HTTPConnection, gateway: Parts) -> User:
    session = await gateway.door.admit(connection)
    if session.user is None:
        raise guests_only_plan()
    return session.user


Me = Annotated[User, Depends(_member)]
