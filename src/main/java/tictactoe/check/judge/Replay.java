package tictactoe.check.judge;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.Supplier;
import tictactoe.game.Mark;

/** Runs a game again with the same player starting, since a fault may be that player's alone. */
final class Replay {
    private static final int MOST_TRIES = 40;

    /** A program that seeds its generator from the clock keeps one starter for a whole second. */
    private static final Duration CLOCK_STEP = Duration.ofMillis(300);

    private static final int TRIES_AT_ONCE = 6;

    private Replay() {}

    static <T> Optional<T> startedBy(Mark starter, Supplier<T> run, Function<T, Mark> starterOf) {
        for (int tries = 1; tries <= MOST_TRIES; tries++) {
            T result = run.get();
            if (starterOf.apply(result) == starter) {
                return Optional.of(result);
            }
            if (tries >= TRIES_AT_ONCE) {
                LockSupport.parkNanos(CLOCK_STEP.toNanos());
            }
        }
        return Optional.empty();
    }
}
