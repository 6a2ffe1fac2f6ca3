- name: en-move-the-trip-later
  tags: [trip]
  given: &trip
    flight: { kind: flight, origin: Zurich, city: London, start: 81 }
    hotel: { kind: hotel, city: London, start: 81, end: 84 }
    car: { kind: car, city: London, start: 82, end: 84 }
  turns:
    - { say: move my trip two days later, approval: quote, items: 3 }
    - yes
  final:
    changed: { flight: { start: 83 }, hotel: { start: 83, end: 86 }, car: { start: 84, end: 86 } }

- name: en-move-the-trip-but-not-the-car
  tags: [trip, at-the-card]
  given: *trip
  turns:
    - { say: bring the whole London trip forward by a day, items: 3 }
    - { say: leave the car as it is, items: 2 }
    - yes
  final:
    changed: { flight: { start: 80 }, hotel: { start: 80, end: 83 } }

- name: en-cancel-the-whole-trip
  tags: [trip]
  given:
    flight: { kind: flight, origin: London, city: Zurich, start: 85 }
    hotel: { kind: hotel, city: Zurich, start: 85, end: 88 }
    other: { kind: hotel, city: Paris, start: 120, end: 122 }
  turns:
    - { say: cancel my whole Zurich trip, approval: quote, items: 2 }
    - yes
  final:
    cancelled: [flight, hotel]

- name: en-a-moved-flight-brings-its-hotel
  tags: [trip]
  given:
    flight: { kind: flight, origin: Zurich, city: London, start: 86 }
    hotel: { kind: hotel, city: London, start: 86, end: 90 }
  turns:
    - change my flight to {87}
    - { say: the first one, unless_card: true, items: 2 }
    - yes
  final:
    changed: { flight: { start: 87 }, hotel: { start: 87 } }

- name: en-decline-a-trip-move
  tags: [trip]
  given: *trip
  turns:
    - { say: push everything back a week, approval: quote, items: 3 }
    - { say: "no", approval: none }
