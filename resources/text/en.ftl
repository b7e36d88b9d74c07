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
rule-standard = Standard Gomoku
rule-renju = Renju
rule-caro = Caro
variant-freestyle = Freestyle
variant-standard = Standard
variant-renju = Renju
variant-caro = Caro
variant-watermelon = Watermelon
foul-overline = more than five in a row
foul-double-four = two fours
foul-double-three = two open threes
opening-names = Kansei, Keigetsu, Sosei, Kagetsu, Zangetsu, Ugetsu, Kinsei, Shogetsu, Kyugetsu, Shingetsu, Zuisei, Sangetsu, Yusei, Chosei, Kyogetsu, Kosei, Suigetsu, Ryusei, Ungetsu, Hogetsu, Rangetsu, Gingetsu, Myojo, Shagetsu, Meigetsu, Suisei
skill-casual = Casual
skill-advanced = Advanced
skill-master = Master

## Play

to-move = { $color } to move
turn-of = { $name } to move
placed = { $color } played { $point }
slid = { $color } moved from { $from } to { $to }{ $count ->
        [0] {""}
        [1] {" "}and took a stone
       *[other] {" "}and took { $count } stones
    }
taken-back = Taken back
asks-draw = { $name } offers a draw
declines-draw = { $name } declines the draw
hint-is = Hint: { $move } ({ $score })
hint-move = Hint: { $move }
score-win = { $moves ->
        [one] win in 1 move
       *[other] win in { $moves } moves
    }
score-loss = { $moves ->
        [one] loss in 1 move
       *[other] loss in { $moves } moves
    }
score-win-within = win within { $moves } moves
score-loss-within = loss within { $moves } moves
score-draw = draw
solving = Solving Watermelon Chess…
solving-failed = Watermelon Chess could not be solved.
best-time-is = A new best time: { $time }
asks-undo = { $name } asks to take back a move
asks-rematch = { $name } asks for another game
declines-undo = { $name } declines the undo
declines-rematch = { $name } declines another game
withdraws-draw = { $name } withdraws the draw offer
withdraws-undo = { $name } no longer asks to undo
withdraws-rematch = { $name } no longer asks for another game
pass = Pass
passed = { $color } passed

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
by-no-capture = 50 moves each without a capture
by-agreement = By agreement
by-absence = { $loser } left and did not return
by-foul = { $loser } played on a forbidden point
by-passes = Both sides passed
by-unknown = {""}
by-forfeit = { $loser } failed to make a legal move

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
no-draw-yet = A draw can be offered after the first move.
same-names = Both players are called “{ $name }”. Give them different names.
not-over = The game is not over yet.
asked-too-often = You have asked three times since the last move.
nothing-to-claim = A game can be claimed only after the other player has been away for a minute.
not-over-the-network = That is not possible in a network game.
awaited = One moment: the other side has yet to answer.
absent = The connection is down. The game goes on when it is back.
no-chat = Nobody is playing over the network.
chat-too-long = The chat is full.
forbidden = { $point } is forbidden to Black: it would make { $foul }.
no-passing = A pass is allowed only in Renju, after the first three moves.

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
unusable-settings = The settings in { $file } cannot be used. { $cause } The file stays as it is, and changes are not remembered until it is fixed or deleted.
settings-damaged = It is damaged.
settings-newer = A newer Wuzi wrote it.
skipped-lines = { $count ->
        [one] One line is
       *[other] { $count } lines are
    } damaged or from a newer Wuzi. All other games count.
file-empty = The file is empty.
file-truncated = The file is truncated: it ends in the middle of the game.
file-newer = A newer Wuzi wrote it, in format version { $version }. Update Wuzi to open it.
file-syntax = The file is damaged at line { $line }, column { $column }.
file-field = The file is damaged: its “{ $field }” is missing or impossible.
file-too-large = It is larger than { $limit } MiB.
wzq-line = Line { $line } should be -1, 0 or 1, and the last line 0 or 1.
wzq-length = A .wzq file has 362 lines, and this one has { $lines }. It may be truncated.
unknown-extension = Its name must end in .wuzi, .sgf, .psq, .lib, .wzq or .txt.
would-replace-newer = That would destroy a game that a newer Wuzi wrote. Choose another name.
would-replace-unread = Wuzi cannot read all of that file, and saving would destroy what it holds. Choose another name.
would-replace-file = { $file } exists. Choose another name, or replace it with --force.
force-replaces = { $cause } With --force it is replaced.
unusable-study-log = It is the log of a study that was left open, and is damaged or from a newer Wuzi. It is kept under this name.
changed-on-disk-title = The file has changed
changed-on-disk-text = { $name } has changed on the disk since it was opened. Saving replaces those changes.
replace-title = Replace { $name }?
this-game = game
resuming-study = Opening your study…
study-resumed = Your study is as you left it.
pasting = Paste
picture-formats = PNG is for sharing. SVG stays sharp at any size.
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
cannot-delete = Cannot delete { $file }. { $cause }
file-no-games = It holds no games.
file-xml = The XML is damaged.
file-unexpected = “{ $text }” makes no sense here.
file-leftover = { $count ->
        [one] One byte follows
       *[other] { $count } bytes follow
    } the end of the tree.
file-size = Its board is { $width }×{ $height }. Wuzi has square boards from 5×5 to 26×26.
at-line = Line { $line }: { $cause }
move-off-board = Move { $number } ({ $word }) is not on the board.
bad-move-number = The move number { $number } does not fit the moves before it.
other-game = It is a game of another kind: { $name }.
link-without-moves = This link holds no moves that Wuzi can read, and Wuzi fetches nothing. Save the game from that page as a file.
cleared = The stone on { $point } was taken off
assumed-rule = Rule assumed: { $rule }
unknown-rule = Unknown rule “{ $name }”. Assumed: { $rule }
unknown-result = Unknown result “{ $text }”
read-as = Text read as { $encoding }
bad-text = Some text is not valid { $encoding }
pairs-as-offsets = Numbers read as offsets from the centre of { $size }×{ $size }
pairs-from-corner = Numbers read from 0 at the top left of { $size }×{ $size }
change-with-flag = { $notice }. Change it with { $flag }.
change = Change…
encoding-title = Text encoding
encoding-cn = Simplified Chinese ({ $name })
encoding-tw = Traditional Chinese ({ $name })
encoding-jp = Japanese ({ $name })
encoding-kr = Korean ({ $name })
encoding-ru = Cyrillic ({ $name })
encoding-cz = Central European ({ $name })
encoding-fr = Western ({ $name })
result-title = Result
result-black = Black won
result-white = White won
result-draw = Drawn
line-too-long = A line has more than { $limit } moves.
read-in-part = Part of { $file } was left out. { $cause } That line of play stops there.
misfit-game = A .{ $format } file holds only Gomoku. Save this game as .wuzi.
misfit-size = A .{ $format } file holds only { $only }×{ $only } boards, and this one is { $size }×{ $size }. Save it as .wuzi or .sgf.
misfit-passes = In a .{ $format } file Black starts and nobody passes, and this game is not like that. Save it as .wuzi or .sgf.
loss-rule = the rule
loss-size = the size of the board
loss-set-up = set-up stones, which become moves
loss-variations = the variations
loss-comments = the comments
loss-labels = the labels
loss-facts = the title, event and date
loss-properties = other details, such as ranks and time limits
would-replace-many = It holds { $count } games, and all would be replaced by this one. Choose another name.

## The window

own-name = English
english-name = English
program-name = Wuzi
version = Version { $number }
tagline = Gomoku, Renju and Watermelon Chess, against a friend or the computer.
licence = Free software under the MIT licence. The Fira Sans typeface is under the SIL Open Font License.
no-display = No display can be reached, so the window cannot open.
no-library = The window needs { $names }. On Debian or Ubuntu: sudo apt install { $packages }
no-window = The window cannot open: { $cause }
play-without-window = To play in the terminal, run: wuzi-cli play
desktop-added = Wuzi is in the desktop’s menu. Its files are in { $folder }.
desktop-written = The desktop’s files are in { $folder }.
desktop-removed = Wuzi has left the desktop’s menu, and its files in { $folder } are gone. Your games and settings stay.
desktop-absent = Wuzi has no menu entry in { $folder }.
no-desktop-menu = This is for Linux desktops. On Windows and macOS, use the installer.
no-window-program = The window’s program, { $file }, is not there. Install Wuzi with its default features.
no-font-title = { $language } needs a font
no-font = This system has no font for { $language }, so Wuzi stays in English. Install one, such as Noto Sans CJK (on Debian or Ubuntu, the package fonts-noto-cjk), and start Wuzi again.
cancel = Cancel
close = Close
delete = Delete
name = Name
previous = Previous
next = Next
retry = Retry
internal-error = Wuzi has met an internal error: { $cause }
log-file = Errors are logged in { $file }

## Menus

menu-game = Game
menu-move = Move
menu-settings = Settings
menu-language = Language…
language = Language
menu-appearance = Light or dark…
appearance = Light or dark
menu-board = Board style…
text-size = Text size: { $percent }%
menu-larger-text = Larger text
menu-smaller-text = Smaller text
menu-switch-player = Switch player…
menu-export-history = Export all results…
export-history-title = Export all results
menu-skill = The computer’s skill
menu-help = Help
menu-new = New game…
menu-open = Open…
menu-unfinished = Unfinished games…
menu-save-as = Save as…
menu-recent = Recent
menu-quit = Quit
menu-offer-draw = Offer draw
menu-resign = Resign…
menu-about = About Wuzi
not-in-menu = Wuzi is not yet among your applications.
add-to-menu = Add to the applications menu
added-to-menu = Wuzi is now in the applications menu.
switch-coordinates = Coordinates
switch-move-numbers = Move numbers
switch-move-values = Hints rate all moves (Watermelon)
switch-confirm-moves = Click twice to place a stone
switch-sound = Sound
appearance-system = Match the system theme
appearance-light = Light
appearance-dark = Dark
board-style-kaya = Kaya board
board-style-walnut = Walnut board
board-style-celadon = Celadon board
board-style-high-contrast = High contrast
language-of-the-system = System language
switch-forbidden-points = Mark forbidden points (Renju)
switch-strict-fouls = A foul loses the game (Renju)

## The start dialog

new-game = New game
start = Start
more = More
less = Less
about-freestyle = Take turns placing stones. Five or more in a row win.
about-watermelon = Slide a stone one step, surround stones to take them, and leave the other side just two.
opponent = Opponent
opponent-computer = Computer
opponent-person = Two players
skill = Skill
second-player = Second player
skill-of = { $skill } · level { $number } of { $all }
with-coach = With a coach
about-coach = The coach shows threats, and warns before a losing move.
who-is-black = Plays black
who-starts = Goes first
by-lot = Random
toss = Rock-paper-scissors
board = Board
position = Position
normal-start = Normal start
middle-game = Random middle game
first-move = First move
white-first = White first
clock = Clock
off = Off
on = On
minutes = { $count } min
increment = +{ $count } s a move
rule = Rule
about-standard = Take turns placing stones. Exactly five in a row win; six or more do not.
about-renju = Five in a row win, but Black may not make six, two fours or two open threes.
about-caro = Exactly five in a row win, unless the other side has closed both ends.

## Rock-paper-scissors

toss-title = Rock, paper, scissors!
toss-choose = { $name }, choose your hand
toss-winner-starts = The winner starts.
toss-look-away = { $name }, look away! Or press 1, 2 or 3 to choose in secret.
toss-hidden = { $name } has chosen, and the hand stays hidden.
toss-tie = A tie
toss-same = You both chose the same.
toss-again = Once more
or-choose = Or choose:
starts = { $name } starts
hand-rock = Rock
hand-paper = Paper
hand-scissors = Scissors
beats-rock = Rock blunts scissors.
beats-paper = Paper wraps rock.
beats-scissors = Scissors cut paper.

## At the table

thinking = thinking…
wins-count = { $count ->
        [one] 1 win
       *[other] { $count } wins
    }
undo = Undo
redo = Redo
hint = Hint
draw = Draw
resign = Resign
resign-title = Resign this game?
resign-text = It will count as a loss for { $name }.
draw-title = Offer a draw?
draw-text = If it is accepted, the game ends and nobody wins.
accept = Accept
decline = Decline
play-again = Play again
play-next-skill = Now try { $skill }
why-did-i-lose = Why did I lose?
score-draws = { $count ->
        [one] and one draw
       *[other] and { $count } draws
    }
how-to-place = Click a point to place the first stone.
how-to-slide = Click a stone and then its target, or drag it there.
nothing-held = First choose one of your own stones.
blocked = The stone on { $point } has nowhere to go.
enter-to-play = Enter plays it
finding-a-hint = Looking for a good move…
considering-draw = The computer is considering the draw…
set-aside = Your previous game is in Game › Unfinished games
resumed = Your game is as you left it
first-result-stands = The game’s first result is the one that counts.
lines = { $count } lines
clock-summary = { $minutes } min + { $seconds } s
opponent-clock = Their clock
same-time = The same time
opponent-clock-summary = opponent { $minutes } min

## Opening and saving

open = Open
save = Save
replace = Replace
open-title = Open a game
save-title = Save the game
game-files = Games
all-files = All files
format-wuzi = Wuzi game (.wuzi)
format-wzq = 19×19 position (.wzq)
file-name = A file name or a path
parent-folder = Up one folder
file-exists = A file of this name exists. Replace it?
no-games-here = There are no games in this folder.
system-dialog = Choose the file in the system’s dialog.
use-own-dialog = Use Wuzi’s own dialog
file-trouble = A problem with a file
not-kept-title = This game cannot be kept
not-kept-text = To keep it, cancel and save it somewhere else.
quit-anyway = Discard and quit
still-saving-title = Wuzi is still saving
still-saving-text = The disk is slow, or another program holds one of Wuzi’s files. What has not been written yet would be lost.
replace-anyway = Discard and continue
unfinished-title = Unfinished games
unfinished-empty = There are none. A game that you leave for another is kept here.
unfinished-damaged = A game that cannot be read
delete-game-title = Delete this game?
delete-game-text = It cannot be brought back.
moves-count = { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
format-sgf = Smart Game Format (.sgf)
format-psq = Piskvork game (.psq)
format-lib = RenLib library (.lib)
format-txt = List of moves (.txt)

## Statistics

statistics = Statistics
back-to-the-game = Back to the game
players = Players
add-player = Add a player
new-player = New player
who-is-playing = Who is playing?
name-and-color = Name and colour
player-is-known = { $name } is here already.
choose-player = Choose
rename-merges = { $name } is here already. The two will become one player, which you can undo.
merge = Merge
everybody = Everybody
column-games = Games
column-computer = Computer
most-wins = Most wins
table-explained = A score such as 2 : 1 is the wins and the losses of that row’s player against the opponent above.
same-person = Are “{ $from }” and “{ $into }” the same person?
merge-into = Yes, keep “{ $into }”
two-people = No, two people
merged-players = Merged players
was-merged = “{ $from }” is now part of { $into }.
undo-merge = Undo the merge
edit-player = Name and colour…
merge-player = Merge…
delete-player = Delete…
merge-title = Who is “{ $name }”?
merge-text = The games and progress of “{ $name }” go to the player whom you choose. You can undo that.
strike-out = Strike out
restore = Restore
struck-games = Struck out: these do not count
delete-player-title = Delete { $name }?
delete-player-text = This player’s results leave the statistics for good. Their opponents keep their own.
streak-won = Wins in a row
streak-lost = Losses in a row
streak-drew = Draws in a row
longest-streak = Best streak
chart-title = Wins less losses
by-opponent = Head to head
column-score = Points won
past-games = Past games
verdict-won = Won
verdict-lost = Lost
verdict-drew = Draw
best-times = Best times
best-times-rule = The fastest wins against the computer, by the winner’s own thinking time. Only games from the normal start count, with no undo, hint or change of skill.
best-times-none = Beat the computer to set the first one.

## How to play. Each line is a paragraph, or a row of a table.

how-to-play = How to play
keyboard = Keyboard
example-freestyle = Black has won on a diagonal.
example-watermelon = This move closes the last way out, and takes two white stones.
rules-freestyle =
    The players take turns to place a stone on a free crossing. Stones never move.
    The first to have five or more in an unbroken row wins: across, down or diagonally. A full board is a draw.
    Four in a row must be blocked at once. So must three with both ends free, which would become a four that no single stone can stop.
    To win, look for a move that makes two such threats at the same time.
example-standard = Six in a row: the game goes on.
example-renju = On the cross, Black would make two open threes.
example-caro = Both ends are closed: the game goes on.
rules-standard =
    It is played like freestyle Gomoku: take turns to place a stone, and make an unbroken row.
    But only a row of exactly five wins. Six or more may be played, and count for nothing.
rules-renju =
    Renju makes up for Black’s first move. White wins with five or more in a row, and Black with exactly five.
    Black may not make more than five in a row, two fours at once, or two open threes at once, unless the move also makes five. A three counts only if Black could really make it an open four.
    White can win with a four whose only block is forbidden. Click a cross to see why it is there.
    After three moves either side may pass. Two passes in a row are a draw.
rules-caro =
    Caro is the Gomoku of Vietnam. Take turns to place a stone; a row of exactly five wins.
    But a five with the other side’s stones at both ends does not. The edge of the board closes nothing.
    So a four that is closed at one end can also be stopped one point beyond its other end.
rules-watermelon =
    Each side has six stones. In turn, slide one of yours along a line to the next point, which must be free.
    Stones of one colour that are joined by lines form a group. If your move leaves a group of the other side with no free point beside it, the whole group is taken. One move can take several groups.
    A side with fewer than three stones has lost.
    It is a draw if you agree on one, if a position comes up a third time, or after 50 moves each without a capture.
keys =
    Arrow keys, then Enter | Choose a point on the board, and play there
    h8 or 1-12, then Enter | Play a move by typing it
    Tab and Shift+Tab | Go from one button or field to the next
    Left and Right | Change the choice that Tab is on
    Enter | Confirm a dialog, or after a game, play again
    Escape | Close a dialog, or put a stone back
    F10 | Open the menus, which show their shortcuts

## The network

terms-side = You play { $own }, and { $first } moves first
terms-toss = Rock-paper-scissors decides who starts
terms-clock = { $total } each, and { $seconds } s more a move
terms-own-clock = { $terms }; but you get { $total }
terms-no-clock = No clock
linked = Connected to { $name }
crossed = The other player acted at the same moment, and came first.
bad-address = “{ $text }” is neither an invitation nor an address such as 192.168.1.5:5555.
unknown-host = No computer is known by the name in { $text }. Check its spelling.
nobody-there = Nobody is hosting a game at { $text }.
unreachable = { $text } cannot be reached. Check the address, and the host’s firewall.
port-in-use = Port { $text } is in use by another program.
cannot-listen = Cannot host at { $text }
cannot-discover = Cannot look for games nearby: { $text }
bad-relay = “{ $text }” is not a relay. Give its URL, such as https://relay.example.com, or “none”.
no-relay = The relay cannot be reached. For now, only a guest who can connect directly can join, such as one on the same network.
invalid-invitation = This invitation is incomplete or has been changed. Copy all of it again.
newer-invitation = A newer Wuzi made this invitation. Update Wuzi to accept it.
inviter-unreachable = The host cannot be reached. They may have stopped waiting, or their relay may be out of reach.
built-without-internet = This Wuzi was built without the feature “internet”, and cannot use invitations.
other-version = The other Wuzi speaks version { $text } of the protocol, and this one does not. Update the older of the two.
unknown-game = The host offers a game that this Wuzi does not know. Update Wuzi to play it.
refused-secret = The host does not accept this invitation. Ask for a new one.
refused-declined = The host has declined.
refused-full = That game has two players already.
refused-gone = The host has put this game aside.
peer-left = The other player has left.
peer-closed = The connection was closed.
peer-silent = The other side has stopped answering.
peer-garbage = The other side sent something that Wuzi does not understand, and was dropped.
peer-flood = The other side sent far too much, and was dropped.
peer-foul = The other side broke the rules, and was dropped.
peer-diverged = The two sides remember different games, so this one cannot go on.
unusable-link-file = It is damaged or from a newer Wuzi, so the game goes on at this screen only.

## Meeting over the network

opponent-network = Network
connection = Connection
connect-host = Host nearby
connect-invite = Invite from afar
connect-join = Join
connect-title-host = Host a game nearby
connect-title-invite = Invite a friend
connect-title-join = Join a game
host-chooses = The host chooses the game, the colours and the clock.
you-will-see = You will see that before you join.
guest = Guest
go-on = Continue
try-again = Try again
connecting = Connecting…
invite-explained = You get an invitation to send by any messenger, and only someone who has it can join. The connection is encrypted. A relay helps the two computers to find each other.
relay = Relay
public-relays = The public relays of the iroh project
relay-explained = Leave it empty, give the URL of your own, or write “none” to connect directly.
make-invitation = Make an invitation
send-the-invitation = Send this to your friend, who chooses Network › Join and pastes it.
waiting-nearby = Your friend chooses Network › Join, and picks your game from the list or types this address.
other-addresses = Or: { $addresses }
waiting-for-a-guest = Waiting for a guest…
waiting-for = Waiting for { $name }…
copy = Copy
copied = Copied
paste = Paste
games-nearby = Games on this network
none-nearby = Looking… A game appears here as soon as someone hosts one.
address-or-invitation = An invitation, or an address
connect = Connect
join = Join
asks-to-join = { $name } asks to join
from-address = From { $address }
with-your-invitation = With your invitation
offers = { $name } offers a game
toss-sealed = Both hands stay sealed until both are made.
online = Online
offline = Offline
say-something = Say something
withdraw = Withdraw
reconnecting = Waiting for the connection…
claim = Claim the win
claim-in = Claim in { $time }

## Study

menu-study = Study
menu-study-game = Study this game
menu-set-up = Set up a position
menu-close-study = Close the study
menu-copy-moves = Copy the moves
menu-copy-sgf = Copy as SGF
menu-export = Save a picture…
play-from-here = Play from here
tool-move = Move
tool-label = Label
tool-set-up = Set up
label-explained = A click writes this on a point, or wipes it off.
set-up-explained = A click puts a stone there, or takes it away.
side-to-move = To move
comment = A comment on this position
first-position = To the start
previous-move = Previous move
next-move = Next move
last-position = To the end
other-games = The other games of this file
promote = Make this the main line
delete-variation = Delete from this move on
variation-deleted = Deleted. { $keys } brings it back.
unsaved-title = Save this study?
unsaved-text = It has changes that are in no file.
discard = Don’t save
export-title = Save a picture
nothing-to-paste = The clipboard holds no moves, game or link that Wuzi can read.
file-foreign = It is not a game in a format that Wuzi reads: .wuzi, SGF, .psq, .rec, RenLib, .rif, .pos, .sav, PlayOK, a contest record, a list of moves, a link, or .wzq in text form.
save-in-part-title = Not all of it fits
save-in-part-text = A .wuzi file holds everything.
save-anyway = Save the rest
opening-file = Opening { $file }
search-games = Search by player, event or date
none-found = No game matches.
games-count = { $count ->
        [one] 1 game
       *[other] { $count } games
    }

## Opening rules

opening = Opening
opening-none = Free
opening-pro = Pro
opening-long-pro = Long Pro
opening-swap = Swap
opening-swap2 = Swap2
opening-rif = RIF
opening-yamaguchi = Yamaguchi
opening-soosyrv-8 = Soosyrv-8
opening-taraguchi-10 = Taraguchi-10
about-pro = Black begins in the centre, and plays the third move outside the central 5×5.
about-long-pro = Black begins in the centre, and plays the third move outside the central 7×7.
about-swap = One player places three stones, and the other chooses a colour.
about-swap2 = One places three stones. The other takes a colour, or adds two and leaves the choice.
about-rif = Three stones, a swap, and then Black offers two fifth moves for White to choose from.
about-yamaguchi = Like RIF, but whoever opens says how many fifth moves Black must offer.
about-soosyrv-8 = Like RIF, but White asks for up to eight fifth moves, and a second swap follows.
about-taraguchi-10 = A swap may follow each of the first five moves, or Black offers ten fifth moves.
stone-black = a black stone
stone-white = a white stone
step-place = { $name } places { $stone }, anywhere.
step-place-centre = { $name } places { $stone } in the centre.
step-place-within = { $name } places { $stone } in the central { $side }×{ $side }.
step-place-outside = { $name } places { $stone } outside the central { $side }×{ $side }.
step-swap = { $name } chooses a colour.{ $count ->
        [0] {""}
        [1] {" "}Black will play a fifth move of its own choice.
       *[other] {" "}Black will offer { $count } fifth moves.
    }
step-count = { $name } says how many fifth moves Black must offer.
step-offer = { $name } offers fifth move { $number } of { $count }.
step-keep = { $name } keeps one of the fifth moves.
take-black = Take black
take-white = Take white
add-two = Add two stones instead
offer-ten = Offer ten fifth moves
offered-fifth = { $name } offered { $point }
swapped = { $name } swapped, and is now { $color }
stayed = { $name } stays { $color }
chose-more = { $name } leaves the choice to the other side
chose-ten = { $name } will offer ten fifth moves
asked-for-fifths = { $name } sets the number of fifth moves to { $count }
not-this-step = That does not fit this step of the game.
must-be-centre = This stone must be in the centre.
must-be-within = This stone must be in the central { $side }×{ $side }.
must-be-outside = This stone must be outside the central { $side }×{ $side }.
same-offer = That is the same as { $point }, or its mirror image.
not-offered = Choose one of the moves that were offered.
no-hint-yet = There are no hints until the opening is over.
any-named-opening = Any of the 26
no-named-openings = Only RIF, Yamaguchi, Soosyrv-8 and Taraguchi-10 begin with a named opening.
opening-does-not-fit = An opening rule needs an empty Gomoku board of 9×9 or more, with Black to start.
loss-opening = the opening rule and its choices
black-first = Black first
game-needs-you = The other player is waiting. Save this study and close it.
pasted-the-first = This is the first of { $games } games. Open them as a file to see all.

## Other engines

engine-missing = { $name } cannot be started: its file was not found.
engine-not-executable = { $name } cannot be started: it is not marked as a program that may be run.
engine-foreign = { $name } cannot be started: it is not a program for this system.
engine-crashed = { $name } crashed or quit.
engine-silent = { $name } did not answer within { $detail } s.
engine-refused = { $name } reported an error: { $detail }
engine-bad-reply = { $name } answered with something that is not a move: { $detail }
engine-illegal = { $name } played { $detail }, which is taken or off the board.
engine-no-swap2 = { $name } does not know Swap2.
engine-swap2-unseen = { $name } has not shown that it knows Swap2. Add it again to test that.
opponent-engine = Engine
opponent-watch = Watch
engine-called = Engine · { $name }
about-engines = Add any Gomoku engine that speaks the Gomocup protocol, and play against it.
engines-start-black = Black, as other engines expect
menu-engines = Engines and thinking time…
engines-title = Engines and thinking time
time-per-move = Time for a move
seconds = { $count } s
threads = Threads
megabytes = { $count } MB
memory = Memory
effort-note = Unlimited uses both, and other engines get this time unless they have their own. The other skills play alike on every computer.
other-engines = Other engines
thought = { $score }, depth { $depth }: { $line }
paused = Paused
pause = Pause
engine-is-playing = It can be renamed when its game is over.
engine-name-taken = Each engine needs a name of its own.
engine-log-is = All that they are sent and print is logged in { $file }
engine-options = Engine options
edit-engine = Options…
no-engines = None yet. Any program that speaks the Gomocup protocol will do; its name usually begins with “pbrain-”.
add-engine = Add an engine…
add-engine-title = Add an engine
add = Add
remove-engine = Take off this list. The file stays.
no-files-here = This folder is empty.
testing-engine = Waiting for { $name } to answer…
not-an-engine = This does not work as an engine
no-such-engine = { $name } is not among your engines. Add it in the Players menu to go on.
no-draw-with-an-engine = Other engines cannot be offered a draw.
no-pass-with-an-engine = Other engines cannot be told of a pass.

## The command line

no-such-game = There is no game { $index }: the file has { $games }.
no-such-skill = { $game } has no skill called { $skill }. Choose from: { $skills }.
no-middle-games = Only Watermelon Chess can start from a middle game.
only-gomoku = Only Gomoku is won by fours.
bad-opening = { $file }, line { $line }: { $cause }
no-openings = { $file } holds no opening.
only-first-game = Only the first of { $games } games was converted. Choose another with --index.
damaged-game = Game { $number } was read only in part. { $cause }
play-help = Type a move, or undo, redo, hint, draw, resign, save FILE or quit.
play-answer = { $name }, type yes or no.
play-save-where = Type save and the name of a file.
play-help-network = Type a move, or undo, draw, resign, withdraw, claim, say TEXT, save FILE or quit.
play-waiting = Waiting for a guest. They can join with: wuzi-cli play --join { $place }
play-rejoining = Going on with the game against { $name }. To leave it for a new one, type quit.
play-reconnecting = Waiting for the connection to come back.
play-claimable = The other player has not returned. Type claim to win the game, or go on waiting.
play-given-up = The other player has not returned.
play-needs-remote = With --host or --invite, exactly one of --black and --white is “remote”, and without them, neither.
play-kept = The unfinished game is kept. To go on with it: wuzi-cli play { $file }
stats-none = No games have been finished yet.
column-player = Player
column-wins = Wins
column-losses = Losses
column-draws = Draws
column-elo = Elo
searched = Depth { $depth }, { $nodes } nodes, { $seconds } s
solved-none = no win by fours
solved-unknown = not decided
solved = { $color } to move: { $score }
match-score = { $first } against { $second }: { $wins } won, { $losses } lost, { $draws } drawn ({ $percent }%), Elo { $elo } ± { $error }
play-main-line = Only the main line is played on. A game saved from here has no variations or comments.
not-a-shard = It does not hold games from this version's self-play.
not-weights = It does not hold weights from this version's training.
needs-gomoku = This command is for Gomoku only.
built-without-train = This Wuzi was built without the feature “train”. Build it with: cargo build --release --features train
epoch = Epoch { $epoch }. Value loss / move loss / moves guessed: { $fitted } fitted, { $held } held out.
trained = Trained on { $positions } positions.
bench-result = { $nodes } nodes in { $seconds } s: { $speed } a second
engines-need-gomoku = Gomocup engines play Gomoku only.
engines-play-offline = Other engines cannot play over the network.
engines-only-swap2 = Swap2 is the only opening rule that other engines can be asked to play.
engines-need-even-stones = In Renju, other engines need a position in which the two sides have moved in turn, without a pass.
match-forfeit = Game { $game } is forfeited. { $cause }
sprt-passed = The sequential test has passed: the difference is { $upper } Elo rather than { $lower }.
sprt-failed = The sequential test has failed: the difference is { $lower } Elo rather than { $upper }.
sprt-open = The games did not decide between { $lower } and { $upper } Elo.
play-no-such-engine = This game is against { $name }, which is not among the engines added in the app. Give its seat to someone else with --black or --white.
other-shard = Its games have another seed, rule or size.
not-to-be-replaced = It holds something other than weights.
match-repeats = Games that repeated an earlier one: { $games }. The error is larger than it seems; more --openings would help.
match-late = Moves on which { $name } took much more than its time: { $moves }.
match-player-count = The number of players in a match must be from 2 to { $most }.
match-resume-format = Only a match that is written in the .wuzi format can be resumed.
match-other-games = Game { $game } of { $file } is damaged, or is not from this match. Give the same players, rules, clock and openings as before, and with --middle-game the same --seed.
not-for-many-games = That format cannot take a match. Name a .wuzi, .sgf or .txt file.
opening-is-over = The game is over after these moves.

## Learning

menu-learn = Learn
menu-review = Review this game
menu-analyse = Analyse this position
rules-and-keys = Rules and keys
switch-coach = Coach me against the computer
assisted = assisted
rating-is = Rating { $value }
rating-so-far = Rating about { $value }, still uncertain
try-next = try { $skill }
suggested = For an even game, try { $skill }.

## The coach

you = You
grade-best = Best
grade-good = Good
grade-inaccuracy = Inaccuracy
grade-mistake = Mistake
grade-blunder = Blunder
graded = { $grade } ({ $score })
shape-open-two = an open two
shape-closed-three = a closed three
shape-three = an open three
shape-four = a four
shape-double-three = a double three
shape-four-three = a four-three
shape-double-four = a double four
shape-open-four = an open four
shape-five = a five
two-shapes = { $shape } and { $second }
two-of-open-two = two open twos
two-of-closed-three = two closed threes
two-of-three = two open threes
two-of-four = two fours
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
reason-wrong-end = This blocks { $shape } at the wrong end. The right end is { $better }.
reason-wrong-block = This blocks { $shape } on the wrong point. The right block is { $better }.
reason-counterattack = This makes { $shape }, but { $other } blocks it at { $point } with { $second }, and takes the initiative. Better was { $better }.
reason-wasted-threat = This spends { $shape } for nothing: { $other } blocks it at { $point }, and no double threat follows. Better was { $better }.
reason-missed-double-purpose = This misses { $better }, which attacks while it defends: it blocks { $shape } and makes { $second }.
reason-lost-initiative = This makes no threat, and gives up the initiative. A stone at { $better } makes { $shape }, which { $other } must answer.
reason-allows-crossing = This lets two lines cross at { $point }, where { $other } makes { $both }. A stone at { $better } prevents that.
reason-allows-threat = This leaves the ringed stones free, and { $other } attacks with { $shape } at { $point }. A stone at { $better } blocks them.
reason-missed-crossing = This misses { $better }, where two lines cross: one stone there makes { $both }.
reason-leaves-line = This leaves { $other } { $shape } to attack with. A stone at { $better } blocks it.
reason-near-edge = This stone is near the edge, where there is little room for five. A stone at { $better } is far from every edge.
reason-far-from-stones = This stone is far from all the others: it makes no line, and blocks none. A stone at { $better } stays close to them.
reason-unbalanced = This leaves { $color } ahead, and the opponent may now choose that colour. A stone at { $better } keeps the game more even.
reason-weaker = The computer prefers { $better }. It sees a winning chance of { $before } there, and { $now } here.
reason-and-better = { $reason } Better was { $better }.
reason-lost-already = The game was as good as lost already. { $reason } Playing { $better } holds out longer.
in-moves = { $moves ->
        [one] in one move
       *[other] in { $moves } moves
    }
in-at-most-moves = in at most { $moves } moves
missed-at-once = { $who } could have won at once with { $first }.
missed-by-fours = { $who } had a win { $length } by fours, starting at { $first }.
missed-by-threats = { $who } had a win { $length } by threats, starting at { $first }.
missed-by-force = { $who } had a win { $length }, starting with { $first }.
allowed-at-once = This lets { $other } win at once with { $first }.
allowed-by-fours = This lets { $other } win { $length } by fours, starting at { $first }.
allowed-by-threats = This lets { $other } win { $length } by threats, starting at { $first }.
allowed-by-force = This lets { $other } win { $length }, starting with { $first }.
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

## The database, libraries, drills and print

menu-library = Library
menu-explorer = Opening explorer
menu-import = Import games…
menu-merge-file = Merge a file…
menu-merge-clipboard = Merge the clipboard
menu-drill = Drill from here…
menu-add-to-collection = Add to a collection…
menu-rotate = Rotate the board
menu-flip = Flip the board
page-explorer = Games
explorer-move = Move
explorer-games = Games
where-to-get-games = No games have been imported yet. Renju.net offers its tournament database, gomocup.org its engines’ games, and PlayOK your own. Games that you finish in Wuzi are here by themselves.
import = Import
import-title = Import games
importing = Importing { $file }
imported = Import finished
import-summary = Games added: { $added }. Already there: { $duplicates }. Refused: { $refused }.
import-damage = Damaged games are refused. The first is in { $file }: { $cause }
import-no-games = Games without moves and libraries are refused. A library can be opened or merged instead.
database-busy = Another Wuzi is writing to it. Try again when that has finished.
database-damaged = It is damaged, or is not a database of Wuzi’s. Move it away, and Wuzi will begin a new one.
filter = Filter
any = Any
clear = Clear
show-games = Show
filter-player = Player
filter-color = Their colour
filter-opening = Opening
opening-rule-example = Such as Taraguchi or Swap2
filter-opening-rule = Opening rule
filter-years = Years
years-example = Such as 2019 or 2015-2019
player-page = This player’s openings
profile-openings = Openings
profile-chosen = Own choice
profile-as-black = Games as black
profile-as-white = Games as white
profile-all = All games
profile-swaps = Swaps
profile-offers = Fifth moves offered
profile-not-recorded = These games record none.
after-move = after move { $number }
swapped-in = swapped in { $swaps } of { $chances }
event-by = { $name }: { $event }
event-swap = Swap
event-stay = No swap
event-offers = Offers { $moves }
merge-file-title = Merge a file
merging = Merging
merged = Merged. New moves: { $count }
other-start = A game is on another board, or starts from a position that the tree does not have.
same-position = Another line has this position too ›
best-lines = Best
every-defence = All moves
fifth-moves = Fifth
deepen = Deepen
deepened = Deepening. Positions so far: { $count }
not-deepened = Deepening has not reached this position.
add-line = Add this line to the tree
playable-fifths = Playable, at { $percent }% or more: { $playable }
defences = Win: { $wins } · Open: { $others } · Lose: { $losses }
scan-round = Round { $round } of 5 · { $percent }%
stored-analysis = From stored analysis
move-only = This engine tells only its move.
drill = Drill
drill-explained = Wuzi plays the other side from this study, turned at random, and you play its main lines. What you miss comes back soon, and what you know after longer and longer.
nothing-to-drill = The study has no move for that side after this position.
cards-due = Due
cards-new = New
cards-learnt = Learnt
drill-ask = What does your library play here?
drill-side-line = { $point } is in your library, but is not its main move. Try again.
drill-revealed = Play { $right }. This position will come back.
drill-wrong = Not { $point }: play { $right }. This position will come back.
drill-line-done = That is the end of this line.
drill-all-done = Nothing more is due today. You can go on for practice.
next-line = Next line
add-to-collection-title = Add to a collection
save-pdf-title = Save a PDF
save-collection-title = Save the collection
replace-in-collection = Replace number { $number } in { $file }
add-to-file = Add to { $file }
new-collection = A new collection…
other-collection = Another collection…
collection-changed = It has changed on the disk since it was opened. Open it again.
edit-collection = Edit
edit-copy-title = Edit a copy?
edit-copy-text = Wuzi changes only undamaged .wuzi collections. Edit, in a file’s list of games, saves such a copy.
title = Title
move-up = Move up
move-down = Move down
solve-problems = Solve
check-problems = Check
worksheet = Worksheet
answers-to = { $title }: answers
not-a-problem = No problem to solve
what-problems-are = A problem is a set-up position, the last position of an unfinished game, or the win by fours that ends a game.
problem-number = Problem { $number } of { $all }
problem-win = { $color } to play and win
problem-find = { $color } to play: find the move
sound-unique = Sound, and no second solution was found
sound-several = Several first moves win: { $moves }
sound-other = No win was found after the answer, but { $point } wins
sound-none = No win was found
diagram = Diagram
diagram-for-print = A diagram in black and white…
caption = Caption
crop = Crop to the stones
