package tictactoe.check.judge;

import static java.util.stream.Collectors.toSet;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import tictactoe.check.judge.Play.Step;
import tictactoe.game.Mark;

/**
 * How a program announces a win and a draw, learnt by comparing its endings with each other. Words are needed only
 * where all endings could be wrong alike, and then a language that is not listed means no accusation.
 */
final class Endings {
    private static final Pattern WIN =
            Pattern.compile("(?iU)\\b(wins?\\b|won\\b|winner|victor|gan[aoóh]|venc|gagn|vainq"
                    + "|gewinn|gewonnen|sieg|vinc|vint|menang|kazan|wygr|побед|выигр)|胜|赢|勝|승리|우승");

    private static final Pattern LOSS =
            Pattern.compile("(?iU)\\b(los[est]|loos|not?\\b|nobody|neither|sorry|against|over\\b"
                    + "|beat|defeat|perd|verl|проигр)|n't");

    private static final Pattern DRAW = Pattern.compile("(?iU)\\b(draw|tied?\\b|cat'?s?\\b|stalemate|no.?one|nobody"
            + "|no winner|empat|nul\\b|égalité|unentschieden|paregg|remis|ничья)|平局|引き分け|무승부");

    /** What was news at the end of a game, which has no winner if it was drawn. */
    private record Ending(Optional<Mark> winner, int moves, List<String> news) {}

    private final Chatter chatter;
    private final List<Ending> endings;
    private final Set<String> ofEarlyWins;
    private final Set<String> ofDraws;

    Endings(Chatter chatter, List<Play> plays) {
        this.chatter = chatter;
        endings = plays.stream()
                .map(Play::last)
                .filter(step -> step.isFinal() && !step.reply().stop().isBreakdown())
                .map(step -> new Ending(step.winner(), step.game().turnCount(), chatter.news(step.reply())))
                .filter(ending -> !ending.news().isEmpty())
                .toList();
        ofEarlyWins = endings.stream()
                .filter(ending -> ending.moves() < 9)
                .flatMap(ending -> shapes(ending.news()).stream())
                .collect(toSet());
        ofDraws = shapes(usual(Optional.empty()));
    }

    /** Returns what is most often said when this player wins, or when nobody does. */
    List<String> usual(Optional<Mark> winner) {
        List<List<String>> said = endings.stream()
                .filter(ending -> ending.winner().equals(winner) && (winner.isEmpty() || ending.moves() < 9))
                .map(Ending::news)
                .toList();
        return said.stream()
                .max(Comparator.comparingInt(news -> Collections.frequency(said, news)))
                .orElse(List.of());
    }

    /** Returns whether the news has a line that announces wins and never a draw. */
    boolean saysWin(List<String> news) {
        boolean byComparison = !ofDraws.isEmpty()
                && shapes(news).stream().anyMatch(shape -> ofEarlyWins.contains(shape) && !ofDraws.contains(shape));
        return byComparison || credits(news);
    }

    /** Returns whether the news is just that of a draw, and that differs from a win's. */
    boolean isThatOfADraw(List<String> news) {
        return !ofEarlyWins.containsAll(ofDraws) && news.equals(usual(Optional.empty()));
    }

    /** Returns whether the news has a line that wins do not have, and that means a draw. */
    boolean saysDraw(List<String> news) {
        return news.stream()
                .anyMatch(line -> DRAW.matcher(line).find()
                        && !ofEarlyWins.contains(chatter.shape(line))
                        && chatter.named(List.of(line)).isEmpty());
    }

    boolean soundsFinal(List<String> news) {
        return saysWin(news)
                || saysDraw(news)
                || isThatOfADraw(news)
                || news.stream().anyMatch(WIN.asPredicate());
    }

    /**
     * Returns whether a step's news gives the game to a player who did not win it. Naming the loser is not enough,
     * since "O loses" does that too.
     */
    boolean creditsTheWrongPlayer(Step step) {
        List<String> headline = headline(chatter.news(step.reply()));
        Optional<Mark> named = chatter.named(headline);
        if (named.isEmpty() || named.equals(step.winner())) {
            return false;
        }
        Mark credited = named.get();
        boolean saidOfTrueWins =
                isNamed(credited, credited, other -> shapes(other).equals(shapes(headline)));
        boolean winnersAreNamed = isNamed(credited.opponent(), credited.opponent(), other -> true);
        boolean namesAreSwapped = isNamed(Mark.X, Mark.O, this::credits) && isNamed(Mark.O, Mark.X, this::credits);
        return (saidOfTrueWins && (credits(headline) || winnersAreNamed))
                || (namesAreSwapped && credits(headline) && !saysDraw(headline));
    }

    private boolean isNamed(Mark named, Mark winner, Predicate<List<String>> wording) {
        return endings.stream()
                .filter(ending -> ending.winner().equals(Optional.of(winner)))
                .map(ending -> headline(ending.news()))
                .anyMatch(headline -> chatter.named(headline).equals(Optional.of(named)) && wording.test(headline));
    }

    /** Leaves out a table of scores, which says the same of each player. */
    private List<String> headline(List<String> news) {
        return news.stream()
                .filter(line -> news.stream()
                        .noneMatch(other ->
                                !other.equals(line) && chatter.shape(other).equals(chatter.shape(line))))
                .toList();
    }

    /** Returns whether a line names a player and speaks of winning, with no word that could turn its sense round. */
    private boolean credits(List<String> lines) {
        return lines.stream()
                .anyMatch(line -> WIN.matcher(line).find()
                        && !LOSS.matcher(line).find()
                        && chatter.named(List.of(line)).isPresent());
    }

    private Set<String> shapes(List<String> lines) {
        return lines.stream().map(chatter::shape).collect(toSet());
    }
}
