title:
  plan_trip: 规划行程
  revise_plan: 调整行程
  show_plan: 查看行程规划
  book_stop: 预订行程里的景点

plan:
  not_offered: 这里没有开通行程规划，不过我可以帮您查订机票、酒店、租车和游览项目。
  which_city: 您想规划哪个城市的行程？
  none_yet: 这次对话里还没有行程。告诉我城市和天数，我来安排。
  what_to_change: 您想怎么调整行程？
  dates_from_booking: 日期按您在当地的预订来安排。
  heading: |
    {% if plan.version == 1 %}
    为您安排好了**{{ plan.title_zh }}**，{{ plan.start_date|day }}开始。
    {% else %}
    行程已更新（第{{ plan.version }}版）。
    {% endif %}
    {% if plan.report.understood %}
    我的理解：{{ plan.report.understood|map(attribute='text_zh')|join('；') }}。
    {% endif %}
    {% if plan.report.changes %}
    变动：{{ plan.report.changes|map(attribute='text_zh')|join('；') }}。
    {% endif %}
  day: |
    **第{{ number }}天 {{ day.date|day }}**{% if day.weather %}（{{ day.weather.summary_zh }}{% if day.weather.high_c is not none %}，最高{{ day.weather.high_c|round|int }}℃{% endif %}）{% endif %}

    {% for kind, part, way in timeline %}
    {% if kind == 'stop' %}
    - {{ part.start|time }}–{{ part.end|time }} {{ part.name_zh }}{% if part.price and part.price.amount %}，门票 {{ part.price|money }}{% endif %}{% if way %} · {{ reply('plan.way', leg=way) }}到达{% endif %}{% if part.offer_id %} · 可预订{% endif %}

    {% elif kind == 'lunch' %}
    - {{ part.start|time }}–{{ part.end|time }} 午餐{% if part.suggestion %}（可选{{ part.suggestion.name_zh }}）{% elif part.during_visit %}（游览中途）{% elif part.near %}（{{ part.near.name_zh }}周边）{% endif %}

    {% elif kind == 'home' %}
    - {{ part.end|time }} 回到{{ part.destination.name_zh }} · {{ reply('plan.way', leg=part) }}
    {% elif kind == 'excursion' %}
    - {{ part.start|time }}–{{ part.end|time }} {{ part.title_zh }}（您的订单 {{ part.booking_id }}）
    {% else %}
    - {{ part.start|time }} 您的航班{{ '抵达' if kind == 'arrival' else '起飞' }}（{{ part.booking_id }}）
    {% endif %}
    {% else %}
    - 自由活动
    {% endfor %}
    {% if day.note %}

    {{ day.note }}
    {% endif %}
  way: "{{ {'walk': '步行', 'transit': '公共交通', 'taxi': '打车', 'drive': '自驾'}[leg.mode] }}{{ leg.minutes }}分钟"
  closing: |
    {% if base.kind == 'suggested' %}建议住在{{ base.name_zh }}。{% endif %}{{ people }}人的门票和市内交通合计约 {{ plan.costs.total|money }}。{% if estimated %}路程时间和车费为估算。{% endif %}

    {% for risk in risks %}
    - {{ risk.text_zh }}
    {% endfor %}
  next: 想调整可以直接告诉我，比如“第一天太满了”{% if bookable %}；也可以说“预订行程里的{{ bookable.name_zh }}”{% endif %}。
  not_on_sale: "{{ stop.name_zh }}当天没有可订的游览项目，门票请向景点购买。"
  nothing_on_sale: 行程里的景点当天都没有可订的游览项目。
  on_sale: 行程里这些景点可以预订：
  which_stop: 您想订哪一个？
