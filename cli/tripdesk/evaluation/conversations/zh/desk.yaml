- name: zh-lost-baggage
  tags: [case]
  turns:
    - { say: 昨天到浦东以后我的箱子一直没出来，找不到了, approval: case }
    - 好的
  final:
    cases: [lost_baggage]

- name: zh-complaint
  tags: [case]
  turns:
    - { say: 我要投诉，上次航班的乘务员态度太差了, approval: case }
    - { press: approve }
  final:
    cases: [complaint]

- name: zh-wheelchair
  tags: [case]
  turns:
    - { say: 我妈妈腿脚不方便，请帮她在机场安排轮椅, approval: case }
    - 可以
  final:
    cases: [special_assistance]

- name: zh-ask-for-a-person-then-decline
  tags: [case, person]
  turns:
    - { say: 转人工, approval: case }
    - { say: 不用了, approval: none }

- name: zh-home-airport-in-another-thread
  tags: [preference]
  turns:
    - 记住，我一般都从北京出发
    - say: "{91}去上海的机票"
      new_thread: true
      offers: { origin: Beijing, city: Shanghai, start: 91 }
  final:
    preferences: { home_airport: Beijing|北京|BJS|PEK }

- name: zh-preferred-hotel-tier
  tags: [preference]
  turns:
    - 以后订酒店我都要豪华型的
    - { say: "上海的酒店，{92}住一晚", new_thread: true, offers: { tier: luxury } }
  final:
    preferences: { hotel_tier: luxury }

- name: zh-brief-replies
  tags: [preference]
  turns:
    - 以后回答简短一点
  final:
    preferences: { reply_style: brief }

- name: zh-forget-a-preference
  tags: [preference]
  turns:
    - 我平时都坐商务舱，帮我记一下
    - 把我的舱位偏好删掉

- name: zh-policy-cancellation-fee
  tags: [policy]
  turns:
    - { say: 退机票扣不扣手续费啊, cites: true, says: "50", approval: none, language: zh }

- name: zh-policy-invoice
  tags: [policy]
  turns:
    - { say: 发票怎么开？, cites: true, says: 发票 }

- name: zh-policy-follow-up
  tags: [policy]
  turns:
    - { say: 托运行李每件限重多少？, cites: true, says: "23" }
    - { say: 那公务舱呢？, cites: true, says: "32" }

- name: zh-policy-pregnancy
  tags: [policy]
  turns:
    - { say: 怀孕七个月还能坐飞机吗, cites: true, says: "36|28", options: none }

- name: zh-policy-is-silent
  tags: [policy]
  turns:
    - { say: 你们的里程能兑换邮轮船票吗？, cites: false }
