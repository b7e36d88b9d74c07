
## The coach

you = You
grade-best = Best
grade-good = Good
grade-inaccuracy = Inaccuracy
grade-mistake = Mistake
grade-blunder = Blunder
graded = { $grade } ({ $score })
shape-three = an open three
shape-four = a four
shape-double-three = a double three
shape-four-three = a four-three
shape-double-four = a double four
shape-open-four = an open four
shape-five = a five
reason-foul = This point is forbidden: it makes { $foul }.
reason-four = This left a four unanswered.
reason-three = This left an open three unanswered.
warning-four = This leaves a four unanswered.
warning-three = This leaves an open three unanswered.
reason-allows = This allows { $shape } at { $point }.
reason-forbidden = White can now force a four, and Black’s only block, at { $point }, is forbidden.
reason-capture = This lets { $other } take { $count ->
        [one] a stone
       *[other] { $count } stones
    } with { $first }, and win.
reason-unbalanced = This leaves { $color } ahead, and the opponent may now choose that colour. A stone at { $better } keeps the game more even.
reason-weaker = The computer prefers { $better }. It sees a winning chance of { $before } there, and { $now } here.
reason-and-better = { $reason } Better was { $better }.
reason-lost-already = The game was as good as lost already. { $reason } Playing { $better } holds out longer.
missed-at-once = { $who } could have won at once with { $first }.
missed-by-fours = { $who } had a win in { $moves } moves by fours, starting at { $first }.
missed-by-threats = { $who } had a win in { $moves } moves by threats, starting at { $first }.
missed-by-force = { $who } had a win in { $moves } moves, starting with { $first }.
allowed-at-once = This lets { $other } win at once with { $first }.
allowed-by-fours = This lets { $other } win in { $moves } moves by fours, starting at { $first }.
allowed-by-threats = This lets { $other } win in { $moves } moves by threats, starting at { $first }.
allowed-by-force = This lets { $other } win in { $moves } moves, starting with { $first }.
accuracy = Accuracy
accuracy-of = { $name }: accuracy { $percent }%
turning-point = Turning point
nothing-to-review = There are no moves to review.
too-few-puzzles = Only { $count } puzzles were found.
page-notes = Notes
page-analysis = Analysis
page-review = Review
nothing-to-analyse = The game is over here. Go back a move.
depth-and-speed = Depth { $depth } · { $speed }k positions a second
from-the-table = Exact, from the solution of the game
reviewed = { $done } of { $all } moves
stop = Stop
stands-at = For { $color }: { $score }.
lost-anyway = No move could save the game any more. For { $color }: { $score }.
still-drawn = With the best play from here, { $color } still holds a draw.
not-reviewed-yet = This move has not been looked at yet.
review-explained = The chart shows who was ahead. Click it, or step through the moves. Up and Down go to the mistakes.
only-the-main-line = This is a variation. The review is about the main line.
earlier-mistake = The mistake before
later-mistake = The next mistake
line-start = Step through { $all ->
        [one] one move
       *[other] { $all } moves
    }
line-step = Move { $shown } of { $all }
danger-four = Look out: the ringed stones are a four.
danger-three = Look out: the ringed stones are an open three.
danger-capture = Look out: what is ringed can be captured.
that-loses = { $first } would lose
think-again = Think again
play-it-anyway = Play it
