# Japanese. Model-written, and not checked by a native speaker.

language-name = 日本語

command-c4 = 四目並べで遊びます
command-ttt = 三目並べで遊びます
command-start = 相手を選んで対局を申し込みます
command-open = 誰でも参加できる対局を始めます
command-computer = コンピューターと対局します
command-together = チャンネルのみんなが投票で打つ対局を始めます
command-drop = 列にコマを落とします
command-resign = 対局を降参します
command-draw = 引き分けを提案します
command-undo = 直前の手の「待った」をお願いします
command-board = 盤面をもう一度投稿します
command-games = 自分の対局と、観戦できる対局を一覧にする
command-hint = それぞれの手の結果を表示します（コンピューター戦のみ）
command-analyze = 好きな局面を動かして、各列の結果を調べます
command-review = 終わった対局の勝敗の分かれ目を振り返ります
command-replay = 終わった対局をアニメーションで投稿します
command-puzzle = あなたの強さに合ったパズルを解きます
command-daily = デイリーパズルを解いて、連続記録を伸ばします
command-stats = プレイヤーのレートと戦績を表示します
command-history = プレイヤーの対局履歴を表示します
command-leaderboard = このサーバーのランキングを表示します
command-tournament = 大会（スイス式、アリーナ、総当たり）
command-create = このチャンネルで大会を開きます
command-edit = 自分の大会の名前や開始日時を変更します
command-standings = このチャンネルの現在と過去の大会の順位表を表示します
command-withdraw = このチャンネルの大会を棄権します
command-cancel = このチャンネルの大会を中止します（主催者かモデレーターのみ）
command-privacy = 保存されている自分のデータを確認・取得・削除します
command-stop = 誰かの対局を終了させます（「メッセージの管理」権限が必要）
command-prefs = コマ、メンション、申し込みを受けるかどうかを設定します
command-c4-admin = このサーバーの四目並べを設定します
command-show = チャンネル、デイリーパズル、定期大会などを設定します
command-timezone = 大会とデイリーパズルのタイムゾーンを設定します
command-admin-leaderboard = プレイヤーをランキングから外したり、戻したりします
command-help = まずはここから
menu-challenge = 四目並べを申し込む
option-opponent = 対局する相手
option-board = 盤のサイズ（省略時はクラシック 7x6）
option-clock = 持ち時間（省略時はサーバーの設定、なければ1手5分）
option-column = 列の上にある番号
option-level = コンピューターの強さ（省略時はあなたに合わせます）
option-first = 先手（省略時はあなた）
option-moves = 棋譜（例：4453、d1 d2 e1、ソルバーのリンク）。空の盤面なら -
option-player = 終了させる対局のプレイヤー
option-rated = 結果をレートに反映するかどうか（省略時、クラシック盤では反映）
option-whose = 表示するプレイヤー（省略時はあなた）
option-season = 過去のシーズンの番号（省略時は現在のシーズン）
option-describe = 局面を文章で説明します（あなたにだけ表示）
option-shapes = 自分のすべての対局で、色だけでなく形も違うコマを使います
option-theme = 自分が始める対局のコマ
option-pings = メンションするタイミング
option-challenges = 対局の申し込みを受け付けるかどうか
option-named = デイリーパズルの投稿に、クリアした人として名前を載せてよいかどうか
option-action = 外すか、戻すか
option-listed-player = 外す、または戻すプレイヤー
option-number = サーバーを抜けた人の順位、または外した人の一覧での番号
theme-classic = クラシック
theme-plain = シンプル（スクリーンリーダー向け）
theme-night = 夜
theme-fruit = フルーツ
theme-animals = どうぶつ
pings-never = メンションしない
pings-invites = 申し込みと大会のとき
pings-turns = それに加えて、1手1日の対局で自分の番のとき
action-take-off = ランキングから外す
action-put-back = ランキングに戻す
action-bar = 対局を禁止する
action-unbar = 対局禁止を解除する
action-reset = レートをリセットする
language-auto = 使う人が最も多い言語
who-everyone = 全員
who-moderators = 「メッセージの管理」権限がある人
who-managers = 「サーバー管理」権限がある人
option-name = 大会の名前
option-format = 大会の形式（省略時はスイス式）
option-starts = 自動で始まる日時。リストから選ぶか、入力します（例：金曜日 20:00）
option-repeat = 同じ時刻にくり返し開くかどうか
option-minutes = アリーナの長さ（省略時は30分）
option-rounds = スイス式のラウンド数（省略時は優勝者を決めるのに必要な数）
option-meetings = 総当たりで同じ相手と対局する回数（省略時は1回）
option-weeks = リーグ戦の週数（省略時は人数に合わせます）
option-which = 大会の番号（ここで複数開いている場合）
option-zone = 都市、国、タイムゾーン（例：東京、日本、JST、UTC+9）
format-swiss = スイス式：数ラウンド行い、負けても敗退しません
format-arena = アリーナ：出入り自由で、終了時刻まで対局します
format-round-robin = 総当たり：全員と対局します。1手1日ならリーグ戦です
repeat-daily = 毎日
repeat-weekly = 毎週
option-game = 振り返りや履歴にあるIDまたは棋譜（省略時はあなたの直前の対局）
option-difficulty = 勝ちまでの長さ（省略時はあなたのレーティングに合わせます）
difficulty-easy = かんたん（2～3手で勝ち）
difficulty-medium = ふつう（4～5手で勝ち）
difficulty-hard = むずかしい（6～8手で勝ち）
option-puzzle-theme = 練習するテーマ
puzzle-theme-double-threat = ダブルリーチ
puzzle-theme-stacked = 縦に重なるリーチ
puzzle-theme-forcing = 連続リーチ
puzzle-theme-zugzwang = 手詰まり：奇数段と偶数段
puzzle-theme-quiet = 静かな一手
puzzle-theme-defence = 受け
option-mode = パズルの種類（省略時はレーティング）
mode-rated = レーティング：強さに合った問題
mode-streak = 連続正解：間違えるまで難しくなる
mode-mine = 復習：自分の対局のミス
mode-lessons = レッスン：少しずつ打ち方を学ぶ
first-me = 自分
first-opponent = 相手
first-computer = コンピューター
first-random = コイントスで決める
option-where = 対戦相手を探す場所（省略時はここ）
option-opening = 対局の始め方（省略すると空の盤）
opening-empty = 空の盤
opening-balanced = 互角：ランダムな数手から、どちらにも公平
option-games = この局数で番勝負をします（省略すると1局）
where-here = ここ
where-everywhere = どこでも：ほかのサーバーでも探す
option-against = チャンネルの対戦相手（省略時はコンピューター）
against-computer = コンピューター
against-me = 自分
against-each-other = チーム戦：赤 vs 黄
option-vote-clock = 1回の投票の時間（省略時は20秒）
vote-clock-20s = 20秒：今いる人たちで遊ぶ
vote-clock-1d = 1時間：数日かけてゆっくり遊ぶ

board-7x6 = クラシック 7x6
board-5x4 = 5x4
board-6x5 = 6x5
board-8x7 = 8x7
board-9x7 = 9x7
board-five = 9x7の五目並べ
board-3x3 = 三目並べ

clock-30s = 1手30秒
clock-5m = 1手5分
clock-1d = 1手1日
clock-3-2 = 各3分、1手ごとに2秒追加

level-beginner = 入門
level-easy = かんたん
level-3 = レベル3
level-4 = レベル4
level-5 = レベル5
level-medium = ふつう
level-hard = むずかしい
level-8 = レベル8
level-expert = エキスパート
level-10 = レベル10
level-11 = レベル11
level-perfect = パーフェクト

side-red = 赤
side-yellow = 黄
side-x = X
side-o = O
player-computer = コンピューター（{ $level }）
player-departed = 削除されたプレイヤー
player-stranger = 別サーバーのプレイヤー
a-moderator = モデレーター
player-anyone = 募集中
player-channel = みんな
player-team = { $side }チーム
heading = { $red } vs { $yellow }
challenge = { $starter } さんが { $opponent } さんに{ $game ->
        [ttt] 三目並べ
       *[c4] 四目並べ
    }で挑戦！
challenge-open = { $starter } さんが{ $game ->
        [ttt] 三目並べ
       *[c4] 四目並べ
    }の相手を募集中！
challenge-expires = 期限：{ $expiry }
how-to-accept = { $opponent } さんは **受ける** を押してください。
how-to-accept-by-moving = 1手打つか **受ける** で開始です。
how-to-join = 誰でも **参加** を押せば遊べます。
search = 🌍 { $starter } さんがすべてのサーバーで対戦相手を探しています…
search-count = { $count ->
        [0] ほかに探している人はまだいません。
        [1] ほかに1人が探しています。
        [10] ほかにも大勢が探しています。
       *[other] ほかに{ $count }人が探しています。
    }
search-join = ここにいる人は **参加** を押せます。
challenge-accepted = { $starter } さん、{ $opponent } さんが申し込みを受けました：[盤面へ](<{ $link }>)
last-move = 直前の手：{ $piece } { $side }、{ $number }{ $game ->
        [ttt] 番のマス
       *[c4] 列目
    }
turn = { $player } さんの番です。
turn-first = { $player } さんの番です。番号を押してください。
turn-timed = { $player } さんの番（期限：{ $due }）
turn-computer = { $player }が考えています…
turn-stranger = { $piece } 相手の番（期限：{ $due }）
vote-begin = { $team }：番号を押して投票してください。
vote-ends = { $team }：投票中（期限：{ $due }）
votes = 投票：{ $tally }
votes-none = まだ投票はありません
votes-pick-side = 今投票すると、このチームに入ります
voted = { $column }列目に投票しました：[盤面へ](<{ $link }>)
ping-turn = { $player } さんの番です：[盤面へ](<{ $link }>)
ping-warning = ⏰ { $player } さん、{ $due }に時間切れになります：[盤面へ](<{ $link }>)
ping-challenge = { $player } さん、対局の申し込みが届きました：[盤面へ](<{ $link }>)
ping-paired = { $player } さん、対局が始まりました：[盤面へ](<{ $link }>)
ping-rematch = { $player } さん、相手が再戦を希望しています：[盤面へ](<{ $link }>)
ping-looking = { $role } 対戦相手を募集している人がいます：[盤面へ](<{ $link }>)
same-challenge = { $starter } さんが { $channel } で同じ条件の対局を待っています：[そちらに参加](<{ $link }>)
thread-name = { $starter } vs { $opponent } · { $game ->
        [ttt] 三目並べ
       *[c4] 四目並べ
    }
thread-made = { $players }：{ $thread } の[盤面へ](<{ $link }>)どうぞ。
thread-without-board = 対局は { $thread } にありますが、盤面を投稿できませんでした。そこで `/c4 board` を使ってください。
answer-done = 完了しました。
answer-use-buttons = 何も変更されていません。ボタンを使ってください。
board-stays = ここでは私の新しいメッセージがあなたにしか表示されないため、[2人に見えている盤面](<{ $link }>)で続けてください。
offer-draw = { $player } さんが引き分けを提案しています。{ $opponent } さん、応じますか？
offer-undo = { $player } さんが直前の手の「待った」をお願いしています。{ $opponent } さん、応じますか？
offer-declined = 提案は断られました。
offer-lapsed = この手で提案は無効になりました。
offer-withdrawn = 提案は取り下げられました。
offer-undone = 手を戻しました。
accepted-only = { $player } さんが承諾しました。その手は打たれていません。

ended-win = 🎉 { $winner } さんの勝ちです。おめでとうございます！
ended-opponent-wins = { $winner }の勝ちです。{ $loser } さん、次はがんばりましょう！
ended-together = 🎉 { $winner }の勝ちです！
ended-full = 🤝 盤面が埋まりました。引き分けです。
ended-agreed = 🤝 合意により引き分けです。
ended-resigned = { $loser } さんが降参しました。{ $win }
ended-out-of-time = { $loser } さんが時間切れになりました。{ $win }
ended-unstarted = { $player } さんが時間内に打たなかったため、この対局は勝敗なしです。
ended-forfeit = { $loser } さんは時間内に最初の手を打たなかったため、不戦敗です。{ $win }
ended-forfeit-arena = { $loser } さんは時間内に最初の手を打たなかったため、**参加** を押すまで休憩になります。{ $win }
ended-called-off = 大会が中止されたため、この対局は勝敗なしです。
ended-channel-deleted = チャンネルが削除されたため、この対局は勝敗なしです。
ended-other-channel-deleted = 相手のチャンネルがなくなったため、この対局は勝敗なしです。
ended-abandoned = 1日動きがなかったため、この対局は勝敗なしで終了しました。
ended-no-votes = 投票がなかったため、この対局は勝敗なしです。
ended-stopped = { $moderator } がこの対局を終了しました。勝敗はつきません。
ended-declined = { $opponent } さんが { $starter } さんの申し込みを断りました。
ended-cancelled = { $starter } さんが申し込みをキャンセルしました。
ended-replaced = { $starter } さんのこの申し込みは取り下げられました。
ended-expired = { $starter } さんの申し込みは期限切れになりました。
ended-nobody-found = 🌍 { $starter } さんの対戦相手は見つかりませんでした。
wins-in-a-row = 🔥 ここで{ $count }連勝
together-played = { $count }人が参加しました。
together-best = 🌟 最善手が多かった人：{ $best }
rematch-wanted = { $player } さんが再戦を希望しています。
rematch-lapsed = 再戦の申し込みは期限切れになりました。
rematch-agreed = 再戦が始まりました。
terms-balanced = ⚖️ 互角の序盤
opening-to-come = 最初の数手は対局開始時にランダムで決まります。
opening-dealt = ⚖️ 最初の{ $count }手はランダム
match-length = { $games }番勝負
match-label = 第{ $number }局（全{ $games }局）
match-at-stake = 番勝負の決着がかかっています。
match-next =
    準備ができたら **{ button-next-game }** を押してください。
    -# { challenge-expires }
match-next-started = 次の対局が始まりました。
match-won = 🏆 **{ $winner }が番勝負に勝ちました！**
match-drawn = 番勝負は引き分けです。
match-forfeited = 🏆 番勝負は{ $winner }の不戦勝です。
match-conceded = 🏆 { $loser }が降参したため、番勝負は{ $winner }の勝ちです。
match-unfinished = 番勝負は勝者なしで終了します。
fixture = 🏆 { $round ->
        [0] アリーナ
       *[other] 大会 第{ $round }ラウンド
    }
fixture-league = 🏆 リーグ戦
arena-place = { $piece } { $place }位 { $points }点
arena-places = 🏆 順位：{ $red } · { $yellow }
arena-sits-out = { $piece } は早く降参したため、次の対局まで長めに待ちます
arena-places-final = 🏆 時間外のため得点なし。最終順位：{ $red } · { $yellow }
stakes-casual = フリー対局
stakes-capped = フリー対局（レート戦は24時間で{ $most }局まで）
stakes-rated = 🏅 レート戦
stakes-void = 勝敗なしのため、レートは変わりません。
stakes-too-short = 双方が2手打つ前に終わったため、レートは変わりません。
stakes-ratings = 🏅 レート：{ $red } · { $yellow }
rating-new = 暫定
reference = 対局 `{ $id }` · 棋譜 `{ $moves }`
reference-moves = 棋譜 `{ $moves }`
move-count = { $count }手
result-won = { move-count }で{ $side }の勝ち
result-resigned = { move-count }で{ $side }の勝ち（相手の降参）
result-on-time = { move-count }で{ $side }の勝ち（相手の時間切れ）
result-drawn = { move-count }で引き分け
result-none = { move-count }で終了（勝敗なし）

button-join = 参加
button-accept = 受ける
button-decline = 断る
button-cancel = キャンセル
button-again = また申し込む
button-computer = コンピューター戦
button-search = どこでも探す
button-look-again = もう一度探す
button-block = 今後は組まない
button-unblock = 取り消す
button-undo = 待った
button-draw = 引き分け提案
button-hint = ヒント
button-pings = 手番を通知
button-pings-off = 通知を止める
button-resign = 降参
button-accept-draw = 引き分けにする
button-accept-undo = 待ったを許可
button-withdraw = 取り下げる
button-rematch = 再戦
button-next-level = 次のレベル
button-winner = 勝者に挑戦
button-together = もう一局
button-next-game = 次の対局
button-review = 振り返り
button-replay = リプレイ
button-step-through = 1手ずつ見る
button-move = { $number }手目
button-back = 戻る
button-next = 次へ
button-next-mistake = 次のミス
button-practice = 続きを打つ
button-threats = リーチ
button-lessons = レッスン
button-lesson = レッスン：{ $name }
button-next-lesson = 次のレッスン
button-easier = やさしくする
button-try-again = やり直す
button-see-answer = 答えを見る
button-keep-trying = まだ考える
button-show-answer = はい、見ます
button-next-puzzle = 次のパズル
button-play-again = もう一度解く
button-share = シェア
button-analyze = 分析
button-solve = 解く
button-remind = 毎日通知
button-skip = スキップ
button-new-streak = 最初から
button-more = その他
button-describe = 文章で説明
button-repost = 盤面を再投稿
button-current = 現在の盤面
button-games = 対局
button-learning = 上達
button-league = レート
button-settings = 設定
button-find = 相手を探す
button-daily = デイリーパズル
button-set-up = セットアップ
button-tab-games = 対局
button-tab-daily = パズル
button-tab-night = 大会
button-tab-players = 参加者
button-tab-rules = ルール
button-test = このチャンネルをテスト
button-reset = はい、リセットする
button-new-season = はい、新シーズンへ
button-previous = 前へ
button-my-place = 自分の順位
button-history = 対局履歴
button-review-number = 振り返り { $number }
button-replay-number = リプレイ { $number }
button-leave = 抜ける
button-start = 開始
button-start-now = 今すぐ開始
button-yes-start = はい、開始します
button-yes-cancel = はい、中止します
button-yes-withdraw = はい、棄権します
button-yes-remove = はい、外します
button-join-always = 毎回参加
button-manage = 管理
button-my-board = 自分の盤面
button-my-games = 自分の対局
button-crosstable = 星取表
button-download = ダウンロード
button-no = いいえ
button-pause = 休憩
button-standings = 順位表
button-past = 過去の結果
button-earlier = 前の大会
button-later = 次の大会
button-series = 通算順位
button-delete = データを削除
button-keep-data = データを残す
button-delete-now = はい、すべて削除
button-resign-now = はい、降参します
button-play-on = 続ける
button-pick = 対局 { $number }

ask-resign = この対局を降参しますか？負けとして記録されます。
answer-play-on = 対局を続けます。
answer-too-late = その対局はすでに終わっています。
ask-cancel = { $channel } の { $title } を中止しますか？
ask-start = 今すぐ開始しますか？ { $time } の回はなくなります。
ask-withdraw = { $title } を棄権しますか？ { $cost ->
        [none] 開始までは、また参加できます。
        [for-now] 対局中なら降参となり、もう一度参加しない限りメダルは獲得できません。
        [all-games] 残りの対局はすべて負けとなり、メダルも獲得できません。
       *[medal] 対局中なら降参となり、メダルは獲得できません。
    }
ask-remove = { $player } さんを外しますか？ この大会には参加できなくなります。
ask-remove-playing = { ask-remove }{ tournament-played-out }
answer-no = 何も変更していません。
ask-which-game = `{ $command }` はどの対局ですか？
ask-which-game-line = **{ button-pick }**：{ $game }
which-match = 番勝負全体（{ $score }）
ask-more = この対局のその他の操作：
pings-on = この対局であなたの番になるたびにメンションします。
pings-off = この対局ではもうメンションしません。
blocked = この相手とは今後組みません。相手には知らされません。
unblocked = この相手とまた組めるようになりました。

## The list of live games

games-title = 🎮 **対局**
games-none = ここにはあなたの対局がありません。`/c4 start`、`/c4 open`、`/c4 computer` で始めましょう。
games-your-turn = 👉 [あなたの番](<{ $link }>) · { $opponent }
games-next-game = 👉 [{ button-next-game }](<{ $link }>) · { $opponent }
games-invited = 📨 [申し込みが届いています](<{ $link }>) · { $opponent }
games-their-turn = ⏳ [相手の番](<{ $link }>) · { $opponent }
games-challenging = ⏳ [あなたの申し込み](<{ $link }>) · { $opponent }
games-open = ⏳ [対戦相手を募集中](<{ $link }>)
games-offer-draw = 🤝 引き分けの提案あり
games-offer-undo = ↩️ 「待った」のお願いあり
games-vote = 🗳️ [投票する](<{ $link }>)
games-watch = 👀 [観戦する](<{ $link }>)
games-elsewhere = ⏰ 別のサーバーで[あなたの番](<{ $link }>)です（期限：{ $due }）

describe-board = { $board }：{ $red } が{ $first }、{ $yellow } が{ $second }です。
describe-column = { $number }列目、下から：{ $pieces }。
describe-full = { $number }列目はいっぱいです。下から：{ $pieces }。
describe-empty = { $number }列目は空です。
describe-row = { $number }行目、左から：{ $pieces }。
describe-free = { $number }番の空きマス
describe-last = 直前の手は{ $side }で、{ $number }{ $game ->
        [ttt] 番のマス
       *[c4] 列目
    }でした。
describe-turn = { $side }の番です。

prefs =
    ⚙️ **あなたの設定**（全サーバー共通）
    - **コマの形**（`shapes`） { $shaped }：{ $shapes }
    - **テーマ**（`theme`） { $themed }：{ $theme }
    - **メンション**（`pings`）：{ $pings }
    - **申し込み**（`challenges`）：{ $challenges }
    - デイリーパズルの投稿に**名前を掲載**（`named`）：{ $named }
    -# `/c4 prefs shapes:True` のように、オプションで変更できます。どちらかのプレイヤーが形の違うコマを選んでいると、テーマより優先されます。
switch-on = オン
switch-off = オフ

panel-games =
    🎮 **対局** できる場所：{ $channels }
    📊 今週：{ $games }局、{ $players }人
panel-any-channel = すべてのチャンネル
panel-zone = タイムゾーン：**{ $zone }**（現在 { $time }）。変更：`/c4-admin timezone`
panel-moved = 🗓️ **{ $name }** は { $time } に変わりました。
panel-moved-others = 🗓️ ほかに日時が変わった大会：{ $others }件
panel-daily-off = 🧩 **デイリーパズル** はオフです。チャンネルを選ぶと、そこに毎日投稿します。
panel-daily = 🧩 **デイリーパズル** を { $channel } に投稿します。次回は { $when } です。
panel-daily-due = 🧩 **デイリーパズル** を { $channel } に投稿します。今日の分は投稿時刻になりました。
panel-night-off = 🏆 **定期大会** はオフです。曜日を選ぶと、毎週30分のアリーナを開きます。
panel-night = 🏆 次回の **{ $name }** は { $time } です。{ $channel } で参加を受け付けています。
panel-night-moved = 🏆 定期大会は { $channel } に移りました。
panel-ask-night-off = ⚠️ 次回の定期大会にはすでに参加者がいます。中止して、今後も開かないようにしますか？
panel-champion = 👑 定期大会か管理者が開いた大会の最新の優勝者に { $role } を付与します。
panel-setting = - { $name }：**{ $value }**
panel-barred = ⛔ 対局禁止（{ $count }人）：{ $names }
panel-ask-reset = ⚠️ { $player } の **レートをリセット** しますか？ 今シーズンは1500から再スタートになります。元には戻せません。
panel-reset = ✅ { $player } は1500から再スタートします。
panel-works = ✅ 必要な権限はそろっています。
panel-unchecked = 今はDiscordで私の権限を確認できませんでした。
person-plays = ✅ ここで対局できます。
person-barred = ⛔ 対局禁止：ここでは対局や大会の開始も参加もできません。
person-listed = ✅ ランキングに表示されます。
person-unlisted = ⛔ ランキングから外されています。
night-name = 定期大会
wait-seconds = { $seconds }秒
wait-minutes = { $minutes }分

pick-setting = 設定を変更…
pick-person = 禁止・除外・リセットする人を選ぶ…
pick-entrant = 外す参加者を選ぶ…
pick-action = どうしますか？
field-channels = 対局できるチャンネルを限定…
field-daily-channel = チャンネルを選ぶ…
field-daily-hour = 時刻を選ぶ…
field-daily-off = オフにする
field-night-day = 曜日を選ぶ…
field-night-hour = 時刻を選ぶ…
field-night-channel = チャンネルを選ぶ…
field-champion = 優勝者ロールを選ぶ…
field-roles = 対局できる人
field-hosts = 大会を開ける人
field-host-role = またはロールを1つ選ぶ…
field-looking = 募集の通知ロール
field-season = レートのシーズン
field-threads = 対局ごとにスレッドを作成
field-clock = 標準の持ち時間
field-ratings = レート戦
field-cross-server = ほかのサーバーとの対局
field-language = 公開メッセージの言語
field-max-games = チャンネルごとの対局数の上限
field-cooldown = 次の申し込みまでの待ち時間

permission = { $permission ->
        [view] チャンネルを見る
        [files] ファイルを添付
        [make-threads] 公開スレッドの作成
        [threads] スレッドでメッセージを送信
        [locked] スレッドの管理
       *[send] メッセージを送信
    }
warn-grant = { $channel } で、私に { $permissions } を許可してください。
warn-channel-gone = { $channel } が見つかりません。別のチャンネルを選ぶか、私が見られるようにしてください。
warn-failed = { $when }、{ $channel } でDiscordに拒否されました：{ $answer }
warn-stranded = 対局がほかのチャンネルに限られているため、{ $channel } では誰も参加できません。そこでの対局を許可するか、大会を移してください。
warn-threads-unlimited = 対局ごとにスレッドを作るため、チャンネルごとの対局数の上限は効きません。
warn-champion = まだ { $role } を付与できません。「サーバー設定」の「ロール」で、私のロールに **ロールの管理** を許可し、そのロールより上にドラッグしてください。
warn-champion-moderates = { $role } にはモデレーター向けの権限があるため、付与しません。別のロールを選んでください。
warn-role-gone = ここで選んだロールが削除されました。選び直してください。
warn-ping = まだ { $role } に通知できません。「サーバー設定」の「ロール」で、このロールへのメンションを全員に許可してください。

test-title = 🧪 **{ $channel } のテスト**
test-post = 盤面の投稿
test-edit = 盤面の編集
test-picture = 画像の添付
test-thread = スレッドの作成
test-clean = 後片付け
test-answer = Discordの応答：{ $answer }
test-thread-closed = テスト用のスレッドを閉じました。削除するには「スレッドの管理」権限が必要です。
test-message = 管理者がこのチャンネルをテストしています。
test-thread-name = 四目並べのテスト

champion-bot-may-not = ⚠️ { $role } を付け外しする権限がありません。管理者は `/c4-admin show` で対処法を確認できます。
champion-moderates = ⚠️ { $role } には現在モデレーター向けの権限があるため、付与しませんでした。
season-ask =
    ⚠️ **シーズン{ $season }を終了しますか？** 全員が1500から再スタートします。元には戻せません。
    これまでの順位は保存され、`/c4 leaderboard` の `season` オプションで見られます。

forecast-heading = { $piece } の番：
forecast-wins = ✅ **勝ち：** { $moves }
forecast-draws = 🤝 **引き分け：** { $moves }
forecast-unclear = ❔ **結果はまだ読めません：** { $moves }
forecast-loses = ❌ **負け：** { $moves }
forecast-now = { $columns } 今すぐ
forecast-in = { $columns } あと{ $moves }手
forecast-note = 「あと3手」は最善の場合の、勝つ側の手数です。
hint-column = **{ $number }列目に打ちましょう。**
hint-square = **{ $number }番のマスに打ちましょう。**
key-cell = { $cell } 勝ちのマス
key-line = { key-cell } · { $line } その並び
parity = { $parity ->
        [odd] 奇数段
       *[even] 偶数段
    }
threat = { $piece } { $side }の勝ちのマスが{ $column }列目の{ $row }段目（{ parity }）にあります。
threat-wins = { threat }ほかの列が埋まると、{ $other }がその真下に打つ番になります。
threat-none = どちらにも、あと1つで{ line-length }並ぶところはありません。
analysis-title = 🔬 **分析** · { $moves }
analysis-empty = 空の盤面
analysis-played = 👥 このサーバーの対局数と{ $side }の勝率：{ $moves }
analysis-played-move = { $columns } { $games }局（{ $percent }%）
analysis-shared = 🔬 { $player } さんが局面をシェアしました。

review-title = 🔍 **振り返り：{ $result }**
review-turn = { $number }手目：{ $story }。
line-length = { $length ->
        [5] 5つ
       *[other] 4つ
    }
trap-set = { $number }手目の{ $side ->
        [you] あなた
       *[other] { $side }
    }の手
trap-open = { trap-set }は、{ $column }列目で{ line-length }並ぶリーチでした。
trap-double = { trap-set }がワナでした。勝ちのマスが{ $column }列目と{ $second }列目にあり、片方しか止められません。
trap-stacked = { trap-set }がワナでした。勝ちのマスが{ $column }列目に2つあり、下を止めると上が空きます。
trap-cell = { trap-set }がワナでした。勝ちのマスは{ $column }列目の{ $row }段目です。
trap-under = { trap-cell }{ $loser ->
        [you] あなた
       *[other] { $loser }
    }はその真下に打ちました。
trap-forced = { trap-cell }{ $loser ->
        [you] あなた
       *[other] { $loser }
    }はほかの手がなくなり、その真下に打つしかありませんでした。
trap-row = { trap-cell }そこは{ parity }なので、ほかの列が埋まると、{ $loser ->
        [you] あなた
       *[other] { $loser }
    }がその真下に打つ番になります。
trap-escape = { $side ->
        [you] あなた
       *[other] { $side }
    }は{ $number }手目で{ $column }列目に打てば、まだ防げました。
trap-delay = { $side ->
        [you] あなた
       *[other] { $side }
    }は{ $number }手目で{ $column }列目に打てば、もっと長く粘れました。
played = { $side ->
        [you] あなた
       *[other] { $side }
    }は{ $column }列目に打ちました
reason-missed-four = { played }が、{ $key }列目なら{ line-length }並んでいました
reason-missed-block = { played }が、{ $key }列目を止めるべきでした
reason-played-under = { played }。相手の勝ちのマスの真下です
reason-allowed-double-threat = { played }。これで相手は{ $key }列目で2か所の同時リーチを作れます
reason-missed-double-threat = { played }が、{ $key }列目なら2か所の同時リーチで勝ちでした
reason-defence = { $column }列目なら防げました
judged-hard = { $story }（気づきにくい手です）
judged-deep = { $story }（エンジンにしか分かりません）
judged-best = { played }。これが最善です
judged-slower = { played }。勝ちは変わりませんが、遠回りです
judged-sooner = { played }。負けが早まる手です
judged-won = { played }。これで勝ちです
judged-win-to-draw = { played }。勝ちの局面を引き分けにしてしまう手です
judged-win-to-loss = { played }。勝ちの局面を負けにしてしまう手です
judged-draw-to-loss = { played }。引き分けの局面を負けにしてしまう手です
judged-allowing = { $judgement }。これで相手は{ $moves ->
        [1] すぐに{ line-length }並べられます
       *[other] あと{ $moves }手で必ず勝てます
    }
better-wins = { $column }列目なら{ $moves ->
        [1] { line-length }並んでいました
       *[other] あと{ $moves }手で勝ちでした
    }
better-draws = { $column }列目なら引き分けを保てました
better-lasts = { $column }列目ならもっと粘れました
review-no-mistakes = どちらも勝ちや引き分けを逃しませんでした。
review-last-chance = { $number }手目が負けを避ける最後の機会でした。
review-exact-from = { $number }手目からは正確です。それより前は、明らかなミスだけを示します。
review-out-of-reach = この盤面で読み切るには対局が短すぎるため、明らかなミスだけを示します。
review-left-won = 終了時点で、{ $side ->
        [you] あなた
       *[other] { $side }
    }はあと{ $moves }手で必ず勝てる局面でした。
review-left-drawn = 終了時点では、最善を尽くせば引き分けの局面でした。
review-accuracy = { $side ->
        [you] あなた
       *[other] { $side }
    }：正確度 { $percent }%
review-chart = 1手ごとの、必ず勝てる側：
review-strip = 各手の後で必ず勝てる側（1行に{ $most }手、➖ はどちらでもない）：
step-title = 🔍 **{ $number }手目の前**（全{ $count }手）
step-end = 🔍 **終局**（{ move-count }）
step-best = ✅ **最善手。** { $judgement }。
step-keeps = ☑️ **結果は同じ。** { $judgement }。
step-lost = ➖ **すでに負けの局面。** { $judgement }。
step-mistake = ❌ **ミス。** { $judgement }。
step-unknown = { $judgement }。
practice-title = **{ $number }手目から再開**：あなたは{ $side }、相手は{ $computer }
practice-turn = { $piece } あなたの番です。練習なので、結果は記録されません。
practice-won = 🎉 あなたの勝ちです！
practice-lost = コンピューターの勝ちです。**待った** を押すと、別の手を試せます。
replay-title = 🎞️ **リプレイ：{ $result }**
unattached-no-permission = このチャンネルでは私に **ファイルを添付** の権限がないため、画像はありません。権限はサーバーの管理者が付与できます。
unattached-no-bot = 私がこのサーバーのメンバーではないため、画像はありません。管理者は[こちらから追加](<{ $link }>)できます。
unattached-failed = ここにアップロードできなかったため、画像はありません。

puzzle-goal = { $piece } **{ $side }の番、{ $moves }手で勝ち**
puzzle-defend = { $piece } **{ $side }の番、負けない手を探す**
puzzle-escape = { $piece } **{ $side }の番、相手の狙いを止める**
puzzle-kind = 🧩 パズル
puzzle-mine = 🧩 あなたの対局から
puzzle-streak = 🔥 連続正解：{ $solved } · 最高：{ $best } · 1回のミスで終了
puzzle-streak-over = 🏁 連続正解は{ $solved }で終了 · 最高：{ $best }
puzzle-daily = 🧩 デイリーパズル · { $date }
puzzle-rule = 列を押してください。コンピューターがどう打っても、自分の{ $moves }手以内に4つ並べましょう。
puzzle-rule-now = 4つ並ぶ列を押してください。
puzzle-rule-defend = 相手の勝ちが迫っています。それを防ぐ列を押してください。
puzzle-other-difficulty = 選んだ難易度のパズルはすべて出題済みなので、別の難易度から新しい問題をどうぞ。
puzzle-no-difficulty = このテーマにはその難易度のパズルがないので、いちばん近い問題をどうぞ。
puzzle-hint = 💡 印のあるマスで勝ちが決まります。
puzzle-hint-defend = 💡 相手は印のあるマスで勝とうとしています。
puzzle-right = ✅ 正解です！コンピューターが打ち返しました。続けてください。
puzzle-slower = ❌ { $column }列目でも勝てますが、遠回りです。{ $side }が{ $reply }列目に返すと、全部で{ $moves }手かかります。{ $best }手で勝つ方法があります。
puzzle-draws = ❌ { $column }列目では勝ちを逃します。{ $side }は{ $reply }列目に返して、引き分けに持ち込めます。
puzzle-loses = ❌ { $column }列目では負けます。{ $side }は{ $reply }列目に返して、{ $moves ->
        [1] 4つ並べます
       *[other] { $moves }手で必ず勝てます
    }。
puzzle-answer =
    💡 **正解は{ $column }列目です。** 相手が最も長く粘ると、こう進みます：
    { $moves }
puzzle-answer-move = 💡 **正解は{ $column }列目です。**
puzzle-solved = 🎉 **クリア！**
puzzle-played-through = **これが勝ち方です。**
puzzle-held = **これが受け方です。**
puzzle-rating = 🏅 パズルレーティング：{ $rating } · この問題：{ $points }
puzzle-helped = 途中でヒントや分析を使ったため、この問題は得点になりません。
point-double-threat = **ダブルリーチ：** 2つの列で同時にリーチをかければ、相手は片方しか止められません。
point-stacked = **縦に重なるリーチ：** 勝ちのマスが上下に2つあれば、下を止めた瞬間に上が空きます。
point-forcing = **連続リーチ：** 毎手リーチをかければ、相手は止め続けるしかなく、最後は止めきれません。
point-zugzwang = **手詰まり：** 勝ちのマスが赤なら下から奇数段、黄なら偶数段にあると、盤が埋まるにつれ相手はその真下に打つしかなくなります。
point-quiet = **静かな一手：** 最初の手はリーチではありませんが、止められない勝ちを準備しています。
point-defence = **受け：** ほかの列はすべて負けなので、自分の狙いより先に相手の狙いを探しましょう。
daily-at-stake = 🔥 クリアして、{ $days }日連続の記録を伸ばしましょう。間違えても大丈夫ですが、答えを見ると記録は途切れます。
daily-give-up = 答えを見ますか？この日のパズルはクリア扱いにならず、連続記録も途切れます。
daily-done = 🧩 **{ $date } のデイリーパズルは挑戦済みです。**
daily-first-try = 🌟 一発でクリア
daily-solved = { $crosses }✅ { $misses ->
       *[other] ミスやヒント計{ $misses }回でクリア
    }
daily-shown = { $crosses }💡 答えを見ました
daily-streak = 🔥 { $days }日連続
daily-next = 次のパズル：{ $when }
daily-next-ready = 新しいパズルがあります：`/c4 daily`
daily-over = この日はもう終わったので、連続記録には入りません。今日の問題は `/c4 daily` へ。
daily-shared = 🧩 **四目並べデイリーパズル { $date }** · { $player }
daily-server-streak = 🔥 このサーバーの記録：{ $days }日連続
daily-yesterday = 昨日は{ $count }人がクリアしました。
daily-yesterday-names = 昨日クリアした人：{ $names }{ $more ->
        [0] {""}
       *[other] {" "}ほか{ $more }人
    }
daily-naming = ここからクリアすると、明日名前が載ります（一発なら 🌟 付き）。載せない場合：`/c4 prefs named:False`
daily-reminder = 🧩 今日のパズルが届きました！ { $people }
daily-reminder-on = デイリーパズルが出るたびに、ここでメンションします。{ $days }日続けて休むと止まります。
daily-reminder-off = デイリーパズルのメンションを止めました。
week-games = 📊 先週の対局：{ $count }局
week-climber = 📈 いちばん伸びた人：{ $player }（+{ $points }）
week-best = 🏆 ベスト対局：{ $players }

lesson-title = 🎓 レッスン { $number }/{ $count } · { $name }
lesson-turn = あなたは { $side }です。列を押してください。
lesson-wrong = ❌ そこではありません。{ $column }列目に打ってみましょう。
lesson-all-done = これで最後のレッスンです。`/c4 computer` や `/c4 puzzle` で試してみましょう。
pick-lesson = レッスン一覧…
lesson-block = リーチを止める
lesson-block-1 = 黄が縦に3つ並んでいます。止めないと黄の勝ちです。
lesson-block-2 = 今度は黄が斜めに3つです。斜めは気づきにくい形です。止めましょう。
lesson-block-3 = また黄のリーチですが、あなたもリーチです。先に4つ並べましょう！
lesson-block-end = 打つ前に毎回確かめましょう。自分は勝てる？勝てないなら、相手は勝てる？
lesson-centre = 中央
lesson-centre-1 = 4つの並べ方は69通りあり、そのうち51通りが中央の列を使います。中央から始めましょう。
lesson-centre-2 = 黄も中央を狙っています。中央の次のマスを取りましょう。
lesson-centre-3 = もう一度です。
lesson-centre-end = 完璧に打つ相手に勝てるのは、この3手だけです。迷ったら中央の近くに打ちましょう。
lesson-double-threat = ダブルリーチ
lesson-double-threat-1 = リーチが1つでは止められます。両端が空くように3つ並べましょう。
lesson-double-threat-2 = 黄は片方の端しか止められませんでした。もう片方を取りましょう。
lesson-double-threat-3 = 新しい対局です。横と斜めに同時にリーチをかける手があります。探しましょう。
lesson-double-threat-4 = 黄は横を止めました。斜めで勝ちましょう。
lesson-double-threat-end = 2つ同時にリーチをかければ勝ちです。
lesson-prevent = 早めに止める
lesson-prevent-1 = 赤が2つ並び、両側が空いています。3つ目でダブルリーチになるので、すぐ横に打ちましょう。
lesson-prevent-2 = 新しい対局です。赤は2段目で同じ形を狙っています。先にその段のマスを取りましょう。
lesson-prevent-end = 両端が空いた並びは、2つのうちに止めましょう。3つでは手遅れです。
lesson-under = 真下に打たない
lesson-under-1 = 印のマスは黄の勝ちのマスですが、まだ届きません。その真下以外に打ちましょう。
lesson-under-2 = 新しい対局です。今度はあなたの勝ちのマスです。真下に打つと黄に止められるので、ほかに打ちましょう。
lesson-under-end = 勝ちのマスの真下は、相手に打たせましょう。
lesson-stacked = 縦に重なるリーチ
lesson-stacked-1 = 勝ちのマスが1つあります。その真上か真下に、もう1つ作りましょう。
lesson-stacked-2 = 上下に2つ重なりました。今回は、その真下に打ちましょう。
lesson-stacked-3 = 黄が下を止めたので、上が空きました。
lesson-stacked-end = 勝ちのマスが上下に2つ重なったら、その列を埋めていくだけです。
lesson-rows = 奇数段と偶数段
lesson-rows-1 = 段は下から数えます。赤には奇数段の勝ちのマスが必要です。3段目に作りましょう。
lesson-rows-2 = ずっと進んで、盤面はほぼ埋まりました。勝ちのマスの真下には打たず、もう一方の列に打って待ちましょう。
lesson-rows-3 = 黄はほかに手がなく、その真下に打ちました。
lesson-rows-end = 残りが1列になると、その列の奇数段は赤、偶数段は黄のものになります。
lesson-same-column = 真上に打ち返す
lesson-same-column-1 = あなたの勝ちのマスは2段目、つまり偶数段です。赤が今打ったコマの真上に打ちましょう。
lesson-same-column-2 = もう一度、同じ列に打ち返しましょう。
lesson-same-column-3 = あなたのコマは毎回、偶数段に入ります。続けましょう。
lesson-same-column-4 = 赤はほかの手がなくなりました。
lesson-same-column-end = いつも真上に打ち返せば、黄は偶数段と、そこにある勝ちのマスをすべて取れます。

stats-title = 📊 { $player } さんの **戦績**
stats-rating = 🏅 レート **{ $rating }**、{ $players }人中{ $place }位
stats-unranked = 🏅 レート **{ $rating }**
stats-cross-server = 🌍 サーバー間レート：**{ $rating }**
stats-unrated = 🏅 { $season ->
        [1] ここでのレート戦はまだありません。
       *[other] 今シーズンのレート戦はまだありません。
    }
ratings-off = 🏅 このサーバーではレートがオフになっています。
tally = { $wins }勝 { $losses }敗 { $draws }分
stats-red = { $piece } 赤のとき：{ $tally }
stats-yellow = { $piece } 黄のとき：{ $tally }
stats-streak = 🔥 連勝：現在 { $now }、最高 { $best }
stats-against = ⚔️ { $asker } さんとの対局：{ $tally }
stats-against-ever = ⚔️ { $asker } さんとの対局（全シーズン）：{ $tally }
stats-first-moves = 初手別の得点率：{ $columns }
stats-first-move = { $column } { $percent }%（{ $games }局）
stats-titles = 🏆 大会優勝：**{ $count }** 回 · { $latest }
stats-best-win = 🤖 自力で勝った最強の相手：{ $computer }
stats-no-win = 🤖 コンピューターに自力で勝ったことはまだありません。
stats-puzzles = 🧩 クリアしたパズル：{ $solved }問 · デイリー連続記録：{ $days }日
stats-puzzle-rating = 🧩 パズルレーティング：**{ $rating }** · 最高連続正解：{ $best }
stats-chart = 戦績はレート戦のものです。グラフは、最初の対局（{ $since }）からの各対局後のレートです。
history-title = 📜 { $player } さんの **対局履歴**（{ $page }ページ目）
history-empty = 📜 { $player } さんには、ここで表示できる終了済みの対局がありません。
history-line = **{ $number }.** { $piece } { $opponent } { $result ->
        [won] に勝ち
        [lost] に負け
        [drew] と引き分け
       *[void] と勝敗なし
    }
download = ここでのあなたの対局：{ $count }局
download-latest = ここでのあなたの直近{ $count }局です。
leaderboard-title = 🏅 **ランキング** · { $players ->
        [0] プレイヤーなし
       *[other] { $players }人
    }
leaderboard-season = シーズン{ $season }
leaderboard-final = シーズン{ $season }の最終順位（{ $when }に終了）
leaderboard-line = **{ $place }.** { $player } **{ $rating }** · { $games }局
leaderboard-unrated = 👉 { $player } さんには、{ $season ->
        [1] ここで
       *[other] 今シーズン
    }のレートがまだありません。`/c4 start` か `/c4 open` で対局するとつきます。
own-place = 👉 { $line }
provisional-note = 暫定のレートは、対局を重ねて確定するまで、ほかのレートより下に並びます。
hidden-taken-off = ✅ { $player } さんをランキングから外しました。レートはそのままです。
hidden-put-back = ✅ { $player } さんをランキングに戻しました。
hidden-title = { $count ->
        [0] ランキングから外した人はいません。
       *[other] **ランキングから外した人（{ $count }人）：**
    }
hidden-note = `player` で人を指定します。サーバーを抜けた人には `number` を使い、外すときは順位を、戻すときはこの一覧の番号を入力します。

tournament-title = 🏆 **{ $name }**
tournament-unnamed = 四目並べ大会
card-terms = 主催：{ $host } · { $terms }
length-swiss = { $rounds ->
        [0] 優勝者を決めるのに必要なラウンド数
        [1] 1ラウンド
       *[other] 最大{ $rounds }ラウンド
    }
length-round-robin = 総当たり{ $games ->
        [1] { "" }
       *[other] （両方の色で対局）
    }
length-league = { $weeks ->
        [0] リーグ戦
       *[other] { $weeks }週間のリーグ戦
    }{ $games ->
        [1] { "" }
       *[other] （両方の色で対局）
    }
length-arena = { $minutes }分間のアリーナ
about-swiss = スイス式：負けても敗退せず、毎ラウンド得点の近い相手と対局します。
about-round-robin = 全員と対局します。
about-league = 自分のペースで全員と対局します。同時に最大{ $most }局まで進められます。
about-arena = 終了時刻まで次々に対局します。参加も休憩もいつでもできます。
card-leaders = **上位（{ $count }人中）：**
card-thread = 盤面は { $thread } にあります。
card-host-out = 主催者は未参加です。**参加** を押した場合のみ出場します。
card-regulars = 🔁 の人は、抜けるか2回続けて欠場するまで毎回参加します。
card-utc = 時刻はUTCとして読み取りました。管理者が `/c4-admin timezone` で別のタイムゾーンを設定すると、それに合わせて変わります。
card-players = **参加者（{ $count }人）：** { $count ->
        [0] まだいません
       *[other] { $names }
    }{ $others ->
        [0] { "" }
       *[other] { " " }ほか{ $others }人
    }
tournament-open = 出場するには **参加** を押してください。{ $least }人以上集まったら、主催者が **開始** を押します。期限：{ $expiry }
tournament-scheduled = 出場するには **参加** を押してください。{ $least }人以上集まっていれば、自動で始まります。
tournament-starts = 🗓️ 開始：{ $time }（{ $when }）
tournament-reminder = ⏰ { $title } は{ $when }に始まります：[大会カードへ](<{ $link }>)
event-description = 四目並べ：{ $terms }。出場するには { $channel } で「参加」を押してください。
tournament-moved = 開始が { $time } に変わりました。参加登録はそのままです：[大会カードへ](<{ $link }>)
tournament-running = **第{ $round }ラウンド（全{ $rounds }ラウンド）**
arena-running = アリーナが進行中です。終了：{ $end }
arena-until = アリーナ（{ $end } まで）
league-until = 最終日：{ $end }
league-progress = 終了した対局：{ $games }局中{ $played }局。{ league-until }
league-out-of-time = リーグ戦は終了しました。最終日までに終わらなかった対局は、どちらの得点にもなりません。
tournament-finished = 大会は終了しました。
tournament-ended-early = 次の組み合わせを作れなかったため、大会は第{ $round }ラウンドで終了しました。
tournament-cancelled = この大会は中止されました。
tournament-called-off = { $why ->
        [missed] 開始時刻に私がオフラインだった
        [thread-deleted] スレッドが削除された
       *[too-few] 参加者が{ $least }人に満たなかった
    }ため、この大会は中止になりました。
tournament-cancelled-by = { $player } さんが大会を中止しました。
tournament-played-out = お互いが2手以上打ったレート戦は、最後まで続きます。
tournament-cancelled-elsewhere = { $channel } で開いていた大会を中止しました。
series-cancelled = 次回以降も開催しません。
series-stopped = { $status }3回続けて誰も来なかったため、次回以降は開催しません。
series-title = { $count }大会の合計得点：
podium-others = …ほか{ $others }人が同順位です。
podium-empty = 対局で得点して最後まで残った人がいないため、メダルはありません。
podium-replay = { $player } さんの最後の勝利：
tournament-joined = 参加しました。盤面ができたらメンションします。
tournament-begun = 大会を開始しました。
tournament-joined-late = 次のラウンドから参加します。盤面ができたらメンションします。
tournament-left = 大会から抜けました。
tournament-withdrawn = 棄権しました。対局中なら降参となります。
tournament-withdrawn-for-now = { tournament-withdrawn }対局を続けたりメダルを獲得したりするには、大会カードの **参加** を押してください。
arena-paused = 休憩中です。得点はそのまま残ります。対局中なら最後まで打ってください。戻るには **参加** を押してください。
round-bye = { $player } さんは不戦勝です。このラウンドはお休みで、1点を獲得します。
round-rest = { $player } さんは、このラウンドはお休みです。
round-note = 盤面ができたらメンションします。最初の手を打たないと不戦敗、2回続くと失格です。
arena-note = 盤面ができるたびにメンションします。最初の手を打たないと不戦敗になり、休憩に入ります。**参加** と **休憩** は[大会カード](<{ $link }>)にあります。
league-note = 対局は同時に最大{ $most }局で、1局終わると次が始まります。盤面ができるたびにメンションします。
manage-details = 名前や日時は `/c4 tournament edit` で変更できます。
manage-removed = ✅ { $player } さんを外しました。
manage-which = どの大会ですか？ **number** に番号を入れて、もう一度コマンドを使ってください。
crosstable-key = 各行は、その人が各列の相手から得た点です。· は未対局です。
standings-line = { $place } { $player } · **{ $score }** { $halves ->
       *[other] 点
    }
standings-late = 途中参加の½点を含む
standings-head-to-head = 直接対決 { $score }
standings-tie-break = タイブレーク { $score }
standings-playing = 対局中
standings-paused = 休憩中
standings-withdrawn = 棄権
scoring-rounds = 勝ちと不戦勝は1点、引き分けは½点です。{ scoring-forfeit }
scoring-round-robin = 勝ちは1点、引き分けは½点です。{ scoring-forfeit }
scoring-forfeit = 相手の不戦敗による得点は、大会で1手以上打つと有効になります。
scoring-arena = 勝ちは2点、引き分けは1点で、2連勝の後は2倍です（🔥）。10手未満で合意した引き分けは0点です。
tie-break-sum = タイブレークは同点のときに使う値で、対局相手の得点の合計です。
tie-break-average = タイブレークは同点のときに使う値で、対局相手の得点の平均です。
tie-break-results = 同点のときは、その人同士の対局（直接対決）で決めます。次に使うタイブレークは、自分が勝った相手の得点と、引き分けた相手の得点の半分の合計です。

typed-days = 月曜日 火曜日 水曜日 木曜日 金曜日 土曜日 日曜日 今日 明日
typed-in = あと 後
typed-fillers = に の
typed-months = 一月 二月 三月 四月 五月 六月 七月 八月 九月 十月 十一月 十二月
typed-units = 一 分 時間 日
typed-noon = 正午
weekdays = 月曜日 火曜日 水曜日 木曜日 金曜日 土曜日 日曜日
short-weekdays = 月 火 水 木 金 土 日
short-months = 1月 2月 3月 4月 5月 6月 7月 8月 9月 10月 11月 12月
moment = { $month }{ $day }日({ $weekday }) { $time }、{ $zone }

privacy =
    🔒 **保存しているデータ**
    DiscordのユーザーIDと、対局（場所、日時、相手、棋譜）、レート、大会、優勝者ロール、進行中の対局での投票、パズルの結果、終えたレッスン、リマインダー、設定、組まない相手、そしてサーバーごとに、最後に遊んだ日とそのときの名前と言語、管理者による対局禁止やランキング除外の有無です。私はメッセージを読めません。サーバーのデータは、私がそのサーバーから外されて30日後に削除されます。

    👤 **あなたのデータ（全サーバー）：** 対局：{ $games } · レート：{ $ratings } · 大会：{ $tournaments } · パズル：{ $puzzles }
    { $file }
privacy-attached = 全データのコピーを添付しました。
privacy-no-permission = ここでは私に **ファイルを添付** の権限がないため、コピーを添付できません。私とのDMで `/c4 privacy` を使ってください。
privacy-no-bot = 管理者が私をこのサーバーに[追加](<{ $link }>)するまで、コピーを添付できません。私とのDMで `/c4 privacy` を使ってください。
privacy-not-attached = コピーをアップロードできませんでした。大きすぎるのかもしれません。もう一度試すか、このBotの運営者に依頼してください。
privacy-ask =
    ⚠️ **全サーバーのあなたのデータをすべて削除しますか？** 元には戻せません。
    - 進行中の対局は降参となり、レート戦は負けとして記録されます。
    - 参加中の大会からは抜け、主催している開始前の大会は中止されます。
    - あなたが付けた大会名は、優勝者の優勝記録からも含めて消えます。
    - レート、対局履歴、優勝記録、優勝者ロール、パズルの連続記録、設定、名前は削除されます。
    - 相手の履歴には「削除されたプレイヤー」との対局として残ります。投稿済みのメッセージも残ります。
    - ほかの人からのブロック、対局禁止、ランキングからの除外は、IDのハッシュ値として残ります。
privacy-deleting = データを削除しています… 数分たってもここに完了と表示されない場合は、もう一度 `/c4 privacy` を使ってください。
privacy-deleted = あなたのデータを削除しました。
privacy-kept = 何も削除していません。

alt-chart = 必ず勝てる側を手ごとに示したグラフ：{ $stretches }。
alt-stretch = { $number }手目から{ $side }
alt-nobody = どちらでもない
alt-moves = { $count ->
        [0] 1手も打たれていません
       *[other] 全{ $count }手で、棋譜は { $moves } です
    }
alt-replay = 四目並べの対局です。{ alt-moves }。{ $ending }
alt-replay-ttt = 三目並べの対局です。マスの番号は、上の行から順に左から右へ数えます。{ alt-moves }。{ $ending }
alt-rating = レート戦{ $count }局のレートのグラフです。現在は{ $now }で、{ $lowest }から{ $highest }の間で推移しています。
alt-data = あなたのデータ（JSON形式）
alt-won = { $side }が{ $length }つ並べて勝ちます。
alt-drawn = 盤面が埋まり、引き分けになります。
alt-unfinished = どちらもまだ並んでいません。

refused-column-full = その列はいっぱいです。まだあなたの番なので、別の列を選んでください。
refused-no-such-column = その列はありません。1～{ $width }から選んでください。
refused-square-taken = そのマスは埋まっています。まだあなたの番なので、空いているマスを選んでください。
refused-no-columns = ここでの対局は三目並べなので、列は選べません。盤面のマスを押してください。
refused-not-tic-tac-toe = ここでの対局は四目並べです。`/c4` の同じコマンドを使ってください。
refused-not-your-turn = あなたの番ではありません。相手が打つのを待ってください。
refused-not-your-game = あなたの対局ではありません。下のボタンで自分の対局を始めるか、`/c4 start` で友達に申し込んでください。
refused-join-first = まだこの対局に参加していません。盤面の下の **参加** を押してください。
refused-no-game = ここに対局はありません。`/c4 start`、`/c4 open`、`/c4 computer` で始められます。
refused-game-over = その対局は終了しました。`/c4 start` で新しく始めるか、盤面に **再戦** があれば押してください。
refused-between-games = その対局は終了しています。続けるには盤面の下の **次の対局** を押してください。
refused-challenge-over = その申し込みはもう有効ではありません。`/c4 start` か `/c4 open` で新しい対局を始めてください。
refused-stale = 古い盤面だったため、この操作は反映されませんでした。最新の盤面を使ってください。`/c4 board` で再投稿できます。
refused-unknown-button = そのボタンはもう使えません。`/c4 { $command }` を試してください。
refused-unknown-command = そのコマンドはわかりません。Discordを再読み込みして一覧を更新するか、`/c4 help` を見てください。
refused-own-challenge = 自分とは対局できません。ほかの人を誘うか、`/c4 computer` を試してください。
refused-bot-opponent = ほかのBotとは対局できません。人に申し込むか、`/c4 computer` で私と対局しましょう。
refused-needs-server = このチャットはほかの人には見えません。`/c4 open where:everywhere` で相手を探すか、`/c4 computer` で私と対局しましょう。
refused-already-playing = このチャンネルではすでに対局中です。先に終わらせるか、別のチャンネルを使ってください。`/c4 board` で表示、`/c4 resign` で降参できます。
refused-already-together = このチャンネルでは、すでにみんなで対局中です。盤面の下の番号を押して参加してください。
refused-only-votes = みんなで打つ対局にはヒントや提案がなく、チームは降参できません。番号を押して投票してください。
refused-other-team = あなたはもう一方のチームです。このチームの投票を待つか、友達に参加してもらってください。
refused-vote-too-late = その手はちょうど打たれたため、投票は数えられませんでした。次の手に投票してください。
refused-teams-position = それは、あなたがチャンネルのみんなと打っている対局の局面か、そこから進みうる局面です。その対局が終わるまで分析できません。
refused-opponent-busy = 相手はこのチャンネルで別の対局中です。終わってからもう一度試してください。
refused-channel-full = このチャンネルではすでに{ $most }局が進行中です。どれかが終わるのを待つか、別のチャンネルやスレッドを使ってください。
refused-too-many-games = すでに{ $most }局に参加しています。どれかを終えてから始めてください。
refused-too-many-games-here = このチャンネルですでに{ $most }局に参加しています。どれかを先に終えてください。`/c4 games` で一覧できます。
refused-too-many-challenges = 返事待ちの申し込みがすでに{ $most }件あります。どれかをキャンセルするか、返事を待ってください。
refused-too-fast = コマンドとボタンの操作が1分間に{ $most }回を超えました。1分待ってから続けてください。
refused-seat-taken = ほかの人が先に参加しました。`/c4 open` で自分の対局を始められます。
refused-already-started = この対局はすでに始まっています。対局者は **降参** でやめられます。
refused-not-accepted = この申し込みはまだ受けられていません。対局が始まってから試すか、**断る** か **キャンセル** で終了してください。
refused-only-starter = それができるのは申し込んだ人だけです。`/c4 start` か `/c4 computer` で自分の対局を始めてください。
refused-only-challenged = 受けたり断ったりできるのは、申し込まれた人だけです。自分の申し込みなら、返事を待つか **キャンセル** を押してください。
refused-already-offered = この手番ではすでに提案しています。次の手の後にまた提案できます。
refused-answer-first = 相手の提案が返事待ちです。先に盤面の下で、受けるか断るかを選んでください。
refused-own-offer = それはあなたの提案です。相手の返事を待つか、**取り下げる** を押してください。
refused-not-your-offer = それは相手の提案なので、取り下げられるのは相手だけです。受けるか断るかを選んでください。
refused-offer-lapsed = その提案はもう有効ではありません。`/c4 draw` か `/c4 undo` で自分から提案できます。
refused-nothing-to-undo = まだ打っていないので、戻せる手がありません。まず1手打ってください。
refused-computer-plays-on = コンピューターは必ず最後まで打ちます。続けるか、`/c4 resign` で降参してください。
refused-rematch-started = 再戦はすでに始まっています。`/c4 board` で表示できます。
refused-next-game-started = 次の対局はすでに始まっています。`/c4 board` で表示できます。
refused-match-over = この番勝負は終了しています。
refused-no-rematch = その対局は再戦できません。`/c4 start` で新しく始めてください。
refused-opponent-deleted = 相手がデータを削除したため、再戦できません。`/c4 start` か `/c4 open` で新しい対局を始めてください。
refused-challenged-again = その申し込みはすでに出し直されています。下にある新しい申し込みを見てください。
refused-still-starting = 直前の対局をまだ準備中です。少ししてからもう一度試してください。
refused-already-posted = それはすでに投稿済みです。下を見てください。
refused-not-moderator = 対局を終了させるには「メッセージの管理」権限が必要です。自分の対局をやめるには `/c4 resign` を使ってください。
refused-player-has-no-game = その人はこのチャンネルで対局していません。対局がある場所でコマンドを使ってください。
refused-no-perfect-play = この盤は大きすぎて「エキスパート」より上のレベルは使えません。7x6 以下の盤か、やさしいレベルを選んでください。
refused-opening-needs-classic = 互角の序盤はクラシック盤専用です。**board** か **opening** を外してください。
refused-opening-first = 相手を待ってください。最初の数手は対局開始時に決まります。
refused-hint-against-person = ヒントはコンピューター戦でのみ使えます。`/c4 computer` で試してください。
refused-bad-moves = { $number }手目（{ $written }）は打てません。{ $reason ->
        [full] その列はいっぱいです
        [over] その時点で対局は終わっています
        [zero] 列は1から数えます
       *[other] 1～{ $width }の列ではありません
    }。`4453` のように、打った順に列を入力してください。
refused-wrong-row = { $number }手目は { $written } になりません。{ $lands } に落ちます。段は下から1と数えます。
refused-misnumbered = 手数 { $expected } のはずの所が { $written } になっています。抜けはありませんか？
refused-unreadable-move = { $number }手目を読み取れません。`4453` のように、打った順に列だけを入力してください。
refused-grid = 盤面の図は読み取れません。`4453` のように棋譜を入力してください。
refused-empty-link = そのリンクには局面がありません。`?pos=4453` のように終わるリンクか、棋譜を入力してください。
refused-daily-first = まだ解いていないデイリーパズルの答えが分かってしまいます。`/c4 daily` の後か、数日後に試してください。
refused-daily-in-public = ほかの人にデイリーパズルの答えが分かってしまいます。その日が世界中で終わってから投稿してください。
refused-mode-alone = そのモードでは問題が自動で選ばれます。`mode` か、ほかのオプションを外してください。
refused-no-mistakes = 最近の対局に、復習するミスは残っていません。`/c4 computer` でもう一局打つか、`/c4 puzzle` をどうぞ。
refused-mistakes-later = 今はこれで全部です。正解できなかった問題は{ $when }にまた出ます。
refused-too-many-waiting = これまでのリクエストをまだ処理中です。少し待ってからもう一度どうぞ。
refused-busy = ほかの人の分析で混み合っています。1分ほどしてから試してください。
refused-no-past-game = ここで終えた対局はまだありません。`/c4 start` か `/c4 computer` で対局するか、`game` オプションで指定してください。
refused-no-such-game = その対局はここでは見つかりません。`/c4 history` からIDか棋譜をコピーしてください。
refused-not-finished = その対局はまだ終わっていません。終わってからもう一度どうぞ。
refused-no-moves = その対局は1手も打たれていないため、表示するものがありません。`game` オプションで別の対局を指定してください。
refused-not-connect-four = 三目並べの振り返りと分析はできません。対局は `/c4 replay` で見られます。
refused-nothing-to-share = その日のパズルの結果はありません。`/c4 daily` で今日のパズルに挑戦しましょう。
refused-no-undo = 大会では「待った」はできません。
refused-own-game-with-stakes = 自分のレート戦や大会の対局は終了させられません。`/c4 resign` で降参するか、ほかのモデレーターに頼んでください。
refused-cannot-be-rated = レート戦にできるのは、私が追加されたサーバーでの、人同士のクラシック盤の対局だけです。`rated` を省くか、クラシック盤と人の相手を選んでください。
refused-fair-play = レート戦または大会の対局中です。終わるまで、ヒント、分析、振り返りと、「むずかしい」より上のレベルは使えません。
refused-own-position = それは、あなたのレート戦や大会の対局の局面か、その左右反転、またはそこから進みうる局面です。その対局が終わるまで分析できません。
refused-servers-only = それはサーバー用の機能です。私が追加されているサーバーで使ってください。
refused-bot-has-no-record = Botには戦績や対局履歴がありません。人を選んでください。
refused-board-coming = 大会の盤面をまもなく投稿し、メンションします。持ち時間はまだ減っていません。届かない場合は、私がここでメッセージを送信できるよう管理者に頼んでください。
refused-no-tournament = このチャンネルに大会はありません。`/c4 tournament create` で開けます。
refused-tournament-here = このチャンネルにはすでに大会があります。`/c4 tournament standings` で確認するか、別のチャンネルを使ってください。
refused-already-hosting = すでに大会を主催しています。終わるのを待つか、`/c4 tournament cancel` で中止してください（どのチャンネルからでも中止できます）。
refused-tournament-started = この大会はすでに始まっています。参加者は `/c4 tournament withdraw` で棄権できます。
refused-too-late-to-join = この大会の参加受付は終わりました。次の大会をお待ちください。
refused-tournament-over = その大会は終了しました。`/c4 tournament create` で新しく開けます。
refused-tournament-full = この大会は定員の{ $most }人に達しています。誰かが抜けると参加できます。
refused-too-few-players = 大会には{ $least }人以上必要です。参加者が増えるのを待ってください。
refused-only-host = それができるのは、大会の主催者か、「メッセージの管理」権限のあるモデレーターだけです。
refused-already-entered = すでにこの大会に参加しています。盤面ができたらメンションします。
refused-not-entered = この大会には参加していません。
refused-too-many-for-format = その形式の定員は{ $most }人で、参加者がすでにそれを超えています。
refused-removed = この大会から外されたため、もう参加できません。
refused-no-such-entrant = その人はこの大会に参加していません。
refused-nothing-left-to-play = すべての対局を終えているので、棄権の必要はありません。順位はそのまま残ります。
refused-nothing-to-edit = **name** に新しい名前か、**starts** に新しい日時を入れてください。ほかの変更は、大会カードの **管理** を押してください。
refused-too-many-leagues = このチャンネルにはすでにリーグ戦が{ $most }件あります。別のチャンネルを使ってください。
refused-games-need-round-robin = `games` は総当たりでのみ使えます。`format:round-robin` を加えるか、`games` を外してください。
refused-weeks-need-league = `weeks` はリーグ戦でのみ使えます。`format:round-robin clock:1d` を加えるか、`weeks` を外してください。
refused-no-board-now = この大会では今、あなたの対局はありません。新しい盤面ができたらメンションします。
refused-name-too-long = 大会の名前は{ $most }文字までです。もっと短くしてください。
refused-rounds-need-swiss = `rounds` はスイス式でのみ使えます。これを外すか、`format` を外してください。
refused-minutes-need-arena = `minutes` はアリーナでのみ使えます。`format:arena` を加えるか、`minutes` を外してください。
refused-arena-clock = アリーナは短いため、1手1日では遊べません。別の `clock` を選んでください。
refused-repeat-needs-start = くり返すには開始日時が必要です。`starts` を加えてください（例：`金曜日 20:00`）。
refused-series-here = このチャンネルにはすでにくり返しの大会があります。別のチャンネルを使ってください。その大会は `/c4 tournament cancel` で中止できます。
refused-start-unreadable = 日時として読み取れません。リストから選ぶか、`20分後`、`明日 正午`、`金曜日 20:00`、`2027-01-08 20:00` のように入力してください。
refused-start-am-or-pm = 午前か午後かわかりません。リストから選ぶか、`09:00`、`21:00` のように入力してください。
refused-start-date-order = 月と日の順序がわかりません。`2027-01-08 20:00` のように入力してください。
refused-start-in-clock-change = 夏時間の切り替えのため、その時刻は2回あるか、存在しません。別の時刻を選んでください。
refused-start-past = その日時はもう過ぎています：{ $when }。時刻は { $zone } の時間として読み取ります。
refused-start-too-far = 1年より先の日時です。もっと早い日時を選んでください。
refused-no-such-zone = そのタイムゾーンはわかりません。大きな都市名か国名を入力し、リストから選んでください。
refused-role-moderates = そのロールにはモデレーター向けの権限があり、大会は誰でも優勝できます。そうした権限のないロールを選んでください。
refused-role-not-yours-to-give = あなた自身が付与できないロールです。**ロールの管理** の権限と、それより上のロールが必要です。付与できる人に頼んでください。
refused-role-cannot-be-given = Discordでは、そのロールは誰も付与できません。優勝者用に普通のロールを作ってください。
refused-roles-unknown = Discordからこのサーバーのロールを取得できなかったため、何も変更していません。少ししてから試してください。
refused-role-is-everyone = それではサーバー全員に通知されます。通知を受けたい人のためのロールを作ってください。
refused-cannot-post = 大会の盤面を投稿する必要がありますが、ここでは私に **{ permission }** の権限がありません。管理者に付与を頼むか、別のチャンネルを使ってください。
refused-wrong-channel = サーバーの設定で、対局できるチャンネルが限られています。{ $channels } で遊んでください。
refused-needs-role = サーバーの設定で、対局には次のいずれかのロールが必要です：{ $roles }。管理者に付与を頼むか、DMで `/c4 computer` を使って私と対局しましょう。
refused-opponent-needs-role = その人はここでは対局できません。このサーバーでは、次のいずれかのロールが必要です：{ $roles }。ほかの人に申し込むか、管理者に相談してください。
refused-channel-limit = サーバーの設定で、1つのチャンネルで同時にできる対局は{ $most }局までです。空くのを待つか、{ $elsewhere }で遊んでください。
another-channel = 別のチャンネルかスレッド
only-a-thread = スレッド
or-a-thread = スレッドか { $channels }
refused-ratings-off = サーバーの設定で、レートはオフになっています。`rated` を省くと、ここでフリー対局ができます。
refused-cooldown = サーバーの設定で、申し込みの間に待ち時間があります。次は{ $when }に申し込めます。`/c4 computer` なら今すぐ遊べます。
refused-not-a-host = サーバーの設定で、大会を開ける人が決まっています：{ $hosts }。該当する人に頼んでください。
refused-not-manager = それには「サーバー管理」権限が必要です。管理者に頼んでください。
refused-changed-meanwhile = ほかの管理者が直前に変更したため、保存しませんでした。現在の設定はこちらです。
refused-night-under-way = 定期大会は進行中です。終わってから変更してください。
refused-barred = 管理者により、あなたはこのサーバーでの対局を禁止されています。
refused-blocked = このボットの運営者があなたの利用を停止しています。`/c4 privacy` は引き続き使えます。
refused-server-blocked = このボットの運営者がこのサーバーでの利用を停止しています。`/c4 privacy` は引き続き使えます。
refused-season-changed = そのシーズンはすでに終了しているため、何も変更していません。
refused-no-such-season = このサーバーにそのシーズンはありません。現在はシーズン{ $season }です。
refused-no-such-player = ここにその番号の人はいません。一覧を確認して、もう一度試してください。
refused-refuses-challenges = その人は申し込みの受け付けをオフにしています。誰でも参加できる `/c4 open` を使ってください。
refused-board-would-be-private = このサーバーには私が追加されておらず、ここでは外部のアプリでの投稿も許可されていないため、盤面があなたにしか表示されません。フレンドとのDMで遊ぶか、管理者に私の追加を頼んでください。
refused-cross-server-off = サーバーの設定で、ほかのサーバーとの対局はオフになっています。ここでは `/c4 open` を使うか、私とのDMで探してください。
refused-search-needs-bot = 私はここに追加されていないため、相手が打ったときに盤面を更新できません。私とのDMか、私がいるサーバーで探してください。
refused-search-needs-access = ここでは相手が打ったときに盤面を更新できません。管理者にこのチャンネルの閲覧と送信を許可してもらうか、私とのDMで探してください。
refused-searching = まだ対戦相手を探しています。見つかったら盤面を出します。
refused-missed-first-moves = 3局続けて初手を打たず、相手を待たせました。{ $when }にまた探せます。
refused-stranger-unavailable = 相手はいま再戦できません。`/c4 open where:everywhere` で別の相手を探しましょう。
refused-stranger-unknown = 相手が誰だったかもう分からないため、何も変更していません。
newer-board = [新しい盤面](<{ $link }>)
add-me = それには私がこのサーバーのメンバーである必要があります。管理者は[こちらから追加](<{ $link }>)できます。
go-to-board = [現在の盤面へ](<{ $link }>)
old-hint = 以前のヒントです。
fault = すみません、こちらで問題が起きました。盤面を確認してから、もう一度試してください。
fault-stopping = すみません、処理の途中で再起動が必要になりました。対局は無事です。少ししてからもう一度試してください。
fault-database = すみません、データベースに接続できません。少ししてからもう一度試してください。
fault-unsaved = すみません、データベースに接続できず、{ $what ->
        [move] 今の手は反映されませんでした
       *[other] 操作は反映されませんでした
    }。少ししてからもう一度試してください。その間、持ち時間は減りません。
fault-unconfirmed = すみません、データベースの応答が止まり、{ $what ->
        [move] 今の手
       *[other] 操作
    }が反映されたか確認できませんでした。対局を読み込み直しているので、少ししてから盤面を確認してください。その間、持ち時間は減りません。

help =
    縦・横・斜めのどれかに4つ並べると勝ちのゲーム、**四目並べ** です。
    盤面の下の番号を押して、コマを落とします。
welcome =
    👋 こんにちは！**四目並べ** のお相手や、みなさん同士の対局の進行をします。
    ボタンを押すか、`/c4 start` でフレンドに対局を申し込みましょう。
    管理者の方へ：**{ button-set-up }** は1分で終わります。
pick-opponent = 対局を申し込む相手を選ぶ…
link-privacy = プライバシーポリシー
link-terms = 利用規約
link-report = 問題を報告
help-games =
    🎮 **対局**
    - `/c4 start`、`/c4 open`、`/c4 computer` で対局を始めます。`/c4 drop 3` と入力しても打てます。
    - `/c4 together` でチャンネルのみんなが投票で対局できます。
    - 持ち時間は盤面に表示されます（通常は1手5分）。開始時に `clock` で変更できます。
    - `/c4 draw` で引き分けを提案、`/c4 resign` で降参します。
    - `/c4 undo` で相手に「待った」をお願いできます。
    - `/c4 board` で盤面を再投稿します。
    - `/c4 games` で自分の対局と、観戦できる対局を一覧できます。
    - `/c4 open where:everywhere` ですべてのサーバーから相手を探せます。
    - `/ttt start`、`/ttt open`、`/ttt computer` で三目並べを遊べます。
help-learning =
    🧩 **上達**
    - `/c4 review` で直前の対局の敗因を、`/c4 replay` でアニメーションを見られます。
    - `/c4 puzzle` と `/c4 daily` はパズルです。
    - `/c4 puzzle mode:mine` で自分のミスを復習できます。
    - `/c4 hint` はコンピューター戦でヒントを出します。
    - `/c4 analyze` は好きな局面を分析します。
help-league =
    🏅 **レートと大会**
    - サーバーでの人同士のクラシック盤の対局は、`rated:False` を選ばなければレート戦になります。
    - `/c4 stats`、`/c4 history`、`/c4 leaderboard` で成績を確認できます。
    - `/c4 tournament create` で大会を開けます。`starts` と `repeat` を加えると、自動で定期開催できます。
    - `/c4 tournament create format:round-robin clock:1d` で、数週間かけて行うリーグ戦を開けます。
help-settings =
    ⚙️ **設定**
    - `/c4 prefs` でコマ、メンション、申し込みの受け付けを設定します。
    - `/c4 board describe:True` は、スクリーンリーダー向けに局面を文章で説明します。
    - `/c4 privacy` で自分のデータを確認・削除できます。
    - モデレーターは `/c4 stop` で対局を終了できます。管理者は `/c4-admin show` からBotを設定できます。
