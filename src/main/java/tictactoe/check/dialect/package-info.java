/** Learns how a program talks: its opening questions, its notation, its marks and how it draws the board. */
@NullMarked
package tictactoe.check.dialect;

import org.jspecify.annotations.NullMarked;
