package tictactoe.check.judge;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import tictactoe.game.Mark;

/** Runs a game again to see its fault again. The fault may be one player's alone, so the starter matters. */
final class Replay {
    private static final int MOST_TRIES = 40;
    private static final int TRIES_AT_ONCE = 6;

    /** A program that seeds its generator from the clock keeps one starter for a whole second. */
    private static final Duration CLOCK_STEP = Duration.ofMillis(300);

    private Replay() {}

    /** Returns a run that shows the fault, giving up after the first that has the same starter and does not. */
    static <T> Optional<T> showing(Predicate<T> fault, Supplier<T> run, Mark starter, Function<T, Mark> starterOf) {
        for (int tries = 1; tries <= MOST_TRIES; tries++) {
            T result = run.get();
            if (fault.test(result) || starterOf.apply(result) == starter) {
                return Optional.of(result).filter(fault);
            }
            if (tries >= TRIES_AT_ONCE) {
                LockSupport.parkNanos(CLOCK_STEP.toNanos());
            }
        }
        return Optional.empty();
    }
}
