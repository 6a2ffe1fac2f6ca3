"""JSON log lines. Callers log ids and counts, never message text or secrets."""

import logging

from pythonjsonlogger.json import JsonFormatter

from tripdesk_shared.request_id import request_id

# These log whole URLs, and a URL's query can hold a key or a traveller's words.
_QUIET = ("httpx", "httpx2", "httpcore", "openai", "mcp", "alembic", "websockets")


def _add_request_id(record: logging.LogRecord) -> bool:
    record.request_id = request_id.get()
    return True


def configure_logging(service: str, level: str) -> None:
    handler = logging.StreamHandler()
    handler.addFilter(_add_request_id)
    handler.setFormatter(
        JsonFormatter(
            ["levelname", "name", "message"],
            rename_fields={"levelname": "level", "name": "logger"},
            static_fields={"service": service},
            timestamp=True,
        )
    )
    logging.basicConfig(level=level.upper(), handlers=[handler], force=True)
    logging.captureWarnings(True)
    for name in _QUIET:
        logging.getLogger(name).setLevel(logging.WARNING)
