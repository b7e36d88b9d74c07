## Games and players

rule-freestyle = 五子棋
rule-watermelon = 西瓜棋
color-black = 黑方
color-white = 白方
skill-novice = 启蒙
skill-beginner = 初级
skill-intermediate = 中级
skill-expert = 专家
skill-unlimited = 无敌
computer = 电脑
computer-at = 电脑 · { $skill }
default-name = 棋手{ $number }
unnamed = 无名棋手
list-separator = 、
rule-standard = 标准五子棋
rule-renju = 连珠
rule-caro = Caro 五子棋
variant-freestyle = 无禁手
variant-standard = 标准
variant-renju = 连珠（有禁手）
variant-caro = Caro
variant-watermelon = 西瓜棋
foul-overline = 长连
foul-double-four = 四四
foul-double-three = 三三
opening-names = 寒星, 溪月, 疏星, 花月, 残月, 雨月, 金星, 松月, 丘月, 新月, 瑞星, 山月, 游星, 长星, 峡月, 恒星, 水月, 流星, 云月, 浦月, 岚月, 银月, 明星, 斜月, 名月, 彗星
skill-casual = 业余
skill-advanced = 高级
skill-master = 大师

## Play

to-move = 轮到{ $color }
turn-of = 轮到{ $name }
placed = { $color }下在 { $point }
slid = { $color }从 { $from } 走到 { $to }{ $count ->
        [0] {""}
       *[other] ，吃掉 { $count } 子
    }
taken-back = 已悔棋
asks-draw = { $name }提议和棋
declines-draw = { $name }不同意和棋
hint-is = 提示：{ $move }（{ $score }）
hint-move = 提示：{ $move }
score-win = { $moves } 步胜
score-loss = { $moves } 步负
score-win-within = { $moves } 步之内获胜
score-loss-within = { $moves } 步之内告负
score-draw = 和棋
solving = 正在求解西瓜棋…
solving-failed = 西瓜棋求解失败。
best-time-is = 新的最快纪录：{ $time }
asks-undo = { $name } 请求悔棋
asks-rematch = { $name } 想再来一局
declines-undo = { $name } 不同意悔棋
declines-rematch = { $name } 不想再下了
withdraws-draw = { $name } 撤回了提和
withdraws-undo = { $name } 撤回了悔棋请求
withdraws-rematch = { $name } 撤回了再来一局的邀请
pass = 停一手
passed = { $color }停了一手

## Results

wins = { $name }获胜
drawn = 和棋
result = { $headline } · { $cause }
by-five = 五子连珠
by-capture = { $loser }不足三子
by-resignation = { $loser }认输
by-time = { $loser }超时
by-full-board = 棋盘已下满
by-repetition = 同一局面出现三次
by-no-capture = 连续 100 手没有吃子
by-agreement = 双方同意
by-absence = { $loser } 离开后没有回来
by-foul = { $loser } 走了禁手
by-passes = 双方连续停着
by-unknown = {""}
by-forfeit = { $loser } 未能走出合法的一手

## Refusals

game-over = 对局已经结束。
off-board = { $point } 不在棋盘上。
occupied = { $point } 这个点上已经有棋子了。
not-own-stone = { $from } 号点上没有己方的棋子。
not-adjacent = 棋子每次只能沿线走一步，{ $point } 与 { $from } 不相邻。
not-your-turn = 还没轮到你。
offer-open = 有一个请求还没有答复。
no-offer = 没有需要答复的提议。
nothing-to-undo = 没有可以悔的棋。
nothing-to-redo = 没有可以恢复的棋。
no-computer = 电脑没有参加这局棋。
no-draw-yet = 落子之后才能提和。
same-names = 双方都叫“{ $name }”，请起两个不同的名字。
not-over = 这局还没有下完。
asked-too-often = 这一手已经请求过三次了。
nothing-to-claim = 对方离开满一分钟后，才能判对方负。
not-over-the-network = 联网对局中不能这样做。
awaited = 请稍等，对方还没有回应。
absent = 连接已断开，恢复后即可继续。
no-chat = 现在不是联网对局。
chat-too-long = 聊天消息已达上限。
forbidden = { $point } 是黑方的{ $foul }禁手。
no-passing = 只有连珠规则可以停一手，而且要在前三手之后。

## Positions

bad-point = “{ $word }”不是坐标。请写一个字母加一个数字，例如 h8。
bad-slide = “{ $word }”不是点位或着法。点位是 0 到 20，着法写作 1-12。
bad-size = 棋盘不能是 { $size } 路，请在 { $least } 到 { $most } 路之间选择。
fixed-size = 西瓜棋的棋盘只有一种大小。
two-stones = { $point } 上摆了两颗棋子。
both-have-won = 这样摆的话，双方都已经赢了。
too-many-stones = { $color }的棋子超过了六颗。
no-liberty = { $point } 上的棋子没有气，对局中不会出现这种局面。
bad-diagram = 局面应写作 21 个“b”“w”或“.”，空一格，再用“b”或“w”表示轮到哪一方。
illegal-move = 第 { $number } 手（{ $word }）不合规则。{ $cause }

## Files

cannot-open = 无法打开 { $file }。{ $cause }
cannot-save = 无法保存 { $file }。{ $cause }
partly-read = { $file } 有一部分没能读取。{ $cause }
unusable-settings = 无法使用 { $file } 中的设置。{ $cause }该文件会保持原样；在修复或删除它之前，设置的改动不会保存。
settings-damaged = 文件已损坏。
settings-newer = 它来自更新版本的 Wuzi。
skipped-lines = 其中 { $count } 行已损坏或来自更新版本的 Wuzi，其余对局照常统计。
file-empty = 文件是空的。
file-truncated = 文件不完整，棋谱在中途断掉了。
file-newer = 它来自更新版本的 Wuzi（格式版本 { $version }），请升级后再打开。
file-syntax = 文件在第 { $line } 行第 { $column } 列损坏了。
file-field = 文件已损坏：“{ $field }”缺失或不合理。
file-too-large = 文件超过了 { $limit } MiB。
wzq-line = 第 { $line } 行不符合 .wzq 格式。
wzq-length = .wzq 文件应有 362 行，这个文件有 { $lines } 行，可能不完整。
unknown-extension = 文件名必须以 .wuzi、.sgf、.psq、.lib、.wzq 或 .txt 结尾。
would-replace-newer = 这会覆盖更新版本的 Wuzi 保存的棋谱，请换一个文件名。
would-replace-unread = Wuzi 不能完整读出这个文件，保存会毁掉其中的内容。请换一个文件名。
would-replace-file = { $file } 已存在。请换一个文件名，或用 --force 替换。
force-replaces = { $cause }加上 --force 可以强制替换。
unusable-study-log = 这是上次未关闭的研究的记录，已损坏或来自更新版本的 Wuzi。文件以此名称保留。
changed-on-disk-title = 文件已被改动
changed-on-disk-text = { $name } 在打开之后被别处改动过，保存会覆盖那些改动。
replace-title = 要替换 { $name } 吗？
this-game = 棋谱
resuming-study = 正在打开上次的研究…
study-resumed = 已恢复上次的研究。
pasting = 粘贴
picture-formats = PNG 便于分享，SVG 任意放大都清晰。
io-not-found = 找不到这个文件或文件夹。
io-denied = 没有权限：文件或所在的文件夹是只读的，或者属于别的用户。
io-read-only = 磁盘是只读的。
io-full = 磁盘已满。
io-folder = 这是一个文件夹。
io-not-a-folder = 路径中有一段不是文件夹。
losses = 这种格式不能保存{ $parts }。
loss-move-order = 落子顺序
loss-players = 对局者
loss-clocks = 计时
loss-result = 对局结果
saved = 已保存 { $file }
cannot-delete = 无法删除 { $file }。{ $cause }
file-no-games = 文件里没有对局。
file-xml = XML 已损坏。
file-unexpected = 无法理解这里的“{ $text }”。
file-leftover = 棋谱结束后还有 { $count } 个多余的字节。
file-size = 棋盘是 { $width }×{ $height }，而 Wuzi 只支持 5×5 到 26×26 的正方形棋盘。
at-line = 第 { $line } 行：{ $cause }
move-off-board = 第 { $number } 手（{ $word }）不在棋盘上。
bad-move-number = 手数 { $number } 与前面的着法对不上。
other-game = 这是另一种棋：{ $name }。
link-without-moves = 这个链接里没有 Wuzi 能读的着法，而 Wuzi 不会联网下载。请在网页上把棋谱存成文件。
cleared = 拿走了 { $point } 上的棋子
assumed-rule = 未注明规则，按{ $rule }
unknown-rule = 不认识规则“{ $name }”，按{ $rule }
unknown-result = 不认识结果“{ $text }”
read-as = 文字按 { $encoding } 读取
bad-text = 有些文字不是有效的 { $encoding }
pairs-as-offsets = 数对按 { $size }×{ $size } 棋盘上相对天元的偏移读取
pairs-from-corner = 数对按 { $size }×{ $size } 棋盘从左上角的 0 起读取
change-with-flag = { $notice }。可用 { $flag } 更改。
change = 更改…
encoding-title = 文字编码
encoding-cn = 简体中文（{ $name }）
encoding-tw = 繁体中文（{ $name }）
encoding-jp = 日文（{ $name }）
encoding-kr = 韩文（{ $name }）
encoding-ru = 西里尔文（{ $name }）
encoding-cz = 中欧（{ $name }）
encoding-fr = 西欧（{ $name }）
result-title = 对局结果
result-black = 黑胜
result-white = 白胜
result-draw = 和棋
line-too-long = 有一个变化超过了 { $limit } 手。
read-in-part = { $file } 有一部分没有读入。{ $cause }这个变化到此为止。
misfit-game = .{ $format } 文件只能保存五子棋，请存为 .wuzi。
misfit-size = .{ $format } 文件只能保存 { $only }×{ $only } 的棋盘，而这局是 { $size }×{ $size }。请存为 .wuzi 或 .sgf。
misfit-passes = .{ $format } 文件要求黑方先行、双方轮流落子，这局棋不符合。请存为 .wuzi 或 .sgf。
loss-rule = 规则
loss-size = 棋盘大小
loss-set-up = 摆好的棋子（会改记为着法）
loss-variations = 变化
loss-comments = 注释
loss-labels = 标记
loss-facts = 标题、赛事和日期
loss-properties = 段位、时限等其他信息
would-replace-many = 这个文件里有 { $count } 局棋，保存会把它们全部换成这一局。请换一个文件名。

## The window

own-name = 简体中文
english-name = Simplified Chinese
program-name = Wuzi 五子
version = 版本 { $number }
tagline = 五子棋、连珠与西瓜棋，与朋友或电脑对弈。
licence = 本软件是以 MIT 许可证发布的自由软件。Fira Sans 字体采用 SIL 开放字体许可证。
no-display = 连不上图形界面，无法打开窗口。
no-library = 打开窗口需要 { $names }。在 Debian 或 Ubuntu 上请运行：sudo apt install { $packages }
no-window = 无法打开窗口：{ $cause }
play-without-window = 想在终端里下棋，请运行：wuzi-cli play
desktop-added = 五子已加入桌面菜单，相关文件在 { $folder }。
desktop-written = 桌面文件已写入 { $folder }。
desktop-removed = 五子已从桌面菜单移除，{ $folder } 里的相关文件已删除。棋谱和设置仍然保留。
desktop-absent = { $folder } 里没有五子的菜单项。
no-desktop-menu = 此命令用于 Linux 桌面。在 Windows 和 macOS 上请使用安装程序。
no-window-program = 找不到窗口程序 { $file }。请用默认功能安装五子。
no-font-title = { $language } 需要字体
no-font = 系统中没有 { $language } 的字体，Wuzi 将使用英文。请安装一款字体，例如 Noto Sans CJK（在 Debian 或 Ubuntu 上是 fonts-noto-cjk 软件包），然后重新启动 Wuzi。
cancel = 取消
close = 关闭
delete = 删除
name = 名字
previous = 上一个
next = 下一个
retry = 重试
internal-error = 五子遇到内部错误：{ $cause }
log-file = 错误记录在 { $file }

## Menus

menu-game = 对局
menu-move = 行棋
menu-settings = 设置
menu-language = 语言 (Language)…
language = 语言
menu-appearance = 浅色或深色…
appearance = 浅色或深色
menu-board = 棋盘样式…
text-size = 文字大小：{ $percent }%
menu-larger-text = 放大文字
menu-smaller-text = 缩小文字
menu-switch-player = 切换棋手…
menu-export-history = 导出全部战绩…
export-history-title = 导出全部战绩
menu-skill = 电脑的棋力
menu-help = 帮助
menu-new = 新对局…
menu-open = 打开…
menu-unfinished = 未下完的对局…
menu-save-as = 另存为…
menu-recent = 最近的文件
menu-quit = 退出
menu-offer-draw = 提和
menu-resign = 认输…
menu-about = 关于 Wuzi
not-in-menu = 应用程序菜单里还没有五子。
add-to-menu = 加入应用程序菜单
added-to-menu = 五子已加入应用程序菜单。
switch-coordinates = 坐标
switch-move-numbers = 手数
switch-move-values = 提示所有着法的胜负（西瓜棋）
switch-confirm-moves = 点两次才落子
switch-sound = 声音
appearance-system = 明暗跟随系统
appearance-light = 浅色
appearance-dark = 深色
board-style-kaya = 榧木棋盘
board-style-walnut = 胡桃木棋盘
board-style-celadon = 青瓷棋盘
board-style-high-contrast = 高对比度
language-of-the-system = 跟随系统
switch-forbidden-points = 标出禁手点（连珠）
switch-strict-fouls = 走禁手直接判负（连珠）

## The start dialog

new-game = 新对局
start = 开始
more = 更多
less = 收起
about-freestyle = 轮流落子，先连成五子（或更多）的一方获胜。
about-watermelon = 沿线走一步，围住对方就吃子，吃到对方只剩两子即胜。
opponent = 对手
opponent-computer = 电脑
opponent-person = 同屏双人
skill = 级别
second-player = 第二位棋手
skill-of = { $skill } · 第 { $number } 级，共 { $all } 级
with-coach = 教练陪练
about-coach = 教练会标出威胁，并在败着之前提醒你。
who-is-black = 谁执黑
who-starts = 谁先走
by-lot = 猜先
toss = 石头剪刀布
board = 棋盘
position = 起始局面
normal-start = 标准开局
middle-game = 随机中局
first-move = 先行方
white-first = 白先
clock = 计时
off = 关
on = 开
minutes = { $count } 分钟
increment = 每步加 { $count } 秒
rule = 规则
about-standard = 轮流落子，恰好五子连珠获胜，长连不算。
about-renju = 五子连珠获胜，但黑方不得走长连、四四或三三。
about-caro = 恰好五子连珠获胜，但两端都被对方堵住的不算。

## Rock-paper-scissors

toss-title = 石头、剪刀、布！
toss-choose = 请{ $name }出拳
toss-winner-starts = 赢的一方先走。
toss-look-away = { $name }不许偷看！也可以悄悄按 1、2、3 键。
toss-hidden = { $name }已经出好了，先藏着。
toss-tie = 平手
toss-same = 双方出的一样。
toss-again = 再来一次
or-choose = 或直接指定：
starts = { $name }先走
hand-rock = 石头
hand-paper = 布
hand-scissors = 剪刀
beats-rock = 石头砸剪刀。
beats-paper = 布包石头。
beats-scissors = 剪刀剪布。

## At the table

thinking = 思考中…
wins-count = { $count } 胜
undo = 悔棋
redo = 恢复
hint = 提示
draw = 提和
resign = 认输
resign-title = 确定认输吗？
resign-text = 这局将记为 { $name } 负。
draw-title = 要提和吗？
draw-text = 如果对方同意，本局结束，不分胜负。
accept = 同意
decline = 拒绝
play-again = 再来一局
play-next-skill = 再挑战{ $skill }
why-did-i-lose = 我输在哪里？
score-draws = 另有 { $count } 局和棋
how-to-place = 点击交叉点，落下第一子。
how-to-slide = 先点棋子再点落点，也可以直接拖过去。
nothing-held = 请先选一颗自己的棋子。
blocked = { $point } 上的棋子无路可走。
enter-to-play = 按回车键确定
finding-a-hint = 正在找一步好棋…
considering-draw = 电脑正在考虑是否和棋…
set-aside = 上一局已存入“对局 › 未下完的对局”
resumed = 已回到上次未下完的对局
first-result-stands = 战绩以这局的第一次结果为准。
lines = { $count } 路
clock-summary = { $minutes } 分钟 + { $seconds } 秒

## Opening and saving

open = 打开
save = 保存
replace = 替换
open-title = 打开棋谱
save-title = 保存棋谱
game-files = 棋谱
all-files = 所有文件
format-wuzi = Wuzi 棋谱（.wuzi）
format-wzq = 19×19 局面（.wzq）
file-name = 文件名或路径
parent-folder = 上一级文件夹
file-exists = 已有同名文件，要替换它吗？
no-games-here = 这个文件夹里没有棋谱。
system-dialog = 请在系统的对话框中选择文件。
use-own-dialog = 改用 Wuzi 自带的对话框
file-trouble = 文件出了问题
not-kept-title = 这一局无法保留
not-kept-text = 如果想留下它，请取消，再把它保存到别处。
quit-anyway = 放弃并退出
still-saving-title = 五子仍在保存
still-saving-text = 磁盘较慢，或者其他程序占用了五子的文件。尚未写入的内容将会丢失。
replace-anyway = 放弃并继续
unfinished-title = 未下完的对局
unfinished-empty = 暂时没有。中途换下的对局会保留在这里。
unfinished-damaged = 无法读取的对局
delete-game-title = 删除这一局吗？
delete-game-text = 删除后无法恢复。
moves-count = { $count } 手
format-sgf = SGF 棋谱（.sgf）
format-psq = Piskvork 棋谱（.psq）
format-lib = RenLib 棋谱库（.lib）
format-txt = 着法串（.txt）

## Statistics

statistics = 战绩
back-to-the-game = 返回对局
players = 棋手
add-player = 添加棋手
new-player = 新棋手
who-is-playing = 谁来下棋？
name-and-color = 名字和颜色
player-is-known = 已经有 { $name } 了。
choose-player = 选择
rename-merges = 已经有 { $name } 了。两者将合并为一位棋手，之后可以撤销。
merge = 合并
everybody = 所有人
column-games = 局数
column-computer = 电脑
most-wins = 胜局最多
table-explained = 像 2 : 1 这样的比分，是该行棋手对上方对手的胜局数和负局数。
same-person = “{ $from }”和“{ $into }”是同一个人吗？
merge-into = 是，保留“{ $into }”
two-people = 不，是两个人
merged-players = 已合并的棋手
was-merged = “{ $from }”已并入 { $into }。
undo-merge = 撤销合并
edit-player = 名字和颜色…
merge-player = 合并…
delete-player = 删除…
merge-title = “{ $name }”是谁？
merge-text = “{ $name }”的对局和进度将归入你选择的棋手，之后可以撤销。
strike-out = 作废
restore = 恢复
struck-games = 已作废：不计入战绩
delete-player-title = 要删除“{ $name }”吗？
delete-player-text = 这位棋手的战绩将被永久移除，其对手的战绩不受影响。
streak-won = 当前连胜
streak-lost = 当前连败
streak-drew = 当前连和
longest-streak = 最长连胜
chart-title = 净胜局数
by-opponent = 交手记录
column-score = 得分率
past-games = 历史对局
verdict-won = 胜
verdict-lost = 负
verdict-drew = 和
best-times = 最快纪录
best-times-rule = 战胜电脑的最短用时，只算胜方自己的思考时间。须从标准开局下起，且没有悔棋、提示或更换级别。
best-times-none = 赢电脑一局，创下第一个纪录吧。

## How to play. Each line is a paragraph, or a row of a table.

how-to-play = 玩法说明
keyboard = 键盘
example-freestyle = 黑方斜向连成五子，获胜。
example-watermelon = 黑方这一步堵住最后的出路，吃掉两颗白子。
rules-freestyle =
    双方轮流在空的交叉点上落子，落子之后不能移动。
    先在横、竖或斜线上连成五子（或更多）的一方获胜。棋盘下满仍未分胜负，就是和棋。
    对方“冲四”必须马上挡住。两头都空着的“活三”也要挡，否则它会变成挡不住的“活四”。
    想赢棋，就找一步能同时形成两个威胁的棋，比如“四三”或“双三”。
example-standard = 六子相连，不算获胜。
example-renju = 黑方走在打叉处会同时形成两个活三。
example-caro = 两端都被堵住，不算获胜。
rules-standard =
    下法与无禁手五子棋相同：双方轮流落子，争取连成一线。
    但只有恰好五子才算获胜。六子或更多可以走，只是不算赢。
rules-renju =
    连珠用禁手来抵消黑方先行的优势。白方五连或长连都获胜，黑方必须恰好五连。
    黑方不得一手形成长连、两个四（四四）或两个活三（三三），除非这一手同时连成五子。只有确实能走成活四的三才算活三。
    白方冲四，而黑方唯一的防点是禁手，白方就赢了，这叫“抓禁手”。点一下棋盘上的叉，可以看到它为什么是禁手。
    前三手之后，双方都可以停一手。双方连续停着即为和棋。
rules-caro =
    Caro 是越南的五子棋。双方轮流落子，恰好五子连成一线获胜。
    但两端都被对方棋子堵住的五连不算。棋盘的边不算堵。
    因此，一端已被堵住的四，也可以在另一端隔一格的地方防守。
rules-watermelon =
    双方各有六颗棋子，轮流把自己的一颗棋子沿线走到相邻的空点上。
    沿线连在一起的同色棋子算作一块。走完一步后，对方哪一块棋旁边没有空点了，就整块被吃掉。一步可以同时吃掉几块。
    棋子少于三颗的一方告负。
    双方同意、同一局面出现三次，或连续 100 手没有吃子，都算和棋。
keys =
    方向键，再按回车 | 在棋盘上选点并行棋
    h8 或 1-12，再按回车 | 直接输入着法
    Tab 和 Shift+Tab | 在按钮和输入框之间切换
    左右方向键 | 更改当前选项
    回车 | 确认对话框；终局后再来一局
    Esc | 关闭对话框，或放回拿起的棋子
    F10 | 打开菜单，菜单里列有各项快捷键

## The network

terms-side = 你执{ $own }，{ $first }先行
terms-toss = 用石头剪刀布决定谁先走
terms-clock = 每方 { $total }，每手加 { $seconds } 秒
terms-no-clock = 不计时
linked = 已与 { $name } 连接
crossed = 对方同时有所动作，比你早了一步。
bad-address = “{ $text }”既不是邀请码，也不是 192.168.1.5:5555 这样的地址。
unknown-host = 找不到 { $text } 这台电脑，请检查拼写。
nobody-there = { $text } 上没有人在等待对局。
unreachable = 连不上 { $text }。请检查地址和对方的防火墙。
port-in-use = 端口 { $text } 已被其他程序占用。
cannot-listen = 无法在这个地址上开局：{ $text }
cannot-discover = 无法搜索附近的对局：{ $text }
bad-relay = “{ $text }”不是中继服务器。请填写 https://relay.example.com 这样的网址，或填“none”。
no-relay = 连不上中继服务器。目前只有能直接连上你的人可以加入，比如同一网络里的人。
invalid-invitation = 邀请码不完整或被改动过，请重新完整复制。
newer-invitation = 这个邀请码来自更新的 Wuzi，请先升级。
inviter-unreachable = 连不上邀请方。对方可能已经不再等待，也可能是中继服务器不通。
built-without-internet = 这个 Wuzi 构建时没有启用“internet”功能，不能使用邀请码。
other-version = 对方的 Wuzi 使用第 { $text } 版协议，与本程序不同。请升级较旧的一方。
unknown-game = 这个 Wuzi 还不认识对方要下的棋，请先升级。
refused-secret = 对方不接受这个邀请码，请重新要一个。
refused-declined = 对方拒绝了你的加入。
refused-full = 这局棋已经有两位棋手了。
refused-gone = 对方已经把这局棋搁下了。
peer-left = 对方已离开。
peer-closed = 连接已关闭。
peer-silent = 对方没有响应。
peer-garbage = 对方发来了无法识别的内容，连接已断开。
peer-flood = 对方发来的内容过多，连接已断开。
peer-foul = 对方违反了规则，连接已断开。
peer-diverged = 双方记录的棋局不一致，无法继续。
unusable-link-file = 文件已损坏或来自更新的 Wuzi，这局棋只能在本机继续。

## Meeting over the network

opponent-network = 联网对战
connection = 连接方式
connect-host = 局域网建房
connect-invite = 远程邀请
connect-join = 加入
connect-title-host = 在局域网建房
connect-title-invite = 邀请朋友
connect-title-join = 加入对局
host-chooses = 棋种、执子和计时由开局的一方决定。
you-will-see = 由对方决定，加入前可以确认。
guest = 对方
go-on = 继续
try-again = 再试一次
connecting = 正在连接…
invite-explained = 你会得到一个邀请码，用任何聊天软件发给朋友即可；没有邀请码的人无法加入。连接全程加密，中继服务器帮助两台电脑找到彼此。
relay = 中继
public-relays = iroh 项目的公共中继
relay-explained = 可以留空，也可以填自己的中继网址；填“none”则只尝试直连。
make-invitation = 生成邀请码
send-the-invitation = 把它发给朋友。对方选择“联网对战 › 加入”，粘贴即可。
waiting-nearby = 请朋友选择“联网对战 › 加入”，在列表里点你的对局，或者输入下面的地址。
other-addresses = 或者：{ $addresses }
waiting-for-a-guest = 正在等待对方加入…
waiting-for = 正在等待 { $name }…
copy = 复制
copied = 已复制
paste = 粘贴
games-nearby = 局域网里的对局
none-nearby = 正在搜索…有人开局就会显示在这里。
address-or-invitation = 邀请码或地址
connect = 连接
join = 加入
asks-to-join = { $name } 请求加入
from-address = 来自 { $address }
with-your-invitation = 持有你的邀请码
offers = { $name } 邀你对弈
toss-sealed = 双方都出手之后，才会一起揭晓。
online = 在线
offline = 离线
say-something = 说点什么
withdraw = 撤回
reconnecting = 正在等待连接恢复…
claim = 判对方负
claim-in = { $time } 后可判负

## Study

menu-study = 研究
menu-study-game = 研究本局
menu-set-up = 摆棋
menu-close-study = 结束研究
menu-copy-moves = 复制着法
menu-copy-sgf = 复制为 SGF
menu-export = 导出图片…
play-from-here = 从这里开始下
tool-move = 落子
tool-label = 标记
tool-set-up = 摆棋
label-explained = 点一下写上标记，再点一下擦掉。
set-up-explained = 点一下放上棋子，再点一下拿走。
side-to-move = 轮到哪一方
comment = 为这个局面写注释
first-position = 回到开头
previous-move = 上一手
next-move = 下一手
last-position = 跳到最后
other-games = 此文件中的其他对局
promote = 设为主线
delete-variation = 删除这一手及其后续
variation-deleted = 已删除，按 { $keys } 可以恢复。
unsaved-title = 要保存这份研究吗？
unsaved-text = 它的改动还没有保存到文件。
discard = 不保存
export-title = 导出图片
nothing-to-paste = 剪贴板里没有 Wuzi 能读的着法、棋谱或链接。
file-foreign = 这不是 Wuzi 能读的棋谱。支持的格式有 .wuzi、SGF、.psq、.rec、RenLib、.rif、.pos、.sav、PlayOK、博弈大赛棋谱、着法串、链接，以及文本形式的 .wzq。
save-in-part-title = 有些内容存不下
save-in-part-text = .wuzi 文件可以保存全部内容。
save-anyway = 仍然保存
opening-file = 正在打开 { $file }
search-games = 按棋手、赛事或日期搜索
none-found = 没有找到对局。
games-count = 共 { $count } 局

## Opening rules

opening = 开局规则
opening-none = 自由开局
opening-pro = Pro
opening-long-pro = Long Pro
opening-swap = 三手交换（Swap）
opening-swap2 = Swap2
opening-rif = 五手两打（RIF）
opening-yamaguchi = 五手N打（山口）
opening-soosyrv-8 = 索索夫-8
opening-taraguchi-10 = 塔拉山口-10
about-pro = 黑方先下天元，第三手必须下在中央 5×5 之外。
about-long-pro = 黑方先下天元，第三手必须下在中央 7×7 之外。
about-swap = 一方摆三颗棋子，另一方选择执黑还是执白。
about-swap2 = 一方摆三子；另一方选色，或再摆两子让对方选。
about-rif = 指定开局、三手交换、五手两打。
about-yamaguchi = 指定开局并声明打点数，三手交换，五手N打。
about-soosyrv-8 = 三手交换；白方第四手后声明 1 到 8 个打点，可再次交换。
about-taraguchi-10 = 前五手每手之后都可交换，或由黑方给出十个打点。
stone-black = 一颗黑子
stone-white = 一颗白子
step-place = 请 { $name } 在任意位置放{ $stone }。
step-place-centre = 请 { $name } 在天元放{ $stone }。
step-place-within = 请 { $name } 在中央 { $side }×{ $side } 之内放{ $stone }。
step-place-outside = 请 { $name } 在中央 { $side }×{ $side } 之外放{ $stone }。
step-swap = 请 { $name } 选择执黑还是执白。{ $count ->
        [0] {""}
       *[other] 黑方第五手要给出 { $count } 个打点。
    }
step-count = 请 { $name } 声明第五手的打点数。
step-offer = 请 { $name } 给出第 { $number } 个打点，共 { $count } 个。
step-keep = 请 { $name } 留下一个打点。
take-black = 执黑
take-white = 执白
add-two = 再摆两子，让对方选
offer-ten = 给出十个打点
offered-fifth = { $name } 给出了打点 { $point }
swapped = { $name } 交换，现在是{ $color }
stayed = { $name } 不交换，仍是{ $color }
chose-more = { $name } 把选择留给了对方
chose-ten = { $name } 选择打十个点
asked-for-fifths = { $name } 声明了 { $count } 个打点
not-this-step = 现在还不能这样做。
must-be-centre = 这一手必须下在天元。
must-be-within = 这一手必须下在中央 { $side }×{ $side } 之内。
must-be-outside = 这一手必须下在中央 { $side }×{ $side } 之外。
same-offer = 这个打点与 { $point } 相同或对称。
not-offered = 请从给出的打点中选一个。
no-hint-yet = 开局阶段没有提示。
opening-does-not-fit = 开局规则只适用于 9×9 以上、黑方先行的空棋盘。
loss-opening = 开局规则及其过程
black-first = 黑先
game-needs-you = 对方正在等你，请保存并结束研究。
pasted-the-first = 这是 { $games } 局中的第一局。存成文件再打开，可以看到全部。

## Other engines

engine-missing = 无法启动 { $name }：找不到它的文件。
engine-not-executable = 无法启动 { $name }：该文件没有执行权限。
engine-foreign = 无法启动 { $name }：它不是本系统能运行的程序。
engine-crashed = { $name } 崩溃或退出了。
engine-silent = { $name } 在 { $detail } 秒内没有应答。
engine-refused = { $name } 报告了错误：{ $detail }
engine-bad-reply = { $name } 的应答不是一手棋：{ $detail }
engine-illegal = { $name } 下在 { $detail }，该点已有棋子或不在棋盘上。
engine-no-swap2 = { $name } 不支持 Swap2。
engine-swap2-unseen = 尚未确认 { $name } 支持 Swap2。重新添加它即可检测。
opponent-engine = 外部引擎
opponent-watch = 观战
engine-called = 引擎 · { $name }
about-engines = 添加任何支持 Gomocup 协议的五子棋引擎，即可与它对弈。
engines-start-black = 黑先（外部引擎的约定）
menu-engines = 引擎与思考时间…
engines-title = 引擎与思考时间
time-per-move = 每手用时
seconds = { $count } 秒
threads = 线程数
megabytes = { $count } MB
memory = 内存
effort-note = “无敌”级别使用这两项设置；外部引擎如未单独设置，也使用这个用时。其他级别在任何电脑上棋力都一样。
other-engines = 外部引擎
thought = { $score }，深度 { $depth }：{ $line }
paused = 已暂停
pause = 暂停
engine-is-playing = 对局结束后才能改名。
engine-name-taken = 每个引擎都需要一个不重复的名字。
engine-log-is = 与引擎的全部通信记录在 { $file }
engine-options = 引擎选项
edit-engine = 选项…
no-engines = 还没有添加。任何支持 Gomocup 协议的程序都可以，文件名通常以“pbrain-”开头。
add-engine = 添加引擎…
add-engine-title = 添加引擎
add = 添加
remove-engine = 从列表中移除，不会删除文件。
no-files-here = 这个文件夹是空的。
testing-engine = 正在等待 { $name } 应答…
not-an-engine = 无法用作引擎
no-such-engine = 你的引擎中没有 { $name }。请在“棋手”菜单中添加后继续。
no-draw-with-an-engine = 无法向外部引擎提和。
no-pass-with-an-engine = 外部引擎不支持停一手。

## The command line

no-such-game = 没有第 { $index } 局：文件中共有 { $games } 局。
no-such-skill = { $game }没有 { $skill } 这个级别。可选：{ $skills }。
no-middle-games = 只有西瓜棋可以从中局开始。
only-gomoku = 只有五子棋才有连续冲四胜。
bad-opening = { $file } 第 { $line } 行：{ $cause }
no-openings = { $file } 中没有开局。
only-first-game = 文件中有 { $games } 局，只转换了第一局。可用 --index 选择其他对局。
damaged-game = 第 { $number } 局只读入了一部分。{ $cause }
play-help = 请输入着法，或 undo、redo、hint、draw、resign、save 文件名、quit。
play-answer = { $name }，请输入 yes 或 no。
play-save-where = 请在 save 后面写上文件名。
play-help-network = 请输入着法，或 undo、draw、resign、withdraw、claim、say 内容、save 文件、quit。
play-waiting = 正在等待对方加入。对方可以运行：wuzi-cli play --join { $place }
play-rejoining = 继续与 { $name } 的对局。想另开一局，请先输入 quit。
play-reconnecting = 正在等待连接恢复。
play-claimable = 对方一直没有回来。输入 claim 判对方负，也可以继续等待。
play-given-up = 对方一直没有回来。
play-needs-remote = 使用 --host 或 --invite 时，--black 和 --white 必须恰有一个是“remote”；不使用时则都不能是。
play-kept = 未下完的对局已保留。继续请运行：wuzi-cli play { $file }
stats-none = 还没有下完的对局。
column-player = 棋手
column-wins = 胜
column-losses = 负
column-draws = 和
column-elo = Elo
searched = 深度 { $depth }，{ $nodes } 个节点，{ $seconds } 秒
solved-none = 没有连续冲四胜
solved-unknown = 未能判定
solved = 轮到{ $color }：{ $score }
match-score = { $first }对{ $second }：{ $wins } 胜 { $losses } 负 { $draws } 和（{ $percent }%），Elo { $elo } ± { $error }
play-main-line = 只接着主线下。从这里保存的棋谱不含变化和注释。
not-a-shard = 它不是本版本自对弈产生的棋局文件。
not-weights = 它不是本版本训练产生的权重文件。
needs-gomoku = 此命令只适用于五子棋。
epoch = 第 { $epoch } 轮。估值损失 / 选点损失 / 猜中率：训练集 { $fitted }，验证集 { $held }。
trained = 已用 { $positions } 个局面训练。
bench-result = { $nodes } 个节点，用时 { $seconds } 秒：每秒 { $speed } 个
engines-need-gomoku = Gomocup 引擎只会下五子棋。
engines-play-offline = 外部引擎不能参加联网对局。
engines-only-swap2 = 外部引擎只能使用 Swap2 开局规则。
engines-need-even-stones = 连珠中，外部引擎只能从双方轮流落子、没有停一手的局面开始。
match-forfeit = 第 { $game } 局判负。{ $cause }
sprt-passed = 序贯检验通过：等级分差是 { $upper } 而非 { $lower }。
sprt-failed = 序贯检验未通过：等级分差是 { $lower } 而非 { $upper }。
sprt-open = 这些对局还不足以在 { $lower } 与 { $upper } 之间作出判断。
play-no-such-engine = 这局棋的对手是 { $name }，但应用中没有添加这个引擎。请用 --black 或 --white 换人。
other-shard = 其中的对局用的是另一个种子、规则或棋盘大小。
not-to-be-replaced = 这个文件里存的不是权重。
match-repeats = 有 { $games } 局与之前的对局完全相同，实际误差比显示的大；请用 --openings 提供更多开局。
match-late = { $name } 有 { $moves } 手明显超时。
match-player-count = 比赛需要 2 到 { $most } 名棋手。
match-resume-format = 只有以 .wuzi 格式保存的比赛才能继续。
match-other-games = { $file } 的第 { $game } 局已损坏，或不属于这场比赛。请使用与之前相同的棋手、规则、用时和开局；使用 --middle-game 时 --seed 也要相同。
not-for-many-games = 这种格式存不了整场比赛，请改用 .wuzi、.sgf 或 .txt 文件。
opening-is-over = 走完这些着法，对局已经结束。

## Learning

menu-learn = 学棋
menu-review = 复盘本局
menu-analyse = 分析当前局面
rules-and-keys = 规则与按键
switch-coach = 人机对弈时请教练指导
assisted = 有辅助
rating-is = 等级分 { $value }
rating-so-far = 等级分约 { $value }，尚不确定
try-next = 可挑战“{ $skill }”
suggested = 想下得势均力敌，可以试试“{ $skill }”。

## The coach

you = 你
grade-best = 最佳
grade-good = 不错
grade-inaccuracy = 缓手
grade-mistake = 失误
grade-blunder = 恶手
graded = { $grade }（{ $score }）
shape-open-two = 活二
shape-closed-three = 眠三
shape-three = 活三
shape-four = 冲四
shape-double-three = 双活三
shape-four-three = 四三
shape-double-four = 双四
shape-open-four = 活四
shape-five = 五连
two-shapes = { $shape }和{ $second }
two-of-open-two = 两个活二
two-of-closed-three = 两个眠三
two-of-three = 两个活三
two-of-four = 两个冲四
reason-foul = 这一点是禁手（{ $foul }）。
reason-four = 这一手没有挡住对方的四。
reason-three = 这一手没有挡住对方的活三。
warning-four = 这一手没有挡住对方的四。
warning-three = 这一手没有挡住对方的活三。
reason-allows = 这一手让对方在 { $point } 做成{ $shape }。
reason-forbidden = 白方可以强行做四，而黑方唯一的防点 { $point } 是禁手。
reason-capture = 这一手让{ $other }走 { $first } 吃掉 { $count } 子，进而获胜。
reason-wrong-end = 这一手挡{ $shape }挡错了方向，应当挡在另一头的 { $better }。
reason-wrong-block = 这一手挡{ $shape }挡错了位置，应当挡在 { $better }。
reason-counterattack = 这一手做成{ $shape }，但{ $other }挡在 { $point } 的同时做成{ $second }，抢到了先手。应当下 { $better }。
reason-wasted-threat = 这一手白白用掉了一个{ $shape }：{ $other }挡在 { $point } 之后，没有双重威胁可做。应当下 { $better }。
reason-missed-double-purpose = 这一手错过了攻守兼备的 { $better }：既挡住对方的{ $shape }，又做成自己的{ $second }。
reason-lost-initiative = 这一手没有威胁，放弃了先手。下 { $better } 可以做成{ $shape }，{ $other }必须应对。
reason-allows-crossing = 这一手让{ $other }的两条线在 { $point } 交叉，一子做成{ $both }。下 { $better } 可以防住。
reason-allows-threat = 这一手没有管圈出的棋子，{ $other }可以在 { $point } 做成{ $shape }进攻。下 { $better } 可以挡住。
reason-missed-crossing = 这一手错过了两条线的交点 { $better }：下在那里可以一子做成{ $both }。
reason-leaves-line = 这一手给{ $other }留下了可以进攻的{ $shape }。下 { $better } 可以挡住。
reason-near-edge = 这颗子靠近棋盘边缘，很难连成五子。{ $better } 则远离各条边。
reason-far-from-stones = 这颗子远离其他棋子，既不成线，也没有挡住对方。下在 { $better } 则紧靠其他棋子。
reason-unbalanced = 这一手让{ $color }占优，而对手接下来可以选择执这一方。下 { $better } 局面更均衡。
reason-weaker = 电脑更看好 { $better }：下在那里胜率是 { $before }，而这一手只有 { $now }。
reason-and-better = { $reason }应当下 { $better }。
reason-lost-already = 局面此前已无望。{ $reason }下 { $better } 能坚持得更久。
in-moves = { $moves } 步
in-at-most-moves = 最多 { $moves } 步
missed-at-once = { $who }本可以下 { $first } 直接获胜。
missed-by-fours = { $who }本可以从 { $first } 起连续冲四，{ $length }获胜。
missed-by-threats = { $who }本可以从 { $first } 起连续进攻，{ $length }获胜。
missed-by-force = { $who }本可以从 { $first } 起 { $length }获胜。
allowed-at-once = 这一手让{ $other }下 { $first } 直接获胜。
allowed-by-fours = 这一手让{ $other }从 { $first } 起连续冲四，{ $length }获胜。
allowed-by-threats = 这一手让{ $other }从 { $first } 起连续进攻，{ $length }获胜。
allowed-by-force = 这一手让{ $other }从 { $first } 起 { $length }获胜。
accuracy = 准确度
accuracy-of = { $name }：准确度 { $percent }%
turning-point = 转折点
nothing-to-review = 还没有可以复盘的着法。
too-few-puzzles = 只找到 { $count } 道题。
page-notes = 注释
page-analysis = 分析
page-review = 复盘
nothing-to-analyse = 对局到此已经结束，请后退一步。
depth-and-speed = 深度 { $depth } · 每秒 { $speed }k 个局面
from-the-table = 已穷举全部变化，结果精确
reviewed = 已复盘 { $done } / { $all } 手
stop = 停止
stands-at = { $color }：{ $score }。
lost-anyway = 此时怎么下都无法挽回了。{ $color }：{ $score }。
still-drawn = 从这里起只要应对正确，{ $color }仍能守和。
not-reviewed-yet = 还没有复盘到这一手。
review-explained = 图上是双方胜率的消长。点击图表或逐手查看；上下方向键可以跳到失误处。
only-the-main-line = 这是一路变化；复盘只针对主线。
earlier-mistake = 上一处失误
later-mistake = 下一处失误
line-start = 逐手查看（共 { $all } 手）
line-step = 第 { $shown } 手，共 { $all } 手
danger-four = 小心：圈出的棋子已经成四。
danger-three = 小心：圈出的棋子是活三。
danger-capture = 小心：圈出的棋子可能被吃掉。
that-loses = 下 { $first } 会输
think-again = 再想想
play-it-anyway = 仍然这样下

## Lessons and puzzles

you-play = 你是{ $color }
task-win = { $color }先行必胜，请下到终局。
task-defend = { $color }只有一手不会输，请把它找出来。
task-do-better = 这是第 { $number } 手之前的局面。请为{ $color }找一手比实战更好的棋。
mistakes-left = { $count ->
        [0] 这是最后一处失误
       *[other] 之后还有 { $count } 处失误
    }
right = 对了
solved-it = 解开了
not-this = 不是这一手
keep-going = 请继续下到获胜。
look-again = 退回去，再看一看。
there-is-better = 这一手的评估是 { $score }，还有更好的下法。
good-enough = 这是一手好棋。
take-it-back = 退回重下
show-where = 指出位置
show-the-solution = 显示答案
skip = 跳过
next-lesson = 下一课
next-puzzle = 下一题
next-mistake = 下一处失误
back-to-the-review = 回到复盘
start-playing = 开始对局
puzzles = 习题
puzzles-gomoku = 五子棋
puzzles-renju = 连珠
puzzles-watermelon = 西瓜棋
from-your-game = 你在对局中错过的胜机（{ $rule }）
theme-fours = 连续冲四取胜：对方每一手都只能应。
theme-threes = 连续进攻取胜：活三让对方无暇反击。
theme-foul = 抓禁手：黑方的防点是禁手。
theme-defence = 这是唯一的防守。
theme-capture = 整块棋子被围吃。
theme-squeeze = 棋子被逐个围住吃掉。
tip-end = 你可以一步获胜。
tip-block = 对方有四，必须挡住。
tip-fours = 找一找连续冲四的胜法。
tip-threats = 只要每一手都是先手，就能获胜。
tip-four = 先冲四，对方必须应。
tip-answer = 对方有活三，要应一手。
tip-three = 做一个活三。
tip-their-point = 抢占对方想要进攻的要点。
tip-capture = 找一找吃子的机会。
tip-trap = 你有必胜的下法：压缩对方的活动空间。
tip-quiet = 这里最好的是一手平稳的棋，不必急于进攻。
task-win-in = { $color }走 { $moves } 手就能获胜，请下出来。
study-puzzle = 研究
all-themes = 全部题型
theme-name-at-once = 一步获胜
theme-name-fours = 连续冲四
theme-name-threes = 连续进攻
theme-name-foul = 抓禁手
theme-name-defence = 唯一防守
theme-name-capture = 吃整块棋
theme-name-squeeze = 逐个围吃
theme-at-once = 你找到了制胜的一手。
your-puzzle-rating = 你的习题等级分
puzzle-rating-after = 再做 { $count } 题就有等级分
daily-puzzle = 每日一题
daily-solved = 今天的题已完成
daily-tomorrow = 明天还有新的每日一题。
more-puzzles = 更多习题
practice-streak = { $days ->
        [0] 今天练一练，开始连续打卡
       *[other] 已连续练习 { $days } 天
    }
tip-point = 请下标出的这一手：{ $point }。
tip-make-five = 找到同一条线上的四颗己方棋子，再补上第五颗。
tip-make-open-four = 连成四子，并且两端都要空着。
tip-make-three = 在两颗棋子所在的线上，靠近它们下第三颗。
tip-make-four = 在三子上再加一子，做到只差一子就成五。
tip-make-double-three = 找两条线的交点，每条线上都要已有两子。
tip-make-four-three = 找三子的线和两子的线相交的那一点。
tip-make-double-four = 找两条三子线相交的那一点。
tip-defend = 想一想对方下一手要下哪里，抢先占住。
tip-foul = 找把黑棋连到一起的那一点。
tip-near-centre = { $lines ->
        [0] 请下在棋盘正中央。
        [1] 请紧挨着天元下，直向、斜向都可以。
       *[other] 请下在离天元 { $lines } 路以内的地方。
    }
tip-opening = 这一点在你第一颗棋子的斜向，只隔一步。
tip-reach = 先点紧挨着 { $point } 号点的己方棋子，再点那个点。
tip-last-way-out = 找到对方棋子旁边最后一个空点，堵住它，同时别让出别的空点。
tip-escape = 走那颗旁边只剩一个空点的棋子。

## The path of lessons

lessons = 课程
all-lessons = 全部课程
start-lessons = 开始学习
finish-lessons = 完成
next-part = 继续
lesson-number = 第 { $number } 课，共 { $all } 课
try-another = 再来一个。
lesson-part = 第 { $number }/{ $all } 题
lesson-finished = 本课完成
lessons-finished = 全部课程都学完了
lessons-progress = 已完成 { $done } 课，共 { $all } 课
chapter-progress = 已完成 { $done }/{ $all }
set-done = { $count } 道题都解开了。再学这一课，还会有新题。
chapter-first-stones = 入门
chapter-threes = 活三
chapter-double-threats = 一子两用
chapter-forced-wins = 连续进攻
chapter-defence = 防守
chapter-renju = 连珠
chapter-captures = 走子与吃子
chapter-traps = 设陷阱

## Gomoku lessons

lesson-five = 五子连珠
lesson-task-five-row = 双方轮流落子，先连成五子的一方获胜。你已经有四子了，请点击能连成五子的那一点。
lesson-task-five-diagonal = 横、竖、斜向连成五子都算。请连成五子。
lesson-task-five-gap = 最后一子也可以填在中间的空当里。请连成五子。
lesson-done-five = 这样就赢了：任何方向连成五子都可以。
lesson-block-four = 挡四
lesson-task-block-four = 只差一子就能成五的棋形叫作“四”。白方有一个四，不挡就输了。
lesson-task-block-gap = 中间有空当的四很容易看漏。请找到白方的四并挡住。
lesson-done-block-four = 每次落子之前，先看看对方有没有四。
lesson-win-first = 先赢还是先挡
lesson-task-win-first = 白方有一个四，你也有，现在轮到你。怎么下最好？
lesson-done-win-first = 谁先成五谁就赢。自己能赢，就不必去挡。
lesson-find-five = 找成五点
lesson-find-block = 发现危险
lesson-open-four = 活四
lesson-task-open-four = 两端都空着的四叫作“活四”。请做成活四，然后获胜。
lesson-task-open-four-gap = 填上空当也能做成活四。请试一试，然后获胜。
lesson-done-open-four = 活四有两个成五点，对方只能挡住一个。
lesson-make-three = 活三
lesson-task-make-three = 再加一子就能成为活四的三子叫作“活三”。请用你的两颗棋子做一个活三。
lesson-done-make-three = 白方必须马上应活三，主动权就在你手里。
lesson-block-three = 挡活三
lesson-task-block-three = 白方有一个活三，再多一子就挡不住了。请现在就堵住一端。
lesson-task-block-split-three = 活三中间也可以有空当，叫作“跳活三”。请挡住它。
lesson-done-block-three = 挡住之后，它最多只能变成挡得住的冲四。
lesson-race = 谁更快
lesson-task-race = 双方都有活三，现在轮到你。需要去挡吗？请找出获胜的下法。
lesson-done-race = 四比三快。防守之前，先看看自己能不能赢。
lesson-win-in-two = 两步获胜
lesson-make-four = 冲四
lesson-task-make-four = 你的三子有一端被堵住了，但仍然可以变成四。请做一个四。
lesson-done-make-four = 白方只能挡，又轮到你下。单独一个冲四赢不了，要留到有用的时候。
lesson-double-three = 双活三
lesson-task-double-three = 一个威胁可以应，两个就应不过来了。请找到同时形成两个活三的那一点，并下到获胜。
lesson-done-double-three = 白方挡住一个活三，另一个就成了活四。
lesson-four-three = 四三
lesson-task-four-three = 请找到同时形成冲四和活三的那一点，并下到获胜。
lesson-done-four-three = 白方必须先挡四，就来不及挡活三了。大多数对局都是这样分出胜负的。
lesson-double-four = 双四
lesson-task-double-four = 你的两个三都有一端被堵住了。请用一子把它们变成两个四，然后获胜。
lesson-done-double-four = 被堵住一端的三，在两线相交的地方仍然很有用。
lesson-win-in-three = 三步获胜
lesson-fours = 连续冲四
lesson-task-fours = 白方有活三，只有冲四才来得及。请先冲一个四，借这颗新子再做四三，然后获胜。
lesson-done-fours = 只要每一手都是冲四，对方就只能跟着挡。
lesson-by-fours = 冲四取胜
lesson-threats = 步步紧逼
lesson-task-threats = 活三也能逼对方应。请先做一个活三，借这颗新子再做四三，然后获胜。
lesson-done-threats = 每个威胁都为下一个添了一颗子。做活三之前，先确认对方不能靠冲四取胜。
lesson-by-threats = 进攻取胜
lesson-long-fours = 长串冲四
lesson-right-end = 挡哪一端
lesson-task-right-end = 白方的活三有两端，但只有挡对一端才不会输。先看看白方别的棋子，再做决定。
lesson-done-right-end = 要挡在对方棋子多、有后续手段的那一边。
lesson-stop-fork = 提前防守
lesson-task-stop-fork = 白方还没有活三，但下一手就能做成四三。请现在就防住。
lesson-done-stop-fork = 留意对方两条线的交点：占住它，或者挡住其中一条线。
lesson-counter-four = 冲四反击
lesson-task-counter-four = 白方有两个活三，只挡一个是不够的。请找一手既能挡、又是冲四的棋。
lesson-done-counter-four = 白方必须应你的冲四，你就有时间去挡另一个活三。
lesson-only-defence = 唯一防守
lesson-long-threats = 突破防线
lesson-fouls = 黑方的禁手
lesson-task-foul-threes = 先行的优势很大，所以连珠规定黑方有三种棋不能下，叫作“禁手”。第一种是同时形成两个活三。请点出这个禁手点。
lesson-task-foul-fours = 第二种禁手是同时形成两个四。请点出这个禁手点。
lesson-task-foul-overline = 第三种禁手是连成六子或更多，叫作“长连”。请点出这个禁手点。
lesson-done-fouls = 下禁手就输了。四三不是禁手，白方也没有任何禁手。
lesson-foul-trap = 利用禁手
lesson-task-foul-trap = 打叉的是黑方的禁手点。请做一个只能在那里挡的四，然后获胜。
lesson-done-foul-trap = 黑方不能在禁手点上挡。
lesson-by-foul = 抓禁手
lesson-renju-start = 前三手
lesson-task-first-stone = 连珠比赛的前三手都下在中央附近。黑方第一手下在正中央，叫作“天元”。
lesson-task-second-stone = 白方第二手紧挨着它下，直向、斜向都可以。
lesson-task-third-stone = 第三手下在离天元两路以内的地方。请任选一点。
lesson-done-renju-start = 不算旋转和镜像，这样的开局共有 26 种，每一种都有名字。
lesson-openings = 花月与浦月
lesson-task-kagetsu = 请下出“花月”：下在己方棋子的斜向，并且紧挨着白子。
lesson-task-hogetsu = 这次白子在斜向。请下出“浦月”：下在另一条斜线上，紧挨着己方棋子。
lesson-done-openings = 这两种开局对黑方太有利，所以比赛允许对方交换黑白。高手因此会选择均衡的开局。

## Watermelon Chess lessons

lesson-slide = 走子
lesson-task-slide = 双方轮流把一颗棋子沿线走到相邻的空点。请先点 13 号点上的己方棋子，再点 17 号点。
lesson-task-slide-centre = 现在把一颗棋子走到正中央的 20 号点。
lesson-done-slide = 靠近中央的棋子，比边上的棋子出路更多。
lesson-capture-stone = 吃一子
lesson-task-capture-stone = 旁边没有空点的棋子会被吃掉。0 号点上的白子只剩一条出路，请堵住它。
lesson-done-capture-stone = 已经守住出路的棋子不能走开。
lesson-capture-group = 吃一块棋
lesson-task-capture-group = 沿线连在一起的棋子共用旁边的空点。请堵住 0 号和 12 号点上这块白棋最后的出路。
lesson-done-capture-group = 整块棋一起被吃掉了。
lesson-last-capture = 获胜
lesson-task-last-capture = 只剩两子的一方告负。白方还有三子，请赢下这一局。
lesson-done-last-capture = 双方开局各有六子，吃掉对方四子就赢了。
lesson-find-capture = 找吃子
lesson-escape = 及时逃跑
lesson-task-escape = 白方马上就要吃掉你的一颗棋子了，请救出它。
lesson-done-escape = 每走一步之前，先看看自己有没有只剩一个空点的棋子。
lesson-trap = 设陷阱
lesson-task-trap = 1 号点上的白子出路不多。请逼上去，让它走也被吃、不走也被吃，然后获胜。
lesson-done-trap = 边上很危险：那里的点只有三条出路。
lesson-trap-in-two = 两步获胜
lesson-group-captures = 围吃整块
lesson-squeezes = 逐个围吃
