package tictactoe.bridges;

import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import tictactoe.match.Match;
import tictactoe.match.Spectator;
import tictactoe.text.Printable;
import tictactoe.text.Refusal;
import tictactoe.view.Frame;
import tictactoe.view.Terminal;

/** The spectator that draws a game on BRIDGES. It never writes to a number unless that is free or is to be replaced. */
public final class Publisher implements Spectator {
    /**
     * Where a game is to go.
     *
     * @param assignment nothing for any free number
     * @param replace whether that number's present content may be erased
     */
    public record Target(Account account, OptionalInt assignment, boolean replace) {}

    /** Courses hand out low numbers, and a later lab that used ours would erase the game. */
    private static final int LOWEST_PICK = 100_000;

    private static final int HIGHEST_PICK = 999_999;
    private static final int MOST_PICKS = 10;

    private final Target target;
    private final Terminal terminal;
    private final Frame.Sequence frames = new Frame.Sequence();

    /** Absent when the server could not say that the number is free. */
    private @Nullable Upload upload;

    private int assignment;
    private boolean linkShown;
    private boolean gameOver;

    private Publisher(Target target, Terminal terminal) {
        this.target = target;
        this.terminal = terminal;
    }

    /**
     * Checks the number and publishes the empty board, waiting no longer than {@link Patience#beforePlay}.
     *
     * @throws Refusal if the number is in use or the key is refused
     */
    public static Publisher open(
            Target target, Match match, Patience patience, RandomGenerator random, Terminal terminal)
            throws InterruptedException {
        long end = System.nanoTime() + patience.beforePlay().toNanos();
        Client client = new Client(target.account);
        Publisher publisher = new Publisher(target, terminal);
        try {
            publisher.assignment = publisher.claim(client, random, end);
            publisher.begin(new Upload(client, publisher.assignment, patience), match, end);
        } catch (Client.Failure failure) {
            terminal.warn("Cannot tell that the assignment number is free: " + failure.reason + ".\n"
                    + "Play goes on, and nothing will be uploaded.");
        }
        return publisher;
    }

    private int claim(Client client, RandomGenerator random, long end) throws Client.Failure, InterruptedException {
        if (target.assignment.isPresent()) {
            int wanted = target.assignment.getAsInt();
            if (!target.replace && client.isInUse(wanted, until(end))) {
                throw new Refusal("assignment " + wanted + " is already in use: " + target.account.link(wanted) + "\n"
                        + "Choose another number, leave it out to get a free one, or add --replace to erase that one.");
            }
            return wanted;
        }
        for (int pick = 0; pick < MOST_PICKS; pick++) {
            int candidate = random.nextInt(LOWEST_PICK, HIGHEST_PICK + 1);
            if (!client.isInUse(candidate, until(end))) {
                return candidate;
            }
        }
        throw new Client.Failure(Client.Failure.Kind.LASTING, "the server calls every number taken");
    }

    private void begin(Upload started, Match match, long end) throws InterruptedException {
        upload = started;
        started.add(frames.advanceTo(match));
        started.start();
        Optional<Client.Failure> failure = started.awaitBeginning(until(end));
        if (failure.isPresent() && failure.get().kind == Client.Failure.Kind.KEY_REFUSED) {
            throw new Refusal(failure.get().reason + ". Compare BRIDGES_USER and BRIDGES_API_KEY with "
                    + target.account.server() + "/profile; the user name is not the e-mail address.");
        }
        terminal.warn("A BRIDGES upload is public, and shows your account's e-mail address.");
    }

    @Override
    public void see(Match match) {
        if (upload == null) {
            return;
        }
        gameOver = match.game().position().isOver();
        upload.add(frames.advanceTo(match));
        if (!linkShown && upload.hasBegun()) {
            linkShown = true;
            showLink("The game is being drawn at this link:");
        }
    }

    @Override
    public boolean finish() throws InterruptedException {
        if (upload != null) {
            terminal.warn("Finishing the upload to BRIDGES...");
        }
        Optional<String> trouble = upload == null ? Optional.of("nothing was sent") : upload.finish();
        if (trouble.isPresent()) {
            terminal.warn("The upload to BRIDGES did not complete: " + trouble.get() + ".");
        } else {
            showLink(gameOver ? "The link to hand in:" : "The unfinished game is at this link:");
        }
        return trouble.isEmpty();
    }

    /** Returns the flags that publish to the same place again. They replace only what this game was to write over. */
    public String flagsToTryAgain() {
        String flags = "--bridges";
        if (upload != null && (upload.hasBegun() || target.assignment.isPresent())) {
            flags += " " + assignment + " --replace";
        } else if (target.assignment.isPresent()) {
            flags += " " + target.assignment.getAsInt();
        }
        String server = target.account.server().toString();
        return server.equals(Settings.LIVE) ? flags : flags + " --bridges-server " + Printable.shellWord(server);
    }

    private void showLink(String introduction) {
        terminal.warn(introduction);
        terminal.println(target.account.link(assignment));
    }

    private static Duration until(long end) {
        return Duration.ofNanos(end - System.nanoTime());
    }
}
