# Spanish. Model-written, and not checked by a native speaker.

language-name = Español

command-c4 = Juega a Conecta 4
command-ttt = Juega al tres en raya
command-start = Reta a alguien a una partida
command-open = Crea una partida a la que cualquiera puede unirse
command-computer = Juega contra la máquina
command-together = Crea una partida que juega todo el canal, votando
command-drop = Suelta tu ficha en una columna
command-resign = Ríndete en tu partida
command-draw = Ofrece un empate
command-undo = Pide deshacer tu última jugada
command-board = Vuelve a publicar tu tablero
command-games = Ver tus partidas, y otras para mirar
command-hint = Mira a qué lleva cada jugada (contra la máquina)
command-analyze = Explora cualquier posición y mira a qué lleva cada columna
command-review = Mira dónde se decidió una partida terminada
command-replay = Publica una partida terminada como animación
command-puzzle = Resuelve un problema de tu nivel
command-daily = Resuelve el problema del día y alarga tu racha
command-stats = Mira la puntuación y los resultados de alguien
command-history = Explora las partidas anteriores de alguien
command-leaderboard = Mira quiénes son los mejores de este servidor
command-tournament = Torneos: suizo, arena o todos contra todos
command-create = Abre un torneo en este canal
command-edit = Cambia el nombre o la hora de tu torneo
command-standings = Mira la clasificación de los torneos de este canal, pasados o en curso
command-withdraw = Retírate del torneo de este canal
command-cancel = Cancela el torneo de este canal (quien lo creó o un moderador)
command-privacy = Mira qué datos tuyos se guardan, obtén una copia o bórralos
command-stop = Termina la partida de alguien (requiere Gestionar mensajes)
command-prefs = Elige tus fichas, tus avisos y si te pueden retar
command-c4-admin = Configura Conecta 4 en este servidor
command-show = Configura los canales, el problema del día, una noche de juego y más
command-timezone = Define la zona horaria de los torneos y del problema del día
command-admin-leaderboard = Quita a alguien de la clasificación o vuelve a incluirlo
command-help = Empieza aquí
menu-challenge = Retar a Conecta 4
option-opponent = Contra quién jugar
option-board = El tamaño del tablero (por defecto, el clásico de 7x6)
option-clock = El tiempo para pensar (por defecto, el del servidor o 5 minutos por jugada)
option-column = El número que está sobre la columna
option-level = El nivel de la máquina (por defecto, el tuyo)
option-first = Quién empieza (por defecto, tú)
option-moves = Las jugadas, como 4453, d1 d2 e1 o el enlace de un solver, o - para el tablero vacío
option-player = Alguien de la partida que quieres terminar
option-rated = Si el resultado cambia la puntuación (por defecto sí, en el tablero clásico)
option-whose = De quién (por defecto, de ti)
option-season = El número de una temporada anterior (por defecto, la actual)
option-describe = Describe la posición con palabras, solo para ti
option-shapes = Fichas que se distinguen por forma además de color, en todas tus partidas
option-theme = Las fichas de las partidas que inicies
option-pings = Cuándo avisarte
option-challenges = Si te pueden retar
option-named = Si el mensaje del problema del día puede nombrarte cuando lo resuelves
option-action = Quitar o volver a incluir
option-listed-player = A quién quitar o volver a incluir
option-number = Para quien ya se fue: su puesto, o su número en la lista de quitados
theme-classic = Clásico
theme-plain = Sencillo (para lectores de pantalla)
theme-night = Noche
theme-fruit = Frutas
theme-animals = Animales
pings-never = Nunca
pings-invites = Para retos y torneos
pings-turns = También en mi turno, en partidas de un día por jugada
action-take-off = Quitar de la clasificación
action-put-back = Volver a incluir en la clasificación
action-bar = Vetar en las partidas
action-unbar = Dejar que vuelva a jugar
action-reset = Reiniciar su puntuación
language-auto = El que usa la mayoría
who-everyone = Todo el mundo
who-moderators = Personas con Gestionar mensajes
who-managers = Personas con Gestionar servidor
option-name = Cómo se llamará
option-format = Cómo se juega (por defecto, suizo)
option-starts = Cuándo empieza solo. Elige una hora o escribe una, como viernes 20:00
option-repeat = Si se repite a la misma hora
option-minutes = Cuánto dura una arena (por defecto, 30)
option-rounds = Cuántas rondas tiene un suizo (por defecto, las necesarias para que haya un ganador)
option-meetings = Partidas por rival en un todos contra todos (por defecto, 1)
option-weeks = Cuánto dura una liga (por defecto, según su tamaño)
option-which = Cuál, si tienes varios aquí
option-zone = Una ciudad, un país o una zona, como Madrid, México, CET o UTC+2
format-swiss = Suizo: unas pocas rondas, y no se elimina a nadie
format-arena = Arena: entra, sal y juega hasta que se acabe el tiempo
format-round-robin = Todos contra todos. Con un día por jugada, es una liga
repeat-daily = Cada día
repeat-weekly = Cada semana
option-game = El ID o las jugadas de una partida, de su análisis o del historial (por defecto, tu última)
option-difficulty = Cuántas jugadas hacen falta para ganar (por defecto, según tu nivel)
difficulty-easy = Fácil (victoria en 2 o 3)
difficulty-medium = Medio (victoria en 4 o 5)
difficulty-hard = Difícil (victoria en 6 a 8)
option-puzzle-theme = Qué quieres practicar
puzzle-theme-double-threat = Doble amenaza
puzzle-theme-stacked = Amenazas apiladas
puzzle-theme-forcing = Secuencia forzada
puzzle-theme-zugzwang = Zugzwang: filas pares e impares
puzzle-theme-quiet = Jugada tranquila
puzzle-theme-defence = Defensa
option-mode = Qué problemas (por defecto, de tu nivel)
mode-rated = Puntuado: de tu nivel
mode-streak = Racha: más difícil hasta que falles
mode-mine = Míos: errores de tus partidas
mode-lessons = Lecciones: aprende a jugar paso a paso
first-me = Yo
first-opponent = Mi rival
first-computer = La máquina
first-random = Al azar
option-where = Dónde buscar rival (por defecto, aquí)
option-opening = Cómo empieza la partida (tablero vacío si se omite)
opening-empty = Tablero vacío
opening-balanced = Equilibrada: unas jugadas al azar, justa para ambos
option-games = Jugar un duelo a este número de partidas (una si se omite)
where-here = Aquí
where-everywhere = En todas partes: también en otros servidores
option-against = Contra quién juega el canal (por defecto, la máquina)
against-computer = Contra la máquina
against-me = Contra mí
against-each-other = Entre sí: Rojo contra Amarillo
option-vote-clock = Cuánto dura una votación (por defecto, 20 segundos)
vote-clock-20s = 20 segundos: para quienes están aquí ahora
vote-clock-1d = Una hora: una partida lenta, de varios días

board-7x6 = Clásico 7x6
board-5x4 = 5x4
board-6x5 = 6x5
board-8x7 = 8x7
board-9x7 = 9x7
board-five = Cinco en línea en 9x7
board-3x3 = Tres en raya

clock-30s = 30 segundos por jugada
clock-5m = 5 minutos por jugada
clock-1d = 1 día por jugada
clock-3-2 = 3 minutos por persona, más 2 segundos por jugada

level-beginner = Principiante
level-easy = Fácil
level-3 = Nivel 3
level-4 = Nivel 4
level-5 = Nivel 5
level-medium = Medio
level-hard = Difícil
level-8 = Nivel 8
level-expert = Experto
level-10 = Nivel 10
level-11 = Nivel 11
level-perfect = Perfecto

side-red = Rojo
side-yellow = Amarillo
side-x = X
side-o = O
player-computer = Máquina ({ $level })
player-departed = un jugador borrado
player-stranger = alguien de otro servidor
a-moderator = Un moderador
player-anyone = cualquiera
player-channel = El canal
player-team = Equipo { $side }
heading = { $red } vs. { $yellow }
challenge = ¡{ $starter } reta a { $opponent } { $game ->
        [ttt] al tres en raya
       *[c4] a Conecta 4
    }!
challenge-open = ¡{ $starter } quiere jugar { $game ->
        [ttt] al tres en raya
       *[c4] a Conecta 4
    }!
challenge-expires = Vence { $expiry }
how-to-accept = { $opponent }, pulsa **Aceptar** para jugar.
how-to-accept-by-moving = Juega o pulsa **Aceptar**.
how-to-join = Cualquiera puede pulsar **Unirse**.
search = 🌍 { $starter } busca rival en todos los servidores…
search-count = { $count ->
        [0] Aún no busca nadie más.
        [1] Hay 1 persona más buscando.
        [10] Hay muchas personas más buscando.
       *[other] Hay { $count } personas más buscando.
    }
search-join = Cualquiera de aquí puede pulsar **Unirse**.
challenge-accepted = { $starter }, { $opponent } aceptó tu reto: [ve al tablero](<{ $link }>).
last-move = Última jugada: { $piece } { $side } { $game ->
        [ttt] en la casilla
       *[c4] en la columna
    } { $number }
turn = { $player }, te toca.
turn-first = { $player }, te toca. Pulsa un número.
turn-timed = { $player }, tu turno acaba { $due }
turn-computer = { $player } está pensando…
turn-stranger = { $piece } Su turno acaba { $due }
vote-begin = { $team }: pulsa un número para votar.
vote-ends = { $team }: la votación acaba { $due }
votes = Votos: { $tally }
votes-none = Aún no hay votos
votes-pick-side = Si votas ahora, entras en este equipo
voted = Votaste por la columna { $column }: [ve al tablero](<{ $link }>).
ping-turn = { $player }, te toca: [ve al tablero](<{ $link }>).
ping-warning = ⏰ { $player }, tu tiempo se acaba { $due }: [ve al tablero](<{ $link }>).
ping-challenge = { $player }, tienes un reto: [ve al tablero](<{ $link }>).
ping-paired = { $player }, tu partida ha empezado: [ve al tablero](<{ $link }>).
ping-rematch = { $player }, tu rival quiere la revancha: [ve al tablero](<{ $link }>).
ping-looking = { $role }, alguien quiere jugar: [ve al tablero](<{ $link }>).
same-challenge = { $starter } espera una partida igual en { $channel }: [únete allí](<{ $link }>).
thread-name = { $starter } vs. { $opponent } · { $game ->
        [ttt] Tres en raya
       *[c4] Conecta 4
    }
thread-made = { $players }: [ir al tablero](<{ $link }>) en { $thread }.
thread-without-board = Tu partida está en { $thread }, pero no pude publicar el tablero. Usa `/c4 board` allí.
answer-done = Listo.
answer-use-buttons = Eso no cambió nada: usa los botones.
board-stays = Aquí Discord te muestra mis mensajes nuevos solo a ti, así que sigue en [el tablero que ven ambos](<{ $link }>).
offer-draw = { $player } ofrece un empate. { $opponent }, ¿aceptas?
offer-undo = { $player } pide deshacer su última jugada. { $opponent }, ¿aceptas?
offer-declined = Se rechazó la propuesta.
offer-lapsed = La propuesta caducó con esa jugada.
offer-withdrawn = Se retiró la propuesta.
offer-undone = Se deshizo una jugada.
accepted-only = { $player } aceptó. Esa jugada no se hizo.

ended-win = 🎉 ¡Felicidades, { $winner }, ganaste!
ended-opponent-wins = Gana { $winner }. ¡Suerte la próxima vez, { $loser }!
ended-together = 🎉 ¡{ $winner } gana!
ended-full = 🤝 El tablero está lleno: es un empate.
ended-agreed = 🤝 Empate de mutuo acuerdo.
ended-resigned = { $loser } se rindió. { $win }
ended-out-of-time = { $loser } se quedó sin tiempo. { $win }
ended-unstarted = { $player } no jugó a tiempo, así que la partida queda sin resultado.
ended-forfeit = { $loser } no hizo su primera jugada a tiempo y pierde el punto. { $win }
ended-forfeit-arena = { $loser } no hizo su primera jugada a tiempo y queda en pausa hasta que pulse **Unirse**. { $win }
ended-called-off = Se canceló el torneo, así que la partida queda sin resultado.
ended-channel-deleted = Se eliminó el canal, así que la partida queda sin resultado.
ended-other-channel-deleted = El canal del rival ya no existe, así que la partida queda sin resultado.
ended-abandoned = Esta partida pasó un día sin actividad, así que terminó sin resultado.
ended-no-votes = Nadie votó, así que esta partida queda sin resultado.
ended-stopped = { $moderator } detuvo esta partida. Queda sin resultado.
ended-declined = { $opponent } rechazó el reto de { $starter }.
ended-cancelled = { $starter } canceló este reto.
ended-replaced = Este reto de { $starter } queda retirado.
ended-expired = El reto de { $starter } venció.
ended-nobody-found = 🌍 No encontré rival para { $starter }.
wins-in-a-row = 🔥 { $count } victorias seguidas aquí
together-played = { $count ->
        [one] Jugó 1 persona.
       *[other] Jugaron { $count } personas.
    }
together-best = 🌟 Más jugadas óptimas: { $best }
rematch-wanted = { $player } quiere la revancha.
rematch-lapsed = La petición de revancha caducó.
rematch-agreed = La revancha ya empezó.
terms-balanced = ⚖️ Apertura equilibrada
opening-to-come = Las primeras jugadas se sortean al empezar.
opening-dealt = ⚖️ { $count } jugadas sorteadas
match-length = Duelo a { $games } partidas
match-label = Partida { $number } de { $games }
match-at-stake = El duelo está en juego.
match-next =
    ¿Listos? Pulsad **{ button-next-game }**.
    -# { challenge-expires }
match-next-started = La siguiente partida ya empezó.
match-won = 🏆 **¡{ $winner } gana el duelo!**
match-drawn = El duelo acaba en empate.
match-forfeited = 🏆 { $winner } gana el duelo por incomparecencia.
match-conceded = 🏆 { $winner } gana el duelo: { $loser } se rindió.
match-unfinished = El duelo termina aquí, sin ganador.
fixture = 🏆 { $round ->
        [0] Arena
       *[other] Torneo, ronda { $round }
    }
fixture-league = 🏆 Liga
arena-place = { $piece } { $place }.º con { $points }
arena-places = 🏆 Puestos: { $red } · { $yellow }
arena-sits-out = { $piece } se rindió pronto y espera más para la siguiente
arena-places-final = 🏆 Fuera de tiempo, sin puntos. Final: { $red } · { $yellow }
stakes-casual = Amistosa
stakes-capped = Amistosa: supera el límite de { $most } partidas puntuadas en 24 horas
stakes-rated = 🏅 Puntuada
stakes-void = No puntúa, porque no tiene resultado.
stakes-too-short = No puntúa: terminó antes de que ambos jugaran dos veces.
stakes-ratings = 🏅 Puntuaciones: { $red } · { $yellow }
rating-new = nueva
reference = Partida `{ $id }` · jugadas `{ $moves }`
reference-moves = Jugadas `{ $moves }`
move-count = { $count ->
        [one] 1 jugada
       *[other] { $count } jugadas
    }
result-won = { $side } ganó tras { move-count }
result-resigned = { $side } ganó por rendición tras { move-count }
result-on-time = { $side } ganó por tiempo tras { move-count }
result-drawn = Empate tras { move-count }
result-none = Sin resultado tras { move-count }

button-join = Unirse
button-accept = Aceptar
button-decline = Rechazar
button-cancel = Cancelar
button-again = Retar de nuevo
button-computer = Contra la máquina
button-search = Buscar en todas partes
button-look-again = Buscar de nuevo
button-block = No emparejarnos más
button-unblock = Permitirlo de nuevo
button-undo = Deshacer
button-draw = Ofrecer empate
button-hint = Pista
button-pings = Avísame
button-pings-off = No me avises
button-resign = Rendirse
button-accept-draw = Aceptar empate
button-accept-undo = Dejar deshacer
button-withdraw = Retirar
button-rematch = Revancha
button-next-level = Siguiente nivel
button-winner = Retar al ganador
button-together = Volver a jugar
button-next-game = Siguiente
button-review = Revisar
button-replay = Repetición
button-step-through = Paso a paso
button-move = Jugada { $number }
button-back = Atrás
button-next = Siguiente
button-next-mistake = Siguiente error
button-practice = Jugar
button-threats = Amenazas
button-lessons = Lecciones
button-lesson = Lección: { $name }
button-next-lesson = Otra lección
button-easier = Más fácil
button-try-again = Reintentar
button-see-answer = Ver solución
button-keep-trying = Seguir probando
button-show-answer = Sí, mostrarla
button-next-puzzle = Otro problema
button-play-again = Volver a jugar
button-share = Compartir
button-analyze = Analizar
button-solve = Resolver
button-remind = Recuérdamelo
button-skip = Saltar
button-new-streak = Nueva racha
button-more = Más
button-describe = Describir
button-repost = Reenviar tablero
button-current = Tablero actual
button-games = Partidas
button-learning = Mejorar
button-league = Puntuaciones
button-settings = Ajustes
button-find = Buscar rival
button-daily = Problema del día
button-set-up = Configurar
button-tab-games = Partidas
button-tab-daily = Diario
button-tab-night = Torneo
button-tab-players = Gente
button-tab-rules = Reglas
button-test = Probar este canal
button-reset = Sí, reiniciarla
button-new-season = Sí, nueva temporada
button-previous = Anterior
button-my-place = Mi puesto
button-history = Historial
button-review-number = Revisar { $number }
button-replay-number = Repetición { $number }
button-leave = Salir
button-start = Empezar
button-start-now = Empezar ya
button-yes-start = Sí, empezar ya
button-yes-cancel = Sí, cancelar
button-yes-withdraw = Sí, me retiro
button-yes-remove = Sí, quitar
button-join-always = Unirse siempre
button-manage = Gestionar
button-my-board = Mi tablero
button-my-games = Mis partidas
button-crosstable = Tabla cruzada
button-download = Descargar
button-no = No
button-pause = Pausar
button-standings = Clasificación
button-past = Torneos pasados
button-earlier = Más antiguo
button-later = Más reciente
button-series = Tabla general
button-delete = Borrar mis datos
button-keep-data = Conservar datos
button-delete-now = Sí, borrar todo
button-resign-now = Sí, me rindo
button-play-on = Seguir jugando
button-pick = Partida { $number }

ask-resign = ¿Quieres rendirte? Cuenta como derrota.
answer-play-on = La partida sigue.
answer-too-late = Esa partida ya terminó.
ask-cancel = ¿Cancelar { $title } en { $channel }?
ask-start = ¿Empezar ya? Entonces no habrá torneo el { $time }.
ask-withdraw = ¿Retirarte de { $title }? { $cost ->
        [none] Puedes volver a unirte hasta que empiece.
        [for-now] Si tienes una partida en curso, cuenta como rendición, y no ganas medalla salvo que vuelvas a unirte.
        [all-games] Pierdes todas las partidas que te quedan, y no ganas medalla.
       *[medal] Si tienes una partida en curso, cuenta como rendición, y no ganas medalla.
    }
ask-remove = ¿Quitar a { $player }? No podrá volver a unirse a este torneo.
ask-remove-playing = { ask-remove } { tournament-played-out }
answer-no = No cambió nada.
ask-which-game = ¿Para qué partida es `{ $command }`?
ask-which-game-line = **{ button-pick }**: { $game }
which-match = todo el duelo, con { $score }
ask-more = Más opciones de esta partida:
pings-on = Te avisaré cada vez que te toque en esta partida.
pings-off = Ya no te avisaré en esta partida.
blocked = No volveré a emparejarte con esa persona, y no se le avisa.
unblocked = Puedo volver a emparejarte con esa persona.

## The list of live games

games-title = 🎮 **Partidas**
games-none = No tienes partidas aquí. Empieza una con `/c4 start`, `/c4 open` o `/c4 computer`.
games-your-turn = 👉 [Te toca](<{ $link }>) · { $opponent }
games-next-game = 👉 [{ button-next-game } partida](<{ $link }>) · { $opponent }
games-invited = 📨 [Te han retado](<{ $link }>) · { $opponent }
games-their-turn = ⏳ [Le toca al rival](<{ $link }>) · { $opponent }
games-challenging = ⏳ [Tu reto](<{ $link }>) · { $opponent }
games-open = ⏳ [Tu reto abierto](<{ $link }>)
games-offer-draw = 🤝 empate ofrecido
games-offer-undo = ↩️ petición de deshacer
games-vote = 🗳️ [Votar](<{ $link }>)
games-watch = 👀 [Mirar](<{ $link }>)
games-elsewhere = ⏰ En otro servidor, [tu turno](<{ $link }>) acaba { $due }.

describe-board = { $board }: { $red } juega como { $first } y { $yellow } juega como { $second }.
describe-column = Columna { $number }, desde abajo: { $pieces }.
describe-full = La columna { $number } está llena. Desde abajo: { $pieces }.
describe-empty = La columna { $number } está vacía.
describe-row = Fila { $number }, desde la izquierda: { $pieces }.
describe-free = casilla { $number } libre
describe-last = La última jugada fue de { $side } { $game ->
        [ttt] en la casilla
       *[c4] en la columna
    } { $number }.
describe-turn = Le toca a { $side }.

prefs =
    ⚙️ **Tus preferencias**, en todos los servidores
    - **Formas** (`shapes`) { $shaped }: { $shapes }
    - **Tema** (`theme`) { $themed }: { $theme }
    - **Avisos** (`pings`): { $pings }
    - **Retos** (`challenges`): { $challenges }
    - **Tu nombre** en el problema del día (`named`): { $named }
    -# Cambia cada una con su opción, como `/c4 prefs shapes:True`. Si alguno de los dos quiere formas, se usan en vez del tema.
switch-on = sí
switch-off = no

panel-games =
    🎮 Las **partidas** se juegan en { $channels }.
    📊 Esta semana: { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }, { $players ->
        [one] { $players } jugador
       *[other] { $players } jugadores
    }.
panel-any-channel = cualquier canal
panel-zone = Zona horaria: **{ $zone }**, donde son las { $time }. Para cambiarla: `/c4-admin timezone`
panel-moved = 🗓️ **{ $name }** pasa al { $time }.
panel-moved-others = 🗓️ Otros torneos que cambiaron de hora: { $others }
panel-daily-off = 🧩 El **problema del día** está desactivado. Elige un canal y publicaré uno allí cada día.
panel-daily = 🧩 Publico el **problema del día** en { $channel }. El próximo llega { $when }.
panel-daily-due = 🧩 Publico el **problema del día** en { $channel }. El de hoy toca ahora.
panel-night-off = 🏆 La **noche de juego** está desactivada. Elige un día y organizaré una arena de 30 minutos cada semana.
panel-night = 🏆 La próxima edición de **{ $name }** es el { $time }. Ya se puede entrar en { $channel }.
panel-night-moved = 🏆 La noche de juego pasa a { $channel }.
panel-ask-night-off = ⚠️ Ya hay gente apuntada a la próxima noche de juego. ¿Cancelarla y no hacer más?
panel-champion = 👑 Quien ganó la última noche de juego, o el último torneo de un admin, lleva { $role }.
panel-setting = - { $name }: **{ $value }**
panel-barred = ⛔ Con veto en las partidas ({ $count }): { $names }
panel-ask-reset = ⚠️ ¿**Reiniciar la puntuación** de { $player }? Vuelve a empezar esta temporada con 1500, y no se puede deshacer.
panel-reset = ✅ { $player } vuelve a empezar con 1500.
panel-works = ✅ Tengo los permisos que necesito.
panel-unchecked = Discord no me dejó comprobar mis permisos ahora.
person-plays = ✅ Puede jugar aquí.
person-barred = ⛔ Con veto: no puede crear partidas ni torneos aquí, ni unirse a ellos.
person-listed = ✅ Aparece en la clasificación.
person-unlisted = ⛔ Fuera de la clasificación.
night-name = Noche de juego
wait-seconds = { $seconds } s
wait-minutes = { $minutes } min

pick-setting = Cambia un ajuste…
pick-person = Veta, quita o reinicia a alguien…
pick-entrant = Quita a un participante…
pick-action = ¿Qué hago?
field-channels = Limita las partidas a ciertos canales…
field-daily-channel = Elige un canal…
field-daily-hour = Elige una hora…
field-daily-off = Desactivar
field-night-day = Elige un día…
field-night-hour = Elige una hora…
field-night-channel = Elige un canal…
field-champion = Elige un rol para quien gane…
field-roles = Quién puede jugar
field-hosts = Quién puede crear torneos
field-host-role = O elige un rol…
field-looking = Rol al que avisan los retos abiertos
field-season = Temporada de puntuaciones
field-threads = Cada partida en su hilo
field-clock = Reloj por defecto
field-ratings = Puntuar las partidas
field-cross-server = Partidas con otros servidores
field-language = Idioma de los mensajes públicos
field-max-games = Máximo de partidas por canal
field-cooldown = Espera entre retos

permission = { $permission ->
        [view] Ver canal
        [files] Adjuntar archivos
        [make-threads] Crear hilos públicos
        [threads] Enviar mensajes en hilos
        [locked] Gestionar hilos
       *[send] Enviar mensajes
    }
warn-grant = En { $channel }, dame { $permissions }.
warn-channel-gone = No encuentro { $channel }. Elige otro canal o déjame verlo.
warn-failed = Discord me rechazó en { $channel } { $when }: { $answer }
warn-stranded = Nadie puede unirse en { $channel }, porque las partidas se limitan a otros canales. Permítelas allí o mueve el torneo.
warn-threads-unlimited = El límite de partidas por canal no tiene efecto, porque cada partida tiene su hilo.
warn-champion = Aún no puedo dar { $role }. En Ajustes del servidor, Roles, dale a mi rol **Gestionar roles** y arrástralo por encima de ese.
warn-champion-moderates = No daré { $role }, porque tiene permisos de moderación. Elige otro.
warn-role-gone = Se borró un rol elegido aquí. Elige de nuevo.
warn-ping = Aún no puedo avisar a { $role }. En Ajustes del servidor, Roles, permite que cualquiera lo mencione.

test-title = 🧪 **Prueba de { $channel }**
test-post = Publicar un tablero
test-edit = Editarlo
test-picture = Adjuntar una imagen
test-thread = Crear un hilo
test-clean = Limpiar
test-answer = Discord dijo: { $answer }
test-thread-closed = Cerré el hilo de la prueba. Para borrarlo necesitaría Gestionar hilos.
test-message = Un admin está probando este canal.
test-thread-name = Prueba de Conecta 4

champion-bot-may-not = ⚠️ No puedo dar ni quitar { $role }. Un admin puede ver qué hacer con `/c4-admin show`.
champion-moderates = ⚠️ No di { $role }, porque ahora tiene permisos de moderación.
season-ask =
    ⚠️ **¿Terminar la temporada { $season }?** Todos vuelven a empezar con 1500, y no se puede deshacer.
    La clasificación anterior se conserva en la opción `season` de `/c4 leaderboard`.

forecast-heading = Juega { $piece }:
forecast-wins = ✅ **Gana:** { $moves }
forecast-draws = 🤝 **Empata:** { $moves }
forecast-unclear = ❔ **Aún es pronto para saberlo:** { $moves }
forecast-loses = ❌ **Pierde:** { $moves }
forecast-now = { $columns } ya
forecast-in = { $columns } en { $moves }
forecast-note = «En 3» cuenta las jugadas de quien gana, sin errores.
hint-column = **Juega en la columna { $number }.**
hint-square = **Juega en la casilla { $number }.**
key-cell = { $cell } casilla ganadora
key-line = { key-cell } · { $line } su línea
parity = { $parity ->
        [odd] impar
       *[even] par
    }
threat = { $piece } { $side } tiene una casilla ganadora en la columna { $column }, fila { $row } ({ parity }).
threat-wins = { threat } Si se llenan las demás columnas, le toca a { $other } jugar debajo.
threat-none = Nadie está a una ficha de hacer { line-length } en línea.
analysis-title = 🔬 **Análisis** · { $moves }
analysis-empty = El tablero vacío
analysis-played = 👥 Jugado en este servidor, y los puntos para { $side }: { $moves }
analysis-played-move = { $columns } { $games }× ({ $percent }%)
analysis-shared = 🔬 { $player } comparte una posición.

review-title = 🔍 **Revisión: { $result }**
review-turn = Jugada { $number }: { $story }.
line-length = { $length ->
        [5] cinco
       *[other] cuatro
    }
trap-set = { $side ->
        [you] Tu jugada { $number }
       *[other] La jugada { $number } de { $side }
    }
trap-open = { trap-set } amenazó con { line-length } en línea, en la columna { $column }.
trap-double = { trap-set } tendió una trampa: casillas ganadoras en las columnas { $column } y { $second }. Solo se puede tapar una.
trap-stacked = { trap-set } tendió una trampa: dos casillas ganadoras en la columna { $column }. Tapar la de abajo abre la de arriba.
trap-cell = { trap-set } tendió una trampa: una casilla ganadora en la columna { $column }, fila { $row }.
trap-under = { trap-cell } { $loser ->
        [you] Tú jugaste
       *[other] { $loser } jugó
    } debajo.
trap-forced = { trap-cell } { $loser ->
        [you] Te quedaste sin otras jugadas y tuviste
       *[other] { $loser } se quedó sin otras jugadas y tuvo
    } que jugar debajo.
trap-row = { trap-cell } Esa fila es { parity }, así que, al llenarse las demás columnas, { $loser ->
        [you] te toca a ti
       *[other] le toca a { $loser }
    } jugar bajo esa casilla.
trap-escape = { $side ->
        [you] Aún podías
       *[other] { $side } aún podía
    } evitarlo en la jugada { $number }, con la columna { $column }.
trap-delay = { $side ->
        [you] Podías
       *[other] { $side } podía
    } resistir más en la jugada { $number }, con la columna { $column }.
played = { $side ->
        [you] Jugaste
       *[other] { $side } jugó
    } en la columna { $column }
reason-missed-four = { played }, sin ver que la { $key } hacía { line-length } en línea
reason-missed-block = { played } en vez de tapar la { $key }
reason-played-under = { played }, justo debajo de la casilla ganadora del rival
reason-allowed-double-threat = { played }, así que el rival puede jugar en la { $key } y amenazar en dos sitios
reason-missed-double-threat = { played }, pero la { $key } ganaba, con amenazas en dos sitios
reason-defence = la columna { $column } lo evitaba
judged-hard = { $story } (difícil de ver)
judged-deep = { $story } (solo un motor podía verlo)
judged-best = { played }, y no había nada mejor
judged-slower = { played }, que también gana, pero tarda más
judged-sooner = { played }, que adelanta la derrota
judged-won = { played }, la jugada ganadora
judged-win-to-draw = { played }, lo que convirtió una victoria en empate
judged-win-to-loss = { played }, lo que convirtió una victoria en derrota
judged-draw-to-loss = { played }, lo que convirtió un empate en derrota
judged-allowing = { $judgement }: el rival puede { $moves ->
        [1] hacer { line-length } en línea de inmediato
       *[other] forzar la victoria en { $moves } jugadas
    }
better-wins = la columna { $column } { $moves ->
        [1] hace { line-length } en línea
       *[other] gana en { $moves }
    }
better-draws = la columna { $column } mantiene el empate
better-lasts = la columna { $column } resiste más
review-no-mistakes = Nadie dejó escapar una victoria ni un empate.
review-last-chance = La jugada { $number } fue la última ocasión de salvarla.
review-exact-from = Exacta desde la jugada { $number }. Antes solo se ven los errores evidentes.
review-out-of-reach = La partida es demasiado corta para resolverla en este tablero; solo se ven los errores evidentes.
review-left-won = Al detenerse la partida, { $side ->
        [you] podías
       *[other] { $side } podía
    } forzar la victoria en { $moves }.
review-left-drawn = Al detenerse la partida, el mejor juego llevaba a un empate.
review-accuracy = { $side ->
        [you] Tú
       *[other] { $side }
    }: { $percent }% de precisión
review-chart = Quién podía forzar la victoria, jugada a jugada:
review-strip = Quién podía forzar la victoria tras cada jugada, { $most } por línea (➖ es nadie):
step-title = 🔍 **Antes de la jugada { $number }** de { $count }
step-end = 🔍 **El final**, tras { move-count }
step-best = ✅ **La mejor.** { $judgement }.
step-keeps = ☑️ **Mantiene el resultado.** { $judgement }.
step-lost = ➖ **Partida ya perdida.** { $judgement }.
step-mistake = ❌ **Error.** { $judgement }.
step-unknown = { $judgement }.
practice-title = **Sigues desde la jugada { $number }** como { $side }, contra { $computer }
practice-turn = { $piece } Te toca. Es solo práctica: el resultado no se guarda.
practice-won = 🎉 ¡Ganaste!
practice-lost = Gana la máquina. Pulsa **Deshacer** para probar otra jugada.
replay-title = 🎞️ **Repetición: { $result }**
unattached-no-permission = No hay imagen porque no tengo el permiso **Adjuntar archivos** en este canal. Un admin del servidor puede dármelo.
unattached-no-bot = No hay imagen porque no soy miembro de este servidor. Un admin puede [añadirme](<{ $link }>).
unattached-failed = No hay imagen porque no se pudo subir aquí.

puzzle-goal = { $piece } **{ $side } juega y gana en { $moves }**
puzzle-defend = { $piece } **{ $side } juega y no pierde**
puzzle-escape = { $piece } **{ $side } juega y para la amenaza**
puzzle-kind = 🧩 Problema
puzzle-mine = 🧩 De una de tus partidas
puzzle-streak = 🔥 Racha: { $solved } · récord: { $best } · un error la termina
puzzle-streak-over = 🏁 Tu racha terminó en { $solved } · récord: { $best }
puzzle-daily = 🧩 Problema del día · { $date }
puzzle-rule = Pulsa una columna. Haz cuatro en línea en { $moves ->
        [one] 1 jugada tuya
       *[other] { $moves } jugadas tuyas
    } como máximo, haga lo que haga la máquina.
puzzle-rule-now = Pulsa la columna que hace cuatro en línea.
puzzle-rule-defend = Tu rival está cerca de ganar. Pulsa una columna que lo impida.
puzzle-other-difficulty = Ya viste todos los problemas de la dificultad que elegiste, así que aquí tienes uno nuevo de otra.
puzzle-no-difficulty = Este tema no tiene problemas de esa dificultad, así que aquí tienes el más cercano.
puzzle-hint = 💡 Tu victoria llega en una casilla marcada.
puzzle-hint-defend = 💡 Tu rival planea ganar en una casilla marcada.
puzzle-right = ✅ ¡Correcto! La máquina ya respondió: sigue.
puzzle-slower = ❌ La columna { $column } también gana, pero tarda demasiado: si { $side } responde en la columna { $reply }, necesitas { $moves ->
        [one] 1 jugada
       *[other] { $moves } jugadas
    } en total. Se puede ganar en { $best }.
puzzle-draws = ❌ La columna { $column } deja escapar la victoria: { $side } responde en la columna { $reply } y puede asegurar el empate.
puzzle-loses = ❌ La columna { $column } pierde: { $side } responde en la columna { $reply } y { $moves ->
        [1] hace cuatro en línea
       *[other] puede forzar la victoria en { $moves }
    }.
puzzle-answer =
    💡 **Juega en la columna { $column }.** Contra la defensa más larga, la partida sigue así:
    { $moves }
puzzle-answer-move = 💡 **Juega en la columna { $column }.**
puzzle-solved = 🎉 **¡Resuelto!**
puzzle-played-through = **Así es como se gana.**
puzzle-held = **Así es como se salva.**
puzzle-rating = 🏅 Tu nivel en problemas: { $rating } · este: { $points }
puzzle-helped = Este no da puntos: usaste una pista, un análisis o una revisión mientras estaba abierto.
point-double-threat = **Doble amenaza:** si amenazas en dos columnas a la vez, solo pueden tapar una.
point-stacked = **Amenazas apiladas:** con dos casillas ganadoras una sobre otra, tapar la de abajo abre la de arriba.
point-forcing = **Secuencia forzada:** cada jugada amenaza, así que tu rival debe tapar hasta que ya no basta.
point-zugzwang = **Zugzwang:** al llenarse el tablero, tu rival debe jugar bajo tu casilla ganadora, lo que funciona en filas impares (desde abajo) para Rojo y pares para Amarillo.
point-quiet = **Jugada tranquila:** la primera jugada aún no amenaza nada, pero prepara una victoria imparable.
point-defence = **Defensa:** todas las demás columnas pierden, así que busca el plan de tu rival antes que el tuyo.
daily-at-stake = 🔥 Resuélvelo para alargar tu racha de { $days ->
        [one] 1 día
       *[other] { $days } días
    }. Puedes fallar, pero si ves la solución, la pierdes.
daily-give-up = ¿Ver la solución? El problema de este día no contará como resuelto, y perderás tu racha si tienes una.
daily-done = 🧩 **Ya terminaste el problema del día { $date }.**
daily-first-try = 🌟 Resuelto al primer intento
daily-solved = { $crosses }✅ { $misses ->
        [one] Resuelto tras 1 error o pista
       *[other] Resuelto tras { $misses } errores o pistas
    }
daily-shown = { $crosses }💡 Solución consultada
daily-streak = 🔥 Racha de { $days ->
        [one] 1 día
       *[other] { $days } días
    }
daily-next = El próximo llega { $when }.
daily-next-ready = Ya hay uno nuevo: `/c4 daily`.
daily-over = Ese día ya pasó, así que no suma a la racha. El de hoy: `/c4 daily`.
daily-shared = 🧩 **Problema del día de Conecta 4, { $date }** · { $player }
daily-server-streak = 🔥 Racha de este servidor: { $days ->
        [one] 1 día
       *[other] { $days } días
    }
daily-yesterday = Resuelto ayer por { $count ->
        [one] 1 persona
       *[other] { $count } personas
    }.
daily-yesterday-names = Resuelto ayer por { $names }{ $more ->
        [0] {""}
       *[other] {" "}y { $more } más
    }.
daily-naming = Resuélvelo desde aquí y mañana saldrá tu nombre, con 🌟 si es al primer intento. Para no salir: `/c4 prefs named:False`
daily-reminder = 🧩 ¡Ya está el problema de hoy! { $people }
daily-reminder-on = Te avisaré aquí de cada problema del día, hasta que te saltes { $days } seguidos.
daily-reminder-off = Ya no te avisaré del problema del día.
week-games = 📊 La semana pasada: { $count ->
        [one] 1 partida
       *[other] { $count } partidas
    }
week-climber = 📈 Mayor subida: { $player } (+{ $points })
week-best = 🏆 Mejor partida: { $players }

lesson-title = 🎓 Lección { $number } de { $count } · { $name }
lesson-turn = Eres { $side }. Pulsa una columna.
lesson-wrong = ❌ Esa no. Prueba la columna { $column }.
lesson-all-done = Esa era la última lección. Practica con `/c4 computer` o `/c4 puzzle`.
pick-lesson = Todas las lecciones…
lesson-block = Tapar
lesson-block-1 = Amarillo tiene tres en una columna. Tápala o ganará.
lesson-block-2 = Ahora Amarillo tiene tres en una diagonal, que cuesta más ver. Tápala.
lesson-block-3 = Amarillo amenaza otra vez, pero tú también. ¡Haz tus cuatro en línea!
lesson-block-end = Antes de cada jugada, pregúntate: ¿puedo ganar? Si no, ¿puede mi rival?
lesson-centre = El centro
lesson-centre-1 = De las 69 formas de hacer cuatro en línea, 51 usan la columna central. Empieza ahí.
lesson-centre-2 = Amarillo también la quiere. Ocupa la siguiente casilla del centro.
lesson-centre-3 = Y una vez más.
lesson-centre-end = Contra un juego perfecto, solo ganan estas tres jugadas. Si dudas, juega cerca del centro.
lesson-double-threat = Doble amenaza
lesson-double-threat-1 = Una sola amenaza te la tapan. Haz tres en línea con los dos extremos libres.
lesson-double-threat-2 = Amarillo solo pudo tapar un extremo. Ocupa el otro.
lesson-double-threat-3 = Otra partida. Una jugada crea dos amenazas a la vez: en una fila y en una diagonal. Encuéntrala.
lesson-double-threat-4 = Amarillo tapó la fila. Gana en la diagonal.
lesson-double-threat-end = Dos amenazas a la vez ganan la partida.
lesson-prevent = Páralo a tiempo
lesson-prevent-1 = Rojo tiene dos en línea, con sitio a ambos lados. Una tercera ficha crea una doble amenaza, así que juega justo al lado.
lesson-prevent-2 = Otra partida. Rojo planea lo mismo en la segunda fila. Ocupa antes una casilla de esa fila.
lesson-prevent-end = Tapa cuando haya dos con los extremos libres. Con tres ya es tarde.
lesson-under = No juegues debajo
lesson-under-1 = Amarillo gana en la casilla marcada, pero aún no llega a ella. Juega donde quieras, menos debajo.
lesson-under-2 = Otra partida, y esta casilla ganadora es tuya. Si juegas debajo, Amarillo la tapa, así que juega en otro sitio.
lesson-under-end = Deja a tu rival la casilla que hay bajo una casilla ganadora.
lesson-stacked = Amenazas apiladas
lesson-stacked-1 = Tienes una casilla ganadora. Crea otra, justo encima o debajo.
lesson-stacked-2 = Dos, una sobre otra. Esta vez sí: juega debajo.
lesson-stacked-3 = Amarillo tapó la de abajo, y eso abrió la de arriba.
lesson-stacked-end = Con dos casillas ganadoras apiladas, basta con llenar esa columna.
lesson-rows = Filas pares e impares
lesson-rows-1 = Cuenta las filas desde abajo. Rojo necesita una casilla ganadora en fila impar, así que crea una en la fila 3.
lesson-rows-2 = Mucho después, el tablero está casi lleno. No juegues bajo tu casilla: espera jugando en la otra columna.
lesson-rows-3 = Amarillo no tenía otra jugada y jugó debajo.
lesson-rows-end = Cuando queda una sola columna, sus filas impares son para Rojo y las pares, para Amarillo.
lesson-same-column = Responde encima
lesson-same-column-1 = Tu casilla ganadora está en la fila 2, que es par. Juega encima de la última ficha de Rojo.
lesson-same-column-2 = Otra vez: responde en la misma columna.
lesson-same-column-3 = Cada ficha tuya cae en una fila par. Sigue así.
lesson-same-column-4 = Rojo se quedó sin otras jugadas.
lesson-same-column-end = Si responde siempre encima, Amarillo se queda con las filas pares y con cualquier casilla ganadora que haya en ellas.

stats-title = 📊 **Estadísticas** de { $player }
stats-rating = 🏅 Puntuación **{ $rating }**, puesto { $place } de { $players }
stats-unranked = 🏅 Puntuación **{ $rating }**
stats-cross-server = 🌍 Puntuación entre servidores: **{ $rating }**
stats-unrated = 🏅 { $season ->
        [1] Aún no hay partidas puntuadas aquí.
       *[other] Aún no hay partidas puntuadas esta temporada.
    }
ratings-off = 🏅 Las puntuaciones están desactivadas en este servidor.
tally = { $wins ->
        [one] 1 victoria
       *[other] { $wins } victorias
    }, { $draws ->
        [one] 1 empate
       *[other] { $draws } empates
    }, { $losses ->
        [one] 1 derrota
       *[other] { $losses } derrotas
    }
stats-red = { $piece } Como Rojo: { $tally }
stats-yellow = { $piece } Como Amarillo: { $tally }
stats-streak = 🔥 Victorias seguidas: { $now } ahora, récord de { $best }
stats-against = ⚔️ Contra { $asker }: { $tally }
stats-against-ever = ⚔️ Contra { $asker }, en todas las temporadas: { $tally }
stats-first-moves = Resultados por primera jugada: { $columns }
stats-first-move = { $column } { $percent } % de { $games }
stats-titles = 🏆 Torneos ganados: **{ $count }** · { $latest }
stats-best-win = 🤖 Mejor victoria sin ayuda: { $computer }
stats-no-win = 🤖 Aún no hay victorias sin ayuda contra la máquina.
stats-puzzles = 🧩 Problemas resueltos: { $solved } · racha diaria: { $days }
stats-puzzle-rating = 🧩 Nivel en problemas: **{ $rating }** · mejor racha: { $best }
stats-chart = Los resultados son de partidas puntuadas. El gráfico muestra la puntuación tras cada una, desde la primera, { $since }.
history-title = 📜 **Historial** de { $player }, página { $page }
history-empty = 📜 { $player } no tiene partidas terminadas que mostrar aquí.
history-line = **{ $number }.** { $piece } { $result ->
        [won] Victoria contra
        [lost] Derrota contra
        [drew] Empate con
       *[void] Sin resultado contra
    } { $opponent }
download = Tus partidas aquí: { $count }.
download-latest = Tus últimas { $count } partidas aquí.
leaderboard-title = 🏅 **Clasificación** · { $players ->
        [0] sin jugadores
        [one] 1 jugador
       *[other] { $players } jugadores
    }
leaderboard-season = Temporada { $season }
leaderboard-final = Clasificación final de la temporada { $season }, que terminó { $when }
leaderboard-line = **{ $place }.** { $player } **{ $rating }** · { $games ->
        [one] 1 partida
       *[other] { $games } partidas
    }
leaderboard-unrated = 👉 { $player } aún no tiene puntuación { $season ->
        [1] aquí
       *[other] esta temporada
    }. Consigue una con `/c4 start` o `/c4 open`.
own-place = 👉 { $line }
provisional-note = Las puntuaciones nuevas van por debajo de las demás hasta que más partidas las consolidan.
hidden-taken-off = ✅ { $player } queda fuera de la clasificación y conserva su puntuación.
hidden-put-back = ✅ { $player } vuelve a la clasificación.
hidden-title = { $count ->
        [0] Nadie está fuera de la clasificación.
       *[other] **Fuera de la clasificación ({ $count }):**
    }
hidden-note = Indica a una persona con `player`. Si ya se fue, usa `number`: su puesto para quitarla, o su número en esta lista para volver a incluirla.

tournament-title = 🏆 **{ $name }**
tournament-unnamed = Torneo de Conecta 4
card-terms = Organiza { $host } · { $terms }
length-swiss = { $rounds ->
        [0] las rondas necesarias para que haya un ganador
        [one] 1 ronda
       *[other] hasta { $rounds } rondas
    }
length-round-robin = todos contra todos{ $games ->
        [1] { "" }
       *[other] , con ambos colores
    }
length-league = { $weeks ->
        [0] liga
        [one] liga de 1 semana
       *[other] liga de { $weeks } semanas
    }{ $games ->
        [1] { "" }
       *[other] , con ambos colores
    }
length-arena = arena de { $minutes } min
about-swiss = Sistema suizo: no se elimina a nadie, y en cada ronda juegas contra alguien con puntos parecidos.
about-round-robin = Juegas contra cada participante.
about-league = Juegas contra cada participante, a tu ritmo, con hasta { $most } partidas a la vez.
about-arena = Juega una partida tras otra hasta que se acabe el tiempo. Únete o haz una pausa cuando quieras.
card-leaders = **Líderes, de { $count ->
        [one] 1 participante
       *[other] { $count } participantes
    }:**
card-thread = Los tableros están en { $thread }.
card-host-out = Quien organiza no se ha unido, y solo juega si pulsa **Unirse**.
card-regulars = 🔁 se une siempre, hasta que salga o falte dos veces seguidas.
card-utc = La hora se leyó como UTC. Si un admin elige otra zona con `/c4-admin timezone`, se ajusta a ella.
card-players = **Participantes ({ $count }):** { $count ->
        [0] nadie todavía
       *[other] { $names }
    }{ $others ->
        [0] { "" }
       *[other] { " " }y { $others } más
    }
tournament-open = Pulsa **Unirse** para jugar. Quien organiza pulsa **Empezar** cuando haya al menos { $least ->
        [one] 1 participante
       *[other] { $least } participantes
    }. Vence { $expiry }.
tournament-scheduled = Pulsa **Unirse** para jugar. Empieza solo, si hay al menos { $least ->
        [one] 1 participante
       *[other] { $least } participantes
    }.
tournament-starts = 🗓️ Empieza el { $time } ({ $when })
tournament-reminder = ⏰ { $title } empieza { $when }: [ir a la tarjeta](<{ $link }>).
event-description = Conecta 4: { $terms }. Para jugar, pulsa Unirse en { $channel }.
tournament-moved = Ahora empieza el { $time }. Sigues dentro: [ir a la tarjeta](<{ $link }>).
tournament-running = **Ronda { $round } de { $rounds }**
arena-running = La arena está en curso y termina { $end }.
arena-until = Arena. Fin: { $end }.
league-until = Último día: { $end }.
league-progress = Partidas jugadas: { $played } de { $games }. { league-until }
league-out-of-time = La liga terminó. Las partidas sin acabar tras el último día no dan puntos a nadie.
tournament-finished = El torneo terminó.
tournament-ended-early = El torneo terminó antes de tiempo, tras la ronda { $round }: no se pudo emparejar otra ronda.
tournament-cancelled = Este torneo se canceló.
tournament-called-off = Este torneo se canceló: { $why ->
        [missed] yo estaba sin conexión cuando debía empezar
        [thread-deleted] se borró su hilo
       *[too-few] se unieron menos de { $least } participantes
    }.
tournament-cancelled-by = { $player } canceló el torneo.
tournament-played-out = Las partidas puntuadas en las que ambos ya jugaron dos veces siguen hasta el final.
tournament-cancelled-elsewhere = Se canceló tu torneo en { $channel }.
series-cancelled = No se repetirá.
series-stopped = { $status } No vino nadie tres veces seguidas, así que no se repetirá.
series-title = Puntos totales de { $count ->
        [one] 1 torneo
       *[other] { $count } torneos
    }:
podium-others = …y { $others } más, que { $others ->
        [one] comparte
       *[other] comparten
    } estos puestos.
podium-empty = Nadie que se quedara sumó puntos jugando, así que no hay medallas.
podium-replay = La última victoria de { $player }:
tournament-joined = Estás dentro. Tu tablero te avisará.
tournament-begun = El torneo ha empezado.
tournament-joined-late = Entras en la próxima ronda. Tu tablero te avisará.
tournament-left = Saliste del torneo.
tournament-withdrawn = Te retiraste. Si tenías una partida en curso, cuenta como rendición.
tournament-withdrawn-for-now = { tournament-withdrawn } Para seguir jugando, o ganar una medalla, pulsa **Unirse** en la tarjeta del torneo.
arena-paused = Estás en pausa y conservas tus puntos. Si tienes una partida en curso, termínala. Pulsa **Unirse** para volver.
round-bye = { $player } descansa: no juega esta ronda y suma 1 punto.
round-rest = { $player } no juega esta ronda.
round-note = Tu tablero te avisará. Si no haces tu primera jugada, pierdes el punto. Dos veces seguidas y quedas fuera.
arena-note = Cada tablero te avisará. Si no haces tu primera jugada, pierdes esa partida y quedas en pausa. **Unirse** y **Pausar** están en [la tarjeta](<{ $link }>).
league-note = Tienes hasta { $most } partidas a la vez, y cuando acaba una se abre la siguiente. Cada tablero te avisará.
manage-details = Para el nombre o la hora, usa `/c4 tournament edit`.
manage-removed = ✅ Se quitó a { $player }.
manage-which = ¿Cuál? Usa el comando otra vez, con su número en **number**.
crosstable-key = Cada fila muestra los puntos de un participante contra cada columna. · indica que aún no se jugó.
standings-line = { $place } { $player } · **{ $score }** { $halves ->
        [1] punto
        [2] punto
       *[other] puntos
    }
standings-late = ½ por unirse tarde
standings-head-to-head = cara a cara { $score }
standings-tie-break = desempate { $score }
standings-playing = jugando
standings-paused = en pausa
standings-withdrawn = se retiró
scoring-rounds = Una victoria o un descanso vale 1, y un empate, ½. { scoring-forfeit }
scoring-round-robin = Una victoria vale 1, y un empate, ½. { scoring-forfeit }
scoring-forfeit = Ganar por ausencia cuenta en cuanto hagas una jugada en el torneo.
scoring-arena = Una victoria vale 2, y un empate, 1; el doble tras dos victorias seguidas (🔥). Un empate acordado en las diez primeras jugadas no da puntos.
tie-break-sum = El desempate es la suma de los puntos de tus rivales.
tie-break-average = El desempate es la media de los puntos de tus rivales.
tie-break-results = A igualdad de puntos, deciden las partidas entre esos participantes (cara a cara). Después, el desempate suma los puntos de los rivales a los que ganaste y la mitad de los de aquellos con los que empataste.

typed-days = lunes martes miércoles/miercoles jueves viernes sábado/sabado domingo hoy mañana/manana
typed-in = en
typed-fillers = el a al la las este de
typed-months = enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
typed-units = un/una minuto/minutos hora/horas día/días
typed-noon = mediodía
weekdays = Lunes Martes Miércoles Jueves Viernes Sábado Domingo
short-weekdays = lun mar mié jue vie sáb dom
short-months = ene feb mar abr may jun jul ago sept oct nov dic
moment = { $weekday } { $day } { $month }, { $time }, { $zone }

privacy =
    🔒 **Qué guardo**
    Tu ID de usuario de Discord, con tus partidas (dónde, cuándo, contra quién y las jugadas), puntuaciones, torneos, roles de campeón, votos en partidas en curso, resultados de problemas, lecciones terminadas, recordatorios, preferencias y con quién no emparejarte, y, de cada servidor, el día en que jugaste por última vez, con qué nombre e idioma, y si un admin te vetó o te quitó de la clasificación. No puedo leer mensajes. Los datos de un servidor se borran 30 días después de que me quiten de él.

    👤 **Sobre ti, en todos los servidores:** partidas: { $games } · puntuaciones: { $ratings } · torneos: { $tournaments } · problemas: { $puzzles }
    { $file }
privacy-attached = Te adjunto una copia de todo.
privacy-no-permission = No puedo adjuntar una copia porque aquí me falta **Adjuntar archivos**. Usa `/c4 privacy` en un MD conmigo.
privacy-no-bot = No puedo adjuntar una copia hasta que un admin [me añada](<{ $link }>) a este servidor. Usa `/c4 privacy` en un MD conmigo.
privacy-not-attached = No se pudo subir la copia; quizá sea demasiado grande. Inténtalo de nuevo o pídesela a quien aloja este bot.
privacy-ask =
    ⚠️ **¿Borrar todos tus datos, en todos los servidores?** No se puede deshacer.
    - Te rindes en tus partidas en curso, y las puntuadas cuentan como derrotas.
    - Sales de cualquier torneo, y si organizas uno que no ha empezado, se cancela.
    - Los torneos a los que pusiste nombre lo pierden, también en los títulos de sus ganadores.
    - Se borran tus puntuaciones, tu historial, tus títulos, tus roles de campeón, tu racha de problemas, tus preferencias y tus nombres.
    - Tus rivales conservan sus partidas contigo, contra «un jugador borrado». Los mensajes ya publicados se quedan.
    - Si alguien te bloqueó, te vetó o te quitó de una clasificación, eso se mantiene, guardado con un hash de tu id.
privacy-deleting = Borrando tus datos… Si no se confirma aquí en unos minutos, vuelve a usar `/c4 privacy`.
privacy-deleted = Tus datos se borraron.
privacy-kept = No se borró nada.

alt-chart = Gráfico de quién podía forzar la victoria, por jugada: { $stretches }.
alt-stretch = { $side } desde la { $number }
alt-nobody = nadie
alt-moves = { $count ->
        [0] No hubo jugadas
        [one] La única jugada fue { $moves }
       *[other] Las { $count } jugadas fueron { $moves }
    }
alt-replay = Una partida de Conecta 4. { alt-moves }. { $ending }
alt-replay-ttt = Una partida de tres en raya, con las casillas numeradas en orden de lectura. { alt-moves }. { $ending }
alt-rating = Gráfico de una puntuación a lo largo de { $count ->
        [one] 1 partida puntuada
       *[other] { $count } partidas puntuadas
    }. Ahora es { $now }, y la línea se mueve entre { $lowest } y { $highest }.
alt-data = Tus datos, en JSON
alt-won = { $side } gana con { $length } en línea.
alt-drawn = El tablero se llena y hay empate.
alt-unfinished = Nadie completó una línea.

refused-column-full = Esa columna está llena. Sigue siendo tu turno: elige otra.
refused-no-such-column = Esa columna no existe. Elige una del 1 al { $width }.
refused-square-taken = Esa casilla está ocupada. Sigue siendo tu turno: elige una libre.
refused-no-columns = Tu partida aquí es de tres en raya, que no tiene columnas. Pulsa una casilla del tablero.
refused-not-tic-tac-toe = Tu partida aquí es de Conecta 4. Usa el mismo comando con `/c4`.
refused-not-your-turn = No es tu turno. Espera a que juegue tu rival.
refused-not-your-game = Esa partida no es tuya. Crea una aquí abajo o reta a alguien con `/c4 start`.
refused-join-first = Aún no estás en esta partida. Pulsa **Unirse** bajo el tablero para ocupar el lugar libre.
refused-no-game = Aquí no hay ninguna partida. Crea una con `/c4 start`, `/c4 open` o `/c4 computer`.
refused-game-over = Esa partida ya terminó. Crea otra con `/c4 start`, o pulsa **Revancha** si aparece en el tablero.
refused-between-games = Esa partida terminó. Pulsa **Siguiente** bajo el tablero para seguir.
refused-challenge-over = Ese reto ya no está abierto. Crea otra partida con `/c4 start` o `/c4 open`.
refused-stale = Ese tablero estaba desactualizado, así que no cambió nada. Usa el actual. `/c4 board` vuelve a publicarlo.
refused-unknown-button = Ese botón ya no funciona. Prueba con `/c4 { $command }`.
refused-unknown-command = No conozco ese comando. Reinicia Discord para actualizar la lista o consulta `/c4 help`.
refused-own-challenge = No puedes ser tu propio rival. Reta a otra persona o prueba `/c4 computer`.
refused-bot-opponent = Los otros bots no pueden jugar. Reta a una persona o juega conmigo con `/c4 computer`.
refused-needs-server = Nadie más puede ver este chat. Busca rival con `/c4 open where:everywhere`, o juega conmigo con `/c4 computer`.
refused-already-playing = Ya tienes una partida en este canal. Termínala primero o usa otro canal. `/c4 board` la muestra, y con `/c4 resign` te rindes.
refused-already-together = Este canal ya está jugando una partida en grupo. Únete pulsando un número bajo su tablero.
refused-only-votes = Cuando el canal juega en grupo, no hay pistas ni ofertas, y un equipo no puede rendirse. Pulsa un número para votar.
refused-other-team = Estás en el otro equipo. Espera a que este vote o pide a alguien que se una a él.
refused-vote-too-late = Esa jugada se acaba de hacer, así que tu voto no contó. Vota en la siguiente.
refused-teams-position = Esa es la posición de una partida que juegas con el canal, o una que puede surgir de ella. No la analizaré hasta que termine esa partida.
refused-opponent-busy = Tu rival está en otra partida en este canal. Inténtalo cuando termine.
refused-channel-full = Este canal ya tiene { $most ->
        [one] 1 partida
       *[other] { $most } partidas
    }. Espera a que termine una, o usa otro canal o un hilo.
refused-too-many-games = Ya estás en { $most ->
        [one] 1 partida
       *[other] { $most } partidas
    }. Termina una antes de empezar otra.
refused-too-many-games-here = Ya tienes { $most } partidas en este canal. Termina una primero. `/c4 games` las muestra.
refused-too-many-challenges = Ya tienes { $most ->
        [one] 1 reto pendiente
       *[other] { $most } retos pendientes
    }. Cancela uno o espera una respuesta.
refused-too-fast = Llevas más de { $most ->
        [one] 1 comando o clic
       *[other] { $most } comandos y clics
    } en un minuto. Espera un minuto y continúa.
refused-seat-taken = Alguien se unió antes. Crea tu propia partida con `/c4 open`.
refused-already-started = Esta partida ya empezó. Quienes juegan pueden dejarla con **Rendirse**.
refused-not-accepted = Este reto aún no se ha aceptado. Inténtalo cuando empiece la partida, o ciérralo con **Rechazar** o **Cancelar**.
refused-only-starter = Solo quien lanzó este reto puede hacer eso. Crea tu propia partida con `/c4 start` o `/c4 computer`.
refused-only-challenged = Solo la persona retada puede aceptar o rechazar. Si el reto es tuyo, espera o pulsa **Cancelar**.
refused-already-offered = Ya hiciste una propuesta en este turno. Podrás hacer otra tras la próxima jugada.
refused-answer-first = Tienes pendiente una propuesta de tu rival. Primero acéptala o recházala bajo el tablero.
refused-own-offer = Esa propuesta es tuya. Espera a que tu rival responda o pulsa **Retirar**.
refused-not-your-offer = Esa propuesta es de tu rival, así que no puedes retirarla. Acéptala o recházala.
refused-offer-lapsed = Esa propuesta ya no está vigente. Puedes hacer la tuya con `/c4 draw` o `/c4 undo`.
refused-nothing-to-undo = Aún no has jugado, así que no hay nada que deshacer. Haz una jugada primero.
refused-computer-plays-on = La máquina juega todas las partidas hasta el final. Sigue jugando o usa `/c4 resign`.
refused-rematch-started = La revancha ya empezó. Encuéntrala con `/c4 board`.
refused-next-game-started = La siguiente partida ya empezó. Encuéntrala con `/c4 board`.
refused-match-over = Este duelo ya terminó.
refused-no-rematch = Esa partida no tiene revancha. Crea otra con `/c4 start`.
refused-opponent-deleted = Tu rival borró sus datos, así que no puede haber revancha. Crea otra partida con `/c4 start` o `/c4 open`.
refused-challenged-again = Ese reto ya se volvió a lanzar. Busca el nuevo más abajo.
refused-still-starting = Aún estoy preparando tu última partida. Inténtalo en un momento.
refused-already-posted = Ya publicaste eso. Búscalo más abajo.
refused-not-moderator = Para detener una partida hace falta el permiso Gestionar mensajes. Para dejar la tuya, usa `/c4 resign`.
refused-player-has-no-game = Esa persona no tiene ninguna partida en este canal. Usa el comando donde esté su partida.
refused-no-perfect-play = Este tablero es demasiado grande para los niveles superiores a experto. Elige 7x6 o menor, o un nivel más fácil.
refused-opening-needs-classic = La apertura equilibrada necesita el tablero clásico. Quita **board** u **opening**.
refused-opening-first = Espera a tu rival: las primeras jugadas se sortean al empezar.
refused-hint-against-person = Las pistas son solo para partidas contra la máquina. Prueba una con `/c4 computer`.
refused-bad-moves = La jugada { $number } ({ $written }) no es posible: { $reason ->
        [full] esa columna está llena
        [over] la partida ya había terminado
        [zero] las columnas se cuentan desde 1
       *[other] no es una columna del 1 al { $width }
    }. Escribe las columnas en el orden en que se jugaron, como `4453`.
refused-wrong-row = La jugada { $number } no puede ser { $written }: esa ficha cae en { $lands }. Las filas se cuentan desde 1, abajo.
refused-misnumbered = El número de jugada { $written } está donde debería ir el { $expected }. ¿Falta algo?
refused-unreadable-move = No puedo leer la jugada { $number }. Escribe solo las columnas, en el orden en que se jugaron, como `4453`.
refused-grid = No puedo leer el dibujo de un tablero. Escribe las jugadas, como `4453`.
refused-empty-link = Ese enlace no contiene ninguna posición. Usa uno que termine como `?pos=4453` o escribe las jugadas.
refused-daily-first = Eso revelaría un problema del día que no has terminado. Inténtalo tras `/c4 daily` o en unos días.
refused-daily-in-public = Eso revelaría a los demás el problema del día. Publícalo cuando su día haya terminado en todas partes.
refused-mode-alone = Ese modo elige los problemas por sí mismo. Quita `mode` o las otras opciones.
refused-no-mistakes = En tus últimas partidas no queda ningún error que practicar. Juega otra con `/c4 computer` o prueba `/c4 puzzle`.
refused-mistakes-later = Eso es todo por ahora. Uno que no acertaste vuelve { $when }.
refused-too-many-waiting = Sigo trabajando en tus últimas peticiones. Vuelve a pedirlo en un momento.
refused-busy = Estoy con los análisis de otras personas. Inténtalo en un minuto.
refused-no-past-game = Aún no has terminado ninguna partida aquí. Juega una con `/c4 start` o `/c4 computer`, o indica una con la opción `game`.
refused-no-such-game = No tengo esa partida aquí. Copia su ID o sus jugadas de `/c4 history`.
refused-not-finished = Esa partida aún no ha terminado. Vuelve a pedirlo cuando acabe.
refused-no-moves = En esa partida no hubo jugadas, así que no hay nada que mostrar. Indica otra con la opción `game`.
refused-not-connect-four = No puedo revisar ni analizar el tres en raya. Mira la partida con `/c4 replay`.
refused-nothing-to-share = No tienes resultado en el problema de ese día. Juega el de hoy con `/c4 daily`.
refused-no-undo = En los torneos no se pueden deshacer jugadas.
refused-own-game-with-stakes = No puedes detener tu propia partida puntuada o de torneo. Déjala con `/c4 resign` o pídeselo a otro moderador.
refused-cannot-be-rated = Solo puntúan las partidas clásicas entre dos personas, en un servidor que me haya añadido. Omite `rated`, o elige el tablero clásico y a una persona.
refused-fair-play = Estás en una partida puntuada o de torneo: hasta que termine, no puedes usar pistas, análisis, revisiones ni los niveles superiores a difícil.
refused-own-position = Esa es la posición de una de tus partidas puntuadas o de torneo, su reflejo o una que puede surgir de ellas. No la analizaré hasta que termine esa partida.
refused-servers-only = Eso solo funciona en servidores. Usa este comando en uno que me haya añadido.
refused-bot-has-no-record = Los bots no tienen estadísticas ni historial. Elige a una persona.
refused-board-coming = Tu tablero del torneo está a punto de publicarse y te avisará. Tu reloj aún no corre. Si no llega, pide a un admin que me deje enviar mensajes aquí.
refused-no-tournament = No hay ningún torneo en este canal. Abre uno con `/c4 tournament create`.
refused-tournament-here = Este canal ya tiene un torneo. Míralo con `/c4 tournament standings` o usa otro canal.
refused-already-hosting = Ya estás organizando un torneo. Deja que termine o cancélalo con `/c4 tournament cancel`, que funciona desde cualquier canal.
refused-tournament-started = Este torneo ya empezó. Sus participantes pueden retirarse con `/c4 tournament withdraw`.
refused-too-late-to-join = Ya es tarde para unirse a este torneo. No te pierdas el próximo.
refused-tournament-over = Ese torneo ya terminó. Abre otro con `/c4 tournament create`.
refused-tournament-full = Este torneo está lleno, con { $most ->
        [one] 1 participante
       *[other] { $most } participantes
    }. Habrá lugar si alguien sale.
refused-too-few-players = Un torneo necesita al menos { $least ->
        [one] 1 participante
       *[other] { $least } participantes
    }. Espera a que se unan más.
refused-only-host = Solo quien organiza el torneo, o un moderador con Gestionar mensajes, puede hacer eso.
refused-already-entered = Ya estás en este torneo. Tu tablero te avisará.
refused-not-entered = No estás en este torneo.
refused-too-many-for-format = Ese formato admite { $most } participantes como máximo, y ya se unieron más.
refused-removed = Te quitaron de este torneo, y no puedes volver a unirte.
refused-no-such-entrant = Esa persona no está en este torneo.
refused-nothing-left-to-play = Ya jugaste todas tus partidas, así que no hay de qué retirarse. Conservas tu puesto.
refused-nothing-to-edit = Pon un nombre nuevo en **name** o una hora nueva en **starts**. Para lo demás, pulsa **Gestionar** en la tarjeta del torneo.
refused-too-many-leagues = Este canal ya tiene { $most } ligas. Usa otro canal.
refused-games-need-round-robin = Solo un todos contra todos admite `games`. Añade `format:round-robin` o quita `games`.
refused-weeks-need-league = Solo una liga admite `weeks`. Añade `format:round-robin clock:1d` o quita `weeks`.
refused-no-board-now = Ahora no tienes ninguna partida en este torneo. Cada tablero nuevo te avisará.
refused-name-too-long = El nombre de un torneo puede tener { $most ->
        [one] 1 carácter
       *[other] { $most } caracteres
    } como máximo. Elige uno más corto.
refused-rounds-need-swiss = Solo un suizo admite `rounds`. Quita esa opción o quita `format`.
refused-minutes-need-arena = Solo una arena admite `minutes`. Añade `format:arena` o quita `minutes`.
refused-arena-clock = Una arena es demasiado corta para un día por jugada. Elige otro reloj en `clock`.
refused-repeat-needs-start = Para repetirse, un torneo necesita una hora. Añade `starts`, por ejemplo `viernes 20:00`.
refused-series-here = Este canal ya tiene un torneo que se repite. Usa otro canal. `/c4 tournament cancel` detiene ese torneo.
refused-start-unreadable = No entiendo esa hora. Elige una de la lista o escríbela como `en 20 minutos`, `mañana al mediodía`, `viernes 20:00` u `8 de enero 20:00`.
refused-start-am-or-pm = Puede ser por la mañana o por la tarde. Elige una hora de la lista o escríbela como `09:00` o `21:00`.
refused-start-date-order = No queda claro cuál es el día y cuál el mes. Escribe la fecha como `2027-01-08 20:00`.
refused-start-in-clock-change = Por el cambio de hora, esa hora se repite o no existe. Elige otra.
refused-start-past = Eso ya pasó: { $when }. Leo las horas en la zona { $zone }.
refused-start-too-far = Falta más de un año para eso. Elige una fecha más cercana.
refused-no-such-zone = No conozco esa zona horaria. Escribe una ciudad grande o un país y elige en la lista.
refused-role-moderates = Ese rol tiene permisos de moderación, y cualquiera puede ganar un torneo. Elige un rol que no los tenga.
refused-role-not-yours-to-give = Tú no podrías dar ese rol: hace falta **Gestionar roles** y un rol superior. Pídeselo a alguien que pueda.
refused-role-cannot-be-given = Discord no deja que nadie dé ese rol. Crea uno normal para los campeones.
refused-roles-unknown = Discord no me mostró los roles de este servidor, así que no cambió nada. Inténtalo en un momento.
refused-role-is-everyone = Eso avisaría a todo el servidor. Crea un rol para quienes quieran enterarse de las partidas.
refused-cannot-post = Tengo que publicar los tableros del torneo, y aquí me falta el permiso **{ permission }**. Pide a un admin que me lo dé o usa otro canal.
refused-wrong-channel = Los ajustes de este servidor limitan las partidas a ciertos canales. Juega en { $channels }.
refused-needs-role = Los ajustes de este servidor limitan las partidas a quienes tengan uno de estos roles: { $roles }. Pídele uno a un admin, o juega conmigo por MD con `/c4 computer`.
refused-opponent-needs-role = Esa persona no puede jugar aquí: este servidor limita las partidas a quienes tengan uno de estos roles: { $roles }. Reta a otra persona o habla con un admin.
refused-channel-limit = Los ajustes de este servidor permiten { $most ->
        [one] 1 partida
       *[other] { $most } partidas
    } a la vez por canal. Espera a que termine una, o juega en { $elsewhere }.
another-channel = otro canal o un hilo
only-a-thread = un hilo
or-a-thread = un hilo o en { $channels }
refused-ratings-off = Este servidor tiene las puntuaciones desactivadas en sus ajustes. Omite `rated` para jugar una amistosa aquí.
refused-cooldown = Los ajustes de este servidor piden esperar entre retos. Puedes enviar otro { $when }, o jugar ahora con `/c4 computer`.
refused-not-a-host = Los ajustes de este servidor indican quién puede crear torneos: { $hosts }. Pídeselo a una de esas personas.
refused-not-manager = Para eso hace falta el permiso Gestionar servidor. Pídeselo a un admin.
refused-changed-meanwhile = Otro admin acaba de cambiar eso, así que no se guardó nada. Así está ahora.
refused-night-under-way = La noche de juego está en curso. Cámbiala cuando termine.
refused-barred = Un admin te vetó en las partidas de este servidor.
refused-blocked = Quien aloja este bot te bloqueó el acceso. Aún puedes usar `/c4 privacy`.
refused-server-blocked = Quien aloja este bot bloqueó este servidor. Aún puedes usar `/c4 privacy`.
refused-season-changed = Esa temporada ya terminó, así que no cambió nada.
refused-no-such-season = Este servidor no ha tenido esa temporada. La actual es la { $season }.
refused-no-such-player = Nadie tiene ese número aquí. Revisa la lista e inténtalo de nuevo.
refused-refuses-challenges = Esa persona desactivó los retos. Usa `/c4 open`, donde cualquiera puede unirse.
refused-board-would-be-private = Discord te mostraría el tablero solo a ti, porque este servidor no me ha añadido y aquí no te deja publicar con aplicaciones externas. Juega por MD con tu rival o pide a un admin que me añada.
refused-cross-server-off = Los ajustes de este servidor desactivan las partidas contra otros servidores. Usa `/c4 open` aquí, o busca desde un MD conmigo.
refused-search-needs-bot = No me han añadido aquí, así que no podría actualizar el tablero cuando juegue tu rival. Busca desde un MD conmigo o desde un servidor que me haya añadido.
refused-search-needs-access = Aquí no podría actualizar el tablero cuando juegue tu rival. Pide a un admin que me deje ver este canal y escribir en él, o busca desde un MD conmigo.
refused-searching = Sigo buscando a tu rival. El tablero saldrá cuando lo encuentre.
refused-missed-first-moves = No hiciste tu primera jugada en tres partidas seguidas, y otros tuvieron que esperar. Podrás buscar de nuevo { $when }.
refused-stranger-unavailable = Tu rival no puede jugar la revancha ahora. Busca a otra persona con `/c4 open where:everywhere`.
refused-stranger-unknown = Ya no sé quién era, así que no ha cambiado nada.
newer-board = [tablero más reciente](<{ $link }>)
add-me = Para eso tengo que ser miembro de este servidor. Un admin puede [añadirme](<{ $link }>).
go-to-board = [Ir al tablero actual](<{ $link }>)
old-hint = Una pista anterior.
fault = Lo siento, algo falló de mi lado. Mira el tablero e inténtalo de nuevo.
fault-stopping = Lo siento, tuve que reiniciarme antes de terminar. Tus partidas están a salvo: inténtalo en un momento.
fault-database = Lo siento, no puedo acceder a mi base de datos. Inténtalo en un momento.
fault-unsaved = Lo siento, no puedo acceder a mi base de datos, así que { $what ->
        [move] tu jugada no contó
       *[other] eso no se completó
    }. Inténtalo en un momento. Mientras tanto, los relojes están detenidos.
fault-unconfirmed = Lo siento, mi base de datos dejó de responder, así que no pude confirmar { $what ->
        [move] tu jugada
       *[other] eso
    }. Estoy recargando la partida: mira el tablero en un momento. Mientras tanto, los relojes están detenidos.

help =
    Haz cuatro en línea, en horizontal, vertical o diagonal, para ganar en **Conecta 4**.
    Para jugar, pulsa un número bajo el tablero.
welcome =
    👋 ¡Hola! Juego a **Conecta 4** y organizo partidas entre miembros.
    Pulsa un botón o reta a alguien con `/c4 start`.
    Admins: **{ button-set-up }** lleva un minuto.
pick-opponent = Reta a alguien…
link-privacy = Política de privacidad
link-terms = Condiciones
link-report = Informar de un fallo
help-games =
    🎮 **Partidas**
    - `/c4 start`, `/c4 open` y `/c4 computer` empiezan una partida. `/c4 drop 3` es una jugada escrita.
    - Con `/c4 together` juega todo el canal, votando.
    - El tablero indica el tiempo por jugada, normalmente 5 minutos. Elige otro con `clock` al empezar.
    - `/c4 draw` ofrece un empate, y con `/c4 resign` te rindes.
    - `/c4 undo` pide a tu rival que te deje deshacer una jugada.
    - `/c4 board` vuelve a publicar tu tablero.
    - `/c4 games` muestra tus partidas, y otras para mirar.
    - `/c4 open where:everywhere` busca rival en cualquier servidor.
    - `/ttt start`, `/ttt open` y `/ttt computer` son para el tres en raya.
help-learning =
    🧩 **Mejorar**
    - `/c4 review` muestra cómo se perdió tu última partida, y `/c4 replay` la anima.
    - `/c4 puzzle` y `/c4 daily` son problemas para resolver.
    - `/c4 puzzle mode:mine` te plantea tus propios errores.
    - `/c4 hint` te ayuda contra la máquina.
    - `/c4 analyze` explica cualquier posición.
help-league =
    🏅 **Puntuaciones y torneos**
    - Las partidas clásicas entre personas en un servidor son puntuadas, salvo que elijas `rated:False`.
    - `/c4 stats`, `/c4 history` y `/c4 leaderboard` muestran cómo vas.
    - `/c4 tournament create` abre un torneo. Añade `starts` y `repeat` para una noche de juego que se organiza sola.
    - `/c4 tournament create format:round-robin clock:1d` abre una liga, que se juega durante semanas.
help-settings =
    ⚙️ **Ajustes**
    - `/c4 prefs` configura tus fichas, avisos y retos.
    - `/c4 board describe:True` da la posición con palabras, para lectores de pantalla.
    - `/c4 privacy` muestra o borra tus datos.
    - Los moderadores pueden terminar una partida con `/c4 stop`. Los admins configuran el bot con `/c4-admin show`.
