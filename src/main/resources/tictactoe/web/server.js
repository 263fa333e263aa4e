// Asks the server, and tells the player when it is slow, stopped or says no.

import { element, write } from "./dom.js";

const SLOW_MS = 2500;
const GIVE_UP_MS = 20_000;

/** The longest that each search may take before it counts as slow. @type {Record<string, number>} */
const THINKING_MS = { move: 1000, hint: 1000, values: 2000, review: 5000 };

const SLOW = "The server is slow to answer. Still waiting…";

/**
 * @param {string} message empty when all is well
 * @param {() => void} [tryAgain]
 */
export function showTrouble(message, tryAgain) {
  element("trouble").hidden = message === "";
  write("trouble-text", message);
  element("try-again").hidden = !tryAgain;
  element("try-again").onclick = tryAgain ?? null;
}

/**
 * Returns the text of the reply. Without one, it says why and returns nothing.
 * @param {string} route
 * @param {string | Blob} body
 * @param {() => void} tryAgain offered when the failure may pass
 */
export async function ask(route, body, tryAgain) {
  const slow = setTimeout(() => showTrouble(SLOW), SLOW_MS + (THINKING_MS[route] ?? 0));
  try {
    const response = await fetch(`api/${route}`, { method: "POST", body, signal: AbortSignal.timeout(GIVE_UP_MS) });
    const text = await response.text();
    if (response.ok) {
      if (element("trouble-text").textContent === SLOW) showTrouble("");
      return text;
    }
    showTrouble(text, response.status >= 500 ? tryAgain : undefined);
  } catch {
    showTrouble(
      "The server does not answer. Is “tictactoe serve” still running? The game is safe in this page's address.",
      tryAgain,
    );
  } finally {
    clearTimeout(slow);
  }
  return undefined;
}
