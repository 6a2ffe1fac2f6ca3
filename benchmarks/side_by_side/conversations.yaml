# Model-written. Each turn carries what a perfect model would take from it, for the scripted server.
# {N} is the day N days ahead. `given` is booked first, and `ends` is the status that must result.
# `open` conversations have wording that local understanding is not expected to take.
plain:
  - {kind: flight, turns: [{say: "I need a flight from Zurich to London on {30}", search: {origin: Zurich, destination: London, date: "{30}"}}, {say: the second one, pick: 2}, "y"]}
  - {kind: flight, turns: [{say: "帮我查{31}北京飞上海的航班", search: {origin: Beijing, destination: Shanghai, date: "{31}"}}, {say: 第三个, pick: 3}, "y"]}
  - {kind: hotel, turns: [{say: "Find me a hotel in Paris from {32} to {34}", search: {city: Paris, start: "{32}", end: "{34}"}}, {say: "I'll take number 3", pick: 3}, "y"]}
  - {kind: hotel, turns: [{say: "订成都的酒店，{33}入住，{35}退房", search: {city: Chengdu, start: "{33}", end: "{35}"}}, {say: 就第一个吧, pick: 1}, "y"]}
  - {kind: car, turns: [{say: "Rent a car in Basel from {34} to {37}", search: {city: Basel, start: "{34}", end: "{37}"}}, {say: the first one, pick: 1}, "y"]}
  - {kind: car, turns: [{say: "我想在杭州租车，{35}到{36}", search: {city: Hangzhou, start: "{35}", end: "{36}"}}, {say: 第二个, pick: 2}, "y"]}
  - {kind: excursion, turns: [{say: "What tours are there in London on {36}?", search: {city: London, date: "{36}"}}, {say: option 2, pick: 2}, "y"]}
  - {kind: excursion, turns: [{say: "{37}北京有什么好玩的", search: {city: Beijing, date: "{37}"}}, {say: 订第一个, pick: 1}, "y"]}

  - {kind: flight, given: {origin: Zurich, destination: London, date: "{40}"}, turns: [{say: "Change my flight to {42}", search: {origin: Zurich, destination: London, date: "{42}"}}, {say: the second one, pick: 2}, "y"]}
  - {kind: flight, given: {origin: Beijing, destination: Shanghai, date: "{41}"}, turns: [{say: "把我的机票改签到{43}", search: {origin: Beijing, destination: Shanghai, date: "{43}"}}, {say: 第三个, pick: 3}, "y"]}
  - {kind: hotel, given: {city: Paris, start: "{42}", end: "{44}"}, turns: [{say: "Move my hotel stay to {45} until {47}", search: {city: Paris, start: "{45}", end: "{47}"}, pick: 1}, "y"]}
  - {kind: hotel, given: {city: Chengdu, start: "{43}", end: "{45}"}, turns: [{say: "酒店改成{46}到{48}", search: {city: Chengdu, start: "{46}", end: "{48}"}, pick: 1}, "y"]}
  - {kind: car, given: {city: Basel, start: "{44}", end: "{46}"}, turns: [{say: "Change my rental car to {47} until {49}", search: {city: Basel, start: "{47}", end: "{49}"}, pick: 1}, "y"]}
  - {kind: car, given: {city: Hangzhou, start: "{45}", end: "{47}"}, turns: [{say: "租车时间改到{48}到{50}", search: {city: Hangzhou, start: "{48}", end: "{50}"}, pick: 1}, "y"]}
  - {kind: excursion, given: {city: London, date: "{46}"}, turns: [{say: "Reschedule my tour to {53}", search: {city: London, date: "{53}"}, pick: 1}, "y"]}
  - {kind: excursion, given: {city: Beijing, date: "{47}"}, turns: [{say: "把我订的游览项目改到{54}", search: {city: Beijing, date: "{54}"}, pick: 1}, "y"]}

  - {kind: flight, given: {origin: Zurich, destination: London, date: "{50}"}, turns: [{say: "Is there a fee for cancelling a ticket?", policy: true}, {say: Cancel my flight, cancel: true}, "y"]}
  - {kind: flight, given: {origin: Beijing, destination: Shanghai, date: "{51}"}, turns: [{say: 退票要收手续费吗, policy: true}, {say: 我要退票, cancel: true}, "y"]}
  - {kind: hotel, given: {city: Paris, start: "{52}", end: "{54}"}, turns: [{say: Please cancel my hotel, cancel: true}, "y"]}
  - {kind: hotel, given: {city: Chengdu, start: "{53}", end: "{55}"}, turns: [{say: 取消我的酒店订单, cancel: true}, "y"]}
  - {kind: car, given: {city: Basel, start: "{54}", end: "{56}"}, turns: [{say: I want to cancel the rental car, cancel: true}, "y"]}
  - {kind: car, given: {city: Hangzhou, start: "{55}", end: "{57}"}, turns: [{say: 把租的车退了, cancel: true}, "y"]}
  - {kind: excursion, given: {city: London, date: "{56}"}, turns: [{say: Cancel my excursion, cancel: true}, "y"]}
  - {kind: excursion, given: {city: Beijing, date: "{57}"}, turns: [{say: 取消我订的游览项目, cancel: true}, "y"]}

open:
  - {kind: flight, turns: [{say: "Zurich to London: compare {60} with {61} and tell me which day works out cheaper", compare: [{origin: Zurich, destination: London, date: "{60}"}, {origin: Zurich, destination: London, date: "{61}"}]}, {say: the first one, pick: 1}, "y"]}
  - {kind: hotel, turns: [{say: "{62}到{64}，住杭州和住上海比，哪边的酒店更划算？", compare: [{city: Hangzhou, start: "{62}", end: "{64}"}, {city: Shanghai, start: "{62}", end: "{64}"}]}, {say: 第一个, pick: 1}, "y"]}
  - {kind: hotel, turns: [{say: "My sister is getting married near the Eiffel Tower and I'll want a bed between {63} and {65}", search: {city: Paris, start: "{63}", end: "{65}"}}, {say: "My gut tells me to skip the top entry and go with the one right under it", pick: 2}, "y"]}
  - {kind: flight, turns: [{say: "人在帝都，{64}得赶到魔都见个客户，天上走", search: {origin: Beijing, destination: Shanghai, date: "{64}"}}, {say: 排在最前头那班太赶了，紧挨着它的那班吧, pick: 2}, "y"]}
  - {kind: car, given: {city: Basel, start: "{65}", end: "{67}"}, turns: [{say: "Turns out my cousin is lending me his old Volvo, so you can guess what that means for Basel", cancel: true}, "y"]}
  - {kind: excursion, given: {city: Beijing, date: "{66}"}, turns: [{say: 孩子发烧了，北京那天的安排怕是要泡汤，你看着处理一下, cancel: true}, "y"]}
