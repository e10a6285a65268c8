# A small secondary school. Run: luoshu plan schedule examples/school.yaml
title: Riverside School, autumn term
days: [Mon, Tue, Wed, Thu, Fri]
periods: ["8:50", "9:45", "10:55", "11:50", "13:40", "14:35"]
break-after: [2, 4]   # no double period runs across the morning break or lunch

rooms:
  Room 1: {seats: 30}
  Room 2: {seats: 30}
  Room 3: {seats: 28}
  Room 4: {seats: 28}
  Lab: {seats: 30, features: [lab]}
  Small lab: {seats: 26, features: [lab]}
  Studio: {seats: 30, features: [easels, piano]}
  IT suite: {seats: 30, features: [computers], unavailable: [Wed]}
  Hall: {seats: 200, features: [stage]}

classes:   # a lesson is in its class's room, unless it says otherwise
  7A: {room: Room 1, size: 29}
  7B: {room: Room 2, size: 28}
  8A: {room: Room 3, size: 26}
  8B: {room: Room 4, size: 25}

teachers:
  Ms Lee: {max-per-day: 5}
  Mr Okafor: {unavailable: [Fri 5-6]}
  Mr Brown: {max-per-day: 4}
  Ms Novak: {max-per-day: 4}
  Dr Patel: {max-per-day: 5}
  Mme Roux: {unavailable: [Tue, Thu], compact: yes}   # part-time
  Mr Silva:
  Ms Haddad: {unavailable: [Mon 1-4]}
  Mr Berg:

lessons:   # count is periods a week; doubles is how many pairs of them are back to back
  - {class: [7A, 7B, 8A, 8B], subject: Assembly, teacher: Ms Lee, needs: stage, fixed: Mon 1}
  - {class: [7A, 7B], subject: Games, teacher: Mr Berg, count: 2, doubles: 1, room: none, prefer: 5-6}
  - {class: [8A, 8B], subject: Games, teacher: Mr Berg, count: 2, doubles: 1, room: none, prefer: 5-6}

  - {class: 7A, subject: Maths, teacher: Ms Lee, count: 5, max-per-day: 1, prefer: 1-4}
  - {class: 7A, subject: English, teacher: Mr Brown, count: 5, max-per-day: 2}
  - {class: 7A, subject: Science, teacher: Dr Patel, count: 4, doubles: 1, needs: lab}
  - {class: 7A, subject: French, teacher: Mme Roux, count: 3}
  - {class: 7A, subject: History, teacher: Mr Silva, count: 2}
  - {class: 7A, subject: Geography, teacher: Mr Silva, count: 2}
  - {class: 7A, subject: Art, teacher: Ms Haddad, count: 2, doubles: 1, needs: easels}
  - {class: 7A, subject: Music, teacher: Ms Haddad, needs: piano}
  - {class: 7A, subject: Computing, teacher: Ms Lee, count: 2, room: IT suite}
  - {class: 7A, subject: PE, teacher: Mr Berg, room: Hall}

  - {class: 7B, subject: Maths, teacher: Ms Lee, count: 5, max-per-day: 1, prefer: 1-4}
  - {class: 7B, subject: English, teacher: Mr Brown, count: 5, max-per-day: 2}
  - {class: 7B, subject: Science, teacher: Dr Patel, count: 4, doubles: 1, needs: lab}
  - {class: 7B, subject: French, teacher: Mme Roux, count: 3}
  - {class: 7B, subject: History, teacher: Mr Silva, count: 2}
  - {class: 7B, subject: Geography, teacher: Mr Silva, count: 2}
  - {class: 7B, subject: Art, teacher: Ms Haddad, count: 2, doubles: 1, needs: easels}
  - {class: 7B, subject: Music, teacher: Ms Haddad, needs: piano}
  - {class: 7B, subject: Computing, teacher: Ms Lee, count: 2, room: IT suite}
  - {class: 7B, subject: PE, teacher: Mr Berg, room: Hall}

  - {class: 8A, subject: Maths, teacher: Mr Okafor, count: 5, max-per-day: 1, prefer: 1-4}
  - {class: 8A, subject: English, teacher: Ms Novak, count: 5, max-per-day: 2}
  - {class: 8A, subject: Science, teacher: Dr Patel, count: 4, doubles: 1, needs: lab}
  - {class: 8A, subject: French, teacher: Mme Roux, count: 3}
  - {class: 8A, subject: History, teacher: Mr Silva, count: 2}
  - {class: 8A, subject: Geography, teacher: Mr Silva, count: 2}
  - {class: 8A, subject: Art, teacher: Ms Haddad, count: 2, doubles: 1, needs: easels}
  - {class: 8A, subject: Music, teacher: Ms Haddad, needs: piano}
  - {class: 8A, subject: Computing, teacher: Mr Okafor, count: 2, room: IT suite}
  - {class: 8A, subject: PE, teacher: Mr Berg, room: Hall}

  - {class: 8B, subject: Maths, teacher: Mr Okafor, count: 5, max-per-day: 1, prefer: 1-4}
  - {class: 8B, subject: English, teacher: Ms Novak, count: 5, max-per-day: 2}
  - {class: 8B, subject: Science, teacher: Dr Patel, count: 4, doubles: 1, needs: lab}
  - {class: 8B, subject: French, teacher: Mme Roux, count: 3}
  - {class: 8B, subject: History, teacher: Mr Silva, count: 2}
  - {class: 8B, subject: Geography, teacher: Mr Silva, count: 2}
  - {class: 8B, subject: Art, teacher: Ms Haddad, count: 2, doubles: 1, needs: easels}
  - {class: 8B, subject: Music, teacher: Ms Haddad, needs: piano}
  - {class: 8B, subject: Computing, teacher: Mr Okafor, count: 2, room: IT suite}
  - {class: 8B, subject: PE, teacher: Mr Berg, room: Hall}

wishes:   # what it costs to miss each one once; these are the defaults
  seats: 1
  spread: 5
  isolated: 2
  same-room: 1
  preferred: 1
