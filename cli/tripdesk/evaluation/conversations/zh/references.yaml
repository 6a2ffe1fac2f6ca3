- name: zh-the-cheapest
  tags: [reference]
  turns:
    - "{61:iso} 北京飞上海有哪些航班"
    - { say: 要最便宜的那个, approval: quote }
    - 好的
  final:
    booked: [{ kind: flight, start: 61, option: cheapest }]

- name: zh-same-dates-as-the-hotel
  tags: [reference]
  given:
    hotel: { kind: hotel, city: Chengdu, start: 62, end: 65 }
  turns:
    - { say: 再租辆车，时间跟酒店一样, offers: { kind: car, city: Chengdu } }
    - 最后那辆
    - 好的
  final:
    booked: [{ kind: car, city: Chengdu, start: 62, end: 65, option: last }]

- name: zh-the-third-ticket-then-hotels-there
  tags: [reference]
  given:
    first: { kind: flight, origin: Beijing, city: Shanghai, start: 63 }
    second: { kind: flight, origin: Shanghai, city: Beijing, start: 66 }
    third: { kind: flight, origin: Zurich, city: London, start: 100, fare: standard }
  turns:
    - { say: 我都订了些什么, options: bookings }
    - { say: 第三张票不要了，退掉, approval: quote }
    - y
    - { say: 那边有什么好点的酒店？, offers: { kind: hotel, city: London } }
  final:
    cancelled: [third]

- name: zh-a-party-in-business-class
  tags: [reference]
  turns:
    - { say: "我们两个人，{64:hao}北京飞上海，要公务舱", offers: { cabin: business, start: 64 } }
    - 第１个
    - 确认
  final:
    booked: [{ kind: flight, cabin: business, quantity: 2 }]

- name: zh-relative-days
  tags: [reference]
  turns:
    - { say: 大后天上海回北京的飞机, offers: { origin: Shanghai, city: Beijing, start: 3 } }
    - say: 再看看下周五到周日杭州的酒店
      offers: { kind: hotel, city: Hangzhou, start: friday, end: sunday }

- name: zh-a-return-trip
  tags: [reference]
  turns:
    - 北京到上海往返，{65:hao}去，{69:hao}回
    - { say: 第一个, offers: { origin: Shanghai, city: Beijing, start: 69 } }
    - { say: 第一个, approval: quote, items: 2 }
    - 好的
  final:
    booked: [{ city: Shanghai, start: 65 }, { city: Beijing, start: 69 }]

- name: zh-the-return-by-number-and-hour
  tags: [reference]
  turns:
    - 北京到上海往返，{150}去，{153}晚上回
    - { say: "2", offers: { origin: Shanghai, city: Beijing, start: 153 } }
    - { say: "1", approval: quote, items: 2 }
    - { say: 一共多少钱, approval: quote, items: 2 }
    - 那行，订吧
  final:
    booked:
      - { kind: flight, city: Shanghai, start: 150, quantity: 1 }
      - { kind: flight, city: Beijing, start: 153, quantity: 1 }

- name: zh-what-is-to-stay-is-not-cancelled
  tags: [reference, negation]
  given:
    hotel: { kind: hotel, city: Shanghai, start: 154, end: 156 }
  turns:
    - { say: 酒店推迟一周, approval: quote }
    - { say: 酒店不动, approval: none }
    - { say: 确认, approval: none }

- name: zh-two-legs-in-one-message
  tags: [reference, queue]
  turns:
    - 我{155}从北京飞上海，然后{157}从上海飞成都
    - 第一个
    - { say: 好, offers: { origin: Shanghai, city: Chengdu, start: 157 } }
    - 第一个
    - { say: 要飞多久, says: 全程, approval: quote }
    - 好
  final:
    booked:
      - { kind: flight, city: Shanghai, start: 155 }
      - { kind: flight, city: Chengdu, start: 157 }

- name: zh-the-way-back-from-a-booked-flight
  tags: [reference]
  given:
    out: { kind: flight, origin: Beijing, city: Shanghai, start: 158, quantity: 2 }
  turns:
    - { say: "回程还没买，{161}回", offers: { origin: Shanghai, city: Beijing, start: 161 } }
    - 最晚那班
    - 可以
  final:
    booked: [{ kind: flight, city: Beijing, start: 161, quantity: 2 }]
