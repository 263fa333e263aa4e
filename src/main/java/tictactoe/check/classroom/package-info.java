/** Sorts a class's download by student, and marks them all. */
@NullMarked
package tictactoe.check.classroom;

import org.jspecify.annotations.NullMarked;
