# Brazilian Portuguese. Model-written, and not checked by a native speaker.

language-name = Português do Brasil

command-c4 = Jogue Lig 4
command-ttt = Jogue o jogo da velha
command-start = Desafie alguém para uma partida
command-open = Crie uma partida em que qualquer pessoa pode entrar
command-computer = Jogue contra o computador
command-together = Crie uma partida que o canal inteiro joga, votando
command-drop = Solte sua peça em uma coluna
command-resign = Desista da sua partida
command-draw = Proponha um empate
command-undo = Peça para desfazer sua última jogada
command-board = Envie seu tabuleiro de novo
command-games = Listar suas partidas, e outras para assistir
command-hint = Veja no que dá cada jogada (contra o computador)
command-analyze = Explore qualquer posição e veja no que dá cada coluna
command-review = Veja onde uma partida encerrada foi decidida
command-replay = Envie uma partida encerrada como animação
command-puzzle = Resolva um problema do seu nível
command-daily = Resolva o problema do dia e aumente sua sequência
command-stats = Veja o rating e os resultados de alguém
command-history = Explore as partidas anteriores de alguém
command-leaderboard = Veja os melhores jogadores deste servidor
command-tournament = Torneios: suíço, arena ou todos contra todos
command-create = Abra um torneio neste canal
command-edit = Mude o nome ou o horário do seu torneio
command-standings = Veja a classificação dos torneios deste canal, passados ou em andamento
command-withdraw = Saia do torneio deste canal
command-cancel = Cancele o torneio deste canal (quem o criou ou um moderador)
command-privacy = Veja quais dados seus são guardados, receba uma cópia ou exclua tudo
command-stop = Encerre a partida de alguém (exige Gerenciar mensagens)
command-prefs = Escolha suas peças, seus avisos e se podem desafiar você
command-c4-admin = Configure o Lig 4 neste servidor
command-show = Configure os canais, o problema do dia, uma noite de jogos e mais
command-timezone = Defina o fuso horário dos torneios e do problema do dia
command-admin-leaderboard = Tire alguém do ranking ou coloque de volta
command-help = Comece aqui
menu-challenge = Desafiar no Lig 4
option-opponent = Contra quem jogar
option-board = O tamanho do tabuleiro (padrão: clássico 7x6)
option-clock = O tempo para pensar (padrão: o do servidor ou 5 minutos por jogada)
option-column = O número acima da coluna
option-level = O nível do computador (padrão: o seu)
option-first = Quem começa (padrão: você)
option-moves = As jogadas, como 4453, d1 d2 e1 ou o link de um solver, ou - para o tabuleiro vazio
option-player = Alguém da partida a ser encerrada
option-rated = Se o resultado muda os ratings (padrão: sim, no tabuleiro clássico)
option-whose = De quem mostrar (padrão: você)
option-season = O número de uma temporada anterior (padrão: a atual)
option-describe = Descreve a posição em palavras, só para você
option-shapes = Peças diferentes na forma, além da cor, em todas as suas partidas
option-theme = As peças das partidas que você criar
option-pings = Quando avisar você
option-challenges = Se as pessoas podem desafiar você
option-named = Se a mensagem do problema do dia pode citar seu nome quando você o resolve
option-action = Tirar ou colocar de volta
option-listed-player = Quem tirar ou colocar de volta
option-number = Para quem já saiu: a posição, ou o número na lista de quem foi tirado
theme-classic = Clássico
theme-plain = Simples (para leitores de tela)
theme-night = Noite
theme-fruit = Frutas
theme-animals = Animais
pings-never = Nunca
pings-invites = Para desafios e torneios
pings-turns = Também na minha vez, em partidas de um dia por jogada
action-take-off = Tirar do ranking
action-put-back = Colocar de volta no ranking
action-bar = Proibir de jogar
action-unbar = Deixar jogar de novo
action-reset = Redefinir o rating
language-auto = O que a maioria usa
who-everyone = Todo mundo
who-moderators = Pessoas com Gerenciar mensagens
who-managers = Pessoas com Gerenciar servidor
option-name = O nome do torneio
option-format = Como se joga (padrão: suíço)
option-starts = Quando começa sozinho. Escolha um horário ou digite um, como sexta 20:00
option-repeat = Se ele se repete no mesmo horário
option-minutes = Quanto dura uma arena (padrão: 30)
option-rounds = Quantas rodadas tem um suíço (padrão: o suficiente para definir quem vence)
option-meetings = Partidas por oponente no todos contra todos (padrão: 1)
option-weeks = Quanto dura uma liga (padrão: conforme o tamanho)
option-which = Qual, se você tem vários aqui
option-zone = Uma cidade, um país ou um fuso, como Recife, Brasil, BRT ou UTC-3
format-swiss = Suíço: algumas rodadas, e ninguém é eliminado
format-arena = Arena: entre, saia e jogue até o tempo acabar
format-round-robin = Todos contra todos. Com um dia por jogada, é uma liga
repeat-daily = Todo dia
repeat-weekly = Toda semana
option-game = O ID ou as jogadas de uma partida, da revisão ou do histórico (padrão: sua última partida)
option-difficulty = Quantas jogadas até a vitória (padrão: conforme seu nível)
difficulty-easy = Fácil (vitória em 2 ou 3)
difficulty-medium = Médio (vitória em 4 ou 5)
difficulty-hard = Difícil (vitória em 6 a 8)
option-puzzle-theme = O que treinar
puzzle-theme-double-threat = Ameaça dupla
puzzle-theme-stacked = Ameaças empilhadas
puzzle-theme-forcing = Sequência forçada
puzzle-theme-zugzwang = Zugzwang: linhas pares e ímpares
puzzle-theme-quiet = Jogada silenciosa
puzzle-theme-defence = Defesa
option-mode = Quais problemas (padrão: do seu nível)
mode-rated = Ranqueado: do seu nível
mode-streak = Sequência: mais difícil até errar
mode-mine = Meus: erros das suas partidas
mode-lessons = Lições: aprenda o jogo passo a passo
first-me = Eu
first-opponent = Meu oponente
first-computer = O computador
first-random = Cara ou coroa
option-where = Onde procurar um adversário (padrão: aqui)
option-opening = Como a partida começa (tabuleiro vazio se omitido)
opening-empty = Tabuleiro vazio
opening-balanced = Equilibrada: algumas jogadas ao acaso, justa para os dois
option-games = Jogar um duelo com este número de partidas (uma se omitido)
where-here = Aqui
where-everywhere = Em todo lugar: também em outros servidores
option-against = Contra quem o canal joga (padrão: o computador)
against-computer = Contra o computador
against-me = Contra mim
against-each-other = Entre si: Vermelho contra Amarelo
option-vote-clock = Quanto dura uma votação (padrão: 20 segundos)
vote-clock-20s = 20 segundos: para quem está aqui agora
vote-clock-1d = Uma hora: uma partida lenta, de vários dias

board-7x6 = Clássico 7x6
board-5x4 = 5x4
board-6x5 = 6x5
board-8x7 = 8x7
board-9x7 = 9x7
board-five = Cinco em linha no 9x7
board-3x3 = Jogo da velha

clock-30s = 30 segundos por jogada
clock-5m = 5 minutos por jogada
clock-1d = 1 dia por jogada
clock-3-2 = 3 minutos para cada, mais 2 segundos por jogada

level-beginner = Iniciante
level-easy = Fácil
level-3 = Nível 3
level-4 = Nível 4
level-5 = Nível 5
level-medium = Médio
level-hard = Difícil
level-8 = Nível 8
level-expert = Especialista
level-10 = Nível 10
level-11 = Nível 11
level-perfect = Perfeito

side-red = Vermelho
side-yellow = Amarelo
side-x = X
side-o = O
player-computer = Computador ({ $level })
player-departed = um jogador excluído
player-stranger = alguém de outro servidor
a-moderator = Um moderador
player-anyone = qualquer pessoa
player-channel = O canal
player-team = Time { $side }
heading = { $red } vs. { $yellow }
challenge = { $starter } desafiou { $opponent } no { $game ->
        [ttt] jogo da velha
       *[c4] Lig 4
    }!
challenge-open = { $starter } quer jogar { $game ->
        [ttt] o jogo da velha
       *[c4] Lig 4
    }!
challenge-expires = Expira { $expiry }
how-to-accept = { $opponent }, toque em **Aceitar** para jogar.
how-to-accept-by-moving = Jogue ou toque em **Aceitar**.
how-to-join = Quem quiser jogar toca em **Entrar**.
search = 🌍 { $starter } procura um adversário em todos os servidores…
search-count = { $count ->
        [0] Ninguém mais está procurando ainda.
        [1] Mais 1 pessoa está procurando.
        [10] Muitas outras pessoas estão procurando.
       *[other] Mais { $count } pessoas estão procurando.
    }
search-join = Qualquer um aqui pode apertar **Entrar**.
challenge-accepted = { $starter }, { $opponent } aceitou seu desafio: [vá para o tabuleiro](<{ $link }>).
last-move = Última jogada: { $piece } { $side } { $game ->
        [ttt] na casa
       *[c4] na coluna
    } { $number }
turn = { $player }, sua vez.
turn-first = { $player }, sua vez. Toque em um número.
turn-timed = { $player }, sua vez termina { $due }
turn-computer = { $player } está pensando…
turn-stranger = { $piece } A vez do adversário termina { $due }
vote-begin = { $team }: toque em um número para votar.
vote-ends = { $team }: a votação termina { $due }
votes = Votos: { $tally }
votes-none = Nenhum voto ainda
votes-pick-side = Votar agora coloca você neste time
voted = Você votou na coluna { $column }: [vá para o tabuleiro](<{ $link }>).
ping-turn = { $player }, é a sua vez: [vá para o tabuleiro](<{ $link }>).
ping-warning = ⏰ { $player }, seu tempo acaba { $due }: [vá para o tabuleiro](<{ $link }>).
ping-challenge = { $player }, você recebeu um desafio: [vá para o tabuleiro](<{ $link }>).
ping-paired = { $player }, sua partida começou: [vá para o tabuleiro](<{ $link }>).
ping-rematch = { $player }, seu adversário quer revanche: [vá para o tabuleiro](<{ $link }>).
ping-looking = { $role }, alguém quer jogar: [vá para o tabuleiro](<{ $link }>).
same-challenge = { $starter } espera uma partida igual em { $channel }: [entre por lá](<{ $link }>).
thread-name = { $starter } vs. { $opponent } · { $game ->
        [ttt] Jogo da velha
       *[c4] Lig 4
    }
thread-made = { $players }: [ir para o tabuleiro](<{ $link }>) em { $thread }.
thread-without-board = Sua partida está em { $thread }, mas não consegui enviar o tabuleiro. Use `/c4 board` lá.
answer-done = Pronto.
answer-use-buttons = Isso não mudou nada: use os botões.
board-stays = Aqui o Discord mostra minhas novas mensagens só para você, então continue [no tabuleiro que vocês dois veem](<{ $link }>).
offer-draw = { $player } propõe um empate. { $opponent }, aceita?
offer-undo = { $player } pede para desfazer a última jogada que fez. { $opponent }, aceita?
offer-declined = A proposta foi recusada.
offer-lapsed = A proposta caducou com essa jogada.
offer-withdrawn = A proposta foi retirada.
offer-undone = Uma jogada foi desfeita.
accepted-only = { $player } aceitou. Essa jogada não foi feita.

ended-win = 🎉 Parabéns, { $winner }, você venceu!
ended-opponent-wins = { $winner } venceu. Mais sorte na próxima, { $loser }!
ended-together = 🎉 { $winner } venceu!
ended-full = 🤝 O tabuleiro está cheio: deu empate.
ended-agreed = 🤝 Empate de comum acordo.
ended-resigned = { $loser } desistiu. { $win }
ended-out-of-time = { $loser } ficou sem tempo. { $win }
ended-unstarted = { $player } não jogou a tempo, então a partida fica sem resultado.
ended-forfeit = { $loser } não fez a primeira jogada a tempo e perde o ponto por W.O. { $win }
ended-forfeit-arena = { $loser } não fez a primeira jogada a tempo e fica em pausa até tocar em **Entrar**. { $win }
ended-called-off = O torneio foi cancelado, então a partida fica sem resultado.
ended-channel-deleted = O canal foi excluído, então a partida fica sem resultado.
ended-other-channel-deleted = O canal do adversário não existe mais, então a partida fica sem resultado.
ended-abandoned = Esta partida ficou parada por um dia, então terminou sem resultado.
ended-no-votes = Ninguém votou, então esta partida fica sem resultado.
ended-stopped = { $moderator } encerrou esta partida. Ela fica sem resultado.
ended-declined = { $opponent } recusou o desafio de { $starter }.
ended-cancelled = { $starter } cancelou este desafio.
ended-replaced = Este desafio de { $starter } foi retirado.
ended-expired = O desafio de { $starter } expirou.
ended-nobody-found = 🌍 Não encontrei adversário para { $starter }.
wins-in-a-row = 🔥 { $count } vitórias seguidas aqui
together-played = { $count ->
        [0] Ninguém jogou.
        [one] { $count } pessoa jogou.
       *[other] { $count } pessoas jogaram.
    }
together-best = 🌟 Mais jogadas ideais: { $best }
rematch-wanted = { $player } quer revanche.
rematch-lapsed = O pedido de revanche expirou.
rematch-agreed = A revanche começou.
terms-balanced = ⚖️ Abertura equilibrada
opening-to-come = As primeiras jogadas são sorteadas no início.
opening-dealt = ⚖️ { $count } jogadas sorteadas
match-length = Duelo de { $games } partidas
match-label = Partida { $number } de { $games }
match-at-stake = O duelo está em jogo.
match-next =
    Prontos? Toquem em **{ button-next-game }**.
    -# { challenge-expires }
match-next-started = A próxima partida já começou.
match-won = 🏆 **{ $winner } vence o duelo!**
match-drawn = O duelo termina empatado.
match-forfeited = 🏆 { $winner } vence o duelo por W.O.
match-conceded = 🏆 { $winner } vence o duelo: { $loser } desistiu.
match-unfinished = O duelo termina aqui, sem vencedor.
fixture = 🏆 { $round ->
        [0] Arena
       *[other] Torneio, rodada { $round }
    }
fixture-league = 🏆 Liga
arena-place = { $piece } { $place }º com { $points }
arena-places = 🏆 Posições: { $red } · { $yellow }
arena-sits-out = { $piece } desistiu cedo e espera mais pela próxima
arena-places-final = 🏆 Tempo esgotado, sem pontos. Final: { $red } · { $yellow }
stakes-casual = Casual
stakes-capped = Casual: passou do limite de { $most } partidas ranqueadas em 24 horas
stakes-rated = 🏅 Ranqueada
stakes-void = Não valeu rating, pois ficou sem resultado.
stakes-too-short = Não valeu rating: terminou antes de ambos jogarem duas vezes.
stakes-ratings = 🏅 Ratings: { $red } · { $yellow }
rating-new = novo
reference = Partida `{ $id }` · jogadas `{ $moves }`
reference-moves = Jogadas `{ $moves }`
move-count = { $count ->
        [0] 0 jogadas
        [one] { $count } jogada
       *[other] { $count } jogadas
    }
result-won = { $side } venceu após { move-count }
result-resigned = { $side } venceu por desistência após { move-count }
result-on-time = { $side } venceu por tempo após { move-count }
result-drawn = Empate após { move-count }
result-none = Sem resultado após { move-count }

button-join = Entrar
button-accept = Aceitar
button-decline = Recusar
button-cancel = Cancelar
button-again = Desafiar de novo
button-computer = Contra o computador
button-search = Buscar em todo lugar
button-look-again = Procurar de novo
button-block = Não nos parear de novo
button-unblock = Permitir de novo
button-undo = Desfazer
button-draw = Propor empate
button-hint = Dica
button-pings = Me avise
button-pings-off = Parar avisos
button-resign = Desistir
button-accept-draw = Aceitar empate
button-accept-undo = Deixar desfazer
button-withdraw = Retirar
button-rematch = Revanche
button-next-level = Próximo nível
button-winner = Desafiar vencedor
button-together = Jogar de novo
button-next-game = Próxima partida
button-review = Revisar
button-replay = Replay
button-step-through = Passo a passo
button-move = Jogada { $number }
button-back = Voltar
button-next = Avançar
button-next-mistake = Próximo erro
button-practice = Jogar
button-threats = Ameaças
button-lessons = Lições
button-lesson = Lição: { $name }
button-next-lesson = Próxima lição
button-easier = Mais fácil
button-try-again = Tentar de novo
button-see-answer = Ver resposta
button-keep-trying = Seguir tentando
button-show-answer = Sim, mostrar
button-next-puzzle = Outro problema
button-play-again = Jogar de novo
button-share = Compartilhar
button-analyze = Analisar
button-solve = Resolver
button-remind = Me lembre
button-skip = Pular
button-new-streak = Nova sequência
button-more = Mais
button-describe = Descrever
button-repost = Reenviar tabuleiro
button-current = Tabuleiro atual
button-games = Partidas
button-learning = Melhorar
button-league = Ratings
button-settings = Configurações
button-find = Procurar oponente
button-daily = Problema do dia
button-set-up = Configurar
button-tab-games = Partidas
button-tab-daily = Diário
button-tab-night = Torneio
button-tab-players = Pessoas
button-tab-rules = Regras
button-test = Testar este canal
button-reset = Sim, redefinir
button-new-season = Sim, nova temporada
button-previous = Anterior
button-my-place = Minha posição
button-history = Histórico
button-review-number = Revisar { $number }
button-replay-number = Replay { $number }
button-leave = Sair
button-start = Começar
button-start-now = Começar agora
button-yes-start = Sim, começar
button-yes-cancel = Sim, cancelar
button-yes-withdraw = Sim, sair
button-yes-remove = Sim, remover
button-join-always = Entrar sempre
button-manage = Gerenciar
button-my-board = Meu tabuleiro
button-my-games = Minhas partidas
button-crosstable = Tabela cruzada
button-download = Baixar
button-no = Não
button-pause = Pausar
button-standings = Classificação
button-past = Torneios passados
button-earlier = Mais antigo
button-later = Mais recente
button-series = Tabela geral
button-delete = Excluir meus dados
button-keep-data = Manter dados
button-delete-now = Sim, excluir tudo
button-resign-now = Sim, desistir
button-play-on = Seguir jogando
button-pick = Partida { $number }

ask-resign = Desistir desta partida? Conta como derrota.
answer-play-on = A partida continua.
answer-too-late = Essa partida já acabou.
ask-cancel = Cancelar { $title } em { $channel }?
ask-start = Começar agora? Aí não haverá torneio em { $time }.
ask-withdraw = Sair de { $title }? { $cost ->
        [none] Você pode entrar de novo até ele começar.
        [for-now] Se tem uma partida em andamento, ela conta como desistência, e você só ganha medalha se entrar de novo.
        [all-games] Você perde todas as partidas que faltam e não ganha medalha.
       *[medal] Se tem uma partida em andamento, ela conta como desistência, e você não ganha medalha.
    }
ask-remove = Remover { $player }? Essa pessoa não poderá entrar de novo neste torneio.
ask-remove-playing = { ask-remove } { tournament-played-out }
answer-no = Nada mudou.
ask-which-game = Para qual partida é `{ $command }`?
ask-which-game-line = **{ button-pick }**: { $game }
which-match = o duelo inteiro, em { $score }
ask-more = Mais opções desta partida:
pings-on = Vou avisar sempre que for sua vez nesta partida.
pings-off = Não vou mais avisar você nesta partida.
blocked = Não vou parear vocês de novo. O adversário não fica sabendo.
unblocked = Vocês podem ser pareados de novo.

## The list of live games

games-title = 🎮 **Partidas**
games-none = Você não tem partidas aqui. Comece uma com `/c4 start`, `/c4 open` ou `/c4 computer`.
games-your-turn = 👉 [Sua vez](<{ $link }>) · { $opponent }
games-next-game = 👉 [{ button-next-game }](<{ $link }>) · { $opponent }
games-invited = 📨 [Desafiaram você](<{ $link }>) · { $opponent }
games-their-turn = ⏳ [Vez do adversário](<{ $link }>) · { $opponent }
games-challenging = ⏳ [Seu desafio](<{ $link }>) · { $opponent }
games-open = ⏳ [Seu desafio aberto](<{ $link }>)
games-offer-draw = 🤝 empate proposto
games-offer-undo = ↩️ pedido para desfazer
games-vote = 🗳️ [Votar](<{ $link }>)
games-watch = 👀 [Assistir](<{ $link }>)
games-elsewhere = ⏰ Em outro servidor, [sua vez](<{ $link }>) termina { $due }.

describe-board = { $board }: { $red } joga como { $first }, e { $yellow } joga como { $second }.
describe-column = Coluna { $number }, de baixo para cima: { $pieces }.
describe-full = A coluna { $number } está cheia. De baixo para cima: { $pieces }.
describe-empty = A coluna { $number } está vazia.
describe-row = Linha { $number }, a partir da esquerda: { $pieces }.
describe-free = casa { $number } livre
describe-last = A última jogada foi do { $side } { $game ->
        [ttt] na casa
       *[c4] na coluna
    } { $number }.
describe-turn = É a vez do { $side }.

prefs =
    ⚙️ **Suas preferências**, em todos os servidores
    - **Formas** (`shapes`) { $shaped }: { $shapes }
    - **Tema** (`theme`) { $themed }: { $theme }
    - **Avisos** (`pings`): { $pings }
    - **Desafios** (`challenges`): { $challenges }
    - **Seu nome** no problema do dia (`named`): { $named }
    -# Mude cada uma pela sua opção, como `/c4 prefs shapes:True`. Se um dos dois quiser formas, elas valem no lugar do tema.
switch-on = sim
switch-off = não

panel-games =
    🎮 As **partidas** são jogadas em { $channels }.
    📊 Esta semana: { $games ->
        [0] 0 partidas
        [one] { $games } partida
       *[other] { $games } partidas
    }, { $players ->
        [0] 0 jogadores
        [one] { $players } jogador
       *[other] { $players } jogadores
    }.
panel-any-channel = qualquer canal
panel-zone = Fuso horário: **{ $zone }**, onde são { $time }. Para mudar: `/c4-admin timezone`
panel-moved = 🗓️ **{ $name }** mudou para { $time }.
panel-moved-others = 🗓️ Outros torneios que mudaram de horário: { $others }
panel-daily-off = 🧩 O **problema do dia** está desligado. Escolha um canal, e eu envio um lá todo dia.
panel-daily = 🧩 Eu envio o **problema do dia** em { $channel }. O próximo sai { $when }.
panel-daily-due = 🧩 Eu envio o **problema do dia** em { $channel }. Já é hora do de hoje.
panel-night-off = 🏆 A **noite de jogos** está desligada. Escolha um dia, e eu organizo uma arena de 30 minutos toda semana.
panel-night = 🏆 Próxima edição de **{ $name }**: { $time }. As inscrições já estão abertas em { $channel }.
panel-night-moved = 🏆 A noite de jogos passou para { $channel }.
panel-ask-night-off = ⚠️ Já há inscritos na próxima noite de jogos. Cancelar e não fazer mais?
panel-champion = 👑 Quem venceu por último a noite de jogos, ou um torneio de admin, fica com { $role }.
panel-setting = - { $name }: **{ $value }**
panel-barred = ⛔ Proibidos de jogar ({ $count }): { $names }
panel-ask-reset = ⚠️ **Redefinir o rating** de { $player }? A pessoa recomeça esta temporada com 1500, e não dá para desfazer.
panel-reset = ✅ { $player } recomeça com 1500.
panel-works = ✅ Tenho as permissões de que preciso.
panel-unchecked = O Discord não me deixou conferir minhas permissões agora.
person-plays = ✅ Pode jogar aqui.
person-barred = ⛔ Não pode jogar: não cria partidas ou torneios aqui, nem entra neles.
person-listed = ✅ Aparece no ranking.
person-unlisted = ⛔ Fora do ranking.
night-name = Noite de jogos
wait-seconds = { $seconds } s
wait-minutes = { $minutes } min

pick-setting = Mude uma configuração…
pick-person = Proíba, tire do ranking ou redefina alguém…
pick-entrant = Remova um participante…
pick-action = O que devo fazer?
field-channels = Limite as partidas a certos canais…
field-daily-channel = Escolha um canal…
field-daily-hour = Escolha um horário…
field-daily-off = Desligar
field-night-day = Escolha um dia…
field-night-hour = Escolha um horário…
field-night-channel = Escolha um canal…
field-champion = Escolha um cargo para quem vencer…
field-roles = Quem pode jogar
field-hosts = Quem pode criar torneios
field-host-role = Ou escolha um cargo…
field-looking = Cargo avisado nos desafios abertos
field-season = Temporada dos ratings
field-threads = Cada partida em seu tópico
field-clock = Relógio padrão
field-ratings = Partidas ranqueadas
field-cross-server = Partidas com outros servidores
field-language = Idioma das mensagens públicas
field-max-games = Máximo de partidas por canal
field-cooldown = Espera entre desafios

permission = { $permission ->
        [view] Ver canal
        [files] Anexar arquivos
        [make-threads] Criar tópicos públicos
        [threads] Enviar mensagens em tópicos
        [locked] Gerenciar tópicos
       *[send] Enviar mensagens
    }
warn-grant = Em { $channel }, me dê { $permissions }.
warn-channel-gone = Não encontro { $channel }. Escolha outro canal ou me deixe vê-lo.
warn-failed = O Discord me recusou em { $channel } { $when }: { $answer }
warn-stranded = Ninguém pode entrar em { $channel }, porque as partidas estão limitadas a outros canais. Permita partidas lá ou mude o torneio de canal.
warn-threads-unlimited = O limite de partidas por canal não tem efeito, porque cada partida tem seu tópico.
warn-champion = Ainda não posso dar { $role }. Em Configurações do servidor, Cargos, dê **Gerenciar cargos** ao meu cargo e arraste-o para cima desse.
warn-champion-moderates = Não vou dar { $role }, porque esse cargo tem permissões de moderação. Escolha outro.
warn-role-gone = Um cargo escolhido aqui foi excluído. Escolha de novo.
warn-ping = Ainda não consigo avisar { $role }. Em Configurações do servidor, Cargos, permita que qualquer um mencione esse cargo.

test-title = 🧪 **Teste de { $channel }**
test-post = Enviar um tabuleiro
test-edit = Editá-lo
test-picture = Anexar uma imagem
test-thread = Criar um tópico
test-clean = Limpar
test-answer = O Discord disse: { $answer }
test-thread-closed = Fechei o tópico do teste. Para excluí-lo, eu precisaria de Gerenciar tópicos.
test-message = Um admin está testando este canal.
test-thread-name = Teste do Lig 4

champion-bot-may-not = ⚠️ Não posso dar nem tirar { $role }. Um admin pode ver o que fazer com `/c4-admin show`.
champion-moderates = ⚠️ Não dei { $role }, porque agora esse cargo tem permissões de moderação.
season-ask =
    ⚠️ **Encerrar a temporada { $season }?** Todo mundo recomeça com 1500, e não dá para desfazer.
    A classificação anterior fica guardada na opção `season` de `/c4 leaderboard`.

forecast-heading = Vez de { $piece }:
forecast-wins = ✅ **Vence:** { $moves }
forecast-draws = 🤝 **Empata:** { $moves }
forecast-unclear = ❔ **Ainda é cedo para saber:** { $moves }
forecast-loses = ❌ **Perde:** { $moves }
forecast-now = { $columns } já
forecast-in = { $columns } em { $moves }
forecast-note = "Em 3" conta as jogadas de quem vence, sem erros.
hint-column = **Jogue na coluna { $number }.**
hint-square = **Jogue na casa { $number }.**
key-cell = { $cell } casa vencedora
key-line = { key-cell } · { $line } peças alinhadas com ela
parity = { $parity ->
        [odd] ímpar
       *[even] par
    }
threat = { $piece } O { $side } tem uma casa vencedora na coluna { $column }, linha { $row } ({ parity }).
threat-wins = { threat } Se as outras colunas encherem, será a vez do { $other } de jogar embaixo dela.
threat-none = Ninguém está a uma peça de fazer { line-length } em linha.
analysis-title = 🔬 **Análise** · { $moves }
analysis-empty = O tabuleiro vazio
analysis-played = 👥 Jogado neste servidor, e os pontos para { $side }: { $moves }
analysis-played-move = { $columns } { $games }× ({ $percent }%)
analysis-shared = 🔬 { $player } compartilhou uma posição.

review-title = 🔍 **Revisão: { $result }**
review-turn = Jogada { $number }: { $story }.
line-length = { $length ->
        [5] cinco
       *[other] quatro
    }
trap-set = { $side ->
        [you] Sua jogada { $number }
       *[other] A jogada { $number } do { $side }
    }
trap-open = { trap-set } ameaçou { line-length } em linha, na coluna { $column }.
trap-double = { trap-set } criou uma armadilha: casas vencedoras nas colunas { $column } e { $second }. Só dá para bloquear uma.
trap-stacked = { trap-set } criou uma armadilha: duas casas vencedoras na coluna { $column }. Bloquear a de baixo abre a de cima.
trap-cell = { trap-set } criou uma armadilha: uma casa vencedora na coluna { $column }, linha { $row }.
trap-under = { trap-cell } { $loser ->
        [you] Você
       *[other] O { $loser }
    } jogou embaixo dela.
trap-forced = { trap-cell } { $loser ->
        [you] Você
       *[other] O { $loser }
    } ficou sem outras jogadas e teve que jogar embaixo dela.
trap-row = { trap-cell } Essa linha é { parity }, então, quando as outras colunas enchem, é { $loser ->
        [you] a sua vez
       *[other] a vez do { $loser }
    } de jogar embaixo dessa casa.
trap-escape = { $side ->
        [you] Você
       *[other] O { $side }
    } ainda podia evitar isso na jogada { $number }, com a coluna { $column }.
trap-delay = { $side ->
        [you] Você
       *[other] O { $side }
    } podia resistir mais na jogada { $number }, com a coluna { $column }.
played = { $side ->
        [you] Você
       *[other] O { $side }
    } jogou na coluna { $column }
reason-missed-four = { played } e deixou de fazer { line-length } em linha na { $key }
reason-missed-block = { played } em vez de bloquear a { $key }
reason-played-under = { played }, logo abaixo da casa vencedora do adversário
reason-allowed-double-threat = { played }, então o adversário pode jogar na { $key } e ameaçar em dois lugares
reason-missed-double-threat = { played }, mas a { $key } vencia, com ameaças em dois lugares
reason-defence = a coluna { $column } evitava isso
judged-hard = { $story } (difícil de ver)
judged-deep = { $story } (só um motor veria isso)
judged-best = { played }, e não havia nada melhor
judged-slower = { played }, que mantém a vitória, mas demora mais
judged-sooner = { played }, que perde mais rápido
judged-won = { played } e venceu
judged-win-to-draw = { played } e transformou uma vitória em empate
judged-win-to-loss = { played } e transformou uma vitória em derrota
judged-draw-to-loss = { played } e transformou um empate em derrota
judged-allowing = { $judgement }, { $moves ->
        [1] permitindo { line-length } em linha logo em seguida
       *[other] deixando o adversário forçar a vitória em { $moves } jogadas
    }
better-wins = a coluna { $column } { $moves ->
        [1] faz { line-length } em linha
       *[other] vence em { $moves }
    }
better-draws = a coluna { $column } segura o empate
better-lasts = a coluna { $column } resiste por mais tempo
review-no-mistakes = Ninguém deixou escapar uma vitória ou um empate.
review-last-chance = A jogada { $number } foi a última chance de salvá-la.
review-exact-from = Exata a partir da jogada { $number }. Antes disso, só aparecem os erros evidentes.
review-out-of-reach = A partida é curta demais para ser resolvida neste tabuleiro; só aparecem os erros evidentes.
review-left-won = Quando a partida parou, { $side ->
        [you] você
       *[other] o { $side }
    } podia forçar a vitória em { $moves }.
review-left-drawn = Quando a partida parou, as melhores jogadas levariam ao empate.
review-accuracy = { $side ->
        [you] Você
       *[other] { $side }
    }: { $percent }% de precisão
review-chart = Quem podia forçar a vitória, jogada a jogada:
review-strip = Quem podia forçar a vitória após cada jogada, { $most } por linha (➖ é ninguém):
step-title = 🔍 **Antes da jogada { $number }** de { $count }
step-end = 🔍 **Fim**, após { move-count }
step-best = ✅ **A melhor.** { $judgement }.
step-keeps = ☑️ **Mantém o resultado.** { $judgement }.
step-lost = ➖ **Partida já perdida.** { $judgement }.
step-mistake = ❌ **Erro.** { $judgement }.
step-unknown = { $judgement }.
practice-title = **Seguindo a partir da jogada { $number }** como { $side }, contra { $computer }
practice-turn = { $piece } Sua vez. É só treino: o resultado não é guardado.
practice-won = 🎉 Você venceu!
practice-lost = O computador venceu. Toque em **Desfazer** para tentar outra jogada.
replay-title = 🎞️ **Replay: { $result }**
unattached-no-permission = Não há imagem porque não tenho a permissão **Anexar arquivos** neste canal. Um admin do servidor pode concedê-la.
unattached-no-bot = Não há imagem porque não sou membro deste servidor. Um admin pode [me adicionar](<{ $link }>).
unattached-failed = Não há imagem porque não foi possível enviá-la aqui.

puzzle-goal = { $piece } **{ $side } joga e vence em { $moves }**
puzzle-defend = { $piece } **{ $side } joga e não perde**
puzzle-escape = { $piece } **{ $side } joga e impede a ameaça**
puzzle-kind = 🧩 Problema
puzzle-mine = 🧩 De uma das suas partidas
puzzle-streak = 🔥 Sequência: { $solved } · recorde: { $best } · um erro encerra
puzzle-streak-over = 🏁 Sua sequência terminou em { $solved } · recorde: { $best }
puzzle-daily = 🧩 Problema do dia · { $date }
puzzle-rule = Toque em uma coluna. Faça quatro em linha em até { $moves ->
        [one] { $moves } jogada sua
       *[other] { $moves } jogadas suas
    }, não importa o que o computador faça.
puzzle-rule-now = Toque na coluna que faz quatro em linha.
puzzle-rule-defend = Seu adversário está perto de vencer. Toque em uma coluna que impeça isso.
puzzle-other-difficulty = Você já viu todos os problemas da dificuldade que escolheu, então aqui vai um inédito de outra.
puzzle-no-difficulty = Este tema não tem problemas dessa dificuldade, então aqui vai o mais próximo.
puzzle-hint = 💡 Sua vitória vem em uma casa marcada.
puzzle-hint-defend = 💡 Seu adversário planeja vencer em uma casa marcada.
puzzle-right = ✅ Certo! O computador respondeu: continue.
puzzle-slower = ❌ A coluna { $column } também vence, mas demora demais: se o { $side } responder na coluna { $reply }, você precisa de { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    } ao todo. Dá para vencer em { $best }.
puzzle-draws = ❌ A coluna { $column } deixa a vitória escapar: o { $side } responde na coluna { $reply } e consegue segurar o empate.
puzzle-loses = ❌ A coluna { $column } perde: o { $side } responde na coluna { $reply } e { $moves ->
        [1] faz quatro em linha
       *[other] pode forçar a vitória em { $moves }
    }.
puzzle-answer =
    💡 **Jogue na coluna { $column }.** Contra a defesa mais longa, a partida segue assim:
    { $moves }
puzzle-answer-move = 💡 **Jogue na coluna { $column }.**
puzzle-solved = 🎉 **Resolvido!**
puzzle-played-through = **É assim que se vence.**
puzzle-held = **É assim que se defende.**
puzzle-rating = 🏅 Seu rating em problemas: { $rating } · este: { $points }
puzzle-helped = Este não vale pontos: você usou uma dica, uma análise ou uma revisão enquanto ele estava aberto.
point-double-threat = **Ameaça dupla:** ameace em duas colunas de uma vez, e só uma pode ser bloqueada.
point-stacked = **Ameaças empilhadas:** com duas casas vencedoras uma sobre a outra, bloquear a de baixo abre a de cima.
point-forcing = **Sequência forçada:** cada jogada ameaça, então o adversário precisa bloquear até isso não bastar.
point-zugzwang = **Zugzwang:** com o tabuleiro enchendo, o adversário precisa jogar sob sua casa vencedora, o que funciona em linhas ímpares (de baixo) para o Vermelho e pares para o Amarelo.
point-quiet = **Jogada silenciosa:** a primeira jogada ainda não ameaça nada, mas prepara uma vitória imparável.
point-defence = **Defesa:** todas as outras colunas perdem, então procure o plano do adversário antes do seu.
daily-at-stake = 🔥 Resolva para aumentar sua sequência de { $days ->
        [one] { $days } dia
       *[other] { $days } dias
    }. Pode errar, mas ver a resposta acaba com ela.
daily-give-up = Ver a resposta? O problema deste dia não vai contar como resolvido, e você perde sua sequência, se tiver uma.
daily-done = 🧩 **Você já terminou o problema do dia { $date }.**
daily-first-try = 🌟 Resolvido de primeira
daily-solved = { $crosses }✅ { $misses ->
        [one] Resolvido após { $misses } erro ou dica
       *[other] Resolvido após { $misses } erros ou dicas
    }
daily-shown = { $crosses }💡 Viu a resposta
daily-streak = 🔥 Sequência de { $days ->
        [one] { $days } dia
       *[other] { $days } dias
    }
daily-next = O próximo sai { $when }.
daily-next-ready = Já saiu um novo: `/c4 daily`.
daily-over = Esse dia já passou, então não conta para a sequência. O de hoje: `/c4 daily`.
daily-shared = 🧩 **Problema do dia do Lig 4, { $date }** · { $player }
daily-server-streak = 🔥 Sequência deste servidor: { $days ->
        [one] { $days } dia
       *[other] { $days } dias
    }
daily-yesterday = Resolvido ontem por { $count ->
        [one] { $count } pessoa
       *[other] { $count } pessoas
    }.
daily-yesterday-names = Resolvido ontem por { $names }{ $more ->
        [0] {""}
       *[other] {" "}e mais { $more }
    }.
daily-naming = Resolva por aqui e seu nome aparece amanhã, com 🌟 se for de primeira. Para não aparecer: `/c4 prefs named:False`
daily-reminder = 🧩 Saiu o problema de hoje! { $people }
daily-reminder-on = Vou avisar aqui a cada problema do dia, até você pular { $days } seguidos.
daily-reminder-off = Não vou mais avisar você do problema do dia.
week-games = 📊 Semana passada: { $count ->
        [0] 0 partidas
        [one] { $count } partida
       *[other] { $count } partidas
    }
week-climber = 📈 Quem mais subiu: { $player } (+{ $points })
week-best = 🏆 Melhor partida: { $players }

lesson-title = 🎓 Lição { $number } de { $count } · { $name }
lesson-turn = Você é o { $side }. Toque em uma coluna.
lesson-wrong = ❌ Essa não. Tente a coluna { $column }.
lesson-all-done = Essa foi a última lição. Pratique com `/c4 computer` ou `/c4 puzzle`.
pick-lesson = Todas as lições…
lesson-block = Bloquear
lesson-block-1 = O Amarelo tem três em uma coluna. Bloqueie, senão ele vence.
lesson-block-2 = Agora o Amarelo tem três em uma diagonal, que é mais difícil de ver. Bloqueie.
lesson-block-3 = O Amarelo ameaça de novo, mas você também. Faça seus quatro em linha!
lesson-block-end = Antes de cada jogada, pergunte: posso vencer? Se não, o adversário pode?
lesson-centre = O centro
lesson-centre-1 = Das 69 formas de fazer quatro em linha, 51 usam a coluna do centro. Comece por ela.
lesson-centre-2 = O Amarelo também quer o centro. Ocupe a próxima casa dessa coluna.
lesson-centre-3 = E mais uma vez.
lesson-centre-end = Contra um jogo perfeito, só estas três jogadas vencem. Na dúvida, jogue perto do centro.
lesson-double-threat = Ameaça dupla
lesson-double-threat-1 = Uma ameaça sozinha é bloqueada. Faça três em linha com as duas pontas livres.
lesson-double-threat-2 = O Amarelo só pôde bloquear uma ponta. Ocupe a outra.
lesson-double-threat-3 = Nova partida. Uma jogada cria duas ameaças de uma vez: na horizontal e na diagonal. Ache essa jogada.
lesson-double-threat-4 = O Amarelo bloqueou a horizontal. Vença na diagonal.
lesson-double-threat-end = Duas ameaças de uma vez vencem a partida.
lesson-prevent = Bloqueie cedo
lesson-prevent-1 = O Vermelho tem duas peças em linha, com espaço dos dois lados. Uma terceira cria uma ameaça dupla, então jogue bem ao lado delas.
lesson-prevent-2 = Nova partida. O Vermelho planeja o mesmo na segunda linha. Ocupe antes uma casa dessa linha.
lesson-prevent-end = Bloqueie quando houver duas peças com as pontas livres. Com três, já é tarde.
lesson-under = Não jogue embaixo
lesson-under-1 = O Amarelo vence na casa marcada, mas ainda não chega até ela. Jogue onde quiser, menos embaixo dela.
lesson-under-2 = Nova partida, e esta casa vencedora é sua. Se você jogar embaixo dela, o Amarelo bloqueia, então jogue em outro lugar.
lesson-under-end = Deixe para o adversário a casa embaixo de uma casa vencedora.
lesson-stacked = Ameaças empilhadas
lesson-stacked-1 = Você tem uma casa vencedora. Crie outra, logo acima ou abaixo dela.
lesson-stacked-2 = Duas, uma sobre a outra. Desta vez, jogue embaixo delas.
lesson-stacked-3 = O Amarelo bloqueou a de baixo, e isso abriu a de cima.
lesson-stacked-end = Com duas casas vencedoras empilhadas, é só encher essa coluna.
lesson-rows = Linha par ou ímpar
lesson-rows-1 = Conte as linhas de baixo para cima. O Vermelho precisa de uma casa vencedora em linha ímpar, então crie uma na linha 3.
lesson-rows-2 = Bem depois, o tabuleiro está quase cheio. Não jogue embaixo da sua casa: espere jogando na outra coluna.
lesson-rows-3 = O Amarelo não tinha outra jogada e jogou embaixo dela.
lesson-rows-end = Quando sobra uma só coluna, as linhas ímpares dela ficam com o Vermelho, e as pares, com o Amarelo.
lesson-same-column = Responda em cima
lesson-same-column-1 = Sua casa vencedora está na linha 2, que é par. Jogue em cima da última peça do Vermelho.
lesson-same-column-2 = De novo: responda na mesma coluna.
lesson-same-column-3 = Cada peça sua cai em uma linha par. Continue.
lesson-same-column-4 = O Vermelho ficou sem outras jogadas.
lesson-same-column-end = Respondendo sempre em cima, o Amarelo fica com as linhas pares e com qualquer casa vencedora nelas.

stats-title = 📊 **Estatísticas** de { $player }
stats-rating = 🏅 Rating **{ $rating }**, posição { $place } de { $players }
stats-unranked = 🏅 Rating **{ $rating }**
stats-cross-server = 🌍 Rating entre servidores: **{ $rating }**
stats-unrated = 🏅 { $season ->
        [1] Ainda sem partidas ranqueadas aqui.
       *[other] Ainda sem partidas ranqueadas nesta temporada.
    }
ratings-off = 🏅 Os ratings estão desativados neste servidor.
tally = { $wins ->
        [0] 0 vitórias
        [one] { $wins } vitória
       *[other] { $wins } vitórias
    }, { $draws ->
        [0] 0 empates
        [one] { $draws } empate
       *[other] { $draws } empates
    }, { $losses ->
        [0] 0 derrotas
        [one] { $losses } derrota
       *[other] { $losses } derrotas
    }
stats-red = { $piece } De Vermelho: { $tally }
stats-yellow = { $piece } De Amarelo: { $tally }
stats-streak = 🔥 Vitórias seguidas: { $now } agora, recorde de { $best }
stats-against = ⚔️ Contra { $asker }: { $tally }
stats-against-ever = ⚔️ Contra { $asker }, em todas as temporadas: { $tally }
stats-first-moves = Aproveitamento por primeira jogada: { $columns }
stats-first-move = { $column } { $percent }% em { $games }
stats-titles = 🏆 Torneios vencidos: **{ $count }** · { $latest }
stats-best-win = 🤖 Melhor vitória sem ajuda: { $computer }
stats-no-win = 🤖 Ainda não venceu o computador sem ajuda.
stats-puzzles = 🧩 Problemas resolvidos: { $solved } · sequência diária: { $days }
stats-puzzle-rating = 🧩 Rating em problemas: **{ $rating }** · melhor sequência: { $best }
stats-chart = Os resultados são das partidas ranqueadas. O gráfico mostra o rating após cada uma, desde a primeira, { $since }.
history-title = 📜 **Histórico** de { $player }, página { $page }
history-empty = 📜 { $player } não tem partidas encerradas para mostrar aqui.
history-line = **{ $number }.** { $piece } { $result ->
        [won] Venceu
        [lost] Perdeu para
        [drew] Empatou com
       *[void] Sem resultado contra
    } { $opponent }
download = Suas partidas aqui: { $count }.
download-latest = Suas últimas { $count } partidas aqui.
leaderboard-title = 🏅 **Ranking** · { $players ->
        [0] nenhum jogador
        [one] { $players } jogador
       *[other] { $players } jogadores
    }
leaderboard-season = Temporada { $season }
leaderboard-final = Classificação final da temporada { $season }, que terminou { $when }
leaderboard-line = **{ $place }.** { $player } **{ $rating }** · { $games ->
        [0] 0 partidas
        [one] { $games } partida
       *[other] { $games } partidas
    }
leaderboard-unrated = 👉 { $player } ainda não tem rating { $season ->
        [1] aqui
       *[other] nesta temporada
    }. Consiga um com `/c4 start` ou `/c4 open`.
own-place = 👉 { $line }
provisional-note = Ratings novos ficam abaixo dos outros até que mais partidas os consolidem.
hidden-taken-off = ✅ { $player } está fora do ranking e mantém o rating.
hidden-put-back = ✅ { $player } voltou ao ranking.
hidden-title = { $count ->
        [0] Ninguém está fora do ranking.
       *[other] **Fora do ranking ({ $count }):**
    }
hidden-note = Indique uma pessoa em `player`. Se ela já saiu, use `number`: a posição dela para tirá-la, ou o número nesta lista para colocá-la de volta.

tournament-title = 🏆 **{ $name }**
tournament-unnamed = Torneio de Lig 4
card-terms = Organizado por { $host } · { $terms }
length-swiss = { $rounds ->
        [0] rodadas suficientes para definir quem vence
        [one] { $rounds } rodada
       *[other] até { $rounds } rodadas
    }
length-round-robin = todos contra todos{ $games ->
        [1] { "" }
       *[other] , com as duas cores
    }
length-league = { $weeks ->
        [0] liga
        [one] liga de { $weeks } semana
       *[other] liga de { $weeks } semanas
    }{ $games ->
        [1] { "" }
       *[other] , com as duas cores
    }
length-arena = arena de { $minutes } min
about-swiss = Sistema suíço: ninguém é eliminado, e a cada rodada você enfrenta alguém com pontuação parecida.
about-round-robin = Todos se enfrentam.
about-league = Todos se enfrentam, cada um no seu ritmo, em até { $most } partidas ao mesmo tempo.
about-arena = Jogue uma partida atrás da outra até o tempo acabar. Entre ou pause quando quiser.
card-leaders = **Líderes, de { $count ->
        [one] { $count } participante
       *[other] { $count } participantes
    }:**
card-thread = Os tabuleiros estão em { $thread }.
card-host-out = Quem organiza não entrou, e só joga se tocar em **Entrar**.
card-regulars = 🔁 entra sempre, até sair ou faltar duas vezes seguidas.
card-utc = O horário foi lido como UTC. Se um admin definir outro fuso com `/c4-admin timezone`, ele se ajusta.
card-players = **Participantes ({ $count }):** { $count ->
        [0] ninguém ainda
       *[other] { $names }
    }{ $others ->
        [0] { "" }
       *[other] { " " }e mais { $others }
    }
tournament-open = Toque em **Entrar** para jogar. Quem organiza toca em **Começar** quando houver pelo menos { $least ->
        [one] { $least } participante
       *[other] { $least } participantes
    }. Expira { $expiry }.
tournament-scheduled = Toque em **Entrar** para jogar. O torneio começa sozinho se houver pelo menos { $least ->
        [one] { $least } participante
       *[other] { $least } participantes
    }.
tournament-starts = 🗓️ Começa { $time } ({ $when })
tournament-reminder = ⏰ { $title } começa { $when }: [ir para o cartão](<{ $link }>).
event-description = Lig 4: { $terms }. Para jogar, toque em Entrar em { $channel }.
tournament-moved = Agora começa em { $time }. Você continua dentro: [ir para o cartão](<{ $link }>).
tournament-running = **Rodada { $round } de { $rounds }**
arena-running = A arena está em andamento e termina { $end }.
arena-until = Arena, até { $end }.
league-until = Último dia: { $end }.
league-progress = Partidas jogadas: { $played } de { $games }. { league-until }
league-out-of-time = A liga terminou. As partidas que não acabaram até o último dia não dão pontos a ninguém.
tournament-finished = O torneio terminou.
tournament-ended-early = O torneio terminou mais cedo, após a rodada { $round }: não foi possível formar os pares de outra rodada.
tournament-cancelled = Este torneio foi cancelado.
tournament-called-off = Este torneio foi cancelado: { $why ->
        [missed] eu estava offline quando ele devia começar
        [thread-deleted] o tópico dele foi excluído
       *[too-few] entraram menos de { $least } participantes
    }.
tournament-cancelled-by = { $player } cancelou o torneio.
tournament-played-out = As partidas ranqueadas em que os dois já jogaram duas vezes vão até o fim.
tournament-cancelled-elsewhere = Seu torneio em { $channel } foi cancelado.
series-cancelled = Ele não vai se repetir.
series-stopped = { $status } Ninguém apareceu três vezes seguidas, então ele não vai se repetir.
series-title = Total de pontos de { $count ->
        [one] { $count } torneio
       *[other] { $count } torneios
    }:
podium-others = …e mais { $others }, que { $others ->
        [one] divide
       *[other] dividem
    } estas posições.
podium-empty = Ninguém que ficou até o fim pontuou jogando, então não há medalhas.
podium-replay = A última vitória de { $player }:
tournament-joined = Você entrou. Seu tabuleiro vai avisar você.
tournament-begun = O torneio começou.
tournament-joined-late = Você entra na próxima rodada. Seu tabuleiro vai avisar você.
tournament-left = Você saiu do torneio.
tournament-withdrawn = Você saiu do torneio. Se tinha uma partida em andamento, ela conta como desistência.
tournament-withdrawn-for-now = { tournament-withdrawn } Para continuar jogando, ou ganhar uma medalha, toque em **Entrar** no cartão do torneio.
arena-paused = Você está em pausa e mantém seus pontos. Se tem uma partida em andamento, termine-a. Toque em **Entrar** para voltar.
round-bye = { $player } está de folga: não joga esta rodada e ganha 1 ponto.
round-rest = { $player } não joga esta rodada.
round-note = Seu tabuleiro vai avisar você. Se não fizer a primeira jogada, você perde o ponto. Duas vezes seguidas, e está fora.
arena-note = Cada tabuleiro vai avisar você. Se não fizer a primeira jogada, você perde essa partida e fica em pausa. **Entrar** e **Pausar** estão [no cartão](<{ $link }>).
league-note = Você tem até { $most } partidas ao mesmo tempo, e a próxima abre quando uma termina. Cada tabuleiro vai avisar você.
manage-details = Para o nome ou o horário, use `/c4 tournament edit`.
manage-removed = ✅ { $player } não está mais no torneio.
manage-which = Qual? Use o comando de novo, com o número dele em **number**.
crosstable-key = Cada linha mostra os pontos de um participante contra cada coluna. · indica partida ainda não jogada.
standings-line = { $place } { $player } · **{ $score }** { $halves ->
        [1] ponto
        [2] ponto
        [3] ponto
       *[other] pontos
    }
standings-late = ½ por entrar depois
standings-head-to-head = confronto direto { $score }
standings-tie-break = desempate { $score }
standings-playing = jogando
standings-paused = em pausa
standings-withdrawn = saiu
scoring-rounds = Vitória ou folga vale 1, e empate, ½. { scoring-forfeit }
scoring-round-robin = Vitória vale 1, e empate, ½. { scoring-forfeit }
scoring-forfeit = Vitória por W.O. conta assim que você fizer uma jogada no torneio.
scoring-arena = Vitória vale 2, e empate, 1, em dobro após duas vitórias seguidas (🔥). Empate combinado nas dez primeiras jogadas não vale pontos.
tie-break-sum = O desempate é a soma dos pontos dos seus oponentes.
tie-break-average = O desempate é a média dos pontos dos seus oponentes.
tie-break-results = Com pontos iguais, decidem as partidas entre esses participantes (confronto direto). Depois, o desempate soma os pontos de quem você venceu e metade dos pontos de quem empatou com você.

typed-days = segunda-feira terça-feira/terca-feira quarta-feira quinta-feira sexta-feira sábado/sabado domingo hoje amanhã/amanha
typed-in = em
typed-fillers = às à ao na no nesta neste de
typed-months = janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro
typed-units = um/uma minuto/minutos hora/horas dia/dias
typed-noon = meio-dia
weekdays = Segunda-feira Terça-feira Quarta-feira Quinta-feira Sexta-feira Sábado Domingo
short-weekdays = seg. ter. qua. qui. sex. sáb. dom.
short-months = jan. fev. mar. abr. mai. jun. jul. ago. set. out. nov. dez.
moment = { $weekday } { $day } de { $month }, { $time }, { $zone }

privacy =
    🔒 **O que eu guardo**
    Seu ID de usuário do Discord, com suas partidas (onde, quando, contra quem e as jogadas), ratings, torneios, cargos de campeão, votos em partidas em andamento, resultados de problemas, lições concluídas, lembretes, preferências e com quem não parear você, e, de cada servidor, o dia em que você jogou por último, com que nome e idioma, e se um admin proibiu você de jogar ou tirou você do ranking. Não consigo ler mensagens. Os dados de um servidor são excluídos 30 dias depois que me removem dele.

    👤 **Sobre você, em todos os servidores:** partidas: { $games } · ratings: { $ratings } · torneios: { $tournaments } · problemas: { $puzzles }
    { $file }
privacy-attached = Uma cópia de tudo está em anexo.
privacy-no-permission = Não posso anexar uma cópia porque não tenho **Anexar arquivos** aqui. Use `/c4 privacy` em uma DM comigo.
privacy-no-bot = Não posso anexar uma cópia até que um admin [me adicione](<{ $link }>) a este servidor. Use `/c4 privacy` em uma DM comigo.
privacy-not-attached = Não foi possível enviar a cópia, que pode ser grande demais. Tente de novo ou peça a quem hospeda este bot.
privacy-ask =
    ⚠️ **Excluir todos os seus dados, em todos os servidores?** Não dá para desfazer.
    - Você desiste das partidas em andamento, e as ranqueadas contam como derrotas.
    - Você sai de qualquer torneio, e se organiza um que ainda não começou, ele é cancelado.
    - Os torneios a que você deu nome ficam sem ele, também nos títulos de quem os venceu.
    - Seus ratings, histórico, títulos, cargos de campeão, sequência de problemas, preferências e nomes são excluídos.
    - Seus oponentes mantêm as partidas com você, contra "um jogador excluído". As mensagens já enviadas ficam.
    - Se alguém bloqueou você, proibiu você de jogar ou tirou você de um ranking, isso continua, guardado sob um hash do seu id.
privacy-deleting = Excluindo seus dados… Se a confirmação não aparecer aqui em alguns minutos, use `/c4 privacy` de novo.
privacy-deleted = Seus dados foram excluídos.
privacy-kept = Nada foi excluído.

alt-chart = Gráfico de quem podia forçar a vitória, por jogada: { $stretches }.
alt-stretch = { $side } a partir da { $number }
alt-nobody = ninguém
alt-moves = { $count ->
        [0] Nenhuma jogada foi feita
        [one] A única jogada foi { $moves }
       *[other] As { $count } jogadas foram { $moves }
    }
alt-replay = Uma partida de Lig 4. { alt-moves }. { $ending }
alt-replay-ttt = Uma partida de jogo da velha, com as casas numeradas na ordem de leitura. { alt-moves }. { $ending }
alt-rating = Gráfico de um rating ao longo de { $count ->
        [one] { $count } partida ranqueada
       *[other] { $count } partidas ranqueadas
    }. Agora ele é { $now }, e a linha varia entre { $lowest } e { $highest }.
alt-data = Seus dados, em JSON
alt-won = { $side } vence com { $length } em linha.
alt-drawn = O tabuleiro fica cheio e dá empate.
alt-unfinished = Ninguém completou uma linha.

refused-column-full = Essa coluna está cheia. Ainda é sua vez: escolha outra.
refused-no-such-column = Essa coluna não existe. Escolha uma de 1 a { $width }.
refused-square-taken = Essa casa está ocupada. Ainda é sua vez: escolha uma livre.
refused-no-columns = Sua partida aqui é de jogo da velha, que não tem colunas. Toque em uma casa do tabuleiro.
refused-not-tic-tac-toe = Sua partida aqui é de Lig 4. Use o mesmo comando com `/c4`.
refused-not-your-turn = Não é sua vez. Espere seu oponente jogar.
refused-not-your-game = Essa partida não é sua. Crie a sua abaixo ou desafie alguém com `/c4 start`.
refused-join-first = Você ainda não está nesta partida. Toque em **Entrar** abaixo do tabuleiro para ficar com a vaga.
refused-no-game = Não há partida aqui. Crie uma com `/c4 start`, `/c4 open` ou `/c4 computer`.
refused-game-over = Essa partida acabou. Crie outra com `/c4 start` ou toque em **Revanche**, se aparecer no tabuleiro.
refused-between-games = Essa partida terminou. Aperte **Próxima partida** abaixo do tabuleiro para continuar.
refused-challenge-over = Esse desafio não está mais aberto. Crie outra partida com `/c4 start` ou `/c4 open`.
refused-stale = Esse tabuleiro estava desatualizado, então nada mudou. Use o atual. `/c4 board` o envia de novo.
refused-unknown-button = Esse botão não funciona mais. Tente `/c4 { $command }`.
refused-unknown-command = Não conheço esse comando. Reinicie o Discord para atualizar a lista ou veja `/c4 help`.
refused-own-challenge = Você não pode ser seu próprio oponente. Chame outra pessoa ou tente `/c4 computer`.
refused-bot-opponent = Outros bots não podem jogar. Desafie uma pessoa ou jogue comigo usando `/c4 computer`.
refused-needs-server = Ninguém mais vê esta conversa. Encontre um adversário com `/c4 open where:everywhere` ou jogue comigo usando `/c4 computer`.
refused-already-playing = Você já está em uma partida neste canal. Termine-a primeiro ou use outro canal. Veja a partida com `/c4 board` ou desista com `/c4 resign`.
refused-already-together = Este canal já está jogando uma partida em grupo. Para participar, toque em um número abaixo do tabuleiro.
refused-only-votes = Quando o canal joga em grupo, não há dicas nem propostas, e um time não pode desistir. Toque em um número para votar.
refused-other-team = Você está no outro time. Espere este votar ou chame alguém para entrar nele.
refused-vote-too-late = Essa jogada acabou de ser feita, então seu voto não contou. Vote na próxima.
refused-teams-position = Essa é a posição de uma partida que você está jogando com o canal, ou uma que pode surgir dela. Não vou analisá-la até essa partida acabar.
refused-opponent-busy = Seu oponente está em outra partida neste canal. Tente de novo quando ela acabar.
refused-channel-full = Este canal já tem { $most ->
        [one] { $most } partida
       *[other] { $most } partidas
    }. Espere uma acabar, ou use outro canal ou um tópico.
refused-too-many-games = Você já está em { $most ->
        [one] { $most } partida
       *[other] { $most } partidas
    }. Termine uma antes de começar outra.
refused-too-many-games-here = Você já tem { $most } partidas neste canal. Termine uma primeiro. Veja todas com `/c4 games`.
refused-too-many-challenges = Você já tem { $most ->
        [one] { $most } desafio pendente
       *[other] { $most } desafios pendentes
    }. Cancele um ou espere uma resposta.
refused-too-fast = Você passou de { $most ->
        [one] { $most } comando ou clique
       *[other] { $most } comandos e cliques
    } em um minuto. Espere um minuto e continue.
refused-seat-taken = Outra pessoa entrou primeiro. Crie sua própria partida com `/c4 open`.
refused-already-started = Esta partida já começou. Quem está jogando pode sair com **Desistir**.
refused-not-accepted = Este desafio ainda não foi aceito. Tente de novo quando a partida começar, ou encerre-o com **Recusar** ou **Cancelar**.
refused-only-starter = Só quem fez este desafio pode fazer isso. Crie sua própria partida com `/c4 start` ou `/c4 computer`.
refused-only-challenged = Só a pessoa desafiada pode aceitar ou recusar. Se o desafio é seu, espere ou toque em **Cancelar**.
refused-already-offered = Você já fez uma proposta neste turno. Pode fazer outra após a próxima jogada.
refused-answer-first = Há uma proposta do seu oponente esperando. Primeiro aceite ou recuse, abaixo do tabuleiro.
refused-own-offer = Essa proposta é sua. Espere seu oponente responder ou toque em **Retirar**.
refused-not-your-offer = Essa proposta é do seu oponente, então você não pode retirá-la. Aceite ou recuse.
refused-offer-lapsed = Essa proposta não vale mais. Você pode fazer a sua com `/c4 draw` ou `/c4 undo`.
refused-nothing-to-undo = Você ainda não jogou, então não há o que desfazer. Faça uma jogada primeiro.
refused-computer-plays-on = O computador joga todas as partidas até o fim. Continue ou use `/c4 resign`.
refused-rematch-started = A revanche já começou. Encontre-a com `/c4 board`.
refused-next-game-started = A próxima partida já começou. Encontre-a com `/c4 board`.
refused-match-over = Este duelo já terminou.
refused-no-rematch = Essa partida não tem revanche. Crie outra com `/c4 start`.
refused-opponent-deleted = Seu oponente excluiu os próprios dados, então não dá para ter revanche. Crie outra partida com `/c4 start` ou `/c4 open`.
refused-challenged-again = Esse desafio já foi refeito. Procure o novo mais abaixo.
refused-still-starting = Ainda estou preparando sua última partida. Tente de novo daqui a pouco.
refused-already-posted = Você já enviou isso. Procure mais abaixo.
refused-not-moderator = Encerrar uma partida exige a permissão Gerenciar mensagens. Para sair da sua, use `/c4 resign`.
refused-player-has-no-game = Essa pessoa não tem partida neste canal. Use o comando onde a partida dela está.
refused-no-perfect-play = Este tabuleiro é grande demais para os níveis acima de especialista. Escolha 7x6 ou menor, ou um nível mais fácil.
refused-opening-needs-classic = A abertura equilibrada precisa do tabuleiro clássico. Tire **board** ou **opening**.
refused-opening-first = Espere seu adversário: as primeiras jogadas são sorteadas no início.
refused-hint-against-person = As dicas são só para partidas contra o computador. Experimente uma com `/c4 computer`.
refused-bad-moves = A jogada { $number } ({ $written }) não é possível: { $reason ->
        [full] essa coluna está cheia
        [over] a partida já tinha acabado
        [zero] as colunas são contadas a partir de 1
       *[other] não é uma coluna de 1 a { $width }
    }. Digite as colunas na ordem em que foram jogadas, como `4453`.
refused-wrong-row = A jogada { $number } não pode ser { $written }: essa peça cai em { $lands }. As linhas contam a partir de 1, embaixo.
refused-misnumbered = O número de jogada { $written } está onde deveria estar o { $expected }. Falta algo?
refused-unreadable-move = Não consigo ler a jogada { $number }. Digite só as colunas, na ordem em que foram jogadas, como `4453`.
refused-grid = Não consigo ler o desenho de um tabuleiro. Digite as jogadas, como `4453`.
refused-empty-link = Esse link não tem nenhuma posição. Use um que termine como `?pos=4453` ou digite as jogadas.
refused-daily-first = Isso entregaria um problema do dia que você não terminou. Tente depois de `/c4 daily` ou em alguns dias.
refused-daily-in-public = Isso entregaria o problema do dia aos outros. Publique quando o dia dele tiver acabado em todo lugar.
refused-mode-alone = Esse modo escolhe os problemas sozinho. Tire `mode` ou as outras opções.
refused-no-mistakes = Suas últimas partidas não têm mais erros para treinar. Jogue outra com `/c4 computer` ou tente `/c4 puzzle`.
refused-mistakes-later = Por enquanto é só. Um que você não acertou volta { $when }.
refused-too-many-waiting = Ainda estou trabalhando nos seus últimos pedidos. Peça de novo daqui a pouco.
refused-busy = Estou ocupado com as análises de outras pessoas. Tente de novo em um minuto.
refused-no-past-game = Você ainda não terminou nenhuma partida aqui. Jogue uma com `/c4 start` ou `/c4 computer`, ou indique uma na opção `game`.
refused-no-such-game = Não tenho essa partida aqui. Copie o ID ou as jogadas dela em `/c4 history`.
refused-not-finished = Essa partida ainda não acabou. Peça de novo quando ela terminar.
refused-no-moves = Não houve jogadas nessa partida, então não há o que mostrar. Indique outra na opção `game`.
refused-not-connect-four = Não consigo revisar nem analisar o jogo da velha. Assista à partida com `/c4 replay`.
refused-nothing-to-share = Você não tem resultado no problema desse dia. Jogue o de hoje com `/c4 daily`.
refused-no-undo = Não dá para desfazer jogadas em torneios.
refused-own-game-with-stakes = Você não pode encerrar sua própria partida ranqueada ou de torneio. Saia dela com `/c4 resign` ou peça a outro moderador.
refused-cannot-be-rated = Só partidas clássicas entre duas pessoas, em um servidor que me adicionou, podem ser ranqueadas. Tire `rated`, ou escolha o tabuleiro clássico e uma pessoa.
refused-fair-play = Você está em uma partida ranqueada ou de torneio: até ela acabar, não pode usar dicas, análises, revisões nem os níveis acima de difícil.
refused-own-position = Essa é a posição de uma das suas partidas ranqueadas ou de torneio, a versão espelhada dela ou uma que pode surgir delas. Não vou analisá-la até essa partida acabar.
refused-servers-only = Isso só funciona em servidores. Use este comando em um que tenha me adicionado.
refused-bot-has-no-record = Bots não têm estatísticas nem histórico. Escolha uma pessoa.
refused-board-coming = Seu tabuleiro do torneio já vai ser enviado, e você vai receber um aviso. Seu relógio ainda não está correndo. Se ele não chegar, peça a um admin que me deixe enviar mensagens aqui.
refused-no-tournament = Não há torneio neste canal. Abra um com `/c4 tournament create`.
refused-tournament-here = Este canal já tem um torneio. Veja com `/c4 tournament standings` ou use outro canal.
refused-already-hosting = Você já está organizando um torneio. Espere terminar ou cancele com `/c4 tournament cancel`, que funciona de qualquer canal.
refused-tournament-started = Este torneio já começou. Quem participa pode sair com `/c4 tournament withdraw`.
refused-too-late-to-join = É tarde demais para entrar neste torneio. Fique de olho no próximo.
refused-tournament-over = Esse torneio acabou. Abra outro com `/c4 tournament create`.
refused-tournament-full = Este torneio está lotado, com { $most ->
        [one] { $most } participante
       *[other] { $most } participantes
    }. Abre uma vaga se alguém sair.
refused-too-few-players = Um torneio precisa de pelo menos { $least ->
        [one] { $least } participante
       *[other] { $least } participantes
    }. Espere mais gente entrar.
refused-only-host = Só quem organiza o torneio, ou um moderador com Gerenciar mensagens, pode fazer isso.
refused-already-entered = Você já está neste torneio. Seu tabuleiro vai avisar você.
refused-not-entered = Você não está neste torneio.
refused-too-many-for-format = Esse formato aceita no máximo { $most } participantes, e já entraram mais.
refused-removed = Removeram você deste torneio, e não dá para entrar de novo.
refused-no-such-entrant = Essa pessoa não está neste torneio.
refused-nothing-left-to-play = Você já jogou todas as suas partidas, então não há do que sair. Você mantém sua posição.
refused-nothing-to-edit = Informe um novo nome em **name** ou um novo horário em **starts**. Para o resto, toque em **Gerenciar** no cartão do torneio.
refused-too-many-leagues = Este canal já tem { $most } ligas. Use outro canal.
refused-games-need-round-robin = Só um todos contra todos aceita `games`. Adicione `format:round-robin` ou tire `games`.
refused-weeks-need-league = Só uma liga aceita `weeks`. Adicione `format:round-robin clock:1d` ou tire `weeks`.
refused-no-board-now = Você não tem partida neste torneio agora. Cada novo tabuleiro vai avisar você.
refused-name-too-long = O nome de um torneio pode ter no máximo { $most ->
        [one] { $most } caractere
       *[other] { $most } caracteres
    }. Escolha um mais curto.
refused-rounds-need-swiss = Só um suíço aceita `rounds`. Tire essa opção ou tire `format`.
refused-minutes-need-arena = Só uma arena aceita `minutes`. Adicione `format:arena` ou tire `minutes`.
refused-arena-clock = Uma arena é curta demais para um dia por jogada. Escolha outro relógio em `clock`.
refused-repeat-needs-start = Para se repetir, um torneio precisa de um horário. Adicione `starts`, por exemplo `sexta 20:00`.
refused-series-here = Este canal já tem um torneio que se repete. Use outro canal. `/c4 tournament cancel` encerra esse torneio.
refused-start-unreadable = Não entendi esse horário. Escolha um na lista ou digite algo como `em 20 minutos`, `amanhã ao meio-dia`, `sexta 20:00` ou `8 de janeiro 20:00`.
refused-start-am-or-pm = Isso pode ser de manhã ou à noite. Escolha um horário na lista ou digite algo como `09:00` ou `21:00`.
refused-start-date-order = Não dá para saber qual é o dia e qual é o mês. Digite a data como `2027-01-08 20:00`.
refused-start-in-clock-change = Com a mudança de horário, essa hora se repete ou não existe. Escolha outra.
refused-start-past = Isso já passou: { $when }. Eu leio os horários no fuso { $zone }.
refused-start-too-far = Falta mais de um ano para isso. Escolha uma data mais próxima.
refused-no-such-zone = Não conheço esse fuso horário. Digite uma cidade grande ou um país e escolha na lista.
refused-role-moderates = Esse cargo tem permissões de moderação, e qualquer pessoa pode vencer um torneio. Escolha um cargo sem elas.
refused-role-not-yours-to-give = Você não poderia dar esse cargo: isso exige **Gerenciar cargos** e um cargo acima dele. Peça a alguém que possa.
refused-role-cannot-be-given = O Discord não deixa ninguém dar esse cargo. Crie um cargo comum para os campeões.
refused-roles-unknown = O Discord não me mostrou os cargos deste servidor, então nada mudou. Tente de novo daqui a pouco.
refused-role-is-everyone = Isso avisaria o servidor inteiro. Crie um cargo para quem quer saber das partidas.
refused-cannot-post = Preciso enviar os tabuleiros do torneio, e não tenho a permissão **{ permission }** aqui. Peça a um admin para concedê-la ou use outro canal.
refused-wrong-channel = As configurações deste servidor limitam as partidas a certos canais. Jogue em { $channels }.
refused-needs-role = As configurações deste servidor limitam as partidas a quem tem um destes cargos: { $roles }. Peça um a um admin ou jogue comigo por DM usando `/c4 computer`.
refused-opponent-needs-role = Essa pessoa não pode jogar aqui: este servidor limita as partidas a quem tem um destes cargos: { $roles }. Desafie outra pessoa ou fale com um admin.
refused-channel-limit = As configurações deste servidor permitem { $most ->
        [one] { $most } partida
       *[other] { $most } partidas
    } por canal ao mesmo tempo. Espere uma acabar ou jogue em { $elsewhere }.
another-channel = outro canal ou um tópico
only-a-thread = um tópico
or-a-thread = um tópico ou em { $channels }
refused-ratings-off = Os ratings estão desativados nas configurações deste servidor. Tire `rated` para jogar uma partida casual aqui.
refused-cooldown = As configurações deste servidor exigem uma espera entre desafios. Você pode enviar outro { $when } ou jogar agora com `/c4 computer`.
refused-not-a-host = As configurações deste servidor dizem quem pode criar torneios: { $hosts }. Peça a uma dessas pessoas.
refused-not-manager = Isso exige a permissão Gerenciar servidor. Peça a um admin.
refused-changed-meanwhile = Outro admin acabou de mudar isso, então nada foi salvo. Agora está assim.
refused-night-under-way = A noite de jogos está em andamento. Mude-a quando terminar.
refused-barred = Um admin proibiu você de jogar neste servidor.
refused-blocked = Quem hospeda este bot bloqueou seu acesso. Você ainda pode usar `/c4 privacy`.
refused-server-blocked = Quem hospeda este bot bloqueou este servidor. Você ainda pode usar `/c4 privacy`.
refused-season-changed = Essa temporada já terminou, então nada mudou.
refused-no-such-season = Este servidor não teve essa temporada. A atual é a { $season }.
refused-no-such-player = Ninguém aqui tem esse número. Confira a lista e tente de novo.
refused-refuses-challenges = Essa pessoa desativou os desafios. Use `/c4 open`, em que qualquer pessoa pode entrar.
refused-board-would-be-private = O Discord mostraria o tabuleiro só para você, porque este servidor não me adicionou e não deixa você postar com apps externos aqui. Jogue por DM com a outra pessoa ou peça a um admin para me adicionar.
refused-cross-server-off = As configurações deste servidor desligam as partidas contra outros servidores. Use `/c4 open` aqui ou procure em uma DM comigo.
refused-search-needs-bot = Não fui adicionado aqui, então não conseguiria atualizar o tabuleiro quando o adversário jogasse. Procure em uma DM comigo ou em um servidor que me adicionou.
refused-search-needs-access = Aqui eu não conseguiria atualizar o tabuleiro quando o adversário jogasse. Peça a um admin para me deixar ver este canal e escrever nele, ou procure em uma DM comigo.
refused-searching = Ainda estou procurando seu adversário. O tabuleiro aparece quando eu achar um.
refused-missed-first-moves = Você não fez a primeira jogada em três partidas seguidas, e outros ficaram esperando. Pode procurar de novo { $when }.
refused-stranger-unavailable = O adversário não pode jogar a revanche agora. Encontre outra pessoa com `/c4 open where:everywhere`.
refused-stranger-unknown = Não sei mais quem era, então nada mudou.
newer-board = [tabuleiro mais recente](<{ $link }>)
add-me = Para isso, preciso ser membro deste servidor. Um admin pode [me adicionar](<{ $link }>).
go-to-board = [Ir para o tabuleiro atual](<{ $link }>)
old-hint = Uma dica anterior.
fault = Desculpe, algo deu errado do meu lado. Confira o tabuleiro e tente de novo.
fault-stopping = Desculpe, precisei reiniciar antes de terminar. Suas partidas estão a salvo: tente de novo daqui a pouco.
fault-database = Desculpe, não consigo acessar meu banco de dados. Tente de novo daqui a pouco.
fault-unsaved = Desculpe, não consigo acessar meu banco de dados, então { $what ->
        [move] sua jogada não valeu
       *[other] isso não foi concluído
    }. Tente de novo daqui a pouco. Enquanto isso, os relógios ficam parados.
fault-unconfirmed = Desculpe, meu banco de dados parou de responder, então não consegui confirmar { $what ->
        [move] sua jogada
       *[other] isso
    }. Estou recarregando a partida: confira o tabuleiro daqui a pouco. Enquanto isso, os relógios ficam parados.

help =
    Faça quatro em linha, na horizontal, vertical ou diagonal, para vencer no **Lig 4**.
    Para jogar, toque em um número abaixo do tabuleiro.
welcome =
    👋 Oi! Eu jogo **Lig 4** e organizo partidas entre vocês.
    Toque em um botão ou desafie alguém com `/c4 start`.
    Admins: **{ button-set-up }** leva um minuto.
pick-opponent = Desafie alguém…
link-privacy = Política de privacidade
link-terms = Termos
link-report = Relatar um erro
help-games =
    🎮 **Partidas**
    - `/c4 start`, `/c4 open` e `/c4 computer` começam uma partida. `/c4 drop 3` é uma jogada digitada.
    - Com `/c4 together`, o canal inteiro joga, votando.
    - O tabuleiro mostra o tempo por jogada, normalmente 5 minutos. Escolha outro em `clock` ao começar.
    - `/c4 draw` propõe um empate, e com `/c4 resign` você desiste.
    - `/c4 undo` pede ao oponente para deixar você desfazer uma jogada.
    - `/c4 board` envia seu tabuleiro de novo.
    - `/c4 games` lista suas partidas, e outras para assistir.
    - `/c4 open where:everywhere` procura um adversário em qualquer servidor.
    - `/ttt start`, `/ttt open` e `/ttt computer` são para o jogo da velha.
help-learning =
    🧩 **Melhorar**
    - `/c4 review` mostra como sua última partida foi perdida, e `/c4 replay` faz uma animação dela.
    - `/c4 puzzle` e `/c4 daily` são problemas para resolver.
    - `/c4 puzzle mode:mine` traz de volta seus próprios erros.
    - `/c4 hint` ajuda contra o computador.
    - `/c4 analyze` explica qualquer posição.
help-league =
    🏅 **Ratings e torneios**
    - Partidas clássicas entre pessoas em um servidor são ranqueadas, a menos que você escolha `rated:False`.
    - `/c4 stats`, `/c4 history` e `/c4 leaderboard` mostram como você está indo.
    - `/c4 tournament create` abre um torneio. Adicione `starts` e `repeat` para uma noite de jogos que acontece sozinha.
    - `/c4 tournament create format:round-robin clock:1d` abre uma liga, jogada ao longo de semanas.
help-settings =
    ⚙️ **Configurações**
    - `/c4 prefs` define suas peças, avisos e desafios.
    - `/c4 board describe:True` dá a posição em palavras, para leitores de tela.
    - `/c4 privacy` mostra ou exclui seus dados.
    - Moderadores podem encerrar uma partida com `/c4 stop`. Admins configuram o bot com `/c4-admin show`.
