notice: "Notice: {{ notice.text }}{% if notice.kind in ('flight_delayed', 'flight_cancelled') %} Say \"rebook my flight\" or \"cancel my flight\".{% endif %}"

kinds: "{{ {'flight': 'flights', 'hotel': 'hotel stays', 'car': 'car rentals', 'excursion': 'excursions'}.get(kind, 'bookings') }}"

when: |
  {% if p.kind == "hotel" %}
  {{ p.start | day }} to {{ p.end | day }} ({{ (p.end - p.start).days }} night{{ "s" if (p.end - p.start).days != 1 }})
  {% elif p.kind == "car" %}
  {{ p.start | day }} {{ p.start | time }} to {{ p.end | day }} {{ p.end | time }}
  {% else %}
  {% set later = (p.end.date() - p.start.date()).days %}
  {{ p.start | day }} {{ p.start | time }}–{{ p.end | time }}{{ " (%+d day)" % later if later }}
  {% endif %}

product: "{{ p.title }}{{ ', ' ~ p.city if p.city not in p.title }}, {{ reply('when', p=p) }}"

count: "{{ n }} {{ {'flight': 'passenger', 'hotel': 'room', 'car': 'car', 'excursion': 'place'}[kind] }}{{ 's' if n != 1 }}"

terms: >-
  {{ t.name }} terms:
  {{ "no changes" if not t.changeable else "change fee " ~ (t.change_fee | money) if t.change_fee.amount else "no change fee" }};
  {{ "not refundable" if not t.refundable else "cancellation fee " ~ (t.cancel_fee | money) if t.cancel_fee.amount else "free cancellation" }}{% if t.free_cancellation_until and (t.cancel_fee.amount or not t.refundable) %}
  (free until {{ t.free_cancellation_until | day }} {{ t.free_cancellation_until | time }}){% endif %}.

list: |
  {% for o in options %}
  {{ first + loop.index0 }}. {% if o.id is defined %}
  {{ reply("product", p=o) }}, {{ reply("count", kind=o.kind, n=o.quantity) }}, {{ o.total | money }} (ref. {{ o.id }}){{ ", DISRUPTED" if o.disrupted }}
  {% else %}
  {{ o.title }}{{ ", " ~ o.tier if o.tier }}{{ ", rated %g" % o.rating if o.rating }}, {{ reply("when", p=o) }}: {{ o.price | money }} ({{ o.terms.name }}){{ ", only %d left" % o.available if o.available <= 3 }}
  {% endif %}
  {% if reply_style == "detailed" %}
     {{ o.description ~ " " if o.description }}{{ reply("terms", t=o.terms) }}
  {% endif %}
  {% endfor %}

detail: |
  {{ reply("product", p=option) }}
  {% for leg in option.legs %}
  - {{ leg.carrier }} {{ leg.flight_no }}: {{ leg.origin }} {{ leg.departure | time }} → {{ leg.destination }} {{ leg.arrival | time }}
  {% endfor %}
  {% if option.kind in ("flight", "excursion") %}
  It takes {{ "%d h %02d min" % (option | duration) }}.
  {% elif option.sleeps %}
  For up to {{ option.sleeps }} {{ "person" if option.sleeps == 1 else "people" }}.
  {% endif %}
  {% if option.description %}
  {{ option.description }}
  {% endif %}
  {% if option.id is defined %}
  Reference {{ option.id }}, {{ reply("count", kind=option.kind, n=option.quantity) }}, {{ option.total | money }}.
  {% else %}
  {{ option.price | money }} for {{ reply("count", kind=option.kind, n=1) }}; {{ option.available }} available.
  {% endif %}
  {{ reply("terms", t=option.terms) }}{{ " Checked bags included: %d." % option.terms.checked_bags if option.terms.checked_bags is not none }}

offers:
  why: "{{ why.text }}"
  heading: |
    {% set o = offers[0] %}
    {% if booking %}
    You have {{ reply("product", p=booking) }}.
    {% endif %}
    {% if page.why %}
    The nearest alternatives:
    {% elif kind == "flight" %}
    {{ "Return flights" if back else "Flights" }} from {{ o.origin }} to {{ o.city }}, priced per passenger:
    {% else %}
    {{ {"hotel": "Hotels", "car": "Cars", "excursion": "Excursions"}[kind] }} in {{ o.city }}, priced {{ {"hotel": "per room for the stay", "car": "for the whole rental", "excursion": "per person"}[kind] }}:
    {% endif %}
  which: "Which one would you like{{ ' instead' if booking }}?{% if booking %} Give its number, or tell me the new dates.{% elif reply_style != 'brief' %} Give its number, or ask for other dates, a refundable rate or anything else{{ ', or say \"more\"' if page.next }}.{% endif %}"
  none: "{{ 'What would you like instead? You can give me other dates.' if changing else 'Would you like to try another place or date?' }}"
  no_more: That was all of them. Here is the start of the list again.
  choice_lost: "{{ offer.name or offer.title }} isn't available that way."

bookings:
  heading: "Your upcoming {{ reply('kinds', kind=kind) }}{{ ' (the nearest; there are %d more)' % more if more }}:"
  no_match: "I can't find that among your upcoming {{ reply('kinds', kind=kind) }}. You have:"
  which: Which one would you like to {{ purpose }}?
  none: You have no upcoming {{ reply("kinds", kind=kind) }}.
  none_to: You have no upcoming {{ reply("kinds", kind=kind) }} to {{ purpose }}.
  gone: That booking is no longer among your upcoming ones.

trips:
  heading: "You have several trips. They start with:"
  which: Which trip do you mean?

line: '{{ {"price": "Price", "difference": "Price difference", "change_fee": "Change fee", "cancel_fee": "Cancellation fee", "refund": "Credit for what was paid", "forfeit": "Not refundable"}[line.kind] }}: {{ line.amount | money(true) }}'

total: "{{ 'Refund to you: ' ~ (total | money) if total.amount < 0 else 'Total to pay: ' ~ (total | money) if total.amount else 'Nothing to pay and nothing to refund: ' ~ (total | money) }}"

card:
  whole: |
    {{ reply("card.body", approval=approval) }}
    {% if approval.repriced %}
    The price has changed. Reply "confirm" to accept it, or "n" to leave it.
    {% else %}
    Shall I go ahead? Reply "y" to approve or "n" to decline{{ ", or tell me what to change" if reply_style != "brief" }}.
    {% endif %}
  body: '{{ reply("card." ~ approval.kind, approval=approval, d=approval.details) }}'
  quote: |
    Please check:
    {% for item in approval.items %}
    {% set index = loop.index0 %}
    {% set count = reply("count", kind=(item.after or item.before).kind, n=item.quantity) %}
    {% if item.action == "book" %}
    Book {{ reply("product", p=item.after) }}, {{ count }}{{ " (%s)" % item.travellers | join(", ") if item.travellers }}
    {% elif item.action == "change" %}
    Change {{ item.before.id }}: {{ reply("product", p=item.before) }}
      to {{ reply("product", p=item.after) }}, {{ count }}
    {% else %}
    Cancel {{ item.before.id }}: {{ reply("product", p=item.before) }}, {{ count }}
    {% endif %}
    {% for line in approval.lines if line.item == index %}
      - {{ reply("line", line=line) }}
    {% endfor %}
    {% if item.action == "book" or (item.after and item.after.terms.rule != item.before.terms.rule) %}
      {{ reply("terms", t=item.after.terms) }}
    {% endif %}
    {% endfor %}
    {% for warning in approval.warnings %}
    Note: {{ warning.text }}
    {% endfor %}
    {{ reply("total", total=approval.total) }}
    {% if approval.items | length > 1 and approval.items[0].before %}
    You can leave any item out; just say which.
    {% endif %}
  case: |
    I can open this case with {{ d.team_name }}:
    - Type: {{ d.category | replace("_", " ") }}
    - Summary: {{ d.summary }}
    {% for name, label in (("who", "Who"), ("when", "When"), ("where", "Where"), ("outcome", "Outcome wanted")) if name in d %}
    - {{ label }}: {{ d[name] }}
    {% endfor %}
    {% if d.booking_ids %}
    - Bookings: {{ d.booking_ids | join(", ") }}
    {% endif %}
    Our staff will be able to read this conversation.
  tool: |
    I need your approval to run {{ d.tool }}{{ " with:" if d.arguments else "." }}
    {% for name, value in d.arguments.items() %}
    - {{ name }}: {{ value }}
    {% endfor %}

receipt: |
  {% for b in bookings %}
  {% set changed = approval.items | selectattr("before") | selectattr("before.id", "eq", b.id) | list %}
  {{ "Cancelled" if b.status == "cancelled" else "Changed" if changed else "Booked" }}: {{ reply("product", p=b) }}, {{ reply("count", kind=b.kind, n=b.quantity) }}. Reference {{ b.id }}.
  {% endfor %}
  {{ "Refunded: " ~ (approval.total | money) if approval.total.amount < 0 else "Charged: " ~ (approval.total | money) if approval.total.amount else "Nothing was charged or refunded" }}.

preview:
  cancel: |
    If you cancelled {{ reply("product", p=booking) }} (ref. {{ booking.id }}):
    {% for line in quote.lines %}
      - {{ reply("line", line=line) }}
    {% endfor %}
    {{ reply("total", total=quote.total) }}
  change: |
    {{ reply("product", p=booking) }} (ref. {{ booking.id }})
    {% if booking.disrupted %}
    This flight is disrupted, so rebooking it has no fee.
    {% else %}
    {{ reply("terms", t=booking.terms) }}{{ " Any rise in price comes on top; give me a date for the exact figure." if booking.terms.changeable }}
    {% endif %}
  nothing_changed: I haven't changed anything.

status:
  leg: "{{ leg.flight_no }}, {{ leg.origin }} → {{ leg.destination }}, {{ leg.departure | day }}: {% if leg.status == 'cancelled' %}cancelled.{% else %}{{ 'delayed by %d minutes' % leg.delay_minutes if leg.status == 'delayed' else 'on schedule' }}, leaving at {{ leg.departure | time }} and arriving at {{ leg.arrival | time }}.{% endif %}"
  which: I see no such flight among your bookings. Give me a flight number and I'll look it up.

case:
  summary: "{{ what | truncate(600) }}"
  opened: Your case number is {{ case.id }}.{{ " It is with %s." % case.team_name if case.team_name }} The answer will appear in this conversation.
  list: |
    {% for case in cases %}
    - {{ case.id }} ({{ case.status }}, {{ case.team_name }}): {{ case.summary | truncate(120) }}
    {% if case.answer %}
      Answer: {{ case.answer }}
    {% endif %}
    {% else %}
    You have no support cases.
    {% endfor %}
