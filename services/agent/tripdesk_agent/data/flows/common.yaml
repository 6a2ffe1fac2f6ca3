# Steps that the four kinds of product share. A called flow lends its slots to its caller.

price_wishes:
  hidden: true
  description: Limits and order that every search takes.
  slots:
    max_price: {type: number, whole: false, min: 0, resets: [offer], description: "Per seat, night, day or person"}
    currency: {type: text, pattern: "[A-Za-z]{3}", description: ISO code of max_price}
    sort:
      type: choice
      choices: {price: [], price_desc: [], time: [], duration: [], rating: []}
      resets: [offer]
    refundable: {type: boolean}
    offer: {type: text, internal: true}
  steps:
    - end:

own_booking:
  hidden: true
  description: Which booking is meant, and what to leave as it is.
  slots:
    booking: {type: booking, resets: [offer, among]}
    among: {type: list, resets: [booking], description: "Booking ids, if several fit"}
    leave_out: {type: list, description: Booking ids to leave as they are}
    booked_kind: {type: text, internal: true}
    disrupted: {type: boolean, internal: true}
  steps:
    - end:

stay_city:
  hidden: true
  description: The city of a hotel, car or excursion, and dates if none were given.
  slots:
    city: {type: place, resets: [offer]}
    assumed_start: {type: date, internal: true}
    assumed_days: {type: number, internal: true}
  steps:
    - condition: not city
      then:
        - set_slot: city
          to: focus.city
    - collect: city
      ask: ask.city
      why: why.city
    - action: assume_dates

change_booking:
  title: title.change_booking
  description: Change a booking of unknown kind.
  slots:
    shift_days: {type: number, min: -366, max: 366}
    extend_days: {type: number, min: -60, max: 60}
    date: {type: date}
    start: {type: date}
    end: {type: date}
  steps:
    - call: own_booking
    - action: pick_booking
      with: {purpose: change}
    - set_slot: date
      to: date or start
    - set_slot: start
      to: date
    - {condition: booked_kind == "flight", then: [{link: change_flight}]}
    - {condition: booked_kind == "hotel", then: [{link: change_hotel}]}
    - {condition: booked_kind == "car", then: [{link: change_car}]}
    - link: change_excursion

cancel_booking:
  title: title.cancel_booking
  description: Cancel a booking of unknown kind.
  steps:
    - call: own_booking
    - action: pick_booking
      with: {purpose: cancel}
    - action: propose_change
      with: {goal: drop}
