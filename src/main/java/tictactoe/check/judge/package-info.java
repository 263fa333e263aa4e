/** Plays a program whose dialect is known, and holds what it does against the rules. */
@NullMarked
package tictactoe.check.judge;

import org.jspecify.annotations.NullMarked;
