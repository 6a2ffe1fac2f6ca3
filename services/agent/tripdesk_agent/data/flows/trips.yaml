move_trip:
  title: title.move_trip
  description: Move a whole trip (flights, hotel, car, excursions) to other dates.
  slots:
    booking: {type: booking, resets: [city]}
    city: {type: place, resets: [booking]}
    shift_days: {type: number, min: -366, max: 366, resets: [date]}
    date: {type: date, resets: [shift_days], description: The new first day}
    leave_out: {type: list, description: Booking ids to leave as they are}
  steps:
    - condition: not shift_days
      then:
        - collect: date
          ask: ask.trip_date
          why: why.trip_date
    - action: propose_change
      with: {goal: move}

cancel_trip:
  title: title.cancel_trip
  description: Cancel a whole trip.
  slots:
    booking: {type: booking, resets: [city]}
    city: {type: place, resets: [booking]}
    leave_out: {type: list, description: Booking ids to keep}
  steps:
    - action: propose_change
      with: {goal: cancel}
