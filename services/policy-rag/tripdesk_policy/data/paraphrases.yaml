# What travellers describe, and the words that rules use for it. Model-written.
# Each entry is [regular expression, replacement]. They apply in order, ignoring case.
# Single words that mean the same belong in the glossary, words.yaml.
paraphrases:
  # Leading up to the question
  - ['^(?:(?:wait|hang on|hold on|ok|okay|hmm|oh|so|btw|by the way|also|sorry|hi|hello|quick question|one more thing|just curious|out of interest|before i \w+(?: \w+)?)[,.:!]+ *)+', '']
  - ['^(?:(?:等一?下|等等|对了|顺便|另外|先|我?想?再?(?:问|咨询|了解|打听)(?:一?下|问)|请问|你好|那个)[，,。 ]*)+', '']
  # Baggage
  - ['\b(?:bags?|luggage|(?:suit)?cases?|baggage) (?:\w+ )?(?:didn.?t|doesn.?t|hasn.?t|haven.?t|never|did not|does not|has not|isn.?t) (?:come|came|show\w*|turn\w*|arriv\w+|appear\w*|made? it|there)(?: up| out)?(?: on the (?:belt|carousel))?', baggage is lost or delayed]
  - ['(?:下了?飞机)?(?:箱子|行李箱?)(?:一直|还|要是)?没有?(?:出来|到|跟来|送来|取到|拿到)', 行李丢失]
  - ['(?:箱子|行李箱?)的?(?:轮子|拉杆|把手|拉链)?被?(?:摔|压|撞|弄|磕)(?:掉|裂|断|烂|瘪|坏|破)了?', 行李损坏]
  - ['\boverhead (?:bins?|lockers?|compartments?)|\b(?:cabin )?trolley(?: case| bag)?', carry-on bag]
  - ['(?:拎|拿|提|拉)上飞机的(?:箱子|行李箱?|包)|行李架', 随身行李]
  - ['\bhow many (?:bags|suitcases|cases|pieces)\b(?!.*(?:cabin|carry|hand|board))', how many free checked bags]
  - ['能?[带托运]+几[个件](?:箱子|行李箱?)(?!.*(?:上飞机|随身|客舱))', 免费托运行李几件]
  # Tickets and travellers
  - ['\b(?:give|pass|sell|hand)(?: on| over)? (?:my|the|a) (?:ticket|seat|booking)(?: on| over)? to(?: my| a)? \w+', transfer the ticket to another person]
  - ['\b(?:my \w+|someone else|somebody else|a friend) (?:fly on|use|take|travel on|have) my (?:ticket|seat|place)(?: in my place| instead(?: of me)?)?', the ticket be transferred to another person]
  - ['票(?:能|可以|能不能)?(?:给|让)(?:我|别)?\S{1,3}?(?:用|坐|飞)|(?:换|改)(?:个|成别)人', 机票转让给他人]
  - ['\b(?:typed|wrote|entered|put|spelt|spelled) \w+ (?:instead of|for|rather than) \w+', made a spelling mistake in the name]
  - ['\b(?:i|we) (?:just )?(?:don.?t|do not|didn.?t|fail to|never) (?:turn|show) up(?! (?:for|at) (?:the|my|our) (?!flight))', I miss my flight]
  - ['\b(?:is it )?(?:already )?too late to\b', what is the deadline to]
  - ['\b(?:if |when )?you (?:cancel|scrap|call off) (?:my|the|our|a) flight', if the airline cancels the flight]
  - ['(?:你们|航司)(?:把航班取消了?|取消了?航班)', 航班被航空公司取消]
  - ['\b(?:hits?|reach\w*|lands? in|shows? up (?:in|on)|appears? (?:in|on)) my (?:bank )?(?:account|card|statement)', arrive]
  - ['(?:几天|多久|啥时候|什么时候)(?:能|才能|可以)?(?:收到|拿到|见到)(?:钱|退款)', 退款多久到账]
  - ['\b(?:note|letter|certificate) from (?:my|a|the) (?:gp|doctor|midwife)', doctor''s letter]
  - ['\bwithout (?:us|me|a parent|(?:his|her|their) parents|a grown.?up)', alone]
  - ['\bsit (?:by|next to|at|on) (?:the|a) (?:window|aisle)|\bsit together', choose a seat]
  # Paying
  - ['\b(?:pay(?: it)? in (?:\w+ )?(?:parts|stages|chunks)|(?:spread|split) the (?:cost|payment|bill)(?: over \w+ months)?)', use payment in instalments]
  - ['分[一二两三四五六十\d]+期', 分期]
  # Cars
  - ['\b(?:an? )?(?:empty|half[ -]empty|half[ -]full|half a) tank|without (?:filling|refuelling|topping)(?: it)?(?: up)?', missing fuel]
  - ['\b(?:bring|give|hand|take) (?:it|the car) back', return the car]
  - ['\b(?:my \w+|someone else|a friend|both of us|we both) (?:also )?(?:share the driving|drive(?: it| the(?: \w+)? car)?(?: too| as well)?)|\btake turns (?:driving|at the wheel)', an additional driver drive]
  - ['(?:两个人)?(?:轮流|换着)开车?|我?(?:老婆|老公|朋友|同事|别人)也(?:想|要|能|可以)?开(?:这辆|这个)?车?', 增加一名驾驶人]
