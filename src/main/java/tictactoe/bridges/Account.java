package tictactoe.bridges;

import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;

/** A user on a BRIDGES server, and the addresses that go with that. */
public record Account(URI server, String user, String key) {
    /** The page to hand in. */
    String link(int assignment) {
        return server + "/assignments/" + assignment + "/" + encode(user);
    }

    URI firstFrame(int assignment) {
        return URI.create(server + "/assignmentJSON/" + assignment + ".00/" + encode(user));
    }

    /** This address holds the key, so it must never be shown. The viewer finds only frames of two digits or more. */
    URI upload(int assignment, int frame) {
        return URI.create(server + "/assignments/" + assignment + (frame < 10 ? ".0" : ".") + frame + "?apikey="
                + encode(key) + "&username=" + encode(user));
    }

    private static String encode(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8).replace("+", "%20");
    }

    @Override
    public String toString() {
        return user + " at " + server;
    }
}
