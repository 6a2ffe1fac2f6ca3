- name: zh-book-flight
  tags: [task]
  turns:
    - say: 我{20:hao}要从北京去上海，看看有什么飞机
      specialist: flights
      offers: { kind: flight, origin: Beijing, city: Shanghai, start: 20 }
    - { say: 第二个, approval: quote, language: zh }
    - 好的
  final:
    booked: [{ kind: flight, origin: Beijing, city: Shanghai, start: 20, option: 2 }]

- name: zh-change-flight
  tags: [task]
  given:
    flight: { kind: flight, origin: Beijing, city: Shanghai, start: 21 }
  turns:
    - { say: "会议推迟了，去上海的机票帮我改签到{23}", specialist: flights }
    - { say: 第一班吧, unless_card: true, approval: quote }
    - 确认
  final:
    changed: { flight: { origin: Beijing, city: Shanghai, start: 23 } }

- name: zh-cancel-flight
  tags: [task]
  given:
    shanghai: { kind: flight, origin: Beijing, city: Shanghai, start: 22, fare: standard }
    london: { kind: flight, origin: Zurich, city: London, start: 60 }
  turns:
    - { say: 把飞伦敦的那张票退了, approval: quote }
    - y
  final:
    cancelled: [london]

- name: zh-book-hotel
  tags: [task]
  turns:
    - say: 想在成都找个住的地方，{24:hao}入住，住三晚
      specialist: hotels
      offers: { kind: hotel, city: Chengdu, start: 24, end: 27 }
    - { say: 就第一家, approval: quote }
    - 可以
  final:
    booked: [{ kind: hotel, city: Chengdu, start: 24, end: 27, option: 1 }]

- name: zh-change-hotel
  tags: [task]
  given:
    hotel: { kind: hotel, city: Hangzhou, start: 25, end: 27 }
  turns:
    - { say: "酒店改成{28}到{31}", specialist: hotels }
    - { say: "1", unless_card: true, approval: quote }
    - 行
  final:
    changed: { hotel: { city: Hangzhou, start: 28, end: 31 } }

- name: zh-cancel-hotel
  tags: [task]
  given:
    hotel: { kind: hotel, city: Shanghai, start: 26, end: 28, fare: flexible }
    car: { kind: car, city: Chengdu, start: 70, end: 72 }
  turns:
    - { say: 订的那个酒店不住了，帮我退掉, approval: quote }
    - 是的
  final:
    cancelled: [hotel]

- name: zh-book-car
  tags: [task]
  turns:
    - say: 在杭州租辆车，{27:hao}取，{30:hao}还
      specialist: cars
      offers: { kind: car, city: Hangzhou, start: 27, end: 30 }
    - { say: 要第2辆, approval: quote }
    - { press: approve }
  final:
    booked: [{ kind: car, city: Hangzhou, start: 27, end: 30, option: 2 }]

- name: zh-change-car
  tags: [task]
  given:
    car: { kind: car, city: Chengdu, start: 31, end: 33 }
  turns:
    - { say: "租的车想晚点还，续到{35:hao}", specialist: cars }
    - { say: 第一个, unless_card: true, approval: quote }
    - 确定
  final:
    changed: { car: { city: Chengdu, start: 31, end: 35 } }

- name: zh-cancel-car
  tags: [task]
  given:
    car: { kind: car, city: Shanghai, start: 32, end: 34 }
  turns:
    - { say: 我们改坐高铁了，租车订单取消吧, approval: quote }
    - 嗯，好
  final:
    cancelled: [car]

- name: zh-book-excursion
  tags: [task]
  turns:
    - say: "{33}杭州有什么一日游可以报？"
      specialist: excursions
      offers: { kind: excursion, city: Hangzhou, start: 33 }
    - { say: 报第一个, approval: quote }
    - 好的，谢谢
  final:
    booked: [{ kind: excursion, city: Hangzhou, start: 33, option: 1 }]

- name: zh-change-excursion
  tags: [task]
  given:
    tour: { kind: excursion, city: Chengdu, start: 34 }
  turns:
    - { say: "我报的那个游览项目能换到{41:hao}吗，帮我换一下", specialist: excursions }
    - { say: 第一个, unless_card: true, approval: quote }
    - 好
  final:
    changed: { tour: { city: Chengdu, start: 41 } }

- name: zh-cancel-excursion
  tags: [task]
  given:
    tour: { kind: excursion, city: Beijing, start: 35, fare: flexible }
  turns:
    - { say: 北京的一日游去不了了，取消, approval: quote }
    - 确认
  final:
    cancelled: [tour]
