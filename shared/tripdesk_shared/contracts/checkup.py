"""What `python -m SERVICE check --json` tells `tripdesk doctor`."""

from typing import Literal

from tripdesk_shared.contracts.common import Wire


class Finding(Wire):
    state: Literal["ok", "warning", "problem"]
    topic: str
    text: str

    def __str__(self) -> str:
        return f"{self.state:8} {self.topic}: {self.text}"


class Checkup(Wire):
    findings: list[Finding]
    variables: list[str] = []
    """The settings that the service knows."""


def fine(topic: str, text: str) -> Finding:
    return Finding(state="ok", topic=topic, text=text)


def warning(topic: str, text: str) -> Finding:
    return Finding(state="warning", topic=topic, text=text)


def problem(topic: str, text: str) -> Finding:
    return Finding(state="problem", topic=topic, text=text)
