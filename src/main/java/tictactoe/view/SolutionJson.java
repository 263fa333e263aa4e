package tictactoe.view;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import tictactoe.engine.MoveValue;
import tictactoe.engine.Solution;
import tictactoe.game.Rules;

/** A solved position for programs. */
public final class SolutionJson {
    private SolutionJson() {}

    /** Returns one object, on one line. */
    public static String of(SolutionReport report) {
        Rules rules = report.position().rules();
        Solution solution = report.solution();
        return Json.object(json -> {
            json.writeStringField("position", report.position().toString());
            json.writeStringField("value", solution.value().toString());
            if (solution.move().isPresent()) {
                json.writeNumberField("move", rules.numberOf(solution.move().get()));
            }
            if (report.moves().isPresent()) {
                writeMoves(report.moves().get(), rules, json);
            }
        });
    }

    /** Writes the field that lists what each move leads to. */
    public static void writeMoves(List<MoveValue> moves, Rules rules, JsonGenerator json) throws IOException {
        json.writeArrayFieldStart("moves");
        for (MoveValue move : moves) {
            json.writeStartObject();
            json.writeNumberField("square", rules.numberOf(move.square()));
            json.writeStringField("value", move.value().toString());
            if (move.plies().isPresent()) {
                json.writeNumberField("plies", move.plies().getAsInt());
            }
            json.writeEndObject();
        }
        json.writeEndArray();
    }
}
