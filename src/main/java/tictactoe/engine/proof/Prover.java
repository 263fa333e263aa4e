package tictactoe.engine.proof;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tictactoe.engine.proof.Answer.Verdict;
import tictactoe.engine.search.Deadline;
import tictactoe.game.Board;
import tictactoe.game.Mark;
import tictactoe.game.Outcome;
import tictactoe.game.Position;
import tictactoe.game.Square;

/** Proves results by search. What it learns of one position serves the rest of that game. One thread at a time. */
public final class Prover {
    /** Leaves room for four provers in one heap, even as their tables are being doubled. */
    private static final int HEAP_SHARE = 8;

    private static final long FIRST_TURN_NODES = 1 << 12;

    /** A table's keys mean something only in its own arena. */
    private record Study(Arena arena, Table table) {}

    private final long tableBytes;
    private @Nullable Study kept;
    private long nodes;

    public Prover() {
        this(Runtime.getRuntime().maxMemory() / HEAP_SHARE);
    }

    Prover(long tableBytes) {
        this.tableBytes = tableBytes;
    }

    /** Returns how many nodes all searches so far have made. It depends on what was asked, not on the machine. */
    public long nodes() {
        return nodes;
    }

    /** Returns whether at most 64 free squares still matter, so that only time stands in the way of a proof. */
    public boolean reaches(Position position) {
        return studyOfWholeGame(position.board()).isPresent();
    }

    /** Returns the result of perfect play, unless the time runs out or the position is out of reach. */
    public Optional<Proof> solve(Position position, Deadline deadline) {
        Mark mover = position.toMove();
        Mark waiter = mover.opponent();
        // Strategy stealing: if both sides have the same lines, whatever the waiter could force, the mover could force
        // sooner. So the waiter cannot win, and if the mover cannot either, then even a pass would draw.
        boolean mirrored = !position.isOver()
                && new LiveLines(position.board(), mover).sameAs(new LiveLines(position.board(), waiter));
        Answer win = Answer.UNKNOWN;
        Answer loss = mirrored ? Answer.anyMove(Verdict.NO) : Answer.UNKNOWN;
        // A yes to either question ends the work, and may come far sooner than the other's no. So they take turns.
        for (long turn = FIRST_TURN_NODES; ; turn *= 2) {
            win = win.no() ? win : ask(position, mover, Node.UNLIMITED, loss.no() ? Long.MAX_VALUE : turn, deadline);
            if (win.yes()) {
                return Optional.of(Proof.win(mover, win.move()));
            }
            loss = loss.no() ? loss : ask(position, waiter, Node.UNLIMITED, win.no() ? Long.MAX_VALUE : turn, deadline);
            if (loss.yes()) {
                return Optional.of(Proof.win(waiter, Optional.empty()));
            }
            if (win.no() && loss.no()) {
                return Optional.of(Proof.draw(loss.move()));
            }
            if (deadline.passed() || !reaches(position)) {
                return Optional.empty();
            }
        }
    }

    /** Asks whether the attacker can force a line. */
    public Answer wins(Position position, Mark attacker, Deadline deadline) {
        return ask(position, attacker, Node.UNLIMITED, Long.MAX_VALUE, deadline);
    }

    /**
     * Asks whether the attacker can force a line within so many moves of its own. Lines that need more do not matter,
     * so a short win is often in reach on a board where the whole game is not.
     */
    public Answer winsWithin(int moves, Position position, Mark attacker, Deadline deadline) {
        return ask(position, attacker, Math.min(moves, Node.UNLIMITED), Long.MAX_VALUE, deadline);
    }

    private Answer ask(Position position, Mark attacker, int moves, long maxNodes, Deadline deadline) {
        Answer answer = atAGlance(position, attacker, moves);
        if (answer.isProved() || deadline.passed()) {
            return answer;
        }
        Optional<Study> study = studyOfWholeGame(position.board()).or(() -> study(position.board(), moves));
        if (study.isPresent()) {
            Search search = new Search(study.get().arena, study.get().table, attacker, maxNodes, deadline);
            answer = search.run(position, moves);
            nodes += search.nodes();
        }
        return answer;
    }

    /** Answers what needs neither search nor arena. */
    private static Answer atAGlance(Position position, Mark attacker, int moves) {
        if (position.isOver()) {
            boolean won = position.outcome().orElseThrow() instanceof Outcome.Win win && win.winner() == attacker;
            return Answer.anyMove(won ? Verdict.YES : Verdict.NO);
        }
        LiveLines attack = new LiveLines(position.board(), attacker);
        if (moves == 0 || attack.isEmpty()) {
            return Answer.anyMove(Verdict.NO);
        }
        LiveLines defence = new LiveLines(position.board(), attacker.opponent());
        boolean attackerMoves = position.toMove() == attacker;
        List<Square> wins = (attackerMoves ? attack : defence).winningSquares();
        if (!wins.isEmpty()) {
            return new Answer(attackerMoves ? Verdict.YES : Verdict.NO, Optional.of(wins.get(0)));
        }
        if ((attackerMoves ? defence : attack).winningSquares().size() > 1) {
            return Answer.anyMove(attackerMoves ? Verdict.NO : Verdict.YES);
        }
        return Answer.UNKNOWN;
    }

    private Optional<Study> studyOfWholeGame(Board board) {
        if (kept == null || !kept.arena.leadsTo(board)) {
            // Where the whole board fits, its arena serves earlier positions too, as a review needs.
            boolean fitsWhole = board.rules().squareCount() <= Long.SIZE;
            kept = study(fitsWhole ? Board.empty(board.rules()) : board, Node.UNLIMITED)
                    .orElse(null);
        }
        return Optional.ofNullable(kept);
    }

    private Optional<Study> study(Board board, int moves) {
        return Arena.of(board, moves).map(arena -> new Study(arena, new Table(tableBytes)));
    }
}
