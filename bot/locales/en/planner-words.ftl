## What people type in a question to the planner. Commas part the entries, and an entry may be a phrase.
## Capitals and accents do not matter, and a slip in a long word is forgiven. A hyphen means none.

plan-word-player = player, players, people, person, persons, ppl, entrant, entrants, entries, participant, participants, competitors, contestants, members, adults, seniors, veterans, men, women, ladies, guys, folks, friends, colleagues, heads, of us, pax, p, pl, plyrs, plrs, field, turnout, attendance, attendees, signups, sign ups, signed up, registered, entered, regulars, beginners, staff, employees, students, capacity, headcount, places, seats, of them, will enter, will turn up
plan-word-child = kid, kids, child, children, junior, juniors, pupils, schoolchildren, schoolkids, youngsters, youth, boys, girls, scholastic, school, teens, teenagers, graders, little ones
plan-word-team = team, teams
plan-word-board = board, boards, tables, sets
plan-word-section = section, sections, group, groups, divisions, categories, pools
plan-word-round = round, rounds, rd, rds, rnd, rnds, r, rounder
plan-word-game = game, games, g, matches
plan-word-move = move, moves
plan-word-min = minute, minutes, min, mins, m, mn
plan-word-sec = second, seconds, sec, secs, s
plan-word-hour = hour, hours, hr, hrs, h
plan-word-one-hour = an hour, a full hour, a whole hour
plan-word-two-hours = couple of hours, couple hours
plan-word-half = half, half an, half a, a half, half past
plan-word-half-to = -
plan-word-inc = increment, increments, incr, inc, bonus, added, fischer, extra
plan-word-delay = delay, d, bronstein, td
plan-word-sd = sd, sudden death, rest of the game, remainder
plan-word-plus = plus
plan-word-each = each, per, apiece, a side, per side, each side, per player, each player, a player, a piece, on the clock, per person
plan-word-control = time control, control, controls, tc, rate of play, time limit, clock, clocks, tempo
plan-word-bullet = bullet
plan-word-blitz = blitz, speed chess, lightning
plan-word-rapid = rapid, rapids, rapidplay, quickplay, quick chess, action chess
plan-word-classical = classical, classic, standard, standardplay, longplay, long play, slowplay, slow, long games
plan-word-day = day, days, dayer
plan-word-daily = a day, per day, each day, daily, every day
plan-word-both-days = both days
plan-word-all-day = all day, full day, whole day, all of
plan-word-half-day = half day, half a day
plan-word-morning = morning, mornings, morn
plan-word-afternoon = afternoon, afternoons, arvo, after school, after lunch, from lunchtime
plan-word-evening = evening, evenings, eve, night, nights, nite, tonight, tonite, after work, 2nite
plan-word-weekend = weekend, weekends, week end, wknd, wkend, wkd, weekender, w/e, weeknd
plan-word-long-weekend = long weekend, longweekend, long wknd, three day weekend, 3 day weekend, bank holiday weekend
plan-word-week = week, weeks, wk, wks
plan-word-weekly = weekly, every week, each week, a week, per week, once a week, one round a week, one game a week, one round per week, one game per week, 1 round a week, 1 game a week, 1 round per week, 1 game per week
plan-word-every = every
plan-word-mon = monday, mon
plan-word-tue = tuesday, tue, tues
plan-word-wed = wednesday, wed, weds
plan-word-thu = thursday, thu, thur, thurs
plan-word-fri = friday, fri
plan-word-sat = saturday, sat
plan-word-sun = sunday, sun
plan-word-today = today
plan-word-tomorrow = tomorrow, tmrw, tmr, tomoz, 2moro, 2morrow
plan-word-am = am, a.m
plan-word-pm = pm, p.m
plan-word-oclock = o'clock, oclock, o clock
plan-word-noon = noon, midday, 12 noon
plan-word-midnight = midnight
plan-word-from = from, frm, not before, no earlier than, not start before, can't start before, cannot start before
plan-word-until = until, till, til, untill, to, thru, through, by, before, no later than, not later than, go past, run past, not past
plan-word-until-after = -
plan-word-between = between, btwn, betw, in between
plan-word-at = at, @
plan-word-start = start, starts, starting, begin, begins, beginning, kick off, kickoff, commences
plan-word-end = end, ends, ending, finish, finishes, finished, finishing, done, close, closes, closing, shuts, out, leave, wrap up, wrapped up, home
plan-word-first = first, opening, early
plan-word-last = last, final
plan-word-lunch = lunch, lunches, lunchbreak, meal, meals, food, to eat
plan-word-dinner = dinner, supper
plan-word-gap = gap, gaps, break, breaks, pause, rest, turnaround, changeover, interval, intervals, buffer, to pair, for pairing, for pairings, pairing time
plan-word-prize = prizegiving, prize giving, prizes, prize ceremony, awards, award ceremony, awards ceremony, closing ceremony, ceremony, presentation, presentations, trophies, medals
plan-word-registration = registration, register, check in, checkin, sign in, doors, doors open, arrive, arrival, reg, setup, set up, deadline, opening ceremony
plan-word-no = no, without, skip, skipping, zero, not, except
plan-word-none-after = -
plan-word-long = long
plan-word-short = short, quick
plan-word-swiss = swiss, ss, swiss system
plan-word-round-robin = round robin, roundrobin, rr, all play all, apa, everyone plays everyone, everybody plays everybody, berger
plan-word-quad = quad, quads
plan-word-knockout = knockout, knock out, ko, elimination, single elimination
plan-word-double = double, doubled, twice, both colours, both colors, home and away, dbl
plan-word-online = online, lichess, chess.com, internet, virtual, discord
plan-word-winner = clear winner, sole winner, outright winner, single winner, one winner, unique winner, clear champion, undisputed winner
plan-word-odds = odds, chance, chances, probability, likely
plan-word-draw = draw, draws, draw rate, drawn
plan-word-how-many = how many, how much, number of, how long, no of
plan-word-including = including, incl, includes, inclusive of, counting
plan-word-same = same, ditto, likewise
plan-word-quarter-hour = quarter of an hour, quarter hour
plan-word-three-quarter-hour = three quarters of an hour, 3/4 hour, 3/4 of an hour
plan-word-quarter-past = quarter past
plan-word-quarter-to = quarter to
plan-word-years-old = year olds, year old, yr olds, years old
plan-word-and = and, &, n
plan-word-or = or, vs, versus, maybe, not sure
plan-word-for = for, on the day, on the night
plan-word-in = in, within, have, got, available
plan-word-under = u, under, aged, age, ages, grade, grades, year, k
plan-word-unit = dollars, euro, euros, eur, usd, gbp, pounds, quid, bucks, years, yrs, elo, points, pts, km, miles, rooms, arbiters, volunteers, months, month, byes, street, st., road, avenue, floor, annual
plan-word-label = fee, fees, entry fee, ef, entry, cost, costs, price, rating, ratings, fund, prize, prize fund, phone, tel, call, budget
plan-numbers = one 1, two 2, couple 2, three 3, four 4, five 5, six 6, seven 7, eight 8, nine 9, ten 10, eleven 11, twelve 12, dozen 12, thirteen 13, fourteen 14, fifteen 15, sixteen 16, seventeen 17, eighteen 18, nineteen 19, twenty 20, thirty 30, forty 40, fourty 40, fifty 50, sixty 60, seventy 70, eighty 80, ninety 90, hundred 100, thousand 1000, single 1

## Endings that a word or a figure may carry. The first five kinds mean something after a figure.

plan-endings-from = -
plan-endings-until = -
plan-endings-at = -
plan-endings-in = -
plan-endings-player = -
plan-endings = s, 's, ish, st, nd, th

## Words that say nothing about the plan, and are passed over without a note.

plan-fillers =
    a about above abt accommodate across actually advertise advice advise advised after afterwards
    again ago ahead all allow allowed allowing almost along already also altogether always amateur
    ambitious an announce annual another answer anticipate anticipating any anybody anyone anything
    anyway apart appreciated approx approximately aprox are aren around arrange arranging as asap
    ask asked asking assume assuming atm attend attending autumn away back bar basically be because
    been beforehand being best better big bit book booked bot both btw building but c ca cafe
    calculate can cannot cant cap capped case casual center centre championship championships champs
    check cheers chess chessclub choose christmas church circa city classroom club clubs come comes
    comfortable comfortably coming community comp competition complete completed confirmed congress
    could couldn county cover cram crazy cup currently date dates daughter dear decent decide did do
    doable does doesn doing don dont dunno duration during easter ecf edition either else enough
    estimate etc even event events ever everybody everyone everything exactly expect expected
    expecting fair fairly fall far fast faster feasible festival few fide figure fine finishable fit
    fits fitted fitting fix format frame friend friendly fun gather gathering get gets getting give
    given gives go goes going gonna good great guess gym had hall handle has having he hello help
    here hey hi hire hired hiring hmm hold holding honestly hope hopefully hoping host hosting hotel
    how however hw i id idea ideal ideally ideas idk if ill im inaugural included
    into is ish isn it its ive just keep kick kicked kind know later league least length less let
    lets library like limit limited little ll local lol look looking looks lot lots lunchtime m mad
    make makes making manage manageable mant manu many mate mates max maximum me mean meet meets
    memorial might minimum mnay mny monthly more most mostly much must my national nd nearly need
    needed needs new next nice normal normally nothing now number odd of off office ok okay okey
    old on once only onto open optimal option options organise organiser organising organize
    organizer organizing other our ours over overall own perhaps period pick plan planned planning
    plans plausible play played playing plays please plenty pls plz possible possibly practical
    practically predicted prefer premises pretty probably proper pub publish push pushing put
    question quite rated rather re ready real realistic realistically realisticly really reasonable
    recommend recommendation recommendations recommended regional right room roughly run running
    runs s safe safely sane say schedule scheduled season see seems sensible series session
    shall sharp she should show size slot slowest small so some somebody someone something somewhere
    son sort space spare split spot spread spring squeeze still straight stuff such sufficient
    suggest suggestion suggestions suit suitable suits summer support suppose sure sweet system t
    take takes taking tell than thank thanks that thats the their them then there theres these they
    thing think thinking this those though thought thoughts thx tight time timeframe times timetable
    too tops total tournament tournaments tourney tourny town try trying turn turning type typical
    typically u unrated up upto ur us uscf use used using usual usually ve venue very viable village
    wanna want wanted wanting wants was wat way we welcome well were what whats when where whether
    which while who whole why will window winter wise with won wonder wondered wondering work
    working works wot would wouldn xmas yeah yes yet yo you your
    birthday enter guessing hand keys never numbers party
    anywhere camp soc uni
