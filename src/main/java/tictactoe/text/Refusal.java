package tictactoe.text;

/** Something that the user gave cannot be used. The message names the cause and says what to do next. */
public final class Refusal extends RuntimeException {
    /** Takes a clause with no capital and no full stop, as it will follow the program's name. */
    public Refusal(String message) {
        super(message);
    }

    /** Restates a complaint of the rules or the notation, after the place where it arose. */
    public Refusal(String where, IllegalArgumentException cause) {
        super(where + ": " + cause.getMessage(), cause);
    }
}
