package tictactoe.console;

import tictactoe.game.Mark;
import tictactoe.game.Outcome;
import tictactoe.match.Match;

/** The results of the games so far. */
record Tally(int winsOfX, int winsOfO, int draws) {
    static final Tally NONE = new Tally(0, 0, 0);

    Tally plus(Outcome outcome) {
        if (outcome instanceof Outcome.Win win) {
            return win.winner() == Mark.X
                    ? new Tally(winsOfX + 1, winsOfO, draws)
                    : new Tally(winsOfX, winsOfO + 1, draws);
        }
        return new Tally(winsOfX, winsOfO, draws + 1);
    }

    String describe(Match match) {
        return "Score: " + match.nameOf(Mark.X) + " " + winsOfX + ", " + match.nameOf(Mark.O) + " " + winsOfO
                + ", draws " + draws + ".";
    }
}
