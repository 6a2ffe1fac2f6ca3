"""Everything that a turn can call on. `app.py` wires it once."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tripdesk_agent.booking_client import BookingClient
    from tripdesk_agent.model import LanguageModels
    from tripdesk_agent.outside_tools import CaseDesk, OutsideTools
    from tripdesk_agent.project import Project
    from tripdesk_agent.settings import AgentSettings
    from tripdesk_agent.sources import Knowledge
    from tripdesk_agent.threads.effects import EffectLog
    from tripdesk_agent.threads.preferences import PreferenceStore
    from tripdesk_agent.understanding import Understanding
    from tripdesk_shared.blocked_terms import BlockedTerms
    from tripdesk_shared.client import ServiceClient
    from tripdesk_shared.clock import Clock


@dataclass(frozen=True)
class Desk:
    settings: "AgentSettings"
    clock: "Clock"
    project: "Project"
    understanding: "Understanding"
    models: "LanguageModels"
    knowledge: "Knowledge"
    booking: "BookingClient"
    planner: "ServiceClient | None"
    cases: "CaseDesk"
    outside: "OutsideTools"
    blocked: "BlockedTerms"
    preferences: "PreferenceStore"
    effects: "EffectLog"
