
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
