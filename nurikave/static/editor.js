// <define:CATALOGUES>
var define_CATALOGUES_default = { en: `


list-pair = { " and " }
list-comma = { ", " }
list-last = { " and " }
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
fact-limit = { $error }



rules =
    { $kind ->
       *[nurikabe] Shade cells as wall so that each number lies in its own island of that many cells. Islands touch only at corners. All wall joins up, and no 2×2 block is all wall.
        [cave] Shade cells as wall so that the rest form one connected cave and all wall is joined to the edge. A number counts the cave cells that it sees up, down, left and right, and itself.
    }
unknown-clue-rule = A ? stands for any number.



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



fact-clue =
    the { $number ->
        [none] ?
       *[other] { $number }
    } at { $cell }
fact-clues = { fact-clue }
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
consequences =
    { COUNT($forced) ->
        [0] Then { $breaks }.
       *[other]
            { EXCEEDS($forced, 6) ->
                [yes] Then { COUNT($forced) } forced steps later, { $breaks }.
               *[no] Then { JOIN($forced, "; ") }. But then { $breaks }.
            }
    }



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

mistake-island-size = The island of { $clue } has size { COUNT($cells) }.
mistake-sight = { CAPITALISED($clue) } sees { COUNT($cells) }.
full-board-no-clue = The island at { FIRST($cells) } has no clue.
full-board-sealed-wall = The wall at { FIRST($cells) } does not reach the edge.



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
undo = Undo
redo = Redo
check = Check
hint-action =
    { $left ->
        [none] Hint
       *[other] Hint ({ $left })
    }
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
`, ja: '\n\n\nlist-pair = と\nlist-comma = 、\nlist-last = 、\nlist-more = ほか{ $count }か所\nparagraph = { JOIN($sentences, "") }\n\nkind =\n    { $kind ->\n       *[nurikabe] ぬりかべ\n        [cave] ケイブ\n    }\ntier =\n    { $tier ->\n       *[easy] 初級\n        [medium] 中級\n        [hard] 上級\n        [expert] 超上級\n    }\nvalue =\n    { $value ->\n       *[wall] 黒マス\n        [open] 白マス\n    }\ncell-count = { COUNT($cells) }マス\npuzzle-count = パズル{ $count }問\nkind-and-size = { kind } { $rows }×{ $cols }\nfact-limit =\n    { $cause ->\n       *[time] 時間切れになりました\n        [memory] メモリの上限に達しました\n    }\n\n\n\nrules =\n    { $kind ->\n       *[nurikabe] いくつかのマスを黒く塗り、盤面をシマ（白マスのまとまり）に分けます。どのシマにも数字が1つずつ入り、数字はそのシマのマス数を表します。黒マスはタテヨコにひとつながりにし、2×2のカタマリにしてはいけません。\n        [cave] いくつかのマスを黒く塗り、残った白マスをひとつながりの洞窟にします。どの黒マスも、タテヨコに黒マスをたどって外周につながるようにします。数字は、そのマスから上下左右に見える白マスの数（そのマス自身を含む）を表します。\n    }\nunknown-clue-rule = 「?」には、どんな数が入ってもかまいません。\n\n\n\ntechnique-label = { $title }\ncase-label = 場合分け\nstep-title = { $technique }（{ tier }）\n\ntechnique-island-complete = シマの完成\ntechnique-between-islands = シマとシマの間\ntechnique-island-exit = シマの出口\ntechnique-no-pool = 2×2の禁止\ntechnique-wall-exit = 黒マスの出口\ntechnique-out-of-reach = 届かないマス\ntechnique-two-ways = 二択の角\ntechnique-wall-pocket = 囲まれたマス\ntechnique-island-border = シマのふち\ntechnique-island-room = シマの広さ\ntechnique-wall-link = 黒マスの分断禁止\ntechnique-way-to-clue = 数字への通り道\ntechnique-island-shapes = シマの形\ntechnique-no-shape = どの形にも入らないマス\ntechnique-blocked-way = 通り道の確保\ntechnique-wall-count = 黒マスの総数\ntechnique-clue-complete = 数字の完成\ntechnique-too-much = 見えすぎ\ntechnique-must-see = 必ず見えるマス\ntechnique-checkerboard = 市松模様の禁止\ntechnique-no-way-out = 外周に出られないマス\ntechnique-no-way-in = 洞窟に入れないマス\ntechnique-way-out = 外周への通り道\ntechnique-cave-link = 洞窟の分断禁止\ntechnique-what-if = 仮定\ntechnique-nested-what-if = 多段の仮定\ntechnique-contradiction = 矛盾\n\ndescription-island-complete = 完成したシマのまわりは黒マスです。\ndescription-between-islands = 数字のある2つのシマに接するマスは黒マスです。\ndescription-island-exit = 未完成のシマの出口が1つだけなら、そこは白マスです。\ndescription-no-pool = 2×2のうち3マスが黒マスなら、残りの1マスは白マスです。\ndescription-wall-exit = ほかの黒マスとつながる必要のある黒マスの出口が1つだけなら、そこは黒マスです。\ndescription-out-of-reach = どの数字のシマも残りのマス数では届かないマスは、黒マスです。\ndescription-two-ways = 2つのマスのどちらかでシマが完成するなら、その両方に接するマスは黒マスです。\ndescription-wall-pocket = 黒マスとつながる道すじのないマスは白マスです。\ndescription-island-border = シマがどう伸びても接するのに、取り込むことはできないマスは、黒マスです。\ndescription-island-room = そこを使わないとシマの広さが足りなくなるマスは、白マスです。\ndescription-wall-link = 白マスにすると黒マスが分断されてしまうマスは、黒マスです。\ndescription-way-to-clue = 数字のない白マスが数字とつながるときに必ず通るマスは、白マスです。\ndescription-island-shapes = シマのとれるすべての形に含まれるマスは白マス、すべての形に接するマスは黒マスです。\ndescription-no-shape = どのシマのどの形にも含まれないマスは黒マスです。\ndescription-blocked-way = シマに加えると、ほかの白マスが数字とつながれなくなるマスは、黒マスです。\ndescription-wall-count = 黒マスの総数は、盤面のマス数から数字の合計を引いた数です。\ndescription-clue-complete = 数字の分だけマスが見えていれば、その先は黒マスです。\ndescription-too-much = 白マスにすると数字から見えるマスが多くなりすぎるマスは、黒マスです。\ndescription-must-see = 3方向で足りない分は、残りの1方向に見えていなければなりません。\ndescription-checkerboard = 2×2は市松模様になりません。白マスどうしをつなぐと、黒マスが閉じ込められるからです。\ndescription-no-way-out = 黒マスをたどって外周に出る道すじのないマスは、白マスです。\ndescription-no-way-in = 洞窟とつながる道すじのないマスは黒マスです。\ndescription-way-out = 黒マスが外周とつながるときに必ず通るマスは、黒マスです。\ndescription-cave-link = 2つの白マスがつながるときに必ず通るマスは、白マスです。\ndescription-what-if = あるマスを一方の色と仮定して矛盾が起きれば、そのマスはもう一方の色です。\ndescription-nested-what-if = 矛盾を導く途中で、さらに仮定を使います。\n\n\n\nfact-clue =\n    { $cell }の「{ $number ->\n        [none] ?\n       *[other] { $number }\n    }」\nfact-clues = { fact-clue }\nfact-strays =\n    { COUNT($cells) ->\n        [1] { $cells }の白マス\n       *[other] { FIRST($cells) }から続く白マス{ COUNT($cells) }個の全体\n    }\nfact-blocks = { FIRST($cells) }\nfact-forced = { decided }\nfact-hindered =\n    { COUNT($strays, $blocks) ->\n        [0] { $clue }は取り込めない白マスにぶつかる\n       *[other] { $clue }は{ duty }まで伸びる必要がある\n    }\n\n\n\nare-wall = { $wall }は黒マス\nare-open = { $open }は白マス\ndecided =\n    { COUNT($wall) ->\n        [0] { are-open }\n       *[other]\n            { COUNT($open) ->\n                [0] { are-wall }\n               *[other] { are-wall }、{ are-open }\n            }\n    }\nso-wall =\n    { COUNT($wall) ->\n        [1] よって、このマスは黒マスです。\n       *[other] よって、これらは黒マスです。\n    }\nso-open =\n    { COUNT($open) ->\n        [1] よって、このマスは白マスです。\n       *[other] よって、これらは白マスです。\n    }\nany-wall =\n    { COUNT($wall) ->\n        [1] { $wall }を\n       *[other] { $wall }のどれか1つでも\n    }\nany-open =\n    { COUNT($open) ->\n        [1] { $open }を\n       *[other] { $open }のどれか1つでも\n    }\nduty =\n    { COUNT($blocks) ->\n        [0] { $strays }\n       *[other]\n            { COUNT($strays) ->\n                [0] { blocks }\n               *[other] { JOIN($strays, "、") }と、{ blocks }\n            }\n    }\nblocks = { $blocks }を左上とする2×2の範囲\nhindrances =\n    { COUNT($hindered) ->\n        [0] { "" }\n       *[other] （{ JOIN($hindered, "。") }）\n    }\nshapes =\n    { $shapes ->\n        [none] どれも\n        [1] 1通りだけで、\n       *[other] { $shapes }通りあり、どれも\n    }\nshapes-do =\n    { COUNT($wall) ->\n        [0] { $open }を含みます\n       *[other]\n            { COUNT($open) ->\n                [0] { $wall }に接します\n               *[other] { $open }を含み、{ $wall }に接します\n            }\n    }\nconsequences =\n    { COUNT($forced) ->\n        [0] すると、{ $breaks }。\n       *[other]\n            { EXCEEDS($forced, 6) ->\n                [yes] そこから{ COUNT($forced) }手進めると、{ $breaks }。\n               *[no] すると、{ JOIN($forced, "、次に") }と決まります。ところが、これでは{ $breaks }。\n            }\n    }\n\n\n\nreason-island-complete = { $clue }のシマは完成しているので、{ decided }です。\nreason-between-islands = { $wall }は{ $clues }のシマに接しているので、黒マスです。\nreason-island-exit =\n    { $clue ->\n        [none] { FIRST($island) }の白マスは数字とつながる必要があり\n       *[other] { $clue }のシマはまだ伸びる必要があり\n    }、出口は{ $open }だけです。{ so-open }\nreason-no-pool = { $open }を黒マスにすると、{ $others }と合わせて2×2のカタマリができてしまいます。{ so-open }\nreason-wall-exit = { FIRST($end) }の黒マスはほかの黒マスとつながる必要があり、出口は{ $wall }だけです。{ so-wall }\nreason-out-of-reach = { $wall }には、どの数字のシマも残りのマス数では届きません。{ so-wall }\nreason-two-ways = { $clue }のシマは{ $exits }のどちらかで完成し、どちらの場合も{ $wall }に接します。{ so-wall }\nreason-wall-pocket = { $open }は白マスにさえぎられて、黒マスとつながれません。{ so-open }\nreason-island-border = { $clue }のシマは、どう伸びても{ $wall }に接しますが、そこを取り込むことはできません。{ so-wall }\nreason-island-room = { any-open }黒マスにすると、{ $clue }のシマの広さが足りなくなります。{ so-open }\nreason-wall-link = { $wall }を白マスにすると、{ FIRST($behind) }の黒マスがほかの黒マスから分断されてしまいます。{ so-wall }\nreason-way-to-clue =\n    { COUNT($stray) ->\n        [1] { $stray }の白マス\n       *[other] { FIRST($stray) }から続く白マス{ COUNT($stray) }個の全体\n    }に届くのは{ $clues }だけで、どの道すじも{ $open }を通ります。{ so-open }\nreason-island-shapes =\n    { COUNT($strays, $blocks) ->\n        [0] { $clue }のシマがとれる形は\n       *[other] { duty }に届くのは{ $clue }だけです。そこに届くシマの形は\n    }{ shapes }{ shapes-do }。よって、{ decided }です。\nreason-no-shape = どのシマも、{ $wall }を含む形にはなれません{ hindrances }。{ so-wall }\nreason-blocked-way = { $wall }を白マスにすると、{ $breaks }。よって、{ decided }です。\nreason-wall-count =\n    { $wall_size ->\n        [0] 数字の合計が盤面のマス数と同じです\n       *[other]\n            数字の合計から、黒マスは全部で{ $wall_size }個です。{ COUNT($wall) ->\n                [0] すでにその数だけあります\n               *[other] まだ足りず、伸ばせる先は1つしかありません\n            }\n    }。よって、{ decided }です。\n\nreason-clue-complete = { $clue }からはすでに数字の分だけマスが見えているので、{ decided }です。\nreason-too-much = { any-wall }白マスにすると、{ $clue }から見えるマスが多くなりすぎます。{ so-wall }\nreason-must-see = { any-open }黒マスにすると、{ $clue }から見えるマスが足りなくなります。{ so-open }\nreason-checkerboard =\n    { COUNT($wall) ->\n        [0] { $open }を黒マスにすると、{ $others }と合わせて市松模様になってしまいます。{ so-open }\n       *[other] { $wall }を白マスにすると、{ $others }と合わせて市松模様になってしまいます。{ so-wall }\n    }\nreason-no-way-out = { $open }は白マスにさえぎられて、外周とつながれません。{ so-open }\nreason-no-way-in = { $wall }は黒マスにさえぎられて、洞窟とつながれません。{ so-wall }\nreason-way-out = { FIRST($behind) }の黒マスが外周とつながるには、必ず{ $wall }を通ります。{ so-wall }\nreason-cave-link = { FIRST($behind) }が洞窟のほかの部分とつながるには、必ず{ $open }を通ります。{ so-open }\n\nreason-what-if =\n    { COUNT($wall) ->\n        [0] { $open }を黒マスと仮定します。\n       *[other] { $wall }を白マスと仮定します。\n    }{ consequences }よって、{ decided }です。\nreason-nested-what-if = { reason-what-if }\nreason-contradiction = { $breaks }。\ncase-reason = { $cell }を{ value }と仮定します。{ consequences }\n\n\n\nfault-clash =\n    { COUNT($cells) ->\n        [0] やさしい手筋を別の順に使ったときに矛盾が起きます\n       *[other] { FIRST($cells) }が黒マスにも白マスにも決まってしまいます\n    }\nfault-cases = { FIRST($cells) }を黒マスにしても白マスにしても矛盾が起きます\nfault-left-out =\n    矛盾が起きます。ただし、証明は{ NUMBER($most_links, useGrouping: "auto") }手で打ち切り、{ $cases ->\n        [1] この場合の手順\n       *[other] この先の{ NUMBER($cases, useGrouping: "auto") }通りの場合分け\n    }は省略します\nfault-ring = { FIRST($cells) }に届くのは{ $clues }だけで、どの道すじでも白マスがナナメや外周を介して輪になり、黒マスを分断してしまいます\nfault-pool = { $cells }が黒マスの2×2のカタマリになってしまいます\nfault-split-wall = { FIRST($cells) }の黒マスがほかの黒マスから分断されてしまいます\nfault-no-clue = { fact-strays }を取り込める数字がありません{ hindrances }\nfault-two-clues = { $clues }が同じシマに入ってしまいます\nfault-too-large = { $clues }のシマが{ cell-count }になり、大きすぎます\nfault-no-room = { $clues }のシマの広さが足りません\nfault-no-shape =\n    { COUNT($strays, $blocks) ->\n        [0] { $clues }のシマは、どの形でも取り込めない白マスにぶつかってしまいます\n       *[other] { duty }に届くのは{ $clues }だけなのに、そこに届く形が残りません\n    }\nfault-too-much-land = 数字の合計が盤面のマス数を超えています\nfault-too-much-wall = 黒マスが、数字の合計から決まる数より多くなってしまいます\nfault-too-little-wall = 黒マスが、数字の合計から決まる数に足りないまま閉じ込められてしまいます\nfault-sees-too-much = { $clues }から{ cell-count }が見えてしまい、多すぎます\nfault-sees-too-little = { $clues }から{ cell-count }しか見えません\nfault-checkerboard = { $cells }が市松模様になってしまいます\nfault-sealed-wall = { FIRST($cells) }の黒マスが外周とつながらなくなります\nfault-split-cave = { FIRST($cells) }が洞窟のほかの部分から分断されてしまいます\nfault-no-cave = 白マスが1つもなくなります\n\n\n\nmistake-walled-clue = { $cells }は数字のマスなのに、黒マスになっています。\nmistake-wall-block = { FIRST($cells) }を左上として、黒マスが2×2のカタマリになっています。\nmistake-two-clues = { $held }の数字が同じシマに入っています。\nmistake-island-too-big = { $clue }のシマが{ COUNT($cells) }マスになっています。\nmistake-island-too-small = { $clue }が閉じ込められていて、広さが{ COUNT($cells) }マスしかありません。\nmistake-no-clue = { FIRST($cells) }のシマは、どの数字ともつながれません。\nmistake-split-wall = { FIRST($cells) }の黒マスが、ほかの黒マスから分断されています。\nmistake-sees-too-much = { $clue }から{ COUNT($cells) }マスも見えています。\nmistake-sees-too-little = { $clue }からは、多くても{ COUNT($cells) }マスしか見えません。\nmistake-sealed-wall = { FIRST($cells) }の黒マスが、洞窟の中に閉じ込められています。\nmistake-split-cave = { FIRST($cells) }が、洞窟のほかの部分から分断されています。\nmistake-no-cave = 白マスが1つもありません。\n\nmistake-island-size = { $clue }のシマが{ COUNT($cells) }マスになっています。\nmistake-sight = { $clue }から{ COUNT($cells) }マスが見えています。\nfull-board-no-clue = { FIRST($cells) }のシマに数字がありません。\nfull-board-sealed-wall = { FIRST($cells) }の黒マスが、外周とつながっていません。\n\n\n\nhint-done = 盤面はすべて埋まっていて、ルールも満たしています。\nhint-undo =\n    { $cell }の書き込みを消してください。{ $unique ->\n       *[yes] 正解では\n        [no] 今の書き込みに合う解はなく、それに近い解では\n    }{ value }です。\nhint-reveal =\n    { $late ->\n        [yes] 時間内に次の一手が見つからなかったので\n       *[no] 使える手筋がないので\n    }、{ $unique ->\n       *[yes] 正解\n        [no] 今の書き込みに合う解の1つ\n    }から1マスを明かします。{ $cell }は{ value }です。\nseveral-solutions = この問題には解が複数あります。\nhint-mistake = ルール違反：{ $message }\nset-aside =\n    { $unique ->\n       *[yes] { $cells }の書き込みは間違っているので、ないものとして考えます。\n        [no] 今の書き込みに合う解がないので、{ $cells }の書き込みはないものとして考えます。\n    }\n\nfact-found = { tier }の手が{ $count }通り\nmoves-found = { $found }あります。\nmoves-cut-short =\n    { COUNT($found) ->\n        [0] 次の一手が見つからないうちに、{ $limit }。\n       *[other] { $found }あります。途中で{ $limit }ので、ほかにもあるかもしれません。\n    }\nmoves-none =\n    { $tier ->\n        [none] どの手筋でも、次の一手は見つかりません。\n       *[other] { tier }までの手筋では、次の一手は見つかりません。\n    }\n\njudged-move =\n    { $cell }を{ value }にする手は、{ $verdict ->\n       *[follows] 理詰めで導けます\n        [guess] 推測です\n        [wrong] 間違いです\n    }。{ $reason }\njudged-clue = { $cell }は数字のマスなので、ルールにより白マスです。\njudged-either = 今の書き込みに合う解には、{ $cell }が黒マスのものも白マスのものもあります。\njudged-truth =\n    { $unique ->\n       *[yes] 正解では\n        [no] 今の書き込みに合うどの解でも\n    }{ $cell }は{ value }です\njudged-cut-short = { judged-truth }が、その理由が見つからないうちに、{ $limit }。\njudged-no-step = { judged-truth }が、{ tier }までの手筋の1手では導けません。\njudged-no-chain = { judged-truth }が、この手から矛盾に至る手順は見つかりません。\n\n\n\ngrade-solved = すべてのマスが理詰めで決まるので、解はこれ1つだけです。\ngrade-stuck = { $left }マスを残して、どの手筋でも先に進めなくなりました。\ngrade-contradiction = 解はありません。{ $breaks }。\ngrade-broken = 解はありません。{ $message }\ngrade-timeout = 途中で{ $limit }。実際の難易度は、これより高いかもしれません。\n\nsummary-solved =\n    { tier }、難易度{ $score }{ $what_ifs ->\n        [0] { "" }\n       *[other] 、仮定{ $what_ifs }回\n    }\nsummary-stuck = 手詰まり、難易度{ $score }。{ $reason }\nsummary-contradiction = 矛盾、難易度{ $score }。{ $reason }\nsummary-timeout = 中断、難易度{ $score }以上。{ $reason }\n\npage-title =\n    { $count ->\n        [1] { $name }\n       *[other] パズル\n    }の解き方\npage-summary = { kind-and-size }：{ $summary }\npage-rules-label = ルール\npage-rules = { rules }R3C5は、上から3行目、左から5列目のマスです。\npage-start = 問題\npage-technique = 手筋\npage-tier = 難しさ\npage-steps = 回数\npage-in-what-ifs = 仮定の中\npage-rule = 内容\npage-key-target = この手で決まるマス\npage-key-support = 根拠になるマス\npage-key-supposed = 仮定したマス\npage-key-reached = シマが届くべきマス\npage-key-shape = シマの形の一例\npage-choose-step = 手順を選ぶと、盤面に表示されます。←キーと→キーでも選べます。\npage-needs-script = この機能にはJavaScriptが必要です。\npage-walk = 手順\npage-follow-what-if = 仮定から矛盾までの手順を見る\npage-case = { $cell }が{ value }の場合\npage-follow-case = この場合の手順を見る\npage-shape =\n    { $number ->\n        [0] シマの形を見る\n       *[other] 形 { $number }/{ $count }\n    }\nprevious-shape = 前の形\nnext-shape = 次の形\nprevious-step = 前の手\nnext-step = 次の手\n\n\n\nprint-fonts = NotoSansCJK-Regular, NotoSansCJKjp, NotoSansJP, ipaexg, ipag, YuGothR, meiryo, msgothic, ヒラ\nprint-rules = 【{ kind }】{ rules }\nprint-puzzles = 問題\nprint-solutions = 解答\nprint-bookmark = { $section }（{ $count }問）\nprint-author = 作：{ $author }\nprint-grade =\n    { $outcome ->\n        [solved] { tier } { $score }\n        [timeout] 難易度は時間内に判定できず\n       *[other] 超上級より上 { $score }\n    }\nprint-draft =\n    下書き：{ $verdict ->\n        [multiple] 複数解\n        [none] 解なし\n       *[unknown] 唯一解か未確認\n    }\n\n\n\nboard-label = { kind }、{ $rows }行{ $cols }列\ncell-mark =\n    { $mark ->\n       *[empty] 空き\n        [wall] 黒マス\n        [dot] 点\n        [clue]\n            数字{ $clue ->\n                [none] 不明\n               *[other] { $clue }\n            }\n    }\ncell-state =\n    { $state ->\n       *[done] 完成\n        [mistake] ルール違反\n        [wrong] 間違い\n        [supposed] 仮定\n        [ambiguous] 未確定\n        [locked] 固定\n        [target] ヒントのマス\n        [support] ヒントの根拠\n    }\ncell-tier = { tier }の手\n\n\n\ngame-title = ぬりかべとケイブ\ngame-needs-script = { $contents }を遊ぶには、JavaScriptを有効にしてください。\ncannot-run = このブラウザではページを動かせません：{ $error }\n\nclose = 閉じる\nlight-or-dark = ライト／ダーク切り替え\nfull-screen = 全画面\nhelp = ヘルプ\nwhole-title = タイトル\npause = 一時停止\nresume = 再開\nzoom-in = 拡大\nzoom-out = 縮小\nbest-time = ベスト { $time }\nnot-saved = 未保存\npan-tip = 2本指で移動\nmore = 続き ↓\nspoken-move = { $cell }。{ $said }\n\ntools = タップしたときの動作\ntool =\n    { $tool ->\n       *[cycle] 順に\n        [wall] 黒マス\n        [dot] 点\n    }\nundo = 戻す\nredo = 進める\ncheck = チェック\nhint-action =\n    { $left ->\n        [none] ヒント\n       *[other] ヒント({ $left })\n    }\nrestart-action = 最初から\nnext = 次へ\n\nkinds = パズルの種類\nlevels = レベル\ntier-name = { tier }\nlevel-label =\n    レベル{ $level }{ $state ->\n       *[open] { "" }\n        [solved] （クリア済み）\n        [locked] （レベル{ $before }をクリアすると開きます）\n    }\npuzzle-menu = 問題\nprevious-puzzle = 前の問題\nnext-puzzle = 次の問題\n\nprogress = { $time }で{ $count }マス記入\nkeep = 残す\ndiscard = 削除\nnone-unfinished = 今はありません。途中でやめた問題は、ここに残ります。\n\n\n\nhow-to-play = 遊び方\nshort-rules =\n    { $kind ->\n       *[nurikabe] 黒マスで盤面をシマに分けます。どのシマにも数字が1つ入り、そのシマのマス数を表します。黒マスはタテヨコにひとつながりで、2×2のカタマリは禁止です。\n        [cave] 白マスはひとつながりの洞窟にし、黒マスはすべて外周までつなげます。数字は、上下左右に見える白マスの数（そのマス自身を含む）です。\n    }\nmistakes-title =\n    { $count ->\n        [1] ルール違反があります\n       *[other] ルール違反が{ $count }件あります\n    }\nleftovers-title = 残りをすべて白マスにすると\nleftovers = { leftovers-title }、{ $leftovers }\nleftover-no-clue = { FIRST($cells) }のシマに数字がありません。\nall-right-title = ここまでは順調です\nall-right = 間違った書き込みはありません。\ncrossed-out-title = 間違いが{ $count }か所あります\ncrossed-out =\n    { JOIN($cells, "、") }{ $more ->\n        [0] { "" }\n       *[other] 、ほか{ $more }か所\n    }に×印を付けました。印は次の一手で消えます。\nsolved-title = クリア！\nsolved-in =\n    タイムは{ $time }、{ $hints ->\n        [0] ヒントなし\n       *[other] ヒント{ $hints }回\n    }でした。\nsolved-untimed = すべての黒マスが正しく置かれています。\nset-solved = これで全{ $count }問をクリアしました。おめでとうございます！\nunsaved-title = 進み具合を保存できません\nunsaved = ブラウザの保存領域がいっぱいか、無効になっています。ここから先の書き込みは、再読み込みすると消えます。\nzoomed-title = 拡大中\nzoomed = 盤面を動かすには、2本指でドラッグするか、ホイールを回します。1本指ではマスに書き込みます。\npaused-title = 一時停止中\npaused = 時計を止めて、盤面を隠しています。\nno-hints-title = ヒントは残っていません\nno-hints = ケイブのヒントは、1問につき3回までです。\n\n\n\nhelp-rules = ルール\nhelp-cell-name = 上から2行目、左から5列目のマスです。「?」は、数が伏せられた数字です。\nhelp-examples = 解答例\nhelp-example = { kind }の解答例（#は黒マス）：{ JOIN($rows, "、") }\n\nhelp-marks = マスの見方\nhelp-wall = 黒マス。すべて正しく塗ればクリアです。塗るマスがない問題では「チェック」を押します。\nhelp-dot = 点は、白マスと決まったマスに付けるメモです。\nhelp-done = 完成した数字。\nhelp-mistake = ルールに違反しているマス。\nhelp-wrong = チェックで間違いとわかった書き込み。\nhelp-target = ヒントで決まったマス。\nhelp-support = ヒントの根拠になるマス。\nhelp-first-link = 仮定の1手目で、黒マスになるマス。\nhelp-second-link = 仮定の2手目で、白マスになるマス。\nhelp-implied = 完成した数字に必要なため、ヒントが白マスとして扱うマス。\n\nhelp-gestures = マウスとタッチ\nhelp-tap = クリック、タップ\nhelp-tap-does = 空き、黒マス、点の順に切り替えます。「黒マス」か「点」のボタンを選ぶと、それだけを書き込みます\nhelp-right-click = 右クリック\nhelp-right-click-does = ぬりかべでは点を付け外しし、ケイブでは逆の順に切り替えます\nhelp-nurikabe-drag = ドラッグ（ぬりかべ）\nhelp-nurikabe-drag-does = 空きマスから始めると塗り、黒マスからは消し、数字や点からは点を付けます\nhelp-cave-drag = ドラッグ（ケイブ）\nhelp-cave-drag-does = 最初のマスと同じものを書き込みます\nhelp-two-fingers = 2本指\nhelp-two-fingers-do = 拡大・縮小と移動\n\nhelp-keys = キーボード\nhelp-arrows = 矢印キー\nhelp-arrows-do = カーソルを動かします。Shiftを押しながらだと、元のマスの書き込みを写します\nhelp-cycle = 空き、黒マス、点の順に切り替え\nhelp-clear = 消す\nhelp-undo = 戻す、進める\nhelp-key-c = ぬりかべではチェック、ケイブでは点\nhelp-other-keys = ヒント、一時停止、新しい問題、全画面\nhelp-zoom = 拡大、縮小\n\n\n\nslider = 解き方の手順\nslider-step =\n    { $number ->\n        [0] スライダーを動かすと、解き方を1手ずつ見られます\n       *[other] { $count }手中の{ $number }手目\n    }\nfact-supposed = { $cell }を{ value }\nslider-link = { $number }手目：{ JOIN($supposed, "、さらに") }と仮定（{ $link }/{ $count }）\nplay-from-here = ここから解く\nfollow-it = 仮定をたどる\nfollow-case = { value }の場合\nlink-back = 前へ\nlink-next = 次へ\nlinks-done = 終わり\n\n\n\nnew-puzzle = 新しい問題\ngo-back = 戻る\ndealt-title = 新しい問題です\ndealt = 解きかけの問題は、上の一覧から再開できます。\nplay-level = レベル{ $level }へ\nplay-another = もう1問\nall-levels = これで全{ $count }レベルをクリアしました。\nall-of-size = このサイズの{ $count }問をすべてクリアしました。ここからは毎回新しく作ります。\nlocked-title = レベル{ $level }はまだ遊べません\nlocked = レベル{ $before }をクリアすると開きます。\nunfinished-games = 解きかけの問題\nunfinished-name = { kind }・{ $name }\n\nlevel-name = レベル{ $level }\nlevel-detail = { $side }×{ $side }・{ tier }\ntier-and-size = { tier } { $side }×{ $side }\nboard-size = { $rows }×{ $cols }\nsolved-of = { $count }問中{ $solved }問クリア\nfresh-board = 新しく作った問題\ntoday = 今日\ndaily-label =\n    今日の問題{ $solved ->\n        [yes] （クリア済み）\n       *[no] { "" }\n    }\ndaily-name = { $day }\ndaily-detail = 日替わりの問題・{ $rows }×{ $cols }\nearlier-name = 以前の問題\nlinked-name = リンクの問題\n\nlink-title = この問題へのリンク\nlink-to-page = 同じ問題が、書き込みなしで開きます。\nlink-to-file = このページはファイルです。別のコピーで開くには、アドレスの末尾（#があればそこから後ろ）をこれにしてください。\nlink-to-puzzlink = puzz.linkで開きます。オンラインなら誰でも遊べます。\nlink-copy = コピー\nlink-copied = コピーしました\nlink-damaged-title = リンクが壊れています\nlink-damaged = 盤面を読み取れないため、別の問題を表示しています。リンクが途中で切れていないか確かめてください。\nlink-elsewhere-title = その問題はこのページにありません\nlink-elsewhere = リンクの問題がこのページにないため、別の問題を表示しています。\nunplayable-title = その問題は遊べません\nunplayable =\n    { $late ->\n        [yes] 解が1つであることを時間内に確かめられなかった\n       *[no]\n            { $count ->\n                [0] 解がない\n               *[other] 解が複数ある\n            }\n    }ため、別の問題を表示しています。\n\ntaken-back-title = 間違った書き込み\ntaken-back =\n    { $cell }の{ $wall ->\n        [yes] 黒マス\n       *[no] 点\n    }は正解と違うので、取り消しました。\nrevealed-title = 1マスを明かしました\nwaiting-title =\n    { $what ->\n       *[hint] 次の一手を探しています…\n        [board] 問題を用意しています…\n    }\nwaiting = 盤面に書き込むと中止します。\nengine-failed-title =\n    { $what ->\n       *[hint] ヒントを出せませんでした\n        [board] 問題を用意できませんでした\n    }\nengine-failed = 原因：{ $message }\n' };

// shared/dom.js
function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  setAttributes(node, attributes);
  node.append(...children.filter(Boolean));
  return node;
}
function setAttributes(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true ? "" : String(value);
    if (value === false || value == null) node.removeAttribute(name);
    else if (node.getAttribute(name) !== text) node.setAttribute(name, text);
  }
}
function button(attributes, onClick, ...children) {
  const node = element("button", { type: "button", ...attributes }, ...children);
  node.addEventListener("click", () => ignoresClicks(node) || onClick());
  return node;
}
function setDisabled(node, disabled) {
  setAttributes(node, { "aria-disabled": disabled && "true" });
}
function setPressed(node, pressed) {
  setAttributes(node, { "aria-pressed": String(pressed) });
}
function ignoresClicks(node) {
  return node.matches("[aria-disabled]:not([data-explains])");
}

// node_modules/@fluent/bundle/esm/types.js
var FluentType = class {
  /**
   * Create a `FluentType` instance.
   *
   * @param value The JavaScript value to wrap.
   */
  constructor(value) {
    this.value = value;
  }
  /**
   * Unwrap the raw value stored by this `FluentType`.
   */
  valueOf() {
    return this.value;
  }
};
var FluentNone = class extends FluentType {
  /**
   * Create an instance of `FluentNone` with an optional fallback value.
   * @param value The fallback value of this `FluentNone`.
   */
  constructor(value = "???") {
    super(value);
  }
  /**
   * Format this `FluentNone` to the fallback string.
   */
  toString(scope) {
    return `{${this.value}}`;
  }
};
var FluentNumber = class extends FluentType {
  /**
   * Create an instance of `FluentNumber` with options to the
   * `Intl.NumberFormat` constructor.
   *
   * @param value The number value of this `FluentNumber`.
   * @param opts Options which will be passed to `Intl.NumberFormat`.
   */
  constructor(value, opts = {}) {
    super(value);
    this.opts = opts;
  }
  /**
   * Format this `FluentNumber` to a string.
   */
  toString(scope) {
    if (scope) {
      try {
        const nf = scope.memoizeIntlObject(Intl.NumberFormat, this.opts);
        return nf.format(this.value);
      } catch (err) {
        scope.reportError(err);
      }
    }
    return this.value.toString(10);
  }
};
var FluentDateTime = class _FluentDateTime extends FluentType {
  static supportsValue(value) {
    if (typeof value === "number")
      return true;
    if (value instanceof Date)
      return true;
    if (value instanceof FluentType)
      return _FluentDateTime.supportsValue(value.valueOf());
    if ("Temporal" in globalThis) {
      const _Temporal = globalThis.Temporal;
      if (value instanceof _Temporal.Instant || value instanceof _Temporal.PlainDateTime || value instanceof _Temporal.PlainDate || value instanceof _Temporal.PlainMonthDay || value instanceof _Temporal.PlainTime || value instanceof _Temporal.PlainYearMonth) {
        return true;
      }
    }
    return false;
  }
  /**
   * Create an instance of `FluentDateTime` with options to the
   * `Intl.DateTimeFormat` constructor.
   *
   * @param value The number value of this `FluentDateTime`, in milliseconds.
   * @param opts Options which will be passed to `Intl.DateTimeFormat`.
   */
  constructor(value, opts = {}) {
    if (value instanceof _FluentDateTime) {
      opts = { ...value.opts, ...opts };
      value = value.value;
    } else if (value instanceof FluentType) {
      value = value.valueOf();
    }
    if (typeof value === "object" && "calendarId" in value && opts.calendar === void 0) {
      opts = { ...opts, calendar: value.calendarId };
    }
    super(value);
    this.opts = opts;
  }
  [Symbol.toPrimitive](hint) {
    return hint === "string" ? this.toString() : this.toNumber();
  }
  /**
   * Convert this `FluentDateTime` to a number.
   * Note that this isn't always possible due to the nature of Temporal objects.
   * In such cases, a TypeError will be thrown.
   */
  toNumber() {
    const value = this.value;
    if (typeof value === "number")
      return value;
    if (value instanceof Date)
      return value.getTime();
    if ("epochMilliseconds" in value) {
      return value.epochMilliseconds;
    }
    if ("toZonedDateTime" in value) {
      return value.toZonedDateTime("UTC").epochMilliseconds;
    }
    throw new TypeError("Unwrapping a non-number value as a number");
  }
  /**
   * Format this `FluentDateTime` to a string.
   */
  toString(scope) {
    if (scope) {
      try {
        const dtf = scope.memoizeIntlObject(Intl.DateTimeFormat, this.opts);
        return dtf.format(this.value);
      } catch (err) {
        scope.reportError(err);
      }
    }
    if (typeof this.value === "number" || this.value instanceof Date) {
      return new Date(this.value).toISOString();
    }
    return this.value.toString();
  }
};

// node_modules/@fluent/bundle/esm/resolver.js
var MAX_PLACEABLES = 100;
var FSI = "⁨";
var PDI = "⁩";
function match(scope, selector, key) {
  if (key === selector) {
    return true;
  }
  if (key instanceof FluentNumber && selector instanceof FluentNumber && key.value === selector.value) {
    return true;
  }
  if (selector instanceof FluentNumber && typeof key === "string") {
    let category = scope.memoizeIntlObject(Intl.PluralRules, selector.opts).select(selector.value);
    if (key === category) {
      return true;
    }
  }
  return false;
}
function getDefault(scope, variants, star) {
  if (variants[star]) {
    return resolvePattern(scope, variants[star].value);
  }
  scope.reportError(new RangeError("No default"));
  return new FluentNone();
}
function getArguments(scope, args) {
  const positional = [];
  const named = /* @__PURE__ */ Object.create(null);
  for (const arg of args) {
    if (arg.type === "narg") {
      named[arg.name] = resolveExpression(scope, arg.value);
    } else {
      positional.push(resolveExpression(scope, arg));
    }
  }
  return { positional, named };
}
function resolveExpression(scope, expr) {
  switch (expr.type) {
    case "str":
      return expr.value;
    case "num":
      return new FluentNumber(expr.value, {
        minimumFractionDigits: expr.precision
      });
    case "var":
      return resolveVariableReference(scope, expr);
    case "mesg":
      return resolveMessageReference(scope, expr);
    case "term":
      return resolveTermReference(scope, expr);
    case "func":
      return resolveFunctionReference(scope, expr);
    case "select":
      return resolveSelectExpression(scope, expr);
    default:
      return new FluentNone();
  }
}
function resolveVariableReference(scope, { name }) {
  let arg;
  if (scope.params) {
    if (Object.prototype.hasOwnProperty.call(scope.params, name)) {
      arg = scope.params[name];
    } else {
      return new FluentNone(`$${name}`);
    }
  } else if (scope.args && Object.prototype.hasOwnProperty.call(scope.args, name)) {
    arg = scope.args[name];
  } else {
    scope.reportError(new ReferenceError(`Unknown variable: $${name}`));
    return new FluentNone(`$${name}`);
  }
  if (arg instanceof FluentType) {
    return arg;
  }
  switch (typeof arg) {
    case "string":
      return arg;
    case "number":
      return new FluentNumber(arg);
    case "object":
      if (FluentDateTime.supportsValue(arg)) {
        return new FluentDateTime(arg);
      }
    // eslint-disable-next-line no-fallthrough
    default:
      scope.reportError(new TypeError(`Variable type not supported: $${name}, ${typeof arg}`));
      return new FluentNone(`$${name}`);
  }
}
function resolveMessageReference(scope, { name, attr }) {
  const message = scope.bundle._messages.get(name);
  if (!message) {
    scope.reportError(new ReferenceError(`Unknown message: ${name}`));
    return new FluentNone(name);
  }
  if (attr) {
    const attribute = message.attributes[attr];
    if (attribute) {
      return resolvePattern(scope, attribute);
    }
    scope.reportError(new ReferenceError(`Unknown attribute: ${attr}`));
    return new FluentNone(`${name}.${attr}`);
  }
  if (message.value) {
    return resolvePattern(scope, message.value);
  }
  scope.reportError(new ReferenceError(`No value: ${name}`));
  return new FluentNone(name);
}
function resolveTermReference(scope, { name, attr, args }) {
  const id = `-${name}`;
  const term = scope.bundle._terms.get(id);
  if (!term) {
    scope.reportError(new ReferenceError(`Unknown term: ${id}`));
    return new FluentNone(id);
  }
  if (attr) {
    const attribute = term.attributes[attr];
    if (attribute) {
      scope.params = getArguments(scope, args).named;
      const resolved2 = resolvePattern(scope, attribute);
      scope.params = null;
      return resolved2;
    }
    scope.reportError(new ReferenceError(`Unknown attribute: ${attr}`));
    return new FluentNone(`${id}.${attr}`);
  }
  scope.params = getArguments(scope, args).named;
  const resolved = resolvePattern(scope, term.value);
  scope.params = null;
  return resolved;
}
function resolveFunctionReference(scope, { name, args }) {
  let func = scope.bundle._functions[name];
  if (!func) {
    scope.reportError(new ReferenceError(`Unknown function: ${name}()`));
    return new FluentNone(`${name}()`);
  }
  if (typeof func !== "function") {
    scope.reportError(new TypeError(`Function ${name}() is not callable`));
    return new FluentNone(`${name}()`);
  }
  try {
    let resolved = getArguments(scope, args);
    return func(resolved.positional, resolved.named);
  } catch (err) {
    scope.reportError(err);
    return new FluentNone(`${name}()`);
  }
}
function resolveSelectExpression(scope, { selector, variants, star }) {
  let sel = resolveExpression(scope, selector);
  if (sel instanceof FluentNone) {
    return getDefault(scope, variants, star);
  }
  for (const variant of variants) {
    const key = resolveExpression(scope, variant.key);
    if (match(scope, sel, key)) {
      return resolvePattern(scope, variant.value);
    }
  }
  return getDefault(scope, variants, star);
}
function resolveComplexPattern(scope, ptn) {
  if (scope.dirty.has(ptn)) {
    scope.reportError(new RangeError("Cyclic reference"));
    return new FluentNone();
  }
  scope.dirty.add(ptn);
  const result = [];
  const useIsolating = scope.bundle._useIsolating && ptn.length > 1;
  for (const elem of ptn) {
    if (typeof elem === "string") {
      result.push(scope.bundle._transform(elem));
      continue;
    }
    scope.placeables++;
    if (scope.placeables > MAX_PLACEABLES) {
      scope.dirty.delete(ptn);
      throw new RangeError(`Too many placeables expanded: ${scope.placeables}, max allowed is ${MAX_PLACEABLES}`);
    }
    if (useIsolating) {
      result.push(FSI);
    }
    result.push(resolveExpression(scope, elem).toString(scope));
    if (useIsolating) {
      result.push(PDI);
    }
  }
  scope.dirty.delete(ptn);
  return result.join("");
}
function resolvePattern(scope, value) {
  if (typeof value === "string") {
    return scope.bundle._transform(value);
  }
  return resolveComplexPattern(scope, value);
}

// node_modules/@fluent/bundle/esm/scope.js
var Scope = class {
  constructor(bundle, errors, args) {
    this.dirty = /* @__PURE__ */ new WeakSet();
    this.params = null;
    this.placeables = 0;
    this.bundle = bundle;
    this.errors = errors;
    this.args = args;
  }
  reportError(error) {
    if (!this.errors || !(error instanceof Error)) {
      throw error;
    }
    this.errors.push(error);
  }
  memoizeIntlObject(ctor, opts) {
    let cache2 = this.bundle._intls.get(ctor);
    if (!cache2) {
      cache2 = {};
      this.bundle._intls.set(ctor, cache2);
    }
    let id = JSON.stringify(opts);
    if (!cache2[id]) {
      cache2[id] = new ctor(this.bundle.locales, opts);
    }
    return cache2[id];
  }
};

// node_modules/@fluent/bundle/esm/builtins.js
function values(opts, allowed) {
  const unwrapped = /* @__PURE__ */ Object.create(null);
  for (const [name, opt] of Object.entries(opts)) {
    if (allowed.includes(name)) {
      unwrapped[name] = opt.valueOf();
    }
  }
  return unwrapped;
}
var NUMBER_ALLOWED = [
  "unitDisplay",
  "currencyDisplay",
  "useGrouping",
  "minimumIntegerDigits",
  "minimumFractionDigits",
  "maximumFractionDigits",
  "minimumSignificantDigits",
  "maximumSignificantDigits"
];
function NUMBER(args, opts) {
  let arg = args[0];
  if (arg instanceof FluentNone) {
    return new FluentNone(`NUMBER(${arg.valueOf()})`);
  }
  if (arg instanceof FluentNumber) {
    return new FluentNumber(arg.valueOf(), {
      ...arg.opts,
      ...values(opts, NUMBER_ALLOWED)
    });
  }
  if (arg instanceof FluentDateTime) {
    return new FluentNumber(arg.toNumber(), {
      ...values(opts, NUMBER_ALLOWED)
    });
  }
  throw new TypeError("Invalid argument to NUMBER");
}
var DATETIME_ALLOWED = [
  "dateStyle",
  "timeStyle",
  "fractionalSecondDigits",
  "dayPeriod",
  "hour12",
  "weekday",
  "era",
  "year",
  "month",
  "day",
  "hour",
  "minute",
  "second",
  "timeZoneName"
];
function DATETIME(args, opts) {
  let arg = args[0];
  if (arg instanceof FluentNone) {
    return new FluentNone(`DATETIME(${arg.valueOf()})`);
  }
  if (arg instanceof FluentDateTime || arg instanceof FluentNumber) {
    return new FluentDateTime(arg, values(opts, DATETIME_ALLOWED));
  }
  throw new TypeError("Invalid argument to DATETIME");
}

// node_modules/@fluent/bundle/esm/memoizer.js
var cache = /* @__PURE__ */ new Map();
function getMemoizerForLocale(locales) {
  const stringLocale = Array.isArray(locales) ? locales.join(" ") : locales;
  let memoizer = cache.get(stringLocale);
  if (memoizer === void 0) {
    memoizer = /* @__PURE__ */ new Map();
    cache.set(stringLocale, memoizer);
  }
  return memoizer;
}

// node_modules/@fluent/bundle/esm/bundle.js
var FluentBundle = class {
  /**
   * Create an instance of `FluentBundle`.
   *
   * @example
   * ```js
   * let bundle = new FluentBundle(["en-US", "en"]);
   *
   * let bundle = new FluentBundle(locales, {useIsolating: false});
   *
   * let bundle = new FluentBundle(locales, {
   *   useIsolating: true,
   *   functions: {
   *     NODE_ENV: () => process.env.NODE_ENV
   *   }
   * });
   * ```
   *
   * @param locales - Used to instantiate `Intl` formatters used by translations.
   * @param options - Optional configuration for the bundle.
   */
  constructor(locales, { functions, useIsolating = true, transform = (v) => v } = {}) {
    this._terms = /* @__PURE__ */ new Map();
    this._messages = /* @__PURE__ */ new Map();
    this.locales = Array.isArray(locales) ? locales : [locales];
    this._functions = {
      NUMBER,
      DATETIME,
      ...functions
    };
    this._useIsolating = useIsolating;
    this._transform = transform;
    this._intls = getMemoizerForLocale(locales);
  }
  /**
   * Check if a message is present in the bundle.
   *
   * @param id - The identifier of the message to check.
   */
  hasMessage(id) {
    return this._messages.has(id);
  }
  /**
   * Return a raw unformatted message object from the bundle.
   *
   * Raw messages are `{value, attributes}` shapes containing translation units
   * called `Patterns`. `Patterns` are implementation-specific; they should be
   * treated as black boxes and formatted with `FluentBundle.formatPattern`.
   *
   * @param id - The identifier of the message to check.
   */
  getMessage(id) {
    return this._messages.get(id);
  }
  /**
   * Add a translation resource to the bundle.
   *
   * @example
   * ```js
   * let res = new FluentResource("foo = Foo");
   * bundle.addResource(res);
   * bundle.getMessage("foo");
   * // → {value: .., attributes: {..}}
   * ```
   *
   * @param res
   * @param options
   */
  addResource(res, { allowOverrides = false } = {}) {
    const errors = [];
    for (let i = 0; i < res.body.length; i++) {
      let entry = res.body[i];
      if (entry.id.startsWith("-")) {
        if (allowOverrides === false && this._terms.has(entry.id)) {
          errors.push(new Error(`Attempt to override an existing term: "${entry.id}"`));
          continue;
        }
        this._terms.set(entry.id, entry);
      } else {
        if (allowOverrides === false && this._messages.has(entry.id)) {
          errors.push(new Error(`Attempt to override an existing message: "${entry.id}"`));
          continue;
        }
        this._messages.set(entry.id, entry);
      }
    }
    return errors;
  }
  /**
   * Format a `Pattern` to a string.
   *
   * Format a raw `Pattern` into a string. `args` will be used to resolve
   * references to variables passed as arguments to the translation.
   *
   * In case of errors `formatPattern` will try to salvage as much of the
   * translation as possible and will still return a string. For performance
   * reasons, the encountered errors are not returned but instead are appended
   * to the `errors` array passed as the third argument.
   *
   * If `errors` is omitted, the first encountered error will be thrown.
   *
   * @example
   * ```js
   * let errors = [];
   * bundle.addResource(
   *     new FluentResource("hello = Hello, {$name}!"));
   *
   * let hello = bundle.getMessage("hello");
   * if (hello.value) {
   *     bundle.formatPattern(hello.value, {name: "Jane"}, errors);
   *     // Returns "Hello, Jane!" and `errors` is empty.
   *
   *     bundle.formatPattern(hello.value, undefined, errors);
   *     // Returns "Hello, {$name}!" and `errors` is now:
   *     // [<ReferenceError: Unknown variable: name>]
   * }
   * ```
   */
  formatPattern(pattern, args = null, errors = null) {
    if (typeof pattern === "string") {
      return this._transform(pattern);
    }
    let scope = new Scope(this, errors, args);
    try {
      let value = resolveComplexPattern(scope, pattern);
      return value.toString(scope);
    } catch (err) {
      if (scope.errors && err instanceof Error) {
        scope.errors.push(err);
        return new FluentNone().toString(scope);
      }
      throw err;
    }
  }
};

// node_modules/@fluent/bundle/esm/resource.js
var RE_MESSAGE_START = /^(-?[a-zA-Z][\w-]*) *= */gm;
var RE_ATTRIBUTE_START = /\.([a-zA-Z][\w-]*) *= */y;
var RE_VARIANT_START = /\*?\[/y;
var RE_NUMBER_LITERAL = /(-?[0-9]+(?:\.([0-9]+))?)/y;
var RE_IDENTIFIER = /([a-zA-Z][\w-]*)/y;
var RE_REFERENCE = /([$-])?([a-zA-Z][\w-]*)(?:\.([a-zA-Z][\w-]*))?/y;
var RE_FUNCTION_NAME = /^[A-Z][A-Z0-9_-]*$/;
var RE_TEXT_RUN = /([^{}\n\r]+)/y;
var RE_STRING_RUN = /([^\\"\n\r]*)/y;
var RE_STRING_ESCAPE = /\\([\\"])/y;
var RE_UNICODE_ESCAPE = /\\u([a-fA-F0-9]{4})|\\U([a-fA-F0-9]{6})/y;
var RE_LEADING_NEWLINES = /^\n+/;
var RE_TRAILING_SPACES = / +$/;
var RE_BLANK_LINES = / *\r?\n/g;
var RE_INDENT = /( *)$/;
var TOKEN_BRACE_OPEN = /{\s*/y;
var TOKEN_BRACE_CLOSE = /\s*}/y;
var TOKEN_BRACKET_OPEN = /\[\s*/y;
var TOKEN_BRACKET_CLOSE = /\s*] */y;
var TOKEN_PAREN_OPEN = /\s*\(\s*/y;
var TOKEN_ARROW = /\s*->\s*/y;
var TOKEN_COLON = /\s*:\s*/y;
var TOKEN_COMMA = /\s*,?\s*/y;
var TOKEN_BLANK = /\s+/y;
var FluentResource = class {
  constructor(source) {
    this.body = [];
    RE_MESSAGE_START.lastIndex = 0;
    let cursor = 0;
    while (true) {
      let next = RE_MESSAGE_START.exec(source);
      if (next === null) {
        break;
      }
      cursor = RE_MESSAGE_START.lastIndex;
      try {
        this.body.push(parseMessage(next[1]));
      } catch (err) {
        if (err instanceof SyntaxError) {
          continue;
        }
        throw err;
      }
    }
    function test(re) {
      re.lastIndex = cursor;
      return re.test(source);
    }
    function consumeChar(char, errorClass) {
      if (source[cursor] === char) {
        cursor++;
        return true;
      }
      if (errorClass) {
        throw new errorClass(`Expected ${char}`);
      }
      return false;
    }
    function consumeToken(re, errorClass) {
      if (test(re)) {
        cursor = re.lastIndex;
        return true;
      }
      if (errorClass) {
        throw new errorClass(`Expected ${re.toString()}`);
      }
      return false;
    }
    function match2(re) {
      re.lastIndex = cursor;
      let result = re.exec(source);
      if (result === null) {
        throw new SyntaxError(`Expected ${re.toString()}`);
      }
      cursor = re.lastIndex;
      return result;
    }
    function match1(re) {
      return match2(re)[1];
    }
    function parseMessage(id) {
      let value = parsePattern();
      let attributes = parseAttributes();
      if (value === null && Object.keys(attributes).length === 0) {
        throw new SyntaxError("Expected message value or attributes");
      }
      return { id, value, attributes };
    }
    function parseAttributes() {
      let attrs = /* @__PURE__ */ Object.create(null);
      while (test(RE_ATTRIBUTE_START)) {
        let name = match1(RE_ATTRIBUTE_START);
        let value = parsePattern();
        if (value === null) {
          throw new SyntaxError("Expected attribute value");
        }
        attrs[name] = value;
      }
      return attrs;
    }
    function parsePattern() {
      let first;
      if (test(RE_TEXT_RUN)) {
        first = match1(RE_TEXT_RUN);
      }
      if (source[cursor] === "{" || source[cursor] === "}") {
        return parsePatternElements(first ? [first] : [], Infinity);
      }
      let indent = parseIndent();
      if (indent) {
        if (first) {
          return parsePatternElements([first, indent], indent.length);
        }
        indent.value = trim(indent.value, RE_LEADING_NEWLINES);
        return parsePatternElements([indent], indent.length);
      }
      if (first) {
        return trim(first, RE_TRAILING_SPACES);
      }
      return null;
    }
    function parsePatternElements(elements = [], commonIndent) {
      while (true) {
        if (test(RE_TEXT_RUN)) {
          elements.push(match1(RE_TEXT_RUN));
          continue;
        }
        if (source[cursor] === "{") {
          elements.push(parsePlaceable());
          continue;
        }
        if (source[cursor] === "}") {
          throw new SyntaxError("Unbalanced closing brace");
        }
        let indent = parseIndent();
        if (indent) {
          elements.push(indent);
          commonIndent = Math.min(commonIndent, indent.length);
          continue;
        }
        break;
      }
      let lastIndex = elements.length - 1;
      let lastElement = elements[lastIndex];
      if (typeof lastElement === "string") {
        elements[lastIndex] = trim(lastElement, RE_TRAILING_SPACES);
      }
      let baked = [];
      for (let element2 of elements) {
        if (element2 instanceof Indent) {
          element2 = element2.value.slice(0, element2.value.length - commonIndent);
        }
        if (element2) {
          baked.push(element2);
        }
      }
      return baked;
    }
    function parsePlaceable() {
      consumeToken(TOKEN_BRACE_OPEN, SyntaxError);
      let selector = parseInlineExpression();
      if (consumeToken(TOKEN_BRACE_CLOSE)) {
        return selector;
      }
      if (consumeToken(TOKEN_ARROW)) {
        let variants = parseVariants();
        consumeToken(TOKEN_BRACE_CLOSE, SyntaxError);
        return {
          type: "select",
          selector,
          ...variants
        };
      }
      throw new SyntaxError("Unclosed placeable");
    }
    function parseInlineExpression() {
      if (source[cursor] === "{") {
        return parsePlaceable();
      }
      if (test(RE_REFERENCE)) {
        let [, sigil, name, attr = null] = match2(RE_REFERENCE);
        if (sigil === "$") {
          return { type: "var", name };
        }
        if (consumeToken(TOKEN_PAREN_OPEN)) {
          let args = parseArguments();
          if (sigil === "-") {
            return { type: "term", name, attr, args };
          }
          if (RE_FUNCTION_NAME.test(name)) {
            return { type: "func", name, args };
          }
          throw new SyntaxError("Function names must be all upper-case");
        }
        if (sigil === "-") {
          return {
            type: "term",
            name,
            attr,
            args: []
          };
        }
        return { type: "mesg", name, attr };
      }
      return parseLiteral();
    }
    function parseArguments() {
      let args = [];
      while (true) {
        switch (source[cursor]) {
          case ")":
            cursor++;
            return args;
          case void 0:
            throw new SyntaxError("Unclosed argument list");
        }
        args.push(parseArgument());
        consumeToken(TOKEN_COMMA);
      }
    }
    function parseArgument() {
      let expr = parseInlineExpression();
      if (expr.type !== "mesg") {
        return expr;
      }
      if (consumeToken(TOKEN_COLON)) {
        return {
          type: "narg",
          name: expr.name,
          value: parseLiteral()
        };
      }
      return expr;
    }
    function parseVariants() {
      let variants = [];
      let count = 0;
      let star;
      while (test(RE_VARIANT_START)) {
        if (consumeChar("*")) {
          star = count;
        }
        let key = parseVariantKey();
        let value = parsePattern();
        if (value === null) {
          throw new SyntaxError("Expected variant value");
        }
        variants[count++] = { key, value };
      }
      if (count === 0) {
        return null;
      }
      if (star === void 0) {
        throw new SyntaxError("Expected default variant");
      }
      return { variants, star };
    }
    function parseVariantKey() {
      consumeToken(TOKEN_BRACKET_OPEN, SyntaxError);
      let key;
      if (test(RE_NUMBER_LITERAL)) {
        key = parseNumberLiteral();
      } else {
        key = {
          type: "str",
          value: match1(RE_IDENTIFIER)
        };
      }
      consumeToken(TOKEN_BRACKET_CLOSE, SyntaxError);
      return key;
    }
    function parseLiteral() {
      if (test(RE_NUMBER_LITERAL)) {
        return parseNumberLiteral();
      }
      if (source[cursor] === '"') {
        return parseStringLiteral();
      }
      throw new SyntaxError("Invalid expression");
    }
    function parseNumberLiteral() {
      let [, value, fraction = ""] = match2(RE_NUMBER_LITERAL);
      let precision = fraction.length;
      return {
        type: "num",
        value: parseFloat(value),
        precision
      };
    }
    function parseStringLiteral() {
      consumeChar('"', SyntaxError);
      let value = "";
      while (true) {
        value += match1(RE_STRING_RUN);
        if (source[cursor] === "\\") {
          value += parseEscapeSequence();
          continue;
        }
        if (consumeChar('"')) {
          return { type: "str", value };
        }
        throw new SyntaxError("Unclosed string literal");
      }
    }
    function parseEscapeSequence() {
      if (test(RE_STRING_ESCAPE)) {
        return match1(RE_STRING_ESCAPE);
      }
      if (test(RE_UNICODE_ESCAPE)) {
        let [, codepoint4, codepoint6] = match2(RE_UNICODE_ESCAPE);
        let codepoint = parseInt(codepoint4 || codepoint6, 16);
        return codepoint <= 55295 || 57344 <= codepoint ? (
          // It's a Unicode scalar value.
          String.fromCodePoint(codepoint)
        ) : (
          // Lonely surrogates can cause trouble when the parsing result is
          // saved using UTF-8. Use U+FFFD REPLACEMENT CHARACTER instead.
          "�"
        );
      }
      throw new SyntaxError("Unknown escape sequence");
    }
    function parseIndent() {
      let start2 = cursor;
      consumeToken(TOKEN_BLANK);
      switch (source[cursor]) {
        case ".":
        case "[":
        case "*":
        case "}":
        case void 0:
          return false;
        case "{":
          return makeIndent(source.slice(start2, cursor));
      }
      if (source[cursor - 1] === " ") {
        return makeIndent(source.slice(start2, cursor));
      }
      return false;
    }
    function trim(text, re) {
      return text.replace(re, "");
    }
    function makeIndent(blank2) {
      let value = blank2.replace(RE_BLANK_LINES, "\n");
      let length = RE_INDENT.exec(blank2)[1].length;
      return new Indent(value, length);
    }
  }
};
var Indent = class {
  constructor(value, length) {
    this.value = value;
    this.length = length;
  }
};

// shared/catalogue.ts
var LANGUAGES = Object.keys(define_CATALOGUES_default);
var DEFAULT_LANGUAGE = "en";
var MOST_LISTED = 8;
var Catalogue = class {
  language;
  #bundle;
  constructor(language) {
    this.language = language;
    this.#bundle = new FluentBundle(language, { useIsolating: false, functions: FUNCTIONS });
    this.#bundle.addResource(new FluentResource(define_CATALOGUES_default[language]));
  }
  /** It throws if the message or one of its facts is missing. */
  say(id, facts = {}) {
    const pattern = this.#bundle.getMessage(id)?.value;
    if (!pattern) throw new Error(`${this.language}.ftl has no message ${id}`);
    const named = Object.entries(facts).map(([name, fact]) => [name, this.#argument(name, fact)]);
    return this.#bundle.formatPattern(pattern, Object.fromEntries(named));
  }
  /** Such as "a, b and c". A long list ends in how many more there are. */
  listing(items) {
    if (items.length < 3) return items.join(this.say("list-pair"));
    const shown = items.slice(0, Math.min(items.length, MOST_LISTED) - 1);
    const count = items.length - shown.length;
    const last = count > 1 ? this.say("list-more", { count }) : items.at(-1);
    return shown.join(this.say("list-comma")) + this.say("list-last") + last;
  }
  /** One after another, without those that are missing. */
  paragraph(...sentences) {
    return this.say("paragraph", { sentences: sentences.filter(Boolean) });
  }
  #argument(name, fact) {
    if (typeof fact === "number") return plainNumber(fact);
    if (typeof fact === "boolean") return yesOrNo(fact);
    if (!Array.isArray(fact) || isCell(fact)) return this.#words(name, fact);
    return new List(fact, this, (item) => this.#words(name, item));
  }
  /** A group of cells, or of facts, is told by the message for the fact that holds it. */
  #words(name, fact) {
    if (fact === null || typeof fact !== "object") return String(fact ?? "none");
    if (isCell(fact)) return `R${fact[0] + 1}C${fact[1] + 1}`;
    const facts = Array.isArray(fact) ? { cells: fact } : fact;
    return this.say(facts.fault ? `fault-${facts.fault}` : `fact-${name}`, facts);
  }
};
var List = class extends FluentType {
  #catalogue;
  wordsFor;
  constructor(items, catalogue, wordsFor) {
    super(items);
    this.#catalogue = catalogue;
    this.wordsFor = wordsFor;
  }
  toString() {
    return this.#catalogue.listing(this.value.map(this.wordsFor));
  }
};
var FUNCTIONS = {
  COUNT: (lists) => plainNumber(lists.reduce((sum, list) => sum + list.value.length, 0)),
  EXCEEDS: ([list, most]) => yesOrNo(list.value.length > most.value),
  FIRST: ([list]) => list.wordsFor(list.value[0]),
  JOIN: ([list, between]) => list.value.map(list.wordsFor).join(between),
  CAPITALISED: ([words]) => words.charAt(0).toUpperCase() + words.slice(1)
};
function isCell(fact) {
  return Array.isArray(fact) && typeof fact[0] === "number";
}
function plainNumber(value) {
  return new FluentNumber(value, { useGrouping: false });
}
function yesOrNo(isSo) {
  return isSo ? "yes" : "no";
}
var loaded = /* @__PURE__ */ new Map();
function catalogueOf(language = DEFAULT_LANGUAGE) {
  if (!LANGUAGES.includes(language)) {
    throw new RangeError(`unknown language '${language}': use ${LANGUAGES.join(", ")}`);
  }
  const catalogue = loaded.get(language) ?? new Catalogue(language);
  loaded.set(language, catalogue);
  return catalogue;
}
var languageInUse = DEFAULT_LANGUAGE;
function catalogueInUse() {
  return catalogueOf(languageInUse);
}
function say(id, facts) {
  return catalogueInUse().say(id, facts);
}
function paragraph(...sentences) {
  return catalogueInUse().paragraph(...sentences);
}

// shared/icons.js
var ICON_PATHS = {
  undo: "M9 5 4 10l5 5M4 10h10.5a5 5 0 0 1 0 10H11",
  redo: "m15 5 5 5-5 5M20 10H9.5a5 5 0 0 0 0 10H13",
  check: "m4.5 12.5 5 5 10-11",
  hint: "M9 17c0-3-3-3.5-3-8a6 6 0 0 1 12 0c0 4.5-3 5-3 8zM10 21h4",
  restart: "M4.5 13a7.75 7.75 0 1 0 1.5-5.5L4 10M4 5v5h5",
  next: "M4 12h15M13 6l6 6-6 6",
  pause: "M9 6v12M15 6v12",
  resume: "M8 5.5v13L18.5 12z",
  plus: "M12 6v12M6 12h12",
  minus: "M6 12h12",
  left: "m14.5 6-6 6 6 6",
  right: "m9.5 6 6 6-6 6",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  theme: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  help: "M8.5 8.5a3.5 3.5 0 1 1 5.5 3c-1.3.8-2 1.5-2 3M12 19v.1",
  list: "M9 7h11M9 12h11M9 17h11M4.5 7v.1M4.5 12v.1M4.5 17v.1",
  erase: "M9 5h11v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  paste: "M9 5H6v16h12V5h-3M9 3h6v4H9z",
  delete: "M4 7h16M9.5 7V4h5v3M6.5 7l1 13h9l1-13M10.5 11v5M13.5 11v5",
  board: "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16",
  finish: "M4 20 15 9M18 3v5M15.5 5.5h5M10 4v3M8.5 5.5h3M19 13v3M17.5 14.5h3",
  export: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  link: "M10 14a4 4 0 0 0 5.7 0l3.5-3.5a4 4 0 0 0-5.7-5.7l-1 1M14 10a4 4 0 0 0-5.7 0l-3.5 3.5a4 4 0 0 0 5.7 5.7l1-1",
  calendar: "M4 6h16v14H4zM4 11h16M8.5 3v5M15.5 3v5",
  close: "m6 6 12 12M18 6 6 18"
};
function icon(name) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const path = svg.appendChild(document.createElementNS(svg.namespaceURI, "path"));
  svg.setAttribute("viewBox", "0 0 24 24");
  path.setAttribute("d", ICON_PATHS[name]);
  return element("span", { class: "icon", "aria-hidden": "true" }, svg);
}
function iconButton(name, label, onClick) {
  return button({ class: "round", "aria-label": label, title: label }, onClick, icon(name));
}

// shared/theme.js
function themeButton(app, store) {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => Boolean(store.read("theme").dark ?? system.matches);
  const apply = () => app.dataset.theme = isDark() ? "dark" : "light";
  system.addEventListener("change", apply);
  apply();
  return iconButton("theme", say("light-or-dark"), () => {
    store.write("theme", isDark() === system.matches ? { dark: !isDark() } : {});
    apply();
  });
}

// editor/channel.ts
var Channel = class {
  // two views of one widget hear the same answers
  /** `send` returns false while there is nobody to hear, and `lost` is what to say then. */
  constructor(send2, lost) {
    this.send = send2;
    this.lost = lost;
  }
  send;
  lost;
  #waiting = /* @__PURE__ */ new Map();
  #count = Math.floor(Math.random() * 2 ** 40);
  /** Only answers to the last question on a topic are heard. */
  ask(topic, fields, listener) {
    this.#forget(topic);
    this.#post(topic, fields, listener);
  }
  /** Each of these is done and answered, in order. */
  request(topic, fields = {}) {
    return new Promise((resolve) => this.#post(topic, fields, resolve));
  }
  cancel(topic) {
    if (this.#forget(topic)) this.send({ topic });
  }
  hear(reply) {
    const waiting = this.#waiting.get(reply.number);
    if (reply.answer?.is_final !== false) this.#waiting.delete(reply.number);
    waiting?.listener(reply);
  }
  /** No answer will come to what has been asked. */
  lose() {
    const error = this.lost;
    for (const [number, { topic }] of [...this.#waiting]) this.hear({ topic, number, error });
  }
  #post(topic, fields, listener) {
    const number = ++this.#count;
    this.#waiting.set(number, { topic, listener });
    if (!this.send({ topic, number, ...fields })) this.hear({ topic, number, error: this.lost });
  }
  #forget(topic) {
    const [number] = [...this.#waiting].find(([, each]) => each.topic === topic) ?? [];
    return this.#waiting.delete(number);
  }
};

// shared/grid.js
var WALL = "#";
var OPEN = ".";
var UNDECIDED = "?";
var DIRECTIONS = [[-1, 0], [0, -1], [0, 1], [1, 0]];
var Grid = class {
  constructor(rows, cols) {
    this.rows = rows;
    this.cols = cols;
    this.cells = Array.from({ length: rows * cols }, (_, cell) => cell);
  }
  /** Null if that is off the board. */
  at(row, col) {
    const inside = row >= 0 && row < this.rows && col >= 0 && col < this.cols;
    return inside ? row * this.cols + col : null;
  }
  place(cell) {
    return [Math.floor(cell / this.cols), cell % this.cols];
  }
  name(cell) {
    const [row, col] = this.place(cell);
    return `R${row + 1}C${col + 1}`;
  }
  beside(cell, down, right) {
    const [row, col] = this.place(cell);
    return this.at(row + down, col + right);
  }
  neighbours(cell) {
    return DIRECTIONS.map((way) => this.beside(cell, ...way)).filter((other) => other !== null);
  }
  /** This cell, and then all that it reaches through free cells, the nearest first. */
  spread(first, isFree) {
    const reached = /* @__PURE__ */ new Set([first]);
    for (const cell of reached) {
      for (const other of this.neighbours(cell)) {
        if (!reached.has(other) && isFree(other)) reached.add(other);
      }
    }
    return [...reached];
  }
  /** The groups of cells that hold one of `symbols` and are connected by sides. */
  regions(marks, symbols) {
    const left = new Set(this.cells.filter((cell) => symbols.includes(marks[cell])));
    const found = [];
    for (const first of left) found.push(this.spread(first, (cell) => left.delete(cell)));
    return found;
  }
  blocks() {
    const corners = this.cells.filter((cell) => this.beside(cell, 1, 1) !== null);
    return corners.map((cell) => [cell, cell + 1, cell + this.cols, cell + this.cols + 1]);
  }
  /** For each direction, the cells from this one to the edge. */
  rays(cell) {
    return DIRECTIONS.map((way) => {
      const ray = [];
      for (let next = cell; (next = this.beside(next, ...way)) !== null; ) ray.push(next);
      return ray;
    });
  }
  /** The cell and those in line with it, up to the first that holds none of `symbols`. */
  seenFrom(cell, marks, symbols) {
    const end = (ray) => [...ray, null].findIndex((c) => c === null || !symbols.includes(marks[c]));
    return [cell, ...this.rays(cell).flatMap((ray) => ray.slice(0, end(ray)))];
  }
  /** The cells on the straight line between two, without the first. */
  line(from, to) {
    const [[row, col], [lastRow, lastCol]] = [this.place(from), this.place(to)];
    const length = Math.max(Math.abs(lastRow - row), Math.abs(lastCol - col));
    return Array.from({ length }, (_, index) => {
      const along = (start2, end) => Math.round(start2 + (end - start2) * (index + 1) / length);
      return this.at(along(row, lastRow), along(col, lastCol));
    });
  }
};
function withMark(marks, cell, mark) {
  return marks.slice(0, cell) + mark + marks.slice(cell + 1);
}
function marksOf({ wall = [], open = [], undecided = [] }) {
  const each = (cells, mark) => cells.map((cell) => ({ cell, mark }));
  return [...each(wall, WALL), ...each(open, OPEN), ...each(undecided, UNDECIDED)];
}
function withMarks(marks, change) {
  const cells = [...marks];
  for (const { cell, mark } of marksOf(change)) cells[cell] = mark;
  return cells.join("");
}
function wrongCells(marks, solution) {
  const isWrong = (cell) => marks[cell] !== UNDECIDED && marks[cell] !== solution[cell];
  return Array.from(marks, (_, cell) => cell).filter(isWrong);
}

// engine/mistakes.ts
var MAYBE_OPEN = OPEN + UNDECIDED;
var MAYBE_WALL = WALL + UNDECIDED;
var RULES = {
  nurikabe: nurikabeRules,
  cave: caveRules
};
function findMistakes(board, marks, catalogue) {
  return brokenRules(board, marks).map((broken) => {
    const message = catalogue.say(`mistake-${broken.rule}`, factsOf(board, broken));
    return { rule: broken.rule, cells: broken.cells, message };
  });
}
function brokenRules(board, marks) {
  const opened = (mark, cell) => mark === UNDECIDED && board.clues.has(cell) ? OPEN : mark;
  const walled = holding(marks, inOrder(board.clues.keys()), WALL);
  return [
    ...walled.map((cell) => ({ rule: "walled-clue", cells: [cell] })),
    ...RULES[board.kind](board, Array.from(marks, opened).join(""))
  ];
}
function factsOf(board, { cells, clue }) {
  const place = (cell) => board.grid.place(cell);
  return {
    cells: cells.map(place),
    held: cluesIn(board, cells).map(place),
    clue: clue === void 0 ? null : { cell: place(clue), number: board.clues.get(clue) }
  };
}
function* nurikabeRules(board, marks) {
  const { grid, clues } = board;
  for (const cells of grid.blocks()) {
    if (holding(marks, cells, WALL).length === 4) yield { rule: "wall-block", cells };
  }
  for (const cells of regions(grid, marks, OPEN)) {
    const [clue, ...others] = cluesIn(board, cells);
    if (others.length) yield { rule: "two-clues", cells };
    else if (cells.length > (clues.get(clue) ?? Infinity)) {
      yield { rule: "island-too-big", cells, clue };
    }
  }
  for (const cells of regions(grid, marks, MAYBE_OPEN)) {
    const [held, dots] = [cluesIn(board, cells), holding(marks, cells, OPEN)];
    if (dots.length && !held.length) yield { rule: "no-clue", cells: dots };
    for (const clue of held) {
      if (cells.length < (clues.get(clue) ?? 0)) yield { rule: "island-too-small", cells, clue };
    }
  }
  for (const cells of cutOff(grid, marks, WALL)) yield { rule: "split-wall", cells };
}
function* caveRules({ grid, clues }, marks) {
  for (const clue of holding(marks, inOrder(clues.keys()), OPEN)) {
    const number = clues.get(clue);
    if (!number) continue;
    const [least, most] = [OPEN, MAYBE_OPEN].map((each) => grid.seenFrom(clue, marks, each));
    if (least.length > number) yield { rule: "sees-too-much", cells: inOrder(least), clue };
    else if (most.length < number) yield { rule: "sees-too-little", cells: inOrder(most), clue };
  }
  for (const group of regions(grid, marks, MAYBE_WALL)) {
    const cells = holding(marks, group, WALL);
    if (cells.length && group.every((cell) => grid.neighbours(cell).length === 4)) {
      yield { rule: "sealed-wall", cells };
    }
  }
  for (const cells of cutOff(grid, marks, OPEN)) yield { rule: "split-cave", cells };
  if ([...marks].every((mark) => mark === WALL)) yield { rule: "no-cave", cells: [] };
}
function cutOff(grid, marks, symbol) {
  const largestFirst = (a, b) => b.length - a.length;
  const spaces = regions(grid, marks, symbol + UNDECIDED).sort(largestFirst);
  const pieces = spaces.map((space) => holding(marks, space, symbol));
  return pieces.filter((piece) => piece.length).sort(largestFirst).slice(1);
}
function regions(grid, marks, symbols) {
  return grid.regions(marks, symbols).map(inOrder);
}
function inOrder(cells) {
  return [...cells].sort((a, b) => a - b);
}
function cluesIn({ clues }, cells) {
  return cells.filter((cell) => clues.has(cell));
}
function holding(marks, cells, symbol) {
  return cells.filter((cell) => marks[cell] === symbol);
}

// game/mistakes.js
function caveLeftovers(puzzle, marks) {
  const { grid, clues } = puzzle;
  const found = brokenRules(puzzle, marks.replaceAll(UNDECIDED, OPEN));
  const hasWall = (ray) => holding(marks, ray, WALL).length > 0;
  const sidesWalled = ({ rule, clue }) => rule === "sees-too-much" ? grid.rays(clue).filter(hasWall).length : 0;
  const isLate = marks.includes(WALL) && found.length <= Math.ceil(clues.size / 2);
  return found.sort((a, b) => sidesWalled(b) - sidesWalled(a)).filter((each) => isLate || sidesWalled(each) > 1).map((each) => leftover(puzzle, each));
}
function nurikabeLeftovers(puzzle, marks) {
  const open = marks.replaceAll(UNDECIDED, OPEN);
  if ([...doneIslands(puzzle, open)].length < puzzle.clues.size || !marks.includes(WALL)) return [];
  return brokenRules(puzzle, open).map((each) => leftover(puzzle, each));
}
function leftover(puzzle, broken) {
  const id = broken.rule === "no-clue" ? "leftover-no-clue" : `mistake-${broken.rule}`;
  return { cell: broken.clue ?? broken.cells[0], message: say(id, factsOf(puzzle, broken)) };
}
function* doneIslands(puzzle, marks) {
  for (const room of puzzle.grid.regions(marks, MAYBE_OPEN)) {
    const held = cluesIn(puzzle, room);
    const size = puzzle.clues.get(held[0]) ?? holding(marks, room, OPEN).length;
    if (held.length === 1 && room.length === size) yield [held[0], room];
  }
}
function* doneSights({ grid, clues }, marks) {
  for (const [cell, clue] of clues) {
    const needsNoWall = clue === grid.rows + grid.cols - 1;
    const seen = grid.seenFrom(cell, marks, needsNoWall ? OPEN : MAYBE_OPEN);
    if (seen.length === clue) yield [cell, seen];
  }
}

// game/kinds.js
var KINDS = {
  nurikabe: {
    leftovers: nurikabeLeftovers,
    doneClues: doneIslands,
    example: ["##2.", "2###", ".#.2", "####"],
    largestClue: (rows, cols) => rows * cols,
    hints: Infinity,
    rightClickTool: "dot",
    dragsOverAnyMark: false,
    keyCChecks: true
  },
  cave: {
    leftovers: caveLeftovers,
    doneClues: doneSights,
    example: ["2#2#", "...5", "#3#.", "2.##"],
    largestClue: (rows, cols) => rows + cols - 1,
    hints: 3,
    rightClickTool: "backwards",
    dragsOverAnyMark: true,
    keyCChecks: false
    // it dots
  }
};
function findMistakes2(puzzle, marks) {
  return findMistakes(puzzle, marks, catalogueInUse());
}
function findDoneClues(puzzle, marks) {
  return new Map(KINDS[puzzle.kind].doneClues(puzzle, marks));
}

// editor/wording.ts
var TIERS = ["easy", "medium", "hard", "expert"];
function plural(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
function capitalised(text) {
  return text[0].toUpperCase() + text.slice(1);
}
function listing(items) {
  return catalogueOf().listing(items);
}
function clueName({ grid, clues }, cell) {
  return `the ${clues.get(cell) ?? "?"} at ${grid.name(cell)}`;
}
function sentence(words) {
  return capitalised(words) + (/[.…]$/.test(words) ? "" : ".");
}

// editor/draft.ts
var KIND_NAMES = Object.keys(KINDS);
function newId() {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(16);
}
function newDraft(content) {
  return { ...contentOf(content), id: newId(), revision: null, changed: 0 };
}
function blank(kind, rows, cols) {
  return { kind, rows, cols, clues: [], locked: [], symmetric: false, title: "", author: "" };
}
function contentOf(draft) {
  const { kind, rows, cols, clues, locked, symmetric, title, author } = draft;
  return { kind, rows, cols, clues, locked, symmetric, title, author };
}
function boardKey({ kind, rows, cols, clues }) {
  return JSON.stringify([kind, rows, cols, clues]);
}
function isSameContent(one, other) {
  return JSON.stringify(contentOf(one)) === JSON.stringify(contentOf(other));
}
function sizeOf({ kind, rows, cols }) {
  return `${capitalised(kind)} ${rows}×${cols}`;
}
function nameOf(draft) {
  return (draft.title || sizeOf(draft)) + (draft.copy ? ` (copy ${draft.copy})` : "");
}
function largestClue({ kind, rows, cols }) {
  return KINDS[kind].largestClue(rows, cols);
}
function opposite({ rows, cols }, cell) {
  return rows * cols - 1 - cell;
}
function withClue(draft, cell, clue) {
  const partners = groupOf(draft, cell).map((each) => [each, null]);
  return withClues(draft, [...partners, ...draft.clues, [cell, clue]]);
}
function withoutClue(draft, cell) {
  if (!new Map(draft.clues).has(cell)) return draft;
  const gone = groupOf(draft, cell).filter((each) => each === cell || !draft.locked.includes(each));
  return remapped(draft, (each) => gone.includes(each) ? null : each);
}
function withClueMoved(draft, from, to) {
  const [starts, ends] = [groupOf(draft, from), groupOf(draft, to)];
  if (starts.length !== ends.length) return draft;
  const swaps = /* @__PURE__ */ new Map();
  for (const [n, start2] of starts.entries()) swaps.set(ends[n], start2).set(start2, ends[n]);
  return remapped(draft, (cell) => swaps.get(cell) ?? cell);
}
function withLockToggled(draft, cell) {
  const others = draft.locked.filter((each) => each !== cell);
  const locked = others.length < draft.locked.length ? others : [...others, cell];
  return withClues({ ...draft, locked }, draft.clues);
}
function resized(draft, rows, cols) {
  const [before, after] = [new Grid(draft.rows, draft.cols), new Grid(rows, cols)];
  const cells = draft.clues.map(([cell]) => cell);
  const places = draft.symmetric ? symmetricPlaces(draft, before, after) : new Map(cells.map((cell) => [cell, shifted(cell, before, after, 0, 0)]));
  const placeOf2 = (cell) => places.get(cell) ?? null;
  let content = { ...remapped(draft, placeOf2), rows, cols };
  const middle = (draft.rows * draft.cols - 1) / 2;
  const offMiddle = draft.symmetric ? placeOf2(middle) : null;
  if (offMiddle !== null)
    content = withClue(content, offMiddle, new Map(draft.clues).get(middle) ?? null);
  return [content, cells.filter((cell) => placeOf2(cell) === null)];
}
function withClues(draft, entries) {
  const clues = new Map(entries);
  return {
    ...draft,
    clues: [...clues].sort(([a], [b]) => a - b),
    locked: draft.locked.filter((cell) => clues.has(cell)).sort((a, b) => a - b)
  };
}
function symmetricPlaces(draft, before, after) {
  const down = Math.trunc((after.rows - before.rows) / 2);
  const right = Math.trunc((after.cols - before.cols) / 2);
  const [clues, places, taken] = [new Map(draft.clues), /* @__PURE__ */ new Map(), /* @__PURE__ */ new Set()];
  for (const cell of before.cells.filter((each) => each <= opposite(draft, each))) {
    const pair = groupOf(draft, cell);
    const place = shifted(cell, before, after, down, right);
    if (place === null || !pair.some((each) => clues.has(each))) continue;
    const targets = [place, after.cells.length - 1 - place];
    if (taken.has(place)) continue;
    taken.add(targets[0]).add(targets[1]);
    if (targets[0] === targets[1]) places.set(pair.find((each) => clues.get(each)) ?? cell, place);
    else for (const [n, each] of pair.entries()) places.set(each, targets[n]);
  }
  return places;
}
function shifted(cell, before, after, down, right) {
  const [row, col] = before.place(cell);
  return after.at(row + down, col + right);
}
function remapped(draft, placeOf2) {
  const clues = draft.clues.flatMap(([cell, clue]) => {
    const place = placeOf2(cell);
    return place === null ? [] : [[place, clue]];
  });
  const locked = draft.locked.flatMap((cell) => placeOf2(cell) ?? []);
  return withClues({ ...draft, locked }, clues);
}
function groupOf(draft, cell) {
  return draft.symmetric ? [.../* @__PURE__ */ new Set([cell, opposite(draft, cell)])] : [cell];
}

// shared/board.js
var MARK_NAMES = { [WALL]: "wall", [OPEN]: "dot", [UNDECIDED]: "empty" };
var LIGHTS = [
  "wrong",
  "target",
  "support",
  "supposed",
  "reached",
  "shape",
  "ambiguous",
  "locked"
];
var SPOKEN_STATES = ["done", "mistake", "wrong", "supposed", "ambiguous", "locked"];
var CORNERS = [[-1, -1], [-1, 1], [1, 1], [1, -1]];
var Board = class {
  constructor() {
    this.node = element("div", { class: "board", role: "grid", tabindex: 0 });
    this.across = element("div", { class: "ruler across", "aria-hidden": "true" });
    this.down = element("div", { class: "ruler down", "aria-hidden": "true" });
    this.sheet = element("div", { class: "sheet" }, this.across, this.down, this.node);
  }
  build(puzzle) {
    const { rows, cols, cells } = puzzle.grid;
    const count = (length, make) => Array.from({ length }, (_, index) => make(index));
    const number = (index) => element("span", {}, String(index + 1));
    const row = (index) => this.cells.slice(index * cols, (index + 1) * cols);
    this.cells = cells.map((cell) => cellNode(puzzle.grid, cell));
    this.drawn = [];
    this.relabel(puzzle);
    this.node.replaceChildren(...count(rows, (r) => element("div", { role: "row" }, ...row(r))));
    this.across.replaceChildren(...count(cols, number));
    this.down.replaceChildren(...count(rows, number));
  }
  /** Other clues on a board of the same size. */
  relabel(puzzle) {
    const { kind, grid, clues } = this.puzzle = puzzle;
    const label = say("board-label", { kind, rows: grid.rows, cols: grid.cols });
    this.node.setAttribute("aria-label", label);
    this.cells.forEach((node, cell) => {
      const clue = clues.has(cell) ? String(clues.get(cell) ?? "?") : "";
      if (node.textContent === clue) return;
      node.textContent = clue;
      node.style.setProperty("--digits", clue.length || 1);
      this.drawn[cell] = null;
    });
  }
  draw({ marks, mistakes, done, notice, cursor }) {
    const broken = new Set(mistakes.flatMap((mistake) => mistake.cells));
    const lit = LIGHTS.map((name) => new Set(notice[name]));
    const [wrong, target, support, supposed, reached, shape, ambiguous, locked] = lit;
    const byTier = Object.entries(notice.tiers ?? {});
    const tiers = new Map(byTier.flatMap(([tier, cells]) => cells.map((cell) => [cell, tier])));
    const tentative = new Map(notice.tentative?.map((each) => [each.cell, each]));
    for (const cell of this.puzzle.grid.cells) {
      this.#drawCell(cell, {
        mark: this.puzzle.clues.has(cell) ? "clue" : MARK_NAMES[marks[cell]],
        done: done.has(cell),
        mistake: broken.has(cell),
        wrong: wrong.has(cell),
        light: target.has(cell) && "target" || support.has(cell) && "support",
        supposed: supposed.has(cell),
        reached: reached.has(cell),
        shape: shape.has(cell),
        ambiguous: ambiguous.has(cell),
        locked: locked.has(cell),
        tier: tiers.get(cell),
        tentative: MARK_NAMES[tentative.get(cell)?.mark],
        order: tentative.get(cell)?.order,
        cursor: cell === cursor,
        round: marks[cell] === WALL && outerCorners(this.puzzle.grid, marks, cell)
      });
    }
    this.node.setAttribute("aria-activedescendant", this.cells[cursor].id);
  }
  describe(cell) {
    return this.cells[cell].getAttribute("aria-label");
  }
  /** The cell under a point of the screen, or null. */
  cellAt(x, y) {
    const { left, top, width, height } = this.cells[0].getBoundingClientRect();
    return this.puzzle.grid.at(Math.floor((y - top) / height), Math.floor((x - left) / width));
  }
  #drawCell(cell, state) {
    const summary = Object.values(state).join();
    if (this.drawn[cell] === summary) return;
    this.drawn[cell] = summary;
    const node = this.cells[cell];
    const data = Object.entries(state).map(([name, value]) => [`data-${name}`, value]);
    const label = inWords(this.puzzle.grid.name(cell), state, node.textContent);
    setAttributes(node, { ...Object.fromEntries(data), "aria-label": label });
  }
};
function cellNode(grid, cell) {
  const [row, col] = grid.place(cell);
  const style = `--wave: ${(row + col) / (grid.rows + grid.cols)}`;
  return element("div", { class: "cell", role: "gridcell", id: grid.name(cell), style });
}
function inWords(name, state, clue) {
  const words = [
    name,
    say("cell-mark", { mark: state.mark, clue: clue === "?" ? null : clue }),
    ...SPOKEN_STATES.map((each) => state[each] && say("cell-state", { state: each })),
    state.tier && say("cell-tier", { tier: state.tier }),
    state.light && say("cell-state", { state: state.light })
  ];
  return words.filter(Boolean).join(say("list-comma"));
}
function outerCorners(grid, marks, cell) {
  const isClear = (other) => other !== null && marks[other] !== WALL;
  const sticksOut = ([down, right]) => isClear(grid.beside(cell, down, 0)) && isClear(grid.beside(cell, 0, right));
  return CORNERS.flatMap((corner, index) => sticksOut(corner) ? [index] : []).join(" ");
}

// shared/pointer.js
var WHEEL_ZOOM = 5e-3;
var TAP_TOLERANCE = 8;
function listenToPointers(controller) {
  const { viewport, board } = controller;
  const surface = viewport.node;
  const pointers = /* @__PURE__ */ new Map();
  let press = null;
  let pinch = null;
  const track = (event) => pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
  surface.addEventListener("pointerdown", (event) => {
    if (event.isPrimary) pointers.clear();
    track(event);
    pinch = null;
    if (pointers.size > 1) return controller.cancelStroke();
    const cell = board.cellAt(event.clientX, event.clientY);
    const onBoard2 = board.node.contains(event.target);
    if (!onBoard2 || cell === null || ![0, 2].includes(event.button)) return;
    surface.setPointerCapture(event.pointerId);
    press = pointers.get(event.pointerId);
    controller.startStroke(cell, event.button === 2 || event.ctrlKey, event);
  });
  surface.addEventListener("pointermove", (event) => {
    if (!pointers.has(event.pointerId)) return;
    const before = pinchOf(pointers);
    track(event);
    if (before) {
      pinch ??= { spread: before.spread, zoom: viewport.anchorAt(before) };
      const now = pinchOf(pointers);
      return pinch.zoom(now.spread / pinch.spread, now);
    }
    const { clientX: x, clientY: y } = event;
    if (press && Math.hypot(x - press.x, y - press.y) < TAP_TOLERANCE) return;
    press = null;
    controller.dragStroke(viewport.shows(x, y) ? board.cellAt(x, y) : null, event);
  });
  surface.addEventListener("pointerup", (event) => {
    pointers.delete(event.pointerId);
    pinch = null;
    controller.endStroke();
  });
  surface.addEventListener("pointercancel", (event) => {
    pointers.delete(event.pointerId);
    pinch = null;
    controller.cancelStroke();
  });
  surface.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  surface.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    event.stopPropagation();
  });
  const zoomByWheel = (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    viewport.zoomBy(Math.exp(-event.deltaY * WHEEL_ZOOM), { x: event.clientX, y: event.clientY });
  };
  surface.addEventListener("wheel", zoomByWheel, { passive: false });
}
function pinchOf(pointers) {
  const [a, b] = pointers.values();
  if (!b) return null;
  const spread = Math.max(1, Math.hypot(a.x - b.x, a.y - b.y));
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread };
}

// shared/symmetry.ts
var Turn = class _Turn {
  grid;
  // once it is turned
  #original;
  #symmetry;
  constructor(original, symmetry) {
    this.#original = original;
    this.#symmetry = symmetry;
    this.grid = symmetry % 2 ? new Grid(original.cols, original.rows) : original;
  }
  get back() {
    return new _Turn(this.grid, inverse(this.#symmetry));
  }
  cell(cell) {
    let [row, col] = this.#original.place(cell);
    let { rows, cols } = this.#original;
    if (this.#symmetry >= 4) col = cols - 1 - col;
    for (let quarter = 0; quarter < this.#symmetry % 4; quarter++) {
      [row, col, rows, cols] = [col, rows - 1 - row, cols, rows];
    }
    return row * cols + col;
  }
  marks(marks) {
    const turned = [];
    for (const [cell, mark] of [...marks].entries()) turned[this.cell(cell)] = mark;
    return turned.join("");
  }
  /** In reading order. */
  clues(clues) {
    const turned = Array.from(clues, ([cell, clue]) => [this.cell(cell), clue]);
    return turned.sort(([a], [b]) => a - b);
  }
};
function inverse(symmetry) {
  return symmetry >= 4 ? symmetry : (4 - symmetry) % 4;
}

// shared/puzzle.js
function unpackPuzzle(packed, symmetry = 0) {
  const turn = new Turn(new Grid(packed.rows, packed.cols), symmetry);
  const { grid } = turn;
  const clues = new Map(turn.clues(packed.clues));
  return {
    name: packed.name,
    kind: packed.kind,
    tier: packed.tier,
    key: puzzleKey(packed),
    symmetry,
    grid,
    clues,
    // a number, or null for "?"
    blank: grid.cells.map((cell) => clues.has(cell) ? OPEN : UNDECIDED).join(""),
    solution: turn.marks(packed.solution ?? "")
  };
}
function puzzleKey({ kind, rows, cols, clues }) {
  return `${kind}/${rows}x${cols}/${clues.join(";")}`;
}

// shared/storage.js
var SAVE_FORMAT = 1;
var KEY_START = `nurikave/${SAVE_FORMAT}/`;
var Store = class {
  #unsaved = /* @__PURE__ */ new Map();
  /** Whether what is written here will outlive the page. */
  get lasting() {
    return this.#unsaved.size === 0;
  }
  /** An empty object, if the entry is missing, damaged or in another format. */
  read(name) {
    if (this.#unsaved.has(name)) return this.#unsaved.get(name);
    const entry = attempt(() => JSON.parse(localStorage.getItem(KEY_START + name)));
    return entry?.format === SAVE_FORMAT ? entry : {};
  }
  /** `spared` overrides the fields that can be done without, where space is short. */
  write(name, fields, spared = {}) {
    this.#unsaved.set(name, fields);
    if (!this.#save(name, fields) && !this.#save(name, { ...fields, ...spared })) return;
    for (const [other, waiting] of this.#unsaved) this.#save(other, waiting);
  }
  /** Where this tab was, or for a new tab where any was last. */
  readPlace(name) {
    return attempt(() => JSON.parse(sessionStorage.getItem(KEY_START + name))) ?? this.read(name);
  }
  writePlace(name, fields) {
    attempt(() => sessionStorage.setItem(KEY_START + name, JSON.stringify(fields)));
    this.write(name, fields);
  }
  remove(name) {
    this.#unsaved.delete(name);
    attempt(() => localStorage.removeItem(KEY_START + name));
  }
  names() {
    const keys = attempt(() => Object.keys(localStorage)) ?? [];
    const own = keys.filter((key) => key.startsWith(KEY_START));
    return [...own.map((key) => key.slice(KEY_START.length)), ...this.#unsaved.keys()];
  }
  #save(name, fields) {
    return attempt(() => {
      localStorage.setItem(KEY_START + name, JSON.stringify({ ...fields, format: SAVE_FORMAT }));
      return this.#unsaved.delete(name);
    });
  }
};
function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

// shared/viewport.js
var MARGIN = 26;
var LARGEST_CELL = 92;
var COMFORTABLE_CELL = 34;
var ZOOM_STEP = 1.4;
var Viewport = class {
  #fitted = LARGEST_CELL;
  #zoom = 1;
  constructor(board, onZoom) {
    this.board = board;
    this.onZoom = onZoom;
    this.node = element("div", { class: "viewport", tabindex: -1 }, board.sheet);
    new ResizeObserver(() => this.#fit()).observe(this.node, { box: "border-box" });
  }
  get canZoomIn() {
    return this.#zoom < this.#mostZoom;
  }
  get zoomed() {
    return this.#zoom > 1;
  }
  get needsZoom() {
    return this.#fitted < COMFORTABLE_CELL || this.zoomed;
  }
  reset() {
    this.#zoom = 1;
    this.#fit();
  }
  zoomIn() {
    this.zoomBy(ZOOM_STEP);
  }
  zoomOut() {
    this.zoomBy(1 / ZOOM_STEP);
  }
  zoomBy(factor, point = centreOf(this.node)) {
    this.anchorAt(point)(factor, point);
  }
  /**
   * Notes the spot of the board under a point. Gives a function that zooms by a factor
   * since then, and brings that spot under another point, so that nothing is lost at an edge.
   */
  anchorAt(point) {
    const [zoom, before] = [this.#zoom, this.board.node.getBoundingClientRect()];
    return (factor, to) => {
      this.#zoom = zoom * factor < 1.001 ? 1 : Math.min(zoom * factor, this.#mostZoom);
      this.#resize();
      const after = this.board.node.getBoundingClientRect();
      this.node.scrollBy(
        after.left + (point.x - before.left) * after.width / before.width - to.x,
        after.top + (point.y - before.top) * after.height / before.height - to.y
      );
    };
  }
  /** Whether a point is in view. A zoomed board goes on past the edge. */
  shows(x, y) {
    const { left, top } = this.node.getBoundingClientRect();
    const { clientWidth: width, clientHeight: height } = this.node;
    return x >= left && x < left + width && y >= top && y < top + height;
  }
  reveal(cell) {
    if (!this.zoomed) return;
    const box = this.board.cells[cell].getBoundingClientRect();
    const view = this.node.getBoundingClientRect();
    const beyond = (low, high) => Math.min(0, box[low] - box.width - view[low]) + Math.max(0, box[high] + box.width - view[high]);
    this.node.scrollBy(beyond("left", "right"), beyond("top", "bottom"));
  }
  get #mostZoom() {
    return LARGEST_CELL / this.#fitted;
  }
  #fit() {
    const { offsetWidth: width, offsetHeight: height } = this.node;
    const grid = this.board.puzzle?.grid;
    if (!grid || !width) return;
    const room = Math.min((width - MARGIN) / grid.cols, (height - MARGIN) / grid.rows);
    this.#fitted = Math.max(1, Math.min(LARGEST_CELL, Math.floor(room)));
    this.#zoom = Math.min(this.#zoom, this.#mostZoom);
    this.#resize();
  }
  #resize() {
    const side = Math.round(this.#fitted * this.#zoom);
    this.node.style.setProperty("--cell", `${side}px`);
    this.node.toggleAttribute("data-zoomed", this.zoomed);
    this.node.toggleAttribute("data-tiny", side < 15);
    this.onZoom();
  }
};
function centreOf(node) {
  const { left, top, width, height } = node.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

// shared/dialog.js
function dialog(title, ...parts) {
  const close = iconButton("close", say("close"), () => node.close());
  const head = element("div", { class: "dialog-head" }, element("h2", {}, title), close);
  const node = element("dialog", { "aria-label": title }, head, ...parts);
  return node;
}

// editor/dialogs.ts
function showDialog(editor2, title, ...parts) {
  const node = dialog(title, ...parts);
  node.addEventListener("close", () => {
    node.remove();
    editor2.focus();
  });
  editor2.node.append(node);
  node.showModal();
  return node;
}
function form(label, parts, submit) {
  const node = element("form", {}, ...parts, element("button", { class: "primary" }, label));
  node.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  return node;
}

// editor/format_1.ts
var KEY_START2 = "draft/";
function format1Copies(storage) {
  const keys = storage.names().filter((name) => name.startsWith(KEY_START2));
  const copies = keys.map((key) => ({ ...storage.read(key), revision: null }));
  return copies.filter(({ id }) => id).sort((a, b) => b.changed - a.changed);
}
function forgetFormat1Copy(storage, id) {
  storage.remove(KEY_START2 + id);
  if (storage.read("undo").id === id) storage.remove("undo");
}
async function handOverFormat1Copies(storage, channel2) {
  const undo = storage.read("undo");
  const handOver = async (copy) => {
    const { id, changed } = copy;
    const contents = [...undo.id === id ? undo.past : [], copy].map(contentOf);
    const { answer } = await channel2.request("format-1", { id, changed, contents });
    if (answer?.taken) forgetFormat1Copy(storage, id);
  };
  await Promise.all(format1Copies(storage).map(handOver));
}

// editor/drafts_dialog.ts
var PICTURE_SIDE = 192;
function showDrafts(editor2) {
  new DraftsDialog(editor2).load();
}
var DraftsDialog = class {
  // these stay in their place, so that a slip is easy to mend
  constructor(editor2) {
    this.editor = editor2;
    const { rows, cols } = editor2.draft;
    const fresh = KIND_NAMES.map((kind) => {
      const open = () => this.#open(newDraft(blank(kind, rows, cols)));
      return button({ class: "primary" }, open, `New ${capitalised(kind)}`);
    });
    const row = element("div", { class: "row" }, ...fresh);
    this.#node = showDialog(editor2, "Drafts", row, this.#list);
    this.#node.addEventListener("close", () => editor2.channel.cancel("verdict"));
  }
  editor;
  #node;
  #list = element("div");
  #verdicts = /* @__PURE__ */ new Map();
  // by board
  #justDeleted = /* @__PURE__ */ new Set();
  async load() {
    const { answer, error } = await this.editor.channel.request("drafts");
    if (!answer)
      return this.#list.replaceChildren(element("p", { class: "fault" }, sentence(error)));
    const isListed = (draft) => !draft.deleted || this.#justDeleted.has(draft.id);
    const listed = answer.drafts.filter(isListed);
    const deleted = answer.drafts.filter((draft) => !isListed(draft));
    const copies = format1Copies(this.editor.storage);
    const entries = listed.map((draft) => this.#entry(draft));
    this.#list.replaceChildren(
      element("ul", { class: "drafts" }, ...entries),
      ...this.#section("Deleted", deleted),
      ...this.#section("Only in this browser", copies)
    );
    this.#fillVerdicts([...listed, ...deleted, ...copies]);
  }
  #section(title, drafts) {
    if (!drafts.length) return [];
    const list = element("ul", { class: "drafts" }, ...drafts.map((draft) => this.#entry(draft)));
    return [element("details", {}, element("summary", {}, `${title} (${drafts.length})`), list)];
  }
  #entry(draft) {
    const { id, title, clues, deleted = false, revision } = draft;
    const isOpen = id === this.editor.draft.id;
    const when = new Date(draft.changed).toLocaleString([], {
      dateStyle: "medium",
      timeStyle: "short"
    });
    const facts = [title && sizeOf(draft), plural(clues.length, "clue")].filter(Boolean);
    const words = element(
      "span",
      {},
      element("b", { dir: "auto" }, nameOf(draft), isOpen && element("em", {}, "open")),
      element("small", { "data-verdict": id }),
      element("small", {}, facts.join(" · ")),
      element("small", {}, when)
    );
    const opener = button(
      { "aria-current": isOpen && "true" },
      () => this.#open(draft),
      picture(draft),
      words
    );
    const toggle = async () => {
      this.#justDeleted.add(id);
      await this.editor.setDeleted(id, !deleted);
      await this.load();
      this.#list.querySelector(`[data-id="${id}"] > :last-child`)?.focus();
    };
    const other = deleted ? button({}, toggle, "Restore") : iconButton("delete", "Delete", toggle);
    return element("li", { "data-id": id, "data-deleted": deleted }, opener, revision && other);
  }
  #open(draft) {
    const { current, storage } = this.editor;
    this.#node.close();
    if (draft.id === current.draft.id) return;
    current.open(draft);
    if (format1Copies(storage).some(({ id }) => id === draft.id) && !draft.revision) {
      current.keep();
      forgetFormat1Copy(storage, draft.id);
    }
  }
  /** One at a time, from the top. */
  async #fillVerdicts(drafts) {
    const write = (draft) => {
      const node = this.#list.querySelector(`[data-verdict="${draft.id}"]`);
      const verdict = draft.clues.length ? this.#verdicts.get(boardKey(draft)) : "No clue yet";
      if (node) node.textContent = verdict ?? "Working…";
    };
    drafts.forEach(write);
    for (const draft of drafts) {
      if (!this.#node.open) return;
      if (draft.clues.length && !this.#verdicts.has(boardKey(draft)))
        this.#verdicts.set(boardKey(draft), await this.#verdictOf(draft));
      write(draft);
    }
  }
  #verdictOf(draft) {
    return new Promise(
      (resolve) => this.editor.channel.ask(
        "verdict",
        { draft },
        ({ answer }) => resolve(answer?.verdict ?? "No answer")
      )
    );
  }
};
function picture({ rows, cols, clues }) {
  const side = Math.floor(PICTURE_SIDE / Math.max(rows, cols));
  const [width, height] = [cols * side, rows * side];
  const canvas = element("canvas", { width, height, "aria-hidden": "true" });
  const pen = canvas.getContext("2d");
  if (!pen) return canvas;
  pen.fillStyle = "#d5d4d0";
  for (let row = 1; row < rows; row++) pen.fillRect(0, row * side - 1, width, side > 8 ? 2 : 0);
  for (let col = 1; col < cols; col++) pen.fillRect(col * side - 1, 0, side > 8 ? 2 : 0, height);
  pen.fillStyle = "#1d2433";
  pen.font = `bold ${side}px system-ui, sans-serif`;
  pen.textAlign = "center";
  for (const [cell, clue] of clues) {
    const [x, y] = [cell % cols * side, Math.floor(cell / cols) * side];
    if (side < 18) pen.fillRect(x, y, side, side);
    else pen.fillText(String(clue ?? "?"), x + side / 2, y + side * 0.85, side);
  }
  return canvas;
}

// game/help.js
var LEGEND = [
  [{ "data-mark": "wall" }, "help-wall"],
  [{ "data-mark": "dot" }, "help-dot"],
  [{ "data-mark": "clue", "data-done": true }, "help-done"],
  [{ "data-mistake": true }, "help-mistake"],
  [{ "data-mark": "wall", "data-wrong": true }, "help-wrong"],
  [{ "data-light": "target" }, "help-target"],
  [{ "data-light": "support" }, "help-support"],
  [{ "data-tentative": "wall", "data-order": 1 }, "help-first-link"],
  [{ "data-tentative": "dot", "data-order": 2 }, "help-second-link"],
  [{ "data-tentative": "dot" }, "help-implied"]
];
var GESTURES = [
  ["help-tap", "help-tap-does"],
  ["help-right-click", "help-right-click-does"],
  ["help-nurikabe-drag", "help-nurikabe-drag-does"],
  ["help-cave-drag", "help-cave-drag-does"],
  ["help-two-fingers", "help-two-fingers-do"]
];
function shortcuts() {
  return [
    [say("help-arrows"), say("help-arrows-do")],
    ["Space, Enter", say("help-cycle")],
    ["S, W, 1", say("tool", { tool: "wall" })],
    ["D, 2", say("tool", { tool: "dot" })],
    ["Backspace", say("help-clear")],
    ["Ctrl+Z, Ctrl+Y", say("help-undo")],
    ["C", say("help-key-c")],
    ["H, P, N, F", say("help-other-keys")],
    ["+, −", say("help-zoom")]
  ];
}
function helpDialog() {
  const legend = LEGEND.map(([state, id]) => [sampleCell(state), say(id)]);
  return dialog(
    say("how-to-play"),
    ...definitions(say("help-rules"), [...rulesOfKinds(), ["R2C5", say("help-cell-name")]]),
    element("h3", {}, say("help-examples")),
    element("div", { class: "examples" }, ...Object.keys(KINDS).map(solvedExample)),
    ...definitions(say("help-marks"), legend, "legend"),
    ...definitions(say("help-gestures"), GESTURES.map((ids) => ids.map((id) => say(id)))),
    ...definitions(say("help-keys"), shortcuts())
  );
}
function rulesOfKinds() {
  return Object.keys(KINDS).map((kind) => [say("kind", { kind }), say("short-rules", { kind })]);
}
function solvedExample(kind) {
  const { example } = KINDS[kind];
  const cell = (symbol) => {
    const state = { class: "cell", "data-mark": symbol === "#" && "wall" };
    return element("div", state, symbol.replace(/\D/, ""));
  };
  const rows = example.map((row) => element("div", {}, ...[...row].map(cell)));
  const label = say("help-example", { kind, rows: example });
  const board = element("div", { class: "board", role: "img", "aria-label": label }, ...rows);
  return element("figure", {}, board, element("figcaption", {}, say("kind", { kind })));
}
function sampleCell(state) {
  const clue = state["data-mark"] === "clue" && "3";
  return element("div", { class: "cell", "aria-hidden": "true", ...state }, clue);
}
function definitions(heading, entries, style) {
  const items = entries.flatMap(([term, text]) => [
    element("dt", {}, term),
    element("dd", {}, text)
  ]);
  return [element("h3", {}, heading), element("dl", { class: style }, ...items)];
}

// editor/help.ts
var CLUES = [
  ["Type", "Choose a cell, then a number or ?"],
  [
    "Two digits",
    "While a caret shows, a digit adds to the number. Enter or a tap on a cell ends it"
  ],
  ["Move", "Drag a clue, or hold Shift with the arrows"],
  ["Zoomed in", "One finger pans. Rest it on a clue to drag that"],
  ["Delete", "Backspace, Space or a right-click"],
  ["Lock", "L. Finish, symmetry and resizing never remove a locked clue"],
  ["Undo, redo", "Ctrl+Z, Ctrl+Y"],
  ["Paste", "Ctrl+V takes any link or grid"],
  [
    "Keypad",
    "Under a digit: how many cells the draft forces with it there. →12 if it does not fit but 12 does, and × if no number that starts with it fits"
  ]
];
var LEGEND2 = [
  [{ "data-mark": "wall" }, "Forced to be wall."],
  [{ "data-mark": "dot" }, "Forced to be open."],
  [{ "data-ambiguous": true }, "Differs between solutions."],
  [
    { "data-ambiguous": true, "data-share": "60%", style: "--share: 60%" },
    "Wall in this share of the solutions."
  ],
  [{ "data-mistake": true }, "One of the clues in conflict."],
  [{ "data-locked": true }, "A locked clue."],
  ...TIERS.slice(1).map((tier) => [
    { "data-tier": tier },
    `Decided by a step of the ${tier} tier.`
  ])
];
function showHelp(editor2) {
  const marks = LEGEND2.map(([state, text]) => [sampleCell(state), text]);
  const rules = rulesOfKinds();
  const draft = ["A draft", "Until a Nurikabe has a solution, an island may have no clue yet."];
  showDialog(
    editor2,
    "How to set",
    ...definitions("Clues", CLUES),
    ...definitions("Marks", marks, "legend"),
    ...definitions("Rules", [...rules, draft])
  );
}

// game/clock.js
var Clock = class {
  #before;
  #since = null;
  constructor(seconds = 0) {
    this.#before = seconds;
  }
  get seconds() {
    return this.#before + (this.#since === null ? 0 : (performance.now() - this.#since) / 1e3);
  }
  setRunning(running) {
    this.#before = this.seconds;
    this.#since = running ? performance.now() : null;
  }
  /** Such as "4:07" or "1:04:07". */
  toString() {
    const whole = Math.floor(this.seconds);
    const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
    const pad = (number) => String(number).padStart(2, "0");
    return `${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(whole % 60)}`;
  }
};

// game/controls.js
var LONGEST_BESIDE_CLOCK = 14;
var TOOLS = ["cycle", "wall", "dot"];
var Controls = class {
  constructor(controller) {
    this.controller = controller;
    this.words = element("div", { tabindex: -1 });
    this.notice = element("div", { class: "notice", "data-more": say("more") }, this.words);
    this.words.addEventListener("scroll", () => this.#drawClipping());
    new ResizeObserver(() => this.#drawClipping()).observe(this.words);
    const resume = () => controller.togglePause();
    this.cover = button({ class: "cover" }, resume, icon("resume"), say("resume"));
    this.parts = [this.#bar(), this.#tools(), this.#actions(), this.notice];
  }
  draw(notice) {
    const { game, puzzle, host, tool, locked, unsaved, viewport } = this.controller;
    const { name, detail } = host.caption(puzzle);
    this.name.textContent = this.name.title = name;
    this.name.toggleAttribute("data-long", name.length > LONGEST_BESIDE_CLOCK);
    const best = game.best !== null && say("best-time", { time: String(new Clock(game.best)) });
    const facts = [unsaved && say("not-saved"), viewport.zoomed && say("pan-tip"), best, detail];
    this.detail.textContent = facts.filter(Boolean).join(" · ");
    this.pause.replaceChildren(icon(game.paused ? "resume" : "pause"));
    setPressed(this.pause, game.paused);
    setDisabled(this.pause, game.solved);
    TOOLS.forEach((each, index) => setPressed(this.tools[index], each === tool));
    this.#drawActions(game, locked);
    this.#drawNotice(notice);
    this.drawClock();
    this.drawZoom();
  }
  drawClock() {
    const time = String(this.controller.game.clock);
    if (this.clock.textContent !== time) this.clock.textContent = time;
  }
  drawZoom() {
    const { viewport } = this.controller;
    this.zoomIn.hidden = this.zoomOut.hidden = !viewport.needsZoom;
    setDisabled(this.zoomIn, !viewport.canZoomIn);
    setDisabled(this.zoomOut, !viewport.zoomed);
  }
  #bar() {
    const { controller } = this;
    this.name = element("h2", { dir: "auto" });
    this.detail = element("p");
    this.clock = element("span", { class: "clock", role: "timer" });
    this.pause = iconButton("pause", say("pause"), () => controller.togglePause());
    this.zoomOut = iconButton("minus", say("zoom-out"), () => controller.viewport.zoomOut());
    this.zoomIn = iconButton("plus", say("zoom-in"), () => controller.viewport.zoomIn());
    const caption = element("div", { class: "caption" }, this.name, this.detail);
    const parts = [caption, this.zoomOut, this.zoomIn, this.clock, this.pause];
    return element("div", { class: "bar" }, ...parts);
  }
  #tools() {
    this.tools = TOOLS.map((tool) => {
      const swatch = element("span", { class: `swatch ${tool}` });
      return button({}, () => this.controller.chooseTool(tool), swatch, say("tool", { tool }));
    });
    const group = { class: "tools segments", role: "group", "aria-label": say("tools") };
    return element("div", group, ...this.tools);
  }
  #actions() {
    const fixedLabels = { undo: say("undo"), redo: say("redo"), check: say("check") };
    const action = (name) => {
      const label = element("span", {}, fixedLabels[name]);
      const attributes = { class: name, "data-explains": name === "hint" };
      return [name, button(attributes, () => this.controller[name](), icon(name), label)];
    };
    const names = ["undo", "redo", "check", "hint", "restart", "next"];
    this.actions = Object.fromEntries(names.map(action));
    return element("div", { class: "actions" }, ...Object.values(this.actions));
  }
  #drawActions({ puzzle, past, future, hintsLeft }, locked) {
    const { undo, redo, check, hint, restart, next } = this.actions;
    const { nextLabel } = this.controller.host;
    setDisabled(undo, locked || !past.length);
    setDisabled(redo, locked || !future.length);
    setDisabled(check, locked);
    setDisabled(hint, locked || !hintsLeft);
    const left = hintsLeft === Infinity ? null : hintsLeft;
    hint.lastChild.textContent = say("hint-action", { left });
    restart.lastChild.textContent = say("restart-action", { kind: puzzle.kind });
    next.lastChild.textContent = nextLabel ?? "";
    next.hidden = !nextLabel;
  }
  #drawNotice({ tone, title, text, actions = [] }) {
    const offer = ({ label, run, takesFocus }) => {
      const accept = () => {
        run();
        const heir = this.notice.querySelector("[data-takes-focus]");
        if (heir) heir.focus({ preventScroll: true });
        else this.controller.focus();
      };
      return button({ class: "primary", "data-takes-focus": takesFocus }, accept, label);
    };
    if (this.words.textContent !== title + text) {
      this.words.replaceChildren(element("h3", {}, title), element("p", {}, text));
      this.words.scrollTop = 0;
    }
    this.notice.dataset.tone = tone;
    this.words.nextSibling?.remove();
    const offers = element("span", { class: "offers" }, ...actions.map(offer));
    if (actions.length) this.words.after(offers);
    this.#drawClipping();
  }
  #drawClipping() {
    const { scrollTop, clientHeight, scrollHeight } = this.words;
    this.notice.toggleAttribute("data-clipped", scrollHeight - scrollTop - clientHeight > 8);
  }
};

// engine/sentences.ts
function stepTitle(catalogue, step) {
  const technique = catalogue.say(`technique-${step.technique}`);
  return catalogue.say("step-title", { technique, tier: step.tier });
}

// engine/steps.ts
function placeOf({ grid }, cell) {
  return grid.place(cell);
}
function indexOf({ grid }, [row, col]) {
  return row * grid.cols + col;
}

// game/hints.ts
async function findHint(engine, puzzle, marks, signal) {
  const { action, cell, step, reason } = await engine.hint(puzzle, known(puzzle, marks), signal);
  if (step) {
    const made = onBoard(puzzle, step);
    const after = withMarks(marks, made);
    return { marks: after, notice: stepNotice(made, after) };
  }
  const index = indexOf(puzzle, cell);
  const lit = { tone: "hint", target: [index] };
  if (action === "reveal") {
    const notice2 = { ...lit, title: say("revealed-title"), text: reason };
    return { marks: withMark(marks, index, puzzle.solution[index]), notice: notice2 };
  }
  const text = say("taken-back", { cell: placeOf(puzzle, index), wall: marks[index] === WALL });
  const notice = { ...lit, title: say("taken-back-title"), text };
  return { marks: withMark(marks, index, UNDECIDED), notice };
}
function stepNotice(step, marks) {
  const { wall, open, support, reason, chain } = step;
  const implied = marksOf({ open: support });
  const supposed = chain.flatMap((link, at) => marksOf(link).map((m) => ({ ...m, order: at + 1 })));
  return {
    tone: "hint",
    title: stepTitle(catalogueInUse(), step),
    text: reason,
    target: [...wall, ...open],
    support,
    tentative: [...implied, ...supposed].filter(({ cell }) => marks[cell] === UNDECIDED)
  };
}
function known(puzzle, marks) {
  if (wrongCells(marks, puzzle.solution).length) return marks;
  const filled = withMarks(marks, { open: [...findDoneClues(puzzle, marks).values()].flat() });
  return filled.includes(UNDECIDED) ? filled : marks;
}
function onBoard(puzzle, step) {
  const [wall, open, support] = [step.wall, step.open, step.support].map(
    (cells) => cells.map((cell) => indexOf(puzzle, cell))
  );
  return { ...step, wall, open, support, chain: step.chain.map((link) => onBoard(puzzle, link)) };
}

// game/notices.js
var MOST_NAMED = 6;
function mistakeNotice(mistakes) {
  if (!mistakes.length) return null;
  const title = say("mistakes-title", { count: mistakes.length });
  return { tone: "bad", title, text: firstMessages(mistakes) };
}
function leftoverNotice(puzzle, marks) {
  const left = KINDS[puzzle.kind].leftovers(puzzle, marks);
  if (!left.length) return null;
  const support = left.slice(0, 2).map(({ cell }) => cell);
  return { tone: "plain", title: say("leftovers-title"), text: firstMessages(left), support };
}
function rulesNotice({ kind, clues }) {
  const unknown = [...clues.values()].includes(null) && say("unknown-clue-rule");
  const text = paragraph(say("short-rules", { kind }), unknown);
  return { tone: "plain", title: say("how-to-play"), text };
}
function firstMessages(mistakes) {
  return paragraph(...mistakes.slice(0, 2).map(({ message }) => message));
}
function checkNotice({ puzzle, marks }) {
  const wrong = wrongCells(marks, puzzle.solution);
  if (!wrong.length) {
    const { text: leftovers, support } = leftoverNotice(puzzle, marks) ?? {};
    const text2 = paragraph(say("all-right"), leftovers && say("leftovers", { leftovers }));
    return { tone: "good", title: say("all-right-title"), text: text2, support };
  }
  const cells = wrong.slice(0, MOST_NAMED).map((cell) => puzzle.grid.place(cell));
  const text = say("crossed-out", { cells, more: wrong.length - cells.length });
  return { tone: "bad", title: say("crossed-out-title", { count: wrong.length }), text, wrong };
}
function solvedNotice({ clock, hintsUsed }, afterSolving, lastNotice) {
  const { text: reason, target, support } = lastNotice?.tone === "hint" ? lastNotice : {};
  const tally = { time: String(clock), hints: hintsUsed, after_reason: Boolean(reason) };
  const time = afterSolving.isUntimed ? say("solved-untimed") : say("solved-in", tally);
  const text = paragraph(reason, time, afterSolving.text);
  const title = say("solved-title");
  return { tone: "good", title, text, target, support, actions: afterSolving.actions };
}
function unsavedNotice() {
  return { tone: "bad", title: say("unsaved-title"), text: say("unsaved") };
}
function zoomedNotice() {
  return { tone: "plain", title: say("zoomed-title"), text: say("zoomed") };
}
function pausedNotice() {
  return { tone: "plain", title: say("paused-title"), text: say("paused") };
}
function noHintsNotice() {
  return { tone: "plain", title: say("no-hints-title"), text: say("no-hints") };
}

// game/strokes.js
var TAPS = {
  cycle: { [UNDECIDED]: WALL, [WALL]: OPEN, [OPEN]: UNDECIDED },
  backwards: { [UNDECIDED]: OPEN, [OPEN]: WALL, [WALL]: UNDECIDED },
  wall: { [UNDECIDED]: WALL, [OPEN]: WALL, [WALL]: UNDECIDED },
  dot: { [UNDECIDED]: OPEN, [WALL]: OPEN, [OPEN]: UNDECIDED }
};
var ANY_MARK = WALL + OPEN + UNDECIDED;
var Stroke = class {
  constructor(puzzle, marks, first, tool) {
    this.puzzle = puzzle;
    this.before = marks;
    this.first = this.last = first;
    this.brush = chooseBrush(puzzle, marks, first, tool);
    this.marks = marks;
    this.#set(first, TAPS[tool][marks[first]]);
  }
  dragTo(target) {
    if (target === this.last) return;
    const { mark, over } = this.brush;
    this.#set(this.first, mark);
    for (const cell of this.puzzle.grid.line(this.last, target)) {
      if (over.includes(this.before[cell])) this.#set(cell, mark);
    }
    this.last = target;
  }
  #set(cell, mark) {
    if (!this.puzzle.clues.has(cell)) this.marks = withMark(this.marks, cell, mark);
  }
};
function chooseBrush({ kind, clues }, marks, first, tool) {
  const start2 = marks[first];
  const tapped = TAPS[tool][start2];
  if (clues.has(first)) return { mark: OPEN, over: UNDECIDED };
  if (KINDS[kind].dragsOverAnyMark) return { mark: tapped, over: ANY_MARK };
  if (tool === "cycle" && start2 === WALL) return { mark: UNDECIDED, over: ANY_MARK };
  if (tool === "cycle" && start2 === OPEN) return { mark: OPEN, over: UNDECIDED };
  return { mark: tapped, over: tapped === UNDECIDED ? start2 : UNDECIDED };
}

// game/waiting.ts
var PATIENCE = 250;
var Waiting = class {
  #stop = null;
  #what = null;
  #isLong = false;
  #changed;
  /** `changed` is called when a wait begins, grows long, or ends. */
  constructor(changed) {
    this.#changed = changed;
  }
  /** What is waited for, if anything. */
  get what() {
    return this.#what;
  }
  get isLong() {
    return this.#isLong;
  }
  /** It takes the place of any other wait. Neither callback is called once it is given up. */
  async start(what, work, done, failed) {
    this.giveUp();
    const stop = new AbortController();
    const timer = setTimeout(() => this.#set(stop, what, true), PATIENCE);
    this.#set(stop, what, false);
    const givenUp = new Promise(
      (_, reject) => stop.signal.addEventListener("abort", reject)
    );
    const end = await Promise.race([work(stop.signal), givenUp]).then(
      (result) => () => done(result),
      (error) => () => failed(error)
    );
    clearTimeout(timer);
    if (stop.signal.aborted) return;
    this.#set(null, null, false);
    end();
  }
  giveUp() {
    if (!this.#stop) return;
    this.#stop.abort();
    this.#set(null, null, false);
  }
  #set(stop, what, isLong) {
    [this.#stop, this.#what, this.#isLong] = [stop, what, isLong];
    this.#changed();
  }
};

// game/controller.js
var TICK = 250;
var Controller = class {
  tool = "cycle";
  cursor = 0;
  away = false;
  // the player cannot see the board, so the clock stands
  #waiting = new Waiting(() => this.#drawWaiting());
  #hintsWanted = 0;
  // more presses than the engine has answered
  #stroke = null;
  #notice = null;
  // stands until the next move
  #preview = null;
  // marks to show in place of the player's
  #dialog = null;
  // it covers the board, so the clock stands
  #wasZoomed = false;
  #wasSaved = true;
  #lastSaid = "";
  // a screen reader need not hear of the same mistake at every move
  /** Of the `engine`, it needs only `hint`. */
  constructor(engine) {
    this.engine = engine;
    this.board = new Board();
    this.controls = new Controls(this);
    this.viewport = new Viewport(this.board, () => this.#drawZoom());
    const spacer = element("span", { class: "spacer" });
    this.header = element("header", {}, spacer, ...this.#headerButtons());
    this.picker = element("div", { class: "picker" });
    this.liveRegion = element("div", { class: "unseen", role: "status" });
    const stage = element("div", { class: "stage" }, this.viewport.node, this.controls.cover);
    const parts = [this.header, this.picker, stage, ...this.controls.parts];
    const layout = element("div", { class: "layout" }, ...parts);
    this.node = element("div", { class: "app" }, layout, this.liveRegion);
    listenToPointers(this);
    this.showTitleOnTap(this.controls.name);
    this.node.addEventListener("click", ({ detail, target }) => {
      if (detail && !this.#dialog && !target.closest("input, select")) this.focus();
    });
    this.ticker = setInterval(() => this.game && this.controls.drawClock(), TICK);
  }
  get puzzle() {
    return this.game.puzzle;
  }
  get unsaved() {
    return this.host.store?.lasting === false;
  }
  get locked() {
    return this.game.paused || this.game.solved || this.#preview !== null;
  }
  /** Have the host save the game with its time, before the player turns to something else. */
  leave() {
    if (this.game) this.host.changed(this.game);
  }
  /** @param {object | null} notice */
  start(game, notice = null) {
    this.game?.clock.setRunning(false);
    this.#waiting.giveUp();
    this.game = game;
    this.cursor = 0;
    this.board.build(game.puzzle);
    this.#changed(notice);
    this.viewport.reset();
  }
  /** Another tab has saved something. */
  refresh(hasMoved) {
    if (hasMoved) this.#stroke = this.#notice = null;
    if (hasMoved && this.#waiting.what === "hint") this.#waiting.giveUp();
    this.#draw();
  }
  /** The game goes on while the engine works on a "hint" or a "board". A move gives the work up. */
  waitFor(what, work, done, failed = (notice) => this.tell(notice)) {
    return this.#waiting.start(what, work, done, ({ message }) => {
      const [title, text] = [say("engine-failed-title", { what }), say("engine-failed", { message })];
      failed({ tone: "bad", title, text, isAside: true });
    });
  }
  showDialog(dialog2) {
    this.node.append(this.#dialog = dialog2);
    dialog2.addEventListener("close", () => {
      dialog2.remove();
      this.#dialog = null;
      this.#runClock();
      this.focus();
    });
    dialog2.showModal();
    this.#runClock();
  }
  showHelp() {
    this.showDialog(helpDialog());
  }
  /** A long title is cut to fit, so a tap on it shows all of it. */
  showTitleOnTap(heading) {
    heading.addEventListener("click", () => {
      const { scrollWidth, clientWidth, scrollHeight, clientHeight, textContent } = heading;
      if (scrollWidth <= clientWidth && scrollHeight <= clientHeight + 2) return;
      const whole = element("p", { class: "whole-title", dir: "auto" }, textContent);
      this.showDialog(dialog(say("whole-title"), whole));
    });
  }
  play(marks, notice = null) {
    this.game.paused = false;
    this.game.play(marks);
    this.#changed(notice);
  }
  /**
   * Show other marks and leave the player's alone. Null goes back to them.
   * @param {string | null} marks
   * @param {object | null} notice
   */
  preview(marks, notice = null) {
    this.#waiting.giveUp();
    [this.#preview, this.#notice] = [marks, notice];
    this.#draw();
  }
  tell(notice) {
    this.#notice = notice;
    this.#lastSaid = "";
    if (this.game) this.#draw();
  }
  setAway(away) {
    this.away = away;
    this.#runClock();
  }
  focus() {
    this.board.node.focus({ preventScroll: true });
  }
  chooseTool(tool) {
    this.tool = tool;
    this.#draw();
  }
  startStroke(cell, rightClick) {
    if (this.locked) return;
    this.#waiting.giveUp();
    const tool = rightClick ? KINDS[this.puzzle.kind].rightClickTool : this.tool;
    this.#stroke = new Stroke(this.puzzle, this.game.marks, cell, tool);
    this.#placeCursor(cell, false);
    this.#draw();
  }
  dragStroke(cell) {
    if (!this.#stroke || cell === null || cell === this.#stroke.last) return;
    this.#stroke.dragTo(cell);
    this.#draw();
  }
  endStroke() {
    if (this.#stroke) this.#playersMove(this.#stroke.marks);
  }
  cancelStroke() {
    this.#stroke = null;
    this.#draw();
  }
  moveCursor(down, right, copy) {
    const from = this.cursor;
    this.#placeCursor(this.puzzle.grid.beside(from, down, right) ?? from, true);
    if (copy) this.markAtCursor(this.game.marks[from]);
    this.#draw();
    this.focus();
  }
  cycleAtCursor() {
    if (this.game.paused) this.togglePause();
    else this.markAtCursor(TAPS.cycle[this.game.marks[this.cursor]]);
  }
  markAtCursor(mark) {
    this.#placeCursor(this.cursor, true);
    if (this.locked || this.puzzle.clues.has(this.cursor)) return;
    this.#playersMove(withMark(this.game.marks, this.cursor, mark));
  }
  undo() {
    if (this.locked) return;
    this.game.undo();
    this.#changed();
  }
  redo() {
    if (this.locked) return;
    this.game.redo();
    this.#changed();
  }
  check() {
    if (this.locked) return;
    if (this.game.hasRightWalls) this.play(this.puzzle.solution);
    else this.tell(checkNotice(this.game));
  }
  /** Quick presses each count. One made out of impatience would only use up a hint. */
  hint() {
    if (this.#waiting.what === "hint") this.#hintsWanted += this.#waiting.isLong ? 0 : 1;
    else this.#giveHints(1);
  }
  /** Clearing an unsolved board is a move like any other: it can be undone, and wins no hints. */
  restart() {
    if (!this.game.solved) return this.play(this.puzzle.blank);
    this.game.beginAgain();
    this.#changed();
  }
  next() {
    if (this.host.nextLabel) this.host.next();
    else this.restart();
  }
  togglePause() {
    if (this.game.solved) return;
    this.game.paused = !this.game.paused;
    this.#changed();
    this.focus();
  }
  toggleFullScreen() {
    if (document.fullscreenElement) document.exitFullscreen();
    else if (document.fullscreenEnabled) this.node.requestFullscreen();
  }
  #giveHints(count) {
    if (!count || this.locked) return;
    if (!this.game.hintsLeft) return this.tell(noHintsNotice());
    this.#hintsWanted = count;
    const find = (signal) => findHint(this.engine, this.puzzle, this.game.marks, signal);
    this.waitFor("hint", find, ({ marks, notice }) => {
      this.game.hintsUsed += 1;
      this.#placeCursor(notice.target[0], true);
      this.play(marks, notice);
      this.#giveHints(this.#hintsWanted - 1);
    });
  }
  #headerButtons() {
    const fullScreen = iconButton("expand", say("full-screen"), () => this.toggleFullScreen());
    fullScreen.hidden = !document.fullscreenEnabled;
    return [fullScreen, iconButton("help", say("help"), () => this.showHelp())];
  }
  #placeCursor(cell, visible) {
    this.cursor = cell;
    this.board.node.toggleAttribute("data-keyboard", visible);
    if (visible) this.viewport.reveal(cell);
  }
  #playersMove(marks) {
    if (marks === this.game.marks) return this.cancelStroke();
    this.liveRegion.textContent = "";
    this.play(marks);
    const said = this.liveRegion.textContent;
    const cell = this.board.describe(this.cursor);
    this.liveRegion.textContent = say("spoken-move", { cell, said });
  }
  #changed(notice = null) {
    this.#stroke = this.#preview = null;
    this.#waiting.giveUp();
    this.#runClock();
    this.host.changed(this.game);
    const hasFailed = this.#wasSaved && this.unsaved;
    this.#wasSaved = !this.unsaved;
    this.#notice = notice ?? (hasFailed ? unsavedNotice() : null);
    this.#draw();
  }
  #draw() {
    const { game, puzzle, cursor } = this;
    const marks = this.#preview ?? this.#stroke?.marks ?? game.marks;
    const solved = game.solved && this.#preview === null;
    this.#runClock();
    const mistakes = solved ? [] : findMistakes2(puzzle, marks);
    const done = findDoneClues(puzzle, solved ? puzzle.solution : marks);
    const paused = game.paused && this.#preview === null;
    const state = paused && "paused" || solved && "solved" || "playing";
    const news = this.#latestNotice(state) ?? mistakeNotice(mistakes) ?? leftoverNotice(puzzle, marks);
    const notice = news ?? this.#idleNotice();
    setAttributes(this.node, { "data-kind": puzzle.kind, "data-state": state });
    this.board.draw({ marks, mistakes, done, notice, cursor });
    this.controls.draw(notice);
    this.#say(news ? `${notice.title} – ${notice.text}` : "");
  }
  #drawWaiting() {
    const wasLong = this.node.hasAttribute("data-waiting");
    const { what, isLong } = this.#waiting;
    setAttributes(this.node, { "data-waiting": isLong });
    setAttributes(this.board.node, { "aria-busy": what && "true" });
    if (this.game && (isLong || wasLong)) this.#draw();
  }
  #drawZoom() {
    const isNews = this.#wasZoomed !== this.viewport.zoomed;
    this.#wasZoomed = this.viewport.zoomed;
    if (isNews) this.#draw();
    else this.controls.drawZoom();
  }
  #latestNotice(state) {
    const { what, isLong } = this.#waiting;
    if (isLong) return { tone: "plain", title: say("waiting-title", { what }), text: say("waiting") };
    const aside = this.#notice?.isAside ? this.#notice : null;
    if (state === "paused") return aside ?? pausedNotice();
    if (state === "playing") return this.#notice;
    return { ...solvedNotice(this.game, this.host.afterSolving(), this.#notice), ...aside };
  }
  /** For when there is no news. */
  #idleNotice() {
    if (this.unsaved) return unsavedNotice();
    return this.viewport.zoomed ? zoomedNotice() : rulesNotice(this.puzzle);
  }
  #runClock() {
    const { clock, paused, solved } = this.game;
    clock.setRunning(!paused && !solved && !this.away && !this.#dialog);
  }
  #say(words) {
    if (words !== this.#lastSaid) this.liveRegion.textContent = this.#lastSaid = words;
  }
};

// game/game.js
var SAVED_HISTORY = 8e3;
var Game = class _Game {
  best = null;
  // the seconds of the quickest solve of this puzzle without hints
  /** Whatever in `saved` is damaged or does not fit the puzzle is left out. */
  constructor(puzzle, saved = {}) {
    const fits = (marks) => marksFit(puzzle, marks);
    const amount = (value) => Number.isFinite(value) && value > 0 ? value : 0;
    this.puzzle = puzzle;
    this.marks = fits(saved.marks) ? saved.marks : puzzle.blank;
    this.past = Array.isArray(saved.past) ? saved.past.filter(fits) : [];
    this.future = [];
    this.hintsUsed = Math.floor(amount(saved.hintsUsed));
    this.clock = new Clock(amount(saved.seconds));
    this.played = amount(saved.played);
    this.paused = saved.paused === true && !this.solved;
  }
  /** Dots are only notes, so the walls alone decide, unless there are none to place. */
  get solved() {
    return this.hasRightWalls && (this.marks.includes(WALL) || !this.marks.includes(UNDECIDED));
  }
  get hasRightWalls() {
    const { grid, solution } = this.puzzle;
    return grid.cells.every((cell) => this.marks[cell] === WALL === (solution[cell] === WALL));
  }
  get begun() {
    return this.marks !== this.puzzle.blank || this.past.length > 0 || this.hintsUsed > 0;
  }
  get hintsLeft() {
    return Math.max(0, KINDS[this.puzzle.kind].hints - this.hintsUsed);
  }
  play(marks) {
    if (marks === this.marks) return;
    this.past.push(this.marks);
    this.future = [];
    this.marks = marks;
  }
  undo() {
    this.#travel(this.past, this.future);
  }
  redo() {
    this.#travel(this.future, this.past);
  }
  noteOwnSolve() {
    if (this.solved && !this.hintsUsed) this.noteSolve(this.clock.seconds);
  }
  noteSolve(seconds) {
    if (!Number.isFinite(seconds) || seconds < 0) return;
    this.best = Math.min(this.best ?? seconds, seconds);
  }
  /** From the start, with the clock and the hints too. The best time stays. */
  beginAgain() {
    this.noteOwnSolve();
    this.#copyFrom(new _Game(this.puzzle));
  }
  /** Take in another tab's save, which has followed the one that was `seen` here. */
  merge(saved, seen) {
    const [theirs, before] = [saved, seen].map((each) => new _Game(this.puzzle, each));
    const hasMoved = (game) => game.marks !== before.marks || game.hintsUsed !== before.hintsUsed;
    const seconds = Math.max(this.clock.seconds, theirs.clock.seconds);
    if (!hasMoved(theirs)) {
      if (this.solved || before.solved) return;
      if (!this.paused) this.clock = new Clock(seconds);
      if (theirs.paused !== before.paused) this.paused = theirs.paused;
    } else if (!hasMoved(this)) {
      this.#copyFrom(theirs);
    } else {
      this.past = [...theirs.past, theirs.marks];
      this.hintsUsed += Math.max(0, theirs.hintsUsed - before.hintsUsed);
      this.clock = new Clock(seconds);
    }
  }
  toSave() {
    const { marks, hintsUsed, paused } = this;
    const past = this.solved ? [] : this.past.slice(-Math.ceil(SAVED_HISTORY / marks.length));
    return { marks, past, hintsUsed, paused, seconds: this.clock.seconds };
  }
  #copyFrom(other) {
    Object.assign(this, other, { best: this.best });
  }
  #travel(from, to) {
    if (!from.length) return;
    to.push(this.marks);
    this.marks = from.pop();
  }
};
function marksFit({ blank: blank2, clues }, marks) {
  if (typeof marks !== "string" || marks.length !== blank2.length) return false;
  return /^[#.?]*$/.test(marks) && [...clues.keys()].every((cell) => marks[cell] === OPEN);
}

// game/keys.js
var ARROWS = {
  arrowup: [-1, 0],
  arrowdown: [1, 0],
  arrowleft: [0, -1],
  arrowright: [0, 1]
};
var KEYS = [
  [[" ", "enter"], (controller) => controller.cycleAtCursor()],
  [["s", "w", "1"], (controller) => controller.markAtCursor(WALL)],
  [["d", "2"], (controller) => controller.markAtCursor(OPEN)],
  [["backspace", "delete"], (controller) => controller.markAtCursor(UNDECIDED)],
  [["c"], checkOrDot],
  [["h"], (controller) => controller.hint()],
  [["p"], (controller) => controller.togglePause()],
  [["n"], (controller) => controller.next()],
  [["f"], (controller) => controller.toggleFullScreen()],
  [["+", "="], (controller) => controller.viewport.zoomIn()],
  [["-"], (controller) => controller.viewport.zoomOut()],
  [["?"], (controller) => controller.showHelp()]
];
function listenToKeys(controller, target) {
  target.addEventListener("keydown", (event) => {
    const action = belongsToControl(event) ? null : actionFor(event);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    controller.endStroke();
    action(controller);
  });
  controller.board.node.addEventListener("keyup", ({ key }) => {
    if (key === "Tab") controller.moveCursor(0, 0);
  });
}
function hasModifier({ key, shiftKey, ctrlKey, metaKey, altKey }) {
  return ctrlKey || metaKey || altKey || shiftKey && key === "Enter";
}
function keyOf({ key = "", code = "" }) {
  const isOtherLetter = /^\P{ASCII}$/u.test(key) && /^Key[A-Z]$/.test(code);
  return (isOtherLetter ? code.at(-1) : key).toLowerCase();
}
function historyAction(event) {
  const key = (event.ctrlKey || event.metaKey) && !event.altKey && keyOf(event);
  if (key === "y" || key === "z" && event.shiftKey) return (app) => app.redo();
  return key === "z" ? (app) => app.undo() : null;
}
function actionFor(event) {
  const { shiftKey, repeat } = event;
  const key = keyOf(event);
  if (hasModifier(event)) return historyAction(event);
  if (key in ARROWS) return (controller) => controller.moveCursor(...ARROWS[key], shiftKey);
  const action = KEYS.find(([keys]) => keys.includes(key))?.[1];
  return action && repeat ? () => {
  } : action;
}
function belongsToControl({ target, key = "" }) {
  if (target.closest("dialog")) return true;
  if (target.closest("input, select")) return key === " " || key.length > 1;
  return target.closest("button") && [" ", "Enter"].includes(key);
}
function checkOrDot(controller) {
  if (KINDS[controller.puzzle.kind].keyCChecks) controller.check();
  else controller.markAtCursor(OPEN);
}

// game/own_puzzles.js
function ownCaption({ name, kind, grid, tier }) {
  const { rows, cols } = grid;
  const facts = [say("kind-and-size", { kind, rows, cols }), tier && say("tier", { tier })];
  return { name, detail: facts.filter(Boolean).join(" · ") };
}

// editor/tasks.ts
var FORMAT_NAMES = {
  jsonl: "Record",
  text: "Text",
  csv: "CSV",
  url: "puzz.link",
  pzprv3: "pzprv3",
  penpa: "Penpa link",
  svg: "SVG",
  png: "PNG",
  pdf: "PDF"
};
var BINARY_FORMATS = ["png", "pdf"];
var LONGEST_PASTE = 15e4;
function showSettings(editor2) {
  const { draft: first, facts } = editor2;
  const side = { type: "number", min: 1, max: facts.largestSide, required: true };
  const words = { type: "text", maxlength: facts.longestText };
  const option = (kind) => element("option", { value: kind, selected: kind === first.kind }, capitalised(kind));
  const fields = {
    Kind: element("select", {}, ...KIND_NAMES.map(option)),
    Rows: element("input", { ...side, value: first.rows }),
    Columns: element("input", { ...side, value: first.cols }),
    Title: element("input", { ...words, value: first.title }),
    Author: element("input", { ...words, value: first.author }),
    "Rotational symmetry": element("input", { type: "checkbox", checked: first.symmetric })
  };
  const entered = () => ({
    kind: fields.Kind.value,
    rows: Number(fields.Rows.value),
    cols: Number(fields.Columns.value),
    title: fields.Title.value,
    author: fields.Author.value,
    symmetric: fields["Rotational symmetry"].checked
  });
  const untouched = new Map(Object.entries(entered()));
  const fault = element("p", { class: "fault", role: "alert" });
  const apply = () => {
    const { draft, puzzle } = editor2;
    const changes = Object.entries(entered()).filter(([key, now]) => now !== untouched.get(key));
    const { rows, cols, ...wanted } = { ...draft, ...Object.fromEntries(changes) };
    const [after, lost] = resized({ ...draft, ...wanted }, rows, cols);
    const locked = lost.filter((cell) => draft.locked.includes(cell));
    if (locked.length) {
      const names = listing(locked.map((cell) => clueName(puzzle, cell)));
      fault.textContent = `A locked clue would fall off: ${names}. Unlock or move it first.`;
      return;
    }
    editor2.edit(
      after,
      lost.length ? `${plural(lost.length, "clue")} fell off. Undo goes back.` : null
    );
    node.close();
  };
  const labels = Object.entries(fields).map(([name, field]) => element("label", {}, name, field));
  const node = showDialog(editor2, "The board", form("Apply", [...labels, fault], apply));
}
function showPaste(editor2) {
  const text = element("textarea", { rows: 8, required: true, "aria-label": "A link or a grid" });
  const about = element("p", {}, "A link, a grid or a record. It becomes a draft of its own.");
  const fault = element("p", { class: "fault", role: "alert" });
  const read = () => paste(editor2, text.value, (words) => words ? fault.replaceChildren(words) : node.close());
  const node = showDialog(editor2, "Paste a puzzle", form("Read it", [about, text, fault], read));
  text.focus();
}
function pasteFromClipboard(editor2, event) {
  if (!editor2.layout.matches(":focus-within")) return;
  event.preventDefault();
  paste(editor2, event.clipboardData?.getData("text") ?? "", (fault) => fault && editor2.tell(fault));
}
function paste(editor2, text, onDone) {
  if (text.length > LONGEST_PASTE) return onDone("That is too long to be one puzzle.");
  editor2.channel.ask("paste", { text, kind: editor2.draft.kind }, ({ answer, error }) => {
    if (!answer) return onDone(sentence(`it cannot be read: ${error}`));
    const { draft, current } = editor2;
    if (draft.clues.length || draft.deleted || draft.title && answer.title) {
      current.keep();
      current.open({ ...newDraft(answer), previous: draft.id });
      current.keep();
      editor2.tell("Pasted as a new draft. Undo goes back to the one before.");
    } else {
      const texts = { title: answer.title || draft.title, author: answer.author || draft.author };
      editor2.edit({ ...answer, ...texts, symmetric: draft.symmetric });
    }
    onDone(null);
  });
}
function showFinish(editor2) {
  const { clues, locked } = editor2.draft;
  const about = "New clues are added, and each ? gets a number. If that is not enough, clues change too" + (locked.length ? `, but never a locked one (${locked.length} of ${clues.length}).` : ".");
  const status = element("p", { role: "status" });
  const offer = element("div", { class: "row" });
  const say2 = (words, ...buttons) => {
    status.textContent = words;
    offer.replaceChildren(...buttons);
  };
  const finish = (tier, attempt2) => {
    const draft = contentOf(editor2.draft);
    const again = (label, next) => button({ class: "primary" }, () => finish(tier, next), label);
    say2(`Looking for a puzzle of the ${tier} tier…`);
    editor2.channel.ask("finish", { draft, tier, attempt: attempt2 }, ({ answer, error }) => {
      if (!answer) return say2(sentence(error));
      if ("ranOutAfter" in answer) {
        const words = `Time ran out after ${answer.ranOutAfter} s, with no ${tier} puzzle found yet.`;
        return say2(words, again(`Look for ${2 * answer.ranOutAfter} s more`, attempt2 + 1));
      }
      if (!isSameContent(draft, editor2.draft))
        return say2("Another tab or notebook changed the draft.", again("Look again", attempt2));
      node.close();
      editor2.edit(withClues(draft, answer.clues), changesInWords(draft.clues, answer.clues));
    });
  };
  const choice = (tier) => button({ class: "primary" }, () => finish(tier, 0), capitalised(tier));
  const choices = element("div", { class: "row" }, ...TIERS.map(choice));
  const node = showDialog(editor2, "Finish it", element("p", {}, about), choices, status, offer);
  node.addEventListener("close", () => editor2.channel.cancel("finish"));
}
function changesInWords(old, found) {
  const [before, after] = [new Map(old), new Map(found)];
  const added = found.filter(([cell]) => !before.has(cell));
  const changed = old.filter(
    ([cell, clue]) => !after.has(cell) || clue && after.get(cell) !== clue
  );
  return `Clues added: ${added.length}. Changed or removed: ${changed.length}.`;
}
function showExport(editor2) {
  const status = element("p", { role: "status" });
  const warning = element("p", { class: "fault", role: "alert" });
  const shown = element("textarea", { rows: 3, readonly: true, "aria-label": "The text" });
  const fetchAs = (to, use) => {
    [status.textContent, shown.hidden] = ["Working…", true];
    editor2.channel.ask("write", { draft: editor2.draft, to }, async ({ answer, error }) => {
      warning.textContent = warningFor(editor2.report);
      const bytes = Uint8Array.from(atob(answer?.base64 ?? ""), (char) => char.charCodeAt(0));
      status.textContent = answer ? await use(bytes, answer.name, to) : sentence(error);
      (shown.hidden ? status : shown).scrollIntoView({ block: "nearest" });
    });
  };
  const copy = async (bytes, _name, to) => {
    [shown.value, shown.hidden] = [new TextDecoder().decode(bytes).trimEnd(), false];
    try {
      await navigator.clipboard.writeText(shown.value);
      return `Copied as ${FORMAT_NAMES[to] ?? to}.`;
    } catch {
      shown.select();
      return "The browser did not let the page copy it. Copy it from here.";
    }
  };
  const row = (to) => {
    const name = FORMAT_NAMES[to] ?? to;
    const offer = (verb, use) => button({ "aria-label": `${verb} ${name}` }, () => fetchAs(to, use), verb);
    const copying = BINARY_FORMATS.includes(to) ? element("span") : offer("Copy", copy);
    return element("div", {}, element("b", {}, name), copying, offer("Save", download));
  };
  const formats = element("div", { class: "formats" }, ...editor2.facts.formats.map(row));
  [warning.textContent, shown.hidden] = [warningFor(editor2.report), true];
  showDialog(editor2, "Export", formats, warning, status, shown);
}
function warningFor({ state }) {
  if (state === "unique") return "";
  const flaws = {
    multiple: "has several solutions",
    impossible: "has no solution"
  };
  return `Before you share it: this draft ${flaws[state] ?? "is not proved unique"}.`;
}
function download(bytes, name) {
  const href = URL.createObjectURL(new Blob([bytes]));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 6e4);
  return `Handed to the browser as ${name}.`;
}
function playTest(editor2) {
  if (editor2.report.state !== "unique") return editor2.tell("Only a unique puzzle can be played.");
  const { draft } = editor2;
  editor2.channel.ask("play", { draft }, ({ answer, error }) => {
    if (!isSameContent(editor2.draft, draft) || editor2.layout.hidden) return;
    if (answer) startGame(editor2, new Game(unpackPuzzle(answer), {}));
    else editor2.tell(sentence(error));
  });
}
function startGame(editor2, game) {
  const { draft, channel: channel2 } = editor2;
  const hint = (_puzzle, marks) => new Promise((resolve, reject) => {
    channel2.ask(
      "hint",
      { draft, marks },
      ({ answer, error }) => answer ? resolve(answer) : reject(new Error(error))
    );
  });
  const controller = new Controller({ hint });
  const back = () => {
    clearInterval(controller.ticker);
    channel2.cancel("hint");
    controller.node.remove();
    editor2.layout.hidden = false;
    editor2.focus();
  };
  const afterSolving = () => ({ actions: [{ label: "Back to editing", run: back }] });
  const host = { caption: ownCaption, nextLabel: null, changed() {
  }, afterSolving };
  Object.assign(controller, { host });
  controller.header.prepend(button({ class: "primary" }, back, "Back to editing"));
  controller.node.dataset.theme = editor2.node.dataset.theme;
  editor2.layout.hidden = true;
  editor2.node.append(controller.node);
  controller.start(game);
  listenToKeys(controller, controller.node);
  controller.focus();
}

// editor/controls.ts
var DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];
var BLANK_REPORT = {
  state: "draft",
  title: "No clue yet",
  text: "Choose a cell, and type a number."
};
var LONGER_HINT = {
  title: "To start a new number, press Enter or choose the cell again"
};
var Controls2 = class {
  constructor(editor2) {
    this.editor = editor2;
    this.header = element(
      "header",
      {},
      element("span", { class: "spacer" }),
      iconButton("list", "Drafts", () => showDrafts(editor2)),
      iconButton("paste", "Paste a puzzle", () => showPaste(editor2)),
      iconButton("board", "Size, kind and title", () => showSettings(editor2)),
      iconButton("help", "Help", () => showHelp(editor2))
    );
    this.#digits = DIGITS.map((digit) => this.#key(digit, "", () => editor2.typeDigit(digit)));
    const others = [
      this.#key("Unknown number", "?", () => editor2.typeUnknown()),
      this.#key("Erase", icon("erase"), () => editor2.erase())
    ];
    this.#actions = {
      undo: this.#action("undo", () => editor2.undo()),
      redo: this.#action("redo", () => editor2.redo()),
      lock: this.#action("lock", () => editor2.toggleLock()),
      finish: this.#action("finish", () => showFinish(editor2)),
      play: this.#action("play", () => playTest(editor2), "resume"),
      export: this.#action("export", () => showExport(editor2))
    };
    this.#actions.play.toggleAttribute("data-explains", true);
    const caption = element("div", { class: "caption" }, this.#name, this.#detail);
    const keypad = { class: "tools keypad", role: "group", "aria-label": "Clue" };
    this.parts = [
      this.header,
      element("div", { class: "bar" }, caption, this.#zoomOut, this.#zoomIn),
      element("div", { class: "stage" }, editor2.viewport.node),
      this.#notice,
      element("div", keypad, ...this.#digits, ...others),
      element("div", { class: "actions" }, ...Object.values(this.#actions))
    ];
  }
  editor;
  header;
  parts;
  #name = element("h2", { dir: "auto" });
  #detail = element("p");
  #words = element("div", { role: "status" });
  #notice = element("div", { class: "notice" }, this.#words);
  #zoomOut = iconButton("minus", "Zoom out", () => this.editor.viewport.zoomOut());
  #zoomIn = iconButton("plus", "Zoom in", () => this.editor.viewport.zoomIn());
  #digits;
  #actions;
  draw() {
    const { draft, puzzle, cursor, current, report } = this.editor;
    const facts = [
      current.outbox.error && "Not saved",
      draft.title && sizeOf(draft),
      plural(draft.clues.length, "clue"),
      symmetryOf(draft)
    ];
    this.#name.textContent = this.#name.title = nameOf(draft);
    this.#detail.textContent = facts.filter(Boolean).join(" · ");
    setDisabled(this.#actions.undo, !current.canUndo);
    setDisabled(this.#actions.redo, !current.canRedo);
    setDisabled(this.#actions.lock, !puzzle.clues.has(cursor));
    setPressed(this.#actions.lock, draft.locked.includes(cursor));
    setDisabled(this.#actions.play, report.state !== "unique");
    this.#drawKeypad();
    this.#drawReport();
    this.drawZoom();
  }
  drawZoom() {
    const { viewport } = this.editor;
    this.#zoomIn.hidden = this.#zoomOut.hidden = !viewport.needsZoom;
    setDisabled(this.#zoomIn, !viewport.canZoomIn);
    setDisabled(this.#zoomOut, !viewport.zoomed);
  }
  #key(label, face, press) {
    return this.#button({ "aria-label": label }, press, element("b", {}, face), element("small"));
  }
  #action(name, press, picture2 = name) {
    return this.#button({}, press, icon(picture2), element("span", {}, capitalised(name)));
  }
  /** After a click, the keys should go on typing. */
  #button(attributes, press, ...children) {
    const node = button(attributes, press, ...children);
    node.addEventListener("click", ({ detail }) => detail && this.editor.focus());
    return node;
  }
  /** Each key shows the number that it would give, and under that what is known of it. */
  #drawKeypad() {
    DIGITS.forEach((digit, index) => {
      const [node, number] = [this.#digits[index], this.editor.numberWith(digit)];
      const { suggestions } = this.editor;
      const hint = number !== digit ? LONGER_HINT : suggestions && keyHint(digit, suggestions);
      const { small = "", title = null, isOut = false } = hint ?? {};
      node.children[0].textContent = String(number);
      node.children[1].textContent = small;
      setAttributes(node, { "data-out": isOut, "data-longer": number !== digit, title });
    });
  }
  #drawReport() {
    const { report, draft, count } = this.editor;
    const isBlank = !draft.clues.length && report.state !== "failed" && report.state !== "unique";
    const { title, text, state, techniques, tiers } = isBlank ? BLANK_REPORT : report;
    const parts = [
      ...this.#notes().map((note) => this.#noteNode(note)),
      element("h3", {}, count?.total ? `${title}: ${count.total}` : title),
      element("p", {}, text),
      count?.total && element("p", {}, "A percentage says how often a cell is wall."),
      !isBlank && report.is_final === false && element("p", {}, "Still working…"),
      tiers && tierLegend(tiers),
      techniques && techniqueList(techniques)
    ].filter(Boolean);
    const said = parts.map((part) => part.textContent).join("");
    if (said !== this.#words.textContent) this.#words.replaceChildren(...parts);
    this.#notice.dataset.tone = TONES[state] ?? "calm";
  }
  #notes() {
    const { editor: editor2 } = this;
    const { note, news, draft, report, current } = editor2;
    const unsaved = current.outbox.error;
    const restore = { label: "Restore", run: () => editor2.setDeleted(editor2.draft.id, false) };
    const notes = [
      draft.deleted && { text: "This draft is deleted.", action: restore },
      news && { text: news, action: { label: "OK", run: () => editor2.setNews(null) } },
      note,
      unsaved && sentence(unsaved) !== report.text && { text: sentence(`not saved: ${unsaved}`) }
    ];
    return notes.filter((each) => Boolean(each));
  }
  #noteNode({ text, action }) {
    const offer = action && this.#button({}, action.run, action.label);
    return element("p", { class: "aside" }, element("span", {}, text), offer);
  }
};
var TONES = {
  unique: "good",
  impossible: "bad",
  failed: "bad"
};
function keyHint(digit, { counts, complete, longer }) {
  const [count, number, none] = [counts[digit], longer[digit], `No ${digit} fits here`];
  if (count) {
    const title = `With ${digit} here, the draft forces ${complete ? "" : "at least "}${count} cells`;
    return { small: `${count}${complete ? "" : "+"}`, title };
  }
  if (!complete || !digit) return {};
  if (number === null) return { small: "×", title: none, isOut: true };
  if (number) return { small: `→${number}`, title: `${none}, but ${number} does` };
  return { small: "…", title: `${none}, but a longer number may` };
}
function symmetryOf(draft) {
  const cells = new Set(draft.clues.map(([cell]) => cell));
  const lone = [...cells].filter((cell) => !cells.has(opposite(draft, cell))).length;
  return draft.symmetric && (lone ? `${lone} with no partner` : "symmetric");
}
function tierLegend(tiers) {
  const entry = (tier) => {
    const sample = element("span", { class: "cell", "data-tier": tier });
    return element("li", {}, sample, `${tiers[tier].length} ${tier}`);
  };
  const used = TIERS.filter((tier) => tier in tiers);
  const label = element("li", {}, "Cells by tier:");
  return used.length ? element("ul", { class: "tiers" }, label, ...used.map(entry)) : null;
}
function techniqueList(techniques) {
  const hardestFirst = Object.entries(techniques).reverse();
  const entries = hardestFirst.map(([name, steps]) => element("li", {}, `${name} ×${steps}`));
  return element("ul", { class: "techniques", "aria-label": "Techniques" }, ...entries);
}

// editor/drag.ts
var HOLD = 450;
var Drag = class {
  constructor(editor2) {
    this.editor = editor2;
  }
  editor;
  #clue = null;
  #finger = null;
  // no cell once it pans
  #timer = 0;
  get board() {
    return this.editor.board;
  }
  get viewport() {
    return this.editor.viewport;
  }
  /** The cell to light, as the one where the clue would land. */
  get targets() {
    const clue = this.#clue;
    return clue && (clue.isHeld || clue.to !== clue.from) ? [clue.to] : [];
  }
  startStroke(cell, isRightClick, event) {
    const { editor: editor2 } = this;
    editor2.focus();
    if (event.pointerType === "touch" && this.viewport.zoomed) {
      this.#finger = { cell, x: event.clientX, y: event.clientY };
      if (editor2.puzzle.clues.has(cell))
        this.#timer = window.setTimeout(() => this.#hold(cell), HOLD);
      return;
    }
    editor2.placeCursor(cell);
    if (isRightClick) editor2.erase();
    else if (editor2.puzzle.clues.has(cell)) this.#clue = { from: cell, to: cell, isHeld: false };
  }
  dragStroke(cell, { clientX: x, clientY: y }) {
    clearTimeout(this.#timer);
    if (this.#finger) {
      const isOnClue = this.editor.puzzle.clues.has(this.#finger.cell ?? -1);
      if (isOnClue) this.editor.tell("To move a clue, rest your finger on it first.");
      this.viewport.node.scrollBy(this.#finger.x - x, this.#finger.y - y);
      this.#finger = { cell: null, x, y };
    } else if (this.#clue && cell !== null) {
      this.#clue.to = cell;
      this.editor.draw();
    }
  }
  endStroke() {
    const [clue, tapped] = [this.#clue, this.#finger?.cell ?? null];
    this.cancelStroke();
    if (tapped !== null) this.editor.placeCursor(tapped);
    else if (clue && clue.to !== clue.from) this.editor.moveClue(clue.from, clue.to);
    else if (clue?.isHeld) this.editor.placeCursor(clue.from);
  }
  cancelStroke() {
    const wasLit = this.targets.length;
    clearTimeout(this.#timer);
    [this.#clue, this.#finger] = [null, null];
    if (wasLit) this.editor.draw();
  }
  #hold(cell) {
    [this.#clue, this.#finger] = [{ from: cell, to: cell, isHeld: true }, null];
    this.editor.draw();
  }
};

// editor/keys.ts
var KEYS2 = [
  [["?", "q"], (editor2) => editor2.typeUnknown()],
  [["backspace", "delete", " "], (editor2) => editor2.erase()],
  [["enter", "escape"], (editor2) => editor2.endNumber()],
  [["l"], (editor2) => editor2.toggleLock()],
  [["+", "="], (editor2) => editor2.viewport.zoomIn()],
  [["-"], (editor2) => editor2.viewport.zoomOut()]
];
function listenToKeys2(editor2) {
  editor2.layout.addEventListener("keydown", (event) => {
    const action = belongsToControl(event) ? null : actionFor2(event);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action(editor2);
  });
}
function actionFor2(event) {
  const key = keyOf(event);
  if (hasModifier(event)) return historyAction(event);
  if (key in ARROWS) {
    const [down, right] = ARROWS[key];
    return (editor2) => editor2.moveCursor(down, right, event.shiftKey);
  }
  if (/^\d$/.test(key)) return (editor2) => editor2.typeDigit(Number(key));
  return KEYS2.find(([keys]) => keys.includes(key))?.[1] ?? null;
}

// editor/outbox.ts
var Outbox = class {
  constructor(channel2, storage, storeId, onReply) {
    this.channel = channel2;
    this.storage = storage;
    this.onReply = onReply;
    this.#keyStart = `unsaved/${storeId}/`;
  }
  channel;
  storage;
  onReply;
  /** Why the last change was not saved. */
  error = null;
  #unsaved = /* @__PURE__ */ new Set();
  #refused = /* @__PURE__ */ new Set();
  #sender = newId();
  #count = 0;
  #keyStart;
  get isEmpty() {
    return !this.#unsaved.size;
  }
  /** Gives the change's id. One editor's ids sort in the order of its changes. */
  add(fields) {
    const change = { ...fields, id: `${this.#sender}-${String(++this.#count).padStart(8, "0")}` };
    this.storage.write(this.#keyStart + change.id, change);
    this.#unsaved.add(change);
    this.retry();
    this.#send(change);
    return change.id;
  }
  retry() {
    const refused = [...this.#refused];
    this.#refused.clear();
    for (const change of refused) this.#send(change);
  }
  /** Saves what other pages left. If one of them is still open, the store knows a repeat. */
  async recover() {
    const keys = this.storage.names().filter((name) => name.startsWith(this.#keyStart));
    const save = async (key) => {
      const { error } = await this.channel.request("save", { change: this.storage.read(key) });
      if (!error) this.storage.remove(key);
    };
    await Promise.all(keys.sort().map(save));
  }
  async #send(change) {
    const { error = null } = await this.channel.request("save", { change });
    if (error) {
      this.#refused.add(change);
    } else {
      this.#unsaved.delete(change);
      this.storage.remove(this.#keyStart + change.id);
    }
    const before = this.error;
    this.error = error ?? (this.#refused.size ? before : null);
    if (this.isEmpty || this.error !== before) this.onReply();
  }
};

// editor/open_draft.ts
var OpenDraft = class {
  // the drafts that Undo has left, for Redo
  constructor(draft, channel2, storage, facts, listener) {
    this.draft = draft;
    this.channel = channel2;
    this.storage = storage;
    this.facts = facts;
    this.listener = listener;
    this.outbox = new Outbox(channel2, storage, facts.store, () => {
      listener.show();
      if (this.outbox.isEmpty) this.refresh();
    });
  }
  draft;
  channel;
  storage;
  facts;
  listener;
  past = [];
  future = [];
  outbox;
  #hasHistory = false;
  #hasChanged = false;
  // since the store was last heard
  #pasted = [];
  get canUndo() {
    return Boolean(this.past.length || this.draft.previous);
  }
  get canRedo() {
    return Boolean(this.future.length || this.#pasted.length);
  }
  /** What is given may be out of date. It shows until the store has answered. */
  open(draft) {
    this.#pasted = [];
    return this.#turnTo(draft);
  }
  /** Saves what earlier pages left in the browser. Gives news of any copy that this made. */
  async recover() {
    const list = async () => (await this.channel.request("drafts")).answer?.drafts ?? [];
    const known2 = new Set((await list()).map(({ id }) => id));
    await handOverFormat1Copies(this.storage, this.channel);
    await this.outbox.recover();
    const copies = (await list()).filter(({ id, copy }) => copy && !known2.has(id));
    if (!copies.length) return null;
    const names = listing(copies.map(nameOf));
    return `Changes that this browser had kept clashed with others. Drafts now also has ${names}.`;
  }
  /** Stores it, also if it has only been looked at. */
  keep() {
    if (!this.draft.revision) this.#change(this.draft, "edit");
  }
  edit(content, step = "edit") {
    if (isSameContent(content, this.draft)) return;
    if (step === "edit")
      this.past = [...this.past, contentOf(this.draft)].slice(-this.facts.undoSteps);
    [this.future, this.#pasted] = [[], []];
    this.#change(content, step);
  }
  async undo() {
    const { draft } = this;
    if (this.past.length) return this.#travel(this.past, this.future, "undo");
    if (!draft.previous) return;
    const { answer } = await this.channel.request("latest", { id: draft.previous });
    if (this.draft !== draft) return;
    if (!answer?.draft) return this.listener.announce("The draft before is out of reach.", false);
    this.#pasted.push(draft);
    this.#turnTo(answer.draft);
    this.listener.announce(`Back in the draft before. ${nameOf(draft)} is in Drafts.`, false);
  }
  redo() {
    const pasted = this.#pasted.pop();
    if (pasted) this.#turnTo(pasted);
    else this.#travel(this.future, this.past, "redo");
  }
  /** Catches up with the store. */
  async refresh() {
    if (!this.outbox.isEmpty) return this.outbox.retry();
    const shown = this.draft;
    const revision = this.#hasHistory ? shown.revision : null;
    const { answer } = await this.channel.request("latest", { id: shown.id, revision });
    if (!answer || this.draft !== shown) return;
    const [wasFollowing, hasChanged] = [this.#hasHistory, this.#hasChanged];
    [this.#hasHistory, this.#hasChanged] = [true, false];
    if (!answer.draft) return;
    const { past, future, ...draft } = answer.draft;
    [this.draft, this.past, this.future] = [draft, past, future];
    this.listener.show();
    const news = (wasFollowing || hasChanged) && newsOf(shown, draft, hasChanged);
    if (news) this.listener.announce(...news);
  }
  #turnTo(draft) {
    [this.draft, this.past, this.future] = [draft, [], []];
    [this.#hasHistory, this.#hasChanged] = [false, false];
    this.listener.show();
    return this.refresh();
  }
  #travel(from, to, step) {
    const content = from.pop();
    if (!content) return;
    this.#pasted = [];
    to.push(contentOf(this.draft));
    this.#change(content, step);
  }
  #change(content, step) {
    const { id, revision: against, previous } = this.draft;
    const [before, after] = [contentOf(this.draft), contentOf(content)];
    const revision = this.outbox.add({ draft: id, against, before, after, step, previous });
    this.draft = { ...this.draft, ...after, revision };
    this.#hasChanged = true;
    this.listener.show();
  }
};
function newsOf(shown, stored, hasChanged) {
  const cause = "Another tab or notebook changed this draft";
  if (stored.id !== shown.id) {
    const name = nameOf(stored);
    return [`${cause} in a way that yours cannot join. You are now in ${name}.`, true];
  }
  if (stored.lastCopy !== shown.lastCopy) {
    const copy = `copy ${stored.lastCopy}`;
    return [
      `Two editors' changes to this draft clashed. The other version is ${copy} in Drafts.`,
      true
    ];
  }
  if (isSameContent(shown, stored)) return null;
  return hasChanged ? [`${cause} too. The changes are merged.`, true] : [`${cause}.`, false];
}

// editor/wall_shares.ts
function drawWallShares(cells, percents = []) {
  cells.forEach((node, cell) => {
    const percent = percents[cell] ?? 0;
    const share = percent > 0 && percent < 100 ? `${percent}%` : void 0;
    if (node.dataset.share === share) return;
    const title = share && `Wall in ${share} of the solutions`;
    setAttributes(node, { "data-share": share, title });
    node.style.setProperty("--share", share ?? null);
  });
}

// editor/editor.ts
var WORKING = { state: "working", title: "Working…", text: "" };
var Editor = class {
  /** The page or the notebook hears of each draft that is shown through `onShow`. */
  constructor(given, channel2, facts, onShow) {
    this.channel = channel2;
    this.facts = facts;
    this.onShow = onShow;
    this.current = new OpenDraft(given, channel2, this.storage, facts, {
      show: () => this.#show(),
      announce: (text, isLasting) => isLasting ? this.setNews(text) : this.tell(text)
    });
    this.puzzle = unpackPuzzle(given);
    this.viewport = new Viewport(this.board, () => this.controls.drawZoom());
    this.controls = new Controls2(this);
    this.layout = element("div", { class: "layout" }, ...this.controls.parts);
    this.node = element("div", { class: "app editor" }, this.layout);
    this.board.node.toggleAttribute("data-keyboard", true);
    listenToPointers(this.#drag);
    listenToKeys2(this);
  }
  channel;
  facts;
  onShow;
  storage = new Store();
  board = new Board();
  viewport;
  controls;
  current;
  layout;
  node;
  puzzle;
  cursor = 0;
  report = WORKING;
  suggestions = null;
  count = null;
  /** It stays until the next edit. */
  note = null;
  /** It stays until the setter dismisses it. */
  news = null;
  /** The number at the cursor, while another digit would add to it. */
  typing = null;
  #typedRevision = null;
  #shown = null;
  #drag = new Drag(this);
  get draft() {
    return this.current.draft;
  }
  edit(content, note = null) {
    this.typing = null;
    this.current.edit(content);
    this.tell(note);
  }
  undo() {
    this.endNumber();
    this.current.undo();
  }
  redo() {
    this.endNumber();
    this.current.redo();
  }
  /** The number that this digit would give. */
  numberWith(digit) {
    const longer = (this.typing ?? 0) * 10 + digit;
    return longer <= largestClue(this.draft) ? longer : digit;
  }
  typeDigit(digit) {
    const [number, largest] = [this.numberWith(digit), largestClue(this.draft)];
    const tooLarge = `${this.typing}${digit} is too large: no clue on this board is over ${largest}.`;
    const isCutShort = this.typing !== null && number === digit;
    if (number) this.#type(number, number !== digit);
    if (isCutShort) this.tell(`${tooLarge} The cell has ${this.puzzle.clues.get(this.cursor)}.`);
  }
  /** The next digit starts a new number. */
  endNumber() {
    this.typing = null;
    this.draw();
  }
  typeUnknown() {
    this.edit(withClue(this.draft, this.cursor, null));
  }
  erase() {
    const { draft, cursor, puzzle } = this;
    const partner = opposite(draft, cursor);
    const isParted = draft.symmetric && partner !== cursor && puzzle.clues.has(cursor);
    const stays = isParted && draft.locked.includes(partner);
    const note = stays ? sentence(`${clueName(puzzle, partner)} is locked, so it stays`) : null;
    this.edit(withoutClue(draft, cursor), note);
  }
  toggleLock() {
    this.edit(withLockToggled(this.draft, this.cursor));
  }
  moveCursor(down, right, takesClue) {
    const [from, to] = [this.cursor, this.puzzle.grid.beside(this.cursor, down, right)];
    if (to === null) return;
    if (takesClue && this.puzzle.clues.has(from)) this.moveClue(from, to);
    else this.placeCursor(to);
  }
  moveClue(from, to) {
    this.placeCursor(to);
    this.edit(withClueMoved(this.draft, from, to));
  }
  placeCursor(cell) {
    [this.cursor, this.typing] = [cell, null];
    this.viewport.reveal(cell);
    this.#suggest();
    this.draw();
  }
  async setDeleted(id, deleted) {
    const { error } = await this.channel.request("delete", { id, deleted });
    if (error) this.tell(sentence(error));
    await this.current.refresh();
  }
  tell(text, action) {
    this.note = text ? { text, action } : null;
    this.draw();
  }
  setNews(text) {
    this.news = text;
    this.draw();
  }
  focus() {
    this.board.node.focus({ preventScroll: true });
  }
  analyse() {
    [this.report, this.suggestions, this.count] = [WORKING, null, null];
    this.channel.cancel("suggest");
    this.channel.cancel("count");
    this.channel.ask("analyse", { draft: this.draft }, ({ answer, error = "" }) => {
      const isFirst = this.report === WORKING;
      this.report = answer ?? {
        state: "failed",
        title: "No answer",
        text: sentence(error),
        is_final: true
      };
      if (answer && isFirst) this.#suggest();
      this.#countSolutions();
      this.draw();
    });
    this.draw();
  }
  draw() {
    const { puzzle, report, cursor } = this;
    const { marks, conflict = [], ambiguous, tiers } = report;
    const notice = { target: this.#drag.targets, ambiguous, tiers, locked: this.draft.locked };
    const mistakes = [{ cells: conflict }];
    setAttributes(this.node, {
      "data-kind": puzzle.kind,
      "data-report": report.state,
      "data-settled": Boolean(report.is_final),
      "data-typing": this.typing !== null,
      "data-saved": this.current.outbox.isEmpty
    });
    this.board.draw({ marks: marks || puzzle.blank, mistakes, done: /* @__PURE__ */ new Set(), notice, cursor });
    drawWallShares(this.board.cells, this.count?.percents);
    this.controls.draw();
  }
  /** The digits of one number are one step of undo, unless another editor came between them. */
  #type(number, goesOn) {
    const { revision } = this.draft;
    const step = goesOn && revision === this.#typedRevision ? "amend" : "edit";
    this.current.edit(withClue(this.draft, this.cursor, number), step);
    this.#typedRevision = this.draft.revision === revision ? null : this.draft.revision;
    this.typing = number * 10 <= largestClue(this.draft) ? number : null;
    this.tell(null);
  }
  #show() {
    const [before, { draft }] = [this.#shown, this];
    if (before === draft) return this.draw();
    this.#shown = draft;
    this.onShow(draft);
    if (before?.id !== draft.id) [this.note, this.news, this.typing] = [null, null, null];
    if (before && boardKey(before) === boardKey(draft)) return this.draw();
    this.note = null;
    this.puzzle = unpackPuzzle(draft);
    if (before?.rows === draft.rows && before.cols === draft.cols) {
      this.board.relabel(this.puzzle);
    } else {
      this.cursor = 0;
      this.board.build(this.puzzle);
      this.viewport.reset();
      this.#drag.cancelStroke();
    }
    if (this.puzzle.clues.get(this.cursor) !== this.typing) this.typing = null;
    this.analyse();
  }
  /** Only once there is a report, which matters more. */
  #suggest() {
    this.suggestions = null;
    if (this.report === WORKING) return;
    this.channel.cancel("count");
    this.channel.ask("suggest", { draft: this.draft, cell: this.cursor }, ({ answer = null }) => {
      this.suggestions = answer;
      this.#countSolutions();
      this.controls.draw();
    });
  }
  /** Only while no other answer is awaited, so that it delays none. */
  #countSolutions() {
    const { report, suggestions, draft } = this;
    const isWanted = report.state === "multiple" && draft.clues.length > 0 && !this.count;
    if (!isWanted || !report.is_final || !suggestions?.is_final) return;
    this.channel.ask("count", { draft }, ({ answer = {} }) => {
      this.count = answer;
      this.draw();
    });
  }
};

// editor/page.ts
var RECONNECT = 1e3;
var REFRESH = 500;
var SERVER_LOST = "the editor's server does not answer. Run 'nurikave edit', and open the address that it prints";
var opening = JSON.parse(
  document.getElementById("data")?.textContent ?? ""
);
var tokenKey = `editor-token/${opening.store}`;
var channel = new Channel(send, SERVER_LOST);
var editor = new Editor(opening.draft, channel, opening, ({ id }) => {
  if (location.hash !== `#${id}`) history.replaceState(null, "", `#${id}`);
});
var socket = null;
var started = null;
function send(request) {
  if (socket?.readyState !== WebSocket.OPEN) return false;
  socket.send(JSON.stringify(request));
  return true;
}
function connect() {
  const search = `?${new URLSearchParams({ token: editor.storage.read(tokenKey).token })}`;
  socket = new WebSocket(`ws://${location.host}/socket${search}`);
  socket.onmessage = ({ data }) => channel.hear(JSON.parse(data));
  socket.onopen = () => {
    history.replaceState(null, "", search + location.hash);
    started?.then(() => editor.analyse());
    started ??= start();
  };
  socket.onclose = () => {
    channel.lose();
    started ??= start();
    setTimeout(connect, RECONNECT);
  };
}
async function start() {
  const news = await editor.current.recover();
  const { draft: given, resumes } = opening;
  const drafts = (await channel.request("drafts")).answer?.drafts ?? [];
  const byId = (id) => drafts.find((draft) => draft.id === id);
  const last = resumes ? drafts.find(({ deleted }) => !deleted) : byId(given.id);
  const shown = byId(location.hash.slice(1)) ?? last ?? given;
  await editor.current.open(shown);
  editor.setNews(news);
  if (shown.id === given.id && given.clues.length && !isSameContent(shown, given)) {
    const action = { label: "Back to the input", run: () => editor.edit(given) };
    editor.tell("These are your changes to the input.", action);
  }
  document.querySelector("main")?.replaceChildren(editor.node);
  editor.focus();
  setInterval(() => editor.current.refresh(), REFRESH);
}
editor.storage.write(tokenKey, { token: new URLSearchParams(location.search).get("token") });
editor.controls.header.prepend(element("h1", {}, "nurikave"));
editor.controls.header.lastChild?.before(themeButton(editor.node, editor.storage));
document.addEventListener("paste", (event) => pasteFromClipboard(editor, event));
document.addEventListener("keydown", ({ target }) => target === document.body && editor.focus());
window.addEventListener("beforeunload", (event) => {
  if (!editor.current.outbox.isEmpty && !editor.storage.lasting) event.preventDefault();
});
connect();
/*! With @fluent/bundle by Mozilla, under https://www.apache.org/licenses/LICENSE-2.0 */
