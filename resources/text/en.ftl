## Games and players

rule-freestyle = Gomoku
rule-watermelon = Watermelon Chess
color-black = Black
color-white = White
skill-novice = Novice
skill-beginner = Beginner
skill-intermediate = Intermediate
skill-expert = Expert
skill-unlimited = Unlimited
computer = Computer
computer-at = Computer · { $skill }
default-name = Player { $number }
unnamed = Unnamed player
list-separator = {", "}

## Play

to-move = { $color } to move
placed = { $color } played { $point }
slid = { $color } moved from { $from } to { $to }{ $count ->
        [0] {""}
        [1] {" "}and took a stone
       *[other] {" "}and took { $count } stones
    }
taken-back = Taken back
draw-offered = { $name } offers a draw
draw-declined = { $name } declines the draw
hint-is = Hint: { $move } ({ $score })
score-win = win in { $moves }
score-loss = loss in { $moves }
score-draw = draw
solving = Solving Watermelon Chess…
best-time-is = A new best time: { $time }

## Results

wins = { $name } wins
drawn = Draw
result = { $headline } · { $cause }
by-five = Five in a row
by-capture = { $loser } has fewer than three stones
by-resignation = { $loser } resigned
by-time = { $loser } ran out of time
by-full-board = The board is full
by-repetition = The same position three times
by-no-capture = 100 moves without a capture
by-agreement = By agreement

## Refusals

game-over = The game is over.
off-board = { $point } is not on the board.
occupied = There is already a stone on { $point }.
not-own-stone = The side to move has no stone on { $from }.
not-adjacent = A stone moves one step along a line, and { $point } is not next to { $from }.
not-your-turn = It is not your turn.
offer-open = The offer must be answered first.
no-offer = There is no offer to answer.
nothing-to-undo = There is no move to take back.
nothing-to-redo = There is no move to redo.
no-computer = The computer is not playing.
same-names = Both players are called “{ $name }”. Give them different names.

## Positions

bad-point = “{ $word }” is not a point. Write a letter and a number, such as h8.
bad-slide = “{ $word }” is not a point or a move. Points run from 0 to 20, and a move is written as 1-12.
bad-size = A board cannot have { $size } lines. Choose from { $least } to { $most }.
fixed-size = The Watermelon Chess board has only one size.
two-stones = { $point } is given two stones.
both-have-won = Both sides would have won already.
too-many-stones = { $color } has more than six stones.
no-liberty = The group on { $point } has no free point beside it, which cannot happen in a game.
bad-diagram = A position is 21 of “b”, “w” and “.”, a space, and “b” or “w” for the side to move.
illegal-move = Move { $number } ({ $word }) is illegal. { $cause }

## Files

cannot-open = Cannot open { $file }. { $cause }
cannot-save = Cannot save { $file }. { $cause }
partly-read = Part of { $file } was left out. { $cause }
unusable-settings = The settings in { $file } cannot be used. { $cause } The file stays as it is, and changes are not remembered until it is mended or deleted.
settings-damaged = It is damaged.
settings-newer = A newer Wuzi wrote it.
skipped-lines = { $count ->
        [one] One line is
       *[other] { $count } lines are
    } damaged or from a newer Wuzi. All other games count.
file-empty = The file is empty.
file-foreign = It is not a game in a supported format: .wuzi, or .wzq in text form.
file-truncated = The file is truncated: it ends in the middle of the game.
file-newer = A newer Wuzi wrote it, in format version { $version }. Update Wuzi to open it.
file-syntax = The file is damaged at line { $line }, column { $column }.
file-field = The file is damaged: its “{ $field }” is missing or impossible.
file-too-large = It is larger than { $limit } MiB.
wzq-line = Line { $line } is not what a .wzq file has there.
wzq-length = A .wzq file has 362 lines, and this one has { $lines }. It may be truncated.
wzq-size = A .wzq file holds only 19×19 boards, and this one is { $size }×{ $size }. Save it as .wuzi.
wzq-game = A .wzq file holds only 19×19 Gomoku. Save this game as .wuzi.
unknown-extension = Its name must end in .wuzi or .wzq.
would-replace-newer = That would destroy a game that a newer Wuzi wrote. Choose another name.
io-not-found = There is no such file or folder.
io-denied = Permission is denied: the file or its folder is read-only or someone else’s.
io-read-only = The disk is read-only.
io-full = The disk is full.
io-folder = It is a folder.
io-not-a-folder = Part of the path is not a folder.
losses = This format does not hold { $parts }.
loss-move-order = the order of the moves
loss-players = the players
loss-clocks = the clocks
loss-result = the result
saved = Saved { $file }

## The command line

no-such-game = There is no game { $index }: the file has { $games }.
no-such-skill = { $game } has no skill called { $skill }. Choose from: { $skills }.
no-middle-games = Only Watermelon Chess can start from a middle game.
only-gomoku = Only Gomoku is won by fours.
bad-opening = { $file }, line { $line }: { $cause }
no-openings = { $file } holds no opening.
only-first-game = Only the first of { $games } games was converted. Choose another with --index.
play-help = Type a move, or undo, redo, hint, draw, resign, save FILE or quit.
play-answer = { $name }, type yes or no.
play-save-where = Type save and the name of a file.
play-nobody-listens = Nobody is playing over the network.
play-kept = The unfinished game is kept in { $file }
stats-none = No games have been finished yet.
column-player = Player
column-wins = Wins
column-losses = Losses
column-draws = Draws
searched = Depth { $depth }, { $nodes } nodes, { $seconds } s
solved-none = no win by fours
solved-unknown = not decided
solved = { $color } to move: { $score }
match-score = { $first } against { $second }: { $wins } won, { $losses } lost, { $draws } drawn ({ $percent }%), Elo { $elo } ± { $error }
