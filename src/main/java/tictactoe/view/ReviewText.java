package tictactoe.view;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tictactoe.engine.Review;
import tictactoe.engine.ReviewedTurn;
import tictactoe.engine.Value;
import tictactoe.engine.Verdict;
import tictactoe.game.Game;
import tictactoe.game.Outcome;
import tictactoe.text.Words;

/** A review for people: how the game ended, and each turn on which it may have turned. */
public final class ReviewText {
    /** Only the last few turning points get boards, so that a wild game on 19x19 stays readable. */
    private static final int MOST_DRAWN = 6;

    private ReviewText() {}

    /** Returns the whole review. Every line ends with a line break. */
    public static String of(Review review, Style style) {
        // Skips can bring the same mistake back thousands of times, and it is explained once.
        Map<ReviewedTurn, List<Integer>> numbers = new LinkedHashMap<>();
        for (int i = 0; i < review.turns().size(); i++) {
            if (review.turns().get(i).isNotable()) {
                numbers.computeIfAbsent(review.turns().get(i), turn -> new ArrayList<>())
                        .add(i + 1);
            }
        }
        StringBuilder text = new StringBuilder(wrap(summary(review)));
        int left = numbers.size();
        for (Map.Entry<ReviewedTurn, List<Integer>> entry : numbers.entrySet()) {
            ReviewedTurn turn = entry.getKey();
            text.append("\n" + style.bold(heading(turn, entry.getValue())) + "\n"
                    + wrap(new ReviewWords(turn).explanation()));
            if (left-- <= MOST_DRAWN) {
                text.append("\n" + ReviewBoards.choice(turn, style));
                turn.line().ifPresent(line -> text.append("\n" + ReviewBoards.line(line, style)));
            }
        }
        return text.toString();
    }

    /** Returns how the game ended, where it turned, and how much of it could not be judged. */
    static String summary(Review review) {
        if (review.turns().isEmpty()) {
            return "Nobody has had a turn yet, so there is nothing to review.";
        }
        long unknown = review.turns().stream()
                .filter(turn -> turn.verdict() == Verdict.UNKNOWN)
                .count();
        String doubt = " Nothing was proved about " + Words.count(unknown, "turn") + ".";
        return result(review.game()) + " " + turningPoint(review.turns(), unknown == 0) + (unknown == 0 ? "" : doubt);
    }

    private static String result(Game game) {
        String turns = Words.count(game.turnCount(), "turn");
        return game.position()
                .outcome()
                .map(outcome -> outcome instanceof Outcome.Win win
                        ? win.winner() + " won in " + turns + "."
                        : "The game was drawn in " + turns + ".")
                .orElse("The game is still open after " + turns + ".");
    }

    private static String turningPoint(List<ReviewedTurn> turns, boolean allJudged) {
        long mistakes = turns.stream().filter(ReviewText::isMistake).count();
        for (int number = turns.size(); number > 0; number--) {
            ReviewedTurn turn = turns.get(number - 1);
            if (isMistake(turn)) {
                return mistakes == 1
                        ? "The turning point was turn " + number + "."
                        : "There were " + mistakes + " mistakes, the last on turn " + number + ".";
            }
            if (turn.isNotable() && turn.after() != Value.UNKNOWN && turn.after() != Value.DRAW) {
                return turn.after() + " had a forced win after turn " + number + ".";
            }
        }
        if (!allJudged) {
            return "No mistake was proved.";
        }
        Value start = turns.get(0).before();
        return "Nobody made a mistake"
                + (start == Value.DRAW ? "." : ": " + start + " could force a win from the start.");
    }

    private static boolean isMistake(ReviewedTurn turn) {
        return turn.verdict() == Verdict.LOSING || turn.verdict() == Verdict.MISSED_WIN;
    }

    private static String heading(ReviewedTurn turn, List<Integer> numbers) {
        String judgement = switch (turn.verdict()) {
            case LOSING -> ", which loses";
            case MISSED_WIN -> ", which misses a win";
            case OK, UNKNOWN -> "";
        };
        String again =
                numbers.size() == 1 ? "" : " (and " + Words.count(numbers.size() - 1L, "more turn") + " like it)";
        return "Turn " + numbers.get(0) + again + ": " + new ReviewWords(turn).deed() + judgement + ".";
    }

    private static String wrap(String paragraph) {
        return paragraph.replaceAll("(.{1,79})(?: |$)", "$1\n");
    }
}
