package tictactoe.engine;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import tictactoe.engine.search.Deadline;

/** Time that passes only when a search looks at the clock, so that it runs out at the same point on every machine. */
final class Looks {
    private Looks() {}

    static Deadline deadline(long looks) {
        return Deadline.after(Duration.ofNanos(looks), new AtomicLong()::incrementAndGet);
    }
}
