package tictactoe.check.dialect;

import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tictactoe.check.process.Launcher;
import tictactoe.check.process.Reply;
import tictactoe.check.process.Reply.Stop;
import tictactoe.check.process.Session;
import tictactoe.check.process.Workers;

/** Searches for the opening answers and the notation that make a program put marks on a board. */
public final class Learner {
    /**
     * What the user knows already.
     *
     * @param notation the only one to try
     * @param answers the only opening to try
     * @param expected a notation to try first
     */
    public record Hints(Optional<Keys> notation, Optional<List<String>> answers, Optional<Keys> expected) {}

    private record Guess(List<String> answers, List<Keys> family) {}

    /** No new guess is taken up after this many runs, which leaves enough for the games. */
    private static final int MOST_RUNS = 42;

    private static final int MOST_HANGS = 4;
    private static final int MOST_QUESTIONS = 8;

    /** A line with no word in it, or with a grid's bars or slashes, or a list's bracket. */
    private static final Pattern PICTURE = Pattern.compile("^(?!.*[\\p{L}&&[^xoXO]]{3})|[|/].*[|/]|^\\[");

    private final Launcher launcher;
    private final Workers workers;
    private final Hints hints;
    private final Map<List<String>, List<Exchange>> tried = new ConcurrentHashMap<>();
    private final AtomicInteger hangs = new AtomicInteger();
    private List<Exchange> firstAttempt = List.of();
    private boolean firstAttemptAnswered;

    public Learner(Launcher launcher, Workers workers, Hints hints) {
        this.launcher = launcher;
        this.workers = workers;
        this.hints = hints;
    }

    public Optional<Dialect> learn() {
        List<Exchange> interview = interview();
        if (interview.get(0).reply().stop() == Stop.ASLEEP) {
            launcher.goBySilence();
            interview = interview();
        }
        if (!interview.get(0).reply().isWaiting()) {
            firstAttempt = interview;
            return Optional.empty();
        }
        for (Guess guess : guesses(interview)) {
            if (launcher.runs() >= MOST_RUNS || hangs.get() >= MOST_HANGS) {
                break;
            }
            Optional<Dialect> dialect = test(guess);
            if (dialect.isPresent()) {
                return dialect;
            }
        }
        return Optional.empty();
    }

    /** Returns the run that is likeliest to show a person why nothing was learnt. */
    public List<Exchange> firstAttempt() {
        return firstAttempt;
    }

    /** Answers the opening questions for as long as they are understood. */
    private List<Exchange> interview() {
        try (Session session = launcher.start()) {
            Reply reply = session.greeting();
            List<Exchange> exchanges = new ArrayList<>(List.of(new Exchange(Optional.empty(), reply)));
            List<String> answers = new ArrayList<>();
            while (hints.answers().isEmpty() && reply.isWaiting() && answers.size() < MOST_QUESTIONS) {
                Optional<String> answer = Guesses.answer(reply.out(), answers);
                if (answer.isEmpty()) {
                    break;
                }
                answers.add(answer.get());
                reply = session.type(answer.get());
                exchanges.add(new Exchange(answer, reply));
            }
            return reply.isWaiting() && answers.size() < MOST_QUESTIONS ? exchanges : exchanges.subList(0, 1);
        }
    }

    /** With a board in view, an unusual notation is likelier than a question that was not understood. */
    private Set<Guess> guesses(List<Exchange> interview) {
        List<List<Keys>> notations = hints.notation()
                .map(only -> List.of(List.of(only)))
                .orElseGet(() -> Guesses.NOTATIONS.stream()
                        .sorted((a, b) -> Boolean.compare(isExpected(b), isExpected(a)))
                        .toList());
        List<List<String>> likeliest = List.of(hints.answers()
                .orElse(interview.stream()
                        .flatMap(exchange -> exchange.sent().stream())
                        .toList()));
        List<List<String>> others = hints.answers().isPresent() ? List.of() : Guesses.OPENINGS;
        boolean boardInView =
                picture(interview.get(interview.size() - 1).reply()).size() >= 3;
        return Stream.of(
                        combine(likeliest, notations, boardInView ? notations.size() : Guesses.FAMILIAR),
                        combine(others, notations, Guesses.COMMON),
                        combine(likeliest, notations, notations.size()),
                        combine(others, notations, notations.size()))
                .flatMap(List::stream)
                .collect(toCollection(LinkedHashSet::new));
    }

    private static List<Guess> combine(List<List<String>> openings, List<List<Keys>> notations, int first) {
        return openings.stream()
                .flatMap(answers -> notations.stream().limit(first).map(family -> new Guess(answers, family)))
                .toList();
    }

    private boolean isExpected(List<Keys> family) {
        return hints.expected().filter(family::contains).isPresent();
    }

    private Optional<Dialect> test(Guess guess) {
        if (!changesThePicture(guess.answers(), guess.family().get(0))) {
            return Optional.empty();
        }
        for (Keys keys : guess.family()) {
            List<List<Exchange>> runs =
                    workers.map(IntStream.range(0, 9).boxed().toList(), move -> run(guess.answers(), keys, move));
            int opened = guess.answers().size();
            List<Reply> first = runs.stream().map(run -> reply(run, opened + 1)).toList();
            List<Reply> second =
                    runs.stream().map(run -> reply(run, opened + 2)).toList();
            Optional<Dialect> dialect = Overlay.of(
                            first.stream().map(Reply::lines).toList())
                    .filter(layout -> !isWider(layout, guess.answers(), keys))
                    .flatMap(layout -> new Survey(keys, layout, first, second).dialect(guess.answers()));
            if (dialect.isPresent()) {
                return dialect;
            }
        }
        return Optional.empty();
    }

    /**
     * A cheap test before the nine runs: two moves that are on the board whether a notation counts from 0 or from 1
     * must give two pictures of one size. The first guesses get the benefit of the doubt, in case one of these is the
     * square that a faulty program gets wrong.
     */
    private boolean changesThePicture(List<String> answers, Keys keys) {
        boolean amongFirst = tried.size() < 2 * Guesses.COMMON;
        List<Exchange> run = run(answers, keys, 7);
        Reply reply = reply(run, answers.size() + 1);
        // No reply at all means only that the program waits for the rest of the move.
        if (!firstAttemptAnswered && (firstAttempt.isEmpty() || amongFirst)) {
            firstAttempt = run;
            firstAttemptAnswered = !reply.text().isBlank() || !reply.isWaiting();
        }
        List<String> picture = picture(reply);
        if (!amongFirst && (picture.isEmpty() || picture.equals(picture(reply(run, answers.size()))))) {
            return false;
        }
        List<String> other = picture(reply(run(answers, keys, 4), answers.size() + 1));
        return !other.equals(picture) && (amongFirst || other.size() == picture.size());
    }

    /** The corner of a larger board would pass for 3x3, so the fourth square of a row is tried too. */
    private boolean isWider(Layout layout, List<String> answers, Keys keys) {
        return keys.tooHigh().stream()
                .limit(1)
                .anyMatch(move -> layout.isExceededIn(
                        reply(run(answers, List.of(move)), answers.size() + 1).lines()));
    }

    private static List<String> picture(Reply reply) {
        return reply.stop() == Stop.FLOODED
                ? List.of()
                : reply.lines().stream()
                        .filter(line -> !line.isBlank() && PICTURE.matcher(line).find())
                        .toList();
    }

    /** A run that stopped early has nothing to say to the later inputs. */
    private static Reply reply(List<Exchange> run, int index) {
        return index < run.size() ? run.get(index).reply() : new Reply("", "", Stop.EXITED, 0);
    }

    private List<Exchange> run(List<String> answers, Keys keys, int move) {
        return run(answers, List.of(keys.moves().get(move), keys.moves().get(Survey.secondMove(move))));
    }

    private List<Exchange> run(List<String> answers, List<String> moves) {
        List<String> inputs = Stream.concat(answers.stream(), moves.stream()).toList();
        List<Exchange> known = tried.get(inputs);
        if (known != null) {
            return known;
        }
        List<Exchange> run = new ArrayList<>();
        try (Session session = launcher.start()) {
            Reply reply = session.greeting();
            run.add(new Exchange(Optional.empty(), reply));
            for (int i = 0; i < inputs.size() && reply.isWaiting(); i++) {
                reply = session.type(inputs.get(i));
                run.add(new Exchange(Optional.of(inputs.get(i)), reply));
            }
            hangs.addAndGet(reply.stop().isHang() ? 1 : 0);
        }
        tried.put(inputs, run);
        return run;
    }
}
