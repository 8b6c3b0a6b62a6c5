# Russian. Model-written, and not checked by a native speaker.

language-name = Русский

command-c4 = Играть в «Четыре в ряд»
command-ttt = Играть в крестики-нолики
command-start = Вызвать кого-нибудь на игру
command-open = Начать игру, в которую может вступить любой
command-computer = Сыграть с компьютером
command-together = Начать игру, в которой весь канал выбирает ходы голосованием
command-drop = Бросить фишку в столбец
command-resign = Сдаться
command-draw = Предложить ничью
command-undo = Попросить вернуть ваш последний ход
command-board = Отправить вашу доску заново
command-games = Показать ваши игры и те, что можно посмотреть
command-hint = Узнать, к чему ведёт каждый ход (в игре с компьютером)
command-analyze = Изучить любую позицию и узнать, к чему ведёт каждый ход
command-review = Разобрать законченную игру и найти решающие ходы
command-replay = Показать законченную игру в виде анимации
command-puzzle = Решить задачу своего уровня
command-daily = Решить задачу дня и продлить серию
command-stats = Посмотреть рейтинг и результаты игрока
command-history = Посмотреть прошлые игры участника
command-leaderboard = Посмотреть лучших игроков сервера
command-tournament = Турниры: швейцарская система, арена или круговой
command-create = Создать турнир в этом канале
command-edit = Изменить название или время вашего турнира
command-standings = Посмотреть таблицы текущего и прошлых турниров в этом канале
command-withdraw = Выйти из турнира в этом канале
command-cancel = Отменить турнир в этом канале (для организатора или модератора)
command-privacy = Посмотреть, скачать или удалить данные о вас
command-stop = Завершить чью-то игру (нужно право «Управлять сообщениями»)
command-prefs = Настроить фишки, упоминания и приём вызовов
command-c4-admin = Настроить «Четыре в ряд» на этом сервере
command-show = Настроить каналы, задачу дня, игровой вечер и не только
command-timezone = Задать часовой пояс для турниров и задачи дня
command-admin-leaderboard = Убрать игрока из таблицы лидеров или вернуть в неё
command-help = С чего начать
menu-challenge = Вызвать на «Четыре в ряд»
option-opponent = С кем играть
option-board = Размер доски (по умолчанию классическая 7x6)
option-clock = Время на раздумье (по умолчанию 5 минут на ход или как задано на сервере)
option-column = Номер над столбцом
option-level = Сила компьютера (по умолчанию ваш уровень)
option-first = Кто ходит первым (по умолчанию вы)
option-moves = Ходы, например 4453, d1 d2 e1 или ссылка на решатель, либо - для пустой доски
option-player = Участник игры, которую нужно завершить
option-rated = Влияет ли результат на рейтинг (на классической доске по умолчанию да)
option-whose = Чьи данные показать (по умолчанию ваши)
option-season = Номер прошлого сезона (по умолчанию текущий сезон)
option-describe = Описать позицию словами, только для вас
option-shapes = Фишки, разные и по цвету, и по форме, во всех ваших играх
option-theme = Фишки в играх, которые начинаете вы
option-pings = Когда вас упоминать
option-challenges = Можно ли вызывать вас на игру
option-named = Можно ли называть вас среди решивших в сообщении с задачей дня
option-action = Убрать или вернуть
option-listed-player = Кого убрать или вернуть
option-number = Для ушедших с сервера: место в таблице или номер в списке убранных
theme-classic = Классика
theme-plain = Простая (для чтения с экрана)
theme-night = Ночь
theme-fruit = Фрукты
theme-animals = Животные
pings-never = Никогда
pings-invites = При вызовах и в турнирах
pings-turns = А также в мой ход, если на ход даётся день
action-take-off = Убрать из таблицы лидеров
action-put-back = Вернуть в таблицу лидеров
action-bar = Отстранить от игр
action-unbar = Снова допустить к играм
action-reset = Сбросить рейтинг
language-auto = Как у большинства игроков
who-everyone = Все
who-moderators = Участники с правом «Управлять сообщениями»
who-managers = Участники с правом «Управлять сервером»
option-name = Название турнира
option-format = Формат турнира (по умолчанию швейцарская система)
option-starts = Когда он начнётся сам. Выберите время или введите своё, например пятница 20:00
option-repeat = Повторять ли его в то же время
option-minutes = Сколько минут идёт арена (по умолчанию 30)
option-rounds = Число туров в швейцарской системе (по умолчанию столько, чтобы выявить победителя)
option-meetings = Игр с каждым в круговом турнире (по умолчанию 1)
option-weeks = Сколько недель идёт лига (по умолчанию по числу игроков)
option-which = Какой, если у вас их здесь несколько
option-zone = Город, страна или пояс, например Москва, Казахстан, MSK или UTC+3
format-swiss = Швейцарская система: несколько туров, никто не выбывает
format-arena = Арена: приходите, уходите и играйте, пока не выйдет время
format-round-robin = Круговой: каждый с каждым. Если на ход даётся день — лига
repeat-daily = Каждый день
repeat-weekly = Каждую неделю
option-game = ID или ходы игры из её разбора или истории (по умолчанию ваша последняя)
option-difficulty = Сколько ходов до победы (по умолчанию по вашему рейтингу)
difficulty-easy = Лёгкая (победа за 2–3 хода)
difficulty-medium = Средняя (победа за 4–5 ходов)
difficulty-hard = Сложная (победа за 6–8 ходов)
option-puzzle-theme = Что тренировать
puzzle-theme-double-threat = Двойная угроза
puzzle-theme-stacked = Угрозы одна над другой
puzzle-theme-forcing = Форсированная серия
puzzle-theme-zugzwang = Цугцванг: чётные и нечётные ряды
puzzle-theme-quiet = Тихий ход
puzzle-theme-defence = Защита
option-mode = Какие задачи (по умолчанию рейтинговые)
mode-rated = Рейтинг: по вашему уровню
mode-streak = Серия: сложнее до первой ошибки
mode-mine = Мои: ошибки из ваших игр
mode-lessons = Уроки: учитесь играть шаг за шагом
first-me = Я
first-opponent = Соперник
first-computer = Компьютер
first-random = Бросить монетку
option-where = Где искать соперника (по умолчанию здесь)
option-opening = Как начинается игра (по умолчанию с пустой доски)
opening-empty = Пустая доска
opening-balanced = Равный дебют: несколько случайных ходов, шансы равны
option-games = Сыграть матч из стольких игр (по умолчанию одна игра)
where-here = Здесь
where-everywhere = Везде: и на других серверах
option-against = С кем играет канал (по умолчанию с компьютером)
against-computer = С компьютером
against-me = Со мной
against-each-other = Друг с другом: Красные против Жёлтых
option-vote-clock = Сколько длится голосование (по умолчанию 20 секунд)
vote-clock-20s = 20 секунд: для тех, кто сейчас здесь
vote-clock-1d = Час: неспешная игра на несколько дней

board-7x6 = Классическая 7x6
board-5x4 = 5x4
board-6x5 = 6x5
board-8x7 = 8x7
board-9x7 = 9x7
board-five = Пять в ряд на 9x7
board-3x3 = Крестики-нолики

clock-30s = 30 секунд на ход
clock-5m = 5 минут на ход
clock-1d = 1 день на ход
clock-3-2 = По 3 минуты плюс 2 секунды за ход

level-beginner = Новичок
level-easy = Лёгкий
level-3 = Уровень 3
level-4 = Уровень 4
level-5 = Уровень 5
level-medium = Средний
level-hard = Сложный
level-8 = Уровень 8
level-expert = Эксперт
level-10 = Уровень 10
level-11 = Уровень 11
level-perfect = Идеальный

side-red = Красные
side-yellow = Жёлтые
side-x = Крестики
side-o = Нолики
player-computer = Компьютер ({ $level })
player-departed = удалённый игрок
player-stranger = игрок с другого сервера
a-moderator = Модератор
player-anyone = кто угодно
player-channel = Весь канал
player-team = Команда «{ $side }»
heading = { $red } — { $yellow }
challenge = { $starter } зовёт { $opponent } сыграть в { $game ->
        [ttt] крестики-нолики
       *[c4] «Четыре в ряд»
    }!
challenge-open = { $starter } хочет сыграть в { $game ->
        [ttt] крестики-нолики
       *[c4] «Четыре в ряд»
    }!
challenge-expires = Истекает { $expiry }
how-to-accept = { $opponent }, нажмите **Принять**.
how-to-accept-by-moving = Ходите или нажмите **Принять**.
how-to-join = Любой может нажать **Вступить**.
search = 🌍 { $starter } ищет соперника на всех серверах…
search-count = { $count ->
        [0] Больше пока никто не ищет.
        [1] Ищет ещё 1 игрок.
        [10] Ищут и многие другие.
       *[other] Ищут ещё: { $count }.
    }
search-join = Здесь любой может нажать **Вступить**.
challenge-accepted = { $starter }, { $opponent } принимает ваш вызов: [перейти к доске](<{ $link }>).
last-move = Последний ход: { $piece } { $side }, { $game ->
        [ttt] клетка
       *[c4] столбец
    } { $number }
turn = { $player }, ваш ход.
turn-first = { $player }, ваш ход. Нажмите цифру.
turn-timed = { $player }, ваш ход истекает { $due }
turn-computer = { $player } думает…
turn-stranger = { $piece } Ход соперника истекает { $due }
vote-begin = { $team }: нажмите цифру, чтобы проголосовать.
vote-ends = { $team }: голосование закончится { $due }
votes = Голоса: { $tally }
votes-none = Голосов пока нет
votes-pick-side = Проголосовав сейчас, вы войдёте в эту команду
voted = Вы проголосовали за столбец { $column }: [перейти к доске](<{ $link }>).
ping-turn = { $player }, ваш ход: [перейти к доске](<{ $link }>).
ping-warning = ⏰ { $player }, ваше время истекает { $due }: [перейти к доске](<{ $link }>).
ping-challenge = { $player }, вас вызвали на игру: [перейти к доске](<{ $link }>).
ping-paired = { $player }, ваша игра началась: [перейти к доске](<{ $link }>).
ping-rematch = { $player }, соперник хочет реванш: [перейти к доске](<{ $link }>).
ping-looking = { $role }, кто-то хочет сыграть: [перейти к доске](<{ $link }>).
same-challenge = { $starter } ждёт такую же игру в { $channel }: [присоединиться там](<{ $link }>).
thread-name = { $starter } — { $opponent } · { $game ->
        [ttt] Крестики-нолики
       *[c4] Четыре в ряд
    }
thread-made = { $players }: [перейдите к доске](<{ $link }>) в ветке { $thread }.
thread-without-board = Ваша игра в ветке { $thread }, но мне не удалось отправить доску. Введите там `/c4 board`.
answer-done = Готово.
answer-use-buttons = Ничего не изменилось: пользуйтесь кнопками.
board-stays = Мои новые сообщения здесь Discord показывает только вам, поэтому играйте на [доске, которую видите вы оба](<{ $link }>).
offer-draw = { $player } предлагает ничью. { $opponent }, согласны?
offer-undo = { $player } просит вернуть свой последний ход. { $opponent }, согласны?
offer-declined = Предложение отклонено.
offer-lapsed = С этим ходом предложение отпало.
offer-withdrawn = Предложение отозвано.
offer-undone = Ход отменён.
accepted-only = { $player } принимает вызов. Этот ход не сделан.

ended-win = 🎉 Поздравляем с победой, { $winner }!
ended-opponent-wins = { $winner } побеждает. Удачи в следующий раз, { $loser }!
ended-together = 🎉 { $winner } побеждает!
ended-full = 🤝 Доска заполнена: ничья.
ended-agreed = 🤝 Игроки согласились на ничью.
ended-resigned = { $loser } сдаётся. { $win }
ended-out-of-time = { $loser } проигрывает по времени. { $win }
ended-unstarted = { $player } не делает ход вовремя, и игра завершается без результата.
ended-forfeit = { $loser } не делает первый ход вовремя и получает техническое поражение. { $win }
ended-forfeit-arena = { $loser } не делает первый ход вовремя и остаётся на паузе, пока не нажмёт **Вступить**. { $win }
ended-called-off = Турнир отменён, поэтому игра завершена без результата.
ended-channel-deleted = Канал удалён, поэтому игра завершена без результата.
ended-other-channel-deleted = Канала соперника больше нет, поэтому игра завершена без результата.
ended-abandoned = В этой игре сутки не было ходов, и она завершена без результата.
ended-no-votes = Никто не проголосовал, и игра завершена без результата.
ended-stopped = { $moderator } останавливает игру. Она завершена без результата.
ended-declined = { $opponent } отклоняет вызов (его автор — { $starter }).
ended-cancelled = { $starter } отменяет вызов.
ended-replaced = Этот вызов от { $starter } отозван.
ended-expired = Срок вызова истёк (его автор — { $starter }).
ended-nobody-found = 🌍 Соперник для { $starter } не нашёлся.
wins-in-a-row = 🔥 { $count ->
        [one] { $count } победа
        [few] { $count } победы
        [many] { $count } побед
       *[other] { $count } победы
    } подряд здесь
together-played = { $count ->
        [one] Играл { $count } человек.
        [few] Играли { $count } человека.
        [many] Играли { $count } человек.
       *[other] Играли { $count } человека.
    }
together-best = 🌟 Больше всего лучших ходов: { $best }
rematch-wanted = { $player } хочет реванш.
rematch-lapsed = Предложение реванша истекло.
rematch-agreed = Реванш начался.
terms-balanced = ⚖️ Равный дебют
opening-to-come = Первые ходы выпадут случайно в начале игры.
opening-dealt = ⚖️ Случайных ходов: { $count }
match-length = Матч из { $games } игр
match-label = Игра { $number } из { $games }
match-at-stake = На кону весь матч.
match-next =
    Готовы? Нажмите **{ button-next-game }**.
    -# { challenge-expires }
match-next-started = Следующая игра началась.
match-won = 🏆 **{ $winner } выигрывает матч!**
match-drawn = Матч закончился вничью.
match-forfeited = 🏆 { $winner } выигрывает матч из-за неявки соперника.
match-conceded = 🏆 { $winner } выигрывает матч: { $loser } сдаётся.
match-unfinished = Матч на этом окончен, без победителя.
fixture = 🏆 { $round ->
        [0] Арена
       *[other] Турнир, тур { $round }
    }
fixture-league = 🏆 Лига
arena-place = { $piece } №{ $place }, { $points } оч.
arena-places = 🏆 Места: { $red } · { $yellow }
arena-sits-out = { $piece } сдаётся рано и дольше ждёт следующую игру
arena-places-final = 🏆 Время вышло, без очков. Итог: { $red } · { $yellow }
stakes-casual = Товарищеская
stakes-capped = Товарищеская: лимит рейтинговых игр за 24 часа ({ $most }) исчерпан
stakes-rated = 🏅 Рейтинговая
stakes-void = Рейтинг не меняется: игра без результата.
stakes-too-short = Рейтинг не меняется: не оба сделали по два хода.
stakes-ratings = 🏅 Рейтинг: { $red } · { $yellow }
rating-new = новый
reference = Игра `{ $id }` · ходы `{ $moves }`
reference-moves = Ходы `{ $moves }`
move-count = { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }
result-won = { $side } победили за { move-count }
result-resigned = { $side } победили: соперник сдался ({ move-count })
result-on-time = { $side } победили по времени ({ move-count })
result-drawn = Ничья ({ move-count })
result-none = Без результата ({ move-count })

button-join = Вступить
button-accept = Принять
button-decline = Отклонить
button-cancel = Отменить
button-again = Вызвать снова
button-computer = С компьютером
button-search = Искать везде
button-look-again = Искать снова
button-block = Больше не сводить нас
button-unblock = Снова разрешить
button-undo = Вернуть ход
button-draw = Ничья?
button-hint = Подсказка
button-pings = Упоминать меня
button-pings-off = Не упоминать
button-resign = Сдаться
button-accept-draw = Принять ничью
button-accept-undo = Разрешить возврат
button-withdraw = Отозвать
button-rematch = Реванш
button-next-level = Следующий уровень
button-winner = Вызвать победителя
button-together = Сыграть ещё
button-next-game = Следующая игра
button-review = Разбор
button-replay = Повтор
button-step-through = По ходам
button-move = Ход { $number }
button-back = Назад
button-next = Далее
button-next-mistake = Следующая ошибка
button-practice = Доиграть
button-threats = Угрозы
button-lessons = Уроки
button-lesson = Урок: { $name }
button-next-lesson = Следующий урок
button-easier = Полегче
button-try-again = Ещё попытка
button-see-answer = Показать ответ
button-keep-trying = Решать дальше
button-show-answer = Да, показать
button-next-puzzle = Следующая задача
button-play-again = Решить снова
button-share = Поделиться
button-analyze = Анализ
button-solve = Решить
button-remind = Напоминать
button-skip = Пропустить
button-new-streak = Новая серия
button-more = Ещё
button-describe = Описать словами
button-repost = Доску заново
button-current = Текущая доска
button-games = Игры
button-learning = Обучение
button-league = Рейтинг
button-settings = Настройки
button-find = Найти соперника
button-daily = Задача дня
button-set-up = Настроить
button-tab-games = Игры
button-tab-daily = Задача
button-tab-night = Турнир
button-tab-players = Игроки
button-tab-rules = Правила
button-test = Проверить этот канал
button-reset = Да, сбросить
button-new-season = Да, новый сезон
button-previous = Назад
button-my-place = Моё место
button-history = Прошлые игры
button-review-number = Разбор { $number }
button-replay-number = Повтор { $number }
button-leave = Выйти
button-start = Начать
button-start-now = Начать сейчас
button-yes-start = Да, начать
button-yes-cancel = Да, отменить
button-yes-withdraw = Да, выйти
button-yes-remove = Да, исключить
button-join-always = Вступать всегда
button-manage = Управление
button-my-board = Моя доска
button-my-games = Мои игры
button-crosstable = Шахматка
button-download = Скачать
button-no = Нет
button-pause = Пауза
button-standings = Таблица
button-past = Прошлые турниры
button-earlier = Раньше
button-later = Позже
button-series = Общий зачёт
button-delete = Удалить данные
button-keep-data = Оставить данные
button-delete-now = Да, удалить всё
button-resign-now = Да, сдаться
button-play-on = Играть дальше
button-pick = Игра { $number }

ask-resign = Сдаться? Это засчитается как поражение.
answer-play-on = Игра продолжается.
answer-too-late = Эта игра уже окончена.
ask-cancel = Отменить { $title } в канале { $channel }?
ask-start = Начать сейчас? Тогда { $time } турнира не будет.
ask-withdraw = Покинуть { $title }? { $cost ->
        [none] До начала можно вступить снова.
        [for-now] Если у вас идёт игра, вам засчитают поражение. Медали не будет, если не вступите снова.
        [all-games] Вам засчитают поражение во всех оставшихся играх, и медали не будет.
       *[medal] Если у вас идёт игра, вам засчитают поражение. Медали не будет.
    }
ask-remove = Исключить игрока { $player }? Снова вступить в этот турнир будет нельзя.
ask-remove-playing = { ask-remove } { tournament-played-out }
answer-no = Ничего не изменилось.
ask-which-game = Для какой игры `{ $command }`?
ask-which-game-line = **{ button-pick }**: { $game }
which-match = весь матч, счёт { $score }
ask-more = Другие действия в этой игре:
pings-on = Я буду упоминать вас, когда в этой игре ваш ход.
pings-off = Я больше не буду упоминать вас в этой игре.
blocked = Больше я вас не сведу. Соперник об этом не узнает.
unblocked = Вас снова можно свести в игре.

## The list of live games

games-title = 🎮 **Игры**
games-none = Здесь у вас нет игр. Начните с `/c4 start`, `/c4 open` или `/c4 computer`.
games-your-turn = 👉 [Ваш ход](<{ $link }>) · { $opponent }
games-next-game = 👉 [{ button-next-game }](<{ $link }>) · { $opponent }
games-invited = 📨 [Вам бросили вызов](<{ $link }>) · { $opponent }
games-their-turn = ⏳ [Ход соперника](<{ $link }>) · { $opponent }
games-challenging = ⏳ [Ваш вызов](<{ $link }>) · { $opponent }
games-open = ⏳ [Ваш открытый вызов](<{ $link }>)
games-offer-draw = 🤝 предложена ничья
games-offer-undo = ↩️ просьба вернуть ход
games-vote = 🗳️ [Голосовать](<{ $link }>)
games-watch = 👀 [Смотреть](<{ $link }>)
games-elsewhere = ⏰ На другом сервере [ваш ход](<{ $link }>) истекает { $due }.

describe-board = { $board }: { $red } — { $first }, { $yellow } — { $second }.
describe-column = Столбец { $number }, снизу вверх: { $pieces }.
describe-full = Столбец { $number } заполнен. Снизу вверх: { $pieces }.
describe-empty = Столбец { $number } пуст.
describe-row = Ряд { $number }, слева направо: { $pieces }.
describe-free = свободная клетка { $number }
describe-last = Последний ход: { $side }, { $game ->
        [ttt] клетка
       *[c4] столбец
    } { $number }.
describe-turn = Ходят { $side }.

prefs =
    ⚙️ **Ваши настройки** на всех серверах
    - **Формы** (`shapes`) { $shaped }: { $shapes }
    - **Тема** (`theme`) { $themed }: { $theme }
    - **Упоминания** (`pings`): { $pings }
    - **Вызовы** (`challenges`): { $challenges }
    - **Имя** в сообщении с задачей дня (`named`): { $named }
    -# Чтобы изменить настройку, укажите её, например `/c4 prefs shapes:True`. Если хоть один игрок выбрал фишки разной формы, они заменят любую тему.
switch-on = вкл.
switch-off = выкл.

panel-games =
    🎮 **Игры** проходят в { $channels }.
    📊 За неделю: { $games ->
        [one] { $games } игра
        [few] { $games } игры
        [many] { $games } игр
       *[other] { $games } игры
    }, { $players ->
        [one] { $players } игрок
        [few] { $players } игрока
        [many] { $players } игроков
       *[other] { $players } игрока
    }.
panel-any-channel = любом канале
panel-zone = Часовой пояс: **{ $zone }**, там сейчас { $time }. Изменить: `/c4-admin timezone`
panel-moved = 🗓️ **{ $name }**, новое время: { $time }.
panel-moved-others = 🗓️ Перенесено других турниров: { $others }
panel-daily-off = 🧩 **Задача дня** выключена. Выберите канал, и я буду отправлять её туда каждый день.
panel-daily = 🧩 Я отправляю **задачу дня** в { $channel }. Следующая — { $when }.
panel-daily-due = 🧩 Я отправляю **задачу дня** в { $channel }. Время сегодняшней уже подошло.
panel-night-off = 🏆 **Игровой вечер** выключен. Выберите день, и я буду каждую неделю проводить 30-минутную арену.
panel-night = 🏆 Следующий турнир **{ $name }**: { $time }. Запись уже открыта в { $channel }.
panel-night-moved = 🏆 Игровой вечер перенесён в { $channel }.
panel-ask-night-off = ⚠️ На следующий игровой вечер уже записались. Отменить его и больше не проводить?
panel-champion = 👑 Последний победитель игрового вечера или турнира от администратора получает роль { $role }.
panel-setting = - { $name }: **{ $value }**
panel-barred = ⛔ Отстранены от игр ({ $count }): { $names }
panel-ask-reset = ⚠️ **Сбросить рейтинг** игрока { $player }? Игрок снова начнёт этот сезон с 1500, и отменить это нельзя.
panel-reset = ✅ { $player } снова начинает с 1500.
panel-works = ✅ Все нужные права у меня есть.
panel-unchecked = Discord сейчас не дал мне проверить мои права.
person-plays = ✅ Может здесь играть.
person-barred = ⛔ Отстранение: не может здесь начинать игры и турниры или вступать в них.
person-listed = ✅ Показывается в таблице лидеров.
person-unlisted = ⛔ Не показывается в таблице лидеров.
night-name = Игровой вечер
wait-seconds = { $seconds } с
wait-minutes = { $minutes } мин

pick-setting = Изменить настройку…
pick-person = Отстранить, убрать из таблицы, сбросить рейтинг…
pick-entrant = Исключить игрока…
pick-action = Что сделать?
field-channels = Разрешить игры только в каналах…
field-daily-channel = Выберите канал…
field-daily-hour = Выберите время…
field-daily-off = Выключить
field-night-day = Выберите день…
field-night-hour = Выберите время…
field-night-channel = Выберите канал…
field-champion = Выберите роль для победителя…
field-roles = Кто может играть
field-hosts = Кто может создавать турниры
field-host-role = Или выберите одну роль…
field-looking = Роль для упоминания в открытых вызовах
field-season = Сезон рейтинга
field-threads = Своя ветка для каждой игры
field-clock = Время по умолчанию
field-ratings = Рейтинговые игры
field-cross-server = Игры с другими серверами
field-language = Язык общих сообщений
field-max-games = Максимум игр в канале
field-cooldown = Пауза между вызовами

permission = { $permission ->
        [view] Просматривать каналы
        [files] Прикреплять файлы
        [make-threads] Создавать публичные ветки
        [threads] Отправлять сообщения в ветках
        [locked] Управлять ветками
       *[send] Отправлять сообщения
    }
warn-grant = В { $channel } разрешите мне: { $permissions }.
warn-channel-gone = Не могу найти { $channel }. Выберите другой канал или разрешите мне его просматривать.
warn-failed = Discord отказал мне в канале { $channel } { $when }: { $answer }
warn-stranded = В { $channel } никто не сможет участвовать: играть можно только в других каналах. Разрешите там игры или перенесите турнир.
warn-threads-unlimited = Лимит игр в канале не действует: у каждой игры своя ветка.
warn-champion = Пока я не могу выдавать роль { $role }. Откройте «Настройки сервера», «Роли», дайте моей роли право **Управлять ролями** и перетащите её выше этой.
warn-champion-moderates = Я не буду выдавать роль { $role }: у неё есть права модератора. Выберите другую.
warn-role-gone = Выбранная здесь роль удалена. Выберите заново.
warn-ping = Пока я не могу упоминать роль { $role }. Откройте «Настройки сервера», «Роли» и разрешите всем её упоминать.

test-title = 🧪 **Проверка { $channel }**
test-post = Отправить доску
test-edit = Изменить её
test-picture = Прикрепить картинку
test-thread = Создать ветку
test-clean = Убрать за собой
test-answer = Ответ Discord: { $answer }
test-thread-closed = Я закрыл проверочную ветку. Чтобы удалить её, нужно право «Управлять ветками».
test-message = Администратор проверяет этот канал.
test-thread-name = Проверка «Четыре в ряд»

champion-bot-may-not = ⚠️ Я не могу выдавать и снимать роль { $role }. Что делать, администратор увидит в `/c4-admin show`.
champion-moderates = ⚠️ Я не выдал роль { $role }: теперь у неё есть права модератора.
season-ask =
    ⚠️ **Завершить сезон { $season }?** Все снова начнут с 1500, и отменить это нельзя.
    Старая таблица сохранится: её покажет параметр `season` в `/c4 leaderboard`.

forecast-heading = Ходят { $piece }:
forecast-wins = ✅ **Победа:** { $moves }
forecast-draws = 🤝 **Ничья:** { $moves }
forecast-unclear = ❔ **Пока рано судить:** { $moves }
forecast-loses = ❌ **Поражение:** { $moves }
forecast-now = { $columns } сразу
forecast-in = { $columns } за { $moves }
forecast-note = «За 3» — ходы победителя при лучшей игре.
hint-column = **Ходите в столбец { $number }.**
hint-square = **Ходите в клетку { $number }.**
key-cell = { $cell } выигрышная клетка
key-line = { key-cell } · { $line } её линия
parity = { $parity ->
        [odd] нечётный
       *[even] чётный
    }
threat = { $piece } { $side } имеют выигрышную клетку: столбец { $column }, ряд { $row } ({ parity }).
threat-wins = { threat } Если остальные столбцы заполнятся, ходить под неё должны будут { $other }.
threat-none = Ни у кого нет клетки, которая даёт { line-length } в ряд.
analysis-title = 🔬 **Анализ** · { $moves }
analysis-empty = Пустая доска
analysis-played = 👥 Играли на этом сервере, и сколько очков набрали { $side }: { $moves }
analysis-played-move = { $columns } { $games }× ({ $percent }%)
analysis-shared = 🔬 { $player } делится позицией.

review-title = 🔍 **Разбор. { $result }**
review-turn = Ход { $number }: { $story }.
line-length = { $length ->
        [5] пять
       *[other] четыре
    }
trap-set = На { $number }-м ходу { $side ->
        [you] вы
       *[other] { $side }
    }
trap-open = { trap-set } создали угрозу собрать { line-length } в ряд в столбце { $column }.
trap-double = { trap-set } поставили ловушку: выигрышные клетки в столбцах { $column } и { $second }. Закрыть можно только одну.
trap-stacked = { trap-set } поставили ловушку: две выигрышные клетки в столбце { $column }. Если закрыть нижнюю, откроется верхняя.
trap-cell = { trap-set } поставили ловушку: выигрышная клетка в столбце { $column }, ряд { $row }.
trap-under = { trap-cell } { $loser ->
        [you] Вы
       *[other] { $loser }
    } пошли под неё.
trap-forced = { trap-cell } Других ходов не осталось, и { $loser ->
        [you] вы
       *[other] { $loser }
    } были вынуждены пойти под неё.
trap-row = { trap-cell } Этот ряд { parity }, поэтому, когда остальные столбцы заполнятся, ходить под эту клетку должны { $loser ->
        [you] будете вы
       *[other] будут { $loser }
    }.
trap-escape = { $side ->
        [you] Вы
       *[other] { $side }
    } ещё могли этому помешать на { $number }-м ходу, пойдя в столбец { $column }.
trap-delay = { $side ->
        [you] Вы
       *[other] { $side }
    } могли продержаться дольше на { $number }-м ходу, пойдя в столбец { $column }.
played = { $side ->
        [you] Вы
       *[other] { $side }
    } пошли в столбец { $column }
reason-missed-four = { played }, хотя могли собрать { line-length } в ряд в столбце { $key }
reason-missed-block = { played } и не закрыли столбец { $key }
reason-played-under = { played }, прямо под выигрышную клетку соперника
reason-allowed-double-threat = { played }, и соперник ходом в { $key } может создать сразу две угрозы
reason-missed-double-threat = { played }, а столбец { $key } выигрывал, создавая сразу две угрозы
reason-defence = столбец { $column } это предотвращал
judged-hard = { $story } (заметить трудно)
judged-deep = { $story } (такое видит только движок)
judged-best = { played }, и ничего лучше не было
judged-slower = { played }: победа сохраняется, но путь к ней длиннее
judged-sooner = { played } и приблизили поражение
judged-won = { played } и победили
judged-win-to-draw = { played } и превратили победу в ничью
judged-win-to-loss = { played } и превратили победу в поражение
judged-draw-to-loss = { played } и превратили ничью в поражение
judged-allowing = { $judgement }, после чего соперник может { $moves ->
        [1] сразу собрать { line-length } в ряд
        [one] форсировать победу за { $moves } ход
        [few] форсировать победу за { $moves } хода
       *[many] форсировать победу за { $moves } ходов
    }
better-wins = столбец { $column } давал { $moves ->
        [1] { line-length } в ряд
        [one] победу за { $moves } ход
        [few] победу за { $moves } хода
       *[many] победу за { $moves } ходов
    }
better-draws = столбец { $column } сохранял ничью
better-lasts = столбец { $column } позволял продержаться дольше
review-no-mistakes = Никто не упустил ни победы, ни ничьей.
review-last-chance = Последний шанс спастись был на { $number }-м ходу.
review-exact-from = Точно с хода { $number }. До него видны только явные ошибки.
review-out-of-reach = Игра слишком коротка для точного расчёта на этой доске, видны только явные ошибки.
review-left-won = Когда игра прервалась, { $side ->
        [you] вы
       *[other] { $side }
    } могли форсировать победу за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }.
review-left-drawn = Когда игра прервалась, лучшие ходы вели к ничьей.
review-accuracy = { $side ->
        [you] Вы
       *[other] { $side }
    }: точность { $percent }%
review-chart = Кто мог форсировать победу, ход за ходом:
review-strip = Кто мог форсировать победу после каждого хода ({ $most ->
        [one] { $most } ход
        [few] { $most } хода
       *[many] { $most } ходов
    } в строке, ➖ — никто):
step-title = 🔍 **Перед ходом { $number }** из { $count }
step-end = 🔍 **Конец игры** ({ move-count })
step-best = ✅ **Лучший ход.** { $judgement }.
step-keeps = ☑️ **Исход не меняется.** { $judgement }.
step-lost = ➖ **Уже проиграно.** { $judgement }.
step-mistake = ❌ **Ошибка.** { $judgement }.
step-unknown = { $judgement }.
practice-title = **Доигрывание с хода { $number }**: вы — { $side }, соперник — { $computer }
practice-turn = { $piece } Ваш ход. Это тренировка: результат не сохраняется.
practice-won = 🎉 Вы победили!
practice-lost = Компьютер победил. Нажмите **Вернуть ход**, чтобы попробовать другой.
replay-title = 🎞️ **Повтор. { $result }**
unattached-no-permission = Картинки нет: в этом канале у меня нет права **Прикреплять файлы**. Его может выдать администратор сервера.
unattached-no-bot = Картинки нет: я не участник этого сервера. Администратор может [добавить меня](<{ $link }>).
unattached-failed = Картинки нет: её не удалось загрузить сюда.

puzzle-goal = { $piece } **{ $side } начинают и выигрывают за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }**
puzzle-defend = { $piece } **{ $side } начинают и не проигрывают**
puzzle-escape = { $piece } **{ $side } начинают и отражают угрозу**
puzzle-kind = 🧩 Задача
puzzle-mine = 🧩 Из вашей игры
puzzle-streak = 🔥 Серия: { $solved } · рекорд: { $best } · до первой ошибки
puzzle-streak-over = 🏁 Серия закончилась на { $solved } · рекорд: { $best }
puzzle-daily = 🧩 Задача дня · { $date }
puzzle-rule = Выберите столбец. Соберите четыре в ряд, сделав не больше { $moves ->
        [one] { $moves } хода
        [few] { $moves } ходов
       *[many] { $moves } ходов
    }, как бы ни играл компьютер.
puzzle-rule-now = Выберите столбец, который даёт четыре в ряд.
puzzle-rule-defend = Соперник близок к победе. Выберите столбец, который этому помешает.
puzzle-other-difficulty = Все задачи выбранной сложности вы уже видели, поэтому вот новая, другой сложности.
puzzle-no-difficulty = В этой теме нет задач такой сложности, поэтому вот ближайшая.
puzzle-hint = 💡 Ваша победа — на отмеченной клетке.
puzzle-hint-defend = 💡 Соперник хочет победить на отмеченной клетке.
puzzle-right = ✅ Верно! Компьютер ответил, продолжайте.
puzzle-slower = ❌ Столбец { $column } тоже выигрывает, но слишком медленно: { $side } отвечают в столбец { $reply }, и всего уйдёт { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }. Есть победа за { $best ->
        [one] { $best } ход
        [few] { $best } хода
       *[many] { $best } ходов
    }.
puzzle-draws = ❌ Столбец { $column } упускает победу: { $side } отвечают в столбец { $reply } и могут удержать ничью.
puzzle-loses = ❌ Столбец { $column } проигрывает: { $side } отвечают в столбец { $reply } и { $moves ->
        [1] собирают четыре в ряд
        [one] могут форсировать победу за { $moves } ход
        [few] могут форсировать победу за { $moves } хода
       *[many] могут форсировать победу за { $moves } ходов
    }.
puzzle-answer =
    💡 **Ходите в столбец { $column }.** При самой упорной защите игра пойдёт так:
    { $moves }
puzzle-answer-move = 💡 **Ходите в столбец { $column }.**
puzzle-solved = 🎉 **Решено!**
puzzle-played-through = **Вот так здесь выигрывают.**
puzzle-held = **Вот так здесь спасаются.**
puzzle-rating = 🏅 Ваш рейтинг в задачах: { $rating } · эта задача: { $points }
puzzle-helped = За эту задачу нет очков: пока она была открыта, вы пользовались подсказкой, анализом или разбором.
point-double-threat = **Двойная угроза:** если угрожать сразу в двух столбцах, закрыть можно только один.
point-stacked = **Угрозы одна над другой:** закрыв нижнюю выигрышную клетку, соперник открывает верхнюю.
point-forcing = **Форсированная серия:** каждый ход угрожает, и соперник закрывается, пока этого хватает.
point-zugzwang = **Цугцванг:** доска заполняется, и сопернику приходится ходить под вашу выигрышную клетку: у Красных в нечётном ряду (снизу), у Жёлтых в чётном.
point-quiet = **Тихий ход:** первый ход ещё ничем не угрожает, но готовит неотразимую победу.
point-defence = **Защита:** все остальные столбцы проигрывают, поэтому сначала ищите замысел соперника, а потом свой.
daily-at-stake = 🔥 Решите задачу, чтобы продлить серию ({ $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    }). Ошибаться можно, но просмотр ответа её прервёт.
daily-give-up = Показать ответ? Тогда задача этого дня не будет засчитана, а серия прервётся.
daily-done = 🧩 **Вы завершили задачу дня за { $date }.**
daily-first-try = 🌟 Решено с первой попытки
daily-solved = { $crosses }✅ { $misses ->
        [one] Решено после { $misses } ошибки или подсказки
        [few] Решено после { $misses } ошибок или подсказок
       *[many] Решено после { $misses } ошибок или подсказок
    }
daily-shown = { $crosses }💡 Ответ подсмотрен
daily-streak = 🔥 Серия: { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    }
daily-next = Следующая появится { $when }.
daily-next-ready = Уже есть новая: `/c4 daily`.
daily-over = Этот день уже прошёл, и в серию задача не пойдёт. Сегодняшняя: `/c4 daily`.
daily-shared = 🧩 **«Четыре в ряд»: задача дня, { $date }** · { $player }
daily-server-streak = 🔥 Серия этого сервера: { $days ->
        [one] { $days } день
        [few] { $days } дня
        [many] { $days } дней
       *[other] { $days } дня
    }
daily-yesterday = Вчера задачу { $count ->
        [one] решил { $count } человек
        [few] решили { $count } человека
        [many] решили { $count } человек
       *[other] решили { $count } человека
    }.
daily-yesterday-names = Вчера решили: { $names }{ $more ->
        [0] {""}
       *[other] {" "}и ещё { $more }
    }.
daily-naming = Решите задачу отсюда, и завтра здесь будет ваше имя, а за первую попытку — 🌟. Отказаться: `/c4 prefs named:False`
daily-reminder = 🧩 Задача дня готова! { $people }
daily-reminder-on = Я буду упоминать вас здесь с каждой задачей дня, пока вы не пропустите { $days } подряд.
daily-reminder-off = Я больше не буду напоминать вам о задаче дня.
week-games = 📊 За прошлую неделю: { $count ->
        [one] { $count } игра
        [few] { $count } игры
        [many] { $count } игр
       *[other] { $count } игры
    }
week-climber = 📈 Самый большой рост: { $player } (+{ $points })
week-best = 🏆 Лучшая игра: { $players }

lesson-title = 🎓 Урок { $number } из { $count } · { $name }
lesson-turn = Вы — { $side }. Выберите столбец.
lesson-wrong = ❌ Не сюда. Попробуйте столбец { $column }.
lesson-all-done = Это был последний урок. Проверьте себя: `/c4 computer` или `/c4 puzzle`.
pick-lesson = Все уроки…
lesson-block = Закрывайте угрозы
lesson-block-1 = У Жёлтых три фишки в одном столбце. Закройте его, иначе они победят.
lesson-block-2 = Теперь у Жёлтых три фишки по диагонали, а это заметить труднее. Закройте её.
lesson-block-3 = Жёлтые снова угрожают, но и вы тоже. Соберите свои четыре в ряд!
lesson-block-end = Перед каждым ходом спросите себя: могу ли я победить? Если нет, может ли соперник?
lesson-centre = Центр
lesson-centre-1 = Из 69 способов собрать четыре в ряд 51 проходит через центральный столбец. Начните с него.
lesson-centre-2 = Жёлтым он тоже нужен. Займите следующую клетку в центре.
lesson-centre-3 = И ещё раз.
lesson-centre-end = Против идеальной игры побеждают только эти три хода. Сомневаетесь — ходите ближе к центру.
lesson-double-threat = Двойная угроза
lesson-double-threat-1 = Одну угрозу закроют. Соберите три в ряд так, чтобы оба конца были свободны.
lesson-double-threat-2 = Жёлтые смогли закрыть только один конец. Займите другой.
lesson-double-threat-3 = Новая игра. Один ход создаёт сразу две угрозы: по горизонтали и по диагонали. Найдите его.
lesson-double-threat-4 = Жёлтые закрыли горизонталь. Победите по диагонали.
lesson-double-threat-end = Две угрозы сразу приносят победу.
lesson-prevent = Мешайте заранее
lesson-prevent-1 = У Красных две фишки в ряд, и с обеих сторон есть место. Третья создаст двойную угрозу, поэтому ходите вплотную сбоку.
lesson-prevent-2 = Новая игра. Красные готовят то же самое во втором ряду. Займите клетку в этом ряду первыми.
lesson-prevent-end = Закрывайте две фишки со свободными концами. Когда их три, уже поздно.
lesson-under = Не ходите под угрозу
lesson-under-1 = Жёлтые побеждают на отмеченной клетке, но пока не достают до неё. Ходите куда угодно, только не под неё.
lesson-under-2 = Новая игра, и эта выигрышная клетка ваша. Если пойти под неё, Жёлтые её закроют, поэтому ходите в другое место.
lesson-under-end = Клетку под выигрышной оставляйте сопернику.
lesson-stacked = Угроза над угрозой
lesson-stacked-1 = У вас одна выигрышная клетка. Создайте вторую, прямо над ней или под ней.
lesson-stacked-2 = Теперь их две, одна над другой. На этот раз ходите под них.
lesson-stacked-3 = Жёлтые закрыли нижнюю и этим открыли верхнюю.
lesson-stacked-end = Если две выигрышные клетки стоят одна на другой, просто заполняйте этот столбец.
lesson-rows = Чёт и нечет
lesson-rows-1 = Считайте ряды снизу. Красным нужна выигрышная клетка в нечётном ряду, поэтому создайте её в ряду 3.
lesson-rows-2 = Прошло много ходов, доска почти заполнена. Не ходите под свою клетку: выждите ходом в другой столбец.
lesson-rows-3 = У Жёлтых не было другого хода, и они пошли под неё.
lesson-rows-end = Когда остаётся один столбец, его нечётные ряды достаются Красным, а чётные — Жёлтым.
lesson-same-column = Отвечайте сверху
lesson-same-column-1 = Ваша выигрышная клетка в ряду 2, а он чётный. Ходите поверх последней фишки Красных.
lesson-same-column-2 = Ещё раз: отвечайте в тот же столбец.
lesson-same-column-3 = Каждая ваша фишка падает в чётный ряд. Продолжайте.
lesson-same-column-4 = У Красных не осталось других ходов.
lesson-same-column-end = Всегда отвечая сверху, Жёлтые получают чётные ряды и любую выигрышную клетку в них.

stats-title = 📊 **Статистика**: { $player }
stats-rating = 🏅 Рейтинг **{ $rating }**, место { $place } из { $players }
stats-unranked = 🏅 Рейтинг **{ $rating }**
stats-cross-server = 🌍 Рейтинг между серверами: **{ $rating }**
stats-unrated = 🏅 { $season ->
        [1] Рейтинговых игр здесь пока нет.
       *[other] Рейтинговых игр в этом сезоне пока нет.
    }
ratings-off = 🏅 На этом сервере рейтинг выключен.
tally = { $wins ->
        [one] { $wins } победа
        [few] { $wins } победы
       *[many] { $wins } побед
    }, { $draws ->
        [one] { $draws } ничья
        [few] { $draws } ничьи
       *[many] { $draws } ничьих
    }, { $losses ->
        [one] { $losses } поражение
        [few] { $losses } поражения
       *[many] { $losses } поражений
    }
stats-red = { $piece } Красными: { $tally }
stats-yellow = { $piece } Жёлтыми: { $tally }
stats-streak = 🔥 Побед подряд: сейчас { $now }, рекорд { $best }
stats-against = ⚔️ Против { $asker }: { $tally }
stats-against-ever = ⚔️ Против { $asker } за все сезоны: { $tally }
stats-first-moves = Результат по первому ходу: { $columns }
stats-first-move = { $column } { $percent }% из { $games }
stats-titles = 🏆 Побед в турнирах: **{ $count }** · { $latest }
stats-best-win = 🤖 Лучшая победа без помощи: { $computer }
stats-no-win = 🤖 Побед над компьютером без помощи пока нет.
stats-puzzles = 🧩 Решено задач: { $solved } · дней подряд: { $days }
stats-puzzle-rating = 🧩 Рейтинг в задачах: **{ $rating }** · лучшая серия: { $best }
stats-chart = Учтены только рейтинговые игры. На графике — рейтинг после каждой, начиная с первой ({ $since }).
history-title = 📜 **Прошлые игры**: { $player }, страница { $page }
history-empty = 📜 { $player }: здесь нет законченных игр для показа.
history-line = **{ $number }.** { $piece } { $result ->
        [won] Победа
        [lost] Поражение
        [drew] Ничья
       *[void] Без результата
    }, соперник — { $opponent }
download = Ваших игр здесь: { $count }.
download-latest = Ваши последние игры здесь: { $count }.
leaderboard-title = 🏅 **Таблица лидеров** · { $players ->
        [0] игроков нет
        [one] { $players } игрок
        [few] { $players } игрока
       *[many] { $players } игроков
    }
leaderboard-season = Сезон { $season }
leaderboard-final = Итоги сезона { $season }, который завершился { $when }
leaderboard-line = **{ $place }.** { $player } **{ $rating }** · { $games ->
        [one] { $games } игра
        [few] { $games } игры
       *[many] { $games } игр
    }
leaderboard-unrated = 👉 { $player } { $season ->
        [1] здесь
       *[other] в этом сезоне
    } пока без рейтинга. Чтобы получить его, сыграйте через `/c4 start` или `/c4 open`.
own-place = 👉 { $line }
provisional-note = Новые рейтинги стоят ниже остальных, пока их не подтвердят следующие игры.
hidden-taken-off = ✅ { $player } больше не в таблице лидеров, но сохраняет рейтинг.
hidden-put-back = ✅ { $player } снова в таблице лидеров.
hidden-title = { $count ->
        [0] Из таблицы лидеров никого не убирали.
       *[other] **Вне таблицы лидеров ({ $count }):**
    }
hidden-note = Укажите игрока в `player`. Если он ушёл с сервера, укажите в `number` его место, чтобы убрать, или номер в этом списке, чтобы вернуть.

tournament-title = 🏆 **{ $name }**
tournament-unnamed = Турнир «Четыре в ряд»
card-terms = Организатор: { $host } · { $terms }
length-swiss = { $rounds ->
        [0] туров столько, чтобы выявить победителя
        [1] { $rounds } тур
        [one] до { $rounds } тура
        [few] до { $rounds } туров
       *[many] до { $rounds } туров
    }
length-round-robin = круговой турнир{ $games ->
        [1] { "" }
       *[other] , обоими цветами
    }
length-league = { $weeks ->
        [0] лига
       *[other] { $weeks }-недельная лига
    }{ $games ->
        [1] { "" }
       *[other] , обоими цветами
    }
length-arena = { $minutes }-минутная арена
about-swiss = Швейцарская система: никто не выбывает, а в каждом туре вы играете с соперником, близким по очкам.
about-round-robin = Каждый играет с каждым.
about-league = Каждый играет с каждым в своём темпе. Игр одновременно — до { $most }.
about-arena = Играйте одну игру за другой, пока не выйдет время. Вступить или взять паузу можно когда угодно.
card-leaders = **Лидеры (всего игроков: { $count }):**
card-thread = Доски — в ветке { $thread }.
card-host-out = Организатор не участвует и сыграет, только если нажмёт **Вступить**.
card-regulars = 🔁 вступает каждый раз, пока не выйдет или не пропустит два турнира подряд.
card-utc = Время прочитано как UTC. Если администратор задаст другой пояс через `/c4-admin timezone`, начало сдвинется под него.
card-players = **Игроки ({ $count }):** { $count ->
        [0] пока никого
       *[other] { $names }
    }{ $others ->
        [0] { "" }
       *[other] { " " }и ещё { $others }
    }
tournament-open = Чтобы играть, нажмите **Вступить**. Организатор нажмёт **Начать**, когда будет хотя бы { $least ->
        [one] { $least } игрок
        [few] { $least } игрока
       *[many] { $least } игроков
    }. Срок истекает { $expiry }.
tournament-scheduled = Чтобы играть, нажмите **Вступить**. Турнир начнётся сам, если будет хотя бы { $least ->
        [one] { $least } игрок
        [few] { $least } игрока
       *[many] { $least } игроков
    }.
tournament-starts = 🗓️ Начало: { $time } ({ $when })
tournament-reminder = ⏰ { $title } начнётся { $when }: [перейти к карточке](<{ $link }>).
event-description = «Четыре в ряд»: { $terms }. Чтобы играть, нажмите «Вступить» в канале { $channel }.
tournament-moved = Новое время начала: { $time }. Вы по-прежнему в турнире: [перейти к карточке](<{ $link }>).
tournament-running = **Тур { $round } из { $rounds }**
arena-running = Арена идёт и закончится { $end }.
arena-until = Арена, до { $end }.
league-until = Последний день: { $end }.
league-progress = Сыграно игр: { $played } из { $games }. { league-until }
league-out-of-time = Лига завершена. Игры, не законченные в срок, никому не приносят очков.
tournament-finished = Турнир завершён.
tournament-ended-early = Турнир завершён досрочно, после тура { $round }: составить новые пары не удалось.
tournament-cancelled = Этот турнир отменён.
tournament-called-off = Этот турнир отменён: { $why ->
        [missed] я был не в сети, когда он должен был начаться
        [thread-deleted] его ветку удалили
       *[too-few] игроков набралось меньше { $least }
    }.
tournament-cancelled-by = { $player } отменяет турнир.
tournament-played-out = Рейтинговые игры, где оба сделали по два хода, доигрываются.
tournament-cancelled-elsewhere = Ваш турнир в канале { $channel } отменён.
series-cancelled = Повторяться он не будет.
series-stopped = { $status } Три раза подряд никто не пришёл, поэтому повторяться он не будет.
series-title = Сумма очков за { $count ->
        [one] { $count } турнир
        [few] { $count } турнира
       *[many] { $count } турниров
    }:
podium-others = …и ещё { $others } на тех же местах.
podium-empty = Медалей нет: никто из оставшихся не набрал очков за доской.
podium-replay = Последняя победа { $player }:
tournament-joined = Вы в турнире. Я упомяну вас у вашей доски.
tournament-begun = Турнир начался.
tournament-joined-late = Вы играете со следующего тура. Я упомяну вас у вашей доски.
tournament-left = Вы вышли из турнира.
tournament-withdrawn = Вы вышли из турнира. Если ваша игра не закончена, вам засчитано поражение.
tournament-withdrawn-for-now = { tournament-withdrawn } Чтобы играть дальше или получить медаль, нажмите **Вступить** на карточке турнира.
arena-paused = Вы на паузе, очки сохраняются. Если у вас идёт игра, доиграйте её. Чтобы вернуться, нажмите **Вступить**.
round-bye = { $player } остаётся без пары: пропускает этот тур и получает 1 очко.
round-rest = { $player } пропускает этот тур.
round-note = Я упомяну вас у вашей доски. Пропустите первый ход — получите техническое поражение. Два раза подряд — выбываете.
arena-note = Я упомяну вас у каждой вашей доски. Пропустите первый ход — получите техническое поражение и паузу. Кнопки **Вступить** и **Пауза** — на [карточке](<{ $link }>).
league-note = Игр у вас одновременно до { $most }: заканчивается одна — начинается следующая. Я упомяну вас у каждой вашей доски.
manage-details = Название и время меняются через `/c4 tournament edit`.
manage-removed = ✅ { $player } больше не в турнире.
manage-which = Какой именно? Повторите команду, указав его номер в **number**.
crosstable-key = В каждой строке — очки игрока против соперника из каждого столбца. Знак · — игра ещё не сыграна.
standings-line = { $place } { $player } · **{ $score }** { $halves ->
       *[other] оч.
    }
standings-late = ½ за позднее вступление
standings-head-to-head = личные встречи { $score }
standings-tie-break = коэффициент { $score }
standings-playing = играет
standings-paused = на паузе
standings-withdrawn = вне турнира
scoring-rounds = Победа или тур без пары — 1 очко, ничья — ½. { scoring-forfeit }
scoring-round-robin = Победа — 1 очко, ничья — ½. { scoring-forfeit }
scoring-forfeit = Техническая победа идёт в счёт, как только вы сделаете ход в турнире.
scoring-arena = Победа — 2 очка, ничья — 1, а после двух побед подряд — вдвое больше (🔥). Ничья по согласию в первые десять ходов очков не даёт.
tie-break-sum = При равенстве решает коэффициент: сумма очков ваших соперников.
tie-break-average = При равенстве решает коэффициент: среднее число очков ваших соперников.
tie-break-results = При равенстве решают игры между этими игроками (личные встречи). Затем — коэффициент: очки тех, кого вы победили, плюс половина очков тех, с кем сыграли вничью.

typed-days = понедельник вторник среда/среду четверг пятница/пятницу суббота/субботу воскресенье сегодня завтра
typed-in = через
typed-fillers = в во
typed-months = января/январь февраля/февраль марта/март апреля/апрель мая/май июня/июнь июля/июль августа/август сентября/сентябрь октября/октябрь ноября/ноябрь декабря/декабрь
typed-units = один/одну мин/минута/минуту/минуты/минут ч/час/часа/часов день/дня/дней
typed-noon = полдень
weekdays = Понедельник Вторник Среда Четверг Пятница Суббота Воскресенье
short-weekdays = пн вт ср чт пт сб вс
short-months = янв. февр. марта апр. мая июня июля авг. сент. окт. нояб. дек.
moment = { $weekday } { $day } { $month }, { $time }, { $zone }

privacy =
    🔒 **Что я храню**
    Ваш ID пользователя Discord, а с ним игры (где, когда, с кем и какие ходы), рейтинги, турниры, роли чемпиона, голоса в текущих играх, результаты задач, пройденные уроки, напоминания, настройки и с кем вас не сводить, а для каждого сервера — в какой день, под каким именем и на каком языке вы играли в последний раз, и не отстранил ли вас администратор от игр и не убрал ли из таблицы лидеров. Я не могу читать сообщения. Данные сервера удаляются через 30 дней после того, как меня с него уберут.

    👤 **О вас, на всех серверах:** игры: { $games } · рейтинги: { $ratings } · турниры: { $tournaments } · задачи: { $puzzles }
    { $file }
privacy-attached = Копия всех данных — во вложении.
privacy-no-permission = Не могу приложить копию: здесь у меня нет права **Прикреплять файлы**. Введите `/c4 privacy` в личных сообщениях со мной.
privacy-no-bot = Не могу приложить копию, пока администратор не [добавит меня](<{ $link }>) на этот сервер. Введите `/c4 privacy` в личных сообщениях со мной.
privacy-not-attached = Копию не удалось загрузить: возможно, она слишком велика. Попробуйте ещё раз или попросите её у владельца бота.
privacy-ask =
    ⚠️ **Удалить все ваши данные на всех серверах?** Отменить это нельзя.
    - Вы сдадитесь в текущих играх, а рейтинговые засчитаются как поражения.
    - Вы выйдете из всех турниров, а созданный вами, но не начатый будет отменён.
    - Названия, которые вы дали турнирам, исчезнут, в том числе из титулов победителей.
    - Ваши рейтинги, история, титулы, роли чемпиона, серия задач, настройки и имена будут удалены.
    - У соперников игры с вами останутся, но вместо вас будет «удалённый игрок». Отправленные сообщения сохранятся.
    - Чужие блокировки, отстранение от игр и исключение из таблицы лидеров сохранятся под хешем вашего id.
privacy-deleting = Удаляю ваши данные… Если через несколько минут здесь не будет подтверждения, снова введите `/c4 privacy`.
privacy-deleted = Ваши данные удалены.
privacy-kept = Ничего не удалено.

alt-chart = График того, кто мог форсировать победу, по ходам: { $stretches }.
alt-stretch = { $side } с хода { $number }
alt-nobody = никто
alt-moves = { $count ->
        [0] Ходов не было
        [one] Сделан { $count } ход: { $moves }
        [few] Сделано { $count } хода: { $moves }
       *[many] Сделано { $count } ходов: { $moves }
    }
alt-replay = Игра «Четыре в ряд». { alt-moves }. { $ending }
alt-replay-ttt = Игра в крестики-нолики, клетки пронумерованы слева направо и сверху вниз. { alt-moves }. { $ending }
alt-rating = График рейтинга за { $count ->
        [one] { $count } рейтинговую игру
        [few] { $count } рейтинговые игры
       *[many] { $count } рейтинговых игр
    }. Сейчас он равен { $now }, минимум — { $lowest }, максимум — { $highest }.
alt-data = Ваши данные в формате JSON
alt-won = { $side } побеждают, собрав { $length } в ряд.
alt-drawn = Доска заполняется: ничья.
alt-unfinished = Никто не собрал ряд.

refused-column-full = Этот столбец заполнен. Ход всё ещё ваш: выберите другой.
refused-no-such-column = Такого столбца нет. Выберите от 1 до { $width }.
refused-square-taken = Эта клетка занята. Ход всё ещё ваш: выберите свободную.
refused-no-columns = Здесь вы играете в крестики-нолики, а в них нет столбцов. Нажмите на клетку на доске.
refused-not-tic-tac-toe = Здесь вы играете в «Четыре в ряд». Используйте ту же команду в `/c4`.
refused-not-your-turn = Сейчас не ваш ход. Дождитесь хода соперника.
refused-not-your-game = Это не ваша игра. Начните свою кнопкой ниже или вызовите друга: `/c4 start`.
refused-join-first = Вы ещё не в этой игре. Нажмите **Вступить** под доской, чтобы занять свободное место.
refused-no-game = Здесь нет игры. Начните её: `/c4 start`, `/c4 open` или `/c4 computer`.
refused-game-over = Эта игра окончена. Начните новую через `/c4 start` или нажмите **Реванш**, если под доской есть такая кнопка.
refused-between-games = Эта игра окончена. Чтобы продолжить, нажмите **Следующая игра** под доской.
refused-challenge-over = Этот вызов уже не действует. Начните новую игру: `/c4 start` или `/c4 open`.
refused-stale = Эта доска устарела, поэтому нажатие ничего не изменило. Играйте на текущей. `/c4 board` отправит её заново.
refused-unknown-button = Эта кнопка больше не работает. Попробуйте `/c4 { $command }`.
refused-unknown-command = Я не знаю такой команды. Перезапустите Discord, чтобы обновить список, или откройте `/c4 help`.
refused-own-challenge = Нельзя играть против себя. Позовите кого-нибудь или попробуйте `/c4 computer`.
refused-bot-opponent = Другие боты не могут играть. Вызовите человека или сыграйте со мной: `/c4 computer`.
refused-needs-server = Этот чат больше никто не видит. Найдите соперника через `/c4 open where:everywhere` или сыграйте со мной: `/c4 computer`.
refused-already-playing = Вы уже играете в этом канале. Сначала доиграйте или перейдите в другой канал. Доску покажет `/c4 board`, а сдаться можно через `/c4 resign`.
refused-already-together = В этом канале уже идёт общая игра. Чтобы вступить, нажмите цифру под её доской.
refused-only-votes = В общей игре канала нет подсказок и предложений, а команда не может сдаться. Нажмите цифру, чтобы проголосовать.
refused-other-team = Вы в другой команде. Дождитесь, пока проголосует эта, или позовите в неё друга.
refused-vote-too-late = Этот ход только что сделан, и ваш голос не учтён. Голосуйте за следующий.
refused-teams-position = Это позиция из игры, в которой вы участвуете вместе с каналом, или её возможное продолжение. Я не буду её анализировать, пока та игра не закончится.
refused-opponent-busy = Ваш соперник занят другой игрой в этом канале. Попробуйте, когда она закончится.
refused-channel-full = В этом канале уже { $most ->
        [one] { $most } игра
        [few] { $most } игры
       *[many] { $most } игр
    }. Дождитесь конца одной из них или перейдите в другой канал или ветку.
refused-too-many-games = У вас уже { $most ->
        [one] { $most } игра
        [few] { $most } игры
       *[many] { $most } игр
    }. Закончите одну, прежде чем начинать новую.
refused-too-many-games-here = В этом канале у вас уже { $most } игр. Сначала закончите одну. Список покажет `/c4 games`.
refused-too-many-challenges = У вас уже { $most ->
        [one] { $most } вызов
        [few] { $most } вызова
       *[many] { $most } вызовов
    } без ответа. Отмените один или дождитесь ответа.
refused-too-fast = Это больше { $most ->
        [one] { $most } команды или нажатия
        [few] { $most } команд и нажатий
       *[many] { $most } команд и нажатий
    } в минуту. Подождите минуту и продолжайте.
refused-seat-taken = Кто-то вступил раньше вас. Начните свою игру: `/c4 open`.
refused-already-started = Эта игра уже началась. Игроки могут выйти из неё кнопкой **Сдаться**.
refused-not-accepted = Этот вызов ещё не принят. Попробуйте, когда игра начнётся, или закройте его кнопкой **Отклонить** или **Отменить**.
refused-only-starter = Это может сделать только автор вызова. Начните свою игру: `/c4 start` или `/c4 computer`.
refused-only-challenged = Принять или отклонить вызов может только тот, кого вызвали. Если вызов ваш, дождитесь ответа или нажмите **Отменить**.
refused-already-offered = На этом ходу вы уже делали предложение. Новое можно сделать после следующего хода.
refused-answer-first = Соперник ждёт ответа на своё предложение. Сначала примите или отклоните его под доской.
refused-own-offer = Это ваше предложение. Дождитесь ответа соперника или нажмите **Отозвать**.
refused-not-your-offer = Это предложение соперника, и отозвать его может только он. Примите или отклоните его.
refused-offer-lapsed = Это предложение уже не действует. Можете сделать своё: `/c4 draw` или `/c4 undo`.
refused-nothing-to-undo = Вы ещё не ходили, так что возвращать нечего. Сначала сделайте ход.
refused-computer-plays-on = Компьютер всегда играет до конца. Продолжайте или сдайтесь: `/c4 resign`.
refused-rematch-started = Реванш уже начался. Найдите его через `/c4 board`.
refused-next-game-started = Следующая игра уже началась. Найдите её через `/c4 board`.
refused-match-over = Этот матч уже окончен.
refused-no-rematch = В этой игре реванша нет. Начните новую: `/c4 start`.
refused-opponent-deleted = Соперник удалил свои данные, поэтому реванш невозможен. Начните новую игру: `/c4 start` или `/c4 open`.
refused-challenged-again = Этот вызов уже повторили. Ищите новый ниже.
refused-still-starting = Я ещё создаю вашу прошлую игру. Попробуйте чуть позже.
refused-already-posted = Вы это уже отправили. Ищите ниже.
refused-not-moderator = Чтобы остановить игру, нужно право «Управлять сообщениями». Выйти из своей можно через `/c4 resign`.
refused-player-has-no-game = У этого участника нет игры в этом канале. Введите команду там, где идёт игра.
refused-no-perfect-play = Эта доска слишком велика для уровней выше «Эксперта». Выберите 7x6 или меньше либо уровень полегче.
refused-opening-needs-classic = Равный дебют бывает только на классической доске. Уберите **board** или **opening**.
refused-opening-first = Дождитесь соперника: первые ходы выпадут в начале игры.
refused-hint-against-person = Подсказки есть только в играх с компьютером. Попробуйте: `/c4 computer`.
refused-bad-moves = Ход { $number } ({ $written }) невозможен: { $reason ->
        [full] этот столбец заполнен
        [over] к этому моменту игра окончена
        [zero] столбцы нумеруются с 1
       *[other] это не столбец от 1 до { $width }
    }. Введите столбцы в порядке ходов, например `4453`.
refused-wrong-row = Ход { $number } не может быть { $written }: фишка упадёт на { $lands }. Ряды считаются снизу, с 1.
refused-misnumbered = Номер хода { $written } стоит там, где должен быть { $expected }. Ничего не пропущено?
refused-unreadable-move = Не могу прочитать ход { $number }. Введите только столбцы в порядке ходов, например `4453`.
refused-grid = Рисунок доски я прочитать не могу. Введите ходы, например `4453`.
refused-empty-link = В этой ссылке нет позиции. Возьмите ссылку с окончанием вроде `?pos=4453` или введите ходы.
refused-daily-first = Это раскрыло бы задачу дня, которую вы не закончили. Попробуйте после `/c4 daily` или через несколько дней.
refused-daily-in-public = Это раскрыло бы задачу дня остальным. Опубликуйте, когда её день закончится везде.
refused-mode-alone = Этот режим сам выбирает задачи. Уберите `mode` или другие параметры.
refused-no-mistakes = В ваших последних играх не осталось ошибок для разбора. Сыграйте ещё через `/c4 computer` или попробуйте `/c4 puzzle`.
refused-mistakes-later = Пока это всё. Позиция, которую вы не решили, вернётся { $when }.
refused-too-many-waiting = Я ещё выполняю ваши прошлые запросы. Спросите снова чуть позже.
refused-busy = Я занят анализом для других игроков. Попробуйте через минуту.
refused-no-past-game = У вас здесь ещё нет законченных игр. Сыграйте через `/c4 start` или `/c4 computer` либо укажите игру в параметре `game`.
refused-no-such-game = Здесь у меня нет такой игры. Скопируйте её ID или ходы из `/c4 history`.
refused-not-finished = Эта игра ещё не окончена. Спросите снова, когда она закончится.
refused-no-moves = В этой игре не было ходов, так что показывать нечего. Укажите другую в параметре `game`.
refused-not-connect-four = Крестики-нолики я не разбираю и не анализирую. Посмотрите игру через `/c4 replay`.
refused-nothing-to-share = У вас нет результата в задаче того дня. Решите сегодняшнюю: `/c4 daily`.
refused-no-undo = В турнирах нельзя возвращать ходы.
refused-own-game-with-stakes = Нельзя остановить свою рейтинговую или турнирную игру. Сдайтесь через `/c4 resign` или попросите другого модератора.
refused-cannot-be-rated = Рейтинговой может быть только классическая игра двух людей на сервере, куда меня добавили. Уберите `rated` или выберите классическую доску и соперника-человека.
refused-fair-play = У вас идёт рейтинговая или турнирная игра. До её конца вам недоступны подсказки, анализ, разборы и уровни выше «Сложного».
refused-own-position = Это позиция из вашей рейтинговой или турнирной игры, её зеркальное отражение или их возможное продолжение. Я не буду её анализировать, пока та игра не закончится.
refused-servers-only = Это работает только на сервере. Введите команду на сервере, куда меня добавили.
refused-bot-has-no-record = У ботов нет статистики и истории. Выберите человека.
refused-board-coming = Ваша турнирная доска вот-вот появится, и я вас упомяну. Ваше время ещё не пошло. Если доски не будет, попросите администратора разрешить мне отправлять здесь сообщения.
refused-no-tournament = В этом канале нет турнира. Создайте его: `/c4 tournament create`.
refused-tournament-here = В этом канале уже есть турнир. Посмотрите его через `/c4 tournament standings` или перейдите в другой канал.
refused-already-hosting = Вы уже проводите турнир. Дождитесь его конца или отмените через `/c4 tournament cancel`: это можно сделать из любого канала.
refused-tournament-started = Этот турнир уже начался. Игроки могут выйти из него через `/c4 tournament withdraw`.
refused-too-late-to-join = Вступать в этот турнир уже поздно. Дождитесь следующего.
refused-tournament-over = Этот турнир окончен. Создайте новый: `/c4 tournament create`.
refused-tournament-full = Мест нет: в турнире уже { $most ->
        [one] { $most } игрок
        [few] { $most } игрока
       *[many] { $most } игроков
    }. Место появится, если кто-нибудь выйдет.
refused-too-few-players = Для турнира нужно не меньше { $least ->
        [one] { $least } игрока
        [few] { $least } игроков
       *[many] { $least } игроков
    }. Подождите, пока вступит кто-нибудь ещё.
refused-only-host = Это может только организатор турнира или модератор с правом «Управлять сообщениями».
refused-already-entered = Вы уже в этом турнире. Я упомяну вас у вашей доски.
refused-not-entered = Вы не участвуете в этом турнире.
refused-too-many-for-format = В этом формате игроков может быть до { $most }, а вступило уже больше.
refused-removed = Вас исключили из этого турнира, и вступить снова нельзя.
refused-no-such-entrant = Этот человек не участвует в этом турнире.
refused-nothing-left-to-play = Вы сыграли все свои игры, так что выходить незачем. Ваше место остаётся за вами.
refused-nothing-to-edit = Укажите новое название в **name** или новое время в **starts**. Для остального нажмите **Управление** на карточке турнира.
refused-too-many-leagues = В этом канале уже { $most ->
        [one] { $most } лига
        [few] { $most } лиги
       *[many] { $most } лиг
    }. Перейдите в другой канал.
refused-games-need-round-robin = Параметр `games` есть только у кругового турнира. Уберите его или добавьте `format:round-robin`.
refused-weeks-need-league = Параметр `weeks` есть только у лиги. Уберите его или добавьте `format:round-robin clock:1d`.
refused-no-board-now = Сейчас у вас нет игры в этом турнире. Я упомяну вас у каждой новой доски.
refused-name-too-long = Название турнира — не длиннее { $most ->
        [one] { $most } символа
        [few] { $most } символов
       *[many] { $most } символов
    }. Выберите покороче.
refused-rounds-need-swiss = Параметр `rounds` есть только у швейцарской системы. Уберите его или `format`.
refused-minutes-need-arena = Параметр `minutes` есть только у арены. Уберите его или добавьте `format:arena`.
refused-arena-clock = Арена слишком коротка для одного дня на ход. Выберите другое время в `clock`.
refused-repeat-needs-start = Чтобы турнир повторялся, нужно время начала. Добавьте `starts`, например `пятница 20:00`.
refused-series-here = В этом канале уже есть повторяющийся турнир. Перейдите в другой канал. Остановить тот турнир можно через `/c4 tournament cancel`.
refused-start-unreadable = Не могу разобрать это время. Выберите его из списка или введите так: `через 20 минут`, `завтра в полдень`, `пятница 20:00` или `8 января 20:00`.
refused-start-am-or-pm = Это может быть и утро, и вечер. Выберите время из списка или введите так: `09:00` или `21:00`.
refused-start-date-order = Непонятно, где здесь день, а где месяц. Введите дату так: `2027-01-08 20:00`.
refused-start-in-clock-change = Из-за перевода часов это время наступит дважды или не наступит вовсе. Выберите другое.
refused-start-past = Это время уже прошло: { $when }. Я считаю время по поясу { $zone }.
refused-start-too-far = До этого больше года. Выберите время пораньше.
refused-no-such-zone = Я не знаю такого часового пояса. Введите крупный город или страну и выберите из списка.
refused-role-moderates = У этой роли есть права модератора, а выиграть турнир может любой. Выберите роль без таких прав.
refused-role-not-yours-to-give = Вы сами не могли бы выдать эту роль: нужны право **Управлять ролями** и роль выше неё. Попросите того, кто может.
refused-role-cannot-be-given = Discord никому не даёт выдавать эту роль. Создайте для чемпионов обычную.
refused-roles-unknown = Discord не показал мне роли этого сервера, поэтому ничего не изменилось. Попробуйте чуть позже.
refused-role-is-everyone = Так уведомление получит весь сервер. Создайте роль для тех, кто хочет узнавать об играх.
refused-cannot-post = Мне нужно отправлять доски турнира, а здесь у меня нет права **{ permission }**. Попросите администратора выдать его или перейдите в другой канал.
refused-wrong-channel = По настройкам сервера играть можно только в некоторых каналах. Играйте в { $channels }.
refused-needs-role = По настройкам сервера для игры нужна одна из этих ролей: { $roles }. Попросите её у администратора или сыграйте со мной в личных сообщениях: `/c4 computer`.
refused-opponent-needs-role = Этот участник не может здесь играть: на сервере для игры нужна одна из этих ролей: { $roles }. Вызовите кого-нибудь другого или обратитесь к администратору.
refused-channel-limit = По настройкам сервера в канале может идти не больше { $most ->
        [one] { $most } игры
        [few] { $most } игр
       *[many] { $most } игр
    } одновременно. Дождитесь свободного места или играйте в { $elsewhere }.
another-channel = другом канале или ветке
only-a-thread = ветке
or-a-thread = ветке или в { $channels }
refused-ratings-off = В настройках сервера рейтинг выключен. Уберите `rated`, чтобы сыграть здесь товарищескую игру.
refused-cooldown = По настройкам сервера между вызовами нужна пауза. Новый можно отправить { $when }, а пока есть `/c4 computer`.
refused-not-a-host = По настройкам сервера создавать турниры могут: { $hosts }. Попросите кого-нибудь из них.
refused-not-manager = Для этого нужно право «Управлять сервером». Обратитесь к администратору.
refused-changed-meanwhile = Другой администратор только что это изменил, поэтому ничего не сохранено. Вот как всё настроено сейчас.
refused-night-under-way = Игровой вечер уже идёт. Измените его, когда он закончится.
refused-barred = Администратор отстранил вас от игр на этом сервере.
refused-blocked = Владелец бота закрыл вам доступ к нему. Команда `/c4 privacy` по-прежнему доступна.
refused-server-blocked = Владелец бота заблокировал этот сервер. Команда `/c4 privacy` по-прежнему доступна.
refused-season-changed = Тот сезон уже завершён, поэтому ничего не изменилось.
refused-no-such-season = На этом сервере не было такого сезона. Сейчас идёт сезон { $season }.
refused-no-such-player = Здесь нет никого с таким номером. Проверьте список и попробуйте снова.
refused-refuses-challenges = У этого участника вызовы отключены. Используйте `/c4 open`: в такую игру может вступить любой.
refused-board-would-be-private = Discord покажет доску только вам: меня не добавили на этот сервер, а писать здесь через внешние приложения вам не разрешено. Сыграйте с другом в личных сообщениях или попросите администратора добавить меня.
refused-cross-server-off = По настройкам сервера игры с другими серверами выключены. Используйте здесь `/c4 open` или ищите в личных сообщениях со мной.
refused-search-needs-bot = Меня сюда не добавили, поэтому я не смогу обновить доску после хода соперника. Ищите в личных сообщениях со мной или на сервере, где я есть.
refused-search-needs-access = Здесь я не смогу обновить доску после хода соперника. Попросите администратора разрешить мне видеть этот канал и писать в нём или ищите в личных сообщениях со мной.
refused-searching = Я ещё ищу вам соперника. Доска появится, когда он найдётся.
refused-missed-first-moves = Вы три игры подряд не сделали первый ход, и другим пришлось ждать. Искать снова можно { $when }.
refused-stranger-unavailable = Соперник сейчас не может сыграть реванш. Найдите другого через `/c4 open where:everywhere`.
refused-stranger-unknown = Я уже не знаю, кто это был, поэтому ничего не изменилось.
newer-board = [новая доска](<{ $link }>)
add-me = Для этого я должен быть участником сервера. Администратор может [добавить меня](<{ $link }>).
go-to-board = [Перейти к текущей доске](<{ $link }>)
old-hint = Прошлая подсказка.
fault = Извините, у меня что-то пошло не так. Проверьте доску и попробуйте снова.
fault-stopping = Извините, мне пришлось перезапуститься, и я не успел закончить. Ваши игры целы: попробуйте чуть позже.
fault-database = Извините, у меня нет связи с базой данных. Попробуйте чуть позже.
fault-unsaved = Извините, у меня нет связи с базой данных, поэтому { $what ->
        [move] ваш ход не засчитан
       *[other] действие не выполнено
    }. Попробуйте чуть позже. Часы пока остановлены.
fault-unconfirmed = Извините, база данных перестала отвечать, и подтвердить { $what ->
        [move] ваш ход
       *[other] действие
    } не удалось. Я загружаю игру заново: чуть позже проверьте доску. Часы пока остановлены.

help =
    Чтобы победить в игре **Четыре в ряд**, соберите четыре фишки по горизонтали, вертикали или диагонали.
    Чтобы сделать ход, нажмите на цифру под доской.
welcome =
    👋 Привет! Я играю в **Четыре в ряд** и провожу игры между вами.
    Нажмите кнопку или вызовите друга через `/c4 start`.
    Администраторам: нажмите **{ button-set-up }**, это займёт минуту.
pick-opponent = Вызвать на игру…
link-privacy = Конфиденциальность
link-terms = Условия
link-report = Сообщить о проблеме
help-games =
    🎮 **Игры**
    - `/c4 start`, `/c4 open` и `/c4 computer` начинают партию. `/c4 drop 3` — ход командой.
    - `/c4 together` — игра всем каналом, ходы выбирают голосованием.
    - Время на ход указано на доске, обычно это 5 минут. Другое можно выбрать в начале в `clock`.
    - `/c4 draw` — предложить ничью, `/c4 resign` — сдаться.
    - `/c4 undo` — попросить у соперника разрешения вернуть ход.
    - `/c4 board` — отправить доску заново.
    - `/c4 games` показывает ваши игры и те, что можно посмотреть.
    - `/c4 open where:everywhere` ищет соперника на всех серверах.
    - `/ttt start`, `/ttt open` и `/ttt computer` — крестики-нолики.
help-learning =
    🧩 **Обучение**
    - `/c4 review` покажет, как была проиграна ваша последняя игра, а `/c4 replay` — её анимацию.
    - `/c4 puzzle` и `/c4 daily` — задачи.
    - `/c4 puzzle mode:mine` вернёт к вашим ошибкам.
    - `/c4 hint` подскажет в игре с компьютером.
    - `/c4 analyze` объяснит любую позицию.
help-league =
    🏅 **Рейтинг и турниры**
    - Классические игры между людьми на сервере идут в рейтинг, если не выбрать `rated:False`.
    - `/c4 stats`, `/c4 history` и `/c4 leaderboard` покажут ваши успехи.
    - `/c4 tournament create` создаст турнир. Добавьте `starts` и `repeat`, и игровые вечера будут проходить сами.
    - `/c4 tournament create format:round-robin clock:1d` создаст лигу, которая идёт неделями.
help-settings =
    ⚙️ **Настройки**
    - `/c4 prefs` — ваши фишки, упоминания и вызовы.
    - `/c4 board describe:True` опишет позицию словами, для программ чтения с экрана.
    - `/c4 privacy` покажет или удалит ваши данные.
    - Модераторы могут завершить игру через `/c4 stop`. Администраторы настраивают бота через `/c4-admin show`.
