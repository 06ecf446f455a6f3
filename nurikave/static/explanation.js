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
      let first2;
      if (test(RE_TEXT_RUN)) {
        first2 = match1(RE_TEXT_RUN);
      }
      if (source[cursor] === "{" || source[cursor] === "}") {
        return parsePatternElements(first2 ? [first2] : [], Infinity);
      }
      let indent = parseIndent();
      if (indent) {
        if (first2) {
          return parsePatternElements([first2, indent], indent.length);
        }
        indent.value = trim(indent.value, RE_LEADING_NEWLINES);
        return parsePatternElements([indent], indent.length);
      }
      if (first2) {
        return trim(first2, RE_TRAILING_SPACES);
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
      let start = cursor;
      consumeToken(TOKEN_BLANK);
      switch (source[cursor]) {
        case ".":
        case "[":
        case "*":
        case "}":
        case void 0:
          return false;
        case "{":
          return makeIndent(source.slice(start, cursor));
      }
      if (source[cursor - 1] === " ") {
        return makeIndent(source.slice(start, cursor));
      }
      return false;
    }
    function trim(text, re) {
      return text.replace(re, "");
    }
    function makeIndent(blank) {
      let value = blank.replace(RE_BLANK_LINES, "\n");
      let length = RE_INDENT.exec(blank)[1].length;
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
function useLanguage(language) {
  const wanted = language ? [language] : navigator.languages.flatMap(withoutRegion);
  languageInUse = wanted.find((each) => LANGUAGES.includes(each)) ?? DEFAULT_LANGUAGE;
  return languageInUse;
}
function withoutRegion(tag) {
  return [tag, tag.split("-")[0]];
}
function catalogueInUse() {
  return catalogueOf(languageInUse);
}
function say(id, facts) {
  return catalogueInUse().say(id, facts);
}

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
function ignoresClicks(node) {
  return node.matches("[aria-disabled]:not([data-explains])");
}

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
  spread(first2, isFree) {
    const reached = /* @__PURE__ */ new Set([first2]);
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
    for (const first2 of left) found.push(this.spread(first2, (cell) => left.delete(cell)));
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
      const along = (start, end) => Math.round(start + (end - start) * (index + 1) / length);
      return this.at(along(row, lastRow), along(col, lastCol));
    });
  }
};
function marksOf({ wall = [], open = [], undecided = [] }) {
  const each = (cells, mark) => cells.map((cell) => ({ cell, mark }));
  return [...each(wall, WALL), ...each(open, OPEN), ...each(undecided, UNDECIDED)];
}
function withMarks(marks, change) {
  const cells = [...marks];
  for (const { cell, mark } of marksOf(change)) cells[cell] = mark;
  return cells.join("");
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

// explanation/page.js
var Explanation = class {
  constructor(section) {
    this.puzzle = unpackPuzzle(JSON.parse(section.dataset.puzzle));
    this.board = new Board();
    this.board.build(this.puzzle);
    this.steps = [...section.querySelectorAll("li")];
    this.words = element("p", { role: "status" });
    this.stepper = new Stepper(say("previous-step"), say("next-step"), (by) => this.#move(by));
    this.shaper = new Stepper(
      say("previous-shape"),
      say("next-shape"),
      (by) => this.show(this.step, this.shape + by)
    );
    const frame = element("div", { class: "window" }, this.board.sheet);
    const steppers = element("div", { class: "steppers" }, this.stepper.node, this.shaper.node);
    this.view = section.querySelector(".view");
    this.view.append(frame, steppers, this.words);
    section.addEventListener("click", ({ target }) => {
      if (target.closest("li > .told")) this.#goTo(target.closest("li"));
    });
    section.addEventListener("keydown", (event) => this.onKey(event));
    this.show(this.steps[0]);
  }
  /** Shape 0 is none of them. */
  show(step, shape = 0) {
    setAttributes(this.step ?? step, { "aria-current": false });
    setAttributes(step, { "aria-current": "step" });
    Object.assign(this, { step, shape });
    const { support, shapes = [], reached = [], split = [], ...rest } = changeOf(step);
    const change = rest.case ?? rest;
    const target = [...marksOf(change).map(({ cell }) => cell), ...split];
    const suppositions = [...stepsAround(step).map(suppositionOf), rest.case ?? {}];
    const supposed = suppositions.flatMap(marksOf);
    const notice = { target, support, reached, shape: shapes[shape - 1] };
    notice.supposed = supposed.map(({ cell }) => cell);
    const marks = withMarks(this.#marksBefore(step), change);
    this.board.draw({ marks, mistakes: [], done: /* @__PURE__ */ new Map(), notice, cursor: 0 });
    this.words.textContent = step.querySelector(".reason").textContent;
    const shown = this.#shown();
    const name = step.querySelector("b").textContent;
    this.stepper.draw(name, step !== shown[0], step !== shown.at(-1));
    this.shaper.node.hidden = !shapes.length;
    const label = say("page-shape", { number: shape, count: shapes.length });
    this.shaper.draw(label, shape > 0, shape < shapes.length);
    this.#reveal(target[0] ?? support[0]);
  }
  onKey(event) {
    const by = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    if (!by || event.altKey) return;
    event.preventDefault();
    this.#move(by);
  }
  #move(by) {
    const shown = this.#shown();
    const from = [this.step, ...stepsAround(this.step)].find((step) => shown.includes(step));
    const at = shown.indexOf(from);
    if (shown[at + by]) this.#goTo(shown[at + by]);
  }
  #goTo(step) {
    this.show(step);
    for (const node of [this.view, step.firstElementChild]) {
      node.scrollIntoView({ block: "nearest" });
    }
  }
  #shown() {
    return this.steps.filter((step) => !step.closest("details:not([open])"));
  }
  #marksBefore(step) {
    const marks = [...this.puzzle.blank];
    const make = (change) => marksOf(change).forEach(({ cell, mark }) => marks[cell] = mark);
    for (const each of [step, ...stepsAround(step)]) {
      for (let other = each; other = other.previousElementSibling; ) make(changeOf(other));
      if (each !== step) make(suppositionOf(each));
    }
    return marks.join("");
  }
  #reveal(cell) {
    const frame = this.board.sheet.parentNode;
    const [box, view] = [this.board.cells[cell ?? 0], frame].map((n) => n.getBoundingClientRect());
    frame.scrollBy(box.x - view.x - view.width / 2, box.y - view.y - view.height / 2);
  }
};
var Stepper = class {
  constructor(backLabel, forwardLabel, move) {
    this.back = iconButton("left", backLabel, () => move(-1));
    this.forward = iconButton("right", forwardLabel, () => move(1));
    this.label = element("span");
    this.node = element("div", { class: "stepper" }, this.back, this.label, this.forward);
  }
  draw(label, hasEarlier, hasLater) {
    this.label.textContent = label;
    setDisabled(this.back, !hasEarlier);
    setDisabled(this.forward, !hasLater);
  }
};
function changeOf(step) {
  return { wall: [], open: [], support: [], ...JSON.parse(step.dataset.step) };
}
function suppositionOf(step) {
  const { wall, open, case: supposed } = changeOf(step);
  return supposed ?? { wall: open, open: wall };
}
function stepsAround(step) {
  const outer = step.parentNode.closest("li");
  return outer ? [outer, ...stepsAround(outer)] : [];
}
useLanguage(document.documentElement.lang);
var sections = [...document.querySelectorAll("[data-puzzle]")];
var [first] = sections.map((each) => new Explanation(each));
document.addEventListener("keydown", (event) => {
  if (event.target === document.body && /Left|Right/.test(event.key)) first?.onKey(event);
});
/*! With @fluent/bundle by Mozilla, under https://www.apache.org/licenses/LICENSE-2.0 */
