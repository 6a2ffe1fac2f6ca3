- name: en-book-flight
  tags: [task]
  turns:
    - say: I need to get from Zurich to London on {20}
      specialist: flights
      offers: { kind: flight, origin: Zurich, city: London, start: 20 }
    - { say: the second one, approval: quote }
    - yes
  final:
    booked: [{ kind: flight, origin: Zurich, city: London, start: 20, option: 2 }]

- name: en-change-flight
  tags: [task]
  given:
    flight: { kind: flight, origin: Zurich, city: London, start: 21 }
  turns:
    - { say: "my meeting slipped, can you move my London flight to {23:us}?", specialist: flights }
    - { say: first one, unless_card: true, approval: quote }
    - go ahead
  final:
    changed: { flight: { origin: Zurich, city: London, start: 23 } }

- name: en-cancel-flight
  tags: [task]
  given:
    london: { kind: flight, origin: Zurich, city: London, start: 22, fare: standard }
    shanghai: { kind: flight, origin: Beijing, city: Shanghai, start: 60 }
  turns:
    - { say: please cancel my flight to Shanghai, approval: quote }
    - y
  final:
    cancelled: [shanghai]

- name: en-book-hotel
  tags: [task]
  turns:
    - say: looking for somewhere to stay in Paris from {24} to {27}
      specialist: hotels
      offers: { kind: hotel, city: Paris, start: 24, end: 27 }
    - { say: I'll take the first, approval: quote }
    - sure
  final:
    booked: [{ kind: hotel, city: Paris, start: 24, end: 27, option: 1 }]

- name: en-change-hotel
  tags: [task]
  given:
    hotel: { kind: hotel, city: Basel, start: 25, end: 27 }
  turns:
    - { say: "change my hotel to {28:short} - {31:short} please", specialist: hotels }
    - { say: "1", unless_card: true, approval: quote }
    - ok
  final:
    changed: { hotel: { city: Basel, start: 28, end: 31 } }

- name: en-cancel-hotel
  tags: [task]
  given:
    hotel: { kind: hotel, city: London, start: 26, end: 28, fare: flexible }
    car: { kind: car, city: Basel, start: 70, end: 72 }
  turns:
    - { say: I won't be needing the hotel room after all, approval: quote }
    - yes please
  final:
    cancelled: [hotel]

- name: en-book-car
  tags: [task]
  turns:
    - say: can I hire a car in Zurich, picking up {27:of} and back on {30:of}
      specialist: cars
      offers: { kind: car, city: Zurich, start: 27, end: 30 }
    - { say: number 2, approval: quote }
    - { press: approve }
  final:
    booked: [{ kind: car, city: Zurich, start: 27, end: 30, option: 2 }]

- name: en-change-car
  tags: [task]
  given:
    car: { kind: car, city: Zurich, start: 31, end: 33 }
  turns:
    - { say: "I'd like to keep the rental car until {35}", specialist: cars }
    - { say: the first, unless_card: true, approval: quote }
    - confirm
  final:
    changed: { car: { city: Zurich, start: 31, end: 35 } }

- name: en-cancel-car
  tags: [task]
  given:
    car: { kind: car, city: Paris, start: 32, end: 34 }
  turns:
    - { say: "we're taking the train instead, so cancel the rental car", approval: quote }
    - yep
  final:
    cancelled: [car]

- name: en-book-excursion
  tags: [task]
  turns:
    - say: any tours in Beijing on {33:us}?
      specialist: excursions
      offers: { kind: excursion, city: Beijing, start: 33 }
    - { say: book the first one for me, approval: quote }
    - yes, thanks
  final:
    booked: [{ kind: excursion, city: Beijing, start: 33, option: 1 }]

- name: en-change-excursion
  tags: [task]
  given:
    tour: { kind: excursion, city: Paris, start: 34 }
  turns:
    - { say: "could we do our tour on {41} instead", specialist: excursions }
    - { say: option 1, unless_card: true, approval: quote }
    - yes
  final:
    changed: { tour: { city: Paris, start: 41 } }

- name: en-cancel-excursion
  tags: [task]
  given:
    tour: { kind: excursion, city: London, start: 35, fare: flexible }
  turns:
    - { say: cancel the excursion I booked, approval: quote }
    - yes
  final:
    cancelled: [tour]
