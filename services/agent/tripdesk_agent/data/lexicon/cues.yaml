# Regular expressions that give a mention its role: by what stands before it, after it, between two
# mentions, or anywhere in the clause. They see lower-case, half-width text without apostrophes.
before:
  # Places
  place:
    - '(?:to|from|in|into|at|for|near|around|via|of|visit|visiting|leaving|departing|between|about|its|not|fly|2)(?: the)?'
    - '[去到在从飞至往回离由是游>]|抵达|改成|换成|改为'
  route: ['to|from|in|into']
  no_place: [转, 开]
  origin:
    - '(?:from|out of|leaving|leave|departing|depart|departs|origin|departure city|starting (?:in|at|out in)|start (?:in|at)|between|ex)(?: is| to| should be|:)?(?: the)?'
    - '(?:im|i am|we are|were|i live|we live|based|currently|located|stuck)(?: \w+)? (?:in|at)|(?:leaving|departing|leave|depart) (?:at|in)'
    - '从|由|自|离开|(?:出发地|出发城市|起点|始发地?)(?:是|为|改成|改为|换成|改到|:)?|[我人]现?在|目前在'
  destination:
    - '(?:to|into|for|towards?|reach|visit|visiting|destination|arriv\w+ (?:in|at)|land\w* (?:in|at)|be in|2)(?: is| should be|:)?(?: the)?'
    - '[去到至往回飞达赴>]|(?:目的地|终点)(?:是|为|改成|改为|换成|:)?'
  via: ['via|through|stop\w* in|layover in|connecting in|经停|途经|经']
  stay: ['in|at|near|around|[在去到]']
  # Dates
  homeward: ['(?:back|home)(?: on)?']
  by_others: ['被|(?:got|was|been|is)']
  no_weekday: ['the|some|winter|i|we|he|she|they|was|were']
  on_day: ['on|for(?= the \d)|by|from|until|till?|before|after|since|leaving|returning|back']
  start:
    - '(?:from|starting|start|beginning|check(?:ing)?[ -]?in|arriv\w+|pick(?:ing)?(?: it)?[ -]?up|leav\w+|depart\w*|outbound|out)(?: date| day| time)?(?: is| on| to| at| for|:)?'
    - '从|(?:入住|取车|提车|出发|去程)(?:日期|时间)?(?:是|改到|改成|改为|:)'
  end:
    - '(?:until|till?|through|thru|return\w*(?: it| the car| flight)?|back|home|check(?:ing)?[ -]?out|drop(?:ping)?(?: it| the car)?[ -]?off|end(?:s|ing)?)(?: date| day| time)?(?: is| on| to| at| by| for|:)?'
    - '(?:extend|shorten)\w*(?: \w+){0,4} to'
    - '住到|住至|租到|用到|待到|续到|延长到|延长至|(?:退房|离店|还车|返程|回程|回来)(?:的?机票|的?航班|日期|时间)?(?:是|订|定在|在|改到|改成|改为|推迟到|提前到|延到|:)'
    - '(?:^|[, ])(?:返程|回程)'
  target:
    - '(?:to|for|until|till?|into|make it|make that|instead)(?: an?| the)?(?: \w+ on)?'
    - '[到成至为]|改|换|改签|改飞|改去'
  describing: ['my|our|the|from|of']
  not_before: ['(?<!not )(?<!nothing )after|from|(?<!no )(?<!not )(?<!nothing )later than|(?:not?|nothing) (?:before|earlier than)|不早于|(?<!不)晚于']
  not_after: ['(?<!not )(?<!nothing )before|by|(?<!no )(?<!not )(?<!nothing )earlier than|(?:not?|nothing) (?:after|later than)|不晚于|(?<!不)早于']
  new_place: ['(?:destination|origin|city|go|fly|leave|depart|it|one|hotel|room|car|stay) (?:to|from)|to (?:a|an|one)(?: \w+){0,2} (?:to|from|in)|[改换][成为飞去到从]去?|改成从']
  by: [by, back]
  length: ['to|[成为到]|改成住|一共住?|总共住?']
  the: ['(?<!in )the|那[辆个家班]']
  indefinite: ['(?:an?|some|any)(?: [\w-]+){0,2}|(?<![这那第])一?[个家辆张间台]']
  lacking: ['(?:no|not|without|dont (?:want|need)|except)(?: an?| the| any)?|不要|不用|不需要|没有|不是|不吃|不含']
  late: [晚, 迟]
  early: [早]
  # Numbers
  currency: ['chf|eur|usd|gbp|cny|rmb|jpy|hkd|[$€£¥]']
  limit:
    - 'under|below|less than|(?:no|not) more than|max|maximum|at most|up to|within|cheaper than|budget(?: is| of)?|<'
    - '不超过|别超过|不要超过|低于|少于|最多|不高于|预算(?:是|在|为|大概|只有)?'
  floor: ['(?<!no )(?<!not )more than|over|above|at least|(?<![不别要])超过|(?<!不)高于|至少']
  party: ['for|party of|family of|group of|we are|were|well be|we will be|theres|there are|there will be|我们|一共|人数(?:是|改成|改为)?']
  option: ['option|number|no\.|#|choice|offer|item|选项|方案|编号|序号|选|选择']
  plan_day: [day]
  from_the_end: [倒数]
  bare_number: ['^|just|only|make it|make that|就|要|改成|改为|换成']
  reference: ['(?:booking|reservation|reference|ref|ticket|number|id|订单号?|票号|编号)[ :#是]*']
  # What is ruled out, owned or left alone
  rejection:
    - '(?:(?<!why )not|instead of|rather than|other than|except|anything but|nothing(?: too)?|cant do|(?:dont|do not) (?:want|need)(?: anything(?: too)?| to (?:fly|leave|go))?)(?: to| from| on| in| for| the| an?){0,2}'
    - '(?:(?<!是)不是|(?<!要)不要|不去|不想去|不坐|不住|不用太|不要太|别太|不从|不飞|除了|别订)[从去到在]?'
  negation:
    - '(?:dont|do not|didnt|did not|never|not|no need to|wont|shouldnt|stop|no longer|without|rather not|decided against)(?: (?:want|wanna|need|wish|mean|meant|ask|asked|asking|say|said|try|trying|going|gonna|ready|like|plan|planning|intend|have|you|to|go|ahead|and|actually|really|ever|yet|just|be|it|under|any|circumstances|on|account|for|now|please|simply|accidentally|anyone|let|think|sure|i|we|should|will|would)){0,6}'
    - '(?:(?<![要用需想])不(?:要|用|需要|想|必|打算|准备|是要|是想)|(?<![特分区告级类])别|先不|暂不|暂时不|无需|没说要?|没想|没让你|没有?要|不许|请勿|(?<![能退改换订])不)(?:帮我|给我|再|急着|去|把.{1,10})?'
  owned:
    - '(?:my(?! first time)|our|existing)(?: [\w:-]+){0,3}'
    - '我的.{0,10}|[订买定]的.{0,8}|我那.{0,8}|已[订有].{0,6}'
  definite:
    - '(?:the|that|this|my|our|existing)(?: [\w:-]+){0,3}'
    - '我的.{0,10}|[订买定]的.{0,8}|已[订有].{0,6}|[这那][个家张趟班辆间次]的?|我那.{0,8}'
  event:
    - '(?:meetings?|conference|wedding|event|exam|concert|game|match|schedule|plans)(?: (?:has|have|was|were|is|got|been|just))*'
    - '(?:会议?|婚礼|考试|比赛|演出|演唱会|假期)(?:被|临时|已经|又|时间)*'
  kept:
    - '(?:keep|keeping|leave|except(?: for)?|not|without|but not|apart from|excluding|skip|(?:dont|do not|no need to) (?:change|move|touch|cancel))(?: out)?(?: the| my| our)?(?: \w+)?'
    - '(?:保留|留着|留下|除了|不包括|不含|(?:不要|不用|别|不)(?:改|动|取消|退))(?:我的)?'
  source: ['(?:as|for|during|with|of|match|matching|near|around|from) (?:my|our|the)(?: \w+){0,2}|[和跟与按同]照?(?:我的?|订的)?|我的|我订的|我住的']
  on_behalf: ['for|get|send|bring|fly|[给替帮送接]']
  together: ['and|with|plus|[和跟与带陪]着?上?我?的?']
after:
  # Places
  place: ['to|airport|flights?|hotels?|[的飞到至市去站>-]|出发|起飞|机场|酒店|机票|有什么|有啥|玩|租车|旅游']
  no_place: ['airlines?|airways|duck|time\b(?! zone)|烤鸭|时间(?!为)|[东西南北中]?路(?!线)|银行|大学']
  place_suffix: ['(?:international |intl )?airport|international|intl|city(?! cent| tour)|市(?![中区内])|(?:国际)?机场|, ?(?!in|to|on|at|or|no|ok|so|my|me|we|hi|is|it|if|do|id|im|as|by|up|an|pm|am)[a-z]{2}']
  phrase_end: ['$|[,.?!;]|on|in|for|from|to|next|this|tomorrow|today|tonight|please|and|at|instead|with|\d']
  origin: ['出发|起飞|始发|启程|走|departure']
  onward: ['飞(?![机行])|直飞|去|到|至']
  instead: [instead, rather than]
  that_night: [night]
  longer: ['until|till?|through|longer|for|(?:\w+ ){1,2}(?:more|extra|longer)|another|an extra']
  negatable: ['book|reserve|buy|need|预?[订定]|买|租']
  together: ['and|with|plus|[和跟与带加]|(?:is |will be |are |will )?(?:also \w+|join\w*|(?:\w+ )?(?:too|as well|along))|也|一起|一块']
  appointment: ['meeting|appointment|call|interview|wedding|的?开?会|的?面试']
  # Numbers, and what they count
  nights: ['-? ?(?:more |extra |additional |fewer |less )?(?:nights?|nites?)|个?(?:晚上?|夜|宿)']
  days: ['-? ?(?:(?:more|extra|additional|fewer|less|full|whole|easy|busy|relaxed|free) )?days?|天|日(?=游|行程|攻略|自由行)']
  weeks: ['-? ?(?:more |extra |whole |full )?weeks?|个?(?:星期|礼拜)|周']
  hours: ['-? ?(?:hours?|hrs?|minutes?|mins?|kg|kilos?|km|miles?|years?(?: old)?|months?)|个?半?(?:小时|钟头|分钟|公斤|公里|岁|个月)']
  rooms: ['(?:(?:more|extra|hotel|double|twin|single|standard|separate|king|queen|family) ){0,2}(?:rooms?|suites?)|间|个(?:房间|标间|大床房|双床房|套房)']
  adults: ['adults?|grown[ -]?ups?|[个位名]?(?:大人|成人|老人)|大(?=[一两二三\d]小)']
  children: ['child(?:ren)?(?![ -]friendly)|kids?(?![ -]friendly)|teens?|teenagers?|[个位名]?(?:小孩|孩子|儿童|小朋友|娃)|(?<=大.)小']
  others: ['friends|colleagues|others|[个位名](?:朋友|同事)']
  people:
    - '(?:(?:more|extra) )?(?:people|persons?|ppl|pax|passengers?|travell?ers?|guests?|of us)'
    - '(?:(?:more|extra|economy|business|first|class|premium|plane|flight|air|airline|one[ -]way|round[ -]trip|return|adult|coach) ){0,4}(?:tickets?|seats?|places|spots)'
    - '[个口名]?人(?!民币|均|间|房)|位|张|名(?:乘客|旅客)|个(?:座位|乘客|名额)'
  stars: ['-? ?stars?|星级?']
  rating: ['分(?!钟)']
  seater: ['-? ?seaters?|人?座(?!位|城)']
  things: ['(?:checked |carry[ -]on )?(?:bags?|suitcases?|pieces?|luggage|stops?|layovers?|beds?|bedrooms?)|件|张床']
  cars: ['cars?|vehicles?|[辆台]']
  no_length: ['trip|tour|flight|out']
  no_number: ['way|[a-z]*ways?']
  no_rank: ['class|time|name|thing|thoughts?|of all|floor|次(?!航班)']
  counted: ['one|option|thoughts?|thing|trip|journey|leg|stay|flight|hotel|car|ticket|booking|reservation|tour|excursion|offer|choice|class|day|night|result|room|to last|last|floor|cheapest']
  plan_day: ['day|天(?![回退还返])']
  from_the_end: ['(?:to |from (?:the )?)?last|from the (?:end|bottom)']
  bare_number: ['[个吧啊呢就好行了]*(?:[ ,]*(?:please|thanks))?[ .!?]*$']
  currency:
    - 'chf|eur|usd|gbp|cny|rmb|jpy|hkd|(?:swiss )?francs?|euros?|dollars?|bucks|pounds?|quid|yuan|yen|[$€£]'
    - '[元块]人民币|瑞士法郎|瑞郎|法郎|欧元?|美[元金]|刀|英镑|人民币|日元|港[币元]|元|块钱?'
  limit: ['or less|or under|max|tops|at most|(?:a|per) (?:night|day|person)|以[内下]|之内|左右|封顶']
  floor: ['or more|and up|plus|\+|以上|起']
  # Dates and times
  no_wednesday: ['like|love|prefer|rather|need|want|be|have']
  start: ['(?:的?[早晚上中下]\S{0,5}?)?(?:入住|取车?|提车|出发|去|走|开始|起)']
  end: ['(?:的?[早晚上中下]\S{0,5}?)?(?:再|就)?(?:退房|离店|还车?|归还|返程|回程|回来|返回|回(?!不)|离开|结束)']
  not_before: ['or later|onwards?|[以之]?后']
  not_after: ['or earlier|at the latest|[以之]?前']
  describing: ['的|那[个张班趟天家]|(?:\w+ )?(?:flight|hotel|booking|reservation|ticket|car|tour|trip|thing|one)']
  rejection: ['(?:doesnt|does not|wont) work|is (?:wrong|no good)|不行|不合适|没空|不对']
  kept:
    - '(?:booking |reservation )?(?:stays?|can stay|should stay|as it is|as is|is fine|unchanged|alone)'
    - '(?:的?订单|预订)?(?:就|先|还是|都)?(?:不用|不要|别|不需要|不必|不)(?:改|动|变|取消|退|换|调)|保留|留着|照旧|除外|保持'
  source: ['的?(?:附近|边上|一带|旁边|周边|周围|一样|相同|同样|期间|那几天|的日期|的时间)']
  single: ['(?:[\w-]+ )?(?:one|option)(?!s)|的?[那这]一?[个班趟家间辆张款]']
between:
  range: ['-+|~|to|till?|until|through|thru|and|到|至']
  route: ['-+|>|->|~|/|to|2|到|至|飞|去|飞往|飞到|直飞|往返|回|前往']
  listing: ['(?:and|or|&|和|跟|与|及|还有)?(?: the| my)?']
  apposition: ['|的|省|\(']
  alternative: ['or|或者?|还是']
  correction:
    - '(?:(?:no|wait|sorry|oops|actually|i mean|i meant|make that|make it|rather|scratch that|er|um|hmm)[ ,.!-]*){1,4}(?:to|from|on|in|for|the)?'
    - '(?:(?:哦|啊|呃|不对|不是|不|错了|说错了|打错了|等等|抱歉)[ ,.!]*){1,3}(?:应该是|我是说|还是|改成|是)?[从去到在]?(?<!不是)(?<!不去)(?<!不从)(?<!不)|(?:哦|啊)?不,'
  replacement: ['to|for|改成|改为|换成|改到|换到|改']
anywhere:
  # Where one request may end and the next begin.
  seam:
    - '[,;!?]+|(?<!\d)\.+|\.(?!\d)|and then|and also|and|then|also|plus|as well as|after that|&|\+'
    - '然后|顺便|另外|还有(?!没有|票|房|吗)|以及|并且|并|同时|接着|再(?=[帮给订定找租查看买来从由])|还(?=[要想需得])|[和跟](?![^,]{1,8}(?:一样|相同|一致|同一))|加上'
  coordination: ['and|plus|as well as|also|&|\+|和|跟|以及|还有|加上|还要|也|再|然后|顺便|另外']
  hypothetical:
    - 'what if|what would|what happens|if (?:i|we) (?:were to |had to |wanted to |decided? to )?(?:cancel|chang|mov|resched|rebook)\w*|suppose|supposing|hypothetically'
    - 'might (?:have|need|want) to|may (?:have|need) to|thinking (?:of|about)|considering|可能(?:要|得|会)|在考虑|亏不亏|划不划算'
    - 'how much|(?:would|will|does) (?:it|that) cost|any (?:fee|penalty|charge)s?|is there an? (?:fee|penalty|charge)'
    - '如果.{0,14}[退改消]|假如|要是.{0,14}[退改消]|假设|的话.{0,8}[吗么少]|多少钱|多少|手续费|[收扣花]钱|收费'
  question:
    - '\?|(?:^|(?<=, )|(?<=^and )|(?<=^so )|(?<=^but )|(?<=^wait )|(?<=^ok ))(?:what|whats|when|whens|where|wheres|which|who|why|how|hows|is|are|am i|do(?! it| that| not| the (?:first|second|third|last) one)|does|did|has|can|could|will|would|should|may i)'
    - '吗|呢|么|多[少久大远长重]|几|啥|咋|哪|是否|(?P<verb>[\u4e00-\u9fff])[不没](?P=verb)|不会.+吧|[不没]$'
  comparison: ['不一样|不同|which|compare|comparison|difference|versus|vs|better|worth|哪[个一家班趟种]|比较一下|对比|区别|差别|相比']
  taking: ['take|book|choose|pick|select|go with|go for|reserve|grab|ill have|就|选|订|定|要|来']
  browsing: ['ones|options|any|anything|something|show|sort|list|are there|is there|have you got|do you have|only|有没有|还有|有.{0,8}吗|看看|排序|只看|只要|[一点些]点?的|太贵']
  myself: ['me|myself|i|我']
  whole: ['too|as well|also|也|一起']
  total: ['in total|altogether|total|一共|总共']
  outcome: ['(?:i|we)(?: would|d)? (?:want|like|expect|demand|need|request)(?! to (?:complain|report|file|make|raise|open|submit|suggest|give|dispute|lodge|speak|talk))[^.;!?]+|please (?:refund|reimburse|compensate|find|return|deliver|send|apologi[sz]e)[^.;!?]*|(?:我?希望|我?要求|请你们|请尽快|我要(?!投诉|反馈|报|申诉))[^.;!?,]+']
  reversal: ['other way|swap|reverse|opposite|反了|反过来|对调|调换']
  no_limit: ['no (?:price )?limit|no budget|any price|whatever (?:the )?price|(?:remove|drop|forget|ignore) the (?:budget|price|limit)|不限价格?|[价格预算]{2}(?:不限|无所谓)|不差钱']
  departure: ['check(?:ing)?[ -]?out|drop(?:ping)?(?: it)?[ -]?off|return(?:ing)? (?:it|the car)|退房|离店|还车|天还|天走(?=.*酒店)']
  time_shift: ['later|earlier|sooner|(?:too|so) (?:early|late)|太[早晚迟赶]|有点[早晚]|起不来|来不及|[早晚迟]一?[点些]|[更再][早晚]']
  including: ['including|along with|whole|entire|everything|all|包括|连同|整个|整趟|全部|所有']
  giving_up: ['never ?mind|forget|算了']
  follow_up: ['^(?:and|what about|how about|even|what if|also for|same for)|^那.*(?:[吗呢?]|如果|要是|怎么)|呢[?]?$']
  booking_outright: ['book|reserve|buy|[订定买]']
  bare_case:
    - '(?:(?:hi|hello|i|id|want|would|like|need|wish|to|have|make|file|lodge|raise|submit|open|leave|give|a|an|some|formal|support|please|how|do|can|complain|complaint|case|ticket|suggestion|feedback|dispute)\b[ ,.!?]*)+'
    - '(?:你好|我|要|想|有|个|提|一个|点|帮我|请|怎么|建|开|提交|投诉|建议|意见|反馈|工单|[ ,.!?])+'
  the_total: ['^how much (?:extra |more )?(?:is|would|will) (?:that|it|this)(?: be| cost)?\W*$|^要?[加补]多少|total|altogether|all in|in all|all told|come to|final price|最终价|(?:what|much) (?:am i paying|do i (?:pay|owe))|一共|总共|总价|合计|要付|^(?:这个?|那)?是?多少钱']
  listed_detail:
    - 'how (?:long|far|big|many (?:seats|rooms|stops|people))|deadline|includ\w+|come with|where|address|which airport|stops?|left|per (?:person|night|room|day)|rating|rated|what (?:class|kind|sort|type)|airline|refundable|changeable'
    - '多[久长远大]|[包带]?含|带不带|哪个机场|在哪|位置|地址|几个[座位人]|[剩余]|经停|能退|能改|可以[退改]|退改|评分|每人|单人|哪[个家]航'
  suggesting: ['(?:what|how) about|(?:can|could|may) (?:i|we) (?:have|get|take|do|go)|行不行|可以吗|行吗|好吗']
  unable: ['cant|cannot|can not|unable|dont want|[走去到飞]不了|不能|没法|没空|不行|不要']
  no_return:
    - '(?:no|not|dont|wont|without|skip|forget|drop)(?: (?:need|want|book|be|a|the|any)){0,2} (?:return|coming back|flight back)(?: flight| ticket)?(?: (?:yet|now|after all|please|thanks|needed))*[.!]*$'
    - '(?:(?:回程|返程|回来)的?票?(?:先|就|暂时)?(?:不[订买要用]|不需要|算了)|不[要用订买]?(?:回程|返程|回来))[了吧啦.!]*$'
  all_of_them: ['^(?:\w+ )?(?:both|all)(?: of (?:them|those))?(?:,? please)?[.!]*$|^(?:两个|全)?都(?:要|订|看看?)[吧啊.!]*$']
  objecting: ['too|steep|high|a lot|not worth|太|这么|那么']
  dislike: ['(?:dont|do not) (?:like|want|fancy)|not keen|anything but|不行|不喜欢|不好|不想[住要坐]|不合适']
  at_the_start: ['at the (?:start|beginning|front)|the night before|前面|开头']
  recounting: ['yesterday|last (?:week|month|night|time)|昨|上[周次个]|前天']
  price_of: ['how much|what would|price|cost|多少钱|什么价|啥价|价格']
  all_parts: ['全都|全部|统统|整体|都[往提推延]']
  requesting: ['(?:can|could|would|will) you|please|帮我|给我|麻烦']
  the_original: ['original|as it was|what i had|原来|原先']
  timetable: ['arriv\w+|lands?|get in|finish\w*|what time(?!.* check)|几点(?!.*值机)|能到']
  timing: ['how (?:long|soon|many days)|when (?:will|do)|多久|几天|到账']
  why: ['why|how come|为什么|为啥|怎么|凭什么|咋']
  renaming: ['(?:the|my|his|her|passenger) (?:sur|last |first )?name|名字|姓名|证件号']
  refunding: ['instead|refund|money back|altogether|退']
  called_off: ['(?:got|was|been|is) cancell?ed|被取消']
  of_these: ['(?:any|which|one) of (?:these|those|them)|这些|这几[个家班]|其中']
  not_that: ['not (?:that|this)|wrong one|不是[这那]|不要[这那]|选错']
  any_day: ['price|价|any ?(?:day|date|time)|whenever|哪天|时间|日期']
  one_each: ['each|separate|own rooms?|各[住一开自]|一人一|每人一|分开']
  particulars: ['when|whens|what time|where|wheres|which|address|called|name|几[点号]|哪|叫|地址|什么时候|啥时候']
  flying: ['land|lands|take off|落地|起飞|(?:later|earlier) one|[那这一][班趟]|第.[班趟]']
  wrong_hour: ['too (?:early|late)|so (?:early|late)|太[早晚迟赶]|有点[早晚]|起不来|来不及|赶不上']
  about_it: ['what (?:\w+ )?(?:was|is) (?:that|this)|这是.+的|^(?:is|does|has|can) (?:it|that|this)(?! possible| ok(?! for)| be (?:a|on|for))|^(?:这个|那个|它|这班|这家).*吗']
  first_few: ['(?:first|top) (?:two|three|2|3)|前[两三23]']
  rebooking: ['rebook|reschedule|改签']
  another_one: ['(?:book|find|get|reserve)(?: me| us)?(?: on)? (?:another|one|a (?:new|different|cheaper) one)|(?:重新|另外?)[订找买租]|^[订找买租]一?[个家张辆间](?!人)']
  background: ['planning|planned|^(?:im|i am|were|we are) (?:flying|staying)|(?<!帮我)计划[去到在]']
  opening: ['^(?:(?:hi|hello|hey|hi there|hey there|good (?:morning|afternoon|evening)|excuse me|thanks|thank you)\b[ ,.!]*|(?:你好|您好|哈喽|嗨|请问|谢谢你?)[啊呀]?[ ,.!]*)+']
  closing: ['(?:thanks|thank you|thanks in advance|谢谢[你您啦了]?|多谢|麻烦[你您]?了)[ .!]*$']
  details: ['tell|about|details?|describe|info\w*|more|terms|conditions|like$|详|介绍|说说|讲讲|情况|信息|怎么样|如何|细节|在哪']
  only: ['just|only|instead|but|只|就|但']
  cannot_go: ['cant make|(?:no longer|dont|wont) (?:need|want)|is off|不了|不上了|不着了|不要了|不去了|不需要了|免了']
  every: ['both|all(?: of)? (?:my|the|our|three)|两[张个]都|[都全]部?(?:退|取消)|所有']
  at_a_loss: ['^(?:i |im )?(?:dont know|not sure|have no idea|no idea)(?: yet)?[.!]*$|^我?还?(?:不知道|不确定|没想好)[啊呢.!]*$']
