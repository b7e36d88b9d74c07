## Games and players

rule-freestyle = 五目並べ
rule-watermelon = 西瓜棋
color-black = 黒
color-white = 白
skill-novice = 入門
skill-beginner = 初級
skill-intermediate = 中級
skill-expert = 有段
skill-unlimited = 最強
computer = コンピュータ
computer-at = コンピュータ · { $skill }
default-name = プレイヤー{ $number }
unnamed = 名前なし
list-separator = 、
rule-standard = 五目並べ（長連なし）
rule-renju = 連珠
rule-caro = カロ
variant-freestyle = 禁手なし
variant-standard = 長連なし
variant-renju = 連珠
variant-caro = カロ
variant-watermelon = 西瓜棋
foul-overline = 長連
foul-double-four = 四々
foul-double-three = 三々
opening-names = 寒星, 渓月, 疎星, 花月, 残月, 雨月, 金星, 松月, 丘月, 新月, 瑞星, 山月, 遊星, 長星, 峡月, 恒星, 水月, 流星, 雲月, 浦月, 嵐月, 銀月, 明星, 斜月, 名月, 彗星
skill-casual = 初中級
skill-advanced = 上級
skill-master = 達人

## Play

to-move = { $color }の番
turn-of = { $name }の番
placed = { $color }が { $point } に着手
slid = { $color }が { $from } から { $to } へ移動{ $count ->
        [0] {""}
       *[other] 、{ $count } 個を取りました
    }
taken-back = 一手戻しました
asks-draw = { $name }が満局を提案しています
declines-draw = { $name }が満局を断りました
hint-is = ヒント：{ $move }（{ $score }）
hint-move = ヒント：{ $move }
score-win = { $moves } 手で勝ち
score-loss = { $moves } 手で負け
score-win-within = { $moves } 手以内に勝ち
score-loss-within = { $moves } 手以内に負け
score-draw = 引き分け
solving = 西瓜棋を解析しています…
solving-failed = 西瓜棋を解析できませんでした。
best-time-is = 最短記録を更新：{ $time }
asks-undo = { $name }が待ったを求めています
asks-rematch = { $name }が再戦を求めています
declines-undo = { $name }が待ったを断りました
declines-rematch = { $name }が再戦を断りました
withdraws-draw = { $name }が満局の提案を取り下げました
withdraws-undo = { $name }が待ったを取り下げました
withdraws-rematch = { $name }が再戦の申し込みを取り下げました
pass = パス
passed = { $color }がパスしました

## Results

wins = { $name }の勝ち
drawn = 引き分け
result = { $headline } · { $cause }
by-five = 五連
by-capture = { $loser }の石が 3 個未満
by-resignation = { $loser }が投了
by-time = { $loser }が時間切れ
by-full-board = 盤が埋まりました
by-repetition = 同一局面が 3 回
by-no-capture = 双方 50 手ずつ石取りなし
by-agreement = 双方の合意
by-absence = { $loser }が退出したまま
by-foul = { $loser }の禁手
by-passes = 双方がパス
by-unknown = {""}
by-forfeit = { $loser }が正しく着手できず

## Refusals

game-over = 対局は終わりました。
off-board = { $point } は盤の外です。
occupied = { $point } にはすでに石があります。
not-own-stone = { $from } には手番側の石がありません。
not-adjacent = 石は線に沿って一つだけ動けます。{ $point } は { $from } の隣ではありません。
not-your-turn = あなたの番ではありません。
offer-open = 先に提案に答えてください。
no-offer = 答える提案はありません。
nothing-to-undo = 戻せる手はありません。
nothing-to-redo = やり直せる手はありません。
no-computer = コンピュータは対局していません。
no-draw-yet = 満局は初手のあとから提案できます。
same-names = 二人とも「{ $name }」です。別の名前にしてください。
not-over = 対局はまだ終わっていません。
asked-too-often = この手番ではもう 3 回申し込みました。
nothing-to-claim = 勝ちを請求できるのは、相手が 1 分以上いないときだけです。
not-over-the-network = ネット対局ではできません。
awaited = 相手の返事を待っています。
absent = 接続が切れています。つながると対局が続きます。
no-chat = ネット対局中ではありません。
chat-too-long = チャットが上限に達しました。
forbidden = { $point } は黒の禁手（{ $foul }）です。
no-passing = パスできるのは、連珠で 3 手目を過ぎてからです。

## Positions

bad-point = 「{ $word }」は座標ではありません。h8 のように英字と数字で書いてください。
bad-slide = 「{ $word }」は点でも指し手でもありません。点は 0〜20、指し手は 1-12 のように書きます。
bad-size = { $size } 路の盤は使えません。{ $least }〜{ $most } 路から選んでください。
fixed-size = 西瓜棋の盤の大きさは一つだけです。
two-stones = { $point } に石が二つ指定されています。
both-have-won = これでは双方がすでに勝っています。
too-many-stones = { $color }の石が 6 個を超えています。
no-liberty = { $point } の石には空いた隣点がありません。対局では起こらない形です。
bad-diagram = 局面は「b」「w」「.」を 21 個、空白、手番の「b」か「w」の順に書きます。
illegal-move = { $number } 手目（{ $word }）は反則です。{ $cause }

## Files

cannot-open = { $file } を開けません。{ $cause }
cannot-save = { $file } を保存できません。{ $cause }
partly-read = { $file } の一部を読めませんでした。{ $cause }
unusable-settings = { $file } の設定は使えません。{ $cause }ファイルはそのまま残り、直すか削除するまで設定の変更は保存されません。
settings-damaged = ファイルが壊れています。
settings-newer = 新しい版の Wuzi が書いたファイルです。
skipped-lines = { $count } 行が壊れているか、新しい版の Wuzi のものです。ほかの対局は集計されます。
file-empty = ファイルが空です。
file-truncated = ファイルが棋譜の途中で切れています。
file-newer = 新しい版の Wuzi が形式 { $version } で書いたファイルです。Wuzi を更新してください。
file-syntax = { $line } 行 { $column } 列でファイルが壊れています。
file-field = ファイルが壊れています。「{ $field }」がないか、ありえない値です。
file-too-large = { $limit } MiB を超えています。
wzq-line = { $line } 行目は -1、0、1 のどれか、最後の行は 0 か 1 のはずです。
wzq-length = .wzq ファイルは 362 行ですが、これは { $lines } 行です。途中で切れているかもしれません。
unknown-extension = 名前は .wuzi、.sgf、.psq、.lib、.wzq、.txt のどれかで終えてください。
would-replace-newer = 新しい版の Wuzi の棋譜が失われます。別の名前にしてください。
would-replace-unread = Wuzi が全部は読めないファイルなので、保存すると内容が失われます。別の名前にしてください。
would-replace-file = { $file } はすでにあります。別の名前にするか、--force で置き換えてください。
force-replaces = { $cause }--force を付けると置き換えます。
unusable-study-log = 開いたままだった研究の記録ですが、壊れているか、新しい版の Wuzi のものです。この名前で残します。
changed-on-disk-title = ファイルが変更されています
changed-on-disk-text = { $name } は開いたあとに変更されています。保存するとその変更は失われます。
replace-title = { $name } を置き換えますか？
this-game = 棋譜
resuming-study = 前回の研究を開いています…
study-resumed = 前回の研究を再開しました。
pasting = 貼り付け
picture-formats = PNG は共有向き、SVG は拡大しても鮮明です。
io-not-found = そのファイルやフォルダはありません。
io-denied = 権限がありません。ファイルかフォルダが読み取り専用か、ほかの人のものです。
io-read-only = ディスクが読み取り専用です。
io-full = ディスクがいっぱいです。
io-folder = これはフォルダです。
io-not-a-folder = パスの一部がフォルダではありません。
losses = この形式には{ $parts }を保存できません。
loss-move-order = 手順
loss-players = 対局者
loss-clocks = 持ち時間
loss-result = 結果
saved = { $file } を保存しました
cannot-delete = { $file } を削除できません。{ $cause }
file-no-games = 棋譜が入っていません。
file-xml = XML が壊れています。
file-unexpected = ここの「{ $text }」は解釈できません。
file-leftover = 棋譜の終わりのあとに余分な { $count } バイトがあります。
file-size = 盤が { $width }×{ $height } です。Wuzi の盤は 5×5〜26×26 の正方形です。
at-line = { $line } 行目：{ $cause }
move-off-board = { $number } 手目（{ $word }）は盤の外です。
bad-move-number = 手数 { $number } がそれまでの手順と合いません。
other-game = 別の種類のゲームです：{ $name }。
link-without-moves = このリンクには Wuzi が読める手順がなく、Wuzi はダウンロードもしません。そのページで棋譜をファイルに保存してください。
cleared = { $point } の石を取り除きました
assumed-rule = ルールを{ $rule }と仮定
unknown-rule = ルール「{ $name }」は不明。{ $rule }と仮定
unknown-result = 結果「{ $text }」は不明
read-as = 文字コードを { $encoding } と推定
bad-text = { $encoding } として読めない文字があります
pairs-as-offsets = 数字を { $size }×{ $size } の天元からの距離として解釈
pairs-from-corner = 数字を { $size }×{ $size } の左上を 0 として解釈
change-with-flag = { $notice }。{ $flag } で変更できます。
change = 変更…
encoding-title = 文字コード
encoding-cn = 簡体字中国語（{ $name }）
encoding-tw = 繁体字中国語（{ $name }）
encoding-jp = 日本語（{ $name }）
encoding-kr = 韓国語（{ $name }）
encoding-ru = キリル文字（{ $name }）
encoding-cz = 中欧（{ $name }）
encoding-fr = 西欧（{ $name }）
result-title = 結果
result-black = 黒の勝ち
result-white = 白の勝ち
result-draw = 引き分け
line-too-long = { $limit } 手を超える手順があります。
read-in-part = { $file } の一部を読めませんでした。{ $cause }その手順はそこまでです。
misfit-game = .{ $format } ファイルには五目並べしか保存できません。.wuzi で保存してください。
misfit-size = .{ $format } ファイルは { $only }×{ $only } の盤専用ですが、この盤は { $size }×{ $size } です。.wuzi か .sgf で保存してください。
misfit-passes = .{ $format } ファイルは黒先でパスのない棋譜専用です。.wuzi か .sgf で保存してください。
loss-rule = ルール
loss-size = 盤の大きさ
loss-set-up = 置き石（着手に変わります）
loss-variations = 変化
loss-comments = コメント
loss-labels = ラベル
loss-facts = 題名・大会名・日付
loss-properties = 段位や持ち時間などの情報
would-replace-many = { $count } 局の棋譜がすべてこの 1 局に置き換わります。別の名前にしてください。

## The window

own-name = 日本語
english-name = Japanese
program-name = Wuzi
version = バージョン { $number }
tagline = 五目並べ・連珠・西瓜棋を、友だちやコンピュータと。
licence = MIT ライセンスの自由ソフトウェアです。書体 Fira Sans は SIL Open Font License に従います。
no-display = ディスプレイに接続できないため、ウィンドウを開けません。
no-library = ウィンドウには { $names } が必要です。Debian や Ubuntu では：sudo apt install { $packages }
no-window = ウィンドウを開けません：{ $cause }
play-without-window = 端末で対局するには：wuzi-cli play
desktop-added = Wuzi をデスクトップのメニューに追加しました。ファイルは { $folder } にあります。
desktop-written = デスクトップ用のファイルは { $folder } にあります。
desktop-removed = Wuzi をメニューから外し、{ $folder } のファイルを削除しました。棋譜と設定は残ります。
desktop-absent = { $folder } に Wuzi のメニュー項目はありません。
no-desktop-menu = これは Linux デスクトップ用です。Windows と macOS ではインストーラを使ってください。
no-window-program = ウィンドウ用のプログラム { $file } がありません。既定の機能で Wuzi をインストールしてください。
no-font-title = { $language } にはフォントが必要です
no-font = このシステムには { $language } のフォントがないため、英語で表示します。Noto Sans CJK（Debian や Ubuntu では fonts-noto-cjk）などを入れて、Wuzi を起動し直してください。
cancel = キャンセル
close = 閉じる
delete = 削除
name = 名前
previous = 前へ
next = 次へ
retry = 再試行
internal-error = Wuzi で内部エラーが起きました：{ $cause }
log-file = エラーは { $file } に記録されます

## Menus

menu-game = 対局
menu-move = 着手
menu-settings = 設定
menu-language = 言語 (Language)…
language = 言語
menu-appearance = ライト／ダーク…
appearance = ライト／ダーク
menu-board = 盤のデザイン…
text-size = 文字の大きさ：{ $percent }%
menu-larger-text = 文字を大きく
menu-smaller-text = 文字を小さく
menu-switch-player = プレイヤーを交代…
menu-export-history = 全成績を書き出す…
export-history-title = 全成績を書き出す
menu-skill = コンピュータの強さ
menu-help = ヘルプ
menu-new = 新しい対局…
menu-open = 開く…
menu-unfinished = 打ちかけの対局…
menu-save-as = 名前を付けて保存…
menu-recent = 最近のファイル
menu-quit = 終了
menu-offer-draw = 満局を提案
menu-resign = 投了…
menu-about = Wuzi について
not-in-menu = Wuzi はアプリ一覧にまだありません。
add-to-menu = アプリ一覧に追加
added-to-menu = Wuzi をアプリ一覧に追加しました。
switch-coordinates = 座標
switch-move-numbers = 手数
switch-move-values = ヒントで全手を評価（西瓜棋）
switch-confirm-moves = 2 回クリックで着手
switch-sound = 音
appearance-system = システムに合わせる
appearance-light = ライト
appearance-dark = ダーク
board-style-kaya = 榧の盤
board-style-walnut = 胡桃の盤
board-style-celadon = 青磁の盤
board-style-high-contrast = ハイコントラスト
language-of-the-system = システムの言語
switch-forbidden-points = 禁点を表示（連珠）
switch-strict-fouls = 禁手は即負け（連珠）

## The start dialog

new-game = 新しい対局
start = 開始
more = 詳細
less = 隠す
about-freestyle = 交互に石を置き、先に 5 個以上並べた方が勝ちです。
about-watermelon = 石を一つずつ動かして相手の石を囲んで取り、残り 2 個にすれば勝ちです。
opponent = 相手
opponent-computer = コンピュータ
opponent-person = 二人で
skill = 強さ
second-player = 二人目
skill-of = { $skill } · レベル { $number }／{ $all }
with-coach = コーチ付き
about-coach = コーチが狙いを示し、負ける手の前に注意します。
who-is-black = 黒番
who-starts = 先手
by-lot = ランダム
toss = じゃんけん
board = 盤
position = 開始局面
normal-start = 初期配置
middle-game = ランダムな中盤
first-move = 初手
white-first = 白先
clock = 持ち時間
off = なし
on = あり
minutes = { $count } 分
increment = 1 手 +{ $count } 秒
rule = ルール
about-standard = 交互に石を置き、ちょうど 5 個並べば勝ちです。6 個以上は勝ちになりません。
about-renju = 五連で勝ちですが、黒は長連・四々・三々が禁手です。
about-caro = ちょうど 5 個並べば勝ちですが、両端を止められた五は無効です。

## Rock-paper-scissors

toss-title = じゃん、けん、ぽん！
toss-choose = { $name }、手を選んでください
toss-winner-starts = 勝った方が先手です。
toss-look-away = { $name }は見ないでください！1・2・3 のキーでこっそり選べます。
toss-hidden = { $name }は選び終えました。手は伏せてあります。
toss-tie = あいこ
toss-same = 二人とも同じ手でした。
toss-again = もう一回
or-choose = 直接決める：
starts = { $name }が先手
hand-rock = グー
hand-paper = パー
hand-scissors = チョキ
beats-rock = グーはチョキに勝ちます。
beats-paper = パーはグーに勝ちます。
beats-scissors = チョキはパーに勝ちます。

## At the table

thinking = 考え中…
wins-count = { $count } 勝
undo = 待った
redo = やり直す
hint = ヒント
draw = 満局
resign = 投了
resign-title = 投了しますか？
resign-text = { $name }の負けになります。
draw-title = 満局（引き分け）を提案しますか？
draw-text = 受け入れられると、勝ち負けなしで対局が終わります。
accept = 受ける
decline = 断る
play-again = もう一局
play-next-skill = 次は{ $skill }に挑戦
why-did-i-lose = なぜ負けた？
score-draws = ほかに引き分け { $count } 局
how-to-place = 交点をクリックして最初の石を置きます。
how-to-slide = 石と行き先を順にクリックするか、ドラッグします。
nothing-held = まず自分の石を選んでください。
blocked = { $point } の石は動けません。
enter-to-play = Enter で着手
finding-a-hint = 良い手を探しています…
considering-draw = コンピュータが満局を検討しています…
set-aside = 前の対局は「対局 › 打ちかけの対局」にあります
resumed = 前回の対局を再開しました
first-result-stands = 成績には最初の結果が残ります。
lines = { $count } 路
clock-summary = { $minutes } 分 + { $seconds } 秒
opponent-clock = 相手の時間
same-time = 同じ
opponent-clock-summary = 相手 { $minutes } 分

## Opening and saving

open = 開く
save = 保存
replace = 置き換える
open-title = 棋譜を開く
save-title = 棋譜を保存
game-files = 棋譜
all-files = すべてのファイル
format-wuzi = Wuzi の棋譜（.wuzi）
format-wzq = 19×19 の局面（.wzq）
file-name = ファイル名またはパス
parent-folder = 上のフォルダへ
file-exists = 同じ名前のファイルがあります。置き換えますか？
no-games-here = このフォルダに棋譜はありません。
system-dialog = システムのダイアログでファイルを選んでください。
use-own-dialog = Wuzi のダイアログを使う
file-trouble = ファイルの問題
not-kept-title = この対局を保管できません
not-kept-text = 残すには、キャンセルして別の場所に保存してください。
quit-anyway = 破棄して終了
still-saving-title = まだ保存中です
still-saving-text = ディスクが遅いか、ほかのプログラムが Wuzi のファイルを使っています。書き込み前の内容は失われます。
replace-anyway = 破棄して続ける
unfinished-title = 打ちかけの対局
unfinished-empty = ありません。途中でやめた対局はここに残ります。
unfinished-damaged = 読めない対局
delete-game-title = この対局を削除しますか？
delete-game-text = 元には戻せません。
moves-count = { $count } 手
format-sgf = SGF の棋譜（.sgf）
format-psq = Piskvork の棋譜（.psq）
format-lib = RenLib ライブラリ（.lib）
format-txt = 手順のリスト（.txt）

## Statistics

statistics = 成績
back-to-the-game = 対局に戻る
players = プレイヤー
add-player = プレイヤーを追加
new-player = 新しいプレイヤー
who-is-playing = だれが打ちますか？
name-and-color = 名前と色
player-is-known = { $name }はもういます。
choose-player = 選ぶ
rename-merges = { $name }はもういます。二人を一人にまとめます。あとで元に戻せます。
merge = まとめる
everybody = 全員
column-games = 対局
column-computer = COM
most-wins = 最多勝
table-explained = 2 : 1 などの数字は、その行のプレイヤーの、上の相手に対する勝ち数と負け数です。
same-person = 「{ $from }」と「{ $into }」は同じ人ですか？
merge-into = はい、「{ $into }」に
two-people = いいえ、別人です
merged-players = まとめたプレイヤー
was-merged = 「{ $from }」は{ $into }にまとめられています。
undo-merge = 元に戻す
edit-player = 名前と色…
merge-player = まとめる…
delete-player = 削除…
merge-title = 「{ $name }」はだれですか？
merge-text = 「{ $name }」の対局と進み具合を、選んだプレイヤーに移します。あとで元に戻せます。
strike-out = 無効にする
restore = 戻す
struck-games = 無効にした対局（集計されません）
delete-player-title = { $name }を削除しますか？
delete-player-text = このプレイヤーの成績は完全に消えます。相手の成績は残ります。
streak-won = 連勝中
streak-lost = 連敗中
streak-drew = 連続引き分け
longest-streak = 最多連勝
chart-title = 勝ち越し数
by-opponent = 対戦成績
column-score = 得点率
past-games = 過去の対局
verdict-won = 勝ち
verdict-lost = 負け
verdict-drew = 引き分け
best-times = 最短記録
best-times-rule = コンピュータに勝つまでの、勝者自身の考慮時間です。初期配置から始め、待った・ヒント・強さの変更がない対局だけが対象です。
best-times-none = コンピュータに勝って最初の記録を作りましょう。

## How to play. Each line is a paragraph, or a row of a table.

how-to-play = 遊び方
keyboard = キーボード
example-freestyle = 黒が斜めに五を作って勝ちました。
example-watermelon = この手が最後の逃げ道をふさぎ、白石を 2 個取ります。
rules-freestyle =
    交互に、空いた交点へ石を一つ置きます。置いた石は動きません。
    縦・横・斜めのどれかに、先に 5 個以上続けて並べた方が勝ちです。盤が埋まれば引き分けです。
    四はすぐに止めなければなりません。両端の空いた三も同じです。放っておくと、一手では止められない達四になります。
    勝つには、こうした狙いを同時に二つ作る手を探しましょう。
example-standard = 6 個並んでも対局は続きます。
example-renju = ×印に打つと、黒は三々になります。
example-caro = 両端が止まっているので対局は続きます。
rules-standard =
    禁手なしの五目並べと同じく、交互に石を置いて続けて並べます。
    ただし、勝ちになるのはちょうど 5 個のときだけです。6 個以上は打てますが、勝ちにはなりません。
rules-renju =
    連珠は、先手の黒の有利を禁手で補います。白は五連でも長連でも勝ち、黒はちょうど五連で勝ちです。
    黒は、同時に五ができる場合を除き、長連・四々・三々を打てません。三と数えるのは、実際に達四にできるものだけです。
    白は、止める点が禁点になる四で勝てます。×印をクリックすると、禁点の理由がわかります。
    3 手目のあとはどちらもパスできます。パスが 2 回続くと満局です。
rules-caro =
    カロはベトナムの五目並べです。交互に石を置き、ちょうど 5 個並べば勝ちです。
    ただし、両端を相手の石で止められた五は勝ちになりません。盤端は止めに数えません。
    そのため、片端が止まった四は、反対側の一つ先でも止められます。
rules-watermelon =
    石は 6 個ずつです。交互に、自分の石を一つ、線に沿って隣の空いた点へ動かします。
    線でつながった同じ色の石は一つのかたまりです。自分の手で相手のかたまりの隣に空いた点がなくなると、かたまりごと取れます。一手で複数のかたまりも取れます。
    石が 3 個未満になった方が負けです。
    合意したとき、同じ局面が 3 回現れたとき、双方 50 手ずつ石取りがないときは引き分けです。
keys =
    矢印キーのあと Enter | 盤上の点を選んで打つ
    h8 や 1-12 のあと Enter | 手を入力して打つ
    Tab と Shift+Tab | ボタンや入力欄の間を移る
    左右キー | Tab で選んだ項目を変える
    Enter | ダイアログを確定する。終局後はもう一局
    Esc | ダイアログを閉じる。持った石を戻す
    F10 | メニューを開く。ショートカットも載っています

## The network

terms-side = あなたは{ $own }、{ $first }が先手
terms-toss = じゃんけんで先手を決めます
terms-clock = 持ち時間は各 { $total }、1 手ごとに { $seconds } 秒追加
terms-own-clock = { $terms }（あなたは { $total }）
terms-no-clock = 時間制限なし
linked = { $name }と接続しました
crossed = 相手が同時に操作し、そちらが先になりました。
bad-address = 「{ $text }」は招待コードでも、192.168.1.5:5555 のようなアドレスでもありません。
unknown-host = { $text } という名前のコンピュータは見つかりません。つづりを確かめてください。
nobody-there = { $text } で対局を待っている人はいません。
unreachable = { $text } につながりません。アドレスと相手のファイアウォールを確かめてください。
port-in-use = ポート { $text } はほかのプログラムが使っています。
cannot-listen = { $text } で待ち受けできません
cannot-discover = 近くの対局を探せません：{ $text }
bad-relay = 「{ $text }」はリレーではありません。https://relay.example.com のような URL か「none」を指定してください。
no-relay = リレーにつながりません。今は、同じネットワークの人など、直接つながる相手だけが参加できます。
invalid-invitation = 招待コードが欠けているか、変更されています。全体をコピーし直してください。
newer-invitation = 新しい版の Wuzi の招待コードです。Wuzi を更新してください。
inviter-unreachable = 招待した人につながりません。もう待っていないか、そのリレーに届かないのかもしれません。
built-without-internet = この Wuzi は機能「internet」なしでビルドされており、招待コードを使えません。
other-version = 相手の Wuzi はプロトコルの第 { $text } 版を使いますが、こちらは対応していません。古い方を更新してください。
unknown-game = この Wuzi が知らないゲームです。Wuzi を更新してください。
refused-secret = この招待コードは受け付けられません。新しいものをもらってください。
refused-declined = 相手に断られました。
refused-full = その対局にはすでに二人います。
refused-gone = 相手はこの対局を打ちかけにしました。
peer-left = 相手が退出しました。
peer-closed = 接続が閉じられました。
peer-silent = 相手の応答がありません。
peer-garbage = 相手から解釈できないデータが届いたため、切断しました。
peer-flood = 相手から大量のデータが届いたため、切断しました。
peer-foul = 相手がルールに反したため、切断しました。
peer-diverged = 双方の記録が食い違うため、この対局は続けられません。
unusable-link-file = 壊れているか新しい版の Wuzi のものなので、対局はこの画面だけで続きます。

## Meeting over the network

opponent-network = ネット
connection = 接続
connect-host = 近くで募集
connect-invite = 遠くから招待
connect-join = 参加
connect-title-host = 近くの相手を募集
connect-title-invite = 友だちを招待
connect-title-join = 対局に参加
host-chooses = ゲーム・手番・持ち時間は募集した側が決めます。
you-will-see = 参加する前に確認できます。
guest = ゲスト
go-on = 続ける
try-again = もう一度
connecting = 接続しています…
invite-explained = 招待コードを好きなメッセンジャーで送ります。参加できるのはコードを持つ人だけです。通信は暗号化され、リレーが二台の接続を助けます。
relay = リレー
public-relays = iroh プロジェクトの公開リレー
relay-explained = 空のままにするか、自分のリレーの URL を入れます。「none」なら直接つなぎます。
make-invitation = 招待コードを作る
send-the-invitation = これを友だちに送ってください。友だちは「ネット › 参加」で貼り付けます。
waiting-nearby = 友だちは「ネット › 参加」で、一覧からあなたの対局を選ぶか、このアドレスを入力します。
other-addresses = または：{ $addresses }
waiting-for-a-guest = 相手を待っています…
waiting-for = { $name }を待っています…
copy = コピー
copied = コピーしました
paste = 貼り付け
games-nearby = このネットワークの対局
none-nearby = 探しています… だれかが募集するとここに出ます。
address-or-invitation = 招待コードまたはアドレス
connect = 接続
join = 参加
asks-to-join = { $name }が参加を求めています
from-address = { $address } から
with-your-invitation = あなたの招待コードで
offers = { $name }からの対局の申し込み
toss-sealed = 二人とも選ぶまで、手は伏せられます。
online = オンライン
offline = オフライン
say-something = メッセージ
withdraw = 取り下げる
reconnecting = 再接続を待っています…
claim = 勝ちを請求
claim-in = 請求まで { $time }

## Study

menu-study = 研究
menu-study-game = この対局を研究
menu-set-up = 局面を作る
menu-close-study = 研究を閉じる
menu-copy-moves = 手順をコピー
menu-copy-sgf = SGF でコピー
menu-export = 画像を保存…
play-from-here = ここから対局
tool-move = 着手
tool-label = ラベル
tool-set-up = 配置
label-explained = クリックでこれを書き込み、もう一度で消します。
set-up-explained = クリックで石を置き、もう一度で取り除きます。
side-to-move = 手番
comment = この局面へのコメント
first-position = 最初へ
previous-move = 前の手
next-move = 次の手
last-position = 最後へ
other-games = このファイルのほかの棋譜
promote = これを本譜にする
delete-variation = この手から先を削除
variation-deleted = 削除しました。{ $keys } で元に戻せます。
unsaved-title = この研究を保存しますか？
unsaved-text = ファイルに保存していない変更があります。
discard = 保存しない
export-title = 画像を保存
nothing-to-paste = クリップボードに、Wuzi が読める手順・棋譜・リンクはありません。
file-foreign = Wuzi が読める棋譜ではありません。対応形式は .wuzi、SGF、.psq、.rec、RenLib、.rif、.pos、.sav、PlayOK、競技会の棋譜、手順のリスト、リンク、テキスト形式の .wzq です。
save-in-part-title = 一部は保存できません
save-in-part-text = .wuzi ファイルならすべて保存できます。
save-anyway = 残りを保存
opening-file = { $file } を開いています
search-games = 対局者・大会・日付で検索
none-found = 該当する棋譜はありません。
games-count = { $count } 局

## Opening rules

opening = 開局規定
opening-none = 自由打ち
opening-pro = Pro
opening-long-pro = Long Pro
opening-swap = Swap
opening-swap2 = Swap2
opening-rif = RIF（二題打ち）
opening-yamaguchi = 山口（題数指定）
opening-soosyrv-8 = ソーソロフ 8
opening-taraguchi-10 = タラグチ 10
about-pro = 黒は天元から始め、3 手目を中央 5×5 の外に打ちます。
about-long-pro = 黒は天元から始め、3 手目を中央 7×7 の外に打ちます。
about-swap = 一方が石を 3 個置き、もう一方が黒か白を選びます。
about-swap2 = 一方が 3 個置きます。相手は色を選ぶか、2 個足して選択を返します。
about-rif = 珠型の提示と交替のあと、黒が 5 手目を二題示し、白が選びます。
about-yamaguchi = RIF と同じですが、珠型を示す側が 5 手目の題数も指定します。
about-soosyrv-8 = RIF と同じですが、白が八題までの題数を指定し、もう一度交替できます。
about-taraguchi-10 = 5 手目まで一手ごとに交替できます。黒は十題を示すこともできます。
stone-black = 黒石
stone-white = 白石
step-place = { $name }が{ $stone }を好きな点に置きます。
step-place-centre = { $name }が{ $stone }を天元に置きます。
step-place-within = { $name }が{ $stone }を中央 { $side }×{ $side } の中に置きます。
step-place-outside = { $name }が{ $stone }を中央 { $side }×{ $side } の外に置きます。
step-swap = { $name }が黒か白を選びます。{ $count ->
        [0] {""}
        [1] 黒は 5 手目を自由に打ちます。
       *[other] 黒は 5 手目を { $count } 題示します。
    }
step-count = { $name }が 5 手目の題数を指定します。
step-offer = { $name }が 5 手目の候補を示します（{ $number }／{ $count }）。
step-keep = { $name }が 5 手目を一つ選びます。
take-black = 黒を持つ
take-white = 白を持つ
add-two = 石を 2 個足す
offer-ten = 十題を示す
offered-fifth = { $name }が { $point } を示しました
swapped = { $name }が交替して{ $color }になりました
stayed = { $name }は{ $color }のままです
chose-more = { $name }が相手に選択を返しました
chose-ten = { $name }が十題を示します
asked-for-fifths = { $name }が { $count } 題を指定しました
not-this-step = 今はそれはできません。
must-be-centre = この石は天元に置いてください。
must-be-within = この石は中央 { $side }×{ $side } の中に置いてください。
must-be-outside = この石は中央 { $side }×{ $side } の外に置いてください。
same-offer = { $point } と同じ点か、対称な点です。
not-offered = 示された手の中から選んでください。
no-hint-yet = 開局が終わるまでヒントはありません。
opening-does-not-fit = 開局規定は、9×9 以上の空の盤で黒先のときに使えます。
loss-opening = 開局規定とその経過
black-first = 黒先
game-needs-you = 相手が待っています。研究を保存して閉じてください。
pasted-the-first = { $games } 局のうち最初の 1 局です。すべて見るにはファイルとして開いてください。

## Other engines

engine-missing = { $name } を起動できません。ファイルが見つかりません。
engine-not-executable = { $name } を起動できません。実行の許可がありません。
engine-foreign = { $name } を起動できません。このシステム用のプログラムではありません。
engine-crashed = { $name } が異常終了したか、終了しました。
engine-silent = { $name } が { $detail } 秒以内に応答しませんでした。
engine-refused = { $name } がエラーを報告しました：{ $detail }
engine-bad-reply = { $name } の応答は着手ではありません：{ $detail }
engine-illegal = { $name } が { $detail } に打ちましたが、石があるか盤の外です。
engine-no-swap2 = { $name } は Swap2 に対応していません。
engine-swap2-unseen = { $name } の Swap2 対応は未確認です。追加し直すと確認できます。
opponent-engine = エンジン
opponent-watch = 観戦
engine-called = エンジン · { $name }
about-engines = Gomocup プロトコル対応のエンジンを追加して対局できます。
engines-start-black = 黒（外部エンジンの前提）
menu-engines = エンジンと考慮時間…
engines-title = エンジンと考慮時間
time-per-move = 1 手の時間
seconds = { $count } 秒
threads = スレッド数
megabytes = { $count } MB
memory = メモリ
effort-note = 「最強」は両方の設定を使い、外部エンジンも個別の設定がなければ同じ時間を使います。ほかの強さはどのコンピュータでも変わりません。
other-engines = 外部エンジン
thought = { $score }、深さ { $depth }：{ $line }
paused = 一時停止中
pause = 一時停止
engine-is-playing = 名前は対局が終わってから変更できます。
engine-name-taken = ほかのエンジンと違う名前を付けてください。
engine-log-is = エンジンとのやり取りは { $file } に記録されます
engine-options = エンジンの設定
edit-engine = 設定…
no-engines = まだありません。Gomocup プロトコル対応のプログラムなら使えます。名前はたいてい「pbrain-」で始まります。
add-engine = エンジンを追加…
add-engine-title = エンジンを追加
add = 追加
remove-engine = 一覧から外します。ファイルは残ります。
no-files-here = このフォルダは空です。
testing-engine = { $name } の応答を待っています…
not-an-engine = エンジンとして動作しません
no-such-engine = { $name } は登録されていません。続けるには「プレイヤー」メニューから追加してください。
no-draw-with-an-engine = 外部エンジンには満局を提案できません。
no-pass-with-an-engine = 外部エンジンにはパスを伝えられません。

## The command line

no-such-game = { $index } 局目はありません。ファイルには { $games } 局あります。
no-such-skill = { $game }に { $skill } という強さはありません。選べるのは { $skills } です。
no-middle-games = 中盤から始められるのは西瓜棋だけです。
only-gomoku = 四追いがあるのは五目並べだけです。
bad-opening = { $file } の { $line } 行目：{ $cause }
no-openings = { $file } に序盤の手順がありません。
only-first-game = { $games } 局のうち最初の 1 局だけを変換しました。ほかは --index で選べます。
damaged-game = { $number } 局目は一部しか読めませんでした。{ $cause }
play-help = 着手か、undo、redo、hint、draw、resign、save ファイル名、quit を入力してください。
play-answer = { $name }、yes か no を入力してください。
play-save-where = save に続けてファイル名を入力してください。
play-help-network = 着手か、undo、draw、resign、withdraw、claim、say 文、save ファイル名、quit を入力してください。
play-waiting = 相手を待っています。参加するには：wuzi-cli play --join { $place }
play-rejoining = { $name }との対局を続けます。新しい対局にするには quit と入力してください。
play-reconnecting = 再接続を待っています。
play-claimable = 相手が戻ってきません。claim と入力すると勝ちになります。このまま待つこともできます。
play-given-up = 相手が戻ってきません。
play-needs-remote = --host か --invite を使うときは --black と --white の一方だけを「remote」にし、使わないときはどちらも「remote」にしないでください。
play-kept = 打ちかけの対局を保管しました。続けるには：wuzi-cli play { $file }
stats-none = 終わった対局はまだありません。
column-player = プレイヤー
column-wins = 勝ち
column-losses = 負け
column-draws = 分け
column-elo = Elo
searched = 深さ { $depth }、{ $nodes } ノード、{ $seconds } 秒
solved-none = 四追いなし
solved-unknown = 未解決
solved = { $color }の番：{ $score }
match-score = { $first } 対 { $second }：{ $wins } 勝 { $losses } 敗 { $draws } 分（{ $percent }%）、Elo { $elo } ± { $error }
play-main-line = 続きを打つのは本譜だけです。ここから保存した棋譜に変化とコメントは入りません。
not-a-shard = この版の自己対局の棋譜ではありません。
not-weights = この版の学習で作った重みではありません。
needs-gomoku = このコマンドは五目並べ専用です。
epoch = エポック { $epoch }。評価の損失／着手の損失／的中率：学習用 { $fitted }、検証用 { $held }。
trained = { $positions } 局面で学習しました。
bench-result = { $nodes } ノード、{ $seconds } 秒：毎秒 { $speed }
engines-need-gomoku = Gomocup エンジンは五目並べ専用です。
engines-play-offline = 外部エンジンはネットワーク対局に参加できません。
engines-only-swap2 = 外部エンジンが使える開局規定は Swap2 だけです。
engines-need-even-stones = 連珠では、外部エンジンはパスなしで交互に打った局面からしか打てません。
match-forfeit = 第 { $game } 局は反則負けです。{ $cause }
sprt-passed = 逐次検定に合格：差は { $lower } ではなく { $upper } Elo です。
sprt-failed = 逐次検定に不合格：差は { $upper } ではなく { $lower } Elo です。
sprt-open = この対局数では { $lower } と { $upper } Elo のどちらとも決まりませんでした。
play-no-such-engine = この対局の相手 { $name } はアプリに登録されていません。--black か --white でほかの相手を指定してください。
other-shard = シード・ルール・盤の大きさのどれかが違う棋譜です。
not-to-be-replaced = 重み以外のものが入っています。
match-repeats = 前と同じ内容の対局：{ $games } 局。誤差は表示より大きく、--openings を増やすと改善します。
match-late = { $name } が時間を大きく超えた手：{ $moves } 手。
match-player-count = 対戦のプレイヤー数は 2 から { $most } までです。
match-resume-format = 再開できるのは .wuzi 形式で保存した対戦だけです。
match-other-games = { $file } の第 { $game } 局は壊れているか、この対戦のものではありません。前回と同じプレイヤー、ルール、持ち時間、開局を指定してください。--middle-game では --seed も同じにします。
not-for-many-games = その形式には複数の対局を保存できません。.wuzi、.sgf、.txt のどれかにしてください。
opening-is-over = この手順で対局が終わっています。

## Learning

menu-learn = 学ぶ
menu-review = この対局を検討
menu-analyse = この局面を解析
rules-and-keys = ルールとキー操作
switch-coach = コンピュータ戦でコーチを付ける
assisted = 補助あり
rating-is = レーティング { $value }
rating-so-far = レーティング約 { $value }（暫定）
try-next = おすすめは{ $skill }
suggested = 互角に打つなら「{ $skill }」がおすすめです。

## The coach

you = あなた
grade-best = 最善
grade-good = 好手
grade-inaccuracy = 緩手
grade-mistake = 疑問手
grade-blunder = 悪手
graded = { $grade }（{ $score }）
shape-open-two = 連
shape-closed-three = 剣先
shape-three = 三
shape-four = 四
shape-double-three = 三々
shape-four-three = 四三
shape-double-four = 四々
shape-open-four = 達四
shape-five = 五
two-shapes = { $shape }と{ $second }
two-of-open-two = 二つの連
two-of-closed-three = 二つの剣先
two-of-three = 二つの三
two-of-four = 二つの四
reason-foul = この点は禁手（{ $foul }）です。
reason-four = 四を止めていません。
reason-three = 三を止めていません。
warning-four = これでは四が止まりません。
warning-three = これでは三が止まりません。
reason-allows = { $point } の{ $shape }を許します。
reason-forbidden = 白は四を作れ、黒の唯一の止め { $point } は禁点です。
reason-capture = { $other }が { $first } で石を { $count } 個取り、勝ちます。
reason-wrong-end = { $shape }を止める方向が逆です。反対側の { $better } が正しい止めです。
reason-wrong-block = { $shape }を止める点が違います。{ $better } が正しい止めです。
reason-counterattack = { $shape }を作りましたが、{ $other }は { $point } に止めながら{ $second }を作り、先手を取ります。{ $better } が勝りました。
reason-wasted-threat = { $shape }の無駄打ちです。{ $other }が { $point } に止めると、両狙いの手は続きません。{ $better } が勝りました。
reason-missed-double-purpose = 攻防兼備の { $better } を逃しました。相手の{ $shape }を止めながら{ $second }を作れます。
reason-lost-initiative = 追い手ではないので先手を失います。{ $better } なら{ $shape }ができ、{ $other }は止めるしかありません。
reason-allows-crossing = { $point } で二つの筋が交わり、{ $other }は一手で{ $both }を作れます。{ $better } なら防げました。
reason-allows-threat = 丸で囲んだ石を放置したため、{ $other }が { $point } の{ $shape }で攻めてきます。{ $better } なら止められました。
reason-missed-crossing = 二つの筋が交わる { $better } を逃しました。一手で{ $both }を作れます。
reason-leaves-line = { $other }に攻めの材料となる{ $shape }が残ります。{ $better } なら止められました。
reason-near-edge = この石は盤の端に近く、五を作る余地がほとんどありません。{ $better } ならどの端からも離れています。
reason-far-from-stones = この石は他の石から離れていて、連を作らず、止めてもいません。{ $better } なら他の石の近くです。
reason-unbalanced = { $color }が有利になり、相手はその色を選べます。{ $better } の方が互角に近い形です。
reason-weaker = コンピュータは { $better } を推します。勝率はそちらが { $before }、この手は { $now } です。
reason-and-better = { $reason }{ $better } が勝りました。
reason-lost-already = すでにほぼ負けの局面でした。{ $reason }{ $better } の方が長く粘れます。
in-moves = { $moves } 手
in-at-most-moves = { $moves } 手以内
missed-at-once = { $who }は { $first } ですぐに勝てました。
missed-by-fours = { $who }には { $first } から{ $length }の四追い勝ちがありました。
missed-by-threats = { $who }には { $first } から{ $length }の追い勝ちがありました。
missed-by-force = { $who }には { $first } から{ $length }の勝ちがありました。
allowed-at-once = { $other }が { $first } ですぐに勝ちます。
allowed-by-fours = { $other }に { $first } から{ $length }の四追い勝ちが生じます。
allowed-by-threats = { $other }に { $first } から{ $length }の追い勝ちが生じます。
allowed-by-force = { $other }に { $first } から{ $length }の勝ちが生じます。
accuracy = 正確度
accuracy-of = { $name }：正確度 { $percent }%
turning-point = 勝負の分かれ目
nothing-to-review = 検討する手がありません。
too-few-puzzles = 問題は { $count } 問しか見つかりませんでした。
page-notes = メモ
page-analysis = 解析
page-review = 検討
nothing-to-analyse = ここで対局は終わっています。一手戻ってください。
depth-and-speed = 深さ { $depth } · 毎秒 { $speed }k 局面
from-the-table = 完全解析による正確な値
reviewed = { $all } 手中 { $done } 手
stop = 停止
stands-at = { $color }：{ $score }。
lost-anyway = もうどう打っても助かりません。{ $color }：{ $score }。
still-drawn = ここから最善を尽くせば、{ $color }は引き分けを保てます。
not-reviewed-yet = この手はまだ検討していません。
review-explained = グラフは形勢を表します。クリックするか、一手ずつ進めてください。上下キーで悪い手へ移ります。
only-the-main-line = これは変化です。検討の対象は本譜だけです。
earlier-mistake = 前の悪い手
later-mistake = 次の悪い手
line-start = { $all } 手を順に見る
line-step = { $all } 手中 { $shown } 手目
danger-four = 注意：丸で囲んだ石は四です。
danger-three = 注意：丸で囲んだ石は三です。
danger-capture = 注意：丸で囲んだ石は取られるおそれがあります。
that-loses = { $first } は負けになります
think-again = 考え直す
play-it-anyway = このまま打つ

## Lessons and puzzles

you-play = あなたは{ $color }です
task-win = { $color }に必勝の手順があります。最後まで打ってください。
task-defend = { $color }が負けない手は一つだけです。見つけてください。
task-do-better = { $number } 手目の直前の局面です。実戦より良い{ $color }の手を見つけてください。
mistakes-left = { $count ->
        [0] これが最後の悪い手です
       *[other] このあと悪い手が { $count } 回
    }
right = 正解
solved-it = 解けました
not-this = その手ではありません
keep-going = 続けて最後まで打ちましょう。
look-again = 一手戻して、もう一度見てみましょう。
there-is-better = この手（{ $score }）より良い手があります。
good-enough = 良い手です。
take-it-back = 一手戻す
show-where = 場所を見る
show-the-solution = 答えを見る
skip = とばす
next-lesson = 次のレッスン
next-puzzle = 次の問題
next-mistake = 次の悪い手
back-to-the-review = 検討に戻る
start-playing = 対局を始める
puzzles = 問題
puzzles-gomoku = 五目
puzzles-renju = 連珠
puzzles-watermelon = 西瓜棋
from-your-game = あなたが逃した勝ち（{ $rule }）
theme-fours = 四追い勝ちです。相手は止めるしかありませんでした。
theme-threes = 追い勝ちです。三で相手に反撃の暇を与えませんでした。
theme-foul = 黒を禁点に追い込みました。
theme-defence = それが唯一の防ぎでした。
theme-capture = かたまりごと逃げ道がなくなりました。
theme-squeeze = 石を一つずつ追い詰めました。
tip-end = すぐに勝てます。
tip-block = 相手に四があります。止めましょう。
tip-fours = 四を続ける勝ちを探しましょう。
tip-threats = 追い手を続ければ勝てます。
tip-four = 四を作りましょう。相手は止めるしかありません。
tip-answer = 相手に三があります。止めましょう。
tip-three = 三を作りましょう。
tip-their-point = 相手が攻めたい点を先に占めましょう。
tip-capture = 石を取る手を探しましょう。
tip-trap = 必勝の手順があります。相手の動ける場所をなくしましょう。
tip-quiet = ここでは追い手でない静かな手が最善です。
task-win-in = { $color }は { $moves } 手で勝てます。打ってみましょう。
study-puzzle = 研究する
all-themes = すべてのテーマ
theme-name-at-once = 一手勝ち
theme-name-fours = 四追い
theme-name-threes = 追い詰め
theme-name-foul = 禁手ねらい
theme-name-defence = 唯一の防ぎ
theme-name-capture = かたまりを取る
theme-name-squeeze = 石を追い詰める
theme-at-once = 勝ちの一手を見つけました。
your-puzzle-rating = 問題のレーティング
puzzle-rating-after = あと { $count } 問でレーティングが出ます
daily-puzzle = 今日の問題
daily-solved = 今日の問題は解けました
daily-tomorrow = 明日は新しい問題が出ます。
more-puzzles = ほかの問題
practice-streak = { $days ->
        [0] 今日から連続記録を始めましょう
       *[other] { $days } 日連続で練習中
    }
tip-point = 印の付いた { $point } に打ちましょう。
tip-make-five = 一直線に並んだ自分の石 4 個を探し、5 個目を足しましょう。
tip-make-open-four = 両端が空くように 4 個並べましょう。
tip-make-three = 2 個の石と同じ線の、すぐ近くに 3 個目を置きましょう。
tip-make-four = 3 個の石にもう 1 個足して、あと 1 個で五になる形にしましょう。
tip-make-double-three = 石が 2 個ずつある二つの筋の交点を探しましょう。
tip-make-four-three = 石が 3 個の筋と 2 個の筋の交点を探しましょう。
tip-make-double-four = 石が 3 個ある二つの筋の交点を探しましょう。
tip-defend = 相手が次に打ちたい点を考え、先に打ちましょう。
tip-foul = 黒石どうしをつなぐ点を探しましょう。
tip-near-centre = { $lines ->
        [0] 盤のちょうど中央に打ちましょう。
        [1] 中央の隣に打ちましょう。縦横でも斜めでもかまいません。
       *[other] 中央から { $lines } 路以内に打ちましょう。
    }
tip-opening = 最初の石から斜めに一つ進んだ点です。
tip-reach = 点 { $point } の隣の自分の石をクリックし、次にその点をクリックします。
tip-last-way-out = 相手の石の隣に残った最後の空点を探し、ほかを空けずにふさぎましょう。
tip-escape = 隣の空点が一つしかない石を動かしましょう。

## The path of lessons

lessons = レッスン
all-lessons = レッスン一覧
start-lessons = 学び始める
finish-lessons = おわる
next-part = 次へ
lesson-number = レッスン { $number }／{ $all }
try-another = もう一つやってみましょう。
lesson-part = { $all } 問中 { $number } 問目
lesson-finished = レッスン完了
lessons-finished = すべてのレッスンを終えました
lessons-progress = { $all } レッスン中 { $done } 完了
chapter-progress = { $done }／{ $all } 完了
set-done = { $count } 問すべて解けました。このレッスンは毎回新しい問題が出ます。
chapter-first-stones = はじめの一歩
chapter-threes = 三
chapter-double-threats = 二つの狙い
chapter-forced-wins = 追い勝ち
chapter-defence = 防ぎ
chapter-renju = 連珠
chapter-captures = 動かす・取る
chapter-traps = わな

## Gomoku lessons

lesson-five = 五を作る
lesson-task-five-row = 二人が交互に石を置き、同じ色を 5 個並べた方が勝ちです。もう 4 個あります。5 個になる点をクリックしましょう。
lesson-task-five-diagonal = 並べる向きは横・縦・斜めのどれでもかまいません。五を作りましょう。
lesson-task-five-gap = 最後の石はすき間に入れてもかまいません。五を作りましょう。
lesson-done-five = 勝ち方はこれだけです。どの向きでも 5 個並べましょう。
lesson-block-four = 四を止める
lesson-task-block-four = あと 1 個で五になる形を「四」といいます。白に四があります。止めないと負けです。
lesson-task-block-gap = すき間のある「トビ四」は見落としがちです。白の四を見つけて止めましょう。
lesson-done-block-four = 打つ前に、いつも相手の四を探しましょう。
lesson-win-first = 勝つ？止める？
lesson-task-win-first = 白に四がありますが、あなたにもあり、あなたの番です。どう打ちますか？
lesson-done-win-first = 先に五を作れば終わりです。勝てるなら止める必要はありません。
lesson-find-five = 五を見つける
lesson-find-block = 危険を見つける
lesson-open-four = 達四
lesson-task-open-four = 両端が空いた四を「達四」といいます。達四を作って勝ちましょう。
lesson-task-open-four-gap = すき間を埋めても達四になります。そうして勝ちましょう。
lesson-done-open-four = 達四には五になる点が二つあり、止められるのは一つだけです。
lesson-make-three = 三
lesson-task-make-three = あと 1 個で達四になる形を「三」といいます。2 個の石から三を作りましょう。
lesson-done-make-three = 白は三をすぐ止めるしかないので、あなたが先手を握ります。
lesson-block-three = 三を止める
lesson-task-block-three = 白に三があります。もう 1 個並ぶと止まらないので、今のうちに片端を止めましょう。
lesson-task-block-split-three = すき間のある三を「トビ三」といいます。止めましょう。
lesson-done-block-three = 止められた三は、止められる四にしかなりません。
lesson-race = どちらが速い？
lesson-task-race = 双方に三があり、あなたの番です。止める必要はあるでしょうか？勝ち方を見つけましょう。
lesson-done-race = 四は三より速い手です。防ぐ前に自分の勝ちを探しましょう。
lesson-win-in-two = 二手勝ち
lesson-make-four = 四で追う
lesson-task-make-four = 片端を止められた 3 個の石は「剣先」といい、まだ四にできます。四を作りましょう。
lesson-done-make-four = 白は止めるしかなく、またあなたの番です。四だけでは勝てないので、役立つときまで取っておきましょう。
lesson-double-three = 三々
lesson-task-double-three = 狙いが一つなら止められますが、二つは無理です。三が同時に二つできる点を見つけて勝ちましょう。
lesson-done-double-three = 白が一方の三を止め、もう一方が達四になりました。
lesson-four-three = 四三
lesson-task-four-three = 四と三が同時にできる点を見つけて勝ちましょう。
lesson-done-four-three = 白は四を止めるしかなく、三を止める暇がありません。多くの対局はこうして決まります。
lesson-double-four = 四々
lesson-task-double-four = 剣先が二つあります。一手で両方を四にして勝ちましょう。
lesson-done-double-four = 剣先も、筋が交わる点では役に立ちます。
lesson-win-in-three = 三手勝ち
lesson-fours = 四の連続
lesson-task-fours = 白に三があるので、間に合うのは四だけです。次に四三ができるように四を打ち、勝ちましょう。
lesson-done-fours = 四を打ち続けるかぎり、相手は止めることしかできません。これが「四追い」です。
lesson-by-fours = 四追い
lesson-threats = 追い手の連続
lesson-task-threats = 三も相手に止めを強います。次に四三ができるように三を打ち、勝ちましょう。
lesson-done-threats = 追い手の一つ一つが次の材料になりました。三を打つ前に、相手に四追いがないか確かめましょう。
lesson-by-threats = 追い詰め
lesson-long-fours = 長い四追い
lesson-right-end = 止める方向
lesson-task-right-end = 白の三には止め方が二つありますが、助かるのは一方だけです。ほかの白石をよく見て選びましょう。
lesson-done-right-end = 相手の石が多く、材料のある側を止めましょう。
lesson-stop-fork = 先を読む
lesson-task-stop-fork = 白にまだ三はありませんが、次の一手で四三ができます。今のうちに防ぎましょう。
lesson-done-stop-fork = 相手の二つの筋が交わる点に注意しましょう。その点を占めるか、どちらかの筋を止めます。
lesson-counter-four = 四でノリ返す
lesson-task-counter-four = 白に三が二つあり、一つ止めるだけでは足りません。止めながら四になる手を見つけましょう。
lesson-done-counter-four = 白は四を止めるしかないので、その間にもう一方の三を止められます。
lesson-only-defence = 唯一の防ぎ
lesson-long-threats = 攻め切る
lesson-fouls = 黒の禁手
lesson-task-foul-threes = 先手はとても有利なので、連珠では黒に三種類の「禁手」があります。一つ目は、三を同時に二つ作る「三々」です。その点をクリックしましょう。
lesson-task-foul-fours = 二つ目は、四を同時に二つ作る「四々」です。禁点をクリックしましょう。
lesson-task-foul-overline = 三つ目は、6 個以上並べる「長連」です。禁点をクリックしましょう。
lesson-done-fouls = 禁手を打つと負けです。四三は打てますし、白に禁手はありません。
lesson-foul-trap = 禁手を使う
lesson-task-foul-trap = ×印は黒の禁点です。そこでしか止められない四を作って勝ちましょう。
lesson-done-foul-trap = 黒は止めたくても打てませんでした。
lesson-by-foul = 禁手ねらい
lesson-renju-start = 最初の三手
lesson-task-first-stone = 連珠の大会では、最初の 3 個を中央の近くに置きます。黒の初手は中央の「天元」です。
lesson-task-second-stone = 白はその隣に打ちます。縦横なら「直接」、斜めなら「間接」です。
lesson-task-third-stone = 3 手目は天元から 2 路以内です。好きな点を選びましょう。
lesson-done-renju-start = 回転と裏返しを除くと形は 26 通りあり、これを「珠型」といいます。それぞれに名前があります。
lesson-openings = 花月と浦月
lesson-task-kagetsu = 「花月」を打ちましょう。自分の石の斜めで、白石のすぐ隣です。
lesson-task-hogetsu = 今度は白が斜めにあります。「浦月」を打ちましょう。自分の石の隣で、もう一方の斜めです。
lesson-done-openings = どちらも黒がとても有利なので、大会では相手が黒白を交替できます。そのため上級者は互角の珠型を選びます。

## Watermelon Chess lessons

lesson-slide = 石を動かす
lesson-task-slide = 交互に、石を一つ、線に沿って隣の空点へ動かします。点 13 の自分の石をクリックし、次に点 17 をクリックしましょう。
lesson-task-slide-centre = 次は、中央の点 20 へ石を動かしましょう。
lesson-done-slide = 中央に近い石は、外周の石より行き先が多くなります。
lesson-capture-stone = 石を取る
lesson-task-capture-stone = 隣に空点がない石は取られます。点 0 の白石の逃げ道は一つです。ふさぎましょう。
lesson-done-capture-stone = すでに逃げ道をふさいでいる石は、動かしてはいけません。
lesson-capture-group = かたまりを取る
lesson-task-capture-group = 線でつながった石は空点を共有します。点 0 と 12 の白のかたまりの、最後の逃げ道をふさぎましょう。
lesson-done-capture-group = かたまりは一度にまとめて取れます。
lesson-last-capture = 勝ち切る
lesson-task-last-capture = 石が 2 個になった方が負けです。白は 3 個です。勝ちましょう。
lesson-done-last-capture = 石は 6 個ずつで始まるので、4 個取れば勝ちです。
lesson-find-capture = 取る手を見つける
lesson-escape = 早めに逃げる
lesson-task-escape = あなたの石が一つ、白に取られそうです。助けましょう。
lesson-done-escape = 動かす前に、空点が一つしかない自分の石を探しましょう。
lesson-trap = わなを張る
lesson-task-trap = 点 1 の白石は窮屈です。逃げても逃げなくても取れるように迫って、勝ちましょう。
lesson-done-trap = 外周は危険です。逃げ道が三つしかありません。
lesson-trap-in-two = 二手勝ち
lesson-group-captures = かたまりを追う
lesson-squeezes = 石を追い詰める

## The database, libraries, drills and print

menu-library = 棋譜
menu-explorer = 定石エクスプローラ
menu-import = 棋譜を取り込む…
menu-merge-file = ファイルを統合…
menu-merge-clipboard = コピーした棋譜を統合
menu-drill = ここから反復練習…
menu-add-to-collection = 棋譜集に追加…
menu-rotate = 盤を回転
menu-flip = 盤を反転
page-explorer = 棋譜
explorer-move = 手
explorer-games = 局数
where-to-get-games = 棋譜はまだ取り込まれていません。renju.net に大会の棋譜、gomocup.org にエンジンの棋譜、PlayOK に自分の棋譜があります。Wuzi で終えた対局は自動で入ります。
import-title = 棋譜を取り込む
importing = { $file } を取り込み中
imported = 取り込みが終わりました
import-summary = 追加 { $added } 局、登録済み { $duplicates } 局、除外 { $refused } 局。
import-damage = 壊れた棋譜は除外しました。最初のものは { $file }：{ $cause }
import-no-games = 着手のない棋譜と定石ライブラリは除外しました。ライブラリは開くか統合してください。
database-busy = 別の Wuzi が書き込み中です。終わってからもう一度お試しください。
database-damaged = 壊れているか、Wuzi のデータベースではありません。別の場所へ移すと新しく作られます。
filter = 絞り込み
any = すべて
clear = クリア
show-games = 表示
filter-player = 対局者
filter-color = その手番
filter-opening-rule = 開局規定
filter-years = 年
years-example = 例：2019、2015-2019
player-page = この対局者の序盤
profile-openings = 珠型
profile-chosen = 自分で提示
profile-as-black = 黒番
profile-as-white = 白番
profile-all = 全対局
profile-swaps = 交替
profile-offers = 提示した五手目
profile-not-recorded = 記録がありません。
after-move = { $number } 手目の後
swapped-in = { $chances } 回中 { $swaps } 回交替
event-by = { $name }：{ $event }
event-swap = 交替
event-stay = 交替せず
event-offers = 提示 { $moves }
merge-file-title = ファイルを統合
merging = 統合
merged = 統合しました。新しい手：{ $count }
other-start = 盤が違うか、ツリーにない局面から始まる棋譜があります。
same-position = 別の変化にも同じ局面があります ›
best-lines = 最善
every-defence = 全候補
fifth-moves = 五手目
deepen = 掘り下げる
deepened = 掘り下げ中：{ $count } 局面
not-deepened = この局面はまだ調べていません。
add-line = この変化をツリーに追加
playable-fifths = 打てる五手目（{ $percent }% 以上）：{ $playable }
defences = 勝ち { $wins } · 不明 { $others } · 負け { $losses }
scan-round = { $round } / 5 巡目 · { $percent }%
stored-analysis = 保存された解析
move-only = このエンジンは着手だけを返します。
drill = 反復練習
drill-explained = Wuzi がこの研究の相手側を向きを変えながら打ち、あなたは本線を打ちます。間違えた局面はすぐに、覚えた局面は間隔を空けて出題されます。
nothing-to-drill = この局面から先に、その側の手がありません。
cards-due = 復習
cards-new = 未学習
cards-learnt = 習得
drill-ask = ライブラリではどこに打ちますか？
drill-side-line = { $point } はライブラリにありますが、本線ではありません。もう一度どうぞ。
drill-revealed = { $right } に打ってください。この局面はまた出ます。
drill-wrong = { $point } ではなく { $right } です。この局面はまた出ます。
drill-line-done = この変化はここまでです。
drill-all-done = 今日の復習は終わりです。続けて練習もできます。
next-line = 次の変化
add-to-collection-title = 棋譜集に追加
save-collection-title = 棋譜集を保存
replace-in-collection = { $file } の { $number } 番を置き換える
add-to-file = { $file } に追加
new-collection = 新しい棋譜集…
other-collection = 別の棋譜集…
collection-changed = 開いた後に変更されています。開き直してください。
edit-collection = 編集
edit-copy-title = コピーを編集しますか？
edit-copy-text = 変更できるのは壊れていない .wuzi の棋譜集だけです。棋譜一覧の「編集」でそのコピーを保存できます。
title = 題名
move-up = 上へ
move-down = 下へ
solve-problems = 問題を解く
check-problems = 検算
worksheet = 問題プリント
answers-to = { $title }：解答
not-a-problem = 問題になりません
what-problems-are = 問題になるのは、配置した局面、未終局の棋譜の最終局面、終局前の四追いです。
problem-number = 問題 { $number } / { $all }
problem-win = { $color }先勝ち
problem-find = { $color }番：次の一手
sound-unique = 成立。余詰は見つかりません
sound-several = 勝てる初手が複数：{ $moves }
sound-other = 解答では勝ちが見つからず、{ $point } なら勝ちです
sound-none = 勝ちは見つかりません
diagram = 図面
diagram-for-print = 白黒の図面…
caption = キャプション
crop = 石の周りだけ
