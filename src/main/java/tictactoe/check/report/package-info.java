/** What a check found, and each way to show it. */
@NullMarked
package tictactoe.check.report;

import org.jspecify.annotations.NullMarked;
