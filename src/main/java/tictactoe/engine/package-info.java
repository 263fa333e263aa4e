/**
 * The solver and the computer opponent. Start from {@link tictactoe.engine.Solver} to learn who wins a position.
 *
 * <p>A result is proved or it is {@link tictactoe.engine.Value#UNKNOWN}; a guess never passes for a proof. Every call
 * takes a time limit. To cancel one, interrupt its thread: it returns promptly with what it has, and leaves the
 * interrupt flag set. Results are immutable and safe to share. An object that searches serves one thread at a time,
 * and any number of them may run at once.
 */
@NullMarked
package tictactoe.engine;

import org.jspecify.annotations.NullMarked;
