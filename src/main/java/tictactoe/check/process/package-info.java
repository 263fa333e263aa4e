/** Runs a program a line at a time, within limits, and leaves nothing of it behind. */
@NullMarked
package tictactoe.check.process;

import org.jspecify.annotations.NullMarked;
