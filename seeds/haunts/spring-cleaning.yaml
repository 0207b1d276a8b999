# A fight with one great monster and a swarm. The traitor leaves the house, and a task opens the way to the fight.
version: 1
name: Spring Cleaning
short: Spring Clean
author: haunt-table
starts: { omen: Dog, rooms: [Master Bedroom, Servants' Quarters] }

traitor:
  chosen: Whoever has the tidiest cards. If that is disputed, the revealer.
  leaves: yes

monsters:
  Matron:
    proper: yes
    traits: { speed: 2, might: 5, sanity: 5, knowledge: 4 }
    start: { anywhere: At least three rooms from the nearest hero }
    colour: purple
    attacks: Sanity
    attackedWith: { trait: Knowledge, if: { holding: Book } }
    immune: { unless: { counter: Mess } }
    beaten: { damage: heroes + 4, soak: 1, if: hero attacks }
    wins: { kill: you, if: { marked: Covered, margin: 3 } }
  Dust Sheet:
    count: heroes
    most: heroes + 2
    traits: { speed: 3, might: 3 }
    start: [Ballroom, Upper Landing, Basement Landing]
    colour: white
    harmless: yes
    beaten: [{ is: destroyed, if: { any: [{ using: weapon }, { target: stunned }] } }, stunned]
    wins: { unless: { marked: Covered }, do: [{ mark: Covered }, { leave: target }] }

counters:
  Mess: { goal: half heroes + 2, side: both }
marks:
  Covered: { stops: [moving, attacking] }

tasks:
  Make a mess:
    roll: Might or Speed 4+
    in: [Kitchen, Dining Room, Ballroom, Library, Master Bedroom, Wine Cellar]
    orHolding: [Dog, Candle, Bottle]
    unless: { marked: Covered }
    once: each place
    pass: { add: Mess }
  Wriggle free:
    if: { marked: Covered }
    roll: Might or Sanity 5+
    bonus: { amount: 2 dice, if: { with: hero } }
    pass: { unmark: Covered }
    fail: { lose: 1 Sanity, fatal: no }

events:
  Fresh linen:
    when: end of the monsters' turn
    unless: { counter: Mess }
    do: { arrive: Dust Sheets, count: half heroes, at: Grand Staircase }
  Hysterics:
    when: { counter: Mess }
    side: both
    do: { stun: Dust Sheets }

wins:
  heroes: { gone: Matron }
  traitor: [{ turn: 10 }, { turn: 5, every: hero, is: { marked: Covered } }]

opening:
  - There is a muddy footprint on the stairs. As you watch, something wipes it up.
  - Far above, a linen cupboard opens, and keeps on opening.
briefs:
  traitor:
    - Eighty years she has kept this house ready for the family, and now look at it. You quite agree. You have hung yourself up neatly in a cupboard, and will direct things from there.
    - Whatever cannot be cleaned must be covered. Whatever is covered can be put away.
  heroes:
    - Matron has been dead for eighty years and has not taken a day off. She is closing up the house, and she counts you as furniture.
    - Nothing can touch her while the place is tidy. So spill things. Let the dog on the bed. When she is beside herself, show her the door, and stay near a friend in case a sheet comes down.
endings:
  traitor:
    - The shutters are closed and the clocks are stopped. In the hall stand some tall white shapes that were not in the inventory. They are dusted on Thursdays.
  heroes:
    - She looks at the jam on the ceiling for a long time. Then she unties her apron, lays down her keys, and gives notice. You leave without wiping your feet.
