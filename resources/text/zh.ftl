## Games and players

rule-freestyle = 五子棋
rule-watermelon = 西瓜棋
color-black = 黑方
color-white = 白方
skill-novice = 启蒙
skill-beginner = 初级
skill-intermediate = 中级
skill-expert = 高级
skill-unlimited = 无限
computer = 电脑
computer-at = 电脑 · { $skill }
default-name = 玩家{ $number }
unnamed = 无名棋手
list-separator = 、

## Play

to-move = 轮到{ $color }
placed = { $color }下在 { $point }
slid = { $color }从 { $from } 走到 { $to }{ $count ->
        [0] {""}
       *[other] ，吃掉 { $count } 子
    }
taken-back = 已悔棋
draw-offered = { $name }提议和棋
draw-declined = { $name }不同意和棋
hint-is = 提示：{ $move }（{ $score }）
score-win = { $moves } 步胜
score-loss = { $moves } 步负
score-draw = 和棋
solving = 正在求解西瓜棋…
best-time-is = 新的最快纪录：{ $time }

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

## Refusals

game-over = 对局已经结束。
off-board = { $point } 不在棋盘上。
occupied = { $point } 已经有棋子了。
not-own-stone = { $from } 上没有行棋方的棋子。
not-adjacent = 棋子每次只能沿线走一步，{ $point } 与 { $from } 不相邻。
not-your-turn = 还没轮到你。
offer-open = 请先等提议得到答复。
no-offer = 没有需要答复的提议。
nothing-to-undo = 没有可以悔的棋。
nothing-to-redo = 没有可以恢复的棋。
no-computer = 电脑没有参加这局棋。
same-names = 双方都叫“{ $name }”，请起两个不同的名字。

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
file-foreign = 这不是受支持的棋谱：只能打开 .wuzi 和文本格式的 .wzq。
file-truncated = 文件不完整，棋谱在中途断掉了。
file-newer = 它来自更新版本的 Wuzi（格式版本 { $version }），请升级后再打开。
file-syntax = 文件在第 { $line } 行第 { $column } 列损坏了。
file-field = 文件已损坏：“{ $field }”缺失或不合理。
file-too-large = 文件超过了 { $limit } MiB。
wzq-line = 第 { $line } 行不符合 .wzq 格式。
wzq-length = .wzq 文件应有 362 行，这个文件有 { $lines } 行，可能不完整。
wzq-size = .wzq 只能保存 19×19 的棋盘，而这局是 { $size }×{ $size }。请保存为 .wuzi。
wzq-game = .wzq 只能保存 19×19 的五子棋。请把这局保存为 .wuzi。
unknown-extension = 文件名必须以 .wuzi 或 .wzq 结尾。
would-replace-newer = 这会覆盖更新版本的 Wuzi 保存的棋谱，请换一个文件名。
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

## The command line

no-such-game = 没有第 { $index } 局：文件中共有 { $games } 局。
no-such-skill = { $game }没有 { $skill } 这个级别。可选：{ $skills }。
no-middle-games = 只有西瓜棋可以从中局开始。
only-gomoku = 只有五子棋才有连续冲四胜。
bad-opening = { $file } 第 { $line } 行：{ $cause }
no-openings = { $file } 中没有开局。
only-first-game = 文件中有 { $games } 局，只转换了第一局。可用 --index 选择其他对局。
play-help = 请输入着法，或 undo、redo、hint、draw、resign、save 文件名、quit。
play-answer = { $name }，请输入 yes 或 no。
play-save-where = 请在 save 后面写上文件名。
play-nobody-listens = 这局棋没有网络对手。
play-kept = 未下完的对局保存在 { $file }
stats-none = 还没有下完的对局。
column-player = 棋手
column-wins = 胜
column-losses = 负
column-draws = 和
searched = 深度 { $depth }，{ $nodes } 个节点，{ $seconds } 秒
solved-none = 没有连续冲四胜
solved-unknown = 未能判定
solved = 轮到{ $color }：{ $score }
match-score = { $first }对{ $second }：{ $wins } 胜 { $losses } 负 { $draws } 和（{ $percent }%），Elo { $elo } ± { $error }
