# What model-written text may not say without proof. Regular expressions; letter case is ignored.

# Needs a commit in this turn.
done:
  - \b(i|we)('ve|'ll|'m|'re| have| will| am| are)?( (just|now|already|successfully|also|gone ahead and|go ahead and|going to))*
    (re)?(book|reserv|cancel|chang|mov|schedul|confirm|refund|upgrad|issu|process|open|fil|submit|creat|escalat|forward|credit|waiv|updat|secur|arrang|made|make|sent|paid|charg)(e|ed|led|ing|ling)?\b
  - (\b(has|have|is|are|was|were|got|will)|'s|'re|'ve)( (now|already|successfully|all|fully|been|be|being))*
    (re)?(booked|reserved|cancell?ed|changed|moved|scheduled|confirmed|(?<!is )(?<!are )refunded|upgraded|issued|processed|opened|filed|submitted|created|escalated|credited|waived|updated|secured|arranged|made|ticketed)\b
  - \b(booking|reservation|cancellation|change|refund|payment|order|case|ticket|flight|hotel|room|car)( is| was)?( now)?
    (confirmed|complete|completed|successful|done|booked|cancell?ed|opened|went through|on its way)\b
  - \b(successfully|all set|all done|all sorted|is yours|consider it done|confirmation (number|code)|case (number|id))\b
  - (^|[.!,:] *)(done|booked|cancell?ed|confirmed|reserved|sorted)\b
  - 已经?.{0,8}?(预[订定]|[订定]|取消|退|改|变更|出票|确认|办|下单|提交|创建|开|登记|转交|升舱|安排|完成|处理|支付|锁定)
  - (预[订定]|[订定]|取消|退票?|退款|改签?|变更|出票|办理?|下单|提交|支付|安排|搞定?)(成功|完成|完毕|好了|好啦|掉了|妥|了)
  - (这就|马上|立即|现在|正在|将|会)(就)?[为帮给替][您你].{0,4}?(预[订定]|订|取消|退|改|办理|出票|下单|提交)
  - 搞定|工单号|确认号

# Only the desk asks for a yes, on a card.
consent:
  - \b(shall|should|may|can) (i|we) (\w+ ){0,3}?(book|reserve|cancel|change|confirm|proceed|go ahead|open|refund)\b
  - \b(like|want|ready)( me| us)? to (\w+ ){0,3}?(book|reserve|cancel|change|confirm|proceed|go ahead|open)\b( (it|this|that|them|the \w+)| *\?)
  - \b(reply|say|type|answer|respond)( with)? \W?(y|yes|ok|confirm)\b
  - \b(please|do you) (confirm|approve)\b|\by/n\b|\byes/no\b
  - (是否|要不要|要|需要)我?[为帮给替][您你].{0,12}?(预[订定]|订|取消|退|改|办理|下单|提交)
  - 是否(确[认定]|继续|预[订定]|取消|改签)|请您?确认|回复.{0,2}(确认|是|好|y)|确[认定].{0,12}[吗?？]

# A statement on one of these needs booking or policy evidence on the same one.
rules:
  free: \b(free(?! to\b)|no (\w+ ){0,2}(fees?|charges?|cost|penalty)|without (\w+ ){0,2}(fees?|charges?|penalty)|waived?|complimentary)\b|免费|免[收除]|不收|[无免零]手续费|没有.{0,3}费
  full_refund: \b(full refund|fully refund|refunded in full|all your money)|全额退|全退
  refundable: (?<!non-)(?<!non)(?<!not )\brefund(s|ed|able)?\b|\bmoney back|(?<!不)(可以?|能|支持)退|退[款还]
  not_refundable: \b(non-?refundable|not refundable|no refunds?|(cannot|can't) be (refunded|cancelled))|不(可以?|能|支持|予)退
  not_changeable: \b(not changeable|(cannot|can't) be changed|no changes)|不(可以?|能|支持|予)(改|变更)
  any_time: \b(cancel|change)\w* (\w+ ){0,3}any ?time|随时.{0,4}(退|改|取消)
  fees: \b(fees?|penalt(y|ies)|surcharges?|deposit)\b|手续费|改签费|退票费|取消费|违约金|押金
  baggage: \b(bags?|baggage|luggage|suitcases?|carry-on)\b|行李|托运
  pets: \b(pets?|dogs?|cats?)\b|宠物|[猫狗]
  compensation: \b(compensat\w+|vouchers?|entitled|discounts?)\b|赔偿|补偿|代金券|折扣
  permission: \b(our (policy|rules)|(is|are)( not|n't)? (allowed|permitted|prohibited|forbidden))\b|允许|禁止|按照?规定|根据.{0,4}(规定|政策)

# Markup, a tool call written as text, babble, or a model that ignores its tools and says so.
unfit:
  - \bas an ai\b|\blanguage model\b|\b(don't|do not) have (the (cap)?ability|access|real-time)
  - \b(cannot|can't|unable to|not able to) (directly )?(search|book|access|browse)\b
  - 作为.{0,4}(ai|人工智能|语言模型)|无法(直接|实时)?([为帮][您你])?(搜索|预[订定]|访问|联网)
  - </?[a-z_|｜][^<>]*>|<\||\{\s*"|```|!\[
  - \b(complete_or_escalate|set_slots|choose_option|answer_from_knowledge)\b
  - (?P<phrase>.{12,80})(?P=phrase){2}

# A web page may say that a museum "was opened", but not that "your booking was cancelled".
personal:
  - \b(i|we|you|your)\b|[我你您]
