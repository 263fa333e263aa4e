package tictactoe.engine.search;

import java.time.Duration;
import java.util.function.LongSupplier;

/** When a search must stop: once its time is up, or as soon as its thread is interrupted. */
public final class Deadline {
    /** Far enough off to mean never, and near enough that nanoseconds do not overflow. */
    private static final Duration LONGEST = Duration.ofDays(36_500);

    private final LongSupplier clock;
    private final long end;

    private Deadline(LongSupplier clock, long nanos) {
        this.clock = clock;
        this.end = clock.getAsLong() + nanos;
    }

    public static Deadline after(Duration time) {
        return after(time, System::nanoTime);
    }

    /** Takes the clock, in nanoseconds, so that a test can count looks at it in place of time. */
    public static Deadline after(Duration time, LongSupplier clock) {
        return new Deadline(clock, (time.compareTo(LONGEST) < 0 ? time : LONGEST).toNanos());
    }

    /** Returns an earlier deadline, that leaves the rest of the remaining time to later work. */
    public Deadline share(double fraction) {
        return new Deadline(clock, (long) (fraction * (double) (end - clock.getAsLong())));
    }

    public boolean passed() {
        return clock.getAsLong() - end >= 0 || Thread.currentThread().isInterrupted();
    }
}
