"""Reading, changing and deleting accounts."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Body, Path, Query, Request

from tripdesk_gateway.door import bearer_token
from tripdesk_gateway.parts import Gateway, Me, Parts
from tripdesk_gateway.sign_in import check_password
from tripdesk_shared.contracts.accounts import MAX_ACCOUNT_ID, AccountId, Deleted, User, UserChange
from tripdesk_shared.errors import Forbidden, Unauthenticated

router = APIRouter(prefix="/api", tags=["accounts"])

Pk = Annotated[int, Path(ge=0, le=MAX_ACCOUNT_ID)]


@router.get("/me")
async def who_am_i(me: Me) -> User:
    return me


@router.get("/users/getUsers")
async def list_users(
    me: Me,
    gateway: Parts,
    after: Annotated[int, Query(ge=0, le=MAX_ACCOUNT_ID, description="Only higher ids")] = 0,
    limit: Annotated[int | None, Query(ge=1, le=10_000)] = None,
) -> list[User]:
    """For admins. In the order of their ids."""
    if me.role != "admin":
        raise Forbidden("This needs the role admin.")
    return await asyncio.to_thread(gateway.accounts.all, after=after, limit=limit)


@router.post("/users/delete")
async def delete_users(
    ids: Annotated[list[AccountId], Body(max_length=1000)], me: Me, gateway: Parts
) -> Deleted:
    """Ends the accounts' tokens and erases their data in every service."""
    _check_reach(me, *ids)
    deleted, owed = await asyncio.to_thread(gateway.accounts.delete, ids)
    await gateway.courier.deliver(owed)
    return Deleted(deleted=deleted)


@router.get("/users/{pk}")
async def get_user(pk: Pk, me: Me, gateway: Parts) -> User:
    _check_reach(me, pk)
    return await asyncio.to_thread(gateway.accounts.get, pk)


@router.patch("/users/{pk}")
async def change_user(pk: Pk, change: UserChange, me: Me, request: Request, gateway: Parts) -> User:
    """A new password ends every session of the account, the caller's too."""
    _check_reach(me, pk)
    password_hash = None
    if change.password is not None:
        # A browser stays signed in for weeks, and may be left unattended.
        if pk == me.id and (change.current_password is not None or not bearer_token(request)):
            await _confirm(gateway, request, me, change.current_password or "")
        password_hash = await gateway.passwords.hash(change.password)
    return await asyncio.to_thread(
        gateway.accounts.change, pk, change, password_hash, by_admin=me.role == "admin"
    )


def _check_reach(me: User, *ids: int) -> None:
    if me.role != "admin" and set(ids) - {me.id}:
        raise Forbidden("Only an admin may act on another account.")


async def _confirm(gateway: Gateway, request: Request, me: User, password: str) -> None:
    try:
        await check_password(gateway, request, me.username, password)
    except Unauthenticated:
        # Not a 401, which tells a client that its session is over.
        raise Forbidden("The current password is wrong.", code="wrong_password") from None
