/** What every search shares. */
@NullMarked
package tictactoe.engine.search;

import org.jspecify.annotations.NullMarked;
