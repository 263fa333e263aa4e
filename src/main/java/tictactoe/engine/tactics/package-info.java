/**
 * Play on boards too large to solve: proofs by threats, and a guess where there is no proof. Squares are numbered from
 * 0 here, and the sides are 0 and 1. The words are gomoku's, whatever {@code k} is: a <em>four</em> is a line that
 * lacks one mark, and a <em>three</em> is a move that threatens to win by fours alone.
 */
@NullMarked
package tictactoe.engine.tactics;

import org.jspecify.annotations.NullMarked;
