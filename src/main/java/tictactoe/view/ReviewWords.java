package tictactoe.view;

import java.util.ArrayList;
import java.util.List;
import tictactoe.engine.ReviewedTurn;
import tictactoe.engine.Value;
import tictactoe.engine.WinningLine;
import tictactoe.game.Mark;
import tictactoe.game.Rules;
import tictactoe.game.Square;
import tictactoe.game.Turn;

/** What a coach would say to a beginner about one turn. */
final class ReviewWords {
    private final ReviewedTurn turn;
    private final Rules rules;
    private final Mark player;
    private final Mark opponent;

    ReviewWords(ReviewedTurn turn) {
        this.turn = turn;
        rules = turn.position().rules();
        player = turn.mark();
        opponent = player.opponent();
    }

    /** Returns what the player did, such as "O played 2". */
    String deed() {
        return player + (turn.turn() instanceof Turn.Move move ? " played " + label(move.square()) : " skipped");
    }

    String explanation() {
        return switch (turn.verdict()) {
            case OK -> approval();
            case MISSED_WIN -> "This turns a win into a draw. " + ownWin() + otherWins();
            case LOSING -> loss() + better();
            case UNKNOWN -> doubt();
        };
    }

    private String approval() {
        if (turn.before() == Value.winFor(opponent)) {
            return player + " was already lost against the best play, so this turn is not to blame.";
        }
        if (turn.after() == Value.winFor(player)) {
            return turn.turn() instanceof Turn.Move move
                            && turn.position().play(move.square()).isOver()
                    ? "This wins the game."
                    : player + " can still force a win.";
        }
        return turn.after() == Value.DRAW ? "This holds the draw." : player + " had to block here.";
    }

    private String loss() {
        String change =
                turn.before() == Value.DRAW ? "This turns a draw into a loss. " : "This turns a win into a loss. ";
        return change + opponentsWin();
    }

    private String doubt() {
        if (turn.after() == Value.winFor(opponent)) {
            return "From here on " + player + " is lost. " + opponentsWin() + " It is not proved whether "
                    + player + " could still have saved the game."
                    + turn.guess()
                            .map(guess -> " The best try looks to be " + label(guess) + ", but that is only a guess.")
                            .orElse("");
        }
        if (turn.before() == Value.winFor(player)) {
            return ownWin() + " This turn may keep the win too, but that is not proved.";
        }
        return "It is not proved whether this turn changed the result.";
    }

    private String opponentsWin() {
        List<Square> moves = turn.line().map(WinningLine::moves).orElse(List.of());
        return switch (moves.size()) {
            case 1 -> opponent + " was threatening to win at " + label(moves.get(0)) + ", and this does not stop it.";
            case 3 -> "It allows a fork." + story();
            default -> opponent + " can now force a win." + story();
        };
    }

    private String ownWin() {
        List<Square> moves = turn.line().map(WinningLine::moves).orElse(List.of());
        return moves.size() == 1
                ? player + " could have won at once at " + label(moves.get(0)) + "."
                : player + " could have forced a win." + story();
    }

    private String otherWins() {
        List<Square> others = new ArrayList<>(turn.better());
        turn.line().ifPresent(line -> others.remove(line.moves().get(0)));
        return others.isEmpty()
                ? ""
                : " Playing " + ReasonText.labels(others, rules, "or") + " would"
                        + (turn.line().isEmpty() ? "" : " also") + " have won.";
    }

    private String better() {
        return turn.better().isEmpty()
                ? ""
                : " Playing " + ReasonText.labels(turn.better(), rules, "or") + " would have "
                        + (turn.before() == Value.DRAW ? "held the draw." : "won.");
    }

    private String story() {
        return turn.line().map(line -> " " + new LineWords(line).story()).orElse("");
    }

    private String label(Square square) {
        return TextBoard.label(square, rules);
    }
}
