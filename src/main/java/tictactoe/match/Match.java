package tictactoe.match;

import java.util.Optional;
import tictactoe.game.Game;
import tictactoe.game.Mark;
import tictactoe.game.Notation;
import tictactoe.game.Outcome;
import tictactoe.game.Rules;
import tictactoe.game.Turn;
import tictactoe.lab.Lab;
import tictactoe.text.Words;

/**
 * A game and who plays it: all that a saved file holds.
 *
 * @param lab nothing for the everyday game
 */
public record Match(Optional<Lab> lab, Seat x, Seat o, Game game) {
    /** Only skipped turns can make a game longer than its board. */
    public static final int MOST_TURNS = 10_000;

    public Match {
        if (lab.isPresent() && !game.rules().equals(Rules.CLASSIC)) {
            throw new IllegalArgumentException("the labs are played on 3x3 with k 3");
        }
        if (game.turnCount() > MOST_TURNS) {
            throw new IllegalArgumentException("a game may have at most 10,000 turns");
        }
    }

    public Match with(Game other) {
        return new Match(lab, x, o, other);
    }

    public Match play(Turn turn) {
        return with(game.play(turn));
    }

    /** Plays a list of turns, such as {@code 5,b1 skip}. A complaint says which turn is wrong. */
    public Match playAll(String turns) {
        Match match = this;
        for (String turn : Words.items(turns)) {
            try {
                match = match.play(Notation.parseTurn(turn, game.rules()));
            } catch (IllegalArgumentException wrong) {
                throw new IllegalArgumentException(
                        "turn " + (match.game.turnCount() + 1) + ": " + wrong.getMessage(), wrong);
            }
        }
        return match;
    }

    public Mark toMove() {
        return game.position().toMove();
    }

    public Seat seat(Mark mark) {
        return mark == Mark.X ? x : o;
    }

    public boolean hasPerson() {
        return x instanceof Seat.Person || o instanceof Seat.Person;
    }

    /** Takes back the latest turn that a person had, with the computer's reply; nothing if there is none. */
    public Optional<Match> undo() {
        Match earlier = this;
        while (earlier.game.turnCount() > 0) {
            earlier = with(earlier.game.undo());
            if (seat(earlier.toMove()) instanceof Seat.Person) {
                return Optional.of(earlier);
            }
        }
        return Optional.empty();
    }

    /** Returns the next game between the same players, which the other one starts. */
    public Match rematch() {
        return with(Game.start(game.rules(), game.starter().opponent()));
    }

    /** Returns what to call a player: the mark, after the name if there is one. */
    public String nameOf(Mark mark) {
        String name = seat(mark) instanceof Seat.Person person ? person.name() : "Computer";
        return name.isEmpty() ? mark.name() : name + " (" + mark + ")";
    }

    /** Returns how things stand, such as "O to move", "X wins" or "Draw". */
    public String status() {
        Optional<Outcome> outcome = game.position().outcome();
        if (outcome.isEmpty()) {
            return nameOf(toMove()) + " to move";
        }
        return outcome.get() instanceof Outcome.Win win ? nameOf(win.winner()) + " wins" : "Draw";
    }
}
