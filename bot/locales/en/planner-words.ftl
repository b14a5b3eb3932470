## What people type in a question to the planner. Commas part the entries, and an entry may be a phrase.
## Capitals and accents do not matter, and a slip in a long word is forgiven. A hyphen means none.

plan-word-player = player, players, people, person, persons, ppl, entrant, entrants, entries, participant, participants, competitors, contestants, members, men, women, ladies, guys, folks, friends, colleagues, heads, of us, pax, p, pl, plyrs, plrs, field, turnout, attendance, attendees, signups, sign ups, signed up, registered, entered, regulars, beginners, staff, employees, students, capacity, headcount, places, seats, will enter, will turn up, attendants, coworkers, man, bodies, peeps, entered players
plan-word-child = kid, kids, child, children, junior, juniors, pupils, schoolchildren, schoolkids, youngsters, youth, scholastic, school, teens, teenagers, graders, little ones
plan-word-team = team, teams, duos
plan-word-board = board, boards, tables, sets, pairs of players, pairs of people, pairs of kids
plan-word-section = section, sections, group, groups, divisions, categories, pools, age group, age groups, age categories, age bands, rating groups, rating bands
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
plan-word-daily = a day, per day, each day, daily, every day, each lunchtime, every lunchtime, a session, per session, each session
plan-word-both-days = both days
plan-word-all-day = all day, full day, whole day, all of, the whole of
plan-word-half-day = half day, half a day
plan-word-morning = morning, mornings, morn
plan-word-afternoon = afternoon, afternoons, arvo, after school, after lunch, from lunchtime
plan-word-evening = evening, evenings, eve, night, nights, nite, tonight, tonite, after work, 2nite
plan-word-weekend = weekend, weekends, week end, wknd, wkend, wkd, weekender, w/e, weeknd
plan-word-long-weekend = long weekend, longweekend, long wknd, three day weekend, 3 day weekend, bank holiday weekend
plan-word-week = week, weeks, wk, wks
plan-word-weekly = weekly, every week, each week, a week, per week, once a week, one round a week, one game a week, one round per week, one game per week, 1 round a week, 1 game a week, 1 round per week, 1 game per week
plan-word-twice-weekly = twice a week, twice per week, twice weekly, twice each week, twice every week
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
plan-word-from = from, frm, can't begin until, can't begin till, can't begin before, cant begin until, cannot begin until, don't start until, don't start till, dont start till, not start until, not begin until, not before, no earlier than, not start before, can't start before, cannot start before, can't start till, can't start until, cant start till, cant start until, cannot start until, not until, not till, come before, arrive before, nothing before, get in until, get in till, get in before, get there until, get there till, get there before
plan-word-until = until, till, til, untill, to, thru, through, by, before, no later than, not later than, go past, run past, not past, nothing after
plan-word-until-after = -
plan-word-between = between, btwn, betw, in between
plan-word-at = at, @
plan-word-start = start, starts, starting, begin, begins, beginning, kick off, kickoff, commences
plan-word-end = end, ends, ending, finish, finishes, finished, finishing, done, close, closes, closing, shuts, out, leave, wrap up, wrapped up, home, packed up, hard stop, lock up, locks up, locked up, vacate
plan-word-first = first, opening, early
plan-word-last = last, final
plan-word-lunch = lunch, lunches, lunchbreak, meal, meals, food, to eat, tea break, coffee break, snack break, pizza break, break halfway, break in the middle, halfway break, midway break, big break, main break
plan-word-dinner = dinner, supper
plan-word-gap = gap, gaps, break, breaks, pause, rest, turnaround, changeover, interval, intervals, buffer, to pair, for pairing, for pairings, pairing time, to do the pairings, to do pairings, for the pairings, to make the pairings, to make pairings, downtime, apart, to reset, to reset the boards, pairings take, pairing takes
plan-word-prize = prizegiving, prize giving, prizes, prize ceremony, awards, award ceremony, awards ceremony, closing ceremony, ceremony, presentation, presentations, trophies, medals, hand out prizes, handing out prizes, give out prizes, giving out prizes, hand out trophies, handing out trophies, hand out medals, handing out medals
plan-word-registration = registration, register, check in, checkin, sign in, doors, doors open, arrive, arrival, reg, setup, set up, deadline, opening ceremony, entries close, entry closes, entries due, closing date
plan-word-no = no, without, skip, skipping, zero, not, except, don't need, dont need, don't want, dont want, won't need, no need for, don't stop for, dont stop for, not stopping for, don't like, dont like, hate, nothing, apart from
plan-word-none-after = -
plan-word-long = long
plan-word-short = short, quick
plan-word-swiss = swiss, ss, swiss system
plan-word-round-robin = round robin, roundrobin, rr, all play all, apa, everyone plays everyone, everyone to play everyone, everybody to play everybody, everyone playing everyone, everybody plays everybody, berger, each plays each other, play each other, plays each other, everyone vs everyone, everyone plays everybody, all vs all, all against all, everyone against everyone, play everyone, plays everyone, everyone to meet, everyone meets everyone, meet everyone, meets everyone, every other player, play everybody, plays everybody, against everyone, face each other
plan-word-quad = quad, quads
plan-word-knockout = knockout, knock out, ko, elimination, single elimination, loser goes out, loser is out, single elim, elim, bracket, cup format, cup system, cup style
plan-word-double = double, doubled, twice, both colours, both colors, home and away, dbl, colours reversed, colors reversed, reversed colours, best of two, best of 2, mini matches, two game matches, 2 game matches, play white and black, play black and white, as white and black, both white and black, each colour, each color, with each colour, with each color
plan-word-online = online, lichess, chess.com, internet, virtual, discord, zoom
plan-word-winner = clear winner, sole winner, outright winner, single winner, one winner, unique winner, clear champion, undisputed winner, no ties, no tie, one champion, single champion, sole champion, outright champion, clear first, no shared first
plan-word-odds = odds, chance, chances, probability, likely
plan-word-draw = draw, draws, draw rate, drawn
plan-word-how-many = how many, how much, number of, how long, no of, hw mny, hw many, how mny
plan-word-including = including, incl, includes, inclusive of, counting
plan-word-same = same, ditto, likewise
plan-word-quarter-hour = quarter of an hour, quarter hour
plan-word-three-quarter-hour = three quarters of an hour, 3/4 hour, 3/4 of an hour
plan-word-quarter-past = quarter past
plan-word-quarter-to = quarter to
plan-word-years-old = year olds, year old, yr olds, years old
plan-word-and = and, &, n
plan-word-or = or, vs, versus, maybe, not sure
plan-word-for = for, on the day, on the night, to play, to do, to fit, to run, to take
plan-word-in = in, within, have, got, available
plan-word-under = u, under, aged, age, ages, grade, grades, year, k
plan-word-unit = dollars, euro, euros, eur, usd, gbp, pounds, quid, bucks, years, yrs, elo, points, pts, km, miles, rooms, arbiters, volunteers, byes, street, st., road, avenue, floor, annual, classrooms, weeks from now, days from now, months from now, weeks from today, weeks away, weeks time, weeks ago, days ago, months ago
plan-word-label = fee, fees, entry fee, ef, entry, cost, costs, price, rating, ratings, fund, prize, prize fund, phone, tel, call, budget
plan-word-adult = adults, seniors, veterans, guests, visitors, grown ups, newcomers, walk ins, non members
plan-word-boy = boys
plan-word-girl = girls
plan-word-class = classes, schools
plan-word-month = month, months
plan-word-long-period = until easter, until christmas, until xmas, until spring, until summer, until the spring, until the summer, until the holidays, till easter, till christmas, till xmas, till spring, till summer, till the spring, till the summer, till the holidays, by easter, by christmas, before easter, before christmas, for a year, for one year, over a year, for the year, all year, whole year, rest of the year, for a season, for the season, over the season, all season, whole season, rest of the season, for a term, for the term, all term, whole term, until the end of term, all winter, all summer, over the winter, over the summer, through the winter, through the summer
plan-word-earlier = last year, last time, last month, last week, last season, previously, originally, usually, normally, used to, had, so far, currently, at the moment, at least, at present
plan-word-now = but, now, this year, this time, this week, this season, say, expect, expecting, hoping for, at most, actually, make that, probably, so, could be, might be, might reach, could reach, may reach, might get, could get, possibly
plan-word-instead-of = instead of, rather than
plan-word-instead-of-after = -
plan-word-among = of them, of whom, of which, of those
plan-word-more = more, others, additional, further
plan-word-fewer = dropped out, dropped, drop out, dropouts, withdrew, withdrawn, cancelled, canceled, pulled out, can't come, can't make it, no shows
plan-word-and-me = me and, me plus, myself and, and me, plus me, and myself, plus myself
plan-word-off = off, not available, unavailable, closed, can't do, cant do, cannot do, can't play, cant play, is out
plan-word-late = late, whenever, closing time, last orders
plan-word-seldom = fortnightly, biweekly, every other week, every second week, alternate weeks, every fortnight, every two weeks, every 2 weeks, a fortnight
plan-word-monthly = monthly, a month, per month, every month, once a month
plan-word-lasts = takes, take, lasts, lasting
plan-word-which = what, which, whats, slowest, longest, best, suggest, recommend
plan-word-nth = nth
plan-word-next-day = second day, the second day, third day, next day, other day
plan-word-over = over, across, spread over, split over, in total over, total over
plan-word-taking-part = left, remaining, join, have i, did i, my game, our game, my opponent
plan-word-no-lunch = working through lunch, work through lunch, play through lunch, playing through lunch, straight through lunch, not counting lunch, not including lunch, excluding lunch, lunch not included, lunch excluded, lunch is extra
plan-word-no-gap = back to back, no waiting
plan-word-double-round-robin = drr
plan-word-small-talk = good morning, good afternoon, good evening, good day, morning everyone, evening everyone, afternoon everyone, have a nice day, have a good day, have a great day, have a nice weekend, have a good weekend, why not, no idea, no clue, get through, getting through, over the board, first time, quick question, one more question, in advance, lunch break tournament, lunch break club, lunch club, last night, yesterday evening, yesterday morning, the other day, the other night
plan-word-from-noon = -
plan-word-quarter-into = -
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
    a about above abt accommodate add advertise advice advise advised afford after afterwards again
    ago ahead all allow allowed allowing almost along already also altogether always amateur
    ambitious an anniversary announce another answer anticipate anticipating any anybody anyone
    anything anyway anywhere appreciated approx approximately aprox are aren around arrange
    arranging as asap ask asked asking assume assuming atm attend attending autumn away back bank
    bar base basement basically be because been beforehand being better big biggest birthday bit
    book booked bot both bst btw building c ca cafe cafeteria calculate camp can cannot cant canteen
    cap capped case casual center centre cet champion championship championships champs changed
    charges charity check cheers chess chessclub choose christmas church circa city classroom club
    clubs college come comes comfortable comfortably coming community comp competition complete
    completed confirmed congress could couldn county cover cram crazy cup date dates daughter dear
    decent decide did do doable does doesn doing don dont dunno duration during easter ecf edition
    either else enough enter est estimate etc even event events ever everybody everyone everything
    exactly expected fair fairly fall far fast faster fastest feasible festival few fide figure find
    fine finishable fit fits fitted fitting fix flat forever format frame free friend friendly full
    fun gain gains gather gathering get gets getting give given gives gmt go goes going gonna good
    great guess guessing gym hall hand handle has having he hello help here hey hi hire hired hiring
    hmm hold holding holiday honestly hope hopefully hoping host hosting hotel how however hw i id
    idea ideal ideally ideas idk if ill im inaugural included into is ish isn it its ive just keep
    keys kick kicked kind know largest later league least length less lesson let lets library like
    limit limited little ll lmk local lol look looking looks lot lots lounge love lunchtime mad make
    makes making manage manageable mant manu many mate mates max maximum me mean meet meets memorial
    might minimum mnay mny most mostly much must my national nd nearly need needed needs never new
    next nice nobody normal number numbers odd of office ok okay okey old on once only onto onward
    onwards open optimal option options organise organiser organising organize organizer organizing
    otb other our ours overall own park party perhaps period pick plan planned planning plans
    plausible play played playing plays please plenty pls plz possible practical practically
    predicted prefer premises pretty primary prob proper pst pub publish push pushing put q question
    quite rated rather re ready real realistic realistically realisticly really reasonable
    recommendation recommendations recommended region regional right rn room roughly run running
    runs safe safely sane schedule scheduled season secondary see seems sensible separate series
    server session shall sharp she should show shud size slot small soc some somebody someone
    something somewhere son soon sorry sort space spare split sports spot spread spring squeeze
    stick still straight stuff such sufficient suggestion suggestions suit suitable suits summer
    support suppose sure sweet system t taking teatime tell term than thank thanks that thats the
    their them then there theres these they thing think thinking this those though thought thoughts
    thx tight time timeframe times timetable too took top tops total tournament tournaments tourney
    tourny town try trying turn turned turning ty type typical typically uni unrated up upto ur us
    uscf use used using usual utc ve venue very viable village w wanna want wanted wanting wants was
    wat way we welcome well were when where whether while who whole why will window winter wise with
    won wonder wondered wondering work working works worth wot would wouldn wrap xmas yeah yes yet
    yo you your
