"""The built-in actions. This is also the shape of a plug-in."""

from tripdesk_agent.actions import bookings, cases, offers, outside, planner, quotes, searches
from tripdesk_agent.flows.registry import Registry


def register(registry: Registry) -> None:
    for module in (searches, offers, bookings, quotes, cases, outside, planner):
        module.register(registry)
