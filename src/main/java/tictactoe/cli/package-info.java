/** Commands, flags and exit codes. It wires the other packages together and holds no rules. */
@NullMarked
package tictactoe.cli;

import org.jspecify.annotations.NullMarked;
