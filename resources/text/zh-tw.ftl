## Games and players

rule-freestyle = 五子棋
rule-watermelon = 西瓜棋
color-black = 黑方
color-white = 白方
skill-novice = 啟蒙
skill-beginner = 初級
skill-intermediate = 中級
skill-expert = 專家
skill-unlimited = 無敵
computer = 電腦
computer-at = 電腦 · { $skill }
default-name = 棋手{ $number }
unnamed = 無名棋手
list-separator = 、
rule-standard = 標準五子棋
rule-renju = 連珠
rule-caro = Caro 五子棋
variant-freestyle = 無禁手
variant-standard = 標準
variant-renju = 連珠（有禁手）
variant-caro = Caro
variant-watermelon = 西瓜棋
foul-overline = 長連
foul-double-four = 四四
foul-double-three = 三三
opening-names = 寒星, 溪月, 疏星, 花月, 殘月, 雨月, 金星, 松月, 丘月, 新月, 瑞星, 山月, 遊星, 長星, 峽月, 恆星, 水月, 流星, 雲月, 浦月, 嵐月, 銀月, 明星, 斜月, 名月, 彗星
skill-casual = 業餘
skill-advanced = 高級
skill-master = 大師

## Play

to-move = 輪到{ $color }
turn-of = 輪到{ $name }
placed = { $color }下在 { $point }
slid = { $color }從 { $from } 走到 { $to }{ $count ->
        [0] {""}
       *[other] ，吃掉 { $count } 子
    }
taken-back = 已悔棋
asks-draw = { $name }提議和棋
declines-draw = { $name }不同意和棋
hint-is = 提示：{ $move }（{ $score }）
hint-move = 提示：{ $move }
score-win = { $moves } 步勝
score-loss = { $moves } 步負
score-win-within = { $moves } 步之內獲勝
score-loss-within = { $moves } 步之內告負
score-draw = 和棋
solving = 正在求解西瓜棋…
solving-failed = 西瓜棋求解失敗。
best-time-is = 新的最快紀錄：{ $time }
asks-undo = { $name } 請求悔棋
asks-rematch = { $name } 想再來一局
declines-undo = { $name } 不同意悔棋
declines-rematch = { $name } 不想再下了
withdraws-draw = { $name } 撤回了提和
withdraws-undo = { $name } 撤回了悔棋請求
withdraws-rematch = { $name } 撤回了再來一局的邀請
pass = 虛手
passed = { $color }虛手

## Results

wins = { $name }獲勝
drawn = 和棋
result = { $headline } · { $cause }
by-five = 五子連珠
by-capture = { $loser }不足三子
by-resignation = { $loser }認輸
by-time = { $loser }超時
by-full-board = 棋盤已下滿
by-repetition = 同一局面出現三次
by-no-capture = 連續 100 手沒有吃子
by-agreement = 雙方同意
by-absence = { $loser } 離開後沒有回來
by-foul = { $loser } 走了禁手
by-passes = 雙方連續虛手
by-unknown = {""}
by-forfeit = { $loser } 未能走出合法的一手

## Refusals

game-over = 對局已經結束。
off-board = { $point } 不在棋盤上。
occupied = { $point } 這個點上已經有棋子了。
not-own-stone = { $from } 號點上沒有己方的棋子。
not-adjacent = 棋子每次只能沿線走一步，{ $point } 與 { $from } 不相鄰。
not-your-turn = 還沒輪到你。
offer-open = 有一個請求還沒有答覆。
no-offer = 沒有需要答覆的提議。
nothing-to-undo = 沒有可以悔的棋。
nothing-to-redo = 沒有可以恢復的棋。
no-computer = 電腦沒有參加這局棋。
no-draw-yet = 落子之後才能提和。
same-names = 雙方都叫「{ $name }」，請起兩個不同的名字。
not-over = 這局還沒有下完。
asked-too-often = 這一手已經請求過三次了。
nothing-to-claim = 對方離開滿一分鐘後，才能判對方負。
not-over-the-network = 網路對局中不能這樣做。
awaited = 請稍等，對方還沒有回應。
absent = 連線已斷開，恢復後即可繼續。
no-chat = 現在不是網路對局。
chat-too-long = 聊天訊息已達上限。
forbidden = { $point } 是黑方的{ $foul }禁手。
no-passing = 只有連珠規則可以虛手，而且要在前三手之後。

## Positions

bad-point = 「{ $word }」不是座標。請寫一個字母加一個數字，例如 h8。
bad-slide = 「{ $word }」不是點位或著法。點位是 0 到 20，著法寫作 1-12。
bad-size = 棋盤不能是 { $size } 路，請在 { $least } 到 { $most } 路之間選擇。
fixed-size = 西瓜棋的棋盤只有一種大小。
two-stones = { $point } 上擺了兩顆棋子。
both-have-won = 這樣擺的話，雙方都已經贏了。
too-many-stones = { $color }的棋子超過了六顆。
no-liberty = { $point } 上的棋子沒有氣，對局中不會出現這種局面。
bad-diagram = 局面應寫作 21 個「b」「w」或「.」，空一格，再用「b」或「w」表示輪到哪一方。
illegal-move = 第 { $number } 手（{ $word }）不合規則。{ $cause }

## Files

cannot-open = 無法開啟 { $file }。{ $cause }
cannot-save = 無法儲存 { $file }。{ $cause }
partly-read = { $file } 有一部分沒能讀取。{ $cause }
unusable-settings = 無法使用 { $file } 中的設定。{ $cause }該檔案會保持原樣；在修復或刪除它之前，設定的改動不會儲存。
settings-damaged = 檔案已損壞。
settings-newer = 它來自更新版本的 Wuzi。
skipped-lines = 其中 { $count } 行已損壞或來自更新版本的 Wuzi，其餘對局照常統計。
file-empty = 檔案是空的。
file-truncated = 檔案不完整，棋譜在中途斷掉了。
file-newer = 它來自更新版本的 Wuzi（格式版本 { $version }），請升級後再開啟。
file-syntax = 檔案在第 { $line } 行第 { $column } 個字元處損壞了。
file-field = 檔案已損壞：「{ $field }」缺失或不合理。
file-too-large = 檔案超過了 { $limit } MiB。
wzq-line = 第 { $line } 行不符合 .wzq 格式。
wzq-length = .wzq 檔案應有 362 行，這個檔案有 { $lines } 行，可能不完整。
unknown-extension = 檔名必須以 .wuzi、.sgf、.psq、.lib、.wzq 或 .txt 結尾。
would-replace-newer = 這會覆蓋更新版本的 Wuzi 儲存的棋譜，請換一個檔名。
would-replace-unread = Wuzi 不能完整讀出這個檔案，儲存會毀掉其中的內容。請換一個檔名。
would-replace-file = { $file } 已存在。請換一個檔名，或用 --force 取代。
force-replaces = { $cause }加上 --force 可以強制取代。
unusable-study-log = 這是上次未關閉的研究的記錄，已損壞或來自更新版本的 Wuzi。檔案以此名稱保留。
changed-on-disk-title = 檔案已被改動
changed-on-disk-text = { $name } 在開啟之後被別處改動過，儲存會覆蓋那些改動。
replace-title = 要取代 { $name } 嗎？
this-game = 棋譜
resuming-study = 正在開啟上次的研究…
study-resumed = 已恢復上次的研究。
pasting = 貼上
picture-formats = PNG 便於分享，SVG 任意放大都清晰。
io-not-found = 找不到這個檔案或資料夾。
io-denied = 沒有權限：檔案或所在的資料夾是唯讀的，或者屬於別的使用者。
io-read-only = 磁碟是唯讀的。
io-full = 磁碟已滿。
io-folder = 這是一個資料夾。
io-not-a-folder = 路徑中有一段不是資料夾。
losses = 這種格式不能儲存{ $parts }。
loss-move-order = 落子順序
loss-players = 對局者
loss-clocks = 計時
loss-result = 對局結果
saved = 已儲存 { $file }
cannot-delete = 無法刪除 { $file }。{ $cause }
file-no-games = 檔案裡沒有對局。
file-xml = XML 已損壞。
file-unexpected = 無法理解這裡的「{ $text }」。
file-leftover = 棋譜結束後還有 { $count } 個多餘的位元組。
file-size = 棋盤是 { $width }×{ $height }，而 Wuzi 只支援 5×5 到 26×26 的正方形棋盤。
at-line = 第 { $line } 行：{ $cause }
move-off-board = 第 { $number } 手（{ $word }）不在棋盤上。
bad-move-number = 手數 { $number } 與前面的著法對不上。
other-game = 這是另一種棋：{ $name }。
link-without-moves = 這個連結裡沒有 Wuzi 能讀的著法，而 Wuzi 不會連線下載。請在網頁上把棋譜存成檔案。
cleared = 拿走了 { $point } 上的棋子
assumed-rule = 未註明規則，按{ $rule }
unknown-rule = 不認識規則「{ $name }」，按{ $rule }
unknown-result = 不認識結果「{ $text }」
read-as = 文字按 { $encoding } 讀取
bad-text = 有些文字不是有效的 { $encoding }
pairs-as-offsets = 數對按 { $size }×{ $size } 棋盤上相對天元的偏移讀取
pairs-from-corner = 數對按 { $size }×{ $size } 棋盤從左上角的 0 起讀取
change-with-flag = { $notice }。可用 { $flag } 更改。
change = 更改…
encoding-title = 文字編碼
encoding-cn = 簡體中文（{ $name }）
encoding-tw = 繁體中文（{ $name }）
encoding-jp = 日文（{ $name }）
encoding-kr = 韓文（{ $name }）
encoding-ru = 斯拉夫文（{ $name }）
encoding-cz = 中歐（{ $name }）
encoding-fr = 西歐（{ $name }）
result-title = 對局結果
result-black = 黑勝
result-white = 白勝
result-draw = 和棋
line-too-long = 有一個變化超過了 { $limit } 手。
read-in-part = { $file } 有一部分沒有讀入。{ $cause }這個變化到此為止。
misfit-game = .{ $format } 檔案只能儲存五子棋，請存為 .wuzi。
misfit-size = .{ $format } 檔案只能儲存 { $only }×{ $only } 的棋盤，而這局是 { $size }×{ $size }。請存為 .wuzi 或 .sgf。
misfit-passes = .{ $format } 檔案要求黑方先行、雙方輪流落子，這局棋不符合。請存為 .wuzi 或 .sgf。
loss-rule = 規則
loss-size = 棋盤大小
loss-set-up = 擺好的棋子（會改記為著法）
loss-variations = 變化
loss-comments = 註解
loss-labels = 標記
loss-facts = 標題、賽事和日期
loss-properties = 段位、時限等其他資訊
would-replace-many = 這個檔案裡有 { $count } 局棋，儲存會把它們全部換成這一局。請換一個檔名。

## The window

own-name = 繁體中文
english-name = Traditional Chinese
program-name = Wuzi 五子
version = 版本 { $number }
tagline = 五子棋、連珠與西瓜棋，與朋友或電腦對弈。
licence = 本軟體是以 MIT 授權條款釋出的自由軟體。Fira Sans 字型採用 SIL 開放字型授權條款。
no-display = 連不上圖形介面，無法開啟視窗。
no-library = 開啟視窗需要 { $names }。在 Debian 或 Ubuntu 上請執行：sudo apt install { $packages }
no-window = 無法開啟視窗：{ $cause }
play-without-window = 想在終端機裡下棋，請執行：wuzi-cli play
desktop-added = 五子已加入桌面選單，相關檔案在 { $folder }。
desktop-written = 桌面檔案已寫入 { $folder }。
desktop-removed = 五子已從桌面選單移除，{ $folder } 裡的相關檔案已刪除。棋譜和設定仍然保留。
desktop-absent = { $folder } 裡沒有五子的選單項目。
no-desktop-menu = 此命令用於 Linux 桌面。在 Windows 和 macOS 上請使用安裝程式。
no-window-program = 找不到視窗程式 { $file }。請用預設功能安裝五子。
no-font-title = { $language } 需要字型
no-font = 系統中沒有 { $language } 的字型，Wuzi 將使用英文。請安裝一款字型，例如 Noto Sans CJK（在 Debian 或 Ubuntu 上是 fonts-noto-cjk 套件），然後重新啟動 Wuzi。
cancel = 取消
close = 關閉
delete = 刪除
name = 名字
previous = 上一個
next = 下一個
retry = 重試
internal-error = 五子遇到內部錯誤：{ $cause }
log-file = 錯誤記錄在 { $file }

## Menus

menu-game = 對局
menu-move = 行棋
menu-settings = 設定
menu-language = 語言 (Language)…
language = 語言
menu-appearance = 淺色或深色…
appearance = 淺色或深色
menu-board = 棋盤樣式…
text-size = 文字大小：{ $percent }%
menu-larger-text = 放大文字
menu-smaller-text = 縮小文字
menu-switch-player = 切換棋手…
menu-export-history = 匯出全部戰績…
export-history-title = 匯出全部戰績
menu-skill = 電腦的棋力
menu-help = 說明
menu-new = 新對局…
menu-open = 開啟…
menu-unfinished = 未下完的對局…
menu-save-as = 另存新檔…
menu-recent = 最近的檔案
menu-quit = 結束
menu-offer-draw = 提和
menu-resign = 認輸…
menu-about = 關於 Wuzi
not-in-menu = 應用程式選單裡還沒有五子。
add-to-menu = 加入應用程式選單
added-to-menu = 五子已加入應用程式選單。
switch-coordinates = 座標
switch-move-numbers = 手數
switch-move-values = 提示所有著法的勝負（西瓜棋）
switch-confirm-moves = 點兩次才落子
switch-sound = 聲音
appearance-system = 明暗跟隨系統
appearance-light = 淺色
appearance-dark = 深色
board-style-kaya = 榧木棋盤
board-style-walnut = 胡桃木棋盤
board-style-celadon = 青瓷棋盤
board-style-high-contrast = 高對比度
language-of-the-system = 跟隨系統
switch-forbidden-points = 標出禁手點（連珠）
switch-strict-fouls = 走禁手直接判負（連珠）

## The start dialog

new-game = 新對局
start = 開始
more = 更多
less = 收起
about-freestyle = 輪流落子，先連成五子（或更多）的一方獲勝。
about-watermelon = 沿線走一步，圍住對方就吃子，吃到對方只剩兩子即勝。
opponent = 對手
opponent-computer = 電腦
opponent-person = 雙人對弈
skill = 等級
second-player = 第二位棋手
skill-of = { $skill } · 第 { $number } 級，共 { $all } 級
with-coach = 教練陪練
about-coach = 教練會標出威脅，並在敗著之前提醒你。
who-is-black = 誰執黑
who-starts = 誰先走
by-lot = 猜先
toss = 剪刀石頭布
board = 棋盤
position = 起始局面
normal-start = 標準開局
middle-game = 隨機中局
first-move = 先行方
white-first = 白先
clock = 計時
off = 關
on = 開
minutes = { $count } 分鐘
increment = 每步加 { $count } 秒
rule = 規則
about-standard = 輪流落子，恰好五子連珠獲勝，長連不算。
about-renju = 五子連珠獲勝，但黑方不得走長連、四四或三三。
about-caro = 恰好五子連珠獲勝，但兩端都被對方堵住的不算。

## Rock-paper-scissors

toss-title = 剪刀、石頭、布！
toss-choose = 請{ $name }出拳
toss-winner-starts = 贏的一方先走。
toss-look-away = { $name }不許偷看！也可以悄悄按 1、2、3 鍵。
toss-hidden = { $name }已經出好了，先藏著。
toss-tie = 平手
toss-same = 雙方出的一樣。
toss-again = 再來一次
or-choose = 或直接指定：
starts = { $name }先走
hand-rock = 石頭
hand-paper = 布
hand-scissors = 剪刀
beats-rock = 石頭砸剪刀。
beats-paper = 布包石頭。
beats-scissors = 剪刀剪布。

## At the table

thinking = 思考中…
wins-count = { $count } 勝
undo = 悔棋
redo = 恢復
hint = 提示
draw = 提和
resign = 認輸
resign-title = 確定認輸嗎？
resign-text = 這局將記為 { $name } 負。
draw-title = 要提和嗎？
draw-text = 如果對方同意，本局結束，不分勝負。
accept = 同意
decline = 拒絕
play-again = 再來一局
play-next-skill = 再挑戰{ $skill }
why-did-i-lose = 我輸在哪裡？
score-draws = 另有 { $count } 局和棋
how-to-place = 點擊交叉點，落下第一子。
how-to-slide = 先點棋子再點落點，也可以直接拖過去。
nothing-held = 請先選一顆自己的棋子。
blocked = { $point } 上的棋子無路可走。
enter-to-play = 按 Enter 鍵確定
finding-a-hint = 正在找一步好棋…
considering-draw = 電腦正在考慮是否和棋…
set-aside = 上一局已存入「對局 › 未下完的對局」
resumed = 已回到上次未下完的對局
first-result-stands = 戰績以這局的第一次結果為準。
lines = { $count } 路
clock-summary = { $minutes } 分鐘 + { $seconds } 秒

## Opening and saving

open = 開啟
save = 儲存
replace = 取代
open-title = 開啟棋譜
save-title = 儲存棋譜
game-files = 棋譜
all-files = 所有檔案
format-wuzi = Wuzi 棋譜（.wuzi）
format-wzq = 19×19 局面（.wzq）
file-name = 檔名或路徑
parent-folder = 上一級資料夾
file-exists = 已有同名檔案，要取代它嗎？
no-games-here = 這個資料夾裡沒有棋譜。
system-dialog = 請在系統的對話方塊中選擇檔案。
use-own-dialog = 改用 Wuzi 內建的對話方塊
file-trouble = 檔案出了問題
not-kept-title = 這一局無法保留
not-kept-text = 如果想留下它，請取消，再把它儲存到別處。
quit-anyway = 放棄並結束
still-saving-title = 五子仍在儲存
still-saving-text = 磁碟較慢，或者其他程式佔用了五子的檔案。尚未寫入的內容將會遺失。
replace-anyway = 放棄並繼續
unfinished-title = 未下完的對局
unfinished-empty = 暫時沒有。中途換下的對局會保留在這裡。
unfinished-damaged = 無法讀取的對局
delete-game-title = 刪除這一局嗎？
delete-game-text = 刪除後無法恢復。
moves-count = { $count } 手
format-sgf = SGF 棋譜（.sgf）
format-psq = Piskvork 棋譜（.psq）
format-lib = RenLib 棋譜庫（.lib）
format-txt = 著法串（.txt）

## Statistics

statistics = 戰績
back-to-the-game = 返回對局
players = 棋手
add-player = 新增棋手
new-player = 新棋手
who-is-playing = 誰來下棋？
name-and-color = 名字和顏色
player-is-known = 已經有 { $name } 了。
choose-player = 選擇
rename-merges = 已經有 { $name } 了。兩者將合併為一位棋手，之後可以復原。
merge = 合併
everybody = 所有人
column-games = 局數
column-computer = 電腦
most-wins = 勝局最多
table-explained = 像 2 : 1 這樣的比分，是該行棋手對上方對手的勝局數和負局數。
same-person = 「{ $from }」和「{ $into }」是同一個人嗎？
merge-into = 是，保留「{ $into }」
two-people = 不，是兩個人
merged-players = 已合併的棋手
was-merged = 「{ $from }」已併入 { $into }。
undo-merge = 復原合併
edit-player = 名字和顏色…
merge-player = 合併…
delete-player = 刪除…
merge-title = 「{ $name }」是誰？
merge-text = 「{ $name }」的對局和進度將歸入你選擇的棋手，之後可以復原。
strike-out = 作廢
restore = 恢復
struck-games = 已作廢：不計入戰績
delete-player-title = 要刪除「{ $name }」嗎？
delete-player-text = 這位棋手的戰績將被永久移除，其對手的戰績不受影響。
streak-won = 目前連勝
streak-lost = 目前連敗
streak-drew = 目前連和
longest-streak = 最長連勝
chart-title = 淨勝局數
by-opponent = 交手記錄
column-score = 得分率
past-games = 歷史對局
verdict-won = 勝
verdict-lost = 負
verdict-drew = 和
best-times = 最快紀錄
best-times-rule = 戰勝電腦的最短用時，只算勝方自己的思考時間。須從標準開局下起，且沒有悔棋、提示或更換等級。
best-times-none = 贏電腦一局，創下第一個紀錄吧。

## How to play. Each line is a paragraph, or a row of a table.

how-to-play = 玩法說明
keyboard = 鍵盤
example-freestyle = 黑方斜向連成五子，獲勝。
example-watermelon = 黑方這一步堵住最後的出路，吃掉兩顆白子。
rules-freestyle =
    雙方輪流在空的交叉點上落子，落子之後不能移動。
    先在橫、豎或斜線上連成五子（或更多）的一方獲勝。棋盤下滿仍未分勝負，就是和棋。
    對方「衝四」必須馬上擋住。兩頭都空著的「活三」也要擋，否則它會變成擋不住的「活四」。
    想贏棋，就找一步能同時形成兩個威脅的棋，比如「四三」或「雙三」。
example-standard = 六子相連，不算獲勝。
example-renju = 黑方走在打叉處會同時形成兩個活三。
example-caro = 兩端都被堵住，不算獲勝。
rules-standard =
    下法與無禁手五子棋相同：雙方輪流落子，爭取連成一線。
    但只有恰好五子才算獲勝。六子或更多可以走，只是不算贏。
rules-renju =
    連珠用禁手來抵消黑方先行的優勢。白方五連或長連都獲勝，黑方必須恰好五連。
    黑方不得一手形成長連、兩個四（四四）或兩個活三（三三），除非這一手同時連成五子。只有確實能走成活四的三才算活三。
    白方衝四，而黑方唯一的防點是禁手，白方就贏了，這叫「抓禁手」。點一下棋盤上的叉，可以看到它為什麼是禁手。
    前三手之後，雙方都可以虛手。雙方連續虛手即為和棋。
rules-caro =
    Caro 是越南的五子棋。雙方輪流落子，恰好五子連成一線獲勝。
    但兩端都被對方棋子堵住的五連不算。棋盤的邊不算堵。
    因此，一端已被堵住的四，也可以在另一端隔一格的地方防守。
rules-watermelon =
    雙方各有六顆棋子，輪流把自己的一顆棋子沿線走到相鄰的空點上。
    沿線連在一起的同色棋子算作一塊。走完一步後，對方哪一塊棋旁邊沒有空點了，就整塊被吃掉。一步可以同時吃掉幾塊。
    棋子少於三顆的一方告負。
    雙方同意、同一局面出現三次，或連續 100 手沒有吃子，都算和棋。
keys =
    方向鍵，再按 Enter | 在棋盤上選點並行棋
    h8 或 1-12，再按 Enter | 直接輸入著法
    Tab 和 Shift+Tab | 在按鈕和輸入框之間切換
    左右方向鍵 | 更改目前選項
    Enter | 確認對話方塊；終局後再來一局
    Esc | 關閉對話方塊，或放回拿起的棋子
    F10 | 開啟選單，選單裡列有各項快速鍵

## The network

terms-side = 你執{ $own }，{ $first }先行
terms-toss = 用剪刀石頭布決定誰先走
terms-clock = 每方 { $total }，每手加 { $seconds } 秒
terms-no-clock = 不計時
linked = 已與 { $name } 連線
crossed = 對方同時有所動作，比你早了一步。
bad-address = 「{ $text }」既不是邀請碼，也不是 192.168.1.5:5555 這樣的位址。
unknown-host = 找不到 { $text } 這臺電腦，請檢查拼字。
nobody-there = { $text } 上沒有人在等待對局。
unreachable = 連不上 { $text }。請檢查位址和對方的防火牆。
port-in-use = 連接埠 { $text } 已被其他程式佔用。
cannot-listen = 無法在這個位址上開局：{ $text }
cannot-discover = 無法搜尋附近的對局：{ $text }
bad-relay = 「{ $text }」不是中繼伺服器。請填寫 https://relay.example.com 這樣的網址，或填「none」。
no-relay = 連不上中繼伺服器。目前只有能直接連上你的人可以加入，比如同一網路裡的人。
invalid-invitation = 邀請碼不完整或被改動過，請重新完整複製。
newer-invitation = 這個邀請碼來自更新的 Wuzi，請先升級。
inviter-unreachable = 連不上邀請方。對方可能已經不再等待，也可能是中繼伺服器不通。
built-without-internet = 這個 Wuzi 建置時沒有啟用「internet」功能，不能使用邀請碼。
other-version = 對方的 Wuzi 使用第 { $text } 版協定，與本程式不同。請升級較舊的一方。
unknown-game = 這個 Wuzi 還不認識對方要下的棋，請先升級。
refused-secret = 對方不接受這個邀請碼，請重新要一個。
refused-declined = 對方拒絕了你的加入。
refused-full = 這局棋已經有兩位棋手了。
refused-gone = 對方已經把這局棋擱下了。
peer-left = 對方已離開。
peer-closed = 連線已關閉。
peer-silent = 對方沒有回應。
peer-garbage = 對方發來了無法識別的內容，連線已斷開。
peer-flood = 對方發來的內容過多，連線已斷開。
peer-foul = 對方違反了規則，連線已斷開。
peer-diverged = 雙方記錄的棋局不一致，無法繼續。
unusable-link-file = 檔案已損壞或來自更新的 Wuzi，這局棋只能在本機繼續。

## Meeting over the network

opponent-network = 網路對戰
connection = 連線方式
connect-host = 區域網路開局
connect-invite = 遠端邀請
connect-join = 加入
connect-title-host = 在區域網路開局
connect-title-invite = 邀請朋友
connect-title-join = 加入對局
host-chooses = 棋種、執子和計時由開局的一方決定。
you-will-see = 由對方決定，加入前可以確認。
guest = 對方
go-on = 繼續
try-again = 再試一次
connecting = 正在連線…
invite-explained = 你會得到一個邀請碼，用任何聊天軟體發給朋友即可；沒有邀請碼的人無法加入。連線全程加密，中繼伺服器幫助兩臺電腦找到彼此。
relay = 中繼
public-relays = iroh 專案的公共中繼
relay-explained = 可以留空，也可以填自己的中繼網址；填「none」則只嘗試直連。
make-invitation = 產生邀請碼
send-the-invitation = 把它發給朋友。對方選擇「網路對戰 › 加入」，貼上即可。
waiting-nearby = 請朋友選擇「網路對戰 › 加入」，在列表裡點你的對局，或者輸入下面的位址。
other-addresses = 或者：{ $addresses }
waiting-for-a-guest = 正在等待對方加入…
waiting-for = 正在等待 { $name }…
copy = 複製
copied = 已複製
paste = 貼上
games-nearby = 區域網路裡的對局
none-nearby = 正在搜尋…有人開局就會顯示在這裡。
address-or-invitation = 邀請碼或位址
connect = 連線
join = 加入
asks-to-join = { $name } 請求加入
from-address = 來自 { $address }
with-your-invitation = 持有你的邀請碼
offers = { $name } 邀你對弈
toss-sealed = 雙方都出手之後，才會一起揭曉。
online = 線上
offline = 離線
say-something = 說點什麼
withdraw = 撤回
reconnecting = 正在等待連線恢復…
claim = 判對方負
claim-in = { $time } 後可判負

## Study

menu-study = 研究
menu-study-game = 研究本局
menu-set-up = 擺棋
menu-close-study = 結束研究
menu-copy-moves = 複製著法
menu-copy-sgf = 複製為 SGF
menu-export = 匯出圖片…
play-from-here = 從這裡開始下
tool-move = 落子
tool-label = 標記
tool-set-up = 擺棋
label-explained = 點一下寫上標記，再點一下擦掉。
set-up-explained = 點一下放上棋子，再點一下拿走。
side-to-move = 輪到哪一方
comment = 為這個局面寫註解
first-position = 回到開頭
previous-move = 上一手
next-move = 下一手
last-position = 跳到最後
other-games = 此檔案中的其他對局
promote = 設為主線
delete-variation = 刪除這一手及其後續
variation-deleted = 已刪除，按 { $keys } 可以恢復。
unsaved-title = 要儲存這份研究嗎？
unsaved-text = 它的改動還沒有儲存到檔案。
discard = 不儲存
export-title = 匯出圖片
nothing-to-paste = 剪貼簿裡沒有 Wuzi 能讀的著法、棋譜或連結。
file-foreign = 這不是 Wuzi 能讀的棋譜。支援的格式有 .wuzi、SGF、.psq、.rec、RenLib、.rif、.pos、.sav、PlayOK、電腦對局競賽棋譜、著法串、連結，以及文字形式的 .wzq。
save-in-part-title = 有些內容存不下
save-in-part-text = .wuzi 檔案可以儲存全部內容。
save-anyway = 仍然儲存
opening-file = 正在開啟 { $file }
search-games = 按棋手、賽事或日期搜尋
none-found = 沒有找到對局。
games-count = 共 { $count } 局

## Opening rules

opening = 開局規則
opening-none = 自由開局
opening-pro = Pro
opening-long-pro = Long Pro
opening-swap = 三手交換（Swap）
opening-swap2 = Swap2
opening-rif = 五手兩打（RIF）
opening-yamaguchi = 五手N打（山口）
opening-soosyrv-8 = 索索夫-8
opening-taraguchi-10 = 塔拉山口-10
about-pro = 黑方先下天元，第三手必須下在中央 5×5 之外。
about-long-pro = 黑方先下天元，第三手必須下在中央 7×7 之外。
about-swap = 一方擺三顆棋子，另一方選擇執黑還是執白。
about-swap2 = 一方擺三子；另一方選色，或再擺兩子讓對方選。
about-rif = 指定開局、三手交換、五手兩打。
about-yamaguchi = 指定開局並宣告打點數，三手交換，五手N打。
about-soosyrv-8 = 三手交換；白方第四手後宣告 1 到 8 個打點，可再次交換。
about-taraguchi-10 = 前五手每手之後都可交換，或由黑方給出十個打點。
stone-black = 一顆黑子
stone-white = 一顆白子
step-place = 請 { $name } 在任意位置放{ $stone }。
step-place-centre = 請 { $name } 在天元放{ $stone }。
step-place-within = 請 { $name } 在中央 { $side }×{ $side } 之內放{ $stone }。
step-place-outside = 請 { $name } 在中央 { $side }×{ $side } 之外放{ $stone }。
step-swap = 請 { $name } 選擇執黑還是執白。{ $count ->
        [0] {""}
       *[other] 黑方第五手要給出 { $count } 個打點。
    }
step-count = 請 { $name } 宣告第五手的打點數。
step-offer = 請 { $name } 給出第 { $number } 個打點，共 { $count } 個。
step-keep = 請 { $name } 留下一個打點。
take-black = 執黑
take-white = 執白
add-two = 再擺兩子，讓對方選
offer-ten = 給出十個打點
offered-fifth = { $name } 給出了打點 { $point }
swapped = { $name } 交換，現在是{ $color }
stayed = { $name } 不交換，仍是{ $color }
chose-more = { $name } 把選擇留給了對方
chose-ten = { $name } 選擇打十個點
asked-for-fifths = { $name } 宣告了 { $count } 個打點
not-this-step = 現在還不能這樣做。
must-be-centre = 這一手必須下在天元。
must-be-within = 這一手必須下在中央 { $side }×{ $side } 之內。
must-be-outside = 這一手必須下在中央 { $side }×{ $side } 之外。
same-offer = 這個打點與 { $point } 相同或對稱。
not-offered = 請從給出的打點中選一個。
no-hint-yet = 開局階段沒有提示。
opening-does-not-fit = 開局規則只適用於 9×9 以上、黑方先行的空棋盤。
loss-opening = 開局規則及其過程
black-first = 黑先
game-needs-you = 對方正在等你，請儲存並結束研究。
pasted-the-first = 這是 { $games } 局中的第一局。存成檔案再開啟，可以看到全部。

## Other engines

engine-missing = 無法啟動 { $name }：找不到它的檔案。
engine-not-executable = 無法啟動 { $name }：該檔案沒有執行權限。
engine-foreign = 無法啟動 { $name }：它不是本系統能執行的程式。
engine-crashed = { $name } 崩潰或結束了。
engine-silent = { $name } 在 { $detail } 秒內沒有回應。
engine-refused = { $name } 報告了錯誤：{ $detail }
engine-bad-reply = { $name } 的回應不是一手棋：{ $detail }
engine-illegal = { $name } 下在 { $detail }，該點已有棋子或不在棋盤上。
engine-no-swap2 = { $name } 不支援 Swap2。
engine-swap2-unseen = 尚未確認 { $name } 支援 Swap2。重新新增它即可檢測。
opponent-engine = 外部引擎
opponent-watch = 觀戰
engine-called = 引擎 · { $name }
about-engines = 新增任何支援 Gomocup 協定的五子棋引擎，即可與它對弈。
engines-start-black = 黑先（外部引擎的約定）
menu-engines = 引擎與思考時間…
engines-title = 引擎與思考時間
time-per-move = 每手用時
seconds = { $count } 秒
threads = 執行緒數
megabytes = { $count } MB
memory = 記憶體
effort-note = 「無敵」等級使用這兩項設定；外部引擎如未單獨設定，也使用這個用時。其他等級在任何電腦上棋力都一樣。
other-engines = 外部引擎
thought = { $score }，深度 { $depth }：{ $line }
paused = 已暫停
pause = 暫停
engine-is-playing = 對局結束後才能改名。
engine-name-taken = 每個引擎都需要一個不重複的名字。
engine-log-is = 與引擎的全部通訊記錄在 { $file }
engine-options = 引擎選項
edit-engine = 選項…
no-engines = 還沒有新增。任何支援 Gomocup 協定的程式都可以，檔名通常以「pbrain-」開頭。
add-engine = 新增引擎…
add-engine-title = 新增引擎
add = 新增
remove-engine = 從列表中移除，不會刪除檔案。
no-files-here = 這個資料夾是空的。
testing-engine = 正在等待 { $name } 回應…
not-an-engine = 無法用作引擎
no-such-engine = 你的引擎中沒有 { $name }。請在「棋手」選單中新增後繼續。
no-draw-with-an-engine = 無法向外部引擎提和。
no-pass-with-an-engine = 外部引擎不支援停一手。

## The command line

no-such-game = 沒有第 { $index } 局：檔案中共有 { $games } 局。
no-such-skill = { $game }沒有 { $skill } 這個等級。可選：{ $skills }。
no-middle-games = 只有西瓜棋可以從中局開始。
only-gomoku = 只有五子棋才有連續衝四勝。
bad-opening = { $file } 第 { $line } 行：{ $cause }
no-openings = { $file } 中沒有開局。
only-first-game = 檔案中有 { $games } 局，只轉換了第一局。可用 --index 選擇其他對局。
damaged-game = 第 { $number } 局只讀入了一部分。{ $cause }
play-help = 請輸入著法，或 undo、redo、hint、draw、resign、save 檔名、quit。
play-answer = { $name }，請輸入 yes 或 no。
play-save-where = 請在 save 後面寫上檔名。
play-help-network = 請輸入著法，或 undo、draw、resign、withdraw、claim、say 內容、save 檔案、quit。
play-waiting = 正在等待對方加入。對方可以執行：wuzi-cli play --join { $place }
play-rejoining = 繼續與 { $name } 的對局。想另開一局，請先輸入 quit。
play-reconnecting = 正在等待連線恢復。
play-claimable = 對方一直沒有回來。輸入 claim 判對方負，也可以繼續等待。
play-given-up = 對方一直沒有回來。
play-needs-remote = 使用 --host 或 --invite 時，--black 和 --white 必須恰有一個是「remote」；不使用時則都不能是。
play-kept = 未下完的對局已保留。繼續請執行：wuzi-cli play { $file }
stats-none = 還沒有下完的對局。
column-player = 棋手
column-wins = 勝
column-losses = 負
column-draws = 和
column-elo = Elo
searched = 深度 { $depth }，{ $nodes } 個節點，{ $seconds } 秒
solved-none = 沒有連續衝四勝
solved-unknown = 未能判定
solved = 輪到{ $color }：{ $score }
match-score = { $first }對{ $second }：{ $wins } 勝 { $losses } 負 { $draws } 和（{ $percent }%），Elo { $elo } ± { $error }
play-main-line = 只接著主線下。從這裡儲存的棋譜不含變化和註解。
not-a-shard = 它不是本版本自對弈產生的棋局檔案。
not-weights = 它不是本版本訓練產生的權重檔案。
needs-gomoku = 此命令只適用於五子棋。
epoch = 第 { $epoch } 輪。估值損失 / 選點損失 / 猜中率：訓練集 { $fitted }，驗證集 { $held }。
trained = 已用 { $positions } 個局面訓練。
bench-result = { $nodes } 個節點，用時 { $seconds } 秒：每秒 { $speed } 個
engines-need-gomoku = Gomocup 引擎只會下五子棋。
engines-play-offline = 外部引擎不能參加連線對局。
engines-only-swap2 = 外部引擎只能使用 Swap2 開局規則。
engines-need-even-stones = 連珠中，外部引擎只能從雙方輪流落子、沒有停一手的局面開始。
match-forfeit = 第 { $game } 局判負。{ $cause }
sprt-passed = 逐次檢驗通過：等級分差是 { $upper } 而非 { $lower }。
sprt-failed = 逐次檢驗未通過：等級分差是 { $lower } 而非 { $upper }。
sprt-open = 這些對局還不足以在 { $lower } 與 { $upper } 之間作出判斷。
play-no-such-engine = 這局棋的對手是 { $name }，但程式中沒有新增這個引擎。請用 --black 或 --white 換人。
other-shard = 其中的對局用的是另一個種子、規則或棋盤大小。
not-to-be-replaced = 這個檔案裡存的不是權重。
match-repeats = 有 { $games } 局與之前的對局完全相同，實際誤差比顯示的大；請用 --openings 提供更多開局。
match-late = { $name } 有 { $moves } 手明顯超時。
match-player-count = 比賽需要 2 到 { $most } 名棋手。
match-resume-format = 只有以 .wuzi 格式儲存的比賽才能繼續。
match-other-games = { $file } 的第 { $game } 局已損毀，或不屬於這場比賽。請使用與之前相同的棋手、規則、用時和開局；使用 --middle-game 時 --seed 也要相同。
not-for-many-games = 這種格式存不了整場比賽，請改用 .wuzi、.sgf 或 .txt 檔案。
opening-is-over = 走完這些著法，對局已經結束。

## Learning

menu-learn = 學棋
menu-review = 覆盤本局
menu-analyse = 分析目前局面
rules-and-keys = 規則與按鍵
switch-coach = 人機對弈時請教練指導
assisted = 有輔助
rating-is = 等級分 { $value }
rating-so-far = 等級分約 { $value }，尚不確定
try-next = 可挑戰「{ $skill }」
suggested = 想下得勢均力敵，可以試試「{ $skill }」。

## The coach

you = 你
grade-best = 最佳
grade-good = 不錯
grade-inaccuracy = 緩手
grade-mistake = 失誤
grade-blunder = 惡手
graded = { $grade }（{ $score }）
shape-open-two = 活二
shape-closed-three = 死三
shape-three = 活三
shape-four = 衝四
shape-double-three = 雙活三
shape-four-three = 四三
shape-double-four = 雙四
shape-open-four = 活四
shape-five = 五連
two-shapes = { $shape }和{ $second }
two-of-open-two = 兩個活二
two-of-closed-three = 兩個死三
two-of-three = 兩個活三
two-of-four = 兩個衝四
reason-foul = 這一點是禁手（{ $foul }）。
reason-four = 這一手沒有擋住對方的四。
reason-three = 這一手沒有擋住對方的活三。
warning-four = 這一手沒有擋住對方的四。
warning-three = 這一手沒有擋住對方的活三。
reason-allows = 這一手讓對方在 { $point } 做成{ $shape }。
reason-forbidden = 白方可以強行做四，而黑方唯一的防點 { $point } 是禁手。
reason-capture = 這一手讓{ $other }走 { $first } 吃掉 { $count } 子，進而獲勝。
reason-wrong-end = 這一手擋{ $shape }擋錯了方向，應當擋在另一頭的 { $better }。
reason-wrong-block = 這一手擋{ $shape }擋錯了位置，應當擋在 { $better }。
reason-counterattack = 這一手做成{ $shape }，但{ $other }擋在 { $point } 的同時做成{ $second }，搶到了先手。應當下 { $better }。
reason-wasted-threat = 這一手白白用掉了一個{ $shape }：{ $other }擋在 { $point } 之後，沒有雙重威脅可做。應當下 { $better }。
reason-missed-double-purpose = 這一手錯過了攻守兼備的 { $better }：既擋住對方的{ $shape }，又做成自己的{ $second }。
reason-lost-initiative = 這一手沒有威脅，放棄了先手。下 { $better } 可以做成{ $shape }，{ $other }必須應對。
reason-allows-crossing = 這一手讓{ $other }的兩條線在 { $point } 交叉，一子做成{ $both }。下 { $better } 可以防住。
reason-allows-threat = 這一手沒有管圈出的棋子，{ $other }可以在 { $point } 做成{ $shape }進攻。下 { $better } 可以擋住。
reason-missed-crossing = 這一手錯過了兩條線的交點 { $better }：下在那裡可以一子做成{ $both }。
reason-leaves-line = 這一手給{ $other }留下了可以進攻的{ $shape }。下 { $better } 可以擋住。
reason-near-edge = 這顆子靠近棋盤邊緣，很難連成五子。{ $better } 則遠離各條邊。
reason-far-from-stones = 這顆子遠離其他棋子，既不成線，也沒有擋住對方。下在 { $better } 則緊靠其他棋子。
reason-unbalanced = 這一手讓{ $color }佔優，而對手接下來可以選擇執這一方。下 { $better } 局面更均衡。
reason-weaker = 電腦更看好 { $better }：下在那裡勝率是 { $before }，而這一手只有 { $now }。
reason-and-better = { $reason }應當下 { $better }。
reason-lost-already = 局面此前已無望。{ $reason }下 { $better } 能堅持得更久。
in-moves = { $moves } 步
in-at-most-moves = 最多 { $moves } 步
missed-at-once = { $who }本可以下 { $first } 直接獲勝。
missed-by-fours = { $who }本可以從 { $first } 起連續衝四，{ $length }獲勝。
missed-by-threats = { $who }本可以從 { $first } 起連續進攻，{ $length }獲勝。
missed-by-force = { $who }本可以從 { $first } 起 { $length }獲勝。
allowed-at-once = 這一手讓{ $other }下 { $first } 直接獲勝。
allowed-by-fours = 這一手讓{ $other }從 { $first } 起連續衝四，{ $length }獲勝。
allowed-by-threats = 這一手讓{ $other }從 { $first } 起連續進攻，{ $length }獲勝。
allowed-by-force = 這一手讓{ $other }從 { $first } 起 { $length }獲勝。
accuracy = 準確度
accuracy-of = { $name }：準確度 { $percent }%
turning-point = 轉折點
nothing-to-review = 還沒有可以覆盤的著法。
too-few-puzzles = 只找到 { $count } 道題。
page-notes = 註解
page-analysis = 分析
page-review = 覆盤
nothing-to-analyse = 對局到此已經結束，請後退一步。
depth-and-speed = 深度 { $depth } · 每秒 { $speed }k 個局面
from-the-table = 已窮舉全部變化，結果精確
reviewed = 已覆盤 { $done } / { $all } 手
stop = 停止
stands-at = { $color }：{ $score }。
lost-anyway = 此時怎麼下都無法挽回了。{ $color }：{ $score }。
still-drawn = 從這裡起只要應對正確，{ $color }仍能守和。
not-reviewed-yet = 還沒有覆盤到這一手。
review-explained = 圖上是雙方勝率的消長。點擊圖表或逐手檢視；上下方向鍵可以跳到失誤處。
only-the-main-line = 這是一路變化；覆盤只針對主線。
earlier-mistake = 上一處失誤
later-mistake = 下一處失誤
line-start = 逐手檢視（共 { $all } 手）
line-step = 第 { $shown } 手，共 { $all } 手
danger-four = 小心：圈出的棋子已經成四。
danger-three = 小心：圈出的棋子是活三。
danger-capture = 小心：圈出的棋子可能被吃掉。
that-loses = 下 { $first } 會輸
think-again = 再想想
play-it-anyway = 仍然這樣下

## Lessons and puzzles

you-play = 你是{ $color }
task-win = { $color }先行必勝，請下到終局。
task-defend = { $color }只有一手不會輸，請把它找出來。
task-do-better = 這是第 { $number } 手之前的局面。請為{ $color }找一手比實戰更好的棋。
mistakes-left = { $count ->
        [0] 這是最後一處失誤
       *[other] 之後還有 { $count } 處失誤
    }
right = 對了
solved-it = 解開了
not-this = 不是這一手
keep-going = 請繼續下到獲勝。
look-again = 退回去，再看一看。
there-is-better = 這一手的評估是 { $score }，還有更好的下法。
good-enough = 這是一手好棋。
take-it-back = 退回重下
show-where = 指出位置
show-the-solution = 顯示答案
skip = 跳過
next-lesson = 下一課
next-puzzle = 下一題
next-mistake = 下一處失誤
back-to-the-review = 回到覆盤
start-playing = 開始對局
puzzles = 習題
puzzles-gomoku = 五子棋
puzzles-renju = 連珠
puzzles-watermelon = 西瓜棋
from-your-game = 你在對局中錯過的勝機（{ $rule }）
theme-fours = 連續衝四取勝：對方每一手都只能應。
theme-threes = 連續進攻取勝：活三讓對方無暇反擊。
theme-foul = 抓禁手：黑方的防點是禁手。
theme-defence = 這是唯一的防守。
theme-capture = 整塊棋子被圍吃。
theme-squeeze = 棋子被逐個圍住吃掉。
tip-end = 你可以一步獲勝。
tip-block = 對方有四，必須擋住。
tip-fours = 找一找連續衝四的勝法。
tip-threats = 只要每一手都是先手，就能獲勝。
tip-four = 先衝四，對方必須應。
tip-answer = 對方有活三，要應一手。
tip-three = 做一個活三。
tip-their-point = 搶佔對方想要進攻的要點。
tip-capture = 找一找吃子的機會。
tip-trap = 你有必勝的下法：壓縮對方的活動空間。
tip-quiet = 這裡最好的是一手平穩的棋，不必急於進攻。
task-win-in = { $color }走 { $moves } 手就能獲勝，請下出來。
study-puzzle = 研究
all-themes = 全部題型
theme-name-at-once = 一步獲勝
theme-name-fours = 連續衝四
theme-name-threes = 連續進攻
theme-name-foul = 抓禁手
theme-name-defence = 唯一防守
theme-name-capture = 吃整塊棋
theme-name-squeeze = 逐個圍吃
theme-at-once = 你找到了制勝的一手。
your-puzzle-rating = 你的習題等級分
puzzle-rating-after = 再做 { $count } 題就有等級分
daily-puzzle = 每日一題
daily-solved = 今天的題已完成
daily-tomorrow = 明天還有新的每日一題。
more-puzzles = 更多習題
practice-streak = { $days ->
        [0] 今天練一練，開始連續紀錄
       *[other] 已連續練習 { $days } 天
    }
tip-point = 請下標出的這一手：{ $point }。
tip-make-five = 找到同一條線上的四顆己方棋子，再補上第五顆。
tip-make-open-four = 連成四子，並且兩端都要空著。
tip-make-three = 在兩顆棋子所在的線上，靠近它們下第三顆。
tip-make-four = 在三子上再加一子，做到只差一子就成五。
tip-make-double-three = 找兩條線的交點，每條線上都要已有兩子。
tip-make-four-three = 找三子的線和兩子的線相交的那一點。
tip-make-double-four = 找兩條三子線相交的那一點。
tip-defend = 想一想對方下一手要下哪裡，搶先佔住。
tip-foul = 找把黑棋連到一起的那一點。
tip-near-centre = { $lines ->
        [0] 請下在棋盤正中央。
        [1] 請緊挨著天元下，直向、斜向都可以。
       *[other] 請下在離天元 { $lines } 路以內的地方。
    }
tip-opening = 這一點在你第一顆棋子的斜向，只隔一步。
tip-reach = 先點緊挨著 { $point } 號點的己方棋子，再點那個點。
tip-last-way-out = 找到對方棋子旁邊最後一個空點，堵住它，同時別讓出別的空點。
tip-escape = 走那顆旁邊只剩一個空點的棋子。

## The path of lessons

lessons = 課程
all-lessons = 全部課程
start-lessons = 開始學習
finish-lessons = 完成
next-part = 繼續
lesson-number = 第 { $number } 課，共 { $all } 課
try-another = 再來一個。
lesson-part = 第 { $number }/{ $all } 題
lesson-finished = 本課完成
lessons-finished = 全部課程都學完了
lessons-progress = 已完成 { $done } 課，共 { $all } 課
chapter-progress = 已完成 { $done }/{ $all }
set-done = { $count } 道題都解開了。再學這一課，還會有新題。
chapter-first-stones = 入門
chapter-threes = 活三
chapter-double-threats = 一子兩用
chapter-forced-wins = 連續進攻
chapter-defence = 防守
chapter-renju = 連珠
chapter-captures = 走子與吃子
chapter-traps = 設陷阱

## Gomoku lessons

lesson-five = 五子連珠
lesson-task-five-row = 雙方輪流落子，先連成五子的一方獲勝。你已經有四子了，請點擊能連成五子的那一點。
lesson-task-five-diagonal = 橫、豎、斜向連成五子都算。請連成五子。
lesson-task-five-gap = 最後一子也可以填在中間的空隙裡。請連成五子。
lesson-done-five = 這樣就贏了：任何方向連成五子都可以。
lesson-block-four = 擋四
lesson-task-block-four = 只差一子就能成五的棋形叫作「四」。白方有一個四，不擋就輸了。
lesson-task-block-gap = 中間有空隙的四很容易看漏。請找到白方的四並擋住。
lesson-done-block-four = 每次落子之前，先看看對方有沒有四。
lesson-win-first = 先贏還是先擋
lesson-task-win-first = 白方有一個四，你也有，現在輪到你。怎麼下最好？
lesson-done-win-first = 誰先成五誰就贏。自己能贏，就不必去擋。
lesson-find-five = 找成五點
lesson-find-block = 發現危險
lesson-open-four = 活四
lesson-task-open-four = 兩端都空著的四叫作「活四」。請做成活四，然後獲勝。
lesson-task-open-four-gap = 填上空隙也能做成活四。請試一試，然後獲勝。
lesson-done-open-four = 活四有兩個成五點，對方只能擋住一個。
lesson-make-three = 活三
lesson-task-make-three = 再加一子就能成為活四的三子叫作「活三」。請用你的兩顆棋子做一個活三。
lesson-done-make-three = 白方必須馬上應活三，主動權就在你手裡。
lesson-block-three = 擋活三
lesson-task-block-three = 白方有一個活三，再多一子就擋不住了。請現在就堵住一端。
lesson-task-block-split-three = 活三中間也可以有空隙，叫作「跳活三」。請擋住它。
lesson-done-block-three = 擋住之後，它最多只能變成擋得住的衝四。
lesson-race = 誰更快
lesson-task-race = 雙方都有活三，現在輪到你。需要去擋嗎？請找出獲勝的下法。
lesson-done-race = 四比三快。防守之前，先看看自己能不能贏。
lesson-win-in-two = 兩步獲勝
lesson-make-four = 衝四
lesson-task-make-four = 你的三子有一端被堵住了，但仍然可以變成四。請做一個四。
lesson-done-make-four = 白方只能擋，又輪到你下。單獨一個衝四贏不了，要留到有用的時候。
lesson-double-three = 雙活三
lesson-task-double-three = 一個威脅可以應，兩個就應不過來了。請找到同時形成兩個活三的那一點，並下到獲勝。
lesson-done-double-three = 白方擋住一個活三，另一個就成了活四。
lesson-four-three = 四三
lesson-task-four-three = 請找到同時形成衝四和活三的那一點，並下到獲勝。
lesson-done-four-three = 白方必須先擋四，就來不及擋活三了。大多數對局都是這樣分出勝負的。
lesson-double-four = 雙四
lesson-task-double-four = 你的兩個三都有一端被堵住了。請用一子把它們變成兩個四，然後獲勝。
lesson-done-double-four = 被堵住一端的三，在兩線相交的地方仍然很有用。
lesson-win-in-three = 三步獲勝
lesson-fours = 連續衝四
lesson-task-fours = 白方有活三，只有衝四才來得及。請先衝一個四，借這顆新子再做四三，然後獲勝。
lesson-done-fours = 只要每一手都是衝四，對方就只能跟著擋。
lesson-by-fours = 衝四取勝
lesson-threats = 步步緊逼
lesson-task-threats = 活三也能逼對方應。請先做一個活三，借這顆新子再做四三，然後獲勝。
lesson-done-threats = 每個威脅都為下一個添了一顆子。做活三之前，先確認對方不能靠衝四取勝。
lesson-by-threats = 進攻取勝
lesson-long-fours = 長串衝四
lesson-right-end = 擋哪一端
lesson-task-right-end = 白方的活三有兩端，但只有擋對一端才不會輸。先看看白方別的棋子，再做決定。
lesson-done-right-end = 要擋在對方棋子多、有後續手段的那一邊。
lesson-stop-fork = 提前防守
lesson-task-stop-fork = 白方還沒有活三，但下一手就能做成四三。請現在就防住。
lesson-done-stop-fork = 留意對方兩條線的交點：佔住它，或者擋住其中一條線。
lesson-counter-four = 衝四反擊
lesson-task-counter-four = 白方有兩個活三，只擋一個是不夠的。請找一手既能擋、又是衝四的棋。
lesson-done-counter-four = 白方必須應你的衝四，你就有時間去擋另一個活三。
lesson-only-defence = 唯一防守
lesson-long-threats = 突破防線
lesson-fouls = 黑方的禁手
lesson-task-foul-threes = 先行的優勢很大，所以連珠規定黑方有三種棋不能下，叫作「禁手」。第一種是同時形成兩個活三。請點出這個禁手點。
lesson-task-foul-fours = 第二種禁手是同時形成兩個四。請點出這個禁手點。
lesson-task-foul-overline = 第三種禁手是連成六子或更多，叫作「長連」。請點出這個禁手點。
lesson-done-fouls = 下禁手就輸了。四三不是禁手，白方也沒有任何禁手。
lesson-foul-trap = 利用禁手
lesson-task-foul-trap = 打叉的是黑方的禁手點。請做一個只能在那裡擋的四，然後獲勝。
lesson-done-foul-trap = 黑方不能在禁手點上擋。
lesson-by-foul = 抓禁手
lesson-renju-start = 前三手
lesson-task-first-stone = 連珠比賽的前三手都下在中央附近。黑方第一手下在正中央，叫作「天元」。
lesson-task-second-stone = 白方第二手緊挨著它下，直向、斜向都可以。
lesson-task-third-stone = 第三手下在離天元兩路以內的地方。請任選一點。
lesson-done-renju-start = 不算旋轉和鏡像，這樣的開局共有 26 種，每一種都有名字。
lesson-openings = 花月與浦月
lesson-task-kagetsu = 請下出「花月」：下在己方棋子的斜向，並且緊挨著白子。
lesson-task-hogetsu = 這次白子在斜向。請下出「浦月」：下在另一條斜線上，緊挨著己方棋子。
lesson-done-openings = 這兩種開局對黑方太有利，所以比賽允許對方交換黑白。高手因此會選擇均衡的開局。

## Watermelon Chess lessons

lesson-slide = 走子
lesson-task-slide = 雙方輪流把一顆棋子沿線走到相鄰的空點。請先點 13 號點上的己方棋子，再點 17 號點。
lesson-task-slide-centre = 現在把一顆棋子走到正中央的 20 號點。
lesson-done-slide = 靠近中央的棋子，比邊上的棋子出路更多。
lesson-capture-stone = 吃一子
lesson-task-capture-stone = 旁邊沒有空點的棋子會被吃掉。0 號點上的白子只剩一條出路，請堵住它。
lesson-done-capture-stone = 已經守住出路的棋子不能走開。
lesson-capture-group = 吃一塊棋
lesson-task-capture-group = 沿線連在一起的棋子共用旁邊的空點。請堵住 0 號和 12 號點上這塊白棋最後的出路。
lesson-done-capture-group = 整塊棋一起被吃掉了。
lesson-last-capture = 獲勝
lesson-task-last-capture = 只剩兩子的一方告負。白方還有三子，請贏下這一局。
lesson-done-last-capture = 雙方開局各有六子，吃掉對方四子就贏了。
lesson-find-capture = 找吃子
lesson-escape = 及時逃跑
lesson-task-escape = 白方馬上就要吃掉你的一顆棋子了，請救出它。
lesson-done-escape = 每走一步之前，先看看自己有沒有只剩一個空點的棋子。
lesson-trap = 設陷阱
lesson-task-trap = 1 號點上的白子出路不多。請逼上去，讓它走也被吃、不走也被吃，然後獲勝。
lesson-done-trap = 邊上很危險：那裡的點只有三條出路。
lesson-trap-in-two = 兩步獲勝
lesson-group-captures = 圍吃整塊
lesson-squeezes = 逐個圍吃
