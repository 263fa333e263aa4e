package tictactoe.console;

import java.io.IOException;
import tictactoe.game.Outcome;
import tictactoe.game.Square;
import tictactoe.match.Match;

/** How one kind of game talks: what it prints, and how it reads a move. */
interface Dialect {
    void greet(Match match);

    void showBoard(Match match);

    void prompt(Match match);

    Action read(Match match) throws IOException;

    /** Returns a move as a person would type it. */
    String spell(Square square, Match match);

    void announce(Outcome outcome, Match match);
}
