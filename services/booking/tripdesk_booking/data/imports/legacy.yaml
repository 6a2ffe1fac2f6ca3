# What the tutorial database does not say. Prices are in the desk's currency.
seats: 100
price_per_hour: {economy: 90, premium_economy: 140, business: 260, first: 450}
rooms: 10
hotel_prices: {budget: 90, midscale: 140, upscale: 220, luxury: 400}
cars: 5
car_prices: {economy: 45, compact: 55, midsize: 70, suv: 95, van: 110, luxury: 160}
places: 20
excursion_price: 40

assumed:
  always:
    - "Amounts have no currency, and are taken as {currency}."
    - A seat costs what the cheapest ticket in its cabin did.
    - Times are shown in each airport's own zone, to the minute.
    - Boarding passes, seat numbers and delays are not imported.
  hotel: "Each hotel has {rooms} rooms on every night, priced by its tier. Its dates and `booked` are ignored."
  car: "Each rental has {cars} cars on every day, priced by their class. Its dates and `booked` are ignored."
  excursion: "Each excursion runs daily at 10:00 for three hours, with {places} places at {excursion_price}."
