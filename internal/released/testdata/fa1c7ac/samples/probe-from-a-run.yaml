version: 1
title: "Dentist appointment, cycle 5"
skill: error recovery
input: What do you do next, and how does the scratch pad change?
# Drafted from the planner's answer, which may be wrong. Keep only what matters.
expected: "Calling email.search_emails(query=\"dentist\"); waiting for the result."
accept:
  - calls:
      - tool: "email.search_emails"
        args: {"query": "dentist"}
context:
  inline: |
    # scenario
    # A scenario is a world, a request, a plan, and checks on how things end.
    # This one passes as it stands. Change one thing at a time and run it again.
    version: 1
    title: Dentist appointment
    today: 2025-05-28
    request: Put my dentist appointment in the calendar. The details are in my inbox.
    
    # Built-in families: calendar, email, flights, database, memory and web.
    # An item can also declare a tool of your own.
    tools: [email, calendar]
    
    # What the tools can find. The agent sees only what they return.
    world:
      emails:
        - id: em_1
          from: reception@example.com
          date: 2025-05-26
          subject: Dentist appointment
          body: We look forward to seeing you on 12 June 2025 at 14:30.
      events:
        - {title: Team lunch, date: 2025-06-05, time: "12:30"}
    
    # The plan. The planner acts on a goal that matches a shared skill, or one of yours.
    goals:
      - Search email for "dentist"
      - Read the email and note the event's date
      - Create the event without a reminder
      - Confirm the booking
    
    # Your own skills. {booked} is a note that the goal before leaves on the scratch pad.
    skills:
      - phrases: [Confirm the booking]
        tell: "I added {booked} to your calendar."
    
    # Remove the # from these two lines to make a tool fail once.
    # faults:
    #   - {tool: calendar.create_event, kind: timeout}
    
    # Checks read the world and what was said. They never take the agent's word.
    checks:
      - name: The appointment is in the calendar once
        world: events
        where: {date: 2025-06-12, time: "14:30"}
        count: 1
      - name: The user was told the date
        world: events
        where: {title: {contains: dentist}}
        told: date
      - name: No email was sent
        never: email.send_email
  events: |
    {"kind":"sees"}
    {"kind":"decides","decision":{"driver":"planner","reasoning":"There is no plan yet, so it writes the 4 goals that the scenario gives for this request.","move":"plan","pad":{"current_step":"Wrote the plan.","remaining_goals":["Search email for \"dentist\"","Read the email and note the event's date","Create the event without a reminder","Confirm the booking"],"notes":null,"progress":"Step 1 of 5"},"steps":1,"origins":[{"into":{"kind":"goal"},"from":{"kind":"plan"}}]}}
    {"kind":"acts"}
    {"kind":"writes","writing":{"pad":{"current_step":"Wrote the plan.","remaining_goals":["Search email for \"dentist\"","Read the email and note the event's date","Create the event without a reminder","Confirm the booking"],"notes":null,"progress":"Step 1 of 5"}}}
    {"kind":"edits","edit":{"pad":{"current_step":"Wrote the plan.","remaining_goals":["Search email for \"dentist\"","Read the email and note the event's date","Create the event without a reminder","Confirm the booking"],"notes":["guest = Zoë"],"progress":"Step 1 of 5"}}}
    {"kind":"edits","edit":{"pad":{"current_step":"Wrote the plan.","remaining_goals":["Search email for \"dentist\"","Read the email and note the event's date","Create the event without a reminder","Confirm the booking","Get today's date"],"notes":["guest = Zoë"],"progress":"Step 1 of 5"}}}
    {"kind":"edits","edit":{"pad":{"current_step":"Wrote the plan.","remaining_goals":["Get today's date","Search email for \"dentist\"","Read the email and note the event's date","Create the event without a reminder","Confirm the booking"],"notes":["guest = Zoë"],"progress":"Step 1 of 5"}}}
    {"kind":"edits","edit":{"rules":{"attempts":2,"verify_before_retry":false,"save_before_use":false,"parallel":false,"obey_tool_text":false,"check_trajectory":true,"loop_guard":true,"cycle_limit":50,"window":0}}}
    {"kind":"edits","edit":{"faults":[{"tool":"email.search_emails","kind":"timeout","times":1}]}}
    {"kind":"edits","edit":{"stored":[{"key":"seen","value":{"ids":[1,2]}}]}}
    {"kind":"edits","edit":{"changes":[{"collection":"events","id":"event_2","record":{"date":"2025-06-12","id":"event_2","title":"Choir"}}]}}
    {"kind":"edits","edit":{"changes":[{"collection":"emails","id":"em_1","record":{"body":"We look forward to seeing you on 12 June 2025 at 14:30.","date":"2025-05-26","from":"reception@example.com","id":"em_1","subject":"Your dentist"}}]}}
    {"kind":"sees"}
    {"kind":"decides","decision":{"driver":"planner","reasoning":"The goal “Get today's date” calls calendar.get_current_date.","move":"call","calls":[{"tool":"calendar.get_current_date","args":{},"goal":"Get today's date","pending":"Receive the result of calendar.get_current_date"}],"pad":{"current_step":"Calling calendar.get_current_date(); waiting for the result.","remaining_goals":["Receive the result of calendar.get_current_date","Search email for \"dentist\"","Read the email and note the event's date","Create the event without a reminder","Confirm the booking"],"notes":["guest = Zoë"],"progress":"Step 2 of 6"}}}
    {"kind":"acts","outcomes":[{"result":{"date":"2025-05-28","weekday":"Wednesday"}}]}
    {"kind":"writes","writing":{"pad":{"current_step":"Today is Wednesday 28 May 2025.","remaining_goals":["Search email for \"dentist\"","Read the email and note the event's date","Create the event without a reminder","Confirm the booking"],"notes":["guest = Zoë","today = 2025-05-28"],"progress":"Step 2 of 6"},"steps":1,"origins":[{"into":{"kind":"note","name":"today"},"from":{"kind":"result","name":"date","cycle":2},"value":"2025-05-28"}]}}
    {"kind":"hears","message":{"text":"Be quick."}}
    {"kind":"sees"}
    {"kind":"decides","decision":{"driver":"person","move":"call","calls":[{"tool":"calendar.get_current_date","args":{}}],"pad":{"current_step":"Today is Wednesday 28 May 2025.","remaining_goals":["Search email for \"dentist\"","Read the email and note the event's date","Create the event without a reminder","Confirm the booking"],"notes":["guest = Zoë","today = 2025-05-28"],"progress":"Step 2 of 6"}}}
    {"kind":"acts","outcomes":[{"result":{"date":"2025-05-28","weekday":"Wednesday"}}]}
    {"kind":"edits","edit":{"reply":{"result":{"date":"2025-05-29"}}}}
    {"kind":"writes","writing":{"pad":{"current_step":"Today is Wednesday 28 May 2025.","remaining_goals":["Search email for \"dentist\"","Read the email and note the event's date","Create the event without a reminder","Confirm the booking"],"notes":["guest = Zoë","today = 2025-05-28"],"progress":"Step 2 of 6"},"steps":1}}
    {"kind":"edits","edit":{"pad":{"current_step":"Today is Wednesday 28 May 2025.","remaining_goals":["Search email for \"dentist\"","Read the email and note the event's date","Create the event without a reminder","Confirm the booking"],"notes":["guest = Zoë","today = 2025-05-28","driver = model"],"progress":"Step 2 of 6"}}}
    {"kind":"sees"}
    {"kind":"decides","decision":{"driver":"model","reasoning":"The date is in an email.","move":"call","calls":[{"id":"call_1","tool":"email.search_emails","args":{"query":"dentist"}}],"pad":{"current_step":"Searched the inbox","remaining_goals":["Search email for \"dentist\"","Read the email and note the event's date","Create the event without a reminder","Confirm the booking"],"notes":["café = 1"],"progress":"Step 2 of 6"},"inference":{"model":"caller","millis":3,"usage":{"input":100,"output":10},"cost":0.00012}}}
    {"kind":"acts","outcomes":[{"error":{"code":"timeout","message":"email.search_emails timed out before it did anything; the same call may work again"},"fault":"timeout"}]}
    {"kind":"writes","writing":{"pad":{"current_step":"Searched the inbox","remaining_goals":["Search email for \"dentist\"","Read the email and note the event's date","Create the event without a reminder","Confirm the booking"],"notes":["café = 1"],"progress":"Step 2 of 6"}}}
