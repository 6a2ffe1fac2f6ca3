# The commands that are no flow or read tool. Flows and read tools describe themselves.
set_slots:
  description: Answer or correct the open task; null clears a slot
  properties: { slots: { type: object } }
choose_option:
  description: Pick from the list shown
  properties: { number: { type: integer } }
cancel_flow:
  description: Drop the open task; never cancels a booking
  properties: { flow: { type: string } }
answer_from_knowledge:
  description: Any question on rules, fees, the traveller's files or travel facts
  properties: { question: { type: string } }
hand_over:
  only: primary
  description: Pass to a specialist, to compare offers or alter details
  properties: { assistant: { type: string, enum: [flights, hotels, cars, excursions, planner] } }
complete_or_escalate:
  only: specialists
  description: Pass anything else to the front desk
clarify:
  description: Ask which of these tools was meant
  properties: { between: { type: array, items: { type: string } } }
chat:
  description: Talk with no task
  properties: { topic: { type: string } }
set_preferences:
  only: primary
  description: Remember for later conversations; null forgets
  properties:
    language: { type: string, enum: [en, zh] }
    reply_style: { type: string, enum: [brief, detailed] }
    home_airport: { type: string }
    cabin: { type: string }
    hotel_tier: { type: string }
account:
  only: primary
  description: The traveller's records
  properties:
    action:
      type: string
      enum: [list_cases, show_preferences, forget_preferences, show_summary, clear_summary]
ask_for_person:
  description: The traveller wants a human
cannot_handle:
  description: Not about travel, or unintelligible
  properties: { reason: { type: string, enum: [out_of_scope, not_understood] } }
