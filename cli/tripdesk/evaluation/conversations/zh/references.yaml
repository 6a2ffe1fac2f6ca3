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
