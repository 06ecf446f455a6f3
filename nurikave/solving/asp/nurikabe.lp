% An island is all that its clue reaches through open cells. Its room keeps the grounding small.
room((R,C),(R2,C2)) :- number((R,C),N), cell((R2,C2)), |R-R2| + |C-C2| < N, not clue((R2,C2)).
room(K,X) :- clue(K), not number(K,_), cell(X), not clue(X).
room(K,K) :- clue(K).

owns(K,K) :- clue(K).
owns(K,Y) :- owns(K,X), beside(X,Y), open(Y), room(K,Y).
:- owns(K,X), beside(X,Y), open(Y), not owns(K,Y).
:- open(X), not owns(_,X).
:- number(K,N), not N { owns(K,X) } N.

% No 2x2 block is all wall.
:- wall((R,C)), wall((R+1,C)), wall((R,C+1)), wall((R+1,C+1)).

% All wall is reached from its first cell.
after_wall(Y) :- next(X,Y), wall(X).
after_wall(Y) :- next(X,Y), after_wall(X).
reached(X) :- wall(X), not after_wall(X).
reached(Y) :- reached(X), beside(X,Y), wall(Y).
:- wall(X), not reached(X).
