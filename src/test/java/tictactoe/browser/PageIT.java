package tictactoe.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.ReducedMotion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.testing.Program;
import tictactoe.testing.Running;

class PageIT {
    @AutoClose
    private static final Chromium CHROMIUM = new Chromium();

    @AutoClose
    private static final Running SERVER = serve();

    @AutoClose
    private final Page page = CHROMIUM.newPage();

    private final List<String> misdeeds = new ArrayList<>();

    private static Running serve() {
        return Program.tictactoe("serve", "--port", "0", "--no-open").start().await("\n");
    }

    @BeforeEach
    void watchForErrorsAndOutsideRequests() {
        page.onPageError(misdeeds::add);
        page.onRequest(request -> {
            if (!request.url().startsWith("http://127.0.0.1:")) {
                misdeeds.add(request.url());
            }
        });
    }

    @AfterEach
    void thereWereNone() {
        Assertions.assertThat(misdeeds).isEmpty();
    }

    @Test
    void thePageIsReadyToPlayAndBackTakesBackAMoveWithItsReply() {
        visit("");
        square(5).click();
        assertThat(marks()).hasCount(2);
        assertThat(page.locator("#status"))
                .containsText(Pattern.compile("X took 5\\. Computer \\(O\\) took \\d\\. X to move"));

        page.reload();
        assertThat(marks()).hasCount(2);
        page.goBack();
        assertThat(marks()).hasCount(0);
        page.goForward();
        assertThat(marks()).hasCount(2);
        button("Undo").click();
        assertThat(marks()).hasCount(0);
    }

    @Test
    void aWholeGameByMouseThenItsReviewARetryAndARematch() {
        visit("o=person");
        for (int number : List.of(5, 2, 1, 9, 4, 6, 7)) {
            square(number).click();
            assertThat(square(number)).hasClass(Pattern.compile("last"));
        }
        assertThat(page.locator("#standing")).hasText("X wins");
        assertThat(page.locator(".winning")).hasCount(3);

        button("Show the choice").click();
        assertThat(marks()).hasCount(1);
        assertThat(page.locator(".suggested")).hasText(new String[] {"1", "3", "7", "9"});
        button("Retry turn 2").click();
        assertThat(page.locator("#standing")).hasText("O to move");

        page.goBack();
        button("Play again").click();
        assertThat(page.locator("#standing")).hasText("O to move");
        assertThat(marks()).hasCount(0);
        assertThat(page.locator("#score-X")).hasText("1");
    }

    @Test
    void aWholeGameByKeyboard() {
        visit("o=person");
        press("Tab Tab");
        int played = 0;
        for (String keys :
                List.of("Enter", "ArrowUp Space", "Home Enter", "End ArrowRight Enter", "ArrowDown ArrowDown Enter")) {
            press(keys);
            assertThat(marks()).hasCount(++played);
        }
        assertThat(page.locator("#standing")).hasText("X wins");
        assertThat(page.locator("#board :focus")).hasAccessibleName("9, X, last, winning");

        press("Tab Enter");
        assertThat(marks()).hasCount(4);
        press("Tab Enter");
        assertThat(page.locator(".suggested")).hasAccessibleName("9, free, suggested");
        press("Tab Space");
        assertThat(square(9)).hasText("X in 1");
    }

    @Test
    void steppingShowsEarlierBoardsAndPlayGoesOnFromThere() {
        visit("o=person&moves=5,1,9");
        button("Show the start").click();
        assertThat(marks()).hasCount(0);
        button("Show the next turn").click();
        square(2).click();

        assertThat(page).hasURL(Pattern.compile("moves=5,2$"));
    }

    @Test
    void leavingAFieldAndPressingASquareInOneTapDoesBoth() {
        visit("o=person");
        page.getByLabel("Name of O").fill("Right");
        square(5).evaluate("square => { document.activeElement.blur(); square.click(); }");

        assertThat(page.locator("#standing")).hasText("Right (O) to move");
    }

    @Test
    void aSearchThatIsNoLongerWantedHoldsUpNothing() {
        page.route("**/api/review", neverAnswered -> {});
        visit("o=medium&moves=1,4,2,5,3");
        button("Play again").click();

        assertThat(marks()).hasCount(1);
        assertThat(page.getByRole(AriaRole.ALERT)).isHidden();
    }

    @Test
    void aBusyServerIsTriedAgainAndItsMessageGoes() {
        page.route(
                "**/api/move",
                route -> route.fulfill(new Route.FulfillOptions().setStatus(503).setBody("Busy.")),
                new Page.RouteOptions().setTimes(1));
        visit("moves=5");
        button("Try again").press("Enter");

        assertThat(marks()).hasCount(2);
        assertThat(page.getByRole(AriaRole.ALERT)).isHidden();
        assertThat(page.locator("#board :focus")).hasCount(1);
    }

    @Test
    void anyBoardAndTwoComputers() {
        visit("");
        page.getByLabel("Columns").fill("4");
        press("Enter");
        assertThat(page.locator("#board button")).hasCount(12);
        page.getByLabel("Who plays X").selectOption("hard");

        assertThat(page.locator("#standing")).hasText("Computer (X) wins");
    }

    @Test
    void aGameIsDownloadedAndOpenedAndItsNamesStayText(@TempDir Path folder) throws IOException {
        visit("moves=5,1");
        page.getByLabel("Name of X").fill("<img src=x> & é");
        press("Enter");
        assertThat(page.locator("#standing")).hasText("<img src=x> & é (X) to move");
        Path saved = page.waitForDownload(button("Download")::click).path();

        button("New game").click();
        assertThat(marks()).hasCount(0);
        page.waitForFileChooser(button("Open a saved game")::click).setFiles(saved);
        assertThat(marks()).hasCount(2);

        page.locator("#file").setInputFiles(Files.writeString(folder.resolve("notes.txt"), "shopping"));
        assertThat(page.getByRole(AriaRole.ALERT)).containsText("Line 1");
        assertThat(marks()).hasCount(2);
    }

    @Test
    void aSlowServerShowsAMessageAndNoMoveUntilItAnswers() {
        visit("o=person");
        List<Route> held = new ArrayList<>();
        page.route("**/api/game", held::add);
        square(5).click();
        square(1).click();

        assertThat(page.getByRole(AriaRole.ALERT)).containsText("slow");
        assertThat(marks()).hasCount(0);
        held.forEach(Route::resume);
        assertThat(marks()).hasCount(1);
        assertThat(page.getByRole(AriaRole.ALERT)).isHidden();
    }

    @Test
    void aStoppedServerShowsAMessageAndNeverAWrongBoard() {
        try (Running doomed = serve()) {
            page.navigate(doomed.out().strip() + "#o=person");
            square(5).click();
            assertThat(marks()).hasCount(1);
        }
        square(1).click();
        assertThat(page.getByRole(AriaRole.ALERT)).containsText("does not answer");
        assertThat(marks()).hasCount(1);
        Chromium.assertAccessible(page, "stopped");

        page.goBack();
        assertThat(page.locator("#board")).isHidden();
    }

    @Test
    void aWrongAddressSaysWhyAndOffersANewGame() {
        page.navigate(SERVER.out().strip() + "#moves=5,5");
        assertThat(page.getByRole(AriaRole.ALERT)).containsText("already taken");
        Chromium.assertAccessible(page, "wrong-address");

        button("New game").click();
        assertThat(page.locator("#standing")).hasText("X to move");
    }

    @Test
    void reducedMotionIsHonoured() {
        visit("o=person&moves=5");
        assertThat(page.locator(".last path").first()).hasCSS("animation-name", "draw");

        page.emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.REDUCE));
        assertThat(page.locator(".last path").first()).hasCSS("animation-name", "none");
    }

    @ParameterizedTest
    @CsvSource({"1280, LIGHT", "1280, DARK", "360, LIGHT", "360, DARK"})
    void everyStateIsAccessibleAndFits(int width, ColorScheme scheme) {
        page.setViewportSize(width, 800);
        page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(scheme).setReducedMotion(ReducedMotion.REDUCE));
        String look = "-" + width + "-" + scheme.name().toLowerCase(Locale.ROOT);

        visit("board=19x19&o=person&moves=j10,k11,k10,i10,l10,i9,m10,s19,a1");
        assertFitsAndIsAccessible("large" + look);

        visit("o=hard&first=o&moves=5,2,1,9,4,6,7&score=0,1,2");
        assertThat(button("Retry turn 2")).isVisible();
        assertFitsAndIsAccessible("review" + look);

        visit("moves=5,2");
        page.getByRole(AriaRole.SWITCH).check();
        button("Hint").click();
        assertThat(page.locator(".suggested.valued")).isVisible();
        assertFitsAndIsAccessible("results" + look);
    }

    private void assertFitsAndIsAccessible(String picture) {
        Chromium.assertAccessible(page, picture);
        Assertions.assertThat(page.evaluate("document.documentElement.scrollWidth <= innerWidth"))
                .isEqualTo(true);
    }

    private void visit(String address) {
        page.navigate("about:blank");
        page.navigate(SERVER.out().strip() + "/#" + address);
        assertThat(page.locator("#board button").first()).isVisible();
    }

    private void press(String keys) {
        List.of(keys.split(" ")).forEach(page.keyboard()::press);
    }

    private Locator square(int number) {
        return page.locator("#board button").nth(number - 1);
    }

    private Locator marks() {
        return page.locator("#board svg");
    }

    private Locator button(String name) {
        return page.getByRole(AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name));
    }
}
