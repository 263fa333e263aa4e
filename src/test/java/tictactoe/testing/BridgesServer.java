package tictactoe.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A BRIDGES server on loopback, with the real one's traps: frame 00 wipes, a repeated frame is kept twice, an offer of
 * HTTP/2 is dropped, and a body of the wrong type is lost with a 200.
 */
public final class BridgesServer implements AutoCloseable {
    public static final String USER = "student";
    public static final String KEY = "508134672901";

    public enum Fault {
        NONE,
        STORE_AND_DROP_THE_REPLY,
        NEVER_ANSWER,
        ERROR_500,
        ERROR_413
    }

    /** A stored frame, with its number as it was sent. */
    public record Stored(String assignment, String frame, JsonText json) {}

    private static final Pattern PATH = Pattern.compile("/(assignments|assignmentJSON)/(\\d+)\\.(\\d+)(?:/(.*))?");

    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<Stored> stored = new CopyOnWriteArrayList<>();
    private final Set<String> hidden = ConcurrentHashMap.newKeySet();
    private final AtomicInteger requests = new AtomicInteger();
    private volatile IntFunction<Fault> faults = request -> Fault.NONE;

    public BridgesServer() {
        System.setProperty("sun.net.httpserver.nodelay", "true");
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        server.setExecutor(threads);
        server.createContext("/", this::handle);
        server.start();
    }

    public String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    public String link(Object assignment) {
        return url() + "/assignments/" + assignment + "/" + USER;
    }

    /** Chooses what goes wrong with each request, counted from 0. */
    public void fail(IntFunction<Fault> byRequest) {
        faults = byRequest;
    }

    public int requests() {
        return requests.get();
    }

    /** Stores an earlier piece of work, with the title "handed in". */
    public void handIn(String assignment, boolean isPrivate) {
        stored.add(new Stored(assignment, "00", new JsonText(Map.of("title", "handed in"))));
        if (isPrivate) {
            hidden.add(assignment);
        }
    }

    public List<Stored> stored() {
        return List.copyOf(stored);
    }

    /** Returns each frame as "12.03 its title", in the order stored. */
    public List<String> titles() {
        return stored.stream()
                .map(frame -> frame.assignment + "." + frame.frame + " " + frame.json.text("title"))
                .toList();
    }

    private void handle(HttpExchange exchange) throws IOException {
        String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
        Fault fault = faults.apply(requests.getAndIncrement());
        if (exchange.getRequestHeaders().containsKey("Upgrade")) {
            exchange.close();
            return;
        }
        switch (fault) {
            case NONE -> reply(exchange, answer(exchange, body));
            case ERROR_500 -> reply(exchange, 500);
            case ERROR_413 -> reply(exchange, 413);
            case STORE_AND_DROP_THE_REPLY -> {
                answer(exchange, body);
                exchange.close();
            }
            case NEVER_ANSWER -> {}
        }
    }

    private int answer(HttpExchange exchange, String body) {
        Matcher path = PATH.matcher(exchange.getRequestURI().getPath());
        if (!path.matches()) {
            return 404;
        }
        String assignment = path.group(2);
        if (path.group(1).equals("assignmentJSON")) {
            boolean exists = USER.equals(path.group(4))
                    && stored.stream().anyMatch(frame -> frame.assignment.equals(assignment));
            return !exists ? 404 : hidden.contains(assignment) ? 401 : 200;
        }
        if (!("apikey=" + KEY + "&username=" + USER)
                .equals(exchange.getRequestURI().getQuery())) {
            return 401;
        }
        if (path.group(3).equals("00")) {
            stored.removeIf(frame -> frame.assignment.equals(assignment));
        }
        boolean json = "application/json".equals(exchange.getRequestHeaders().getFirst("Content-Type"));
        stored.add(new Stored(assignment, path.group(3), JsonText.parse(json ? body : "{}")));
        return 200;
    }

    /** Every reply echoes the address, key and all, as an error page might. */
    private static void reply(HttpExchange exchange, int status) throws IOException {
        byte[] body = ("{\"msg\":\"" + exchange.getRequestURI() + "\"}").getBytes(UTF_8);
        try (exchange) {
            exchange.sendResponseHeaders(status, body.length);
            exchange.getResponseBody().write(body);
        }
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
