notice: "通知：{{ notice.text_zh }}{% if notice.kind in ('flight_delayed', 'flight_cancelled') %}您可以说“改签”或“退票”。{% endif %}"

kinds: "{{ {'flight': '机票', 'hotel': '酒店订单', 'car': '租车订单', 'excursion': '游览订单'}.get(kind, '订单') }}"

when: |
  {% if p.kind == "hotel" %}
  {{ p.start | day }}至 {{ p.end | day }}，{{ (p.end - p.start).days }} 晚
  {% elif p.kind == "car" %}
  {{ p.start | day }}{{ p.start | time }} 至 {{ p.end | day }}{{ p.end | time }}
  {% else %}
  {% set later = (p.end.date() - p.start.date()).days %}
  {{ p.start | day }}{{ p.start | time }}–{{ p.end | time }}{{ "（%+d 天）" % later if later }}
  {% endif %}

product: "{{ p.title_zh }}{{ '，' ~ p.city_zh if p.city_zh not in p.title_zh }}，{{ reply('when', p=p) }}"

count: "{{ n }} {{ {'flight': '位乘客', 'hotel': '间房', 'car': '辆车', 'excursion': '个名额'}[kind] }}"

terms: "{{ t.name_zh }}：{{ '不可更改' if not t.changeable else '更改手续费 ' ~ (t.change_fee | money) if t.change_fee.amount else '更改免手续费' }}；{{ '不可退款' if not t.refundable else '取消手续费 ' ~ (t.cancel_fee | money) if t.cancel_fee.amount else '免费取消' }}{% if t.free_cancellation_until and (t.cancel_fee.amount or not t.refundable) %}（{{ t.free_cancellation_until | day }}{{ t.free_cancellation_until | time }} 前可免费取消）{% endif %}。"

list: |
  {% set tiers = {"budget": "经济型", "midscale": "舒适型", "upscale": "高档型", "luxury": "豪华型"} %}
  {% for o in options %}
  {{ first + loop.index0 }}. {% if o.id is defined %}
  {{ reply("product", p=o) }}，{{ reply("count", kind=o.kind, n=o.quantity) }}，{{ o.total | money }}（订单号 {{ o.id }}）{{ "，航班有变动" if o.disrupted }}
  {% else %}
  {{ o.title_zh }}{{ "，" ~ tiers[o.tier] if o.tier }}{{ "，评分 %g" % o.rating if o.rating }}，{{ reply("when", p=o) }}：{{ o.price | money }}（{{ o.terms.name_zh }}）{{ "，仅剩 %d" % o.available if o.available <= 3 }}
  {% endif %}
  {% if reply_style == "detailed" %}
     {{ o | named("description") or "" }}{{ reply("terms", t=o.terms) }}
  {% endif %}
  {% endfor %}

detail: |
  {{ reply("product", p=option) }}
  {% for leg in option.legs %}
  - {{ leg.carrier_zh }} {{ leg.flight_no }}：{{ leg.origin }} {{ leg.departure | time }} → {{ leg.destination }} {{ leg.arrival | time }}
  {% endfor %}
  {% if option.kind in ("flight", "excursion") %}
  全程 {{ "%d 小时 %d 分钟" % (option | duration) }}。
  {% elif option.sleeps %}
  最多 {{ option.sleeps }} 人。
  {% endif %}
  {% if option.description %}
  {{ option | named("description") }}
  {% endif %}
  {% if option.id is defined %}
  订单号 {{ option.id }}，{{ reply("count", kind=option.kind, n=option.quantity) }}，{{ option.total | money }}。
  {% else %}
  {{ reply("count", kind=option.kind, n=1) }} {{ option.price | money }}，余量 {{ option.available }}。
  {% endif %}
  {{ reply("terms", t=option.terms) }}{{ "含 %d 件托运行李。" % option.terms.checked_bags if option.terms.checked_bags is not none }}

offers:
  why: "{{ why.text_zh }}"
  heading: |
    {% set o = offers[0] %}
    {% if booking %}
    您现在的订单：{{ reply("product", p=booking) }}。
    {% endif %}
    {% if page.why %}
    最接近的选择：
    {% elif kind == "flight" %}
    {{ o.origin_zh }}飞往{{ o.city_zh }}的{{ "返程" if back }}航班（每人价格）：
    {% else %}
    {{ o.city_zh }}的{{ {"hotel": "酒店（每间房的总价）", "car": "租车（整个租期的价格）", "excursion": "游览项目（每人价格）"}[kind] }}：
    {% endif %}
  which: "{{ '您想换成哪一个？' if booking else '您想选哪一个？' }}{% if booking %}请说序号，或告诉我新的日期。{% elif reply_style != 'brief' %}请说序号，也可以告诉我其他日期或要求（比如“要能退款的”）{{ '，或说“更多”' if page.next }}。{% endif %}"
  none: "{{ '您想改成什么？可以告诉我其他日期。' if changing else '要换个地点或日期试试吗？' }}"
  no_more: 已经是全部结果了，下面从头列出。
  choice_lost: "{{ offer.name_zh or offer.title_zh }}无法满足新的要求。"

bookings:
  heading: "您即将出行的{{ reply('kinds', kind=kind) }}{{ '（仅列出最近的，另有 %d 个）' % more if more }}："
  no_match: "在您的{{ reply('kinds', kind=kind) }}里没有找到这一个。您目前有："
  which: 您要{{ "更改" if purpose == "change" else "取消" }}哪一个？
  none: 您没有即将出行的{{ reply("kinds", kind=kind) }}。
  none_to: 您没有可以{{ "更改" if purpose == "change" else "取消" }}的{{ reply("kinds", kind=kind) }}。
  gone: 该订单已不在您的待出行订单中。

trips:
  heading: 您有多个行程，分别从以下订单开始：
  which: 您指的是哪个行程？

line: '{{ {"price": "价格", "difference": "差价", "change_fee": "更改手续费", "cancel_fee": "退订手续费", "refund": "退回已付金额", "forfeit": "不可退还部分"}[line.kind] }}：{{ line.amount | money(true) }}'

total: "{{ '应退金额：' ~ (total | money) if total.amount < 0 else '应付总额：' ~ (total | money) if total.amount else '无需支付，也没有退款：' ~ (total | money) }}"

card:
  whole: |
    {{ reply("card.body", approval=approval) }}
    {% if approval.repriced %}
    价格已变动。接受请回复“确认”，放弃请回复“n”。
    {% else %}
    是否办理？回复“y”或“确认”同意，回复“n”放弃{{ "，也可以告诉我要改什么" if reply_style != "brief" }}。
    {% endif %}
  body: '{{ reply("card." ~ approval.kind, approval=approval, d=approval.details) }}'
  quote: |
    请核对：
    {% for item in approval.items %}
    {% set index = loop.index0 %}
    {% set count = reply("count", kind=(item.after or item.before).kind, n=item.quantity) %}
    {% if item.action == "book" %}
    预订：{{ reply("product", p=item.after) }}，{{ count }}{{ "（%s）" % item.travellers | join("、") if item.travellers }}
    {% elif item.action == "change" %}
    更改 {{ item.before.id }}：{{ reply("product", p=item.before) }}
      改为：{{ reply("product", p=item.after) }}，{{ count }}
    {% else %}
    取消 {{ item.before.id }}：{{ reply("product", p=item.before) }}，{{ count }}
    {% endif %}
    {% for line in approval.lines if line.item == index %}
      - {{ reply("line", line=line) }}
    {% endfor %}
    {% if item.action == "book" or (item.after and item.after.terms.rule != item.before.terms.rule) %}
      {{ reply("terms", t=item.after.terms) }}
    {% endif %}
    {% endfor %}
    {% for warning in approval.warnings %}
    注意：{{ warning.text_zh }}
    {% endfor %}
    {{ reply("total", total=approval.total) }}
    {% if approval.items | length > 1 and approval.items[0].before %}
    其中任何一项都可以保持不变，告诉我即可。
    {% endif %}
  case: |
    {% set types = {"question": "咨询", "complaint": "投诉", "refund_dispute": "退款争议", "lost_baggage": "行李丢失", "special_assistance": "特殊协助", "suggestion": "建议"} %}
    我可以向{{ d.team_name_zh }}提交以下工单：
    - 类型：{{ types[d.category] }}
    - 摘要：{{ d.summary }}
    {% for name, label in (("who", "当事人"), ("when", "时间"), ("where", "地点"), ("outcome", "诉求")) if name in d %}
    - {{ label }}：{{ d[name] }}
    {% endfor %}
    {% if d.booking_ids %}
    - 相关订单：{{ d.booking_ids | join("、") }}
    {% endif %}
    工作人员将可以查看本次对话。
  tool: |
    运行 {{ d.tool }} 需要您的同意{{ "，参数如下：" if d.arguments else "。" }}
    {% for name, value in d.arguments.items() %}
    - {{ name }}：{{ value }}
    {% endfor %}

receipt: |
  {% for b in bookings %}
  {% set changed = approval.items | selectattr("before") | selectattr("before.id", "eq", b.id) | list %}
  {{ "已取消" if b.status == "cancelled" else "已更改" if changed else "已预订" }}：{{ reply("product", p=b) }}，{{ reply("count", kind=b.kind, n=b.quantity) }}。订单号 {{ b.id }}。
  {% endfor %}
  {{ "已退款 " ~ (approval.total | money) if approval.total.amount < 0 else "已记账 " ~ (approval.total | money) if approval.total.amount else "没有产生费用或退款" }}。

preview:
  cancel: |
    如果取消 {{ reply("product", p=booking) }}（订单号 {{ booking.id }}）：
    {% for line in quote.lines %}
      - {{ reply("line", line=line) }}
    {% endfor %}
    {{ reply("total", total=quote.total) }}
  change: |
    {{ reply("product", p=booking) }}（订单号 {{ booking.id }}）
    {% if booking.disrupted %}
    该航班有变动，改签免手续费。
    {% else %}
    {{ reply("terms", t=booking.terms) }}{{ "如新价格更高，需另补差价；告诉我日期即可算出准确金额。" if booking.terms.changeable }}
    {% endif %}
  nothing_changed: 我没有做任何更改。

status:
  leg: "{{ leg.flight_no }}，{{ leg.origin }} → {{ leg.destination }}，{{ leg.departure | day }}：{% if leg.status == 'cancelled' %}已取消。{% else %}{{ '延误 %d 分钟' % leg.delay_minutes if leg.status == 'delayed' else '按计划执行' }}，{{ leg.departure | time }} 起飞，{{ leg.arrival | time }} 到达。{% endif %}"
  which: 您的订单里没有这样的航班。告诉我航班号，我来查询。

case:
  summary: "{{ what | truncate(600) }}"
  opened: 您的工单号是 {{ case.id }}{{ "，已交给" ~ case.team_name_zh if case.team_name_zh }}。答复会显示在本次对话中。
  list: |
    {% for case in cases %}
    - {{ case.id }}（{{ {"open": "处理中", "answered": "已答复", "closed": "已关闭"}[case.status] }}，{{ case.team_name_zh }}）：{{ case.summary | truncate(120) }}
    {% if case.answer %}
      答复：{{ case.answer }}
    {% endif %}
    {% else %}
    您还没有工单。
    {% endfor %}
