# German. Model-written, and not checked by a native speaker.

language-name = Deutsch

command-c4 = Vier gewinnt spielen
command-ttt = Tic-Tac-Toe spielen
command-start = Jemanden zu einer Partie herausfordern
command-open = Eine Partie starten, der alle beitreten können
command-computer = Gegen den Computer spielen
command-together = Eine Partie starten, die der ganze Kanal per Abstimmung spielt
command-drop = Deinen Stein in eine Spalte werfen
command-resign = Deine Partie aufgeben
command-draw = Ein Remis anbieten
command-undo = Um die Rücknahme deines letzten Zugs bitten
command-board = Dein Brett noch einmal posten
command-games = Deine Partien anzeigen, und andere zum Zuschauen
command-hint = Sehen, wie jeder Zug ausgeht (gegen den Computer)
command-analyze = Jede Stellung erkunden und sehen, wie jede Spalte ausgeht
command-review = Sehen, wo eine beendete Partie entschieden wurde
command-replay = Eine beendete Partie als Animation posten
command-puzzle = Ein Rätsel lösen, das zu deiner Stärke passt
command-daily = Das Tagesrätsel lösen und eine Serie aufbauen
command-stats = Wertung und Bilanz einer Person ansehen
command-history = Frühere Partien einer Person ansehen
command-leaderboard = Die Besten auf diesem Server ansehen
command-tournament = Turniere: Schweizer System, Arena oder Rundenturnier
command-create = Ein Turnier in diesem Kanal eröffnen
command-edit = Dein Turnier umbenennen oder den Start verlegen
command-standings = Die Tabellen laufender und früherer Turniere in diesem Kanal ansehen
command-withdraw = Das Turnier in diesem Kanal verlassen
command-cancel = Das Turnier in diesem Kanal absagen (Turnierleitung oder Mod)
command-privacy = Deine gespeicherten Daten ansehen, als Kopie erhalten oder löschen
command-stop = Die Partie einer Person beenden (erfordert „Nachrichten verwalten“)
command-prefs = Deine Steine und Pings wählen, und ob man dich herausfordern darf
command-c4-admin = Vier gewinnt auf diesem Server einrichten
command-show = Kanäle, Tagesrätsel, Spieleabend und mehr einrichten
command-timezone = Die Zeitzone für Turniere und das Tagesrätsel festlegen
command-admin-leaderboard = Jemanden von der Rangliste nehmen oder wieder aufnehmen
command-help = Hier geht’s los
menu-challenge = Zu Vier gewinnt herausfordern
option-opponent = Gegen wen du spielst
option-board = Die Größe des Bretts (Standard: klassisch 7x6)
option-clock = Die Bedenkzeit (Standard: 5 Minuten pro Zug oder die Vorgabe des Servers)
option-column = Die Zahl über der Spalte
option-level = Wie stark der Computer ist (Standard: passend zu dir)
option-first = Wer anfängt (Standard: du)
option-moves = Die Züge, z. B. 4453, d1 d2 e1 oder ein Solver-Link, oder - für das leere Brett
option-player = Jemand aus der Partie, die enden soll
option-rated = Ob das Ergebnis die Wertung ändert (Standard: ja, auf dem klassischen Brett)
option-whose = Für wen (Standard: für dich)
option-season = Die Nummer einer früheren Saison (Standard: die aktuelle Saison)
option-describe = Die Stellung in Worten beschreiben, nur für dich
option-shapes = Steine, die sich in Form und Farbe unterscheiden, in all deinen Partien
option-theme = Die Steine in Partien, die du startest
option-pings = Wann du angepingt wirst
option-challenges = Ob man dich herausfordern darf
option-named = Ob der Post zum Tagesrätsel dich nennen darf, wenn du es löst
option-action = Herausnehmen oder wieder aufnehmen
option-listed-player = Wen du herausnehmen oder wieder aufnehmen willst
option-number = Für Ehemalige: ihr Platz oder ihre Nummer unter den Herausgenommenen
theme-classic = Klassisch
theme-plain = Schlicht (für Screenreader)
theme-night = Nacht
theme-fruit = Obst
theme-animals = Tiere
pings-never = Nie
pings-invites = Bei Herausforderungen und Turnieren
pings-turns = Auch wenn ich dran bin, in Partien mit einem Tag pro Zug
action-take-off = Von der Rangliste nehmen
action-put-back = Wieder in die Rangliste aufnehmen
action-bar = Für Partien sperren
action-unbar = Wieder spielen lassen
action-reset = Wertung zurücksetzen
language-auto = Was die meisten nutzen
who-everyone = Alle
who-moderators = Personen mit „Nachrichten verwalten“
who-managers = Personen mit „Server verwalten“
option-name = Wie es heißen soll
option-format = Wie gespielt wird (Standard: Schweizer System)
option-starts = Wann es von selbst startet. Wähl eine Zeit oder tipp eine ein, z. B. Freitag 20:00
option-repeat = Ob es zur selben Uhrzeit wiederholt wird
option-minutes = Wie lange eine Arena dauert (Standard: 30)
option-rounds = Wie viele Runden im Schweizer System (Standard: genug für eine Entscheidung)
option-meetings = Partien pro Paar im Rundenturnier (Standard: 1)
option-weeks = Wie lange eine Liga dauert (Standard: je nach Größe)
option-which = Welches, falls du hier mehrere hast
option-zone = Stadt, Land oder Zeitzone, z. B. Berlin, Österreich, MEZ oder UTC+2
format-swiss = Schweizer System: ein paar Runden, und niemand scheidet aus
format-arena = Arena: kommen, gehen und spielen, bis die Zeit um ist
format-round-robin = Rundenturnier: alle gegen alle. Mit einem Tag pro Zug eine Liga
repeat-daily = Jeden Tag
repeat-weekly = Jede Woche
option-game = ID oder Züge einer Partie, aus ihrer Auswertung oder dem Verlauf (Standard: deine letzte)
option-difficulty = Wie lang der Weg zum Sieg ist (Standard: passend zu deiner Wertung)
difficulty-easy = Leicht (Sieg in 2 oder 3 Zügen)
difficulty-medium = Mittel (Sieg in 4 oder 5 Zügen)
difficulty-hard = Schwer (Sieg in 6 bis 8 Zügen)
option-puzzle-theme = Was du üben willst
puzzle-theme-double-threat = Doppeldrohung
puzzle-theme-stacked = Drohungen übereinander
puzzle-theme-forcing = Erzwungene Zugfolge
puzzle-theme-zugzwang = Zugzwang: gerade und ungerade Reihen
puzzle-theme-quiet = Stiller Zug
puzzle-theme-defence = Verteidigung
option-mode = Welche Rätsel (Standard: gewertet)
mode-rated = Gewertet: passend zu deiner Stärke
mode-streak = Serie: schwerer bis zum ersten Fehler
mode-mine = Meine: Fehler aus deinen Partien
mode-lessons = Lektionen: das Spiel Schritt für Schritt lernen
first-me = Ich
first-opponent = Die Gegenseite
first-computer = Der Computer
first-random = Münze werfen
option-where = Wo ein Gegner gesucht wird (Standard: hier)
option-opening = Wie die Partie beginnt (ohne Angabe mit leerem Brett)
opening-empty = Leeres Brett
opening-balanced = Ausgeglichen: ein paar Zufallszüge, fair für beide
option-games = Ein Match über so viele Partien (ohne Angabe eine Partie)
where-here = Hier
where-everywhere = Überall: auch auf anderen Servern
option-against = Gegen wen der Kanal spielt (Standard: der Computer)
against-computer = Gegen den Computer
against-me = Gegen mich
against-each-other = Gegeneinander: Rot gegen Gelb
option-vote-clock = Wie lange eine Abstimmung dauert (Standard: 20 Sekunden)
vote-clock-20s = 20 Sekunden: für alle, die gerade da sind
vote-clock-1d = Eine Stunde: eine langsame Partie über Tage

board-7x6 = Klassisch 7x6
board-5x4 = 5x4
board-6x5 = 6x5
board-8x7 = 8x7
board-9x7 = 9x7
board-five = Fünf in einer Reihe auf 9x7
board-3x3 = Tic-Tac-Toe

clock-30s = 30 Sekunden pro Zug
clock-5m = 5 Minuten pro Zug
clock-1d = 1 Tag pro Zug
clock-3-2 = Je 3 Minuten, plus 2 Sekunden pro Zug

level-beginner = Anfänger
level-easy = Leicht
level-3 = Stufe 3
level-4 = Stufe 4
level-5 = Stufe 5
level-medium = Mittel
level-hard = Schwer
level-8 = Stufe 8
level-expert = Experte
level-10 = Stufe 10
level-11 = Stufe 11
level-perfect = Perfekt

side-red = Rot
side-yellow = Gelb
side-x = X
side-o = O
player-computer = Computer ({ $level })
player-departed = ein gelöschtes Profil
player-stranger = jemand von einem anderen Server
a-moderator = Ein Mod
player-anyone = irgendwer
player-channel = Der Kanal
player-team = Team { $side }
heading = { $red } vs. { $yellow }
challenge = { $starter } fordert { $opponent } zu { $game ->
        [ttt] Tic-Tac-Toe
       *[c4] „Vier gewinnt“
    } heraus!
challenge-open = { $starter } will { $game ->
        [ttt] Tic-Tac-Toe
       *[c4] „Vier gewinnt“
    } spielen!
challenge-expires = Läuft { $expiry } ab
how-to-accept = { $opponent }, drück **Annehmen**.
how-to-accept-by-moving = Zieh oder drück **Annehmen**.
how-to-join = Wer mag, drückt **Mitspielen**.
search = 🌍 { $starter } sucht auf allen Servern einen Gegner…
search-count = { $count ->
        [0] Bisher sucht sonst niemand.
        [1] 1 weitere Person sucht gerade.
        [10] Viele andere suchen gerade.
       *[other] { $count } weitere Leute suchen gerade.
    }
search-join = Alle hier können **Mitspielen** drücken.
challenge-accepted = { $starter }, { $opponent } hat deine Herausforderung angenommen: [zum Brett](<{ $link }>).
last-move = Letzter Zug: { $piece } { $side } { $game ->
        [ttt] auf Feld
       *[c4] in Spalte
    } { $number }
turn = { $player }, du bist dran.
turn-first = { $player }, du bist dran. Drück eine Zahl.
turn-timed = { $player }, dein Zug endet { $due }
turn-computer = { $player } denkt nach…
turn-stranger = { $piece } Der gegnerische Zug endet { $due }
vote-begin = { $team }: Drück eine Zahl, um abzustimmen.
vote-ends = { $team }: Die Abstimmung endet { $due }
votes = Stimmen: { $tally }
votes-none = Noch keine Stimmen
votes-pick-side = Wer jetzt abstimmt, ist in diesem Team
voted = Du hast für Spalte { $column } gestimmt: [zum Brett](<{ $link }>).
ping-turn = { $player }, du bist dran: [zum Brett](<{ $link }>).
ping-warning = ⏰ { $player }, deine Zeit läuft { $due } ab: [zum Brett](<{ $link }>).
ping-challenge = { $player }, du wurdest herausgefordert: [zum Brett](<{ $link }>).
ping-paired = { $player }, deine Partie hat begonnen: [zum Brett](<{ $link }>).
ping-rematch = { $player }, dein Gegner will eine Revanche: [zum Brett](<{ $link }>).
ping-looking = { $role }, jemand will spielen: [zum Brett](<{ $link }>).
same-challenge = { $starter } wartet in { $channel } auf die gleiche Partie: [dort mitspielen](<{ $link }>).
thread-name = { $starter } vs. { $opponent } · { $game ->
        [ttt] Tic-Tac-Toe
       *[c4] Vier gewinnt
    }
thread-made = { $players }: [zum Brett](<{ $link }>) in { $thread }.
thread-without-board = Deine Partie ist in { $thread }, aber ich konnte das Brett nicht posten. Nutze dort `/c4 board`.
answer-done = Erledigt.
answer-use-buttons = Das hat nichts geändert: Nutze die Buttons.
board-stays = Discord zeigt meine neuen Nachrichten hier nur dir, also bleib bei [dem Brett, das ihr beide seht](<{ $link }>).
offer-draw = { $player } bietet ein Remis an. { $opponent }, einverstanden?
offer-undo = { $player } möchte den eigenen letzten Zug zurücknehmen. { $opponent }, einverstanden?
offer-declined = Das Angebot wurde abgelehnt.
offer-lapsed = Mit diesem Zug ist das Angebot verfallen.
offer-withdrawn = Das Angebot wurde zurückgezogen.
offer-undone = Ein Zug wurde zurückgenommen.
accepted-only = { $player } hat angenommen. Dieser Zug wurde nicht gespielt.

ended-win = 🎉 Glückwunsch, { $winner }, du hast gewonnen!
ended-opponent-wins = { $winner } gewinnt. Mehr Glück beim nächsten Mal, { $loser }!
ended-together = 🎉 { $winner } gewinnt!
ended-full = 🤝 Das Brett ist voll: Remis.
ended-agreed = 🤝 Beide haben sich auf ein Remis geeinigt.
ended-resigned = { $loser } hat aufgegeben. { $win }
ended-out-of-time = { $loser } hat die Zeit überschritten. { $win }
ended-unstarted = { $player } hat nicht rechtzeitig gezogen, daher bleibt die Partie ohne Ergebnis.
ended-forfeit = { $loser } hat den ersten Zug verpasst und verliert kampflos. { $win }
ended-forfeit-arena = { $loser } hat den ersten Zug verpasst und pausiert bis zum nächsten Klick auf **Mitspielen**. { $win }
ended-called-off = Das Turnier wurde abgesagt, daher bleibt die Partie ohne Ergebnis.
ended-channel-deleted = Der Kanal wurde gelöscht, daher bleibt die Partie ohne Ergebnis.
ended-other-channel-deleted = Den Kanal der anderen Seite gibt es nicht mehr, daher bleibt die Partie ohne Ergebnis.
ended-abandoned = Die Partie lag einen Tag lang still und endet daher ohne Ergebnis.
ended-no-votes = Niemand hat abgestimmt, daher endet die Partie ohne Ergebnis.
ended-stopped = { $moderator } hat die Partie gestoppt. Sie bleibt ohne Ergebnis.
ended-declined = { $starter } hat herausgefordert, { $opponent } hat abgelehnt.
ended-cancelled = { $starter } hat die Herausforderung abgesagt.
ended-replaced = Diese Herausforderung von { $starter } ist zurückgezogen.
ended-expired = { $starter } hat keine Antwort bekommen. Die Herausforderung ist abgelaufen.
ended-nobody-found = 🌍 Ich habe keinen Gegner für { $starter } gefunden.
wins-in-a-row = 🔥 { $count } Siege in Folge hier
together-played = { $count ->
        [one] 1 Person hat mitgespielt.
       *[other] { $count } Personen haben mitgespielt.
    }
together-best = 🌟 Die meisten besten Züge: { $best }
rematch-wanted = { $player } will eine Revanche.
rematch-lapsed = Die Bitte um Revanche ist abgelaufen.
rematch-agreed = Die Revanche hat begonnen.
terms-balanced = ⚖️ Ausgeglichene Eröffnung
opening-to-come = Die ersten Züge werden zu Beginn ausgelost.
opening-dealt = ⚖️ { $count } Züge ausgelost
match-length = Match über { $games } Partien
match-label = Partie { $number } von { $games }
match-at-stake = Es geht um das Match.
match-next =
    Bereit? Drückt **{ button-next-game }**.
    -# { challenge-expires }
match-next-started = Die nächste Partie hat begonnen.
match-won = 🏆 **{ $winner } gewinnt das Match!**
match-drawn = Das Match endet unentschieden.
match-forfeited = 🏆 { $winner } gewinnt das Match kampflos.
match-conceded = 🏆 { $winner } gewinnt das Match: { $loser } hat aufgegeben.
match-unfinished = Das Match endet hier ohne Sieger.
fixture = 🏆 { $round ->
        [0] Arena
       *[other] Turnier, Runde { $round }
    }
fixture-league = 🏆 Liga
arena-place = { $piece } #{ $place }, { $points } Pkt.
arena-places = 🏆 Tabelle: { $red } · { $yellow }
arena-sits-out = { $piece } hat früh aufgegeben und wartet länger auf die nächste Partie
arena-places-final = 🏆 Zeit um, keine Punkte. Endstand: { $red } · { $yellow }
stakes-casual = Ungewertet
stakes-capped = Ungewertet: über dem Limit von { $most } gewerteten Partien in 24 Stunden
stakes-rated = 🏅 Gewertet
stakes-void = Nicht gewertet, da ohne Ergebnis.
stakes-too-short = Nicht gewertet: Nicht beide haben zweimal gezogen.
stakes-ratings = 🏅 Wertungen: { $red } · { $yellow }
rating-new = neu
reference = Partie `{ $id }` · Züge `{ $moves }`
reference-moves = Züge `{ $moves }`
move-count = { $count ->
        [one] { $count } Zug
       *[other] { $count } Zügen
    }
result-won = { $side } gewann nach { move-count }
result-resigned = { $side } gewann nach { move-count } durch Aufgabe
result-on-time = { $side } gewann nach { move-count } auf Zeit
result-drawn = Remis nach { move-count }
result-none = Kein Ergebnis nach { move-count }

button-join = Mitspielen
button-accept = Annehmen
button-decline = Ablehnen
button-cancel = Absagen
button-again = Neu herausfordern
button-computer = Gegen Computer
button-search = Überall suchen
button-look-again = Erneut suchen
button-block = Nicht wieder zuteilen
button-unblock = Wieder erlauben
button-undo = Zug zurück
button-draw = Remis anbieten
button-hint = Tipp
button-pings = Ping mich
button-pings-off = Pings aus
button-resign = Aufgeben
button-accept-draw = Remis annehmen
button-accept-undo = Rücknahme erlauben
button-withdraw = Zurückziehen
button-rematch = Revanche
button-next-level = Nächste Stufe
button-winner = Sieger fordern
button-together = Nochmal spielen
button-next-game = Nächste Partie
button-review = Auswertung
button-replay = Replay
button-step-through = Zug für Zug
button-move = Zug { $number }
button-back = Zurück
button-next = Weiter
button-next-mistake = Nächster Fehler
button-practice = Weiterspielen
button-threats = Drohungen
button-lessons = Lektionen
button-lesson = Lektion: { $name }
button-next-lesson = Nächste Lektion
button-easier = Leichter
button-try-again = Neuer Versuch
button-see-answer = Lösung ansehen
button-keep-trying = Weiter knobeln
button-show-answer = Ja, zeigen
button-next-puzzle = Nächstes Rätsel
button-play-again = Nochmal spielen
button-share = Teilen
button-analyze = Analysieren
button-solve = Lösen
button-remind = Erinnere mich
button-skip = Überspringen
button-new-streak = Neue Serie
button-more = Mehr
button-describe = In Worten
button-repost = Brett neu posten
button-current = Aktuelles Brett
button-games = Partien
button-learning = Besser werden
button-league = Wertungen
button-settings = Einstellungen
button-find = Gegner finden
button-daily = Tagesrätsel
button-set-up = Einrichten
button-tab-games = Partien
button-tab-daily = Rätsel
button-tab-night = Turnier
button-tab-players = Leute
button-tab-rules = Regeln
button-test = Diesen Kanal testen
button-reset = Ja, zurücksetzen
button-new-season = Ja, neue Saison
button-previous = Zurück
button-my-place = Mein Platz
button-history = Frühere Partien
button-review-number = Auswertung { $number }
button-replay-number = Replay { $number }
button-leave = Verlassen
button-start = Starten
button-start-now = Jetzt starten
button-yes-start = Ja, jetzt starten
button-yes-cancel = Ja, absagen
button-yes-withdraw = Ja, aussteigen
button-yes-remove = Ja, entfernen
button-join-always = Immer mitspielen
button-manage = Verwalten
button-my-board = Mein Brett
button-my-games = Meine Partien
button-crosstable = Kreuztabelle
button-download = Herunterladen
button-no = Nein
button-pause = Pause
button-standings = Tabelle
button-past = Frühere Turniere
button-earlier = Früher
button-later = Später
button-series = Gesamttabelle
button-delete = Daten löschen
button-keep-data = Daten behalten
button-delete-now = Ja, alles löschen
button-resign-now = Ja, aufgeben
button-play-on = Weiterspielen
button-pick = Partie { $number }

ask-resign = Diese Partie aufgeben? Das zählt als Niederlage.
answer-play-on = Die Partie geht weiter.
answer-too-late = Die Partie ist schon vorbei.
ask-cancel = { $title } in { $channel } absagen?
ask-start = Jetzt starten? Dann fällt der Termin am { $time } aus.
ask-withdraw = Aus { $title } aussteigen? { $cost ->
        [none] Bis zum Start kannst du wieder einsteigen.
        [for-now] Läuft deine Partie noch, gilt sie als aufgegeben. Eine Medaille gibt es nur, wenn du wieder einsteigst.
        [all-games] Du verlierst alle deine restlichen Partien und bekommst keine Medaille.
       *[medal] Läuft deine Partie noch, gilt sie als aufgegeben, und du bekommst keine Medaille.
    }
ask-remove = { $player } entfernen? Die Person kann in diesem Turnier dann nicht mehr mitspielen.
ask-remove-playing = { ask-remove } { tournament-played-out }
answer-no = Nichts geändert.
ask-which-game = Für welche Partie gilt `{ $command }`?
ask-which-game-line = **{ button-pick }**: { $game }
which-match = das ganze Match, Stand { $score }
ask-more = Mehr zu dieser Partie:
pings-on = Ich pinge dich in dieser Partie an, wenn du dran bist.
pings-off = Ich pinge dich in dieser Partie nicht mehr an.
blocked = Ich teile euch nicht wieder einander zu. Die andere Seite erfährt nichts davon.
unblocked = Ihr könnt wieder einander zugeteilt werden.

## The list of live games

games-title = 🎮 **Partien**
games-none = Du hast hier keine Partien. Starte eine mit `/c4 start`, `/c4 open` oder `/c4 computer`.
games-your-turn = 👉 [Du bist dran](<{ $link }>) · { $opponent }
games-next-game = 👉 [{ button-next-game }](<{ $link }>) · { $opponent }
games-invited = 📨 [Du bist herausgefordert](<{ $link }>) · { $opponent }
games-their-turn = ⏳ [Gegner ist dran](<{ $link }>) · { $opponent }
games-challenging = ⏳ [Deine Herausforderung](<{ $link }>) · { $opponent }
games-open = ⏳ [Deine offene Herausforderung](<{ $link }>)
games-offer-draw = 🤝 Remis angeboten
games-offer-undo = ↩️ Rücknahme erbeten
games-vote = 🗳️ [Abstimmen](<{ $link }>)
games-watch = 👀 [Zuschauen](<{ $link }>)
games-elsewhere = ⏰ Auf einem anderen Server endet [dein Zug](<{ $link }>) { $due }.

describe-board = { $board }: { $red } spielt { $first }, und { $yellow } spielt { $second }.
describe-column = Spalte { $number }, von unten: { $pieces }.
describe-full = Spalte { $number } ist voll. Von unten: { $pieces }.
describe-empty = Spalte { $number } ist leer.
describe-row = Reihe { $number }, von links: { $pieces }.
describe-free = freies Feld { $number }
describe-last = Der letzte Zug war { $side } { $game ->
        [ttt] auf Feld
       *[c4] in Spalte
    } { $number }.
describe-turn = { $side } ist am Zug.

prefs =
    ⚙️ **Deine Einstellungen**, auf allen Servern
    - **Formen** (`shapes`) { $shaped }: { $shapes }
    - **Design** (`theme`) { $themed }: { $theme }
    - **Pings** (`pings`): { $pings }
    - **Herausforderungen** (`challenges`): { $challenges }
    - **Nennung** im Post zum Tagesrätsel (`named`): { $named }
    -# Ändere sie mit der jeweiligen Option, z. B. `/c4 prefs shapes:True`. Formen gehen jedem Design vor, sobald eine Seite sie möchte.
switch-on = an
switch-off = aus

panel-games =
    🎮 **Partien** laufen in { $channels }.
    📊 Diese Woche: { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    }, { $players ->
        [one] { $players } Person
       *[other] { $players } Personen
    }.
panel-any-channel = jedem Kanal
panel-zone = Zeitzone: **{ $zone }**, dort ist es { $time }. Ändern: `/c4-admin timezone`
panel-moved = 🗓️ **{ $name }** wurde auf { $time } verschoben.
panel-moved-others = 🗓️ Weitere verschobene Turniere: { $others }
panel-daily-off = 🧩 Das **Tagesrätsel** ist aus. Wähl einen Kanal, dann poste ich dort jeden Tag eins.
panel-daily = 🧩 Ich poste das **Tagesrätsel** in { $channel }. Das nächste kommt { $when }.
panel-daily-due = 🧩 Ich poste das **Tagesrätsel** in { $channel }. Das heutige ist jetzt fällig.
panel-night-off = 🏆 Der **Spieleabend** ist aus. Wähl einen Tag, dann starte ich jede Woche eine 30-Minuten-Arena.
panel-night = 🏆 Nächster Termin für **{ $name }**: { $time }. Die Anmeldung in { $channel } ist offen.
panel-night-moved = 🏆 Der Spieleabend ist jetzt in { $channel }.
panel-ask-night-off = ⚠️ Für den nächsten Spieleabend gibt es schon Anmeldungen. Absagen und keinen mehr abhalten?
panel-champion = 👑 Wer zuletzt den Spieleabend oder ein Turnier eines Admins gewonnen hat, trägt { $role }.
panel-setting = - { $name }: **{ $value }**
panel-barred = ⛔ Für Partien gesperrt ({ $count }): { $names }
panel-ask-reset = ⚠️ **Wertung zurücksetzen** für { $player }? Die Person fängt in dieser Saison wieder bei 1500 an, und das lässt sich nicht rückgängig machen.
panel-reset = ✅ { $player } fängt wieder bei 1500 an.
panel-works = ✅ Ich habe die nötigen Berechtigungen.
panel-unchecked = Discord hat mich meine Berechtigungen gerade nicht prüfen lassen.
person-plays = ✅ Darf hier spielen.
person-barred = ⛔ Gesperrt: darf hier Partien und Turniere weder starten noch mitspielen.
person-listed = ✅ Wird in der Rangliste gezeigt.
person-unlisted = ⛔ Von der Rangliste genommen.
night-name = Spieleabend
wait-seconds = { $seconds } s
wait-minutes = { $minutes } Min.

pick-setting = Einstellung ändern…
pick-person = Jemanden sperren, herausnehmen, zurücksetzen…
pick-entrant = Jemanden entfernen…
pick-action = Was soll ich tun?
field-channels = Partien auf Kanäle beschränken…
field-daily-channel = Kanal wählen…
field-daily-hour = Uhrzeit wählen…
field-daily-off = Ausschalten
field-night-day = Tag wählen…
field-night-hour = Uhrzeit wählen…
field-night-channel = Kanal wählen…
field-champion = Champion-Rolle wählen…
field-roles = Wer spielen darf
field-hosts = Wer Turniere erstellen darf
field-host-role = Oder eine Rolle wählen…
field-looking = Ping-Rolle für offene Herausforderungen
field-season = Wertungssaison
field-threads = Eigener Thread pro Partie
field-clock = Standard-Bedenkzeit
field-ratings = Partien werten
field-cross-server = Partien mit anderen Servern
field-language = Sprache öffentlicher Nachrichten
field-max-games = Max. Partien pro Kanal
field-cooldown = Wartezeit zwischen Herausforderungen

permission = { $permission ->
        [view] Kanal anzeigen
        [files] Dateien anhängen
        [make-threads] Öffentliche Threads erstellen
        [threads] Nachrichten in Threads senden
        [locked] Threads verwalten
       *[send] Nachrichten senden
    }
warn-grant = Erlaube mir in { $channel }: { $permissions }.
warn-channel-gone = Ich finde { $channel } nicht. Wähl einen anderen Kanal oder lass mich ihn sehen.
warn-failed = Discord hat mich { $when } in { $channel } abgewiesen: { $answer }
warn-stranded = In { $channel } kann niemand mitspielen, weil Partien auf andere Kanäle beschränkt sind. Erlaube dort Partien oder verleg das Turnier.
warn-threads-unlimited = Das Limit für Partien pro Kanal wirkt nicht, weil jede Partie einen eigenen Thread hat.
warn-champion = Ich kann { $role } noch nicht vergeben. Gib meiner Rolle unter „Servereinstellungen“, „Rollen“ die Berechtigung **Rollen verwalten** und zieh sie über diese Rolle.
warn-champion-moderates = Ich vergebe { $role } nicht, weil die Rolle Moderationsrechte hat. Wähl eine andere.
warn-role-gone = Eine hier gewählte Rolle wurde gelöscht. Wähl neu.
warn-ping = Ich kann { $role } noch nicht pingen. Erlaube unter „Servereinstellungen“, „Rollen“ allen, diese Rolle zu erwähnen.

test-title = 🧪 **Test von { $channel }**
test-post = Brett posten
test-edit = Brett bearbeiten
test-picture = Bild anhängen
test-thread = Thread erstellen
test-clean = Aufräumen
test-answer = Discord meldet: { $answer }
test-thread-closed = Ich habe den Test-Thread geschlossen. Zum Löschen bräuchte ich „Threads verwalten“.
test-message = Ein Admin testet diesen Kanal.
test-thread-name = Test für Vier gewinnt

champion-bot-may-not = ⚠️ Ich darf { $role } nicht vergeben oder entziehen. Was zu tun ist, sehen Admins mit `/c4-admin show`.
champion-moderates = ⚠️ Ich habe { $role } nicht vergeben, weil die Rolle jetzt Moderationsrechte hat.
season-ask =
    ⚠️ **Saison { $season } beenden?** Alle fangen wieder bei 1500 an, und das lässt sich nicht rückgängig machen.
    Die alte Rangliste bleibt erhalten, unter der Option `season` von `/c4 leaderboard`.

forecast-heading = { $piece } am Zug:
forecast-wins = ✅ **Sieg:** { $moves }
forecast-draws = 🤝 **Remis:** { $moves }
forecast-unclear = ❔ **Noch zu früh für ein Urteil:** { $moves }
forecast-loses = ❌ **Niederlage:** { $moves }
forecast-now = { $columns } sofort
forecast-in = { $columns } in { $moves }
forecast-note = „In 3“ zählt die Züge des Siegers, bei bestem Spiel.
hint-column = **Spiel Spalte { $number }.**
hint-square = **Spiel Feld { $number }.**
key-cell = { $cell } ein Gewinnfeld
key-line = { key-cell } · { $line } seine Linie
parity = { $parity ->
        [odd] ungerade
       *[even] gerade
    }
threat = { $piece } { $side } hat ein Gewinnfeld in Spalte { $column }, Reihe { $row } ({ parity }).
threat-wins = { threat } Füllen sich die anderen Spalten, muss { $other } darunter spielen.
threat-none = Niemandem fehlt nur ein Stein zu { line-length } in einer Reihe.
analysis-title = 🔬 **Analyse** · { $moves }
analysis-empty = Das leere Brett
analysis-played = 👥 Auf diesem Server gespielt, und die Punkte für { $side }: { $moves }
analysis-played-move = { $columns } { $games }× ({ $percent } %)
analysis-shared = 🔬 { $player } teilt eine Stellung.

review-title = 🔍 **Auswertung: { $result }**
review-turn = Zug { $number }: { $story }.
line-length = { $length ->
        [5] fünf
       *[other] vier
    }
trap-set = { $side ->
        [you] Dein Zug { $number }
       *[other] Zug { $number } von { $side }
    }
trap-open = { trap-set } drohte mit { line-length } in einer Reihe, in Spalte { $column }.
trap-double = { trap-set } stellte eine Falle: Gewinnfelder in den Spalten { $column } und { $second }. Nur eins lässt sich blocken.
trap-stacked = { trap-set } stellte eine Falle: zwei Gewinnfelder in Spalte { $column }. Wer das untere blockt, öffnet das obere.
trap-cell = { trap-set } stellte eine Falle: ein Gewinnfeld in Spalte { $column }, Reihe { $row }.
trap-under = { trap-cell } { $loser ->
        [you] Du hast
       *[other] { $loser } hat
    } darunter gespielt.
trap-forced = { trap-cell } { $loser ->
        [you] Du hattest keinen anderen Zug mehr und musstest
       *[other] { $loser } hatte keinen anderen Zug mehr und musste
    } darunter spielen.
trap-row = { trap-cell } Diese Reihe ist { parity }. Sind die anderen Spalten voll, { $loser ->
        [you] musst also du
       *[other] muss also { $loser }
    } unter das Feld spielen.
trap-escape = { $side ->
        [you] Du hättest
       *[other] { $side } hätte
    } das in Zug { $number } noch mit Spalte { $column } verhindern können.
trap-delay = { $side ->
        [you] Du hättest
       *[other] { $side } hätte
    } in Zug { $number } mit Spalte { $column } länger durchhalten können.
played = { $side ->
        [you] Du hast
       *[other] { $side } hat
    } Spalte { $column } gespielt
reason-missed-four = { played } und { line-length } in einer Reihe in Spalte { $key } verpasst
reason-missed-block = { played }, statt Spalte { $key } zu blocken
reason-played-under = { played }, direkt unter das Gewinnfeld des Gegners
reason-allowed-double-threat = { played }, also kann der Gegner mit Spalte { $key } an zwei Stellen zugleich drohen
reason-missed-double-threat = { played }, aber Spalte { $key } hätte mit zwei Drohungen zugleich gewonnen
reason-defence = Spalte { $column } hätte das verhindert
judged-hard = { $story } (schwer zu sehen)
judged-deep = { $story } (das sieht nur eine Engine)
judged-best = { played }, und es gab nichts Besseres
judged-slower = { played }, was auch gewinnt, aber länger dauert
judged-sooner = { played }, was schneller verliert
judged-won = { played } und gewonnen
judged-win-to-draw = { played } und aus einem Sieg ein Remis gemacht
judged-win-to-loss = { played } und aus einem Sieg eine Niederlage gemacht
judged-draw-to-loss = { played } und aus einem Remis eine Niederlage gemacht
judged-allowing = { $judgement }, sodass der Gegner { $moves ->
        [1] sofort { line-length } in einer Reihe schaffen kann
       *[other] den Sieg in { $moves } Zügen erzwingen kann
    }
better-wins = Spalte { $column } { $moves ->
        [1] ergibt { line-length } in einer Reihe
       *[other] gewinnt in { $moves } Zügen
    }
better-draws = Spalte { $column } hält das Remis
better-lasts = Spalte { $column } hält länger stand
review-no-mistakes = Keine Seite hat einen Sieg oder ein Remis verschenkt.
review-last-chance = Zug { $number } war die letzte Chance auf Rettung.
review-exact-from = Exakt ab Zug { $number }. Davor zeigen sich nur offensichtliche Fehler.
review-out-of-reach = Die Partie ist zu kurz, um sie auf diesem Brett zu lösen. Es zeigen sich nur offensichtliche Fehler.
review-left-won = Als die Partie endete, { $side ->
        [you] konntest du
       *[other] konnte { $side }
    } den Sieg in { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    } erzwingen.
review-left-drawn = Als die Partie endete, hätte bestes Spiel zum Remis geführt.
review-accuracy = { $side ->
        [you] Du
       *[other] { $side }
    }: { $percent } % Genauigkeit
review-chart = Wer den Sieg erzwingen konnte, Zug für Zug:
review-strip = Wer nach jedem Zug den Sieg erzwingen konnte, { $most ->
        [one] { $most } Zug
       *[other] { $most } Züge
    } pro Zeile (➖ heißt niemand):
step-title = 🔍 **Vor Zug { $number }** von { $count }
step-end = 🔍 **Das Ende**, nach { move-count }
step-best = ✅ **Bester Zug.** { $judgement }.
step-keeps = ☑️ **Hält das Ergebnis.** { $judgement }.
step-lost = ➖ **Schon verloren.** { $judgement }.
step-mistake = ❌ **Fehler.** { $judgement }.
step-unknown = { $judgement }.
practice-title = **Weiterspielen ab Zug { $number }** als { $side }, gegen { $computer }
practice-turn = { $piece } Du bist dran. Das ist nur Training: Es wird kein Ergebnis gespeichert.
practice-won = 🎉 Du hast gewonnen!
practice-lost = Der Computer gewinnt. Drück **Zug zurück**, um einen anderen Zug zu probieren.
replay-title = 🎞️ **Replay: { $result }**
unattached-no-permission = Es gibt kein Bild, weil mir in diesem Kanal die Berechtigung **Dateien anhängen** fehlt. Ein Server-Admin kann sie erteilen.
unattached-no-bot = Es gibt kein Bild, weil ich kein Mitglied dieses Servers bin. Ein Admin kann [mich hinzufügen](<{ $link }>).
unattached-failed = Es gibt kein Bild, weil es hier nicht hochgeladen werden konnte.

puzzle-goal = { $piece } **{ $side } zieht und gewinnt in { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    }**
puzzle-defend = { $piece } **{ $side } zieht und verliert nicht**
puzzle-escape = { $piece } **{ $side } zieht und wehrt die Drohung ab**
puzzle-kind = 🧩 Rätsel
puzzle-mine = 🧩 Aus einer deiner Partien
puzzle-streak = 🔥 Serie: { $solved } · Rekord: { $best } · ein Fehler beendet sie
puzzle-streak-over = 🏁 Deine Serie endete bei { $solved } · Rekord: { $best }
puzzle-daily = 🧩 Tagesrätsel · { $date }
puzzle-rule = Drück eine Spalte. Schaff vier in einer Reihe in höchstens { $moves ->
        [one] { $moves } eigenen Zug
       *[other] { $moves } eigenen Zügen
    }, egal was der Computer tut.
puzzle-rule-now = Drück die Spalte, die vier in einer Reihe ergibt.
puzzle-rule-defend = Dein Gegner steht kurz vor dem Sieg. Drück eine Spalte, die das verhindert.
puzzle-other-difficulty = Du kennst schon alle Rätsel der gewählten Schwierigkeit, also kommt hier eins, das du noch nicht kennst.
puzzle-no-difficulty = Zu diesem Thema gibt es kein Rätsel dieser Schwierigkeit. Dieses kommt ihr am nächsten.
puzzle-hint = 💡 Du gewinnst auf einem markierten Feld.
puzzle-hint-defend = 💡 Dein Gegner will auf einem markierten Feld gewinnen.
puzzle-right = ✅ Richtig! Der Computer hat geantwortet: Mach weiter.
puzzle-slower = ❌ Spalte { $column } gewinnt auch, aber zu langsam: Antwortet { $side } in Spalte { $reply }, dauert es insgesamt { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }. Es geht in { $best ->
        [one] { $best } Zug
       *[other] { $best } Zügen
    }.
puzzle-draws = ❌ Spalte { $column } verschenkt den Sieg: { $side } antwortet in Spalte { $reply } und kann dann das Remis halten.
puzzle-loses = ❌ Spalte { $column } verliert: { $side } antwortet in Spalte { $reply } und { $moves ->
        [1] hat vier in einer Reihe
       *[other] kann den Sieg in { $moves } Zügen erzwingen
    }.
puzzle-answer =
    💡 **Spiel Spalte { $column }.** Gegen die zäheste Verteidigung geht es so weiter:
    { $moves }
puzzle-answer-move = 💡 **Spiel Spalte { $column }.**
puzzle-solved = 🎉 **Gelöst!**
puzzle-played-through = **So wird es gewonnen.**
puzzle-held = **So wird es gerettet.**
puzzle-rating = 🏅 Deine Rätselwertung: { $rating } · dieses Rätsel: { $points }
puzzle-helped = Dafür gibt es keine Punkte: Du hast zwischendurch einen Tipp oder eine Analyse genutzt.
point-double-threat = **Doppeldrohung:** Drohst du in zwei Spalten zugleich, lässt sich nur eine blocken.
point-stacked = **Drohungen übereinander:** Wer das untere von zwei Gewinnfeldern blockt, öffnet das obere.
point-forcing = **Erzwungene Zugfolge:** Jeder Zug droht, also muss dein Gegner blocken, bis ein Block nicht mehr reicht.
point-zugzwang = **Zugzwang:** Füllt sich das Brett, muss dein Gegner unter dein Gewinnfeld spielen, was für Rot in ungeraden Reihen (von unten) klappt und für Gelb in geraden.
point-quiet = **Stiller Zug:** Der erste Zug droht noch nichts, bereitet aber einen Sieg vor, der nicht aufzuhalten ist.
point-defence = **Verteidigung:** Jede andere Spalte verliert, also such erst den Plan deines Gegners, dann deinen.
daily-at-stake = 🔥 Löse es, um deine Serie von { $days ->
        [one] { $days } Tag
       *[other] { $days } Tagen
    } zu verlängern. Falsche Züge sind okay, aber ein Blick auf die Lösung beendet sie.
daily-give-up = Lösung ansehen? Das Rätsel dieses Tages zählt dann nicht als gelöst, und eine laufende Serie endet.
daily-done = 🧩 **Du hast das Tagesrätsel vom { $date } abgeschlossen.**
daily-first-try = 🌟 Im ersten Versuch gelöst
daily-solved = { $crosses }✅ { $misses ->
        [one] Nach { $misses } Fehler oder Tipp gelöst
       *[other] Nach { $misses } Fehlern oder Tipps gelöst
    }
daily-shown = { $crosses }💡 Lösung angesehen
daily-streak = 🔥 Serie: { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
daily-next = Das nächste kommt { $when }.
daily-next-ready = Es gibt schon ein neues: `/c4 daily`.
daily-over = Dieser Tag ist vorbei, es zählt also nicht für die Serie. Das heutige: `/c4 daily`.
daily-shared = 🧩 **Vier-gewinnt-Tagesrätsel, { $date }** · { $player }
daily-server-streak = 🔥 Serie dieses Servers: { $days ->
        [one] 1 Tag
       *[other] { $days } Tage
    }
daily-yesterday = Gestern von { $count ->
        [one] 1 Person
       *[other] { $count } Personen
    } gelöst.
daily-yesterday-names = Gestern gelöst von { $names }{ $more ->
        [0] {""}
        [one] {" "}und 1 weiteren Person
       *[other] {" "}und { $more } weiteren
    }.
daily-naming = Löse es von hier aus, und du wirst morgen genannt, beim ersten Versuch mit 🌟. Abschalten: `/c4 prefs named:False`
daily-reminder = 🧩 Das heutige Rätsel ist da! { $people }
daily-reminder-on = Ich pinge dich hier bei jedem Tagesrätsel an, bis du { $days } in Folge auslässt.
daily-reminder-off = Ich pinge dich zum Tagesrätsel nicht mehr an.
week-games = 📊 Letzte Woche: { $count ->
        [one] 1 Partie
       *[other] { $count } Partien
    }
week-climber = 📈 Größter Aufstieg: { $player } (+{ $points })
week-best = 🏆 Beste Partie: { $players }

lesson-title = 🎓 Lektion { $number } von { $count } · { $name }
lesson-turn = Du bist { $side }. Drück eine Spalte.
lesson-wrong = ❌ Die nicht. Versuch Spalte { $column }.
lesson-all-done = Das war die letzte Lektion. Probier es mit `/c4 computer` oder `/c4 puzzle` aus.
pick-lesson = Alle Lektionen…
lesson-block = Blocken
lesson-block-1 = Gelb hat drei in einer Spalte. Block sie, sonst gewinnt Gelb.
lesson-block-2 = Jetzt hat Gelb drei auf einer Diagonale. Das sieht man schlechter. Block sie.
lesson-block-3 = Gelb droht wieder, aber du auch. Mach selbst vier voll!
lesson-block-end = Frag dich vor jedem Zug: Kann ich gewinnen? Wenn nicht, kann es mein Gegner?
lesson-centre = Die Mitte
lesson-centre-1 = Von den 69 möglichen Viererreihen nutzen 51 die mittlere Spalte. Fang dort an.
lesson-centre-2 = Gelb will sie auch. Nimm das nächste Feld in der Mitte.
lesson-centre-3 = Und noch einmal.
lesson-centre-end = Gegen perfektes Spiel gewinnen nur diese drei Züge. Spiel im Zweifel nah an der Mitte.
lesson-double-threat = Doppeldrohungen
lesson-double-threat-1 = Eine einzelne Drohung wird geblockt. Bilde drei in einer Reihe, mit zwei offenen Enden.
lesson-double-threat-2 = Gelb konnte nur ein Ende blocken. Nimm das andere.
lesson-double-threat-3 = Neue Partie. Ein Zug schafft zwei Drohungen zugleich: waagerecht und diagonal. Finde ihn.
lesson-double-threat-4 = Gelb hat waagerecht geblockt. Gewinn auf der Diagonale.
lesson-double-threat-end = Zwei Drohungen zugleich gewinnen die Partie.
lesson-prevent = Früh stoppen
lesson-prevent-1 = Rot hat zwei in einer Reihe, mit Platz auf beiden Seiten. Ein dritter Stein wäre eine Doppeldrohung, also spiel direkt daneben.
lesson-prevent-2 = Neue Partie. Rot plant dasselbe in der zweiten Reihe. Nimm vorher ein Feld dieser Reihe.
lesson-prevent-end = Block schon zwei Steine mit offenen Enden. Bei drei ist es zu spät.
lesson-under = Nie darunter spielen
lesson-under-1 = Gelb gewinnt auf dem markierten Feld, kommt aber noch nicht heran. Spiel irgendwo, nur nicht darunter.
lesson-under-2 = Neue Partie, und dieses Gewinnfeld ist deins. Spielst du darunter, blockt Gelb es. Spiel also woanders.
lesson-under-end = Überlass das Feld unter einem Gewinnfeld deinem Gegner.
lesson-stacked = Drohungen stapeln
lesson-stacked-1 = Du hast ein Gewinnfeld. Schaff ein zweites, direkt darüber oder darunter.
lesson-stacked-2 = Zwei, direkt übereinander. Diesmal sollst du darunter spielen.
lesson-stacked-3 = Gelb hat das untere geblockt und damit das obere geöffnet.
lesson-stacked-end = Liegen zwei Gewinnfelder direkt übereinander, füll einfach diese Spalte.
lesson-rows = Gerade und ungerade
lesson-rows-1 = Zähl die Reihen von unten. Rot braucht ein Gewinnfeld in einer ungeraden Reihe, also schaff eins in Reihe 3.
lesson-rows-2 = Viel später ist das Brett fast voll. Spiel nicht unter dein Feld: Warte mit einem Zug in der anderen Spalte ab.
lesson-rows-3 = Gelb hatte keinen anderen Zug und hat darunter gespielt.
lesson-rows-end = Bleibt nur eine Spalte, gehen ihre ungeraden Reihen an Rot und ihre geraden an Gelb.
lesson-same-column = Obendrauf antworten
lesson-same-column-1 = Dein Gewinnfeld liegt in Reihe 2, einer geraden Reihe. Spiel auf den letzten Stein von Rot.
lesson-same-column-2 = Noch einmal: Antworte in derselben Spalte.
lesson-same-column-3 = Jeder deiner Steine landet in einer geraden Reihe. Mach weiter.
lesson-same-column-4 = Rot sind die anderen Züge ausgegangen.
lesson-same-column-end = Antwortet Gelb immer obendrauf, bekommt es die geraden Reihen und jedes Gewinnfeld darin.

stats-title = 📊 **Statistik** für { $player }
stats-rating = 🏅 Wertung **{ $rating }**, Platz { $place } von { $players }
stats-unranked = 🏅 Wertung **{ $rating }**
stats-cross-server = 🌍 Serverübergreifende Wertung: **{ $rating }**
stats-unrated = 🏅 { $season ->
        [1] Hier noch keine gewerteten Partien.
       *[other] In dieser Saison noch keine gewerteten Partien.
    }
ratings-off = 🏅 Wertungen sind auf diesem Server ausgeschaltet.
tally = { $wins } gewonnen, { $draws } remis, { $losses } verloren
stats-red = { $piece } Mit Rot: { $tally }
stats-yellow = { $piece } Mit Gelb: { $tally }
stats-streak = 🔥 Siege in Folge: aktuell { $now }, Rekord { $best }
stats-against = ⚔️ Gegen { $asker }: { $tally }
stats-against-ever = ⚔️ Gegen { $asker }, in allen Saisons: { $tally }
stats-first-moves = Punktquote nach erstem Zug: { $columns }
stats-first-move = { $column } { $percent } % aus { $games }
stats-titles = 🏆 Turniersiege: **{ $count }** · { $latest }
stats-best-win = 🤖 Bester Sieg ohne Hilfe: { $computer }
stats-no-win = 🤖 Noch kein Sieg gegen den Computer ohne Hilfe.
stats-puzzles = 🧩 Gelöste Rätsel: { $solved } · Tagesserie: { $days }
stats-puzzle-rating = 🧩 Rätselwertung: **{ $rating }** · beste Serie: { $best }
stats-chart = Gezählt werden gewertete Partien. Das Diagramm zeigt die Wertung nach jeder davon; die erste war { $since }.
history-title = 📜 **Frühere Partien** von { $player }, Seite { $page }
history-empty = 📜 { $player } hat hier keine beendeten Partien.
history-line = **{ $number }.** { $piece } { $result ->
        [won] Sieg gegen
        [lost] Niederlage gegen
        [drew] Remis gegen
       *[void] Kein Ergebnis gegen
    } { $opponent }
download = Deine Partien hier: { $count }.
download-latest = Deine letzten { $count } Partien hier.
leaderboard-title = 🏅 **Rangliste** · { $players ->
        [0] noch niemand
        [one] { $players } Person
       *[other] { $players } Personen
    }
leaderboard-season = Saison { $season }
leaderboard-final = Endstand der Saison { $season }, die { $when } endete
leaderboard-line = **{ $place }.** { $player } **{ $rating }** · { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    }
leaderboard-unrated = 👉 { $player } hat { $season ->
        [1] hier
       *[other] in dieser Saison
    } noch keine Wertung. Hol dir eine mit `/c4 start` oder `/c4 open`.
own-place = 👉 { $line }
provisional-note = Neue Wertungen stehen hinter den anderen, bis mehr Partien sie festigen.
hidden-taken-off = ✅ { $player } steht nicht mehr auf der Rangliste und behält die Wertung.
hidden-put-back = ✅ { $player } steht wieder auf der Rangliste.
hidden-title = { $count ->
        [0] Niemand ist von der Rangliste genommen.
       *[other] **Von der Rangliste genommen ({ $count }):**
    }
hidden-note = Wähl jemanden mit `player`. Hat die Person den Server verlassen, nutze `number`: ihren Platz zum Herausnehmen oder ihre Nummer hier zum Wiederaufnehmen.

tournament-title = 🏆 **{ $name }**
tournament-unnamed = Vier-gewinnt-Turnier
card-terms = Turnierleitung: { $host } · { $terms }
length-swiss = { $rounds ->
        [0] genug Runden für eine Entscheidung
        [one] { $rounds } Runde
       *[other] bis zu { $rounds } Runden
    }
length-round-robin = Rundenturnier{ $games ->
        [1] { "" }
       *[other] , mit beiden Farben
    }
length-league = { $weeks ->
        [0] Liga
       *[other] { $weeks }-Wochen-Liga
    }{ $games ->
        [1] { "" }
       *[other] , mit beiden Farben
    }
length-arena = { $minutes }-Minuten-Arena
about-swiss = Schweizer System: Niemand scheidet aus, und in jeder Runde triffst du auf jemanden mit ähnlicher Punktzahl.
about-round-robin = Alle spielen gegen alle.
about-league = Alle spielen gegen alle, im eigenen Tempo und in bis zu { $most } Partien gleichzeitig.
about-arena = Spiel eine Partie nach der anderen, bis die Zeit um ist. Steig ein oder mach Pause, wann du willst.
card-leaders = **In Führung ({ $count } dabei):**
card-thread = Die Bretter sind in { $thread }.
card-host-out = Die Turnierleitung ist nicht dabei und spielt nur, wenn sie **Mitspielen** drückt.
card-regulars = 🔁 ist jedes Mal dabei, bis die Person aussteigt oder zweimal in Folge fehlt.
card-utc = Die Uhrzeit wurde als UTC gelesen. Legt ein Admin mit `/c4-admin timezone` eine andere Zeitzone fest, verschiebt sich der Start entsprechend.
card-players = **Dabei ({ $count }):** { $count ->
        [0] noch niemand
       *[other] { $names }
    }{ $others ->
        [0] { "" }
        [one] { " " }und { $others } weitere Person
       *[other] { " " }und { $others } weitere
    }
tournament-open = Drück **Mitspielen**, um teilzunehmen. Ab { $least ->
        [one] { $least } Person
       *[other] { $least } Personen
    } kann die Turnierleitung **Starten** drücken. Läuft { $expiry } ab.
tournament-scheduled = Drück **Mitspielen**, um teilzunehmen. Ab { $least ->
        [one] { $least } Person
       *[other] { $least } Personen
    } startet es zur geplanten Zeit von selbst.
tournament-starts = 🗓️ Start: { $time } ({ $when })
tournament-reminder = ⏰ { $title } startet { $when }: [zur Turnierkarte](<{ $link }>).
event-description = Vier gewinnt: { $terms }. Drück „Mitspielen“ in { $channel }, um teilzunehmen.
tournament-moved = Es startet jetzt am { $time }. Du bist weiter dabei: [zur Turnierkarte](<{ $link }>).
tournament-running = **Runde { $round } von { $rounds }**
arena-running = Die Arena läuft und endet { $end }.
arena-until = Arena, bis { $end }.
league-until = Letzter Tag: { $end }.
league-progress = Gespielte Partien: { $played } von { $games }. { league-until }
league-out-of-time = Die Liga ist beendet. Partien, die bis zum letzten Tag nicht fertig waren, bringen niemandem Punkte.
tournament-finished = Das Turnier ist beendet.
tournament-ended-early = Das Turnier ist vorzeitig nach Runde { $round } beendet: Für eine weitere Runde gab es keine Paarungen.
tournament-cancelled = Dieses Turnier wurde abgesagt.
tournament-called-off = Dieses Turnier fällt aus: { $why ->
        [missed] Ich war offline, als es starten sollte
        [thread-deleted] Sein Thread wurde gelöscht
       *[too-few] Weniger als { $least } Personen waren dabei
    }.
tournament-cancelled-by = { $player } hat das Turnier abgesagt.
tournament-played-out = Gewertete Partien, in denen beide zweimal gezogen haben, werden zu Ende gespielt.
tournament-cancelled-elsewhere = Dein Turnier in { $channel } ist abgesagt.
series-cancelled = Es wird nicht wiederholt.
series-stopped = { $status } Dreimal in Folge kam niemand, daher wird es nicht wiederholt.
series-title = Gesamtpunkte aus { $count ->
        [one] { $count } Turnier
       *[other] { $count } Turnieren
    }:
podium-others = …und { $others ->
        [one] { $others } weitere Person
       *[other] { $others } weitere
    } auf diesen geteilten Plätzen.
podium-empty = Niemand, der geblieben ist, hat am Brett gepunktet, daher gibt es keine Medaillen.
podium-replay = Der letzte Sieg von { $player }:
tournament-joined = Du bist dabei. Dein Brett pingt dich an.
tournament-begun = Das Turnier hat begonnen.
tournament-joined-late = Du bist ab der nächsten Runde dabei. Dein Brett pingt dich an.
tournament-left = Du hast das Turnier verlassen.
tournament-withdrawn = Du bist ausgestiegen. Läuft deine Partie noch, gilt sie als aufgegeben.
tournament-withdrawn-for-now = { tournament-withdrawn } Um weiterzuspielen oder eine Medaille zu holen, drück **Mitspielen** auf der Turnierkarte.
arena-paused = Du machst Pause und behältst deine Punkte. Läuft deine Partie noch, spiel sie zu Ende. Mit **Mitspielen** kommst du zurück.
round-bye = { $player } hat ein Freilos, setzt diese Runde aus und bekommt 1 Punkt.
round-rest = { $player } setzt diese Runde aus.
round-note = Dein Brett pingt dich an. Verpasst du deinen ersten Zug, verlierst du kampflos. Zweimal in Folge, und du bist raus.
arena-note = Jedes Brett pingt dich an. Verpasst du einen ersten Zug, verlierst du die Partie kampflos und pausierst. **Mitspielen** und **Pause** findest du auf [der Turnierkarte](<{ $link }>).
league-note = Du hast bis zu { $most } Partien gleichzeitig. Endet eine, beginnt die nächste. Jedes Brett pingt dich an.
manage-details = Name und Zeit änderst du mit `/c4 tournament edit`.
manage-removed = ✅ { $player } wurde entfernt.
manage-which = Welches? Nutze den Befehl noch einmal, mit der Nummer in **number**.
crosstable-key = Jede Zeile zeigt die Punkte einer Person gegen jede Spalte. · heißt: noch nicht gespielt.
standings-line = { $place } { $player } · **{ $score }** { $halves ->
        [1] Punkt
        [2] Punkt
       *[other] Punkte
    }
standings-late = ½ für späten Einstieg
standings-head-to-head = direkter Vergleich { $score }
standings-tie-break = Feinwertung { $score }
standings-playing = spielt
standings-paused = pausiert
standings-withdrawn = ausgestiegen
scoring-rounds = Sieg oder Freilos zählen 1, ein Remis ½. { scoring-forfeit }
scoring-round-robin = Ein Sieg zählt 1, ein Remis ½. { scoring-forfeit }
scoring-forfeit = Ein kampfloser Sieg zählt, sobald du im Turnier einen Zug gemacht hast.
scoring-arena = Ein Sieg zählt 2, ein Remis 1, nach zwei Siegen in Folge doppelt (🔥). Ein in den ersten zehn Zügen vereinbartes Remis zählt nichts.
tie-break-sum = Bei Gleichstand entscheidet die Feinwertung: die Summe der Punkte deiner Gegner.
tie-break-average = Bei Gleichstand entscheidet die Feinwertung: der Schnitt der Punkte deiner Gegner.
tie-break-results = Bei Gleichstand entscheiden die Partien untereinander (direkter Vergleich). Danach zählt die Feinwertung: die Punkte aller, die du besiegt hast, plus die halben Punkte aller, gegen die du remis gespielt hast.

typed-days = montag dienstag mittwoch donnerstag freitag samstag sonntag heute morgen
typed-in = in
typed-fillers = am um uhr diesen
typed-months = januar februar märz april mai juni juli august september oktober november dezember
typed-units = ein/eine/einer/einem minute/minuten std/stunde/stunden tag/tage/tagen
typed-noon = mittag mittags
weekdays = Montag Dienstag Mittwoch Donnerstag Freitag Samstag Sonntag
short-weekdays = Mo. Di. Mi. Do. Fr. Sa. So.
short-months = Jan. Feb. März Apr. Mai Juni Juli Aug. Sept. Okt. Nov. Dez.
moment = { $weekday } { $day }. { $month }, { $time }, { $zone }

privacy =
    🔒 **Was ich speichere**
    Deine Discord-Nutzer-ID, dazu deine Partien (wo, wann, gegen wen und die Züge), Wertungen, Turniere, Champion-Rollen, Stimmen in laufenden Partien, Rätselergebnisse, abgeschlossene Lektionen, Erinnerungen, Einstellungen und wen ich dir nicht zuteilen soll, sowie pro Server, an welchem Tag, mit welchem Namen und in welcher Sprache du zuletzt gespielt hast und ob ein Admin dich gesperrt oder von der Rangliste genommen hat. Ich kann keine Nachrichten lesen. Die Daten eines Servers werden 30 Tage nach meiner Entfernung von dort gelöscht.

    👤 **Über dich, auf allen Servern:** Partien: { $games } · Wertungen: { $ratings } · Turniere: { $tournaments } · Rätsel: { $puzzles }
    { $file }
privacy-attached = Eine Kopie von allem ist angehängt.
privacy-no-permission = Ich kann keine Kopie anhängen, weil mir hier **Dateien anhängen** fehlt. Nutze `/c4 privacy` in einer DM mit mir.
privacy-no-bot = Ich kann erst eine Kopie anhängen, wenn ein Admin mich zu diesem Server [hinzufügt](<{ $link }>). Nutze `/c4 privacy` in einer DM mit mir.
privacy-not-attached = Die Kopie konnte nicht hochgeladen werden und ist vielleicht zu groß. Versuch es nochmal oder frag die Person danach, die diesen Bot betreibt.
privacy-ask =
    ⚠️ **Alle deine Daten auf allen Servern löschen?** Das lässt sich nicht rückgängig machen.
    - Deine laufenden Partien werden aufgegeben, gewertete zählen als Niederlage.
    - Du verlässt alle Turniere. Leitest du eins, das noch nicht gestartet ist, wird es abgesagt.
    - Turniere, die du benannt hast, verlieren ihren Namen, auch in den Titeln ihrer Sieger.
    - Deine Wertungen, dein Verlauf, deine Titel, deine Champion-Rollen, deine Rätselserie, deine Einstellungen und deine Namen werden gelöscht.
    - Deine Gegner behalten eure Partien, gegen „ein gelöschtes Profil“. Schon gepostete Nachrichten bleiben.
    - Hat dich jemand blockiert, gesperrt oder von einer Rangliste genommen, bleibt das bestehen, gespeichert unter einem Hash deiner ID.
privacy-deleting = Deine Daten werden gelöscht… Kommt hier in ein paar Minuten keine Bestätigung, nutze nochmal `/c4 privacy`.
privacy-deleted = Deine Daten wurden gelöscht.
privacy-kept = Es wurde nichts gelöscht.

alt-chart = Ein Diagramm, das pro Zug zeigt, wer den Sieg erzwingen konnte: { $stretches }.
alt-stretch = { $side } ab Zug { $number }
alt-nobody = niemand
alt-moves = { $count ->
        [0] Es wurde kein Zug gespielt
        [one] Der einzige Zug war { $moves }
       *[other] Die { $count } Züge waren { $moves }
    }
alt-replay = Eine Partie „Vier gewinnt“. { alt-moves }. { $ending }
alt-replay-ttt = Eine Partie Tic-Tac-Toe, die Felder sind in Leserichtung nummeriert. { alt-moves }. { $ending }
alt-rating = Ein Diagramm einer Wertung über { $count ->
        [one] { $count } gewertete Partie
       *[other] { $count } gewertete Partien
    }. Sie liegt jetzt bei { $now }, und die Linie verläuft zwischen { $lowest } und { $highest }.
alt-data = Deine Daten als JSON
alt-won = { $side } gewinnt mit { $length } in einer Reihe.
alt-drawn = Das Brett wird voll: Remis.
alt-unfinished = Niemand hat eine Reihe geschafft.

refused-column-full = Die Spalte ist voll. Du bist noch dran: Wähl eine andere.
refused-no-such-column = Diese Spalte gibt es nicht. Wähl eine von 1 bis { $width }.
refused-square-taken = Das Feld ist besetzt. Du bist noch dran: Wähl ein freies.
refused-no-columns = Du spielst hier Tic-Tac-Toe, da gibt es keine Spalten. Drück ein Feld auf dem Brett.
refused-not-tic-tac-toe = Du spielst hier „Vier gewinnt“. Nutze denselben Befehl unter `/c4`.
refused-not-your-turn = Du bist nicht dran. Warte, bis die Gegenseite gezogen hat.
refused-not-your-game = Das ist nicht deine Partie. Starte unten eine eigene oder fordere jemanden mit `/c4 start` heraus.
refused-join-first = Du bist noch nicht in dieser Partie. Drück **Mitspielen** unter dem Brett, um den freien Platz zu nehmen.
refused-no-game = Hier läuft keine Partie. Starte eine mit `/c4 start`, `/c4 open` oder `/c4 computer`.
refused-game-over = Die Partie ist vorbei. Starte eine neue mit `/c4 start` oder drück **Revanche**, falls das Brett es anbietet.
refused-between-games = Diese Partie ist vorbei. Drück unter dem Brett auf **Nächste Partie**, um weiterzuspielen.
refused-challenge-over = Die Herausforderung ist nicht mehr offen. Starte eine neue Partie mit `/c4 start` oder `/c4 open`.
refused-stale = Das Brett war veraltet, daher hat der Klick nichts geändert. Nutze das aktuelle. `/c4 board` postet es neu.
refused-unknown-button = Der Button funktioniert nicht mehr. Versuch es mit `/c4 { $command }`.
refused-unknown-command = Den Befehl kenne ich nicht. Lade Discord neu, um die aktuelle Liste zu bekommen, oder schau in `/c4 help`.
refused-own-challenge = Du kannst nicht gegen dich selbst spielen. Frag jemand anderen oder probier `/c4 computer`.
refused-bot-opponent = Andere Bots können nicht spielen. Fordere einen Menschen heraus oder spiel mit `/c4 computer` gegen mich.
refused-needs-server = Niemand sonst sieht diesen Chat. Finde mit `/c4 open where:everywhere` einen Gegner oder spiel mit `/c4 computer` gegen mich.
refused-already-playing = Du spielst in diesem Kanal schon eine Partie. Beende sie erst oder nutze einen anderen Kanal. `/c4 board` zeigt sie, und mit `/c4 resign` gibst du auf.
refused-already-together = Dieser Kanal spielt schon gemeinsam eine Partie. Drück eine Zahl unter ihrem Brett, um mitzumachen.
refused-only-votes = Wenn der Kanal gemeinsam spielt, gibt es keine Tipps oder Angebote, und ein Team kann nicht aufgeben. Drück eine Zahl, um abzustimmen.
refused-other-team = Du bist im anderen Team. Warte, bis dieses abgestimmt hat, oder bitte jemanden, ihm beizutreten.
refused-vote-too-late = Der Zug wurde gerade gespielt, deine Stimme zählt also nicht. Stimm beim nächsten ab.
refused-teams-position = Das ist die Stellung einer Partie, die du mit dem Kanal spielst, oder eine, die daraus entstehen kann. Meine Engine hält sich raus, bis die Partie vorbei ist.
refused-opponent-busy = Die Gegenseite spielt in diesem Kanal schon eine andere Partie. Versuch es danach nochmal.
refused-channel-full = Dieser Kanal hat schon { $most ->
        [one] { $most } Partie
       *[other] { $most } Partien
    }. Warte, bis eine endet, oder nutze einen anderen Kanal oder einen Thread.
refused-too-many-games = Du spielst schon { $most ->
        [one] { $most } Partie
       *[other] { $most } Partien
    }. Beende eine, bevor du die nächste beginnst.
refused-too-many-games-here = Du hast in diesem Kanal schon { $most } Partien. Beende erst eine. `/c4 games` zeigt sie.
refused-too-many-challenges = Du hast schon { $most ->
        [one] { $most } offene Herausforderung
       *[other] { $most } offene Herausforderungen
    }. Sag eine ab oder warte auf eine Antwort.
refused-too-fast = Das war mehr als das Limit von { $most ->
        [one] { $most } Befehl oder Klick
       *[other] { $most } Befehlen und Klicks
    } pro Minute. Warte eine Minute und mach dann weiter.
refused-seat-taken = Jemand anderes war schneller. Starte eine eigene Partie mit `/c4 open`.
refused-already-started = Die Partie hat schon begonnen. Wer mitspielt, kann sie mit **Aufgeben** verlassen.
refused-not-accepted = Die Herausforderung wurde noch nicht angenommen. Versuch es nochmal, wenn die Partie läuft, oder beende sie mit **Ablehnen** oder **Absagen**.
refused-only-starter = Das kann nur, wer diese Herausforderung erstellt hat. Starte eine eigene Partie mit `/c4 start` oder `/c4 computer`.
refused-only-challenged = Nur wer herausgefordert wurde, kann annehmen oder ablehnen. Ist es deine Herausforderung, warte oder drück **Absagen**.
refused-already-offered = Du hast in diesem Zug schon ein Angebot gemacht. Nach dem nächsten Zug geht es wieder.
refused-answer-first = Das Angebot der Gegenseite wartet. Nimm es erst unter dem Brett an oder lehne es ab.
refused-own-offer = Das ist dein Angebot. Warte, bis die Gegenseite antwortet, oder drück **Zurückziehen**.
refused-not-your-offer = Das Angebot kommt von der Gegenseite, und nur sie kann es zurückziehen. Nimm es an oder lehne es ab.
refused-offer-lapsed = Das Angebot gilt nicht mehr. Mach ein eigenes mit `/c4 draw` oder `/c4 undo`.
refused-nothing-to-undo = Du hast noch nicht gezogen, also gibt es nichts zurückzunehmen. Mach erst einen Zug.
refused-computer-plays-on = Der Computer spielt jede Partie zu Ende. Spiel weiter oder gib mit `/c4 resign` auf.
refused-rematch-started = Die Revanche hat schon begonnen. Du findest sie mit `/c4 board`.
refused-next-game-started = Die nächste Partie hat schon begonnen. Du findest sie mit `/c4 board`.
refused-match-over = Dieses Match ist vorbei.
refused-no-rematch = Für diese Partie gibt es keine Revanche. Starte eine neue mit `/c4 start`.
refused-opponent-deleted = Die Gegenseite hat ihre Daten gelöscht, daher gibt es keine Revanche. Starte eine neue Partie mit `/c4 start` oder `/c4 open`.
refused-challenged-again = Die Herausforderung wurde schon erneuert. Die neue steht weiter unten.
refused-still-starting = Ich richte noch deine letzte Partie ein. Versuch es gleich nochmal.
refused-already-posted = Das hast du schon gepostet. Es steht weiter unten.
refused-not-moderator = Zum Stoppen einer Partie brauchst du die Berechtigung „Nachrichten verwalten“. Deine eigene verlässt du mit `/c4 resign`.
refused-player-has-no-game = Die Person hat in diesem Kanal keine Partie. Nutze den Befehl dort, wo ihre Partie läuft.
refused-no-perfect-play = Dieses Brett ist zu groß für die Stufen über „Experte“. Wähl 7x6 oder kleiner oder eine leichtere Stufe.
refused-opening-needs-classic = Eine ausgeglichene Eröffnung gibt es nur auf dem klassischen Brett. Lass **board** oder **opening** weg.
refused-opening-first = Warte auf dein Gegenüber: Die ersten Züge werden zu Beginn ausgelost.
refused-hint-against-person = Tipps gibt es nur in Partien gegen den Computer. Probier eine mit `/c4 computer`.
refused-bad-moves = Zug { $number } ({ $written }) geht nicht: { $reason ->
        [full] Die Spalte ist voll
        [over] Da ist die Partie schon vorbei
        [zero] Die Spalten werden ab 1 gezählt
       *[other] Das ist keine Spalte von 1 bis { $width }
    }. Gib die Spalten in der gespielten Reihenfolge ein, z. B. `4453`.
refused-wrong-row = Zug { $number } kann nicht { $written } sein: Der Stein landet auf { $lands }. Reihen zählen ab 1 von unten.
refused-misnumbered = Die Zugnummer { $written } steht dort, wo { $expected } stehen sollte. Fehlt etwas?
refused-unreadable-move = Zug { $number } kann ich nicht lesen. Gib nur die Spalten in der gespielten Reihenfolge ein, z. B. `4453`.
refused-grid = Ein gezeichnetes Brett kann ich nicht lesen. Gib die Züge ein, z. B. `4453`.
refused-empty-link = Der Link enthält keine Stellung. Nimm einen, der wie `?pos=4453` endet, oder gib die Züge ein.
refused-daily-first = Das würde ein Tagesrätsel verraten, das du noch nicht beendet hast. Versuch es nach `/c4 daily` oder in ein paar Tagen nochmal.
refused-daily-in-public = Das würde anderen das Tagesrätsel verraten. Poste es, wenn sein Tag überall vorbei ist.
refused-mode-alone = Dieser Modus wählt die Rätsel selbst. Lass `mode` oder die anderen Optionen weg.
refused-no-mistakes = In deinen letzten Partien ist kein Fehler mehr zu üben. Spiel noch eine mit `/c4 computer` oder probier `/c4 puzzle`.
refused-mistakes-later = Das war's fürs Erste. Eine Stellung, die du nicht gelöst hast, kommt { $when } wieder.
refused-too-many-waiting = Ich arbeite noch an deinen letzten Anfragen. Frag gleich nochmal.
refused-busy = Ich bin mit den Analysen anderer beschäftigt. Versuch es in einer Minute nochmal.
refused-no-past-game = Du hast hier noch keine Partie beendet. Spiel eine mit `/c4 start` oder `/c4 computer` oder gib eine mit der Option `game` an.
refused-no-such-game = Diese Partie habe ich hier nicht. Kopiere ihre ID oder ihre Züge aus `/c4 history`.
refused-not-finished = Die Partie ist noch nicht vorbei. Frag nochmal, wenn sie zu Ende ist.
refused-no-moves = In der Partie wurde nichts gespielt, also gibt es nichts zu zeigen. Gib mit der Option `game` eine andere an.
refused-not-connect-four = Tic-Tac-Toe kann ich nicht auswerten oder analysieren. Sieh dir die Partie mit `/c4 replay` an.
refused-nothing-to-share = Du hast kein Ergebnis für das Rätsel dieses Tages. Spiel das heutige mit `/c4 daily`.
refused-no-undo = In Turnieren gibt es keine Rücknahme.
refused-own-game-with-stakes = Du kannst deine eigene gewertete Partie oder Turnierpartie nicht stoppen. Verlass sie mit `/c4 resign` oder frag einen anderen Mod.
refused-cannot-be-rated = Gewertet werden nur klassische Partien zwischen zwei Menschen auf einem Server, der mich hinzugefügt hat. Lass `rated` weg oder wähl das klassische Brett und einen Menschen.
refused-fair-play = Du spielst gerade eine gewertete Partie oder eine Turnierpartie. Bis sie endet, sind Tipps, Analysen, Auswertungen und die Stufen über „Schwer“ für dich gesperrt.
refused-own-position = Das ist die Stellung einer deiner gewerteten Partien oder Turnierpartien, ihr Spiegelbild oder eine, die daraus entstehen kann. Meine Engine hält sich raus, bis die Partie vorbei ist.
refused-servers-only = Das geht nur auf einem Server. Nutze den Befehl auf einem, der mich hinzugefügt hat.
refused-bot-has-no-record = Bots haben weder Statistik noch Verlauf. Wähl einen Menschen.
refused-board-coming = Dein Turnierbrett wird gleich gepostet und pingt dich an. Deine Zeit läuft noch nicht. Falls es nicht kommt, bitte einen Admin, mich hier Nachrichten senden zu lassen.
refused-no-tournament = In diesem Kanal gibt es kein Turnier. Eröffne eins mit `/c4 tournament create`.
refused-tournament-here = In diesem Kanal gibt es schon ein Turnier. Sieh es dir mit `/c4 tournament standings` an oder nutze einen anderen Kanal.
refused-already-hosting = Du leitest schon ein Turnier. Lass es zu Ende laufen oder sag es mit `/c4 tournament cancel` ab, was aus jedem Kanal geht.
refused-tournament-started = Das Turnier hat schon begonnen. Wer mitspielt, kann es mit `/c4 tournament withdraw` verlassen.
refused-too-late-to-join = Für dieses Turnier ist es zu spät. Sei beim nächsten dabei.
refused-tournament-over = Das Turnier ist vorbei. Eröffne ein neues mit `/c4 tournament create`.
refused-tournament-full = Das Turnier ist mit { $most ->
        [one] { $most } Person
       *[other] { $most } Personen
    } voll. Wenn jemand geht, wird ein Platz frei.
refused-too-few-players = Ein Turnier braucht mindestens { $least ->
        [one] { $least } Person
       *[other] { $least } Personen
    }. Warte, bis mehr mitspielen.
refused-only-host = Das kann nur die Turnierleitung oder ein Mod mit „Nachrichten verwalten“.
refused-already-entered = Du bist schon in diesem Turnier. Dein Brett pingt dich an.
refused-not-entered = Du bist nicht in diesem Turnier.
refused-too-many-for-format = In diesem Format können höchstens { $most } Personen spielen, und es sind schon mehr dabei.
refused-removed = Du wurdest aus diesem Turnier entfernt und kannst nicht wieder einsteigen.
refused-no-such-entrant = Diese Person ist nicht in diesem Turnier.
refused-nothing-left-to-play = Du hast alle deine Partien gespielt und musst nicht mehr aussteigen. Du behältst deinen Platz.
refused-nothing-to-edit = Gib in **name** einen neuen Namen oder in **starts** eine neue Zeit an. Für alles andere drück **Verwalten** auf der Turnierkarte.
refused-too-many-leagues = In diesem Kanal gibt es schon { $most } Ligen. Nutze einen anderen Kanal.
refused-games-need-round-robin = `games` gibt es nur im Rundenturnier. Füg `format:round-robin` hinzu oder lass `games` weg.
refused-weeks-need-league = `weeks` gibt es nur in einer Liga. Füg `format:round-robin clock:1d` hinzu oder lass `weeks` weg.
refused-no-board-now = Du hast in diesem Turnier gerade keine Partie. Jedes neue Brett pingt dich an.
refused-name-too-long = Ein Turniername hat höchstens { $most } Zeichen. Wähl einen kürzeren.
refused-rounds-need-swiss = `rounds` gibt es nur im Schweizer System. Lass es weg oder lass `format` weg.
refused-minutes-need-arena = `minutes` gibt es nur in einer Arena. Füg `format:arena` hinzu oder lass `minutes` weg.
refused-arena-clock = Eine Arena ist zu kurz für einen Tag pro Zug. Wähl bei `clock` etwas anderes.
refused-repeat-needs-start = Zum Wiederholen braucht ein Turnier eine Startzeit. Füg `starts` hinzu, z. B. `Freitag 20:00`.
refused-series-here = In diesem Kanal gibt es schon ein Turnier, das sich wiederholt. Nutze einen anderen Kanal. `/c4 tournament cancel` beendet das bisherige.
refused-start-unreadable = Das kann ich nicht als Zeit lesen. Wähl eine aus der Liste oder schreib es wie `in 20 Minuten`, `morgen Mittag`, `Freitag 20:00` oder `8. Januar 20:00`.
refused-start-am-or-pm = Das kann morgens oder abends sein. Wähl eine Zeit aus der Liste oder schreib es wie `09:00` oder `21:00`.
refused-start-date-order = Da ist unklar, was Tag und was Monat ist. Schreib das Datum wie `2027-01-08 20:00`.
refused-start-in-clock-change = Wegen der Zeitumstellung gibt es diese Uhrzeit zweimal oder gar nicht. Wähl eine andere.
refused-start-past = Das liegt in der Vergangenheit: { $when }. Ich lese Uhrzeiten in der Zeitzone { $zone }.
refused-start-too-far = Das ist noch über ein Jahr hin. Wähl eine frühere Zeit.
refused-no-such-zone = Diese Zeitzone kenne ich nicht. Gib eine große Stadt oder ein Land ein und wähl aus der Liste.
refused-role-moderates = Diese Rolle hat Moderationsrechte, und alle können ein Turnier gewinnen. Wähl eine Rolle ohne solche Rechte.
refused-role-not-yours-to-give = Du könntest diese Rolle selbst nicht vergeben: Dafür brauchst du **Rollen verwalten** und eine höhere Rolle. Frag jemanden, der es kann.
refused-role-cannot-be-given = Discord lässt niemanden diese Rolle vergeben. Erstell eine einfache Rolle für Champions.
refused-roles-unknown = Discord hat mir die Rollen dieses Servers nicht gezeigt, daher wurde nichts geändert. Versuch es gleich nochmal.
refused-role-is-everyone = Das würde den ganzen Server pingen. Erstelle eine Rolle für alle, die von Partien erfahren wollen.
refused-cannot-post = Ich muss die Bretter eines Turniers posten, und mir fehlt hier die Berechtigung **{ permission }**. Bitte einen Admin darum oder nutze einen anderen Kanal.
refused-wrong-channel = Die Einstellungen dieses Servers erlauben Partien nur in bestimmten Kanälen. Spiel in { $channels }.
refused-needs-role = Die Einstellungen dieses Servers erlauben Partien nur mit einer dieser Rollen: { $roles }. Bitte einen Admin um eine oder spiel in einer DM mit `/c4 computer` gegen mich.
refused-opponent-needs-role = Die Person kann hier nicht spielen: Dieser Server erlaubt Partien nur mit einer dieser Rollen: { $roles }. Fordere jemand anderen heraus oder frag einen Admin.
refused-channel-limit = Die Einstellungen dieses Servers erlauben pro Kanal { $most ->
        [one] { $most } Partie
       *[other] { $most } Partien
    } gleichzeitig. Warte, bis eine endet, oder spiel in { $elsewhere }.
another-channel = einem anderen Kanal oder einem Thread
only-a-thread = einem Thread
or-a-thread = einem Thread oder in { $channels }
refused-ratings-off = In den Einstellungen dieses Servers sind Wertungen ausgeschaltet. Lass `rated` weg, um hier ungewertet zu spielen.
refused-cooldown = Die Einstellungen dieses Servers verlangen eine Pause zwischen Herausforderungen. Du kannst die nächste { $when } senden oder jetzt `/c4 computer` spielen.
refused-not-a-host = Die Einstellungen dieses Servers legen fest, wer Turniere erstellen darf: { $hosts }. Frag jemanden davon.
refused-not-manager = Dafür brauchst du die Berechtigung „Server verwalten“. Frag einen Admin.
refused-changed-meanwhile = Ein anderer Admin hat das gerade geändert, daher wurde nichts gespeichert. Das ist der aktuelle Stand.
refused-night-under-way = Der Spieleabend läuft gerade. Ändere ihn, wenn er vorbei ist.
refused-barred = Ein Admin hat dich auf diesem Server für Partien gesperrt.
refused-blocked = Wer diesen Bot betreibt, hat dich gesperrt. `/c4 privacy` kannst du weiter nutzen.
refused-server-blocked = Wer diesen Bot betreibt, hat diesen Server gesperrt. `/c4 privacy` kannst du weiter nutzen.
refused-season-changed = Die Saison ist schon vorbei, daher hat sich nichts geändert.
refused-no-such-season = Diese Saison gab es auf diesem Server nicht. Aktuell läuft Saison { $season }.
refused-no-such-player = Niemand hat hier diese Nummer. Prüf die Liste und versuch es nochmal.
refused-refuses-challenges = Die Person hat Herausforderungen ausgeschaltet. Nutze `/c4 open`, da können alle mitspielen.
refused-board-would-be-private = Discord würde das Brett nur dir zeigen, weil dieser Server mich nicht hinzugefügt hat und du hier nicht mit externen Apps posten darfst. Spielt in einer DM, oder bitte einen Admin, mich hinzuzufügen.
refused-cross-server-off = Die Einstellungen dieses Servers schalten Partien gegen andere Server aus. Nutze hier `/c4 open` oder such in einer DM mit mir.
refused-search-needs-bot = Ich wurde hier nicht hinzugefügt und könnte das Brett nach einem Zug der anderen Seite nicht aktualisieren. Such in einer DM mit mir oder auf einem Server, der mich hinzugefügt hat.
refused-search-needs-access = Ich könnte das Brett hier nach einem Zug der anderen Seite nicht aktualisieren. Bitte einen Admin, mich diesen Kanal sehen und darin schreiben zu lassen, oder such in einer DM mit mir.
refused-searching = Ich suche noch nach deinem Gegner. Das Brett kommt, sobald ich einen habe.
refused-missed-first-moves = Du hast dreimal in Folge deinen ersten Zug verpasst, und andere mussten warten. Du kannst { $when } wieder suchen.
refused-stranger-unavailable = Die andere Seite kann gerade keine Revanche spielen. Such mit `/c4 open where:everywhere` jemand Neues.
refused-stranger-unknown = Ich weiß nicht mehr, wer das war, daher hat sich nichts geändert.
newer-board = [neueres Brett](<{ $link }>)
add-me = Dafür muss ich Mitglied dieses Servers sein. Ein Admin kann [mich hinzufügen](<{ $link }>).
go-to-board = [Zum aktuellen Brett](<{ $link }>)
old-hint = Ein früherer Tipp.
fault = Tut mir leid, bei mir ist etwas schiefgegangen. Prüf das Brett und versuch es dann nochmal.
fault-stopping = Tut mir leid, ich musste neu starten, bevor ich fertig war. Deine Partien sind sicher: Versuch es gleich nochmal.
fault-database = Tut mir leid, ich erreiche meine Datenbank nicht. Versuch es gleich nochmal.
fault-unsaved = Tut mir leid, ich erreiche meine Datenbank nicht, daher { $what ->
        [move] hat dein Zug nicht gezählt
       *[other] hat das nicht geklappt
    }. Versuch es gleich nochmal. Die Uhren stehen so lange still.
fault-unconfirmed = Tut mir leid, meine Datenbank antwortet nicht mehr, daher konnte { $what ->
        [move] dein Zug
       *[other] das
    } nicht bestätigt werden. Ich lade die Partie neu: Schau gleich aufs Brett. Die Uhren stehen so lange still.

help =
    Bring bei **Vier gewinnt** vier Steine in eine Reihe: waagerecht, senkrecht oder diagonal.
    Drück zum Ziehen eine Zahl unter dem Brett.
welcome =
    👋 Hallo! Ich spiele **Vier gewinnt** und leite eure Partien.
    Drück einen Button oder fordere jemanden mit `/c4 start` heraus.
    Admins: **{ button-set-up }** dauert eine Minute.
pick-opponent = Jemanden herausfordern…
link-privacy = Datenschutz
link-terms = Nutzungsbedingungen
link-report = Problem melden
help-games =
    🎮 **Partien**
    - `/c4 start`, `/c4 open` und `/c4 computer` beginnen eine Partie. Mit `/c4 drop 3` ziehst du per Befehl.
    - Mit `/c4 together` spielt der ganze Kanal, per Abstimmung.
    - Die Zeit pro Zug steht auf dem Brett, meist 5 Minuten. Beim Start wählst du mit `clock` eine andere.
    - `/c4 draw` bietet ein Remis an, und `/c4 resign` gibt auf.
    - `/c4 undo` bittet die Gegenseite, dich einen Zug zurücknehmen zu lassen.
    - `/c4 board` postet dein Brett neu.
    - `/c4 games` zeigt deine Partien und andere zum Zuschauen.
    - `/c4 open where:everywhere` sucht auf allen Servern einen Gegner.
    - `/ttt start`, `/ttt open` und `/ttt computer` starten Tic-Tac-Toe.
help-learning =
    🧩 **Besser werden**
    - `/c4 review` zeigt, wie deine letzte Partie verloren ging, und `/c4 replay` spielt sie ab.
    - `/c4 puzzle` und `/c4 daily` sind Rätsel.
    - `/c4 puzzle mode:mine` zeigt dir deine eigenen Fehler.
    - `/c4 hint` hilft gegen den Computer.
    - `/c4 analyze` erklärt jede Stellung.
help-league =
    🏅 **Wertungen und Turniere**
    - Klassische Partien zwischen Menschen auf einem Server werden gewertet, außer du wählst `rated:False`.
    - `/c4 stats`, `/c4 history` und `/c4 leaderboard` zeigen, wie du dastehst.
    - `/c4 tournament create` eröffnet ein Turnier. Mit `starts` und `repeat` wird daraus ein Spieleabend, der von selbst läuft.
    - `/c4 tournament create format:round-robin clock:1d` eröffnet eine Liga, die über Wochen läuft.
help-settings =
    ⚙️ **Einstellungen**
    - `/c4 prefs` regelt deine Steine, Pings und Herausforderungen.
    - `/c4 board describe:True` beschreibt die Stellung in Worten, für Screenreader.
    - `/c4 privacy` zeigt oder löscht deine Daten.
    - Mods können eine Partie mit `/c4 stop` beenden. Admins richten den Bot mit `/c4-admin show` ein.
