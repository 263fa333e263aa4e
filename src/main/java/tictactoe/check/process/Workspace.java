package tictactoe.check.process;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/** A temporary folder and the processes at work in it. Closing it, or Ctrl-C, ends them and deletes it. */
public final class Workspace implements AutoCloseable {
    static final String PREFIX = "tictactoe-check-";

    private final Path root;
    private final AtomicInteger folders = new AtomicInteger();
    private final Map<Process, Path> running = new ConcurrentHashMap<>();
    private final Thread onInterrupt = new Thread(this::abandon);

    /** Ctrl-C takes the write lock for good, so that nothing starts, or is judged, while the rest is being ended. */
    private final ReadWriteLock gate = new ReentrantReadWriteLock();

    public Workspace() throws IOException {
        root = Files.createTempDirectory(PREFIX).toRealPath();
        Runtime.getRuntime().addShutdownHook(onInterrupt);
    }

    /** Returns a new, empty folder. */
    public Path newFolder() {
        gate.readLock().lock();
        try {
            return Files.createDirectory(root.resolve(String.valueOf(folders.incrementAndGet())));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } finally {
            gate.readLock().unlock();
        }
    }

    Process start(ProcessBuilder builder, Path folder) {
        gate.readLock().lock();
        try {
            Process process = builder.directory(folder.toFile()).start();
            running.put(process, folder);
            return process;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } finally {
            gate.readLock().unlock();
        }
    }

    void end(Process process, Path folder) {
        gate.readLock().lock();
        try {
            kill(process, folder);
            running.remove(process);
        } finally {
            gate.readLock().unlock();
        }
    }

    /** Deletes a folder and all that is in it, as far as it can. Links are not followed. */
    public static void delete(Path path) {
        File[] children = Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)
                ? path.toFile().listFiles()
                : null;
        for (File child : children == null ? new File[0] : children) {
            delete(child.toPath());
        }
        path.toFile().delete();
    }

    @Override
    public void close() {
        gate.readLock().lock();
        try {
            delete(root);
            Runtime.getRuntime().removeShutdownHook(onInterrupt);
        } catch (IllegalStateException alreadyShuttingDown) {
            // The hook finds nothing left to do.
        } finally {
            gate.readLock().unlock();
        }
    }

    private void abandon() {
        gate.writeLock().lock();
        running.forEach(Workspace::kill);
        delete(root);
    }

    private static void kill(Process process, Path folder) {
        List<ProcessHandle> descendants = process.descendants().toList();
        process.destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
        process.onExit().join();
        // An orphan may fork while it is being killed, so look until none is left.
        List<ProcessHandle> orphans;
        do {
            orphans = orphans(process.pid(), folder);
        } while (orphans.stream().filter(ProcessHandle::destroyForcibly).count() > 0);
    }

    /** A child whose parent has gone still has the program's session or, if it made its own, the program's folder. */
    private static List<ProcessHandle> orphans(long session, Path folder) {
        String[] tasks = new File("/proc").list();
        return List.of(tasks == null ? new String[0] : tasks).stream()
                .filter(task -> Character.isDigit(task.charAt(0)) && belongs("/proc/" + task, session, folder))
                .flatMap(task -> ProcessHandle.of(Long.parseLong(task)).stream())
                .toList();
    }

    private static boolean belongs(String task, long session, Path folder) {
        try {
            Path workingFolder = Path.of(task, "cwd");
            return Files.exists(workingFolder)
                    && (Files.readSymbolicLink(workingFolder).startsWith(folder)
                            || Activity.isInSession(task, session));
        } catch (IOException goneOrNotOurs) {
            return false;
        }
    }
}
