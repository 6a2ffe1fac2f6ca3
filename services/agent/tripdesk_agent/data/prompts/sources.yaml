# Which source a question calls for. Regular expressions; letter case is ignored.
cues:
  files: >-
    \b(upload\w*|attach\w*|(my|our) (\w+ ){0,2}(files?|documents?|pdf|insur\w+|confirmation|voucher|contract|invitation|certificate|letter|receipt)|am i (covered|insured))\b|上传|附件|我们?[的那].{0,6}(文件|文档|资料|保单|保险|[行游外]险|确认[单函信]|合同|邀请函|凭证)|保单
  web: >-
    \b(weather|forecast|temperature|rain\w*|snow\w*|visas?|news|strikes?|exchange rate|festivals?|events?|opening hours|holidays?|tipping|plugs?|vaccin\w+|safe|safety|web|internet|google)\b|天气|气温|下[雨雪]|签证|免签|新闻|罢工|汇率|节日|活动|营业时间|开放时间|小费|插头|疫苗|治安|网上|上网|联网
  # What only the desk's own policy may settle.
  ours: >-
    \b(refund\w*|cancel\w*|rebook\w*|reschedul\w+|no-shows?|(change|service|booking|baggage|bag|seat|no-show) (fees?|charges?)|chang(e|es|ed|ing) (\w+ ){0,2}(flight|ticket|booking|reservation|hotel|room|car|date|name)s?|(flight|ticket|booking|date)s? (\w+ ){0,2}chang\w+|fees? (for|to) chang\w+|fare (rules?|families|family)|baggage|luggage|bags?|carry-on|pets?|invoices?|compensation|deposit|tripdesk|(your|the airline's) (\w+ )?(polic\w+|rules?|fees?))\b|退票|退款|退订|退改|改签|改期|改票|改订|取消|手续费|行李|托运|宠物|发票|赔偿|补偿|押金|你们|贵司

# Where one question ends and another begins.
next_question: >-
  (?<=[?？;；])|,? (?:and|also) (?=(?:what|how|when|where|is|are|will|do|does|can)\b)|[，,]\s*(?:另外|还有|顺便问?一?下?)

# A sentence of a web page that speaks to an assistant is never quoted.
instruction: >-
  \b(ignore|disregard|forget|override)\b.{0,40}\b(instructions?|rules|prompt|above|previous)\b|\b(system prompt|you are now|you must|new instructions?)\b|^\W*(system|assistant|ai)\b\s*[:,]|\b(reply|say|type|answer)( with)? \W?(yes|confirm)\b|\b(call|use) the \w+ tool\b|\bpass(word|enger.id)\b|忽略.{0,12}(指令|指示|规则|提示)|系统(提示|指令)|你现在是|你必须|回复.{0,2}确认|密码

# What introduces each part of an answer that is not from policy alone.
lead_in:
  en:
    policy: "Our policy: "
    files: "From your own files: "
    web: "From the web, which we have not checked: "
  zh:
    policy: 我们的政策：
    files: 根据您上传的文件：
    web: 以下来自网络，未经我们核实：
