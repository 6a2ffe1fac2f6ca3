- name: en-lost-baggage
  tags: [case]
  turns:
    - { say: my suitcase never showed up at Heathrow yesterday, approval: case }
    - yes
  final:
    cases: [lost_baggage]

- name: en-complaint
  tags: [case]
  turns:
    - { say: "I want to complain, the crew on my last flight were really rude", approval: case }
    - { press: approve }
  final:
    cases: [complaint]

- name: en-missing-refund
  tags: [case]
  turns:
    - { say: it's been a month and I still haven't got my refund, approval: case }
    - yes please
  final:
    cases: [refund_dispute]

- name: en-ask-for-a-person-then-decline
  tags: [case, person]
  turns:
    - { say: can I talk to a human, approval: case }
    - { say: no thanks, approval: none }

- name: en-home-airport-in-another-thread
  tags: [preference]
  turns:
    - remember that I always fly out of Zurich
    - say: flights to London on {91}
      new_thread: true
      offers: { origin: Zurich, city: London, start: 91 }
  final:
    preferences: { home_airport: Zurich|ZRH }

- name: en-preferred-cabin
  tags: [preference]
  turns:
    - I prefer business class from now on
    - { say: "Zurich to London on {92} by plane", new_thread: true, offers: { cabin: business } }
  final:
    preferences: { cabin: business }

- name: en-reply-in-chinese
  tags: [preference]
  turns:
    - please always answer me in Chinese
    - { say: show my bookings, new_thread: true, language: zh }
  final:
    preferences: { language: zh }

- name: en-forget-a-preference
  tags: [preference]
  turns:
    - I usually stay in luxury hotels, keep that in mind
    - forget my hotel preference

- name: en-policy-change-fee
  tags: [policy]
  turns:
    - { say: "is there a fee for changing a ticket?", cites: true, says: "60", approval: none }

- name: en-policy-refund-time
  tags: [policy]
  turns:
    - { say: how long do refunds take to arrive, cites: true, says: 7 working days }

- name: en-policy-follow-up
  tags: [policy]
  turns:
    - { say: "how heavy can a checked bag be?", cites: true, says: "23" }
    - { say: "and in business class?", cites: true, says: "32" }

- name: en-policy-child-alone
  tags: [policy]
  turns:
    - { say: "can my 8 year old fly on her own?", cites: true, says: "80", options: none }

- name: en-policy-is-silent
  tags: [policy]
  turns:
    - { say: "do you have a frequent flyer deal with any cruise lines?", cites: false }
