"""What `tripdesk doctor` says of the planner. It calls no provider, since calls are metered."""

from collections.abc import Iterator

from tripdesk_planner.settings import PlannerSettings
from tripdesk_shared.contracts.checkup import Finding, fine, warning


def checks(settings: PlannerSettings) -> Iterator[Finding]:
    if bool(settings.qweather_url) != bool(settings.qweather_key):
        advice = "QWeather needs both TRIPDESK_QWEATHER_URL and TRIPDESK_QWEATHER_KEY."
        yield warning("providers", advice)
    configured = {
        "AMap": settings.amap_key,
        "OSRM": settings.osrm_walk_url or settings.osrm_drive_url,
        "QWeather": settings.qweather_url and settings.qweather_key,
        "Open-Meteo": settings.open_meteo_url,
    }
    names = ", ".join(name for name, setting in configured.items() if setting)
    yield fine(
        "providers", f"{names}." if names else "None: routes are estimates, without weather."
    )
