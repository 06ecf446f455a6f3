% Given: size(Rows,Cols), cell(X), clue(X), number(X,N) for a clue that is no ?, and any mark(X,M).
% A cell is (Row,Col), from (0,0).

step(0,1; 0,-1; 1,0; -1,0).
beside((R,C),(R+DR,C+DC)) :- cell((R,C)), step(DR,DC), cell((R+DR,C+DC)).

% In reading order.
next((R,C),(R,C+1)) :- cell((R,C)), cell((R,C+1)).
next((R,Cols-1),(R+1,0)) :- size(_,Cols), cell((R,0)), cell((R+1,0)).

{ wall(X) } :- cell(X), not clue(X).
open(X) :- cell(X), not wall(X).
:- mark(X,"#"), open(X).
:- mark(X,"."), wall(X).

#show wall/1.
