package tictactoe.engine;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import tictactoe.engine.proof.Proof;
import tictactoe.engine.proof.Prover;
import tictactoe.engine.search.Deadline;
import tictactoe.game.Position;
import tictactoe.game.Rules;

/**
 * Proves who wins a position.
 *
 * <pre>{@code
 * Solution solution = new Solver().solve(Notation.parsePosition("XO./.../... x 3"), Duration.ofSeconds(1));
 * solution.value(); // X
 * }</pre>
 *
 * <p>Given time, it solves any position in which at most 64 free squares lie on lines that can still be made. Beyond
 * that, it proves only wins by continuous threats.
 *
 * <p>A solver serves one thread at a time; separate solvers share nothing. To cancel a call, interrupt its thread. What
 * a solver learns of one position speeds up others of the same game. Its table starts tiny and grows to at most an
 * eighth of the heap.
 */
public final class Solver {
    private final Prover prover = new Prover();
    private final Proofs proofs = new Proofs(prover);

    /** Makes a solver, which costs next to nothing until it is used. */
    public Solver() {}

    /**
     * Returns the value of a position as soon as it is proved, with a move that keeps it. With at most nine free squares,
     * or when the value is not proved in time, the move is one that the hardest level would play.
     */
    public Solution solve(Position position, Duration time) {
        Deadline deadline = Deadline.after(time);
        if (position.isOver()) {
            return new Solution(value(position, deadline), Optional.empty());
        }
        if (isTiny(position)) {
            Choice choice = bestMoves(position, deadline);
            return new Solution(choice.value(), Optional.of(choice.moves().get(0)));
        }
        Optional<Proof> proof = proofs.prove(position, deadline.share(prover.reaches(position) ? 0.95 : 0.5));
        BestMoves best = new BestMoves(prover, position);
        return proof.isPresent()
                ? new Solution(Proofs.valueOf(proof.get()), Optional.of(best.anyKeeping(proof.get())))
                : new Solution(Value.UNKNOWN, Optional.of(best.guesses(deadline).get(0)));
    }

    /**
     * Returns what every legal move leads to, in the order of the squares' numbers. A win whose length is not proved in
     * time is reported as unknown.
     */
    public List<MoveValue> solveMoves(Position position, Duration time) {
        return moveValues(position, Deadline.after(time));
    }

    Value value(Position position, Deadline deadline) {
        return proofs.prove(position, limit(position, deadline))
                .map(Proofs::valueOf)
                .orElse(Value.UNKNOWN);
    }

    List<MoveValue> moveValues(Position position, Deadline deadline) {
        return proofs.ofMoves(position, limit(position, deadline));
    }

    /** Returns the shortest wins, the longest defences, the most promising draws, or else the best guesses. */
    Choice bestMoves(Position position, Deadline deadline) {
        Deadline limit = limit(position, deadline);
        Optional<Proof> proof = proofs.prove(position, limit.share(prover.reaches(position) ? 0.5 : 0.1));
        BestMoves best = new BestMoves(prover, position);
        return proof.isPresent()
                ? new Choice(Proofs.valueOf(proof.get()), best.keeping(proof.get(), limit))
                : new Choice(Value.UNKNOWN, best.guesses(limit));
    }

    /** A tiny position takes next to no time, so it ignores the clock: 3x3 is played perfectly on the slowest machine. */
    private static Deadline limit(Position position, Deadline deadline) {
        return isTiny(position) ? Deadline.after(Duration.ofDays(1)) : deadline;
    }

    private static boolean isTiny(Position position) {
        return position.moves().size() <= Rules.CLASSIC.squareCount();
    }
}
