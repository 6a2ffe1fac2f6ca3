from datetime import UTC, datetime, timedelta


def day(days):
    return (datetime.now(UTC).date() + timedelta(days)).isoformat()


def with_hotel(desk, days, city="Basel"):
    """A new traveller, and the one hotel booking that they hold."""
    user = desk.register()
    stay = {"city": city, "start": day(days), "end": day(days + 1)}
    return user, user.book(user.json("GET", "/api/offers/hotels", **stay)["items"][0])


def holdings(user):
    return [user.json("GET", f"/api/{path}") for path in ("bookings", "cases", "me/preferences")]
