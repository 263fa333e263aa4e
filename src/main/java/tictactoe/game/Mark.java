package tictactoe.game;

/** A player's mark, which also names the player. Either may start. */
public enum Mark {
    X,
    O;

    /** Returns the other mark. */
    public Mark opponent() {
        return this == X ? O : X;
    }
}
