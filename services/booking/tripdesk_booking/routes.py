"""Every route of the service. Each noun's folder declares its own."""

from tripdesk_booking.bookings import routes as bookings
from tripdesk_booking.inventory import routes as inventory
from tripdesk_booking.quotes import routes as quotes
from tripdesk_booking.search import routes as search

ROUTERS = [module.router for module in (search, inventory, quotes, bookings)]
