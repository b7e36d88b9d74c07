
## Lessons and puzzles

you-play = You play { $color }
task-win = { $color } can win by force. Play it out to the end.
task-defend = All moves but one lose for { $color }. Find that one.
task-do-better = This is the position before move { $number }. Find a better move for { $color } than the one in the game.
mistakes-left = { $count ->
        [0] No later mistakes
        [one] One more mistake after this
       *[other] { $count } more mistakes after this
    }
right = Right
solved-it = Solved
not-this = Not this one
keep-going = Now go on to the end.
look-again = Take it back, and look once more.
there-is-better = There is a better move than this one ({ $score }).
good-enough = That is a good move.
take-it-back = Take it back
show-where = Show where
show-the-solution = Show the solution
skip = Skip
next-lesson = Next lesson
next-puzzle = Next puzzle
next-mistake = Next mistake
back-to-the-review = Back to the review
start-playing = Start a game
puzzles = Puzzles
puzzles-gomoku = Gomoku
puzzles-renju = Renju
puzzles-watermelon = Melon
difficulty = This puzzle is rated about { $rating }.
from-your-game = A win that you missed ({ $rule })
theme-fours = A win by fours: every reply was forced.
theme-threes = A win by threats: threes kept the other side busy.
theme-foul = Black was caught on a forbidden point.
theme-defence = That was the only defence.
theme-capture = A whole group ran out of room.
theme-squeeze = The stones were cornered one by one.
tip-end = You can win at once.
tip-block = The other side has a four. Block it.
tip-fours = Look for a win by fours, one after another.
tip-threats = You can win if every move is a threat.
tip-four = Make a four: it must be answered.
tip-answer = The other side has an open three. Answer it.
tip-three = Make an open three.
tip-their-point = Take a point where the other side wants to attack.
tip-capture = Look for a capture.
tip-trap = You can win by force. Take away their room to move.
tip-quiet = The best move here is a quiet one, with no threat.
lesson-number = Lesson { $number } of { $all }
lesson-five = Five in a row
lesson-task-five = Two players take turns to place a stone. Five of one colour in a row win: across, up or on a diagonal. You have four. Click the point that makes five.
lesson-done-five = That is all it takes to win.
lesson-four = A four
lesson-task-four = Four stones that lack one for a five are called a four. A four must be blocked at once. White has one: stop it.
lesson-done-four = Before every move, look for the other side’s fours.
lesson-three = An open three
lesson-task-three = Three in a row with room at both ends are an open three. With one more stone it can no longer be stopped, so now is the time. Close one end of White’s three.
lesson-done-three = With one end closed, it can only become a four that you can block.
lesson-open-four = An open four
lesson-task-open-four = White has not answered your open three. Make it a four with both ends open, and then win.
lesson-done-open-four = An open four has two ways to five, and only one can be blocked.
lesson-four-three = A four-three
lesson-task-four-three = One threat can be answered, but not two. Find the point that makes a four and an open three at once, and go on to win.
lesson-done-four-three = The four had to be blocked, and the three ran free. Most games are won like this.
lesson-foul = Renju’s fouls
lesson-task-foul = In Renju, Black may not make two open threes, two fours, or more than five in a row. The cross marks such a point. Make a four that can only be blocked there, and win.
lesson-done-foul = Black was not allowed to block. White has no fouls.
lesson-capture = Watermelon Chess
lesson-task-capture = Here a stone slides along a line to the next free point. Joined stones with no free point beside them are captured, and a side with two stones left has lost. Close the last way out of White’s group on the right: click your stone, and then its target.
lesson-done-capture = The whole group is taken at once.
