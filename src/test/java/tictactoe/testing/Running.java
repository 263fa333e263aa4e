package tictactoe.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.CompletableFuture;

/** A process under way. Closing it ends the process and its children. */
public final class Running implements AutoCloseable {
    private final Process process;
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();
    private final CompletableFuture<Void> drained;

    Running(Process process) {
        this.process = process;
        drained = CompletableFuture.allOf(drain(process.getInputStream(), out), drain(process.getErrorStream(), err));
    }

    public Process process() {
        return process;
    }

    public String out() {
        return out.toString(UTF_8);
    }

    public String err() {
        return err.toString(UTF_8);
    }

    public Running type(String text) {
        return type(text.getBytes(UTF_8));
    }

    Running type(byte[] bytes) {
        try {
            process.getOutputStream().write(bytes);
            process.getOutputStream().flush();
        } catch (IOException stoppedReading) {
            // A program may end before it has read everything; its result tells the test so.
        }
        return this;
    }

    /** Waits until standard output holds this text. */
    public Running await(String text) {
        Eventually.holds(() -> out().contains(text) || drained.isDone(), () -> out() + err());
        assertThat(out()).as(err()).contains(text);
        return this;
    }

    /** Ends the input and waits for the process to end. */
    public Result finish() {
        try {
            process.getOutputStream().close();
        } catch (IOException stoppedReading) {
            // As in type.
        }
        Eventually.holds(() -> !process.isAlive() && drained.isDone(), () -> "still running after:\n" + out() + err());
        return new Result(process.exitValue(), out(), err());
    }

    @Override
    public void close() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().onExit().join();
    }

    private static CompletableFuture<Void> drain(InputStream from, ByteArrayOutputStream to) {
        Runnable copy = () -> {
            try (from) {
                from.transferTo(to);
            } catch (IOException closed) {
                // The process was ended; what it wrote until then is kept.
            }
        };
        return CompletableFuture.runAsync(copy, task -> new Thread(task).start());
    }
}
