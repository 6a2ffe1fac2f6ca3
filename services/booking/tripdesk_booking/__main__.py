from tripdesk_booking.app import create_app, migrate
from tripdesk_booking.settings import BookingSettings
from tripdesk_shared.service import run

run(BookingSettings, create_app, migrate)
