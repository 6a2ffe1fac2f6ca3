- name: en-correct-the-date-at-the-list
  tags: [correction]
  turns:
    - flights Zurich to London {40}
    - { say: "sorry, I meant {42}", offers: { origin: Zurich, city: London, start: 42 } }
    - the first one
    - yes
  final:
    booked: [{ kind: flight, start: 42, option: 1 }]

- name: en-correct-the-city
  tags: [correction]
  turns:
    - find me a hotel in Zurich for two nights from {43}
    - { say: "no wait, Basel, not Zurich", offers: { city: Basel, start: 43, end: 45 } }

- name: en-yes-but-is-a-correction
  tags: [correction, at-the-card]
  turns:
    - hotel in London {44} to {46}
    - the first
    - { say: "yes, but two rooms", approval: quote }
    - yes
  final:
    booked: [{ kind: hotel, city: London, quantity: 2, option: 1 }]

- name: en-pick-another-at-the-card
  tags: [correction, at-the-card]
  turns:
    - rent a car in Paris from {45} to {47}
    - "1"
    - { say: actually make it the third one, approval: quote }
    - ok
  final:
    booked: [{ kind: car, option: 3 }]

- name: en-side-question-at-the-list
  tags: [side-question]
  turns:
    - show me flights from Zurich to London on {46}
    - { say: "how heavy can my hand luggage be?", cites: true, says: 8 kg }
    - { say: "ok, the second flight then", approval: quote }
    - yes
  final:
    booked: [{ kind: flight, start: 46, option: 2 }]

- name: en-side-question-at-the-card
  tags: [side-question, at-the-card]
  turns:
    - book a flight from Zurich to London on {47}
    - the first one
    - { say: "can I bring my cat?", cites: true, approval: quote }
    - yes
  final:
    booked: [{ kind: flight, start: 47, option: 1 }]

- name: en-switch-task-and-resume
  tags: [switch]
  turns:
    - I want to fly from Zurich to London on {48}
    - say: hang on, first I need a hotel in London from {48} to {50}
      offers: { kind: hotel, city: London }
    - the second
    - yes
    - { say: "ok, back to the flight", offers: { kind: flight, start: 48 } }
    - the first one
    - yes
  final:
    booked: [{ kind: hotel, start: 48, end: 50, option: 2 }, { kind: flight, start: 48, option: 1 }]

- name: en-a-yes-after-a-switch-approves-nothing
  tags: [switch, at-the-card]
  given:
    hotel: { kind: hotel, city: Paris, start: 49, end: 51 }
  turns:
    - { say: cancel my hotel, approval: quote }
    - { say: "what cars do you have in Basel on {90}", offers: { kind: car } }
    - yes

- name: en-drop-a-task
  tags: [drop]
  turns:
    - I need a car in London from {50} to {52}
    - { say: "never mind, forget it", approval: none, options: none }
    - { say: yes, approval: none }

- name: en-drop-at-the-card
  tags: [drop, at-the-card]
  turns:
    - hotels in Basel on {51} for one night
    - { say: the last one, approval: quote }
    - { say: "hmm, too pricey, let's leave it", approval: none }

- name: en-two-requests-in-one-message
  tags: [queue]
  turns:
    - say: book me a flight from Zurich to London on {52} and a hotel there for two nights
      offers: { kind: flight, start: 52 }
    - first one
    - { say: yes, offers: { kind: hotel, city: London, start: 52, end: 54 } }
    - the first
    - yes
  final:
    booked: [{ kind: flight, start: 52 }, { kind: hotel, city: London, start: 52, end: 54 }]

- name: en-cancel-one-thing-and-book-another
  tags: [queue]
  given:
    car: { kind: car, city: Paris, start: 53, end: 55 }
  turns:
    - { say: "cancel my car, then find me a tour in Paris on {54}", approval: quote }
    - { say: yes, offers: { kind: excursion, city: Paris, start: 54 } }
  final:
    cancelled: [car]

- name: en-clarify-which-booking
  tags: [clarify]
  given:
    hotel: { kind: hotel, city: Basel, start: 54, end: 56 }
    car: { kind: car, city: London, start: 95, end: 97 }
  turns:
    - { say: I want to cancel my booking, approval: none }
    - { say: the car, approval: quote }
    - yes
  final:
    cancelled: [car]

- name: en-clarify-what-to-book
  tags: [clarify]
  turns:
    - { say: I'd like to book something in Paris, approval: none, says: "?" }
    - { say: a hotel, specialist: hotels }

- name: en-explain-a-question
  tags: [explain]
  turns:
    - { say: "I want a flight to London on {55}", options: none }
    - { say: "why do you need to know that?", options: none }
    - { say: Zurich, offers: { origin: Zurich, city: London, start: 55 } }

- name: en-repeat
  tags: [repeat, at-the-card]
  turns:
    - car hire in Basel {56} to {58}
    - the first one
    - { say: "sorry, could you say that again?", approval: quote }
    - yes
  final:
    booked: [{ kind: car, city: Basel, option: 1 }]

- name: en-small-talk-inside-a-task
  tags: [small-talk]
  turns:
    - { say: hi there, specialist: primary, options: none }
    - hotel in Paris, {57} to {59}
    - { say: "are you a real person, by the way?", approval: none }
    - { say: the second one, approval: quote }
    - yes
    - { say: "great, thanks a lot", approval: none }
  final:
    booked: [{ kind: hotel, option: 2 }]

- name: en-out-of-scope
  tags: [out-of-scope]
  turns:
    - { say: write me a python script that sorts a list, specialist: primary, options: none }
    - { say: order me a large pepperoni pizza, specialist: primary, options: none }

- name: en-out-of-scope-inside-a-task
  tags: [out-of-scope]
  turns:
    - flights from Zurich to London on {58}
    - { say: set an alarm for 7am, approval: none }
    - { say: the first flight, approval: quote }
    - { press: decline, approval: none }

- name: en-a-person-after-repeated-failure
  tags: [person]
  turns:
    - blorp the snarfle
    - zxcv qwerty uiop
    - { say: flumph grok wibble, says: person|colleague|staff|team }
