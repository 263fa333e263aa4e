/** Text that comes from outside: read within bounds, cut into words and made safe to show. */
@NullMarked
package tictactoe.text;

import org.jspecify.annotations.NullMarked;
