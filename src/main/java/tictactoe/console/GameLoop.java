package tictactoe.console;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tictactoe.game.IllegalMoveException;
import tictactoe.game.Mark;
import tictactoe.game.Outcome;
import tictactoe.game.Player;
import tictactoe.game.Square;
import tictactoe.game.Turn;
import tictactoe.match.Match;
import tictactoe.match.Spectator;
import tictactoe.text.Words;
import tictactoe.view.Terminal;

/**
 * Plays one game, in any dialect.
 *
 * @param computers the players of the marks that no person plays
 */
record GameLoop(Dialect dialect, Terminal terminal, Map<Mark, Player> computers, List<Spectator> spectators) {
    /** Two computers would otherwise finish before the first board could be read. */
    private static final Duration WATCHING_PAUSE = Duration.ofMillis(500);

    /** Plays on from a match that the spectators have seen. */
    Ending play(Match start) throws IOException, InterruptedException {
        Match match = start;
        dialect.showBoard(match);
        while (!match.game().position().isOver()) {
            if (match.game().turnCount() == Match.MOST_TURNS) {
                return new Ending(Ending.Cause.TOO_MANY_TURNS, match);
            }
            dialect.prompt(match);
            Player computer = computers.get(match.toMove());
            Action action = computer == null ? dialect.read(match) : moveOf(computer, match);
            if (action == Action.Command.QUIT) {
                return new Ending(Ending.Cause.QUIT, match);
            }
            if (action == Action.Command.END_OF_INPUT) {
                return new Ending(Ending.Cause.INPUT_ENDED, match);
            }
            Optional<Match> changed = apply(action, match);
            if (changed.isPresent()) {
                match = changed.get();
                for (Spectator spectator : spectators) {
                    spectator.see(match);
                }
                dialect.showBoard(match);
            }
        }
        Outcome outcome = match.game().position().outcome().orElseThrow();
        dialect.announce(outcome, match);
        return new Ending(Ending.Cause.GAME_OVER, match);
    }

    /** The computer answers the prompt as a person would. */
    private Action moveOf(Player computer, Match match) throws InterruptedException {
        if (terminal.interactive() && !match.hasPerson()) {
            Thread.sleep(WATCHING_PAUSE.toMillis());
        }
        Square square = computer.choose(match.game().position());
        terminal.println(dialect.spell(square, match));
        return new Action.Move(square);
    }

    /** Returns the match after the action, or nothing if the same player is to be asked again. */
    private Optional<Match> apply(Action action, Match match) {
        if (action instanceof Action.Move move) {
            try {
                return Optional.of(match.play(new Turn.Move(move.square())));
            } catch (IllegalMoveException taken) {
                return refuse(Action.Invalid.of(taken), match);
            }
        }
        if (action == Action.Command.UNDO) {
            Optional<Match> undone = match.undo();
            return undone.isPresent() ? undone : refuse(new Action.Invalid("there is no move to undo"), match);
        }
        return action instanceof Action.Invalid invalid ? refuse(invalid, match) : Optional.empty();
    }

    private Optional<Match> refuse(Action.Invalid invalid, Match match) {
        String why = Words.sentence(invalid.cause());
        if (match.lab().isPresent() && match.lab().get().invalidInputCostsTheTurn()) {
            terminal.warn(why + " Player " + match.toMove() + " loses the turn.");
            return Optional.of(match.play(new Turn.Skip()));
        }
        terminal.warn(why);
        return Optional.empty();
    }
}
