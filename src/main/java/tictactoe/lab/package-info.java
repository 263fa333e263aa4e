/** What each lab prescribes. */
@NullMarked
package tictactoe.lab;

import org.jspecify.annotations.NullMarked;
