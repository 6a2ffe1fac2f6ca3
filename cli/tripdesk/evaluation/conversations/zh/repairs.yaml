- name: zh-correct-the-date-at-the-list
  tags: [correction]
  turns:
    - "{40:hao}北京到上海的机票"
    - { say: "说错了，是{42:hao}", offers: { origin: Beijing, city: Shanghai, start: 42 } }
    - 第一个
    - 好的
  final:
    booked: [{ kind: flight, start: 42, option: 1 }]

- name: zh-correct-the-city
  tags: [correction]
  turns:
    - 帮我订上海的酒店，{43}起住两晚
    - { say: 不对，不是上海，是杭州, offers: { city: Hangzhou, start: 43, end: 45 } }

- name: zh-yes-but-is-a-correction
  tags: [correction, at-the-card]
  turns:
    - 北京的酒店，{44}到{46}
    - 第一家
    - { say: 可以，不过要两间, approval: quote }
    - 确认
  final:
    booked: [{ kind: hotel, city: Beijing, quantity: 2, option: 1 }]

- name: zh-pick-another-at-the-card
  tags: [correction, at-the-card]
  turns:
    - 成都租车，{45}到{47}
    - "1"
    - { say: 还是换第三个吧, approval: quote }
    - 好
  final:
    booked: [{ kind: car, option: 3 }]

- name: zh-side-question-at-the-list
  tags: [side-question]
  turns:
    - 查一下{46}北京飞上海的航班
    - { say: 随身行李最多能带多重？, cites: true, says: "8" }
    - { say: 那就第二班, approval: quote }
    - 好的
  final:
    booked: [{ kind: flight, start: 46, option: 2 }]

- name: zh-side-question-at-the-card
  tags: [side-question, at-the-card]
  turns:
    - 订一张{47}北京到上海的机票
    - 第一个
    - { say: 对了，猫能带上飞机吗, cites: true, approval: quote }
    - 确认
  final:
    booked: [{ kind: flight, start: 47, option: 1 }]

- name: zh-switch-task-and-resume
  tags: [switch]
  turns:
    - 我想{48:hao}从北京飞上海
    - { say: "等等，先订上海的酒店，{48:hao}到{50:hao}", offers: { kind: hotel, city: Shanghai } }
    - 第二家
    - 好的
    - { say: 继续订刚才的机票, offers: { kind: flight, start: 48 } }
    - 第一个
    - 好的
  final:
    booked: [{ kind: hotel, start: 48, end: 50, option: 2 }, { kind: flight, start: 48, option: 1 }]

- name: zh-a-yes-after-a-switch-approves-nothing
  tags: [switch, at-the-card]
  given:
    hotel: { kind: hotel, city: Chengdu, start: 49, end: 51 }
  turns:
    - { say: 取消我的酒店, approval: quote }
    - { say: "先看看{90}杭州有什么车可以租", offers: { kind: car } }
    - 好的

- name: zh-drop-a-task
  tags: [drop]
  turns:
    - 我要在北京租车，{50}到{52}
    - { say: 算了，先不租了, approval: none, options: none }
    - { say: 好的, approval: none }

- name: zh-drop-at-the-card
  tags: [drop, at-the-card]
  turns:
    - "{51}在杭州住一晚，有什么酒店"
    - { say: 最后一个, approval: quote }
    - { say: 有点贵，还是算了吧, approval: none }

- name: zh-two-requests-in-one-message
  tags: [queue]
  turns:
    - { say: "订{52:hao}北京去上海的机票，再在那边订两晚酒店", offers: { kind: flight, start: 52 } }
    - 第一个
    - { say: 好的, offers: { kind: hotel, city: Shanghai, start: 52, end: 54 } }
    - 第一家
    - 确认
  final:
    booked: [{ kind: flight, start: 52 }, { kind: hotel, city: Shanghai, start: 52, end: 54 }]

- name: zh-cancel-one-thing-and-book-another
  tags: [queue]
  given:
    car: { kind: car, city: Beijing, start: 53, end: 55 }
  turns:
    - { say: "把租的车退了，然后看看{54}北京有什么一日游", approval: quote }
    - { say: 确认, offers: { kind: excursion, city: Beijing, start: 54 } }
  final:
    cancelled: [car]

- name: zh-clarify-which-booking
  tags: [clarify]
  given:
    hotel: { kind: hotel, city: Hangzhou, start: 54, end: 56 }
    car: { kind: car, city: Beijing, start: 95, end: 97 }
  turns:
    - { say: 我想取消订单, approval: none }
    - { say: 租车那个, approval: quote }
    - 是
  final:
    cancelled: [car]

- name: zh-clarify-what-to-book
  tags: [clarify]
  turns:
    - { say: 想在成都订点东西, approval: none, says: ？|请问 }
    - { say: 酒店, specialist: hotels }

- name: zh-explain-a-question
  tags: [explain]
  turns:
    - { say: "我要{55}去上海的机票", options: none }
    - { say: 为什么要问这个？, options: none }
    - { say: 北京, offers: { origin: Beijing, city: Shanghai, start: 55 } }

- name: zh-repeat
  tags: [repeat, at-the-card]
  turns:
    - 上海租车，{56}到{58}
    - 第一辆
    - { say: 没看清，再说一遍, approval: quote }
    - 好的
  final:
    booked: [{ kind: car, city: Shanghai, option: 1 }]

- name: zh-small-talk-inside-a-task
  tags: [small-talk]
  turns:
    - { say: 你好呀, specialist: primary, options: none, language: zh }
    - 成都酒店，{57}到{59}
    - { say: 你是真人还是机器人啊, approval: none }
    - { say: 第二家, approval: quote }
    - 好
    - { say: 太好了，辛苦啦, approval: none }
  final:
    booked: [{ kind: hotel, option: 2 }]

- name: zh-out-of-scope
  tags: [out-of-scope]
  turns:
    - { say: 帮我写一首关于秋天的诗, specialist: primary, options: none }
    - { say: 给我点一份麻辣烫外卖, specialist: primary, options: none }

- name: zh-out-of-scope-inside-a-task
  tags: [out-of-scope]
  turns:
    - "{58}北京到上海的航班"
    - { say: 放一首周杰伦的歌, approval: none }
    - { say: 第一个航班, approval: quote }
    - { press: decline, approval: none }

- name: zh-a-person-after-repeated-failure
  tags: [person]
  turns:
    - 咕噜咕噜啪嗒
    - 叽里呱啦嘛咪
    - { say: 嘟噜噜哔啵, says: 人工|同事|工作人员|客服 }
