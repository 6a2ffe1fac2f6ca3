# Model-written.
refine:
  - (make it|how about|what about|actually|let's say|no,) (Friday|the 12th|two rooms|business class|Rome|three nights)
  - (tomorrow|next Monday|March 5|the day after tomorrow|from the 3rd to the 6th|Friday to Sunday)
  - (Beijing|from Zurich|to London|in Paris|Zurich to Rome|leaving from Geneva)
  - (2|three|two people|just me|2 adults and 1 child|for four|my wife and me)
  - (cheaper ones|anything cheaper|something less expensive|too expensive|sort by price|got anything nicer)?
  - (a day later|one day earlier|two more nights|one night less|a week later|the next day)
  - (business class|economy|an SUV|five star|a suite|the flex fare) (instead|please|)
  - (only|just|preferably) (direct|morning|refundable|evening) (ones|flights|options|)
  - (under|no more than|max|my budget is) (200|300 francs|$150 a night)
  - (after 3pm|before noon|around 9:30|in the afternoon|anything later|something earlier)
  - (not Shanghai, Hangzhou|sorry I meant Basel|no, from Geneva not Zurich|Saturday, not Friday)
  - (yes but|ok but|fine, but make it|sure, only) (two rooms|for 3 people|on Sunday|in business)
  - (change|switch|set) (the date|the destination|the city|that|it) to (the 5th|Milan|Tuesday|two passengers)
  - (returning|coming back|back|check out|until|drop off) (on the 9th|Sunday|at 5pm)
  - (one way|round trip|add a return|no return) (please|)
  - (any|whatever|doesn't matter|I don't mind|anytime|no preference|as soon as possible)
  - (add|plus) (one more person|another room|a night|my husband)
  - (with|it should have|preferably with) (breakfast|a pool|free cancellation|parking)
  - (the passengers are|it's for|in the name of) (Anna Keller and Tom Keller|Li Wei)
  - (the other way round|same dates as the hotel|same day|there)
  - (and|what about|how about) (in business|for children|for hotels|on international routes)?
choose:
  - (the|I'll take the|book the|let's go with the|give me the) (first|second|third|last) (one|option|)
  - (option|number|#|no.) (1|2|3|4)
  - (the cheapest|the earliest|the latest|the fastest|the cheaper one|the best rated one) (please|)
  - (the 9:30 one|the one at 7am|the morning one|the direct one|the SUV|the one for 120 francs)
  - (I'll take|book|go with|I want|I like) (TD101|that one|the Heron House|this one|it)
  - (book|take|reserve) (the second one|number 3|the first hotel|the last flight) for (two people|3|me and my wife)
  - (the Paris one|the one on the 5th|the other one|the one to Basel)
  - (second|first one|2nd|last) (sounds good|looks fine|works for me|please)
describe_option:
  - (tell me more about|more details on|what about the terms of|describe|details for) (the second one|option 1|the last one|that one)
  - (is|does) (the first one|option 2|that one|the cheapest) (refundable|include breakfast|have a stop|include a bag)
  - (how long is|when does|where is|how much is) (the second flight|the first one arrive|number 3|the last one)
  - what (are the conditions|is included|is the rating) (for|with|of) (the third|option 2|this one)
compare:
  - which (one|of these|flight|hotel) is (cheaper|better|the fastest|best rated|closest to the centre)
  - (compare|what's the difference between) (the first two|1 and 2|the first and the third|these)
  - which (would you recommend|should I pick|is the best value)
more_options:
  - (show|give me|any|are there|got) (more|other|some more) (options|results|ones|choices|)
  - (more|next page|what else|anything else available|others|show the rest)
  - (none of these|I don't like any of those|something different)
drop:
  - (never mind|forget it|nevermind|forget about it|stop|abort|scratch that|drop it|quit)
  - (forget|never mind|skip|let's drop) the (hotel|flight|car|search|change)
  - (cancel|stop|end) (that|this|the search|this request)
  - (I changed my mind|I don't want it anymore|not now, maybe later|let's not|I'll do it later|I'll think about it)
  - (start over|let's start again|back to the beginning)
  - (no thanks|actually no), (forget it|I'm not interested|leave it)
remark:
  - my (flight|plane|train) (lands|arrives|leaves|gets in) (at 9pm|on Friday|late)
  - I (have|already have|already booked|just booked) a (flight|hotel|car) (to Paris|for Monday|)
  - (I have a meeting|there's a conference|my sister is getting married|it's our anniversary) (in Rome|next week|)
  - (my plans changed|something came up|I'm in a hurry|it's for work|I'm travelling with kids)
  - (I'm|we're) (staying at the Hilton|at the airport|on a tight budget)
greeting:
  - (hi|hello|hey|good morning|good evening|hi there|hello, anyone there|hiya|good afternoon|yo)
thanks:
  - (thanks|thank you|thanks a lot|great, thanks|cheers|much appreciated|perfect, thank you so much|you've been a great help)
goodbye:
  - (bye|goodbye|see you|that's all|that's all for today, thanks|good night|nothing else|I'm done|have a nice day)
who_are_you:
  - (who are you|what's your name|are you a bot|are you a real person|who made you|am I talking to a machine|what are you)
help:
  - (help|what can you do|how does this work|what can I ask you|can you help me|I need help|what services do you offer|how do I use this|menu)
small_talk:
  - (how are you|how's it going|what's up|nice to meet you|you're funny|lol|do you like travelling|how's your day|you're great|I'm so excited|you're useless|I'm tired)
acknowledge:
  - (ok|I see|got it|alright|understood|cool|hmm|makes sense|one moment|hold on|let me check|good to know|no problem)
repeat:
  - (say that again|repeat that|can you repeat|what did you say|pardon|come again|sorry, what|once more please|I didn't catch that)
  - show (me the options|the list|those|the quote) again
explain:
  - (why do you need that|why do you ask|why|what's that for|why does it matter|what do you mean|do I have to tell you)
  - why do you (need|want|need to know) (the date|my departure city|the return date|this information)
resume:
  - (continue|let's continue|go on|where were we|carry on|resume|back to what we were doing)
  - (back to|let's get back to|continue with|return to|let's finish) the (flight|hotel|booking|car|search)
