"""The frame of a service: its FastAPI app, its probes and its process."""

import sys
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from typing import Any, TypeVar

import uvicorn
from fastapi import FastAPI, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from pydantic import ValidationError

from tripdesk_shared.contracts.common import ErrorBody
from tripdesk_shared.errors import install_error_handlers
from tripdesk_shared.keys import PublicKeys
from tripdesk_shared.logs import configure_logging
from tripdesk_shared.middleware import Envelope, OptionalTrailingSlash
from tripdesk_shared.settings import ServiceSettings

Settings = TypeVar("Settings", bound=ServiceSettings)


def service_app(
    settings: ServiceSettings,
    *,
    lifespan: Callable[[FastAPI], AbstractAsyncContextManager[None]],
    ready: Callable[[FastAPI], None],
    **options: Any,
) -> FastAPI:
    """`ready` runs in a worker thread and raises while the service cannot serve."""
    refusal = {"model": ErrorBody, "description": "A refusal that names its cause"}
    app = FastAPI(
        **{"title": f"Tripdesk {settings.service}", "docs_url": None, "redoc_url": None, **options},
        lifespan=lifespan,
        redirect_slashes=False,
        responses={"4XX": refusal, "5XX": refusal},
    )
    app.state.public_keys = PublicKeys(settings.keys)
    install_error_handlers(app)
    app.add_middleware(Envelope, settings=settings)
    app.add_middleware(OptionalTrailingSlash)

    @app.get("/healthz", include_in_schema=False)
    async def healthz() -> dict[str, str]:
        return {"status": "alive"}

    @app.get("/readyz", include_in_schema=False)
    def readyz() -> dict[str, str]:
        ready(app)
        return {"status": "ready"}

    @app.get("/metrics", include_in_schema=False)
    def metrics() -> Response:
        return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)

    return app


def run(
    kind: type[Settings],
    create_app: Callable[[Settings], FastAPI],
    migrate: Callable[[Settings], None],
) -> None:
    """`python -m SERVICE` serves; `python -m SERVICE migrate` only updates the schema."""
    try:
        settings = kind()
    except ValidationError as error:
        causes = (f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors())
        sys.exit(f"Bad settings for {kind.service}: {'; '.join(causes)}")
    configure_logging(settings.service, settings.log_level)
    if sys.argv[1:] == ["migrate"]:
        migrate(settings)
        return
    uvicorn.run(
        create_app(settings),
        host=settings.host,
        port=settings.port,
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=False,
        # Longer than a client keeps an idle connection, so the server never closes one in use.
        timeout_keep_alive=75,
        timeout_graceful_shutdown=settings.shutdown_seconds,
        ws_max_size=settings.max_body_bytes,
    )
