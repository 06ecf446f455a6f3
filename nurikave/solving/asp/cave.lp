% A clue sees the cell D steps away if it sees the one before, and that cell is open.
sees(K,DR,DC,0) :- number(K,_), step(DR,DC).
sees((R,C),DR,DC,D+1) :-
    sees((R,C),DR,DC,D), number((R,C),N), D < N, open((R+(D+1)*DR,C+(D+1)*DC)).
:- number(K,N), not N-1 { sees(K,DR,DC,D) : D > 0, D = 1..N, step(DR,DC) } N-1.

% There is a cave. All of it is reached from the first clue, or with no clue from its first cell.
:- not open(_).
inside(K) :- K = #min { X : clue(X) }, clue(K).
after_open(Y) :- next(X,Y), open(X), not clue(_).
after_open(Y) :- next(X,Y), after_open(X).
inside(X) :- open(X), not after_open(X), not clue(_).
inside(Y) :- inside(X), beside(X,Y), open(Y).
:- open(X), not inside(X).

% All wall is reached from the edge.
outside((R,C)) :- wall((R,C)), step(DR,DC), not cell((R+DR,C+DC)).
outside(Y) :- outside(X), beside(X,Y), wall(Y).
:- wall(X), not outside(X).
