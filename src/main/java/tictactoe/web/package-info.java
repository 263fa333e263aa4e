/** The browser game. The server keeps no games: each request brings its own. */
@NullMarked
package tictactoe.web;

import org.jspecify.annotations.NullMarked;
