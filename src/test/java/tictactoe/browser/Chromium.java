package tictactoe.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;

/** The machine's own Chromium, with no window. */
final class Chromium implements AutoCloseable {
    private static final double PATIENCE_MS = 60_000;

    private final Playwright playwright =
            Playwright.create(new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
    private final Browser browser =
            playwright.chromium().launch(new BrowserType.LaunchOptions().setExecutablePath(onPath()));

    Page newPage() {
        PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MS);
        return browser.newPage();
    }

    /** Runs axe, and leaves a picture in target/screenshots for a person to look at. */
    static void assertAccessible(Page page, String picture) {
        page.screenshot(new Page.ScreenshotOptions()
                .setFullPage(true)
                .setPath(Path.of("target", "screenshots", picture + ".png")));
        assertThat(new AxeBuilder(page).analyze().getViolations())
                .as(picture)
                .extracting(rule -> rule.getId() + " " + rule.getNodes().get(0).getHtml()
                        + rule.getNodes().get(0).getFailureSummary())
                .isEmpty();
    }

    private static Path onPath() {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .flatMap(folder -> Stream.of("chromium", "chromium-browser", "google-chrome")
                        .map(name -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> new AssertionError("the browser tests need chromium on the PATH"));
    }

    @Override
    public void close() {
        playwright.close();
    }
}
