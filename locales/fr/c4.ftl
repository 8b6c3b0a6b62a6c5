# French. Model-written, and not checked by a native speaker.

language-name = Français

command-c4 = Jouer au Puissance 4
command-ttt = Jouer au morpion
command-start = Défier quelqu’un
command-open = Lancer une partie ouverte à tout le monde
command-computer = Jouer contre l’ordinateur
command-together = Lancer une partie que tout le salon joue en votant
command-drop = Lâcher ton pion dans une colonne
command-resign = Abandonner ta partie
command-draw = Proposer le match nul
command-undo = Demander à annuler ton dernier coup
command-board = Republier ta grille
command-games = Lister tes parties, et d’autres à regarder
command-hint = Voir où mène chaque coup (contre l’ordinateur)
command-analyze = Explorer une position et voir où mène chaque colonne
command-review = Voir où une partie terminée s’est décidée
command-replay = Publier une partie terminée en animation
command-puzzle = Résoudre une énigme à ton niveau
command-daily = Résoudre l’énigme du jour et prolonger ta série
command-stats = Voir la cote et les résultats de quelqu’un
command-history = Parcourir les parties passées de quelqu’un
command-leaderboard = Voir les meilleurs joueurs de ce serveur
command-tournament = Tournois : système suisse, arène ou toutes rondes
command-create = Ouvrir un tournoi dans ce salon
command-edit = Renommer ton tournoi, ou changer son heure
command-standings = Voir le classement des tournois de ce salon, passés ou en cours
command-withdraw = Quitter le tournoi de ce salon
command-cancel = Annuler le tournoi de ce salon (son hôte ou un modérateur)
command-privacy = Voir tes données enregistrées, en obtenir une copie ou les supprimer
command-stop = Mettre fin à la partie de quelqu’un (permission « Gérer les messages »)
command-prefs = Choisir tes pions, tes pings, et si on peut te défier
command-c4-admin = Configurer le Puissance 4 sur ce serveur
command-show = Configurer les salons, l’énigme du jour, une soirée jeu et plus
command-timezone = Régler le fuseau horaire des tournois et de l’énigme du jour
command-admin-leaderboard = Retirer quelqu’un du classement, ou l’y remettre
command-help = Commencer ici
menu-challenge = Défier au Puissance 4
option-opponent = Contre qui jouer
option-board = La taille de la grille (par défaut : classique 7x6)
option-clock = Le temps de réflexion (par défaut : 5 minutes par coup, ou le réglage du serveur)
option-column = Le numéro au-dessus de la colonne
option-level = Le niveau de l’ordinateur (par défaut : le tien)
option-first = Qui commence (par défaut : toi)
option-moves = Les coups, comme 4453, d1 d2 e1 ou le lien d’un solveur, ou - pour la grille vide
option-player = Quelqu’un qui joue la partie à arrêter
option-rated = Si le résultat change les cotes (par défaut : oui, sur la grille classique)
option-whose = La personne à afficher (par défaut : toi)
option-season = Le numéro d’une saison passée (par défaut : la saison en cours)
option-describe = Décrire la position en texte, pour toi seulement
option-shapes = Des pions de formes et de couleurs différentes, dans toutes tes parties
option-theme = Les pions des parties que tu lances
option-pings = Quand t’envoyer un ping
option-challenges = Si on peut te défier
option-named = Si le message de l’énigme du jour peut te nommer quand tu la résous
option-action = Retirer ou remettre
option-listed-player = Qui retirer ou remettre
option-number = Pour une personne partie : son rang, ou son numéro parmi les personnes retirées
theme-classic = Classique
theme-plain = Simple (pour les lecteurs d’écran)
theme-night = Nuit
theme-fruit = Fruits
theme-animals = Animaux
pings-never = Jamais
pings-invites = Pour les défis et les tournois
pings-turns = Aussi à mon tour, dans les parties à un jour par coup
action-take-off = Retirer du classement
action-put-back = Remettre au classement
action-bar = Interdire de jeu
action-unbar = Autoriser à rejouer
action-reset = Réinitialiser sa cote
language-auto = Celle de la majorité
who-everyone = Tout le monde
who-moderators = Les personnes ayant « Gérer les messages »
who-managers = Les personnes ayant « Gérer le serveur »
option-name = Le nom à lui donner
option-format = La façon de jouer (par défaut : système suisse)
option-starts = Quand il commence tout seul. Choisis une heure, ou écris par exemple vendredi 20:00
option-repeat = S’il faut le répéter à la même heure
option-minutes = La durée d’une arène (par défaut : 30)
option-rounds = Le nombre de rondes en système suisse (par défaut : assez pour désigner un vainqueur)
option-meetings = Les parties par adversaire en toutes rondes (par défaut : 1)
option-weeks = La durée d’une ligue (par défaut : selon sa taille)
option-which = Lequel, si tu en as plusieurs ici
option-zone = Une ville, un pays ou un fuseau, comme Paris, Belgique, CET ou UTC+2
format-swiss = Suisse : quelques rondes, et personne n’est éliminé
format-arena = Arène : entre et sors à ta guise, et joue jusqu’à la fin du temps
format-round-robin = Toutes rondes : tous s’affrontent. À un jour par coup, une ligue
repeat-daily = Chaque jour
repeat-weekly = Chaque semaine
option-game = L’ID ou les coups d’une partie, tirés de son bilan ou de l’historique (par défaut : ta dernière)
option-difficulty = Le nombre de coups pour gagner (par défaut : selon ton niveau)
difficulty-easy = Facile (victoire en 2 ou 3 coups)
difficulty-medium = Moyen (victoire en 4 ou 5 coups)
difficulty-hard = Difficile (victoire en 6 à 8 coups)
option-puzzle-theme = Ce que tu veux travailler
puzzle-theme-double-threat = Double menace
puzzle-theme-stacked = Menaces superposées
puzzle-theme-forcing = Suite forcée
puzzle-theme-zugzwang = Zugzwang : rangées paires et impaires
puzzle-theme-quiet = Coup tranquille
puzzle-theme-defence = Défense
option-mode = Quelles énigmes (par défaut : classées)
mode-rated = Classé : à ton niveau
mode-streak = Série : plus dur jusqu’à la faute
mode-mine = Les miennes : erreurs de tes parties
mode-lessons = Leçons : apprendre le jeu pas à pas
first-me = Moi
first-opponent = Mon adversaire
first-computer = L’ordinateur
first-random = Pile ou face
option-where = Où chercher un adversaire (par défaut : ici)
option-opening = Comment la partie commence (grille vide par défaut)
opening-empty = Grille vide
opening-balanced = Équilibrée : quelques coups au hasard, à chances égales
option-games = Jouer un match en autant de parties (une seule par défaut)
where-here = Ici
where-everywhere = Partout : aussi sur d’autres serveurs
option-against = Contre qui joue le salon (par défaut : l’ordinateur)
against-computer = L’ordinateur
against-me = Moi
against-each-other = Entre vous : Rouge contre Jaune
option-vote-clock = La durée d’un vote (par défaut : 20 secondes)
vote-clock-20s = 20 secondes : pour ceux qui sont là
vote-clock-1d = Une heure : une partie lente, sur plusieurs jours

board-7x6 = Classique 7x6
board-5x4 = 5x4
board-6x5 = 6x5
board-8x7 = 8x7
board-9x7 = 9x7
board-five = Cinq à la suite sur 9x7
board-3x3 = Morpion

clock-30s = 30 secondes par coup
clock-5m = 5 minutes par coup
clock-1d = 1 jour par coup
clock-3-2 = 3 minutes chacun, plus 2 secondes par coup

level-beginner = Débutant
level-easy = Facile
level-3 = Niveau 3
level-4 = Niveau 4
level-5 = Niveau 5
level-medium = Moyen
level-hard = Difficile
level-8 = Niveau 8
level-expert = Expert
level-10 = Niveau 10
level-11 = Niveau 11
level-perfect = Parfait

side-red = Rouge
side-yellow = Jaune
side-x = X
side-o = O
player-computer = Ordinateur ({ $level })
player-departed = un profil supprimé
player-stranger = quelqu’un d’un autre serveur
a-moderator = Un modérateur
player-anyone = n’importe qui
player-channel = Le salon
player-team = Équipe { $side }
heading = { $red } contre { $yellow }
challenge = { $starter } défie { $opponent } au { $game ->
        [ttt] morpion
       *[c4] Puissance 4
    } !
challenge-open = { $starter } veut jouer au { $game ->
        [ttt] morpion
       *[c4] Puissance 4
    } !
challenge-expires = Expire { $expiry }
how-to-accept = { $opponent }, appuie sur **Accepter**.
how-to-accept-by-moving = Joue, ou appuie sur **Accepter**.
how-to-join = Qui veut jouer appuie sur **Rejoindre**.
search = 🌍 { $starter } cherche un adversaire sur tous les serveurs…
search-count = { $count ->
        [0] Personne d’autre ne cherche pour l’instant.
        [1] 1 autre personne cherche.
        [10] Beaucoup d’autres personnes cherchent.
       *[other] { $count } autres personnes cherchent.
    }
search-join = Ici, tout le monde peut appuyer sur **Rejoindre**.
challenge-accepted = { $starter }, { $opponent } a accepté ton défi : [voir la grille](<{ $link }>).
last-move = Dernier coup : { $piece } { $side } { $game ->
        [ttt] en case
       *[c4] en colonne
    } { $number }
turn = { $player }, à toi de jouer.
turn-first = { $player }, à toi de jouer. Appuie sur un numéro.
turn-timed = { $player }, ton tour finit { $due }
turn-computer = { $player } réfléchit…
turn-stranger = { $piece } Son tour finit { $due }
vote-begin = { $team } : appuie sur un numéro pour voter.
vote-ends = { $team } : le vote finit { $due }
votes = Votes : { $tally }
votes-none = Pas encore de vote
votes-pick-side = Voter maintenant te met dans cette équipe
voted = Tu as voté pour la colonne { $column } : [voir la grille](<{ $link }>).
ping-turn = { $player }, à toi de jouer : [voir la grille](<{ $link }>).
ping-warning = ⏰ { $player }, ton temps expire { $due } : [voir la grille](<{ $link }>).
ping-challenge = { $player }, on te lance un défi : [voir la grille](<{ $link }>).
ping-paired = { $player }, ta partie a commencé : [voir la grille](<{ $link }>).
ping-rematch = { $player }, ton adversaire veut une revanche : [voir la grille](<{ $link }>).
ping-looking = { $role }, quelqu’un veut jouer : [voir la grille](<{ $link }>).
same-challenge = { $starter } attend la même partie dans { $channel } : [l’y rejoindre](<{ $link }>).
thread-name = { $starter } contre { $opponent } · { $game ->
        [ttt] Morpion
       *[c4] Puissance 4
    }
thread-made = { $players } : [voir la grille](<{ $link }>) dans { $thread }.
thread-without-board = Ta partie est dans { $thread }, mais je n’ai pas pu publier sa grille. Utilise `/c4 board` là-bas.
answer-done = C’est fait.
answer-use-buttons = Cela n’a rien changé : utilise les boutons.
board-stays = Ici, Discord ne montre mes nouveaux messages qu’à toi, alors reste sur [la grille que vous voyez tous les deux](<{ $link }>).
offer-draw = { $player } propose le match nul. { $opponent }, d’accord ?
offer-undo = { $player } demande à annuler son dernier coup. { $opponent }, d’accord ?
offer-declined = La proposition a été refusée.
offer-lapsed = La proposition a expiré avec ce coup.
offer-withdrawn = La proposition a été retirée.
offer-undone = Un coup a été repris.
accepted-only = { $player } a accepté. Ce coup n’a pas été joué.

ended-win = 🎉 Bravo { $winner }, tu as gagné !
ended-opponent-wins = { $winner } gagne. Ce sera pour la prochaine fois, { $loser } !
ended-together = 🎉 { $winner } gagne !
ended-full = 🤝 La grille est pleine : match nul.
ended-agreed = 🤝 Match nul d’un commun accord.
ended-resigned = { $loser } a abandonné. { $win }
ended-out-of-time = { $loser } a dépassé son temps. { $win }
ended-unstarted = { $player } n’a pas joué à temps : la partie est sans résultat.
ended-forfeit = { $loser } n’a pas joué son premier coup à temps et perd par forfait. { $win }
ended-forfeit-arena = { $loser } n’a pas joué son premier coup à temps et reste en pause jusqu’à un appui sur **Rejoindre**. { $win }
ended-called-off = Le tournoi a été annulé : la partie est sans résultat.
ended-channel-deleted = Le salon a été supprimé : la partie est sans résultat.
ended-other-channel-deleted = Le salon de l’adversaire a disparu : la partie est sans résultat.
ended-abandoned = Personne n’a joué pendant un jour : la partie se termine sans résultat.
ended-no-votes = Personne n’a voté : la partie se termine sans résultat.
ended-stopped = { $moderator } a arrêté cette partie. Elle est sans résultat.
ended-declined = { $opponent } a refusé le défi lancé par { $starter }.
ended-cancelled = { $starter } a annulé ce défi.
ended-replaced = Ce défi de { $starter } est retiré.
ended-expired = Le défi lancé par { $starter } a expiré.
ended-nobody-found = 🌍 Je n’ai trouvé aucun adversaire pour { $starter }.
wins-in-a-row = 🔥 { $count } victoires d’affilée ici
together-played = { $count ->
        [one] { $count } personne a joué.
       *[other] { $count } personnes ont joué.
    }
together-best = 🌟 Le plus de meilleurs coups : { $best }
rematch-wanted = { $player } veut une revanche.
rematch-lapsed = La demande de revanche a expiré.
rematch-agreed = La revanche a commencé.
terms-balanced = ⚖️ Ouverture équilibrée
opening-to-come = Les premiers coups sont tirés au sort au début.
opening-dealt = ⚖️ { $count } coups tirés au sort
match-length = Match en { $games } parties
match-label = Partie { $number } sur { $games }
match-at-stake = Le match est en jeu.
match-next =
    Prêts ? Appuyez sur **{ button-next-game }**.
    -# { challenge-expires }
match-next-started = La partie suivante a commencé.
match-won = 🏆 **{ $winner } remporte le match !**
match-drawn = Le match est nul.
match-forfeited = 🏆 { $winner } remporte le match par forfait.
match-conceded = 🏆 { $winner } remporte le match : { $loser } a abandonné.
match-unfinished = Le match s’arrête là, sans vainqueur.
fixture = 🏆 { $round ->
        [0] Arène
       *[other] Tournoi, ronde { $round }
    }
fixture-league = 🏆 Ligue
arena-place = { $piece } n°{ $place }, { $points ->
        [one] { $points } pt
       *[other] { $points } pts
    }
arena-places = 🏆 Classement : { $red } · { $yellow }
arena-sits-out = { $piece } a abandonné tôt et attendra plus longtemps
arena-places-final = 🏆 Temps écoulé, pas de points. Au final : { $red } · { $yellow }
stakes-casual = Amicale
stakes-capped = Amicale : limite de { $most } parties classées en 24 heures atteinte
stakes-rated = 🏅 Partie classée
stakes-void = Non classée, car sans résultat.
stakes-too-short = Non classée : terminée avant deux coups chacun.
stakes-ratings = 🏅 Cotes : { $red } · { $yellow }
rating-new = nouvelle
reference = Partie `{ $id }` · coups `{ $moves }`
reference-moves = Coups `{ $moves }`
move-count = { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
result-won = { $side } a gagné après { move-count }
result-resigned = { $side } a gagné par abandon après { move-count }
result-on-time = { $side } a gagné au temps après { move-count }
result-drawn = Match nul après { move-count }
result-none = Sans résultat après { move-count }

button-join = Rejoindre
button-accept = Accepter
button-decline = Refuser
button-cancel = Annuler
button-again = Redéfier
button-computer = Contre l’ordi
button-search = Chercher partout
button-look-again = Chercher encore
button-block = Ne plus nous associer
button-unblock = Autoriser de nouveau
button-undo = Reprendre
button-draw = Proposer le nul
button-hint = Indice
button-pings = Me prévenir
button-pings-off = Ne plus me prévenir
button-resign = Abandonner
button-accept-draw = Accepter le nul
button-accept-undo = Accepter l’annulation
button-withdraw = Retirer
button-rematch = Revanche
button-next-level = Niveau suivant
button-winner = Défier le gagnant
button-together = Rejouer
button-next-game = Partie suivante
button-review = Bilan
button-replay = Replay
button-step-through = Coup par coup
button-move = Coup { $number }
button-back = Retour
button-next = Suivant
button-next-mistake = Erreur suivante
button-practice = Jouer
button-threats = Menaces
button-lessons = Leçons
button-lesson = Leçon : { $name }
button-next-lesson = Leçon suivante
button-easier = Plus facile
button-try-again = Réessayer
button-see-answer = Voir la solution
button-keep-trying = Chercher encore
button-show-answer = Oui, l’afficher
button-next-puzzle = Énigme suivante
button-play-again = Rejouer
button-share = Partager
button-analyze = Analyser
button-solve = Résoudre
button-remind = Me le rappeler
button-skip = Passer
button-new-streak = Nouvelle série
button-more = Plus
button-describe = Décrire en texte
button-repost = Republier la grille
button-current = Grille actuelle
button-games = Parties
button-learning = Progresser
button-league = Cotes
button-settings = Paramètres
button-find = Trouver un adversaire
button-daily = Énigme du jour
button-set-up = Configurer
button-tab-games = Parties
button-tab-daily = Énigme
button-tab-night = Tournoi
button-tab-players = Joueurs
button-tab-rules = Règles
button-test = Tester ce salon
button-reset = Oui, réinitialiser
button-new-season = Oui, nouvelle saison
button-previous = Précédent
button-my-place = Ma place
button-history = Parties passées
button-review-number = Bilan { $number }
button-replay-number = Replay { $number }
button-leave = Quitter
button-start = Lancer
button-start-now = Lancer maintenant
button-yes-start = Oui, lancer
button-yes-cancel = Oui, annuler
button-yes-withdraw = Oui, quitter
button-yes-remove = Oui, retirer
button-join-always = Toujours rejoindre
button-manage = Gérer
button-my-board = Ma grille
button-my-games = Mes parties
button-crosstable = Tableau croisé
button-download = Télécharger
button-no = Non
button-pause = Pause
button-standings = Classement
button-past = Résultats passés
button-earlier = Plus ancien
button-later = Plus récent
button-series = Classement général
button-delete = Supprimer mes données
button-keep-data = Garder mes données
button-delete-now = Oui, tout supprimer
button-resign-now = Oui, abandonner
button-play-on = Continuer
button-pick = Partie { $number }

ask-resign = Abandonner cette partie ? Ça compte comme une défaite.
answer-play-on = La partie continue.
answer-too-late = Cette partie est déjà terminée.
ask-cancel = Annuler { $title } dans { $channel } ?
ask-start = Lancer maintenant ? Il n’y en aura alors pas le { $time }.
ask-withdraw = Quitter { $title } ? { $cost ->
        [none] Tu peux revenir tant qu’il n’a pas commencé.
        [for-now] Si ta partie est en cours, elle est abandonnée, et tu n’auras pas de médaille, sauf si tu reviens.
        [all-games] Tu perds toutes les parties qu’il te reste, et tu n’auras pas de médaille.
       *[medal] Si ta partie est en cours, elle est abandonnée, et tu n’auras pas de médaille.
    }
ask-remove = Retirer { $player } ? Cette personne ne pourra plus rejoindre ce tournoi.
ask-remove-playing = { ask-remove } { tournament-played-out }
answer-no = Rien n’a changé.
ask-which-game = Pour quelle partie, `{ $command }` ?
ask-which-game-line = **{ button-pick }** : { $game }
which-match = tout le match, à { $score }
ask-more = Plus d’options pour cette partie :
pings-on = Je t’enverrai un ping chaque fois que ce sera ton tour dans cette partie.
pings-off = Je ne t’enverrai plus de ping dans cette partie.
blocked = Je ne vous associerai plus. L’adversaire n’en saura rien.
unblocked = Je peux de nouveau vous associer.

## The list of live games

games-title = 🎮 **Parties**
games-none = Tu n’as aucune partie ici. Lances-en une avec `/c4 start`, `/c4 open` ou `/c4 computer`.
games-your-turn = 👉 [À toi de jouer](<{ $link }>) · { $opponent }
games-next-game = 👉 [{ button-next-game }](<{ $link }>) · { $opponent }
games-invited = 📨 [On te défie](<{ $link }>) · { $opponent }
games-their-turn = ⏳ [À l’adversaire](<{ $link }>) · { $opponent }
games-challenging = ⏳ [Ton défi](<{ $link }>) · { $opponent }
games-open = ⏳ [Ton défi ouvert](<{ $link }>)
games-offer-draw = 🤝 nul proposé
games-offer-undo = ↩️ reprise demandée
games-vote = 🗳️ [Voter](<{ $link }>)
games-watch = 👀 [Regarder](<{ $link }>)
games-elsewhere = ⏰ Sur un autre serveur, [ton tour](<{ $link }>) finit { $due }.

describe-board = { $board } : { $red } joue { $first }, et { $yellow } joue { $second }.
describe-column = Colonne { $number }, de bas en haut : { $pieces }.
describe-full = La colonne { $number } est pleine. De bas en haut : { $pieces }.
describe-empty = La colonne { $number } est vide.
describe-row = Ligne { $number }, de gauche à droite : { $pieces }.
describe-free = case libre { $number }
describe-last = Au dernier coup, { $side } a joué { $game ->
        [ttt] en case
       *[c4] en colonne
    } { $number }.
describe-turn = C’est à { $side } de jouer.

prefs =
    ⚙️ **Tes préférences**, sur tous les serveurs
    - **Formes** (`shapes`) { $shaped } : { $shapes }
    - **Thème** (`theme`) { $themed } : { $theme }
    - **Pings** (`pings`) : { $pings }
    - **Défis** (`challenges`) : { $challenges }
    - **Ton nom** dans l’énigme du jour (`named`) : { $named }
    -# Modifie-les avec leur option, comme `/c4 prefs shapes:True`. Les formes passent avant tout thème dès qu’un des deux camps les veut.
switch-on = activé
switch-off = désactivé

panel-games =
    🎮 Les **parties** se jouent dans { $channels }.
    📊 Cette semaine : { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }, { $players ->
        [one] { $players } joueur
       *[other] { $players } joueurs
    }.
panel-any-channel = tous les salons
panel-zone = Fuseau horaire : **{ $zone }**, où il est { $time }. Pour le changer : `/c4-admin timezone`
panel-moved = 🗓️ **{ $name }** passe au { $time }.
panel-moved-others = 🗓️ Autres tournois déplacés : { $others }
panel-daily-off = 🧩 L’**énigme du jour** est désactivée. Choisis un salon, et j’y en publierai une chaque jour.
panel-daily = 🧩 Je publie l’**énigme du jour** dans { $channel }. La prochaine arrive { $when }.
panel-daily-due = 🧩 Je publie l’**énigme du jour** dans { $channel }. C’est l’heure de celle d’aujourd’hui.
panel-night-off = 🏆 La **soirée jeu** est désactivée. Choisis un jour, et j’organiserai une arène de 30 minutes chaque semaine.
panel-night = 🏆 Prochaine édition de **{ $name }** : { $time }. Les inscriptions sont ouvertes dans { $channel }.
panel-night-moved = 🏆 La soirée jeu a désormais lieu dans { $channel }.
panel-ask-night-off = ⚠️ La prochaine soirée jeu a déjà des inscrits. L’annuler, et ne plus en organiser ?
panel-champion = 👑 Le dernier vainqueur de la soirée jeu, ou d’un tournoi d’admin, porte { $role }.
panel-setting = - { $name } : **{ $value }**
panel-barred = ⛔ Interdits de jeu ({ $count }) : { $names }
panel-ask-reset = ⚠️ **Réinitialiser la cote** de { $player } ? Cette personne repart à 1500 pour cette saison, et c’est irréversible.
panel-reset = ✅ { $player } repart à 1500.
panel-works = ✅ J’ai les permissions qu’il me faut.
panel-unchecked = Discord ne m’a pas laissé vérifier mes permissions à l’instant.
person-plays = ✅ Peut jouer ici.
person-barred = ⛔ Interdiction de jeu : ne peut ni lancer ni rejoindre une partie ou un tournoi ici.
person-listed = ✅ Figure au classement.
person-unlisted = ⛔ Hors classement.
night-name = Soirée jeu
wait-seconds = { $seconds } s
wait-minutes = { $minutes } min

pick-setting = Modifier un paramètre…
pick-person = Interdire, retirer ou réinitialiser quelqu’un…
pick-entrant = Retirer un joueur…
pick-action = Que dois-je faire ?
field-channels = Limiter les parties à certains salons…
field-daily-channel = Choisir un salon…
field-daily-hour = Choisir une heure…
field-daily-off = Désactiver
field-night-day = Choisir un jour…
field-night-hour = Choisir une heure…
field-night-channel = Choisir un salon…
field-champion = Choisir un rôle pour le vainqueur…
field-roles = Qui peut jouer
field-hosts = Qui peut créer des tournois
field-host-role = Ou choisir un rôle…
field-looking = Rôle notifié par les défis ouverts
field-season = Saison des cotes
field-threads = Un fil par partie
field-clock = Temps par défaut
field-ratings = Parties classées
field-cross-server = Parties avec d’autres serveurs
field-language = Langue des messages publics
field-max-games = Maximum de parties par salon
field-cooldown = Attente entre les défis

permission = { $permission ->
        [view] Voir le salon
        [files] Joindre des fichiers
        [make-threads] Créer des fils publics
        [threads] Envoyer des messages dans les fils
        [locked] Gérer les fils
       *[send] Envoyer des messages
    }
warn-grant = Dans { $channel }, accorde-moi { $permissions }.
warn-channel-gone = Je ne trouve pas { $channel }. Choisis un autre salon, ou laisse-moi le voir.
warn-failed = Refus de Discord dans { $channel } { $when } : { $answer }
warn-stranded = Personne ne peut s’inscrire dans { $channel }, car les parties sont limitées à d’autres salons. Autorise-les là-bas, ou déplace le tournoi.
warn-threads-unlimited = La limite de parties par salon est sans effet, car chaque partie a son fil.
warn-champion = Je ne peux pas encore donner { $role }. Dans « Paramètres du serveur », « Rôles », accorde **Gérer les rôles** à mon rôle et place-le au-dessus de celui-là.
warn-champion-moderates = Je ne donnerai pas { $role }, car ce rôle a des permissions de modération. Choisis-en un autre.
warn-role-gone = Un rôle choisi ici a été supprimé. Choisis de nouveau.
warn-ping = Je ne peux pas encore notifier { $role }. Dans « Paramètres du serveur », « Rôles », permets à tout le monde de le mentionner.

test-title = 🧪 **Test de { $channel }**
test-post = Publier une grille
test-edit = La modifier
test-picture = Joindre une image
test-thread = Créer un fil
test-clean = Nettoyer
test-answer = Discord a répondu : { $answer }
test-thread-closed = J’ai fermé le fil du test. Pour le supprimer, il me faudrait « Gérer les fils ».
test-message = Un admin teste ce salon.
test-thread-name = Test du Puissance 4

champion-bot-may-not = ⚠️ Je ne peux ni donner ni retirer { $role }. Un admin peut voir quoi faire avec `/c4-admin show`.
champion-moderates = ⚠️ Je n’ai pas donné { $role }, car ce rôle a maintenant des permissions de modération.
season-ask =
    ⚠️ **Terminer la saison { $season } ?** Tout le monde repart à 1500, et c’est irréversible.
    L’ancien classement reste disponible avec l’option `season` de `/c4 leaderboard`.

forecast-heading = À { $piece } de jouer :
forecast-wins = ✅ **Gagne :** { $moves }
forecast-draws = 🤝 **Nul :** { $moves }
forecast-unclear = ❔ **Trop tôt pour le dire :** { $moves }
forecast-loses = ❌ **Perd :** { $moves }
forecast-now = { $columns } tout de suite
forecast-in = { $columns } en { $moves }
forecast-note = « En 3 » compte les coups du gagnant, au meilleur jeu.
hint-column = **Joue la colonne { $number }.**
hint-square = **Joue la case { $number }.**
key-cell = { $cell } case gagnante
key-line = { key-cell } · { $line } son alignement
parity = { $parity ->
        [odd] impaire
       *[even] paire
    }
threat = { $piece } { $side } a une case gagnante en colonne { $column }, rangée { $row } ({ parity }).
threat-wins = { threat } Si les autres colonnes se remplissent, c’est à { $other } de jouer dessous.
threat-none = Personne n’est à un pion d’en aligner { line-length }.
analysis-title = 🔬 **Analyse** · { $moves }
analysis-empty = La grille vide
analysis-played = 👥 Joué sur ce serveur, et les points pour { $side } : { $moves }
analysis-played-move = { $columns } { $games }× ({ $percent } %)
analysis-shared = 🔬 { $player } partage une position.

review-title = 🔍 **Bilan : { $result }**
review-turn = Coup { $number } : { $story }.
line-length = { $length ->
        [5] cinq
       *[other] quatre
    }
trap-set = { $side ->
        [you] Ton coup { $number }
       *[other] Le coup { $number } de { $side }
    }
trap-open = { trap-set } menaçait d’aligner { line-length } pions, en colonne { $column }.
trap-double = { trap-set } a tendu un piège : des cases gagnantes en colonnes { $column } et { $second }. Une seule peut être bloquée.
trap-stacked = { trap-set } a tendu un piège : deux cases gagnantes en colonne { $column }. Bloquer celle du bas ouvre celle du haut.
trap-cell = { trap-set } a tendu un piège : une case gagnante en colonne { $column }, rangée { $row }.
trap-under = { trap-cell } { $loser ->
        [you] Tu as
       *[other] { $loser } a
    } joué dessous.
trap-forced = { trap-cell } { $loser ->
        [you] Tu n’avais plus d’autre coup, et tu as
       *[other] { $loser } n’avait plus d’autre coup, et a
    } dû jouer dessous.
trap-row = { trap-cell } Cette rangée est { parity }, donc une fois les autres colonnes pleines, c’est à { $loser ->
        [you] toi
       *[other] { $loser }
    } de jouer sous cette case.
trap-escape = { $side ->
        [you] Tu pouvais
       *[other] { $side } pouvait
    } encore l’empêcher au coup { $number }, en jouant la colonne { $column }.
trap-delay = { $side ->
        [you] Tu pouvais
       *[other] { $side } pouvait
    } tenir plus longtemps au coup { $number }, en jouant la colonne { $column }.
played = { $side ->
        [you] Tu as
       *[other] { $side } a
    } joué en colonne { $column }
reason-missed-four = { played } au lieu d’aligner { line-length } pions en colonne { $key }
reason-missed-block = { played } au lieu de bloquer la colonne { $key }
reason-played-under = { played }, juste sous la case gagnante de l’adversaire
reason-allowed-double-threat = { played }, donc l’adversaire peut jouer en { $key } et menacer à deux endroits
reason-missed-double-threat = { played }, mais la colonne { $key } gagnait, avec des menaces à deux endroits
reason-defence = la colonne { $column } l’empêchait
judged-hard = { $story } (difficile à voir)
judged-deep = { $story } (seul un moteur pouvait le voir)
judged-best = { played }, et il n’y avait pas mieux
judged-slower = { played }, ce qui gagne toujours, mais moins vite
judged-sooner = { played }, ce qui perd plus vite
judged-won = { played } et gagné
judged-win-to-draw = { played } et changé une victoire en match nul
judged-win-to-loss = { played } et changé une victoire en défaite
judged-draw-to-loss = { played } et changé un match nul en défaite
judged-allowing = { $judgement }, laissant l’adversaire { $moves ->
        [1] aligner { line-length } pions aussitôt
       *[other] forcer la victoire en { $moves } coups
    }
better-wins = la colonne { $column } { $moves ->
        [1] aligne { line-length } pions
       *[other] gagne en { $moves } coups
    }
better-draws = la colonne { $column } garde le nul
better-lasts = la colonne { $column } résiste plus longtemps
review-no-mistakes = Aucun camp n’a laissé filer une victoire ou un nul.
review-last-chance = Le coup { $number } était la dernière chance de la sauver.
review-exact-from = Exact à partir du coup { $number }. Avant, seules les erreurs évidentes apparaissent.
review-out-of-reach = La partie est trop courte pour être résolue sur cette grille : seules les erreurs évidentes apparaissent.
review-left-won = À l’arrêt de la partie, { $side ->
        [you] tu pouvais
       *[other] { $side } pouvait
    } forcer la victoire en { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }.
review-left-drawn = À l’arrêt de la partie, le meilleur jeu aurait mené au match nul.
review-accuracy = { $side ->
        [you] Toi
       *[other] { $side }
    } : { $percent } % de précision
review-chart = Qui pouvait forcer la victoire, coup par coup :
review-strip = Qui pouvait forcer la victoire après chaque coup, à { $most ->
        [one] { $most } coup
       *[other] { $most } coups
    } par ligne (➖ : personne) :
step-title = 🔍 **Avant le coup { $number }** sur { $count }
step-end = 🔍 **Fin**, après { move-count }
step-best = ✅ **Meilleur coup.** { $judgement }.
step-keeps = ☑️ **Garde le résultat.** { $judgement }.
step-lost = ➖ **Déjà perdu.** { $judgement }.
step-mistake = ❌ **Erreur.** { $judgement }.
step-unknown = { $judgement }.
practice-title = **Reprise au coup { $number }** avec { $side }, contre { $computer }
practice-turn = { $piece } À toi de jouer. C’est juste un entraînement : aucun résultat n’est gardé.
practice-won = 🎉 Tu as gagné !
practice-lost = L’ordinateur gagne. Appuie sur **Reprendre** pour en essayer un autre.
replay-title = 🎞️ **Replay : { $result }**
unattached-no-permission = Pas d’image, car je n’ai pas la permission **Joindre des fichiers** dans ce salon. Un admin du serveur peut me l’accorder.
unattached-no-bot = Pas d’image, car je ne suis pas membre de ce serveur. Un admin peut [m’ajouter](<{ $link }>).
unattached-failed = Pas d’image, car elle n’a pas pu être envoyée ici.

puzzle-goal = { $piece } **{ $side } joue et gagne en { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }**
puzzle-defend = { $piece } **{ $side } joue et ne perd pas**
puzzle-escape = { $piece } **{ $side } joue et pare la menace**
puzzle-kind = 🧩 Énigme
puzzle-mine = 🧩 Tirée d’une de tes parties
puzzle-streak = 🔥 Série : { $solved } · record : { $best } · une faute l’arrête
puzzle-streak-over = 🏁 Ta série s’arrête à { $solved } · record : { $best }
puzzle-daily = 🧩 Énigme du jour · { $date }
puzzle-rule = Appuie sur une colonne. Aligne quatre pions en jouant { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    } au plus, quoi que fasse l’ordinateur.
puzzle-rule-now = Appuie sur la colonne qui aligne quatre pions.
puzzle-rule-defend = Ton adversaire est près de gagner. Appuie sur une colonne qui l’en empêche.
puzzle-other-difficulty = Tu as vu toutes les énigmes de la difficulté choisie, alors en voici une que tu ne connais pas.
puzzle-no-difficulty = Ce thème n’a pas d’énigme de cette difficulté, alors voici la plus proche.
puzzle-hint = 💡 Ta victoire se joue sur une case marquée.
puzzle-hint-defend = 💡 Ton adversaire compte gagner sur une case marquée.
puzzle-right = ✅ Bien joué ! L’ordinateur a répondu : continue.
puzzle-slower = ❌ La colonne { $column } gagne aussi, mais trop lentement : si { $side } répond en colonne { $reply }, il faut { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    } en tout. On peut gagner en { $best ->
        [one] { $best } coup
       *[other] { $best } coups
    }.
puzzle-draws = ❌ La colonne { $column } laisse filer la victoire : { $side } répond en colonne { $reply } et peut ensuite tenir le nul.
puzzle-loses = ❌ La colonne { $column } perd : { $side } répond en colonne { $reply } et { $moves ->
        [1] aligne quatre pions
       *[other] peut forcer la victoire en { $moves } coups
    }.
puzzle-answer =
    💡 **Joue la colonne { $column }.** Contre la défense la plus tenace, la partie continue ainsi :
    { $moves }
puzzle-answer-move = 💡 **Joue la colonne { $column }.**
puzzle-solved = 🎉 **Énigme résolue !**
puzzle-played-through = **Voilà comment gagner.**
puzzle-held = **Voilà comment se sauver.**
puzzle-rating = 🏅 Ton classement en énigmes : { $rating } · celle-ci : { $points }
puzzle-helped = Pas de points pour celle-ci : tu as utilisé un indice ou une analyse entre-temps.
point-double-threat = **Double menace :** si tu menaces dans deux colonnes à la fois, une seule peut être bloquée.
point-stacked = **Menaces superposées :** avec deux cases gagnantes l’une sur l’autre, bloquer celle du bas ouvre celle du haut.
point-forcing = **Suite forcée :** chaque coup menace, donc l’adversaire doit bloquer jusqu’à ce que cela ne suffise plus.
point-zugzwang = **Zugzwang :** la grille se remplit et l’adversaire doit jouer sous ta case gagnante, en rangée impaire (depuis le bas) pour Rouge et paire pour Jaune.
point-quiet = **Coup tranquille :** le premier coup ne menace encore rien, mais prépare une victoire imparable.
point-defence = **Défense :** toutes les autres colonnes perdent, alors cherche le plan adverse avant le tien.
daily-at-stake = 🔥 Résous-la pour prolonger ta série de { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }. Tu peux te tromper, mais voir la solution met fin à la série.
daily-give-up = Voir la solution ? L’énigme de ce jour ne comptera pas comme résolue, ce qui met fin à toute série.
daily-done = 🧩 **Tu as terminé l’énigme du { $date }.**
daily-first-try = 🌟 Résolue du premier coup
daily-solved = { $crosses }✅ { $misses ->
        [one] Résolue après { $misses } erreur ou indice
       *[other] Résolue après { $misses } erreurs ou indices
    }
daily-shown = { $crosses }💡 Solution consultée
daily-streak = 🔥 Série de { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
daily-next = La prochaine arrive { $when }.
daily-next-ready = Une nouvelle est prête : `/c4 daily`.
daily-over = Ce jour est passé, donc ça ne compte pas pour la série. Celui du jour : `/c4 daily`.
daily-shared = 🧩 **Énigme du jour Puissance 4, { $date }** · { $player }
daily-server-streak = 🔥 Série de ce serveur : { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
daily-yesterday = Résolue hier par { $count ->
        [one] { $count } personne
       *[other] { $count } personnes
    }.
daily-yesterday-names = Résolue hier par { $names }{ $more ->
        [0] {""}
        [one] {" "}et { $more } autre
       *[other] {" "}et { $more } autres
    }.
daily-naming = Résous-la d’ici pour voir ton nom demain, avec 🌟 si c’est du premier coup. Pour refuser : `/c4 prefs named:False`
daily-reminder = 🧩 L’énigme du jour est prête ! { $people }
daily-reminder-on = Je te préviendrai ici à chaque énigme du jour, jusqu’à ce que tu en sautes { $days } d’affilée.
daily-reminder-off = Je ne te préviendrai plus pour l’énigme du jour.
week-games = 📊 La semaine dernière : { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
week-climber = 📈 Plus forte hausse : { $player } (+{ $points })
week-best = 🏆 Meilleure partie : { $players }

lesson-title = 🎓 Leçon { $number } sur { $count } · { $name }
lesson-turn = Tu es { $side }. Appuie sur une colonne.
lesson-wrong = ❌ Pas celle-là. Essaie la colonne { $column }.
lesson-all-done = C’était la dernière leçon. Entraîne-toi avec `/c4 computer` ou `/c4 puzzle`.
pick-lesson = Toutes les leçons…
lesson-block = Bloquer
lesson-block-1 = Jaune a trois pions dans une colonne. Bloque-la, sinon Jaune gagne.
lesson-block-2 = Jaune a maintenant trois pions sur une diagonale, plus dure à voir. Bloque-la.
lesson-block-3 = Jaune menace encore, mais toi aussi. Aligne tes quatre pions !
lesson-block-end = Avant chaque coup, demande-toi : est-ce que je peux gagner ? Sinon, est-ce que l’adversaire le peut ?
lesson-centre = Le centre
lesson-centre-1 = Sur les 69 façons d’aligner quatre pions, 51 passent par la colonne du centre. Commence là.
lesson-centre-2 = Jaune la veut aussi. Prends la case suivante au centre.
lesson-centre-3 = Encore une fois.
lesson-centre-end = Contre un jeu parfait, seuls ces trois coups gagnent. Dans le doute, joue près du centre.
lesson-double-threat = Double menace
lesson-double-threat-1 = Une menace seule se fait bloquer. Aligne trois pions avec les deux bouts libres.
lesson-double-threat-2 = Jaune n’a pu bloquer qu’un bout. Prends l’autre.
lesson-double-threat-3 = Nouvelle partie. Un coup crée deux menaces à la fois : sur une rangée et sur une diagonale. Trouve-le.
lesson-double-threat-4 = Jaune a bloqué la rangée. Gagne sur la diagonale.
lesson-double-threat-end = Deux menaces à la fois gagnent la partie.
lesson-prevent = Bloquer tôt
lesson-prevent-1 = Rouge a deux pions alignés, avec de la place des deux côtés. Un troisième ferait une double menace, alors joue juste à côté.
lesson-prevent-2 = Nouvelle partie. Rouge prépare la même chose sur la deuxième rangée. Prends d’abord une case de cette rangée.
lesson-prevent-end = Bloque dès deux pions aux bouts libres. À trois, c’est trop tard.
lesson-under = Ne joue pas dessous
lesson-under-1 = Jaune gagne sur la case marquée, mais ne peut pas encore l’atteindre. Joue où tu veux, sauf dessous.
lesson-under-2 = Nouvelle partie, et cette case gagnante est à toi. Si tu joues dessous, Jaune la bloque, alors joue ailleurs.
lesson-under-end = Laisse à ton adversaire la case sous une case gagnante.
lesson-stacked = Menaces superposées
lesson-stacked-1 = Tu as une case gagnante. Crées-en une autre, juste au-dessus ou en dessous.
lesson-stacked-2 = En voilà deux, l’une sur l’autre. Cette fois, joue dessous.
lesson-stacked-3 = Jaune a bloqué celle du bas, ce qui a ouvert celle du haut.
lesson-stacked-end = Avec deux cases gagnantes superposées, il suffit de remplir cette colonne.
lesson-rows = Pair et impair
lesson-rows-1 = Compte les rangées depuis le bas. Il faut à Rouge une case gagnante en rangée impaire : crées-en une en rangée 3.
lesson-rows-2 = Bien plus tard, la grille est presque pleine. Ne joue pas sous ta case : patiente en jouant l’autre colonne.
lesson-rows-3 = Jaune n’avait pas d’autre coup, et a joué dessous.
lesson-rows-end = Quand il ne reste qu’une colonne, ses rangées impaires vont à Rouge, et ses rangées paires à Jaune.
lesson-same-column = Répondre par-dessus
lesson-same-column-1 = Ta case gagnante est en rangée 2, une rangée paire. Joue sur le dernier pion de Rouge.
lesson-same-column-2 = Encore : réponds dans la même colonne.
lesson-same-column-3 = Chacun de tes pions tombe sur une rangée paire. Continue.
lesson-same-column-4 = Rouge n’avait plus d’autre coup.
lesson-same-column-end = En répondant toujours par-dessus, Jaune obtient les rangées paires, et toute case gagnante qui s’y trouve.

stats-title = 📊 **Stats** de { $player }
stats-rating = 🏅 Cote **{ $rating }**, rang { $place } sur { $players }
stats-unranked = 🏅 Cote **{ $rating }**
stats-cross-server = 🌍 Cote entre serveurs : **{ $rating }**
stats-unrated = 🏅 { $season ->
        [1] Pas encore de partie classée ici.
       *[other] Pas encore de partie classée cette saison.
    }
ratings-off = 🏅 Les cotes sont désactivées sur ce serveur.
tally = { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }, { $draws ->
        [one] { $draws } nul
       *[other] { $draws } nuls
    }, { $losses ->
        [one] { $losses } défaite
       *[other] { $losses } défaites
    }
stats-red = { $piece } Avec Rouge : { $tally }
stats-yellow = { $piece } Avec Jaune : { $tally }
stats-streak = 🔥 Victoires d’affilée : { $now } en ce moment, record à { $best }
stats-against = ⚔️ Contre { $asker } : { $tally }
stats-against-ever = ⚔️ Contre { $asker }, toutes saisons confondues : { $tally }
stats-first-moves = Score par premier coup : { $columns }
stats-first-move = { $column } { $percent } % sur { $games }
stats-titles = 🏆 Tournois gagnés : **{ $count }** · { $latest }
stats-best-win = 🤖 Meilleure victoire sans aide : { $computer }
stats-no-win = 🤖 Pas encore de victoire sans aide contre l’ordinateur.
stats-puzzles = 🧩 Énigmes résolues : { $solved } · série quotidienne : { $days }
stats-puzzle-rating = 🧩 Classement en énigmes : **{ $rating }** · meilleure série : { $best }
stats-chart = Les résultats sont ceux des parties classées. Le graphique montre la cote après chacune, depuis la première, jouée { $since }.
history-title = 📜 **Parties passées** de { $player }, page { $page }
history-empty = 📜 { $player } n’a aucune partie terminée à afficher ici.
history-line = **{ $number }.** { $piece } { $result ->
        [won] Victoire contre
        [lost] Défaite contre
        [drew] Nul contre
       *[void] Sans résultat contre
    } { $opponent }
download = Tes parties ici : { $count }.
download-latest = Tes { $count } dernières parties ici.
leaderboard-title = 🏅 **Classement** · { $players ->
        [0] aucun joueur
        [one] { $players } joueur
       *[other] { $players } joueurs
    }
leaderboard-season = Saison { $season }
leaderboard-final = Classement final de la saison { $season }, terminée { $when }
leaderboard-line = **{ $place }.** { $player } **{ $rating }** · { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
leaderboard-unrated = 👉 { $player } n’a pas encore de cote { $season ->
        [1] ici
       *[other] cette saison
    }. Obtiens-en une avec `/c4 start` ou `/c4 open`.
own-place = 👉 { $line }
provisional-note = Les nouvelles cotes se classent après les autres, le temps que d’autres parties les stabilisent.
hidden-taken-off = ✅ { $player } ne figure plus au classement, et garde sa cote.
hidden-put-back = ✅ { $player } figure de nouveau au classement.
hidden-title = { $count ->
        [0] Personne n’est hors classement.
       *[other] **Hors classement ({ $count }) :**
    }
hidden-note = Indique une personne avec `player`. Si elle est partie, utilise `number` : son rang pour la retirer, ou son numéro ici pour la remettre.

tournament-title = 🏆 **{ $name }**
tournament-unnamed = Tournoi de Puissance 4
card-terms = Organisé par { $host } · { $terms }
length-swiss = { $rounds ->
        [0] assez de rondes pour désigner un vainqueur
        [one] { $rounds } ronde
       *[other] jusqu’à { $rounds } rondes
    }
length-round-robin = toutes rondes{ $games ->
        [1] { "" }
       *[other] , avec les deux couleurs
    }
length-league = { $weeks ->
        [0] ligue
        [one] ligue d’une semaine
       *[other] ligue de { $weeks } semaines
    }{ $games ->
        [1] { "" }
       *[other] , avec les deux couleurs
    }
length-arena = arène de { $minutes } min
about-swiss = Système suisse : personne n’est éliminé, et à chaque ronde tu affrontes quelqu’un au score proche du tien.
about-round-robin = Tout le monde s’affronte.
about-league = Tout le monde s’affronte, chacun à son rythme, avec jusqu’à { $most } parties à la fois.
about-arena = Enchaîne les parties jusqu’à la fin du temps. Rejoins l’arène ou fais une pause quand tu veux.
card-leaders = **En tête, sur { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    } :**
card-thread = Les grilles sont dans { $thread }.
card-host-out = L’hôte ne participe pas, sauf s’il appuie sur **Rejoindre**.
card-regulars = 🔁 participe à chaque fois, jusqu’à son départ ou deux absences de suite.
card-utc = L’heure a été lue en UTC. Si un admin choisit un autre fuseau avec `/c4-admin timezone`, elle s’y adapte.
card-players = **Joueurs ({ $count }) :** { $count ->
        [0] personne pour l’instant
       *[other] { $names }
    }{ $others ->
        [0] { "" }
        [one] { " " }et { $others } autre
       *[other] { " " }et { $others } autres
    }
tournament-open = Appuie sur **Rejoindre** pour jouer. L’hôte appuie sur **Lancer** quand il y a au moins { $least ->
        [one] { $least } joueur
       *[other] { $least } joueurs
    }. Expire { $expiry }.
tournament-scheduled = Appuie sur **Rejoindre** pour jouer. Le tournoi commence tout seul s’il y a au moins { $least ->
        [one] { $least } joueur
       *[other] { $least } joueurs
    }.
tournament-starts = 🗓️ Début : { $time } ({ $when })
tournament-reminder = ⏰ { $title } commence { $when } : [voir la fiche](<{ $link }>).
event-description = Puissance 4 : { $terms }. Pour jouer, appuie sur « Rejoindre » dans { $channel }.
tournament-moved = Il commence maintenant le { $time }. Tu participes toujours : [voir la fiche](<{ $link }>).
tournament-running = **Ronde { $round } sur { $rounds }**
arena-running = L’arène est en cours, et se termine { $end }.
arena-until = Arène, jusqu’à { $end }.
league-until = Dernier jour : { $end }.
league-progress = Parties jouées : { $played } sur { $games }. { league-until }
league-out-of-time = La ligue est terminée. Les parties pas finies au dernier jour ne rapportent de points à personne.
tournament-finished = Le tournoi est terminé.
tournament-ended-early = Le tournoi s’est terminé plus tôt, après la ronde { $round } : impossible de former les paires d’une autre ronde.
tournament-cancelled = Ce tournoi a été annulé.
tournament-called-off = Ce tournoi est annulé : { $why ->
        [missed] j’étais hors ligne quand il devait commencer
        [thread-deleted] son fil a été supprimé
       *[too-few] moins de { $least } joueurs l’ont rejoint
    }.
tournament-cancelled-by = { $player } a annulé le tournoi.
tournament-played-out = Les parties classées où chaque camp a joué deux coups vont jusqu’au bout.
tournament-cancelled-elsewhere = Ton tournoi dans { $channel } est annulé.
series-cancelled = Il ne se répétera plus.
series-stopped = { $status } Trois fois de suite, personne n’est venu : il ne se répétera plus.
series-title = Total des points sur { $count ->
        [one] { $count } tournoi
       *[other] { $count } tournois
    } :
podium-others = …et { $others ->
        [one] { $others } autre, qui partage
       *[other] { $others } autres, qui partagent
    } ces places.
podium-empty = Aucun joueur resté jusqu’au bout n’a marqué en jouant, il n’y a donc pas de médailles.
podium-replay = La dernière victoire de { $player } :
tournament-joined = Tu participes. Ta grille t’enverra un ping.
tournament-begun = Le tournoi a commencé.
tournament-joined-late = Tu participes dès la prochaine ronde. Ta grille t’enverra un ping.
tournament-left = Tu as quitté le tournoi.
tournament-withdrawn = Tu as quitté le tournoi. Si ta partie était en cours, elle est abandonnée.
tournament-withdrawn-for-now = { tournament-withdrawn } Pour continuer, ou gagner une médaille, appuie sur **Rejoindre** sur la fiche du tournoi.
arena-paused = Tu es en pause, et tu gardes tes points. Si ta partie est en cours, termine-la. Appuie sur **Rejoindre** pour revenir.
round-bye = { $player } n’a pas d’adversaire pour cette ronde et marque 1 point sans jouer.
round-rest = { $player } ne joue pas cette ronde.
round-note = Ta grille t’enverra un ping. Sans premier coup à temps, tu perds par forfait. Deux fois de suite, et tu sors du tournoi.
arena-note = Chaque grille t’enverra un ping. Sans premier coup à temps, tu perds la partie par forfait, et tu passes en pause. **Rejoindre** et **Pause** sont sur [la fiche](<{ $link }>).
league-note = Tu as jusqu’à { $most } parties à la fois, et la suivante s’ouvre dès que l’une se termine. Chaque grille t’enverra un ping.
manage-details = Pour le nom ou l’heure, utilise `/c4 tournament edit`.
manage-removed = ✅ { $player } ne fait plus partie du tournoi.
manage-which = Lequel ? Relance la commande, avec son numéro dans **number**.
crosstable-key = Chaque ligne donne les points d’un joueur contre chaque colonne. · veut dire pas encore joué.
standings-line = { $place } { $player } · **{ $score }** { $halves ->
        [0] point
        [1] point
        [2] point
        [3] point
       *[other] points
    }
standings-late = ½ pour arrivée tardive
standings-head-to-head = face-à-face { $score }
standings-tie-break = départage { $score }
standings-playing = en jeu
standings-paused = en pause
standings-withdrawn = a quitté le tournoi
scoring-rounds = Une victoire ou une ronde sans adversaire vaut 1, et un nul ½. { scoring-forfeit }
scoring-round-robin = Une victoire vaut 1, et un nul ½. { scoring-forfeit }
scoring-forfeit = Une victoire par forfait compte dès que tu as joué un coup dans le tournoi.
scoring-arena = Une victoire vaut 2 et un nul 1, le double après deux victoires d’affilée (🔥). Un nul conclu dans les dix premiers coups ne rapporte rien.
tie-break-sum = Le départage est la somme des points de tes adversaires.
tie-break-average = Le départage est la moyenne des points de tes adversaires.
tie-break-results = À égalité, les parties entre ces joueurs décident (face-à-face). Ensuite, le départage additionne les points de ceux que tu as battus, et la moitié des points de ceux avec qui tu as fait nul.

typed-days = lundi mardi mercredi jeudi vendredi samedi dimanche aujourd'hui/aujourd’hui demain
typed-in = dans
typed-fillers = à a le ce
typed-months = janvier février mars avril mai juin juillet août septembre octobre novembre décembre
typed-units = un/une minute/minutes heure/heures j/jour/jours
typed-noon = midi
weekdays = Lundi Mardi Mercredi Jeudi Vendredi Samedi Dimanche
short-weekdays = lun. mar. mer. jeu. ven. sam. dim.
short-months = janv. févr. mars avr. mai juin juil. août sept. oct. nov. déc.
moment = { $weekday } { $day } { $month }, { $time }, { $zone }

privacy =
    🔒 **Ce que j’enregistre**
    Ton identifiant Discord, avec tes parties (où, quand, contre qui et les coups), tes cotes, tournois, rôles de champion, votes dans les parties en cours, résultats d’énigmes, leçons terminées, rappels, préférences et adversaires à éviter, ainsi que, pour chaque serveur, le jour, le nom et la langue de ta dernière partie, et si un admin t’a interdit de jeu ou retiré du classement. Je ne peux pas lire les messages. Les données d’un serveur sont supprimées 30 jours après qu’on m’en a retiré.

    👤 **À ton sujet, sur tous les serveurs :** parties : { $games } · cotes : { $ratings } · tournois : { $tournaments } · énigmes : { $puzzles }
    { $file }
privacy-attached = Une copie complète est jointe.
privacy-no-permission = Je ne peux pas joindre de copie, car il me manque **Joindre des fichiers** ici. Utilise `/c4 privacy` en MP avec moi.
privacy-no-bot = Je ne peux pas joindre de copie tant qu’un admin ne m’a pas [ajouté](<{ $link }>) à ce serveur. Utilise `/c4 privacy` en MP avec moi.
privacy-not-attached = La copie n’a pas pu être envoyée, elle est peut-être trop lourde. Réessaie, ou demande-la à la personne qui héberge ce bot.
privacy-ask =
    ⚠️ **Supprimer toutes tes données, sur tous les serveurs ?** C’est irréversible.
    - Tes parties en cours sont abandonnées, et les classées comptent comme des défaites.
    - Tu quittes tout tournoi, et si tu en organises un pas encore lancé, il est annulé.
    - Les tournois que tu as nommés perdent leur nom, y compris dans les titres de leurs vainqueurs.
    - Tes cotes, ton historique, tes titres, tes rôles de champion, ta série d’énigmes, tes préférences et tes noms sont supprimés.
    - Tes adversaires gardent vos parties, contre « un profil supprimé ». Les messages déjà publiés restent.
    - Si on t’a bloqué, interdit de jeu ou retiré d’un classement, cela reste, enregistré sous un hachage de ton identifiant.
privacy-deleting = Suppression de tes données… Sans confirmation ici dans quelques minutes, utilise de nouveau `/c4 privacy`.
privacy-deleted = Tes données ont été supprimées.
privacy-kept = Rien n’a été supprimé.

alt-chart = Un graphique montrant qui pouvait forcer la victoire, coup par coup : { $stretches }.
alt-stretch = { $side } dès le coup { $number }
alt-nobody = personne
alt-moves = { $count ->
        [0] Aucun coup n’a été joué
        [one] Le seul coup était { $moves }
       *[other] Les { $count } coups étaient { $moves }
    }
alt-replay = Une partie de Puissance 4. { alt-moves }. { $ending }
alt-replay-ttt = Une partie de morpion, aux cases numérotées dans l’ordre de lecture. { alt-moves }. { $ending }
alt-rating = Un graphique d’une cote sur { $count ->
        [one] { $count } partie classée
       *[other] { $count } parties classées
    }. Elle est maintenant de { $now }, et la courbe varie entre { $lowest } et { $highest }.
alt-data = Tes données, en JSON
alt-won = { $side } gagne en alignant { $length } pions.
alt-drawn = La grille se remplit : match nul.
alt-unfinished = Personne n’a réussi d’alignement.

refused-column-full = Cette colonne est pleine. C’est toujours à toi : choisis-en une autre.
refused-no-such-column = Cette colonne n’existe pas. Choisis-en une de 1 à { $width }.
refused-square-taken = Cette case est prise. C’est toujours à toi : choisis-en une libre.
refused-no-columns = Ici, tu joues au morpion, qui n’a pas de colonnes. Appuie sur une case de la grille.
refused-not-tic-tac-toe = Ici, tu joues au Puissance 4. Utilise la même commande sous `/c4`.
refused-not-your-turn = Ce n’est pas ton tour. Attends que ton adversaire joue.
refused-not-your-game = Ce n’est pas ta partie. Lance la tienne ci-dessous, ou défie quelqu’un avec `/c4 start`.
refused-join-first = Tu n’es pas encore dans cette partie. Appuie sur **Rejoindre** sous la grille pour prendre la place libre.
refused-no-game = Il n’y a pas de partie ici. Lances-en une avec `/c4 start`, `/c4 open` ou `/c4 computer`.
refused-game-over = Cette partie est terminée. Lances-en une autre avec `/c4 start`, ou appuie sur **Revanche** si la grille le propose.
refused-between-games = Cette partie est terminée. Appuie sur **Partie suivante** sous le plateau pour continuer.
refused-challenge-over = Ce défi n’est plus ouvert. Lance une nouvelle partie avec `/c4 start` ou `/c4 open`.
refused-stale = Cette grille n’était plus à jour, donc ce clic n’a rien changé. Utilise la grille actuelle. `/c4 board` la republie.
refused-unknown-button = Ce bouton ne fonctionne plus. Essaie `/c4 { $command }`.
refused-unknown-command = Je ne connais pas cette commande. Recharge Discord pour avoir la liste à jour, ou consulte `/c4 help`.
refused-own-challenge = Tu ne peux pas jouer contre toi-même. Défie quelqu’un d’autre, ou essaie `/c4 computer`.
refused-bot-opponent = Les autres bots ne peuvent pas jouer. Défie une personne, ou joue contre moi avec `/c4 computer`.
refused-needs-server = Personne d’autre ne voit cette conversation. Trouve un adversaire avec `/c4 open where:everywhere`, ou joue contre moi avec `/c4 computer`.
refused-already-playing = Tu as déjà une partie dans ce salon. Termine-la d’abord, ou utilise un autre salon. `/c4 board` l’affiche, et `/c4 resign` l’abandonne.
refused-already-together = Ce salon joue déjà une partie en groupe. Appuie sur un numéro sous sa grille pour participer.
refused-only-votes = Quand le salon joue en groupe, il n’y a ni indices ni propositions, et une équipe ne peut pas abandonner. Appuie sur un numéro pour voter.
refused-other-team = Tu es dans l’autre équipe. Attends que celle-ci vote, ou demande à quelqu’un de la rejoindre.
refused-vote-too-late = Ce coup vient d’être joué, donc ton vote n’a pas compté. Vote pour le suivant.
refused-teams-position = C’est la position d’une partie que tu joues avec le salon, ou une position qui peut en découler. Mon moteur ne s’en mêle pas avant la fin de cette partie.
refused-opponent-busy = Ton adversaire joue une autre partie dans ce salon. Réessaie quand elle sera finie.
refused-channel-full = Ce salon a déjà { $most ->
        [one] { $most } partie
       *[other] { $most } parties
    }. Attends qu’une se termine, ou utilise un autre salon ou un fil.
refused-too-many-games = Tu joues déjà { $most ->
        [one] { $most } partie
       *[other] { $most } parties
    }. Termines-en une avant d’en commencer une autre.
refused-too-many-games-here = Tu as déjà { $most } parties dans ce salon. Termines-en une d’abord. `/c4 games` les liste.
refused-too-many-challenges = Tu as déjà { $most ->
        [one] { $most } défi
       *[other] { $most } défis
    } en attente. Annules-en un, ou attends une réponse.
refused-too-fast = Ça fait plus de { $most ->
        [one] { $most } commande ou clic
       *[other] { $most } commandes et clics
    } en une minute. Attends une minute, puis continue.
refused-seat-taken = Quelqu’un a rejoint avant toi. Lance ta propre partie avec `/c4 open`.
refused-already-started = Cette partie a déjà commencé. Ses joueurs peuvent la quitter avec **Abandonner**.
refused-not-accepted = Ce défi n’a pas encore été accepté. Réessaie une fois la partie commencée, ou mets-y fin avec **Refuser** ou **Annuler**.
refused-only-starter = Seule la personne qui a lancé ce défi peut faire ça. Lance ta propre partie avec `/c4 start` ou `/c4 computer`.
refused-only-challenged = Seule la personne défiée peut accepter ou refuser. Si c’est ton défi, attends sa réponse ou appuie sur **Annuler**.
refused-already-offered = Tu as déjà fait une proposition à ce tour. Tu pourras en refaire une après le prochain coup.
refused-answer-first = La proposition de ton adversaire attend. Accepte-la ou refuse-la d’abord sous la grille.
refused-own-offer = C’est ta proposition. Attends que ton adversaire y réponde, ou appuie sur **Retirer**.
refused-not-your-offer = C’est la proposition de ton adversaire, tu ne peux donc pas la retirer. Accepte-la ou refuse-la.
refused-offer-lapsed = Cette proposition n’est plus valable. Tu peux faire la tienne avec `/c4 draw` ou `/c4 undo`.
refused-nothing-to-undo = Tu n’as pas encore joué, il n’y a donc rien à annuler. Joue d’abord un coup.
refused-computer-plays-on = L’ordinateur joue chaque partie jusqu’au bout. Continue, ou abandonne avec `/c4 resign`.
refused-rematch-started = La revanche a déjà commencé. Retrouve-la avec `/c4 board`.
refused-next-game-started = La partie suivante a déjà commencé. Retrouve-la avec `/c4 board`.
refused-match-over = Ce match est terminé.
refused-no-rematch = Cette partie n’a pas de revanche. Lances-en une autre avec `/c4 start`.
refused-opponent-deleted = Ton adversaire a supprimé ses données, la revanche est donc impossible. Lance une nouvelle partie avec `/c4 start` ou `/c4 open`.
refused-challenged-again = Ce défi a déjà été relancé. Le nouveau est plus bas.
refused-still-starting = Je prépare encore ta dernière partie. Réessaie dans un instant.
refused-already-posted = Tu l’as déjà publié. Regarde plus bas.
refused-not-moderator = Pour arrêter une partie, il faut la permission « Gérer les messages ». Pour quitter la tienne, utilise `/c4 resign`.
refused-player-has-no-game = Cette personne n’a pas de partie dans ce salon. Utilise la commande là où elle joue.
refused-no-perfect-play = Cette grille est trop grande pour les niveaux au-dessus d’Expert. Choisis 7x6 ou moins, ou un niveau plus facile.
refused-opening-needs-classic = L’ouverture équilibrée demande la grille classique. Retire **board** ou **opening**.
refused-opening-first = Attends ton adversaire : les premiers coups sont tirés au sort au début.
refused-hint-against-person = Les indices sont réservés aux parties contre l’ordinateur. Essaie avec `/c4 computer`.
refused-bad-moves = Le coup { $number } ({ $written }) est impossible : { $reason ->
        [full] cette colonne est pleine
        [over] la partie est alors déjà finie
        [zero] les colonnes se comptent à partir de 1
       *[other] ce n’est pas une colonne de 1 à { $width }
    }. Tape les colonnes dans l’ordre joué, comme `4453`.
refused-wrong-row = Le coup { $number } ne peut pas être { $written } : ce pion tombe en { $lands }. Les rangées comptent à partir de 1, en bas.
refused-misnumbered = Le numéro de coup { $written } est à la place du { $expected }. Il manque quelque chose ?
refused-unreadable-move = Je n’arrive pas à lire le coup { $number }. Tape seulement les colonnes, dans l’ordre joué, comme `4453`.
refused-grid = Je ne sais pas lire le dessin d’une grille. Donne les coups, comme `4453`.
refused-empty-link = Ce lien ne contient aucune position. Prends-en un qui finit comme `?pos=4453`, ou tape les coups.
refused-daily-first = Cela dévoilerait une énigme du jour que tu n’as pas terminée. Réessaie après `/c4 daily`, ou dans quelques jours.
refused-daily-in-public = Cela dévoilerait l’énigme du jour aux autres. Publie-le quand son jour sera fini partout.
refused-mode-alone = Ce mode choisit lui-même les énigmes. Enlève `mode`, ou les autres options.
refused-no-mistakes = Il ne reste aucune erreur à travailler dans tes dernières parties. Joues-en une avec `/c4 computer`, ou essaie `/c4 puzzle`.
refused-mistakes-later = C’est tout pour l’instant. Une position que tu as manquée revient { $when }.
refused-too-many-waiting = Je travaille encore sur tes dernières demandes. Redemande dans un instant.
refused-busy = Je suis occupé par les analyses d’autres personnes. Réessaie dans une minute.
refused-no-past-game = Tu n’as pas encore terminé de partie ici. Joues-en une avec `/c4 start` ou `/c4 computer`, ou indiques-en une avec l’option `game`.
refused-no-such-game = Je n’ai pas cette partie ici. Copie son ID ou ses coups depuis `/c4 history`.
refused-not-finished = Cette partie n’est pas terminée. Redemande quand elle sera finie.
refused-no-moves = Aucun coup n’a été joué dans cette partie, il n’y a donc rien à montrer. Indiques-en une autre avec l’option `game`.
refused-not-connect-four = Je ne peux pas analyser le morpion. Regarde la partie avec `/c4 replay`.
refused-nothing-to-share = Tu n’as pas de résultat pour l’énigme de ce jour-là. Joue celle d’aujourd’hui avec `/c4 daily`.
refused-no-undo = On ne peut pas annuler un coup en tournoi.
refused-own-game-with-stakes = Tu ne peux pas arrêter ta propre partie classée ou de tournoi. Quitte-la avec `/c4 resign`, ou demande à un autre modérateur.
refused-cannot-be-rated = Seules les parties classiques entre deux personnes, sur un serveur qui m’a ajouté, peuvent être classées. Retire `rated`, ou choisis la grille classique et une personne.
refused-fair-play = Tu joues une partie de tournoi ou classée : les indices, analyses, bilans et niveaux au-dessus de Difficile sont désactivés pour toi jusqu’à sa fin.
refused-own-position = C’est la position d’une de tes parties classées ou de tournoi, son reflet, ou une position qui peut en découler. Mon moteur ne s’en mêle pas avant la fin de cette partie.
refused-servers-only = Ça ne marche que sur un serveur. Utilise cette commande sur un serveur qui m’a ajouté.
refused-bot-has-no-record = Les bots n’ont ni stats ni historique. Choisis une personne.
refused-board-coming = Ta grille de tournoi va être publiée et t’enverra un ping. Ton temps ne tourne pas encore. Si elle n’arrive pas, demande à un admin de me laisser envoyer des messages ici.
refused-no-tournament = Il n’y a pas de tournoi dans ce salon. Ouvres-en un avec `/c4 tournament create`.
refused-tournament-here = Ce salon a déjà un tournoi. Affiche-le avec `/c4 tournament standings`, ou utilise un autre salon.
refused-already-hosting = Tu organises déjà un tournoi. Laisse-le se terminer, ou annule-le avec `/c4 tournament cancel`, qui marche depuis n’importe quel salon.
refused-tournament-started = Ce tournoi a déjà commencé. Ses joueurs peuvent le quitter avec `/c4 tournament withdraw`.
refused-too-late-to-join = Il est trop tard pour rejoindre ce tournoi. Guette le prochain.
refused-tournament-over = Ce tournoi est terminé. Ouvres-en un autre avec `/c4 tournament create`.
refused-tournament-full = Ce tournoi est complet, avec { $most ->
        [one] { $most } joueur
       *[other] { $most } joueurs
    }. Une place se libère si quelqu’un part.
refused-too-few-players = Il faut au moins { $least ->
        [one] { $least } joueur
       *[other] { $least } joueurs
    } pour un tournoi. Attends que d’autres le rejoignent.
refused-only-host = Seuls l’hôte du tournoi et les modérateurs ayant « Gérer les messages » peuvent faire ça.
refused-already-entered = Tu es déjà dans ce tournoi. Ta grille t’enverra un ping.
refused-not-entered = Tu n’es pas dans ce tournoi.
refused-too-many-for-format = Ce format accepte { $most } joueurs au plus, et il y en a déjà davantage.
refused-removed = On t’a retiré de ce tournoi, et tu ne peux plus le rejoindre.
refused-no-such-entrant = Cette personne n’est pas dans ce tournoi.
refused-nothing-left-to-play = Tu as joué toutes tes parties, il n’y a donc plus rien à quitter. Tu gardes ta place.
refused-nothing-to-edit = Donne un nouveau nom dans **name**, ou une nouvelle heure dans **starts**. Pour le reste, appuie sur **Gérer** sur la fiche du tournoi.
refused-too-many-leagues = Ce salon a déjà { $most } ligues. Utilise un autre salon.
refused-games-need-round-robin = `games` ne sert qu’en toutes rondes. Ajoute `format:round-robin`, ou retire `games`.
refused-weeks-need-league = `weeks` ne sert qu’en ligue. Ajoute `format:round-robin clock:1d`, ou retire `weeks`.
refused-no-board-now = Tu n’as pas de partie dans ce tournoi pour l’instant. Chaque nouvelle grille t’enverra un ping.
refused-name-too-long = Le nom d’un tournoi fait { $most ->
        [one] { $most } caractère
       *[other] { $most } caractères
    } au plus. Choisis-en un plus court.
refused-rounds-need-swiss = `rounds` ne sert qu’en système suisse. Retire cette option, ou retire `format`.
refused-minutes-need-arena = `minutes` ne sert qu’en arène. Ajoute `format:arena`, ou retire `minutes`.
refused-arena-clock = Une arène est trop courte pour un jour par coup. Choisis un autre temps avec `clock`.
refused-repeat-needs-start = Pour se répéter, un tournoi a besoin d’une heure. Ajoute `starts`, par exemple `vendredi 20:00`.
refused-series-here = Ce salon a déjà un tournoi qui se répète. Utilise un autre salon. `/c4 tournament cancel` arrête ce tournoi.
refused-start-unreadable = Je ne comprends pas cette heure. Choisis-en une dans la liste, ou écris par exemple `dans 20 minutes`, `demain midi`, `vendredi 20:00` ou `8 janvier 20:00`.
refused-start-am-or-pm = Ça peut être le matin ou le soir. Choisis une heure dans la liste, ou écris par exemple `09:00` ou `21:00`.
refused-start-date-order = Le jour et le mois pourraient être inversés. Écris la date comme `2027-01-08 20:00`.
refused-start-in-clock-change = Avec le changement d’heure, cette heure existe deux fois ou pas du tout. Choisis-en une autre.
refused-start-past = C’est déjà passé : { $when }. Je lis les heures dans le fuseau { $zone }.
refused-start-too-far = C’est dans plus d’un an. Choisis une date plus proche.
refused-no-such-zone = Je ne connais pas ce fuseau horaire. Tape une grande ville ou un pays, et choisis dans la liste.
refused-role-moderates = Ce rôle a des permissions de modération, et n’importe qui peut gagner un tournoi. Choisis un rôle qui n’en a pas.
refused-role-not-yours-to-give = Tu ne pourrais pas donner ce rôle toi-même : il faut **Gérer les rôles**, et un rôle plus haut. Demande à quelqu’un qui le peut.
refused-role-cannot-be-given = Discord ne laisse personne donner ce rôle. Crée un rôle simple pour les champions.
refused-roles-unknown = Discord ne m’a pas montré les rôles de ce serveur, donc rien n’a changé. Réessaie dans un instant.
refused-role-is-everyone = Cela notifierait tout le serveur. Crée un rôle pour les personnes qui veulent être prévenues.
refused-cannot-post = Je dois publier les grilles d’un tournoi, et il me manque ici la permission **{ permission }**. Demande à un admin de me l’accorder, ou utilise un autre salon.
refused-wrong-channel = Les paramètres de ce serveur limitent les parties à certains salons. Joue dans { $channels }.
refused-needs-role = Les paramètres de ce serveur réservent les parties aux personnes ayant un de ces rôles : { $roles }. Demandes-en un à un admin, ou joue contre moi en MP avec `/c4 computer`.
refused-opponent-needs-role = Cette personne ne peut pas jouer ici : ce serveur réserve les parties aux personnes ayant un de ces rôles : { $roles }. Défie quelqu’un d’autre, ou demande à un admin.
refused-channel-limit = Les paramètres de ce serveur autorisent { $most ->
        [one] { $most } partie
       *[other] { $most } parties
    } à la fois par salon. Attends qu’une se termine, ou joue dans { $elsewhere }.
another-channel = un autre salon ou un fil
only-a-thread = un fil
or-a-thread = un fil, ou dans { $channels }
refused-ratings-off = Les paramètres de ce serveur désactivent les cotes. Retire `rated` pour jouer une partie amicale ici.
refused-cooldown = Les paramètres de ce serveur imposent une attente entre deux défis. Tu pourras en lancer un autre { $when }, ou joue tout de suite avec `/c4 computer`.
refused-not-a-host = Les paramètres de ce serveur précisent qui peut créer des tournois : { $hosts }. Demande à l’une de ces personnes.
refused-not-manager = Il faut la permission « Gérer le serveur ». Demande à un admin.
refused-changed-meanwhile = Un autre admin vient de modifier cela, donc rien n’a été enregistré. Voici l’état actuel.
refused-night-under-way = La soirée jeu est en cours. Modifie-la une fois terminée.
refused-barred = Un admin t’a interdit de jouer sur ce serveur.
refused-blocked = La personne qui héberge ce bot t’en a bloqué l’accès. Tu peux toujours utiliser `/c4 privacy`.
refused-server-blocked = La personne qui héberge ce bot a bloqué ce serveur. Tu peux toujours utiliser `/c4 privacy`.
refused-season-changed = Cette saison est déjà terminée, donc rien n’a changé.
refused-no-such-season = Cette saison n’a pas existé sur ce serveur. La saison en cours est la { $season }.
refused-no-such-player = Personne n’a ce numéro ici. Vérifie la liste, puis réessaie.
refused-refuses-challenges = Cette personne a désactivé les défis. Utilise `/c4 open`, que tout le monde peut rejoindre.
refused-board-would-be-private = Discord ne montrerait la grille qu’à toi, car ce serveur ne m’a pas ajouté et ne te laisse pas publier ici avec des applications externes. Joue en MP avec ton adversaire, ou demande à un admin de m’ajouter.
refused-cross-server-off = Les paramètres de ce serveur désactivent les parties contre d’autres serveurs. Utilise `/c4 open` ici, ou cherche depuis un MP avec moi.
refused-search-needs-bot = On ne m’a pas ajouté ici : je ne pourrais pas mettre la grille à jour quand l’adversaire joue. Cherche depuis un MP avec moi, ou un serveur qui m’a ajouté.
refused-search-needs-access = Ici, je ne pourrais pas mettre la grille à jour quand l’adversaire joue. Demande à un admin de me laisser voir ce salon et y écrire, ou cherche depuis un MP avec moi.
refused-searching = Je cherche encore ton adversaire. La grille viendra quand j’en aurai trouvé un.
refused-missed-first-moves = Tu as manqué ton premier coup trois fois de suite, et d’autres ont attendu. Tu pourras chercher de nouveau { $when }.
refused-stranger-unavailable = L’adversaire ne peut pas jouer de revanche pour l’instant. Trouve quelqu’un d’autre avec `/c4 open where:everywhere`.
refused-stranger-unknown = Je ne sais plus qui c’était, donc rien n’a changé.
newer-board = [grille plus récente](<{ $link }>)
add-me = Pour ça, je dois être membre de ce serveur. Un admin peut [m’ajouter](<{ $link }>).
go-to-board = [Voir la grille actuelle](<{ $link }>)
old-hint = Un ancien indice.
fault = Désolé, j’ai eu un problème de mon côté. Vérifie la grille, puis réessaie.
fault-stopping = Désolé, j’ai dû redémarrer avant d’avoir fini. Tes parties sont intactes : réessaie dans un instant.
fault-database = Désolé, ma base de données est injoignable. Réessaie dans un instant.
fault-unsaved = Désolé, ma base de données est injoignable, donc { $what ->
        [move] ton coup n’a pas compté
       *[other] ça n’a pas marché
    }. Réessaie dans un instant. Le temps est arrêté en attendant.
fault-unconfirmed = Désolé, ma base de données ne répond plus, donc { $what ->
        [move] ton coup
       *[other] cela
    } n’a pas pu être confirmé. Je recharge la partie : vérifie la grille dans un instant. Le temps est arrêté en attendant.

help =
    Aligne quatre pions, en ligne, en colonne ou en diagonale, pour gagner au **Puissance 4**.
    Pour jouer, appuie sur un numéro sous la grille.
welcome =
    👋 Salut ! Je joue au **Puissance 4**, et j’organise vos parties.
    Appuie sur un bouton, ou défie quelqu’un avec `/c4 start`.
    Admins : **{ button-set-up }** prend une minute.
pick-opponent = Défier quelqu’un…
link-privacy = Confidentialité
link-terms = Conditions
link-report = Signaler un problème
help-games =
    🎮 **Parties**
    - `/c4 start`, `/c4 open` et `/c4 computer` lancent une partie. `/c4 drop 3` joue un coup par écrit.
    - `/c4 together` fait jouer tout le salon, en votant.
    - La grille indique le temps par coup, en général 5 minutes. Choisis-en un autre avec `clock` au départ.
    - `/c4 draw` propose le nul, et `/c4 resign` abandonne.
    - `/c4 undo` demande à ton adversaire de te laisser annuler un coup.
    - `/c4 board` republie ta grille.
    - `/c4 games` liste tes parties, et d’autres à regarder.
    - `/c4 open where:everywhere` cherche un adversaire sur tous les serveurs.
    - `/ttt start`, `/ttt open` et `/ttt computer` lancent un morpion.
help-learning =
    🧩 **Progresser**
    - `/c4 review` montre comment ta dernière partie a été perdue, et `/c4 replay` l’anime.
    - `/c4 puzzle` et `/c4 daily` proposent des énigmes.
    - `/c4 puzzle mode:mine` te repropose tes propres erreurs.
    - `/c4 hint` t’aide contre l’ordinateur.
    - `/c4 analyze` explique n’importe quelle position.
help-league =
    🏅 **Cotes et tournois**
    - Sur un serveur, les parties classiques entre personnes sont classées, sauf si tu choisis `rated:False`.
    - `/c4 stats`, `/c4 history` et `/c4 leaderboard` montrent où tu en es.
    - `/c4 tournament create` ouvre un tournoi. Ajoute `starts` et `repeat` pour une soirée jeu qui tourne toute seule.
    - `/c4 tournament create format:round-robin clock:1d` ouvre une ligue, qui se joue sur plusieurs semaines.
help-settings =
    ⚙️ **Paramètres**
    - `/c4 prefs` règle tes pions, tes pings et tes défis.
    - `/c4 board describe:True` décrit la position en texte, pour les lecteurs d’écran.
    - `/c4 privacy` affiche ou supprime tes données.
    - Les modérateurs peuvent arrêter une partie avec `/c4 stop`. Les admins configurent le bot avec `/c4-admin show`.
