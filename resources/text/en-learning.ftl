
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
task-win-in = { $moves ->
        [one] { $color } can win in one move. Find it.
       *[other] { $color } can win in { $moves } moves. Play them.
    }
study-puzzle = Study it
all-themes = All themes
theme-name-at-once = Win in one move
theme-name-fours = Win by fours
theme-name-threes = Win by threats
theme-name-foul = Force a foul
theme-name-defence = The only defence
theme-name-capture = Capture a group
theme-name-squeeze = Corner the stones
theme-at-once = You saw the winning move.
your-puzzle-rating = Your puzzle rating
puzzle-rating-after = { $count ->
        [one] One more puzzle until your rating
       *[other] { $count } more puzzles until your rating
    }
daily-puzzle = Puzzle of the day
daily-solved = Today’s puzzle is solved
daily-tomorrow = There is a new puzzle of the day tomorrow.
more-puzzles = More puzzles
practice-streak = { $days ->
        [0] Practise today to start a streak
        [one] One day of practice
       *[other] { $days } days in a row
    }
tip-point = Play the marked move, { $point }.
tip-make-five = Look for four of your stones in one line, and add the fifth.
tip-make-open-four = Make four in a row, with a free point at each end.
tip-make-three = Put a third stone on the line of your two, close to them.
tip-make-four = Add a stone to your three, so that one more would make five.
tip-make-double-three = Look for the point where two of your lines cross. Each needs two stones already.
tip-make-four-three = Look for the point where a line of three crosses a line of two.
tip-make-double-four = Look for the point where two lines of three cross.
tip-defend = Ask where the other side would play next, and get there first.
tip-foul = Look for the point that joins Black’s stones together.
tip-near-centre = { $lines ->
        [0] Play on the very centre of the board.
        [one] Play next to the centre, straight or on a diagonal.
       *[other] Play at most { $lines } lines from the centre.
    }
tip-opening = The point is on a diagonal from your first stone, one step away.
tip-reach = Click your stone that is next to point { $point }, and then that point.
tip-last-way-out = Find the last free point beside the other side’s stones. Fill it without opening another.
tip-escape = Move the stone that has only one free point beside it.

## The path of lessons

lessons = Lessons
all-lessons = All lessons
start-lessons = Start learning
finish-lessons = Finish
next-part = Go on
lesson-number = Lesson { $number } of { $all }
try-another = Now try another.
lesson-part = Part { $number } of { $all }
lesson-finished = Lesson finished
lessons-finished = You have finished every lesson
lessons-progress = { $all ->
        [one] { $done } of { $all } lesson done
       *[other] { $done } of { $all } lessons done
    }
chapter-progress = { $done } of { $all } done
set-done = { $count ->
        [one] You have solved the puzzle.
       *[other] You have solved all { $count } puzzles.
    } This lesson has new ones each time.
chapter-first-stones = First stones
chapter-threes = Threes
chapter-double-threats = Two threats at once
chapter-forced-wins = Winning by force
chapter-defence = Defence
chapter-renju = Renju
chapter-captures = Moves and captures
chapter-traps = Traps

## Gomoku lessons

lesson-five = Make five
lesson-task-five-row = Two players take turns to place a stone. Five of one colour in a row win. You have four: click the point that makes five.
lesson-task-five-diagonal = A row can go across, up, or on a diagonal. Make five.
lesson-task-five-gap = The last stone can also fill a gap. Make five.
lesson-done-five = That is all it takes to win: five in a row, in any direction.
lesson-block-four = Block a four
lesson-task-block-four = Four stones that need one more for five are called a four. White has one. Block it, or White wins.
lesson-task-block-gap = A four with a gap is easy to miss. Find White’s, and block it.
lesson-done-block-four = Before every move, look for the other side’s fours.
lesson-win-first = Win or block?
lesson-task-win-first = White has a four, but so have you, and it is your turn. What is best?
lesson-done-win-first = The first five ends the game. If you can win, there is no need to block.
lesson-find-five = Spot the five
lesson-find-block = Spot the danger
lesson-open-four = An open four
lesson-task-open-four = A four with a free point at each end is an open four. Make one, and then win.
lesson-task-open-four-gap = Filling a gap can make an open four too. Do that, and then win.
lesson-done-open-four = An open four has two ways to five, and only one can be blocked.
lesson-make-three = An open three
lesson-task-make-three = Three stones that can become an open four are called an open three. Make one from your two stones.
lesson-done-make-three = White must answer an open three at once, so you lead the game.
lesson-block-three = Block a three
lesson-task-block-three = White has an open three. With one more stone it could not be stopped, so close one end now.
lesson-task-block-split-three = An open three can have a gap. Stop this one.
lesson-done-block-three = Once blocked, a three can only become a four that you can block too.
lesson-race = Who is faster?
lesson-task-race = Both sides have an open three, and it is your turn. Do you need to block? Find the way to win.
lesson-done-race = A four is faster than a three. Look for your own win before you defend.
lesson-win-in-two = Win in two
lesson-make-four = Force a reply
lesson-task-make-four = Your three is closed at one end, but it can still become a four. Make one.
lesson-done-make-four = White has to block, and you move again. One four does not win, so save it until it helps.
lesson-double-three = Two threes
lesson-task-double-three = One threat can be answered, but not two. Find the point that makes two open threes at once, and go on to win.
lesson-done-double-three = White blocked one three, and the other became an open four.
lesson-four-three = A four-three
lesson-task-four-three = Find the point that makes a four and an open three at once, and go on to win.
lesson-done-four-three = White had to block the four, and had no time for the three. Most games are won like this.
lesson-double-four = Two fours
lesson-task-double-four = Both of your threes are closed at one end. Turn them into two fours with one stone, and win.
lesson-done-double-four = Closed threes are still useful where their lines cross.
lesson-win-in-three = Win in three
lesson-fours = Four after four
lesson-task-fours = White has an open three, so only fours are fast enough. Make a four whose new stone gives you a four-three next, and win.
lesson-done-fours = As long as every move is a four, the other side can only block.
lesson-by-fours = Win by fours
lesson-threats = Threat after threat
lesson-task-threats = An open three forces a reply too. Make one whose new stone gives you a four-three next, and win.
lesson-done-threats = Each threat added a stone for the next. Before you play a three, check that the other side cannot win with fours.
lesson-by-threats = Win by threats
lesson-long-fours = Many fours
lesson-right-end = The right end
lesson-task-right-end = White’s open three has two ends, but only one block saves you. Look at White’s other stones before you choose.
lesson-done-right-end = Block on the side where the other player has more stones to work with.
lesson-stop-fork = See it coming
lesson-task-stop-fork = White has no open three yet, but is one move from a four-three. Stop it now.
lesson-done-stop-fork = Watch the points where two of the other side’s lines cross. Take the point, or block one of the lines.
lesson-counter-four = Block with a four
lesson-task-counter-four = White has two open threes, and one block is not enough. Find a block that also makes a four.
lesson-done-counter-four = White must answer your four, which gives you time to block the other three.
lesson-only-defence = The only defence
lesson-long-threats = Break through
lesson-fouls = Black’s fouls
lesson-task-foul-threes = Moving first is a big advantage, so Renju forbids Black three kinds of move, called fouls. One is making two open threes at once. Click the point where that would happen.
lesson-task-foul-fours = The second foul is making two fours at once. Click the forbidden point.
lesson-task-foul-overline = The third foul is making six or more in a row. Click the forbidden point.
lesson-done-fouls = A foul loses the game. A four-three is allowed, and White has no fouls at all.
lesson-foul-trap = Use a foul
lesson-task-foul-trap = The cross marks a point that is forbidden to Black. Make a four that can only be blocked there, and win.
lesson-done-foul-trap = Black was not allowed to block.
lesson-by-foul = Force a foul
lesson-renju-start = The first moves
lesson-task-first-stone = In Renju tournaments the first three stones stay near the centre. Black’s first goes on the centre itself.
lesson-task-second-stone = White’s stone goes next to it, straight or on a diagonal.
lesson-task-third-stone = The third stone goes at most two lines from the centre. Choose any such point.
lesson-done-renju-start = Leaving aside turns and mirror images, there are 26 such openings, and each has a name.
lesson-openings = Two strong openings
lesson-task-kagetsu = Play Kagetsu, the “flower moon”: on a diagonal from your stone, and right beside White’s.
lesson-task-hogetsu = Now White is on a diagonal. Play Hogetsu, the “bay moon”: next to your stone, on the other diagonal.
lesson-done-openings = Both are so strong for Black that tournaments let the other player swap colours. So experts choose even openings.

## Watermelon Chess lessons

lesson-slide = Slide a stone
lesson-task-slide = In turn, each player slides one stone along a line to the next free point. Click your stone on point 13, and then point 17.
lesson-task-slide-centre = Now slide a stone to the centre, point 20.
lesson-done-slide = A stone near the centre has more ways to go than one on the rim.
lesson-capture-stone = Capture a stone
lesson-task-capture-stone = A stone with no free point beside it is captured. White’s stone on point 0 has one way out. Close it.
lesson-done-capture-stone = The stones that already guard a way out must stay where they are.
lesson-capture-group = Capture a group
lesson-task-capture-group = Stones that are joined by a line share their free points. Close the last way out of White’s group on points 0 and 12.
lesson-done-capture-group = The whole group is taken at once.
lesson-last-capture = Win the game
lesson-task-last-capture = A side with only two stones left has lost. White has three. Win the game.
lesson-done-last-capture = Each side starts with six stones, so capturing four wins.
lesson-find-capture = Spot the capture
lesson-escape = Escape in time
lesson-task-escape = White is about to capture one of your stones. Save it.
lesson-done-escape = Before every move, look for your stones that have only one free point.
lesson-trap = Set a trap
lesson-task-trap = White’s stone on point 1 is short of room. Close in so that it is captured whether it runs or stays, and win.
lesson-done-trap = The rim is a dangerous place: its points have only three ways out.
lesson-trap-in-two = Win in two
lesson-group-captures = Trap a group
lesson-squeezes = Corner the stones
