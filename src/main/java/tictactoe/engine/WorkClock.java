package tictactoe.engine;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/**
 * A clock that measures work, so that a search stops at the same point on every run and a seed can repeat a game. Each
 * look at it counts as a fixed time, several times what a search really spends between looks. On a machine too slow for
 * that, real time takes over in the second half, so the limit still holds.
 */
final class WorkClock implements LongSupplier {
    private static final long NANOS_PER_LOOK = 10_000;

    private final LongSupplier realClock;
    private final long start;
    private final long limit;
    private long work;

    WorkClock(Duration limit, LongSupplier realClock) {
        this.realClock = realClock;
        this.limit = TimeUnit.NANOSECONDS.convert(limit);
        start = realClock.getAsLong();
    }

    @Override
    public long getAsLong() {
        work += NANOS_PER_LOOK;
        return Math.max(work, 2 * (realClock.getAsLong() - start) - limit);
    }
}
