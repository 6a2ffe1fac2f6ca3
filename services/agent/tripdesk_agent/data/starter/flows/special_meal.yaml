# A sample flow. Change it or delete it, along with examples/special_meal.yaml.
special_meal:
  description: Ask for a special meal on a booked flight.
  title: {en: ordering a special meal, zh: 预订特殊餐食}
  assistant: flights
  slots:
    meal:
      type: choice
      choices:
        vegetarian: [veggie, 素食]
        halal: [清真]
        kosher: [犹太餐]
  steps:
    - call: own_booking
    - action: pick_booking
      with: {purpose: change, kind: flight}
    - collect: meal
      ask:
        en: "Which meal would you like: vegetarian, halal or kosher?"
        zh: 您需要哪种餐食：素食、清真还是犹太餐？
      why:
        en: The caterer loads each special meal by name.
        zh: 特殊餐食需要按种类提前备餐。
    - action: propose_case
      with:
        category: special_assistance
        summary:
          en: "Special meal: {{ meal }}, on booking {{ booking }}"
          zh: "特殊餐食：{{ meal }}，订单 {{ booking }}"
