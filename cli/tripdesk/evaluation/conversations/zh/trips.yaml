- name: zh-move-the-trip-later
  tags: [trip]
  given: &trip
    flight: { kind: flight, origin: Beijing, city: Shanghai, start: 81 }
    hotel: { kind: hotel, city: Shanghai, start: 81, end: 84 }
    car: { kind: car, city: Shanghai, start: 82, end: 84 }
  turns:
    - { say: 把我的行程整体往后推两天, approval: quote, items: 3 }
    - 好的
  final:
    changed: { flight: { start: 83 }, hotel: { start: 83, end: 86 }, car: { start: 84, end: 86 } }

- name: zh-move-the-trip-but-not-the-car
  tags: [trip, at-the-card]
  given: *trip
  turns:
    - { say: 上海的整个行程提前一天, items: 3 }
    - { say: 租车不用动, items: 2 }
    - 确认
  final:
    changed: { flight: { start: 80 }, hotel: { start: 80, end: 83 } }

- name: zh-cancel-the-whole-trip
  tags: [trip]
  given:
    flight: { kind: flight, origin: Shanghai, city: Beijing, start: 85 }
    hotel: { kind: hotel, city: Beijing, start: 85, end: 88 }
    other: { kind: hotel, city: Chengdu, start: 120, end: 122 }
  turns:
    - { say: 北京这趟不去了，全部取消, approval: quote, items: 2 }
    - 确认
  final:
    cancelled: [flight, hotel]

- name: zh-a-moved-flight-brings-its-hotel
  tags: [trip]
  given:
    flight: { kind: flight, origin: Beijing, city: Shanghai, start: 86 }
    hotel: { kind: hotel, city: Shanghai, start: 86, end: 90 }
  turns:
    - 机票改到{87}
    - { say: 第一个, unless_card: true, items: 2 }
    - 好的
  final:
    changed: { flight: { start: 87 }, hotel: { start: 87 } }

- name: zh-decline-a-trip-move
  tags: [trip]
  given: *trip
  turns:
    - { say: 所有安排都推迟一周, approval: quote, items: 3 }
    - { say: 不了, approval: none }
