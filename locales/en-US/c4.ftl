# Everything that players read. People arrive as mentions, or as names that have been escaped.
# $game is the command of the game in question: "c4" or "ttt".
# Commands, options and their values are typed the same in every language.
# A line of a message must not begin with "*", "[" or ".", which Fluent reads as its own syntax.

# This language, in itself.
language-name = English

## Commands and their options. Discord allows 100 characters each.

command-c4 = Play Connect Four
command-ttt = Play tic-tac-toe
command-start = Challenge someone to a game
command-open = Start a game that anyone can join
command-computer = Play against the computer
command-together = Start a game that the whole channel plays, by voting
command-drop = Drop your piece into a column
command-resign = Give up your game
command-draw = Offer a draw
command-undo = Ask to take back your last move
command-board = Post your board again
command-games = List your games, and others to watch
command-hint = See how each move turns out (against the computer)
command-analyze = Explore any position, and see how each column turns out
command-review = See where a finished game was won and lost
command-replay = Post a finished game as an animation
command-puzzle = Solve a puzzle that suits your strength
command-daily = Solve today's puzzle, and build a streak
command-stats = See someone's rating and record
command-history = Look through someone's past games
command-leaderboard = See this server's best players
command-tournament = Tournaments: Swiss, arena or round robin
command-create = Open a tournament in this channel
command-edit = Rename your tournament, or change when it starts
command-standings = See the standings of this channel's tournaments, past and present
command-withdraw = Leave this channel's tournament
command-cancel = Call off this channel's tournament (its creator or a moderator)
command-privacy = See what is stored about you, get a copy, or delete it
command-stop = End someone's game (needs Manage Messages)
command-prefs = Choose your pieces, your pings, and whether you can be challenged
command-c4-admin = Set up Connect Four in this server
command-show = Set up channels, the daily puzzle, a game night and more
command-timezone = Set the time zone for tournaments and the daily puzzle
command-admin-leaderboard = Take someone off the leaderboard, or put them back
command-help = Start here
# In a person's context menu, 32 characters at most. The English must never change.
menu-challenge = Challenge to Connect Four
option-opponent = Who to play
option-board = The size of the board (classic 7x6 if left out)
option-clock = The time to think (5 minutes a move if left out, unless the server has its own default)
option-column = The number above the column
option-level = How strong the computer is (matched to you if left out)
option-first = Who moves first (you if left out)
option-moves = The moves so far, such as 4453, d1 d2 e1 or a solver's link, or - for the empty board
option-player = Someone in the game to end
option-rated = Whether the result changes ratings (yes if left out, on the classic board)
option-whose = Whose to show (yours if left out)
option-season = An earlier season's number (the present season if left out)
option-describe = Describe the position in words, only to you
option-shapes = Pieces that differ in shape as well as colour, in every game that you play
option-theme = The pieces in games that you start
option-pings = When to ping you
option-challenges = Whether people may challenge you
option-named = Whether the daily puzzle's post may name you as a solver
option-action = Whether to take them off or put them back
option-listed-player = Who to take off or put back
option-number = For someone who has left: their place, or their number among those taken off
theme-classic = Classic
theme-plain = Plain (for screen readers)
theme-night = Night
theme-fruit = Fruit
theme-animals = Animals
pings-never = Never
pings-invites = For challenges and tournaments
pings-turns = Also on my turn in games with a day a move
action-take-off = Take off the leaderboard
action-put-back = Put back on the leaderboard
action-bar = Bar from games
action-unbar = Let them play again
action-reset = Reset their rating
language-auto = What most players use
who-everyone = Everyone
who-moderators = People with Manage Messages
who-managers = People with Manage Server
option-name = What to call it
option-format = How it is played (Swiss if left out)
option-starts = When it starts by itself. Pick a time, or type one such as friday 20:00
option-repeat = Whether to hold it again at the same time
option-minutes = How long an arena lasts (30 if left out)
option-rounds = How many rounds a Swiss has (enough to find a winner if left out)
option-meetings = How often each pair meets in a round robin (once if left out)
option-weeks = How long a league lasts (to suit its size if left out)
option-which = Which one, if you have several here
option-zone = A city, a country or a zone, such as Berlin, India, EST or UTC+2
format-swiss = Swiss: a few rounds, and nobody is knocked out
format-arena = Arena: come and go, and play until time is up
format-round-robin = Round robin: everyone meets. With a day a move, a league
repeat-daily = Every day
repeat-weekly = Every week
option-game = A game's id or moves, from its review or your history (your last game if left out)
option-difficulty = How long the win is (near your puzzle rating if left out)
difficulty-easy = Easy (a win in 2 or 3)
difficulty-medium = Medium (a win in 4 or 5)
difficulty-hard = Hard (a win in 6 to 8)
option-puzzle-theme = What to practise
puzzle-theme-double-threat = Double threat
puzzle-theme-stacked = Stacked threats
puzzle-theme-forcing = Forcing sequence
puzzle-theme-zugzwang = Zugzwang: odd and even rows
puzzle-theme-quiet = Quiet move
puzzle-theme-defence = Defence
option-mode = Which puzzles (rated if left out)
mode-rated = Rated: near your strength
mode-streak = Streak: harder until you go wrong
mode-mine = Mine: mistakes from your own games
mode-lessons = Lessons: learn the game, step by step
first-me = Me
first-opponent = My opponent
first-computer = The computer
first-random = Toss a coin
option-where = Where to look for an opponent (here if left out)
option-opening = How the game begins (an empty board if left out)
opening-empty = An empty board
opening-balanced = Balanced: a few random moves, fair to both sides
option-games = Play a match of this many games (one game if left out)
where-here = Here
where-everywhere = Everywhere: in other servers too
option-against = Who the channel plays (the computer if left out)
against-computer = The computer
against-me = Me
against-each-other = Each other: Red against Yellow
option-vote-clock = How long a vote takes (20 seconds if left out)
vote-clock-20s = 20 seconds: for people who are here now
vote-clock-1d = An hour: a slow game over days

board-7x6 = Classic 7x6
board-5x4 = 5x4
board-6x5 = 6x5
board-8x7 = 8x7
board-9x7 = 9x7
board-five = Five in a row on 9x7
board-3x3 = Tic-tac-toe

clock-30s = 30 seconds a move
clock-5m = 5 minutes a move
clock-1d = 1 day a move
clock-3-2 = 3 minutes each, plus 2 seconds a move

level-beginner = Beginner
level-easy = Easy
level-3 = Level 3
level-4 = Level 4
level-5 = Level 5
level-medium = Medium
level-hard = Hard
level-8 = Level 8
level-expert = Expert
level-10 = Level 10
level-11 = Level 11
level-perfect = Perfect

## The board

side-red = Red
side-yellow = Yellow
side-x = X
side-o = O
player-computer = Computer ({ $level })
player-departed = a deleted player
player-stranger = a player from another server
a-moderator = A moderator
player-anyone = anyone
player-channel = Everyone
player-team = Team { $side }
heading = { $red } vs { $yellow }
challenge = { $starter } challenges { $opponent } to { $game ->
        [ttt] tic-tac-toe
       *[c4] Connect Four
    }!
challenge-open = { $starter } wants to play { $game ->
        [ttt] tic-tac-toe
       *[c4] Connect Four
    }!
challenge-expires = Expires { $expiry }
how-to-accept = { $opponent }, press **Accept** to play.
how-to-accept-by-moving = Move, or press **Accept**, to play.
how-to-join = Anyone can press **Join** to play.
search = 🌍 { $starter } is looking for an opponent in every server…
search-count = { $count ->
        [0] Nobody else is looking yet.
        [1] 1 other person is looking.
        [10] Many others are looking.
       *[other] { $count } other people are looking.
    }
search-join = Anyone here can press **Join**.
challenge-accepted = { $starter }, { $opponent } accepted your challenge: [go to the board](<{ $link }>).
last-move = Last move: { $piece } { $side } { $game ->
        [ttt] on square
       *[c4] in column
    } { $number }
turn = { $player }, your turn.
turn-first = { $player }, your turn. Press a number.
turn-timed = { $player }, your turn ends { $due }
turn-computer = { $player } is thinking…
turn-stranger = { $piece } Their turn ends { $due }
vote-begin = { $team }: press a number to vote.
vote-ends = { $team }: voting ends { $due }
votes = Votes: { $tally }
votes-none = No votes yet
votes-pick-side = A vote now puts you on this team
voted = You voted for column { $column }: [go to the board](<{ $link }>).
ping-turn = { $player }, it's your turn: [go to the board](<{ $link }>).
ping-warning = ⏰ { $player }, your time runs out { $due }: [go to the board](<{ $link }>).
ping-challenge = { $player }, you've been challenged: [go to the board](<{ $link }>).
ping-paired = { $player }, your game has begun: [go to the board](<{ $link }>).
ping-rematch = { $player }, your opponent wants a rematch: [go to the board](<{ $link }>).
ping-looking = { $role }, someone wants to play: [go to the board](<{ $link }>).
same-challenge = { $starter } is waiting for the same game in { $channel }: [join them there](<{ $link }>).
thread-name = { $starter } vs { $opponent } · { $game ->
        [ttt] Tic-tac-toe
       *[c4] Connect Four
    }
thread-made = { $players }: [go to the board](<{ $link }>) in { $thread }.
thread-without-board = Your game is in { $thread }, but I couldn't post its board. Use `/c4 board` there.
answer-done = Done.
answer-use-buttons = That changed nothing: use the buttons.
board-stays = Discord shows my new messages here to you alone, so keep to [the board that you both see](<{ $link }>).
offer-draw = { $player } offers a draw. { $opponent }, do you agree?
offer-undo = { $player } asks to take back their last move. { $opponent }, do you agree?
offer-declined = The offer was declined.
offer-lapsed = The offer lapsed with that move.
offer-withdrawn = The offer was withdrawn.
offer-undone = A move was taken back.
accepted-only = { $player } accepted. That move was not played.

ended-win = 🎉 Congratulations { $winner }, you win!
ended-opponent-wins = { $winner } wins. Better luck next time, { $loser }!
ended-together = 🎉 { $winner } wins!
ended-full = 🤝 The board is full: it's a draw.
ended-agreed = 🤝 The players agreed to a draw.
ended-resigned = { $loser } resigned. { $win }
ended-out-of-time = { $loser } ran out of time. { $win }
ended-unstarted = { $player } didn't move in time, so this game has no result.
ended-forfeit = { $loser } didn't make a first move in time, and forfeits the point. { $win }
ended-forfeit-arena = { $loser } didn't make a first move in time, and is paused until they press **Join** on the card. { $win }
ended-called-off = The tournament was cancelled, so this game has no result.
ended-channel-deleted = Its channel was deleted, so this game has no result.
ended-other-channel-deleted = The other player's channel is gone, so this game has no result.
ended-abandoned = This game was left for a day, so it has ended with no result.
ended-no-votes = Voting stopped, so this game has no result.
ended-stopped = { $moderator } stopped this game. It has no result.
ended-declined = { $opponent } declined the challenge from { $starter }.
ended-cancelled = { $starter } cancelled this challenge.
ended-replaced = This challenge from { $starter } is withdrawn.
ended-expired = The challenge from { $starter } expired.
ended-nobody-found = 🌍 I found no opponent for { $starter }.
wins-in-a-row = 🔥 { $count } wins in a row here
together-played = { $count ->
        [one] 1 person played.
       *[other] { $count } people played.
    }
together-best = 🌟 Most best moves: { $best }
rematch-wanted = { $player } wants a rematch.
rematch-lapsed = The request for a rematch ran out.
rematch-agreed = The rematch has started.
terms-balanced = ⚖️ Balanced opening
opening-to-come = The game will begin with a few random moves.
opening-dealt = ⚖️ The first { $count } moves were random
match-length = Match of { $games } games
match-label = Game { $number } of { $games }
match-at-stake = The match is at stake.
match-next =
    Ready? Press **{ button-next-game }**.
    -# { challenge-expires }
match-next-started = The next game has started.
match-won = 🏆 **{ $winner } wins the match!**
match-drawn = The match is a draw.
match-forfeited = 🏆 { $winner } wins the match by forfeit.
match-conceded = 🏆 { $winner } wins the match: { $loser } gave up.
match-unfinished = The match ends here, with no winner.
fixture = 🏆 { $round ->
        [0] Arena
       *[other] Tournament, round { $round }
    }
fixture-league = 🏆 League
arena-place = { $piece } #{ $place }, { $points ->
        [one] 1 point
       *[other] { $points } points
    }
arena-places = 🏆 Standings: { $red } · { $yellow }
arena-sits-out = { $piece } gave up early, and waits longer for the next game
arena-places-final = 🏆 The arena was over, so no points. Final: { $red } · { $yellow }
stakes-casual = Casual
stakes-capped = Casual: over the limit of { $most } rated games in 24 hours
stakes-rated = 🏅 Rated
stakes-void = Not rated, since it has no result.
stakes-too-short = Not rated, since it ended before both had moved twice.
stakes-ratings = 🏅 Ratings: { $red } · { $yellow }
rating-new = new
reference = Game `{ $id }` · moves `{ $moves }`
reference-moves = Moves `{ $moves }`
move-count = { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
result-won = { $side } won after { move-count }
result-resigned = { $side } won by resignation after { move-count }
result-on-time = { $side } won on time after { move-count }
result-drawn = A draw after { move-count }
result-none = No result after { move-count }

## Buttons. Discord allows 80 characters each.

button-join = Join
button-accept = Accept
button-decline = Decline
button-cancel = Cancel
button-again = Challenge again
button-computer = Play the computer
button-search = Look everywhere
button-look-again = Look again
button-block = Don't pair us again
button-unblock = Allow it again
button-undo = Undo
button-draw = Offer draw
button-hint = Hint
button-pings = Ping me
button-pings-off = Stop pinging me
button-resign = Resign
button-accept-draw = Accept draw
button-accept-undo = Allow undo
button-withdraw = Withdraw
button-rematch = Rematch
button-next-level = Next level
button-winner = Play the winner
button-together = Play again
button-next-game = Next game
button-review = Review
button-replay = Replay
button-step-through = Step through
button-move = Move { $number }
button-back = Back
button-next = Next
button-next-mistake = Next mistake
button-practice = Play on
button-threats = Threats
button-lessons = Lessons
button-lesson = Lesson: { $name }
button-next-lesson = Next lesson
button-easier = Easier
button-try-again = Try again
button-see-answer = See the answer
button-keep-trying = Keep trying
button-show-answer = Yes, show it
button-next-puzzle = Next puzzle
button-play-again = Play it again
button-share = Share
button-analyze = Analyze
button-solve = Solve
button-remind = Remind me
button-skip = Skip
button-new-streak = New streak
button-more = More
button-describe = Describe in words
button-repost = Post the board again
button-current = Current board
button-games = Games
button-learning = Getting better
button-league = Ratings
button-settings = Settings
button-find = Find an opponent
button-daily = Daily puzzle
button-set-up = Set up
button-tab-games = Games
button-tab-daily = Daily
button-tab-night = Game night
button-tab-players = Players
button-tab-rules = Rules
button-test = Test this channel
button-reset = Yes, reset it
button-new-season = Yes, start a new season
button-previous = Previous
button-my-place = My place
button-history = Past games
button-review-number = Review { $number }
button-replay-number = Replay { $number }
button-leave = Leave
button-start = Start
button-start-now = Start now
button-yes-start = Yes, start now
button-yes-cancel = Yes, cancel it
button-yes-withdraw = Yes, withdraw
button-yes-remove = Yes, remove
button-join-always = Join every time
button-manage = Manage
button-my-board = My board
button-my-games = My games
button-crosstable = Crosstable
button-download = Download
button-no = No
button-pause = Pause
button-standings = Standings
button-past = Past results
button-earlier = Earlier
button-later = Later
button-series = Series table
button-delete = Delete my data
button-keep-data = Keep my data
button-delete-now = Yes, delete it all
button-resign-now = Yes, resign
button-play-on = Keep playing
button-pick = Game { $number }

## Private questions

ask-resign = Resign this game? It counts as a loss.
answer-play-on = The game goes on.
answer-too-late = That game has already ended.
ask-cancel = Cancel { $title } in { $channel }?
ask-start = Start now? There will then be none on { $time }.
ask-withdraw = Withdraw from { $title }? { $cost ->
        [none] You can join again until it starts.
        [for-now] Any game that you're in is resigned, and you get no medal unless you join again.
        [all-games] You lose every game that you have left, and any medal.
       *[medal] Any game that you're in is resigned, and you get no medal.
    }
ask-remove = Remove { $player }? They can't join this tournament again.
ask-remove-playing = { ask-remove } { tournament-played-out }
answer-no = Nothing changed.
ask-which-game = Which game is `{ $command }` for?
ask-which-game-line = **{ button-pick }**: { $game }
which-match = the whole match, at { $score }
ask-more = More for this game:
pings-on = I'll ping you whenever it's your turn in this game.
pings-off = I'll no longer ping you in this game.
blocked = I won't pair you two again. The other player isn't told.
unblocked = You two can be paired again.

## The list of live games

games-title = 🎮 **Games**
games-none = You have no games here. Start one with `/c4 start`, `/c4 open` or `/c4 computer`.
games-your-turn = 👉 [Your turn](<{ $link }>) · { $opponent }
games-next-game = 👉 [{ button-next-game }](<{ $link }>) · { $opponent }
games-invited = 📨 [You're challenged](<{ $link }>) · { $opponent }
games-their-turn = ⏳ [Their turn](<{ $link }>) · { $opponent }
games-challenging = ⏳ [Your challenge](<{ $link }>) · { $opponent }
games-open = ⏳ [Your open challenge](<{ $link }>)
games-offer-draw = 🤝 draw offered
games-offer-undo = ↩️ undo asked for
games-vote = 🗳️ [Vote](<{ $link }>)
games-watch = 👀 [Watch](<{ $link }>)
games-elsewhere = ⏰ In another server, [your turn](<{ $link }>) ends { $due }.

## The position in words, for screen readers. It has no emoji.

describe-board = { $board }: { $red } plays { $first }, and { $yellow } plays { $second }.
describe-column = Column { $number }, from the bottom: { $pieces }.
describe-full = Column { $number } is full. From the bottom: { $pieces }.
describe-empty = Column { $number } is empty.
describe-row = Row { $number }, from the left: { $pieces }.
describe-free = free square { $number }
describe-last = The last move was { $side } { $game ->
        [ttt] on square
       *[c4] in column
    } { $number }.
describe-turn = { $side } is to move.

## A person's preferences

prefs =
    ⚙️ **Your preferences**, in every server
    - **shapes** { $shaped }: { $shapes }
    - **theme** { $themed }: { $theme }
    - **pings**: { $pings }
    - **challenges**: { $challenges }
    - **named** in the daily's post: { $named }
    -# Change one with its option, such as `/c4 prefs shapes:True`. Shapes win over any theme if either player wants them.
switch-on = on
switch-off = off

## The admins' panel

panel-games =
    🎮 **Games** are played in { $channels }.
    📊 This week: { $games ->
        [one] 1 game
       *[other] { $games } games
    }, { $players ->
        [one] 1 player
       *[other] { $players } players
    }.
panel-any-channel = any channel
panel-zone = Time zone: **{ $zone }**, where it's { $time }. Change it: `/c4-admin timezone`
panel-moved = 🗓️ **{ $name }** moved to { $time }.
panel-moved-others = 🗓️ Other tournaments that moved: { $others }
panel-daily-off = 🧩 The **daily puzzle** is off. Pick a channel, and I'll post one there every day.
panel-daily = 🧩 I post the **daily puzzle** in { $channel }. The next comes { $when }.
panel-daily-due = 🧩 I post the **daily puzzle** in { $channel }. Today's is due now.
panel-night-off = 🏆 **Game night** is off. Pick a day, and I'll run a 30-minute arena every week.
panel-night = 🏆 The next **{ $name }** is on { $time }. People can join it now in { $channel }.
panel-night-moved = 🏆 Game night has moved to { $channel }.
panel-ask-night-off = ⚠️ People have joined the next game night. Cancel it, and hold no more?
panel-champion = 👑 Whoever last won game night, or any admin's tournament, has { $role }.
panel-setting = - { $name }: **{ $value }**
panel-barred = ⛔ Barred from games ({ $count }): { $names }
panel-ask-reset = ⚠️ **Reset the rating** of { $player }? They start this season again at 1500, and this can't be undone.
panel-reset = ✅ { $player } starts again at 1500.
panel-works = ✅ I have the permissions that I need.
panel-unchecked = Discord didn't let me check my permissions just now.
person-plays = ✅ May play here.
person-barred = ⛔ Barred: may not start or join a game or a tournament here.
person-listed = ✅ Shown on the leaderboard.
person-unlisted = ⛔ Off the leaderboard.
night-name = Game night
wait-seconds = { $seconds } s
wait-minutes = { $minutes } min

# What a menu says while nothing is picked, and the names of the settings. 100 characters at most.
pick-setting = Change a setting…
pick-person = Bar, unlist or reset someone…
pick-entrant = Remove a player…
pick-action = What shall I do?
field-channels = Keep games to some channels…
field-daily-channel = Pick a channel…
field-daily-hour = Pick a time…
field-daily-off = Turn off
field-night-day = Pick a day…
field-night-hour = Pick a time…
field-night-channel = Pick a channel…
field-champion = Pick a role for the winner…
field-roles = Who may play
field-hosts = Who may create tournaments
field-host-role = Or pick one role…
field-looking = Role that open challenges ping
field-season = Ratings season
field-threads = Each game in its own thread
field-clock = Usual clock
field-ratings = Rate games
field-cross-server = Games with other servers
field-language = Language of public messages
field-max-games = Most games in a channel
field-cooldown = Wait between challenges

# The names that Discord gives them in this language.
permission = { $permission ->
        [view] View Channel
        [files] Attach Files
        [make-threads] Create Public Threads
        [threads] Send Messages in Threads
        [locked] Manage Threads
       *[send] Send Messages
    }
warn-grant = In { $channel }, grant me { $permissions }.
warn-channel-gone = I can't find { $channel }. Pick another channel, or let me view it.
warn-failed = Discord refused me in { $channel } { $when }: { $answer }
warn-stranded = Nobody can join in { $channel }, since games are kept to other channels. Allow games there, or move the tournament.
warn-threads-unlimited = The limit on games in a channel does nothing, since each game has its own thread.
warn-champion = I can't give { $role } yet. In Server Settings, Roles, grant my role **Manage Roles** and drag it above that one.
warn-champion-moderates = I won't give { $role }, since it has moderating permissions. Pick another.
warn-role-gone = A role that was picked here has been deleted. Pick again.
warn-ping = I can't ping { $role } yet. In Server Settings, Roles, allow anyone to mention it.

test-title = 🧪 **Test of { $channel }**
test-post = Post a board
test-edit = Edit it
test-picture = Attach a picture
test-thread = Make a thread
test-clean = Clean up
test-answer = Discord said: { $answer }
test-thread-closed = I closed the test's thread. To delete it I would need Manage Threads.
test-message = An admin is testing this channel.
test-thread-name = Connect Four test

champion-bot-may-not = ⚠️ I may not give or take { $role }. An admin can see what to do with `/c4-admin show`.
champion-moderates = ⚠️ I didn't give { $role }, because it now has moderating permissions.
season-ask =
    ⚠️ **End season { $season }?** Everyone starts again at 1500, and this can't be undone.
    The old standings are kept, under the **season** option of `/c4 leaderboard`.

## Hints and analysis. "In 3" counts the winner's moves.

forecast-heading = { $piece } to move:
forecast-wins = ✅ **Wins:** { $moves }
forecast-draws = 🤝 **Draws:** { $moves }
forecast-unclear = ❔ **Too early to tell:** { $moves }
forecast-loses = ❌ **Loses:** { $moves }
forecast-now = { $columns } now
forecast-in = { $columns } in { $moves }
forecast-note = "In 3" counts the winner's moves, with best play.
hint-column = **Play column { $number }.**
hint-square = **Play square { $number }.**
# The key under a board. $cell and $line are the marks.
key-cell = { $cell } a winning cell
key-line = { key-cell } · { $line } its line
# Rows count from the bottom.
parity = { $parity ->
        [odd] odd
       *[even] even
    }
threat = { $piece } { $side } has a winning cell in column { $column }, row { $row } ({ parity }).
threat-wins = { threat } If the other columns fill up, it is { $other }'s turn to play under it.
threat-none = Nobody is one piece short of { line-length } in a row.
analysis-title = 🔬 **Analysis** · { $moves }
analysis-empty = The empty board
analysis-played = 👥 Played in this server, and how { $side } scored: { $moves }
analysis-played-move = { $columns } { $games }× ({ $percent }%)
analysis-shared = 🔬 { $player } shares a position.

## Reviews. A move's number counts both sides' moves. $side is a colour, or the word "you" for the reader.

review-title = 🔍 **Review: { $result }**
review-turn = Move { $number }: { $story }.
line-length = { $length ->
        [5] five
       *[other] four
    }
trap-set = { $side ->
        [you] Your move { $number }
       *[other] { $side }'s move { $number }
    }
trap-open = { trap-set } threatened { line-length } in a row, in column { $column }.
trap-double = { trap-set } set a trap in columns { $column } and { $second }. Only one can be blocked.
trap-stacked = { trap-set } set a trap: two winning cells in column { $column }. Blocking the lower one opens the upper.
trap-cell = { trap-set } set a trap: a winning cell in column { $column }, row { $row }.
trap-under = { trap-cell } { $loser ->
        [you] You
       *[other] { $loser }
    } played under it.
trap-forced = { trap-cell } { $loser ->
        [you] You
       *[other] { $loser }
    } ran out of other moves, and had to play under it.
trap-row = { trap-cell } That row is { parity }, so once the other columns are full, it is { $loser ->
        [you] your
       *[other] { $loser }'s
    } turn to play under it.
trap-escape = { $side ->
        [you] You
       *[other] { $side }
    } could still have stopped it at move { $number }, by playing column { $column }.
trap-delay = { $side ->
        [you] You
       *[other] { $side }
    } could have held out longer at move { $number }, by playing column { $column }.
played = { $side ->
        [you] You
       *[other] { $side }
    } played { $column }
reason-missed-four = { played }, and missed { line-length } in a row in column { $key }
reason-missed-block = { played } instead of blocking column { $key }
reason-played-under = { played }, right under the opponent's winning cell
reason-allowed-double-threat = { played }, so the opponent can play { $key } and threaten to win in two places
reason-missed-double-threat = { played }, but column { $key } would have won, with threats in two places
reason-defence = column { $column } would have stopped it
judged-hard = { $story } (hard to see)
judged-deep = { $story } (only an engine could see this)
judged-best = { played }, and there was nothing better
judged-slower = { played }, which keeps the win but takes longer
judged-sooner = { played }, which loses sooner
judged-won = { played } and won
judged-win-to-draw = { played } and turned a win into a draw
judged-win-to-loss = { played } and turned a win into a loss
judged-draw-to-loss = { played } and turned a draw into a loss
judged-allowing = { $judgement }, { $moves ->
        [1] allowing { line-length } in a row at once
       *[other] letting the opponent force a win in { $moves } moves
    }
better-wins = column { $column } { $moves ->
        [1] makes { line-length } in a row
       *[other] wins in { $moves } moves
    }
better-draws = column { $column } keeps the draw
better-lasts = column { $column } holds out longer
review-no-mistakes = Neither side gave away a win or a draw.
review-last-chance = The last chance to save it was move { $number }.
review-exact-from = Exact from move { $number } on. Before that, only plain mistakes show.
review-out-of-reach = The game is too short to solve on this board, so only plain mistakes show.
review-left-won = When play stopped, { $side ->
        [you] you
       *[other] { $side }
    } could force a win in { $moves }.
review-left-drawn = When play stopped, best play would have led to a draw.
review-accuracy = { $side ->
        [you] You
       *[other] { $side }
    }: { $percent }% accuracy
review-chart = Who could force a win, move by move:
review-strip = Who could force a win after each move, { $most } moves to a line (➖ is nobody):
step-title = 🔍 **Before move { $number }** of { $count }
step-end = 🔍 **The end**, after { move-count }
step-best = ✅ **Best.** { $judgement }.
step-keeps = ☑️ **Keeps the result.** { $judgement }.
step-lost = ➖ **Already lost.** { $judgement }.
step-mistake = ❌ **Mistake.** { $judgement }.
step-unknown = { $judgement }.
practice-title = **Playing on from move { $number }** as { $side }, against { $computer }
practice-turn = { $piece } Your turn. This is only practice: no result is kept.
practice-won = 🎉 You win!
practice-lost = The computer wins. Press **Undo** to try another move.
replay-title = 🎞️ **Replay: { $result }**
unattached-no-permission = There is no picture, because I don't have the **Attach Files** permission in this channel. A server admin can grant it.
unattached-no-bot = There is no picture, because I'm not a member of this server. An admin can [add me](<{ $link }>).
unattached-failed = There is no picture, because it could not be uploaded here.

## Puzzles

puzzle-goal = { $piece } **{ $side } to play and win in { $moves }**
puzzle-defend = { $piece } **{ $side } to play and not lose**
puzzle-escape = { $piece } **{ $side } to play and stop the threat**
puzzle-kind = 🧩 Puzzle
puzzle-mine = 🧩 From one of your own games
puzzle-streak = 🔥 Streak: { $solved } · best: { $best } · one wrong move ends it
puzzle-streak-over = 🏁 Your streak ended at { $solved } · best: { $best }
puzzle-daily = 🧩 Daily puzzle · { $date }
puzzle-rule = Press a column. Get four in a row within { $moves } of your own moves, whatever the computer does.
puzzle-rule-now = Press the column that makes four in a row.
puzzle-rule-defend = Your opponent is close to winning. Press a column that stops it.
puzzle-other-difficulty = You've seen all the puzzles of the difficulty you chose, so here is one that you haven't.
puzzle-no-difficulty = This theme has no puzzle of that difficulty, so here is the nearest.
puzzle-hint = 💡 Your win comes at a marked cell.
puzzle-hint-defend = 💡 Your opponent plans to win at a marked cell.
puzzle-right = ✅ Right! The computer has answered: keep going.
puzzle-slower = ❌ Column { $column } still wins, but too slowly: after { $side } answers in column { $reply }, it takes { $moves } moves in all. There is a win in { $best }.
puzzle-draws = ❌ Column { $column } lets the win slip: { $side } answers in column { $reply }, and can then hold a draw.
puzzle-loses = ❌ Column { $column } loses: { $side } answers in column { $reply } and { $moves ->
        [1] has four in a row
       *[other] can force a win in { $moves }
    }.
puzzle-answer =
    💡 **Play column { $column }.** Against the longest defence, the game goes:
    { $moves }
puzzle-answer-move = 💡 **Play column { $column }.**
puzzle-solved = 🎉 **Solved!**
puzzle-played-through = **That's how it's won.**
puzzle-held = **That's how it's saved.**
puzzle-rating = 🏅 Your puzzle rating: { $rating } · this puzzle: { $points }
puzzle-helped = No points for this one: you used a hint, an analysis or a review while it was open.
point-double-threat = **Double threat:** threaten four in two columns at once, and only one can be blocked.
point-stacked = **Stacked threats:** with two winning cells one above the other, blocking the lower one opens the upper.
point-forcing = **Forcing sequence:** each move threatens four, so your opponent must keep blocking until one block isn't enough.
point-zugzwang = **Zugzwang:** as the board fills, your opponent must play under your winning cell, which works in odd rows (from the bottom) for Red and even rows for Yellow.
point-quiet = **Quiet move:** the first move threatens nothing yet, but prepares a win that can't be stopped.
point-defence = **Defence:** every other column loses, so look for your opponent's plan before your own.
daily-at-stake = 🔥 Solve it to add to your { $days }-day streak. Wrong moves are fine, but seeing the answer ends it.
daily-give-up = See the answer? This day's puzzle will then not count as solved, which ends any streak.
daily-done = 🧩 **You've finished the daily puzzle for { $date }.**
daily-first-try = 🌟 Solved at the first try
daily-solved = { $crosses }✅ { $misses ->
        [one] Solved after 1 wrong move or hint
       *[other] Solved after { $misses } wrong moves or hints
    }
daily-shown = { $crosses }💡 Looked at the answer
daily-streak = 🔥 { $days }-day streak
daily-next = The next one comes { $when }.
daily-next-ready = A newer one is ready: `/c4 daily`.
daily-over = That day is over, so this won't add to a streak. For today's, use `/c4 daily`.
daily-shared = 🧩 **Connect Four daily puzzle, { $date }** · { $player }
daily-server-streak = 🔥 This server's streak: { $days ->
        [one] 1 day
       *[other] { $days } days
    }
daily-yesterday = Solved yesterday by { $count ->
        [one] 1 person
       *[other] { $count } people
    }.
daily-yesterday-names = Solved yesterday by { $names }{ $more ->
        [0] {""}
       *[other] {" "}and { $more } more
    }.
daily-naming = Solve it from here to be named tomorrow, with 🌟 for a first try. To opt out: `/c4 prefs named:False`
daily-reminder = 🧩 Today's puzzle is ready! { $people }
daily-reminder-on = I'll ping you here for each daily puzzle, until you skip { $days } in a row.
daily-reminder-off = I'll no longer ping you for the daily puzzle.
week-games = 📊 Last week: { $count ->
        [one] 1 game
       *[other] { $count } games
    }
week-climber = 📈 Climbed most: { $player } (+{ $points })
week-best = 🏆 Best game: { $players }

## Lessons. Each step's text is about one position, and a test proves what it says.

lesson-title = 🎓 Lesson { $number } of { $count } · { $name }
lesson-turn = You are { $side }. Press a column.
lesson-wrong = ❌ Not that one. Try column { $column }.
lesson-all-done = That was the last lesson. Try it out with `/c4 computer` or `/c4 puzzle`.
pick-lesson = All lessons…
lesson-block = Blocking
lesson-block-1 = Yellow has three in one column. Block it, or Yellow wins.
lesson-block-2 = Now Yellow has three on a diagonal, which is harder to see. Block it.
lesson-block-3 = Yellow threatens again, but so do you. Make your own four!
lesson-block-end = Before each move, ask: can I win? If not, can they?
lesson-centre = The centre
lesson-centre-1 = Of the 69 ways to make four, 51 use the centre column. Start there.
lesson-centre-2 = Yellow wants it too. Take the next cell in the centre.
lesson-centre-3 = And once more.
lesson-centre-end = Against perfect play, only these three moves win. When in doubt, play near the centre.
lesson-double-threat = Double threats
lesson-double-threat-1 = One threat gets blocked. Make three in a row with both ends open.
lesson-double-threat-2 = Yellow could block only one end. Take the other.
lesson-double-threat-3 = A new game. One move makes two threats at once: a row and a diagonal. Find it.
lesson-double-threat-4 = Yellow blocked the row. Win on the diagonal.
lesson-double-threat-end = Two threats at once win the game.
lesson-prevent = Stop it early
lesson-prevent-1 = Red has two in a row, with room on both sides. A third makes a double threat, so play right beside them.
lesson-prevent-2 = A new game. Red plans the same in the second row. Take a cell of that row first.
lesson-prevent-end = Block an open two. An open three is too late.
lesson-under = Don't play under
lesson-under-1 = Yellow wins at the marked cell, but can't reach it yet. Play anywhere but under it.
lesson-under-2 = A new game, and this winning cell is yours. If you play under it, Yellow blocks it, so play elsewhere.
lesson-under-end = Leave the cell under a winning cell to your opponent.
lesson-stacked = Stacked threats
lesson-stacked-1 = You have one winning cell. Make a second, right above or below it.
lesson-stacked-2 = Two, one on top of the other. This time, do play under them.
lesson-stacked-3 = Yellow blocked the lower one, and that opened the upper.
lesson-stacked-end = With two winning cells stacked, just fill that column.
lesson-rows = Odd and even rows
lesson-rows-1 = Count rows from the bottom. Red needs a winning cell in an odd row, so make one in row 3.
lesson-rows-2 = Much later, the board is nearly full. Don't play under your cell: wait in the other column.
lesson-rows-3 = Yellow had no other move, and played under it.
lesson-rows-end = When one column is left, its odd rows fall to Red, and its even rows to Yellow.
lesson-same-column = Answer on top
lesson-same-column-1 = Your winning cell is in row 2, an even row. Play on top of Red's last piece.
lesson-same-column-2 = Again: answer in the same column.
lesson-same-column-3 = Each of your pieces lands in an even row. Keep going.
lesson-same-column-4 = Red has run out of other moves.
lesson-same-column-end = By always answering on top, Yellow gets the even rows, and any winning cell in them.

## Stats, history and the leaderboard. A line must not begin with "1.", which Discord would renumber.

stats-title = 📊 **Stats** of { $player }
stats-rating = 🏅 Rating **{ $rating }**, ranked { $place } of { $players }
stats-unranked = 🏅 Rating **{ $rating }**
stats-cross-server = 🌍 Rating between servers: **{ $rating }**
stats-unrated = 🏅 { $season ->
        [1] No rated games here yet.
       *[other] No rated games this season yet.
    }
ratings-off = 🏅 Ratings are turned off in this server.
tally = { $wins } won, { $draws } drawn, { $losses } lost
stats-red = { $piece } As Red: { $tally }
stats-yellow = { $piece } As Yellow: { $tally }
stats-streak = 🔥 Wins in a row: { $now } now, { $best } at best
stats-against = ⚔️ Against { $asker }: { $tally }
stats-against-ever = ⚔️ Against { $asker }, in all seasons: { $tally }
stats-first-moves = Score by first move: { $columns }
stats-first-move = { $column } { $percent }% of { $games }
stats-titles = 🏆 Tournaments won: **{ $count }** · { $latest }
stats-best-win = 🤖 Best win without help: { $computer }
stats-no-win = 🤖 No win against the computer without help yet.
stats-puzzles = 🧩 Puzzles solved: { $solved } · daily streak: { $days }
stats-puzzle-rating = 🧩 Puzzle rating: **{ $rating }** · best streak: { $best }
stats-chart = Results are those of rated games. The chart shows the rating after each, from the first { $since }.
history-title = 📜 **Past games** of { $player }, page { $page }
history-empty = 📜 { $player } has no finished games to show here.
history-line = **{ $number }.** { $piece } { $result ->
        [won] Beat
        [lost] Lost to
        [drew] Drew with
       *[void] No result against
    } { $opponent }
download = Your games here: { $count }.
download-latest = Your last { $count } games here.
leaderboard-title = 🏅 **Leaderboard** · { $players ->
        [0] no players
        [one] 1 player
       *[other] { $players } players
    }
leaderboard-season = Season { $season }
leaderboard-final = Final standings of season { $season }, which ended { $when }
leaderboard-line = **{ $place }.** { $player } **{ $rating }** · { $games ->
        [one] 1 game
       *[other] { $games } games
    }
leaderboard-unrated = 👉 { $player } has no rating { $season ->
        [1] here
       *[other] this season
    } yet. Get one with `/c4 start` or `/c4 open`.
own-place = 👉 { $line }
provisional-note = New ratings rank below the others, until more games settle them.
hidden-taken-off = ✅ { $player } is off the leaderboard, and keeps their rating.
hidden-put-back = ✅ { $player } is back on the leaderboard.
hidden-title = { $count ->
        [0] Nobody is off the leaderboard.
       *[other] **Off the leaderboard ({ $count }):**
    }
hidden-note = Name someone with **player**. If they have left, use **number**: their place to take them off, or their number here to put them back.

## Tournaments

tournament-title = 🏆 **{ $name }**
tournament-unnamed = Connect Four tournament
card-terms = Hosted by { $host } · { $terms }
length-swiss = { $rounds ->
        [0] enough rounds to find a winner
        [one] 1 round
       *[other] up to { $rounds } rounds
    }
length-round-robin = round robin{ $games ->
        [1] { "" }
       *[other] , with both colours
    }
length-league = { $weeks ->
        [0] league
       *[other] { $weeks }-week league
    }{ $games ->
        [1] { "" }
       *[other] , with both colours
    }
length-arena = { $minutes }-minute arena
about-swiss = Swiss system: nobody is knocked out, and each round you meet someone with a similar score.
about-round-robin = Everyone meets everyone.
about-league = Everyone meets everyone, at their own pace, in up to { $most } games at once.
about-arena = Play one game after another until time is up. Join or pause whenever you like.
card-leaders = **Leaders, of { $count } players:**
card-thread = The boards are in { $thread }.
card-host-out = The host hasn't joined, and plays only if they press **Join**.
card-regulars = 🔁 joins every time, until they leave or miss two in a row.
card-utc = The time was read as UTC. If an admin sets another zone with `/c4-admin timezone`, it moves to match.
card-players = **Players ({ $count }):** { $count ->
        [0] nobody yet
       *[other] { $names }
    }{ $others ->
        [0] { "" }
       *[other] { " " }and { $others } more
    }
tournament-open = Press **Join** to play. The host presses **Start** once there are at least { $least } players. Expires { $expiry }.
tournament-scheduled = Press **Join** to play. It starts by itself if there are at least { $least } players.
tournament-starts = 🗓️ Starts { $time } ({ $when })
tournament-reminder = ⏰ { $title } starts { $when }: [go to the card](<{ $link }>).
event-description = Connect Four: { $terms }. To play, press Join in { $channel }.
tournament-moved = It now starts on { $time }. You're still in: [go to the card](<{ $link }>).
tournament-running = **Round { $round } of { $rounds }**
arena-running = The arena is under way, and ends { $end }.
arena-until = Arena, until { $end }.
league-until = Last day: { $end }.
league-progress = Games played: { $played } of { $games }. { league-until }
league-out-of-time = The league has finished. Games that were not over by its last day score for nobody.
tournament-finished = The tournament has finished.
tournament-ended-early = The tournament has finished early, after round { $round }: no further round could be paired.
tournament-cancelled = This tournament was cancelled.
tournament-called-off = This tournament is called off: { $why ->
        [missed] I was offline when it should have started
        [thread-deleted] its thread was deleted
       *[too-few] fewer than { $least } players joined
    }.
tournament-cancelled-by = { $player } cancelled the tournament.
tournament-played-out = Any rated game in which both have moved twice is played out.
tournament-cancelled-elsewhere = Your tournament in { $channel } is cancelled.
series-cancelled = It won't repeat.
series-stopped = { $status } Three times in a row nobody came, so it won't repeat.
series-title = Total points of { $count ->
        [one] 1 tournament
       *[other] { $count } tournaments
    }:
podium-others = …and { $others } more, who share these places.
podium-empty = Nobody who stayed won a point at the board, so there are no medals.
podium-replay = The last win of { $player }:
tournament-joined = You're in. Your board will ping you.
tournament-begun = The tournament has started.
tournament-joined-late = You're in from the next round. Your board will ping you.
tournament-left = You've left the tournament.
tournament-withdrawn = You've withdrawn, and any game of yours is resigned.
tournament-withdrawn-for-now = { tournament-withdrawn } To play on, or to win a medal, press **Join** on the card.
arena-paused = You're paused, and keep your points. Finish any game that you're in. Press **Join** to come back.
round-bye = { $player } has a bye: they sit this round out, and get 1 point.
round-rest = { $player } sits this round out.
round-note = Your board will ping you. Miss your first move and you forfeit the point. Twice in a row, and you're out.
arena-note = Each board will ping you. Miss a first move and you forfeit that game, and are paused. **Join** and **Pause** are on [the card](<{ $link }>).
league-note = You have up to { $most } games at once, and the next opens when one ends. Each board will ping you.
manage-details = For the name or the time, use `/c4 tournament edit`.
manage-removed = ✅ { $player } has been removed.
manage-which = Which one? Use the command again, with its **number**.
crosstable-key = Each row has a player's points against each column. · is not played yet.
standings-line = { $place } { $player } · **{ $score }** { $halves ->
        [1] point
        [2] point
       *[other] points
    }
standings-late = ½ for joining late
standings-head-to-head = head-to-head { $score }
standings-tie-break = tie-break { $score }
standings-playing = playing
standings-paused = paused
standings-withdrawn = withdrawn
scoring-rounds = A win or a bye scores 1, and a draw ½. { scoring-forfeit }
scoring-round-robin = A win scores 1, and a draw ½. { scoring-forfeit }
scoring-forfeit = A win by forfeit counts once you've moved in any game.
scoring-arena = A win scores 2 and a draw 1, doubled after two wins in a row (🔥). A draw agreed in the first ten moves scores nothing.
tie-break-sum = The tie-break is the sum of your opponents' points.
tie-break-average = The tie-break is the average of your opponents' points.
tie-break-results = Ties go to the games between those players (head-to-head). The tie-break after that adds the points of those whom you beat, and half of those you drew with.

## Words that people may type in a tournament's start time: in lower case, with spaces between them.

# Monday to Sunday, today and tomorrow. The first letters of each are enough. A slash joins two spellings.
typed-days = monday tuesday wednesday thursday friday saturday sunday today/tonight tomorrow
# As in "in 20m".
typed-in = in
# These are skipped, as in "on friday at 20:00".
typed-fillers = on at this of
typed-months = january february march april may june july august september october november december
# The words for one, minutes, hours and days, as in "in an hour".
typed-units = a/an/one m/min/mins/minute/minutes h/hr/hrs/hour/hours d/day/days
typed-noon = noon midday

## Days and times in menus. Each list has spaces between its words.

weekdays = Monday Tuesday Wednesday Thursday Friday Saturday Sunday
short-weekdays = Mon Tue Wed Thu Fri Sat Sun
short-months = Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec
moment = { $weekday } { $day } { $month }, { $time }, { $zone }

## People's data

privacy =
    🔒 **What I store**
    Your Discord user id, with your games (where, when, against whom and the moves), ratings, tournaments, champion roles, votes in games under way, puzzle results, finished lessons, reminders, preferences and whom not to pair you with, and for each server the day, name and language that you last played with, and whether an admin has barred or unlisted you. I can't read messages. A server's data is deleted 30 days after I'm removed from it.

    👤 **About you, in all servers:** games: { $games } · ratings: { $ratings } · tournaments: { $tournaments } · puzzles: { $puzzles }
    { $file }
privacy-attached = A copy of it all is attached.
privacy-no-permission = I can't attach a copy, because I lack **Attach Files** here. Use `/c4 privacy` in a DM with me.
privacy-no-bot = I can't attach a copy until an admin [adds me](<{ $link }>) to this server. Use `/c4 privacy` in a DM with me.
privacy-not-attached = The copy could not be uploaded, and may be too large. Try again, or ask whoever hosts this bot for it.
privacy-ask =
    ⚠️ **Delete all your data, in every server?** This can't be undone.
    - Your games in play are resigned, and rated ones count as losses.
    - You leave any tournament, and one that you host but haven't started is cancelled.
    - Tournaments that you named lose their names, also in their winners' titles.
    - Your ratings, history, titles, champion roles, puzzle streak, preferences and names are deleted.
    - Opponents keep their games with you, against "a deleted player". Messages already posted stay.
    - Anyone's block of you stays, and so does being barred or off a leaderboard. They are kept under a hash of your id.
privacy-deleting = Deleting your data… If this isn't confirmed here within a few minutes, use `/c4 privacy` again.
privacy-deleted = Your data has been deleted.
privacy-kept = Nothing was deleted.

## Alt text for pictures. Discord allows 1,024 characters.

alt-chart = A chart of who could force a win, by move: { $stretches }.
alt-stretch = { $side } from { $number }
alt-nobody = nobody
alt-moves = { $count ->
        [0] No moves were played
        [one] The one move was { $moves }
       *[other] The { $count } moves were { $moves }
    }
alt-replay = A game of Connect Four. { alt-moves }. { $ending }
alt-replay-ttt = A game of tic-tac-toe, with its squares numbered in reading order. { alt-moves }. { $ending }
alt-rating = A chart of a rating over { $count ->
        [one] 1 rated game
       *[other] { $count } rated games
    }. It is now { $now }, and the line goes between { $lowest } and { $highest }.
alt-data = Your data, as JSON
alt-won = { $side } wins with { $length } in a row.
alt-drawn = The board fills up, for a draw.
alt-unfinished = Nobody has made a line.

## Refusals: the reason, then what to do instead

refused-column-full = That column is full. It's still your turn: pick another one.
refused-no-such-column = There is no such column. Pick one from 1 to { $width }.
refused-square-taken = That square is taken. It's still your turn: pick a free one.
refused-no-columns = Your game here is tic-tac-toe, which has no columns. Press a square on the board.
refused-not-tic-tac-toe = Your game here is Connect Four. Use the same command under `/c4`.
refused-not-your-turn = It's not your turn. Wait for your opponent to move.
refused-not-your-game = That's not your game. Start your own below, or challenge a friend with `/c4 start`.
refused-join-first = You're not in this game yet. Press **Join** under the board to take the free seat.
refused-no-game = There is no game here. Start one with `/c4 start`, `/c4 open` or `/c4 computer`.
refused-game-over = That game is over. Start a new one with `/c4 start`, or press **Rematch** if the board offers it.
refused-between-games = That game is over. Press **Next game** under its board to play on.
refused-challenge-over = That challenge is no longer open. Start a new game with `/c4 start` or `/c4 open`.
refused-stale = That board was out of date, so this click changed nothing. Use the current one. `/c4 board` posts it again.
refused-unknown-button = That button no longer works. Try `/c4 { $command }`.
refused-unknown-command = I don't know that command. Reload Discord to get the current list, or see `/c4 help`.
refused-own-challenge = You can't play against yourself. Ask someone else, or try `/c4 computer`.
refused-bot-opponent = Other bots can't play. Challenge a person, or play me with `/c4 computer`.
refused-needs-server = Nobody else can see this chat. Find an opponent with `/c4 open where:everywhere`, or play me with `/c4 computer`.
refused-already-playing = You're already in a game in this channel. Finish it first, or use another channel. `/c4 board` shows it, and `/c4 resign` gives it up.
refused-already-together = This channel is already playing a game together. Join in by pressing a number under its board.
refused-only-votes = When the channel plays together, there are no hints or offers, and a team can't resign. Press a number to vote.
refused-other-team = You're on the other team. Wait for this one to vote, or ask a friend to join it.
refused-vote-too-late = That move has just been played, so your vote didn't count. Vote for the next one.
refused-teams-position = That's the position of a game that you're playing with the channel, or one that can follow from it. My engine stays out of it until that game has ended.
refused-opponent-busy = Your opponent is in another game in this channel. Try again when it ends.
refused-channel-full = This channel already has { $most } games. Wait for one to end, or use another channel or a thread.
refused-too-many-games = You're in { $most } games already. Finish one before you begin another.
refused-too-many-games-here = You have { $most } games in this channel already. Finish one first. `/c4 games` lists them.
refused-too-many-challenges = You have { $most } challenges waiting already. Cancel one, or wait for an answer.
refused-too-fast = That's over { $most } commands and clicks in a minute. Wait a minute, then carry on.
refused-seat-taken = Someone else joined first. Start your own game with `/c4 open`.
refused-already-started = This game has already started. Its players can leave it with **Resign**.
refused-not-accepted = This challenge hasn't been accepted yet. Try again once the game is under way, or end it with **Decline** or **Cancel**.
refused-only-starter = Only the person who made this challenge can do that. Start your own game with `/c4 start` or `/c4 computer`.
refused-only-challenged = Only the person challenged can accept or decline. If the challenge is yours, wait for them or press **Cancel**.
refused-already-offered = You've already made an offer this turn. You can make another after the next move.
refused-answer-first = Your opponent's offer is waiting. Accept or decline it under the board first.
refused-own-offer = That offer is yours. Wait for your opponent to answer it, or press **Withdraw**.
refused-not-your-offer = That offer is your opponent's, so only they can withdraw it. Accept or decline it.
refused-offer-lapsed = That offer is no longer open. You can make your own with `/c4 draw` or `/c4 undo`.
refused-nothing-to-undo = You haven't moved yet, so there is nothing to take back. Make a move first.
refused-computer-plays-on = The computer plays every game to the end. Play on, or `/c4 resign`.
refused-rematch-started = The rematch has already started. Find it with `/c4 board`.
refused-next-game-started = The next game has already started. Find it with `/c4 board`.
refused-match-over = This match is over.
refused-no-rematch = That game has no rematch. Start a new one with `/c4 start`.
refused-opponent-deleted = Your opponent has deleted their data, so there can't be a rematch. Start a new game with `/c4 start` or `/c4 open`.
refused-challenged-again = That challenge has already been made again. Look for the new one below.
refused-still-starting = I'm still setting up your last game. Try again in a moment.
refused-already-posted = You've already posted that. Look for it below.
refused-not-moderator = Stopping a game needs the Manage Messages permission. To leave your own, use `/c4 resign`.
refused-player-has-no-game = That person has no game in this channel. Use the command where their game is.
refused-no-perfect-play = This board is too large for the levels above expert. Choose 7x6 or smaller, or an easier level.
refused-opening-needs-classic = A balanced opening needs the classic board. Leave out **board** or **opening**.
refused-opening-first = Wait for your opponent. The game will begin with a few random moves.
refused-hint-against-person = Hints are only for games against the computer. Try one with `/c4 computer`.
refused-bad-moves = Move { $number } ({ $written }) can't be played: { $reason ->
        [full] that column is full
        [over] the game is over by then
        [zero] columns count from 1
       *[other] it isn't a column from 1 to { $width }
    }. Type the columns in the order played, such as `4453`.
refused-wrong-row = Move { $number } can't be { $written }: that piece lands on { $lands }. Rows count from 1 at the bottom.
refused-misnumbered = The move number { $written } stands where { $expected } should. Is something missing?
refused-unreadable-move = I can't read move { $number }. Type only the columns, in the order played, such as `4453`.
refused-grid = I can't read a drawing of a board. Give the moves, such as `4453`.
refused-empty-link = That link has no position in it. Use one that ends like `?pos=4453`, or type the moves.
refused-daily-first = That would give away a daily puzzle that you haven't finished. Try again after `/c4 daily`, or in a few days.
refused-daily-in-public = That would spoil the daily puzzle for others. Post it once its day is over everywhere.
refused-mode-alone = That mode chooses the puzzles itself. Leave out `mode`, or the other options.
refused-no-mistakes = Your recent games have no mistake left to practise. Play another with `/c4 computer`, or try `/c4 puzzle`.
refused-mistakes-later = That's all for now. One that you didn't get right comes back { $when }.
refused-too-many-waiting = I'm still working on your last few requests. Ask again in a moment.
refused-busy = I'm busy with other people's analyses. Try again in a minute.
refused-no-past-game = You haven't finished a game here yet. Play one with `/c4 start` or `/c4 computer`, or name one with the `game` option.
refused-no-such-game = I have no such game here. Copy its id or its moves from `/c4 history`.
refused-not-finished = That game isn't over yet. Ask again once it has ended.
refused-no-moves = Nothing was played in that game, so there is nothing to show. Name another with the `game` option.
refused-not-connect-four = I can't review or analyze tic-tac-toe. Watch the game with `/c4 replay`.
refused-nothing-to-share = You have no result for that day's puzzle. Play today's with `/c4 daily`.
refused-no-undo = There is no undo in a tournament.
refused-own-game-with-stakes = You can't stop a rated or tournament game of your own. Leave it with `/c4 resign`, or ask another moderator.
refused-cannot-be-rated = Only classic games between two people, in a server that has added me, can be rated. Leave out `rated`, or choose the classic board and a person.
refused-fair-play = You're in a rated or tournament game, so hints, analysis, reviews and the levels above hard are off for you until it ends.
refused-own-position = That's the position of one of your rated or tournament games, its mirror image, or one that can follow from them. My engine stays out of it until that game has ended.
refused-servers-only = That belongs to a server. Use this command in one that has added me.
refused-bot-has-no-record = Bots have no stats or history. Choose a person.
refused-board-coming = Your tournament board is about to be posted, and will ping you. Your clock hasn't started. If it doesn't come, ask an admin to let me send messages here.
refused-no-tournament = There is no tournament in this channel. Open one with `/c4 tournament create`.
refused-tournament-here = This channel already has a tournament. See it with `/c4 tournament standings`, or use another channel.
refused-already-hosting = You're already hosting a tournament. Let it finish, or call it off with `/c4 tournament cancel`, which works from any channel.
refused-tournament-started = This tournament has already started. Its players can leave it with `/c4 tournament withdraw`.
refused-too-late-to-join = It's too late to join this tournament. Look out for the next one.
refused-tournament-over = That tournament is over. Open a new one with `/c4 tournament create`.
refused-tournament-full = This tournament is full, with { $most } players. A place opens if someone leaves.
refused-too-few-players = A tournament needs at least { $least } players. Wait for more to join.
refused-only-host = Only the tournament's host, or a moderator with Manage Messages, can do that.
refused-already-entered = You're already in this tournament. Your board will ping you.
refused-not-entered = You're not in this tournament.
refused-too-many-for-format = That format takes { $most } players at most, and more have joined.
refused-removed = You were removed from this tournament, and can't join it again.
refused-no-such-entrant = That person isn't in this tournament.
refused-nothing-left-to-play = You've played all your games, so there is nothing to withdraw from. You keep your place.
refused-nothing-to-edit = Give a new **name**, or a new time in **starts**. For anything else, press **Manage** on the card.
refused-too-many-leagues = This channel already has { $most } leagues. Use another channel.
refused-games-need-round-robin = Only a round robin takes `games`. Add `format:round-robin`, or leave out `games`.
refused-weeks-need-league = Only a league takes `weeks`. Add `format:round-robin clock:1d`, or leave out `weeks`.
refused-no-board-now = You have no game in this tournament just now. Any new board of yours will ping you.
refused-name-too-long = A tournament's name has { $most } characters at most. Choose a shorter one.
refused-rounds-need-swiss = Only a Swiss takes `rounds`. Leave that out, or leave out `format`.
refused-minutes-need-arena = Only an arena takes `minutes`. Add `format:arena`, or leave out `minutes`.
refused-arena-clock = An arena is too short for a day a move. Choose another `clock`.
refused-repeat-needs-start = To repeat, a tournament needs a time. Add `starts`, such as `friday 20:00`.
refused-series-here = This channel already has a tournament that repeats. Use another channel. `/c4 tournament cancel` stops that one.
refused-start-unreadable = I can't read that as a time. Pick one from the list, or type it like `in 20 minutes`, `tomorrow noon`, `friday 20:00` or `Jan 8 8pm`.
refused-start-am-or-pm = That could be morning or evening. Pick one from the list, or type it like `10am` or `22:00`.
refused-start-date-order = The day and the month could be either way round there. Type the date like `2027-01-08 20:00`.
refused-start-in-clock-change = The clocks change then, so that time comes twice or not at all. Choose another.
refused-start-past = That is in the past: { $when }. I read times in { $zone }.
refused-start-too-far = That is over a year away. Choose an earlier time.
refused-no-such-zone = I don't know that time zone. Type a large city or a country, and pick it from the list.
refused-role-moderates = That role has moderating permissions, and anyone can win a tournament. Choose a role with none.
refused-role-not-yours-to-give = You couldn't give that role yourself: that takes **Manage Roles**, and a role above it. Ask someone who can.
refused-role-cannot-be-given = Discord lets nobody give that role. Make a plain one for champions.
refused-roles-unknown = Discord didn't show me this server's roles, so nothing changed. Try again in a moment.
refused-role-is-everyone = That would ping the whole server. Make a role for those who want to hear of games.
refused-cannot-post = I have to post a tournament's boards, and I lack the **{ permission }** permission here. Ask an admin to grant it, or use another channel.
refused-wrong-channel = This server's settings keep games to certain channels. Play in { $channels }.
refused-needs-role = This server's settings keep games to people with one of these roles: { $roles }. Ask an admin for one, or play me in a DM with `/c4 computer`.
refused-opponent-needs-role = That person can't play here: this server keeps games to people with one of these roles: { $roles }. Challenge someone else, or ask an admin.
refused-channel-limit = This server's settings allow { $most ->
        [one] 1 game
       *[other] { $most } games
    } in a channel at once. Wait for one to end, or play in { $elsewhere }.
another-channel = another channel or a thread
only-a-thread = a thread
or-a-thread = a thread, or in { $channels }
refused-ratings-off = This server's settings turn ratings off. Leave out `rated` to play a casual game here.
refused-cooldown = This server's settings make you wait between challenges. You can send another { $when }, or play `/c4 computer` now.
refused-not-a-host = This server's settings say who may create tournaments: { $hosts }. Ask one of them.
refused-not-manager = That needs the Manage Server permission. Ask an admin.
refused-changed-meanwhile = Another admin has just changed that, so nothing was saved. This is how it stands now.
refused-night-under-way = The game night is being played. Change it once it has finished.
refused-barred = An admin has barred you from games in this server.
refused-blocked = Whoever hosts this bot has blocked you from it. You can still use `/c4 privacy`.
refused-server-blocked = Whoever hosts this bot has blocked this server. You can still use `/c4 privacy`.
refused-season-changed = That season has already ended, so nothing changed.
refused-no-such-season = This server has had no such season. The present one is season { $season }.
refused-no-such-player = Nobody here has that number. Check the list, and try again.
refused-refuses-challenges = That person has turned challenges off. Use `/c4 open`, which anyone can join.
refused-board-would-be-private = Discord would show the board only to you, because this server hasn't added me and doesn't let you post with outside apps here. Play in a DM with your friend, or ask an admin to add me.
refused-cross-server-off = This server's settings turn off games against other servers. Use `/c4 open` here, or look from a DM with me.
refused-search-needs-bot = I haven't been added here, so I couldn't update the board when the other player moves. Look from a DM with me, or from a server that has added me.
refused-search-needs-access = I couldn't update the board here when the other player moves. Ask an admin to let me view this channel and send messages in it, or look from a DM with me.
refused-searching = I'm still looking for your opponent. The board comes once I've found one.
refused-missed-first-moves = You missed your first move three games in a row, which kept others waiting. You can look again { $when }.
refused-stranger-unavailable = The other player can't take a rematch now. Find someone new with `/c4 open where:everywhere`.
refused-stranger-unknown = I no longer know who that was, so nothing changed.
newer-board = [newer board](<{ $link }>)
add-me = For that I must be a member of this server. An admin can [add me](<{ $link }>).
go-to-board = [Go to the current board](<{ $link }>)
old-hint = An earlier hint.
fault = Sorry, something went wrong on my side. Check the board, then try again.
fault-stopping = Sorry, I had to restart before I could finish that. Your games are safe: try again in a moment.
fault-database = Sorry, I can't reach my database. Try again in a moment.
fault-unsaved = Sorry, I can't reach my database, so { $what ->
        [move] your move did not count
       *[other] that did not go through
    }. Try again in a moment. Clocks are stopped meanwhile.
fault-unconfirmed = Sorry, my database stopped answering, so { $what ->
        [move] your move
       *[other] that
    } could not be confirmed. I'm reloading the game: check the board in a moment. Clocks are stopped meanwhile.

## Help

help =
    Get four in a row, across, up or diagonally, to win **Connect Four**.
    Press a number under the board to move.
welcome =
    👋 Hi! I play **Connect Four**, and host games between you.
    Press a button, or challenge a friend with `/c4 start`.
    Admins: **{ button-set-up }** takes a minute.
pick-opponent = Challenge someone…
link-privacy = Privacy policy
link-terms = Terms
link-report = Report a problem
help-games =
    🎮 **Games**
    - `/c4 start`, `/c4 open` and `/c4 computer` begin a game. `/c4 drop 3` is a typed move.
    - `/c4 together` lets the whole channel play, by voting.
    - The board shows the time for a move, usually 5 minutes. Choose another **clock** at the start.
    - `/c4 draw` offers a draw, and `/c4 resign` gives up.
    - `/c4 undo` asks your opponent to let you take a move back.
    - `/c4 board` posts your board again.
    - `/c4 games` lists your games, and others to watch.
    - `/c4 open where:everywhere` finds an opponent in any server.
    - `/ttt start`, `/ttt open` and `/ttt computer` play tic-tac-toe.
help-learning =
    🧩 **Getting better**
    - `/c4 review` shows how your last game was lost, and `/c4 replay` animates it.
    - `/c4 puzzle` and `/c4 daily` are puzzles.
    - `/c4 puzzle mode:mine` brings back your own mistakes.
    - `/c4 hint` helps against the computer.
    - `/c4 analyze` explains any position.
help-league =
    🏅 **Ratings and tournaments**
    - Classic games between people in a server are rated, unless you choose **rated:False**.
    - `/c4 stats`, `/c4 history` and `/c4 leaderboard` show how you're doing.
    - `/c4 tournament create` opens a tournament. Add **starts** and **repeat** for a game night that runs itself.
    - `/c4 tournament create format:round-robin clock:1d` opens a league, played over weeks.
help-settings =
    ⚙️ **Settings**
    - `/c4 prefs` sets your pieces, pings and challenges.
    - `/c4 board describe:True` gives the position in words, for screen readers.
    - `/c4 privacy` shows or deletes your data.
    - Moderators can end a game with `/c4 stop`. Admins set the bot up with `/c4-admin show`.
