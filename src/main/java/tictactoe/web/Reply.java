package tictactoe.web;

import tictactoe.view.Json;

/** An answer to one request. */
record Reply(int status, String type, String body) {
    static Reply json(Json.Fields fields) {
        return new Reply(200, "application/json", Json.object(fields));
    }

    /** The page shows the text of a refusal as it is. */
    static Reply text(int status, String text) {
        return new Reply(status, "text/plain", text);
    }
}
