title:
  plan_trip: planning your trip
  revise_plan: changing your plan
  show_plan: showing your plan
  book_stop: booking a stop of your plan

plan:
  not_offered: This desk has no trip planner. I can still search and book flights, hotels, cars and excursions.
  which_city: Which city shall I plan for?
  none_yet: There is no plan in this conversation yet. Tell me a city and how many days, and I'll make one.
  what_to_change: What should change in the plan?
  dates_from_booking: I've used the dates of your booking there.
  heading: |
    {% if plan.version == 1 %}
    Here is your plan: **{{ plan.title }}**, from {{ plan.start_date|day }}.
    {% else %}
    I've updated the plan (version {{ plan.version }}).
    {% endif %}
    {% if plan.report.understood %}
    What I took from your words: {{ plan.report.understood|map(attribute='text')|join('; ') }}.
    {% endif %}
    {% if plan.report.changes %}
    Changes: {{ plan.report.changes|map(attribute='text')|join('; ') }}.
    {% endif %}
  day: |
    **Day {{ number }}, {{ day.date|day }}**{% if day.weather %} ({{ day.weather.summary }}{% if day.weather.high_c is not none %}, up to {{ day.weather.high_c|round|int }} °C{% endif %}){% endif %}

    {% for kind, part, way in timeline %}
    {% if kind == 'stop' %}
    - {{ part.start|time }}–{{ part.end|time }} {{ part.name_en }}{% if part.name_en != part.name %} ({{ part.name }}){% endif %}{% if part.price and part.price.amount %}, {{ part.price|money }}{% endif %}{% if way %} · {{ reply('plan.way', leg=way) }}{% endif %}{% if part.offer_id %} · bookable{% endif %}

    {% elif kind == 'lunch' %}
    - {{ part.start|time }}–{{ part.end|time }} Lunch{% if part.suggestion %}, for example at {{ part.suggestion.name }}{% elif part.during_visit %}, during the visit{% elif part.near %} near {{ part.near.name_en }}{% endif %}

    {% elif kind == 'home' %}
    - {{ part.end|time }} Back at {{ part.destination.name_en }} · {{ reply('plan.way', leg=part) }}
    {% elif kind == 'excursion' %}
    - {{ part.start|time }}–{{ part.end|time }} {{ part.title }} (your booking {{ part.booking_id }})
    {% else %}
    - {{ part.start|time }} Your flight {{ 'lands' if kind == 'arrival' else 'leaves' }} ({{ part.booking_id }})
    {% endif %}
    {% else %}
    - Free
    {% endfor %}
    {% if day.note %}

    {{ day.note }}
    {% endif %}
  way: "{{ leg.minutes }} min {{ {'walk': 'on foot', 'transit': 'by public transport', 'taxi': 'by taxi', 'drive': 'by car'}[leg.mode] }}"
  closing: |
    {% if base.kind == 'suggested' %}Suggested area to stay in: {{ base.name_en }}. {% endif %}Tickets and local transport come to about {{ plan.costs.total|money }} for {{ people }} {{ 'person' if people == 1 else 'people' }}.{% if estimated %} Travel times and fares are estimates.{% endif %}

    {% for risk in risks %}
    - {{ risk.text }}
    {% endfor %}
  next: Tell me what to change, such as "day one is too full"{% if bookable %}, or say "book {{ bookable.name_en }} from the plan"{% endif %}.
  not_on_sale: "{{ stop.name_en }} has no excursion on sale for that day, so get its ticket from the place itself."
  nothing_on_sale: None of the plan's stops has an excursion on sale for its day.
  on_sale: "These stops of the plan can be booked:"
  which_stop: Which one would you like?
