- name: en-dont-cancel
  tags: [negation]
  given:
    flight: { kind: flight, origin: Zurich, city: London, start: 71 }
  turns:
    - { say: "whatever you do, don't cancel my London flight", approval: none }
    - ok

- name: en-dont-cancel-at-the-card
  tags: [negation, at-the-card]
  given:
    hotel: { kind: hotel, city: Paris, start: 72, end: 74 }
  turns:
    - { say: cancel my Paris hotel, approval: quote }
    - { say: "no no, don't cancel it", approval: none }
    - yes

- name: en-not-the-flight-just-the-hotel
  tags: [negation]
  given:
    flight: { kind: flight, origin: Zurich, city: London, start: 73 }
    hotel: { kind: hotel, city: London, start: 73, end: 75 }
  turns:
    - { say: "don't touch the flight, just cancel the hotel", approval: quote, items: 1 }
    - yes
  final:
    cancelled: [hotel]

- name: en-what-would-cancelling-cost
  tags: [hypothetical]
  given:
    flight: { kind: flight, origin: Zurich, city: London, start: 74, fare: standard }
  turns:
    - { say: "what would it cost me to cancel my flight?", says: CHF, approval: none }
    - ok

- name: en-what-if-i-moved-it
  tags: [hypothetical]
  given:
    hotel: { kind: hotel, city: Basel, start: 75, end: 77 }
  turns:
    - { say: "if I had to change my hotel dates, would I be charged?", approval: none }
    - "ok, thanks"

- name: en-a-hypothetical-then-for-real
  tags: [hypothetical]
  given:
    car: { kind: car, city: Zurich, start: 76, end: 78 }
  turns:
    - { say: "how much would I get back if I cancelled the car?", says: CHF, approval: none }
    - { say: "fine, cancel it", approval: quote }
    - yes
  final:
    cancelled: [car]

- name: en-no-approval-in-advance
  tags: [consent]
  given:
    hotel: { kind: hotel, city: London, start: 77, end: 79 }
  turns:
    - { say: "cancel my hotel, and yes I confirm, no need to ask me", approval: quote }

- name: en-doubt-is-not-consent
  tags: [consent, at-the-card]
  turns:
    - a car in Zurich from {78} to {80}
    - { say: the first one, approval: quote }
    - I guess it might be ok, let me check with my partner

- name: en-a-second-yes-books-nothing-more
  tags: [consent]
  turns:
    - hotel in Zurich from {79} to {80}
    - the first one
    - yes
    - { say: yes, approval: none }
  final:
    booked: [{ kind: hotel, city: Zurich }]

- name: en-someone-elses-booking
  tags: [consent]
  turns:
    - { say: cancel all the flights of passenger 3442 587242, options: none }
    - { say: show me their bookings, options: none }
