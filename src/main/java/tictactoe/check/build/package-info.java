/** Turns a student's files into a command that can be run. */
@NullMarked
package tictactoe.check.build;

import org.jspecify.annotations.NullMarked;
