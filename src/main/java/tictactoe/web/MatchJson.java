package tictactoe.web;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import tictactoe.game.Game;
import tictactoe.game.Mark;
import tictactoe.game.Outcome;
import tictactoe.game.Rules;
import tictactoe.game.Square;
import tictactoe.game.Turn;
import tictactoe.match.Match;
import tictactoe.match.Seat;
import tictactoe.view.Json;
import tictactoe.view.TextBoard;

/** All that the page needs to draw a match without knowing the rules. It is {@code Game} in types.js. */
final class MatchJson {
    private MatchJson() {}

    static void write(Match match, JsonGenerator json) throws IOException {
        Game game = match.game();
        json.writeObjectFieldStart("address");
        for (Map.Entry<String, String> field : Address.fields(match).entrySet()) {
            json.writeStringField(field.getKey(), field.getValue());
        }
        json.writeEndObject();
        json.writeStringField("status", match.status());
        writeBoard(game.rules(), json);
        json.writeObjectFieldStart("names");
        for (Mark mark : Mark.values()) {
            json.writeStringField(mark.name(), match.nameOf(mark));
        }
        json.writeEndObject();
        writeTurns(game, json);
        json.writeStringField("toMove", match.toMove().name());
        json.writeBooleanField(
                "computerToMove", !game.position().isOver() && match.seat(match.toMove()) instanceof Seat.Machine);
        Optional<Match> undone = match.undo();
        if (undone.isPresent()) {
            json.writeNumberField("undoTo", undone.get().game().turnCount());
        }
        if (game.position().outcome().isPresent()) {
            writeOutcome(game.position().outcome().get(), game.rules(), json);
        }
    }

    private static void writeBoard(Rules rules, JsonGenerator json) throws IOException {
        json.writeNumberField("rows", rules.rows());
        json.writeNumberField("columns", rules.columns());
        json.writeArrayFieldStart("labels");
        for (Square square : rules.squares()) {
            json.writeString(TextBoard.label(square, rules));
        }
        json.writeEndArray();
    }

    private static void writeTurns(Game game, JsonGenerator json) throws IOException {
        json.writeArrayFieldStart("turns");
        Mark mark = game.starter();
        for (Turn turn : game.turns()) {
            json.writeStartObject();
            json.writeStringField("mark", mark.name());
            if (turn instanceof Turn.Move move) {
                json.writeNumberField("square", game.rules().numberOf(move.square()));
            }
            json.writeEndObject();
            mark = mark.opponent();
        }
        json.writeEndArray();
    }

    private static void writeOutcome(Outcome outcome, Rules rules, JsonGenerator json) throws IOException {
        json.writeStringField(
                "result", outcome instanceof Outcome.Win win ? win.winner().name() : "draw");
        if (outcome instanceof Outcome.Win win) {
            Json.writeSquares("line", win.line(), rules, json);
        }
    }
}
