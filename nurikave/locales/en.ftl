### Every sentence that a player reads, in English. docs/languages.md says how to write another.


## Lists and common words

# Between the two items of a pair, between the items of a longer list, and before its last.
list-pair = { " and " }
list-comma = { ", " }
list-last = { " and " }
# The last item of a list that is cut short.
list-more = { $count } more
paragraph = { JOIN($sentences, " ") }

kind =
    { $kind ->
       *[nurikabe] Nurikabe
        [cave] Cave
    }
tier =
    { $tier ->
       *[easy] easy
        [medium] medium
        [hard] hard
        [expert] expert
    }
value =
    { $value ->
       *[wall] wall
        [open] open
    }
cell-count =
    { COUNT($cells) ->
        [one] 1 cell
       *[other] { NUMBER(COUNT($cells), useGrouping: "auto") } cells
    }
puzzle-count =
    { $count ->
        [one] 1 puzzle
       *[other] { NUMBER($count, useGrouping: "auto") } puzzles
    }
kind-and-size = { kind } { $rows }×{ $cols }
# Why work stopped: the $error, which is English, or words for its $cause, time or memory.
fact-limit = { $error }


## Rules

rules =
    { $kind ->
       *[nurikabe] Shade cells as wall so that each number lies in its own island of that many cells. Islands touch only at corners. All wall joins up, and no 2×2 block is all wall.
        [cave] Shade cells as wall so that the rest form one connected cave and all wall is joined to the edge. A number counts the cave cells that it sees up, down, left and right, and itself.
    }
unknown-clue-rule = A ? stands for any number.


## Techniques

# In an explanation: either $name, as --without takes it, or $title, from the list below.
technique-label = { $name }
case-label = case
step-title = { $technique } · { tier }

technique-island-complete = Island complete
technique-between-islands = Between islands
technique-island-exit = Island exit
technique-no-pool = No pool
technique-wall-exit = Wall exit
technique-out-of-reach = Out of reach
technique-two-ways = Two ways
technique-wall-pocket = Wall pocket
technique-island-border = Island border
technique-island-room = Island room
technique-wall-link = Wall link
technique-way-to-clue = Way to clue
technique-island-shapes = Island shapes
technique-no-shape = No shape
technique-blocked-way = Blocked way
technique-wall-count = Wall count
technique-clue-complete = Clue complete
technique-too-much = Too much
technique-must-see = Must see
technique-checkerboard = Checkerboard
technique-no-way-out = No way out
technique-no-way-in = No way in
technique-way-out = Way out
technique-cave-link = Cave link
technique-what-if = What-if
technique-nested-what-if = Nested what-if
technique-contradiction = Contradiction

description-island-complete = A complete island is ringed with wall.
description-between-islands = A cell that touches two clued islands is wall.
description-island-exit = An unfinished island with one free neighbour takes it.
description-no-pool = The fourth cell of a 2×2 block with three walls is open.
description-wall-exit = A piece of wall that must join another and has one free neighbour takes it.
description-out-of-reach = A cell that no clue can reach with the cells it has to spare is wall.
description-two-ways = If either of two cells completes an island, a cell that touches both is wall.
description-wall-pocket = A cell with no way to the wall is open.
description-island-border = A cell that an island cannot take, and must touch however it grows, is wall.
description-island-room = A cell without which an island has too little room is open.
description-wall-link = A cell is wall if opening it would cut the wall in two.
description-way-to-clue = A cell on every way from a clueless open cell to a clue is open.
description-island-shapes = What all of an island's shapes cover is open, and what all of them touch is wall.
description-no-shape = A cell that no shape of any island covers is wall.
description-blocked-way = A cell is wall if adding it to its island would leave an open cell without a clue.
description-wall-count = The wall has as many cells as the clues leave over.
description-clue-complete = A clue that sees its count is closed off with wall.
description-too-much = A cell is wall if opening it would show a clue too much.
description-must-see = What three directions cannot supply, the fourth must.
description-checkerboard = No 2×2 block is a checkerboard: a way between its open cells would seal a wall in.
description-no-way-out = A cell with no way to the edge through possible wall is open.
description-no-way-in = A cell with no way to the cave is wall.
description-way-out = A cell on every way from a wall cell to the edge is wall.
description-cave-link = A cell on every way between two open cells is open.
description-what-if = One value of a cell leads to a contradiction, so it has the other.
description-nested-what-if = A what-if whose contradiction needs what-ifs of its own.


## Facts. A clue, a group of cells or a step is told by the message for the fact that holds it.

fact-clue =
    the { $number ->
        [none] ?
       *[other] { $number }
    } at { $cell }
fact-clues = { fact-clue }
# A clue may have the cells to get to a piece, and too few to hold it.
fact-strays =
    { COUNT($cells) ->
        [1] the open cell { $cells }
       *[other] the whole group of { COUNT($cells) } open cells at { FIRST($cells) }
    }
fact-blocks = { FIRST($cells) }
fact-forced = { decided }
fact-hindered =
    { COUNT($strays, $blocks) ->
        [0] { $clue } would run into open cells that it cannot hold
       *[other] { $clue } is needed to reach { duty }
    }


## Parts of reasons. $wall and $open are the cells that the step decides.

are-wall =
    { COUNT($wall) ->
        [one] { $wall } is wall
       *[other] { $wall } are wall
    }
are-open =
    { COUNT($open) ->
        [one] { $open } is open
       *[other] { $open } are open
    }
decided =
    { COUNT($wall) ->
        [0] { are-open }
       *[other]
            { COUNT($open) ->
                [0] { are-wall }
               *[other] { are-wall } and { are-open }
            }
    }
# For cells that were just named.
so-wall =
    { COUNT($wall) ->
        [one] so it is wall
       *[other] so they are wall
    }
so-open =
    { COUNT($open) ->
        [one] so it is open
       *[other] so they are open
    }
any-wall =
    { COUNT($wall) ->
        [1] { $wall }
       *[other] any one of { $wall }
    }
any-open =
    { COUNT($open) ->
        [1] { $open }
       *[other] any one of { $open }
    }
# What only one island can reach.
duty =
    { COUNT($blocks) ->
        [0] { $strays }
       *[other]
            { COUNT($strays) ->
                [0] { blocks }
               *[other] { JOIN($strays, ", ") } and { blocks }
            }
    }
blocks =
    { COUNT($blocks) ->
        [one] the 2×2 block at { $blocks }
       *[other] the 2×2 blocks at { $blocks }
    }
# Why the islands that have a cell in reach cannot cover it.
hindrances =
    { COUNT($hindered) ->
        [0] { "" }
       *[other] { " " }({ JOIN($hindered, "; ") })
    }
shapes =
    { $shapes ->
        [none] every shape
        [1] the only shape
       *[other] each of the { $shapes } shapes
    }
shapes-do =
    { COUNT($wall) ->
        [0] covers { $open }
       *[other]
            { COUNT($open) ->
                [0] touches { $wall }
               *[other] covers { $open } and touches { $wall }
            }
    }
# Where a supposition leads. A long chain is only counted.
consequences =
    { COUNT($forced) ->
        [0] Then { $breaks }.
       *[other]
            { EXCEEDS($forced, 6) ->
                [yes] Then { COUNT($forced) } forced steps later, { $breaks }.
               *[no] Then { JOIN($forced, "; ") }. But then { $breaks }.
            }
    }


## Reasons. docs/facts.md lists the facts of each technique.

reason-island-complete = The island of { $clue } is complete, so { decided }.
reason-between-islands = { $wall } touches the islands of { $clues }, so it is wall.
reason-island-exit =
    { $clue ->
        [none] The open cell { FIRST($island) } must join a clue
       *[other] The island of { $clue } must grow
    }, and its only way is through { $open }, so that is open.
reason-no-pool = { $open } would make a 2×2 block of wall with { $others }, so it is open.
reason-wall-exit = The wall at { FIRST($end) } must join the rest, and its only way is through { $wall }, so that is wall.
reason-out-of-reach = No clue can reach { $wall } with the cells it has to spare, { so-wall }.
reason-two-ways = { CAPITALISED($clue) } is completed by one of { $exits }, and both touch { $wall }, { so-wall }.
reason-wall-pocket = Open cells cut { $open } off from the wall, { so-open }.
reason-island-border = However { $clue } grows, it touches { $wall }, which it cannot take, { so-wall }.
reason-island-room = { CAPITALISED($clue) } has too little room without { any-open }, { so-open }.
reason-wall-link = Opening { $wall } would cut the wall at { FIRST($behind) } off from the rest, so it is wall.
reason-way-to-clue =
    Only { $clues } can reach { COUNT($stray) ->
        [1] the open cell { $stray }
       *[other] the whole group of { COUNT($stray) } open cells at { FIRST($stray) }
    }, and every way passes through { $open }, { so-open }.
reason-island-shapes =
    { COUNT($strays, $blocks) ->
        [0] { CAPITALISED(shapes) } that { $clue } can take
       *[other] Only { $clue } can reach { duty }, and { shapes } in which it does
    } { shapes-do }, so { decided }.
reason-no-shape = No shape of any island covers { $wall }{ hindrances }, { so-wall }.
reason-blocked-way = With { $wall } open, { $breaks }, so { decided }.
reason-wall-count =
    { $wall_size ->
        [0] The clues add up to the whole board
       *[other]
            The clues leave { $wall_size ->
                [one] 1 cell
               *[other] { NUMBER($wall_size, useGrouping: "auto") } cells
            } for the wall, { COUNT($wall) ->
                [0] which has them all
               *[other] which must grow and has only one way
            }
    }, so { decided }.

reason-clue-complete = { CAPITALISED($clue) } already sees its count, so { decided }.
reason-too-much = Opening { any-wall } would show { $clue } too many cells, { so-wall }.
reason-must-see = { CAPITALISED($clue) } could not see enough with a wall at { any-open }, { so-open }.
reason-checkerboard =
    { COUNT($wall) ->
        [0] A wall at { $open } would make a checkerboard with { $others }, { so-open }.
       *[other] An open cell at { $wall } would make a checkerboard with { $others }, { so-wall }.
    }
reason-no-way-out = Open cells cut { $open } off from the edge, { so-open }.
reason-no-way-in = Walls cut { $wall } off from the cave, { so-wall }.
reason-way-out = Every way from the wall at { FIRST($behind) } to the edge passes through { $wall }, so it is wall.
reason-cave-link = Every way from { FIRST($behind) } to the rest of the cave passes through { $open }, so it is open.

reason-what-if =
    { COUNT($wall) ->
        [0] Suppose { $open } is wall.
       *[other] Suppose { $wall } is open.
    } { consequences } So { decided }.
reason-nested-what-if = { reason-what-if }
reason-contradiction = { CAPITALISED($breaks) }.
case-reason = Suppose { $cell } is { value }. { consequences }


## Faults: what breaks, as a clause with no full stop

fault-clash =
    { COUNT($cells) ->
        [0] the simpler techniques, followed in another order, end in a contradiction
       *[other] { FIRST($cells) } would have to be both wall and open
    }
fault-cases = { FIRST($cells) } can be neither wall nor open, since each case ends in a contradiction
fault-left-out =
    a contradiction follows, but the proof is cut after { $most_links ->
        [one] 1 step
       *[other] { NUMBER($most_links, useGrouping: "auto") } steps
    }, and { $cases ->
        [1] the steps of this case
       *[other] the { NUMBER($cases, useGrouping: "auto") } cases within this one
    } are left out
fault-ring = only { $clues } can reach { FIRST($cells) }, and every way there closes a ring of open cells, through corners or the edge, that cuts the wall in two
fault-pool = { $cells } make a 2×2 block of wall
fault-split-wall = the wall at { FIRST($cells) } is cut off from the rest
fault-no-clue = no clue can take in { fact-strays }{ hindrances }
fault-two-clues = { $clues } are in one island
fault-too-large = the island of { $clues } is too large, at { cell-count }
fault-no-room = { $clues } has too little room
fault-no-shape =
    { COUNT($strays, $blocks) ->
        [0] { $clues } has no shape left that keeps clear of the open cells that it cannot hold
       *[other] only { $clues } can reach { duty }, and it has no shape left that does
    }
fault-too-much-land = the clues add up to more cells than the board has
fault-too-much-wall = the wall has more cells than the clues leave for it
fault-too-little-wall = the wall is closed in with fewer cells than the clues leave for it
fault-sees-too-much = { $clues } sees too much: { cell-count }
fault-sees-too-little = { $clues } can see only { cell-count }
fault-checkerboard = { $cells } make a checkerboard
fault-sealed-wall = the wall at { FIRST($cells) } is cut off from the edge
fault-split-cave = { FIRST($cells) } is cut off from the rest of the cave
fault-no-cave = no cell is open


## Mistakes: the rules that marks break. $cells are where it shows.

mistake-walled-clue = The clue at { $cells } is wall.
mistake-wall-block = The 2×2 block at { FIRST($cells) } is all wall.
mistake-two-clues = One island holds the clues at { JOIN($held, " and ") }.
mistake-island-too-big = The island of { $clue } has { COUNT($cells) } cells.
mistake-island-too-small = { CAPITALISED($clue) } is closed in with room for { COUNT($cells) }.
mistake-no-clue = The island at { FIRST($cells) } can reach no clue.
mistake-split-wall = The wall at { FIRST($cells) } is cut off from the rest.
mistake-sees-too-much = { CAPITALISED($clue) } sees { COUNT($cells) }.
mistake-sees-too-little = { CAPITALISED($clue) } can see only { COUNT($cells) }.
mistake-sealed-wall = The wall at { FIRST($cells) } is sealed inside the cave.
mistake-split-cave = The cave at { FIRST($cells) } is cut off from the rest.
mistake-no-cave = No cell is open.

# On a full board.
mistake-island-size = The island of { $clue } has size { COUNT($cells) }.
mistake-sight = { CAPITALISED($clue) } sees { COUNT($cells) }.
full-board-no-clue = The island at { FIRST($cells) } has no clue.
full-board-sealed-wall = The wall at { FIRST($cells) } does not reach the edge.


## Hints and moves

hint-done = The board is filled and keeps every rule.
hint-undo =
    Take back the mark at { $cell }: it is { value } in { $unique ->
       *[yes] the solution
        [no] a solution close to the marks, which fit none
    }.
hint-reveal =
    { $late ->
        [yes] No step was found in time
       *[no] No technique helps
    }, so this is revealed from { $unique ->
       *[yes] the solution
        [no] one solution that fits the marks
    }: { $cell } is { value }.
several-solutions = This puzzle has more than one solution.
hint-mistake = Mistake: { $message }
set-aside =
    { $unique ->
       *[yes]
            { COUNT($cells) ->
                [one] The mark at { $cells } is wrong, and is set aside.
               *[other] The marks at { $cells } are wrong, and are set aside.
            }
        [no]
            { COUNT($cells) ->
                [one] No solution fits the marks, so the mark at { $cells } is set aside.
               *[other] No solution fits the marks, so the marks at { $cells } are set aside.
            }
    }

fact-found =
    { $count ->
        [one] 1 { tier } step
       *[other] { NUMBER($count, useGrouping: "auto") } { tier } steps
    }
moves-found = { $found } can be made.
moves-cut-short =
    { COUNT($found) ->
        [0] No step was found: { $limit }.
       *[other] { $found } can be made, and maybe more: { $limit }.
    }
moves-none =
    { $tier ->
        [none] No technique finds a step.
       *[other] No technique up to the { tier } tier finds a step.
    }

judged-move =
    { $cell }={ value } { $verdict ->
       *[follows] follows
        [guess] is a guess
        [wrong] is wrong
    }. { $reason }
judged-clue = { $cell } holds a clue, so it is open by the rules.
judged-either = { $cell } is wall in one solution that fits the marks, and open in another.
judged-truth =
    { $cell } is { value } in { $unique ->
       *[yes] the solution
        [no] every solution that fits the marks
    }
judged-cut-short = { judged-truth }, but no step was found that shows it: { $limit }.
judged-no-step = { judged-truth }, but no one step up to the { tier } tier gives it.
judged-no-chain = { judged-truth }, but the engine finds no chain from the move to a broken rule.


## Explanations

grade-solved = Every cell is forced, so this is the only solution.
grade-stuck =
    No technique finds a step, with { $left ->
        [one] 1 cell
       *[other] { NUMBER($left, useGrouping: "auto") } cells
    } undecided.
grade-contradiction = There is no solution: { $breaks }.
grade-broken = There is no solution. { $message }
grade-timeout = { CAPITALISED($limit) }. The score is only a lower bound.

summary-solved =
    { tier }, score { $score }{ $what_ifs ->
        [0] { "" }
        [one] , 1 what-if
       *[other] , { NUMBER($what_ifs, useGrouping: "auto") } what-ifs
    }
summary-stuck = stuck, score { $score }. { $reason }
summary-contradiction = contradiction, score { $score }. { $reason }
summary-timeout = timeout, score at least { $score }. { $reason }

page-title =
    { $count ->
        [1] { $name }
       *[other] Puzzles
    }, step by step
page-summary = { kind-and-size }: { $summary }
page-rules-label = Rules.
page-rules = { rules } R3C5 is row 3, column 5.
page-start = The puzzle.
page-technique = Technique
page-tier = Tier
page-steps = Steps
page-in-what-ifs = In what-ifs
page-rule = Rule
page-key-target = decided by the step
page-key-support = what it rests on
page-key-supposed = supposed
page-key-reached = what an island must reach
page-key-shape = one of its shapes
page-choose-step = Choose a step to see it on the board, or use the keys ← and →.
page-needs-script = That needs JavaScript.
page-walk = Steps
page-follow-what-if = Follow the supposition to its contradiction
page-case = case: { $cell } is { value }
page-follow-case = Follow this case
page-shape =
    { $number ->
        [0] See the shapes
       *[other] Shape { $number } of { $count }
    }
previous-shape = Previous shape
next-shape = Next shape
previous-step = Previous step
next-step = Next step


## Sheets and booklets

# How the file names of the best fonts begin, if DejaVu Sans lacks letters of the language.
print-fonts = DejaVuSans
print-rules = { kind }: { rules }
print-puzzles = Puzzles
print-solutions = Solutions
print-bookmark =
    { $section } ({ $count ->
        [one] 1 board
       *[other] { NUMBER($count, useGrouping: "auto") } boards
    })
print-author = by { $author }
print-grade =
    { $outcome ->
        [solved] { tier } { $score }
        [timeout] not graded in time
       *[other] beyond expert { $score }
    }
print-draft =
    draft: { $verdict ->
        [multiple] several solutions
        [none] no solution
       *[unknown] not proved unique
    }


## The board, as a screen reader says it

board-label = { kind }, { $rows } by { $cols }
cell-mark =
    { $mark ->
       *[empty] empty
        [wall] wall
        [dot] dot
        [clue]
            clue { $clue ->
                [none] unknown
               *[other] { $clue }
            }
    }
cell-state =
    { $state ->
       *[done] done
        [mistake] breaks a rule
        [wrong] wrong
        [supposed] supposed
        [ambiguous] ambiguous
        [locked] locked
        [target] hinted
        [support] supports the hint
    }
cell-tier = { tier } step


## The game

game-title = Nurikabe and Cave
game-needs-script = Turn on JavaScript to play { $contents }.
cannot-run = This browser cannot run the page: { $error }

close = Close
light-or-dark = Light or dark
full-screen = Full screen
help = Help
whole-title = Title
pause = Pause
resume = Resume
zoom-in = Zoom in
zoom-out = Zoom out
best-time = best { $time }
not-saved = Not saved
pan-tip = Two fingers pan
more = more ↓
spoken-move = { $cell }. { $said }

tools = What a tap does
tool =
    { $tool ->
       *[cycle] Cycle
        [wall] Wall
        [dot] Dot
    }
# Six of these buttons share the width of a phone.
undo = Undo
redo = Redo
check = Check
hint-action =
    { $left ->
        [none] Hint
       *[other] Hint ({ $left })
    }
# It may differ by $kind.
restart-action =
    { $kind ->
       *[nurikabe] Restart
        [cave] Replay
    }
next = Next

kinds = Kind of puzzle
levels = Level
tier-name = { CAPITALISED(tier) }
level-label =
    Level { $level }{ $state ->
       *[open] { "" }
        [solved] , solved
        [locked] , locked until you solve level { $before }
    }
puzzle-menu = Puzzle
previous-puzzle = Previous puzzle
next-puzzle = Next puzzle

progress =
    { $count ->
        [one] 1 cell
       *[other] { $count } cells
    } marked in { $time }
keep = Keep
discard = Discard
none-unfinished = There are none. A game that you leave half done waits here.


## The panel beside the board. A phone shows three short lines of it.

how-to-play = How to play
short-rules =
    { $kind ->
       *[nurikabe] Wall each number into an island of that many cells. Every island holds one number, and islands touch only at corners. All wall joins up, and no 2×2 block is all wall.
        [cave] Leave one connected cave, with all wall joined to the edge. A number counts the cells it sees in four directions, and itself.
    }
mistakes-title =
    { $count ->
        [1] A mistake shows
       *[other] { $count } mistakes show
    }
leftovers-title = If the empty cells stay open
leftovers = { leftovers-title }: { $leftovers }
leftover-no-clue = The island at { FIRST($cells) } has no number.
all-right-title = So far, so good
all-right = No mark is wrong.
crossed-out-title =
    { $count ->
        [one] 1 wrong mark
       *[other] { $count } wrong marks
    }
crossed-out =
    Crossed out until your next move: { JOIN($cells, ", ") }{ $more ->
        [0] .
       *[other] { " " }and { $more } more.
    }
solved-title = Solved!
# $after_reason is yes if the reason of a last hint stands before it.
solved-in =
    { $after_reason ->
        [yes] Done in
       *[no] In
    } { $time }, with { $hints ->
        [0] no hints
        [one] 1 hint
       *[other] { $hints } hints
    }.
solved-untimed = Every wall is in its place.
set-solved = That finishes the set: all { $count } puzzles are solved. Well done!
unsaved-title = Progress will not be kept
unsaved = This browser's storage is full or turned off, so a reload loses the moves from here on.
zoomed-title = Zoomed in
zoomed = To pan the board, drag with two fingers or use the wheel. One finger marks cells.
paused-title = Paused
paused = The clock stands, and the board is hidden.
no-hints-title = No hints left
no-hints = Cave allows three hints a board.


## The game's help

help-rules = Rules
help-cell-name = Row 2, column 5. A ? is a clue whose number is not given.
help-examples = Solved examples
help-example = A solved { kind }, with # for wall: { JOIN($rows, ", ") }

help-marks = Marks
help-wall = Wall. The puzzle is solved when the walls are right. If it needs none, press Check.
help-dot = A dot is your note that a cell is open.
help-done = A clue that is done.
help-mistake = These cells break a rule.
help-wrong = Check found this mark wrong.
help-target = What a hint settles.
help-support = What a hint rests on.
help-first-link = In a what-if, the first step would make this wall,
help-second-link = and the second would make this open.
help-implied = A hint takes this as open, since a done clue needs it.

help-gestures = Mouse and touch
help-tap = Click or tap
help-tap-does = Empty, wall, dot in turn; or what the Wall and Dot buttons choose
help-right-click = Right-click
help-right-click-does = Nurikabe: a dot on or off. Cave: the cycle backwards
help-nurikabe-drag = Nurikabe drag
help-nurikabe-drag-does = From an empty cell walls, from a wall erases, from a clue or a dot dots
help-cave-drag = Cave drag
help-cave-drag-does = Paints what the first cell became
help-two-fingers = Two fingers
help-two-fingers-do = Zoom and pan

help-keys = Keys
help-arrows = Arrows
help-arrows-do = Move the cursor; with Shift, copy the cell left behind
help-cycle = Empty, wall, dot in turn
help-clear = Clear
help-undo = Undo, redo
help-key-c = Nurikabe: check. Cave: dot
help-other-keys = Hint, pause, new puzzle, full screen
help-zoom = Zoom


## The notebook's slider

slider = Step of the explanation
slider-step =
    { $number ->
        [0] Slide to see it solved, step by step
       *[other] Step { $number } of { $count }
    }
fact-supposed = { $cell } is { value }
slider-link = Step { $number }, supposing { JOIN($supposed, ", then ") }: { $link } of { $count }
play-from-here = Play from here
follow-it = Follow it
follow-case = If { value }
link-back = Back
link-next = Then
links-done = Done


## Dealing and hints in the game

new-puzzle = New Puzzle
go-back = Go back
dealt-title = A new puzzle
dealt = Your unfinished games wait in the list at the top.
play-level = Play level { $level }
play-another = Play another
all-levels = That is all { $count } levels.
all-of-size = That is all { $count } of this size. From here on, each board is built for you.
locked-title = Level { $level } is locked
locked = Solve level { $before } to open it.
unfinished-games = Unfinished games
unfinished-name = { kind } · { $name }

level-name = Level { $level }
level-detail = { $side }×{ $side } · { tier }
tier-and-size = { CAPITALISED(tier) } { $side }×{ $side }
board-size = { $rows }×{ $cols }
solved-of = { $solved } of { $count } solved
fresh-board = A fresh board
today = Today
daily-label =
    Puzzle of the day{ $solved ->
        [yes] , solved
       *[no] { "" }
    }
# $day is such as 2031-02-03.
daily-name = { $day }
daily-detail = Puzzle of the day · { $rows }×{ $cols }
earlier-name = An earlier game
linked-name = From a link

link-title = Link to this board
link-to-page = This opens the same board, without your marks.
link-to-file = This page is a file. In another copy of it, add this to the end of the address, in place of any part from # on.
link-to-puzzlink = This opens it on puzz.link, for anyone who is online.
link-copy = Copy
link-copied = Copied
link-damaged-title = The link is damaged
link-damaged = It names no whole board, and may have been cut short. A different puzzle is shown.
link-elsewhere-title = That board is not on this page
link-elsewhere = The link names none of this page's puzzles. A different one is shown.
unplayable-title = That board cannot be played
unplayable =
    { $late ->
        [yes] It could not be proved to have one solution in time
       *[no]
            { $count ->
                [0] It has no solution
               *[other] It has more than one solution
            }
    }. A different puzzle is shown.

taken-back-title = A wrong mark
taken-back =
    The { $wall ->
        [yes] wall
       *[no] dot
    } at { $cell } is not in the solution, so it is taken back.
revealed-title = A cell revealed
waiting-title =
    { $what ->
       *[hint] Looking for a step…
        [board] Getting the board ready…
    }
waiting = A move on this board calls it off.
engine-failed-title =
    { $what ->
       *[hint] No hint could be given
        [board] No board could be made
    }
engine-failed = Cause: { $message }
