package tictactoe.match;

/** Follows a game to keep it somewhere. Whatever goes wrong there, it never ends the game or holds it up. */
public interface Spectator {
    /** Is told the whole match before the first turn, and again after every turn and every undo. */
    void see(Match match);

    /** Is told that play has stopped, and returns whether the last match that it saw has been kept. */
    boolean finish() throws InterruptedException;
}
