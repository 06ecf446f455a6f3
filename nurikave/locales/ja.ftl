### Every sentence that a player reads, in Japanese. A model wrote it, and no native speaker has
### checked it. en.ftl has the comments.
###
### wall 黒マス, open 白マス, island シマ, clue 数字, cave 洞窟, edge 外周, mark 書き込み, dot 点,
### technique 手筋, what-if 仮定, 2×2 block of wall 2×2のカタマリ


## Lists and common words

list-pair = と
list-comma = 、
list-last = 、
list-more = ほか{ $count }か所
paragraph = { JOIN($sentences, "") }

kind =
    { $kind ->
       *[nurikabe] ぬりかべ
        [cave] ケイブ
    }
tier =
    { $tier ->
       *[easy] 初級
        [medium] 中級
        [hard] 上級
        [expert] 超上級
    }
value =
    { $value ->
       *[wall] 黒マス
        [open] 白マス
    }
cell-count = { COUNT($cells) }マス
puzzle-count = パズル{ $count }問
kind-and-size = { kind } { $rows }×{ $cols }
fact-limit =
    { $cause ->
       *[time] 時間切れになりました
        [memory] メモリの上限に達しました
    }


## Rules

rules =
    { $kind ->
       *[nurikabe] いくつかのマスを黒く塗り、盤面をシマ（白マスのまとまり）に分けます。どのシマにも数字が1つずつ入り、数字はそのシマのマス数を表します。黒マスはタテヨコにひとつながりにし、2×2のカタマリにしてはいけません。
        [cave] いくつかのマスを黒く塗り、残った白マスをひとつながりの洞窟にします。どの黒マスも、タテヨコに黒マスをたどって外周につながるようにします。数字は、そのマスから上下左右に見える白マスの数（そのマス自身を含む）を表します。
    }
unknown-clue-rule = 「?」には、どんな数が入ってもかまいません。


## Techniques

technique-label = { $title }
case-label = 場合分け
step-title = { $technique }（{ tier }）

technique-island-complete = シマの完成
technique-between-islands = シマとシマの間
technique-island-exit = シマの出口
technique-no-pool = 2×2の禁止
technique-wall-exit = 黒マスの出口
technique-out-of-reach = 届かないマス
technique-two-ways = 二択の角
technique-wall-pocket = 囲まれたマス
technique-island-border = シマのふち
technique-island-room = シマの広さ
technique-wall-link = 黒マスの分断禁止
technique-way-to-clue = 数字への通り道
technique-island-shapes = シマの形
technique-no-shape = どの形にも入らないマス
technique-blocked-way = 通り道の確保
technique-wall-count = 黒マスの総数
technique-clue-complete = 数字の完成
technique-too-much = 見えすぎ
technique-must-see = 必ず見えるマス
technique-checkerboard = 市松模様の禁止
technique-no-way-out = 外周に出られないマス
technique-no-way-in = 洞窟に入れないマス
technique-way-out = 外周への通り道
technique-cave-link = 洞窟の分断禁止
technique-what-if = 仮定
technique-nested-what-if = 多段の仮定
technique-contradiction = 矛盾

description-island-complete = 完成したシマのまわりは黒マスです。
description-between-islands = 数字のある2つのシマに接するマスは黒マスです。
description-island-exit = 未完成のシマの出口が1つだけなら、そこは白マスです。
description-no-pool = 2×2のうち3マスが黒マスなら、残りの1マスは白マスです。
description-wall-exit = ほかの黒マスとつながる必要のある黒マスの出口が1つだけなら、そこは黒マスです。
description-out-of-reach = どの数字のシマも残りのマス数では届かないマスは、黒マスです。
description-two-ways = 2つのマスのどちらかでシマが完成するなら、その両方に接するマスは黒マスです。
description-wall-pocket = 黒マスとつながる道すじのないマスは白マスです。
description-island-border = シマがどう伸びても接するのに、取り込むことはできないマスは、黒マスです。
description-island-room = そこを使わないとシマの広さが足りなくなるマスは、白マスです。
description-wall-link = 白マスにすると黒マスが分断されてしまうマスは、黒マスです。
description-way-to-clue = 数字のない白マスが数字とつながるときに必ず通るマスは、白マスです。
description-island-shapes = シマのとれるすべての形に含まれるマスは白マス、すべての形に接するマスは黒マスです。
description-no-shape = どのシマのどの形にも含まれないマスは黒マスです。
description-blocked-way = シマに加えると、ほかの白マスが数字とつながれなくなるマスは、黒マスです。
description-wall-count = 黒マスの総数は、盤面のマス数から数字の合計を引いた数です。
description-clue-complete = 数字の分だけマスが見えていれば、その先は黒マスです。
description-too-much = 白マスにすると数字から見えるマスが多くなりすぎるマスは、黒マスです。
description-must-see = 3方向で足りない分は、残りの1方向に見えていなければなりません。
description-checkerboard = 2×2は市松模様になりません。白マスどうしをつなぐと、黒マスが閉じ込められるからです。
description-no-way-out = 黒マスをたどって外周に出る道すじのないマスは、白マスです。
description-no-way-in = 洞窟とつながる道すじのないマスは黒マスです。
description-way-out = 黒マスが外周とつながるときに必ず通るマスは、黒マスです。
description-cave-link = 2つの白マスがつながるときに必ず通るマスは、白マスです。
description-what-if = あるマスを一方の色と仮定して矛盾が起きれば、そのマスはもう一方の色です。
description-nested-what-if = 矛盾を導く途中で、さらに仮定を使います。


## Facts

fact-clue =
    { $cell }の「{ $number ->
        [none] ?
       *[other] { $number }
    }」
fact-clues = { fact-clue }
fact-strays =
    { COUNT($cells) ->
        [1] { $cells }の白マス
       *[other] { FIRST($cells) }から続く白マス{ COUNT($cells) }個の全体
    }
fact-blocks = { FIRST($cells) }
fact-forced = { decided }
fact-hindered =
    { COUNT($strays, $blocks) ->
        [0] { $clue }は取り込めない白マスにぶつかる
       *[other] { $clue }は{ duty }まで伸びる必要がある
    }


## Parts of reasons

are-wall = { $wall }は黒マス
are-open = { $open }は白マス
decided =
    { COUNT($wall) ->
        [0] { are-open }
       *[other]
            { COUNT($open) ->
                [0] { are-wall }
               *[other] { are-wall }、{ are-open }
            }
    }
so-wall =
    { COUNT($wall) ->
        [1] よって、このマスは黒マスです。
       *[other] よって、これらは黒マスです。
    }
so-open =
    { COUNT($open) ->
        [1] よって、このマスは白マスです。
       *[other] よって、これらは白マスです。
    }
any-wall =
    { COUNT($wall) ->
        [1] { $wall }を
       *[other] { $wall }のどれか1つでも
    }
any-open =
    { COUNT($open) ->
        [1] { $open }を
       *[other] { $open }のどれか1つでも
    }
duty =
    { COUNT($blocks) ->
        [0] { $strays }
       *[other]
            { COUNT($strays) ->
                [0] { blocks }
               *[other] { JOIN($strays, "、") }と、{ blocks }
            }
    }
blocks = { $blocks }を左上とする2×2の範囲
hindrances =
    { COUNT($hindered) ->
        [0] { "" }
       *[other] （{ JOIN($hindered, "。") }）
    }
shapes =
    { $shapes ->
        [none] どれも
        [1] 1通りだけで、
       *[other] { $shapes }通りあり、どれも
    }
shapes-do =
    { COUNT($wall) ->
        [0] { $open }を含みます
       *[other]
            { COUNT($open) ->
                [0] { $wall }に接します
               *[other] { $open }を含み、{ $wall }に接します
            }
    }
consequences =
    { COUNT($forced) ->
        [0] すると、{ $breaks }。
       *[other]
            { EXCEEDS($forced, 6) ->
                [yes] そこから{ COUNT($forced) }手進めると、{ $breaks }。
               *[no] すると、{ JOIN($forced, "、次に") }と決まります。ところが、これでは{ $breaks }。
            }
    }


## Reasons

reason-island-complete = { $clue }のシマは完成しているので、{ decided }です。
reason-between-islands = { $wall }は{ $clues }のシマに接しているので、黒マスです。
reason-island-exit =
    { $clue ->
        [none] { FIRST($island) }の白マスは数字とつながる必要があり
       *[other] { $clue }のシマはまだ伸びる必要があり
    }、出口は{ $open }だけです。{ so-open }
reason-no-pool = { $open }を黒マスにすると、{ $others }と合わせて2×2のカタマリができてしまいます。{ so-open }
reason-wall-exit = { FIRST($end) }の黒マスはほかの黒マスとつながる必要があり、出口は{ $wall }だけです。{ so-wall }
reason-out-of-reach = { $wall }には、どの数字のシマも残りのマス数では届きません。{ so-wall }
reason-two-ways = { $clue }のシマは{ $exits }のどちらかで完成し、どちらの場合も{ $wall }に接します。{ so-wall }
reason-wall-pocket = { $open }は白マスにさえぎられて、黒マスとつながれません。{ so-open }
reason-island-border = { $clue }のシマは、どう伸びても{ $wall }に接しますが、そこを取り込むことはできません。{ so-wall }
reason-island-room = { any-open }黒マスにすると、{ $clue }のシマの広さが足りなくなります。{ so-open }
reason-wall-link = { $wall }を白マスにすると、{ FIRST($behind) }の黒マスがほかの黒マスから分断されてしまいます。{ so-wall }
reason-way-to-clue =
    { COUNT($stray) ->
        [1] { $stray }の白マス
       *[other] { FIRST($stray) }から続く白マス{ COUNT($stray) }個の全体
    }に届くのは{ $clues }だけで、どの道すじも{ $open }を通ります。{ so-open }
reason-island-shapes =
    { COUNT($strays, $blocks) ->
        [0] { $clue }のシマがとれる形は
       *[other] { duty }に届くのは{ $clue }だけです。そこに届くシマの形は
    }{ shapes }{ shapes-do }。よって、{ decided }です。
reason-no-shape = どのシマも、{ $wall }を含む形にはなれません{ hindrances }。{ so-wall }
reason-blocked-way = { $wall }を白マスにすると、{ $breaks }。よって、{ decided }です。
reason-wall-count =
    { $wall_size ->
        [0] 数字の合計が盤面のマス数と同じです
       *[other]
            数字の合計から、黒マスは全部で{ $wall_size }個です。{ COUNT($wall) ->
                [0] すでにその数だけあります
               *[other] まだ足りず、伸ばせる先は1つしかありません
            }
    }。よって、{ decided }です。

reason-clue-complete = { $clue }からはすでに数字の分だけマスが見えているので、{ decided }です。
reason-too-much = { any-wall }白マスにすると、{ $clue }から見えるマスが多くなりすぎます。{ so-wall }
reason-must-see = { any-open }黒マスにすると、{ $clue }から見えるマスが足りなくなります。{ so-open }
reason-checkerboard =
    { COUNT($wall) ->
        [0] { $open }を黒マスにすると、{ $others }と合わせて市松模様になってしまいます。{ so-open }
       *[other] { $wall }を白マスにすると、{ $others }と合わせて市松模様になってしまいます。{ so-wall }
    }
reason-no-way-out = { $open }は白マスにさえぎられて、外周とつながれません。{ so-open }
reason-no-way-in = { $wall }は黒マスにさえぎられて、洞窟とつながれません。{ so-wall }
reason-way-out = { FIRST($behind) }の黒マスが外周とつながるには、必ず{ $wall }を通ります。{ so-wall }
reason-cave-link = { FIRST($behind) }が洞窟のほかの部分とつながるには、必ず{ $open }を通ります。{ so-open }

reason-what-if =
    { COUNT($wall) ->
        [0] { $open }を黒マスと仮定します。
       *[other] { $wall }を白マスと仮定します。
    }{ consequences }よって、{ decided }です。
reason-nested-what-if = { reason-what-if }
reason-contradiction = { $breaks }。
case-reason = { $cell }を{ value }と仮定します。{ consequences }


## Faults

fault-clash =
    { COUNT($cells) ->
        [0] やさしい手筋を別の順に使ったときに矛盾が起きます
       *[other] { FIRST($cells) }が黒マスにも白マスにも決まってしまいます
    }
fault-cases = { FIRST($cells) }を黒マスにしても白マスにしても矛盾が起きます
fault-left-out =
    矛盾が起きます。ただし、証明は{ NUMBER($most_links, useGrouping: "auto") }手で打ち切り、{ $cases ->
        [1] この場合の手順
       *[other] この先の{ NUMBER($cases, useGrouping: "auto") }通りの場合分け
    }は省略します
fault-ring = { FIRST($cells) }に届くのは{ $clues }だけで、どの道すじでも白マスがナナメや外周を介して輪になり、黒マスを分断してしまいます
fault-pool = { $cells }が黒マスの2×2のカタマリになってしまいます
fault-split-wall = { FIRST($cells) }の黒マスがほかの黒マスから分断されてしまいます
fault-no-clue = { fact-strays }を取り込める数字がありません{ hindrances }
fault-two-clues = { $clues }が同じシマに入ってしまいます
fault-too-large = { $clues }のシマが{ cell-count }になり、大きすぎます
fault-no-room = { $clues }のシマの広さが足りません
fault-no-shape =
    { COUNT($strays, $blocks) ->
        [0] { $clues }のシマは、どの形でも取り込めない白マスにぶつかってしまいます
       *[other] { duty }に届くのは{ $clues }だけなのに、そこに届く形が残りません
    }
fault-too-much-land = 数字の合計が盤面のマス数を超えています
fault-too-much-wall = 黒マスが、数字の合計から決まる数より多くなってしまいます
fault-too-little-wall = 黒マスが、数字の合計から決まる数に足りないまま閉じ込められてしまいます
fault-sees-too-much = { $clues }から{ cell-count }が見えてしまい、多すぎます
fault-sees-too-little = { $clues }から{ cell-count }しか見えません
fault-checkerboard = { $cells }が市松模様になってしまいます
fault-sealed-wall = { FIRST($cells) }の黒マスが外周とつながらなくなります
fault-split-cave = { FIRST($cells) }が洞窟のほかの部分から分断されてしまいます
fault-no-cave = 白マスが1つもなくなります


## Mistakes

mistake-walled-clue = { $cells }は数字のマスなのに、黒マスになっています。
mistake-wall-block = { FIRST($cells) }を左上として、黒マスが2×2のカタマリになっています。
mistake-two-clues = { $held }の数字が同じシマに入っています。
mistake-island-too-big = { $clue }のシマが{ COUNT($cells) }マスになっています。
mistake-island-too-small = { $clue }が閉じ込められていて、広さが{ COUNT($cells) }マスしかありません。
mistake-no-clue = { FIRST($cells) }のシマは、どの数字ともつながれません。
mistake-split-wall = { FIRST($cells) }の黒マスが、ほかの黒マスから分断されています。
mistake-sees-too-much = { $clue }から{ COUNT($cells) }マスも見えています。
mistake-sees-too-little = { $clue }からは、多くても{ COUNT($cells) }マスしか見えません。
mistake-sealed-wall = { FIRST($cells) }の黒マスが、洞窟の中に閉じ込められています。
mistake-split-cave = { FIRST($cells) }が、洞窟のほかの部分から分断されています。
mistake-no-cave = 白マスが1つもありません。

mistake-island-size = { $clue }のシマが{ COUNT($cells) }マスになっています。
mistake-sight = { $clue }から{ COUNT($cells) }マスが見えています。
full-board-no-clue = { FIRST($cells) }のシマに数字がありません。
full-board-sealed-wall = { FIRST($cells) }の黒マスが、外周とつながっていません。


## Hints and moves

hint-done = 盤面はすべて埋まっていて、ルールも満たしています。
hint-undo =
    { $cell }の書き込みを消してください。{ $unique ->
       *[yes] 正解では
        [no] 今の書き込みに合う解はなく、それに近い解では
    }{ value }です。
hint-reveal =
    { $late ->
        [yes] 時間内に次の一手が見つからなかったので
       *[no] 使える手筋がないので
    }、{ $unique ->
       *[yes] 正解
        [no] 今の書き込みに合う解の1つ
    }から1マスを明かします。{ $cell }は{ value }です。
several-solutions = この問題には解が複数あります。
hint-mistake = ルール違反：{ $message }
set-aside =
    { $unique ->
       *[yes] { $cells }の書き込みは間違っているので、ないものとして考えます。
        [no] 今の書き込みに合う解がないので、{ $cells }の書き込みはないものとして考えます。
    }

fact-found = { tier }の手が{ $count }通り
moves-found = { $found }あります。
moves-cut-short =
    { COUNT($found) ->
        [0] 次の一手が見つからないうちに、{ $limit }。
       *[other] { $found }あります。途中で{ $limit }ので、ほかにもあるかもしれません。
    }
moves-none =
    { $tier ->
        [none] どの手筋でも、次の一手は見つかりません。
       *[other] { tier }までの手筋では、次の一手は見つかりません。
    }

judged-move =
    { $cell }を{ value }にする手は、{ $verdict ->
       *[follows] 理詰めで導けます
        [guess] 推測です
        [wrong] 間違いです
    }。{ $reason }
judged-clue = { $cell }は数字のマスなので、ルールにより白マスです。
judged-either = 今の書き込みに合う解には、{ $cell }が黒マスのものも白マスのものもあります。
judged-truth =
    { $unique ->
       *[yes] 正解では
        [no] 今の書き込みに合うどの解でも
    }{ $cell }は{ value }です
judged-cut-short = { judged-truth }が、その理由が見つからないうちに、{ $limit }。
judged-no-step = { judged-truth }が、{ tier }までの手筋の1手では導けません。
judged-no-chain = { judged-truth }が、この手から矛盾に至る手順は見つかりません。


## Explanations

grade-solved = すべてのマスが理詰めで決まるので、解はこれ1つだけです。
grade-stuck = { $left }マスを残して、どの手筋でも先に進めなくなりました。
grade-contradiction = 解はありません。{ $breaks }。
grade-broken = 解はありません。{ $message }
grade-timeout = 途中で{ $limit }。実際の難易度は、これより高いかもしれません。

summary-solved =
    { tier }、難易度{ $score }{ $what_ifs ->
        [0] { "" }
       *[other] 、仮定{ $what_ifs }回
    }
summary-stuck = 手詰まり、難易度{ $score }。{ $reason }
summary-contradiction = 矛盾、難易度{ $score }。{ $reason }
summary-timeout = 中断、難易度{ $score }以上。{ $reason }

page-title =
    { $count ->
        [1] { $name }
       *[other] パズル
    }の解き方
page-summary = { kind-and-size }：{ $summary }
page-rules-label = ルール
page-rules = { rules }R3C5は、上から3行目、左から5列目のマスです。
page-start = 問題
page-technique = 手筋
page-tier = 難しさ
page-steps = 回数
page-in-what-ifs = 仮定の中
page-rule = 内容
page-key-target = この手で決まるマス
page-key-support = 根拠になるマス
page-key-supposed = 仮定したマス
page-key-reached = シマが届くべきマス
page-key-shape = シマの形の一例
page-choose-step = 手順を選ぶと、盤面に表示されます。←キーと→キーでも選べます。
page-needs-script = この機能にはJavaScriptが必要です。
page-walk = 手順
page-follow-what-if = 仮定から矛盾までの手順を見る
page-case = { $cell }が{ value }の場合
page-follow-case = この場合の手順を見る
page-shape =
    { $number ->
        [0] シマの形を見る
       *[other] 形 { $number }/{ $count }
    }
previous-shape = 前の形
next-shape = 次の形
previous-step = 前の手
next-step = 次の手


## Sheets and booklets

print-fonts = NotoSansCJK-Regular, NotoSansCJKjp, NotoSansJP, ipaexg, ipag, YuGothR, meiryo, msgothic, ヒラ
print-rules = 【{ kind }】{ rules }
print-puzzles = 問題
print-solutions = 解答
print-bookmark = { $section }（{ $count }問）
print-author = 作：{ $author }
print-grade =
    { $outcome ->
        [solved] { tier } { $score }
        [timeout] 難易度は時間内に判定できず
       *[other] 超上級より上 { $score }
    }
print-draft =
    下書き：{ $verdict ->
        [multiple] 複数解
        [none] 解なし
       *[unknown] 唯一解か未確認
    }


## The board, as a screen reader says it

board-label = { kind }、{ $rows }行{ $cols }列
cell-mark =
    { $mark ->
       *[empty] 空き
        [wall] 黒マス
        [dot] 点
        [clue]
            数字{ $clue ->
                [none] 不明
               *[other] { $clue }
            }
    }
cell-state =
    { $state ->
       *[done] 完成
        [mistake] ルール違反
        [wrong] 間違い
        [supposed] 仮定
        [ambiguous] 未確定
        [locked] 固定
        [target] ヒントのマス
        [support] ヒントの根拠
    }
cell-tier = { tier }の手


## The game

game-title = ぬりかべとケイブ
game-needs-script = { $contents }を遊ぶには、JavaScriptを有効にしてください。
cannot-run = このブラウザではページを動かせません：{ $error }

close = 閉じる
light-or-dark = ライト／ダーク切り替え
full-screen = 全画面
help = ヘルプ
whole-title = タイトル
pause = 一時停止
resume = 再開
zoom-in = 拡大
zoom-out = 縮小
best-time = ベスト { $time }
not-saved = 未保存
pan-tip = 2本指で移動
more = 続き ↓
spoken-move = { $cell }。{ $said }

tools = タップしたときの動作
tool =
    { $tool ->
       *[cycle] 順に
        [wall] 黒マス
        [dot] 点
    }
undo = 戻す
redo = 進める
check = チェック
hint-action =
    { $left ->
        [none] ヒント
       *[other] ヒント({ $left })
    }
restart-action = 最初から
next = 次へ

kinds = パズルの種類
levels = レベル
tier-name = { tier }
level-label =
    レベル{ $level }{ $state ->
       *[open] { "" }
        [solved] （クリア済み）
        [locked] （レベル{ $before }をクリアすると開きます）
    }
puzzle-menu = 問題
previous-puzzle = 前の問題
next-puzzle = 次の問題

progress = { $time }で{ $count }マス記入
keep = 残す
discard = 削除
none-unfinished = 今はありません。途中でやめた問題は、ここに残ります。


## The panel beside the board

how-to-play = 遊び方
short-rules =
    { $kind ->
       *[nurikabe] 黒マスで盤面をシマに分けます。どのシマにも数字が1つ入り、そのシマのマス数を表します。黒マスはタテヨコにひとつながりで、2×2のカタマリは禁止です。
        [cave] 白マスはひとつながりの洞窟にし、黒マスはすべて外周までつなげます。数字は、上下左右に見える白マスの数（そのマス自身を含む）です。
    }
mistakes-title =
    { $count ->
        [1] ルール違反があります
       *[other] ルール違反が{ $count }件あります
    }
leftovers-title = 残りをすべて白マスにすると
leftovers = { leftovers-title }、{ $leftovers }
leftover-no-clue = { FIRST($cells) }のシマに数字がありません。
all-right-title = ここまでは順調です
all-right = 間違った書き込みはありません。
crossed-out-title = 間違いが{ $count }か所あります
crossed-out =
    { JOIN($cells, "、") }{ $more ->
        [0] { "" }
       *[other] 、ほか{ $more }か所
    }に×印を付けました。印は次の一手で消えます。
solved-title = クリア！
solved-in =
    タイムは{ $time }、{ $hints ->
        [0] ヒントなし
       *[other] ヒント{ $hints }回
    }でした。
solved-untimed = すべての黒マスが正しく置かれています。
set-solved = これで全{ $count }問をクリアしました。おめでとうございます！
unsaved-title = 進み具合を保存できません
unsaved = ブラウザの保存領域がいっぱいか、無効になっています。ここから先の書き込みは、再読み込みすると消えます。
zoomed-title = 拡大中
zoomed = 盤面を動かすには、2本指でドラッグするか、ホイールを回します。1本指ではマスに書き込みます。
paused-title = 一時停止中
paused = 時計を止めて、盤面を隠しています。
no-hints-title = ヒントは残っていません
no-hints = ケイブのヒントは、1問につき3回までです。


## The game's help

help-rules = ルール
help-cell-name = 上から2行目、左から5列目のマスです。「?」は、数が伏せられた数字です。
help-examples = 解答例
help-example = { kind }の解答例（#は黒マス）：{ JOIN($rows, "、") }

help-marks = マスの見方
help-wall = 黒マス。すべて正しく塗ればクリアです。塗るマスがない問題では「チェック」を押します。
help-dot = 点は、白マスと決まったマスに付けるメモです。
help-done = 完成した数字。
help-mistake = ルールに違反しているマス。
help-wrong = チェックで間違いとわかった書き込み。
help-target = ヒントで決まったマス。
help-support = ヒントの根拠になるマス。
help-first-link = 仮定の1手目で、黒マスになるマス。
help-second-link = 仮定の2手目で、白マスになるマス。
help-implied = 完成した数字に必要なため、ヒントが白マスとして扱うマス。

help-gestures = マウスとタッチ
help-tap = クリック、タップ
help-tap-does = 空き、黒マス、点の順に切り替えます。「黒マス」か「点」のボタンを選ぶと、それだけを書き込みます
help-right-click = 右クリック
help-right-click-does = ぬりかべでは点を付け外しし、ケイブでは逆の順に切り替えます
help-nurikabe-drag = ドラッグ（ぬりかべ）
help-nurikabe-drag-does = 空きマスから始めると塗り、黒マスからは消し、数字や点からは点を付けます
help-cave-drag = ドラッグ（ケイブ）
help-cave-drag-does = 最初のマスと同じものを書き込みます
help-two-fingers = 2本指
help-two-fingers-do = 拡大・縮小と移動

help-keys = キーボード
help-arrows = 矢印キー
help-arrows-do = カーソルを動かします。Shiftを押しながらだと、元のマスの書き込みを写します
help-cycle = 空き、黒マス、点の順に切り替え
help-clear = 消す
help-undo = 戻す、進める
help-key-c = ぬりかべではチェック、ケイブでは点
help-other-keys = ヒント、一時停止、新しい問題、全画面
help-zoom = 拡大、縮小


## The notebook's slider

slider = 解き方の手順
slider-step =
    { $number ->
        [0] スライダーを動かすと、解き方を1手ずつ見られます
       *[other] { $count }手中の{ $number }手目
    }
fact-supposed = { $cell }を{ value }
slider-link = { $number }手目：{ JOIN($supposed, "、さらに") }と仮定（{ $link }/{ $count }）
play-from-here = ここから解く
follow-it = 仮定をたどる
follow-case = { value }の場合
link-back = 前へ
link-next = 次へ
links-done = 終わり


## Dealing and hints in the game

new-puzzle = 新しい問題
go-back = 戻る
dealt-title = 新しい問題です
dealt = 解きかけの問題は、上の一覧から再開できます。
play-level = レベル{ $level }へ
play-another = もう1問
all-levels = これで全{ $count }レベルをクリアしました。
all-of-size = このサイズの{ $count }問をすべてクリアしました。ここからは毎回新しく作ります。
locked-title = レベル{ $level }はまだ遊べません
locked = レベル{ $before }をクリアすると開きます。
unfinished-games = 解きかけの問題
unfinished-name = { kind }・{ $name }

level-name = レベル{ $level }
level-detail = { $side }×{ $side }・{ tier }
tier-and-size = { tier } { $side }×{ $side }
board-size = { $rows }×{ $cols }
solved-of = { $count }問中{ $solved }問クリア
fresh-board = 新しく作った問題
today = 今日
daily-label =
    今日の問題{ $solved ->
        [yes] （クリア済み）
       *[no] { "" }
    }
daily-name = { $day }
daily-detail = 日替わりの問題・{ $rows }×{ $cols }
earlier-name = 以前の問題
linked-name = リンクの問題

link-title = この問題へのリンク
link-to-page = 同じ問題が、書き込みなしで開きます。
link-to-file = このページはファイルです。別のコピーで開くには、アドレスの末尾（#があればそこから後ろ）をこれにしてください。
link-to-puzzlink = puzz.linkで開きます。オンラインなら誰でも遊べます。
link-copy = コピー
link-copied = コピーしました
link-damaged-title = リンクが壊れています
link-damaged = 盤面を読み取れないため、別の問題を表示しています。リンクが途中で切れていないか確かめてください。
link-elsewhere-title = その問題はこのページにありません
link-elsewhere = リンクの問題がこのページにないため、別の問題を表示しています。
unplayable-title = その問題は遊べません
unplayable =
    { $late ->
        [yes] 解が1つであることを時間内に確かめられなかった
       *[no]
            { $count ->
                [0] 解がない
               *[other] 解が複数ある
            }
    }ため、別の問題を表示しています。

taken-back-title = 間違った書き込み
taken-back =
    { $cell }の{ $wall ->
        [yes] 黒マス
       *[no] 点
    }は正解と違うので、取り消しました。
revealed-title = 1マスを明かしました
waiting-title =
    { $what ->
       *[hint] 次の一手を探しています…
        [board] 問題を用意しています…
    }
waiting = 盤面に書き込むと中止します。
engine-failed-title =
    { $what ->
       *[hint] ヒントを出せませんでした
        [board] 問題を用意できませんでした
    }
engine-failed = 原因：{ $message }
