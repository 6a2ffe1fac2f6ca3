plan_trip:
  assistant: planner
  title: title.plan_trip
  description: Make a day-by-day sightseeing plan for a city.
  slots:
    city: {type: place}
    start_date: {type: date}
    days: {type: number, min: 1, max: 14}
    party: {type: number, min: 1, max: 50, description: How many people}
    notes: {type: text, description: "Every other wish, in the traveller's own words"}
  steps:
    - condition: not city
      then:
        - action: find_plan_city
    - collect: city
      ask: plan.which_city
    - action: make_plan

revise_plan:
  assistant: planner
  title: title.revise_plan
  description: Change the sightseeing plan that was made in this conversation.
  slots:
    instruction: {type: text, description: "The change, in the traveller's own words"}
  steps:
    - condition: not focus.itinerary
      then:
        - end: plan.none_yet
    - collect: instruction
      ask: plan.what_to_change
    - action: change_plan

show_plan:
  assistant: planner
  title: title.show_plan
  description: Show the sightseeing plan again.
  steps:
    - condition: not focus.itinerary
      then:
        - end: plan.none_yet
    - action: show_plan

book_stop:
  assistant: planner
  title: title.book_stop
  description: Book the excursion that is on sale for a stop of the sightseeing plan.
  slots:
    stop: {type: text, resets: [offer], description: The stop's name or its day}
    city: {type: place}
    date: {type: date}
    offer: {type: text, internal: true}
    people: {type: number, min: 1, max: 50}
  steps:
    - condition: not focus.itinerary
      then:
        - end: plan.none_yet
    - action: choose_stop
    - link: book_excursion
