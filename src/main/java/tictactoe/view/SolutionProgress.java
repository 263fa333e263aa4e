package tictactoe.view;

import java.time.Duration;
import java.util.Timer;
import java.util.TimerTask;
import java.util.function.Supplier;

/** Counts the seconds of long work on a terminal, and wipes the count when the work is done. */
public final class SolutionProgress extends TimerTask {
    private static final long TICK_MILLIS = 1000;

    private final Terminal terminal;
    private final Duration limit;
    private final long start = System.nanoTime();
    private boolean shown;
    private boolean done;

    private SolutionProgress(Terminal terminal, Duration limit) {
        this.terminal = terminal;
        this.limit = limit;
    }

    public static <T> T during(Supplier<T> work, Duration limit, Terminal terminal) {
        if (!terminal.interactive()) {
            return work.get();
        }
        SolutionProgress progress = new SolutionProgress(terminal, limit);
        Timer timer = new Timer("progress", true);
        timer.schedule(progress, TICK_MILLIS, TICK_MILLIS);
        try {
            return work.get();
        } finally {
            timer.cancel();
            progress.wipe();
        }
    }

    @Override
    public synchronized void run() {
        if (!done) {
            shown = true;
            long seconds = Duration.ofNanos(System.nanoTime() - start).toSeconds();
            terminal.progress("Solving: " + seconds + " s of at most "
                    + limit.plusMillis(999).toSeconds() + " s");
        }
    }

    private synchronized void wipe() {
        done = true;
        if (shown) {
            terminal.progress("");
        }
    }
}
