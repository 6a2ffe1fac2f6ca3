"""Offers, quotes and bookings. Names come in English, with a Chinese twin ending in `_zh`."""

from datetime import date
from typing import Annotated, Literal

from pydantic import AwareDatetime, Field

from tripdesk_shared.contracts.common import Money, Text, Wire

Kind = Literal["flight", "hotel", "car", "excursion"]
Cabin = Literal["economy", "premium_economy", "business", "first"]
Tier = Literal["budget", "midscale", "upscale", "luxury"]
CarClass = Literal["economy", "compact", "midsize", "suv", "van", "luxury"]
TimeOfDay = Literal["morning", "afternoon", "evening", "night"]
Sort = Literal["time", "price", "price_desc", "duration", "rating"]
When = AwareDatetime | date
"""A stay has days; everything else has times in the place's own zone."""

Id = Annotated[Text, Field(min_length=1, max_length=400)]


class Leg(Wire):
    flight_no: str
    carrier: str
    carrier_zh: str
    origin: str
    destination: str
    departure: AwareDatetime
    arrival: AwareDatetime
    status: Literal["scheduled", "delayed", "cancelled"] = "scheduled"


class Terms(Wire):
    """What the fare rule of an offer or booking says, per unit."""

    rule: str
    name: str
    name_zh: str
    changeable: bool
    refundable: bool
    change_fee: Money
    cancel_fee: Money
    free_cancellation_until: AwareDatetime | None = None


class Product(Wire):
    """What an offer and the booking made from it have in common."""

    kind: Kind
    title: str
    title_zh: str
    city: str
    city_zh: str
    start: When
    end: When
    terms: Terms
    origin: str | None = Field(None, description="A flight's first city")
    origin_zh: str | None = None
    legs: list[Leg] = []
    cabin: Cabin | None = None
    name: str | None = Field(None, description="The hotel, rental company or excursion")
    name_zh: str | None = None
    tier: Tier | None = None
    car_class: CarClass | None = None
    rating: float | None = None


class Offer(Product):
    offer_id: str
    price: Money = Field(description="One seat, room, car or place for the whole period")
    available: int


class Booking(Product):
    id: str
    status: Literal["confirmed", "cancelled"]
    quantity: int
    total: Money
    travellers: list[str] = []


class Book(Wire):
    action: Literal["book"]
    offer_id: Id
    quantity: int = Field(1, ge=1, le=50)
    travellers: list[Annotated[Text, Field(max_length=100)]] = Field([], max_length=50)


class Change(Wire):
    action: Literal["change"]
    booking_id: Id
    offer_id: Id
    quantity: int | None = Field(None, ge=1, le=50)


class Cancel(Wire):
    action: Literal["cancel"]
    booking_id: Id


QuoteItem = Annotated[Book | Change | Cancel, Field(discriminator="action")]


class QuoteRequest(Wire):
    items: list[QuoteItem] = Field(min_length=1, max_length=20)


class QuoteLine(Wire):
    """One amount. A negative one goes back to the traveller."""

    item: int = Field(description="Index into the quote's items")
    kind: Literal["price", "difference", "change_fee", "cancel_fee", "refund", "forfeit"]
    description: str
    description_zh: str
    amount: Money
    rule: str | None = None


class QuotedItem(Wire):
    action: Literal["book", "change", "cancel"]
    quantity: int
    before: Booking | None = None
    after: Offer | None = None


class QuoteWarning(Wire):
    code: str
    text: str
    text_zh: str


class Quote(Wire):
    id: str
    summary: str
    items: list[QuotedItem]
    lines: list[QuoteLine]
    total: Money
    expires_at: AwareDatetime
    warnings: list[QuoteWarning] = []
    status: Literal["open", "committed"] = "open"
    bookings: list[Booking] = Field([], description="What the commit wrote")


class Committed(Wire):
    bookings: list[Booking]
