package tictactoe.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tictactoe.check.Checker;
import tictactoe.check.classroom.Classroom;
import tictactoe.check.process.Workers;
import tictactoe.check.report.ClassTable;
import tictactoe.check.report.FeedbackFolder;
import tictactoe.check.report.Report;
import tictactoe.check.report.Row;
import tictactoe.check.report.Student;
import tictactoe.check.report.Verdict;
import tictactoe.text.IoFailure;
import tictactoe.text.Refusal;
import tictactoe.view.Terminal;

/** The flags of {@code check} that mark a whole class. */
final class CheckClassOptions {
    @Option(
            names = "--class",
            paramLabel = "FOLDER_OR_ZIP",
            description = "Mark a class: a folder or file for each student, or a Canvas or Moodle download.")
    private @Nullable Path submissions;

    @Option(names = "--csv", paramLabel = "FILE", description = "Write a row for each student.")
    private @Nullable Path csv;

    @Option(names = "--reports", paramLabel = "FOLDER", description = "Write each student's feedback.")
    private @Nullable Path reports;

    static Path path(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException unspeakable) {
            throw new Refusal("cannot read " + name + ": rename it in plain letters, or use a UTF-8 locale");
        }
    }

    boolean given() {
        return submissions != null || csv != null || reports != null;
    }

    Exit mark(Checker checker, Terminal terminal) throws IOException {
        try (Classroom classroom = open()) {
            List<Student> students = classroom.students();
            if (students.isEmpty()) {
                throw new Refusal(submissions + " holds no submissions: give a folder or file for each student");
            }
            Optional<FeedbackFolder> feedback = prepareOutput(students);
            AtomicInteger done = new AtomicInteger();
            terminal.progress("Marked 0 of " + students.size());
            List<Row> rows = classroom.mark(checker, Workers.forThisMachine(), (student, report) -> {
                feedback.ifPresent(folder -> write(folder, student, report));
                showProgress(terminal, done, students.size());
            });
            terminal.progress("");
            ClassTable table = new ClassTable(rows);
            if (csv != null) {
                table.writeCsv(csv);
            }
            terminal.print(table.text());
            return rows.stream().allMatch(row -> row.verdict() == Verdict.PASS) ? Exit.DONE : Exit.FAILED;
        } catch (UncheckedIOException failure) {
            throw failure.getCause();
        }
    }

    private Classroom open() {
        if (submissions == null) {
            throw new Refusal("--csv and --reports are for a class: add --class FOLDER_OR_ZIP");
        }
        try {
            return new Classroom(submissions);
        } catch (ZipException broken) {
            throw new Refusal(
                    submissions + " is neither a folder nor a whole zip archive: unpack it, or fetch it again");
        } catch (IOException failure) {
            throw new Refusal("cannot read " + submissions + ": " + IoFailure.cause(failure));
        }
    }

    /** Finds out now, and not after the marking, whether the results can be written. */
    private Optional<FeedbackFolder> prepareOutput(List<Student> students) {
        Path output = reports;
        try {
            Optional<FeedbackFolder> feedback =
                    reports == null ? Optional.empty() : Optional.of(new FeedbackFolder(reports, students));
            output = csv;
            if (csv != null) {
                Files.write(csv, new byte[0], StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            }
            return feedback;
        } catch (IOException failure) {
            throw new Refusal("cannot write " + output + ": " + IoFailure.cause(failure));
        }
    }

    private static void write(FeedbackFolder folder, Student student, Report report) {
        try {
            folder.write(student, report);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** A log gets a line for each tenth of the class. */
    private static synchronized void showProgress(Terminal terminal, AtomicInteger counter, int students) {
        int done = counter.incrementAndGet();
        String progress = "Marked " + done + " of " + students;
        terminal.progress(progress);
        if (!terminal.interactive() && done * 10 / students > (done - 1) * 10 / students) {
            terminal.warn(progress);
        }
    }
}
