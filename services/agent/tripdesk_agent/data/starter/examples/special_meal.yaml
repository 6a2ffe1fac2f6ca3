# Sentences that start the flow of the same name. A handful in each language is enough.
special_meal:
  - I'd like to order a special meal
  - Can I get a vegetarian meal on my flight?
  - I need halal food on board
  - Please request a child's meal for the flight to Paris
  - I can't eat gluten, can you arrange a meal for me?
  - 我想订一份特殊餐食
  - 帮我的航班订素食餐
  - 飞机上我要清真餐
  - 给孩子申请一份儿童餐
