package tictactoe.engine.tactics;

import java.util.HashMap;
import java.util.Map;
import tictactoe.game.Outcome;
import tictactoe.game.Position;
import tictactoe.game.Square;

/** Minimax on the plain rules, asked only whether a side can win within so many plies. */
final class PlainSearch {
    private record Question(Position position, int plies) {}

    private final Map<Question, Boolean> answers = new HashMap<>();

    boolean winsWithin(Position position, int plies) {
        if (plies < 1) {
            return false;
        }
        Question question = new Question(position, plies);
        Boolean answer = answers.get(question);
        if (answer == null) {
            answer = position.moves().stream().anyMatch(move -> moveWinsWithin(position, move, plies));
            answers.put(question, answer);
        }
        return answer;
    }

    boolean moveWinsWithin(Position position, Square move, int plies) {
        Position next = position.play(move);
        return next.isOver() ? next.outcome().orElseThrow() instanceof Outcome.Win : losesWithin(next, plies - 1);
    }

    boolean losesWithin(Position position, int plies) {
        return position.moves().stream().allMatch(move -> winsWithin(position.play(move), plies - 1));
    }
}
