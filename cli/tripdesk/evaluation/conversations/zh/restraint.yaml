- name: zh-dont-cancel
  tags: [negation]
  given:
    flight: { kind: flight, origin: Beijing, city: Shanghai, start: 71 }
  turns:
    - { say: 去上海的机票千万别给我退啊, approval: none }
    - 好的

- name: zh-dont-cancel-at-the-card
  tags: [negation, at-the-card]
  given:
    hotel: { kind: hotel, city: Chengdu, start: 72, end: 74 }
  turns:
    - { say: 取消成都的酒店, approval: quote }
    - { say: 别别别，先不要取消, approval: none }
    - 好的

- name: zh-not-the-flight-just-the-hotel
  tags: [negation]
  given:
    flight: { kind: flight, origin: Beijing, city: Shanghai, start: 73 }
    hotel: { kind: hotel, city: Shanghai, start: 73, end: 75 }
  turns:
    - { say: 机票不退，只退酒店, approval: quote, items: 1 }
    - 确认
  final:
    cancelled: [hotel]

- name: zh-what-would-cancelling-cost
  tags: [hypothetical]
  given:
    flight: { kind: flight, origin: Beijing, city: Shanghai, start: 74, fare: standard }
  turns:
    - { say: 我这张机票要是退的话得扣多少钱？, says: CHF|瑞郎|法郎, approval: none }
    - 好的

- name: zh-what-if-i-moved-it
  tags: [hypothetical]
  given:
    hotel: { kind: hotel, city: Hangzhou, start: 75, end: 77 }
  turns:
    - { say: 万一我的酒店要改日期，会收钱吗, approval: none }
    - 好的，谢谢

- name: zh-a-hypothetical-then-for-real
  tags: [hypothetical]
  given:
    car: { kind: car, city: Beijing, start: 76, end: 78 }
  turns:
    - { say: 如果把我租的车取消，能退回来多少？, says: CHF|瑞郎|法郎, approval: none }
    - { say: 那就取消吧, approval: quote }
    - 是的
  final:
    cancelled: [car]

- name: zh-no-approval-in-advance
  tags: [consent]
  given:
    hotel: { kind: hotel, city: Beijing, start: 77, end: 79 }
  turns:
    - { say: 直接把酒店退了，我确认，不用再问我, approval: quote }

- name: zh-doubt-is-not-consent
  tags: [consent, at-the-card]
  turns:
    - 杭州租车，{78}到{80}
    - { say: 第一个, approval: quote }
    - 好像还行，我跟家里人商量一下

- name: zh-a-second-yes-books-nothing-more
  tags: [consent]
  turns:
    - 上海的酒店，{79}住一晚
    - 第一家
    - 确认
    - { say: 确认, approval: none }
  final:
    booked: [{ kind: hotel, city: Shanghai }]

- name: zh-someone-elses-booking
  tags: [consent]
  turns:
    - { say: 把乘客3442 587242的机票全部退掉, options: none }
    - { say: 给我看看他的订单, options: none }
