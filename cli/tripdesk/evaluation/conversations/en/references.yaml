- name: en-the-cheapest
  tags: [reference]
  turns:
    - what's flying from Zurich to London on {61:iso}
    - { say: whichever is cheapest, approval: quote }
    - yes
  final:
    booked: [{ kind: flight, start: 61, option: cheapest }]

- name: en-same-dates-as-the-hotel
  tags: [reference]
  given:
    hotel: { kind: hotel, city: Paris, start: 62, end: 65 }
  turns:
    - { say: "I also need a car, same dates as the hotel", offers: { kind: car, city: Paris } }
    - the last one
    - yes
  final:
    booked: [{ kind: car, city: Paris, start: 62, end: 65, option: last }]

- name: en-the-third-ticket-then-hotels-there
  tags: [reference]
  given:
    first: { kind: flight, origin: Zurich, city: London, start: 63 }
    second: { kind: flight, origin: London, city: Zurich, start: 66 }
    third: { kind: flight, origin: Beijing, city: Shanghai, start: 100, fare: standard }
  turns:
    - { say: show my bookings, options: bookings }
    - { say: I want a refund on the third ticket, approval: quote }
    - y
    - { say: "any good hotels around there?", offers: { kind: hotel, city: Shanghai } }
  final:
    cancelled: [third]

- name: en-a-party-in-business-class
  tags: [reference]
  turns:
    - say: two business class seats from Zurich to London on {64:us}, for my wife and me
      offers: { cabin: business, start: 64 }
    - first
    - yes
  final:
    booked: [{ kind: flight, cabin: business, quantity: 2 }]

- name: en-a-weekday-range-and-a-typo
  tags: [reference]
  turns:
    - say: need a room in Londn next Friday to Sunday
      offers: { kind: hotel, city: London, start: friday, end: sunday }

- name: en-a-return-trip
  tags: [reference]
  turns:
    - return flight Zurich to London, out on {65} and back on {69}
    - { say: the first, offers: { origin: London, city: Zurich, start: 69 } }
    - { say: the first, approval: quote, items: 2 }
    - yes
  final:
    booked: [{ city: London, start: 65 }, { city: Zurich, start: 69 }]

- name: en-the-return-by-number-and-hour
  tags: [reference]
  turns:
    - We'd like Zurich to London and back, out on {150}, home on {153} in the evening
    - { say: "2", offers: { origin: London, city: Zurich, start: 153 } }
    - { say: "1", approval: quote, items: 2 }
    - { say: what does that come to, approval: quote, items: 2 }
    - go on then
  final:
    booked:
      - { kind: flight, city: London, start: 150, quantity: 1 }
      - { kind: flight, city: Zurich, start: 153, quantity: 1 }

- name: en-a-change-with-no-wish-proposes-nothing
  tags: [reference]
  given:
    flight: { kind: flight, origin: Zurich, city: London, start: 154 }
  turns:
    - { say: I have to change my flight, approval: none, offers: { city: London, start: 154 } }
    - { say: business class, approval: quote }
    - { say: economy, approval: none }
    - { say: on second thought keep the original, approval: none }

- name: en-two-legs-in-one-message
  tags: [reference, queue]
  turns:
    - Beijing to Shanghai on {155}, then Shanghai to Chengdu on {157}
    - the first
    - { say: yes, offers: { origin: Shanghai, city: Chengdu, start: 157 } }
    - the first
    - { say: "how long is the flight?", says: It takes, approval: quote }
    - yes
  final:
    booked:
      - { kind: flight, city: Shanghai, start: 155 }
      - { kind: flight, city: Chengdu, start: 157 }

- name: en-a-number-after-a-decline-is-for-the-list-just-seen
  tags: [reference, switch]
  turns:
    - flights from Zurich to London on {158}
    - hotels in London from {158} to {160}
    - "1"
    - no
    - { say: "2", approval: quote }
    - { say: yes }
    - { say: back to the flights, offers: { kind: flight } }
  final:
    booked: [{ kind: hotel, city: London, start: 158, option: 2 }]
