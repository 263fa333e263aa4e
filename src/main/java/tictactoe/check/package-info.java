/** Checks somebody else's program from outside: builds it, learns how it talks, plays it and says what is wrong. */
@NullMarked
package tictactoe.check;

import org.jspecify.annotations.NullMarked;
